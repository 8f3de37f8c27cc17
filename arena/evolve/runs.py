"""A search in a folder of its own, which the same command resumes."""

import math
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from arena import releases
from arena.bots.conditions import Conditions
from arena.bots.parameters import expect_parameters
from arena.bots.programs import ENTRY, Files, Program, write_folder
from arena.bots.starters import python_starter
from arena.bots.trust import program_of
from arena.errors import UsageError
from arena.evolve.coding import Coding, Task, expect_agent_start
from arena.evolve.games import Games, expect_start
from arena.evolve.model_editor import ModelEditor
from arena.evolve.parameter_editor import ParameterEditor
from arena.evolve.search import Editor, Problem, Search, Strategy
from arena.evolve.tree import Tree, write_tree
from arena.jobs.store import MatchRunner, Progress
from arena.jobs.workers import Workers
from arena.ladder.evaluation import evaluate
from arena.ladder.opponents import Opponents, expect_same_opponents
from arena.ladder.pools import pool_conditions
from arena.ladder.ratings import Rating
from arena.ladder.schedule import fresh_seed
from arena.models import Meter, Model, ModelOptions, open_service
from arena.models.messages import Usage
from arena.models.model import OutOfTokens
from arena.storage.files import digest
from arena.storage.journal import Journal, expect_own_folder
from arena.storage.records import inline, optional
from arena.storage.rules import Rules

JOURNAL = Path("controller", "search.sqlite")


@dataclass(frozen=True, kw_only=True)
class FreshRating:
    """On seeds that the search never saw."""

    rating: Rating = inline()
    ladder_size: int | None = optional(None)


@dataclass(frozen=True, kw_only=True)
class Evolved:
    tree: Tree = inline()
    tokens: Usage | None
    start_rating: FreshRating | None = optional(None)
    """A coding agent has neither rating."""
    best_rating: FreshRating | None = optional(None)


class Evolution:
    """`editor` is `parameters`, or a model's name."""

    def __init__(
        self,
        folder: Path,
        strategy: Strategy,
        editor: str,
        options: ModelOptions,
        workers: Workers,
        progress: Progress,
    ) -> None:
        self._folder, self._strategy, self._editor, self._options = folder, strategy, editor, options
        self._service = None if editor == "parameters" else open_service(editor, options)
        self._runner = MatchRunner(workers, folder / "controller" / "results.sqlite", progress)

    @contextmanager
    def _opened(self, **sealed: object) -> Iterator[tuple[Journal, Model | None]]:
        expect_own_folder(self._folder, JOURNAL)
        with closing(Journal(self._folder / JOURNAL)) as journal:
            # A larger budget is no change of settings. It is recorded once all else is found to agree.
            budget = min(self._strategy.budget, (journal.get("settings") or {}).get("budget", math.inf))
            journal.seal({**asdict(self._strategy), "budget": budget, "editor": self._editor, **sealed})
            meter = Meter(self._options.token_ceiling, journal)
            yield journal, Model(self._service, self._options, meter) if self._service else None

    def of_bot(
        self, rules: Rules, start: Program | None, pool: Path | None, conditions: Conditions
    ) -> Evolved:
        """With no `start`, it is the starter, or whatever a search that is resumed began with.

        The start and the best version are then rated on seeds that the search never saw.
        """
        sealed: dict[str, object] = {"options": rules.options, "conditions": conditions.to_json()}
        if start or not (self._folder / JOURNAL).exists():
            start = start or python_starter(rules)
            if not self._service:
                expect_parameters(start.files)
            expect_start(start.files, rules, conditions, start)
            sealed["start"] = start.digest[:12]
        with self._opened(**sealed) as (journal, model):
            start = start or _start_of(journal, rules)
            journal.put("start", journal.store(start.files))
            if journal.get("field"):
                expect_same_opponents(journal, rules, pool)
            else:
                Opponents.find(rules, pool, self._runner, conditions).save(journal)
            opponents, seed = Opponents.load(journal).against(start), self._strategy.seed
            conditions = pool_conditions(opponents.pool, conditions)
            games = Games(opponents, start, seed, conditions, self._runner.workers)
            editor = (
                ModelEditor(model, opponents.rules.rulebook())
                if model
                else ParameterEditor(opponents.rules, conditions)
            )
            evolved, best = self._search(opponents.pool.game, start.files, games, editor, journal)
            return replace(
                evolved,
                start_rating=self._rate(start.files, opponents, conditions),
                best_rating=self._rate(best, opponents, conditions),
            )

    def _rate(self, files: Files, opponents: Opponents, conditions: Conditions) -> FreshRating:
        program, seed = program_of("candidate", files), fresh_seed(self._strategy.seed, 0)
        rating = evaluate(opponents, program, self._runner, conditions, seed).rating
        return FreshRating(rating=rating, **opponents.pool.scope)

    def of_agent(self, tasks: dict[str, Task], start: Files) -> Evolved:
        expect_agent_start(start)
        held = {
            name: [task.instructions, task.command, Program("", task.files).digest]
            for name, task in tasks.items()
        }
        with self._opened(tasks=digest(held)[:12], start=Program("", start).digest[:12]) as (journal, model):
            assert model
            return self._search(
                "coding", start, Coding(tasks, model, self._runner.workers), ModelEditor(model), journal
            )[0]

    def _search(
        self, title: str, root: Files, problem: Problem, editor: Editor, journal: Journal
    ) -> tuple[Evolved, Files]:
        journal.put("settings", journal.get("settings") | {"budget": self._strategy.budget})
        search = Search(root, problem, editor, self._strategy, journal)
        free = len(problem.tasks[: self._strategy.root_tasks]) * (not search.nodes[0].outcomes)
        with self._runner.progress("evolving", free + self._strategy.budget - search.spent) as advance:
            drawn = 0

            def note() -> None:
                """A report can then show a run that is still going, or was killed."""
                nonlocal drawn
                advance()
                if len(search.nodes) > drawn:
                    drawn = len(write_tree(search, self._folder, title, "it has not ended").nodes)

            try:
                stopped = search.run(note)
            except OutOfTokens as error:
                stopped = str(error)
        shutil.rmtree(self._folder / "best", ignore_errors=True)
        write_folder(search.best.files, self._folder / "best")
        tree, tokens = write_tree(search, self._folder, title, stopped), journal.get("tokens")
        return Evolved(tree=tree, tokens=Usage(**tokens) if tokens else None), search.best.files


def _start_of(journal: Journal, rules: Rules) -> Program:
    if stored := journal.get("start"):
        return Program("start", journal.files(stored))
    # Version 1 kept only a hash of the start. A search that was cut short at once has not even that.
    wanted = journal.get("settings").get("start", "")
    for program in (python_starter(rules), *(Program("start", {ENTRY: code}) for code in releases.bots())):
        if program.digest.startswith(wanted):
            return program
    raise UsageError("this run did not start from the starter; name its bot again with --bot")
