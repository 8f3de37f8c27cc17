"""The controller of a run. Every learner spends through it."""

import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from arena.bots.building import check_syntax
from arena.bots.parameters import expect_parameters
from arena.bots.programs import Files, Program
from arena.bots.starters import python_starter
from arena.bots.trust import program_of
from arena.errors import ArenaError, CutOff, InfrastructureError, RefereeFault, UsageError
from arena.jobs.fixtures import prepare
from arena.jobs.store import MatchRunner, Progress, no_progress
from arena.jobs.workers import Workers
from arena.ladder.opponents import Opponents, expect_same_opponents
from arena.ladder.pools import pool_conditions
from arena.ladder.records import Pool
from arena.ladder.schedule import SECRET_SEED, expect_same_seats
from arena.learn.arms import Arm, Refused
from arena.learn.ledger import Ledger, Rated, Stage, Submission
from arena.learn.matches import Matches
from arena.learn.results import Budget, Evaluation, Feedback, Kind, Result, Verdict, Void
from arena.learn.settings import Settings
from arena.learn.transcript import Transcript
from arena.learn.workspace import Workspace
from arena.storage.files import digest, write_whole
from arena.storage.journal import Journal, expect_own_folder
from arena.storage.records import json_text
from arena.storage.rules import Rules

LEDGER = Path("controller", "ledger.sqlite")
_WITHHELD_EVERY = 8


@contextmanager
def open_run(
    folder: Path,
    rules: Rules,
    settings: Settings,
    workers: Workers,
    progress: Progress = no_progress,
    pool: Path | None = None,
    starter: Program | None = None,
) -> Iterator["Run"]:
    """Starts a run, or resumes it if it was started in the same way. It then needs no pool or starter."""
    expect_own_folder(folder, LEDGER)
    if starter and not settings.learner_kind.writes_code:
        expect_parameters(starter.files)
    sealed = {**settings.to_json(), "options": rules.options}
    if starter:
        sealed["starter"] = starter.digest[:12]
    with closing(Journal(folder / LEDGER)) as journal:
        runner = MatchRunner(workers, folder / "controller" / "results.sqlite", progress)
        if not journal.get("settings"):
            opponents, start = (
                Opponents.find(rules, pool, runner, settings.conditions),
                starter or python_starter(rules),
            )
            visible = _split(opponents.against(start), settings)[0]
            Arm(settings, "", visible.pool.entries)
            prepare(start, rules, settings.conditions)
            Workspace(folder / "workspace", settings).create(visible, start.files)
            (folder / "controller" / "spec.rule").write_bytes(opponents.rules.sources.text.encode())
            with journal.transaction():
                opponents.save(journal)
                secret = settings.secret_seeds and settings.learner_kind.writes_code
                journal.put("seed", SECRET_SEED + secrets.randbits(128) if secret else settings.seed)
                journal.put("starter", journal.store(start.files))
                journal.seal(sealed)
        else:
            journal.seal(sealed)
            expect_same_opponents(journal, rules, pool)
        yield Run(folder, settings, journal, runner)


def expect_arm(pool: Pool, settings: Settings) -> None:
    """Raises `UsageError` if the pool is too small for the arm. It reads no bot, so it is quick."""
    withheld = _withheld(pool, settings)
    kept = [entry for entry in pool.entries if entry.name not in withheld]
    Arm(settings, pool.game, kept if pool.imported else pool.entries[: len(kept)])


def _split(opponents: Opponents, settings: Settings) -> tuple[Opponents, Opponents]:
    """The run's ladder, and the opponents that are withheld from it."""
    withheld = _withheld(opponents.pool, settings)
    return opponents.only({entry.name for entry in opponents.pool.entries} - withheld), opponents.only(
        withheld
    )


