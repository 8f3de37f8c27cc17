"""Rollman: lines of JSON. A program gets each maze once, and then only the directions of each round.

A program names its role, Rollman or the ghosts, in each reply. The role is the spec's player. The seat
decides only who replies first.
"""

from collections.abc import Iterator
from typing import Any

from arena.bots.decision import Answer
from arena.matches.forfeits import Failure, Reason
from arena.matches.runner import Step
from arena.wires.saiblo.common import (
    SaibloWire,
    are_integers,
    json_line,
    malformed,
    name_of,
    read_integer,
    read_json,
)
from rulelang import Event, State

FIRST_REPLY_SECONDS = 20
REPLY_SECONDS = 1

_ROLLMAN, _GHOSTS = 0, 1
_ROLES = ["Rollman", "the ghosts"]
_DIRECTIONS = ["STAY", "UP", "LEFT", "DOWN", "RIGHT"]
_GROUNDS = ["BLOCK", "EMPTY", "BEAN", "BIG_BEAN", "SPEED", "MAGNET", "SHIELD", "DOUBLE", "FREEZE", "PORTAL"]
_STAY: list[Answer] = [
    {"action": "Roll", "direction": "STAY"},
    {"action": "Haunt", "directions": ["STAY"] * 3},
]


class Adapter(SaibloWire):
    needed_events = ("LevelWon", "TimedOut")
    _swapped = False
    """Whether seat 0 plays the ghosts."""

    def seat_of(self, player: int) -> int:
        return 1 - player if self._swapped else player

    def begin(self, state: State) -> None:
        super().begin(state)
        self._first_round = True
        self._answers: dict[int, Answer | Failure] = {}
        """By seat, in this round."""
        self._directions: dict[str, Any] = {}
        for seat in self.links:
            self.send(seat, json_line(seat))
        self._send_level()

    def play_turn(self, player: int) -> Iterator[Answer]:
        if not self._answers:
            self._collect_answers()
        # After seat 0's offence seat 1 is not asked, but the runner needs an answer. It is never played out.
        answer = self._answers.get(self.seat_of(player), _STAY[player])
        if isinstance(answer, Failure):
            raise answer
        yield answer

    def _collect_answers(self) -> None:
        """The runner asks in the order of the roles, but the programs reply in that of the seats."""
        for seat in sorted(self.links):
            if seat == 1:
                self.send(seat, b"player 0 send info\n")
            try:
                role, action = self._read_reply(seat)
            except Failure as failure:
                self._answers[seat] = failure
                return
            self._answers[seat] = action
            if not self.state.is_legal(action, role):
                return

    def _read_reply(self, seat: int) -> tuple[int, Answer]:
        clock = self.clock(seat, FIRST_REPLY_SECONDS if self._first_round else REPLY_SECONDS, "a reply")
        role, action = read_reply(self.receive(seat, clock))
        if self._first_round and seat == 0 and len(self.links) == 2:
            self._swapped = role == _GHOSTS
        if self.seat_of(role) == seat:
            return role, action
        if not self._first_round:
            problem = f"it changed its role to {_ROLES[role]}"
        elif len(self.links) == 2:
            problem = f"it plays {_ROLES[role]}, as its opponent does"
        else:
            problem = f"it plays {_ROLES[role]}, so against a bot of another protocol give it seat {role}"
        raise Failure(Reason.PROTOCOL, problem)

    def observe(self, step: Step, events: list[Event], state: State) -> None:
        super().observe(step, events, state)
        move = step[1]
        if isinstance(move, str):
            return
        if move.name == "Roll":
            self._directions["pacman_action"] = _DIRECTIONS.index(move.direction)
        else:
            self._directions["ghosts_action"] = list(map(_DIRECTIONS.index, move.directions))
        if len(self._directions) < len(_ROLES):
            return
        self.send(0, b"player 1 send info\n")
        self.broadcast(json_line(self._directions))
        self._first_round, self._answers, self._directions = False, {}, {}
        if not state.is_over and any(event.name in ("LevelWon", "TimedOut") for event in events):
            self._send_level()

    def _send_level(self) -> None:
        view = self.state.view(_ROLLMAN)
        size = self.game.constants["LEVELS"][view["level"] - 1]["size"]
        level = {
            "level": view["level"],
            "round": 0,
            "board_size": size,
            "board": [list(map(_GROUNDS.index, row[:size])) for row in view["board"][:size]],
            "pacman_skill_status": [0] * 5,
            "pacman_coord": _pair(view["rollman"]),
            "ghosts_coord": list(map(_pair, view["ghosts"])),
            "score": view["score"],
            "beannumber": view["bean_total"],
            "portal_available": False,
            "portal_coord": _pair(view["portal"]) if view["portal"] else [-1, -1],
        }
        self.broadcast(json_line(level))


def read_reply(reply: bytes) -> tuple[int, Answer]:
    """The role that the program claims, and its action."""
    match read_json(reply):
        case {"role": role, "action": str(text)} if are_integers(role) and role in (_ROLLMAN, _GHOSTS):
            words = text.encode(errors="replace").split(b" ")
        case _:
            raise malformed(reply, 'expected {"role": 0 or 1, "action": a string of directions}')
    directions = [name_of(read_integer(word, reply), _DIRECTIONS) for word in words]
    if role == _GHOSTS:
        return role, {"action": "Haunt", "directions": directions}
    if len(directions) != 1:
        raise malformed(reply, "Rollman takes one direction")
    return role, {"action": "Roll", "direction": directions[0]}


def _pair(cell: dict[str, int]) -> list[int]:
    return [cell["x"], cell["y"]]
