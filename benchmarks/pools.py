"""Plays the best bot of each classic pool against `random`, and fails if it wins under 95% of the games.

From the repository's root: python -m benchmarks.pools [GAME...]
"""

import sys
from pathlib import Path

from arena.bots.conditions import Conditions
from arena.bots.programs import SHIPPED
from arena.jobs.fixtures import run
from arena.jobs.workers import Workers
from arena.ladder.meetings import paper_meetings
from arena.ladder.pools import CLASSIC, named_pool, read_bots, read_pool
from arena.storage.rules import Rules

GAMES = 40


def main() -> int:
    print("| Game | Bots | Games rated | Best | Elo spread | Wins over `random` |\n|---|--:|--:|---|--:|--:|")
    shares = []
    with Workers() as workers:
        for name in sys.argv[1:] or sorted(path.parent.name for path in SHIPPED.glob("*/pool.json")):
            folder = named_pool(name, Path(CLASSIC))
            rules, bots, entries = Rules.read(name), read_bots(folder), read_pool(folder).entries
            schedule = [
                one
                for seed in range(GAMES // 2)
                for one in paper_meetings(rules.game, bots[entries[0].name], [bots["random"]], seed)
            ]
            by_seed = {meeting.seed: meeting for meeting in schedule}
            played = workers.each(run, [meeting.fixture(rules, Conditions()) for meeting in schedule])
            wins = sum(
                by_seed[fixture.seed].outcome(rules.game, result).points == 1 for fixture, result in played
            )
            shares.append(wins / GAMES)
            rated, spread = sum(entry.games for entry in entries) // 2, entries[0].elo - entries[-1].elo
            print(
                f"| {name} | {len(entries)} | {rated} | {entries[0].name} | {spread:.0f} "
                f"| {wins} of {GAMES} |",
                flush=True,
            )
    return min(shares) < 0.95


if __name__ == "__main__":
    sys.exit(main())
