"""Runs the tuner on simulated bots whose true Elos are known, with a learning run's default budgets.

    python -m benchmarks.tuner [--runs N]

A bot has five parameters, and its Elo falls away from one peak. The *room* is how far that peak is above the
starter. The pool has 28 bots, 60 Elo apart. The table gives the champions' true leads over the starter.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable
from statistics import fmean

from rich.console import Console
from rich.table import Table

from arena.bots.parameters import Parameter
from arena.ladder.ratings import Z, fit_challenger
from arena.learn.tuning.strengths import Record, Setting
from arena.learn.tuning.tuner import Champion, Tuner, opponent_cost

ELOS = {f"bot-{at}": 700.0 + 60 * at for at in range(28)}
STARTER_ELO = 1000
ROOMS = (0, 100, 400)


def landscape(room: float, chance: random.Random) -> tuple[list[Parameter], Callable[[Setting], float]]:
    """The parameters at the starter's values, and each setting's true lead over the starter."""
    peak = [chance.random() for _ in range(5)]
    weights = [chance.expovariate(1 / 600) for _ in peak]

    def fall(setting: Setting) -> float:
        return sum(weight * (x - top) ** 2 for weight, x, top in zip(weights, setting, peak, strict=True))

    corner = tuple(float(top < 0.5) for top in peak)
    share = min(room / fall(corner), 1) ** 0.5
    starter = tuple(top + share * (x - top) for x, top in zip(corner, peak, strict=True))
    return [Parameter(x, 0, 1, False) for x in starter], lambda setting: fall(starter) - fall(setting)


def gain(room: float, seed: int, small: int = 128, large: int = 16) -> float:
    chance = random.Random(seed)
    parameters, lead = landscape(room, chance)
    records: dict[tuple[Setting, str], Record] = {}

    def play(setting: Setting, opponent: str) -> Record:
        odds = 1 / (1 + 10 ** ((ELOS[opponent] - STARTER_ELO - lead(setting)) / 400))
        new = Record(setting, opponent, 2, sum(chance.random() < odds for _ in range(2)))
        return records.setdefault((setting, opponent), new)

    def rate(setting: Setting) -> Champion:
        games = [(elo, play(setting, name).points / 2) for name, elo in ELOS.items() for _ in range(2)]
        rating = fit_challenger(games, list(ELOS.values()))
        return Champion(setting, rating.elo, (rating.elo_high - rating.elo_low) / (2 * Z))

    def tuner() -> Tuner:
        return Tuner(parameters, ELOS, list(records.values()), chance.getrandbits(32))

    rated = [rate(tuple(one.value for one in parameters))]
    met = Counter[str]()
    for _ in range(small // 2):
        for setting, elo in tuner().to_screen():
            if unmet := [name for name in ELOS if (setting, name) not in records]:
                for name in sorted(unmet, key=lambda name: opponent_cost(elo, ELOS[name], met[name]))[:2]:
                    play(setting, name)
                    met[name] += 1
                break
    for _ in range(large):
        champion = max(rated, key=lambda one: one.elo)
        if not (finalist := tuner().to_rate(champion, [one.setting for one in rated])):
            break
        rated.append(rate(finalist))
    return lead(max(rated, key=lambda one: one.elo).setting)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=50)
    runs = parser.parse_args().runs
    table = Table("Room", "Mean gain", "Least", "Kept the starter", "Worse", "Worse by over 50")
    for room in ROOMS:
        gains = [gain(room, seed) for seed in range(runs)]
        counts = [gains.count(0), sum(one < 0 for one in gains), sum(one < -50 for one in gains)]
        table.add_row(
            str(room), f"{fmean(gains):+.0f}", f"{min(gains):+.0f}", *(f"{n} of {runs}" for n in counts)
        )
    Console().print(table)


if __name__ == "__main__":
    main()
