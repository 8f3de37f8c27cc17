"""Who meets whom, in which seats, and with which seed."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from arena.bots.conditions import Conditions
from arena.bots.programs import Program
from arena.errors import ArenaError, UsageError
from arena.jobs.fixtures import Fixture, Result
from arena.storage.files import digest
from arena.storage.rules import Rules
from rulelang import Game

BASE_SEED = 20260831
SECRET_SEED = 2**64
"""A base this large gives game seeds of 53 bits. The benchmark's have 31, few enough to try them all."""
DEGREE = 24


def game_seed(game: str, opponent: str, side: int, base: int) -> int:
    joined = f"{game}\0{opponent}\0{side}\0{base}".encode(errors="surrogatepass")
    hashed = hashlib.sha256(joined).digest()
    return (
        int.from_bytes(hashed[:8]) >> 11 if base >= SECRET_SEED else int.from_bytes(hashed[:4]) & 0x7FFFFFFF
    )


def fresh_seed(base: int, round: int) -> int:
    """The base of other games, which is as secret as this one."""
    hashed = digest(base, "fresh", round)
    return SECRET_SEED + int(hashed, 16) if base >= SECRET_SEED else int(hashed[:12], 16)


def ring(names: Sequence[str], degree: int) -> Iterator[tuple[str, str]]:
    """The names stand on a ring, and each meets its nearest. An odd degree adds the one opposite, if any."""
    order, size = sorted(names), len(names)
    degree = min(degree, size - 1)
    for at, name in enumerate(order):
        yield from ((name, order[(at + step) % size]) for step in range(1, degree // 2 + 1))
        if degree % 2 and size % 2 == 0 and at < size // 2:
            yield name, order[at + size // 2]


def side_seats(side: int, players: int) -> range:
    """Side 0 is seat 0, and side 1 is all the others."""
    return range(1, players) if side else range(1)


def can_play(program: Program, side: int, players: int) -> bool:
    allowed = program.manifest.seats
    return not allowed or set(allowed).issuperset(side_seats(side, players))


def sides(challenger: Program, opponent: Program, players: int) -> list[int]:
    """Those of the challenger that both programs' `seats` allow."""
    return [
        side
        for side in (0, 1)
        if can_play(challenger, side, players) and can_play(opponent, 1 - side, players)
    ]


def expect_same_seats(revision: Program, start: Program) -> None:
    """A revision that gave up its weaker side would be rated on other games than the versions before it."""
    if set(revision.manifest.seats) != set(start.manifest.seats):
        raise ArenaError(
            f"a revision must keep the `seats` of the first version: {start.manifest.seats or 'all'}"
        )


def pairings(bots: Mapping[str, Program], degree: int, players: int) -> list[tuple[str, str, int]]:
    """One round of a pool: two names, and the side of the first.

    If some bots keep to one side, a ring could leave them with no neighbour that they can meet. Each bot of
    either side then meets `degree` consecutive bots of the other.
    """
    by_side = [[name for name in sorted(bots) if can_play(bots[name], side, players)] for side in (0, 1)]
    if all(len(names) == len(bots) for names in by_side):
        return [(first, second, side) for first, second in ring(list(bots), degree) for side in (0, 1)]
    pairs = set[tuple[str, str]]()
    for side, names in enumerate(by_side):
        for at, name in enumerate(names):
            others = [other for other in by_side[1 - side] if other != name]
            start = at * len(others) // len(names)
            for other in (others[start:] + others[:start])[:degree]:
                pairs.add((other, name) if side else (name, other))
    return [(first, second, 0) for first, second in sorted(pairs)]


@dataclass(frozen=True, slots=True)
class Meeting:
    """On side 0 the challenger has seat 0, and copies of the opponent the rest. Side 1 is the reverse."""

    challenger: Program
    opponent: Program
    side: int
    seed: int

    def seats(self, players: int) -> range:
        """The challenger's."""
        return side_seats(self.side, players)

    def fixture(self, rules: Rules, conditions: Conditions, detailed: bool = False) -> Fixture:
        if (players := rules.game.players) < 2:
            raise UsageError(
                f"{rules.game.name} has one player, so its bots cannot be rated against each other"
            )
        programs = tuple(
            self.challenger if seat in self.seats(players) else self.opponent for seat in range(players)
        )
        return Fixture(rules, programs, self.seed, conditions, detailed)

    def points(self, result: Result) -> float:
        """Only first place counts. If both sides have a share of it, that is a draw."""
        ranks = result["ranks"]
        ours = {seat in self.seats(len(ranks)) for seat, rank in enumerate(ranks) if rank == 1}
        return sum(ours) / len(ours)


def meetings(game: Game, challenger: Program, opponents: Sequence[Program], base: int) -> list[Meeting]:
    """As in the benchmark, the only game against an opponent has the seed of a first game, on either side."""
    return [
        Meeting(challenger, opponent, side, game_seed(game.name, opponent.name, number, base))
        for opponent in opponents
        for number, side in enumerate(sides(challenger, opponent, game.players))
    ]
