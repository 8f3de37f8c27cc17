"""`arena ladder --html`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from arena.cli import common
from arena.errors import inert

if TYPE_CHECKING:
    from arena.ladder.standings import Standings

SIZE = 250

Folder = Annotated[
    Path | None, typer.Option("--html", metavar="FOLDER", help="Also write a static site to publish.")
]
Size = Annotated[
    float, typer.Option(metavar="MIB", min=0, max=2**20, help="The most that the site's viewers may take.")
]


def publish(standings: "Standings", folder: Path, size: float) -> None:
    from arena.site import write_site

    written = write_site(standings, folder, size * 2**20, common.progress)
    games = f"{written.viewers} of {len(standings.games)} games in the viewer"
    if not standings.games:
        games = "the ratings alone, since this pool keeps no games"
    advice = "; raise --html-size for more" if written.is_full else ""
    print(inert(f"wrote {folder / 'index.html'}, with {games}{advice}"), file=sys.stderr)
