"""Miracle: each player drafts a deck, and summons creatures on a hex map to attack the other's miracle.

A turn is any number of actions. An illegal one is ignored.

Written by `rulelang compile` from miracle.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from rulelang.runtime import support as rt


class Artifact(IntEnum):
    HOLY_LIGHT = 0
    SALAMANDER_SHIELD = 1
    INFERNO_FLAME = 2
    WIND_BLESSING = 3


class Creature(IntEnum):
    SWORDSMAN = 0
    ARCHER = 1
    BLACK_BAT = 2
    PRIEST = 3
    VOLCANO_DRAGON = 4
    FROST_DRAGON = 5
    INFERNO = 6


class Card(NamedTuple):
    creature: Creature
    available: int
    timers: list[int]


class Readiness(IntEnum):
    READY = 0
    IN_USE = 1
    COOLING = 2


class Hex(NamedTuple):
    """The third cube coordinate is -x - y."""

    x: int
    y: int


class Side(NamedTuple):
    player: int
    max_mana: int
    mana: int
    score: int
    miracle_hp: int
    artifact: Artifact | None
    cards: list[Card]
    readiness: Readiness
    artifact_timer: int
    artifact_spot: Hex | None


class Blessing(IntEnum):
    AURA = 0
    LIGHT_BONUS = 1
    SALAMANDER = 2


class ObservationFields(NamedTuple):
    attacks: dict[int, int]


class Stats(NamedTuple):
    mana: int
    attack: int
    hp: int
    nearest: int
    farthest: int
    move: int
    cooldown: int


class SummonedEvent(NamedTuple):
    """Player {player} summons unit {unit}, a {creature} of level {level}."""

    player: int
    unit: int
    creature: Creature
    level: int


class MiracleHitEvent(NamedTuple):
    """The miracle of player {player} falls to {hp} hit points."""

    player: int
    hp: int


class DamagedEvent(NamedTuple):
    """Unit {unit} loses {damage} hit points."""

    unit: int
    damage: int


class DiedEvent(NamedTuple):
    """Unit {unit} of player {player}, a {creature}, dies."""

    unit: int
    player: int
    creature: Creature


class BarrackTakenEvent(NamedTuple):
    """Player {player} takes barrack {barrack}."""

    player: int
    barrack: int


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


STOCKS: dict[Creature, list[int]] = {
    Creature.SWORDSMAN: [6, 1, 1], Creature.ARCHER: [3, 1, 1], Creature.BLACK_BAT: [3, 1, 1],
    Creature.PRIEST: [3, 1, 0], Creature.VOLCANO_DRAGON: [3, 1, 1], Creature.FROST_DRAGON: [3, 1, 1]
}
EVERY_ARTIFACT: list[Artifact] = list(Artifact)
EVERY_CREATURE: list[Creature] = list(Creature)
EVERY_VALUE: list[list[Creature]] = rt.arrays(EVERY_CREATURE, 3)
STATS: dict[Creature, list[Stats]] = {
    Creature.SWORDSMAN: [Stats(2, 2, 2, 1, 1, 3, 2), Stats(4, 4, 4, 1, 1, 3, 2), Stats(6, 6, 6, 1,
    1, 3, 3)], Creature.ARCHER: [Stats(2, 1, 2, 3, 4, 3, 4), Stats(4, 2, 3, 3, 4, 3, 4), Stats(6, 3,
    4, 3, 4, 3, 4)], Creature.BLACK_BAT: [Stats(2, 1, 1, 0, 1, 4, 3), Stats(3, 2, 1, 0, 1, 4, 3),
    Stats(6, 4, 2, 0, 1, 5, 4)], Creature.PRIEST: [Stats(2, 0, 3, 0, 1, 5, 3), Stats(4, 0, 4, 0, 1,
    5, 3), Stats(7, 0, 6, 0, 2, 5, 5)], Creature.VOLCANO_DRAGON: [Stats(5, 3, 5, 1, 2, 2, 5),
    Stats(7, 4, 7, 1, 2, 2, 5), Stats(9, 5, 9, 1, 2, 2, 5)], Creature.FROST_DRAGON: [Stats(5, 3, 4,
    0, 2, 2, 4), Stats(7, 4, 6, 0, 2, 2, 4), Stats(9, 5, 8, 0, 2, 2, 5)], Creature.INFERNO:
    [Stats(0, 8, 12, 0, 1, 3, 0)]
}
HOME_SPOTS: list[list[Hex]] = [
    [Hex(-8, 6), Hex(-7, 6), Hex(-6, 6), Hex(-6, 7), Hex(-6, 8)], [Hex(8, -6), Hex(7, -6), Hex(6,
    -6), Hex(6, -7), Hex(6, -8)]
]
BARRACK_SPOTS: list[list[Hex]] = [
    [Hex(-7, -5), Hex(-5, -7), Hex(-5, -6)], [Hex(7, 5), Hex(5, 7), Hex(5, 6)], [Hex(0, -4), Hex(-1,
    -4), Hex(-1, -5)], [Hex(0, 4), Hex(1, 4), Hex(1, 5)]
]
MIRACLES: list[Hex] = [Hex(-7, 7), Hex(7, -7)]
RIM: set[Hex] = {
    Hex(-9, -6), Hex(-9, -5), Hex(-9, -4), Hex(-9, -3), Hex(-9, -2), Hex(-9, -1), Hex(-9, 0),
    Hex(-9, 1), Hex(-9, 2), Hex(-9, 3), Hex(-9, 4), Hex(-9, 5), Hex(-9, 6), Hex(-9, 7), Hex(-8, -7),
    Hex(-8, 7), Hex(-8, 8), Hex(-7, -8), Hex(-7, 8), Hex(-7, 9), Hex(-6, -9), Hex(-6, 9), Hex(-5,
    -9), Hex(-5, 9), Hex(-4, -9), Hex(-4, 9), Hex(-3, -9), Hex(-3, 9), Hex(-2, -9), Hex(-2, 9),
    Hex(-1, -9), Hex(-1, 9), Hex(0, -9), Hex(0, 9), Hex(1, -9), Hex(1, 9), Hex(2, -9), Hex(2, 9),
    Hex(3, -9), Hex(3, 9), Hex(4, -9), Hex(4, 9), Hex(5, -9), Hex(5, 9), Hex(6, -9), Hex(6, 9),
    Hex(7, -9), Hex(7, -8), Hex(7, 8), Hex(8, -8), Hex(8, -7), Hex(8, 7), Hex(9, -7), Hex(9, -6),
    Hex(9, -5), Hex(9, -4), Hex(9, -3), Hex(9, -2), Hex(9, -1), Hex(9, 0), Hex(9, 1), Hex(9, 2),
    Hex(9, 3), Hex(9, 4), Hex(9, 5), Hex(9, 6)
}
ABYSS: set[Hex] = {
    Hex(-8, -6), Hex(-8, -5), Hex(-7, -7), Hex(-7, -6), Hex(-6, -8), Hex(-6, -7), Hex(-6, -5),
    Hex(-5, -8), Hex(-5, -5), Hex(-5, -4), Hex(-4, -5), Hex(-4, -4), Hex(-3, -2), Hex(-2, -2),
    Hex(-2, -1), Hex(-1, -2), Hex(-1, 0), Hex(-1, 1), Hex(0, -1), Hex(0, 0), Hex(0, 1), Hex(1, -1),
    Hex(1, 0), Hex(1, 2), Hex(2, 1), Hex(2, 2), Hex(3, 2), Hex(4, 4), Hex(4, 5), Hex(5, 4), Hex(5,
    5), Hex(5, 8), Hex(6, 5), Hex(6, 7), Hex(6, 8), Hex(7, 6), Hex(7, 7), Hex(8, 5), Hex(8, 6)
}
GROUND_ONLY: set[Creature] = {Creature.SWORDSMAN, Creature.VOLCANO_DRAGON}
MIRACLE_POINTS: int = 1000
ARTIFACT_MANA: list[int] = [6, 6, 8, 8]
ARTIFACT_COOLDOWNS: list[int] = [5, 4, 6, 12]
HOLY_LIGHT_TURNS: int = 4
BOX: set[Hex] = {
    Hex(-8, -6), Hex(-8, -5), Hex(-8, -4), Hex(-8, -3), Hex(-8, -2), Hex(-8, -1), Hex(-8, 0),
    Hex(-8, 1), Hex(-8, 2), Hex(-8, 3), Hex(-8, 4), Hex(-8, 5), Hex(-8, 6), Hex(-8, 7), Hex(-8, 8),
    Hex(-7, -7), Hex(-7, -6), Hex(-7, -5), Hex(-7, -4), Hex(-7, -3), Hex(-7, -2), Hex(-7, -1),
    Hex(-7, 0), Hex(-7, 1), Hex(-7, 2), Hex(-7, 3), Hex(-7, 4), Hex(-7, 5), Hex(-7, 6), Hex(-7, 7),
    Hex(-7, 8), Hex(-6, -8), Hex(-6, -7), Hex(-6, -6), Hex(-6, -5), Hex(-6, -4), Hex(-6, -3),
    Hex(-6, -2), Hex(-6, -1), Hex(-6, 0), Hex(-6, 1), Hex(-6, 2), Hex(-6, 3), Hex(-6, 4), Hex(-6,
    5), Hex(-6, 6), Hex(-6, 7), Hex(-6, 8), Hex(-5, -8), Hex(-5, -7), Hex(-5, -6), Hex(-5, -5),
    Hex(-5, -4), Hex(-5, -3), Hex(-5, -2), Hex(-5, -1), Hex(-5, 0), Hex(-5, 1), Hex(-5, 2), Hex(-5,
    3), Hex(-5, 4), Hex(-5, 5), Hex(-5, 6), Hex(-5, 7), Hex(-5, 8), Hex(-4, -8), Hex(-4, -7),
    Hex(-4, -6), Hex(-4, -5), Hex(-4, -4), Hex(-4, -3), Hex(-4, -2), Hex(-4, -1), Hex(-4, 0),
    Hex(-4, 1), Hex(-4, 2), Hex(-4, 3), Hex(-4, 4), Hex(-4, 5), Hex(-4, 6), Hex(-4, 7), Hex(-4, 8),
    Hex(-3, -8), Hex(-3, -7), Hex(-3, -6), Hex(-3, -5), Hex(-3, -4), Hex(-3, -3), Hex(-3, -2),
    Hex(-3, -1), Hex(-3, 0), Hex(-3, 1), Hex(-3, 2), Hex(-3, 3), Hex(-3, 4), Hex(-3, 5), Hex(-3, 6),
    Hex(-3, 7), Hex(-3, 8), Hex(-2, -8), Hex(-2, -7), Hex(-2, -6), Hex(-2, -5), Hex(-2, -4), Hex(-2,
    -3), Hex(-2, -2), Hex(-2, -1), Hex(-2, 0), Hex(-2, 1), Hex(-2, 2), Hex(-2, 3), Hex(-2, 4),
    Hex(-2, 5), Hex(-2, 6), Hex(-2, 7), Hex(-2, 8), Hex(-1, -8), Hex(-1, -7), Hex(-1, -6), Hex(-1,
    -5), Hex(-1, -4), Hex(-1, -3), Hex(-1, -2), Hex(-1, -1), Hex(-1, 0), Hex(-1, 1), Hex(-1, 2),
    Hex(-1, 3), Hex(-1, 4), Hex(-1, 5), Hex(-1, 6), Hex(-1, 7), Hex(-1, 8), Hex(0, -8), Hex(0, -7),
    Hex(0, -6), Hex(0, -5), Hex(0, -4), Hex(0, -3), Hex(0, -2), Hex(0, -1), Hex(0, 0), Hex(0, 1),
    Hex(0, 2), Hex(0, 3), Hex(0, 4), Hex(0, 5), Hex(0, 6), Hex(0, 7), Hex(0, 8), Hex(1, -8), Hex(1,
    -7), Hex(1, -6), Hex(1, -5), Hex(1, -4), Hex(1, -3), Hex(1, -2), Hex(1, -1), Hex(1, 0), Hex(1,
    1), Hex(1, 2), Hex(1, 3), Hex(1, 4), Hex(1, 5), Hex(1, 6), Hex(1, 7), Hex(1, 8), Hex(2, -8),
    Hex(2, -7), Hex(2, -6), Hex(2, -5), Hex(2, -4), Hex(2, -3), Hex(2, -2), Hex(2, -1), Hex(2, 0),
    Hex(2, 1), Hex(2, 2), Hex(2, 3), Hex(2, 4), Hex(2, 5), Hex(2, 6), Hex(2, 7), Hex(2, 8), Hex(3,
    -8), Hex(3, -7), Hex(3, -6), Hex(3, -5), Hex(3, -4), Hex(3, -3), Hex(3, -2), Hex(3, -1), Hex(3,
    0), Hex(3, 1), Hex(3, 2), Hex(3, 3), Hex(3, 4), Hex(3, 5), Hex(3, 6), Hex(3, 7), Hex(3, 8),
    Hex(4, -8), Hex(4, -7), Hex(4, -6), Hex(4, -5), Hex(4, -4), Hex(4, -3), Hex(4, -2), Hex(4, -1),
    Hex(4, 0), Hex(4, 1), Hex(4, 2), Hex(4, 3), Hex(4, 4), Hex(4, 5), Hex(4, 6), Hex(4, 7), Hex(4,
    8), Hex(5, -8), Hex(5, -7), Hex(5, -6), Hex(5, -5), Hex(5, -4), Hex(5, -3), Hex(5, -2), Hex(5,
    -1), Hex(5, 0), Hex(5, 1), Hex(5, 2), Hex(5, 3), Hex(5, 4), Hex(5, 5), Hex(5, 6), Hex(5, 7),
    Hex(5, 8), Hex(6, -8), Hex(6, -7), Hex(6, -6), Hex(6, -5), Hex(6, -4), Hex(6, -3), Hex(6, -2),
    Hex(6, -1), Hex(6, 0), Hex(6, 1), Hex(6, 2), Hex(6, 3), Hex(6, 4), Hex(6, 5), Hex(6, 6), Hex(6,
    7), Hex(6, 8), Hex(7, -8), Hex(7, -7), Hex(7, -6), Hex(7, -5), Hex(7, -4), Hex(7, -3), Hex(7,
    -2), Hex(7, -1), Hex(7, 0), Hex(7, 1), Hex(7, 2), Hex(7, 3), Hex(7, 4), Hex(7, 5), Hex(7, 6),
    Hex(7, 7), Hex(8, -8), Hex(8, -7), Hex(8, -6), Hex(8, -5), Hex(8, -4), Hex(8, -3), Hex(8, -2),
    Hex(8, -1), Hex(8, 0), Hex(8, 1), Hex(8, 2), Hex(8, 3), Hex(8, 4), Hex(8, 5), Hex(8, 6)
}
FAR: int = 1000000000
BOARD: set[Hex] = {
    Hex(-8, -6), Hex(-8, -5), Hex(-8, -4), Hex(-8, -3), Hex(-8, -2), Hex(-8, -1), Hex(-8, 0),
    Hex(-8, 1), Hex(-8, 2), Hex(-8, 3), Hex(-8, 4), Hex(-8, 5), Hex(-8, 6), Hex(-7, -7), Hex(-7,
    -6), Hex(-7, -5), Hex(-7, -4), Hex(-7, -3), Hex(-7, -2), Hex(-7, -1), Hex(-7, 0), Hex(-7, 1),
    Hex(-7, 2), Hex(-7, 3), Hex(-7, 4), Hex(-7, 5), Hex(-7, 6), Hex(-7, 7), Hex(-6, -8), Hex(-6,
    -7), Hex(-6, -6), Hex(-6, -5), Hex(-6, -4), Hex(-6, -3), Hex(-6, -2), Hex(-6, -1), Hex(-6, 0),
    Hex(-6, 1), Hex(-6, 2), Hex(-6, 3), Hex(-6, 4), Hex(-6, 5), Hex(-6, 6), Hex(-6, 7), Hex(-6, 8),
    Hex(-5, -8), Hex(-5, -7), Hex(-5, -6), Hex(-5, -5), Hex(-5, -4), Hex(-5, -3), Hex(-5, -2),
    Hex(-5, -1), Hex(-5, 0), Hex(-5, 1), Hex(-5, 2), Hex(-5, 3), Hex(-5, 4), Hex(-5, 5), Hex(-5, 6),
    Hex(-5, 7), Hex(-5, 8), Hex(-4, -8), Hex(-4, -7), Hex(-4, -6), Hex(-4, -5), Hex(-4, -4), Hex(-4,
    -3), Hex(-4, -2), Hex(-4, -1), Hex(-4, 0), Hex(-4, 1), Hex(-4, 2), Hex(-4, 3), Hex(-4, 4),
    Hex(-4, 5), Hex(-4, 6), Hex(-4, 7), Hex(-4, 8), Hex(-3, -8), Hex(-3, -7), Hex(-3, -6), Hex(-3,
    -5), Hex(-3, -4), Hex(-3, -3), Hex(-3, -2), Hex(-3, -1), Hex(-3, 0), Hex(-3, 1), Hex(-3, 2),
    Hex(-3, 3), Hex(-3, 4), Hex(-3, 5), Hex(-3, 6), Hex(-3, 7), Hex(-3, 8), Hex(-2, -8), Hex(-2,
    -7), Hex(-2, -6), Hex(-2, -5), Hex(-2, -4), Hex(-2, -3), Hex(-2, -2), Hex(-2, -1), Hex(-2, 0),
    Hex(-2, 1), Hex(-2, 2), Hex(-2, 3), Hex(-2, 4), Hex(-2, 5), Hex(-2, 6), Hex(-2, 7), Hex(-2, 8),
    Hex(-1, -8), Hex(-1, -7), Hex(-1, -6), Hex(-1, -5), Hex(-1, -4), Hex(-1, -3), Hex(-1, -2),
    Hex(-1, -1), Hex(-1, 0), Hex(-1, 1), Hex(-1, 2), Hex(-1, 3), Hex(-1, 4), Hex(-1, 5), Hex(-1, 6),
    Hex(-1, 7), Hex(-1, 8), Hex(0, -8), Hex(0, -7), Hex(0, -6), Hex(0, -5), Hex(0, -4), Hex(0, -3),
    Hex(0, -2), Hex(0, -1), Hex(0, 0), Hex(0, 1), Hex(0, 2), Hex(0, 3), Hex(0, 4), Hex(0, 5), Hex(0,
    6), Hex(0, 7), Hex(0, 8), Hex(1, -8), Hex(1, -7), Hex(1, -6), Hex(1, -5), Hex(1, -4), Hex(1,
    -3), Hex(1, -2), Hex(1, -1), Hex(1, 0), Hex(1, 1), Hex(1, 2), Hex(1, 3), Hex(1, 4), Hex(1, 5),
    Hex(1, 6), Hex(1, 7), Hex(1, 8), Hex(2, -8), Hex(2, -7), Hex(2, -6), Hex(2, -5), Hex(2, -4),
    Hex(2, -3), Hex(2, -2), Hex(2, -1), Hex(2, 0), Hex(2, 1), Hex(2, 2), Hex(2, 3), Hex(2, 4),
    Hex(2, 5), Hex(2, 6), Hex(2, 7), Hex(2, 8), Hex(3, -8), Hex(3, -7), Hex(3, -6), Hex(3, -5),
    Hex(3, -4), Hex(3, -3), Hex(3, -2), Hex(3, -1), Hex(3, 0), Hex(3, 1), Hex(3, 2), Hex(3, 3),
    Hex(3, 4), Hex(3, 5), Hex(3, 6), Hex(3, 7), Hex(3, 8), Hex(4, -8), Hex(4, -7), Hex(4, -6),
    Hex(4, -5), Hex(4, -4), Hex(4, -3), Hex(4, -2), Hex(4, -1), Hex(4, 0), Hex(4, 1), Hex(4, 2),
    Hex(4, 3), Hex(4, 4), Hex(4, 5), Hex(4, 6), Hex(4, 7), Hex(4, 8), Hex(5, -8), Hex(5, -7), Hex(5,
    -6), Hex(5, -5), Hex(5, -4), Hex(5, -3), Hex(5, -2), Hex(5, -1), Hex(5, 0), Hex(5, 1), Hex(5,
    2), Hex(5, 3), Hex(5, 4), Hex(5, 5), Hex(5, 6), Hex(5, 7), Hex(5, 8), Hex(6, -8), Hex(6, -7),
    Hex(6, -6), Hex(6, -5), Hex(6, -4), Hex(6, -3), Hex(6, -2), Hex(6, -1), Hex(6, 0), Hex(6, 1),
    Hex(6, 2), Hex(6, 3), Hex(6, 4), Hex(6, 5), Hex(6, 6), Hex(6, 7), Hex(6, 8), Hex(7, -7), Hex(7,
    -6), Hex(7, -5), Hex(7, -4), Hex(7, -3), Hex(7, -2), Hex(7, -1), Hex(7, 0), Hex(7, 1), Hex(7,
    2), Hex(7, 3), Hex(7, 4), Hex(7, 5), Hex(7, 6), Hex(7, 7), Hex(8, -6), Hex(8, -5), Hex(8, -4),
    Hex(8, -3), Hex(8, -2), Hex(8, -1), Hex(8, 0), Hex(8, 1), Hex(8, 2), Hex(8, 3), Hex(8, 4),
    Hex(8, 5), Hex(8, 6)
}
SALAMANDER_HP: int = 3
BARRACKS: list[Hex] = [Hex(-6, -6), Hex(6, 6), Hex(0, -5), Hex(0, 5)]
FLAME_DAMAGE: int = 2
PRIEST_RADIUS: list[int] = [2, 3, 3]
MOST_MANA: int = 12
STOCK_ROUNDS: list[int] = [50, 75]
ROUNDS: int = 100
HEX_DIRECTIONS: list[tuple[int, int]] = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)]


@dataclass(slots=True)
class Unit:
    owner: int
    creature: Creature
    level: int
    spot: Hex
    hp: int
    max_hp: int
    ready: bool
    shield: bool


@dataclass(slots=True)
class Effect:
    """A Priest's aura list is its AURA effects, in order. They outlast their units."""

    kind: Blessing
    unit: int
    priest: int | None
    player: int
    left: int
    died_at: Hex | None


