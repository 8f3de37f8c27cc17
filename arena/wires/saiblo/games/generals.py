"""Generals: a program gets the map as a line of JSON, and then only the other side's lists of commands."""

from collections.abc import Iterator
from typing import Any

from arena.bots.decision import Answer
from arena.matches.runner import Step
from arena.wires.saiblo.common import SaibloWire, json_line, malformed, name_of, read_integer, text_lines
from rulelang import Action, Event, State

TURN_SECONDS = 1

_TERRAINS = ["PLAIN", "BOG", "MOUNTAIN"]
# The codes of the rest count from 1.
_KINDS = ["MAIN", "SUB", "WELL"]
_DIRECTIONS = ["UP", "DOWN", "LEFT", "RIGHT"]
_TRAITS = ["PRODUCTION", "DEFENCE", "MOBILITY"]
_SKILLS = ["RUSH", "STRIKE", "COMMAND", "FORTIFY", "WEAKEN"]
_TECHS = ["ARMY_MOVES", "CLIMB", "BOG_IMMUNITY", "WEAPONS"]
_WEAPONS = ["NUKE", "BOOST", "TELEPORT", "TIME_STOP"]

_END_TURN = 8
_LARGEST_INTEGER = 2**63 - 1

Command = list[int]


class Adapter(SaibloWire):
    def begin(self, state: State) -> None:
        super().begin(state)
        self._commands: list[Command] = []
        """Those of the latest turn, as the opponent gets them."""
        self._mover = 0
        for seat in self.links:
            self.send(seat, json_line(_start(state.view(seat), seat)))

    def play_turn(self, player: int) -> Iterator[Answer]:
        if self._mover != player:
            self.open_turn(player, text_lines(*self._commands))
        self._mover, self._commands = player, []
        reply = self.receive(player, self.clock(player, TURN_SECONDS))
        for command, action in read_commands(reply):
            # The opponent gets the program's own numbers, with any that the action does not use.
            self._commands.append(command)
            if action:
                yield action
        yield {"action": "EndTurn"}

    def observe(self, step: Step, events: list[Event], state: State) -> None:
        super().observe(step, events, state)
        seat, move = step
        if seat in self.links or isinstance(move, str):
            return
        if self._mover != seat:
            self._mover, self._commands = seat, []
        self._commands.append(_command(move))


def read_commands(reply: bytes) -> Iterator[tuple[Command, Answer | None]]:
    """Each command with its action, or with None if it closes the list. The judge lets a list stay open.

    A word that is no integer spoils the whole reply. Other faults leave the earlier commands in force.
    """
    commands = [[read_integer(word, reply) for word in line.split()] for line in reply.split(b"\n")]
    for command in commands:
        if not command:
            raise malformed(reply, f"expected a command or {_END_TURN}, found an empty line or the end")
        if command[0] == _END_TURN:
            yield [_END_TURN], None
            return
        if (action := _action(command)) is None:
            raise malformed(reply, f"{str(command)[:60]} has an unknown code, or too few numbers")
        yield command, action


def _action(command: Command) -> Answer | None:
    match command:
        case [1, x, y, direction, count, *_]:
            return {
                "action": "MoveArmy",
                "origin": [x, y],
                "direction": name_of(direction, _DIRECTIONS, 1),
                # The judge's integers have no bound.
                "count": min(count, _LARGEST_INTEGER),
            }
        case [2, general, x, y, *_]:
            return {"action": "MoveGeneral", "general": general, "target": [x, y]}
        case [3, general, trait, *_]:
            return {"action": "Upgrade", "general": general, "trait": name_of(trait, _TRAITS, 1)}
        case [4, general, 1 | 2 as skill, x, y, *_]:
            return {"action": "Rush" if skill == 1 else "Strike", "general": general, "target": [x, y]}
        case [4, general, 3 | 4 | 5 as skill, *_]:
            return {"action": "Aura", "general": general, "skill": name_of(skill, _SKILLS, 1)}
        case [5, tech, *_]:
            return {"action": "Research", "tech": name_of(tech, _TECHS, 1)}
        case [6, 1 | 2 | 4 as weapon, x, y, *_]:
            return {"action": "Launch", "weapon": name_of(weapon, _WEAPONS, 1), "target": [x, y]}
        case [6, 3, x, y, origin_x, origin_y, *_]:
            return {"action": "Teleport", "origin": [origin_x, origin_y], "target": [x, y]}
        case [7, x, y, *_]:
            return {"action": "Recruit", "cell": [x, y]}
    return None


def _command(action: Action) -> Command:
    match action.name:
        case "MoveArmy":
            return [1, *_pair(action.origin), _DIRECTIONS.index(action.direction) + 1, action.count]
        case "MoveGeneral":
            return [2, action.general, *_pair(action.target)]
        case "Upgrade":
            return [3, action.general, _TRAITS.index(action.trait) + 1]
        case "Rush" | "Strike":
            return [4, action.general, _SKILLS.index(action.name.upper()) + 1, *_pair(action.target)]
        case "Aura":
            return [4, action.general, _SKILLS.index(action.skill) + 1]
        case "Research":
            return [5, _TECHS.index(action.tech) + 1]
        case "Launch":
            return [6, _WEAPONS.index(action.weapon) + 1, *_pair(action.target)]
        case "Teleport":
            return [6, _WEAPONS.index("TELEPORT") + 1, *_pair(action.target), *_pair(action.origin)]
        case "Recruit":
            return [7, *_pair(action.cell)]
    return [_END_TURN]


def _start(view: dict[str, Any], seat: int) -> dict[str, Any]:
    owners = {
        tuple(_pair(cell)): player for player, side in enumerate(view["sides"]) for cell in side["land"]
    }
    return {
        "Round": 0,
        "Player": seat,
        "Action": [_END_TURN],
        "Cells": [
            [[x, y], owners.get((x, y), -1), army]
            for x, row in enumerate(view["army"])
            for y, army in enumerate(row)
        ],
        "Generals": [
            {
                "Id": general["id"],
                "Player": owners.get(tuple(_pair(general["cell"])), -1),
                "Type": _KINDS.index(general["kind"]) + 1,
                "Position": _pair(general["cell"]),
                "Level": [1, 1, 1],
                "Skill_cd": [0, 0, 0, 0, 0],
                "Skill_rest": [0, 0, 0],
                "Alive": 1,
            }
            for general in view["General"]
        ],
        "Weapons": [],
        "Weapon_cds": [-1, -1],
        "Tech_level": [[1, 0, 0, 0], [1, 0, 0, 0]],
        "Coins": [side["coins"] for side in view["sides"]],
        "Cell_type": "".join(str(_TERRAINS.index(terrain)) for row in view["terrain"] for terrain in row),
    }


def _pair(cell: dict[str, int]) -> list[int]:
    return [cell["x"], cell["y"]]
