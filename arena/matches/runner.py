"""Plays one match between bots."""

import random
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Protocol

from arena.bots import built_in
from arena.bots.decision import MAX_DECISIONS, Answer, Bot, Decision
from arena.errors import UsageError
from arena.matches.forfeits import Failure, Forfeit, Reason
from rulelang import Action, Draw, Event, Game, IllegalAction, Pick, State

TURN_ACTIONS = 10_000
TURN_REFUSALS = 100
"""A bot that passes either of these, while the same players are to move, has stalled."""
_LISTED_REFUSALS = 20

Step = tuple[int, Action | str]
"""A seat, and its action or the cause of its penalty."""


class Observer(Protocol):
    """It is shown the whole game, so it is part of the arena and never a bot."""

    def begin(self, state: State) -> None: ...

    def observe(self, step: Step, events: list[Event], state: State) -> None: ...


@dataclass(frozen=True)
class Match:
    game: str
    seed: int
    decisions: int
    scores: tuple[float, ...] | None
    ranks: tuple[int, ...] | None
    """None, like the scores, if the match was cut off."""
    forfeits: tuple[Forfeit, ...]
    steps: Sequence[Step] = field(repr=False)
    state: State = field(repr=False, compare=False)
    start: State | None = field(default=None, repr=False, compare=False)
    """The state that play began in, unless that was the game's own set-up."""
    draws: Sequence[int] | None = field(default=None, repr=False)
    """Each outcome's position among its options, if the draws did not come from the seed."""

    @property
    def cut_off(self) -> bool:
        return self.ranks is None

    @property
    def end_reason(self) -> str | None:
        return self.state.end_reason

    def to_json(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "seed": self.seed,
            "decisions": self.decisions,
            "scores": self.scores and list(self.scores),
            "ranks": self.ranks and list(self.ranks),
            "forfeits": [{**asdict(one), "reason": str(one.reason)} for one in self.forfeits],
            "cut_off": self.cut_off,
            "end_reason": self.end_reason,
        }


def new_seed() -> int:
    """Too long to guess, and short enough for a JSON number."""
    return random.SystemRandom().getrandbits(53)


def bot_seed(seed: int, seat: int) -> int:
    """A text seed is hashed, so this tells nothing of the game's own generator."""
    return random.Random(f"{seed} {seat}").getrandbits(31)


def expect_seats(game: Game, bots: Sequence[object]) -> None:
    if len(bots) != game.players:
        raise UsageError(f"{game.name} needs one bot for each of its {game.players} seats, not {len(bots)}")


def play(
    game: Game,
    bots: Sequence[str | Bot],
    seed: int | None = None,
    *,
    max_decisions: int = MAX_DECISIONS,
    on_decision: Callable[[int], None] | None = None,
) -> Match:
    """A bot is a built-in name, or a function from a `Decision` to an action or a list of them."""
    expect_seats(game, bots)
    players = [built_in(bot, game) if isinstance(bot, str) else bot for bot in bots]
    seed = new_seed() if seed is None else seed
    return conduct(game, players, seed, max_decisions=max_decisions, on_decision=on_decision)


def conduct(
    game: Game,
    bots: Sequence[Bot],
    seed: int,
    *,
    observers: Sequence[Observer] = (),
    chance: Callable[[Draw], Any] | None = None,
    start: State | None = None,
    opening: int = 0,
    max_decisions: int = MAX_DECISIONS,
    on_decision: Callable[[int], None] | None = None,
) -> Match:
    """`chance` decides the draws in place of the seed. `start` takes the place of the set-up.

    The first `opening` decisions are made at random, and no bot is asked about them.
    """
    draws = _Draws(chance) if chance else None
    table = _Table(start.clone() if start else game.new(seed, chance=draws), bots, seed, observers, draws)
    _play_opening(table, seed, opening)
    while not table.state.is_over and len(table.steps) < max_decisions:
        # All movers are asked about the same state, so none learns another's choice.
        answers = [(seat, table.ask(seat)) for seat in _able(table.state)]
        for seat, answer in answers:
            table.apply(seat, answer)
        if on_decision:
            on_decision(len(table.steps))
    state = table.state
    return Match(
        game.name,
        seed,
        len(table.steps),
        state.scores,
        state.ranks,
        tuple(table.forfeits),
        table.steps,
        state,
        start,
        draws.positions if draws else None,
    )


def _play_opening(table: "_Table", seed: int, decisions: int) -> None:
    """It stops short of an action that would end the game."""
    generator = random.Random(f"{seed} opening")
    while len(table.steps) < decisions and not table.state.is_over:
        seat, trial = _able(table.state)[0], table.state.clone()
        action = trial.random_action(seat, generator.getrandbits(64), policy="auto")
        trial.apply(action, seat)
        if trial.is_over:
            return
        table.apply(seat, action)


