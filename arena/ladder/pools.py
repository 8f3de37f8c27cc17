"""A folder of bots, and their frozen ratings."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from itertools import product
from pathlib import Path
from typing import Any
from urllib.parse import quote

from arena import releases
from arena.bots import BUILT_IN
from arena.bots.conditions import Conditions
from arena.bots.parameters import with_values
from arena.bots.programs import BOT_SIZE, SHIPPED, Program, is_bot, read_program
from arena.errors import ArenaError, UsageError, hint, warn
from arena.jobs.fixtures import prepare
from arena.jobs.store import MatchRunner
from arena.ladder.interpreters import expect_installation
from arena.ladder.ratings import Rating, fit_challenger, fit_pool
from arena.ladder.schedule import Meeting, game_seed, meetings, pairings
from arena.matches.forfeits import faults
from arena.storage.files import digest, read_json, read_toml, shaped, write_whole
from arena.storage.rules import Rules, options_text, same_rules
from rulelang import Sources

FORMAT, VERSION = "arena-pool", 2
RATINGS, VARIANTS, RESULTS = "pool.json", "variants.toml", "results.sqlite"
IMPORT_RECORD = "import.json"


@dataclass(frozen=True)
class Entry(Rating):
    name: str
    hash: str
    forfeits: int
    """The games in which it was penalised."""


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

    @property
    def stamp(self) -> str:
        """Ratings with different stamps cannot be compared."""
        bots = [(one.name, one.hash, one.elo) for one in self.entries]
        parts: list[object] = [self.spec_hash, self.options, bots]
        if self.imported:
            parts += [self.imported.ladder, [one.rank for one in self.entries]]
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
        return {key: value for key, value in data.items() if value or key != "imported"}

    def rate(self, games: Sequence[tuple[str, float]]) -> Rating:
        """Each game is an opponent's name and the points won."""
        elos = {entry.name: entry.elo for entry in self.entries}
        return fit_challenger(((elos[name], points) for name, points in games), self.ladder)


@dataclass(frozen=True)
class _Variants:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    note: str = ""
    bots: dict[str, dict[str, float | str]] = field(default_factory=dict)


def _variants(folder: Path) -> _Variants:
    path = folder / VARIANTS
    return shaped(_Variants, read_toml(path, 1), path) if path.exists() else _Variants()


def read_bots(folder: Path, size: int = BOT_SIZE) -> dict[str, Program]:
    """Each bot's file or folder. One that variants are made of plays only as those."""
    if not folder.is_dir():
        raise UsageError(f"{folder} is no folder")
    paths = {
        path.name: path
        for path in sorted(folder.iterdir())
        if not path.name.startswith(("_", ".")) and is_bot(path)
    }
    variants = _variants(folder).bots
    sources = {name: str(settings.pop("source", "")) for name, settings in variants.items()}
    programs = [read_program(path, size) for name, path in paths.items() if name not in sources.values()]
    for name, source in sources.items():
        if source not in paths and source not in BUILT_IN:
            raise ArenaError(
                f"{folder / VARIANTS}: {name} has no source {source!r}; {hint(source, [*paths, *BUILT_IN])}"
            )
        values = shaped(dict[str, float], variants[name], f"{folder / VARIANTS}: {name}")
        programs.append(
            with_values(replace(read_program(paths.get(source, source), size), name=name), values)
        )
    names = [program.name for program in programs]
    if twice := [name for name in names if names.count(name) > 1]:
        raise ArenaError(f"{folder} has two bots named {twice[0]}")
    return dict(zip(names, programs, strict=True))


def ships(folder: Path) -> bool:
    return folder.resolve().parent == SHIPPED.resolve()


def pool_folder(rules: Rules, given: Path | None) -> Path:
    folder = given or SHIPPED / rules.game.name
    if (folder / IMPORT_RECORD).is_file() and not (folder / RATINGS).is_file():
        raise UsageError(
            f"the import into {folder} did not end, or gave no bot; run `arena import-pool` again"
        )
    if not (folder / RATINGS).is_file():
        problem = f"{folder} has no {RATINGS}" if given else f"no pool ships for {rules.game.name}"
        raise UsageError(f"{problem}; build one with `arena pool GAME FOLDER`, and name it with --pool")
    return folder


