"""What a learner can find out about a game that it has bought, and what it cannot."""

import json
import re
from pathlib import Path

import pytest

import arena
import rulelang
from arena.jobs.workers import Workers
from arena.learn import calls
from arena.learn.guides.replay import decisions
from arena.learn.run import open_run
from arena.learn.settings import Settings
from arena.replays.decisions import decisions_text
from arena.replays.narration import narrate
from arena.replays.recording import record
from arena.replays.text_boards import drawn
from arena.storage.rules import Rules
from tests.arena.helpers import needs_sandbox, write


def played(name, decisions):
    """A random game, and what seat 1 was really shown in it."""
    rules, shown = Rules.read(name), []

    def act(decision):
        action = decision.random_action()
        shown.append({"view": decision.view, "events": decision.events, "action": action.to_json()})
        return action

    bots = [act if seat == 1 else "random" for seat in range(rules.game.players)]
    match = arena.play(rules.game, bots, 3, max_decisions=decisions)
    return rules.game, record(match, rules, ["a"] * len(bots)), json.loads(json.dumps(shown))


@pytest.mark.parametrize("name", rulelang.shipped())
def test_the_lines_hold_exactly_what_the_seat_was_shown(name):
    game, replay, shown = played(name, 120)
    *lines, end = decisions(write("game.jsonl", decisions_text(replay, game, 1)))
    assert shown and [{key: line[key] for key in shown[0]} for line in lines] == shown
    assert end["action"] is None and drawn(game.picture(end["view"], 1))


def test_a_turning_point_is_a_round_in_which_the_lead_really_moved():
    game, replay, shown = played("pacman", 200)
    leads = [(scores := game.picture(one["view"], 1)["scores"])[1] - scores[0] for one in shown]
    points = re.findall(
        r"^- round (\d+), from (\S+) to (\S+):", narrate(replay, game, player=1), re.MULTILINE
    )
    first = game.new(3).round
    assert points and all(
        leads[int(round) - first :][:2] == [int(before), int(after)] for round, before, after in points
    )


@pytest.fixture
def ask(small_pool):
    settings = Settings(learner="mcp", withhold=False)
    with open_run(Path("run"), Rules.read("connect_four"), settings, Workers(1), pool=small_pool) as run:

        def answer(name, **arguments):
            text, _ = calls.answer(run, name, json.dumps(arguments))
            run.ledger.deliver()
            return json.loads(text)

        yield answer


@needs_sandbox
def test_the_tool_shows_a_round_and_tries_new_code_there(ask):
    def tool(words):
        return ask("workspace_shell", command=f"python resources/replay.py {words}")["output"]

    heavy = "import time\nheld = b'x' * 100_000_000\nact = lambda d: time.sleep(0.05) or d.legal[0]"
    write("run/workspace/strategy/bot.py", heavy)
    game = ask("small_match", opponent_ids=["b1"])["games"][1]
    usage, file = game["usage"], game["replay_decisions"]
    assert (
        95 < usage["peak_memory_mib"] < 250 and 0.05 <= usage["longest_decision_seconds"] < usage["seconds"]
    )
    assert 'Round 2, step 4: {"action": "Drop", "column": 0}' in tool(f"show {file} --round 2")
    board = tool(f"board {file} --round 2")
    assert (board.count("o0"), board.count("o1")) == (2, 1)
    assert len(tool(f"all {file}").splitlines()) == game["decisions"] // 2 + 1
    write("run/workspace/strategy/bot.py", "def act(d):\n    print('seat', d.player)\n    return d.legal[-1]")
    tried = tool(f"run {file} --round 2")
    assert re.search(r'answers .*"column": 6.*game it was .*"column": 0.*seat 1', tried, re.DOTALL)
    assert ask("workspace_manifest")["budget"]["small_used"] == 1

    # Neither the other seat's decision nor a file of the learner's own making leads to a view.
    forged = (
        f"import sys; sys.path[:0] = ['resources']; import replay; print(replay._ask('board', '{file}', 3))"
    )
    assert "made no decision at step 3" in ask("workspace_shell", command=f'python -c "{forged}"')["output"]
    ask("workspace_shell", command=f"cp {file} replays/0.jsonl")
    assert "not a replay that this run has bought" in tool("board replays/0.jsonl")


@needs_sandbox
@pytest.mark.parametrize("entry", ["bot.c", "bot.cpp"])
def test_a_bot_in_c_or_cpp_plays_as_the_guide_says(ask, entry):
    native = "#include <vector>\\nstd::vector<int> kept;\\n" if entry == "bot.cpp" else ""
    command = f"rm strategy/bot.py; printf '{native}' | cat - resources/c/bot.c > strategy/{entry}"
    assert ask("workspace_shell", command=command)["exit_code"] == 0
    result = ask("small_match", opponent_ids=["b1"])
    assert (len(result["games"]), result["candidate_errors"]) == (2, 0)
    command = f"python resources/replay.py run {result['games'][0]['replay_decisions']} --round 1"
    assert 'It answers {"action": "Drop"' in ask("workspace_shell", command=command)["output"]
