"""Carries out an agent's calls, whether it speaks MCP or a model's own API."""

import json
from dataclasses import asdict

from pydantic import ValidationError

from arena.errors import InfrastructureError, hint
from arena.learn import positions, tools
from arena.learn.arms import Refused
from arena.learn.ledger import Stage
from arena.learn.objective import objective
from arena.learn.results import Kind, Opponent, Result
from arena.learn.run import Run
from arena.learn.workspace import WRITABLE
from arena.storage.records import json_text, to_json

_BUILD_REPAIRS = 2
Reply = dict[str, object]
"""What an agent is sent, as JSON."""


def answer(run: Run, name: str, arguments: str) -> tuple[str, bool]:
    """The reply to a call, and whether it failed. Call `Ledger.deliver` once the agent is sure to get it."""
    offered, finished = tools.tools(run.settings), run.ledger.finished
    try:
        if name not in offered:
            raise Refused(f"there is no tool {name[:60]!r}; {hint(name, offered)}")
        reply, failed = _made(run, offered[name].model_validate_json(arguments or "{}")), False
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
    # The run itself records a call that bought a result.
    if run.ledger.finished == finished:
        run.transcript.record(name, _parsed(arguments), reply, failed)
        run.transcript.write()
    reply |= missed(run, reply.get("match_id"))
    reply |= {"next": _NEXT[run.ledger.stage]} if run.ledger.stage is not Stage.RUNNING else {}
    return json_text(reply), failed


def _parsed(arguments: str) -> object:
    try:
        return json.loads(arguments or "{}", parse_constant=str)
    except (ValueError, RecursionError):
        return arguments


def _made(run: Run, call: tools.Call) -> Reply:
    match call:
        case tools.WorkspaceShell(command=command):
            writable = run.ledger.stage in (Stage.RUNNING, Stage.FINALIZING)
            with positions.serving(run) as served:
                return asdict(run.workspace.shell(command, served, writable=writable))
        case tools.WorkspaceManifest():
            return _manifest(run)
        case tools.ListOpponents(rank_min=first, rank_max=last, limit=limit):
            entries = [one for one in run.arm.allowed(run.ledger.met) if first <= one.rank <= last]
            return {"opponents": list(map(Opponent.of, entries[:limit]))}
        case tools.SmallMatch(opponent_ids=names):
            return _brief(run.undelivered(Kind.SMALL, names) or run.small_match(names))
        case tools.LargeMatch():
            return _brief(run.undelivered(Kind.LARGE, []) or run.large_match())
        case tools.ViewDenseTrajectory(trajectory_id=name):
            return _brief(run.undelivered(Kind.VIEW, [name]) or run.view_trajectory(name))
        case tools.ListPoolTrajectories():
            return _pool_trajectories(run, call)
        case tools.RestoreChampion():
            return _restore_champion(run)
        case tools.SubmitReview(review=review):
            return _submit_review(run, review)
    raise NotImplementedError(type(call))


def _manifest(run: Run) -> Reply:
    return {
        "objective": objective(run),
        "settings": {name: value for name, value in run.settings.to_json().items() if name != "seed"},
        "read_only": ["resources"],
        "writable": list(WRITABLE),
        "shell_seconds": run.workspace.shell_seconds,
        **status(run),
    }


def _pool_trajectories(run: Run, call: tools.ListPoolTrajectories) -> Reply:
    names = {one.name for one in run.opponents.pool.entries if call.rank_min <= one.rank <= call.rank_max}
    pairs = run.matches.catalogue
    found = [
        one for one in run.unseen() if names >= set(pairs[one]) and call.opponent_id in ("", *pairs[one])
    ]
    return {"trajectories": run.matches.listed(found[: call.limit])}


def _restore_champion(run: Run) -> Reply:
    champion = run.restore_champion()
    return {
        "snapshot_id": champion.submission.snapshot,
        "strategy_hash": champion.submission.strategy,
        "rank": champion.evaluation.rank,
        "elo": champion.evaluation.elo,
        "bound": champion.evaluation.bound,
        "budget": run.budget,
    }


def _submit_review(run: Run, review: str) -> Reply:
    if run.ledger.stage is Stage.RUNNING:
        raise Refused("the budget is not spent yet")
    if run.ledger.stage is Stage.FINALIZING and (repairs := run.journal.get("repairs") or 0) < _BUILD_REPAIRS:
        run.journal.put("repairs", repairs + 1)
        run.preflight()
    run.finish(review)
    return {}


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
