"""Finds the entries of a pool that cannot be built or started, before any game is scheduled for them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from arena.bots.conditions import Conditions
from arena.bots.programs import Program
from arena.errors import ArenaError, InfrastructureError, UsageError
from arena.jobs.fixtures import prepare
from arena.jobs.seating import seated
from arena.jobs.store import MatchRunner
from arena.ladder.outcomes import LOG_CHARACTERS
from arena.ladder.records import FailedEntry
from arena.ladder.schedule import Teams, fits
from arena.storage.rules import Rules

_STARTS = 2
"""A busy machine can make a sound bot late once."""


@dataclass(frozen=True)
class Trial:
    program: Program
    rules: Rules
    teams: Teams
    conditions: Conditions
    start: bool = True
    """Whether the program is started as well as built."""


def failed_entries(
    rules: Rules,
    teams: Teams,
    bots: Mapping[str, Program],
    runner: MatchRunner,
    conditions: Conditions,
    proven: Collection[str] = (),
) -> list[FailedEntry]:
    """`proven` has the hashes of bots that have started under these conditions, and need not again."""
    trials = [Trial(bot, rules, teams, conditions, bot.digest not in proven) for bot in bots.values()]
    found = [try_entry(trial) for trial in trials if trial.program.in_runner]
    apart = [trial for trial in trials if not trial.program.in_runner]
    with runner.progress("building the bots", len(apart)) as advance:
        for _, failure in runner.workers.each(try_entry, apart):
            found.append(failure)
            advance()
    return [failure for failure in found if failure]


def try_entry(trial: Trial) -> FailedEntry | None:
    """A failure of the machine is not the entry's, and is raised."""
    program = trial.program
    try:
        prepare(program, trial.rules, trial.conditions)
        seat = next((team[0] for team in trial.teams if fits(program, team)), None)
        if seat is None:
            return FailedEntry(program.name, "its `seats` do not cover any one team", "")
        failure = None
        for _ in range(_STARTS if trial.start and not program.trusted else 0):
            if not (failure := _start(trial, seat)):
                break
        return failure
    except InfrastructureError:
        raise
    except (ArenaError, UsageError) as error:
        return failure_from(program.name, error)


def failure_from(name: str, error: Exception) -> FailedEntry:
    reason, _, log = str(error).partition("\n")
    return FailedEntry(name, reason.removesuffix(":"), log[-LOG_CHARACTERS:])


def _start(trial: Trial, seat: int) -> FailedEntry | None:
    with seated({seat: trial.program}, trial.rules, 0, trial.conditions) as seating:
        failure = seating.wires[0].failure_of(seat)
        if not failure and trial.program.manifest.protocol == "saiblo":
            failure = seating.processes[seat].await_idle()
    if not failure:
        return None
    what, _, rest = failure.detail.partition("\n")
    log = seating.log(seat) or rest
    return FailedEntry(
        trial.program.name, f"it did not start ({failure.reason}): {what}", log[-LOG_CHARACTERS:]
    )


def describe(failure: FailedEntry, lines: int = 20) -> str:
    """With the end of its log, indented."""
    log = "".join(f"\n    {line[:300]}" for line in failure.log.splitlines()[-lines:])
    return f"{failure.name} is not rated: {failure.reason}{log}"
