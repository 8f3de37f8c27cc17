"""A search in a folder of its own, which the same command resumes."""

import math
import shutil
import time
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from arena import releases
from arena.bots.conditions import Conditions
from arena.bots.parameters import expect_parameters
from arena.bots.programs import ENTRY, Files, Program, write_folder
from arena.bots.starters import python_starter
from arena.bots.trust import program_of
from arena.errors import UsageError
from arena.evolve.coding import Coding, Task, expect_agent_start, expect_toolchains, tasks_digest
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
from arena.ladder.ranks import spelt_elo, spelt_rank
from arena.ladder.ratings import Rating
from arena.ladder.schedule import fresh_seed
from arena.models import ModelOptions, find_model
from arena.models.errors import Stopped
from arena.models.messages import Usage
from arena.models.meter import Bill
from arena.storage.files import write_whole
from arena.storage.journal import Journal, expect_own_folder
from arena.storage.records import inline, json_text, optional, to_json
from arena.storage.rules import Rules

JOURNAL = Path("controller", "search.sqlite")
BEST = "best"
FORMAT, VERSION = "arena-evolution", 1
RESULT = "result.json"


@dataclass(frozen=True, kw_only=True)
class FreshRating:
    """On seeds that the search never saw."""

    rating: Rating = inline()
    ladder_size: int | None = optional(None)

    def __str__(self) -> str:
        """With the rank, if that is on a published ladder."""
        rank = f" (rank {spelt_rank(self.rating.rank, self.ladder_size)})" if self.ladder_size else ""
        return spelt_elo(self.rating.elo, self.rating.bound) + rank


@dataclass(frozen=True, kw_only=True)
class Evolved:
    tree: Tree = inline()
    tokens: Usage | None
    cached_tokens: int
    cost: float | None
    seconds: float
    """Of the search, by the wall clock, over all the commands that ran it."""
    start_rating: FreshRating | None = optional(None)
    """A coding agent has neither rating."""
    best_rating: FreshRating | None = optional(None)
    hgm: "Evolved | None" = optional(None)
    """The same search with clonal mutation alone."""

    @property
    def bill(self) -> Bill | None:
        return Bill(self.tokens, self.cached_tokens, self.cost) if self.tokens else None


