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


class Status(IntEnum):
    ALIVE = 0
    ARRIVED = 1
    DEAD = 2
    OLD = 3
    FROZEN = 4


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

    def setup(self) -> None:
        """The pheromone starts uniform in [8, 12), from the engine's own generator."""
        self.round = 0  # line 224
        self.mover = 0  # line 225
        self.sides = [Side(50, 50, 0, 0, 0, 0, [Effect(Cell(0, 0), 0, 0) for _ in range(4)]), Side(50, 50, 0, 0, 0, 0, [Effect(Cell(0, 0), 0, 0) for _ in range(4)])]  # line 226
        self.base_upgraded = False  # line 227
        self.pheromone = [[([0] * 19) for _ in range(19)], [([0] * 19) for _ in range(19)]]  # line 228
        seed = self.choose(0, range(1, rt.power(2, 48)))  # line 267
        word: int = seed  # line 268
        for player in range(2):  # line 269
            for cell in self.paced(EVERY_CELL, 53):  # line 270
                word = self.next_word(word)  # line 271
                self.pheromone[player][cell.x][cell.y] = rt.narrow(80000 + rt.i64(10000 * word) // rt.power(2, 46), 0, 2147483647)  # line 272

    def next_word(self, word: int) -> int:
        """25214903917 times the word, modulo 2^48, in halves that cannot overflow."""
        high, low = (word // rt.power(2, 24), word % rt.power(2, 24))  # line 276
        return (rt.i64(25214903917 * high) % rt.power(2, 24) * rt.power(2, 24) + 25214903917 * low) % rt.power(2, 48)  # line 277

    def pick(self, options: list[int]) -> int:
        """A uniform draw. As in the engine, nothing is drawn if there is no choice."""
        if len(options) == 1:  # line 281
            return rt.at(options, 0)  # line 282
        option = self.choose(3, options)  # line 283
        return option  # line 284

    def pick_(self, options: list[bool]) -> bool:
        """A uniform draw. As in the engine, nothing is drawn if there is no choice."""
        if len(options) == 1:  # line 281
            return rt.at(options, 0)  # line 282
        option = self.choose(4, options)  # line 283
        return option  # line 284

    def pick_2(self, options: list[Option]) -> Option:
        """A uniform draw. As in the engine, nothing is drawn if there is no choice."""
        if len(options) == 1:  # line 281
            return rt.at(options, 0)  # line 282
        option: Option = self.choose(5, options)  # line 283
        return option  # line 284

    def pick_3(self, options: list[Cell]) -> Cell:
        """A uniform draw. As in the engine, nothing is drawn if there is no choice."""
        if len(options) == 1:  # line 281
            return rt.at(options, 0)  # line 282
        option: Cell = self.choose(1, options)  # line 283
        return option  # line 284

    def distance(self, a: Cell, b: Cell) -> int:
        return rt.narrow(self.hex_distance(self.from_offset(a.x, a.y), self.from_offset(b.x, b.y)), 0, 37)  # line 289

    def adjacent(self, cell: Cell, direction: int) -> Cell | None:
        dx, dy = STEPS[cell.y % 2][direction]  # line 292
        return self.shifted(cell, dx, dy)  # line 293

    def paths_around(self, cell: Cell) -> list[Cell]:
        return [rt.some(self.adjacent(cell, way)) for way in range(6) if self.adjacent(cell, way) in PATH]  # line 296

    def covers(self, player: int, weapon: Weapon, cell: Cell) -> bool:
        effect: Effect = self.sides[player].effects[int(weapon)]  # line 299
        return effect.left > 0 and self.distance(effect.centre, cell) <= WEAPON_RADIUS  # line 300

    def jammed(self, tower: int) -> bool:
        return self.covers(1 - self.all_Tower[tower].owner, Weapon.EMP, self.all_Tower[tower].cell)  # line 303

    def towers_of(self, player: int) -> list[int]:
        return [tower for tower in self.all_Tower if self.all_Tower[tower].owner == player]  # line 306

    def gun_of(self, type: int) -> Gun:
        """A type that is not in the table is like Basic."""
        return rt.lookup(GUNS, type) if type in GUNS else rt.lookup(GUNS, BASIC)  # line 310

    def full_hp(self, type: int) -> int:
        return 15 if type in GUNS and type != BASIC else 10  # line 313

    def breed(self, ant: int) -> Breed:
        return SOLDIER if self.all_Ant[ant].kind == Kind.COMBAT else WORKERS[self.all_Ant[ant].level]  # line 316

    def status(self, ant: int) -> Status:
        if self.all_Ant[ant].hp <= 0:  # line 319
            return Status.DEAD  # line 320
        if self.all_Ant[ant].cell == BASES[1 - self.all_Ant[ant].owner]:  # line 321
            return Status.ARRIVED  # line 322
        return Status.OLD if self.all_Ant[ant].kind == Kind.WORKER and self.all_Ant[ant].age > LIFETIME else Status.FROZEN if self.all_Ant[ant].frozen else Status.ALIVE  # line 323

    def turn(self) -> set[int]:
        return {self.mover}  # line 327

    def afford(self, price: int) -> int:
        if not (self.sides[self.mover].coins >= price):  # line 330
            return 6
        return 0

    def build_price(self, standing: int) -> int:
        return rt.i64(rt.i64(15 * rt.power(3, standing // 2)) * (1 + standing % 2))  # line 333

    def usable_towers(self) -> list[int]:
        return [tower for tower in self.paced(self.towers_of(self.mover), 87) if not self.all_Tower[tower].touched and not self.jammed(tower)]  # line 336

    def Build_conditions_0(self, actor: int) -> int:
        price = self.build_price(len(self.towers_of(actor)))  # line 341
        if refusal := self.afford(price):  # line 342
            return refusal
        return 0

    def Build_conditions_1(self, actor: int, cell: Cell) -> int:
        if not all(self.all_Tower[tower].cell != cell for tower in self.all_Tower):  # line 343
            return 1
        if self.covers(1 - actor, Weapon.EMP, cell):  # line 344
            return 2
        return 0

    def Build_effect(self, actor: int, cell: Cell) -> None:
        """Build a Basic tower on a free site. The price rises with the player's standing towers."""
        price = self.build_price(len(self.towers_of(actor)))  # line 341
        value: int = rt.i64(self.sides[actor].coins - price)  # line 345
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 345
        self.emit(5, BuiltEvent(actor, self.all_Tower.create(Tower(actor, cell, 0, 0, 10, 2, True)), cell))  # line 346

    def Build_cell_domain(self, actor: int) -> set[Cell]:
        return SITES[actor].copy()  # line 340

    def Upgrade_conditions_1(self, actor: int, tower: int) -> int:
        if tower not in self.all_Tower:  # line 350
            return 9
        if not (self.all_Tower[tower].tier < 2):  # line 352
            return 3
        if refusal := self.afford(TOWER_PRICES[rt.index(self.all_Tower[tower].tier, 2)]):  # line 353
            return refusal
        return 0

    def Upgrade_conditions_2(self, actor: int, tower: int, type: int) -> int:
        if not (type // 10 == self.all_Tower[tower].type):  # line 354
            return 4
        return 0

    def Upgrade_effect(self, actor: int, tower: int, type: int) -> None:
        """Change a tower into a child of its type, at full health. The engine also accepts types that its table lacks."""
        value: int = rt.i64(self.sides[actor].coins - TOWER_PRICES[rt.index(self.all_Tower[tower].tier, 2)])  # line 355
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 355
        self.convert(tower, type, self.all_Tower[tower].tier + 1, self.full_hp(type))  # line 356

    def Upgrade_tower_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.usable_towers())  # line 350

    def Upgrade_type_domain(self, actor: int, tower: int) -> list[int]:
        return [type for type in sorted(GUNS) if type // 10 == self.all_Tower[tower].type and type != BASIC]  # line 351

    def Downgrade_conditions_1(self, actor: int, tower: int) -> int:
        if tower not in self.all_Tower:  # line 360
            return 10
        return 0

    def Downgrade_effect(self, actor: int, tower: int) -> None:
        """Take a tower back to its parent type, or sell a Basic one, for nine tenths of its price if it is unhurt."""
        price = TOWER_PRICES[rt.index(self.all_Tower[tower].tier - 1, 2)] if self.all_Tower[tower].tier != 0 else self.build_price(len(self.towers_of(actor)) - 1)  # line 361
        full = self.full_hp(self.all_Tower[tower].type)  # line 362
        value: int = rt.i64(self.sides[actor].coins + rt.i64(rt.i64(rt.i64(9 * price) * self.all_Tower[tower].hp) // rt.i64(10 * full)))  # line 363
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 363
        if self.all_Tower[tower].type == BASIC:  # line 364
            self.all_Tower.delete(tower)  # line 365
        else:
            self.convert(tower, self.all_Tower[tower].type // 10, self.all_Tower[tower].tier - 1, rt.ceil(rt.finite(float(rt.i64(self.all_Tower[tower].hp * self.full_hp(self.all_Tower[tower].type // 10))) / float(full))))  # line 367

    def Downgrade_tower_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.usable_towers())  # line 360

    def convert(self, tower: int, type: int, tier: int, hp: int) -> None:
        part, part_, part_2, part_3 = (type, tier, hp, True)  # line 370
        self.all_Tower[tower].type = part  # line 370
        self.all_Tower[tower].tier = rt.narrow(part_, 0, 2)  # line 370
        self.all_Tower[tower].hp = rt.narrow(part_2, -10, 15)  # line 370
        self.all_Tower[tower].touched = part_3  # line 370
        self.all_Tower[tower].cooldown = self.gun_of(type).interval  # line 371

    def Launch_conditions_1(self, actor: int, weapon: Weapon) -> int:
        if not (self.sides[actor].effects[int(weapon)].cooldown == 0):  # line 377
            return 5
        if refusal := self.afford(rt.lookup(WEAPONS, weapon).price):  # line 378
            return refusal
        return 0

    def Launch_effect(self, actor: int, weapon: Weapon, cell: Cell) -> None:
        """Centre a weapon on any cell. A storm and evasion first act at once."""
        value: int = rt.i64(self.sides[actor].coins - rt.lookup(WEAPONS, weapon).price)  # line 379
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 379
        value_: int = rt.i64(self.sides[actor].weapons_used + 1)  # line 380
        self.sides[actor] = self.sides[actor]._replace(weapons_used=value_)  # line 380
        self.sides[actor].effects[int(weapon)] = Effect(cell, rt.narrow(rt.lookup(WEAPONS, weapon).duration, 0, 15), rt.narrow(rt.lookup(WEAPONS, weapon).cooldown, 0, 45))  # line 381
        self.emit(6, LaunchedEvent(actor, weapon, cell))  # line 382
        if weapon == Weapon.STORM:  # line 383
            self.strike(actor)  # line 384
        for ant in self.paced(self.all_Ant, 89):  # line 385
            if weapon == Weapon.EVASION and self.all_Ant[ant].owner == actor:  # line 386
                self.evade(ant)  # line 387

    def Launch_weapon_domain(self, actor: int) -> Collection[Weapon]:
        return EVERY_WEAPON  # line 375

    def Launch_cell_domain(self, actor: int, weapon: Weapon) -> Collection[Cell]:
        return EVERY_CELL  # line 376

    def may_upgrade_base(self, level: int) -> int:
        if not (level < 2):  # line 390
            return 7
        if self.base_upgraded:  # line 391
            return 8
        if refusal := self.afford(BASE_PRICES[rt.index(level, 2)]):  # line 392
            return refusal
        return 0

    def UpgradeSpeed_conditions_0(self, actor: int) -> int:
        if refusal := self.may_upgrade_base(self.sides[actor].speed_level):  # line 396
            return refusal
        return 0

    def UpgradeSpeed_effect(self, actor: int) -> None:
        """Make the base emit ants more often."""
        value: int = rt.i64(self.sides[actor].coins - BASE_PRICES[rt.index(self.sides[actor].speed_level, 2)])  # line 397
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 397
        value_: int = rt.narrow(self.sides[actor].speed_level + 1, 0, 2)  # line 398
        self.sides[actor] = self.sides[actor]._replace(speed_level=value_)  # line 398
        self.base_upgraded = True  # line 399

    def UpgradeAnts_conditions_0(self, actor: int) -> int:
        if refusal := self.may_upgrade_base(self.sides[actor].ant_level):  # line 403
            return refusal
        return 0

    def UpgradeAnts_effect(self, actor: int) -> None:
        """Make new workers stronger."""
        value: int = rt.i64(self.sides[actor].coins - BASE_PRICES[rt.index(self.sides[actor].ant_level, 2)])  # line 404
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 404
        value_: int = rt.narrow(self.sides[actor].ant_level + 1, 0, 2)  # line 405
        self.sides[actor] = self.sides[actor]._replace(ant_level=value_)  # line 405
        self.base_upgraded = True  # line 406

    def EndTurn_effect(self, actor: int) -> None:
        """After player 1's turn, the round is settled."""
        for tower in self.all_Tower:  # line 410
            self.all_Tower[tower].touched = False  # line 411
        self.base_upgraded = False  # line 412
        self.mover = 1 - actor  # line 413
        if actor == 1:  # line 414
            self.settle()  # line 415

    def settle(self) -> None:
        for ant in self.paced(self.all_Ant, 135):  # line 420
            self.prepare(ant)  # line 421
        for player in self.paced(range(2), 184):  # line 422
            if 0 < self.sides[player].effects[0].left < rt.lookup(WEAPONS, Weapon.STORM).duration:  # line 423
                self.strike(player)  # line 424
        for tower in self.paced(self.all_Tower, 299):  # line 425
            if self.gun_of(self.all_Tower[tower].type).shot != Shot.PRODUCES and not self.jammed(tower):  # line 426
                self.shoot(tower)  # line 427
        self.move_ants()  # line 428
        if self.round % 10 == 9:  # line 429
            self.scramble()  # line 430
        self.spread_pheromone()  # line 431
        self.remove_ants()  # line 432
        if all(side.hp != 0 for side in self.sides):  # line 433
            self.spawn_ants()  # line 434
            for ant_ in self.paced(self.all_Ant, 53):  # line 435
                self.grow_older(ant_)  # line 436
            for player_ in range(2):  # line 437
                value: int = rt.i64(self.sides[player_].coins + INCOME * (self.round % 2))  # line 438
                self.sides[player_] = self.sides[player_]._replace(coins=value)  # line 438
                self.run_down_weapons(player_)  # line 439
        self.round = rt.narrow(self.round + 1, 0, 512)  # line 440

    def prepare(self, ant: int) -> None:
        if self.all_Ant[ant].frozen:  # line 443
            self.all_Ant[ant].frozen = False  # line 444
            self.enter(ant, Mode.RANDOM, None)  # line 445
        deflected = self.covers(self.all_Ant[ant].owner, Weapon.DEFLECTOR, self.all_Ant[ant].cell)  # line 446
        if self.all_Ant[ant].deflected and not deflected:  # line 447
            self.enter(ant, Mode.CONTROL_FREE, None)  # line 448
        self.all_Ant[ant].deflected = deflected  # line 449
        self.evade(ant)  # line 450

    def evade(self, ant: int) -> None:
        if self.covers(self.all_Ant[ant].owner, Weapon.EVASION, self.all_Ant[ant].cell):  # line 453
            self.all_Ant[ant].shield = max(self.all_Ant[ant].shield, 2)  # line 454

    def enter(self, ant: int, mode: Mode, goal: Cell | None) -> None:
        """Nothing changes the mode of a control-free ant, or restarts its timer."""
        if self.all_Ant[ant].mode != Mode.CONTROL_FREE:  # line 458
            part, part_ = (mode, goal)  # line 459
            self.all_Ant[ant].mode = part  # line 459
            self.all_Ant[ant].goal = part_  # line 459
            self.all_Ant[ant].mode_left = 0 if mode == Mode.DEFAULT else MODE_ROUNDS  # line 460

    def hit(self, ant: int, damage: int) -> None:
        """A shield absorbs any hit, and a deflector one of less than half the ant's full health."""
        if self.all_Ant[ant].shield != 0:  # line 464
            self.all_Ant[ant].shield = rt.i64(self.all_Ant[ant].shield - 1)  # line 465
            if self.all_Ant[ant].shield == 0:  # line 466
                self.enter(ant, Mode.CONTROL_FREE, None)  # line 467
        elif not (self.all_Ant[ant].deflected and rt.i64(2 * damage) < self.breed(ant).hp):  # line 468
            self.all_Ant[ant].hp = rt.i64(self.all_Ant[ant].hp - damage)  # line 469
            self.emit(7, HitEvent(ant, damage))  # line 470

    def batter(self, tower: int, damage: int) -> None:
        self.all_Tower[tower].hp = rt.narrow(rt.i64(self.all_Tower[tower].hp - damage), -10, 15)  # line 473
        if self.all_Tower[tower].hp <= 0:  # line 474
            self.emit(9, DestroyedEvent(tower, self.all_Tower[tower].owner))  # line 475
            self.all_Tower.delete(tower)  # line 476

    def strike(self, player: int) -> None:
        """A storm hits ants in every round, and towers in every fifth."""
        for ant in self.paced(self.all_Ant, 97):  # line 480
            if self.all_Ant[ant].owner != player and self.covers(player, Weapon.STORM, self.all_Ant[ant].cell):  # line 481
                self.hit(ant, STORM_DAMAGE)  # line 482
        for tower in self.paced(self.towers_of(1 - player), 92):  # line 483
            if self.sides[player].effects[0].left % 5 == 1 and self.covers(player, Weapon.STORM, self.all_Tower[tower].cell):  # line 484
                self.batter(tower, STORM_TOWER_DAMAGE)  # line 485

    def target_of(self, tower: int, spared: int | None) -> int | None:
        """The nearest living enemy in reach, and of those the oldest."""
        reach = self.gun_of(self.all_Tower[tower].type).reach  # line 489
        return min((ant for ant in self.paced(self.all_Ant, 102) if self.all_Ant[ant].owner != self.all_Tower[tower].owner and self.all_Ant[ant].hp > 0 and ant != spared and self.distance(self.all_Tower[tower].cell, self.all_Ant[ant].cell) <= reach), key=lambda ant_: self.distance(self.all_Tower[tower].cell, self.all_Ant[ant_].cell), default=None)  # line 490

    def shoot(self, tower: int) -> None:
        self.all_Tower[tower].cooldown = max(self.all_Tower[tower].cooldown - 1, 0)  # line 501
        target: int | None = None if self.all_Tower[tower].cooldown != 0 else self.target_of(tower, None)  # line 502
        if target is None:  # line 503
            return  # line 504
        gun: Gun = self.gun_of(self.all_Tower[tower].type)  # line 505
        self.all_Tower[tower].cooldown = gun.interval  # line 506
        if gun.shot == Shot.SPLASH:  # line 507
            centre: Cell = self.all_Tower[tower].cell if self.all_Tower[tower].type == PULSE else self.all_Ant[rt.some(target)].cell  # line 508
            for ant in self.paced(self.all_Ant, 164):  # line 509
                if self.all_Ant[ant].owner != self.all_Tower[tower].owner and self.distance(centre, self.all_Ant[ant].cell) <= gun.reach:  # line 510
                    self.shoot_at(tower, ant)  # line 511
            return  # line 512
        self.shoot_at(tower, rt.some(target))  # line 513
        if gun.shot != Shot.SINGLE:  # line 514
            second: int | None = self.target_of(tower, target if gun.shot == Shot.TWO_TARGETS else None)  # line 515
            if second is not None:  # line 516
                self.shoot_at(tower, rt.some(second))  # line 517

    def shoot_at(self, tower: int, ant: int) -> None:
        """Ice, Bewitch and Pulse take hold even if the hit is absorbed."""
        self.hit(ant, self.gun_of(self.all_Tower[tower].type).damage)  # line 521
        if self.all_Ant[ant].hp <= 0 or self.all_Ant[ant].mode == Mode.CONTROL_FREE:  # line 522
            return  # line 523
        if self.all_Tower[tower].type == ICE:  # line 524
            self.all_Ant[ant].frozen = True  # line 525
        elif self.all_Tower[tower].type == PULSE:  # line 526
            self.enter(ant, Mode.RANDOM, None)  # line 527
        elif self.all_Tower[tower].type == BEWITCH:  # line 528
            ahead = self.lean(self.all_Ant[ant].owner, self.all_Ant[ant].cell)  # line 529
            behind: list[Cell] = [cell for cell in self.paced(sorted(PATH), 103) if cell != self.all_Ant[ant].cell and self.lean(self.all_Ant[ant].owner, cell) <= ahead]  # line 530
            self.enter(ant, Mode.BEWITCHED, self.pick_3(behind) if ahead > 0 else BASES[self.all_Ant[ant].owner])  # line 531

    def lean(self, player: int, cell: Cell) -> int:
        return self.distance(cell, BASES[player]) - self.distance(cell, BASES[1 - player])  # line 534

    def fields_of(self, player: int) -> list[list[Fields]]:
        fields: list[list[Fields]] = [[Fields(0.0, 0.0, 0.0, 0.0) for _ in range(19)] for _ in range(19)]  # line 563
        for tower in self.paced(self.towers_of(1 - player), 61):  # line 564
            gun: Gun = self.gun_of(self.all_Tower[tower].type)  # line 565
            for cell in self.paced(self.square(self.all_Tower[tower].cell, gun.reach), 88):  # line 566
                if self.distance(self.all_Tower[tower].cell, cell) <= gun.reach:  # line 567
                    value: float = rt.finite(fields[cell.x][cell.y].risk + float(gun.damage) / float(25))  # line 568
                    fields[cell.x][cell.y] = fields[cell.x][cell.y]._replace(risk=value)  # line 568
                    value_: float = rt.finite(fields[cell.x][cell.y].control + gun.control)  # line 569
                    fields[cell.x][cell.y] = fields[cell.x][cell.y]._replace(control=value_)  # line 569
        for cell_ in self.paced(sorted(PATH), 144):  # line 570
            value_2: float = rt.finite(fields[cell_.x][cell_.y].risk + 0.8 * float(self.covers(1 - player, Weapon.STORM, cell_)))  # line 571
            fields[cell_.x][cell_.y] = fields[cell_.x][cell_.y]._replace(risk=value_2)  # line 571
            value_3: float = rt.finite(float(self.covers(player, Weapon.DEFLECTOR, cell_)) + 1.35 * float(self.covers(player, Weapon.EVASION, cell_)))  # line 572
            fields[cell_.x][cell_.y] = fields[cell_.x][cell_.y]._replace(lure=value_3)  # line 572
        for ant in self.paced(self.all_Ant, 312):  # line 573
            if self.all_Ant[ant].owner == player and self.status(ant) in [Status.ALIVE, Status.FROZEN]:  # line 574
                value_4: float = rt.finite(fields[self.all_Ant[ant].cell.x][self.all_Ant[ant].cell.y].traffic + float(1))  # line 575
                fields[self.all_Ant[ant].cell.x][self.all_Ant[ant].cell.y] = fields[self.all_Ant[ant].cell.x][self.all_Ant[ant].cell.y]._replace(traffic=value_4)  # line 575
                for cell_2 in self.paths_around(self.all_Ant[ant].cell):  # line 576
                    value_5: float = rt.finite(fields[cell_2.x][cell_2.y].traffic + 0.35)  # line 577
                    fields[cell_2.x][cell_2.y] = fields[cell_2.x][cell_2.y]._replace(traffic=value_5)  # line 577
        return fields  # line 578

    def plan(self, fields: list[list[Fields]], kind: Kind, destinations: list[Cell]) -> list[list[Label]]:
        """Dijkstra's method, outwards from the destinations."""
        labels: list[list[Label]] = [_0.copy() for _0 in rt.repeat([rt.repeat([Label(UNREACHED, 0.0)], HEIGHT)], WIDTH)]  # line 582
        frontier: set[tuple[Label, Cell]] = {(Label(0.0, 0.0), cell) for cell in destinations}  # line 583
        for cell_ in destinations:  # line 584
            labels[cell_.x][cell_.y] = Label(0.0, 0.0)  # line 585
        caution: Caution = rt.lookup(CAUTION, kind)  # line 586
        while frontier:  # line 587
            self.burn(357)  # line 587
            label, cell_2 = rt.pop_least(frontier)  # line 588
            here: Fields = fields[cell_2.x][cell_2.y]  # line 589
            harm = rt.finite(here.risk * float(25))  # line 590
            step = rt.finite(float(1) + caution.harm * harm + caution.control * here.control + caution.traffic * here.traffic - caution.lure * here.lure)  # line 591
            offer: Label = Label(rt.finite(label.cost + step), rt.finite(label.loss + harm))  # line 595
            for other_ in self.paths_around(cell_2):  # line 596
                known: Label = labels[other_.x][other_.y]  # line 597
                if rt.finite(offer.cost + TOLERANCE) < known.cost or abs(rt.finite(offer.cost - known.cost)) <= TOLERANCE and rt.finite(offer.loss + TOLERANCE) < known.loss:  # line 598
                    frontier.discard((known, other_))  # line 602
                    rt.add(frontier, (offer, other_), 172)  # line 603
                    labels[other_.x][other_.y] = offer  # line 604
        return labels  # line 605

    def plans_of(self, player: int, kinds: set[Kind]) -> Plans:
        """Workers head for the enemy base. Combat ants do so only if the enemy has no tower."""
        self.burn(415)  # line 607
        plans: Plans = Plans(self.fields_of(player), [[[Label(0.0, 0.0) for _ in range(19)] for _ in range(19)], [[Label(0.0, 0.0) for _ in range(19)] for _ in range(19)]], [])  # line 609
        towers: list[int] = self.towers_of(1 - player)  # line 610
        for kind in sorted(kinds):  # line 611
            if kind == Kind.WORKER or not towers:  # line 612
                plans.to_base[int(kind)] = self.plan(plans.fields, kind, [BASES[1 - player]])  # line 613
            else:
                plans = plans._replace(to_towers=[(tower, self.plan(plans.fields, kind, self.paths_around(self.all_Tower[tower].cell))) for tower in self.paced(towers, 322)])  # line 615
        return plans  # line 618

    def all_plans(self) -> list[Plans]:
        return [self.plans_of(player, {self.all_Ant[ant].kind for ant in self.paced(self.all_Ant, 14) if self.all_Ant[ant].owner == player}) for player in range(2)]  # line 621

    def options_of(self, ant: int) -> list[Option]:
        """Only a random or bewitched ant may turn straight back."""
        options: list[Option] = []  # line 635
        for way in self.paced(range(6), 278):  # line 636
            cell: Cell | None = self.adjacent(self.all_Ant[ant].cell, way)  # line 637
            if (way + 3) % 6 == self.all_Ant[ant].heading and self.all_Ant[ant].mode not in [Mode.RANDOM, Mode.BEWITCHED]:  # line 638
                continue  # line 639
            if cell in PATH:  # line 640
                rt.append(options, Option(way, rt.some(cell), None, None, 0.0), 6)  # line 641
            elif cell in SITES[1 - self.all_Ant[ant].owner]:  # line 642
                for item in self.paced([Option(way, rt.some(cell), tower, tower, 0.0) for tower in self.all_Tower if self.all_Tower[tower].cell == cell], 11):  # line 643
                    rt.append(options, item, 6)  # line 643
        return options  # line 644

    def move_ants(self) -> None:
        """The plans are made anew only when a tower falls."""
        plans: list[Plans] = self.all_plans()  # line 648
        marks: list[Marks] = [Marks([([0] * 19) for _ in range(19)], {}), Marks([([0] * 19) for _ in range(19)], {})]  # line 649
        for ant in self.paced(self.all_Ant, 214):  # line 650
            if self.status(ant) != Status.ALIVE:  # line 651
                self.all_Ant[ant].heading = None  # line 652
                continue  # line 653
            option: Option = self.decide(ant, plans[self.all_Ant[ant].owner], marks[self.all_Ant[ant].owner])  # line 654
            if self.all_Ant[ant].mode not in [Mode.RANDOM, Mode.BEWITCHED]:  # line 655
                marks[self.all_Ant[ant].owner].reserved[option.cell.x][option.cell.y] = rt.narrow(marks[self.all_Ant[ant].owner].reserved[option.cell.x][option.cell.y] + 1, 0, 400)  # line 656
                if option.aim is not None:  # line 657
                    marks[self.all_Ant[ant].owner].claims[rt.new_key(marks[self.all_Ant[ant].owner].claims, rt.some(option.aim), 66)] = rt.i64((rt.lookup(marks[self.all_Ant[ant].owner].claims, rt.some(option.aim)) if option.aim in marks[self.all_Ant[ant].owner].claims else 0) + 1)  # line 658
            standing = len(self.all_Tower)  # line 659
            self.carry_out(ant, option)  # line 660
            if len(self.all_Tower) < standing:  # line 661
                plans = self.all_plans()  # line 662

    def scramble(self) -> None:
        """About a tenth of the ants take three more steps, two in three of them at random."""
        listed: list[int] = [ant for ant in self.paced(self.all_Ant, 48) if self.status(ant) not in [Status.DEAD, Status.OLD] and self.all_Ant[ant].mode != Mode.CONTROL_FREE]  # line 666
        drawn: list[int] = []  # line 667
        for __ in self.paced(range(min(len(listed), max(1, (len(listed) + 5) // 10))), 36):  # line 668
            rt.append(drawn, self.pick(listed), 100000)  # line 669
            rt.pop(listed, rt.position(listed, rt.last(drawn, -1)))  # line 670
        for ant_ in self.paced(drawn, 14):  # line 671
            for __1 in self.paced(range(3), 199):  # line 672
                if self.status(ant_) in [Status.DEAD, Status.OLD]:  # line 673
                    break  # line 674
                planned = self.pick_([False, False, True])  # line 675
                self.carry_out(ant_, self.decide(ant_, self.plans_of(self.all_Ant[ant_].owner, {self.all_Ant[ant_].kind}), Marks([([0] * 19) for _ in range(19)], {})) if planned else self.pick_2(self.options_of(ant_)))  # line 676

    def carry_out(self, ant: int, option: Option) -> None:
        self.all_Ant[ant].heading = option.direction if option.victim is None else None  # line 681
        if option.victim is None:  # line 682
            self.all_Ant[ant].cell = option.cell  # line 683
            self.all_Ant[ant].trail.add(option.cell)  # line 684
        elif self.all_Ant[ant].kind == Kind.COMBAT and self.all_Ant[ant].hp < BLAST_HP:  # line 685
            self.all_Ant[ant].hp = 0  # line 686
            for tower in self.blasted(rt.some(option.victim)):  # line 687
                self.batter(tower, BLAST_DAMAGE)  # line 688
        else:
            self.batter(rt.some(option.victim), self.breed(ant).damage)  # line 690

    def blasted(self, centre: int) -> list[int]:
        return rt.fit([tower for tower in self.paced(self.all_Tower, 79) if self.all_Tower[tower].owner == self.all_Tower[centre].owner and self.distance(self.all_Tower[tower].cell, self.all_Tower[centre].cell) <= 1], 7)  # line 693

    def decide(self, ant: int, plans: Plans, marks: Marks) -> Option:
        options: list[Option] = self.options_of(ant)  # line 696
        if self.all_Ant[ant].mode == Mode.RANDOM:  # line 697
            return self.pick_2(options)  # line 698
        for at, option in self.paced(enumerate(options.copy()), 131):  # line 699
            if self.all_Ant[ant].mode == Mode.BEWITCHED:  # line 700
                value: float = self.bewitched_score(ant, option, plans.fields)  # line 701
                options[rt.index(at, len(options))] = rt.at(options, at)._replace(score=value)  # line 701
            elif self.all_Ant[ant].kind == Kind.WORKER:  # line 702
                value_: float = self.worker_score(ant, option, plans.to_base[0], marks)  # line 703
                options[rt.index(at, len(options))] = rt.at(options, at)._replace(score=value_)  # line 703
            else:
                options[rt.index(at, len(options))] = self.scored_for_combat(ant, option, plans, marks)  # line 705
        self.emit(8, WeighedEvent(ant, [option_.direction for option_ in options], [option_2.score for option_2 in options]))  # line 706
        best: Option = rt.greatest(options, key=lambda option_3: option_3.score)  # line 707
        if self.all_Ant[ant].mode in [Mode.CONSERVATIVE, Mode.CONTROL_FREE]:  # line 708
            return best  # line 709
        temperature = 1.5 if self.all_Ant[ant].mode == Mode.BEWITCHED else 1.75  # line 710
        move: Option = self.choose(2, options, [rt.exp(rt.finite((option_4.score - best.score) / temperature)) for option_4 in options])  # line 711
        return move  # line 712

    def scent(self, ant: int, cell: Cell) -> float:
        return rt.finite(float(self.pheromone[self.all_Ant[ant].owner][cell.x][cell.y]) / float(10000))  # line 715

    def crowd(self, player: int, cell: Cell, mover: int | None) -> float:
        return rt.total(1.0 if self.all_Ant[ant].cell == cell else 0.35 for ant in self.paced(self.all_Ant, 89) if self.all_Ant[ant].owner == player and ant != mover and self.distance(self.all_Ant[ant].cell, cell) <= 1 and self.status(ant) not in [Status.DEAD, Status.OLD])  # line 718

    def worker_score(self, ant: int, option: Option, plan: list[list[Label]], marks: Marks) -> float:
        """A worker attacks mostly when no walk gains much."""
        cell, tower = (option.cell, option.victim)  # line 729
        if tower is None:  # line 730
            return rt.finite(-plan[cell.x][cell.y].cost - 1.4 * float(marks.reserved[cell.x][cell.y]) - 0.25 * self.crowd(self.all_Ant[ant].owner, cell, ant) + 0.15 * self.scent(ant, cell))  # line 731
        gain = rt.finite(plan[self.all_Ant[ant].cell.x][self.all_Ant[ant].cell.y].cost - rt.least(plan[walk.cell.x][walk.cell.y].cost for walk in self.options_of(ant) if walk.victim is None))  # line 735
        damage = self.breed(ant).damage  # line 738
        return rt.finite(-plan[self.all_Ant[ant].cell.x][self.all_Ant[ant].cell.y].cost + 1.2 * float(min(damage, self.all_Tower[rt.some(tower)].hp)) + float(3 * (self.all_Tower[rt.some(tower)].hp <= damage)) + (float(6) if gain <= 0.5 else -gain) - (float(rt.lookup(marks.claims, rt.some(tower))) if tower in marks.claims else float(0)) + 0.15 * self.scent(ant, self.all_Ant[ant].cell))  # line 739

    def worth(self, tower: int, hp: float) -> float:
        """Of reaching a tower with this much health."""
        if hp <= float(0):  # line 746
            return HOPELESS  # line 747
        if hp < float(BLAST_HP):  # line 748
            return rt.finite(float(sum(min(BLAST_DAMAGE, self.all_Tower[other_].hp) + 3 * (self.all_Tower[other_].hp <= BLAST_DAMAGE) for other_ in self.blasted(tower))) + 0.15 * hp)  # line 749
        return rt.finite(float(min(SOLDIER.damage, self.all_Tower[tower].hp) + 3 * (self.all_Tower[tower].hp <= SOLDIER.damage)) + 0.15 * hp)  # line 752

    def scored_for_combat(self, ant: int, option: Option, plans: Plans, marks: Marks) -> Option:
        scored, cell = (option, option.cell)  # line 755
        if option.victim is not None:  # line 756
            scored = scored._replace(score=rt.finite(self.worth(rt.some(option.victim), float(self.all_Ant[ant].hp)) + 1.5 - 0.85 * (float(rt.lookup(marks.claims, rt.some(option.victim))) if option.victim in marks.claims else float(0)) + 0.05 * self.scent(ant, self.all_Ant[ant].cell)))  # line 757
            return scored  # line 761
        best = HOPELESS if plans.to_towers else -plans.to_base[1][cell.x][cell.y].cost  # line 762
        for tower, plan in self.paced(plans.to_towers, 97):  # line 763
            utility = rt.finite(self.worth(tower, rt.finite(float(self.all_Ant[ant].hp) - plan[cell.x][cell.y].loss)) - 0.9 * plan[cell.x][cell.y].cost - 0.85 * (float(rt.lookup(marks.claims, tower)) if tower in marks.claims else float(0)))  # line 764
            if utility > best:  # line 767
                part, part_ = (utility, tower)  # line 768
                best = part  # line 768
                scored = scored._replace(aim=part_)  # line 768
        scored = scored._replace(score=rt.finite(best - 0.45 * float(marks.reserved[cell.x][cell.y]) + 0.05 * self.scent(ant, cell)))  # line 769
        return scored  # line 770

    def bewitched_score(self, ant: int, option: Option, fields: list[list[Fields]]) -> float:
        self.burn(492)  # line 772
        attacks = option.victim is not None  # line 773
        cell: Cell = self.all_Ant[ant].cell if attacks else option.cell  # line 774
        left = self.distance(cell, rt.some(self.all_Ant[ant].goal))  # line 775
        progress = rt.finite([float(1), -0.35, -1.8][rt.index(left - self.distance(self.all_Ant[ant].cell, rt.some(self.all_Ant[ant].goal)) + 1, 3)] + 0.18 * float(max(0, 14 - left)))  # line 776
        ahead: Fields = fields[cell.x][cell.y] if attacks else self.outlook(ant, cell, fields)  # line 777
        taste: Taste = rt.lookup(TASTES, self.all_Ant[ant].kind)  # line 778
        return rt.finite(taste.progress * progress + taste.scent * self.scent(ant, cell) - taste.crowd * self.crowd(self.all_Ant[ant].owner, cell, ant) - taste.risk * ahead.risk - taste.control * ahead.control + taste.pull * self.pull(ant, cell, attacks) + taste.lure * ahead.lure + float(4 * attacks))  # line 779

    def pull(self, ant: int, cell: Cell, attacks: bool) -> float:
        """How strongly enemy towers draw a bewitched ant."""
        towers: list[int] = self.towers_of(1 - self.all_Ant[ant].owner)  # line 787
        if self.all_Ant[ant].kind == Kind.WORKER or not towers:  # line 788
            return rt.finite(2.75 * float(attacks))  # line 789
        return float((8 if attacks else rt.greatest(max(0, 8 - self.distance(cell, self.all_Tower[tower].cell)) for tower in self.paced(towers, 78))) + 3 * (self.all_Ant[ant].hp < BLAST_HP))  # line 790

    def outlook(self, ant: int, entry: Cell, fields: list[list[Fields]]) -> Fields:
        """The mean fields over the cells that this walk is the first and nearest way to, weighing near ones most."""
        queue: list[Cell] = self.paths_around(self.all_Ant[ant].cell)  # line 796
        nearest: dict[Cell, tuple[Cell, int]] = {cell: (cell, 0) for cell in queue}  # line 797
        frontier: list[Cell] = queue.copy()  # line 798
        while frontier:  # line 799
            self.burn(296)  # line 799
            cell_: Cell = rt.pop(frontier, 0)  # line 800
            way, steps = rt.lookup(nearest, cell_)  # line 801
            for other_ in self.paths_around(cell_):  # line 802
                if other_ not in nearest:  # line 803
                    nearest[other_] = (way, rt.i64(steps + 1))  # line 804
                    rt.append(frontier, other_, 100000)  # line 805
        region: list[tuple[Fields, float]] = [(fields[cell_2.x][cell_2.y], rt.real_power(rt.lookup(TASTES, self.all_Ant[ant].kind).decay, float(steps_))) for cell_2, (way_, steps_) in self.paced(rt.items(nearest), 25) if way_ == entry]  # line 806
        total = rt.total(weight for __, weight in self.paced(region, 9))  # line 809
        return Fields(rt.finite(rt.total(rt.finite(here.risk * weight_) for here, weight_ in self.paced(region, 12)) / total), rt.finite(rt.total(rt.finite(here_.control * weight_2) for here_, weight_2 in self.paced(region, 12)) / total), rt.finite(rt.total(rt.finite(here_2.lure * weight_3) for here_2, weight_3 in self.paced(region, 12)) / total), 0.0)  # line 810

    def spread_pheromone(self) -> None:
        """It fades towards 0.1."""
        for player in range(2):  # line 820
            for x in self.paced(range(WIDTH), 146):  # line 821
                for y in range(HEIGHT):  # line 822
                    self.pheromone[player][x][y] = (97 * self.pheromone[player][x][y] + 3050) // 100  # line 823
        for ant in self.paced(self.all_Ant, 48):  # line 824
            if self.status(ant) in SCENT:  # line 825
                for cell in self.paced(sorted(self.all_Ant[ant].trail), 64):  # line 826
                    self.pheromone[self.all_Ant[ant].owner][cell.x][cell.y] = rt.narrow(max(self.pheromone[self.all_Ant[ant].owner][cell.x][cell.y] + rt.lookup(SCENT, self.status(ant)), 0), 0, 2147483647)  # line 827

    def remove_ants(self) -> None:
        """When a base falls, the later ants stay as they are."""
        for ant in self.paced(self.all_Ant.survivors(), 96):  # line 831
            enemy = 1 - self.all_Ant[ant].owner  # line 832
            if self.status(ant) == Status.ARRIVED:  # line 833
                value: int = rt.narrow(self.sides[enemy].hp - 1, 0, 50)  # line 834
                self.sides[enemy] = self.sides[enemy]._replace(hp=value)  # line 834
                value_: int = rt.i64(self.sides[self.all_Ant[ant].owner].coins + ARRIVAL_COINS)  # line 835
                self.sides[self.all_Ant[ant].owner] = self.sides[self.all_Ant[ant].owner]._replace(coins=value_)  # line 835
                self.remove(ant)  # line 836
            elif self.status(ant) == Status.DEAD:  # line 837
                value_2: int = rt.i64(self.sides[enemy].coins + self.breed(ant).bounty)  # line 838
                self.sides[enemy] = self.sides[enemy]._replace(coins=value_2)  # line 838
                value_3: int = rt.i64(self.sides[enemy].kills + 1)  # line 839
                self.sides[enemy] = self.sides[enemy]._replace(kills=value_3)  # line 839
                self.remove(ant)  # line 840
            if self.sides[enemy].hp == 0:  # line 841
                return  # line 842
        for ant_ in self.paced(self.all_Ant.survivors(), 76):  # line 843
            if self.status(ant_) == Status.OLD:  # line 844
                self.remove(ant_)  # line 845

    def remove(self, ant: int) -> None:
        self.emit(10, EndedEvent(ant, self.all_Ant[ant].owner, self.status(ant)))  # line 848
        self.all_Ant.delete(ant)  # line 849

    def spawn_ants(self) -> None:
        for player in range(2):  # line 852
            ants, rounds = SPAWN_RATES[self.sides[player].speed_level]  # line 853
            if ants * self.round // rounds > ants * (self.round - 1) // rounds:  # line 854
                self.spawn(player, BASES[player])  # line 855
        for tower in self.paced(self.all_Tower, 179):  # line 856
            if self.gun_of(self.all_Tower[tower].type).shot == Shot.PRODUCES and not self.jammed(tower):  # line 857
                self.produce(tower)  # line 858

    def spawn(self, player: int, cell: Cell) -> None:
        profile: tuple[Kind, Mode] = self.choose(6, PROFILES, PROFILE_ODDS)  # line 861
        self.hatch(player, cell, profile[0], profile[1])  # line 862

    def hatch(self, player: int, cell: Cell, kind: Kind, mode: Mode) -> None:
        ant = self.all_Ant.create(Ant(player, cell, kind, self.sides[player].ant_level, 0, 0, {cell}, False, False, Mode.DEFAULT, 0, None, 0, None))  # line 865
        part, part_ = (self.breed(ant).hp, self.breed(ant).shield)  # line 866
        self.all_Ant[ant].hp = part  # line 866
        self.all_Ant[ant].shield = part_  # line 866
        self.enter(ant, mode, None)  # line 867

    def produce(self, tower: int) -> None:
        self.all_Tower[tower].cooldown = rt.narrow(self.all_Tower[tower].cooldown - 1, 0, 10)  # line 870
        if self.all_Tower[tower].type == MEDIC and self.all_Tower[tower].cooldown in [6, 2]:  # line 871
            self.heal(self.all_Tower[tower].owner)  # line 872
        if self.all_Tower[tower].cooldown == 0:  # line 873
            self.all_Tower[tower].cooldown = self.gun_of(self.all_Tower[tower].type).interval  # line 874
            self.spawn(self.all_Tower[tower].owner, self.doorstep(tower))  # line 875
            if self.all_Tower[tower].type == SIEGE and self.happens(0.25):  # line 876
                self.hatch(self.all_Tower[tower].owner, self.doorstep(tower), Kind.COMBAT, Mode.DEFAULT)  # line 877

    def doorstep(self, tower: int) -> Cell:
        self.burn(432)  # line 879
        return rt.greatest(self.paths_around(self.all_Tower[tower].cell), key=lambda cell: rt.finite(float(-self.distance(cell, BASES[1 - self.all_Tower[tower].owner])) - self.crowd(self.all_Tower[tower].owner, cell, None)))  # line 880

    def heal(self, player: int) -> None:
        """One ant near the front is made whole and gains a shield: a combat ant first, then the weakest."""
        ants: list[tuple[int, int]] = [(ant, self.distance(self.all_Ant[ant].cell, BASES[1 - player])) for ant in self.paced(self.all_Ant, 79) if self.all_Ant[ant].owner == player]  # line 887
        if ants:  # line 888
            front = rt.least(left for __, left in self.paced(ants, 9))  # line 889
            __1, __2, __3, patient = rt.least((self.all_Ant[ant_].kind == Kind.WORKER, self.all_Ant[ant_].hp, left_, ant_) for ant_, left_ in self.paced(ants, 20) if left_ <= front + 1)  # line 890
            self.all_Ant[patient].hp = self.breed(patient).hp  # line 893
            self.all_Ant[patient].shield = rt.i64(self.all_Ant[patient].shield + 1)  # line 894

    def grow_older(self, ant: int) -> None:
        self.all_Ant[ant].age = rt.narrow(self.all_Ant[ant].age + 1, 0, 512)  # line 897
        self.all_Ant[ant].mode_left = max(self.all_Ant[ant].mode_left - 1, 0)  # line 898
        if self.all_Ant[ant].mode_left == 0 or self.all_Ant[ant].cell == self.all_Ant[ant].goal:  # line 899
            part, part_, part_2 = (Mode.DEFAULT, 0, None)  # line 900
            self.all_Ant[ant].mode = part  # line 900
            self.all_Ant[ant].mode_left = part_  # line 900
            self.all_Ant[ant].goal = part_2  # line 900

    def run_down_weapons(self, player: int) -> None:
        """A storm and an EMP drift along the paths."""
        for weapon in self.paced(EVERY_WEAPON, 284):  # line 904
            effect: Effect = self.sides[player].effects[int(weapon)]  # line 905
            centre: Cell = self.pick_3([effect.centre] + self.paths_around(effect.centre)) if effect.left != 0 and weapon in [Weapon.STORM, Weapon.EMP] else effect.centre  # line 906
            self.sides[player].effects[int(weapon)] = Effect(centre, max(effect.left - 1, 0), max(effect.cooldown - 1, 0))  # line 911

    def terminal(self) -> list[tuple[int]] | None:
        """The game ends when a base falls, or after the last round.

        More base health wins; then more kills, then fewer weapons used, and then player 0.
        """
        if self.round == ROUNDS or any(side.hp == 0 for side in self.sides):  # line 920
            winner = rt.greatest(range(2), key=lambda player: (self.sides[player].hp, self.sides[player].kills, rt.i64(-self.sides[player].weapons_used)))  # line 921
            return [(player_ == winner,) for player_ in range(2)]  # line 924
        return None  # line 915

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.HEXAGONS, 0, 0, False, ''))  # line 927
        for cell in self.paced(EVERY_CELL, 180):  # line 928
            at: Hex = self.from_offset(cell.x, cell.y)  # line 929
            mark: str = rt.at(list(MAP[cell.x]), cell.y)  # line 930
            struck = any(self.covers(player, weapon, cell) for player in range(2) for weapon in [Weapon.STORM, Weapon.EMP])  # line 931
            if mark != '-':  # line 932
                self.emit(1, TileEvent(at.x, at.y, Paint.DANGER if struck else Paint.LIGHT if cell in PATH else Paint.WALL if mark == '#' else Paint.GRASS, '', rt.narrow(rt.digit(mark), 0, 1) if mark in ['0', '1'] else None, None))  # line 933
        for player_, side in enumerate(self.sides):  # line 937
            at_: Hex = self.from_offset(BASES[player_].x, BASES[player_].y)  # line 938
            self.emit(2, PieceEvent(at_.x, at_.y, 'B', player_, side.hp, 'base'))  # line 939
            self.emit(4, ScoreEvent(player_, float(side.hp)))  # line 940
            self.emit(3, RowEvent('Players', player_, [('base', float(side.hp)), ('coins', float(side.coins)), ('kills', float(side.kills)), ('speed level', float(side.speed_level)), ('ant level', float(side.ant_level))], []))  # line 941
        for tower in self.paced(self.all_Tower, 39):  # line 948
            at_2: Hex = self.from_offset(self.all_Tower[tower].cell.x, self.all_Tower[tower].cell.y)  # line 949
            self.emit(2, PieceEvent(at_2.x, at_2.y, 'T', self.all_Tower[tower].owner, self.all_Tower[tower].type, 'tower'))  # line 950
        for ant in self.paced(self.all_Ant, 47):  # line 951
            at_3: Hex = self.from_offset(self.all_Ant[ant].cell.x, self.all_Ant[ant].cell.y)  # line 952
            self.emit(2, PieceEvent(at_3.x, at_3.y, 'a' if self.all_Ant[ant].kind == Kind.WORKER else 'A', self.all_Ant[ant].owner, self.all_Ant[ant].hp, ['WORKER', 'COMBAT'][int(self.all_Ant[ant].kind)]))  # line 953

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
}

CLASSES: dict[str, Any] = {
    'Cell': Cell,
    'Effect': Effect,
    'Side': Side,
    'Kind': Kind,
    'Mode': Mode,
    'event Weighed': WeighedEvent,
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
    'Status': Status,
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
    'cause ants take exact maxima.","antwar2.rule","2f63b91d6f0b0f80f75cccc56413785adb65dce7a0c95ac1506ab'
    '41735b193c1",2,200000000,327,{"dict":[]},"{\\"MAP\\":[\\"--------.#.--------\\",\\"------..#.#..------\\",'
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
    'f player {player} leaves the board: {status}.",false]}],[{"ActionInfo":["Build",{"Tuple":[[{"Tuple":'
    '[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y"]]}],"Build",["cell"]]},"Build a Basic tower o'
    'n a free site. The price rises with the player\'s standing towers.",true,[340],[361]]},{"ActionInfo":'
    '["Upgrade",{"Tuple":[[{"Ref":["Tower",66]},{"Int":[0,99,""]}],"Upgrade",["tower","type"]]},"Change a'
    ' tower into a child of its type, at full health. The engine also accepts types that its table lacks.'
    '",true,[350,351],[null,44]]},{"ActionInfo":["Downgrade",{"Tuple":[[{"Ref":["Tower",66]}],"Downgrade"'
    ',["tower"]]},"Take a tower back to its parent type, or sell a Basic one, for nine tenths of its pric'
    'e if it is unhurt.",true,[360],[null]]},{"ActionInfo":["Launch",{"Tuple":[[{"Enum":["Weapon",["STORM'
    '","EMP","DEFLECTOR","EVASION"]]},{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y"]]}]'
    ',"Launch",["weapon","cell"]]},"Centre a weapon on any cell. A storm and evasion first act at once.",'
    'true,[375,376],[4,361]]},{"ActionInfo":["UpgradeSpeed",{"Tuple":[[],"UpgradeSpeed",[]]},"Make the ba'
    'se emit ants more often.",true,[],[]]},{"ActionInfo":["UpgradeAnts",{"Tuple":[[],"UpgradeAnts",[]]},'
    '"Make new workers stronger.",true,[],[]]},{"ActionInfo":["EndTurn",{"Tuple":[[],"EndTurn",[]]},"Afte'
    'r player 1\'s turn, the round is settled.",true,[],[]]}],{"dict":[]},[["the site has a tower",343],["'
    'the site is under an EMP",344],["the tower is at the top tier",352],["that type does not follow the '
    'tower\'s",354],["the weapon is cooling down",377],["there are not enough coins",330],["the level is a'
    't the top",390],["the base was upgraded in this turn",391],["there is no such Tower",350],["there is'
    ' no such Tower",360]],[["seed",{"Int":[1,281474976710655,""]}],["option",{"Tuple":[[{"Int":[0,18,""]'
    '},{"Int":[0,18,""]}],"Cell",["x","y"]]}],["move",{"Tuple":[[{"Int":[0,5,""]},{"Tuple":[[{"Int":[0,18'
    ',""]},{"Int":[0,18,""]}],"Cell",["x","y"]]},{"Optional":[{"Ref":["Tower",66]}]},{"Optional":[{"Ref":'
    '["Tower",66]}]},{"Simple":["Real"]}],"Option",["direction","cell","victim","aim","score"]]}],["optio'
    'n",{"Ref":["Ant",400]}],["option",{"Simple":["Boolean"]}],["option",{"Tuple":[[{"Int":[0,5,""]},{"Tu'
    'ple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y"]]},{"Optional":[{"Ref":["Tower",66]}]},{'
    '"Optional":[{"Ref":["Tower",66]}]},{"Simple":["Real"]}],"Option",["direction","cell","victim","aim",'
    '"score"]]}],["profile",{"Tuple":[[{"Enum":["Kind",["WORKER","COMBAT"]]},{"Enum":["Mode",["DEFAULT","'
    'CONSERVATIVE","RANDOM","BEWITCHED","CONTROL_FREE"]]}],"",[]]}],["outcome",{"Simple":["Boolean"]}]],['
    '""," ","#","-","---------#---------","--------.#.--------","-------.....-------","------..#.#..-----'
    '-","-----..##B##..-----","----...##A##...----","---..#..#.#..#..---","--...##.....##...--","-..1.##.'
    '.1..##.1..-",".",".#1.1#.#.#.#.#1.1#.",".......11.11.......","...0..00.0.00..0...","..0.0..0...0..0.'
    '0..","..00.#...0...#.00..","..11...1.1.1...11..",".0...0..0.0..0...0.",".00.0..0.0.0..0.00.",".1....'
    '11.1.11....1.",".11.11.......11.11.","0","1","A","B","C","COMBAT","E","K","M","O","P","Players","R",'
    '"T","W","WORKER","a","ant level","b","base","c","coins","d","e","i","k","kills","l","n","o","p","r",'
    '"s","speed level","t","tower","v","w","y"],["display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    437: 6, 440: 248, 444: 224, 445: 225, 446: 226, 447: 227, 448: 228, 449: 267, 450: 268, 451: 269, 452: 270,
    453: 271, 454: 272, 458: 276, 459: 277, 463: 281, 464: 282, 465: 283, 466: 284, 470: 281, 471: 282,
    472: 283, 473: 284, 477: 281, 478: 282, 479: 283, 480: 284, 484: 281, 485: 282, 486: 283, 487: 284,
    490: 289, 493: 292, 494: 293, 497: 296, 500: 299, 501: 300, 504: 303, 507: 306, 511: 310, 514: 313,
    517: 316, 520: 319, 521: 320, 522: 321, 523: 322, 524: 323, 527: 327, 530: 330, 535: 333, 538: 336,
    541: 341, 542: 342, 547: 343, 549: 344, 555: 341, 556: 345, 557: 345, 558: 346, 561: 340, 564: 350,
    566: 352, 568: 353, 573: 354, 579: 355, 580: 355, 581: 356, 584: 350, 587: 351, 590: 360, 596: 361,
    597: 362, 598: 363, 599: 363, 600: 364, 601: 365, 603: 367, 606: 360, 609: 370, 610: 370, 611: 370,
    612: 370, 613: 370, 614: 371, 617: 377, 619: 378, 625: 379, 626: 379, 627: 380, 628: 380, 629: 381,
    630: 382, 631: 383, 632: 384, 633: 385, 634: 386, 635: 387, 638: 375, 641: 376, 644: 390, 646: 391,
    648: 392, 653: 396, 659: 397, 660: 397, 661: 398, 662: 398, 663: 399, 666: 403, 672: 404, 673: 404,
    674: 405, 675: 405, 676: 406, 680: 410, 681: 411, 682: 412, 683: 413, 684: 414, 685: 415, 688: 420,
    689: 421, 690: 422, 691: 423, 692: 424, 693: 425, 694: 426, 695: 427, 696: 428, 697: 429, 698: 430,
    699: 431, 700: 432, 701: 433, 702: 434, 703: 435, 704: 436, 705: 437, 706: 438, 707: 438, 708: 439,
    709: 440, 712: 443, 713: 444, 714: 445, 715: 446, 716: 447, 717: 448, 718: 449, 719: 450, 722: 453,
    723: 454, 727: 458, 728: 459, 729: 459, 730: 459, 731: 460, 735: 464, 736: 465, 737: 466, 738: 467,
    739: 468, 740: 469, 741: 470, 744: 473, 745: 474, 746: 475, 747: 476, 751: 480, 752: 481, 753: 482,
    754: 483, 755: 484, 756: 485, 760: 489, 761: 490, 764: 501, 765: 502, 766: 503, 767: 504, 768: 505,
    769: 506, 770: 507, 771: 508, 772: 509, 773: 510, 774: 511, 775: 512, 776: 513, 777: 514, 778: 515,
    779: 516, 780: 517, 784: 521, 785: 522, 786: 523, 787: 524, 788: 525, 789: 526, 790: 527, 791: 528,
    792: 529, 793: 530, 794: 531, 797: 534, 800: 563, 801: 564, 802: 565, 803: 566, 804: 567, 805: 568,
    806: 568, 807: 569, 808: 569, 809: 570, 810: 571, 811: 571, 812: 572, 813: 572, 814: 573, 815: 574,
    816: 575, 817: 575, 818: 576, 819: 577, 820: 577, 821: 578, 825: 582, 826: 583, 827: 584, 828: 585,
    829: 586, 830: 587, 831: 587, 832: 588, 833: 589, 834: 590, 835: 591, 836: 595, 837: 596, 838: 597,
    839: 598, 840: 602, 841: 603, 842: 604, 843: 605, 847: 607, 848: 609, 849: 610, 850: 611, 851: 612,
    852: 613, 854: 615, 855: 618, 858: 621, 862: 635, 863: 636, 864: 637, 865: 638, 866: 639, 867: 640,
    868: 641, 869: 642, 870: 643, 871: 643, 872: 644, 876: 648, 877: 649, 878: 650, 879: 651, 880: 652,
    881: 653, 882: 654, 883: 655, 884: 656, 885: 657, 886: 658, 887: 659, 888: 660, 889: 661, 890: 662,
    894: 666, 895: 667, 896: 668, 897: 669, 898: 670, 899: 671, 900: 672, 901: 673, 902: 674, 903: 675,
    904: 676, 907: 681, 908: 682, 909: 683, 910: 684, 911: 685, 912: 686, 913: 687, 914: 688, 916: 690,
    919: 693, 922: 696, 923: 697, 924: 698, 925: 699, 926: 700, 927: 701, 928: 701, 929: 702, 930: 703,
    931: 703, 933: 705, 934: 706, 935: 707, 936: 708, 937: 709, 938: 710, 939: 711, 940: 712, 943: 715,
    946: 718, 950: 729, 951: 730, 952: 731, 953: 735, 954: 738, 955: 739, 959: 746, 960: 747, 961: 748,
    962: 749, 963: 752, 966: 755, 967: 756, 968: 757, 969: 761, 970: 762, 971: 763, 972: 764, 973: 767,
    974: 768, 975: 768, 976: 768, 977: 769, 978: 770, 981: 772, 982: 773, 983: 774, 984: 775, 985: 776,
    986: 777, 987: 778, 988: 779, 992: 787, 993: 788, 994: 789, 995: 790, 999: 796, 1000: 797, 1001: 798,
    1002: 799, 1003: 799, 1004: 800, 1005: 801, 1006: 802, 1007: 803, 1008: 804, 1009: 805, 1010: 806,
    1011: 809, 1012: 810, 1016: 820, 1017: 821, 1018: 822, 1019: 823, 1020: 824, 1021: 825, 1022: 826,
    1023: 827, 1027: 831, 1028: 832, 1029: 833, 1030: 834, 1031: 834, 1032: 835, 1033: 835, 1034: 836,
    1035: 837, 1036: 838, 1037: 838, 1038: 839, 1039: 839, 1040: 840, 1041: 841, 1042: 842, 1043: 843,
    1044: 844, 1045: 845, 1048: 848, 1049: 849, 1052: 852, 1053: 853, 1054: 854, 1055: 855, 1056: 856,
    1057: 857, 1058: 858, 1061: 861, 1062: 862, 1065: 865, 1066: 866, 1067: 866, 1068: 866, 1069: 867,
    1072: 870, 1073: 871, 1074: 872, 1075: 873, 1076: 874, 1077: 875, 1078: 876, 1079: 877, 1082: 879,
    1083: 880, 1087: 887, 1088: 888, 1089: 889, 1090: 890, 1091: 893, 1092: 894, 1095: 897, 1096: 898,
    1097: 899, 1098: 900, 1099: 900, 1100: 900, 1101: 900, 1105: 904, 1106: 905, 1107: 906, 1108: 911,
    1115: 920, 1116: 921, 1117: 924, 1118: 915, 1121: 927, 1122: 928, 1123: 929, 1124: 930, 1125: 931,
    1126: 932, 1127: 933, 1128: 937, 1129: 938, 1130: 939, 1131: 940, 1132: 941, 1133: 948, 1134: 949,
    1135: 950, 1136: 951, 1137: 952, 1138: 953,
}
