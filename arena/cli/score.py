"""`arena score`"""

from pathlib import Path
from typing import Annotated

import typer

from arena.bots.programs import Program, read_folder
from arena.cli import common
from arena.cli.models import CheckModel, ModelFlags, check, exit_if_failed, with_model_flags
from arena.errors import UsageError, inert
from arena.jobs.workers import Workers
from arena.models import ModelOptions, find_model
from arena.models.errors import Stopped
from arena.storage.files import digest


@with_model_flags
def score(
    agent: Annotated[
        Path,
        typer.Argument(
            metavar="AGENT", exists=True, help="Its folder or file, or a run of `arena evolve coding`."
        ),
    ],
    tasks: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="By default, the shipped tasks.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(help="By default, the one that the agent evolved with.")
    ] = None,
    folder: Annotated[
        Path | None, typer.Option("--run", metavar="FOLDER", help="By default, a folder under runs/.")
    ] = None,
    grants: common.Toolchains = None,
    check_model: CheckModel = False,
    workers: common.WorkerCount = None,
    scheduler: common.Scheduler = None,
    as_json: common.AsJson = False,
    *,
    model_flags: ModelFlags,
) -> None:
    """Give a coding agent one try at each task, and print its pass rate. The same command resumes."""
    from arena.evolve.agents import ENTRY
    from arena.evolve.coding import SHIPPED_TASKS, read_tasks, tasks_digest
    from arena.evolve.runs import BEST, editor_of
    from arena.evolve.scoring import score_agent

    agent = agent / BEST if editor_of(agent) else agent
    if not (agent.is_file() or (agent / ENTRY).is_file()):
        raise UsageError(
            f"there is no {agent / ENTRY}; name a coding agent, or a finished `arena evolve coding`"
        )
    if not (model := model or editor_of(agent.absolute().parent)):
        raise UsageError("name the agent's model, such as --model anthropic:MODEL")
    if check_model:
        return check(model, ModelOptions(**model_flags))
    with common.extra("models"):
        source = find_model(model, ModelOptions(**model_flags))
    files = {ENTRY: agent.read_bytes()} if agent.is_file() else read_folder(agent)
    found = read_tasks(tasks or SHIPPED_TASKS, common.granted(grants))
    folder = folder or Path(
        "runs", f"score-{digest(Program('', files).digest, tasks_digest(found), model)[:8]}"
    )
    with Workers(workers, scheduler) as crew, common.progress("tasks", len(found)) as advance:
        try:
            result = score_agent(files, found, model, source, folder, crew, advance)
        except Stopped as stopped:
            # There is no score yet, so here a ceiling is a failure too.
            return exit_if_failed(Stopped(stopped))
    if as_json:
        return common.print_json(result)
    common.print_table(
        ("Task", "Result"), ((one.task, "passed" if one.passed else "failed") for one in result.attempts)
    )
    print(
        f"It passed {result.passed} of {result.tasks}, which is {result.pass_rate:.1%} "
        f"({result.pass_rate_low:.1%} to {result.pass_rate_high:.1%} at 95%). The model used {result.bill}."
    )
    print(inert(f"The transcripts are in {folder / 'transcripts'}."))
