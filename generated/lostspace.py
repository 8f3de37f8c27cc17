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


class TurnBeganEvent(NamedTuple):
    """Round {round}: it is the turn of player {seat}.

    Every seat has a turn in every round. One that cannot act gets no view, so this tells it how things stand.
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
        return viewer == seat or self.on_board(seat) and self.crew[seat].room.level == self.crew[viewer].room.level  # line 219

    def traps_of(self, seat: int) -> dict[Room, Item]:
        return rt.fit({room: trap.item for room, trap in self.paced(rt.items(self.traps), 16) if trap.owner == seat}, 110)  # line 222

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
        self.emit(6, TurnBeganEvent(self.round, self.mover, [Character(_0[0], _0[1], _0[2].copy(), _0[3], _0[4], rt.bind(_0[5], lambda _2: Private(_2[0].copy(), _2[1], _2[2], _2[3], _2[4]))) for _0 in self.crew], {}))  # line 225

    def turn(self) -> set[int]:
        return {self.mover}  # line 227

    def may_act(self, main: bool) -> int:
        if not (self.crew[self.mover].status == Status.ALIVE):  # line 230
            return 11
        if not (self.has_point or not main):  # line 231
            return 12
        return 0

    def must_hold(self, item: Item) -> int:
        if not (self.crew[self.mover].own.items[int(item)] > 0):  # line 234
            return 13
        return 0

    def next_door(self) -> set[Room]:
        return rt.lookup(ADJACENT, self.crew[self.mover].room) - self.collapsed  # line 237

    def lift_exits(self) -> set[Room]:
        here: Room = self.crew[self.mover].room  # line 240
        return {room for room in self.paced(sorted(LIFTS), 26) if here in LIFTS and (room.x, room.y) == (here.x, here.y) and room != here}  # line 241

    def Move_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(True):  # line 245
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
        if refusal := self.may_act(True):  # line 256
            return refusal
        return 0

    def Attack_effect(self, actor: int, target: int) -> None:
        """Main: attack a player in the same or an adjacent room."""
        self.has_point = False  # line 262
        self.emit(10, AttackedEvent(actor, target, self.crew[actor].room, self.crew[target].room))  # line 263
        self.wound(target, ATTACK_DAMAGE)  # line 264
        if self.crew[target].status == Status.DEAD:  # line 265
            value: int = rt.i64(self.crew[actor].own.score + KILL_POINTS)  # line 266
            self.crew[actor] = self.crew[actor]._replace(own=self.crew[actor].own._replace(score=value))  # line 266

    def Attack_target_domain(self, actor: int) -> list[int]:
        return [seat for seat in range(4) if seat != actor and self.on_board(seat) and self.crew[seat].room in self.next_door() | {self.crew[actor].room}]  # line 257

    def UseKit_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(True):  # line 270
            return refusal
        if refusal := self.must_hold(Item.KIT):  # line 271
            return refusal
        return 0

    def UseKit_effect(self, actor: int) -> None:
        """Main: heal."""
        self.has_point = False  # line 272
        self.crew[actor].own.items[3] = rt.narrow(self.crew[actor].own.items[3] - 1, 0, 3)  # line 273
        value: int = min(self.crew[actor].hp + KIT_HP, FULL_HP)  # line 274
        self.crew[actor] = self.crew[actor]._replace(hp=value)  # line 274

    def TakeSupply_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(True):  # line 278
            return refusal
        room: Room = self.crew[actor].room  # line 279
        if room not in SUPPLY_POINTS:  # line 280
            return 1
        return 0

    def TakeSupply_conditions_1(self, actor: int, item: Item) -> int:
        if not (self.crew[actor].own.items[int(item)] < CARRY_LIMITS[int(item)]):  # line 282
            return 2
        return 0

    def TakeSupply_effect(self, actor: int, item: Item) -> None:
        """Main: take any one item. An empty supply point gives nothing, and still costs the operation."""
        room: Room = self.crew[actor].room  # line 279
        self.has_point = False  # line 283
        self.emit(13, SuppliedEvent(actor, item, rt.lookup(self.supplies, room).stock > 0))  # line 284
        if rt.lookup(self.supplies, room).stock == FULL_STOCK:  # line 285
            value: int = rt.narrow(self.round + RESTOCK_ROUNDS, 0, 108)  # line 286
            self.supplies[room] = rt.lookup(self.supplies, room)._replace(restock=value)  # line 286
        if rt.lookup(self.supplies, room).stock != 0:  # line 287
            value_: int = rt.narrow(rt.lookup(self.supplies, room).stock - 1, 0, 2)  # line 288
            self.supplies[room] = rt.lookup(self.supplies, room)._replace(stock=value_)  # line 288
            self.crew[actor].own.items[int(item)] = rt.narrow(self.crew[actor].own.items[int(item)] + 1, 0, 3)  # line 289

    def TakeSupply_item_domain(self, actor: int) -> Collection[Item]:
        return EVERY_ITEM  # line 281

    def OpenBox_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(True):  # line 293
            return refusal
        if self.crew[actor].room not in self.boxes:  # line 294
            return 3
        return 0

    def OpenBox_effect(self, actor: int) -> None:
        """Main: take the keys that the dead left here."""
        self.has_point = False  # line 295
        self.emit(14, BoxChangedEvent(self.crew[actor].room, False))  # line 296
        self.gain_keys(actor, rt.pop_key(self.boxes, self.crew[actor].room))  # line 297

    def UseMachine_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(True):  # line 301
            return refusal
        if self.crew[actor].room not in MACHINES:  # line 302
            return 4
        if rt.lookup(MACHINES, self.crew[actor].room) in self.crew[actor].keys:  # line 303
            return 5
        return 0

    def UseMachine_effect(self, actor: int) -> None:
        """Main: end the turn, and get this machine's key at the start of the next."""
        value: int | None = rt.lookup(MACHINES, self.crew[actor].room)  # line 304
        self.crew[actor] = self.crew[actor]._replace(own=self.crew[actor].own._replace(awaited_key=value))  # line 304
        self.suspend(actor, Status.SKIPPING, KEY_TURNS)  # line 305
        self.pass_turn()  # line 306

    def StartCountdown_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(True):  # line 310
            return refusal
        if not (self.crew[actor].room == CAPSULE and len(self.crew[actor].keys) == 4):  # line 311
            return 6
        return 0

    def StartCountdown_effect(self, actor: int) -> None:
        """Main: with all four keys, start the capsule. A player who survives three turns escapes."""
        self.suspend(actor, Status.COUNTING_DOWN, COUNTDOWN_TURNS)  # line 314
        self.pass_turn()  # line 315

    def Abort_conditions_0(self, actor: int) -> int:
        if not (self.crew[actor].status == Status.COUNTING_DOWN):  # line 319
            return 7
        return 0

    def Abort_effect(self, actor: int) -> None:
        """Main: give the countdown up."""
        self.has_point = False  # line 320
        self.suspend(actor, Status.ALIVE, 0)  # line 321

    def Blink_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(False):  # line 325
            return refusal
        if refusal := self.must_hold(Item.TRANSPORT):  # line 326
            return refusal
        return 0

    def Blink_effect(self, actor: int, room: Room) -> None:
        """Free: spend a transport to go to an adjacent room."""
        self.crew[actor].own.items[2] = rt.narrow(self.crew[actor].own.items[2] - 1, 0, 3)  # line 328
        self.arrive(room)  # line 329

    def Blink_room_domain(self, actor: int) -> set[Room]:
        return self.next_door()  # line 327

    def PlaceTrap_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(False):  # line 337
            return refusal
        room: Room = self.crew[actor].room  # line 338
        if not (room != CAPSULE and room not in MACHINES and room not in LIFTS):  # line 339
            return 8
        if not (room not in self.traps or rt.lookup(self.traps, room).owner != actor):  # line 340
            return 9
        return 0

    def PlaceTrap_conditions_1(self, actor: int, item: Item) -> int:
        if refusal := self.must_hold(item):  # line 342
            return refusal
        return 0

    def PlaceTrap_effect(self, actor: int, item: Item) -> None:
        """Free: lay a trap here.

        The real game refuses this where a trap lies, and so reveals another player's. Here it fails at no cost
        and tells the player so, which keeps the list of legal actions free of secrets.
        """
        room: Room = self.crew[actor].room  # line 338
        if room in self.traps:  # line 343
            self.emit(20, ProbedEvent(actor, room, True))  # line 344
        else:
            self.crew[actor].own.items[int(item)] = rt.narrow(self.crew[actor].own.items[int(item)] - 1, 0, 3)  # line 346
            self.traps[room] = Trap(item, actor)  # line 347

    def PlaceTrap_item_domain(self, actor: int) -> list[Item]:
        return [Item.LAND_MINE, Item.STICKY]  # line 341

    def Detect_conditions_0(self, actor: int) -> int:
        if refusal := self.may_act(False):  # line 351
            return refusal
        if not (self.round >= self.crew[actor].own.next_detection):  # line 352
            return 10
        return 0

    def Detect_effect(self, actor: int, room: Room) -> None:
        """Free: learn whether an adjacent room has a trap, and destroy it if it is another player's."""
        value: int = rt.narrow(self.round + DETECTION_ROUNDS, 0, 105)  # line 354
        self.crew[actor] = self.crew[actor]._replace(own=self.crew[actor].own._replace(next_detection=value))  # line 354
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
            trap: Trap = rt.pop_key(self.traps, room)  # line 365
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
        self.crew[seat] = self.crew[seat]._replace(status=part)  # line 382
        value: int = rt.narrow(part_, 0, 5)  # line 382
        self.crew[seat] = self.crew[seat]._replace(own=self.crew[seat].own._replace(wait=value))  # line 382

    def gain_keys(self, seat: int, keys: set[int]) -> None:
        new_keys: set[int] = keys - self.crew[seat].keys  # line 385
        value: set[int] = self.crew[seat].keys | keys  # line 386
        self.crew[seat] = self.crew[seat]._replace(keys=value)  # line 386
        value_: int = rt.i64(self.crew[seat].own.score + 1)  # line 387
        self.crew[seat] = self.crew[seat]._replace(own=self.crew[seat].own._replace(score=value_))  # line 387
        self.emit(15, GainedKeysEvent(seat, self.crew[seat].keys.copy(), new_keys.copy()))  # line 388

    def wound(self, seat: int, damage: int) -> None:
        """A player who dies leaves their keys in a box, and loses their items."""
        victim: Character = rt.bind(self.crew[seat], lambda _0: Character(_0[0], _0[1], _0[2].copy(), _0[3], _0[4], rt.bind(_0[5], lambda _1: Private(_1[0].copy(), _1[1], _1[2], _1[3], _1[4]))))  # line 392
        value: int = rt.narrow(max(rt.i64(victim.hp - damage), 0), 0, 200)  # line 393
        self.crew[seat] = self.crew[seat]._replace(hp=value)  # line 393
        self.emit(11, WoundedEvent(seat, self.crew[seat].hp))  # line 394
        if self.crew[seat].hp == 0:  # line 395
            self.emit(16, DiedEvent(seat))  # line 396
            self.emit(14, BoxChangedEvent(victim.room, True))  # line 397
            self.boxes[victim.room] = (rt.lookup(self.boxes, victim.room) if victim.room in self.boxes else set()) | victim.keys  # line 398
            value_: set[int] = {seat}  # line 399
            self.crew[seat] = self.crew[seat]._replace(keys=value_)  # line 399
            value_2: Private = Private(([0] * 4), rt.i64(victim.own.score + DEATH_POINTS), 0, None, victim.own.next_detection)  # line 400
            self.crew[seat] = self.crew[seat]._replace(own=value_2)  # line 400
            self.suspend(seat, Status.DEAD, RESPAWN_TURNS if self.round < OVERTIME else 0)  # line 403
            if self.round >= OVERTIME:  # line 404
                rt.append(self.eliminated, seat, 4)  # line 405

    def is_finished(self) -> bool:
        return self.round > ROUNDS or len(self.escaped) + len(self.eliminated) == 4  # line 408

    def pass_turn(self) -> None:
        """Goes on to the next player who can act."""
        self.has_point = True  # line 412
        while not self.is_finished():  # line 413
            self.burn(259)  # line 413
            if self.mover == 4 - 1:  # line 414
                self.end_round()  # line 415
            self.mover = (self.mover + 1) % 4  # line 416
            if self.round > ROUNDS:  # line 417
                return  # line 418
            if self.crew[self.mover].own.wait != 0:  # line 419
                value: int = rt.narrow(self.crew[self.mover].own.wait - 1, 0, 5)  # line 420
                self.crew[self.mover] = self.crew[self.mover]._replace(own=self.crew[self.mover].own._replace(wait=value))  # line 420
                if self.crew[self.mover].own.wait == 0:  # line 421
                    self.resume(self.mover)  # line 422
            self.emit(6, TurnBeganEvent(self.round, self.mover, [Character(_0[0], _0[1], _0[2].copy(), _0[3], _0[4], rt.bind(_0[5], lambda _2: Private(_2[0].copy(), _2[1], _2[2], _2[3], _2[4]))) for _0 in self.crew], self.traps_of(self.mover)))  # line 423
            if self.crew[self.mover].status in [Status.ALIVE, Status.COUNTING_DOWN]:  # line 424
                return  # line 425

    def resume(self, seat: int) -> None:
        was: Character = rt.bind(self.crew[seat], lambda _0: Character(_0[0], _0[1], _0[2].copy(), _0[3], _0[4], rt.bind(_0[5], lambda _1: Private(_1[0].copy(), _1[1], _1[2], _1[3], _1[4]))))  # line 428
        value: Status = Status.ESCAPED if was.status == Status.COUNTING_DOWN else Status.ALIVE  # line 429
        self.crew[seat] = self.crew[seat]._replace(status=value)  # line 429
        if was.status == Status.COUNTING_DOWN:  # line 430
            rt.append(self.escaped, seat, 4)  # line 431
            self.emit(17, EscapedEvent(seat))  # line 432
        elif was.status == Status.DEAD:  # line 433
            part, part_ = (SPAWNS[seat], FULL_HP)  # line 434
            self.crew[seat] = self.crew[seat]._replace(room=part)  # line 434
            self.crew[seat] = self.crew[seat]._replace(hp=part_)  # line 434
            self.emit(7, MovedEvent(seat, SPAWNS[seat], True))  # line 435
        elif was.own.awaited_key is not None:  # line 436
            self.crew[seat] = self.crew[seat]._replace(own=self.crew[seat].own._replace(awaited_key=None))  # line 437
            self.gain_keys(seat, {rt.some(was.own.awaited_key)})  # line 438

    def end_round(self) -> None:
        if self.round in COLLAPSES:  # line 441
            self.collapsed = self.collapsed | rt.lookup(COLLAPSES, rt.narrow(self.round, 40, 80))  # line 442
            self.traps = {room: trap for room, trap in self.paced(rt.items(self.traps), 15) if room not in self.collapsed}  # line 443
            for seat in range(4):  # line 444
                if self.on_board(seat) and self.crew[seat].room in self.collapsed:  # line 445
                    self.wound(seat, FULL_HP)  # line 446
        self.round = rt.narrow(self.round + 1, 1, 101)  # line 447
        for room_ in self.paced(sorted(SUPPLY_POINTS), 33):  # line 448
            if rt.lookup(self.supplies, room_).stock < FULL_STOCK and rt.lookup(self.supplies, room_).restock == self.round:  # line 449
                self.supplies[room_] = Supply(rt.narrow(rt.lookup(self.supplies, room_).stock + 1, 0, 2), min(self.round, ROUNDS) + RESTOCK_ROUNDS)  # line 450

    def on_illegal(self, actor: int) -> None:
        pass

    def on_failure(self, actor: int) -> None:
        """The player is eliminated, and the others play on."""
        if actor not in self.escaped + self.eliminated:  # line 457
            self.crew[actor] = self.crew[actor]._replace(hp=0)  # line 458
            self.suspend(actor, Status.FAILED, 0)  # line 459
            rt.append(self.eliminated, actor, 4)  # line 460
            self.emit(18, FailedEvent(actor))  # line 461
        if actor == self.mover:  # line 462
            self.pass_turn()  # line 463

    def points(self) -> list[int]:
        """The places earn 4, 3, 2 and 1.

        First come those who escaped, earliest first; then those still playing, by score and then the higher seat;
        then those eliminated, latest first.
        """
        playing: list[int] = sorted((seat for seat in range(4) if seat not in self.escaped + self.eliminated), key=lambda seat_: (self.crew[seat_].own.score, seat_), reverse=True)  # line 471
        places: list[int] = self.escaped + playing + list(reversed(self.eliminated))  # line 475
        return [4 - rt.position(places, seat_2) for seat_2 in range(4)]  # line 476

    def terminal(self) -> list[tuple[int]] | None:
        """After the last round, the players earn the points of their places."""
        if self.round > ROUNDS:  # line 480
            return [(item,) for item in self.points()]  # line 481
        if self.is_finished():  # line 485
            return [(item_,) for item_ in self.points()]  # line 486
        return None  # line 478

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        self.burn(486)  # line 488
        self.supplies = {room: Supply(2, 0) for room in sorted(SUPPLY_POINTS)}  # line 489
        self.traps = {room_: Trap(item, viewer) for room_, item in rt.items(observation.own_traps)}  # line 490
        for room_2 in self.paced(sorted(observation.seen_boxes), 16):  # line 491
            key = self.choose(0, range(4))  # line 492
            self.boxes[room_2] = {key}  # line 493
        for seat in range(4):  # line 494
            if seat not in observation.seen_players:  # line 495
                room_4: Room = self.choose(1, [room_3 for room_3 in self.paced(EVERY_ROOM, 25) if bool(rt.lookup(ADJACENT, room_3)) and room_3 not in self.collapsed and room_3.level != self.crew[viewer].room.level])  # line 496
                value: Room = CAPSULE if self.crew[seat].status == Status.COUNTING_DOWN else room_4  # line 500
                self.crew[seat] = self.crew[seat]._replace(room=value)  # line 500
            if seat != viewer and self.crew[seat].status != Status.ALIVE and seat not in self.escaped + self.eliminated:  # line 501
                self.crew[seat] = self.crew[seat]._replace(own=self.crew[seat].own._replace(wait=2))  # line 502

    def display(self, viewer: int, observation: ObservationFields) -> None:
        for level in range(3):  # line 505
            self.emit(0, BoardEvent(Tiling.POINTS, 7, 7, False, ['Top level', 'Middle level', 'Bottom level'][level]))  # line 506
            for a, b in self.paced(sorted(EDGES), 30):  # line 507
                if a.level == level and a not in self.collapsed and b not in self.collapsed:  # line 508
                    self.emit(2, LinkEvent(a.x, a.y, b.x, b.y))  # line 509
            for room in self.paced(EVERY_ROOM, 49):  # line 510
                if room.level == level and bool(rt.lookup(ADJACENT, room)):  # line 511
                    glyph: str = 'E' if room == CAPSULE else 'K' if room in MACHINES else 'L' if room in LIFTS else 'S' if room in SUPPLY_POINTS else ''  # line 512
                    self.emit(1, TileEvent(room.x, room.y, Paint.DANGER if room in self.collapsed else Paint.SAND if room in observation.seen_boxes else Paint.LIGHT, '^' if room in observation.own_traps else glyph, None, None))  # line 523
            for seat in sorted(observation.seen_players):  # line 527
                if self.crew[seat].room.level == level and self.on_board(seat):  # line 528
                    self.emit(3, PieceEvent(self.crew[seat].room.x, self.crew[seat].room.y, '@', seat, self.crew[seat].hp, 'player'))  # line 529
        for one in self.crew:  # line 530
            self.emit(5, ScoreEvent(one.seat, float(len(one.keys))))  # line 531
            self.emit(4, RowEvent('Players', one.seat, [('hp', float(one.hp)), ('keys', float(len(one.keys)))], [('status', ['ALIVE', 'DEAD', 'ESCAPED', 'SKIPPING', 'COUNTING_DOWN', 'FAILED'][int(one.status)])]))  # line 532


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
    ('event LeftLevel', ''): State.LeftLevel_visible,
    ('event Attacked', ''): State.Attacked_visible,
    ('event Wounded', ''): State.Wounded_visible,
    ('event Stuck', ''): State.Stuck_visible,
    ('event Supplied', ''): State.Supplied_visible,
    ('event BoxChanged', ''): State.BoxChanged_visible,
    ('event TrapGone', ''): State.TrapGone_visible,
    ('event Probed', ''): State.Probed_visible,
    ('the state', 'supplies'): State.supplies_visible,
    ('the state', 'traps'): State.traps_visible,
    ('the state', 'boxes'): State.boxes_visible,
    ('Character', 'room'): State.room_visible,
    ('Character', 'own'): State.own_visible,
    ('event TurnBegan', 'crew'): State.crew_visible,
    ('event TurnBegan', 'own_traps'): State.own_traps_visible,
}

