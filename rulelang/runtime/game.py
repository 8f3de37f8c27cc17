"""A loaded game and its states. Each refers to the other, so they share a module."""

import functools
import json
import operator
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from rulelang import limits
from rulelang.errors import IllegalAction, RuleError, TooManyActions
from rulelang.ir import types as t
from rulelang.ir.faults import Fault
from rulelang.runtime import picture, saved
from rulelang.runtime.action_text import read_action, write_action
from rulelang.runtime.actions import Action, ActionTable, Event, read_events
from rulelang.runtime.chance import Chance, Decider
from rulelang.runtime.codec import Codec, Invalid
from rulelang.runtime.engine import Engine, Handle, Refused, Words, signed
from rulelang.runtime.notation import spelt
from rulelang.runtime.shortcuts import Shortcuts
from rulelang.runtime.simple_boards import simplified

T = TypeVar("T")


def seed_word(seed: int | None) -> int:
    return signed(int.from_bytes(os.urandom(8)) if seed is None else operator.index(seed))


@functools.cache
def _seats(movers: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(limits.PLAYERS) if movers >> seat & 1)


@dataclass(frozen=True)
class Playouts:
    games: int
    decisions: int
    cut_off: int
    """Games that reached the cap on decisions. They count in nothing below."""
    mean_scores: tuple[float, ...] | None
    """None, if no game ended."""
    wins: tuple[int, ...]
    """Games in which the player alone ranked first."""
    draws: int
    """Games in which first place was shared."""


