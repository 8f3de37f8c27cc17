"""AntWar2 bots: one strong tower, storms, producers of ants, and look-ahead."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from arena import Decision
from arena.bots.decision import Answer
from arena.bots.kit import View, at, best_plan, offset_distance

STRATEGY = 0  # tune: 0 to 3
NOISE = 0.0  # tune: 0 to 1
TOWERS = 2  # tune: 1 to 3
ANTS_STORMED = 3  # tune: 2 to 5

END = {"action": "EndTurn"}
calls = count(1)
Wishes = Iterator[dict[str, Any]]


def towers(decision: Decision, types: list[int], most: int) -> Wishes:
    """`types` has the first and the second upgrade. A tower that is about to fall is sold."""
    seat, constants = decision.player, decision.game.constants
    own = [tower for tower in decision.view["Tower"] if tower["owner"] == seat]
    yield from ({"action": "Downgrade", "tower": tower["id"]} for tower in own if tower["hp"] <= 5)
    for tower in own:
        if tower["tier"] < len(types):
            yield {"action": "Upgrade", "tower": tower["id"], "type": types[tower["tier"]]}
    base = at(constants["BASES"][seat])
    sites = sorted(map(at, constants["SITES"][seat]), key=lambda site: offset_distance(site, base))
    yield from ({"action": "Build", "cell": site} for site in sites[: most + 1] if len(own) < most)


def storms(decision: Decision) -> Wishes:
    ants = [at(ant["cell"]) for ant in decision.view["Ant"] if ant["owner"] != decision.player]
    crowds = {cell: sum(offset_distance(cell, ant) <= 3 for ant in ants) for cell in ants}
    for cell in sorted(crowds, key=crowds.__getitem__, reverse=True)[:2]:
        if crowds[cell] >= ANTS_STORMED:
            yield {"action": "Launch", "weapon": "STORM", "cell": cell}


def wishes(decision: Decision) -> Wishes:
    if STRATEGY in (1, 3):
        yield from storms(decision)
    yield from towers(decision, [[2, 23], [], [4, 41], [1]][STRATEGY], 1 if STRATEGY == 1 else TOWERS)
    if STRATEGY == 2:
        yield {"action": "UpgradeAnts"}


def act(decision: Decision) -> list[Answer]:
    if next(calls) % 4:
        return [END]
    seat, legal = decision.player, set(decision.legal)
    possible = [wish for wish in wishes(decision) if decision.game.action(wish) in legal]
    if decision.random.random() < NOISE and (action := decision.random_action()).name != "EndTurn":
        return [action, END]
    if STRATEGY == 3 and len(possible) > 1:

        def standing(view: View) -> float:
            return float(30 * view["sides"][seat]["hp"] + 20 * view["sides"][seat]["kills"])

        possible = [
            best_plan(
                decision,
                possible[:3],
                lambda wish, turn: lambda view: [END] if turn else [wish, END],
                standing,
                6,
                1,
                END,
            )
        ]
    return [*possible[:1], END]
