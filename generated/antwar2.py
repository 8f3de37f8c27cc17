"""AntWar2: tower defence on hexagons. Ants route themselves and attack towers; players only buy things.

The formulas of movement keep the engine's order of operations, because ants take exact maxima.

Written by `rulelang compile` from antwar2.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from rulelang.ir import types
from rulelang.runtime import support as rt


class Cell(NamedTuple):
    """An array of WIDTH by HEIGHT can be indexed by a cell."""

    x: int
    y: int


class Effect(NamedTuple):
    centre: Cell
    left: int
    cooldown: int


class Side(NamedTuple):
    hp: int
    coins: int
    speed_level: int
    ant_level: int
    kills: int
    weapons_used: int
    effects: list[Effect]


class Kind(IntEnum):
    WORKER = 0
    COMBAT = 1


class Mode(IntEnum):
    DEFAULT = 0
    CONSERVATIVE = 1
    RANDOM = 2
    BEWITCHED = 3
    CONTROL_FREE = 4


class WeighedEvent(NamedTuple):
    """Ant {ant} scores the directions {directions} as {scores}."""

    ant: int
    directions: list[int]
    scores: list[float]


class Status(IntEnum):
    ALIVE = 0
    ARRIVED = 1
    DEAD = 2
    OLD = 3
    FROZEN = 4


class ListedEvent(NamedTuple):
    """Ant {ant} is {status} at {cell}, as the contest's judge lists it after the round."""

    ant: int
    owner: int
    cell: Cell
    hp: int
    level: int
    age: int
    status: Status
    mode: Mode
    kind: Kind


class Option(NamedTuple):
    """A walk onto a path cell, or an attack on a tower. A combat ant's walk may aim at a tower."""

    direction: int
    cell: Cell
    victim: int | None
    aim: int | None
    score: float


class Weapon(IntEnum):
    STORM = 0
    EMP = 1
    DEFLECTOR = 2
    EVASION = 3


class Fields(NamedTuple):
    """How one player's ants see a cell."""

    risk: float
    control: float
    lure: float
    traffic: float


class Label(NamedTuple):
    """The least cost of a route from a cell to a destination, and the harm along it."""

    cost: float
    loss: float


class Plans(NamedTuple):
    fields: list[list[Fields]]
    to_base: list[list[list[Label]]]
    to_towers: list[tuple[int, list[list[Label]]]]


class Marks(NamedTuple):
    """What earlier ants of one player chose in this round."""

    reserved: list[list[int]]
    claims: dict[int, int]


class ObservationFields(NamedTuple):
    pass


class Hex(NamedTuple):
    """The third cube coordinate is -x - y."""

    x: int
    y: int


class Shot(IntEnum):
    SINGLE = 0
    REPEATED = 1
    TWO_TARGETS = 2
    SPLASH = 3
    PRODUCES = 4


class Gun(NamedTuple):
    damage: int
    interval: int
    reach: int
    shot: Shot
    control: float


class Breed(NamedTuple):
    hp: int
    damage: int
    bounty: int
    shield: int


class BuiltEvent(NamedTuple):
    """Player {player} builds tower {tower} at {cell}."""

    player: int
    tower: int
    cell: Cell


class Terms(NamedTuple):
    price: int
    cooldown: int
    duration: int


class LaunchedEvent(NamedTuple):
    """Player {player} launches {weapon} at {cell}."""

    player: int
    weapon: Weapon
    cell: Cell


class HitEvent(NamedTuple):
    """Ant {ant} loses {damage} hit points."""

    ant: int
    damage: int


class DestroyedEvent(NamedTuple):
    """Tower {tower} of player {player} is destroyed."""

    tower: int
    player: int


class Caution(NamedTuple):
    """What a step costs a planning ant, for each unit of a cell's fields."""

    harm: float
    control: float
    traffic: float
    lure: float


class Taste(NamedTuple):
    """The weights of a bewitched ant's score."""

    progress: float
    scent: float
    crowd: float
    risk: float
    control: float
    pull: float
    lure: float
    decay: float


class EndedEvent(NamedTuple):
    """Ant {ant} of player {player} leaves the board: {status}."""

    ant: int
    player: int
    status: Status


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


class ZoneEvent(NamedTuple):
    """Highlights what lies within `radius` cells. With a glyph it has a rim, and with none it is only a
    tint.
    """

    x: int
    y: int
    radius: float
    glyph: str
    owner: int | None
    name: str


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


EVERY_CELL: list[Cell] = [Cell(_0, _1) for _0 in range(19) for _1 in range(19)]
STEPS: list[list[tuple[int, int]]] = [
    [(0, 1), (-1, 0), (0, -1), (1, -1), (1, 0), (1, 1)], [(-1, 1), (-1, 0), (-1, -1), (0, -1), (1, 0), (0, 1)]
]
PATH: set[Cell] = {
    Cell(0, 8), Cell(0, 10), Cell(1, 6), Cell(1, 7), Cell(1, 9), Cell(1, 11), Cell(1, 12), Cell(2, 4),
    Cell(2, 5), Cell(2, 6), Cell(2, 9), Cell(2, 12), Cell(2, 13), Cell(2, 14), Cell(3, 2), Cell(3, 3),
    Cell(3, 4), Cell(3, 7), Cell(3, 8), Cell(3, 9), Cell(3, 10), Cell(3, 11), Cell(3, 14), Cell(3, 15),
    Cell(3, 16), Cell(4, 0), Cell(4, 1), Cell(4, 4), Cell(4, 6), Cell(4, 7), Cell(4, 8), Cell(4, 10),
    Cell(4, 11), Cell(4, 12), Cell(4, 14), Cell(4, 17), Cell(4, 18), Cell(5, 0), Cell(5, 1), Cell(5, 2),
    Cell(5, 4), Cell(5, 5), Cell(5, 8), Cell(5, 10), Cell(5, 13), Cell(5, 14), Cell(5, 16), Cell(5, 17),
    Cell(5, 18), Cell(6, 0), Cell(6, 3), Cell(6, 5), Cell(6, 6), Cell(6, 8), Cell(6, 10), Cell(6, 12),
    Cell(6, 13), Cell(6, 15), Cell(6, 18), Cell(7, 0), Cell(7, 2), Cell(7, 3), Cell(7, 4), Cell(7, 6),
    Cell(7, 7), Cell(7, 9), Cell(7, 11), Cell(7, 12), Cell(7, 14), Cell(7, 15), Cell(7, 16), Cell(7, 18),
    Cell(8, 0), Cell(8, 1), Cell(8, 3), Cell(8, 5), Cell(8, 6), Cell(8, 8), Cell(8, 9), Cell(8, 10),
    Cell(8, 12), Cell(8, 13), Cell(8, 15), Cell(8, 17), Cell(8, 18), Cell(9, 0), Cell(9, 3), Cell(9, 6),
    Cell(9, 8), Cell(9, 10), Cell(9, 12), Cell(9, 15), Cell(9, 18), Cell(10, 0), Cell(10, 1), Cell(10, 2),
    Cell(10, 3), Cell(10, 4), Cell(10, 5), Cell(10, 6), Cell(10, 9), Cell(10, 12), Cell(10, 13), Cell(10, 14),
    Cell(10, 15), Cell(10, 16), Cell(10, 17), Cell(10, 18), Cell(11, 0), Cell(11, 3), Cell(11, 6),
    Cell(11, 7), Cell(11, 8), Cell(11, 9), Cell(11, 10), Cell(11, 11), Cell(11, 12), Cell(11, 15),
    Cell(11, 18), Cell(12, 0), Cell(12, 2), Cell(12, 3), Cell(12, 4), Cell(12, 5), Cell(12, 8), Cell(12, 10),
    Cell(12, 13), Cell(12, 14), Cell(12, 15), Cell(12, 16), Cell(12, 18), Cell(13, 0), Cell(13, 1),
    Cell(13, 4), Cell(13, 5), Cell(13, 6), Cell(13, 8), Cell(13, 10), Cell(13, 12), Cell(13, 13),
    Cell(13, 14), Cell(13, 17), Cell(13, 18), Cell(14, 1), Cell(14, 2), Cell(14, 4), Cell(14, 7), Cell(14, 8),
    Cell(14, 10), Cell(14, 11), Cell(14, 14), Cell(14, 16), Cell(14, 17), Cell(15, 3), Cell(15, 4),
    Cell(15, 6), Cell(15, 7), Cell(15, 9), Cell(15, 11), Cell(15, 12), Cell(15, 14), Cell(15, 15),
    Cell(16, 5), Cell(16, 6), Cell(16, 9), Cell(16, 12), Cell(16, 13), Cell(17, 7), Cell(17, 8), Cell(17, 9),
    Cell(17, 10), Cell(17, 11)
}
WEAPON_RADIUS: int = 3
GUNS: dict[int, Gun] = {
    0: Gun(5, 2, 1, Shot.SINGLE, 0.0), 1: Gun(12, 2, 1, Shot.SINGLE, 0.0), 2: Gun(6, 1, 1, Shot.SINGLE, 0.0),
    3: Gun(12, 4, 2, Shot.SPLASH, 0.0),
    4: Gun(0, 10, 0, Shot.PRODUCES, 0.0),
    11: Gun(24, 2, 1, Shot.SINGLE, 0.0), 12: Gun(12, 2, 2, Shot.SINGLE, 1.0),
    13: Gun(14, 2, 2, Shot.SINGLE, 1.3),
    21: Gun(6, 0, 1, Shot.REPEATED, 0.0),
    22: Gun(6, 2, 3, Shot.TWO_TARGETS, 0.0),
    23: Gun(10, 2, 4, Shot.SINGLE, 0.0), 31: Gun(18, 4, 2, Shot.SPLASH, 0.0),
    32: Gun(14, 4, 2, Shot.SPLASH, 0.7), 33: Gun(18, 6, 3, Shot.SPLASH, 0.0),
    41: Gun(0, 8, 0, Shot.PRODUCES, 0.0),
    42: Gun(0, 10, 0, Shot.PRODUCES, 0.0),
    43: Gun(0, 10, 0, Shot.PRODUCES, 0.0)
}
BASIC: int = 0
SOLDIER: Breed = Breed(30, 5, 18, 3)
WORKERS: list[Breed] = [Breed(20, 1, 6, 0), Breed(25, 2, 10, 0), Breed(25, 4, 14, 0)]
BASES: list[Cell] = [Cell(2, 9), Cell(16, 9)]
LIFETIME: int = 64
SITES: list[set[Cell]] = [
    {
        Cell(4, 2), Cell(4, 3), Cell(4, 9), Cell(4, 15), Cell(4, 16), Cell(5, 3), Cell(5, 6), Cell(5, 7),
        Cell(5, 9), Cell(5, 11), Cell(5, 12), Cell(5, 15), Cell(6, 1), Cell(6, 2), Cell(6, 4), Cell(6, 7),
        Cell(6, 9), Cell(6, 11), Cell(6, 14), Cell(6, 16), Cell(6, 17), Cell(7, 1), Cell(7, 5), Cell(7, 8),
        Cell(7, 10), Cell(7, 13), Cell(7, 17), Cell(8, 2), Cell(8, 4), Cell(8, 7), Cell(8, 11), Cell(8, 14),
        Cell(8, 16)
    },
    {
        Cell(9, 2), Cell(9, 4), Cell(9, 14), Cell(9, 16), Cell(10, 7), Cell(10, 8), Cell(10, 10),
        Cell(10, 11), Cell(11, 1), Cell(11, 2), Cell(11, 4), Cell(11, 5), Cell(11, 13), Cell(11, 14),
        Cell(11, 16), Cell(11, 17), Cell(12, 1), Cell(12, 6), Cell(12, 7), Cell(12, 9), Cell(12, 11),
        Cell(12, 12), Cell(12, 17), Cell(13, 2), Cell(13, 3), Cell(13, 7), Cell(13, 9), Cell(13, 11),
        Cell(13, 15), Cell(13, 16), Cell(14, 3), Cell(14, 9), Cell(14, 15)
    }
]
TOWER_PRICES: list[int] = [60, 200]
WEAPONS: dict[Weapon, Terms] = {
    Weapon.STORM: Terms(90, 35, 15), Weapon.EMP: Terms(135, 45, 10), Weapon.DEFLECTOR: Terms(60, 25, 10),
    Weapon.EVASION: Terms(60, 25, 1)
}
BASE_PRICES: list[int] = [200, 250]
INCOME: int = 3
MODE_ROUNDS: int = 5
STORM_DAMAGE: int = 20
STORM_TOWER_DAMAGE: int = 3
PULSE: int = 32
ICE: int = 12
BEWITCH: int = 13
UNREACHED: float = 1e+18
HEIGHT: int = 19
WIDTH: int = 19
CAUTION: dict[Kind, Caution] = {
    Kind.WORKER: Caution(0.2, 1.8, 0.75, 0.35), Kind.COMBAT: Caution(0.08, 0.45, 0.25, 0.2)
}
TOLERANCE: float = 1e-06
BLAST_HP: int = 15
BLAST_DAMAGE: int = 10
HOPELESS: float = -1000000000.0
TASTES: dict[Kind, Taste] = {
    Kind.WORKER: Taste(1.05, 0.15, 0.4, 2.0, 1.15, 0.45, 0.55, 0.9),
    Kind.COMBAT: Taste(1.3, 0.05, 0.15, 1.1, 0.45, 1.75, 0.35, 0.7)
}
SCENT: dict[Status, int] = {Status.ARRIVED: 100000, Status.DEAD: -50000, Status.OLD: -30000}
ARRIVAL_COINS: int = 10
SPAWN_RATES: list[tuple[int, int]] = [(2, 9), (1, 4), (2, 7)]
PROFILE_ODDS: list[float] = [0.4, 0.35, 0.1, 0.15]
PROFILES: list[tuple[Kind, Mode]] = [
    (Kind.WORKER, Mode.DEFAULT), (Kind.WORKER, Mode.CONSERVATIVE), (Kind.WORKER, Mode.RANDOM),
    (Kind.COMBAT, Mode.DEFAULT)
]
MEDIC: int = 43
SIEGE: int = 42
EVERY_WEAPON: list[Weapon] = list(Weapon)
ROUNDS: int = 512
MAP: list[str] = [
    "--------.#.--------", "------..#.#..------", "----...##A##...----", "--...##.....##...--",
    "..00.#...0...#.00..", "...0..00.0.00..0...", ".00.0..0.0.0..0.00.", ".0...0..0.0..0...0.",
    "..0.0..0...0..0.0..", ".#1.1#.#.#.#.#1.1#.", ".......11.11.......", ".11.11.......11.11.",
    ".1....11.1.11....1.", "..11...1.1.1...11..", "-..1.##..1..##.1..-", "---..#..#.#..#..---",
    "-----..##B##..-----", "-------.....-------", "---------#---------"
]


@dataclass(slots=True)
class Tower:
    owner: int
    cell: Cell
    type: int
    tier: int
    hp: int
    cooldown: int
    touched: bool

    def copied(self) -> "Tower":
        return Tower(self.owner, self.cell, self.type, self.tier, self.hp, self.cooldown, self.touched)


@dataclass(slots=True)
class Ant:
    owner: int
    cell: Cell
    kind: Kind
    level: int
    hp: int
    shield: int
    trail: set[Cell]
    frozen: bool
    deflected: bool
    mode: Mode
    mode_left: int
    goal: Cell | None
    age: int
    heading: int | None

    def copied(self) -> "Ant":
        return Ant(
            self.owner, self.cell, self.kind, self.level, self.hp, self.shield, self.trail.copy(),
            self.frozen, self.deflected, self.mode, self.mode_left, self.goal, self.age, self.heading
        )


