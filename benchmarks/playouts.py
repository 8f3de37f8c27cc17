"""Times uniform random playouts, stepping from Python and search, for our native referees and for OpenSpiel.

From the repository's root: python -m benchmarks.playouts [--only playouts|steps|search|perft]
Times are CPU time on one thread. Each side's figure is its best of several turns, taken alternately.
"""

import argparse
import random
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import pyspiel
from rich.console import Console
from rich.table import Table

import rulelang
from benchmarks.timing import Work, rates

ITERATIONS = 1000
NAIVE = Path(__file__).parents[1] / "tests" / "specs" / "games"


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


def our_searches(game: rulelang.Game, searches: int) -> float:
    view = game.new(0).view(0)
    for seed in range(searches):
        rulelang.search(game, view, 0, seed, iterations=ITERATIONS, budget=2**62)
    return searches * ITERATIONS


def peer_searches(game: pyspiel.Game, searches: int) -> float:
    for seed in range(searches):
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(game, evaluator, 2.0, ITERATIONS, 1000, False, seed, False)
        bot.step(game.new_initial_state())
    return searches * ITERATIONS


def perft(game: rulelang.Game, depth: int, repeats: int) -> float:
    return sum(game.new(0).perft(depth) for _ in range(repeats))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["playouts", "steps", "search", "perft"])
    only = parser.parse_args().only
    table = Table("Work", "Game", "Ours, k/s", "OpenSpiel, k/s", "Ratio")

    def loaded(work: str, pairs: list[Pair]) -> list[tuple[Pair, rulelang.Game, pyspiel.Game]]:
        return [
            (pair, rulelang.load(pair.spec, "native", pair.options), pyspiel.load_game(pair.peer))
            for pair in (pairs if only in (None, work) else [])
        ]

    def row(work: str, pair: Pair, ours: Work, theirs: Work) -> None:
        own, other = rates(ours, theirs)
        table.add_row(work, pair.title, f"{own / 1000:,.1f}", f"{other / 1000:,.1f}", f"{own / other:.2f}")

    for pair, game, peer in loaded("playouts", SHIPPED + PLAIN):
        length = peer_steps(peer, 400) / 400
        row("Playouts, decisions", pair, partial(our_playouts, game), partial(peer_playouts, peer, length))
    for pair, game, peer in loaded("steps", SHIPPED):
        row("legal + apply", pair, partial(our_steps, game), partial(peer_steps, peer))
    for pair, game, peer in loaded("search", SHIPPED[:3]):
        row("Search, iterations", pair, partial(our_searches, game), partial(peer_searches, peer))
    for pair, game, _ in loaded("perft", SHIPPED):
        (leaves,) = rates(partial(perft, game, pair.perft_depth))
        table.add_row(f"perft({pair.perft_depth}) leaves", pair.title, f"{leaves / 1000:,.0f}")
    Console(width=110).print(table)


if __name__ == "__main__":
    main()
