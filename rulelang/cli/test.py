"""`rulelang test`"""

from pathlib import Path
from typing import Annotated, Literal

import typer

from rulelang.cli.common import FAULT, each_spec, spec_paths
from rulelang.errors import inert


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
) -> None:
    """Run the specs' examples."""
    passed, succeeded = each_spec(spec_paths(specs), lambda path: _test(path, backend, coverage))
    if not (succeeded and all(passed)):
        raise typer.Exit(FAULT)


def _test(path: Path, backend: str, coverage: bool) -> bool:
    from rulelang.examples import Examples
    from rulelang.loading import load

    examples = Examples(path, coverage=coverage)
    native = None if backend == "python" else load(path, backend)
    outcomes = list(examples.run(native if native and native.backend == "native" else None))
    failed = [outcome for outcome in outcomes if outcome.failure is not None]
    for outcome in failed:
        print(inert(f'{path}:{outcome.line}: example "{outcome.title}" fails: {outcome.failure}'))
    print(inert(f"{path}: {len(outcomes) - len(failed)} of {len(outcomes)} examples pass"))
    if coverage:
        reached, lines = examples.game.coverage(), path.read_text(encoding="utf-8").split("\n")
        for line in sorted(line for line in reached if not reached[line]):
            print(inert(f"{path}:{line}: never reached: {lines[line - 1].strip()}"))
        print(inert(f"{path}: {sum(reached.values())} of {len(reached)} statements reached"))
    return not failed
