"""Gathers what a report shows of one evolution."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from arena.evolve import runs
from arena.evolve.archive import Operator
from arena.evolve.tree import TREE, Tree, Version, read_tree
from arena.storage.files import read_json, shaped

HGM = "hgm"
"""The folder, within an evolution's, of the same search with clonal mutation alone."""
_NOT_ENDED = "it has not ended"
"""What a tree has in `stopped` while its search goes on, or after a kill."""


@dataclass(frozen=True)
class EvolutionReport:
    title: str
    tree: Tree
    result: runs.Evolved | None
    """None while it runs, within a learning run, and where release 2b102ca ended it."""
    hgm: "EvolutionReport | None"

    @property
    def has_ended(self) -> bool:
        return self.tree.stopped != _NOT_ENDED

    @property
    def best(self) -> Version:
        return self.tree.nodes[self.tree.best]

    @property
    def lineage(self) -> list[int]:
        """From the first version to the best."""
        found = [self.best]
        while (parent := found[-1].parent) is not None:
            found.append(self.tree.nodes[parent])
        return [one.id for one in reversed(found)]

    def descent(self) -> Iterator[tuple[int, Version]]:
        """Each version with its depth, and after it its descendants."""
        waiting = [(0, self.tree.nodes[0])]
        while waiting:
            depth, version = waiting.pop()
            yield depth, version
            waiting += [(depth + 1, one) for one in reversed(self.tree.nodes) if one.parent == version.id]

    @staticmethod
    def reason(version: Version) -> str:
        """Why it was made."""
        parent, tasks = version.parent, " and ".join(f'"{task}"' for task in version.tasks or ())
        match version.operator:
            case Operator.CLONAL:
                return f"Clonal mutation: version {parent} failed {tasks}."
            case Operator.REACTION_NORM:
                return f"Reaction-norm mutation: it compares how version {parent} fared on {tasks}."
            case Operator.HYBRID:
                return f"Hybridisation: it compares version {parent} with {version.reference} on {tasks}."
        return "The start."


def read_evolution(folder: Path, title: str) -> EvolutionReport:
    tree, path = read_tree(folder), folder / runs.RESULT
    hgm = read_evolution(folder / HGM, f"{title}/{HGM}") if (folder / HGM / TREE).exists() else None
    return EvolutionReport(title, tree, _read_result(path, tree) if path.exists() else None, hgm)


def _read_result(path: Path, tree: Tree) -> runs.Evolved:
    data = read_json(path, runs.FORMAT, runs.VERSION)
    ratings: dict[str, object] = {
        key: {**data[key], "rating": data[key]} for key in ("start_rating", "best_rating") if key in data
    }
    return shaped(runs.Evolved, {**data, **ratings, "tree": {**vars(tree), "nodes": []}}, path)


def in_words(value: object) -> str:
    """A part of a diagnosis, which may be any JSON."""
    if isinstance(value, dict):
        return "; ".join(f"{key}: {in_words(part)}" for key, part in value.items())
    if isinstance(value, list):
        return ", ".join(map(in_words, value))
    return str(value)
