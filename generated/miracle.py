"""Miracle: each player drafts a deck, and summons creatures on a hex map to attack the other's miracle.

Written by `rulelang compile` from miracle.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from rulelang.ir import types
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


STOCKS: dict[Creature, list[int]] = {
    Creature.SWORDSMAN: [6, 1, 1], Creature.ARCHER: [3, 1, 1], Creature.BLACK_BAT: [3, 1, 1],
    Creature.PRIEST: [3, 1, 0], Creature.VOLCANO_DRAGON: [3, 1, 1], Creature.FROST_DRAGON: [3, 1, 1]
}
STATS: dict[Creature, list[Stats]] = {
    Creature.SWORDSMAN: [Stats(2, 2, 2, 1, 1, 3, 2), Stats(4, 4, 4, 1, 1, 3, 2), Stats(6, 6, 6, 1, 1, 3, 3)],
    Creature.ARCHER: [Stats(2, 1, 2, 3, 4, 3, 4), Stats(4, 2, 3, 3, 4, 3, 4), Stats(6, 3, 4, 3, 4, 3, 4)],
    Creature.BLACK_BAT: [Stats(2, 1, 1, 0, 1, 4, 3), Stats(3, 2, 1, 0, 1, 4, 3), Stats(6, 4, 2, 0, 1, 5, 4)],
    Creature.PRIEST: [Stats(2, 0, 3, 0, 1, 5, 3), Stats(4, 0, 4, 0, 1, 5, 3), Stats(7, 0, 6, 0, 2, 5, 5)],
    Creature.VOLCANO_DRAGON: [
        Stats(5, 3, 5, 1, 2, 2, 5), Stats(7, 4, 7, 1, 2, 2, 5), Stats(9, 5, 9, 1, 2, 2, 5)
    ],
    Creature.FROST_DRAGON: [
        Stats(5, 3, 4, 0, 2, 2, 4), Stats(7, 4, 6, 0, 2, 2, 4), Stats(9, 5, 8, 0, 2, 2, 5)
    ],
    Creature.INFERNO: [Stats(0, 8, 12, 0, 1, 3, 0)]
}
BARRACK_SPOTS: list[list[Hex]] = [
    [Hex(-7, -5), Hex(-5, -7), Hex(-5, -6)],
    [Hex(7, 5), Hex(5, 7), Hex(5, 6)],
    [Hex(0, -4), Hex(-1, -4), Hex(-1, -5)],
    [Hex(0, 4), Hex(1, 4), Hex(1, 5)]
]
HOME_SPOTS: list[list[Hex]] = [
    [Hex(-8, 6), Hex(-7, 6), Hex(-6, 6), Hex(-6, 7), Hex(-6, 8)],
    [Hex(8, -6), Hex(7, -6), Hex(6, -6), Hex(6, -7), Hex(6, -8)]
]
MIRACLES: list[Hex] = [Hex(-7, 7), Hex(7, -7)]
RIM: set[Hex] = {
    Hex(-9, -6), Hex(-9, -5), Hex(-9, -4), Hex(-9, -3), Hex(-9, -2), Hex(-9, -1), Hex(-9, 0), Hex(-9, 1),
    Hex(-9, 2), Hex(-9, 3), Hex(-9, 4), Hex(-9, 5), Hex(-9, 6), Hex(-9, 7), Hex(-8, -7), Hex(-8, 7),
    Hex(-8, 8), Hex(-7, -8), Hex(-7, 8), Hex(-7, 9), Hex(-6, -9), Hex(-6, 9), Hex(-5, -9), Hex(-5, 9),
    Hex(-4, -9), Hex(-4, 9), Hex(-3, -9), Hex(-3, 9), Hex(-2, -9), Hex(-2, 9), Hex(-1, -9), Hex(-1, 9),
    Hex(0, -9), Hex(0, 9), Hex(1, -9), Hex(1, 9), Hex(2, -9), Hex(2, 9), Hex(3, -9), Hex(3, 9), Hex(4, -9),
    Hex(4, 9), Hex(5, -9), Hex(5, 9), Hex(6, -9), Hex(6, 9), Hex(7, -9), Hex(7, -8), Hex(7, 8), Hex(8, -8),
    Hex(8, -7), Hex(8, 7), Hex(9, -7), Hex(9, -6), Hex(9, -5), Hex(9, -4), Hex(9, -3), Hex(9, -2), Hex(9, -1),
    Hex(9, 0), Hex(9, 1), Hex(9, 2), Hex(9, 3), Hex(9, 4), Hex(9, 5), Hex(9, 6)
}
ABYSS: set[Hex] = {
    Hex(-8, -6), Hex(-8, -5), Hex(-7, -7), Hex(-7, -6), Hex(-6, -8), Hex(-6, -7), Hex(-6, -5), Hex(-5, -8),
    Hex(-5, -5), Hex(-5, -4), Hex(-4, -5), Hex(-4, -4), Hex(-3, -2), Hex(-2, -2), Hex(-2, -1), Hex(-1, -2),
    Hex(-1, 0), Hex(-1, 1), Hex(0, -1), Hex(0, 0), Hex(0, 1), Hex(1, -1), Hex(1, 0), Hex(1, 2), Hex(2, 1),
    Hex(2, 2), Hex(3, 2), Hex(4, 4), Hex(4, 5), Hex(5, 4), Hex(5, 5), Hex(5, 8), Hex(6, 5), Hex(6, 7),
    Hex(6, 8), Hex(7, 6), Hex(7, 7), Hex(8, 5), Hex(8, 6)
}
GROUND_ONLY: set[Creature] = {Creature.SWORDSMAN, Creature.VOLCANO_DRAGON}
MIRACLE_POINTS: int = 1000
ARTIFACT_MANA: list[int] = [6, 6, 8, 8]
ARTIFACT_COOLDOWNS: list[int] = [5, 4, 6, 12]
HOLY_LIGHT_TURNS: int = 4
BOX: set[Hex] = {
    Hex(-8, -6), Hex(-8, -5), Hex(-8, -4), Hex(-8, -3), Hex(-8, -2), Hex(-8, -1), Hex(-8, 0), Hex(-8, 1),
    Hex(-8, 2), Hex(-8, 3), Hex(-8, 4), Hex(-8, 5), Hex(-8, 6), Hex(-8, 7), Hex(-8, 8), Hex(-7, -7),
    Hex(-7, -6), Hex(-7, -5), Hex(-7, -4), Hex(-7, -3), Hex(-7, -2), Hex(-7, -1), Hex(-7, 0), Hex(-7, 1),
    Hex(-7, 2), Hex(-7, 3), Hex(-7, 4), Hex(-7, 5), Hex(-7, 6), Hex(-7, 7), Hex(-7, 8), Hex(-6, -8),
    Hex(-6, -7), Hex(-6, -6), Hex(-6, -5), Hex(-6, -4), Hex(-6, -3), Hex(-6, -2), Hex(-6, -1), Hex(-6, 0),
    Hex(-6, 1), Hex(-6, 2), Hex(-6, 3), Hex(-6, 4), Hex(-6, 5), Hex(-6, 6), Hex(-6, 7), Hex(-6, 8),
    Hex(-5, -8), Hex(-5, -7), Hex(-5, -6), Hex(-5, -5), Hex(-5, -4), Hex(-5, -3), Hex(-5, -2), Hex(-5, -1),
    Hex(-5, 0), Hex(-5, 1), Hex(-5, 2), Hex(-5, 3), Hex(-5, 4), Hex(-5, 5), Hex(-5, 6), Hex(-5, 7),
    Hex(-5, 8), Hex(-4, -8), Hex(-4, -7), Hex(-4, -6), Hex(-4, -5), Hex(-4, -4), Hex(-4, -3), Hex(-4, -2),
    Hex(-4, -1), Hex(-4, 0), Hex(-4, 1), Hex(-4, 2), Hex(-4, 3), Hex(-4, 4), Hex(-4, 5), Hex(-4, 6),
    Hex(-4, 7), Hex(-4, 8), Hex(-3, -8), Hex(-3, -7), Hex(-3, -6), Hex(-3, -5), Hex(-3, -4), Hex(-3, -3),
    Hex(-3, -2), Hex(-3, -1), Hex(-3, 0), Hex(-3, 1), Hex(-3, 2), Hex(-3, 3), Hex(-3, 4), Hex(-3, 5),
    Hex(-3, 6), Hex(-3, 7), Hex(-3, 8), Hex(-2, -8), Hex(-2, -7), Hex(-2, -6), Hex(-2, -5), Hex(-2, -4),
    Hex(-2, -3), Hex(-2, -2), Hex(-2, -1), Hex(-2, 0), Hex(-2, 1), Hex(-2, 2), Hex(-2, 3), Hex(-2, 4),
    Hex(-2, 5), Hex(-2, 6), Hex(-2, 7), Hex(-2, 8), Hex(-1, -8), Hex(-1, -7), Hex(-1, -6), Hex(-1, -5),
    Hex(-1, -4), Hex(-1, -3), Hex(-1, -2), Hex(-1, -1), Hex(-1, 0), Hex(-1, 1), Hex(-1, 2), Hex(-1, 3),
    Hex(-1, 4), Hex(-1, 5), Hex(-1, 6), Hex(-1, 7), Hex(-1, 8), Hex(0, -8), Hex(0, -7), Hex(0, -6),
    Hex(0, -5), Hex(0, -4), Hex(0, -3), Hex(0, -2), Hex(0, -1), Hex(0, 0), Hex(0, 1), Hex(0, 2), Hex(0, 3),
    Hex(0, 4), Hex(0, 5), Hex(0, 6), Hex(0, 7), Hex(0, 8), Hex(1, -8), Hex(1, -7), Hex(1, -6), Hex(1, -5),
    Hex(1, -4), Hex(1, -3), Hex(1, -2), Hex(1, -1), Hex(1, 0), Hex(1, 1), Hex(1, 2), Hex(1, 3), Hex(1, 4),
    Hex(1, 5), Hex(1, 6), Hex(1, 7), Hex(1, 8), Hex(2, -8), Hex(2, -7), Hex(2, -6), Hex(2, -5), Hex(2, -4),
    Hex(2, -3), Hex(2, -2), Hex(2, -1), Hex(2, 0), Hex(2, 1), Hex(2, 2), Hex(2, 3), Hex(2, 4), Hex(2, 5),
    Hex(2, 6), Hex(2, 7), Hex(2, 8), Hex(3, -8), Hex(3, -7), Hex(3, -6), Hex(3, -5), Hex(3, -4), Hex(3, -3),
    Hex(3, -2), Hex(3, -1), Hex(3, 0), Hex(3, 1), Hex(3, 2), Hex(3, 3), Hex(3, 4), Hex(3, 5), Hex(3, 6),
    Hex(3, 7), Hex(3, 8), Hex(4, -8), Hex(4, -7), Hex(4, -6), Hex(4, -5), Hex(4, -4), Hex(4, -3), Hex(4, -2),
    Hex(4, -1), Hex(4, 0), Hex(4, 1), Hex(4, 2), Hex(4, 3), Hex(4, 4), Hex(4, 5), Hex(4, 6), Hex(4, 7),
    Hex(4, 8), Hex(5, -8), Hex(5, -7), Hex(5, -6), Hex(5, -5), Hex(5, -4), Hex(5, -3), Hex(5, -2), Hex(5, -1),
    Hex(5, 0), Hex(5, 1), Hex(5, 2), Hex(5, 3), Hex(5, 4), Hex(5, 5), Hex(5, 6), Hex(5, 7), Hex(5, 8),
    Hex(6, -8), Hex(6, -7), Hex(6, -6), Hex(6, -5), Hex(6, -4), Hex(6, -3), Hex(6, -2), Hex(6, -1), Hex(6, 0),
    Hex(6, 1), Hex(6, 2), Hex(6, 3), Hex(6, 4), Hex(6, 5), Hex(6, 6), Hex(6, 7), Hex(6, 8), Hex(7, -8),
    Hex(7, -7), Hex(7, -6), Hex(7, -5), Hex(7, -4), Hex(7, -3), Hex(7, -2), Hex(7, -1), Hex(7, 0), Hex(7, 1),
    Hex(7, 2), Hex(7, 3), Hex(7, 4), Hex(7, 5), Hex(7, 6), Hex(7, 7), Hex(8, -8), Hex(8, -7), Hex(8, -6),
    Hex(8, -5), Hex(8, -4), Hex(8, -3), Hex(8, -2), Hex(8, -1), Hex(8, 0), Hex(8, 1), Hex(8, 2), Hex(8, 3),
    Hex(8, 4), Hex(8, 5), Hex(8, 6)
}
FAR: int = 1000000000
SALAMANDER_HP: int = 3
BARRACKS: list[Hex] = [Hex(-6, -6), Hex(6, 6), Hex(0, -5), Hex(0, 5)]
FLAME_DAMAGE: int = 2
PRIEST_RADIUS: list[int] = [2, 3, 3]
MOST_MANA: int = 12
STOCK_ROUNDS: list[int] = [50, 75]
ROUNDS: int = 100
EVERY_ARTIFACT: list[Artifact] = list(Artifact)
BOARD: set[Hex] = {
    Hex(-8, -6), Hex(-8, -5), Hex(-8, -4), Hex(-8, -3), Hex(-8, -2), Hex(-8, -1), Hex(-8, 0), Hex(-8, 1),
    Hex(-8, 2), Hex(-8, 3), Hex(-8, 4), Hex(-8, 5), Hex(-8, 6), Hex(-7, -7), Hex(-7, -6), Hex(-7, -5),
    Hex(-7, -4), Hex(-7, -3), Hex(-7, -2), Hex(-7, -1), Hex(-7, 0), Hex(-7, 1), Hex(-7, 2), Hex(-7, 3),
    Hex(-7, 4), Hex(-7, 5), Hex(-7, 6), Hex(-7, 7), Hex(-6, -8), Hex(-6, -7), Hex(-6, -6), Hex(-6, -5),
    Hex(-6, -4), Hex(-6, -3), Hex(-6, -2), Hex(-6, -1), Hex(-6, 0), Hex(-6, 1), Hex(-6, 2), Hex(-6, 3),
    Hex(-6, 4), Hex(-6, 5), Hex(-6, 6), Hex(-6, 7), Hex(-6, 8), Hex(-5, -8), Hex(-5, -7), Hex(-5, -6),
    Hex(-5, -5), Hex(-5, -4), Hex(-5, -3), Hex(-5, -2), Hex(-5, -1), Hex(-5, 0), Hex(-5, 1), Hex(-5, 2),
    Hex(-5, 3), Hex(-5, 4), Hex(-5, 5), Hex(-5, 6), Hex(-5, 7), Hex(-5, 8), Hex(-4, -8), Hex(-4, -7),
    Hex(-4, -6), Hex(-4, -5), Hex(-4, -4), Hex(-4, -3), Hex(-4, -2), Hex(-4, -1), Hex(-4, 0), Hex(-4, 1),
    Hex(-4, 2), Hex(-4, 3), Hex(-4, 4), Hex(-4, 5), Hex(-4, 6), Hex(-4, 7), Hex(-4, 8), Hex(-3, -8),
    Hex(-3, -7), Hex(-3, -6), Hex(-3, -5), Hex(-3, -4), Hex(-3, -3), Hex(-3, -2), Hex(-3, -1), Hex(-3, 0),
    Hex(-3, 1), Hex(-3, 2), Hex(-3, 3), Hex(-3, 4), Hex(-3, 5), Hex(-3, 6), Hex(-3, 7), Hex(-3, 8),
    Hex(-2, -8), Hex(-2, -7), Hex(-2, -6), Hex(-2, -5), Hex(-2, -4), Hex(-2, -3), Hex(-2, -2), Hex(-2, -1),
    Hex(-2, 0), Hex(-2, 1), Hex(-2, 2), Hex(-2, 3), Hex(-2, 4), Hex(-2, 5), Hex(-2, 6), Hex(-2, 7),
    Hex(-2, 8), Hex(-1, -8), Hex(-1, -7), Hex(-1, -6), Hex(-1, -5), Hex(-1, -4), Hex(-1, -3), Hex(-1, -2),
    Hex(-1, -1), Hex(-1, 0), Hex(-1, 1), Hex(-1, 2), Hex(-1, 3), Hex(-1, 4), Hex(-1, 5), Hex(-1, 6),
    Hex(-1, 7), Hex(-1, 8), Hex(0, -8), Hex(0, -7), Hex(0, -6), Hex(0, -5), Hex(0, -4), Hex(0, -3),
    Hex(0, -2), Hex(0, -1), Hex(0, 0), Hex(0, 1), Hex(0, 2), Hex(0, 3), Hex(0, 4), Hex(0, 5), Hex(0, 6),
    Hex(0, 7), Hex(0, 8), Hex(1, -8), Hex(1, -7), Hex(1, -6), Hex(1, -5), Hex(1, -4), Hex(1, -3), Hex(1, -2),
    Hex(1, -1), Hex(1, 0), Hex(1, 1), Hex(1, 2), Hex(1, 3), Hex(1, 4), Hex(1, 5), Hex(1, 6), Hex(1, 7),
    Hex(1, 8), Hex(2, -8), Hex(2, -7), Hex(2, -6), Hex(2, -5), Hex(2, -4), Hex(2, -3), Hex(2, -2), Hex(2, -1),
    Hex(2, 0), Hex(2, 1), Hex(2, 2), Hex(2, 3), Hex(2, 4), Hex(2, 5), Hex(2, 6), Hex(2, 7), Hex(2, 8),
    Hex(3, -8), Hex(3, -7), Hex(3, -6), Hex(3, -5), Hex(3, -4), Hex(3, -3), Hex(3, -2), Hex(3, -1), Hex(3, 0),
    Hex(3, 1), Hex(3, 2), Hex(3, 3), Hex(3, 4), Hex(3, 5), Hex(3, 6), Hex(3, 7), Hex(3, 8), Hex(4, -8),
    Hex(4, -7), Hex(4, -6), Hex(4, -5), Hex(4, -4), Hex(4, -3), Hex(4, -2), Hex(4, -1), Hex(4, 0), Hex(4, 1),
    Hex(4, 2), Hex(4, 3), Hex(4, 4), Hex(4, 5), Hex(4, 6), Hex(4, 7), Hex(4, 8), Hex(5, -8), Hex(5, -7),
    Hex(5, -6), Hex(5, -5), Hex(5, -4), Hex(5, -3), Hex(5, -2), Hex(5, -1), Hex(5, 0), Hex(5, 1), Hex(5, 2),
    Hex(5, 3), Hex(5, 4), Hex(5, 5), Hex(5, 6), Hex(5, 7), Hex(5, 8), Hex(6, -8), Hex(6, -7), Hex(6, -6),
    Hex(6, -5), Hex(6, -4), Hex(6, -3), Hex(6, -2), Hex(6, -1), Hex(6, 0), Hex(6, 1), Hex(6, 2), Hex(6, 3),
    Hex(6, 4), Hex(6, 5), Hex(6, 6), Hex(6, 7), Hex(6, 8), Hex(7, -7), Hex(7, -6), Hex(7, -5), Hex(7, -4),
    Hex(7, -3), Hex(7, -2), Hex(7, -1), Hex(7, 0), Hex(7, 1), Hex(7, 2), Hex(7, 3), Hex(7, 4), Hex(7, 5),
    Hex(7, 6), Hex(7, 7), Hex(8, -6), Hex(8, -5), Hex(8, -4), Hex(8, -3), Hex(8, -2), Hex(8, -1), Hex(8, 0),
    Hex(8, 1), Hex(8, 2), Hex(8, 3), Hex(8, 4), Hex(8, 5), Hex(8, 6)
}
HEX_DIRECTIONS: list[tuple[int, int]] = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)]
EVERY_CREATURE: list[Creature] = list(Creature)
EVERY_VALUE: list[list[Creature]] = rt.arrays(EVERY_CREATURE, 3)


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

    def copied(self) -> "Unit":
        return Unit(
            self.owner, self.creature, self.level, self.spot, self.hp, self.max_hp, self.ready, self.shield
        )


@dataclass(slots=True)
class Effect:
    """A Priest's aura list is its AURA effects, in order. They outlast their units."""

    kind: Blessing
    unit: int
    priest: int | None
    player: int
    left: int
    died_at: Hex | None

    def copied(self) -> "Effect":
        return Effect(self.kind, self.unit, self.priest, self.player, self.left, self.died_at)


