"""A Go replay in the Smart Game Format (SGF), version 4."""

import re
import string

from arena.errors import UsageError, one_line
from arena.matches.forfeits import Reason
from arena.notation.go import Point, is_go, point_of, real, stones
from arena.replays.recording import Replay, rerun
from rulelang import Game

_COLOURS = ("B", "W")
_COORDINATES = string.ascii_lowercase + string.ascii_uppercase
_WINS_BY = {Reason.RESIGNED: "R", Reason.TIMEOUT: "T"}
"""Any other forfeit is an F."""
_RULES = "Area scoring in which every stone on the board is alive, positional superko, and no suicide."
_MOVES_IN_A_LINE = 12


def sgf_text(replay: Replay, game: Game) -> str:
    if not is_go(game):
        raise UsageError(f"SGF is for Go, and this is a replay of {game.name}")
    size = game.options["SIZE"]
    if size > len(_COORDINATES):
        raise UsageError(f"SGF has no names for the points of a board above SIZE={len(_COORDINATES)}")
    steps = rerun(replay, game)
    _, _, start = next(steps)
    setup = "".join(
        f"A{colour}{points}"
        for player, colour in enumerate(_COLOURS)
        if (points := "".join(_point(point, size) for owner, point in stones(start) if owner == player))
    )
    moves = [
        f";{_COLOURS[step[0]]}{_point(point_of(step[1]), size)}"
        for step, _, _ in steps
        if step and not isinstance(step[1], str)
    ]
    lines = [
        # Of the rule sets that other programs know by name, the Chinese is the nearest.
        f"(;FF[4]GM[1]CA[UTF-8]SZ[{size}]KM[{real(game.options['KOMI'])}]RU[Chinese]{setup}",
        f"PB[{_escaped(replay.bots[0])}]PW[{_escaped(replay.bots[1])}]RE[{_result(replay)}]",
        f"GC[Arena match, seed {replay.seed}. {_RULES}]",
        *("".join(moves[at : at + _MOVES_IN_A_LINE]) for at in range(0, len(moves), _MOVES_IN_A_LINE)),
    ]
    return "\n".join(lines) + ")\n"


def _point(point: Point | None, size: int) -> str:
    """Rows count from the top. A pass is an empty value."""
    return f"[{_COORDINATES[point[0]]}{_COORDINATES[size - 1 - point[1]]}]" if point else "[]"


def _result(replay: Replay) -> str:
    if not (replay.scores and replay.ranks):
        return "Void"
    if replay.ranks[0] == replay.ranks[1]:
        return "0"
    winner = _COLOURS[replay.ranks.index(1)]
    if forfeit := replay.final_forfeit:
        return f"{winner}+{_WINS_BY.get(forfeit.reason, 'F')}"
    return f"{winner}+{real(abs(replay.scores[0] - replay.scores[1]))}"


def _escaped(text: str) -> str:
    return re.sub(r"[\\\]]", r"\\\g<0>", one_line(text))