class State(rt.Machine):
    FIELDS = ("round", "mover", "sides", "barracks", "resigned", "all_Unit", "all_Effect", )
    __slots__ = FIELDS

    round: int
    mover: int
    sides: list[Side]
    barracks: list[int | None]
    resigned: int | None
    all_Unit: rt.Table[Unit]
    all_Effect: rt.Table[Effect]

    def copy_to(self, other: "State") -> None:
        other.round = self.round
        other.mover = self.mover
        other.sides = [Side(_0[0], _0[1], _0[2], _0[3], _0[4], _0[5], [Card(_2[0], _2[1], _2[2].copy()) for _2 in _0[6]], _0[7], _0[8], _0[9]) for _0 in self.sides]
        other.barracks = self.barracks.copy()
        other.resigned = self.resigned
        other.all_Unit = self.all_Unit.cloned(lambda row: Unit(row.owner, row.creature, row.level, row.spot, row.hp, row.max_hp, row.ready, row.shield))
        other.all_Effect = self.all_Effect.cloned(lambda row: Effect(row.kind, row.unit, row.priest, row.player, row.left, row.died_at))

    def setup(self) -> None:
        self.round = -1  # line 147
        self.mover = 0  # line 149
        self.sides = [Side(0, 1, 1, 0, 30, None, [], Readiness.READY, 0, None), Side(1, 2, 2, 0, 30, None, [], Readiness.READY, 0, None)]  # line 150
        self.barracks = [None for _ in range(4)]  # line 151
        self.resigned = None  # line 152

    def artifact_visible(self, viewer: int, self_: Side) -> bool:
        return viewer == self_.player or self.round >= 0  # line 114

    def cards_visible(self, viewer: int, self_: Side) -> bool:
        return viewer == self_.player or self.round >= 0  # line 115

    def observe(self, viewer: int) -> ObservationFields:
        attacks: dict[int, int] = {unit: self.attack_of(unit) for unit in self.paced(self.all_Unit, 56)}  # line 155
        return ObservationFields(attacks.copy())  # line 155

    def turn(self) -> set[int]:
        return {self.mover}  # line 185

    def Draft_conditions_0(self, actor: int) -> int:
        if not (self.round < 0):  # line 189
            return 1
        return 0

    def Draft_conditions_2(self, actor: int, artifact: Artifact, creatures: list[Creature]) -> int:
        if not (len(set(creatures) - {Creature.INFERNO}) == 3):  # line 192
            return 2
        return 0

    def Draft_effect(self, actor: int, artifact: Artifact, creatures: list[Creature]) -> None:
        """Name an artifact and three different creatures. Player 1 does not see player 0's choice."""
        self.sides[actor] = self.sides[actor]._replace(artifact=artifact)  # line 193
        value: list[Card] = [Card(creature, rt.lookup(STOCKS, creature)[0], []) for creature in creatures]  # line 194
        self.sides[actor] = self.sides[actor]._replace(cards=value)  # line 194
        self.mover = 1 - actor  # line 195
        if actor == 1:  # line 196
            self.start_turn()  # line 197

    def Draft_artifact_domain(self, actor: int) -> Collection[Artifact]:
        return EVERY_ARTIFACT  # line 190

    def Draft_creatures_domain(self, actor: int, artifact: Artifact) -> Collection[list[Creature]]:
        return EVERY_VALUE  # line 191

    def playing(self) -> int:
        if not (self.round >= 0):  # line 200
            return 10
        return 0

    def stats(self, unit: int) -> Stats:
        return rt.at(rt.lookup(STATS, self.all_Unit[unit].creature), self.all_Unit[unit].level - 1)  # line 203

    def flies(self, creature: Creature) -> bool:
        return creature == Creature.BLACK_BAT  # line 206

    def is_free(self, spot: Hex, creature: Creature) -> bool:
        """A cell holds one unit on the ground and one in the air."""
        return all(self.all_Unit[unit].spot != spot or self.flies(self.all_Unit[unit].creature) != self.flies(creature) for unit in self.paced(self.all_Unit, 37))  # line 210

    def near(self, centre: Hex, radius: int, player: int) -> list[int]:
        return [unit for unit in self.paced(self.all_Unit, 53) if self.all_Unit[unit].owner == player and self.hex_distance(self.all_Unit[unit].spot, centre) <= radius]  # line 213

    def ready_units(self) -> list[int]:
        return [unit for unit in self.all_Unit if self.all_Unit[unit].owner == self.mover and self.all_Unit[unit].ready]  # line 216

    def card_of(self, player: int, creature: Creature) -> int:
        return rt.position([card.creature for card in self.sides[player].cards], creature)  # line 219

    def Summon_conditions_0(self, actor: int) -> int:
        if refusal := self.playing():  # line 223
            return refusal
        return 0

    def Summon_conditions_2(self, actor: int, creature: Creature, level: int) -> int:
        if not (rt.at(rt.lookup(STATS, creature), level - 1).mana <= self.sides[actor].mana):  # line 229
            return 3
        return 0

    def Summon_conditions_3(self, actor: int, creature: Creature, level: int, spot: Hex) -> int:
        if not self.is_free(spot, creature):  # line 230
            return 4
        return 0

    def Summon_effect(self, actor: int, creature: Creature, level: int, spot: Hex) -> None:
        """Place a creature beside the player's miracle, or beside a barrack of theirs. It can act from the next turn."""
        value: int = rt.narrow(rt.i64(self.sides[actor].mana - rt.at(rt.lookup(STATS, creature), level - 1).mana), 0, 12)  # line 231
        self.sides[actor] = self.sides[actor]._replace(mana=value)  # line 231
        index = self.card_of(actor, creature)  # line 232
        value_: int = rt.narrow(rt.at(self.sides[actor].cards, index).available - 1, 0, 8)  # line 232
        self.sides[actor].cards[rt.index(index, len(self.sides[actor].cards))] = rt.at(self.sides[actor].cards, index)._replace(available=value_)  # line 232
        self.summon(creature, level, spot)  # line 233

    def Summon_level_domain(self, actor: int, creature: Creature) -> Collection[int]:
        return range(1, 4)  # line 225

    def Summon_creature_domain(self, actor: int) -> list[Creature]:
        return rt.distinct([card.creature for card in self.sides[actor].cards if card.available != 0])  # line 224

    def Summon_spot_domain(self, actor: int, creature: Creature, level: int) -> list[Hex]:
        return rt.distinct(HOME_SPOTS[actor] + [spot for holder, spots in zip(self.barracks, BARRACK_SPOTS, strict=False) if holder == actor for spot in spots])  # line 226

    def summon(self, creature: Creature, level: int, spot: Hex) -> None:
        hp = rt.at(rt.lookup(STATS, creature), level - 1).hp  # line 236
        self.emit(5, SummonedEvent(self.mover, self.all_Unit.create(Unit(self.mover, creature, level, spot, hp, hp, False, False)), creature, level))  # line 237
        self.update_auras()  # line 238

    def Move_conditions_1(self, actor: int, unit: int) -> int:
        if unit not in self.all_Unit:  # line 242
            return 14
        return 0

    def Move_effect(self, actor: int, unit: int, spot: Hex) -> None:
        """Move a ready unit. It must stop beside an enemy of its own layer, and under or over one of the other."""
        part, part_ = (spot, False)  # line 244
        self.all_Unit[unit].spot = part  # line 244
        self.all_Unit[unit].ready = part_  # line 244
        self.update_auras()  # line 245

    def Move_unit_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.ready_units())  # line 242

    def Move_spot_domain(self, actor: int, unit: int) -> set[Hex]:
        return self.destinations(unit)  # line 243

    def destinations(self, unit: int) -> set[Hex]:
        flying = self.flies(self.all_Unit[unit].creature)  # line 248
        others: list[int] = [other_ for other_ in self.paced(self.all_Unit, 66) if self.hex_distance(self.all_Unit[other_].spot, self.all_Unit[unit].spot) <= rt.i64(self.stats(unit).move + 1)]  # line 249
        taken: set[Hex] = rt.fit({self.all_Unit[other_2].spot for other_2 in others if self.flies(self.all_Unit[other_2].creature) == flying} | set(MIRACLES), 100000)  # line 250
        reached: set[Hex] = set()  # line 251
        frontier: list[Hex] = [self.all_Unit[unit].spot]  # line 252
        for __ in self.paced(range(self.stats(unit).move), 76):  # line 253
            entered: set[Hex] = rt.fit({spot for start in self.paced(frontier, 79) for spot in self.hex_neighbors(start)}, 100000) - taken - reached  # line 254
            open: set[Hex] = {spot_ for spot_ in self.paced(sorted(entered), 18) if spot_ not in RIM and (flying or spot_ not in ABYSS)}  # line 255
            reached = rt.fit(reached | open, 100000)  # line 256
            frontier = [spot_2 for spot_2 in self.paced(sorted(open), 17) if not any(self.intercepts(other_3, unit, spot_2) for other_3 in self.paced(others, 76))]  # line 257
        return reached  # line 258

    def intercepts(self, other_: int, unit: int, spot: Hex) -> bool:
        return self.all_Unit[other_].owner != self.all_Unit[unit].owner and self.hex_distance(self.all_Unit[other_].spot, spot) == (self.flies(self.all_Unit[other_].creature) == self.flies(self.all_Unit[unit].creature))  # line 261

    def attack_of(self, unit: int) -> int:
        kinds: list[Blessing] = [self.all_Effect[effect].kind for effect in self.paced(self.all_Effect, 14) if self.all_Effect[effect].unit == unit]  # line 267
        return rt.i64(rt.i64(self.stats(unit).attack + sum(item == Blessing.AURA for item in self.paced(kinds, 10))) + 2 * (Blessing.LIGHT_BONUS in kinds))  # line 268

    def reaches(self, unit: int, spot: Hex, flying: bool) -> bool:
        within = rt.bind(self.stats(unit).nearest, lambda it: rt.bind(self.hex_distance(self.all_Unit[unit].spot, spot), lambda it_: it <= it_ <= self.stats(unit).farthest))  # line 271
        return within and not (flying and self.all_Unit[unit].creature in GROUND_ONLY) and self.attack_of(unit) > 0  # line 272

    def Attack_conditions_1(self, actor: int, unit: int) -> int:
        if unit not in self.all_Unit:  # line 276
            return 15
        return 0

    def Attack_conditions_2(self, actor: int, unit: int, target: int) -> int:
        if target not in self.all_Unit:  # line 277
            return 16
        if not self.reaches(unit, self.all_Unit[target].spot, self.flies(self.all_Unit[target].creature)):  # line 278
            return 5
        return 0

    def Attack_effect(self, actor: int, unit: int, target: int) -> None:
        """Attack an enemy unit. It strikes back if it can, even when the blow kills it."""
        self.all_Unit[unit].ready = False  # line 279
        self.hurt(target, self.attack_of(unit))  # line 280
        if self.all_Unit[unit].creature == Creature.VOLCANO_DRAGON:  # line 281
            for other_ in self.paced(self.near(self.all_Unit[target].spot, 1, self.all_Unit[target].owner), 81):  # line 282
                if self.all_Unit[other_].spot != self.all_Unit[target].spot and self.hex_distance(self.all_Unit[other_].spot, self.all_Unit[unit].spot) == 2 and not self.flies(self.all_Unit[other_].creature):  # line 283
                    self.hurt(other_, self.stats(unit).attack)  # line 286
        if self.reaches(target, self.all_Unit[unit].spot, self.flies(self.all_Unit[unit].creature)):  # line 287
            self.hurt(unit, self.attack_of(target))  # line 288
        self.resolve_deaths()  # line 289

    def Attack_unit_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.ready_units())  # line 276

    def Attack_target_domain(self, actor: int, unit: int) -> list[int]:
        return [other_ for other_ in self.all_Unit if self.all_Unit[other_].owner != actor]  # line 277

    def AttackMiracle_conditions_1(self, actor: int, unit: int) -> int:
        if unit not in self.all_Unit:  # line 293
            return 17
        if not self.reaches(unit, MIRACLES[1 - actor], False):  # line 294
            return 6
        return 0

    def AttackMiracle_effect(self, actor: int, unit: int) -> None:
        """Attack the enemy's miracle."""
        self.all_Unit[unit].ready = False  # line 295
        value: int = rt.i64(self.sides[actor].score + rt.i64(MIRACLE_POINTS * min(self.attack_of(unit), self.sides[1 - actor].miracle_hp)))  # line 296
        self.sides[actor] = self.sides[actor]._replace(score=value)  # line 296
        value_: int = rt.i64(self.sides[1 - actor].miracle_hp - self.attack_of(unit))  # line 297
        self.sides[1 - actor] = self.sides[1 - actor]._replace(miracle_hp=value_)  # line 297
        self.emit(8, MiracleHitEvent(1 - actor, self.sides[1 - actor].miracle_hp))  # line 298

    def AttackMiracle_unit_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.ready_units())  # line 293

    def hurt(self, unit: int, damage: int) -> None:
        if not self.all_Unit[unit].shield:  # line 301
            self.all_Unit[unit].hp = rt.i64(self.all_Unit[unit].hp - damage)  # line 302
            self.emit(6, DamagedEvent(unit, damage))  # line 303
        self.all_Unit[unit].shield = False  # line 304

    def may_use(self, artifact: Artifact) -> int:
        if not (self.round >= 0 and self.sides[self.mover].artifact == artifact):  # line 309
            return 11
        if not (self.sides[self.mover].readiness == Readiness.READY):  # line 310
            return 12
        if not (self.sides[self.mover].mana >= ARTIFACT_MANA[int(artifact)]):  # line 311
            return 13
        return 0

    def use_at(self, spot: Hex) -> None:
        value: int = rt.narrow(self.sides[self.mover].mana - ARTIFACT_MANA[int(rt.some(self.sides[self.mover].artifact))], 0, 12)  # line 314
        self.sides[self.mover] = self.sides[self.mover]._replace(mana=value)  # line 314
        part, part_ = (Readiness.IN_USE, spot)  # line 315
        self.sides[self.mover] = self.sides[self.mover]._replace(readiness=part)  # line 315
        self.sides[self.mover] = self.sides[self.mover]._replace(artifact_spot=part_)  # line 315

    def start_cooling(self, player: int) -> None:
        self.sides[player] = self.sides[player]._replace(readiness=Readiness.COOLING)  # line 318
        value: int = ARTIFACT_COOLDOWNS[int(rt.some(self.sides[player].artifact))]  # line 319
        self.sides[player] = self.sides[player]._replace(artifact_timer=value)  # line 319

    def HolyLight_conditions_0(self, actor: int) -> int:
        if refusal := self.may_use(Artifact.HOLY_LIGHT):  # line 323
            return refusal
        return 0

    def HolyLight_effect(self, actor: int, spot: Hex) -> None:
        """Heal the player's units within 2 of a cell, and give them 2 more attack for four turns."""
        self.use_at(spot)  # line 325
        for unit in self.near(spot, 2, actor):  # line 326
            self.all_Unit[unit].hp = self.all_Unit[unit].max_hp  # line 327
            self.all_Effect.create(Effect(Blessing.LIGHT_BONUS, unit, None, 0, HOLY_LIGHT_TURNS, None))  # line 328
        self.start_cooling(actor)  # line 329

    def HolyLight_spot_domain(self, actor: int) -> set[Hex]:
        return BOX - set(MIRACLES)  # line 324

    def WindBlessing_conditions_0(self, actor: int) -> int:
        if refusal := self.may_use(Artifact.WIND_BLESSING):  # line 333
            return refusal
        return 0

    def WindBlessing_conditions_1(self, actor: int, spot: Hex) -> int:
        if not (-FAR <= min(spot.x, spot.y) and max(spot.x, spot.y) <= FAR):  # line 335
            return 7
        return 0

    def WindBlessing_effect(self, actor: int, spot: Hex) -> None:
        """Make the player's units within 1 of any cell ready again."""
        self.use_at(spot)  # line 336
        for unit in self.near(spot, 1, actor):  # line 337
            self.all_Unit[unit].ready = True  # line 338
        self.start_cooling(actor)  # line 339

    def WindBlessing_spot_domain(self, actor: int) -> set[Hex]:
        return BOARD  # line 334

    def SalamanderShield_conditions_0(self, actor: int) -> int:
        if refusal := self.may_use(Artifact.SALAMANDER_SHIELD):  # line 343
            return refusal
        return 0

    def SalamanderShield_effect(self, actor: int, unit: int) -> None:
        """Give any unit more health, and in each of its turns a shield against one hit. It cools when the unit dies."""
        self.use_at(self.all_Unit[unit].spot)  # line 345
        self.all_Unit[unit].max_hp = rt.i64(self.all_Unit[unit].max_hp + SALAMANDER_HP)  # line 346
        self.all_Unit[unit].hp = rt.i64(self.all_Unit[unit].hp + SALAMANDER_HP)  # line 347
        self.all_Unit[unit].shield = True  # line 348
        self.all_Effect.create(Effect(Blessing.SALAMANDER, unit, None, actor, 0, None))  # line 349

    def SalamanderShield_unit_domain(self, actor: int) -> Collection[int]:
        return self.all_Unit  # line 344

    def InfernoFlame_conditions_0(self, actor: int) -> int:
        if refusal := self.may_use(Artifact.INFERNO_FLAME):  # line 353
            return refusal
        return 0

    def InfernoFlame_conditions_1(self, actor: int, spot: Hex) -> int:
        if not any(spot in self.hexagon(centre, radius) for centre, radius in [(MIRACLES[actor], 7)] + [(site, 5) for site, holder in zip(BARRACKS, self.barracks, strict=False) if holder == actor]):  # line 355
            return 8
        if not (spot not in ABYSS and spot not in MIRACLES and self.is_free(spot, Creature.INFERNO)):  # line 360
            return 9
        return 0

    def InfernoFlame_effect(self, actor: int, spot: Hex) -> None:
        """Burn the enemies within 2 of a cell, and summon an Inferno there. It cools when the Inferno dies."""
        self.use_at(spot)  # line 363
        for unit in self.paced(self.near(spot, 2, 1 - actor), 33):  # line 364
            self.hurt(unit, FLAME_DAMAGE)  # line 365
        self.summon(Creature.INFERNO, 1, spot)  # line 366
        self.resolve_deaths()  # line 367

    def InfernoFlame_spot_domain(self, actor: int) -> set[Hex]:
        return BOARD  # line 354

    def update_auras(self) -> None:
        """Each Priest gives 1 attack to the friends in its radius.

        The engine skips the entry after one that it drops, so that unit keeps its bonus until a later update.
        """
        for priest in self.paced(self.all_Unit, 227):  # line 376
            if self.all_Unit[priest].creature != Creature.PRIEST:  # line 377
                continue  # line 378
            radius = PRIEST_RADIUS[self.all_Unit[priest].level - 1]  # line 379
            for unit in self.near(self.all_Unit[priest].spot, radius, self.all_Unit[priest].owner):  # line 380
                if unit != priest and not any(self.all_Effect[effect].priest == priest and self.all_Effect[effect].unit == unit for effect in self.paced(self.all_Effect, 17)):  # line 381
                    self.all_Effect.create(Effect(Blessing.AURA, unit, priest, 0, 0, None))  # line 382
            dropped = False  # line 383
            for effect_ in self.paced(self.all_Effect.survivors(), 68):  # line 384
                if self.all_Effect[effect_].priest == priest:  # line 385
                    dropped = not dropped and self.hex_distance(rt.some(self.all_Effect[effect_].died_at) if self.all_Effect[effect_].died_at is not None else self.all_Unit[self.all_Effect[effect_].unit].spot, self.all_Unit[priest].spot) > radius  # line 386
                    if dropped:  # line 389
                        self.all_Effect.delete(effect_)  # line 390

    def resolve_deaths(self) -> None:
        for unit in self.paced(self.all_Unit.survivors(), 83):  # line 393
            if self.all_Unit[unit].hp > 0:  # line 394
                continue  # line 395
            self.emit(7, DiedEvent(unit, self.all_Unit[unit].owner, self.all_Unit[unit].creature))  # line 396
            value: int = rt.i64(self.sides[1 - self.all_Unit[unit].owner].score + self.all_Unit[unit].level)  # line 397
            self.sides[1 - self.all_Unit[unit].owner] = self.sides[1 - self.all_Unit[unit].owner]._replace(score=value)  # line 397
            if self.all_Unit[unit].creature == Creature.INFERNO:  # line 398
                self.start_cooling(self.all_Unit[unit].owner)  # line 399
            else:
                index = self.card_of(self.all_Unit[unit].owner, self.all_Unit[unit].creature)  # line 401
                rt.append(rt.at(self.sides[self.all_Unit[unit].owner].cards, index).timers, rt.narrow(self.stats(unit).cooldown, 1, 5), 8)  # line 401
            self.release_effects(unit)  # line 402
            self.all_Unit.delete(unit)  # line 403

    def release_effects(self, dead: int) -> None:
        """Of two salamander effects with no aura between them, the second never frees its artifact."""
        freed = False  # line 407
        for effect in self.paced(self.all_Effect.survivors(), 67):  # line 408
            if self.all_Effect[effect].unit == dead:  # line 409
                freed = self.all_Effect[effect].kind == Blessing.SALAMANDER and not freed  # line 410
                if freed:  # line 411
                    self.start_cooling(self.all_Effect[effect].player)  # line 412
                self.all_Effect[effect].died_at = self.all_Unit[dead].spot  # line 413
            if self.all_Effect[effect].priest == dead or self.all_Effect[effect].unit == dead and self.all_Effect[effect].kind != Blessing.AURA:  # line 414
                self.all_Effect.delete(effect)  # line 415

    def EndTurn_conditions_0(self, actor: int) -> int:
        if refusal := self.playing():  # line 421
            return refusal
        return 0

    def EndTurn_effect(self, actor: int) -> None:
        """The player's Priests heal the friends in their radius."""
        for priest in self.paced(self.all_Unit, 158):  # line 422
            if self.all_Unit[priest].owner == actor and self.all_Unit[priest].creature == Creature.PRIEST:  # line 423
                for unit in self.near(self.all_Unit[priest].spot, PRIEST_RADIUS[self.all_Unit[priest].level - 1], actor):  # line 424
                    self.all_Unit[unit].hp = min(rt.i64(self.all_Unit[unit].hp + 1), self.all_Unit[unit].max_hp)  # line 425
        for effect in self.paced(self.all_Effect.survivors(), 22):  # line 426
            if self.all_Effect[effect].kind == Blessing.LIGHT_BONUS:  # line 427
                self.all_Effect[effect].left = rt.narrow(self.all_Effect[effect].left - 1, 0, 4)  # line 428
                if self.all_Effect[effect].left == 0:  # line 429
                    self.all_Effect.delete(effect)  # line 430
        self.start_turn()  # line 431

    def start_turn(self) -> None:
        self.round = rt.narrow(self.round + 1, -1, 100)  # line 434
        self.mover = self.round % 2  # line 435
        value: int = min(self.sides[self.mover].max_mana + (self.round % 4 in [0, 3]), MOST_MANA)  # line 436
        self.sides[self.mover] = self.sides[self.mover]._replace(max_mana=value)  # line 436
        value_: int = self.sides[self.mover].max_mana  # line 437
        self.sides[self.mover] = self.sides[self.mover]._replace(mana=value_)  # line 437
        for at, card in enumerate([Card(_0[0], _0[1], _0[2].copy()) for _0 in self.sides[self.mover].cards]):  # line 438
            self.sides[self.mover].cards[rt.index(at, len(self.sides[self.mover].cards))] = Card(card.creature, rt.narrow(card.available + sum(item == 1 for item in card.timers), 0, 8), [left - 1 for left in card.timers if left > 1])  # line 439
        if self.sides[self.mover].readiness == Readiness.COOLING:  # line 442
            value_2: int = rt.narrow(self.sides[self.mover].artifact_timer - 1, 0, 12)  # line 443
            self.sides[self.mover] = self.sides[self.mover]._replace(artifact_timer=value_2)  # line 443
            value_3: Readiness = Readiness.COOLING if self.sides[self.mover].artifact_timer != 0 else Readiness.READY  # line 444
            self.sides[self.mover] = self.sides[self.mover]._replace(readiness=value_3)  # line 444
        for player in range(2):  # line 445
            for at_, card_ in enumerate([Card(_0[0], _0[1], _0[2].copy()) for _0 in self.sides[player].cards]):  # line 446
                if self.round in STOCK_ROUNDS:  # line 447
                    value_4: int = rt.narrow(rt.at(self.sides[player].cards, at_).available + rt.lookup(STOCKS, card_.creature)[1 + rt.position(STOCK_ROUNDS, rt.narrow(self.round, 50, 75))], 0, 8)  # line 448
                    self.sides[player].cards[rt.index(at_, len(self.sides[player].cards))] = rt.at(self.sides[player].cards, at_)._replace(available=value_4)  # line 448
        for unit in self.paced(self.all_Unit, 71):  # line 449
            if self.all_Unit[unit].owner == self.mover:  # line 450
                self.all_Unit[unit].ready = True  # line 451
                self.all_Unit[unit].shield = self.all_Unit[unit].shield or any(self.all_Effect[effect].unit == unit and self.all_Effect[effect].kind == Blessing.SALAMANDER for effect in self.paced(self.all_Effect, 16))  # line 452
            if self.all_Unit[unit].spot in BARRACKS and not self.flies(self.all_Unit[unit].creature) and self.barracks[rt.position(BARRACKS, self.all_Unit[unit].spot)] != self.all_Unit[unit].owner:  # line 455
                value_5 = self.all_Unit[unit].owner  # line 458
                index = rt.position(BARRACKS, self.all_Unit[unit].spot)  # line 458
                self.barracks[index] = value_5  # line 458
                self.emit(9, BarrackTakenEvent(self.all_Unit[unit].owner, rt.position(BARRACKS, self.all_Unit[unit].spot)))  # line 459

    def Surrender_conditions_0(self, actor: int) -> int:
        if refusal := self.playing():  # line 462
            return refusal
        return 0

    def Surrender_effect(self, actor: int) -> None:
        self.resigned = actor  # line 463

    def on_illegal(self, actor: int) -> None:
        """Only an invalid draft loses."""
        if self.round < 0:  # line 467
            self.resigned = actor  # line 468

    def on_failure(self, actor: int) -> None:
        self.resigned = actor  # line 471

    def terminal(self) -> list[tuple[int]] | None:
        """A player who gives no valid draft scores 0."""
        if self.resigned is not None and self.round < 0:  # line 475
            return [(0 if side.player == self.resigned else rt.i64(side.score + 1),) for side in self.sides]  # line 476
        if self.resigned is not None:  # line 480
            return [(0 if side_.player == self.resigned else rt.i64(side_.score + 1),) for side_ in self.sides]  # line 481
        if self.round == ROUNDS:  # line 485
            return [(self.sides[0].score,), (rt.i64(self.sides[1].score + (self.sides[0].score == self.sides[1].score)),)]  # line 486
        if any(side_2.miracle_hp <= 0 for side_2 in self.sides):  # line 490
            return [(self.sides[0].score,), (rt.i64(self.sides[1].score + (self.sides[0].score == self.sides[1].score)),)]  # line 491
        return None  # line 473

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        if self.round < 0 and viewer == 1 and self.mover == 1:  # line 494
            artifact: Artifact = self.choose(0, EVERY_ARTIFACT)  # line 495
            self.sides[0] = self.sides[0]._replace(artifact=artifact)  # line 496
            value: list[Card] = rt.fit([Card(creature, rt.lookup(STOCKS, creature)[0], []) for creature in self.paced(self.shuffled(list(sorted(STOCKS)))[:3], 13)], 3)  # line 497
            self.sides[0] = self.sides[0]._replace(cards=value)  # line 497

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.HEXAGONS, 0, 0, False, ''))  # line 500
        for spot in self.paced(sorted(BOARD), 55):  # line 501
            self.emit(1, TileEvent(spot.x, spot.y, Paint.WALL if spot in ABYSS else Paint.SAND if any(spot in spots for spots in HOME_SPOTS + BARRACK_SPOTS) else Paint.LIGHT, '', None, None))  # line 502
        for site, holder in zip(BARRACKS, self.barracks, strict=False):  # line 506
            self.emit(1, TileEvent(site.x, site.y, Paint.GRASS, 'B', holder, None))  # line 507
        for side in self.sides:  # line 508
            self.emit(2, PieceEvent(MIRACLES[side.player].x, MIRACLES[side.player].y, 'M', side.player, side.miracle_hp, 'miracle'))  # line 509
            self.emit(4, ScoreEvent(side.player, float(side.score)))  # line 510
            self.emit(3, RowEvent('Players', side.player, [('miracle', float(side.miracle_hp)), ('mana', float(side.mana)), ('score', float(side.score))], []))  # line 511
        for unit in self.all_Unit:  # line 514
            self.emit(2, PieceEvent(self.all_Unit[unit].spot.x, self.all_Unit[unit].spot.y, ['S', 'A', 'B', 'P', 'V', 'F', 'I'][int(self.all_Unit[unit].creature)], self.all_Unit[unit].owner, self.all_Unit[unit].hp, ['SWORDSMAN', 'ARCHER', 'BLACK_BAT', 'PRIEST', 'VOLCANO_DRAGON', 'FROST_DRAGON', 'INFERNO'][int(self.all_Unit[unit].creature)]))  # line 515

    def shuffled(self, items: list[Creature]) -> list[Creature]:
        """A uniformly random order. Each draw picks the next item from those that are left."""
        left: list[Creature] = items.copy()
        order: list[Creature] = []
        while left:
            self.burn(21)
            item: Creature = self.choose(1, left)
            rt.pop(left, rt.position(left, item))
            rt.append(order, item, 100000)
        return order

    def hex_distance(self, a: Hex, b: Hex) -> int:
        return max(max(rt.i64(abs(rt.i64(a.x - b.x))), rt.i64(abs(rt.i64(a.y - b.y)))), rt.i64(abs(rt.i64(rt.i64(rt.i64(a.x + a.y) - b.x) - b.y))))

    def hex_neighbors(self, centre: Hex) -> list[Hex]:
        """In the order of HEX_DIRECTIONS."""
        return [Hex(rt.i64(centre.x + dx), rt.i64(centre.y + dy)) for dx, dy in HEX_DIRECTIONS]

    def hexagon(self, centre: Hex, radius: int) -> list[Hex]:
        """The hexes within `radius`, the centre too, by x and then y."""
        return rt.fit([Hex(rt.i64(centre.x + dx), rt.i64(centre.y + dy)) for dx in self.paced(range(rt.i64(-radius), rt.i64(radius + 1)), 27) for dy in self.paced(range(max(rt.i64(-radius), rt.i64(rt.i64(-radius) - dx)), rt.i64(min(radius, rt.i64(radius - dx)) + 1)), 17)], 100000)


