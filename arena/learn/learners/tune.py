"""Optimises the parameters that the bot declares.

Small matches explore the settings. Large matches then rate only those that are unlikely to make a champion
weaker than the starter. Each step follows from the results so far, so a resumed run takes the same steps.
"""

from collections import Counter
from collections.abc import Iterator

from arena.bots.parameters import declared, expect_parameters, with_values
from arena.ladder.ratings import Z
from arena.learn.ledger import Stage, Submission
from arena.learn.results import BinaryGame, Evaluation, Kind, Void
from arena.learn.run import Run
from arena.learn.tuning.strengths import Record, Setting
from arena.learn.tuning.tuner import Champion, Tuner, opponent_cost
from arena.storage.files import digest

_BATCH = 2


def learn(run: Run) -> None:
    parameters = expect_parameters(run.starter.files)
    elos = {entry.name: entry.elo for entry in run.opponents.pool.entries}

    def adopt(setting: Setting) -> None:
        run.workspace.restore(with_values(run.starter, dict(zip(parameters, setting, strict=True))).files)

    run.catch_up()
    while run.ledger.stage in (Stage.RUNNING, Stage.FINALIZING):
        records = _records(run)
        seed = int(digest(run.settings.seed, len(run.ledger.submissions))[:8], 16)
        tuner = Tuner(list(parameters.values()), elos, records, seed)
        if screening := _screening(run, tuner, records):
            adopt(screening[0])
            run.small_match(screening[1])
        elif finalist := _finalist(run, tuner):
            adopt(finalist)
            run.large_match()
        else:
            # A cloning run keeps this code. Any other restores its champion.
            adopt(tuner.best)
            break
    run.finish()


def _screening(run: Run, tuner: Tuner, records: list[Record]) -> tuple[Setting, list[str]] | None:
    """The most promising setting that has a new game to play, and its opponents."""
    settings, left = run.settings, run.budget.small_remaining
    alone = settings.clone_rank or settings.opponents == "ladder"
    count = settings.batch or min(_BATCH, left, 1 if alone else len(run.opponents.bots))
    if settings.off_policy or not 0 < count <= left:
        return None
    for setting, elo in tuner.to_screen():
        # Only cloning has new seeds in each match.
        known = {one.opponent for one in records if one.setting == setting and not settings.clone_rank}
        opponents = _opponents(run, count, elo, known)
        if set(opponents) - known:
            return setting, opponents
    return None


def _opponents(run: Run, count: int, elo: float, known: set[str]) -> list[str]:
    chosen, met = list[str](), Counter(run.ledger.met)
    if run.settings.opponents == "ladder":
        # There is no way down, so only strength is a reason to climb.
        known, met = set(), Counter()
    for _ in range(count):
        allowed = [
            one
            for one in run.arm.allowed(run.ledger.met + chosen)
            if one.name not in chosen or run.settings.opponents == "ladder"
        ]
        chosen.append(
            min(allowed, key=lambda one: (one.name in known, opponent_cost(elo, one.elo, met[one.name]))).name
        )
    return chosen


def _finalist(run: Run, tuner: Tuner) -> Setting | None:
    if not run.budget.large_remaining:
        return None
    rated = {_setting(run, one) for one in run.ledger.submissions if one.kind in (Kind.BASELINE, Kind.LARGE)}
    if not (champion := run.ledger.champion()):
        return None if tuner.best in rated else tuner.best
    rating = champion.evaluation
    error = (rating.elo_ci_high - rating.elo_ci_low) / (2 * Z)
    return tuner.to_rate(Champion(_setting(run, champion.submission), rating.elo, error), rated)


def _setting(run: Run, submission: Submission) -> Setting:
    return tuple(one.value for one in declared(run.journal.files(submission.strategy)).values())


def _records(run: Run) -> list[Record]:
    """A setting that meets an opponent again on the same seed plays the same games, which count once."""
    latest = {
        (records[0].setting, name, submission.seed): records
        for submission in run.ledger.submissions
        for name, records in _records_of(run, submission)
    }
    return [record for records in latest.values() for record in records]


def _records_of(run: Run, submission: Submission) -> Iterator[tuple[str, list[Record]]]:
    """Each opponent's name, with the records that its games give."""
    if not (result := submission.result):
        return
    setting = _setting(run, submission)
    if isinstance(result.feedback, Evaluation):
        for one in result.feedback.pairings:
            played, points = one.wins + one.draws + one.losses, one.wins + one.draws / 2
            yield one.opponent_id, [Record(setting, one.opponent_id, played, points)]
    elif isinstance(result.feedback, Void):
        # A setting whose game never ends can win nothing.
        for name in submission.opponents or run.opponents.bots:
            yield name, [Record(setting, name, 1, 0)]
    else:
        for name in submission.opponents:
            games = {tuple(game.roles): game for game in result.games if game.opponent_id == name}.values()
            points = sum(game.win if isinstance(game, BinaryGame) else game.points for game in games)
            # At a table, the points are the share of all its bots that the setting beat.
            meetings = run.opponents.meetings(run.starter, submission.seed, [name])
            rivals = [one.name for meeting in meetings[:1] for one in meeting.table] or [name]
            yield name, [Record(setting, rival, len(games), points) for rival in rivals]
