"""Stockfish plays whole games, and scripted engines show what is sent and how each fault ends."""

import json

import chess.pgn
import pytest

from tests.arena.engines import (
    STOCKFISH,
    commands,
    documented_engine,
    engine,
    forfeits,
    match,
    needs_stockfish,
    scripted_engine,
)
from tests.arena.helpers import FIRST, as_json, needs_sandbox, run, write

pytestmark = needs_sandbox

HANDSHAKE = """\
id name Scripted
option name Hash type spin default 16 min 1 max 64
option name Own Book type check default false
option name Style type combo default Normal var Solid var Normal var Very Risky
option name Book File type string default <empty>
option name Clear Hash type button
uciok
"""
PROMOTION = "8/4P3/8/8/8/k7/p7/7K w - - 0 1"


@pytest.fixture
def scripted(tmp_path):
    def make(go="bestmove e2e4\n", settings="", **replies):
        replies = {"uci": HANDSHAKE, "isready": "readyok\n", "go": go} | replies
        return scripted_engine(tmp_path / "scripted", "uci", replies, settings)

    return make


@pytest.fixture
def stockfish(tmp_path):
    def make(settings="nodes = 300", name="stockfish", command="stockfish"):
        return engine(tmp_path / name, "uci", [command], settings)

    return make


def exported(replay):
    assert run("replay", replay, "--verify", "--pgn", replay.with_suffix(".pgn")).exit_code == 0
    with replay.with_suffix(".pgn").open() as file:
        game = chess.pgn.read_game(file)
    assert not game.errors
    return game


@needs_stockfish
def test_stockfish_repeats_a_match_against_its_copy(stockfish, tmp_path):
    bots = stockfish(), stockfish("depth = 2\n[options]\nhash = 1", "by_path", STOCKFISH)
    first, second = tmp_path / "first.json", tmp_path / "second.json"
    for replay in (first, second):
        assert not match("chess", *bots, "--replay", replay)["forfeits"]
    assert first.read_text() == second.read_text()
    game = exported(first)
    assert game.end().board().result(claim_draw=True) == game.headers["Result"] != "*"


@needs_stockfish
def test_stockfish_plays_a_python_bot_on_the_clock(stockfish, tmp_path):
    python, replay = write(tmp_path / "first.py", FIRST), tmp_path / "game.json"
    result = match("chess", python, stockfish("think_time = 0.02"), "--replay", replay)
    assert not result["forfeits"]
    # Its strength here depends on the machine's load, so any end by the rules will do.
    game = exported(replay)
    assert game.end().board().result(claim_draw=True) == game.headers["Result"] != "*"


@needs_stockfish
@pytest.mark.parametrize(
    ("fen", "mate"),
    [
        ("6nb/5Ppk/7p/7K/8/8/8/8 w - - 0 40", "f8=N#"),
        ("4k2r/8/2n1PKP1/6P1/8/8/8/8 b k - 0 12", "O-O#"),
    ],
)
def test_stockfish_finds_the_mate_in_a_fen(tmp_path, fen, mate):
    bots = [documented_engine(tmp_path / "stockfish", "uci"), "random"]
    match("chess", *(bots if " w " in fen else bots[::-1]), "--fen", fen, "--replay", tmp_path / "game.json")
    game = exported(tmp_path / "game.json")
    assert game.headers["FEN"] == fen
    assert [node.san() for node in game.mainline()] == [mate]


@needs_stockfish
def test_stockfish_is_found_without_the_sandbox_and_its_path(stockfish, monkeypatch):
    monkeypatch.setenv("PATH", "/usr/bin:/bin")
    result = match("chess", stockfish(), "random", "--no-sandbox", "--max-decisions", 2)
    assert (result["decisions"], result["forfeits"]) == (2, [])


@needs_stockfish
def test_stockfish_is_rated_in_a_pool(stockfish, tmp_path):
    stockfish(name="pool/stockfish")
    write(tmp_path / "pool/variants.toml", '[bots]\nuniform = { source = "random" }')
    pool = as_json("pool", "chess", tmp_path / "pool", "--rounds", 1, "--workers", 1, "--time-scale", 20)
    assert [(one["name"], one["forfeits"]) for one in pool["entries"]] == [("stockfish", 0), ("uniform", 0)]


@needs_stockfish
def test_an_option_that_stockfish_lacks_is_an_error_that_lists_its_own(stockfish):
    done = run("match", "chess", "random", stockfish("[options]\nSkill = 3"), "--startup-time", 0)
    assert done.exit_code == 1
    assert "stockfish: the engine has no option 'Skill'" in done.output
    assert "Threads, Hash" in done.output and "Skill Level" in done.output


def test_the_whole_conversation(scripted, tmp_path):
    options = 'hash = 2\n"own  book" = true\nStyle = "very risky"\n"Book File" = "a b"\n"Clear Hash" = true'
    white = scripted(["bestmove f2f3\n", "bestmove g2g4\n"], f"nodes = 9\n[options]\n{options}")
    replies = {"uci": "uciok\n", "isready": "readyok\n", "go": ["bestmove e7e5\n", "bestmove d8h4\n"]}
    result = match("chess", white, scripted_engine(tmp_path / "black", "uci", replies))
    assert (result["scores"], result["forfeits"]) == ([0, 1], [])
    assert commands(result) == [
        "uci",
        "setoption name Hash value 2",
        "setoption name Own Book value true",
        "setoption name Style value Very Risky",
        "setoption name Book File value a b",
        "setoption name Clear Hash",
        "ucinewgame",
        "isready",
        *("isready", "position startpos", "go nodes 9"),
        *("isready", "position startpos moves f2f3 e7e5", "go nodes 9"),
    ]


