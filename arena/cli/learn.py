"""`arena learn`"""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from arena.bots.conditions import Conditions
from arena.cli import common, mcp
from arena.cli.conditions import with_conditions
from arena.cli.models import CheckModel, ModelFlags, check, exit_if_failed, with_model_flags
from arena.errors import UsageError, inert
from arena.jobs.store import Progress
from arena.jobs.workers import Workers
from arena.ladder.ranks import spelt_elo, spelt_rank
from arena.learn import registry
from arena.learn.settings import Choice, Settings
from arena.models import ModelOptions

if TYPE_CHECKING:
    from arena.learn.results import Result
    from arena.learn.run import Run
    from arena.learn.summary import Summary

_ARM = "The arm"


@with_conditions
@with_model_flags
def learn(
    context: typer.Context,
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
    check_model: CheckModel = False,
    print_settings: Annotated[
        bool,
        typer.Option("--print-settings", help="Only set the run up, and print an MCP client's settings."),
    ] = False,
    workers: common.WorkerCount = None,
    scheduler: common.Scheduler = None,
    as_json: common.AsJson = False,
    *,
    conditions: Conditions,
    model_flags: ModelFlags,
) -> None:
    """Improve a bot against a pool, within two budgets. The same command resumes a run."""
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
    model_options, is_server = ModelOptions(**model_flags), settings.learner_kind.is_server
    if print_settings and not is_server:
        raise UsageError("--print-settings goes with --learner mcp")

    @contextmanager
    def opened(progress: Progress) -> Iterator["Run"]:
        from arena.cli.resuming import read_inputs
        from arena.learn.run import LEDGER, open_run

        rules, found, starter = read_inputs(folder / LEDGER, game, options, pool, bot, conditions.bot_size)
        with (
            Workers(workers, scheduler) as crew,
            open_run(folder, rules, settings, crew, progress, found, starter) as run,
        ):
            run.on_result = _announce
            if continuation:
                run.extend()
            yield run

    if check_model:
        check(registry.parse_learner(learner)[1], model_options)
    elif print_settings:
        with opened(common.progress):
            mcp.print_settings(context, as_json)
    elif is_server:
        mcp.serve(game, settings, opened)
    else:
        _work(learner, model_options, opened(common.progress), as_json)


def _work(name: str, options: ModelOptions, opening: AbstractContextManager["Run"], as_json: bool) -> None:
    from arena.learn.learners import find_learner
    from arena.learn.summary import summarise

    with common.extra("models"):
        learner = find_learner(name, options)
    with opening as run:
        stopped = learner(run)
        summary = summarise(run, stopped)
    if as_json:
        common.print_json(summary)
    else:
        _show(summary, run.folder)
    exit_if_failed(stopped)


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
    if summary.bill.total_tokens:
        print(f"The model used {summary.bill}.")
    ending = f"The bot is in {folder / 'workspace' / 'strategy'}; see `arena report {folder}`."
    print(inert(f"Stopped early: {summary.stopped}." if summary.stopped else ending))
