"""A page for each game, which holds its pictures, compressed, and shares the viewer's script."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import version
from itertools import chain, islice, zip_longest

from arena.errors import ArenaError, warn
from arena.jobs.store import Progress
from arena.jobs.workers import Workers
from arena.ladder.games import RatedGame
from arena.ladder.standings import Standings
from arena.pages import packed
from arena.replays.recording import Replay
from arena.replays.viewer import seats_of, viewer_data
from arena.site import addresses
from arena.site.folder import SiteFolder
from arena.site.rendering import assets, render
from arena.storage.files import digest
from arena.storage.rules import Rules, options_text
from rulelang import RuleError, Sources

_BATCH = 64
"""Games are drawn so many at a time. No more than this are not worth starting processes for."""


@dataclass(frozen=True)
class _Drawing:
    address: str
    replay: Replay
    source: str
    """A hash of all that its page is made from."""


def write_viewers(
    standings: Standings, site: SiteFolder, room: float, progress: Progress
) -> tuple[set[str], bool]:
    """The addresses of the games that have a page, and whether the room ran out before the last."""
    games, written, failures = _by_priority(standings), set[str](), []
    if not room:
        return written, bool(games)
    with Workers(1 if len(games) <= _BATCH else None) as workers, progress("drawing", len(games)) as advance:
        for drawing, page in _pages(_drawings(standings, games), site, workers):
            advance()
            if isinstance(page, ArenaError):
                failures.append(page)
                continue
            if page:
                site.write(drawing.address, page, drawing.source)
            if (room := room - site.size_of(drawing.address)) < 0:
                break
            written.add(drawing.address)
    if failures:
        warn(f"{len(failures)} games cannot be drawn, and have no viewer. The first: {failures[0]}")
    return written, room < 0


def _by_priority(standings: Standings) -> list[RatedGame]:
    """The bots take turns, best first, so that each has some games if there is no room for all."""
    own = defaultdict(list)
    for game in sorted(standings.games, key=lambda game: not game.counted):
        for name in game.lineup:
            own[name].append(game)
    turns = chain.from_iterable(zip_longest(*(own[entry.name] for entry in standings.entries)))
    return list({addresses.game(game): game for game in turns if game}.values())


def _drawings(standings: Standings, games: list[RatedGame]) -> Iterator[_Drawing]:
    code = digest(version("rulelang"), assets()[f"{addresses.ASSETS}/viewer.js"])
    for game in games:
        if recording := standings.recording(game):
            address, replay = addresses.game(game), recording.replay
            source = digest(code, _page(address, replay, ""), replay.actions, replay.rules)[:16]
            yield _Drawing(address, replay, source)


def _pages(
    drawings: Iterator[_Drawing], site: SiteFolder, workers: Workers
) -> Iterator[tuple[_Drawing, str | ArenaError | None]]:
    """In order, so that the site does not depend on the workers. None is a page that is up to date."""
    while batch := list(islice(drawings, _BATCH)):
        due = [one for one in batch if site.source_of(one.address) != one.source]
        pages = {one.address: page for one, page in workers.each(_draw, due)}
        yield from ((one, pages.get(one.address)) for one in batch)


def _draw(drawing: _Drawing) -> str | ArenaError:
    replay = drawing.replay
    assert replay.rules
    rules = Rules(replay.game, Sources.from_json(replay.rules), options_text(replay.options))
    try:
        data = packed(viewer_data(replay, rules.game))
    except (ArenaError, RuleError) as error:
        return ArenaError(str(error))
    return _page(drawing.address, replay, data)


def _page(address: str, replay: Replay, data: str) -> str:
    """The template is given no more than it may publish. The replay has the seed and the spec's path."""
    return render("game.html.j2", address, game=replay.game, seats=seats_of(replay), data=data)
