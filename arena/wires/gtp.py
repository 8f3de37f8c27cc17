"""The Go Text Protocol, version 2, which GNU Go and most other Go engines speak."""

import re
from contextlib import suppress
from functools import cached_property

from arena.bots.decision import Answer, Decision
from arena.bots.manifest import Manifest
from arena.errors import ArenaError, UsageError, hint
from arena.matches.clock import Clock
from arena.matches.engines import Console, option_text, thinking_seconds
from arena.matches.forfeits import Failure, Reason
from arena.matches.links import Link
from arena.matches.runner import Step, bot_seed
from arena.matches.wire import Wire
from arena.notation.go import Move, Point, action_at, is_go, point_of, real, stones
from rulelang import Event, Game, State

_COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
_COLOURS = ("b", "w")
_REPLY_START = re.compile(r"([=?])(?![=?])\d*\s*(.*)")
"""A row of either sign is part of a banner."""
_BOARD_COMMANDS = (
    *("boardsize", "komi", "clear_board", "play", "genmove", "undo", "loadsgf"),
    *("fixed_handicap", "place_free_handicap", "set_free_handicap"),
)
_CLEANUP = "kgs-genmove_cleanup"
_RESTRICTED_POINTS = 240
"""GNU Go reads at most 1,000 characters of a command."""


def wire_for(game: Game) -> type[Wire]:
    if not is_go(game):
        raise UsageError(f"the protocol gtp is for Go engines, and cannot play {game.name}")
    if game.options["SIZE"] > len(_COLUMNS):
        raise UsageError(
            f"the protocol gtp has no names for the points of a board above SIZE={len(_COLUMNS)}"
        )
    return Gtp


class Gtp(Wire):
    settings = frozenset({"options", "think_time"})

    @classmethod
    def check(cls, manifest: Manifest) -> None:
        if manifest.nodes or manifest.depth:
            raise ArenaError(
                "GTP cannot limit a search by `nodes` or `depth`. Use `think_time`, or the engine's own "
                "setting: for GNU Go, `level = 1` (up to 10) under [options] gives matches that repeat"
            )
        for name, value in manifest.options.items():
            if name.split()[0] in _BOARD_COMMANDS:
                raise ArenaError(
                    f"the option {name!r} would make the engine's board differ from the referee's; "
                    "set the game with --option SIZE=N and --option KOMI=N"
                )
            if "#" in f"{name}{value}":
                raise ArenaError(f"the option {name!r} holds a #, which starts a comment in GTP")

    @cached_property
    def _engines(self) -> dict[int, "_Engine"]:
        return {seat: _Engine(link) for seat, link in self.links.items()}

    def greet(self, seat: int) -> None:
        engine, clock = self._engines[seat], Clock(self.conditions.startup_seconds, "its start-up")
        engine.list_commands(clock)
        options = [self._option_command(engine, *option) for option in self.manifests[seat].options.items()]
        try:
            engine.ask(f"boardsize {self.game.options['SIZE']}", clock)
            engine.ask("clear_board", clock)
            engine.ask(f"komi {real(self.game.options['KOMI'])}", clock)
            if "kgs-rules" in engine.commands:
                # On KGS, these are the spec's rules: area scoring, positional superko and no suicide.
                engine.ask("kgs-rules chinese", clock)
            if seconds := self._seconds(seat):
                # No main time, and one stone in each period of overtime.
                engine.offer(f"time_settings 0 {seconds} 1", clock)
            engine.offer(f"set_random_seed {bot_seed(self.seed, seat)}", clock)
            for command in options:
                engine.ask(command, clock)
        except _Refusal as refusal:
            raise ArenaError(refusal.detail) from None

    def _option_command(self, engine: "_Engine", name: str, value: bool | int | float | str) -> str:
        if (command := name.split()[0]) not in engine.commands:
            advice = (
                f"put `{name}` above [options]" if name in self.settings else hint(command, engine.commands)
            )
            raise ArenaError(f"the engine has no command {command!r}; {advice}")
        return f"{name} {option_text(value)}".strip()

    def _seconds(self, seat: int) -> int | None:
        """The time that the engine is told, if any. GTP has only whole seconds."""
        manifest = self.manifests[seat]
        command = manifest.command if isinstance(manifest.command, str) else " ".join(manifest.command)
        # Once it knows a time, GNU Go moves its level up as well as down, whichever one the user chose.
        if ("level" in manifest.options or "--level" in command) and not manifest.think_time:
            return None
        seconds = thinking_seconds(manifest, self.conditions, self.bank_left(seat))
        return max(int(min(seconds, 2**31 - 1)), 1) if seconds else None

    def begin(self, state: State) -> None:
        super().begin(state)
        self._moves: list[Move] = list(stones(state))

    def observe(self, step: Step, events: list[Event], state: State) -> None:
        super().observe(step, events, state)
        player, action = step
        if not isinstance(action, str):
            self._moves.append((player, point_of(action)))

    def decide(self, decision: Decision) -> Answer:
        seat, engine = decision.player, self._engines[decision.player]
        clock = self.start_clock(seat)
        point = self._generate(seat, clock)
        if point is None and engine.generator != _CLEANUP and _CLEANUP in engine.commands:
            # Engines pass with dead stones on the board, which the spec counts as alive. This command
            # captures them first. It is not used from the start because GNU Go never resigns in it.
            engine.generator, clock = _CLEANUP, self.start_clock(seat)
            point = self._generate(seat, clock)
        if point and "restricted_genmove" in engine.commands and not self.state.is_legal(action_at(point)):
            # No command tells GNU Go about superko or suicide, but it can choose among the legal points.
            engine.follow(self._moves, clock)
            legal = list(filter(None, map(point_of, decision.legal)))[:_RESTRICTED_POINTS]
            point = engine.choose(seat, legal, clock) if legal else None
        return action_at(point)

    def _generate(self, seat: int, clock: Clock) -> Point | None:
        engine = self._engines[seat]
        engine.follow(self._moves, clock)
        if seconds := self._seconds(seat):
            engine.offer(f"time_left {_COLOURS[seat]} {seconds} 1", clock)
        return engine.generate(seat, clock)


