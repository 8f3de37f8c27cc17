"""GNU Go plays whole games, and scripted engines show what is sent and how each fault ends."""

import json

import pytest

from arena.bots.conditions import Conditions
from arena.bots.programs import read_program
from arena.jobs import fixtures
from arena.storage.rules import Rules
from tests.arena.engines import (
    GNUGO,
    ask_gnugo,
    commands,
    documented_engine,
    engine,
    forfeits,
    match,
    needs_gnugo,
    scripted_engine,
)
from tests.arena.helpers import as_json, needs_sandbox, run, write

pytestmark = needs_sandbox

NINE, FIVE = ("--option", "SIZE=9"), ("--option", "SIZE=5")
PASSER = 'def act(decision):\n    return {"action": "Pass"}\n'
INVADER = """
def act(decision):
    return decision.random_action() if decision.view["moves"] < 16 else {"action": "Pass"}
"""


@pytest.fixture
def scripted(tmp_path):
    def make(genmove="= D4\n\n", settings="", knows="", **replies):
        listed = "\n".join(["boardsize", "clear_board", "komi", "play", "genmove", *knows.split()])
        replies = {"list_commands": f"= {listed}\n\n", "genmove": genmove, "otherwise": "=\n\n"} | replies
        return scripted_engine(tmp_path / "scripted", "gtp", replies, settings)

    return make


@pytest.fixture
def gnugo(tmp_path):
    def make(settings="[options]\nlevel = 1", name="gnugo", command="gnugo"):
        return engine(tmp_path / name, "gtp", [command, "--mode", "gtp"], settings)

    return make


def actions(replay):
    return json.loads(replay.read_text())["actions"]


def exported(replay):
    assert run("replay", replay, "--verify", "--sgf", replay.with_suffix(".sgf")).exit_code == 0
    return replay.with_suffix(".sgf")


def play_from(start, bot, decisions):
    rules, programs = Rules.read("go", {"SIZE": 9}), (read_program(bot), read_program("random"))
    conditions = Conditions(startup_time=0, move_time=0, max_decisions=decisions)
    return fixtures.run(fixtures.Fixture(rules, programs, 1, conditions, True, json.dumps(start)))


@needs_gnugo
def test_gnugo_repeats_a_match_against_its_copy_and_agrees_with_the_score(gnugo, tmp_path):
    bots = documented_engine(tmp_path / "gnugo", "gtp"), gnugo(name="by_path", command=GNUGO)
    first, again, other = (tmp_path / f"{name}.json" for name in ("first", "again", "other"))
    for replay, seed in ((other, 2), (again, 1), (first, 1)):
        result = match("go", *bots, *NINE, "--replay", replay, "--seed", seed)
        assert not result["forfeits"]
    assert actions(first) == actions(again) != actions(other)
    black, white = result["scores"]
    _, dead, score = ask_gnugo(f"loadsgf {exported(first)}", "final_status_list dead", "final_score")
    assert (dead, score) == ("", f"{'B' if black > white else 'W'}+{abs(black - white)}")


@needs_gnugo
def test_plain_gnugo_captures_the_dead_stones_of_a_python_bot(gnugo, tmp_path):
    invader = write(tmp_path / "invader.py", INVADER)
    result = match("go", invader, gnugo(""), *FIVE, "--move-time", 0)
    assert (result["scores"], result["forfeits"]) == ([0, 25 + 7.5], [])


@needs_gnugo
def test_gnugo_chooses_again_where_superko_forbids_its_move(gnugo):
    state = Rules.read("go", {"SIZE": 9}).game.new(0)
    start = state.to_json()
    ((_, _, x, y),) = play_from(start, gnugo(), 1)["replay"]["actions"]
    state.apply({"action": "Place", "x": x, "y": y})
    start["fields"]["positions"] = state.to_json()["fields"]["positions"]
    result = play_from(start, gnugo(), 5)
    assert (result["decisions"], result["forfeits"]) == (5, [])
    _, name, *point = result["replay"]["actions"][0]
    assert name == "Place" and point != [x, y]


@needs_gnugo
def test_gnugo_is_rated_in_a_pool(gnugo, tmp_path):
    gnugo(name="pool/gnugo")
    write(tmp_path / "pool/passer.py", PASSER)
    flags = *FIVE, "--rounds", 1, "--workers", 1, "--time-scale", 20
    pool = as_json("pool", "go", tmp_path / "pool", *flags)
    assert [(one["name"], one["forfeits"]) for one in pool["entries"]] == [("gnugo", 0), ("passer", 0)]


