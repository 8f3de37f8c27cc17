"""Programming exercises as tasks, in the layout of the Polyglot benchmark."""

import json
import sys
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from multiprocessing.pool import ThreadPool
from pathlib import Path

from arena.bots.building import check_syntax
from arena.bots.programs import Files, Program, read_folder, write_folder
from arena.errors import ArenaError, UsageError
from arena.evolve.agents import run_agent, start_failure
from arena.evolve.archive import Node, Outcome
from arena.evolve.search import EditFailed, Job
from arena.jobs.workers import Workers
from arena.models import Model
from arena.models.errors import Stopped
from arena.sandbox import Sandbox
from arena.sandbox.commands import Finished, run_command
from arena.storage.files import digest, shaped
from arena.storage.scratch import scratch

SHIPPED_TASKS = Path(__file__).parent / "tasks"
_CONFIG = ".meta/config.json"
_TEST_SECONDS = 180
_THREADS = 16
_COMMANDS = {
    ".py": ["python", "-m", "pytest", "-q"],
    ".rs": ["cargo", "test", "--offline"],
    ".go": ["go", "test", "./..."],
}


@dataclass(frozen=True)
class _Roles:
    solution: list[str]
    test: list[str]


@dataclass(frozen=True)
class _Config:
    files: _Roles
    test_command: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Task:
    instructions: str
    files: Files
    solution: list[str]
    hidden: list[str]
    command: list[str]
    grants: tuple[str, ...] = ()
    """The toolchains and libraries that its tests may read."""


def read_tasks(folder: Path, grants: tuple[str, ...] = ()) -> dict[str, Task]:
    """Every folder below with a `.meta/config.json`."""
    homes = sorted(path.parents[1] for path in folder.rglob(_CONFIG))
    if not homes:
        raise UsageError(f"{folder} has no task; a task is a folder with {_CONFIG} and .docs/instructions.md")
    return {home.relative_to(folder).as_posix(): replace(_read_task(home), grants=grants) for home in homes}


def _read_task(home: Path) -> Task:
    notes = [
        home / ".docs" / f"{name}.md" for name in ("introduction", "instructions", "instructions.append")
    ]
    try:
        config = shaped(_Config, json.loads((home / _CONFIG).read_bytes()), home / _CONFIG)
        instructions = "\n".join(path.read_text(encoding="utf-8-sig") for path in notes if path.exists())
    except ValueError as error:
        raise ArenaError(f"{home}: {error}") from None
    files, roles = read_folder(home), config.files
    command = config.test_command or next(
        (_COMMANDS[Path(name).suffix] for name in roles.test if Path(name).suffix in _COMMANDS), []
    )
    for wrong, problem in [
        (not instructions.strip(), "has no .docs/instructions.md"),
        (
            not roles.solution or not roles.test or {*roles.solution, *roles.test} - files.keys(),
            f"lacks the solution or test files of its {_CONFIG}",
        ),
        (not command, f"needs a test_command in its {_CONFIG}"),
    ]:
        if wrong:
            raise ArenaError(f"the task {home} {problem}")
    return Task(instructions, files, roles.solution, roles.test, command)


def tasks_digest(tasks: dict[str, Task]) -> str:
    held = {
        name: [task.instructions, task.command, Program("", task.files).digest]
        for name, task in tasks.items()
    }
    return digest(held)[:12]


def run_tests(job: tuple[Task, Files]) -> Finished:
    """Only the solution's files come from the agent, so it cannot replace a test or its settings."""
    task, work = job
    command = [sys.executable if word == "python" else word for word in task.command]
    with tempfile.TemporaryDirectory(dir=scratch(), ignore_cleanup_errors=True) as home:
        write_folder(
            {**task.files, **{name: work.get(name, b"") for name in task.solution}},
            folder := Path(home, "task"),
        )
        sandbox = Sandbox(
            "/task", writable={"/task": folder}, memory=2048, referees=False, grants=task.grants
        )
        return run_command(command, sandbox, _TEST_SECONDS)


def expect_agent_start(files: Files) -> None:
    try:
        check_syntax(Program("the agent", files))
    except ArenaError as error:
        raise EditFailed(str(error)) from None
    if failure := start_failure(files):
        raise EditFailed(f"the agent does not start: {failure}")


class Coding:
    """The agents run here, since only this process holds the key. The tests run on the workers."""

    def __init__(self, tasks: dict[str, Task], model: Model, workers: Workers) -> None:
        self._tasks, self._model, self._workers = tasks, model, workers
        self.tasks: Sequence[str] = list(tasks)

    def expect_start(self, files: Files) -> None:
        expect_agent_start(files)

    def evaluate(self, jobs: Sequence[Job]) -> Iterable[tuple[Node, str, Outcome]]:
        """If the model stops, the attempts that have begun are finished first, since they are paid for."""
        stops: list[Stopped] = []

        def attempt(job: Job) -> tuple[Node, str, Outcome] | None:
            try:
                return None if stops else self._attempt(job)
            except Stopped as stopped:
                stops.append(stopped)
                return None

        with ThreadPool(min(len(jobs), _THREADS) or 1) as threads:
            yield from filter(None, threads.imap_unordered(attempt, jobs))
        if stops:
            raise stops[0]

    def _attempt(self, job: Job) -> tuple[Node, str, Outcome]:
        node, task = job[0], self._tasks[job[1]]
        shown = {name: data for name, data in task.files.items() if name not in task.hidden}
        instructions = f"{task.instructions}\nChange only {', '.join(task.solution)}."
        work, transcript = run_agent(node.files, instructions, shown, self._model)
        ((_, done),) = self._workers.each(run_tests, [(task, work)])
        if done.exit_code == 127:
            raise ArenaError(f"the test command of {job[1]} cannot be run: {done.output}")
        # The tests' output would quote them, and a diagnosis could pass that on to the agent.
        verdict = "ran out of time" if done.exit_code is None else "failed" if done.exit_code else "passed"
        return *job, Outcome(done.exit_code == 0, f"{transcript}\n\nThe hidden tests {verdict}.")
