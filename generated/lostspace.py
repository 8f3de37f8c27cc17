"""LostSpace: four players race through a collapsing station to collect four keys and escape.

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


class Paint(IntEnum):
    LIGHT = 0
    DARK = 1
    WALL = 2
    WATER = 3
    GRASS = 4
    SAND = 5
    DANGER = 6
    FOG = 7


class BoardEvent(NamedTuple):
    """Starts a board. It is as large as what is put on it, and at least `width` by `height`.

    HEXAGONS has axial coordinates, and POINTS puts the pieces where lines cross.
    With `letters`, the columns are labelled as `lettered` names them, and the rows are numbered from 1.
    """

    tiling: Tiling
    width: int
    height: int
    y_up: bool
    title: str
    letters: str
    paint: Paint
    transposed: bool
    offset: bool
    scale: int
    level: int | None


class Stroke(IntEnum):
    LINE = 0
    ARROW = 1
    BODY = 2


class LinkEvent(NamedTuple):
    """A line between two cells: an edge of a graph, an arrow, or a part of a long body."""

    x1: int
    y1: int
    x2: int
    y2: int
    stroke: Stroke
    owner: int | None
    name: str


class TileEvent(NamedTuple):
    """The ground of one cell, or of `width` by `height` from there. With an owner, it takes that player's
    tint.
    """

    x: int
    y: int
    paint: Paint
    glyph: str
    owner: int | None
    number: int | None
    name: str
    width: int
    height: int


class PieceEvent(NamedTuple):
    """Something on a cell. `glyph` is one or two characters; with none it is a disc."""

    x: int
    y: int
    glyph: str
    owner: int | None
    number: int | None
    name: str
    health: int | None
    full_health: int
    id: int | None
    called: str
    size: float
    symbol: str
    bare: bool
    note: str
    numbers: list[tuple[str, float]]


class ScoreEvent(NamedTuple):
    """How a player stands now, for a chart. `name` says what is counted."""

    owner: int
    value: float
    name: str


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
        return self.shares_level(viewer, self_.seat)  # line 98

    def own_visible(self, viewer: int, self_: Character) -> bool:
        return viewer == self_.seat  # line 102

    def supplies_visible(self, viewer: int) -> bool:
        return False  # line 120

    def traps_visible(self, viewer: int) -> bool:
        return False  # line 121

    def boxes_visible(self, viewer: int) -> bool:
        return False  # line 122

    def observe(self, viewer: int) -> ObservationFields:
        seen_players: set[int] = set()  # line 125
        for seat in range(4):
            if not self.shares_level(viewer, seat):
                continue
            seen_players.add(seat)
        seen_boxes: set[Room] = set()  # line 126
        for room in sorted(self.boxes):
            self.burn(17)
            if room.level != self.crew[viewer].room.level:
                continue
            seen_boxes.add(room)
        own_traps: dict[Room, Item] = self.traps_of(viewer)  # line 128
        return ObservationFields(seen_players.copy(), seen_boxes.copy(), own_traps.copy())  # line 125

    def crew_visible(self, viewer: int, self_: TurnBeganEvent) -> bool:
        return viewer == self_.seat  # line 139

    def own_traps_visible(self, viewer: int, self_: TurnBeganEvent) -> bool:
        return viewer == self_.seat  # line 140

    def Moved_visible(self, viewer: int, self_: MovedEvent) -> bool:
        return self.shares_level(viewer, self_.player)  # line 142

    def LeftLevel_visible(self, viewer: int, self_: LeftLevelEvent) -> bool:
        return self.shares_level(viewer, self_.player)  # line 148

    def Attacked_visible(self, viewer: int, self_: AttackedEvent) -> bool:
        return self.shares_level(viewer, self_.player)  # line 156

    def Wounded_visible(self, viewer: int, self_: WoundedEvent) -> bool:
        return viewer == self_.player  # line 163

    def Stuck_visible(self, viewer: int, self_: StuckEvent) -> bool:
        return viewer == self_.player  # line 168

    def Supplied_visible(self, viewer: int, self_: SuppliedEvent) -> bool:
        return viewer == self_.player  # line 172

    def BoxChanged_visible(self, viewer: int, self_: BoxChangedEvent) -> bool:
        return self_.room.level == self.crew[viewer].room.level  # line 179

    def TrapGone_visible(self, viewer: int, self_: TrapGoneEvent) -> bool:
        return viewer == self_.owner  # line 202

    def Probed_visible(self, viewer: int, self_: ProbedEvent) -> bool:
        return viewer == self_.player  # line 210

    def on_board(self, seat: int) -> bool:
        return self.crew[seat].status in [Status.ALIVE, Status.SKIPPING, Status.COUNTING_DOWN]  # line 218

    def shares_level(self, viewer: int, seat: int) -> bool:
        """A dead player keeps the view of the level where they died."""
        return (  # line 222
            viewer == seat
            or self.on_board(seat) and self.crew[seat].room.level == self.crew[viewer].room.level
        )

    def traps_of(self, seat: int) -> dict[Room, Item]:
        items: dict[Room, Item] = {}  # line 225
        for room, trap in sorted(self.traps.items()):
            self.burn(16)
            if trap.owner != seat:
                continue
            if not (len(items) < 110 or room in items):
                rt.fail(rt.Fault.FULL, 110)
            items[room] = trap.item
        return items

    def setup(self) -> None:
        self.round = 1  # line 113
        self.mover = 0  # line 114
        self.has_point = True  # line 115
        self.crew = [  # line 116
            Character(
                0, Room(0, 0, 0), set(), 200, Status.ALIVE, Private(([0] * 4), 0, 0, None, 0)
            )
            for _ in range(4)
        ]
        self.collapsed = set()  # line 117
        self.escaped = []  # line 118
        self.eliminated = []  # line 119
        self.supplies = {}  # line 120
        self.traps = {}  # line 121
        self.boxes = {}  # line 122
        items: list[Character] = []  # line 116
        for seat in range(4):
            items.append(
                Character(seat, SPAWNS[seat], {seat}, 200, Status.ALIVE, Private(([0] * 4), 0, 0, None, 0))
            )
        self.crew = items
        items_: dict[Room, Supply] = {}  # line 120
        for room in sorted(SUPPLY_POINTS):
            items_[room] = Supply(2, 0)
        self.supplies = items_
        turnbegan: TurnBeganEvent = TurnBeganEvent(  # line 228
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
        return {self.mover}  # line 230

    def round_number(self) -> int:
        return self.round  # line 234

    def may_act(self, main: bool) -> int:
        if self.crew[self.mover].status != Status.ALIVE:  # line 237
            return 11
        if not (self.has_point or not main):  # line 238
            return 12
        return 0

    def must_hold(self, item: Item) -> int:
        if self.crew[self.mover].own.items[int(item)] <= 0:  # line 241
            return 13
        return 0

    def next_door(self) -> set[Room]:
        return rt.lookup(ADJACENT, self.crew[self.mover].room) - self.collapsed  # line 244

    def lift_exits(self) -> set[Room]:
        here: Room = self.crew[self.mover].room  # line 247
        items: set[Room] = set()  # line 248
        for room in sorted(LIFTS):
            self.burn(26)
            if not (here in LIFTS and (room.x, room.y) == (here.x, here.y) and room != here):
                continue
            items.add(room)
        return items

    def Move_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 252
        if refusal != 0:
            return refusal
        return 0

    def Move_effect(self, actor: int, room: Room) -> None:
        """Main: go to an adjacent room, or take a lift."""
        self.has_point = False  # line 254
        if room.level != self.crew[actor].room.level:  # line 255
            self.emit(8, LeftLevelEvent(actor))  # line 256
            if room.level == 0:  # line 257
                self.emit(9, SurfacedEvent(actor))  # line 258
        self.arrive(room)  # line 259

    def Move_room_domain(self, actor: int) -> set[Room]:
        return self.next_door() | self.lift_exits()  # line 253

    def Attack_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 263
        if refusal != 0:
            return refusal
        return 0

    def Attack_effect(self, actor: int, target: int) -> None:
        """Main: attack a player in the same or an adjacent room."""
        self.has_point = False  # line 269
        self.emit(10, AttackedEvent(actor, target, self.crew[actor].room, self.crew[target].room))  # line 270
        self.wound(target, ATTACK_DAMAGE)  # line 271
        if self.crew[target].status == Status.DEAD:  # line 272
            self.crew[actor] = self.crew[actor]._replace(  # line 273
                own=self.crew[actor].own._replace(
                    score=rt.i64(self.crew[actor].own.score + KILL_POINTS)
                )
            )

    def Attack_target_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 264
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
        refusal = self.may_act(True)  # line 277
        if refusal != 0:
            return refusal
        refusal_ = self.must_hold(Item.KIT)  # line 278
        if refusal_ != 0:
            return refusal_
        return 0

    def UseKit_effect(self, actor: int) -> None:
        """Main: heal."""
        self.has_point = False  # line 279
        self.crew[actor].own.items[3] = rt.narrow(self.crew[actor].own.items[3] - 1, 0, 3)  # line 280
        self.crew[actor] = self.crew[actor]._replace(  # line 281
            hp=min(self.crew[actor].hp + KIT_HP, FULL_HP)
        )

    def TakeSupply_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 285
        if refusal != 0:
            return refusal
        room: Room = self.crew[actor].room  # line 286
        if room not in SUPPLY_POINTS:  # line 287
            return 1
        return 0

    def TakeSupply_conditions_1(self, actor: int, item: Item) -> int:
        if self.crew[actor].own.items[int(item)] >= CARRY_LIMITS[int(item)]:  # line 289
            return 2
        return 0

    def TakeSupply_effect(self, actor: int, item: Item) -> None:
        """Main: take any one item. An empty supply point gives nothing, and still costs the operation."""
        room: Room = self.crew[actor].room  # line 286
        self.has_point = False  # line 290
        self.emit(13, SuppliedEvent(actor, item, rt.lookup(self.supplies, room).stock > 0))  # line 291
        if rt.lookup(self.supplies, room).stock == FULL_STOCK:  # line 292
            number = rt.narrow(self.round + RESTOCK_ROUNDS, 0, 108)  # line 293
            self.supplies[room] = rt.lookup(self.supplies, room)._replace(restock=number)
        if rt.lookup(self.supplies, room).stock != 0:  # line 294
            number_ = rt.narrow(rt.lookup(self.supplies, room).stock - 1, 0, 2)  # line 295
            self.supplies[room] = rt.lookup(self.supplies, room)._replace(stock=number_)
            self.crew[actor].own.items[int(item)] = rt.narrow(  # line 296
                self.crew[actor].own.items[int(item)] + 1, 0, 3
            )

    def OpenBox_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 300
        if refusal != 0:
            return refusal
        if self.crew[actor].room not in self.boxes:  # line 301
            return 3
        return 0

    def OpenBox_effect(self, actor: int) -> None:
        """Main: take the keys that the dead left here."""
        self.has_point = False  # line 302
        self.emit(14, BoxChangedEvent(self.crew[actor].room, False))  # line 303
        if self.crew[actor].room not in self.boxes:  # line 304
            rt.fail(rt.Fault.KEY)
        items: set[int] = self.boxes.pop(self.crew[actor].room)
        self.gain_keys(actor, items)

    def UseMachine_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 308
        if refusal != 0:
            return refusal
        if self.crew[actor].room not in MACHINES:  # line 309
            return 4
        if rt.lookup(MACHINES, self.crew[actor].room) in self.crew[actor].keys:  # line 310
            return 5
        return 0

    def UseMachine_effect(self, actor: int) -> None:
        """Main: end the turn, and get this machine's key at the start of the next."""
        self.crew[actor] = self.crew[actor]._replace(  # line 311
            own=self.crew[actor].own._replace(
                awaited_key=rt.lookup(MACHINES, self.crew[actor].room)
            )
        )
        self.suspend(actor, Status.SKIPPING, KEY_TURNS)  # line 312
        self.pass_turn()  # line 313

    def StartCountdown_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 317
        if refusal != 0:
            return refusal
        if not (self.crew[actor].room == CAPSULE and len(self.crew[actor].keys) == 4):  # line 318
            return 6
        return 0

    def StartCountdown_effect(self, actor: int) -> None:
        """Main: with all four keys, start the capsule. A player who survives three turns escapes."""
        self.suspend(actor, Status.COUNTING_DOWN, COUNTDOWN_TURNS)  # line 321
        self.pass_turn()  # line 322

    def Abort_conditions_0(self, actor: int) -> int:
        if self.crew[actor].status != Status.COUNTING_DOWN:  # line 326
            return 7
        return 0

    def Abort_effect(self, actor: int) -> None:
        """Main: give the countdown up."""
        self.has_point = False  # line 327
        self.suspend(actor, Status.ALIVE, 0)  # line 328

    def Blink_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(False)  # line 332
        if refusal != 0:
            return refusal
        refusal_ = self.must_hold(Item.TRANSPORT)  # line 333
        if refusal_ != 0:
            return refusal_
        return 0

    def Blink_effect(self, actor: int, room: Room) -> None:
        """Free: spend a transport to go to an adjacent room."""
        self.crew[actor].own.items[2] = rt.narrow(self.crew[actor].own.items[2] - 1, 0, 3)  # line 335
        self.arrive(room)  # line 336

    def Blink_room_domain(self, actor: int) -> set[Room]:
        return self.next_door()  # line 334

    def PlaceTrap_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(False)  # line 344
        if refusal != 0:
            return refusal
        room: Room = self.crew[actor].room  # line 345
        if not (room != CAPSULE and room not in MACHINES and room not in LIFTS):  # line 346
            return 8
        if not (room not in self.traps or rt.lookup(self.traps, room).owner != actor):  # line 347
            return 9
        return 0

    def PlaceTrap_conditions_1(self, actor: int, item: Item) -> int:
        refusal = self.must_hold(item)  # line 349
        if refusal != 0:
            return refusal
        return 0

    def PlaceTrap_effect(self, actor: int, item: Item) -> None:
        """Free: lay a trap here.

        The real game refuses this where a trap lies, and so reveals another player's. Here it fails at
        no cost
        and tells the player so, which keeps the list of legal actions free of secrets.
        """
        room: Room = self.crew[actor].room  # line 345
        if room in self.traps:  # line 350
            self.emit(20, ProbedEvent(actor, room, True))  # line 351
        else:
            self.crew[actor].own.items[int(item)] = rt.narrow(  # line 353
                self.crew[actor].own.items[int(item)] - 1, 0, 3
            )
            self.traps[room] = Trap(item, actor)  # line 354

    def Detect_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(False)  # line 358
        if refusal != 0:
            return refusal
        if self.round < self.crew[actor].own.next_detection:  # line 359
            return 10
        return 0

    def Detect_effect(self, actor: int, room: Room) -> None:
        """Free: learn whether an adjacent room has a trap, and destroy it if it is another player's."""
        self.crew[actor] = self.crew[actor]._replace(  # line 361
            own=self.crew[actor].own._replace(
                next_detection=rt.narrow(self.round + DETECTION_ROUNDS, 0, 105)
            )
        )
        self.emit(20, ProbedEvent(actor, room, room in self.traps))  # line 362
        self.disarm(room, False)  # line 363

    def Detect_room_domain(self, actor: int) -> set[Room]:
        return self.next_door()  # line 360

    def Finish_effect(self, actor: int) -> None:
        """End the turn."""
        self.pass_turn()  # line 367

    def disarm(self, room: Room, triggered: bool) -> Item | None:
        """Removes the room's trap, unless it is the mover's."""
        if room in self.traps and rt.lookup(self.traps, room).owner != self.mover:  # line 371
            if room not in self.traps:  # line 372
                rt.fail(rt.Fault.KEY)
            trap: Trap = self.traps.pop(room)
            self.emit(19, TrapGoneEvent(trap.owner, trap.item, room, triggered))  # line 373
            return trap.item  # line 374
        return None  # line 369

    def arrive(self, room: Room) -> None:
        self.crew[self.mover] = self.crew[self.mover]._replace(room=room)  # line 377
        self.emit(7, MovedEvent(self.mover, room, False))  # line 378
        trap: Item | None = self.disarm(room, True)  # line 379
        if trap == Item.LAND_MINE:  # line 380
            self.wound(self.mover, MINE_DAMAGE)  # line 381
        elif trap == Item.STICKY:  # line 382
            self.emit(12, StuckEvent(self.mover))  # line 383
            self.suspend(self.mover, Status.SKIPPING, STUCK_TURNS)  # line 384
        if self.crew[self.mover].status != Status.ALIVE:  # line 385
            self.pass_turn()  # line 386

    def suspend(self, seat: int, status: Status, turns: int) -> None:
        part, part_ = (status, turns)  # line 389
        self.crew[seat] = self.crew[seat]._replace(status=part)
        self.crew[seat] = self.crew[seat]._replace(
            own=self.crew[seat].own._replace(wait=rt.narrow(part_, 0, 5))
        )

    def gain_keys(self, seat: int, keys: set[int]) -> None:
        new_keys: set[int] = keys - self.crew[seat].keys  # line 392
        self.crew[seat] = self.crew[seat]._replace(keys=self.crew[seat].keys | keys)  # line 393
        self.crew[seat] = self.crew[seat]._replace(  # line 394
            own=self.crew[seat].own._replace(score=rt.i64(self.crew[seat].own.score + 1))
        )
        self.emit(15, GainedKeysEvent(seat, self.crew[seat].keys.copy(), new_keys.copy()))  # line 395

    def wound(self, seat: int, damage: int) -> None:
        """A player who dies leaves their keys in a box, and loses their items."""
        victim: Character = rt.bind(  # line 399
            self.crew[seat],
            lambda _0: Character(
                _0[0], _0[1], _0[2].copy(), _0[3], _0[4],
                rt.bind(_0[5], lambda _1: Private(_1[0].copy(), _1[1], _1[2], _1[3], _1[4]))
            )
        )
        self.crew[seat] = self.crew[seat]._replace(  # line 400
            hp=rt.narrow(max(rt.i64(victim.hp - damage), 0), 0, 200)
        )
        self.emit(11, WoundedEvent(seat, self.crew[seat].hp))  # line 401
        if self.crew[seat].hp == 0:  # line 402
            self.emit(16, DiedEvent(seat))  # line 403
            self.emit(14, BoxChangedEvent(victim.room, True))  # line 404
            items: set[int] = (  # line 405
                (rt.lookup(self.boxes, victim.room) if victim.room in self.boxes else set())
                | victim.keys
            )
            self.boxes[victim.room] = items
            self.crew[seat] = self.crew[seat]._replace(keys={seat})  # line 406
            self.crew[seat] = self.crew[seat]._replace(  # line 407
                own=Private(
                    ([0] * 4),
                    rt.i64(victim.own.score + DEATH_POINTS),
                    0, None, victim.own.next_detection
                )
            )
            self.suspend(seat, Status.DEAD, RESPAWN_TURNS if self.round < OVERTIME else 0)  # line 410
            if self.round >= OVERTIME:  # line 411
                if len(self.eliminated) >= 4:  # line 412
                    rt.fail(rt.Fault.FULL, 4)
                self.eliminated.append(seat)

    def is_finished(self) -> bool:
        return self.round > ROUNDS or len(self.escaped) + len(self.eliminated) == 4  # line 415

    def pass_turn(self) -> None:
        """Goes on to the next player who can act."""
        self.has_point = True  # line 419
        while not self.is_finished():  # line 420
            self.burn(259)
            if self.mover == 4 - 1:  # line 421
                self.end_round()  # line 422
            self.mover = (self.mover + 1) % 4  # line 423
            if self.round > ROUNDS:  # line 424
                return  # line 425
            if self.crew[self.mover].own.wait != 0:  # line 426
                self.crew[self.mover] = self.crew[self.mover]._replace(  # line 427
                    own=self.crew[self.mover].own._replace(
                        wait=rt.narrow(self.crew[self.mover].own.wait - 1, 0, 5)
                    )
                )
                if self.crew[self.mover].own.wait == 0:  # line 428
                    self.resume(self.mover)  # line 429
            turnbegan: TurnBeganEvent = TurnBeganEvent(  # line 430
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
            if self.crew[self.mover].status in [Status.ALIVE, Status.COUNTING_DOWN]:  # line 431
                return  # line 432

    def resume(self, seat: int) -> None:
        was: Character = rt.bind(  # line 435
            self.crew[seat],
            lambda _0: Character(
                _0[0], _0[1], _0[2].copy(), _0[3], _0[4],
                rt.bind(_0[5], lambda _1: Private(_1[0].copy(), _1[1], _1[2], _1[3], _1[4]))
            )
        )
        self.crew[seat] = self.crew[seat]._replace(  # line 436
            status=Status.ESCAPED if was.status == Status.COUNTING_DOWN else Status.ALIVE
        )
        if was.status == Status.COUNTING_DOWN:  # line 437
            if len(self.escaped) >= 4:  # line 438
                rt.fail(rt.Fault.FULL, 4)
            self.escaped.append(seat)
            self.emit(17, EscapedEvent(seat))  # line 439
        elif was.status == Status.DEAD:  # line 440
            part, part_ = (SPAWNS[seat], FULL_HP)  # line 441
            self.crew[seat] = self.crew[seat]._replace(room=part)
            self.crew[seat] = self.crew[seat]._replace(hp=part_)
            self.emit(7, MovedEvent(seat, SPAWNS[seat], True))  # line 442
        elif was.own.awaited_key is not None:  # line 443
            self.crew[seat] = self.crew[seat]._replace(  # line 444
                own=self.crew[seat].own._replace(awaited_key=None)
            )
            self.gain_keys(seat, {rt.some(was.own.awaited_key)})  # line 445

    def end_round(self) -> None:
        if self.round in COLLAPSES:  # line 448
            self.collapsed = self.collapsed | rt.lookup(COLLAPSES, rt.narrow(self.round, 40, 80))  # line 449
            items: dict[Room, Trap] = {}  # line 450
            for room, trap in sorted(self.traps.items()):
                self.burn(15)
                if room in self.collapsed:
                    continue
                items[room] = trap
            self.traps = items
            for seat in range(4):  # line 451
                if self.on_board(seat) and self.crew[seat].room in self.collapsed:  # line 452
                    self.wound(seat, FULL_HP)  # line 453
        self.round = rt.narrow(self.round + 1, 1, 101)  # line 454
        for room_ in sorted(SUPPLY_POINTS):  # line 455
            self.burn(33)
            if (  # line 456
                rt.lookup(self.supplies, room_).stock < FULL_STOCK
                and rt.lookup(self.supplies, room_).restock == self.round
            ):
                supply: Supply = Supply(  # line 457
                    rt.narrow(rt.lookup(self.supplies, room_).stock + 1, 0, 2),
                    min(self.round, ROUNDS) + RESTOCK_ROUNDS
                )
                self.supplies[room_] = supply

    def on_illegal(self, actor: int) -> None:
        pass

    def on_failure(self, actor: int) -> None:
        """The player is eliminated, and the others play on."""
        if actor not in self.escaped + self.eliminated:  # line 464
            self.crew[actor] = self.crew[actor]._replace(hp=0)  # line 465
            self.suspend(actor, Status.FAILED, 0)  # line 466
            if len(self.eliminated) >= 4:  # line 467
                rt.fail(rt.Fault.FULL, 4)
            self.eliminated.append(actor)
            self.emit(18, FailedEvent(actor))  # line 468
        if actor == self.mover:  # line 469
            self.pass_turn()  # line 470

    def points(self) -> list[int]:
        """The places earn 4, 3, 2 and 1.

        First come those who escaped, earliest first; then those still playing, by score and then the
        higher seat;
        then those eliminated, latest first.
        """
        items: list[int] = []  # line 478
        for seat in range(4):
            if seat in self.escaped + self.eliminated:
                continue
            items.append(seat)
        keys: list[tuple[int, int]] = []
        for seat_ in items:
            keys.append((self.crew[seat_].own.score, seat_))
        playing: list[int] = rt.sorted_by(items, keys, reverse=True)
        items_: list[int] = []  # line 482
        for position in range(len(self.eliminated)):
            item = self.eliminated[len(self.eliminated) - 1 - position]
            items_.append(item)
        places: list[int] = self.escaped + playing + items_
        items_2: list[int] = []  # line 483
        for seat_2 in range(4):
            items_2.append(4 - rt.position(places, seat_2))
        return items_2

    def terminal(self) -> list[tuple[int]] | None:
        """After the last round, the places earn 4, 3, 2 and 1. Those who have escaped come first, the
        earliest
        ahead; then those still playing, by score; and then those eliminated.
        """
        if self.round > ROUNDS:  # line 489
            self.note_ending(0)
            items: list[tuple[int]] = []  # line 490
            for item in self.points():
                items.append((item,))
            return items
        if self.is_finished():  # line 494
            self.note_ending(1)
            items_: list[tuple[int]] = []  # line 495
            for item_ in self.points():
                items_.append((item_,))
            return items_
        return None  # line 485

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        self.burn(486)  # line 497
        items: dict[Room, Supply] = {}  # line 498
        for room in sorted(SUPPLY_POINTS):
            items[room] = Supply(2, 0)
        self.supplies = items
        items_: dict[Room, Trap] = {}  # line 499
        for room_, item in sorted(observation.own_traps.items()):
            items_[room_] = Trap(item, viewer)
        self.traps = items_
        for room_2 in sorted(observation.seen_boxes):  # line 500
            self.burn(16)
            key = self.choose(0, range(4))  # line 501
            self.boxes[room_2] = {key}  # line 502
        for seat in range(4):  # line 503
            if seat not in observation.seen_players:  # line 504
                items_2: list[Room] = []  # line 505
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
                self.crew[seat] = self.crew[seat]._replace(  # line 509
                    room=CAPSULE if self.crew[seat].status == Status.COUNTING_DOWN else room_4
                )
            if (  # line 510
                seat != viewer
                and self.crew[seat].status != Status.ALIVE
                and seat not in self.escaped + self.eliminated
            ):
                self.crew[seat] = self.crew[seat]._replace(  # line 511
                    own=self.crew[seat].own._replace(wait=2)
                )

    def display(self, viewer: int, observation: ObservationFields) -> None:
        for level in range(3):  # line 514
            self.emit(  # line 515
                0,
                BoardEvent(
                    Tiling.POINTS, 7, 7, False,
                    ["Top level", "Middle level", "Bottom level"][level],
                    "", Paint.LIGHT, False, False, 0, level
                )
            )
            self.burn(len(EDGES) // 8)  # line 516
            for a, b in sorted(EDGES):
                self.burn(30)
                if a.level == level and a not in self.collapsed and b not in self.collapsed:  # line 517
                    self.emit(2, LinkEvent(a.x, a.y, b.x, b.y, Stroke.LINE, None, ""))  # line 518
            for room in EVERY_ROOM:  # line 519
                self.burn(32)
                if room.level == level and bool(rt.lookup(ADJACENT, room)):  # line 520
                    if room in self.collapsed:  # line 521
                        self.emit(  # line 522
                            1,
                            TileEvent(
                                room.x, room.y, Paint.DANGER, "×", None, None, "collapsed room",
                                0, 0
                            )
                        )
                    elif room == CAPSULE:  # line 523
                        self.emit(  # line 524
                            1,
                            TileEvent(
                                room.x, room.y, Paint.GRASS, "E", None, None, "escape capsule", 0,
                                0
                            )
                        )
                    elif room in MACHINES:  # line 525
                        self.emit(  # line 526
                            1,
                            TileEvent(
                                room.x, room.y, Paint.SAND, "K", None, rt.lookup(MACHINES, room),
                                "key machine", 0, 0
                            )
                        )
                    elif room in LIFTS:  # line 527
                        self.emit(  # line 528
                            1,
                            TileEvent(room.x, room.y, Paint.WATER, "L", None, None, "lift", 0, 0)
                        )
                    elif room in SUPPLY_POINTS:  # line 529
                        self.emit(  # line 530
                            1,
                            TileEvent(
                                room.x, room.y, Paint.DARK, "S", None, None, "supply point", 0, 0
                            )
                        )
                    else:
                        self.emit(  # line 532
                            1, TileEvent(room.x, room.y, Paint.LIGHT, "", None, None, "", 0, 0)
                        )
            for room_ in sorted(observation.seen_boxes):  # line 533
                self.burn(17)
                if room_.level == level:  # line 534
                    self.burn(len([]) * 2 // 32)  # line 535
                    piece: PieceEvent = PieceEvent(
                        room_.x, room_.y, "B", None, None, "box of keys", None, 0, None, "", 0.6, "", False,
                        "", []
                    )
                    self.burn(
                        (1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4
                    )
                    self.emit(3, piece)
            for room_2, item in sorted(observation.own_traps.items()):  # line 536
                self.burn(24)
                if room_2.level == level:  # line 537
                    self.burn(len([]) * 2 // 32)  # line 538
                    piece_: PieceEvent = PieceEvent(
                        room_2.x, room_2.y,
                        "*" if item == Item.LAND_MINE else "~",
                        viewer, None,
                        ["LAND_MINE", "STICKY", "TRANSPORT", "KIT"][int(item)],
                        None, 0, None, "", 0.5, "", False, "", []
                    )
                    self.burn(
                        (1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece_.numbers) * 2) // 4
                    )
                    self.emit(3, piece_)
            for seat in sorted(observation.seen_players):  # line 539
                one: Character = self.crew[seat]  # line 540
                if one.room.level == level and self.on_board(seat):  # line 541
                    piece_2: PieceEvent = PieceEvent(  # line 542
                        one.room.x, one.room.y, ["0", "1", "2", "3"][seat], seat, None, "player",
                        one.hp, FULL_HP, seat, "player target", 0.0, "", False, "",
                        [("keys", float(len(one.keys)))]
                    )
                    self.burn(
                        (1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece_2.numbers) * 2)
                        // 4
                    )
                    self.emit(3, piece_2)
        for one_ in self.crew:  # line 546
            self.emit(5, ScoreEvent(one_.seat, float(len(one_.keys)), "keys"))  # line 547
            row: RowEvent = RowEvent(  # line 548
                "Players", one_.seat,
                [("hp", float(one_.hp)), ("keys", float(len(one_.keys)))],
                [
                    (
                        "status",
                        [
                            "ALIVE", "DEAD", "ESCAPED", "SKIPPING", "COUNTING_DOWN", "FAILED"
                        ][int(one_.status)]
                    )
                ]
            )
            self.burn((1 + 1 + len(row.numbers) * 2 + len(row.texts) * 2) // 4)
            self.emit(4, row)

    def Move_validate(self, actor: int, known: int, room: Room) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Move_conditions_0(actor)  # line 250
        if refusal != 0:
            return refusal
        if known < 1:  # line 253
            return 0
        self.refuel()  # line 250
        if room not in self.Move_room_domain(actor):  # line 253
            return -1
        return 0  # line 250

    def Move_room_choices(self, actor: int) -> list[Room]:
        """The values of a field, up to one more than can be listed."""
        values: list[Room] = []  # line 253
        self.refuel()  # line 250
        for room in sorted(self.Move_room_domain(actor)):  # line 253
            values.append(room)
            if len(values) > 100000:
                break
        return values

    def Attack_validate(self, actor: int, known: int, target: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Attack_conditions_0(actor)  # line 261
        if refusal != 0:
            return refusal
        if known < 1:  # line 264
            return 0
        if target not in self.Attack_target_domain(actor):
            return -1
        return 0  # line 261

    def Attack_target_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 264
        for target in self.Attack_target_domain(actor):
            values.append(target)
            if len(values) > 100000:
                break
        return values

    def UseKit_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.UseKit_conditions_0(actor)  # line 275
        if refusal != 0:
            return refusal
        return 0

    def TakeSupply_validate(self, actor: int, known: int, item: Item) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.TakeSupply_conditions_0(actor)  # line 283
        if refusal != 0:
            return refusal
        if known < 1:  # line 288
            return 0
        refusal_ = self.TakeSupply_conditions_1(actor, item)  # line 283
        if refusal_ != 0:
            return refusal_
        return 0

    def TakeSupply_item_choices(self, actor: int) -> list[Item]:
        """The values of a field, up to one more than can be listed."""
        values: list[Item] = []  # line 288
        for item in EVERY_ITEM:
            values.append(item)
        return values

    def OpenBox_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.OpenBox_conditions_0(actor)  # line 298
        if refusal != 0:
            return refusal
        return 0

    def UseMachine_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.UseMachine_conditions_0(actor)  # line 306
        if refusal != 0:
            return refusal
        return 0

    def StartCountdown_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.StartCountdown_conditions_0(actor)  # line 315
        if refusal != 0:
            return refusal
        return 0

    def Abort_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Abort_conditions_0(actor)  # line 324
        if refusal != 0:
            return refusal
        return 0

    def Blink_validate(self, actor: int, known: int, room: Room) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Blink_conditions_0(actor)  # line 330
        if refusal != 0:
            return refusal
        if known < 1:  # line 334
            return 0
        if room not in self.Blink_room_domain(actor):
            return -1
        return 0  # line 330

    def Blink_room_choices(self, actor: int) -> list[Room]:
        """The values of a field, up to one more than can be listed."""
        values: list[Room] = []  # line 334
        for room in sorted(self.Blink_room_domain(actor)):
            values.append(room)
            if len(values) > 100000:
                break
        return values

    def PlaceTrap_validate(self, actor: int, known: int, item: Item) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.PlaceTrap_conditions_0(actor)  # line 338
        if refusal != 0:
            return refusal
        if known < 1:  # line 348
            return 0
        if item not in [Item.LAND_MINE, Item.STICKY]:
            return -1
        refusal_ = self.PlaceTrap_conditions_1(actor, item)  # line 338
        if refusal_ != 0:
            return refusal_
        return 0

    def PlaceTrap_item_choices(self, actor: int) -> list[Item]:
        """The values of a field, up to one more than can be listed."""
        values: list[Item] = []  # line 348
        for item in [Item.LAND_MINE, Item.STICKY]:
            values.append(item)
        return values

    def Detect_validate(self, actor: int, known: int, room: Room) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Detect_conditions_0(actor)  # line 356
        if refusal != 0:
            return refusal
        if known < 1:  # line 360
            return 0
        if room not in self.Detect_room_domain(actor):
            return -1
        return 0  # line 356

    def Detect_room_choices(self, actor: int) -> list[Room]:
        """The values of a field, up to one more than can be listed."""
        values: list[Room] = []  # line 360
        for room in sorted(self.Detect_room_domain(actor)):
            values.append(room)
            if len(values) > 100000:
                break
        return values

    def Finish_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        return 0  # line 365

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 230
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
        self.reset_search()  # line 230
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
        self.reset_search()  # line 230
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
        for _attempt in range(200):  # line 230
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
        if self.Move_conditions_0(actor) != 0:  # line 250
            return
        self.refuel()
        for room in sorted(self.Move_room_domain(actor)):  # line 253
            self.count_tries(1)  # line 250
            self.count_tries(1)
            self.offer(0, (room,))

    def Attack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Attack_conditions_0(actor) != 0:  # line 261
            return
        for target in self.Attack_target_domain(actor):  # line 264
            self.count_tries(1)  # line 261
            self.count_tries(1)
            self.offer(1, (target,))

    def UseKit_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.UseKit_conditions_0(actor) != 0:  # line 275
            return
        self.count_tries(1)
        self.offer(2, ())

    def TakeSupply_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.TakeSupply_conditions_0(actor) != 0:  # line 283
            return
        self.count_tries(4)
        for item in EVERY_ITEM:  # line 288
            if self.TakeSupply_conditions_1(actor, item) != 0:  # line 283
                continue
            self.offer(3, (item,))

    def OpenBox_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.OpenBox_conditions_0(actor) != 0:  # line 298
            return
        self.count_tries(1)
        self.offer(4, ())

    def UseMachine_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.UseMachine_conditions_0(actor) != 0:  # line 306
            return
        self.count_tries(1)
        self.offer(5, ())

    def StartCountdown_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.StartCountdown_conditions_0(actor) != 0:  # line 315
            return
        self.count_tries(1)
        self.offer(6, ())

    def Abort_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Abort_conditions_0(actor) != 0:  # line 324
            return
        self.count_tries(1)
        self.offer(7, ())

    def Blink_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Blink_conditions_0(actor) != 0:  # line 330
            return
        for room in sorted(self.Blink_room_domain(actor)):  # line 334
            self.count_tries(1)  # line 330
            self.count_tries(1)
            self.offer(8, (room,))

    def PlaceTrap_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.PlaceTrap_conditions_0(actor) != 0:  # line 338
            return
        self.count_tries(2)
        for item in [Item.LAND_MINE, Item.STICKY]:  # line 348
            if self.PlaceTrap_conditions_1(actor, item) != 0:  # line 338
                continue
            self.offer(9, (item,))

    def Detect_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Detect_conditions_0(actor) != 0:  # line 356
            return
        for room in sorted(self.Detect_room_domain(actor)):  # line 360
            self.count_tries(1)  # line 356
            self.count_tries(1)
            self.offer(10, (room,))

    def Finish_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(1)  # line 365
        self.offer(11, ())

    def Move_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Move_conditions_0(actor) != 0:  # line 250
            return False
        self.refuel()
        for _room in sorted(self.Move_room_domain(actor)):  # line 253
            self.count_tries(1)  # line 250
            self.count_tries(1)
            return True
        return False

    def Attack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Attack_conditions_0(actor) != 0:  # line 261
            return False
        for _target in self.Attack_target_domain(actor):  # line 264
            self.count_tries(1)  # line 261
            self.count_tries(1)
            return True
        return False

    def UseKit_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.UseKit_conditions_0(actor) != 0:  # line 275
            return False
        self.count_tries(1)
        return True

    def TakeSupply_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.TakeSupply_conditions_0(actor) != 0:  # line 283
            return False
        for item in EVERY_ITEM:  # line 288
            self.count_tries(1)  # line 283
            if self.TakeSupply_conditions_1(actor, item) != 0:
                continue
            return True
        return False

    def OpenBox_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.OpenBox_conditions_0(actor) != 0:  # line 298
            return False
        self.count_tries(1)
        return True

    def UseMachine_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.UseMachine_conditions_0(actor) != 0:  # line 306
            return False
        self.count_tries(1)
        return True

    def StartCountdown_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.StartCountdown_conditions_0(actor) != 0:  # line 315
            return False
        self.count_tries(1)
        return True

    def Abort_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Abort_conditions_0(actor) != 0:  # line 324
            return False
        self.count_tries(1)
        return True

    def Blink_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Blink_conditions_0(actor) != 0:  # line 330
            return False
        for _room in sorted(self.Blink_room_domain(actor)):  # line 334
            self.count_tries(1)  # line 330
            self.count_tries(1)
            return True
        return False

    def PlaceTrap_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.PlaceTrap_conditions_0(actor) != 0:  # line 338
            return False
        for item in [Item.LAND_MINE, Item.STICKY]:  # line 348
            self.count_tries(1)  # line 338
            if self.PlaceTrap_conditions_1(actor, item) != 0:
                continue
            return True
        return False

    def Detect_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Detect_conditions_0(actor) != 0:  # line 356
            return False
        for _room in sorted(self.Detect_room_domain(actor)):  # line 360
            self.count_tries(1)  # line 356
            self.count_tries(1)
            return True
        return False

    def Finish_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.count_tries(1)  # line 365
        return True

    def Move_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[0].clear()  # line 250
        if self.Move_conditions_0(actor) != 0:
            return 0
        self.refuel()
        for room in sorted(self.Move_room_domain(actor)):  # line 253
            self.count_tries(1)  # line 250
            self.run.prefixes[0].append((room,))
        number = len(self.run.prefixes[0])
        return number * 1

    def Attack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[1].clear()  # line 261
        if self.Attack_conditions_0(actor) != 0:
            return 0
        for target in self.Attack_target_domain(actor):  # line 264
            self.count_tries(1)  # line 261
            self.run.prefixes[1].append((target,))
        number = len(self.run.prefixes[1])
        return number * 1

    def UseKit_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.UseKit_conditions_0(actor) != 0:  # line 275
            return 0
        return 1 * 1

    def TakeSupply_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.TakeSupply_conditions_0(actor) != 0:  # line 283
            return 0
        return 1 * 4

    def OpenBox_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.OpenBox_conditions_0(actor) != 0:  # line 298
            return 0
        return 1 * 1

    def UseMachine_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.UseMachine_conditions_0(actor) != 0:  # line 306
            return 0
        return 1 * 1

    def StartCountdown_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.StartCountdown_conditions_0(actor) != 0:  # line 315
            return 0
        return 1 * 1

    def Abort_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.Abort_conditions_0(actor) != 0:  # line 324
            return 0
        return 1 * 1

    def Blink_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[8].clear()  # line 330
        if self.Blink_conditions_0(actor) != 0:
            return 0
        for room in sorted(self.Blink_room_domain(actor)):  # line 334
            self.count_tries(1)  # line 330
            self.run.prefixes[8].append((room,))
        number = len(self.run.prefixes[8])
        return number * 1

    def PlaceTrap_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.PlaceTrap_conditions_0(actor) != 0:  # line 338
            return 0
        return 1 * 2

    def Detect_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[10].clear()  # line 356
        if self.Detect_conditions_0(actor) != 0:
            return 0
        for room in sorted(self.Detect_room_domain(actor)):  # line 360
            self.count_tries(1)  # line 356
            self.run.prefixes[10].append((room,))
        number = len(self.run.prefixes[10])
        return number * 1

    def Finish_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 1  # line 365

    def Move_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (room,) = self.run.prefixes[0][number]  # line 250
        self.pick(0, (room,))
        return True

    def Attack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (target,) = self.run.prefixes[1][number]  # line 261
        self.pick(1, (target,))
        return True

    def UseKit_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(2, ())  # line 275
        return True

    def TakeSupply_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        item: Item = EVERY_ITEM[number]  # line 288
        if self.TakeSupply_conditions_1(actor, item) != 0:  # line 283
            return False
        self.pick(3, (item,))
        return True

    def OpenBox_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(4, ())  # line 298
        return True

    def UseMachine_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(5, ())  # line 306
        return True

    def StartCountdown_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(6, ())  # line 315
        return True

    def Abort_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(7, ())  # line 324
        return True

    def Blink_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (room,) = self.run.prefixes[8][number]  # line 330
        self.pick(8, (room,))
        return True

    def PlaceTrap_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        item: Item = [Item.LAND_MINE, Item.STICKY][number]  # line 348
        if self.PlaceTrap_conditions_1(actor, item) != 0:  # line 338
            return False
        self.pick(9, (item,))
        return True

    def Detect_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (room,) = self.run.prefixes[10][number]  # line 356
        self.pick(10, (room,))
        return True

    def Finish_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(11, ())  # line 365
        return True

    def Move_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Move_conditions_0(actor) != 0:  # line 250
            return False
        self.refuel()
        move_room_domain: set[Room] = self.Move_room_domain(actor)  # line 253
        if len(move_room_domain) == 0:
            return False
        number = self.run.policy.below(len(move_room_domain))
        room: Room = sorted(move_room_domain)[number]
        self.pick(0, (room,))  # line 250
        return True

    def Attack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Attack_conditions_0(actor) != 0:  # line 261
            return False
        attack_target_domain: list[int] = self.Attack_target_domain(actor)  # line 264
        if len(attack_target_domain) == 0:
            return False
        number = self.run.policy.below(len(attack_target_domain))
        target = attack_target_domain[number]
        self.pick(1, (target,))  # line 261
        return True

    def UseKit_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.UseKit_conditions_0(actor) != 0:  # line 275
            return False
        self.pick(2, ())
        return True

    def TakeSupply_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.TakeSupply_conditions_0(actor) != 0:  # line 283
            return False
        number = self.run.policy.below(4)  # line 288
        item: Item = EVERY_ITEM[number]
        if self.TakeSupply_conditions_1(actor, item) != 0:  # line 283
            return False
        self.pick(3, (item,))
        return True

    def OpenBox_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.OpenBox_conditions_0(actor) != 0:  # line 298
            return False
        self.pick(4, ())
        return True

    def UseMachine_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.UseMachine_conditions_0(actor) != 0:  # line 306
            return False
        self.pick(5, ())
        return True

    def StartCountdown_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.StartCountdown_conditions_0(actor) != 0:  # line 315
            return False
        self.pick(6, ())
        return True

    def Abort_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Abort_conditions_0(actor) != 0:  # line 324
            return False
        self.pick(7, ())
        return True

    def Blink_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Blink_conditions_0(actor) != 0:  # line 330
            return False
        blink_room_domain: set[Room] = self.Blink_room_domain(actor)  # line 334
        if len(blink_room_domain) == 0:
            return False
        number = self.run.policy.below(len(blink_room_domain))
        room: Room = sorted(blink_room_domain)[number]
        self.pick(8, (room,))  # line 330
        return True

    def PlaceTrap_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.PlaceTrap_conditions_0(actor) != 0:  # line 338
            return False
        number = self.run.policy.below(2)  # line 348
        item: Item = [Item.LAND_MINE, Item.STICKY][number]
        if self.PlaceTrap_conditions_1(actor, item) != 0:  # line 338
            return False
        self.pick(9, (item,))
        return True

    def Detect_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Detect_conditions_0(actor) != 0:  # line 356
            return False
        detect_room_domain: set[Room] = self.Detect_room_domain(actor)  # line 360
        if len(detect_room_domain) == 0:
            return False
        number = self.run.policy.below(len(detect_room_domain))
        room: Room = sorted(detect_room_domain)[number]
        self.pick(10, (room,))  # line 356
        return True

    def Finish_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.pick(11, ())  # line 365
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
    "round": State.round_number,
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
    "Paint": Paint,
    "library event Board": BoardEvent,
    "Stroke": Stroke,
    "library event Link": LinkEvent,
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
PAINT_TYPE = types.Enum("Paint", ("LIGHT", "DARK", "WALL", "WATER", "GRASS", "SAND", "DANGER", "FOG"))
BOARD_TYPE = types.Tuple(
    (
        TILING_TYPE, types.INTEGER, types.INTEGER, types.BOOLEAN, types.TEXT, types.TEXT, PAINT_TYPE,
        types.BOOLEAN, types.BOOLEAN, types.INTEGER, types.Optional(types.INTEGER)
    ),
    "library event Board",
    (
        "tiling", "width", "height", "y_up", "title", "letters", "paint", "transposed", "offset", "scale",
        "level"
    )
)
TILE_TYPE = types.Tuple(
    (
        types.INTEGER, types.INTEGER, PAINT_TYPE, types.TEXT,
        types.Optional(types.Int(0, 3, "Player")),
        types.Optional(types.INTEGER), types.TEXT, types.INTEGER, types.INTEGER
    ),
    "library event Tile",
    ("x", "y", "paint", "glyph", "owner", "number", "name", "width", "height")
)
STROKE_TYPE = types.Enum("Stroke", ("LINE", "ARROW", "BODY"))
LINK_TYPE = types.Tuple(
    (
        types.INTEGER, types.INTEGER, types.INTEGER, types.INTEGER, STROKE_TYPE,
        types.Optional(types.Int(0, 3, "Player")),
        types.TEXT
    ),
    "library event Link",
    ("x1", "y1", "x2", "y2", "stroke", "owner", "name")
)
PIECE_TYPE = types.Tuple(
    (
        types.INTEGER, types.INTEGER, types.TEXT,
        types.Optional(types.Int(0, 3, "Player")),
        types.Optional(types.INTEGER), types.TEXT, types.Optional(types.INTEGER), types.INTEGER,
        types.Optional(types.INTEGER), types.TEXT, types.REAL, types.TEXT, types.BOOLEAN, types.TEXT,
        types.List(types.Tuple((types.TEXT, types.REAL)))
    ),
    "library event Piece",
    (
        "x", "y", "glyph", "owner", "number", "name", "health", "full_health", "id", "called", "size",
        "symbol", "bare", "note", "numbers"
    )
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
SCORE_TYPE = types.Tuple(
    (types.Int(0, 3, "Player"), types.REAL, types.TEXT), "library event Score", ("owner", "value", "name")
)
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
        "keys and escape.\n\nThe game's engine is not public: this spec is "
        "reconstructed from its rulebook, map and SDKs."
    ),
    file="lostspace.rule",
    fingerprint="9ea890661280b391e1e0b6e93ca3ed2e5dea7b1d4ac9f8f4dcd9ac1400afbeda",
    players=4, fuel=20000000, turn_line=230, options={},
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
                'lines cross.\nWith `letters`, the columns are labelled as `lettered` names '
                "them, and the rows are numbered from 1."
            ),
            secret=False
        ),
        rt.EventInfo(
            name="Tile", type=TILE_TYPE,
            doc=(
                "The ground of one cell, or of `width` by `height` from there. With an owner, "
                "it takes that player's tint."
            ),
            secret=False
        ),
        rt.EventInfo(
            name="Link", type=LINK_TYPE,
            doc=("A line between two cells: an edge of a graph, an arrow, or a part of a long " "body."),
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
            name="Score", type=SCORE_TYPE,
            doc="How a player stands now, for a chart. `name` says what is counted.",
            secret=False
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
            listed=True, field_lines=(253,), domain_limits=(147,)
        ),
        rt.ActionInfo(
            name="Attack", type=ATTACK_TYPE,
            doc="Main: attack a player in the same or an adjacent room.",
            listed=True, field_lines=(264,), domain_limits=(4,)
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
            listed=True, field_lines=(288,), domain_limits=(4,)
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
            listed=True, field_lines=(334,), domain_limits=(147,)
        ),
        rt.ActionInfo(
            name="PlaceTrap", type=PLACETRAP_TYPE,
            doc=(
                'Free: lay a trap here.\n\nThe real game refuses this where a trap lies, and so '
                "reveals another player's. Here it fails at no cost\nand tells the player so, "
                "which keeps the list of legal actions free of secrets."
            ),
            listed=True, field_lines=(348,), domain_limits=(2,)
        ),
        rt.ActionInfo(
            name="Detect", type=DETECT_TYPE,
            doc=(
                "Free: learn whether an adjacent room has a trap, and destroy it if it is "
                "another player's."
            ),
            listed=True, field_lines=(360,), domain_limits=(147,)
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
        ("this is no supply point", 287),
        ("the player cannot carry more of those", 289),
        ("there is no box here", 301), ("this is no key machine", 309), ("the player has that key", 310),
        ("the capsule needs all four keys", 318),
        ("the player is not counting down", 326),
        ("no trap can lie here", 346), ("the player has a trap here", 347),
        ("the detector is cooling down", 359),
        ("the player is counting down", 237),
        ("the player has made this turn's main operation", 238),
        ("the player has no such item", 241)
    ),
    draws=(("key", types.Int(0, 3, "Player")), ("room", ROOM_TYPE)),
    texts=(
        "", "*", "0", "1", "2", "3", "ALIVE", "B", "Bottom level", "COUNTING_DOWN", "DEAD", "E", "ESCAPED",
        "FAILED", "K", "KIT", "L", "LAND_MINE", "Middle level", "Players", "S", "SKIPPING", "STICKY",
        "TRANSPORT", "Top level", "box of keys", "collapsed room", "escape capsule", "hp", "key machine",
        "keys", "lift", "player", "player target", "status", "supply point", "~", "×"
    ),
    hooks=("illegal", "failure", "sample", "display"),
    endings=("round_limit", "nobody_left"),
    marked_lines=(), teams=((0,), (1,), (2,), (3,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    572: 0, 573: 98, 575: 0, 576: 102, 578: 0, 579: 120, 581: 0, 582: 121, 584: 0, 585: 122, 587: 0, 588: 125,
    593: 126, 599: 128, 600: 125, 602: 0, 603: 139, 605: 0, 606: 140, 608: 0, 609: 142, 611: 0, 612: 148,
    614: 0, 615: 156, 617: 0, 618: 163, 620: 0, 621: 168, 623: 0, 624: 172, 626: 0, 627: 179, 629: 0,
    630: 202, 632: 0, 633: 210, 635: 0, 636: 218, 638: 0, 640: 222, 645: 0, 646: 225, 656: 0, 657: 113,
    658: 114, 659: 115, 660: 116, 666: 117, 667: 118, 668: 119, 669: 120, 670: 121, 671: 122, 672: 116,
    678: 120, 682: 228, 696: 0, 697: 230, 699: 0, 700: 234, 702: 0, 703: 237, 705: 238, 707: 0, 710: 241,
    712: 0, 715: 244, 717: 0, 718: 247, 719: 248, 727: 0, 728: 252, 731: 0, 735: 254, 736: 255, 737: 256,
    738: 257, 739: 258, 740: 259, 742: 0, 743: 253, 745: 0, 746: 263, 749: 0, 753: 269, 754: 270, 755: 271,
    756: 272, 757: 273, 763: 0, 764: 264, 775: 0, 776: 277, 779: 278, 782: 0, 786: 279, 787: 280, 788: 281,
    792: 0, 793: 285, 796: 286, 797: 287, 799: 0, 802: 289, 804: 0, 808: 286, 809: 290, 810: 291, 811: 292,
    812: 293, 814: 294, 815: 295, 817: 296, 821: 0, 822: 300, 825: 301, 827: 0, 831: 302, 832: 303, 833: 304,
    838: 0, 839: 308, 842: 309, 844: 310, 846: 0, 850: 311, 855: 312, 856: 313, 858: 0, 859: 317, 862: 318,
    864: 0, 868: 321, 869: 322, 871: 0, 872: 326, 874: 0, 878: 327, 879: 328, 881: 0, 882: 332, 885: 333,
    888: 0, 892: 335, 893: 336, 895: 0, 896: 334, 898: 0, 899: 344, 902: 345, 903: 346, 905: 347, 907: 0,
    910: 349, 913: 0, 922: 345, 923: 350, 924: 351, 925: 0, 926: 353, 929: 354, 931: 0, 932: 358, 935: 359,
    937: 0, 941: 361, 946: 362, 947: 363, 949: 0, 950: 360, 952: 0, 954: 367, 956: 0, 958: 371, 959: 372,
    962: 373, 963: 374, 964: 369, 966: 0, 967: 377, 968: 378, 969: 379, 970: 380, 971: 381, 972: 382,
    973: 383, 974: 384, 975: 385, 976: 386, 978: 0, 979: 389, 985: 0, 986: 392, 987: 393, 988: 394, 991: 395,
    993: 0, 995: 399, 1002: 400, 1005: 401, 1006: 402, 1007: 403, 1008: 404, 1009: 405, 1014: 406, 1015: 407,
    1022: 410, 1023: 411, 1024: 412, 1028: 0, 1029: 415, 1031: 0, 1033: 419, 1034: 420, 1036: 421, 1037: 422,
    1038: 423, 1039: 424, 1040: 425, 1041: 426, 1042: 427, 1047: 428, 1048: 429, 1049: 430, 1064: 431,
    1065: 432, 1067: 0, 1068: 435, 1075: 436, 1078: 437, 1079: 438, 1082: 439, 1083: 440, 1084: 441,
    1087: 442, 1088: 443, 1089: 444, 1092: 445, 1094: 0, 1095: 448, 1096: 449, 1097: 450, 1104: 451,
    1105: 452, 1106: 453, 1107: 454, 1108: 455, 1110: 456, 1114: 457, 1120: 0, 1125: 464, 1126: 465,
    1127: 466, 1128: 467, 1131: 468, 1132: 469, 1133: 470, 1135: 0, 1142: 478, 1151: 482, 1156: 483, 1161: 0,
    1166: 489, 1168: 490, 1172: 494, 1174: 495, 1178: 485, 1180: 0, 1181: 497, 1182: 498, 1186: 499,
    1190: 500, 1192: 501, 1193: 502, 1194: 503, 1195: 504, 1196: 505, 1207: 509, 1210: 510, 1215: 511,
    1219: 0, 1220: 514, 1221: 515, 1229: 516, 1232: 517, 1233: 518, 1234: 519, 1236: 520, 1237: 521,
    1238: 522, 1245: 523, 1246: 524, 1253: 525, 1254: 526, 1261: 527, 1262: 528, 1266: 529, 1267: 530,
    1273: 0, 1274: 532, 1277: 533, 1279: 534, 1280: 535, 1289: 536, 1291: 537, 1292: 538, 1304: 539,
    1305: 540, 1306: 541, 1307: 542, 1317: 546, 1318: 547, 1319: 548, 1334: 0, 1336: 250, 1339: 253,
    1341: 250, 1342: 253, 1344: 250, 1346: 0, 1348: 253, 1349: 250, 1350: 253, 1356: 0, 1358: 261, 1361: 264,
    1365: 261, 1367: 0, 1369: 264, 1376: 0, 1378: 275, 1383: 0, 1385: 283, 1388: 288, 1390: 283, 1395: 0,
    1397: 288, 1402: 0, 1404: 298, 1409: 0, 1411: 306, 1416: 0, 1418: 315, 1423: 0, 1425: 324, 1430: 0,
    1432: 330, 1435: 334, 1439: 330, 1441: 0, 1443: 334, 1450: 0, 1452: 338, 1455: 348, 1459: 338, 1464: 0,
    1466: 348, 1471: 0, 1473: 356, 1476: 360, 1480: 356, 1482: 0, 1484: 360, 1491: 0, 1493: 365, 1495: 0,
    1497: 230, 1511: 0, 1513: 230, 1552: 0, 1554: 230, 1662: 0, 1664: 230, 1716: 0, 1718: 250, 1721: 253,
    1722: 250, 1726: 0, 1728: 261, 1730: 264, 1731: 261, 1735: 0, 1737: 275, 1742: 0, 1744: 283, 1747: 288,
    1748: 283, 1752: 0, 1754: 298, 1759: 0, 1761: 306, 1766: 0, 1768: 315, 1773: 0, 1775: 324, 1780: 0,
    1782: 330, 1784: 334, 1785: 330, 1789: 0, 1791: 338, 1794: 348, 1795: 338, 1799: 0, 1801: 356, 1803: 360,
    1804: 356, 1808: 0, 1810: 365, 1813: 0, 1815: 250, 1818: 253, 1819: 250, 1824: 0, 1826: 261, 1828: 264,
    1829: 261, 1834: 0, 1836: 275, 1841: 0, 1843: 283, 1845: 288, 1846: 283, 1852: 0, 1854: 298, 1859: 0,
    1861: 306, 1866: 0, 1868: 315, 1873: 0, 1875: 324, 1880: 0, 1882: 330, 1884: 334, 1885: 330, 1890: 0,
    1892: 338, 1894: 348, 1895: 338, 1901: 0, 1903: 356, 1905: 360, 1906: 356, 1911: 0, 1913: 365, 1916: 0,
    1918: 250, 1922: 253, 1923: 250, 1928: 0, 1930: 261, 1933: 264, 1934: 261, 1939: 0, 1941: 275, 1945: 0,
    1947: 283, 1951: 0, 1953: 298, 1957: 0, 1959: 306, 1963: 0, 1965: 315, 1969: 0, 1971: 324, 1975: 0,
    1977: 330, 1980: 334, 1981: 330, 1986: 0, 1988: 338, 1992: 0, 1994: 356, 1997: 360, 1998: 356, 2003: 0,
    2005: 365, 2007: 0, 2009: 250, 2013: 0, 2015: 261, 2019: 0, 2021: 275, 2024: 0, 2026: 288, 2027: 283,
    2032: 0, 2034: 298, 2037: 0, 2039: 306, 2042: 0, 2044: 315, 2047: 0, 2049: 324, 2052: 0, 2054: 330,
    2058: 0, 2060: 348, 2061: 338, 2066: 0, 2068: 356, 2072: 0, 2074: 365, 2077: 0, 2079: 250, 2082: 253,
    2087: 250, 2090: 0, 2092: 261, 2094: 264, 2099: 261, 2102: 0, 2104: 275, 2109: 0, 2111: 283, 2113: 288,
    2115: 283, 2120: 0, 2122: 298, 2127: 0, 2129: 306, 2134: 0, 2136: 315, 2141: 0, 2143: 324, 2148: 0,
    2150: 330, 2152: 334, 2157: 330, 2160: 0, 2162: 338, 2164: 348, 2166: 338, 2171: 0, 2173: 356, 2175: 360,
    2180: 356, 2183: 0, 2185: 365
}
