"""Writes each kind of report: one page, and beside it a folder of the pages to which it links."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from arena.errors import ArenaError, UsageError, warn
from arena.evolve.runs import JOURNAL
from arena.evolve.tree import TREE
from arena.jobs.store import Progress, no_progress
from arena.ladder.ranks import spelt_bounds, spelt_elo, spelt_rank
from arena.learn import experiment
from arena.learn.run import LEDGER
from arena.learn.summary import spelt_rating
from arena.models import Model
from arena.pages import environment
from arena.reports import charts
from arena.reports.evolutions import HGM, in_words, read_evolution
from arena.reports.runs import RunReport, read_run
from arena.reports.viewers import write_viewers
from arena.stats.intervals import Estimate, spelt
from arena.storage.files import digest, read_json, shaped, write_whole

T = TypeVar("T")
_HELPERS = {
    "charts": charts,
    **{one.__name__: one for one in (in_words, spelt, spelt_bounds, spelt_elo, spelt_rank, spelt_rating)},
}


def write_report(
    folder: Path, page: Path, model: Model | None, most_games: int, progress: Progress = no_progress
) -> Path | None:
    """Gives the folder beside the page, if the page links to any."""
    title, beside = folder.resolve().name, page.with_name(f"{page.stem}_files")
    prefix = f"./{_quoted(beside.name)}/"
    if (folder / LEDGER).exists():
        run = read_run(folder, title, model)
        viewers = write_viewers([run], beside, most_games, progress)
        write_whole(page, _render("run", title=title, run=run, viewers=viewers, prefix=prefix))
        return beside if viewers else None
    if (folder / TREE).exists():
        write_whole(page, _render("evolution", title=title, evolution=read_evolution(folder, title)))
        return None

    runs, unread = _read_each(_folders_with(LEDGER, folder), lambda one, name: read_run(one, name, None))
    if model:  # Apart from the reading, so that a model's failure is not taken for a damaged run.
        runs = [read_run(folder / run.title, run.title, model) for run in runs]
    evolutions, unread_trees = _read_each(_evolutions_in(folder), read_evolution)
    unread += unread_trees
    if not runs and not evolutions:
        readable = " that can be read" if unread else ""
        raise UsageError(f"{folder} holds no run of `arena learn`, `experiment` or `evolve`{readable}")
    viewers, top = write_viewers(runs, beside, most_games, progress), (f"../{_quoted(page.name)}", title)
    pages = {
        run.title: _render("run", top, title=run.title, run=run, viewers=viewers, prefix="./") for run in runs
    }
    pages |= {one.title: _render("evolution", top, title=one.title, evolution=one) for one in evolutions}
    names = {name: f"run-{digest(name)[:16]}.html" for name in pages}
    for name, text in pages.items():
        write_whole(beside / names[name], text)
    comparison = _render(
        "comparison",
        title=title,
        runs=runs,
        by_pool=_by_pool(runs),
        evolutions=evolutions,
        unread=unread,
        groups=_read_groups(folder / experiment.RESULTS),
        links={name: prefix + file for name, file in names.items()},
    )
    write_whole(page, comparison)
    return beside


def sweep_page(found: Mapping[int, Mapping[str, Estimate]], runs: int) -> str:
    """`found` is by the distance at the start, and then by method."""
    return _render("sweep", title="The MGM authors' simulation", found=found, runs=runs)


def _folders_with(file: Path, folder: Path) -> dict[str, Path]:
    found = sorted(path.parents[len(file.parts) - 1] for path in folder.rglob(file.as_posix()))
    return {one.relative_to(folder).as_posix(): one for one in found}


def _evolutions_in(folder: Path) -> dict[str, Path]:
    searches = _folders_with(JOURNAL, folder)
    return {
        name: one
        for name, one in searches.items()
        if (one / TREE).exists() and not (one.name == HGM and one.parent in searches.values())
    }


def _read_each(folders: Mapping[str, Path], read: Callable[[Path, str], T]) -> tuple[list[T], list[str]]:
    """With the names of those that cannot be read, since one such must not hide the rest."""
    found, unread = [], []
    for name, folder in folders.items():
        try:
            found.append(read(folder, name))
        except (ArenaError, OSError) as error:
            warn(f"{name} is left out: {error}")
            unread.append(name)
    return found, unread


def _by_pool(runs: Sequence[RunReport]) -> list[list[RunReport]]:
    """The runs that have a champion, best first. Only Elos on one pool can be compared."""
    rated = [(run, run.summary, run.summary.champion) for run in runs if run.summary and run.summary.champion]
    pools = defaultdict(list)
    for run, summary, _ in sorted(rated, key=lambda one: -one[2].fresh.elo):
        pools[summary.game, summary.pool.stamp].append(run)
    return [pools[key] for key in sorted(pools)]


def _read_groups(path: Path) -> list[experiment.Group]:
    groups = read_json(path, experiment.FORMAT, experiment.VERSION)["groups"] if path.exists() else []
    return [shaped(experiment.Group, group, path) for group in groups]


def _quoted(name: str) -> str:
    return quote(name, safe="", errors="surrogateescape")


def _render(kind: str, top: tuple[str, str] | None = None, **values: object) -> str:
    """`top` is the address and title of the page that leads to this one."""
    return environment(__package__).get_template(f"{kind}.html.j2").render(top=top, **_HELPERS, **values)
