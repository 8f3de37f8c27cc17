"""Every native referee runs clean under AddressSanitizer and UBSan."""

import os
import subprocess
import sys

import pytest

from tests.specs import SPECS

FLAGS = "-O0 -fsanitize=address,undefined -fno-sanitize-recover=all"
EXERCISE = """
import contextlib, random, sys, rulelang
from tests.referees import lockstep
from tests.referees.test_api import damaged
game = rulelang.load(sys.argv[1], "native")
for policy in ("uniform", "fields"):
    game.new(1).playouts(1, policy=policy, max_decisions=3000)
state = lockstep.advanced(game.new(2), 2, 200)
saved, generator = state.to_json(), random.Random(1)
game.display(state.view(0), 0)
if game.can_sample:
    game.sample(state.view(0), 0)
    mover = next(filter(state.can_act, state.to_move))
    rulelang.search(game, state.view(mover), mover, 1, budget=300)
lockstep.play([state, game.from_json(saved)], 1, 10)
for _ in range(40):
    with contextlib.suppress(ValueError, rulelang.RuleError):
        game.from_json(damaged(saved, generator)).playouts(1, max_decisions=20)
"""


@pytest.fixture(scope="module")
def sanitized():
    runtime = subprocess.run(
        ["cc", "-print-file-name=libasan.so"], capture_output=True, text=True
    ).stdout.strip()
    if not os.path.isabs(runtime) and not os.environ.get("CI"):
        pytest.skip("the C compiler has no libasan")
    # The interpreter itself keeps memory to the end.
    environment = {
        **os.environ,
        "RULELANG_CFLAGS": FLAGS,
        "LD_PRELOAD": runtime,
        "ASAN_OPTIONS": "detect_leaks=0",
    }

    def run(*arguments):
        done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

    return run


@pytest.mark.parametrize("name", SPECS)
def test_game(sanitized, name):
    sanitized("-c", EXERCISE, str(SPECS[name]))


def test_random_expressions(sanitized):
    sanitized("-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/referees/test_expressions.py")


def test_the_extension_module(sanitized):
    tests = ["tests/referees/test_extension.py", "-k", "not aquawar and not lostspace and not skirmish"]
    sanitized("-m", "pytest", "-q", "-p", "no:cacheprovider", *tests)
