"""A match between programs, as a job that any worker can do."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Any

from arena.bots import built_in
from arena.bots.building import build
from arena.bots.conditions import Conditions
from arena.bots.heuristics import game_for
from arena.bots.manifest import DEFAULT_PROTOCOL
from arena.bots.programs import Program
from arena.errors import InfrastructureError, RefereeFault
from arena.jobs.seating import seated, wire_of
from arena.matches.runner import conduct, expect_seats
from arena.matches.usage import Timed
from arena.replays.recording import record
from arena.sandbox import check
from arena.storage.files import digest
from arena.storage.rules import Rules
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
    start: str = ""
    """A saved state to play from, in place of the game's set-up."""
    opening: int = 0
    """The number of decisions that are made at random, from the seed, before any program is asked."""
    anonymous: bool = False
    """Whether the key leaves the programs' names out, so that the stored result outlives a renaming."""
    measured: bool = False
    """Whether the result has each player's `usage`, which differs from run to run."""

    @property
    def key(self) -> str:
        """Stored results are found by it, so what is added must leave it as it is at its default."""
        game, conditions = self.rules.game, self.conditions
        programs = [("" if self.anonymous else one.name, one.digest) for one in self.programs]
        parts = [game.fingerprint, game.options, programs, self.seed, conditions.to_json(), self.detailed]
        other_wires = any(one.manifest.protocol != DEFAULT_PROTOCOL for one in self.programs)
        added = [self.start, conditions.grants, other_wires and conditions.move_time is None]
        if self.opening:
            added.append(self.opening)
        return digest(*parts, *added) if any(added) else digest(*parts)


def prepare(program: Program, rules: Rules, conditions: Conditions) -> None:
    """Raises now whatever would keep the program from being seated."""
    if program.built_in:
        built_in(program.built_in, rules.game)
    elif program.trusted and program.is_c:
        build(program, rules, conditions.for_trusted)
    elif not program.trusted:
        wire_of(program, rules.game).check_rules(rules)
        if conditions.sandbox:
            check()
        build(program, rules, conditions)
    game_for(program, rules)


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


def _attempt(fixture: Fixture, on_decision: Callable[[int], None] | None) -> Result:
    game, conditions, players = fixture.rules.game, fixture.conditions, range(len(fixture.programs))
    with seated(dict(enumerate(fixture.programs)), fixture.rules, fixture.seed, conditions) as seating:
        timed = [Timed(seating.bots[player]) for player in players]
        match = conduct(
            game,
            timed if fixture.measured else [one.bot for one in timed],
            fixture.seed,
            observers=seating.wires,
            chance=next((wire.chance for wire in seating.wires if wire.chance), None),
            start=game.from_json(fixture.start) if fixture.start else None,
            opening=fixture.opening,
            max_decisions=conditions.max_decisions,
            on_decision=on_decision,
        )
        peaks = {seat: one.peak_bytes() for seat, one in seating.processes.items() if fixture.measured}
    names, seats = [program.name for program in fixture.programs], list(map(seating.seat_of, players))
    result = {**_by_seat(match.to_json(), seats), "bots": names}
    if fixture.measured:
        result["usage"] = [asdict(timed[player].usage(peaks.get(seats[player]))) for player in players]
    if fixture.detailed:
        result["logs"] = list(map(seating.log, players))
        result["replay"] = record(match, fixture.rules, [names[seat] for seat in seats]).to_json()
    return result


def _by_seat(result: Result, seats: list[int]) -> Result:
    """`seats` has each player's seat."""
    for key in ("scores", "ranks"):
        result[key] = result[key] and [result[key][seats.index(seat)] for seat in range(len(seats))]
    for forfeit in result["forfeits"]:
        forfeit["player"] = seats[forfeit["player"]]
    return result
