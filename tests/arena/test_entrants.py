"""A Python bot behaves as under plain Python, whatever it and its modules are called."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import arena
import rulelang
from arena.bots.programs import read_program
from arena.ladder.pools import read_bots
from tests.arena.helpers import ARENA, FIRST, as_json, needs_sandbox, run, write
from tests.arena.playing import play

FIELDS = """
    game fields
    players 1
    enum Suit:
      value HEARTS
      value SPADES
    state:
      field moves: Range[0, 3]
    turn 0
    unlisted action Put:
      field spot: (Index[3], Index[3])
      field bet: Boolean
      field suit: Suit
      field share: Real
      field path: Sequence[(Index[3], Index[3]), 4]
      require spot == (1, 2) and bet and suit == SPADES and share == 0.5 and len(path) == 2
      update moves += 1
    action Wait:
      update moves += 1
    terminal:
      when moves == 3:
        return [1]
    """
NUMPY_BOT = """
import numpy as np

def put(spot, share):
    return {
        np.str_("action"): np.str_("Put"), "spot": spot, "bet": np.float32(1) > 0, "share": share,
        "suit": np.array(["HEARTS", "SPADES"])[1], "path": np.argwhere(np.eye(2)),
    }

def act(decision):
    actions = [
        put(np.array([1, 2], np.uint8), np.float16(0.5)),
        put((np.int8(1), np.array(2)), np.longdouble(0.5)),
        put(np.array([(1, 2)], "i4,i8")[0], np.array(0.5, np.float32)),
    ]
    assert all(decision.state().is_legal(action) for action in actions)
    return np.array(actions)
