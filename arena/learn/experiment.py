"""Runs games x arms x learners x seeds, and compares them."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import product
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import Any
from urllib.parse import quote

from arena.errors import UsageError, hint
from arena.jobs.workers import Workers
from arena.learn.learners import find_learner
from arena.learn.run import open_run
from arena.learn.settings import Settings
from arena.learn.summary import summarise
from arena.models import ModelOptions
from arena.stats.intervals import estimate
from arena.storage.files import read_toml, shaped, write_whole
from arena.storage.rules import Rules

FORMAT, VERSION = "arena-experiment", 1
RESULTS = "experiment.json"
PRESETS = Path(__file__).parent / "presets"


@dataclass(frozen=True)
class Plan:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    games: list[str]
    seeds: list[int] = field(default_factory=lambda: [1, 2, 3])
    learners: list[str] = field(default_factory=lambda: ["tune"])
    settings: dict[str, Any] = field(default_factory=dict)
    arms: dict[str, dict[str, Any]] = field(default_factory=lambda: {"main": {}})
    pools: dict[str, str] = field(default_factory=dict)
    """A folder, by game. Like a spec's path, it starts from the plan's folder."""


@dataclass(frozen=True)
class Cell:
    """One run."""

    rules: Rules
    arm: str
    settings: Settings
    continued: bool
    pool: Path | None

    @property
    def folder(self) -> str:
        names = self.rules.game.name, self.arm, self.settings.learner, f"seed-{self.settings.seed}"
        return "/".join(re.sub(r"^\.", "%2E", quote(name, safe="")) for name in names)


def read_plan(given: str, learners: list[str]) -> list[Cell]:
    """A file, or a preset's name. Every run is checked before the first starts."""
    presets = {path.stem: path for path in sorted(PRESETS.glob("*.toml"))}
    if not (path := presets.get(given, Path(given))).is_file():
        raise UsageError(f"{given} is neither a file nor a preset; {hint(given, presets)}")
    plan = shaped(Plan, read_toml(path, 1), path)
    plan = replace(plan, learners=learners or plan.learners)
    if "mcp" in plan.learners or plan.pools.keys() - set(plan.games):
        raise UsageError("an experiment cannot use the learner mcp, or a pool for a game that it lacks")
    rules = {game: Rules.read(path.parent / game if game.endswith(".rule") else game) for game in plan.games}
    cells = []
    for game, arm, learner, seed in product(plan.games, plan.arms, plan.learners, plan.seeds):
        chosen = plan.settings | plan.arms[arm] | {"learner": learner, "seed": seed}
        continued = chosen.pop("continuation", False) is True
        pool = path.parent / plan.pools[game] if game in plan.pools else None
        cells.append(Cell(rules[game], arm, shaped(Settings, chosen, f"{path}, arm {arm}"), continued, pool))
    if not cells or len({cell.folder for cell in cells}) < len(cells):
        raise UsageError(f"{path} must list at least one game, arm, learner and seed, and none twice")
    return cells


def run_experiment(
    cells: list[Cell],
    folder: Path,
    workers: Workers,
    options: ModelOptions,
    parallel: int,
    advance: Callable[[], None],
) -> dict[str, Any]:
    """Runs that go on side by side put their games into the one queue."""
    learners = {cell.settings.learner: find_learner(cell.settings.learner, options) for cell in cells}

    def work(cell: Cell) -> dict[str, Any]:
        with open_run(folder / cell.folder, cell.rules, cell.settings, workers, pool=cell.pool) as run:
            stopped = learners[cell.settings.learner](run)
            if cell.continued and not stopped:
                run.extend()
                stopped = learners[cell.settings.learner](run)
            summary = summarise(run, stopped)
        advance()
        return {"folder": cell.folder, "arm": cell.arm, "seed": cell.settings.seed, **summary}

    # Its threads do not hold up the exit, so Ctrl-C works at once.
    with ThreadPool(parallel) as threads:
        runs = list(threads.imap(work, cells))
    results = {"format": FORMAT, "version": VERSION, "groups": list(_groups(runs)), "runs": runs}
    write_whole(folder / RESULTS, json.dumps(results, indent=1) + "\n")
    return results


def _groups(runs: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Each is set against its game's first arm and learner, seed by seed. Stopped runs are left out."""
    champions: dict[tuple[str, str, str], dict[int, dict[str, Any]]] = {}
    for run in runs:
        group = champions.setdefault((run["game"], run["arm"], run["learner"]), {})
        if run["champion"] and not run["stopped"]:
            group[run["seed"]] = run["champion"]
    for (game, arm, learner), group in champions.items():
        control = next(other for key, other in champions.items() if key[0] == game)
        paired = [seed for seed in group if seed in control and group is not control]
        measures = {
            "elo": [one["elo"] for one in group.values()],
            "fresh_elo": [one["fresh"]["elo"] for one in group.values()],
            "rank": [one["rank"] for one in group.values()],
            "difference": [group[seed]["fresh"]["elo"] - control[seed]["fresh"]["elo"] for seed in paired],
        }
        yield {"game": game, "arm": arm, "learner": learner} | {
            name: estimate(values) if values else None for name, values in measures.items()
        }
