"""Finds where a game turned, by the scores that its `display` block shows."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from rulelang import State

_STRETCHES = 12


class Leads:
    """A player's lead over the best of the others, in each of some states. Drawing a view is slow."""

    def __init__(self, states: Sequence[State], player: int) -> None:
        self._states, self._player = states, player
        self.at = cache(self._lead)

    def _lead(self, at: int) -> float:
        scores = [score or 0 for score in self._scores(at)]
        return float(scores.pop(self._player) - max(scores, default=0))

    def _scores(self, at: int) -> list[float | None]:
        state, player = self._states[at], self._player
        return list(state.game.picture(state.view(player), player)["scores"])

    def is_own_score(self, at: int) -> bool:
        """Whether no other score is shown there, so that the lead is only the player's own score."""
        return all(score is None for seat, score in enumerate(self._scores(at)) if seat != self._player)

    def sharpest(self, count: int, sign: int) -> list[int]:
        """The states after which it falls most, or with a sign of +1 rises most.

        It takes the steepest few stretches, and halves each down to one state.
        """

        def gain(start: int, end: int) -> float:
            return sign * (self.at(end) - self.at(start))

        marks = sorted({at * (len(self._states) - 1) // _STRETCHES for at in range(_STRETCHES + 1)})
        found = []
        for start, end in sorted(pairwise(marks), key=lambda pair: (-gain(*pair), -pair[0]))[:count]:
            while end - start > 1:
                middle = (start + end) // 2
                start, end = (start, middle) if gain(start, middle) > gain(middle, end) else (middle, end)
            found.append(start)
        return found
