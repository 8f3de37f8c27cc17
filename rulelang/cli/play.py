"""`rulelang play`"""

from typing import Annotated, Literal

import typer

from rulelang.cli.common import USAGE, OneSpec, Settings, fail, load_game


def play(
    spec: OneSpec,
    against: Annotated[
        Literal["mcts", "random", "self"] | None,
        typer.Option(help="Who takes the other seats. By default mcts, if the game allows look-ahead."),
    ] = None,
    seat: Annotated[int, typer.Option(min=0, help="Your seat.")] = 0,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same chance.")] = None,
    settings: Settings = None,
) -> None:
    """Play a game in the terminal."""
    from rich.console import Console

    from rulelang.terminal.game import InteractiveGame

    game = load_game(spec, settings)
    if seat >= game.players:
        fail(f"the seats of {game.name} are 0 to {game.players - 1}", USAGE)
    if against == "mcts" and not game.can_sample:
        fail(f"mcts cannot look ahead in {game.name}, which has secrets and no `sample` block", USAGE)
    people = range(game.players) if against == "self" else [seat]
    InteractiveGame(
        game, people, against != "random" and game.can_sample, seed, Console(highlight=False)
    ).run(input)
