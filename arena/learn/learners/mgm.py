"""The Mendel Gödel Machine as a learner. Small matches pay for its search, and large ones rate its best."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from arena.bots.parameters import expect_parameters
from arena.bots.programs import Files
from arena.evolve.archive import Node, Outcome
from arena.evolve.game_detail import outcome_of
from arena.evolve.games import expect_start, task_name
from arena.evolve.model_editor import ModelEditor
from arena.evolve.parameter_editor import ParameterEditor
from arena.evolve.search import Job, Search, Strategy
from arena.evolve.tree import write_tree
from arena.learn.ledger import Stage
from arena.learn.results import BinaryGame, DenseGame
from arena.learn.run import Run
from arena.models.model import Model
from arena.replays.feedback import read_side

_ROOT_SHARE = 16
"""The root gets this fraction of the small budget, as the baseline gives no transcripts."""


def learn(run: Run, model: Model | None = None) -> None:
    root, rules, conditions = (
        run.journal.files(run.journal.get("starter")),
        run.opponents.rules,
        run.settings.conditions,
    )
    if not model:
        expect_parameters(root)
    run.catch_up()
    editor = ModelEditor(model, rules.rulebook()) if model else ParameterEditor(rules, conditions)
    strategy = Strategy(
        0, batch=1, root_tasks=max(run.settings.small // _ROOT_SHARE, 1), seed=run.settings.seed
    )
    search, stopped = Search(root, _Bought(run), editor, strategy, run.journal), None
    try:
        if run.ledger.stage is Stage.RUNNING:
            stopped = search.run()
        # Versions with the same code share their games, which leaves units over for another round.
        left = None
        while (
            run.ledger.stage is Stage.RUNNING and run.budget.small_remaining not in (0, left) and not stopped
        ):
            left = run.budget.small_remaining
            strategy = replace(strategy, budget=search.spent + 2 * left)
            search = Search(root, _Bought(run), editor, strategy, run.journal)
            stopped = search.run()
    finally:
        write_tree(search, run.folder / "trajectory", run.opponents.pool.game, stopped)
    for node in sorted(search.nodes, key=lambda node: -node.belief):
        if run.ledger.stage is Stage.RUNNING and all(
            one.submission.strategy != run.journal.store(node.files) for one in run.ledger.rated()
        ):
            run.workspace.restore(node.files)
            run.large_match()
    run.finish()


class _Bought:
    """A small unit buys both seats, so each evaluation brings a second one with it."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._opponents = {
            task_name(one.opponent.name, one.seats(run.opponents.rules.game)[0]): one.opponent.name
            for one in run.opponents.meetings(run.starter, run.seed)
        }
        self.tasks: Sequence[str] = list(self._opponents)

    def expect_start(self, files: Files) -> None:
        expect_start(files, self._run.opponents.rules, self._run.settings.conditions, self._run.starter)

    def evaluate(self, jobs: Sequence[Job]) -> Iterable[tuple[Node, str, Outcome]]:
        for node, task in jobs:
            games = self._games(node.files, self._opponents[task])
            named = {task_name(game.opponent_id, game.roles[0]): game for game in games}
            # The one asked for comes last: until it is recorded, a restart asks again, and so loses neither.
            for name in sorted(named.keys() - node.outcomes.keys(), key=task.__eq__):
                yield node, name, self._outcome(named[name])

    def _games(self, files: Files, opponent: str) -> Sequence[DenseGame | BinaryGame]:
        """What the same code has bought before is not bought again."""
        run, strategy = self._run, self._run.journal.store(files)
        for one in run.ledger.submissions:
            if (one.strategy, one.opponents) == (strategy, [opponent]) and one.result:
                return one.result.games
        run.workspace.restore(files)
        return run.small_match([opponent]).games if run.budget.small_remaining else []

    def _outcome(self, game: DenseGame | BinaryGame) -> Outcome:
        if isinstance(game, BinaryGame):
            return outcome_of(game.win, "Only the result is known.", 0, None)
        folder = self._run.workspace.folder
        transcript = (folder / game.replay_md).read_text(encoding="utf-8")
        return outcome_of(game.points == 1, transcript, game.margin, read_side(folder / game.replay_json))
