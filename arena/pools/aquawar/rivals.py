"""AquaWar bots: plain attacks that hide the team, the hardest skills, a detective, and look-ahead."""

from arena import Decision
from arena.bots.decision import Answer
from rulelang import Action

STRATEGY = 0  # tune: 0 to 3
NOISE = 0.0  # tune: 0 to 1
SUSPECTS = 2  # tune: 1 to 3
PLAYOUTS = 3  # tune: 2 to 6

TEAMS = [
    ["ARCHERFISH", "BARRACUDA", "OCTOPUS", "SUNFISH"],
    ["EEL", "WHITE_SHARK", "TURTLE", "FIREFISH"],
    ["MIMIC", "HAMMERHEAD", "MANTA", "CLOWNFISH"],
]
SPECIES = {species for team in TEAMS for species in team}
SIGNS = {
    "AOE": {"ARCHERFISH", "EEL", "CLOWNFISH"},
    "INFIGHT": {"FIREFISH", "SUNFISH"},
    "CRIT": {"BARRACUDA", "TURTLE", "WHITE_SHARK", "HAMMERHEAD"},
    "SUBTLE": {"MANTA", "OCTOPUS", "TURTLE", "CLOWNFISH"},
    "DEFLECT": {"EEL", "SUNFISH"},
    "HEAL": {"OCTOPUS", "WHITE_SHARK"},
    "REDUCE": {"BARRACUDA", "MANTA", "TURTLE"},
}
suspects: dict[int, set[str]] = {}
known: set[str] = set()


def note(decision: Decision) -> None:
    for event in decision.events:
        if event.name == "BoutEnded":
            suspects.clear()
        elif event.name == "Asserted" and event["player"] == decision.player:
            suspects[event["position"]] = suspects.get(event["position"], SPECIES) - {event["species"]}
            known.update([event["species"]] * event["correct"])
        elif event["player"] != decision.player and (
            sign := SIGNS.get(event.get("style") or event.get("reaction", ""))
        ):
            suspects[event["position"]] = suspects.get(event["position"], SPECIES) & sign


def guess(decision: Decision) -> Answer:
    for fish in decision.view["Fish"]:
        if fish["owner"] != decision.player and fish["living"] and not fish["exposed"]:
            left = sorted(suspects.get(fish["position"], SPECIES) - known)
            if 0 < len(left) <= SUSPECTS:
                return {"action": "Assert", "position": fish["position"], "species": left[0]}
    return {"action": "Pass"}


def damage(decision: Decision, action: Action) -> float:
    health = {
        fish["position"]: fish["hp"] for fish in decision.view["Fish"] if fish["owner"] != decision.player
    }
    if action.name == "Attack":
        return float(50 - health[action.target] / 40)
    targets = action.enemies
    blow = 35 * len(targets) if len(targets) > 1 else 120 * len(targets)
    return float((STRATEGY > 0) * blow - min((health[target] for target in targets), default=0) / 40 - 20)


def wins(decision: Decision, action: Action) -> int:
    state = decision.state()
    state.apply(action)
    return state.playouts(PLAYOUTS, 0, policy="fields").wins[decision.player]


def act(decision: Decision) -> Answer:
    note(decision)
    view = decision.view
    if view["phase"] == "PICK":
        team = decision.random.choice(
            [one for one in TEAMS if one[0] in view["reserves"][decision.player]["species"]]
        )
        first, second, third, fourth = decision.random.sample(team, 4)
        return decision.game.action(
            "Pick", first=first, second=second, third=third, fourth=fourth, imitate="EEL"
        )
    if decision.random.random() < NOISE:
        return decision.random_action()
    if view["phase"] == "ASSERT":
        return guess(decision) if STRATEGY >= 2 else {"action": "Pass"}
    best = sorted(decision.legal, key=lambda action: -damage(decision, action))
    return max(best[:3], key=lambda action: wins(decision, action)) if STRATEGY == 3 else best[0]