State.ACTIONS = [
    rt.ActionRules(
        domains=[State.Draft_artifact_domain, State.Draft_creatures_domain],
        hard=[False, False],
        stages=[State.Draft_conditions_0, None, State.Draft_conditions_2],
        trial=None,
        effect=State.Draft_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Summon_creature_domain, State.Summon_level_domain, State.Summon_spot_domain],
        hard=[True, False, True],
        stages=[State.Summon_conditions_0, None, State.Summon_conditions_2, State.Summon_conditions_3],
        trial=None,
        effect=State.Summon_effect,
        prefix=3,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Move_unit_domain, State.Move_spot_domain],
        hard=[True, True],
        stages=[None, State.Move_conditions_1, None],
        trial=None,
        effect=State.Move_effect,
        prefix=2,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Attack_unit_domain, State.Attack_target_domain],
        hard=[True, True],
        stages=[None, State.Attack_conditions_1, State.Attack_conditions_2],
        trial=None,
        effect=State.Attack_effect,
        prefix=2,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.AttackMiracle_unit_domain],
        hard=[True],
        stages=[None, State.AttackMiracle_conditions_1],
        trial=None,
        effect=State.AttackMiracle_effect,
        prefix=1,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.HolyLight_spot_domain],
        hard=[True],
        stages=[State.HolyLight_conditions_0, None],
        trial=None,
        effect=State.HolyLight_effect,
        prefix=1,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.WindBlessing_spot_domain],
        hard=[False],
        stages=[State.WindBlessing_conditions_0, State.WindBlessing_conditions_1],
        trial=None,
        effect=State.WindBlessing_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.SalamanderShield_unit_domain],
        hard=[True],
        stages=[State.SalamanderShield_conditions_0, None],
        trial=None,
        effect=State.SalamanderShield_effect,
        prefix=1,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.InfernoFlame_spot_domain],
        hard=[False],
        stages=[State.InfernoFlame_conditions_0, State.InfernoFlame_conditions_1],
        trial=None,
        effect=State.InfernoFlame_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[State.EndTurn_conditions_0],
        trial=None,
        effect=State.EndTurn_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[State.Surrender_conditions_0],
        trial=None,
        effect=State.Surrender_effect,
        prefix=0,
        listed=False,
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
    ('Side', 'artifact'): State.artifact_visible,
    ('Side', 'cards'): State.cards_visible,
}

