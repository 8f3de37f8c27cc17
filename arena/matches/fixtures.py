"""A match between programs, as a job that any worker can do."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from types import CodeType
from typing import Any

from arena.bots import built_in
from arena.bots.building import build
from arena.bots.decision import Bot
from arena.bots.programs import ENTRY, Program
from arena.errors import InfrastructureError
from arena.files import digest
from arena.matches.protocol import Conditions, RemoteBot
from arena.matches.runner import bot_seed, expect_seats, play
from arena.replays.recording import record
from arena.rules import Rules
from arena.sandbox import check
from rulelang import RuleError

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
        except (InfrastructureError, RuleError) as error:
            problem = f"the referee faulted: {error}" if isinstance(error, RuleError) else error
    names = " against ".join(program.name for program in fixture.programs)
    raise InfrastructureError(
        f"{names} (seed {fixture.seed}) has no result after {ATTEMPTS} attempts; {problem}"
    )


def _attempt(fixture: Fixture, on_decision: Callable[[int], None] | None) -> Result:
    game, conditions = fixture.rules.game, fixture.conditions
    bots: list[Bot] = []
    with ExitStack() as running:
        for seat, program in enumerate(fixture.programs):
            if program.trusted:
                bots.append(built_in(program.built_in, game) if program.built_in else _shipped(program))
                continue
            built = build(program, conditions.sandbox)
            bots.append(remote := RemoteBot(built, game, seat, bot_seed(fixture.seed, seat), conditions))
            running.callback(remote.process.close)
            remote.start()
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
    """Each game gets a new module, so none remembers another."""
    module: dict[str, Any] = {"__name__": __name__}
    exec(_compiled(program.files[ENTRY]), module)
    act: Bot = module["act"]
    return act


@lru_cache(256)
def _compiled(source: bytes) -> CodeType:
    return compile(source, ENTRY, "exec", dont_inherit=True)
