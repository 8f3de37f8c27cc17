"""`arena match`"""

import json
import os
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from rich.console import Console

from arena.bots import BUILT_IN
from arena.bots.conditions import Conditions
from arena.bots.decision import MAX_DECISIONS
from arena.bots.programs import Program, read_program
from arena.cli import common
from arena.cli.conditions import with_conditions
from arena.errors import UsageError, inert
from arena.jobs.fixtures import Fixture, run
from arena.matches.runner import new_seed
from arena.notation.fen import read_fen, why_over
from arena.replays.recording import replay_text
from arena.storage.files import write_whole
from arena.storage.rules import Rules

_SHOWN_LOG_LINES = 10


@with_conditions
def match(
    game: common.GameName,
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...",
            help="One for each seat: random, mcts, a name on the ladder, a file or a folder.",
        ),
    ],
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same match.")] = None,
    replay: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the replay.")] = None,
    logs: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Write each bot's log.")] = None,
    fen: Annotated[
        str | None, typer.Option("--fen", metavar="FEN", help="Start a chess game from this position.")
    ] = None,
    settings: common.Settings = None,
    backend: Annotated[Literal["auto", "native", "python"], typer.Option(help="The referee.")] = "auto",
    max_decisions: Annotated[int, typer.Option(min=1, help="Cut the match off here.")] = MAX_DECISIONS,
    as_json: common.AsJson = False,
    *,
    conditions: Conditions,
) -> None:
    """Play one match."""
    common.expect_output(replay, "--replay")
    if logs and logs.exists() and not logs.is_dir():
        raise UsageError(f"--logs takes a folder, and {logs} is a file")
    rules = common.read_rules(game, settings, backend)
    conditions = replace(conditions, max_decisions=max_decisions)
    programs = find_bots(bots, rules, conditions.bot_size)
    start, first_move = ("", 1) if fen is None else _start_from(fen, rules)
    fixture = Fixture(rules, programs, new_seed() if seed is None else seed, conditions, True, start)
    with Console(stderr=True).status("playing") as status:
        result = run(
            fixture, lambda count: None if count % 16 else status.update(f"playing: {count} decisions")
        )
    recorded = result.pop("replay") | {"first_move": first_move}
    try:
        if replay:
            write_whole(replay, replay_text(recorded))
        for seat, log in enumerate(result["logs"] if logs else ()):
            write_whole(Path(logs or "", f"player-{seat}.log"), log)
    finally:
        if as_json:
            common.print_json(result)
        else:
            _show(result, bool(logs))


def _start_from(fen: str, rules: Rules) -> tuple[str, int]:
    """The saved state, and the number of the first move."""
    state, first_move = read_fen(rules.game, fen)
    if state.is_over:
        raise UsageError(f"the game is already over in the FEN's position: {why_over(state)}")
    return json.dumps(state.to_json()), first_move


def find_bots(names: list[str], rules: Rules, size: int) -> tuple[Program, ...]:
    """Every name that is no bot is reported at once."""
    known: dict[str, Program] = {}
    if any(name not in BUILT_IN and not Path(name).exists() for name in names) and (
        game := rules.shipped_game
    ):
        from arena.ladder.pools import shipped_bots

        known = shipped_bots(game)
    programs, problems = [], []
    for name in names:
        try:
            programs.append(
                known[name] if name in known and not Path(name).exists() else read_program(name, size)
            )
        except UsageError as error:
            problems.append(str(error))
    if problems:
        raise UsageError("\n".join(dict.fromkeys(problems)))
    return _named_apart(programs, names)


def _named_apart(programs: list[Program], given: list[str]) -> tuple[Program, ...]:
    """Different bots that would have one name are called what the user typed, such as `old/bot.py`."""
    identities = [
        (one.name, one.digest, "" if one.built_in else os.path.realpath(text))
        for one, text in zip(programs, given, strict=True)
    ]
    typed = {identity: given[identities.index(identity)] for identity in identities}
    uses = Counter(name for name, *_ in typed)
    names = {identity: text if uses[identity[0]] > 1 else identity[0] for identity, text in typed.items()}
    if len(set(names.values())) < len(names):
        names = typed
    return tuple(replace(one, name=names[key]) for one, key in zip(programs, identities, strict=True))


def _show(result: dict[str, Any], logs_are_written: bool) -> None:
    for seat, log in enumerate([] if logs_are_written else result["logs"]):
        for line in log.splitlines()[-_SHOWN_LOG_LINES:]:
            print(inert(f"[player {seat}] {line[:300]}"), file=sys.stderr)
    print(f"{result['game']}, seed {result['seed']}: {result['decisions']} decisions")
    if result["cut_off"]:
        print("The match was cut off, with no result.")
    else:
        scores = [f"{score:.12g}" for score in result["scores"]]
        rows = zip(range(len(scores)), result["bots"], scores, result["ranks"], strict=True)
        common.print_table(("Seat", "Bot", "Score", "Rank"), rows)
    if result["end_reason"]:
        print(inert(f"End reason: {result['end_reason']}"))
    for forfeit in result["forfeits"]:
        if forfeit["reason"] == "resigned":
            print(f"Player {forfeit['player']} resigned.")
        else:
            print(inert("Player {player} was penalised ({reason}): {detail}".format(**forfeit)))
