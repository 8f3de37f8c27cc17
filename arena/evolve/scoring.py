"""Rates a coding agent as it is, with no evolution: on any tasks, with any model."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from arena.bots.programs import Files, Program
from arena.evolve.archive import Node
from arena.evolve.coding import Coding, Task, expect_agent_start, expect_toolchains, tasks_digest
from arena.jobs.workers import Workers
from arena.models import ModelSource
from arena.models.meter import Bill
from arena.stats.quantiles import beta_quantile
from arena.storage.files import write_whole
from arena.storage.journal import Journal, expect_own_folder
from arena.storage.records import inline, json_text

FORMAT, VERSION = "arena-score", 1
JOURNAL = Path("controller", "score.sqlite")


@dataclass(frozen=True)
class Attempt:
    task: str
    passed: bool


@dataclass(frozen=True, kw_only=True)
class Score:
    format: str = FORMAT
    version: int = VERSION
    model: str
    tasks: int
    passed: int
    pass_rate: float
    pass_rate_low: float
    """With `pass_rate_high`, the Clopper-Pearson interval at 95%."""
    pass_rate_high: float
    bill: Bill = inline()
    attempts: list[Attempt]


def score_agent(
    agent: Files,
    tasks: dict[str, Task],
    name: str,
    source: ModelSource,
    folder: Path,
    workers: Workers,
    advance: Callable[[], None],
) -> Score:
    """`name` is the model's. Each attempt is kept in the folder as it ends, so none is paid for twice."""
    expect_own_folder(folder, JOURNAL)
    expect_agent_start(agent)
    expect_toolchains(tasks, workers)
    with closing(Journal(folder / JOURNAL)) as journal:
        journal.seal({"agent": Program("", agent).digest[:12], "tasks": tasks_digest(tasks), "model": name})
        passed = {one["task"]: one["passed"] for one in journal.all("attempts")}
        for _ in passed:
            advance()
        coding, node = Coding(tasks, source(journal, "score"), workers), Node(0, agent)
        for _, task, outcome in coding.evaluate([(node, task) for task in tasks if task not in passed]):
            write_whole(folder / "transcripts" / f"{task}.txt", outcome.transcript)
            journal.append("attempts", {"task": task, "passed": outcome.passed})
            passed[task] = outcome.passed
            advance()
        passes, failures = sum(passed.values()), len(tasks) - sum(passed.values())
        score = Score(
            model=name,
            tasks=len(tasks),
            passed=passes,
            pass_rate=passes / len(tasks),
            pass_rate_low=beta_quantile(passes, failures + 1, 0.025) if passes else 0.0,
            pass_rate_high=beta_quantile(passes + 1, failures, 0.975) if failures else 1.0,
            bill=Bill.of(journal),
            attempts=[Attempt(task, passed[task]) for task in tasks],
        )
    write_whole(folder / "score.json", json_text(score, indent=1) + "\n")
    return score
