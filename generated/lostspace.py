"""LostSpace: four players race through a collapsing station to collect four keys and escape.

A turn has at most one main operation, and any number of free ones. An illegal one is ignored.
The game's engine is not public: this spec is reconstructed from its rulebook, map and SDKs.

Written by `rulelang compile` from lostspace.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from collections.abc import Collection
from enum import IntEnum
from typing import Any, NamedTuple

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


class MovedEvent(NamedTuple):
    """Player {player} goes to {room}."""

    player: int
    room: Room


class AttackedEvent(NamedTuple):
    """Player {player} attacks player {target}."""

    player: int
    target: int


class TrapGoneEvent(NamedTuple):
    """The {item} of player {owner} at {room} is gone."""

    owner: int
    item: Item
    room: Room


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


class DiedEvent(NamedTuple):
    """Player {player} dies."""

    player: int


class EscapedEvent(NamedTuple):
    """Player {player} escapes."""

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
    Room(0, 3, 1), Room(0, 3, 2), Room(2, 2, 2), Room(2, 4, 2), Room(3, 2, 1), Room(3, 2, 2),
    Room(3, 4, 1), Room(3, 4, 2), Room(4, 2, 2), Room(4, 4, 2), Room(6, 3, 1), Room(6, 3, 2)
}
ADJACENT: dict[Room, set[Room]] = {
    Room(0, 0, 0): set(), Room(0, 0, 1): {Room(0, 1, 1), Room(1, 0, 1)}, Room(0, 0, 2): {Room(0, 1,
    2), Room(1, 0, 2), Room(1, 1, 2)}, Room(0, 1, 0): set(), Room(0, 1, 1): {Room(0, 0, 1), Room(0,
    2, 1), Room(1, 1, 1)}, Room(0, 1, 2): {Room(0, 0, 2), Room(1, 2, 2)}, Room(0, 2, 0): set(),
    Room(0, 2, 1): {Room(0, 1, 1), Room(0, 3, 1)}, Room(0, 2, 2): {Room(0, 3, 2), Room(1, 1, 2)},
    Room(0, 3, 0): set(), Room(0, 3, 1): {Room(0, 2, 1), Room(0, 4, 1), Room(1, 3, 1)}, Room(0, 3,
    2): {Room(0, 2, 2), Room(0, 4, 2), Room(1, 2, 2), Room(1, 3, 2), Room(1, 4, 2)}, Room(0, 4, 0):
    set(), Room(0, 4, 1): {Room(0, 3, 1), Room(0, 5, 1)}, Room(0, 4, 2): {Room(0, 3, 2), Room(1, 5,
    2)}, Room(0, 5, 0): set(), Room(0, 5, 1): {Room(0, 4, 1), Room(0, 6, 1), Room(1, 5, 1)}, Room(0,
    5, 2): {Room(0, 6, 2), Room(1, 4, 2)}, Room(0, 6, 0): set(), Room(0, 6, 1): {Room(0, 5, 1),
    Room(1, 6, 1)}, Room(0, 6, 2): {Room(0, 5, 2), Room(1, 5, 2), Room(1, 6, 2)}, Room(1, 0, 0):
    set(), Room(1, 0, 1): {Room(0, 0, 1), Room(1, 1, 1)}, Room(1, 0, 2): {Room(0, 0, 2), Room(2, 1,
    2)}, Room(1, 1, 0): set(), Room(1, 1, 1): {Room(0, 1, 1), Room(1, 0, 1), Room(1, 2, 1), Room(2,
    1, 1), Room(2, 2, 1)}, Room(1, 1, 2): {Room(0, 0, 2), Room(0, 2, 2), Room(2, 0, 2), Room(2, 2,
    2)}, Room(1, 2, 0): {Room(1, 3, 0), Room(2, 1, 0)}, Room(1, 2, 1): {Room(1, 1, 1), Room(1, 3,
    1)}, Room(1, 2, 2): {Room(0, 1, 2), Room(0, 3, 2), Room(2, 1, 2)}, Room(1, 3, 0): {Room(1, 2,
    0), Room(1, 4, 0), Room(2, 2, 0), Room(2, 4, 0)}, Room(1, 3, 1): {Room(0, 3, 1), Room(1, 2, 1),
    Room(1, 4, 1), Room(2, 2, 1), Room(2, 4, 1)}, Room(1, 3, 2): {Room(0, 3, 2), Room(2, 3, 2)},
    Room(1, 4, 0): {Room(1, 3, 0), Room(2, 5, 0)}, Room(1, 4, 1): {Room(1, 3, 1), Room(1, 5, 1)},
    Room(1, 4, 2): {Room(0, 3, 2), Room(0, 5, 2), Room(2, 5, 2)}, Room(1, 5, 0): set(), Room(1, 5,
    1): {Room(0, 5, 1), Room(1, 4, 1), Room(1, 6, 1), Room(2, 4, 1), Room(2, 5, 1)}, Room(1, 5, 2):
    {Room(0, 4, 2), Room(0, 6, 2), Room(2, 4, 2), Room(2, 6, 2)}, Room(1, 6, 0): set(), Room(1, 6,
    1): {Room(0, 6, 1), Room(1, 5, 1)}, Room(1, 6, 2): {Room(0, 6, 2), Room(2, 5, 2)}, Room(2, 0,
    0): set(), Room(2, 0, 1): set(), Room(2, 0, 2): {Room(1, 1, 2), Room(3, 0, 2)}, Room(2, 1, 0):
    {Room(1, 2, 0), Room(3, 1, 0)}, Room(2, 1, 1): {Room(1, 1, 1), Room(3, 1, 1)}, Room(2, 1, 2):
    {Room(1, 0, 2), Room(1, 2, 2), Room(3, 0, 2)}, Room(2, 2, 0): {Room(1, 3, 0), Room(3, 3, 0)},
    Room(2, 2, 1): {Room(1, 1, 1), Room(1, 3, 1), Room(2, 3, 1), Room(3, 2, 1)}, Room(2, 2, 2):
    {Room(1, 1, 2), Room(3, 3, 2)}, Room(2, 3, 0): set(), Room(2, 3, 1): {Room(2, 2, 1), Room(2, 4,
    1)}, Room(2, 3, 2): {Room(1, 3, 2), Room(3, 2, 2), Room(3, 4, 2)}, Room(2, 4, 0): {Room(1, 3,
    0), Room(3, 3, 0)}, Room(2, 4, 1): {Room(1, 3, 1), Room(1, 5, 1), Room(2, 3, 1), Room(3, 4, 1)},
    Room(2, 4, 2): {Room(1, 5, 2), Room(3, 3, 2)}, Room(2, 5, 0): {Room(1, 4, 0), Room(3, 5, 0)},
    Room(2, 5, 1): {Room(1, 5, 1), Room(3, 5, 1)}, Room(2, 5, 2): {Room(1, 4, 2), Room(1, 6, 2),
    Room(3, 6, 2)}, Room(2, 6, 0): set(), Room(2, 6, 1): set(), Room(2, 6, 2): {Room(1, 5, 2),
    Room(3, 6, 2)}, Room(3, 0, 0): {Room(3, 1, 0)}, Room(3, 0, 1): set(), Room(3, 0, 2): {Room(2, 0,
    2), Room(2, 1, 2), Room(4, 0, 2), Room(4, 1, 2)}, Room(3, 1, 0): {Room(2, 1, 0), Room(3, 0, 0),
    Room(3, 2, 0), Room(4, 1, 0)}, Room(3, 1, 1): {Room(2, 1, 1), Room(4, 1, 1)}, Room(3, 1, 2):
    set(), Room(3, 2, 0): {Room(3, 1, 0), Room(3, 3, 0)}, Room(3, 2, 1): {Room(2, 2, 1), Room(4, 2,
    1)}, Room(3, 2, 2): {Room(2, 3, 2), Room(4, 3, 2)}, Room(3, 3, 0): {Room(2, 2, 0), Room(2, 4,
    0), Room(3, 2, 0), Room(3, 4, 0), Room(4, 2, 0), Room(4, 4, 0)}, Room(3, 3, 1): set(), Room(3,
    3, 2): {Room(2, 2, 2), Room(2, 4, 2), Room(4, 2, 2), Room(4, 4, 2)}, Room(3, 4, 0): {Room(3, 3,
    0), Room(3, 5, 0)}, Room(3, 4, 1): {Room(2, 4, 1), Room(4, 4, 1)}, Room(3, 4, 2): {Room(2, 3,
    2), Room(4, 3, 2)}, Room(3, 5, 0): {Room(2, 5, 0), Room(3, 4, 0), Room(3, 6, 0), Room(4, 5, 0)},
    Room(3, 5, 1): {Room(2, 5, 1), Room(4, 5, 1)}, Room(3, 5, 2): set(), Room(3, 6, 0): {Room(3, 5,
    0)}, Room(3, 6, 1): set(), Room(3, 6, 2): {Room(2, 5, 2), Room(2, 6, 2), Room(4, 5, 2), Room(4,
    6, 2)}, Room(4, 0, 0): set(), Room(4, 0, 1): set(), Room(4, 0, 2): {Room(3, 0, 2), Room(5, 1,
    2)}, Room(4, 1, 0): {Room(3, 1, 0), Room(5, 2, 0)}, Room(4, 1, 1): {Room(3, 1, 1), Room(5, 1,
    1)}, Room(4, 1, 2): {Room(3, 0, 2), Room(5, 0, 2), Room(5, 2, 2)}, Room(4, 2, 0): {Room(3, 3,
    0), Room(5, 3, 0)}, Room(4, 2, 1): {Room(3, 2, 1), Room(4, 3, 1), Room(5, 1, 1), Room(5, 3, 1)},
    Room(4, 2, 2): {Room(3, 3, 2), Room(5, 1, 2)}, Room(4, 3, 0): set(), Room(4, 3, 1): {Room(4, 2,
    1), Room(4, 4, 1)}, Room(4, 3, 2): {Room(3, 2, 2), Room(3, 4, 2), Room(5, 3, 2)}, Room(4, 4, 0):
    {Room(3, 3, 0), Room(5, 3, 0)}, Room(4, 4, 1): {Room(3, 4, 1), Room(4, 3, 1), Room(5, 3, 1),
    Room(5, 5, 1)}, Room(4, 4, 2): {Room(3, 3, 2), Room(5, 5, 2)}, Room(4, 5, 0): {Room(3, 5, 0),
    Room(5, 4, 0)}, Room(4, 5, 1): {Room(3, 5, 1), Room(5, 5, 1)}, Room(4, 5, 2): {Room(3, 6, 2),
    Room(5, 4, 2), Room(5, 6, 2)}, Room(4, 6, 0): set(), Room(4, 6, 1): set(), Room(4, 6, 2):
    {Room(3, 6, 2), Room(5, 5, 2)}, Room(5, 0, 0): set(), Room(5, 0, 1): {Room(5, 1, 1), Room(6, 0,
    1)}, Room(5, 0, 2): {Room(4, 1, 2), Room(6, 0, 2)}, Room(5, 1, 0): set(), Room(5, 1, 1):
    {Room(4, 1, 1), Room(4, 2, 1), Room(5, 0, 1), Room(5, 2, 1), Room(6, 1, 1)}, Room(5, 1, 2):
    {Room(4, 0, 2), Room(4, 2, 2), Room(6, 0, 2), Room(6, 2, 2)}, Room(5, 2, 0): {Room(4, 1, 0),
    Room(5, 3, 0)}, Room(5, 2, 1): {Room(5, 1, 1), Room(5, 3, 1)}, Room(5, 2, 2): {Room(4, 1, 2),
    Room(6, 1, 2), Room(6, 3, 2)}, Room(5, 3, 0): {Room(4, 2, 0), Room(4, 4, 0), Room(5, 2, 0),
    Room(5, 4, 0)}, Room(5, 3, 1): {Room(4, 2, 1), Room(4, 4, 1), Room(5, 2, 1), Room(5, 4, 1),
    Room(6, 3, 1)}, Room(5, 3, 2): {Room(4, 3, 2), Room(6, 3, 2)}, Room(5, 4, 0): {Room(4, 5, 0),
    Room(5, 3, 0)}, Room(5, 4, 1): {Room(5, 3, 1), Room(5, 5, 1)}, Room(5, 4, 2): {Room(4, 5, 2),
    Room(6, 3, 2), Room(6, 5, 2)}, Room(5, 5, 0): set(), Room(5, 5, 1): {Room(4, 4, 1), Room(4, 5,
    1), Room(5, 4, 1), Room(5, 6, 1), Room(6, 5, 1)}, Room(5, 5, 2): {Room(4, 4, 2), Room(4, 6, 2),
    Room(6, 4, 2), Room(6, 6, 2)}, Room(5, 6, 0): set(), Room(5, 6, 1): {Room(5, 5, 1), Room(6, 6,
    1)}, Room(5, 6, 2): {Room(4, 5, 2), Room(6, 6, 2)}, Room(6, 0, 0): set(), Room(6, 0, 1):
    {Room(5, 0, 1), Room(6, 1, 1)}, Room(6, 0, 2): {Room(5, 0, 2), Room(5, 1, 2), Room(6, 1, 2)},
    Room(6, 1, 0): set(), Room(6, 1, 1): {Room(5, 1, 1), Room(6, 0, 1), Room(6, 2, 1)}, Room(6, 1,
    2): {Room(5, 2, 2), Room(6, 0, 2)}, Room(6, 2, 0): set(), Room(6, 2, 1): {Room(6, 1, 1), Room(6,
    3, 1)}, Room(6, 2, 2): {Room(5, 1, 2), Room(6, 3, 2)}, Room(6, 3, 0): set(), Room(6, 3, 1):
    {Room(5, 3, 1), Room(6, 2, 1), Room(6, 4, 1)}, Room(6, 3, 2): {Room(5, 2, 2), Room(5, 3, 2),
    Room(5, 4, 2), Room(6, 2, 2), Room(6, 4, 2)}, Room(6, 4, 0): set(), Room(6, 4, 1): {Room(6, 3,
    1), Room(6, 5, 1)}, Room(6, 4, 2): {Room(5, 5, 2), Room(6, 3, 2)}, Room(6, 5, 0): set(), Room(6,
    5, 1): {Room(5, 5, 1), Room(6, 4, 1), Room(6, 6, 1)}, Room(6, 5, 2): {Room(5, 4, 2), Room(6, 6,
    2)}, Room(6, 6, 0): set(), Room(6, 6, 1): {Room(5, 6, 1), Room(6, 5, 1)}, Room(6, 6, 2):
    {Room(5, 5, 2), Room(5, 6, 2), Room(6, 5, 2)}
}
LIFTS: set[Room] = {
    Room(1, 3, 0), Room(1, 3, 1), Room(1, 3, 2), Room(3, 0, 0), Room(3, 0, 2), Room(3, 6, 0),
    Room(3, 6, 2), Room(5, 3, 0), Room(5, 3, 1), Room(5, 3, 2)
}
ATTACK_DAMAGE: int = 70
KILL_POINTS: int = 2
KIT_HP: int = 100
FULL_HP: int = 200
CARRY_LIMITS: list[int] = [3, 3, 2, 2]
FULL_STOCK: int = 2
RESTOCK_ROUNDS: int = 8
EVERY_ITEM: list[Item] = list(Item)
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
    40: {Room(2, 2, 1), Room(2, 3, 1), Room(2, 4, 1), Room(3, 2, 1), Room(3, 4, 1), Room(4, 2, 1),
    Room(4, 3, 1), Room(4, 4, 1)}, 50: {Room(1, 2, 2), Room(1, 4, 2), Room(2, 1, 2), Room(2, 5, 2),
    Room(4, 1, 2), Room(4, 5, 2), Room(5, 2, 2), Room(5, 4, 2)}, 60: {Room(2, 2, 0), Room(2, 4, 0),
    Room(4, 2, 0), Room(4, 4, 0)}, 70: {Room(0, 2, 1), Room(0, 3, 1), Room(0, 4, 1), Room(6, 2, 1),
    Room(6, 3, 1), Room(6, 4, 1)}, 80: {Room(2, 3, 2), Room(3, 2, 2), Room(3, 3, 2), Room(3, 4, 2),
    Room(4, 3, 2)}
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


class State(rt.Machine):
    FIELDS = ("round", "mover", "has_point", "crew", "collapsed", "escaped", "eliminated", "supplies", "traps", "boxes", )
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
        other.crew = [Character(_0[0], _0[1], _0[2].copy(), _0[3], _0[4], rt.bind(_0[5], lambda _2: Private(_2[0].copy(), _2[1], _2[2], _2[3], _2[4]))) for _0 in self.crew]
        other.collapsed = self.collapsed.copy()
        other.escaped = self.escaped.copy()
        other.eliminated = self.eliminated.copy()
        other.supplies = self.supplies.copy()
        other.traps = self.traps.copy()
        other.boxes = {_0[0]: _0[1].copy() for _0 in self.boxes.items()}

    def setup(self) -> None:
        self.round = 1  # line 114
        self.mover = 0  # line 115
        self.has_point = True  # line 116
        self.crew = [Character(0, Room(0, 0, 0), set(), 200, Status.ALIVE, Private(([0] * 4), 0, 0, None, 0)) for _ in range(4)]  # line 117
        self.collapsed = set()  # line 118
        self.escaped = []  # line 119
        self.eliminated = []  # line 120
        self.supplies = {}  # line 121
        self.traps = {}  # line 122
        self.boxes = {}  # line 123
        self.crew = [Character(seat, SPAWNS[seat], {seat}, 200, Status.ALIVE, Private(([0] * 4), 0, 0, None, 0)) for seat in range(4)]  # line 117
        self.supplies = {room: Supply(2, 0) for room in sorted(SUPPLY_POINTS)}  # line 121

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
        seen_players: set[int] = {seat for seat in range(4) if self.shares_level(viewer, seat)}  # line 126
        seen_boxes: set[Room] = {room for room in self.paced(sorted(self.boxes), 17) if room.level == self.crew[viewer].room.level}  # line 127
        own_traps: dict[Room, Item] = rt.fit({room_: trap.item for room_, trap in self.paced(rt.items(self.traps), 16) if trap.owner == viewer}, 110)  # line 128
        return ObservationFields(seen_players.copy(), seen_boxes.copy(), own_traps.copy())  # line 126

    def Moved_visible(self, viewer: int, self_: MovedEvent) -> bool:
        return self.shares_level(viewer, self_.player)  # line 132

    def Attacked_visible(self, viewer: int, self_: AttackedEvent) -> bool:
        return self.shares_level(viewer, self_.player)  # line 141

    def TrapGone_visible(self, viewer: int, self_: TrapGoneEvent) -> bool:
        return viewer == self_.owner  # line 159

    def Probed_visible(self, viewer: int, self_: ProbedEvent) -> bool:
        return viewer == self_.player  # line 165

    def on_board(self, seat: int) -> bool:
        return self.crew[seat].status in [Status.ALIVE, Status.SKIPPING, Status.COUNTING_DOWN]  # line 172

    def shares_level(self, viewer: int, seat: int) -> bool:
        """A dead player keeps the view of the level where they died."""
        return viewer == seat or self.on_board(seat) and self.crew[seat].room.level == self.crew[viewer].room.level  # line 176

    def turn(self) -> set[int]:
        return {self.mover}  # line 178

    def may_act(self, main: bool) -> int:
        if not (self.crew[self.mover].status == Status.ALIVE):  # line 181
            return 11
        if not (self.has_point or not main):  # line 182
            return 12
        return 0

    def must_hold(self, item: Item) -> int:
        if not (self.crew[self.mover].own.items[int(item)] > 0):  # line 185
            return 13
        return 0

    def next_door(self) -> set[Room]:
        return rt.lookup(ADJACENT, self.crew[self.mover].room) - self.collapsed  # line 188

    def lift_exits(self) -> set[Room]:
        here: Room = self.crew[self.mover].room  # line 191
        return {room for room in self.paced(sorted(LIFTS), 26) if here in LIFTS and (room.x, room.y) == (here.x, here.y) and room != here}  # line 192

    def Move_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(True):  # line 196
            return refusal
        return 0

    def Move_effect(self, actor: int, room: Room) -> None:
        """Main: go to an adjacent room, or take a lift."""
        self.has_point = False  # line 198
        if room.level == 0 != self.crew[actor].room.level:  # line 199
            self.emit(7, SurfacedEvent(actor))  # line 200
        self.arrive(room)  # line 201

    def Move_room_domain(self, actor: int) -> set[Room]:
        return self.next_door() | self.lift_exits()  # line 197

    def Attack_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(True):  # line 205
            return refusal
        return 0

    def Attack_effect(self, actor: int, target: int) -> None:
        """Main: attack a player in the same or an adjacent room."""
        self.has_point = False  # line 211
        self.emit(8, AttackedEvent(actor, target))  # line 212
        self.wound(target, ATTACK_DAMAGE)  # line 213
        if self.crew[target].status == Status.DEAD:  # line 214
            value: int = rt.i64(self.crew[actor].own.score + KILL_POINTS)  # line 215
            self.crew[actor] = self.crew[actor]._replace(own=self.crew[actor].own._replace(score=value))  # line 215

    def Attack_target_domain(self, actor: int) -> list[int]:
        return [seat for seat in range(4) if seat != actor and self.on_board(seat) and self.crew[seat].room in self.next_door() | {self.crew[actor].room}]  # line 206

    def UseKit_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(True):  # line 219
            return refusal
        if refusal := self.must_hold(Item.KIT):  # line 220
            return refusal
        return 0

    def UseKit_effect(self, actor: int) -> None:
        """Main: heal."""
        self.has_point = False  # line 221
        self.crew[actor].own.items[3] = rt.narrow(self.crew[actor].own.items[3] - 1, 0, 3)  # line 222
        value: int = min(self.crew[actor].hp + KIT_HP, FULL_HP)  # line 223
        self.crew[actor] = self.crew[actor]._replace(hp=value)  # line 223

    def TakeSupply_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(True):  # line 227
            return refusal
        room: Room = self.crew[actor].room  # line 228
        if room not in SUPPLY_POINTS:  # line 229
            return 1
        return 0

    def TakeSupply_conditions_1(self, actor: int, item: Item) -> int:
        if not (self.crew[actor].own.items[int(item)] < CARRY_LIMITS[int(item)]):  # line 231
            return 2
        return 0

    def TakeSupply_effect(self, actor: int, item: Item) -> None:
        """Main: take any one item. An empty supply point gives nothing, and still costs the operation."""
        room: Room = self.crew[actor].room  # line 228
        self.has_point = False  # line 232
        if rt.lookup(self.supplies, room).stock == FULL_STOCK:  # line 233
            value: int = rt.narrow(self.round + RESTOCK_ROUNDS, 0, 108)  # line 234
            self.supplies[room] = rt.lookup(self.supplies, room)._replace(restock=value)  # line 234
        if rt.lookup(self.supplies, room).stock != 0:  # line 235
            value_: int = rt.narrow(rt.lookup(self.supplies, room).stock - 1, 0, 2)  # line 236
            self.supplies[room] = rt.lookup(self.supplies, room)._replace(stock=value_)  # line 236
            self.crew[actor].own.items[int(item)] = rt.narrow(self.crew[actor].own.items[int(item)] + 1, 0, 3)  # line 237

    def TakeSupply_item_domain(self, actor: int) -> Collection[Item]:
        return EVERY_ITEM  # line 230

    def OpenBox_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(True):  # line 241
            return refusal
        if self.crew[actor].room not in self.boxes:  # line 242
            return 3
        return 0

    def OpenBox_effect(self, actor: int) -> None:
        """Main: take the keys that the dead left here."""
        self.has_point = False  # line 243
        self.gain_keys(actor, rt.pop_key(self.boxes, self.crew[actor].room))  # line 244

    def UseMachine_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(True):  # line 248
            return refusal
        if self.crew[actor].room not in MACHINES:  # line 249
            return 4
        if rt.lookup(MACHINES, self.crew[actor].room) in self.crew[actor].keys:  # line 250
            return 5
        return 0

    def UseMachine_effect(self, actor: int) -> None:
        """Main: end the turn, and get this machine's key at the start of the next."""
        value: int | None = rt.lookup(MACHINES, self.crew[actor].room)  # line 251
        self.crew[actor] = self.crew[actor]._replace(own=self.crew[actor].own._replace(awaited_key=value))  # line 251
        self.suspend(actor, Status.SKIPPING, KEY_TURNS)  # line 252
        self.pass_turn()  # line 253

    def StartCountdown_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(True):  # line 257
            return refusal
        if not (self.crew[actor].room == CAPSULE and len(self.crew[actor].keys) == 4):  # line 258
            return 6
        return 0

    def StartCountdown_effect(self, actor: int) -> None:
        """Main: with all four keys, start the capsule. A player who survives three turns escapes."""
        self.suspend(actor, Status.COUNTING_DOWN, COUNTDOWN_TURNS)  # line 261
        self.pass_turn()  # line 262

    def Abort_conditions_0(self, actor: int) -> int:
        if not (self.crew[actor].status == Status.COUNTING_DOWN):  # line 266
            return 7
        return 0

    def Abort_effect(self, actor: int) -> None:
        """Main: give the countdown up."""
        self.has_point = False  # line 267
        self.suspend(actor, Status.ALIVE, 0)  # line 268

    def Blink_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(False):  # line 272
            return refusal
        if refusal := self.must_hold(Item.TRANSPORT):  # line 273
            return refusal
        return 0

    def Blink_effect(self, actor: int, room: Room) -> None:
        """Free: spend a transport to go to an adjacent room."""
        self.crew[actor].own.items[2] = rt.narrow(self.crew[actor].own.items[2] - 1, 0, 3)  # line 275
        self.arrive(room)  # line 276

    def Blink_room_domain(self, actor: int) -> set[Room]:
        return self.next_door()  # line 274

    def PlaceTrap_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(False):  # line 284
            return refusal
        room: Room = self.crew[actor].room  # line 285
        if not (room != CAPSULE and room not in MACHINES and room not in LIFTS):  # line 286
            return 8
        if not (room not in self.traps or rt.lookup(self.traps, room).owner != actor):  # line 287
            return 9
        return 0

    def PlaceTrap_conditions_1(self, actor: int, item: Item) -> int:
        if refusal := self.must_hold(item):  # line 289
            return refusal
        return 0

    def PlaceTrap_effect(self, actor: int, item: Item) -> None:
        """Free: lay a trap here.

        The real game refuses this where a trap lies, and so reveals another player's. Here it fails at no cost
        and tells the player so, which keeps the list of legal actions free of secrets.
        """
        room: Room = self.crew[actor].room  # line 285
        if room in self.traps:  # line 290
            self.emit(13, ProbedEvent(actor, room, True))  # line 291
        else:
            self.crew[actor].own.items[int(item)] = rt.narrow(self.crew[actor].own.items[int(item)] - 1, 0, 3)  # line 293
            self.traps[room] = Trap(item, actor)  # line 294

    def PlaceTrap_item_domain(self, actor: int) -> list[Item]:
        return [Item.LAND_MINE, Item.STICKY]  # line 288

    def Detect_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(False):  # line 298
            return refusal
        if not (self.round >= self.crew[actor].own.next_detection):  # line 299
            return 10
        return 0

    def Detect_effect(self, actor: int, room: Room) -> None:
        """Free: learn whether an adjacent room has a trap, and destroy it if it is another player's."""
        value: int = rt.narrow(self.round + DETECTION_ROUNDS, 0, 105)  # line 301
        self.crew[actor] = self.crew[actor]._replace(own=self.crew[actor].own._replace(next_detection=value))  # line 301
        self.emit(13, ProbedEvent(actor, room, room in self.traps))  # line 302
        self.disarm(room)  # line 303

    def Detect_room_domain(self, actor: int) -> set[Room]:
        return self.next_door()  # line 300

    def Finish_effect(self, actor: int) -> None:
        """End the turn."""
        self.pass_turn()  # line 307

    def disarm(self, room: Room) -> Item | None:
        """Removes the room's trap, unless it is the mover's."""
        if room in self.traps and rt.lookup(self.traps, room).owner != self.mover:  # line 311
            trap: Trap = rt.pop_key(self.traps, room)  # line 312
            self.emit(12, TrapGoneEvent(trap.owner, trap.item, room))  # line 313
            return trap.item  # line 314
        return None  # line 309

    def arrive(self, room: Room) -> None:
        self.crew[self.mover] = self.crew[self.mover]._replace(room=room)  # line 317
        self.emit(6, MovedEvent(self.mover, room))  # line 318
        trap: Item | None = self.disarm(room)  # line 319
        if trap == Item.LAND_MINE:  # line 320
            self.wound(self.mover, MINE_DAMAGE)  # line 321
        elif trap == Item.STICKY:  # line 322
            self.suspend(self.mover, Status.SKIPPING, STUCK_TURNS)  # line 323
        if self.crew[self.mover].status != Status.ALIVE:  # line 324
            self.pass_turn()  # line 325

    def suspend(self, seat: int, status: Status, turns: int) -> None:
        part, part_ = (status, turns)  # line 328
        self.crew[seat] = self.crew[seat]._replace(status=part)  # line 328
        value: int = rt.narrow(part_, 0, 5)  # line 328
        self.crew[seat] = self.crew[seat]._replace(own=self.crew[seat].own._replace(wait=value))  # line 328

    def gain_keys(self, seat: int, keys: set[int]) -> None:
        value: set[int] = self.crew[seat].keys | keys  # line 331
        self.crew[seat] = self.crew[seat]._replace(keys=value)  # line 331
        value_: int = rt.i64(self.crew[seat].own.score + 1)  # line 332
        self.crew[seat] = self.crew[seat]._replace(own=self.crew[seat].own._replace(score=value_))  # line 332
        self.emit(9, GainedKeysEvent(seat, self.crew[seat].keys.copy()))  # line 333

    def wound(self, seat: int, damage: int) -> None:
        """A player who dies leaves their keys in a box, and loses their items."""
        victim: Character = rt.bind(self.crew[seat], lambda _0: Character(_0[0], _0[1], _0[2].copy(), _0[3], _0[4], rt.bind(_0[5], lambda _1: Private(_1[0].copy(), _1[1], _1[2], _1[3], _1[4]))))  # line 337
        value: int = rt.narrow(max(rt.i64(victim.hp - damage), 0), 0, 200)  # line 338
        self.crew[seat] = self.crew[seat]._replace(hp=value)  # line 338
        if self.crew[seat].hp == 0:  # line 339
            self.emit(10, DiedEvent(seat))  # line 340
            self.boxes[victim.room] = (rt.lookup(self.boxes, victim.room) if victim.room in self.boxes else set()) | victim.keys  # line 341
            value_: set[int] = {seat}  # line 342
            self.crew[seat] = self.crew[seat]._replace(keys=value_)  # line 342
            value_2: Private = Private(([0] * 4), rt.i64(victim.own.score + DEATH_POINTS), 0, None, victim.own.next_detection)  # line 343
            self.crew[seat] = self.crew[seat]._replace(own=value_2)  # line 343
            self.suspend(seat, Status.DEAD, RESPAWN_TURNS if self.round < OVERTIME else 0)  # line 346
            if self.round >= OVERTIME:  # line 347
                rt.append(self.eliminated, seat, 4)  # line 348

    def is_finished(self) -> bool:
        return self.round > ROUNDS or len(self.escaped) + len(self.eliminated) == 4  # line 351

    def pass_turn(self) -> None:
        """Goes on to the next player who can act."""
        self.has_point = True  # line 355
        while not self.is_finished():  # line 356
            self.burn(241)  # line 356
            if self.mover == 4 - 1:  # line 357
                self.end_round()  # line 358
            self.mover = (self.mover + 1) % 4  # line 359
            if self.round <= ROUNDS and self.crew[self.mover].own.wait != 0:  # line 360
                value: int = rt.narrow(self.crew[self.mover].own.wait - 1, 0, 5)  # line 361
                self.crew[self.mover] = self.crew[self.mover]._replace(own=self.crew[self.mover].own._replace(wait=value))  # line 361
                if self.crew[self.mover].own.wait == 0:  # line 362
                    self.resume(self.mover)  # line 363
            if self.crew[self.mover].status in [Status.ALIVE, Status.COUNTING_DOWN]:  # line 364
                return  # line 365

    def resume(self, seat: int) -> None:
        was: Character = rt.bind(self.crew[seat], lambda _0: Character(_0[0], _0[1], _0[2].copy(), _0[3], _0[4], rt.bind(_0[5], lambda _1: Private(_1[0].copy(), _1[1], _1[2], _1[3], _1[4]))))  # line 368
        value: Status = Status.ESCAPED if was.status == Status.COUNTING_DOWN else Status.ALIVE  # line 369
        self.crew[seat] = self.crew[seat]._replace(status=value)  # line 369
        if was.status == Status.COUNTING_DOWN:  # line 370
            rt.append(self.escaped, seat, 4)  # line 371
            self.emit(11, EscapedEvent(seat))  # line 372
        elif was.status == Status.DEAD:  # line 373
            part, part_ = (SPAWNS[seat], FULL_HP)  # line 374
            self.crew[seat] = self.crew[seat]._replace(room=part)  # line 374
            self.crew[seat] = self.crew[seat]._replace(hp=part_)  # line 374
            self.emit(6, MovedEvent(seat, SPAWNS[seat]))  # line 375
        elif was.own.awaited_key is not None:  # line 376
            self.crew[seat] = self.crew[seat]._replace(own=self.crew[seat].own._replace(awaited_key=None))  # line 377
            self.gain_keys(seat, {rt.some(was.own.awaited_key)})  # line 378

    def end_round(self) -> None:
        if self.round in COLLAPSES:  # line 381
            self.collapsed = self.collapsed | rt.lookup(COLLAPSES, rt.narrow(self.round, 40, 80))  # line 382
            self.traps = {room: trap for room, trap in self.paced(rt.items(self.traps), 15) if room not in self.collapsed}  # line 383
            for seat in range(4):  # line 384
                if self.on_board(seat) and self.crew[seat].room in self.collapsed:  # line 385
                    self.wound(seat, FULL_HP)  # line 386
        self.round = rt.narrow(self.round + 1, 1, 101)  # line 387
        for room_ in self.paced(sorted(SUPPLY_POINTS), 33):  # line 388
            if rt.lookup(self.supplies, room_).stock < FULL_STOCK and rt.lookup(self.supplies, room_).restock == self.round:  # line 389
                self.supplies[room_] = Supply(rt.narrow(rt.lookup(self.supplies, room_).stock + 1, 0, 2), min(self.round, ROUNDS) + RESTOCK_ROUNDS)  # line 390

    def on_illegal(self, actor: int) -> None:
        pass

    def on_failure(self, actor: int) -> None:
        """The player is eliminated, and the others play on."""
        if actor not in self.escaped + self.eliminated:  # line 397
            self.crew[actor] = self.crew[actor]._replace(hp=0)  # line 398
            self.suspend(actor, Status.FAILED, 0)  # line 399
            rt.append(self.eliminated, actor, 4)  # line 400
        if actor == self.mover:  # line 401
            self.pass_turn()  # line 402

    def terminal(self) -> list[tuple[int]] | None:
        """The places earn 4, 3, 2 and 1.

        First come those who escaped, earliest first; then those still playing, by score and then the higher seat;
        then those eliminated, latest first.
        """
        if self.is_finished():  # line 410
            playing: list[int] = sorted((seat for seat in range(4) if seat not in self.escaped + self.eliminated), key=lambda seat_: (self.crew[seat_].own.score, seat_), reverse=True)  # line 411
            places: list[int] = self.escaped + playing + list(reversed(self.eliminated))  # line 415
            return [(4 - rt.position(places, seat_2),) for seat_2 in range(4)]  # line 416
        return None  # line 404

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        self.burn(486)  # line 418
        self.supplies = {room: Supply(2, 0) for room in sorted(SUPPLY_POINTS)}  # line 419
        self.traps = {room_: Trap(item, viewer) for room_, item in rt.items(observation.own_traps)}  # line 420
        for room_2 in self.paced(sorted(observation.seen_boxes), 16):  # line 421
            key = self.choose(0, range(4))  # line 422
            self.boxes[room_2] = {key}  # line 423
        for seat in range(4):  # line 424
            if seat not in observation.seen_players:  # line 425
                room_4: Room = self.choose(1, [room_3 for room_3 in self.paced(EVERY_ROOM, 25) if bool(rt.lookup(ADJACENT, room_3)) and room_3 not in self.collapsed and room_3.level != self.crew[viewer].room.level])  # line 426
                value: Room = CAPSULE if self.crew[seat].status == Status.COUNTING_DOWN else room_4  # line 430
                self.crew[seat] = self.crew[seat]._replace(room=value)  # line 430
            if seat != viewer and self.crew[seat].status != Status.ALIVE and seat not in self.escaped + self.eliminated:  # line 431
                self.crew[seat] = self.crew[seat]._replace(own=self.crew[seat].own._replace(wait=2))  # line 432

    def display(self, viewer: int, observation: ObservationFields) -> None:
        for level in range(3):  # line 435
            self.emit(0, BoardEvent(Tiling.POINTS, 7, 7, False, ['Top level', 'Middle level', 'Bottom level'][level]))  # line 436
            for a, b in self.paced(sorted(EDGES), 30):  # line 437
                if a.level == level and a not in self.collapsed and b not in self.collapsed:  # line 438
                    self.emit(2, LinkEvent(a.x, a.y, b.x, b.y))  # line 439
            for room in self.paced(EVERY_ROOM, 49):  # line 440
                if room.level == level and bool(rt.lookup(ADJACENT, room)):  # line 441
                    glyph: str = 'E' if room == CAPSULE else 'K' if room in MACHINES else 'L' if room in LIFTS else 'S' if room in SUPPLY_POINTS else ''  # line 442
                    self.emit(1, TileEvent(room.x, room.y, Paint.DANGER if room in self.collapsed else Paint.SAND if room in observation.seen_boxes else Paint.LIGHT, '^' if room in observation.own_traps else glyph, None, None))  # line 453
            for seat in sorted(observation.seen_players):  # line 457
                if self.crew[seat].room.level == level and self.on_board(seat):  # line 458
                    self.emit(3, PieceEvent(self.crew[seat].room.x, self.crew[seat].room.y, '@', seat, self.crew[seat].hp, 'player'))  # line 459
        for one in self.crew:  # line 460
            self.emit(5, ScoreEvent(one.seat, float(len(one.keys))))  # line 461
            self.emit(4, RowEvent('Players', one.seat, [('hp', float(one.hp)), ('keys', float(len(one.keys)))], [('status', ['ALIVE', 'DEAD', 'ESCAPED', 'SKIPPING', 'COUNTING_DOWN', 'FAILED'][int(one.status)])]))  # line 462


