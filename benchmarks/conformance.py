"""Counts the decisions that the traces check, and the statements that examples and traces reach together.

From the repository's root: python -m benchmarks.conformance [GAME...]
It fails if a trace or an example does, or if a game's coverage is under 95%.
"""

import argparse
import sys

from rich.console import Console
from rich.table import Table

import rulelang
from rulelang.loading import catalog
from rulelang.playtest.examples import Examples
from tests.conformance.harness import GAMES, TRACES, read, replay, traces_of

UNTRACED = ["dorado", "lostspace", "lota"]
LEAST_COVERAGE = 0.95


def measure(name: str, backend: str, table: Table) -> list[str]:
    """Adds the game's row, and returns what is wrong."""
    examples = Examples(catalog.locate(name), coverage=True)
    outcomes = list(examples.run())
    problems = [f"{name}:{outcome.line}: {outcome.failure}" for outcome in outcomes if outcome.failure]
    reached = examples.game.coverage()
    checks = []
    if paths := traces_of(name):
        game = rulelang.load(name, backend, coverage=True)
        checks = [replay(game, read(path)) for path in paths]
        reached |= {line: True for line, ran in game.coverage().items() if ran}
    missed = [line for line, ran in reached.items() if not ran]
    coverage = 1 - len(missed) / len(reached)
    if coverage < LEAST_COVERAGE:
        problems.append(f"{name}: only {coverage:.1%} of the statements are reached")
    counts = [sum(getattr(check, kind) for check in checks) for kind in ("legal", "illegal", "states")]
    figures = (f"{count:,}" for count in (len(paths), *counts, len(outcomes), len(reached)))
    table.add_row(name, *figures, f"{coverage:.1%}", " ".join(map(str, missed)))
    return problems


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="a shipped game; with none, all twelve")
    parser.add_argument("--backend", choices=["native", "python"], default="native", help="for the traces")
    arguments = parser.parse_args()
    names = arguments.games or sorted(GAMES + UNTRACED)
    if unknown := [name for name in names if name not in catalog.shipped()]:
        parser.error(f"no such game: {', '.join(unknown)}")
    table = Table(
        "Game", "Traces", "Legal", "Illegal", "States", "Examples", "Statements", "Reached", "Lines missed"
    )
    problems = [f"{name}: no traces in {TRACES}" for name in names if name in GAMES and not traces_of(name)]
    problems += [problem for name in names for problem in measure(name, arguments.backend, table)]
    Console(width=None if sys.stdout.isatty() else 160).print(table)
    for problem in problems:
        print(problem, file=sys.stderr)
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
