"""FEN, PGN and SGF, against python-chess and GNU Go."""

import io
import json
import random
import re
from dataclasses import replace
from pathlib import Path

import chess
import chess.pgn
import chess.variant
import pytest

from arena.bots import built_in
from arena.errors import UsageError
from arena.matches.forfeits import Failure, Reason
from arena.matches.runner import conduct
from arena.notation.chess import coordinates, san
from arena.notation.fen import read_fen, write_fen
from arena.replays.pgn import pgn_text
from arena.replays.recording import record
from arena.replays.sgf import sgf_text
from arena.storage.rules import Rules
from tests.arena.engines import ask_gnugo, needs_gnugo
from tests.arena.helpers import as_json, run

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq - 3 23"
POSITIONS = {
    "castling on both sides": KIWIPETE,
    "some castling rights": "r3k2r/8/8/8/8/8/8/R3K2R w Kq - 0 1",
    "castling gives check": "5k2/8/8/8/8/8/8/4K2R w K - 0 1",
    "en passant for White": "4k3/8/8/2PpP3/8/8/8/4K3 w - d6 0 9",
    "en passant for Black": "4k3/8/8/8/pP6/8/8/4K3 b - b3 0 9",
    "en passant with no pawn beside": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1",
    "en passant would expose the king": "4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 9",
    "en passant takes the checking pawn": "4k3/8/8/3pP3/4K3/8/8/8 w - d6 0 9",
    "three queens reach one square": "8/k7/8/8/4Q2Q/8/8/2K4Q w - - 0 1",
    "a pinned knight is no rival": "4k3/8/8/b7/8/2N3N1/8/4K3 w - - 0 1",
    "promotions": "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
    "a check that leaves too little material": "7k/8/8/4n3/8/8/1B6/K7 w - - 0 1",
    "mate or check on the hundredth halfmove": "6k1/8/6K1/8/8/8/8/Q7 w - - 99 80",
    "over by checkmate": "R5k1/8/6K1/8/8/8/8/8 b - - 100 80",
    "over by stalemate": "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1",
    "over by material": "7k/8/8/8/8/8/1N6/K7 w - - 0 1",
    "over by fifty moves": "7k/8/8/8/8/8/1R6/K7 w - - 100 90",
}


@pytest.fixture(scope="module")
def rules():
    return Rules.read("chess")


def replay_of(rules, seed=1, bots=None, names=("first", "second"), **limits):
    bots = bots or [built_in("random", rules.game)] * 2
    return record(conduct(rules.game, bots, seed, **limits), rules, names)


def failing(reason):
    def act(decision):
        if reason == Reason.ILLEGAL:
            return {"action": "Nothing"}
        raise Failure(reason, "a detail with } and ]")

    return act


def read_pgn(text):
    game = chess.pgn.read_game(io.StringIO(text))
    assert not game.errors
    return game


def scores(board):
    if board.is_checkmate():
        return (0, 1) if board.turn == chess.WHITE else (1, 0)
    drawn = board.is_stalemate() or board.is_insufficient_material() or board.halfmove_clock >= 100
    return (0.5, 0.5) if drawn or board.is_repetition() else None


def assert_same_position(game, board):
    state, number = read_fen(game, board.fen(en_passant="fen"))
    assert write_fen(state, number) == board.fen()
    assert state.scores == scores(board.copy(stack=False))
    if not state.is_over:
        ours = {coordinates(move): san(state, move) for move in state.legal()}
        assert ours == {move.uci(): board.san(move) for move in board.legal_moves}, board.fen()


@pytest.mark.parametrize("name", POSITIONS)
def test_a_fen_has_the_same_moves_and_names_for_them(rules, name):
    assert_same_position(rules.game, chess.Board(POSITIONS[name]))


def test_fens_from_random_games(rules):
    generator = random.Random(1)
    for start in [chess.STARTING_FEN, KIWIPETE] * 5:
        board = chess.Board(start)
        while scores(board) is None and len(board.move_stack) < 150:
            board.push(generator.choice(list(board.legal_moves)))
            if board.ep_square or generator.random() < 0.2:
                assert_same_position(rules.game, board)


def test_a_random_board_is_refused_if_python_chess_refuses_it(rules):
    """Beyond a count of the checking pieces, no effort is made to find whether a check could have arisen."""
    generator, refused = random.Random(1), 0
    for _ in range(400):
        board = chess.Board(None)
        letters = "Kk" + "".join(generator.choices("PNBRQpnbrq", k=generator.randrange(7)))
        for letter, square in zip(letters, generator.sample(chess.SQUARES, 8), strict=False):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        board.turn = generator.random() < 0.5
        if board.status() & ~chess.STATUS_IMPOSSIBLE_CHECK:
            refused += 1
            with pytest.raises(UsageError):
                read_fen(rules.game, board.fen())
        else:
            assert_same_position(rules.game, board)
    assert 100 < refused < 300


