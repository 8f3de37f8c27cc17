"""Plays Hungry Geese in lockstep with Kaggle's engine, and fails at the first difference.

The engine needs few of its package's dependencies. From the repository's root:

    pip install --no-deps kaggle-environments && pip install jsonschema requests
    python -m benchmarks.hungry_geese --games 1000

Kaggle's engine places the geese and the food, and our referees are given its outcomes. So chance is checked
apart: each of our draws must be uniform over the very cells that the engine drew from, and at the end our
own placements face a chi-squared test.
"""

import argparse
import importlib
import random
from collections import Counter
from collections.abc import Iterator
from typing import Any

from scipy.stats import chisquare  # type: ignore[import-untyped]

import rulelang
from rulelang import Draw, Event, Game, State

STEPS = {"NORTH": (0, -1), "EAST": (1, 0), "SOUTH": (0, 1), "WEST": (-1, 0)}
SETTINGS = {
    "contest": {},
    # The contest's board never fills, and none of its geese reaches the greatest length.
    "full board": {"WIDTH": 3, "HEIGHT": 3, "FOOD": 5, "HUNGER_ROUNDS": 3, "ROUNDS": 12},
    "short geese": {"LONGEST": 3, "FOOD": 9, "HUNGER_ROUNDS": 7, "ROUNDS": 40},
}
SCHEDULE = ["contest"] * 6 + ["full board"] * 3 + ["short geese"]
KAGGLE_CAUSES = {
    "Opposite action": "REVERSAL",
    "Body Hit": "SELF_COLLISION",
    "Goose Starved": "STARVATION",
    "Goose Collision": "COLLISION",
}
PENALTIES = {"illegal": "SIDEWAYS", "failure": RuntimeError("the bot has crashed")}


class Mismatch(Exception):
    pass


