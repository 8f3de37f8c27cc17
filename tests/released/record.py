"""Stores work with a release, for later releases to open: `python tests/released/record.py FOLDER`.

Run it with that release installed. The folder has its program, spec and bots already. Each long job is
killed part of the way through, and `expected.json` notes how the release itself finishes a copy of it.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import rulelang
from arena.bots.programs import SHIPPED
from arena.ladder.pools import read_bots

KILLED_AFTER = """
import os, sys
from arena import cli
from arena.matches import fixtures

attempt, left = fixtures._attempt, int(sys.argv.pop(1))

def counted(*arguments):
    global left
    left -= 1
    return attempt(*arguments) if left >= 0 else os._exit(9)

fixtures._attempt = counted
cli.main()
"""
VARIANTS = """[bots]
random = { source = "random" }
eager = { source = "picker.py", PATIENCE = 0 }
choosy = { source = "picker.py", PATIENCE = 4 }
"""
MATCHES = {
    "orchard": "match orchard.rule bots/picker.py bots/line --seed 1",
    "forfeit": "match snakego bots/lost.py random --seed 1",
}
POOLS = [
    "pool orchard.rule pools/orchard --move-time 3",
    "pool generals pools/generals --option ROUNDS=40 --move-time 20",
]
EVALUATIONS = [
    "evaluate orchard.rule bots/picker.py --pool pools/orchard",
    "evaluate generals pools/generals/marcher.py --pool pools/generals --move-time 20",
]
JOBS = {
    "learn generals --run runs/generals --pool pools/generals --small 2 --large 2": 12,
    "learn orchard.rule --run runs/orchard --small 2 --large 1": 290,
    "evolve generals --run evolutions/generals --pool pools/generals --budget 10": 12,
}


def output(*command, folder="."):
    done = subprocess.run([sys.executable, *command], cwd=folder, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def arena(line, folder="."):
    workers = [] if line.startswith("match") else ["--workers", "1"]
    return output("-m", "arena.cli", *line.split(), *workers, "--json", folder=folder)


def record_game(name):
    """A replay, and a state from the middle of a random game."""
    game = rulelang.load(name)
    bots = ["starter" if (SHIPPED / name).is_dir() else "mcts", *["random"] * (game.players - 1)]
    arena(f"match {name} {' '.join(bots)} --seed 1 --max-decisions 1500 --replay replays/{name}.json")
    state = game.new(1)
    for step in range(4 if game.name in ("tic_tac_toe", "connect_four") else 30):
        later, seat = state.clone(), state.to_move[0]
        later.apply(later.random_action(seat, step, policy="auto"), seat)
        state = state if later.is_over else later
    Path(f"states/{name}.json").write_text(json.dumps(state.to_json(), separators=(",", ":")) + "\n")


def lay_out_pools():
    shutil.copytree("bots", "pools/orchard", ignore=shutil.ignore_patterns("lost.py"))
    Path("pools/orchard/variants.toml").write_text(VARIANTS)
    Path("pools/generals").mkdir()
    for name in ("starter", "marcher"):
        Path(f"pools/generals/{name}.py").write_bytes(read_bots(SHIPPED / "generals")[name].files["bot.py"])
    Path("pools/generals/variants.toml").write_text('[bots]\nrandom = { source = "random" }\n')


def main():
    os.chdir(sys.argv[1])
    Path("states").mkdir()
    for name in rulelang.shipped():
        record_game(name)
    lay_out_pools()
    commands = {line: arena(line) for line in [*POOLS, *EVALUATIONS]}
    for name, line in MATCHES.items():
        commands[line] = arena(f"{line} --replay replays/{name}.json")
    for line, games in JOBS.items():
        killed = subprocess.run(
            [sys.executable, "-c", KILLED_AFTER, str(games), *line.split(), "--workers", "1"]
        )
        assert killed.returncode == 9
        with tempfile.TemporaryDirectory() as copy:
            commands[line] = arena(line, shutil.copytree(".", Path(copy, "work")))
    for path in Path().rglob("*.sqlite"):
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        with suppress(FileNotFoundError):
            path.with_suffix(".lock").unlink()
    expected = {
        "program": output("program.py"),
        "bots": {path.name: sorted(read_bots(path)) for path in sorted(SHIPPED.iterdir()) if path.is_dir()},
        "commands": commands,
    }
    Path("expected.json").write_text(json.dumps(expected, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
