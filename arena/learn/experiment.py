"""Runs games x arms x learners x seeds, and compares them."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

from pydantic import Field

from arena.errors import ArenaError, UsageError, hint, warn
from arena.jobs.workers import Workers
from arena.ladder.pools import has_shipped_pool, named_pool, pool_folder, read_pool
from arena.ladder.ratings import Bound
from arena.learn.learners import find_learner
from arena.learn.registry import parse_learner
from arena.learn.run import LEDGER, Run, expect_arm, open_run
from arena.learn.settings import Settings
from arena.learn.summary import Standing, Summary, summarise
from arena.learn.tables import Tables, tabulate, write_tables
from arena.learn.techniques import champion_labels
from arena.models import Model, ModelOptions
from arena.models.errors import Stopped
from arena.models.options import Effort
from arena.stats.intervals import Estimate, estimate
from arena.storage.files import read_toml, shaped, write_whole
from arena.storage.records import inline, json_text
from arena.storage.rules import Rules

FORMAT, VERSION = "arena-experiment", 1
RESULTS = "experiment.json"
PRESETS = Path(__file__).parent / "presets"


@dataclass(frozen=True)
class PlannedModel:
    """Defaults for the model's flags. There is no address here, so a plan cannot send a key anywhere."""

    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    effort: Effort = ModelOptions.effort
    context_tokens: Annotated[int, Field(ge=4000)] = ModelOptions.context_tokens
    output_tokens: Annotated[int, Field(ge=1)] | None = None
    token_ceiling: Annotated[int, Field(ge=0)] = ModelOptions.token_ceiling
    cost_ceiling: Annotated[float, Field(ge=0)] | None = None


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
    model: PlannedModel = field(default_factory=PlannedModel)


@dataclass(frozen=True)
class Cell:
    """One run."""

    rules: Rules
    arm: str
    settings: Settings
    continued: bool
    pool: Path | None
    options: ModelOptions

    @property
    def folder(self) -> str:
        names = self.rules.game.name, self.arm, self.settings.learner, f"seed-{self.settings.seed}"
        return "/".join(re.sub(r"^\.", "%2E", quote(name, safe="")) for name in names)


@dataclass(frozen=True)
class CellResult:
    folder: str
    arm: str
    seed: int
    summary: Summary = inline()


@dataclass(frozen=True)
class Group:
    """The champions of one game, arm and learner, over the seeds."""

    game: str
    arm: str
    learner: str
    elo: Estimate | None
    fresh_elo: Estimate | None
    rank: Estimate | None
    difference: Estimate | None
    """In Elo on fresh seeds, from the game's first group."""
    bounds: list[Bound] = field(default_factory=list)
    """The kinds of bound among the Elos of which `elo` is the mean."""
    fresh_bounds: list[Bound] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Experiment:
    format: str = FORMAT
    version: int = VERSION
    tables: Tables = inline()
    groups: list[Group]
    runs: list[CellResult]


def read_plan(given: str, learners: list[str], model_flags: Mapping[str, Any] | None = None) -> list[Cell]:
    """A file, or a preset's name. Every run is checked before the first starts."""
    presets = {path.stem: path for path in sorted(PRESETS.glob("*.toml"))}
    if not (path := presets.get(given, Path(given))).is_file():
        raise UsageError(f"{given} is neither a file nor a preset; {hint(given, presets)}")
    plan = shaped(Plan, read_toml(path, 1), path)
    plan = replace(plan, learners=learners or plan.learners)
    if servers := [name for name in plan.learners if parse_learner(name)[0].is_server]:
        raise UsageError(f"an experiment cannot use the learner {servers[0]}")
    if unknown := sorted(plan.pools.keys() - set(plan.games)):
        raise UsageError(f"{path} has a pool for a game that it lacks: {unknown[0]}")
    for table in (plan.settings, *plan.arms.values()):
        for key in sorted(table.keys() & {"learner", "seed"}):
            warn(f"{path}: the setting `{key}` is ignored; list them in `{key}s`, at the top")
        if not isinstance(table.get("continuation", False), bool):
            raise UsageError(f"{path}: `continuation` is true or false, with no quotes")
    rules = {game: Rules.read(path.parent / game if game.endswith(".rule") else game) for game in plan.games}
    cells, options = [], ModelOptions(**{**vars(plan.model), **(model_flags or {})})
    for game, arm, learner, seed in product(plan.games, plan.arms, plan.learners, plan.seeds):
        chosen = plan.settings | plan.arms[arm] | {"learner": learner, "seed": seed}
        continued = chosen.pop("continuation", False)
        pool = None
        if game in plan.pools:
            pool = named_pool(rules[game].game.name, Path(plan.pools[game]), path.parent)
        settings = shaped(Settings, chosen, f"{path}, arm {arm}")
        cells.append(Cell(rules[game], arm, settings, continued, pool, options))
    if not cells or len({cell.folder for cell in cells}) < len(cells):
        raise UsageError(f"{path} must list at least one game, arm, learner and seed, and none twice")
    return cells