class State(rt.Machine):
    FIELDS = ("round", "mover", "sides", "barracks", "resigned", "all_Unit", "all_Effect")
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
        other.sides = [
            Side(
                _0[0], _0[1], _0[2], _0[3], _0[4], _0[5],
                [Card(_2[0], _2[1], _2[2].copy()) for _2 in _0[6]],
                _0[7], _0[8], _0[9]
            )
            for _0 in self.sides
        ]
        other.barracks = self.barracks.copy()
        other.resigned = self.resigned
        other.all_Unit = self.all_Unit.cloned(Unit.copied)
        other.all_Effect = self.all_Effect.cloned(Effect.copied)

    def setup(self) -> None:
        self.round = -1  # line 148
        self.mover = 0  # line 150
        self.sides = [  # line 151
            Side(0, 1, 1, 0, 30, None, [], Readiness.READY, 0, None),
            Side(1, 2, 2, 0, 30, None, [], Readiness.READY, 0, None)
        ]
        self.barracks = [None for _ in range(4)]  # line 152
        self.resigned = None  # line 154

    def artifact_visible(self, viewer: int, self_: Side) -> bool:
        return viewer == self_.player or self.round >= 0  # line 115

    def cards_visible(self, viewer: int, self_: Side) -> bool:
        return viewer == self_.player or self.round >= 0  # line 116

    def observe(self, viewer: int) -> ObservationFields:
        attacks: dict[int, int] = {}  # line 157
        for unit in self.all_Unit:
            self.burn(56)
            attack_of = self.attack_of(unit)
            attacks[unit] = attack_of
        return ObservationFields(attacks.copy())

    def turn(self) -> set[int]:
        return {self.mover}  # line 187

    def round_number(self) -> int:
        return self.round  # line 192

    def Draft_conditions_0(self, actor: int) -> int:
        if self.round >= 0:  # line 196
            return 1
        return 0

    def Draft_conditions_2(self, actor: int, artifact: Artifact, creatures: list[Creature]) -> int:
        items: set[Creature] = set()  # line 199
        for item in creatures:
            items.add(item)
        if len(items - {Creature.INFERNO}) != 3:
            return 2
        return 0

    def Draft_effect(self, actor: int, artifact: Artifact, creatures: list[Creature]) -> None:
        """Name an artifact and three different creatures. Player 1 does not see player 0's choice."""
        self.sides[actor] = self.sides[actor]._replace(artifact=artifact)  # line 200
        items: list[Card] = []  # line 201
        for creature in creatures:
            items.append(Card(creature, rt.lookup(STOCKS, creature)[0], []))
        self.sides[actor] = self.sides[actor]._replace(cards=items)
        self.mover = 1 - actor  # line 202
        if actor == 1:  # line 203
            self.start_turn()  # line 204

    def playing(self) -> int:
        if self.round < 0:  # line 207
            return 10
        return 0

    def stats(self, unit: int) -> Stats:
        return rt.at(  # line 210
            rt.lookup(STATS, self.all_Unit[unit].creature), self.all_Unit[unit].level - 1
        )

    def flies(self, creature: Creature) -> bool:
        return creature == Creature.BLACK_BAT  # line 213

    def is_free(self, spot: Hex, creature: Creature) -> bool:
        """A cell holds one unit on the ground and one in the air."""
        holds = True  # line 217
        for unit in self.all_Unit:
            self.burn(37)
            if not (
                self.all_Unit[unit].spot != spot
                or self.flies(self.all_Unit[unit].creature) != self.flies(creature)
            ):
                holds = False
                break
        return holds

    def near(self, centre: Hex, radius: int, player: int) -> list[int]:
        items: list[int] = []  # line 220
        for unit in self.all_Unit:
            self.burn(53)
            if not (
                self.all_Unit[unit].owner == player
                and self.hex_distance(self.all_Unit[unit].spot, centre) <= radius
            ):
                continue
            items.append(unit)
        return items

    def ready_units(self) -> list[int]:
        items: list[int] = []  # line 223
        for unit in self.all_Unit:
            if not (self.all_Unit[unit].owner == self.mover and self.all_Unit[unit].ready):
                continue
            items.append(unit)
        return items

    def card_of(self, player: int, creature: Creature) -> int:
        items: list[Creature] = []  # line 226
        for card in self.sides[player].cards:
            items.append(card.creature)
        return rt.position(items, creature)

    def Summon_conditions_0(self, actor: int) -> int:
        refusal = self.playing()  # line 230
        if refusal != 0:
            return refusal
        return 0

    def Summon_conditions_2(self, actor: int, creature: Creature, level: int) -> int:
        if rt.at(rt.lookup(STATS, creature), level - 1).mana > self.sides[actor].mana:  # line 236
            return 3
        return 0

    def Summon_conditions_3(self, actor: int, creature: Creature, level: int, spot: Hex) -> int:
        if not self.is_free(spot, creature):  # line 237
            return 4
        return 0

    def Summon_effect(self, actor: int, creature: Creature, level: int, spot: Hex) -> None:
        """Place a creature beside the player's miracle, or beside a barrack of theirs. It can act from the
        next turn.
        """
        self.sides[actor] = self.sides[actor]._replace(  # line 238
            mana=rt.narrow(
                rt.i64(
                    self.sides[actor].mana - rt.at(rt.lookup(STATS, creature), level - 1).mana
                ),
                0, 12
            )
        )
        index = self.card_of(actor, creature)  # line 239
        number = rt.narrow(rt.at(self.sides[actor].cards, index).available - 1, 0, 8)
        self.sides[actor].cards[
            rt.index(index, len(self.sides[actor].cards))
        ] = rt.at(self.sides[actor].cards, index)._replace(available=number)
        self.summon(creature, level, spot)  # line 240

    def Summon_creature_domain(self, actor: int) -> list[Creature]:
        items: list[Creature] = []  # line 231
        seen: set[Creature] = set()
        items_: list[Creature] = []
        for card in self.sides[actor].cards:
            if card.available == 0:
                continue
            items_.append(card.creature)
        for item in items_:
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def Summon_spot_domain(self, actor: int, creature: Creature, level: int) -> list[Hex]:
        items: list[Hex] = []  # line 233
        items_: list[Hex] = []
        number = min(4, 4)
        for position in range(number):
            holder: int | None = self.barracks[position]
            spots: list[Hex] = BARRACK_SPOTS[position]
            if holder != actor:
                continue
            for spot in spots:
                items_.append(spot)
        for item in HOME_SPOTS[actor] + items_:
            if item in items:
                continue
            items.append(item)
        return items

    def summon(self, creature: Creature, level: int, spot: Hex) -> None:
        hp = rt.at(rt.lookup(STATS, creature), level - 1).hp  # line 243
        if len(self.all_Unit) >= 38:  # line 244
            rt.fail(rt.Fault.ENTITIES, 38)
        unit = self.all_Unit.create(Unit(self.mover, creature, level, spot, hp, hp, False, False))
        self.emit(5, SummonedEvent(self.mover, unit, creature, level))
        self.update_auras()  # line 245

    def Move_conditions_1(self, actor: int, unit: int) -> int:
        if unit not in self.all_Unit:  # line 249
            return 14
        return 0

    def Move_effect(self, actor: int, unit: int, spot: Hex) -> None:
        """Move a ready unit. It must stop beside an enemy of its own layer, and under or over one of the
        other.
        """
        part, part_ = (spot, False)  # line 251
        self.all_Unit[unit].spot = part
        self.all_Unit[unit].ready = part_
        self.update_auras()  # line 252

    def Move_unit_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 249
        for item in self.ready_units():
            if item in items:
                continue
            items.append(item)
        return items

    def Move_spot_domain(self, actor: int, unit: int) -> set[Hex]:
        return self.destinations(unit)  # line 250

    def destinations(self, unit: int) -> set[Hex]:
        flying = self.flies(self.all_Unit[unit].creature)  # line 255
        others: list[int] = []  # line 256
        for other_ in self.all_Unit:
            self.burn(66)
            if (
                self.hex_distance(self.all_Unit[other_].spot, self.all_Unit[unit].spot)
                > rt.i64(self.stats(unit).move + 1)
            ):
                continue
            others.append(other_)
        items: set[Hex] = set()  # line 257
        for other_2 in others:
            if self.flies(self.all_Unit[other_2].creature) != flying:
                continue
            spot: Hex = self.all_Unit[other_2].spot
            self.burn((0 if len(items) > 2048 and spot in items else len(items)) * 2 // 1024)
            items.add(spot)
        items_: set[Hex] = set()
        for item in MIRACLES:
            self.burn((0 if len(items_) > 2048 and item in items_ else len(items_)) * 2 // 1024)
            items_.add(item)
        self.burn((len(items) * 2 + len(items_) * 2) // 4)
        taken: set[Hex] = rt.fit(items | items_)
        self.burn(len(set()) * 2 // 32)  # line 258
        reached: set[Hex] = set()
        frontier: list[Hex] = [self.all_Unit[unit].spot]  # line 259
        for __ in range(self.stats(unit).move):  # line 260
            self.burn(76)
            items_2: set[Hex] = set()  # line 261
            for start in frontier:
                self.burn(79)
                for spot_ in self.hex_neighbors(start):
                    if not (len(items_2) < 100000 or spot_ in items_2):
                        rt.fail(rt.Fault.FULL, 100000)
                    self.burn((0 if len(items_2) > 2048 and spot_ in items_2 else len(items_2)) * 2 // 1024)
                    items_2.add(spot_)
            self.burn((len(items_2) * 2 + len(taken) * 2) // 4)
            items_3: set[Hex] = items_2 - taken
            self.burn((len(items_3) * 2 + len(reached) * 2) // 4)
            entered: set[Hex] = items_3 - reached
            open: set[Hex] = set()  # line 262
            self.burn(len(entered) // 8)
            for spot_2 in sorted(entered):
                self.burn(18)
                if not (spot_2 not in RIM and (flying or spot_2 not in ABYSS)):
                    continue
                self.burn((0 if len(open) > 2048 and spot_2 in open else len(open)) * 2 // 1024)
                open.add(spot_2)
            self.burn((len(reached) * 2 + len(open) * 2) // 4)  # line 263
            reached = rt.fit(reached | open)
            items_4: list[Hex] = []  # line 264
            self.burn(len(open) // 8)
            for spot_3 in sorted(open):
                self.burn(17)
                found = False
                for other_3 in others:
                    self.burn(76)
                    if self.intercepts(other_3, unit, spot_3):
                        found = True
                        break
                if found:
                    continue
                items_4.append(spot_3)
            frontier = items_4
        return reached  # line 265

    def intercepts(self, other_: int, unit: int, spot: Hex) -> bool:
        return (  # line 268
            self.all_Unit[other_].owner != self.all_Unit[unit].owner
            and self.hex_distance(self.all_Unit[other_].spot, spot)
            == (
                self.flies(self.all_Unit[other_].creature)
                == self.flies(self.all_Unit[unit].creature)
            )
        )

    def attack_of(self, unit: int) -> int:
        kinds: list[Blessing] = []  # line 274
        for effect in self.all_Effect:
            self.burn(14)
            if self.all_Effect[effect].unit != unit:
                continue
            kinds.append(self.all_Effect[effect].kind)
        attack = self.stats(unit).attack  # line 275
        total = 0
        for item in kinds:
            self.burn(10)
            total += item == Blessing.AURA
        number = rt.i64(attack + total)
        number_ = rt.find(kinds, Blessing.LIGHT_BONUS)
        self.burn((number_ + 1) // 8)
        return rt.i64(number + 2 * (number_ < len(kinds)))

    def reaches(self, unit: int, spot: Hex, flying: bool) -> bool:
        nearest = self.stats(unit).nearest  # line 278
        hex_distance = self.hex_distance(self.all_Unit[unit].spot, spot)
        within = nearest <= hex_distance <= self.stats(unit).farthest
        return (  # line 279
            within
            and not (flying and self.all_Unit[unit].creature in GROUND_ONLY)
            and self.attack_of(unit) > 0
        )

    def Attack_conditions_1(self, actor: int, unit: int) -> int:
        if unit not in self.all_Unit:  # line 283
            return 15
        return 0

    def Attack_conditions_2(self, actor: int, unit: int, target: int) -> int:
        if target not in self.all_Unit:  # line 284
            return 16
        if not self.reaches(  # line 285
            unit, self.all_Unit[target].spot, self.flies(self.all_Unit[target].creature)
        ):
            return 5
        return 0

    def Attack_effect(self, actor: int, unit: int, target: int) -> None:
        """Attack an enemy unit. It strikes back if it can, even when the blow kills it."""
        self.all_Unit[unit].ready = False  # line 286
        self.hurt(target, self.attack_of(unit))  # line 287
        if self.all_Unit[unit].creature == Creature.VOLCANO_DRAGON:  # line 288
            for other_ in self.near(self.all_Unit[target].spot, 1, self.all_Unit[target].owner):  # line 289
                self.burn(81)
                if (  # line 290
                    self.all_Unit[other_].spot != self.all_Unit[target].spot
                    and self.hex_distance(self.all_Unit[other_].spot, self.all_Unit[unit].spot)
                    == 2
                    and not self.flies(self.all_Unit[other_].creature)
                ):
                    self.hurt(other_, self.stats(unit).attack)  # line 293
        if self.reaches(  # line 294
            target, self.all_Unit[unit].spot, self.flies(self.all_Unit[unit].creature)
        ):
            self.hurt(unit, self.attack_of(target))  # line 295
        self.resolve_deaths()  # line 296

    def Attack_unit_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 283
        for item in self.ready_units():
            if item in items:
                continue
            items.append(item)
        return items

    def Attack_target_domain(self, actor: int, unit: int) -> list[int]:
        items: list[int] = []  # line 284
        for other_ in self.all_Unit:
            if self.all_Unit[other_].owner == actor:
                continue
            items.append(other_)
        return items

    def AttackMiracle_conditions_1(self, actor: int, unit: int) -> int:
        if unit not in self.all_Unit:  # line 300
            return 17
        if not self.reaches(unit, MIRACLES[1 - actor], False):  # line 301
            return 6
        return 0

    def AttackMiracle_effect(self, actor: int, unit: int) -> None:
        """Attack the enemy's miracle."""
        self.all_Unit[unit].ready = False  # line 302
        self.sides[actor] = self.sides[actor]._replace(  # line 303
            score=rt.i64(
                self.sides[actor].score
                + rt.i64(
                    MIRACLE_POINTS * min(self.attack_of(unit), self.sides[1 - actor].miracle_hp)
                )
            )
        )
        index = 1 - actor  # line 304
        self.sides[index] = self.sides[index]._replace(
            miracle_hp=rt.i64(self.sides[index].miracle_hp - self.attack_of(unit))
        )
        self.emit(8, MiracleHitEvent(1 - actor, self.sides[1 - actor].miracle_hp))  # line 305

    def AttackMiracle_unit_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 300
        for item in self.ready_units():
            if item in items:
                continue
            items.append(item)
        return items

    def hurt(self, unit: int, damage: int) -> None:
        if not self.all_Unit[unit].shield:  # line 308
            self.all_Unit[unit].hp = rt.i64(self.all_Unit[unit].hp - damage)  # line 309
            self.emit(6, DamagedEvent(unit, damage))  # line 310
        self.all_Unit[unit].shield = False  # line 311

    def may_use(self, artifact: Artifact) -> int:
        if not (self.round >= 0 and self.sides[self.mover].artifact == artifact):  # line 316
            return 11
        if self.sides[self.mover].readiness != Readiness.READY:  # line 317
            return 12
        if self.sides[self.mover].mana < ARTIFACT_MANA[int(artifact)]:  # line 318
            return 13
        return 0

    def use_at(self, spot: Hex) -> None:
        self.sides[self.mover] = self.sides[self.mover]._replace(  # line 321
            mana=rt.narrow(
                self.sides[self.mover].mana
                - ARTIFACT_MANA[int(rt.some(self.sides[self.mover].artifact))],
                0, 12
            )
        )
        part, part_ = (Readiness.IN_USE, spot)  # line 322
        self.sides[self.mover] = self.sides[self.mover]._replace(readiness=part)
        self.sides[self.mover] = self.sides[self.mover]._replace(artifact_spot=part_)

    def start_cooling(self, player: int) -> None:
        self.sides[player] = self.sides[player]._replace(readiness=Readiness.COOLING)  # line 325
        self.sides[player] = self.sides[player]._replace(  # line 326
            artifact_timer=ARTIFACT_COOLDOWNS[int(rt.some(self.sides[player].artifact))]
        )

    def HolyLight_conditions_0(self, actor: int) -> int:
        refusal = self.may_use(Artifact.HOLY_LIGHT)  # line 330
        if refusal != 0:
            return refusal
        return 0

    def HolyLight_effect(self, actor: int, spot: Hex) -> None:
        """Heal the player's units within 2 of a cell, and give them 2 more attack for four turns."""
        self.use_at(spot)  # line 332
        for unit in self.near(spot, 2, actor):  # line 333
            self.all_Unit[unit].hp = self.all_Unit[unit].max_hp  # line 334
            if len(self.all_Effect) >= 1024:  # line 335
                rt.fail(rt.Fault.ENTITIES, 1024)
            self.all_Effect.create(Effect(Blessing.LIGHT_BONUS, unit, None, 0, HOLY_LIGHT_TURNS, None))
        self.start_cooling(actor)  # line 336

    def HolyLight_spot_domain(self, actor: int) -> set[Hex]:
        items: set[Hex] = set()  # line 331
        for item in MIRACLES:
            self.burn((0 if len(items) > 2048 and item in items else len(items)) * 2 // 1024)
            items.add(item)
        items_: set[Hex] = BOX
        self.burn((len(items_) * 2 + len(items) * 2) // 4)
        return items_ - items

    def WindBlessing_conditions_0(self, actor: int) -> int:
        refusal = self.may_use(Artifact.WIND_BLESSING)  # line 340
        if refusal != 0:
            return refusal
        return 0

    def WindBlessing_conditions_1(self, actor: int, spot: Hex) -> int:
        if not (-FAR <= min(spot.x, spot.y) and max(spot.x, spot.y) <= FAR):  # line 342
            return 7
        return 0

    def WindBlessing_effect(self, actor: int, spot: Hex) -> None:
        """Make the player's units within 1 of any cell ready again."""
        self.use_at(spot)  # line 343
        for unit in self.near(spot, 1, actor):  # line 344
            self.all_Unit[unit].ready = True  # line 345
        self.start_cooling(actor)  # line 346

    def SalamanderShield_conditions_0(self, actor: int) -> int:
        refusal = self.may_use(Artifact.SALAMANDER_SHIELD)  # line 350
        if refusal != 0:
            return refusal
        return 0

    def SalamanderShield_effect(self, actor: int, unit: int) -> None:
        """Give any unit more health, and in each of its turns a shield against one hit. It cools when the
        unit dies.
        """
        self.use_at(self.all_Unit[unit].spot)  # line 352
        self.all_Unit[unit].max_hp = rt.i64(self.all_Unit[unit].max_hp + SALAMANDER_HP)  # line 353
        self.all_Unit[unit].hp = rt.i64(self.all_Unit[unit].hp + SALAMANDER_HP)  # line 354
        self.all_Unit[unit].shield = True  # line 355
        if len(self.all_Effect) >= 1024:  # line 356
            rt.fail(rt.Fault.ENTITIES, 1024)
        self.all_Effect.create(Effect(Blessing.SALAMANDER, unit, None, actor, 0, None))

    def InfernoFlame_conditions_0(self, actor: int) -> int:
        refusal = self.may_use(Artifact.INFERNO_FLAME)  # line 360
        if refusal != 0:
            return refusal
        return 0

    def InfernoFlame_conditions_1(self, actor: int, spot: Hex) -> int:
        found = False  # line 362
        items: list[tuple[Hex, int]] = []
        number = min(4, 4)
        for position in range(number):
            site: Hex = BARRACKS[position]
            holder: int | None = self.barracks[position]
            if holder != actor:
                continue
            items.append((site, 5))
        for centre, radius in [(MIRACLES[actor], 7)] + items:
            hexagon: list[Hex] = self.hexagon(centre, radius)
            number_ = rt.find(hexagon, spot)
            self.burn((number_ + 1) * 2 // 8)
            if number_ < len(hexagon):
                found = True
                break
        if not found:
            return 8
        if not (  # line 367
            spot not in ABYSS and spot not in MIRACLES and self.is_free(spot, Creature.INFERNO)
        ):
            return 9
        return 0

    def InfernoFlame_effect(self, actor: int, spot: Hex) -> None:
        """Burn the enemies within 2 of a cell, and summon an Inferno there. It cools when the Inferno
        dies.
        """
        self.use_at(spot)  # line 370
        for unit in self.near(spot, 2, 1 - actor):  # line 371
            self.burn(33)
            self.hurt(unit, FLAME_DAMAGE)  # line 372
        self.summon(Creature.INFERNO, 1, spot)  # line 373
        self.resolve_deaths()  # line 374

    def update_auras(self) -> None:
        """Each Priest gives 1 attack to the friends in its radius.

        The engine skips the entry after one that it drops, so that unit keeps its bonus until a later
        update.
        """
        for priest in self.all_Unit:  # line 383
            self.burn(227)
            if self.all_Unit[priest].creature != Creature.PRIEST:  # line 384
                continue  # line 385
            radius = PRIEST_RADIUS[self.all_Unit[priest].level - 1]  # line 386
            for unit in self.near(  # line 387
                self.all_Unit[priest].spot, radius, self.all_Unit[priest].owner
            ):
                holds = unit != priest  # line 388
                if holds:
                    found = False
                    for effect in self.all_Effect:
                        self.burn(17)
                        if self.all_Effect[effect].priest == priest and self.all_Effect[effect].unit == unit:
                            found = True
                            break
                    holds = not found
                if holds:
                    if len(self.all_Effect) >= 1024:  # line 389
                        rt.fail(rt.Fault.ENTITIES, 1024)
                    self.all_Effect.create(Effect(Blessing.AURA, unit, priest, 0, 0, None))
            dropped = False  # line 390
            entities: list[int] = list(self.all_Effect)  # line 391
            for effect_ in entities:
                if effect_ not in self.all_Effect:
                    continue
                self.burn(68)
                if self.all_Effect[effect_].priest == priest:  # line 392
                    dropped = (  # line 393
                        not dropped
                        and self.hex_distance(
                            rt.held(self.all_Effect[effect_].died_at)
                            if self.all_Effect[effect_].died_at is not None
                            else self.all_Unit[self.all_Effect[effect_].unit].spot,
                            self.all_Unit[priest].spot
                        )
                        > radius
                    )
                    if dropped:  # line 396
                        if effect_ not in self.all_Effect:  # line 397
                            rt.fail(rt.Fault.DELETED)
                        del self.all_Effect[effect_]

    def resolve_deaths(self) -> None:
        entities: list[int] = list(self.all_Unit)  # line 400
        for unit in entities:
            if unit not in self.all_Unit:
                continue
            self.burn(83)
            if self.all_Unit[unit].hp > 0:  # line 401
                continue  # line 402
            self.emit(7, DiedEvent(unit, self.all_Unit[unit].owner, self.all_Unit[unit].creature))  # line 403
            number: int = rt.i64(  # line 404
                self.sides[1 - self.all_Unit[unit].owner].score + self.all_Unit[unit].level
            )
            self.sides[1 - self.all_Unit[unit].owner] = self.sides[
                1 - self.all_Unit[unit].owner
            ]._replace(score=number)
            if self.all_Unit[unit].creature == Creature.INFERNO:  # line 405
                self.start_cooling(self.all_Unit[unit].owner)  # line 406
            else:
                index = self.all_Unit[unit].owner  # line 408
                index_ = self.card_of(self.all_Unit[unit].owner, self.all_Unit[unit].creature)
                cooldown = rt.narrow(self.stats(unit).cooldown, 1, 5)
                if len(rt.at(self.sides[index].cards, index_).timers) >= 8:
                    rt.fail(rt.Fault.FULL, 8)
                rt.at(self.sides[index].cards, index_).timers.append(cooldown)
            self.release_effects(unit)  # line 409
            if unit not in self.all_Unit:  # line 410
                rt.fail(rt.Fault.DELETED)
            del self.all_Unit[unit]

    def release_effects(self, dead: int) -> None:
        """Of two salamander effects with no aura between them, the second never frees its artifact."""
        freed = False  # line 414
        entities: list[int] = list(self.all_Effect)  # line 415
        for effect in entities:
            if effect not in self.all_Effect:
                continue
            self.burn(67)
            if self.all_Effect[effect].unit == dead:  # line 416
                freed = self.all_Effect[effect].kind == Blessing.SALAMANDER and not freed  # line 417
                if freed:  # line 418
                    self.start_cooling(self.all_Effect[effect].player)  # line 419
                self.all_Effect[effect].died_at = self.all_Unit[dead].spot  # line 420
            if (  # line 421
                self.all_Effect[effect].priest == dead
                or self.all_Effect[effect].unit == dead
                and self.all_Effect[effect].kind != Blessing.AURA
            ):
                if effect not in self.all_Effect:  # line 422
                    rt.fail(rt.Fault.DELETED)
                del self.all_Effect[effect]

    def EndTurn_conditions_0(self, actor: int) -> int:
        refusal = self.playing()  # line 428
        if refusal != 0:
            return refusal
        return 0

    def EndTurn_effect(self, actor: int) -> None:
        """End the turn. The player's Priests heal the friends in their radius."""
        for priest in self.all_Unit:  # line 429
            self.burn(158)
            if (  # line 430
                self.all_Unit[priest].owner == actor
                and self.all_Unit[priest].creature == Creature.PRIEST
            ):
                for unit in self.near(  # line 431
                    self.all_Unit[priest].spot,
                    PRIEST_RADIUS[self.all_Unit[priest].level - 1],
                    actor
                ):
                    self.all_Unit[unit].hp = min(  # line 432
                        rt.i64(self.all_Unit[unit].hp + 1), self.all_Unit[unit].max_hp
                    )
        entities: list[int] = list(self.all_Effect)  # line 433
        for effect in entities:
            if effect not in self.all_Effect:
                continue
            self.burn(22)
            if self.all_Effect[effect].kind == Blessing.LIGHT_BONUS:  # line 434
                self.all_Effect[effect].left = rt.narrow(self.all_Effect[effect].left - 1, 0, 4)  # line 435
                if self.all_Effect[effect].left == 0:  # line 436
                    if effect not in self.all_Effect:  # line 437
                        rt.fail(rt.Fault.DELETED)
                    del self.all_Effect[effect]
        self.start_turn()  # line 438

    def start_turn(self) -> None:
        self.round = rt.narrow(self.round + 1, -1, 100)  # line 441
        self.mover = self.round % 2  # line 442
        self.sides[self.mover] = self.sides[self.mover]._replace(  # line 443
            max_mana=min(self.sides[self.mover].max_mana + (self.round % 4 in [0, 3]), MOST_MANA)
        )
        self.sides[self.mover] = self.sides[self.mover]._replace(  # line 444
            mana=self.sides[self.mover].max_mana
        )
        cards: list[Card] = [  # line 445
            Card(_0[0], _0[1], _0[2].copy()) for _0 in self.sides[self.mover].cards
        ]
        counter: int = 0
        for card in cards:
            at = counter
            counter += 1
            total = 0  # line 446
            for item in card.timers:
                total += item == 1
            items: list[int] = []
            for left in card.timers:
                if left <= 1:
                    continue
                items.append(left - 1)
            card_: Card = Card(card.creature, rt.narrow(card.available + total, 0, 8), items)
            self.sides[self.mover].cards[rt.index(at, len(self.sides[self.mover].cards))] = card_
        if self.sides[self.mover].readiness == Readiness.COOLING:  # line 449
            self.sides[self.mover] = self.sides[self.mover]._replace(  # line 450
                artifact_timer=rt.narrow(self.sides[self.mover].artifact_timer - 1, 0, 12)
            )
            self.sides[self.mover] = self.sides[self.mover]._replace(  # line 451
                readiness=Readiness.COOLING
                if self.sides[self.mover].artifact_timer != 0
                else Readiness.READY
            )
        for player in range(2):  # line 452
            cards_: list[Card] = [  # line 453
                Card(_0[0], _0[1], _0[2].copy()) for _0 in self.sides[player].cards
            ]
            counter_: int = 0
            for card_2 in cards_:
                at_ = counter_
                counter_ += 1
                if self.round in STOCK_ROUNDS:  # line 454
                    number = rt.narrow(  # line 455
                        rt.at(self.sides[player].cards, at_).available
                        + rt.lookup(STOCKS, card_2.creature)[
                            1 + rt.position(STOCK_ROUNDS, rt.narrow(self.round, 50, 75))
                        ],
                        0, 8
                    )
                    self.sides[player].cards[
                        rt.index(at_, len(self.sides[player].cards))
                    ] = rt.at(self.sides[player].cards, at_)._replace(available=number)
        for unit in self.all_Unit:  # line 456
            self.burn(71)
            if self.all_Unit[unit].owner == self.mover:  # line 457
                self.all_Unit[unit].ready = True  # line 458
                holds = self.all_Unit[unit].shield  # line 459
                if not holds:
                    found = False
                    for effect in self.all_Effect:
                        self.burn(16)
                        if (
                            self.all_Effect[effect].unit == unit
                            and self.all_Effect[effect].kind == Blessing.SALAMANDER
                        ):
                            found = True
                            break
                    holds = found
                self.all_Unit[unit].shield = holds
            if (  # line 462
                self.all_Unit[unit].spot in BARRACKS
                and not self.flies(self.all_Unit[unit].creature)
                and self.barracks[rt.position(BARRACKS, self.all_Unit[unit].spot)]
                != self.all_Unit[unit].owner
            ):
                value = self.all_Unit[unit].owner  # line 465
                index = rt.position(BARRACKS, self.all_Unit[unit].spot)
                self.barracks[index] = value
                self.emit(  # line 466
                    9,
                    BarrackTakenEvent(
                        self.all_Unit[unit].owner, rt.position(BARRACKS, self.all_Unit[unit].spot)
                    )
                )

    def Surrender_conditions_0(self, actor: int) -> int:
        refusal = self.playing()  # line 470
        if refusal != 0:
            return refusal
        return 0

    def Surrender_effect(self, actor: int) -> None:
        """Give the game up."""
        self.resigned = actor  # line 471

    def on_illegal(self, actor: int) -> None:
        """Only an invalid draft loses."""
        if self.round < 0:  # line 475
            self.resigned = actor  # line 476

    def on_failure(self, actor: int) -> None:
        self.resigned = actor  # line 479

    def terminal(self) -> list[tuple[int]] | None:
        """A player who gives no valid draft scores 0."""
        if self.resigned is not None and self.round < 0:  # line 483
            self.note_ending(0)
            items: list[tuple[int]] = []  # line 484
            for side in self.sides:
                items.append((0 if side.player == self.resigned else rt.i64(side.score + 1),))
            return items
        if self.resigned is not None:  # line 488
            self.note_ending(1)
            items_: list[tuple[int]] = []  # line 489
            for side_ in self.sides:
                items_.append((0 if side_.player == self.resigned else rt.i64(side_.score + 1),))
            return items_
        if self.round == ROUNDS:  # line 495
            self.note_ending(2)
            return [  # line 496
                (self.sides[0].score,),
                (rt.i64(self.sides[1].score + (self.sides[0].score == self.sides[1].score)),)
            ]
        found = False  # line 500
        for side_2 in self.sides:
            if side_2.miracle_hp <= 0:
                found = True
                break
        if found:
            self.note_ending(3)
            return [  # line 501
                (self.sides[0].score,),
                (rt.i64(self.sides[1].score + (self.sides[0].score == self.sides[1].score)),)
            ]
        return None  # line 481

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        if self.round < 0 and viewer == 1 and self.mover == 1:  # line 504
            artifact: Artifact = self.choose(0, EVERY_ARTIFACT)  # line 505
            self.sides[0] = self.sides[0]._replace(artifact=artifact)  # line 506
            items: list[Card] = []  # line 507
            items_: list[Creature] = []
            for item in sorted(STOCKS):
                items_.append(item)
            shuffled: list[Creature] = self.shuffled(items_)
            items_2: list[Creature] = shuffled[:3]
            self.burn(len(items_2) // 32)
            for creature in items_2:
                self.burn(13)
                card: Card = Card(creature, rt.lookup(STOCKS, creature)[0], [])
                if len(items) >= 3:
                    rt.fail(rt.Fault.FULL, 3)
                items.append(card)
            self.sides[0] = self.sides[0]._replace(cards=items)

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(  # line 510
            0,
            BoardEvent(Tiling.HEXAGONS, 0, 0, False, "", "", Paint.LIGHT, False, False, 0, None)
        )
        for spot in sorted(BOARD):  # line 511
            self.burn(53)
            if spot in ABYSS:  # line 512
                self.emit(1, TileEvent(spot.x, spot.y, Paint.WALL, "", None, None, "abyss", 0, 0))  # line 513
            else:
                found = False  # line 514
                for spots in HOME_SPOTS + BARRACK_SPOTS:
                    if spot in spots:
                        found = True
                        break
                if found:
                    self.emit(  # line 515
                        1,
                        TileEvent(
                            spot.x, spot.y, Paint.SAND, "", None, None, "place to summon", 0, 0
                        )
                    )
                else:
                    self.emit(1, TileEvent(spot.x, spot.y, Paint.LIGHT, "", None, None, "", 0, 0))  # line 517
        number = min(4, 4)  # line 518
        for position in range(number):
            site: Hex = BARRACKS[position]
            holder: int | None = self.barracks[position]
            self.emit(  # line 519
                1, TileEvent(site.x, site.y, Paint.GRASS, "B", holder, None, "barrack", 0, 0)
            )
        for side in self.sides:  # line 520
            spot_: Hex = MIRACLES[side.player]  # line 521
            self.burn(len([]) * 2 // 32)  # line 522
            piece: PieceEvent = PieceEvent(
                spot_.x, spot_.y, "M", side.player, side.miracle_hp, "miracle", side.miracle_hp, 30, None, "",
                1.2, "★", False, "", []
            )
            self.burn((1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4)
            self.emit(2, piece)
            self.emit(4, ScoreEvent(side.player, float(side.score), ""))  # line 525
            self.burn(len([]) * 2 // 32)  # line 526
            row: RowEvent = RowEvent(
                "Players", side.player,
                [
                    ("miracle", float(side.miracle_hp)), ("mana", float(side.mana)),
                    ("score", float(side.score))
                ],
                []
            )
            self.burn((1 + 1 + len(row.numbers) * 2 + len(row.texts) * 2) // 4)
            self.emit(3, row)
        for unit in self.all_Unit:  # line 529
            self.burn(43)
            piece_: PieceEvent = PieceEvent(  # line 530
                self.all_Unit[unit].spot.x, self.all_Unit[unit].spot.y,
                ["S", "A", "B", "P", "V", "F", "I"][int(self.all_Unit[unit].creature)],
                self.all_Unit[unit].owner, None,
                [
                    "SWORDSMAN", "ARCHER", "BLACK_BAT", "PRIEST", "VOLCANO_DRAGON",
                    "FROST_DRAGON", "INFERNO"
                ][int(self.all_Unit[unit].creature)],
                self.all_Unit[unit].hp, self.all_Unit[unit].max_hp, unit, "unit target", 0.0, "",
                False,
                "shielded" if self.all_Unit[unit].shield else "",
                [
                    ("level", float(self.all_Unit[unit].level)),
                    ("attack", float(rt.lookup(observation.attacks, unit)))
                ]
            )
            self.burn((1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece_.numbers) * 2) // 4)
            self.emit(2, piece_)

    def shuffled(self, items: list[Creature]) -> list[Creature]:
        """A uniformly random order. Each draw picks the next item from those that are left."""
        self.burn(len(items) // 32)
        left: list[Creature] = items.copy()
        self.burn(len([]) // 32)
        order: list[Creature] = []
        while left:
            self.burn(21)
            item: Creature = self.choose(1, left)
            number = rt.position(left, item)
            self.burn((number + 1) // 8)
            position = rt.index(number, len(left))
            self.burn((len(left) - position) // 1024)
            left.pop(position)
            if len(order) >= 100000:
                rt.fail(rt.Fault.FULL, 100000)
            order.append(item)
        return order

    def hex_distance(self, a: Hex, b: Hex) -> int:
        return max(
            max(rt.i64(abs(rt.i64(a.x - b.x))), rt.i64(abs(rt.i64(a.y - b.y)))),
            rt.i64(abs(rt.i64(rt.i64(rt.i64(a.x + a.y) - b.x) - b.y)))
        )

    def hex_neighbors(self, centre: Hex) -> list[Hex]:
        """In the order of HEX_DIRECTIONS."""
        items: list[Hex] = []
        for dx, dy in HEX_DIRECTIONS:
            items.append(Hex(rt.i64(centre.x + dx), rt.i64(centre.y + dy)))
        return items

    def hexagon(self, centre: Hex, radius: int) -> list[Hex]:
        """The hexes within `radius`, the centre too, by x and then y."""
        items: list[Hex] = []
        for dx in range(rt.i64(-radius), rt.i64(radius + 1)):
            self.burn(27)
            for dy in range(
                max(rt.i64(-radius), rt.i64(rt.i64(-radius) - dx)),
                rt.i64(min(radius, rt.i64(radius - dx)) + 1)
            ):
                self.burn(17)
                hex: Hex = Hex(rt.i64(centre.x + dx), rt.i64(centre.y + dy))
                if len(items) >= 100000:
                    rt.fail(rt.Fault.FULL, 100000)
                items.append(hex)
        return items

    def Draft_validate(self, actor: int, known: int, artifact: Artifact, creatures: list[Creature]) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Draft_conditions_0(actor)  # line 194
        if refusal != 0:
            return refusal
        if known < 1:  # line 197
            return 0
        if known < 2:  # line 198
            return 0
        refusal_ = self.Draft_conditions_2(actor, artifact, creatures)  # line 194
        if refusal_ != 0:
            return refusal_
        return 0

    def Draft_artifact_choices(self, actor: int) -> list[Artifact]:
        """The values of a field, up to one more than can be listed."""
        values: list[Artifact] = []  # line 197
        for artifact in EVERY_ARTIFACT:
            values.append(artifact)
        return values

    def Draft_creatures_choices(self, actor: int, artifact: Artifact) -> list[list[Creature]]:
        """The values of a field, up to one more than can be listed."""
        values: list[list[Creature]] = []  # line 198
        for creatures in EVERY_VALUE:
            values.append(creatures.copy())
        return values

    def Summon_validate(self, actor: int, known: int, creature: Creature, level: int, spot: Hex) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Summon_conditions_0(actor)  # line 228
        if refusal != 0:
            return refusal
        if known < 1:  # line 231
            return 0
        if creature not in self.Summon_creature_domain(actor):
            return -1
        if known < 2:  # line 232
            return 0
        refusal_ = self.Summon_conditions_2(actor, creature, level)  # line 228
        if refusal_ != 0:
            return refusal_
        if known < 3:  # line 233
            return 0
        if spot not in self.Summon_spot_domain(actor, creature, level):
            return -3
        self.refuel()  # line 228
        refusal_2 = self.Summon_conditions_3(actor, creature, level, spot)
        if refusal_2 != 0:
            return refusal_2
        return 0

    def Summon_creature_choices(self, actor: int) -> list[Creature]:
        """The values of a field, up to one more than can be listed."""
        values: list[Creature] = []  # line 231
        for creature in self.Summon_creature_domain(actor):
            values.append(creature)
            if len(values) > 100000:
                break
        return values

    def Summon_level_choices(self, actor: int, creature: Creature) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 232
        for level in range(1, 4):
            values.append(level)
        return values

    def Summon_spot_choices(self, actor: int, creature: Creature, level: int) -> list[Hex]:
        """The values of a field, up to one more than can be listed."""
        values: list[Hex] = []  # line 233
        for spot in self.Summon_spot_domain(actor, creature, level):
            values.append(spot)
            if len(values) > 100000:
                break
        return values

    def Move_validate(self, actor: int, known: int, unit: int, spot: Hex) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 249
            return 0
        if unit not in self.Move_unit_domain(actor):
            return -1
        refusal = self.Move_conditions_1(actor, unit)  # line 247
        if refusal != 0:
            return refusal
        if known < 2:  # line 250
            return 0
        self.refuel()  # line 247
        if spot not in self.Move_spot_domain(actor, unit):  # line 250
            return -2
        return 0  # line 247

    def Move_unit_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 249
        for unit in self.Move_unit_domain(actor):
            values.append(unit)
            if len(values) > 100000:
                break
        return values

    def Move_spot_choices(self, actor: int, unit: int) -> list[Hex]:
        """The values of a field, up to one more than can be listed."""
        values: list[Hex] = []  # line 250
        self.refuel()  # line 247
        for spot in sorted(self.Move_spot_domain(actor, unit)):  # line 250
            values.append(spot)
            if len(values) > 100000:
                break
        return values

    def Attack_validate(self, actor: int, known: int, unit: int, target: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 283
            return 0
        if unit not in self.Attack_unit_domain(actor):
            return -1
        refusal = self.Attack_conditions_1(actor, unit)  # line 281
        if refusal != 0:
            return refusal
        if known < 2:  # line 284
            return 0
        if target not in self.Attack_target_domain(actor, unit):
            return -2
        self.refuel()  # line 281
        refusal_ = self.Attack_conditions_2(actor, unit, target)
        if refusal_ != 0:
            return refusal_
        return 0

    def Attack_unit_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 283
        for unit in self.Attack_unit_domain(actor):
            values.append(unit)
            if len(values) > 100000:
                break
        return values

    def Attack_target_choices(self, actor: int, unit: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 284
        for target in self.Attack_target_domain(actor, unit):
            values.append(target)
            if len(values) > 100000:
                break
        return values

    def AttackMiracle_validate(self, actor: int, known: int, unit: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 300
            return 0
        if unit not in self.AttackMiracle_unit_domain(actor):
            return -1
        self.refuel()  # line 298
        refusal = self.AttackMiracle_conditions_1(actor, unit)
        if refusal != 0:
            return refusal
        return 0

    def AttackMiracle_unit_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 300
        for unit in self.AttackMiracle_unit_domain(actor):
            values.append(unit)
            if len(values) > 100000:
                break
        return values

    def HolyLight_validate(self, actor: int, known: int, spot: Hex) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.HolyLight_conditions_0(actor)  # line 328
        if refusal != 0:
            return refusal
        if known < 1:  # line 331
            return 0
        self.refuel()  # line 328
        if spot not in self.HolyLight_spot_domain(actor):  # line 331
            return -1
        return 0  # line 328

    def HolyLight_spot_choices(self, actor: int) -> list[Hex]:
        """The values of a field, up to one more than can be listed."""
        values: list[Hex] = []  # line 331
        self.refuel()  # line 328
        for spot in sorted(self.HolyLight_spot_domain(actor)):  # line 331
            values.append(spot)
            if len(values) > 100000:
                break
        return values

    def WindBlessing_validate(self, actor: int, known: int, spot: Hex) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.WindBlessing_conditions_0(actor)  # line 338
        if refusal != 0:
            return refusal
        if known < 1:  # line 341
            return 0
        refusal_ = self.WindBlessing_conditions_1(actor, spot)  # line 338
        if refusal_ != 0:
            return refusal_
        return 0

    def WindBlessing_spot_choices(self, actor: int) -> list[Hex]:
        """The values of a field, up to one more than can be listed."""
        values: list[Hex] = []  # line 341
        for spot in sorted(BOARD):
            values.append(spot)
        return values

    def SalamanderShield_validate(self, actor: int, known: int, unit: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.SalamanderShield_conditions_0(actor)  # line 348
        if refusal != 0:
            return refusal
        if known < 1:  # line 351
            return 0
        if unit not in self.all_Unit:
            return -1
        return 0  # line 348

    def SalamanderShield_unit_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 351
        for unit in self.all_Unit:
            values.append(unit)
            if len(values) > 100000:
                break
        return values

    def InfernoFlame_validate(self, actor: int, known: int, spot: Hex) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.InfernoFlame_conditions_0(actor)  # line 358
        if refusal != 0:
            return refusal
        if known < 1:  # line 361
            return 0
        self.refuel()  # line 358
        refusal_ = self.InfernoFlame_conditions_1(actor, spot)
        if refusal_ != 0:
            return refusal_
        return 0

    def InfernoFlame_spot_choices(self, actor: int) -> list[Hex]:
        """The values of a field, up to one more than can be listed."""
        values: list[Hex] = []  # line 361
        for spot in sorted(BOARD):
            values.append(spot)
        return values

    def EndTurn_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.EndTurn_conditions_0(actor)  # line 426
        if refusal != 0:
            return refusal
        return 0

    def Surrender_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Surrender_conditions_0(actor)  # line 468
        if refusal != 0:
            return refusal
        return 0

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 187
        self.Draft_offer(actor)
        self.Summon_offer(actor)
        self.Move_offer(actor)
        self.Attack_offer(actor)
        self.AttackMiracle_offer(actor)
        self.HolyLight_offer(actor)
        self.WindBlessing_offer(actor)
        self.SalamanderShield_offer(actor)
        self.InfernoFlame_offer(actor)
        self.EndTurn_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 187
        draft_find = self.Draft_find(actor)
        if draft_find:
            return True
        summon_find = self.Summon_find(actor)
        if summon_find:
            return True
        move_find = self.Move_find(actor)
        if move_find:
            return True
        attack_find = self.Attack_find(actor)
        if attack_find:
            return True
        attackmiracle_find = self.AttackMiracle_find(actor)
        if attackmiracle_find:
            return True
        holylight_find = self.HolyLight_find(actor)
        if holylight_find:
            return True
        windblessing_find = self.WindBlessing_find(actor)
        if windblessing_find:
            return True
        salamandershield_find = self.SalamanderShield_find(actor)
        if salamandershield_find:
            return True
        infernoflame_find = self.InfernoFlame_find(actor)
        if infernoflame_find:
            return True
        endturn_find = self.EndTurn_find(actor)
        if endturn_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 187
        draft_candidates = self.Draft_count(actor)
        summon_candidates = self.Summon_count(actor)
        move_candidates = self.Move_count(actor)
        attack_candidates = self.Attack_count(actor)
        attackmiracle_candidates = self.AttackMiracle_count(actor)
        holylight_candidates = self.HolyLight_count(actor)
        windblessing_candidates = self.WindBlessing_count(actor)
        salamandershield_candidates = self.SalamanderShield_count(actor)
        infernoflame_candidates = self.InfernoFlame_count(actor)
        endturn_candidates = self.EndTurn_count(actor)
        candidates = (
            draft_candidates
            + summon_candidates
            + move_candidates
            + attack_candidates
            + attackmiracle_candidates
            + holylight_candidates
            + windblessing_candidates
            + salamandershield_candidates
            + infernoflame_candidates
            + endturn_candidates
        )
        for _attempt in range(min(candidates, 5000000)):
            number = self.run.policy.below(candidates)
            if number < draft_candidates:
                draft_attempt = self.Draft_attempt(actor, number)
                if draft_attempt:
                    return True
                continue
            number = number - draft_candidates
            if number < summon_candidates:
                summon_attempt = self.Summon_attempt(actor, number)
                if summon_attempt:
                    return True
                continue
            number = number - summon_candidates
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
            if number < attackmiracle_candidates:
                attackmiracle_attempt = self.AttackMiracle_attempt(actor, number)
                if attackmiracle_attempt:
                    return True
                continue
            number = number - attackmiracle_candidates
            if number < holylight_candidates:
                holylight_attempt = self.HolyLight_attempt(actor, number)
                if holylight_attempt:
                    return True
                continue
            number = number - holylight_candidates
            if number < windblessing_candidates:
                windblessing_attempt = self.WindBlessing_attempt(actor, number)
                if windblessing_attempt:
                    return True
                continue
            number = number - windblessing_candidates
            if number < salamandershield_candidates:
                salamandershield_attempt = self.SalamanderShield_attempt(actor, number)
                if salamandershield_attempt:
                    return True
                continue
            number = number - salamandershield_candidates
            if number < infernoflame_candidates:
                infernoflame_attempt = self.InfernoFlame_attempt(actor, number)
                if infernoflame_attempt:
                    return True
                continue
            number = number - infernoflame_candidates
            if number < endturn_candidates:
                endturn_attempt = self.EndTurn_attempt(actor, number)
                if endturn_attempt:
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
        for _attempt in range(200):  # line 187
            kind = self.run.policy.below(10)
            if kind == 0:
                draft_guess = self.Draft_guess(actor)
                if draft_guess:
                    return True
            if kind == 1:
                summon_guess = self.Summon_guess(actor)
                if summon_guess:
                    return True
            if kind == 2:
                move_guess = self.Move_guess(actor)
                if move_guess:
                    return True
            if kind == 3:
                attack_guess = self.Attack_guess(actor)
                if attack_guess:
                    return True
            if kind == 4:
                attackmiracle_guess = self.AttackMiracle_guess(actor)
                if attackmiracle_guess:
                    return True
            if kind == 5:
                holylight_guess = self.HolyLight_guess(actor)
                if holylight_guess:
                    return True
            if kind == 6:
                windblessing_guess = self.WindBlessing_guess(actor)
                if windblessing_guess:
                    return True
            if kind == 7:
                salamandershield_guess = self.SalamanderShield_guess(actor)
                if salamandershield_guess:
                    return True
            if kind == 8:
                infernoflame_guess = self.InfernoFlame_guess(actor)
                if infernoflame_guess:
                    return True
            if kind == 9:
                endturn_guess = self.EndTurn_guess(actor)
                if endturn_guess:
                    return True
        return False

    def Draft_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Draft_conditions_0(actor) != 0:  # line 194
            return
        self.count_tries(1372)
        for artifact in EVERY_ARTIFACT:  # line 197
            for creatures in EVERY_VALUE:  # line 198
                if self.Draft_conditions_2(actor, artifact, creatures) != 0:  # line 194
                    continue
                self.offer(0, (artifact, creatures.copy()))

    def Summon_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Summon_conditions_0(actor) != 0:  # line 228
            return
        for creature in self.Summon_creature_domain(actor):  # line 231
            self.count_tries(1)  # line 228
            for level in range(1, 4):  # line 232
                self.count_tries(1)  # line 228
                if self.Summon_conditions_2(actor, creature, level) != 0:
                    continue
                for spot in self.Summon_spot_domain(actor, creature, level):  # line 233
                    self.count_tries(1)  # line 228
                    self.count_tries(1)
                    self.refuel()
                    if self.Summon_conditions_3(actor, creature, level, spot) != 0:
                        continue
                    self.offer(1, (creature, level, spot))

    def Move_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        for unit in self.Move_unit_domain(actor):  # line 249
            self.count_tries(1)  # line 247
            if self.Move_conditions_1(actor, unit) != 0:
                continue
            self.refuel()
            for spot in sorted(self.Move_spot_domain(actor, unit)):  # line 250
                self.count_tries(1)  # line 247
                self.count_tries(1)
                self.offer(2, (unit, spot))

    def Attack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        for unit in self.Attack_unit_domain(actor):  # line 283
            self.count_tries(1)  # line 281
            if self.Attack_conditions_1(actor, unit) != 0:
                continue
            for target in self.Attack_target_domain(actor, unit):  # line 284
                self.count_tries(1)  # line 281
                self.count_tries(1)
                self.refuel()
                if self.Attack_conditions_2(actor, unit, target) != 0:
                    continue
                self.offer(3, (unit, target))

    def AttackMiracle_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        for unit in self.AttackMiracle_unit_domain(actor):  # line 300
            self.count_tries(1)  # line 298
            self.count_tries(1)
            self.refuel()
            if self.AttackMiracle_conditions_1(actor, unit) != 0:
                continue
            self.offer(4, (unit,))

    def HolyLight_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.HolyLight_conditions_0(actor) != 0:  # line 328
            return
        self.refuel()
        for spot in sorted(self.HolyLight_spot_domain(actor)):  # line 331
            self.count_tries(1)  # line 328
            self.count_tries(1)
            self.offer(5, (spot,))

    def WindBlessing_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.WindBlessing_conditions_0(actor) != 0:  # line 338
            return
        self.count_tries(277)
        for spot in sorted(BOARD):  # line 341
            if self.WindBlessing_conditions_1(actor, spot) != 0:  # line 338
                continue
            self.offer(6, (spot,))

    def SalamanderShield_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.SalamanderShield_conditions_0(actor) != 0:  # line 348
            return
        for unit in self.all_Unit:  # line 351
            self.count_tries(1)  # line 348
            self.count_tries(1)
            self.offer(7, (unit,))

    def InfernoFlame_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.InfernoFlame_conditions_0(actor) != 0:  # line 358
            return
        self.count_tries(277)
        for spot in sorted(BOARD):  # line 361
            self.refuel()  # line 358
            if self.InfernoFlame_conditions_1(actor, spot) != 0:
                continue
            self.offer(8, (spot,))

    def EndTurn_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.EndTurn_conditions_0(actor) != 0:  # line 426
            return
        self.count_tries(1)
        self.offer(9, ())

    def Draft_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Draft_conditions_0(actor) != 0:  # line 194
            return False
        for artifact in EVERY_ARTIFACT:  # line 197
            for creatures in EVERY_VALUE:  # line 198
                self.count_tries(1)  # line 194
                if self.Draft_conditions_2(actor, artifact, creatures) != 0:
                    continue
                return True
        return False

    def Summon_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Summon_conditions_0(actor) != 0:  # line 228
            return False
        for creature in self.Summon_creature_domain(actor):  # line 231
            self.count_tries(1)  # line 228
            for level in range(1, 4):  # line 232
                self.count_tries(1)  # line 228
                if self.Summon_conditions_2(actor, creature, level) != 0:
                    continue
                for spot in self.Summon_spot_domain(actor, creature, level):  # line 233
                    self.count_tries(1)  # line 228
                    self.count_tries(1)
                    self.refuel()
                    if self.Summon_conditions_3(actor, creature, level, spot) != 0:
                        continue
                    return True
        return False

    def Move_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for unit in self.Move_unit_domain(actor):  # line 249
            self.count_tries(1)  # line 247
            if self.Move_conditions_1(actor, unit) != 0:
                continue
            self.refuel()
            for _spot in sorted(self.Move_spot_domain(actor, unit)):  # line 250
                self.count_tries(1)  # line 247
                self.count_tries(1)
                return True
        return False

    def Attack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for unit in self.Attack_unit_domain(actor):  # line 283
            self.count_tries(1)  # line 281
            if self.Attack_conditions_1(actor, unit) != 0:
                continue
            for target in self.Attack_target_domain(actor, unit):  # line 284
                self.count_tries(1)  # line 281
                self.count_tries(1)
                self.refuel()
                if self.Attack_conditions_2(actor, unit, target) != 0:
                    continue
                return True
        return False

    def AttackMiracle_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for unit in self.AttackMiracle_unit_domain(actor):  # line 300
            self.count_tries(1)  # line 298
            self.count_tries(1)
            self.refuel()
            if self.AttackMiracle_conditions_1(actor, unit) != 0:
                continue
            return True
        return False

    def HolyLight_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.HolyLight_conditions_0(actor) != 0:  # line 328
            return False
        self.refuel()
        for _spot in sorted(self.HolyLight_spot_domain(actor)):  # line 331
            self.count_tries(1)  # line 328
            self.count_tries(1)
            return True
        return False

    def WindBlessing_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.WindBlessing_conditions_0(actor) != 0:  # line 338
            return False
        for spot in sorted(BOARD):  # line 341
            self.count_tries(1)  # line 338
            if self.WindBlessing_conditions_1(actor, spot) != 0:
                continue
            return True
        return False

    def SalamanderShield_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.SalamanderShield_conditions_0(actor) != 0:  # line 348
            return False
        for _unit in self.all_Unit:  # line 351
            self.count_tries(1)  # line 348
            self.count_tries(1)
            return True
        return False

    def InfernoFlame_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.InfernoFlame_conditions_0(actor) != 0:  # line 358
            return False
        for spot in sorted(BOARD):  # line 361
            self.count_tries(1)  # line 358
            self.refuel()
            if self.InfernoFlame_conditions_1(actor, spot) != 0:
                continue
            return True
        return False

    def EndTurn_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.EndTurn_conditions_0(actor) != 0:  # line 426
            return False
        self.count_tries(1)
        return True

    def Draft_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.Draft_conditions_0(actor) != 0:  # line 194
            return 0
        return 1 * 1372

    def Summon_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[1].clear()  # line 228
        if self.Summon_conditions_0(actor) != 0:
            return 0
        for creature in self.Summon_creature_domain(actor):  # line 231
            self.count_tries(1)  # line 228
            for level in range(1, 4):  # line 232
                self.count_tries(1)  # line 228
                if self.Summon_conditions_2(actor, creature, level) != 0:
                    continue
                for spot in self.Summon_spot_domain(actor, creature, level):  # line 233
                    self.count_tries(1)  # line 228
                    self.run.prefixes[1].append((creature, level, spot))
        number = len(self.run.prefixes[1])
        return number * 1

    def Move_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[2].clear()  # line 247
        for unit in self.Move_unit_domain(actor):  # line 249
            self.count_tries(1)  # line 247
            if self.Move_conditions_1(actor, unit) != 0:
                continue
            self.refuel()
            for spot in sorted(self.Move_spot_domain(actor, unit)):  # line 250
                self.count_tries(1)  # line 247
                self.run.prefixes[2].append((unit, spot))
        number = len(self.run.prefixes[2])
        return number * 1

    def Attack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[3].clear()  # line 281
        for unit in self.Attack_unit_domain(actor):  # line 283
            self.count_tries(1)  # line 281
            if self.Attack_conditions_1(actor, unit) != 0:
                continue
            for target in self.Attack_target_domain(actor, unit):  # line 284
                self.count_tries(1)  # line 281
                self.run.prefixes[3].append((unit, target))
        number = len(self.run.prefixes[3])
        return number * 1

    def AttackMiracle_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[4].clear()  # line 298
        for unit in self.AttackMiracle_unit_domain(actor):  # line 300
            self.count_tries(1)  # line 298
            self.run.prefixes[4].append((unit,))
        number = len(self.run.prefixes[4])
        return number * 1

    def HolyLight_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[5].clear()  # line 328
        if self.HolyLight_conditions_0(actor) != 0:
            return 0
        self.refuel()
        for spot in sorted(self.HolyLight_spot_domain(actor)):  # line 331
            self.count_tries(1)  # line 328
            self.run.prefixes[5].append((spot,))
        number = len(self.run.prefixes[5])
        return number * 1

    def WindBlessing_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.WindBlessing_conditions_0(actor) != 0:  # line 338
            return 0
        return 1 * 277

    def SalamanderShield_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[7].clear()  # line 348
        if self.SalamanderShield_conditions_0(actor) != 0:
            return 0
        for unit in self.all_Unit:  # line 351
            self.count_tries(1)  # line 348
            self.run.prefixes[7].append((unit,))
        number = len(self.run.prefixes[7])
        return number * 1

    def InfernoFlame_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.InfernoFlame_conditions_0(actor) != 0:  # line 358
            return 0
        return 1 * 277

    def EndTurn_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.EndTurn_conditions_0(actor) != 0:  # line 426
            return 0
        return 1 * 1

    def Draft_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        artifact: Artifact = EVERY_ARTIFACT[number // 343]  # line 197
        creatures: list[Creature] = EVERY_VALUE[number % 343]  # line 198
        if self.Draft_conditions_2(actor, artifact, creatures) != 0:  # line 194
            return False
        self.pick(0, (artifact, creatures.copy()))
        return True

    def Summon_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        creature, level, spot = self.run.prefixes[1][number]  # line 228
        self.refuel()
        if self.Summon_conditions_3(actor, creature, level, spot) != 0:
            return False
        self.pick(1, (creature, level, spot))
        return True

    def Move_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        unit, spot = self.run.prefixes[2][number]  # line 247
        self.pick(2, (unit, spot))
        return True

    def Attack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        unit, target = self.run.prefixes[3][number]  # line 281
        self.refuel()
        if self.Attack_conditions_2(actor, unit, target) != 0:
            return False
        self.pick(3, (unit, target))
        return True

    def AttackMiracle_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (unit,) = self.run.prefixes[4][number]  # line 298
        self.refuel()
        if self.AttackMiracle_conditions_1(actor, unit) != 0:
            return False
        self.pick(4, (unit,))
        return True

    def HolyLight_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (spot,) = self.run.prefixes[5][number]  # line 328
        self.pick(5, (spot,))
        return True

    def WindBlessing_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        spot: Hex = sorted(BOARD)[number]  # line 341
        if self.WindBlessing_conditions_1(actor, spot) != 0:  # line 338
            return False
        self.pick(6, (spot,))
        return True

    def SalamanderShield_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (unit,) = self.run.prefixes[7][number]  # line 348
        self.pick(7, (unit,))
        return True

    def InfernoFlame_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        spot: Hex = sorted(BOARD)[number]  # line 361
        self.refuel()  # line 358
        if self.InfernoFlame_conditions_1(actor, spot) != 0:
            return False
        self.pick(8, (spot,))
        return True

    def EndTurn_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(9, ())  # line 426
        return True

    def Draft_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Draft_conditions_0(actor) != 0:  # line 194
            return False
        number = self.run.policy.below(4)  # line 197
        artifact: Artifact = EVERY_ARTIFACT[number]
        number_ = self.run.policy.below(343)  # line 198
        creatures: list[Creature] = EVERY_VALUE[number_]
        if self.Draft_conditions_2(actor, artifact, creatures) != 0:  # line 194
            return False
        self.pick(0, (artifact, creatures.copy()))
        return True

    def Summon_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Summon_conditions_0(actor) != 0:  # line 228
            return False
        summon_creature_domain: list[Creature] = self.Summon_creature_domain(actor)  # line 231
        if len(summon_creature_domain) == 0:
            return False
        number = self.run.policy.below(len(summon_creature_domain))
        creature: Creature = summon_creature_domain[number]
        number_ = self.run.policy.below(3)  # line 232
        level = range(1, 4)[number_]
        if self.Summon_conditions_2(actor, creature, level) != 0:  # line 228
            return False
        summon_spot_domain: list[Hex] = self.Summon_spot_domain(actor, creature, level)  # line 233
        if len(summon_spot_domain) == 0:
            return False
        number_2 = self.run.policy.below(len(summon_spot_domain))
        spot: Hex = summon_spot_domain[number_2]
        self.refuel()  # line 228
        if self.Summon_conditions_3(actor, creature, level, spot) != 0:
            return False
        self.pick(1, (creature, level, spot))
        return True

    def Move_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        move_unit_domain: list[int] = self.Move_unit_domain(actor)  # line 249
        if len(move_unit_domain) == 0:
            return False
        number = self.run.policy.below(len(move_unit_domain))
        unit = move_unit_domain[number]
        if self.Move_conditions_1(actor, unit) != 0:  # line 247
            return False
        self.refuel()
        move_spot_domain: set[Hex] = self.Move_spot_domain(actor, unit)  # line 250
        if len(move_spot_domain) == 0:
            return False
        number_ = self.run.policy.below(len(move_spot_domain))
        spot: Hex = sorted(move_spot_domain)[number_]
        self.pick(2, (unit, spot))  # line 247
        return True

    def Attack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        attack_unit_domain: list[int] = self.Attack_unit_domain(actor)  # line 283
        if len(attack_unit_domain) == 0:
            return False
        number = self.run.policy.below(len(attack_unit_domain))
        unit = attack_unit_domain[number]
        if self.Attack_conditions_1(actor, unit) != 0:  # line 281
            return False
        attack_target_domain: list[int] = self.Attack_target_domain(actor, unit)  # line 284
        if len(attack_target_domain) == 0:
            return False
        number_ = self.run.policy.below(len(attack_target_domain))
        target = attack_target_domain[number_]
        self.refuel()  # line 281
        if self.Attack_conditions_2(actor, unit, target) != 0:
            return False
        self.pick(3, (unit, target))
        return True

    def AttackMiracle_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        attackmiracle_unit_domain: list[int] = self.AttackMiracle_unit_domain(actor)  # line 300
        if len(attackmiracle_unit_domain) == 0:
            return False
        number = self.run.policy.below(len(attackmiracle_unit_domain))
        unit = attackmiracle_unit_domain[number]
        self.refuel()  # line 298
        if self.AttackMiracle_conditions_1(actor, unit) != 0:
            return False
        self.pick(4, (unit,))
        return True

    def HolyLight_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.HolyLight_conditions_0(actor) != 0:  # line 328
            return False
        self.refuel()
        holylight_spot_domain: set[Hex] = self.HolyLight_spot_domain(actor)  # line 331
        if len(holylight_spot_domain) == 0:
            return False
        number = self.run.policy.below(len(holylight_spot_domain))
        spot: Hex = sorted(holylight_spot_domain)[number]
        self.pick(5, (spot,))  # line 328
        return True

    def WindBlessing_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.WindBlessing_conditions_0(actor) != 0:  # line 338
            return False
        if len(BOARD) == 0:  # line 341
            return False
        number = self.run.policy.below(len(BOARD))
        spot: Hex = sorted(BOARD)[number]
        if self.WindBlessing_conditions_1(actor, spot) != 0:  # line 338
            return False
        self.pick(6, (spot,))
        return True

    def SalamanderShield_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.SalamanderShield_conditions_0(actor) != 0:  # line 348
            return False
        if len(self.all_Unit) == 0:  # line 351
            return False
        number = self.run.policy.below(len(self.all_Unit))
        unit = list(self.all_Unit)[number]
        self.pick(7, (unit,))  # line 348
        return True

    def InfernoFlame_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.InfernoFlame_conditions_0(actor) != 0:  # line 358
            return False
        if len(BOARD) == 0:  # line 361
            return False
        number = self.run.policy.below(len(BOARD))
        spot: Hex = sorted(BOARD)[number]
        self.refuel()  # line 358
        if self.InfernoFlame_conditions_1(actor, spot) != 0:
            return False
        self.pick(8, (spot,))
        return True

    def EndTurn_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.EndTurn_conditions_0(actor) != 0:  # line 426
            return False
        self.pick(9, ())
        return True


State.MOVES = rt.Moves(
    actions=[
        rt.ActionFunctions(
            validate=State.Draft_validate,
            trial=None,
            choices=[
                State.Draft_artifact_choices,
                State.Draft_creatures_choices,
            ],
            effect=State.Draft_effect,
        ),
        rt.ActionFunctions(
            validate=State.Summon_validate,
            trial=None,
            choices=[
                State.Summon_creature_choices,
                State.Summon_level_choices,
                State.Summon_spot_choices,
            ],
            effect=State.Summon_effect,
        ),
        rt.ActionFunctions(
            validate=State.Move_validate,
            trial=None,
            choices=[
                State.Move_unit_choices,
                State.Move_spot_choices,
            ],
            effect=State.Move_effect,
        ),
        rt.ActionFunctions(
            validate=State.Attack_validate,
            trial=None,
            choices=[
                State.Attack_unit_choices,
                State.Attack_target_choices,
            ],
            effect=State.Attack_effect,
        ),
        rt.ActionFunctions(
            validate=State.AttackMiracle_validate,
            trial=None,
            choices=[
                State.AttackMiracle_unit_choices,
            ],
            effect=State.AttackMiracle_effect,
        ),
        rt.ActionFunctions(
            validate=State.HolyLight_validate,
            trial=None,
            choices=[
                State.HolyLight_spot_choices,
            ],
            effect=State.HolyLight_effect,
        ),
        rt.ActionFunctions(
            validate=State.WindBlessing_validate,
            trial=None,
            choices=[
                State.WindBlessing_spot_choices,
            ],
            effect=State.WindBlessing_effect,
        ),
        rt.ActionFunctions(
            validate=State.SalamanderShield_validate,
            trial=None,
            choices=[
                State.SalamanderShield_unit_choices,
            ],
            effect=State.SalamanderShield_effect,
        ),
        rt.ActionFunctions(
            validate=State.InfernoFlame_validate,
            trial=None,
            choices=[
                State.InfernoFlame_spot_choices,
            ],
            effect=State.InfernoFlame_effect,
        ),
        rt.ActionFunctions(
            validate=State.EndTurn_validate,
            trial=None,
            choices=[
            ],
            effect=State.EndTurn_effect,
        ),
        rt.ActionFunctions(
            validate=State.Surrender_validate,
            trial=None,
            choices=[
            ],
            effect=State.Surrender_effect,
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
    ("Side", "artifact"): State.artifact_visible,
    ("Side", "cards"): State.cards_visible,
}

CLASSES: dict[str, Any] = {
    "Artifact": Artifact,
    "Creature": Creature,
    "Card": Card,
    "Readiness": Readiness,
    "Hex": Hex,
    "Side": Side,
    "Blessing": Blessing,
    "the observation": ObservationFields,
    "Stats": Stats,
    "event Summoned": SummonedEvent,
    "event MiracleHit": MiracleHitEvent,
    "event Damaged": DamagedEvent,
    "event Died": DiedEvent,
    "event BarrackTaken": BarrackTakenEvent,
    "Tiling": Tiling,
    "Paint": Paint,
    "library event Board": BoardEvent,
    "library event Tile": TileEvent,
    "library event Piece": PieceEvent,
    "library event Score": ScoreEvent,
    "library event Row": RowEvent,
    "Unit": Unit,
    "Effect": Effect,
}

ARTIFACT_TYPE = types.Enum("Artifact", ("HOLY_LIGHT", "SALAMANDER_SHIELD", "INFERNO_FLAME", "WIND_BLESSING"))
CREATURE_TYPE = types.Enum(
    "Creature", ("SWORDSMAN", "ARCHER", "BLACK_BAT", "PRIEST", "VOLCANO_DRAGON", "FROST_DRAGON", "INFERNO")
)
CARD_TYPE = types.Tuple(
    (CREATURE_TYPE, types.Int(0, 8), types.List(types.Int(1, 5), 8)),
    "Card", ("creature", "available", "timers")
)
READINESS_TYPE = types.Enum("Readiness", ("READY", "IN_USE", "COOLING"))
HEX_TYPE = types.Tuple((types.INTEGER, types.INTEGER), "Hex", ("x", "y"))
SIDE_TYPE = types.Tuple(
    (
        types.Int(0, 1, "Player"), types.Int(0, 12), types.Int(0, 12), types.INTEGER, types.INTEGER,
        types.Optional(ARTIFACT_TYPE), types.List(CARD_TYPE, 3), READINESS_TYPE, types.Int(0, 12),
        types.Optional(HEX_TYPE)
    ),
    "Side",
    (
        "player", "max_mana", "mana", "score", "miracle_hp", "artifact", "cards", "readiness",
        "artifact_timer", "artifact_spot"
    )
)
STATE_TYPE = types.Tuple(
    (
        types.Int(-1, 100), types.Int(0, 1, "Player"), types.List(SIDE_TYPE, 2, True),
        types.List(types.Optional(types.Int(0, 1, "Player")), 4, True),
        types.Optional(types.Int(0, 1, "Player"))
    ),
    "the state",
    ("round", "mover", "sides", "barracks", "resigned")
)
OBSERVATION_TYPE = types.Tuple(
    (types.Map(types.Ref("Unit", 38), types.INTEGER, 38),), "the observation", ("attacks",)
)
UNIT_TYPE = types.Tuple(
    (
        types.Int(0, 1, "Player"), CREATURE_TYPE, types.Int(1, 3), HEX_TYPE, types.INTEGER, types.INTEGER,
        types.BOOLEAN, types.BOOLEAN
    ),
    "Unit",
    ("owner", "creature", "level", "spot", "hp", "max_hp", "ready", "shield")
)
BLESSING_TYPE = types.Enum("Blessing", ("AURA", "LIGHT_BONUS", "SALAMANDER"))
EFFECT_TYPE = types.Tuple(
    (
        BLESSING_TYPE, types.Ref("Unit", 38),
        types.Optional(types.Ref("Unit", 38)),
        types.Int(0, 1, "Player"), types.Int(0, 4), types.Optional(HEX_TYPE)
    ),
    "Effect",
    ("kind", "unit", "priest", "player", "left", "died_at")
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
        types.Optional(types.Int(0, 1, "Player")),
        types.Optional(types.INTEGER), types.TEXT, types.INTEGER, types.INTEGER
    ),
    "library event Tile",
    ("x", "y", "paint", "glyph", "owner", "number", "name", "width", "height")
)
PIECE_TYPE = types.Tuple(
    (
        types.INTEGER, types.INTEGER, types.TEXT,
        types.Optional(types.Int(0, 1, "Player")),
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
        types.Optional(types.Int(0, 1, "Player")),
        types.List(types.Tuple((types.TEXT, types.REAL))),
        types.List(types.Tuple((types.TEXT, types.TEXT)))
    ),
    "library event Row",
    ("table", "owner", "numbers", "texts")
)
SCORE_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.REAL, types.TEXT), "library event Score", ("owner", "value", "name")
)
SUMMONED_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.Ref("Unit", 38), CREATURE_TYPE, types.INTEGER),
    "event Summoned",
    ("player", "unit", "creature", "level")
)
DAMAGED_TYPE = types.Tuple((types.Ref("Unit", 38), types.INTEGER), "event Damaged", ("unit", "damage"))
DIED_TYPE = types.Tuple(
    (types.Ref("Unit", 38), types.Int(0, 1, "Player"), CREATURE_TYPE),
    "event Died", ("unit", "player", "creature")
)
MIRACLEHIT_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.INTEGER), "event MiracleHit", ("player", "hp")
)
BARRACKTAKEN_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.Int(0, 3)), "event BarrackTaken", ("player", "barrack")
)
DRAFT_TYPE = types.Tuple(
    (ARTIFACT_TYPE, types.List(CREATURE_TYPE, 3, True)), "Draft", ("artifact", "creatures")
)
SUMMON_TYPE = types.Tuple((CREATURE_TYPE, types.Int(1, 3), HEX_TYPE), "Summon", ("creature", "level", "spot"))
MOVE_TYPE = types.Tuple((types.Ref("Unit", 38), HEX_TYPE), "Move", ("unit", "spot"))
ATTACK_TYPE = types.Tuple((types.Ref("Unit", 38), types.Ref("Unit", 38)), "Attack", ("unit", "target"))
ATTACKMIRACLE_TYPE = types.Tuple((types.Ref("Unit", 38),), "AttackMiracle", ("unit",))
HOLYLIGHT_TYPE = types.Tuple((HEX_TYPE,), "HolyLight", ("spot",))
WINDBLESSING_TYPE = types.Tuple((HEX_TYPE,), "WindBlessing", ("spot",))
SALAMANDERSHIELD_TYPE = types.Tuple((types.Ref("Unit", 38),), "SalamanderShield", ("unit",))
INFERNOFLAME_TYPE = types.Tuple((HEX_TYPE,), "InfernoFlame", ("spot",))
ENDTURN_TYPE = types.Tuple((), "EndTurn")
SURRENDER_TYPE = types.Tuple((), "Surrender")

INTERFACE = rt.Interface(
    version=2, name="miracle",
    doc=(
        "Miracle: each player drafts a deck, and summons creatures on a hex map to "
        "attack the other's miracle."
    ),
    file="miracle.rule",
    fingerprint="0c532d28f778473da30c9b10a4edaf4e15ed76b8e527cd317ead9b69f6047f3d",
    players=2, fuel=20000000, turn_line=187, options={},
    constants=rt.as_json(
        {
            "ROUNDS": 100, "MOST_MANA": 12, "MIRACLE_POINTS": 1000, "STOCK_ROUNDS": [50, 75],
            "HOLY_LIGHT_TURNS": 4, "SALAMANDER_HP": 3, "FLAME_DAMAGE": 2, "FAR": 1000000000,
            "MIRACLES": [{"x": -7, "y": 7}, {"x": 7, "y": -7}],
            "HOME_SPOTS": [
                [
                    {"x": -8, "y": 6}, {"x": -7, "y": 6}, {"x": -6, "y": 6}, {"x": -6, "y": 7},
                    {"x": -6, "y": 8}
                ],
                [
                    {"x": 8, "y": -6}, {"x": 7, "y": -6}, {"x": 6, "y": -6}, {"x": 6, "y": -7},
                    {"x": 6, "y": -8}
                ]
            ],
            "BARRACKS": [{"x": -6, "y": -6}, {"x": 6, "y": 6}, {"x": 0, "y": -5}, {"x": 0, "y": 5}],
            "BARRACK_SPOTS": [
                [{"x": -7, "y": -5}, {"x": -5, "y": -7}, {"x": -5, "y": -6}],
                [{"x": 7, "y": 5}, {"x": 5, "y": 7}, {"x": 5, "y": 6}],
                [{"x": 0, "y": -4}, {"x": -1, "y": -4}, {"x": -1, "y": -5}],
                [{"x": 0, "y": 4}, {"x": 1, "y": 4}, {"x": 1, "y": 5}]
            ],
            "NOTCHES": [
                {"x": 7, "y": -8}, {"x": -7, "y": 8}, {"x": 8, "y": -8}, {"x": -8, "y": 8}, {"x": 8, "y": -7},
                {"x": -8, "y": 7}
            ],
            "BOX": [
                {"x": -8, "y": -6}, {"x": -8, "y": -5}, {"x": -8, "y": -4}, {"x": -8, "y": -3},
                {"x": -8, "y": -2}, {"x": -8, "y": -1}, {"x": -8, "y": 0}, {"x": -8, "y": 1},
                {"x": -8, "y": 2}, {"x": -8, "y": 3}, {"x": -8, "y": 4}, {"x": -8, "y": 5}, {"x": -8, "y": 6},
                {"x": -8, "y": 7}, {"x": -8, "y": 8}, {"x": -7, "y": -7}, {"x": -7, "y": -6},
                {"x": -7, "y": -5}, {"x": -7, "y": -4}, {"x": -7, "y": -3}, {"x": -7, "y": -2},
                {"x": -7, "y": -1}, {"x": -7, "y": 0}, {"x": -7, "y": 1}, {"x": -7, "y": 2},
                {"x": -7, "y": 3}, {"x": -7, "y": 4}, {"x": -7, "y": 5}, {"x": -7, "y": 6}, {"x": -7, "y": 7},
                {"x": -7, "y": 8}, {"x": -6, "y": -8}, {"x": -6, "y": -7}, {"x": -6, "y": -6},
                {"x": -6, "y": -5}, {"x": -6, "y": -4}, {"x": -6, "y": -3}, {"x": -6, "y": -2},
                {"x": -6, "y": -1}, {"x": -6, "y": 0}, {"x": -6, "y": 1}, {"x": -6, "y": 2},
                {"x": -6, "y": 3}, {"x": -6, "y": 4}, {"x": -6, "y": 5}, {"x": -6, "y": 6}, {"x": -6, "y": 7},
                {"x": -6, "y": 8}, {"x": -5, "y": -8}, {"x": -5, "y": -7}, {"x": -5, "y": -6},
                {"x": -5, "y": -5}, {"x": -5, "y": -4}, {"x": -5, "y": -3}, {"x": -5, "y": -2},
                {"x": -5, "y": -1}, {"x": -5, "y": 0}, {"x": -5, "y": 1}, {"x": -5, "y": 2},
                {"x": -5, "y": 3}, {"x": -5, "y": 4}, {"x": -5, "y": 5}, {"x": -5, "y": 6}, {"x": -5, "y": 7},
                {"x": -5, "y": 8}, {"x": -4, "y": -8}, {"x": -4, "y": -7}, {"x": -4, "y": -6},
                {"x": -4, "y": -5}, {"x": -4, "y": -4}, {"x": -4, "y": -3}, {"x": -4, "y": -2},
                {"x": -4, "y": -1}, {"x": -4, "y": 0}, {"x": -4, "y": 1}, {"x": -4, "y": 2},
                {"x": -4, "y": 3}, {"x": -4, "y": 4}, {"x": -4, "y": 5}, {"x": -4, "y": 6}, {"x": -4, "y": 7},
                {"x": -4, "y": 8}, {"x": -3, "y": -8}, {"x": -3, "y": -7}, {"x": -3, "y": -6},
                {"x": -3, "y": -5}, {"x": -3, "y": -4}, {"x": -3, "y": -3}, {"x": -3, "y": -2},
                {"x": -3, "y": -1}, {"x": -3, "y": 0}, {"x": -3, "y": 1}, {"x": -3, "y": 2},
                {"x": -3, "y": 3}, {"x": -3, "y": 4}, {"x": -3, "y": 5}, {"x": -3, "y": 6}, {"x": -3, "y": 7},
                {"x": -3, "y": 8}, {"x": -2, "y": -8}, {"x": -2, "y": -7}, {"x": -2, "y": -6},
                {"x": -2, "y": -5}, {"x": -2, "y": -4}, {"x": -2, "y": -3}, {"x": -2, "y": -2},
                {"x": -2, "y": -1}, {"x": -2, "y": 0}, {"x": -2, "y": 1}, {"x": -2, "y": 2},
                {"x": -2, "y": 3}, {"x": -2, "y": 4}, {"x": -2, "y": 5}, {"x": -2, "y": 6}, {"x": -2, "y": 7},
                {"x": -2, "y": 8}, {"x": -1, "y": -8}, {"x": -1, "y": -7}, {"x": -1, "y": -6},
                {"x": -1, "y": -5}, {"x": -1, "y": -4}, {"x": -1, "y": -3}, {"x": -1, "y": -2},
                {"x": -1, "y": -1}, {"x": -1, "y": 0}, {"x": -1, "y": 1}, {"x": -1, "y": 2},
                {"x": -1, "y": 3}, {"x": -1, "y": 4}, {"x": -1, "y": 5}, {"x": -1, "y": 6}, {"x": -1, "y": 7},
                {"x": -1, "y": 8}, {"x": 0, "y": -8}, {"x": 0, "y": -7}, {"x": 0, "y": -6}, {"x": 0, "y": -5},
                {"x": 0, "y": -4}, {"x": 0, "y": -3}, {"x": 0, "y": -2}, {"x": 0, "y": -1}, {"x": 0, "y": 0},
                {"x": 0, "y": 1}, {"x": 0, "y": 2}, {"x": 0, "y": 3}, {"x": 0, "y": 4}, {"x": 0, "y": 5},
                {"x": 0, "y": 6}, {"x": 0, "y": 7}, {"x": 0, "y": 8}, {"x": 1, "y": -8}, {"x": 1, "y": -7},
                {"x": 1, "y": -6}, {"x": 1, "y": -5}, {"x": 1, "y": -4}, {"x": 1, "y": -3}, {"x": 1, "y": -2},
                {"x": 1, "y": -1}, {"x": 1, "y": 0}, {"x": 1, "y": 1}, {"x": 1, "y": 2}, {"x": 1, "y": 3},
                {"x": 1, "y": 4}, {"x": 1, "y": 5}, {"x": 1, "y": 6}, {"x": 1, "y": 7}, {"x": 1, "y": 8},
                {"x": 2, "y": -8}, {"x": 2, "y": -7}, {"x": 2, "y": -6}, {"x": 2, "y": -5}, {"x": 2, "y": -4},
                {"x": 2, "y": -3}, {"x": 2, "y": -2}, {"x": 2, "y": -1}, {"x": 2, "y": 0}, {"x": 2, "y": 1},
                {"x": 2, "y": 2}, {"x": 2, "y": 3}, {"x": 2, "y": 4}, {"x": 2, "y": 5}, {"x": 2, "y": 6},
                {"x": 2, "y": 7}, {"x": 2, "y": 8}, {"x": 3, "y": -8}, {"x": 3, "y": -7}, {"x": 3, "y": -6},
                {"x": 3, "y": -5}, {"x": 3, "y": -4}, {"x": 3, "y": -3}, {"x": 3, "y": -2}, {"x": 3, "y": -1},
                {"x": 3, "y": 0}, {"x": 3, "y": 1}, {"x": 3, "y": 2}, {"x": 3, "y": 3}, {"x": 3, "y": 4},
                {"x": 3, "y": 5}, {"x": 3, "y": 6}, {"x": 3, "y": 7}, {"x": 3, "y": 8}, {"x": 4, "y": -8},
                {"x": 4, "y": -7}, {"x": 4, "y": -6}, {"x": 4, "y": -5}, {"x": 4, "y": -4}, {"x": 4, "y": -3},
                {"x": 4, "y": -2}, {"x": 4, "y": -1}, {"x": 4, "y": 0}, {"x": 4, "y": 1}, {"x": 4, "y": 2},
                {"x": 4, "y": 3}, {"x": 4, "y": 4}, {"x": 4, "y": 5}, {"x": 4, "y": 6}, {"x": 4, "y": 7},
                {"x": 4, "y": 8}, {"x": 5, "y": -8}, {"x": 5, "y": -7}, {"x": 5, "y": -6}, {"x": 5, "y": -5},
                {"x": 5, "y": -4}, {"x": 5, "y": -3}, {"x": 5, "y": -2}, {"x": 5, "y": -1}, {"x": 5, "y": 0},
                {"x": 5, "y": 1}, {"x": 5, "y": 2}, {"x": 5, "y": 3}, {"x": 5, "y": 4}, {"x": 5, "y": 5},
                {"x": 5, "y": 6}, {"x": 5, "y": 7}, {"x": 5, "y": 8}, {"x": 6, "y": -8}, {"x": 6, "y": -7},
                {"x": 6, "y": -6}, {"x": 6, "y": -5}, {"x": 6, "y": -4}, {"x": 6, "y": -3}, {"x": 6, "y": -2},
                {"x": 6, "y": -1}, {"x": 6, "y": 0}, {"x": 6, "y": 1}, {"x": 6, "y": 2}, {"x": 6, "y": 3},
                {"x": 6, "y": 4}, {"x": 6, "y": 5}, {"x": 6, "y": 6}, {"x": 6, "y": 7}, {"x": 6, "y": 8},
                {"x": 7, "y": -8}, {"x": 7, "y": -7}, {"x": 7, "y": -6}, {"x": 7, "y": -5}, {"x": 7, "y": -4},
                {"x": 7, "y": -3}, {"x": 7, "y": -2}, {"x": 7, "y": -1}, {"x": 7, "y": 0}, {"x": 7, "y": 1},
                {"x": 7, "y": 2}, {"x": 7, "y": 3}, {"x": 7, "y": 4}, {"x": 7, "y": 5}, {"x": 7, "y": 6},
                {"x": 7, "y": 7}, {"x": 8, "y": -8}, {"x": 8, "y": -7}, {"x": 8, "y": -6}, {"x": 8, "y": -5},
                {"x": 8, "y": -4}, {"x": 8, "y": -3}, {"x": 8, "y": -2}, {"x": 8, "y": -1}, {"x": 8, "y": 0},
                {"x": 8, "y": 1}, {"x": 8, "y": 2}, {"x": 8, "y": 3}, {"x": 8, "y": 4}, {"x": 8, "y": 5},
                {"x": 8, "y": 6}
            ],
            "BOARD": [
                {"x": -8, "y": -6}, {"x": -8, "y": -5}, {"x": -8, "y": -4}, {"x": -8, "y": -3},
                {"x": -8, "y": -2}, {"x": -8, "y": -1}, {"x": -8, "y": 0}, {"x": -8, "y": 1},
                {"x": -8, "y": 2}, {"x": -8, "y": 3}, {"x": -8, "y": 4}, {"x": -8, "y": 5}, {"x": -8, "y": 6},
                {"x": -7, "y": -7}, {"x": -7, "y": -6}, {"x": -7, "y": -5}, {"x": -7, "y": -4},
                {"x": -7, "y": -3}, {"x": -7, "y": -2}, {"x": -7, "y": -1}, {"x": -7, "y": 0},
                {"x": -7, "y": 1}, {"x": -7, "y": 2}, {"x": -7, "y": 3}, {"x": -7, "y": 4}, {"x": -7, "y": 5},
                {"x": -7, "y": 6}, {"x": -7, "y": 7}, {"x": -6, "y": -8}, {"x": -6, "y": -7},
                {"x": -6, "y": -6}, {"x": -6, "y": -5}, {"x": -6, "y": -4}, {"x": -6, "y": -3},
                {"x": -6, "y": -2}, {"x": -6, "y": -1}, {"x": -6, "y": 0}, {"x": -6, "y": 1},
                {"x": -6, "y": 2}, {"x": -6, "y": 3}, {"x": -6, "y": 4}, {"x": -6, "y": 5}, {"x": -6, "y": 6},
                {"x": -6, "y": 7}, {"x": -6, "y": 8}, {"x": -5, "y": -8}, {"x": -5, "y": -7},
                {"x": -5, "y": -6}, {"x": -5, "y": -5}, {"x": -5, "y": -4}, {"x": -5, "y": -3},
                {"x": -5, "y": -2}, {"x": -5, "y": -1}, {"x": -5, "y": 0}, {"x": -5, "y": 1},
                {"x": -5, "y": 2}, {"x": -5, "y": 3}, {"x": -5, "y": 4}, {"x": -5, "y": 5}, {"x": -5, "y": 6},
                {"x": -5, "y": 7}, {"x": -5, "y": 8}, {"x": -4, "y": -8}, {"x": -4, "y": -7},
                {"x": -4, "y": -6}, {"x": -4, "y": -5}, {"x": -4, "y": -4}, {"x": -4, "y": -3},
                {"x": -4, "y": -2}, {"x": -4, "y": -1}, {"x": -4, "y": 0}, {"x": -4, "y": 1},
                {"x": -4, "y": 2}, {"x": -4, "y": 3}, {"x": -4, "y": 4}, {"x": -4, "y": 5}, {"x": -4, "y": 6},
                {"x": -4, "y": 7}, {"x": -4, "y": 8}, {"x": -3, "y": -8}, {"x": -3, "y": -7},
                {"x": -3, "y": -6}, {"x": -3, "y": -5}, {"x": -3, "y": -4}, {"x": -3, "y": -3},
                {"x": -3, "y": -2}, {"x": -3, "y": -1}, {"x": -3, "y": 0}, {"x": -3, "y": 1},
                {"x": -3, "y": 2}, {"x": -3, "y": 3}, {"x": -3, "y": 4}, {"x": -3, "y": 5}, {"x": -3, "y": 6},
                {"x": -3, "y": 7}, {"x": -3, "y": 8}, {"x": -2, "y": -8}, {"x": -2, "y": -7},
                {"x": -2, "y": -6}, {"x": -2, "y": -5}, {"x": -2, "y": -4}, {"x": -2, "y": -3},
                {"x": -2, "y": -2}, {"x": -2, "y": -1}, {"x": -2, "y": 0}, {"x": -2, "y": 1},
                {"x": -2, "y": 2}, {"x": -2, "y": 3}, {"x": -2, "y": 4}, {"x": -2, "y": 5}, {"x": -2, "y": 6},
                {"x": -2, "y": 7}, {"x": -2, "y": 8}, {"x": -1, "y": -8}, {"x": -1, "y": -7},
                {"x": -1, "y": -6}, {"x": -1, "y": -5}, {"x": -1, "y": -4}, {"x": -1, "y": -3},
                {"x": -1, "y": -2}, {"x": -1, "y": -1}, {"x": -1, "y": 0}, {"x": -1, "y": 1},
                {"x": -1, "y": 2}, {"x": -1, "y": 3}, {"x": -1, "y": 4}, {"x": -1, "y": 5}, {"x": -1, "y": 6},
                {"x": -1, "y": 7}, {"x": -1, "y": 8}, {"x": 0, "y": -8}, {"x": 0, "y": -7}, {"x": 0, "y": -6},
                {"x": 0, "y": -5}, {"x": 0, "y": -4}, {"x": 0, "y": -3}, {"x": 0, "y": -2}, {"x": 0, "y": -1},
                {"x": 0, "y": 0}, {"x": 0, "y": 1}, {"x": 0, "y": 2}, {"x": 0, "y": 3}, {"x": 0, "y": 4},
                {"x": 0, "y": 5}, {"x": 0, "y": 6}, {"x": 0, "y": 7}, {"x": 0, "y": 8}, {"x": 1, "y": -8},
                {"x": 1, "y": -7}, {"x": 1, "y": -6}, {"x": 1, "y": -5}, {"x": 1, "y": -4}, {"x": 1, "y": -3},
                {"x": 1, "y": -2}, {"x": 1, "y": -1}, {"x": 1, "y": 0}, {"x": 1, "y": 1}, {"x": 1, "y": 2},
                {"x": 1, "y": 3}, {"x": 1, "y": 4}, {"x": 1, "y": 5}, {"x": 1, "y": 6}, {"x": 1, "y": 7},
                {"x": 1, "y": 8}, {"x": 2, "y": -8}, {"x": 2, "y": -7}, {"x": 2, "y": -6}, {"x": 2, "y": -5},
                {"x": 2, "y": -4}, {"x": 2, "y": -3}, {"x": 2, "y": -2}, {"x": 2, "y": -1}, {"x": 2, "y": 0},
                {"x": 2, "y": 1}, {"x": 2, "y": 2}, {"x": 2, "y": 3}, {"x": 2, "y": 4}, {"x": 2, "y": 5},
                {"x": 2, "y": 6}, {"x": 2, "y": 7}, {"x": 2, "y": 8}, {"x": 3, "y": -8}, {"x": 3, "y": -7},
                {"x": 3, "y": -6}, {"x": 3, "y": -5}, {"x": 3, "y": -4}, {"x": 3, "y": -3}, {"x": 3, "y": -2},
                {"x": 3, "y": -1}, {"x": 3, "y": 0}, {"x": 3, "y": 1}, {"x": 3, "y": 2}, {"x": 3, "y": 3},
                {"x": 3, "y": 4}, {"x": 3, "y": 5}, {"x": 3, "y": 6}, {"x": 3, "y": 7}, {"x": 3, "y": 8},
                {"x": 4, "y": -8}, {"x": 4, "y": -7}, {"x": 4, "y": -6}, {"x": 4, "y": -5}, {"x": 4, "y": -4},
                {"x": 4, "y": -3}, {"x": 4, "y": -2}, {"x": 4, "y": -1}, {"x": 4, "y": 0}, {"x": 4, "y": 1},
                {"x": 4, "y": 2}, {"x": 4, "y": 3}, {"x": 4, "y": 4}, {"x": 4, "y": 5}, {"x": 4, "y": 6},
                {"x": 4, "y": 7}, {"x": 4, "y": 8}, {"x": 5, "y": -8}, {"x": 5, "y": -7}, {"x": 5, "y": -6},
                {"x": 5, "y": -5}, {"x": 5, "y": -4}, {"x": 5, "y": -3}, {"x": 5, "y": -2}, {"x": 5, "y": -1},
                {"x": 5, "y": 0}, {"x": 5, "y": 1}, {"x": 5, "y": 2}, {"x": 5, "y": 3}, {"x": 5, "y": 4},
                {"x": 5, "y": 5}, {"x": 5, "y": 6}, {"x": 5, "y": 7}, {"x": 5, "y": 8}, {"x": 6, "y": -8},
                {"x": 6, "y": -7}, {"x": 6, "y": -6}, {"x": 6, "y": -5}, {"x": 6, "y": -4}, {"x": 6, "y": -3},
                {"x": 6, "y": -2}, {"x": 6, "y": -1}, {"x": 6, "y": 0}, {"x": 6, "y": 1}, {"x": 6, "y": 2},
                {"x": 6, "y": 3}, {"x": 6, "y": 4}, {"x": 6, "y": 5}, {"x": 6, "y": 6}, {"x": 6, "y": 7},
                {"x": 6, "y": 8}, {"x": 7, "y": -7}, {"x": 7, "y": -6}, {"x": 7, "y": -5}, {"x": 7, "y": -4},
                {"x": 7, "y": -3}, {"x": 7, "y": -2}, {"x": 7, "y": -1}, {"x": 7, "y": 0}, {"x": 7, "y": 1},
                {"x": 7, "y": 2}, {"x": 7, "y": 3}, {"x": 7, "y": 4}, {"x": 7, "y": 5}, {"x": 7, "y": 6},
                {"x": 7, "y": 7}, {"x": 8, "y": -6}, {"x": 8, "y": -5}, {"x": 8, "y": -4}, {"x": 8, "y": -3},
                {"x": 8, "y": -2}, {"x": 8, "y": -1}, {"x": 8, "y": 0}, {"x": 8, "y": 1}, {"x": 8, "y": 2},
                {"x": 8, "y": 3}, {"x": 8, "y": 4}, {"x": 8, "y": 5}, {"x": 8, "y": 6}
            ],
            "ABYSS": [
                {"x": -8, "y": -6}, {"x": -8, "y": -5}, {"x": -7, "y": -7}, {"x": -7, "y": -6},
                {"x": -6, "y": -8}, {"x": -6, "y": -7}, {"x": -6, "y": -5}, {"x": -5, "y": -8},
                {"x": -5, "y": -5}, {"x": -5, "y": -4}, {"x": -4, "y": -5}, {"x": -4, "y": -4},
                {"x": -3, "y": -2}, {"x": -2, "y": -2}, {"x": -2, "y": -1}, {"x": -1, "y": -2},
                {"x": -1, "y": 0}, {"x": -1, "y": 1}, {"x": 0, "y": -1}, {"x": 0, "y": 0}, {"x": 0, "y": 1},
                {"x": 1, "y": -1}, {"x": 1, "y": 0}, {"x": 1, "y": 2}, {"x": 2, "y": 1}, {"x": 2, "y": 2},
                {"x": 3, "y": 2}, {"x": 4, "y": 4}, {"x": 4, "y": 5}, {"x": 5, "y": 4}, {"x": 5, "y": 5},
                {"x": 5, "y": 8}, {"x": 6, "y": 5}, {"x": 6, "y": 7}, {"x": 6, "y": 8}, {"x": 7, "y": 6},
                {"x": 7, "y": 7}, {"x": 8, "y": 5}, {"x": 8, "y": 6}
            ],
            "RIM": [
                {"x": -9, "y": -6}, {"x": -9, "y": -5}, {"x": -9, "y": -4}, {"x": -9, "y": -3},
                {"x": -9, "y": -2}, {"x": -9, "y": -1}, {"x": -9, "y": 0}, {"x": -9, "y": 1},
                {"x": -9, "y": 2}, {"x": -9, "y": 3}, {"x": -9, "y": 4}, {"x": -9, "y": 5}, {"x": -9, "y": 6},
                {"x": -9, "y": 7}, {"x": -8, "y": -7}, {"x": -8, "y": 7}, {"x": -8, "y": 8},
                {"x": -7, "y": -8}, {"x": -7, "y": 8}, {"x": -7, "y": 9}, {"x": -6, "y": -9},
                {"x": -6, "y": 9}, {"x": -5, "y": -9}, {"x": -5, "y": 9}, {"x": -4, "y": -9},
                {"x": -4, "y": 9}, {"x": -3, "y": -9}, {"x": -3, "y": 9}, {"x": -2, "y": -9},
                {"x": -2, "y": 9}, {"x": -1, "y": -9}, {"x": -1, "y": 9}, {"x": 0, "y": -9}, {"x": 0, "y": 9},
                {"x": 1, "y": -9}, {"x": 1, "y": 9}, {"x": 2, "y": -9}, {"x": 2, "y": 9}, {"x": 3, "y": -9},
                {"x": 3, "y": 9}, {"x": 4, "y": -9}, {"x": 4, "y": 9}, {"x": 5, "y": -9}, {"x": 5, "y": 9},
                {"x": 6, "y": -9}, {"x": 6, "y": 9}, {"x": 7, "y": -9}, {"x": 7, "y": -8}, {"x": 7, "y": 8},
                {"x": 8, "y": -8}, {"x": 8, "y": -7}, {"x": 8, "y": 7}, {"x": 9, "y": -7}, {"x": 9, "y": -6},
                {"x": 9, "y": -5}, {"x": 9, "y": -4}, {"x": 9, "y": -3}, {"x": 9, "y": -2}, {"x": 9, "y": -1},
                {"x": 9, "y": 0}, {"x": 9, "y": 1}, {"x": 9, "y": 2}, {"x": 9, "y": 3}, {"x": 9, "y": 4},
                {"x": 9, "y": 5}, {"x": 9, "y": 6}
            ],
            "STATS": {
                "SWORDSMAN": [
                    {"mana": 2, "attack": 2, "hp": 2, "nearest": 1, "farthest": 1, "move": 3, "cooldown": 2},
                    {"mana": 4, "attack": 4, "hp": 4, "nearest": 1, "farthest": 1, "move": 3, "cooldown": 2},
                    {"mana": 6, "attack": 6, "hp": 6, "nearest": 1, "farthest": 1, "move": 3, "cooldown": 3}
                ],
                "ARCHER": [
                    {"mana": 2, "attack": 1, "hp": 2, "nearest": 3, "farthest": 4, "move": 3, "cooldown": 4},
                    {"mana": 4, "attack": 2, "hp": 3, "nearest": 3, "farthest": 4, "move": 3, "cooldown": 4},
                    {"mana": 6, "attack": 3, "hp": 4, "nearest": 3, "farthest": 4, "move": 3, "cooldown": 4}
                ],
                "BLACK_BAT": [
                    {"mana": 2, "attack": 1, "hp": 1, "nearest": 0, "farthest": 1, "move": 4, "cooldown": 3},
                    {"mana": 3, "attack": 2, "hp": 1, "nearest": 0, "farthest": 1, "move": 4, "cooldown": 3},
                    {"mana": 6, "attack": 4, "hp": 2, "nearest": 0, "farthest": 1, "move": 5, "cooldown": 4}
                ],
                "PRIEST": [
                    {"mana": 2, "attack": 0, "hp": 3, "nearest": 0, "farthest": 1, "move": 5, "cooldown": 3},
                    {"mana": 4, "attack": 0, "hp": 4, "nearest": 0, "farthest": 1, "move": 5, "cooldown": 3},
                    {"mana": 7, "attack": 0, "hp": 6, "nearest": 0, "farthest": 2, "move": 5, "cooldown": 5}
                ],
                "VOLCANO_DRAGON": [
                    {"mana": 5, "attack": 3, "hp": 5, "nearest": 1, "farthest": 2, "move": 2, "cooldown": 5},
                    {"mana": 7, "attack": 4, "hp": 7, "nearest": 1, "farthest": 2, "move": 2, "cooldown": 5},
                    {"mana": 9, "attack": 5, "hp": 9, "nearest": 1, "farthest": 2, "move": 2, "cooldown": 5}
                ],
                "FROST_DRAGON": [
                    {"mana": 5, "attack": 3, "hp": 4, "nearest": 0, "farthest": 2, "move": 2, "cooldown": 4},
                    {"mana": 7, "attack": 4, "hp": 6, "nearest": 0, "farthest": 2, "move": 2, "cooldown": 4},
                    {"mana": 9, "attack": 5, "hp": 8, "nearest": 0, "farthest": 2, "move": 2, "cooldown": 5}
                ],
                "INFERNO": [
                    {"mana": 0, "attack": 8, "hp": 12, "nearest": 0, "farthest": 1, "move": 3, "cooldown": 0}
                ]
            },
            "STOCKS": {
                "SWORDSMAN": [6, 1, 1], "ARCHER": [3, 1, 1], "BLACK_BAT": [3, 1, 1], "PRIEST": [3, 1, 0],
                "VOLCANO_DRAGON": [3, 1, 1], "FROST_DRAGON": [3, 1, 1]
            },
            "GROUND_ONLY": ["SWORDSMAN", "VOLCANO_DRAGON"],
            "PRIEST_RADIUS": [2, 3, 3], "ARTIFACT_MANA": [6, 6, 8, 8], "ARTIFACT_COOLDOWNS": [5, 4, 6, 12]
        }
    ),
    state=STATE_TYPE, observation=OBSERVATION_TYPE,
    result=types.Optional(types.List(types.Tuple((types.INTEGER,)), 2, True)),
    entities=(
        rt.EntityInfo(ref=types.Ref("Unit", 38), type=UNIT_TYPE, first_id=3, secret=False),
        rt.EntityInfo(ref=types.Ref("Effect", 1024), type=EFFECT_TYPE, first_id=0, secret=False)
    ),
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
            name="Summoned", type=SUMMONED_TYPE,
            doc="Player {player} summons unit {unit}, a {creature} of level {level}.",
            secret=False
        ),
        rt.EventInfo(
            name="Damaged", type=DAMAGED_TYPE, doc="Unit {unit} loses {damage} hit points.", secret=False
        ),
        rt.EventInfo(
            name="Died", type=DIED_TYPE,
            doc="Unit {unit} of player {player}, a {creature}, dies.",
            secret=False
        ),
        rt.EventInfo(
            name="MiracleHit", type=MIRACLEHIT_TYPE,
            doc="The miracle of player {player} falls to {hp} hit points.",
            secret=False
        ),
        rt.EventInfo(
            name="BarrackTaken", type=BARRACKTAKEN_TYPE,
            doc="Player {player} takes barrack {barrack}.",
            secret=False
        )
    ),
    actions=(
        rt.ActionInfo(
            name="Draft", type=DRAFT_TYPE,
            doc=(
                "Name an artifact and three different creatures. Player 1 does not see player " "0's choice."
            ),
            listed=True, field_lines=(197, 198), domain_limits=(4, 343)
        ),
        rt.ActionInfo(
            name="Summon", type=SUMMON_TYPE,
            doc=(
                "Place a creature beside the player's miracle, or beside a barrack of theirs. "
                "It can act from the next turn."
            ),
            listed=True, field_lines=(231, 232, 233), domain_limits=(3, 3, 17)
        ),
        rt.ActionInfo(
            name="Move", type=MOVE_TYPE,
            doc=(
                "Move a ready unit. It must stop beside an enemy of its own layer, and under "
                "or over one of the other."
            ),
            listed=True, field_lines=(249, 250), domain_limits=(38, None)
        ),
        rt.ActionInfo(
            name="Attack", type=ATTACK_TYPE,
            doc=("Attack an enemy unit. It strikes back if it can, even when the blow kills " "it."),
            listed=True, field_lines=(283, 284), domain_limits=(38, 38)
        ),
        rt.ActionInfo(
            name="AttackMiracle", type=ATTACKMIRACLE_TYPE, doc="Attack the enemy's miracle.", listed=True,
            field_lines=(300,), domain_limits=(38,)
        ),
        rt.ActionInfo(
            name="HolyLight", type=HOLYLIGHT_TYPE,
            doc=(
                "Heal the player's units within 2 of a cell, and give them 2 more attack for " "four turns."
            ),
            listed=True, field_lines=(331,), domain_limits=(None,)
        ),
        rt.ActionInfo(
            name="WindBlessing", type=WINDBLESSING_TYPE,
            doc="Make the player's units within 1 of any cell ready again.",
            listed=True, field_lines=(341,), domain_limits=(277,)
        ),
        rt.ActionInfo(
            name="SalamanderShield", type=SALAMANDERSHIELD_TYPE,
            doc=(
                "Give any unit more health, and in each of its turns a shield against one "
                "hit. It cools when the unit dies."
            ),
            listed=True, field_lines=(351,), domain_limits=(38,)
        ),
        rt.ActionInfo(
            name="InfernoFlame", type=INFERNOFLAME_TYPE,
            doc=(
                "Burn the enemies within 2 of a cell, and summon an Inferno there. It cools "
                "when the Inferno dies."
            ),
            listed=True, field_lines=(361,), domain_limits=(277,)
        ),
        rt.ActionInfo(
            name="EndTurn", type=ENDTURN_TYPE,
            doc="End the turn. The player's Priests heal the friends in their radius.",
            listed=True, field_lines=(), domain_limits=()
        ),
        rt.ActionInfo(
            name="Surrender", type=SURRENDER_TYPE, doc="Give the game up.", listed=False, field_lines=(),
            domain_limits=()
        )
    ),
    secret_fields={"Side": ("artifact", "cards")},
    refusals=(
        ("the draft is over", 196),
        ("name three different creatures, and no Inferno", 199),
        ("there is not enough mana", 236), ("the cell is taken", 237),
        ("the unit cannot hit that target", 285),
        ("the unit cannot hit the miracle", 301),
        ("the cell is too far away", 342),
        ("the cell is too far from the player's miracle and barracks", 362),
        ("an Inferno cannot stand there", 367),
        ("the draft is not over", 207),
        ("the player did not draft that artifact", 316),
        ("the artifact is not ready", 317), ("there is not enough mana", 318), ("there is no such Unit", 249),
        ("there is no such Unit", 283), ("there is no such Unit", 284), ("there is no such Unit", 300)
    ),
    draws=(("artifact", ARTIFACT_TYPE), ("item", CREATURE_TYPE)),
    texts=(
        "", "A", "ARCHER", "B", "BLACK_BAT", "F", "FROST_DRAGON", "I", "INFERNO", "M", "P", "PRIEST",
        "Players", "S", "SWORDSMAN", "V", "VOLCANO_DRAGON", "abyss", "attack", "barrack", "level", "mana",
        "miracle", "place to summon", "score", "shielded", "unit target", "★"
    ),
    hooks=("illegal", "failure", "sample", "display"),
    endings=("bad_draft", "resignation", "round_limit", "miracle_destroyed"),
    marked_lines=(), teams=((0,), (1,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    409: 0, 410: 148, 411: 150, 412: 151, 416: 152, 417: 154, 419: 0, 420: 115, 422: 0, 423: 116, 425: 0,
    426: 157, 433: 0, 434: 187, 436: 0, 437: 192, 439: 0, 440: 196, 442: 0, 445: 199, 450: 0, 454: 200,
    455: 201, 459: 202, 460: 203, 461: 204, 463: 0, 464: 207, 466: 0, 469: 210, 473: 0, 474: 213, 476: 0,
    478: 217, 489: 0, 490: 220, 501: 0, 502: 223, 509: 0, 510: 226, 515: 0, 516: 230, 519: 0, 522: 236,
    524: 0, 527: 237, 529: 0, 535: 238, 543: 239, 548: 240, 550: 0, 551: 231, 565: 0, 566: 233, 582: 0,
    583: 243, 584: 244, 588: 245, 590: 0, 591: 249, 593: 0, 599: 251, 602: 252, 604: 0, 605: 249, 612: 0,
    613: 250, 615: 0, 616: 255, 617: 256, 626: 257, 639: 258, 641: 259, 642: 260, 644: 261, 656: 262,
    664: 263, 666: 264, 680: 265, 682: 0, 683: 268, 692: 0, 693: 274, 699: 275, 709: 0, 710: 278, 713: 279,
    719: 0, 720: 283, 722: 0, 725: 284, 727: 285, 731: 0, 735: 286, 736: 287, 737: 288, 738: 289, 740: 290,
    746: 293, 747: 294, 750: 295, 751: 296, 753: 0, 754: 283, 761: 0, 762: 284, 769: 0, 770: 300, 772: 301,
    774: 0, 778: 302, 779: 303, 787: 304, 791: 305, 793: 0, 794: 300, 801: 0, 802: 308, 803: 309, 804: 310,
    805: 311, 807: 0, 808: 316, 810: 317, 812: 318, 814: 0, 817: 321, 824: 322, 828: 0, 829: 325, 830: 326,
    834: 0, 835: 330, 838: 0, 842: 332, 843: 333, 844: 334, 845: 335, 848: 336, 850: 0, 851: 331, 859: 0,
    860: 340, 863: 0, 866: 342, 868: 0, 872: 343, 873: 344, 874: 345, 875: 346, 877: 0, 878: 350, 881: 0,
    887: 352, 888: 353, 889: 354, 890: 355, 891: 356, 895: 0, 896: 360, 899: 0, 902: 362, 920: 367, 924: 0,
    930: 370, 931: 371, 933: 372, 934: 373, 935: 374, 937: 0, 943: 383, 945: 384, 946: 385, 947: 386,
    948: 387, 951: 388, 961: 389, 964: 390, 965: 391, 970: 392, 971: 393, 981: 396, 982: 397, 986: 0,
    987: 400, 992: 401, 993: 402, 994: 403, 995: 404, 1001: 405, 1002: 406, 1003: 0, 1004: 408, 1010: 409,
    1011: 410, 1015: 0, 1017: 414, 1018: 415, 1023: 416, 1024: 417, 1025: 418, 1026: 419, 1027: 420,
    1028: 421, 1033: 422, 1037: 0, 1038: 428, 1041: 0, 1045: 429, 1047: 430, 1051: 431, 1056: 432, 1059: 433,
    1064: 434, 1065: 435, 1066: 436, 1067: 437, 1070: 438, 1072: 0, 1073: 441, 1074: 442, 1075: 443,
    1078: 444, 1081: 445, 1088: 446, 1098: 449, 1099: 450, 1102: 451, 1107: 452, 1108: 453, 1115: 454,
    1116: 455, 1126: 456, 1128: 457, 1129: 458, 1130: 459, 1143: 462, 1149: 465, 1152: 466, 1159: 0,
    1160: 470, 1163: 0, 1167: 471, 1169: 0, 1171: 475, 1172: 476, 1174: 0, 1175: 479, 1177: 0, 1179: 483,
    1181: 484, 1185: 488, 1187: 489, 1191: 495, 1193: 496, 1197: 500, 1204: 501, 1208: 481, 1210: 0,
    1211: 504, 1212: 505, 1213: 506, 1214: 507, 1229: 0, 1230: 510, 1234: 511, 1236: 512, 1237: 513, 1238: 0,
    1239: 514, 1245: 515, 1251: 0, 1252: 517, 1253: 518, 1257: 519, 1260: 520, 1261: 521, 1262: 522,
    1269: 525, 1270: 526, 1281: 529, 1283: 530, 1302: 0, 1352: 194, 1355: 197, 1357: 198, 1359: 194, 1364: 0,
    1366: 197, 1371: 0, 1373: 198, 1378: 0, 1380: 228, 1383: 231, 1387: 232, 1389: 228, 1392: 233, 1396: 228,
    1402: 0, 1404: 231, 1411: 0, 1413: 232, 1418: 0, 1420: 233, 1427: 0, 1429: 249, 1433: 247, 1436: 250,
    1438: 247, 1439: 250, 1441: 247, 1443: 0, 1445: 249, 1452: 0, 1454: 250, 1455: 247, 1456: 250, 1462: 0,
    1464: 283, 1468: 281, 1471: 284, 1475: 281, 1481: 0, 1483: 283, 1490: 0, 1492: 284, 1499: 0, 1501: 300,
    1505: 298, 1511: 0, 1513: 300, 1520: 0, 1522: 328, 1525: 331, 1527: 328, 1528: 331, 1530: 328, 1532: 0,
    1534: 331, 1535: 328, 1536: 331, 1542: 0, 1544: 338, 1547: 341, 1549: 338, 1554: 0, 1556: 341, 1561: 0,
    1563: 348, 1566: 351, 1570: 348, 1572: 0, 1574: 351, 1581: 0, 1583: 358, 1586: 361, 1588: 358, 1594: 0,
    1596: 361, 1601: 0, 1603: 426, 1608: 0, 1610: 468, 1615: 0, 1617: 187, 1629: 0, 1631: 187, 1664: 0,
    1666: 187, 1758: 0, 1760: 187, 1804: 0, 1806: 194, 1809: 197, 1810: 198, 1811: 194, 1815: 0, 1817: 228,
    1819: 231, 1820: 228, 1821: 232, 1822: 228, 1825: 233, 1826: 228, 1833: 0, 1835: 249, 1836: 247,
    1840: 250, 1841: 247, 1845: 0, 1847: 283, 1848: 281, 1851: 284, 1852: 281, 1859: 0, 1861: 300, 1862: 298,
    1869: 0, 1871: 328, 1874: 331, 1875: 328, 1879: 0, 1881: 338, 1884: 341, 1885: 338, 1889: 0, 1891: 348,
    1893: 351, 1894: 348, 1898: 0, 1900: 358, 1903: 361, 1904: 358, 1909: 0, 1911: 426, 1916: 0, 1918: 194,
    1920: 197, 1921: 198, 1922: 194, 1928: 0, 1930: 228, 1932: 231, 1933: 228, 1934: 232, 1935: 228,
    1938: 233, 1939: 228, 1947: 0, 1949: 249, 1950: 247, 1954: 250, 1955: 247, 1960: 0, 1962: 283, 1963: 281,
    1966: 284, 1967: 281, 1975: 0, 1977: 300, 1978: 298, 1986: 0, 1988: 328, 1991: 331, 1992: 328, 1997: 0,
    1999: 338, 2001: 341, 2002: 338, 2008: 0, 2010: 348, 2012: 351, 2013: 348, 2018: 0, 2020: 358, 2022: 361,
    2023: 358, 2030: 0, 2032: 426, 2037: 0, 2039: 194, 2043: 0, 2045: 228, 2048: 231, 2049: 228, 2050: 232,
    2051: 228, 2054: 233, 2055: 228, 2060: 0, 2062: 247, 2063: 249, 2064: 247, 2068: 250, 2069: 247, 2074: 0,
    2076: 281, 2077: 283, 2078: 281, 2081: 284, 2082: 281, 2087: 0, 2089: 298, 2090: 300, 2091: 298, 2096: 0,
    2098: 328, 2102: 331, 2103: 328, 2108: 0, 2110: 338, 2114: 0, 2116: 348, 2119: 351, 2120: 348, 2125: 0,
    2127: 358, 2131: 0, 2133: 426, 2137: 0, 2139: 197, 2140: 198, 2141: 194, 2146: 0, 2148: 228, 2155: 0,
    2157: 247, 2161: 0, 2163: 281, 2170: 0, 2172: 298, 2179: 0, 2181: 328, 2185: 0, 2187: 341, 2188: 338,
    2193: 0, 2195: 348, 2199: 0, 2201: 361, 2202: 358, 2208: 0, 2210: 426, 2213: 0, 2215: 194, 2217: 197,
    2219: 198, 2221: 194, 2226: 0, 2228: 228, 2230: 231, 2235: 232, 2237: 228, 2239: 233, 2244: 228, 2250: 0,
    2252: 249, 2257: 247, 2260: 250, 2265: 247, 2268: 0, 2270: 283, 2275: 281, 2277: 284, 2282: 281, 2288: 0,
    2290: 300, 2295: 298, 2301: 0, 2303: 328, 2306: 331, 2311: 328, 2314: 0, 2316: 338, 2318: 341, 2322: 338,
    2327: 0, 2329: 348, 2331: 351, 2335: 348, 2338: 0, 2340: 358, 2342: 361, 2346: 358, 2352: 0, 2354: 426
}
