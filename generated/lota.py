"""LOTA: two camps of five heroes gain levels on monsters, and try to destroy each other's towers under
fog.

Every range, speed and view is a squared distance.
The numbers are those of the official SDK. The engine is not public, so much of the procedure is
proposed.

Written by `rulelang compile` from lota.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

import math
from collections.abc import MutableSet
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from rulelang.ir import types
from rulelang.runtime import support as rt


class Kind(IntEnum):
    FIGHTER = 0
    ARCHER = 1
    ASSASSIN = 2
    DOG = 3
    BOW = 4
    WOLF = 5
    STONE_MAN = 6
    DRAGON = 7
    ROSHAN = 8
    TOWER = 9
    SPRING = 10


class Camp(NamedTuple):
    player: int
    lineup: list[Kind]
    experience: int


class Cell(NamedTuple):
    """An array of WIDTH by HEIGHT can be indexed by a cell."""

    x: int
    y: int


class Effect(NamedTuple):
    ends: int
    rank: int


class Verb(IntEnum):
    STOP = 0
    MOVE = 1
    ATTACK = 2
    CAST = 3
    LEARN = 4


class Direction(IntEnum):
    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3


class Skill(IntEnum):
    CHARGE = 0
    SPIN = 1
    YELL = 2
    PIERCING_ARROW = 3
    ARROWS_RAIN = 4
    POWER_UP = 5
    HIDE = 6
    FLYING_BLADE = 7
    BLINK = 8


class Order(NamedTuple):
    verb: Verb
    cell: Cell
    path: list[Direction]
    skill: Skill | None


class HurtEvent(NamedTuple):
    """Unit {unit} loses {damage} hit points."""

    unit: int
    damage: int


class DiedEvent(NamedTuple):
    """Unit {unit}, a {kind} of camp {camp}, dies."""

    unit: int
    kind: Kind
    camp: int | None


class LevelledEvent(NamedTuple):
    """Hero {hero} reaches level {level}."""

    hero: int
    level: int


class Condition(IntEnum):
    STUNNED = 0
    BRACED = 1
    YELLED = 2
    POWERED = 3
    HIDDEN = 4
    BLEEDING = 5
    RAINED_ON = 6


class ObservationFields(NamedTuple):
    pass


class Stats(NamedTuple):
    """Each pair is a value at level 0, and a gain for each level."""

    hp: tuple[int, int]
    attack: tuple[int, int]
    defence: tuple[int, int]
    speed: int
    reach: int
    cooldown: int
    bounty: tuple[int, int]
    absence: tuple[int, int]


class Spell(NamedTuple):
    """Each list is by rank."""

    owner: Kind
    reach: int
    mana: list[int]
    cooldown: list[int]
    power: list[int]
    rounds: list[int]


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


class RowEvent(NamedTuple):
    """A row of the named table, with a column for each of its numbers and texts."""

    table: str
    owner: int | None
    numbers: list[tuple[str, float]]
    texts: list[tuple[str, str]]


class ScoreEvent(NamedTuple):
    """How a player stands now, for a chart. `name` says what is counted."""

    owner: int
    value: float
    name: str


TOWERS: list[list[Cell]] = [[Cell(75, 116), Cell(116, 75)], [Cell(75, 34), Cell(34, 75)]]
SPRINGS: list[Cell] = [Cell(5, 145), Cell(145, 5)]
DENS: dict[Kind, list[tuple[int, int]]] = {
    Kind.DOG: [(8, 34), (34, 34), (54, 8), (54, 75), (142, 116), (116, 116), (96, 142), (96, 75)],
    Kind.BOW: [(8, 102), (54, 54), (54, 115), (142, 58), (96, 96), (96, 35)],
    Kind.WOLF: [(34, 54), (56, 34), (116, 96), (94, 116)],
    Kind.STONE_MAN: [(32, 95), (118, 55)],
    Kind.DRAGON: [(5, 5), (145, 145)], Kind.ROSHAN: [(75, 75)]
}
STATS: list[Stats] = [
    Stats((350, 35), (30, 4), (10, 3), 12, 8, 2, (50, 50), (5, 5)),
    Stats((250, 25), (32, 5), (5, 2), 25, 81, 2, (50, 50), (5, 5)),
    Stats((200, 20), (27, 6), (3, 2), 20, 5, 1, (50, 50), (5, 5)),
    Stats((250, 0), (25, 0), (10, 0), 16, 9, 2, (70, 0), (20, 0)),
    Stats((280, 0), (35, 0), (0, 0), 16, 81, 2, (90, 0), (20, 0)),
    Stats((350, 0), (42, 0), (12, 0), 16, 9, 1, (150, 0), (25, 0)),
    Stats((550, 0), (35, 0), (25, 0), 12, 9, 2, (150, 0), (25, 0)),
    Stats((600, 0), (80, 0), (10, 0), 12, 81, 2, (500, 0), (60, 0)),
    Stats((1200, 0), (65, 0), (25, 0), 12, 9, 2, (500, 0), (80, 0)),
    Stats((1000, 0), (55, 0), (15, 0), 0, 100, 1, (0, 0), (0, 0)),
    Stats((2000, 0), (100, 0), (0, 0), 0, 50, 1, (0, 0), (0, 0))
]
HILLS: list[Cell] = [Cell(75, 75), Cell(5, 5), Cell(145, 145)]
VIEW: int = 144
CLASSES_: list[Kind] = [Kind.FIGHTER, Kind.ARCHER, Kind.ASSASSIN]
SPELLS: dict[Skill, Spell] = {
    Skill.CHARGE: Spell(Kind.FIGHTER, 64, [50, 50, 50], [12, 12, 12], [30, 60, 90], [2, 3, 4]),
    Skill.SPIN: Spell(Kind.FIGHTER, 13, [70, 70, 70], [8, 8, 8], [45, 90, 135], [0, 0, 0]),
    Skill.YELL: Spell(Kind.FIGHTER, 13, [30, 30, 30], [15, 15, 15], [5, 10, 15], [3, 4, 5]),
    Skill.PIERCING_ARROW: Spell(Kind.ARCHER, 81, [70, 70, 70], [12, 12, 12], [45, 100, 155], [0, 0, 0]),
    Skill.ARROWS_RAIN: Spell(Kind.ARCHER, 100, [70, 70, 70], [24, 24, 24], [15, 30, 45], [0, 0, 0]),
    Skill.POWER_UP: Spell(Kind.ARCHER, 0, [100, 100, 100], [25, 25, 25], [12, 24, 36], [12, 12, 12]),
    Skill.HIDE: Spell(Kind.ASSASSIN, 0, [50, 50, 50], [20, 20, 20], [30, 45, 60], [9, 9, 9]),
    Skill.FLYING_BLADE: Spell(Kind.ASSASSIN, 81, [75, 75, 75], [12, 12, 12], [45, 100, 155], [4, 4, 4]),
    Skill.BLINK: Spell(Kind.ASSASSIN, 81, [50, 25, 0], [12, 8, 5], [0, 0, 0], [0, 0, 0])
}
HIDDEN_SPEEDS: list[float] = [2.0, 2.5, 3.0]
STRIDES: list[list[Direction]] = [
    ([Direction.UP] * 7), ([Direction.RIGHT] * 7), ([Direction.DOWN] * 7), ([Direction.LEFT] * 7),
    [
        Direction.UP, Direction.RIGHT, Direction.UP, Direction.RIGHT, Direction.UP, Direction.RIGHT,
        Direction.UP, Direction.RIGHT, Direction.UP, Direction.RIGHT
    ],
    [
        Direction.RIGHT, Direction.DOWN, Direction.RIGHT, Direction.DOWN, Direction.RIGHT, Direction.DOWN,
        Direction.RIGHT, Direction.DOWN, Direction.RIGHT, Direction.DOWN
    ],
    [
        Direction.DOWN, Direction.LEFT, Direction.DOWN, Direction.LEFT, Direction.DOWN, Direction.LEFT,
        Direction.DOWN, Direction.LEFT, Direction.DOWN, Direction.LEFT
    ],
    [
        Direction.LEFT, Direction.UP, Direction.LEFT, Direction.UP, Direction.LEFT, Direction.UP,
        Direction.LEFT, Direction.UP, Direction.LEFT, Direction.UP
    ]
]
EVERY_SKILL: list[Skill] = list(Skill)
ORTHOGONAL: list[tuple[int, int]] = [(0, -1), (1, 0), (0, 1), (-1, 0)]
UNTARGETED: set[Skill] = {Skill.SPIN, Skill.YELL, Skill.POWER_UP, Skill.HIDE}
STARTS: list[list[Cell]] = [
    [Cell(6, 144), Cell(4, 144), Cell(6, 146), Cell(6, 142), Cell(8, 144)],
    [Cell(144, 6), Cell(146, 6), Cell(144, 4), Cell(144, 8), Cell(142, 6)]
]
RAIN_SIZE: int = 6
RAIN_ROUNDS: int = 5
LEASH: int = 144
FULL_MANA: int = 200
LEAST_DAMAGE: int = 5
MISSILE_SPEED: int = 64
WIDTH: int = 151
SHARING_REACH: int = 100
TOP_LEVEL: int = 9
SPRING_REACH: int = 81
ROUNDS: int = 1000
HEIGHT: int = 151


@dataclass(slots=True)
class Unit:
    kind: Kind
    camp: int | None
    home: Cell
    cell: Cell
    hp: int
    alive: bool
    mana: int
    level: int
    experience: int
    points: int
    yellow_points: int
    ranks: list[int]
    next_casts: list[int]
    next_attack: int
    returns: int
    effects: list[Effect]
    yeller: int | None
    foe: int | None
    order: Order

    def copied(self) -> "Unit":
        return Unit(
            self.kind, self.camp, self.home, self.cell, self.hp, self.alive, self.mana, self.level,
            self.experience, self.points, self.yellow_points, self.ranks.copy(), self.next_casts.copy(),
            self.next_attack, self.returns, self.effects.copy(), self.yeller, self.foe,
            Order(self.order[0], self.order[1], self.order[2].copy(), self.order[3])
        )


@dataclass(slots=True)
class Missile:
    """A blade or a signal arrow. The arrow then stays, as the area of its rain."""

    skill: Skill
    rank: int
    camp: int
    caster: int
    origin: Cell
    target: Cell
    lands: int

    def copied(self) -> "Missile":
        return Missile(self.skill, self.rank, self.camp, self.caster, self.origin, self.target, self.lands)


class State(rt.Machine):
    FIELDS = ("round", "camps", "towers", "ready", "all_Unit", "all_Missile")
    __slots__ = FIELDS

    round: int
    camps: list[Camp]
    towers: list[set[int]]
    ready: set[int]
    all_Unit: rt.Table[Unit]
    all_Missile: rt.Table[Missile]

    def copy_to(self, other: "State") -> None:
        other.round = self.round
        other.camps = [Camp(_0[0], _0[1].copy(), _0[2]) for _0 in self.camps]
        other.towers = [_0.copy() for _0 in self.towers]
        other.ready = self.ready.copy()
        other.all_Unit = self.all_Unit.cloned(Unit.copied)
        other.all_Missile = self.all_Missile.cloned(Missile.copied)

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 6

    def Unit_visible(self, viewer: int, self_: int) -> bool:
        return self.all_Unit[self_].camp == viewer or self.is_shown(viewer, self_)  # line 163

    def yeller_visible(self, viewer: int, self_: int) -> bool:
        return False  # line 187

    def foe_visible(self, viewer: int, self_: int) -> bool:
        return False  # line 188

    def order_visible(self, viewer: int, self_: int) -> bool:
        return self.all_Unit[self_].camp == viewer  # line 190

    def Missile_visible(self, viewer: int, self_: int) -> bool:
        return (  # line 192
            self.all_Missile[self_].camp == viewer
            or self.sees(
                viewer,
                self.all_Missile[self_].origin
                if self.round < self.all_Missile[self_].lands
                else self.all_Missile[self_].target
            )
        )

    def caster_visible(self, viewer: int, self_: int) -> bool:
        return self.all_Missile[self_].camp == viewer  # line 197

    def lineup_visible(self, viewer: int, self_: Camp) -> bool:
        return viewer == self_.player  # line 204

    def experience_visible(self, viewer: int, self_: Camp) -> bool:
        return viewer == self_.player  # line 205

    def Hurt_visible(self, viewer: int, self_: HurtEvent) -> bool:
        return self.all_Unit[self_.unit].camp == viewer or self.is_shown(viewer, self_.unit)  # line 215

    def Died_visible(self, viewer: int, self_: DiedEvent) -> bool:
        return self.all_Unit[self_.unit].camp == viewer or self.is_shown(viewer, self_.unit)  # line 220

    def Levelled_visible(self, viewer: int, self_: LevelledEvent) -> bool:
        return self.all_Unit[self_.hero].camp == viewer  # line 226

    def setup(self) -> None:
        self.round = 0  # line 208
        self.camps = [Camp(0, ([Kind.FIGHTER] * 5), 0), Camp(0, ([Kind.FIGHTER] * 5), 0)]  # line 209
        self.towers = [{0, 1}, {0, 1}]  # line 210
        self.ready = set()  # line 212
        items: list[Camp] = []  # line 209
        for player in range(2):
            items.append(Camp(player, ([Kind.FIGHTER] * 5), 0))
        self.camps = items
        for kind, camp, cell in self.fixtures():  # line 232
            self.burn(29)
            self.place(kind, camp, cell)  # line 233

    def fixtures(self) -> list[tuple[Kind, int | None, Cell]]:
        items: list[tuple[Kind, int | None, Cell]] = []  # line 236
        items_: list[tuple[Kind, int, Cell]] = []
        for player in range(2):
            for number in sorted(self.towers[player]):
                items_.append((Kind.TOWER, player, TOWERS[player][number]))
        items_2: list[tuple[Kind, int, Cell]] = []
        for player_ in range(2):
            items_2.append((Kind.SPRING, player_, SPRINGS[player_]))
        for item in items_ + items_2:
            items.append(item)
        items_3: list[tuple[Kind, int | None, Cell]] = []
        for kind, dens in sorted(DENS.items()):
            for x, y in dens:
                items_3.append((kind, None, Cell(x, y)))
        self.burn((25 + len(items_3) * 4) // 32)
        return rt.fit(items + items_3)

    def place(self, kind: Kind, camp: int | None, cell: Cell) -> int:
        if len(self.all_Unit) >= 39:  # line 243
            rt.fail(rt.Fault.ENTITIES, 39)
        return self.all_Unit.create(
            Unit(
                kind, camp, cell, cell, STATS[int(kind)].hp[0], True, 200, 0, 0, 1, 0, ([0] * 9), ([0] * 9),
                0, 0, [Effect(0, 0) for _ in range(7)], None, None,
                Order(Verb.STOP, Cell(0, 0), [], None)
            )
        )

    def height(self, cell: Cell) -> int:
        best = 0  # line 248
        found = False
        for hill in HILLS:
            chebyshev = self.chebyshev(hill, cell)
            if not found or chebyshev < best:
                found = True
                best = chebyshev
        if not found:
            rt.fail(rt.Fault.EMPTY)
        return max(0, min(7 - best, 3))

    def watches(self, unit: int, cell: Cell) -> bool:
        return (  # line 251
            self.all_Unit[unit].alive
            and self.squared_distance(self.all_Unit[unit].cell, cell) <= VIEW
            and self.height(cell) < self.height(self.all_Unit[unit].cell) + 2
        )

    def sees(self, player: int, cell: Cell) -> bool:
        found = False  # line 254
        for unit in self.all_Unit:
            self.burn(114)
            if self.all_Unit[unit].camp == player and self.watches(unit, cell):
                found = True
                break
        return found

    def is_shown(self, player: int, other_: int) -> bool:
        """Only towers and springs see a hidden unit."""
        holds = self.all_Unit[other_].alive  # line 258
        if holds:
            found = False
            for unit in self.all_Unit:
                self.burn(122)
                if (
                    self.all_Unit[unit].camp == player
                    and self.watches(unit, self.all_Unit[other_].cell)
                    and not (self.is_creature(unit) and self.has(other_, Condition.HIDDEN))
                ):
                    found = True
                    break
            holds = found
        return holds

    def unit_at(self, cell: Cell) -> int | None:
        first: int | None = None  # line 267
        for unit in self.all_Unit:
            if not (self.all_Unit[unit].cell == cell and self.all_Unit[unit].alive):
                continue
            first = unit
            break
        return first

    def is_free(self, cell: Cell) -> bool:
        return self.unit_at(cell) is None  # line 270

    def is_creature(self, unit: int) -> bool:
        return self.all_Unit[unit].kind < Kind.TOWER  # line 273

    def heroes_of(self, player: int) -> list[int]:
        items: list[int] = []  # line 276
        for unit in self.all_Unit:
            if not (self.all_Unit[unit].camp == player and self.all_Unit[unit].kind in CLASSES_):
                continue
            if len(items) >= 5:
                rt.fail(rt.Fault.FULL, 5)
            items.append(unit)
        return items

    def enemies_near(self, camp: int | None, cell: Cell, reach: int) -> list[int]:
        """The living creatures of other camps."""
        items: list[int] = []  # line 280
        for unit in self.all_Unit:
            self.burn(65)
            if not (
                self.all_Unit[unit].camp != camp
                and self.all_Unit[unit].alive
                and self.is_creature(unit)
                and self.squared_distance(self.all_Unit[unit].cell, cell) <= reach
            ):
                continue
            items.append(unit)
        return items

    def has(self, unit: int, condition: Condition) -> bool:
        return self.round < self.all_Unit[unit].effects[int(condition)].ends  # line 287

    def bonus(self, unit: int, condition: Condition, skill: Skill) -> int:
        return (  # line 290
            rt.lookup(SPELLS, skill).power[self.all_Unit[unit].effects[int(condition)].rank]
            if self.has(unit, condition)
            else 0
        )

    def grown(self, unit: int, stat: tuple[int, int]) -> int:
        return rt.i64(stat[0] + rt.i64(stat[1] * self.all_Unit[unit].level))  # line 293

    def full_hp(self, unit: int) -> int:
        return rt.i64(  # line 296
            self.grown(unit, STATS[int(self.all_Unit[unit].kind)].hp)
            + 10 * self.all_Unit[unit].yellow_points
        )

    def speed(self, unit: int) -> int:
        factor = (  # line 299
            HIDDEN_SPEEDS[self.all_Unit[unit].effects[4].rank]
            if self.has(unit, Condition.HIDDEN)
            else 1.0
        )
        return rt.i64(  # line 300
            math.floor(
                rt.finite(
                    float(STATS[int(self.all_Unit[unit].kind)].speed)
                    * factor
                    * (rt.finite(1.0 / 4.0) if self.has(unit, Condition.BLEEDING) else 1.0)
                    * (rt.finite(9.0 / 16.0) if self.has(unit, Condition.RAINED_ON) else 1.0)
                )
            )
        )

    def turn(self) -> set[int]:
        items: set[int] = set()  # line 307
        for item in range(2):
            items.add(item)
        return items - self.ready

    def round_number(self) -> int:
        return self.round  # line 312

    def Choose_conditions_0(self, actor: int) -> int:
        if self.round != 0:  # line 316
            return 1
        return 0

    def Choose_effect(self, actor: int, lineup: list[Kind]) -> None:
        """In round 0, pick the classes of the five heroes. With no choice, all are Fighters."""
        self.camps[actor] = self.camps[actor]._replace(lineup=lineup.copy())  # line 320
        self.finish(actor)  # line 321

    def Choose_lineup_domain(self, actor: int) -> list[list[Kind]]:
        items: list[list[Kind]] = []  # line 317
        seen: MutableSet[list[Kind]] = rt.KeyedSet([])
        items_: list[list[Kind]] = []
        for number in range(rt.power(3, 5)):
            self.burn(49)
            items_2: list[Kind] = []
            for at in range(5):
                items_2.append(CLASSES_[number // rt.power(3, at) % 3])
            items_.append(items_2)
        for item in items_:
            if item in seen:
                continue
            item_: list[Kind] = item.copy()
            self.burn((0 if len(seen) > 4096 and item_ in seen else len(seen)) // 1024)
            seen.add(item_)
            items.append(item.copy())
        return items

    def idle(self, player: int) -> list[int]:
        """Only heroes with no order are listed, but a later order replaces an earlier one."""
        items: list[int] = []  # line 325
        for hero in self.heroes_of(player):
            if not (self.all_Unit[hero].alive and self.all_Unit[hero].order.verb == Verb.STOP):
                continue
            items.append(hero)
        return items

    def own(self, player: int, hero: int) -> int:
        if hero not in self.heroes_of(player):  # line 328
            return 2
        return 0

    def targets(self, hero: int, reach: int) -> list[Cell]:
        items: list[Cell] = []  # line 331
        for unit in self.all_Unit:
            self.burn(73)
            if not (
                self.all_Unit[unit].camp != self.all_Unit[hero].camp
                and self.squared_distance(self.all_Unit[hero].cell, self.all_Unit[unit].cell) <= reach
                and self.is_shown(rt.some(self.all_Unit[hero].camp), unit)
            ):
                continue
            items.append(self.all_Unit[unit].cell)
        return items

    def Move_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 341
            return 3
        refusal = self.own(actor, hero)  # line 342
        if refusal != 0:
            return refusal
        return 0

    def Move_effect(self, actor: int, hero: int, path: list[Direction]) -> None:
        """Walk a hero along a path, as far as its speed and the ground allow."""
        self.all_Unit[hero].order = Order(Verb.MOVE, Cell(0, 0), path.copy(), None)  # line 344

    def Move_hero_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 341
        for item in self.idle(actor):
            if item in items:
                continue
            items.append(item)
        return items

    def Move_path_domain(self, actor: int, hero: int) -> list[list[Direction]]:
        items: list[list[Direction]] = []  # line 343
        for item in STRIDES:
            items.append(item.copy())
        return items

    def Attack_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 348
            return 4
        refusal = self.own(actor, hero)  # line 349
        if refusal != 0:
            return refusal
        return 0

    def Attack_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Have a hero attack whatever is on a cell."""
        self.all_Unit[hero].order = Order(Verb.ATTACK, cell, [], None)  # line 351

    def Attack_hero_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 348
        for item in self.idle(actor):
            if item in items:
                continue
            items.append(item)
        return items

    def Attack_cell_domain(self, actor: int, hero: int) -> list[Cell]:
        items: list[Cell] = []  # line 350
        seen: set[Cell] = set()
        for item in self.targets(hero, STATS[int(self.all_Unit[hero].kind)].reach):
            self.burn(9)
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def Cast_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 355
            return 5
        refusal = self.own(actor, hero)  # line 356
        if refusal != 0:
            return refusal
        return 0

    def Cast_effect(self, actor: int, hero: int, skill: Skill, cell: Cell) -> None:
        """Use a skill on a cell. Some skills ignore the cell."""
        self.all_Unit[hero].order = Order(Verb.CAST, cell, [], skill)  # line 359

    def Cast_hero_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 355
        for item in self.idle(actor):
            if item in items:
                continue
            items.append(item)
        return items

    def Cast_skill_domain(self, actor: int, hero: int) -> list[Skill]:
        items: list[Skill] = []  # line 357
        for skill in EVERY_SKILL:
            if not self.can_cast(hero, skill):
                continue
            items.append(skill)
        return items

    def Cast_cell_domain(self, actor: int, hero: int, skill: Skill) -> list[Cell]:
        items: list[Cell] = []  # line 358
        seen: set[Cell] = set()
        for item in self.skill_targets(hero, skill):
            self.burn(9)
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def can_cast(self, hero: int, skill: Skill) -> bool:
        rank = self.all_Unit[hero].ranks[int(skill)]  # line 362
        return (  # line 363
            rank > 0
            and self.round >= self.all_Unit[hero].next_casts[int(skill)]
            and self.all_Unit[hero].mana >= rt.lookup(SPELLS, skill).mana[rank - 1]
        )

    def skill_targets(self, hero: int, skill: Skill) -> list[Cell]:
        if skill == Skill.BLINK:  # line 366
            ends: list[Cell | None] = []  # line 367
            for dx, dy in ORTHOGONAL:
                ends.append(self.shifted(self.all_Unit[hero].cell, 9 * dx, 9 * dy))
            items: list[Cell] = []  # line 368
            for cell in ends:
                if cell is None:
                    continue
                items.append(rt.some(cell))
            return items
        return (  # line 369
            [self.all_Unit[hero].cell]
            if skill in UNTARGETED
            else self.targets(hero, rt.lookup(SPELLS, skill).reach)
        )

    def Learn_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 373
            return 6
        refusal = self.own(actor, hero)  # line 374
        if refusal != 0:
            return refusal
        return 0

    def Learn_effect(self, actor: int, hero: int, skill: Skill | None) -> None:
        """Spend a skill point on a skill. With none, buy a yellow point: 10 health, 2 attack and 2
        defence.
        """
        self.all_Unit[hero].order = Order(Verb.LEARN, Cell(0, 0), [], skill)  # line 376

    def Learn_hero_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 373
        items_: list[int] = []
        for hero in self.idle(actor):
            if self.all_Unit[hero].points == 0:
                continue
            items_.append(hero)
        for item in items_:
            if item in items:
                continue
            items.append(item)
        return items

    def Learn_skill_domain(self, actor: int, hero: int) -> list[Skill | None]:
        items: list[Skill | None] = []  # line 375
        seen: set[Skill | None] = set()
        items_: list[Skill | None] = []
        for skill in EVERY_SKILL:
            if not self.can_learn(hero, skill):
                continue
            items_.append(skill)
        for item in [None] + items_:
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def can_learn(self, hero: int, skill: Skill) -> bool:
        return (  # line 379
            rt.lookup(SPELLS, skill).owner == self.all_Unit[hero].kind
            and self.all_Unit[hero].ranks[int(skill)] < 3
        )

    def Stop_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 383
            return 7
        refusal = self.own(actor, hero)  # line 384
        if refusal != 0:
            return refusal
        return 0

    def Stop_effect(self, actor: int, hero: int) -> None:
        """Take back a hero's order."""
        self.all_Unit[hero].order = Order(Verb.STOP, Cell(0, 0), [], None)  # line 385

    def Done_effect(self, actor: int) -> None:
        """When both camps are done, the round is played."""
        self.finish(actor)  # line 389

    def on_illegal(self, actor: int) -> None:
        pass

    def finish(self, player: int) -> None:
        self.ready.add(player)  # line 395
        if len(self.ready) < 2:  # line 396
            return  # line 397
        self.ready = set()  # line 398
        if self.round == 0:  # line 399
            for camp in self.camps:  # line 400
                number = min(5, 5)  # line 401
                for position in range(number):
                    kind: Kind = camp.lineup[position]
                    cell: Cell = STARTS[camp.player][position]
                    self.place(kind, camp.player, cell)  # line 402
        else:
            self.play_round()  # line 404
        self.round = rt.narrow(self.round + 1, 0, 1000)  # line 405

    def play_round(self) -> None:
        """Attacks, skills and learning come first, then missiles land, then all walk, and then the fallen
        die.
        """
        self.burn(514)  # line 409
        for unit in self.all_Unit:  # line 411
            self.burn(179)
            if self.all_Unit[unit].alive and self.all_Unit[unit].kind not in CLASSES_:  # line 412
                monster_order: Order  # line 413
                if self.is_creature(unit):
                    monster_order_: Order = self.monster_order(unit)
                    monster_order = monster_order_
                else:
                    building_order: Order = self.building_order(unit)
                    monster_order = building_order
                self.all_Unit[unit].order = Order(
                    monster_order[0], monster_order[1], monster_order[2].copy(), monster_order[3]
                )
        for unit_ in self.all_Unit:  # line 414
            self.burn(292)
            if self.all_Unit[unit_].alive and not self.has(unit_, Condition.STUNNED):  # line 415
                self.act(unit_)  # line 416
        entities: list[int] = list(self.all_Missile)  # line 417
        for missile in entities:
            if missile not in self.all_Missile:
                continue
            if (  # line 418
                self.all_Missile[missile].skill == Skill.FLYING_BLADE
                and self.all_Missile[missile].lands == self.round
            ):
                self.burst(missile, 0, Condition.BLEEDING)  # line 419
                if missile not in self.all_Missile:  # line 420
                    rt.fail(rt.Fault.DELETED)
                del self.all_Missile[missile]
        entities_: list[int] = list(self.all_Missile)  # line 421
        for missile_ in entities_:
            if missile_ not in self.all_Missile:
                continue
            self.burn(58)
            if (  # line 422
                self.all_Missile[missile_].skill == Skill.ARROWS_RAIN
                and self.all_Missile[missile_].lands <= self.round
            ):
                self.burst(missile_, RAIN_SIZE, Condition.RAINED_ON)  # line 423
                if self.round == rt.i64(self.all_Missile[missile_].lands + RAIN_ROUNDS) - 1:  # line 424
                    if missile_ not in self.all_Missile:  # line 425
                        rt.fail(rt.Fault.DELETED)
                    del self.all_Missile[missile_]
        self.walk()  # line 426
        for unit_2 in self.all_Unit:  # line 427
            if self.all_Unit[unit_2].alive and self.all_Unit[unit_2].hp <= 0:  # line 428
                self.die(unit_2)  # line 429
        for unit_3 in self.all_Unit:  # line 430
            self.burn(242)
            self.keep_up(unit_3)  # line 431

    def building_order(self, building: int) -> Order:
        heroes: list[int] = []  # line 434
        for unit in self.enemies_near(
            self.all_Unit[building].camp, self.all_Unit[building].cell,
            STATS[int(self.all_Unit[building].kind)].reach
        ):
            if self.all_Unit[unit].kind not in CLASSES_:
                continue
            heroes.append(unit)
        if not heroes:  # line 438
            return Order(Verb.STOP, Cell(0, 0), [], None)  # line 439
        target = self.choose(1, heroes)  # line 440
        return Order(Verb.ATTACK, self.all_Unit[target].cell, [], None)  # line 441

    def monster_order(self, monster: int) -> Order:
        """A monster chases whoever hurt it last, and goes home when that hero is dead, hidden or far from
        its home.
        """
        foe: int | None = self.all_Unit[monster].foe  # line 445
        if (  # line 446
            foe is not None
            and (
                not self.all_Unit[rt.some(foe)].alive
                or self.has(rt.some(foe), Condition.HIDDEN)
                or self.squared_distance(
                    self.all_Unit[rt.some(foe)].cell, self.all_Unit[monster].home
                )
                > LEASH
            )
        ):
            part, part_ = (None, None)  # line 450
            self.all_Unit[monster].foe = part
            foe = part_
        if (  # line 451
            foe is not None
            and self.squared_distance(
                self.all_Unit[rt.some(foe)].cell, self.all_Unit[monster].cell
            )
            <= STATS[int(self.all_Unit[monster].kind)].reach
        ):
            return Order(Verb.ATTACK, self.all_Unit[rt.some(foe)].cell, [], None)  # line 452
        goal: Cell = (  # line 453
            self.all_Unit[monster].home if foe is None else self.all_Unit[rt.some(foe)].cell
        )
        return (  # line 454
            Order(Verb.STOP, Cell(0, 0), [], None)
            if goal == self.all_Unit[monster].cell
            else Order(
                Verb.MOVE, Cell(0, 0), self.towards(self.all_Unit[monster].cell, goal), None
            )
        )

    def towards(self, start: Cell, goal: Cell) -> list[Direction]:
        """Each step is along the axis with the larger gap, and along x on a tie."""
        path: list[Direction] = []  # line 458
        dx, dy = (goal.x - start.x, goal.y - start.y)  # line 459
        dx_: int = dx
        dy_: int = dy
        while (dx_ != 0 or dy_ != 0) and len(path) < 8:  # line 460
            self.burn(52)
            direction: Direction = (  # line 461
                (Direction.RIGHT if dx_ > 0 else Direction.LEFT)
                if rt.i64(abs(dx_)) >= rt.i64(abs(dy_))
                else Direction.DOWN
                if dy_ > 0
                else Direction.UP
            )
            if len(path) >= 32:
                rt.fail(rt.Fault.FULL, 32)
            path.append(direction)
            part, part_ = (  # line 462
                rt.i64(dx_ - ORTHOGONAL[int(rt.last(path, -1))][0]),
                rt.i64(dy_ - ORTHOGONAL[int(rt.last(path, -1))][1])
            )
            dx_ = part
            dy_ = part_
        return path  # line 463

    def act(self, unit: int) -> None:
        """A unit that has fallen to 0 in this round still acts."""
        if (  # line 467
            self.has(unit, Condition.YELLED)
            and self.all_Unit[unit].yeller is not None
            and self.all_Unit[rt.some(self.all_Unit[unit].yeller)].alive
        ):
            self.all_Unit[unit].order = Order(  # line 468
                Verb.ATTACK, self.all_Unit[rt.some(self.all_Unit[unit].yeller)].cell, [], None
            )
        order: Order = self.all_Unit[unit].order  # line 469
        if order.verb == Verb.ATTACK:  # line 470
            self.attack(unit, order.cell)  # line 471
        elif order.verb == Verb.CAST and self.can_cast(unit, rt.some(order.skill)):  # line 472
            self.cast(unit, rt.some(order.skill), order.cell)  # line 473
        elif order.verb == Verb.LEARN and self.all_Unit[unit].points != 0 and order.skill is None:  # line 474
            self.all_Unit[unit].points = rt.narrow(self.all_Unit[unit].points - 1, 0, 10)  # line 475
            self.all_Unit[unit].yellow_points = rt.narrow(  # line 476
                self.all_Unit[unit].yellow_points + 1, 0, 10
            )
            self.heal(unit, 10, 0)  # line 477
        elif (  # line 478
            order.verb == Verb.LEARN
            and self.all_Unit[unit].points != 0
            and self.can_learn(unit, rt.some(order.skill))
        ):
            self.all_Unit[unit].points = rt.narrow(self.all_Unit[unit].points - 1, 0, 10)  # line 479
            number = rt.narrow(self.all_Unit[unit].ranks[int(rt.some(order.skill))] + 1, 0, 3)  # line 480
            self.all_Unit[unit].ranks[int(rt.some(order.skill))] = number

    def heal(self, unit: int, hp: int, mana: int) -> None:
        if self.all_Unit[unit].hp > 0:  # line 483
            self.all_Unit[unit].hp = min(rt.i64(self.all_Unit[unit].hp + hp), self.full_hp(unit))  # line 484
            self.all_Unit[unit].mana = rt.narrow(  # line 485
                min(rt.i64(self.all_Unit[unit].mana + mana), FULL_MANA), 0, 200
            )

    def hurt(self, unit: int, damage: int, foe: int) -> None:
        self.all_Unit[unit].hp = rt.i64(self.all_Unit[unit].hp - damage)  # line 488
        self.all_Unit[unit].foe = foe if foe in self.all_Unit else None  # line 489
        self.emit(7, HurtEvent(unit, damage))  # line 490

    def afflict(self, unit: int, condition: Condition, skill: Skill, rank: int) -> None:
        """It holds at once, and for the skill's rounds after this one."""
        self.all_Unit[unit].effects[int(condition)] = Effect(  # line 494
            rt.narrow(
                rt.i64(rt.i64(self.round + rt.lookup(SPELLS, skill).rounds[rank]) + 1), 0, 1016
            ),
            rank
        )

    def attack(self, unit: int, cell: Cell) -> None:
        """An Archer does half damage to a target that stands more than 2 higher."""
        victim: int | None = self.unit_at(cell)  # line 498
        if (  # line 499
            victim is None
            or self.all_Unit[rt.some(victim)].camp == self.all_Unit[unit].camp
            or self.squared_distance(self.all_Unit[unit].cell, cell)
            > STATS[int(self.all_Unit[unit].kind)].reach
            or self.round < self.all_Unit[unit].next_attack
        ):
            return  # line 505
        force = rt.i64(  # line 506
            rt.i64(
                rt.i64(
                    self.grown(unit, STATS[int(self.all_Unit[unit].kind)].attack)
                    + 2 * self.all_Unit[unit].yellow_points
                )
                + self.bonus(unit, Condition.POWERED, Skill.POWER_UP)
            )
            + self.bonus(unit, Condition.HIDDEN, Skill.HIDE)
        )
        guard = rt.i64(  # line 510
            rt.i64(
                self.grown(
                    rt.some(victim), STATS[int(self.all_Unit[rt.some(victim)].kind)].defence
                )
                + 2 * self.all_Unit[rt.some(victim)].yellow_points
            )
            + self.bonus(rt.some(victim), Condition.BRACED, Skill.YELL)
        )
        uphill = (  # line 513
            self.all_Unit[unit].kind == Kind.ARCHER
            and self.height(cell) > self.height(self.all_Unit[unit].cell) + 2
        )
        self.hurt(  # line 514
            rt.some(victim),
            max(rt.i64(force - guard), LEAST_DAMAGE) // (2 if uphill else 1),
            unit
        )
        self.all_Unit[unit].next_attack = rt.i64(  # line 515
            self.round + STATS[int(self.all_Unit[unit].kind)].cooldown
        )
        self.all_Unit[unit].effects[4] = Effect(0, 0)  # line 516

    def cast(self, hero: int, skill: Skill, cell: Cell) -> None:
        """Skills affect only creatures, and ignore defence."""
        spell, rank = (  # line 520
            rt.bind(
                rt.lookup(SPELLS, skill),
                lambda _0: Spell(
                    _0[0], _0[1], _0[2].copy(), _0[3].copy(), _0[4].copy(), _0[5].copy()
                )
            ),
            self.all_Unit[hero].ranks[int(skill)] - 1
        )
        struck: list[int] = (  # line 521
            self.enemies_near(self.all_Unit[hero].camp, self.all_Unit[hero].cell, spell.reach)
            if skill in [Skill.SPIN, Skill.YELL]
            else self.enemies_near(self.all_Unit[hero].camp, cell, 0)
        )
        if (  # line 526
            skill not in UNTARGETED
            and self.squared_distance(self.all_Unit[hero].cell, cell) > spell.reach
        ):
            return  # line 527
        if (  # line 528
            skill == Skill.CHARGE and not struck
            or skill == Skill.PIERCING_ARROW and cell == self.all_Unit[hero].cell
            or skill == Skill.BLINK and not self.is_free(cell)
        ):
            return  # line 533
        self.all_Unit[hero].mana = rt.narrow(  # line 534
            rt.i64(self.all_Unit[hero].mana - spell.mana[rt.index(rank, 3)]), 0, 200
        )
        self.all_Unit[hero].next_casts[int(skill)] = rt.narrow(  # line 535
            rt.i64(self.round + spell.cooldown[rt.index(rank, 3)]), 0, 1032
        )
        if skill == Skill.CHARGE:  # line 536
            self.all_Unit[hero].cell = (  # line 537
                self.all_Unit[hero].cell
                if self.squared_distance(self.all_Unit[hero].cell, cell) <= 2
                else self.nearest_free(cell)
            )
            self.hurt(rt.at(struck, 0), spell.power[rt.index(rank, 3)], hero)  # line 538
            self.afflict(rt.at(struck, 0), Condition.STUNNED, skill, rt.narrow(rank, 0, 2))  # line 539
        elif skill == Skill.SPIN:  # line 540
            for unit in struck:  # line 541
                self.burn(39)
                self.hurt(unit, spell.power[rt.index(rank, 3)], hero)  # line 542
        elif skill == Skill.YELL:  # line 543
            self.afflict(hero, Condition.BRACED, skill, rt.narrow(rank, 0, 2))  # line 544
            for unit_ in struck:  # line 545
                self.burn(40)
                self.afflict(unit_, Condition.YELLED, skill, rt.narrow(rank, 0, 2))  # line 546
                self.all_Unit[unit_].yeller = hero  # line 547
        elif skill == Skill.PIERCING_ARROW:  # line 548
            for unit_2 in self.enemies_near(  # line 549
                self.all_Unit[hero].camp, self.all_Unit[hero].cell, spell.reach
            ):
                self.burn(83)
                if self.on_segment(self.all_Unit[unit_2].cell, self.all_Unit[hero].cell, cell):  # line 550
                    self.hurt(unit_2, spell.power[rt.index(rank, 3)], hero)  # line 551
        elif skill in [Skill.POWER_UP, Skill.HIDE]:  # line 552
            self.afflict(  # line 553
                hero,
                Condition.POWERED if skill == Skill.POWER_UP else Condition.HIDDEN,
                skill, rt.narrow(rank, 0, 2)
            )
        elif skill == Skill.BLINK:  # line 554
            self.all_Unit[hero].cell = cell  # line 555
        else:
            rank_ = rt.narrow(rank, 0, 2)  # line 557
            camp = rt.some(self.all_Unit[hero].camp)
            cell_: Cell = self.all_Unit[hero].cell
            number: int = self.round + (self.squared_distance(self.all_Unit[hero].cell, cell) > MISSILE_SPEED)
            if len(self.all_Missile) >= 20:
                rt.fail(rt.Fault.ENTITIES, 20)
            self.all_Missile.create(Missile(skill, rank_, camp, hero, cell_, cell, number))
            self.all_Unit[hero].effects[4] = Effect(0, 0)  # line 561

    def on_segment(self, cell: Cell, start: Cell, end: Cell) -> bool:
        """Whether the cell's centre is within half a cell of the segment."""
        dx, dy, px, py = (end.x - start.x, end.y - start.y, cell.x - start.x, cell.y - start.y)  # line 565
        return (  # line 566
            0 <= px * dx + py * dy <= dx * dx + dy * dy
            and 4 * rt.power(px * dy - py * dx, 2) <= dx * dx + dy * dy
        )

    def burst(self, missile: int, reach: int, condition: Condition) -> None:
        for unit in self.enemies_near(  # line 569
            self.all_Missile[missile].camp, self.all_Missile[missile].target, reach
        ):
            self.burn(73)
            self.hurt(  # line 570
                unit,
                rt.lookup(
                    SPELLS, self.all_Missile[missile].skill
                ).power[self.all_Missile[missile].rank],
                self.all_Missile[missile].caster
            )
            self.afflict(  # line 571
                unit, condition, self.all_Missile[missile].skill, self.all_Missile[missile].rank
            )

    def is_walking(self, unit: int) -> bool:
        return (  # line 574
            self.all_Unit[unit].order.verb == Verb.MOVE
            and self.all_Unit[unit].alive
            and not self.has(unit, Condition.STUNNED)
        )

    def walkable(self, unit: int) -> list[Cell]:
        """The unit's own cell, and then its path as far as the first bad step."""
        trail: list[Cell | None] = [self.all_Unit[unit].cell]  # line 578
        for direction in self.all_Unit[unit].order.path:  # line 579
            self.burn(258)
            cell: Cell | None = self.shifted(  # line 580
                rt.some(rt.last(trail, -1)), ORTHOGONAL[int(direction)][0],
                ORTHOGONAL[int(direction)][1]
            )
            if (  # line 581
                cell is None
                or abs(self.height(rt.some(cell)) - self.height(rt.some(rt.last(trail, -1)))) > 1
                or self.squared_distance(rt.some(cell), self.all_Unit[unit].cell)
                > self.speed(unit)
            ):
                break  # line 586
            holder: int | None = self.unit_at(rt.some(cell))  # line 587
            if holder is not None and not self.is_walking(rt.some(holder)):  # line 588
                break  # line 589
            if len(trail) >= 100000:  # line 590
                rt.fail(rt.Fault.FULL, 100000)
            trail.append(cell)
        items: list[Cell] = []  # line 591
        for item in trail:
            self.burn(10)
            items.append(rt.some(item))
        return items

    def walk(self) -> None:
        """While two would end on one cell, the one that has come farther backs up. A coin decides a tie."""
        walkers: list[int] = []  # line 595
        for unit in self.all_Unit:
            self.burn(43)
            if not self.is_walking(unit):
                continue
            walkers.append(unit)
        trails: list[list[Cell]] = []  # line 596
        for unit_ in walkers:
            self.burn(37)
            trails.append(self.walkable(unit_))
        while True:  # line 597
            self.burn(68)
            clash: tuple[int, int] | None = None  # line 598
            found = False
            for a in range(len(trails)):
                self.burn(18)
                for b in range(a + 1, len(trails)):
                    self.burn(21)
                    if rt.last(rt.at(trails, a), -1) != rt.last(rt.at(trails, b), -1):
                        continue
                    clash = (a, b)
                    found = True
                    break
                if found:
                    break
            if clash is None:  # line 606
                break  # line 607
            a_, b_ = rt.some(clash)  # line 608
            happens: bool  # line 609
            if len(rt.at(trails, a_)) == len(rt.at(trails, b_)):
                happens_ = self.happens(0.5)
                happens = happens_
            else:
                happens = len(rt.at(trails, a_)) > len(rt.at(trails, b_))
            first_backs = happens
            index = a_ if first_backs else b_  # line 610
            if not rt.at(trails, index):
                rt.fail(rt.Fault.EMPTY)
            rt.at(trails, index).pop()
        number = min(len(walkers), len(trails))  # line 611
        for position in range(number):
            unit_2 = walkers[position]
            trail: list[Cell] = trails[position]
            self.all_Unit[unit_2].cell = rt.last(trail, -1)  # line 612

    def nearest_free(self, centre: Cell) -> Cell:
        """Ties go to the smaller x, and then y."""
        first: Cell  # line 616
        found = False
        for reach in range(WIDTH * WIDTH):
            self.burn(59)
            for cell in self.disc(centre, reach):
                self.burn(159)
                if not self.is_free(cell):
                    continue
                first = cell
                found = True
                break
            if found:
                break
        if not found:
            rt.fail(rt.Fault.EMPTY)
        return first

    def die(self, unit: int) -> None:
        """A hero that deals the last blow gains the experience, and its friends nearby gain half of it."""
        self.burn(310)  # line 618
        self.emit(8, DiedEvent(unit, self.all_Unit[unit].kind, self.all_Unit[unit].camp))  # line 620
        killer: int | None = self.all_Unit[unit].foe  # line 621
        part, part_, part_2, part_3 = (False, 0, None, rt.repeat([Effect(0, 0)], 7))  # line 622
        self.all_Unit[unit].alive = part
        self.all_Unit[unit].hp = part_
        self.all_Unit[unit].foe = part_2
        self.all_Unit[unit].effects = part_3.copy()
        self.all_Unit[unit].returns = rt.i64(  # line 623
            self.round + self.grown(unit, STATS[int(self.all_Unit[unit].kind)].absence)
        )
        if self.all_Unit[unit].kind == Kind.TOWER:  # line 624
            number = rt.position(  # line 625
                TOWERS[rt.some(self.all_Unit[unit].camp)], self.all_Unit[unit].home
            )
            if number not in self.towers[rt.some(self.all_Unit[unit].camp)]:
                rt.fail(rt.Fault.ABSENT)
            self.towers[rt.some(self.all_Unit[unit].camp)].discard(number)
        if killer is not None and self.all_Unit[rt.some(killer)].kind in CLASSES_:  # line 626
            bounty = self.grown(unit, STATS[int(self.all_Unit[unit].kind)].bounty)  # line 627
            for hero in self.heroes_of(rt.some(self.all_Unit[rt.some(killer)].camp)):  # line 628
                if (  # line 629
                    hero == killer
                    or self.all_Unit[hero].alive
                    and self.squared_distance(self.all_Unit[hero].cell, self.all_Unit[unit].cell)
                    <= SHARING_REACH
                ):
                    self.gain(hero, bounty if hero == killer else bounty // 2)  # line 630

    def gain(self, hero: int, experience: int) -> None:
        number = rt.i64(self.camps[rt.some(self.all_Unit[hero].camp)].experience + experience)  # line 633
        self.camps[rt.some(self.all_Unit[hero].camp)] = self.camps[
            rt.some(self.all_Unit[hero].camp)
        ]._replace(experience=number)
        self.all_Unit[hero].experience = rt.i64(self.all_Unit[hero].experience + experience)  # line 634
        while (  # line 635
            self.all_Unit[hero].level < TOP_LEVEL
            and self.all_Unit[hero].experience >= 100 + 25 * self.all_Unit[hero].level
        ):
            self.burn(83)
            self.all_Unit[hero].experience = rt.i64(  # line 636
                self.all_Unit[hero].experience - (100 + 25 * self.all_Unit[hero].level)
            )
            self.all_Unit[hero].level = rt.narrow(self.all_Unit[hero].level + 1, 0, 9)  # line 637
            self.all_Unit[hero].points = rt.narrow(self.all_Unit[hero].points + 1, 0, 10)  # line 638
            self.heal(hero, STATS[int(self.all_Unit[hero].kind)].hp[1], 0)  # line 639
            self.emit(9, LevelledEvent(hero, self.all_Unit[hero].level))  # line 640

    def keep_up(self, unit: int) -> None:
        """Buildings neither heal nor return."""
        self.all_Unit[unit].order = Order(Verb.STOP, Cell(0, 0), [], None)  # line 644
        if not self.is_creature(unit):  # line 645
            return  # line 646
        if self.all_Unit[unit].alive:  # line 647
            self.heal(unit, self.full_hp(unit) // 100, 2)  # line 648
            if (  # line 649
                self.all_Unit[unit].camp is not None
                and self.squared_distance(
                    self.all_Unit[unit].cell, SPRINGS[rt.some(self.all_Unit[unit].camp)]
                )
                <= SPRING_REACH
            ):
                found = False  # line 650
                for spring in self.all_Unit:
                    if (
                        self.all_Unit[spring].kind == Kind.SPRING
                        and self.all_Unit[spring].camp == self.all_Unit[unit].camp
                        and self.all_Unit[spring].alive
                    ):
                        found = True
                        break
                if found:
                    self.heal(unit, 50, 30)  # line 651
        elif self.all_Unit[unit].returns == self.round:  # line 652
            self.all_Unit[unit].cell = self.nearest_free(self.all_Unit[unit].home)  # line 653
            part, part_, part_2 = (True, self.full_hp(unit), FULL_MANA)  # line 654
            self.all_Unit[unit].alive = part
            self.all_Unit[unit].hp = part_
            self.all_Unit[unit].mana = part_2

    def merit(self, player: int) -> tuple[int, int, int]:
        if not (bool(self.towers[0]) and bool(self.towers[1])):  # line 657
            return (bool(self.towers[player]), 0, 0)  # line 658
        total = 0  # line 659
        for unit in self.all_Unit:
            if not (self.all_Unit[unit].kind == Kind.TOWER and self.all_Unit[unit].camp == player):
                continue
            total += self.all_Unit[unit].hp
        return (len(self.towers[player]), rt.i64(total), self.camps[player].experience)

    def terminal(self) -> list[tuple[float]] | None:
        """After the last round: more towers, their health, and then experience. A win scores 1 and a draw
        0.5.
        """
        if self.round == ROUNDS:  # line 666
            self.note_ending(0)
            items: list[tuple[float]] = []  # line 667
            for player in range(2):
                self.burn(558)
                items.append(
                    (
                        0.5
                        if self.merit(0) == self.merit(1)
                        else float(self.merit(player) > self.merit(1 - player)),
                    )
                )
            return items
        if not (bool(self.towers[0]) and bool(self.towers[1])):  # line 671
            self.note_ending(1)
            items_: list[tuple[float]] = []  # line 672
            for player_ in range(2):
                self.burn(558)
                items_.append(
                    (
                        0.5
                        if self.merit(0) == self.merit(1)
                        else float(self.merit(player_) > self.merit(1 - player_)),
                    )
                )
            return items_
        return None  # line 664

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        """What is unseen is taken to be unhurt and at its home."""
        enemy = 1 - viewer  # line 676
        for kind, camp, cell in self.fixtures():  # line 677
            self.burn(125)
            holds = not self.sees(viewer, cell)  # line 678
            if holds:
                holds_ = True
                for unit in self.all_Unit:
                    if self.all_Unit[unit].home == cell:
                        holds_ = False
                        break
                holds = holds_
            if holds:
                self.place(kind, camp, cell)  # line 679
        counter: int = 0  # line 680
        for home in STARTS[enemy]:
            number = counter
            counter += 1
            self.burn(131)
            kind_: Kind = self.choose(0, CLASSES_)  # line 681
            self.camps[enemy].lineup[number] = kind_  # line 682
            holds_2 = self.round != 0  # line 683
            if holds_2:
                holds_3 = True
                for unit_ in self.all_Unit:
                    if self.all_Unit[unit_].home == home:
                        holds_3 = False
                        break
                holds_2 = holds_3
            if holds_2:
                hero = self.place(kind_, enemy, home)  # line 684
                part, part_ = (not self.sees(viewer, home), self.round)  # line 685
                self.all_Unit[hero].alive = part
                self.all_Unit[hero].returns = part_

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.burn(377)  # line 687
        self.emit(  # line 688
            0,
            BoardEvent(
                Tiling.SQUARES, WIDTH, HEIGHT, False, "", "", Paint.LIGHT, False, False, 5, None
            )
        )
        for hill in HILLS:  # line 689
            corner: Cell = Cell(max(hill.x - 6, 0), max(hill.y - 6, 0))  # line 690
            self.emit(  # line 691
                1,
                TileEvent(
                    corner.x, corner.y, Paint.GRASS, "", None, None, "hill",
                    min(hill.x + 7, WIDTH) - corner.x,
                    min(hill.y + 7, HEIGHT) - corner.y
                )
            )
        for missile in self.all_Missile:  # line 695
            if self.round < self.all_Missile[missile].lands:  # line 696
                self.emit(  # line 697
                    2,
                    LinkEvent(
                        self.all_Missile[missile].origin.x,
                        self.all_Missile[missile].origin.y,
                        self.all_Missile[missile].target.x,
                        self.all_Missile[missile].target.y,
                        Stroke.ARROW, self.all_Missile[missile].camp,
                        [
                            "CHARGE", "SPIN", "YELL", "PIERCING_ARROW", "ARROWS_RAIN", "POWER_UP",
                            "HIDE", "FLYING_BLADE", "BLINK"
                        ][int(self.all_Missile[missile].skill)]
                    )
                )
            else:
                self.emit(  # line 702
                    3,
                    ZoneEvent(
                        self.all_Missile[missile].target.x,
                        self.all_Missile[missile].target.y,
                        6.0, "↓", self.all_Missile[missile].camp,
                        [
                            "CHARGE", "SPIN", "YELL", "PIERCING_ARROW", "ARROWS_RAIN", "POWER_UP",
                            "HIDE", "FLYING_BLADE", "BLINK"
                        ][int(self.all_Missile[missile].skill)]
                    )
                )
        for unit in self.all_Unit:  # line 703
            self.burn(88)
            cell: Cell = self.all_Unit[unit].cell  # line 704
            if self.all_Unit[unit].alive:  # line 705
                if self.all_Unit[unit].camp == viewer:  # line 706
                    self.emit(  # line 707
                        3,
                        ZoneEvent(
                            cell.x, cell.y, rt.real(math.sqrt, 144.0), "", viewer,
                            "range of sight"
                        )
                    )
                piece: PieceEvent = PieceEvent(  # line 708
                    cell.x, cell.y,
                    [
                        "F", "A", "X", "d", "b", "w", "s", "D", "R", "T", "S"
                    ][int(self.all_Unit[unit].kind)],
                    self.all_Unit[unit].camp, None,
                    [
                        "FIGHTER", "ARCHER", "ASSASSIN", "DOG", "BOW", "WOLF", "STONE_MAN",
                        "DRAGON", "ROSHAN", "TOWER", "SPRING"
                    ][int(self.all_Unit[unit].kind)],
                    self.all_Unit[unit].hp, self.full_hp(unit), unit, "unit hero",
                    1.3 if self.all_Unit[unit].kind >= Kind.DRAGON else 1.0,
                    "", False,
                    "stunned" if self.has(unit, Condition.STUNNED) else "",
                    [("level", float(self.all_Unit[unit].level))]
                )
                self.burn(
                    (1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4
                )
                self.emit(4, piece)
            row: RowEvent = RowEvent(  # line 713
                "Monsters" if self.all_Unit[unit].camp is None else "Units",
                self.all_Unit[unit].camp,
                [
                    ("id", float(unit)), ("x", float(cell.x)), ("y", float(cell.y)),
                    ("hp", float(self.all_Unit[unit].hp)),
                    ("level", float(self.all_Unit[unit].level))
                ],
                [
                    (
                        "kind",
                        [
                            "FIGHTER", "ARCHER", "ASSASSIN", "DOG", "BOW", "WOLF", "STONE_MAN",
                            "DRAGON", "ROSHAN", "TOWER", "SPRING"
                        ][int(self.all_Unit[unit].kind)]
                    )
                ]
            )
            self.burn((1 + 1 + len(row.numbers) * 2 + len(row.texts) * 2) // 4)
            self.emit(5, row)
        standing: list[int] = []  # line 718
        for unit_ in self.all_Unit:
            if not (
                self.all_Unit[unit_].kind == Kind.TOWER
                and self.all_Unit[unit_].camp == viewer
                and self.all_Unit[unit_].alive
            ):
                continue
            standing.append(self.all_Unit[unit_].hp)
        self.burn(len([]) * 2 // 32)  # line 719
        row_: RowEvent = RowEvent(
            "Camps", viewer,
            [
                ("towers", float(len(self.towers[viewer]))),
                ("experience", float(self.camps[viewer].experience))
            ],
            []
        )
        self.burn((1 + 1 + len(row_.numbers) * 2 + len(row_.texts) * 2) // 4)
        self.emit(5, row_)
        total = 0  # line 720
        for item in standing:
            total += item
        self.emit(6, ScoreEvent(viewer, float(rt.i64(total)), "health of the towers"))

    def happens(self, probability: float) -> bool:
        items: list[bool] = [True, False]
        items_: list[float] = [probability, rt.finite(1.0 - probability)]
        self.burn(len(items_))
        outcome = self.choose(2, items, items_)
        return outcome

    def on_grid(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and 0 <= y < HEIGHT

    def shifted(self, cell: Cell, dx: int, dy: int) -> Cell | None:
        """The cell at an offset, or None if that is off the grid."""
        if self.on_grid(rt.i64(cell.x + dx), rt.i64(cell.y + dy)):
            return Cell(rt.narrow(rt.i64(cell.x + dx), 0, 150), rt.narrow(rt.i64(cell.y + dy), 0, 150))
        return None

    def square(self, centre: Cell, radius: int) -> list[Cell]:
        """The cells within `radius` king's moves, the centre too, by x and then y."""
        items: list[Cell] = []
        for x in range(max(rt.i64(centre.x - radius), 0), min(rt.i64(rt.i64(centre.x + radius) + 1), WIDTH)):
            self.burn(248)
            for y in range(
                max(rt.i64(centre.y - radius), 0), min(rt.i64(rt.i64(centre.y + radius) + 1), HEIGHT)
            ):
                items.append(Cell(x, y))
        return items

    def disc(self, centre: Cell, squared_radius: int) -> list[Cell]:
        """The cells within a squared distance, the centre too, by x and then y."""
        items: list[Cell] = []
        for cell in self.square(centre, math.isqrt(rt.not_negative(squared_radius))):
            self.burn(45)
            if self.squared_distance(centre, cell) > squared_radius:
                continue
            items.append(cell)
        return items

    def chebyshev(self, a: Cell, b: Cell) -> int:
        return max(abs(a.x - b.x), abs(a.y - b.y))

    def squared_distance(self, a: Cell, b: Cell) -> int:
        return rt.narrow((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y), 0, 45601)

    def Choose_validate(self, actor: int, known: int, lineup: list[Kind]) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Choose_conditions_0(actor)  # line 314
        if refusal != 0:
            return refusal
        if known < 1:  # line 317
            return 0
        self.refuel()  # line 314
        if lineup not in self.Choose_lineup_domain(actor):  # line 317
            return -1
        return 0  # line 314

    def Choose_lineup_choices(self, actor: int) -> list[list[Kind]]:
        """The values of a field, up to one more than can be listed."""
        values: list[list[Kind]] = []  # line 317
        self.refuel()  # line 314
        for lineup in self.Choose_lineup_domain(actor):  # line 317
            values.append(lineup.copy())
            if len(values) > 100000:
                break
        return values

    def Move_validate(self, actor: int, known: int, hero: int, path: list[Direction]) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 341
            return 0
        self.refuel()  # line 339
        refusal = self.Move_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 343
            return 0
        return 0  # line 339

    def Move_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 341
        for hero in self.Move_hero_domain(actor):
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Move_path_choices(self, actor: int, hero: int) -> list[list[Direction]]:
        """The values of a field, up to one more than can be listed."""
        values: list[list[Direction]] = []  # line 343
        for path in self.Move_path_domain(actor, hero):
            values.append(path.copy())
            if len(values) > 100000:
                break
        return values

    def Attack_validate(self, actor: int, known: int, hero: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 348
            return 0
        self.refuel()  # line 346
        refusal = self.Attack_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 350
            return 0
        return 0  # line 346

    def Attack_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 348
        for hero in self.Attack_hero_domain(actor):
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Attack_cell_choices(self, actor: int, hero: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 350
        self.refuel()  # line 346
        for cell in self.Attack_cell_domain(actor, hero):  # line 350
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def Cast_validate(self, actor: int, known: int, hero: int, skill: Skill, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 355
            return 0
        self.refuel()  # line 353
        refusal = self.Cast_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 357
            return 0
        if known < 3:  # line 358
            return 0
        return 0  # line 353

    def Cast_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 355
        for hero in self.Cast_hero_domain(actor):
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Cast_skill_choices(self, actor: int, hero: int) -> list[Skill]:
        """The values of a field, up to one more than can be listed."""
        values: list[Skill] = []  # line 357
        for skill in self.Cast_skill_domain(actor, hero):
            values.append(skill)
            if len(values) > 100000:
                break
        return values

    def Cast_cell_choices(self, actor: int, hero: int, skill: Skill) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 358
        self.refuel()  # line 353
        for cell in self.Cast_cell_domain(actor, hero, skill):  # line 358
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def Learn_validate(self, actor: int, known: int, hero: int, skill: Skill | None) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 373
            return 0
        self.refuel()  # line 371
        refusal = self.Learn_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 375
            return 0
        return 0  # line 371

    def Learn_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 373
        for hero in self.Learn_hero_domain(actor):
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Learn_skill_choices(self, actor: int, hero: int) -> list[Skill | None]:
        """The values of a field, up to one more than can be listed."""
        values: list[Skill | None] = []  # line 375
        for skill in self.Learn_skill_domain(actor, hero):
            values.append(skill)
            if len(values) > 100000:
                break
        return values

    def Stop_validate(self, actor: int, known: int, hero: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 383
            return 0
        self.refuel()  # line 381
        refusal = self.Stop_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        return 0

    def Stop_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 383
        for hero in self.all_Unit:
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Done_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        return 0  # line 387

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 307
        self.Choose_offer(actor)
        self.Move_offer(actor)
        self.Attack_offer(actor)
        self.Cast_offer(actor)
        self.Learn_offer(actor)
        self.Done_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 307
        choose_find = self.Choose_find(actor)
        if choose_find:
            return True
        move_find = self.Move_find(actor)
        if move_find:
            return True
        attack_find = self.Attack_find(actor)
        if attack_find:
            return True
        cast_find = self.Cast_find(actor)
        if cast_find:
            return True
        learn_find = self.Learn_find(actor)
        if learn_find:
            return True
        done_find = self.Done_find(actor)
        if done_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 307
        choose_candidates = self.Choose_count(actor)
        move_candidates = self.Move_count(actor)
        attack_candidates = self.Attack_count(actor)
        cast_candidates = self.Cast_count(actor)
        learn_candidates = self.Learn_count(actor)
        done_candidates = self.Done_count(actor)
        candidates = (
            choose_candidates
            + move_candidates
            + attack_candidates
            + cast_candidates
            + learn_candidates
            + done_candidates
        )
        for _attempt in range(min(candidates, 5000000)):
            number = self.run.policy.below(candidates)
            if number < choose_candidates:
                choose_attempt = self.Choose_attempt(actor, number)
                if choose_attempt:
                    return True
                continue
            number = number - choose_candidates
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
            if number < cast_candidates:
                cast_attempt = self.Cast_attempt(actor, number)
                if cast_attempt:
                    return True
                continue
            number = number - cast_candidates
            if number < learn_candidates:
                learn_attempt = self.Learn_attempt(actor, number)
                if learn_attempt:
                    return True
                continue
            number = number - learn_candidates
            if number < done_candidates:
                done_attempt = self.Done_attempt(actor, number)
                if done_attempt:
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
        for _attempt in range(200):  # line 307
            kind = self.run.policy.below(6)
            if kind == 0:
                choose_guess = self.Choose_guess(actor)
                if choose_guess:
                    return True
            if kind == 1:
                move_guess = self.Move_guess(actor)
                if move_guess:
                    return True
            if kind == 2:
                attack_guess = self.Attack_guess(actor)
                if attack_guess:
                    return True
            if kind == 3:
                cast_guess = self.Cast_guess(actor)
                if cast_guess:
                    return True
            if kind == 4:
                learn_guess = self.Learn_guess(actor)
                if learn_guess:
                    return True
            if kind == 5:
                done_guess = self.Done_guess(actor)
                if done_guess:
                    return True
        return False

    def Choose_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Choose_conditions_0(actor) != 0:  # line 314
            return
        self.refuel()
        for lineup in self.Choose_lineup_domain(actor):  # line 317
            self.count_tries(1)  # line 314
            self.count_tries(1)
            self.offer(0, (lineup.copy(),))

    def Move_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        for hero in self.Move_hero_domain(actor):  # line 341
            self.count_tries(1)  # line 339
            self.refuel()
            if self.Move_conditions_1(actor, hero) != 0:
                continue
            for path in self.Move_path_domain(actor, hero):  # line 343
                self.count_tries(1)  # line 339
                self.count_tries(1)
                self.offer(1, (hero, path.copy()))

    def Attack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        for hero in self.Attack_hero_domain(actor):  # line 348
            self.count_tries(1)  # line 346
            self.refuel()
            if self.Attack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.Attack_cell_domain(actor, hero):  # line 350
                self.count_tries(1)  # line 346
                self.count_tries(1)
                self.offer(2, (hero, cell))

    def Cast_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        for hero in self.Cast_hero_domain(actor):  # line 355
            self.count_tries(1)  # line 353
            self.refuel()
            if self.Cast_conditions_1(actor, hero) != 0:
                continue
            for skill in self.Cast_skill_domain(actor, hero):  # line 357
                self.count_tries(1)  # line 353
                self.refuel()
                for cell in self.Cast_cell_domain(actor, hero, skill):  # line 358
                    self.count_tries(1)  # line 353
                    self.count_tries(1)
                    self.offer(3, (hero, skill, cell))

    def Learn_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        for hero in self.Learn_hero_domain(actor):  # line 373
            self.count_tries(1)  # line 371
            self.refuel()
            if self.Learn_conditions_1(actor, hero) != 0:
                continue
            for skill in self.Learn_skill_domain(actor, hero):  # line 375
                self.count_tries(1)  # line 371
                self.count_tries(1)
                self.offer(4, (hero, skill))

    def Done_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(1)  # line 387
        self.offer(6, ())

    def Choose_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Choose_conditions_0(actor) != 0:  # line 314
            return False
        self.refuel()
        for _lineup in self.Choose_lineup_domain(actor):  # line 317
            self.count_tries(1)  # line 314
            self.count_tries(1)
            return True
        return False

    def Move_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for hero in self.Move_hero_domain(actor):  # line 341
            self.count_tries(1)  # line 339
            self.refuel()
            if self.Move_conditions_1(actor, hero) != 0:
                continue
            for _path in self.Move_path_domain(actor, hero):  # line 343
                self.count_tries(1)  # line 339
                self.count_tries(1)
                return True
        return False

    def Attack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for hero in self.Attack_hero_domain(actor):  # line 348
            self.count_tries(1)  # line 346
            self.refuel()
            if self.Attack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for _cell in self.Attack_cell_domain(actor, hero):  # line 350
                self.count_tries(1)  # line 346
                self.count_tries(1)
                return True
        return False

    def Cast_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for hero in self.Cast_hero_domain(actor):  # line 355
            self.count_tries(1)  # line 353
            self.refuel()
            if self.Cast_conditions_1(actor, hero) != 0:
                continue
            for skill in self.Cast_skill_domain(actor, hero):  # line 357
                self.count_tries(1)  # line 353
                self.refuel()
                for _cell in self.Cast_cell_domain(actor, hero, skill):  # line 358
                    self.count_tries(1)  # line 353
                    self.count_tries(1)
                    return True
        return False

    def Learn_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for hero in self.Learn_hero_domain(actor):  # line 373
            self.count_tries(1)  # line 371
            self.refuel()
            if self.Learn_conditions_1(actor, hero) != 0:
                continue
            for _skill in self.Learn_skill_domain(actor, hero):  # line 375
                self.count_tries(1)  # line 371
                self.count_tries(1)
                return True
        return False

    def Done_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.count_tries(1)  # line 387
        return True

    def Choose_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[0].clear()  # line 314
        if self.Choose_conditions_0(actor) != 0:
            return 0
        self.refuel()
        for lineup in self.Choose_lineup_domain(actor):  # line 317
            self.count_tries(1)  # line 314
            self.run.prefixes[0].append((lineup.copy(),))
        number = len(self.run.prefixes[0])
        return number * 1

    def Move_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[1].clear()  # line 339
        for hero in self.Move_hero_domain(actor):  # line 341
            self.count_tries(1)  # line 339
            self.refuel()
            if self.Move_conditions_1(actor, hero) != 0:
                continue
            for path in self.Move_path_domain(actor, hero):  # line 343
                self.count_tries(1)  # line 339
                self.run.prefixes[1].append((hero, path.copy()))
        number = len(self.run.prefixes[1])
        return number * 1

    def Attack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[2].clear()  # line 346
        for hero in self.Attack_hero_domain(actor):  # line 348
            self.count_tries(1)  # line 346
            self.refuel()
            if self.Attack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.Attack_cell_domain(actor, hero):  # line 350
                self.count_tries(1)  # line 346
                self.run.prefixes[2].append((hero, cell))
        number = len(self.run.prefixes[2])
        return number * 1

    def Cast_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[3].clear()  # line 353
        for hero in self.Cast_hero_domain(actor):  # line 355
            self.count_tries(1)  # line 353
            self.refuel()
            if self.Cast_conditions_1(actor, hero) != 0:
                continue
            for skill in self.Cast_skill_domain(actor, hero):  # line 357
                self.count_tries(1)  # line 353
                self.refuel()
                for cell in self.Cast_cell_domain(actor, hero, skill):  # line 358
                    self.count_tries(1)  # line 353
                    self.run.prefixes[3].append((hero, skill, cell))
        number = len(self.run.prefixes[3])
        return number * 1

    def Learn_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[4].clear()  # line 371
        for hero in self.Learn_hero_domain(actor):  # line 373
            self.count_tries(1)  # line 371
            self.refuel()
            if self.Learn_conditions_1(actor, hero) != 0:
                continue
            for skill in self.Learn_skill_domain(actor, hero):  # line 375
                self.count_tries(1)  # line 371
                self.run.prefixes[4].append((hero, skill))
        number = len(self.run.prefixes[4])
        return number * 1

    def Done_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 1  # line 387

    def Choose_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (lineup,) = self.run.prefixes[0][number]  # line 314
        self.pick(0, (lineup.copy(),))
        return True

    def Move_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, path = self.run.prefixes[1][number]  # line 339
        self.pick(1, (hero, path.copy()))
        return True

    def Attack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, cell = self.run.prefixes[2][number]  # line 346
        self.pick(2, (hero, cell))
        return True

    def Cast_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, skill, cell = self.run.prefixes[3][number]  # line 353
        self.pick(3, (hero, skill, cell))
        return True

    def Learn_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, skill = self.run.prefixes[4][number]  # line 371
        self.pick(4, (hero, skill))
        return True

    def Done_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(6, ())  # line 387
        return True

    def Choose_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Choose_conditions_0(actor) != 0:  # line 314
            return False
        self.refuel()
        choose_lineup_domain: list[list[Kind]] = self.Choose_lineup_domain(actor)  # line 317
        if len(choose_lineup_domain) == 0:
            return False
        number = self.run.policy.below(len(choose_lineup_domain))
        lineup: list[Kind] = choose_lineup_domain[number]
        self.pick(0, (lineup.copy(),))  # line 314
        return True

    def Move_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        move_hero_domain: list[int] = self.Move_hero_domain(actor)  # line 341
        if len(move_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(move_hero_domain))
        hero = move_hero_domain[number]
        self.refuel()  # line 339
        if self.Move_conditions_1(actor, hero) != 0:
            return False
        move_path_domain: list[list[Direction]] = self.Move_path_domain(actor, hero)  # line 343
        number_ = self.run.policy.below(8)
        path: list[Direction] = move_path_domain[number_]
        self.pick(1, (hero, path.copy()))  # line 339
        return True

    def Attack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        attack_hero_domain: list[int] = self.Attack_hero_domain(actor)  # line 348
        if len(attack_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(attack_hero_domain))
        hero = attack_hero_domain[number]
        self.refuel()  # line 346
        if self.Attack_conditions_1(actor, hero) != 0:
            return False
        self.refuel()
        attack_cell_domain: list[Cell] = self.Attack_cell_domain(actor, hero)  # line 350
        if len(attack_cell_domain) == 0:
            return False
        number_ = self.run.policy.below(len(attack_cell_domain))
        cell: Cell = attack_cell_domain[number_]
        self.pick(2, (hero, cell))  # line 346
        return True

    def Cast_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        cast_hero_domain: list[int] = self.Cast_hero_domain(actor)  # line 355
        if len(cast_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(cast_hero_domain))
        hero = cast_hero_domain[number]
        self.refuel()  # line 353
        if self.Cast_conditions_1(actor, hero) != 0:
            return False
        cast_skill_domain: list[Skill] = self.Cast_skill_domain(actor, hero)  # line 357
        if len(cast_skill_domain) == 0:
            return False
        number_ = self.run.policy.below(len(cast_skill_domain))
        skill: Skill = cast_skill_domain[number_]
        self.refuel()  # line 353
        cast_cell_domain: list[Cell] = self.Cast_cell_domain(actor, hero, skill)  # line 358
        if len(cast_cell_domain) == 0:
            return False
        number_2 = self.run.policy.below(len(cast_cell_domain))
        cell: Cell = cast_cell_domain[number_2]
        self.pick(3, (hero, skill, cell))  # line 353
        return True

    def Learn_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        learn_hero_domain: list[int] = self.Learn_hero_domain(actor)  # line 373
        if len(learn_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(learn_hero_domain))
        hero = learn_hero_domain[number]
        self.refuel()  # line 371
        if self.Learn_conditions_1(actor, hero) != 0:
            return False
        learn_skill_domain: list[Skill | None] = self.Learn_skill_domain(actor, hero)  # line 375
        if len(learn_skill_domain) == 0:
            return False
        number_ = self.run.policy.below(len(learn_skill_domain))
        skill: Skill | None = learn_skill_domain[number_]
        self.pick(4, (hero, skill))  # line 371
        return True

    def Done_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.pick(6, ())  # line 387
        return True


State.MOVES = rt.Moves(
    actions=[
        rt.ActionFunctions(
            validate=State.Choose_validate,
            trial=None,
            choices=[
                State.Choose_lineup_choices,
            ],
            effect=State.Choose_effect,
        ),
        rt.ActionFunctions(
            validate=State.Move_validate,
            trial=None,
            choices=[
                State.Move_hero_choices,
                State.Move_path_choices,
            ],
            effect=State.Move_effect,
        ),
        rt.ActionFunctions(
            validate=State.Attack_validate,
            trial=None,
            choices=[
                State.Attack_hero_choices,
                State.Attack_cell_choices,
            ],
            effect=State.Attack_effect,
        ),
        rt.ActionFunctions(
            validate=State.Cast_validate,
            trial=None,
            choices=[
                State.Cast_hero_choices,
                State.Cast_skill_choices,
                State.Cast_cell_choices,
            ],
            effect=State.Cast_effect,
        ),
        rt.ActionFunctions(
            validate=State.Learn_validate,
            trial=None,
            choices=[
                State.Learn_hero_choices,
                State.Learn_skill_choices,
            ],
            effect=State.Learn_effect,
        ),
        rt.ActionFunctions(
            validate=State.Stop_validate,
            trial=None,
            choices=[
                State.Stop_hero_choices,
            ],
            effect=State.Stop_effect,
        ),
        rt.ActionFunctions(
            validate=State.Done_validate,
            trial=None,
            choices=[
            ],
            effect=State.Done_effect,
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
    "sample": State.sample,
    "display": State.display,
}

VISIBILITY: dict[tuple[str, str], Any] = {
    ("Unit", ""): State.Unit_visible,
    ("Missile", ""): State.Missile_visible,
    ("event Hurt", ""): State.Hurt_visible,
    ("event Died", ""): State.Died_visible,
    ("event Levelled", ""): State.Levelled_visible,
    ("Unit", "yeller"): State.yeller_visible,
    ("Unit", "foe"): State.foe_visible,
    ("Unit", "order"): State.order_visible,
    ("Missile", "caster"): State.caster_visible,
    ("Camp", "lineup"): State.lineup_visible,
    ("Camp", "experience"): State.experience_visible,
}

CLASSES: dict[str, Any] = {
    "Kind": Kind,
    "Camp": Camp,
    "Cell": Cell,
    "Effect": Effect,
    "Verb": Verb,
    "Direction": Direction,
    "Skill": Skill,
    "Order": Order,
    "event Hurt": HurtEvent,
    "event Died": DiedEvent,
    "event Levelled": LevelledEvent,
    "Condition": Condition,
    "the observation": ObservationFields,
    "Stats": Stats,
    "Spell": Spell,
    "Tiling": Tiling,
    "Paint": Paint,
    "library event Board": BoardEvent,
    "library event Tile": TileEvent,
    "Stroke": Stroke,
    "library event Link": LinkEvent,
    "library event Zone": ZoneEvent,
    "library event Piece": PieceEvent,
    "library event Row": RowEvent,
    "library event Score": ScoreEvent,
    "Unit": Unit,
    "Missile": Missile,
}

KIND_TYPE = types.Enum(
    "Kind",
    (
        "FIGHTER", "ARCHER", "ASSASSIN", "DOG", "BOW", "WOLF", "STONE_MAN", "DRAGON", "ROSHAN", "TOWER",
        "SPRING"
    )
)
CAMP_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.List(KIND_TYPE, 5, True), types.INTEGER),
    "Camp", ("player", "lineup", "experience")
)
STATE_TYPE = types.Tuple(
    (
        types.Int(0, 1000), types.List(CAMP_TYPE, 2, True),
        types.List(types.Set(types.Int(0, 1), 2), 2, True),
        types.Set(types.Int(0, 1, "Player"), 2)
    ),
    "the state",
    ("round", "camps", "towers", "ready")
)
OBSERVATION_TYPE = types.Tuple((), "the observation")
CELL_TYPE = types.Tuple((types.Int(0, 150), types.Int(0, 150)), "Cell", ("x", "y"))
EFFECT_TYPE = types.Tuple((types.Int(0, 1016), types.Int(0, 2)), "Effect", ("ends", "rank"))
VERB_TYPE = types.Enum("Verb", ("STOP", "MOVE", "ATTACK", "CAST", "LEARN"))
DIRECTION_TYPE = types.Enum("Direction", ("UP", "RIGHT", "DOWN", "LEFT"))
SKILL_TYPE = types.Enum(
    "Skill",
    ("CHARGE", "SPIN", "YELL", "PIERCING_ARROW", "ARROWS_RAIN", "POWER_UP", "HIDE", "FLYING_BLADE", "BLINK")
)
ORDER_TYPE = types.Tuple(
    (VERB_TYPE, CELL_TYPE, types.List(DIRECTION_TYPE, 32), types.Optional(SKILL_TYPE)),
    "Order", ("verb", "cell", "path", "skill")
)
UNIT_TYPE = types.Tuple(
    (
        KIND_TYPE,
        types.Optional(types.Int(0, 1, "Player")),
        CELL_TYPE, CELL_TYPE, types.INTEGER, types.BOOLEAN, types.Int(0, 200), types.Int(0, 9), types.INTEGER,
        types.Int(0, 10), types.Int(0, 10),
        types.List(types.Int(0, 3), 9, True),
        types.List(types.Int(0, 1032), 9, True),
        types.INTEGER, types.INTEGER, types.List(EFFECT_TYPE, 7, True),
        types.Optional(types.Ref("Unit", 39)),
        types.Optional(types.Ref("Unit", 39)),
        ORDER_TYPE
    ),
    "Unit",
    (
        "kind", "camp", "home", "cell", "hp", "alive", "mana", "level", "experience", "points",
        "yellow_points", "ranks", "next_casts", "next_attack", "returns", "effects", "yeller", "foe", "order"
    )
)
MISSILE_TYPE = types.Tuple(
    (
        SKILL_TYPE, types.Int(0, 2), types.Int(0, 1, "Player"), types.Ref("Unit", 39), CELL_TYPE, CELL_TYPE,
        types.INTEGER
    ),
    "Missile",
    ("skill", "rank", "camp", "caster", "origin", "target", "lands")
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
STROKE_TYPE = types.Enum("Stroke", ("LINE", "ARROW", "BODY"))
LINK_TYPE = types.Tuple(
    (
        types.INTEGER, types.INTEGER, types.INTEGER, types.INTEGER, STROKE_TYPE,
        types.Optional(types.Int(0, 1, "Player")),
        types.TEXT
    ),
    "library event Link",
    ("x1", "y1", "x2", "y2", "stroke", "owner", "name")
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
HURT_TYPE = types.Tuple((types.Ref("Unit", 39), types.INTEGER), "event Hurt", ("unit", "damage"))
DIED_TYPE = types.Tuple(
    (types.Ref("Unit", 39), KIND_TYPE, types.Optional(types.Int(0, 1, "Player"))),
    "event Died", ("unit", "kind", "camp")
)
LEVELLED_TYPE = types.Tuple((types.Ref("Unit", 39), types.INTEGER), "event Levelled", ("hero", "level"))
CHOOSE_TYPE = types.Tuple((types.List(KIND_TYPE, 5, True),), "Choose", ("lineup",))
MOVE_TYPE = types.Tuple((types.Ref("Unit", 39), types.List(DIRECTION_TYPE, 32)), "Move", ("hero", "path"))
ATTACK_TYPE = types.Tuple((types.Ref("Unit", 39), CELL_TYPE), "Attack", ("hero", "cell"))
CAST_TYPE = types.Tuple((types.Ref("Unit", 39), SKILL_TYPE, CELL_TYPE), "Cast", ("hero", "skill", "cell"))
LEARN_TYPE = types.Tuple((types.Ref("Unit", 39), types.Optional(SKILL_TYPE)), "Learn", ("hero", "skill"))
STOP_TYPE = types.Tuple((types.Ref("Unit", 39),), "Stop", ("hero",))
DONE_TYPE = types.Tuple((), "Done")

INTERFACE = rt.Interface(
    version=2, name="lota",
    doc=(
        "LOTA: two camps of five heroes gain levels on monsters, and try to destroy "
        "each other's towers under fog.\n\nEvery range, speed and view is a squared "
        'distance.\nThe numbers are those of the official SDK. The engine is not '
        "public, so much of the procedure is proposed."
    ),
    file="lota.rule",
    fingerprint="67ef355f7b79c2010a4201688b0be0c154d42e4a962ce03d1a12a6833db288f3",
    players=2, fuel=20000000, turn_line=307, options={"ROUNDS": 1000},
    constants=rt.as_json(
        {
            "ROUNDS": 1000, "WIDTH": 151, "HEIGHT": 151,
            "HILLS": [{"x": 75, "y": 75}, {"x": 5, "y": 5}, {"x": 145, "y": 145}],
            "VIEW": 144, "LEASH": 144, "FULL_MANA": 200, "TOP_LEVEL": 9, "SHARING_REACH": 100,
            "SPRING_REACH": 81, "LEAST_DAMAGE": 5, "MISSILE_SPEED": 64, "RAIN_SIZE": 6, "RAIN_ROUNDS": 5,
            "CLASSES": ["FIGHTER", "ARCHER", "ASSASSIN"],
            "STATS": [
                {
                    "hp": [350, 35], "attack": [30, 4], "defence": [10, 3], "speed": 12, "reach": 8,
                    "cooldown": 2, "bounty": [50, 50], "absence": [5, 5]
                },
                {
                    "hp": [250, 25], "attack": [32, 5], "defence": [5, 2], "speed": 25, "reach": 81,
                    "cooldown": 2, "bounty": [50, 50], "absence": [5, 5]
                },
                {
                    "hp": [200, 20], "attack": [27, 6], "defence": [3, 2], "speed": 20, "reach": 5,
                    "cooldown": 1, "bounty": [50, 50], "absence": [5, 5]
                },
                {
                    "hp": [250, 0], "attack": [25, 0], "defence": [10, 0], "speed": 16, "reach": 9,
                    "cooldown": 2, "bounty": [70, 0], "absence": [20, 0]
                },
                {
                    "hp": [280, 0], "attack": [35, 0], "defence": [0, 0], "speed": 16, "reach": 81,
                    "cooldown": 2, "bounty": [90, 0], "absence": [20, 0]
                },
                {
                    "hp": [350, 0], "attack": [42, 0], "defence": [12, 0], "speed": 16, "reach": 9,
                    "cooldown": 1, "bounty": [150, 0], "absence": [25, 0]
                },
                {
                    "hp": [550, 0], "attack": [35, 0], "defence": [25, 0], "speed": 12, "reach": 9,
                    "cooldown": 2, "bounty": [150, 0], "absence": [25, 0]
                },
                {
                    "hp": [600, 0], "attack": [80, 0], "defence": [10, 0], "speed": 12, "reach": 81,
                    "cooldown": 2, "bounty": [500, 0], "absence": [60, 0]
                },
                {
                    "hp": [1200, 0], "attack": [65, 0], "defence": [25, 0], "speed": 12, "reach": 9,
                    "cooldown": 2, "bounty": [500, 0], "absence": [80, 0]
                },
                {
                    "hp": [1000, 0], "attack": [55, 0], "defence": [15, 0], "speed": 0, "reach": 100,
                    "cooldown": 1, "bounty": [0, 0], "absence": [0, 0]
                },
                {
                    "hp": [2000, 0], "attack": [100, 0], "defence": [0, 0], "speed": 0, "reach": 50,
                    "cooldown": 1, "bounty": [0, 0], "absence": [0, 0]
                }
            ],
            "SPELLS": {
                "CHARGE": {
                    "owner": "FIGHTER", "reach": 64, "mana": [50, 50, 50], "cooldown": [12, 12, 12],
                    "power": [30, 60, 90], "rounds": [2, 3, 4]
                },
                "SPIN": {
                    "owner": "FIGHTER", "reach": 13, "mana": [70, 70, 70], "cooldown": [8, 8, 8],
                    "power": [45, 90, 135], "rounds": [0, 0, 0]
                },
                "YELL": {
                    "owner": "FIGHTER", "reach": 13, "mana": [30, 30, 30], "cooldown": [15, 15, 15],
                    "power": [5, 10, 15], "rounds": [3, 4, 5]
                },
                "PIERCING_ARROW": {
                    "owner": "ARCHER", "reach": 81, "mana": [70, 70, 70], "cooldown": [12, 12, 12],
                    "power": [45, 100, 155], "rounds": [0, 0, 0]
                },
                "ARROWS_RAIN": {
                    "owner": "ARCHER", "reach": 100, "mana": [70, 70, 70], "cooldown": [24, 24, 24],
                    "power": [15, 30, 45], "rounds": [0, 0, 0]
                },
                "POWER_UP": {
                    "owner": "ARCHER", "reach": 0, "mana": [100, 100, 100], "cooldown": [25, 25, 25],
                    "power": [12, 24, 36], "rounds": [12, 12, 12]
                },
                "HIDE": {
                    "owner": "ASSASSIN", "reach": 0, "mana": [50, 50, 50], "cooldown": [20, 20, 20],
                    "power": [30, 45, 60], "rounds": [9, 9, 9]
                },
                "FLYING_BLADE": {
                    "owner": "ASSASSIN", "reach": 81, "mana": [75, 75, 75], "cooldown": [12, 12, 12],
                    "power": [45, 100, 155], "rounds": [4, 4, 4]
                },
                "BLINK": {
                    "owner": "ASSASSIN", "reach": 81, "mana": [50, 25, 0], "cooldown": [12, 8, 5],
                    "power": [0, 0, 0], "rounds": [0, 0, 0]
                }
            },
            "UNTARGETED": ["SPIN", "YELL", "POWER_UP", "HIDE"],
            "HIDDEN_SPEEDS": [2.0, 2.5, 3.0],
            "TOWERS": [[{"x": 75, "y": 116}, {"x": 116, "y": 75}], [{"x": 75, "y": 34}, {"x": 34, "y": 75}]],
            "SPRINGS": [{"x": 5, "y": 145}, {"x": 145, "y": 5}],
            "STARTS": [
                [
                    {"x": 6, "y": 144}, {"x": 4, "y": 144}, {"x": 6, "y": 146}, {"x": 6, "y": 142},
                    {"x": 8, "y": 144}
                ],
                [
                    {"x": 144, "y": 6}, {"x": 146, "y": 6}, {"x": 144, "y": 4}, {"x": 144, "y": 8},
                    {"x": 142, "y": 6}
                ]
            ],
            "DENS": {
                "DOG": [[8, 34], [34, 34], [54, 8], [54, 75], [142, 116], [116, 116], [96, 142], [96, 75]],
                "BOW": [[8, 102], [54, 54], [54, 115], [142, 58], [96, 96], [96, 35]],
                "WOLF": [[34, 54], [56, 34], [116, 96], [94, 116]],
                "STONE_MAN": [[32, 95], [118, 55]], "DRAGON": [[5, 5], [145, 145]], "ROSHAN": [[75, 75]]
            },
            "STRIDES": [
                ["UP", "UP", "UP", "UP", "UP", "UP", "UP"],
                ["RIGHT", "RIGHT", "RIGHT", "RIGHT", "RIGHT", "RIGHT", "RIGHT"],
                ["DOWN", "DOWN", "DOWN", "DOWN", "DOWN", "DOWN", "DOWN"],
                ["LEFT", "LEFT", "LEFT", "LEFT", "LEFT", "LEFT", "LEFT"],
                ["UP", "RIGHT", "UP", "RIGHT", "UP", "RIGHT", "UP", "RIGHT", "UP", "RIGHT"],
                ["RIGHT", "DOWN", "RIGHT", "DOWN", "RIGHT", "DOWN", "RIGHT", "DOWN", "RIGHT", "DOWN"],
                ["DOWN", "LEFT", "DOWN", "LEFT", "DOWN", "LEFT", "DOWN", "LEFT", "DOWN", "LEFT"],
                ["LEFT", "UP", "LEFT", "UP", "LEFT", "UP", "LEFT", "UP", "LEFT", "UP"]
            ]
        }
    ),
    state=STATE_TYPE, observation=OBSERVATION_TYPE,
    result=types.Optional(types.List(types.Tuple((types.REAL,)), 2, True)),
    entities=(
        rt.EntityInfo(ref=types.Ref("Unit", 39), type=UNIT_TYPE, first_id=10, secret=True),
        rt.EntityInfo(ref=types.Ref("Missile", 20), type=MISSILE_TYPE, first_id=0, secret=True)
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
            name="Link", type=LINK_TYPE,
            doc=("A line between two cells: an edge of a graph, an arrow, or a part of a long " "body."),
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
        rt.EventInfo(name="Hurt", type=HURT_TYPE, doc="Unit {unit} loses {damage} hit points.", secret=True),
        rt.EventInfo(
            name="Died", type=DIED_TYPE, doc="Unit {unit}, a {kind} of camp {camp}, dies.", secret=True
        ),
        rt.EventInfo(
            name="Levelled", type=LEVELLED_TYPE, doc="Hero {hero} reaches level {level}.", secret=True
        )
    ),
    actions=(
        rt.ActionInfo(
            name="Choose", type=CHOOSE_TYPE,
            doc=("In round 0, pick the classes of the five heroes. With no choice, all are " "Fighters."),
            listed=True, field_lines=(317,), domain_limits=(None,)
        ),
        rt.ActionInfo(
            name="Move", type=MOVE_TYPE,
            doc="Walk a hero along a path, as far as its speed and the ground allow.",
            listed=True, field_lines=(341, 343), domain_limits=(5, 8)
        ),
        rt.ActionInfo(
            name="Attack", type=ATTACK_TYPE,
            doc="Have a hero attack whatever is on a cell.",
            listed=True, field_lines=(348, 350), domain_limits=(5, None)
        ),
        rt.ActionInfo(
            name="Cast", type=CAST_TYPE,
            doc="Use a skill on a cell. Some skills ignore the cell.",
            listed=True, field_lines=(355, 357, 358), domain_limits=(5, 9, None)
        ),
        rt.ActionInfo(
            name="Learn", type=LEARN_TYPE,
            doc=(
                "Spend a skill point on a skill. With none, buy a yellow point: 10 health, 2 "
                "attack and 2 defence."
            ),
            listed=True, field_lines=(373, 375), domain_limits=(5, 10)
        ),
        rt.ActionInfo(
            name="Stop", type=STOP_TYPE, doc="Take back a hero's order.", listed=False, field_lines=(383,),
            domain_limits=(39,)
        ),
        rt.ActionInfo(
            name="Done", type=DONE_TYPE,
            doc="When both camps are done, the round is played.",
            listed=True, field_lines=(), domain_limits=()
        )
    ),
    secret_fields={
        "Unit": ("yeller", "foe", "order"), "Missile": ("caster",), "Camp": ("lineup", "experience")
    },
    refusals=(
        ("the heroes are chosen", 316),
        ("that is not one of the player's heroes", 328),
        ("there is no such Unit", 341), ("there is no such Unit", 348), ("there is no such Unit", 355),
        ("there is no such Unit", 373), ("there is no such Unit", 383)
    ),
    draws=(("kind", KIND_TYPE), ("target", types.Ref("Unit", 39)), ("outcome", types.BOOLEAN)),
    texts=(
        "", "A", "ARCHER", "ARROWS_RAIN", "ASSASSIN", "BLINK", "BOW", "CHARGE", "Camps", "D", "DOG", "DRAGON",
        "F", "FIGHTER", "FLYING_BLADE", "HIDE", "Monsters", "PIERCING_ARROW", "POWER_UP", "R", "ROSHAN", "S",
        "SPIN", "SPRING", "STONE_MAN", "T", "TOWER", "Units", "WOLF", "X", "YELL", "b", "d", "experience",
        "health of the towers", "hill", "hp", "id", "kind", "level", "range of sight", "s", "stunned",
        "towers", "unit hero", "w", "x", "y", "↓"
    ),
    hooks=("illegal", "sample", "display"),
    endings=("round_limit", "towers_destroyed"),
    marked_lines=(), teams=((0,), (1,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    414: 0, 415: 6, 417: 0, 418: 163, 420: 0, 421: 187, 423: 0, 424: 188, 426: 0, 427: 190, 429: 0, 430: 192,
    440: 0, 441: 197, 443: 0, 444: 204, 446: 0, 447: 205, 449: 0, 450: 215, 452: 0, 453: 220, 455: 0,
    456: 226, 458: 0, 459: 208, 460: 209, 461: 210, 462: 212, 463: 209, 467: 232, 469: 233, 471: 0, 472: 236,
    489: 0, 490: 243, 500: 0, 501: 248, 512: 0, 513: 251, 519: 0, 520: 254, 528: 0, 530: 258, 545: 0,
    546: 267, 554: 0, 555: 270, 557: 0, 558: 273, 560: 0, 561: 276, 570: 0, 572: 280, 585: 0, 586: 287,
    588: 0, 589: 290, 595: 0, 596: 293, 598: 0, 599: 296, 604: 0, 605: 299, 610: 300, 621: 0, 622: 307,
    627: 0, 628: 312, 630: 0, 631: 316, 633: 0, 637: 320, 638: 321, 640: 0, 641: 317, 659: 0, 661: 325,
    668: 0, 669: 328, 671: 0, 674: 331, 686: 0, 687: 341, 689: 342, 692: 0, 696: 344, 698: 0, 699: 341,
    706: 0, 707: 343, 712: 0, 713: 348, 715: 349, 718: 0, 722: 351, 724: 0, 725: 348, 732: 0, 733: 350,
    743: 0, 744: 355, 746: 356, 749: 0, 753: 359, 755: 0, 756: 355, 763: 0, 764: 357, 771: 0, 772: 358,
    782: 0, 783: 362, 784: 363, 790: 0, 791: 366, 792: 367, 795: 368, 801: 369, 807: 0, 808: 373, 810: 374,
    813: 0, 819: 376, 821: 0, 822: 373, 834: 0, 835: 375, 849: 0, 850: 379, 855: 0, 856: 383, 858: 384,
    861: 0, 865: 385, 867: 0, 869: 389, 871: 0, 875: 395, 876: 396, 877: 397, 878: 398, 879: 399, 880: 400,
    881: 401, 885: 402, 886: 0, 887: 404, 888: 405, 890: 0, 894: 409, 895: 411, 897: 412, 898: 413, 902: 0,
    903: 413, 908: 414, 910: 415, 911: 416, 912: 417, 916: 418, 920: 419, 921: 420, 924: 421, 929: 422,
    933: 423, 934: 424, 935: 425, 938: 426, 939: 427, 940: 428, 941: 429, 942: 430, 944: 431, 946: 0,
    947: 434, 955: 438, 956: 439, 957: 440, 958: 441, 960: 0, 964: 445, 965: 446, 976: 450, 979: 451,
    986: 452, 987: 453, 990: 454, 998: 0, 1000: 458, 1001: 459, 1004: 460, 1006: 461, 1016: 462, 1022: 463,
    1024: 0, 1026: 467, 1031: 468, 1034: 469, 1035: 470, 1036: 471, 1037: 472, 1038: 473, 1039: 474,
    1040: 475, 1041: 476, 1044: 477, 1045: 478, 1050: 479, 1051: 480, 1054: 0, 1055: 483, 1056: 484,
    1057: 485, 1061: 0, 1062: 488, 1063: 489, 1064: 490, 1066: 0, 1068: 494, 1075: 0, 1077: 498, 1078: 499,
    1085: 505, 1086: 506, 1096: 510, 1105: 513, 1109: 514, 1114: 515, 1117: 516, 1119: 0, 1121: 520,
    1130: 521, 1135: 526, 1139: 527, 1140: 528, 1145: 533, 1146: 534, 1149: 535, 1152: 536, 1153: 537,
    1158: 538, 1159: 539, 1160: 540, 1161: 541, 1163: 542, 1164: 543, 1165: 544, 1166: 545, 1168: 546,
    1169: 547, 1170: 548, 1171: 549, 1175: 550, 1176: 551, 1177: 552, 1178: 553, 1183: 554, 1184: 555,
    1185: 0, 1186: 557, 1193: 561, 1195: 0, 1197: 565, 1198: 566, 1203: 0, 1204: 569, 1208: 570, 1215: 571,
    1219: 0, 1220: 574, 1226: 0, 1228: 578, 1229: 579, 1231: 580, 1235: 581, 1241: 586, 1242: 587, 1243: 588,
    1244: 589, 1245: 590, 1248: 591, 1254: 0, 1256: 595, 1262: 596, 1266: 597, 1268: 598, 1281: 606,
    1282: 607, 1283: 608, 1284: 609, 1288: 0, 1289: 609, 1291: 610, 1295: 611, 1299: 612, 1301: 0, 1303: 616,
    1320: 0, 1322: 618, 1323: 620, 1324: 621, 1325: 622, 1330: 623, 1333: 624, 1334: 625, 1340: 626,
    1341: 627, 1342: 628, 1343: 629, 1349: 630, 1351: 0, 1352: 633, 1356: 634, 1357: 635, 1362: 636,
    1365: 637, 1366: 638, 1367: 639, 1368: 640, 1370: 0, 1372: 644, 1373: 645, 1374: 646, 1375: 647,
    1376: 648, 1377: 649, 1384: 650, 1394: 651, 1395: 652, 1396: 653, 1397: 654, 1402: 0, 1403: 657,
    1404: 658, 1405: 659, 1412: 0, 1416: 666, 1418: 667, 1429: 671, 1431: 672, 1442: 664, 1444: 0, 1446: 676,
    1447: 677, 1449: 678, 1458: 679, 1459: 680, 1464: 681, 1465: 682, 1466: 683, 1475: 684, 1476: 685,
    1480: 0, 1481: 687, 1482: 688, 1488: 689, 1489: 690, 1490: 691, 1498: 695, 1499: 696, 1500: 697, 1514: 0,
    1515: 702, 1527: 703, 1529: 704, 1530: 705, 1531: 706, 1532: 707, 1539: 708, 1559: 713, 1579: 718,
    1588: 719, 1599: 720, 1604: 0, 1649: 314, 1652: 317, 1654: 314, 1655: 317, 1657: 314, 1659: 0, 1661: 317,
    1662: 314, 1663: 317, 1669: 0, 1671: 341, 1673: 339, 1677: 343, 1679: 339, 1681: 0, 1683: 341, 1690: 0,
    1692: 343, 1699: 0, 1701: 348, 1703: 346, 1707: 350, 1709: 346, 1711: 0, 1713: 348, 1720: 0, 1722: 350,
    1723: 346, 1724: 350, 1730: 0, 1732: 355, 1734: 353, 1738: 357, 1740: 358, 1742: 353, 1744: 0, 1746: 355,
    1753: 0, 1755: 357, 1762: 0, 1764: 358, 1765: 353, 1766: 358, 1772: 0, 1774: 373, 1776: 371, 1780: 375,
    1782: 371, 1784: 0, 1786: 373, 1793: 0, 1795: 375, 1802: 0, 1804: 383, 1806: 381, 1812: 0, 1814: 383,
    1821: 0, 1823: 387, 1825: 0, 1827: 307, 1835: 0, 1837: 307, 1858: 0, 1860: 307, 1920: 0, 1922: 307,
    1950: 0, 1952: 314, 1955: 317, 1956: 314, 1960: 0, 1962: 341, 1963: 339, 1967: 343, 1968: 339, 1972: 0,
    1974: 348, 1975: 346, 1980: 350, 1981: 346, 1985: 0, 1987: 355, 1988: 353, 1992: 357, 1993: 353,
    1995: 358, 1996: 353, 2000: 0, 2002: 373, 2003: 371, 2007: 375, 2008: 371, 2012: 0, 2014: 387, 2017: 0,
    2019: 314, 2022: 317, 2023: 314, 2028: 0, 2030: 341, 2031: 339, 2035: 343, 2036: 339, 2041: 0, 2043: 348,
    2044: 346, 2049: 350, 2050: 346, 2055: 0, 2057: 355, 2058: 353, 2062: 357, 2063: 353, 2065: 358,
    2066: 353, 2071: 0, 2073: 373, 2074: 371, 2078: 375, 2079: 371, 2084: 0, 2086: 387, 2089: 0, 2091: 314,
    2095: 317, 2096: 314, 2101: 0, 2103: 339, 2104: 341, 2105: 339, 2109: 343, 2110: 339, 2115: 0, 2117: 346,
    2118: 348, 2119: 346, 2124: 350, 2125: 346, 2130: 0, 2132: 353, 2133: 355, 2134: 353, 2138: 357,
    2139: 353, 2141: 358, 2142: 353, 2147: 0, 2149: 371, 2150: 373, 2151: 371, 2155: 375, 2156: 371, 2161: 0,
    2163: 387, 2165: 0, 2167: 314, 2171: 0, 2173: 339, 2177: 0, 2179: 346, 2183: 0, 2185: 353, 2189: 0,
    2191: 371, 2195: 0, 2197: 387, 2200: 0, 2202: 314, 2205: 317, 2210: 314, 2213: 0, 2215: 341, 2220: 339,
    2223: 343, 2226: 339, 2229: 0, 2231: 348, 2236: 346, 2240: 350, 2245: 346, 2248: 0, 2250: 355, 2255: 353,
    2258: 357, 2263: 353, 2264: 358, 2269: 353, 2272: 0, 2274: 373, 2279: 371, 2282: 375, 2287: 371, 2290: 0,
    2292: 387
}