def _withheld(pool: Pool, settings: Settings) -> set[str]:
    names = [entry.name for entry in pool.entries]
    withheld = set(names[_WITHHELD_EVERY // 2 - 1 :: _WITHHELD_EVERY] if settings.withhold else ())
    if pool.imported:
        # A published rank names one program, so the run must have the one that it is to imitate.
        withheld -= {entry.name for entry in pool.entries if entry.rank == settings.clone_rank}
    return withheld


class Run:
    """A call that breaks a rule raises `Refused`, and is free."""

    def __init__(self, folder: Path, settings: Settings, journal: Journal, runner: MatchRunner) -> None:
        self.starter = Program("starter", journal.files(journal.get("starter")))
        self.opponents, self.withheld = _split(Opponents.load(journal).against(self.starter), settings)
        settings = replace(settings, conditions=pool_conditions(self.opponents.pool, settings.conditions))
        self.folder, self.settings, self.journal, self.runner = folder, settings, journal, runner
        self.ledger, self.transcript = Ledger(journal), Transcript(folder, journal)
        self.seed: int = journal.get("seed")
        """Every game's seed derives from it."""
        pool = self.opponents.pool
        self.arm = Arm(replace(settings, seed=self.seed), pool.game, pool.entries, pool.schedule)
        self.workspace = Workspace(folder / "workspace", settings)
        self.matches = Matches(
            self.opponents, self.arm.settings, runner, self.workspace, folder / "controller"
        )
        self.on_result: Callable[[Result], None] = lambda result: None
        self.workspace.reclaim()
        self.workspace.lend_replay_tool()
        if settings.referee:
            self.workspace.lend_referee(self.opponents.rules.game)

    @property
    def budget(self) -> Budget:
        return self.ledger.budget(self.settings)

    def catch_up(self) -> None:
        """Does what a new run owes, or one that was cut short."""
        if not self.ledger.submissions and self.settings.has_baseline:
            self._charge(Kind.BASELINE, [], [], self.starter.files)
        if self.ledger.open:
            self._play_charged(self.ledger.open)
        self._restore_if_due()

    def extend(self) -> None:
        """The continuation. It can be had once, after a run is complete."""
        if not self.journal.get("continuation"):
            if self.ledger.stage is not Stage.COMPLETE or self.settings.clone_rank:
                raise UsageError("only a complete run with a champion can be continued")
            with self.journal.transaction():
                left = self.budget
                self.journal.put(
                    "continuation", {"small": left.small_remaining, "large": left.large_remaining}
                )
                self.ledger.stage = Stage.RUNNING

    # Paid calls

    def small_match(self, opponent_ids: Sequence[str]) -> Result:
        if self.settings.off_policy:
            raise Refused("an off-policy run has no small matches")
        return self._buy(Kind.SMALL, list(opponent_ids))

    def large_match(self) -> Result:
        return self._buy(Kind.LARGE, [])

    def view_trajectory(self, trajectory_id: str) -> Result:
        return self._buy(Kind.VIEW, [trajectory_id])

    def undelivered(self, kind: Kind, asked: list[str]) -> Result | None:
        """The result of the same call on the same code, if the learner never got it."""
        for one in self.ledger.undelivered()[-1:]:
            if (one.kind, one.asked) != (kind, asked):
                return None
            # The last large match restores the champion, so the code cannot be compared after it.
            if kind is Kind.VIEW or self.ledger.stage is not Stage.RUNNING:
                return one.result
            with _as_refusal():
                return one.result if self.journal.files(one.strategy) == self.workspace.strategy() else None
        return None

    def unseen(self) -> list[str]:
        seen = {one.asked[0] for one in self.ledger.submissions if one.kind is Kind.VIEW}
        return [name for name in self.matches.catalogue if name not in seen and self.settings.off_policy]

    def _buy(self, kind: Kind, asked: list[str]) -> Result:
        if pending := self.ledger.open:
            if (pending.kind, pending.asked) != (kind, asked):
                raise Refused(
                    f"the {pending.kind} call with {pending.asked} has no result yet; repeat it, at no charge"
                )
            return self._play_charged(pending)
        if self.ledger.stage is not Stage.RUNNING:
            raise Refused("the run is over")
        opponents = self.arm.opponents(asked, self.ledger.met) if kind is Kind.SMALL else []
        if kind is Kind.VIEW and asked[0] not in self.unseen():
            raise Refused("there is no such unseen game")
        name, left = (
            ("large", self.budget.large_remaining)
            if kind is Kind.LARGE
            else ("small", self.budget.small_remaining)
        )
        if (cost := max(len(asked), 1)) > left:
            raise Refused(f"that costs {cost} of the {name} budget, and {left} is left")
        strategy = {} if kind is Kind.VIEW else self.preflight().files
        return self._play_charged(self._charge(kind, asked, opponents, strategy))

    def preflight(self) -> Program:
        """The strategy, if it builds. It is not run."""
        with _as_refusal():
            candidate = program_of("candidate", self.workspace.strategy())
            check_syntax(candidate)
            expect_same_seats(candidate, self.starter)
            prepare(candidate, self.opponents.rules, self.settings.conditions)
        return candidate

    def _charge(self, kind: Kind, asked: list[str], opponents: list[str], strategy: Files) -> Submission:
        with _as_refusal():
            everything = self.workspace.everything()
        earlier = self.ledger.submissions
        with self.journal.transaction():
            content = self.journal.store(everything)
            return self.ledger.record(
                Submission(
                    number=len(earlier),
                    kind=kind,
                    asked=asked,
                    opponents=opponents,
                    seed=self.arm.base_seed(self.ledger.met),
                    snapshot=digest(content, [one.snapshot for one in earlier[-1:]])[:16],
                    content=content,
                    strategy=self.journal.store(strategy),
                    tokens=self.ledger.tokens,
                    time=time.time(),
                )
            )

    def _play_charged(self, submission: Submission) -> Result:
        """It plays the snapshot, never the live workspace."""
        fault, is_baseline = None, submission.kind is Kind.BASELINE
        try:
            feedback: Feedback = self.matches.play(submission, self.candidate(submission))
        except (CutOff, RefereeFault) as error:
            if is_baseline:
                raise
            # It would end the same way each time, so the call is closed with no result.
            fault = error if isinstance(error, RefereeFault) else None
            feedback = Void("the referee faulted in a game" if fault else "a game never ended")
        verdict = self._verdict(submission.kind, feedback) if isinstance(feedback, Evaluation) else None
        path = "artifacts/baseline.json" if is_baseline else f"artifacts/match-results/{submission.id}.json"
        result = Result(
            feedback=feedback,
            kind=submission.kind,
            match_id=submission.id,
            snapshot_id=submission.snapshot,
            budget=self.budget,
            raw_result_path=path,
            verdict=verdict,
        )
        self.workspace.write({path: json_text(result, indent=1)})
        with self.journal.transaction():
            self.ledger.record(replace(submission, result=result))
            self.transcript.record(*submission.call, result)
            if self._is_spent() or (verdict and verdict.stopped_early):
                self.ledger.stage = Stage.FINALIZING if self.settings.clone_rank else Stage.REVIEWING
            worse = self.settings.auto_restore and verdict is not None and not verdict.champion
            self.journal.put("restore", worse or self.ledger.stage is Stage.REVIEWING)
        self.transcript.write()
        self._restore_if_due()
        if fault:
            raise fault
        self.on_result(result)
        return result

    def candidate(self, submission: Submission) -> Program:
        return program_of("candidate", self.journal.files(submission.strategy))

    def _verdict(self, kind: Kind, evaluation: Evaluation) -> Verdict:
        best = self.ledger.champion()
        better = not best or evaluation.merit > best.evaluation.merit
        streak = 0 if better else self.ledger.rated()[-1].verdict.non_improving_large_streak + 1
        may_stop = self.settings.stop_at_top and kind is Kind.LARGE and not self.journal.get("continuation")
        return Verdict(better, streak, stopped_early=may_stop and evaluation.rank == 1)

    def _is_spent(self) -> bool:
        needs_small = self.settings.clone_rank or self.unseen()
        return not self.budget.large_remaining and not (needs_small and self.budget.small_remaining)

    # The champion, and the end

    def restore_champion(self) -> Rated:
        if not (champion := self.ledger.champion()):
            raise Refused("there is no champion yet")
        self.journal.put("restore", True)
        self._restore_if_due()
        return champion

    def _restore_if_due(self) -> None:
        if self.journal.get("restore"):
            if champion := self.ledger.champion():
                self.workspace.restore(self.journal.files(champion.submission.strategy))
            self.journal.put("restore", False)

    def finish(self, review: str = "") -> None:
        """What is left of the budgets is lost. A clone's last code is kept, whether or not it builds."""
        # An agent that dropped during its last match finds the run complete, and still has a review to give.
        if review:
            write_whole(self.folder / "trajectory" / "review.md", review)
        if self.ledger.stage is not Stage.COMPLETE:
            with self.journal.transaction():
                if self.settings.clone_rank:
                    self.journal.put("clone", self.journal.store(self.workspace.strategy()))
                self.ledger.stage = Stage.COMPLETE
                self.journal.put("restore", True)
        self._restore_if_due()


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except InfrastructureError:
        raise
    except ArenaError as error:
        raise Refused(str(error)) from None
    except OSError as error:
        raise Refused(f"the workspace cannot be read: {error.strerror}") from None
