"""`arena match`"""

import json
from typing import Annotated, Literal

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from arena.bots import built_in
from arena.cli.common import USAGE, fail, load
from arena.matches.runner import MAX_DECISIONS, Match, play


def match(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A shipped name or a spec's file.")],
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help="One for each seat: random or mcts.")],
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same match.")] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Set one of the game's options.")
    ] = None,
    backend: Annotated[Literal["auto", "native", "python"], typer.Option(help="The referee.")] = "auto",
    max_decisions: Annotated[int, typer.Option(min=1, help="Cut the match off here.")] = MAX_DECISIONS,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play one match."""
    rules = load(game, backend, option)
    if len(bots) != rules.players:
        fail(f"{rules.name} needs one bot for each of its {rules.players} seats, not {len(bots)}", USAGE)
    try:
        seated = [built_in(name, rules) for name in bots]
    except ValueError as error:
        fail(error, USAGE)
    with Console(stderr=True).status("playing") as status:
        played = play(
            rules,
            seated,
            seed,
            max_decisions=max_decisions,
            on_decision=lambda count: status.update(f"playing: {count} decisions"),
        )
    if as_json:
        print(json.dumps({**played.to_json(), "bots": bots}, indent=2))
    else:
        _show(played, bots)


def _show(played: Match, bots: list[str]) -> None:
    console = Console()
    console.print(Text(f"{played.game}, seed {played.seed}: {played.decisions} decisions"))
    if played.scores is None or played.ranks is None:
        console.print("The match was cut off, with no result.")
        return
    table = Table("Seat", "Bot", "Score", "Rank", box=None)
    for seat, (bot, score, rank) in enumerate(zip(bots, played.scores, played.ranks, strict=True)):
        table.add_row(str(seat), Text(bot), f"{score:.12g}", str(rank), style="bold" if rank == 1 else "")
    console.print(table)
    for forfeit in played.forfeits:
        console.print(Text(f"Player {forfeit.player} was penalised ({forfeit.reason}): {forfeit.detail}"))