def agree(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise Mismatch(f"{what}: we have {ours}, and Kaggle has {theirs}")


class Kaggle:
    """One game in the engine, with its draws and the deaths that it logs."""

    def __init__(self, game: Game, seed: int, configured: bool) -> None:
        """An engine that is not `configured` keeps its defaults, and so checks those of the spec."""
        options: dict[str, Any] = dict(game.options)
        self.width, self.height = options["WIDTH"], options["HEIGHT"]
        self.draws: list[tuple[set[int], int]] = []
        """The cells on offer, and the one drawn."""
        self.log: list[str] = []
        self._random = random.Random(f"chance {seed}")
        configuration = {
            "columns": self.width,
            "rows": self.height,
            "episodeSteps": options["ROUNDS"] + 1,
            "min_food": options["FOOD"],
            "hunger_rate": options["HUNGER_ROUNDS"],
            "max_length": options["LONGEST"],
        }
        package = importlib.import_module("kaggle_environments")
        vars(package.envs.hungry_geese.hungry_geese)["sample"] = self._sample
        self.engine = package.make("hungry_geese", configuration if configured else {})
        self.engine.debug_print = self.log.append
        self.draws.clear()
        self.engine.reset(game.players)

    def _sample(self, cells: list[int], count: int) -> list[int]:
        drawn = self._random.sample(cells, count)
        self.draws += [(set(cells) - set(drawn[:at]), cell) for at, cell in enumerate(drawn)]
        return drawn

    @property
    def board(self) -> Any:
        return self.engine.state[0].observation

    def active(self) -> tuple[int, ...]:
        return tuple(seat for seat, agent in enumerate(self.engine.state) if agent.status == "ACTIVE")

    def number(self, cell: dict[str, int]) -> int:
        return int(cell["y"] * self.width + cell["x"])

    def ahead(self, cell: int, direction: str) -> int:
        (y, x), (dx, dy) = divmod(cell, self.width), STEPS[direction]
        return self.number({"x": (x + dx) % self.width, "y": (y + dy) % self.height})

    def distance(self, a: int, b: int) -> int:
        dx, dy = (a - b) % self.width, (a // self.width - b // self.width) % self.height
        return int(min(dx, self.width - dx) + min(dy, self.height - dy))


class Feeder:
    """Gives one of our referees the engine's outcomes."""

    def __init__(self, kaggle: Kaggle) -> None:
        self.kaggle, self.used = kaggle, 0

    def __call__(self, draw: Draw) -> Any:
        if self.used == len(self.kaggle.draws):
            raise Mismatch("we draw more often than Kaggle")
        offered, drawn = self.kaggle.draws[self.used]
        self.used += 1
        cells = list(map(self.kaggle.number, draw.options))
        agree("the cells on offer", (sorted(cells), draw.weights), (sorted(offered), None))
        return draw.options[cells.index(drawn)]


def order(kaggle: Kaggle, seat: int, appetite: float, folly: float, generator: random.Random) -> str:
    """A direction or a penalty. With little folly a goose lives long, and with no appetite it starves."""
    if generator.random() < folly:
        return generator.choice([*STEPS] * 5 + [*PENALTIES])
    geese, food = kaggle.board.geese, kaggle.board.food
    taken = {cell for goose in geese for cell in goose[:-1]}
    heads = [goose[0] for other, goose in enumerate(geese) if goose and other != seat]
    last = kaggle.engine.state[seat].action if kaggle.board.step else None

    def worth(direction: str) -> float:
        cell = kaggle.ahead(geese[seat][0], direction)
        if last and kaggle.ahead(cell, last) == geese[seat][0]:
            return -1000
        exits = sum(kaggle.ahead(cell, way) not in taken for way in STEPS)
        contested = any(kaggle.distance(cell, head) == 1 for head in heads)
        far = min((kaggle.distance(cell, one) for one in food), default=0)
        return (
            -200 * (cell in taken) - 20 * contested + min(exits, 2) * 15 - appetite * far + generator.random()
        )

    return max(STEPS, key=worth)


def compare(state: State, feeder: Feeder) -> None:
    kaggle, view = feeder.kaggle, state.view(0)
    agents = kaggle.engine.state
    agree("draws", feeder.used, len(kaggle.draws))
    agree("rounds", view["played"], kaggle.board.step)
    agree("geese", [list(map(kaggle.number, goose["body"])) for goose in view["geese"]], kaggle.board.geese)
    agree("food", sorted(map(kaggle.number, view["food"])), sorted(kaggle.board.food))
    agree("the end", state.is_over, kaggle.engine.done)
    agree("who moves", state.to_move, kaggle.active())
    rewards = [-1 if agent.reward is None else agent.reward for agent in agents]
    agree("rewards", list(state.scores or [goose["score"] for goose in view["geese"]]), rewards)


def deaths(events: list[Event], heads: dict[int, int]) -> Iterator[str]:
    """`heads` has the cell that each goose was ordered into."""
    for event in events:
        if event.name == "Died" and event["cause"] == "COLLISION":
            head_on = list(heads.values()).count(heads[event["player"]]) > 1
            yield f"deaths by COLLISION, {'head-on' if head_on else 'with a body'}"
        elif event.name == "Died":
            yield f"deaths by {event['cause']}"


def play(games: list[Game], seed: int, configured: bool) -> Counter[str]:
    generator, kaggle, counts = random.Random(seed), Kaggle(games[0], seed, configured), Counter[str]()
    feeders = [Feeder(kaggle) for _ in games]
    states = [game.new(seed, chance=feeder) for game, feeder in zip(games, feeders, strict=True)]
    folly = generator.choice([0, 0, 0.01, 0.05])
    appetites = [generator.choice([-0.5, 0.3, 2, 2, 30]) for _ in range(games[0].players)]
    while True:
        for state, feeder in zip(states, feeders, strict=True):
            compare(state, feeder)
        if kaggle.engine.done:
            return counts + Counter(["games", f"endings by {states[0].end_reason}"])
        orders = {seat: order(kaggle, seat, appetites[seat], folly, generator) for seat in kaggle.active()}
        geese, food = kaggle.board.geese, list(kaggle.board.food)
        heads = {seat: kaggle.ahead(geese[seat][0], way) for seat, way in orders.items() if way in STEPS}
        longest = [seat for seat in heads if len(geese[seat]) == games[0].options["LONGEST"]]
        kaggle.log.clear()
        answers = [orders.get(seat, "NORTH") for seat in range(games[0].players)]
        kaggle.engine.step([PENALTIES.get(answer, answer) for answer in answers])
        logged = Counter(KAGGLE_CAUSES.get(line.partition(":")[0], "FORFEIT") for line in kaggle.log)
        for state, feeder in zip(states, feeders, strict=True):
            events: list[Event] = []
            for seat, answer in generator.sample(list(orders.items()), len(orders)):
                if answer in STEPS:
                    events += state.apply({"action": "Move", "direction": answer}, seat, chance=feeder)
                else:
                    events += state.penalize(seat, answer, chance=feeder)
            agree("deaths", Counter(event["cause"] for event in events if event.name == "Died"), logged)
        counts.update(deaths(events, heads))
        counts["rounds"] += 1
        counts["meals"] += sum(event.name == "Ate" for event in events)
        counts["meals at the greatest length"] += sum(heads[seat] in food for seat in longest)
        counts["rounds with no room for food"] += len(kaggle.board.food) < len(food)


def placements(game: Game, games: int) -> Iterator[tuple[str, float]]:
    """The p-value of each chi-squared test. By symmetry, every cell is as likely as any other."""
    seen: dict[str, Counter[int]] = {"heads": Counter(), "first food": Counter(), "later food": Counter()}

    def cells(found: list[dict[str, int]]) -> set[int]:
        return {cell["y"] * 11 + cell["x"] for cell in found}

    for seed in range(games):
        state = game.new(seed)
        first = state.view(0)
        seen["heads"].update(cells([goose["body"][0] for goose in first["geese"]]))
        seen["first food"].update(cells(first["food"]))
        for seat in state.to_move:
            state.apply({"action": "Move", "direction": "EAST"}, seat)
        seen["later food"].update(cells(state.view(0)["food"]) - cells(first["food"]))
    for name, counts in seen.items():
        yield f"{name} ({counts.total():,})", chisquare([counts[cell] for cell in range(77)]).pvalue


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="The first game's seed.")
    parser.add_argument("--spec", default="hungry_geese")
    arguments = parser.parse_args()
    referees = {
        name: [rulelang.load(arguments.spec, backend, options) for backend in ("python", "native")]
        for name, options in SETTINGS.items()
    }
    totals = {name: Counter[str]() for name in SETTINGS}
    for seed in range(arguments.first, arguments.first + arguments.games):
        name = SCHEDULE[seed % len(SCHEDULE)]
        try:
            totals[name] += play(referees[name], seed, bool(SETTINGS[name]))
        except Mismatch as mismatch:
            print(f"Game {seed} ({name}) differs in {mismatch}")
            return 1
    print(f"| | {' | '.join(SETTINGS)} |\n|---|{'--:|' * len(SETTINGS)}")
    for row in sorted(set().union(*totals.values())):
        print(f"| {row} | {' | '.join(f'{counts[row]:,}' for counts in totals.values())} |")
    tests = dict(placements(referees["contest"][1], 20 * arguments.games))
    print("\n".join(f"Uniformity of {name}: p = {p:.2f}" for name, p in tests.items()))
    return int(min(tests.values()) < 0.001)


if __name__ == "__main__":
    raise SystemExit(main())
