"""The reasons that the shipped specs give for the end of a game."""

import chess
import pytest

import rulelang
from arena.notation.fen import read_fen
from rulelang.loading.sources import source_of
from rulelang.syntax import parse, tree


@pytest.mark.parametrize("name", rulelang.shipped())
def test_every_way_of_ending_has_a_name(name):
    groups = [line for line in parse(source_of(name)).body if isinstance(line, tree.Group)]
    endings = [group for group in groups if group.keyword == "terminal"]
    assert endings and all(group.name and group.name.text != "result" for group in endings)


@pytest.mark.parametrize(
    ("fen", "moves", "reason", "scores"),
    [
        ("6k1/8/6K1/8/8/8/8/R7 w - - 0 1", "a1a2", None, None),
        ("6k1/8/6K1/8/8/8/8/R7 w - - 0 1", "a1a8", "checkmate", (1, 0)),
        ("6k1/8/6K1/8/8/8/8/R7 w - - 99 90", "a1a8", "checkmate", (1, 0)),
        ("6k1/8/6K1/8/8/8/8/R7 w - - 99 90", "a1a2", "fifty_moves", (0.5, 0.5)),
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "f1f7", "stalemate", (0.5, 0.5)),
        ("7k/8/8/8/8/8/r7/K7 w - - 0 1", "a1a2", "insufficient_material", (0.5, 0.5)),
        ("7k/8/8/8/8/8/8/KR6 w - - 0 1", "b1b2 h8h7 b2b1 h7h8 " * 2, "repetition", (0.5, 0.5)),
    ],
)
def test_chess(fen, moves, reason, scores):
    state, _ = read_fen(rulelang.load("chess"), fen)
    for move in map(chess.Move.from_uci, moves.split()):
        state.apply(
            {"action": "Move", "origin": move.from_square, "target": move.to_square, "promotion": None}
        )
    assert (state.end_reason, state.scores) == (reason, scores)
