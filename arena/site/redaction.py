"""Takes the contest's seeds and the organiser's paths out of logs and error messages."""

import re
import sys
import tempfile
from pathlib import Path

import arena
from arena.ladder.standings import Standings
from arena.matches.runner import bot_seed

_USUAL_ROOTS = {"home", "Users", "root", "tmp", "var", "private", "opt", "mnt", "media", "srv"}
"""The pool may have been rated on another machine."""
_IMPERSONAL_ROOTS = {"dev", "proc", "sys"}
_LONG_NUMBER = re.compile(r"\d{5,}")
"""A shorter seed is no secret, and would match line numbers and scores."""


class Redactor:
    def __init__(self, standings: Standings) -> None:
        seeds = {standings.pool.seed}
        for game in standings.games:
            seeds |= {game.seed, *(bot_seed(game.seed, seat) for seat in range(len(game.seats)))}
        self._seeds = {str(abs(seed)) for seed in seeds}
        self._paths = _path_pattern(standings.folder)

    def __call__(self, text: str) -> str:
        text = self._paths.sub(lambda found: f".../{Path(found['rest']).name}", text)
        return _LONG_NUMBER.sub(lambda found: "[seed]" if found[0] in self._seeds else found[0], text)


def _path_pattern(pool: Path) -> re.Pattern[str]:
    """A path ends at a space, unless it is in quotes or the space is in a folder that we know."""
    installed = [Path(sys.prefix), Path(arena.__file__).parent]
    resolved = [
        one.resolve() for one in (pool, Path.cwd(), Path.home(), Path(tempfile.gettempdir()), *installed)
    ]
    known = {str(one) for folder in resolved for one in (folder, *folder.parents) if one.name}
    roots = (_USUAL_ROOTS | {path.name for path in Path("/").glob("*")}) - _IMPERSONAL_ROOTS
    starts = sorted({*known, *(f"/{root}" for root in roots)}, key=len, reverse=True)
    start = f"(?:{'|'.join(map(re.escape, starts))})(?![\\w-])"
    quoted, bare = r"""(?:/[^'"\n]{0,500}(?=['"]))""", r"""(?:/[^\s'":,;<>()]*)?"""
    # An option such as -I may come before a path, but a word or a closing tag's bracket may not.
    before = r"""(?:(?P<quote>(?<=['"]))|(?<![\w.<])|(?<=-[A-Z]))"""
    return re.compile(f"{before}{start}(?P<rest>(?(quote)(?:{quoted}|{bare})|{bare}))")