class _Refusal(Failure):
    """The engine answered a command with `?`."""


class _Engine:
    def __init__(self, link: Link) -> None:
        self.commands: list[str] = []
        self.generator = "genmove"
        """The command that asks it for a move."""
        self._console = Console(link)
        self._played: list[Move] = []
        """The moves on its own board."""

    def list_commands(self, clock: Clock) -> None:
        self.commands = self.ask("list_commands", clock).split()

    def ask(self, command: str, clock: Clock) -> str:
        """A reply starts with `=` or `?`, and ends at an empty line. Other lines before it are skipped."""
        self._console.send(command)
        lines, stray = self._console.lines(clock, f"reply to `{command[:60]}`"), ""
        while not (start := _REPLY_START.match(text := next(lines))):
            # Only a banner, which comes before the first reply, may have paragraphs of its own.
            if stray and not text and self.commands:
                raise Failure(Reason.PROTOCOL, f"expected a reply that starts with = or ?, found {stray!r}")
            stray = text[:100]
        reply = "\n".join([start[2], *iter(lines.__next__, "")]).strip()
        if start[1] == "?":
            raise _Refusal(Reason.PROTOCOL, f"the engine refused `{command[:100]}`: {reply[:200]}")
        return reply

    def offer(self, command: str, clock: Clock) -> None:
        """Sends a command that the engine can play without, if it knows it."""
        if command.split()[0] in self.commands:
            with suppress(_Refusal):
                self.ask(command, clock)

    def follow(self, moves: list[Move], clock: Clock) -> None:
        """Brings its board up to the game's moves, without any move of its own that was not played."""
        if self._played != moves[: len(self._played)]:
            # `undo` is optional in GTP.
            self.ask("clear_board", clock)
            self._played = []
        for player, point in moves[len(self._played) :]:
            self.ask(f"play {_COLOURS[player]} {_vertex(point)}", clock)
            self._played.append((player, point))

    def generate(self, player: int, clock: Clock) -> Point | None:
        """The engine also plays the move on its own board."""
        point = _parse_move(self.ask(f"{self.generator} {_COLOURS[player]}", clock))
        self._played.append((player, point))
        return point

    def choose(self, player: int, points: list[Point], clock: Clock) -> Point | None:
        """The engine's board stays as it is."""
        vertices = " ".join(map(_vertex, points))
        return _parse_move(self.ask(f"restricted_genmove {_COLOURS[player]} {vertices}", clock))


def _vertex(point: Point | None) -> str:
    return f"{_COLUMNS[point[0]]}{point[1] + 1}" if point else "pass"


def _parse_move(reply: str) -> Point | None:
    text = reply.upper()
    if text == "RESIGN":
        raise Failure(Reason.RESIGNED, "it resigned")
    if text == "PASS":
        return None
    if not re.fullmatch(f"[{_COLUMNS}][1-9][0-9]?", text):
        raise Failure(Reason.PROTOCOL, f"expected a point such as D4, pass or resign, found {reply[:100]!r}")
    return _COLUMNS.index(text[0]), int(text[1:]) - 1
