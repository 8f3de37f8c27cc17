"""The run as tools for an agent, whether it speaks MCP or a model's own API."""

from dataclasses import asdict
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from arena.errors import InfrastructureError, hint
from arena.learn.arms import Refused
from arena.learn.ledger import Stage
from arena.learn.results import Opponent, Result
from arena.learn.run import Run
from arena.learn.workspace import WRITABLE
from arena.models.messages import Tool
from arena.storage.records import json_text, to_json

_BUILD_REPAIRS = 2
Rank = Annotated[int, Field(ge=1)]
Reply = dict[str, object]
"""What an agent is sent, as JSON."""


class Call(BaseModel):
    """Each subclass's docstring is what the agent is told of it."""

    model_config = ConfigDict(extra="forbid")

    def __call__(self, run: Run) -> Reply:
        raise NotImplementedError


class WorkspaceShell(Call):
    """Run a shell command in the workspace, with no network. Free."""

    command: Annotated[str, Field(max_length=30_000, pattern="^[^\\x00]*$")]

    def __call__(self, run: Run) -> Reply:
        writable = run.ledger.stage in (Stage.RUNNING, Stage.FINALIZING)
        return asdict(run.workspace.shell(self.command, writable=writable))


class WorkspaceManifest(Call):
    """The objective, the run's settings, the budgets and the workspace's layout. Free."""

    def __call__(self, run: Run) -> Reply:
        return {
            "objective": objective(run),
            "settings": {name: value for name, value in run.settings.to_json().items() if name != "seed"},
            "read_only": ["resources"],
            "writable": list(WRITABLE),
            "shell_seconds": run.workspace.shell_seconds,
            **status(run),
        }


class ListOpponents(Call):
    """The opponents that the next small match may name, best first. Free."""

    rank_min: Rank = 1
    rank_max: Rank = 1_000_000
    limit: Annotated[int, Field(ge=1, le=64)] = 20

    def __call__(self, run: Run) -> Reply:
        entries = [
            one for one in run.arm.allowed(run.ledger.met) if self.rank_min <= one.rank <= self.rank_max
        ]
        return {"opponents": list(map(Opponent.of, entries[: self.limit]))}


class SmallMatch(Call):
    """Play strategy/ against these opponents, from every seat. It costs one small unit for each."""

    opponent_ids: list[str]

    def __call__(self, run: Run) -> Reply:
        return _brief(run.small_match(self.opponent_ids))


class LargeMatch(Call):
    """Rate strategy/ against the whole pool. It costs one large unit, gives no replays, and alone can make a
    champion."""

    def __call__(self, run: Run) -> Reply:
        return _brief(run.large_match())


class RestoreChampion(Call):
    """Replace strategy/ with the best version rated so far. Notes and replays stay. Free."""

    def __call__(self, run: Run) -> Reply:
        champion = run.restore_champion()
        return {
            "snapshot_id": champion.submission.snapshot,
            "strategy_hash": champion.submission.strategy,
            "rank": champion.evaluation.rank,
            "elo": champion.evaluation.elo,
            "bound": champion.evaluation.bound,
            "budget": run.budget,
        }


class ListPoolTrajectories(Call):
    """Unseen games between two pool bots that both lie in the range of ranks. Free."""

    rank_min: Rank = 1
    rank_max: Rank = 1_000_000
    opponent_id: str = ""
    limit: Annotated[int, Field(ge=1, le=64)] = 32

    def __call__(self, run: Run) -> Reply:
        names = {one.name for one in run.opponents.pool.entries if self.rank_min <= one.rank <= self.rank_max}
        pairs = run.matches.catalogue
        found = [
            one for one in run.unseen() if names >= set(pairs[one]) and self.opponent_id in ("", *pairs[one])
        ]
        return {"trajectories": run.matches.listed(found[: self.limit])}


class ViewDenseTrajectory(Call):
    """Put one game between pool bots into replays/pool_observations/. It costs one small unit."""

    trajectory_id: str

    def __call__(self, run: Run) -> Reply:
        return _brief(run.view_trajectory(self.trajectory_id))


class SubmitReview(Call):
    """When the budget is spent, say what you tried and learnt. That closes the run."""

    review: Annotated[str, Field(max_length=100_000)]

    def __call__(self, run: Run) -> Reply:
        if run.ledger.stage is Stage.RUNNING:
            raise Refused("the budget is not spent yet")
        if (
            run.ledger.stage is Stage.FINALIZING
            and (repairs := run.journal.get("repairs") or 0) < _BUILD_REPAIRS
        ):
            run.journal.put("repairs", repairs + 1)
            run.preflight()
        run.finish(self.review)
        return {}


