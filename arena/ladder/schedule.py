"""The kinds of schedule, the seats and seeds that they share, and the ring of the paper's."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from arena.bots.programs import Program
from arena.errors import ArenaError, UsageError
from arena.storage.files import digest
from rulelang import Game

BASE_SEED = 20260831
SECRET_SEED = 2**64
"""A base this large gives game seeds of 53 bits. The benchmark's have 31, few enough to try them all."""
DEGREE = 24

Teams = tuple[tuple[int, ...], ...]
"""The seats that each of a game's entrants fills."""


class Schedule(StrEnum):
    PAPER = "paper"
    """The AAArena benchmark's: seat 0 against the rest, on a ring of names, with a seed for each game."""
    PAIRS = "pairs"
    """Two teams play each deal from both sides."""
    TABLES = "tables"
    """Three or more teams play each deal in every rotation."""
    SCORES = "scores"
    """Each bot fills all the seats, and all play the same deals."""


def default_schedule(game: Game) -> Schedule:
    if game.is_cooperative:
        return Schedule.SCORES
    return Schedule.PAIRS if len(game.teams) == 2 else Schedule.TABLES


def suits(game: Game, schedule: Schedule) -> bool:
    return {
        Schedule.PAPER: len(game.teams) == game.players > 1,
        Schedule.PAIRS: len(game.teams) == 2,
        Schedule.TABLES: len(game.teams) > 2,
        Schedule.SCORES: True,
    }[schedule]


def expect_schedule(game: Game, schedule: Schedule, openings: int) -> None:
    if not suits(game, schedule):
        raise UsageError(
            f"the schedule {schedule} does not suit the seats and teams of {game.name}; "
            f"use {default_schedule(game)}"
        )
    if openings and schedule == Schedule.PAPER:
        raise UsageError(f"the paper's schedule has no openings; add --schedule {default_schedule(game)}")


def teams_of(game: Game, schedule: Schedule) -> Teams:
    seats = tuple(range(game.players))
    if schedule == Schedule.PAPER:
        return seats[:1], seats[1:]
    return (seats,) if schedule == Schedule.SCORES else game.teams


def fits(program: Program, seats: Sequence[int]) -> bool:
    """Whether its `seats` allow all of these."""
    allowed = program.manifest.seats
    return not allowed or set(allowed).issuperset(seats)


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


def can_play(program: Program, side: int, players: int) -> bool:
    """Under the paper's schedule, side 0 is seat 0, and side 1 is all the others."""
    return fits(program, range(1, players) if side else range(1))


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
    """One round of the paper's schedule: two names, and the side of the first.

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