def read_pool(folder: Path) -> Pool:
    data = read_json(folder / RATINGS, FORMAT, VERSION)
    pool = shaped(Pool, data, folder / RATINGS)
    if data.get("stamp") != pool.stamp or not pool.entries or not pool.ladder:
        raise ArenaError(f"{folder / RATINGS} does not match its stamp, so it was edited; {_remedy(pool)}")
    return pool


def _remedy(pool: Pool) -> str:
    return "run `arena import-pool` again" if pool.imported else "build the pool again"


def expect_own_ratings(folder: Path) -> None:
    """Before a folder's ratings are replaced."""
    imported = (folder / IMPORT_RECORD).exists()
    with suppress(ArenaError, OSError):
        imported = "imported" in read_json(folder / RATINGS, FORMAT, VERSION) or imported
    if imported:
        raise UsageError(
            f"{folder} is an imported pool, and rating it here would replace its published ratings; "
            "copy the bots' folders to a new folder, and rate that"
        )


def rated_sources(rules: Rules, pool: Pool) -> Sources | None:
    """The text that a pool was rated on, if it has it or that can be found."""
    if not pool.rules:
        return rules.of_version_1(pool.spec_hash)
    try:
        return Sources.from_json(pool.rules)
    except ValueError as error:
        raise ArenaError(f"the pool's `rules` are damaged: {error}") from None


def pool_rules(rules: Rules, pool: Pool) -> Rules:
    """The rules to play a pool under, with its options. Raises `ArenaError` if the user has changed them.

    Its ratings hold only under the rules that gave them, so a pool keeps those when a release corrects them.
    """
    if rules.game.name != pool.game:
        raise ArenaError(f"the pool was rated on {pool.game}, and {rules.spec} is another game")
    played = replace(rules, options=options_text(pool.options), shipped_when_stored=pool.shipped)
    if pool.imported and rules.is_shipped:
        return played  # It was rated on the contest's own judge, which a correction only comes closer to.
    if rules.game.fingerprint == pool.spec_hash or rules.sources.rules_hash == pool.rules_hash:
        return played
    rated = rated_sources(rules, pool)
    if rated and same_rules(rated, rules.sources):
        return played
    shipped = pool.shipped or rated == releases.spec(pool.game)
    if rated and rules.continues(rated, pool.game if shipped else None):
        warn(f"the rules of {pool.game} have been corrected; this pool keeps those that it was rated under")
        return replace(played, sources=rated)
    if pool.rules_hash or rated:
        raise ArenaError(f"the pool was rated under other rules than those of {rules.spec}; build it again")
    raise ArenaError(
        f"the pool was rated on another text than that of {rules.spec}, and is too old to tell whether the "
        "rules differ; build it again"
    )


def rules_to_rate(rules: Rules, folder: Path) -> Rules:
    """Results are kept by the spec's text. So while the rules are the same, a pool is rated on its own."""
    with suppress(ArenaError, OSError):
        pool = read_pool(folder)
        rated = rated_sources(rules, pool)
        if rated and same_rules(rated, rules.sources):
            return replace(rules, sources=rated, shipped_when_stored=pool.shipped)
    return rules


def pool_bots(pool: Pool, bots: Mapping[str, Program]) -> dict[str, Program]:
    """Best first. Raises `ArenaError` if one is not as it was rated."""
    for entry in pool.entries:
        if entry.name not in bots or bots[entry.name].digest != entry.hash:
            raise ArenaError(
                f"the pool's bot {entry.name} has changed or gone since it was rated; {_remedy(pool)}"
            )
    return {entry.name: bots[entry.name] for entry in pool.entries}


def rated_bots(pool: Pool, folder: Path, size: int) -> dict[str, Program]:
    """Reads a pool's bots, as `pool_bots` gives them. `size` is the limit on each, in MiB."""
    if not pool.imported:
        return pool_bots(pool, read_bots(folder, size))
    paths = {entry.name: folder / folder_name(entry.name) for entry in pool.entries}
    size = max(size, pool.imported.bot_size)
    bots = {name: read_program(path, size) for name, path in paths.items() if path.is_dir()}
    return pool_bots(pool, {name: replace(bot, name=name) for name, bot in bots.items()})


def folder_name(name: str) -> str:
    """Of an imported bot. It is the bot's name, unless that is hidden, a path, or a file of the pool."""
    escaped = "".join(quote(char, safe="") if char in "%/\0" else char for char in name)
    if name.startswith(("_", ".")) or name in (RATINGS, VARIANTS, RESULTS, IMPORT_RECORD):
        return f"%{ord(name[0]):02X}{escaped[1:]}"
    return escaped or "%"