"""


@needs_sandbox
def test_numpy_values_are_as_good_as_pythons():
    spec = write("fields.rule", FIELDS)
    result = as_json("match", spec, write("bot.py", NUMPY_BOT))
    assert (result["forfeits"], result["decisions"]) == ([], 3)
    bot = {}
    exec(NUMPY_BOT, bot)
    game = rulelang.load(spec)
    assert arena.play(game, [bot["act"]]).forfeits == ()
    for wrong in (np.array([1.0, 2.0]), np.array([True, False]), np.array([[1, 2]]), [np.array([1, 1]), 2]):
        with pytest.raises(rulelang.IllegalAction):
            game.action(bot["put"](wrong, 0.5))


@needs_sandbox
def test_a_bots_modules_may_have_any_name():
    names = ["arena", "rulelang", "bot", "json", "random", "queue", "types", "fractions", "decimal"]
    for name in names:
        write(f"{name}.py", f"class Own:\n    name = {name!r}\n")
    write("email/__init__.py", "from .parts import DEEP")
    write("email/parts.py", "import last\nDEEP = last.WORD")
    write("last.py", "WORD = 'deep'")
    write("lib/tools.py", "from . import more")
    write("lib/more.py", "")
    write("lib/private.py", "")
    write("unused.py", "")
    code = f"""
        import importlib, pickle, sys, {", ".join(names)}
        import email, lib.tools, statistics

        def act(decision):
            for module in {", ".join(names)}:
                print(pickle.loads(pickle.dumps(module.Own())).name)
            print(email.DEEP, importlib.import_module("queue") is queue, statistics.mean([1, 2]))
            assert not sys.argv[1:]
            decision.state().playouts(2)
            return decision.random_action()
        """
    result = as_json("match", "tic_tac_toe", write("mine.py", code), "random", "--max-decisions", 1)
    assert result["forfeits"] == []
    assert result["logs"][0].splitlines() == [*names, "deep True 1.5"]
    assert not {"unused.py", "lib/private.py", "mine.py"} & read_program("mine.py").files.keys()


def test_a_pools_helpers_go_with_the_bots_that_import_them():
    write("pool/common.py", "import _base")
    write("pool/_base.py", FIRST)
    write("pool/tools/__init__.py", "")
    write("pool/tools/table.txt", "")
    write("pool/one.py", f"import common, random\n{FIRST}")
    write("pool/two/bot.py", f"import tools, common\n{FIRST}")
    write("pool/two/common.py", "")
    write("pool/random.py", f"import random\n{FIRST}")
    write("pool/thief.py", "import two.bot\nfrom one import act")
    write("pool/unfinished.py", "")
    assert {name: set(bot.files) - {"bot.py"} for name, bot in read_bots(Path("pool")).items()} == {
        "one": {"common.py", "_base.py"},
        "two": {"common.py", "tools/__init__.py", "tools/table.txt"},
        "random": set(),
        "thief": set(),
        "unfinished": set(),
    }
    assert set(read_program("pool/thief.py").files) >= {"one.py", "common.py"}, "outside a pool, it may"
    assert "random.py" not in read_program("pool/one.py").files
    before = read_bots(Path("pool"))["one"].digest
    write("pool/_base.py", "")
    assert read_bots(Path("pool"))["one"].digest != before


@needs_sandbox
def test_every_usual_source_of_chance_repeats_with_the_seed():
    code = """
        import os, random, secrets, uuid
        import numpy as np

        def act(decision):
            print(random.random(), random.Random().random(), random.SystemRandom().random())
            print(np.random.rand(), np.random.default_rng().random(), np.random.RandomState().rand())
            random.seed(), np.random.seed()
            print(random.random(), np.random.rand(), secrets.token_hex(), os.urandom(8).hex(), uuid.uuid4())
            for _ in range(2):
                if not os.fork():
                    print(random.random(), np.random.default_rng().random())
                    os._exit(0)
                os.wait()
            print("".join(set("abcdefghijklmnop")), random.Random(5).random())
            return decision.legal[0]
        """
    first, again, other = (
        play(code, "--max-decisions", 1, "--seed", seed)["logs"][0].split() for seed in (1, 1, 2)
    )
    assert first == again and len(first) == 17
    assert len({*first[:15], *other[:15]}) == 30
    assert first[-1] == "0.6229016948897019", "a seed of the bot's own means what it does anywhere"


@needs_sandbox
def test_bots_of_one_name_are_told_apart():
    for path in ("old/bot.py", "new/bot.py", "random.py"):
        write(path, FIRST)

    def names(*bots):
        return as_json("match", "hungry_geese", *bots, "--max-decisions", 1)["bots"]

    given = ["old/bot.py", "new/bot.py", "random", "random.py"]
    assert names(*given) == given
    assert names("old/bot.py", "./old/bot.py", "random", "random") == ["bot", "bot", "random", "random"]


def into_a_closed_pipe(*command):
    reading, writing = os.pipe()
    os.close(reading)
    try:
        return subprocess.run(command, stdout=writing, stderr=writing, check=False).returncode
    finally:
        os.close(writing)


def test_work_is_saved_though_nobody_reads_the_output():
    match = ["match", "tic_tac_toe", "random", "random", "--replay", "game.json", "--logs", "logs"]
    assert into_a_closed_pipe(*ARENA, *match) == 0
    assert json.loads(Path("game.json").read_text())["actions"] and Path("logs/player-1.log").exists()
    assert into_a_closed_pipe(*ARENA, "replay", "game.json", "--verify", "--html", "game.html") == 0
    assert Path("game.html").exists()
    specs = [write(name, "game   one\n") for name in ("a.rule", "b.rule")]
    assert into_a_closed_pipe(sys.executable, "-m", "rulelang.cli", "fmt", *specs) == 0
    assert [Path(spec).read_text() for spec in specs] == ["game one\n"] * 2


def test_the_result_is_printed_though_the_replay_cannot_be_saved():
    done = run("match", "tic_tac_toe", "random", "random", "--replay", f"{write('file', '')}/game.json")
    assert done.exit_code == 1 and "Rank" in done.stdout
