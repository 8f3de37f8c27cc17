"""`arena evolve` and `arena simulate`"""

from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Annotated

import typer

from arena.bots.conditions import Conditions
from arena.bots.programs import read_folder
from arena.cli import common
from arena.cli.conditions import with_conditions
from arena.cli.models import CheckModel, ModelFlags, check, exit_if_failed, with_model_flags
from arena.errors import inert
from arena.jobs.workers import Workers
from arena.models import ModelOptions
from arena.models.errors import Stopped
from arena.storage.files import write_whole

if TYPE_CHECKING:
    from arena.evolve.runs import Evolved

_SWEPT_DISTANCES, _SWEPT_RHOS, _SWEPT_RUNS = (10, 20, 40, 80), (1.0, 1.2, 1.5, 2.0), 200


@with_conditions
@with_model_flags
def evolve(
    target: Annotated[
        str, typer.Argument(metavar="GAME", help="A shipped name, a spec's file, or `coding`.")
    ],
    folder: common.RunFolder,
    editor: Annotated[
        str, typer.Option(help="parameters, or a model such as anthropic:MODEL.")
    ] = "parameters",
    budget: Annotated[
        int, typer.Option(min=1, help="Evaluations, each of one version on one task. Raise it to go on.")
    ] = 200,
    alpha: Annotated[
        float, typer.Option(min=0, max=1, help="After N evaluations there are about N^alpha children.")
    ] = 0.6,
    weights: Annotated[
        str, typer.Option(help="Clonal, reaction-norm and hybrid. 1:0:0 is HGM.")
    ] = "0.1:0.45:0.45",
    failed_boost: Annotated[
        float, typer.Option(min=0.001, max=1000, help="The weight of a task that any version failed.")
    ] = 3,
    random_tasks: Annotated[
        float, typer.Option(min=0, max=1, help="How often a task is drawn, not taken in order.")
    ] = 1,
    cool_down: Annotated[bool, typer.Option(help="Explore less as the budget runs out.")] = False,
    batch: Annotated[int, typer.Option(min=1, help="Evaluations that run side by side.")] = 2,
    root_tasks: Annotated[
        int | None, typer.Option(min=1, help="The start's free evaluations. By default, all tasks.")
    ] = None,
    seed: Annotated[int, typer.Option(help="For the search and the games.")] = 0,
    bot: common.StartBot = None,
    pool: common.PoolFolder = None,
    options: common.Settings = None,
    tasks: Annotated[Path | None, typer.Option(metavar="FOLDER", help="For coding: your own tasks.")] = None,
    agent: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", exists=True, file_okay=False, help="For coding: your own agent."),
    ] = None,
    with_hgm: Annotated[
        bool, typer.Option("--with-hgm", help="Then run HGM in the same way, and set the two side by side.")
    ] = False,
    check_model: CheckModel = False,
    workers: common.WorkerCount = None,
    scheduler: common.Scheduler = None,
    as_json: common.AsJson = False,
    *,
    conditions: Conditions,
    model_flags: ModelFlags,
) -> None:
    """Evolve a bot or a coding agent with the Mendel Gödel Machine. The same command resumes a run."""
    from arena.cli.resuming import read_inputs
    from arena.evolve.agents import starting_agent
    from arena.evolve.coding import SHIPPED_TASKS, read_tasks
    from arena.evolve.runs import JOURNAL, Evolution
    from arena.evolve.search import Strategy

    if check_model:
        return check(None if editor == "parameters" else editor, ModelOptions(**model_flags))
    try:
        clonal, reaction_norm, hybrid = map(float, weights.split(":"))
    except ValueError:
        common.fail(f"write --weights as three numbers, such as 1:0:0, not {weights!r}", common.USAGE)
    if (
        (bot or pool or options or not conditions.sandbox or editor == "parameters")
        if target == "coding"
        else (tasks or agent)
    ):
        common.fail(
            "`coding` needs a model as its --editor, and takes --tasks and --agent; "
            "a game takes --bot, --pool, --option and --no-sandbox",
            common.USAGE,
        )
    strategy = Strategy(
        budget,
        alpha,
        (clonal, reaction_norm, hybrid),
        failed_boost,
        random_tasks,
        cool_down,
        batch,
        root_tasks,
        seed,
    )

    def search(folder: Path, strategy: Strategy) -> tuple["Evolved", Stopped | None]:
        with common.extra("models"):
            evolution = Evolution(
                folder, strategy, editor, ModelOptions(**model_flags), crew, common.progress
            )
        if target == "coding":
            found = read_tasks(tasks or SHIPPED_TASKS, conditions.grants)
            return evolution.of_agent(
                found, read_folder(agent) if agent else starting_agent()
            ), evolution.stopped
        rules, rivals, start = read_inputs(folder / JOURNAL, target, options, pool, bot, conditions.bot_size)
        return evolution.of_bot(rules, start, rivals, conditions), evolution.stopped

    with Workers(workers, scheduler) as crew:
        evolved, stopped = search(folder, strategy)
        if with_hgm and not stopped:
            hgm, stopped = search(folder / "hgm", replace(strategy, weights=(1.0, 0.0, 0.0)))
            evolved = replace(evolved, hgm=hgm)
    if as_json:
        common.print_json(evolved)
    else:
        _show(evolved, folder)
    exit_if_failed(stopped)


