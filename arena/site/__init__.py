"""A rated pool as a static site. Its links are all relative, so it works from any folder."""

from dataclasses import dataclass
from pathlib import Path

from arena.errors import UsageError
from arena.jobs.store import Progress, no_progress
from arena.ladder.pools import ships
from arena.ladder.standings import Standings
from arena.site import addresses
from arena.site.folder import SiteFolder
from arena.site.pages import Pages
from arena.site.rendering import assets
from arena.site.viewers import write_viewers


@dataclass(frozen=True)
class Written:
    viewers: int
    is_full: bool
    """Whether some games were left out for their size."""


def write_site(standings: Standings, folder: Path, room: float, progress: Progress = no_progress) -> Written:
    """`room` is the number of bytes that the games' viewers may take."""
    if not ships(standings.folder) and standings.folder.resolve().is_relative_to(folder.resolve()):
        raise UsageError(
            f"{folder} holds the pool, whose seeds and programs would be published with the site; "
            "name another folder"
        )
    site, static = SiteFolder(folder), assets()
    names = [entry.name for entry in standings.entries] + [entry.name for entry in standings.failed]
    cross_pages = addresses.cross_pages(len(standings.entries))
    pages = [*static, addresses.STANDINGS, *cross_pages, *map(addresses.bot, names)]
    site.expect_writable([*pages, *map(addresses.game, standings.games)])
    viewers, is_full = write_viewers(standings, site, room, progress)
    for address, text in static.items():
        site.write(address, text)
    for address, text in Pages(standings, viewers).render():
        site.write(address, text)
    site.remove_others(addresses.FOLDERS, keep={*pages, *viewers})
    return Written(sum(addresses.game(game) in viewers for game in standings.games), is_full)
