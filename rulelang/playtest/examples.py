"""Runs a spec's examples.

An example runs on the Python referee, whose state its statements read and change. Each action that it
plays is also played on the native referee, if there is one, and the two must agree.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulelang.compiler import python_referee
from rulelang.errors import IllegalAction, RuleError, TooManyActions
from rulelang.ir import types as t
from rulelang.ir.faults import Fault
from rulelang.loading.games import located
from rulelang.runtime import interface as interfaces
from rulelang.runtime.chance import Decider, Script
from rulelang.runtime.game import Game, State
from rulelang.runtime.machine import Faulted, Machine
from rulelang.runtime.notation import spelt
from rulelang.runtime.python_engine import FAULTS, PythonEngine, rule_error, run_module, spec_line
from rulelang.syntax import read_source

Thunks = Sequence[Callable[[], Any]]


@dataclass(frozen=True)
class Outcome:
    title: str
    line: int
    """That of the failure, or else of the example."""
    failure: str | None = None


class _Failed(Exception):
    pass


class Examples:
    """Raises `SpecError` if the spec does not check."""

    def __init__(
        self, path: Path, options: dict[str, object] | None = None, *, coverage: bool = False
    ) -> None:
        self.source = read_source(path)
        code, interface = python_referee(self.source, options, coverage=coverage, examples=True)
        self._engine = PythonEngine(run_module(code, "referee"), located(interface, self.source))
        self.game = Game(self._engine, "python")

    def run(self, native: Game | None = None) -> Iterator[Outcome]:
        module = self._engine.module
        for title, line, example in getattr(module, "EXAMPLES", ()):
            host = _Host(self.game, self._engine, native)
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
    def __init__(self, game: Game, engine: PythonEngine, native: Game | None) -> None:
        self.game = game
        self.engine = engine
        self.native = native
        self.script = Script()
        self.forfeit: int | None = None

    def run(self, example: Callable[[Machine], None]) -> None:
        machine = self.game.new(0)._handle
        machine.run.host = self
        machine.run.on_event = None
        machine.run.on_draw = self.engine.asker(Decider(self.game._codec, self.script))
        machine.refuelled(example)
        if self.script.outcomes:
            raise _Failed(f"the outcomes {spelt(list(self.script.outcomes))} were never drawn")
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

    def __call__(
        self, machine: Machine, name: str, detail: tuple[Any, ...], types: str, arguments: Thunks
    ) -> Any:
        readers = [
            self._as_json(type, thunk)
            for type, thunk in zip(interfaces.from_json(json.loads(types)), arguments, strict=True)
        ]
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
                self._adopt(machine, self.game.new(0, chance=self.script))
            case "play":
                action, refused, reason = detail
                self._play(machine, action, refused, reason, readers[0](), readers[1])
            case "penalize":
                seat = readers[0]()
                self._step(
                    machine,
                    lambda state, chance: state.penalize(
                        state._actor(None) if seat is None else seat, detail[0], chance=chance
                    ),
                )
            case _:
                value = getattr(self._state(machine), name)
                return list(value) if isinstance(value, tuple) else value
        return None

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

    def _step(self, machine: Machine, act: Callable[[State, Script], object]) -> None:
        state = self._state(machine)
        saved, script = state.to_json(), Script(self.script.outcomes)
        outcome = _attempt(state, act, self.script)
        if self.native and (other := _attempt(self.native.from_json(saved), act, script))[1:] != outcome[1:]:
            raise _Failed(
                f"the back ends disagree: Python gives {outcome[1]}, and the native referee {other[1]}"
            )
        if outcome[0]:
            raise outcome[0]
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
            self._step(machine, lambda state, chance: state.apply(action, _seat(state, seat), chance=chance))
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


def _seat(state: State, seat: int | None) -> int | None:
    """With no `by`, the lowest seat that is to move plays."""
    return min(state.to_move, default=None) if seat is None else seat


def _attempt(
    state: State, act: Callable[[State, Script], object], script: Script
) -> tuple[Exception | None, object, object]:
    try:
        return None, act(state, script), state.to_json()
    except (IllegalAction, RuleError) as error:
        return error, error.reason, None
