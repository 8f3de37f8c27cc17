"""Plays what a submission bought, and works out what the learner is told of it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from pathlib import Path
from urllib.parse import quote

from arena.bots.programs import Program
from arena.jobs import fixtures
from arena.jobs.store import MatchRunner
from arena.ladder.evaluation import evaluate
from arena.ladder.meetings import ChallengerGame, Meeting
from arena.ladder.opponents import Opponents
from arena.ladder.schedule import Schedule, game_seed
from arena.learn.ledger import Submission
from arena.learn.results import (
    BinaryGame,
    BinaryMatch,
    DenseGame,
    DenseMatch,
    Evaluation,
    Feedback,
    Kind,
    ListedGame,
    Opponent,
    Pairing,
    ReplayPaths,
    Tally,
    ViewedGame,
)
from arena.learn.settings import Settings
from arena.learn.workspace import Workspace
from arena.matches.forfeits import Forfeit
from arena.matches.usage import Usage
from arena.replays.decisions import decisions_text
from arena.replays.feedback import one_side
from arena.replays.narration import narrate
from arena.replays.recording import Replay, replay_text
from arena.storage.files import digest, shaped, write_whole
from arena.storage.records import json_text

_PRIORITY_REPLAYS, _PRIORITY_OPPONENTS = 8, 12
_LONGEST_NAME = 255


class Matches:
    def __init__(
        self,
        opponents: Opponents,
        settings: Settings,
        runner: MatchRunner,
        workspace: Workspace,
        controller: Path,
    ) -> None:
        self._opponents, self._settings, self._runner = opponents, settings, runner
        self._workspace, self._controller = workspace, controller
        self._game = opponents.rules.game
        self._ladder = {entry.name: Opponent.of(entry) for entry in opponents.pool.entries}
        self.catalogue = {
            f"game-{at}": (first, second)
            for at, (first, second) in enumerate(permutations(self._ladder, 2))
            if opponents.can_meet(first, second)
        }
        """Every pair of the pool's bots, in each order that their `seats` allow."""

    def play(self, submission: Submission, candidate: Program) -> Feedback:
        match submission.kind:
            case Kind.SMALL:
                return self._small(submission, candidate)
            case Kind.BASELINE | Kind.LARGE:
                return self._large(submission, candidate)
            case Kind.VIEW:
                return self._view(*submission.asked)

    def _results(self, schedule: Sequence[Meeting], detailed: bool) -> list[fixtures.Result]:
        rules, conditions = self._opponents.rules, self._settings.conditions
        games = [replace(one.fixture(rules, conditions, detailed), measured=detailed) for one in schedule]
        return list(self._runner.play("playing", lambda: games))

    def _small(self, submission: Submission, candidate: Program) -> BinaryMatch | DenseMatch:
        schedule = self._opponents.meetings(candidate, submission.seed, submission.opponents)
        dense = self._settings.feedback == "dense"
        results = self._results(schedule, dense)
        rows = [
            meeting.outcome(self._game, result) for meeting, result in zip(schedule, results, strict=True)
        ]
        if not dense:
            outcomes = [BinaryGame(row.opponent, row.seats, row.points == 1) for row in rows]
            return BinaryMatch(sum(one.win for one in outcomes), outcomes)
        games = []
        for row, result in zip(rows, results, strict=True):
            stem = f"{submission.id}/{_file_name(row.opponent)}/{'-'.join(map(str, row.seats))}"
            games.append(
                DenseGame(
                    **vars(self._ladder[row.opponent]),
                    **vars(self._publish(stem, result, row.seats[0], own=True)),
                    roles=row.seats,
                    points=row.points,
                    margin=row.margin,
                    scores=row.scores,
                    decisions=row.decisions,
                    forfeits=[shaped(Forfeit, one, "a forfeit") for one in row.forfeits],
                    usage=Usage(**result["usage"][row.seats[0]]) if "usage" in result else None,
                )
            )
        worst = sorted(games, key=lambda game: (game.points, game.margin))[:_PRIORITY_REPLAYS]
        return DenseMatch(
            **vars(_tally(rows)), games=games, priority_replay_paths=[game.replay_md for game in worst]
        )

    def _publish(self, stem: str, result: fixtures.Result, seat: int, *, own: bool) -> ReplayPaths:
        """The whole replay has the seed and both sides' secrets, and stays with the controller."""
        write_whole(
            self._controller / "replays" / f"{stem}.json",
            replay_text({**result["replay"], "spec": "../../../spec.rule"}),
        )
        replay = Replay.from_json(result["replay"])
        texts = {
            "md": narrate(replay, self._game, full=not own, player=seat if own else None),
            "json": json_text(one_side(replay, self._game, seat)),
            "jsonl": decisions_text(replay, self._game, seat)
            if self._settings.learner_kind.has_shell
            else "",
            "log": result["logs"][seat] if own else "",
        }
        self._workspace.write({f"replays/{stem}.{suffix}": text for suffix, text in texts.items() if text})
        return ReplayPaths(
            replay_md=f"replays/{stem}.md",
            replay_json=f"replays/{stem}.json",
            replay_decisions=f"replays/{stem}.jsonl" if texts["jsonl"] else "",
            replay_log=f"replays/{stem}.log" if texts["log"] else "",
        )

    def _large(self, submission: Submission, candidate: Program) -> Evaluation:
        opponents = self._opponents
        found = evaluate(opponents, candidate, self._runner, self._settings.conditions, submission.seed)
        rating, rows = found.rating, found.games
        pairings = [
            Pairing(**vars(opponent), **vars(_tally(_against(name, rows))))
            for name, opponent in self._ladder.items()
        ]
        return Evaluation(
            **vars(_tally(rows)),
            elo=rating.elo,
            elo_ci_low=rating.elo_low,
            elo_ci_high=rating.elo_high,
            bound=rating.bound,
            rank=rating.rank,
            **opponents.pool.scope,
            pool_win_rate=rating.points / rating.games,
            priority_opponents=sorted(pairings, key=lambda one: one.wins - one.losses)[:_PRIORITY_OPPONENTS],
            pairings=pairings,
        )

    def _pool_meeting(self, trajectory: str) -> Meeting:
        first, second = self.catalogue[trajectory]
        bots, pool = self._opponents.bots, self._opponents.pool
        paper = pool.schedule == Schedule.PAPER
        keys = {entry.name: entry.name if paper else entry.identity for entry in pool.entries}
        seed = game_seed(self._game.name, f"{keys[first]}\0{keys[second]}", 0, self._settings.seed)
        return Meeting(bots[first], bots[second], 0, seed, pool.schedule, pool.openings)

    def _players(self, trajectory: str) -> list[Opponent]:
        return [self._ladder[name] for name in self.catalogue[trajectory]]

    def listed(self, trajectories: Sequence[str]) -> list[ListedGame]:
        results = self._results(list(map(self._pool_meeting, trajectories)), False)
        return [
            ListedGame(name, self._players(name), result["ranks"], result["decisions"])
            for name, result in zip(trajectories, results, strict=True)
        ]

    def _view(self, trajectory: str) -> ViewedGame:
        (result,) = self._results([self._pool_meeting(trajectory)], True)
        # A pool bot's faults may quote its code.
        result["replay"]["forfeits"] = [{**forfeit, "detail": ""} for forfeit in result["forfeits"]]
        winner = result["ranks"].index(1)
        paths = self._publish(f"pool_observations/{trajectory}/{winner}", result, winner, own=False)
        return ViewedGame(trajectory, self._players(trajectory), **vars(paths))


def _file_name(opponent: str) -> str:
    """A Chinese character takes nine here, so a contestant's name can outgrow the limit on a file's."""
    name = quote(opponent, safe="").replace(".", "%2E")
    return name if len(name) <= _LONGEST_NAME else f"{name[:200]}-{digest(opponent)[:16]}"


def _against(name: str, rows: Sequence[ChallengerGame]) -> list[ChallengerGame]:
    """The games that were set against this opponent or compared with it, with the points taken from it."""
    return [
        replace(row, points=row.against.get(name, row.points))
        for row in rows
        if name == row.opponent or name in row.against
    ]


def _tally(rows: Sequence[ChallengerGame]) -> Tally:
    points = [row.points for row in rows]
    return Tally(
        wins=sum(won > 0.5 for won in points),
        draws=points.count(0.5),
        losses=sum(won < 0.5 for won in points),
        mean_margin=round(sum(row.margin for row in rows) / len(rows), 3),
        candidate_errors=sum(bool(row.forfeits) for row in rows),
    )
