"""LostSpace: four players race through a collapsing station to collect four keys and escape.

A turn has at most one main operation, and any number of free ones. An illegal one is ignored.
The game's engine is not public: this spec is reconstructed from its rulebook, map and SDKs.

Written by `rulelang compile` from lostspace.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from enum import IntEnum
from typing import Any, NamedTuple

from rulelang.ir import types
from rulelang.runtime import support as rt


class Room(NamedTuple):
    x: int
    y: int
    level: int


class Status(IntEnum):
    ALIVE = 0
    DEAD = 1
    ESCAPED = 2
    SKIPPING = 3
    COUNTING_DOWN = 4
    FAILED = 5


class Private(NamedTuple):
    items: list[int]
    score: int
    wait: int
    awaited_key: int | None
    next_detection: int


class Character(NamedTuple):
    seat: int
    room: Room
    keys: set[int]
    hp: int
    status: Status
    own: Private


class Supply(NamedTuple):
    stock: int
    restock: int


class Item(IntEnum):
    LAND_MINE = 0
    STICKY = 1
    TRANSPORT = 2
    KIT = 3


class Trap(NamedTuple):
    item: Item
    owner: int


class TurnBeganEvent(NamedTuple):
    """Round {round}: it is the turn of player {seat}.

    Every seat has a turn in every round. One that cannot act gets no view, so this tells it how things
    stand.
    A respawn, key or escape that is due comes just before this.
    """

    round: int
    seat: int
    crew: list[Character]
    own_traps: dict[Room, Item]


class MovedEvent(NamedTuple):
    """Player {player} goes to {room}."""

    player: int
    room: Room
    respawned: bool


class LeftLevelEvent(NamedTuple):
    """Player {player} takes a lift."""

    player: int


class AttackedEvent(NamedTuple):
    """Player {player} attacks player {target}."""

    player: int
    target: int
    room: Room
    target_room: Room


class WoundedEvent(NamedTuple):
    """Player {player} is down to {hp} HP."""

    player: int
    hp: int


class StuckEvent(NamedTuple):
    """Player {player} is caught in a sticky trap."""

    player: int


class SuppliedEvent(NamedTuple):
    """Player {player} finds a {item} at the supply point: {found}."""

    player: int
    item: Item
    found: bool


class BoxChangedEvent(NamedTuple):
    """There is now a box at {room}: {present}."""

    room: Room
    present: bool


class TrapGoneEvent(NamedTuple):
    """The {item} of player {owner} at {room} is gone."""

    owner: int
    item: Item
    room: Room
    triggered: bool


class ProbedEvent(NamedTuple):
    """Player {player} finds a trap at {room}: {found}."""

    player: int
    room: Room
    found: bool


class ObservationFields(NamedTuple):
    seen_players: set[int]
    seen_boxes: set[Room]
    own_traps: dict[Room, Item]


class SurfacedEvent(NamedTuple):
    """Player {player} comes up to the top level."""

    player: int


class GainedKeysEvent(NamedTuple):
    """Player {player} now has the keys {keys}."""

    player: int
    keys: set[int]
    new_keys: set[int]


class DiedEvent(NamedTuple):
    """Player {player} dies."""

    player: int


class EscapedEvent(NamedTuple):
    """Player {player} escapes."""

    player: int


class FailedEvent(NamedTuple):
    """The program of player {player} fails."""

    player: int


class Tiling(IntEnum):
    SQUARES = 0
    HEXAGONS = 1
    POINTS = 2


class BoardEvent(NamedTuple):
    """Starts a board. It is as large as what is put on it, and at least `width` by `height`.

    HEXAGONS has axial coordinates, and POINTS puts the pieces where lines cross.
    """

    tiling: Tiling
    width: int
    height: int
    y_up: bool
    title: str


class LinkEvent(NamedTuple):
    """A line between two cells, for a board that is a graph."""

    x1: int
    y1: int
    x2: int
    y2: int


class Paint(IntEnum):
    LIGHT = 0
    DARK = 1
    WALL = 2
    WATER = 3
    GRASS = 4
    SAND = 5
    DANGER = 6
    FOG = 7


class TileEvent(NamedTuple):
    """The ground of one cell. With an owner, it takes that player's tint."""

    x: int
    y: int
    paint: Paint
    glyph: str
    owner: int | None
    number: int | None


class PieceEvent(NamedTuple):
    """Something on a cell. `glyph` is one or two characters; with none it is a disc."""

    x: int
    y: int
    glyph: str
    owner: int | None
    number: int | None
    name: str


class ScoreEvent(NamedTuple):
    """How a player stands now, for a chart."""

    owner: int
    value: float


class RowEvent(NamedTuple):
    """A row of the named table, with a column for each of its numbers and texts."""

    table: str
    owner: int | None
    numbers: list[tuple[str, float]]
    texts: list[tuple[str, str]]


SPAWNS: list[Room] = [Room(0, 0, 1), Room(6, 0, 1), Room(6, 6, 1), Room(0, 6, 1)]
SUPPLY_POINTS: set[Room] = {
    Room(0, 3, 1), Room(0, 3, 2), Room(2, 2, 2), Room(2, 4, 2), Room(3, 2, 1), Room(3, 2, 2), Room(3, 4, 1),
    Room(3, 4, 2), Room(4, 2, 2), Room(4, 4, 2), Room(6, 3, 1), Room(6, 3, 2)
}
ADJACENT: dict[Room, set[Room]] = {
    Room(0, 0, 0): set(),
    Room(0, 0, 1): {Room(0, 1, 1), Room(1, 0, 1)},
    Room(0, 0, 2): {Room(0, 1, 2), Room(1, 0, 2), Room(1, 1, 2)},
    Room(0, 1, 0): set(),
    Room(0, 1, 1): {Room(0, 0, 1), Room(0, 2, 1), Room(1, 1, 1)},
    Room(0, 1, 2): {Room(0, 0, 2), Room(1, 2, 2)},
    Room(0, 2, 0): set(),
    Room(0, 2, 1): {Room(0, 1, 1), Room(0, 3, 1)},
    Room(0, 2, 2): {Room(0, 3, 2), Room(1, 1, 2)},
    Room(0, 3, 0): set(),
    Room(0, 3, 1): {Room(0, 2, 1), Room(0, 4, 1), Room(1, 3, 1)},
    Room(0, 3, 2): {Room(0, 2, 2), Room(0, 4, 2), Room(1, 2, 2), Room(1, 3, 2), Room(1, 4, 2)},
    Room(0, 4, 0): set(),
    Room(0, 4, 1): {Room(0, 3, 1), Room(0, 5, 1)},
    Room(0, 4, 2): {Room(0, 3, 2), Room(1, 5, 2)},
    Room(0, 5, 0): set(),
    Room(0, 5, 1): {Room(0, 4, 1), Room(0, 6, 1), Room(1, 5, 1)},
    Room(0, 5, 2): {Room(0, 6, 2), Room(1, 4, 2)},
    Room(0, 6, 0): set(),
    Room(0, 6, 1): {Room(0, 5, 1), Room(1, 6, 1)},
    Room(0, 6, 2): {Room(0, 5, 2), Room(1, 5, 2), Room(1, 6, 2)},
    Room(1, 0, 0): set(),
    Room(1, 0, 1): {Room(0, 0, 1), Room(1, 1, 1)},
    Room(1, 0, 2): {Room(0, 0, 2), Room(2, 1, 2)},
    Room(1, 1, 0): set(),
    Room(1, 1, 1): {Room(0, 1, 1), Room(1, 0, 1), Room(1, 2, 1), Room(2, 1, 1), Room(2, 2, 1)},
    Room(1, 1, 2): {Room(0, 0, 2), Room(0, 2, 2), Room(2, 0, 2), Room(2, 2, 2)},
    Room(1, 2, 0): {Room(1, 3, 0), Room(2, 1, 0)},
    Room(1, 2, 1): {Room(1, 1, 1), Room(1, 3, 1)},
    Room(1, 2, 2): {Room(0, 1, 2), Room(0, 3, 2), Room(2, 1, 2)},
    Room(1, 3, 0): {Room(1, 2, 0), Room(1, 4, 0), Room(2, 2, 0), Room(2, 4, 0)},
    Room(1, 3, 1): {Room(0, 3, 1), Room(1, 2, 1), Room(1, 4, 1), Room(2, 2, 1), Room(2, 4, 1)},
    Room(1, 3, 2): {Room(0, 3, 2), Room(2, 3, 2)},
    Room(1, 4, 0): {Room(1, 3, 0), Room(2, 5, 0)},
    Room(1, 4, 1): {Room(1, 3, 1), Room(1, 5, 1)},
    Room(1, 4, 2): {Room(0, 3, 2), Room(0, 5, 2), Room(2, 5, 2)},
    Room(1, 5, 0): set(),
    Room(1, 5, 1): {Room(0, 5, 1), Room(1, 4, 1), Room(1, 6, 1), Room(2, 4, 1), Room(2, 5, 1)},
    Room(1, 5, 2): {Room(0, 4, 2), Room(0, 6, 2), Room(2, 4, 2), Room(2, 6, 2)},
    Room(1, 6, 0): set(),
    Room(1, 6, 1): {Room(0, 6, 1), Room(1, 5, 1)},
    Room(1, 6, 2): {Room(0, 6, 2), Room(2, 5, 2)},
    Room(2, 0, 0): set(), Room(2, 0, 1): set(),
    Room(2, 0, 2): {Room(1, 1, 2), Room(3, 0, 2)},
    Room(2, 1, 0): {Room(1, 2, 0), Room(3, 1, 0)},
    Room(2, 1, 1): {Room(1, 1, 1), Room(3, 1, 1)},
    Room(2, 1, 2): {Room(1, 0, 2), Room(1, 2, 2), Room(3, 0, 2)},
    Room(2, 2, 0): {Room(1, 3, 0), Room(3, 3, 0)},
    Room(2, 2, 1): {Room(1, 1, 1), Room(1, 3, 1), Room(2, 3, 1), Room(3, 2, 1)},
    Room(2, 2, 2): {Room(1, 1, 2), Room(3, 3, 2)},
    Room(2, 3, 0): set(),
    Room(2, 3, 1): {Room(2, 2, 1), Room(2, 4, 1)},
    Room(2, 3, 2): {Room(1, 3, 2), Room(3, 2, 2), Room(3, 4, 2)},
    Room(2, 4, 0): {Room(1, 3, 0), Room(3, 3, 0)},
    Room(2, 4, 1): {Room(1, 3, 1), Room(1, 5, 1), Room(2, 3, 1), Room(3, 4, 1)},
    Room(2, 4, 2): {Room(1, 5, 2), Room(3, 3, 2)},
    Room(2, 5, 0): {Room(1, 4, 0), Room(3, 5, 0)},
    Room(2, 5, 1): {Room(1, 5, 1), Room(3, 5, 1)},
    Room(2, 5, 2): {Room(1, 4, 2), Room(1, 6, 2), Room(3, 6, 2)},
    Room(2, 6, 0): set(), Room(2, 6, 1): set(),
    Room(2, 6, 2): {Room(1, 5, 2), Room(3, 6, 2)},
    Room(3, 0, 0): {Room(3, 1, 0)}, Room(3, 0, 1): set(),
    Room(3, 0, 2): {Room(2, 0, 2), Room(2, 1, 2), Room(4, 0, 2), Room(4, 1, 2)},
    Room(3, 1, 0): {Room(2, 1, 0), Room(3, 0, 0), Room(3, 2, 0), Room(4, 1, 0)},
    Room(3, 1, 1): {Room(2, 1, 1), Room(4, 1, 1)},
    Room(3, 1, 2): set(),
    Room(3, 2, 0): {Room(3, 1, 0), Room(3, 3, 0)},
    Room(3, 2, 1): {Room(2, 2, 1), Room(4, 2, 1)},
    Room(3, 2, 2): {Room(2, 3, 2), Room(4, 3, 2)},
    Room(3, 3, 0): {Room(2, 2, 0), Room(2, 4, 0), Room(3, 2, 0), Room(3, 4, 0), Room(4, 2, 0), Room(4, 4, 0)},
    Room(3, 3, 1): set(),
    Room(3, 3, 2): {Room(2, 2, 2), Room(2, 4, 2), Room(4, 2, 2), Room(4, 4, 2)},
    Room(3, 4, 0): {Room(3, 3, 0), Room(3, 5, 0)},
    Room(3, 4, 1): {Room(2, 4, 1), Room(4, 4, 1)},
    Room(3, 4, 2): {Room(2, 3, 2), Room(4, 3, 2)},
    Room(3, 5, 0): {Room(2, 5, 0), Room(3, 4, 0), Room(3, 6, 0), Room(4, 5, 0)},
    Room(3, 5, 1): {Room(2, 5, 1), Room(4, 5, 1)},
    Room(3, 5, 2): set(), Room(3, 6, 0): {Room(3, 5, 0)}, Room(3, 6, 1): set(),
    Room(3, 6, 2): {Room(2, 5, 2), Room(2, 6, 2), Room(4, 5, 2), Room(4, 6, 2)},
    Room(4, 0, 0): set(), Room(4, 0, 1): set(),
    Room(4, 0, 2): {Room(3, 0, 2), Room(5, 1, 2)},
    Room(4, 1, 0): {Room(3, 1, 0), Room(5, 2, 0)},
    Room(4, 1, 1): {Room(3, 1, 1), Room(5, 1, 1)},
    Room(4, 1, 2): {Room(3, 0, 2), Room(5, 0, 2), Room(5, 2, 2)},
    Room(4, 2, 0): {Room(3, 3, 0), Room(5, 3, 0)},
    Room(4, 2, 1): {Room(3, 2, 1), Room(4, 3, 1), Room(5, 1, 1), Room(5, 3, 1)},
    Room(4, 2, 2): {Room(3, 3, 2), Room(5, 1, 2)},
    Room(4, 3, 0): set(),
    Room(4, 3, 1): {Room(4, 2, 1), Room(4, 4, 1)},
    Room(4, 3, 2): {Room(3, 2, 2), Room(3, 4, 2), Room(5, 3, 2)},
    Room(4, 4, 0): {Room(3, 3, 0), Room(5, 3, 0)},
    Room(4, 4, 1): {Room(3, 4, 1), Room(4, 3, 1), Room(5, 3, 1), Room(5, 5, 1)},
    Room(4, 4, 2): {Room(3, 3, 2), Room(5, 5, 2)},
    Room(4, 5, 0): {Room(3, 5, 0), Room(5, 4, 0)},
    Room(4, 5, 1): {Room(3, 5, 1), Room(5, 5, 1)},
    Room(4, 5, 2): {Room(3, 6, 2), Room(5, 4, 2), Room(5, 6, 2)},
    Room(4, 6, 0): set(), Room(4, 6, 1): set(),
    Room(4, 6, 2): {Room(3, 6, 2), Room(5, 5, 2)},
    Room(5, 0, 0): set(),
    Room(5, 0, 1): {Room(5, 1, 1), Room(6, 0, 1)},
    Room(5, 0, 2): {Room(4, 1, 2), Room(6, 0, 2)},
    Room(5, 1, 0): set(),
    Room(5, 1, 1): {Room(4, 1, 1), Room(4, 2, 1), Room(5, 0, 1), Room(5, 2, 1), Room(6, 1, 1)},
    Room(5, 1, 2): {Room(4, 0, 2), Room(4, 2, 2), Room(6, 0, 2), Room(6, 2, 2)},
    Room(5, 2, 0): {Room(4, 1, 0), Room(5, 3, 0)},
    Room(5, 2, 1): {Room(5, 1, 1), Room(5, 3, 1)},
    Room(5, 2, 2): {Room(4, 1, 2), Room(6, 1, 2), Room(6, 3, 2)},
    Room(5, 3, 0): {Room(4, 2, 0), Room(4, 4, 0), Room(5, 2, 0), Room(5, 4, 0)},
    Room(5, 3, 1): {Room(4, 2, 1), Room(4, 4, 1), Room(5, 2, 1), Room(5, 4, 1), Room(6, 3, 1)},
    Room(5, 3, 2): {Room(4, 3, 2), Room(6, 3, 2)},
    Room(5, 4, 0): {Room(4, 5, 0), Room(5, 3, 0)},
    Room(5, 4, 1): {Room(5, 3, 1), Room(5, 5, 1)},
    Room(5, 4, 2): {Room(4, 5, 2), Room(6, 3, 2), Room(6, 5, 2)},
    Room(5, 5, 0): set(),
    Room(5, 5, 1): {Room(4, 4, 1), Room(4, 5, 1), Room(5, 4, 1), Room(5, 6, 1), Room(6, 5, 1)},
    Room(5, 5, 2): {Room(4, 4, 2), Room(4, 6, 2), Room(6, 4, 2), Room(6, 6, 2)},
    Room(5, 6, 0): set(),
    Room(5, 6, 1): {Room(5, 5, 1), Room(6, 6, 1)},
    Room(5, 6, 2): {Room(4, 5, 2), Room(6, 6, 2)},
    Room(6, 0, 0): set(),
    Room(6, 0, 1): {Room(5, 0, 1), Room(6, 1, 1)},
    Room(6, 0, 2): {Room(5, 0, 2), Room(5, 1, 2), Room(6, 1, 2)},
    Room(6, 1, 0): set(),
    Room(6, 1, 1): {Room(5, 1, 1), Room(6, 0, 1), Room(6, 2, 1)},
    Room(6, 1, 2): {Room(5, 2, 2), Room(6, 0, 2)},
    Room(6, 2, 0): set(),
    Room(6, 2, 1): {Room(6, 1, 1), Room(6, 3, 1)},
    Room(6, 2, 2): {Room(5, 1, 2), Room(6, 3, 2)},
    Room(6, 3, 0): set(),
    Room(6, 3, 1): {Room(5, 3, 1), Room(6, 2, 1), Room(6, 4, 1)},
    Room(6, 3, 2): {Room(5, 2, 2), Room(5, 3, 2), Room(5, 4, 2), Room(6, 2, 2), Room(6, 4, 2)},
    Room(6, 4, 0): set(),
    Room(6, 4, 1): {Room(6, 3, 1), Room(6, 5, 1)},
    Room(6, 4, 2): {Room(5, 5, 2), Room(6, 3, 2)},
    Room(6, 5, 0): set(),
    Room(6, 5, 1): {Room(5, 5, 1), Room(6, 4, 1), Room(6, 6, 1)},
    Room(6, 5, 2): {Room(5, 4, 2), Room(6, 6, 2)},
    Room(6, 6, 0): set(),
    Room(6, 6, 1): {Room(5, 6, 1), Room(6, 5, 1)},
    Room(6, 6, 2): {Room(5, 5, 2), Room(5, 6, 2), Room(6, 5, 2)}
}
LIFTS: set[Room] = {
    Room(1, 3, 0), Room(1, 3, 1), Room(1, 3, 2), Room(3, 0, 0), Room(3, 0, 2), Room(3, 6, 0), Room(3, 6, 2),
    Room(5, 3, 0), Room(5, 3, 1), Room(5, 3, 2)
}
ATTACK_DAMAGE: int = 70
KILL_POINTS: int = 2
KIT_HP: int = 100
FULL_HP: int = 200
CARRY_LIMITS: list[int] = [3, 3, 2, 2]
FULL_STOCK: int = 2
RESTOCK_ROUNDS: int = 8
MACHINES: dict[Room, int] = {
    Room(0, 0, 1): 0, Room(0, 0, 2): 0, Room(0, 6, 1): 3, Room(0, 6, 2): 3, Room(6, 0, 1): 1,
    Room(6, 0, 2): 1, Room(6, 6, 1): 2, Room(6, 6, 2): 2
}
KEY_TURNS: int = 1
CAPSULE: Room = Room(3, 3, 0)
COUNTDOWN_TURNS: int = 3
DETECTION_ROUNDS: int = 5
MINE_DAMAGE: int = 120
STUCK_TURNS: int = 2
DEATH_POINTS: int = -3
OVERTIME: int = 81
RESPAWN_TURNS: int = 5
ROUNDS: int = 100
COLLAPSES: dict[int, set[Room]] = {
    40: {
        Room(2, 2, 1), Room(2, 3, 1), Room(2, 4, 1), Room(3, 2, 1), Room(3, 4, 1), Room(4, 2, 1),
        Room(4, 3, 1), Room(4, 4, 1)
    },
    50: {
        Room(1, 2, 2), Room(1, 4, 2), Room(2, 1, 2), Room(2, 5, 2), Room(4, 1, 2), Room(4, 5, 2),
        Room(5, 2, 2), Room(5, 4, 2)
    },
    60: {Room(2, 2, 0), Room(2, 4, 0), Room(4, 2, 0), Room(4, 4, 0)},
    70: {Room(0, 2, 1), Room(0, 3, 1), Room(0, 4, 1), Room(6, 2, 1), Room(6, 3, 1), Room(6, 4, 1)},
    80: {Room(2, 3, 2), Room(3, 2, 2), Room(3, 3, 2), Room(3, 4, 2), Room(4, 3, 2)}
}
EVERY_ROOM: list[Room] = [Room(_0, _1, _2) for _0 in range(7) for _1 in range(7) for _2 in range(3)]
EDGES: set[tuple[Room, Room]] = {
    (Room(0, 0, 1), Room(0, 1, 1)), (Room(0, 0, 1), Room(1, 0, 1)), (Room(0, 0, 2), Room(0, 1, 2)),
    (Room(0, 0, 2), Room(1, 0, 2)), (Room(0, 0, 2), Room(1, 1, 2)), (Room(0, 1, 1), Room(0, 2, 1)),
    (Room(0, 1, 1), Room(1, 1, 1)), (Room(0, 1, 2), Room(1, 2, 2)), (Room(0, 2, 1), Room(0, 3, 1)),
    (Room(0, 2, 2), Room(0, 3, 2)), (Room(0, 2, 2), Room(1, 1, 2)), (Room(0, 3, 1), Room(1, 3, 1)),
    (Room(0, 3, 2), Room(1, 2, 2)), (Room(0, 3, 2), Room(1, 3, 2)), (Room(0, 3, 2), Room(1, 4, 2)),
    (Room(0, 4, 1), Room(0, 3, 1)), (Room(0, 4, 2), Room(0, 3, 2)), (Room(0, 4, 2), Room(1, 5, 2)),
    (Room(0, 5, 1), Room(0, 4, 1)), (Room(0, 5, 1), Room(1, 5, 1)), (Room(0, 5, 2), Room(1, 4, 2)),
    (Room(0, 6, 1), Room(0, 5, 1)), (Room(0, 6, 1), Room(1, 6, 1)), (Room(0, 6, 2), Room(0, 5, 2)),
    (Room(0, 6, 2), Room(1, 5, 2)), (Room(0, 6, 2), Room(1, 6, 2)), (Room(1, 0, 1), Room(1, 1, 1)),
    (Room(1, 0, 2), Room(2, 1, 2)), (Room(1, 1, 1), Room(1, 2, 1)), (Room(1, 1, 1), Room(2, 1, 1)),
    (Room(1, 1, 1), Room(2, 2, 1)), (Room(1, 1, 2), Room(2, 0, 2)), (Room(1, 1, 2), Room(2, 2, 2)),
    (Room(1, 2, 0), Room(1, 3, 0)), (Room(1, 2, 0), Room(2, 1, 0)), (Room(1, 2, 1), Room(1, 3, 1)),
    (Room(1, 2, 2), Room(2, 1, 2)), (Room(1, 3, 0), Room(2, 2, 0)), (Room(1, 3, 0), Room(2, 4, 0)),
    (Room(1, 3, 1), Room(2, 2, 1)), (Room(1, 3, 1), Room(2, 4, 1)), (Room(1, 3, 2), Room(2, 3, 2)),
    (Room(1, 4, 0), Room(1, 3, 0)), (Room(1, 4, 0), Room(2, 5, 0)), (Room(1, 4, 1), Room(1, 3, 1)),
    (Room(1, 4, 2), Room(2, 5, 2)), (Room(1, 5, 1), Room(1, 4, 1)), (Room(1, 5, 1), Room(2, 4, 1)),
    (Room(1, 5, 1), Room(2, 5, 1)), (Room(1, 5, 2), Room(2, 4, 2)), (Room(1, 5, 2), Room(2, 6, 2)),
    (Room(1, 6, 1), Room(1, 5, 1)), (Room(1, 6, 2), Room(2, 5, 2)), (Room(2, 0, 2), Room(3, 0, 2)),
    (Room(2, 1, 0), Room(3, 1, 0)), (Room(2, 1, 1), Room(3, 1, 1)), (Room(2, 1, 2), Room(3, 0, 2)),
    (Room(2, 2, 0), Room(3, 3, 0)), (Room(2, 2, 1), Room(2, 3, 1)), (Room(2, 2, 1), Room(3, 2, 1)),
    (Room(2, 2, 2), Room(3, 3, 2)), (Room(2, 3, 2), Room(3, 2, 2)), (Room(2, 3, 2), Room(3, 4, 2)),
    (Room(2, 4, 0), Room(3, 3, 0)), (Room(2, 4, 1), Room(2, 3, 1)), (Room(2, 4, 1), Room(3, 4, 1)),
    (Room(2, 4, 2), Room(3, 3, 2)), (Room(2, 5, 0), Room(3, 5, 0)), (Room(2, 5, 1), Room(3, 5, 1)),
    (Room(2, 5, 2), Room(3, 6, 2)), (Room(2, 6, 2), Room(3, 6, 2)), (Room(3, 0, 0), Room(3, 1, 0)),
    (Room(3, 1, 0), Room(3, 2, 0)), (Room(3, 2, 0), Room(3, 3, 0)), (Room(3, 4, 0), Room(3, 3, 0)),
    (Room(3, 5, 0), Room(3, 4, 0)), (Room(3, 6, 0), Room(3, 5, 0)), (Room(4, 0, 2), Room(3, 0, 2)),
    (Room(4, 1, 0), Room(3, 1, 0)), (Room(4, 1, 1), Room(3, 1, 1)), (Room(4, 1, 2), Room(3, 0, 2)),
    (Room(4, 2, 0), Room(3, 3, 0)), (Room(4, 2, 1), Room(3, 2, 1)), (Room(4, 2, 1), Room(4, 3, 1)),
    (Room(4, 2, 2), Room(3, 3, 2)), (Room(4, 3, 2), Room(3, 2, 2)), (Room(4, 3, 2), Room(3, 4, 2)),
    (Room(4, 4, 0), Room(3, 3, 0)), (Room(4, 4, 1), Room(3, 4, 1)), (Room(4, 4, 1), Room(4, 3, 1)),
    (Room(4, 4, 2), Room(3, 3, 2)), (Room(4, 5, 0), Room(3, 5, 0)), (Room(4, 5, 1), Room(3, 5, 1)),
    (Room(4, 5, 2), Room(3, 6, 2)), (Room(4, 6, 2), Room(3, 6, 2)), (Room(5, 0, 1), Room(5, 1, 1)),
    (Room(5, 0, 2), Room(4, 1, 2)), (Room(5, 1, 1), Room(4, 1, 1)), (Room(5, 1, 1), Room(4, 2, 1)),
    (Room(5, 1, 1), Room(5, 2, 1)), (Room(5, 1, 2), Room(4, 0, 2)), (Room(5, 1, 2), Room(4, 2, 2)),
    (Room(5, 2, 0), Room(4, 1, 0)), (Room(5, 2, 0), Room(5, 3, 0)), (Room(5, 2, 1), Room(5, 3, 1)),
    (Room(5, 2, 2), Room(4, 1, 2)), (Room(5, 3, 0), Room(4, 2, 0)), (Room(5, 3, 0), Room(4, 4, 0)),
    (Room(5, 3, 1), Room(4, 2, 1)), (Room(5, 3, 1), Room(4, 4, 1)), (Room(5, 3, 2), Room(4, 3, 2)),
    (Room(5, 4, 0), Room(4, 5, 0)), (Room(5, 4, 0), Room(5, 3, 0)), (Room(5, 4, 1), Room(5, 3, 1)),
    (Room(5, 4, 2), Room(4, 5, 2)), (Room(5, 5, 1), Room(4, 4, 1)), (Room(5, 5, 1), Room(4, 5, 1)),
    (Room(5, 5, 1), Room(5, 4, 1)), (Room(5, 5, 2), Room(4, 4, 2)), (Room(5, 5, 2), Room(4, 6, 2)),
    (Room(5, 6, 1), Room(5, 5, 1)), (Room(5, 6, 2), Room(4, 5, 2)), (Room(6, 0, 1), Room(5, 0, 1)),
    (Room(6, 0, 1), Room(6, 1, 1)), (Room(6, 0, 2), Room(5, 0, 2)), (Room(6, 0, 2), Room(5, 1, 2)),
    (Room(6, 0, 2), Room(6, 1, 2)), (Room(6, 1, 1), Room(5, 1, 1)), (Room(6, 1, 1), Room(6, 2, 1)),
    (Room(6, 1, 2), Room(5, 2, 2)), (Room(6, 2, 1), Room(6, 3, 1)), (Room(6, 2, 2), Room(5, 1, 2)),
    (Room(6, 2, 2), Room(6, 3, 2)), (Room(6, 3, 1), Room(5, 3, 1)), (Room(6, 3, 2), Room(5, 2, 2)),
    (Room(6, 3, 2), Room(5, 3, 2)), (Room(6, 3, 2), Room(5, 4, 2)), (Room(6, 4, 1), Room(6, 3, 1)),
    (Room(6, 4, 2), Room(5, 5, 2)), (Room(6, 4, 2), Room(6, 3, 2)), (Room(6, 5, 1), Room(5, 5, 1)),
    (Room(6, 5, 1), Room(6, 4, 1)), (Room(6, 5, 2), Room(5, 4, 2)), (Room(6, 6, 1), Room(5, 6, 1)),
    (Room(6, 6, 1), Room(6, 5, 1)), (Room(6, 6, 2), Room(5, 5, 2)), (Room(6, 6, 2), Room(5, 6, 2)),
    (Room(6, 6, 2), Room(6, 5, 2))
}
EVERY_ITEM: list[Item] = list(Item)


