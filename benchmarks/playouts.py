"""Times uniform random playouts and stepping from Python, for our native referees and for OpenSpiel.

From the repository's root: python -m benchmarks.playouts
Times are CPU time on one thread. Each side's figure is its best of several turns, taken alternately.
"""

import random
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import pyspiel
from rich.console import Console
from rich.table import Table

import rulelang

TURNS = 5
SECONDS = 0.15
NAIVE = Path(__file__).parents[1] / "tests" / "specs" / "games"

Work = Callable[[int], float]
"""Plays this many games, and gives the decisions made."""


@dataclass(frozen=True)
class Pair:
    title: str
    spec: str | Path
    peer: str
    options: dict[str, object] = field(default_factory=dict)
    perft_depth: int = 0


SHIPPED = [
    Pair("Connect four", "connect_four", "connect_four", perft_depth=8),
    Pair("Chess", "chess", "chess", perft_depth=4),
    Pair("Go 9x9", "go", "go(board_size=9)", {"SIZE": 9}, 3),
    Pair("Go 19x19", "go", "go(board_size=19)", {"SIZE": 19}, 2),
]
PLAIN = [
    Pair(name, NAIVE / f"{name}.rule", {"five_in_a_row": "mnk"}.get(name, name))
    for name in ("breakthrough", "clobber", "five_in_a_row", "hex", "mancala", "othello")
]


def rates(*works: Work) -> list[float]:
    """Decisions a second."""
    best, games = [0.0] * len(works), [1] * len(works)
    for _ in range(TURNS):
        for at, work in enumerate(works):
            while True:
                start = time.process_time()
                decisions = work(games[at])
                if (seconds := time.process_time() - start) >= SECONDS:
                    break
                games[at] *= 2
            best[at] = max(best[at], decisions / seconds)
    return best


def our_playouts(game: rulelang.Game, games: int) -> float:
    return game.new(0).playouts(games).decisions


def our_steps(game: rulelang.Game, games: int) -> float:
    choose, decisions = random.Random(0).choice, 0
    for _ in range(games):
        state = game.new(0)
        while not state.is_over:
            state.apply(choose(state.legal()))
            decisions += 1
    return decisions


def peer_steps(game: pyspiel.Game, games: int) -> float:
    choose, decisions = random.Random(0).choice, 0
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))
            decisions += 1
    return decisions


def peer_playouts(game: pyspiel.Game, length: float, games: int) -> float:
    """A search of one simulation calls the C++ evaluator once, on the root. It does not count its moves."""
    evaluator = pyspiel.RandomRolloutEvaluator(games, 0)
    pyspiel.MCTSBot(game, evaluator, 2.0, 1, 100, False, 0, False).mcts_search(game.new_initial_state())
    return games * length


def perft(game: rulelang.Game, depth: int, repeats: int) -> float:
    return sum(game.new(0).perft(depth) for _ in range(repeats))


def main() -> None:
    table = Table("Work", "Game", "Ours, k/s", "OpenSpiel, k/s", "Ratio")
    ratios = []

    def row(work: str, pair: Pair, ours: Work, theirs: Work) -> float:
        own, other = rates(ours, theirs)
        table.add_row(work, pair.title, f"{own / 1000:,.0f}", f"{other / 1000:,.0f}", f"{own / other:.2f}")
        return own / other

    loaded = [
        (pair, rulelang.load(pair.spec, "native", pair.options), pyspiel.load_game(pair.peer))
        for pair in SHIPPED + PLAIN
    ]
    for pair, game, peer in loaded:
        length = peer_steps(peer, 400) / 400
        ratios.append(
            row("Playouts", pair, partial(our_playouts, game), partial(peer_playouts, peer, length))
        )
    table.add_row(
        "Playouts",
        "plain specs, geometric mean",
        "",
        "",
        f"{statistics.geometric_mean(ratios[len(SHIPPED) :]):.2f}",
    )
    for pair, game, peer in loaded[: len(SHIPPED)]:
        row("legal + apply", pair, partial(our_steps, game), partial(peer_steps, peer))
    for pair, game, _ in loaded[: len(SHIPPED)]:
        (leaves,) = rates(partial(perft, game, pair.perft_depth))
        table.add_row(f"perft({pair.perft_depth}) leaves", pair.title, f"{leaves / 1000:,.0f}")
    Console(width=110).print(table)


if __name__ == "__main__":
    main()
