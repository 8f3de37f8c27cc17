"""`rulelang complexity`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rulelang.cli.common import FAULT, USAGE, each_spec, fail, report, spec_paths

if TYPE_CHECKING:
    from rulelang.metrics import Measures


def complexity(
    specs: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SPEC]...", help="Shipped names or files. Default: every shipped game."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON in place of tables.")] = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a CSV file.")] = None,
    by_rule: Annotated[bool, typer.Option("--by-rule", help="Show each declaration's share.")] = False,
    diff: Annotated[
        tuple[str, str] | None, typer.Option(metavar="OLD NEW", help="Show what a change costs.")
    ] = None,
    max_nodes: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Exit with 1 if a game has more AST nodes.")
    ] = None,
) -> None:
    """Measure the size and structure of games' rules."""
    from rulelang.cli import complexity_reports as reports
    from rulelang.cli.output import print_json, write_csv

    if diff and specs:
        fail("--diff takes two specs, OLD and NEW, and no others", USAGE)
    paths = spec_paths(diff or specs)
    if csv and csv.exists() and any(map(csv.samefile, paths)):
        fail(f"--csv would overwrite the spec {csv}", USAGE)
    if csv and csv.suffix in (".rule", ".abrule"):
        fail(f"--csv takes the file to write, and {csv} is named like a spec", USAGE)
    games, succeeded = each_spec(paths, _measure)
    if diff and not succeeded:
        raise typer.Exit(FAULT)
    result = reports.comparison(*games) if diff else reports.survey(games, by_rule=by_rule)
    if csv:
        write_csv(csv, result.csv)
    if as_json:
        print_json(result.json)
    elif games:
        result.print()
    for game in games[1:] if diff else games:
        if max_nodes is not None and game.counts.ast_nodes > max_nodes:
            report(f"{game.name} has {game.counts.ast_nodes} AST nodes, over the limit of {max_nodes}")
            succeeded = False
    if not succeeded:
        raise typer.Exit(FAULT)


def _measure(path: Path) -> "Measures":
    from rulelang.metrics import measure
    from rulelang.syntax import parse, read_source

    return measure(parse(read_source(path)))
