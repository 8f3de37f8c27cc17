"""What the arena's tests share."""

import json
import os
import shutil
import sys
import textwrap
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

from arena.cli import app

ARENA = [sys.executable, "-m", "arena.cli"]
STRENGTHEN = "sed -i 's/^CANDIDATES = 1/CANDIDATES = 7/; s/^PLAYOUTS = 4/PLAYOUTS = 40/' strategy/bot.py"
"""A command that makes the bot of the `learn` fixture search."""
FIRST = "def act(decision):\n    return decision.legal[0]\n"
SEARCHER = """
import rulelang

ITERATIONS = 1  # tune: 1 to 300


def act(decision):
    seed = decision.random.getrandbits(32)
    return rulelang.search(decision.game, decision.view, decision.player, seed, iterations=ITERATIONS)
"""

needs_sandbox = pytest.mark.skipif(
    not shutil.which("bwrap") and not os.environ.get("CI"), reason="bubblewrap is not installed"
)


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def as_json(*arguments):
    done = run(*arguments, "--json")
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(textwrap.dedent(text), encoding="utf-8")
    return path


def searchers(folder, strengths):
    """A pool's folder, with one bot for each number of iterations."""
    write(f"{folder}/searcher.py", SEARCHER)
    lines = (f'b{count:03} = {{ source = "searcher.py", ITERATIONS = {count} }}' for count in strengths)
    write(f"{folder}/variants.toml", "\n".join(["[bots]", *lines]))
    return folder


def eventually(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