def tools(run: Run) -> dict[str, type[Call]]:
    offered: dict[str, type[Call]] = {
        "workspace_shell": WorkspaceShell,
        "workspace_manifest": WorkspaceManifest,
        "list_opponents": ListOpponents,
    }
    if run.settings.off_policy:
        offered |= {
            "list_pool_trajectories": ListPoolTrajectories,
            "view_dense_trajectory": ViewDenseTrajectory,
        }
    else:
        offered["small_match"] = SmallMatch
    if not run.settings.clone_rank:
        offered |= {"large_match": LargeMatch, "restore_champion": RestoreChampion}
    return {**offered, "submit_review": SubmitReview}


def schemas(run: Run) -> list[Tool]:
    """Each tool's name, description and JSON schema."""
    return [
        (name, " ".join(str(call.__doc__).split()), call.model_json_schema())
        for name, call in tools(run).items()
    ]


def answer(run: Run, name: str, arguments: str) -> tuple[str, bool]:
    """The reply to a call, and whether it failed. Call `Ledger.deliver` once the agent is sure to get it."""
    try:
        if name not in tools(run):
            raise Refused(f"there is no tool {name[:60]!r}; {hint(name, tools(run))}")
        reply, failed = tools(run)[name].model_validate_json(arguments or "{}")(run), False
    except ValidationError as error:
        problems = (
            f"{'.'.join(map(str, one['loc'])) or 'the arguments'}: {one['msg']}" for one in error.errors()[:3]
        )
        reply, failed = {"error": "; ".join(problems)}, True
    except Refused as error:
        reply, failed = {"error": str(error)}, True
    except InfrastructureError:
        if not run.ledger.open:
            raise
        # The cause may name the seed, or an opponent's files.
        reply, failed = (
            {"error": "the arena failed, through no fault of yours; repeat the call, at no charge"},
            True,
        )
    reply |= missed(run, reply.get("match_id"))
    reply |= {"next": _NEXT[run.ledger.stage]} if run.ledger.stage is not Stage.RUNNING else {}
    return json_text(reply), failed


def missed(run: Run, known: object = None) -> Reply:
    """The results that were finished but never reached the agent, less the one whose id is `known`."""
    results = [_brief(one.result) for one in run.ledger.undelivered() if one.result and one.id != known]
    return {"earlier_results": results} if results else {}


def _brief(result: Result) -> Reply:
    return {key: value for key, value in to_json(result).items() if key != "pairings"}


_NEXT = {
    Stage.RUNNING: "Go on.",
    Stage.FINALIZING: "The budget is spent. Make your last edits, and then call submit_review.",
    Stage.REVIEWING: "The budget is spent, and the champion is restored. Call submit_review.",
    Stage.COMPLETE: "The run is complete.",
}


def status(run: Run) -> Reply:
    champion = run.ledger.champion()
    best = champion and {
        "match_id": champion.submission.id,
        "elo": champion.evaluation.elo,
        "bound": champion.evaluation.bound,
        "rank": champion.evaluation.rank,
    }
    return {"budget": run.budget, "champion": best, "next": _NEXT[run.ledger.stage]}


def objective(run: Run) -> str:
    settings = run.settings
    aim = (
        "Imitate your opponent."
        if settings.clone_rank
        else "Reach the best rank on the ladder, and then the highest Elo."
    )
    rollback = (
        "is undone for you"
        if settings.auto_restore
        else "stays in the workspace until you call restore_champion"
    )
    return f"""You improve a bot for the game {run.opponents.pool.game}. {aim}

Read resources/rules.md, resources/bots.md and strategy/ before you play. The bot is in strategy/, and you
edit it with workspace_shell. A decision may take {settings.conditions.answer_seconds:g} s.

You have two budgets, small and large, and neither converts into the other. {run.arm.describe()}

The champion is the best version that a large match has rated. A worse revision {rollback}.
The run ends with the last large match, and unspent small units are then lost.

Test one idea at a time, in a way that could prove it wrong. Keep what you learn in notes/, because older
messages are dropped. Keep output short. Write general play: the champion is also rated on games that you
never see."""