@pytest.mark.parametrize(
    ("settings", "flags", "go"),
    [
        ("", ["--move-time", 40], "go movetime 20000"),
        ("", ["--move-time", 40, "--time-scale", 2], "go movetime 40000"),
        ("", ["--move-time", 0], "go movetime 1000"),
        ("think_time = 0.25", ["--move-time", 0], "go movetime 250"),
        ("think_time = 0.25", ["--time-scale", 2], "go movetime 500"),
        ("think_time = 100", ["--move-time", 40], "go movetime 20000"),
        ("depth = 3", [], "go depth 3"),
        ("nodes = 5\ndepth = 3\nthink_time = 1", [], "go nodes 5 depth 3 movetime 1000"),
    ],
)
def test_the_limits_of_a_search(scripted, settings, flags, go):
    result = match("chess", scripted(settings=settings), "random", "--max-decisions", 1, *flags)
    assert commands(result)[-1] == go


def test_chatter_and_a_repeated_move_are_skipped(scripted):
    chatter = "\r\ninfo string no bestmove a2a3 yet\r\ninfo depth 1 pv h2h4\r\n"
    bot = scripted(
        [f"{chatter} bestmove\tg1f3 ponder e7e5\r\nbestmove g1f3\r\n", "bestmove b1c3\r\n"],
        banner="Scripted \xff by nobody\r\n\r\n",
        uci=HANDSHAKE.replace("\n", "\r\n"),
        isready="info string loaded\r\nreadyok\r\n",
    )
    result = match("chess", bot, "random", "--max-decisions", 3)
    assert (result["decisions"], result["forfeits"]) == (3, [])


@pytest.mark.parametrize(("move", "piece"), [("e7e8r", "ROOK"), ("e7e8Q", "QUEEN"), ("e7e8", None)])
def test_a_promotion_must_name_its_piece(scripted, tmp_path, move, piece):
    replay = tmp_path / "game.json"
    flags = "--fen", PROMOTION, "--max-decisions", 1, "--replay", replay
    result = match("chess", scripted(f"bestmove {move}\n"), "random", *flags)
    assert f"position fen {PROMOTION}" in commands(result)
    step = [0, "Move", chess.E7, chess.E8, piece] if piece else [0, None, "illegal"]
    assert json.loads(replay.read_text())["actions"] == [step]


@pytest.mark.parametrize(
    ("replies", "flags", "reason", "detail"),
    [
        ({"go": "bestmove e2e5\n"}, [], "illegal", "target cannot be"),
        ({"go": "bestmove (none)\n"}, [], "protocol", "though it has a legal move"),
        ({"go": "bestmove 0000\n"}, [], "protocol", "though it has a legal move"),
        ({"go": "bestmove\n"}, [], "protocol", "expected a move"),
        ({"go": "bestmove Nf3\n"}, [], "protocol", "'bestmove Nf3'"),
        ({"go": None}, [], "crash", "status 3"),
        ({"uci": None}, [], "crash", "status 3"),
        ({"go": "info depth 1\n"}, ["--move-time", 0.5], "timeout", "with no `bestmove`"),
        ({"uci": "Unknown command\n"}, ["--startup-time", 0.5], "timeout", "with no `uciok`"),
        ({"go": {"endless": "info depth 1\n"}}, ["--move-time", 0], "output", "lines and no `bestmove`"),
        ({"go": {"endless": "x" * 999 + "\n"}}, ["--move-time", 0], "output", "MiB and no `bestmove`"),
        ({"go": {"endless": "info "}}, ["--move-time", 0], "output", "a line of more than"),
    ],
)
def test_a_fault_is_a_named_forfeit(scripted, replies, flags, reason, detail):
    result = match("chess", scripted(**replies), "random", *flags)
    assert (result["scores"], forfeits(result)) == ([0, 1], [(0, reason)])
    assert detail in result["forfeits"][0]["detail"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("[options]\nThreads = 2", "it offers Hash, Own Book, Style, Book File, Clear Hash"),
        ("[options]\nnodes = 2", "Put `nodes` above [options]"),
        ("[options]\nHash = 65", "Hash takes an integer from 1 to 64, not '65'"),
        ("[options]\nHash = true", "Hash takes an integer"),
        ('[options]\n"Own Book" = 1', "Own Book takes true or false"),
        ('[options]\nStyle = "Very"', "Style takes Solid or Normal or Very Risky"),
        ('[options]\n"Clear Hash" = false', "Clear Hash takes true"),
        ("[options]\nUCI_Chess960 = true", "must stay false"),
        ('[options]\n"Book File" = "a\\nquit"', "one printable line"),
        ('[options]\n"Book File" = "a\\rquit"', "one printable line"),
        ('[options]\n"Hash\\nquit" = 1', "one printable line"),
        ("nodes = 0", "`nodes` must be a number above 0"),
        ("nodes = true", "`nodes` must be a number above 0"),
        ('depth = "1 infinite"', "depth: Input should be a valid integer"),
        ("think_time = nan", "`think_time` must be a number above 0"),
    ],
)
def test_a_wrong_setting_is_an_error_and_no_result(scripted, settings, message):
    done = run("match", "chess", scripted(settings=settings), "random", "--startup-time", 0)
    assert done.exit_code == 1
    assert done.output.startswith("error: scripted") and message in done.output


def test_uci_plays_only_chess(scripted):
    done = run("match", "go", scripted(), "random")
    assert done.exit_code == 2
    assert "uci is for chess engines, and cannot play go" in done.output
