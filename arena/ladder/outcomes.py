"""Plays a game that is to be rated, and reads from its result how each team did."""

import base64
import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations, islice
from statistics import fmean
from typing import Any

from arena.bots.conditions import Conditions
from arena.bots.programs import Program
from arena.errors import ArenaError, UsageError
from arena.jobs.fixtures import Fixture, Result, run
from arena.ladder.schedule import Schedule, Teams, game_seed, teams_of
from arena.matches.forfeits import faults
from arena.replays.recording import Replay, rerun
from arena.storage.files import digest
from arena.storage.rules import Rules
from rulelang import Game

LOG_CHARACTERS = 8000
"""How much of the end of a log a pool keeps."""
_OTHER_SEEDS, _TRIED_STEPS = 12, 256


def fixture_of(
    rules: Rules,
    schedule: Schedule,
    lineup: Sequence[Program],
    seed: int,
    conditions: Conditions,
    openings: int = 0,
) -> Fixture:
    """`lineup` has the program of each team."""
    if openings and (own := [one.name for one in lineup if one.manifest.protocol == "saiblo"]):
        raise UsageError(f"{own[0]} speaks a protocol that cannot be told of moves made for it in an opening")
    by_seat = {
        seat: one for one, team in zip(lineup, teams_of(rules.game, schedule), strict=True) for seat in team
    }
    programs = tuple(by_seat[seat] for seat in sorted(by_seat))
    return Fixture(rules, programs, seed, conditions, opening=openings, anonymous=schedule != Schedule.PAPER)


def play_traced(fixture: Fixture) -> Result:
    """The result has a `course`, by which repeated games are found.

    That is a hash of its actions and scores, and of its seed if those actions can end otherwise on another.
    """
    result = _traced(fixture)
    del result["replay"], result["logs"]
    return result


def play_recorded(fixture: Fixture) -> Result:
    """The result also has a compressed `recording`, since a bot may not play the same game twice."""
    result = _traced(fixture)
    replay, logs = result.pop("replay"), result.pop("logs")
    penalised = {forfeit["player"] for forfeit in faults(result)}
    recording = {
        # The pool has the rules, and a bot may be renamed. So each player is given by its seat.
        "replay": replay | {"rules": None, "bots": [result["bots"].index(name) for name in replay["bots"]]},
        "logs": [log[-LOG_CHARACTERS:] if seat in penalised else "" for seat, log in enumerate(logs)],
    }
    return result | {"recording": base64.b64encode(zlib.compress(json.dumps(recording).encode())).decode()}


def recording_of(result: Result) -> dict[str, Any] | None:
    packed = result.get("recording")
    return json.loads(zlib.decompress(base64.b64decode(packed))) if packed else None


def _traced(fixture: Fixture) -> Result:
    result = run(replace(fixture, detailed=True))
    steps, failed, moved = result["replay"]["actions"], set(), False
    for seat, action, *rest in steps[fixture.opening :]:
        # After a failure, the runner may move for the bot.
        if action is None and rest == ["failure"]:
            failed.add(seat)
        moved = moved or (action is not None and seat not in failed)
    luck = [fixture.seed] if _luck_matters(Replay.from_json(result["replay"]), fixture.rules.game) else []
    return result | {"course": digest(steps, result["scores"], result["ranks"], *luck)[:16], "moved": moved}


def _luck_matters(replay: Replay, game: Game) -> bool:
    """Whether the same actions end otherwise on one of a few other seeds.

    In a short game of dice, a strong bot can win every deal with the same actions, and each win is evidence.
    Long games are not tried, as they do not repeat by chance.
    """
    for number in range(min(_OTHER_SEEDS, _TRIED_STEPS // max(len(replay.actions), 1))):
        seed = game_seed(game.name, "luck", number, replay.seed)
        states = (state for _, _, state in rerun(replace(replay, seed=seed, draws=None), game))
        try:
            # Past the last step, `rerun` would refuse any other position than the recorded one.
            *_, last = islice(states, len(replay.actions) + 1)
        except ArenaError:
            return True
        if [*(last.scores or ()), *(last.ranks or ())] != [*(replay.scores or ()), *(replay.ranks or ())]:
            return True
        if int(last.to_json()["generator"], 16) == seed:
            break  # The game drew nothing.
    return False


def has_a_move(result: Result) -> bool:
    """Whether any bot made a legal move. A result of version 1 has only its counts to tell by."""
    return not result["forfeits"] or result.get("moved", result["decisions"] > len(result["forfeits"]))


@dataclass(frozen=True, slots=True)
class Outcome:
    """How the teams of one game did."""

    merits: list[float]
    """By team, and higher is better. It is the score of a lone team, or else the number of teams beaten."""
    forfeited_by: int | None = None
    """The team whose forfeit ended the game, where the spec has no penalty of its own."""

    def comparisons(self) -> Iterator[tuple[int, int, float]]:
        """Two teams, and the points of the first. A forfeit says nothing of how the other teams compare."""
        for first, second in combinations(range(len(self.merits)), 2):
            if self.forfeited_by in (None, first, second):
                yield first, second, points_of(self.merits[first], self.merits[second])


def points_of(own: float, other: float) -> float:
    return 0.5 if own == other else float(own > other)


def outcome_of(result: Result, schedule: Schedule, teams: Teams) -> Outcome:
    scores, ranks = result["scores"], result["ranks"]
    if schedule == Schedule.PAPER:
        # Only first place counts. If both sides have a share of it, that is a draw.
        return Outcome([any(ranks[seat] == 1 for seat in team) * 1.0 for team in teams])
    # A game that has an end reason was played out, whatever its scores look like.
    offenders = [] if result.get("end_reason") else [forfeit["player"] for forfeit in result["forfeits"]]
    offender = next(
        (one for one in offenders if scores == [seat != one for seat in range(len(scores))]), None
    )
    forfeited_by = next((at for at, team in enumerate(teams) if offender in team), None)
    if schedule == Schedule.SCORES:
        return Outcome([fmean(scores)], forfeited_by)
    # The ranks have the spec's tie-breaks, which the scores lack.
    means = [
        (sum(Fraction(scores[seat]) for seat in team) / len(team), -fmean(ranks[seat] for seat in team))
        for team in teams
    ]
    return Outcome([float(sum(own > other for other in means)) for own in means], forfeited_by)
