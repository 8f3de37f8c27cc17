"""A match between programs, as a job that any worker can do."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from types import CodeType
from typing import Any

from arena.bots import built_in
from arena.bots.building import build
from arena.bots.decision import Bot, Decision
from arena.bots.programs import ENTRY, Program
from arena.errors import InfrastructureError, RefereeFault
from arena.files import digest
from arena.matches.forfeits import Failure, Reason
from arena.matches.protocol import Conditions, RemoteBot
from arena.matches.runner import bot_seed, expect_seats, play
from arena.replays.recording import record
from arena.rules import Rules
from arena.sandbox import check
from rulelang import Game, RuleError

ATTEMPTS = 3

Result = dict[str, Any]
"""A match's JSON, with its `bots`, and with its `logs` and `replay` if the fixture is detailed."""


@dataclass(frozen=True)
class Fixture:
    rules: Rules
    programs: tuple[Program, ...]
    """By seat."""
    seed: int
    conditions: Conditions = field(default_factory=Conditions)
    detailed: bool = False

    @property
    def key(self) -> str:
        game, programs = self.rules.game, [(one.name, one.digest) for one in self.programs]
        return digest(
            game.fingerprint, game.options, programs, self.seed, asdict(self.conditions), self.detailed
        )


def prepare(program: Program, rules: Rules, conditions: Conditions) -> None:
    """Raises now whatever would keep the program from being seated."""
    if program.built_in:
        built_in(program.built_in, rules.game)
    elif not program.trusted:
        if conditions.sandbox:
            check()
        build(program, conditions.sandbox)


def run(fixture: Fixture, on_decision: Callable[[int], None] | None = None) -> Result:
    """Raises `InfrastructureError` if the referee or a sandbox fails at each attempt."""
    expect_seats(fixture.rules.game, fixture.programs)
    for program in fixture.programs:
        prepare(program, fixture.rules, fixture.conditions)
    for _ in range(ATTEMPTS):
        try:
            return _attempt(fixture, on_decision)
        except InfrastructureError as error:
            kind, problem = InfrastructureError, str(error)
        except RuleError as error:
            kind, problem = RefereeFault, f"the referee faulted: {error}"
    names = " against ".join(program.name for program in fixture.programs)
    raise kind(f"{names} (seed {fixture.seed}) has no result after {ATTEMPTS} attempts; {problem}")


@contextmanager
def seated(program: Program, game: Game, seat: int, seed: int, conditions: Conditions) -> Iterator[Bot]:
    if program.trusted:
        yield built_in(program.built_in, game) if program.built_in else _shipped(program)
        return
    bot = RemoteBot(build(program, conditions.sandbox), game, seat, bot_seed(seed, seat), conditions)
    with closing(bot.process):
        bot.start()
        yield bot


def _attempt(fixture: Fixture, on_decision: Callable[[int], None] | None) -> Result:
    game, conditions = fixture.rules.game, fixture.conditions
    with ExitStack() as running:
        bots = [
            running.enter_context(seated(program, game, seat, fixture.seed, conditions))
            for seat, program in enumerate(fixture.programs)
        ]
        match = play(
            game, bots, fixture.seed, max_decisions=conditions.max_decisions, on_decision=on_decision
        )
    names = [program.name for program in fixture.programs]
    result = {**match.to_json(), "bots": names}
    if fixture.detailed:
        result["logs"] = [str(bot.process.log) if isinstance(bot, RemoteBot) else "" for bot in bots]
        result["replay"] = record(match, fixture.rules, names).to_json()
    return result


def _shipped(program: Program) -> Bot:
    """Each game gets a new module, so none remembers another. An exception is a crash, as in a sandbox."""
    module: dict[str, Any] = {"__name__": __name__}
    exec(_compiled(program.files[ENTRY]), module)

    def act(decision: Decision) -> Any:
        try:
            return module["act"](decision)
        except RuleError:
            raise
        except Exception as error:
            raise Failure(Reason.CRASH, repr(error)) from None

    return act


@lru_cache(256)
def _compiled(source: bytes) -> CodeType:
    return compile(source, ENTRY, "exec", dont_inherit=True)