def pool_conditions(pool: Pool, conditions: Conditions) -> Conditions:
    """With the interpreter of an imported pool granted. Raises `ArenaError` if that is no longer there."""
    if not pool.imported or not pool.imported.python:
        return conditions
    try:
        expect_installation(Path(pool.imported.python))
    except ArenaError as error:
        raise ArenaError(
            f"the pool's Python programs cannot run: {error}; "
            "put it back, or run `arena import-pool` again with --python"
        ) from None
    return replace(conditions, grants=tuple(dict.fromkeys([*conditions.grants, pool.imported.python])))


def rate_bots(
    rules: Rules,
    bots: Mapping[str, Program],
    runner: MatchRunner,
    conditions: Conditions,
    seed: int,
    degree: int,
    rounds: int,
) -> Pool:
    if len(bots) < 2:
        raise UsageError(f"a pool needs at least two bots, not {len(bots)}")
    for program in bots.values():
        prepare(program, rules, conditions)
    game, penalised = rules.game, Counter[str]()
    pairs = pairings(bots, degree, game.players)
    if idle := sorted(bots.keys() - {name for pair in pairs for name in pair[:2]}):
        raise UsageError(f"the `seats` of the pool's bots leave {idle[0]} with no opponent")

    def schedule() -> Iterator[Meeting]:
        for round, (first, second, side) in product(range(rounds), pairs):
            own_seed = game_seed(game.name, f"{first}\0{second}", 2 * round + side, seed)
            yield Meeting(bots[first], bots[second], side, own_seed)

    def games() -> Iterator[tuple[str, str, float]]:
        results = runner.play(
            "rating the pool", lambda: (one.fixture(rules, conditions) for one in schedule())
        )
        for meeting, result in zip(schedule(), results, strict=True):
            penalised.update({result["bots"][forfeit["player"]] for forfeit in faults(result)})
            yield meeting.challenger.name, meeting.opponent.name, meeting.points(result)

    ratings, *apart = fit_pool(games())
    if apart:
        raise UsageError(
            "the `seats` of the pool's bots split it into groups that never meet; raise --degree"
        )
    entries = [
        Entry(**vars(rating), name=name, hash=bots[name].digest, forfeits=penalised[name])
        for name, rating in ratings.items()
    ]
    return new_pool(rules, entries, seed, degree, rounds)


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


def write_pool(pool: Pool, folder: Path) -> Pool:
    note = pool.note if pool.imported else _variants(folder).note
    pool = replace(pool, note=note, rules=None if ships(folder) else pool.rules)
    write_whole(folder / RATINGS, json.dumps(pool.to_json(), indent=1) + "\n")
    return pool


def evaluate(
    rules: Rules,
    pool: Pool,
    opponents: Sequence[Program],
    challenger: Program,
    runner: MatchRunner,
    conditions: Conditions,
    seed: int,
) -> tuple[Rating, list[dict[str, Any]]]:
    """The rating, and a row for each game."""
    prepare(challenger, rules, conditions)
    if not (schedule := meetings(rules.game, challenger, opponents, seed)):
        raise UsageError(f"the `seats` of {challenger.name} leave it with no opponent in the pool")
    results = runner.play(
        f"rating {challenger.name}", lambda: (one.fixture(rules, conditions) for one in schedule)
    )
    rows = []
    for meeting, result in zip(schedule, results, strict=True):
        rows.append(row := game_row(meeting, result))
        if pool.imported:
            # A program that fails here more than where it was rated makes the challenger's Elo too high.
            row["opponent_penalised"] = len(result["forfeits"]) > len(row["forfeits"])
    return pool.rate([(row["opponent"], row["points"]) for row in rows]), rows


def game_row(meeting: Meeting, result: dict[str, Any]) -> dict[str, Any]:
    """A game from the challenger's side. An opponent's faults may quote its code, and are left out."""
    seats, scores = meeting.seats(len(result["ranks"])), result["scores"]
    return {
        "opponent": meeting.opponent.name,
        "seats": list(seats),
        "points": meeting.points(result),
        "margin": max(scores[seat] for seat in seats)
        - max(score for seat, score in enumerate(scores) if seat not in seats),
        "scores": scores,
        "decisions": result["decisions"],
        "forfeits": [forfeit for forfeit in faults(result) if forfeit["player"] in seats],
    }
