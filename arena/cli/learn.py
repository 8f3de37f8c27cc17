"""`arena learn`, `arena experiment` and `arena report`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from arena.bots.conditions import Conditions
from arena.cli import common
from arena.cli.conditions import with_conditions
from arena.errors import inert
from arena.jobs.store import no_progress
from arena.jobs.workers import Workers
from arena.ladder.ranks import spelt_bounds, spelt_elo, spelt_rank
from arena.learn import registry
from arena.learn.settings import Choice, Settings
from arena.models import Meter, Model, ModelOptions, open_service
from arena.storage.files import write_whole

if TYPE_CHECKING:
    from arena.learn.results import Result
    from arena.learn.summary import Summary

_ARM = "The arm"


@with_conditions
def learn(
    game: common.GameName,
    folder: common.RunFolder,
    learner: Annotated[str, typer.Option(help=f"{registry.NAMES}.")] = "tune",
    small: Annotated[
        int | None, typer.Option(min=0, help="Opponents in small matches: 128, or 32 to clone.")
    ] = None,
    large: Annotated[int | None, typer.Option(min=0, help="Ratings against the whole pool: 16.")] = None,
    seed: Annotated[int, typer.Option(help="Each game's seed derives from it.")] = Settings.seed,
    bot: common.StartBot = None,
    pool: common.PoolFolder = None,
    options: common.Settings = None,
    auto_restore: Annotated[bool, typer.Option(help="Restore the champion after a worse rating.")] = False,
    stop_at_top: Annotated[bool, typer.Option(help="End the run at rank 1.")] = False,
    referee: Annotated[bool, typer.Option(help="Let the learner's shell simulate games.")] = False,
    withhold: Annotated[
        bool, typer.Option(help="Keep every eighth bot back, to rate the champion on.")
    ] = True,
    secret_seeds: Annotated[
        bool, typer.Option(help="Give a learner that writes code games that nobody can predict.")
    ] = True,
    opponents: Annotated[Choice, typer.Option(help="Who chooses them.", rich_help_panel=_ARM)] = "model",
    batch: Annotated[
        int, typer.Option(help="Opponents in each small match; 0 is any.", rich_help_panel=_ARM)
    ] = 0,
    feedback: Annotated[
        Literal["dense", "binary"], typer.Option(help="Replays, or only wins.", rich_help_panel=_ARM)
    ] = "dense",
    off_policy: Annotated[
        bool, typer.Option(help="Buy the pool's replays, not matches.", rich_help_panel=_ARM)
    ] = False,
    clone_rank: Annotated[int, typer.Option(help="Imitate the bot of this rank.", rich_help_panel=_ARM)] = 0,
    continuation: Annotated[
        bool, typer.Option(help="Triple a complete run's budgets.", rich_help_panel=_ARM)
    ] = False,
    base_url: common.BaseUrl = None,
    context_tokens: common.ContextTokens = ModelOptions.context_tokens,
    token_ceiling: common.TokenCeiling = ModelOptions.token_ceiling,
    workers: common.WorkerCount = None,
    scheduler: common.Scheduler = None,
    as_json: common.AsJson = False,
    *,
    conditions: Conditions,
) -> None:
    """Improve a bot against a pool, within two budgets. The same command resumes a run."""
    from arena.cli.resuming import read_inputs
    from arena.learn.learners import find_learner
    from arena.learn.run import LEDGER, open_run
    from arena.learn.summary import summarise

    settings = Settings(
        learner=learner,
        small=(32 if clone_rank else Settings.small) if small is None else small,
        large=(0 if clone_rank else Settings.large) if large is None else large,
        seed=seed,
        opponents=opponents,
        batch=batch,
        feedback=feedback,
        off_policy=off_policy,
        clone_rank=clone_rank,
        auto_restore=auto_restore,
        stop_at_top=stop_at_top,
        referee=referee,
        withhold=withhold,
        secret_seeds=secret_seeds,
        conditions=conditions,
    )
    rules, pool, starter = read_inputs(folder / LEDGER, game, options, pool, bot, conditions.bot_size)
    kind = settings.learner_kind
    with common.extra(kind.extra):
        work = find_learner(learner, ModelOptions(base_url, context_tokens, token_ceiling))
    progress = no_progress if kind.is_server else common.progress
    with (
        Workers(workers, scheduler) as crew,
        open_run(folder, rules, settings, crew, progress, pool, starter) as run,
    ):
        run.on_result = _announce
        if continuation:
            run.extend()
        stopped = work(run)
        if kind.is_server and stopped:
            print(stopped, file=sys.stderr)
            return
        summary = summarise(run, stopped)
    if as_json:
        common.print_json(summary)
    elif not kind.is_server:
        _show(summary, folder)


def _announce(result: "Result") -> None:
    from arena.learn.results import Evaluation, Kind

    if isinstance(rated := result.feedback, Evaluation) and result.verdict:
        mark = ", the new champion" if result.verdict.champion and result.kind is Kind.LARGE else ""
        rank = spelt_rank(rated.rank, rated.ladder_size)
        print(
            f"{result.match_id}: Elo {spelt_elo(rated.elo, rated.bound)}, rank {rank}{mark}", file=sys.stderr
        )


def _show(summary: "Summary", folder: Path) -> None:
    from arena.learn.summary import spelt_rating

    rows = [
        (
            name,
            spelt_rank(one.rank, summary.pool.ladder_size),
            *map(spelt_rating, (one, one.fresh, one.withheld)),
        )
        for name, one in summary.standings.items()
    ]
    if rows:
        common.print_table(("", "Rank", "Elo", "On fresh seeds", "On withheld bots"), rows)
    budget = summary.budget
    print(
        f"Used {budget.small_used} of {budget.small_total} small units "
        f"and {budget.large_used} of {budget.large_total} large ones."
    )
    ending = f"The bot is in {folder / 'workspace' / 'strategy'}; see `arena report {folder}`."
    print(inert(f"Stopped early: {summary.stopped}." if summary.stopped else ending))


def experiment(
    plan: Annotated[str, typer.Argument(metavar="PLAN", help="A TOML file, or a preset such as paper-main.")],
    folder: Annotated[
        Path | None, typer.Option("--run", metavar="FOLDER", help="By default, runs/ and the plan's name.")
    ] = None,
    learner: Annotated[list[str] | None, typer.Option(help="In place of the plan's learners.")] = None,
    parallel: Annotated[int, typer.Option(min=1, max=256, help="Runs that go on side by side.")] = 2,
    base_url: common.BaseUrl = None,
    context_tokens: common.ContextTokens = ModelOptions.context_tokens,
    token_ceiling: common.TokenCeiling = ModelOptions.token_ceiling,
    workers: common.WorkerCount = None,
    scheduler: common.Scheduler = None,
    as_json: common.AsJson = False,
) -> None:
    """Run games x arms x learners x seeds, and compare them. The same command resumes it."""
    from arena.learn.experiment import read_plan, run_experiment
    from arena.stats.intervals import spelt

    cells, options = read_plan(plan, learner or []), ModelOptions(base_url, context_tokens, token_ceiling)
    with (
        Workers(workers, scheduler) as crew,
        common.progress("runs", len(cells)) as advance,
        common.extra("models"),
    ):
        results = run_experiment(
            cells, folder or Path("runs", Path(plan).stem), crew, options, parallel, advance
        )
    for run in results.runs:
        if run.summary.stopped:
            print(
                inert(f"warning: {run.folder} is left out, as it stopped early: {run.summary.stopped}"),
                file=sys.stderr,
            )
    if as_json:
        common.print_json(results)
        return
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
    base_url: common.BaseUrl = None,
) -> None:
    """Write a self-contained page about a run."""
    common.expect_output(html, "--html")
    with common.extra("html"):
        from arena.reports.pages import report_page
    options, html = ModelOptions(base_url), html or folder / "report.html"
    with common.extra("models"):
        labeller = (
            Model(open_service(model, options), options, Meter(options.token_ceiling)) if model else None
        )
    write_whole(html, report_page(folder, html.parent, labeller))
    print(inert(f"wrote {html}"))
