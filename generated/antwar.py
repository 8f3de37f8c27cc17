"""AntWar: tower defence on hexagons. Ants walk by themselves, guided by pheromone; players only buy
things.

Written by `rulelang compile` from antwar.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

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
WEAPON_RADIUS: int = 3
TOTAL_JAMS: set[Cell] = {
    Cell(0, 0), Cell(0, 1), Cell(0, 2), Cell(1, 0), Cell(1, 1), Cell(1, 2), Cell(2, 0), Cell(2, 2), Cell(3, 0)
}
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
GUNS: dict[int, Gun] = {
    0: Gun(5, 2, 2, Shot.SINGLE, 0), 1: Gun(20, 2, 2, Shot.SINGLE, 0), 2: Gun(6, 1, 3, Shot.SINGLE, 0),
    3: Gun(16, 4, 3, Shot.SPLASH, 1), 11: Gun(35, 2, 3, Shot.SINGLE, 0), 12: Gun(15, 2, 2, Shot.FREEZING, 0),
    13: Gun(50, 3, 3, Shot.SINGLE, 0), 21: Gun(8, 0, 3, Shot.REPEATED, 0),
    22: Gun(7, 1, 4, Shot.TWO_TARGETS, 0),
    23: Gun(15, 2, 6, Shot.SINGLE, 0), 31: Gun(35, 4, 4, Shot.SPLASH, 1), 32: Gun(30, 3, 2, Shot.PULSE, 2),
    33: Gun(45, 6, 5, Shot.SPLASH, 2)
}
BASIC: int = 0
WEAPONS: dict[Weapon, Terms] = {
    Weapon.STORM: Terms(150, 100, 20), Weapon.EMP: Terms(150, 100, 20),
    Weapon.DEFLECTOR: Terms(100, 50, 10),
    Weapon.EVASION: Terms(100, 50, 1)
}
BASE_PRICES: list[int] = [200, 250]
BASES: list[Cell] = [Cell(2, 9), Cell(16, 9)]
LIFETIME: int = 32
STORM_DAMAGE: int = 100
SPAWN_PERIODS: list[int] = [4, 2, 1]
ANT_HP: list[int] = [10, 25, 50]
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
WIDTH: int = 19
HEIGHT: int = 19
PERSISTENCE: float = 0.97
SCENT: dict[Status, float] = {Status.ARRIVED: 10.0, Status.DEAD: -5.0, Status.OLD: -3.0}
ARRIVAL_COINS: int = 5
KILL_COINS: list[int] = [3, 5, 7]
ROUNDS: int = 512
MAP: list[str] = [
    "--------.#.--------", "------..#.#..------", "----...##A##...----", "--...##.....##...--",
    "..00.#...0...#.00..", "...0..00.0.00..0...", ".00.0..0.0.0..0.00.", ".0...0..0.0..0...0.",
    "..0.0..0...0..0.0..", ".#1.1#.#.#.#.#1.1#.", ".......11.11.......", ".11.11.......11.11.",
    ".1....11.1.11....1.", "..11...1.1.1...11..", "-..1.##..1..##.1..-", "---..#..#.#..#..---",
    "-----..##B##..-----", "-------.....-------", "---------#---------"
]
EVERY_WEAPON: list[Weapon] = list(Weapon)


@dataclass(slots=True)
class Tower:
    owner: int
    cell: Cell
    type: int
    tier: int
    gun: Gun
    cooldown: int
    touched: bool

    def copied(self) -> "Tower":
        return Tower(self.owner, self.cell, self.type, self.tier, self.gun, self.cooldown, self.touched)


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

    def copied(self) -> "Ant":
        return Ant(
            self.owner, self.cell, self.level, self.hp, self.trail.copy(), self.shield, self.frozen, self.age,
            self.heading
        )


class State(rt.Machine):
    FIELDS = ("round", "mover", "sides", "base_upgraded", "pheromone", "all_Tower", "all_Ant")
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
        other.sides = [
            Side(_0[0], _0[1], _0[2], _0[3], _0[4], _0[5], _0[6], _0[7].copy()) for _0 in self.sides
        ]
        other.base_upgraded = self.base_upgraded
        other.pheromone = [[_1.copy() for _1 in _0] for _0 in self.pheromone]
        other.all_Tower = self.all_Tower.cloned(Tower.copied)
        other.all_Ant = self.all_Ant.cloned(Ant.copied)

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 2

    def Listed_visible(self, viewer: int, self_: ListedEvent) -> bool:
        return False  # line 185

    def setup(self) -> None:
        """The pheromone starts uniform in [8, 12), from the engine's own generator."""
        self.round = 0  # line 156
        self.mover = 0  # line 157
        self.sides = [  # line 158
            Side(50, 50, 0, 0, 15, 0, 0, [Effect(Cell(0, 0), 0, 0) for _ in range(4)]),
            Side(50, 50, 0, 0, 15, 0, 0, [Effect(Cell(0, 0), 0, 0) for _ in range(4)])
        ]
        self.base_upgraded = False  # line 159
        self.pheromone = [[([0.0] * 19) for _ in range(19)], [([0.0] * 19) for _ in range(19)]]  # line 160
        number = rt.power(2, 48)  # line 197
        seed = self.choose(0, range(1, number))
        word: int = seed  # line 198
        for player in range(2):  # line 199
            for cell in EVERY_CELL:  # line 200
                self.burn(51)
                word = self.next_word(word)  # line 201
                self.pheromone[player][cell.x][cell.y] = rt.finite(8.0 + word / rt.power(2, 46))  # line 202

    def next_word(self, word: int) -> int:
        """25214903917 times the word, modulo 2^48, in halves that cannot overflow."""
        high, low = (word // rt.power(2, 24), word % rt.power(2, 24))  # line 206
        return (  # line 207
            (rt.i64(25214903917 * high) % rt.power(2, 24) * rt.power(2, 24) + 25214903917 * low)
            % rt.power(2, 48)
        )

    def distance(self, a: Cell, b: Cell) -> int:
        return rt.narrow(  # line 210
            self.hex_distance(self.from_offset(a.x, a.y), self.from_offset(b.x, b.y)), 0, 37
        )

    def adjacent(self, cell: Cell, direction: int) -> Cell | None:
        dx, dy = STEPS[cell.y % 2][direction]  # line 213
        return self.shifted(cell, dx, dy)  # line 214

    def covers(self, player: int, weapon: Weapon, cell: Cell) -> bool:
        effect: Effect = self.sides[player].effects[int(weapon)]  # line 217
        return effect.left > 0 and self.distance(effect.centre, cell) <= WEAPON_RADIUS  # line 218

    def turn(self) -> set[int]:
        return {self.mover}  # line 220

    def round_number(self) -> int:
        return self.round  # line 224

    def afford(self, price: int) -> int:
        if self.sides[self.mover].coins < price:  # line 227
            return 6
        return 0

    def untouched_towers(self) -> list[int]:
        emp: Effect = self.sides[1 - self.mover].effects[1]  # line 230
        items: list[int] = []  # line 231
        for tower in self.all_Tower:
            self.burn(25)
            if not (
                self.all_Tower[tower].owner == self.mover
                and not self.all_Tower[tower].touched
                and not (emp.left != 0 and emp.centre in TOTAL_JAMS)
            ):
                continue
            items.append(tower)
        return items

    def Build_conditions_0(self, actor: int) -> int:
        refusal = self.afford(self.sides[actor].build_price)  # line 240
        if refusal != 0:
            return refusal
        return 0

    def Build_conditions_1(self, actor: int, cell: Cell) -> int:
        holds = True  # line 241
        for tower in self.all_Tower:
            if self.all_Tower[tower].cell == cell:
                holds = False
                break
        if not holds:
            return 1
        if self.covers(1 - actor, Weapon.EMP, cell):  # line 242
            return 2
        return 0

    def Build_effect(self, actor: int, cell: Cell) -> None:
        """Build a Basic tower on a free site. Each one doubles the price of the next."""
        self.sides[actor] = self.sides[actor]._replace(  # line 243
            coins=rt.i64(self.sides[actor].coins - self.sides[actor].build_price)
        )
        self.sides[actor] = self.sides[actor]._replace(  # line 244
            build_price=rt.i64(self.sides[actor].build_price * 2)
        )
        if len(self.all_Tower) >= 66:  # line 245
            rt.fail(rt.Fault.ENTITIES, 66)
        tower = self.all_Tower.create(Tower(actor, cell, 0, 0, Gun(5, 2, 2, Shot.SINGLE, 0), 2, True))
        self.emit(6, BuiltEvent(actor, tower, cell))

    def Build_cell_domain(self, actor: int) -> set[Cell]:
        return SITES[actor].copy()  # line 239

    def Upgrade_conditions_1(self, actor: int, tower: int) -> int:
        if tower not in self.all_Tower:  # line 249
            return 9
        if self.all_Tower[tower].tier >= 2:  # line 251
            return 3
        refusal = self.afford(TOWER_PRICES[rt.index(self.all_Tower[tower].tier, 2)])  # line 252
        if refusal != 0:
            return refusal
        return 0

    def Upgrade_conditions_2(self, actor: int, tower: int, type: int) -> int:
        if type // 10 != self.all_Tower[tower].type:  # line 253
            return 4
        return 0

    def Upgrade_effect(self, actor: int, tower: int, type: int) -> None:
        """Change a tower into a child of its type. The engine also accepts types that its table lacks."""
        self.sides[actor] = self.sides[actor]._replace(  # line 254
            coins=rt.i64(
                self.sides[actor].coins - TOWER_PRICES[rt.index(self.all_Tower[tower].tier, 2)]
            )
        )
        self.convert(tower, type, self.all_Tower[tower].tier + 1)  # line 255

    def Upgrade_tower_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 249
        seen: set[int] = set()
        for item in self.untouched_towers():
            if item in seen:
                continue
            self.burn((0 if len(seen) > 4096 and item in seen else len(seen)) // 1024)
            seen.add(item)
            items.append(item)
        return items

    def Upgrade_type_domain(self, actor: int, tower: int) -> list[int]:
        items: list[int] = []  # line 250
        for type in sorted(GUNS):
            if not (type // 10 == self.all_Tower[tower].type and type != BASIC):
                continue
            items.append(type)
        return items

    def Downgrade_conditions_1(self, actor: int, tower: int) -> int:
        if tower not in self.all_Tower:  # line 259
            return 10
        return 0

    def Downgrade_effect(self, actor: int, tower: int) -> None:
        """Take a tower back to its parent type, or sell a Basic one."""
        if self.all_Tower[tower].tier == 0:  # line 260
            self.sides[actor] = self.sides[actor]._replace(  # line 261
                build_price=self.sides[actor].build_price // 2
            )
        self.sides[actor] = self.sides[actor]._replace(  # line 262
            coins=rt.i64(
                self.sides[actor].coins
                + rt.i64(
                    4
                    * (
                        TOWER_PRICES[rt.index(self.all_Tower[tower].tier - 1, 2)]
                        if self.all_Tower[tower].tier != 0
                        else self.sides[actor].build_price
                    )
                )
                // 5
            )
        )
        if self.all_Tower[tower].type == BASIC:  # line 265
            if tower not in self.all_Tower:  # line 266
                rt.fail(rt.Fault.DELETED)
            del self.all_Tower[tower]
        else:
            self.convert(tower, self.all_Tower[tower].type // 10, self.all_Tower[tower].tier - 1)  # line 268

    def Downgrade_tower_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 259
        seen: set[int] = set()
        for item in self.untouched_towers():
            if item in seen:
                continue
            self.burn((0 if len(seen) > 4096 and item in seen else len(seen)) // 1024)
            seen.add(item)
            items.append(item)
        return items

    def convert(self, tower: int, type: int, tier: int) -> None:
        """A type that is not in the table keeps the old gun, without its special shot."""
        part, part_, part_2 = (type, tier, True)  # line 272
        self.all_Tower[tower].type = part
        self.all_Tower[tower].tier = rt.narrow(part_, 0, 2)
        self.all_Tower[tower].touched = part_2
        gun: Gun = Gun(  # line 273
            self.all_Tower[tower].gun.damage,
            self.all_Tower[tower].gun.interval,
            self.all_Tower[tower].gun.reach, Shot.SINGLE, 0
        )
        self.all_Tower[tower].gun = rt.lookup(GUNS, type) if type in GUNS else gun
        self.all_Tower[tower].cooldown = self.all_Tower[tower].gun.interval  # line 274

    def Launch_conditions_1(self, actor: int, weapon: Weapon) -> int:
        if self.sides[actor].effects[int(weapon)].cooldown != 0:  # line 280
            return 5
        refusal = self.afford(rt.lookup(WEAPONS, weapon).price)  # line 281
        if refusal != 0:
            return refusal
        return 0

    def Launch_effect(self, actor: int, weapon: Weapon, cell: Cell) -> None:
        """Centre a weapon on any cell. Evasion gives the player's ants there two shields at once."""
        self.sides[actor] = self.sides[actor]._replace(  # line 282
            coins=rt.i64(self.sides[actor].coins - rt.lookup(WEAPONS, weapon).price)
        )
        self.sides[actor] = self.sides[actor]._replace(  # line 283
            weapons_used=rt.i64(self.sides[actor].weapons_used + 1)
        )
        self.sides[actor].effects[int(weapon)] = Effect(  # line 284
            cell,
            rt.narrow(rt.lookup(WEAPONS, weapon).duration, 0, 20),
            rt.narrow(rt.lookup(WEAPONS, weapon).cooldown, 0, 100)
        )
        self.emit(7, LaunchedEvent(actor, weapon, cell))  # line 285
        for ant in self.all_Ant:  # line 286
            self.burn(85)
            if (  # line 287
                weapon == Weapon.EVASION
                and self.all_Ant[ant].owner == actor
                and self.covers(actor, Weapon.EVASION, self.all_Ant[ant].cell)
            ):
                self.all_Ant[ant].shield = 2  # line 288

    def may_upgrade_base(self, level: int) -> int:
        if level >= 2:  # line 291
            return 7
        if self.base_upgraded:  # line 292
            return 8
        refusal = self.afford(BASE_PRICES[rt.index(level, 2)])  # line 293
        if refusal != 0:
            return refusal
        return 0

    def UpgradeSpeed_conditions_0(self, actor: int) -> int:
        refusal = self.may_upgrade_base(self.sides[actor].speed_level)  # line 297
        if refusal != 0:
            return refusal
        return 0

    def UpgradeSpeed_effect(self, actor: int) -> None:
        """Make the base emit ants twice as often."""
        self.sides[actor] = self.sides[actor]._replace(  # line 298
            coins=rt.i64(
                self.sides[actor].coins - BASE_PRICES[rt.index(self.sides[actor].speed_level, 2)]
            )
        )
        self.sides[actor] = self.sides[actor]._replace(  # line 299
            speed_level=rt.narrow(self.sides[actor].speed_level + 1, 0, 2)
        )
        self.base_upgraded = True  # line 300

    def UpgradeAnts_conditions_0(self, actor: int) -> int:
        refusal = self.may_upgrade_base(self.sides[actor].ant_level)  # line 304
        if refusal != 0:
            return refusal
        return 0

    def UpgradeAnts_effect(self, actor: int) -> None:
        """Make new ants tougher."""
        self.sides[actor] = self.sides[actor]._replace(  # line 305
            coins=rt.i64(
                self.sides[actor].coins - BASE_PRICES[rt.index(self.sides[actor].ant_level, 2)]
            )
        )
        self.sides[actor] = self.sides[actor]._replace(  # line 306
            ant_level=rt.narrow(self.sides[actor].ant_level + 1, 0, 2)
        )
        self.base_upgraded = True  # line 307

    def EndTurn_effect(self, actor: int) -> None:
        """After player 1's turn, the round is settled."""
        self.burn(351)  # line 309
        for tower in self.all_Tower:  # line 311
            self.all_Tower[tower].touched = False  # line 312
        self.base_upgraded = False  # line 313
        self.mover = 1 - actor  # line 314
        if actor == 1:  # line 315
            self.settle()  # line 316

    def status(self, ant: int) -> Status:
        if self.all_Ant[ant].hp <= 0:  # line 319
            return Status.DEAD  # line 320
        if self.all_Ant[ant].cell == BASES[1 - self.all_Ant[ant].owner]:  # line 321
            return Status.ARRIVED  # line 322
        return (  # line 323
            Status.OLD
            if self.all_Ant[ant].age > LIFETIME
            else Status.FROZEN
            if self.all_Ant[ant].frozen
            else Status.ALIVE
        )

    def settle(self) -> None:
        for ant in self.all_Ant:  # line 326
            self.burn(89)
            if self.covers(1 - self.all_Ant[ant].owner, Weapon.STORM, self.all_Ant[ant].cell):  # line 327
                self.wound(ant, STORM_DAMAGE)  # line 328
            self.all_Ant[ant].frozen = False  # line 329
        for tower in self.all_Tower:  # line 330
            self.burn(187)
            if not self.covers(  # line 331
                1 - self.all_Tower[tower].owner, Weapon.EMP, self.all_Tower[tower].cell
            ):
                self.operate(tower)  # line 332
        for ant_ in self.all_Ant:  # line 333
            self.burn(209)
            if self.status(ant_) == Status.ALIVE:  # line 334
                self.walk(ant_)  # line 335
            else:
                self.all_Ant[ant_].heading = None  # line 337
        self.spread_pheromone()  # line 338
        self.remove_ants()  # line 339
        sides: list[Side] = [  # line 340
            Side(_0[0], _0[1], _0[2], _0[3], _0[4], _0[5], _0[6], _0[7].copy())
            for _0 in self.sides
        ]
        counter: int = 0
        for side in sides:
            player = counter
            counter += 1
            if self.round % SPAWN_PERIODS[side.speed_level] == 0:  # line 341
                if len(self.all_Ant) >= 68:  # line 342
                    rt.fail(rt.Fault.ENTITIES, 68)
                ant_2 = self.all_Ant.create(
                    Ant(
                        player, BASES[player], side.ant_level, ANT_HP[side.ant_level], {BASES[player]}, 0,
                        False, 0, None
                    )
                )
                self.list_ant(ant_2)
            self.sides[player] = self.sides[player]._replace(  # line 345
                coins=rt.i64(self.sides[player].coins + 1)
            )
            items: list[Effect] = []  # line 346
            for effect in side.effects:
                items.append(Effect(effect.centre, max(effect.left - 1, 0), max(effect.cooldown - 1, 0)))
            self.sides[player] = self.sides[player]._replace(effects=items)
        for ant_3 in self.all_Ant:  # line 349
            self.all_Ant[ant_3].age = rt.narrow(self.all_Ant[ant_3].age + 1, 0, 34)  # line 350
        self.round = rt.narrow(self.round + 1, 0, 512)  # line 351

    def target_of(self, tower: int, spared: int | None) -> int | None:
        """The nearest living enemy in reach, and of those the oldest."""
        best: int | None = None  # line 355
        found = False
        best_key = 0
        for ant in self.all_Ant:
            self.burn(103)
            if not (
                self.all_Ant[ant].owner != self.all_Tower[tower].owner
                and self.all_Ant[ant].hp > 0
                and ant != spared
                and self.distance(self.all_Tower[tower].cell, self.all_Ant[ant].cell)
                <= self.all_Tower[tower].gun.reach
            ):
                continue
            ant_ = ant
            distance = self.distance(self.all_Tower[tower].cell, self.all_Ant[ant_].cell)
            if not found or distance < best_key:
                found = True
                best_key = distance
                best = ant_
        return best

    def operate(self, tower: int) -> None:
        self.all_Tower[tower].cooldown = max(self.all_Tower[tower].cooldown - 1, 0)  # line 369
        target: int | None = (  # line 370
            None if self.all_Tower[tower].cooldown != 0 else self.target_of(tower, None)
        )
        if target is None:  # line 371
            return  # line 372
        gun: Gun = self.all_Tower[tower].gun  # line 373
        self.all_Tower[tower].cooldown = gun.interval  # line 374
        if gun.shot in [Shot.SPLASH, Shot.PULSE]:  # line 375
            centre: Cell = (  # line 376
                self.all_Tower[tower].cell
                if gun.shot == Shot.PULSE
                else self.all_Ant[rt.some(target)].cell
            )
            for ant in self.all_Ant:  # line 377
                self.burn(117)
                if (  # line 378
                    self.all_Ant[ant].owner != self.all_Tower[tower].owner
                    and self.distance(centre, self.all_Ant[ant].cell) <= gun.splash
                ):
                    self.hit(ant, gun.damage)  # line 379
            return  # line 380
        self.hit(rt.some(target), gun.damage)  # line 381
        if gun.shot == Shot.FREEZING:  # line 382
            self.all_Ant[rt.some(target)].frozen = True  # line 383
        if gun.shot in [Shot.REPEATED, Shot.TWO_TARGETS]:  # line 384
            second: int | None = self.target_of(  # line 385
                tower, target if gun.shot == Shot.TWO_TARGETS else None
            )
            if second is not None:  # line 386
                self.hit(rt.some(second), gun.damage)  # line 387

    def hit(self, ant: int, damage: int) -> None:
        """A shield absorbs any hit, and a deflector one of less than half the ant's full health."""
        if self.all_Ant[ant].shield != 0:  # line 391
            self.all_Ant[ant].shield = rt.narrow(self.all_Ant[ant].shield - 1, 0, 2)  # line 392
        elif not (  # line 393
            self.covers(self.all_Ant[ant].owner, Weapon.DEFLECTOR, self.all_Ant[ant].cell)
            and rt.i64(2 * damage) < ANT_HP[self.all_Ant[ant].level]
        ):
            self.wound(ant, damage)  # line 394

    def wound(self, ant: int, damage: int) -> None:
        self.all_Ant[ant].hp = rt.i64(self.all_Ant[ant].hp - damage)  # line 397
        self.emit(8, HitEvent(ant, damage))  # line 398

    def walk(self, ant: int) -> None:
        """An ant takes the most attractive step, but never turns straight back."""
        options: list[int] = []  # line 402
        for way in range(6):
            if not (
                self.adjacent(self.all_Ant[ant].cell, way) in PATH
                and (way + 3) % 6 != self.all_Ant[ant].heading
            ):
                continue
            options.append(way)
        best: int  # line 403
        found = False
        best_key = 0.0
        for item in options:
            self.burn(123)
            way_ = item
            attraction = self.attraction(ant, rt.some(self.adjacent(self.all_Ant[ant].cell, way_)))
            if not found or best_key < attraction:
                found = True
                best_key = attraction
                best = way_
        if not found:
            rt.fail(rt.Fault.EMPTY)
        self.all_Ant[ant].heading = best
        self.all_Ant[ant].cell = rt.some(  # line 404
            self.adjacent(self.all_Ant[ant].cell, rt.some(self.all_Ant[ant].heading))
        )
        cell: Cell = self.all_Ant[ant].cell  # line 405
        self.all_Ant[ant].trail.add(cell)

    def attraction(self, ant: int, cell: Cell) -> float:
        goal: Cell = BASES[1 - self.all_Ant[ant].owner]  # line 408
        return rt.finite(  # line 409
            self.pheromone[self.all_Ant[ant].owner][cell.x][cell.y]
            * (
                1.0
                + 0.25
                * float(self.distance(self.all_Ant[ant].cell, goal) - self.distance(cell, goal))
            )
        )

    def spread_pheromone(self) -> None:
        """It drifts towards 10."""
        for player in range(2):  # line 413
            for x in range(WIDTH):  # line 414
                self.burn(151)
                for y in range(HEIGHT):  # line 415
                    self.pheromone[player][x][y] = rt.finite(  # line 416
                        PERSISTENCE * self.pheromone[player][x][y] + (1.0 - PERSISTENCE) * 10.0
                    )
        for ant in self.all_Ant:  # line 417
            self.burn(44)
            if self.status(ant) in SCENT:  # line 418
                for cell in sorted(self.all_Ant[ant].trail):  # line 419
                    self.burn(59)
                    value = max(  # line 420
                        rt.finite(
                            self.pheromone[self.all_Ant[ant].owner][cell.x][cell.y]
                            + rt.lookup(SCENT, self.status(ant))
                        ),
                        0.0
                    )
                    self.pheromone[self.all_Ant[ant].owner][cell.x][cell.y] = value

    def remove_ants(self) -> None:
        """When a base falls, the later ants stay as they are."""
        entities: list[int] = list(self.all_Ant)  # line 424
        for ant in entities:
            if ant not in self.all_Ant:
                continue
            self.burn(102)
            self.list_ant(ant)  # line 425
            enemy = 1 - self.all_Ant[ant].owner  # line 426
            if self.status(ant) == Status.ARRIVED:  # line 427
                self.sides[enemy] = self.sides[enemy]._replace(  # line 428
                    hp=rt.narrow(self.sides[enemy].hp - 1, 0, 50)
                )
                number: int = rt.i64(self.sides[self.all_Ant[ant].owner].coins + ARRIVAL_COINS)  # line 429
                self.sides[self.all_Ant[ant].owner] = self.sides[
                    self.all_Ant[ant].owner
                ]._replace(coins=number)
                self.remove(ant)  # line 430
            elif self.status(ant) == Status.DEAD:  # line 431
                self.sides[enemy] = self.sides[enemy]._replace(  # line 432
                    coins=rt.i64(self.sides[enemy].coins + KILL_COINS[self.all_Ant[ant].level])
                )
                self.sides[enemy] = self.sides[enemy]._replace(  # line 433
                    kills=rt.i64(self.sides[enemy].kills + 1)
                )
                self.remove(ant)  # line 434
            if self.sides[enemy].hp == 0:  # line 435
                return  # line 436
        entities_: list[int] = list(self.all_Ant)  # line 437
        for ant_ in entities_:
            if ant_ not in self.all_Ant:
                continue
            self.burn(74)
            if self.status(ant_) == Status.OLD:  # line 438
                self.remove(ant_)  # line 439

    def list_ant(self, ant: int) -> None:
        self.emit(  # line 442
            10,
            ListedEvent(
                ant, self.all_Ant[ant].owner, self.all_Ant[ant].cell, self.all_Ant[ant].hp,
                self.all_Ant[ant].level, self.all_Ant[ant].age, self.status(ant)
            )
        )

    def remove(self, ant: int) -> None:
        self.emit(9, EndedEvent(ant, self.all_Ant[ant].owner, self.status(ant)))  # line 445
        if ant not in self.all_Ant:  # line 446
            rt.fail(rt.Fault.DELETED)
        del self.all_Ant[ant]

    def terminal(self) -> list[tuple[int]] | None:
        """After the last round, more base health wins; then more kills, then fewer weapons used, and then
        player 0.
        """
        if self.round == ROUNDS:  # line 450
            winner: int  # line 451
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
            self.note_ending(0)  # line 450
            items: list[tuple[int]] = []  # line 454
            for player_ in range(2):
                items.append((player_ == winner,))
            return items
        found_ = False  # line 458
        for side in self.sides:
            if side.hp == 0:
                found_ = True
                break
        if found_:
            winner_: int  # line 459
            found_2 = False
            best_key_: tuple[int, int, int] = (0, 0, 0)
            for item_ in range(2):
                player_2 = item_
                value_: tuple[int, int, int] = (
                    self.sides[player_2].hp, self.sides[player_2].kills,
                    rt.i64(-self.sides[player_2].weapons_used)
                )
                if not found_2 or best_key_ < value_:
                    found_2 = True
                    best_key_ = value_
                    winner_ = player_2
            if not found_2:
                rt.fail(rt.Fault.EMPTY)
            self.note_ending(1)  # line 458
            items_: list[tuple[int]] = []  # line 462
            for player_3 in range(2):
                items_.append((player_3 == winner_,))
            return items_
        return None  # line 448

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(  # line 465
            0, BoardEvent(Tiling.HEXAGONS, 0, 0, False, "", "", Paint.LIGHT, False, True, 0, None)
        )
        for cell in EVERY_CELL:  # line 466
            self.burn(174)
            mark: str = rt.at(list(MAP[cell.x]), cell.y)  # line 467
            if cell in PATH:  # line 468
                struck: list[Weapon] = []  # line 469
                for weapon in [Weapon.STORM, Weapon.EMP]:
                    for player in range(2):
                        if not self.covers(player, weapon, cell):
                            continue
                        struck.append(weapon)
                self.emit(  # line 470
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
            elif mark == "#":  # line 471
                self.emit(1, TileEvent(cell.x, cell.y, Paint.WALL, "", None, None, "", 0, 0))  # line 472
            elif mark != "-":  # line 473
                self.emit(  # line 474
                    1,
                    TileEvent(
                        cell.x, cell.y, Paint.LIGHT, "", rt.narrow(rt.digit(mark), 0, 1), None,
                        "site for a tower", 0, 0
                    )
                )
        counter: int = 0  # line 475
        for side in self.sides:
            player_ = counter
            counter += 1
            for weapon_ in EVERY_WEAPON:  # line 476
                centre: Cell = side.effects[int(weapon_)].centre  # line 477
                if side.effects[int(weapon_)].left != 0:  # line 478
                    self.emit(  # line 479
                        2,
                        ZoneEvent(
                            centre.x, centre.y, 3.0,
                            ["↯", "⊘", "◊", "≈"][int(weapon_)],
                            player_,
                            ["STORM", "EMP", "DEFLECTOR", "EVASION"][int(weapon_)]
                        )
                    )
            self.burn(len([]) * 2 // 32)  # line 480
            piece: PieceEvent = PieceEvent(
                BASES[player_].x, BASES[player_].y, "B", player_, side.hp, "base", side.hp, 50, None, "", 1.4,
                "★", False, "", []
            )
            self.burn((1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4)
            self.emit(3, piece)
            self.emit(5, ScoreEvent(player_, float(side.hp), "health of the base"))  # line 483
            self.burn(len([]) * 2 // 32)  # line 484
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
        looks: dict[int, tuple[str, str]] = {  # line 491
            0: ("T", "basic tower"), 1: ("H", "heavy tower"), 11: ("H+", "heavy+ tower"),
            12: ("I", "ice tower"), 13: ("C", "cannon tower"), 2: ("Q", "quick tower"),
            21: ("Q+", "quick+ tower"), 22: ("D", "double tower"), 23: ("S", "sniper tower"),
            3: ("M", "mortar tower"), 31: ("M+", "mortar+ tower"), 32: ("P", "pulse tower"),
            33: ("Mi", "missile tower")
        }
        for tower in self.all_Tower:  # line 498
            self.burn(31)
            glyph, name = rt.lookup(looks, rt.narrow(self.all_Tower[tower].type, 0, 33))  # line 499
            piece_: PieceEvent = PieceEvent(  # line 500
                self.all_Tower[tower].cell.x, self.all_Tower[tower].cell.y, glyph,
                self.all_Tower[tower].owner, None, name, None, 0, tower, "tower", 0.0, "", False,
                "",
                [("type", float(self.all_Tower[tower].type))]
            )
            self.burn((1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece_.numbers) * 2) // 4)
            self.emit(3, piece_)
        for ant in self.all_Ant:  # line 504
            self.burn(31)
            piece_2: PieceEvent = PieceEvent(  # line 505
                self.all_Ant[ant].cell.x, self.all_Ant[ant].cell.y, "a", self.all_Ant[ant].owner,
                None, "ant", self.all_Ant[ant].hp, ANT_HP[self.all_Ant[ant].level], ant, "ant",
                0.7, "", False, "",
                [
                    ("level", float(self.all_Ant[ant].level)),
                    ("shield", float(self.all_Ant[ant].shield))
                ]
            )
            self.burn((1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece_2.numbers) * 2) // 4)
            self.emit(3, piece_2)

    def on_grid(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and 0 <= y < HEIGHT

    def shifted(self, cell: Cell, dx: int, dy: int) -> Cell | None:
        """The cell at an offset, or None if that is off the grid."""
        if self.on_grid(rt.i64(cell.x + dx), rt.i64(cell.y + dy)):
            return Cell(rt.narrow(rt.i64(cell.x + dx), 0, 18), rt.narrow(rt.i64(cell.y + dy), 0, 18))
        return None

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
        refusal = self.Build_conditions_0(actor)  # line 237
        if refusal != 0:
            return refusal
        if known < 1:  # line 239
            return 0
        if cell not in self.Build_cell_domain(actor):
            return -1
        refusal_ = self.Build_conditions_1(actor, cell)  # line 237
        if refusal_ != 0:
            return refusal_
        return 0

    def Build_cell_choices(self, actor: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 239
        for cell in sorted(self.Build_cell_domain(actor)):
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def Upgrade_validate(self, actor: int, known: int, tower: int, type: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 249
            return 0
        self.refuel()  # line 247
        if tower not in self.Upgrade_tower_domain(actor):  # line 249
            return -1
        refusal = self.Upgrade_conditions_1(actor, tower)  # line 247
        if refusal != 0:
            return refusal
        if known < 2:  # line 250
            return 0
        refusal_ = self.Upgrade_conditions_2(actor, tower, type)  # line 247
        if refusal_ != 0:
            return refusal_
        return 0

    def Upgrade_tower_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 249
        self.refuel()  # line 247
        for tower in self.Upgrade_tower_domain(actor):  # line 249
            values.append(tower)
            if len(values) > 100000:
                break
        return values

    def Upgrade_type_choices(self, actor: int, tower: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 250
        for type in self.Upgrade_type_domain(actor, tower):
            values.append(type)
            if len(values) > 100000:
                break
        return values

    def Downgrade_validate(self, actor: int, known: int, tower: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 259
            return 0
        self.refuel()  # line 257
        if tower not in self.Downgrade_tower_domain(actor):  # line 259
            return -1
        refusal = self.Downgrade_conditions_1(actor, tower)  # line 257
        if refusal != 0:
            return refusal
        return 0

    def Downgrade_tower_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 259
        self.refuel()  # line 257
        for tower in self.Downgrade_tower_domain(actor):  # line 259
            values.append(tower)
            if len(values) > 100000:
                break
        return values

    def Launch_validate(self, actor: int, known: int, weapon: Weapon, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 278
            return 0
        refusal = self.Launch_conditions_1(actor, weapon)  # line 276
        if refusal != 0:
            return refusal
        if known < 2:  # line 279
            return 0
        return 0  # line 276

    def Launch_weapon_choices(self, actor: int) -> list[Weapon]:
        """The values of a field, up to one more than can be listed."""
        values: list[Weapon] = []  # line 278
        for weapon in EVERY_WEAPON:
            values.append(weapon)
        return values

    def Launch_cell_choices(self, actor: int, weapon: Weapon) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 279
        for cell in EVERY_CELL:
            values.append(cell)
        return values

    def UpgradeSpeed_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.UpgradeSpeed_conditions_0(actor)  # line 295
        if refusal != 0:
            return refusal
        return 0

    def UpgradeAnts_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.UpgradeAnts_conditions_0(actor)  # line 302
        if refusal != 0:
            return refusal
        return 0

    def EndTurn_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        return 0  # line 309

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 220
        self.Build_offer(actor)
        self.Upgrade_offer(actor)
        self.Downgrade_offer(actor)
        self.Launch_offer(actor)
        self.UpgradeSpeed_offer(actor)
        self.UpgradeAnts_offer(actor)
        self.EndTurn_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 220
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
        self.reset_search()  # line 220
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
        for _attempt in range(200):  # line 220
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
        if self.Build_conditions_0(actor) != 0:  # line 237
            return
        for cell in sorted(self.Build_cell_domain(actor)):  # line 239
            self.count_tries(1)  # line 237
            self.count_tries(1)
            if self.Build_conditions_1(actor, cell) != 0:
                continue
            self.offer(0, (cell,))

    def Upgrade_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 247
        for tower in self.Upgrade_tower_domain(actor):  # line 249
            self.count_tries(1)  # line 247
            if self.Upgrade_conditions_1(actor, tower) != 0:
                continue
            for type in self.Upgrade_type_domain(actor, tower):  # line 250
                self.count_tries(1)  # line 247
                self.count_tries(1)
                if self.Upgrade_conditions_2(actor, tower, type) != 0:
                    continue
                self.offer(1, (tower, type))

    def Downgrade_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 257
        for tower in self.Downgrade_tower_domain(actor):  # line 259
            self.count_tries(1)  # line 257
            self.count_tries(1)
            if self.Downgrade_conditions_1(actor, tower) != 0:
                continue
            self.offer(2, (tower,))

    def Launch_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        for weapon in EVERY_WEAPON:  # line 278
            self.count_tries(1)  # line 276
            if self.Launch_conditions_1(actor, weapon) != 0:
                continue
            self.count_tries(361)
            for cell in EVERY_CELL:  # line 279
                self.offer(3, (weapon, cell))  # line 276

    def UpgradeSpeed_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.UpgradeSpeed_conditions_0(actor) != 0:  # line 295
            return
        self.count_tries(1)
        self.offer(4, ())

    def UpgradeAnts_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.UpgradeAnts_conditions_0(actor) != 0:  # line 302
            return
        self.count_tries(1)
        self.offer(5, ())

    def EndTurn_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(1)  # line 309
        self.offer(6, ())

    def Build_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Build_conditions_0(actor) != 0:  # line 237
            return False
        for cell in sorted(self.Build_cell_domain(actor)):  # line 239
            self.count_tries(1)  # line 237
            self.count_tries(1)
            if self.Build_conditions_1(actor, cell) != 0:
                continue
            return True
        return False

    def Upgrade_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 247
        for tower in self.Upgrade_tower_domain(actor):  # line 249
            self.count_tries(1)  # line 247
            if self.Upgrade_conditions_1(actor, tower) != 0:
                continue
            for type in self.Upgrade_type_domain(actor, tower):  # line 250
                self.count_tries(1)  # line 247
                self.count_tries(1)
                if self.Upgrade_conditions_2(actor, tower, type) != 0:
                    continue
                return True
        return False

    def Downgrade_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 257
        for tower in self.Downgrade_tower_domain(actor):  # line 259
            self.count_tries(1)  # line 257
            self.count_tries(1)
            if self.Downgrade_conditions_1(actor, tower) != 0:
                continue
            return True
        return False

    def Launch_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for weapon in EVERY_WEAPON:  # line 278
            self.count_tries(1)  # line 276
            if self.Launch_conditions_1(actor, weapon) != 0:
                continue
            for _cell in EVERY_CELL:  # line 279
                self.count_tries(1)  # line 276
                return True
        return False

    def UpgradeSpeed_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.UpgradeSpeed_conditions_0(actor) != 0:  # line 295
            return False
        self.count_tries(1)
        return True

    def UpgradeAnts_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.UpgradeAnts_conditions_0(actor) != 0:  # line 302
            return False
        self.count_tries(1)
        return True

    def EndTurn_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.count_tries(1)  # line 309
        return True

    def Build_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[0].clear()  # line 237
        if self.Build_conditions_0(actor) != 0:
            return 0
        for cell in sorted(self.Build_cell_domain(actor)):  # line 239
            self.count_tries(1)  # line 237
            self.run.prefixes[0].append((cell,))
        number = len(self.run.prefixes[0])
        return number * 1

    def Upgrade_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[1].clear()  # line 247
        self.refuel()
        for tower in self.Upgrade_tower_domain(actor):  # line 249
            self.count_tries(1)  # line 247
            if self.Upgrade_conditions_1(actor, tower) != 0:
                continue
            for type in self.Upgrade_type_domain(actor, tower):  # line 250
                self.count_tries(1)  # line 247
                self.run.prefixes[1].append((tower, type))
        number = len(self.run.prefixes[1])
        return number * 1

    def Downgrade_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[2].clear()  # line 257
        self.refuel()
        for tower in self.Downgrade_tower_domain(actor):  # line 259
            self.count_tries(1)  # line 257
            self.run.prefixes[2].append((tower,))
        number = len(self.run.prefixes[2])
        return number * 1

    def Launch_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[3].clear()  # line 276
        for weapon in EVERY_WEAPON:  # line 278
            self.count_tries(1)  # line 276
            if self.Launch_conditions_1(actor, weapon) != 0:
                continue
            self.run.prefixes[3].append((weapon,))
        number = len(self.run.prefixes[3])
        return number * 361

    def UpgradeSpeed_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.UpgradeSpeed_conditions_0(actor) != 0:  # line 295
            return 0
        return 1 * 1

    def UpgradeAnts_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.UpgradeAnts_conditions_0(actor) != 0:  # line 302
            return 0
        return 1 * 1

    def EndTurn_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 1  # line 309

    def Build_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (cell,) = self.run.prefixes[0][number]  # line 237
        if self.Build_conditions_1(actor, cell) != 0:
            return False
        self.pick(0, (cell,))
        return True

    def Upgrade_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        tower, type = self.run.prefixes[1][number]  # line 247
        if self.Upgrade_conditions_2(actor, tower, type) != 0:
            return False
        self.pick(1, (tower, type))
        return True

    def Downgrade_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (tower,) = self.run.prefixes[2][number]  # line 257
        if self.Downgrade_conditions_1(actor, tower) != 0:
            return False
        self.pick(2, (tower,))
        return True

    def Launch_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (weapon,) = self.run.prefixes[3][number // 361]  # line 276
        cell: Cell = EVERY_CELL[number % 361]  # line 279
        self.pick(3, (weapon, cell))  # line 276
        return True

    def UpgradeSpeed_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(4, ())  # line 295
        return True

    def UpgradeAnts_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(5, ())  # line 302
        return True

    def EndTurn_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(6, ())  # line 309
        return True

    def Build_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Build_conditions_0(actor) != 0:  # line 237
            return False
        build_cell_domain: set[Cell] = self.Build_cell_domain(actor)  # line 239
        if len(build_cell_domain) == 0:
            return False
        number = self.run.policy.below(len(build_cell_domain))
        cell: Cell = sorted(build_cell_domain)[number]
        if self.Build_conditions_1(actor, cell) != 0:  # line 237
            return False
        self.pick(0, (cell,))
        return True

    def Upgrade_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 247
        upgrade_tower_domain: list[int] = self.Upgrade_tower_domain(actor)  # line 249
        if len(upgrade_tower_domain) == 0:
            return False
        number = self.run.policy.below(len(upgrade_tower_domain))
        tower = upgrade_tower_domain[number]
        if self.Upgrade_conditions_1(actor, tower) != 0:  # line 247
            return False
        upgrade_type_domain: list[int] = self.Upgrade_type_domain(actor, tower)  # line 250
        if len(upgrade_type_domain) == 0:
            return False
        number_ = self.run.policy.below(len(upgrade_type_domain))
        type = upgrade_type_domain[number_]
        if self.Upgrade_conditions_2(actor, tower, type) != 0:  # line 247
            return False
        self.pick(1, (tower, type))
        return True

    def Downgrade_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 257
        downgrade_tower_domain: list[int] = self.Downgrade_tower_domain(actor)  # line 259
        if len(downgrade_tower_domain) == 0:
            return False
        number = self.run.policy.below(len(downgrade_tower_domain))
        tower = downgrade_tower_domain[number]
        if self.Downgrade_conditions_1(actor, tower) != 0:  # line 257
            return False
        self.pick(2, (tower,))
        return True

    def Launch_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        number = self.run.policy.below(4)  # line 278
        weapon: Weapon = EVERY_WEAPON[number]
        if self.Launch_conditions_1(actor, weapon) != 0:  # line 276
            return False
        number_ = self.run.policy.below(361)  # line 279
        cell: Cell = EVERY_CELL[number_]
        self.pick(3, (weapon, cell))  # line 276
        return True

    def UpgradeSpeed_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.UpgradeSpeed_conditions_0(actor) != 0:  # line 295
            return False
        self.pick(4, ())
        return True

    def UpgradeAnts_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.UpgradeAnts_conditions_0(actor) != 0:  # line 302
            return False
        self.pick(5, ())
        return True

    def EndTurn_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.pick(6, ())  # line 309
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
    ("event Listed", ""): State.Listed_visible,
}

CLASSES: dict[str, Any] = {
    "Cell": Cell,
    "Effect": Effect,
    "Side": Side,
    "Shot": Shot,
    "Gun": Gun,
    "Status": Status,
    "event Listed": ListedEvent,
    "Weapon": Weapon,
    "the observation": ObservationFields,
    "Hex": Hex,
    "event Built": BuiltEvent,
    "Terms": Terms,
    "event Launched": LaunchedEvent,
    "event Hit": HitEvent,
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
    (CELL_TYPE, types.Int(0, 20), types.Int(0, 100)), "Effect", ("centre", "left", "cooldown")
)
SIDE_TYPE = types.Tuple(
    (
        types.Int(0, 50), types.INTEGER, types.Int(0, 2), types.Int(0, 2), types.INTEGER, types.INTEGER,
        types.INTEGER, types.List(EFFECT_TYPE, 4, True)
    ),
    "Side",
    ("hp", "coins", "speed_level", "ant_level", "build_price", "kills", "weapons_used", "effects")
)
STATE_TYPE = types.Tuple(
    (
        types.Int(0, 512), types.Int(0, 1, "Player"), types.List(SIDE_TYPE, 2, True), types.BOOLEAN,
        types.List(types.List(types.List(types.REAL, 19, True), 19, True), 2, True)
    ),
    "the state",
    ("round", "mover", "sides", "base_upgraded", "pheromone")
)
OBSERVATION_TYPE = types.Tuple((), "the observation")
SHOT_TYPE = types.Enum("Shot", ("SINGLE", "FREEZING", "REPEATED", "TWO_TARGETS", "SPLASH", "PULSE"))
GUN_TYPE = types.Tuple(
    (types.Int(0, 50), types.Int(0, 6), types.Int(0, 6), SHOT_TYPE, types.Int(0, 2)),
    "Gun",
    ("damage", "interval", "reach", "shot", "splash")
)
TOWER_TYPE = types.Tuple(
    (
        types.Int(0, 1, "Player"), CELL_TYPE, types.Int(0, 99), types.Int(0, 2), GUN_TYPE, types.Int(0, 6),
        types.BOOLEAN
    ),
    "Tower",
    ("owner", "cell", "type", "tier", "gun", "cooldown", "touched")
)
ANT_TYPE = types.Tuple(
    (
        types.Int(0, 1, "Player"), CELL_TYPE, types.Int(0, 2), types.INTEGER, types.Set(CELL_TYPE, 361),
        types.Int(0, 2), types.BOOLEAN, types.Int(0, 34), types.Optional(types.Int(0, 5))
    ),
    "Ant",
    ("owner", "cell", "level", "hp", "trail", "shield", "frozen", "age", "heading")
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
HIT_TYPE = types.Tuple((types.Ref("Ant", 68), types.INTEGER), "event Hit", ("ant", "damage"))
STATUS_TYPE = types.Enum("Status", ("ALIVE", "ARRIVED", "DEAD", "OLD", "FROZEN"))
ENDED_TYPE = types.Tuple(
    (types.Ref("Ant", 68), types.Int(0, 1, "Player"), STATUS_TYPE), "event Ended", ("ant", "player", "status")
)
LISTED_TYPE = types.Tuple(
    (
        types.Ref("Ant", 68), types.Int(0, 1, "Player"), CELL_TYPE, types.INTEGER, types.INTEGER,
        types.INTEGER, STATUS_TYPE
    ),
    "event Listed",
    ("ant", "owner", "cell", "hp", "level", "age", "status")
)
BUILD_TYPE = types.Tuple((CELL_TYPE,), "Build", ("cell",))
UPGRADE_TYPE = types.Tuple((types.Ref("Tower", 66), types.Int(0, 99)), "Upgrade", ("tower", "type"))
DOWNGRADE_TYPE = types.Tuple((types.Ref("Tower", 66),), "Downgrade", ("tower",))
LAUNCH_TYPE = types.Tuple((WEAPON_TYPE, CELL_TYPE), "Launch", ("weapon", "cell"))
UPGRADESPEED_TYPE = types.Tuple((), "UpgradeSpeed")
UPGRADEANTS_TYPE = types.Tuple((), "UpgradeAnts")
ENDTURN_TYPE = types.Tuple((), "EndTurn")

INTERFACE = rt.Interface(
    version=2, name="antwar",
    doc=(
        "AntWar: tower defence on hexagons. Ants walk by themselves, guided by "
        "pheromone; players only buy things."
    ),
    file="antwar.rule",
    fingerprint="bc899bcbebfbfdbff385df4c583bc9a0066f50d530b3e5176d1ccf8df19d6152",
    players=2, fuel=20000000, turn_line=220, options={},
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
            "ROUNDS": 512, "LIFETIME": 32, "ARRIVAL_COINS": 5, "ANT_HP": [10, 25, 50],
            "KILL_COINS": [3, 5, 7], "SPAWN_PERIODS": [4, 2, 1], "BASE_PRICES": [200, 250],
            "TOWER_PRICES": [60, 200], "STORM_DAMAGE": 100, "WEAPON_RADIUS": 3, "PERSISTENCE": 0.97,
            "BASIC": 0,
            "GUNS": [
                [0, {"damage": 5, "interval": 2, "reach": 2, "shot": "SINGLE", "splash": 0}],
                [1, {"damage": 20, "interval": 2, "reach": 2, "shot": "SINGLE", "splash": 0}],
                [2, {"damage": 6, "interval": 1, "reach": 3, "shot": "SINGLE", "splash": 0}],
                [3, {"damage": 16, "interval": 4, "reach": 3, "shot": "SPLASH", "splash": 1}],
                [11, {"damage": 35, "interval": 2, "reach": 3, "shot": "SINGLE", "splash": 0}],
                [12, {"damage": 15, "interval": 2, "reach": 2, "shot": "FREEZING", "splash": 0}],
                [13, {"damage": 50, "interval": 3, "reach": 3, "shot": "SINGLE", "splash": 0}],
                [21, {"damage": 8, "interval": 0, "reach": 3, "shot": "REPEATED", "splash": 0}],
                [22, {"damage": 7, "interval": 1, "reach": 4, "shot": "TWO_TARGETS", "splash": 0}],
                [23, {"damage": 15, "interval": 2, "reach": 6, "shot": "SINGLE", "splash": 0}],
                [31, {"damage": 35, "interval": 4, "reach": 4, "shot": "SPLASH", "splash": 1}],
                [32, {"damage": 30, "interval": 3, "reach": 2, "shot": "PULSE", "splash": 2}],
                [33, {"damage": 45, "interval": 6, "reach": 5, "shot": "SPLASH", "splash": 2}]
            ],
            "WEAPONS": {
                "STORM": {"price": 150, "cooldown": 100, "duration": 20},
                "EMP": {"price": 150, "cooldown": 100, "duration": 20},
                "DEFLECTOR": {"price": 100, "cooldown": 50, "duration": 10},
                "EVASION": {"price": 100, "cooldown": 50, "duration": 1}
            },
            "TOTAL_JAMS": [
                {"x": 0, "y": 0}, {"x": 0, "y": 1}, {"x": 0, "y": 2}, {"x": 1, "y": 0}, {"x": 1, "y": 1},
                {"x": 1, "y": 2}, {"x": 2, "y": 0}, {"x": 2, "y": 2}, {"x": 3, "y": 0}
            ],
            "SCENT": {"ARRIVED": 10.0, "DEAD": -5.0, "OLD": -3.0}
        }
    ),
    state=STATE_TYPE, observation=OBSERVATION_TYPE,
    result=types.Optional(types.List(types.Tuple((types.INTEGER,)), 2, True)),
    entities=(
        rt.EntityInfo(ref=types.Ref("Tower", 66), type=TOWER_TYPE, first_id=0, secret=False),
        rt.EntityInfo(ref=types.Ref("Ant", 68), type=ANT_TYPE, first_id=0, secret=False)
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
            doc="Build a Basic tower on a free site. Each one doubles the price of the next.",
            listed=True, field_lines=(239,), domain_limits=(361,)
        ),
        rt.ActionInfo(
            name="Upgrade", type=UPGRADE_TYPE,
            doc=(
                "Change a tower into a child of its type. The engine also accepts types that "
                "its table lacks."
            ),
            listed=True, field_lines=(249, 250), domain_limits=(None, 34)
        ),
        rt.ActionInfo(
            name="Downgrade", type=DOWNGRADE_TYPE,
            doc="Take a tower back to its parent type, or sell a Basic one.",
            listed=True, field_lines=(259,), domain_limits=(None,)
        ),
        rt.ActionInfo(
            name="Launch", type=LAUNCH_TYPE,
            doc=(
                "Centre a weapon on any cell. Evasion gives the player's ants there two " "shields at once."
            ),
            listed=True, field_lines=(278, 279), domain_limits=(4, 361)
        ),
        rt.ActionInfo(
            name="UpgradeSpeed", type=UPGRADESPEED_TYPE,
            doc="Make the base emit ants twice as often.",
            listed=True, field_lines=(), domain_limits=()
        ),
        rt.ActionInfo(
            name="UpgradeAnts", type=UPGRADEANTS_TYPE, doc="Make new ants tougher.", listed=True,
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
        ("the site has a tower", 241), ("the site is under an EMP", 242),
        ("the tower is at the top tier", 251),
        ("that type does not follow the tower's", 253),
        ("the weapon is cooling down", 280), ("there are not enough coins", 227),
        ("the level is at the top", 291),
        ("the base was upgraded in this turn", 292),
        ("there is no such Tower", 249), ("there is no such Tower", 259)
    ),
    draws=(("seed", types.Int(1, 281474976710655)),),
    texts=(
        "", " ", "#", "+", "-", "---------#---------", "--------.#.--------", "-------.....-------",
        "------..#.#..------", "-----..##B##..-----", "----...##A##...----", "---..#..#.#..#..---",
        "--...##.....##...--", "-..1.##..1..##.1..-", ".", ".#1.1#.#.#.#.#1.1#.", ".......11.11.......",
        "...0..00.0.00..0...", "..0.0..0...0..0.0..", "..00.#...0...#.00..", "..11...1.1.1...11..",
        ".0...0..0.0..0...0.", ".00.0..0.0.0..0.00.", ".1....11.1.11....1.", ".11.11.......11.11.", "0", "1",
        "A", "B", "C", "D", "DEFLECTOR", "E", "EMP", "EVASION", "F", "H", "H+", "I", "L", "M", "M+", "Mi",
        "N", "O", "P", "Players", "Q", "Q+", "R", "S", "STORM", "T", "V", "a", "ant", "ant level", "b",
        "base", "basic tower", "c", "cannon tower", "coins", "d", "double tower", "e", "f", "h",
        "health of the base", "heavy tower", "heavy+ tower", "i", "ice tower", "k", "kills", "l", "level",
        "m", "missile tower", "mortar tower", "mortar+ tower", "n", "o", "p", "pulse tower", "q",
        "quick tower", "quick+ tower", "r", "s", "shield", "site for a tower", "sniper tower", "speed level",
        "t", "tower", "type", "u", "v", "w", "y", "↯", "≈", "⊘", "◊", "★"
    ),
    hooks=("display",),
    endings=("round_limit", "base_destroyed"),
    marked_lines=(), teams=((0,), (1,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    380: 0, 381: 2, 383: 0, 384: 185, 386: 0, 388: 156, 389: 157, 390: 158, 394: 159, 395: 160, 396: 197,
    398: 198, 399: 199, 400: 200, 402: 201, 403: 202, 405: 0, 407: 206, 408: 207, 413: 0, 414: 210, 418: 0,
    419: 213, 420: 214, 422: 0, 423: 217, 424: 218, 426: 0, 427: 220, 429: 0, 430: 224, 432: 0, 433: 227,
    435: 0, 438: 230, 439: 231, 451: 0, 452: 240, 455: 0, 458: 241, 465: 242, 467: 0, 471: 243, 474: 244,
    477: 245, 482: 0, 483: 239, 485: 0, 486: 249, 488: 251, 490: 252, 493: 0, 496: 253, 498: 0, 502: 254,
    507: 255, 509: 0, 510: 249, 520: 0, 521: 250, 528: 0, 529: 259, 531: 0, 535: 260, 536: 261, 539: 262,
    553: 265, 554: 266, 557: 0, 558: 268, 560: 0, 561: 259, 571: 0, 573: 272, 577: 273, 583: 274, 585: 0,
    586: 280, 588: 281, 591: 0, 595: 282, 598: 283, 601: 284, 606: 285, 607: 286, 609: 287, 614: 288, 616: 0,
    617: 291, 619: 292, 621: 293, 624: 0, 627: 297, 630: 0, 634: 298, 639: 299, 642: 300, 644: 0, 645: 304,
    648: 0, 652: 305, 657: 306, 660: 307, 662: 0, 664: 309, 665: 311, 666: 312, 667: 313, 668: 314, 669: 315,
    670: 316, 672: 0, 673: 319, 674: 320, 675: 321, 676: 322, 677: 323, 685: 0, 686: 326, 688: 327, 689: 328,
    690: 329, 691: 330, 693: 331, 696: 332, 697: 333, 699: 334, 700: 335, 701: 0, 702: 337, 703: 338,
    704: 339, 705: 340, 713: 341, 714: 342, 723: 345, 726: 346, 730: 349, 731: 350, 732: 351, 734: 0,
    736: 355, 757: 0, 758: 369, 759: 370, 762: 371, 763: 372, 764: 373, 765: 374, 766: 375, 767: 376,
    772: 377, 774: 378, 778: 379, 779: 380, 780: 381, 781: 382, 782: 383, 783: 384, 784: 385, 787: 386,
    788: 387, 790: 0, 792: 391, 793: 392, 794: 393, 798: 394, 800: 0, 801: 397, 802: 398, 804: 0, 806: 402,
    814: 403, 828: 404, 831: 405, 834: 0, 835: 408, 836: 409, 845: 0, 847: 413, 848: 414, 850: 415, 851: 416,
    854: 417, 856: 418, 857: 419, 859: 420, 868: 0, 870: 424, 875: 425, 876: 426, 877: 427, 878: 428,
    881: 429, 885: 430, 886: 431, 887: 432, 890: 433, 893: 434, 894: 435, 895: 436, 896: 437, 901: 438,
    902: 439, 904: 0, 905: 442, 913: 0, 914: 445, 915: 446, 919: 0, 923: 450, 924: 451, 938: 450, 939: 454,
    943: 458, 949: 459, 964: 458, 965: 462, 969: 448, 971: 0, 972: 465, 975: 466, 977: 467, 978: 468,
    979: 469, 985: 470, 997: 471, 998: 472, 999: 473, 1000: 474, 1007: 475, 1011: 476, 1012: 477, 1013: 478,
    1014: 479, 1023: 480, 1030: 483, 1031: 484, 1043: 491, 1050: 498, 1052: 499, 1053: 500, 1061: 504,
    1063: 505, 1075: 0, 1096: 237, 1099: 239, 1103: 237, 1108: 0, 1110: 239, 1117: 0, 1119: 249, 1121: 247,
    1122: 249, 1124: 247, 1127: 250, 1129: 247, 1134: 0, 1136: 249, 1137: 247, 1138: 249, 1144: 0, 1146: 250,
    1153: 0, 1155: 259, 1157: 257, 1158: 259, 1160: 257, 1165: 0, 1167: 259, 1168: 257, 1169: 259, 1175: 0,
    1177: 278, 1179: 276, 1182: 279, 1184: 276, 1186: 0, 1188: 278, 1193: 0, 1195: 279, 1200: 0, 1202: 295,
    1207: 0, 1209: 302, 1214: 0, 1216: 309, 1218: 0, 1220: 220, 1229: 0, 1231: 220, 1255: 0, 1257: 220,
    1325: 0, 1327: 220, 1359: 0, 1361: 237, 1363: 239, 1364: 237, 1370: 0, 1372: 247, 1373: 249, 1374: 247,
    1377: 250, 1378: 247, 1384: 0, 1386: 257, 1387: 259, 1388: 257, 1394: 0, 1396: 278, 1397: 276, 1401: 279,
    1402: 276, 1404: 0, 1406: 295, 1411: 0, 1413: 302, 1418: 0, 1420: 309, 1423: 0, 1425: 237, 1427: 239,
    1428: 237, 1435: 0, 1437: 247, 1438: 249, 1439: 247, 1442: 250, 1443: 247, 1450: 0, 1452: 257, 1453: 259,
    1454: 257, 1461: 0, 1463: 278, 1464: 276, 1467: 279, 1468: 276, 1472: 0, 1474: 295, 1479: 0, 1481: 302,
    1486: 0, 1488: 309, 1491: 0, 1493: 237, 1496: 239, 1497: 237, 1502: 0, 1504: 247, 1506: 249, 1507: 247,
    1510: 250, 1511: 247, 1516: 0, 1518: 257, 1520: 259, 1521: 257, 1526: 0, 1528: 276, 1529: 278, 1530: 276,
    1537: 0, 1539: 295, 1543: 0, 1545: 302, 1549: 0, 1551: 309, 1553: 0, 1555: 237, 1561: 0, 1563: 247,
    1569: 0, 1571: 257, 1577: 0, 1579: 276, 1580: 279, 1581: 276, 1584: 0, 1586: 295, 1589: 0, 1591: 302,
    1594: 0, 1596: 309, 1599: 0, 1601: 237, 1603: 239, 1608: 237, 1613: 0, 1615: 247, 1616: 249, 1621: 247,
    1623: 250, 1628: 247, 1633: 0, 1635: 257, 1636: 259, 1641: 257, 1646: 0, 1648: 278, 1650: 276, 1652: 279,
    1654: 276, 1657: 0, 1659: 295, 1664: 0, 1666: 302, 1671: 0, 1673: 309
}
