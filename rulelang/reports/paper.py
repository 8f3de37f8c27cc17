"""The AAArena paper's figures, which ship beside the specs."""

import statistics
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rulelang.loading import catalog


@dataclass(frozen=True)
class Published:
    ast_nodes: int
    rule_atoms: int | None = None
    pool: int | None = None
    """None for a game that is only a reference mark."""
    best_rank: int | None = None


@cache
def _figures() -> dict[str, Published]:
    table = tomllib.loads((catalog.folder() / "paper.toml").read_text(encoding="utf-8"))
    return {name: Published(**figures) for name, figures in table.items()}


def published(name: str, path: str | Path) -> Published | None:
    """Only for a shipped spec: another file of the same name is another game."""
    return _figures().get(name) if is_shipped(name, path) else None


def is_shipped(name: str, path: str | Path) -> bool:
    shipped = catalog.shipped(variants=True).get(name)
    return shipped is not None and shipped.resolve() == Path(path).resolve()


def rank_correlation(first: Sequence[float], second: Sequence[float]) -> float | None:
    """Spearman's, with ties at their mean rank. None, if either side does not vary."""

    def ranks(values: Sequence[float]) -> list[float]:
        return [sum(other < value for other in values) + values.count(value) / 2 for value in values]

    varies = len(set(first)) > 1 and len(set(second)) > 1
    return statistics.correlation(ranks(first), ranks(second)) if varies else None
