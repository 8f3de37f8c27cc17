"""The search. It knows only folders of code, tasks that are passed or failed, and an editor."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from arena.bots.programs import Files
from arena.errors import ArenaError, UsageError
from arena.evolve.archive import Birth, Diagnosis, Node, Operator, Outcome
from arena.evolve.operators import Evidence, eligible, gather
from arena.evolve.steps import Born, Evaluated, Failed, Planned, Step, Stopped, step_from_json, step_to_json
from arena.storage.journal import Journal

_TRIES = 2
_FAILURES_IN_A_ROW = 5
_FIRST_CHILDREN = 5

Job = tuple[Node, str]


class EditFailed(ArenaError):
    """No child came of this try."""


class Problem(Protocol):
    tasks: Sequence[str]

    def evaluate(self, jobs: Sequence[Job]) -> Iterable[tuple[Node, str, Outcome]]:
        """In any order. It may add outcomes that come with those that were asked for."""

    def expect_start(self, files: Files) -> None:
        """Raises `EditFailed` if the code does not build and start."""


class Editor(Protocol):
    """Either stage may raise `EditFailed`."""

    def diagnose(self, evidence: Evidence, generator: random.Random) -> Diagnosis: ...

    def edit(self, files: Files, diagnosis: Diagnosis) -> Files: ...


@dataclass(frozen=True)
class Strategy:
    budget: int = 200
    alpha: float = 0.6
    weights: tuple[float, float, float] = (0.1, 0.45, 0.45)
    """Of the operators, in order."""
    failed_boost: float = 3
    """The weight of a task that any version has failed."""
    random_tasks: float = 1
    """How often a task is drawn. Otherwise it is the first that the node has not tried."""
    cool_down: bool = False
    batch: int = 2
    """The evaluations that are chosen together, to run side by side."""
    root_tasks: int | None = None
    """How many the root tries, free of charge. None is all."""
    seed: int = 0

    def __post_init__(self) -> None:
        if not (min(self.weights) >= 0 and 0 < sum(self.weights) < 1e9):
            raise UsageError("the weights must not be negative, nor all 0")


class Search:
    """Each step's draws depend only on the seed and the steps before, so resuming changes nothing."""

    def __init__(
        self,
        root: Files,
        problem: Problem,
        editor: Editor,
        strategy: Strategy,
        journal: Journal | None = None,
    ) -> None:
        self.nodes = [Node(0, root)]
        self.spent = 0
        self.is_stuck = False
        """Whether it stopped because step after step failed."""
        self._problem, self._editor, self._strategy, self._journal = problem, editor, strategy, journal
        self._failed_tasks: set[str] = set()
        self._planned: list[Job] = []
        self._free = True
        self._steps = self._failures = 0
        self._last_failure = ""
        if journal:
            for step in map(step_from_json, journal.all("search")):
                self._apply(step, journal.files(step.files) if isinstance(step, Born) else {})

    @property
    def best(self) -> Node:
        return max(self.nodes, key=lambda node: node.belief)

    def run(self, advance: Callable[[], None] = lambda: None) -> str | None:
        """Gives the reason, if it stops before the budget is spent."""
        while self._planned or not self._steps or self.spent < self._strategy.budget:
            generator = random.Random(f"{self._strategy.seed} {self._steps}")
            if self._planned:
                for node, task, outcome in self._problem.evaluate(list(self._planned)):
                    self._record(Evaluated(node.id, task, **vars(outcome)))
                    advance()
                # What got no outcome is not charged, and may be chosen again.
                if self._planned:
                    self._record(Failed("an evaluation gave no outcome"))
            elif self._failures >= _FAILURES_IN_A_ROW:
                self._record(Stopped())
                self.is_stuck = True
                return f"{_FAILURES_IN_A_ROW} steps in a row failed; the last: {self._last_failure}"
            elif not self._steps:
                tasks = generator.sample(self._problem.tasks, len(self._problem.tasks))[
                    : self._strategy.root_tasks
                ]
                self._record(Planned([(0, task) for task in tasks], free=True))
            elif not (
                (self._is_due(self.spent) and self._expand(generator))
                or self._plan(generator)
                or self._expand(generator)
            ):
                return "every version has tried every task, and no operator with a weight has evidence"
        return None

    def _is_due(self, spent: int) -> bool:
        alpha, children = self._strategy.alpha, len(self.nodes) - 1
        return bool(
            spent**alpha >= children or children < min(_FIRST_CHILDREN, int(self._strategy.batch**alpha))
        )

    def _thompson(
        self, nodes: Sequence[Node], counts: Callable[[Node], tuple[int, int]], generator: random.Random
    ) -> list[Node]:
        """The highest draw comes first."""
        budget = self._strategy.budget
        sharpness = budget / (budget - self.spent) if self._strategy.cool_down else 1
        return sorted(
            nodes,
            key=lambda node: -generator.betavariate(*(sharpness * (1 + count) for count in counts(node))),
        )

    def _plan(self, generator: random.Random) -> bool:
        """A batch ends where the next child is due, so its size does not move the births."""
        strategy, jobs = self._strategy, list[Job]()
        while len(jobs) < min(strategy.batch, strategy.budget - self.spent) and not (
            jobs and self._is_due(self.spent + len(jobs))
        ):
            busy = [node for node, _ in jobs]
            if not (
                contenders := [
                    node
                    for node in self.nodes
                    if len(node.outcomes) + busy.count(node) < len(self._problem.tasks)
                ]
            ):
                break
            node = self._thompson(contenders, lambda one: one.counts, generator)[0]
            untried = [
                task for task in self._problem.tasks if task not in node.outcomes and (node, task) not in jobs
            ]
            weights = [strategy.failed_boost if task in self._failed_tasks else 1 for task in untried]
            jobs.append(
                (
                    node,
                    generator.choices(untried, weights)[0]
                    if generator.random() < strategy.random_tasks
                    else untried[0],
                )
            )
        if jobs:
            self._record(Planned([(node.id, task) for node, task in jobs], free=False))
        return bool(jobs)

    def _expand(self, generator: random.Random) -> bool:
        """Whether it was tried. A node with no pass is a parent only if none that has one can be."""
        weights = dict(zip(Operator, self._strategy.weights, strict=True))
        drawing = self._thompson(self.nodes, lambda one: one.clade_counts, generator)
        for drawn in sorted(drawing, key=lambda node: not node.passes):
            if operators := [operator for operator in eligible(drawn, self.nodes) if weights[operator]]:
                break
        else:
            return False
        (operator,) = generator.choices(operators, [weights[one] for one in operators])
        evidence = gather(operator, drawn, self.nodes, generator)
        for _ in range(_TRIES):
            try:
                self._make_child(evidence, generator)
                return True
            except EditFailed as failure:
                why = str(failure)
        self._record(Failed(why))
        return True

    def _make_child(self, evidence: Evidence, generator: random.Random) -> None:
        diagnosis = self._editor.diagnose(evidence, generator)
        if (files := self._editor.edit(evidence.node.files, diagnosis)) == evidence.node.files:
            raise EditFailed("the edit changed nothing")
        self._problem.expect_start(files)
        reference = evidence.reference.id if evidence.reference else None
        birth = Birth(self.spent, evidence.operator, reference, evidence.tasks, diagnosis)
        self._record(
            Born(evidence.node.id, self._journal.store(files) if self._journal else "", birth), files
        )

    def _record(self, step: Step, files: Files | None = None) -> None:
        if self._journal:
            self._journal.append("search", step_to_json(step))
        self._apply(step, files or {})

    def _apply(self, step: Step, files: Files) -> None:
        self._steps += not isinstance(step, Evaluated)
        match step:
            case Planned(jobs, free):
                self._planned, self._free = [(self.nodes[number], task) for number, task in jobs], free
            case Evaluated(number, task, passed, transcript, detail):
                node = self.nodes[number]
                node.note(task, Outcome(passed, transcript, detail))
                self._planned = [job for job in self._planned if job != (node, task)]
                if not passed:
                    self._failed_tasks.add(task)
                self.spent += not self._free
            case Born(parent, _, birth):
                self.nodes.append(child := Node(len(self.nodes), files, self.nodes[parent], birth))
                self.nodes[parent].children.append(child)
                self._failures = 0
            case Stopped():
                self._failures = 0
            case Failed(why):
                self._planned, self._last_failure = [], why
                self._failures += 1
