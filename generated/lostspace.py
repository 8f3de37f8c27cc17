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
    With `letters`, the columns are labelled as `lettered` names them, and the rows are numbered from 1.
    """

    tiling: Tiling
    width: int
    height: int
    y_up: bool
    title: str
    letters: str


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
        for room, trap in sorted(self.traps.items()):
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

    def round_number(self) -> int:
        return self.round  # line 228

    def may_act(self, main: bool) -> int:
        if self.crew[self.mover].status != Status.ALIVE:  # line 231
            return 11
        if not (self.has_point or not main):  # line 232
            return 12
        return 0

    def must_hold(self, item: Item) -> int:
        if self.crew[self.mover].own.items[int(item)] <= 0:  # line 235
            return 13
        return 0

    def next_door(self) -> set[Room]:
        return rt.lookup(ADJACENT, self.crew[self.mover].room) - self.collapsed  # line 238

    def lift_exits(self) -> set[Room]:
        here: Room = self.crew[self.mover].room  # line 241
        items: set[Room] = set()  # line 242
        for room in sorted(LIFTS):
            self.burn(26)
            if not (here in LIFTS and (room.x, room.y) == (here.x, here.y) and room != here):
                continue
            items.add(room)
        return items

    def Move_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 246
        if refusal != 0:
            return refusal
        return 0

    def Move_effect(self, actor: int, room: Room) -> None:
        """Main: go to an adjacent room, or take a lift."""
        self.has_point = False  # line 248
        if room.level != self.crew[actor].room.level:  # line 249
            self.emit(8, LeftLevelEvent(actor))  # line 250
            if room.level == 0:  # line 251
                self.emit(9, SurfacedEvent(actor))  # line 252
        self.arrive(room)  # line 253

    def Move_room_domain(self, actor: int) -> set[Room]:
        return self.next_door() | self.lift_exits()  # line 247

    def Attack_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 257
        if refusal != 0:
            return refusal
        return 0

    def Attack_effect(self, actor: int, target: int) -> None:
        """Main: attack a player in the same or an adjacent room."""
        self.has_point = False  # line 263
        self.emit(10, AttackedEvent(actor, target, self.crew[actor].room, self.crew[target].room))  # line 264
        self.wound(target, ATTACK_DAMAGE)  # line 265
        if self.crew[target].status == Status.DEAD:  # line 266
            self.crew[actor] = self.crew[actor]._replace(  # line 267
                own=self.crew[actor].own._replace(
                    score=rt.i64(self.crew[actor].own.score + KILL_POINTS)
                )
            )

    def Attack_target_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 258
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
        refusal = self.may_act(True)  # line 271
        if refusal != 0:
            return refusal
        refusal_ = self.must_hold(Item.KIT)  # line 272
        if refusal_ != 0:
            return refusal_
        return 0

    def UseKit_effect(self, actor: int) -> None:
        """Main: heal."""
        self.has_point = False  # line 273
        self.crew[actor].own.items[3] = rt.narrow(self.crew[actor].own.items[3] - 1, 0, 3)  # line 274
        self.crew[actor] = self.crew[actor]._replace(  # line 275
            hp=min(self.crew[actor].hp + KIT_HP, FULL_HP)
        )

    def TakeSupply_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 279
        if refusal != 0:
            return refusal
        room: Room = self.crew[actor].room  # line 280
        if room not in SUPPLY_POINTS:  # line 281
            return 1
        return 0

    def TakeSupply_conditions_1(self, actor: int, item: Item) -> int:
        if self.crew[actor].own.items[int(item)] >= CARRY_LIMITS[int(item)]:  # line 283
            return 2
        return 0

    def TakeSupply_effect(self, actor: int, item: Item) -> None:
        """Main: take any one item. An empty supply point gives nothing, and still costs the operation."""
        room: Room = self.crew[actor].room  # line 280
        self.has_point = False  # line 284
        self.emit(13, SuppliedEvent(actor, item, rt.lookup(self.supplies, room).stock > 0))  # line 285
        if rt.lookup(self.supplies, room).stock == FULL_STOCK:  # line 286
            number = rt.narrow(self.round + RESTOCK_ROUNDS, 0, 108)  # line 287
            self.supplies[room] = rt.lookup(self.supplies, room)._replace(restock=number)
        if rt.lookup(self.supplies, room).stock != 0:  # line 288
            number_ = rt.narrow(rt.lookup(self.supplies, room).stock - 1, 0, 2)  # line 289
            self.supplies[room] = rt.lookup(self.supplies, room)._replace(stock=number_)
            self.crew[actor].own.items[int(item)] = rt.narrow(  # line 290
                self.crew[actor].own.items[int(item)] + 1, 0, 3
            )

    def OpenBox_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 294
        if refusal != 0:
            return refusal
        if self.crew[actor].room not in self.boxes:  # line 295
            return 3
        return 0

    def OpenBox_effect(self, actor: int) -> None:
        """Main: take the keys that the dead left here."""
        self.has_point = False  # line 296
        self.emit(14, BoxChangedEvent(self.crew[actor].room, False))  # line 297
        if self.crew[actor].room not in self.boxes:  # line 298
            rt.fail(rt.Fault.KEY)
        items: set[int] = self.boxes.pop(self.crew[actor].room)
        self.gain_keys(actor, items)

    def UseMachine_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 302
        if refusal != 0:
            return refusal
        if self.crew[actor].room not in MACHINES:  # line 303
            return 4
        if rt.lookup(MACHINES, self.crew[actor].room) in self.crew[actor].keys:  # line 304
            return 5
        return 0

    def UseMachine_effect(self, actor: int) -> None:
        """Main: end the turn, and get this machine's key at the start of the next."""
        self.crew[actor] = self.crew[actor]._replace(  # line 305
            own=self.crew[actor].own._replace(
                awaited_key=rt.lookup(MACHINES, self.crew[actor].room)
            )
        )
        self.suspend(actor, Status.SKIPPING, KEY_TURNS)  # line 306
        self.pass_turn()  # line 307

    def StartCountdown_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(True)  # line 311
        if refusal != 0:
            return refusal
        if not (self.crew[actor].room == CAPSULE and len(self.crew[actor].keys) == 4):  # line 312
            return 6
        return 0

    def StartCountdown_effect(self, actor: int) -> None:
        """Main: with all four keys, start the capsule. A player who survives three turns escapes."""
        self.suspend(actor, Status.COUNTING_DOWN, COUNTDOWN_TURNS)  # line 315
        self.pass_turn()  # line 316

    def Abort_conditions_0(self, actor: int) -> int:
        if self.crew[actor].status != Status.COUNTING_DOWN:  # line 320
            return 7
        return 0

    def Abort_effect(self, actor: int) -> None:
        """Main: give the countdown up."""
        self.has_point = False  # line 321
        self.suspend(actor, Status.ALIVE, 0)  # line 322

    def Blink_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(False)  # line 326
        if refusal != 0:
            return refusal
        refusal_ = self.must_hold(Item.TRANSPORT)  # line 327
        if refusal_ != 0:
            return refusal_
        return 0

    def Blink_effect(self, actor: int, room: Room) -> None:
        """Free: spend a transport to go to an adjacent room."""
        self.crew[actor].own.items[2] = rt.narrow(self.crew[actor].own.items[2] - 1, 0, 3)  # line 329
        self.arrive(room)  # line 330

    def Blink_room_domain(self, actor: int) -> set[Room]:
        return self.next_door()  # line 328

    def PlaceTrap_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(False)  # line 338
        if refusal != 0:
            return refusal
        room: Room = self.crew[actor].room  # line 339
        if not (room != CAPSULE and room not in MACHINES and room not in LIFTS):  # line 340
            return 8
        if not (room not in self.traps or rt.lookup(self.traps, room).owner != actor):  # line 341
            return 9
        return 0

    def PlaceTrap_conditions_1(self, actor: int, item: Item) -> int:
        refusal = self.must_hold(item)  # line 343
        if refusal != 0:
            return refusal
        return 0

    def PlaceTrap_effect(self, actor: int, item: Item) -> None:
        """Free: lay a trap here.

        The real game refuses this where a trap lies, and so reveals another player's. Here it fails at
        no cost
        and tells the player so, which keeps the list of legal actions free of secrets.
        """
        room: Room = self.crew[actor].room  # line 339
        if room in self.traps:  # line 344
            self.emit(20, ProbedEvent(actor, room, True))  # line 345
        else:
            self.crew[actor].own.items[int(item)] = rt.narrow(  # line 347
                self.crew[actor].own.items[int(item)] - 1, 0, 3
            )
            self.traps[room] = Trap(item, actor)  # line 348

    def Detect_conditions_0(self, actor: int) -> int:
        refusal = self.may_act(False)  # line 352
        if refusal != 0:
            return refusal
        if self.round < self.crew[actor].own.next_detection:  # line 353
            return 10
        return 0

    def Detect_effect(self, actor: int, room: Room) -> None:
        """Free: learn whether an adjacent room has a trap, and destroy it if it is another player's."""
        self.crew[actor] = self.crew[actor]._replace(  # line 355
            own=self.crew[actor].own._replace(
                next_detection=rt.narrow(self.round + DETECTION_ROUNDS, 0, 105)
            )
        )
        self.emit(20, ProbedEvent(actor, room, room in self.traps))  # line 356
        self.disarm(room, False)  # line 357

    def Detect_room_domain(self, actor: int) -> set[Room]:
        return self.next_door()  # line 354

    def Finish_effect(self, actor: int) -> None:
        """End the turn."""
        self.pass_turn()  # line 361

    def disarm(self, room: Room, triggered: bool) -> Item | None:
        """Removes the room's trap, unless it is the mover's."""
        if room in self.traps and rt.lookup(self.traps, room).owner != self.mover:  # line 365
            if room not in self.traps:  # line 366
                rt.fail(rt.Fault.KEY)
            trap: Trap = self.traps.pop(room)
            self.emit(19, TrapGoneEvent(trap.owner, trap.item, room, triggered))  # line 367
            return trap.item  # line 368
        return None  # line 363

    def arrive(self, room: Room) -> None:
        self.crew[self.mover] = self.crew[self.mover]._replace(room=room)  # line 371
        self.emit(7, MovedEvent(self.mover, room, False))  # line 372
        trap: Item | None = self.disarm(room, True)  # line 373
        if trap == Item.LAND_MINE:  # line 374
            self.wound(self.mover, MINE_DAMAGE)  # line 375
        elif trap == Item.STICKY:  # line 376
            self.emit(12, StuckEvent(self.mover))  # line 377
            self.suspend(self.mover, Status.SKIPPING, STUCK_TURNS)  # line 378
        if self.crew[self.mover].status != Status.ALIVE:  # line 379
            self.pass_turn()  # line 380

    def suspend(self, seat: int, status: Status, turns: int) -> None:
        part, part_ = (status, turns)  # line 383
        self.crew[seat] = self.crew[seat]._replace(status=part)
        self.crew[seat] = self.crew[seat]._replace(
            own=self.crew[seat].own._replace(wait=rt.narrow(part_, 0, 5))
        )

    def gain_keys(self, seat: int, keys: set[int]) -> None:
        new_keys: set[int] = keys - self.crew[seat].keys  # line 386
        self.crew[seat] = self.crew[seat]._replace(keys=self.crew[seat].keys | keys)  # line 387
        self.crew[seat] = self.crew[seat]._replace(  # line 388
            own=self.crew[seat].own._replace(score=rt.i64(self.crew[seat].own.score + 1))
        )
        self.emit(15, GainedKeysEvent(seat, self.crew[seat].keys.copy(), new_keys.copy()))  # line 389

    def wound(self, seat: int, damage: int) -> None:
        """A player who dies leaves their keys in a box, and loses their items."""
        victim: Character = rt.bind(  # line 393
            self.crew[seat],
            lambda _0: Character(
                _0[0], _0[1], _0[2].copy(), _0[3], _0[4],
                rt.bind(_0[5], lambda _1: Private(_1[0].copy(), _1[1], _1[2], _1[3], _1[4]))
            )
        )
        self.crew[seat] = self.crew[seat]._replace(  # line 394
            hp=rt.narrow(max(rt.i64(victim.hp - damage), 0), 0, 200)
        )
        self.emit(11, WoundedEvent(seat, self.crew[seat].hp))  # line 395
        if self.crew[seat].hp == 0:  # line 396
            self.emit(16, DiedEvent(seat))  # line 397
            self.emit(14, BoxChangedEvent(victim.room, True))  # line 398
            items: set[int] = (  # line 399
                (rt.lookup(self.boxes, victim.room) if victim.room in self.boxes else set())
                | victim.keys
            )
            self.boxes[victim.room] = items
            self.crew[seat] = self.crew[seat]._replace(keys={seat})  # line 400
            self.crew[seat] = self.crew[seat]._replace(  # line 401
                own=Private(
                    ([0] * 4),
                    rt.i64(victim.own.score + DEATH_POINTS),
                    0, None, victim.own.next_detection
                )
            )
            self.suspend(seat, Status.DEAD, RESPAWN_TURNS if self.round < OVERTIME else 0)  # line 404
            if self.round >= OVERTIME:  # line 405
                if len(self.eliminated) >= 4:  # line 406
                    rt.fail(rt.Fault.FULL, 4)
                self.eliminated.append(seat)

    def is_finished(self) -> bool:
        return self.round > ROUNDS or len(self.escaped) + len(self.eliminated) == 4  # line 409

    def pass_turn(self) -> None:
        """Goes on to the next player who can act."""
        self.has_point = True  # line 413
        while not self.is_finished():  # line 414
            self.burn(259)
            if self.mover == 4 - 1:  # line 415
                self.end_round()  # line 416
            self.mover = (self.mover + 1) % 4  # line 417
            if self.round > ROUNDS:  # line 418
                return  # line 419
            if self.crew[self.mover].own.wait != 0:  # line 420
                self.crew[self.mover] = self.crew[self.mover]._replace(  # line 421
                    own=self.crew[self.mover].own._replace(
                        wait=rt.narrow(self.crew[self.mover].own.wait - 1, 0, 5)
                    )
                )
                if self.crew[self.mover].own.wait == 0:  # line 422
                    self.resume(self.mover)  # line 423
            turnbegan: TurnBeganEvent = TurnBeganEvent(  # line 424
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
            if self.crew[self.mover].status in [Status.ALIVE, Status.COUNTING_DOWN]:  # line 425
                return  # line 426

    def resume(self, seat: int) -> None:
        was: Character = rt.bind(  # line 429
            self.crew[seat],
            lambda _0: Character(
                _0[0], _0[1], _0[2].copy(), _0[3], _0[4],
                rt.bind(_0[5], lambda _1: Private(_1[0].copy(), _1[1], _1[2], _1[3], _1[4]))
            )
        )
        self.crew[seat] = self.crew[seat]._replace(  # line 430
            status=Status.ESCAPED if was.status == Status.COUNTING_DOWN else Status.ALIVE
        )
        if was.status == Status.COUNTING_DOWN:  # line 431
            if len(self.escaped) >= 4:  # line 432
                rt.fail(rt.Fault.FULL, 4)
            self.escaped.append(seat)
            self.emit(17, EscapedEvent(seat))  # line 433
        elif was.status == Status.DEAD:  # line 434
            part, part_ = (SPAWNS[seat], FULL_HP)  # line 435
            self.crew[seat] = self.crew[seat]._replace(room=part)
            self.crew[seat] = self.crew[seat]._replace(hp=part_)
            self.emit(7, MovedEvent(seat, SPAWNS[seat], True))  # line 436
        elif was.own.awaited_key is not None:  # line 437
            self.crew[seat] = self.crew[seat]._replace(  # line 438
                own=self.crew[seat].own._replace(awaited_key=None)
            )
            self.gain_keys(seat, {rt.some(was.own.awaited_key)})  # line 439

    def end_round(self) -> None:
        if self.round in COLLAPSES:  # line 442
            self.collapsed = self.collapsed | rt.lookup(COLLAPSES, rt.narrow(self.round, 40, 80))  # line 443
            items: dict[Room, Trap] = {}  # line 444
            for room, trap in sorted(self.traps.items()):
                self.burn(15)
                if room in self.collapsed:
                    continue
                items[room] = trap
            self.traps = items
            for seat in range(4):  # line 445
                if self.on_board(seat) and self.crew[seat].room in self.collapsed:  # line 446
                    self.wound(seat, FULL_HP)  # line 447
        self.round = rt.narrow(self.round + 1, 1, 101)  # line 448
        for room_ in sorted(SUPPLY_POINTS):  # line 449
            self.burn(33)
            if (  # line 450
                rt.lookup(self.supplies, room_).stock < FULL_STOCK
                and rt.lookup(self.supplies, room_).restock == self.round
            ):
                supply: Supply = Supply(  # line 451
                    rt.narrow(rt.lookup(self.supplies, room_).stock + 1, 0, 2),
                    min(self.round, ROUNDS) + RESTOCK_ROUNDS
                )
                self.supplies[room_] = supply

    def on_illegal(self, actor: int) -> None:
        pass

    def on_failure(self, actor: int) -> None:
        """The player is eliminated, and the others play on."""
        if actor not in self.escaped + self.eliminated:  # line 458
            self.crew[actor] = self.crew[actor]._replace(hp=0)  # line 459
            self.suspend(actor, Status.FAILED, 0)  # line 460
            if len(self.eliminated) >= 4:  # line 461
                rt.fail(rt.Fault.FULL, 4)
            self.eliminated.append(actor)
            self.emit(18, FailedEvent(actor))  # line 462
        if actor == self.mover:  # line 463
            self.pass_turn()  # line 464

    def points(self) -> list[int]:
        """The places earn 4, 3, 2 and 1.

        First come those who escaped, earliest first; then those still playing, by score and then the
        higher seat;
        then those eliminated, latest first.
        """
        items: list[int] = []  # line 472
        for seat in range(4):
            if seat in self.escaped + self.eliminated:
                continue
            items.append(seat)
        keys: list[tuple[int, int]] = []
        for seat_ in items:
            keys.append((self.crew[seat_].own.score, seat_))
        playing: list[int] = rt.sorted_by(items, keys, reverse=True)
        items_: list[int] = []  # line 476
        for position in range(len(self.eliminated)):
            item = self.eliminated[len(self.eliminated) - 1 - position]
            items_.append(item)
        places: list[int] = self.escaped + playing + items_
        items_2: list[int] = []  # line 477
        for seat_2 in range(4):
            items_2.append(4 - rt.position(places, seat_2))
        return items_2

    def terminal(self) -> list[tuple[int]] | None:
        """After the last round, the players earn the points of their places."""
        if self.round > ROUNDS:  # line 481
            self.note_ending(0)
            items: list[tuple[int]] = []  # line 482
            for item in self.points():
                items.append((item,))
            return items
        if self.is_finished():  # line 486
            self.note_ending(1)
            items_: list[tuple[int]] = []  # line 487
            for item_ in self.points():
                items_.append((item_,))
            return items_
        return None  # line 479

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        self.burn(486)  # line 489
        items: dict[Room, Supply] = {}  # line 490
        for room in sorted(SUPPLY_POINTS):
            items[room] = Supply(2, 0)
        self.supplies = items
        items_: dict[Room, Trap] = {}  # line 491
        for room_, item in sorted(observation.own_traps.items()):
            items_[room_] = Trap(item, viewer)
        self.traps = items_
        for room_2 in sorted(observation.seen_boxes):  # line 492
            self.burn(16)
            key = self.choose(0, range(4))  # line 493
            self.boxes[room_2] = {key}  # line 494
        for seat in range(4):  # line 495
            if seat not in observation.seen_players:  # line 496
                items_2: list[Room] = []  # line 497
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
                self.crew[seat] = self.crew[seat]._replace(  # line 501
                    room=CAPSULE if self.crew[seat].status == Status.COUNTING_DOWN else room_4
                )
            if (  # line 502
                seat != viewer
                and self.crew[seat].status != Status.ALIVE
                and seat not in self.escaped + self.eliminated
            ):
                self.crew[seat] = self.crew[seat]._replace(  # line 503
                    own=self.crew[seat].own._replace(wait=2)
                )

    def display(self, viewer: int, observation: ObservationFields) -> None:
        for level in range(3):  # line 506
            self.emit(  # line 507
                0,
                BoardEvent(
                    Tiling.POINTS, 7, 7, False,
                    ["Top level", "Middle level", "Bottom level"][level],
                    ""
                )
            )
            self.burn(len(EDGES) // 8)  # line 508
            for a, b in sorted(EDGES):
                self.burn(30)
                if a.level == level and a not in self.collapsed and b not in self.collapsed:  # line 509
                    self.emit(2, LinkEvent(a.x, a.y, b.x, b.y))  # line 510
            for room in EVERY_ROOM:  # line 511
                self.burn(49)
                if room.level == level and bool(rt.lookup(ADJACENT, room)):  # line 512
                    glyph: str = (  # line 513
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
                    self.emit(  # line 524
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
            for seat in sorted(observation.seen_players):  # line 528
                if self.crew[seat].room.level == level and self.on_board(seat):  # line 529
                    self.emit(  # line 530
                        3,
                        PieceEvent(
                            self.crew[seat].room.x, self.crew[seat].room.y, "@", seat,
                            self.crew[seat].hp, "player"
                        )
                    )
        for one in self.crew:  # line 531
            self.emit(5, ScoreEvent(one.seat, float(len(one.keys))))  # line 532
            row: RowEvent = RowEvent(  # line 533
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
        refusal = self.Move_conditions_0(actor)  # line 244
        if refusal != 0:
            return refusal
        if known < 1:  # line 247
            return 0
        self.refuel()  # line 244
        if room not in self.Move_room_domain(actor):  # line 247
            return -1
        return 0  # line 244

    def Move_room_choices(self, actor: int) -> list[Room]:
        """The values of a field, up to one more than can be listed."""
        values: list[Room] = []  # line 247
        self.refuel()  # line 244
        for room in sorted(self.Move_room_domain(actor)):  # line 247
            values.append(room)
            if len(values) > 100000:
                break
        return values

    def Attack_validate(self, actor: int, known: int, target: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Attack_conditions_0(actor)  # line 255
        if refusal != 0:
            return refusal
        if known < 1:  # line 258
            return 0
        if target not in self.Attack_target_domain(actor):
            return -1
        return 0  # line 255

    def Attack_target_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 258
        for target in self.Attack_target_domain(actor):
            values.append(target)
            if len(values) > 100000:
                break
        return values

    def UseKit_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.UseKit_conditions_0(actor)  # line 269
        if refusal != 0:
            return refusal
        return 0

    def TakeSupply_validate(self, actor: int, known: int, item: Item) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.TakeSupply_conditions_0(actor)  # line 277
        if refusal != 0:
            return refusal
        if known < 1:  # line 282
            return 0
        refusal_ = self.TakeSupply_conditions_1(actor, item)  # line 277
        if refusal_ != 0:
            return refusal_
        return 0

    def TakeSupply_item_choices(self, actor: int) -> list[Item]:
        """The values of a field, up to one more than can be listed."""
        values: list[Item] = []  # line 282
        for item in EVERY_ITEM:
            values.append(item)
        return values

    def OpenBox_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.OpenBox_conditions_0(actor)  # line 292
        if refusal != 0:
            return refusal
        return 0

    def UseMachine_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.UseMachine_conditions_0(actor)  # line 300
        if refusal != 0:
            return refusal
        return 0

    def StartCountdown_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.StartCountdown_conditions_0(actor)  # line 309
        if refusal != 0:
            return refusal
        return 0

    def Abort_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Abort_conditions_0(actor)  # line 318
        if refusal != 0:
            return refusal
        return 0

    def Blink_validate(self, actor: int, known: int, room: Room) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Blink_conditions_0(actor)  # line 324
        if refusal != 0:
            return refusal
        if known < 1:  # line 328
            return 0
        if room not in self.Blink_room_domain(actor):
            return -1
        return 0  # line 324

    def Blink_room_choices(self, actor: int) -> list[Room]:
        """The values of a field, up to one more than can be listed."""
        values: list[Room] = []  # line 328
        for room in sorted(self.Blink_room_domain(actor)):
            values.append(room)
            if len(values) > 100000:
                break
        return values

    def PlaceTrap_validate(self, actor: int, known: int, item: Item) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.PlaceTrap_conditions_0(actor)  # line 332
        if refusal != 0:
            return refusal
        if known < 1:  # line 342
            return 0
        if item not in [Item.LAND_MINE, Item.STICKY]:
            return -1
        refusal_ = self.PlaceTrap_conditions_1(actor, item)  # line 332
        if refusal_ != 0:
            return refusal_
        return 0

    def PlaceTrap_item_choices(self, actor: int) -> list[Item]:
        """The values of a field, up to one more than can be listed."""
        values: list[Item] = []  # line 342
        for item in [Item.LAND_MINE, Item.STICKY]:
            values.append(item)
        return values

    def Detect_validate(self, actor: int, known: int, room: Room) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Detect_conditions_0(actor)  # line 350
        if refusal != 0:
            return refusal
        if known < 1:  # line 354
            return 0
        if room not in self.Detect_room_domain(actor):
            return -1
        return 0  # line 350

    def Detect_room_choices(self, actor: int) -> list[Room]:
        """The values of a field, up to one more than can be listed."""
        values: list[Room] = []  # line 354
        for room in sorted(self.Detect_room_domain(actor)):
            values.append(room)
            if len(values) > 100000:
                break
        return values

    def Finish_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        return 0  # line 359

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
        if self.Move_conditions_0(actor) != 0:  # line 244
            return
        self.refuel()
        for room in sorted(self.Move_room_domain(actor)):  # line 247
            self.count_tries(1)  # line 244
            self.count_tries(1)
            self.offer(0, (room,))

    def Attack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Attack_conditions_0(actor) != 0:  # line 255
            return
        for target in self.Attack_target_domain(actor):  # line 258
            self.count_tries(1)  # line 255
            self.count_tries(1)
            self.offer(1, (target,))

    def UseKit_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.UseKit_conditions_0(actor) != 0:  # line 269
            return
        self.count_tries(1)
        self.offer(2, ())

    def TakeSupply_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.TakeSupply_conditions_0(actor) != 0:  # line 277
            return
        self.count_tries(4)
        for item in EVERY_ITEM:  # line 282
            if self.TakeSupply_conditions_1(actor, item) != 0:  # line 277
                continue
            self.offer(3, (item,))

    def OpenBox_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.OpenBox_conditions_0(actor) != 0:  # line 292
            return
        self.count_tries(1)
        self.offer(4, ())

    def UseMachine_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.UseMachine_conditions_0(actor) != 0:  # line 300
            return
        self.count_tries(1)
        self.offer(5, ())

    def StartCountdown_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.StartCountdown_conditions_0(actor) != 0:  # line 309
            return
        self.count_tries(1)
        self.offer(6, ())

    def Abort_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Abort_conditions_0(actor) != 0:  # line 318
            return
        self.count_tries(1)
        self.offer(7, ())

    def Blink_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Blink_conditions_0(actor) != 0:  # line 324
            return
        for room in sorted(self.Blink_room_domain(actor)):  # line 328
            self.count_tries(1)  # line 324
            self.count_tries(1)
            self.offer(8, (room,))

    def PlaceTrap_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.PlaceTrap_conditions_0(actor) != 0:  # line 332
            return
        self.count_tries(2)
        for item in [Item.LAND_MINE, Item.STICKY]:  # line 342
            if self.PlaceTrap_conditions_1(actor, item) != 0:  # line 332
                continue
            self.offer(9, (item,))

    def Detect_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Detect_conditions_0(actor) != 0:  # line 350
            return
        for room in sorted(self.Detect_room_domain(actor)):  # line 354
            self.count_tries(1)  # line 350
            self.count_tries(1)
            self.offer(10, (room,))

    def Finish_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(1)  # line 359
        self.offer(11, ())

    def Move_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Move_conditions_0(actor) != 0:  # line 244
            return False
        self.refuel()
        for _room in sorted(self.Move_room_domain(actor)):  # line 247
            self.count_tries(1)  # line 244
            self.count_tries(1)
            return True
        return False

    def Attack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Attack_conditions_0(actor) != 0:  # line 255
            return False
        for _target in self.Attack_target_domain(actor):  # line 258
            self.count_tries(1)  # line 255
            self.count_tries(1)
            return True
        return False

    def UseKit_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.UseKit_conditions_0(actor) != 0:  # line 269
            return False
        self.count_tries(1)
        return True

    def TakeSupply_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.TakeSupply_conditions_0(actor) != 0:  # line 277
            return False
        for item in EVERY_ITEM:  # line 282
            self.count_tries(1)  # line 277
            if self.TakeSupply_conditions_1(actor, item) != 0:
                continue
            return True
        return False

    def OpenBox_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.OpenBox_conditions_0(actor) != 0:  # line 292
            return False
        self.count_tries(1)
        return True

    def UseMachine_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.UseMachine_conditions_0(actor) != 0:  # line 300
            return False
        self.count_tries(1)
        return True

    def StartCountdown_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.StartCountdown_conditions_0(actor) != 0:  # line 309
            return False
        self.count_tries(1)
        return True

    def Abort_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Abort_conditions_0(actor) != 0:  # line 318
            return False
        self.count_tries(1)
        return True

    def Blink_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Blink_conditions_0(actor) != 0:  # line 324
            return False
        for _room in sorted(self.Blink_room_domain(actor)):  # line 328
            self.count_tries(1)  # line 324
            self.count_tries(1)
            return True
        return False

    def PlaceTrap_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.PlaceTrap_conditions_0(actor) != 0:  # line 332
            return False
        for item in [Item.LAND_MINE, Item.STICKY]:  # line 342
            self.count_tries(1)  # line 332
            if self.PlaceTrap_conditions_1(actor, item) != 0:
                continue
            return True
        return False

    def Detect_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Detect_conditions_0(actor) != 0:  # line 350
            return False
        for _room in sorted(self.Detect_room_domain(actor)):  # line 354
            self.count_tries(1)  # line 350
            self.count_tries(1)
            return True
        return False

    def Finish_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.count_tries(1)  # line 359
        return True

    def Move_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[0].clear()  # line 244
        if self.Move_conditions_0(actor) != 0:
            return 0
        self.refuel()
        for room in sorted(self.Move_room_domain(actor)):  # line 247
            self.count_tries(1)  # line 244
            self.run.prefixes[0].append((room,))
        number = len(self.run.prefixes[0])
        return number * 1

    def Attack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[1].clear()  # line 255
        if self.Attack_conditions_0(actor) != 0:
            return 0
        for target in self.Attack_target_domain(actor):  # line 258
            self.count_tries(1)  # line 255
            self.run.prefixes[1].append((target,))
        number = len(self.run.prefixes[1])
        return number * 1

    def UseKit_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.UseKit_conditions_0(actor) != 0:  # line 269
            return 0
        return 1 * 1

    def TakeSupply_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.TakeSupply_conditions_0(actor) != 0:  # line 277
            return 0
        return 1 * 4

    def OpenBox_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.OpenBox_conditions_0(actor) != 0:  # line 292
            return 0
        return 1 * 1

    def UseMachine_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.UseMachine_conditions_0(actor) != 0:  # line 300
            return 0
        return 1 * 1

    def StartCountdown_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.StartCountdown_conditions_0(actor) != 0:  # line 309
            return 0
        return 1 * 1

    def Abort_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.Abort_conditions_0(actor) != 0:  # line 318
            return 0
        return 1 * 1

    def Blink_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[8].clear()  # line 324
        if self.Blink_conditions_0(actor) != 0:
            return 0
        for room in sorted(self.Blink_room_domain(actor)):  # line 328
            self.count_tries(1)  # line 324
            self.run.prefixes[8].append((room,))
        number = len(self.run.prefixes[8])
        return number * 1

    def PlaceTrap_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.PlaceTrap_conditions_0(actor) != 0:  # line 332
            return 0
        return 1 * 2

    def Detect_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[10].clear()  # line 350
        if self.Detect_conditions_0(actor) != 0:
            return 0
        for room in sorted(self.Detect_room_domain(actor)):  # line 354
            self.count_tries(1)  # line 350
            self.run.prefixes[10].append((room,))
        number = len(self.run.prefixes[10])
        return number * 1

    def Finish_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 1  # line 359

    def Move_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (room,) = self.run.prefixes[0][number]  # line 244
        self.pick(0, (room,))
        return True

    def Attack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (target,) = self.run.prefixes[1][number]  # line 255
        self.pick(1, (target,))
        return True

    def UseKit_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(2, ())  # line 269
        return True

    def TakeSupply_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        item: Item = EVERY_ITEM[number]  # line 282
        if self.TakeSupply_conditions_1(actor, item) != 0:  # line 277
            return False
        self.pick(3, (item,))
        return True

    def OpenBox_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(4, ())  # line 292
        return True

    def UseMachine_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(5, ())  # line 300
        return True

    def StartCountdown_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(6, ())  # line 309
        return True

    def Abort_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(7, ())  # line 318
        return True

    def Blink_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (room,) = self.run.prefixes[8][number]  # line 324
        self.pick(8, (room,))
        return True

    def PlaceTrap_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        item: Item = [Item.LAND_MINE, Item.STICKY][number]  # line 342
        if self.PlaceTrap_conditions_1(actor, item) != 0:  # line 332
            return False
        self.pick(9, (item,))
        return True

    def Detect_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (room,) = self.run.prefixes[10][number]  # line 350
        self.pick(10, (room,))
        return True

    def Finish_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(11, ())  # line 359
        return True

    def Move_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Move_conditions_0(actor) != 0:  # line 244
            return False
        self.refuel()
        move_room_domain: set[Room] = self.Move_room_domain(actor)  # line 247
        if len(move_room_domain) == 0:
            return False
        number = self.run.policy.below(len(move_room_domain))
        room: Room = sorted(move_room_domain)[number]
        self.pick(0, (room,))  # line 244
        return True

    def Attack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Attack_conditions_0(actor) != 0:  # line 255
            return False
        attack_target_domain: list[int] = self.Attack_target_domain(actor)  # line 258
        if len(attack_target_domain) == 0:
            return False
        number = self.run.policy.below(len(attack_target_domain))
        target = attack_target_domain[number]
        self.pick(1, (target,))  # line 255
        return True

    def UseKit_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.UseKit_conditions_0(actor) != 0:  # line 269
            return False
        self.pick(2, ())
        return True

    def TakeSupply_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.TakeSupply_conditions_0(actor) != 0:  # line 277
            return False
        number = self.run.policy.below(4)  # line 282
        item: Item = EVERY_ITEM[number]
        if self.TakeSupply_conditions_1(actor, item) != 0:  # line 277
            return False
        self.pick(3, (item,))
        return True

    def OpenBox_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.OpenBox_conditions_0(actor) != 0:  # line 292
            return False
        self.pick(4, ())
        return True

    def UseMachine_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.UseMachine_conditions_0(actor) != 0:  # line 300
            return False
        self.pick(5, ())
        return True

    def StartCountdown_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.StartCountdown_conditions_0(actor) != 0:  # line 309
            return False
        self.pick(6, ())
        return True

    def Abort_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Abort_conditions_0(actor) != 0:  # line 318
            return False
        self.pick(7, ())
        return True

    def Blink_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Blink_conditions_0(actor) != 0:  # line 324
            return False
        blink_room_domain: set[Room] = self.Blink_room_domain(actor)  # line 328
        if len(blink_room_domain) == 0:
            return False
        number = self.run.policy.below(len(blink_room_domain))
        room: Room = sorted(blink_room_domain)[number]
        self.pick(8, (room,))  # line 324
        return True

    def PlaceTrap_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.PlaceTrap_conditions_0(actor) != 0:  # line 332
            return False
        number = self.run.policy.below(2)  # line 342
        item: Item = [Item.LAND_MINE, Item.STICKY][number]
        if self.PlaceTrap_conditions_1(actor, item) != 0:  # line 332
            return False
        self.pick(9, (item,))
        return True

    def Detect_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Detect_conditions_0(actor) != 0:  # line 350
            return False
        detect_room_domain: set[Room] = self.Detect_room_domain(actor)  # line 354
        if len(detect_room_domain) == 0:
            return False
        number = self.run.policy.below(len(detect_room_domain))
        room: Room = sorted(detect_room_domain)[number]
        self.pick(10, (room,))  # line 350
        return True

    def Finish_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.pick(11, ())  # line 359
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
    (TILING_TYPE, types.INTEGER, types.INTEGER, types.BOOLEAN, types.TEXT, types.TEXT),
    "library event Board",
    ("tiling", "width", "height", "y_up", "title", "letters")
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
    fingerprint="aeb42bc32cd1cc7704f1661b9dac799be95c0990e05517e3d54257fc5b9ae988",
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
                'lines cross.\nWith `letters`, the columns are labelled as `lettered` names '
                "them, and the rows are numbered from 1."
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
            listed=True, field_lines=(247,), domain_limits=(147,)
        ),
        rt.ActionInfo(
            name="Attack", type=ATTACK_TYPE,
            doc="Main: attack a player in the same or an adjacent room.",
            listed=True, field_lines=(258,), domain_limits=(4,)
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
            listed=True, field_lines=(282,), domain_limits=(4,)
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
            listed=True, field_lines=(328,), domain_limits=(147,)
        ),
        rt.ActionInfo(
            name="PlaceTrap", type=PLACETRAP_TYPE,
            doc=(
                'Free: lay a trap here.\n\nThe real game refuses this where a trap lies, and so '
                "reveals another player's. Here it fails at no cost\nand tells the player so, "
                "which keeps the list of legal actions free of secrets."
            ),
            listed=True, field_lines=(342,), domain_limits=(2,)
        ),
        rt.ActionInfo(
            name="Detect", type=DETECT_TYPE,
            doc=(
                "Free: learn whether an adjacent room has a trap, and destroy it if it is "
                "another player's."
            ),
            listed=True, field_lines=(354,), domain_limits=(147,)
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
        ("this is no supply point", 281),
        ("the player cannot carry more of those", 283),
        ("there is no box here", 295), ("this is no key machine", 303), ("the player has that key", 304),
        ("the capsule needs all four keys", 312),
        ("the player is not counting down", 320),
        ("no trap can lie here", 340), ("the player has a trap here", 341),
        ("the detector is cooling down", 353),
        ("the player is counting down", 231),
        ("the player has made this turn's main operation", 232),
        ("the player has no such item", 235)
    ),
    draws=(("key", types.Int(0, 3, "Player")), ("room", ROOM_TYPE)),
    texts=(
        "", "@", "ALIVE", "Bottom level", "COUNTING_DOWN", "DEAD", "E", "ESCAPED", "FAILED", "K", "L",
        "Middle level", "Players", "S", "SKIPPING", "Top level", "^", "hp", "keys", "player", "status"
    ),
    hooks=("illegal", "failure", "sample", "display"),
    endings=("round_limit", "nobody_left"),
    marked_lines=(), teams=((0,), (1,), (2,), (3,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    544: 0, 545: 99, 547: 0, 548: 103, 550: 0, 551: 121, 553: 0, 554: 122, 556: 0, 557: 123, 559: 0, 560: 126,
    565: 127, 571: 128, 572: 126, 574: 0, 575: 138, 577: 0, 578: 139, 580: 0, 581: 141, 583: 0, 584: 147,
    586: 0, 587: 155, 589: 0, 590: 162, 592: 0, 593: 167, 595: 0, 596: 171, 598: 0, 599: 177, 601: 0,
    602: 200, 604: 0, 605: 208, 607: 0, 608: 215, 610: 0, 612: 219, 617: 0, 618: 222, 628: 0, 629: 114,
    630: 115, 631: 116, 632: 117, 638: 118, 639: 119, 640: 120, 641: 121, 642: 122, 643: 123, 644: 117,
    650: 121, 654: 225, 668: 0, 669: 227, 671: 0, 672: 228, 674: 0, 675: 231, 677: 232, 679: 0, 682: 235,
    684: 0, 687: 238, 689: 0, 690: 241, 691: 242, 699: 0, 700: 246, 703: 0, 707: 248, 708: 249, 709: 250,
    710: 251, 711: 252, 712: 253, 714: 0, 715: 247, 717: 0, 718: 257, 721: 0, 725: 263, 726: 264, 727: 265,
    728: 266, 729: 267, 735: 0, 736: 258, 747: 0, 748: 271, 751: 272, 754: 0, 758: 273, 759: 274, 760: 275,
    764: 0, 765: 279, 768: 280, 769: 281, 771: 0, 774: 283, 776: 0, 780: 280, 781: 284, 782: 285, 783: 286,
    784: 287, 786: 288, 787: 289, 789: 290, 793: 0, 794: 294, 797: 295, 799: 0, 803: 296, 804: 297, 805: 298,
    810: 0, 811: 302, 814: 303, 816: 304, 818: 0, 822: 305, 827: 306, 828: 307, 830: 0, 831: 311, 834: 312,
    836: 0, 840: 315, 841: 316, 843: 0, 844: 320, 846: 0, 850: 321, 851: 322, 853: 0, 854: 326, 857: 327,
    860: 0, 864: 329, 865: 330, 867: 0, 868: 328, 870: 0, 871: 338, 874: 339, 875: 340, 877: 341, 879: 0,
    882: 343, 885: 0, 894: 339, 895: 344, 896: 345, 897: 0, 898: 347, 901: 348, 903: 0, 904: 352, 907: 353,
    909: 0, 913: 355, 918: 356, 919: 357, 921: 0, 922: 354, 924: 0, 926: 361, 928: 0, 930: 365, 931: 366,
    934: 367, 935: 368, 936: 363, 938: 0, 939: 371, 940: 372, 941: 373, 942: 374, 943: 375, 944: 376,
    945: 377, 946: 378, 947: 379, 948: 380, 950: 0, 951: 383, 957: 0, 958: 386, 959: 387, 960: 388, 963: 389,
    965: 0, 967: 393, 974: 394, 977: 395, 978: 396, 979: 397, 980: 398, 981: 399, 986: 400, 987: 401,
    994: 404, 995: 405, 996: 406, 1000: 0, 1001: 409, 1003: 0, 1005: 413, 1006: 414, 1008: 415, 1009: 416,
    1010: 417, 1011: 418, 1012: 419, 1013: 420, 1014: 421, 1019: 422, 1020: 423, 1021: 424, 1036: 425,
    1037: 426, 1039: 0, 1040: 429, 1047: 430, 1050: 431, 1051: 432, 1054: 433, 1055: 434, 1056: 435,
    1059: 436, 1060: 437, 1061: 438, 1064: 439, 1066: 0, 1067: 442, 1068: 443, 1069: 444, 1076: 445,
    1077: 446, 1078: 447, 1079: 448, 1080: 449, 1082: 450, 1086: 451, 1092: 0, 1097: 458, 1098: 459,
    1099: 460, 1100: 461, 1103: 462, 1104: 463, 1105: 464, 1107: 0, 1114: 472, 1123: 476, 1128: 477, 1133: 0,
    1135: 481, 1137: 482, 1141: 486, 1143: 487, 1147: 479, 1149: 0, 1150: 489, 1151: 490, 1155: 491,
    1159: 492, 1161: 493, 1162: 494, 1163: 495, 1164: 496, 1165: 497, 1176: 501, 1179: 502, 1184: 503,
    1188: 0, 1189: 506, 1190: 507, 1198: 508, 1201: 509, 1202: 510, 1203: 511, 1205: 512, 1206: 513,
    1217: 524, 1230: 528, 1231: 529, 1232: 530, 1239: 531, 1240: 532, 1241: 533, 1256: 0, 1258: 244,
    1261: 247, 1263: 244, 1264: 247, 1266: 244, 1268: 0, 1270: 247, 1271: 244, 1272: 247, 1278: 0, 1280: 255,
    1283: 258, 1287: 255, 1289: 0, 1291: 258, 1298: 0, 1300: 269, 1305: 0, 1307: 277, 1310: 282, 1312: 277,
    1317: 0, 1319: 282, 1324: 0, 1326: 292, 1331: 0, 1333: 300, 1338: 0, 1340: 309, 1345: 0, 1347: 318,
    1352: 0, 1354: 324, 1357: 328, 1361: 324, 1363: 0, 1365: 328, 1372: 0, 1374: 332, 1377: 342, 1381: 332,
    1386: 0, 1388: 342, 1393: 0, 1395: 350, 1398: 354, 1402: 350, 1404: 0, 1406: 354, 1413: 0, 1415: 359,
    1417: 0, 1419: 227, 1433: 0, 1435: 227, 1474: 0, 1476: 227, 1584: 0, 1586: 227, 1638: 0, 1640: 244,
    1643: 247, 1644: 244, 1648: 0, 1650: 255, 1652: 258, 1653: 255, 1657: 0, 1659: 269, 1664: 0, 1666: 277,
    1669: 282, 1670: 277, 1674: 0, 1676: 292, 1681: 0, 1683: 300, 1688: 0, 1690: 309, 1695: 0, 1697: 318,
    1702: 0, 1704: 324, 1706: 328, 1707: 324, 1711: 0, 1713: 332, 1716: 342, 1717: 332, 1721: 0, 1723: 350,
    1725: 354, 1726: 350, 1730: 0, 1732: 359, 1735: 0, 1737: 244, 1740: 247, 1741: 244, 1746: 0, 1748: 255,
    1750: 258, 1751: 255, 1756: 0, 1758: 269, 1763: 0, 1765: 277, 1767: 282, 1768: 277, 1774: 0, 1776: 292,
    1781: 0, 1783: 300, 1788: 0, 1790: 309, 1795: 0, 1797: 318, 1802: 0, 1804: 324, 1806: 328, 1807: 324,
    1812: 0, 1814: 332, 1816: 342, 1817: 332, 1823: 0, 1825: 350, 1827: 354, 1828: 350, 1833: 0, 1835: 359,
    1838: 0, 1840: 244, 1844: 247, 1845: 244, 1850: 0, 1852: 255, 1855: 258, 1856: 255, 1861: 0, 1863: 269,
    1867: 0, 1869: 277, 1873: 0, 1875: 292, 1879: 0, 1881: 300, 1885: 0, 1887: 309, 1891: 0, 1893: 318,
    1897: 0, 1899: 324, 1902: 328, 1903: 324, 1908: 0, 1910: 332, 1914: 0, 1916: 350, 1919: 354, 1920: 350,
    1925: 0, 1927: 359, 1929: 0, 1931: 244, 1935: 0, 1937: 255, 1941: 0, 1943: 269, 1946: 0, 1948: 282,
    1949: 277, 1954: 0, 1956: 292, 1959: 0, 1961: 300, 1964: 0, 1966: 309, 1969: 0, 1971: 318, 1974: 0,
    1976: 324, 1980: 0, 1982: 342, 1983: 332, 1988: 0, 1990: 350, 1994: 0, 1996: 359, 1999: 0, 2001: 244,
    2004: 247, 2009: 244, 2012: 0, 2014: 255, 2016: 258, 2021: 255, 2024: 0, 2026: 269, 2031: 0, 2033: 277,
    2035: 282, 2037: 277, 2042: 0, 2044: 292, 2049: 0, 2051: 300, 2056: 0, 2058: 309, 2063: 0, 2065: 318,
    2070: 0, 2072: 324, 2074: 328, 2079: 324, 2082: 0, 2084: 332, 2086: 342, 2088: 332, 2093: 0, 2095: 350,
    2097: 354, 2102: 350, 2105: 0, 2107: 359
}
