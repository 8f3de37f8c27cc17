"""Plays shipped bots against each other in this process, and measures what each costs."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import psutil

from arena.bots.conditions import Conditions
from arena.bots.decision import Bot, Decision
from arena.bots.parameters import with_values
from arena.bots.programs import Program, read_program
from arena.jobs.seating import seated
from arena.ladder.pools import shipped_bots
from arena.matches.runner import Match, conduct
from arena.sandbox.procfs import cpu_seconds
from arena.storage.rules import Rules


def find(game: str, given: str) -> Program:
    """A shipped bot's name or a path. Parameters may follow, as in `beam.c,WIDTH=4,DEPTH=8`."""
    name, *settings = given.split(",")
    program = read_program(Path(name)) if Path(name).exists() else shipped_bots(game)[name]
    values = {key: float(value) for key, value in (setting.split("=") for setting in settings)}
    return replace(with_values(program, values), name=given)


@dataclass
class Timed:
    """A bot, with the CPU seconds that it has used."""

    bot: Bot
    process: psutil.Process | None
    total: float = 0
    longest: float = 0

    def __call__(self, decision: Decision) -> Any:
        before = self._used()
        answer = self.bot(decision)
        seconds = self._used() - before
        self.total, self.longest = self.total + seconds, max(self.longest, seconds)
        return answer

    def _used(self) -> float:
        if not self.process:
            return time.thread_time()
        try:
            return sum(map(cpu_seconds, [self.process, *self._children]))
        except (OSError, psutil.Error):
            return 0

    def __post_init__(self) -> None:
        self._children = self.process.children(recursive=True) if self.process else []


@dataclass(frozen=True)
class Played:
    """A game from the side of the first of two bots."""

    match: Match
    seat: int
    timed: Sequence[Timed]
    logs: Sequence[str]
    """Like `timed`, by seat."""

    @property
    def points(self) -> float:
        """The share of the other seats that it finished above."""
        assert self.match.ranks, "the game was cut off"
        others = list(self.match.ranks)
        own = others.pop(self.seat)
        return sum((own < other) + (own == other) / 2 for other in others) / len(others)

    @property
    def margin(self) -> float:
        assert self.match.scores, "the game was cut off"
        others = list(self.match.scores)
        return others.pop(self.seat) - max(others)


def play(rules: Rules, first: Program, second: Program, seed: int, seat: int) -> Played:
    """Copies of the second fill all the other seats."""
    programs = {at: first if at == seat else second for at in range(rules.game.players)}
    with seated(programs, rules, seed, Conditions()) as seating:
        pids = {at: psutil.Process(process.pid) for at, process in seating.processes.items()}
        timed = [Timed(seating.bots[at], pids.get(at)) for at in programs]
        match = conduct(rules.game, timed, seed, observers=seating.wires)
    return Played(match, seat, timed, [seating.log(at) for at in programs])


def series(rules: Rules, first: Program, second: Program, games: int, seed: int) -> Iterator[Played]:
    """The first bot plays each seed from every seat."""
    for number in range(games):
        deal, seat = divmod(number, rules.game.players)
        yield play(rules, first, second, seed + deal, seat)