@pytest.mark.parametrize(
    ("fen", "moves"),
    [
        ("4k3/8/8/8/8/8/8/R3K3 b - - 37 50", "e8d8 a1b1 d8e8 b1a1 " * 2),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 97 50", "a1a2 e8d8 a2a3"),
        (POSITIONS["en passant with no pawn beside"], "g8f6 g1f3 f6g8 f3g1 " * 2),
        (POSITIONS["en passant for White"], "e1d1 e8d8 d1e1 d8e8 " * 2 + "e1d1"),
    ],
)
def test_repetitions_and_fifty_moves_count_from_the_fen(rules, fen, moves):
    (state, _), board = read_fen(rules.game, fen), chess.Board(fen)
    for move in moves.split():
        assert not state.is_over
        state.apply(next(action for action in state.legal() if coordinates(action) == move))
        board.push_uci(move)
    assert state.scores == scores(board) == (0.5, 0.5)


def test_a_fen_may_lack_its_counters_and_have_stray_spaces(rules):
    state, number = read_fen(rules.game, " 4k3/8/8/8/8/8/8/R3K3\tw  Q -\r\n")
    assert write_fen(state, number) == "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("", "and has 0"),
        ("4k3/8/8/8/8/8/8/R3K3", "and has 1"),
        ("4k3/8/8/8/8/8/R3K3 w - - 0 1", "7 ranks"),
        ("4k3/8/8/8/8/8/7/R3K3 w - - 0 1", "rank 2 has 7 squares"),
        ("4k3/8/8/8/8/8/8/X3K3 w - - 0 1", "'X' is neither a piece"),
        ("4k3/8/8/8/8/8/8/R3K3 white - - 0 1", "side to move"),
        ("8/8/8/8/8/8/8/R3K3 w - - 0 1", "Black has 0 kings"),
        ("4k3/8/8/8/8/8/8/K3K3 w - - 0 1", "White has 2 kings"),
        ("P3k3/8/8/8/8/8/8/4K3 w - - 0 1", "a pawn stands on rank 8"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1", "more than 8 pawns"),
        ("4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w - - 0 1", "more than 16 pieces"),
        ("4k3/8/8/8/8/8/8/K3R3 w - - 0 1", "Black is in check, but White is to move"),
        ("4k3/8/3N4/7B/8/8/8/K3R3 b - - 0 1", "check from 3 pieces"),
        ("4k3/8/8/8/8/8/8/R3K3 w K - 0 1", "its rook on h1"),
        ("4k3/8/8/8/8/8/8/R3K3 w HAha - 0 1", "some of KQkq"),
        ("4k3/8/8/8/4P3/8/8/4K3 w - e3 0 1", "on rank 6"),
        ("4k3/8/8/8/8/8/8/R3K3 w - e6 0 1", "just moved e7-e5"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - -1 1", "halfmove clock"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 x", "move number"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 150 90", "drawn by the fifty-move rule"),
        (POSITIONS["over by checkmate"], "Black is checkmated"),
        (POSITIONS["over by stalemate"], "stalemate"),
    ],
)
def test_a_fen_that_cannot_be_played_names_the_cause(fen, cause):
    done = run("match", "chess", "random", "random", "--fen", fen)
    assert done.exit_code == 2
    assert cause in done.output


def test_a_match_from_a_fen_verifies_and_exports():
    result = as_json(
        "match", "chess", "random", "random", "--fen", KIWIPETE, "--seed", 3, "--replay", "r.json"
    )
    assert run("replay", "r.json", "--verify", "--pgn", "r.pgn").exit_code == 0
    text = Path("r.pgn").read_text()
    assert f'[FEN "{KIWIPETE}"]\n[SetUp "1"]\n' in text and "\n\n23... " in text
    assert list(scores(read_pgn(text).end().board())) == result["scores"]


def test_python_chess_reads_random_games_back(rules):
    results = set()
    for seed in range(30):
        start, number = read_fen(rules.game, KIWIPETE) if seed % 2 else (None, 1)
        match = conduct(rules.game, [built_in("random", rules.game)] * 2, seed, start=start)
        text = pgn_text(replace(record(match, rules, ["a", "b"]), first_move=number), rules.game)
        game = read_pgn(text)
        board = game.end().board()
        assert board.fen() == write_fen(match.state, board.fullmove_number)
        assert scores(board) == match.scores
        assert text.split("\n\n")[1].split() == game.accept(chess.pgn.StringExporter(headers=False)).split()
        assert max(map(len, text.split("\n\n")[1].splitlines())) < 80
        assert game.headers["Termination"] == "normal"
        results.add((game.headers["Result"], match.scores))
    assert results == {("1-0", (1, 0)), ("0-1", (0, 1)), ("1/2-1/2", (0.5, 0.5))}


