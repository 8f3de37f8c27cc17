"""Gathers what a report shows of one learning run."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from arena.bots.programs import Files, diff
from arena.errors import ArenaError
from arena.evolve.tree import TREE
from arena.learn import summary
from arena.learn.ledger import Ledger, Rated, Submission
from arena.learn.results import DenseGame, Evaluation, Kind, Result, ViewedGame, Void
from arena.learn.run import LEDGER
from arena.learn.techniques import champion_labels
from arena.matches.forfeits import Forfeit
from arena.models import Model
from arena.models.meter import Bill
from arena.reports.evolutions import EvolutionReport, read_evolution
from arena.storage.files import read_json, shaped
from arena.storage.journal import Journal


@dataclass(frozen=True)
class PlayedGame:
    """A game that has a replay."""

    title: str
    replay: Path
    played: DenseGame | None
    """None for a game between two of the pool's bots."""

    @property
    def faults(self) -> list[Forfeit]:
        """Those of the learner's bot."""
        return [one for one in self.played.forfeits if one.player in self.played.roles] if self.played else []


@dataclass(frozen=True)
class Comparison:
    """A diff, and what it is against."""

    against: str
    diff: str


@dataclass(frozen=True)
class Revision:
    """One paid call."""

    submission: Submission
    result: Result
    comparisons: list[Comparison]
    """Against the champion of its time, and then against the call before if that had other code."""
    games: list[PlayedGame]

    @property
    def evaluation(self) -> Evaluation | None:
        return self.result.feedback if isinstance(self.result.feedback, Evaluation) else None

    @property
    def void(self) -> str:
        return self.result.feedback.void if isinstance(self.result.feedback, Void) else ""

    @property
    def is_champion(self) -> bool:
        return bool(self.result.verdict and self.result.verdict.champion)

    @property
    def fault_reasons(self) -> list[str]:
        return list(dict.fromkeys(str(one.reason) for game in self.games for one in game.faults))


@dataclass(frozen=True)
class RunReport:
    title: str
    game: str
    learner: str
    clone_rank: int
    """Of the bot that it imitates, or 0."""
    bill: Bill
    summary: summary.Summary | None
    """None, until the run has ended."""
    rated: list[Rated]
    revisions: list[Revision]
    from_starter: str
    """The diff of the champion, or of a cloning run's last code."""
    techniques: dict[str, int] | None
    review: str
    evolution: EvolutionReport | None

    @property
    def champion(self) -> Revision | None:
        return next((one for one in reversed(self.revisions) if one.is_champion), None)

    @property
    def last_match(self) -> Revision | None:
        """The latest small one."""
        return next((one for one in reversed(self.revisions) if one.result.games), None)


def read_run(folder: Path, title: str, model: Model | None) -> RunReport:
    """A model labels the champion's code by technique."""
    trajectory = folder / "trajectory"
    review = trajectory / "review.md"
    with closing(Journal(folder / LEDGER, reading=True)) as journal:
        if not (settings := journal.get("settings")):
            raise ArenaError(f"the run in {folder} has not begun")
        ledger, starter = Ledger(journal), journal.files(journal.get("starter"))
        champion = ledger.champion()
        kept = champion.submission.strategy if champion else journal.get("clone")
        return RunReport(
            title=title,
            game=journal.get("field")["pool"]["game"],
            learner=settings["learner"],
            clone_rank=settings["clone_rank"],
            bill=Bill.of(journal),
            summary=_read_summary(folder / summary.SUMMARY),
            rated=ledger.rated(),
            revisions=list(_revisions(ledger, starter, folder)),
            from_starter=diff(starter, journal.files(kept)) if kept else "",
            techniques=champion_labels(ledger, model, keep=False),
            review=review.read_text(encoding="utf-8") if review.exists() else "",
            evolution=read_evolution(trajectory, title) if (trajectory / TREE).exists() else None,
        )


def _read_summary(path: Path) -> summary.Summary | None:
    if not path.exists():
        return None
    return shaped(summary.Summary, read_json(path, summary.FORMAT, summary.VERSION), path)


def _revisions(ledger: Ledger, starter: Files, folder: Path) -> Iterator[Revision]:
    champion, latest = ("the starter", starter), ("the starter", starter)
    for submission in ledger.submissions:
        if not (result := submission.result):
            continue
        if submission.kind is Kind.VIEW:
            yield Revision(submission, result, [], list(_games(result, folder)))
            continue
        files = ledger.journal.files(submission.strategy)
        earlier = [champion] if latest[1] == champion[1] else [champion, latest]
        comparisons = [Comparison(name, diff(old, files)) for name, old in earlier]
        yield (revision := Revision(submission, result, comparisons, list(_games(result, folder))))
        latest = f"the call before, {submission.id}", files
        if revision.is_champion and files != champion[1]:
            champion = f"the last champion, {submission.id}", files


def _games(result: Result, folder: Path) -> Iterator[PlayedGame]:
    for game in (result.feedback, *result.games):
        if isinstance(game, DenseGame):
            seats = f"player{'s' * (len(game.roles) > 1)} {', '.join(map(str, game.roles))}"
            yield PlayedGame(
                f"{game.opponent_id}, as {seats}", folder / "controller" / game.replay_json, game
            )
        elif isinstance(game, ViewedGame):
            names = " against ".join(one.opponent_id for one in game.players)
            yield PlayedGame(names, folder / "controller" / game.replay_json, None)
