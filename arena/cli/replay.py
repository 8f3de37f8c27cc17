"""`arena replay`"""

from pathlib import Path
from typing import Annotated

import typer

from arena.cli import common
from arena.errors import inert, warn
from arena.replays.narration import narrate
from arena.replays.pgn import pgn_text
from arena.replays.recording import has_other_rules, read_replay, rerun
from arena.replays.sgf import sgf_text
from arena.storage.files import write_whole


def replay(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", exists=True, dir_okay=False, help="From `match --replay`.")
    ],
    verify: Annotated[
        bool, typer.Option("--verify", help="Run it again; exit with 1 if anything differs.")
    ] = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a self-contained viewer.")] = None,
    pgn: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a chess game as PGN.")] = None,
    sgf: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a Go game as SGF.")] = None,
    full: Annotated[bool, typer.Option("--full", help="Tell every step, in place of a digest.")] = False,
    player: Annotated[int | None, typer.Option(min=0, help="Tell or draw only what this player saw.")] = None,
    spec: Annotated[
        str | None, typer.Option(metavar="FILE", help="A spec to use in place of its own.")
    ] = None,
) -> None:
    """Narrate, verify, draw or export a replay."""
    for flag, path in (("--html", html), ("--pgn", pgn), ("--sgf", sgf)):
        common.expect_output(path, flag, file)
    recorded, game = read_replay(file, spec)
    if player is not None and (player >= game.players or pgn or sgf):
        common.fail(
            f"--player takes a seat from 0 to {game.players - 1}, and is for narration and the viewer",
            common.USAGE,
        )
    for _ in rerun(recorded, game):
        pass
    if spec and has_other_rules(recorded, spec):
        changed = f"{spec} has other rules than this game was played under, though it runs to the same end"
        if verify:
            common.fail(changed)
        warn(changed)
    elif game.fingerprint != recorded.spec_hash and not (spec and recorded.rules):
        changed = "the spec's text has changed since this game was played, though it runs to the same end"
        if verify and recorded.rules:
            common.fail(changed)
        warn(changed)
    if verify:
        print(inert(f"{file}: verified, {len(recorded.actions)} steps"))
    if pgn:
        write_whole(pgn, pgn_text(recorded, game))
    if sgf:
        write_whole(sgf, sgf_text(recorded, game))
    if html:
        from arena.replays.viewer import viewer_page

        with common.progress("drawing", len(recorded.actions) + 1) as advance:
            write_whole(html, viewer_page(recorded, game, advance, player))
    if not (verify or html or pgn or sgf):
        print(inert(narrate(recorded, game, full=full, player=player)), end="")
