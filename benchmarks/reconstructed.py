"""Play-tests the three reconstructed games with their classic pools' main bots: how they end, and who wins.

From the repository's root: python -m benchmarks.reconstructed
"""

from itertools import permutations
from statistics import median

import arena
from arena.bots.conditions import Conditions
from arena.bots.programs import SHIPPED
from arena.jobs.seating import seated
from arena.ladder.pools import CLASSIC, read_bots
from arena.storage.rules import Rules

SEEDS = 3


def main() -> None:
    print("| Game | Games | Goal reached | Median rounds | Draws | Wins by seat |\n|---|--:|--:|--:|--:|---|")
    for name in ("lostspace", "dorado", "lota"):
        rules = Rules.read(name)
        game, ends = rules.game, []
        classic = read_bots(SHIPPED / name / CLASSIC)
        bots = [bot for label, bot in classic.items() if "-" not in label and label != "random"]
        for seed, table in enumerate(
            list(permutations(bots, game.players)) * (SEEDS if game.players == 2 else 1)
        ):
            with seated(dict(enumerate(table)), rules, seed, Conditions()) as seating:
                match = arena.play(game, list(seating.bots.values()), seed)
            ends.append((match.state.view(0), match.ranks or ()))
        # The goal is an escape, a fallen base or two fallen towers, before the rounds run out.
        goals = sum(bool(view.get("escaped", view["round"] < game.constants["ROUNDS"])) for view, _ in ends)
        wins = [sum(ranks.count(1) == 1 == ranks[seat] for _, ranks in ends) for seat in range(game.players)]
        rounds = median(min(view["round"], game.constants["ROUNDS"]) for view, _ in ends)
        print(
            f"| {name} | {len(ends)} | {goals} | {rounds:.0f} | {len(ends) - sum(wins)} | {wins} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
