"""LOTA bots: a rush on the towers, levels first, a guard that strikes back late, and look-ahead."""

from typing import Any

from arena import Decision
from arena.bots.decision import Answer
from arena.bots.kit import View, at, best_plan, squared, staircase

STRATEGY = 0  # tune: 0 to 3
NOISE = 0.0  # tune: 0 to 1
LINEUP = 0  # tune: 0 to 2
PUSH_ROUND = 200  # tune: 120 to 300

LINEUPS = [
    ["ARCHER"] * 5,
    ["FIGHTER", "FIGHTER", "ARCHER", "ARCHER", "ASSASSIN"],
    ["ASSASSIN"] * 3 + ["FIGHTER"] * 2,
]
KITS = {
    "FIGHTER": (8, "CHARGE", 64),
    "ARCHER": (81, "PIERCING_ARROW", 81),
    "ASSASSIN": (5, "FLYING_BLADE", 81),
}
"""The reach of each class's attack, its chosen skill, and the reach of that."""
WEAK = ("DOG", "BOW", "WOLF")
DONE = {"action": "Done"}
plans = [1]


def command(
    hero: dict[str, Any], goal: tuple[int, int], prey: list[Any], skills: list[str], now: int
) -> dict[str, Any]:
    here, (reach, skill, skill_reach) = at(hero["cell"]), KITS[hero["kind"]]
    slot, order = skills.index(skill), {"hero": hero["id"]}
    if hero["points"]:
        return {"action": "Learn", "skill": skill if hero["ranks"][slot] < 3 else None, **order}
    near = sorted(
        (unit for unit in prey if squared(here, at(unit["cell"])) <= 144), key=lambda unit: unit["hp"]
    )
    for unit in near:
        gap, ready = squared(here, at(unit["cell"])), hero["mana"] >= 75 and hero["next_casts"][slot] <= now
        if ready and gap <= skill_reach and unit["kind"] != "TOWER":
            return {"action": "Cast", "skill": skill, "cell": unit["cell"], **order}
        if gap <= reach:
            return {"action": "Attack", "cell": unit["cell"], **order}
    # A sidestep now and then gets it round whatever stands in the way.
    aside = [["UP", "RIGHT", "DOWN", "LEFT"][(now // 3 + hero["id"]) % 4]] * (now % 3 == 0)
    return {
        "action": "Move",
        "path": aside + staircase(here, at(near[0]["cell"]) if near else goal, 8),
        **order,
    }


def turn(decision: Decision, view: View, plan: int) -> list[dict[str, Any]]:
    seat, constants, now = decision.player, decision.game.constants, view["round"]
    if plan == 0 or now >= PUSH_ROUND * plan:
        plan, goal = 0, at(constants["TOWERS"][1 - seat][view["towers"][1 - seat][0]])
    elif plan == 1:
        home = at(constants["SPRINGS"][seat])
        dens = sorted(
            ((x, y) for kind in WEAK for x, y in constants["DENS"][kind]), key=lambda den: squared(den, home)
        )
        goal = sorted(dens[:5])[now // 14 % 5]
    else:
        standing = [
            unit
            for unit in view["Unit"]
            if unit["camp"] == seat and unit["kind"] == "TOWER" and unit["alive"]
        ]
        goal = at(min(standing, key=lambda unit: unit["hp"])["cell"])
    prey = [unit for unit in view["Unit"] if unit["camp"] == 1 - seat or (plan == 1 and unit["kind"] in WEAK)]
    heroes = [
        unit for unit in view["Unit"] if unit["camp"] == seat and unit["kind"] in KITS and unit["alive"]
    ]
    return [*(command(hero, goal, prey, list(constants["SPELLS"]), now) for hero in heroes), DONE]


def act(decision: Decision) -> list[Answer]:
    view, seat = decision.view, decision.player
    if view["round"] == 0:
        return [{"action": "Choose", "lineup": LINEUPS[LINEUP]}]
    if decision.random.random() < NOISE:
        return [DONE]
    if STRATEGY == 3 and view["round"] % 60 == 59:

        def progress(later: View) -> float:
            return float(later["camps"][seat]["experience"] - 900 * len(later["towers"][1 - seat]))

        plans.append(
            best_plan(
                decision,
                [1, 0],
                lambda plan, _: lambda later: turn(decision, later, plan),
                progress,
                40,
                1,
                DONE,
            )
        )
    return [*turn(decision, view, plans[-1] if STRATEGY == 3 else STRATEGY)]
