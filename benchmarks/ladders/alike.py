"""Measures how often the bots of a shipped ladder choose alike in the same positions.

    python -m benchmarks.ladders.alike GAME [--games N]

Every bot is shown one seat's side of the same recorded games, and plays each of its turns on a copy. Many
turns have one obvious choice, such as to wait, so two bots are compared on the turns in which either of them
departs from the most common choice. They are near copies if they choose alike in 80% of those.
"""

import argparse
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from random import Random
from typing import Any

import networkx as nx

from arena.bots.conditions import Conditions
from arena.bots.decision import Bot, Decision
from arena.bots.programs import SHIPPED, Program
from arena.jobs.seating import seated
from arena.ladder.pools import read_bots, read_pool
from arena.matches.forfeits import Failure
from arena.matches.runner import Match, take_step
from arena.storage.rules import Rules
from benchmarks.ladders.games import play
from rulelang import Event, IllegalAction, State

NEAR_COPY = 0.8
_TURN_REPLIES = 200


def _turn(state: State) -> Hashable:
    return state.to_move, state.round


def _choice(bot: Bot, state: State, seat: int, events: list[Event], generator: Random) -> Hashable:
    """The actions of a whole turn, in any order."""
    state, turn, chosen = state.clone(), _turn(state), []
    for _ in range(_TURN_REPLIES):
        answer: Any = bot(Decision(state.clone(), seat, events, generator))
        events = []
        for given in answer if isinstance(answer, (list, tuple)) else [answer]:
            with suppress(IllegalAction):
                action = state.game.action(given)
                state.apply(action, seat)
                chosen.append(repr(action))
            if _turn(state) != turn:
                return tuple(sorted(chosen))
    return tuple(sorted(chosen))


def choices(rules: Rules, program: Program, match: Match, seat: int) -> list[Hashable]:
    """Its choice at the start of each of the seat's turns."""
    state, generator, found = rules.game.new(match.seed), Random(0), []
    unread, asked_in = list(state.setup_events), None
    with seated({seat: program}, rules, match.seed, Conditions()) as seating:
        for wire in seating.wires:
            wire.begin(state)
        for step in match.steps:
            if step[0] == seat and asked_in != _turn(state):
                seen = [shown for event in unread if (shown := event.seen_by(seat))]
                try:
                    found.append(_choice(seating.bots[seat], state, seat, seen, generator))
                except Failure as failure:  # A bot may rely on its own earlier choices.
                    print(f"{program.name} made no choice in round {state.round}: {failure}")
                    found.append(())
                unread = []
            asked_in = _turn(state) if step[0] == seat else None
            unread += take_step(state, step)
    return found


def alikeness(chosen: Mapping[str, Sequence[Hashable]]) -> dict[tuple[str, str], float]:
    usual = [Counter(turn).most_common(1)[0][0] for turn in zip(*chosen.values(), strict=True)]
    shares = {}
    for first, second in combinations(chosen, 2):
        turns = zip(chosen[first], chosen[second], usual, strict=True)
        alike = [one == other for one, other, common in turns if (one, other) != (common, common)]
        shares[first, second] = sum(alike) / len(alike) if alike else 1
    return shares


def measure(game: str, games: int) -> tuple[int, dict[tuple[str, str], float]]:
    """The number of turns, and each pair's share of like choices. Bots of the upper half play the games."""
    rules, bots = Rules.read(game), read_bots(SHIPPED / game)
    ranked = [entry.name for entry in read_pool(SHIPPED / game).entries if entry.name in bots]
    chosen: dict[str, list[Hashable]] = {name: [] for name in bots}
    for number in range(games):
        first, second = Random(number).sample(ranked[: len(ranked) // 2], 2)
        seat = number % rules.game.players
        match = play(rules, bots[first], bots[second], 7000 + number, seat).match
        for name, bot in bots.items():
            chosen[name] += choices(rules, bot, match, seat)
    return len(chosen[ranked[0]]), alikeness(chosen)


def distinct(shares: Mapping[tuple[str, str], float]) -> int:
    """A chain of near copies counts once."""
    copies = nx.Graph([pair for pair, share in shares.items() if share >= NEAR_COPY])
    copies.add_nodes_from(name for pair in shares for name in pair)
    return nx.number_connected_components(copies)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=2)
    given = parser.parse_args()
    turns, shares = measure(given.game, given.games)
    for (first, second), share in Counter(shares).most_common(8):
        print(f"{share:4.0%}  {first} and {second}")
    print(f"{distinct(shares)} bots play differently, in {turns} turns.")


if __name__ == "__main__":
    main()
