"""Drives a generated Python referee."""

import functools
import sys
import traceback
from bisect import bisect
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import ModuleType
from typing import Any, TypeVar

from rulelang import limits
from rulelang.errors import RuleError
from rulelang.ir import types as t
from rulelang.ir.faults import Fault
from rulelang.runtime import support
from rulelang.runtime.engine import (
    ActionKey,
    Effort,
    Message,
    Oracle,
    Refused,
    Step,
    Totals,
    Words,
    real_to_word,
    signed,
)
from rulelang.runtime.generator import Generator
from rulelang.runtime.interface import Interface
from rulelang.runtime.machine import Faulted, Machine, Moves, Run
from rulelang.runtime.python_play import Play
from rulelang.runtime.python_search import Search
from rulelang.runtime.python_words import Converter

F = TypeVar("F", bound=Callable[..., Any])

FAULTS = (Faulted, ZeroDivisionError, RecursionError, MemoryError)
_FRAMES_PER_CALL = 40
_FRAMES_OF_CALLER = 500


def stack_depth(code: str) -> int:
    """The recursion limit that a referee needs. Without recursion, a function is on the stack only once."""
    recursion = limits.RECURSION * _FRAMES_PER_CALL if "@rt.recursive" in code else 0
    return _FRAMES_OF_CALLER + code.count("    def ") + recursion


def allow_depth(frames: int) -> None:
    sys.setrecursionlimit(max(sys.getrecursionlimit(), frames))


def run_module(code: str, name: str) -> ModuleType:
    module = ModuleType(name)
    exec(compile(code, f"<{name}>", "exec", dont_inherit=True), module.__dict__)
    allow_depth(stack_depth(code))
    return module


def spec_line(error: BaseException, module: ModuleType, *, outermost: bool = False) -> int:
    """The line of the innermost statement of the spec in the traceback, or 0."""
    lines: Mapping[int, int] = module.SPEC_LINES
    frames = traceback.walk_tb(error.__traceback__)
    starts = [0, *lines]
    numbers = (number for frame, number in frames if frame.f_globals is module.__dict__)
    found = [line for number in numbers if (line := lines.get(starts[bisect(starts, number) - 1]))]
    return found[0 if outermost else -1] if found else 0


def rule_error(
    error: BaseException, module: ModuleType, place: Callable[[int], tuple[str, int]], fallback_line: int = 0
) -> RuleError:
    """`place` gives the file and the line of a spec line."""
    if isinstance(error, Faulted):
        reason = error.reason
    elif isinstance(error, RecursionError):
        reason = Fault.RECURSION.describe(limits.RECURSION)
    else:
        reason = (Fault.MEMORY if isinstance(error, MemoryError) else Fault.DIVISION).describe()
    return RuleError(reason, *place(spec_line(error, module) or fallback_line))


def _reporting(method: F) -> F:
    @functools.wraps(method)
    def wrapped(engine: "PythonEngine", *arguments: Any) -> Any:
        try:
            return method(engine, *arguments)
        except FAULTS as error:
            raise rule_error(
                error, engine.module, engine.interface.place, engine.interface.turn_line
            ) from None

    return wrapped  # type: ignore[return-value]