State.ACTIONS = [
    rt.ActionRules(
        domains=[State.Move_room_domain],
        hard=[True],
        stages=[State.Move_conditions_0, None],
        trial=None,
        effect=State.Move_effect,
        prefix=1,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Attack_target_domain],
        hard=[True],
        stages=[State.Attack_conditions_0, None],
        trial=None,
        effect=State.Attack_effect,
        prefix=1,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[State.UseKit_conditions_0],
        trial=None,
        effect=State.UseKit_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.TakeSupply_item_domain],
        hard=[False],
        stages=[State.TakeSupply_conditions_0, State.TakeSupply_conditions_1],
        trial=None,
        effect=State.TakeSupply_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[State.OpenBox_conditions_0],
        trial=None,
        effect=State.OpenBox_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[State.UseMachine_conditions_0],
        trial=None,
        effect=State.UseMachine_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[State.StartCountdown_conditions_0],
        trial=None,
        effect=State.StartCountdown_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[State.Abort_conditions_0],
        trial=None,
        effect=State.Abort_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Blink_room_domain],
        hard=[True],
        stages=[State.Blink_conditions_0, None],
        trial=None,
        effect=State.Blink_effect,
        prefix=1,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.PlaceTrap_item_domain],
        hard=[True],
        stages=[State.PlaceTrap_conditions_0, State.PlaceTrap_conditions_1],
        trial=None,
        effect=State.PlaceTrap_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Detect_room_domain],
        hard=[True],
        stages=[State.Detect_conditions_0, None],
        trial=None,
        effect=State.Detect_effect,
        prefix=1,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[None],
        trial=None,
        effect=State.Finish_effect,
        prefix=0,
        listed=True,
    ),
]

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
    ('event Moved', ''): State.Moved_visible,
    ('event Attacked', ''): State.Attacked_visible,
    ('event TrapGone', ''): State.TrapGone_visible,
    ('event Probed', ''): State.Probed_visible,
    ('the state', 'supplies'): State.supplies_visible,
    ('the state', 'traps'): State.traps_visible,
    ('the state', 'boxes'): State.boxes_visible,
    ('Character', 'room'): State.room_visible,
    ('Character', 'own'): State.own_visible,
}

