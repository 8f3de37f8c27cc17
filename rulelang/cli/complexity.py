"""`rulelang complexity`."""

import errno
import os
from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rulelang.cli.common import FAULT, USAGE, each_spec, fail, report, spec_paths

if TYPE_CHECKING:
    from rulelang.metrics import Measures
    from rulelang.metrics.play import PlayMeasures

_TRACED_GAMES = 100
"""The most random games in which each rule's use is counted, which is far slower than playing them."""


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
    play: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Also measure N random games of each.")
    ] = None,
    seed: Annotated[int, typer.Option(help="For --play.")] = 0,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write a self-contained page.")
    ] = None,
    replays: Annotated[
        list[Path] | None,
        typer.Option(
            "--replay", metavar="PATH", exists=True, help="A replay or a folder of them, for the page."
        ),
    ] = None,
) -> None:
    """Measure the size and structure of games' rules."""
    from rulelang.cli import complexity_reports as reports
    from rulelang.cli.output import print_json, write_csv

    if diff and specs:
        fail("--diff takes two specs, OLD and NEW, and no others", USAGE)
    if diff and (play or html):
        fail("--diff cannot be joined with --play or --html", USAGE)
    if replays and not html:
        fail("--replay sets use beside size on the page, so it needs --html", USAGE)
    paths = spec_paths(diff or specs)
    for flag, target in (("--csv", csv), ("--html", html)):
        if target and target.exists() and any(map(target.samefile, paths)):
            fail(f"{flag} would overwrite the spec {target}", USAGE)
        if target and target.exists() and any(map(target.samefile, replays or ())):
            fail(f"{flag} would overwrite the replay {target}", USAGE)
        if target and target.suffix in (".rule", ".abrule"):
            fail(f"{flag} takes the file to write, and {target} is named like a spec", USAGE)
        # Writing would fail in the same way, but only after all the work.
        if target and not target.parent.exists():
            fail(f"{target}: {os.strerror(errno.ENOENT)}")
    games, succeeded = each_spec(paths, _measure)
    if diff and not succeeded:
        raise typer.Exit(FAULT)
    played = {}
    if play:
        found, all_played = each_spec(
            [Path(game.path) for game in games], lambda path: (str(path), _play(path, play, seed))
        )
        played, succeeded = dict(found), succeeded and all_played
    result = reports.comparison(*games) if diff else reports.survey(games, played, by_rule=by_rule)
    if html and games:
        succeeded &= _write_page(html, games, played, seed, replays or [])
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


def _write_page(
    html: Path, games: list["Measures"], played: dict[str, "PlayMeasures"], seed: int, replays: list[Path]
) -> bool:
    """Whether every replay could be used. The page has the rest in any case."""
    from rulelang.cli.output import progress
    from rulelang.errors import RuleError
    from rulelang.reports.page import report_page
    from rulelang.reports.replays import read_replays
    from rulelang.reports.use import Use

    found, problems = read_replays(replays)
    for name in sorted({one.game for one in found} - {game.name for game in games}):
        first, *rest = (one.path for one in found if one.game == name)
        more = f"; so are {len(rest)} more files" if rest else ""
        problems.append(f"{first} is a replay of {name}, which is not among the specs measured{more}")
    failures, counted = defaultdict(list), set()
    uses = {game.path: {"random": Use(game), "replays": Use(game)} for game in games}
    for game in games:
        own = [one for one in found if one.game == game.name]
        random_games = min(played[game.path].games, _TRACED_GAMES) if game.path in played else 0
        if not own and not random_games:
            continue
        with progress(f"tracing {game.name}", random_games + len(own)) as advance:
            for number in range(random_games):
                try:
                    uses[game.path]["random"].add_random_game(seed + number)
                except RuleError as error:
                    problems.append(
                        f"the random game of {game.path} with seed {seed + number} faults: {error}"
                    )
                    break
                advance()
            for one in own:
                try:
                    uses[game.path]["replays"].add_replay(one)
                    counted.add(one.path)
                except ValueError as error:
                    failures[one.path].append(f"{one.path} does not run on {game.path}: {error}")
                advance()
    # Two specs may have one name, and each its own replays.
    problems += [problem for path, own in failures.items() if path not in counted for problem in own]
    html.write_text(report_page(games, played, uses), encoding="utf-8")
    for problem in problems:
        report(problem)
    return not problems


def _play(path: Path, games: int, seed: int) -> "PlayMeasures":
    from rulelang.cli.output import progress
    from rulelang.loading import load
    from rulelang.metrics.play import measure_play

    with progress(f"playing {path.stem}", games) as advance:
        return measure_play(load(path), load(path, coverage=True), games, seed, advance)
