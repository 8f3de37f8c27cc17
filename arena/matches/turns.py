"""Tells where one turn of a player ends, for the limit on a turn's time."""

from rulelang import State


class Turns:
    """A turn lasts while its player stays to move, nobody else comes to move, and the round is the same."""

    def __init__(self, state: State) -> None:
        self._movers, self._round = set(state.to_move), state.round

    def ended(self, state: State) -> set[int]:
        """Call it after each step. It gives the players whose turn that step has ended."""
        before, round_before = self._movers, self._round
        self._movers, self._round = set(state.to_move), state.round
        # With one player and no rounds, the whole game would be a single turn.
        has_no_turns = state.game.players == 1 and self._round is None
        if has_no_turns or self._round != round_before or self._movers - before:
            return before
        return before - self._movers
