"""Drives a native referee through cffi. A state is a `bytes`, and every call releases the GIL."""

import struct
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import compress, islice
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

import cffi

from rulelang.errors import RuleError, TooManyActions
from rulelang.ir.faults import Fault
from rulelang.runtime import extension
from rulelang.runtime.actions import ActionTable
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
    word_to_real,
)
from rulelang.runtime.interface import Interface
from rulelang.runtime.native_calls import Call, Status
from rulelang.runtime.shortcuts import Shortcuts

_DECLARATIONS = """
typedef struct {
    int64_t *words;
    char *state;
    int64_t fault[5];
    int64_t (*oracle)(int64_t, const int64_t *, int64_t, int64_t);
    int (*poll)(void);
} Context;
Context *rulelang_open(void);
void rulelang_close(Context *);
int64_t rulelang_state_size(void);
int64_t rulelang_call(Context *, int, const char *, int64_t, const char *);
"""
_STEP, _LEGAL = int(Call.STEP), int(Call.LEGAL)
_ANSWER = 2**32 - 1


@cache
def _ffi() -> cffi.FFI:
    ffi = cffi.FFI()
    ffi.cdef(_DECLARATIONS)
    return ffi


class _Workspace(threading.local):
    """Each thread has its own."""

    def __init__(self, library: Any) -> None:
        self.context, self.state = _new_context(library)
        self.spares: list[tuple[Any, Any]] = []
        self.interruption: BaseException | None = None


