"""Tunes a shipped C bot's parameters by self-play, with simultaneous perturbation (SPSA).

    python -m benchmarks.ladders.tune GAME BOT NAME... [--pairs N] [--margin X] [--seed N]

Each step moves all the named parameters at random, plays that bot against its mirror image from every
seat, and shifts the values towards the winner. With --margin, a lead in score of X counts as a whole win.
"""

import argparse
import random
import re
from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean

from arena.bots.c_building import EXECUTABLE, shipped_build
from arena.bots.c_sources import C_ENTRY
from arena.bots.parameters import declared
from arena.bots.programs import Program
from arena.storage.rules import Rules
from benchmarks.ladders.games import find, series

PERTURBATION = 0.12
"""As a share of a parameter's range."""
FIRST_STEP = 0.25
"""How far a clean win first moves a value, as a share of its perturbation. It falls to a quarter of this."""


def adjustable(bot: Program, names: list[str]) -> Program:
    """The same bot, reading those parameters from its arguments, so that one build serves every step."""
    constant = re.compile(rf"static const (?=\w+ (?:{'|'.join(names)}) =)".encode())
    files = {path: constant.sub(b"static ", data) for path, data in bot.files.items()}
    reading = "".join(f"{name} = atof(arguments[{at}]); " for at, name in enumerate(names, 1))
    main = f"#undef main\nint main(int count, char **arguments) {{ {reading}bot_main(); }}\n"
    files[C_ENTRY] = b"#include <stdlib.h>\n#define main bot_main\n" + files[C_ENTRY] + main.encode()
    return replace(bot, files=files)


def started_with(executable: bytes, values: Mapping[str, float]) -> Program:
    command = [f"./{EXECUTABLE}", *map(str, values.values())]
    return Program(
        "tuned", {EXECUTABLE: executable, "bot.toml": f"version = 1\ncommand = {command}".encode()}
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("bot")
    parser.add_argument("names", nargs="+")
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--margin", type=float)
    parser.add_argument("--seed", type=int, default=1000)
    given = parser.parse_args()
    rules, bot = Rules.read(given.game), find(given.game, given.bot)
    parameters = {name: declared(bot.files)[name] for name in given.names}
    executable = (shipped_build(adjustable(bot, given.names), rules) / EXECUTABLE).read_bytes()
    values, generator = {name: one.value for name, one in parameters.items()}, random.Random(given.seed)
    for step in range(given.pairs):
        shifts = {
            name: generator.choice((-1, 1)) * max(PERTURBATION * (one.high - one.low), 0.6 * one.whole)
            for name, one in parameters.items()
        }
        plus, minus = (
            started_with(
                executable, {n: p.clamped(values[n] + sign * shifts[n]) for n, p in parameters.items()}
            )
            for sign in (1, -1)
        )
        games = list(series(rules, plus, minus, rules.game.players, given.seed + step))
        if given.margin:
            lead = min(max(fmean(one.margin for one in games) / given.margin, -1), 1)
        else:
            lead = 2 * fmean(one.points for one in games) - 1
        rate = FIRST_STEP / (1 + 3 * step / given.pairs)
        for name, one in parameters.items():
            values[name] = min(max(values[name] + rate * lead * shifts[name], one.low), one.high)
        if (step + 1) % 20 == 0 or step + 1 == given.pairs:
            found = ",".join(f"{name}={one.clamped(values[name]):g}" for name, one in parameters.items())
            print(f"{step + 1} pairs: {found}", flush=True)


if __name__ == "__main__":
    main()