class Game:
    """The rules of one game with one set of options, on one back end. `rulelang.load` makes it."""

    def __init__(self, engine: Engine, backend: str) -> None:
        interface = engine.interface
        self._engine = engine
        self._codec = Codec(interface)
        self._actions = ActionTable(self._codec)
        self._shortcuts = Shortcuts()
        self._origin: tuple[Any, ...] = ()
        """A function and its arguments, which load the game again after pickling."""
        self._referee: Path | str = ""
        """The native library, or the Python referee's code."""
        self.backend = backend
        self.name = interface.name
        self.doc = interface.doc
        self.players = interface.players
        self.teams = interface.teams or tuple((seat,) for seat in range(self.players))
        """The seats of each team. With no `teams` line, each seat is alone."""
        self.is_cooperative = len(self.teams) == 1 or interface.shared_result
        """Whether ranks say nothing: there is one player or one team, or all seats always tie."""
        self.fingerprint = interface.fingerprint
        """Changes when the spec's text does, or that of a library it uses."""

    @property
    def options(self) -> dict[str, Any]:
        return dict(self._engine.interface.options)

    @functools.cached_property
    def constants(self) -> dict[str, Any]:
        """The spec's own constants and options, as JSON."""
        return dict(json.loads(self._engine.interface.constants))

    @property
    def action_fields(self) -> dict[str, tuple[str, ...]]:
        """Each action's fields, in order."""
        return {info.name: info.type.fields for info in self._engine.interface.actions}

    @functools.cached_property
    def has_secrets(self) -> bool:
        """Whether a view may leave out a part of the state."""
        interface = self._engine.interface
        types = [interface.state, *(entity.type for entity in interface.entities)]
        return any(map(interface.has_secrets, types)) or any(entity.secret for entity in interface.entities)

    @property
    def has_chance(self) -> bool:
        return bool(self._engine.interface.draws)

    @property
    def can_sample(self) -> bool:
        return not self.has_secrets or "sample" in self._engine.interface.hooks

    def __repr__(self) -> str:
        return f"<Game {self.name} ({self.backend})>"

    def __reduce__(self) -> tuple[Any, ...]:
        return self._origin

    def __deepcopy__(self, memo: object) -> "Game":
        return self

    def new(self, seed: int | None = None, *, chance: Chance | None = None) -> "State":
        """Runs `setup`. With no seed, each game gets a random one."""
        word = seed_word(seed)
        if chance is None:
            handle, movers, events = self._shortcuts.new(word) or self._engine.new(word, None)
        else:
            decider = Decider(self._codec, chance)
            handle, movers, events = self._engine.new(word, decider)
            decider.finish()
        return State(self, handle, movers, None, events)

    def from_json(self, data: Mapping[str, Any] | str | bytes) -> "State":
        """Restores what `State.to_json` gave, or its text. Anything else raises `ValueError`."""
        try:
            words, forfeit = saved.state_from_json(
                self._codec, json.loads(data) if isinstance(data, str | bytes) else data
            )
        except RecursionError:
            raise Invalid("this is not a saved state") from None
        handle, movers, _ = self._engine.load(words)
        return State(self, handle, movers, forfeit)

    def sample(self, view: Mapping[str, Any], player: int, seed: int | None = None) -> "State":
        """A state that could lie behind a player's view, for look-ahead."""
        return self._sample(self._read_view(view, player), int(player), seed)

    def sampler(self, view: Mapping[str, Any], player: int) -> Callable[[int | None], "State"]:
        """`sample` as a function of the seed, which reads the view only once."""
        return functools.partial(self._sample, self._read_view(view, player), int(player))

    def _read_view(self, view: Mapping[str, Any], player: int) -> Words:
        if not self.can_sample:
            raise ValueError(
                f"{self.name} hides a part of its state and has no `sample` block, so look-ahead is refused"
            )
        self._seat(player)
        return self._shortcuts.read_view(view) or saved.view_from_json(self._codec, view)

    def _sample(self, view: Words, player: int, seed: int | None) -> "State":
        engine, word = self._engine, seed_word(seed)
        if not (step := self._shortcuts.sample(view, player, word)):
            words, is_hooked = [word, *view[1:]], "sample" in engine.interface.hooks
            step = engine.from_view("sample", player, words) if is_hooked else engine.load(words)
        return State(self, step[0], step[1])

    def display(self, view: Mapping[str, Any], player: int) -> list[Event]:
        """What the spec's `display` block emits for a view; nothing, if it has none."""
        if "display" not in self._engine.interface.hooks:
            return []
        words = self._shortcuts.read_view(view) or saved.view_from_json(self._codec, view)
        return read_events(self._codec, self._engine.from_view("display", self._seat(player), words)[2])

    def picture(self, view: Mapping[str, Any], player: int) -> dict[str, Any]:
        """The boards, tables and scores that show a view. With no `display` block, they are guessed."""
        if "display" in self._engine.interface.hooks:
            drawn = picture.from_events(self.display(view, player), self.players)
            return {**drawn, "boards": list(map(simplified, drawn["boards"]))}
        return picture.from_view(view, self._engine.interface)

    def action(self, given: str | Action | Mapping[str, Any], /, **fields: Any) -> Action:
        """Builds an action from its JSON, or its name and fields, whether or not it is legal."""
        data = {**fields, "action": given} if isinstance(given, str) else given
        return self._shortcuts.action(data) or self._actions.parse(data)

    def notate(self, action: Action | Mapping[str, Any]) -> str:
        """An action as players write it, such as `e2e4`. `read_action` reads it back."""
        return write_action(self._actions.parse(action), self._actions)

    def read_action(self, text: str) -> Action:
        """The action that a person means by a text, whether or not it is legal."""
        return read_action(text, self._actions)

    def event(self, data: Mapping[str, Any]) -> Event:
        """Restores an event from its JSON."""
        fields = {key: value for key, value in data.items() if key != "event"}
        for info in self._engine.interface.events:
            if info.name == data.get("event") and fields.keys() <= set(info.type.fields):
                return Event(info, fields, None, self._codec)
        raise ValueError(f"this is no event of {self.name}")

    def coverage(self) -> dict[int, bool]:
        """Whether each statement's line has run. Empty, unless the game was loaded with `coverage=True`."""
        return self.coverage_by_file().get(self._engine.interface.file, {})

    def coverage_by_file(self) -> dict[str, dict[int, bool]]:
        """`coverage` for the spec's own file, and also for its bases and its own libraries."""
        interface, reached = self._engine.interface, self._engine.reached()
        found: dict[str, dict[int, bool]] = {}
        for spec_line in interface.marked_lines:
            file, line = interface.place(spec_line)
            found.setdefault(file, {})[line] = spec_line in reached
        return found

    def _seat(self, player: int) -> int:
        if isinstance(player, bool) or player not in range(self.players):
            raise ValueError(f"there is no player {player!r}; the seats are 0..{self.players - 1}")
        return int(player)


