"""`arena duel`"""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from arena.bots.conditions import Conditions
from arena.cli import common
from arena.cli.conditions import with_conditions
from arena.cli.ladder import Openings, Results, Seed, unfinished_results
from arena.cli.match import find_bots
from arena.errors import UsageError, inert, warn
from arena.jobs.store import MatchRunner
from arena.jobs.workers import Workers
from arena.ladder.schedule import BASE_SEED

if TYPE_CHECKING:
    from arena.ladder.duels import DuelResult
    from arena.ladder.sprt import Sprt

_DEFAULT_SPRT = "0:20"
_MOST_GAMES = 20_000
_WIDEST_ELO = 1000
_REPEATS = (
    "Every pair of games repeated the first, as the seed changed nothing, so that pair counts once. "
    "For varied games, add --openings N."
)


@with_conditions
def duel(
    game: common.GameName,
    first: Annotated[str, typer.Argument(metavar="A", help="The bot that is tested.")],
    second: Annotated[str, typer.Argument(metavar="B", help="The bot that it must beat.")],
    sprt: Annotated[
        str | None,
        typer.Option(
            metavar="LOW:HIGH",
            help=f"Stop once it is clear which of these Elos A leads by. Without --games, {_DEFAULT_SPRT}.",
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=2, max=10**6, help="Play this many games, or with --sprt at most these."
        ),
    ] = None,
    openings: Openings = 0,
    seed: Seed = BASE_SEED,
    settings: common.Settings = None,
    results: Results = None,
    workers: common.WorkerCount = None,
    scheduler: common.Scheduler = None,
    as_json: common.AsJson = False,
    *,
    conditions: Conditions,
) -> None:
    """Find out whether one bot is stronger than another, in pairs of games on the same deal."""
    from arena.ladder.duels import Duel

    test = None if games and sprt is None else _read_sprt(_DEFAULT_SPRT if sprt is None else sprt)
    rules = common.read_rules(game, settings)
    a, b = find_bots([first, second], rules, conditions.bot_size)
    job = rules.game.fingerprint, rules.options, a.digest, b.digest, seed, openings, conditions.to_json()
    unfinished = unfinished_results(*job, sprt, games)
    with Workers(workers, scheduler) as crew:
        runner = MatchRunner(crew, results or unfinished, common.progress)
        found = Duel(rules, (a, b), conditions, seed, openings).play(runner, games or _MOST_GAMES, test)
    names = [a.name, b.name] if a.name != b.name else [f"{a.name} (A)", f"{b.name} (B)"]
    if as_json:
        if found.repeated_games:
            warn(_REPEATS)
        common.print_json({"bots": names, **asdict(found)})
    else:
        for line in _lines(found, names, test):
            print(inert(line))
    unfinished.unlink(missing_ok=True)


def _read_sprt(text: str) -> "Sprt":
    from arena.ladder.sprt import Sprt

    try:
        low, high = map(float, text.split(":"))
    except ValueError:
        raise UsageError(f"--sprt takes two Elos, as in {_DEFAULT_SPRT}, and not {text!r}") from None
    if not -_WIDEST_ELO <= low < high <= _WIDEST_ELO:
        raise UsageError(f"--sprt needs LOW below HIGH, and both from -{_WIDEST_ELO} to {_WIDEST_ELO}")
    return Sprt(low, high)


def _lines(found: "DuelResult", names: Sequence[str], test: "Sprt | None") -> Iterator[str]:
    from arena.ladder.sprt import THRESHOLD

    yield (
        f"{names[0]} took {round(found.points, 1):g} points from {found.games} games against {names[1]}: "
        f"{found.wins} won, {found.draws} drawn and {found.losses} lost."
    )
    bound = {
        "lower": ", a lower bound after a sweep",
        "upper": ", an upper bound as it took no points",
        None: "",
    }
    interval = f"{found.elo_low:+.0f} to {found.elo_high:+.0f}"
    yield f"Elo {found.elo:+.0f}{bound[found.bound]} (95% interval {interval})"
    for name, reasons in zip(names, found.forfeit_reasons, strict=True):
        for reason, count in reasons.items():
            yield f"{name} was penalised in {count} games ({reason})."
    if found.repeated_games:
        yield _REPEATS
    elif test:
        yield (
            f"The log-likelihood ratio of {test.high:+g} Elo against {test.low:+g} is {found.llr:.2f}, "
            f"and the test stops at {-THRESHOLD:.2f} or {THRESHOLD:.2f}."
        )
    yield f"Verdict: {found.verdict}"
