"""Gathers what a report shows of one learning run."""

import os
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from arena.bots.programs import diff
from arena.evolve.tree import TREE, Tree, read_tree
from arena.learn import summary
from arena.learn.ledger import Ledger, Rated, Submission
from arena.learn.results import Evaluation, Kind, ReplayPaths, Result, Void
from arena.learn.run import LEDGER
from arena.learn.techniques import champion_labels
from arena.models import Model
from arena.models.meter import Bill
from arena.storage.files import read_json, shaped
from arena.storage.journal import Journal

_SHOWN_DIFF = 30_000


@dataclass(frozen=True)
class ReplayLinks:
    name: str
    narration: str
    replay: str


@dataclass(frozen=True)
class Revision:
    """One paid call."""

    submission: Submission
    result: Result
    diff: str
    """From the call before."""
    links: list[ReplayLinks]

    @property
    def evaluation(self) -> Evaluation | None:
        return self.result.feedback if isinstance(self.result.feedback, Evaluation) else None

    @property
    def void(self) -> str:
        return self.result.feedback.void if isinstance(self.result.feedback, Void) else ""

    @property
    def is_champion(self) -> bool:
        return bool(self.result.verdict and self.result.verdict.champion)


@dataclass(frozen=True)
class RunReport:
    title: str
    bill: Bill
    summary: summary.Summary | None
    """None, until the run has ended."""
    rated: list[Rated]
    revisions: list[Revision]
    techniques: dict[str, int] | None
    review: str
    tree: Tree | None


def read_run(folder: Path, title: str, beside: Path, model: Model | None) -> RunReport:
    """`beside` is the folder from which links start. A model labels the champion's code by technique."""
    trajectory = folder / "trajectory"
    review = trajectory / "review.md"
    with closing(Journal(folder / LEDGER, reading=True)) as journal:
        ledger = Ledger(journal)
        return RunReport(
            title=title,
            bill=Bill.of(journal),
            summary=_read_summary(folder / summary.SUMMARY),
            rated=ledger.rated(),
            revisions=list(_revisions(ledger, folder, beside)),
            techniques=champion_labels(ledger, model, keep=False),
            review=review.read_text(encoding="utf-8") if review.exists() else "",
            tree=read_tree(trajectory) if (trajectory / TREE).exists() else None,
        )


def _read_summary(path: Path) -> summary.Summary | None:
    if not path.exists():
        return None
    return shaped(summary.Summary, read_json(path, summary.FORMAT, summary.VERSION), path)


def _revisions(ledger: Ledger, folder: Path, beside: Path) -> Iterator[Revision]:
    def link(path: Path) -> str:
        return quote(os.path.join(".", os.path.relpath(path, beside)), errors="surrogateescape")

    journal = ledger.journal
    before = journal.files(journal.get("starter")) if journal.get("starter") else {}
    for submission in ledger.submissions:
        if not (result := submission.result):
            continue
        files = before if submission.kind is Kind.VIEW else journal.files(submission.strategy)
        links = [
            ReplayLinks(
                name=game.replay_md.split("/", 2)[2],
                narration=link(folder / "workspace" / game.replay_md),
                replay=link(folder / "controller" / game.replay_json),
            )
            for game in (result.feedback, *result.games)
            if isinstance(game, ReplayPaths)
        ]
        yield Revision(submission, result, diff(before, files)[:_SHOWN_DIFF], links)
        before = files
