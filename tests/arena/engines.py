"""Real and scripted engines, for the tests of UCI, GTP and the exports."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.arena.helpers import as_json, write

_PATH = f"{os.environ.get('PATH', '')}:/usr/games:/usr/local/games"
STOCKFISH, GNUGO = (shutil.which(name, path=_PATH) for name in ("stockfish", "gnugo"))

needs_stockfish = pytest.mark.skipif(
    not STOCKFISH and not os.environ.get("CI"), reason="Stockfish is not installed"
)
needs_gnugo = pytest.mark.skipif(not GNUGO and not os.environ.get("CI"), reason="GNU Go is not installed")

_SCRIPTED = """
import json, sys

with open("replies.json") as file:
    replies = json.load(file)
print(replies.get("banner", ""), end="")
for command in sys.stdin:
    sys.stderr.write(command)
    reply = replies.get(command.split()[0], replies.get("otherwise", ""))
    if isinstance(reply, list):
        reply = reply.pop(0)
    if reply is None:
        sys.exit(3)
    while isinstance(reply, dict):
        print(reply["endless"] * 1000, end="")
    print(reply, end="")
"""


def engine(folder, protocol, command, settings=""):
    write(folder / "bot.toml", f'protocol = "{protocol}"\ncommand = {json.dumps(command)}\n{settings}')
    return folder


def scripted_engine(folder, protocol, replies, settings=""):
    """It logs each command, and finds the reply by the command's first word.

    A reply is a text, a list of them to give in turn, None to exit, or {"endless": TEXT}.
    """
    write(folder / "engine.py", _SCRIPTED)
    write(folder / "replies.json", json.dumps(replies))
    return engine(folder, protocol, [sys.executable, "-uS", "engine.py"], settings)


def documented_engine(folder, protocol):
    """The manual's `bot.toml` for a protocol."""
    page = (Path(__file__).parents[2] / "docs/engines.md").read_text(encoding="utf-8")
    (text,) = re.findall(rf'```toml\n(protocol = "{protocol}".*?)```', page, re.DOTALL)
    write(folder / "bot.toml", text)
    return folder


def match(game, *arguments):
    """No limit on time binds, unless the arguments set one, so the machine's load decides nothing."""
    return as_json("match", game, "--seed", 1, "--startup-time", 0, "--move-time", 60, *arguments)


def commands(result, seat=0):
    """Those that a scripted engine was sent."""
    return result["logs"][seat].splitlines()


def forfeits(result):
    return [(forfeit["player"], forfeit["reason"]) for forfeit in result["forfeits"]]


def ask_gnugo(*questions):
    done = subprocess.run(
        [GNUGO, "--mode", "gtp", "--chinese-rules"],
        input="".join(f"{question}\n" for question in questions),
        capture_output=True,
        text=True,
        check=True,
    )
    replies = done.stdout.split("\n\n")[:-1]
    assert len(replies) == len(questions)
    assert all(reply.startswith("=") for reply in replies), replies
    return [reply[1:].strip() for reply in replies]