CLASSES: dict[str, Any] = {
    'Artifact': Artifact,
    'Creature': Creature,
    'Card': Card,
    'Readiness': Readiness,
    'Hex': Hex,
    'Side': Side,
    'Blessing': Blessing,
    'the observation': ObservationFields,
    'Stats': Stats,
    'event Summoned': SummonedEvent,
    'event MiracleHit': MiracleHitEvent,
    'event Damaged': DamagedEvent,
    'event Died': DiedEvent,
    'event BarrackTaken': BarrackTakenEvent,
    'Tiling': Tiling,
    'library event Board': BoardEvent,
    'Paint': Paint,
    'library event Tile': TileEvent,
    'library event Piece': PieceEvent,
    'library event Score': ScoreEvent,
    'library event Row': RowEvent,
    'Unit': Unit,
    'Effect': Effect,
}

INTERFACE = (
    '{"Interface":[1,"miracle","Miracle: each player drafts a deck, and summons creatures on a hex map to'
    ' attack the other\'s miracle.\\n\\nA turn is any number of actions. An illegal one is ignored.","miracl'
    'e.rule","dc4c8ca6fecbf6d47cb5653792d922bb1819ba8b545167948c0e92365fd338f1",2,20000000,185,{"dict":[]'
    '},"{\\"ROUNDS\\":100,\\"MOST_MANA\\":12,\\"MIRACLE_POINTS\\":1000,\\"STOCK_ROUNDS\\":[50,75],\\"HOLY_LIGHT_TU'
    'RNS\\":4,\\"SALAMANDER_HP\\":3,\\"FLAME_DAMAGE\\":2,\\"FAR\\":1000000000,\\"MIRACLES\\":[{\\"x\\":-7,\\"y\\":7},{'
    '\\"x\\":7,\\"y\\":-7}],\\"HOME_SPOTS\\":[[{\\"x\\":-8,\\"y\\":6},{\\"x\\":-7,\\"y\\":6},{\\"x\\":-6,\\"y\\":6},{\\"x\\":'
    '-6,\\"y\\":7},{\\"x\\":-6,\\"y\\":8}],[{\\"x\\":8,\\"y\\":-6},{\\"x\\":7,\\"y\\":-6},{\\"x\\":6,\\"y\\":-6},{\\"x\\":6,\\'
    '"y\\":-7},{\\"x\\":6,\\"y\\":-8}]],\\"BARRACKS\\":[{\\"x\\":-6,\\"y\\":-6},{\\"x\\":6,\\"y\\":6},{\\"x\\":0,\\"y\\":-5}'
    ',{\\"x\\":0,\\"y\\":5}],\\"BARRACK_SPOTS\\":[[{\\"x\\":-7,\\"y\\":-5},{\\"x\\":-5,\\"y\\":-7},{\\"x\\":-5,\\"y\\":-6}]'
    ',[{\\"x\\":7,\\"y\\":5},{\\"x\\":5,\\"y\\":7},{\\"x\\":5,\\"y\\":6}],[{\\"x\\":0,\\"y\\":-4},{\\"x\\":-1,\\"y\\":-4},{\\"'
    'x\\":-1,\\"y\\":-5}],[{\\"x\\":0,\\"y\\":4},{\\"x\\":1,\\"y\\":4},{\\"x\\":1,\\"y\\":5}]],\\"NOTCHES\\":[{\\"x\\":7,\\"y'
    '\\":-8},{\\"x\\":-7,\\"y\\":8},{\\"x\\":8,\\"y\\":-8},{\\"x\\":-8,\\"y\\":8},{\\"x\\":8,\\"y\\":-7},{\\"x\\":-8,\\"y\\":7'
    '}],\\"BOX\\":[{\\"x\\":-8,\\"y\\":-6},{\\"x\\":-8,\\"y\\":-5},{\\"x\\":-8,\\"y\\":-4},{\\"x\\":-8,\\"y\\":-3},{\\"x\\":-'
    '8,\\"y\\":-2},{\\"x\\":-8,\\"y\\":-1},{\\"x\\":-8,\\"y\\":0},{\\"x\\":-8,\\"y\\":1},{\\"x\\":-8,\\"y\\":2},{\\"x\\":-8,\\'
    '"y\\":3},{\\"x\\":-8,\\"y\\":4},{\\"x\\":-8,\\"y\\":5},{\\"x\\":-8,\\"y\\":6},{\\"x\\":-8,\\"y\\":7},{\\"x\\":-8,\\"y\\":'
    '8},{\\"x\\":-7,\\"y\\":-7},{\\"x\\":-7,\\"y\\":-6},{\\"x\\":-7,\\"y\\":-5},{\\"x\\":-7,\\"y\\":-4},{\\"x\\":-7,\\"y\\":-'
    '3},{\\"x\\":-7,\\"y\\":-2},{\\"x\\":-7,\\"y\\":-1},{\\"x\\":-7,\\"y\\":0},{\\"x\\":-7,\\"y\\":1},{\\"x\\":-7,\\"y\\":2},'
    '{\\"x\\":-7,\\"y\\":3},{\\"x\\":-7,\\"y\\":4},{\\"x\\":-7,\\"y\\":5},{\\"x\\":-7,\\"y\\":6},{\\"x\\":-7,\\"y\\":7},{\\"x\\'
    '":-7,\\"y\\":8},{\\"x\\":-6,\\"y\\":-8},{\\"x\\":-6,\\"y\\":-7},{\\"x\\":-6,\\"y\\":-6},{\\"x\\":-6,\\"y\\":-5},{\\"x\\"'
    ':-6,\\"y\\":-4},{\\"x\\":-6,\\"y\\":-3},{\\"x\\":-6,\\"y\\":-2},{\\"x\\":-6,\\"y\\":-1},{\\"x\\":-6,\\"y\\":0},{\\"x\\":'
    '-6,\\"y\\":1},{\\"x\\":-6,\\"y\\":2},{\\"x\\":-6,\\"y\\":3},{\\"x\\":-6,\\"y\\":4},{\\"x\\":-6,\\"y\\":5},{\\"x\\":-6,\\"'
    'y\\":6},{\\"x\\":-6,\\"y\\":7},{\\"x\\":-6,\\"y\\":8},{\\"x\\":-5,\\"y\\":-8},{\\"x\\":-5,\\"y\\":-7},{\\"x\\":-5,\\"y\\"'
    ':-6},{\\"x\\":-5,\\"y\\":-5},{\\"x\\":-5,\\"y\\":-4},{\\"x\\":-5,\\"y\\":-3},{\\"x\\":-5,\\"y\\":-2},{\\"x\\":-5,\\"y\\"'
    ':-1},{\\"x\\":-5,\\"y\\":0},{\\"x\\":-5,\\"y\\":1},{\\"x\\":-5,\\"y\\":2},{\\"x\\":-5,\\"y\\":3},{\\"x\\":-5,\\"y\\":4},'
    '{\\"x\\":-5,\\"y\\":5},{\\"x\\":-5,\\"y\\":6},{\\"x\\":-5,\\"y\\":7},{\\"x\\":-5,\\"y\\":8},{\\"x\\":-4,\\"y\\":-8},{\\"x'
    '\\":-4,\\"y\\":-7},{\\"x\\":-4,\\"y\\":-6},{\\"x\\":-4,\\"y\\":-5},{\\"x\\":-4,\\"y\\":-4},{\\"x\\":-4,\\"y\\":-3},{\\"x'
    '\\":-4,\\"y\\":-2},{\\"x\\":-4,\\"y\\":-1},{\\"x\\":-4,\\"y\\":0},{\\"x\\":-4,\\"y\\":1},{\\"x\\":-4,\\"y\\":2},{\\"x\\":'
    '-4,\\"y\\":3},{\\"x\\":-4,\\"y\\":4},{\\"x\\":-4,\\"y\\":5},{\\"x\\":-4,\\"y\\":6},{\\"x\\":-4,\\"y\\":7},{\\"x\\":-4,\\"'
    'y\\":8},{\\"x\\":-3,\\"y\\":-8},{\\"x\\":-3,\\"y\\":-7},{\\"x\\":-3,\\"y\\":-6},{\\"x\\":-3,\\"y\\":-5},{\\"x\\":-3,\\"y'
    '\\":-4},{\\"x\\":-3,\\"y\\":-3},{\\"x\\":-3,\\"y\\":-2},{\\"x\\":-3,\\"y\\":-1},{\\"x\\":-3,\\"y\\":0},{\\"x\\":-3,\\"y\\'
    '":1},{\\"x\\":-3,\\"y\\":2},{\\"x\\":-3,\\"y\\":3},{\\"x\\":-3,\\"y\\":4},{\\"x\\":-3,\\"y\\":5},{\\"x\\":-3,\\"y\\":6},'
    '{\\"x\\":-3,\\"y\\":7},{\\"x\\":-3,\\"y\\":8},{\\"x\\":-2,\\"y\\":-8},{\\"x\\":-2,\\"y\\":-7},{\\"x\\":-2,\\"y\\":-6},{\\'
    '"x\\":-2,\\"y\\":-5},{\\"x\\":-2,\\"y\\":-4},{\\"x\\":-2,\\"y\\":-3},{\\"x\\":-2,\\"y\\":-2},{\\"x\\":-2,\\"y\\":-1},{\\'
    '"x\\":-2,\\"y\\":0},{\\"x\\":-2,\\"y\\":1},{\\"x\\":-2,\\"y\\":2},{\\"x\\":-2,\\"y\\":3},{\\"x\\":-2,\\"y\\":4},{\\"x\\":'
    '-2,\\"y\\":5},{\\"x\\":-2,\\"y\\":6},{\\"x\\":-2,\\"y\\":7},{\\"x\\":-2,\\"y\\":8},{\\"x\\":-1,\\"y\\":-8},{\\"x\\":-1,\\'
    '"y\\":-7},{\\"x\\":-1,\\"y\\":-6},{\\"x\\":-1,\\"y\\":-5},{\\"x\\":-1,\\"y\\":-4},{\\"x\\":-1,\\"y\\":-3},{\\"x\\":-1,\\'
    '"y\\":-2},{\\"x\\":-1,\\"y\\":-1},{\\"x\\":-1,\\"y\\":0},{\\"x\\":-1,\\"y\\":1},{\\"x\\":-1,\\"y\\":2},{\\"x\\":-1,\\"y\\'
    '":3},{\\"x\\":-1,\\"y\\":4},{\\"x\\":-1,\\"y\\":5},{\\"x\\":-1,\\"y\\":6},{\\"x\\":-1,\\"y\\":7},{\\"x\\":-1,\\"y\\":8},'
    '{\\"x\\":0,\\"y\\":-8},{\\"x\\":0,\\"y\\":-7},{\\"x\\":0,\\"y\\":-6},{\\"x\\":0,\\"y\\":-5},{\\"x\\":0,\\"y\\":-4},{\\"x\\'
    '":0,\\"y\\":-3},{\\"x\\":0,\\"y\\":-2},{\\"x\\":0,\\"y\\":-1},{\\"x\\":0,\\"y\\":0},{\\"x\\":0,\\"y\\":1},{\\"x\\":0,\\"y'
    '\\":2},{\\"x\\":0,\\"y\\":3},{\\"x\\":0,\\"y\\":4},{\\"x\\":0,\\"y\\":5},{\\"x\\":0,\\"y\\":6},{\\"x\\":0,\\"y\\":7},{\\"x'
    '\\":0,\\"y\\":8},{\\"x\\":1,\\"y\\":-8},{\\"x\\":1,\\"y\\":-7},{\\"x\\":1,\\"y\\":-6},{\\"x\\":1,\\"y\\":-5},{\\"x\\":1,\\'
    '"y\\":-4},{\\"x\\":1,\\"y\\":-3},{\\"x\\":1,\\"y\\":-2},{\\"x\\":1,\\"y\\":-1},{\\"x\\":1,\\"y\\":0},{\\"x\\":1,\\"y\\":1'
    '},{\\"x\\":1,\\"y\\":2},{\\"x\\":1,\\"y\\":3},{\\"x\\":1,\\"y\\":4},{\\"x\\":1,\\"y\\":5},{\\"x\\":1,\\"y\\":6},{\\"x\\":1'
    ',\\"y\\":7},{\\"x\\":1,\\"y\\":8},{\\"x\\":2,\\"y\\":-8},{\\"x\\":2,\\"y\\":-7},{\\"x\\":2,\\"y\\":-6},{\\"x\\":2,\\"y\\":'
    '-5},{\\"x\\":2,\\"y\\":-4},{\\"x\\":2,\\"y\\":-3},{\\"x\\":2,\\"y\\":-2},{\\"x\\":2,\\"y\\":-1},{\\"x\\":2,\\"y\\":0},{\\'
    '"x\\":2,\\"y\\":1},{\\"x\\":2,\\"y\\":2},{\\"x\\":2,\\"y\\":3},{\\"x\\":2,\\"y\\":4},{\\"x\\":2,\\"y\\":5},{\\"x\\":2,\\"y'
    '\\":6},{\\"x\\":2,\\"y\\":7},{\\"x\\":2,\\"y\\":8},{\\"x\\":3,\\"y\\":-8},{\\"x\\":3,\\"y\\":-7},{\\"x\\":3,\\"y\\":-6},{'
    '\\"x\\":3,\\"y\\":-5},{\\"x\\":3,\\"y\\":-4},{\\"x\\":3,\\"y\\":-3},{\\"x\\":3,\\"y\\":-2},{\\"x\\":3,\\"y\\":-1},{\\"x\\"'
    ':3,\\"y\\":0},{\\"x\\":3,\\"y\\":1},{\\"x\\":3,\\"y\\":2},{\\"x\\":3,\\"y\\":3},{\\"x\\":3,\\"y\\":4},{\\"x\\":3,\\"y\\":5'
    '},{\\"x\\":3,\\"y\\":6},{\\"x\\":3,\\"y\\":7},{\\"x\\":3,\\"y\\":8},{\\"x\\":4,\\"y\\":-8},{\\"x\\":4,\\"y\\":-7},{\\"x\\"'
    ':4,\\"y\\":-6},{\\"x\\":4,\\"y\\":-5},{\\"x\\":4,\\"y\\":-4},{\\"x\\":4,\\"y\\":-3},{\\"x\\":4,\\"y\\":-2},{\\"x\\":4,\\"'
    'y\\":-1},{\\"x\\":4,\\"y\\":0},{\\"x\\":4,\\"y\\":1},{\\"x\\":4,\\"y\\":2},{\\"x\\":4,\\"y\\":3},{\\"x\\":4,\\"y\\":4},{\\'
    '"x\\":4,\\"y\\":5},{\\"x\\":4,\\"y\\":6},{\\"x\\":4,\\"y\\":7},{\\"x\\":4,\\"y\\":8},{\\"x\\":5,\\"y\\":-8},{\\"x\\":5,\\"'
    'y\\":-7},{\\"x\\":5,\\"y\\":-6},{\\"x\\":5,\\"y\\":-5},{\\"x\\":5,\\"y\\":-4},{\\"x\\":5,\\"y\\":-3},{\\"x\\":5,\\"y\\":-'
    '2},{\\"x\\":5,\\"y\\":-1},{\\"x\\":5,\\"y\\":0},{\\"x\\":5,\\"y\\":1},{\\"x\\":5,\\"y\\":2},{\\"x\\":5,\\"y\\":3},{\\"x\\"'
    ':5,\\"y\\":4},{\\"x\\":5,\\"y\\":5},{\\"x\\":5,\\"y\\":6},{\\"x\\":5,\\"y\\":7},{\\"x\\":5,\\"y\\":8},{\\"x\\":6,\\"y\\":-'
    '8},{\\"x\\":6,\\"y\\":-7},{\\"x\\":6,\\"y\\":-6},{\\"x\\":6,\\"y\\":-5},{\\"x\\":6,\\"y\\":-4},{\\"x\\":6,\\"y\\":-3},{\\'
    '"x\\":6,\\"y\\":-2},{\\"x\\":6,\\"y\\":-1},{\\"x\\":6,\\"y\\":0},{\\"x\\":6,\\"y\\":1},{\\"x\\":6,\\"y\\":2},{\\"x\\":6,\\'
    '"y\\":3},{\\"x\\":6,\\"y\\":4},{\\"x\\":6,\\"y\\":5},{\\"x\\":6,\\"y\\":6},{\\"x\\":6,\\"y\\":7},{\\"x\\":6,\\"y\\":8},{\\'
    '"x\\":7,\\"y\\":-8},{\\"x\\":7,\\"y\\":-7},{\\"x\\":7,\\"y\\":-6},{\\"x\\":7,\\"y\\":-5},{\\"x\\":7,\\"y\\":-4},{\\"x\\":'
    '7,\\"y\\":-3},{\\"x\\":7,\\"y\\":-2},{\\"x\\":7,\\"y\\":-1},{\\"x\\":7,\\"y\\":0},{\\"x\\":7,\\"y\\":1},{\\"x\\":7,\\"y\\"'
    ':2},{\\"x\\":7,\\"y\\":3},{\\"x\\":7,\\"y\\":4},{\\"x\\":7,\\"y\\":5},{\\"x\\":7,\\"y\\":6},{\\"x\\":7,\\"y\\":7},{\\"x\\"'
    ':8,\\"y\\":-8},{\\"x\\":8,\\"y\\":-7},{\\"x\\":8,\\"y\\":-6},{\\"x\\":8,\\"y\\":-5},{\\"x\\":8,\\"y\\":-4},{\\"x\\":8,\\"'
    'y\\":-3},{\\"x\\":8,\\"y\\":-2},{\\"x\\":8,\\"y\\":-1},{\\"x\\":8,\\"y\\":0},{\\"x\\":8,\\"y\\":1},{\\"x\\":8,\\"y\\":2},'
    '{\\"x\\":8,\\"y\\":3},{\\"x\\":8,\\"y\\":4},{\\"x\\":8,\\"y\\":5},{\\"x\\":8,\\"y\\":6}],\\"BOARD\\":[{\\"x\\":-8,\\"y\\":'
    '-6},{\\"x\\":-8,\\"y\\":-5},{\\"x\\":-8,\\"y\\":-4},{\\"x\\":-8,\\"y\\":-3},{\\"x\\":-8,\\"y\\":-2},{\\"x\\":-8,\\"y\\":'
    '-1},{\\"x\\":-8,\\"y\\":0},{\\"x\\":-8,\\"y\\":1},{\\"x\\":-8,\\"y\\":2},{\\"x\\":-8,\\"y\\":3},{\\"x\\":-8,\\"y\\":4},{'
    '\\"x\\":-8,\\"y\\":5},{\\"x\\":-8,\\"y\\":6},{\\"x\\":-7,\\"y\\":-7},{\\"x\\":-7,\\"y\\":-6},{\\"x\\":-7,\\"y\\":-5},{\\"'
    'x\\":-7,\\"y\\":-4},{\\"x\\":-7,\\"y\\":-3},{\\"x\\":-7,\\"y\\":-2},{\\"x\\":-7,\\"y\\":-1},{\\"x\\":-7,\\"y\\":0},{\\"x'
    '\\":-7,\\"y\\":1},{\\"x\\":-7,\\"y\\":2},{\\"x\\":-7,\\"y\\":3},{\\"x\\":-7,\\"y\\":4},{\\"x\\":-7,\\"y\\":5},{\\"x\\":-7'
    ',\\"y\\":6},{\\"x\\":-7,\\"y\\":7},{\\"x\\":-6,\\"y\\":-8},{\\"x\\":-6,\\"y\\":-7},{\\"x\\":-6,\\"y\\":-6},{\\"x\\":-6,\\'
    '"y\\":-5},{\\"x\\":-6,\\"y\\":-4},{\\"x\\":-6,\\"y\\":-3},{\\"x\\":-6,\\"y\\":-2},{\\"x\\":-6,\\"y\\":-1},{\\"x\\":-6,\\'
    '"y\\":0},{\\"x\\":-6,\\"y\\":1},{\\"x\\":-6,\\"y\\":2},{\\"x\\":-6,\\"y\\":3},{\\"x\\":-6,\\"y\\":4},{\\"x\\":-6,\\"y\\":'
    '5},{\\"x\\":-6,\\"y\\":6},{\\"x\\":-6,\\"y\\":7},{\\"x\\":-6,\\"y\\":8},{\\"x\\":-5,\\"y\\":-8},{\\"x\\":-5,\\"y\\":-7},'
    '{\\"x\\":-5,\\"y\\":-6},{\\"x\\":-5,\\"y\\":-5},{\\"x\\":-5,\\"y\\":-4},{\\"x\\":-5,\\"y\\":-3},{\\"x\\":-5,\\"y\\":-2},'
    '{\\"x\\":-5,\\"y\\":-1},{\\"x\\":-5,\\"y\\":0},{\\"x\\":-5,\\"y\\":1},{\\"x\\":-5,\\"y\\":2},{\\"x\\":-5,\\"y\\":3},{\\"x'
    '\\":-5,\\"y\\":4},{\\"x\\":-5,\\"y\\":5},{\\"x\\":-5,\\"y\\":6},{\\"x\\":-5,\\"y\\":7},{\\"x\\":-5,\\"y\\":8},{\\"x\\":-4'
    ',\\"y\\":-8},{\\"x\\":-4,\\"y\\":-7},{\\"x\\":-4,\\"y\\":-6},{\\"x\\":-4,\\"y\\":-5},{\\"x\\":-4,\\"y\\":-4},{\\"x\\":-4'
    ',\\"y\\":-3},{\\"x\\":-4,\\"y\\":-2},{\\"x\\":-4,\\"y\\":-1},{\\"x\\":-4,\\"y\\":0},{\\"x\\":-4,\\"y\\":1},{\\"x\\":-4,\\'
    '"y\\":2},{\\"x\\":-4,\\"y\\":3},{\\"x\\":-4,\\"y\\":4},{\\"x\\":-4,\\"y\\":5},{\\"x\\":-4,\\"y\\":6},{\\"x\\":-4,\\"y\\":'
    '7},{\\"x\\":-4,\\"y\\":8},{\\"x\\":-3,\\"y\\":-8},{\\"x\\":-3,\\"y\\":-7},{\\"x\\":-3,\\"y\\":-6},{\\"x\\":-3,\\"y\\":-5'
    '},{\\"x\\":-3,\\"y\\":-4},{\\"x\\":-3,\\"y\\":-3},{\\"x\\":-3,\\"y\\":-2},{\\"x\\":-3,\\"y\\":-1},{\\"x\\":-3,\\"y\\":0}'
    ',{\\"x\\":-3,\\"y\\":1},{\\"x\\":-3,\\"y\\":2},{\\"x\\":-3,\\"y\\":3},{\\"x\\":-3,\\"y\\":4},{\\"x\\":-3,\\"y\\":5},{\\"x'
    '\\":-3,\\"y\\":6},{\\"x\\":-3,\\"y\\":7},{\\"x\\":-3,\\"y\\":8},{\\"x\\":-2,\\"y\\":-8},{\\"x\\":-2,\\"y\\":-7},{\\"x\\":'
    '-2,\\"y\\":-6},{\\"x\\":-2,\\"y\\":-5},{\\"x\\":-2,\\"y\\":-4},{\\"x\\":-2,\\"y\\":-3},{\\"x\\":-2,\\"y\\":-2},{\\"x\\":'
    '-2,\\"y\\":-1},{\\"x\\":-2,\\"y\\":0},{\\"x\\":-2,\\"y\\":1},{\\"x\\":-2,\\"y\\":2},{\\"x\\":-2,\\"y\\":3},{\\"x\\":-2,\\'
    '"y\\":4},{\\"x\\":-2,\\"y\\":5},{\\"x\\":-2,\\"y\\":6},{\\"x\\":-2,\\"y\\":7},{\\"x\\":-2,\\"y\\":8},{\\"x\\":-1,\\"y\\":'
    '-8},{\\"x\\":-1,\\"y\\":-7},{\\"x\\":-1,\\"y\\":-6},{\\"x\\":-1,\\"y\\":-5},{\\"x\\":-1,\\"y\\":-4},{\\"x\\":-1,\\"y\\":'
    '-3},{\\"x\\":-1,\\"y\\":-2},{\\"x\\":-1,\\"y\\":-1},{\\"x\\":-1,\\"y\\":0},{\\"x\\":-1,\\"y\\":1},{\\"x\\":-1,\\"y\\":2}'
    ',{\\"x\\":-1,\\"y\\":3},{\\"x\\":-1,\\"y\\":4},{\\"x\\":-1,\\"y\\":5},{\\"x\\":-1,\\"y\\":6},{\\"x\\":-1,\\"y\\":7},{\\"x'
    '\\":-1,\\"y\\":8},{\\"x\\":0,\\"y\\":-8},{\\"x\\":0,\\"y\\":-7},{\\"x\\":0,\\"y\\":-6},{\\"x\\":0,\\"y\\":-5},{\\"x\\":0,'
    '\\"y\\":-4},{\\"x\\":0,\\"y\\":-3},{\\"x\\":0,\\"y\\":-2},{\\"x\\":0,\\"y\\":-1},{\\"x\\":0,\\"y\\":0},{\\"x\\":0,\\"y\\":'
    '1},{\\"x\\":0,\\"y\\":2},{\\"x\\":0,\\"y\\":3},{\\"x\\":0,\\"y\\":4},{\\"x\\":0,\\"y\\":5},{\\"x\\":0,\\"y\\":6},{\\"x\\":'
    '0,\\"y\\":7},{\\"x\\":0,\\"y\\":8},{\\"x\\":1,\\"y\\":-8},{\\"x\\":1,\\"y\\":-7},{\\"x\\":1,\\"y\\":-6},{\\"x\\":1,\\"y\\"'
    ':-5},{\\"x\\":1,\\"y\\":-4},{\\"x\\":1,\\"y\\":-3},{\\"x\\":1,\\"y\\":-2},{\\"x\\":1,\\"y\\":-1},{\\"x\\":1,\\"y\\":0},{'
    '\\"x\\":1,\\"y\\":1},{\\"x\\":1,\\"y\\":2},{\\"x\\":1,\\"y\\":3},{\\"x\\":1,\\"y\\":4},{\\"x\\":1,\\"y\\":5},{\\"x\\":1,\\"'
    'y\\":6},{\\"x\\":1,\\"y\\":7},{\\"x\\":1,\\"y\\":8},{\\"x\\":2,\\"y\\":-8},{\\"x\\":2,\\"y\\":-7},{\\"x\\":2,\\"y\\":-6},'
    '{\\"x\\":2,\\"y\\":-5},{\\"x\\":2,\\"y\\":-4},{\\"x\\":2,\\"y\\":-3},{\\"x\\":2,\\"y\\":-2},{\\"x\\":2,\\"y\\":-1},{\\"x\\'
    '":2,\\"y\\":0},{\\"x\\":2,\\"y\\":1},{\\"x\\":2,\\"y\\":2},{\\"x\\":2,\\"y\\":3},{\\"x\\":2,\\"y\\":4},{\\"x\\":2,\\"y\\":'
    '5},{\\"x\\":2,\\"y\\":6},{\\"x\\":2,\\"y\\":7},{\\"x\\":2,\\"y\\":8},{\\"x\\":3,\\"y\\":-8},{\\"x\\":3,\\"y\\":-7},{\\"x\\'
    '":3,\\"y\\":-6},{\\"x\\":3,\\"y\\":-5},{\\"x\\":3,\\"y\\":-4},{\\"x\\":3,\\"y\\":-3},{\\"x\\":3,\\"y\\":-2},{\\"x\\":3,\\'
    '"y\\":-1},{\\"x\\":3,\\"y\\":0},{\\"x\\":3,\\"y\\":1},{\\"x\\":3,\\"y\\":2},{\\"x\\":3,\\"y\\":3},{\\"x\\":3,\\"y\\":4},{'
    '\\"x\\":3,\\"y\\":5},{\\"x\\":3,\\"y\\":6},{\\"x\\":3,\\"y\\":7},{\\"x\\":3,\\"y\\":8},{\\"x\\":4,\\"y\\":-8},{\\"x\\":4,\\'
    '"y\\":-7},{\\"x\\":4,\\"y\\":-6},{\\"x\\":4,\\"y\\":-5},{\\"x\\":4,\\"y\\":-4},{\\"x\\":4,\\"y\\":-3},{\\"x\\":4,\\"y\\":'
    '-2},{\\"x\\":4,\\"y\\":-1},{\\"x\\":4,\\"y\\":0},{\\"x\\":4,\\"y\\":1},{\\"x\\":4,\\"y\\":2},{\\"x\\":4,\\"y\\":3},{\\"x\\'
    '":4,\\"y\\":4},{\\"x\\":4,\\"y\\":5},{\\"x\\":4,\\"y\\":6},{\\"x\\":4,\\"y\\":7},{\\"x\\":4,\\"y\\":8},{\\"x\\":5,\\"y\\":'
    '-8},{\\"x\\":5,\\"y\\":-7},{\\"x\\":5,\\"y\\":-6},{\\"x\\":5,\\"y\\":-5},{\\"x\\":5,\\"y\\":-4},{\\"x\\":5,\\"y\\":-3},{'
    '\\"x\\":5,\\"y\\":-2},{\\"x\\":5,\\"y\\":-1},{\\"x\\":5,\\"y\\":0},{\\"x\\":5,\\"y\\":1},{\\"x\\":5,\\"y\\":2},{\\"x\\":5,'
    '\\"y\\":3},{\\"x\\":5,\\"y\\":4},{\\"x\\":5,\\"y\\":5},{\\"x\\":5,\\"y\\":6},{\\"x\\":5,\\"y\\":7},{\\"x\\":5,\\"y\\":8},{'
    '\\"x\\":6,\\"y\\":-8},{\\"x\\":6,\\"y\\":-7},{\\"x\\":6,\\"y\\":-6},{\\"x\\":6,\\"y\\":-5},{\\"x\\":6,\\"y\\":-4},{\\"x\\"'
    ':6,\\"y\\":-3},{\\"x\\":6,\\"y\\":-2},{\\"x\\":6,\\"y\\":-1},{\\"x\\":6,\\"y\\":0},{\\"x\\":6,\\"y\\":1},{\\"x\\":6,\\"y\\'
    '":2},{\\"x\\":6,\\"y\\":3},{\\"x\\":6,\\"y\\":4},{\\"x\\":6,\\"y\\":5},{\\"x\\":6,\\"y\\":6},{\\"x\\":6,\\"y\\":7},{\\"x\\'
    '":6,\\"y\\":8},{\\"x\\":7,\\"y\\":-7},{\\"x\\":7,\\"y\\":-6},{\\"x\\":7,\\"y\\":-5},{\\"x\\":7,\\"y\\":-4},{\\"x\\":7,\\"'
    'y\\":-3},{\\"x\\":7,\\"y\\":-2},{\\"x\\":7,\\"y\\":-1},{\\"x\\":7,\\"y\\":0},{\\"x\\":7,\\"y\\":1},{\\"x\\":7,\\"y\\":2},'
    '{\\"x\\":7,\\"y\\":3},{\\"x\\":7,\\"y\\":4},{\\"x\\":7,\\"y\\":5},{\\"x\\":7,\\"y\\":6},{\\"x\\":7,\\"y\\":7},{\\"x\\":8,\\'
    '"y\\":-6},{\\"x\\":8,\\"y\\":-5},{\\"x\\":8,\\"y\\":-4},{\\"x\\":8,\\"y\\":-3},{\\"x\\":8,\\"y\\":-2},{\\"x\\":8,\\"y\\":'
    '-1},{\\"x\\":8,\\"y\\":0},{\\"x\\":8,\\"y\\":1},{\\"x\\":8,\\"y\\":2},{\\"x\\":8,\\"y\\":3},{\\"x\\":8,\\"y\\":4},{\\"x\\"'
    ':8,\\"y\\":5},{\\"x\\":8,\\"y\\":6}],\\"ABYSS\\":[{\\"x\\":-8,\\"y\\":-6},{\\"x\\":-8,\\"y\\":-5},{\\"x\\":-7,\\"y\\":-7'
    '},{\\"x\\":-7,\\"y\\":-6},{\\"x\\":-6,\\"y\\":-8},{\\"x\\":-6,\\"y\\":-7},{\\"x\\":-6,\\"y\\":-5},{\\"x\\":-5,\\"y\\":-8'
    '},{\\"x\\":-5,\\"y\\":-5},{\\"x\\":-5,\\"y\\":-4},{\\"x\\":-4,\\"y\\":-5},{\\"x\\":-4,\\"y\\":-4},{\\"x\\":-3,\\"y\\":-2'
    '},{\\"x\\":-2,\\"y\\":-2},{\\"x\\":-2,\\"y\\":-1},{\\"x\\":-1,\\"y\\":-2},{\\"x\\":-1,\\"y\\":0},{\\"x\\":-1,\\"y\\":1},'
    '{\\"x\\":0,\\"y\\":-1},{\\"x\\":0,\\"y\\":0},{\\"x\\":0,\\"y\\":1},{\\"x\\":1,\\"y\\":-1},{\\"x\\":1,\\"y\\":0},{\\"x\\":1'
    ',\\"y\\":2},{\\"x\\":2,\\"y\\":1},{\\"x\\":2,\\"y\\":2},{\\"x\\":3,\\"y\\":2},{\\"x\\":4,\\"y\\":4},{\\"x\\":4,\\"y\\":5},'
    '{\\"x\\":5,\\"y\\":4},{\\"x\\":5,\\"y\\":5},{\\"x\\":5,\\"y\\":8},{\\"x\\":6,\\"y\\":5},{\\"x\\":6,\\"y\\":7},{\\"x\\":6,\\'
    '"y\\":8},{\\"x\\":7,\\"y\\":6},{\\"x\\":7,\\"y\\":7},{\\"x\\":8,\\"y\\":5},{\\"x\\":8,\\"y\\":6}],\\"RIM\\":[{\\"x\\":-9,'
    '\\"y\\":-6},{\\"x\\":-9,\\"y\\":-5},{\\"x\\":-9,\\"y\\":-4},{\\"x\\":-9,\\"y\\":-3},{\\"x\\":-9,\\"y\\":-2},{\\"x\\":-9,'
    '\\"y\\":-1},{\\"x\\":-9,\\"y\\":0},{\\"x\\":-9,\\"y\\":1},{\\"x\\":-9,\\"y\\":2},{\\"x\\":-9,\\"y\\":3},{\\"x\\":-9,\\"y\\'
    '":4},{\\"x\\":-9,\\"y\\":5},{\\"x\\":-9,\\"y\\":6},{\\"x\\":-9,\\"y\\":7},{\\"x\\":-8,\\"y\\":-7},{\\"x\\":-8,\\"y\\":7}'
    ',{\\"x\\":-8,\\"y\\":8},{\\"x\\":-7,\\"y\\":-8},{\\"x\\":-7,\\"y\\":8},{\\"x\\":-7,\\"y\\":9},{\\"x\\":-6,\\"y\\":-9},{\\'
    '"x\\":-6,\\"y\\":9},{\\"x\\":-5,\\"y\\":-9},{\\"x\\":-5,\\"y\\":9},{\\"x\\":-4,\\"y\\":-9},{\\"x\\":-4,\\"y\\":9},{\\"x\\'
    '":-3,\\"y\\":-9},{\\"x\\":-3,\\"y\\":9},{\\"x\\":-2,\\"y\\":-9},{\\"x\\":-2,\\"y\\":9},{\\"x\\":-1,\\"y\\":-9},{\\"x\\":'
    '-1,\\"y\\":9},{\\"x\\":0,\\"y\\":-9},{\\"x\\":0,\\"y\\":9},{\\"x\\":1,\\"y\\":-9},{\\"x\\":1,\\"y\\":9},{\\"x\\":2,\\"y\\"'
    ':-9},{\\"x\\":2,\\"y\\":9},{\\"x\\":3,\\"y\\":-9},{\\"x\\":3,\\"y\\":9},{\\"x\\":4,\\"y\\":-9},{\\"x\\":4,\\"y\\":9},{\\"'
    'x\\":5,\\"y\\":-9},{\\"x\\":5,\\"y\\":9},{\\"x\\":6,\\"y\\":-9},{\\"x\\":6,\\"y\\":9},{\\"x\\":7,\\"y\\":-9},{\\"x\\":7,\\'
    '"y\\":-8},{\\"x\\":7,\\"y\\":8},{\\"x\\":8,\\"y\\":-8},{\\"x\\":8,\\"y\\":-7},{\\"x\\":8,\\"y\\":7},{\\"x\\":9,\\"y\\":-7'
    '},{\\"x\\":9,\\"y\\":-6},{\\"x\\":9,\\"y\\":-5},{\\"x\\":9,\\"y\\":-4},{\\"x\\":9,\\"y\\":-3},{\\"x\\":9,\\"y\\":-2},{\\"'
    'x\\":9,\\"y\\":-1},{\\"x\\":9,\\"y\\":0},{\\"x\\":9,\\"y\\":1},{\\"x\\":9,\\"y\\":2},{\\"x\\":9,\\"y\\":3},{\\"x\\":9,\\"y'
    '\\":4},{\\"x\\":9,\\"y\\":5},{\\"x\\":9,\\"y\\":6}],\\"STATS\\":{\\"SWORDSMAN\\":[{\\"mana\\":2,\\"attack\\":2,\\"hp\\"'
    ':2,\\"nearest\\":1,\\"farthest\\":1,\\"move\\":3,\\"cooldown\\":2},{\\"mana\\":4,\\"attack\\":4,\\"hp\\":4,\\"neare'
    'st\\":1,\\"farthest\\":1,\\"move\\":3,\\"cooldown\\":2},{\\"mana\\":6,\\"attack\\":6,\\"hp\\":6,\\"nearest\\":1,\\"f'
    'arthest\\":1,\\"move\\":3,\\"cooldown\\":3}],\\"ARCHER\\":[{\\"mana\\":2,\\"attack\\":1,\\"hp\\":2,\\"nearest\\":3,'
    '\\"farthest\\":4,\\"move\\":3,\\"cooldown\\":4},{\\"mana\\":4,\\"attack\\":2,\\"hp\\":3,\\"nearest\\":3,\\"farthest'
    '\\":4,\\"move\\":3,\\"cooldown\\":4},{\\"mana\\":6,\\"attack\\":3,\\"hp\\":4,\\"nearest\\":3,\\"farthest\\":4,\\"mov'
    'e\\":3,\\"cooldown\\":4}],\\"BLACK_BAT\\":[{\\"mana\\":2,\\"attack\\":1,\\"hp\\":1,\\"nearest\\":0,\\"farthest\\":1'
    ',\\"move\\":4,\\"cooldown\\":3},{\\"mana\\":3,\\"attack\\":2,\\"hp\\":1,\\"nearest\\":0,\\"farthest\\":1,\\"move\\":'
    '4,\\"cooldown\\":3},{\\"mana\\":6,\\"attack\\":4,\\"hp\\":2,\\"nearest\\":0,\\"farthest\\":1,\\"move\\":5,\\"cooldo'
    'wn\\":4}],\\"PRIEST\\":[{\\"mana\\":2,\\"attack\\":0,\\"hp\\":3,\\"nearest\\":0,\\"farthest\\":1,\\"move\\":5,\\"coo'
    'ldown\\":3},{\\"mana\\":4,\\"attack\\":0,\\"hp\\":4,\\"nearest\\":0,\\"farthest\\":1,\\"move\\":5,\\"cooldown\\":3}'
    ',{\\"mana\\":7,\\"attack\\":0,\\"hp\\":6,\\"nearest\\":0,\\"farthest\\":2,\\"move\\":5,\\"cooldown\\":5}],\\"VOLCAN'
    'O_DRAGON\\":[{\\"mana\\":5,\\"attack\\":3,\\"hp\\":5,\\"nearest\\":1,\\"farthest\\":2,\\"move\\":2,\\"cooldown\\":5'
    '},{\\"mana\\":7,\\"attack\\":4,\\"hp\\":7,\\"nearest\\":1,\\"farthest\\":2,\\"move\\":2,\\"cooldown\\":5},{\\"mana\\'
    '":9,\\"attack\\":5,\\"hp\\":9,\\"nearest\\":1,\\"farthest\\":2,\\"move\\":2,\\"cooldown\\":5}],\\"FROST_DRAGON\\":'
    '[{\\"mana\\":5,\\"attack\\":3,\\"hp\\":4,\\"nearest\\":0,\\"farthest\\":2,\\"move\\":2,\\"cooldown\\":4},{\\"mana\\"'
    ':7,\\"attack\\":4,\\"hp\\":6,\\"nearest\\":0,\\"farthest\\":2,\\"move\\":2,\\"cooldown\\":4},{\\"mana\\":9,\\"attac'
    'k\\":5,\\"hp\\":8,\\"nearest\\":0,\\"farthest\\":2,\\"move\\":2,\\"cooldown\\":5}],\\"INFERNO\\":[{\\"mana\\":0,\\"a'
    'ttack\\":8,\\"hp\\":12,\\"nearest\\":0,\\"farthest\\":1,\\"move\\":3,\\"cooldown\\":0}]},\\"STOCKS\\":{\\"SWORDSMA'
    'N\\":[6,1,1],\\"ARCHER\\":[3,1,1],\\"BLACK_BAT\\":[3,1,1],\\"PRIEST\\":[3,1,0],\\"VOLCANO_DRAGON\\":[3,1,1],\\'
    '"FROST_DRAGON\\":[3,1,1]},\\"GROUND_ONLY\\":[\\"SWORDSMAN\\",\\"VOLCANO_DRAGON\\"],\\"PRIEST_RADIUS\\":[2,3,3'
    '],\\"ARTIFACT_MANA\\":[6,6,8,8],\\"ARTIFACT_COOLDOWNS\\":[5,4,6,12]}",{"Tuple":[[{"Int":[-1,100,""]},{"I'
    'nt":[0,1,"Player"]},{"List":[{"Tuple":[[{"Int":[0,1,"Player"]},{"Int":[0,12,""]},{"Int":[0,12,""]},{'
    '"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,922337203685477580'
    '7,""]},{"Optional":[{"Enum":["Artifact",["HOLY_LIGHT","SALAMANDER_SHIELD","INFERNO_FLAME","WIND_BLES'
    'SING"]]}]},{"List":[{"Tuple":[[{"Enum":["Creature",["SWORDSMAN","ARCHER","BLACK_BAT","PRIEST","VOLCA'
    'NO_DRAGON","FROST_DRAGON","INFERNO"]]},{"Int":[0,8,""]},{"List":[{"Int":[1,5,""]},8,false]}],"Card",'
    '["creature","available","timers"]]},3,false]},{"Enum":["Readiness",["READY","IN_USE","COOLING"]]},{"'
    'Int":[0,12,""]},{"Optional":[{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int"'
    ':[-9223372036854775808,9223372036854775807,""]}],"Hex",["x","y"]]}]}],"Side",["player","max_mana","m'
    'ana","score","miracle_hp","artifact","cards","readiness","artifact_timer","artifact_spot"]]},2,true]'
    '},{"List":[{"Optional":[{"Int":[0,1,"Player"]}]},4,true]},{"Optional":[{"Int":[0,1,"Player"]}]}],"th'
    'e state",["round","mover","sides","barracks","resigned"]]},{"Tuple":[[{"Map":[{"Ref":["Unit",38]},{"'
    'Int":[-9223372036854775808,9223372036854775807,""]},38]}],"the observation",["attacks"]]},{"Optional'
    '":[{"List":[{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]}],"",[]]},2,true]}]},[{"'
    'EntityInfo":[{"Ref":["Unit",38]},{"Tuple":[[{"Int":[0,1,"Player"]},{"Enum":["Creature",["SWORDSMAN",'
    '"ARCHER","BLACK_BAT","PRIEST","VOLCANO_DRAGON","FROST_DRAGON","INFERNO"]]},{"Int":[1,3,""]},{"Tuple"'
    ':[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,92233720368547'
    '75807,""]}],"Hex",["x","y"]]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372'
    '036854775808,9223372036854775807,""]},{"Simple":["Boolean"]},{"Simple":["Boolean"]}],"Unit",["owner"'
    ',"creature","level","spot","hp","max_hp","ready","shield"]]},3,false]},{"EntityInfo":[{"Ref":["Effec'
    't",1024]},{"Tuple":[[{"Enum":["Blessing",["AURA","LIGHT_BONUS","SALAMANDER"]]},{"Ref":["Unit",38]},{'
    '"Optional":[{"Ref":["Unit",38]}]},{"Int":[0,1,"Player"]},{"Int":[0,4,""]},{"Optional":[{"Tuple":[[{"'
    'Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807'
    ',""]}],"Hex",["x","y"]]}]}],"Effect",["kind","unit","priest","player","left","died_at"]]},0,false]}]'
    ',[{"EventInfo":["Board",{"Tuple":[[{"Enum":["Tiling",["SQUARES","HEXAGONS","POINTS"]]},{"Int":[-9223'
    '372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Sim'
    'ple":["Boolean"]},{"Simple":["Text"]}],"library event Board",["tiling","width","height","y_up","titl'
    'e"]]},"Starts a board. It is as large as what is put on it, and at least `width` by `height`.\\n\\nHEX'
    'AGONS has axial coordinates, and POINTS puts the pieces where lines cross.",false]},{"EventInfo":["T'
    'ile",{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9'
    '223372036854775807,""]},{"Enum":["Paint",["LIGHT","DARK","WALL","WATER","GRASS","SAND","DANGER","FOG'
    '"]]},{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-922337203685477'
    '5808,9223372036854775807,""]}]}],"library event Tile",["x","y","paint","glyph","owner","number"]]},"'
    'The ground of one cell. With an owner, it takes that player\'s tint.",false]},{"EventInfo":["Piece",{'
    '"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372'
    '036854775807,""]},{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-92'
    '23372036854775808,9223372036854775807,""]}]},{"Simple":["Text"]}],"library event Piece",["x","y","gl'
    'yph","owner","number","name"]]},"Something on a cell. `glyph` is one or two characters; with none it'
    ' is a disc.",false]},{"EventInfo":["Row",{"Tuple":[[{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Pl'
    'ayer"]}]},{"List":[{"Tuple":[[{"Simple":["Text"]},{"Simple":["Real"]}],"",[]]},null,false]},{"List":'
    '[{"Tuple":[[{"Simple":["Text"]},{"Simple":["Text"]}],"",[]]},null,false]}],"library event Row",["tab'
    'le","owner","numbers","texts"]]},"A row of the named table, with a column for each of its numbers an'
    'd texts.",false]},{"EventInfo":["Score",{"Tuple":[[{"Int":[0,1,"Player"]},{"Simple":["Real"]}],"libr'
    'ary event Score",["owner","value"]]},"How a player stands now, for a chart.",false]},{"EventInfo":["'
    'Summoned",{"Tuple":[[{"Int":[0,1,"Player"]},{"Ref":["Unit",38]},{"Enum":["Creature",["SWORDSMAN","AR'
    'CHER","BLACK_BAT","PRIEST","VOLCANO_DRAGON","FROST_DRAGON","INFERNO"]]},{"Int":[-9223372036854775808'
    ',9223372036854775807,""]}],"event Summoned",["player","unit","creature","level"]]},"Player {player} '
    'summons unit {unit}, a {creature} of level {level}.",false]},{"EventInfo":["Damaged",{"Tuple":[[{"Re'
    'f":["Unit",38]},{"Int":[-9223372036854775808,9223372036854775807,""]}],"event Damaged",["unit","dama'
    'ge"]]},"Unit {unit} loses {damage} hit points.",false]},{"EventInfo":["Died",{"Tuple":[[{"Ref":["Uni'
    't",38]},{"Int":[0,1,"Player"]},{"Enum":["Creature",["SWORDSMAN","ARCHER","BLACK_BAT","PRIEST","VOLCA'
    'NO_DRAGON","FROST_DRAGON","INFERNO"]]}],"event Died",["unit","player","creature"]]},"Unit {unit} of '
    'player {player}, a {creature}, dies.",false]},{"EventInfo":["MiracleHit",{"Tuple":[[{"Int":[0,1,"Pla'
    'yer"]},{"Int":[-9223372036854775808,9223372036854775807,""]}],"event MiracleHit",["player","hp"]]},"'
    'The miracle of player {player} falls to {hp} hit points.",false]},{"EventInfo":["BarrackTaken",{"Tup'
    'le":[[{"Int":[0,1,"Player"]},{"Int":[0,3,""]}],"event BarrackTaken",["player","barrack"]]},"Player {'
    'player} takes barrack {barrack}.",false]}],[{"ActionInfo":["Draft",{"Tuple":[[{"Enum":["Artifact",["'
    'HOLY_LIGHT","SALAMANDER_SHIELD","INFERNO_FLAME","WIND_BLESSING"]]},{"List":[{"Enum":["Creature",["SW'
    'ORDSMAN","ARCHER","BLACK_BAT","PRIEST","VOLCANO_DRAGON","FROST_DRAGON","INFERNO"]]},3,true]}],"Draft'
    '",["artifact","creatures"]]},"Name an artifact and three different creatures. Player 1 does not see '
    'player 0\'s choice.",true,[190,191],[4,343]]},{"ActionInfo":["Summon",{"Tuple":[[{"Enum":["Creature",'
    '["SWORDSMAN","ARCHER","BLACK_BAT","PRIEST","VOLCANO_DRAGON","FROST_DRAGON","INFERNO"]]},{"Int":[1,3,'
    '""]},{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9'
    '223372036854775807,""]}],"Hex",["x","y"]]}],"Summon",["creature","level","spot"]]},"Place a creature'
    ' beside the player\'s miracle, or beside a barrack of theirs. It can act from the next turn.",true,[2'
    '24,225,226],[3,3,17]]},{"ActionInfo":["Move",{"Tuple":[[{"Ref":["Unit",38]},{"Tuple":[[{"Int":[-9223'
    '372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]}],"Hex'
    '",["x","y"]]}],"Move",["unit","spot"]]},"Move a ready unit. It must stop beside an enemy of its own '
    'layer, and under or over one of the other.",true,[242,243],[38,null]]},{"ActionInfo":["Attack",{"Tup'
    'le":[[{"Ref":["Unit",38]},{"Ref":["Unit",38]}],"Attack",["unit","target"]]},"Attack an enemy unit. I'
    't strikes back if it can, even when the blow kills it.",true,[276,277],[38,38]]},{"ActionInfo":["Att'
    'ackMiracle",{"Tuple":[[{"Ref":["Unit",38]}],"AttackMiracle",["unit"]]},"Attack the enemy\'s miracle."'
    ',true,[293],[38]]},{"ActionInfo":["HolyLight",{"Tuple":[[{"Tuple":[[{"Int":[-9223372036854775808,922'
    '3372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]}],"Hex",["x","y"]]}],"Hol'
    'yLight",["spot"]]},"Heal the player\'s units within 2 of a cell, and give them 2 more attack for four'
    ' turns.",true,[324],[null]]},{"ActionInfo":["WindBlessing",{"Tuple":[[{"Tuple":[[{"Int":[-9223372036'
    '854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]}],"Hex",["x"'
    ',"y"]]}],"WindBlessing",["spot"]]},"Make the player\'s units within 1 of any cell ready again.",true,'
    '[334],[277]]},{"ActionInfo":["SalamanderShield",{"Tuple":[[{"Ref":["Unit",38]}],"SalamanderShield",['
    '"unit"]]},"Give any unit more health, and in each of its turns a shield against one hit. It cools wh'
    'en the unit dies.",true,[344],[38]]},{"ActionInfo":["InfernoFlame",{"Tuple":[[{"Tuple":[[{"Int":[-92'
    '23372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]}],"H'
    'ex",["x","y"]]}],"InfernoFlame",["spot"]]},"Burn the enemies within 2 of a cell, and summon an Infer'
    'no there. It cools when the Inferno dies.",true,[354],[277]]},{"ActionInfo":["EndTurn",{"Tuple":[[],'
    '"EndTurn",[]]},"The player\'s Priests heal the friends in their radius.",true,[],[]]},{"ActionInfo":['
    '"Surrender",{"Tuple":[[],"Surrender",[]]},"",false,[],[]]}],{"dict":[["Side",["artifact","cards"]]]}'
    ',[["the draft is over",189],["name three different creatures, and no Inferno",192],["there is not en'
    'ough mana",229],["the cell is taken",230],["the unit cannot hit that target",278],["the unit cannot '
    'hit the miracle",294],["the cell is too far away",335],["the cell is too far from the player\'s mirac'
    'le and barracks",355],["an Inferno cannot stand there",360],["the draft is not over",200],["the play'
    'er did not draft that artifact",309],["the artifact is not ready",310],["there is not enough mana",3'
    '11],["there is no such Unit",242],["there is no such Unit",276],["there is no such Unit",277],["ther'
    'e is no such Unit",293]],[["artifact",{"Enum":["Artifact",["HOLY_LIGHT","SALAMANDER_SHIELD","INFERNO'
    '_FLAME","WIND_BLESSING"]]}],["item",{"Enum":["Creature",["SWORDSMAN","ARCHER","BLACK_BAT","PRIEST","'
    'VOLCANO_DRAGON","FROST_DRAGON","INFERNO"]]}]],["","A","ARCHER","B","BLACK_BAT","F","FROST_DRAGON","I'
    '","INFERNO","M","P","PRIEST","Players","S","SWORDSMAN","V","VOLCANO_DRAGON","mana","miracle","score"'
    '],["illegal","failure","sample","display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    376: 147, 377: 149, 378: 150, 379: 151, 380: 152, 383: 114, 386: 115, 389: 155, 390: 155, 393: 185,
    396: 189, 401: 192, 407: 193, 408: 194, 409: 194, 410: 195, 411: 196, 412: 197, 415: 190, 418: 191,
    421: 200, 426: 203, 429: 206, 433: 210, 436: 213, 439: 216, 442: 219, 445: 223, 450: 229, 455: 230,
    461: 231, 462: 231, 463: 232, 464: 232, 465: 232, 466: 233, 469: 225, 472: 224, 475: 226, 478: 236,
    479: 237, 480: 238, 483: 242, 489: 244, 490: 244, 491: 244, 492: 245, 495: 242, 498: 243, 501: 248,
    502: 249, 503: 250, 504: 251, 505: 252, 506: 253, 507: 254, 508: 255, 509: 256, 510: 257, 511: 258,
    514: 261, 517: 267, 518: 268, 521: 271, 522: 272, 525: 276, 530: 277, 532: 278, 538: 279, 539: 280,
    540: 281, 541: 282, 542: 283, 543: 286, 544: 287, 545: 288, 546: 289, 549: 276, 552: 277, 555: 293,
    557: 294, 563: 295, 564: 296, 565: 296, 566: 297, 567: 297, 568: 298, 571: 293, 574: 301, 575: 302,
    576: 303, 577: 304, 580: 309, 582: 310, 584: 311, 589: 314, 590: 314, 591: 315, 592: 315, 593: 315,
    596: 318, 597: 319, 598: 319, 601: 323, 607: 325, 608: 326, 609: 327, 610: 328, 611: 329, 614: 324,
    617: 333, 622: 335, 628: 336, 629: 337, 630: 338, 631: 339, 634: 334, 637: 343, 643: 345, 644: 346,
    645: 347, 646: 348, 647: 349, 650: 344, 653: 353, 658: 355, 660: 360, 666: 363, 667: 364, 668: 365,
    669: 366, 670: 367, 673: 354, 680: 376, 681: 377, 682: 378, 683: 379, 684: 380, 685: 381, 686: 382,
    687: 383, 688: 384, 689: 385, 690: 386, 691: 389, 692: 390, 695: 393, 696: 394, 697: 395, 698: 396,
    699: 397, 700: 397, 701: 398, 702: 399, 704: 401, 705: 401, 706: 402, 707: 403, 711: 407, 712: 408,
    713: 409, 714: 410, 715: 411, 716: 412, 717: 413, 718: 414, 719: 415, 722: 421, 728: 422, 729: 423,
    730: 424, 731: 425, 732: 426, 733: 427, 734: 428, 735: 429, 736: 430, 737: 431, 740: 434, 741: 435,
    742: 436, 743: 436, 744: 437, 745: 437, 746: 438, 747: 439, 748: 442, 749: 443, 750: 443, 751: 444,
    752: 444, 753: 445, 754: 446, 755: 447, 756: 448, 757: 448, 758: 449, 759: 450, 760: 451, 761: 452,
    762: 455, 763: 458, 764: 458, 765: 458, 766: 459, 769: 462, 774: 463, 778: 467, 779: 468, 782: 471,
    786: 475, 787: 476, 788: 480, 789: 481, 790: 485, 791: 486, 792: 490, 793: 491, 794: 473, 797: 494,
    798: 495, 799: 496, 800: 497, 801: 497, 804: 500, 805: 501, 806: 502, 807: 506, 808: 507, 809: 508,
    810: 509, 811: 510, 812: 511, 813: 514, 814: 515,
}