def _show(evolved: "Evolved", folder: Path) -> None:
    tree = evolved.tree
    common.print_table(
        ("Version", "Parent", "Operator", "Passes", "Belief"),
        (
            (
                one.id,
                "" if one.parent is None else one.parent,
                one.operator or "",
                f"{one.passes} of {one.passes + one.failures}",
                f"{one.belief:.2f}",
            )
            for one in sorted(tree.nodes, key=lambda one: -one.belief)
        ),
    )
    if tree.stopped:
        print(inert(f"Stopped early: {tree.stopped}."))
    if evolved.start_rating and evolved.best_rating:
        print(f"On fresh seeds the start has Elo {evolved.start_rating}, and the best {evolved.best_rating}.")
    if evolved.hgm:
        columns = ("Search", "Best's passes", "Elo on fresh seeds", "Evaluations", "Seconds", "Model")
        common.print_table(columns, [_compared("MGM", evolved), _compared("HGM", evolved.hgm)])
    else:
        used = f", and the model used {evolved.bill}" if evolved.bill else ""
        print(f"The search took {evolved.seconds:,.0f} s{used}.")
    print(inert(f"Version {tree.best} is in {folder / 'best'}; see `arena report {folder}`."))


def _compared(name: str, evolved: "Evolved") -> tuple[object, ...]:
    tree = evolved.tree
    best = tree.nodes[tree.best]
    return (
        f"{name}, stopped early" if tree.stopped else name,
        f"{best.passes} of {best.passes + best.failures}",
        evolved.best_rating or "",
        tree.evaluations,
        f"{evolved.seconds:,.0f}",
        evolved.bill or "none",
    )


def simulate(
    distance: Annotated[
        int, typer.Option("--d0", min=1, max=100, help="Wrong bits at the start, of 100.")
    ] = 20,
    rho: Annotated[float, typer.Option(min=0, max=4, help="How much better a comparative edit repairs.")] = 2,
    runs: Annotated[int, typer.Option(min=2, help="Repetitions, or seeds.")] = 200,
    emergent: Annotated[
        bool, typer.Option("--emergent", help="Run the real search, which is told no rho.")
    ] = False,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also draw the sweep over d0 and rho.")
    ] = None,
    workers: common.WorkerCount = None,
    as_json: common.AsJson = False,
) -> None:
    """Simulate DGM, HGM and MGM on strings of bits."""
    from arena.evolve import simulation

    common.expect_output(html, "--html")
    if emergent and html:
        common.fail("--html draws the sweep over rho, which --emergent does not have", common.USAGE)
    if emergent:
        _emergent(distance, runs, workers, as_json)
        return
    if html:
        _sweep(html, min(runs, _SWEPT_RUNS))
    with common.progress("simulating", runs) as advance:
        means = {
            method: fmean(found)
            for method, found in simulation.simulate(distance, rho, runs, advance).items()
        }
    if as_json:
        common.print_json(means)
    else:
        common.print_table(
            ("Method", "Mean final distance"), ((method, f"{mean:.2f}") for method, mean in means.items())
        )


def _sweep(html: Path, runs: int) -> None:
    from arena.evolve.simulation import final_distance
    from arena.reports.pages import sweep_page
    from arena.stats.intervals import estimate

    bars = {"DGM": ("dgm", 1.0), "HGM": ("hgm", 1.0)} | {
        f"MGM, rho {rho}": ("mgm", rho) for rho in _SWEPT_RHOS
    }
    found = {
        distance: {
            name: estimate([final_distance(method, distance, rho, run) for run in range(runs)])
            for name, (method, rho) in bars.items()
        }
        for distance in _SWEPT_DISTANCES
    }
    write_whole(html, sweep_page(found, runs))


def _emergent(distance: int, runs: int, workers: int | None, as_json: bool) -> None:
    from arena.evolve.landscape import VARIANTS, climb
    from arena.stats.intervals import estimate, spelt

    jobs, climbs = [(variant, distance, seed) for variant in VARIANTS for seed in range(runs)], {}
    with Workers(workers) as crew, common.progress("searching", len(jobs)) as advance:
        for (variant, _, seed), climbed in crew.each(climb, jobs):
            climbs[variant, seed] = climbed
            advance()
    found = {
        variant: {
            **{
                name: estimate([getattr(climbs[variant, seed], name) for seed in range(runs)])
                for name in ("chosen", "closest", "repair_rate")
            },
            "chosen_less_hgm": estimate(
                [climbs[variant, seed].chosen - climbs["hgm", seed].chosen for seed in range(runs)]
            ),
        }
        for variant in VARIANTS
    }
    if as_json:
        common.print_json(found)
    else:
        rows = (
            (variant, *(spelt(one, ".2f") for one in measures.values()))
            for variant, measures in found.items()
        )
        common.print_table(
            ("Variant", "Distance chosen", "Closest in the tree", "Edits that repair", "Chosen, less HGM's"),
            rows,
        )