class _Draws:
    """Notes the outcomes of draws that are decided from outside, so that a replay can repeat them."""

    def __init__(self, chance: Callable[[Draw], Any]) -> None:
        self._chance = chance
        self.positions: list[int] = []

    def __call__(self, draw: Draw) -> Pick:
        outcome = self._chance(draw)
        pick = outcome if isinstance(outcome, Pick) else Pick(draw.options.index(outcome))
        self.positions.append(pick.position)
        return pick


def _able(state: State) -> Sequence[int]:
    """The movers, less any who can only wait for the others."""
    movers = state.to_move
    if able := [seat for seat in movers if state.can_act(seat)]:
        return able
    state.legal(movers[0])  # This raises the referee's fault, before a bot can be blamed.
    return movers


class _Table:
    def __init__(
        self,
        state: State,
        bots: Sequence[Bot],
        seed: int,
        observers: Sequence[Observer],
        draws: _Draws | None,
    ) -> None:
        self.state = state
        self.steps: list[Step] = []
        self.forfeits: list[Forfeit] = []
        self._bots, self._observers, self._draws = bots, observers, draws
        self._generators = [random.Random(bot_seed(seed, seat)) for seat in range(len(bots))]
        self._failures: dict[int, Failure] = {}
        self._unread: list[list[Event]] = [[] for _ in bots]
        self._movers = state.to_move
        self._actions, self._refusals = [0] * len(bots), [0] * len(bots)
        self._tell(state.setup_events)
        for observer in observers:
            observer.begin(state)

    def _tell(self, events: list[Event]) -> None:
        for seat, unread in enumerate(self._unread):
            unread += [seen for event in events if (seen := event.seen_by(seat))]

    def ask(self, seat: int) -> Answer | Sequence[Answer] | Failure:
        events, self._unread[seat] = self._unread[seat], []
        if seat in self._failures:
            return self._failures[seat]
        if self._refusals[seat] >= TURN_REFUSALS:
            return Failure(Reason.STALL, f"it made {TURN_REFUSALS} illegal actions in one turn")
        if self._actions[seat] >= TURN_ACTIONS and len(self._bots) > 1:
            return Failure(Reason.STALL, f"it did not end its turn in {TURN_ACTIONS:,} actions")
        try:
            return self._bots[seat](Decision(self.state.clone(), seat, events, self._generators[seat]))
        except Failure as failure:
            return failure

    def apply(self, seat: int, answer: Answer | Sequence[Answer] | Failure) -> None:
        """What is left of a list when the turn has passed is dropped."""
        if isinstance(answer, Failure):
            self._fail(seat, answer)
            return
        if hasattr(type(answer), "tolist"):
            answer = answer.tolist()  # type: ignore[union-attr]
        actions: Sequence[Any] = answer if isinstance(answer, (list, tuple)) and answer else [answer]
        for given in actions[:TURN_ACTIONS]:
            if seat not in self.state.to_move or self._refusals[seat] >= TURN_REFUSALS:
                return
            movers = self.state.to_move
            try:
                self._step(seat, self._action(given))
            except IllegalAction as error:
                if sum(forfeit.player == seat for forfeit in self.forfeits) < _LISTED_REFUSALS:
                    self.forfeits.append(Forfeit(seat, Reason.ILLEGAL, str(error)[:500]))
                self._refusals[seat] += 1
                self._step(seat, "illegal")
            # A simultaneous round is over, and the next one starts from a new view.
            if len(actions) > 1 and not set(self.state.to_move) <= set(movers):
                return

    def _action(self, given: Any) -> Action:
        if isinstance(given, str):
            raise IllegalAction(f'expected an action such as {{"action": NAME, ...}}, found {given[:60]!r}')
        return self.state.game.action(given)

    def _fail(self, seat: int, failure: Failure) -> None:
        if self.state.is_over:
            return
        if seat not in self._failures:
            self._failures[seat] = failure
            self.forfeits.append(Forfeit(seat, failure.reason, failure.detail))
        before = self.state.to_json()
        self._step(seat, "failure")
        # Where the penalty changes nothing, the game must still go on.
        if self.state.to_json() == before:
            self._step(
                seat, self.state.random_action(seat, self._generators[seat].getrandbits(64), policy="auto")
            )

    def _step(self, seat: int, move: Action | str) -> None:
        events = take_step(self.state, (seat, move), self._draws)
        if events:
            self._tell(events)
        self.steps.append((seat, move))
        for observer in self._observers:
            observer.observe((seat, move), events, self.state)
        self._actions[seat] += 1
        if self.state.to_move != self._movers:
            self._movers = self.state.to_move
            self._actions, self._refusals = [0] * len(self._bots), [0] * len(self._bots)


def take_step(state: State, step: Step, chance: Callable[[Draw], Any] | None = None) -> list[Event]:
    seat, move = step
    if isinstance(move, str):
        return state.penalize(seat, move, chance=chance)
    return state.apply(move, seat, chance=chance)
