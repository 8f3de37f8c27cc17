"""`arena experiment` and `arena report`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from arena.cli import common
from arena.cli.models import CheckModel, ModelFlags, check, exit_if_failed, with_model_flags
from arena.errors import inert, warn
from arena.jobs.workers import Workers
from arena.ladder.ranks import spelt_bounds, spelt_elo
from arena.learn.registry import parse_learner
from arena.models import ModelOptions, find_model

if TYPE_CHECKING:
    from arena.learn.experiment import Cell, Experiment
    from arena.learn.tables import Tables


@with_model_flags
def experiment(
    plan: Annotated[str, typer.Argument(metavar="PLAN", help="A TOML file, or a preset such as paper-main.")],
    folder: Annotated[
        Path | None, typer.Option("--run", metavar="FOLDER", help="By default, runs/ and the plan's name.")
    ] = None,
    learner: Annotated[list[str] | None, typer.Option(help="In place of the plan's learners.")] = None,
    labeller: Annotated[
        str | None,
        typer.Option(metavar="MODEL", help="Has this model label the champions' code by technique."),
    ] = None,
    parallel: Annotated[int, typer.Option(min=1, max=256, help="Runs that go on side by side.")] = 2,
    check_model: CheckModel = False,
    workers: common.WorkerCount = None,
    scheduler: common.Scheduler = None,
    as_json: common.AsJson = False,
    *,
    model_flags: ModelFlags,
) -> None:
    """Run games x arms x learners x seeds, and compare them. The same command resumes it."""
    from arena.learn.experiment import read_plan, run_experiment

    cells, folder = read_plan(plan, learner or [], model_flags), folder or Path("runs", Path(plan).stem)
    if check_model:
        return _check_models(cells, labeller, ModelOptions(**model_flags))
    with (
        Workers(workers, scheduler) as crew,
        common.progress("runs", len(cells)) as advance,
        common.extra("models"),
    ):
        source = find_model(labeller, ModelOptions(**model_flags)) if labeller else None
        results, stops = run_experiment(
            cells, folder, crew, source and source(None, "labels"), parallel, advance
        )
    for run in results.runs:
        if run.summary.stopped:
            warn(f"{run.folder} is left out, as it stopped early: {run.summary.stopped}")
    if as_json:
        common.print_json(results)
    else:
        _show_medians(results.tables)
        _show_totals(results.tables)
        _show_groups(results)
        print(inert(f"\nThe tables are in {folder}, as CSV and in experiment.json."))
    exit_if_failed(max(stops, key=lambda stopped: stopped.exit_code, default=None))


def _check_models(cells: list["Cell"], labeller: str | None, labelling: ModelOptions) -> None:
    """The labeller has only the flags' options, and not the plan's."""
    uses = [(parse_learner(cell.settings.learner)[1], cell.options) for cell in cells] + [
        (labeller, labelling)
    ]
    for name, options in dict.fromkeys(use for use in uses if use[0]) or [(None, labelling)]:
        check(name, options)


def _show_medians(tables: "Tables") -> None:
    has_arms = len({one.arm for one in tables.learners}) > 1
    cells = {
        (one.game, one.arm, one.learner): f"{spelt_elo(one.elo, one.bound)} ({one.rank:g})"
        for one in tables.medians
    }
    rows = [
        [game, *(cells.get((game, one.arm, one.learner), "") for one in tables.learners)]
        for game in dict.fromkeys(one.game for one in tables.medians)
    ]
    print("The champions' median Elo, and their median rank:")
    common.print_table(
        ["Game", *(f"{one.learner}, {one.arm}" if has_arms else one.learner for one in tables.learners)],
        [*rows, ["First places", *(str(one.first_places) for one in tables.learners)]],
    )


def _show_totals(tables: "Tables") -> None:
    if users := [one for one in tables.learners if one.input_tokens]:
        print()
        common.print_table(
            ("Learner", "Arm", "Tokens in", "Cached", "Tokens out", "Cost"),
            (
                (
                    one.learner,
                    one.arm,
                    f"{one.input_tokens:,}",
                    f"{one.cached_tokens / one.input_tokens:.0%}",
                    f"{one.output_tokens:,}",
                    "unknown" if one.cost is None else f"${one.cost:,.2f}",
                )
                for one in users
            ),
        )
    if tables.techniques:
        print()
        common.print_table(
            ("Technique (model-labelled)", "Lines", "Share"),
            ((one.technique, one.lines, f"{one.share:.1%}") for one in tables.techniques),
        )


def _show_groups(results: "Experiment") -> None:
    from arena.stats.intervals import spelt

    print("\nMeans with 95% intervals. The difference is from the game's first row, seed by seed:")
    common.print_table(
        ("Game", "Arm", "Learner", "Elo on fresh seeds", "Difference", "Rank"),
        (
            (
                one.game,
                one.arm,
                one.learner,
                spelt(one.fresh_elo) + spelt_bounds(one.fresh_bounds),
                spelt(one.difference, "+.0f"),
                spelt(one.rank, ".1f"),
            )
            for one in results.groups
        ),
    )


@with_model_flags
def report(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="Of learn, experiment or evolve, or with several runs.")
    ],
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, report.html in the folder.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(help="Has this model label the champion's code by technique.")
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", min=0, help="The most games that get a viewer.")] = 64,
    *,
    model_flags: ModelFlags,
) -> None:
    """Write a report on a run, an evolution, or a folder of them."""
    from arena.reports.pages import write_report

    common.expect_output(html, "--html")
    html = html or folder / "report.html"
    with common.extra("models"):
        labeller = find_model(model, ModelOptions(**model_flags))(None, "labels") if model else None
    beside = write_report(folder, html, labeller, games, common.progress)
    print(inert(f"wrote {html}" + (f", which links to {beside}" if beside else "")))
