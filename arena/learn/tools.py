"""The tools that an agent is offered. Each class's docstring is what the agent is told of it.

This imports little, since an MCP client waits only a moment for the list.
"""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from arena.learn.settings import Settings
from arena.models.messages import Tool

Rank = Annotated[int, Field(ge=1)]


class Call(BaseModel):
    model_config = ConfigDict(extra="forbid")


class WorkspaceShell(Call):
    """Run a shell command in the workspace, with no network. Free."""

    command: Annotated[str, Field(max_length=30_000, pattern="^[^\\x00]*$")]


class WorkspaceManifest(Call):
    """The objective, the run's settings, the budgets and the workspace's layout. Free."""


class ListOpponents(Call):
    """The opponents that the next small match may name, best first. Free."""

    rank_min: Rank = 1
    rank_max: Rank = 1_000_000
    limit: Annotated[int, Field(ge=1, le=64)] = 20


class SmallMatch(Call):
    """Play strategy/ against these opponents, from every seat. It costs one small unit for each."""

    opponent_ids: list[str]


class LargeMatch(Call):
    """Rate strategy/ against the whole pool. It costs one large unit, gives no replays, and alone can make a
    champion."""


class RestoreChampion(Call):
    """Replace strategy/ with the best version rated so far. Notes and replays stay. Free."""


class ListPoolTrajectories(Call):
    """Unseen games between two pool bots that both lie in the range of ranks. Free."""

    rank_min: Rank = 1
    rank_max: Rank = 1_000_000
    opponent_id: str = ""
    limit: Annotated[int, Field(ge=1, le=64)] = 32


class ViewDenseTrajectory(Call):
    """Put one game between pool bots into replays/pool_observations/. It costs one small unit."""

    trajectory_id: str


class SubmitReview(Call):
    """When the budget is spent, say what you tried and learnt. That closes the run."""

    review: Annotated[str, Field(max_length=100_000)]


def tools(settings: Settings) -> dict[str, type[Call]]:
    offered: dict[str, type[Call]] = {
        "workspace_shell": WorkspaceShell,
        "workspace_manifest": WorkspaceManifest,
        "list_opponents": ListOpponents,
    }
    if settings.off_policy:
        offered |= {
            "list_pool_trajectories": ListPoolTrajectories,
            "view_dense_trajectory": ViewDenseTrajectory,
        }
    else:
        offered["small_match"] = SmallMatch
    if not settings.clone_rank:
        offered |= {"large_match": LargeMatch, "restore_champion": RestoreChampion}
    return {**offered, "submit_review": SubmitReview}


def schemas(settings: Settings) -> list[Tool]:
    """Each tool's name, description and JSON schema."""
    return [
        (name, " ".join(str(call.__doc__).split()), call.model_json_schema())
        for name, call in tools(settings).items()
    ]
