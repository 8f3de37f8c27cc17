"""What `pool.json` holds: a pool's schedule and its frozen ratings."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from arena.ladder.ratings import Rating
from arena.ladder.schedule import Schedule
from arena.ladder.scores import Scale
from arena.storage.files import digest
from arena.storage.rules import Rules

FORMAT, VERSION = "arena-pool", 2


def identity(hash: str, copy: int) -> str:
    """What stands for a bot wherever its name must not matter: in seeds, in seatings and in fits."""
    return f"{hash}:{copy}"


@dataclass(frozen=True)
class Entry(Rating):
    name: str
    hash: str
    forfeits: int
    """The games in which it was penalised."""
    forfeit_reasons: dict[str, int] = field(default_factory=dict)
    """The number of those games for each reason. One game can have several."""
    copy: int = 0
    """Counts from 0 among the pool's entries that have the same hash."""
    score: float | None = None
    """The mean of `scores`."""
    scores: list[float] = field(default_factory=list)
    """Under the schedule `scores`, its score on each deal."""

    @property
    def identity(self) -> str:
        return identity(self.hash, self.copy)


@dataclass(frozen=True)
class FailedEntry:
    """A bot that could not be read, built or started, and so has no rating."""

    name: str
    reason: str
    """One line."""
    log: str


@dataclass(frozen=True)
class Imported:
    """What a pool knows whose ratings were published elsewhere. They have no intervals."""

    ladder: list[float]
    """Every published rating, by rank. The pool's entries are the few whose programs could be had."""
    python: str | None
    """The interpreter that its programs run on, if any needs one."""
    bot_size: int
    """A limit in MiB that all its programs are within."""


@dataclass(frozen=True)
class Pool:
    game: str
    spec_hash: str
    options: dict[str, Any]
    seed: int
    degree: int
    rounds: int
    note: str
    entries: list[Entry]
    """Best first."""
    rules_hash: str = ""
    """Version 1 has none, nor any field after it."""
    shipped: bool = False
    """Whether it was rated on a game that then shipped."""
    rules: dict[str, Any] | None = None
    """The spec and its libraries. A shipped pool leaves them out, as they ship beside it."""
    imported: Imported | None = None
    schedule: Schedule = Schedule.PAPER
    openings: int = 0
    """The number of random decisions that each game starts with."""
    repeated_games: int = 0
    """The games that only repeated an earlier deal. No schedule but the paper's counts them."""
    scale: Scale | None = None
    """How scores become Elos, under the schedule `scores`."""
    failed: list[FailedEntry] = field(default_factory=list)
    conditions_hash: str = ""
    """Of the limits and the grants that its entries were started under."""
    swiss: int = 0
    """The number of rounds between bots of like ratings that followed the schedule."""

    @property
    def stamp(self) -> str:
        """Ratings with different stamps cannot be compared."""
        bots = [(one.name, one.hash, one.elo) for one in self.entries]
        parts: list[object] = [self.spec_hash, self.options, bots]
        if self.imported:
            parts += [self.imported.ladder, [one.rank for one in self.entries]]
        if self.schedule != Schedule.PAPER:
            parts += [self.schedule, self.openings, [one.copy for one in self.entries]]
        if self.scale:
            parts += [asdict(self.scale), [one.scores for one in self.entries]]
        return digest(*parts)[:16]

    @property
    def ladder(self) -> list[float]:
        """The ratings among which a challenger is ranked."""
        return self.imported.ladder if self.imported else [entry.elo for entry in self.entries]

    @property
    def scope(self) -> dict[str, int]:
        """Keys for a result that has a rank, if that is a rank among more programs than were met."""
        return {"ladder_size": len(self.ladder)} if self.imported else {}

    def to_json(self) -> dict[str, Any]:
        data = {"format": FORMAT, "version": VERSION, "stamp": self.stamp, **asdict(self)}
        optional = ("imported", "scale", "swiss")
        return {key: value for key, value in data.items() if value or key not in optional}


def new_pool(rules: Rules, entries: list[Entry], seed: int, degree: int, rounds: int) -> Pool:
    game, sources = rules.game, rules.sources
    return Pool(
        game.name,
        game.fingerprint,
        json.loads(rules.options),
        seed,
        degree,
        rounds,
        "",
        entries,
        sources.rules_hash,
        rules.has_shipped,
        sources.to_json(),
    )