class PythonEngine:
    def __init__(self, module: ModuleType, interface: Interface) -> None:
        self.module = module
        self.interface = interface
        self.convert = Converter(module, interface)
        self._play = Play(module, interface, self.convert)
        self._class: Any = module.State
        self._moves: Moves = module.State.MOVES
        self._reached: set[int] = set()
        self._entry: Mapping[str, Callable[..., Any]] = module.ENTRY_POINTS
        names = self._class.FIELDS
        self._fields = names[: len(interface.state.fields)]
        self._tables = list(zip(names[len(self._fields) :], interface.entities, strict=True))

    def _run(self, oracle: Oracle | None = None, events: list[int] | None = None) -> Run:
        run = Run(self.interface.fuel, self.interface.fuel, reached=self._reached)
        if oracle:
            run.on_draw = self.asker(oracle)
        if events is not None:
            run.on_event = functools.partial(self._record, events)
        return run

    def asker(self, oracle: Oracle) -> Callable[[int, Sequence[Any], Sequence[float] | None, int], int]:
        return functools.partial(self._ask, oracle)

    def _ask(
        self, oracle: Oracle, kind: int, options: Sequence[Any], weights: Sequence[float] | None, pick: int
    ) -> int:
        words = [1, len(options), options.start, options.step] if isinstance(options, range) else [0]
        if words == [0]:
            self.convert.put(options, t.List(self.interface.draws[kind][1]), words)
        words += [0] if weights is None else [1, *map(real_to_word, weights)]
        return oracle(kind, words, pick)

    def _record(self, words: list[int], state: Machine, kind: int, event: Any) -> None:
        info = self.interface.events[kind]
        words.append(kind)
        self.convert.put(event, info.type, words)
        for viewer in range(self.interface.players if info.secret else 0):
            words.append(self.convert.sees(state, viewer, info.type.name, "", event))
            if words[-1]:
                self.convert.put(event, info.type, words, (state, viewer))

    def _blank(self, seed: int, run: Run) -> Any:
        state = self._class.__new__(self._class)
        state.generator, state.movers, state.run = Generator(seed), 0, run
        return state

    def _with_movers(self, state: Machine, events: Words) -> Step:
        self._play.find_movers(state)
        return state, state.movers, events

    # States

    @_reporting
    def new(self, seed: int, oracle: Oracle | None) -> Step:
        events: list[int] = []
        state = self._blank(seed, self._run(oracle, events))
        for name, entity in self._tables:
            setattr(state, name, support.Table(entity.first_id))
        state.refuelled(self._entry["setup"])
        return self._with_movers(state, events)

    def _read(self, words: Iterator[int], run: Run) -> Machine:
        state = self._blank(next(words), run)
        heads = [(next(words), [next(words) for _ in range(next(words))]) for _ in self._tables]
        for name, type in zip(self._fields, self.interface.state.items, strict=True):
            setattr(state, name, self.convert.take(type, words))
        for (name, entity), (next_id, ids) in zip(self._tables, heads, strict=True):
            rows = [(ref, self.convert.take(entity.type, words)) for ref in ids]
            setattr(state, name, support.Table(next_id, rows))
        return state  # type: ignore[no-any-return]

    @_reporting
    def load(self, words: Words) -> Step:
        return self._with_movers(self._read(iter(words), self._run()), ())

    def _values(self, state: Machine) -> list[Any]:
        return [getattr(state, name) for name in self._fields]

    def dump(self, state: Machine) -> Words:
        words = [signed(state.generator.word)]
        tables = [(getattr(state, name), entity) for name, entity in self._tables]
        for table, _ in tables:
            words += [table.next_id, len(table), *table]
        self.convert.put(self._values(state), self.interface.state, words)
        for table, entity in tables:
            for row in table.values():
                self.convert.put(_cells(row), entity.type, words)
        return words

    @_reporting
    def view(self, state: Machine, player: int) -> Words:
        state = state.within(self._run())
        words: list[int] = []
        seen = (state, player)
        self.convert.put_fields(self._values(state), self.interface.state, words, seen)
        for name, entity in self._tables:
            table = getattr(state, name)
            refs = [ref for ref in table if self.convert.sees(state, player, entity.type.name, "", ref)]
            words += [len(refs)] if entity.secret else [table.next_id, len(refs)]
            for ref in refs:
                words.append(ref)
                self.convert.put_fields(_cells(table[ref]), entity.type, words, seen, ref)
        self.convert.put_fields(
            state.refuelled(self._entry["observe"], player), self.interface.observation, words, seen
        )
        return words

    @_reporting
    def result(self, state: Machine) -> Words:
        words: list[int] = []
        state = state.within(self._run())
        self.convert.put(state.refuelled(self._entry["terminal"]), self.interface.result, words)
        return [*words, state.run.ending]

    @_reporting
    def round(self, state: Machine) -> int:
        return int(state.within(self._run()).refuelled(self._entry["round"]))

    @_reporting
    def from_view(self, hook: str, viewer: int, words: Words) -> Step:
        events: list[int] = []
        rest = iter(words)
        state = self._read(rest, self._run(None, events))
        state.refuelled(self._entry[hook], viewer, self.convert.take(self.interface.observation, rest))
        return self._with_movers(state, events) if hook == "sample" else (None, 0, events)

    # Actions

    @_reporting
    def step(self, state: Machine, player: int, action: Message, oracle: Oracle | None) -> Step:
        events: list[int] = []
        state = state.within(self._run(oracle, events))
        move = self._play.decode(action.words)
        if refusal := self._play.refusal(state, player, move):
            raise Refused(refusal)
        after = state.clone()
        self._play.advance(after, player, move)
        return after, after.movers, events

    @_reporting
    def penalize(self, state: Machine, player: int, cause: str, oracle: Oracle | None) -> Step:
        events: list[int] = []
        after = state.within(self._run(oracle, events)).clone()
        after.refuelled(self._entry[cause], player)
        return self._with_movers(after, events)

    @_reporting
    def refusal(self, state: Machine, player: int, known: int, action: Words) -> int:
        return self._play.refusal(state.within(self._run()), player, self._play.decode(action, known))

    @_reporting
    def domain(self, state: Machine, player: int, known: int, action: Words) -> Words:
        kind, fields = self._play.decode(action, known)
        values = self._moves.actions[kind].choices[known](state.within(self._run()), player, *fields)
        words: list[int] = []
        item = self.interface.actions[action[0]].type.items[known]
        self.convert.put(values, t.List(item), words)
        return words

    @_reporting
    def legal(self, state: Machine, player: int) -> Sequence[ActionKey]:
        return [self._play.encode(*found) for found in self._play.listing(state.within(self._run()), player)]

    @_reporting
    def can_act(self, state: Machine, player: int) -> bool:
        return self._moves.can_act(state.within(self._run()), player)

    @_reporting
    def random_action(self, state: Machine, player: int, seed: int, by_field: bool) -> Words:
        state = state.within(self._run())
        state.run.policy = Generator(seed)
        found = self._play.draw(state, by_field, player)
        return self._play.encode(*found) if found else ()

    # Whole games

    @_reporting
    def playouts(self, state: Machine, games: int, seed: int, by_field: bool, cap: int) -> Totals:
        play, start = self._play, state.within(self._run())
        generator = start.run.policy = Generator(seed)
        decisions = cut_off = draws = 0
        wins, scores = [0] * self.interface.players, [0.0] * self.interface.players
        for _ in range(games):
            state = start.clone()
            state.generator = Generator(generator.next())
            for _ in range(cap):
                if not state.movers:
                    break
                play.advance(state, *play.first_able(state, functools.partial(play.draw, state, by_field)))
                decisions += 1
            if state.movers:
                cut_off += 1
                continue
            results = play.results(state)
            scores = [so_far + result[0] for so_far, result in zip(scores, results, strict=True)]
            if results.count(max(results)) > 1:
                draws += 1
            else:
                wins[results.index(max(results))] += 1
        return Totals(decisions, cut_off, draws, wins, scores)

    @_reporting
    def search(self, view: Words, player: int, seed: int, effort: Effort) -> Words:
        words = iter(view)
        start = self._read(words, self._run())
        start.run.policy = Generator(seed)
        observation = self.convert.take(self.interface.observation, words)
        return Search(self._play, start, observation, player, effort).run()

    @_reporting
    def perft(self, state: Machine, depth: int) -> int:
        def count(state: Machine, depth: int) -> int:
            if not depth or not state.movers:
                return int(not depth)
            player, actions = self._play.first_able(state, functools.partial(self._play.listing, state))
            total = len(actions) if depth == 1 else 0
            for move in actions if depth > 1 else ():
                after = state.clone()
                self._play.advance(after, player, move)
                total += count(after, depth - 1)
            return total

        return count(state.within(self._run()), depth)

    def reached(self, *, forget: bool = False) -> set[int]:
        lines = set(self._reached)
        if forget:
            self._reached.clear()
        return lines


def _cells(row: Any) -> list[Any]:
    return [getattr(row, name) for name in row.__slots__]
