"""Plays what a submission bought, and works out what the learner is told of it."""

import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from pathlib import Path
from typing import Any
from urllib.parse import quote

from arena.bots.programs import Program
from arena.jobs.fixtures import Result
from arena.jobs.store import MatchRunner
from arena.ladder.evaluation import evaluate
from arena.ladder.meetings import ChallengerGame, Meeting
from arena.ladder.opponents import Opponents
from arena.ladder.schedule import game_seed
from arena.learn.ledger import Submission
from arena.learn.settings import Settings
from arena.learn.workspace import Workspace
from arena.replays.feedback import one_side
from arena.replays.narration import narrate
from arena.replays.recording import Replay, replay_text
from arena.storage.files import digest, write_whole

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
        self._opponents, self._settings, self._runner, self._workspace = (
            opponents,
            settings,
            runner,
            workspace,
        )
        self._controller = controller
        self._game = opponents.rules.game
        self._entries = {entry.name: entry for entry in opponents.pool.entries}
        self.catalogue = {
            f"game-{at}": (first, second)
            for at, (first, second) in enumerate(permutations(self._entries, 2))
            if opponents.can_meet(first, second)
        }
        """Every pair of the pool's bots, in each order that their `seats` allow."""

    def _play(self, schedule: Sequence[Meeting], detailed: bool) -> list[Result]:
        fixtures = [
            one.fixture(self._opponents.rules, self._settings.conditions, detailed) for one in schedule
        ]
        return list(self._runner.play("playing", lambda: fixtures))

    def _opponent(self, name: str) -> dict[str, Any]:
        entry = self._entries[name]
        return {"opponent_id": name, "rank": entry.rank, "elo": entry.elo, "bound": entry.bound}

    def small(self, submission: Submission, candidate: Program) -> dict[str, Any]:
        schedule = self._opponents.meetings(candidate, submission.seed, submission.opponents)
        dense = self._settings.feedback == "dense"
        results = self._play(schedule, dense)
        rows = [
            meeting.outcome(self._game, result) for meeting, result in zip(schedule, results, strict=True)
        ]
        if not dense:
            games = [
                {"opponent_id": row.opponent, "roles": row.seats, "win": row.points == 1} for row in rows
            ]
            return {"wins": sum(game["win"] for game in games), "games": games}
        games = []
        for row, result in zip(rows, results, strict=True):
            stem = f"{submission.id}/{_file_name(row.opponent)}/{'-'.join(map(str, row.seats))}"
            paths = self._publish(stem, result, row.seats[0], own=True)
            games.append(
                {**self._opponent(row.opponent), **paths, "roles": row.seats}
                | {key: getattr(row, key) for key in ("points", "margin", "scores", "decisions", "forfeits")}
            )
        worst = sorted(games, key=lambda game: (game["points"], game["margin"]))[:_PRIORITY_REPLAYS]
        return {
            **_tally(rows),
            "games": games,
            "priority_replay_paths": [game["replay_md"] for game in worst],
        }

    def _publish(self, stem: str, result: Result, seat: int, *, own: bool) -> dict[str, str]:
        """The whole replay has the seed and both sides' secrets, and stays with the controller."""
        write_whole(
            self._controller / "replays" / f"{stem}.json",
            replay_text({**result["replay"], "spec": "../../../spec.rule"}),
        )
        replay = Replay.from_json(result["replay"])
        texts = {
            "md": narrate(replay, self._game, full=not own, player=seat if own else None),
            "json": json.dumps(one_side(replay, self._game, seat)),
            "log": result["logs"][seat] if own else "",
        }
        self._workspace.write({f"replays/{stem}.{suffix}": text for suffix, text in texts.items() if text})
        return {f"replay_{suffix}": f"replays/{stem}.{suffix}" for suffix, text in texts.items() if text}

    def large(self, submission: Submission, candidate: Program) -> dict[str, Any]:
        opponents = self._opponents
        found = evaluate(opponents, candidate, self._runner, self._settings.conditions, submission.seed)
        rating, rows = found.rating, found.games
        pairings = [{**self._opponent(name), **_tally(_against(name, rows))} for name in self._entries]
        return {
            **_tally(rows),
            "elo": rating.elo,
            "elo_ci_low": rating.elo_low,
            "elo_ci_high": rating.elo_high,
            "bound": rating.bound,
            "rank": rating.rank,
            **opponents.pool.scope,
            "pool_win_rate": rating.points / rating.games,
            "priority_opponents": sorted(pairings, key=lambda one: one["wins"] - one["losses"])[
                :_PRIORITY_OPPONENTS
            ],
            "pairings": pairings,
        }

    def _pool_meeting(self, trajectory: str) -> Meeting:
        first, second = self.catalogue[trajectory]
        seed = game_seed(self._game.name, f"{first}\0{second}", 0, self._settings.seed)
        bots, pool = self._opponents.bots, self._opponents.pool
        return Meeting(bots[first], bots[second], 0, seed, pool.schedule, pool.openings)

    def _players(self, trajectory: str) -> dict[str, Any]:
        """The first has seat 0."""
        return {"trajectory_id": trajectory, "players": list(map(self._opponent, self.catalogue[trajectory]))}

    def listed(self, trajectories: Sequence[str]) -> list[dict[str, Any]]:
        results = self._play(list(map(self._pool_meeting, trajectories)), False)
        return [
            {**self._players(name), "ranks": result["ranks"], "decisions": result["decisions"]}
            for name, result in zip(trajectories, results, strict=True)
        ]

    def view(self, submission: Submission, candidate: Program) -> dict[str, Any]:
        (trajectory,) = submission.asked
        (result,) = self._play([self._pool_meeting(trajectory)], True)
        # A pool bot's faults may quote its code.
        result["replay"]["forfeits"] = [{**forfeit, "detail": ""} for forfeit in result["forfeits"]]
        winner = result["ranks"].index(1)
        return self._players(trajectory) | self._publish(
            f"pool_observations/{trajectory}/{winner}", result, winner, own=False
        )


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


def _tally(rows: Sequence[ChallengerGame]) -> dict[str, Any]:
    points = [row.points for row in rows]
    return {
        "wins": sum(won > 0.5 for won in points),
        "draws": points.count(0.5),
        "losses": sum(won < 0.5 for won in points),
        "mean_margin": round(sum(row.margin for row in rows) / len(rows), 3),
        "candidate_errors": sum(bool(row.forfeits) for row in rows),
    }
