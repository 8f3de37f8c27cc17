"""Times making a view and sampling a state from it, against `json.loads` of that view.

From the repository's root: python -m benchmarks.views
"""

import json
from statistics import geometric_mean

from rich.console import Console
from rich.table import Table

import rulelang
from benchmarks.timing import rates, repeated

STEPS = 40
CONTESTS = (
    *("antwar", "antwar2", "aquawar", "dorado", "generals", "lostspace"),
    *("lota", "miracle", "monecraft", "pacman", "rollman", "snakego"),
)


def position(game: rulelang.Game) -> rulelang.State:
    """After `STEPS` random actions, or the last position before the end."""
    state = game.new(0)
    for step in range(STEPS):
        after, player = state.clone(), next(filter(state.can_act, state.to_move))
        after.apply(after.random_action(player, step, policy="auto"), player)
        if after.is_over:
            break
        state = after
    return state


def measure(name: str) -> tuple[int, float, float, float]:
    """The length of the view's text, the time of parsing it, and the two ratios."""
    game = rulelang.load(name, "native")
    state = position(game)
    player = state.to_move[0]
    text = json.dumps(state.view(player))
    view = json.loads(text)
    parsing, viewing, sampling = rates(
        repeated(lambda: json.loads(text)),
        repeated(lambda: state.clone().view(player)),
        repeated(lambda: game.sample(view, player)),
    )
    return len(text), 1 / parsing, viewing / parsing, sampling / parsing


def main() -> None:
    table = Table("Game", "View, bytes", "json.loads, µs", "clone().view, ratio", "sample, ratio")
    rows = [measure(name) for name in CONTESTS]
    for name, (size, seconds, *ratios) in zip(CONTESTS, rows, strict=True):
        table.add_row(name, f"{size:,}", f"{seconds * 1e6:.1f}", *(f"{ratio:.2f}" for ratio in ratios))
    table.add_row(
        "Geometric mean", "", "", *(f"{geometric_mean(row[at] for row in rows):.2f}" for at in (2, 3))
    )
    Console(width=110).print(table)


if __name__ == "__main__":
    main()
