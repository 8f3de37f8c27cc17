"""Checks three-check chess against python-chess, and that the variant of SnakeGo has another best strategy.

From the repository's root: python -m benchmarks.variants
"""

from collections import Counter

import arena
from arena.bots.conditions import Conditions
from arena.jobs.seating import seated
from arena.ladder.pools import shipped_bots
from arena.storage.rules import Rules
from tests.variants.three_check import lockstep

CHESS_GAMES = 300
SEEDS = 20


def wins(name: str, first: str, second: str) -> Counter[str]:
    """Each seed is played from both seats. SnakeGo has no draws."""
    rules, bots, winners = Rules.read(name), shipped_bots("snakego"), Counter[str]()
    for seed in range(SEEDS):
        for table in ((first, second), (second, first)):
            with seated(dict(enumerate(map(bots.__getitem__, table))), rules, seed, Conditions()) as seating:
                match = arena.play(rules.game, list(seating.bots.values()), seed)
            assert match.ranks and not match.forfeits
            winners[table[match.ranks.index(1)]] += 1
    return winners


def main() -> None:
    endings, moves = lockstep(Rules.read("three_check").game, range(CHESS_GAMES))
    print(f"three_check agrees in {CHESS_GAMES:,} games and {moves:,} moves: {dict(endings)}", flush=True)
    print("| Game | Games | `builder` wins | `grazer` wins |\n|---|--:|--:|--:|")
    for name in ("snakego", "snakego_longest"):
        won = wins(name, "builder", "grazer")
        print(f"| `{name}` | {won.total()} | {won['builder']} | {won['grazer']} |", flush=True)


if __name__ == "__main__":
    main()