class NativeEngine:
    def __init__(self, library: Path, interface: Interface) -> None:
        self.interface = interface
        # Referees are never unloaded, since another thread's context may outlive its engine.
        self._library: Any = _opened(str(library))
        self._call = self._library.rulelang_call
        self._unpack: Any = _ffi().unpack
        self._local = _Workspace(self._library)
        self.state_bytes: int = self._library.rulelang_state_size()

    def shortcuts(self, module: ModuleType, actions: ActionTable, state_class: type) -> Shortcuts:
        """Those of the extension module."""
        context, _ = _new_context(self._library)
        call, address = (int(_ffi().cast("uintptr_t", pointer)) for pointer in (self._call, context))
        return extension.link(
            module,
            actions,
            state_class,
            addresses=(call, address),
            context=context,
            state_bytes=self.state_bytes,
        )

    def _fail(self, context: Any, status: int) -> NoReturn:
        line, fault, *numbers = context.fault
        if status == Status.REFUSED:
            raise Refused(line)
        if status == Status.TOO_MANY:
            raise TooManyActions
        if status == Status.INTERRUPTED:
            raise self._local.interruption or KeyboardInterrupt
        raise RuleError(Fault(fault).describe(*numbers), *self.interface.place(line))

    def _ask(
        self, call: Call, state: bytes = b"", player: int = 0, words: Words = (), context: Any = None
    ) -> tuple[int, Words]:
        context = context or self._local.context
        reply = self._call(context, call, state, player, struct.pack(f"{len(words)}q", *words))
        if reply < 0:
            self._fail(context, reply)
        return reply & _ANSWER, self._unpack(context.words, reply >> 32) if reply >> 32 else ()

    @contextmanager
    def _calling_back(self, member: str, signature: str, function: Any) -> Iterator[tuple[Any, Any]]:
        """Gives a context that calls `function`, and its state. An exception there is raised from the call.

        The context is not the thread's usual one, since `function` or a signal handler may use this game too.
        """
        local = self._local

        def interrupted(kind: object, error: BaseException, traceback: object) -> Any:
            local.interruption = error if isinstance(error, BaseException) else None
            return -1

        callback = _ffi().callback(signature, function, onerror=interrupted)
        context, state = local.spares.pop() if local.spares else _new_context(self._library)
        setattr(context, member, callback)
        try:
            yield context, state
        finally:
            setattr(context, member, _ffi().NULL)
            local.spares.append((context, state))

    def _change(
        self, call: Call, state: bytes, player: int, words: Words, oracle: Oracle | None = None
    ) -> Step:
        if oracle is None:
            movers, events = self._ask(call, state, player, words)
            return self._local.state[:], movers, events

        def ask(kind: int, options: Any, count: int, pick: int) -> int:
            return oracle(kind, self._unpack(options, count), pick)

        signature = "int64_t(int64_t, const int64_t *, int64_t, int64_t)"
        with self._calling_back("oracle", signature, ask) as (context, after):
            movers, events = self._ask(call, state, player, words, context)
            return after[:], movers, events

    def _long(self, call: Call, state: bytes, words: Words, player: int = 0) -> Words:
        """Only the main thread gets signals, so only it is called back."""
        if threading.current_thread() is not threading.main_thread():
            return self._ask(call, state, player, words)[1]
        with self._calling_back("poll", "int(void)", lambda: 0) as (context, _):
            return self._ask(call, state, player, words, context)[1]

    def new(self, seed: int, oracle: Oracle | None) -> Step:
        return self._change(Call.NEW, b"", 0, [seed], oracle)

    def load(self, words: Words) -> Step:
        return self._change(Call.LOAD, b"", 0, words)

    def dump(self, state: bytes) -> Words:
        return self._ask(Call.DUMP, state)[1]

    def step(self, state: bytes, player: int, action: Message, oracle: Oracle | None) -> Step:
        if oracle:
            return self._change(Call.STEP, state, player, action.words, oracle)
        local = self._local
        reply = self._call(local.context, _STEP, state, player, action.packed)
        if reply < 0:
            self._fail(local.context, reply)
        return (
            local.state[:],
            reply & _ANSWER,
            self._unpack(local.context.words, reply >> 32) if reply >> 32 else (),
        )

    def penalize(self, state: bytes, player: int, cause: str, oracle: Oracle | None) -> Step:
        return self._change(Call.PENALIZE, state, player, [self.interface.hooks.index(cause)], oracle)

    def from_view(self, hook: str, viewer: int, words: Words) -> Step:
        return self._change(Call[hook.upper()], b"", viewer, [self.interface.hooks.index(hook), *words])

    def refusal(self, state: bytes, player: int, known: int, action: Words) -> int:
        return self._ask(Call.REFUSAL, state, player, [known, *action])[1][0]

    def domain(self, state: bytes, player: int, known: int, action: Words) -> Words:
        return self._ask(Call.DOMAIN, state, player, [known, *action])[1]

    def legal(self, state: bytes, player: int) -> Sequence[ActionKey]:
        context = self._local.context
        reply = self._call(context, _LEGAL, state, player, b"")
        if reply <= 1:
            return self._fail(context, reply) if reply < 0 else ()
        keys: list[int] = self._unpack(context.words, reply >> 32)
        if reply & 1:
            return keys
        words = iter(keys)
        return [key if key >= 0 else tuple(islice(words, -key)) for key in words]

    def can_act(self, state: bytes, player: int) -> bool:
        return bool(self._ask(Call.CAN_ACT, state, player)[0])

    def random_action(self, state: bytes, player: int, seed: int, by_field: bool) -> Words:
        return self._ask(Call.RANDOM_ACTION, state, player, [seed, by_field])[1]

    def result(self, state: bytes) -> Words:
        return self._ask(Call.RESULT, state)[1]

    def round(self, state: bytes) -> int:
        return self._ask(Call.ROUND, state)[1][0]

    def view(self, state: bytes, player: int) -> Words:
        return self._ask(Call.VIEW, state, player)[1]

    def playouts(self, state: bytes, games: int, seed: int, by_field: bool, cap: int) -> Totals:
        decisions, cut_off, draws, *rest = self._long(Call.PLAYOUTS, state, [games, seed, by_field, cap])
        players = self.interface.players
        return Totals(decisions, cut_off, draws, rest[:players], list(map(word_to_real, rest[players:])))

    def search(self, view: Words, player: int, seed: int, effort: Effort) -> Words:
        head = [seed, effort.iterations, effort.budget, real_to_word(effort.exploration)]
        return self._long(Call.SEARCH, b"", [*head, *view], player)

    def perft(self, state: bytes, depth: int) -> int:
        return self._long(Call.PERFT, state, [depth])[0]

    def reached(self, *, forget: bool = False) -> set[int]:
        return set(compress(self.interface.marked_lines, self._ask(Call.REACHED, b"", 0, [int(forget)])[1]))


@cache
def _opened(library: str) -> Any:
    return _ffi().dlopen(library)


def _new_context(library: Any) -> tuple[Any, Any]:
    """A context, and a view of the state that calls leave in it."""
    context = library.rulelang_open()
    if not context:
        raise MemoryError
    return _ffi().gc(context, library.rulelang_close), _ffi().buffer(
        context.state, library.rulelang_state_size()
    )
