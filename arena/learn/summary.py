"""How a run came out, with ratings on games that the learner could not train on."""

import json
import math
from dataclasses import asdict
from typing import Any

import rulelang
from arena.bots.programs import Program
from arena.ladder.evaluation import evaluate, games_in_a_round
from arena.ladder.opponents import Opponents
from arena.ladder.ratings import bound_of
from arena.ladder.schedule import fresh_seed
from arena.learn.ledger import Submission
from arena.learn.run import Run
from arena.storage.files import write_whole

FORMAT, VERSION = "arena-run", 1
SUMMARY = "trajectory/summary.json"
_FRESH_GAMES = 64
"""At least. One round against a small pool says too little."""
_WITHHELD_ROUNDS = 4


def summarise(run: Run, stopped: str | None = None) -> dict[str, Any]:
    """Also writes the run's trajectory. Its games are charged to no budget."""
    rated, champion = run.ledger.rated(), run.ledger.champion()
    summary = {
        "format": FORMAT,
        "version": VERSION,
        "game": run.opponents.pool.game,
        "ast_nodes": rulelang.complexity(run.opponents.rules.sources)["ast_nodes"],
        "learner": run.settings.learner,
        "stage": run.ledger.stage,
        "stopped": stopped,
        "pool": {
            "stamp": run.opponents.pool.stamp,
            "size": len(run.opponents.bots),
            "withheld": len(run.withheld.bots),
            **run.opponents.pool.scope,
        },
        "baseline": _standing(run, *rated[0]) if rated and run.settings.has_baseline else None,
        "champion": _standing(run, *champion) if champion else None,
        "budget": run.budget,
        "tokens": run.journal.get("tokens") or {"input": 0, "output": 0},
    }
    events = "".join(json.dumps({"version": VERSION, **asdict(one)}) + "\n" for one in run.ledger.submissions)
    write_whole(run.folder / "trajectory" / "events.jsonl", events)
    write_whole(run.folder / SUMMARY, json.dumps(summary, indent=1) + "\n")
    return summary


def _standing(run: Run, submission: Submission, result: dict[str, Any]) -> dict[str, Any]:
    program = run.candidate(submission)
    games = result["wins"] + result["draws"] + result["losses"]
    games_a_round = games_in_a_round(run.opponents, program)
    return {
        "elo": result["elo"],
        "elo_low": result["elo_ci_low"],
        "elo_high": result["elo_ci_high"],
        "bound": result.get("bound", bound_of(result["wins"] + result["draws"] / 2, games)),
        "rank": result["rank"],
        "match_id": submission.id,
        "fresh": _unseen(run, run.opponents, program, math.ceil(_FRESH_GAMES / games_a_round)),
        "withheld": _unseen(run, run.withheld, program, _WITHHELD_ROUNDS) if run.withheld.bots else None,
    }


def _unseen(run: Run, opponents: Opponents, program: Program, rounds: int) -> dict[str, Any]:
    """The rank is always on the run's own ladder."""
    seeds = [fresh_seed(run.seed, round) for round in range(rounds)]
    rating = evaluate(opponents, program, run.runner, run.settings.conditions, *seeds).rating
    return {**asdict(rating), "rank": 1 + sum(elo > rating.elo for elo in run.opponents.pool.ladder)}
