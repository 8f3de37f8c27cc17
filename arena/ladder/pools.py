"""A pool's folder: its bots, and the files that hold their ratings and games."""

import json
import os
import shutil
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from arena.bots import BUILT_IN
from arena.bots.conditions import Conditions
from arena.bots.manifest import MANIFEST, parse_manifest
from arena.bots.parameters import with_values
from arena.bots.programs import BOT_SIZE, SHIPPED, Program, is_bot, pool_entries, read_program
from arena.errors import ArenaError, UsageError, hint
from arena.ladder.admission import failure_from
from arena.ladder.games import RatedGame
from arena.ladder.interpreters import expect_installation
from arena.ladder.ratings import bound_of
from arena.ladder.records import FORMAT, VERSION, FailedEntry, Pool
from arena.ladder.schedule import Schedule
from arena.sandbox.system import PROGRAM_FOLDERS
from arena.storage.files import read_json, read_toml, shaped, write_whole
from arena.storage.rules import Rules

RATINGS, VARIANTS, RESULTS = "pool.json", "variants.toml", "results.sqlite"
IMPORT_RECORD, GAMES = "import.json", "pool-games.json"
CLASSIC, ENGINES = "classic", "engines"
_GAMES_FORMAT, _GAMES_VERSION = "arena-pool-games", 1
_CODE_SUFFIXES = {".py", ".c", ".cc", ".cpp", ".java", ".jar", ".mjs", ".rs", ".zip", ".gz", ".tgz"}


@dataclass(frozen=True)
class _Variants:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    note: str = ""
    bots: dict[str, dict[str, float | str]] = field(default_factory=dict)


def _variants(folder: Path) -> _Variants:
    path = folder / VARIANTS
    return shaped(_Variants, read_toml(path, 1), path) if path.exists() else _Variants()


def read_bots(folder: Path, size: int = BOT_SIZE) -> dict[str, Program]:
    """Raises `ArenaError` if any of them cannot be read."""
    bots, unreadable = read_entries(folder, size)
    if unreadable:
        raise ArenaError(unreadable[0].reason)
    return bots


def read_entries(folder: Path, size: int = BOT_SIZE) -> tuple[dict[str, Program], list[FailedEntry]]:
    """Each bot's file or folder. One that variants are made of plays only as those."""
    if not folder.is_dir():
        raise UsageError(f"{folder} is no folder")
    paths = {path.name: path for path in pool_entries(folder)}
    variants = _variants(folder).bots
    sources = {name: str(settings.pop("source", "")) for name, settings in variants.items()}
    programs, unreadable = [], []
    for path in (path for name, path in paths.items() if name not in sources.values()):
        try:
            programs.append(read_program(path, size, in_pool=True))
        except (ArenaError, UsageError, OSError) as error:
            unreadable.append(failure_from(path.name if path.is_dir() else path.stem, error))
    for name, source in sources.items():
        if source.startswith("../") and is_bot(folder / source) and (folder / source).exists():
            paths[source] = folder / source
        if source not in paths and source not in BUILT_IN:
            raise ArenaError(
                f"{folder / VARIANTS}: {name} has no source {source!r}; {hint(source, [*paths, *BUILT_IN])}"
            )
        values = shaped(dict[str, float], variants[name], f"{folder / VARIANTS}: {name}")
        program = read_program(paths.get(source, source), size, in_pool=True)
        programs.append(with_values(replace(program, name=name), values))
    names = Counter([*(one.name for one in programs), *(one.name for one in unreadable)])
    if twice := [name for name, count in names.items() if count > 1]:
        raise ArenaError(f"{folder} has two bots named {twice[0]}")
    return {program.name: program for program in programs}, unreadable


def passed_over(folder: Path, bots: Mapping[str, Program]) -> list[str]:
    """The names of what looks like an entrant's code, but is neither a bot nor a helper of these bots."""
    helpers = {name.partition("/")[0] for bot in bots.values() for name in bot.files}
    return [
        path.name
        for path in sorted(folder.iterdir())
        if not path.name.startswith(("_", "."))
        and path.name not in helpers
        and not is_bot(path)
        and any(
            one.suffix.lower() in _CODE_SUFFIXES for one in (path.rglob("*") if path.is_dir() else [path])
        )
    ]


