"""Who meets whom, in which seats, and with which seed."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from arena.bots.programs import Program
from arena.errors import UsageError
from arena.files import digest
from arena.matches.conditions import Conditions
from arena.matches.fixtures import Fixture, Result
from arena.rules import Rules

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


@dataclass(frozen=True, slots=True)
class Meeting:
    """On side 0 the challenger has seat 0, and copies of the opponent the rest. Side 1 is the reverse."""

    challenger: Program
    opponent: Program
    side: int
    seed: int

    def seats(self, players: int) -> range:
        """The challenger's."""
        return range(1, players) if self.side else range(1)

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


def meetings(game: str, challenger: Program, opponents: Sequence[Program], base: int) -> list[Meeting]:
    return [
        Meeting(challenger, opponent, side, game_seed(game, opponent.name, side, base))
        for opponent in opponents
        for side in (0, 1)
    ]