class State(rt.Machine):
    FIELDS = (
        "round", "mover", "has_point", "crew", "collapsed", "escaped", "eliminated", "supplies", "traps",
        "boxes"
    )
    __slots__ = FIELDS

    round: int
    mover: int
    has_point: bool
    crew: list[Character]
    collapsed: set[Room]
    escaped: list[int]
    eliminated: list[int]
    supplies: dict[Room, Supply]
    traps: dict[Room, Trap]
    boxes: dict[Room, set[int]]

    def copy_to(self, other: "State") -> None:
        other.round = self.round
        other.mover = self.mover
        other.has_point = self.has_point
        other.crew = [
            Character(
                _0[0], _0[1], _0[2].copy(), _0[3], _0[4],
                rt.bind(_0[5], lambda _2: Private(_2[0].copy(), _2[1], _2[2], _2[3], _2[4]))
            )
            for _0 in self.crew
        ]
        other.collapsed = self.collapsed.copy()
        other.escaped = self.escaped.copy()
        other.eliminated = self.eliminated.copy()
        other.supplies = self.supplies.copy()
        other.traps = self.traps.copy()
        other.boxes = {_0[0]: _0[1].copy() for _0 in self.boxes.items()}

    def room_visible(self, viewer: int, self_: Character) -> bool:
        return self.shares_level(viewer, self_.seat)  # line 99

    def own_visible(self, viewer: int, self_: Character) -> bool:
        return viewer == self_.seat  # line 103

    def supplies_visible(self, viewer: int) -> bool:
        return False  # line 121

    def traps_visible(self, viewer: int) -> bool:
        return False  # line 122

    def boxes_visible(self, viewer: int) -> bool:
        return False  # line 123

    def observe(self, viewer: int) -> ObservationFields:
        seen_players: set[int] = set()  # line 126
        for seat in range(4):
            if not self.shares_level(viewer, seat):
                continue
            seen_players.add(seat)
        seen_boxes: set[Room] = set()  # line 127
        for room in sorted(self.boxes):
            self.burn(17)
            if room.level != self.crew[viewer].room.level:
                continue
            seen_boxes.add(room)
        own_traps: dict[Room, Item] = self.traps_of(viewer)  # line 128
        return ObservationFields(seen_players.copy(), seen_boxes.copy(), own_traps.copy())  # line 126

    def crew_visible(self, viewer: int, self_: TurnBeganEvent) -> bool:
        return viewer == self_.seat  # line 138

    def own_traps_visible(self, viewer: int, self_: TurnBeganEvent) -> bool:
        return viewer == self_.seat  # line 139

    def Moved_visible(self, viewer: int, self_: MovedEvent) -> bool:
        return self.shares_level(viewer, self_.player)  # line 141

    def LeftLevel_visible(self, viewer: int, self_: LeftLevelEvent) -> bool:
        return self.shares_level(viewer, self_.player)  # line 147

    def Attacked_visible(self, viewer: int, self_: AttackedEvent) -> bool:
        return self.shares_level(viewer, self_.player)  # line 155

    def Wounded_visible(self, viewer: int, self_: WoundedEvent) -> bool:
        return viewer == self_.player  # line 162

    def Stuck_visible(self, viewer: int, self_: StuckEvent) -> bool:
        return viewer == self_.player  # line 167

    def Supplied_visible(self, viewer: int, self_: SuppliedEvent) -> bool:
        return viewer == self_.player  # line 171

    def BoxChanged_visible(self, viewer: int, self_: BoxChangedEvent) -> bool:
        return self_.room.level == self.crew[viewer].room.level  # line 177

    def TrapGone_visible(self, viewer: int, self_: TrapGoneEvent) -> bool:
        return viewer == self_.owner  # line 200

    def Probed_visible(self, viewer: int, self_: ProbedEvent) -> bool:
        return viewer == self_.player  # line 208

    def on_board(self, seat: int) -> bool:
        return self.crew[seat].status in [Status.ALIVE, Status.SKIPPING, Status.COUNTING_DOWN]  # line 215

    def shares_level(self, viewer: int, seat: int) -> bool:
        """A dead player keeps the view of the level where they died."""
        return (  # line 219
            viewer == seat
            or self.on_board(seat) and self.crew[seat].room.level == self.crew[viewer].room.level
        )

    def traps_of(self, seat: int) -> dict[Room, Item]:
        items: dict[Room, Item] = {}  # line 222
        for room, trap in rt.items(self.traps):
            self.burn(16)
            if trap.owner != seat:
                continue
            if not (len(items) < 110 or room in items):
                rt.fail(rt.Fault.FULL, 110)
            items[room] = trap.item
        return items

    def setup(self) -> None:
        self.round = 1  # line 114
        self.mover = 0  # line 115
        self.has_point = True  # line 116
        self.crew = [  # line 117
            Character(
                0, Room(0, 0, 0), set(), 200, Status.ALIVE, Private(([0] * 4), 0, 0, None, 0)
            )
            for _ in range(4)
        ]
        self.collapsed = set()  # line 118
        self.escaped = []  # line 119
        self.eliminated = []  # line 120
        self.supplies = {}  # line 121
        self.traps = {}  # line 122
        self.boxes = {}  # line 123
        items: list[Character] = []  # line 117
        for seat in range(4):
            items.append(
                Character(seat, SPAWNS[seat], {seat}, 200, Status.ALIVE, Private(([0] * 4), 0, 0, None, 0))
            )
        self.crew = items
        items_: dict[Room, Supply] = {}  # line 121
        for room in sorted(SUPPLY_POINTS):
            items_[room] = Supply(2, 0)
        self.supplies = items_
        turnbegan: TurnBeganEvent = TurnBeganEvent(  # line 225
            self.round, self.mover,
            [
                Character(
                    _0[0], _0[1], _0[2].copy(), _0[3], _0[4],
                    rt.bind(_0[5], lambda _2: Private(_2[0].copy(), _2[1], _2[2], _2[3], _2[4]))
                )
                for _0 in self.crew
            ],
            {}
        )
        self.burn((1 + 1 + 81 + len(turnbegan.own_traps) * 4) // 4)
        self.emit(6, turnbegan)

    def turn(self) -> set[int]:
        return {self.mover}  # line 227

    def may_act(self, main: bool) -> int:
        if self.crew[self.mover].status != Status.ALIVE:  # line 230
            return 11
        if not (self.has_point or not main):  # line 231
            return 12
        return 0

    def must_hold(self, item: Item) -> int:
        if self.crew[self.mover].own.items[int(item)] <= 0:  # line 234
            return 13
        return 0

    def next_door(self) -> set[Room]:
        return rt.lookup(ADJACENT, self.crew[self.mover].room) - self.collapsed  # line 237

    def lift_exits(self) -> set[Room]:
        here: Room = self.crew[self.mover].room  # line 240
        items: set[Room] = set()  # line 241
        for room in sorted(LIFTS):
            self.burn(26)
            if not (here in LIFTS and (room.x, room.y) == (here.x, here.y) and room != here):
                continue
            items.add(room)
        return items

    def Move_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 245
        if refusal != 0:
            return refusal
        return 0

    def Move_effect(self, actor: int, room: Room) -> None:
        """Main: go to an adjacent room, or take a lift."""
        self.has_point = False  # line 247
        if room.level != self.crew[actor].room.level:  # line 248
            self.emit(8, LeftLevelEvent(actor))  # line 249
            if room.level == 0:  # line 250
                self.emit(9, SurfacedEvent(actor))  # line 251
        self.arrive(room)  # line 252

    def Move_room_domain(self, actor: int) -> set[Room]:
        return self.next_door() | self.lift_exits()  # line 246

    def Attack_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 256
        if refusal != 0:
            return refusal
        return 0

    def Attack_effect(self, actor: int, target: int) -> None:
        """Main: attack a player in the same or an adjacent room."""
        self.has_point = False  # line 262
        self.emit(10, AttackedEvent(actor, target, self.crew[actor].room, self.crew[target].room))  # line 263
        self.wound(target, ATTACK_DAMAGE)  # line 264
        if self.crew[target].status == Status.DEAD:  # line 265
            self.crew[actor] = self.crew[actor]._replace(  # line 266
                own=self.crew[actor].own._replace(
                    score=rt.i64(self.crew[actor].own.score + KILL_POINTS)
                )
            )

    def Attack_target_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 257
        for seat in range(4):
            if not (
                seat != actor
                and self.on_board(seat)
                and self.crew[seat].room in self.next_door() | {self.crew[actor].room}
            ):
                continue
            items.append(seat)
        return items

    def UseKit_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 270
        if refusal != 0:
            return refusal
        refusal_ = self.must_hold(Item.KIT)  # line 271
        if refusal_ != 0:
            return refusal_
        return 0

    def UseKit_effect(self, actor: int) -> None:
        """Main: heal."""
        self.has_point = False  # line 272
        self.crew[actor].own.items[3] = rt.narrow(self.crew[actor].own.items[3] - 1, 0, 3)  # line 273
        self.crew[actor] = self.crew[actor]._replace(  # line 274
            hp=min(self.crew[actor].hp + KIT_HP, FULL_HP)
        )

    def TakeSupply_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 278
        if refusal != 0:
            return refusal
        room: Room = self.crew[actor].room  # line 279
        if room not in SUPPLY_POINTS:  # line 280
            return 1
        return 0

    def TakeSupply_conditions_1(self, actor: int, item: Item) -> int:
        if self.crew[actor].own.items[int(item)] >= CARRY_LIMITS[int(item)]:  # line 282
            return 2
        return 0

    def TakeSupply_effect(self, actor: int, item: Item) -> None:
        """Main: take any one item. An empty supply point gives nothing, and still costs the operation."""
        room: Room = self.crew[actor].room  # line 279
        self.has_point = False  # line 283
        self.emit(13, SuppliedEvent(actor, item, rt.lookup(self.supplies, room).stock > 0))  # line 284
        if rt.lookup(self.supplies, room).stock == FULL_STOCK:  # line 285
            number = rt.narrow(self.round + RESTOCK_ROUNDS, 0, 108)  # line 286
            self.supplies[room] = rt.lookup(self.supplies, room)._replace(restock=number)
        if rt.lookup(self.supplies, room).stock != 0:  # line 287
            number_ = rt.narrow(rt.lookup(self.supplies, room).stock - 1, 0, 2)  # line 288
            self.supplies[room] = rt.lookup(self.supplies, room)._replace(stock=number_)
            self.crew[actor].own.items[int(item)] = rt.narrow(  # line 289
                self.crew[actor].own.items[int(item)] + 1, 0, 3
            )

    def OpenBox_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 293
        if refusal != 0:
            return refusal
        if self.crew[actor].room not in self.boxes:  # line 294
            return 3
        return 0

    def OpenBox_effect(self, actor: int) -> None:
        """Main: take the keys that the dead left here."""
        self.has_point = False  # line 295
        self.emit(14, BoxChangedEvent(self.crew[actor].room, False))  # line 296
        if self.crew[actor].room not in self.boxes:  # line 297
            rt.fail(rt.Fault.KEY)
        items: set[int] = self.boxes.pop(self.crew[actor].room)
        self.gain_keys(actor, items)

    def UseMachine_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 301
        if refusal != 0:
            return refusal
        if self.crew[actor].room not in MACHINES:  # line 302
            return 4
        if rt.lookup(MACHINES, self.crew[actor].room) in self.crew[actor].keys:  # line 303
            return 5
        return 0

    def UseMachine_effect(self, actor: int) -> None:
        """Main: end the turn, and get this machine's key at the start of the next."""
        self.crew[actor] = self.crew[actor]._replace(  # line 304
            own=self.crew[actor].own._replace(
                awaited_key=rt.lookup(MACHINES, self.crew[actor].room)
            )
        )
        self.suspend(actor, Status.SKIPPING, KEY_TURNS)  # line 305
        self.pass_turn()  # line 306

    def StartCountdown_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 310
        if refusal != 0:
            return refusal
        if not (self.crew[actor].room == CAPSULE and len(self.crew[actor].keys) == 4):  # line 311
            return 6
        return 0

    def StartCountdown_effect(self, actor: int) -> None:
        """Main: with all four keys, start the capsule. A player who survives three turns escapes."""
        self.suspend(actor, Status.COUNTING_DOWN, COUNTDOWN_TURNS)  # line 314
        self.pass_turn()  # line 315

    def Abort_conditions_0(self, actor: int) -> int:
        if self.crew[actor].status != Status.COUNTING_DOWN:  # line 319
            return 7
        return 0

    def Abort_effect(self, actor: int) -> None:
        """Main: give the countdown up."""
        self.has_point = False  # line 320
        self.suspend(actor, Status.ALIVE, 0)  # line 321

    def Blink_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(False)  # line 325
        if refusal != 0:
            return refusal
        refusal_ = self.must_hold(Item.TRANSPORT)  # line 326
        if refusal_ != 0:
            return refusal_
        return 0

    def Blink_effect(self, actor: int, room: Room) -> None:
        """Free: spend a transport to go to an adjacent room."""
        self.crew[actor].own.items[2] = rt.narrow(self.crew[actor].own.items[2] - 1, 0, 3)  # line 328
        self.arrive(room)  # line 329

    def Blink_room_domain(self, actor: int) -> set[Room]:
        return self.next_door()  # line 327

    def PlaceTrap_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(False)  # line 337
        if refusal != 0:
            return refusal
        room: Room = self.crew[actor].room  # line 338
        if not (room != CAPSULE and room not in MACHINES and room not in LIFTS):  # line 339
            return 8
        if not (room not in self.traps or rt.lookup(self.traps, room).owner != actor):  # line 340
            return 9
        return 0

    def PlaceTrap_conditions_1(self, actor: int, item: Item) -> int:
        refusal = self.must_hold(item)  # line 342
        if refusal != 0:
            return refusal
        return 0

    def PlaceTrap_effect(self, actor: int, item: Item) -> None:
        """Free: lay a trap here.

        The real game refuses this where a trap lies, and so reveals another player's. Here it fails at
        no cost
        and tells the player so, which keeps the list of legal actions free of secrets.
        """
        room: Room = self.crew[actor].room  # line 338
        if room in self.traps:  # line 343
            self.emit(20, ProbedEvent(actor, room, True))  # line 344
        else:
            self.crew[actor].own.items[int(item)] = rt.narrow(  # line 346
                self.crew[actor].own.items[int(item)] - 1, 0, 3
            )
            self.traps[room] = Trap(item, actor)  # line 347

    def Detect_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(False)  # line 351
        if refusal != 0:
            return refusal
        if self.round < self.crew[actor].own.next_detection:  # line 352
            return 10
        return 0

    def Detect_effect(self, actor: int, room: Room) -> None:
        """Free: learn whether an adjacent room has a trap, and destroy it if it is another player's."""
        self.crew[actor] = self.crew[actor]._replace(  # line 354
            own=self.crew[actor].own._replace(
                next_detection=rt.narrow(self.round + DETECTION_ROUNDS, 0, 105)
            )
        )
        self.emit(20, ProbedEvent(actor, room, room in self.traps))  # line 355
        self.disarm(room, False)  # line 356

    def Detect_room_domain(self, actor: int) -> set[Room]:
        return self.next_door()  # line 353

    def Finish_effect(self, actor: int) -> None:
        """End the turn."""
        self.pass_turn()  # line 360

    def disarm(self, room: Room, triggered: bool) -> Item | None:
        """Removes the room's trap, unless it is the mover's."""
        if room in self.traps and rt.lookup(self.traps, room).owner != self.mover:  # line 364
            if room not in self.traps:  # line 365
                rt.fail(rt.Fault.KEY)
            trap: Trap = self.traps.pop(room)
            self.emit(19, TrapGoneEvent(trap.owner, trap.item, room, triggered))  # line 366
            return trap.item  # line 367
        return None  # line 362

    def arrive(self, room: Room) -> None:
        self.crew[self.mover] = self.crew[self.mover]._replace(room=room)  # line 370
        self.emit(7, MovedEvent(self.mover, room, False))  # line 371
        trap: Item | None = self.disarm(room, True)  # line 372
        if trap == Item.LAND_MINE:  # line 373
            self.wound(self.mover, MINE_DAMAGE)  # line 374
        elif trap == Item.STICKY:  # line 375
            self.emit(12, StuckEvent(self.mover))  # line 376
            self.suspend(self.mover, Status.SKIPPING, STUCK_TURNS)  # line 377
        if self.crew[self.mover].status != Status.ALIVE:  # line 378
            self.pass_turn()  # line 379

    def suspend(self, seat: int, status: Status, turns: int) -> None:
        part, part_ = (status, turns)  # line 382
        self.crew[seat] = self.crew[seat]._replace(status=part)
        self.crew[seat] = self.crew[seat]._replace(
            own=self.crew[seat].own._replace(wait=rt.narrow(part_, 0, 5))
        )

    def gain_keys(self, seat: int, keys: set[int]) -> None:
        new_keys: set[int] = keys - self.crew[seat].keys  # line 385
        self.crew[seat] = self.crew[seat]._replace(keys=self.crew[seat].keys | keys)  # line 386
        self.crew[seat] = self.crew[seat]._replace(  # line 387
            own=self.crew[seat].own._replace(score=rt.i64(self.crew[seat].own.score + 1))
        )
        self.emit(15, GainedKeysEvent(seat, self.crew[seat].keys.copy(), new_keys.copy()))  # line 388

    def wound(self, seat: int, damage: int) -> None:
        """A player who dies leaves their keys in a box, and loses their items."""
        victim: Character = rt.bind(  # line 392
            self.crew[seat],
            lambda _0: Character(
                _0[0], _0[1], _0[2].copy(), _0[3], _0[4],
                rt.bind(_0[5], lambda _1: Private(_1[0].copy(), _1[1], _1[2], _1[3], _1[4]))
            )
        )
        self.crew[seat] = self.crew[seat]._replace(  # line 393
            hp=rt.narrow(max(rt.i64(victim.hp - damage), 0), 0, 200)
        )
        self.emit(11, WoundedEvent(seat, self.crew[seat].hp))  # line 394
        if self.crew[seat].hp == 0:  # line 395
            self.emit(16, DiedEvent(seat))  # line 396
            self.emit(14, BoxChangedEvent(victim.room, True))  # line 397
            items: set[int] = (  # line 398
                (rt.lookup(self.boxes, victim.room) if victim.room in self.boxes else set())
                | victim.keys
            )
            self.boxes[victim.room] = items
            self.crew[seat] = self.crew[seat]._replace(keys={seat})  # line 399
            self.crew[seat] = self.crew[seat]._replace(  # line 400
                own=Private(
                    ([0] * 4),
                    rt.i64(victim.own.score + DEATH_POINTS),
                    0, None, victim.own.next_detection
                )
            )
            self.suspend(seat, Status.DEAD, RESPAWN_TURNS if self.round < OVERTIME else 0)  # line 403
            if self.round >= OVERTIME:  # line 404
                if len(self.eliminated) >= 4:  # line 405
                    rt.fail(rt.Fault.FULL, 4)
                self.eliminated.append(seat)

    def is_finished(self) -> bool:
        return self.round > ROUNDS or len(self.escaped) + len(self.eliminated) == 4  # line 408

    def pass_turn(self) -> None:
        """Goes on to the next player who can act."""
        self.has_point = True  # line 412
        while not self.is_finished():  # line 413
            self.burn(259)
            if self.mover == 4 - 1:  # line 414
                self.end_round()  # line 415
            self.mover = (self.mover + 1) % 4  # line 416
            if self.round > ROUNDS:  # line 417
                return  # line 418
            if self.crew[self.mover].own.wait != 0:  # line 419
                self.crew[self.mover] = self.crew[self.mover]._replace(  # line 420
                    own=self.crew[self.mover].own._replace(
                        wait=rt.narrow(self.crew[self.mover].own.wait - 1, 0, 5)
                    )
                )
                if self.crew[self.mover].own.wait == 0:  # line 421
                    self.resume(self.mover)  # line 422
            turnbegan: TurnBeganEvent = TurnBeganEvent(  # line 423
                self.round, self.mover,
                [
                    Character(
                        _0[0], _0[1], _0[2].copy(), _0[3], _0[4],
                        rt.bind(
                            _0[5], lambda _2: Private(_2[0].copy(), _2[1], _2[2], _2[3], _2[4])
                        )
                    )
                    for _0 in self.crew
                ],
                self.traps_of(self.mover)
            )
            self.burn((1 + 1 + 81 + len(turnbegan.own_traps) * 4) // 4)
            self.emit(6, turnbegan)
            if self.crew[self.mover].status in [Status.ALIVE, Status.COUNTING_DOWN]:  # line 424
                return  # line 425

    def resume(self, seat: int) -> None:
        was: Character = rt.bind(  # line 428
            self.crew[seat],
            lambda _0: Character(
                _0[0], _0[1], _0[2].copy(), _0[3], _0[4],
                rt.bind(_0[5], lambda _1: Private(_1[0].copy(), _1[1], _1[2], _1[3], _1[4]))
            )
        )
        self.crew[seat] = self.crew[seat]._replace(  # line 429
            status=Status.ESCAPED if was.status == Status.COUNTING_DOWN else Status.ALIVE
        )
        if was.status == Status.COUNTING_DOWN:  # line 430
            if len(self.escaped) >= 4:  # line 431
                rt.fail(rt.Fault.FULL, 4)
            self.escaped.append(seat)
            self.emit(17, EscapedEvent(seat))  # line 432
        elif was.status == Status.DEAD:  # line 433
            part, part_ = (SPAWNS[seat], FULL_HP)  # line 434
            self.crew[seat] = self.crew[seat]._replace(room=part)
            self.crew[seat] = self.crew[seat]._replace(hp=part_)
            self.emit(7, MovedEvent(seat, SPAWNS[seat], True))  # line 435
        elif was.own.awaited_key is not None:  # line 436
            self.crew[seat] = self.crew[seat]._replace(  # line 437
                own=self.crew[seat].own._replace(awaited_key=None)
            )
            self.gain_keys(seat, {rt.some(was.own.awaited_key)})  # line 438

    def end_round(self) -> None:
        if self.round in COLLAPSES:  # line 441
            self.collapsed = self.collapsed | rt.lookup(COLLAPSES, rt.narrow(self.round, 40, 80))  # line 442
            items: dict[Room, Trap] = {}  # line 443
            for room, trap in rt.items(self.traps):
                self.burn(15)
                if room in self.collapsed:
                    continue
                items[room] = trap
            self.traps = items
            for seat in range(4):  # line 444
                if self.on_board(seat) and self.crew[seat].room in self.collapsed:  # line 445
                    self.wound(seat, FULL_HP)  # line 446
        self.round = rt.narrow(self.round + 1, 1, 101)  # line 447
        for room_ in sorted(SUPPLY_POINTS):  # line 448
            self.burn(33)
            if (  # line 449
                rt.lookup(self.supplies, room_).stock < FULL_STOCK
                and rt.lookup(self.supplies, room_).restock == self.round
            ):
                supply: Supply = Supply(  # line 450
                    rt.narrow(rt.lookup(self.supplies, room_).stock + 1, 0, 2),
                    min(self.round, ROUNDS) + RESTOCK_ROUNDS
                )
                self.supplies[room_] = supply

    def on_illegal(self, actor: int) -> None:
        pass

    def on_failure(self, actor: int) -> None:
        """The player is eliminated, and the others play on."""
        if actor not in self.escaped + self.eliminated:  # line 457
            self.crew[actor] = self.crew[actor]._replace(hp=0)  # line 458
            self.suspend(actor, Status.FAILED, 0)  # line 459
            if len(self.eliminated) >= 4:  # line 460
                rt.fail(rt.Fault.FULL, 4)
            self.eliminated.append(actor)
            self.emit(18, FailedEvent(actor))  # line 461
        if actor == self.mover:  # line 462
            self.pass_turn()  # line 463

    def points(self) -> list[int]:
        """The places earn 4, 3, 2 and 1.

        First come those who escaped, earliest first; then those still playing, by score and then the
        higher seat;
        then those eliminated, latest first.
        """
        items: list[int] = []  # line 471
        for seat in range(4):
            if seat in self.escaped + self.eliminated:
                continue
            items.append(seat)
        keys: list[tuple[int, int]] = []
        for seat_ in items:
            keys.append((self.crew[seat_].own.score, seat_))
        playing: list[int] = rt.sorted_by(items, keys, reverse=True)
        items_: list[int] = []  # line 475
        for position in range(len(self.eliminated)):
            item = self.eliminated[len(self.eliminated) - 1 - position]
            items_.append(item)
        places: list[int] = self.escaped + playing + items_
        items_2: list[int] = []  # line 476
        for seat_2 in range(4):
            items_2.append(4 - rt.position(places, seat_2))
        return items_2

    def terminal(self) -> list[tuple[int]] | None:
        """After the last round, the players earn the points of their places."""
        if self.round > ROUNDS:  # line 480
            self.note_ending(0)
            items: list[tuple[int]] = []  # line 481
            for item in self.points():
                items.append((item,))
            return items
        if self.is_finished():  # line 485
            self.note_ending(1)
            items_: list[tuple[int]] = []  # line 486
            for item_ in self.points():
                items_.append((item_,))
            return items_
        return None  # line 478

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        self.burn(486)  # line 488
        items: dict[Room, Supply] = {}  # line 489
        for room in sorted(SUPPLY_POINTS):
            items[room] = Supply(2, 0)
        self.supplies = items
        items_: dict[Room, Trap] = {}  # line 490
        for room_, item in rt.items(observation.own_traps):
            items_[room_] = Trap(item, viewer)
        self.traps = items_
        for room_2 in sorted(observation.seen_boxes):  # line 491
            self.burn(16)
            key = self.choose(0, range(4))  # line 492
            self.boxes[room_2] = {key}  # line 493
        for seat in range(4):  # line 494
            if seat not in observation.seen_players:  # line 495
                items_2: list[Room] = []  # line 496
                for room_3 in EVERY_ROOM:
                    self.burn(25)
                    if not (
                        bool(rt.lookup(ADJACENT, room_3))
                        and room_3 not in self.collapsed
                        and room_3.level != self.crew[viewer].room.level
                    ):
                        continue
                    items_2.append(room_3)
                room_4: Room = self.choose(1, items_2)
                self.crew[seat] = self.crew[seat]._replace(  # line 500
                    room=CAPSULE if self.crew[seat].status == Status.COUNTING_DOWN else room_4
                )
            if (  # line 501
                seat != viewer
                and self.crew[seat].status != Status.ALIVE
                and seat not in self.escaped + self.eliminated
            ):
                self.crew[seat] = self.crew[seat]._replace(  # line 502
                    own=self.crew[seat].own._replace(wait=2)
                )

    def display(self, viewer: int, observation: ObservationFields) -> None:
        for level in range(3):  # line 505
            self.emit(  # line 506
                0,
                BoardEvent(
                    Tiling.POINTS, 7, 7, False,
                    ["Top level", "Middle level", "Bottom level"][level]
                )
            )
            self.burn(len(EDGES) // 8)  # line 507
            for a, b in sorted(EDGES):
                self.burn(30)
                if a.level == level and a not in self.collapsed and b not in self.collapsed:  # line 508
                    self.emit(2, LinkEvent(a.x, a.y, b.x, b.y))  # line 509
            for room in EVERY_ROOM:  # line 510
                self.burn(49)
                if room.level == level and bool(rt.lookup(ADJACENT, room)):  # line 511
                    glyph: str = (  # line 512
                        "E"
                        if room == CAPSULE
                        else "K"
                        if room in MACHINES
                        else "L"
                        if room in LIFTS
                        else "S"
                        if room in SUPPLY_POINTS
                        else ""
                    )
                    self.emit(  # line 523
                        1,
                        TileEvent(
                            room.x, room.y,
                            Paint.DANGER
                            if room in self.collapsed
                            else Paint.SAND
                            if room in observation.seen_boxes
                            else Paint.LIGHT,
                            "^" if room in observation.own_traps else glyph,
                            None, None
                        )
                    )
            for seat in sorted(observation.seen_players):  # line 527
                if self.crew[seat].room.level == level and self.on_board(seat):  # line 528
                    self.emit(  # line 529
                        3,
                        PieceEvent(
                            self.crew[seat].room.x, self.crew[seat].room.y, "@", seat,
                            self.crew[seat].hp, "player"
                        )
                    )
        for one in self.crew:  # line 530
            self.emit(5, ScoreEvent(one.seat, float(len(one.keys))))  # line 531
            row: RowEvent = RowEvent(  # line 532
                "Players", one.seat,
                [("hp", float(one.hp)), ("keys", float(len(one.keys)))],
                [
                    (
                        "status",
                        [
                            "ALIVE", "DEAD", "ESCAPED", "SKIPPING", "COUNTING_DOWN", "FAILED"
                        ][int(one.status)]
                    )
                ]
            )
            self.burn((1 + 1 + len(row.numbers) * 2 + len(row.texts) * 2) // 4)
            self.emit(4, row)

    def Move_validate(self, actor: int, known: int, room: Room) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Move_conditions_0(actor)  # line 243
        if refusal != 0:
            return refusal
        if known < 1:  # line 246
            return 0
        self.refuel()  # line 243
        if room not in self.Move_room_domain(actor):  # line 246
            return -1
        return 0  # line 243

    def Move_room_choices(self, actor: int) -> list[Room]:
        """The values of a field, up to one more than can be listed."""
        values: list[Room] = []  # line 246
        self.refuel()  # line 243
        for room in sorted(self.Move_room_domain(actor)):  # line 246
            values.append(room)
            if len(values) > 100000:
                break
        return values

    def Attack_validate(self, actor: int, known: int, target: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Attack_conditions_0(actor)  # line 254
        if refusal != 0:
            return refusal
        if known < 1:  # line 257
            return 0
        if target not in self.Attack_target_domain(actor):
            return -1
        return 0  # line 254

    def Attack_target_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 257
        for target in self.Attack_target_domain(actor):
            values.append(target)
            if len(values) > 100000:
                break
        return values

    def UseKit_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.UseKit_conditions_0(actor)  # line 268
        if refusal != 0:
            return refusal
        return 0

    def TakeSupply_validate(self, actor: int, known: int, item: Item) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.TakeSupply_conditions_0(actor)  # line 276
        if refusal != 0:
            return refusal
        if known < 1:  # line 281
            return 0
        refusal_ = self.TakeSupply_conditions_1(actor, item)  # line 276
        if refusal_ != 0:
            return refusal_
        return 0

    def TakeSupply_item_choices(self, actor: int) -> list[Item]:
        """The values of a field, up to one more than can be listed."""
        values: list[Item] = []  # line 281
        for item in EVERY_ITEM:
            values.append(item)
        return values

    def OpenBox_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.OpenBox_conditions_0(actor)  # line 291
        if refusal != 0:
            return refusal
        return 0

    def UseMachine_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.UseMachine_conditions_0(actor)  # line 299
        if refusal != 0:
            return refusal
        return 0

    def StartCountdown_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.StartCountdown_conditions_0(actor)  # line 308
        if refusal != 0:
            return refusal
        return 0

    def Abort_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Abort_conditions_0(actor)  # line 317
        if refusal != 0:
            return refusal
        return 0

    def Blink_validate(self, actor: int, known: int, room: Room) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Blink_conditions_0(actor)  # line 323
        if refusal != 0:
            return refusal
        if known < 1:  # line 327
            return 0
        if room not in self.Blink_room_domain(actor):
            return -1
        return 0  # line 323

    def Blink_room_choices(self, actor: int) -> list[Room]:
        """The values of a field, up to one more than can be listed."""
        values: list[Room] = []  # line 327
        for room in sorted(self.Blink_room_domain(actor)):
            values.append(room)
            if len(values) > 100000:
                break
        return values

    def PlaceTrap_validate(self, actor: int, known: int, item: Item) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.PlaceTrap_conditions_0(actor)  # line 331
        if refusal != 0:
            return refusal
        if known < 1:  # line 341
            return 0
        if item not in [Item.LAND_MINE, Item.STICKY]:
            return -1
        refusal_ = self.PlaceTrap_conditions_1(actor, item)  # line 331
        if refusal_ != 0:
            return refusal_
        return 0

    def PlaceTrap_item_choices(self, actor: int) -> list[Item]:
        """The values of a field, up to one more than can be listed."""
        values: list[Item] = []  # line 341
        for item in [Item.LAND_MINE, Item.STICKY]:
            values.append(item)
        return values

    def Detect_validate(self, actor: int, known: int, room: Room) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Detect_conditions_0(actor)  # line 349
        if refusal != 0:
            return refusal
        if known < 1:  # line 353
            return 0
        if room not in self.Detect_room_domain(actor):
            return -1
        return 0  # line 349

    def Detect_room_choices(self, actor: int) -> list[Room]:
        """The values of a field, up to one more than can be listed."""
        values: list[Room] = []  # line 353
        for room in sorted(self.Detect_room_domain(actor)):
            values.append(room)
            if len(values) > 100000:
                break
        return values

    def Finish_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        return 0  # line 358

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 227
        self.Move_offer(actor)
        self.Attack_offer(actor)
        self.UseKit_offer(actor)
        self.TakeSupply_offer(actor)
        self.OpenBox_offer(actor)
        self.UseMachine_offer(actor)
        self.StartCountdown_offer(actor)
        self.Abort_offer(actor)
        self.Blink_offer(actor)
        self.PlaceTrap_offer(actor)
        self.Detect_offer(actor)
        self.Finish_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 227
        move_find = self.Move_find(actor)
        if move_find:
            return True
        attack_find = self.Attack_find(actor)
        if attack_find:
            return True
        usekit_find = self.UseKit_find(actor)
        if usekit_find:
            return True
        takesupply_find = self.TakeSupply_find(actor)
        if takesupply_find:
            return True
        openbox_find = self.OpenBox_find(actor)
        if openbox_find:
            return True
        usemachine_find = self.UseMachine_find(actor)
        if usemachine_find:
            return True
        startcountdown_find = self.StartCountdown_find(actor)
        if startcountdown_find:
            return True
        abort_find = self.Abort_find(actor)
        if abort_find:
            return True
        blink_find = self.Blink_find(actor)
        if blink_find:
            return True
        placetrap_find = self.PlaceTrap_find(actor)
        if placetrap_find:
            return True
        detect_find = self.Detect_find(actor)
        if detect_find:
            return True
        finish_find = self.Finish_find(actor)
        if finish_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 227
        move_candidates = self.Move_count(actor)
        attack_candidates = self.Attack_count(actor)
        usekit_candidates = self.UseKit_count(actor)
        takesupply_candidates = self.TakeSupply_count(actor)
        openbox_candidates = self.OpenBox_count(actor)
        usemachine_candidates = self.UseMachine_count(actor)
        startcountdown_candidates = self.StartCountdown_count(actor)
        abort_candidates = self.Abort_count(actor)
        blink_candidates = self.Blink_count(actor)
        placetrap_candidates = self.PlaceTrap_count(actor)
        detect_candidates = self.Detect_count(actor)
        finish_candidates = self.Finish_count(actor)
        candidates = (
            move_candidates
            + attack_candidates
            + usekit_candidates
            + takesupply_candidates
            + openbox_candidates
            + usemachine_candidates
            + startcountdown_candidates
            + abort_candidates
            + blink_candidates
            + placetrap_candidates
            + detect_candidates
            + finish_candidates
        )
        for _attempt in range(min(candidates, 5000000)):
            number = self.run.policy.below(candidates)
            if number < move_candidates:
                move_attempt = self.Move_attempt(actor, number)
                if move_attempt:
                    return True
                continue
            number = number - move_candidates
            if number < attack_candidates:
                attack_attempt = self.Attack_attempt(actor, number)
                if attack_attempt:
                    return True
                continue
            number = number - attack_candidates
            if number < usekit_candidates:
                usekit_attempt = self.UseKit_attempt(actor, number)
                if usekit_attempt:
                    return True
                continue
            number = number - usekit_candidates
            if number < takesupply_candidates:
                takesupply_attempt = self.TakeSupply_attempt(actor, number)
                if takesupply_attempt:
                    return True
                continue
            number = number - takesupply_candidates
            if number < openbox_candidates:
                openbox_attempt = self.OpenBox_attempt(actor, number)
                if openbox_attempt:
                    return True
                continue
            number = number - openbox_candidates
            if number < usemachine_candidates:
                usemachine_attempt = self.UseMachine_attempt(actor, number)
                if usemachine_attempt:
                    return True
                continue
            number = number - usemachine_candidates
            if number < startcountdown_candidates:
                startcountdown_attempt = self.StartCountdown_attempt(actor, number)
                if startcountdown_attempt:
                    return True
                continue
            number = number - startcountdown_candidates
            if number < abort_candidates:
                abort_attempt = self.Abort_attempt(actor, number)
                if abort_attempt:
                    return True
                continue
            number = number - abort_candidates
            if number < blink_candidates:
                blink_attempt = self.Blink_attempt(actor, number)
                if blink_attempt:
                    return True
                continue
            number = number - blink_candidates
            if number < placetrap_candidates:
                placetrap_attempt = self.PlaceTrap_attempt(actor, number)
                if placetrap_attempt:
                    return True
                continue
            number = number - placetrap_candidates
            if number < detect_candidates:
                detect_attempt = self.Detect_attempt(actor, number)
                if detect_attempt:
                    return True
                continue
            number = number - detect_candidates
            if number < finish_candidates:
                finish_attempt = self.Finish_attempt(actor, number)
                if finish_attempt:
                    return True
                continue
        self.list_actions(actor)
        offered = len(self.run.offered)
        if offered == 0:
            return False
        number_ = self.run.policy.below(offered)
        self.pick_offered(number_)
        return True

    def draw_by_field(self, actor: int) -> bool:
        """Draws a kind of action and then its fields, and starts again at a refusal."""
        for _attempt in range(200):  # line 227
            kind = self.run.policy.below(12)
            if kind == 0:
                move_guess = self.Move_guess(actor)
                if move_guess:
                    return True
            if kind == 1:
                attack_guess = self.Attack_guess(actor)
                if attack_guess:
                    return True
            if kind == 2:
                usekit_guess = self.UseKit_guess(actor)
                if usekit_guess:
                    return True
            if kind == 3:
                takesupply_guess = self.TakeSupply_guess(actor)
                if takesupply_guess:
                    return True
            if kind == 4:
                openbox_guess = self.OpenBox_guess(actor)
                if openbox_guess:
                    return True
            if kind == 5:
                usemachine_guess = self.UseMachine_guess(actor)
                if usemachine_guess:
                    return True
            if kind == 6:
                startcountdown_guess = self.StartCountdown_guess(actor)
                if startcountdown_guess:
                    return True
            if kind == 7:
                abort_guess = self.Abort_guess(actor)
                if abort_guess:
                    return True
            if kind == 8:
                blink_guess = self.Blink_guess(actor)
                if blink_guess:
                    return True
            if kind == 9:
                placetrap_guess = self.PlaceTrap_guess(actor)
                if placetrap_guess:
                    return True
            if kind == 10:
                detect_guess = self.Detect_guess(actor)
                if detect_guess:
                    return True
            if kind == 11:
                finish_guess = self.Finish_guess(actor)
                if finish_guess:
                    return True
        return False

    def Move_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Move_conditions_0(actor) != 0:  # line 243
            return
        self.refuel()
        for room in sorted(self.Move_room_domain(actor)):  # line 246
            self.count_tries(1)  # line 243
            self.count_tries(1)
            self.offer(0, (room,))

    def Attack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Attack_conditions_0(actor) != 0:  # line 254
            return
        for target in self.Attack_target_domain(actor):  # line 257
            self.count_tries(1)  # line 254
            self.count_tries(1)
            self.offer(1, (target,))

    def UseKit_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.UseKit_conditions_0(actor) != 0:  # line 268
            return
        self.count_tries(1)
        self.offer(2, ())

    def TakeSupply_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.TakeSupply_conditions_0(actor) != 0:  # line 276
            return
        self.count_tries(4)
        for item in EVERY_ITEM:  # line 281
            if self.TakeSupply_conditions_1(actor, item) != 0:  # line 276
                continue
            self.offer(3, (item,))

    def OpenBox_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.OpenBox_conditions_0(actor) != 0:  # line 291
            return
        self.count_tries(1)
        self.offer(4, ())

    def UseMachine_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.UseMachine_conditions_0(actor) != 0:  # line 299
            return
        self.count_tries(1)
        self.offer(5, ())

    def StartCountdown_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.StartCountdown_conditions_0(actor) != 0:  # line 308
            return
        self.count_tries(1)
        self.offer(6, ())

    def Abort_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Abort_conditions_0(actor) != 0:  # line 317
            return
        self.count_tries(1)
        self.offer(7, ())

    def Blink_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Blink_conditions_0(actor) != 0:  # line 323
            return
        for room in sorted(self.Blink_room_domain(actor)):  # line 327
            self.count_tries(1)  # line 323
            self.count_tries(1)
            self.offer(8, (room,))

    def PlaceTrap_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.PlaceTrap_conditions_0(actor) != 0:  # line 331
            return
        self.count_tries(2)
        for item in [Item.LAND_MINE, Item.STICKY]:  # line 341
            if self.PlaceTrap_conditions_1(actor, item) != 0:  # line 331
                continue
            self.offer(9, (item,))

    def Detect_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Detect_conditions_0(actor) != 0:  # line 349
            return
        for room in sorted(self.Detect_room_domain(actor)):  # line 353
            self.count_tries(1)  # line 349
            self.count_tries(1)
            self.offer(10, (room,))

    def Finish_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(1)  # line 358
        self.offer(11, ())

    def Move_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Move_conditions_0(actor) != 0:  # line 243
            return False
        self.refuel()
        for _room in sorted(self.Move_room_domain(actor)):  # line 246
            self.count_tries(1)  # line 243
            self.count_tries(1)
            return True
        return False

    def Attack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Attack_conditions_0(actor) != 0:  # line 254
            return False
        for _target in self.Attack_target_domain(actor):  # line 257
            self.count_tries(1)  # line 254
            self.count_tries(1)
            return True
        return False

    def UseKit_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.UseKit_conditions_0(actor) != 0:  # line 268
            return False
        self.count_tries(1)
        return True

    def TakeSupply_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.TakeSupply_conditions_0(actor) != 0:  # line 276
            return False
        for item in EVERY_ITEM:  # line 281
            self.count_tries(1)  # line 276
            if self.TakeSupply_conditions_1(actor, item) != 0:
                continue
            return True
        return False

    def OpenBox_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.OpenBox_conditions_0(actor) != 0:  # line 291
            return False
        self.count_tries(1)
        return True

    def UseMachine_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.UseMachine_conditions_0(actor) != 0:  # line 299
            return False
        self.count_tries(1)
        return True

    def StartCountdown_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.StartCountdown_conditions_0(actor) != 0:  # line 308
            return False
        self.count_tries(1)
        return True

    def Abort_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Abort_conditions_0(actor) != 0:  # line 317
            return False
        self.count_tries(1)
        return True

    def Blink_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Blink_conditions_0(actor) != 0:  # line 323
            return False
        for _room in sorted(self.Blink_room_domain(actor)):  # line 327
            self.count_tries(1)  # line 323
            self.count_tries(1)
            return True
        return False

    def PlaceTrap_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.PlaceTrap_conditions_0(actor) != 0:  # line 331
            return False
        for item in [Item.LAND_MINE, Item.STICKY]:  # line 341
            self.count_tries(1)  # line 331
            if self.PlaceTrap_conditions_1(actor, item) != 0:
                continue
            return True
        return False

    def Detect_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Detect_conditions_0(actor) != 0:  # line 349
            return False
        for _room in sorted(self.Detect_room_domain(actor)):  # line 353
            self.count_tries(1)  # line 349
            self.count_tries(1)
            return True
        return False

    def Finish_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.count_tries(1)  # line 358
        return True

    def Move_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[0].clear()  # line 243
        if self.Move_conditions_0(actor) != 0:
            return 0
        self.refuel()
        for room in sorted(self.Move_room_domain(actor)):  # line 246
            self.count_tries(1)  # line 243
            self.run.prefixes[0].append((room,))
        number = len(self.run.prefixes[0])
        return number * 1

    def Attack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[1].clear()  # line 254
        if self.Attack_conditions_0(actor) != 0:
            return 0
        for target in self.Attack_target_domain(actor):  # line 257
            self.count_tries(1)  # line 254
            self.run.prefixes[1].append((target,))
        number = len(self.run.prefixes[1])
        return number * 1

    def UseKit_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.UseKit_conditions_0(actor) != 0:  # line 268
            return 0
        return 1 * 1

    def TakeSupply_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.TakeSupply_conditions_0(actor) != 0:  # line 276
            return 0
        return 1 * 4

    def OpenBox_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.OpenBox_conditions_0(actor) != 0:  # line 291
            return 0
        return 1 * 1

    def UseMachine_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.UseMachine_conditions_0(actor) != 0:  # line 299
            return 0
        return 1 * 1

    def StartCountdown_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.StartCountdown_conditions_0(actor) != 0:  # line 308
            return 0
        return 1 * 1

    def Abort_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.Abort_conditions_0(actor) != 0:  # line 317
            return 0
        return 1 * 1

    def Blink_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[8].clear()  # line 323
        if self.Blink_conditions_0(actor) != 0:
            return 0
        for room in sorted(self.Blink_room_domain(actor)):  # line 327
            self.count_tries(1)  # line 323
            self.run.prefixes[8].append((room,))
        number = len(self.run.prefixes[8])
        return number * 1

    def PlaceTrap_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.PlaceTrap_conditions_0(actor) != 0:  # line 331
            return 0
        return 1 * 2

    def Detect_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[10].clear()  # line 349
        if self.Detect_conditions_0(actor) != 0:
            return 0
        for room in sorted(self.Detect_room_domain(actor)):  # line 353
            self.count_tries(1)  # line 349
            self.run.prefixes[10].append((room,))
        number = len(self.run.prefixes[10])
        return number * 1

    def Finish_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 1  # line 358

    def Move_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (room,) = self.run.prefixes[0][number]  # line 243
        self.pick(0, (room,))
        return True

    def Attack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (target,) = self.run.prefixes[1][number]  # line 254
        self.pick(1, (target,))
        return True

    def UseKit_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(2, ())  # line 268
        return True

    def TakeSupply_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        item: Item = EVERY_ITEM[number]  # line 281
        if self.TakeSupply_conditions_1(actor, item) != 0:  # line 276
            return False
        self.pick(3, (item,))
        return True

    def OpenBox_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(4, ())  # line 291
        return True

    def UseMachine_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(5, ())  # line 299
        return True

    def StartCountdown_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(6, ())  # line 308
        return True

    def Abort_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(7, ())  # line 317
        return True

    def Blink_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (room,) = self.run.prefixes[8][number]  # line 323
        self.pick(8, (room,))
        return True

    def PlaceTrap_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        item: Item = [Item.LAND_MINE, Item.STICKY][number]  # line 341
        if self.PlaceTrap_conditions_1(actor, item) != 0:  # line 331
            return False
        self.pick(9, (item,))
        return True

    def Detect_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (room,) = self.run.prefixes[10][number]  # line 349
        self.pick(10, (room,))
        return True

    def Finish_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(11, ())  # line 358
        return True

    def Move_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Move_conditions_0(actor) != 0:  # line 243
            return False
        self.refuel()
        move_room_domain: set[Room] = self.Move_room_domain(actor)  # line 246
        if len(move_room_domain) == 0:
            return False
        number = self.run.policy.below(len(move_room_domain))
        room: Room = sorted(move_room_domain)[number]
        self.pick(0, (room,))  # line 243
        return True

    def Attack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Attack_conditions_0(actor) != 0:  # line 254
            return False
        attack_target_domain: list[int] = self.Attack_target_domain(actor)  # line 257
        if len(attack_target_domain) == 0:
            return False
        number = self.run.policy.below(len(attack_target_domain))
        target = attack_target_domain[number]
        self.pick(1, (target,))  # line 254
        return True

    def UseKit_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.UseKit_conditions_0(actor) != 0:  # line 268
            return False
        self.pick(2, ())
        return True

    def TakeSupply_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.TakeSupply_conditions_0(actor) != 0:  # line 276
            return False
        number = self.run.policy.below(4)  # line 281
        item: Item = EVERY_ITEM[number]
        if self.TakeSupply_conditions_1(actor, item) != 0:  # line 276
            return False
        self.pick(3, (item,))
        return True

    def OpenBox_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.OpenBox_conditions_0(actor) != 0:  # line 291
            return False
        self.pick(4, ())
        return True

    def UseMachine_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.UseMachine_conditions_0(actor) != 0:  # line 299
            return False
        self.pick(5, ())
        return True

    def StartCountdown_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.StartCountdown_conditions_0(actor) != 0:  # line 308
            return False
        self.pick(6, ())
        return True

    def Abort_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Abort_conditions_0(actor) != 0:  # line 317
            return False
        self.pick(7, ())
        return True

    def Blink_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Blink_conditions_0(actor) != 0:  # line 323
            return False
        blink_room_domain: set[Room] = self.Blink_room_domain(actor)  # line 327
        if len(blink_room_domain) == 0:
            return False
        number = self.run.policy.below(len(blink_room_domain))
        room: Room = sorted(blink_room_domain)[number]
        self.pick(8, (room,))  # line 323
        return True

    def PlaceTrap_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.PlaceTrap_conditions_0(actor) != 0:  # line 331
            return False
        number = self.run.policy.below(2)  # line 341
        item: Item = [Item.LAND_MINE, Item.STICKY][number]
        if self.PlaceTrap_conditions_1(actor, item) != 0:  # line 331
            return False
        self.pick(9, (item,))
        return True

    def Detect_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Detect_conditions_0(actor) != 0:  # line 349
            return False
        detect_room_domain: set[Room] = self.Detect_room_domain(actor)  # line 353
        if len(detect_room_domain) == 0:
            return False
        number = self.run.policy.below(len(detect_room_domain))
        room: Room = sorted(detect_room_domain)[number]
        self.pick(10, (room,))  # line 349
        return True

    def Finish_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.pick(11, ())  # line 358
        return True


State.MOVES = rt.Moves(
    actions=[
        rt.ActionFunctions(
            validate=State.Move_validate,
            trial=None,
            choices=[
                State.Move_room_choices,
            ],
            effect=State.Move_effect,
        ),
        rt.ActionFunctions(
            validate=State.Attack_validate,
            trial=None,
            choices=[
                State.Attack_target_choices,
            ],
            effect=State.Attack_effect,
        ),
        rt.ActionFunctions(
            validate=State.UseKit_validate,
            trial=None,
            choices=[
            ],
            effect=State.UseKit_effect,
        ),
        rt.ActionFunctions(
            validate=State.TakeSupply_validate,
            trial=None,
            choices=[
                State.TakeSupply_item_choices,
            ],
            effect=State.TakeSupply_effect,
        ),
        rt.ActionFunctions(
            validate=State.OpenBox_validate,
            trial=None,
            choices=[
            ],
            effect=State.OpenBox_effect,
        ),
        rt.ActionFunctions(
            validate=State.UseMachine_validate,
            trial=None,
            choices=[
            ],
            effect=State.UseMachine_effect,
        ),
        rt.ActionFunctions(
            validate=State.StartCountdown_validate,
            trial=None,
            choices=[
            ],
            effect=State.StartCountdown_effect,
        ),
        rt.ActionFunctions(
            validate=State.Abort_validate,
            trial=None,
            choices=[
            ],
            effect=State.Abort_effect,
        ),
        rt.ActionFunctions(
            validate=State.Blink_validate,
            trial=None,
            choices=[
                State.Blink_room_choices,
            ],
            effect=State.Blink_effect,
        ),
        rt.ActionFunctions(
            validate=State.PlaceTrap_validate,
            trial=None,
            choices=[
                State.PlaceTrap_item_choices,
            ],
            effect=State.PlaceTrap_effect,
        ),
        rt.ActionFunctions(
            validate=State.Detect_validate,
            trial=None,
            choices=[
                State.Detect_room_choices,
            ],
            effect=State.Detect_effect,
        ),
        rt.ActionFunctions(
            validate=State.Finish_validate,
            trial=None,
            choices=[
            ],
            effect=State.Finish_effect,
        ),
    ],
    list_actions=State.list_actions,
    can_act=State.can_act,
    draw_uniform=State.draw_uniform,
    draw_by_field=State.draw_by_field,
)

ENTRY_POINTS: dict[str, Any] = {
    "setup": State.setup,
    "turn": State.turn,
    "terminal": State.terminal,
    "observe": State.observe,
    "illegal": State.on_illegal,
    "failure": State.on_failure,
    "sample": State.sample,
    "display": State.display,
}

VISIBILITY: dict[tuple[str, str], Any] = {
    ("event Moved", ""): State.Moved_visible,
    ("event LeftLevel", ""): State.LeftLevel_visible,
    ("event Attacked", ""): State.Attacked_visible,
    ("event Wounded", ""): State.Wounded_visible,
    ("event Stuck", ""): State.Stuck_visible,
    ("event Supplied", ""): State.Supplied_visible,
    ("event BoxChanged", ""): State.BoxChanged_visible,
    ("event TrapGone", ""): State.TrapGone_visible,
    ("event Probed", ""): State.Probed_visible,
    ("the state", "supplies"): State.supplies_visible,
    ("the state", "traps"): State.traps_visible,
    ("the state", "boxes"): State.boxes_visible,
    ("Character", "room"): State.room_visible,
    ("Character", "own"): State.own_visible,
    ("event TurnBegan", "crew"): State.crew_visible,
    ("event TurnBegan", "own_traps"): State.own_traps_visible,
}

CLASSES: dict[str, Any] = {
    "Room": Room,
    "Status": Status,
    "Private": Private,
    "Character": Character,
    "Supply": Supply,
    "Item": Item,
    "Trap": Trap,
    "event TurnBegan": TurnBeganEvent,
    "event Moved": MovedEvent,
    "event LeftLevel": LeftLevelEvent,
    "event Attacked": AttackedEvent,
    "event Wounded": WoundedEvent,
    "event Stuck": StuckEvent,
    "event Supplied": SuppliedEvent,
    "event BoxChanged": BoxChangedEvent,
    "event TrapGone": TrapGoneEvent,
    "event Probed": ProbedEvent,
    "the observation": ObservationFields,
    "event Surfaced": SurfacedEvent,
    "event GainedKeys": GainedKeysEvent,
    "event Died": DiedEvent,
    "event Escaped": EscapedEvent,
    "event Failed": FailedEvent,
    "Tiling": Tiling,
    "library event Board": BoardEvent,
    "library event Link": LinkEvent,
    "Paint": Paint,
    "library event Tile": TileEvent,
    "library event Piece": PieceEvent,
    "library event Score": ScoreEvent,
    "library event Row": RowEvent,
}

ROOM_TYPE = types.Tuple((types.Int(0, 6), types.Int(0, 6), types.Int(0, 2)), "Room", ("x", "y", "level"))
STATUS_TYPE = types.Enum("Status", ("ALIVE", "DEAD", "ESCAPED", "SKIPPING", "COUNTING_DOWN", "FAILED"))
PRIVATE_TYPE = types.Tuple(
    (
        types.List(types.Int(0, 3), 4, True),
        types.INTEGER, types.Int(0, 5),
        types.Optional(types.Int(0, 3, "Player")),
        types.Int(0, 105)
    ),
    "Private",
    ("items", "score", "wait", "awaited_key", "next_detection")
)
CHARACTER_TYPE = types.Tuple(
    (
        types.Int(0, 3, "Player"), ROOM_TYPE,
        types.Set(types.Int(0, 3, "Player"), 4),
        types.Int(0, 200), STATUS_TYPE, PRIVATE_TYPE
    ),
    "Character",
    ("seat", "room", "keys", "hp", "status", "own")
)
SUPPLY_TYPE = types.Tuple((types.Int(0, 2), types.Int(0, 108)), "Supply", ("stock", "restock"))
ITEM_TYPE = types.Enum("Item", ("LAND_MINE", "STICKY", "TRANSPORT", "KIT"))
TRAP_TYPE = types.Tuple((ITEM_TYPE, types.Int(0, 3, "Player")), "Trap", ("item", "owner"))
STATE_TYPE = types.Tuple(
    (
        types.Int(1, 101), types.Int(0, 3, "Player"), types.BOOLEAN, types.List(CHARACTER_TYPE, 4, True),
        types.Set(ROOM_TYPE, 147),
        types.List(types.Int(0, 3, "Player"), 4),
        types.List(types.Int(0, 3, "Player"), 4),
        types.Map(ROOM_TYPE, SUPPLY_TYPE, 147),
        types.Map(ROOM_TYPE, TRAP_TYPE, 147),
        types.Map(ROOM_TYPE, types.Set(types.Int(0, 3, "Player"), 4), 147)
    ),
    "the state",
    (
        "round", "mover", "has_point", "crew", "collapsed", "escaped", "eliminated", "supplies", "traps",
        "boxes"
    )
)
OBSERVATION_TYPE = types.Tuple(
    (
        types.Set(types.Int(0, 3, "Player"), 4),
        types.Set(ROOM_TYPE, 147), types.Map(ROOM_TYPE, ITEM_TYPE, 110)
    ),
    "the observation",
    ("seen_players", "seen_boxes", "own_traps")
)
TILING_TYPE = types.Enum("Tiling", ("SQUARES", "HEXAGONS", "POINTS"))
BOARD_TYPE = types.Tuple(
    (TILING_TYPE, types.INTEGER, types.INTEGER, types.BOOLEAN, types.TEXT),
    "library event Board",
    ("tiling", "width", "height", "y_up", "title")
)
PAINT_TYPE = types.Enum("Paint", ("LIGHT", "DARK", "WALL", "WATER", "GRASS", "SAND", "DANGER", "FOG"))
TILE_TYPE = types.Tuple(
    (
        types.INTEGER, types.INTEGER, PAINT_TYPE, types.TEXT,
        types.Optional(types.Int(0, 3, "Player")),
        types.Optional(types.INTEGER)
    ),
    "library event Tile",
    ("x", "y", "paint", "glyph", "owner", "number")
)
LINK_TYPE = types.Tuple(
    (types.INTEGER, types.INTEGER, types.INTEGER, types.INTEGER),
    "library event Link", ("x1", "y1", "x2", "y2")
)
PIECE_TYPE = types.Tuple(
    (
        types.INTEGER, types.INTEGER, types.TEXT,
        types.Optional(types.Int(0, 3, "Player")),
        types.Optional(types.INTEGER), types.TEXT
    ),
    "library event Piece",
    ("x", "y", "glyph", "owner", "number", "name")
)
ROW_TYPE = types.Tuple(
    (
        types.TEXT,
        types.Optional(types.Int(0, 3, "Player")),
        types.List(types.Tuple((types.TEXT, types.REAL))),
        types.List(types.Tuple((types.TEXT, types.TEXT)))
    ),
    "library event Row",
    ("table", "owner", "numbers", "texts")
)
SCORE_TYPE = types.Tuple((types.Int(0, 3, "Player"), types.REAL), "library event Score", ("owner", "value"))
TURNBEGAN_TYPE = types.Tuple(
    (
        types.INTEGER, types.Int(0, 3, "Player"), types.List(CHARACTER_TYPE, 4, True),
        types.Map(ROOM_TYPE, ITEM_TYPE, 110)
    ),
    "event TurnBegan",
    ("round", "seat", "crew", "own_traps")
)
MOVED_TYPE = types.Tuple(
    (types.Int(0, 3, "Player"), ROOM_TYPE, types.BOOLEAN), "event Moved", ("player", "room", "respawned")
)
LEFTLEVEL_TYPE = types.Tuple((types.Int(0, 3, "Player"),), "event LeftLevel", ("player",))
SURFACED_TYPE = types.Tuple((types.Int(0, 3, "Player"),), "event Surfaced", ("player",))
ATTACKED_TYPE = types.Tuple(
    (types.Int(0, 3, "Player"), types.Int(0, 3, "Player"), ROOM_TYPE, ROOM_TYPE),
    "event Attacked",
    ("player", "target", "room", "target_room")
)
WOUNDED_TYPE = types.Tuple((types.Int(0, 3, "Player"), types.INTEGER), "event Wounded", ("player", "hp"))
STUCK_TYPE = types.Tuple((types.Int(0, 3, "Player"),), "event Stuck", ("player",))
SUPPLIED_TYPE = types.Tuple(
    (types.Int(0, 3, "Player"), ITEM_TYPE, types.BOOLEAN), "event Supplied", ("player", "item", "found")
)
BOXCHANGED_TYPE = types.Tuple((ROOM_TYPE, types.BOOLEAN), "event BoxChanged", ("room", "present"))
GAINEDKEYS_TYPE = types.Tuple(
    (
        types.Int(0, 3, "Player"),
        types.Set(types.Int(0, 3, "Player"), 4),
        types.Set(types.Int(0, 3, "Player"), 4)
    ),
    "event GainedKeys", ("player", "keys", "new_keys")
)
DIED_TYPE = types.Tuple((types.Int(0, 3, "Player"),), "event Died", ("player",))
ESCAPED_TYPE = types.Tuple((types.Int(0, 3, "Player"),), "event Escaped", ("player",))
FAILED_TYPE = types.Tuple((types.Int(0, 3, "Player"),), "event Failed", ("player",))
TRAPGONE_TYPE = types.Tuple(
    (types.Int(0, 3, "Player"), ITEM_TYPE, ROOM_TYPE, types.BOOLEAN),
    "event TrapGone",
    ("owner", "item", "room", "triggered")
)
PROBED_TYPE = types.Tuple(
    (types.Int(0, 3, "Player"), ROOM_TYPE, types.BOOLEAN), "event Probed", ("player", "room", "found")
)
MOVE_TYPE = types.Tuple((ROOM_TYPE,), "Move", ("room",))
ATTACK_TYPE = types.Tuple((types.Int(0, 3, "Player"),), "Attack", ("target",))
USEKIT_TYPE = types.Tuple((), "UseKit")
TAKESUPPLY_TYPE = types.Tuple((ITEM_TYPE,), "TakeSupply", ("item",))
OPENBOX_TYPE = types.Tuple((), "OpenBox")
USEMACHINE_TYPE = types.Tuple((), "UseMachine")
STARTCOUNTDOWN_TYPE = types.Tuple((), "StartCountdown")
ABORT_TYPE = types.Tuple((), "Abort")
BLINK_TYPE = types.Tuple((ROOM_TYPE,), "Blink", ("room",))
PLACETRAP_TYPE = types.Tuple((ITEM_TYPE,), "PlaceTrap", ("item",))
DETECT_TYPE = types.Tuple((ROOM_TYPE,), "Detect", ("room",))
FINISH_TYPE = types.Tuple((), "Finish")

INTERFACE = rt.Interface(
    version=2, name="lostspace",
    doc=(
        "LostSpace: four players race through a collapsing station to collect four "
        'keys and escape.\n\nA turn has at most one main operation, and any number of '
        "free ones. An illegal one is ignored.\nThe game's engine is not public: this "
        "spec is reconstructed from its rulebook, map and SDKs."
    ),
    file="lostspace.rule",
    fingerprint="cec3c83971513d3805b68a900715d3d766a3b17452f6b9c3f1c902eef721a7ba",
    players=4, fuel=20000000, turn_line=227, options={},
    constants=rt.as_json(
        {
            "ROUNDS": 100, "OVERTIME": 81, "FULL_HP": 200, "ATTACK_DAMAGE": 70, "MINE_DAMAGE": 120,
            "KIT_HP": 100, "KILL_POINTS": 2, "DEATH_POINTS": -3, "KEY_TURNS": 1, "STUCK_TURNS": 2,
            "COUNTDOWN_TURNS": 3, "RESPAWN_TURNS": 5, "DETECTION_ROUNDS": 5, "FULL_STOCK": 2,
            "RESTOCK_ROUNDS": 8,
            "CORRIDORS": [
                [[12, 13], [12, 21], [13, 22], [21, 31], [22, 33], [30, 31], [31, 32], [32, 33]],
                [
                    [0, 1], [0, 10], [1, 2], [1, 11], [2, 3], [3, 13], [10, 11], [11, 12], [11, 21], [11, 22],
                    [12, 13], [13, 22], [21, 31], [22, 23], [22, 32]
                ],
                [
                    [0, 1], [0, 10], [0, 11], [1, 12], [2, 3], [2, 11], [3, 12], [3, 13], [10, 21], [11, 20],
                    [11, 22], [12, 21], [13, 23], [20, 30], [21, 30], [22, 33], [23, 32]
                ]
            ],
            "EDGES": [
                [{"x": 0, "y": 0, "level": 1}, {"x": 0, "y": 1, "level": 1}],
                [{"x": 0, "y": 0, "level": 1}, {"x": 1, "y": 0, "level": 1}],
                [{"x": 0, "y": 0, "level": 2}, {"x": 0, "y": 1, "level": 2}],
                [{"x": 0, "y": 0, "level": 2}, {"x": 1, "y": 0, "level": 2}],
                [{"x": 0, "y": 0, "level": 2}, {"x": 1, "y": 1, "level": 2}],
                [{"x": 0, "y": 1, "level": 1}, {"x": 0, "y": 2, "level": 1}],
                [{"x": 0, "y": 1, "level": 1}, {"x": 1, "y": 1, "level": 1}],
                [{"x": 0, "y": 1, "level": 2}, {"x": 1, "y": 2, "level": 2}],
                [{"x": 0, "y": 2, "level": 1}, {"x": 0, "y": 3, "level": 1}],
                [{"x": 0, "y": 2, "level": 2}, {"x": 0, "y": 3, "level": 2}],
                [{"x": 0, "y": 2, "level": 2}, {"x": 1, "y": 1, "level": 2}],
                [{"x": 0, "y": 3, "level": 1}, {"x": 1, "y": 3, "level": 1}],
                [{"x": 0, "y": 3, "level": 2}, {"x": 1, "y": 2, "level": 2}],
                [{"x": 0, "y": 3, "level": 2}, {"x": 1, "y": 3, "level": 2}],
                [{"x": 0, "y": 3, "level": 2}, {"x": 1, "y": 4, "level": 2}],
                [{"x": 0, "y": 4, "level": 1}, {"x": 0, "y": 3, "level": 1}],
                [{"x": 0, "y": 4, "level": 2}, {"x": 0, "y": 3, "level": 2}],
                [{"x": 0, "y": 4, "level": 2}, {"x": 1, "y": 5, "level": 2}],
                [{"x": 0, "y": 5, "level": 1}, {"x": 0, "y": 4, "level": 1}],
                [{"x": 0, "y": 5, "level": 1}, {"x": 1, "y": 5, "level": 1}],
                [{"x": 0, "y": 5, "level": 2}, {"x": 1, "y": 4, "level": 2}],
                [{"x": 0, "y": 6, "level": 1}, {"x": 0, "y": 5, "level": 1}],
                [{"x": 0, "y": 6, "level": 1}, {"x": 1, "y": 6, "level": 1}],
                [{"x": 0, "y": 6, "level": 2}, {"x": 0, "y": 5, "level": 2}],
                [{"x": 0, "y": 6, "level": 2}, {"x": 1, "y": 5, "level": 2}],
                [{"x": 0, "y": 6, "level": 2}, {"x": 1, "y": 6, "level": 2}],
                [{"x": 1, "y": 0, "level": 1}, {"x": 1, "y": 1, "level": 1}],
                [{"x": 1, "y": 0, "level": 2}, {"x": 2, "y": 1, "level": 2}],
                [{"x": 1, "y": 1, "level": 1}, {"x": 1, "y": 2, "level": 1}],
                [{"x": 1, "y": 1, "level": 1}, {"x": 2, "y": 1, "level": 1}],
                [{"x": 1, "y": 1, "level": 1}, {"x": 2, "y": 2, "level": 1}],
                [{"x": 1, "y": 1, "level": 2}, {"x": 2, "y": 0, "level": 2}],
                [{"x": 1, "y": 1, "level": 2}, {"x": 2, "y": 2, "level": 2}],
                [{"x": 1, "y": 2, "level": 0}, {"x": 1, "y": 3, "level": 0}],
                [{"x": 1, "y": 2, "level": 0}, {"x": 2, "y": 1, "level": 0}],
                [{"x": 1, "y": 2, "level": 1}, {"x": 1, "y": 3, "level": 1}],
                [{"x": 1, "y": 2, "level": 2}, {"x": 2, "y": 1, "level": 2}],
                [{"x": 1, "y": 3, "level": 0}, {"x": 2, "y": 2, "level": 0}],
                [{"x": 1, "y": 3, "level": 0}, {"x": 2, "y": 4, "level": 0}],
                [{"x": 1, "y": 3, "level": 1}, {"x": 2, "y": 2, "level": 1}],
                [{"x": 1, "y": 3, "level": 1}, {"x": 2, "y": 4, "level": 1}],
                [{"x": 1, "y": 3, "level": 2}, {"x": 2, "y": 3, "level": 2}],
                [{"x": 1, "y": 4, "level": 0}, {"x": 1, "y": 3, "level": 0}],
                [{"x": 1, "y": 4, "level": 0}, {"x": 2, "y": 5, "level": 0}],
                [{"x": 1, "y": 4, "level": 1}, {"x": 1, "y": 3, "level": 1}],
                [{"x": 1, "y": 4, "level": 2}, {"x": 2, "y": 5, "level": 2}],
                [{"x": 1, "y": 5, "level": 1}, {"x": 1, "y": 4, "level": 1}],
                [{"x": 1, "y": 5, "level": 1}, {"x": 2, "y": 4, "level": 1}],
                [{"x": 1, "y": 5, "level": 1}, {"x": 2, "y": 5, "level": 1}],
                [{"x": 1, "y": 5, "level": 2}, {"x": 2, "y": 4, "level": 2}],
                [{"x": 1, "y": 5, "level": 2}, {"x": 2, "y": 6, "level": 2}],
                [{"x": 1, "y": 6, "level": 1}, {"x": 1, "y": 5, "level": 1}],
                [{"x": 1, "y": 6, "level": 2}, {"x": 2, "y": 5, "level": 2}],
                [{"x": 2, "y": 0, "level": 2}, {"x": 3, "y": 0, "level": 2}],
                [{"x": 2, "y": 1, "level": 0}, {"x": 3, "y": 1, "level": 0}],
                [{"x": 2, "y": 1, "level": 1}, {"x": 3, "y": 1, "level": 1}],
                [{"x": 2, "y": 1, "level": 2}, {"x": 3, "y": 0, "level": 2}],
                [{"x": 2, "y": 2, "level": 0}, {"x": 3, "y": 3, "level": 0}],
                [{"x": 2, "y": 2, "level": 1}, {"x": 2, "y": 3, "level": 1}],
                [{"x": 2, "y": 2, "level": 1}, {"x": 3, "y": 2, "level": 1}],
                [{"x": 2, "y": 2, "level": 2}, {"x": 3, "y": 3, "level": 2}],
                [{"x": 2, "y": 3, "level": 2}, {"x": 3, "y": 2, "level": 2}],
                [{"x": 2, "y": 3, "level": 2}, {"x": 3, "y": 4, "level": 2}],
                [{"x": 2, "y": 4, "level": 0}, {"x": 3, "y": 3, "level": 0}],
                [{"x": 2, "y": 4, "level": 1}, {"x": 2, "y": 3, "level": 1}],
                [{"x": 2, "y": 4, "level": 1}, {"x": 3, "y": 4, "level": 1}],
                [{"x": 2, "y": 4, "level": 2}, {"x": 3, "y": 3, "level": 2}],
                [{"x": 2, "y": 5, "level": 0}, {"x": 3, "y": 5, "level": 0}],
                [{"x": 2, "y": 5, "level": 1}, {"x": 3, "y": 5, "level": 1}],
                [{"x": 2, "y": 5, "level": 2}, {"x": 3, "y": 6, "level": 2}],
                [{"x": 2, "y": 6, "level": 2}, {"x": 3, "y": 6, "level": 2}],
                [{"x": 3, "y": 0, "level": 0}, {"x": 3, "y": 1, "level": 0}],
                [{"x": 3, "y": 1, "level": 0}, {"x": 3, "y": 2, "level": 0}],
                [{"x": 3, "y": 2, "level": 0}, {"x": 3, "y": 3, "level": 0}],
                [{"x": 3, "y": 4, "level": 0}, {"x": 3, "y": 3, "level": 0}],
                [{"x": 3, "y": 5, "level": 0}, {"x": 3, "y": 4, "level": 0}],
                [{"x": 3, "y": 6, "level": 0}, {"x": 3, "y": 5, "level": 0}],
                [{"x": 4, "y": 0, "level": 2}, {"x": 3, "y": 0, "level": 2}],
                [{"x": 4, "y": 1, "level": 0}, {"x": 3, "y": 1, "level": 0}],
                [{"x": 4, "y": 1, "level": 1}, {"x": 3, "y": 1, "level": 1}],
                [{"x": 4, "y": 1, "level": 2}, {"x": 3, "y": 0, "level": 2}],
                [{"x": 4, "y": 2, "level": 0}, {"x": 3, "y": 3, "level": 0}],
                [{"x": 4, "y": 2, "level": 1}, {"x": 3, "y": 2, "level": 1}],
                [{"x": 4, "y": 2, "level": 1}, {"x": 4, "y": 3, "level": 1}],
                [{"x": 4, "y": 2, "level": 2}, {"x": 3, "y": 3, "level": 2}],
                [{"x": 4, "y": 3, "level": 2}, {"x": 3, "y": 2, "level": 2}],
                [{"x": 4, "y": 3, "level": 2}, {"x": 3, "y": 4, "level": 2}],
                [{"x": 4, "y": 4, "level": 0}, {"x": 3, "y": 3, "level": 0}],
                [{"x": 4, "y": 4, "level": 1}, {"x": 3, "y": 4, "level": 1}],
                [{"x": 4, "y": 4, "level": 1}, {"x": 4, "y": 3, "level": 1}],
                [{"x": 4, "y": 4, "level": 2}, {"x": 3, "y": 3, "level": 2}],
                [{"x": 4, "y": 5, "level": 0}, {"x": 3, "y": 5, "level": 0}],
                [{"x": 4, "y": 5, "level": 1}, {"x": 3, "y": 5, "level": 1}],
                [{"x": 4, "y": 5, "level": 2}, {"x": 3, "y": 6, "level": 2}],
                [{"x": 4, "y": 6, "level": 2}, {"x": 3, "y": 6, "level": 2}],
                [{"x": 5, "y": 0, "level": 1}, {"x": 5, "y": 1, "level": 1}],
                [{"x": 5, "y": 0, "level": 2}, {"x": 4, "y": 1, "level": 2}],
                [{"x": 5, "y": 1, "level": 1}, {"x": 4, "y": 1, "level": 1}],
                [{"x": 5, "y": 1, "level": 1}, {"x": 4, "y": 2, "level": 1}],
                [{"x": 5, "y": 1, "level": 1}, {"x": 5, "y": 2, "level": 1}],
                [{"x": 5, "y": 1, "level": 2}, {"x": 4, "y": 0, "level": 2}],
                [{"x": 5, "y": 1, "level": 2}, {"x": 4, "y": 2, "level": 2}],
                [{"x": 5, "y": 2, "level": 0}, {"x": 4, "y": 1, "level": 0}],
                [{"x": 5, "y": 2, "level": 0}, {"x": 5, "y": 3, "level": 0}],
                [{"x": 5, "y": 2, "level": 1}, {"x": 5, "y": 3, "level": 1}],
                [{"x": 5, "y": 2, "level": 2}, {"x": 4, "y": 1, "level": 2}],
                [{"x": 5, "y": 3, "level": 0}, {"x": 4, "y": 2, "level": 0}],
                [{"x": 5, "y": 3, "level": 0}, {"x": 4, "y": 4, "level": 0}],
                [{"x": 5, "y": 3, "level": 1}, {"x": 4, "y": 2, "level": 1}],
                [{"x": 5, "y": 3, "level": 1}, {"x": 4, "y": 4, "level": 1}],
                [{"x": 5, "y": 3, "level": 2}, {"x": 4, "y": 3, "level": 2}],
                [{"x": 5, "y": 4, "level": 0}, {"x": 4, "y": 5, "level": 0}],
                [{"x": 5, "y": 4, "level": 0}, {"x": 5, "y": 3, "level": 0}],
                [{"x": 5, "y": 4, "level": 1}, {"x": 5, "y": 3, "level": 1}],
                [{"x": 5, "y": 4, "level": 2}, {"x": 4, "y": 5, "level": 2}],
                [{"x": 5, "y": 5, "level": 1}, {"x": 4, "y": 4, "level": 1}],
                [{"x": 5, "y": 5, "level": 1}, {"x": 4, "y": 5, "level": 1}],
                [{"x": 5, "y": 5, "level": 1}, {"x": 5, "y": 4, "level": 1}],
                [{"x": 5, "y": 5, "level": 2}, {"x": 4, "y": 4, "level": 2}],
                [{"x": 5, "y": 5, "level": 2}, {"x": 4, "y": 6, "level": 2}],
                [{"x": 5, "y": 6, "level": 1}, {"x": 5, "y": 5, "level": 1}],
                [{"x": 5, "y": 6, "level": 2}, {"x": 4, "y": 5, "level": 2}],
                [{"x": 6, "y": 0, "level": 1}, {"x": 5, "y": 0, "level": 1}],
                [{"x": 6, "y": 0, "level": 1}, {"x": 6, "y": 1, "level": 1}],
                [{"x": 6, "y": 0, "level": 2}, {"x": 5, "y": 0, "level": 2}],
                [{"x": 6, "y": 0, "level": 2}, {"x": 5, "y": 1, "level": 2}],
                [{"x": 6, "y": 0, "level": 2}, {"x": 6, "y": 1, "level": 2}],
                [{"x": 6, "y": 1, "level": 1}, {"x": 5, "y": 1, "level": 1}],
                [{"x": 6, "y": 1, "level": 1}, {"x": 6, "y": 2, "level": 1}],
                [{"x": 6, "y": 1, "level": 2}, {"x": 5, "y": 2, "level": 2}],
                [{"x": 6, "y": 2, "level": 1}, {"x": 6, "y": 3, "level": 1}],
                [{"x": 6, "y": 2, "level": 2}, {"x": 5, "y": 1, "level": 2}],
                [{"x": 6, "y": 2, "level": 2}, {"x": 6, "y": 3, "level": 2}],
                [{"x": 6, "y": 3, "level": 1}, {"x": 5, "y": 3, "level": 1}],
                [{"x": 6, "y": 3, "level": 2}, {"x": 5, "y": 2, "level": 2}],
                [{"x": 6, "y": 3, "level": 2}, {"x": 5, "y": 3, "level": 2}],
                [{"x": 6, "y": 3, "level": 2}, {"x": 5, "y": 4, "level": 2}],
                [{"x": 6, "y": 4, "level": 1}, {"x": 6, "y": 3, "level": 1}],
                [{"x": 6, "y": 4, "level": 2}, {"x": 5, "y": 5, "level": 2}],
                [{"x": 6, "y": 4, "level": 2}, {"x": 6, "y": 3, "level": 2}],
                [{"x": 6, "y": 5, "level": 1}, {"x": 5, "y": 5, "level": 1}],
                [{"x": 6, "y": 5, "level": 1}, {"x": 6, "y": 4, "level": 1}],
                [{"x": 6, "y": 5, "level": 2}, {"x": 5, "y": 4, "level": 2}],
                [{"x": 6, "y": 6, "level": 1}, {"x": 5, "y": 6, "level": 1}],
                [{"x": 6, "y": 6, "level": 1}, {"x": 6, "y": 5, "level": 1}],
                [{"x": 6, "y": 6, "level": 2}, {"x": 5, "y": 5, "level": 2}],
                [{"x": 6, "y": 6, "level": 2}, {"x": 5, "y": 6, "level": 2}],
                [{"x": 6, "y": 6, "level": 2}, {"x": 6, "y": 5, "level": 2}]
            ],
            "ADJACENT": [
                [{"x": 0, "y": 0, "level": 0}, []],
                [{"x": 0, "y": 0, "level": 1}, [{"x": 0, "y": 1, "level": 1}, {"x": 1, "y": 0, "level": 1}]],
                [
                    {"x": 0, "y": 0, "level": 2},
                    [{"x": 0, "y": 1, "level": 2}, {"x": 1, "y": 0, "level": 2}, {"x": 1, "y": 1, "level": 2}]
                ],
                [{"x": 0, "y": 1, "level": 0}, []],
                [
                    {"x": 0, "y": 1, "level": 1},
                    [{"x": 0, "y": 0, "level": 1}, {"x": 0, "y": 2, "level": 1}, {"x": 1, "y": 1, "level": 1}]
                ],
                [{"x": 0, "y": 1, "level": 2}, [{"x": 0, "y": 0, "level": 2}, {"x": 1, "y": 2, "level": 2}]],
                [{"x": 0, "y": 2, "level": 0}, []],
                [{"x": 0, "y": 2, "level": 1}, [{"x": 0, "y": 1, "level": 1}, {"x": 0, "y": 3, "level": 1}]],
                [{"x": 0, "y": 2, "level": 2}, [{"x": 0, "y": 3, "level": 2}, {"x": 1, "y": 1, "level": 2}]],
                [{"x": 0, "y": 3, "level": 0}, []],
                [
                    {"x": 0, "y": 3, "level": 1},
                    [{"x": 0, "y": 2, "level": 1}, {"x": 0, "y": 4, "level": 1}, {"x": 1, "y": 3, "level": 1}]
                ],
                [
                    {"x": 0, "y": 3, "level": 2},
                    [
                        {"x": 0, "y": 2, "level": 2}, {"x": 0, "y": 4, "level": 2},
                        {"x": 1, "y": 2, "level": 2}, {"x": 1, "y": 3, "level": 2},
                        {"x": 1, "y": 4, "level": 2}
                    ]
                ],
                [{"x": 0, "y": 4, "level": 0}, []],
                [{"x": 0, "y": 4, "level": 1}, [{"x": 0, "y": 3, "level": 1}, {"x": 0, "y": 5, "level": 1}]],
                [{"x": 0, "y": 4, "level": 2}, [{"x": 0, "y": 3, "level": 2}, {"x": 1, "y": 5, "level": 2}]],
                [{"x": 0, "y": 5, "level": 0}, []],
                [
                    {"x": 0, "y": 5, "level": 1},
                    [{"x": 0, "y": 4, "level": 1}, {"x": 0, "y": 6, "level": 1}, {"x": 1, "y": 5, "level": 1}]
                ],
                [{"x": 0, "y": 5, "level": 2}, [{"x": 0, "y": 6, "level": 2}, {"x": 1, "y": 4, "level": 2}]],
                [{"x": 0, "y": 6, "level": 0}, []],
                [{"x": 0, "y": 6, "level": 1}, [{"x": 0, "y": 5, "level": 1}, {"x": 1, "y": 6, "level": 1}]],
                [
                    {"x": 0, "y": 6, "level": 2},
                    [{"x": 0, "y": 5, "level": 2}, {"x": 1, "y": 5, "level": 2}, {"x": 1, "y": 6, "level": 2}]
                ],
                [{"x": 1, "y": 0, "level": 0}, []],
                [{"x": 1, "y": 0, "level": 1}, [{"x": 0, "y": 0, "level": 1}, {"x": 1, "y": 1, "level": 1}]],
                [{"x": 1, "y": 0, "level": 2}, [{"x": 0, "y": 0, "level": 2}, {"x": 2, "y": 1, "level": 2}]],
                [{"x": 1, "y": 1, "level": 0}, []],
                [
                    {"x": 1, "y": 1, "level": 1},
                    [
                        {"x": 0, "y": 1, "level": 1}, {"x": 1, "y": 0, "level": 1},
                        {"x": 1, "y": 2, "level": 1}, {"x": 2, "y": 1, "level": 1},
                        {"x": 2, "y": 2, "level": 1}
                    ]
                ],
                [
                    {"x": 1, "y": 1, "level": 2},
                    [
                        {"x": 0, "y": 0, "level": 2}, {"x": 0, "y": 2, "level": 2},
                        {"x": 2, "y": 0, "level": 2}, {"x": 2, "y": 2, "level": 2}
                    ]
                ],
                [{"x": 1, "y": 2, "level": 0}, [{"x": 1, "y": 3, "level": 0}, {"x": 2, "y": 1, "level": 0}]],
                [{"x": 1, "y": 2, "level": 1}, [{"x": 1, "y": 1, "level": 1}, {"x": 1, "y": 3, "level": 1}]],
                [
                    {"x": 1, "y": 2, "level": 2},
                    [{"x": 0, "y": 1, "level": 2}, {"x": 0, "y": 3, "level": 2}, {"x": 2, "y": 1, "level": 2}]
                ],
                [
                    {"x": 1, "y": 3, "level": 0},
                    [
                        {"x": 1, "y": 2, "level": 0}, {"x": 1, "y": 4, "level": 0},
                        {"x": 2, "y": 2, "level": 0}, {"x": 2, "y": 4, "level": 0}
                    ]
                ],
                [
                    {"x": 1, "y": 3, "level": 1},
                    [
                        {"x": 0, "y": 3, "level": 1}, {"x": 1, "y": 2, "level": 1},
                        {"x": 1, "y": 4, "level": 1}, {"x": 2, "y": 2, "level": 1},
                        {"x": 2, "y": 4, "level": 1}
                    ]
                ],
                [{"x": 1, "y": 3, "level": 2}, [{"x": 0, "y": 3, "level": 2}, {"x": 2, "y": 3, "level": 2}]],
                [{"x": 1, "y": 4, "level": 0}, [{"x": 1, "y": 3, "level": 0}, {"x": 2, "y": 5, "level": 0}]],
                [{"x": 1, "y": 4, "level": 1}, [{"x": 1, "y": 3, "level": 1}, {"x": 1, "y": 5, "level": 1}]],
                [
                    {"x": 1, "y": 4, "level": 2},
                    [{"x": 0, "y": 3, "level": 2}, {"x": 0, "y": 5, "level": 2}, {"x": 2, "y": 5, "level": 2}]
                ],
                [{"x": 1, "y": 5, "level": 0}, []],
                [
                    {"x": 1, "y": 5, "level": 1},
                    [
                        {"x": 0, "y": 5, "level": 1}, {"x": 1, "y": 4, "level": 1},
                        {"x": 1, "y": 6, "level": 1}, {"x": 2, "y": 4, "level": 1},
                        {"x": 2, "y": 5, "level": 1}
                    ]
                ],
                [
                    {"x": 1, "y": 5, "level": 2},
                    [
                        {"x": 0, "y": 4, "level": 2}, {"x": 0, "y": 6, "level": 2},
                        {"x": 2, "y": 4, "level": 2}, {"x": 2, "y": 6, "level": 2}
                    ]
                ],
                [{"x": 1, "y": 6, "level": 0}, []],
                [{"x": 1, "y": 6, "level": 1}, [{"x": 0, "y": 6, "level": 1}, {"x": 1, "y": 5, "level": 1}]],
                [{"x": 1, "y": 6, "level": 2}, [{"x": 0, "y": 6, "level": 2}, {"x": 2, "y": 5, "level": 2}]],
                [{"x": 2, "y": 0, "level": 0}, []], [{"x": 2, "y": 0, "level": 1}, []],
                [{"x": 2, "y": 0, "level": 2}, [{"x": 1, "y": 1, "level": 2}, {"x": 3, "y": 0, "level": 2}]],
                [{"x": 2, "y": 1, "level": 0}, [{"x": 1, "y": 2, "level": 0}, {"x": 3, "y": 1, "level": 0}]],
                [{"x": 2, "y": 1, "level": 1}, [{"x": 1, "y": 1, "level": 1}, {"x": 3, "y": 1, "level": 1}]],
                [
                    {"x": 2, "y": 1, "level": 2},
                    [{"x": 1, "y": 0, "level": 2}, {"x": 1, "y": 2, "level": 2}, {"x": 3, "y": 0, "level": 2}]
                ],
                [{"x": 2, "y": 2, "level": 0}, [{"x": 1, "y": 3, "level": 0}, {"x": 3, "y": 3, "level": 0}]],
                [
                    {"x": 2, "y": 2, "level": 1},
                    [
                        {"x": 1, "y": 1, "level": 1}, {"x": 1, "y": 3, "level": 1},
                        {"x": 2, "y": 3, "level": 1}, {"x": 3, "y": 2, "level": 1}
                    ]
                ],
                [{"x": 2, "y": 2, "level": 2}, [{"x": 1, "y": 1, "level": 2}, {"x": 3, "y": 3, "level": 2}]],
                [{"x": 2, "y": 3, "level": 0}, []],
                [{"x": 2, "y": 3, "level": 1}, [{"x": 2, "y": 2, "level": 1}, {"x": 2, "y": 4, "level": 1}]],
                [
                    {"x": 2, "y": 3, "level": 2},
                    [{"x": 1, "y": 3, "level": 2}, {"x": 3, "y": 2, "level": 2}, {"x": 3, "y": 4, "level": 2}]
                ],
                [{"x": 2, "y": 4, "level": 0}, [{"x": 1, "y": 3, "level": 0}, {"x": 3, "y": 3, "level": 0}]],
                [
                    {"x": 2, "y": 4, "level": 1},
                    [
                        {"x": 1, "y": 3, "level": 1}, {"x": 1, "y": 5, "level": 1},
                        {"x": 2, "y": 3, "level": 1}, {"x": 3, "y": 4, "level": 1}
                    ]
                ],
                [{"x": 2, "y": 4, "level": 2}, [{"x": 1, "y": 5, "level": 2}, {"x": 3, "y": 3, "level": 2}]],
                [{"x": 2, "y": 5, "level": 0}, [{"x": 1, "y": 4, "level": 0}, {"x": 3, "y": 5, "level": 0}]],
                [{"x": 2, "y": 5, "level": 1}, [{"x": 1, "y": 5, "level": 1}, {"x": 3, "y": 5, "level": 1}]],
                [
                    {"x": 2, "y": 5, "level": 2},
                    [{"x": 1, "y": 4, "level": 2}, {"x": 1, "y": 6, "level": 2}, {"x": 3, "y": 6, "level": 2}]
                ],
                [{"x": 2, "y": 6, "level": 0}, []], [{"x": 2, "y": 6, "level": 1}, []],
                [{"x": 2, "y": 6, "level": 2}, [{"x": 1, "y": 5, "level": 2}, {"x": 3, "y": 6, "level": 2}]],
                [{"x": 3, "y": 0, "level": 0}, [{"x": 3, "y": 1, "level": 0}]],
                [{"x": 3, "y": 0, "level": 1}, []],
                [
                    {"x": 3, "y": 0, "level": 2},
                    [
                        {"x": 2, "y": 0, "level": 2}, {"x": 2, "y": 1, "level": 2},
                        {"x": 4, "y": 0, "level": 2}, {"x": 4, "y": 1, "level": 2}
                    ]
                ],
                [
                    {"x": 3, "y": 1, "level": 0},
                    [
                        {"x": 2, "y": 1, "level": 0}, {"x": 3, "y": 0, "level": 0},
                        {"x": 3, "y": 2, "level": 0}, {"x": 4, "y": 1, "level": 0}
                    ]
                ],
                [{"x": 3, "y": 1, "level": 1}, [{"x": 2, "y": 1, "level": 1}, {"x": 4, "y": 1, "level": 1}]],
                [{"x": 3, "y": 1, "level": 2}, []],
                [{"x": 3, "y": 2, "level": 0}, [{"x": 3, "y": 1, "level": 0}, {"x": 3, "y": 3, "level": 0}]],
                [{"x": 3, "y": 2, "level": 1}, [{"x": 2, "y": 2, "level": 1}, {"x": 4, "y": 2, "level": 1}]],
                [{"x": 3, "y": 2, "level": 2}, [{"x": 2, "y": 3, "level": 2}, {"x": 4, "y": 3, "level": 2}]],
                [
                    {"x": 3, "y": 3, "level": 0},
                    [
                        {"x": 2, "y": 2, "level": 0}, {"x": 2, "y": 4, "level": 0},
                        {"x": 3, "y": 2, "level": 0}, {"x": 3, "y": 4, "level": 0},
                        {"x": 4, "y": 2, "level": 0}, {"x": 4, "y": 4, "level": 0}
                    ]
                ],
                [{"x": 3, "y": 3, "level": 1}, []],
                [
                    {"x": 3, "y": 3, "level": 2},
                    [
                        {"x": 2, "y": 2, "level": 2}, {"x": 2, "y": 4, "level": 2},
                        {"x": 4, "y": 2, "level": 2}, {"x": 4, "y": 4, "level": 2}
                    ]
                ],
                [{"x": 3, "y": 4, "level": 0}, [{"x": 3, "y": 3, "level": 0}, {"x": 3, "y": 5, "level": 0}]],
                [{"x": 3, "y": 4, "level": 1}, [{"x": 2, "y": 4, "level": 1}, {"x": 4, "y": 4, "level": 1}]],
                [{"x": 3, "y": 4, "level": 2}, [{"x": 2, "y": 3, "level": 2}, {"x": 4, "y": 3, "level": 2}]],
                [
                    {"x": 3, "y": 5, "level": 0},
                    [
                        {"x": 2, "y": 5, "level": 0}, {"x": 3, "y": 4, "level": 0},
                        {"x": 3, "y": 6, "level": 0}, {"x": 4, "y": 5, "level": 0}
                    ]
                ],
                [{"x": 3, "y": 5, "level": 1}, [{"x": 2, "y": 5, "level": 1}, {"x": 4, "y": 5, "level": 1}]],
                [{"x": 3, "y": 5, "level": 2}, []],
                [{"x": 3, "y": 6, "level": 0}, [{"x": 3, "y": 5, "level": 0}]],
                [{"x": 3, "y": 6, "level": 1}, []],
                [
                    {"x": 3, "y": 6, "level": 2},
                    [
                        {"x": 2, "y": 5, "level": 2}, {"x": 2, "y": 6, "level": 2},
                        {"x": 4, "y": 5, "level": 2}, {"x": 4, "y": 6, "level": 2}
                    ]
                ],
                [{"x": 4, "y": 0, "level": 0}, []], [{"x": 4, "y": 0, "level": 1}, []],
                [{"x": 4, "y": 0, "level": 2}, [{"x": 3, "y": 0, "level": 2}, {"x": 5, "y": 1, "level": 2}]],
                [{"x": 4, "y": 1, "level": 0}, [{"x": 3, "y": 1, "level": 0}, {"x": 5, "y": 2, "level": 0}]],
                [{"x": 4, "y": 1, "level": 1}, [{"x": 3, "y": 1, "level": 1}, {"x": 5, "y": 1, "level": 1}]],
                [
                    {"x": 4, "y": 1, "level": 2},
                    [{"x": 3, "y": 0, "level": 2}, {"x": 5, "y": 0, "level": 2}, {"x": 5, "y": 2, "level": 2}]
                ],
                [{"x": 4, "y": 2, "level": 0}, [{"x": 3, "y": 3, "level": 0}, {"x": 5, "y": 3, "level": 0}]],
                [
                    {"x": 4, "y": 2, "level": 1},
                    [
                        {"x": 3, "y": 2, "level": 1}, {"x": 4, "y": 3, "level": 1},
                        {"x": 5, "y": 1, "level": 1}, {"x": 5, "y": 3, "level": 1}
                    ]
                ],
                [{"x": 4, "y": 2, "level": 2}, [{"x": 3, "y": 3, "level": 2}, {"x": 5, "y": 1, "level": 2}]],
                [{"x": 4, "y": 3, "level": 0}, []],
                [{"x": 4, "y": 3, "level": 1}, [{"x": 4, "y": 2, "level": 1}, {"x": 4, "y": 4, "level": 1}]],
                [
                    {"x": 4, "y": 3, "level": 2},
                    [{"x": 3, "y": 2, "level": 2}, {"x": 3, "y": 4, "level": 2}, {"x": 5, "y": 3, "level": 2}]
                ],
                [{"x": 4, "y": 4, "level": 0}, [{"x": 3, "y": 3, "level": 0}, {"x": 5, "y": 3, "level": 0}]],
                [
                    {"x": 4, "y": 4, "level": 1},
                    [
                        {"x": 3, "y": 4, "level": 1}, {"x": 4, "y": 3, "level": 1},
                        {"x": 5, "y": 3, "level": 1}, {"x": 5, "y": 5, "level": 1}
                    ]
                ],
                [{"x": 4, "y": 4, "level": 2}, [{"x": 3, "y": 3, "level": 2}, {"x": 5, "y": 5, "level": 2}]],
                [{"x": 4, "y": 5, "level": 0}, [{"x": 3, "y": 5, "level": 0}, {"x": 5, "y": 4, "level": 0}]],
                [{"x": 4, "y": 5, "level": 1}, [{"x": 3, "y": 5, "level": 1}, {"x": 5, "y": 5, "level": 1}]],
                [
                    {"x": 4, "y": 5, "level": 2},
                    [{"x": 3, "y": 6, "level": 2}, {"x": 5, "y": 4, "level": 2}, {"x": 5, "y": 6, "level": 2}]
                ],
                [{"x": 4, "y": 6, "level": 0}, []], [{"x": 4, "y": 6, "level": 1}, []],
                [{"x": 4, "y": 6, "level": 2}, [{"x": 3, "y": 6, "level": 2}, {"x": 5, "y": 5, "level": 2}]],
                [{"x": 5, "y": 0, "level": 0}, []],
                [{"x": 5, "y": 0, "level": 1}, [{"x": 5, "y": 1, "level": 1}, {"x": 6, "y": 0, "level": 1}]],
                [{"x": 5, "y": 0, "level": 2}, [{"x": 4, "y": 1, "level": 2}, {"x": 6, "y": 0, "level": 2}]],
                [{"x": 5, "y": 1, "level": 0}, []],
                [
                    {"x": 5, "y": 1, "level": 1},
                    [
                        {"x": 4, "y": 1, "level": 1}, {"x": 4, "y": 2, "level": 1},
                        {"x": 5, "y": 0, "level": 1}, {"x": 5, "y": 2, "level": 1},
                        {"x": 6, "y": 1, "level": 1}
                    ]
                ],
                [
                    {"x": 5, "y": 1, "level": 2},
                    [
                        {"x": 4, "y": 0, "level": 2}, {"x": 4, "y": 2, "level": 2},
                        {"x": 6, "y": 0, "level": 2}, {"x": 6, "y": 2, "level": 2}
                    ]
                ],
                [{"x": 5, "y": 2, "level": 0}, [{"x": 4, "y": 1, "level": 0}, {"x": 5, "y": 3, "level": 0}]],
                [{"x": 5, "y": 2, "level": 1}, [{"x": 5, "y": 1, "level": 1}, {"x": 5, "y": 3, "level": 1}]],
                [
                    {"x": 5, "y": 2, "level": 2},
                    [{"x": 4, "y": 1, "level": 2}, {"x": 6, "y": 1, "level": 2}, {"x": 6, "y": 3, "level": 2}]
                ],
                [
                    {"x": 5, "y": 3, "level": 0},
                    [
                        {"x": 4, "y": 2, "level": 0}, {"x": 4, "y": 4, "level": 0},
                        {"x": 5, "y": 2, "level": 0}, {"x": 5, "y": 4, "level": 0}
                    ]
                ],
                [
                    {"x": 5, "y": 3, "level": 1},
                    [
                        {"x": 4, "y": 2, "level": 1}, {"x": 4, "y": 4, "level": 1},
                        {"x": 5, "y": 2, "level": 1}, {"x": 5, "y": 4, "level": 1},
                        {"x": 6, "y": 3, "level": 1}
                    ]
                ],
                [{"x": 5, "y": 3, "level": 2}, [{"x": 4, "y": 3, "level": 2}, {"x": 6, "y": 3, "level": 2}]],
                [{"x": 5, "y": 4, "level": 0}, [{"x": 4, "y": 5, "level": 0}, {"x": 5, "y": 3, "level": 0}]],
                [{"x": 5, "y": 4, "level": 1}, [{"x": 5, "y": 3, "level": 1}, {"x": 5, "y": 5, "level": 1}]],
                [
                    {"x": 5, "y": 4, "level": 2},
                    [{"x": 4, "y": 5, "level": 2}, {"x": 6, "y": 3, "level": 2}, {"x": 6, "y": 5, "level": 2}]
                ],
                [{"x": 5, "y": 5, "level": 0}, []],
                [
                    {"x": 5, "y": 5, "level": 1},
                    [
                        {"x": 4, "y": 4, "level": 1}, {"x": 4, "y": 5, "level": 1},
                        {"x": 5, "y": 4, "level": 1}, {"x": 5, "y": 6, "level": 1},
                        {"x": 6, "y": 5, "level": 1}
                    ]
                ],
                [
                    {"x": 5, "y": 5, "level": 2},
                    [
                        {"x": 4, "y": 4, "level": 2}, {"x": 4, "y": 6, "level": 2},
                        {"x": 6, "y": 4, "level": 2}, {"x": 6, "y": 6, "level": 2}
                    ]
                ],
                [{"x": 5, "y": 6, "level": 0}, []],
                [{"x": 5, "y": 6, "level": 1}, [{"x": 5, "y": 5, "level": 1}, {"x": 6, "y": 6, "level": 1}]],
                [{"x": 5, "y": 6, "level": 2}, [{"x": 4, "y": 5, "level": 2}, {"x": 6, "y": 6, "level": 2}]],
                [{"x": 6, "y": 0, "level": 0}, []],
                [{"x": 6, "y": 0, "level": 1}, [{"x": 5, "y": 0, "level": 1}, {"x": 6, "y": 1, "level": 1}]],
                [
                    {"x": 6, "y": 0, "level": 2},
                    [{"x": 5, "y": 0, "level": 2}, {"x": 5, "y": 1, "level": 2}, {"x": 6, "y": 1, "level": 2}]
                ],
                [{"x": 6, "y": 1, "level": 0}, []],
                [
                    {"x": 6, "y": 1, "level": 1},
                    [{"x": 5, "y": 1, "level": 1}, {"x": 6, "y": 0, "level": 1}, {"x": 6, "y": 2, "level": 1}]
                ],
                [{"x": 6, "y": 1, "level": 2}, [{"x": 5, "y": 2, "level": 2}, {"x": 6, "y": 0, "level": 2}]],
                [{"x": 6, "y": 2, "level": 0}, []],
                [{"x": 6, "y": 2, "level": 1}, [{"x": 6, "y": 1, "level": 1}, {"x": 6, "y": 3, "level": 1}]],
                [{"x": 6, "y": 2, "level": 2}, [{"x": 5, "y": 1, "level": 2}, {"x": 6, "y": 3, "level": 2}]],
                [{"x": 6, "y": 3, "level": 0}, []],
                [
                    {"x": 6, "y": 3, "level": 1},
                    [{"x": 5, "y": 3, "level": 1}, {"x": 6, "y": 2, "level": 1}, {"x": 6, "y": 4, "level": 1}]
                ],
                [
                    {"x": 6, "y": 3, "level": 2},
                    [
                        {"x": 5, "y": 2, "level": 2}, {"x": 5, "y": 3, "level": 2},
                        {"x": 5, "y": 4, "level": 2}, {"x": 6, "y": 2, "level": 2},
                        {"x": 6, "y": 4, "level": 2}
                    ]
                ],
                [{"x": 6, "y": 4, "level": 0}, []],
                [{"x": 6, "y": 4, "level": 1}, [{"x": 6, "y": 3, "level": 1}, {"x": 6, "y": 5, "level": 1}]],
                [{"x": 6, "y": 4, "level": 2}, [{"x": 5, "y": 5, "level": 2}, {"x": 6, "y": 3, "level": 2}]],
                [{"x": 6, "y": 5, "level": 0}, []],
                [
                    {"x": 6, "y": 5, "level": 1},
                    [{"x": 5, "y": 5, "level": 1}, {"x": 6, "y": 4, "level": 1}, {"x": 6, "y": 6, "level": 1}]
                ],
                [{"x": 6, "y": 5, "level": 2}, [{"x": 5, "y": 4, "level": 2}, {"x": 6, "y": 6, "level": 2}]],
                [{"x": 6, "y": 6, "level": 0}, []],
                [{"x": 6, "y": 6, "level": 1}, [{"x": 5, "y": 6, "level": 1}, {"x": 6, "y": 5, "level": 1}]],
                [
                    {"x": 6, "y": 6, "level": 2},
                    [{"x": 5, "y": 5, "level": 2}, {"x": 5, "y": 6, "level": 2}, {"x": 6, "y": 5, "level": 2}]
                ]
            ],
            "SPAWNS": [
                {"x": 0, "y": 0, "level": 1}, {"x": 6, "y": 0, "level": 1}, {"x": 6, "y": 6, "level": 1},
                {"x": 0, "y": 6, "level": 1}
            ],
            "MACHINES": [
                [{"x": 0, "y": 0, "level": 1}, 0], [{"x": 0, "y": 0, "level": 2}, 0],
                [{"x": 0, "y": 6, "level": 1}, 3], [{"x": 0, "y": 6, "level": 2}, 3],
                [{"x": 6, "y": 0, "level": 1}, 1], [{"x": 6, "y": 0, "level": 2}, 1],
                [{"x": 6, "y": 6, "level": 1}, 2], [{"x": 6, "y": 6, "level": 2}, 2]
            ],
            "CAPSULE": {"x": 3, "y": 3, "level": 0},
            "LIFTS": [
                {"x": 1, "y": 3, "level": 0}, {"x": 1, "y": 3, "level": 1}, {"x": 1, "y": 3, "level": 2},
                {"x": 3, "y": 0, "level": 0}, {"x": 3, "y": 0, "level": 2}, {"x": 3, "y": 6, "level": 0},
                {"x": 3, "y": 6, "level": 2}, {"x": 5, "y": 3, "level": 0}, {"x": 5, "y": 3, "level": 1},
                {"x": 5, "y": 3, "level": 2}
            ],
            "SUPPLY_POINTS": [
                {"x": 0, "y": 3, "level": 1}, {"x": 0, "y": 3, "level": 2}, {"x": 2, "y": 2, "level": 2},
                {"x": 2, "y": 4, "level": 2}, {"x": 3, "y": 2, "level": 1}, {"x": 3, "y": 2, "level": 2},
                {"x": 3, "y": 4, "level": 1}, {"x": 3, "y": 4, "level": 2}, {"x": 4, "y": 2, "level": 2},
                {"x": 4, "y": 4, "level": 2}, {"x": 6, "y": 3, "level": 1}, {"x": 6, "y": 3, "level": 2}
            ],
            "COLLAPSES": [
                [
                    40,
                    [
                        {"x": 2, "y": 2, "level": 1}, {"x": 2, "y": 3, "level": 1},
                        {"x": 2, "y": 4, "level": 1}, {"x": 3, "y": 2, "level": 1},
                        {"x": 3, "y": 4, "level": 1}, {"x": 4, "y": 2, "level": 1},
                        {"x": 4, "y": 3, "level": 1}, {"x": 4, "y": 4, "level": 1}
                    ]
                ],
                [
                    50,
                    [
                        {"x": 1, "y": 2, "level": 2}, {"x": 1, "y": 4, "level": 2},
                        {"x": 2, "y": 1, "level": 2}, {"x": 2, "y": 5, "level": 2},
                        {"x": 4, "y": 1, "level": 2}, {"x": 4, "y": 5, "level": 2},
                        {"x": 5, "y": 2, "level": 2}, {"x": 5, "y": 4, "level": 2}
                    ]
                ],
                [
                    60,
                    [
                        {"x": 2, "y": 2, "level": 0}, {"x": 2, "y": 4, "level": 0},
                        {"x": 4, "y": 2, "level": 0}, {"x": 4, "y": 4, "level": 0}
                    ]
                ],
                [
                    70,
                    [
                        {"x": 0, "y": 2, "level": 1}, {"x": 0, "y": 3, "level": 1},
                        {"x": 0, "y": 4, "level": 1}, {"x": 6, "y": 2, "level": 1},
                        {"x": 6, "y": 3, "level": 1}, {"x": 6, "y": 4, "level": 1}
                    ]
                ],
                [
                    80,
                    [
                        {"x": 2, "y": 3, "level": 2}, {"x": 3, "y": 2, "level": 2},
                        {"x": 3, "y": 3, "level": 2}, {"x": 3, "y": 4, "level": 2},
                        {"x": 4, "y": 3, "level": 2}
                    ]
                ]
            ],
            "CARRY_LIMITS": [3, 3, 2, 2]
        }
    ),
    state=STATE_TYPE, observation=OBSERVATION_TYPE,
    result=types.Optional(types.List(types.Tuple((types.INTEGER,)), 4, True)),
    entities=(),
    events=(
        rt.EventInfo(
            name="Board", type=BOARD_TYPE,
            doc=(
                "Starts a board. It is as large as what is put on it, and at least `width` by "
                '`height`.\n\nHEXAGONS has axial coordinates, and POINTS puts the pieces where '
                "lines cross."
            ),
            secret=False
        ),
        rt.EventInfo(
            name="Tile", type=TILE_TYPE,
            doc="The ground of one cell. With an owner, it takes that player's tint.",
            secret=False
        ),
        rt.EventInfo(
            name="Link", type=LINK_TYPE,
            doc="A line between two cells, for a board that is a graph.",
            secret=False
        ),
        rt.EventInfo(
            name="Piece", type=PIECE_TYPE,
            doc=("Something on a cell. `glyph` is one or two characters; with none it is a " "disc."),
            secret=False
        ),
        rt.EventInfo(
            name="Row", type=ROW_TYPE,
            doc="A row of the named table, with a column for each of its numbers and texts.",
            secret=False
        ),
        rt.EventInfo(
            name="Score", type=SCORE_TYPE, doc="How a player stands now, for a chart.", secret=False
        ),
        rt.EventInfo(
            name="TurnBegan", type=TURNBEGAN_TYPE,
            doc=(
                'Round {round}: it is the turn of player {seat}.\n\nEvery seat has a turn in '
                "every round. One that cannot act gets no view, so this tells it how things "
                'stand.\nA respawn, key or escape that is due comes just before this.'
            ),
            secret=True
        ),
        rt.EventInfo(name="Moved", type=MOVED_TYPE, doc="Player {player} goes to {room}.", secret=True),
        rt.EventInfo(name="LeftLevel", type=LEFTLEVEL_TYPE, doc="Player {player} takes a lift.", secret=True),
        rt.EventInfo(
            name="Surfaced", type=SURFACED_TYPE,
            doc="Player {player} comes up to the top level.",
            secret=False
        ),
        rt.EventInfo(
            name="Attacked", type=ATTACKED_TYPE, doc="Player {player} attacks player {target}.", secret=True
        ),
        rt.EventInfo(
            name="Wounded", type=WOUNDED_TYPE, doc="Player {player} is down to {hp} HP.", secret=True
        ),
        rt.EventInfo(
            name="Stuck", type=STUCK_TYPE, doc="Player {player} is caught in a sticky trap.", secret=True
        ),
        rt.EventInfo(
            name="Supplied", type=SUPPLIED_TYPE,
            doc="Player {player} finds a {item} at the supply point: {found}.",
            secret=True
        ),
        rt.EventInfo(
            name="BoxChanged", type=BOXCHANGED_TYPE,
            doc="There is now a box at {room}: {present}.",
            secret=True
        ),
        rt.EventInfo(
            name="GainedKeys", type=GAINEDKEYS_TYPE,
            doc="Player {player} now has the keys {keys}.",
            secret=False
        ),
        rt.EventInfo(name="Died", type=DIED_TYPE, doc="Player {player} dies.", secret=False),
        rt.EventInfo(name="Escaped", type=ESCAPED_TYPE, doc="Player {player} escapes.", secret=False),
        rt.EventInfo(
            name="Failed", type=FAILED_TYPE, doc="The program of player {player} fails.", secret=False
        ),
        rt.EventInfo(
            name="TrapGone", type=TRAPGONE_TYPE,
            doc="The {item} of player {owner} at {room} is gone.",
            secret=True
        ),
        rt.EventInfo(
            name="Probed", type=PROBED_TYPE,
            doc="Player {player} finds a trap at {room}: {found}.",
            secret=True
        )
    ),
    actions=(
        rt.ActionInfo(
            name="Move", type=MOVE_TYPE,
            doc="Main: go to an adjacent room, or take a lift.",
            listed=True, field_lines=(246,), domain_limits=(147,)
        ),
        rt.ActionInfo(
            name="Attack", type=ATTACK_TYPE,
            doc="Main: attack a player in the same or an adjacent room.",
            listed=True, field_lines=(257,), domain_limits=(4,)
        ),
        rt.ActionInfo(
            name="UseKit", type=USEKIT_TYPE, doc="Main: heal.", listed=True, field_lines=(), domain_limits=()
        ),
        rt.ActionInfo(
            name="TakeSupply", type=TAKESUPPLY_TYPE,
            doc=(
                "Main: take any one item. An empty supply point gives nothing, and still "
                "costs the operation."
            ),
            listed=True, field_lines=(281,), domain_limits=(4,)
        ),
        rt.ActionInfo(
            name="OpenBox", type=OPENBOX_TYPE,
            doc="Main: take the keys that the dead left here.",
            listed=True, field_lines=(), domain_limits=()
        ),
        rt.ActionInfo(
            name="UseMachine", type=USEMACHINE_TYPE,
            doc="Main: end the turn, and get this machine's key at the start of the next.",
            listed=True, field_lines=(), domain_limits=()
        ),
        rt.ActionInfo(
            name="StartCountdown", type=STARTCOUNTDOWN_TYPE,
            doc=(
                "Main: with all four keys, start the capsule. A player who survives three " "turns escapes."
            ),
            listed=True, field_lines=(), domain_limits=()
        ),
        rt.ActionInfo(
            name="Abort", type=ABORT_TYPE, doc="Main: give the countdown up.", listed=True, field_lines=(),
            domain_limits=()
        ),
        rt.ActionInfo(
            name="Blink", type=BLINK_TYPE,
            doc="Free: spend a transport to go to an adjacent room.",
            listed=True, field_lines=(327,), domain_limits=(147,)
        ),
        rt.ActionInfo(
            name="PlaceTrap", type=PLACETRAP_TYPE,
            doc=(
                'Free: lay a trap here.\n\nThe real game refuses this where a trap lies, and so '
                "reveals another player's. Here it fails at no cost\nand tells the player so, "
                "which keeps the list of legal actions free of secrets."
            ),
            listed=True, field_lines=(341,), domain_limits=(2,)
        ),
        rt.ActionInfo(
            name="Detect", type=DETECT_TYPE,
            doc=(
                "Free: learn whether an adjacent room has a trap, and destroy it if it is "
                "another player's."
            ),
            listed=True, field_lines=(353,), domain_limits=(147,)
        ),
        rt.ActionInfo(
            name="Finish", type=FINISH_TYPE, doc="End the turn.", listed=True, field_lines=(),
            domain_limits=()
        )
    ),
    secret_fields={
        "the state": ("supplies", "traps", "boxes"),
        "Character": ("room", "own"),
        "event TurnBegan": ("crew", "own_traps")
    },
    refusals=(
        ("this is no supply point", 280),
        ("the player cannot carry more of those", 282),
        ("there is no box here", 294), ("this is no key machine", 302), ("the player has that key", 303),
        ("the capsule needs all four keys", 311),
        ("the player is not counting down", 319),
        ("no trap can lie here", 339), ("the player has a trap here", 340),
        ("the detector is cooling down", 352),
        ("the player is counting down", 230),
        ("the player has made this turn's main operation", 231),
        ("the player has no such item", 234)
    ),
    draws=(("key", types.Int(0, 3, "Player")), ("room", ROOM_TYPE)),
    texts=(
        "", "@", "ALIVE", "Bottom level", "COUNTING_DOWN", "DEAD", "E", "ESCAPED", "FAILED", "K", "L",
        "Middle level", "Players", "S", "SKIPPING", "Top level", "^", "hp", "keys", "player", "status"
    ),
    hooks=("illegal", "failure", "sample", "display"),
    endings=("round_limit", "nobody_left"),
    marked_lines=()
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    542: 0, 543: 99, 545: 0, 546: 103, 548: 0, 549: 121, 551: 0, 552: 122, 554: 0, 555: 123, 557: 0, 558: 126,
    563: 127, 569: 128, 570: 126, 572: 0, 573: 138, 575: 0, 576: 139, 578: 0, 579: 141, 581: 0, 582: 147,
    584: 0, 585: 155, 587: 0, 588: 162, 590: 0, 591: 167, 593: 0, 594: 171, 596: 0, 597: 177, 599: 0,
    600: 200, 602: 0, 603: 208, 605: 0, 606: 215, 608: 0, 610: 219, 615: 0, 616: 222, 626: 0, 627: 114,
    628: 115, 629: 116, 630: 117, 636: 118, 637: 119, 638: 120, 639: 121, 640: 122, 641: 123, 642: 117,
    648: 121, 652: 225, 666: 0, 667: 227, 669: 0, 670: 230, 672: 231, 674: 0, 677: 234, 679: 0, 682: 237,
    684: 0, 685: 240, 686: 241, 694: 0, 695: 245, 698: 0, 702: 247, 703: 248, 704: 249, 705: 250, 706: 251,
    707: 252, 709: 0, 710: 246, 712: 0, 713: 256, 716: 0, 720: 262, 721: 263, 722: 264, 723: 265, 724: 266,
    730: 0, 731: 257, 742: 0, 743: 270, 746: 271, 749: 0, 753: 272, 754: 273, 755: 274, 759: 0, 760: 278,
    763: 279, 764: 280, 766: 0, 769: 282, 771: 0, 775: 279, 776: 283, 777: 284, 778: 285, 779: 286, 781: 287,
    782: 288, 784: 289, 788: 0, 789: 293, 792: 294, 794: 0, 798: 295, 799: 296, 800: 297, 805: 0, 806: 301,
    809: 302, 811: 303, 813: 0, 817: 304, 822: 305, 823: 306, 825: 0, 826: 310, 829: 311, 831: 0, 835: 314,
    836: 315, 838: 0, 839: 319, 841: 0, 845: 320, 846: 321, 848: 0, 849: 325, 852: 326, 855: 0, 859: 328,
    860: 329, 862: 0, 863: 327, 865: 0, 866: 337, 869: 338, 870: 339, 872: 340, 874: 0, 877: 342, 880: 0,
    889: 338, 890: 343, 891: 344, 892: 0, 893: 346, 896: 347, 898: 0, 899: 351, 902: 352, 904: 0, 908: 354,
    913: 355, 914: 356, 916: 0, 917: 353, 919: 0, 921: 360, 923: 0, 925: 364, 926: 365, 929: 366, 930: 367,
    931: 362, 933: 0, 934: 370, 935: 371, 936: 372, 937: 373, 938: 374, 939: 375, 940: 376, 941: 377,
    942: 378, 943: 379, 945: 0, 946: 382, 952: 0, 953: 385, 954: 386, 955: 387, 958: 388, 960: 0, 962: 392,
    969: 393, 972: 394, 973: 395, 974: 396, 975: 397, 976: 398, 981: 399, 982: 400, 989: 403, 990: 404,
    991: 405, 995: 0, 996: 408, 998: 0, 1000: 412, 1001: 413, 1003: 414, 1004: 415, 1005: 416, 1006: 417,
    1007: 418, 1008: 419, 1009: 420, 1014: 421, 1015: 422, 1016: 423, 1031: 424, 1032: 425, 1034: 0,
    1035: 428, 1042: 429, 1045: 430, 1046: 431, 1049: 432, 1050: 433, 1051: 434, 1054: 435, 1055: 436,
    1056: 437, 1059: 438, 1061: 0, 1062: 441, 1063: 442, 1064: 443, 1071: 444, 1072: 445, 1073: 446,
    1074: 447, 1075: 448, 1077: 449, 1081: 450, 1087: 0, 1092: 457, 1093: 458, 1094: 459, 1095: 460,
    1098: 461, 1099: 462, 1100: 463, 1102: 0, 1109: 471, 1118: 475, 1123: 476, 1128: 0, 1130: 480, 1132: 481,
    1136: 485, 1138: 486, 1142: 478, 1144: 0, 1145: 488, 1146: 489, 1150: 490, 1154: 491, 1156: 492,
    1157: 493, 1158: 494, 1159: 495, 1160: 496, 1171: 500, 1174: 501, 1179: 502, 1183: 0, 1184: 505,
    1185: 506, 1192: 507, 1195: 508, 1196: 509, 1197: 510, 1199: 511, 1200: 512, 1211: 523, 1224: 527,
    1225: 528, 1226: 529, 1233: 530, 1234: 531, 1235: 532, 1250: 0, 1252: 243, 1255: 246, 1257: 243,
    1258: 246, 1260: 243, 1262: 0, 1264: 246, 1265: 243, 1266: 246, 1272: 0, 1274: 254, 1277: 257, 1281: 254,
    1283: 0, 1285: 257, 1292: 0, 1294: 268, 1299: 0, 1301: 276, 1304: 281, 1306: 276, 1311: 0, 1313: 281,
    1318: 0, 1320: 291, 1325: 0, 1327: 299, 1332: 0, 1334: 308, 1339: 0, 1341: 317, 1346: 0, 1348: 323,
    1351: 327, 1355: 323, 1357: 0, 1359: 327, 1366: 0, 1368: 331, 1371: 341, 1375: 331, 1380: 0, 1382: 341,
    1387: 0, 1389: 349, 1392: 353, 1396: 349, 1398: 0, 1400: 353, 1407: 0, 1409: 358, 1411: 0, 1413: 227,
    1427: 0, 1429: 227, 1468: 0, 1470: 227, 1578: 0, 1580: 227, 1632: 0, 1634: 243, 1637: 246, 1638: 243,
    1642: 0, 1644: 254, 1646: 257, 1647: 254, 1651: 0, 1653: 268, 1658: 0, 1660: 276, 1663: 281, 1664: 276,
    1668: 0, 1670: 291, 1675: 0, 1677: 299, 1682: 0, 1684: 308, 1689: 0, 1691: 317, 1696: 0, 1698: 323,
    1700: 327, 1701: 323, 1705: 0, 1707: 331, 1710: 341, 1711: 331, 1715: 0, 1717: 349, 1719: 353, 1720: 349,
    1724: 0, 1726: 358, 1729: 0, 1731: 243, 1734: 246, 1735: 243, 1740: 0, 1742: 254, 1744: 257, 1745: 254,
    1750: 0, 1752: 268, 1757: 0, 1759: 276, 1761: 281, 1762: 276, 1768: 0, 1770: 291, 1775: 0, 1777: 299,
    1782: 0, 1784: 308, 1789: 0, 1791: 317, 1796: 0, 1798: 323, 1800: 327, 1801: 323, 1806: 0, 1808: 331,
    1810: 341, 1811: 331, 1817: 0, 1819: 349, 1821: 353, 1822: 349, 1827: 0, 1829: 358, 1832: 0, 1834: 243,
    1838: 246, 1839: 243, 1844: 0, 1846: 254, 1849: 257, 1850: 254, 1855: 0, 1857: 268, 1861: 0, 1863: 276,
    1867: 0, 1869: 291, 1873: 0, 1875: 299, 1879: 0, 1881: 308, 1885: 0, 1887: 317, 1891: 0, 1893: 323,
    1896: 327, 1897: 323, 1902: 0, 1904: 331, 1908: 0, 1910: 349, 1913: 353, 1914: 349, 1919: 0, 1921: 358,
    1923: 0, 1925: 243, 1929: 0, 1931: 254, 1935: 0, 1937: 268, 1940: 0, 1942: 281, 1943: 276, 1948: 0,
    1950: 291, 1953: 0, 1955: 299, 1958: 0, 1960: 308, 1963: 0, 1965: 317, 1968: 0, 1970: 323, 1974: 0,
    1976: 341, 1977: 331, 1982: 0, 1984: 349, 1988: 0, 1990: 358, 1993: 0, 1995: 243, 1998: 246, 2003: 243,
    2006: 0, 2008: 254, 2010: 257, 2015: 254, 2018: 0, 2020: 268, 2025: 0, 2027: 276, 2029: 281, 2031: 276,
    2036: 0, 2038: 291, 2043: 0, 2045: 299, 2050: 0, 2052: 308, 2057: 0, 2059: 317, 2064: 0, 2066: 323,
    2068: 327, 2073: 323, 2076: 0, 2078: 331, 2080: 341, 2082: 331, 2087: 0, 2089: 349, 2091: 353, 2096: 349,
    2099: 0, 2101: 358
}