class State:
    __slots__ = (
        "_engine",
        "_forfeit",
        "_handle",
        "_setup_events",
        "_shortcuts",
        "game",
        "is_over",
        "to_move",
    )

    def __init__(
        self, game: Game, handle: Handle, movers: int, forfeit: int | None = None, setup_events: Words = ()
    ) -> None:
        self.game = game
        self._engine, self._shortcuts = game._engine, game._shortcuts
        self._handle = handle
        self._forfeit = forfeit
        self._setup_events = setup_events
        self.to_move = _seats(movers) if forfeit is None else ()
        self.is_over = not self.to_move

    def __repr__(self) -> str:
        status = f"over, scores {self.scores}" if self.is_over else f"{self.to_move} to move"
        return f"<State of {self.game.name}: {status}>"

    def clone(self) -> "State":
        other = object.__new__(State)
        other.game, other._engine, other._shortcuts = self.game, self._engine, self._shortcuts
        other._handle, other._forfeit, other._setup_events = self._handle, self._forfeit, self._setup_events
        other.to_move, other.is_over = self.to_move, self.is_over
        return other

    __copy__ = clone

    def __deepcopy__(self, memo: object) -> "State":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self.game).from_json, (self.game, self.to_json())

    def to_json(self) -> dict[str, Any]:
        return saved.state_to_json(self.game._codec, self._engine.dump(self._handle), self._forfeit)

    def view(self, player: int) -> dict[str, Any]:
        return self._shortcuts.view(self._handle, player) or saved.view_to_json(
            self.game._codec, self._engine.view(self._handle, self.game._seat(player))
        )

    def view_text(self, player: int) -> str:
        """The view as JSON text with no spaces, which is quicker than encoding `view`."""
        return self._shortcuts.view_text(self._handle, player) or json.dumps(
            self.view(player), separators=(",", ":")
        )

    @property
    def setup_events(self) -> list[Event]:
        """What `setup` emitted, if the state comes from `Game.new`."""
        return read_events(self.game._codec, self._setup_events)

    @property
    def round(self) -> int | None:
        """The number that the rules call this round. None, if the spec has no `round` line."""
        return self._engine.round(self._handle) if self._engine.interface.has_round else None

    # The result

    @property
    def results(self) -> tuple[tuple[float, ...], ...] | None:
        """Each player's score and tie-breaks."""
        if self._forfeit is not None:
            return tuple((int(player != self._forfeit),) for player in range(self.game.players))
        if not self.is_over:
            return None
        read = self.game._codec.reader(self._engine.interface.result)
        return tuple(map(tuple, read(iter(self._engine.result(self._handle)))))

    @property
    def end_reason(self) -> str | None:
        """The name of the `terminal` block that ended the game. None, if none did or it has no name."""
        if not self.is_over or self._forfeit is not None:
            return None
        return self._engine.interface.endings[self._engine.result(self._handle)[-1]]

    @property
    def scores(self) -> tuple[float, ...] | None:
        results = self.results
        return tuple(result[0] for result in results) if results else None

    @property
    def ranks(self) -> tuple[int, ...] | None:
        results = self.results
        return tuple(1 + sum(other > own for other in results) for own in results) if results else None

    # Actions

    def _mover(self, player: int | None) -> int | None:
        """None, if that player cannot move now."""
        if player is not None:
            seat = self.game._seat(player)
            return seat if seat in self.to_move else None
        if len(self.to_move) > 1:
            raise ValueError(
                f"players {', '.join(map(str, self.to_move))} are to move; say which with `player`"
            )
        return self.to_move[0] if self.to_move else None

    def _actor(self, player: int | None) -> int:
        actor = self._mover(player)
        if actor is None:
            raise IllegalAction("the game is over" if self.is_over else f"it is not player {player}'s turn")
        return actor

    def _check_not_stalled(self) -> None:
        if not any(self._engine.can_act(self._handle, player) for player in self.to_move):
            interface = self._engine.interface
            raise RuleError(Fault.STALLED.describe(), *interface.place(interface.turn_line))

    def can_act(self, player: int | None = None) -> bool:
        """Whether `legal` would list anything. It stops at the first action."""
        actor = self._mover(player)
        return actor is not None and self._engine.can_act(self._handle, actor)

    def legal(self, player: int | None = None) -> list[Action]:
        """The listed actions that are legal, in the order of their declarations and domains."""
        if actions := self._shortcuts.legal(self, player):
            return actions
        if (actor := self._mover(player)) is None:
            return []
        actions = list(map(self.game._actions.__getitem__, self._engine.legal(self._handle, actor)))
        if not actions:
            self._check_not_stalled()
        return actions

    def apply(
        self, action: Action | Mapping[str, Any], player: int | None = None, *, chance: Chance | None = None
    ) -> list[Event]:
        """Plays an action, and returns its events. If it raises, nothing has changed."""
        if chance is None and (found := self._shortcuts.apply(self, action, player)) is not None:
            return found
        game, actor = self.game, self._actor(player)
        action = game._actions.parse(action)
        decider = None if chance is None else Decider(game._codec, chance)
        try:
            handle, movers, events = self._engine.step(self._handle, actor, action._message, decider)
        except Refused as refused:
            self._refuse(action, refused.number)
        if decider:
            decider.finish()
        self._handle, self.to_move, self.is_over = handle, _seats(movers), not movers
        return read_events(game._codec, events) if events else []

    def _refuse(self, action: Action, number: int) -> NoReturn:
        interface = self._engine.interface
        if number > 0:
            reason, line = interface.refusals[number - 1]
        else:
            info = interface.actions[action._message.words[0]]
            field, line = info.type.fields[-number - 1], info.field_lines[-number - 1]
            named = self.game._actions.speller.named(info.name, action.fields)
            reason = f"{field} cannot be {spelt(named[field])} now"
        where = " ({}:{})".format(*interface.place(line)) if line else ""
        raise IllegalAction(f"{self.game.notate(action)} is illegal: {reason}{where}", reason) from None

    def penalize(self, player: int, cause: str = "illegal", *, chance: Chance | None = None) -> list[Event]:
        """Runs the spec's `on illegal` or `on failure`. With none, the player loses at once."""
        if cause not in ("illegal", "failure"):
            raise ValueError(f'the cause is "illegal" or "failure", not {cause!r}')
        player = self.game._seat(player)
        if self.is_over:
            raise IllegalAction("the game is over")
        if cause not in self._engine.interface.hooks:
            self._forfeit, self.to_move, self.is_over = player, (), True
            return []
        decider = None if chance is None else Decider(self.game._codec, chance)
        handle, movers, events = self._engine.penalize(self._handle, player, cause, decider)
        if decider:
            decider.finish()
        self._handle, self.to_move, self.is_over = handle, _seats(movers), not movers
        return read_events(self.game._codec, events)

    def is_legal(self, action: Action | Mapping[str, Any], player: int | None = None) -> bool:
        try:
            actor, parsed = (
                self._actor(player),
                self.game._shortcuts.action(action) or self.game._actions.parse(action),
            )
        except IllegalAction:
            return False
        words = parsed._message.words
        return not self._engine.refusal(
            self._handle, actor, len(self._engine.interface.actions[words[0]].field_lines), words
        )

    def choices(self, partial: Mapping[str, Any] | None = None, player: int | None = None) -> list[Any]:
        """The values of a partly given action's next field, as JSON. With nothing given, the actions' names.

        A value passes the conditions that the fields so far decide, so it may still lead to no legal action.
        """
        actor, engine, table = self._mover(player), self._engine, self.game._actions
        if actor is None:
            return []
        infos = engine.interface.actions
        if not partial:
            return [
                info.name
                for kind, info in enumerate(infos)
                if info.listed and not engine.refusal(self._handle, actor, 0, [kind])
            ]
        kind = table.kind(partial.get("action"))
        type, known = infos[kind].type, len(partial) - 1
        if known >= len(type.fields) or partial.keys() != {"action", *type.fields[:known]}:
            raise ValueError(f"give the fields in order, and not all of them: {', '.join(type.fields)}")
        words = table.words(kind, partial, known)
        if engine.refusal(self._handle, actor, known, words):
            return []
        codec, item = self.game._codec, type.items[known]
        found = codec.reader(t.List(item))(iter(engine.domain(self._handle, actor, known, words)))
        if len(found) > limits.LISTED_ACTIONS:
            raise TooManyActions
        return [
            value
            for value in found
            if not engine.refusal(
                self._handle, actor, known + 1, codec.put(codec.parse(value, item), item, [*words])
            )
        ]

    def random_action(
        self, player: int | None = None, seed: int | None = None, *, policy: str = "uniform"
    ) -> Action:
        """One legal action, found without listing them all."""
        actor = self._actor(player)
        words = _under(
            policy, functools.partial(self._engine.random_action, self._handle, actor, seed_word(seed))
        )
        if not words:
            self._check_not_stalled()
            raise IllegalAction(f"player {actor} has no legal action")
        return self.game._actions[tuple(words)]

    # Whole games

    def playouts(
        self, n: int, seed: int = 0, *, policy: str = "uniform", max_decisions: int = limits.PLAYOUT_DECISIONS
    ) -> Playouts:
        """Plays `n` random games from here, inside the back end. Chance is drawn anew for each."""
        n, cap = _count(n, "n", limits.INT_MAX), _count(max_decisions, "max_decisions", limits.INT_MAX)
        if self._forfeit is not None:
            alone = self.game.players <= 2
            wins = tuple(n * (alone and rank == 1) for rank in self.ranks or ())
            return Playouts(n, 0, 0, self.scores if n else None, wins, n * (not alone))
        totals = _under(
            policy, lambda by_field: self._engine.playouts(self._handle, n, seed_word(seed), by_field, cap)
        )
        ended = n - totals.cut_off
        means = tuple(score / ended for score in totals.scores) if ended else None
        return Playouts(n, totals.decisions, totals.cut_off, means, tuple(totals.wins), totals.draws)

    def perft(self, depth: int) -> int:
        """How many sequences of exactly `depth` legal actions there are."""
        depth = _count(depth, "depth", limits.PERFT_DEPTH)
        return int(depth == 0) if self.is_over else self._engine.perft(self._handle, depth)


def _count(number: int, name: str, most: int) -> int:
    if not 0 <= operator.index(number) <= most:
        raise ValueError(f"{name} must be from 0 to {most}, not {number}")
    return int(number)


def _under(policy: str, work: Callable[[bool], T]) -> T:
    """`work` is told whether to draw field by field."""
    if policy not in ("uniform", "fields", "auto"):
        raise ValueError(f'the policy is "uniform", "fields" or "auto", not {policy!r}')
    try:
        return work(policy == "fields")
    except TooManyActions:
        if policy != "auto":
            raise
    return work(True)