CLASSES: dict[str, Any] = {
    'Room': Room,
    'Status': Status,
    'Private': Private,
    'Character': Character,
    'Supply': Supply,
    'Item': Item,
    'Trap': Trap,
    'event TurnBegan': TurnBeganEvent,
    'event Moved': MovedEvent,
    'event LeftLevel': LeftLevelEvent,
    'event Attacked': AttackedEvent,
    'event Wounded': WoundedEvent,
    'event Stuck': StuckEvent,
    'event Supplied': SuppliedEvent,
    'event BoxChanged': BoxChangedEvent,
    'event TrapGone': TrapGoneEvent,
    'event Probed': ProbedEvent,
    'the observation': ObservationFields,
    'event Surfaced': SurfacedEvent,
    'event GainedKeys': GainedKeysEvent,
    'event Died': DiedEvent,
    'event Escaped': EscapedEvent,
    'event Failed': FailedEvent,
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
    'p and SDKs.","lostspace.rule","cec3c83971513d3805b68a900715d3d766a3b17452f6b9c3f1c902eef721a7ba",4,2'
    '0000000,227,{"dict":[]},"{\\"ROUNDS\\":100,\\"OVERTIME\\":81,\\"FULL_HP\\":200,\\"ATTACK_DAMAGE\\":70,\\"MINE'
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
    ' player stands now, for a chart.",false]},{"EventInfo":["TurnBegan",{"Tuple":[[{"Int":[-922337203685'
    '4775808,9223372036854775807,""]},{"Int":[0,3,"Player"]},{"List":[{"Tuple":[[{"Int":[0,3,"Player"]},{'
    '"Tuple":[[{"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","level"]]},{"Set":[{"I'
    'nt":[0,3,"Player"]},4]},{"Int":[0,200,""]},{"Enum":["Status",["ALIVE","DEAD","ESCAPED","SKIPPING","C'
    'OUNTING_DOWN","FAILED"]]},{"Tuple":[[{"List":[{"Int":[0,3,""]},4,true]},{"Int":[-9223372036854775808'
    ',9223372036854775807,""]},{"Int":[0,5,""]},{"Optional":[{"Int":[0,3,"Player"]}]},{"Int":[0,105,""]}]'
    ',"Private",["items","score","wait","awaited_key","next_detection"]]}],"Character",["seat","room","ke'
    'ys","hp","status","own"]]},4,true]},{"Map":[{"Tuple":[[{"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2'
    ',""]}],"Room",["x","y","level"]]},{"Enum":["Item",["LAND_MINE","STICKY","TRANSPORT","KIT"]]},110]}],'
    '"event TurnBegan",["round","seat","crew","own_traps"]]},"Round {round}: it is the turn of player {se'
    'at}.\\n\\nEvery seat has a turn in every round. One that cannot act gets no view, so this tells it how'
    ' things stand.\\nA respawn, key or escape that is due comes just before this.",true]},{"EventInfo":["'
    'Moved",{"Tuple":[[{"Int":[0,3,"Player"]},{"Tuple":[[{"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2,""'
    ']}],"Room",["x","y","level"]]},{"Simple":["Boolean"]}],"event Moved",["player","room","respawned"]]}'
    ',"Player {player} goes to {room}.",true]},{"EventInfo":["LeftLevel",{"Tuple":[[{"Int":[0,3,"Player"]'
    '}],"event LeftLevel",["player"]]},"Player {player} takes a lift.",true]},{"EventInfo":["Surfaced",{"'
    'Tuple":[[{"Int":[0,3,"Player"]}],"event Surfaced",["player"]]},"Player {player} comes up to the top '
    'level.",false]},{"EventInfo":["Attacked",{"Tuple":[[{"Int":[0,3,"Player"]},{"Int":[0,3,"Player"]},{"'
    'Tuple":[[{"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","level"]]},{"Tuple":[[{'
    '"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","level"]]}],"event Attacked",["pl'
    'ayer","target","room","target_room"]]},"Player {player} attacks player {target}.",true]},{"EventInfo'
    '":["Wounded",{"Tuple":[[{"Int":[0,3,"Player"]},{"Int":[-9223372036854775808,9223372036854775807,""]}'
    '],"event Wounded",["player","hp"]]},"Player {player} is down to {hp} HP.",true]},{"EventInfo":["Stuc'
    'k",{"Tuple":[[{"Int":[0,3,"Player"]}],"event Stuck",["player"]]},"Player {player} is caught in a sti'
    'cky trap.",true]},{"EventInfo":["Supplied",{"Tuple":[[{"Int":[0,3,"Player"]},{"Enum":["Item",["LAND_'
    'MINE","STICKY","TRANSPORT","KIT"]]},{"Simple":["Boolean"]}],"event Supplied",["player","item","found'
    '"]]},"Player {player} finds a {item} at the supply point: {found}.",true]},{"EventInfo":["BoxChanged'
    '",{"Tuple":[[{"Tuple":[[{"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","level"]'
    ']},{"Simple":["Boolean"]}],"event BoxChanged",["room","present"]]},"There is now a box at {room}: {p'
    'resent}.",true]},{"EventInfo":["GainedKeys",{"Tuple":[[{"Int":[0,3,"Player"]},{"Set":[{"Int":[0,3,"P'
    'layer"]},4]},{"Set":[{"Int":[0,3,"Player"]},4]}],"event GainedKeys",["player","keys","new_keys"]]},"'
    'Player {player} now has the keys {keys}.",false]},{"EventInfo":["Died",{"Tuple":[[{"Int":[0,3,"Playe'
    'r"]}],"event Died",["player"]]},"Player {player} dies.",false]},{"EventInfo":["Escaped",{"Tuple":[[{'
    '"Int":[0,3,"Player"]}],"event Escaped",["player"]]},"Player {player} escapes.",false]},{"EventInfo":'
    '["Failed",{"Tuple":[[{"Int":[0,3,"Player"]}],"event Failed",["player"]]},"The program of player {pla'
    'yer} fails.",false]},{"EventInfo":["TrapGone",{"Tuple":[[{"Int":[0,3,"Player"]},{"Enum":["Item",["LA'
    'ND_MINE","STICKY","TRANSPORT","KIT"]]},{"Tuple":[[{"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2,""]}'
    '],"Room",["x","y","level"]]},{"Simple":["Boolean"]}],"event TrapGone",["owner","item","room","trigge'
    'red"]]},"The {item} of player {owner} at {room} is gone.",true]},{"EventInfo":["Probed",{"Tuple":[[{'
    '"Int":[0,3,"Player"]},{"Tuple":[[{"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y"'
    ',"level"]]},{"Simple":["Boolean"]}],"event Probed",["player","room","found"]]},"Player {player} find'
    's a trap at {room}: {found}.",true]}],[{"ActionInfo":["Move",{"Tuple":[[{"Tuple":[[{"Int":[0,6,""]},'
    '{"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","level"]]}],"Move",["room"]]},"Main: go to an adj'
    'acent room, or take a lift.",true,[246],[147]]},{"ActionInfo":["Attack",{"Tuple":[[{"Int":[0,3,"Play'
    'er"]}],"Attack",["target"]]},"Main: attack a player in the same or an adjacent room.",true,[257],[4]'
    ']},{"ActionInfo":["UseKit",{"Tuple":[[],"UseKit",[]]},"Main: heal.",true,[],[]]},{"ActionInfo":["Tak'
    'eSupply",{"Tuple":[[{"Enum":["Item",["LAND_MINE","STICKY","TRANSPORT","KIT"]]}],"TakeSupply",["item"'
    ']]},"Main: take any one item. An empty supply point gives nothing, and still costs the operation.",t'
    'rue,[281],[4]]},{"ActionInfo":["OpenBox",{"Tuple":[[],"OpenBox",[]]},"Main: take the keys that the d'
    'ead left here.",true,[],[]]},{"ActionInfo":["UseMachine",{"Tuple":[[],"UseMachine",[]]},"Main: end t'
    'he turn, and get this machine\'s key at the start of the next.",true,[],[]]},{"ActionInfo":["StartCou'
    'ntdown",{"Tuple":[[],"StartCountdown",[]]},"Main: with all four keys, start the capsule. A player wh'
    'o survives three turns escapes.",true,[],[]]},{"ActionInfo":["Abort",{"Tuple":[[],"Abort",[]]},"Main'
    ': give the countdown up.",true,[],[]]},{"ActionInfo":["Blink",{"Tuple":[[{"Tuple":[[{"Int":[0,6,""]}'
    ',{"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","level"]]}],"Blink",["room"]]},"Free: spend a tr'
    'ansport to go to an adjacent room.",true,[327],[147]]},{"ActionInfo":["PlaceTrap",{"Tuple":[[{"Enum"'
    ':["Item",["LAND_MINE","STICKY","TRANSPORT","KIT"]]}],"PlaceTrap",["item"]]},"Free: lay a trap here.\\'
    "n\\nThe real game refuses this where a trap lies, and so reveals another player's. Here it fails at n"
    'o cost\\nand tells the player so, which keeps the list of legal actions free of secrets.",true,[341],'
    '[2]]},{"ActionInfo":["Detect",{"Tuple":[[{"Tuple":[[{"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2,""'
    ']}],"Room",["x","y","level"]]}],"Detect",["room"]]},"Free: learn whether an adjacent room has a trap'
    ', and destroy it if it is another player\'s.",true,[353],[147]]},{"ActionInfo":["Finish",{"Tuple":[[]'
    ',"Finish",[]]},"End the turn.",true,[],[]]}],{"dict":[["the state",["supplies","traps","boxes"]],["C'
    'haracter",["room","own"]],["event TurnBegan",["crew","own_traps"]]]},[["this is no supply point",280'
    '],["the player cannot carry more of those",282],["there is no box here",294],["this is no key machin'
    'e",302],["the player has that key",303],["the capsule needs all four keys",311],["the player is not '
    'counting down",319],["no trap can lie here",339],["the player has a trap here",340],["the detector i'
    's cooling down",352],["the player is counting down",230],["the player has made this turn\'s main oper'
    'ation",231],["the player has no such item",234]],[["key",{"Int":[0,3,"Player"]}],["room",{"Tuple":[['
    '{"Int":[0,6,""]},{"Int":[0,6,""]},{"Int":[0,2,""]}],"Room",["x","y","level"]]}]],["","@","ALIVE","Bo'
    'ttom level","COUNTING_DOWN","DEAD","E","ESCAPED","FAILED","K","L","Middle level","Players","S","SKIP'
    'PING","Top level","^","hp","keys","player","status"],["illegal","failure","sample","display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    464: 99, 467: 103, 470: 121, 473: 122, 476: 123, 479: 126, 480: 127, 481: 128, 482: 126, 485: 138,
    488: 139, 491: 141, 494: 147, 497: 155, 500: 162, 503: 167, 506: 171, 509: 177, 512: 200, 515: 208,
    518: 215, 522: 219, 525: 222, 528: 114, 529: 115, 530: 116, 531: 117, 532: 118, 533: 119, 534: 120,
    535: 121, 536: 122, 537: 123, 538: 117, 539: 121, 540: 225, 543: 227, 546: 230, 548: 231, 553: 234,
    558: 237, 561: 240, 562: 241, 565: 245, 571: 247, 572: 248, 573: 249, 574: 250, 575: 251, 576: 252,
    579: 246, 582: 256, 588: 262, 589: 263, 590: 264, 591: 265, 592: 266, 593: 266, 596: 257, 599: 270,
    601: 271, 607: 272, 608: 273, 609: 274, 610: 274, 613: 278, 615: 279, 616: 280, 621: 282, 627: 279,
    628: 283, 629: 284, 630: 285, 631: 286, 632: 286, 633: 287, 634: 288, 635: 288, 636: 289, 639: 281,
    642: 293, 644: 294, 650: 295, 651: 296, 652: 297, 655: 301, 657: 302, 659: 303, 665: 304, 666: 304,
    667: 305, 668: 306, 671: 310, 673: 311, 679: 314, 680: 315, 683: 319, 689: 320, 690: 321, 693: 325,
    695: 326, 701: 328, 702: 329, 705: 327, 708: 337, 710: 338, 711: 339, 713: 340, 718: 342, 728: 338,
    729: 343, 730: 344, 732: 346, 733: 347, 736: 341, 739: 351, 741: 352, 747: 354, 748: 354, 749: 355,
    750: 356, 753: 353, 757: 360, 761: 364, 762: 365, 763: 366, 764: 367, 765: 362, 768: 370, 769: 371,
    770: 372, 771: 373, 772: 374, 773: 375, 774: 376, 775: 377, 776: 378, 777: 379, 780: 382, 781: 382,
    782: 382, 783: 382, 786: 385, 787: 386, 788: 386, 789: 387, 790: 387, 791: 388, 795: 392, 796: 393,
    797: 393, 798: 394, 799: 395, 800: 396, 801: 397, 802: 398, 803: 399, 804: 399, 805: 400, 806: 400,
    807: 403, 808: 404, 809: 405, 812: 408, 816: 412, 817: 413, 818: 413, 819: 414, 820: 415, 821: 416,
    822: 417, 823: 418, 824: 419, 825: 420, 826: 420, 827: 421, 828: 422, 829: 423, 830: 424, 831: 425,
    834: 428, 835: 429, 836: 429, 837: 430, 838: 431, 839: 432, 840: 433, 841: 434, 842: 434, 843: 434,
    844: 435, 845: 436, 846: 437, 847: 438, 850: 441, 851: 442, 852: 443, 853: 444, 854: 445, 855: 446,
    856: 447, 857: 448, 858: 449, 859: 450, 866: 457, 867: 458, 868: 459, 869: 460, 870: 461, 871: 462,
    872: 463, 880: 471, 881: 475, 882: 476, 886: 480, 887: 481, 888: 485, 889: 486, 890: 478, 893: 488,
    894: 489, 895: 490, 896: 491, 897: 492, 898: 493, 899: 494, 900: 495, 901: 496, 902: 500, 903: 500,
    904: 501, 905: 502, 908: 505, 909: 506, 910: 507, 911: 508, 912: 509, 913: 510, 914: 511, 915: 512,
    916: 523, 917: 527, 918: 528, 919: 529, 920: 530, 921: 531, 922: 532,
}
