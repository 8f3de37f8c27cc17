"""A read-only summary of a rated pool, for whatever shows one: the terminal, JSON or a site."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from arena.jobs.store import kept_result
from arena.ladder import pools
from arena.ladder.games import RatedGame, finishes
from arena.ladder.outcomes import recording_of
from arena.ladder.records import Entry, FailedEntry, Pool
from arena.replays.recording import Replay
from rulelang import Sources


@dataclass(frozen=True)
class Record:
    """How often a bot finished above, level with and below an opponent. A game of four gives it three."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses


@dataclass(frozen=True)
class Recording:
    replay: Replay
    """It holds its rules, so it can be saved, verified or viewed as it is."""
    logs: list[str]
    """By seat: the end of the log of each bot that was penalised, and nothing for the others."""


@dataclass(frozen=True)
class Standings:
    """Names, logs and the details of forfeits are the entrants' own text."""

    pool: Pool
    """It has the `game`, `schedule`, `stamp`, `note` and `repeated_games`."""
    games: list[RatedGame]
    """In the schedule's order. A shipped or imported pool has none, nor has one of version 1."""
    folder: Path

    @property
    def entries(self) -> list[Entry]:
        """Best first. Each has its `rank`, `elo`, interval, `bound`, `points` and `forfeit_reasons`."""
        return self.pool.entries

    @property
    def failed(self) -> list[FailedEntry]:
        return self.pool.failed

    @cached_property
    def cross_table(self) -> dict[str, dict[str, Record]]:
        """Each bot's record against each opponent that it met. Both are in the order of `entries`."""
        results: dict[str, dict[str, Counter[float]]] = defaultdict(lambda: defaultdict(Counter))
        for finish in finishes(self.games):
            for one in finish:
                results[one.first][one.second][one.points] += 1
                results[one.second][one.first][1 - one.points] += 1
        places = {entry.name: at for at, entry in enumerate(self.entries)}
        return {
            name: {
                other: Record(counts[1], counts[0.5], counts[0])
                for other, counts in sorted(results[name].items(), key=lambda item: places[item[0]])
            }
            for name in places
        }

    def record(self, name: str) -> Record:
        """Against all its opponents."""
        row = self.cross_table[name].values()
        return Record(
            sum(one.wins for one in row), sum(one.draws for one in row), sum(one.losses for one in row)
        )

    def games_of(self, name: str) -> list[RatedGame]:
        return [game for game in self.games if name in game.lineup]

    def recording(self, game: RatedGame) -> Recording | None:
        """None if `results.sqlite` has gone, or the game was stored by a release that kept no replays."""
        kept = recording_of(kept_result(self.folder / pools.RESULTS, game.key) or {})
        if not kept:
            return None
        names = [game.seats[seat] for seat in kept["replay"]["bots"]]
        rules = self.pool.rules or Sources.read(self.pool.game).to_json()
        return Recording(
            replace(Replay.from_json(kept["replay"] | {"bots": names}), rules=rules), kept["logs"]
        )


def read_standings(folder: Path) -> Standings:
    """Raises `ArenaError` if the pool's files are damaged."""
    pool = pools.read_pool(folder)
    return Standings(pool, pools.read_games(pool, folder), folder)
