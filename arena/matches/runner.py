"""Plays one match between bots."""

import random
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from arena.bots import built_in
from arena.bots.decision import Answer, Bot, Decision
from rulelang import Event, Game, IllegalAction, State

MAX_DECISIONS = 100_000


@dataclass(frozen=True)
class Forfeit:
    """A player misbehaved, and the spec's penalty applied."""

    player: int
    reason: str
    detail: str


@dataclass(frozen=True)
class Match:
    game: str
    seed: int
    decisions: int
    scores: tuple[float, ...] | None
    ranks: tuple[int, ...] | None
    """None, like the scores, if the match was cut off."""
    forfeits: tuple[Forfeit, ...]

    @property
    def cut_off(self) -> bool:
        return self.ranks is None

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "cut_off": self.cut_off}


def play(
    game: Game,
    bots: Sequence[str | Bot],
    seed: int | None = None,
    *,
    max_decisions: int = MAX_DECISIONS,
    on_decision: Callable[[int], None] | None = None,
) -> Match:
    """A bot is a built-in name, or a function from a `Decision` to an action or a list of them."""
    if len(bots) != game.players:
        raise ValueError(f"{game.name} needs one bot for each of its {game.players} seats, not {len(bots)}")
    seated = [built_in(bot, game) if isinstance(bot, str) else bot for bot in bots]
    seed = random.SystemRandom().getrandbits(32) if seed is None else seed
    # A text seed is hashed, so a bot's generator tells nothing of the game's.
    generators = [random.Random(f"{seed} {seat}") for seat in range(game.players)]
    table = _Table(game.new(seed))
    while not table.state.is_over and table.decisions < max_decisions:
        # All movers are asked about the same state, so none learns another's choice.
        asked = table.state.clone()
        answers = [
            (seat, seated[seat](Decision(asked, seat, table.take_events(seat), generators[seat])))
            for seat in _able(asked)
        ]
        for seat, answer in answers:
            table.apply(seat, answer)
        if on_decision:
            on_decision(table.decisions)
    state = table.state
    return Match(game.name, seed, table.decisions, state.scores, state.ranks, tuple(table.forfeits))


def _able(state: State) -> list[int]:
    """The movers, less any who can only wait for the others."""
    movers = list(state.to_move)
    return movers if len(movers) == 1 else [seat for seat in movers if state.can_act(seat)] or movers


class _Table:
    def __init__(self, state: State) -> None:
        self.state = state
        self.decisions = 0
        self.forfeits: list[Forfeit] = []
        self._unread: list[list[Event]] = [[] for _ in range(state.game.players)]
        self._tell(state.setup_events)

    def take_events(self, seat: int) -> list[Event]:
        events, self._unread[seat] = self._unread[seat], []
        return events

    def _tell(self, events: list[Event]) -> None:
        for seat, unread in enumerate(self._unread):
            unread += filter(None, (event.seen_by(seat) for event in events))

    def apply(self, seat: int, answer: Answer | Sequence[Answer]) -> None:
        """What is left of a list when the turn has passed is dropped."""
        actions: Sequence[Any] = answer if isinstance(answer, list | tuple) and answer else [answer]
        for action in actions:
            if seat not in self.state.to_move:
                return
            self.decisions += 1
            try:
                self._tell(self.state.apply(action, seat))
            except IllegalAction as error:
                self.forfeits.append(Forfeit(seat, "illegal", str(error)))
                self._tell(self.state.penalize(seat))
