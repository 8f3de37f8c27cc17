from typing import ClassVar

from tests.conformance.harness import Adapter

NAMES = (
    "ARCHERFISH FIREFISH EEL SUNFISH BARRACUDA MANTA TURTLE OCTOPUS WHITE_SHARK HAMMERHEAD CLOWNFISH MIMIC"
)
SPECIES = dict(enumerate(NAMES.split(), 1))
IDS = {name: id for id, name in SPECIES.items()}
PLACES = ["first", "second", "third", "fourth", "fifth"]


class AquaWar(Adapter):
    remarks: ClassVar = {"reason"}
    python_in_ci: ClassVar = {"03", "12"}

    def start(self, game, initial):
        return game.new(0)

    def action(self, recorded):
        match recorded:
            case {"type": "pick", "fish": team}:
                named = dict(zip(PLACES, map(SPECIES.get, team), strict=False))
                return {"action": "Pick", **named, "imitate": SPECIES.get(recorded.get("imitate"))}
            case {"type": "assert", "pos": position, "id": id}:
                return {"action": "Assert", "position": position, "species": SPECIES.get(id)}
            case {"type": "attack", "fish": position, "target": target}:
                return {"action": "Attack", "position": position, "target": target}
            case {"type": "skill", "fish": position, "allies": allies, "enemies": enemies}:
                return {"action": "Skill", "position": position, "allies": allies, "enemies": enemies}
        return {"action": recorded["type"].title()}

    def state(self, position):
        playing = position["phase"] != "OVER"
        fish = [
            (one["owner"], one["species"], one["own"], one["hp"], one["exposed"]) for one in position["Fish"]
        ]
        return {
            **position,
            "phase": position["phase"].lower(),
            "to_move": position["mover"] if playing else None,
            "first_mover": position["first_mover"] if playing else None,
            "bouts_done": sum(position["wins"]),
            "reserve": [list(map(IDS.get, reserve["species"])) for reserve in position["reserves"]],
            "teams": teams(fish),
        }

    def report(self, events, state):
        found = {}
        for event in events:
            if event.name == "Acted":
                kind = event["style"].lower().replace("_", "")
                found["report"] = {
                    "kind": kind,
                    "targets": event["targets"],
                    "value": event["amount"],
                    "events": [],
                }
            elif event.name == "Reacted":
                renamed = {
                    "event": event["reaction"].lower(),
                    "pos": event["position"],
                    "value": event["amount"],
                }
                found["report"]["events"].append({**event, **renamed})
            elif event.name == "BoutEnded":
                found["bout_end"] = {"winner": event["winner"], "teams": teams(event["fish"])}
        return found

    def result(self, state):
        return {"winner": state.ranks.index(1), "wins": state.view(0)["wins"], "points": state.scores}


def teams(fish):
    return [
        [
            {**own, "id": IDS[species], "kind": IDS[own["kind"]], "hp": hp, "exposed": exposed}
            for owner, species, own, hp, exposed in fish
            if owner == player
        ]
        for player in (0, 1)
    ]
