"""`rulelang new`"""

from pathlib import Path
from typing import Annotated

import typer

from rulelang.cli.common import USAGE, fail
from rulelang.errors import SpecError, inert


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The game's name, or the file to write.")],
) -> None:
    """Write a small, complete game to start from."""
    from rulelang.backends.text import render
    from rulelang.compiler import analyse
    from rulelang.syntax import source_from_text

    path = Path(name if name.endswith(".rule") else f"{name}.rule")
    game = path.stem.replace("-", "_")
    text = render("rulelang.cli", "new.rule.j2", name=game)
    try:
        usable = game.isidentifier() and analyse(source_from_text(text)).name == game
    except SpecError:
        usable = False
    if not usable:
        fail(
            f"{game!r} cannot name a game; use letters, digits and underscores, and start with a letter",
            USAGE,
        )
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    print(inert(f"wrote {path}; try `rulelang test {path}` and `rulelang play {path}`"))
