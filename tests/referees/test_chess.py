"""Chess against the published perft counts, and against python-chess."""

import random

import chess
import pytest

import rulelang

KINDS = {kind: chess.piece_name(kind).upper() for kind in chess.PIECE_TYPES}

# https://www.chessprogramming.org/Perft_Results, and one in which OpenSpiel moved the wrong rook.
PERFT = {
    "start": (chess.STARTING_FEN, [20, 400, 8902, 197281, 4865609]),
    "kiwipete": (
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        [48, 2039, 97862, 4085603],
    ),
    "3": ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", [14, 191, 2812, 43238, 674624]),
    "4": ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", [6, 264, 9467, 422333]),
    "5": ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", [44, 1486, 62379, 2103487]),
    "6": (
        "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
        [46, 2079, 89890, 3894594],
    ),
    "two rooks": ("4k1rr/1b1p3p/nn1p4/P3Np2/3P1bp1/6PP/P5R1/1B1K2N1 b k - 1 37", [35, 995, 34604]),
}


@pytest.fixture(scope="module")
def game():
    return rulelang.load("chess", "native")


def position(game, board):
    saved, colours = game.new(0).to_json(), (chess.WHITE, chess.BLACK)
    saved["fields"] = {
        "board": [KINDS.get(board.piece_type_at(square)) for square in chess.SQUARES],
        "pieces": [list(chess.SquareSet(board.occupied_co[colour])) for colour in colours],
        "king": list(map(board.king, colours)),
        "mover": int(not board.turn),
        "castling": list(chess.SquareSet(board.clean_castling_rights())),
        "passed": board.ep_square if board.has_legal_en_passant() else None,
        "history": list(range(board.halfmove_clock)),
    }
    return game.from_json(saved)


def action(game, move):
    return game.action(
        "Move", origin=move.from_square, target=move.to_square, promotion=KINDS.get(move.promotion)
    )


def scores(board):
    if board.is_checkmate():
        return (0, 1) if board.turn == chess.WHITE else (1, 0)
    drawn = board.is_stalemate() or board.is_insufficient_material() or board.halfmove_clock >= 100
    return (0.5, 0.5) if drawn or board.is_repetition() else None


@pytest.mark.parametrize("name", PERFT)
def test_perft(game, name):
    fen, counts = PERFT[name]
    state = position(game, chess.Board(fen))
    assert [state.perft(depth) for depth in range(1, len(counts) + 1)] == counts


def test_perft_in_python():
    fen, counts = PERFT["kiwipete"]
    assert position(rulelang.load("chess", "python"), chess.Board(fen)).perft(2) == counts[1]


def test_random_games_match_python_chess(game):
    generator, endings = random.Random(1), set()
    for _ in range(120):
        board, state = chess.Board(), game.new(0)
        while not state.is_over:
            moves = list(board.legal_moves)
            assert set(state.legal()) == {action(game, move) for move in moves}
            move = generator.choice(moves)
            board.push(move)
            state.apply(action(game, move))
            assert state.scores == scores(board), board.fen()
        endings.add(board.outcome(claim_draw=True).termination.name)
    assert endings == {
        "CHECKMATE",
        "STALEMATE",
        "INSUFFICIENT_MATERIAL",
        "FIFTY_MOVES",
        "THREEFOLD_REPETITION",
    }


@pytest.mark.parametrize(
    ("fen", "moves"),
    [
        pytest.param(
            "6k1/1p2p1rp/rP1pR3/2pP1pP1/p1P2P1P/R5K1/8/8 b - - 0 1",
            "h7h5" + " e6h6 g7h7 h6e6 h7g7" * 2,
            id="a pinned pawn has no capture in passing",
        ),
        pytest.param(
            "4k3/5p2/8/6P1/8/8/8/4K3 b - - 0 1",
            "f7f5" + " e1d1 e8d8 d1e1 d8e8" * 2 + " e1d1",
            id="a capture in passing makes a position differ",
        ),
        pytest.param(
            "4k2r/8/8/8/8/8/8/4K2R w Kk - 0 1",
            "h1g1 h8g8 g1h1 g8h8 " * 2 + "h1g1 h8g8",
            id="castling rights make a position differ",
        ),
        pytest.param("6k1/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a8", id="mate comes before fifty moves"),
    ],
)
def test_the_game_ends_on_the_last_move(game, fen, moves):
    board = chess.Board(fen)
    state = position(game, board)
    for move in moves.split():
        assert not state.is_over
        state.apply(action(game, board.push_uci(move)))
    assert state.is_over
    assert state.scores == scores(board)
