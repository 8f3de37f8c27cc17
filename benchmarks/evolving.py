"""Compares MGM, HGM and each operator removed on Pacman, with the parameter editor.

From the repository's root: python -m benchmarks.evolving [SEEDS]
Each search has the default strategy, and its result is rated on seeds that it never saw. Work is kept in
build/evolving, so the command can be resumed.
"""

import sys
from collections.abc import Iterable, Sequence
from contextlib import closing
from multiprocessing.pool import ThreadPool
from pathlib import Path

from arena.bots.conditions import Conditions
from arena.bots.programs import Files
from arena.bots.starters import python_starter
from arena.bots.trust import program_of
from arena.evolve.archive import Node, Outcome
from arena.evolve.games import Games
from arena.evolve.landscape import VARIANTS
from arena.evolve.parameter_editor import ParameterEditor
from arena.evolve.search import Job, Search, Strategy
from arena.jobs.store import MatchRunner
from arena.jobs.workers import Workers
from arena.ladder.evaluation import evaluate
from arena.ladder.opponents import Opponents
from arena.stats.intervals import estimate, spelt
from arena.storage.journal import Journal
from arena.storage.rules import Rules

FOLDER = Path("build", "evolving")


class SharedRoot(Games):
    """The root plays the same games in each variant of a seed."""

    known: dict[str, Outcome]

    def evaluate(self, jobs: Sequence[Job]) -> Iterable[tuple[Node, str, Outcome]]:
        known = [(node, task) for node, task in jobs if node.id == 0 and task in self.known]
        yield from ((node, task, self.known[task]) for node, task in known)
        yield from super().evaluate([job for job in jobs if job not in known])


def compare(seed: int, opponents: Opponents, runner: MatchRunner) -> dict[str, float]:
    """The Elo of the start, and of each variant's result."""
    rules, conditions, root = opponents.rules, Conditions(), python_starter(opponents.rules).files
    games, editor = (
        SharedRoot(opponents, python_starter(rules), seed, conditions, runner.workers),
        ParameterEditor(rules, conditions),
    )
    games.known = {}

    def rate(files: Files) -> float:
        return evaluate(opponents, program_of("candidate", files), runner, conditions, -1 - seed).rating.elo

    elos = {"start": rate(root)}
    for variant, weights in VARIANTS.items():
        with closing(Journal(FOLDER / f"{variant}-{seed}.sqlite")) as journal:
            search = Search(root, games, editor, Strategy(weights=weights, seed=seed), journal)
            search.run()
        games.known, elos[variant] = search.nodes[0].outcomes, rate(search.best.files)
        print(f"seed {seed}, {variant}: version {search.best.id}, Elo {elos[variant]:.0f}", file=sys.stderr)
    return elos


def main(seeds: int) -> None:
    # The seeds run side by side, since one search alone leaves workers idle.
    with Workers() as workers, ThreadPool(seeds) as threads:
        runner = MatchRunner(workers, FOLDER / "results.sqlite")
        opponents = Opponents.find(Rules.read("pacman"), Path("classic"), runner, Conditions())
        rows = threads.map(lambda seed: compare(seed, opponents, runner), range(seeds))
    elos = {variant: [row[variant] for row in rows] for variant in rows[0]}
    print("Variant | Elo | Gain over the start | Less HGM's")
    for variant, found in elos.items():
        gaps = ([a - b for a, b in zip(found, elos[other], strict=True)] for other in ("start", "hgm"))
        print(variant, spelt(estimate(found)), *(spelt(estimate(gap), "+.0f") for gap in gaps), sep=" | ")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
