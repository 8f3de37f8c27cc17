"""The Universal Chess Interface, which Stockfish and most other chess engines speak."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from arena.bots.decision import Answer, Decision
from arena.bots.manifest import Manifest
from arena.errors import ArenaError, UsageError
from arena.matches.clock import Clock
from arena.matches.engines import Console, option_text, thinking_seconds
from arena.matches.forfeits import Failure, Reason
from arena.matches.runner import Step
from arena.matches.wire import Wire
from arena.notation.chess import coordinates, is_chess, parse_coordinates
from arena.notation.fen import STANDARD_START, write_fen
from rulelang import Event, Game, State

_UNLIMITED_THINKING = 1.0
"""In seconds, where nothing else would end a search."""
_NO_MOVE = ("(none)", "0000")
_DECLARATION = re.compile(r"option name (.+?) type (check|spin|combo|button|string)\b(.*)")


def wire_for(game: Game) -> type[Wire]:
    if not is_chess(game):
        raise UsageError(f"the protocol uci is for chess engines, and cannot play {game.name}")
    return Uci


class Uci(Wire):
    settings = frozenset({"options", "nodes", "depth", "think_time"})

    @classmethod
    def check(cls, manifest: Manifest) -> None:
        for name, value in manifest.options.items():
            if _key(name) == "uci_chess960" and option_text(value).lower() != "false":
                raise ArenaError(f"{name} must stay false, as it changes how castling is written")

    def greet(self, seat: int) -> None:
        console, clock = Console(self.links[seat]), Clock(self.conditions.startup_seconds, "its start-up")
        console.send("uci")
        offered: dict[str, _Option] = {}
        for text in console.lines(clock, "`uciok`"):
            if text == "uciok":
                break
            if declaration := _DECLARATION.match(" ".join(text.split())):
                offered[_key(declaration[1])] = _Option(*declaration.groups())
        chosen = self.manifests[seat].options
        console.send(*(_find(name, offered).command(option_text(value)) for name, value in chosen.items()))
        console.send("ucinewgame")
        _await_ready(console, clock)

    def begin(self, state: State) -> None:
        super().begin(state)
        fen = write_fen(state)
        self._start = "startpos" if fen == STANDARD_START else f"fen {fen}"
        self._moves: list[str] = []

    def observe(self, step: Step, events: list[Event], state: State) -> None:
        super().observe(step, events, state)
        _, move = step
        if isinstance(move, str):
            # An edited spec may play on after a penalty, from a position that no move leads to.
            self.begin(state)
        else:
            self._moves.append(coordinates(move))

    def decide(self, decision: Decision) -> Answer:
        seat = decision.player
        console, clock = Console(self.links[seat]), self.start_clock(seat)
        # This drops whatever it wrote after its last move, which must not pass for the next one.
        _await_ready(console, clock)
        # With all the moves, and not only the last position, it can see a repetition coming.
        moves = f" moves {' '.join(self._moves)}" if self._moves else ""
        console.send(f"position {self._start}{moves}", f"go {self._search_limits(seat)}")
        reply = next(text for text in console.lines(clock, "`bestmove`") if text.split()[:1] == ["bestmove"])
        _, move, *_ = *reply.split(), ""
        if action := parse_coordinates(move):
            return action
        if move in _NO_MOVE:
            raise Failure(Reason.PROTOCOL, f"it answered `bestmove {move}`, though it has a legal move")
        raise Failure(Reason.PROTOCOL, f"expected a move such as `bestmove e2e4`, found {reply[:100]!r}")

    def _search_limits(self, seat: int) -> str:
        manifest = self.manifests[seat]
        limits = {"nodes": manifest.nodes, "depth": manifest.depth}
        # A search that time can cut short does not repeat, so a time is added only on request.
        if manifest.think_time or not any(limits.values()):
            seconds = thinking_seconds(manifest, self.conditions, self.bank_left(seat))
            seconds = seconds or _UNLIMITED_THINKING * self.conditions.time_scale
            limits["movetime"] = max(round(min(seconds * 1000, 2**31 - 1)), 1)
        return " ".join(f"{name} {value}" for name, value in limits.items() if value)


def _await_ready(console: Console, clock: Clock) -> None:
    console.send("isready")
    for text in console.lines(clock, "`readyok`"):
        if text == "readyok":
            return


@dataclass(frozen=True)
class _Option:
    """As the engine declared it."""

    name: str
    type: str
    details: str
    """The rest of the declaration, such as ` default 1 min 1 max 1024`."""

    def command(self, value: str) -> str:
        """Engines ignore a wrong value in silence, so it is refused here."""
        if self.type == "string":
            return f"setoption name {self.name} value {value or '<empty>'}"
        if self.type == "button":
            self._choose(value, ["true"])
            return f"setoption name {self.name}"
        if self.type == "spin":
            self._expect_in_range(value)
        elif self.type == "check":
            value = self._choose(value, ["true", "false"])
        else:
            value = self._choose(value, self.details.split(" var ")[1:])
        return f"setoption name {self.name} value {value}"

    def _choose(self, value: str, choices: list[str]) -> str:
        for choice in choices:
            if _key(choice) == _key(value):
                return choice
        raise ArenaError(f"the option {self.name} takes {' or '.join(choices)}, not {value!r}")

    def _expect_in_range(self, value: str) -> None:
        bounds = dict(re.findall(r" (min|max) (-?[0-9]{1,20})\b", self.details))
        low, high = int(bounds.get("min", -(2**63))), int(bounds.get("max", 2**63))
        if not (re.fullmatch(r"-?[0-9]{1,20}", value) and low <= int(value) <= high):
            raise ArenaError(f"the option {self.name} takes an integer from {low} to {high}, not {value!r}")


def _find(name: str, offered: Mapping[str, _Option]) -> _Option:
    if _key(name) in offered:
        return offered[_key(name)]
    names = ", ".join(option.name for option in offered.values())[:4000] or "none"
    advice = f". Put `{name}` above [options]" if name in Uci.settings else ""
    raise ArenaError(f"the engine has no option {name!r}; it offers {names}{advice}")


def _key(text: str) -> str:
    """UCI ignores case and the length of a space in the names and values of options."""
    return " ".join(text.lower().split())
