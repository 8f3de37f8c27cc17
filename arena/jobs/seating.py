"""Gives each seat of a match its bot: a function in the runner, or a process behind a wire."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType
from typing import Any

from arena.bots import built_in
from arena.bots.building import build
from arena.bots.conditions import Conditions
from arena.bots.decision import Bot, Decision
from arena.bots.heuristics import game_for, with_entry
from arena.bots.manifest import MANIFEST
from arena.bots.programs import ENTRY, Program
from arena.errors import ArenaError
from arena.matches.forfeits import Failure, Reason
from arena.matches.launching import launched
from arena.matches.process import Process
from arena.matches.wire import Wire
from arena.storage.rules import Rules
from arena.wires import find_wire
from rulelang import Game, RuleError


@dataclass(frozen=True)
class Seating:
    bots: dict[int, Bot]
    processes: dict[int, Process]
    wires: list[Wire]

    def seat_of(self, player: int) -> int:
        bot = self.bots[player]
        return bot.seat_of(player) if isinstance(bot, Wire) else player

    def log(self, seat: int) -> str:
        return str(self.processes[seat].log) if seat in self.processes else ""


def wire_of(program: Program, game: Game) -> type[Wire]:
    """Raises if the program's protocol cannot play the game, or does not read all its settings."""
    manifest, path = program.manifest, f"{program.name}/{MANIFEST}"
    try:
        wire = find_wire(manifest.protocol, game)
        wire.check(manifest)
    except ArenaError as error:
        raise ArenaError(f"{path}: {error}") from None
    if unread := sorted(manifest.wire_settings - wire.settings):
        raise ArenaError(f"{path}: the protocol {manifest.protocol} has no setting `{unread[0]}`")
    if any(seat not in range(game.players) for seat in manifest.seats):
        raise ArenaError(f"{path}: the seats of {game.name} are 0 to {game.players - 1}")
    return wire


@contextmanager
def seated(
    programs: Mapping[int, Program], rules: Rules, seed: int, conditions: Conditions
) -> Iterator[Seating]:
    """The keys are seats. Every process is ended afterwards."""
    seating, speakers = Seating({}, {}, []), dict[tuple[type[Wire], Conditions], list[int]]()
    game, own_games = rules.game, {seat: game_for(program, rules) for seat, program in programs.items()}
    for seat, program in programs.items():
        if program.built_in:
            seating.bots[seat] = built_in(program.built_in, game)
        elif program.in_runner:
            seating.bots[seat] = _shipped(program, own_games[seat])
        else:
            limits = conditions.for_trusted if program.trusted else conditions
            speakers.setdefault((wire_of(program, game), limits), []).append(seat)
    with ExitStack() as running:
        for (kind, limits), seats in speakers.items():
            for seat in seats:
                built = build(programs[seat], rules, limits)
                seating.processes[seat] = running.enter_context(launched(built, own_games[seat], limits))
            links = {seat: seating.processes[seat] for seat in seats}
            wire = kind(game, links, {seat: programs[seat].manifest for seat in seats}, seed, limits)
            seating.wires.append(wire)
            for seat in seats:
                seating.bots[seat] = wire
                try:
                    wire.start(seat)
                except ArenaError as error:
                    raise type(error)(f"{programs[seat].name}: {error}") from None
        yield seating


def _shipped(program: Program, game: Game) -> Bot:
    """Each game gets a new module, so none remembers another. An exception is a crash, as in a sandbox."""
    module: dict[str, Any] = {"__name__": __name__}
    exec(_compiled(with_entry(program)[ENTRY]), module)

    def act(decision: Decision) -> Any:
        decision.game = game
        try:
            return module["act"](decision)
        except RuleError:
            raise
        except Exception as error:
            raise Failure(Reason.CRASH, repr(error)) from None

    return act


@lru_cache(256)
def _compiled(source: bytes) -> CodeType:
    return compile(source, ENTRY, "exec", dont_inherit=True)