def expect_pools(cells: list[Cell], folder: Path) -> None:
    """So that a run that cannot start is found before the others are paid for."""
    read = cache(read_pool)
    for cell in cells:
        if (cell.pool or has_shipped_pool(cell.rules)) and not (folder / cell.folder / LEDGER).exists():
            try:
                expect_arm(read(pool_folder(cell.rules, cell.pool)), cell.settings)
            except UsageError as error:
                raise UsageError(f"{cell.rules.game.name}, arm {cell.arm}: {error}") from None


def run_experiment(
    cells: list[Cell],
    folder: Path,
    workers: Workers,
    labeller: Model | None,
    parallel: int,
    advance: Callable[[], None],
) -> tuple[Experiment, list[Stopped]]:
    """Also gives why runs stopped early. Runs that go on side by side put their games into the one queue."""
    expect_pools(cells, folder)
    learners = {cell.settings.learner: find_learner(cell.settings.learner, cell.options) for cell in cells}
    stops: list[Stopped] = []
    labels: dict[str, dict[str, int]] = {}

    def label(run: Run) -> dict[str, int]:
        """The other tables do not depend on the labeller, and nor do the runs that are still going."""
        try:
            return champion_labels(run.ledger, labeller, keep=True) or {}
        except ArenaError as error:
            warn(f"{run.folder} is left out of the techniques: {error}")
            stops.append(error if isinstance(error, Stopped) else Stopped(error))
            return {}

    def work(cell: Cell) -> CellResult:
        with open_run(folder / cell.folder, cell.rules, cell.settings, workers, pool=cell.pool) as run:
            stopped = learners[cell.settings.learner](run)
            if cell.continued and not stopped:
                run.extend()
                stopped = learners[cell.settings.learner](run)
            summary = summarise(run, stopped)
            if stopped:
                stops.append(stopped)
            else:
                labels[cell.folder] = label(run)
        advance()
        return CellResult(cell.folder, cell.arm, cell.settings.seed, summary)

    # Its threads do not hold up the exit, so Ctrl-C works at once.
    with ThreadPool(parallel) as threads:
        runs = list(threads.imap(work, cells))
    tables = tabulate([(run.arm, run.summary) for run in runs], (labels[name] for name in sorted(labels)))
    results = Experiment(tables=tables, groups=list(_groups(runs)), runs=runs)
    write_whole(folder / RESULTS, json_text(results, indent=1) + "\n")
    write_tables(tables, folder)
    return results, stops


def _groups(runs: list[CellResult]) -> Iterator[Group]:
    """Each is set against its game's first arm and learner, seed by seed. Stopped runs are left out."""
    champions: dict[tuple[str, str, str], dict[int, Standing]] = {}
    for run in runs:
        group = champions.setdefault((run.summary.game, run.arm, run.summary.learner), {})
        if run.summary.champion and not run.summary.stopped:
            group[run.seed] = run.summary.champion
    for (game, arm, learner), group in champions.items():
        control = next(other for key, other in champions.items() if key[0] == game)
        paired = [seed for seed in group if seed in control and group is not control]
        yield Group(
            game,
            arm,
            learner,
            elo=_mean([one.elo for one in group.values()]),
            fresh_elo=_mean([one.fresh.elo for one in group.values()]),
            rank=_mean([one.rank for one in group.values()]),
            difference=_mean([group[seed].fresh.elo - control[seed].fresh.elo for seed in paired]),
            bounds=sorted({one.bound for one in group.values() if one.bound}),
            fresh_bounds=sorted({one.fresh.bound for one in group.values() if one.fresh.bound}),
        )


def _mean(values: list[float]) -> Estimate | None:
    return estimate(values) if values else None
