"""Plays what a submission bought, and works out what the learner is told of it."""

import json
from collections.abc import Sequence
from itertools import permutations
from pathlib import Path
from typing import Any
from urllib.parse import quote

from arena.bots.programs import Program
from arena.jobs.fixtures import Result
from arena.jobs.store import MatchRunner
from arena.ladder.opponents import Opponents
from arena.ladder.pools import evaluate, game_row
from arena.ladder.schedule import Meeting, game_seed, meetings, sides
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
            if 0 in sides(opponents.bots[first], opponents.bots[second], self._game.players)
        }
        """Every pair of the pool's bots, in each order that their `seats` allow."""

    def _play(self, schedule: Sequence[Meeting], detailed: bool) -> list[Result]:
        fixtures = [
            one.fixture(self._opponents.rules, self._settings.conditions, detailed) for one in schedule
        ]
        return list(self._runner.play("playing", lambda: fixtures))

    def _opponent(self, name: str) -> dict[str, Any]:
        return {"opponent_id": name, "rank": self._entries[name].rank, "elo": self._entries[name].elo}

    def small(self, submission: Submission, candidate: Program) -> dict[str, Any]:
        opponents = [self._opponents.bots[name] for name in submission.opponents]
        schedule = meetings(self._game, candidate, opponents, submission.seed)
        dense = self._settings.feedback == "dense"
        results = self._play(schedule, dense)
        rows = [game_row(meeting, result) for meeting, result in zip(schedule, results, strict=True)]
        if not dense:
            games = [
                {"opponent_id": row["opponent"], "roles": row["seats"], "win": row["points"] == 1}
                for row in rows
            ]
            return {"wins": sum(game["win"] for game in games), "games": games}
        games = []
        for row, result in zip(rows, results, strict=True):
            stem = f"{submission.id}/{_file_name(row['opponent'])}/{'-'.join(map(str, row['seats']))}"
            paths = self._publish(stem, result, row["seats"][0], own=True)
            games.append(
                {**self._opponent(row["opponent"]), **paths, "roles": row["seats"]}
                | {key: row[key] for key in ("points", "margin", "scores", "decisions", "forfeits")}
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
        rating, rows = evaluate(
            opponents.rules,
            opponents.pool,
            list(opponents.bots.values()),
            candidate,
            self._runner,
            self._settings.conditions,
            submission.seed,
        )
        pairings = [
            {**self._opponent(name), **_tally([row for row in rows if row["opponent"] == name])}
            for name in self._entries
        ]
        return {
            **_tally(rows),
            "elo": rating.elo,
            "elo_ci_low": rating.elo_low,
            "elo_ci_high": rating.elo_high,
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
        return Meeting(self._opponents.bots[first], self._opponents.bots[second], 0, seed)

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


def _tally(rows: Sequence[dict[str, Any]]) -> dict[str, Any]:
    points = [row["points"] for row in rows]
    return {
        "wins": points.count(1),
        "draws": points.count(0.5),
        "losses": points.count(0),
        "mean_margin": round(sum(row["margin"] for row in rows) / len(rows), 3),
        "candidate_errors": sum(bool(row["forfeits"]) for row in rows),
    }