def ships(folder: Path) -> bool:
    return SHIPPED.resolve() in folder.resolve().parents


def shipped_bots(game: str) -> dict[str, Program]:
    """Those of all the game's shipped pools. A name means the same bot in each."""
    folders = [path.parent for path in sorted((SHIPPED / game).rglob(VARIANTS))]
    return {name: bot for folder in folders for name, bot in read_bots(folder).items()}


def named_pool(game: str, given: Path | None, base: Path = Path()) -> Path:
    """A folder of the user's, or else the game's shipped pool of that name, or with None its best one.

    A relative path starts from `base`.
    """
    main = SHIPPED / game
    if given is None:
        return main / ENGINES if _engines_installed(main / ENGINES) else main
    if (base / given).exists() or len(given.parts) != 1:
        return base / given
    if (main / given / RATINGS).is_file():
        return main / given
    # A game whose main pool is still that of release 2b102ca has no other.
    return main if given.name == CLASSIC and main.is_dir() else base / given


def _engines_installed(folder: Path) -> bool:
    """Whether this is a pool, and a sandbox would find the program of each of its `bot.toml` files."""
    programs = {parse_manifest(path.read_bytes(), "").command[0] for path in folder.glob(f"*/{MANIFEST}")}
    found = (shutil.which(name, path=os.pathsep.join(PROGRAM_FOLDERS)) for name in (*programs, "bwrap"))
    return (folder / RATINGS).is_file() and all(found)


def has_shipped_pool(rules: Rules) -> bool:
    return rules.is_shipped and (SHIPPED / rules.game.name).is_dir()


def pool_folder(rules: Rules, given: Path | None) -> Path:
    folder = named_pool(rules.game.name, given)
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
    return with_bounds(pool)


def with_bounds(pool: Pool) -> Pool:
    """Version 1 did not mark a sweep. It had only the paper's schedule."""
    if pool.schedule != Schedule.PAPER:
        return pool
    return replace(
        pool, entries=[replace(one, bound=bound_of(one.points, one.games)) for one in pool.entries]
    )


def earlier_pool(folder: Path) -> Pool | None:
    """The pool as it was last rated, if that can be read."""
    with suppress(ArenaError, OSError):
        return shaped(Pool, read_json(folder / RATINGS, FORMAT, VERSION), folder / RATINGS)
    return None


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
        bots, unreadable = read_entries(folder, size)
        if lost := [one for one in unreadable if any(one.name == entry.name for entry in pool.entries)]:
            raise ArenaError(lost[0].reason)
        return pool_bots(pool, bots)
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


@dataclass(frozen=True)
class _Games:
    stamp: str
    games: list[RatedGame]


def read_games(pool: Pool, folder: Path) -> list[RatedGame]:
    """Those that gave these ratings, if they were kept."""
    if not (path := folder / GAMES).is_file():
        return []
    kept = shaped(_Games, read_json(path, _GAMES_FORMAT, _GAMES_VERSION), path)
    if kept.stamp != pool.stamp:
        return []
    names = {entry.name for entry in pool.entries}
    if not all(game.is_consistent and names.issuperset([*game.lineup, *game.seats]) for game in kept.games):
        raise ArenaError(f"{path} has games that do not fit the pool, so it was edited; {_remedy(pool)}")
    return kept.games


def write_pool(pool: Pool, folder: Path, games: Sequence[RatedGame] = ()) -> Pool:
    if games and not ships(folder):
        data = {"format": _GAMES_FORMAT, "version": _GAMES_VERSION, **asdict(_Games(pool.stamp, list(games)))}
        write_whole(folder / GAMES, json.dumps(data, separators=(",", ":")) + "\n")
    note = pool.note if pool.imported else _variants(folder).note
    pool = replace(pool, note=note, rules=None if ships(folder) else pool.rules)
    write_whole(folder / RATINGS, json.dumps(pool.to_json(), indent=1) + "\n")
    return pool
