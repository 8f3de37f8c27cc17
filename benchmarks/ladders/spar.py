"""Plays one bot against each of some others, and prints its results and what each side cost.

    python -m benchmarks.ladders.spar GAME BOT OPPONENT... [--games N] [--seed N] [--each] [--keep FOLDER]

A bot is a shipped name or a path. Parameters may follow it, as in `beam.c,WIDTH=4,DEPTH=8`.
"""

import argparse
import json
from pathlib import Path
from statistics import fmean, stdev

from arena.replays.recording import record
from arena.storage.rules import Rules
from benchmarks.ladders.games import Played, find, series


def keep(played: Played, rules: Rules, names: tuple[str, str], stem: Path) -> None:
    seats = [names[seat != played.seat] for seat in range(rules.game.players)]
    stem.parent.mkdir(parents=True, exist_ok=True)
    Path(f"{stem}.json").write_text(json.dumps(record(played.match, rules, seats).to_json()))
    for seat, log in enumerate(played.logs):
        if log:
            Path(f"{stem}.{seat}.log").write_text(log)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("bot")
    parser.add_argument("opponents", nargs="+")
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", action="store_true", help="print a line for each game")
    parser.add_argument("--keep", type=Path, help="write the replays and logs here")
    given = parser.parse_args()
    rules, bot = Rules.read(given.game), find(given.game, given.bot)
    for number, opponent in enumerate(find(given.game, name) for name in given.opponents):
        games = []
        for played in series(rules, bot, opponent, given.games, given.seed):
            games.append(played)
            match, where = played.match, f"seed {played.match.seed}, seat {played.seat}"
            if given.each:
                print(f"  {where}: {played.points:g} points, {match.scores}, {match.end_reason}", flush=True)
            for forfeit in match.forfeits[:2]:
                print(f"  {where}: seat {forfeit.player} was penalised ({forfeit.reason}): {forfeit.detail}")
            if given.keep:
                stem = given.keep / f"{number}-{match.seed}-{played.seat}"
                keep(played, rules, (bot.name, opponent.name), stem)
        margins = [one.margin for one in games]
        error = stdev(margins) / len(games) ** 0.5 if len(games) > 1 else 0
        own, other = ([one.timed[one.seat - back] for one in games] for back in (0, 1))
        print(
            f"{bot.name} against {opponent.name}: {sum(one.points for one in games):g} of {len(games)}, "
            f"margin {fmean(margins):+.1f} ± {error:.1f}; CPU a game {fmean(one.total for one in own):.2f} s "
            f"and {fmean(one.total for one in other):.2f} s; "
            f"longest decision {max(one.longest for one in own):.3f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
