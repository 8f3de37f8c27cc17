"""Lays out each kind of report."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from arena.errors import UsageError
from arena.evolve.tree import TREE, Tree, read_tree
from arena.ladder.ranks import spelt_bounds, spelt_elo, spelt_rank
from arena.learn import experiment
from arena.learn.run import LEDGER
from arena.learn.summary import spelt_rating
from arena.models import Model
from arena.pages import render_page
from arena.reports import charts
from arena.reports.runs import RunReport, read_run
from arena.stats.intervals import Estimate, spelt
from arena.storage.files import read_json, shaped


def report_page(folder: Path, beside: Path, model: Model | None) -> str:
    """`beside` is the folder that the page is written to, from which its links start."""
    title = folder.resolve().name
    if (folder / LEDGER).exists():
        return _page(title, runs=[read_run(folder, "", beside, model)])
    if (folder / TREE).exists():
        return _page(title, tree=read_tree(folder))
    found = sorted(path.parents[1] for path in folder.rglob(LEDGER.as_posix()))
    if not found:
        raise UsageError(f"{folder} holds no run of `arena learn`, `experiment` or `evolve`")
    runs = [read_run(run, run.relative_to(folder).as_posix(), beside, model) for run in found]
    rated = [run.summary for run in runs if run.summary and run.summary.champion]
    across = charts.rank_against_size(rated) if len({run.game for run in rated}) > 1 else ""
    return _page(title, runs=runs, groups=_read_groups(folder / experiment.RESULTS), across=across)


def sweep_page(found: Mapping[int, Mapping[str, Estimate]], runs: int) -> str:
    return _page(f"The MGM authors' simulation, {runs} runs a bar", sweep=charts.sweep(found))


def _read_groups(path: Path) -> list[experiment.Group]:
    groups = read_json(path, experiment.FORMAT, experiment.VERSION)["groups"] if path.exists() else []
    return [shaped(experiment.Group, group, path) for group in groups]


def _page(
    title: str,
    runs: Sequence[RunReport] = (),
    groups: Sequence[experiment.Group] = (),
    tree: Tree | None = None,
    across: str = "",
    sweep: str = "",
) -> str:
    parts = {"title": title, "runs": runs, "groups": groups, "tree": tree, "across": across, "sweep": sweep}
    helpers = {"spelt": spelt, "spelt_elo": spelt_elo, "spelt_rank": spelt_rank, "spelt_rating": spelt_rating}
    return render_page(
        __package__, "report.html.j2", charts=charts, spelt_bounds=spelt_bounds, **parts, **helpers
    )