class State(rt.Machine):
    FIELDS = ("round", "mover", "sides", "base_upgraded", "pheromone", "all_Tower", "all_Ant")
    __slots__ = FIELDS

    round: int
    mover: int
    sides: list[Side]
    base_upgraded: bool
    pheromone: list[list[list[int]]]
    all_Tower: rt.Table[Tower]
    all_Ant: rt.Table[Ant]

    def copy_to(self, other: "State") -> None:
        other.round = self.round
        other.mover = self.mover
        other.sides = [Side(_0[0], _0[1], _0[2], _0[3], _0[4], _0[5], _0[6].copy()) for _0 in self.sides]
        other.base_upgraded = self.base_upgraded
        other.pheromone = [[_1.copy() for _1 in _0] for _0 in self.pheromone]
        other.all_Tower = self.all_Tower.cloned(Tower.copied)
        other.all_Ant = self.all_Ant.cloned(Ant.copied)

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 5

    def Weighed_visible(self, viewer: int, self_: WeighedEvent) -> bool:
        return False  # line 247

    def Listed_visible(self, viewer: int, self_: ListedEvent) -> bool:
        return False  # line 264

    def setup(self) -> None:
        """The pheromone starts uniform in [8, 12), from the engine's own generator."""
        self.round = 0  # line 223
        self.mover = 0  # line 224
        self.sides = [  # line 225
            Side(50, 50, 0, 0, 0, 0, [Effect(Cell(0, 0), 0, 0) for _ in range(4)]),
            Side(50, 50, 0, 0, 0, 0, [Effect(Cell(0, 0), 0, 0) for _ in range(4)])
        ]
        self.base_upgraded = False  # line 226
        self.pheromone = [[([0] * 19) for _ in range(19)], [([0] * 19) for _ in range(19)]]  # line 227
        number = rt.power(2, 48)  # line 278
        seed = self.choose(0, range(1, number))
        word: int = seed  # line 279
        for player in range(2):  # line 280
            for cell in EVERY_CELL:  # line 281
                self.burn(53)
                word = self.next_word(word)  # line 282
                self.pheromone[player][cell.x][cell.y] = rt.narrow(  # line 283
                    80000 + rt.i64(10000 * word) // rt.power(2, 46), 0, 2147483647
                )

    def next_word(self, word: int) -> int:
        """25214903917 times the word, modulo 2^48, in halves that cannot overflow."""
        high, low = (word // rt.power(2, 24), word % rt.power(2, 24))  # line 287
        return (  # line 288
            (rt.i64(25214903917 * high) % rt.power(2, 24) * rt.power(2, 24) + 25214903917 * low)
            % rt.power(2, 48)
        )

    def pick_(self, options: list[int]) -> int:
        """A uniform draw. As in the engine, nothing is drawn if there is no choice."""
        if len(options) == 1:  # line 292
            return rt.at(options, 0)  # line 293
        option = self.choose(3, options)  # line 294
        return option  # line 295

    def pick_2(self, options: list[bool]) -> bool:
        """A uniform draw. As in the engine, nothing is drawn if there is no choice."""
        if len(options) == 1:  # line 292
            return rt.at(options, 0)  # line 293
        option = self.choose(4, options)  # line 294
        return option  # line 295

    def pick_3(self, options: list[Option]) -> Option:
        """A uniform draw. As in the engine, nothing is drawn if there is no choice."""
        if len(options) == 1:  # line 292
            return rt.at(options, 0)  # line 293
        option: Option = self.choose(5, options)  # line 294
        return option  # line 295

    def pick_4(self, options: list[Cell]) -> Cell:
        """A uniform draw. As in the engine, nothing is drawn if there is no choice."""
        if len(options) == 1:  # line 292
            return rt.at(options, 0)  # line 293
        option: Cell = self.choose(1, options)  # line 294
        return option  # line 295

    def distance(self, a: Cell, b: Cell) -> int:
        return rt.narrow(  # line 300
            self.hex_distance(self.from_offset(a.x, a.y), self.from_offset(b.x, b.y)), 0, 37
        )

    def adjacent(self, cell: Cell, direction: int) -> Cell | None:
        dx, dy = STEPS[cell.y % 2][direction]  # line 303
        return self.shifted(cell, dx, dy)  # line 304

    def paths_around(self, cell: Cell) -> list[Cell]:
        items: list[Cell] = []  # line 307
        for way in range(6):
            if self.adjacent(cell, way) not in PATH:
                continue
            items.append(rt.some(self.adjacent(cell, way)))
        return items

    def covers(self, player: int, weapon: Weapon, cell: Cell) -> bool:
        effect: Effect = self.sides[player].effects[int(weapon)]  # line 310
        return effect.left > 0 and self.distance(effect.centre, cell) <= WEAPON_RADIUS  # line 311

    def jammed(self, tower: int) -> bool:
        return self.covers(  # line 314
            1 - self.all_Tower[tower].owner, Weapon.EMP, self.all_Tower[tower].cell
        )

    def towers_of(self, player: int) -> list[int]:
        items: list[int] = []  # line 317
        for tower in self.all_Tower:
            if self.all_Tower[tower].owner != player:
                continue
            items.append(tower)
        return items

    def gun_of(self, type: int) -> Gun:
        """A type that is not in the table is like Basic."""
        gun: Gun = rt.lookup(GUNS, BASIC)  # line 321
        return rt.lookup(GUNS, type) if type in GUNS else gun

    def full_hp(self, type: int) -> int:
        return 15 if type in GUNS and type != BASIC else 10  # line 324

    def breed(self, ant: int) -> Breed:
        return (  # line 327
            SOLDIER if self.all_Ant[ant].kind == Kind.COMBAT else WORKERS[self.all_Ant[ant].level]
        )

    def status(self, ant: int) -> Status:
        if self.all_Ant[ant].hp <= 0:  # line 330
            return Status.DEAD  # line 331
        if self.all_Ant[ant].cell == BASES[1 - self.all_Ant[ant].owner]:  # line 332
            return Status.ARRIVED  # line 333
        return (  # line 334
            Status.OLD
            if self.all_Ant[ant].kind == Kind.WORKER and self.all_Ant[ant].age > LIFETIME
            else Status.FROZEN
            if self.all_Ant[ant].frozen
            else Status.ALIVE
        )

    def turn(self) -> set[int]:
        return {self.mover}  # line 338

    def round_number(self) -> int:
        return self.round  # line 342

    def afford(self, price: int) -> int:
        if self.sides[self.mover].coins < price:  # line 345
            return 6
        return 0

    def build_price(self, standing: int) -> int:
        return rt.i64(rt.i64(15 * rt.power(3, standing // 2)) * (1 + standing % 2))  # line 348

    def usable_towers(self) -> list[int]:
        items: list[int] = []  # line 351
        for tower in self.towers_of(self.mover):
            self.burn(87)
            if not (not self.all_Tower[tower].touched and not self.jammed(tower)):
                continue
            items.append(tower)
        return items

    def Build_conditions_0(self, actor: int) -> int:
        price = self.build_price(len(self.towers_of(actor)))  # line 356
        refusal = self.afford(price)  # line 357
        if refusal != 0:
            return refusal
        return 0

    def Build_conditions_1(self, actor: int, cell: Cell) -> int:
        holds = True  # line 358
        for tower in self.all_Tower:
            if self.all_Tower[tower].cell == cell:
                holds = False
                break
        if not holds:
            return 1
        if self.covers(1 - actor, Weapon.EMP, cell):  # line 359
            return 2
        return 0

    def Build_effect(self, actor: int, cell: Cell) -> None:
        """Build a Basic tower on a free site. The price rises with the player's standing towers."""
        price = self.build_price(len(self.towers_of(actor)))  # line 356
        self.sides[actor] = self.sides[actor]._replace(  # line 360
            coins=rt.i64(self.sides[actor].coins - price)
        )
        if len(self.all_Tower) >= 66:  # line 361
            rt.fail(rt.Fault.ENTITIES, 66)
        tower = self.all_Tower.create(Tower(actor, cell, 0, 0, 10, 2, True))
        self.emit(6, BuiltEvent(actor, tower, cell))

    def Build_cell_domain(self, actor: int) -> set[Cell]:
        return SITES[actor].copy()  # line 355

    def Upgrade_conditions_1(self, actor: int, tower: int) -> int:
        if tower not in self.all_Tower:  # line 365
            return 9
        if self.all_Tower[tower].tier >= 2:  # line 367
            return 3
        refusal = self.afford(TOWER_PRICES[rt.index(self.all_Tower[tower].tier, 2)])  # line 368
        if refusal != 0:
            return refusal
        return 0

    def Upgrade_conditions_2(self, actor: int, tower: int, type: int) -> int:
        if type // 10 != self.all_Tower[tower].type:  # line 369
            return 4
        return 0

    def Upgrade_effect(self, actor: int, tower: int, type: int) -> None:
        """Change a tower into a child of its type, at full health. The engine also accepts types that its
        table lacks.
        """
        self.sides[actor] = self.sides[actor]._replace(  # line 370
            coins=rt.i64(
                self.sides[actor].coins - TOWER_PRICES[rt.index(self.all_Tower[tower].tier, 2)]
            )
        )
        self.convert(tower, type, self.all_Tower[tower].tier + 1, self.full_hp(type))  # line 371

    def Upgrade_tower_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 365
        seen: set[int] = set()
        for item in self.usable_towers():
            if item in seen:
                continue
            self.burn((0 if len(seen) > 4096 and item in seen else len(seen)) // 1024)
            seen.add(item)
            items.append(item)
        return items

    def Upgrade_type_domain(self, actor: int, tower: int) -> list[int]:
        items: list[int] = []  # line 366
        for type in sorted(GUNS):
            if not (type // 10 == self.all_Tower[tower].type and type != BASIC):
                continue
            items.append(type)
        return items

    def Downgrade_conditions_1(self, actor: int, tower: int) -> int:
        if tower not in self.all_Tower:  # line 375
            return 10
        return 0

    def Downgrade_effect(self, actor: int, tower: int) -> None:
        """Take a tower back to its parent type, or sell a Basic one, for nine tenths of its price if it is
        unhurt.
        """
        price = (  # line 376
            TOWER_PRICES[rt.index(self.all_Tower[tower].tier - 1, 2)]
            if self.all_Tower[tower].tier != 0
            else self.build_price(len(self.towers_of(actor)) - 1)
        )
        full = self.full_hp(self.all_Tower[tower].type)  # line 377
        self.sides[actor] = self.sides[actor]._replace(  # line 378
            coins=rt.i64(
                self.sides[actor].coins
                + rt.i64(
                    rt.i64(rt.i64(9 * price) * self.all_Tower[tower].hp) // rt.i64(10 * full)
                )
            )
        )
        if self.all_Tower[tower].type == BASIC:  # line 379
            if tower not in self.all_Tower:  # line 380
                rt.fail(rt.Fault.DELETED)
            del self.all_Tower[tower]
        else:
            self.convert(  # line 382
                tower,
                self.all_Tower[tower].type // 10,
                self.all_Tower[tower].tier - 1,
                rt.i64(
                    math.ceil(
                        rt.i64(
                            self.all_Tower[tower].hp
                            * self.full_hp(self.all_Tower[tower].type // 10)
                        )
                        / full
                    )
                )
            )

    def Downgrade_tower_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 375
        seen: set[int] = set()
        for item in self.usable_towers():
            if item in seen:
                continue
            self.burn((0 if len(seen) > 4096 and item in seen else len(seen)) // 1024)
            seen.add(item)
            items.append(item)
        return items

    def convert(self, tower: int, type: int, tier: int, hp: int) -> None:
        part, part_, part_2, part_3 = (type, tier, hp, True)  # line 385
        self.all_Tower[tower].type = part
        self.all_Tower[tower].tier = rt.narrow(part_, 0, 2)
        self.all_Tower[tower].hp = rt.narrow(part_2, -10, 15)
        self.all_Tower[tower].touched = part_3
        self.all_Tower[tower].cooldown = self.gun_of(type).interval  # line 386

    def Launch_conditions_1(self, actor: int, weapon: Weapon) -> int:
        if self.sides[actor].effects[int(weapon)].cooldown != 0:  # line 392
            return 5
        refusal = self.afford(rt.lookup(WEAPONS, weapon).price)  # line 393
        if refusal != 0:
            return refusal
        return 0

    def Launch_effect(self, actor: int, weapon: Weapon, cell: Cell) -> None:
        """Centre a weapon on any cell. A storm and evasion first act at once."""
        self.sides[actor] = self.sides[actor]._replace(  # line 394
            coins=rt.i64(self.sides[actor].coins - rt.lookup(WEAPONS, weapon).price)
        )
        self.sides[actor] = self.sides[actor]._replace(  # line 395
            weapons_used=rt.i64(self.sides[actor].weapons_used + 1)
        )
        self.sides[actor].effects[int(weapon)] = Effect(  # line 396
            cell,
            rt.narrow(rt.lookup(WEAPONS, weapon).duration, 0, 15),
            rt.narrow(rt.lookup(WEAPONS, weapon).cooldown, 0, 45)
        )
        self.emit(7, LaunchedEvent(actor, weapon, cell))  # line 397
        if weapon == Weapon.STORM:  # line 398
            self.strike(actor)  # line 399
        for ant in self.all_Ant:  # line 400
            self.burn(89)
            if weapon == Weapon.EVASION and self.all_Ant[ant].owner == actor:  # line 401
                self.evade(ant)  # line 402

    def may_upgrade_base(self, level: int) -> int:
        if level >= 2:  # line 405
            return 7
        if self.base_upgraded:  # line 406
            return 8
        refusal = self.afford(BASE_PRICES[rt.index(level, 2)])  # line 407
        if refusal != 0:
            return refusal
        return 0

    def UpgradeSpeed_conditions_0(self, actor: int) -> int:
        refusal = self.may_upgrade_base(self.sides[actor].speed_level)  # line 411
        if refusal != 0:
            return refusal
        return 0

    def UpgradeSpeed_effect(self, actor: int) -> None:
        """Make the base emit ants more often."""
        self.sides[actor] = self.sides[actor]._replace(  # line 412
            coins=rt.i64(
                self.sides[actor].coins - BASE_PRICES[rt.index(self.sides[actor].speed_level, 2)]
            )
        )
        self.sides[actor] = self.sides[actor]._replace(  # line 413
            speed_level=rt.narrow(self.sides[actor].speed_level + 1, 0, 2)
        )
        self.base_upgraded = True  # line 414

    def UpgradeAnts_conditions_0(self, actor: int) -> int:
        refusal = self.may_upgrade_base(self.sides[actor].ant_level)  # line 418
        if refusal != 0:
            return refusal
        return 0

    def UpgradeAnts_effect(self, actor: int) -> None:
        """Make new workers stronger."""
        self.sides[actor] = self.sides[actor]._replace(  # line 419
            coins=rt.i64(
                self.sides[actor].coins - BASE_PRICES[rt.index(self.sides[actor].ant_level, 2)]
            )
        )
        self.sides[actor] = self.sides[actor]._replace(  # line 420
            ant_level=rt.narrow(self.sides[actor].ant_level + 1, 0, 2)
        )
        self.base_upgraded = True  # line 421

    def EndTurn_effect(self, actor: int) -> None:
        """After player 1's turn, the round is settled."""
        for tower in self.all_Tower:  # line 425
            self.all_Tower[tower].touched = False  # line 426
        self.base_upgraded = False  # line 427
        self.mover = 1 - actor  # line 428
        if actor == 1:  # line 429
            self.settle()  # line 430

    def settle(self) -> None:
        for ant in self.all_Ant:  # line 435
            self.burn(135)
            self.prepare(ant)  # line 436
        for player in range(2):  # line 437
            self.burn(184)
            if 0 < self.sides[player].effects[0].left < rt.lookup(WEAPONS, Weapon.STORM).duration:  # line 438
                self.strike(player)  # line 439
        for tower in self.all_Tower:  # line 440
            self.burn(302)
            if (  # line 441
                self.gun_of(self.all_Tower[tower].type).shot != Shot.PRODUCES
                and not self.jammed(tower)
            ):
                self.shoot(tower)  # line 442
        self.move_ants()  # line 443
        if self.round % 10 == 9:  # line 444
            self.scramble()  # line 445
        self.spread_pheromone()  # line 446
        self.remove_ants()  # line 447
        holds = True  # line 448
        for side in self.sides:
            if side.hp == 0:
                holds = False
                break
        if holds:
            self.spawn_ants()  # line 449
            for ant_ in self.all_Ant:  # line 450
                self.burn(53)
                self.grow_older(ant_)  # line 451
            for player_ in range(2):  # line 452
                self.sides[player_] = self.sides[player_]._replace(  # line 453
                    coins=rt.i64(self.sides[player_].coins + INCOME * (self.round % 2))
                )
                self.run_down_weapons(player_)  # line 454
        self.round = rt.narrow(self.round + 1, 0, 512)  # line 455

    def prepare(self, ant: int) -> None:
        if self.all_Ant[ant].frozen:  # line 458
            self.all_Ant[ant].frozen = False  # line 459
            self.enter(ant, Mode.RANDOM, None)  # line 460
        deflected = self.covers(self.all_Ant[ant].owner, Weapon.DEFLECTOR, self.all_Ant[ant].cell)  # line 461
        if self.all_Ant[ant].deflected and not deflected:  # line 462
            self.enter(ant, Mode.CONTROL_FREE, None)  # line 463
        self.all_Ant[ant].deflected = deflected  # line 464
        self.evade(ant)  # line 465

    def evade(self, ant: int) -> None:
        if self.covers(self.all_Ant[ant].owner, Weapon.EVASION, self.all_Ant[ant].cell):  # line 468
            self.all_Ant[ant].shield = max(self.all_Ant[ant].shield, 2)  # line 469

    def enter(self, ant: int, mode: Mode, goal: Cell | None) -> None:
        """Nothing changes the mode of a control-free ant, or restarts its timer."""
        if self.all_Ant[ant].mode != Mode.CONTROL_FREE:  # line 473
            part, part_ = (mode, goal)  # line 474
            self.all_Ant[ant].mode = part
            self.all_Ant[ant].goal = part_
            self.all_Ant[ant].mode_left = 0 if mode == Mode.DEFAULT else MODE_ROUNDS  # line 475

    def hit(self, ant: int, damage: int) -> None:
        """A shield absorbs any hit, and a deflector one of less than half the ant's full health."""
        if self.all_Ant[ant].shield != 0:  # line 479
            self.all_Ant[ant].shield = rt.i64(self.all_Ant[ant].shield - 1)  # line 480
            if self.all_Ant[ant].shield == 0:  # line 481
                self.enter(ant, Mode.CONTROL_FREE, None)  # line 482
        elif not (self.all_Ant[ant].deflected and rt.i64(2 * damage) < self.breed(ant).hp):  # line 483
            self.all_Ant[ant].hp = rt.i64(self.all_Ant[ant].hp - damage)  # line 484
            self.emit(8, HitEvent(ant, damage))  # line 485

    def batter(self, tower: int, damage: int) -> None:
        self.all_Tower[tower].hp = rt.narrow(rt.i64(self.all_Tower[tower].hp - damage), -10, 15)  # line 488
        if self.all_Tower[tower].hp <= 0:  # line 489
            self.emit(10, DestroyedEvent(tower, self.all_Tower[tower].owner))  # line 490
            if tower not in self.all_Tower:  # line 491
                rt.fail(rt.Fault.DELETED)
            del self.all_Tower[tower]

    def strike(self, player: int) -> None:
        """A storm hits ants in every round, and towers in every fifth."""
        for ant in self.all_Ant:  # line 495
            self.burn(97)
            if (  # line 496
                self.all_Ant[ant].owner != player
                and self.covers(player, Weapon.STORM, self.all_Ant[ant].cell)
            ):
                self.hit(ant, STORM_DAMAGE)  # line 497
        for tower in self.towers_of(1 - player):  # line 498
            self.burn(92)
            if (  # line 499
                self.sides[player].effects[0].left % 5 == 1
                and self.covers(player, Weapon.STORM, self.all_Tower[tower].cell)
            ):
                self.batter(tower, STORM_TOWER_DAMAGE)  # line 500

    def target_of(self, tower: int, spared: int | None) -> int | None:
        """The nearest living enemy in reach, and of those the oldest."""
        reach = self.gun_of(self.all_Tower[tower].type).reach  # line 504
        best: int | None = None  # line 505
        found = False
        best_key = 0
        for ant in self.all_Ant:
            self.burn(102)
            if not (
                self.all_Ant[ant].owner != self.all_Tower[tower].owner
                and self.all_Ant[ant].hp > 0
                and ant != spared
                and self.distance(self.all_Tower[tower].cell, self.all_Ant[ant].cell) <= reach
            ):
                continue
            ant_ = ant
            distance = self.distance(self.all_Tower[tower].cell, self.all_Ant[ant_].cell)
            if not found or distance < best_key:
                found = True
                best_key = distance
                best = ant_
        return best

    def shoot(self, tower: int) -> None:
        self.all_Tower[tower].cooldown = max(self.all_Tower[tower].cooldown - 1, 0)  # line 516
        target: int | None = (  # line 517
            None if self.all_Tower[tower].cooldown != 0 else self.target_of(tower, None)
        )
        if target is None:  # line 518
            return  # line 519
        gun: Gun = self.gun_of(self.all_Tower[tower].type)  # line 520
        self.all_Tower[tower].cooldown = gun.interval  # line 521
        if gun.shot == Shot.SPLASH:  # line 522
            centre: Cell = (  # line 523
                self.all_Tower[tower].cell
                if self.all_Tower[tower].type == PULSE
                else self.all_Ant[rt.some(target)].cell
            )
            for ant in self.all_Ant:  # line 524
                self.burn(165)
                if (  # line 525
                    self.all_Ant[ant].owner != self.all_Tower[tower].owner
                    and self.distance(centre, self.all_Ant[ant].cell) <= gun.reach
                ):
                    self.shoot_at(tower, ant)  # line 526
            return  # line 527
        self.shoot_at(tower, rt.some(target))  # line 528
        if gun.shot != Shot.SINGLE:  # line 529
            second: int | None = self.target_of(  # line 530
                tower, target if gun.shot == Shot.TWO_TARGETS else None
            )
            if second is not None:  # line 531
                self.shoot_at(tower, rt.some(second))  # line 532

    def shoot_at(self, tower: int, ant: int) -> None:
        """Ice, Bewitch and Pulse take hold even if the hit is absorbed."""
        self.hit(ant, self.gun_of(self.all_Tower[tower].type).damage)  # line 536
        if self.all_Ant[ant].hp <= 0 or self.all_Ant[ant].mode == Mode.CONTROL_FREE:  # line 537
            return  # line 538
        if self.all_Tower[tower].type == ICE:  # line 539
            self.all_Ant[ant].frozen = True  # line 540
        elif self.all_Tower[tower].type == PULSE:  # line 541
            self.enter(ant, Mode.RANDOM, None)  # line 542
        elif self.all_Tower[tower].type == BEWITCH:  # line 543
            ahead = self.lean(self.all_Ant[ant].owner, self.all_Ant[ant].cell)  # line 544
            behind: list[Cell] = []  # line 545
            for cell in sorted(PATH):
                self.burn(103)
                if not (cell != self.all_Ant[ant].cell and self.lean(self.all_Ant[ant].owner, cell) <= ahead):
                    continue
                behind.append(cell)
            pick: Cell | None  # line 546
            if ahead > 0:
                pick_: Cell = self.pick_4(behind)
                pick = pick_
            else:
                pick = BASES[self.all_Ant[ant].owner]
            self.enter(ant, Mode.BEWITCHED, pick)

    def lean(self, player: int, cell: Cell) -> int:
        return self.distance(cell, BASES[player]) - self.distance(cell, BASES[1 - player])  # line 549

    def fields_of(self, player: int) -> list[list[Fields]]:
        fields: list[list[Fields]] = [  # line 578
            [Fields(0.0, 0.0, 0.0, 0.0) for _ in range(19)] for _ in range(19)
        ]
        for tower in self.towers_of(1 - player):  # line 579
            self.burn(63)
            gun: Gun = self.gun_of(self.all_Tower[tower].type)  # line 580
            for cell in self.square(self.all_Tower[tower].cell, gun.reach):  # line 581
                self.burn(88)
                if self.distance(self.all_Tower[tower].cell, cell) <= gun.reach:  # line 582
                    fields[cell.x][cell.y] = fields[cell.x][cell.y]._replace(  # line 583
                        risk=rt.finite(fields[cell.x][cell.y].risk + float(gun.damage) / 25.0)
                    )
                    fields[cell.x][cell.y] = fields[cell.x][cell.y]._replace(  # line 584
                        control=rt.finite(fields[cell.x][cell.y].control + gun.control)
                    )
        for cell_ in sorted(PATH):  # line 585
            self.burn(144)
            fields[cell_.x][cell_.y] = fields[cell_.x][cell_.y]._replace(  # line 586
                risk=rt.finite(
                    fields[cell_.x][cell_.y].risk
                    + 0.8 * float(self.covers(1 - player, Weapon.STORM, cell_))
                )
            )
            fields[cell_.x][cell_.y] = fields[cell_.x][cell_.y]._replace(  # line 587
                lure=rt.finite(
                    float(self.covers(player, Weapon.DEFLECTOR, cell_))
                    + 1.35 * float(self.covers(player, Weapon.EVASION, cell_))
                )
            )
        for ant in self.all_Ant:  # line 588
            self.burn(312)
            if (  # line 589
                self.all_Ant[ant].owner == player
                and self.status(ant) in [Status.ALIVE, Status.FROZEN]
            ):
                value = rt.finite(  # line 590
                    fields[self.all_Ant[ant].cell.x][self.all_Ant[ant].cell.y].traffic + 1.0
                )
                fields[self.all_Ant[ant].cell.x][self.all_Ant[ant].cell.y] = fields[self.all_Ant[ant].cell.x][
                    self.all_Ant[ant].cell.y
                ]._replace(traffic=value)
                for cell_2 in self.paths_around(self.all_Ant[ant].cell):  # line 591
                    fields[cell_2.x][cell_2.y] = fields[cell_2.x][cell_2.y]._replace(  # line 592
                        traffic=rt.finite(fields[cell_2.x][cell_2.y].traffic + 0.35)
                    )
        return fields  # line 593

    def plan(self, fields: list[list[Fields]], kind: Kind, destinations: list[Cell]) -> list[list[Label]]:
        """Dijkstra's method, outwards from the destinations."""
        labels: list[list[Label]] = [  # line 597
            _0.copy() for _0 in rt.repeat([rt.repeat([Label(UNREACHED, 0.0)], HEIGHT)], WIDTH)
        ]
        frontier: set[tuple[Label, Cell]] = set()  # line 598
        for cell in destinations:
            frontier.add((Label(0.0, 0.0), cell))
        for cell_ in destinations:  # line 599
            labels[cell_.x][cell_.y] = Label(0.0, 0.0)  # line 600
        caution: Caution = rt.lookup(CAUTION, kind)  # line 601
        while frontier:  # line 602
            self.burn(357)
            if not frontier:  # line 603
                rt.fail(rt.Fault.EMPTY)
            label, cell_2 = rt.pop_least(frontier)
            here: Fields = fields[cell_2.x][cell_2.y]  # line 604
            harm = rt.finite(here.risk * 25.0)  # line 605
            step = rt.finite(  # line 606
                1.0
                + caution.harm * harm
                + caution.control * here.control
                + caution.traffic * here.traffic
                - caution.lure * here.lure
            )
            offer: Label = Label(rt.finite(label.cost + step), rt.finite(label.loss + harm))  # line 610
            for other_ in self.paths_around(cell_2):  # line 611
                known: Label = labels[other_.x][other_.y]  # line 612
                if (  # line 613
                    rt.finite(offer.cost + TOLERANCE) < known.cost
                    or abs(rt.finite(offer.cost - known.cost)) <= TOLERANCE
                    and rt.finite(offer.loss + TOLERANCE) < known.loss
                ):
                    frontier.discard((known, other_))  # line 617
                    value: tuple[Label, Cell] = (offer, other_)  # line 618
                    if not (len(frontier) < 172 or value in frontier):
                        rt.fail(rt.Fault.FULL, 172)
                    frontier.add(value)
                    labels[other_.x][other_.y] = offer  # line 619
        return labels  # line 620

    def plans_of(self, player: int, kinds: set[Kind]) -> Plans:
        """Workers head for the enemy base. Combat ants do so only if the enemy has no tower."""
        self.burn(415)  # line 622
        fields_of: list[list[Fields]] = self.fields_of(player)  # line 624
        self.burn(len([]) * 743 // 32)
        plans: Plans = Plans(
            fields_of,
            [
                [[Label(0.0, 0.0) for _ in range(19)] for _ in range(19)],
                [[Label(0.0, 0.0) for _ in range(19)] for _ in range(19)]
            ],
            []
        )
        towers: list[int] = self.towers_of(1 - player)  # line 625
        for kind in sorted(kinds):  # line 626
            if kind == Kind.WORKER or not towers:  # line 627
                plans.to_base[int(kind)] = self.plan(plans.fields, kind, [BASES[1 - player]])  # line 628
            else:
                items: list[tuple[int, list[list[Label]]]] = []  # line 630
                for tower in towers:
                    self.burn(322)
                    items.append(
                        (tower, self.plan(plans.fields, kind, self.paths_around(self.all_Tower[tower].cell)))
                    )
                plans = plans._replace(to_towers=items)
        return plans  # line 633

    def all_plans(self) -> list[Plans]:
        items: list[Plans] = []  # line 636
        for player in range(2):
            items_: set[Kind] = set()
            for ant in self.all_Ant:
                self.burn(14)
                if self.all_Ant[ant].owner != player:
                    continue
                items_.add(self.all_Ant[ant].kind)
            items.append(self.plans_of(player, items_))
        return items

    def options_of(self, ant: int) -> list[Option]:
        """Only a random or bewitched ant may turn straight back."""
        options: list[Option] = []  # line 650
        for way in range(6):  # line 651
            self.burn(278)
            cell: Cell | None = self.adjacent(self.all_Ant[ant].cell, way)  # line 652
            if (  # line 653
                (way + 3) % 6 == self.all_Ant[ant].heading
                and self.all_Ant[ant].mode not in [Mode.RANDOM, Mode.BEWITCHED]
            ):
                continue  # line 654
            if cell in PATH:  # line 655
                option: Option = Option(way, rt.some(cell), None, None, 0.0)  # line 656
                if len(options) >= 6:
                    rt.fail(rt.Fault.FULL, 6)
                options.append(option)
            elif cell in SITES[1 - self.all_Ant[ant].owner]:  # line 657
                items: list[Option] = []  # line 658
                for tower in self.all_Tower:
                    if self.all_Tower[tower].cell != cell:
                        continue
                    items.append(Option(way, rt.some(cell), tower, tower, 0.0))
                for item in items:
                    self.burn(11)
                    if len(options) >= 6:
                        rt.fail(rt.Fault.FULL, 6)
                    options.append(item)
        return options  # line 659

    def move_ants(self) -> None:
        """The plans are made anew only when a tower falls."""
        plans: list[Plans] = self.all_plans()  # line 663
        marks: list[Marks] = [  # line 664
            Marks([([0] * 19) for _ in range(19)], {}), Marks([([0] * 19) for _ in range(19)], {})
        ]
        for ant in self.all_Ant:  # line 665
            self.burn(214)
            if self.status(ant) != Status.ALIVE:  # line 666
                self.all_Ant[ant].heading = None  # line 667
                continue  # line 668
            option: Option = self.decide(  # line 669
                ant, plans[self.all_Ant[ant].owner], marks[self.all_Ant[ant].owner]
            )
            if self.all_Ant[ant].mode not in [Mode.RANDOM, Mode.BEWITCHED]:  # line 670
                number = rt.narrow(  # line 671
                    marks[self.all_Ant[ant].owner].reserved[option.cell.x][option.cell.y] + 1,
                    0, 400
                )
                marks[self.all_Ant[ant].owner].reserved[option.cell.x][option.cell.y] = number
                if option.aim is not None:  # line 672
                    number_: int = rt.i64(  # line 673
                        (
                            rt.lookup(marks[self.all_Ant[ant].owner].claims, rt.held(option.aim))
                            if option.aim in marks[self.all_Ant[ant].owner].claims
                            else 0
                        )
                        + 1
                    )
                    aim = rt.some(option.aim)
                    if not (
                        len(marks[self.all_Ant[ant].owner].claims) < 66
                        or aim in marks[self.all_Ant[ant].owner].claims
                    ):
                        rt.fail(rt.Fault.FULL, 66)
                    marks[self.all_Ant[ant].owner].claims[aim] = number_
            standing = len(self.all_Tower)  # line 674
            self.carry_out(ant, option)  # line 675
            if len(self.all_Tower) < standing:  # line 676
                plans = self.all_plans()  # line 677

    def scramble(self) -> None:
        """About a tenth of the ants take three more steps, two in three of them at random."""
        listed: list[int] = []  # line 681
        for ant in self.all_Ant:
            self.burn(48)
            if not (
                self.status(ant) not in [Status.DEAD, Status.OLD]
                and self.all_Ant[ant].mode != Mode.CONTROL_FREE
            ):
                continue
            listed.append(ant)
        self.burn(len([]) // 32)  # line 682
        drawn: list[int] = []
        for __ in range(min(len(listed), max(1, (len(listed) + 5) // 10))):  # line 683
            self.burn(36)
            pick = self.pick_(listed)  # line 684
            if len(drawn) >= 100000:
                rt.fail(rt.Fault.FULL, 100000)
            drawn.append(pick)
            number = rt.position(listed, rt.last(drawn, -1))  # line 685
            self.burn((number + 1) // 8)
            position = rt.index(number, len(listed))
            self.burn((len(listed) - position) // 1024)
            listed.pop(position)
        for ant_ in drawn:  # line 686
            self.burn(14)
            for __1 in range(3):  # line 687
                self.burn(199)
                if self.status(ant_) in [Status.DEAD, Status.OLD]:  # line 688
                    break  # line 689
                planned = self.pick_2([False, False, True])  # line 690
                decide: Option  # line 691
                if planned:
                    decide_: Option = self.decide(
                        ant_,
                        self.plans_of(self.all_Ant[ant_].owner, {self.all_Ant[ant_].kind}),
                        Marks([([0] * 19) for _ in range(19)], {})
                    )
                    decide = decide_
                else:
                    pick_: Option = self.pick_3(self.options_of(ant_))
                    decide = pick_
                self.carry_out(ant_, decide)

    def carry_out(self, ant: int, option: Option) -> None:
        self.all_Ant[ant].heading = option.direction if option.victim is None else None  # line 696
        if option.victim is None:  # line 697
            self.all_Ant[ant].cell = option.cell  # line 698
            self.all_Ant[ant].trail.add(option.cell)  # line 699
        elif self.all_Ant[ant].kind == Kind.COMBAT and self.all_Ant[ant].hp < BLAST_HP:  # line 700
            self.all_Ant[ant].hp = 0  # line 701
            for tower in self.blasted(rt.some(option.victim)):  # line 702
                self.batter(tower, BLAST_DAMAGE)  # line 703
        else:
            self.batter(rt.some(option.victim), self.breed(ant).damage)  # line 705

    def blasted(self, centre: int) -> list[int]:
        items: list[int] = []  # line 708
        for tower in self.all_Tower:
            self.burn(79)
            if not (
                self.all_Tower[tower].owner == self.all_Tower[centre].owner
                and self.distance(self.all_Tower[tower].cell, self.all_Tower[centre].cell) <= 1
            ):
                continue
            if len(items) >= 7:
                rt.fail(rt.Fault.FULL, 7)
            items.append(tower)
        return items

    def decide(self, ant: int, plans: Plans, marks: Marks) -> Option:
        options: list[Option] = self.options_of(ant)  # line 711
        if self.all_Ant[ant].mode == Mode.RANDOM:  # line 712
            return self.pick_3(options)  # line 713
        options_: list[Option] = options.copy()  # line 714
        counter: int = 0
        for option in options_:
            at = counter
            counter += 1
            self.burn(131)
            if self.all_Ant[ant].mode == Mode.BEWITCHED:  # line 715
                bewitched_score = self.bewitched_score(ant, option, plans.fields)  # line 716
                options[rt.index(at, len(options))] = rt.at(options, at)._replace(score=bewitched_score)
            elif self.all_Ant[ant].kind == Kind.WORKER:  # line 717
                worker_score = self.worker_score(ant, option, plans.to_base[0], marks)  # line 718
                options[rt.index(at, len(options))] = rt.at(options, at)._replace(score=worker_score)
            else:
                options[  # line 720
                    rt.index(at, len(options))
                ] = self.scored_for_combat(ant, option, plans, marks)
        items: list[int] = []  # line 721
        for option_ in options:
            items.append(option_.direction)
        items_: list[float] = []
        for option_2 in options:
            items_.append(option_2.score)
        self.emit(9, WeighedEvent(ant, items, items_))
        best: Option  # line 722
        found = False
        best_key = 0.0
        for item in options:
            option_3: Option = item
            if not found or best_key < option_3.score:
                found = True
                best_key = option_3.score
                best = option_3
        if not found:
            rt.fail(rt.Fault.EMPTY)
        if self.all_Ant[ant].mode in [Mode.CONSERVATIVE, Mode.CONTROL_FREE]:  # line 723
            return best  # line 724
        temperature = 1.5 if self.all_Ant[ant].mode == Mode.BEWITCHED else 1.75  # line 725
        items_2: list[float] = []  # line 726
        for option_4 in options:
            items_2.append(rt.real(math.exp, rt.finite((option_4.score - best.score) / temperature)))
        self.burn(len(items_2))
        move: Option = self.choose(2, options, items_2)
        return move  # line 727

    def scent(self, ant: int, cell: Cell) -> float:
        return rt.finite(float(self.pheromone[self.all_Ant[ant].owner][cell.x][cell.y]) / 10000.0)  # line 730

    def crowd(self, player: int, cell: Cell, mover: int | None) -> float:
        total = 0.0  # line 733
        for ant in self.all_Ant:
            self.burn(89)
            if not (
                self.all_Ant[ant].owner == player
                and ant != mover
                and self.distance(self.all_Ant[ant].cell, cell) <= 1
                and self.status(ant) not in [Status.DEAD, Status.OLD]
            ):
                continue
            total += 1.0 if self.all_Ant[ant].cell == cell else 0.35
        return rt.finite(total)

    def worker_score(self, ant: int, option: Option, plan: list[list[Label]], marks: Marks) -> float:
        """A worker attacks mostly when no walk gains much."""
        cell, tower = (option.cell, option.victim)  # line 744
        if tower is None:  # line 745
            return rt.finite(  # line 746
                -plan[cell.x][cell.y].cost
                - 1.4 * float(marks.reserved[cell.x][cell.y])
                - 0.25 * self.crowd(self.all_Ant[ant].owner, cell, ant)
                + 0.15 * self.scent(ant, cell)
            )
        cost = plan[self.all_Ant[ant].cell.x][self.all_Ant[ant].cell.y].cost  # line 750
        best = 0.0
        found = False
        for walk in self.options_of(ant):
            if walk.victim is not None:
                continue
            if not found or plan[walk.cell.x][walk.cell.y].cost < best:
                found = True
                best = plan[walk.cell.x][walk.cell.y].cost
        if not found:
            rt.fail(rt.Fault.EMPTY)
        gain = rt.finite(cost - best)
        damage = self.breed(ant).damage  # line 753
        return rt.finite(  # line 754
            -plan[self.all_Ant[ant].cell.x][self.all_Ant[ant].cell.y].cost
            + 1.2 * float(min(damage, self.all_Tower[rt.some(tower)].hp))
            + float(3 * (self.all_Tower[rt.some(tower)].hp <= damage))
            + (6.0 if gain <= 0.5 else -gain)
            - (float(rt.lookup(marks.claims, rt.held(tower))) if tower in marks.claims else 0.0)
            + 0.15 * self.scent(ant, self.all_Ant[ant].cell)
        )

    def worth(self, tower: int, hp: float) -> float:
        """Of reaching a tower with this much health."""
        if hp <= 0.0:  # line 761
            return HOPELESS  # line 762
        if hp < 15.0:  # line 763
            total = 0  # line 764
            for other_ in self.blasted(tower):
                total += (
                    min(BLAST_DAMAGE, self.all_Tower[other_].hp)
                    + 3 * (self.all_Tower[other_].hp <= BLAST_DAMAGE)
                )
            return rt.finite(float(total) + 0.15 * hp)
        return rt.finite(  # line 767
            float(
                min(SOLDIER.damage, self.all_Tower[tower].hp)
                + 3 * (self.all_Tower[tower].hp <= SOLDIER.damage)
            )
            + 0.15 * hp
        )

    def scored_for_combat(self, ant: int, option: Option, plans: Plans, marks: Marks) -> Option:
        scored, cell = (option, option.cell)  # line 770
        if option.victim is not None:  # line 771
            scored = scored._replace(  # line 772
                score=rt.finite(
                    self.worth(rt.some(option.victim), float(self.all_Ant[ant].hp))
                    + 1.5
                    - 0.85
                    * (
                        float(rt.lookup(marks.claims, rt.held(option.victim)))
                        if option.victim in marks.claims
                        else 0.0
                    )
                    + 0.05 * self.scent(ant, self.all_Ant[ant].cell)
                )
            )
            return scored  # line 776
        best = HOPELESS if plans.to_towers else -plans.to_base[1][cell.x][cell.y].cost  # line 777
        for tower, plan in plans.to_towers:  # line 778
            self.burn(97)
            utility = rt.finite(  # line 779
                self.worth(
                    tower, rt.finite(float(self.all_Ant[ant].hp) - plan[cell.x][cell.y].loss)
                )
                - 0.9 * plan[cell.x][cell.y].cost
                - 0.85 * (float(rt.lookup(marks.claims, tower)) if tower in marks.claims else 0.0)
            )
            if utility > best:  # line 782
                part, part_ = (utility, tower)  # line 783
                best = part
                scored = scored._replace(aim=part_)
        scored = scored._replace(  # line 784
            score=rt.finite(
                best - 0.45 * float(marks.reserved[cell.x][cell.y]) + 0.05 * self.scent(ant, cell)
            )
        )
        return scored  # line 785

    def bewitched_score(self, ant: int, option: Option, fields: list[list[Fields]]) -> float:
        self.burn(492)  # line 787
        attacks = option.victim is not None  # line 788
        cell: Cell = self.all_Ant[ant].cell if attacks else option.cell  # line 789
        left = self.distance(cell, rt.some(self.all_Ant[ant].goal))  # line 790
        progress = rt.finite(  # line 791
            [1.0, -0.35, -1.8][
                rt.index(
                    left
                    - self.distance(self.all_Ant[ant].cell, rt.some(self.all_Ant[ant].goal))
                    + 1,
                    3
                )
            ]
            + 0.18 * float(max(0, 14 - left))
        )
        ahead: Fields = fields[cell.x][cell.y] if attacks else self.outlook(ant, cell, fields)  # line 792
        taste: Taste = rt.lookup(TASTES, self.all_Ant[ant].kind)  # line 793
        return rt.finite(  # line 794
            taste.progress * progress
            + taste.scent * self.scent(ant, cell)
            - taste.crowd * self.crowd(self.all_Ant[ant].owner, cell, ant)
            - taste.risk * ahead.risk
            - taste.control * ahead.control
            + taste.pull * self.pull(ant, cell, attacks)
            + taste.lure * ahead.lure
            + float(4 * attacks)
        )

    def pull(self, ant: int, cell: Cell, attacks: bool) -> float:
        """How strongly enemy towers draw a bewitched ant."""
        towers: list[int] = self.towers_of(1 - self.all_Ant[ant].owner)  # line 802
        if self.all_Ant[ant].kind == Kind.WORKER or not towers:  # line 803
            return rt.finite(2.75 * float(attacks))  # line 804
        number: int  # line 805
        if attacks:
            number = 8
        else:
            best = 0
            found = False
            for tower in towers:
                self.burn(78)
                number_ = max(0, 8 - self.distance(cell, self.all_Tower[tower].cell))
                if not found or best < number_:
                    found = True
                    best = number_
            if not found:
                rt.fail(rt.Fault.EMPTY)
            number = best
        return float(number + 3 * (self.all_Ant[ant].hp < BLAST_HP))

    def outlook(self, ant: int, entry: Cell, fields: list[list[Fields]]) -> Fields:
        """The mean fields over the cells that this walk is the first and nearest way to, weighing near
        ones most.
        """
        queue: list[Cell] = self.paths_around(self.all_Ant[ant].cell)  # line 811
        nearest: dict[Cell, tuple[Cell, int]] = {}  # line 812
        for cell in queue:
            nearest[cell] = (cell, 0)
        frontier: list[Cell] = queue.copy()  # line 813
        while frontier:  # line 814
            self.burn(296)
            position = rt.index(0, len(frontier))  # line 815
            self.burn((len(frontier) - position) // 1024)
            cell_: Cell = frontier.pop(position)
            way, steps = rt.lookup(nearest, cell_)  # line 816
            for other_ in self.paths_around(cell_):  # line 817
                if other_ not in nearest:  # line 818
                    value: tuple[Cell, int] = (way, rt.i64(steps + 1))  # line 819
                    nearest[other_] = value
                    if len(frontier) >= 100000:  # line 820
                        rt.fail(rt.Fault.FULL, 100000)
                    frontier.append(other_)
        region: list[tuple[Fields, float]] = []  # line 821
        for cell_2, (way_, steps_) in sorted(nearest.items()):
            self.burn(25)
            if way_ != entry:
                continue
            region.append(
                (
                    fields[cell_2.x][cell_2.y],
                    rt.real(math.pow, rt.lookup(TASTES, self.all_Ant[ant].kind).decay, float(steps_))
                )
            )
        total = 0.0  # line 824
        for __, weight in region:
            self.burn(9)
            total += weight
        total_ = rt.finite(total)
        total_2 = 0.0  # line 825
        for here, weight_ in region:
            self.burn(12)
            total_2 += rt.finite(here.risk * weight_)
        value_ = rt.finite(rt.finite(total_2) / total_)
        total_3 = 0.0
        for here_, weight_2 in region:
            self.burn(12)
            total_3 += rt.finite(here_.control * weight_2)
        value_2 = rt.finite(rt.finite(total_3) / total_)
        total_4 = 0.0
        for here_2, weight_3 in region:
            self.burn(12)
            total_4 += rt.finite(here_2.lure * weight_3)
        return Fields(value_, value_2, rt.finite(rt.finite(total_4) / total_), 0.0)

    def spread_pheromone(self) -> None:
        """It fades towards 0.1."""
        for player in range(2):  # line 835
            for x in range(WIDTH):  # line 836
                self.burn(146)
                for y in range(HEIGHT):  # line 837
                    self.pheromone[player][x][y] = (  # line 838
                        (97 * self.pheromone[player][x][y] + 3050) // 100
                    )
        for ant in self.all_Ant:  # line 839
            self.burn(48)
            if self.status(ant) in SCENT:  # line 840
                for cell in sorted(self.all_Ant[ant].trail):  # line 841
                    self.burn(64)
                    number = rt.narrow(  # line 842
                        max(
                            self.pheromone[self.all_Ant[ant].owner][cell.x][cell.y]
                            + rt.lookup(SCENT, self.status(ant)),
                            0
                        ),
                        0, 2147483647
                    )
                    self.pheromone[self.all_Ant[ant].owner][cell.x][cell.y] = number

    def remove_ants(self) -> None:
        """When a base falls, the later ants stay as they are."""
        entities: list[int] = list(self.all_Ant)  # line 846
        for ant in entities:
            if ant not in self.all_Ant:
                continue
            self.burn(111)
            self.list_ant(ant)  # line 847
            enemy = 1 - self.all_Ant[ant].owner  # line 848
            if self.status(ant) == Status.ARRIVED:  # line 849
                self.sides[enemy] = self.sides[enemy]._replace(  # line 850
                    hp=rt.narrow(self.sides[enemy].hp - 1, 0, 50)
                )
                number: int = rt.i64(self.sides[self.all_Ant[ant].owner].coins + ARRIVAL_COINS)  # line 851
                self.sides[self.all_Ant[ant].owner] = self.sides[
                    self.all_Ant[ant].owner
                ]._replace(coins=number)
                self.remove(ant)  # line 852
            elif self.status(ant) == Status.DEAD:  # line 853
                self.sides[enemy] = self.sides[enemy]._replace(  # line 854
                    coins=rt.i64(self.sides[enemy].coins + self.breed(ant).bounty)
                )
                self.sides[enemy] = self.sides[enemy]._replace(  # line 855
                    kills=rt.i64(self.sides[enemy].kills + 1)
                )
                self.remove(ant)  # line 856
            if self.sides[enemy].hp == 0:  # line 857
                return  # line 858
        entities_: list[int] = list(self.all_Ant)  # line 859
        for ant_ in entities_:
            if ant_ not in self.all_Ant:
                continue
            self.burn(76)
            if self.status(ant_) == Status.OLD:  # line 860
                self.remove(ant_)  # line 861

    def list_ant(self, ant: int) -> None:
        self.emit(  # line 864
            12,
            ListedEvent(
                ant, self.all_Ant[ant].owner, self.all_Ant[ant].cell, self.all_Ant[ant].hp,
                self.all_Ant[ant].level, self.all_Ant[ant].age, self.status(ant),
                self.all_Ant[ant].mode, self.all_Ant[ant].kind
            )
        )

    def remove(self, ant: int) -> None:
        self.emit(11, EndedEvent(ant, self.all_Ant[ant].owner, self.status(ant)))  # line 867
        if ant not in self.all_Ant:  # line 868
            rt.fail(rt.Fault.DELETED)
        del self.all_Ant[ant]

    def spawn_ants(self) -> None:
        for player in range(2):  # line 871
            ants, rounds = SPAWN_RATES[self.sides[player].speed_level]  # line 872
            if ants * self.round // rounds > ants * (self.round - 1) // rounds:  # line 873
                self.spawn(player, BASES[player])  # line 874
        for tower in self.all_Tower:  # line 875
            self.burn(209)
            if (  # line 876
                self.gun_of(self.all_Tower[tower].type).shot == Shot.PRODUCES
                and not self.jammed(tower)
            ):
                self.produce(tower)  # line 877

    def spawn(self, player: int, cell: Cell) -> None:
        items: list[float] = PROFILE_ODDS  # line 880
        self.burn(len(items))
        profile: tuple[Kind, Mode] = self.choose(6, PROFILES, items)
        self.hatch(player, cell, profile[0], profile[1])  # line 881

    def hatch(self, player: int, cell: Cell, kind: Kind, mode: Mode) -> None:
        if len(self.all_Ant) >= 400:  # line 884
            rt.fail(rt.Fault.ENTITIES, 400)
        ant = self.all_Ant.create(
            Ant(
                player, cell, kind, self.sides[player].ant_level, 0, 0, {cell}, False, False, Mode.DEFAULT, 0,
                None, 0, None
            )
        )
        part, part_ = (self.breed(ant).hp, self.breed(ant).shield)  # line 885
        self.all_Ant[ant].hp = part
        self.all_Ant[ant].shield = part_
        self.enter(ant, mode, None)  # line 886
        self.list_ant(ant)  # line 887

    def produce(self, tower: int) -> None:
        self.all_Tower[tower].cooldown = rt.narrow(self.all_Tower[tower].cooldown - 1, 0, 10)  # line 890
        if self.all_Tower[tower].type == MEDIC and self.all_Tower[tower].cooldown in [6, 2]:  # line 891
            self.heal(self.all_Tower[tower].owner)  # line 892
        if self.all_Tower[tower].cooldown == 0:  # line 893
            self.all_Tower[tower].cooldown = self.gun_of(self.all_Tower[tower].type).interval  # line 894
            self.spawn(self.all_Tower[tower].owner, self.doorstep(tower))  # line 895
            holds = self.all_Tower[tower].type == SIEGE  # line 896
            if holds:
                happens = self.happens(0.25)
                holds = happens
            if holds:
                self.hatch(  # line 897
                    self.all_Tower[tower].owner, self.doorstep(tower), Kind.COMBAT, Mode.DEFAULT
                )

    def doorstep(self, tower: int) -> Cell:
        self.burn(432)  # line 899
        best: Cell  # line 900
        found = False
        best_key = 0.0
        for item in self.paths_around(self.all_Tower[tower].cell):
            cell: Cell = item
            value = rt.finite(
                float(-self.distance(cell, BASES[1 - self.all_Tower[tower].owner]))
                - self.crowd(self.all_Tower[tower].owner, cell, None)
            )
            if not found or best_key < value:
                found = True
                best_key = value
                best = cell
        if not found:
            rt.fail(rt.Fault.EMPTY)
        return best

    def heal(self, player: int) -> None:
        """One ant near the front is made whole and gains a shield: a combat ant first, then the weakest."""
        ants: list[tuple[int, int]] = []  # line 907
        for ant in self.all_Ant:
            self.burn(79)
            if self.all_Ant[ant].owner != player:
                continue
            ants.append((ant, self.distance(self.all_Ant[ant].cell, BASES[1 - player])))
        if ants:  # line 908
            front = 0  # line 909
            found = False
            for __, left in ants:
                self.burn(9)
                if not found or left < front:
                    found = True
                    front = left
            if not found:
                rt.fail(rt.Fault.EMPTY)
            best: tuple[bool, int, int, int] = (False, 0, 0, -1)  # line 910
            found_ = False
            for ant_, left_ in ants:
                self.burn(20)
                if left_ > front + 1:
                    continue
                value: tuple[bool, int, int, int] = (
                    self.all_Ant[ant_].kind == Kind.WORKER, self.all_Ant[ant_].hp, left_, ant_
                )
                if not found_ or value < best:
                    found_ = True
                    best = value
            if not found_:
                rt.fail(rt.Fault.EMPTY)
            __1, __2, __3, patient = best
            self.all_Ant[patient].hp = self.breed(patient).hp  # line 913
            self.all_Ant[patient].shield = rt.i64(self.all_Ant[patient].shield + 1)  # line 914

    def grow_older(self, ant: int) -> None:
        self.all_Ant[ant].age = rt.narrow(self.all_Ant[ant].age + 1, 0, 512)  # line 917
        self.all_Ant[ant].mode_left = max(self.all_Ant[ant].mode_left - 1, 0)  # line 918
        if self.all_Ant[ant].mode_left == 0 or self.all_Ant[ant].cell == self.all_Ant[ant].goal:  # line 919
            part, part_, part_2 = (Mode.DEFAULT, 0, None)  # line 920
            self.all_Ant[ant].mode = part
            self.all_Ant[ant].mode_left = part_
            self.all_Ant[ant].goal = part_2

    def run_down_weapons(self, player: int) -> None:
        """A storm and an EMP drift along the paths."""
        for weapon in EVERY_WEAPON:  # line 924
            self.burn(284)
            effect: Effect = self.sides[player].effects[int(weapon)]  # line 925
            pick: Cell  # line 926
            if effect.left != 0 and weapon in [Weapon.STORM, Weapon.EMP]:
                pick_: Cell = self.pick_4([effect.centre] + self.paths_around(effect.centre))
                pick = pick_
            else:
                pick = effect.centre
            centre: Cell = pick
            self.sides[player].effects[int(weapon)] = Effect(  # line 931
                centre, max(effect.left - 1, 0), max(effect.cooldown - 1, 0)
            )

    def points(self) -> list[int]:
        """More base health wins; then more kills, then fewer weapons used, and then player 0."""
        winner: int  # line 937
        found = False
        best_key: tuple[int, int, int] = (0, 0, 0)
        for item in range(2):
            player = item
            value: tuple[int, int, int] = (
                self.sides[player].hp, self.sides[player].kills, rt.i64(-self.sides[player].weapons_used)
            )
            if not found or best_key < value:
                found = True
                best_key = value
                winner = player
        if not found:
            rt.fail(rt.Fault.EMPTY)
        items: list[int] = []  # line 940
        for player_ in range(2):
            items.append(player_ == winner)
        return items

    def terminal(self) -> list[tuple[int]] | None:
        """The game ends as soon as a base falls. The player with more base health wins, and scores 1."""
        found = False  # line 944
        for side in self.sides:
            if side.hp == 0:
                found = True
                break
        if found:
            self.note_ending(0)
            items: list[tuple[int]] = []  # line 945
            for item in self.points():
                items.append((item,))
            return items
        if self.round == ROUNDS:  # line 950
            self.note_ending(1)
            items_: list[tuple[int]] = []  # line 951
            for item_ in self.points():
                items_.append((item_,))
            return items_
        return None  # line 942

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(  # line 954
            0, BoardEvent(Tiling.HEXAGONS, 0, 0, False, "", "", Paint.LIGHT, False, True, 0, None)
        )
        for cell in EVERY_CELL:  # line 955
            self.burn(174)
            mark: str = rt.at(list(MAP[cell.x]), cell.y)  # line 956
            if cell in PATH:  # line 957
                struck: list[Weapon] = []  # line 958
                for weapon in [Weapon.STORM, Weapon.EMP]:
                    for player in range(2):
                        if not self.covers(player, weapon, cell):
                            continue
                        struck.append(weapon)
                self.emit(  # line 959
                    1,
                    TileEvent(
                        cell.x, cell.y,
                        Paint.DANGER
                        if Weapon.STORM in struck
                        else Paint.WATER
                        if struck
                        else Paint.LIGHT,
                        "", None, None, "", 0, 0
                    )
                )
            elif mark == "#":  # line 960
                self.emit(1, TileEvent(cell.x, cell.y, Paint.WALL, "", None, None, "", 0, 0))  # line 961
            elif mark != "-":  # line 962
                self.emit(  # line 963
                    1,
                    TileEvent(
                        cell.x, cell.y, Paint.LIGHT, "", rt.narrow(rt.digit(mark), 0, 1), None,
                        "site for a tower", 0, 0
                    )
                )
        counter: int = 0  # line 964
        for side in self.sides:
            player_ = counter
            counter += 1
            for weapon_ in EVERY_WEAPON:  # line 965
                centre: Cell = side.effects[int(weapon_)].centre  # line 966
                if side.effects[int(weapon_)].left != 0:  # line 967
                    self.emit(  # line 968
                        2,
                        ZoneEvent(
                            centre.x, centre.y, 3.0,
                            ["↯", "⊘", "◊", "≈"][int(weapon_)],
                            player_,
                            ["STORM", "EMP", "DEFLECTOR", "EVASION"][int(weapon_)]
                        )
                    )
            self.burn(len([]) * 2 // 32)  # line 969
            piece: PieceEvent = PieceEvent(
                BASES[player_].x, BASES[player_].y, "B", player_, side.hp, "base", side.hp, 50, None, "", 1.4,
                "★", False, "", []
            )
            self.burn((1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4)
            self.emit(3, piece)
            self.emit(5, ScoreEvent(player_, float(side.hp), "health of the base"))  # line 972
            self.burn(len([]) * 2 // 32)  # line 973
            row: RowEvent = RowEvent(
                "Players", player_,
                [
                    ("base", float(side.hp)), ("coins", float(side.coins)), ("kills", float(side.kills)),
                    ("speed level", float(side.speed_level)),
                    ("ant level", float(side.ant_level))
                ],
                []
            )
            self.burn((1 + 1 + len(row.numbers) * 2 + len(row.texts) * 2) // 4)
            self.emit(4, row)
        looks: dict[int, tuple[str, str]] = {  # line 980
            0: ("T", "basic tower"), 1: ("H", "heavy tower"), 11: ("H+", "heavy+ tower"),
            12: ("I", "ice tower"), 13: ("W", "bewitching tower"), 2: ("Q", "quick tower"),
            21: ("Q+", "quick+ tower"), 22: ("D", "double tower"), 23: ("S", "sniper tower"),
            3: ("M", "mortar tower"), 31: ("M+", "mortar+ tower"), 32: ("P", "pulse tower"),
            33: ("Mi", "missile tower"), 4: ("F", "producer tower"),
            41: ("F+", "producer+ tower"), SIEGE: ("Sg", "siege tower"),
            MEDIC: ("Md", "medic tower")
        }
        for tower in self.all_Tower:  # line 989
            self.burn(49)
            glyph, name = rt.lookup(looks, rt.narrow(self.all_Tower[tower].type, 0, 43))  # line 990
            piece_: PieceEvent = PieceEvent(  # line 991
                self.all_Tower[tower].cell.x, self.all_Tower[tower].cell.y, glyph,
                self.all_Tower[tower].owner, None, name, self.all_Tower[tower].hp,
                self.full_hp(self.all_Tower[tower].type),
                tower, "tower", 0.0, "", False, "",
                [("type", float(self.all_Tower[tower].type))]
            )
            self.burn((1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece_.numbers) * 2) // 4)
            self.emit(3, piece_)
        for ant in self.all_Ant:  # line 995
            self.burn(54)
            glyph_, name_ = (  # line 996
                ("a", "worker ant")
                if self.all_Ant[ant].kind == Kind.WORKER
                else ("A", "combat ant")
            )
            piece_2: PieceEvent = PieceEvent(  # line 997
                self.all_Ant[ant].cell.x, self.all_Ant[ant].cell.y, glyph_,
                self.all_Ant[ant].owner, None, name_, self.all_Ant[ant].hp, self.breed(ant).hp,
                ant, "ant", 0.7, "", False, "",
                [
                    ("level", float(self.all_Ant[ant].level)),
                    ("shield", float(self.all_Ant[ant].shield))
                ]
            )
            self.burn((1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece_2.numbers) * 2) // 4)
            self.emit(3, piece_2)

    def happens(self, probability: float) -> bool:
        items: list[bool] = [True, False]
        items_: list[float] = [probability, rt.finite(1.0 - probability)]
        self.burn(len(items_))
        outcome = self.choose(7, items, items_)
        return outcome

    def on_grid(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and 0 <= y < HEIGHT

    def shifted(self, cell: Cell, dx: int, dy: int) -> Cell | None:
        """The cell at an offset, or None if that is off the grid."""
        if self.on_grid(rt.i64(cell.x + dx), rt.i64(cell.y + dy)):
            return Cell(rt.narrow(rt.i64(cell.x + dx), 0, 18), rt.narrow(rt.i64(cell.y + dy), 0, 18))
        return None

    def square(self, centre: Cell, radius: int) -> list[Cell]:
        """The cells within `radius` king's moves, the centre too, by x and then y."""
        items: list[Cell] = []
        for x in range(max(rt.i64(centre.x - radius), 0), min(rt.i64(rt.i64(centre.x + radius) + 1), WIDTH)):
            self.burn(83)
            for y in range(
                max(rt.i64(centre.y - radius), 0), min(rt.i64(rt.i64(centre.y + radius) + 1), HEIGHT)
            ):
                items.append(Cell(x, y))
        return items

    def hex_distance(self, a: Hex, b: Hex) -> int:
        return max(
            max(rt.i64(abs(rt.i64(a.x - b.x))), rt.i64(abs(rt.i64(a.y - b.y)))),
            rt.i64(abs(rt.i64(rt.i64(rt.i64(a.x + a.y) - b.x) - b.y)))
        )

    def from_offset(self, x: int, y: int) -> Hex:
        """From coordinates in which each odd row y lies half a cell towards lower x."""
        return Hex(rt.i64(x - rt.i64(y + 1) // 2), y)

    def Build_validate(self, actor: int, known: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Build_conditions_0(actor)  # line 353
        if refusal != 0:
            return refusal
        if known < 1:  # line 355
            return 0
        if cell not in self.Build_cell_domain(actor):
            return -1
        refusal_ = self.Build_conditions_1(actor, cell)  # line 353
        if refusal_ != 0:
            return refusal_
        return 0

    def Build_cell_choices(self, actor: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 355
        for cell in sorted(self.Build_cell_domain(actor)):
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def Upgrade_validate(self, actor: int, known: int, tower: int, type: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 365
            return 0
        self.refuel()  # line 363
        if tower not in self.Upgrade_tower_domain(actor):  # line 365
            return -1
        refusal = self.Upgrade_conditions_1(actor, tower)  # line 363
        if refusal != 0:
            return refusal
        if known < 2:  # line 366
            return 0
        refusal_ = self.Upgrade_conditions_2(actor, tower, type)  # line 363
        if refusal_ != 0:
            return refusal_
        return 0

    def Upgrade_tower_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 365
        self.refuel()  # line 363
        for tower in self.Upgrade_tower_domain(actor):  # line 365
            values.append(tower)
            if len(values) > 100000:
                break
        return values

    def Upgrade_type_choices(self, actor: int, tower: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 366
        for type in self.Upgrade_type_domain(actor, tower):
            values.append(type)
            if len(values) > 100000:
                break
        return values

    def Downgrade_validate(self, actor: int, known: int, tower: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 375
            return 0
        self.refuel()  # line 373
        if tower not in self.Downgrade_tower_domain(actor):  # line 375
            return -1
        refusal = self.Downgrade_conditions_1(actor, tower)  # line 373
        if refusal != 0:
            return refusal
        return 0

    def Downgrade_tower_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 375
        self.refuel()  # line 373
        for tower in self.Downgrade_tower_domain(actor):  # line 375
            values.append(tower)
            if len(values) > 100000:
                break
        return values

    def Launch_validate(self, actor: int, known: int, weapon: Weapon, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 390
            return 0
        refusal = self.Launch_conditions_1(actor, weapon)  # line 388
        if refusal != 0:
            return refusal
        if known < 2:  # line 391
            return 0
        return 0  # line 388

    def Launch_weapon_choices(self, actor: int) -> list[Weapon]:
        """The values of a field, up to one more than can be listed."""
        values: list[Weapon] = []  # line 390
        for weapon in EVERY_WEAPON:
            values.append(weapon)
        return values

    def Launch_cell_choices(self, actor: int, weapon: Weapon) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 391
        for cell in EVERY_CELL:
            values.append(cell)
        return values

    def UpgradeSpeed_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.UpgradeSpeed_conditions_0(actor)  # line 409
        if refusal != 0:
            return refusal
        return 0

    def UpgradeAnts_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.UpgradeAnts_conditions_0(actor)  # line 416
        if refusal != 0:
            return refusal
        return 0

    def EndTurn_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        return 0  # line 423

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 338
        self.Build_offer(actor)
        self.Upgrade_offer(actor)
        self.Downgrade_offer(actor)
        self.Launch_offer(actor)
        self.UpgradeSpeed_offer(actor)
        self.UpgradeAnts_offer(actor)
        self.EndTurn_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 338
        build_find = self.Build_find(actor)
        if build_find:
            return True
        upgrade_find = self.Upgrade_find(actor)
        if upgrade_find:
            return True
        downgrade_find = self.Downgrade_find(actor)
        if downgrade_find:
            return True
        launch_find = self.Launch_find(actor)
        if launch_find:
            return True
        upgradespeed_find = self.UpgradeSpeed_find(actor)
        if upgradespeed_find:
            return True
        upgradeants_find = self.UpgradeAnts_find(actor)
        if upgradeants_find:
            return True
        endturn_find = self.EndTurn_find(actor)
        if endturn_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 338
        build_candidates = self.Build_count(actor)
        upgrade_candidates = self.Upgrade_count(actor)
        downgrade_candidates = self.Downgrade_count(actor)
        launch_candidates = self.Launch_count(actor)
        upgradespeed_candidates = self.UpgradeSpeed_count(actor)
        upgradeants_candidates = self.UpgradeAnts_count(actor)
        endturn_candidates = self.EndTurn_count(actor)
        candidates = (
            build_candidates
            + upgrade_candidates
            + downgrade_candidates
            + launch_candidates
            + upgradespeed_candidates
            + upgradeants_candidates
            + endturn_candidates
        )
        for _attempt in range(min(candidates, 5000000)):
            number = self.run.policy.below(candidates)
            if number < build_candidates:
                build_attempt = self.Build_attempt(actor, number)
                if build_attempt:
                    return True
                continue
            number = number - build_candidates
            if number < upgrade_candidates:
                upgrade_attempt = self.Upgrade_attempt(actor, number)
                if upgrade_attempt:
                    return True
                continue
            number = number - upgrade_candidates
            if number < downgrade_candidates:
                downgrade_attempt = self.Downgrade_attempt(actor, number)
                if downgrade_attempt:
                    return True
                continue
            number = number - downgrade_candidates
            if number < launch_candidates:
                launch_attempt = self.Launch_attempt(actor, number)
                if launch_attempt:
                    return True
                continue
            number = number - launch_candidates
            if number < upgradespeed_candidates:
                upgradespeed_attempt = self.UpgradeSpeed_attempt(actor, number)
                if upgradespeed_attempt:
                    return True
                continue
            number = number - upgradespeed_candidates
            if number < upgradeants_candidates:
                upgradeants_attempt = self.UpgradeAnts_attempt(actor, number)
                if upgradeants_attempt:
                    return True
                continue
            number = number - upgradeants_candidates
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
        for _attempt in range(200):  # line 338
            kind = self.run.policy.below(7)
            if kind == 0:
                build_guess = self.Build_guess(actor)
                if build_guess:
                    return True
            if kind == 1:
                upgrade_guess = self.Upgrade_guess(actor)
                if upgrade_guess:
                    return True
            if kind == 2:
                downgrade_guess = self.Downgrade_guess(actor)
                if downgrade_guess:
                    return True
            if kind == 3:
                launch_guess = self.Launch_guess(actor)
                if launch_guess:
                    return True
            if kind == 4:
                upgradespeed_guess = self.UpgradeSpeed_guess(actor)
                if upgradespeed_guess:
                    return True
            if kind == 5:
                upgradeants_guess = self.UpgradeAnts_guess(actor)
                if upgradeants_guess:
                    return True
            if kind == 6:
                endturn_guess = self.EndTurn_guess(actor)
                if endturn_guess:
                    return True
        return False

    def Build_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Build_conditions_0(actor) != 0:  # line 353
            return
        for cell in sorted(self.Build_cell_domain(actor)):  # line 355
            self.count_tries(1)  # line 353
            self.count_tries(1)
            if self.Build_conditions_1(actor, cell) != 0:
                continue
            self.offer(0, (cell,))

    def Upgrade_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 363
        for tower in self.Upgrade_tower_domain(actor):  # line 365
            self.count_tries(1)  # line 363
            if self.Upgrade_conditions_1(actor, tower) != 0:
                continue
            for type in self.Upgrade_type_domain(actor, tower):  # line 366
                self.count_tries(1)  # line 363
                self.count_tries(1)
                if self.Upgrade_conditions_2(actor, tower, type) != 0:
                    continue
                self.offer(1, (tower, type))

    def Downgrade_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 373
        for tower in self.Downgrade_tower_domain(actor):  # line 375
            self.count_tries(1)  # line 373
            self.count_tries(1)
            if self.Downgrade_conditions_1(actor, tower) != 0:
                continue
            self.offer(2, (tower,))

    def Launch_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        for weapon in EVERY_WEAPON:  # line 390
            self.count_tries(1)  # line 388
            if self.Launch_conditions_1(actor, weapon) != 0:
                continue
            self.count_tries(361)
            for cell in EVERY_CELL:  # line 391
                self.offer(3, (weapon, cell))  # line 388

    def UpgradeSpeed_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.UpgradeSpeed_conditions_0(actor) != 0:  # line 409
            return
        self.count_tries(1)
        self.offer(4, ())

    def UpgradeAnts_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.UpgradeAnts_conditions_0(actor) != 0:  # line 416
            return
        self.count_tries(1)
        self.offer(5, ())

    def EndTurn_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(1)  # line 423
        self.offer(6, ())

    def Build_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Build_conditions_0(actor) != 0:  # line 353
            return False
        for cell in sorted(self.Build_cell_domain(actor)):  # line 355
            self.count_tries(1)  # line 353
            self.count_tries(1)
            if self.Build_conditions_1(actor, cell) != 0:
                continue
            return True
        return False

    def Upgrade_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 363
        for tower in self.Upgrade_tower_domain(actor):  # line 365
            self.count_tries(1)  # line 363
            if self.Upgrade_conditions_1(actor, tower) != 0:
                continue
            for type in self.Upgrade_type_domain(actor, tower):  # line 366
                self.count_tries(1)  # line 363
                self.count_tries(1)
                if self.Upgrade_conditions_2(actor, tower, type) != 0:
                    continue
                return True
        return False

    def Downgrade_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 373
        for tower in self.Downgrade_tower_domain(actor):  # line 375
            self.count_tries(1)  # line 373
            self.count_tries(1)
            if self.Downgrade_conditions_1(actor, tower) != 0:
                continue
            return True
        return False

    def Launch_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for weapon in EVERY_WEAPON:  # line 390
            self.count_tries(1)  # line 388
            if self.Launch_conditions_1(actor, weapon) != 0:
                continue
            for _cell in EVERY_CELL:  # line 391
                self.count_tries(1)  # line 388
                return True
        return False

    def UpgradeSpeed_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.UpgradeSpeed_conditions_0(actor) != 0:  # line 409
            return False
        self.count_tries(1)
        return True

    def UpgradeAnts_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.UpgradeAnts_conditions_0(actor) != 0:  # line 416
            return False
        self.count_tries(1)
        return True

    def EndTurn_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.count_tries(1)  # line 423
        return True

    def Build_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[0].clear()  # line 353
        if self.Build_conditions_0(actor) != 0:
            return 0
        for cell in sorted(self.Build_cell_domain(actor)):  # line 355
            self.count_tries(1)  # line 353
            self.run.prefixes[0].append((cell,))
        number = len(self.run.prefixes[0])
        return number * 1

    def Upgrade_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[1].clear()  # line 363
        self.refuel()
        for tower in self.Upgrade_tower_domain(actor):  # line 365
            self.count_tries(1)  # line 363
            if self.Upgrade_conditions_1(actor, tower) != 0:
                continue
            for type in self.Upgrade_type_domain(actor, tower):  # line 366
                self.count_tries(1)  # line 363
                self.run.prefixes[1].append((tower, type))
        number = len(self.run.prefixes[1])
        return number * 1

    def Downgrade_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[2].clear()  # line 373
        self.refuel()
        for tower in self.Downgrade_tower_domain(actor):  # line 375
            self.count_tries(1)  # line 373
            self.run.prefixes[2].append((tower,))
        number = len(self.run.prefixes[2])
        return number * 1

    def Launch_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[3].clear()  # line 388
        for weapon in EVERY_WEAPON:  # line 390
            self.count_tries(1)  # line 388
            if self.Launch_conditions_1(actor, weapon) != 0:
                continue
            self.run.prefixes[3].append((weapon,))
        number = len(self.run.prefixes[3])
        return number * 361

    def UpgradeSpeed_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.UpgradeSpeed_conditions_0(actor) != 0:  # line 409
            return 0
        return 1 * 1

    def UpgradeAnts_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.UpgradeAnts_conditions_0(actor) != 0:  # line 416
            return 0
        return 1 * 1

    def EndTurn_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 1  # line 423

    def Build_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (cell,) = self.run.prefixes[0][number]  # line 353
        if self.Build_conditions_1(actor, cell) != 0:
            return False
        self.pick(0, (cell,))
        return True

    def Upgrade_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        tower, type = self.run.prefixes[1][number]  # line 363
        if self.Upgrade_conditions_2(actor, tower, type) != 0:
            return False
        self.pick(1, (tower, type))
        return True

    def Downgrade_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (tower,) = self.run.prefixes[2][number]  # line 373
        if self.Downgrade_conditions_1(actor, tower) != 0:
            return False
        self.pick(2, (tower,))
        return True

    def Launch_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (weapon,) = self.run.prefixes[3][number // 361]  # line 388
        cell: Cell = EVERY_CELL[number % 361]  # line 391
        self.pick(3, (weapon, cell))  # line 388
        return True

    def UpgradeSpeed_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(4, ())  # line 409
        return True

    def UpgradeAnts_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(5, ())  # line 416
        return True

    def EndTurn_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(6, ())  # line 423
        return True

    def Build_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Build_conditions_0(actor) != 0:  # line 353
            return False
        build_cell_domain: set[Cell] = self.Build_cell_domain(actor)  # line 355
        if len(build_cell_domain) == 0:
            return False
        number = self.run.policy.below(len(build_cell_domain))
        cell: Cell = sorted(build_cell_domain)[number]
        if self.Build_conditions_1(actor, cell) != 0:  # line 353
            return False
        self.pick(0, (cell,))
        return True

    def Upgrade_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 363
        upgrade_tower_domain: list[int] = self.Upgrade_tower_domain(actor)  # line 365
        if len(upgrade_tower_domain) == 0:
            return False
        number = self.run.policy.below(len(upgrade_tower_domain))
        tower = upgrade_tower_domain[number]
        if self.Upgrade_conditions_1(actor, tower) != 0:  # line 363
            return False
        upgrade_type_domain: list[int] = self.Upgrade_type_domain(actor, tower)  # line 366
        if len(upgrade_type_domain) == 0:
            return False
        number_ = self.run.policy.below(len(upgrade_type_domain))
        type = upgrade_type_domain[number_]
        if self.Upgrade_conditions_2(actor, tower, type) != 0:  # line 363
            return False
        self.pick(1, (tower, type))
        return True

    def Downgrade_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 373
        downgrade_tower_domain: list[int] = self.Downgrade_tower_domain(actor)  # line 375
        if len(downgrade_tower_domain) == 0:
            return False
        number = self.run.policy.below(len(downgrade_tower_domain))
        tower = downgrade_tower_domain[number]
        if self.Downgrade_conditions_1(actor, tower) != 0:  # line 373
            return False
        self.pick(2, (tower,))
        return True

    def Launch_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        number = self.run.policy.below(4)  # line 390
        weapon: Weapon = EVERY_WEAPON[number]
        if self.Launch_conditions_1(actor, weapon) != 0:  # line 388
            return False
        number_ = self.run.policy.below(361)  # line 391
        cell: Cell = EVERY_CELL[number_]
        self.pick(3, (weapon, cell))  # line 388
        return True

    def UpgradeSpeed_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.UpgradeSpeed_conditions_0(actor) != 0:  # line 409
            return False
        self.pick(4, ())
        return True

    def UpgradeAnts_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.UpgradeAnts_conditions_0(actor) != 0:  # line 416
            return False
        self.pick(5, ())
        return True

    def EndTurn_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.pick(6, ())  # line 423
        return True


State.MOVES = rt.Moves(
    actions=[
        rt.ActionFunctions(
            validate=State.Build_validate,
            trial=None,
            choices=[
                State.Build_cell_choices,
            ],
            effect=State.Build_effect,
        ),
        rt.ActionFunctions(
            validate=State.Upgrade_validate,
            trial=None,
            choices=[
                State.Upgrade_tower_choices,
                State.Upgrade_type_choices,
            ],
            effect=State.Upgrade_effect,
        ),
        rt.ActionFunctions(
            validate=State.Downgrade_validate,
            trial=None,
            choices=[
                State.Downgrade_tower_choices,
            ],
            effect=State.Downgrade_effect,
        ),
        rt.ActionFunctions(
            validate=State.Launch_validate,
            trial=None,
            choices=[
                State.Launch_weapon_choices,
                State.Launch_cell_choices,
            ],
            effect=State.Launch_effect,
        ),
        rt.ActionFunctions(
            validate=State.UpgradeSpeed_validate,
            trial=None,
            choices=[
            ],
            effect=State.UpgradeSpeed_effect,
        ),
        rt.ActionFunctions(
            validate=State.UpgradeAnts_validate,
            trial=None,
            choices=[
            ],
            effect=State.UpgradeAnts_effect,
        ),
        rt.ActionFunctions(
            validate=State.EndTurn_validate,
            trial=None,
            choices=[
            ],
            effect=State.EndTurn_effect,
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
    "display": State.display,
}

VISIBILITY: dict[tuple[str, str], Any] = {
    ("event Weighed", ""): State.Weighed_visible,
    ("event Listed", ""): State.Listed_visible,
}

CLASSES: dict[str, Any] = {
    "Cell": Cell,
    "Effect": Effect,
    "Side": Side,
    "Kind": Kind,
    "Mode": Mode,
    "event Weighed": WeighedEvent,
    "Status": Status,
    "event Listed": ListedEvent,
    "Option": Option,
    "Weapon": Weapon,
    "Fields": Fields,
    "Label": Label,
    "Plans": Plans,
    "Marks": Marks,
    "the observation": ObservationFields,
    "Hex": Hex,
    "Shot": Shot,
    "Gun": Gun,
    "Breed": Breed,
    "event Built": BuiltEvent,
    "Terms": Terms,
    "event Launched": LaunchedEvent,
    "event Hit": HitEvent,
    "event Destroyed": DestroyedEvent,
    "Caution": Caution,
    "Taste": Taste,
    "event Ended": EndedEvent,
    "Tiling": Tiling,
    "Paint": Paint,
    "library event Board": BoardEvent,
    "library event Tile": TileEvent,
    "library event Zone": ZoneEvent,
    "library event Piece": PieceEvent,
    "library event Score": ScoreEvent,
    "library event Row": RowEvent,
    "Tower": Tower,
    "Ant": Ant,
}

CELL_TYPE = types.Tuple((types.Int(0, 18), types.Int(0, 18)), "Cell", ("x", "y"))
EFFECT_TYPE = types.Tuple(
    (CELL_TYPE, types.Int(0, 15), types.Int(0, 45)), "Effect", ("centre", "left", "cooldown")
)
SIDE_TYPE = types.Tuple(
    (
        types.Int(0, 50), types.INTEGER, types.Int(0, 2), types.Int(0, 2), types.INTEGER, types.INTEGER,
        types.List(EFFECT_TYPE, 4, True)
    ),
    "Side",
    ("hp", "coins", "speed_level", "ant_level", "kills", "weapons_used", "effects")
)
STATE_TYPE = types.Tuple(
    (
        types.Int(0, 512), types.Int(0, 1, "Player"), types.List(SIDE_TYPE, 2, True), types.BOOLEAN,
        types.List(types.List(types.List(types.Int(0, 2147483647), 19, True), 19, True), 2, True)
    ),
    "the state",
    ("round", "mover", "sides", "base_upgraded", "pheromone")
)
OBSERVATION_TYPE = types.Tuple((), "the observation")
TOWER_TYPE = types.Tuple(
    (
        types.Int(0, 1, "Player"), CELL_TYPE, types.Int(0, 99), types.Int(0, 2), types.Int(-10, 15),
        types.Int(0, 10), types.BOOLEAN
    ),
    "Tower",
    ("owner", "cell", "type", "tier", "hp", "cooldown", "touched")
)
KIND_TYPE = types.Enum("Kind", ("WORKER", "COMBAT"))
MODE_TYPE = types.Enum("Mode", ("DEFAULT", "CONSERVATIVE", "RANDOM", "BEWITCHED", "CONTROL_FREE"))
ANT_TYPE = types.Tuple(
    (
        types.Int(0, 1, "Player"), CELL_TYPE, KIND_TYPE, types.Int(0, 2), types.INTEGER, types.INTEGER,
        types.Set(CELL_TYPE, 361), types.BOOLEAN, types.BOOLEAN, MODE_TYPE, types.Int(0, 5),
        types.Optional(CELL_TYPE), types.Int(0, 512), types.Optional(types.Int(0, 5))
    ),
    "Ant",
    (
        "owner", "cell", "kind", "level", "hp", "shield", "trail", "frozen", "deflected", "mode", "mode_left",
        "goal", "age", "heading"
    )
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
ZONE_TYPE = types.Tuple(
    (
        types.INTEGER, types.INTEGER, types.REAL, types.TEXT,
        types.Optional(types.Int(0, 1, "Player")),
        types.TEXT
    ),
    "library event Zone",
    ("x", "y", "radius", "glyph", "owner", "name")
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
BUILT_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.Ref("Tower", 66), CELL_TYPE), "event Built", ("player", "tower", "cell")
)
WEAPON_TYPE = types.Enum("Weapon", ("STORM", "EMP", "DEFLECTOR", "EVASION"))
LAUNCHED_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), WEAPON_TYPE, CELL_TYPE), "event Launched", ("player", "weapon", "cell")
)
HIT_TYPE = types.Tuple((types.Ref("Ant", 400), types.INTEGER), "event Hit", ("ant", "damage"))
WEIGHED_TYPE = types.Tuple(
    (types.Ref("Ant", 400), types.List(types.Int(0, 5), 6), types.List(types.REAL, 6)),
    "event Weighed", ("ant", "directions", "scores")
)
DESTROYED_TYPE = types.Tuple(
    (types.Ref("Tower", 66), types.Int(0, 1, "Player")), "event Destroyed", ("tower", "player")
)
STATUS_TYPE = types.Enum("Status", ("ALIVE", "ARRIVED", "DEAD", "OLD", "FROZEN"))
ENDED_TYPE = types.Tuple(
    (types.Ref("Ant", 400), types.Int(0, 1, "Player"), STATUS_TYPE),
    "event Ended", ("ant", "player", "status")
)
LISTED_TYPE = types.Tuple(
    (
        types.Ref("Ant", 400), types.Int(0, 1, "Player"), CELL_TYPE, types.INTEGER, types.INTEGER,
        types.INTEGER, STATUS_TYPE, MODE_TYPE, KIND_TYPE
    ),
    "event Listed",
    ("ant", "owner", "cell", "hp", "level", "age", "status", "mode", "kind")
)
BUILD_TYPE = types.Tuple((CELL_TYPE,), "Build", ("cell",))
UPGRADE_TYPE = types.Tuple((types.Ref("Tower", 66), types.Int(0, 99)), "Upgrade", ("tower", "type"))
DOWNGRADE_TYPE = types.Tuple((types.Ref("Tower", 66),), "Downgrade", ("tower",))
LAUNCH_TYPE = types.Tuple((WEAPON_TYPE, CELL_TYPE), "Launch", ("weapon", "cell"))
UPGRADESPEED_TYPE = types.Tuple((), "UpgradeSpeed")
UPGRADEANTS_TYPE = types.Tuple((), "UpgradeAnts")
ENDTURN_TYPE = types.Tuple((), "EndTurn")
OPTION_TYPE = types.Tuple(
    (
        types.Int(0, 5), CELL_TYPE,
        types.Optional(types.Ref("Tower", 66)),
        types.Optional(types.Ref("Tower", 66)),
        types.REAL
    ),
    "Option",
    ("direction", "cell", "victim", "aim", "score")
)

INTERFACE = rt.Interface(
    version=2, name="antwar2",
    doc=(
        "AntWar2: tower defence on hexagons. Ants route themselves and attack towers; "
        "players only buy things.\n\nThe formulas of movement keep the engine's order "
        "of operations, because ants take exact maxima."
    ),
    file="antwar2.rule",
    fingerprint="2b3273b04ea5e9ec8fd1d1d80e771a1460f8ffaf94f11c4309224e375c37e54e",
    players=2, fuel=200000000, turn_line=338, options={},
    constants=rt.as_json(
        {
            "MAP": [
                "--------.#.--------", "------..#.#..------", "----...##A##...----", "--...##.....##...--",
                "..00.#...0...#.00..", "...0..00.0.00..0...", ".00.0..0.0.0..0.00.", ".0...0..0.0..0...0.",
                "..0.0..0...0..0.0..", ".#1.1#.#.#.#.#1.1#.", ".......11.11.......", ".11.11.......11.11.",
                ".1....11.1.11....1.", "..11...1.1.1...11..", "-..1.##..1..##.1..-", "---..#..#.#..#..---",
                "-----..##B##..-----", "-------.....-------", "---------#---------"
            ],
            "WIDTH": 19, "HEIGHT": 19,
            "PATH": [
                {"x": 0, "y": 8}, {"x": 0, "y": 10}, {"x": 1, "y": 6}, {"x": 1, "y": 7}, {"x": 1, "y": 9},
                {"x": 1, "y": 11}, {"x": 1, "y": 12}, {"x": 2, "y": 4}, {"x": 2, "y": 5}, {"x": 2, "y": 6},
                {"x": 2, "y": 9}, {"x": 2, "y": 12}, {"x": 2, "y": 13}, {"x": 2, "y": 14}, {"x": 3, "y": 2},
                {"x": 3, "y": 3}, {"x": 3, "y": 4}, {"x": 3, "y": 7}, {"x": 3, "y": 8}, {"x": 3, "y": 9},
                {"x": 3, "y": 10}, {"x": 3, "y": 11}, {"x": 3, "y": 14}, {"x": 3, "y": 15}, {"x": 3, "y": 16},
                {"x": 4, "y": 0}, {"x": 4, "y": 1}, {"x": 4, "y": 4}, {"x": 4, "y": 6}, {"x": 4, "y": 7},
                {"x": 4, "y": 8}, {"x": 4, "y": 10}, {"x": 4, "y": 11}, {"x": 4, "y": 12}, {"x": 4, "y": 14},
                {"x": 4, "y": 17}, {"x": 4, "y": 18}, {"x": 5, "y": 0}, {"x": 5, "y": 1}, {"x": 5, "y": 2},
                {"x": 5, "y": 4}, {"x": 5, "y": 5}, {"x": 5, "y": 8}, {"x": 5, "y": 10}, {"x": 5, "y": 13},
                {"x": 5, "y": 14}, {"x": 5, "y": 16}, {"x": 5, "y": 17}, {"x": 5, "y": 18}, {"x": 6, "y": 0},
                {"x": 6, "y": 3}, {"x": 6, "y": 5}, {"x": 6, "y": 6}, {"x": 6, "y": 8}, {"x": 6, "y": 10},
                {"x": 6, "y": 12}, {"x": 6, "y": 13}, {"x": 6, "y": 15}, {"x": 6, "y": 18}, {"x": 7, "y": 0},
                {"x": 7, "y": 2}, {"x": 7, "y": 3}, {"x": 7, "y": 4}, {"x": 7, "y": 6}, {"x": 7, "y": 7},
                {"x": 7, "y": 9}, {"x": 7, "y": 11}, {"x": 7, "y": 12}, {"x": 7, "y": 14}, {"x": 7, "y": 15},
                {"x": 7, "y": 16}, {"x": 7, "y": 18}, {"x": 8, "y": 0}, {"x": 8, "y": 1}, {"x": 8, "y": 3},
                {"x": 8, "y": 5}, {"x": 8, "y": 6}, {"x": 8, "y": 8}, {"x": 8, "y": 9}, {"x": 8, "y": 10},
                {"x": 8, "y": 12}, {"x": 8, "y": 13}, {"x": 8, "y": 15}, {"x": 8, "y": 17}, {"x": 8, "y": 18},
                {"x": 9, "y": 0}, {"x": 9, "y": 3}, {"x": 9, "y": 6}, {"x": 9, "y": 8}, {"x": 9, "y": 10},
                {"x": 9, "y": 12}, {"x": 9, "y": 15}, {"x": 9, "y": 18}, {"x": 10, "y": 0}, {"x": 10, "y": 1},
                {"x": 10, "y": 2}, {"x": 10, "y": 3}, {"x": 10, "y": 4}, {"x": 10, "y": 5}, {"x": 10, "y": 6},
                {"x": 10, "y": 9}, {"x": 10, "y": 12}, {"x": 10, "y": 13}, {"x": 10, "y": 14},
                {"x": 10, "y": 15}, {"x": 10, "y": 16}, {"x": 10, "y": 17}, {"x": 10, "y": 18},
                {"x": 11, "y": 0}, {"x": 11, "y": 3}, {"x": 11, "y": 6}, {"x": 11, "y": 7}, {"x": 11, "y": 8},
                {"x": 11, "y": 9}, {"x": 11, "y": 10}, {"x": 11, "y": 11}, {"x": 11, "y": 12},
                {"x": 11, "y": 15}, {"x": 11, "y": 18}, {"x": 12, "y": 0}, {"x": 12, "y": 2},
                {"x": 12, "y": 3}, {"x": 12, "y": 4}, {"x": 12, "y": 5}, {"x": 12, "y": 8},
                {"x": 12, "y": 10}, {"x": 12, "y": 13}, {"x": 12, "y": 14}, {"x": 12, "y": 15},
                {"x": 12, "y": 16}, {"x": 12, "y": 18}, {"x": 13, "y": 0}, {"x": 13, "y": 1},
                {"x": 13, "y": 4}, {"x": 13, "y": 5}, {"x": 13, "y": 6}, {"x": 13, "y": 8},
                {"x": 13, "y": 10}, {"x": 13, "y": 12}, {"x": 13, "y": 13}, {"x": 13, "y": 14},
                {"x": 13, "y": 17}, {"x": 13, "y": 18}, {"x": 14, "y": 1}, {"x": 14, "y": 2},
                {"x": 14, "y": 4}, {"x": 14, "y": 7}, {"x": 14, "y": 8}, {"x": 14, "y": 10},
                {"x": 14, "y": 11}, {"x": 14, "y": 14}, {"x": 14, "y": 16}, {"x": 14, "y": 17},
                {"x": 15, "y": 3}, {"x": 15, "y": 4}, {"x": 15, "y": 6}, {"x": 15, "y": 7}, {"x": 15, "y": 9},
                {"x": 15, "y": 11}, {"x": 15, "y": 12}, {"x": 15, "y": 14}, {"x": 15, "y": 15},
                {"x": 16, "y": 5}, {"x": 16, "y": 6}, {"x": 16, "y": 9}, {"x": 16, "y": 12},
                {"x": 16, "y": 13}, {"x": 17, "y": 7}, {"x": 17, "y": 8}, {"x": 17, "y": 9},
                {"x": 17, "y": 10}, {"x": 17, "y": 11}
            ],
            "SITES": [
                [
                    {"x": 4, "y": 2}, {"x": 4, "y": 3}, {"x": 4, "y": 9}, {"x": 4, "y": 15},
                    {"x": 4, "y": 16}, {"x": 5, "y": 3}, {"x": 5, "y": 6}, {"x": 5, "y": 7}, {"x": 5, "y": 9},
                    {"x": 5, "y": 11}, {"x": 5, "y": 12}, {"x": 5, "y": 15}, {"x": 6, "y": 1},
                    {"x": 6, "y": 2}, {"x": 6, "y": 4}, {"x": 6, "y": 7}, {"x": 6, "y": 9}, {"x": 6, "y": 11},
                    {"x": 6, "y": 14}, {"x": 6, "y": 16}, {"x": 6, "y": 17}, {"x": 7, "y": 1},
                    {"x": 7, "y": 5}, {"x": 7, "y": 8}, {"x": 7, "y": 10}, {"x": 7, "y": 13},
                    {"x": 7, "y": 17}, {"x": 8, "y": 2}, {"x": 8, "y": 4}, {"x": 8, "y": 7},
                    {"x": 8, "y": 11}, {"x": 8, "y": 14}, {"x": 8, "y": 16}
                ],
                [
                    {"x": 9, "y": 2}, {"x": 9, "y": 4}, {"x": 9, "y": 14}, {"x": 9, "y": 16},
                    {"x": 10, "y": 7}, {"x": 10, "y": 8}, {"x": 10, "y": 10}, {"x": 10, "y": 11},
                    {"x": 11, "y": 1}, {"x": 11, "y": 2}, {"x": 11, "y": 4}, {"x": 11, "y": 5},
                    {"x": 11, "y": 13}, {"x": 11, "y": 14}, {"x": 11, "y": 16}, {"x": 11, "y": 17},
                    {"x": 12, "y": 1}, {"x": 12, "y": 6}, {"x": 12, "y": 7}, {"x": 12, "y": 9},
                    {"x": 12, "y": 11}, {"x": 12, "y": 12}, {"x": 12, "y": 17}, {"x": 13, "y": 2},
                    {"x": 13, "y": 3}, {"x": 13, "y": 7}, {"x": 13, "y": 9}, {"x": 13, "y": 11},
                    {"x": 13, "y": 15}, {"x": 13, "y": 16}, {"x": 14, "y": 3}, {"x": 14, "y": 9},
                    {"x": 14, "y": 15}
                ]
            ],
            "BASES": [{"x": 2, "y": 9}, {"x": 16, "y": 9}],
            "STEPS": [
                [[0, 1], [-1, 0], [0, -1], [1, -1], [1, 0], [1, 1]],
                [[-1, 1], [-1, 0], [-1, -1], [0, -1], [1, 0], [0, 1]]
            ],
            "ROUNDS": 512, "LIFETIME": 64, "ARRIVAL_COINS": 10, "INCOME": 3, "BASE_PRICES": [200, 250],
            "TOWER_PRICES": [60, 200],
            "SPAWN_RATES": [[2, 9], [1, 4], [2, 7]],
            "WEAPON_RADIUS": 3, "STORM_DAMAGE": 20, "STORM_TOWER_DAMAGE": 3, "BLAST_DAMAGE": 10,
            "BLAST_HP": 15, "MODE_ROUNDS": 5,
            "WORKERS": [
                {"hp": 20, "damage": 1, "bounty": 6, "shield": 0},
                {"hp": 25, "damage": 2, "bounty": 10, "shield": 0},
                {"hp": 25, "damage": 4, "bounty": 14, "shield": 0}
            ],
            "SOLDIER": {"hp": 30, "damage": 5, "bounty": 18, "shield": 3},
            "PROFILES": [
                ["WORKER", "DEFAULT"], ["WORKER", "CONSERVATIVE"], ["WORKER", "RANDOM"], ["COMBAT", "DEFAULT"]
            ],
            "PROFILE_ODDS": [0.4, 0.35, 0.1, 0.15],
            "SCENT": {"ARRIVED": 100000, "DEAD": -50000, "OLD": -30000},
            "BASIC": 0, "ICE": 12, "BEWITCH": 13, "PULSE": 32, "SIEGE": 42, "MEDIC": 43,
            "GUNS": [
                [0, {"damage": 5, "interval": 2, "reach": 1, "shot": "SINGLE", "control": 0.0}],
                [1, {"damage": 12, "interval": 2, "reach": 1, "shot": "SINGLE", "control": 0.0}],
                [2, {"damage": 6, "interval": 1, "reach": 1, "shot": "SINGLE", "control": 0.0}],
                [3, {"damage": 12, "interval": 4, "reach": 2, "shot": "SPLASH", "control": 0.0}],
                [4, {"damage": 0, "interval": 10, "reach": 0, "shot": "PRODUCES", "control": 0.0}],
                [11, {"damage": 24, "interval": 2, "reach": 1, "shot": "SINGLE", "control": 0.0}],
                [12, {"damage": 12, "interval": 2, "reach": 2, "shot": "SINGLE", "control": 1.0}],
                [13, {"damage": 14, "interval": 2, "reach": 2, "shot": "SINGLE", "control": 1.3}],
                [21, {"damage": 6, "interval": 0, "reach": 1, "shot": "REPEATED", "control": 0.0}],
                [22, {"damage": 6, "interval": 2, "reach": 3, "shot": "TWO_TARGETS", "control": 0.0}],
                [23, {"damage": 10, "interval": 2, "reach": 4, "shot": "SINGLE", "control": 0.0}],
                [31, {"damage": 18, "interval": 4, "reach": 2, "shot": "SPLASH", "control": 0.0}],
                [32, {"damage": 14, "interval": 4, "reach": 2, "shot": "SPLASH", "control": 0.7}],
                [33, {"damage": 18, "interval": 6, "reach": 3, "shot": "SPLASH", "control": 0.0}],
                [41, {"damage": 0, "interval": 8, "reach": 0, "shot": "PRODUCES", "control": 0.0}],
                [42, {"damage": 0, "interval": 10, "reach": 0, "shot": "PRODUCES", "control": 0.0}],
                [43, {"damage": 0, "interval": 10, "reach": 0, "shot": "PRODUCES", "control": 0.0}]
            ],
            "WEAPONS": {
                "STORM": {"price": 90, "cooldown": 35, "duration": 15},
                "EMP": {"price": 135, "cooldown": 45, "duration": 10},
                "DEFLECTOR": {"price": 60, "cooldown": 25, "duration": 10},
                "EVASION": {"price": 60, "cooldown": 25, "duration": 1}
            },
            "CAUTION": {
                "WORKER": {"harm": 0.2, "control": 1.8, "traffic": 0.75, "lure": 0.35},
                "COMBAT": {"harm": 0.08, "control": 0.45, "traffic": 0.25, "lure": 0.2}
            },
            "TASTES": {
                "WORKER": {
                    "progress": 1.05, "scent": 0.15, "crowd": 0.4, "risk": 2.0, "control": 1.15, "pull": 0.45,
                    "lure": 0.55, "decay": 0.9
                },
                "COMBAT": {
                    "progress": 1.3, "scent": 0.05, "crowd": 0.15, "risk": 1.1, "control": 0.45, "pull": 1.75,
                    "lure": 0.35, "decay": 0.7
                }
            },
            "HOPELESS": -1000000000.0, "UNREACHED": 1e+18, "TOLERANCE": 1e-06
        }
    ),
    state=STATE_TYPE, observation=OBSERVATION_TYPE,
    result=types.Optional(types.List(types.Tuple((types.INTEGER,)), 2, True)),
    entities=(
        rt.EntityInfo(ref=types.Ref("Tower", 66), type=TOWER_TYPE, first_id=0, secret=False),
        rt.EntityInfo(ref=types.Ref("Ant", 400), type=ANT_TYPE, first_id=0, secret=False)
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
            name="Zone", type=ZONE_TYPE,
            doc=(
                "Highlights what lies within `radius` cells. With a glyph it has a rim, and "
                "with none it is only a tint."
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
            name="Built", type=BUILT_TYPE, doc="Player {player} builds tower {tower} at {cell}.", secret=False
        ),
        rt.EventInfo(
            name="Launched", type=LAUNCHED_TYPE,
            doc="Player {player} launches {weapon} at {cell}.",
            secret=False
        ),
        rt.EventInfo(name="Hit", type=HIT_TYPE, doc="Ant {ant} loses {damage} hit points.", secret=False),
        rt.EventInfo(
            name="Weighed", type=WEIGHED_TYPE,
            doc="Ant {ant} scores the directions {directions} as {scores}.",
            secret=True
        ),
        rt.EventInfo(
            name="Destroyed", type=DESTROYED_TYPE,
            doc="Tower {tower} of player {player} is destroyed.",
            secret=False
        ),
        rt.EventInfo(
            name="Ended", type=ENDED_TYPE,
            doc="Ant {ant} of player {player} leaves the board: {status}.",
            secret=False
        ),
        rt.EventInfo(
            name="Listed", type=LISTED_TYPE,
            doc=("Ant {ant} is {status} at {cell}, as the contest's judge lists it after the " "round."),
            secret=True
        )
    ),
    actions=(
        rt.ActionInfo(
            name="Build", type=BUILD_TYPE,
            doc=("Build a Basic tower on a free site. The price rises with the player's " "standing towers."),
            listed=True, field_lines=(355,), domain_limits=(361,)
        ),
        rt.ActionInfo(
            name="Upgrade", type=UPGRADE_TYPE,
            doc=(
                "Change a tower into a child of its type, at full health. The engine also "
                "accepts types that its table lacks."
            ),
            listed=True, field_lines=(365, 366), domain_limits=(None, 44)
        ),
        rt.ActionInfo(
            name="Downgrade", type=DOWNGRADE_TYPE,
            doc=(
                "Take a tower back to its parent type, or sell a Basic one, for nine tenths "
                "of its price if it is unhurt."
            ),
            listed=True, field_lines=(375,), domain_limits=(None,)
        ),
        rt.ActionInfo(
            name="Launch", type=LAUNCH_TYPE,
            doc="Centre a weapon on any cell. A storm and evasion first act at once.",
            listed=True, field_lines=(390, 391), domain_limits=(4, 361)
        ),
        rt.ActionInfo(
            name="UpgradeSpeed", type=UPGRADESPEED_TYPE,
            doc="Make the base emit ants more often.",
            listed=True, field_lines=(), domain_limits=()
        ),
        rt.ActionInfo(
            name="UpgradeAnts", type=UPGRADEANTS_TYPE, doc="Make new workers stronger.", listed=True,
            field_lines=(), domain_limits=()
        ),
        rt.ActionInfo(
            name="EndTurn", type=ENDTURN_TYPE,
            doc="After player 1's turn, the round is settled.",
            listed=True, field_lines=(), domain_limits=()
        )
    ),
    secret_fields={},
    refusals=(
        ("the site has a tower", 358), ("the site is under an EMP", 359),
        ("the tower is at the top tier", 367),
        ("that type does not follow the tower's", 369),
        ("the weapon is cooling down", 392), ("there are not enough coins", 345),
        ("the level is at the top", 405),
        ("the base was upgraded in this turn", 406),
        ("there is no such Tower", 365), ("there is no such Tower", 375)
    ),
    draws=(
        ("seed", types.Int(1, 281474976710655)),
        ("option", CELL_TYPE), ("move", OPTION_TYPE), ("option", types.Ref("Ant", 400)),
        ("option", types.BOOLEAN), ("option", OPTION_TYPE),
        ("profile", types.Tuple((KIND_TYPE, MODE_TYPE))),
        ("outcome", types.BOOLEAN)
    ),
    texts=(
        "", " ", "#", "+", "-", "---------#---------", "--------.#.--------", "-------.....-------",
        "------..#.#..------", "-----..##B##..-----", "----...##A##...----", "---..#..#.#..#..---",
        "--...##.....##...--", "-..1.##..1..##.1..-", ".", ".#1.1#.#.#.#.#1.1#.", ".......11.11.......",
        "...0..00.0.00..0...", "..0.0..0...0..0.0..", "..00.#...0...#.00..", "..11...1.1.1...11..",
        ".0...0..0.0..0...0.", ".00.0..0.0.0..0.00.", ".1....11.1.11....1.", ".11.11.......11.11.", "0", "1",
        "A", "B", "C", "D", "DEFLECTOR", "E", "EMP", "EVASION", "F", "F+", "H", "H+", "I", "L", "M", "M+",
        "Md", "Mi", "N", "O", "P", "Players", "Q", "Q+", "R", "S", "STORM", "Sg", "T", "V", "W", "a", "ant",
        "ant level", "b", "base", "basic tower", "bewitching tower", "c", "coins", "combat ant", "d",
        "double tower", "e", "f", "g", "h", "health of the base", "heavy tower", "heavy+ tower", "i",
        "ice tower", "k", "kills", "l", "level", "m", "medic tower", "missile tower", "mortar tower",
        "mortar+ tower", "n", "o", "p", "producer tower", "producer+ tower", "pulse tower", "q",
        "quick tower", "quick+ tower", "r", "s", "shield", "siege tower", "site for a tower", "sniper tower",
        "speed level", "t", "tower", "type", "u", "v", "w", "worker ant", "y", "↯", "≈", "⊘", "◊", "★"
    ),
    hooks=("display",),
    endings=("base_destroyed", "round_limit"),
    marked_lines=(), teams=((0,), (1,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    507: 0, 508: 5, 510: 0, 511: 247, 513: 0, 514: 264, 516: 0, 518: 223, 519: 224, 520: 225, 524: 226,
    525: 227, 526: 278, 528: 279, 529: 280, 530: 281, 532: 282, 533: 283, 537: 0, 539: 287, 540: 288, 545: 0,
    547: 292, 548: 293, 549: 294, 550: 295, 552: 0, 554: 292, 555: 293, 556: 294, 557: 295, 559: 0, 561: 292,
    562: 293, 563: 294, 564: 295, 566: 0, 568: 292, 569: 293, 570: 294, 571: 295, 573: 0, 574: 300, 578: 0,
    579: 303, 580: 304, 582: 0, 583: 307, 590: 0, 591: 310, 592: 311, 594: 0, 595: 314, 599: 0, 600: 317,
    607: 0, 609: 321, 612: 0, 613: 324, 615: 0, 616: 327, 620: 0, 621: 330, 622: 331, 623: 332, 624: 333,
    625: 334, 633: 0, 634: 338, 636: 0, 637: 342, 639: 0, 640: 345, 642: 0, 645: 348, 647: 0, 648: 351,
    656: 0, 657: 356, 658: 357, 661: 0, 664: 358, 671: 359, 673: 0, 677: 356, 678: 360, 681: 361, 686: 0,
    687: 355, 689: 0, 690: 365, 692: 367, 694: 368, 697: 0, 700: 369, 702: 0, 708: 370, 713: 371, 715: 0,
    716: 365, 726: 0, 727: 366, 734: 0, 735: 375, 737: 0, 743: 376, 748: 377, 749: 378, 757: 379, 758: 380,
    761: 0, 762: 382, 777: 0, 778: 375, 788: 0, 789: 385, 794: 386, 796: 0, 797: 392, 799: 393, 802: 0,
    806: 394, 809: 395, 812: 396, 817: 397, 818: 398, 819: 399, 820: 400, 822: 401, 823: 402, 825: 0,
    826: 405, 828: 406, 830: 407, 833: 0, 836: 411, 839: 0, 843: 412, 848: 413, 851: 414, 853: 0, 854: 418,
    857: 0, 861: 419, 866: 420, 869: 421, 871: 0, 873: 425, 874: 426, 875: 427, 876: 428, 877: 429, 878: 430,
    880: 0, 881: 435, 883: 436, 884: 437, 886: 438, 887: 439, 888: 440, 890: 441, 894: 442, 895: 443,
    896: 444, 897: 445, 898: 446, 899: 447, 900: 448, 906: 449, 907: 450, 909: 451, 910: 452, 911: 453,
    914: 454, 915: 455, 917: 0, 918: 458, 919: 459, 920: 460, 921: 461, 922: 462, 923: 463, 924: 464,
    925: 465, 927: 0, 928: 468, 929: 469, 931: 0, 933: 473, 934: 474, 937: 475, 939: 0, 941: 479, 942: 480,
    943: 481, 944: 482, 945: 483, 946: 484, 947: 485, 949: 0, 950: 488, 951: 489, 952: 490, 953: 491, 957: 0,
    959: 495, 961: 496, 965: 497, 966: 498, 968: 499, 972: 500, 974: 0, 976: 504, 977: 505, 997: 0, 998: 516,
    999: 517, 1002: 518, 1003: 519, 1004: 520, 1005: 521, 1006: 522, 1007: 523, 1012: 524, 1014: 525,
    1018: 526, 1019: 527, 1020: 528, 1021: 529, 1022: 530, 1025: 531, 1026: 532, 1028: 0, 1030: 536,
    1031: 537, 1032: 538, 1033: 539, 1034: 540, 1035: 541, 1036: 542, 1037: 543, 1038: 544, 1039: 545,
    1045: 546, 1049: 0, 1050: 546, 1053: 0, 1054: 549, 1056: 0, 1057: 578, 1060: 579, 1062: 580, 1063: 581,
    1065: 582, 1066: 583, 1069: 584, 1072: 585, 1074: 586, 1080: 587, 1086: 588, 1088: 589, 1092: 590,
    1098: 591, 1099: 592, 1102: 593, 1104: 0, 1106: 597, 1109: 598, 1112: 599, 1113: 600, 1114: 601,
    1115: 602, 1117: 603, 1120: 604, 1121: 605, 1122: 606, 1129: 610, 1130: 611, 1131: 612, 1132: 613,
    1137: 617, 1138: 618, 1142: 619, 1143: 620, 1145: 0, 1147: 622, 1148: 624, 1158: 625, 1159: 626,
    1160: 627, 1161: 628, 1162: 0, 1163: 630, 1170: 633, 1172: 0, 1173: 636, 1184: 0, 1186: 650, 1187: 651,
    1189: 652, 1190: 653, 1194: 654, 1195: 655, 1196: 656, 1200: 657, 1201: 658, 1211: 659, 1213: 0,
    1215: 663, 1216: 664, 1219: 665, 1221: 666, 1222: 667, 1223: 668, 1224: 669, 1227: 670, 1228: 671,
    1233: 672, 1234: 673, 1249: 674, 1250: 675, 1251: 676, 1252: 677, 1254: 0, 1256: 681, 1265: 682,
    1267: 683, 1269: 684, 1273: 685, 1278: 686, 1280: 687, 1282: 688, 1283: 689, 1284: 690, 1285: 691,
    1293: 0, 1294: 691, 1298: 0, 1299: 696, 1300: 697, 1301: 698, 1302: 699, 1303: 700, 1304: 701, 1305: 702,
    1306: 703, 1307: 0, 1308: 705, 1310: 0, 1311: 708, 1324: 0, 1325: 711, 1326: 712, 1327: 713, 1328: 714,
    1334: 715, 1335: 716, 1337: 717, 1338: 718, 1340: 0, 1341: 720, 1344: 721, 1351: 722, 1362: 723,
    1363: 724, 1364: 725, 1365: 726, 1370: 727, 1372: 0, 1373: 730, 1375: 0, 1376: 733, 1389: 0, 1391: 744,
    1392: 745, 1393: 746, 1399: 750, 1411: 753, 1412: 754, 1421: 0, 1423: 761, 1424: 762, 1425: 763,
    1426: 764, 1433: 767, 1441: 0, 1442: 770, 1443: 771, 1444: 772, 1457: 776, 1458: 777, 1459: 778,
    1461: 779, 1468: 782, 1469: 783, 1472: 784, 1477: 785, 1479: 0, 1480: 787, 1481: 788, 1482: 789,
    1483: 790, 1484: 791, 1495: 792, 1496: 793, 1497: 794, 1508: 0, 1510: 802, 1511: 803, 1512: 804,
    1513: 805, 1516: 0, 1517: 805, 1530: 0, 1534: 811, 1535: 812, 1538: 813, 1539: 814, 1541: 815, 1544: 816,
    1545: 817, 1546: 818, 1547: 819, 1549: 820, 1552: 821, 1563: 824, 1568: 825, 1584: 0, 1586: 835,
    1587: 836, 1589: 837, 1590: 838, 1593: 839, 1595: 840, 1596: 841, 1598: 842, 1608: 0, 1610: 846,
    1615: 847, 1616: 848, 1617: 849, 1618: 850, 1621: 851, 1625: 852, 1626: 853, 1627: 854, 1630: 855,
    1633: 856, 1634: 857, 1635: 858, 1636: 859, 1641: 860, 1642: 861, 1644: 0, 1645: 864, 1654: 0, 1655: 867,
    1656: 868, 1660: 0, 1661: 871, 1662: 872, 1663: 873, 1664: 874, 1665: 875, 1667: 876, 1671: 877, 1673: 0,
    1674: 880, 1677: 881, 1679: 0, 1680: 884, 1688: 885, 1691: 886, 1692: 887, 1694: 0, 1695: 890, 1696: 891,
    1697: 892, 1698: 893, 1699: 894, 1700: 895, 1701: 896, 1706: 897, 1710: 0, 1711: 899, 1712: 900, 1729: 0,
    1731: 907, 1737: 908, 1738: 909, 1747: 910, 1762: 913, 1763: 914, 1765: 0, 1766: 917, 1767: 918,
    1768: 919, 1769: 920, 1774: 0, 1776: 924, 1778: 925, 1779: 926, 1783: 0, 1784: 926, 1786: 931, 1790: 0,
    1792: 937, 1806: 940, 1811: 0, 1813: 944, 1820: 945, 1824: 950, 1826: 951, 1830: 942, 1832: 0, 1833: 954,
    1836: 955, 1838: 956, 1839: 957, 1840: 958, 1846: 959, 1858: 960, 1859: 961, 1860: 962, 1861: 963,
    1868: 964, 1872: 965, 1873: 966, 1874: 967, 1875: 968, 1884: 969, 1891: 972, 1892: 973, 1904: 980,
    1913: 989, 1915: 990, 1916: 991, 1925: 995, 1927: 996, 1932: 997, 1944: 0, 1983: 353, 1986: 355,
    1990: 353, 1995: 0, 1997: 355, 2004: 0, 2006: 365, 2008: 363, 2009: 365, 2011: 363, 2014: 366, 2016: 363,
    2021: 0, 2023: 365, 2024: 363, 2025: 365, 2031: 0, 2033: 366, 2040: 0, 2042: 375, 2044: 373, 2045: 375,
    2047: 373, 2052: 0, 2054: 375, 2055: 373, 2056: 375, 2062: 0, 2064: 390, 2066: 388, 2069: 391, 2071: 388,
    2073: 0, 2075: 390, 2080: 0, 2082: 391, 2087: 0, 2089: 409, 2094: 0, 2096: 416, 2101: 0, 2103: 423,
    2105: 0, 2107: 338, 2116: 0, 2118: 338, 2142: 0, 2144: 338, 2212: 0, 2214: 338, 2246: 0, 2248: 353,
    2250: 355, 2251: 353, 2257: 0, 2259: 363, 2260: 365, 2261: 363, 2264: 366, 2265: 363, 2271: 0, 2273: 373,
    2274: 375, 2275: 373, 2281: 0, 2283: 390, 2284: 388, 2288: 391, 2289: 388, 2291: 0, 2293: 409, 2298: 0,
    2300: 416, 2305: 0, 2307: 423, 2310: 0, 2312: 353, 2314: 355, 2315: 353, 2322: 0, 2324: 363, 2325: 365,
    2326: 363, 2329: 366, 2330: 363, 2337: 0, 2339: 373, 2340: 375, 2341: 373, 2348: 0, 2350: 390, 2351: 388,
    2354: 391, 2355: 388, 2359: 0, 2361: 409, 2366: 0, 2368: 416, 2373: 0, 2375: 423, 2378: 0, 2380: 353,
    2383: 355, 2384: 353, 2389: 0, 2391: 363, 2393: 365, 2394: 363, 2397: 366, 2398: 363, 2403: 0, 2405: 373,
    2407: 375, 2408: 373, 2413: 0, 2415: 388, 2416: 390, 2417: 388, 2424: 0, 2426: 409, 2430: 0, 2432: 416,
    2436: 0, 2438: 423, 2440: 0, 2442: 353, 2448: 0, 2450: 363, 2456: 0, 2458: 373, 2464: 0, 2466: 388,
    2467: 391, 2468: 388, 2471: 0, 2473: 409, 2476: 0, 2478: 416, 2481: 0, 2483: 423, 2486: 0, 2488: 353,
    2490: 355, 2495: 353, 2500: 0, 2502: 363, 2503: 365, 2508: 363, 2510: 366, 2515: 363, 2520: 0, 2522: 373,
    2523: 375, 2528: 373, 2533: 0, 2535: 390, 2537: 388, 2539: 391, 2541: 388, 2544: 0, 2546: 409, 2551: 0,
    2553: 416, 2558: 0, 2560: 423
}
