"""Games as tasks: each is an opponent, a seat and a seed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from arena.bots.building import check_syntax
from arena.bots.conditions import Conditions
from arena.bots.programs import Files, Program, read_program
from arena.bots.trust import program_of
from arena.errors import ArenaError, InfrastructureError
from arena.evolve.archive import Node, Outcome
from arena.evolve.game_detail import outcome_of
from arena.evolve.search import EditFailed, Job
from arena.jobs.fixtures import run
from arena.jobs.workers import Workers
from arena.ladder.meetings import Meeting
from arena.ladder.opponents import Opponents
from arena.ladder.schedule import default_schedule, expect_same_seats, fits, teams_of
from arena.replays.feedback import one_side
from arena.replays.narration import narrate
from arena.replays.recording import Replay
from arena.storage.rules import Rules

_FIRST_DECISIONS = 8


def task_name(opponent: str, seat: int) -> str:
    return f"{opponent}, seat {seat}"


def expect_start(files: Files, rules: Rules, conditions: Conditions, root: Program) -> None:
    """It must build, and make its first decisions against `random`. `root` is the first version."""
    candidate = program_of("candidate", files)
    try:
        check_syntax(candidate)
        expect_same_seats(candidate, root)
        schedule = default_schedule(rules.game)
        side = next(
            (at for at, team in enumerate(teams_of(rules.game, schedule)) if fits(candidate, team)), 0
        )
        meeting = Meeting(candidate, read_program("random"), side, 0, schedule)
        result = run(meeting.fixture(rules, replace(conditions, max_decisions=_FIRST_DECISIONS)))
    except InfrastructureError:
        raise
    except ArenaError as error:
        raise EditFailed(str(error)) from None
    if failures := [one["detail"] for one in result["forfeits"] if one["reason"] != "illegal"]:
        raise EditFailed(f"the bot does not start: {failures[0]}")


class Games:
    def __init__(
        self, opponents: Opponents, root: Program, seed: int, conditions: Conditions, workers: Workers
    ) -> None:
        self._rules, self._root, self._conditions, self._workers = opponents.rules, root, conditions, workers
        schedule = opponents.meetings(root, seed)
        self._meetings = {
            task_name(one.opponent.name, one.seats(self._rules.game)[0]): one for one in schedule
        }
        self.tasks: Sequence[str] = list(self._meetings)

    def expect_start(self, files: Files) -> None:
        expect_start(files, self._rules, self._conditions, self._root)

    def evaluate(self, jobs: Sequence[Job]) -> Iterable[tuple[Node, str, Outcome]]:
        sent = [
            (
                at,
                replace(self._meetings[task], challenger=program_of("candidate", node.files)),
                self._rules,
                self._conditions,
            )
            for at, (node, task) in enumerate(jobs)
        ]
        return ((*jobs[job[0]], outcome) for job, outcome in self._workers.each(_play, sent) if outcome)


def _play(job: tuple[int, Meeting, Rules, Conditions]) -> Outcome | None:
    """None, if the game was cut off."""
    _, meeting, rules, conditions = job
    if (result := run(meeting.fixture(rules, conditions, detailed=True)))["cut_off"]:
        return None
    replay, row = Replay.from_json(result["replay"]), meeting.outcome(rules.game, result)
    transcript = narrate(replay, rules.game, player=row.seats[0])
    return outcome_of(row.points == 1, transcript, row.margin, one_side(replay, rules.game, row.seats[0]))
