"""Dorado: two camps buy heroes, mine gold under fog and try to destroy each other's base.

Every range, speed and view is a squared distance.
The game's engine is not public: much of this spec is proposed, to fit what replays and programs show.

Written by `rulelang compile` from dorado.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from rulelang.ir import types
from rulelang.runtime import support as rt


class Verb(IntEnum):
    STOP = 0
    MOVE = 1
    ATTACK = 2
    CAST = 3
    HIRE = 4
    PROMOTE = 5
    BUY_BACK = 6
    CALL_BACK = 7


class Cell(NamedTuple):
    """An array of WIDTH by HEIGHT can be indexed by a cell."""

    x: int
    y: int


class Direction(IntEnum):
    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3


class Kind(IntEnum):
    HAMMERGUARD = 0
    MASTER = 1
    BERSERKER = 2
    SCOUTER = 3
    BASE = 4
    MINE = 5
    DRAGON = 6
    ROSHAN = 7
    OBSERVER = 8


class Order(NamedTuple):
    verb: Verb
    cell: Cell
    path: list[Direction]
    hero: int | None
    kind: Kind


class Camp(NamedTuple):
    player: int
    gold: int
    base_orders: list[Order]


class HiredEvent(NamedTuple):
    """Player {player} buys hero {hero}, a {kind}."""

    player: int
    hero: int
    kind: Kind


class HurtEvent(NamedTuple):
    """Unit {unit} at {cell} loses {damage} hit points."""

    unit: int
    cell: Cell
    damage: int


class DiedEvent(NamedTuple):
    """Unit {unit}, a {kind} of camp {camp}, dies at {cell}."""

    unit: int
    kind: Kind
    camp: int | None
    cell: Cell


class ObservationFields(NamedTuple):
    pass


class Stats(NamedTuple):
    """Each of the first three is a value at level 0, and a gain for each level."""

    hp: tuple[int, int]
    attack: tuple[int, int]
    defence: tuple[int, int]
    reach: int
    cooldown: int
    speed: int
    view: int
    bounty: int
    absence: int


class Skill(NamedTuple):
    mana: int
    cooldown: int
    reach: int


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


BASES: list[Cell] = [Cell(15, 5), Cell(135, 145)]
NEUTRALS: list[tuple[Kind, Cell]] = [
    (Kind.MINE, Cell(74, 75)), (Kind.MINE, Cell(43, 61)), (Kind.MINE, Cell(43, 89)),
    (Kind.MINE, Cell(107, 61)), (Kind.MINE, Cell(107, 89)), (Kind.MINE, Cell(20, 140)),
    (Kind.MINE, Cell(130, 10)), (Kind.DRAGON, Cell(38, 61)), (Kind.DRAGON, Cell(112, 89)),
    (Kind.DRAGON, Cell(24, 138)), (Kind.DRAGON, Cell(126, 12)), (Kind.ROSHAN, Cell(38, 89)),
    (Kind.ROSHAN, Cell(112, 61))
]
STATS: list[Stats] = [
    Stats((400, 30), (32, 5), (15, 2), 8, 2, 25, 144, 0, 15),
    Stats((270, 30), (30, 4), (5, 2), 49, 1, 12, 144, 0, 15),
    Stats((300, 40), (35, 6), (8, 2), 8, 1, 25, 144, 0, 15),
    Stats((250, 30), (30, 4), (5, 2), 36, 2, 36, 196, 0, 15),
    Stats((3000, 0), (60, 0), (15, 0), 144, 1, 0, 144, 0, 15),
    Stats((1, 0), (0, 0), (0, 0), 0, 0, 0, 144, 0, 15),
    Stats((800, 0), (80, 0), (10, 0), 81, 2, 0, 144, 200, 60),
    Stats((1200, 0), (65, 0), (25, 0), 9, 2, 0, 144, 300, 80),
    Stats((50, 0), (0, 0), (0, 0), 0, 0, 0, 144, 0, 15)
]
PLATEAUS: list[tuple[int, int, int, int]] = [(32, 118, 28, 42), (32, 118, 108, 122)]
ROCKS: list[tuple[int, int, int, int]] = [(48, 54, 70, 76), (96, 102, 74, 80)]
ROCK_HEIGHT: int = 50
MINES: list[Cell] = [
    Cell(74, 75), Cell(43, 61), Cell(43, 89), Cell(107, 61), Cell(107, 89), Cell(20, 140), Cell(130, 10)
]
CLASSES_: list[Kind] = [Kind.HAMMERGUARD, Kind.MASTER, Kind.BERSERKER, Kind.SCOUTER]
HERO_PRICE: int = 250
STRIDES: list[list[Direction]] = [
    ([Direction.UP] * 6), ([Direction.RIGHT] * 6), ([Direction.DOWN] * 6), ([Direction.LEFT] * 6),
    [
        Direction.UP, Direction.RIGHT, Direction.UP, Direction.RIGHT, Direction.UP, Direction.RIGHT,
        Direction.UP, Direction.RIGHT
    ],
    [
        Direction.RIGHT, Direction.DOWN, Direction.RIGHT, Direction.DOWN, Direction.RIGHT, Direction.DOWN,
        Direction.RIGHT, Direction.DOWN
    ],
    [
        Direction.DOWN, Direction.LEFT, Direction.DOWN, Direction.LEFT, Direction.DOWN, Direction.LEFT,
        Direction.DOWN, Direction.LEFT
    ],
    [
        Direction.LEFT, Direction.UP, Direction.LEFT, Direction.UP, Direction.LEFT, Direction.UP,
        Direction.LEFT, Direction.UP
    ]
]
SKILLS: dict[Kind, Skill] = {
    Kind.HAMMERGUARD: Skill(60, 10, 36), Kind.MASTER: Skill(50, 10, 81), Kind.BERSERKER: Skill(50, 12, 0),
    Kind.SCOUTER: Skill(80, 20, 25)
}
ORTHOGONAL: list[tuple[int, int]] = [(0, -1), (1, 0), (0, 1), (-1, 0)]
MOST_HEROES: int = 8
BASE_REACH: int = 144
TOP_LEVEL: int = 5
FULL_MANA: int = 200
LEAST_DAMAGE: int = 5
WIDTH: int = 150
MINING_REACH: int = 16
ROUNDS: int = 1000
HEIGHT: int = 150


@dataclass(slots=True)
class Unit:
    kind: Kind
    camp: int | None
    cell: Cell
    hp: int
    alive: bool
    level: int
    mana: int
    worth: int
    next_attack: int
    next_skill: int
    stun_ends: int
    stake_returns: int
    returns: int
    stunned: bool
    stake: int
    window: int
    foe: int | None
    foe_camp: int | None
    hurt_in: int
    order: Order

    def copied(self) -> "Unit":
        return Unit(
            self.kind, self.camp, self.cell, self.hp, self.alive, self.level, self.mana, self.worth,
            self.next_attack, self.next_skill, self.stun_ends, self.stake_returns, self.returns, self.stunned,
            self.stake, self.window, self.foe, self.foe_camp, self.hurt_in,
            Order(self.order[0], self.order[1], self.order[2].copy(), self.order[3], self.order[4])
        )


class State(rt.Machine):
    FIELDS = ("round", "camps", "ready", "all_Unit")
    __slots__ = FIELDS

    round: int
    camps: list[Camp]
    ready: set[int]
    all_Unit: rt.Table[Unit]

    def copy_to(self, other: "State") -> None:
        other.round = self.round
        other.camps = [
            Camp(_0[0], _0[1], [Order(_2[0], _2[1], _2[2].copy(), _2[3], _2[4]) for _2 in _0[2]])
            for _0 in self.camps
        ]
        other.ready = self.ready.copy()
        other.all_Unit = self.all_Unit.cloned(Unit.copied)

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 6

    def Unit_visible(self, viewer: int, self_: int) -> bool:
        return (  # line 121
            self.all_Unit[self_].camp == viewer
            or self.all_Unit[self_].alive and self.sees(viewer, self.all_Unit[self_].cell)
        )

    def foe_visible(self, viewer: int, self_: int) -> bool:
        return False  # line 142

    def foe_camp_visible(self, viewer: int, self_: int) -> bool:
        return False  # line 143

    def hurt_in_visible(self, viewer: int, self_: int) -> bool:
        return False  # line 144

    def order_visible(self, viewer: int, self_: int) -> bool:
        return self.all_Unit[self_].camp == viewer  # line 145

    def gold_visible(self, viewer: int, self_: Camp) -> bool:
        return viewer == self_.player  # line 149

    def base_orders_visible(self, viewer: int, self_: Camp) -> bool:
        return viewer == self_.player  # line 150

    def Hired_visible(self, viewer: int, self_: HiredEvent) -> bool:
        return viewer == self_.player  # line 157

    def Hurt_visible(self, viewer: int, self_: HurtEvent) -> bool:
        return self.sees(viewer, self_.cell)  # line 163

    def Died_visible(self, viewer: int, self_: DiedEvent) -> bool:
        return viewer == self_.camp or self.sees(viewer, self_.cell)  # line 169

    def setup(self) -> None:
        self.burn(371)  # line 176
        self.round = 0  # line 153
        total = 0  # line 154
        for item in [Camp(0, 1024, []), Camp(0, 1024, [])]:
            total += 1 + 1 + len(item.base_orders) * 38 + 1
        self.burn(total // 32)
        self.camps = [Camp(0, 1024, []), Camp(0, 1024, [])]
        self.ready = set()  # line 155
        items: list[Camp] = []  # line 154
        for player in range(2):
            items.append(Camp(player, 1024, []))
        self.camps = items
        for player_ in range(2):  # line 177
            self.place(Kind.BASE, player_, BASES[player_])  # line 178
        for kind, cell in NEUTRALS:  # line 179
            self.place(kind, None, cell)  # line 180
        shuffled: list[int] = self.shuffled(self.outer_mines())  # line 181
        items_: list[int] = shuffled[:3]
        self.burn(len(items_) // 32)
        for mine in items_:
            self.burn(23)
            self.open_mine(mine)  # line 182

    def place(self, kind: Kind, camp: int | None, cell: Cell) -> int:
        if len(self.all_Unit) >= 80:  # line 185
            rt.fail(rt.Fault.ENTITIES, 80)
        return self.all_Unit.create(
            Unit(
                kind, camp, cell, STATS[int(kind)].hp[0], True, 0, 200, 0, 0, 0, 0, 0, 0, False, 0, 0, None,
                None, 0,
                Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD)
            )
        )

    def gap(self, cell: Cell, box: tuple[int, int, int, int]) -> int:
        left, right, top, bottom = box  # line 190
        return max(  # line 191
            max(
                max(max(rt.i64(left - cell.x), rt.i64(cell.x - right)), rt.i64(top - cell.y)),
                rt.i64(cell.y - bottom)
            ),
            0
        )

    def height(self, cell: Cell) -> int:
        best = 0  # line 194
        found = False
        for box in PLATEAUS:
            gap = self.gap(cell, box)
            if not found or gap < best:
                found = True
                best = gap
        if not found:
            rt.fail(rt.Fault.EMPTY)
        number = max(rt.i64(5 - best), 0)
        found_ = False
        for box_ in ROCKS:
            if self.gap(cell, box_) == 0:
                found_ = True
                break
        return rt.narrow(rt.i64(number + ROCK_HEIGHT * int(found_)), 0, 55)

    def sees(self, player: int, cell: Cell) -> bool:
        found = False  # line 200
        for unit in self.all_Unit:
            self.burn(145)
            if (
                self.all_Unit[unit].camp == player
                and self.all_Unit[unit].alive
                and self.squared_distance(self.all_Unit[unit].cell, cell)
                <= STATS[int(self.all_Unit[unit].kind)].view
                and self.height(cell) < self.height(self.all_Unit[unit].cell) + 2
            ):
                found = True
                break
        return found

    def unit_at(self, cell: Cell) -> int | None:
        first: int | None = None  # line 209
        for unit in self.all_Unit:
            if not (self.all_Unit[unit].cell == cell and self.all_Unit[unit].alive):
                continue
            first = unit
            break
        return first

    def by_a_mine(self, cell: Cell) -> bool:
        found = False  # line 212
        for mine in MINES:
            if self.chebyshev(mine, cell) <= 1:
                found = True
                break
        return found

    def is_free(self, cell: Cell) -> bool:
        self.burn(307)  # line 214
        return not self.by_a_mine(cell) and self.unit_at(cell) is None  # line 215

    def grown(self, unit: int, stat: tuple[int, int]) -> int:
        return rt.i64(stat[0] + rt.i64(stat[1] * self.all_Unit[unit].level))  # line 218

    def full_hp(self, unit: int) -> int:
        return self.grown(unit, STATS[int(self.all_Unit[unit].kind)].hp)  # line 221

    def speed(self, unit: int) -> int:
        return STATS[int(self.all_Unit[unit].kind)].speed  # line 224

    def heroes_of(self, player: int) -> list[int]:
        items: list[int] = []  # line 227
        for unit in self.all_Unit:
            if not (self.all_Unit[unit].camp == player and self.all_Unit[unit].kind in CLASSES_):
                continue
            if len(items) >= 8:
                rt.fail(rt.Fault.FULL, 8)
            items.append(unit)
        return items

    def heroes_near(self, player: int, cell: Cell, reach: int) -> list[int]:
        self.burn(364)  # line 229
        items: list[int] = []  # line 230
        for hero in self.heroes_of(player):
            if not (
                self.all_Unit[hero].alive and self.squared_distance(self.all_Unit[hero].cell, cell) <= reach
            ):
                continue
            items.append(hero)
        return items

    def base_of(self, player: int) -> int:
        first: int  # line 233
        found = False
        for unit in self.all_Unit:
            if not (self.all_Unit[unit].kind == Kind.BASE and self.all_Unit[unit].camp == player):
                continue
            first = unit
            found = True
            break
        if not found:
            rt.fail(rt.Fault.EMPTY)
        return first

    def outer_mines(self) -> list[int]:
        items: list[int] = []  # line 236
        for unit in self.all_Unit:
            if not (self.all_Unit[unit].kind == Kind.MINE and self.all_Unit[unit].cell != MINES[0]):
                continue
            if len(items) >= 6:
                rt.fail(rt.Fault.FULL, 6)
            items.append(unit)
        return items

    def price(self, player: int, order: Order) -> int:
        if order.verb == Verb.HIRE:  # line 239
            total = 0  # line 240
            for hero in self.heroes_of(player):
                total += self.all_Unit[hero].kind == order.kind
            return HERO_PRICE * (1 + total)
        return (  # line 241
            50 + 30 * self.all_Unit[rt.some(order.hero)].level
            if order.verb == Verb.CALL_BACK
            else 100 + 50 * self.all_Unit[rt.some(order.hero)].level
        )

    def turn(self) -> set[int]:
        items: set[int] = set()  # line 245
        for item in range(2):
            items.add(item)
        return items - self.ready

    def round_number(self) -> int:
        return self.round  # line 249

    def idle(self, player: int) -> list[int]:
        """Only heroes with no order are listed, but a later order replaces an earlier one."""
        items: list[int] = []  # line 253
        for hero in self.heroes_of(player):
            if not (self.all_Unit[hero].alive and self.all_Unit[hero].order.verb == Verb.STOP):
                continue
            items.append(hero)
        return items

    def own(self, player: int, hero: int) -> int:
        if hero not in self.heroes_of(player):  # line 256
            return 2
        return 0

    def targets(self, unit: int, reach: int) -> list[Cell]:
        items: list[Cell] = []  # line 259
        for other_ in self.all_Unit:
            self.burn(74)
            if not (
                self.all_Unit[other_].alive
                and self.all_Unit[other_].camp != self.all_Unit[unit].camp
                and self.all_Unit[other_].kind != Kind.MINE
                and self.squared_distance(self.all_Unit[unit].cell, self.all_Unit[other_].cell) <= reach
                and self.sees(rt.some(self.all_Unit[unit].camp), self.all_Unit[other_].cell)
            ):
                continue
            items.append(self.all_Unit[other_].cell)
        return items

    def Move_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 271
            return 4
        refusal = self.own(actor, hero)  # line 272
        if refusal != 0:
            return refusal
        return 0

    def Move_effect(self, actor: int, hero: int, path: list[Direction]) -> None:
        """Walk a hero along a path, as far as its speed and the ground allow."""
        self.all_Unit[hero].order = Order(  # line 274
            Verb.MOVE, Cell(0, 0), path.copy(), None, Kind.HAMMERGUARD
        )

    def Move_hero_domain(self, actor: int) -> list[int]:
        self.burn(307)  # line 271
        items: list[int] = []
        for item in self.idle(actor):
            if item in items:
                continue
            items.append(item)
        return items

    def Move_path_domain(self, actor: int, hero: int) -> list[list[Direction]]:
        items: list[list[Direction]] = []  # line 273
        for item in STRIDES:
            items.append(item.copy())
        return items

    def Attack_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 278
            return 5
        refusal = self.own(actor, hero)  # line 279
        if refusal != 0:
            return refusal
        return 0

    def Attack_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Have a hero attack whatever is on a cell."""
        self.all_Unit[hero].order = Order(Verb.ATTACK, cell, [], None, Kind.HAMMERGUARD)  # line 281

    def Attack_hero_domain(self, actor: int) -> list[int]:
        self.burn(307)  # line 278
        items: list[int] = []
        for item in self.idle(actor):
            if item in items:
                continue
            items.append(item)
        return items

    def Attack_cell_domain(self, actor: int, hero: int) -> list[Cell]:
        items: list[Cell] = []  # line 280
        seen: set[Cell] = set()
        for item in self.targets(hero, STATS[int(self.all_Unit[hero].kind)].reach):
            self.burn(9)
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def Cast_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 285
            return 6
        refusal = self.own(actor, hero)  # line 286
        if refusal != 0:
            return refusal
        return 0

    def Cast_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Use a hero's skill on a cell. A Berserker's sacrifice ignores the cell."""
        self.all_Unit[hero].order = Order(Verb.CAST, cell, [], None, Kind.HAMMERGUARD)  # line 288

    def Cast_hero_domain(self, actor: int) -> list[int]:
        self.burn(355)  # line 285
        items: list[int] = []
        items_: list[int] = []
        for hero in self.idle(actor):
            if not self.can_cast(hero):
                continue
            items_.append(hero)
        for item in items_:
            if item in items:
                continue
            items.append(item)
        return items

    def Cast_cell_domain(self, actor: int, hero: int) -> list[Cell]:
        items: list[Cell] = []  # line 287
        seen: set[Cell] = set()
        for item in self.skill_targets(hero):
            self.burn(9)
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def can_cast(self, hero: int) -> bool:
        return (  # line 291
            self.round >= self.all_Unit[hero].next_skill
            and self.all_Unit[hero].mana >= rt.lookup(SKILLS, self.all_Unit[hero].kind).mana
        )

    def skill_targets(self, hero: int) -> list[Cell]:
        reach = rt.lookup(SKILLS, self.all_Unit[hero].kind).reach  # line 294
        if self.all_Unit[hero].kind == Kind.HAMMERGUARD:  # line 295
            return self.targets(hero, reach)  # line 296
        ends: list[Cell | None] = []  # line 297
        for dx, dy in ORTHOGONAL:
            ends.append(
                self.shifted(
                    self.all_Unit[hero].cell,
                    dx * math.isqrt(rt.not_negative(reach)),
                    dy * math.isqrt(rt.not_negative(reach))
                )
            )
        items: list[Cell] = []  # line 298
        for cell in ends:
            if cell is None:
                continue
            items.append(rt.some(cell))
        return items

    def Stop_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 302
            return 7
        refusal = self.own(actor, hero)  # line 303
        if refusal != 0:
            return refusal
        return 0

    def Stop_effect(self, actor: int, hero: int) -> None:
        """Take back a hero's order."""
        self.all_Unit[hero].order = Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD)  # line 304

    def may_queue(self, player: int) -> int:
        if len(self.camps[player].base_orders) >= 32:  # line 307
            return 3
        return 0

    def worth_listing(self, player: int, order: Order) -> bool:
        """Whether the gold would last, after the base's earlier orders, and none of them is like this one."""
        self.burn(356)  # line 309
        earlier: list[Order] = []  # line 311
        for other_ in self.camps[player].base_orders:
            if other_.verb == Verb.ATTACK:
                continue
            earlier.append(Order(other_[0], other_[1], other_[2].copy(), other_[3], other_[4]))
        repeated = False  # line 312
        for other_2 in earlier:
            self.burn(23)
            if (other_2.verb, other_2.hero, other_2.kind) == (order.verb, order.hero, order.kind):
                repeated = True
                break
        holds = not repeated  # line 315
        if holds:
            price = self.price(player, order)
            total = 0
            for other_3 in earlier:
                self.burn(301)
                total += self.price(player, other_3)
            holds = rt.i64(price + rt.i64(total)) <= self.camps[player].gold
        return holds

    def doorstep(self, player: int) -> list[Cell]:
        """One cell for an arrival, which the player knows no reason against."""
        items: list[Cell] = []  # line 322
        for order in self.camps[player].base_orders:
            items.append(order.cell)
        items_: list[Cell] = []
        for unit in self.all_Unit:
            if self.all_Unit[unit].camp != player:
                continue
            items_.append(self.all_Unit[unit].cell)
        taken: list[Cell] = items + items_
        first: Cell  # line 325
        found = False
        for cell in self.square(BASES[player], 4):
            self.burn(13)
            if cell in taken:
                continue
            first = cell
            found = True
            break
        if not found:
            rt.fail(rt.Fault.EMPTY)
        return [first]

    def Hire_conditions_0(self, actor: int) -> int:
        refusal = self.may_queue(actor)  # line 329
        if refusal != 0:
            return refusal
        return 0

    def Hire_conditions_1(self, actor: int, kind: Kind) -> int:
        if kind not in CLASSES_:  # line 336
            return 1
        return 0

    def Hire_effect(self, actor: int, kind: Kind, cell: Cell) -> None:
        """Buy a hero, on a free cell near the base."""
        if len(self.camps[actor].base_orders) >= 32:  # line 337
            rt.fail(rt.Fault.FULL, 32)
        self.camps[actor].base_orders.append(Order(Verb.HIRE, cell, [], None, kind))

    def Hire_kind_domain(self, actor: int) -> list[Kind]:
        items: list[Kind] = []  # line 330
        for kind in CLASSES_:
            self.burn(282)
            if not (
                len(self.heroes_of(actor)) < MOST_HEROES
                and self.worth_listing(actor, Order(Verb.HIRE, Cell(0, 0), [], None, kind))
            ):
                continue
            items.append(kind)
        return items

    def Hire_cell_domain(self, actor: int, kind: Kind) -> list[Cell]:
        items: list[Cell] = []  # line 335
        seen: set[Cell] = set()
        for item in self.doorstep(actor):
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def Promote_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 342
            return 8
        refusal = self.may_queue(actor)  # line 341
        if refusal != 0:
            return refusal
        refusal_ = self.own(actor, hero)  # line 347
        if refusal_ != 0:
            return refusal_
        return 0

    def Promote_effect(self, actor: int, hero: int) -> None:
        """Buy a level for a hero near the base."""
        if len(self.camps[actor].base_orders) >= 32:  # line 348
            rt.fail(rt.Fault.FULL, 32)
        self.camps[actor].base_orders.append(Order(Verb.PROMOTE, Cell(0, 0), [], hero, Kind.HAMMERGUARD))

    def Promote_hero_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 342
        items_: list[int] = []
        for hero in self.heroes_near(actor, BASES[actor], BASE_REACH):
            if not (
                self.all_Unit[hero].level < TOP_LEVEL
                and self.worth_listing(actor, Order(Verb.PROMOTE, Cell(0, 0), [], hero, Kind.HAMMERGUARD))
            ):
                continue
            items_.append(hero)
        for item in items_:
            if item in items:
                continue
            items.append(item)
        return items

    def BuyBack_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 353
            return 9
        refusal = self.may_queue(actor)  # line 352
        if refusal != 0:
            return refusal
        refusal_ = self.own(actor, hero)  # line 356
        if refusal_ != 0:
            return refusal_
        return 0

    def BuyBack_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Bring a dead hero back early."""
        if len(self.camps[actor].base_orders) >= 32:  # line 358
            rt.fail(rt.Fault.FULL, 32)
        self.camps[actor].base_orders.append(Order(Verb.BUY_BACK, cell, [], hero, Kind.HAMMERGUARD))

    def BuyBack_hero_domain(self, actor: int) -> list[int]:
        self.burn(318)  # line 353
        items: list[int] = []
        items_: list[int] = []
        for hero in self.heroes_of(actor):
            if not (
                not self.all_Unit[hero].alive
                and self.worth_listing(actor, Order(Verb.BUY_BACK, Cell(0, 0), [], hero, Kind.HAMMERGUARD))
            ):
                continue
            items_.append(hero)
        for item in items_:
            if item in items:
                continue
            items.append(item)
        return items

    def BuyBack_cell_domain(self, actor: int, hero: int) -> list[Cell]:
        items: list[Cell] = []  # line 357
        seen: set[Cell] = set()
        for item in self.doorstep(actor):
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def CallBack_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 363
            return 10
        refusal = self.may_queue(actor)  # line 362
        if refusal != 0:
            return refusal
        refusal_ = self.own(actor, hero)  # line 364
        if refusal_ != 0:
            return refusal_
        return 0

    def CallBack_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Bring a living hero to the base at once."""
        if len(self.camps[actor].base_orders) >= 32:  # line 366
            rt.fail(rt.Fault.FULL, 32)
        self.camps[actor].base_orders.append(Order(Verb.CALL_BACK, cell, [], hero, Kind.HAMMERGUARD))

    def CallBack_hero_domain(self, actor: int) -> list[int]:
        self.burn(333)  # line 363
        items: list[int] = []
        items_: list[int] = []
        for hero in self.idle(actor):
            if not self.worth_listing(actor, Order(Verb.CALL_BACK, Cell(0, 0), [], hero, Kind.HAMMERGUARD)):
                continue
            items_.append(hero)
        for item in items_:
            if item in items:
                continue
            items.append(item)
        return items

    def CallBack_cell_domain(self, actor: int, hero: int) -> list[Cell]:
        items: list[Cell] = []  # line 365
        seen: set[Cell] = set()
        for item in self.doorstep(actor):
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def BaseAttack_conditions_0(self, actor: int) -> int:
        refusal = self.may_queue(actor)  # line 370
        if refusal != 0:
            return refusal
        return 0

    def BaseAttack_effect(self, actor: int, cell: Cell) -> None:
        """Have the base attack whatever is on a cell."""
        if len(self.camps[actor].base_orders) >= 32:  # line 372
            rt.fail(rt.Fault.FULL, 32)
        self.camps[actor].base_orders.append(Order(Verb.ATTACK, cell, [], None, Kind.HAMMERGUARD))

    def BaseAttack_cell_domain(self, actor: int) -> list[Cell]:
        items: list[Cell] = []  # line 371
        seen: set[Cell] = set()
        for item in ([] if self.camps[actor].base_orders else self.targets(self.base_of(actor), BASE_REACH)):
            self.burn(9)
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def Done_effect(self, actor: int) -> None:
        """When both camps are done, the round is played."""
        self.ready.add(actor)  # line 376
        if len(self.ready) == 2:  # line 377
            self.ready = set()  # line 378
            self.play_round()  # line 379

    def on_illegal(self, actor: int) -> None:
        pass

    def play_round(self) -> None:
        self.burn(314)  # line 386
        for unit in self.all_Unit:  # line 387
            self.burn(32)
            if (  # line 388
                self.all_Unit[unit].camp is None
                and self.all_Unit[unit].foe is not None
                and self.all_Unit[rt.some(self.all_Unit[unit].foe)].alive
                and rt.i64(self.round - self.all_Unit[unit].hurt_in) <= 5
            ):
                self.all_Unit[unit].order = Order(  # line 389
                    Verb.ATTACK,
                    self.all_Unit[rt.some(self.all_Unit[unit].foe)].cell,
                    [], None, Kind.HAMMERGUARD
                )
        entities: list[int] = list(self.all_Unit)  # line 390
        for unit_ in entities:
            if unit_ not in self.all_Unit:
                continue
            if self.all_Unit[unit_].alive:  # line 391
                self.act(unit_)  # line 392
        self.walk()  # line 393
        for unit_2 in self.all_Unit:  # line 394
            self.burn(78)
            if self.all_Unit[unit_2].alive and self.all_Unit[unit_2].hp <= 0:  # line 395
                self.die(unit_2)  # line 396
        for unit_3 in self.all_Unit:  # line 397
            self.burn(106)
            if (  # line 398
                self.all_Unit[unit_3].kind == Kind.MINE
                and (self.all_Unit[unit_3].window != 0 or self.all_Unit[unit_3].cell == MINES[0])
            ):
                self.mine_gold(self.all_Unit[unit_3].cell)  # line 399
        entities_: list[int] = list(self.all_Unit)  # line 400
        for unit_4 in entities_:
            if unit_4 not in self.all_Unit:
                continue
            self.burn(107)
            self.keep_up(unit_4)  # line 401
        self.shift_windows()  # line 402
        self.round = rt.narrow(self.round + 1, 0, 1000)  # line 403

    def act(self, unit: int) -> None:
        """A unit that has fallen to 0 in this round still acts."""
        self.burn(518)  # line 405
        if self.all_Unit[unit].kind == Kind.MASTER:  # line 407
            for friend in self.heroes_near(  # line 408
                rt.some(self.all_Unit[unit].camp), self.all_Unit[unit].cell, 100
            ):
                self.heal(friend, self.full_hp(friend) // 100, 0)  # line 409
        if self.all_Unit[unit].kind == Kind.BASE:  # line 410
            for friend_ in self.heroes_near(  # line 411
                rt.some(self.all_Unit[unit].camp), self.all_Unit[unit].cell, 36
            ):
                self.heal(friend_, 40, 10)  # line 412
            base_orders: list[Order] = [  # line 413
                Order(_0[0], _0[1], _0[2].copy(), _0[3], _0[4])
                for _0 in self.camps[rt.some(self.all_Unit[unit].camp)].base_orders
            ]
            for order in base_orders:
                if order.verb == Verb.ATTACK:  # line 414
                    self.attack(unit, order.cell)  # line 415
                else:
                    self.trade(rt.some(self.all_Unit[unit].camp), order)  # line 417
            self.camps[rt.some(self.all_Unit[unit].camp)] = self.camps[  # line 418
                rt.some(self.all_Unit[unit].camp)
            ]._replace(base_orders=[])
        if self.all_Unit[unit].order.verb == Verb.ATTACK and not self.all_Unit[unit].stunned:  # line 419
            self.attack(unit, self.all_Unit[unit].order.cell)  # line 420
        if (  # line 421
            self.all_Unit[unit].order.verb == Verb.CAST
            and not self.all_Unit[unit].stunned
            and self.can_cast(unit)
        ):
            cell: Cell = self.all_Unit[unit].order.cell  # line 422
            self.cast(unit, cell)

    def heal(self, unit: int, hp: int, mana: int) -> None:
        if self.all_Unit[unit].hp > 0:  # line 425
            self.all_Unit[unit].hp = min(rt.i64(self.all_Unit[unit].hp + hp), self.full_hp(unit))  # line 426
            self.all_Unit[unit].mana = rt.narrow(  # line 427
                min(rt.i64(self.all_Unit[unit].mana + mana), FULL_MANA), 0, 200
            )

    def hurt(self, unit: int, damage: int, foe: int) -> None:
        self.all_Unit[unit].hp = rt.i64(self.all_Unit[unit].hp - damage)  # line 430
        part, part_, part_2 = (foe, self.all_Unit[foe].camp, self.round)  # line 431
        self.all_Unit[unit].foe = part
        self.all_Unit[unit].foe_camp = part_
        self.all_Unit[unit].hurt_in = part_2
        self.emit(7, HurtEvent(unit, self.all_Unit[unit].cell, damage))  # line 432

    def victim_at(self, unit: int, cell: Cell, reach: int) -> int | None:
        other_: int | None = self.unit_at(cell)  # line 435
        if (  # line 436
            other_ is not None
            and self.all_Unit[rt.some(other_)].camp != self.all_Unit[unit].camp
            and self.all_Unit[rt.some(other_)].kind != Kind.MINE
            and self.squared_distance(self.all_Unit[unit].cell, cell) <= reach
        ):
            return other_  # line 442
        return None  # line 434

    def attack(self, unit: int, cell: Cell) -> None:
        """A Hammerguard also shakes the enemy heroes near its victim, and a Berserker plunders gold."""
        self.burn(432)  # line 444
        victim: int | None = self.victim_at(  # line 446
            unit, cell, STATS[int(self.all_Unit[unit].kind)].reach
        )
        if victim is None or self.round < self.all_Unit[unit].next_attack:  # line 447
            return  # line 448
        self.all_Unit[unit].next_attack = rt.i64(  # line 449
            self.round + STATS[int(self.all_Unit[unit].kind)].cooldown
        )
        damage = max(  # line 450
            rt.i64(
                self.grown(unit, STATS[int(self.all_Unit[unit].kind)].attack)
                - self.grown(
                    rt.some(victim), STATS[int(self.all_Unit[rt.some(victim)].kind)].defence
                )
            ),
            LEAST_DAMAGE
        )
        self.hurt(rt.some(victim), rt.i64(damage + self.all_Unit[unit].stake), unit)  # line 453
        self.return_stake(unit)  # line 454
        if self.all_Unit[unit].kind == Kind.HAMMERGUARD:  # line 455
            for other_ in self.heroes_near(1 - rt.some(self.all_Unit[unit].camp), cell, 8):  # line 456
                if other_ != victim:  # line 457
                    self.hurt(other_, damage // 2, unit)  # line 458
        if (  # line 459
            self.all_Unit[unit].kind == Kind.BERSERKER
            and self.all_Unit[rt.some(victim)].kind <= Kind.BASE
        ):
            loot = min(10, self.camps[rt.some(self.all_Unit[rt.some(victim)].camp)].gold)  # line 460
            number = rt.i64(self.camps[rt.some(self.all_Unit[rt.some(victim)].camp)].gold - loot)  # line 461
            self.camps[rt.some(self.all_Unit[rt.some(victim)].camp)] = self.camps[
                rt.some(self.all_Unit[rt.some(victim)].camp)
            ]._replace(gold=number)
            number_ = rt.i64(self.camps[rt.some(self.all_Unit[unit].camp)].gold + loot)  # line 462
            self.camps[rt.some(self.all_Unit[unit].camp)] = self.camps[
                rt.some(self.all_Unit[unit].camp)
            ]._replace(gold=number_)

    def return_stake(self, unit: int) -> None:
        self.heal(unit, self.all_Unit[unit].stake, 0)  # line 465
        self.all_Unit[unit].stake = 0  # line 466

    def cast(self, hero: int, cell: Cell) -> None:
        self.burn(419)  # line 468
        skill: Skill = rt.lookup(SKILLS, self.all_Unit[hero].kind)  # line 469
        victim: int | None = self.victim_at(hero, cell, skill.reach)  # line 470
        vacant = (  # line 471
            self.squared_distance(self.all_Unit[hero].cell, cell) <= skill.reach
            and self.is_free(cell)
        )
        if self.all_Unit[hero].kind == Kind.HAMMERGUARD and victim is not None:  # line 472
            self.hurt(rt.some(victim), 80 + 30 * self.all_Unit[hero].level, hero)  # line 473
            self.all_Unit[rt.some(victim)].stun_ends = (  # line 474
                0
                if self.all_Unit[rt.some(victim)].kind in [Kind.BASE, Kind.OBSERVER]
                else self.round + 2
            )
        elif (  # line 475
            self.all_Unit[hero].kind == Kind.MASTER and vacant and self.height(cell) < ROCK_HEIGHT
        ):
            self.all_Unit[hero].cell = cell  # line 476
        elif self.all_Unit[hero].kind == Kind.BERSERKER and self.all_Unit[hero].hp > 0:  # line 477
            part, part_, part_2 = (rt.i64(self.all_Unit[hero].hp - 1), self.round + 4, 1)  # line 478
            self.all_Unit[hero].stake = part
            self.all_Unit[hero].stake_returns = part_
            self.all_Unit[hero].hp = part_2
        elif (  # line 479
            self.all_Unit[hero].kind == Kind.SCOUTER
            and vacant
            and abs(self.height(cell) - self.height(self.all_Unit[hero].cell)) <= 1
        ):
            self.place(Kind.OBSERVER, self.all_Unit[hero].camp, cell)  # line 480
        else:
            return  # line 482
        self.all_Unit[hero].mana = rt.narrow(  # line 483
            rt.i64(self.all_Unit[hero].mana - skill.mana), 0, 200
        )
        self.all_Unit[hero].next_skill = rt.i64(self.round + skill.cooldown)  # line 484

    def trade(self, player: int, order: Order) -> None:
        self.burn(607)  # line 486
        cost, hero, cell = (self.price(player, order), order.hero, order.cell)  # line 487
        room = (  # line 488
            self.squared_distance(BASES[player], cell) <= BASE_REACH
            and self.is_free(cell)
            and self.height(cell) < ROCK_HEIGHT
        )
        if cost > self.camps[player].gold:  # line 491
            return  # line 492
        if order.verb == Verb.HIRE and room and len(self.heroes_of(player)) < MOST_HEROES:  # line 493
            recruit = self.place(order.kind, player, cell)  # line 494
            self.all_Unit[recruit].worth = cost  # line 495
            self.emit(6, HiredEvent(player, recruit, order.kind))  # line 496
        elif (  # line 497
            order.verb == Verb.PROMOTE
            and hero in self.heroes_near(player, BASES[player], BASE_REACH)
            and self.all_Unit[rt.some(hero)].level < TOP_LEVEL
        ):
            self.all_Unit[rt.some(hero)].level = rt.narrow(  # line 502
                self.all_Unit[rt.some(hero)].level + 1, 0, 5
            )
            self.all_Unit[rt.some(hero)].worth = rt.i64(self.all_Unit[rt.some(hero)].worth + cost)  # line 503
            self.heal(rt.some(hero), STATS[int(self.all_Unit[rt.some(hero)].kind)].hp[1], 0)  # line 504
        elif order.verb == Verb.BUY_BACK and room and not self.all_Unit[rt.some(hero)].alive:  # line 505
            self.revive(rt.some(hero), cell)  # line 506
        elif order.verb == Verb.CALL_BACK and room and self.all_Unit[rt.some(hero)].alive:  # line 507
            part, part_ = (cell, Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD))  # line 508
            self.all_Unit[rt.some(hero)].cell = part
            self.all_Unit[rt.some(hero)].order = Order(
                part_[0], part_[1], part_[2].copy(), part_[3], part_[4]
            )
        else:
            return  # line 510
        self.camps[player] = self.camps[player]._replace(  # line 511
            gold=rt.i64(self.camps[player].gold - cost)
        )

    def is_walking(self, unit: int) -> bool:
        return (  # line 514
            self.all_Unit[unit].order.verb == Verb.MOVE
            and self.all_Unit[unit].alive
            and not self.all_Unit[unit].stunned
        )

    def walkable(self, unit: int) -> list[Cell]:
        """The unit's own cell, and then its path as far as the first bad step."""
        trail: list[Cell | None] = [self.all_Unit[unit].cell]  # line 518
        for direction in self.all_Unit[unit].order.path:  # line 519
            self.burn(421)
            cell: Cell | None = self.shifted(  # line 520
                rt.some(rt.last(trail, -1)), ORTHOGONAL[int(direction)][0],
                ORTHOGONAL[int(direction)][1]
            )
            if (  # line 521
                cell is None
                or abs(self.height(rt.some(cell)) - self.height(rt.some(rt.last(trail, -1)))) > 1
                or self.squared_distance(rt.some(cell), self.all_Unit[unit].cell)
                > self.speed(unit)
            ):
                break  # line 526
            holder: int | None = self.unit_at(rt.some(cell))  # line 527
            if (  # line 528
                self.by_a_mine(rt.some(cell))
                or holder is not None and not self.is_walking(rt.some(holder))
            ):
                break  # line 529
            if len(trail) >= 100000:  # line 530
                rt.fail(rt.Fault.FULL, 100000)
            trail.append(cell)
        items: list[Cell] = []  # line 531
        for item in trail:
            self.burn(10)
            items.append(rt.some(item))
        return items

    def walk(self) -> None:
        """While two would end on one cell, the one that has come farther backs up. A coin decides a tie."""
        walkers: list[int] = []  # line 535
        for unit in self.all_Unit:
            self.burn(28)
            if not self.is_walking(unit):
                continue
            walkers.append(unit)
        trails: list[list[Cell]] = []  # line 536
        for unit_ in walkers:
            self.burn(37)
            trails.append(self.walkable(unit_))
        while True:  # line 537
            self.burn(68)
            clash: tuple[int, int] | None = None  # line 538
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
            if clash is None:  # line 546
                break  # line 547
            a_, b_ = rt.some(clash)  # line 548
            happens: bool  # line 549
            if len(rt.at(trails, a_)) == len(rt.at(trails, b_)):
                happens_ = self.happens(0.5)
                happens = happens_
            else:
                happens = len(rt.at(trails, a_)) > len(rt.at(trails, b_))
            first_backs = happens
            index = a_ if first_backs else b_  # line 550
            if not rt.at(trails, index):
                rt.fail(rt.Fault.EMPTY)
            rt.at(trails, index).pop()
        number = min(len(walkers), len(trails))  # line 551
        for position in range(number):
            unit_2 = walkers[position]
            trail: list[Cell] = trails[position]
            self.burn(12)
            self.all_Unit[unit_2].cell = rt.last(trail, -1)  # line 552

    def nearest_free(self, centre: Cell) -> Cell:
        """Ties go to the smaller x, and then y."""
        first: Cell  # line 556
        found = False
        for reach in range(WIDTH * WIDTH):
            self.burn(59)
            for cell in self.disc(centre, reach):
                self.burn(17)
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
        """A hero pays two fifths of its worth to an enemy that killed it, and a monster its bounty."""
        self.emit(  # line 560
            8,
            DiedEvent(
                unit, self.all_Unit[unit].kind, self.all_Unit[unit].camp, self.all_Unit[unit].cell
            )
        )
        if self.all_Unit[unit].foe_camp is not None:  # line 561
            number = rt.i64(  # line 562
                self.camps[rt.some(self.all_Unit[unit].foe_camp)].gold
                + rt.i64(
                    STATS[int(self.all_Unit[unit].kind)].bounty
                    + rt.i64(2 * self.all_Unit[unit].worth) // 5
                )
            )
            self.camps[rt.some(self.all_Unit[unit].foe_camp)] = self.camps[
                rt.some(self.all_Unit[unit].foe_camp)
            ]._replace(gold=number)
        part, part_, part_2, part_3, part_4 = (False, 0, 0, 0, None)  # line 563
        self.all_Unit[unit].alive = part
        self.all_Unit[unit].hp = part_
        self.all_Unit[unit].stake = part_2
        self.all_Unit[unit].stun_ends = part_3
        self.all_Unit[unit].foe = part_4
        self.all_Unit[unit].returns = rt.i64(  # line 564
            rt.i64(self.round + STATS[int(self.all_Unit[unit].kind)].absence)
            + 5 * self.all_Unit[unit].level
        )

    def revive(self, unit: int, cell: Cell) -> None:
        part, part_, part_2, part_3, part_4 = (  # line 567
            True, cell, self.full_hp(unit), FULL_MANA,
            Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD)
        )
        self.all_Unit[unit].alive = part
        self.all_Unit[unit].cell = part_
        self.all_Unit[unit].hp = part_2
        self.all_Unit[unit].mana = part_3
        self.all_Unit[unit].order = Order(part_4[0], part_4[1], part_4[2].copy(), part_4[3], part_4[4])

    def mine_gold(self, mine: Cell) -> None:
        """A mine pays only its best miner, and nobody if the camps tie."""
        rates: list[int] = []  # line 571
        for player in range(2):
            best: int | None = None
            found = False
            best_key = 10
            for hero in self.heroes_near(player, mine, MINING_REACH):
                number = 10 + 2 * self.all_Unit[hero].level
                if not found or best_key < number:
                    found = True
                    best_key = number
                    best = number
            number_: int | None = best
            rates.append(0 if number_ is None else rt.held(number_))
        for player_ in range(2):  # line 575
            if rates[player_] > rates[1 - player_]:  # line 576
                self.camps[player_] = self.camps[player_]._replace(  # line 577
                    gold=rt.i64(self.camps[player_].gold + rates[player_])
                )

    def keep_up(self, unit: int) -> None:
        part, part_ = (  # line 580
            Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD),
            self.all_Unit[unit].stun_ends > self.round
        )
        self.all_Unit[unit].order = Order(part[0], part[1], part[2].copy(), part[3], part[4])
        self.all_Unit[unit].stunned = part_
        if self.all_Unit[unit].kind == Kind.OBSERVER:  # line 581
            self.all_Unit[unit].hp = rt.i64(self.all_Unit[unit].hp - 1)  # line 582
            if self.all_Unit[unit].hp <= 0:  # line 583
                if unit not in self.all_Unit:  # line 584
                    rt.fail(rt.Fault.DELETED)
                del self.all_Unit[unit]
        elif self.all_Unit[unit].alive:  # line 585
            self.heal(  # line 586
                unit, 1 if self.all_Unit[unit].kind == Kind.BASE else self.full_hp(unit) // 100, 2
            )
            if self.all_Unit[unit].stake_returns == self.round:  # line 587
                self.return_stake(unit)  # line 588
        elif self.all_Unit[unit].returns == self.round:  # line 589
            self.revive(  # line 590
                unit,
                self.nearest_free(
                    self.all_Unit[unit].cell
                    if self.all_Unit[unit].camp is None
                    else BASES[rt.some(self.all_Unit[unit].camp)]
                )
            )

    def shift_windows(self) -> None:
        self.burn(747)  # line 592
        for mine in self.outer_mines():  # line 593
            self.all_Unit[mine].window = max(self.all_Unit[mine].window - 1, 0)  # line 594
        total = 0  # line 595
        for mine_ in self.outer_mines():
            total += self.all_Unit[mine_].window > 0
        if total < 4:
            outer_mines: list[int] = self.outer_mines()  # line 596
            mine_2 = self.choose(4, outer_mines)
            if self.all_Unit[mine_2].window == 0:  # line 597
                self.open_mine(mine_2)  # line 598

    def open_mine(self, mine: int) -> None:
        window = self.choose(2, range(20, 51))  # line 601
        self.all_Unit[mine].window = window  # line 602

    def property(self, player: int) -> int:
        total = 0  # line 605
        for hero in self.heroes_of(player):
            total += self.all_Unit[hero].worth
        return rt.i64(self.camps[player].gold + rt.i64(total))

    def points(self, merit: list[int]) -> list[float]:
        """The greater merit wins. A win scores 1 and a draw 0.5."""
        items: list[float] = []  # line 609
        for player in range(2):
            items.append(0.5 if merit[0] == merit[1] else float(merit[player] > merit[1 - player]))
        return items

    def terminal(self) -> list[tuple[float]] | None:
        """A camp whose base falls loses. A win scores 1 and a draw 0.5."""
        standing: list[int] = []  # line 613
        for player in range(2):
            self.burn(279)
            standing.append(self.all_Unit[self.base_of(player)].alive)
        best = 0  # line 614
        found = False
        for item in standing:
            if not found or item < best:
                found = True
                best = item
        if not found:
            rt.fail(rt.Fault.EMPTY)
        if best == 0:
            self.note_ending(0)
            items: list[tuple[float]] = []  # line 615
            for item_ in self.points(standing):
                items.append((item_,))
            return items
        if self.round == ROUNDS:  # line 619
            self.note_ending(1)
            items_: list[tuple[float]] = []  # line 620
            items_2: list[int] = []
            for player_ in range(2):
                self.burn(290)
                items_2.append(self.property(player_))
            for item_2 in self.points(items_2):
                items_.append((item_2,))
            return items_
        return None  # line 611

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        """What is unseen is taken to be where it started, and the enemy to have at least four heroes."""
        self.burn(383)  # line 622
        enemy = 1 - viewer  # line 624
        items: list[tuple[Kind, int | None, Cell]] = []  # line 625
        for kind, cell in NEUTRALS:
            items.append((kind, None, cell))
        for kind_, camp, cell_ in [(Kind.BASE, enemy, BASES[enemy])] + items:
            self.burn(75)
            if not self.sees(viewer, cell_):  # line 626
                unit = self.place(kind_, camp, cell_)  # line 627
                holds = kind_ == Kind.MINE and cell_ != MINES[0]  # line 628
                if holds:
                    happens = self.happens(0.6)
                    holds = happens
                if holds:
                    self.open_mine(unit)  # line 629
        self.camps[enemy] = self.camps[enemy]._replace(gold=0 if self.round != 0 else 1024)  # line 630
        for kind_2 in (CLASSES_[len(self.heroes_of(enemy)):] if self.round != 0 else []):  # line 631
            items_: list[Cell] = []  # line 632
            for cell_2 in self.disc(BASES[enemy], 4 * BASE_REACH):
                self.burn(36)
                if not (self.is_free(cell_2) and not self.sees(viewer, cell_2)):
                    continue
                items_.append(cell_2)
            cell_3: Cell = self.choose(0, items_)
            hero = self.place(kind_2, enemy, cell_3)  # line 635
            self.all_Unit[hero].worth = HERO_PRICE  # line 636

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.burn(547)  # line 638
        self.emit(  # line 639
            0,
            BoardEvent(
                Tiling.SQUARES, WIDTH, HEIGHT, False, "", "", Paint.LIGHT, False, False, 5, None
            )
        )
        for left, right, top, bottom in PLATEAUS:  # line 640
            self.emit(  # line 641
                1,
                TileEvent(
                    left, top, Paint.GRASS, "", None, None, "plateau", right - left + 1,
                    bottom - top + 1
                )
            )
        for left_, right_, top_, bottom_ in ROCKS:  # line 642
            self.emit(  # line 643
                1,
                TileEvent(
                    left_, top_, Paint.WALL, "", None, None, "rock", right_ - left_ + 1,
                    bottom_ - top_ + 1
                )
            )
        for cell in MINES:  # line 644
            self.emit(  # line 645
                1, TileEvent(cell.x - 2, cell.y - 2, Paint.SAND, "$", None, None, "mine", 5, 5)
            )
        for unit in self.all_Unit:  # line 646
            self.burn(87)
            if self.all_Unit[unit].alive and self.all_Unit[unit].kind != Kind.MINE:  # line 647
                cell_: Cell = self.all_Unit[unit].cell  # line 648
                if self.all_Unit[unit].camp == viewer:  # line 649
                    self.emit(  # line 650
                        2,
                        ZoneEvent(
                            cell_.x, cell_.y,
                            rt.real(math.sqrt, float(STATS[int(self.all_Unit[unit].kind)].view)),
                            "", viewer, "range of sight"
                        )
                    )
                piece: PieceEvent = PieceEvent(  # line 651
                    cell_.x, cell_.y,
                    ["H", "M", "Z", "S", "B", "$", "D", "R", "o"][int(self.all_Unit[unit].kind)],
                    self.all_Unit[unit].camp, None,
                    [
                        "HAMMERGUARD", "MASTER", "BERSERKER", "SCOUTER", "BASE", "MINE", "DRAGON",
                        "ROSHAN", "OBSERVER"
                    ][int(self.all_Unit[unit].kind)],
                    self.all_Unit[unit].hp, self.full_hp(unit), unit, "unit hero",
                    1.6
                    if self.all_Unit[unit].kind == Kind.BASE
                    else 0.6
                    if self.all_Unit[unit].kind == Kind.OBSERVER
                    else 1.0,
                    "", False,
                    "stunned" if self.all_Unit[unit].stunned else "",
                    [("level", float(self.all_Unit[unit].level))]
                )
                self.burn(
                    (1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4
                )
                self.emit(3, piece)
            if self.all_Unit[unit].kind <= Kind.BASE:  # line 656
                row: RowEvent = RowEvent(  # line 657
                    "Units", self.all_Unit[unit].camp,
                    [
                        ("id", float(unit)),
                        ("x", float(self.all_Unit[unit].cell.x)),
                        ("y", float(self.all_Unit[unit].cell.y)),
                        ("hp", float(self.all_Unit[unit].hp)),
                        ("level", float(self.all_Unit[unit].level))
                    ],
                    [
                        (
                            "kind",
                            [
                                "HAMMERGUARD", "MASTER", "BERSERKER", "SCOUTER", "BASE", "MINE",
                                "DRAGON", "ROSHAN", "OBSERVER"
                            ][int(self.all_Unit[unit].kind)]
                        )
                    ]
                )
                self.burn((1 + 1 + len(row.numbers) * 2 + len(row.texts) * 2) // 4)
                self.emit(4, row)
        items: list[tuple[str, float]] = [  # line 662
            ("gold", float(self.camps[viewer].gold)),
            ("base", float(self.all_Unit[self.base_of(viewer)].hp))
        ]
        self.burn(len([]) * 2 // 32)
        row_: RowEvent = RowEvent("Camps", viewer, items, [])
        self.burn((1 + 1 + len(row_.numbers) * 2 + len(row_.texts) * 2) // 4)
        self.emit(4, row_)
        self.emit(5, ScoreEvent(viewer, float(self.property(viewer)), "property"))  # line 663

    def shuffled(self, items: list[int]) -> list[int]:
        """A uniformly random order. Each draw picks the next item from those that are left."""
        self.burn(len(items) // 32)
        left: list[int] = items.copy()
        self.burn(len([]) // 32)
        order: list[int] = []
        while left:
            self.burn(21)
            item = self.choose(1, left)
            number = rt.position(left, item)
            self.burn((number + 1) // 8)
            position = rt.index(number, len(left))
            self.burn((len(left) - position) // 1024)
            left.pop(position)
            if len(order) >= 100000:
                rt.fail(rt.Fault.FULL, 100000)
            order.append(item)
        return order

    def happens(self, probability: float) -> bool:
        items: list[bool] = [True, False]
        items_: list[float] = [probability, rt.finite(1.0 - probability)]
        self.burn(len(items_))
        outcome = self.choose(3, items, items_)
        return outcome

    def on_grid(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and 0 <= y < HEIGHT

    def shifted(self, cell: Cell, dx: int, dy: int) -> Cell | None:
        """The cell at an offset, or None if that is off the grid."""
        if self.on_grid(rt.i64(cell.x + dx), rt.i64(cell.y + dy)):
            return Cell(rt.narrow(rt.i64(cell.x + dx), 0, 149), rt.narrow(rt.i64(cell.y + dy), 0, 149))
        return None

    def square(self, centre: Cell, radius: int) -> list[Cell]:
        """The cells within `radius` king's moves, the centre too, by x and then y."""
        items: list[Cell] = []
        for x in range(max(rt.i64(centre.x - radius), 0), min(rt.i64(rt.i64(centre.x + radius) + 1), WIDTH)):
            self.burn(246)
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
        return rt.narrow((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y), 0, 44999)

    def Move_validate(self, actor: int, known: int, hero: int, path: list[Direction]) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 271
            return 0
        self.refuel()  # line 269
        refusal = self.Move_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 273
            return 0
        return 0  # line 269

    def Move_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 271
        self.refuel()  # line 269
        for hero in self.Move_hero_domain(actor):  # line 271
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Move_path_choices(self, actor: int, hero: int) -> list[list[Direction]]:
        """The values of a field, up to one more than can be listed."""
        values: list[list[Direction]] = []  # line 273
        for path in self.Move_path_domain(actor, hero):
            values.append(path.copy())
            if len(values) > 100000:
                break
        return values

    def Attack_validate(self, actor: int, known: int, hero: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 278
            return 0
        self.refuel()  # line 276
        refusal = self.Attack_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 280
            return 0
        return 0  # line 276

    def Attack_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 278
        self.refuel()  # line 276
        for hero in self.Attack_hero_domain(actor):  # line 278
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Attack_cell_choices(self, actor: int, hero: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 280
        self.refuel()  # line 276
        for cell in self.Attack_cell_domain(actor, hero):  # line 280
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def Cast_validate(self, actor: int, known: int, hero: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 285
            return 0
        self.refuel()  # line 283
        refusal = self.Cast_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 287
            return 0
        return 0  # line 283

    def Cast_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 285
        self.refuel()  # line 283
        for hero in self.Cast_hero_domain(actor):  # line 285
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Cast_cell_choices(self, actor: int, hero: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 287
        self.refuel()  # line 283
        for cell in self.Cast_cell_domain(actor, hero):  # line 287
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def Stop_validate(self, actor: int, known: int, hero: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 302
            return 0
        self.refuel()  # line 300
        refusal = self.Stop_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        return 0

    def Stop_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 302
        for hero in self.all_Unit:
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Hire_validate(self, actor: int, known: int, kind: Kind, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Hire_conditions_0(actor)  # line 327
        if refusal != 0:
            return refusal
        if known < 1:  # line 330
            return 0
        refusal_ = self.Hire_conditions_1(actor, kind)  # line 327
        if refusal_ != 0:
            return refusal_
        if known < 2:  # line 335
            return 0
        return 0  # line 327

    def Hire_kind_choices(self, actor: int) -> list[Kind]:
        """The values of a field, up to one more than can be listed."""
        values: list[Kind] = []  # line 330
        self.refuel()  # line 327
        for kind in self.Hire_kind_domain(actor):  # line 330
            values.append(kind)
            if len(values) > 100000:
                break
        return values

    def Hire_cell_choices(self, actor: int, kind: Kind) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 335
        self.refuel()  # line 327
        for cell in self.Hire_cell_domain(actor, kind):  # line 335
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def Promote_validate(self, actor: int, known: int, hero: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 342
            return 0
        self.refuel()  # line 339
        refusal = self.Promote_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        return 0

    def Promote_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 342
        self.refuel()  # line 339
        for hero in self.Promote_hero_domain(actor):  # line 342
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def BuyBack_validate(self, actor: int, known: int, hero: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 353
            return 0
        self.refuel()  # line 350
        refusal = self.BuyBack_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 357
            return 0
        return 0  # line 350

    def BuyBack_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 353
        self.refuel()  # line 350
        for hero in self.BuyBack_hero_domain(actor):  # line 353
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def BuyBack_cell_choices(self, actor: int, hero: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 357
        self.refuel()  # line 350
        for cell in self.BuyBack_cell_domain(actor, hero):  # line 357
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def CallBack_validate(self, actor: int, known: int, hero: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 363
            return 0
        self.refuel()  # line 360
        refusal = self.CallBack_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 365
            return 0
        return 0  # line 360

    def CallBack_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 363
        self.refuel()  # line 360
        for hero in self.CallBack_hero_domain(actor):  # line 363
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def CallBack_cell_choices(self, actor: int, hero: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 365
        self.refuel()  # line 360
        for cell in self.CallBack_cell_domain(actor, hero):  # line 365
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def BaseAttack_validate(self, actor: int, known: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.BaseAttack_conditions_0(actor)  # line 368
        if refusal != 0:
            return refusal
        if known < 1:  # line 371
            return 0
        return 0  # line 368

    def BaseAttack_cell_choices(self, actor: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 371
        self.refuel()  # line 368
        for cell in self.BaseAttack_cell_domain(actor):  # line 371
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def Done_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        return 0  # line 374

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 245
        self.Move_offer(actor)
        self.Attack_offer(actor)
        self.Cast_offer(actor)
        self.Hire_offer(actor)
        self.Promote_offer(actor)
        self.BuyBack_offer(actor)
        self.CallBack_offer(actor)
        self.BaseAttack_offer(actor)
        self.Done_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 245
        move_find = self.Move_find(actor)
        if move_find:
            return True
        attack_find = self.Attack_find(actor)
        if attack_find:
            return True
        cast_find = self.Cast_find(actor)
        if cast_find:
            return True
        hire_find = self.Hire_find(actor)
        if hire_find:
            return True
        promote_find = self.Promote_find(actor)
        if promote_find:
            return True
        buyback_find = self.BuyBack_find(actor)
        if buyback_find:
            return True
        callback_find = self.CallBack_find(actor)
        if callback_find:
            return True
        baseattack_find = self.BaseAttack_find(actor)
        if baseattack_find:
            return True
        done_find = self.Done_find(actor)
        if done_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 245
        move_candidates = self.Move_count(actor)
        attack_candidates = self.Attack_count(actor)
        cast_candidates = self.Cast_count(actor)
        hire_candidates = self.Hire_count(actor)
        promote_candidates = self.Promote_count(actor)
        buyback_candidates = self.BuyBack_count(actor)
        callback_candidates = self.CallBack_count(actor)
        baseattack_candidates = self.BaseAttack_count(actor)
        done_candidates = self.Done_count(actor)
        candidates = (
            move_candidates
            + attack_candidates
            + cast_candidates
            + hire_candidates
            + promote_candidates
            + buyback_candidates
            + callback_candidates
            + baseattack_candidates
            + done_candidates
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
            if number < cast_candidates:
                cast_attempt = self.Cast_attempt(actor, number)
                if cast_attempt:
                    return True
                continue
            number = number - cast_candidates
            if number < hire_candidates:
                hire_attempt = self.Hire_attempt(actor, number)
                if hire_attempt:
                    return True
                continue
            number = number - hire_candidates
            if number < promote_candidates:
                promote_attempt = self.Promote_attempt(actor, number)
                if promote_attempt:
                    return True
                continue
            number = number - promote_candidates
            if number < buyback_candidates:
                buyback_attempt = self.BuyBack_attempt(actor, number)
                if buyback_attempt:
                    return True
                continue
            number = number - buyback_candidates
            if number < callback_candidates:
                callback_attempt = self.CallBack_attempt(actor, number)
                if callback_attempt:
                    return True
                continue
            number = number - callback_candidates
            if number < baseattack_candidates:
                baseattack_attempt = self.BaseAttack_attempt(actor, number)
                if baseattack_attempt:
                    return True
                continue
            number = number - baseattack_candidates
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
        for _attempt in range(200):  # line 245
            kind = self.run.policy.below(9)
            if kind == 0:
                move_guess = self.Move_guess(actor)
                if move_guess:
                    return True
            if kind == 1:
                attack_guess = self.Attack_guess(actor)
                if attack_guess:
                    return True
            if kind == 2:
                cast_guess = self.Cast_guess(actor)
                if cast_guess:
                    return True
            if kind == 3:
                hire_guess = self.Hire_guess(actor)
                if hire_guess:
                    return True
            if kind == 4:
                promote_guess = self.Promote_guess(actor)
                if promote_guess:
                    return True
            if kind == 5:
                buyback_guess = self.BuyBack_guess(actor)
                if buyback_guess:
                    return True
            if kind == 6:
                callback_guess = self.CallBack_guess(actor)
                if callback_guess:
                    return True
            if kind == 7:
                baseattack_guess = self.BaseAttack_guess(actor)
                if baseattack_guess:
                    return True
            if kind == 8:
                done_guess = self.Done_guess(actor)
                if done_guess:
                    return True
        return False

    def Move_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 269
        for hero in self.Move_hero_domain(actor):  # line 271
            self.count_tries(1)  # line 269
            self.refuel()
            if self.Move_conditions_1(actor, hero) != 0:
                continue
            for path in self.Move_path_domain(actor, hero):  # line 273
                self.count_tries(1)  # line 269
                self.count_tries(1)
                self.offer(0, (hero, path.copy()))

    def Attack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 276
        for hero in self.Attack_hero_domain(actor):  # line 278
            self.count_tries(1)  # line 276
            self.refuel()
            if self.Attack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.Attack_cell_domain(actor, hero):  # line 280
                self.count_tries(1)  # line 276
                self.count_tries(1)
                self.offer(1, (hero, cell))

    def Cast_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 283
        for hero in self.Cast_hero_domain(actor):  # line 285
            self.count_tries(1)  # line 283
            self.refuel()
            if self.Cast_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.Cast_cell_domain(actor, hero):  # line 287
                self.count_tries(1)  # line 283
                self.count_tries(1)
                self.offer(2, (hero, cell))

    def Hire_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Hire_conditions_0(actor) != 0:  # line 327
            return
        self.refuel()
        for kind in self.Hire_kind_domain(actor):  # line 330
            self.count_tries(1)  # line 327
            if self.Hire_conditions_1(actor, kind) != 0:
                continue
            self.refuel()
            for cell in self.Hire_cell_domain(actor, kind):  # line 335
                self.count_tries(1)  # line 327
                self.count_tries(1)
                self.offer(4, (kind, cell))

    def Promote_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 339
        for hero in self.Promote_hero_domain(actor):  # line 342
            self.count_tries(1)  # line 339
            self.count_tries(1)
            self.refuel()
            if self.Promote_conditions_1(actor, hero) != 0:
                continue
            self.offer(5, (hero,))

    def BuyBack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 350
        for hero in self.BuyBack_hero_domain(actor):  # line 353
            self.count_tries(1)  # line 350
            self.refuel()
            if self.BuyBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.BuyBack_cell_domain(actor, hero):  # line 357
                self.count_tries(1)  # line 350
                self.count_tries(1)
                self.offer(6, (hero, cell))

    def CallBack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 360
        for hero in self.CallBack_hero_domain(actor):  # line 363
            self.count_tries(1)  # line 360
            self.refuel()
            if self.CallBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.CallBack_cell_domain(actor, hero):  # line 365
                self.count_tries(1)  # line 360
                self.count_tries(1)
                self.offer(7, (hero, cell))

    def BaseAttack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.BaseAttack_conditions_0(actor) != 0:  # line 368
            return
        self.refuel()
        for cell in self.BaseAttack_cell_domain(actor):  # line 371
            self.count_tries(1)  # line 368
            self.count_tries(1)
            self.offer(8, (cell,))

    def Done_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(1)  # line 374
        self.offer(9, ())

    def Move_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 269
        for hero in self.Move_hero_domain(actor):  # line 271
            self.count_tries(1)  # line 269
            self.refuel()
            if self.Move_conditions_1(actor, hero) != 0:
                continue
            for _path in self.Move_path_domain(actor, hero):  # line 273
                self.count_tries(1)  # line 269
                self.count_tries(1)
                return True
        return False

    def Attack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 276
        for hero in self.Attack_hero_domain(actor):  # line 278
            self.count_tries(1)  # line 276
            self.refuel()
            if self.Attack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for _cell in self.Attack_cell_domain(actor, hero):  # line 280
                self.count_tries(1)  # line 276
                self.count_tries(1)
                return True
        return False

    def Cast_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 283
        for hero in self.Cast_hero_domain(actor):  # line 285
            self.count_tries(1)  # line 283
            self.refuel()
            if self.Cast_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for _cell in self.Cast_cell_domain(actor, hero):  # line 287
                self.count_tries(1)  # line 283
                self.count_tries(1)
                return True
        return False

    def Hire_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Hire_conditions_0(actor) != 0:  # line 327
            return False
        self.refuel()
        for kind in self.Hire_kind_domain(actor):  # line 330
            self.count_tries(1)  # line 327
            if self.Hire_conditions_1(actor, kind) != 0:
                continue
            self.refuel()
            for _cell in self.Hire_cell_domain(actor, kind):  # line 335
                self.count_tries(1)  # line 327
                self.count_tries(1)
                return True
        return False

    def Promote_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 339
        for hero in self.Promote_hero_domain(actor):  # line 342
            self.count_tries(1)  # line 339
            self.count_tries(1)
            self.refuel()
            if self.Promote_conditions_1(actor, hero) != 0:
                continue
            return True
        return False

    def BuyBack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 350
        for hero in self.BuyBack_hero_domain(actor):  # line 353
            self.count_tries(1)  # line 350
            self.refuel()
            if self.BuyBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for _cell in self.BuyBack_cell_domain(actor, hero):  # line 357
                self.count_tries(1)  # line 350
                self.count_tries(1)
                return True
        return False

    def CallBack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 360
        for hero in self.CallBack_hero_domain(actor):  # line 363
            self.count_tries(1)  # line 360
            self.refuel()
            if self.CallBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for _cell in self.CallBack_cell_domain(actor, hero):  # line 365
                self.count_tries(1)  # line 360
                self.count_tries(1)
                return True
        return False

    def BaseAttack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.BaseAttack_conditions_0(actor) != 0:  # line 368
            return False
        self.refuel()
        for _cell in self.BaseAttack_cell_domain(actor):  # line 371
            self.count_tries(1)  # line 368
            self.count_tries(1)
            return True
        return False

    def Done_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.count_tries(1)  # line 374
        return True

    def Move_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[0].clear()  # line 269
        self.refuel()
        for hero in self.Move_hero_domain(actor):  # line 271
            self.count_tries(1)  # line 269
            self.refuel()
            if self.Move_conditions_1(actor, hero) != 0:
                continue
            for path in self.Move_path_domain(actor, hero):  # line 273
                self.count_tries(1)  # line 269
                self.run.prefixes[0].append((hero, path.copy()))
        number = len(self.run.prefixes[0])
        return number * 1

    def Attack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[1].clear()  # line 276
        self.refuel()
        for hero in self.Attack_hero_domain(actor):  # line 278
            self.count_tries(1)  # line 276
            self.refuel()
            if self.Attack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.Attack_cell_domain(actor, hero):  # line 280
                self.count_tries(1)  # line 276
                self.run.prefixes[1].append((hero, cell))
        number = len(self.run.prefixes[1])
        return number * 1

    def Cast_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[2].clear()  # line 283
        self.refuel()
        for hero in self.Cast_hero_domain(actor):  # line 285
            self.count_tries(1)  # line 283
            self.refuel()
            if self.Cast_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.Cast_cell_domain(actor, hero):  # line 287
                self.count_tries(1)  # line 283
                self.run.prefixes[2].append((hero, cell))
        number = len(self.run.prefixes[2])
        return number * 1

    def Hire_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[4].clear()  # line 327
        if self.Hire_conditions_0(actor) != 0:
            return 0
        self.refuel()
        for kind in self.Hire_kind_domain(actor):  # line 330
            self.count_tries(1)  # line 327
            if self.Hire_conditions_1(actor, kind) != 0:
                continue
            self.refuel()
            for cell in self.Hire_cell_domain(actor, kind):  # line 335
                self.count_tries(1)  # line 327
                self.run.prefixes[4].append((kind, cell))
        number = len(self.run.prefixes[4])
        return number * 1

    def Promote_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[5].clear()  # line 339
        self.refuel()
        for hero in self.Promote_hero_domain(actor):  # line 342
            self.count_tries(1)  # line 339
            self.run.prefixes[5].append((hero,))
        number = len(self.run.prefixes[5])
        return number * 1

    def BuyBack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[6].clear()  # line 350
        self.refuel()
        for hero in self.BuyBack_hero_domain(actor):  # line 353
            self.count_tries(1)  # line 350
            self.refuel()
            if self.BuyBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.BuyBack_cell_domain(actor, hero):  # line 357
                self.count_tries(1)  # line 350
                self.run.prefixes[6].append((hero, cell))
        number = len(self.run.prefixes[6])
        return number * 1

    def CallBack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[7].clear()  # line 360
        self.refuel()
        for hero in self.CallBack_hero_domain(actor):  # line 363
            self.count_tries(1)  # line 360
            self.refuel()
            if self.CallBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.CallBack_cell_domain(actor, hero):  # line 365
                self.count_tries(1)  # line 360
                self.run.prefixes[7].append((hero, cell))
        number = len(self.run.prefixes[7])
        return number * 1

    def BaseAttack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[8].clear()  # line 368
        if self.BaseAttack_conditions_0(actor) != 0:
            return 0
        self.refuel()
        for cell in self.BaseAttack_cell_domain(actor):  # line 371
            self.count_tries(1)  # line 368
            self.run.prefixes[8].append((cell,))
        number = len(self.run.prefixes[8])
        return number * 1

    def Done_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 1  # line 374

    def Move_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, path = self.run.prefixes[0][number]  # line 269
        self.pick(0, (hero, path.copy()))
        return True

    def Attack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, cell = self.run.prefixes[1][number]  # line 276
        self.pick(1, (hero, cell))
        return True

    def Cast_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, cell = self.run.prefixes[2][number]  # line 283
        self.pick(2, (hero, cell))
        return True

    def Hire_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        kind, cell = self.run.prefixes[4][number]  # line 327
        self.pick(4, (kind, cell))
        return True

    def Promote_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (hero,) = self.run.prefixes[5][number]  # line 339
        self.refuel()
        if self.Promote_conditions_1(actor, hero) != 0:
            return False
        self.pick(5, (hero,))
        return True

    def BuyBack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, cell = self.run.prefixes[6][number]  # line 350
        self.pick(6, (hero, cell))
        return True

    def CallBack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, cell = self.run.prefixes[7][number]  # line 360
        self.pick(7, (hero, cell))
        return True

    def BaseAttack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (cell,) = self.run.prefixes[8][number]  # line 368
        self.pick(8, (cell,))
        return True

    def Done_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(9, ())  # line 374
        return True

    def Move_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 269
        move_hero_domain: list[int] = self.Move_hero_domain(actor)  # line 271
        if len(move_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(move_hero_domain))
        hero = move_hero_domain[number]
        self.refuel()  # line 269
        if self.Move_conditions_1(actor, hero) != 0:
            return False
        move_path_domain: list[list[Direction]] = self.Move_path_domain(actor, hero)  # line 273
        number_ = self.run.policy.below(8)
        path: list[Direction] = move_path_domain[number_]
        self.pick(0, (hero, path.copy()))  # line 269
        return True

    def Attack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 276
        attack_hero_domain: list[int] = self.Attack_hero_domain(actor)  # line 278
        if len(attack_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(attack_hero_domain))
        hero = attack_hero_domain[number]
        self.refuel()  # line 276
        if self.Attack_conditions_1(actor, hero) != 0:
            return False
        self.refuel()
        attack_cell_domain: list[Cell] = self.Attack_cell_domain(actor, hero)  # line 280
        if len(attack_cell_domain) == 0:
            return False
        number_ = self.run.policy.below(len(attack_cell_domain))
        cell: Cell = attack_cell_domain[number_]
        self.pick(1, (hero, cell))  # line 276
        return True

    def Cast_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 283
        cast_hero_domain: list[int] = self.Cast_hero_domain(actor)  # line 285
        if len(cast_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(cast_hero_domain))
        hero = cast_hero_domain[number]
        self.refuel()  # line 283
        if self.Cast_conditions_1(actor, hero) != 0:
            return False
        self.refuel()
        cast_cell_domain: list[Cell] = self.Cast_cell_domain(actor, hero)  # line 287
        if len(cast_cell_domain) == 0:
            return False
        number_ = self.run.policy.below(len(cast_cell_domain))
        cell: Cell = cast_cell_domain[number_]
        self.pick(2, (hero, cell))  # line 283
        return True

    def Hire_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Hire_conditions_0(actor) != 0:  # line 327
            return False
        self.refuel()
        hire_kind_domain: list[Kind] = self.Hire_kind_domain(actor)  # line 330
        if len(hire_kind_domain) == 0:
            return False
        number = self.run.policy.below(len(hire_kind_domain))
        kind: Kind = hire_kind_domain[number]
        if self.Hire_conditions_1(actor, kind) != 0:  # line 327
            return False
        self.refuel()
        hire_cell_domain: list[Cell] = self.Hire_cell_domain(actor, kind)  # line 335
        if len(hire_cell_domain) == 0:
            return False
        number_ = self.run.policy.below(len(hire_cell_domain))
        cell: Cell = hire_cell_domain[number_]
        self.pick(4, (kind, cell))  # line 327
        return True

    def Promote_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 339
        promote_hero_domain: list[int] = self.Promote_hero_domain(actor)  # line 342
        if len(promote_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(promote_hero_domain))
        hero = promote_hero_domain[number]
        self.refuel()  # line 339
        if self.Promote_conditions_1(actor, hero) != 0:
            return False
        self.pick(5, (hero,))
        return True

    def BuyBack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 350
        buyback_hero_domain: list[int] = self.BuyBack_hero_domain(actor)  # line 353
        if len(buyback_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(buyback_hero_domain))
        hero = buyback_hero_domain[number]
        self.refuel()  # line 350
        if self.BuyBack_conditions_1(actor, hero) != 0:
            return False
        self.refuel()
        buyback_cell_domain: list[Cell] = self.BuyBack_cell_domain(actor, hero)  # line 357
        if len(buyback_cell_domain) == 0:
            return False
        number_ = self.run.policy.below(len(buyback_cell_domain))
        cell: Cell = buyback_cell_domain[number_]
        self.pick(6, (hero, cell))  # line 350
        return True

    def CallBack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 360
        callback_hero_domain: list[int] = self.CallBack_hero_domain(actor)  # line 363
        if len(callback_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(callback_hero_domain))
        hero = callback_hero_domain[number]
        self.refuel()  # line 360
        if self.CallBack_conditions_1(actor, hero) != 0:
            return False
        self.refuel()
        callback_cell_domain: list[Cell] = self.CallBack_cell_domain(actor, hero)  # line 365
        if len(callback_cell_domain) == 0:
            return False
        number_ = self.run.policy.below(len(callback_cell_domain))
        cell: Cell = callback_cell_domain[number_]
        self.pick(7, (hero, cell))  # line 360
        return True

    def BaseAttack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.BaseAttack_conditions_0(actor) != 0:  # line 368
            return False
        self.refuel()
        baseattack_cell_domain: list[Cell] = self.BaseAttack_cell_domain(actor)  # line 371
        if len(baseattack_cell_domain) == 0:
            return False
        number = self.run.policy.below(len(baseattack_cell_domain))
        cell: Cell = baseattack_cell_domain[number]
        self.pick(8, (cell,))  # line 368
        return True

    def Done_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.pick(9, ())  # line 374
        return True


State.MOVES = rt.Moves(
    actions=[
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
                State.Cast_cell_choices,
            ],
            effect=State.Cast_effect,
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
            validate=State.Hire_validate,
            trial=None,
            choices=[
                State.Hire_kind_choices,
                State.Hire_cell_choices,
            ],
            effect=State.Hire_effect,
        ),
        rt.ActionFunctions(
            validate=State.Promote_validate,
            trial=None,
            choices=[
                State.Promote_hero_choices,
            ],
            effect=State.Promote_effect,
        ),
        rt.ActionFunctions(
            validate=State.BuyBack_validate,
            trial=None,
            choices=[
                State.BuyBack_hero_choices,
                State.BuyBack_cell_choices,
            ],
            effect=State.BuyBack_effect,
        ),
        rt.ActionFunctions(
            validate=State.CallBack_validate,
            trial=None,
            choices=[
                State.CallBack_hero_choices,
                State.CallBack_cell_choices,
            ],
            effect=State.CallBack_effect,
        ),
        rt.ActionFunctions(
            validate=State.BaseAttack_validate,
            trial=None,
            choices=[
                State.BaseAttack_cell_choices,
            ],
            effect=State.BaseAttack_effect,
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
    ("event Hired", ""): State.Hired_visible,
    ("event Hurt", ""): State.Hurt_visible,
    ("event Died", ""): State.Died_visible,
    ("Unit", "foe"): State.foe_visible,
    ("Unit", "foe_camp"): State.foe_camp_visible,
    ("Unit", "hurt_in"): State.hurt_in_visible,
    ("Unit", "order"): State.order_visible,
    ("Camp", "gold"): State.gold_visible,
    ("Camp", "base_orders"): State.base_orders_visible,
}

CLASSES: dict[str, Any] = {
    "Verb": Verb,
    "Cell": Cell,
    "Direction": Direction,
    "Kind": Kind,
    "Order": Order,
    "Camp": Camp,
    "event Hired": HiredEvent,
    "event Hurt": HurtEvent,
    "event Died": DiedEvent,
    "the observation": ObservationFields,
    "Stats": Stats,
    "Skill": Skill,
    "Tiling": Tiling,
    "Paint": Paint,
    "library event Board": BoardEvent,
    "library event Tile": TileEvent,
    "library event Zone": ZoneEvent,
    "library event Piece": PieceEvent,
    "library event Row": RowEvent,
    "library event Score": ScoreEvent,
    "Unit": Unit,
}

VERB_TYPE = types.Enum("Verb", ("STOP", "MOVE", "ATTACK", "CAST", "HIRE", "PROMOTE", "BUY_BACK", "CALL_BACK"))
CELL_TYPE = types.Tuple((types.Int(0, 149), types.Int(0, 149)), "Cell", ("x", "y"))
DIRECTION_TYPE = types.Enum("Direction", ("UP", "RIGHT", "DOWN", "LEFT"))
KIND_TYPE = types.Enum(
    "Kind", ("HAMMERGUARD", "MASTER", "BERSERKER", "SCOUTER", "BASE", "MINE", "DRAGON", "ROSHAN", "OBSERVER")
)
ORDER_TYPE = types.Tuple(
    (VERB_TYPE, CELL_TYPE, types.List(DIRECTION_TYPE, 32), types.Optional(types.Ref("Unit", 80)), KIND_TYPE),
    "Order",
    ("verb", "cell", "path", "hero", "kind")
)
CAMP_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.INTEGER, types.List(ORDER_TYPE, 32)),
    "Camp", ("player", "gold", "base_orders")
)
STATE_TYPE = types.Tuple(
    (types.Int(0, 1000), types.List(CAMP_TYPE, 2, True), types.Set(types.Int(0, 1, "Player"), 2)),
    "the state", ("round", "camps", "ready")
)
OBSERVATION_TYPE = types.Tuple((), "the observation")
UNIT_TYPE = types.Tuple(
    (
        KIND_TYPE,
        types.Optional(types.Int(0, 1, "Player")),
        CELL_TYPE, types.INTEGER, types.BOOLEAN, types.Int(0, 5), types.Int(0, 200), types.INTEGER,
        types.INTEGER, types.INTEGER, types.INTEGER, types.INTEGER, types.INTEGER, types.BOOLEAN,
        types.INTEGER, types.Int(0, 50),
        types.Optional(types.Ref("Unit", 80)),
        types.Optional(types.Int(0, 1, "Player")),
        types.INTEGER, ORDER_TYPE
    ),
    "Unit",
    (
        "kind", "camp", "cell", "hp", "alive", "level", "mana", "worth", "next_attack", "next_skill",
        "stun_ends", "stake_returns", "returns", "stunned", "stake", "window", "foe", "foe_camp", "hurt_in",
        "order"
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
HIRED_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.Ref("Unit", 80), KIND_TYPE), "event Hired", ("player", "hero", "kind")
)
HURT_TYPE = types.Tuple(
    (types.Ref("Unit", 80), CELL_TYPE, types.INTEGER), "event Hurt", ("unit", "cell", "damage")
)
DIED_TYPE = types.Tuple(
    (types.Ref("Unit", 80), KIND_TYPE, types.Optional(types.Int(0, 1, "Player")), CELL_TYPE),
    "event Died", ("unit", "kind", "camp", "cell")
)
MOVE_TYPE = types.Tuple((types.Ref("Unit", 80), types.List(DIRECTION_TYPE, 32)), "Move", ("hero", "path"))
ATTACK_TYPE = types.Tuple((types.Ref("Unit", 80), CELL_TYPE), "Attack", ("hero", "cell"))
CAST_TYPE = types.Tuple((types.Ref("Unit", 80), CELL_TYPE), "Cast", ("hero", "cell"))
STOP_TYPE = types.Tuple((types.Ref("Unit", 80),), "Stop", ("hero",))
HIRE_TYPE = types.Tuple((KIND_TYPE, CELL_TYPE), "Hire", ("kind", "cell"))
PROMOTE_TYPE = types.Tuple((types.Ref("Unit", 80),), "Promote", ("hero",))
BUYBACK_TYPE = types.Tuple((types.Ref("Unit", 80), CELL_TYPE), "BuyBack", ("hero", "cell"))
CALLBACK_TYPE = types.Tuple((types.Ref("Unit", 80), CELL_TYPE), "CallBack", ("hero", "cell"))
BASEATTACK_TYPE = types.Tuple((CELL_TYPE,), "BaseAttack", ("cell",))
DONE_TYPE = types.Tuple((), "Done")

INTERFACE = rt.Interface(
    version=2, name="dorado",
    doc=(
        "Dorado: two camps buy heroes, mine gold under fog and try to destroy each "
        "other's base.\n\nEvery range, speed and view is a squared distance.\nThe game's "
        "engine is not public: much of this spec is proposed, to fit what replays and "
        "programs show."
    ),
    file="dorado.rule",
    fingerprint="6fce8edbd0adace3d18ba91b0e138b7eaf8461b331a69fc13839be32f81aa7be",
    players=2, fuel=20000000, turn_line=245, options={"ROUNDS": 1000},
    constants=rt.as_json(
        {
            "ROUNDS": 1000, "WIDTH": 150, "HEIGHT": 150,
            "PLATEAUS": [[32, 118, 28, 42], [32, 118, 108, 122]],
            "ROCKS": [[48, 54, 70, 76], [96, 102, 74, 80]],
            "ROCK_HEIGHT": 50, "MOST_HEROES": 8, "TOP_LEVEL": 5, "FULL_MANA": 200, "HERO_PRICE": 250,
            "BASE_REACH": 144, "MINING_REACH": 16, "LEAST_DAMAGE": 5,
            "CLASSES": ["HAMMERGUARD", "MASTER", "BERSERKER", "SCOUTER"],
            "STATS": [
                {
                    "hp": [400, 30], "attack": [32, 5], "defence": [15, 2], "reach": 8, "cooldown": 2,
                    "speed": 25, "view": 144, "bounty": 0, "absence": 15
                },
                {
                    "hp": [270, 30], "attack": [30, 4], "defence": [5, 2], "reach": 49, "cooldown": 1,
                    "speed": 12, "view": 144, "bounty": 0, "absence": 15
                },
                {
                    "hp": [300, 40], "attack": [35, 6], "defence": [8, 2], "reach": 8, "cooldown": 1,
                    "speed": 25, "view": 144, "bounty": 0, "absence": 15
                },
                {
                    "hp": [250, 30], "attack": [30, 4], "defence": [5, 2], "reach": 36, "cooldown": 2,
                    "speed": 36, "view": 196, "bounty": 0, "absence": 15
                },
                {
                    "hp": [3000, 0], "attack": [60, 0], "defence": [15, 0], "reach": 144, "cooldown": 1,
                    "speed": 0, "view": 144, "bounty": 0, "absence": 15
                },
                {
                    "hp": [1, 0], "attack": [0, 0], "defence": [0, 0], "reach": 0, "cooldown": 0, "speed": 0,
                    "view": 144, "bounty": 0, "absence": 15
                },
                {
                    "hp": [800, 0], "attack": [80, 0], "defence": [10, 0], "reach": 81, "cooldown": 2,
                    "speed": 0, "view": 144, "bounty": 200, "absence": 60
                },
                {
                    "hp": [1200, 0], "attack": [65, 0], "defence": [25, 0], "reach": 9, "cooldown": 2,
                    "speed": 0, "view": 144, "bounty": 300, "absence": 80
                },
                {
                    "hp": [50, 0], "attack": [0, 0], "defence": [0, 0], "reach": 0, "cooldown": 0, "speed": 0,
                    "view": 144, "bounty": 0, "absence": 15
                }
            ],
            "SKILLS": {
                "HAMMERGUARD": {"mana": 60, "cooldown": 10, "reach": 36},
                "MASTER": {"mana": 50, "cooldown": 10, "reach": 81},
                "BERSERKER": {"mana": 50, "cooldown": 12, "reach": 0},
                "SCOUTER": {"mana": 80, "cooldown": 20, "reach": 25}
            },
            "BASES": [{"x": 15, "y": 5}, {"x": 135, "y": 145}],
            "MINES": [
                {"x": 74, "y": 75}, {"x": 43, "y": 61}, {"x": 43, "y": 89}, {"x": 107, "y": 61},
                {"x": 107, "y": 89}, {"x": 20, "y": 140}, {"x": 130, "y": 10}
            ],
            "NEUTRALS": [
                ["MINE", {"x": 74, "y": 75}], ["MINE", {"x": 43, "y": 61}], ["MINE", {"x": 43, "y": 89}],
                ["MINE", {"x": 107, "y": 61}], ["MINE", {"x": 107, "y": 89}], ["MINE", {"x": 20, "y": 140}],
                ["MINE", {"x": 130, "y": 10}], ["DRAGON", {"x": 38, "y": 61}],
                ["DRAGON", {"x": 112, "y": 89}], ["DRAGON", {"x": 24, "y": 138}],
                ["DRAGON", {"x": 126, "y": 12}], ["ROSHAN", {"x": 38, "y": 89}],
                ["ROSHAN", {"x": 112, "y": 61}]
            ],
            "STRIDES": [
                ["UP", "UP", "UP", "UP", "UP", "UP"],
                ["RIGHT", "RIGHT", "RIGHT", "RIGHT", "RIGHT", "RIGHT"],
                ["DOWN", "DOWN", "DOWN", "DOWN", "DOWN", "DOWN"],
                ["LEFT", "LEFT", "LEFT", "LEFT", "LEFT", "LEFT"],
                ["UP", "RIGHT", "UP", "RIGHT", "UP", "RIGHT", "UP", "RIGHT"],
                ["RIGHT", "DOWN", "RIGHT", "DOWN", "RIGHT", "DOWN", "RIGHT", "DOWN"],
                ["DOWN", "LEFT", "DOWN", "LEFT", "DOWN", "LEFT", "DOWN", "LEFT"],
                ["LEFT", "UP", "LEFT", "UP", "LEFT", "UP", "LEFT", "UP"]
            ]
        }
    ),
    state=STATE_TYPE, observation=OBSERVATION_TYPE,
    result=types.Optional(types.List(types.Tuple((types.REAL,)), 2, True)),
    entities=(rt.EntityInfo(ref=types.Ref("Unit", 80), type=UNIT_TYPE, first_id=3, secret=True),),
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
            name="Hired", type=HIRED_TYPE, doc="Player {player} buys hero {hero}, a {kind}.", secret=True
        ),
        rt.EventInfo(
            name="Hurt", type=HURT_TYPE, doc="Unit {unit} at {cell} loses {damage} hit points.", secret=True
        ),
        rt.EventInfo(
            name="Died", type=DIED_TYPE,
            doc="Unit {unit}, a {kind} of camp {camp}, dies at {cell}.",
            secret=True
        )
    ),
    actions=(
        rt.ActionInfo(
            name="Move", type=MOVE_TYPE,
            doc="Walk a hero along a path, as far as its speed and the ground allow.",
            listed=True, field_lines=(271, 273), domain_limits=(8, 8)
        ),
        rt.ActionInfo(
            name="Attack", type=ATTACK_TYPE,
            doc="Have a hero attack whatever is on a cell.",
            listed=True, field_lines=(278, 280), domain_limits=(8, None)
        ),
        rt.ActionInfo(
            name="Cast", type=CAST_TYPE,
            doc="Use a hero's skill on a cell. A Berserker's sacrifice ignores the cell.",
            listed=True, field_lines=(285, 287), domain_limits=(8, None)
        ),
        rt.ActionInfo(
            name="Stop", type=STOP_TYPE, doc="Take back a hero's order.", listed=False, field_lines=(302,),
            domain_limits=(80,)
        ),
        rt.ActionInfo(
            name="Hire", type=HIRE_TYPE,
            doc="Buy a hero, on a free cell near the base.",
            listed=True, field_lines=(330, 335), domain_limits=(4, 1)
        ),
        rt.ActionInfo(
            name="Promote", type=PROMOTE_TYPE,
            doc="Buy a level for a hero near the base.",
            listed=True, field_lines=(342,), domain_limits=(8,)
        ),
        rt.ActionInfo(
            name="BuyBack", type=BUYBACK_TYPE, doc="Bring a dead hero back early.", listed=True,
            field_lines=(353, 357), domain_limits=(8, 1)
        ),
        rt.ActionInfo(
            name="CallBack", type=CALLBACK_TYPE,
            doc="Bring a living hero to the base at once.",
            listed=True, field_lines=(363, 365), domain_limits=(8, 1)
        ),
        rt.ActionInfo(
            name="BaseAttack", type=BASEATTACK_TYPE,
            doc="Have the base attack whatever is on a cell.",
            listed=True, field_lines=(371,), domain_limits=(None,)
        ),
        rt.ActionInfo(
            name="Done", type=DONE_TYPE,
            doc="When both camps are done, the round is played.",
            listed=True, field_lines=(), domain_limits=()
        )
    ),
    secret_fields={"Unit": ("foe", "foe_camp", "hurt_in", "order"), "Camp": ("gold", "base_orders")},
    refusals=(
        ("that is no class of hero", 336),
        ("that is not one of the player's heroes", 256),
        ("the base has too many orders", 307),
        ("there is no such Unit", 271), ("there is no such Unit", 278), ("there is no such Unit", 285),
        ("there is no such Unit", 302), ("there is no such Unit", 342), ("there is no such Unit", 353),
        ("there is no such Unit", 363)
    ),
    draws=(
        ("cell", CELL_TYPE), ("item", types.Ref("Unit", 80)), ("window", types.Int(20, 50)),
        ("outcome", types.BOOLEAN), ("mine", types.Ref("Unit", 80))
    ),
    texts=(
        "", "$", "B", "BASE", "BERSERKER", "Camps", "D", "DRAGON", "H", "HAMMERGUARD", "M", "MASTER", "MINE",
        "OBSERVER", "R", "ROSHAN", "S", "SCOUTER", "Units", "Z", "base", "gold", "hp", "id", "kind", "level",
        "mine", "o", "plateau", "property", "range of sight", "rock", "stunned", "unit hero", "x", "y"
    ),
    hooks=("illegal", "sample", "display"),
    endings=("base_destroyed", "round_limit"),
    marked_lines=(), teams=((0,), (1,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    336: 0, 337: 6, 339: 0, 340: 121, 345: 0, 346: 142, 348: 0, 349: 143, 351: 0, 352: 144, 354: 0, 355: 145,
    357: 0, 358: 149, 360: 0, 361: 150, 363: 0, 364: 157, 366: 0, 367: 163, 369: 0, 370: 169, 372: 0,
    373: 176, 374: 153, 375: 154, 380: 155, 381: 154, 385: 177, 386: 178, 387: 179, 388: 180, 389: 181,
    394: 182, 396: 0, 397: 185, 407: 0, 408: 190, 409: 191, 417: 0, 418: 194, 435: 0, 436: 200, 450: 0,
    451: 209, 459: 0, 460: 212, 467: 0, 468: 214, 469: 215, 471: 0, 472: 218, 474: 0, 475: 221, 477: 0,
    478: 224, 480: 0, 481: 227, 490: 0, 491: 229, 492: 230, 501: 0, 502: 233, 514: 0, 515: 236, 524: 0,
    525: 239, 526: 240, 530: 241, 536: 0, 537: 245, 542: 0, 543: 249, 545: 0, 547: 253, 554: 0, 555: 256,
    557: 0, 560: 259, 574: 0, 575: 271, 577: 272, 580: 0, 584: 274, 588: 0, 589: 271, 597: 0, 598: 273,
    603: 0, 604: 278, 606: 279, 609: 0, 613: 281, 615: 0, 616: 278, 624: 0, 625: 280, 635: 0, 636: 285,
    638: 286, 641: 0, 645: 288, 647: 0, 648: 285, 661: 0, 662: 287, 672: 0, 673: 291, 678: 0, 679: 294,
    680: 295, 681: 296, 682: 297, 691: 298, 698: 0, 699: 302, 701: 303, 704: 0, 708: 304, 710: 0, 711: 307,
    713: 0, 717: 309, 718: 311, 723: 312, 729: 315, 739: 0, 741: 322, 750: 325, 763: 0, 764: 329, 767: 0,
    770: 336, 772: 0, 776: 337, 780: 0, 781: 330, 792: 0, 793: 335, 802: 0, 803: 342, 805: 341, 808: 347,
    811: 0, 815: 348, 819: 0, 820: 342, 835: 0, 836: 353, 838: 352, 841: 356, 844: 0, 848: 358, 852: 0,
    853: 353, 869: 0, 870: 357, 879: 0, 880: 363, 882: 362, 885: 364, 888: 0, 892: 366, 896: 0, 897: 363,
    910: 0, 911: 365, 920: 0, 921: 370, 924: 0, 928: 372, 932: 0, 933: 371, 943: 0, 945: 376, 946: 377,
    947: 378, 948: 379, 950: 0, 954: 386, 955: 387, 957: 388, 963: 389, 968: 390, 972: 391, 973: 392,
    974: 393, 975: 394, 977: 395, 978: 396, 979: 397, 981: 398, 985: 399, 986: 400, 991: 401, 992: 402,
    993: 403, 995: 0, 997: 405, 998: 407, 999: 408, 1002: 409, 1003: 410, 1004: 411, 1007: 412, 1008: 413,
    1013: 414, 1014: 415, 1015: 0, 1016: 417, 1017: 418, 1020: 419, 1021: 420, 1022: 421, 1027: 422, 1030: 0,
    1031: 425, 1032: 426, 1033: 427, 1037: 0, 1038: 430, 1039: 431, 1043: 432, 1045: 0, 1046: 435, 1047: 436,
    1053: 442, 1054: 434, 1056: 0, 1058: 444, 1059: 446, 1062: 447, 1063: 448, 1064: 449, 1067: 450,
    1076: 453, 1077: 454, 1078: 455, 1079: 456, 1080: 457, 1081: 458, 1082: 459, 1086: 460, 1087: 461,
    1091: 462, 1096: 0, 1097: 465, 1098: 466, 1100: 0, 1101: 468, 1102: 469, 1103: 470, 1104: 471, 1108: 472,
    1109: 473, 1110: 474, 1115: 475, 1118: 476, 1119: 477, 1120: 478, 1124: 479, 1129: 480, 1130: 0,
    1131: 482, 1132: 483, 1135: 484, 1137: 0, 1138: 486, 1139: 487, 1140: 488, 1145: 491, 1146: 492,
    1147: 493, 1148: 494, 1149: 495, 1150: 496, 1151: 497, 1156: 502, 1159: 503, 1160: 504, 1161: 505,
    1162: 506, 1163: 507, 1164: 508, 1169: 0, 1170: 510, 1171: 511, 1175: 0, 1176: 514, 1182: 0, 1184: 518,
    1185: 519, 1187: 520, 1191: 521, 1197: 526, 1198: 527, 1199: 528, 1203: 529, 1204: 530, 1207: 531,
    1213: 0, 1215: 535, 1221: 536, 1225: 537, 1227: 538, 1240: 546, 1241: 547, 1242: 548, 1243: 549, 1247: 0,
    1248: 549, 1250: 550, 1254: 551, 1259: 552, 1261: 0, 1263: 556, 1280: 0, 1282: 560, 1288: 561, 1289: 562,
    1299: 563, 1305: 564, 1310: 0, 1311: 567, 1321: 0, 1323: 571, 1336: 575, 1337: 576, 1338: 577, 1342: 0,
    1343: 580, 1349: 581, 1350: 582, 1351: 583, 1352: 584, 1355: 585, 1356: 586, 1359: 587, 1360: 588,
    1361: 589, 1362: 590, 1371: 0, 1372: 592, 1373: 593, 1374: 594, 1375: 595, 1379: 596, 1381: 597,
    1382: 598, 1384: 0, 1385: 601, 1386: 602, 1388: 0, 1389: 605, 1394: 0, 1396: 609, 1401: 0, 1403: 613,
    1407: 614, 1417: 615, 1421: 619, 1423: 620, 1431: 611, 1433: 0, 1435: 622, 1436: 624, 1437: 625,
    1442: 626, 1443: 627, 1444: 628, 1449: 629, 1450: 630, 1451: 631, 1452: 632, 1459: 635, 1460: 636,
    1462: 0, 1463: 638, 1464: 639, 1470: 640, 1471: 641, 1478: 642, 1479: 643, 1486: 644, 1487: 645,
    1490: 646, 1492: 647, 1493: 648, 1494: 649, 1495: 650, 1503: 651, 1525: 656, 1526: 657, 1547: 662,
    1555: 663, 1557: 0, 1621: 271, 1623: 269, 1627: 273, 1629: 269, 1631: 0, 1633: 271, 1634: 269, 1635: 271,
    1641: 0, 1643: 273, 1650: 0, 1652: 278, 1654: 276, 1658: 280, 1660: 276, 1662: 0, 1664: 278, 1665: 276,
    1666: 278, 1672: 0, 1674: 280, 1675: 276, 1676: 280, 1682: 0, 1684: 285, 1686: 283, 1690: 287, 1692: 283,
    1694: 0, 1696: 285, 1697: 283, 1698: 285, 1704: 0, 1706: 287, 1707: 283, 1708: 287, 1714: 0, 1716: 302,
    1718: 300, 1724: 0, 1726: 302, 1733: 0, 1735: 327, 1738: 330, 1740: 327, 1743: 335, 1745: 327, 1747: 0,
    1749: 330, 1750: 327, 1751: 330, 1757: 0, 1759: 335, 1760: 327, 1761: 335, 1767: 0, 1769: 342, 1771: 339,
    1777: 0, 1779: 342, 1780: 339, 1781: 342, 1787: 0, 1789: 353, 1791: 350, 1795: 357, 1797: 350, 1799: 0,
    1801: 353, 1802: 350, 1803: 353, 1809: 0, 1811: 357, 1812: 350, 1813: 357, 1819: 0, 1821: 363, 1823: 360,
    1827: 365, 1829: 360, 1831: 0, 1833: 363, 1834: 360, 1835: 363, 1841: 0, 1843: 365, 1844: 360, 1845: 365,
    1851: 0, 1853: 368, 1856: 371, 1858: 368, 1860: 0, 1862: 371, 1863: 368, 1864: 371, 1870: 0, 1872: 374,
    1874: 0, 1876: 245, 1887: 0, 1889: 245, 1919: 0, 1921: 245, 2005: 0, 2007: 245, 2047: 0, 2049: 269,
    2050: 271, 2051: 269, 2055: 273, 2056: 269, 2060: 0, 2062: 276, 2063: 278, 2064: 276, 2069: 280,
    2070: 276, 2074: 0, 2076: 283, 2077: 285, 2078: 283, 2083: 287, 2084: 283, 2088: 0, 2090: 327, 2093: 330,
    2094: 327, 2098: 335, 2099: 327, 2103: 0, 2105: 339, 2106: 342, 2107: 339, 2114: 0, 2116: 350, 2117: 353,
    2118: 350, 2123: 357, 2124: 350, 2128: 0, 2130: 360, 2131: 363, 2132: 360, 2137: 365, 2138: 360, 2142: 0,
    2144: 368, 2147: 371, 2148: 368, 2152: 0, 2154: 374, 2157: 0, 2159: 269, 2160: 271, 2161: 269, 2165: 273,
    2166: 269, 2171: 0, 2173: 276, 2174: 278, 2175: 276, 2180: 280, 2181: 276, 2186: 0, 2188: 283, 2189: 285,
    2190: 283, 2195: 287, 2196: 283, 2201: 0, 2203: 327, 2206: 330, 2207: 327, 2211: 335, 2212: 327, 2217: 0,
    2219: 339, 2220: 342, 2221: 339, 2229: 0, 2231: 350, 2232: 353, 2233: 350, 2238: 357, 2239: 350, 2244: 0,
    2246: 360, 2247: 363, 2248: 360, 2253: 365, 2254: 360, 2259: 0, 2261: 368, 2264: 371, 2265: 368, 2270: 0,
    2272: 374, 2275: 0, 2277: 269, 2279: 271, 2280: 269, 2284: 273, 2285: 269, 2290: 0, 2292: 276, 2294: 278,
    2295: 276, 2300: 280, 2301: 276, 2306: 0, 2308: 283, 2310: 285, 2311: 283, 2316: 287, 2317: 283, 2322: 0,
    2324: 327, 2328: 330, 2329: 327, 2333: 335, 2334: 327, 2339: 0, 2341: 339, 2343: 342, 2344: 339, 2349: 0,
    2351: 350, 2353: 353, 2354: 350, 2359: 357, 2360: 350, 2365: 0, 2367: 360, 2369: 363, 2370: 360,
    2375: 365, 2376: 360, 2381: 0, 2383: 368, 2387: 371, 2388: 368, 2393: 0, 2395: 374, 2397: 0, 2399: 269,
    2403: 0, 2405: 276, 2409: 0, 2411: 283, 2415: 0, 2417: 327, 2421: 0, 2423: 339, 2430: 0, 2432: 350,
    2436: 0, 2438: 360, 2442: 0, 2444: 368, 2448: 0, 2450: 374, 2453: 0, 2455: 269, 2456: 271, 2461: 269,
    2464: 273, 2467: 269, 2470: 0, 2472: 276, 2473: 278, 2478: 276, 2482: 280, 2487: 276, 2490: 0, 2492: 283,
    2493: 285, 2498: 283, 2502: 287, 2507: 283, 2510: 0, 2512: 327, 2515: 330, 2520: 327, 2523: 335,
    2528: 327, 2531: 0, 2533: 339, 2534: 342, 2539: 339, 2545: 0, 2547: 350, 2548: 353, 2553: 350, 2557: 357,
    2562: 350, 2565: 0, 2567: 360, 2568: 363, 2573: 360, 2577: 365, 2582: 360, 2585: 0, 2587: 368, 2590: 371,
    2595: 368, 2598: 0, 2600: 374
}