CLASSES: dict[str, Any] = {
    'Room': Room,
    'Status': Status,
    'Private': Private,
    'Character': Character,
    'Supply': Supply,
    'Item': Item,
    'Trap': Trap,
    'event Moved': MovedEvent,
    'event Attacked': AttackedEvent,
    'event TrapGone': TrapGoneEvent,
    'event Probed': ProbedEvent,
    'the observation': ObservationFields,
    'event Surfaced': SurfacedEvent,
    'event GainedKeys': GainedKeysEvent,
    'event Died': DiedEvent,
    'event Escaped': EscapedEvent,
    'Tiling': Tiling,
    'library event Board': BoardEvent,
    'library event Link': LinkEvent,
    'Paint': Paint,
    'library event Tile': TileEvent,
    'library event Piece': PieceEvent,
    'library event Score': ScoreEvent,
    'library event Row': RowEvent,
}

INTERFACE = (
    '{"Interface":[1,"lostspace","LostSpace: four players race through a collapsing station to collect fo'
    'ur keys and escape.\\n\\nA turn has at most one main operation, and any number of free ones. An illega'
    "l one is ignored.\\nThe game's engine is not public: this spec is reconstructed from its rulebook, ma"
    'p and SDKs.","lostspace.rule","e59c627f23c27e8d45adbfb264d8e69bc129c4bb5a199fa6e83e0b6eb6a6f0ac",4,2'
    '0000000,178,{"dict":[]},"{\\"ROUNDS\\":100,\\"OVERTIME\\":81,\\"FULL_HP\\":200,\\"ATTACK_DAMAGE\\":70,\\"MINE'
    '_DAMAGE\\":120,\\"KIT_HP\\":100,\\"KILL_POINTS\\":2,\\"DEATH_POINTS\\":-3,\\"KEY_TURNS\\":1,\\"STUCK_TURNS\\":2'
    ',\\"COUNTDOWN_TURNS\\":3,\\"RESPAWN_TURNS\\":5,\\"DETECTION_ROUNDS\\":5,\\"FULL_STOCK\\":2,\\"RESTOCK_ROUNDS\\'
    '":8,\\"CORRIDORS\\":[[[12,13],[12,21],[13,22],[21,31],[22,33],[30,31],[31,32],[32,33]],[[0,1],[0,10],['
    '1,2],[1,11],[2,3],[3,13],[10,11],[11,12],[11,21],[11,22],[12,13],[13,22],[21,31],[22,23],[22,32]],[['
    '0,1],[0,10],[0,11],[1,12],[2,3],[2,11],[3,12],[3,13],[10,21],[11,20],[11,22],[12,21],[13,23],[20,30]'
    ',[21,30],[22,33],[23,32]]],\\"EDGES\\":[[{\\"x\\":0,\\"y\\":0,\\"level\\":1},{\\"x\\":0,\\"y\\":1,\\"level\\":1}],'
    '[{\\"x\\":0,\\"y\\":0,\\"level\\":1},{\\"x\\":1,\\"y\\":0,\\"level\\":1}],[{\\"x\\":0,\\"y\\":0,\\"level\\":2},{\\"x\\":'
    '0,\\"y\\":1,\\"level\\":2}],[{\\"x\\":0,\\"y\\":0,\\"level\\":2},{\\"x\\":1,\\"y\\":0,\\"level\\":2}],[{\\"x\\":0,\\"y\\'
    '":0,\\"level\\":2},{\\"x\\":1,\\"y\\":1,\\"level\\":2}],[{\\"x\\":0,\\"y\\":1,\\"level\\":1},{\\"x\\":0,\\"y\\":2,\\"le'
    'vel\\":1}],[{\\"x\\":0,\\"y\\":1,\\"level\\":1},{\\"x\\":1,\\"y\\":1,\\"level\\":1}],[{\\"x\\":0,\\"y\\":1,\\"level\\":'
    '2},{\\"x\\":1,\\"y\\":2,\\"level\\":2}],[{\\"x\\":0,\\"y\\":2,\\"level\\":1},{\\"x\\":0,\\"y\\":3,\\"level\\":1}],[{\\"'
    'x\\":0,\\"y\\":2,\\"level\\":2},{\\"x\\":0,\\"y\\":3,\\"level\\":2}],[{\\"x\\":0,\\"y\\":2,\\"level\\":2},{\\"x\\":1,\\"'
    'y\\":1,\\"level\\":2}],[{\\"x\\":0,\\"y\\":3,\\"level\\":1},{\\"x\\":1,\\"y\\":3,\\"level\\":1}],[{\\"x\\":0,\\"y\\":3,'
    '\\"level\\":2},{\\"x\\":1,\\"y\\":2,\\"level\\":2}],[{\\"x\\":0,\\"y\\":3,\\"level\\":2},{\\"x\\":1,\\"y\\":3,\\"level\\'
    '":2}],[{\\"x\\":0,\\"y\\":3,\\"level\\":2},{\\"x\\":1,\\"y\\":4,\\"level\\":2}],[{\\"x\\":0,\\"y\\":4,\\"level\\":1},{'
    '\\"x\\":0,\\"y\\":3,\\"level\\":1}],[{\\"x\\":0,\\"y\\":4,\\"level\\":2},{\\"x\\":0,\\"y\\":3,\\"level\\":2}],[{\\"x\\":'
    '0,\\"y\\":4,\\"level\\":2},{\\"x\\":1,\\"y\\":5,\\"level\\":2}],[{\\"x\\":0,\\"y\\":5,\\"level\\":1},{\\"x\\":0,\\"y\\":'
    '4,\\"level\\":1}],[{\\"x\\":0,\\"y\\":5,\\"level\\":1},{\\"x\\":1,\\"y\\":5,\\"level\\":1}],[{\\"x\\":0,\\"y\\":5,\\"le'
    'vel\\":2},{\\"x\\":1,\\"y\\":4,\\"level\\":2}],[{\\"x\\":0,\\"y\\":6,\\"level\\":1},{\\"x\\":0,\\"y\\":5,\\"level\\":1}'
    '],[{\\"x\\":0,\\"y\\":6,\\"level\\":1},{\\"x\\":1,\\"y\\":6,\\"level\\":1}],[{\\"x\\":0,\\"y\\":6,\\"level\\":2},{\\"x\\'
    '":0,\\"y\\":5,\\"level\\":2}],[{\\"x\\":0,\\"y\\":6,\\"level\\":2},{\\"x\\":1,\\"y\\":5,\\"level\\":2}],[{\\"x\\":0,\\"'
    'y\\":6,\\"level\\":2},{\\"x\\":1,\\"y\\":6,\\"level\\":2}],[{\\"x\\":1,\\"y\\":0,\\"level\\":1},{\\"x\\":1,\\"y\\":1,\\"'
    'level\\":1}],[{\\"x\\":1,\\"y\\":0,\\"level\\":2},{\\"x\\":2,\\"y\\":1,\\"level\\":2}],[{\\"x\\":1,\\"y\\":1,\\"level\\'
    '":1},{\\"x\\":1,\\"y\\":2,\\"level\\":1}],[{\\"x\\":1,\\"y\\":1,\\"level\\":1},{\\"x\\":2,\\"y\\":1,\\"level\\":1}],[{'
    '\\"x\\":1,\\"y\\":1,\\"level\\":1},{\\"x\\":2,\\"y\\":2,\\"level\\":1}],[{\\"x\\":1,\\"y\\":1,\\"level\\":2},{\\"x\\":2,'
    '\\"y\\":0,\\"level\\":2}],[{\\"x\\":1,\\"y\\":1,\\"level\\":2},{\\"x\\":2,\\"y\\":2,\\"level\\":2}],[{\\"x\\":1,\\"y\\":'
    '2,\\"level\\":0},{\\"x\\":1,\\"y\\":3,\\"level\\":0}],[{\\"x\\":1,\\"y\\":2,\\"level\\":0},{\\"x\\":2,\\"y\\":1,\\"leve'
    'l\\":0}],[{\\"x\\":1,\\"y\\":2,\\"level\\":1},{\\"x\\":1,\\"y\\":3,\\"level\\":1}],[{\\"x\\":1,\\"y\\":2,\\"level\\":2}'
    ',{\\"x\\":2,\\"y\\":1,\\"level\\":2}],[{\\"x\\":1,\\"y\\":3,\\"level\\":0},{\\"x\\":2,\\"y\\":2,\\"level\\":0}],[{\\"x\\'
    '":1,\\"y\\":3,\\"level\\":0},{\\"x\\":2,\\"y\\":4,\\"level\\":0}],[{\\"x\\":1,\\"y\\":3,\\"level\\":1},{\\"x\\":2,\\"y\\'
    '":2,\\"level\\":1}],[{\\"x\\":1,\\"y\\":3,\\"level\\":1},{\\"x\\":2,\\"y\\":4,\\"level\\":1}],[{\\"x\\":1,\\"y\\":3,\\"'
    'level\\":2},{\\"x\\":2,\\"y\\":3,\\"level\\":2}],[{\\"x\\":1,\\"y\\":4,\\"level\\":0},{\\"x\\":1,\\"y\\":3,\\"level\\":'
    '0}],[{\\"x\\":1,\\"y\\":4,\\"level\\":0},{\\"x\\":2,\\"y\\":5,\\"level\\":0}],[{\\"x\\":1,\\"y\\":4,\\"level\\":1},{\\"'
    'x\\":1,\\"y\\":3,\\"level\\":1}],[{\\"x\\":1,\\"y\\":4,\\"level\\":2},{\\"x\\":2,\\"y\\":5,\\"level\\":2}],[{\\"x\\":1,'
    '\\"y\\":5,\\"level\\":1},{\\"x\\":1,\\"y\\":4,\\"level\\":1}],[{\\"x\\":1,\\"y\\":5,\\"level\\":1},{\\"x\\":2,\\"y\\":4,'
    '\\"level\\":1}],[{\\"x\\":1,\\"y\\":5,\\"level\\":1},{\\"x\\":2,\\"y\\":5,\\"level\\":1}],[{\\"x\\":1,\\"y\\":5,\\"leve'
    'l\\":2},{\\"x\\":2,\\"y\\":4,\\"level\\":2}],[{\\"x\\":1,\\"y\\":5,\\"level\\":2},{\\"x\\":2,\\"y\\":6,\\"level\\":2}],'
    '[{\\"x\\":1,\\"y\\":6,\\"level\\":1},{\\"x\\":1,\\"y\\":5,\\"level\\":1}],[{\\"x\\":1,\\"y\\":6,\\"level\\":2},{\\"x\\":'
    '2,\\"y\\":5,\\"level\\":2}],[{\\"x\\":2,\\"y\\":0,\\"level\\":2},{\\"x\\":3,\\"y\\":0,\\"level\\":2}],[{\\"x\\":2,\\"y\\'
    '":1,\\"level\\":0},{\\"x\\":3,\\"y\\":1,\\"level\\":0}],[{\\"x\\":2,\\"y\\":1,\\"level\\":1},{\\"x\\":3,\\"y\\":1,\\"le'
    'vel\\":1}],[{\\"x\\":2,\\"y\\":1,\\"level\\":2},{\\"x\\":3,\\"y\\":0,\\"level\\":2}],[{\\"x\\":2,\\"y\\":2,\\"level\\":'
    '0},{\\"x\\":3,\\"y\\":3,\\"level\\":0}],[{\\"x\\":2,\\"y\\":2,\\"level\\":1},{\\"x\\":2,\\"y\\":3,\\"level\\":1}],[{\\"'
    'x\\":2,\\"y\\":2,\\"level\\":1},{\\"x\\":3,\\"y\\":2,\\"level\\":1}],[{\\"x\\":2,\\"y\\":2,\\"level\\":2},{\\"x\\":3,\\"'
    'y\\":3,\\"level\\":2}],[{\\"x\\":2,\\"y\\":3,\\"level\\":2},{\\"x\\":3,\\"y\\":2,\\"level\\":2}],[{\\"x\\":2,\\"y\\":3,'
    '\\"level\\":2},{\\"x\\":3,\\"y\\":4,\\"level\\":2}],[{\\"x\\":2,\\"y\\":4,\\"level\\":0},{\\"x\\":3,\\"y\\":3,\\"level\\'
    '":0}],[{\\"x\\":2,\\"y\\":4,\\"level\\":1},{\\"x\\":2,\\"y\\":3,\\"level\\":1}],[{\\"x\\":2,\\"y\\":4,\\"level\\":1},{'
    '\\"x\\":3,\\"y\\":4,\\"level\\":1}],[{\\"x\\":2,\\"y\\":4,\\"level\\":2},{\\"x\\":3,\\"y\\":3,\\"level\\":2}],[{\\"x\\":'
    '2,\\"y\\":5,\\"level\\":0},{\\"x\\":3,\\"y\\":5,\\"level\\":0}],[{\\"x\\":2,\\"y\\":5,\\"level\\":1},{\\"x\\":3,\\"y\\":'
    '5,\\"level\\":1}],[{\\"x\\":2,\\"y\\":5,\\"level\\":2},{\\"x\\":3,\\"y\\":6,\\"level\\":2}],[{\\"x\\":2,\\"y\\":6,\\"le'
    'vel\\":2},{\\"x\\":3,\\"y\\":6,\\"level\\":2}],[{\\"x\\":3,\\"y\\":0,\\"level\\":0},{\\"x\\":3,\\"y\\":1,\\"level\\":0}'
    '],[{\\"x\\":3,\\"y\\":1,\\"level\\":0},{\\"x\\":3,\\"y\\":2,\\"level\\":0}],[{\\"x\\":3,\\"y\\":2,\\"level\\":0},{\\"x\\'
    '":3,\\"y\\":3,\\"level\\":0}],[{\\"x\\":3,\\"y\\":4,\\"level\\":0},{\\"x\\":3,\\"y\\":3,\\"level\\":0}],[{\\"x\\":3,\\"'
    'y\\":5,\\"level\\":0},{\\"x\\":3,\\"y\\":4,\\"level\\":0}],[{\\"x\\":3,\\"y\\":6,\\"level\\":0},{\\"x\\":3,\\"y\\":5,\\"'
    'level\\":0}],[{\\"x\\":4,\\"y\\":0,\\"level\\":2},{\\"x\\":3,\\"y\\":0,\\"level\\":2}],[{\\"x\\":4,\\"y\\":1,\\"level\\'
    '":0},{\\"x\\":3,\\"y\\":1,\\"level\\":0}],[{\\"x\\":4,\\"y\\":1,\\"level\\":1},{\\"x\\":3,\\"y\\":1,\\"level\\":1}],[{'
    '\\"x\\":4,\\"y\\":1,\\"level\\":2},{\\"x\\":3,\\"y\\":0,\\"level\\":2}],[{\\"x\\":4,\\"y\\":2,\\"level\\":0},{\\"x\\":3,'
    '\\"y\\":3,\\"level\\":0}],[{\\"x\\":4,\\"y\\":2,\\"level\\":1},{\\"x\\":3,\\"y\\":2,\\"level\\":1}],[{\\"x\\":4,\\"y\\":'
    '2,\\"level\\":1},{\\"x\\":4,\\"y\\":3,\\"level\\":1}],[{\\"x\\":4,\\"y\\":2,\\"level\\":2},{\\"x\\":3,\\"y\\":3,\\"leve'
    'l\\":2}],[{\\"x\\":4,\\"y\\":3,\\"level\\":2},{\\"x\\":3,\\"y\\":2,\\"level\\":2}],[{\\"x\\":4,\\"y\\":3,\\"level\\":2}'
    ',{\\"x\\":3,\\"y\\":4,\\"level\\":2}],[{\\"x\\":4,\\"y\\":4,\\"level\\":0},{\\"x\\":3,\\"y\\":3,\\"level\\":0}],[{\\"x\\'
    '":4,\\"y\\":4,\\"level\\":1},{\\"x\\":3,\\"y\\":4,\\"level\\":1}],[{\\"x\\":4,\\"y\\":4,\\"level\\":1},{\\"x\\":4,\\"y\\'
    '":3,\\"level\\":1}],[{\\"x\\":4,\\"y\\":4,\\"level\\":2},{\\"x\\":3,\\"y\\":3,\\"level\\":2}],[{\\"x\\":4,\\"y\\":5,\\"'
    'level\\":0},{\\"x\\":3,\\"y\\":5,\\"level\\":0}],[{\\"x\\":4,\\"y\\":5,\\"level\\":1},{\\"x\\":3,\\"y\\":5,\\"level\\":'
    '1}],[{\\"x\\":4,\\"y\\":5,\\"level\\":2},{\\"x\\":3,\\"y\\":6,\\"level\\":2}],[{\\"x\\":4,\\"y\\":6,\\"level\\":2},{\\"'
    'x\\":3,\\"y\\":6,\\"level\\":2}],[{\\"x\\":5,\\"y\\":0,\\"level\\":1},{\\"x\\":5,\\"y\\":1,\\"level\\":1}],[{\\"x\\":5,'
    '\\"y\\":0,\\"level\\":2},{\\"x\\":4,\\"y\\":1,\\"level\\":2}],[{\\"x\\":5,\\"y\\":1,\\"level\\":1},{\\"x\\":4,\\"y\\":1,'
    '\\"level\\":1}],[{\\"x\\":5,\\"y\\":1,\\"level\\":1},{\\"x\\":4,\\"y\\":2,\\"level\\":1}],[{\\"x\\":5,\\"y\\":1,\\"leve'
    'l\\":1},{\\"x\\":5,\\"y\\":2,\\"level\\":1}],[{\\"x\\":5,\\"y\\":1,\\"level\\":2},{\\"x\\":4,\\"y\\":0,\\"level\\":2}],'
    '[{\\"x\\":5,\\"y\\":1,\\"level\\":2},{\\"x\\":4,\\"y\\":2,\\"level\\":2}],[{\\"x\\":5,\\"y\\":2,\\"level\\":0},{\\"x\\":'
    '4,\\"y\\":1,\\"level\\":0}],[{\\"x\\":5,\\"y\\":2,\\"level\\":0},{\\"x\\":5,\\"y\\":3,\\"level\\":0}],[{\\"x\\":5,\\"y\\'
    '":2,\\"level\\":1},{\\"x\\":5,\\"y\\":3,\\"level\\":1}],[{\\"x\\":5,\\"y\\":2,\\"level\\":2},{\\"x\\":4,\\"y\\":1,\\"le'
    'vel\\":2}],[{\\"x\\":5,\\"y\\":3,\\"level\\":0},{\\"x\\":4,\\"y\\":2,\\"level\\":0}],[{\\"x\\":5,\\"y\\":3,\\"level\\":'
    '0},{\\"x\\":4,\\"y\\":4,\\"level\\":0}],[{\\"x\\":5,\\"y\\":3,\\"level\\":1},{\\"x\\":4,\\"y\\":2,\\"level\\":1}],[{\\"'
    'x\\":5,\\"y\\":3,\\"level\\":1},{\\"x\\":4,\\"y\\":4,\\"level\\":1}],[{\\"x\\":5,\\"y\\":3,\\"level\\":2},{\\"x\\":4,\\"'
    'y\\":3,\\"level\\":2}],[{\\"x\\":5,\\"y\\":4,\\"level\\":0},{\\"x\\":4,\\"y\\":5,\\"level\\":0}],[{\\"x\\":5,\\"y\\":4,'
    '\\"level\\":0},{\\"x\\":5,\\"y\\":3,\\"level\\":0}],[{\\"x\\":5,\\"y\\":4,\\"level\\":1},{\\"x\\":5,\\"y\\":3,\\"level\\'
    '":1}],[{\\"x\\":5,\\"y\\":4,\\"level\\":2},{\\"x\\":4,\\"y\\":5,\\"level\\":2}],[{\\"x\\":5,\\"y\\":5,\\"level\\":1},{'
    '\\"x\\":4,\\"y\\":4,\\"level\\":1}],[{\\"x\\":5,\\"y\\":5,\\"level\\":1},{\\"x\\":4,\\"y\\":5,\\"level\\":1}],[{\\"x\\":'
    '5,\\"y\\":5,\\"level\\":1},{\\"x\\":5,\\"y\\":4,\\"level\\":1}],[{\\"x\\":5,\\"y\\":5,\\"level\\":2},{\\"x\\":4,\\"y\\":'
    '4,\\"level\\":2}],[{\\"x\\":5,\\"y\\":5,\\"level\\":2},{\\"x\\":4,\\"y\\":6,\\"level\\":2}],[{\\"x\\":5,\\"y\\":6,\\"le'
    'vel\\":1},{\\"x\\":5,\\"y\\":5,\\"level\\":1}],[{\\"x\\":5,\\"y\\":6,\\"level\\":2},{\\"x\\":4,\\"y\\":5,\\"level\\":2}'
    '],[{\\"x\\":6,\\"y\\":0,\\"level\\":1},{\\"x\\":5,\\"y\\":0,\\"level\\":1}],[{\\"x\\":6,\\"y\\":0,\\"level\\":1},{\\"x\\'
    '":6,\\"y\\":1,\\"level\\":1}],[{\\"x\\":6,\\"y\\":0,\\"level\\":2},{\\"x\\":5,\\"y\\":0,\\"level\\":2}],[{\\"x\\":6,\\"'
    'y\\":0,\\"level\\":2},{\\"x\\":5,\\"y\\":1,\\"level\\":2}],[{\\"x\\":6,\\"y\\":0,\\"level\\":2},{\\"x\\":6,\\"y\\":1,\\"'
    'level\\":2}],[{\\"x\\":6,\\"y\\":1,\\"level\\":1},{\\"x\\":5,\\"y\\":1,\\"level\\":1}],[{\\"x\\":6,\\"y\\":1,\\"level\\'
    '":1},{\\"x\\":6,\\"y\\":2,\\"level\\":1}],[{\\"x\\":6,\\"y\\":1,\\"level\\":2},{\\"x\\":5,\\"y\\":2,\\"level\\":2}],[{'
    '\\"x\\":6,\\"y\\":2,\\"level\\":1},{\\"x\\":6,\\"y\\":3,\\"level\\":1}],[{\\"x\\":6,\\"y\\":2,\\"level\\":2},{\\"x\\":5,'
    '\\"y\\":1,\\"level\\":2}],[{\\"x\\":6,\\"y\\":2,\\"level\\":2},{\\"x\\":6,\\"y\\":3,\\"level\\":2}],[{\\"x\\":6,\\"y\\":'
    '3,\\"level\\":1},{\\"x\\":5,\\"y\\":3,\\"level\\":1}],[{\\"x\\":6,\\"y\\":3,\\"level\\":2},{\\"x\\":5,\\"y\\":2,\\"leve'
    'l\\":2}],[{\\"x\\":6,\\"y\\":3,\\"level\\":2},{\\"x\\":5,\\"y\\":3,\\"level\\":2}],[{\\"x\\":6,\\"y\\":3,\\"level\\":2}'
    ',{\\"x\\":5,\\"y\\":4,\\"level\\":2}],[{\\"x\\":6,\\"y\\":4,\\"level\\":1},{\\"x\\":6,\\"y\\":3,\\"level\\":1}],[{\\"x\\'
    '":6,\\"y\\":4,\\"level\\":2},{\\"x\\":5,\\"y\\":5,\\"level\\":2}],[{\\"x\\":6,\\"y\\":4,\\"level\\":2},{\\"x\\":6,\\"y\\'
    '":3,\\"level\\":2}],[{\\"x\\":6,\\"y\\":5,\\"level\\":1},{\\"x\\":5,\\"y\\":5,\\"level\\":1}],[{\\"x\\":6,\\"y\\":5,\\"'
    'level\\":1},{\\"x\\":6,\\"y\\":4,\\"level\\":1}],[{\\"x\\":6,\\"y\\":5,\\"level\\":2},{\\"x\\":5,\\"y\\":4,\\"level\\":'
    '2}],[{\\"x\\":6,\\"y\\":6,\\"level\\":1},{\\"x\\":5,\\"y\\":6,\\"level\\":1}],[{\\"x\\":6,\\"y\\":6,\\"level\\":1},{\\"'
    'x\\":6,\\"y\\":5,\\"level\\":1}],[{\\"x\\":6,\\"y\\":6,\\"level\\":2},{\\"x\\":5,\\"y\\":5,\\"level\\":2}],[{\\"x\\":6,'
    '\\"y\\":6,\\"level\\":2},{\\"x\\":5,\\"y\\":6,\\"level\\":2}],[{\\"x\\":6,\\"y\\":6,\\"level\\":2},{\\"x\\":6,\\"y\\":5,'
    '\\"level\\":2}]],\\"ADJACENT\\":[[{\\"x\\":0,\\"y\\":0,\\"level\\":0},[]],[{\\"x\\":0,\\"y\\":0,\\"level\\":1},[{\\"x'
    '\\":0,\\"y\\":1,\\"level\\":1},{\\"x\\":1,\\"y\\":0,\\"level\\":1}]],[{\\"x\\":0,\\"y\\":0,\\"level\\":2},[{\\"x\\":0,\\'
    '"y\\":1,\\"level\\":2},{\\"x\\":1,\\"y\\":0,\\"level\\":2},{\\"x\\":1,\\"y\\":1,\\"level\\":2}]],[{\\"x\\":0,\\"y\\":1,'
    '\\"level\\":0},[]],[{\\"x\\":0,\\"y\\":1,\\"level\\":1},[{\\"x\\":0,\\"y\\":0,\\"level\\":1},{\\"x\\":0,\\"y\\":2,\\"le'
    'vel\\":1},{\\"x\\":1,\\"y\\":1,\\"level\\":1}]],[{\\"x\\":0,\\"y\\":1,\\"level\\":2},[{\\"x\\":0,\\"y\\":0,\\"level\\":'
    '2},{\\"x\\":1,\\"y\\":2,\\"level\\":2}]],[{\\"x\\":0,\\"y\\":2,\\"level\\":0},[]],[{\\"x\\":0,\\"y\\":2,\\"level\\":1}'
    ',[{\\"x\\":0,\\"y\\":1,\\"level\\":1},{\\"x\\":0,\\"y\\":3,\\"level\\":1}]],[{\\"x\\":0,\\"y\\":2,\\"level\\":2},[{\\"x'
    '\\":0,\\"y\\":3,\\"level\\":2},{\\"x\\":1,\\"y\\":1,\\"level\\":2}]],[{\\"x\\":0,\\"y\\":3,\\"level\\":0},[]],[{\\"x\\"'
    ':0,\\"y\\":3,\\"level\\":1},[{\\"x\\":0,\\"y\\":2,\\"level\\":1},{\\"x\\":0,\\"y\\":4,\\"level\\":1},{\\"x\\":1,\\"y\\":'
    '3,\\"level\\":1}]],[{\\"x\\":0,\\"y\\":3,\\"level\\":2},[{\\"x\\":0,\\"y\\":2,\\"level\\":2},{\\"x\\":0,\\"y\\":4,\\"le'
    'vel\\":2},{\\"x\\":1,\\"y\\":2,\\"level\\":2},{\\"x\\":1,\\"y\\":3,\\"level\\":2},{\\"x\\":1,\\"y\\":4,\\"level\\":2}]]'
    ',[{\\"x\\":0,\\"y\\":4,\\"level\\":0},[]],[{\\"x\\":0,\\"y\\":4,\\"level\\":1},[{\\"x\\":0,\\"y\\":3,\\"level\\":1},{\\'
    '"x\\":0,\\"y\\":5,\\"level\\":1}]],[{\\"x\\":0,\\"y\\":4,\\"level\\":2},[{\\"x\\":0,\\"y\\":3,\\"level\\":2},{\\"x\\":1'
    ',\\"y\\":5,\\"level\\":2}]],[{\\"x\\":0,\\"y\\":5,\\"level\\":0},[]],[{\\"x\\":0,\\"y\\":5,\\"level\\":1},[{\\"x\\":0,'
    '\\"y\\":4,\\"level\\":1},{\\"x\\":0,\\"y\\":6,\\"level\\":1},{\\"x\\":1,\\"y\\":5,\\"level\\":1}]],[{\\"x\\":0,\\"y\\":5'
    ',\\"level\\":2},[{\\"x\\":0,\\"y\\":6,\\"level\\":2},{\\"x\\":1,\\"y\\":4,\\"level\\":2}]],[{\\"x\\":0,\\"y\\":6,\\"lev'
    'el\\":0},[]],[{\\"x\\":0,\\"y\\":6,\\"level\\":1},[{\\"x\\":0,\\"y\\":5,\\"level\\":1},{\\"x\\":1,\\"y\\":6,\\"level\\"'
    ':1}]],[{\\"x\\":0,\\"y\\":6,\\"level\\":2},[{\\"x\\":0,\\"y\\":5,\\"level\\":2},{\\"x\\":1,\\"y\\":5,\\"level\\":2},{\\'
    '"x\\":1,\\"y\\":6,\\"level\\":2}]],[{\\"x\\":1,\\"y\\":0,\\"level\\":0},[]],[{\\"x\\":1,\\"y\\":0,\\"level\\":1},[{\\"'
    'x\\":0,\\"y\\":0,\\"level\\":1},{\\"x\\":1,\\"y\\":1,\\"level\\":1}]],[{\\"x\\":1,\\"y\\":0,\\"level\\":2},[{\\"x\\":0,'
    '\\"y\\":0,\\"level\\":2},{\\"x\\":2,\\"y\\":1,\\"level\\":2}]],[{\\"x\\":1,\\"y\\":1,\\"level\\":0},[]],[{\\"x\\":1,\\"'
    'y\\":1,\\"level\\":1},[{\\"x\\":0,\\"y\\":1,\\"level\\":1},{\\"x\\":1,\\"y\\":0,\\"level\\":1},{\\"x\\":1,\\"y\\":2,\\"l'
    'evel\\":1},{\\"x\\":2,\\"y\\":1,\\"level\\":1},{\\"x\\":2,\\"y\\":2,\\"level\\":1}]],[{\\"x\\":1,\\"y\\":1,\\"level\\":'
    '2},[{\\"x\\":0,\\"y\\":0,\\"level\\":2},{\\"x\\":0,\\"y\\":2,\\"level\\":2},{\\"x\\":2,\\"y\\":0,\\"level\\":2},{\\"x\\"'
    ':2,\\"y\\":2,\\"level\\":2}]],[{\\"x\\":1,\\"y\\":2,\\"level\\":0},[{\\"x\\":1,\\"y\\":3,\\"level\\":0},{\\"x\\":2,\\"y'
    '\\":1,\\"level\\":0}]],[{\\"x\\":1,\\"y\\":2,\\"level\\":1},[{\\"x\\":1,\\"y\\":1,\\"level\\":1},{\\"x\\":1,\\"y\\":3,\\'
    '"level\\":1}]],[{\\"x\\":1,\\"y\\":2,\\"level\\":2},[{\\"x\\":0,\\"y\\":1,\\"level\\":2},{\\"x\\":0,\\"y\\":3,\\"level'
    '\\":2},{\\"x\\":2,\\"y\\":1,\\"level\\":2}]],[{\\"x\\":1,\\"y\\":3,\\"level\\":0},[{\\"x\\":1,\\"y\\":2,\\"level\\":0},'
    '{\\"x\\":1,\\"y\\":4,\\"level\\":0},{\\"x\\":2,\\"y\\":2,\\"level\\":0},{\\"x\\":2,\\"y\\":4,\\"level\\":0}]],[{\\"x\\":'
    '1,\\"y\\":3,\\"level\\":1},[{\\"x\\":0,\\"y\\":3,\\"level\\":1},{\\"x\\":1,\\"y\\":2,\\"level\\":1},{\\"x\\":1,\\"y\\":4'
    ',\\"level\\":1},{\\"x\\":2,\\"y\\":2,\\"level\\":1},{\\"x\\":2,\\"y\\":4,\\"level\\":1}]],[{\\"x\\":1,\\"y\\":3,\\"leve'
    'l\\":2},[{\\"x\\":0,\\"y\\":3,\\"level\\":2},{\\"x\\":2,\\"y\\":3,\\"level\\":2}]],[{\\"x\\":1,\\"y\\":4,\\"level\\":0}'
    ',[{\\"x\\":1,\\"y\\":3,\\"level\\":0},{\\"x\\":2,\\"y\\":5,\\"level\\":0}]],[{\\"x\\":1,\\"y\\":4,\\"level\\":1},[{\\"x'
    '\\":1,\\"y\\":3,\\"level\\":1},{\\"x\\":1,\\"y\\":5,\\"level\\":1}]],[{\\"x\\":1,\\"y\\":4,\\"level\\":2},[{\\"x\\":0,\\'
    '"y\\":3,\\"level\\":2},{\\"x\\":0,\\"y\\":5,\\"level\\":2},{\\"x\\":2,\\"y\\":5,\\"level\\":2}]],[{\\"x\\":1,\\"y\\":5,'
    '\\"level\\":0},[]],[{\\"x\\":1,\\"y\\":5,\\"level\\":1},[{\\"x\\":0,\\"y\\":5,\\"level\\":1},{\\"x\\":1,\\"y\\":4,\\"le'
    'vel\\":1},{\\"x\\":1,\\"y\\":6,\\"level\\":1},{\\"x\\":2,\\"y\\":4,\\"level\\":1},{\\"x\\":2,\\"y\\":5,\\"level\\":1}]]'
    ',[{\\"x\\":1,\\"y\\":5,\\"level\\":2},[{\\"x\\":0,\\"y\\":4,\\"level\\":2},{\\"x\\":0,\\"y\\":6,\\"level\\":2},{\\"x\\":'
    '2,\\"y\\":4,\\"level\\":2},{\\"x\\":2,\\"y\\":6,\\"level\\":2}]],[{\\"x\\":1,\\"y\\":6,\\"level\\":0},[]],[{\\"x\\":1,'
    '\\"y\\":6,\\"level\\":1},[{\\"x\\":0,\\"y\\":6,\\"level\\":1},{\\"x\\":1,\\"y\\":5,\\"level\\":1}]],[{\\"x\\":1,\\"y\\":'
    '6,\\"level\\":2},[{\\"x\\":0,\\"y\\":6,\\"level\\":2},{\\"x\\":2,\\"y\\":5,\\"level\\":2}]],[{\\"x\\":2,\\"y\\":0,\\"le'
    'vel\\":0},[]],[{\\"x\\":2,\\"y\\":0,\\"level\\":1},[]],[{\\"x\\":2,\\"y\\":0,\\"level\\":2},[{\\"x\\":1,\\"y\\":1,\\"l'
    'evel\\":2},{\\"x\\":3,\\"y\\":0,\\"level\\":2}]],[{\\"x\\":2,\\"y\\":1,\\"level\\":0},[{\\"x\\":1,\\"y\\":2,\\"level\\"'
    ':0},{\\"x\\":3,\\"y\\":1,\\"level\\":0}]],[{\\"x\\":2,\\"y\\":1,\\"level\\":1},[{\\"x\\":1,\\"y\\":1,\\"level\\":1},{\\'
    '"x\\":3,\\"y\\":1,\\"level\\":1}]],[{\\"x\\":2,\\"y\\":1,\\"level\\":2},[{\\"x\\":1,\\"y\\":0,\\"level\\":2},{\\"x\\":1'
    ',\\"y\\":2,\\"level\\":2},{\\"x\\":3,\\"y\\":0,\\"level\\":2}]],[{\\"x\\":2,\\"y\\":2,\\"level\\":0},[{\\"x\\":1,\\"y\\"'
    ':3,\\"level\\":0},{\\"x\\":3,\\"y\\":3,\\"level\\":0}]],[{\\"x\\":2,\\"y\\":2,\\"level\\":1},[{\\"x\\":1,\\"y\\":1,\\"l'
    'evel\\":1},{\\"x\\":1,\\"y\\":3,\\"level\\":1},{\\"x\\":2,\\"y\\":3,\\"level\\":1},{\\"x\\":3,\\"y\\":2,\\"level\\":1}]'
    '],[{\\"x\\":2,\\"y\\":2,\\"level\\":2},[{\\"x\\":1,\\"y\\":1,\\"level\\":2},{\\"x\\":3,\\"y\\":3,\\"level\\":2}]],[{\\"'
    'x\\":2,\\"y\\":3,\\"level\\":0},[]],[{\\"x\\":2,\\"y\\":3,\\"level\\":1},[{\\"x\\":2,\\"y\\":2,\\"level\\":1},{\\"x\\":'
    '2,\\"y\\":4,\\"level\\":1}]],[{\\"x\\":2,\\"y\\":3,\\"level\\":2},[{\\"x\\":1,\\"y\\":3,\\"level\\":2},{\\"x\\":3,\\"y\\'
    '":2,\\"level\\":2},{\\"x\\":3,\\"y\\":4,\\"level\\":2}]],[{\\"x\\":2,\\"y\\":4,\\"level\\":0},[{\\"x\\":1,\\"y\\":3,\\"'
    'level\\":0},{\\"x\\":3,\\"y\\":3,\\"level\\":0}]],[{\\"x\\":2,\\"y\\":4,\\"level\\":1},[{\\"x\\":1,\\"y\\":3,\\"level\\'
    '":1},{\\"x\\":1,\\"y\\":5,\\"level\\":1},{\\"x\\":2,\\"y\\":3,\\"level\\":1},{\\"x\\":3,\\"y\\":4,\\"level\\":1}]],[{\\'
    '"x\\":2,\\"y\\":4,\\"level\\":2},[{\\"x\\":1,\\"y\\":5,\\"level\\":2},{\\"x\\":3,\\"y\\":3,\\"level\\":2}]],[{\\"x\\":2'
    ',\\"y\\":5,\\"level\\":0},[{\\"x\\":1,\\"y\\":4,\\"level\\":0},{\\"x\\":3,\\"y\\":5,\\"level\\":0}]],[{\\"x\\":2,\\"y\\"'
    ':5,\\"level\\":1},[{\\"x\\":1,\\"y\\":5,\\"level\\":1},{\\"x\\":3,\\"y\\":5,\\"level\\":1}]],[{\\"x\\":2,\\"y\\":5,\\"l'
    'evel\\":2},[{\\"x\\":1,\\"y\\":4,\\"level\\":2},{\\"x\\":1,\\"y\\":6,\\"level\\":2},{\\"x\\":3,\\"y\\":6,\\"level\\":2}'
    ']],[{\\"x\\":2,\\"y\\":6,\\"level\\":0},[]],[{\\"x\\":2,\\"y\\":6,\\"level\\":1},[]],[{\\"x\\":2,\\"y\\":6,\\"level\\"'
    ':2},[{\\"x\\":1,\\"y\\":5,\\"level\\":2},{\\"x\\":3,\\"y\\":6,\\"level\\":2}]],[{\\"x\\":3,\\"y\\":0,\\"level\\":0},[{'
    '\\"x\\":3,\\"y\\":1,\\"level\\":0}]],[{\\"x\\":3,\\"y\\":0,\\"level\\":1},[]],[{\\"x\\":3,\\"y\\":0,\\"level\\":2},[{\\'
    '"x\\":2,\\"y\\":0,\\"level\\":2},{\\"x\\":2,\\"y\\":1,\\"level\\":2},{\\"x\\":4,\\"y\\":0,\\"level\\":2},{\\"x\\":4,\\"y'
    '\\":1,\\"level\\":2}]],[{\\"x\\":3,\\"y\\":1,\\"level\\":0},[{\\"x\\":2,\\"y\\":1,\\"level\\":0},{\\"x\\":3,\\"y\\":0,\\'
    '"level\\":0},{\\"x\\":3,\\"y\\":2,\\"level\\":0},{\\"x\\":4,\\"y\\":1,\\"level\\":0}]],[{\\"x\\":3,\\"y\\":1,\\"level\\'
    '":1},[{\\"x\\":2,\\"y\\":1,\\"level\\":1},{\\"x\\":4,\\"y\\":1,\\"level\\":1}]],[{\\"x\\":3,\\"y\\":1,\\"level\\":2},['
    ']],[{\\"x\\":3,\\"y\\":2,\\"level\\":0},[{\\"x\\":3,\\"y\\":1,\\"level\\":0},{\\"x\\":3,\\"y\\":3,\\"level\\":0}]],[{\\'
    '"x\\":3,\\"y\\":2,\\"level\\":1},[{\\"x\\":2,\\"y\\":2,\\"level\\":1},{\\"x\\":4,\\"y\\":2,\\"level\\":1}]],[{\\"x\\":3'
    ',\\"y\\":2,\\"level\\":2},[{\\"x\\":2,\\"y\\":3,\\"level\\":2},{\\"x\\":4,\\"y\\":3,\\"level\\":2}]],[{\\"x\\":3,\\"y\\"'
    ':3,\\"level\\":0},[{\\"x\\":2,\\"y\\":2,\\"level\\":0},{\\"x\\":2,\\"y\\":4,\\"level\\":0},{\\"x\\":3,\\"y\\":2,\\"leve'
    'l\\":0},{\\"x\\":3,\\"y\\":4,\\"level\\":0},{\\"x\\":4,\\"y\\":2,\\"level\\":0},{\\"x\\":4,\\"y\\":4,\\"level\\":0}]],['
    '{\\"x\\":3,\\"y\\":3,\\"level\\":1},[]],[{\\"x\\":3,\\"y\\":3,\\"level\\":2},[{\\"x\\":2,\\"y\\":2,\\"level\\":2},{\\"x'
    '\\":2,\\"y\\":4,\\"level\\":2},{\\"x\\":4,\\"y\\":2,\\"level\\":2},{\\"x\\":4,\\"y\\":4,\\"level\\":2}]],[{\\"x\\":3,\\"'
    'y\\":4,\\"level\\":0},[{\\"x\\":3,\\"y\\":3,\\"level\\":0},{\\"x\\":3,\\"y\\":5,\\"level\\":0}]],[{\\"x\\":3,\\"y\\":4,'
    '\\"level\\":1},[{\\"x\\":2,\\"y\\":4,\\"level\\":1},{\\"x\\":4,\\"y\\":4,\\"level\\":1}]],[{\\"x\\":3,\\"y\\":4,\\"leve'
    'l\\":2},[{\\"x\\":2,\\"y\\":3,\\"level\\":2},{\\"x\\":4,\\"y\\":3,\\"level\\":2}]],[{\\"x\\":3,\\"y\\":5,\\"level\\":0}'
    ',[{\\"x\\":2,\\"y\\":5,\\"level\\":0},{\\"x\\":3,\\"y\\":4,\\"level\\":0},{\\"x\\":3,\\"y\\":6,\\"level\\":0},{\\"x\\":4'
    ',\\"y\\":5,\\"level\\":0}]],[{\\"x\\":3,\\"y\\":5,\\"level\\":1},[{\\"x\\":2,\\"y\\":5,\\"level\\":1},{\\"x\\":4,\\"y\\"'
    ':5,\\"level\\":1}]],[{\\"x\\":3,\\"y\\":5,\\"level\\":2},[]],[{\\"x\\":3,\\"y\\":6,\\"level\\":0},[{\\"x\\":3,\\"y\\":'
    '5,\\"level\\":0}]],[{\\"x\\":3,\\"y\\":6,\\"level\\":1},[]],[{\\"x\\":3,\\"y\\":6,\\"level\\":2},[{\\"x\\":2,\\"y\\":5'
    ',\\"level\\":2},{\\"x\\":2,\\"y\\":6,\\"level\\":2},{\\"x\\":4,\\"y\\":5,\\"level\\":2},{\\"x\\":4,\\"y\\":6,\\"level\\"'
    ':2}]],[{\\"x\\":4,\\"y\\":0,\\"level\\":0},[]],[{\\"x\\":4,\\"y\\":0,\\"level\\":1},[]],[{\\"x\\":4,\\"y\\":0,\\"leve'
    'l\\":2},[{\\"x\\":3,\\"y\\":0,\\"level\\":2},{\\"x\\":5,\\"y\\":1,\\"level\\":2}]],[{\\"x\\":4,\\"y\\":1,\\"level\\":0}'
    ',[{\\"x\\":3,\\"y\\":1,\\"level\\":0},{\\"x\\":5,\\"y\\":2,\\"level\\":0}]],[{\\"x\\":4,\\"y\\":1,\\"level\\":1},[{\\"x'
    '\\":3,\\"y\\":1,\\"level\\":1},{\\"x\\":5,\\"y\\":1,\\"level\\":1}]],[{\\"x\\":4,\\"y\\":1,\\"level\\":2},[{\\"x\\":3,\\'
    '"y\\":0,\\"level\\":2},{\\"x\\":5,\\"y\\":0,\\"level\\":2},{\\"x\\":5,\\"y\\":2,\\"level\\":2}]],[{\\"x\\":4,\\"y\\":2,'
    '\\"level\\":0},[{\\"x\\":3,\\"y\\":3,\\"level\\":0},{\\"x\\":5,\\"y\\":3,\\"level\\":0}]],[{\\"x\\":4,\\"y\\":2,\\"leve'
    'l\\":1},[{\\"x\\":3,\\"y\\":2,\\"level\\":1},{\\"x\\":4,\\"y\\":3,\\"level\\":1},{\\"x\\":5,\\"y\\":1,\\"level\\":1},{\\'
    '"x\\":5,\\"y\\":3,\\"level\\":1}]],[{\\"x\\":4,\\"y\\":2,\\"level\\":2},[{\\"x\\":3,\\"y\\":3,\\"level\\":2},{\\"x\\":5'
    ',\\"y\\":1,\\"level\\":2}]],[{\\"x\\":4,\\"y\\":3,\\"level\\":0},[]],[{\\"x\\":4,\\"y\\":3,\\"level\\":1},[{\\"x\\":4,'
    '\\"y\\":2,\\"level\\":1},{\\"x\\":4,\\"y\\":4,\\"level\\":1}]],[{\\"x\\":4,\\"y\\":3,\\"level\\":2},[{\\"x\\":3,\\"y\\":'
    '2,\\"level\\":2},{\\"x\\":3,\\"y\\":4,\\"level\\":2},{\\"x\\":5,\\"y\\":3,\\"level\\":2}]],[{\\"x\\":4,\\"y\\":4,\\"lev'
    'el\\":0},[{\\"x\\":3,\\"y\\":3,\\"level\\":0},{\\"x\\":5,\\"y\\":3,\\"level\\":0}]],[{\\"x\\":4,\\"y\\":4,\\"level\\":1'
    '},[{\\"x\\":3,\\"y\\":4,\\"level\\":1},{\\"x\\":4,\\"y\\":3,\\"level\\":1},{\\"x\\":5,\\"y\\":3,\\"level\\":1},{\\"x\\":'
    '5,\\"y\\":5,\\"level\\":1}]],[{\\"x\\":4,\\"y\\":4,\\"level\\":2},[{\\"x\\":3,\\"y\\":3,\\"level\\":2},{\\"x\\":5,\\"y\\'
    '":5,\\"level\\":2}]],[{\\"x\\":4,\\"y\\":5,\\"level\\":0},[{\\"x\\":3,\\"y\\":5,\\"level\\":0},{\\"x\\":5,\\"y\\":4,\\"'
    'level\\":0}]],[{\\"x\\":4,\\"y\\":5,\\"level\\":1},[{\\"x\\":3,\\"y\\":5,\\"level\\":1},{\\"x\\":5,\\"y\\":5,\\"level\\'
    '":1}]],[{\\"x\\":4,\\"y\\":5,\\"level\\":2},[{\\"x\\":3,\\"y\\":6,\\"level\\":2},{\\"x\\":5,\\"y\\":4,\\"level\\":2},{'
    '\\"x\\":5,\\"y\\":6,\\"level\\":2}]],[{\\"x\\":4,\\"y\\":6,\\"level\\":0},[]],[{\\"x\\":4,\\"y\\":6,\\"level\\":1},[]]'
    ',[{\\"x\\":4,\\"y\\":6,\\"level\\":2},[{\\"x\\":3,\\"y\\":6,\\"level\\":2},{\\"x\\":5,\\"y\\":5,\\"level\\":2}]],[{\\"x'
    '\\":5,\\"y\\":0,\\"level\\":0},[]],[{\\"x\\":5,\\"y\\":0,\\"level\\":1},[{\\"x\\":5,\\"y\\":1,\\"level\\":1},{\\"x\\":6'
    ',\\"y\\":0,\\"level\\":1}]],[{\\"x\\":5,\\"y\\":0,\\"level\\":2},[{\\"x\\":4,\\"y\\":1,\\"level\\":2},{\\"x\\":6,\\"y\\"'
    ':0,\\"level\\":2}]],[{\\"x\\":5,\\"y\\":1,\\"level\\":0},[]],[{\\"x\\":5,\\"y\\":1,\\"level\\":1},[{\\"x\\":4,\\"y\\":'
    '1,\\"level\\":1},{\\"x\\":4,\\"y\\":2,\\"level\\":1},{\\"x\\":5,\\"y\\":0,\\"level\\":1},{\\"x\\":5,\\"y\\":2,\\"level\\'
    '":1},{\\"x\\":6,\\"y\\":1,\\"level\\":1}]],[{\\"x\\":5,\\"y\\":1,\\"level\\":2},[{\\"x\\":4,\\"y\\":0,\\"level\\":2},{'
    '\\"x\\":4,\\"y\\":2,\\"level\\":2},{\\"x\\":6,\\"y\\":0,\\"level\\":2},{\\"x\\":6,\\"y\\":2,\\"level\\":2}]],[{\\"x\\":5'
    ',\\"y\\":2,\\"level\\":0},[{\\"x\\":4,\\"y\\":1,\\"level\\":0},{\\"x\\":5,\\"y\\":3,\\"level\\":0}]],[{\\"x\\":5,\\"y\\"'
    ':2,\\"level\\":1},[{\\"x\\":5,\\"y\\":1,\\"level\\":1},{\\"x\\":5,\\"y\\":3,\\"level\\":1}]],[{\\"x\\":5,\\"y\\":2,\\"l'
    'evel\\":2},[{\\"x\\":4,\\"y\\":1,\\"level\\":2},{\\"x\\":6,\\"y\\":1,\\"level\\":2},{\\"x\\":6,\\"y\\":3,\\"level\\":2}'
    ']],[{\\"x\\":5,\\"y\\":3,\\"level\\":0},[{\\"x\\":4,\\"y\\":2,\\"level\\":0},{\\"x\\":4,\\"y\\":4,\\"level\\":0},{\\"x\\'
    '":5,\\"y\\":2,\\"level\\":0},{\\"x\\":5,\\"y\\":4,\\"level\\":0}]],[{\\"x\\":5,\\"y\\":3,\\"level\\":1},[{\\"x\\":4,\\"'
    'y\\":2,\\"level\\":1},{\\"x\\":4,\\"y\\":4,\\"level\\":1},{\\"x\\":5,\\"y\\":2,\\"level\\":1},{\\"x\\":5,\\"y\\":4,\\"le'
    'vel\\":1},{\\"x\\":6,\\"y\\":3,\\"level\\":1}]],[{\\"x\\":5,\\"y\\":3,\\"level\\":2},[{\\"x\\":4,\\"y\\":3,\\"level\\":'
    '2},{\\"x\\":6,\\"y\\":3,\\"level\\":2}]],[{\\"x\\":5,\\"y\\":4,\\"level\\":0},[{\\"x\\":4,\\"y\\":5,\\"level\\":0},{\\"'
    'x\\":5,\\"y\\":3,\\"level\\":0}]],[{\\"x\\":5,\\"y\\":4,\\"level\\":1},[{\\"x\\":5,\\"y\\":3,\\"level\\":1},{\\"x\\":5,'
    '\\"y\\":5,\\"level\\":1}]],[{\\"x\\":5,\\"y\\":4,\\"level\\":2},[{\\"x\\":4,\\"y\\":5,\\"level\\":2},{\\"x\\":6,\\"y\\":'
    '3,\\"level\\":2},{\\"x\\":6,\\"y\\":5,\\"level\\":2}]],[{\\"x\\":5,\\"y\\":5,\\"level\\":0},[]],[{\\"x\\":5,\\"y\\":5,'
    '\\"level\\":1},[{\\"x\\":4,\\"y\\":4,\\"level\\":1},{\\"x\\":4,\\"y\\":5,\\"level\\":1},{\\"x\\":5,\\"y\\":4,\\"level\\"'
    ':1},{\\"x\\":5,\\"y\\":6,\\"level\\":1},{\\"x\\":6,\\"y\\":5,\\"level\\":1}]],[{\\"x\\":5,\\"y\\":5,\\"level\\":2},[{\\'
    '"x\\":4,\\"y\\":4,\\"level\\":2},{\\"x\\":4,\\"y\\":6,\\"level\\":2},{\\"x\\":6,\\"y\\":4,\\"level\\":2},{\\"x\\":6,\\"y'
    '\\":6,\\"level\\":2}]],[{\\"x\\":5,\\"y\\":6,\\"level\\":0},[]],[{\\"x\\":5,\\"y\\":6,\\"level\\":1},[{\\"x\\":5,\\"y\\'
    '":5,\\"level\\":1},{\\"x\\":6,\\"y\\":6,\\"level\\":1}]],[{\\"x\\":5,\\"y\\":6,\\"level\\":2},[{\\"x\\":4,\\"y\\":5,\\"'
    'level\\":2},{\\"x\\":6,\\"y\\":6,\\"level\\":2}]],[{\\"x\\":6,\\"y\\":0,\\"level\\":0},[]],[{\\"x\\":6,\\"y\\":0,\\"le'
    'vel\\":1},[{\\"x\\":5,\\"y\\":0,\\"level\\":1},{\\"x\\":6,\\"y\\":1,\\"level\\":1}]],[{\\"x\\":6,\\"y\\":0,\\"level\\":'
    '2},[{\\"x\\":5,\\"y\\":0,\\"level\\":2},{\\"x\\":5,\\"y\\":1,\\"level\\":2},{\\"x\\":6,\\"y\\":1,\\"level\\":2}]],[{\\"'
    'x\\":6,\\"y\\":1,\\"level\\":0},[]],[{\\"x\\":6,\\"y\\":1,\\"level\\":1},[{\\"x\\":5,\\"y\\":1,\\"level\\":1},{\\"x\\":'
    '6,\\"y\\":0,\\"level\\":1},{\\"x\\":6,\\"y\\":2,\\"level\\":1}]],[{\\"x\\":6,\\"y\\":1,\\"level\\":2},[{\\"x\\":5,\\"y\\'
    '":2,\\"level\\":2},{\\"x\\":6,\\"y\\":0,\\"level\\":2}]],[{\\"x\\":6,\\"y\\":2,\\"level\\":0},[]],[{\\"x\\":6,\\"y\\":'
    '2,\\"level\\":1},[{\\"x\\":6,\\"y\\":1,\\"level\\":1},{\\"x\\":6,\\"y\\":3,\\"level\\":1}]],[{\\"x\\":6,\\"y\\":2,\\"le'
    'vel\\":2},[{\\"x\\":5,\\"y\\":1,\\"level\\":2},{\\"x\\":6,\\"y\\":3,\\"level\\":2}]],[{\\"x\\":6,\\"y\\":3,\\"level\\":'
    '0},[]],[{\\"x\\":6,\\"y\\":3,\\"level\\":1},[{\\"x\\":5,\\"y\\":3,\\"level\\":1},{\\"x\\":6,\\"y\\":2,\\"level\\":1},{'
    '\\"x\\":6,\\"y\\":4,\\"level\\":1}]],[{\\"x\\":6,\\"y\\":3,\\"level\\":2},[{\\"x\\":5,\\"y\\":2,\\"level\\":2},{\\"x\\":'
    '5,\\"y\\":3,\\"level\\":2},{\\"x\\":5,\\"y\\":4,\\"level\\":2},{\\"x\\":6,\\"y\\":2,\\"level\\":2},{\\"x\\":6,\\"y\\":4,'
    '\\"level\\":2}]],[{\\"x\\":6,\\"y\\":4,\\"level\\":0},[]],[{\\"x\\":6,\\"y\\":4,\\"level\\":1},[{\\"x\\":6,\\"y\\":3,\\'
    '"level\\":1},{\\"x\\":6,\\"y\\":5,\\"level\\":1}]],[{\\"x\\":6,\\"y\\":4,\\"level\\":2},[{\\"x\\":5,\\"y\\":5,\\"level'
    '\\":2},{\\"x\\":6,\\"y\\":3,\\"level\\":2}]],[{\\"x\\":6,\\"y\\":5,\\"level\\":0},[]],[{\\"x\\":6,\\"y\\":5,\\"level\\"'
    ':1},[{\\"x\\":5,\\"y\\":5,\\"level\\":1},{\\"x\\":6,\\"y\\":4,\\"level\\":1},{\\"x\\":6,\\"y\\":6,\\"level\\":1}]],[{\\'
    '"x\\":6,\\"y\\":5,\\"level\\":2},[{\\"x\\":5,\\"y\\":4,\\"level\\":2},{\\"x\\":6,\\"y\\":6,\\"level\\":2}]],[{\\"x\\":6'
    ',\\"y\\":6,\\"level\\":0},[]],[{\\"x\\":6,\\"y\\":6,\\"level\\":1},[{\\"x\\":5,\\"y\\":6,\\"level\\":1},{\\"x\\":6,\\"y'
    '\\":5,\\"level\\":1}]],[{\\"x\\":6,\\"y\\":6,\\"level\\":2},[{\\"x\\":5,\\"y\\":5,\\"level\\":2},{\\"x\\":5,\\"y\\":6,\\'
    '"level\\":2},{\\"x\\":6,\\"y\\":5,\\"level\\":2}]]],\\"SPAWNS\\":[{\\"x\\":0,\\"y\\":0,\\"level\\":1},{\\"x\\":6,\\"y\\'
    '":0,\\"level\\":1},{\\"x\\":6,\\"y\\":6,\\"level\\":1},{\\"x\\":0,\\"y\\":6,\\"level\\":1}],\\"MACHINES\\":[[{\\"x\\":'
    '0,\\"y\\":0,\\"level\\":1},0],[{\\"x\\":0,\\"y\\":0,\\"level\\":2},0],[{\\"x\\":0,\\"y\\":6,\\"level\\":1},3],[{\\"x\\'
    '":0,\\"y\\":6,\\"level\\":2},3],[{\\"x\\":6,\\"y\\":0,\\"level\\":1},1],[{\\"x\\":6,\\"y\\":0,\\"level\\":2},1],[{\\"'
    'x\\":6,\\"y\\":6,\\"level\\":1},2],[{\\"x\\":6,\\"y\\":6,\\"level\\":2},2]],\\"CAPSULE\\":{\\"x\\":3,\\"y\\":3,\\"leve'
    'l\\":0},\\"LIFTS\\":[{\\"x\\":1,\\"y\\":3,\\"level\\":0},{\\"x\\":1,\\"y\\":3,\\"level\\":1},{\\"x\\":1,\\"y\\":3,\\"lev'
    'el\\":2},{\\"x\\":3,\\"y\\":0,\\"level\\":0},{\\"x\\":3,\\"y\\":0,\\"level\\":2},{\\"x\\":3,\\"y\\":6,\\"level\\":0},{\\'
    '"x\\":3,\\"y\\":6,\\"level\\":2},{\\"x\\":5,\\"y\\":3,\\"level\\":0},{\\"x\\":5,\\"y\\":3,\\"level\\":1},{\\"x\\":5,\\"y'
    '\\":3,\\"level\\":2}],\\"SUPPLY_POINTS\\":[{\\"x\\":0,\\"y\\":3,\\"level\\":1},{\\"x\\":0,\\"y\\":3,\\"level\\":2},{\\'
    '"x\\":2,\\"y\\":2,\\"level\\":2},{\\"x\\":2,\\"y\\":4,\\"level\\":2},{\\"x\\":3,\\"y\\":2,\\"level\\":1},{\\"x\\":3,\\"y'
    '\\":2,\\"level\\":2},{\\"x\\":3,\\"y\\":4,\\"level\\":1},{\\"x\\":3,\\"y\\":4,\\"level\\":2},{\\"x\\":4,\\"y\\":2,\\"lev'
    'el\\":2},{\\"x\\":4,\\"y\\":4,\\"level\\":2},{\\"x\\":6,\\"y\\":3,\\"level\\":1},{\\"x\\":6,\\"y\\":3,\\"level\\":2}],\\'
    '"COLLAPSES\\":[[40,[{\\"x\\":2,\\"y\\":2,\\"level\\":1},{\\"x\\":2,\\"y\\":3,\\"level\\":1},{\\"x\\":2,\\"y\\":4,\\"le'
    'vel\\":1},{\\"x\\":3,\\"y\\":2,\\"level\\":1},{\\"x\\":3,\\"y\\":4,\\"level\\":1},{\\"x\\":4,\\"y\\":2,\\"level\\":1},{'
    '\\"x\\":4,\\"y\\":3,\\"level\\":1},{\\"x\\":4,\\"y\\":4,\\"level\\":1}]],[50,[{\\"x\\":1,\\"y\\":2,\\"level\\":2},{\\"x'
    '\\":1,\\"y\\":4,\\"level\\":2},{\\"x\\":2,\\"y\\":1,\\"level\\":2},{\\"x\\":2,\\"y\\":5,\\"level\\":2},{\\"x\\":4,\\"y\\"'
    ':1,\\"level\\":2},{\\"x\\":4,\\"y\\":5,\\"level\\":2},{\\"x\\":5,\\"y\\":2,\\"level\\":2},{\\"x\\":5,\\"y\\":4,\\"level'
    '\\":2}]],[60,[{\\"x\\":2,\\"y\\":2,\\"level\\":0},{\\"x\\":2,\\"y\\":4,\\"level\\":0},{\\"x\\":4,\\"y\\":2,\\"level\\":'
    '0},{\\"x\\":4,\\"y\\":4,\\"level\\":0}]],[70,[{\\"x\\":0,\\"y\\":2,\\"level\\":1},{\\"x\\":0,\\"y\\":3,\\"level\\":1},'
    '{\\"x\\":0,\\"y\\":4,\\"level\\":1},{\\"x\\":6,\\"y\\":2,\\"level\\":1},{\\"x\\":6,\\"y\\":3,\\"level\\":1},{\\"x\\":6,\\'
    '"y\\":4,\\"level\\":1}]],[80,[{\\"x\\":2,\\"y\\":3,\\"level\\":2},{\\"x\\":3,\\"y\\":2,\\"level\\":2},{\\"x\\":3,\\"y\\'
    '":3,\\"level\\":2},{\\"x\\":3,\\"y\\":4,\\"level\\":2},{\\"x\\":4,\\"y\\":3,\\"level\\":2}]]],\\"CARRY_LIMITS\\":[3,'
    '3,2,2]}",{"Tuple":[[{"Int":[1,101,""]},{"Int":[0,3,"Player"]},{"Simple":["Boolean"]},{"List":[{"Tupl'
    'e":[[{"Int":[0,3,"Player"]},{"Tuple":[[{"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["'
    'x","y","level"]]},{"Set":[{"Int":[0,3,"Player"]},4]},{"Int":[0,200,""]},{"Enum":["Status",["ALIVE","'
    'DEAD","ESCAPED","SKIPPING","COUNTING_DOWN","FAILED"]]},{"Tuple":[[{"List":[{"Int":[0,3,""]},4,true]}'
    ',{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[0,5,""]},{"Optional":[{"Int":[0,3,"Pl'
    'ayer"]}]},{"Int":[0,105,""]}],"Private",["items","score","wait","awaited_key","next_detection"]]}],"'
    'Character",["seat","room","keys","hp","status","own"]]},4,true]},{"Set":[{"Tuple":[[{"Int":[0,6,""]}'
    ',{"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","level"]]},147]},{"List":[{"Int":[0,3,"Player"]}'
    ',4,false]},{"List":[{"Int":[0,3,"Player"]},4,false]},{"Map":[{"Tuple":[[{"Int":[0,6,""]},{"Int":[0,6'
    ',""]},{"Int":[0,2,""]}],"Room",["x","y","level"]]},{"Tuple":[[{"Int":[0,2,""]},{"Int":[0,108,""]}],"'
    'Supply",["stock","restock"]]},147]},{"Map":[{"Tuple":[[{"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2'
    ',""]}],"Room",["x","y","level"]]},{"Tuple":[[{"Enum":["Item",["LAND_MINE","STICKY","TRANSPORT","KIT"'
    ']]},{"Int":[0,3,"Player"]}],"Trap",["item","owner"]]},147]},{"Map":[{"Tuple":[[{"Int":[0,6,""]},{"In'
    't":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","level"]]},{"Set":[{"Int":[0,3,"Player"]},4]},147]}],'
    '"the state",["round","mover","has_point","crew","collapsed","escaped","eliminated","supplies","traps'
    '","boxes"]]},{"Tuple":[[{"Set":[{"Int":[0,3,"Player"]},4]},{"Set":[{"Tuple":[[{"Int":[0,6,""]},{"Int'
    '":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","level"]]},147]},{"Map":[{"Tuple":[[{"Int":[0,6,""]},{'
    '"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","level"]]},{"Enum":["Item",["LAND_MINE","STICKY","'
    'TRANSPORT","KIT"]]},110]}],"the observation",["seen_players","seen_boxes","own_traps"]]},{"Optional"'
    ':[{"List":[{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]}],"",[]]},4,true]}]},[],['
    '{"EventInfo":["Board",{"Tuple":[[{"Enum":["Tiling",["SQUARES","HEXAGONS","POINTS"]]},{"Int":[-922337'
    '2036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Simpl'
    'e":["Boolean"]},{"Simple":["Text"]}],"library event Board",["tiling","width","height","y_up","title"'
    ']]},"Starts a board. It is as large as what is put on it, and at least `width` by `height`.\\n\\nHEXAG'
    'ONS has axial coordinates, and POINTS puts the pieces where lines cross.",false]},{"EventInfo":["Til'
    'e",{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,922'
    '3372036854775807,""]},{"Enum":["Paint",["LIGHT","DARK","WALL","WATER","GRASS","SAND","DANGER","FOG"]'
    ']},{"Simple":["Text"]},{"Optional":[{"Int":[0,3,"Player"]}]},{"Optional":[{"Int":[-92233720368547758'
    '08,9223372036854775807,""]}]}],"library event Tile",["x","y","paint","glyph","owner","number"]]},"Th'
    'e ground of one cell. With an owner, it takes that player\'s tint.",false]},{"EventInfo":["Link",{"Tu'
    'ple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036'
    '854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,92'
    '23372036854775807,""]}],"library event Link",["x1","y1","x2","y2"]]},"A line between two cells, for '
    'a board that is a graph.",false]},{"EventInfo":["Piece",{"Tuple":[[{"Int":[-9223372036854775808,9223'
    '372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Simple":["Text"]},{"Opt'
    'ional":[{"Int":[0,3,"Player"]}]},{"Optional":[{"Int":[-9223372036854775808,9223372036854775807,""]}]'
    '},{"Simple":["Text"]}],"library event Piece",["x","y","glyph","owner","number","name"]]},"Something '
    'on a cell. `glyph` is one or two characters; with none it is a disc.",false]},{"EventInfo":["Row",{"'
    'Tuple":[[{"Simple":["Text"]},{"Optional":[{"Int":[0,3,"Player"]}]},{"List":[{"Tuple":[[{"Simple":["T'
    'ext"]},{"Simple":["Real"]}],"",[]]},null,false]},{"List":[{"Tuple":[[{"Simple":["Text"]},{"Simple":['
    '"Text"]}],"",[]]},null,false]}],"library event Row",["table","owner","numbers","texts"]]},"A row of '
    'the named table, with a column for each of its numbers and texts.",false]},{"EventInfo":["Score",{"T'
    'uple":[[{"Int":[0,3,"Player"]},{"Simple":["Real"]}],"library event Score",["owner","value"]]},"How a'
    ' player stands now, for a chart.",false]},{"EventInfo":["Moved",{"Tuple":[[{"Int":[0,3,"Player"]},{"'
    'Tuple":[[{"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","level"]]}],"event Move'
    'd",["player","room"]]},"Player {player} goes to {room}.",true]},{"EventInfo":["Surfaced",{"Tuple":[['
    '{"Int":[0,3,"Player"]}],"event Surfaced",["player"]]},"Player {player} comes up to the top level.",f'
    'alse]},{"EventInfo":["Attacked",{"Tuple":[[{"Int":[0,3,"Player"]},{"Int":[0,3,"Player"]}],"event Att'
    'acked",["player","target"]]},"Player {player} attacks player {target}.",true]},{"EventInfo":["Gained'
    'Keys",{"Tuple":[[{"Int":[0,3,"Player"]},{"Set":[{"Int":[0,3,"Player"]},4]}],"event GainedKeys",["pla'
    'yer","keys"]]},"Player {player} now has the keys {keys}.",false]},{"EventInfo":["Died",{"Tuple":[[{"'
    'Int":[0,3,"Player"]}],"event Died",["player"]]},"Player {player} dies.",false]},{"EventInfo":["Escap'
    'ed",{"Tuple":[[{"Int":[0,3,"Player"]}],"event Escaped",["player"]]},"Player {player} escapes.",false'
    ']},{"EventInfo":["TrapGone",{"Tuple":[[{"Int":[0,3,"Player"]},{"Enum":["Item",["LAND_MINE","STICKY",'
    '"TRANSPORT","KIT"]]},{"Tuple":[[{"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y",'
    '"level"]]}],"event TrapGone",["owner","item","room"]]},"The {item} of player {owner} at {room} is go'
    'ne.",true]},{"EventInfo":["Probed",{"Tuple":[[{"Int":[0,3,"Player"]},{"Tuple":[[{"Int":[0,6,""]},{"I'
    'nt":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","level"]]},{"Simple":["Boolean"]}],"event Probed",["'
    'player","room","found"]]},"Player {player} finds a trap at {room}: {found}.",true]}],[{"ActionInfo":'
    '["Move",{"Tuple":[[{"Tuple":[[{"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","l'
    'evel"]]}],"Move",["room"]]},"Main: go to an adjacent room, or take a lift.",true,[197],[147]]},{"Act'
    'ionInfo":["Attack",{"Tuple":[[{"Int":[0,3,"Player"]}],"Attack",["target"]]},"Main: attack a player i'
    'n the same or an adjacent room.",true,[206],[4]]},{"ActionInfo":["UseKit",{"Tuple":[[],"UseKit",[]]}'
    ',"Main: heal.",true,[],[]]},{"ActionInfo":["TakeSupply",{"Tuple":[[{"Enum":["Item",["LAND_MINE","STI'
    'CKY","TRANSPORT","KIT"]]}],"TakeSupply",["item"]]},"Main: take any one item. An empty supply point g'
    'ives nothing, and still costs the operation.",true,[230],[4]]},{"ActionInfo":["OpenBox",{"Tuple":[[]'
    ',"OpenBox",[]]},"Main: take the keys that the dead left here.",true,[],[]]},{"ActionInfo":["UseMachi'
    'ne",{"Tuple":[[],"UseMachine",[]]},"Main: end the turn, and get this machine\'s key at the start of t'
    'he next.",true,[],[]]},{"ActionInfo":["StartCountdown",{"Tuple":[[],"StartCountdown",[]]},"Main: wit'
    'h all four keys, start the capsule. A player who survives three turns escapes.",true,[],[]]},{"Actio'
    'nInfo":["Abort",{"Tuple":[[],"Abort",[]]},"Main: give the countdown up.",true,[],[]]},{"ActionInfo":'
    '["Blink",{"Tuple":[[{"Tuple":[[{"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","'
    'level"]]}],"Blink",["room"]]},"Free: spend a transport to go to an adjacent room.",true,[274],[147]]'
    '},{"ActionInfo":["PlaceTrap",{"Tuple":[[{"Enum":["Item",["LAND_MINE","STICKY","TRANSPORT","KIT"]]}],'
    '"PlaceTrap",["item"]]},"Free: lay a trap here.\\n\\nThe real game refuses this where a trap lies, and '
    "so reveals another player's. Here it fails at no cost\\nand tells the player so, which keeps the list"
    ' of legal actions free of secrets.",true,[288],[2]]},{"ActionInfo":["Detect",{"Tuple":[[{"Tuple":[[{'
    '"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","level"]]}],"Detect",["room"]]},"'
    'Free: learn whether an adjacent room has a trap, and destroy it if it is another player\'s.",true,[30'
    '0],[147]]},{"ActionInfo":["Finish",{"Tuple":[[],"Finish",[]]},"End the turn.",true,[],[]]}],{"dict":'
    '[["the state",["supplies","traps","boxes"]],["Character",["room","own"]]]},[["this is no supply poin'
    't",229],["the player cannot carry more of those",231],["there is no box here",242],["this is no key '
    'machine",249],["the player has that key",250],["the capsule needs all four keys",258],["the player i'
    's not counting down",266],["no trap can lie here",286],["the player has a trap here",287],["the dete'
    'ctor is cooling down",299],["the player is counting down",181],["the player has made this turn\'s mai'
    'n operation",182],["the player has no such item",185]],[["key",{"Int":[0,3,"Player"]}],["room",{"Tup'
    'le":[[{"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","level"]]}]],["","@","ALIV'
    'E","Bottom level","COUNTING_DOWN","DEAD","E","ESCAPED","FAILED","K","L","Middle level","Players","S"'
    ',"SKIPPING","Top level","^","hp","keys","player","status"],["illegal","failure","sample","display"],'
    '[]]}'
)