@pytest.mark.parametrize(
    ("reason", "termination", "letter"),
    [
        (Reason.RESIGNED, "normal", "R"),
        (Reason.TIMEOUT, "time forfeit", "T"),
        (Reason.CRASH, "abandoned", "F"),
        (Reason.ILLEGAL, "rules infraction", "F"),
        (Reason.PROTOCOL, "rules infraction", "F"),
    ],
)
def test_a_forfeit_is_exported(rules, reason, termination, letter):
    bots = [lambda decision: decision.legal[0], failing(reason)]
    text = pgn_text(replay_of(rules, bots=bots), rules.game)
    game = read_pgn(text)
    assert (game.headers["Result"], game.headers["Termination"]) == ("1-0", termination)
    assert game.end().ply() == 1 and re.search(rf"1\. \w+ {{Black .*{reason}.*}} 1-0", text)
    go = Rules.read("go", {"SIZE": 9})
    assert f"RE[W+{letter}]" in sgf_text(replay_of(go, bots=bots[::-1]), go.game)


def test_a_match_that_was_cut_off_has_no_result(rules):
    game = read_pgn(pgn_text(replay_of(rules, max_decisions=7), rules.game))
    assert (game.headers["Result"], game.headers["Termination"], game.end().ply()) == ("*", "unterminated", 7)
    go = Rules.read("go", {"SIZE": 9})
    assert "RE[Void]" in sgf_text(replay_of(go, max_decisions=7), go.game)


def test_the_seven_tag_roster_comes_first_and_names_are_escaped(rules):
    text = pgn_text(replay_of(rules, names=['a "b" \\', 'c"]\n[Result "1-0'], max_decisions=1), rules.game)
    tags = re.findall(r'^\[(\w+) "((?:[^"\\\n]|\\["\\])*)"\]$', text, re.MULTILINE)
    assert " ".join(name for name, _ in tags) == "Event Site Date Round White Black Result Termination"
    assert [value for _, value in tags[4:7]] == [r"a \"b\" \\", r"c\"] [Result \"1-0", "*"]


@needs_gnugo
@pytest.mark.parametrize(("size", "komi", "games"), [(9, 7.5, 30), (5, -2.0, 30), (19, 7.5, 3)])
def test_gnugo_reads_random_games_back(size, komi, games):
    go = Rules.read("go", {"SIZE": size, "KOMI": komi})
    for seed in range(games):
        start = conduct(go.game, [built_in("random", go.game)] * 2, seed + 100, max_decisions=6).state
        match = conduct(go.game, [built_in("random", go.game)] * 2, seed, start=start if seed % 2 else None)
        text = sgf_text(record(match, go, ["a];B[aa]\\", "(\n)"]), go.game)
        Path("game.sgf").write_text(text, encoding="utf-8")
        questions = "loadsgf game.sgf", "query_boardsize", "get_komi", "list_stones b", "list_stones w"
        _, read_size, read_komi, *stones = ask_gnugo(*questions)
        assert (int(read_size), float(read_komi)) == (size, komi)
        assert [set(listed.split()) for listed in stones] == [
            {f"{'ABCDEFGHJKLMNOPQRST'[cell['x']]}{cell['y'] + 1}" for cell in cells}
            for cells in match.state.view(0)["stones"]
        ]
        assert text.count("[]") == sum(action.name == "Pass" for _, action in match.steps)
        assert r"PB[a\];B[aa\]\\]PW[( )]" in text
        lead = match.scores[0] - match.scores[1]
        assert f"RE[{'B' if lead > 0 else 'W'}+{abs(lead):g}]" in text if lead else "RE[0]" in text


def test_an_even_score_is_a_draw():
    go = Rules.read("go", {"SIZE": 5, "KOMI": 0.0}, "python")
    text = sgf_text(replay_of(go, bots=[lambda decision: {"action": "Pass"}] * 2), go.game)
    assert "KM[0]" in text and "RE[0]" in text and text.endswith(";B[];W[])\n")


def test_a_notation_is_refused_for_another_game():
    assert run("match", "connect_four", "random", "random", "--replay", "r.json").exit_code == 0
    for arguments in (
        ["replay", "r.json", "--pgn", "out"],
        ["replay", "r.json", "--sgf", "out"],
        ["match", "connect_four", "random", "random", "--fen", KIWIPETE],
    ):
        done = run(*arguments)
        assert done.exit_code == 2 and "of connect_four" in done.output
    assert not Path("out").exists()


def test_a_replay_that_does_not_run_is_not_exported():
    assert run("match", "chess", "random", "random", "--seed", 1, "--replay", "r.json").exit_code == 0
    replay = json.loads(Path("r.json").read_text())
    Path("r.json").write_text(json.dumps(replay | {"actions": replay["actions"][1:]}))
    done = run("replay", "r.json", "--pgn", "out")
    assert done.exit_code == 1 and "step 1" in done.output and not Path("out").exists()


def test_the_pgn_of_a_variant_is_read_as_that_variant(rules):
    assert "Variant" not in pgn_text(replay_of(rules, max_decisions=1), rules.game)
    variant = Rules.read("three_check", backend="python")
    game = read_pgn(pgn_text(replay_of(variant), variant.game))
    board = game.end().board()
    assert isinstance(board, chess.variant.ThreeCheckBoard)
    assert board.is_variant_end() and board.result() == game.headers["Result"]