def editor_of(folder: Path) -> str | None:
    """None, if the folder holds no search."""
    if not (folder / JOURNAL).is_file():
        return None
    with closing(Journal(folder / JOURNAL, reading=True)) as journal:
        return (journal.get("settings") or {}).get("editor")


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
        self._folder, self._strategy, self._editor = folder, strategy, editor
        self._source = None if editor == "parameters" else find_model(editor, options)
        self.stopped: Stopped | None = None
        """Why its model could not go on."""
        self._runner = MatchRunner(workers, folder / "controller" / "results.sqlite", progress)

    def _opened(self) -> closing[Journal]:
        expect_own_folder(self._folder, JOURNAL)
        return closing(Journal(self._folder / JOURNAL))

    def _seal(self, journal: Journal, **sealed: object) -> None:
        """After every check of the inputs, so that a command that was refused can be corrected."""
        # A larger budget is no change of settings. It is recorded once all else is found to agree.
        budget = min(self._strategy.budget, (journal.get("settings") or {}).get("budget", math.inf))
        journal.seal({**asdict(self._strategy), "budget": budget, "editor": self._editor, **sealed})

    def of_bot(
        self, rules: Rules, start: Program | None, pool: Path | None, conditions: Conditions
    ) -> Evolved:
        """With no `start`, it is the starter, or whatever a search that is resumed began with.

        The start and the best version are then rated on seeds that the search never saw.
        """
        sealed: dict[str, object] = {"options": rules.options, "conditions": conditions.to_json()}
        if start or not editor_of(self._folder):
            start = start or python_starter(rules)
            if not self._source:
                expect_parameters(start.files)
            expect_start(start.files, rules, conditions, start)
            sealed["start"] = start.digest[:12]
        with self._opened() as journal:
            start = start or _start_of(journal, rules)
            found = None if journal.get("field") else Opponents.find(rules, pool, self._runner, conditions)
            with journal.transaction():
                self._seal(journal, **sealed)
                journal.put("start", journal.store(start.files))
                if found:
                    found.save(journal)
                else:
                    expect_same_opponents(journal, rules, pool)
                opponents = Opponents.load(journal).against(start)
            conditions = pool_conditions(opponents.pool, conditions)
            games = Games(opponents, start, self._strategy.seed, conditions, self._runner.workers)
            editor = (
                ModelEditor(self._source(journal, str(self._folder)), opponents.rules.rulebook())
                if self._source
                else ParameterEditor(opponents.rules, conditions)
            )
            evolved, best = self._search(opponents.pool.game, start.files, games, editor, journal)
            start_rating, best_rating = (
                self._rate(one, opponents, conditions) for one in (start.files, best)
            )
            return self._kept(replace(evolved, start_rating=start_rating, best_rating=best_rating))

    def _kept(self, evolved: Evolved) -> Evolved:
        write_whole(
            self._folder / RESULT, json_text({"format": FORMAT, "version": VERSION, **to_json(evolved)})
        )
        return evolved

    def _rate(self, files: Files, opponents: Opponents, conditions: Conditions) -> FreshRating:
        program, seed = program_of("candidate", files), fresh_seed(self._strategy.seed, 0)
        rating = evaluate(opponents, program, self._runner, conditions, seed).rating
        return FreshRating(rating=rating, **opponents.pool.scope)

    def of_agent(self, tasks: dict[str, Task], start: Files) -> Evolved:
        expect_agent_start(start)
        expect_toolchains(tasks, self._runner.workers)
        with self._opened() as journal:
            self._seal(journal, tasks=tasks_digest(tasks), start=Program("", start).digest[:12])
            assert self._source
            model = self._source(journal, str(self._folder))
            problem = Coding(tasks, model, self._runner.workers)
            return self._kept(self._search("coding", start, problem, ModelEditor(model), journal)[0])

    def _search(
        self, title: str, root: Files, problem: Problem, editor: Editor, journal: Journal
    ) -> tuple[Evolved, Files]:
        journal.put("settings", journal.get("settings") | {"budget": self._strategy.budget})
        (self._folder / RESULT).unlink(missing_ok=True)
        search = Search(root, problem, editor, self._strategy, journal)
        free = len(problem.tasks[: self._strategy.root_tasks]) * (not search.nodes[0].outcomes)
        with self._runner.progress("evolving", free + self._strategy.budget - search.spent) as advance:
            drawn, began = 0, time.monotonic() - (journal.get("seconds") or 0)

            def note() -> None:
                """A report can then show a run that is still going, or was killed."""
                nonlocal drawn
                advance()
                journal.put("seconds", round(time.monotonic() - began, 1))
                if len(search.nodes) > drawn:
                    drawn = len(write_tree(search, self._folder, title, "it has not ended").nodes)

            try:
                stopped = search.run(note)
                if stopped and search.is_stuck and self._source:
                    raise Stopped(stopped)
            except Stopped as error:
                self.stopped, stopped = error, str(error)
        shutil.rmtree(self._folder / BEST, ignore_errors=True)
        write_folder(search.best.files, self._folder / BEST)
        bill = Bill.of(journal)
        evolved = Evolved(
            tree=write_tree(search, self._folder, title, stopped),
            tokens=bill.tokens if journal.get("tokens") else None,
            cached_tokens=bill.cached_tokens,
            cost=bill.cost,
            seconds=journal.get("seconds") or 0,
        )
        return evolved, search.best.files


def _start_of(journal: Journal, rules: Rules) -> Program:
    if stored := journal.get("start"):
        return Program("start", journal.files(stored))
    # Version 1 kept only a hash of the start. A search that was cut short at once has not even that.
    wanted = journal.get("settings").get("start", "")
    for program in (python_starter(rules), *(Program("start", {ENTRY: code}) for code in releases.bots())):
        if program.digest.startswith(wanted):
            return program
    raise UsageError("this run did not start from the starter; name its bot again with --bot")
