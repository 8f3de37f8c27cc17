"""AntWar: tower defence on hexagons. Ants walk by themselves, guided by pheromone; players only buy things.

In each round player 0 makes any number of operations, then player 1, and then the round is settled.

Written by `rulelang compile` from antwar.rule. Change the spec, not this file.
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
    build_price: int
    kills: int
    weapons_used: int
    effects: list[Effect]


class Shot(IntEnum):
    SINGLE = 0
    FREEZING = 1
    REPEATED = 2
    TWO_TARGETS = 3
    SPLASH = 4
    PULSE = 5


class Gun(NamedTuple):
    damage: int
    interval: int
    reach: int
    shot: Shot
    splash: int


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


class Weapon(IntEnum):
    STORM = 0
    EMP = 1
    DEFLECTOR = 2
    EVASION = 3


class ObservationFields(NamedTuple):
    pass


class Hex(NamedTuple):
    """The third cube coordinate is -x - y."""

    x: int
    y: int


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
WEAPON_RADIUS: int = 3
TOTAL_JAMS: set[Cell] = {
    Cell(0, 0), Cell(0, 1), Cell(0, 2), Cell(1, 0), Cell(1, 1), Cell(1, 2), Cell(2, 0), Cell(2, 2),
    Cell(3, 0)
}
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
GUNS: dict[int, Gun] = {
    0: Gun(5, 2, 2, Shot.SINGLE, 0), 1: Gun(20, 2, 2, Shot.SINGLE, 0), 2: Gun(6, 1, 3, Shot.SINGLE,
    0), 3: Gun(16, 4, 3, Shot.SPLASH, 1), 11: Gun(35, 2, 3, Shot.SINGLE, 0), 12: Gun(15, 2, 2,
    Shot.FREEZING, 0), 13: Gun(50, 3, 3, Shot.SINGLE, 0), 21: Gun(8, 0, 3, Shot.REPEATED, 0), 22:
    Gun(7, 1, 4, Shot.TWO_TARGETS, 0), 23: Gun(15, 2, 6, Shot.SINGLE, 0), 31: Gun(35, 4, 4,
    Shot.SPLASH, 1), 32: Gun(30, 3, 2, Shot.PULSE, 2), 33: Gun(45, 6, 5, Shot.SPLASH, 2)
}
BASIC: int = 0
WEAPONS: dict[Weapon, Terms] = {
    Weapon.STORM: Terms(150, 100, 20), Weapon.EMP: Terms(150, 100, 20), Weapon.DEFLECTOR: Terms(100,
    50, 10), Weapon.EVASION: Terms(100, 50, 1)
}
EVERY_WEAPON: list[Weapon] = list(Weapon)
BASE_PRICES: list[int] = [200, 250]
BASES: list[Cell] = [Cell(2, 9), Cell(16, 9)]
LIFETIME: int = 32
STORM_DAMAGE: int = 100
SPAWN_PERIODS: list[int] = [4, 2, 1]
ANT_HP: list[int] = [10, 25, 50]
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
WIDTH: int = 19
HEIGHT: int = 19
PERSISTENCE: float = 0.97
SCENT: dict[Status, float] = {Status.ARRIVED: 10.0, Status.DEAD: -5.0, Status.OLD: -3.0}
ARRIVAL_COINS: int = 5
KILL_COINS: list[int] = [3, 5, 7]
ROUNDS: int = 512
MAP: list[str] = ['--------.#.--------', '------..#.#..------', '----...##A##...----', '--...##.....##...--', '..00.#...0...#.00..', '...0..00.0.00..0...', '.00.0..0.0.0..0.00.', '.0...0..0.0..0...0.', '..0.0..0...0..0.0..', '.#1.1#.#.#.#.#1.1#.', '.......11.11.......', '.11.11.......11.11.', '.1....11.1.11....1.', '..11...1.1.1...11..', '-..1.##..1..##.1..-', '---..#..#.#..#..---', '-----..##B##..-----', '-------.....-------', '---------#---------']


@dataclass(slots=True)
class Tower:
    owner: int
    cell: Cell
    type: int
    tier: int
    gun: Gun
    cooldown: int
    touched: bool


@dataclass(slots=True)
class Ant:
    owner: int
    cell: Cell
    level: int
    hp: int
    trail: set[Cell]
    shield: int
    frozen: bool
    age: int
    heading: int | None


class State(rt.Machine):
    FIELDS = ("round", "mover", "sides", "base_upgraded", "pheromone", "all_Tower", "all_Ant", )
    __slots__ = FIELDS

    round: int
    mover: int
    sides: list[Side]
    base_upgraded: bool
    pheromone: list[list[list[float]]]
    all_Tower: rt.Table[Tower]
    all_Ant: rt.Table[Ant]

    def copy_to(self, other: "State") -> None:
        other.round = self.round
        other.mover = self.mover
        other.sides = [Side(_0[0], _0[1], _0[2], _0[3], _0[4], _0[5], _0[6], _0[7].copy()) for _0 in self.sides]
        other.base_upgraded = self.base_upgraded
        other.pheromone = [[_1.copy() for _1 in _0] for _0 in self.pheromone]
        other.all_Tower = self.all_Tower.cloned(lambda row: Tower(row.owner, row.cell, row.type, row.tier, row.gun, row.cooldown, row.touched))
        other.all_Ant = self.all_Ant.cloned(lambda row: Ant(row.owner, row.cell, row.level, row.hp, row.trail.copy(), row.shield, row.frozen, row.age, row.heading))

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 5

    def Listed_visible(self, viewer: int, self_: ListedEvent) -> bool:
        return False  # line 188

    def setup(self) -> None:
        """The pheromone starts uniform in [8, 12), from the engine's own generator."""
        self.round = 0  # line 159
        self.mover = 0  # line 160
        self.sides = [Side(50, 50, 0, 0, 15, 0, 0, [Effect(Cell(0, 0), 0, 0) for _ in range(4)]), Side(50, 50, 0, 0, 15, 0, 0, [Effect(Cell(0, 0), 0, 0) for _ in range(4)])]  # line 161
        self.base_upgraded = False  # line 162
        self.pheromone = [[([0.0] * 19) for _ in range(19)], [([0.0] * 19) for _ in range(19)]]  # line 163
        seed = self.choose(0, range(1, rt.power(2, 48)))  # line 200
        word: int = seed  # line 201
        for player in range(2):  # line 202
            for cell in self.paced(EVERY_CELL, 51):  # line 203
                word = self.next_word(word)  # line 204
                self.pheromone[player][cell.x][cell.y] = rt.finite(float(8) + float(word) / float(rt.power(2, 46)))  # line 205

    def next_word(self, word: int) -> int:
        """25214903917 times the word, modulo 2^48, in halves that cannot overflow."""
        high, low = (word // rt.power(2, 24), word % rt.power(2, 24))  # line 209
        return (rt.i64(25214903917 * high) % rt.power(2, 24) * rt.power(2, 24) + 25214903917 * low) % rt.power(2, 48)  # line 210

    def distance(self, a: Cell, b: Cell) -> int:
        return rt.narrow(self.hex_distance(self.from_offset(a.x, a.y), self.from_offset(b.x, b.y)), 0, 37)  # line 213

    def adjacent(self, cell: Cell, direction: int) -> Cell | None:
        dx, dy = STEPS[cell.y % 2][direction]  # line 216
        return self.shifted(cell, dx, dy)  # line 217

    def covers(self, player: int, weapon: Weapon, cell: Cell) -> bool:
        effect: Effect = self.sides[player].effects[int(weapon)]  # line 220
        return effect.left > 0 and self.distance(effect.centre, cell) <= WEAPON_RADIUS  # line 221

    def turn(self) -> set[int]:
        return {self.mover}  # line 223

    def afford(self, price: int) -> int:
        if not (self.sides[self.mover].coins >= price):  # line 226
            return 6
        return 0

    def untouched_towers(self) -> list[int]:
        emp: Effect = self.sides[1 - self.mover].effects[1]  # line 229
        return [tower for tower in self.paced(self.all_Tower, 25) if self.all_Tower[tower].owner == self.mover and not self.all_Tower[tower].touched and not (emp.left != 0 and emp.centre in TOTAL_JAMS)]  # line 230

    def Build_conditions_0(self, actor: int) -> int:
        if refusal := self.afford(self.sides[actor].build_price):  # line 239
            return refusal
        return 0

    def Build_conditions_1(self, actor: int, cell: Cell) -> int:
        if not all(self.all_Tower[tower].cell != cell for tower in self.all_Tower):  # line 240
            return 1
        if self.covers(1 - actor, Weapon.EMP, cell):  # line 241
            return 2
        return 0

    def Build_effect(self, actor: int, cell: Cell) -> None:
        """Build a Basic tower on a free site. Each one doubles the price of the next."""
        value: int = rt.i64(self.sides[actor].coins - self.sides[actor].build_price)  # line 242
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 242
        value_: int = rt.i64(self.sides[actor].build_price * 2)  # line 243
        self.sides[actor] = self.sides[actor]._replace(build_price=value_)  # line 243
        self.emit(5, BuiltEvent(actor, self.all_Tower.create(Tower(actor, cell, 0, 0, Gun(5, 2, 2, Shot.SINGLE, 0), 2, True)), cell))  # line 244

    def Build_cell_domain(self, actor: int) -> set[Cell]:
        return SITES[actor].copy()  # line 238

    def Upgrade_conditions_1(self, actor: int, tower: int) -> int:
        if tower not in self.all_Tower:  # line 248
            return 9
        if not (self.all_Tower[tower].tier < 2):  # line 250
            return 3
        if refusal := self.afford(TOWER_PRICES[rt.index(self.all_Tower[tower].tier, 2)]):  # line 251
            return refusal
        return 0

    def Upgrade_conditions_2(self, actor: int, tower: int, type: int) -> int:
        if not (type // 10 == self.all_Tower[tower].type):  # line 252
            return 4
        return 0

    def Upgrade_effect(self, actor: int, tower: int, type: int) -> None:
        """Change a tower into a child of its type. The engine also accepts types that its table lacks."""
        value: int = rt.i64(self.sides[actor].coins - TOWER_PRICES[rt.index(self.all_Tower[tower].tier, 2)])  # line 253
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 253
        self.convert(tower, type, self.all_Tower[tower].tier + 1)  # line 254

    def Upgrade_tower_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.untouched_towers())  # line 248

    def Upgrade_type_domain(self, actor: int, tower: int) -> list[int]:
        return [type for type in sorted(GUNS) if type // 10 == self.all_Tower[tower].type and type != BASIC]  # line 249

    def Downgrade_conditions_1(self, actor: int, tower: int) -> int:
        if tower not in self.all_Tower:  # line 258
            return 10
        return 0

    def Downgrade_effect(self, actor: int, tower: int) -> None:
        """Take a tower back to its parent type, or sell a Basic one."""
        if self.all_Tower[tower].tier == 0:  # line 259
            value: int = self.sides[actor].build_price // 2  # line 260
            self.sides[actor] = self.sides[actor]._replace(build_price=value)  # line 260
        value_: int = rt.i64(self.sides[actor].coins + rt.i64(4 * (TOWER_PRICES[rt.index(self.all_Tower[tower].tier - 1, 2)] if self.all_Tower[tower].tier != 0 else self.sides[actor].build_price)) // 5)  # line 261
        self.sides[actor] = self.sides[actor]._replace(coins=value_)  # line 261
        if self.all_Tower[tower].type == BASIC:  # line 264
            self.all_Tower.delete(tower)  # line 265
        else:
            self.convert(tower, self.all_Tower[tower].type // 10, self.all_Tower[tower].tier - 1)  # line 267

    def Downgrade_tower_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.untouched_towers())  # line 258

    def convert(self, tower: int, type: int, tier: int) -> None:
        """A type that is not in the table keeps the old gun, without its special shot."""
        part, part_, part_2 = (type, tier, True)  # line 271
        self.all_Tower[tower].type = part  # line 271
        self.all_Tower[tower].tier = rt.narrow(part_, 0, 2)  # line 271
        self.all_Tower[tower].touched = part_2  # line 271
        self.all_Tower[tower].gun = rt.lookup(GUNS, type) if type in GUNS else Gun(self.all_Tower[tower].gun.damage, self.all_Tower[tower].gun.interval, self.all_Tower[tower].gun.reach, Shot.SINGLE, 0)  # line 272
        self.all_Tower[tower].cooldown = self.all_Tower[tower].gun.interval  # line 273

    def Launch_conditions_1(self, actor: int, weapon: Weapon) -> int:
        if not (self.sides[actor].effects[int(weapon)].cooldown == 0):  # line 279
            return 5
        if refusal := self.afford(rt.lookup(WEAPONS, weapon).price):  # line 280
            return refusal
        return 0

    def Launch_effect(self, actor: int, weapon: Weapon, cell: Cell) -> None:
        """Centre a weapon on any cell. Evasion gives the player's ants there two shields at once."""
        value: int = rt.i64(self.sides[actor].coins - rt.lookup(WEAPONS, weapon).price)  # line 281
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 281
        value_: int = rt.i64(self.sides[actor].weapons_used + 1)  # line 282
        self.sides[actor] = self.sides[actor]._replace(weapons_used=value_)  # line 282
        self.sides[actor].effects[int(weapon)] = Effect(cell, rt.narrow(rt.lookup(WEAPONS, weapon).duration, 0, 20), rt.narrow(rt.lookup(WEAPONS, weapon).cooldown, 0, 100))  # line 283
        self.emit(6, LaunchedEvent(actor, weapon, cell))  # line 284
        for ant in self.paced(self.all_Ant, 85):  # line 285
            if weapon == Weapon.EVASION and self.all_Ant[ant].owner == actor and self.covers(actor, Weapon.EVASION, self.all_Ant[ant].cell):  # line 286
                self.all_Ant[ant].shield = 2  # line 287

    def Launch_weapon_domain(self, actor: int) -> Collection[Weapon]:
        return EVERY_WEAPON  # line 277

    def Launch_cell_domain(self, actor: int, weapon: Weapon) -> Collection[Cell]:
        return EVERY_CELL  # line 278

    def may_upgrade_base(self, level: int) -> int:
        if not (level < 2):  # line 290
            return 7
        if self.base_upgraded:  # line 291
            return 8
        if refusal := self.afford(BASE_PRICES[rt.index(level, 2)]):  # line 292
            return refusal
        return 0

    def UpgradeSpeed_conditions_0(self, actor: int) -> int:
        if refusal := self.may_upgrade_base(self.sides[actor].speed_level):  # line 296
            return refusal
        return 0

    def UpgradeSpeed_effect(self, actor: int) -> None:
        """Make the base emit ants twice as often."""
        value: int = rt.i64(self.sides[actor].coins - BASE_PRICES[rt.index(self.sides[actor].speed_level, 2)])  # line 297
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 297
        value_: int = rt.narrow(self.sides[actor].speed_level + 1, 0, 2)  # line 298
        self.sides[actor] = self.sides[actor]._replace(speed_level=value_)  # line 298
        self.base_upgraded = True  # line 299

    def UpgradeAnts_conditions_0(self, actor: int) -> int:
        if refusal := self.may_upgrade_base(self.sides[actor].ant_level):  # line 303
            return refusal
        return 0

    def UpgradeAnts_effect(self, actor: int) -> None:
        """Make new ants tougher."""
        value: int = rt.i64(self.sides[actor].coins - BASE_PRICES[rt.index(self.sides[actor].ant_level, 2)])  # line 304
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 304
        value_: int = rt.narrow(self.sides[actor].ant_level + 1, 0, 2)  # line 305
        self.sides[actor] = self.sides[actor]._replace(ant_level=value_)  # line 305
        self.base_upgraded = True  # line 306

    def EndTurn_effect(self, actor: int) -> None:
        """After player 1's turn, the round is settled."""
        self.burn(351)  # line 308
        for tower in self.all_Tower:  # line 310
            self.all_Tower[tower].touched = False  # line 311
        self.base_upgraded = False  # line 312
        self.mover = 1 - actor  # line 313
        if actor == 1:  # line 314
            self.settle()  # line 315

    def status(self, ant: int) -> Status:
        if self.all_Ant[ant].hp <= 0:  # line 318
            return Status.DEAD  # line 319
        if self.all_Ant[ant].cell == BASES[1 - self.all_Ant[ant].owner]:  # line 320
            return Status.ARRIVED  # line 321
        return Status.OLD if self.all_Ant[ant].age > LIFETIME else Status.FROZEN if self.all_Ant[ant].frozen else Status.ALIVE  # line 322

    def settle(self) -> None:
        for ant in self.paced(self.all_Ant, 89):  # line 325
            if self.covers(1 - self.all_Ant[ant].owner, Weapon.STORM, self.all_Ant[ant].cell):  # line 326
                self.wound(ant, STORM_DAMAGE)  # line 327
            self.all_Ant[ant].frozen = False  # line 328
        for tower in self.paced(self.all_Tower, 187):  # line 329
            if not self.covers(1 - self.all_Tower[tower].owner, Weapon.EMP, self.all_Tower[tower].cell):  # line 330
                self.operate(tower)  # line 331
        for ant_ in self.paced(self.all_Ant, 209):  # line 332
            if self.status(ant_) == Status.ALIVE:  # line 333
                self.walk(ant_)  # line 334
            else:
                self.all_Ant[ant_].heading = None  # line 336
        self.spread_pheromone()  # line 337
        self.remove_ants()  # line 338
        for player, side in enumerate([Side(_0[0], _0[1], _0[2], _0[3], _0[4], _0[5], _0[6], _0[7].copy()) for _0 in self.sides]):  # line 339
            if self.round % SPAWN_PERIODS[side.speed_level] == 0:  # line 340
                self.list_ant(self.all_Ant.create(Ant(player, BASES[player], side.ant_level, ANT_HP[side.ant_level], {BASES[player]}, 0, False, 0, None)))  # line 341
            value: int = rt.i64(self.sides[player].coins + 1)  # line 344
            self.sides[player] = self.sides[player]._replace(coins=value)  # line 344
            value_: list[Effect] = [Effect(effect.centre, max(effect.left - 1, 0), max(effect.cooldown - 1, 0)) for effect in side.effects]  # line 345
            self.sides[player] = self.sides[player]._replace(effects=value_)  # line 345
        for ant_2 in self.all_Ant:  # line 348
            self.all_Ant[ant_2].age = rt.narrow(self.all_Ant[ant_2].age + 1, 0, 34)  # line 349
        self.round = rt.narrow(self.round + 1, 0, 512)  # line 350

    def target_of(self, tower: int, spared: int | None) -> int | None:
        """The nearest living enemy in reach, and of those the oldest."""
        return min((ant for ant in self.paced(self.all_Ant, 103) if self.all_Ant[ant].owner != self.all_Tower[tower].owner and self.all_Ant[ant].hp > 0 and ant != spared and self.distance(self.all_Tower[tower].cell, self.all_Ant[ant].cell) <= self.all_Tower[tower].gun.reach), key=lambda ant_: self.distance(self.all_Tower[tower].cell, self.all_Ant[ant_].cell), default=None)  # line 354

    def operate(self, tower: int) -> None:
        self.all_Tower[tower].cooldown = max(self.all_Tower[tower].cooldown - 1, 0)  # line 368
        target: int | None = None if self.all_Tower[tower].cooldown != 0 else self.target_of(tower, None)  # line 369
        if target is None:  # line 370
            return  # line 371
        gun: Gun = self.all_Tower[tower].gun  # line 372
        self.all_Tower[tower].cooldown = gun.interval  # line 373
        if gun.shot in [Shot.SPLASH, Shot.PULSE]:  # line 374
            centre: Cell = self.all_Tower[tower].cell if gun.shot == Shot.PULSE else self.all_Ant[rt.some(target)].cell  # line 375
            for ant in self.paced(self.all_Ant, 117):  # line 376
                if self.all_Ant[ant].owner != self.all_Tower[tower].owner and self.distance(centre, self.all_Ant[ant].cell) <= gun.splash:  # line 377
                    self.hit(ant, gun.damage)  # line 378
            return  # line 379
        self.hit(rt.some(target), gun.damage)  # line 380
        if gun.shot == Shot.FREEZING:  # line 381
            self.all_Ant[rt.some(target)].frozen = True  # line 382
        if gun.shot in [Shot.REPEATED, Shot.TWO_TARGETS]:  # line 383
            second: int | None = self.target_of(tower, target if gun.shot == Shot.TWO_TARGETS else None)  # line 384
            if second is not None:  # line 385
                self.hit(rt.some(second), gun.damage)  # line 386

    def hit(self, ant: int, damage: int) -> None:
        """A shield absorbs any hit, and a deflector one of less than half the ant's full health."""
        if self.all_Ant[ant].shield != 0:  # line 390
            self.all_Ant[ant].shield = rt.narrow(self.all_Ant[ant].shield - 1, 0, 2)  # line 391
        elif not (self.covers(self.all_Ant[ant].owner, Weapon.DEFLECTOR, self.all_Ant[ant].cell) and rt.i64(2 * damage) < ANT_HP[self.all_Ant[ant].level]):  # line 392
            self.wound(ant, damage)  # line 393

    def wound(self, ant: int, damage: int) -> None:
        self.all_Ant[ant].hp = rt.i64(self.all_Ant[ant].hp - damage)  # line 396
        self.emit(7, HitEvent(ant, damage))  # line 397

    def walk(self, ant: int) -> None:
        """An ant takes the most attractive step, but never turns straight back."""
        options: list[int] = [way for way in range(6) if self.adjacent(self.all_Ant[ant].cell, way) in PATH and (way + 3) % 6 != self.all_Ant[ant].heading]  # line 401
        self.all_Ant[ant].heading = rt.greatest(self.paced(options, 123), key=lambda way_: self.attraction(ant, rt.some(self.adjacent(self.all_Ant[ant].cell, way_))))  # line 402
        self.all_Ant[ant].cell = rt.some(self.adjacent(self.all_Ant[ant].cell, rt.some(self.all_Ant[ant].heading)))  # line 403
        self.all_Ant[ant].trail.add(self.all_Ant[ant].cell)  # line 404

    def attraction(self, ant: int, cell: Cell) -> float:
        goal: Cell = BASES[1 - self.all_Ant[ant].owner]  # line 407
        return rt.finite(self.pheromone[self.all_Ant[ant].owner][cell.x][cell.y] * (float(1) + 0.25 * float(self.distance(self.all_Ant[ant].cell, goal) - self.distance(cell, goal))))  # line 408

    def spread_pheromone(self) -> None:
        """It drifts towards 10."""
        for player in range(2):  # line 412
            for x in self.paced(range(WIDTH), 151):  # line 413
                for y in range(HEIGHT):  # line 414
                    self.pheromone[player][x][y] = rt.finite(PERSISTENCE * self.pheromone[player][x][y] + (float(1) - PERSISTENCE) * float(10))  # line 415
        for ant in self.paced(self.all_Ant, 44):  # line 416
            if self.status(ant) in SCENT:  # line 417
                for cell in self.paced(sorted(self.all_Ant[ant].trail), 59):  # line 418
                    self.pheromone[self.all_Ant[ant].owner][cell.x][cell.y] = max(rt.finite(self.pheromone[self.all_Ant[ant].owner][cell.x][cell.y] + rt.lookup(SCENT, self.status(ant))), float(0))  # line 419

    def remove_ants(self) -> None:
        """When a base falls, the later ants stay as they are."""
        for ant in self.paced(self.all_Ant.survivors(), 102):  # line 423
            self.list_ant(ant)  # line 424
            enemy = 1 - self.all_Ant[ant].owner  # line 425
            if self.status(ant) == Status.ARRIVED:  # line 426
                value: int = rt.narrow(self.sides[enemy].hp - 1, 0, 50)  # line 427
                self.sides[enemy] = self.sides[enemy]._replace(hp=value)  # line 427
                value_: int = rt.i64(self.sides[self.all_Ant[ant].owner].coins + ARRIVAL_COINS)  # line 428
                self.sides[self.all_Ant[ant].owner] = self.sides[self.all_Ant[ant].owner]._replace(coins=value_)  # line 428
                self.remove(ant)  # line 429
            elif self.status(ant) == Status.DEAD:  # line 430
                value_2: int = rt.i64(self.sides[enemy].coins + KILL_COINS[self.all_Ant[ant].level])  # line 431
                self.sides[enemy] = self.sides[enemy]._replace(coins=value_2)  # line 431
                value_3: int = rt.i64(self.sides[enemy].kills + 1)  # line 432
                self.sides[enemy] = self.sides[enemy]._replace(kills=value_3)  # line 432
                self.remove(ant)  # line 433
            if self.sides[enemy].hp == 0:  # line 434
                return  # line 435
        for ant_ in self.paced(self.all_Ant.survivors(), 74):  # line 436
            if self.status(ant_) == Status.OLD:  # line 437
                self.remove(ant_)  # line 438

    def list_ant(self, ant: int) -> None:
        self.emit(9, ListedEvent(ant, self.all_Ant[ant].owner, self.all_Ant[ant].cell, self.all_Ant[ant].hp, self.all_Ant[ant].level, self.all_Ant[ant].age, self.status(ant)))  # line 441

    def remove(self, ant: int) -> None:
        self.emit(8, EndedEvent(ant, self.all_Ant[ant].owner, self.status(ant)))  # line 444
        self.all_Ant.delete(ant)  # line 445

    def terminal(self) -> list[tuple[int]] | None:
        """After the last round, more base health wins; then more kills, then fewer weapons used, and then player 0."""
        if self.round == ROUNDS:  # line 449
            winner = rt.greatest(range(2), key=lambda player: (self.sides[player].hp, self.sides[player].kills, rt.i64(-self.sides[player].weapons_used)))  # line 450
            return [(player_ == winner,) for player_ in range(2)]  # line 453
        if any(side.hp == 0 for side in self.sides):  # line 457
            winner_ = rt.greatest(range(2), key=lambda player_2: (self.sides[player_2].hp, self.sides[player_2].kills, rt.i64(-self.sides[player_2].weapons_used)))  # line 458
            return [(player_3 == winner_,) for player_3 in range(2)]  # line 461
        return None  # line 447

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.HEXAGONS, 0, 0, False, ''))  # line 464
        for cell in self.paced(EVERY_CELL, 180):  # line 465
            at: Hex = self.from_offset(cell.x, cell.y)  # line 466
            mark: str = rt.at(list(MAP[cell.x]), cell.y)  # line 467
            struck = any(self.covers(player, weapon, cell) for player in range(2) for weapon in [Weapon.STORM, Weapon.EMP])  # line 468
            if mark != '-':  # line 469
                self.emit(1, TileEvent(at.x, at.y, Paint.DANGER if struck else Paint.LIGHT if cell in PATH else Paint.WALL if mark == '#' else Paint.GRASS, '', rt.narrow(rt.digit(mark), 0, 1) if mark in ['0', '1'] else None, None))  # line 470
        for player_, side in enumerate(self.sides):  # line 474
            at_: Hex = self.from_offset(BASES[player_].x, BASES[player_].y)  # line 475
            self.emit(2, PieceEvent(at_.x, at_.y, 'B', player_, side.hp, 'base'))  # line 476
            self.emit(4, ScoreEvent(player_, float(side.hp)))  # line 477
            self.emit(3, RowEvent('Players', player_, [('base', float(side.hp)), ('coins', float(side.coins)), ('kills', float(side.kills)), ('speed level', float(side.speed_level)), ('ant level', float(side.ant_level))], []))  # line 478
        for tower in self.paced(self.all_Tower, 39):  # line 485
            at_2: Hex = self.from_offset(self.all_Tower[tower].cell.x, self.all_Tower[tower].cell.y)  # line 486
            self.emit(2, PieceEvent(at_2.x, at_2.y, 'T', self.all_Tower[tower].owner, self.all_Tower[tower].type, 'tower'))  # line 487
        for ant in self.paced(self.all_Ant, 39):  # line 488
            at_3: Hex = self.from_offset(self.all_Ant[ant].cell.x, self.all_Ant[ant].cell.y)  # line 489
            self.emit(2, PieceEvent(at_3.x, at_3.y, 'a', self.all_Ant[ant].owner, self.all_Ant[ant].hp, 'ant'))  # line 490

    def on_grid(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and 0 <= y < HEIGHT

    def shifted(self, cell: Cell, dx: int, dy: int) -> Cell | None:
        """The cell at an offset, or None if that is off the grid."""
        if self.on_grid(rt.i64(cell.x + dx), rt.i64(cell.y + dy)):
            return Cell(rt.narrow(rt.i64(cell.x + dx), 0, 18), rt.narrow(rt.i64(cell.y + dy), 0, 18))
        return None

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
    ('event Listed', ''): State.Listed_visible,
}

CLASSES: dict[str, Any] = {
    'Cell': Cell,
    'Effect': Effect,
    'Side': Side,
    'Shot': Shot,
    'Gun': Gun,
    'Status': Status,
    'event Listed': ListedEvent,
    'Weapon': Weapon,
    'the observation': ObservationFields,
    'Hex': Hex,
    'event Built': BuiltEvent,
    'Terms': Terms,
    'event Launched': LaunchedEvent,
    'event Hit': HitEvent,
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
    '{"Interface":[1,"antwar","AntWar: tower defence on hexagons. Ants walk by themselves, guided by pher'
    'omone; players only buy things.\\n\\nIn each round player 0 makes any number of operations, then playe'
    'r 1, and then the round is settled.","antwar.rule","41c8bd5f8765431a85dcf91bd3203ae10ab97be590494d6d'
    '349e2fea654d935d",2,20000000,223,{"dict":[]},"{\\"MAP\\":[\\"--------.#.--------\\",\\"------..#.#..-----'
    '-\\",\\"----...##A##...----\\",\\"--...##.....##...--\\",\\"..00.#...0...#.00..\\",\\"...0..00.0.00..0...\\",'
    '\\".00.0..0.0.0..0.00.\\",\\".0...0..0.0..0...0.\\",\\"..0.0..0...0..0.0..\\",\\".#1.1#.#.#.#.#1.1#.\\",\\"..'
    '.....11.11.......\\",\\".11.11.......11.11.\\",\\".1....11.1.11....1.\\",\\"..11...1.1.1...11..\\",\\"-..1.#'
    '#..1..##.1..-\\",\\"---..#..#.#..#..---\\",\\"-----..##B##..-----\\",\\"-------.....-------\\",\\"---------#'
    '---------\\"],\\"WIDTH\\":19,\\"HEIGHT\\":19,\\"PATH\\":[{\\"x\\":0,\\"y\\":8},{\\"x\\":0,\\"y\\":10},{\\"x\\":1,\\"y\\'
    '":6},{\\"x\\":1,\\"y\\":7},{\\"x\\":1,\\"y\\":9},{\\"x\\":1,\\"y\\":11},{\\"x\\":1,\\"y\\":12},{\\"x\\":2,\\"y\\":4},{\\"'
    'x\\":2,\\"y\\":5},{\\"x\\":2,\\"y\\":6},{\\"x\\":2,\\"y\\":9},{\\"x\\":2,\\"y\\":12},{\\"x\\":2,\\"y\\":13},{\\"x\\":2,\\"'
    'y\\":14},{\\"x\\":3,\\"y\\":2},{\\"x\\":3,\\"y\\":3},{\\"x\\":3,\\"y\\":4},{\\"x\\":3,\\"y\\":7},{\\"x\\":3,\\"y\\":8},{\\'
    '"x\\":3,\\"y\\":9},{\\"x\\":3,\\"y\\":10},{\\"x\\":3,\\"y\\":11},{\\"x\\":3,\\"y\\":14},{\\"x\\":3,\\"y\\":15},{\\"x\\":3'
    ',\\"y\\":16},{\\"x\\":4,\\"y\\":0},{\\"x\\":4,\\"y\\":1},{\\"x\\":4,\\"y\\":4},{\\"x\\":4,\\"y\\":6},{\\"x\\":4,\\"y\\":7}'
    ',{\\"x\\":4,\\"y\\":8},{\\"x\\":4,\\"y\\":10},{\\"x\\":4,\\"y\\":11},{\\"x\\":4,\\"y\\":12},{\\"x\\":4,\\"y\\":14},{\\"x\\'
    '":4,\\"y\\":17},{\\"x\\":4,\\"y\\":18},{\\"x\\":5,\\"y\\":0},{\\"x\\":5,\\"y\\":1},{\\"x\\":5,\\"y\\":2},{\\"x\\":5,\\"y\\'
    '":4},{\\"x\\":5,\\"y\\":5},{\\"x\\":5,\\"y\\":8},{\\"x\\":5,\\"y\\":10},{\\"x\\":5,\\"y\\":13},{\\"x\\":5,\\"y\\":14},{\\'
    '"x\\":5,\\"y\\":16},{\\"x\\":5,\\"y\\":17},{\\"x\\":5,\\"y\\":18},{\\"x\\":6,\\"y\\":0},{\\"x\\":6,\\"y\\":3},{\\"x\\":6,'
    '\\"y\\":5},{\\"x\\":6,\\"y\\":6},{\\"x\\":6,\\"y\\":8},{\\"x\\":6,\\"y\\":10},{\\"x\\":6,\\"y\\":12},{\\"x\\":6,\\"y\\":13'
    '},{\\"x\\":6,\\"y\\":15},{\\"x\\":6,\\"y\\":18},{\\"x\\":7,\\"y\\":0},{\\"x\\":7,\\"y\\":2},{\\"x\\":7,\\"y\\":3},{\\"x\\"'
    ':7,\\"y\\":4},{\\"x\\":7,\\"y\\":6},{\\"x\\":7,\\"y\\":7},{\\"x\\":7,\\"y\\":9},{\\"x\\":7,\\"y\\":11},{\\"x\\":7,\\"y\\":'
    '12},{\\"x\\":7,\\"y\\":14},{\\"x\\":7,\\"y\\":15},{\\"x\\":7,\\"y\\":16},{\\"x\\":7,\\"y\\":18},{\\"x\\":8,\\"y\\":0},{\\'
    '"x\\":8,\\"y\\":1},{\\"x\\":8,\\"y\\":3},{\\"x\\":8,\\"y\\":5},{\\"x\\":8,\\"y\\":6},{\\"x\\":8,\\"y\\":8},{\\"x\\":8,\\"y'
    '\\":9},{\\"x\\":8,\\"y\\":10},{\\"x\\":8,\\"y\\":12},{\\"x\\":8,\\"y\\":13},{\\"x\\":8,\\"y\\":15},{\\"x\\":8,\\"y\\":17}'
    ',{\\"x\\":8,\\"y\\":18},{\\"x\\":9,\\"y\\":0},{\\"x\\":9,\\"y\\":3},{\\"x\\":9,\\"y\\":6},{\\"x\\":9,\\"y\\":8},{\\"x\\":9'
    ',\\"y\\":10},{\\"x\\":9,\\"y\\":12},{\\"x\\":9,\\"y\\":15},{\\"x\\":9,\\"y\\":18},{\\"x\\":10,\\"y\\":0},{\\"x\\":10,\\"y'
    '\\":1},{\\"x\\":10,\\"y\\":2},{\\"x\\":10,\\"y\\":3},{\\"x\\":10,\\"y\\":4},{\\"x\\":10,\\"y\\":5},{\\"x\\":10,\\"y\\":6}'
    ',{\\"x\\":10,\\"y\\":9},{\\"x\\":10,\\"y\\":12},{\\"x\\":10,\\"y\\":13},{\\"x\\":10,\\"y\\":14},{\\"x\\":10,\\"y\\":15},'
    '{\\"x\\":10,\\"y\\":16},{\\"x\\":10,\\"y\\":17},{\\"x\\":10,\\"y\\":18},{\\"x\\":11,\\"y\\":0},{\\"x\\":11,\\"y\\":3},{\\'
    '"x\\":11,\\"y\\":6},{\\"x\\":11,\\"y\\":7},{\\"x\\":11,\\"y\\":8},{\\"x\\":11,\\"y\\":9},{\\"x\\":11,\\"y\\":10},{\\"x\\"'
    ':11,\\"y\\":11},{\\"x\\":11,\\"y\\":12},{\\"x\\":11,\\"y\\":15},{\\"x\\":11,\\"y\\":18},{\\"x\\":12,\\"y\\":0},{\\"x\\":'
    '12,\\"y\\":2},{\\"x\\":12,\\"y\\":3},{\\"x\\":12,\\"y\\":4},{\\"x\\":12,\\"y\\":5},{\\"x\\":12,\\"y\\":8},{\\"x\\":12,\\"'
    'y\\":10},{\\"x\\":12,\\"y\\":13},{\\"x\\":12,\\"y\\":14},{\\"x\\":12,\\"y\\":15},{\\"x\\":12,\\"y\\":16},{\\"x\\":12,\\"'
    'y\\":18},{\\"x\\":13,\\"y\\":0},{\\"x\\":13,\\"y\\":1},{\\"x\\":13,\\"y\\":4},{\\"x\\":13,\\"y\\":5},{\\"x\\":13,\\"y\\":'
    '6},{\\"x\\":13,\\"y\\":8},{\\"x\\":13,\\"y\\":10},{\\"x\\":13,\\"y\\":12},{\\"x\\":13,\\"y\\":13},{\\"x\\":13,\\"y\\":14'
    '},{\\"x\\":13,\\"y\\":17},{\\"x\\":13,\\"y\\":18},{\\"x\\":14,\\"y\\":1},{\\"x\\":14,\\"y\\":2},{\\"x\\":14,\\"y\\":4},{'
    '\\"x\\":14,\\"y\\":7},{\\"x\\":14,\\"y\\":8},{\\"x\\":14,\\"y\\":10},{\\"x\\":14,\\"y\\":11},{\\"x\\":14,\\"y\\":14},{\\"'
    'x\\":14,\\"y\\":16},{\\"x\\":14,\\"y\\":17},{\\"x\\":15,\\"y\\":3},{\\"x\\":15,\\"y\\":4},{\\"x\\":15,\\"y\\":6},{\\"x\\"'
    ':15,\\"y\\":7},{\\"x\\":15,\\"y\\":9},{\\"x\\":15,\\"y\\":11},{\\"x\\":15,\\"y\\":12},{\\"x\\":15,\\"y\\":14},{\\"x\\":1'
    '5,\\"y\\":15},{\\"x\\":16,\\"y\\":5},{\\"x\\":16,\\"y\\":6},{\\"x\\":16,\\"y\\":9},{\\"x\\":16,\\"y\\":12},{\\"x\\":16,\\'
    '"y\\":13},{\\"x\\":17,\\"y\\":7},{\\"x\\":17,\\"y\\":8},{\\"x\\":17,\\"y\\":9},{\\"x\\":17,\\"y\\":10},{\\"x\\":17,\\"y\\'
    '":11}],\\"SITES\\":[[{\\"x\\":4,\\"y\\":2},{\\"x\\":4,\\"y\\":3},{\\"x\\":4,\\"y\\":9},{\\"x\\":4,\\"y\\":15},{\\"x\\":4'
    ',\\"y\\":16},{\\"x\\":5,\\"y\\":3},{\\"x\\":5,\\"y\\":6},{\\"x\\":5,\\"y\\":7},{\\"x\\":5,\\"y\\":9},{\\"x\\":5,\\"y\\":11'
    '},{\\"x\\":5,\\"y\\":12},{\\"x\\":5,\\"y\\":15},{\\"x\\":6,\\"y\\":1},{\\"x\\":6,\\"y\\":2},{\\"x\\":6,\\"y\\":4},{\\"x\\"'
    ':6,\\"y\\":7},{\\"x\\":6,\\"y\\":9},{\\"x\\":6,\\"y\\":11},{\\"x\\":6,\\"y\\":14},{\\"x\\":6,\\"y\\":16},{\\"x\\":6,\\"y\\'
    '":17},{\\"x\\":7,\\"y\\":1},{\\"x\\":7,\\"y\\":5},{\\"x\\":7,\\"y\\":8},{\\"x\\":7,\\"y\\":10},{\\"x\\":7,\\"y\\":13},{\\'
    '"x\\":7,\\"y\\":17},{\\"x\\":8,\\"y\\":2},{\\"x\\":8,\\"y\\":4},{\\"x\\":8,\\"y\\":7},{\\"x\\":8,\\"y\\":11},{\\"x\\":8,\\'
    '"y\\":14},{\\"x\\":8,\\"y\\":16}],[{\\"x\\":9,\\"y\\":2},{\\"x\\":9,\\"y\\":4},{\\"x\\":9,\\"y\\":14},{\\"x\\":9,\\"y\\":'
    '16},{\\"x\\":10,\\"y\\":7},{\\"x\\":10,\\"y\\":8},{\\"x\\":10,\\"y\\":10},{\\"x\\":10,\\"y\\":11},{\\"x\\":11,\\"y\\":1}'
    ',{\\"x\\":11,\\"y\\":2},{\\"x\\":11,\\"y\\":4},{\\"x\\":11,\\"y\\":5},{\\"x\\":11,\\"y\\":13},{\\"x\\":11,\\"y\\":14},{\\'
    '"x\\":11,\\"y\\":16},{\\"x\\":11,\\"y\\":17},{\\"x\\":12,\\"y\\":1},{\\"x\\":12,\\"y\\":6},{\\"x\\":12,\\"y\\":7},{\\"x\\'
    '":12,\\"y\\":9},{\\"x\\":12,\\"y\\":11},{\\"x\\":12,\\"y\\":12},{\\"x\\":12,\\"y\\":17},{\\"x\\":13,\\"y\\":2},{\\"x\\":'
    '13,\\"y\\":3},{\\"x\\":13,\\"y\\":7},{\\"x\\":13,\\"y\\":9},{\\"x\\":13,\\"y\\":11},{\\"x\\":13,\\"y\\":15},{\\"x\\":13,'
    '\\"y\\":16},{\\"x\\":14,\\"y\\":3},{\\"x\\":14,\\"y\\":9},{\\"x\\":14,\\"y\\":15}]],\\"BASES\\":[{\\"x\\":2,\\"y\\":9},{'
    '\\"x\\":16,\\"y\\":9}],\\"STEPS\\":[[[0,1],[-1,0],[0,-1],[1,-1],[1,0],[1,1]],[[-1,1],[-1,0],[-1,-1],[0,-1]'
    ',[1,0],[0,1]]],\\"ROUNDS\\":512,\\"LIFETIME\\":32,\\"ARRIVAL_COINS\\":5,\\"ANT_HP\\":[10,25,50],\\"KILL_COINS'
    '\\":[3,5,7],\\"SPAWN_PERIODS\\":[4,2,1],\\"BASE_PRICES\\":[200,250],\\"TOWER_PRICES\\":[60,200],\\"STORM_DAM'
    'AGE\\":100,\\"WEAPON_RADIUS\\":3,\\"PERSISTENCE\\":0.97,\\"BASIC\\":0,\\"GUNS\\":[[0,{\\"damage\\":5,\\"interval'
    '\\":2,\\"reach\\":2,\\"shot\\":\\"SINGLE\\",\\"splash\\":0}],[1,{\\"damage\\":20,\\"interval\\":2,\\"reach\\":2,\\"s'
    'hot\\":\\"SINGLE\\",\\"splash\\":0}],[2,{\\"damage\\":6,\\"interval\\":1,\\"reach\\":3,\\"shot\\":\\"SINGLE\\",\\"sp'
    'lash\\":0}],[3,{\\"damage\\":16,\\"interval\\":4,\\"reach\\":3,\\"shot\\":\\"SPLASH\\",\\"splash\\":1}],[11,{\\"da'
    'mage\\":35,\\"interval\\":2,\\"reach\\":3,\\"shot\\":\\"SINGLE\\",\\"splash\\":0}],[12,{\\"damage\\":15,\\"interva'
    'l\\":2,\\"reach\\":2,\\"shot\\":\\"FREEZING\\",\\"splash\\":0}],[13,{\\"damage\\":50,\\"interval\\":3,\\"reach\\":3'
    ',\\"shot\\":\\"SINGLE\\",\\"splash\\":0}],[21,{\\"damage\\":8,\\"interval\\":0,\\"reach\\":3,\\"shot\\":\\"REPEATED'
    '\\",\\"splash\\":0}],[22,{\\"damage\\":7,\\"interval\\":1,\\"reach\\":4,\\"shot\\":\\"TWO_TARGETS\\",\\"splash\\":0'
    '}],[23,{\\"damage\\":15,\\"interval\\":2,\\"reach\\":6,\\"shot\\":\\"SINGLE\\",\\"splash\\":0}],[31,{\\"damage\\":'
    '35,\\"interval\\":4,\\"reach\\":4,\\"shot\\":\\"SPLASH\\",\\"splash\\":1}],[32,{\\"damage\\":30,\\"interval\\":3,\\'
    '"reach\\":2,\\"shot\\":\\"PULSE\\",\\"splash\\":2}],[33,{\\"damage\\":45,\\"interval\\":6,\\"reach\\":5,\\"shot\\":'
    '\\"SPLASH\\",\\"splash\\":2}]],\\"WEAPONS\\":{\\"STORM\\":{\\"price\\":150,\\"cooldown\\":100,\\"duration\\":20},\\'
    '"EMP\\":{\\"price\\":150,\\"cooldown\\":100,\\"duration\\":20},\\"DEFLECTOR\\":{\\"price\\":100,\\"cooldown\\":50'
    ',\\"duration\\":10},\\"EVASION\\":{\\"price\\":100,\\"cooldown\\":50,\\"duration\\":1}},\\"TOTAL_JAMS\\":[{\\"x\\"'
    ':0,\\"y\\":0},{\\"x\\":0,\\"y\\":1},{\\"x\\":0,\\"y\\":2},{\\"x\\":1,\\"y\\":0},{\\"x\\":1,\\"y\\":1},{\\"x\\":1,\\"y\\":2'
    '},{\\"x\\":2,\\"y\\":0},{\\"x\\":2,\\"y\\":2},{\\"x\\":3,\\"y\\":0}],\\"SCENT\\":{\\"ARRIVED\\":10.0,\\"DEAD\\":-5.0,\\'
    '"OLD\\":-3.0}}",{"Tuple":[[{"Int":[0,512,""]},{"Int":[0,1,"Player"]},{"List":[{"Tuple":[[{"Int":[0,50'
    ',""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[0,2,""]},{"Int":[0,2,""]},{"Int"'
    ':[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]'
    '},{"Int":[-9223372036854775808,9223372036854775807,""]},{"List":[{"Tuple":[[{"Tuple":[[{"Int":[0,18,'
    '""]},{"Int":[0,18,""]}],"Cell",["x","y"]]},{"Int":[0,20,""]},{"Int":[0,100,""]}],"Effect",["centre",'
    '"left","cooldown"]]},4,true]}],"Side",["hp","coins","speed_level","ant_level","build_price","kills",'
    '"weapons_used","effects"]]},2,true]},{"Simple":["Boolean"]},{"List":[{"List":[{"List":[{"Simple":["R'
    'eal"]},19,true]},19,true]},2,true]}],"the state",["round","mover","sides","base_upgraded","pheromone'
    '"]]},{"Tuple":[[],"the observation",[]]},{"Optional":[{"List":[{"Tuple":[[{"Int":[-92233720368547758'
    '08,9223372036854775807,""]}],"",[]]},2,true]}]},[{"EntityInfo":[{"Ref":["Tower",66]},{"Tuple":[[{"In'
    't":[0,1,"Player"]},{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y"]]},{"Int":[0,99,"'
    '"]},{"Int":[0,2,""]},{"Tuple":[[{"Int":[0,50,""]},{"Int":[0,6,""]},{"Int":[0,6,""]},{"Enum":["Shot",'
    '["SINGLE","FREEZING","REPEATED","TWO_TARGETS","SPLASH","PULSE"]]},{"Int":[0,2,""]}],"Gun",["damage",'
    '"interval","reach","shot","splash"]]},{"Int":[0,6,""]},{"Simple":["Boolean"]}],"Tower",["owner","cel'
    'l","type","tier","gun","cooldown","touched"]]},0,false]},{"EntityInfo":[{"Ref":["Ant",68]},{"Tuple":'
    '[[{"Int":[0,1,"Player"]},{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y"]]},{"Int":['
    '0,2,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Set":[{"Tuple":[[{"Int":[0,18,""]},'
    '{"Int":[0,18,""]}],"Cell",["x","y"]]},361]},{"Int":[0,2,""]},{"Simple":["Boolean"]},{"Int":[0,34,""]'
    '},{"Optional":[{"Int":[0,5,""]}]}],"Ant",["owner","cell","level","hp","trail","shield","frozen","age'
    '","heading"]]},0,false]}],[{"EventInfo":["Board",{"Tuple":[[{"Enum":["Tiling",["SQUARES","HEXAGONS",'
    '"POINTS"]]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,92233'
    '72036854775807,""]},{"Simple":["Boolean"]},{"Simple":["Text"]}],"library event Board",["tiling","wid'
    'th","height","y_up","title"]]},"Starts a board. It is as large as what is put on it, and at least `w'
    'idth` by `height`.\\n\\nHEXAGONS has axial coordinates, and POINTS puts the pieces where lines cross."'
    ',false]},{"EventInfo":["Tile",{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int'
    '":[-9223372036854775808,9223372036854775807,""]},{"Enum":["Paint",["LIGHT","DARK","WALL","WATER","GR'
    'ASS","SAND","DANGER","FOG"]]},{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":'
    '[{"Int":[-9223372036854775808,9223372036854775807,""]}]}],"library event Tile",["x","y","paint","gly'
    'ph","owner","number"]]},"The ground of one cell. With an owner, it takes that player\'s tint.",false]'
    '},{"EventInfo":["Piece",{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-92'
    '23372036854775808,9223372036854775807,""]},{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]}'
    ',{"Optional":[{"Int":[-9223372036854775808,9223372036854775807,""]}]},{"Simple":["Text"]}],"library '
    'event Piece",["x","y","glyph","owner","number","name"]]},"Something on a cell. `glyph` is one or two'
    ' characters; with none it is a disc.",false]},{"EventInfo":["Row",{"Tuple":[[{"Simple":["Text"]},{"O'
    'ptional":[{"Int":[0,1,"Player"]}]},{"List":[{"Tuple":[[{"Simple":["Text"]},{"Simple":["Real"]}],"",['
    ']]},null,false]},{"List":[{"Tuple":[[{"Simple":["Text"]},{"Simple":["Text"]}],"",[]]},null,false]}],'
    '"library event Row",["table","owner","numbers","texts"]]},"A row of the named table, with a column f'
    'or each of its numbers and texts.",false]},{"EventInfo":["Score",{"Tuple":[[{"Int":[0,1,"Player"]},{'
    '"Simple":["Real"]}],"library event Score",["owner","value"]]},"How a player stands now, for a chart.'
    '",false]},{"EventInfo":["Built",{"Tuple":[[{"Int":[0,1,"Player"]},{"Ref":["Tower",66]},{"Tuple":[[{"'
    'Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y"]]}],"event Built",["player","tower","cell"]]},"Pl'
    'ayer {player} builds tower {tower} at {cell}.",false]},{"EventInfo":["Launched",{"Tuple":[[{"Int":[0'
    ',1,"Player"]},{"Enum":["Weapon",["STORM","EMP","DEFLECTOR","EVASION"]]},{"Tuple":[[{"Int":[0,18,""]}'
    ',{"Int":[0,18,""]}],"Cell",["x","y"]]}],"event Launched",["player","weapon","cell"]]},"Player {playe'
    'r} launches {weapon} at {cell}.",false]},{"EventInfo":["Hit",{"Tuple":[[{"Ref":["Ant",68]},{"Int":[-'
    '9223372036854775808,9223372036854775807,""]}],"event Hit",["ant","damage"]]},"Ant {ant} loses {damag'
    'e} hit points.",false]},{"EventInfo":["Ended",{"Tuple":[[{"Ref":["Ant",68]},{"Int":[0,1,"Player"]},{'
    '"Enum":["Status",["ALIVE","ARRIVED","DEAD","OLD","FROZEN"]]}],"event Ended",["ant","player","status"'
    ']]},"Ant {ant} of player {player} leaves the board: {status}.",false]},{"EventInfo":["Listed",{"Tupl'
    'e":[[{"Ref":["Ant",68]},{"Int":[0,1,"Player"]},{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell'
    '",["x","y"]]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,922'
    '3372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Enum":["Status",["ALIV'
    'E","ARRIVED","DEAD","OLD","FROZEN"]]}],"event Listed",["ant","owner","cell","hp","level","age","stat'
    'us"]]},"Ant {ant} is {status} at {cell}, as the contest\'s judge lists it after the round.",true]}],['
    '{"ActionInfo":["Build",{"Tuple":[[{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y"]]}'
    '],"Build",["cell"]]},"Build a Basic tower on a free site. Each one doubles the price of the next.",t'
    'rue,[238],[361]]},{"ActionInfo":["Upgrade",{"Tuple":[[{"Ref":["Tower",66]},{"Int":[0,99,""]}],"Upgra'
    'de",["tower","type"]]},"Change a tower into a child of its type. The engine also accepts types that '
    'its table lacks.",true,[248,249],[null,34]]},{"ActionInfo":["Downgrade",{"Tuple":[[{"Ref":["Tower",6'
    '6]}],"Downgrade",["tower"]]},"Take a tower back to its parent type, or sell a Basic one.",true,[258]'
    ',[null]]},{"ActionInfo":["Launch",{"Tuple":[[{"Enum":["Weapon",["STORM","EMP","DEFLECTOR","EVASION"]'
    ']},{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y"]]}],"Launch",["weapon","cell"]]},'
    '"Centre a weapon on any cell. Evasion gives the player\'s ants there two shields at once.",true,[277,'
    '278],[4,361]]},{"ActionInfo":["UpgradeSpeed",{"Tuple":[[],"UpgradeSpeed",[]]},"Make the base emit an'
    'ts twice as often.",true,[],[]]},{"ActionInfo":["UpgradeAnts",{"Tuple":[[],"UpgradeAnts",[]]},"Make '
    'new ants tougher.",true,[],[]]},{"ActionInfo":["EndTurn",{"Tuple":[[],"EndTurn",[]]},"After player 1'
    '\'s turn, the round is settled.",true,[],[]]}],{"dict":[]},[["the site has a tower",240],["the site i'
    's under an EMP",241],["the tower is at the top tier",250],["that type does not follow the tower\'s",2'
    '52],["the weapon is cooling down",279],["there are not enough coins",226],["the level is at the top"'
    ',290],["the base was upgraded in this turn",291],["there is no such Tower",248],["there is no such T'
    'ower",258]],[["seed",{"Int":[1,281474976710655,""]}]],[""," ","#","-","---------#---------","-------'
    '-.#.--------","-------.....-------","------..#.#..------","-----..##B##..-----","----...##A##...----'
    '","---..#..#.#..#..---","--...##.....##...--","-..1.##..1..##.1..-",".",".#1.1#.#.#.#.#1.1#.",".....'
    '..11.11.......","...0..00.0.00..0...","..0.0..0...0..0.0..","..00.#...0...#.00..","..11...1.1.1...11'
    '..",".0...0..0.0..0...0.",".00.0..0.0.0..0.00.",".1....11.1.11....1.",".11.11.......11.11.","0","1",'
    '"A","B","P","Players","T","a","ant","ant level","b","base","c","coins","d","e","i","k","kills","l","'
    'n","o","p","r","s","speed level","t","tower","v","w","y"],["display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    327: 5, 330: 188, 334: 159, 335: 160, 336: 161, 337: 162, 338: 163, 339: 200, 340: 201, 341: 202, 342: 203,
    343: 204, 344: 205, 348: 209, 349: 210, 352: 213, 355: 216, 356: 217, 359: 220, 360: 221, 363: 223,
    366: 226, 371: 229, 372: 230, 375: 239, 380: 240, 382: 241, 388: 242, 389: 242, 390: 243, 391: 243,
    392: 244, 395: 238, 398: 248, 400: 250, 402: 251, 407: 252, 413: 253, 414: 253, 415: 254, 418: 248,
    421: 249, 424: 258, 430: 259, 431: 260, 432: 260, 433: 261, 434: 261, 435: 264, 436: 265, 438: 267,
    441: 258, 445: 271, 446: 271, 447: 271, 448: 271, 449: 272, 450: 273, 453: 279, 455: 280, 461: 281,
    462: 281, 463: 282, 464: 282, 465: 283, 466: 284, 467: 285, 468: 286, 469: 287, 472: 277, 475: 278,
    478: 290, 480: 291, 482: 292, 487: 296, 493: 297, 494: 297, 495: 298, 496: 298, 497: 299, 500: 303,
    506: 304, 507: 304, 508: 305, 509: 305, 510: 306, 514: 308, 515: 310, 516: 311, 517: 312, 518: 313,
    519: 314, 520: 315, 523: 318, 524: 319, 525: 320, 526: 321, 527: 322, 530: 325, 531: 326, 532: 327,
    533: 328, 534: 329, 535: 330, 536: 331, 537: 332, 538: 333, 539: 334, 541: 336, 542: 337, 543: 338,
    544: 339, 545: 340, 546: 341, 547: 344, 548: 344, 549: 345, 550: 345, 551: 348, 552: 349, 553: 350,
    557: 354, 560: 368, 561: 369, 562: 370, 563: 371, 564: 372, 565: 373, 566: 374, 567: 375, 568: 376,
    569: 377, 570: 378, 571: 379, 572: 380, 573: 381, 574: 382, 575: 383, 576: 384, 577: 385, 578: 386,
    582: 390, 583: 391, 584: 392, 585: 393, 588: 396, 589: 397, 593: 401, 594: 402, 595: 403, 596: 404,
    599: 407, 600: 408, 604: 412, 605: 413, 606: 414, 607: 415, 608: 416, 609: 417, 610: 418, 611: 419,
    615: 423, 616: 424, 617: 425, 618: 426, 619: 427, 620: 427, 621: 428, 622: 428, 623: 429, 624: 430,
    625: 431, 626: 431, 627: 432, 628: 432, 629: 433, 630: 434, 631: 435, 632: 436, 633: 437, 634: 438,
    637: 441, 640: 444, 641: 445, 645: 449, 646: 450, 647: 453, 648: 457, 649: 458, 650: 461, 651: 447,
    654: 464, 655: 465, 656: 466, 657: 467, 658: 468, 659: 469, 660: 470, 661: 474, 662: 475, 663: 476,
    664: 477, 665: 478, 666: 485, 667: 486, 668: 487, 669: 488, 670: 489, 671: 490,
}