@needs_gnugo
def test_a_size_that_gnugo_refuses_is_an_error(gnugo):
    done = run(
        "match", "go", gnugo(), "random", "--option", "SIZE=21", "--backend", "python", "--startup-time", 0
    )
    assert done.exit_code == 1
    assert "gnugo: the engine refused `boardsize 21`: unacceptable size" in done.output


def test_the_whole_conversation(scripted, tmp_path):
    settings = '[options]\n"set-param visits" = 5\nclear_cache = ""'
    knows = "kgs-rules time_settings time_left set-param clear_cache"
    bot = scripted(["= j9\n\n", "= PASS\n\n"], settings, knows)
    passer, replay = write(tmp_path / "passer.py", PASSER), tmp_path / "game.json"
    result = match("go", bot, passer, *NINE, "--option", "KOMI=-0.5", "--replay", replay)
    assert actions(replay) == [[0, "Place", 8, 8], [1, "Pass"], [0, "Pass"]]
    assert commands(result) == [
        *("list_commands", "boardsize 9", "clear_board", "komi -0.5", "kgs-rules chinese"),
        *("time_settings 0 30 1", "set-param visits 5", "clear_cache"),
        *("time_left b 30 1", "genmove b"),
        *("play w pass", "time_left b 30 1", "genmove b"),
    ]


@pytest.mark.parametrize(
    ("settings", "flags", "told"),
    [
        ("", ["--move-time", 45], ["time_settings 0 22 1"]),
        ("", ["--move-time", 0], []),
        ("think_time = 0.2", [], ["time_settings 0 1 1"]),
        ("think_time = 2", ["--time-scale", 3], ["time_settings 0 6 1"]),
        ("[options]\nlevel = 1", [], []),
        ("think_time = 2\n[options]\nlevel = 1", [], ["time_settings 0 2 1"]),
    ],
)
def test_the_time_that_an_engine_is_told(scripted, settings, flags, told):
    bot = scripted(settings=settings, knows="time_settings level")
    result = match("go", bot, "random", *NINE, "--max-decisions", 1, *flags)
    assert [command for command in commands(result) if command.startswith("time")] == told


def test_banners_chatter_and_a_refused_time_do_no_harm(scripted):
    bot = scripted(
        "\r\nthinking\r\n=\tD4 \r\n\r\n",
        knows="time_settings",
        banner="=======\r\nScripted 1.0\r\n\r\nReady\r\n",
        time_settings="? not supported\r\n\r\n",
    )
    result = match("go", bot, "random", *NINE, "--max-decisions", 1)
    assert (result["decisions"], result["forfeits"]) == (1, [])


def test_a_pass_is_taken_back_to_capture_dead_stones(scripted, tmp_path):
    cleanup = {"kgs-genmove_cleanup": ["= B2\n\n", "= pass\n\n"]}
    bot = scripted(["= A1\n\n", "= pass\n\n"], knows="kgs-genmove_cleanup", **cleanup)
    result = match("go", bot, write(tmp_path / "passer.py", PASSER), *NINE)
    assert (result["decisions"], result["forfeits"]) == (5, [])
    assert commands(result)[4:] == [
        *("genmove b", "play w pass", "genmove b"),
        *("clear_board", "play b A1", "play w pass", "kgs-genmove_cleanup b"),
        *("play w pass", "kgs-genmove_cleanup b"),
    ]


@pytest.mark.parametrize("can_choose", [True, False])
def test_a_suicide_is_asked_again_only_if_the_engine_can_choose_among_points(scripted, can_choose):
    state = Rules.read("go", {"SIZE": 9}).game.new(0)
    for x, y in [(8, 8), (0, 1), (8, 7), (1, 0)]:
        state.apply({"action": "Place", "x": x, "y": y})
    bot = scripted("= A1\n\n", knows="restricted_genmove" * can_choose, restricted_genmove="= E5\n\n")
    result = play_from(state.to_json(), bot, 1)
    assert set(commands(result)[4:8]) == {"play b J9", "play w A2", "play b J8", "play w B1"}
    assert result["replay"]["actions"] == [[0, "Place", 4, 4] if can_choose else [0, None, "illegal"]]
    if can_choose:
        _, _, *offered = commands(result)[-1].split()
        assert len(offered) == 81 - 5 and "A1" not in offered


