"""`rulelang bench`"""

import time
from typing import Annotated, Literal

import typer

from rulelang.cli.common import OneSpec, Settings, load_game
from rulelang.cli.output import Cell, Sheet, print_json, print_sheet


def bench(
    spec: OneSpec,
    settings: Settings = None,
    backend: Annotated[Literal["auto", "native", "python"], typer.Option(help="The referee.")] = "auto",
    seconds: Annotated[float, typer.Option(min=0.01, max=3600, help="CPU time for each figure.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON in place of a table.")] = False,
) -> None:
    """Time a game's referee, on one thread."""
    from rulelang.cli.timing import playout_rate, step_rate

    start = time.perf_counter()
    game = load_game(spec, settings, backend)
    loaded = time.perf_counter() - start
    decisions, playouts = playout_rate(game, seconds)
    figures = {
        "load_seconds": ("seconds to load, or to build", round(loaded, 3)),
        "state_bytes": ("bytes in a native state", getattr(game._engine, "state_bytes", None)),
        "playouts_per_second": ("random playouts a second", round(playouts, 1)),
        "decisions_per_second": ("decisions a second, in playouts", round(decisions)),
        "steps_per_second": ("decisions a second, with legal and apply", round(step_rate(game, seconds))),
    }
    if as_json:
        print_json(
            {
                "game": game.name,
                "backend": game.backend,
                **{key: value for key, (_, value) in figures.items()},
            }
        )
    else:
        rows: list[list[Cell]] = [[title, value] for title, value in figures.values() if value is not None]
        print_sheet(Sheet(f"{game.name}, {game.backend} referee", ("measure", "figure"), rows))
