"""AntWar2: tower defence on hexagons. Ants route themselves and attack towers; players only buy things.

In each round player 0 makes any number of operations, then player 1, and then the round is settled.
The formulas of movement keep the engine's order of operations, because ants take exact maxima.

Written by `rulelang compile` from antwar2.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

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


EVERY_CELL: list[Cell] = [Cell(_0, _1) for _0 in range(19) for _1 in range(19)]
STEPS: list[list[tuple[int, int]]] = [
    [(0, 1), (-1, 0), (0, -1), (1, -1), (1, 0), (1, 1)], [(-1, 1), (-1, 0), (-1, -1), (0, -1), (1,
    0), (0, 1)]
]
PATH: set[Cell] = {
    Cell(0, 8), Cell(0, 10), Cell(1, 6), Cell(1, 7), Cell(1, 9), Cell(1, 11), Cell(1, 12), Cell(2,
    4), Cell(2, 5), Cell(2, 6), Cell(2, 9), Cell(2, 12), Cell(2, 13), Cell(2, 14), Cell(3, 2),
    Cell(3, 3), Cell(3, 4), Cell(3, 7), Cell(3, 8), Cell(3, 9), Cell(3, 10), Cell(3, 11), Cell(3,
    14), Cell(3, 15), Cell(3, 16), Cell(4, 0), Cell(4, 1), Cell(4, 4), Cell(4, 6), Cell(4, 7),
    Cell(4, 8), Cell(4, 10), Cell(4, 11), Cell(4, 12), Cell(4, 14), Cell(4, 17), Cell(4, 18),
    Cell(5, 0), Cell(5, 1), Cell(5, 2), Cell(5, 4), Cell(5, 5), Cell(5, 8), Cell(5, 10), Cell(5,
    13), Cell(5, 14), Cell(5, 16), Cell(5, 17), Cell(5, 18), Cell(6, 0), Cell(6, 3), Cell(6, 5),
    Cell(6, 6), Cell(6, 8), Cell(6, 10), Cell(6, 12), Cell(6, 13), Cell(6, 15), Cell(6, 18), Cell(7,
    0), Cell(7, 2), Cell(7, 3), Cell(7, 4), Cell(7, 6), Cell(7, 7), Cell(7, 9), Cell(7, 11), Cell(7,
    12), Cell(7, 14), Cell(7, 15), Cell(7, 16), Cell(7, 18), Cell(8, 0), Cell(8, 1), Cell(8, 3),
    Cell(8, 5), Cell(8, 6), Cell(8, 8), Cell(8, 9), Cell(8, 10), Cell(8, 12), Cell(8, 13), Cell(8,
    15), Cell(8, 17), Cell(8, 18), Cell(9, 0), Cell(9, 3), Cell(9, 6), Cell(9, 8), Cell(9, 10),
    Cell(9, 12), Cell(9, 15), Cell(9, 18), Cell(10, 0), Cell(10, 1), Cell(10, 2), Cell(10, 3),
    Cell(10, 4), Cell(10, 5), Cell(10, 6), Cell(10, 9), Cell(10, 12), Cell(10, 13), Cell(10, 14),
    Cell(10, 15), Cell(10, 16), Cell(10, 17), Cell(10, 18), Cell(11, 0), Cell(11, 3), Cell(11, 6),
    Cell(11, 7), Cell(11, 8), Cell(11, 9), Cell(11, 10), Cell(11, 11), Cell(11, 12), Cell(11, 15),
    Cell(11, 18), Cell(12, 0), Cell(12, 2), Cell(12, 3), Cell(12, 4), Cell(12, 5), Cell(12, 8),
    Cell(12, 10), Cell(12, 13), Cell(12, 14), Cell(12, 15), Cell(12, 16), Cell(12, 18), Cell(13, 0),
    Cell(13, 1), Cell(13, 4), Cell(13, 5), Cell(13, 6), Cell(13, 8), Cell(13, 10), Cell(13, 12),
    Cell(13, 13), Cell(13, 14), Cell(13, 17), Cell(13, 18), Cell(14, 1), Cell(14, 2), Cell(14, 4),
    Cell(14, 7), Cell(14, 8), Cell(14, 10), Cell(14, 11), Cell(14, 14), Cell(14, 16), Cell(14, 17),
    Cell(15, 3), Cell(15, 4), Cell(15, 6), Cell(15, 7), Cell(15, 9), Cell(15, 11), Cell(15, 12),
    Cell(15, 14), Cell(15, 15), Cell(16, 5), Cell(16, 6), Cell(16, 9), Cell(16, 12), Cell(16, 13),
    Cell(17, 7), Cell(17, 8), Cell(17, 9), Cell(17, 10), Cell(17, 11)
}
WEAPON_RADIUS: int = 3
GUNS: dict[int, Gun] = {
    0: Gun(5, 2, 1, Shot.SINGLE, 0.0), 1: Gun(12, 2, 1, Shot.SINGLE, 0.0), 2: Gun(6, 1, 1,
    Shot.SINGLE, 0.0), 3: Gun(12, 4, 2, Shot.SPLASH, 0.0), 4: Gun(0, 10, 0, Shot.PRODUCES, 0.0), 11:
    Gun(24, 2, 1, Shot.SINGLE, 0.0), 12: Gun(12, 2, 2, Shot.SINGLE, 1.0), 13: Gun(14, 2, 2,
    Shot.SINGLE, 1.3), 21: Gun(6, 0, 1, Shot.REPEATED, 0.0), 22: Gun(6, 2, 3, Shot.TWO_TARGETS,
    0.0), 23: Gun(10, 2, 4, Shot.SINGLE, 0.0), 31: Gun(18, 4, 2, Shot.SPLASH, 0.0), 32: Gun(14, 4,
    2, Shot.SPLASH, 0.7), 33: Gun(18, 6, 3, Shot.SPLASH, 0.0), 41: Gun(0, 8, 0, Shot.PRODUCES, 0.0),
    42: Gun(0, 10, 0, Shot.PRODUCES, 0.0), 43: Gun(0, 10, 0, Shot.PRODUCES, 0.0)
}
BASIC: int = 0
SOLDIER: Breed = Breed(30, 5, 18, 3)
WORKERS: list[Breed] = [Breed(20, 1, 6, 0), Breed(25, 2, 10, 0), Breed(25, 4, 14, 0)]
BASES: list[Cell] = [Cell(2, 9), Cell(16, 9)]
LIFETIME: int = 64
SITES: list[set[Cell]] = [
    {Cell(4, 2), Cell(4, 3), Cell(4, 9), Cell(4, 15), Cell(4, 16), Cell(5, 3), Cell(5, 6), Cell(5,
    7), Cell(5, 9), Cell(5, 11), Cell(5, 12), Cell(5, 15), Cell(6, 1), Cell(6, 2), Cell(6, 4),
    Cell(6, 7), Cell(6, 9), Cell(6, 11), Cell(6, 14), Cell(6, 16), Cell(6, 17), Cell(7, 1), Cell(7,
    5), Cell(7, 8), Cell(7, 10), Cell(7, 13), Cell(7, 17), Cell(8, 2), Cell(8, 4), Cell(8, 7),
    Cell(8, 11), Cell(8, 14), Cell(8, 16)}, {Cell(9, 2), Cell(9, 4), Cell(9, 14), Cell(9, 16),
    Cell(10, 7), Cell(10, 8), Cell(10, 10), Cell(10, 11), Cell(11, 1), Cell(11, 2), Cell(11, 4),
    Cell(11, 5), Cell(11, 13), Cell(11, 14), Cell(11, 16), Cell(11, 17), Cell(12, 1), Cell(12, 6),
    Cell(12, 7), Cell(12, 9), Cell(12, 11), Cell(12, 12), Cell(12, 17), Cell(13, 2), Cell(13, 3),
    Cell(13, 7), Cell(13, 9), Cell(13, 11), Cell(13, 15), Cell(13, 16), Cell(14, 3), Cell(14, 9),
    Cell(14, 15)}
]
TOWER_PRICES: list[int] = [60, 200]
WEAPONS: dict[Weapon, Terms] = {
    Weapon.STORM: Terms(90, 35, 15), Weapon.EMP: Terms(135, 45, 10), Weapon.DEFLECTOR: Terms(60, 25,
    10), Weapon.EVASION: Terms(60, 25, 1)
}
EVERY_WEAPON: list[Weapon] = list(Weapon)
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
    Kind.WORKER: Taste(1.05, 0.15, 0.4, 2.0, 1.15, 0.45, 0.55, 0.9), Kind.COMBAT: Taste(1.3, 0.05,
    0.15, 1.1, 0.45, 1.75, 0.35, 0.7)
}
SCENT: dict[Status, int] = {Status.ARRIVED: 100000, Status.DEAD: -50000, Status.OLD: -30000}
ARRIVAL_COINS: int = 10
SPAWN_RATES: list[tuple[int, int]] = [(2, 9), (1, 4), (2, 7)]
PROFILES: list[tuple[Kind, Mode]] = [
    (Kind.WORKER, Mode.DEFAULT), (Kind.WORKER, Mode.CONSERVATIVE), (Kind.WORKER, Mode.RANDOM),
    (Kind.COMBAT, Mode.DEFAULT)
]
PROFILE_ODDS: list[float] = [0.4, 0.35, 0.1, 0.15]
MEDIC: int = 43
SIEGE: int = 42
ROUNDS: int = 512
MAP: list[str] = ['--------.#.--------', '------..#.#..------', '----...##A##...----', '--...##.....##...--', '..00.#...0...#.00..', '...0..00.0.00..0...', '.00.0..0.0.0..0.00.', '.0...0..0.0..0...0.', '..0.0..0...0..0.0..', '.#1.1#.#.#.#.#1.1#.', '.......11.11.......', '.11.11.......11.11.', '.1....11.1.11....1.', '..11...1.1.1...11..', '-..1.##..1..##.1..-', '---..#..#.#..#..---', '-----..##B##..-----', '-------.....-------', '---------#---------']


@dataclass(slots=True)
class Tower:
    owner: int
    cell: Cell
    type: int
    tier: int
    hp: int
    cooldown: int
    touched: bool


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


class State(rt.Machine):
    FIELDS = ("round", "mover", "sides", "base_upgraded", "pheromone", "all_Tower", "all_Ant", )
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
        other.all_Tower = self.all_Tower.cloned(lambda row: Tower(row.owner, row.cell, row.type, row.tier, row.hp, row.cooldown, row.touched))
        other.all_Ant = self.all_Ant.cloned(lambda row: Ant(row.owner, row.cell, row.kind, row.level, row.hp, row.shield, row.trail.copy(), row.frozen, row.deflected, row.mode, row.mode_left, row.goal, row.age, row.heading))

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 6

    def Weighed_visible(self, viewer: int, self_: WeighedEvent) -> bool:
        return False  # line 248

    def Listed_visible(self, viewer: int, self_: ListedEvent) -> bool:
        return False  # line 265

    def setup(self) -> None:
        """The pheromone starts uniform in [8, 12), from the engine's own generator."""
        self.round = 0  # line 224
        self.mover = 0  # line 225
        self.sides = [Side(50, 50, 0, 0, 0, 0, [Effect(Cell(0, 0), 0, 0) for _ in range(4)]), Side(50, 50, 0, 0, 0, 0, [Effect(Cell(0, 0), 0, 0) for _ in range(4)])]  # line 226
        self.base_upgraded = False  # line 227
        self.pheromone = [[([0] * 19) for _ in range(19)], [([0] * 19) for _ in range(19)]]  # line 228
        seed = self.choose(0, range(1, rt.power(2, 48)))  # line 279
        word: int = seed  # line 280
        for player in range(2):  # line 281
            for cell in self.paced(EVERY_CELL, 53):  # line 282
                word = self.next_word(word)  # line 283
                self.pheromone[player][cell.x][cell.y] = rt.narrow(80000 + rt.i64(10000 * word) // rt.power(2, 46), 0, 2147483647)  # line 284

    def next_word(self, word: int) -> int:
        """25214903917 times the word, modulo 2^48, in halves that cannot overflow."""
        high, low = (word // rt.power(2, 24), word % rt.power(2, 24))  # line 288
        return (rt.i64(25214903917 * high) % rt.power(2, 24) * rt.power(2, 24) + 25214903917 * low) % rt.power(2, 48)  # line 289

    def pick(self, options: list[int]) -> int:
        """A uniform draw. As in the engine, nothing is drawn if there is no choice."""
        if len(options) == 1:  # line 293
            return rt.at(options, 0)  # line 294
        option = self.choose(3, options)  # line 295
        return option  # line 296

    def pick_(self, options: list[bool]) -> bool:
        """A uniform draw. As in the engine, nothing is drawn if there is no choice."""
        if len(options) == 1:  # line 293
            return rt.at(options, 0)  # line 294
        option = self.choose(4, options)  # line 295
        return option  # line 296

    def pick_2(self, options: list[Option]) -> Option:
        """A uniform draw. As in the engine, nothing is drawn if there is no choice."""
        if len(options) == 1:  # line 293
            return rt.at(options, 0)  # line 294
        option: Option = self.choose(5, options)  # line 295
        return option  # line 296

    def pick_3(self, options: list[Cell]) -> Cell:
        """A uniform draw. As in the engine, nothing is drawn if there is no choice."""
        if len(options) == 1:  # line 293
            return rt.at(options, 0)  # line 294
        option: Cell = self.choose(1, options)  # line 295
        return option  # line 296

    def distance(self, a: Cell, b: Cell) -> int:
        return rt.narrow(self.hex_distance(self.from_offset(a.x, a.y), self.from_offset(b.x, b.y)), 0, 37)  # line 301

    def adjacent(self, cell: Cell, direction: int) -> Cell | None:
        dx, dy = STEPS[cell.y % 2][direction]  # line 304
        return self.shifted(cell, dx, dy)  # line 305

    def paths_around(self, cell: Cell) -> list[Cell]:
        return [rt.some(self.adjacent(cell, way)) for way in range(6) if self.adjacent(cell, way) in PATH]  # line 308

    def covers(self, player: int, weapon: Weapon, cell: Cell) -> bool:
        effect: Effect = self.sides[player].effects[int(weapon)]  # line 311
        return effect.left > 0 and self.distance(effect.centre, cell) <= WEAPON_RADIUS  # line 312

    def jammed(self, tower: int) -> bool:
        return self.covers(1 - self.all_Tower[tower].owner, Weapon.EMP, self.all_Tower[tower].cell)  # line 315

    def towers_of(self, player: int) -> list[int]:
        return [tower for tower in self.all_Tower if self.all_Tower[tower].owner == player]  # line 318

    def gun_of(self, type: int) -> Gun:
        """A type that is not in the table is like Basic."""
        return rt.lookup(GUNS, type) if type in GUNS else rt.lookup(GUNS, BASIC)  # line 322

    def full_hp(self, type: int) -> int:
        return 15 if type in GUNS and type != BASIC else 10  # line 325

    def breed(self, ant: int) -> Breed:
        return SOLDIER if self.all_Ant[ant].kind == Kind.COMBAT else WORKERS[self.all_Ant[ant].level]  # line 328

    def status(self, ant: int) -> Status:
        if self.all_Ant[ant].hp <= 0:  # line 331
            return Status.DEAD  # line 332
        if self.all_Ant[ant].cell == BASES[1 - self.all_Ant[ant].owner]:  # line 333
            return Status.ARRIVED  # line 334
        return Status.OLD if self.all_Ant[ant].kind == Kind.WORKER and self.all_Ant[ant].age > LIFETIME else Status.FROZEN if self.all_Ant[ant].frozen else Status.ALIVE  # line 335

    def turn(self) -> set[int]:
        return {self.mover}  # line 339

    def afford(self, price: int) -> int:
        if not (self.sides[self.mover].coins >= price):  # line 342
            return 6
        return 0

    def build_price(self, standing: int) -> int:
        return rt.i64(rt.i64(15 * rt.power(3, standing // 2)) * (1 + standing % 2))  # line 345

    def usable_towers(self) -> list[int]:
        return [tower for tower in self.paced(self.towers_of(self.mover), 87) if not self.all_Tower[tower].touched and not self.jammed(tower)]  # line 348

    def Build_conditions_0(self, actor: int) -> int:
        price = self.build_price(len(self.towers_of(actor)))  # line 353
        if refusal := self.afford(price):  # line 354
            return refusal
        return 0

    def Build_conditions_1(self, actor: int, cell: Cell) -> int:
        if not all(self.all_Tower[tower].cell != cell for tower in self.all_Tower):  # line 355
            return 1
        if self.covers(1 - actor, Weapon.EMP, cell):  # line 356
            return 2
        return 0

    def Build_effect(self, actor: int, cell: Cell) -> None:
        """Build a Basic tower on a free site. The price rises with the player's standing towers."""
        price = self.build_price(len(self.towers_of(actor)))  # line 353
        value: int = rt.i64(self.sides[actor].coins - price)  # line 357
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 357
        self.emit(5, BuiltEvent(actor, self.all_Tower.create(Tower(actor, cell, 0, 0, 10, 2, True)), cell))  # line 358

    def Build_cell_domain(self, actor: int) -> set[Cell]:
        return SITES[actor].copy()  # line 352

    def Upgrade_conditions_1(self, actor: int, tower: int) -> int:
        if tower not in self.all_Tower:  # line 362
            return 9
        if not (self.all_Tower[tower].tier < 2):  # line 364
            return 3
        if refusal := self.afford(TOWER_PRICES[rt.index(self.all_Tower[tower].tier, 2)]):  # line 365
            return refusal
        return 0

    def Upgrade_conditions_2(self, actor: int, tower: int, type: int) -> int:
        if not (type // 10 == self.all_Tower[tower].type):  # line 366
            return 4
        return 0

    def Upgrade_effect(self, actor: int, tower: int, type: int) -> None:
        """Change a tower into a child of its type, at full health. The engine also accepts types that its table lacks."""
        value: int = rt.i64(self.sides[actor].coins - TOWER_PRICES[rt.index(self.all_Tower[tower].tier, 2)])  # line 367
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 367
        self.convert(tower, type, self.all_Tower[tower].tier + 1, self.full_hp(type))  # line 368

    def Upgrade_tower_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.usable_towers())  # line 362

    def Upgrade_type_domain(self, actor: int, tower: int) -> list[int]:
        return [type for type in sorted(GUNS) if type // 10 == self.all_Tower[tower].type and type != BASIC]  # line 363

    def Downgrade_conditions_1(self, actor: int, tower: int) -> int:
        if tower not in self.all_Tower:  # line 372
            return 10
        return 0

    def Downgrade_effect(self, actor: int, tower: int) -> None:
        """Take a tower back to its parent type, or sell a Basic one, for nine tenths of its price if it is unhurt."""
        price = TOWER_PRICES[rt.index(self.all_Tower[tower].tier - 1, 2)] if self.all_Tower[tower].tier != 0 else self.build_price(len(self.towers_of(actor)) - 1)  # line 373
        full = self.full_hp(self.all_Tower[tower].type)  # line 374
        value: int = rt.i64(self.sides[actor].coins + rt.i64(rt.i64(rt.i64(9 * price) * self.all_Tower[tower].hp) // rt.i64(10 * full)))  # line 375
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 375
        if self.all_Tower[tower].type == BASIC:  # line 376
            self.all_Tower.delete(tower)  # line 377
        else:
            self.convert(tower, self.all_Tower[tower].type // 10, self.all_Tower[tower].tier - 1, rt.ceil(rt.finite(float(rt.i64(self.all_Tower[tower].hp * self.full_hp(self.all_Tower[tower].type // 10))) / float(full))))  # line 379

    def Downgrade_tower_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.usable_towers())  # line 372

    def convert(self, tower: int, type: int, tier: int, hp: int) -> None:
        part, part_, part_2, part_3 = (type, tier, hp, True)  # line 382
        self.all_Tower[tower].type = part  # line 382
        self.all_Tower[tower].tier = rt.narrow(part_, 0, 2)  # line 382
        self.all_Tower[tower].hp = rt.narrow(part_2, -10, 15)  # line 382
        self.all_Tower[tower].touched = part_3  # line 382
        self.all_Tower[tower].cooldown = self.gun_of(type).interval  # line 383

    def Launch_conditions_1(self, actor: int, weapon: Weapon) -> int:
        if not (self.sides[actor].effects[int(weapon)].cooldown == 0):  # line 389
            return 5
        if refusal := self.afford(rt.lookup(WEAPONS, weapon).price):  # line 390
            return refusal
        return 0

    def Launch_effect(self, actor: int, weapon: Weapon, cell: Cell) -> None:
        """Centre a weapon on any cell. A storm and evasion first act at once."""
        value: int = rt.i64(self.sides[actor].coins - rt.lookup(WEAPONS, weapon).price)  # line 391
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 391
        value_: int = rt.i64(self.sides[actor].weapons_used + 1)  # line 392
        self.sides[actor] = self.sides[actor]._replace(weapons_used=value_)  # line 392
        self.sides[actor].effects[int(weapon)] = Effect(cell, rt.narrow(rt.lookup(WEAPONS, weapon).duration, 0, 15), rt.narrow(rt.lookup(WEAPONS, weapon).cooldown, 0, 45))  # line 393
        self.emit(6, LaunchedEvent(actor, weapon, cell))  # line 394
        if weapon == Weapon.STORM:  # line 395
            self.strike(actor)  # line 396
        for ant in self.paced(self.all_Ant, 89):  # line 397
            if weapon == Weapon.EVASION and self.all_Ant[ant].owner == actor:  # line 398
                self.evade(ant)  # line 399

    def Launch_weapon_domain(self, actor: int) -> Collection[Weapon]:
        return EVERY_WEAPON  # line 387

    def Launch_cell_domain(self, actor: int, weapon: Weapon) -> Collection[Cell]:
        return EVERY_CELL  # line 388

    def may_upgrade_base(self, level: int) -> int:
        if not (level < 2):  # line 402
            return 7
        if self.base_upgraded:  # line 403
            return 8
        if refusal := self.afford(BASE_PRICES[rt.index(level, 2)]):  # line 404
            return refusal
        return 0

    def UpgradeSpeed_conditions_0(self, actor: int) -> int:
        if refusal := self.may_upgrade_base(self.sides[actor].speed_level):  # line 408
            return refusal
        return 0

    def UpgradeSpeed_effect(self, actor: int) -> None:
        """Make the base emit ants more often."""
        value: int = rt.i64(self.sides[actor].coins - BASE_PRICES[rt.index(self.sides[actor].speed_level, 2)])  # line 409
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 409
        value_: int = rt.narrow(self.sides[actor].speed_level + 1, 0, 2)  # line 410
        self.sides[actor] = self.sides[actor]._replace(speed_level=value_)  # line 410
        self.base_upgraded = True  # line 411

    def UpgradeAnts_conditions_0(self, actor: int) -> int:
        if refusal := self.may_upgrade_base(self.sides[actor].ant_level):  # line 415
            return refusal
        return 0

    def UpgradeAnts_effect(self, actor: int) -> None:
        """Make new workers stronger."""
        value: int = rt.i64(self.sides[actor].coins - BASE_PRICES[rt.index(self.sides[actor].ant_level, 2)])  # line 416
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 416
        value_: int = rt.narrow(self.sides[actor].ant_level + 1, 0, 2)  # line 417
        self.sides[actor] = self.sides[actor]._replace(ant_level=value_)  # line 417
        self.base_upgraded = True  # line 418

    def EndTurn_effect(self, actor: int) -> None:
        """After player 1's turn, the round is settled."""
        for tower in self.all_Tower:  # line 422
            self.all_Tower[tower].touched = False  # line 423
        self.base_upgraded = False  # line 424
        self.mover = 1 - actor  # line 425
        if actor == 1:  # line 426
            self.settle()  # line 427

    def settle(self) -> None:
        for ant in self.paced(self.all_Ant, 135):  # line 432
            self.prepare(ant)  # line 433
        for player in self.paced(range(2), 184):  # line 434
            if 0 < self.sides[player].effects[0].left < rt.lookup(WEAPONS, Weapon.STORM).duration:  # line 435
                self.strike(player)  # line 436
        for tower in self.paced(self.all_Tower, 299):  # line 437
            if self.gun_of(self.all_Tower[tower].type).shot != Shot.PRODUCES and not self.jammed(tower):  # line 438
                self.shoot(tower)  # line 439
        self.move_ants()  # line 440
        if self.round % 10 == 9:  # line 441
            self.scramble()  # line 442
        self.spread_pheromone()  # line 443
        self.remove_ants()  # line 444
        if all(side.hp != 0 for side in self.sides):  # line 445
            self.spawn_ants()  # line 446
            for ant_ in self.paced(self.all_Ant, 53):  # line 447
                self.grow_older(ant_)  # line 448
            for player_ in range(2):  # line 449
                value: int = rt.i64(self.sides[player_].coins + INCOME * (self.round % 2))  # line 450
                self.sides[player_] = self.sides[player_]._replace(coins=value)  # line 450
                self.run_down_weapons(player_)  # line 451
        self.round = rt.narrow(self.round + 1, 0, 512)  # line 452

    def prepare(self, ant: int) -> None:
        if self.all_Ant[ant].frozen:  # line 455
            self.all_Ant[ant].frozen = False  # line 456
            self.enter(ant, Mode.RANDOM, None)  # line 457
        deflected = self.covers(self.all_Ant[ant].owner, Weapon.DEFLECTOR, self.all_Ant[ant].cell)  # line 458
        if self.all_Ant[ant].deflected and not deflected:  # line 459
            self.enter(ant, Mode.CONTROL_FREE, None)  # line 460
        self.all_Ant[ant].deflected = deflected  # line 461
        self.evade(ant)  # line 462

    def evade(self, ant: int) -> None:
        if self.covers(self.all_Ant[ant].owner, Weapon.EVASION, self.all_Ant[ant].cell):  # line 465
            self.all_Ant[ant].shield = max(self.all_Ant[ant].shield, 2)  # line 466

    def enter(self, ant: int, mode: Mode, goal: Cell | None) -> None:
        """Nothing changes the mode of a control-free ant, or restarts its timer."""
        if self.all_Ant[ant].mode != Mode.CONTROL_FREE:  # line 470
            part, part_ = (mode, goal)  # line 471
            self.all_Ant[ant].mode = part  # line 471
            self.all_Ant[ant].goal = part_  # line 471
            self.all_Ant[ant].mode_left = 0 if mode == Mode.DEFAULT else MODE_ROUNDS  # line 472

    def hit(self, ant: int, damage: int) -> None:
        """A shield absorbs any hit, and a deflector one of less than half the ant's full health."""
        if self.all_Ant[ant].shield != 0:  # line 476
            self.all_Ant[ant].shield = rt.i64(self.all_Ant[ant].shield - 1)  # line 477
            if self.all_Ant[ant].shield == 0:  # line 478
                self.enter(ant, Mode.CONTROL_FREE, None)  # line 479
        elif not (self.all_Ant[ant].deflected and rt.i64(2 * damage) < self.breed(ant).hp):  # line 480
            self.all_Ant[ant].hp = rt.i64(self.all_Ant[ant].hp - damage)  # line 481
            self.emit(7, HitEvent(ant, damage))  # line 482

    def batter(self, tower: int, damage: int) -> None:
        self.all_Tower[tower].hp = rt.narrow(rt.i64(self.all_Tower[tower].hp - damage), -10, 15)  # line 485
        if self.all_Tower[tower].hp <= 0:  # line 486
            self.emit(9, DestroyedEvent(tower, self.all_Tower[tower].owner))  # line 487
            self.all_Tower.delete(tower)  # line 488

    def strike(self, player: int) -> None:
        """A storm hits ants in every round, and towers in every fifth."""
        for ant in self.paced(self.all_Ant, 97):  # line 492
            if self.all_Ant[ant].owner != player and self.covers(player, Weapon.STORM, self.all_Ant[ant].cell):  # line 493
                self.hit(ant, STORM_DAMAGE)  # line 494
        for tower in self.paced(self.towers_of(1 - player), 92):  # line 495
            if self.sides[player].effects[0].left % 5 == 1 and self.covers(player, Weapon.STORM, self.all_Tower[tower].cell):  # line 496
                self.batter(tower, STORM_TOWER_DAMAGE)  # line 497

    def target_of(self, tower: int, spared: int | None) -> int | None:
        """The nearest living enemy in reach, and of those the oldest."""
        reach = self.gun_of(self.all_Tower[tower].type).reach  # line 501
        return min((ant for ant in self.paced(self.all_Ant, 102) if self.all_Ant[ant].owner != self.all_Tower[tower].owner and self.all_Ant[ant].hp > 0 and ant != spared and self.distance(self.all_Tower[tower].cell, self.all_Ant[ant].cell) <= reach), key=lambda ant_: self.distance(self.all_Tower[tower].cell, self.all_Ant[ant_].cell), default=None)  # line 502

    def shoot(self, tower: int) -> None:
        self.all_Tower[tower].cooldown = max(self.all_Tower[tower].cooldown - 1, 0)  # line 513
        target: int | None = None if self.all_Tower[tower].cooldown != 0 else self.target_of(tower, None)  # line 514
        if target is None:  # line 515
            return  # line 516
        gun: Gun = self.gun_of(self.all_Tower[tower].type)  # line 517
        self.all_Tower[tower].cooldown = gun.interval  # line 518
        if gun.shot == Shot.SPLASH:  # line 519
            centre: Cell = self.all_Tower[tower].cell if self.all_Tower[tower].type == PULSE else self.all_Ant[rt.some(target)].cell  # line 520
            for ant in self.paced(self.all_Ant, 164):  # line 521
                if self.all_Ant[ant].owner != self.all_Tower[tower].owner and self.distance(centre, self.all_Ant[ant].cell) <= gun.reach:  # line 522
                    self.shoot_at(tower, ant)  # line 523
            return  # line 524
        self.shoot_at(tower, rt.some(target))  # line 525
        if gun.shot != Shot.SINGLE:  # line 526
            second: int | None = self.target_of(tower, target if gun.shot == Shot.TWO_TARGETS else None)  # line 527
            if second is not None:  # line 528
                self.shoot_at(tower, rt.some(second))  # line 529

    def shoot_at(self, tower: int, ant: int) -> None:
        """Ice, Bewitch and Pulse take hold even if the hit is absorbed."""
        self.hit(ant, self.gun_of(self.all_Tower[tower].type).damage)  # line 533
        if self.all_Ant[ant].hp <= 0 or self.all_Ant[ant].mode == Mode.CONTROL_FREE:  # line 534
            return  # line 535
        if self.all_Tower[tower].type == ICE:  # line 536
            self.all_Ant[ant].frozen = True  # line 537
        elif self.all_Tower[tower].type == PULSE:  # line 538
            self.enter(ant, Mode.RANDOM, None)  # line 539
        elif self.all_Tower[tower].type == BEWITCH:  # line 540
            ahead = self.lean(self.all_Ant[ant].owner, self.all_Ant[ant].cell)  # line 541
            behind: list[Cell] = [cell for cell in self.paced(sorted(PATH), 103) if cell != self.all_Ant[ant].cell and self.lean(self.all_Ant[ant].owner, cell) <= ahead]  # line 542
            self.enter(ant, Mode.BEWITCHED, self.pick_3(behind) if ahead > 0 else BASES[self.all_Ant[ant].owner])  # line 543

    def lean(self, player: int, cell: Cell) -> int:
        return self.distance(cell, BASES[player]) - self.distance(cell, BASES[1 - player])  # line 546

    def fields_of(self, player: int) -> list[list[Fields]]:
        fields: list[list[Fields]] = [[Fields(0.0, 0.0, 0.0, 0.0) for _ in range(19)] for _ in range(19)]  # line 575
        for tower in self.paced(self.towers_of(1 - player), 61):  # line 576
            gun: Gun = self.gun_of(self.all_Tower[tower].type)  # line 577
            for cell in self.paced(self.square(self.all_Tower[tower].cell, gun.reach), 88):  # line 578
                if self.distance(self.all_Tower[tower].cell, cell) <= gun.reach:  # line 579
                    value: float = rt.finite(fields[cell.x][cell.y].risk + float(gun.damage) / float(25))  # line 580
                    fields[cell.x][cell.y] = fields[cell.x][cell.y]._replace(risk=value)  # line 580
                    value_: float = rt.finite(fields[cell.x][cell.y].control + gun.control)  # line 581
                    fields[cell.x][cell.y] = fields[cell.x][cell.y]._replace(control=value_)  # line 581
        for cell_ in self.paced(sorted(PATH), 144):  # line 582
            value_2: float = rt.finite(fields[cell_.x][cell_.y].risk + 0.8 * float(self.covers(1 - player, Weapon.STORM, cell_)))  # line 583
            fields[cell_.x][cell_.y] = fields[cell_.x][cell_.y]._replace(risk=value_2)  # line 583
            value_3: float = rt.finite(float(self.covers(player, Weapon.DEFLECTOR, cell_)) + 1.35 * float(self.covers(player, Weapon.EVASION, cell_)))  # line 584
            fields[cell_.x][cell_.y] = fields[cell_.x][cell_.y]._replace(lure=value_3)  # line 584
        for ant in self.paced(self.all_Ant, 312):  # line 585
            if self.all_Ant[ant].owner == player and self.status(ant) in [Status.ALIVE, Status.FROZEN]:  # line 586
                value_4: float = rt.finite(fields[self.all_Ant[ant].cell.x][self.all_Ant[ant].cell.y].traffic + float(1))  # line 587
                fields[self.all_Ant[ant].cell.x][self.all_Ant[ant].cell.y] = fields[self.all_Ant[ant].cell.x][self.all_Ant[ant].cell.y]._replace(traffic=value_4)  # line 587
                for cell_2 in self.paths_around(self.all_Ant[ant].cell):  # line 588
                    value_5: float = rt.finite(fields[cell_2.x][cell_2.y].traffic + 0.35)  # line 589
                    fields[cell_2.x][cell_2.y] = fields[cell_2.x][cell_2.y]._replace(traffic=value_5)  # line 589
        return fields  # line 590

    def plan(self, fields: list[list[Fields]], kind: Kind, destinations: list[Cell]) -> list[list[Label]]:
        """Dijkstra's method, outwards from the destinations."""
        labels: list[list[Label]] = [_0.copy() for _0 in rt.repeat([rt.repeat([Label(UNREACHED, 0.0)], HEIGHT)], WIDTH)]  # line 594
        frontier: set[tuple[Label, Cell]] = {(Label(0.0, 0.0), cell) for cell in destinations}  # line 595
        for cell_ in destinations:  # line 596
            labels[cell_.x][cell_.y] = Label(0.0, 0.0)  # line 597
        caution: Caution = rt.lookup(CAUTION, kind)  # line 598
        while frontier:  # line 599
            self.burn(357)  # line 599
            label, cell_2 = rt.pop_least(frontier)  # line 600
            here: Fields = fields[cell_2.x][cell_2.y]  # line 601
            harm = rt.finite(here.risk * float(25))  # line 602
            step = rt.finite(float(1) + caution.harm * harm + caution.control * here.control + caution.traffic * here.traffic - caution.lure * here.lure)  # line 603
            offer: Label = Label(rt.finite(label.cost + step), rt.finite(label.loss + harm))  # line 607
            for other_ in self.paths_around(cell_2):  # line 608
                known: Label = labels[other_.x][other_.y]  # line 609
                if rt.finite(offer.cost + TOLERANCE) < known.cost or abs(rt.finite(offer.cost - known.cost)) <= TOLERANCE and rt.finite(offer.loss + TOLERANCE) < known.loss:  # line 610
                    frontier.discard((known, other_))  # line 614
                    rt.add(frontier, (offer, other_), 172)  # line 615
                    labels[other_.x][other_.y] = offer  # line 616
        return labels  # line 617

    def plans_of(self, player: int, kinds: set[Kind]) -> Plans:
        """Workers head for the enemy base. Combat ants do so only if the enemy has no tower."""
        self.burn(415)  # line 619
        plans: Plans = Plans(self.fields_of(player), [[[Label(0.0, 0.0) for _ in range(19)] for _ in range(19)], [[Label(0.0, 0.0) for _ in range(19)] for _ in range(19)]], [])  # line 621
        towers: list[int] = self.towers_of(1 - player)  # line 622
        for kind in sorted(kinds):  # line 623
            if kind == Kind.WORKER or not towers:  # line 624
                plans.to_base[int(kind)] = self.plan(plans.fields, kind, [BASES[1 - player]])  # line 625
            else:
                plans = plans._replace(to_towers=[(tower, self.plan(plans.fields, kind, self.paths_around(self.all_Tower[tower].cell))) for tower in self.paced(towers, 322)])  # line 627
        return plans  # line 630

    def all_plans(self) -> list[Plans]:
        return [self.plans_of(player, {self.all_Ant[ant].kind for ant in self.paced(self.all_Ant, 14) if self.all_Ant[ant].owner == player}) for player in range(2)]  # line 633

    def options_of(self, ant: int) -> list[Option]:
        """Only a random or bewitched ant may turn straight back."""
        options: list[Option] = []  # line 647
        for way in self.paced(range(6), 278):  # line 648
            cell: Cell | None = self.adjacent(self.all_Ant[ant].cell, way)  # line 649
            if (way + 3) % 6 == self.all_Ant[ant].heading and self.all_Ant[ant].mode not in [Mode.RANDOM, Mode.BEWITCHED]:  # line 650
                continue  # line 651
            if cell in PATH:  # line 652
                rt.append(options, Option(way, rt.some(cell), None, None, 0.0), 6)  # line 653
            elif cell in SITES[1 - self.all_Ant[ant].owner]:  # line 654
                for item in self.paced([Option(way, rt.some(cell), tower, tower, 0.0) for tower in self.all_Tower if self.all_Tower[tower].cell == cell], 11):  # line 655
                    rt.append(options, item, 6)  # line 655
        return options  # line 656

    def move_ants(self) -> None:
        """The plans are made anew only when a tower falls."""
        plans: list[Plans] = self.all_plans()  # line 660
        marks: list[Marks] = [Marks([([0] * 19) for _ in range(19)], {}), Marks([([0] * 19) for _ in range(19)], {})]  # line 661
        for ant in self.paced(self.all_Ant, 214):  # line 662
            if self.status(ant) != Status.ALIVE:  # line 663
                self.all_Ant[ant].heading = None  # line 664
                continue  # line 665
            option: Option = self.decide(ant, plans[self.all_Ant[ant].owner], marks[self.all_Ant[ant].owner])  # line 666
            if self.all_Ant[ant].mode not in [Mode.RANDOM, Mode.BEWITCHED]:  # line 667
                marks[self.all_Ant[ant].owner].reserved[option.cell.x][option.cell.y] = rt.narrow(marks[self.all_Ant[ant].owner].reserved[option.cell.x][option.cell.y] + 1, 0, 400)  # line 668
                if option.aim is not None:  # line 669
                    marks[self.all_Ant[ant].owner].claims[rt.new_key(marks[self.all_Ant[ant].owner].claims, rt.some(option.aim), 66)] = rt.i64((rt.lookup(marks[self.all_Ant[ant].owner].claims, rt.some(option.aim)) if option.aim in marks[self.all_Ant[ant].owner].claims else 0) + 1)  # line 670
            standing = len(self.all_Tower)  # line 671
            self.carry_out(ant, option)  # line 672
            if len(self.all_Tower) < standing:  # line 673
                plans = self.all_plans()  # line 674

    def scramble(self) -> None:
        """About a tenth of the ants take three more steps, two in three of them at random."""
        listed: list[int] = [ant for ant in self.paced(self.all_Ant, 48) if self.status(ant) not in [Status.DEAD, Status.OLD] and self.all_Ant[ant].mode != Mode.CONTROL_FREE]  # line 678
        drawn: list[int] = []  # line 679
        for __ in self.paced(range(min(len(listed), max(1, (len(listed) + 5) // 10))), 36):  # line 680
            rt.append(drawn, self.pick(listed), 100000)  # line 681
            rt.pop(listed, rt.position(listed, rt.last(drawn, -1)))  # line 682
        for ant_ in self.paced(drawn, 14):  # line 683
            for __1 in self.paced(range(3), 199):  # line 684
                if self.status(ant_) in [Status.DEAD, Status.OLD]:  # line 685
                    break  # line 686
                planned = self.pick_([False, False, True])  # line 687
                self.carry_out(ant_, self.decide(ant_, self.plans_of(self.all_Ant[ant_].owner, {self.all_Ant[ant_].kind}), Marks([([0] * 19) for _ in range(19)], {})) if planned else self.pick_2(self.options_of(ant_)))  # line 688

    def carry_out(self, ant: int, option: Option) -> None:
        self.all_Ant[ant].heading = option.direction if option.victim is None else None  # line 693
        if option.victim is None:  # line 694
            self.all_Ant[ant].cell = option.cell  # line 695
            self.all_Ant[ant].trail.add(option.cell)  # line 696
        elif self.all_Ant[ant].kind == Kind.COMBAT and self.all_Ant[ant].hp < BLAST_HP:  # line 697
            self.all_Ant[ant].hp = 0  # line 698
            for tower in self.blasted(rt.some(option.victim)):  # line 699
                self.batter(tower, BLAST_DAMAGE)  # line 700
        else:
            self.batter(rt.some(option.victim), self.breed(ant).damage)  # line 702

    def blasted(self, centre: int) -> list[int]:
        return rt.fit([tower for tower in self.paced(self.all_Tower, 79) if self.all_Tower[tower].owner == self.all_Tower[centre].owner and self.distance(self.all_Tower[tower].cell, self.all_Tower[centre].cell) <= 1], 7)  # line 705

    def decide(self, ant: int, plans: Plans, marks: Marks) -> Option:
        options: list[Option] = self.options_of(ant)  # line 708
        if self.all_Ant[ant].mode == Mode.RANDOM:  # line 709
            return self.pick_2(options)  # line 710
        for at, option in self.paced(enumerate(options.copy()), 131):  # line 711
            if self.all_Ant[ant].mode == Mode.BEWITCHED:  # line 712
                value: float = self.bewitched_score(ant, option, plans.fields)  # line 713
                options[rt.index(at, len(options))] = rt.at(options, at)._replace(score=value)  # line 713
            elif self.all_Ant[ant].kind == Kind.WORKER:  # line 714
                value_: float = self.worker_score(ant, option, plans.to_base[0], marks)  # line 715
                options[rt.index(at, len(options))] = rt.at(options, at)._replace(score=value_)  # line 715
            else:
                options[rt.index(at, len(options))] = self.scored_for_combat(ant, option, plans, marks)  # line 717
        self.emit(8, WeighedEvent(ant, [option_.direction for option_ in options], [option_2.score for option_2 in options]))  # line 718
        best: Option = rt.greatest(options, key=lambda option_3: option_3.score)  # line 719
        if self.all_Ant[ant].mode in [Mode.CONSERVATIVE, Mode.CONTROL_FREE]:  # line 720
            return best  # line 721
        temperature = 1.5 if self.all_Ant[ant].mode == Mode.BEWITCHED else 1.75  # line 722
        move: Option = self.choose(2, options, [rt.exp(rt.finite((option_4.score - best.score) / temperature)) for option_4 in options])  # line 723
        return move  # line 724

    def scent(self, ant: int, cell: Cell) -> float:
        return rt.finite(float(self.pheromone[self.all_Ant[ant].owner][cell.x][cell.y]) / float(10000))  # line 727

    def crowd(self, player: int, cell: Cell, mover: int | None) -> float:
        return rt.total(1.0 if self.all_Ant[ant].cell == cell else 0.35 for ant in self.paced(self.all_Ant, 89) if self.all_Ant[ant].owner == player and ant != mover and self.distance(self.all_Ant[ant].cell, cell) <= 1 and self.status(ant) not in [Status.DEAD, Status.OLD])  # line 730

    def worker_score(self, ant: int, option: Option, plan: list[list[Label]], marks: Marks) -> float:
        """A worker attacks mostly when no walk gains much."""
        cell, tower = (option.cell, option.victim)  # line 741
        if tower is None:  # line 742
            return rt.finite(-plan[cell.x][cell.y].cost - 1.4 * float(marks.reserved[cell.x][cell.y]) - 0.25 * self.crowd(self.all_Ant[ant].owner, cell, ant) + 0.15 * self.scent(ant, cell))  # line 743
        gain = rt.finite(plan[self.all_Ant[ant].cell.x][self.all_Ant[ant].cell.y].cost - rt.least(plan[walk.cell.x][walk.cell.y].cost for walk in self.options_of(ant) if walk.victim is None))  # line 747
        damage = self.breed(ant).damage  # line 750
        return rt.finite(-plan[self.all_Ant[ant].cell.x][self.all_Ant[ant].cell.y].cost + 1.2 * float(min(damage, self.all_Tower[rt.some(tower)].hp)) + float(3 * (self.all_Tower[rt.some(tower)].hp <= damage)) + (float(6) if gain <= 0.5 else -gain) - (float(rt.lookup(marks.claims, rt.some(tower))) if tower in marks.claims else float(0)) + 0.15 * self.scent(ant, self.all_Ant[ant].cell))  # line 751

    def worth(self, tower: int, hp: float) -> float:
        """Of reaching a tower with this much health."""
        if hp <= float(0):  # line 758
            return HOPELESS  # line 759
        if hp < float(BLAST_HP):  # line 760
            return rt.finite(float(sum(min(BLAST_DAMAGE, self.all_Tower[other_].hp) + 3 * (self.all_Tower[other_].hp <= BLAST_DAMAGE) for other_ in self.blasted(tower))) + 0.15 * hp)  # line 761
        return rt.finite(float(min(SOLDIER.damage, self.all_Tower[tower].hp) + 3 * (self.all_Tower[tower].hp <= SOLDIER.damage)) + 0.15 * hp)  # line 764

    def scored_for_combat(self, ant: int, option: Option, plans: Plans, marks: Marks) -> Option:
        scored, cell = (option, option.cell)  # line 767
        if option.victim is not None:  # line 768
            scored = scored._replace(score=rt.finite(self.worth(rt.some(option.victim), float(self.all_Ant[ant].hp)) + 1.5 - 0.85 * (float(rt.lookup(marks.claims, rt.some(option.victim))) if option.victim in marks.claims else float(0)) + 0.05 * self.scent(ant, self.all_Ant[ant].cell)))  # line 769
            return scored  # line 773
        best = HOPELESS if plans.to_towers else -plans.to_base[1][cell.x][cell.y].cost  # line 774
        for tower, plan in self.paced(plans.to_towers, 97):  # line 775
            utility = rt.finite(self.worth(tower, rt.finite(float(self.all_Ant[ant].hp) - plan[cell.x][cell.y].loss)) - 0.9 * plan[cell.x][cell.y].cost - 0.85 * (float(rt.lookup(marks.claims, tower)) if tower in marks.claims else float(0)))  # line 776
            if utility > best:  # line 779
                part, part_ = (utility, tower)  # line 780
                best = part  # line 780
                scored = scored._replace(aim=part_)  # line 780
        scored = scored._replace(score=rt.finite(best - 0.45 * float(marks.reserved[cell.x][cell.y]) + 0.05 * self.scent(ant, cell)))  # line 781
        return scored  # line 782

    def bewitched_score(self, ant: int, option: Option, fields: list[list[Fields]]) -> float:
        self.burn(492)  # line 784
        attacks = option.victim is not None  # line 785
        cell: Cell = self.all_Ant[ant].cell if attacks else option.cell  # line 786
        left = self.distance(cell, rt.some(self.all_Ant[ant].goal))  # line 787
        progress = rt.finite([float(1), -0.35, -1.8][rt.index(left - self.distance(self.all_Ant[ant].cell, rt.some(self.all_Ant[ant].goal)) + 1, 3)] + 0.18 * float(max(0, 14 - left)))  # line 788
        ahead: Fields = fields[cell.x][cell.y] if attacks else self.outlook(ant, cell, fields)  # line 789
        taste: Taste = rt.lookup(TASTES, self.all_Ant[ant].kind)  # line 790
        return rt.finite(taste.progress * progress + taste.scent * self.scent(ant, cell) - taste.crowd * self.crowd(self.all_Ant[ant].owner, cell, ant) - taste.risk * ahead.risk - taste.control * ahead.control + taste.pull * self.pull(ant, cell, attacks) + taste.lure * ahead.lure + float(4 * attacks))  # line 791

    def pull(self, ant: int, cell: Cell, attacks: bool) -> float:
        """How strongly enemy towers draw a bewitched ant."""
        towers: list[int] = self.towers_of(1 - self.all_Ant[ant].owner)  # line 799
        if self.all_Ant[ant].kind == Kind.WORKER or not towers:  # line 800
            return rt.finite(2.75 * float(attacks))  # line 801
        return float((8 if attacks else rt.greatest(max(0, 8 - self.distance(cell, self.all_Tower[tower].cell)) for tower in self.paced(towers, 78))) + 3 * (self.all_Ant[ant].hp < BLAST_HP))  # line 802

    def outlook(self, ant: int, entry: Cell, fields: list[list[Fields]]) -> Fields:
        """The mean fields over the cells that this walk is the first and nearest way to, weighing near ones most."""
        queue: list[Cell] = self.paths_around(self.all_Ant[ant].cell)  # line 808
        nearest: dict[Cell, tuple[Cell, int]] = {cell: (cell, 0) for cell in queue}  # line 809
        frontier: list[Cell] = queue.copy()  # line 810
        while frontier:  # line 811
            self.burn(296)  # line 811
            cell_: Cell = rt.pop(frontier, 0)  # line 812
            way, steps = rt.lookup(nearest, cell_)  # line 813
            for other_ in self.paths_around(cell_):  # line 814
                if other_ not in nearest:  # line 815
                    nearest[other_] = (way, rt.i64(steps + 1))  # line 816
                    rt.append(frontier, other_, 100000)  # line 817
        region: list[tuple[Fields, float]] = [(fields[cell_2.x][cell_2.y], rt.real_power(rt.lookup(TASTES, self.all_Ant[ant].kind).decay, float(steps_))) for cell_2, (way_, steps_) in self.paced(rt.items(nearest), 25) if way_ == entry]  # line 818
        total = rt.total(weight for __, weight in self.paced(region, 9))  # line 821
        return Fields(rt.finite(rt.total(rt.finite(here.risk * weight_) for here, weight_ in self.paced(region, 12)) / total), rt.finite(rt.total(rt.finite(here_.control * weight_2) for here_, weight_2 in self.paced(region, 12)) / total), rt.finite(rt.total(rt.finite(here_2.lure * weight_3) for here_2, weight_3 in self.paced(region, 12)) / total), 0.0)  # line 822

    def spread_pheromone(self) -> None:
        """It fades towards 0.1."""
        for player in range(2):  # line 832
            for x in self.paced(range(WIDTH), 146):  # line 833
                for y in range(HEIGHT):  # line 834
                    self.pheromone[player][x][y] = (97 * self.pheromone[player][x][y] + 3050) // 100  # line 835
        for ant in self.paced(self.all_Ant, 48):  # line 836
            if self.status(ant) in SCENT:  # line 837
                for cell in self.paced(sorted(self.all_Ant[ant].trail), 64):  # line 838
                    self.pheromone[self.all_Ant[ant].owner][cell.x][cell.y] = rt.narrow(max(self.pheromone[self.all_Ant[ant].owner][cell.x][cell.y] + rt.lookup(SCENT, self.status(ant)), 0), 0, 2147483647)  # line 839

    def remove_ants(self) -> None:
        """When a base falls, the later ants stay as they are."""
        for ant in self.paced(self.all_Ant.survivors(), 111):  # line 843
            self.list_ant(ant)  # line 844
            enemy = 1 - self.all_Ant[ant].owner  # line 845
            if self.status(ant) == Status.ARRIVED:  # line 846
                value: int = rt.narrow(self.sides[enemy].hp - 1, 0, 50)  # line 847
                self.sides[enemy] = self.sides[enemy]._replace(hp=value)  # line 847
                value_: int = rt.i64(self.sides[self.all_Ant[ant].owner].coins + ARRIVAL_COINS)  # line 848
                self.sides[self.all_Ant[ant].owner] = self.sides[self.all_Ant[ant].owner]._replace(coins=value_)  # line 848
                self.remove(ant)  # line 849
            elif self.status(ant) == Status.DEAD:  # line 850
                value_2: int = rt.i64(self.sides[enemy].coins + self.breed(ant).bounty)  # line 851
                self.sides[enemy] = self.sides[enemy]._replace(coins=value_2)  # line 851
                value_3: int = rt.i64(self.sides[enemy].kills + 1)  # line 852
                self.sides[enemy] = self.sides[enemy]._replace(kills=value_3)  # line 852
                self.remove(ant)  # line 853
            if self.sides[enemy].hp == 0:  # line 854
                return  # line 855
        for ant_ in self.paced(self.all_Ant.survivors(), 76):  # line 856
            if self.status(ant_) == Status.OLD:  # line 857
                self.remove(ant_)  # line 858

    def list_ant(self, ant: int) -> None:
        self.emit(11, ListedEvent(ant, self.all_Ant[ant].owner, self.all_Ant[ant].cell, self.all_Ant[ant].hp, self.all_Ant[ant].level, self.all_Ant[ant].age, self.status(ant), self.all_Ant[ant].mode, self.all_Ant[ant].kind))  # line 861

    def remove(self, ant: int) -> None:
        self.emit(10, EndedEvent(ant, self.all_Ant[ant].owner, self.status(ant)))  # line 864
        self.all_Ant.delete(ant)  # line 865

    def spawn_ants(self) -> None:
        for player in range(2):  # line 868
            ants, rounds = SPAWN_RATES[self.sides[player].speed_level]  # line 869
            if ants * self.round // rounds > ants * (self.round - 1) // rounds:  # line 870
                self.spawn(player, BASES[player])  # line 871
        for tower in self.paced(self.all_Tower, 208):  # line 872
            if self.gun_of(self.all_Tower[tower].type).shot == Shot.PRODUCES and not self.jammed(tower):  # line 873
                self.produce(tower)  # line 874

    def spawn(self, player: int, cell: Cell) -> None:
        profile: tuple[Kind, Mode] = self.choose(6, PROFILES, PROFILE_ODDS)  # line 877
        self.hatch(player, cell, profile[0], profile[1])  # line 878

    def hatch(self, player: int, cell: Cell, kind: Kind, mode: Mode) -> None:
        ant = self.all_Ant.create(Ant(player, cell, kind, self.sides[player].ant_level, 0, 0, {cell}, False, False, Mode.DEFAULT, 0, None, 0, None))  # line 881
        part, part_ = (self.breed(ant).hp, self.breed(ant).shield)  # line 882
        self.all_Ant[ant].hp = part  # line 882
        self.all_Ant[ant].shield = part_  # line 882
        self.enter(ant, mode, None)  # line 883
        self.list_ant(ant)  # line 884

    def produce(self, tower: int) -> None:
        self.all_Tower[tower].cooldown = rt.narrow(self.all_Tower[tower].cooldown - 1, 0, 10)  # line 887
        if self.all_Tower[tower].type == MEDIC and self.all_Tower[tower].cooldown in [6, 2]:  # line 888
            self.heal(self.all_Tower[tower].owner)  # line 889
        if self.all_Tower[tower].cooldown == 0:  # line 890
            self.all_Tower[tower].cooldown = self.gun_of(self.all_Tower[tower].type).interval  # line 891
            self.spawn(self.all_Tower[tower].owner, self.doorstep(tower))  # line 892
            if self.all_Tower[tower].type == SIEGE and self.happens(0.25):  # line 893
                self.hatch(self.all_Tower[tower].owner, self.doorstep(tower), Kind.COMBAT, Mode.DEFAULT)  # line 894

    def doorstep(self, tower: int) -> Cell:
        self.burn(432)  # line 896
        return rt.greatest(self.paths_around(self.all_Tower[tower].cell), key=lambda cell: rt.finite(float(-self.distance(cell, BASES[1 - self.all_Tower[tower].owner])) - self.crowd(self.all_Tower[tower].owner, cell, None)))  # line 897

    def heal(self, player: int) -> None:
        """One ant near the front is made whole and gains a shield: a combat ant first, then the weakest."""
        ants: list[tuple[int, int]] = [(ant, self.distance(self.all_Ant[ant].cell, BASES[1 - player])) for ant in self.paced(self.all_Ant, 79) if self.all_Ant[ant].owner == player]  # line 904
        if ants:  # line 905
            front = rt.least(left for __, left in self.paced(ants, 9))  # line 906
            __1, __2, __3, patient = rt.least((self.all_Ant[ant_].kind == Kind.WORKER, self.all_Ant[ant_].hp, left_, ant_) for ant_, left_ in self.paced(ants, 20) if left_ <= front + 1)  # line 907
            self.all_Ant[patient].hp = self.breed(patient).hp  # line 910
            self.all_Ant[patient].shield = rt.i64(self.all_Ant[patient].shield + 1)  # line 911

    def grow_older(self, ant: int) -> None:
        self.all_Ant[ant].age = rt.narrow(self.all_Ant[ant].age + 1, 0, 512)  # line 914
        self.all_Ant[ant].mode_left = max(self.all_Ant[ant].mode_left - 1, 0)  # line 915
        if self.all_Ant[ant].mode_left == 0 or self.all_Ant[ant].cell == self.all_Ant[ant].goal:  # line 916
            part, part_, part_2 = (Mode.DEFAULT, 0, None)  # line 917
            self.all_Ant[ant].mode = part  # line 917
            self.all_Ant[ant].mode_left = part_  # line 917
            self.all_Ant[ant].goal = part_2  # line 917

    def run_down_weapons(self, player: int) -> None:
        """A storm and an EMP drift along the paths."""
        for weapon in self.paced(EVERY_WEAPON, 284):  # line 921
            effect: Effect = self.sides[player].effects[int(weapon)]  # line 922
            centre: Cell = self.pick_3([effect.centre] + self.paths_around(effect.centre)) if effect.left != 0 and weapon in [Weapon.STORM, Weapon.EMP] else effect.centre  # line 923
            self.sides[player].effects[int(weapon)] = Effect(centre, max(effect.left - 1, 0), max(effect.cooldown - 1, 0))  # line 928

    def points(self) -> list[int]:
        """More base health wins; then more kills, then fewer weapons used, and then player 0."""
        winner = rt.greatest(range(2), key=lambda player: (self.sides[player].hp, self.sides[player].kills, rt.i64(-self.sides[player].weapons_used)))  # line 934
        return [player_ == winner for player_ in range(2)]  # line 937

    def terminal(self) -> list[tuple[int]] | None:
        """The game ends as soon as a base falls."""
        if any(side.hp == 0 for side in self.sides):  # line 941
            return [(item,) for item in self.points()]  # line 942
        if self.round == ROUNDS:  # line 946
            return [(item_,) for item_ in self.points()]  # line 947
        return None  # line 939

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.HEXAGONS, 0, 0, False, ''))  # line 950
        for cell in self.paced(EVERY_CELL, 180):  # line 951
            at: Hex = self.from_offset(cell.x, cell.y)  # line 952
            mark: str = rt.at(list(MAP[cell.x]), cell.y)  # line 953
            struck = any(self.covers(player, weapon, cell) for player in range(2) for weapon in [Weapon.STORM, Weapon.EMP])  # line 954
            if mark != '-':  # line 955
                self.emit(1, TileEvent(at.x, at.y, Paint.DANGER if struck else Paint.LIGHT if cell in PATH else Paint.WALL if mark == '#' else Paint.GRASS, '', rt.narrow(rt.digit(mark), 0, 1) if mark in ['0', '1'] else None, None))  # line 956
        for player_, side in enumerate(self.sides):  # line 960
            at_: Hex = self.from_offset(BASES[player_].x, BASES[player_].y)  # line 961
            self.emit(2, PieceEvent(at_.x, at_.y, 'B', player_, side.hp, 'base'))  # line 962
            self.emit(4, ScoreEvent(player_, float(side.hp)))  # line 963
            self.emit(3, RowEvent('Players', player_, [('base', float(side.hp)), ('coins', float(side.coins)), ('kills', float(side.kills)), ('speed level', float(side.speed_level)), ('ant level', float(side.ant_level))], []))  # line 964
        for tower in self.paced(self.all_Tower, 39):  # line 971
            at_2: Hex = self.from_offset(self.all_Tower[tower].cell.x, self.all_Tower[tower].cell.y)  # line 972
            self.emit(2, PieceEvent(at_2.x, at_2.y, 'T', self.all_Tower[tower].owner, self.all_Tower[tower].type, 'tower'))  # line 973
        for ant in self.paced(self.all_Ant, 47):  # line 974
            at_3: Hex = self.from_offset(self.all_Ant[ant].cell.x, self.all_Ant[ant].cell.y)  # line 975
            self.emit(2, PieceEvent(at_3.x, at_3.y, 'a' if self.all_Ant[ant].kind == Kind.WORKER else 'A', self.all_Ant[ant].owner, self.all_Ant[ant].hp, ['WORKER', 'COMBAT'][int(self.all_Ant[ant].kind)]))  # line 976

    def happens(self, probability: float) -> bool:
        outcome = self.choose(7, [True, False], [probability, rt.finite(float(1) - probability)])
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
        return [Cell(x, y) for x in self.paced(range(max(rt.i64(centre.x - radius), 0), min(rt.i64(rt.i64(centre.x + radius) + 1), WIDTH)), 83) for y in range(max(rt.i64(centre.y - radius), 0), min(rt.i64(rt.i64(centre.y + radius) + 1), HEIGHT))]

    def hex_distance(self, a: Hex, b: Hex) -> int:
        return max(max(rt.i64(abs(rt.i64(a.x - b.x))), rt.i64(abs(rt.i64(a.y - b.y)))), rt.i64(abs(rt.i64(rt.i64(rt.i64(a.x + a.y) - b.x) - b.y))))

    def from_offset(self, x: int, y: int) -> Hex:
        """From coordinates in which each odd row y lies half a cell towards lower x."""
        return Hex(rt.i64(x - rt.i64(y + 1) // 2), y)


State.ACTIONS = [
    rt.ActionRules(
        domains=[State.Build_cell_domain],
        hard=[True],
        stages=[State.Build_conditions_0, State.Build_conditions_1],
        trial=None,
        effect=State.Build_effect,
        prefix=1,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Upgrade_tower_domain, State.Upgrade_type_domain],
        hard=[True, False],
        stages=[None, State.Upgrade_conditions_1, State.Upgrade_conditions_2],
        trial=None,
        effect=State.Upgrade_effect,
        prefix=2,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Downgrade_tower_domain],
        hard=[True],
        stages=[None, State.Downgrade_conditions_1],
        trial=None,
        effect=State.Downgrade_effect,
        prefix=1,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Launch_weapon_domain, State.Launch_cell_domain],
        hard=[False, False],
        stages=[None, State.Launch_conditions_1, None],
        trial=None,
        effect=State.Launch_effect,
        prefix=1,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[State.UpgradeSpeed_conditions_0],
        trial=None,
        effect=State.UpgradeSpeed_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[State.UpgradeAnts_conditions_0],
        trial=None,
        effect=State.UpgradeAnts_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[None],
        trial=None,
        effect=State.EndTurn_effect,
        prefix=0,
        listed=True,
    ),
]

ENTRY_POINTS: dict[str, Any] = {
    "setup": State.setup,
    "turn": State.turn,
    "terminal": State.terminal,
    "observe": State.observe,
    "display": State.display,
}

VISIBILITY: dict[tuple[str, str], Any] = {
    ('event Weighed', ''): State.Weighed_visible,
    ('event Listed', ''): State.Listed_visible,
}

CLASSES: dict[str, Any] = {
    'Cell': Cell,
    'Effect': Effect,
    'Side': Side,
    'Kind': Kind,
    'Mode': Mode,
    'event Weighed': WeighedEvent,
    'Status': Status,
    'event Listed': ListedEvent,
    'Option': Option,
    'Weapon': Weapon,
    'Fields': Fields,
    'Label': Label,
    'Plans': Plans,
    'Marks': Marks,
    'the observation': ObservationFields,
    'Hex': Hex,
    'Shot': Shot,
    'Gun': Gun,
    'Breed': Breed,
    'event Built': BuiltEvent,
    'Terms': Terms,
    'event Launched': LaunchedEvent,
    'event Hit': HitEvent,
    'event Destroyed': DestroyedEvent,
    'Caution': Caution,
    'Taste': Taste,
    'event Ended': EndedEvent,
    'Tiling': Tiling,
    'library event Board': BoardEvent,
    'Paint': Paint,
    'library event Tile': TileEvent,
    'library event Piece': PieceEvent,
    'library event Score': ScoreEvent,
    'library event Row': RowEvent,
    'Tower': Tower,
    'Ant': Ant,
}

INTERFACE = (
    '{"Interface":[1,"antwar2","AntWar2: tower defence on hexagons. Ants route themselves and attack towe'
    'rs; players only buy things.\\n\\nIn each round player 0 makes any number of operations, then player 1'
    ", and then the round is settled.\\nThe formulas of movement keep the engine's order of operations, be"
    'cause ants take exact maxima.","antwar2.rule","03a3f97e6e2c6c81c4c10bc55c071bd5afd8798fb7e37f17b2d0b'
    '616b1733933",2,200000000,339,{"dict":[]},"{\\"MAP\\":[\\"--------.#.--------\\",\\"------..#.#..------\\",'
    '\\"----...##A##...----\\",\\"--...##.....##...--\\",\\"..00.#...0...#.00..\\",\\"...0..00.0.00..0...\\",\\".0'
    '0.0..0.0.0..0.00.\\",\\".0...0..0.0..0...0.\\",\\"..0.0..0...0..0.0..\\",\\".#1.1#.#.#.#.#1.1#.\\",\\"......'
    '.11.11.......\\",\\".11.11.......11.11.\\",\\".1....11.1.11....1.\\",\\"..11...1.1.1...11..\\",\\"-..1.##..1'
    '..##.1..-\\",\\"---..#..#.#..#..---\\",\\"-----..##B##..-----\\",\\"-------.....-------\\",\\"---------#----'
    '-----\\"],\\"WIDTH\\":19,\\"HEIGHT\\":19,\\"PATH\\":[{\\"x\\":0,\\"y\\":8},{\\"x\\":0,\\"y\\":10},{\\"x\\":1,\\"y\\":6}'
    ',{\\"x\\":1,\\"y\\":7},{\\"x\\":1,\\"y\\":9},{\\"x\\":1,\\"y\\":11},{\\"x\\":1,\\"y\\":12},{\\"x\\":2,\\"y\\":4},{\\"x\\":'
    '2,\\"y\\":5},{\\"x\\":2,\\"y\\":6},{\\"x\\":2,\\"y\\":9},{\\"x\\":2,\\"y\\":12},{\\"x\\":2,\\"y\\":13},{\\"x\\":2,\\"y\\":'
    '14},{\\"x\\":3,\\"y\\":2},{\\"x\\":3,\\"y\\":3},{\\"x\\":3,\\"y\\":4},{\\"x\\":3,\\"y\\":7},{\\"x\\":3,\\"y\\":8},{\\"x\\"'
    ':3,\\"y\\":9},{\\"x\\":3,\\"y\\":10},{\\"x\\":3,\\"y\\":11},{\\"x\\":3,\\"y\\":14},{\\"x\\":3,\\"y\\":15},{\\"x\\":3,\\"y'
    '\\":16},{\\"x\\":4,\\"y\\":0},{\\"x\\":4,\\"y\\":1},{\\"x\\":4,\\"y\\":4},{\\"x\\":4,\\"y\\":6},{\\"x\\":4,\\"y\\":7},{\\"'
    'x\\":4,\\"y\\":8},{\\"x\\":4,\\"y\\":10},{\\"x\\":4,\\"y\\":11},{\\"x\\":4,\\"y\\":12},{\\"x\\":4,\\"y\\":14},{\\"x\\":4,'
    '\\"y\\":17},{\\"x\\":4,\\"y\\":18},{\\"x\\":5,\\"y\\":0},{\\"x\\":5,\\"y\\":1},{\\"x\\":5,\\"y\\":2},{\\"x\\":5,\\"y\\":4}'
    ',{\\"x\\":5,\\"y\\":5},{\\"x\\":5,\\"y\\":8},{\\"x\\":5,\\"y\\":10},{\\"x\\":5,\\"y\\":13},{\\"x\\":5,\\"y\\":14},{\\"x\\"'
    ':5,\\"y\\":16},{\\"x\\":5,\\"y\\":17},{\\"x\\":5,\\"y\\":18},{\\"x\\":6,\\"y\\":0},{\\"x\\":6,\\"y\\":3},{\\"x\\":6,\\"y\\'
    '":5},{\\"x\\":6,\\"y\\":6},{\\"x\\":6,\\"y\\":8},{\\"x\\":6,\\"y\\":10},{\\"x\\":6,\\"y\\":12},{\\"x\\":6,\\"y\\":13},{\\'
    '"x\\":6,\\"y\\":15},{\\"x\\":6,\\"y\\":18},{\\"x\\":7,\\"y\\":0},{\\"x\\":7,\\"y\\":2},{\\"x\\":7,\\"y\\":3},{\\"x\\":7,\\'
    '"y\\":4},{\\"x\\":7,\\"y\\":6},{\\"x\\":7,\\"y\\":7},{\\"x\\":7,\\"y\\":9},{\\"x\\":7,\\"y\\":11},{\\"x\\":7,\\"y\\":12},'
    '{\\"x\\":7,\\"y\\":14},{\\"x\\":7,\\"y\\":15},{\\"x\\":7,\\"y\\":16},{\\"x\\":7,\\"y\\":18},{\\"x\\":8,\\"y\\":0},{\\"x\\"'
    ':8,\\"y\\":1},{\\"x\\":8,\\"y\\":3},{\\"x\\":8,\\"y\\":5},{\\"x\\":8,\\"y\\":6},{\\"x\\":8,\\"y\\":8},{\\"x\\":8,\\"y\\":9'
    '},{\\"x\\":8,\\"y\\":10},{\\"x\\":8,\\"y\\":12},{\\"x\\":8,\\"y\\":13},{\\"x\\":8,\\"y\\":15},{\\"x\\":8,\\"y\\":17},{\\"'
    'x\\":8,\\"y\\":18},{\\"x\\":9,\\"y\\":0},{\\"x\\":9,\\"y\\":3},{\\"x\\":9,\\"y\\":6},{\\"x\\":9,\\"y\\":8},{\\"x\\":9,\\"y'
    '\\":10},{\\"x\\":9,\\"y\\":12},{\\"x\\":9,\\"y\\":15},{\\"x\\":9,\\"y\\":18},{\\"x\\":10,\\"y\\":0},{\\"x\\":10,\\"y\\":1'
    '},{\\"x\\":10,\\"y\\":2},{\\"x\\":10,\\"y\\":3},{\\"x\\":10,\\"y\\":4},{\\"x\\":10,\\"y\\":5},{\\"x\\":10,\\"y\\":6},{\\"'
    'x\\":10,\\"y\\":9},{\\"x\\":10,\\"y\\":12},{\\"x\\":10,\\"y\\":13},{\\"x\\":10,\\"y\\":14},{\\"x\\":10,\\"y\\":15},{\\"x'
    '\\":10,\\"y\\":16},{\\"x\\":10,\\"y\\":17},{\\"x\\":10,\\"y\\":18},{\\"x\\":11,\\"y\\":0},{\\"x\\":11,\\"y\\":3},{\\"x\\"'
    ':11,\\"y\\":6},{\\"x\\":11,\\"y\\":7},{\\"x\\":11,\\"y\\":8},{\\"x\\":11,\\"y\\":9},{\\"x\\":11,\\"y\\":10},{\\"x\\":11,'
    '\\"y\\":11},{\\"x\\":11,\\"y\\":12},{\\"x\\":11,\\"y\\":15},{\\"x\\":11,\\"y\\":18},{\\"x\\":12,\\"y\\":0},{\\"x\\":12,\\'
    '"y\\":2},{\\"x\\":12,\\"y\\":3},{\\"x\\":12,\\"y\\":4},{\\"x\\":12,\\"y\\":5},{\\"x\\":12,\\"y\\":8},{\\"x\\":12,\\"y\\":'
    '10},{\\"x\\":12,\\"y\\":13},{\\"x\\":12,\\"y\\":14},{\\"x\\":12,\\"y\\":15},{\\"x\\":12,\\"y\\":16},{\\"x\\":12,\\"y\\":'
    '18},{\\"x\\":13,\\"y\\":0},{\\"x\\":13,\\"y\\":1},{\\"x\\":13,\\"y\\":4},{\\"x\\":13,\\"y\\":5},{\\"x\\":13,\\"y\\":6},{'
    '\\"x\\":13,\\"y\\":8},{\\"x\\":13,\\"y\\":10},{\\"x\\":13,\\"y\\":12},{\\"x\\":13,\\"y\\":13},{\\"x\\":13,\\"y\\":14},{\\'
    '"x\\":13,\\"y\\":17},{\\"x\\":13,\\"y\\":18},{\\"x\\":14,\\"y\\":1},{\\"x\\":14,\\"y\\":2},{\\"x\\":14,\\"y\\":4},{\\"x\\'
    '":14,\\"y\\":7},{\\"x\\":14,\\"y\\":8},{\\"x\\":14,\\"y\\":10},{\\"x\\":14,\\"y\\":11},{\\"x\\":14,\\"y\\":14},{\\"x\\":'
    '14,\\"y\\":16},{\\"x\\":14,\\"y\\":17},{\\"x\\":15,\\"y\\":3},{\\"x\\":15,\\"y\\":4},{\\"x\\":15,\\"y\\":6},{\\"x\\":15,'
    '\\"y\\":7},{\\"x\\":15,\\"y\\":9},{\\"x\\":15,\\"y\\":11},{\\"x\\":15,\\"y\\":12},{\\"x\\":15,\\"y\\":14},{\\"x\\":15,\\"'
    'y\\":15},{\\"x\\":16,\\"y\\":5},{\\"x\\":16,\\"y\\":6},{\\"x\\":16,\\"y\\":9},{\\"x\\":16,\\"y\\":12},{\\"x\\":16,\\"y\\"'
    ':13},{\\"x\\":17,\\"y\\":7},{\\"x\\":17,\\"y\\":8},{\\"x\\":17,\\"y\\":9},{\\"x\\":17,\\"y\\":10},{\\"x\\":17,\\"y\\":11'
    '}],\\"SITES\\":[[{\\"x\\":4,\\"y\\":2},{\\"x\\":4,\\"y\\":3},{\\"x\\":4,\\"y\\":9},{\\"x\\":4,\\"y\\":15},{\\"x\\":4,\\"y'
    '\\":16},{\\"x\\":5,\\"y\\":3},{\\"x\\":5,\\"y\\":6},{\\"x\\":5,\\"y\\":7},{\\"x\\":5,\\"y\\":9},{\\"x\\":5,\\"y\\":11},{\\'
    '"x\\":5,\\"y\\":12},{\\"x\\":5,\\"y\\":15},{\\"x\\":6,\\"y\\":1},{\\"x\\":6,\\"y\\":2},{\\"x\\":6,\\"y\\":4},{\\"x\\":6,\\'
    '"y\\":7},{\\"x\\":6,\\"y\\":9},{\\"x\\":6,\\"y\\":11},{\\"x\\":6,\\"y\\":14},{\\"x\\":6,\\"y\\":16},{\\"x\\":6,\\"y\\":17'
    '},{\\"x\\":7,\\"y\\":1},{\\"x\\":7,\\"y\\":5},{\\"x\\":7,\\"y\\":8},{\\"x\\":7,\\"y\\":10},{\\"x\\":7,\\"y\\":13},{\\"x\\"'
    ':7,\\"y\\":17},{\\"x\\":8,\\"y\\":2},{\\"x\\":8,\\"y\\":4},{\\"x\\":8,\\"y\\":7},{\\"x\\":8,\\"y\\":11},{\\"x\\":8,\\"y\\"'
    ':14},{\\"x\\":8,\\"y\\":16}],[{\\"x\\":9,\\"y\\":2},{\\"x\\":9,\\"y\\":4},{\\"x\\":9,\\"y\\":14},{\\"x\\":9,\\"y\\":16},'
    '{\\"x\\":10,\\"y\\":7},{\\"x\\":10,\\"y\\":8},{\\"x\\":10,\\"y\\":10},{\\"x\\":10,\\"y\\":11},{\\"x\\":11,\\"y\\":1},{\\"'
    'x\\":11,\\"y\\":2},{\\"x\\":11,\\"y\\":4},{\\"x\\":11,\\"y\\":5},{\\"x\\":11,\\"y\\":13},{\\"x\\":11,\\"y\\":14},{\\"x\\"'
    ':11,\\"y\\":16},{\\"x\\":11,\\"y\\":17},{\\"x\\":12,\\"y\\":1},{\\"x\\":12,\\"y\\":6},{\\"x\\":12,\\"y\\":7},{\\"x\\":12'
    ',\\"y\\":9},{\\"x\\":12,\\"y\\":11},{\\"x\\":12,\\"y\\":12},{\\"x\\":12,\\"y\\":17},{\\"x\\":13,\\"y\\":2},{\\"x\\":13,\\'
    '"y\\":3},{\\"x\\":13,\\"y\\":7},{\\"x\\":13,\\"y\\":9},{\\"x\\":13,\\"y\\":11},{\\"x\\":13,\\"y\\":15},{\\"x\\":13,\\"y\\'
    '":16},{\\"x\\":14,\\"y\\":3},{\\"x\\":14,\\"y\\":9},{\\"x\\":14,\\"y\\":15}]],\\"BASES\\":[{\\"x\\":2,\\"y\\":9},{\\"x\\'
    '":16,\\"y\\":9}],\\"STEPS\\":[[[0,1],[-1,0],[0,-1],[1,-1],[1,0],[1,1]],[[-1,1],[-1,0],[-1,-1],[0,-1],[1,'
    '0],[0,1]]],\\"ROUNDS\\":512,\\"LIFETIME\\":64,\\"ARRIVAL_COINS\\":10,\\"INCOME\\":3,\\"BASE_PRICES\\":[200,250'
    '],\\"TOWER_PRICES\\":[60,200],\\"SPAWN_RATES\\":[[2,9],[1,4],[2,7]],\\"WEAPON_RADIUS\\":3,\\"STORM_DAMAGE\\"'
    ':20,\\"STORM_TOWER_DAMAGE\\":3,\\"BLAST_DAMAGE\\":10,\\"BLAST_HP\\":15,\\"MODE_ROUNDS\\":5,\\"WORKERS\\":[{\\"h'
    'p\\":20,\\"damage\\":1,\\"bounty\\":6,\\"shield\\":0},{\\"hp\\":25,\\"damage\\":2,\\"bounty\\":10,\\"shield\\":0},{'
    '\\"hp\\":25,\\"damage\\":4,\\"bounty\\":14,\\"shield\\":0}],\\"SOLDIER\\":{\\"hp\\":30,\\"damage\\":5,\\"bounty\\":1'
    '8,\\"shield\\":3},\\"PROFILES\\":[[\\"WORKER\\",\\"DEFAULT\\"],[\\"WORKER\\",\\"CONSERVATIVE\\"],[\\"WORKER\\",\\"R'
    'ANDOM\\"],[\\"COMBAT\\",\\"DEFAULT\\"]],\\"PROFILE_ODDS\\":[0.4,0.35,0.1,0.15],\\"SCENT\\":{\\"ARRIVED\\":10000'
    '0,\\"DEAD\\":-50000,\\"OLD\\":-30000},\\"BASIC\\":0,\\"ICE\\":12,\\"BEWITCH\\":13,\\"PULSE\\":32,\\"SIEGE\\":42,\\"'
    'MEDIC\\":43,\\"GUNS\\":[[0,{\\"damage\\":5,\\"interval\\":2,\\"reach\\":1,\\"shot\\":\\"SINGLE\\",\\"control\\":0.0'
    '}],[1,{\\"damage\\":12,\\"interval\\":2,\\"reach\\":1,\\"shot\\":\\"SINGLE\\",\\"control\\":0.0}],[2,{\\"damage\\"'
    ':6,\\"interval\\":1,\\"reach\\":1,\\"shot\\":\\"SINGLE\\",\\"control\\":0.0}],[3,{\\"damage\\":12,\\"interval\\":4'
    ',\\"reach\\":2,\\"shot\\":\\"SPLASH\\",\\"control\\":0.0}],[4,{\\"damage\\":0,\\"interval\\":10,\\"reach\\":0,\\"sh'
    'ot\\":\\"PRODUCES\\",\\"control\\":0.0}],[11,{\\"damage\\":24,\\"interval\\":2,\\"reach\\":1,\\"shot\\":\\"SINGLE\\'
    '",\\"control\\":0.0}],[12,{\\"damage\\":12,\\"interval\\":2,\\"reach\\":2,\\"shot\\":\\"SINGLE\\",\\"control\\":1.'
    '0}],[13,{\\"damage\\":14,\\"interval\\":2,\\"reach\\":2,\\"shot\\":\\"SINGLE\\",\\"control\\":1.3}],[21,{\\"damag'
    'e\\":6,\\"interval\\":0,\\"reach\\":1,\\"shot\\":\\"REPEATED\\",\\"control\\":0.0}],[22,{\\"damage\\":6,\\"interva'
    'l\\":2,\\"reach\\":3,\\"shot\\":\\"TWO_TARGETS\\",\\"control\\":0.0}],[23,{\\"damage\\":10,\\"interval\\":2,\\"rea'
    'ch\\":4,\\"shot\\":\\"SINGLE\\",\\"control\\":0.0}],[31,{\\"damage\\":18,\\"interval\\":4,\\"reach\\":2,\\"shot\\":'
    '\\"SPLASH\\",\\"control\\":0.0}],[32,{\\"damage\\":14,\\"interval\\":4,\\"reach\\":2,\\"shot\\":\\"SPLASH\\",\\"con'
    'trol\\":0.7}],[33,{\\"damage\\":18,\\"interval\\":6,\\"reach\\":3,\\"shot\\":\\"SPLASH\\",\\"control\\":0.0}],[41'
    ',{\\"damage\\":0,\\"interval\\":8,\\"reach\\":0,\\"shot\\":\\"PRODUCES\\",\\"control\\":0.0}],[42,{\\"damage\\":0,'
    '\\"interval\\":10,\\"reach\\":0,\\"shot\\":\\"PRODUCES\\",\\"control\\":0.0}],[43,{\\"damage\\":0,\\"interval\\":1'
    '0,\\"reach\\":0,\\"shot\\":\\"PRODUCES\\",\\"control\\":0.0}]],\\"WEAPONS\\":{\\"STORM\\":{\\"price\\":90,\\"cooldo'
    'wn\\":35,\\"duration\\":15},\\"EMP\\":{\\"price\\":135,\\"cooldown\\":45,\\"duration\\":10},\\"DEFLECTOR\\":{\\"pr'
    'ice\\":60,\\"cooldown\\":25,\\"duration\\":10},\\"EVASION\\":{\\"price\\":60,\\"cooldown\\":25,\\"duration\\":1}}'
    ',\\"CAUTION\\":{\\"WORKER\\":{\\"harm\\":0.2,\\"control\\":1.8,\\"traffic\\":0.75,\\"lure\\":0.35},\\"COMBAT\\":{\\'
    '"harm\\":0.08,\\"control\\":0.45,\\"traffic\\":0.25,\\"lure\\":0.2}},\\"TASTES\\":{\\"WORKER\\":{\\"progress\\":1'
    '.05,\\"scent\\":0.15,\\"crowd\\":0.4,\\"risk\\":2.0,\\"control\\":1.15,\\"pull\\":0.45,\\"lure\\":0.55,\\"decay\\"'
    ':0.9},\\"COMBAT\\":{\\"progress\\":1.3,\\"scent\\":0.05,\\"crowd\\":0.15,\\"risk\\":1.1,\\"control\\":0.45,\\"pul'
    'l\\":1.75,\\"lure\\":0.35,\\"decay\\":0.7}},\\"HOPELESS\\":-1000000000.0,\\"UNREACHED\\":1e+18,\\"TOLERANCE\\":'
    '1e-06}",{"Tuple":[[{"Int":[0,512,""]},{"Int":[0,1,"Player"]},{"List":[{"Tuple":[[{"Int":[0,50,""]},{'
    '"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[0,2,""]},{"Int":[0,2,""]},{"Int":[-9223'
    '372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Lis'
    't":[{"Tuple":[[{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y"]]},{"Int":[0,15,""]},'
    '{"Int":[0,45,""]}],"Effect",["centre","left","cooldown"]]},4,true]}],"Side",["hp","coins","speed_lev'
    'el","ant_level","kills","weapons_used","effects"]]},2,true]},{"Simple":["Boolean"]},{"List":[{"List"'
    ':[{"List":[{"Int":[0,2147483647,""]},19,true]},19,true]},2,true]}],"the state",["round","mover","sid'
    'es","base_upgraded","pheromone"]]},{"Tuple":[[],"the observation",[]]},{"Optional":[{"List":[{"Tuple'
    '":[[{"Int":[-9223372036854775808,9223372036854775807,""]}],"",[]]},2,true]}]},[{"EntityInfo":[{"Ref"'
    ':["Tower",66]},{"Tuple":[[{"Int":[0,1,"Player"]},{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Ce'
    'll",["x","y"]]},{"Int":[0,99,""]},{"Int":[0,2,""]},{"Int":[-10,15,""]},{"Int":[0,10,""]},{"Simple":['
    '"Boolean"]}],"Tower",["owner","cell","type","tier","hp","cooldown","touched"]]},0,false]},{"EntityIn'
    'fo":[{"Ref":["Ant",400]},{"Tuple":[[{"Int":[0,1,"Player"]},{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18'
    ',""]}],"Cell",["x","y"]]},{"Enum":["Kind",["WORKER","COMBAT"]]},{"Int":[0,2,""]},{"Int":[-9223372036'
    '854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Set":[{"T'
    'uple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y"]]},361]},{"Simple":["Boolean"]},{"Simpl'
    'e":["Boolean"]},{"Enum":["Mode",["DEFAULT","CONSERVATIVE","RANDOM","BEWITCHED","CONTROL_FREE"]]},{"I'
    'nt":[0,5,""]},{"Optional":[{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y"]]}]},{"In'
    't":[0,512,""]},{"Optional":[{"Int":[0,5,""]}]}],"Ant",["owner","cell","kind","level","hp","shield","'
    'trail","frozen","deflected","mode","mode_left","goal","age","heading"]]},0,false]}],[{"EventInfo":["'
    'Board",{"Tuple":[[{"Enum":["Tiling",["SQUARES","HEXAGONS","POINTS"]]},{"Int":[-9223372036854775808,9'
    '223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Simple":["Boolean"]}'
    ',{"Simple":["Text"]}],"library event Board",["tiling","width","height","y_up","title"]]},"Starts a b'
    'oard. It is as large as what is put on it, and at least `width` by `height`.\\n\\nHEXAGONS has axial c'
    'oordinates, and POINTS puts the pieces where lines cross.",false]},{"EventInfo":["Tile",{"Tuple":[[{'
    '"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,922337203685477580'
    '7,""]},{"Enum":["Paint",["LIGHT","DARK","WALL","WATER","GRASS","SAND","DANGER","FOG"]]},{"Simple":["'
    'Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-9223372036854775808,922337203685'
    '4775807,""]}]}],"library event Tile",["x","y","paint","glyph","owner","number"]]},"The ground of one'
    ' cell. With an owner, it takes that player\'s tint.",false]},{"EventInfo":["Piece",{"Tuple":[[{"Int":'
    '[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]}'
    ',{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-9223372036854775808'
    ',9223372036854775807,""]}]},{"Simple":["Text"]}],"library event Piece",["x","y","glyph","owner","num'
    'ber","name"]]},"Something on a cell. `glyph` is one or two characters; with none it is a disc.",fals'
    'e]},{"EventInfo":["Row",{"Tuple":[[{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"List"'
    ':[{"Tuple":[[{"Simple":["Text"]},{"Simple":["Real"]}],"",[]]},null,false]},{"List":[{"Tuple":[[{"Sim'
    'ple":["Text"]},{"Simple":["Text"]}],"",[]]},null,false]}],"library event Row",["table","owner","numb'
    'ers","texts"]]},"A row of the named table, with a column for each of its numbers and texts.",false]}'
    ',{"EventInfo":["Score",{"Tuple":[[{"Int":[0,1,"Player"]},{"Simple":["Real"]}],"library event Score",'
    '["owner","value"]]},"How a player stands now, for a chart.",false]},{"EventInfo":["Built",{"Tuple":['
    '[{"Int":[0,1,"Player"]},{"Ref":["Tower",66]},{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",'
    '["x","y"]]}],"event Built",["player","tower","cell"]]},"Player {player} builds tower {tower} at {cel'
    'l}.",false]},{"EventInfo":["Launched",{"Tuple":[[{"Int":[0,1,"Player"]},{"Enum":["Weapon",["STORM","'
    'EMP","DEFLECTOR","EVASION"]]},{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y"]]}],"e'
    'vent Launched",["player","weapon","cell"]]},"Player {player} launches {weapon} at {cell}.",false]},{'
    '"EventInfo":["Hit",{"Tuple":[[{"Ref":["Ant",400]},{"Int":[-9223372036854775808,9223372036854775807,"'
    '"]}],"event Hit",["ant","damage"]]},"Ant {ant} loses {damage} hit points.",false]},{"EventInfo":["We'
    'ighed",{"Tuple":[[{"Ref":["Ant",400]},{"List":[{"Int":[0,5,""]},6,false]},{"List":[{"Simple":["Real"'
    ']},6,false]}],"event Weighed",["ant","directions","scores"]]},"Ant {ant} scores the directions {dire'
    'ctions} as {scores}.",true]},{"EventInfo":["Destroyed",{"Tuple":[[{"Ref":["Tower",66]},{"Int":[0,1,"'
    'Player"]}],"event Destroyed",["tower","player"]]},"Tower {tower} of player {player} is destroyed.",f'
    'alse]},{"EventInfo":["Ended",{"Tuple":[[{"Ref":["Ant",400]},{"Int":[0,1,"Player"]},{"Enum":["Status"'
    ',["ALIVE","ARRIVED","DEAD","OLD","FROZEN"]]}],"event Ended",["ant","player","status"]]},"Ant {ant} o'
    'f player {player} leaves the board: {status}.",false]},{"EventInfo":["Listed",{"Tuple":[[{"Ref":["An'
    't",400]},{"Int":[0,1,"Player"]},{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y"]]},{'
    '"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,922337203685477580'
    '7,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Enum":["Status",["ALIVE","ARRIVED","D'
    'EAD","OLD","FROZEN"]]},{"Enum":["Mode",["DEFAULT","CONSERVATIVE","RANDOM","BEWITCHED","CONTROL_FREE"'
    ']]},{"Enum":["Kind",["WORKER","COMBAT"]]}],"event Listed",["ant","owner","cell","hp","level","age","'
    'status","mode","kind"]]},"Ant {ant} is {status} at {cell}, as the contest\'s judge lists it after the'
    ' round.",true]}],[{"ActionInfo":["Build",{"Tuple":[[{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],'
    '"Cell",["x","y"]]}],"Build",["cell"]]},"Build a Basic tower on a free site. The price rises with the'
    ' player\'s standing towers.",true,[352],[361]]},{"ActionInfo":["Upgrade",{"Tuple":[[{"Ref":["Tower",6'
    '6]},{"Int":[0,99,""]}],"Upgrade",["tower","type"]]},"Change a tower into a child of its type, at ful'
    'l health. The engine also accepts types that its table lacks.",true,[362,363],[null,44]]},{"ActionIn'
    'fo":["Downgrade",{"Tuple":[[{"Ref":["Tower",66]}],"Downgrade",["tower"]]},"Take a tower back to its '
    'parent type, or sell a Basic one, for nine tenths of its price if it is unhurt.",true,[372],[null]]}'
    ',{"ActionInfo":["Launch",{"Tuple":[[{"Enum":["Weapon",["STORM","EMP","DEFLECTOR","EVASION"]]},{"Tupl'
    'e":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y"]]}],"Launch",["weapon","cell"]]},"Centre a'
    ' weapon on any cell. A storm and evasion first act at once.",true,[387,388],[4,361]]},{"ActionInfo":'
    '["UpgradeSpeed",{"Tuple":[[],"UpgradeSpeed",[]]},"Make the base emit ants more often.",true,[],[]]},'
    '{"ActionInfo":["UpgradeAnts",{"Tuple":[[],"UpgradeAnts",[]]},"Make new workers stronger.",true,[],[]'
    ']},{"ActionInfo":["EndTurn",{"Tuple":[[],"EndTurn",[]]},"After player 1\'s turn, the round is settled'
    '.",true,[],[]]}],{"dict":[]},[["the site has a tower",355],["the site is under an EMP",356],["the to'
    'wer is at the top tier",364],["that type does not follow the tower\'s",366],["the weapon is cooling d'
    'own",389],["there are not enough coins",342],["the level is at the top",402],["the base was upgraded'
    ' in this turn",403],["there is no such Tower",362],["there is no such Tower",372]],[["seed",{"Int":['
    '1,281474976710655,""]}],["option",{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y"]]}'
    '],["move",{"Tuple":[[{"Int":[0,5,""]},{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y'
    '"]]},{"Optional":[{"Ref":["Tower",66]}]},{"Optional":[{"Ref":["Tower",66]}]},{"Simple":["Real"]}],"O'
    'ption",["direction","cell","victim","aim","score"]]}],["option",{"Ref":["Ant",400]}],["option",{"Sim'
    'ple":["Boolean"]}],["option",{"Tuple":[[{"Int":[0,5,""]},{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,"'
    '"]}],"Cell",["x","y"]]},{"Optional":[{"Ref":["Tower",66]}]},{"Optional":[{"Ref":["Tower",66]}]},{"Si'
    'mple":["Real"]}],"Option",["direction","cell","victim","aim","score"]]}],["profile",{"Tuple":[[{"Enu'
    'm":["Kind",["WORKER","COMBAT"]]},{"Enum":["Mode",["DEFAULT","CONSERVATIVE","RANDOM","BEWITCHED","CON'
    'TROL_FREE"]]}],"",[]]}],["outcome",{"Simple":["Boolean"]}]],[""," ","#","-","---------#---------","-'
    '-------.#.--------","-------.....-------","------..#.#..------","-----..##B##..-----","----...##A##.'
    '..----","---..#..#.#..#..---","--...##.....##...--","-..1.##..1..##.1..-",".",".#1.1#.#.#.#.#1.1#.",'
    '".......11.11.......","...0..00.0.00..0...","..0.0..0...0..0.0..","..00.#...0...#.00..","..11...1.1.'
    '1...11..",".0...0..0.0..0...0.",".00.0..0.0.0..0.00.",".1....11.1.11....1.",".11.11.......11.11.","0'
    '","1","A","B","C","COMBAT","E","K","M","O","P","Players","R","T","W","WORKER","a","ant level","b","b'
    'ase","c","coins","d","e","i","k","kills","l","n","o","p","r","s","speed level","t","tower","v","w","'
    'y"],["display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    451: 6, 454: 248, 457: 265, 461: 224, 462: 225, 463: 226, 464: 227, 465: 228, 466: 279, 467: 280, 468: 281,
    469: 282, 470: 283, 471: 284, 475: 288, 476: 289, 480: 293, 481: 294, 482: 295, 483: 296, 487: 293,
    488: 294, 489: 295, 490: 296, 494: 293, 495: 294, 496: 295, 497: 296, 501: 293, 502: 294, 503: 295,
    504: 296, 507: 301, 510: 304, 511: 305, 514: 308, 517: 311, 518: 312, 521: 315, 524: 318, 528: 322,
    531: 325, 534: 328, 537: 331, 538: 332, 539: 333, 540: 334, 541: 335, 544: 339, 547: 342, 552: 345,
    555: 348, 558: 353, 559: 354, 564: 355, 566: 356, 572: 353, 573: 357, 574: 357, 575: 358, 578: 352,
    581: 362, 583: 364, 585: 365, 590: 366, 596: 367, 597: 367, 598: 368, 601: 362, 604: 363, 607: 372,
    613: 373, 614: 374, 615: 375, 616: 375, 617: 376, 618: 377, 620: 379, 623: 372, 626: 382, 627: 382,
    628: 382, 629: 382, 630: 382, 631: 383, 634: 389, 636: 390, 642: 391, 643: 391, 644: 392, 645: 392,
    646: 393, 647: 394, 648: 395, 649: 396, 650: 397, 651: 398, 652: 399, 655: 387, 658: 388, 661: 402,
    663: 403, 665: 404, 670: 408, 676: 409, 677: 409, 678: 410, 679: 410, 680: 411, 683: 415, 689: 416,
    690: 416, 691: 417, 692: 417, 693: 418, 697: 422, 698: 423, 699: 424, 700: 425, 701: 426, 702: 427,
    705: 432, 706: 433, 707: 434, 708: 435, 709: 436, 710: 437, 711: 438, 712: 439, 713: 440, 714: 441,
    715: 442, 716: 443, 717: 444, 718: 445, 719: 446, 720: 447, 721: 448, 722: 449, 723: 450, 724: 450,
    725: 451, 726: 452, 729: 455, 730: 456, 731: 457, 732: 458, 733: 459, 734: 460, 735: 461, 736: 462,
    739: 465, 740: 466, 744: 470, 745: 471, 746: 471, 747: 471, 748: 472, 752: 476, 753: 477, 754: 478,
    755: 479, 756: 480, 757: 481, 758: 482, 761: 485, 762: 486, 763: 487, 764: 488, 768: 492, 769: 493,
    770: 494, 771: 495, 772: 496, 773: 497, 777: 501, 778: 502, 781: 513, 782: 514, 783: 515, 784: 516,
    785: 517, 786: 518, 787: 519, 788: 520, 789: 521, 790: 522, 791: 523, 792: 524, 793: 525, 794: 526,
    795: 527, 796: 528, 797: 529, 801: 533, 802: 534, 803: 535, 804: 536, 805: 537, 806: 538, 807: 539,
    808: 540, 809: 541, 810: 542, 811: 543, 814: 546, 817: 575, 818: 576, 819: 577, 820: 578, 821: 579,
    822: 580, 823: 580, 824: 581, 825: 581, 826: 582, 827: 583, 828: 583, 829: 584, 830: 584, 831: 585,
    832: 586, 833: 587, 834: 587, 835: 588, 836: 589, 837: 589, 838: 590, 842: 594, 843: 595, 844: 596,
    845: 597, 846: 598, 847: 599, 848: 599, 849: 600, 850: 601, 851: 602, 852: 603, 853: 607, 854: 608,
    855: 609, 856: 610, 857: 614, 858: 615, 859: 616, 860: 617, 864: 619, 865: 621, 866: 622, 867: 623,
    868: 624, 869: 625, 871: 627, 872: 630, 875: 633, 879: 647, 880: 648, 881: 649, 882: 650, 883: 651,
    884: 652, 885: 653, 886: 654, 887: 655, 888: 655, 889: 656, 893: 660, 894: 661, 895: 662, 896: 663,
    897: 664, 898: 665, 899: 666, 900: 667, 901: 668, 902: 669, 903: 670, 904: 671, 905: 672, 906: 673,
    907: 674, 911: 678, 912: 679, 913: 680, 914: 681, 915: 682, 916: 683, 917: 684, 918: 685, 919: 686,
    920: 687, 921: 688, 924: 693, 925: 694, 926: 695, 927: 696, 928: 697, 929: 698, 930: 699, 931: 700,
    933: 702, 936: 705, 939: 708, 940: 709, 941: 710, 942: 711, 943: 712, 944: 713, 945: 713, 946: 714,
    947: 715, 948: 715, 950: 717, 951: 718, 952: 719, 953: 720, 954: 721, 955: 722, 956: 723, 957: 724,
    960: 727, 963: 730, 967: 741, 968: 742, 969: 743, 970: 747, 971: 750, 972: 751, 976: 758, 977: 759,
    978: 760, 979: 761, 980: 764, 983: 767, 984: 768, 985: 769, 986: 773, 987: 774, 988: 775, 989: 776,
    990: 779, 991: 780, 992: 780, 993: 780, 994: 781, 995: 782, 998: 784, 999: 785, 1000: 786, 1001: 787,
    1002: 788, 1003: 789, 1004: 790, 1005: 791, 1009: 799, 1010: 800, 1011: 801, 1012: 802, 1016: 808,
    1017: 809, 1018: 810, 1019: 811, 1020: 811, 1021: 812, 1022: 813, 1023: 814, 1024: 815, 1025: 816,
    1026: 817, 1027: 818, 1028: 821, 1029: 822, 1033: 832, 1034: 833, 1035: 834, 1036: 835, 1037: 836,
    1038: 837, 1039: 838, 1040: 839, 1044: 843, 1045: 844, 1046: 845, 1047: 846, 1048: 847, 1049: 847,
    1050: 848, 1051: 848, 1052: 849, 1053: 850, 1054: 851, 1055: 851, 1056: 852, 1057: 852, 1058: 853,
    1059: 854, 1060: 855, 1061: 856, 1062: 857, 1063: 858, 1066: 861, 1069: 864, 1070: 865, 1073: 868,
    1074: 869, 1075: 870, 1076: 871, 1077: 872, 1078: 873, 1079: 874, 1082: 877, 1083: 878, 1086: 881,
    1087: 882, 1088: 882, 1089: 882, 1090: 883, 1091: 884, 1094: 887, 1095: 888, 1096: 889, 1097: 890,
    1098: 891, 1099: 892, 1100: 893, 1101: 894, 1104: 896, 1105: 897, 1109: 904, 1110: 905, 1111: 906,
    1112: 907, 1113: 910, 1114: 911, 1117: 914, 1118: 915, 1119: 916, 1120: 917, 1121: 917, 1122: 917,
    1123: 917, 1127: 921, 1128: 922, 1129: 923, 1130: 928, 1134: 934, 1135: 937, 1139: 941, 1140: 942,
    1141: 946, 1142: 947, 1143: 939, 1146: 950, 1147: 951, 1148: 952, 1149: 953, 1150: 954, 1151: 955,
    1152: 956, 1153: 960, 1154: 961, 1155: 962, 1156: 963, 1157: 964, 1158: 971, 1159: 972, 1160: 973,
    1161: 974, 1162: 975, 1163: 976,
}