def test_a_resignation_is_a_loss_and_no_fault(scripted, tmp_path):
    bot, replay = scripted("= Resign\n\n"), tmp_path / "game.json"
    result = match("go", "random", bot, *NINE, "--replay", replay)
    assert (result["ranks"], forfeits(result)) == ([1, 2], [(1, "resigned")])
    assert "RE[B+R]" in exported(replay).read_text()
    for done in (run("match", "go", "random", bot, *NINE, "--time-scale", 20), run("replay", replay)):
        assert "Player 1 resigned." in done.stdout and "penalised" not in done.stdout


def test_a_pool_counts_a_resignation_as_no_forfeit(scripted, tmp_path):
    scripted("= resign\n\n")
    write(tmp_path / "passer.py", PASSER)
    pool = as_json("pool", "go", tmp_path, *NINE, "--rounds", 1, "--workers", 1, "--time-scale", 20)
    assert [(one["name"], one["forfeits"]) for one in pool["entries"]] == [("passer", 0), ("scripted", 0)]


@pytest.mark.parametrize(
    ("replies", "flags", "reason", "detail"),
    [
        ({"genmove": "= T19\n\n"}, [], "illegal", "18"),
        ({"genmove": "= I5\n\n"}, [], "protocol", "found 'I5'"),
        ({"genmove": "= D4 D5\n\n"}, [], "protocol", "expected a point"),
        ({"genmove": "=\n\n"}, [], "protocol", "expected a point"),
        ({"genmove": "D4\n\n"}, [], "protocol", "starts with = or ?"),
        ({"genmove": "? out of ideas\n\n"}, [], "protocol", "refused `genmove w`: out of ideas"),
        ({"play": "? illegal move\n\n"}, [], "protocol", "refused `play b"),
        ({"list_commands": "? unknown command\n\n"}, [], "protocol", "refused `list_commands`"),
        ({"genmove": None}, [], "crash", "status 3"),
        ({"boardsize": None}, [], "crash", "status 3"),
        ({"genmove": "= D4\n"}, ["--move-time", 0.5], "timeout", "no reply to `genmove w`"),
        ({"komi": ""}, ["--startup-time", 1], "timeout", "no reply to `komi 7.5`"),
        ({"genmove": {"endless": "= D4\n"}}, ["--move-time", 0], "output", "lines and no reply"),
        ({"genmove": {"endless": "\n"}}, ["--move-time", 0], "output", "lines and no reply"),
    ],
)
def test_a_fault_is_a_named_forfeit(scripted, replies, flags, reason, detail):
    result = match("go", "random", scripted(**replies), *NINE, *flags)
    assert (result["ranks"], forfeits(result)) == ([1, 2], [(1, reason)])
    assert detail in result["forfeits"][0]["detail"]


@pytest.mark.parametrize(
    ("settings", "replies", "message"),
    [
        ("nodes = 100", {}, "`level = 1`"),
        ("depth = 2", {}, "cannot limit a search"),
        ("[options]\nlevl = 1", {}, "no command 'levl'; did you mean level?"),
        ("[options]\nthink_time = 1", {}, "put `think_time` above [options]"),
        ("[options]\nkomi = 0", {}, "--option KOMI=N"),
        ('[options]\nlevel = "1 # low"', {}, "starts a comment"),
        ('[options]\nlevel = "1\\nplay b A1"', {}, "one printable line"),
        ('[options]\n" " = 1', {}, "needs a name"),
        ('[options]\nlevel = "x"', {"level": "? not an integer\n\n"}, "refused `level x`: not an integer"),
        ("", {"kgs-rules": "? unknown rules\n\n"}, "refused `kgs-rules chinese`: unknown rules"),
    ],
)
def test_a_wrong_setting_is_an_error_and_no_result(scripted, settings, replies, message):
    bot = scripted(settings=settings, knows="level kgs-rules", **replies)
    done = run("match", "go", bot, "random", *NINE, "--startup-time", 0)
    assert done.exit_code == 1
    assert done.output.startswith("error: scripted") and message in done.output


@pytest.mark.parametrize(
    ("game", "message"),
    [(["chess"], "gtp is for Go engines, and cannot play chess"), (["go", "--option", "SIZE=26"], "SIZE=25")],
)
def test_gtp_plays_only_go_on_boards_that_it_can_name(scripted, game, message):
    done = run("match", *game, scripted(), "random", "--backend", "python")
    assert done.exit_code == 2
    assert message in done.output
