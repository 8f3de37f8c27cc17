"""Optimises the parameters that the bot declares, with Optuna's tree-structured Parzen estimator.

Small matches screen widely spread candidates. Large matches rate the best of those, and then go on with the
search. Each step is worked out from the results so far, so a resumed run takes the same steps.
"""

from dataclasses import dataclass
from statistics import fmean

import optuna
from optuna.distributions import BaseDistribution, FloatDistribution, IntDistribution

from arena.bots.parameters import declared, expect_parameters, with_values
from arena.bots.programs import Program
from arena.learn.ledger import Stage
from arena.learn.results import BinaryGame, Budget, DenseGame, Evaluation, Kind, Result
from arena.learn.run import Run
from arena.storage.files import digest

_BATCH = 2
_RANDOM_TRIALS = 10
_AIM_ABOVE = 200
"""The screening opponents are this much stronger than the baseline."""

Values = dict[str, float]


@dataclass(frozen=True)
class _Trial:
    values: Values
    worth: float


def learn(run: Run) -> None:
    start = Program("candidate", run.journal.files(run.journal.get("starter")))
    parameters = expect_parameters(start.files)
    space: dict[str, BaseDistribution] = {
        name: IntDistribution(int(one.low), int(one.high))
        if one.whole
        else FloatDistribution(one.low, one.high)
        for name, one in parameters.items()
    }
    run.catch_up()
    while run.ledger.stage is Stage.RUNNING and (
        (opponents := _opponents(run)) or run.budget.large_remaining
    ):
        screened, rated = _trials(run, Kind.SMALL), _trials(run, Kind.BASELINE) + _trials(run, Kind.LARGE)
        seed = int(digest(run.settings.seed, len(run.ledger.submissions))[:8], 16)
        values = (
            _suggested(space, screened, seed)
            if opponents
            else _finalist(space, screened, rated, run.budget, seed)
        )
        values = {name: parameters[name].clamped(value) for name, value in values.items()}
        run.workspace.restore(with_values(start, values).files)
        if opponents:
            run.small_match(opponents)
        else:
            run.large_match()
    if run.settings.clone_rank and run.ledger.stage is not Stage.COMPLETE:
        run.workspace.restore(
            with_values(start, max(_trials(run, Kind.SMALL), key=lambda one: one.worth).values).files
        )
    run.finish()


def _opponents(run: Run) -> list[str]:
    """The same ones each time, where the arm allows, so that all candidates play the same games."""
    settings, met, chosen = run.settings, run.ledger.met, list[str]()
    count = settings.batch or min(
        _BATCH, run.budget.small_remaining, 1 if settings.clone_rank else len(run.opponents.bots)
    )
    if settings.off_policy or count > run.budget.small_remaining:
        return []
    aim = next((one.evaluation.elo for one in run.ledger.rated()), 0) + _AIM_ABOVE
    for _ in range(count):
        allowed = [
            one
            for one in run.arm.allowed(met + chosen)
            if one.name not in chosen or settings.opponents == "ladder"
        ]
        chosen.append(min(allowed, key=lambda one: abs(one.elo - aim)).name)
    return chosen


def _trials(run: Run, kind: Kind) -> list[_Trial]:
    elos = {entry.name: entry.elo for entry in run.opponents.pool.entries}

    def worth(result: Result) -> float:
        if result.games:
            return fmean(elos[game.opponent_id] + 800 * _share(game) for game in result.games)
        return result.feedback.elo if isinstance(result.feedback, Evaluation) else min(elos.values()) - 1000

    return [
        _Trial(
            {name: known.value for name, known in declared(run.journal.files(one.strategy)).items()},
            worth(one.result),
        )
        for one in run.ledger.submissions
        if one.kind is kind and one.result
    ]


def _share(game: DenseGame | BinaryGame) -> float:
    """From -1/2 to 1/2. A few wins and losses say little, so the margin counts for more."""
    if isinstance(game, BinaryGame):
        return game.win - 0.5
    return (game.points - 0.5) / 4 + 0.375 * game.margin / (sum(map(abs, game.scores)) or 1)


def _finalist(
    space: dict[str, BaseDistribution],
    screened: list[_Trial],
    rated: list[_Trial],
    budget: Budget,
    seed: int,
) -> Values:
    waiting = [one for one in screened if all(one.values != other.values for other in rated)]
    if waiting and budget.large_used <= budget.large_total // 3:
        return max(waiting, key=lambda one: one.worth).values
    # The estimator needs only an order. What was merely screened stands below all that was rated.
    gap = max((one.worth for one in waiting), default=0) - min((one.worth for one in rated), default=0) + 1
    return _suggested(space, [_Trial(one.values, one.worth - gap) for one in waiting] + rated, seed)


def _suggested(space: dict[str, BaseDistribution], trials: list[_Trial], seed: int) -> Values:
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    sampler = optuna.samplers.TPESampler(n_startup_trials=_RANDOM_TRIALS, seed=seed)
    study = optuna.create_study(direction="maximize", sampler=sampler)
    study.add_trials(
        optuna.trial.create_trial(params=one.values, distributions=space, value=one.worth) for one in trials
    )
    return dict(study.ask(space).params)
