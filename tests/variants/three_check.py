"""Plays three-check chess beside python-chess's `ThreeCheckBoard`."""

import random
from collections import Counter
from collections.abc import Iterable

import chess
from chess.variant import ThreeCheckBoard

from rulelang import Action, Game

KINDS = {kind: chess.piece_name(kind).upper() for kind in chess.PIECE_TYPES}


def _action(game: Game, move: chess.Move) -> Action:
    promotion = KINDS[move.promotion] if move.promotion else None
    return game.action("Move", origin=move.from_square, target=move.to_square, promotion=promotion)


def _ending(board: ThreeCheckBoard) -> tuple[str | None, tuple[float, float] | None]:
    """As in the chess spec, a draw that python-chess leaves to be claimed comes at once."""
    won = (0, 1) if board.turn == chess.WHITE else (1, 0)
    for reason, holds, scores in (
        ("third_check", board.is_variant_loss, won),
        ("checkmate", board.is_checkmate, won),
        ("stalemate", board.is_stalemate, (0.5, 0.5)),
        ("fifty_moves", board.is_fifty_moves, (0.5, 0.5)),
        ("insufficient_material", board.is_insufficient_material, (0.5, 0.5)),
        ("repetition", board.is_repetition, (0.5, 0.5)),
    ):
        if holds():
            return reason, scores
    return None, None


def _move(
    board: ThreeCheckBoard, moves: list[chess.Move], style: int, generator: random.Random
) -> chess.Move:
    """Uniform play nearly always ends in a third check, so two styles in three steer for the draws."""
    generator.shuffle(moves)
    if style == 1:
        return next((move for move in moves if not board.gives_check(move)), moves[0])
    if style == 2 and board.ply() > 20:
        last = board.move_stack[-2]
        if (back := chess.Move(last.to_square, last.from_square)) in moves and generator.random() < 0.8:
            return back
    return moves[0]


def lockstep(game: Game, seeds: Iterable[int]) -> tuple[Counter[str], int]:
    """Compares the legal moves, the checks and the result after every move. Counts the endings and moves."""
    endings, played = Counter[str](), 0
    for seed in seeds:
        board, state, generator = ThreeCheckBoard(), game.new(0), random.Random(seed)
        while not state.is_over:
            moves = list(board.legal_moves)
            assert set(state.legal()) == {_action(game, move) for move in moves}, board.fen()
            board.push(move := _move(board, moves, seed % 3, generator))
            state.apply(_action(game, move))
            given = [3 - board.remaining_checks[colour] for colour in (chess.WHITE, chess.BLACK)]
            assert state.view(0)["checks"] == given, board.fen()
            assert (state.end_reason, state.scores) == _ending(board), board.fen()
        endings[str(state.end_reason)] += 1
        played += board.ply()
    return endings, played
