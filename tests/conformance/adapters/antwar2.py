from collections import deque
from itertools import accumulate
from typing import ClassVar

from rulelang import Pick
from tests.conformance.adapters._ants import Ants
from tests.conformance.harness import xy


class AntWar2(Ants):
    python_in_ci: ClassVar = {"16", "17", "18"}

    def chance(self, line):
        """Gives each recorded pick, once it has checked the number of options and their weights."""
        self.draws = deque(line.get("chance", ()))

        def decide(draw):
            if not self.draws:
                raise ValueError(f"the rules draw `{draw.name}`, and no recorded draw is left")
            recorded = self.draws.popleft()
            if recorded["n"] != len(draw.options) or ("u24" in recorded) != bool(draw.weights):
                raise ValueError(f"recorded {recorded}, but the rules draw from {draw.options}")
            if draw.weights and picked(draw.weights, recorded["u24"] / 2**24) != recorded["pick"]:
                raise ValueError(f"recorded {recorded}, but the weights are {draw.weights}")
            return Pick(recorded["pick"])

        return decide

    def unused_draws(self):
        return len(self.draws)

    def ant(self, ant):
        return {
            **super().ant(ant),
            "kind": ant["kind"].lower(),
            "mode": ant["mode"].lower(),
            "goal": xy(ant["goal"]),
        }

    def report(self, events, state):
        weighed = (event for event in events if event.name == "Weighed")
        return {"debug_scores": [{**event, "dirs": event["directions"]} for event in weighed]}


def picked(weights, fraction):
    sums = accumulate(weight / sum(weights) for weight in weights)
    return next((at for at, running in enumerate(sums) if running >= fraction), len(weights) - 1)
