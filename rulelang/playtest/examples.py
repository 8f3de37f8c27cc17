"""Runs a spec's examples.

An example runs on the Python referee, whose state its statements read and change. Each action that it
plays is also played on the native referee, if there is one, and the two must agree.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from rulelang.compiler import python_referee
from rulelang.errors import IllegalAction, RuleError, Source, TooManyActions
from rulelang.ir import types as t
from rulelang.ir.faults import Fault
from rulelang.loading.games import located
from rulelang.playtest.values import agrees
from rulelang.runtime import interface as interfaces
from rulelang.runtime.actions import Event, read_events
from rulelang.runtime.chance import Decider, Script
from rulelang.runtime.game import Game, State
from rulelang.runtime.machine import Faulted, Machine
from rulelang.runtime.notation import spelt
from rulelang.runtime.python_engine import FAULTS, PythonEngine, rule_error, run_module, spec_line
from rulelang.runtime.search import try_heuristics
from rulelang.syntax import read_source

Thunks = Sequence[Callable[[], Any]]
Act = Callable[[State, Script], list[Event]]
Given = Mapping[str, tuple[Any, t.Type]]
"""Some keys of a view or an event, each with a value and its type."""


@dataclass(frozen=True)
class Outcome:
    title: str
    line: int
    """That of the failure, or else of the example."""
    failure: str | None = None


@dataclass(frozen=True)
class Played:
    """A step of an example. Its last is the rest: the rules that it has applied, and where it has ended."""

    example: str
    before: State
    player: int
    action: dict[str, Any] | None
    """None for a penalty, and for the rest."""
    events: list[Event]
    after: State


Watch = Callable[[Played], None]


class _Failed(Exception):
    pass


class Examples:
    """Raises `SpecError` if the spec does not check."""

    def __init__(
        self, spec: Path | Source, options: Mapping[str, object] | None = None, *, coverage: bool = False
    ) -> None:
        self.source = spec if isinstance(spec, Source) else read_source(spec)
        code, interface = python_referee(self.source, options, coverage=coverage, examples=True)
        self._engine = PythonEngine(run_module(code, "referee"), located(interface, self.source))
        self.game = Game(self._engine, "python")

    def run(self, native: Game | None = None, watch: Watch | None = None) -> Iterator[Outcome]:
        module = self._engine.module
        for title, line, example in getattr(module, "EXAMPLES", ()):
            host = _Host(self.game, self._engine, native, title, watch)
            try:
                host.run(example)
            except (_Failed, RuleError, TooManyActions, ValueError) as error:
                yield Outcome(title, spec_line(error, module, outermost=True) or line, str(error))
            except FAULTS as error:
                fault = rule_error(error, module, self._engine.interface.place)
                yield Outcome(title, spec_line(error, module, outermost=True) or line, str(fault))
            else:
                yield Outcome(title, line)


class _Host:
    def __init__(
        self, game: Game, engine: PythonEngine, native: Game | None, title: str, watch: Watch | None
    ) -> None:
        self.game = game
        self.engine = engine
        self.native = native
        self.title = title
        self.watch = watch
        self.events: list[Event] = []
        """Those of the last step, or of `setup`."""
        self.script = Script()
        self.forfeit: int | None = None

    def run(self, example: Callable[[Machine], None]) -> None:
        start = self.game.new(0)
        machine, self.events = start._handle, start.setup_events
        machine.run.host = self
        emitted: list[int] = []
        machine.run.on_event = partial(self.engine._record, emitted) if self.watch else None
        machine.run.on_draw = self.engine.asker(Decider(self.game._codec, self.script))
        machine.refuelled(example)
        if self.script.outcomes:
            raise _Failed(f"the outcomes {spelt(list(self.script.outcomes))} were never drawn")
        if self.watch:
            end = self._state(machine)
            self.watch(Played(self.title, end, 0, None, read_events(self.game._codec, emitted), end))
        else:
            self._look_over(machine)

    def _look_over(self, machine: Machine) -> None:
        """What a match would work out from the example's last position must not fault either."""
        state = self._state(machine)
        _ = state.round
        for player in range(self.game.players):
            view = state.view(player)
            self.game.display(view, player)
            if player in state.to_move:
                with suppress(TooManyActions):
                    state.legal(player)
                if self.game.can_sample:
                    self.game.sample(view, player, 0)
                    try_heuristics(self.game, view, player, 0)

    def __call__(
        self, machine: Machine, name: str, detail: tuple[Any, ...], types: str, arguments: Thunks
    ) -> Any:
        argument_types = interfaces.from_json(json.loads(types))
        readers = [self._as_json(type, thunk) for type, thunk in zip(argument_types, arguments, strict=True)]
        match name:
            case "expect":
                if not arguments[0]():
                    sides = (
                        "; its sides are " + " and ".join(spelt(read()) for read in readers[1:])
                        if readers[1:]
                        else ""
                    )
                    raise _Failed(f"`{detail[0]}` does not hold{sides}")
            case "draw":
                self.script.outcomes += [read() for read in readers]
            case "restart":
                start = self.game.new(0, chance=self.script)
                self.events = start.setup_events
                self._adopt(machine, start)
            case "in_view" | "in_events":
                player, *values = (read() for read in readers)
                given = zip(values, argument_types[1:], strict=True)
                if name == "in_view":
                    return _has(self._state(machine).view(player), dict(zip(detail, given, strict=True)))
                return self._has_seen(
                    player, [(event, {key: next(given) for key in keys}) for event, keys in detail]
                )
            case "play":
                action, refused, reason = detail
                self._play(machine, action, refused, reason, readers[0](), readers[1])
            case "penalize":
                seat = readers[0]()
                seat = self._state(machine)._actor(None) if seat is None else seat
                self._step(
                    machine, seat, None, lambda state, chance: state.penalize(seat, detail[0], chance=chance)
                )
            case _:
                value = getattr(self._state(machine), name)
                return list(value) if isinstance(value, tuple) else value
        return None

    def _has_seen(self, player: int, wanted: Sequence[tuple[str, Given]]) -> bool:
        """In this order, with any others between them."""
        seen = filter(None, (event.seen_by(player) for event in self.events))
        return all(any(event.name == name and _has(event, given) for event in seen) for name, given in wanted)

    def _as_json(self, type: t.Type, thunk: Callable[[], Any]) -> Callable[[], Any]:
        def read() -> Any:
            words: list[int] = []
            self.engine.convert.put(thunk(), type, words)
            return self.game._codec.reader(type)(iter(words))

        return read

    def _state(self, machine: Machine) -> State:
        handle, movers, _ = self.engine.load(self.engine.dump(machine))
        return State(self.game, handle, movers, self.forfeit)

    def _adopt(self, machine: Machine, state: State) -> None:
        state._handle.copy_to(machine)
        machine.generator.word = state._handle.generator.word
        self.forfeit = state._forfeit

    def _step(self, machine: Machine, seat: int | None, action: dict[str, Any] | None, act: Act) -> None:
        state = self._state(machine)
        before = state.clone()
        saved, script = state.to_json(), Script(self.script.outcomes)
        outcome = _attempt(state, act, self.script)
        if self.native and (other := _attempt(self.native.from_json(saved), act, script))[1:] != outcome[1:]:
            raise _Failed(
                f"the back ends disagree: Python gives {outcome[1]}, and the native referee {other[1]}"
            )
        if outcome[0]:
            raise outcome[0]
        assert isinstance(outcome[1], list)
        self.events = outcome[1]
        if self.watch:
            self.watch(Played(self.title, before, _seat(before, seat) or 0, action, self.events, state))
        self._adopt(machine, state)

    def _play(
        self,
        machine: Machine,
        name: str | None,
        refused: bool,
        reason: str | None,
        seat: int | None,
        values: Callable[[], Any],
    ) -> None:
        try:
            action = self._read(values()) if name is None else self._build(name, values)
            self._step(
                machine,
                seat,
                action,
                lambda state, chance: state.apply(action, _seat(state, seat), chance=chance),
            )
        except IllegalAction as refusal:
            if not refused:
                raise _Failed(str(refusal)) from None
            if reason is not None and reason not in refusal.reason:
                raise _Failed(f"it is refused for another reason: {refusal.reason}") from None
        else:
            if refused:
                raise _Failed(f"{self.game.notate(action)} is legal")

    def _read(self, text: str) -> dict[str, Any]:
        """A slip in the text fails the example, even where a refusal is expected."""
        try:
            return self.game.read_action(text).to_json()
        except IllegalAction as error:
            raise _Failed(str(error)) from None

    def _build(self, name: str, values: Callable[[], Any]) -> dict[str, Any]:
        try:
            return {"action": name, **dict(zip(self.game.action_fields[name], values(), strict=True))}
        except Faulted as fault:
            if fault.fault not in (Fault.RANGE, Fault.LENGTH, Fault.FULL):
                raise
            raise IllegalAction(f"{name} is illegal: {fault.reason}", fault.reason) from None


def _has(seen: Mapping[str, Any], given: Given) -> bool:
    return all(key in seen and agrees(seen[key], *typed) for key, typed in given.items())


def _seat(state: State, seat: int | None) -> int | None:
    """With no `by`, the lowest seat that is to move plays."""
    return min(state.to_move, default=None) if seat is None else seat


def _attempt(state: State, act: Act, script: Script) -> tuple[Exception | None, object, object]:
    try:
        return None, act(state, script), state.to_json()
    except (IllegalAction, RuleError) as error:
        return error, error.reason, None
