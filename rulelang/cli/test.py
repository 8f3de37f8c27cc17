"""`rulelang test`"""

from pathlib import Path
from typing import Annotated, Literal

import typer

from rulelang.cli.common import FAULT, USAGE, each_spec, fail, spec_paths
from rulelang.cli.output import progress
from rulelang.errors import Source, inert
from rulelang.loading.catalog import shipped


def test(
    specs: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SPEC...]", help="Shipped names or files; by default, all shipped."),
    ] = None,
    backend: Annotated[
        Literal["auto", "native", "python"],
        typer.Option(
            help="Python always runs. With native, each step also runs there, and the two must agree."
        ),
    ] = "auto",
    coverage: Annotated[bool, typer.Option("--coverage", help="List the statements that never ran.")] = False,
    play: Annotated[int, typer.Option(metavar="N", min=0, help="Also play-test N random games.")] = 0,
    seed: Annotated[int, typer.Option(help="For --play.")] = 0,
    strict: Annotated[
        bool, typer.Option("--strict", help="For --play: fail on every disclosure that is not declared.")
    ] = False,
) -> None:
    """Run the specs' examples, and play-test them."""
    if strict and not play:
        fail("--strict needs --play", USAGE)
    passed, succeeded = each_spec(
        spec_paths(specs or shipped(variants=True)),
        lambda path: _test(path, backend, coverage, play, seed, strict),
    )
    if not (succeeded and all(passed)):
        raise typer.Exit(FAULT)


def _test(path: Path, backend: str, coverage: bool, games: int, seed: int, strict: bool) -> bool:
    from rulelang.loading import load
    from rulelang.playtest import play_test
    from rulelang.playtest.examples import Examples

    examples = Examples(path, coverage=coverage or games > 0)
    native = None if backend == "python" else load(path, backend)
    outcomes = list(examples.run(native if native and native.backend == "native" else None))
    failed = [outcome for outcome in outcomes if outcome.failure is not None]
    for outcome in failed:
        print(inert(f'{path}:{outcome.line}: example "{outcome.title}" fails: {outcome.failure}'))
    print(inert(f"{path}: {len(outcomes) - len(failed)} of {len(outcomes)} examples pass"))
    reached = examples.game.coverage_by_file()
    if games:
        with progress(f"play-testing {path.stem}", games) as advance:
            found = play_test(path, native or examples.game, reached, games, seed, advance, strict=strict)
        findings = [finding for finding in found if finding.fails]
        for finding in findings:
            print(*map(inert, finding.lines(path)), sep="\n", end="\n\n")
        for note in (finding for finding in found if not finding.fails):
            print(*map(inert, note.lines(path)))
        print(inert(f"{path}: {len(findings)} findings in {games} random games"))
    if reached:
        for source in (examples.source, *examples.source.others):
            _print_coverage(source, reached.get(source.path, {}))
    return not failed and not (games and findings)


def _print_coverage(source: Source, reached: dict[int, bool]) -> None:
    lines = source.text.split("\n")
    for line in sorted(line for line in reached if not reached[line]):
        print(inert(f"{source.path}:{line}: never reached: {lines[line - 1].strip()}"))
    if reached:
        print(inert(f"{source.path}: {sum(reached.values())} of {len(reached)} statements reached"))