SPEC_LINES: dict[int, int] = {
    406: 114, 407: 115, 408: 116, 409: 117, 410: 118, 411: 119, 412: 120, 413: 121, 414: 122, 415: 123,
    416: 117, 417: 121, 420: 99, 423: 103, 426: 121, 429: 122, 432: 123, 435: 126, 436: 127, 437: 128,
    438: 126, 441: 132, 444: 141, 447: 159, 450: 165, 453: 172, 457: 176, 460: 178, 463: 181, 465: 182,
    470: 185, 475: 188, 478: 191, 479: 192, 482: 196, 488: 198, 489: 199, 490: 200, 491: 201, 494: 197,
    497: 205, 503: 211, 504: 212, 505: 213, 506: 214, 507: 215, 508: 215, 511: 206, 514: 219, 516: 220,
    522: 221, 523: 222, 524: 223, 525: 223, 528: 227, 530: 228, 531: 229, 536: 231, 542: 228, 543: 232,
    544: 233, 545: 234, 546: 234, 547: 235, 548: 236, 549: 236, 550: 237, 553: 230, 556: 241, 558: 242,
    564: 243, 565: 244, 568: 248, 570: 249, 572: 250, 578: 251, 579: 251, 580: 252, 581: 253, 584: 257,
    586: 258, 592: 261, 593: 262, 596: 266, 602: 267, 603: 268, 606: 272, 608: 273, 614: 275, 615: 276,
    618: 274, 621: 284, 623: 285, 624: 286, 626: 287, 631: 289, 641: 285, 642: 290, 643: 291, 645: 293,
    646: 294, 649: 288, 652: 298, 654: 299, 660: 301, 661: 301, 662: 302, 663: 303, 666: 300, 670: 307,
    674: 311, 675: 312, 676: 313, 677: 314, 678: 309, 681: 317, 682: 318, 683: 319, 684: 320, 685: 321,
    686: 322, 687: 323, 688: 324, 689: 325, 692: 328, 693: 328, 694: 328, 695: 328, 698: 331, 699: 331,
    700: 332, 701: 332, 702: 333, 706: 337, 707: 338, 708: 338, 709: 339, 710: 340, 711: 341, 712: 342,
    713: 342, 714: 343, 715: 343, 716: 346, 717: 347, 718: 348, 721: 351, 725: 355, 726: 356, 727: 356,
    728: 357, 729: 358, 730: 359, 731: 360, 732: 361, 733: 361, 734: 362, 735: 363, 736: 364, 737: 365,
    740: 368, 741: 369, 742: 369, 743: 370, 744: 371, 745: 372, 746: 373, 747: 374, 748: 374, 749: 374,
    750: 375, 751: 376, 752: 377, 753: 378, 756: 381, 757: 382, 758: 383, 759: 384, 760: 385, 761: 386,
    762: 387, 763: 388, 764: 389, 765: 390, 772: 397, 773: 398, 774: 399, 775: 400, 776: 401, 777: 402,
    785: 410, 786: 411, 787: 415, 788: 416, 789: 404, 792: 418, 793: 419, 794: 420, 795: 421, 796: 422,
    797: 423, 798: 424, 799: 425, 800: 426, 801: 430, 802: 430, 803: 431, 804: 432, 807: 435, 808: 436,
    809: 437, 810: 438, 811: 439, 812: 440, 813: 441, 814: 442, 815: 453, 816: 457, 817: 458, 818: 459,
    819: 460, 820: 461, 821: 462,
}
