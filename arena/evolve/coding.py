"""Programming exercises as tasks, in the layout of the Polyglot benchmark."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, field, replace
from multiprocessing.pool import ThreadPool
from pathlib import Path, PureWindowsPath

from arena.bots.building import check_syntax
from arena.bots.missing import programs_run_by
from arena.bots.programs import Files, Program, read_folder
from arena.errors import ArenaError, UsageError, warn
from arena.evolve.agents import run_agent, start_failure
from arena.evolve.archive import Node, Outcome
from arena.evolve.languages import BUILD_FILES, JAVA_EXAMPLE, LANGUAGES, Language, Project
from arena.evolve.search import EditFailed, Job
from arena.evolve.toolchains import Probe, Run, execute, expect_installed, lookup
from arena.jobs.workers import Workers
from arena.models import Model
from arena.sandbox.commands import Finished
from arena.storage.files import digest, shaped

SHIPPED_TASKS = Path(__file__).parent / "tasks"
_CONFIG = ".meta/config.json"
_THREADS = 16


@dataclass(frozen=True)
class _Roles:
    solution: list[str]
    test: list[str]
    example: list[str] = field(default_factory=list)
    exemplar: list[str] = field(default_factory=list)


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
    name: str = "task"
    """That of its own folder."""
    language: Language | None = None
    """None, if it has a test command of its own."""
    example: Files = field(default_factory=dict)
    """A Java task's example solution. Only the check of its libraries gets it."""

    @property
    def project(self) -> Project:
        return Project(self.name, self.files, self.solution, self.grants, self.example)

    @property
    def shown(self) -> Files:
        """What the agent starts with."""
        return {name: data for name, data in self.files.items() if name not in self.hidden}


def read_tasks(folder: Path, grants: tuple[str, ...] = ()) -> dict[str, Task]:
    """Every folder below with a `.meta/config.json`."""
    tasks = {}
    for home in sorted(path.parents[1] for path in folder.rglob(_CONFIG)):
        task = _read_task(home, grants)
        if task.language and not task.language.has_tests(task.project):
            warn(f"the task {home} is left out: it has no test, so any answer would pass")
        else:
            tasks[home.relative_to(folder).as_posix()] = task
    if not tasks:
        raise UsageError(f"{folder} has no task; a task is a folder with {_CONFIG} and .docs/instructions.md")
    return tasks


def _read_task(home: Path, grants: tuple[str, ...]) -> Task:
    notes = [
        home / ".docs" / f"{name}.md" for name in ("introduction", "instructions", "instructions.append")
    ]
    try:
        config = shaped(_Config, json.loads((home / _CONFIG).read_bytes()), home / _CONFIG)
    except ValueError as error:
        raise ArenaError(f"{home / _CONFIG} is not JSON: {error}") from None
    try:
        instructions = "\n".join(path.read_text(encoding="utf-8-sig") for path in notes if path.exists())
    except ValueError as error:
        raise ArenaError(f"the instructions of {home} are not in UTF-8: {error}") from None
    files = read_folder(home)
    # An example that is spelt `./example.py` must be hidden too.
    roles = _Roles(*([PureWindowsPath(name).as_posix() for name in role] for role in astuple(config.files)))
    missing = sorted({*roles.solution, *roles.test} - files.keys())
    language = next(filter(None, (LANGUAGES.get(Path(name).suffix) for name in roles.test)), None)
    command = config.test_command or list(language.command if language else ())
    solution = [name for name in roles.solution if Path(name).name not in BUILD_FILES]
    if config.test_command and not solution:
        solution = roles.solution  # The exercise is to write a build file.
    for wrong, problem in [
        (not instructions.strip(), "has no .docs/instructions.md"),
        (not solution or not roles.test, f"lists no solution or no test in its {_CONFIG}"),
        (missing, f"lacks these files of its {_CONFIG}: {', '.join(map(repr, missing))}"),
        (not command, f"needs a test_command in its {_CONFIG}"),
    ]:
        if wrong:
            raise ArenaError(f"the task {home} {problem}")
    unlisted = [name for name in files if language and language.hides(name)]
    secret = [name for name in (*roles.example, *roles.exemplar, *unlisted) if name not in solution]
    return Task(
        instructions,
        files,
        solution,
        [*roles.test, *secret],
        command,
        grants,
        home.resolve().name,
        None if config.test_command else language,
        read_folder(home / JAVA_EXAMPLE),
    )


def tasks_digest(tasks: dict[str, Task]) -> str:
    """A stored run is sealed with it, so a correction to a language's command must not change it."""
    held = {
        name: [
            task.instructions,
            list(task.language.identity) if task.language else task.command,
            Program("", task.files).digest,
        ]
        for name, task in tasks.items()
    }
    return digest(held)[:12]


def run_tests(job: tuple[Task, Files]) -> Finished:
    """Only the solution's files come from the agent, so it cannot replace a test or its settings."""
    task, work = job
    files = {**task.files, **{name: work.get(name, b"") for name in task.solution}}
    if task.language:
        return execute(task.language.tests(replace(task.project, files=files)))
    return execute(Run(task.command, files, task.grants))


def expect_toolchains(tasks: dict[str, Task], workers: Workers) -> None:
    """Raises `InfrastructureError` if the tests of a task need something that the sandbox lacks."""
    expect_installed({name: _probes(task) for name, task in tasks.items()}, workers)


def _probes(task: Task) -> list[Probe]:
    if task.language:
        return task.language.probes(task.project)
    # A path may be that of a program that the command builds first.
    programs = [name for name in programs_run_by(task.command, task.files) if re.fullmatch(r"[\w.+-]+", name)]
    if task.command[0].startswith("/") and not task.command[0].startswith("/task/"):
        programs.append(task.command[0])
    remedy = "Install the programs that the test_command runs, or pass --grant with their folder."
    return [Probe(Run(lookup(programs), {}, task.grants), remedy)]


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
        """Call `expect_toolchains` first, before any model call is paid for."""
        self._tasks, self._model, self._workers = tasks, model, workers
        self.tasks: Sequence[str] = list(tasks)

    def expect_start(self, files: Files) -> None:
        expect_agent_start(files)

    def evaluate(self, jobs: Sequence[Job]) -> Iterable[tuple[Node, str, Outcome]]:
        """If one cannot go on, the attempts that have begun are finished first, since they are paid for."""
        stops: list[ArenaError] = []

        def attempt(job: Job) -> tuple[Node, str, Outcome] | None:
            try:
                return None if stops else self._attempt(job)
            except ArenaError as stopped:
                stops.append(stopped)
                return None

        with ThreadPool(min(len(jobs), _THREADS) or 1) as threads:
            yield from filter(None, threads.imap_unordered(attempt, jobs))
        if stops:
            raise stops[0]

    def _attempt(self, job: Job) -> tuple[Node, str, Outcome]:
        node, task = job[0], self._tasks[job[1]]
        instructions = f"{task.instructions}\nChange only {', '.join(task.solution)}."
        work, transcript = run_agent(node.files, instructions, task.shown, self._model)
        ((_, done),) = self._workers.each(run_tests, [(task, work)])
        if done.exit_code == 127:
            raise ArenaError(f"the test command of {job[1]} cannot be run: {done.output}")
        # The tests' output would quote them, and a diagnosis could pass that on to the agent.
        verdict = "ran out of time" if done.exit_code is None else "failed" if done.exit_code else "passed"
        return *job, Outcome(done.exit_code == 0, f"{transcript}\n\nThe hidden tests {verdict}.")
