"""Dorado: two camps buy heroes, mine gold under fog and try to destroy each other's base.

In each round both camps give orders in secret, closed by `Done`. One that cannot be carried out does
nothing.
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


class RowEvent(NamedTuple):
    """A row of the named table, with a column for each of its numbers and texts."""

    table: str
    owner: int | None
    numbers: list[tuple[str, float]]
    texts: list[tuple[str, str]]


class ScoreEvent(NamedTuple):
    """How a player stands now, for a chart."""

    owner: int
    value: float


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
        return ObservationFields()  # line 7

    def Unit_visible(self, viewer: int, self_: int) -> bool:
        return (  # line 122
            self.all_Unit[self_].camp == viewer
            or self.all_Unit[self_].alive and self.sees(viewer, self.all_Unit[self_].cell)
        )

    def foe_visible(self, viewer: int, self_: int) -> bool:
        return False  # line 143

    def foe_camp_visible(self, viewer: int, self_: int) -> bool:
        return False  # line 144

    def hurt_in_visible(self, viewer: int, self_: int) -> bool:
        return False  # line 145

    def order_visible(self, viewer: int, self_: int) -> bool:
        return self.all_Unit[self_].camp == viewer  # line 146

    def gold_visible(self, viewer: int, self_: Camp) -> bool:
        return viewer == self_.player  # line 150

    def base_orders_visible(self, viewer: int, self_: Camp) -> bool:
        return viewer == self_.player  # line 151

    def Hired_visible(self, viewer: int, self_: HiredEvent) -> bool:
        return viewer == self_.player  # line 158

    def Hurt_visible(self, viewer: int, self_: HurtEvent) -> bool:
        return self.sees(viewer, self_.cell)  # line 164

    def Died_visible(self, viewer: int, self_: DiedEvent) -> bool:
        return viewer == self_.camp or self.sees(viewer, self_.cell)  # line 170

    def setup(self) -> None:
        self.burn(371)  # line 177
        self.round = 0  # line 154
        total = 0  # line 155
        for item in [Camp(0, 1024, []), Camp(0, 1024, [])]:
            total += 1 + 1 + len(item.base_orders) * 38 + 1
        self.burn(total // 32)
        self.camps = [Camp(0, 1024, []), Camp(0, 1024, [])]
        self.ready = set()  # line 156
        items: list[Camp] = []  # line 155
        for player in range(2):
            items.append(Camp(player, 1024, []))
        self.camps = items
        for player_ in range(2):  # line 178
            self.place(Kind.BASE, player_, BASES[player_])  # line 179
        for kind, cell in NEUTRALS:  # line 180
            self.place(kind, None, cell)  # line 181
        shuffled: list[int] = self.shuffled(self.outer_mines())  # line 182
        items_: list[int] = shuffled[:3]
        self.burn(len(items_) // 32)
        for mine in items_:
            self.burn(23)
            self.open_mine(mine)  # line 183

    def place(self, kind: Kind, camp: int | None, cell: Cell) -> int:
        if len(self.all_Unit) >= 80:  # line 186
            rt.fail(rt.Fault.ENTITIES, 80)
        return self.all_Unit.create(
            Unit(
                kind, camp, cell, STATS[int(kind)].hp[0], True, 0, 200, 0, 0, 0, 0, 0, 0, False, 0, 0, None,
                None, 0,
                Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD)
            )
        )

    def gap(self, cell: Cell, box: tuple[int, int, int, int]) -> int:
        left, right, top, bottom = box  # line 191
        return max(  # line 192
            max(
                max(max(rt.i64(left - cell.x), rt.i64(cell.x - right)), rt.i64(top - cell.y)),
                rt.i64(cell.y - bottom)
            ),
            0
        )

    def height(self, cell: Cell) -> int:
        best = 0  # line 195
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
        found = False  # line 201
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
        first: int | None = None  # line 210
        for unit in self.all_Unit:
            if not (self.all_Unit[unit].cell == cell and self.all_Unit[unit].alive):
                continue
            first = unit
            break
        return first

    def by_a_mine(self, cell: Cell) -> bool:
        found = False  # line 213
        for mine in MINES:
            if self.chebyshev(mine, cell) <= 1:
                found = True
                break
        return found

    def is_free(self, cell: Cell) -> bool:
        self.burn(307)  # line 215
        return not self.by_a_mine(cell) and self.unit_at(cell) is None  # line 216

    def grown(self, unit: int, stat: tuple[int, int]) -> int:
        return rt.i64(stat[0] + rt.i64(stat[1] * self.all_Unit[unit].level))  # line 219

    def full_hp(self, unit: int) -> int:
        return self.grown(unit, STATS[int(self.all_Unit[unit].kind)].hp)  # line 222

    def speed(self, unit: int) -> int:
        return STATS[int(self.all_Unit[unit].kind)].speed  # line 225

    def heroes_of(self, player: int) -> list[int]:
        items: list[int] = []  # line 228
        for unit in self.all_Unit:
            if not (self.all_Unit[unit].camp == player and self.all_Unit[unit].kind in CLASSES_):
                continue
            if len(items) >= 8:
                rt.fail(rt.Fault.FULL, 8)
            items.append(unit)
        return items

    def heroes_near(self, player: int, cell: Cell, reach: int) -> list[int]:
        self.burn(364)  # line 230
        items: list[int] = []  # line 231
        for hero in self.heroes_of(player):
            if not (
                self.all_Unit[hero].alive and self.squared_distance(self.all_Unit[hero].cell, cell) <= reach
            ):
                continue
            items.append(hero)
        return items

    def base_of(self, player: int) -> int:
        first: int  # line 234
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
        items: list[int] = []  # line 237
        for unit in self.all_Unit:
            if not (self.all_Unit[unit].kind == Kind.MINE and self.all_Unit[unit].cell != MINES[0]):
                continue
            if len(items) >= 6:
                rt.fail(rt.Fault.FULL, 6)
            items.append(unit)
        return items

    def price(self, player: int, order: Order) -> int:
        if order.verb == Verb.HIRE:  # line 240
            total = 0  # line 241
            for hero in self.heroes_of(player):
                total += self.all_Unit[hero].kind == order.kind
            return HERO_PRICE * (1 + total)
        return (  # line 242
            50 + 30 * self.all_Unit[rt.some(order.hero)].level
            if order.verb == Verb.CALL_BACK
            else 100 + 50 * self.all_Unit[rt.some(order.hero)].level
        )

    def turn(self) -> set[int]:
        items: set[int] = set()  # line 246
        for item in range(2):
            items.add(item)
        return items - self.ready

    def idle(self, player: int) -> list[int]:
        """Only heroes with no order are listed, but a later order replaces an earlier one."""
        items: list[int] = []  # line 250
        for hero in self.heroes_of(player):
            if not (self.all_Unit[hero].alive and self.all_Unit[hero].order.verb == Verb.STOP):
                continue
            items.append(hero)
        return items

    def own(self, player: int, hero: int) -> int:
        if hero not in self.heroes_of(player):  # line 253
            return 2
        return 0

    def targets(self, unit: int, reach: int) -> list[Cell]:
        items: list[Cell] = []  # line 256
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
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 268
            return 4
        refusal = self.own(actor, hero)  # line 269
        if refusal != 0:
            return refusal
        return 0

    def Move_effect(self, actor: int, hero: int, path: list[Direction]) -> None:
        """Walk a hero along a path, as far as its speed and the ground allow."""
        self.all_Unit[hero].order = Order(  # line 271
            Verb.MOVE, Cell(0, 0), path.copy(), None, Kind.HAMMERGUARD
        )

    def Move_hero_domain(self, actor: int) -> list[int]:
        self.burn(307)  # line 268
        items: list[int] = []
        for item in self.idle(actor):
            if item in items:
                continue
            items.append(item)
        return items

    def Move_path_domain(self, actor: int, hero: int) -> list[list[Direction]]:
        items: list[list[Direction]] = []  # line 270
        for item in STRIDES:
            items.append(item.copy())
        return items

    def Attack_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 275
            return 5
        refusal = self.own(actor, hero)  # line 276
        if refusal != 0:
            return refusal
        return 0

    def Attack_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Have a hero attack whatever is on a cell."""
        self.all_Unit[hero].order = Order(Verb.ATTACK, cell, [], None, Kind.HAMMERGUARD)  # line 278

    def Attack_hero_domain(self, actor: int) -> list[int]:
        self.burn(307)  # line 275
        items: list[int] = []
        for item in self.idle(actor):
            if item in items:
                continue
            items.append(item)
        return items

    def Attack_cell_domain(self, actor: int, hero: int) -> list[Cell]:
        items: list[Cell] = []  # line 277
        seen: set[Cell] = set()
        for item in self.targets(hero, STATS[int(self.all_Unit[hero].kind)].reach):
            self.burn(9)
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def Cast_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 282
            return 6
        refusal = self.own(actor, hero)  # line 283
        if refusal != 0:
            return refusal
        return 0

    def Cast_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Use a hero's skill on a cell. A Berserker's sacrifice ignores the cell."""
        self.all_Unit[hero].order = Order(Verb.CAST, cell, [], None, Kind.HAMMERGUARD)  # line 285

    def Cast_hero_domain(self, actor: int) -> list[int]:
        self.burn(355)  # line 282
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
        items: list[Cell] = []  # line 284
        seen: set[Cell] = set()
        for item in self.skill_targets(hero):
            self.burn(9)
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def can_cast(self, hero: int) -> bool:
        return (  # line 288
            self.round >= self.all_Unit[hero].next_skill
            and self.all_Unit[hero].mana >= rt.lookup(SKILLS, self.all_Unit[hero].kind).mana
        )

    def skill_targets(self, hero: int) -> list[Cell]:
        reach = rt.lookup(SKILLS, self.all_Unit[hero].kind).reach  # line 291
        if self.all_Unit[hero].kind == Kind.HAMMERGUARD:  # line 292
            return self.targets(hero, reach)  # line 293
        ends: list[Cell | None] = []  # line 294
        for dx, dy in ORTHOGONAL:
            ends.append(
                self.shifted(
                    self.all_Unit[hero].cell,
                    dx * math.isqrt(rt.not_negative(reach)),
                    dy * math.isqrt(rt.not_negative(reach))
                )
            )
        items: list[Cell] = []  # line 295
        for cell in ends:
            if cell is None:
                continue
            items.append(rt.some(cell))
        return items

    def Stop_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 299
            return 7
        refusal = self.own(actor, hero)  # line 300
        if refusal != 0:
            return refusal
        return 0

    def Stop_effect(self, actor: int, hero: int) -> None:
        """Take back a hero's order."""
        self.all_Unit[hero].order = Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD)  # line 301

    def may_queue(self, player: int) -> int:
        if len(self.camps[player].base_orders) >= 32:  # line 304
            return 3
        return 0

    def worth_listing(self, player: int, order: Order) -> bool:
        """Whether the gold would last, after the base's earlier orders, and none of them is like this one."""
        self.burn(356)  # line 306
        earlier: list[Order] = []  # line 308
        for other_ in self.camps[player].base_orders:
            if other_.verb == Verb.ATTACK:
                continue
            earlier.append(Order(other_[0], other_[1], other_[2].copy(), other_[3], other_[4]))
        repeated = False  # line 309
        for other_2 in earlier:
            self.burn(23)
            if (other_2.verb, other_2.hero, other_2.kind) == (order.verb, order.hero, order.kind):
                repeated = True
                break
        holds = not repeated  # line 312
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
        items: list[Cell] = []  # line 319
        for order in self.camps[player].base_orders:
            items.append(order.cell)
        items_: list[Cell] = []
        for unit in self.all_Unit:
            if self.all_Unit[unit].camp != player:
                continue
            items_.append(self.all_Unit[unit].cell)
        taken: list[Cell] = items + items_
        first: Cell  # line 322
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
        refusal = self.may_queue(actor)  # line 326
        if refusal != 0:
            return refusal
        return 0

    def Hire_conditions_1(self, actor: int, kind: Kind) -> int:
        if kind not in CLASSES_:  # line 333
            return 1
        return 0

    def Hire_effect(self, actor: int, kind: Kind, cell: Cell) -> None:
        """Buy a hero, on a free cell near the base."""
        if len(self.camps[actor].base_orders) >= 32:  # line 334
            rt.fail(rt.Fault.FULL, 32)
        self.camps[actor].base_orders.append(Order(Verb.HIRE, cell, [], None, kind))

    def Hire_kind_domain(self, actor: int) -> list[Kind]:
        items: list[Kind] = []  # line 327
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
        items: list[Cell] = []  # line 332
        seen: set[Cell] = set()
        for item in self.doorstep(actor):
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def Promote_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 339
            return 8
        refusal = self.may_queue(actor)  # line 338
        if refusal != 0:
            return refusal
        refusal_ = self.own(actor, hero)  # line 344
        if refusal_ != 0:
            return refusal_
        return 0

    def Promote_effect(self, actor: int, hero: int) -> None:
        """Buy a level for a hero near the base."""
        if len(self.camps[actor].base_orders) >= 32:  # line 345
            rt.fail(rt.Fault.FULL, 32)
        self.camps[actor].base_orders.append(Order(Verb.PROMOTE, Cell(0, 0), [], hero, Kind.HAMMERGUARD))

    def Promote_hero_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 339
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
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 350
            return 9
        refusal = self.may_queue(actor)  # line 349
        if refusal != 0:
            return refusal
        refusal_ = self.own(actor, hero)  # line 353
        if refusal_ != 0:
            return refusal_
        return 0

    def BuyBack_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Bring a dead hero back early."""
        if len(self.camps[actor].base_orders) >= 32:  # line 355
            rt.fail(rt.Fault.FULL, 32)
        self.camps[actor].base_orders.append(Order(Verb.BUY_BACK, cell, [], hero, Kind.HAMMERGUARD))

    def BuyBack_hero_domain(self, actor: int) -> list[int]:
        self.burn(318)  # line 350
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
        items: list[Cell] = []  # line 354
        seen: set[Cell] = set()
        for item in self.doorstep(actor):
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def CallBack_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 360
            return 10
        refusal = self.may_queue(actor)  # line 359
        if refusal != 0:
            return refusal
        refusal_ = self.own(actor, hero)  # line 361
        if refusal_ != 0:
            return refusal_
        return 0

    def CallBack_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Bring a living hero to the base at once."""
        if len(self.camps[actor].base_orders) >= 32:  # line 363
            rt.fail(rt.Fault.FULL, 32)
        self.camps[actor].base_orders.append(Order(Verb.CALL_BACK, cell, [], hero, Kind.HAMMERGUARD))

    def CallBack_hero_domain(self, actor: int) -> list[int]:
        self.burn(333)  # line 360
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
        items: list[Cell] = []  # line 362
        seen: set[Cell] = set()
        for item in self.doorstep(actor):
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def BaseAttack_conditions_0(self, actor: int) -> int:
        refusal = self.may_queue(actor)  # line 367
        if refusal != 0:
            return refusal
        return 0

    def BaseAttack_effect(self, actor: int, cell: Cell) -> None:
        """Have the base attack whatever is on a cell."""
        if len(self.camps[actor].base_orders) >= 32:  # line 369
            rt.fail(rt.Fault.FULL, 32)
        self.camps[actor].base_orders.append(Order(Verb.ATTACK, cell, [], None, Kind.HAMMERGUARD))

    def BaseAttack_cell_domain(self, actor: int) -> list[Cell]:
        items: list[Cell] = []  # line 368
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
        self.ready.add(actor)  # line 373
        if len(self.ready) == 2:  # line 374
            self.ready = set()  # line 375
            self.play_round()  # line 376

    def on_illegal(self, actor: int) -> None:
        pass

    def play_round(self) -> None:
        self.burn(314)  # line 383
        for unit in self.all_Unit:  # line 384
            self.burn(32)
            if (  # line 385
                self.all_Unit[unit].camp is None
                and self.all_Unit[unit].foe is not None
                and self.all_Unit[rt.some(self.all_Unit[unit].foe)].alive
                and rt.i64(self.round - self.all_Unit[unit].hurt_in) <= 5
            ):
                self.all_Unit[unit].order = Order(  # line 386
                    Verb.ATTACK,
                    self.all_Unit[rt.some(self.all_Unit[unit].foe)].cell,
                    [], None, Kind.HAMMERGUARD
                )
        entities: list[int] = list(self.all_Unit)  # line 387
        for unit_ in entities:
            if unit_ not in self.all_Unit:
                continue
            if self.all_Unit[unit_].alive:  # line 388
                self.act(unit_)  # line 389
        self.walk()  # line 390
        for unit_2 in self.all_Unit:  # line 391
            self.burn(78)
            if self.all_Unit[unit_2].alive and self.all_Unit[unit_2].hp <= 0:  # line 392
                self.die(unit_2)  # line 393
        for unit_3 in self.all_Unit:  # line 394
            self.burn(106)
            if (  # line 395
                self.all_Unit[unit_3].kind == Kind.MINE
                and (self.all_Unit[unit_3].window != 0 or self.all_Unit[unit_3].cell == MINES[0])
            ):
                self.mine_gold(self.all_Unit[unit_3].cell)  # line 396
        entities_: list[int] = list(self.all_Unit)  # line 397
        for unit_4 in entities_:
            if unit_4 not in self.all_Unit:
                continue
            self.burn(107)
            self.keep_up(unit_4)  # line 398
        self.shift_windows()  # line 399
        self.round = rt.narrow(self.round + 1, 0, 1000)  # line 400

    def act(self, unit: int) -> None:
        """A unit that has fallen to 0 in this round still acts."""
        self.burn(518)  # line 402
        if self.all_Unit[unit].kind == Kind.MASTER:  # line 404
            for friend in self.heroes_near(  # line 405
                rt.some(self.all_Unit[unit].camp), self.all_Unit[unit].cell, 100
            ):
                self.heal(friend, self.full_hp(friend) // 100, 0)  # line 406
        if self.all_Unit[unit].kind == Kind.BASE:  # line 407
            for friend_ in self.heroes_near(  # line 408
                rt.some(self.all_Unit[unit].camp), self.all_Unit[unit].cell, 36
            ):
                self.heal(friend_, 40, 10)  # line 409
            base_orders: list[Order] = [  # line 410
                Order(_0[0], _0[1], _0[2].copy(), _0[3], _0[4])
                for _0 in self.camps[rt.some(self.all_Unit[unit].camp)].base_orders
            ]
            for order in base_orders:
                if order.verb == Verb.ATTACK:  # line 411
                    self.attack(unit, order.cell)  # line 412
                else:
                    self.trade(rt.some(self.all_Unit[unit].camp), order)  # line 414
            self.camps[rt.some(self.all_Unit[unit].camp)] = self.camps[  # line 415
                rt.some(self.all_Unit[unit].camp)
            ]._replace(base_orders=[])
        if self.all_Unit[unit].order.verb == Verb.ATTACK and not self.all_Unit[unit].stunned:  # line 416
            self.attack(unit, self.all_Unit[unit].order.cell)  # line 417
        if (  # line 418
            self.all_Unit[unit].order.verb == Verb.CAST
            and not self.all_Unit[unit].stunned
            and self.can_cast(unit)
        ):
            cell: Cell = self.all_Unit[unit].order.cell  # line 419
            self.cast(unit, cell)

    def heal(self, unit: int, hp: int, mana: int) -> None:
        if self.all_Unit[unit].hp > 0:  # line 422
            self.all_Unit[unit].hp = min(rt.i64(self.all_Unit[unit].hp + hp), self.full_hp(unit))  # line 423
            self.all_Unit[unit].mana = rt.narrow(  # line 424
                min(rt.i64(self.all_Unit[unit].mana + mana), FULL_MANA), 0, 200
            )

    def hurt(self, unit: int, damage: int, foe: int) -> None:
        self.all_Unit[unit].hp = rt.i64(self.all_Unit[unit].hp - damage)  # line 427
        part, part_, part_2 = (foe, self.all_Unit[foe].camp, self.round)  # line 428
        self.all_Unit[unit].foe = part
        self.all_Unit[unit].foe_camp = part_
        self.all_Unit[unit].hurt_in = part_2
        self.emit(6, HurtEvent(unit, self.all_Unit[unit].cell, damage))  # line 429

    def victim_at(self, unit: int, cell: Cell, reach: int) -> int | None:
        other_: int | None = self.unit_at(cell)  # line 432
        if (  # line 433
            other_ is not None
            and self.all_Unit[rt.some(other_)].camp != self.all_Unit[unit].camp
            and self.all_Unit[rt.some(other_)].kind != Kind.MINE
            and self.squared_distance(self.all_Unit[unit].cell, cell) <= reach
        ):
            return other_  # line 439
        return None  # line 431

    def attack(self, unit: int, cell: Cell) -> None:
        """A Hammerguard also shakes the enemy heroes near its victim, and a Berserker plunders gold."""
        self.burn(432)  # line 441
        victim: int | None = self.victim_at(  # line 443
            unit, cell, STATS[int(self.all_Unit[unit].kind)].reach
        )
        if victim is None or self.round < self.all_Unit[unit].next_attack:  # line 444
            return  # line 445
        self.all_Unit[unit].next_attack = rt.i64(  # line 446
            self.round + STATS[int(self.all_Unit[unit].kind)].cooldown
        )
        damage = max(  # line 447
            rt.i64(
                self.grown(unit, STATS[int(self.all_Unit[unit].kind)].attack)
                - self.grown(
                    rt.some(victim), STATS[int(self.all_Unit[rt.some(victim)].kind)].defence
                )
            ),
            LEAST_DAMAGE
        )
        self.hurt(rt.some(victim), rt.i64(damage + self.all_Unit[unit].stake), unit)  # line 450
        self.return_stake(unit)  # line 451
        if self.all_Unit[unit].kind == Kind.HAMMERGUARD:  # line 452
            for other_ in self.heroes_near(1 - rt.some(self.all_Unit[unit].camp), cell, 8):  # line 453
                if other_ != victim:  # line 454
                    self.hurt(other_, damage // 2, unit)  # line 455
        if (  # line 456
            self.all_Unit[unit].kind == Kind.BERSERKER
            and self.all_Unit[rt.some(victim)].kind <= Kind.BASE
        ):
            loot = min(10, self.camps[rt.some(self.all_Unit[rt.some(victim)].camp)].gold)  # line 457
            number = rt.i64(self.camps[rt.some(self.all_Unit[rt.some(victim)].camp)].gold - loot)  # line 458
            self.camps[rt.some(self.all_Unit[rt.some(victim)].camp)] = self.camps[
                rt.some(self.all_Unit[rt.some(victim)].camp)
            ]._replace(gold=number)
            number_ = rt.i64(self.camps[rt.some(self.all_Unit[unit].camp)].gold + loot)  # line 459
            self.camps[rt.some(self.all_Unit[unit].camp)] = self.camps[
                rt.some(self.all_Unit[unit].camp)
            ]._replace(gold=number_)

    def return_stake(self, unit: int) -> None:
        self.heal(unit, self.all_Unit[unit].stake, 0)  # line 462
        self.all_Unit[unit].stake = 0  # line 463

    def cast(self, hero: int, cell: Cell) -> None:
        self.burn(419)  # line 465
        skill: Skill = rt.lookup(SKILLS, self.all_Unit[hero].kind)  # line 466
        victim: int | None = self.victim_at(hero, cell, skill.reach)  # line 467
        vacant = (  # line 468
            self.squared_distance(self.all_Unit[hero].cell, cell) <= skill.reach
            and self.is_free(cell)
        )
        if self.all_Unit[hero].kind == Kind.HAMMERGUARD and victim is not None:  # line 469
            self.hurt(rt.some(victim), 80 + 30 * self.all_Unit[hero].level, hero)  # line 470
            self.all_Unit[rt.some(victim)].stun_ends = (  # line 471
                0
                if self.all_Unit[rt.some(victim)].kind in [Kind.BASE, Kind.OBSERVER]
                else self.round + 2
            )
        elif (  # line 472
            self.all_Unit[hero].kind == Kind.MASTER and vacant and self.height(cell) < ROCK_HEIGHT
        ):
            self.all_Unit[hero].cell = cell  # line 473
        elif self.all_Unit[hero].kind == Kind.BERSERKER and self.all_Unit[hero].hp > 0:  # line 474
            part, part_, part_2 = (rt.i64(self.all_Unit[hero].hp - 1), self.round + 4, 1)  # line 475
            self.all_Unit[hero].stake = part
            self.all_Unit[hero].stake_returns = part_
            self.all_Unit[hero].hp = part_2
        elif (  # line 476
            self.all_Unit[hero].kind == Kind.SCOUTER
            and vacant
            and abs(self.height(cell) - self.height(self.all_Unit[hero].cell)) <= 1
        ):
            self.place(Kind.OBSERVER, self.all_Unit[hero].camp, cell)  # line 477
        else:
            return  # line 479
        self.all_Unit[hero].mana = rt.narrow(  # line 480
            rt.i64(self.all_Unit[hero].mana - skill.mana), 0, 200
        )
        self.all_Unit[hero].next_skill = rt.i64(self.round + skill.cooldown)  # line 481

    def trade(self, player: int, order: Order) -> None:
        self.burn(607)  # line 483
        cost, hero, cell = (self.price(player, order), order.hero, order.cell)  # line 484
        room = (  # line 485
            self.squared_distance(BASES[player], cell) <= BASE_REACH
            and self.is_free(cell)
            and self.height(cell) < ROCK_HEIGHT
        )
        if cost > self.camps[player].gold:  # line 488
            return  # line 489
        if order.verb == Verb.HIRE and room and len(self.heroes_of(player)) < MOST_HEROES:  # line 490
            recruit = self.place(order.kind, player, cell)  # line 491
            self.all_Unit[recruit].worth = cost  # line 492
            self.emit(5, HiredEvent(player, recruit, order.kind))  # line 493
        elif (  # line 494
            order.verb == Verb.PROMOTE
            and hero in self.heroes_near(player, BASES[player], BASE_REACH)
            and self.all_Unit[rt.some(hero)].level < TOP_LEVEL
        ):
            self.all_Unit[rt.some(hero)].level = rt.narrow(  # line 499
                self.all_Unit[rt.some(hero)].level + 1, 0, 5
            )
            self.all_Unit[rt.some(hero)].worth = rt.i64(self.all_Unit[rt.some(hero)].worth + cost)  # line 500
            self.heal(rt.some(hero), STATS[int(self.all_Unit[rt.some(hero)].kind)].hp[1], 0)  # line 501
        elif order.verb == Verb.BUY_BACK and room and not self.all_Unit[rt.some(hero)].alive:  # line 502
            self.revive(rt.some(hero), cell)  # line 503
        elif order.verb == Verb.CALL_BACK and room and self.all_Unit[rt.some(hero)].alive:  # line 504
            part, part_ = (cell, Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD))  # line 505
            self.all_Unit[rt.some(hero)].cell = part
            self.all_Unit[rt.some(hero)].order = Order(
                part_[0], part_[1], part_[2].copy(), part_[3], part_[4]
            )
        else:
            return  # line 507
        self.camps[player] = self.camps[player]._replace(  # line 508
            gold=rt.i64(self.camps[player].gold - cost)
        )

    def is_walking(self, unit: int) -> bool:
        return (  # line 511
            self.all_Unit[unit].order.verb == Verb.MOVE
            and self.all_Unit[unit].alive
            and not self.all_Unit[unit].stunned
        )

    def walkable(self, unit: int) -> list[Cell]:
        """The unit's own cell, and then its path as far as the first bad step."""
        trail: list[Cell | None] = [self.all_Unit[unit].cell]  # line 515
        for direction in self.all_Unit[unit].order.path:  # line 516
            self.burn(421)
            cell: Cell | None = self.shifted(  # line 517
                rt.some(rt.last(trail, -1)), ORTHOGONAL[int(direction)][0],
                ORTHOGONAL[int(direction)][1]
            )
            if (  # line 518
                cell is None
                or abs(self.height(rt.some(cell)) - self.height(rt.some(rt.last(trail, -1)))) > 1
                or self.squared_distance(rt.some(cell), self.all_Unit[unit].cell)
                > self.speed(unit)
            ):
                break  # line 523
            holder: int | None = self.unit_at(rt.some(cell))  # line 524
            if (  # line 525
                self.by_a_mine(rt.some(cell))
                or holder is not None and not self.is_walking(rt.some(holder))
            ):
                break  # line 526
            if len(trail) >= 100000:  # line 527
                rt.fail(rt.Fault.FULL, 100000)
            trail.append(cell)
        items: list[Cell] = []  # line 528
        for item in trail:
            self.burn(10)
            items.append(rt.some(item))
        return items

    def walk(self) -> None:
        """While two would end on one cell, the one that has come farther backs up. A coin decides a tie."""
        walkers: list[int] = []  # line 532
        for unit in self.all_Unit:
            self.burn(28)
            if not self.is_walking(unit):
                continue
            walkers.append(unit)
        trails: list[list[Cell]] = []  # line 533
        for unit_ in walkers:
            self.burn(37)
            trails.append(self.walkable(unit_))
        while True:  # line 534
            self.burn(68)
            clash: tuple[int, int] | None = None  # line 535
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
            if clash is None:  # line 543
                break  # line 544
            a_, b_ = rt.some(clash)  # line 545
            happens: bool  # line 546
            if len(rt.at(trails, a_)) == len(rt.at(trails, b_)):
                happens_ = self.happens(0.5)
                happens = happens_
            else:
                happens = len(rt.at(trails, a_)) > len(rt.at(trails, b_))
            first_backs = happens
            index = a_ if first_backs else b_  # line 547
            if not rt.at(trails, index):
                rt.fail(rt.Fault.EMPTY)
            rt.at(trails, index).pop()
        number = min(len(walkers), len(trails))  # line 548
        for position in range(number):
            unit_2 = walkers[position]
            trail: list[Cell] = trails[position]
            self.burn(12)
            self.all_Unit[unit_2].cell = rt.last(trail, -1)  # line 549

    def nearest_free(self, centre: Cell) -> Cell:
        """Ties go to the smaller x, and then y."""
        first: Cell  # line 553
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
        self.emit(  # line 557
            7,
            DiedEvent(
                unit, self.all_Unit[unit].kind, self.all_Unit[unit].camp, self.all_Unit[unit].cell
            )
        )
        if self.all_Unit[unit].foe_camp is not None:  # line 558
            number = rt.i64(  # line 559
                self.camps[rt.some(self.all_Unit[unit].foe_camp)].gold
                + rt.i64(
                    STATS[int(self.all_Unit[unit].kind)].bounty
                    + rt.i64(2 * self.all_Unit[unit].worth) // 5
                )
            )
            self.camps[rt.some(self.all_Unit[unit].foe_camp)] = self.camps[
                rt.some(self.all_Unit[unit].foe_camp)
            ]._replace(gold=number)
        part, part_, part_2, part_3, part_4 = (False, 0, 0, 0, None)  # line 560
        self.all_Unit[unit].alive = part
        self.all_Unit[unit].hp = part_
        self.all_Unit[unit].stake = part_2
        self.all_Unit[unit].stun_ends = part_3
        self.all_Unit[unit].foe = part_4
        self.all_Unit[unit].returns = rt.i64(  # line 561
            rt.i64(self.round + STATS[int(self.all_Unit[unit].kind)].absence)
            + 5 * self.all_Unit[unit].level
        )

    def revive(self, unit: int, cell: Cell) -> None:
        part, part_, part_2, part_3, part_4 = (  # line 564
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
        rates: list[int] = []  # line 568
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
        for player_ in range(2):  # line 572
            if rates[player_] > rates[1 - player_]:  # line 573
                self.camps[player_] = self.camps[player_]._replace(  # line 574
                    gold=rt.i64(self.camps[player_].gold + rates[player_])
                )

    def keep_up(self, unit: int) -> None:
        part, part_ = (  # line 577
            Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD),
            self.all_Unit[unit].stun_ends > self.round
        )
        self.all_Unit[unit].order = Order(part[0], part[1], part[2].copy(), part[3], part[4])
        self.all_Unit[unit].stunned = part_
        if self.all_Unit[unit].kind == Kind.OBSERVER:  # line 578
            self.all_Unit[unit].hp = rt.i64(self.all_Unit[unit].hp - 1)  # line 579
            if self.all_Unit[unit].hp <= 0:  # line 580
                if unit not in self.all_Unit:  # line 581
                    rt.fail(rt.Fault.DELETED)
                del self.all_Unit[unit]
        elif self.all_Unit[unit].alive:  # line 582
            self.heal(  # line 583
                unit, 1 if self.all_Unit[unit].kind == Kind.BASE else self.full_hp(unit) // 100, 2
            )
            if self.all_Unit[unit].stake_returns == self.round:  # line 584
                self.return_stake(unit)  # line 585
        elif self.all_Unit[unit].returns == self.round:  # line 586
            self.revive(  # line 587
                unit,
                self.nearest_free(
                    self.all_Unit[unit].cell
                    if self.all_Unit[unit].camp is None
                    else BASES[rt.some(self.all_Unit[unit].camp)]
                )
            )

    def shift_windows(self) -> None:
        self.burn(747)  # line 589
        for mine in self.outer_mines():  # line 590
            self.all_Unit[mine].window = max(self.all_Unit[mine].window - 1, 0)  # line 591
        total = 0  # line 592
        for mine_ in self.outer_mines():
            total += self.all_Unit[mine_].window > 0
        if total < 4:
            outer_mines: list[int] = self.outer_mines()  # line 593
            mine_2 = self.choose(4, outer_mines)
            if self.all_Unit[mine_2].window == 0:  # line 594
                self.open_mine(mine_2)  # line 595

    def open_mine(self, mine: int) -> None:
        window = self.choose(2, range(20, 51))  # line 598
        self.all_Unit[mine].window = window  # line 599

    def property(self, player: int) -> int:
        total = 0  # line 602
        for hero in self.heroes_of(player):
            total += self.all_Unit[hero].worth
        return rt.i64(self.camps[player].gold + rt.i64(total))

    def points(self, merit: list[int]) -> list[float]:
        """The greater merit wins. A win scores 1 and a draw 0.5."""
        items: list[float] = []  # line 606
        for player in range(2):
            items.append(0.5 if merit[0] == merit[1] else float(merit[player] > merit[1 - player]))
        return items

    def terminal(self) -> list[tuple[float]] | None:
        """A camp whose base falls loses."""
        standing: list[int] = []  # line 610
        for player in range(2):
            self.burn(279)
            standing.append(self.all_Unit[self.base_of(player)].alive)
        best = 0  # line 611
        found = False
        for item in standing:
            if not found or item < best:
                found = True
                best = item
        if not found:
            rt.fail(rt.Fault.EMPTY)
        if best == 0:
            self.note_ending(0)
            items: list[tuple[float]] = []  # line 612
            for item_ in self.points(standing):
                items.append((item_,))
            return items
        if self.round == ROUNDS:  # line 616
            self.note_ending(1)
            items_: list[tuple[float]] = []  # line 617
            items_2: list[int] = []
            for player_ in range(2):
                self.burn(290)
                items_2.append(self.property(player_))
            for item_2 in self.points(items_2):
                items_.append((item_2,))
            return items_
        return None  # line 608

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        """What is unseen is taken to be where it started, and the enemy to have at least four heroes."""
        self.burn(383)  # line 619
        enemy = 1 - viewer  # line 621
        items: list[tuple[Kind, int | None, Cell]] = []  # line 622
        for kind, cell in NEUTRALS:
            items.append((kind, None, cell))
        for kind_, camp, cell_ in [(Kind.BASE, enemy, BASES[enemy])] + items:
            self.burn(75)
            if not self.sees(viewer, cell_):  # line 623
                unit = self.place(kind_, camp, cell_)  # line 624
                holds = kind_ == Kind.MINE and cell_ != MINES[0]  # line 625
                if holds:
                    happens = self.happens(0.6)
                    holds = happens
                if holds:
                    self.open_mine(unit)  # line 626
        self.camps[enemy] = self.camps[enemy]._replace(gold=0 if self.round != 0 else 1024)  # line 627
        for kind_2 in (CLASSES_[len(self.heroes_of(enemy)):] if self.round != 0 else []):  # line 628
            items_: list[Cell] = []  # line 629
            for cell_2 in self.disc(BASES[enemy], 4 * BASE_REACH):
                self.burn(36)
                if not (self.is_free(cell_2) and not self.sees(viewer, cell_2)):
                    continue
                items_.append(cell_2)
            cell_3: Cell = self.choose(0, items_)
            hero = self.place(kind_2, enemy, cell_3)  # line 632
            self.all_Unit[hero].worth = HERO_PRICE  # line 633

    def display(self, viewer: int, observation: ObservationFields) -> None:
        """Each tile stands for five cells by five."""
        self.burn(377)  # line 635
        self.emit(0, BoardEvent(Tiling.SQUARES, WIDTH // 5, HEIGHT // 5, False, ""))  # line 637
        for x in range(WIDTH // 5):  # line 638
            for y in range(HEIGHT // 5):  # line 639
                self.burn(141)
                cell: Cell = Cell(5 * x + 2, 5 * y + 2)  # line 640
                self.emit(  # line 641
                    1,
                    TileEvent(
                        x, y,
                        Paint.WALL
                        if self.height(cell) >= ROCK_HEIGHT
                        else Paint.GRASS
                        if self.height(cell) > 1
                        else Paint.LIGHT
                        if self.sees(viewer, cell)
                        else Paint.FOG,
                        "", None, None
                    )
                )
        for cell_ in MINES:  # line 651
            self.emit(1, TileEvent(cell_.x // 5, cell_.y // 5, Paint.SAND, "$", None, None))  # line 652
        for unit in self.all_Unit:  # line 653
            self.burn(66)
            if self.all_Unit[unit].alive and self.all_Unit[unit].kind != Kind.MINE:  # line 654
                self.emit(  # line 655
                    2,
                    PieceEvent(
                        self.all_Unit[unit].cell.x // 5, self.all_Unit[unit].cell.y // 5,
                        [
                            "H", "M", "Z", "S", "B", "$", "D", "R", "o"
                        ][int(self.all_Unit[unit].kind)],
                        self.all_Unit[unit].camp, self.all_Unit[unit].hp,
                        [
                            "HAMMERGUARD", "MASTER", "BERSERKER", "SCOUTER", "BASE", "MINE",
                            "DRAGON", "ROSHAN", "OBSERVER"
                        ][int(self.all_Unit[unit].kind)]
                    )
                )
            if self.all_Unit[unit].kind <= Kind.BASE:  # line 658
                row: RowEvent = RowEvent(  # line 659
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
                self.emit(3, row)
        self.emit(4, ScoreEvent(viewer, float(self.property(viewer))))  # line 664

    def shuffled(self, items: list[int]) -> list[int]:
        """A uniformly random order. Each draw picks the next item from those that are left."""
        self.burn(len(items) // 32)
        left: list[int] = items.copy()
        self.burn(len([]) // 32)
        order: list[int] = []
        while left:
            self.burn(21)
            item = self.choose(1, left)
            self.burn((len(left) + 1) // 8)
            position = rt.index(rt.position(left, item), len(left))
            self.burn(len(left) // 512)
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
        if known < 1:  # line 268
            return 0
        self.refuel()  # line 266
        refusal = self.Move_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 270
            return 0
        return 0  # line 266

    def Move_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 268
        self.refuel()  # line 266
        for hero in self.Move_hero_domain(actor):  # line 268
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Move_path_choices(self, actor: int, hero: int) -> list[list[Direction]]:
        """The values of a field, up to one more than can be listed."""
        values: list[list[Direction]] = []  # line 270
        for path in self.Move_path_domain(actor, hero):
            values.append(path.copy())
            if len(values) > 100000:
                break
        return values

    def Attack_validate(self, actor: int, known: int, hero: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 275
            return 0
        self.refuel()  # line 273
        refusal = self.Attack_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 277
            return 0
        return 0  # line 273

    def Attack_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 275
        self.refuel()  # line 273
        for hero in self.Attack_hero_domain(actor):  # line 275
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Attack_cell_choices(self, actor: int, hero: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 277
        self.refuel()  # line 273
        for cell in self.Attack_cell_domain(actor, hero):  # line 277
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def Cast_validate(self, actor: int, known: int, hero: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 282
            return 0
        self.refuel()  # line 280
        refusal = self.Cast_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 284
            return 0
        return 0  # line 280

    def Cast_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 282
        self.refuel()  # line 280
        for hero in self.Cast_hero_domain(actor):  # line 282
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Cast_cell_choices(self, actor: int, hero: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 284
        self.refuel()  # line 280
        for cell in self.Cast_cell_domain(actor, hero):  # line 284
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def Stop_validate(self, actor: int, known: int, hero: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 299
            return 0
        self.refuel()  # line 297
        refusal = self.Stop_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        return 0

    def Stop_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 299
        for hero in self.all_Unit:
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Hire_validate(self, actor: int, known: int, kind: Kind, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Hire_conditions_0(actor)  # line 324
        if refusal != 0:
            return refusal
        if known < 1:  # line 327
            return 0
        refusal_ = self.Hire_conditions_1(actor, kind)  # line 324
        if refusal_ != 0:
            return refusal_
        if known < 2:  # line 332
            return 0
        return 0  # line 324

    def Hire_kind_choices(self, actor: int) -> list[Kind]:
        """The values of a field, up to one more than can be listed."""
        values: list[Kind] = []  # line 327
        self.refuel()  # line 324
        for kind in self.Hire_kind_domain(actor):  # line 327
            values.append(kind)
            if len(values) > 100000:
                break
        return values

    def Hire_cell_choices(self, actor: int, kind: Kind) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 332
        self.refuel()  # line 324
        for cell in self.Hire_cell_domain(actor, kind):  # line 332
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def Promote_validate(self, actor: int, known: int, hero: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 339
            return 0
        self.refuel()  # line 336
        refusal = self.Promote_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        return 0

    def Promote_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 339
        self.refuel()  # line 336
        for hero in self.Promote_hero_domain(actor):  # line 339
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def BuyBack_validate(self, actor: int, known: int, hero: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 350
            return 0
        self.refuel()  # line 347
        refusal = self.BuyBack_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 354
            return 0
        return 0  # line 347

    def BuyBack_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 350
        self.refuel()  # line 347
        for hero in self.BuyBack_hero_domain(actor):  # line 350
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def BuyBack_cell_choices(self, actor: int, hero: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 354
        self.refuel()  # line 347
        for cell in self.BuyBack_cell_domain(actor, hero):  # line 354
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def CallBack_validate(self, actor: int, known: int, hero: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 360
            return 0
        self.refuel()  # line 357
        refusal = self.CallBack_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 362
            return 0
        return 0  # line 357

    def CallBack_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 360
        self.refuel()  # line 357
        for hero in self.CallBack_hero_domain(actor):  # line 360
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def CallBack_cell_choices(self, actor: int, hero: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 362
        self.refuel()  # line 357
        for cell in self.CallBack_cell_domain(actor, hero):  # line 362
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def BaseAttack_validate(self, actor: int, known: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.BaseAttack_conditions_0(actor)  # line 365
        if refusal != 0:
            return refusal
        if known < 1:  # line 368
            return 0
        return 0  # line 365

    def BaseAttack_cell_choices(self, actor: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 368
        self.refuel()  # line 365
        for cell in self.BaseAttack_cell_domain(actor):  # line 368
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def Done_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        return 0  # line 371

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 246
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
        self.reset_search()  # line 246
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
        self.reset_search()  # line 246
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
        for _attempt in range(200):  # line 246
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
        self.refuel()  # line 266
        for hero in self.Move_hero_domain(actor):  # line 268
            self.count_tries(1)  # line 266
            self.refuel()
            if self.Move_conditions_1(actor, hero) != 0:
                continue
            for path in self.Move_path_domain(actor, hero):  # line 270
                self.count_tries(1)  # line 266
                self.count_tries(1)
                self.offer(0, (hero, path.copy()))

    def Attack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 273
        for hero in self.Attack_hero_domain(actor):  # line 275
            self.count_tries(1)  # line 273
            self.refuel()
            if self.Attack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.Attack_cell_domain(actor, hero):  # line 277
                self.count_tries(1)  # line 273
                self.count_tries(1)
                self.offer(1, (hero, cell))

    def Cast_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 280
        for hero in self.Cast_hero_domain(actor):  # line 282
            self.count_tries(1)  # line 280
            self.refuel()
            if self.Cast_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.Cast_cell_domain(actor, hero):  # line 284
                self.count_tries(1)  # line 280
                self.count_tries(1)
                self.offer(2, (hero, cell))

    def Hire_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Hire_conditions_0(actor) != 0:  # line 324
            return
        self.refuel()
        for kind in self.Hire_kind_domain(actor):  # line 327
            self.count_tries(1)  # line 324
            if self.Hire_conditions_1(actor, kind) != 0:
                continue
            self.refuel()
            for cell in self.Hire_cell_domain(actor, kind):  # line 332
                self.count_tries(1)  # line 324
                self.count_tries(1)
                self.offer(4, (kind, cell))

    def Promote_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 336
        for hero in self.Promote_hero_domain(actor):  # line 339
            self.count_tries(1)  # line 336
            self.count_tries(1)
            self.refuel()
            if self.Promote_conditions_1(actor, hero) != 0:
                continue
            self.offer(5, (hero,))

    def BuyBack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 347
        for hero in self.BuyBack_hero_domain(actor):  # line 350
            self.count_tries(1)  # line 347
            self.refuel()
            if self.BuyBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.BuyBack_cell_domain(actor, hero):  # line 354
                self.count_tries(1)  # line 347
                self.count_tries(1)
                self.offer(6, (hero, cell))

    def CallBack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 357
        for hero in self.CallBack_hero_domain(actor):  # line 360
            self.count_tries(1)  # line 357
            self.refuel()
            if self.CallBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.CallBack_cell_domain(actor, hero):  # line 362
                self.count_tries(1)  # line 357
                self.count_tries(1)
                self.offer(7, (hero, cell))

    def BaseAttack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.BaseAttack_conditions_0(actor) != 0:  # line 365
            return
        self.refuel()
        for cell in self.BaseAttack_cell_domain(actor):  # line 368
            self.count_tries(1)  # line 365
            self.count_tries(1)
            self.offer(8, (cell,))

    def Done_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(1)  # line 371
        self.offer(9, ())

    def Move_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 266
        for hero in self.Move_hero_domain(actor):  # line 268
            self.count_tries(1)  # line 266
            self.refuel()
            if self.Move_conditions_1(actor, hero) != 0:
                continue
            for _path in self.Move_path_domain(actor, hero):  # line 270
                self.count_tries(1)  # line 266
                self.count_tries(1)
                return True
        return False

    def Attack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 273
        for hero in self.Attack_hero_domain(actor):  # line 275
            self.count_tries(1)  # line 273
            self.refuel()
            if self.Attack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for _cell in self.Attack_cell_domain(actor, hero):  # line 277
                self.count_tries(1)  # line 273
                self.count_tries(1)
                return True
        return False

    def Cast_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 280
        for hero in self.Cast_hero_domain(actor):  # line 282
            self.count_tries(1)  # line 280
            self.refuel()
            if self.Cast_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for _cell in self.Cast_cell_domain(actor, hero):  # line 284
                self.count_tries(1)  # line 280
                self.count_tries(1)
                return True
        return False

    def Hire_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Hire_conditions_0(actor) != 0:  # line 324
            return False
        self.refuel()
        for kind in self.Hire_kind_domain(actor):  # line 327
            self.count_tries(1)  # line 324
            if self.Hire_conditions_1(actor, kind) != 0:
                continue
            self.refuel()
            for _cell in self.Hire_cell_domain(actor, kind):  # line 332
                self.count_tries(1)  # line 324
                self.count_tries(1)
                return True
        return False

    def Promote_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 336
        for hero in self.Promote_hero_domain(actor):  # line 339
            self.count_tries(1)  # line 336
            self.count_tries(1)
            self.refuel()
            if self.Promote_conditions_1(actor, hero) != 0:
                continue
            return True
        return False

    def BuyBack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 347
        for hero in self.BuyBack_hero_domain(actor):  # line 350
            self.count_tries(1)  # line 347
            self.refuel()
            if self.BuyBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for _cell in self.BuyBack_cell_domain(actor, hero):  # line 354
                self.count_tries(1)  # line 347
                self.count_tries(1)
                return True
        return False

    def CallBack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 357
        for hero in self.CallBack_hero_domain(actor):  # line 360
            self.count_tries(1)  # line 357
            self.refuel()
            if self.CallBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for _cell in self.CallBack_cell_domain(actor, hero):  # line 362
                self.count_tries(1)  # line 357
                self.count_tries(1)
                return True
        return False

    def BaseAttack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.BaseAttack_conditions_0(actor) != 0:  # line 365
            return False
        self.refuel()
        for _cell in self.BaseAttack_cell_domain(actor):  # line 368
            self.count_tries(1)  # line 365
            self.count_tries(1)
            return True
        return False

    def Done_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.count_tries(1)  # line 371
        return True

    def Move_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[0].clear()  # line 266
        self.refuel()
        for hero in self.Move_hero_domain(actor):  # line 268
            self.count_tries(1)  # line 266
            self.refuel()
            if self.Move_conditions_1(actor, hero) != 0:
                continue
            for path in self.Move_path_domain(actor, hero):  # line 270
                self.count_tries(1)  # line 266
                self.run.prefixes[0].append((hero, path.copy()))
        number = len(self.run.prefixes[0])
        return number * 1

    def Attack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[1].clear()  # line 273
        self.refuel()
        for hero in self.Attack_hero_domain(actor):  # line 275
            self.count_tries(1)  # line 273
            self.refuel()
            if self.Attack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.Attack_cell_domain(actor, hero):  # line 277
                self.count_tries(1)  # line 273
                self.run.prefixes[1].append((hero, cell))
        number = len(self.run.prefixes[1])
        return number * 1

    def Cast_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[2].clear()  # line 280
        self.refuel()
        for hero in self.Cast_hero_domain(actor):  # line 282
            self.count_tries(1)  # line 280
            self.refuel()
            if self.Cast_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.Cast_cell_domain(actor, hero):  # line 284
                self.count_tries(1)  # line 280
                self.run.prefixes[2].append((hero, cell))
        number = len(self.run.prefixes[2])
        return number * 1

    def Hire_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[4].clear()  # line 324
        if self.Hire_conditions_0(actor) != 0:
            return 0
        self.refuel()
        for kind in self.Hire_kind_domain(actor):  # line 327
            self.count_tries(1)  # line 324
            if self.Hire_conditions_1(actor, kind) != 0:
                continue
            self.refuel()
            for cell in self.Hire_cell_domain(actor, kind):  # line 332
                self.count_tries(1)  # line 324
                self.run.prefixes[4].append((kind, cell))
        number = len(self.run.prefixes[4])
        return number * 1

    def Promote_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[5].clear()  # line 336
        self.refuel()
        for hero in self.Promote_hero_domain(actor):  # line 339
            self.count_tries(1)  # line 336
            self.run.prefixes[5].append((hero,))
        number = len(self.run.prefixes[5])
        return number * 1

    def BuyBack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[6].clear()  # line 347
        self.refuel()
        for hero in self.BuyBack_hero_domain(actor):  # line 350
            self.count_tries(1)  # line 347
            self.refuel()
            if self.BuyBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.BuyBack_cell_domain(actor, hero):  # line 354
                self.count_tries(1)  # line 347
                self.run.prefixes[6].append((hero, cell))
        number = len(self.run.prefixes[6])
        return number * 1

    def CallBack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[7].clear()  # line 357
        self.refuel()
        for hero in self.CallBack_hero_domain(actor):  # line 360
            self.count_tries(1)  # line 357
            self.refuel()
            if self.CallBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.CallBack_cell_domain(actor, hero):  # line 362
                self.count_tries(1)  # line 357
                self.run.prefixes[7].append((hero, cell))
        number = len(self.run.prefixes[7])
        return number * 1

    def BaseAttack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[8].clear()  # line 365
        if self.BaseAttack_conditions_0(actor) != 0:
            return 0
        self.refuel()
        for cell in self.BaseAttack_cell_domain(actor):  # line 368
            self.count_tries(1)  # line 365
            self.run.prefixes[8].append((cell,))
        number = len(self.run.prefixes[8])
        return number * 1

    def Done_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 1  # line 371

    def Move_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, path = self.run.prefixes[0][number]  # line 266
        self.pick(0, (hero, path.copy()))
        return True

    def Attack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, cell = self.run.prefixes[1][number]  # line 273
        self.pick(1, (hero, cell))
        return True

    def Cast_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, cell = self.run.prefixes[2][number]  # line 280
        self.pick(2, (hero, cell))
        return True

    def Hire_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        kind, cell = self.run.prefixes[4][number]  # line 324
        self.pick(4, (kind, cell))
        return True

    def Promote_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (hero,) = self.run.prefixes[5][number]  # line 336
        self.refuel()
        if self.Promote_conditions_1(actor, hero) != 0:
            return False
        self.pick(5, (hero,))
        return True

    def BuyBack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, cell = self.run.prefixes[6][number]  # line 347
        self.pick(6, (hero, cell))
        return True

    def CallBack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, cell = self.run.prefixes[7][number]  # line 357
        self.pick(7, (hero, cell))
        return True

    def BaseAttack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (cell,) = self.run.prefixes[8][number]  # line 365
        self.pick(8, (cell,))
        return True

    def Done_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(9, ())  # line 371
        return True

    def Move_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 266
        move_hero_domain: list[int] = self.Move_hero_domain(actor)  # line 268
        if len(move_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(move_hero_domain))
        hero = move_hero_domain[number]
        self.refuel()  # line 266
        if self.Move_conditions_1(actor, hero) != 0:
            return False
        move_path_domain: list[list[Direction]] = self.Move_path_domain(actor, hero)  # line 270
        number_ = self.run.policy.below(8)
        path: list[Direction] = move_path_domain[number_]
        self.pick(0, (hero, path.copy()))  # line 266
        return True

    def Attack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 273
        attack_hero_domain: list[int] = self.Attack_hero_domain(actor)  # line 275
        if len(attack_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(attack_hero_domain))
        hero = attack_hero_domain[number]
        self.refuel()  # line 273
        if self.Attack_conditions_1(actor, hero) != 0:
            return False
        self.refuel()
        attack_cell_domain: list[Cell] = self.Attack_cell_domain(actor, hero)  # line 277
        if len(attack_cell_domain) == 0:
            return False
        number_ = self.run.policy.below(len(attack_cell_domain))
        cell: Cell = attack_cell_domain[number_]
        self.pick(1, (hero, cell))  # line 273
        return True

    def Cast_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 280
        cast_hero_domain: list[int] = self.Cast_hero_domain(actor)  # line 282
        if len(cast_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(cast_hero_domain))
        hero = cast_hero_domain[number]
        self.refuel()  # line 280
        if self.Cast_conditions_1(actor, hero) != 0:
            return False
        self.refuel()
        cast_cell_domain: list[Cell] = self.Cast_cell_domain(actor, hero)  # line 284
        if len(cast_cell_domain) == 0:
            return False
        number_ = self.run.policy.below(len(cast_cell_domain))
        cell: Cell = cast_cell_domain[number_]
        self.pick(2, (hero, cell))  # line 280
        return True

    def Hire_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Hire_conditions_0(actor) != 0:  # line 324
            return False
        self.refuel()
        hire_kind_domain: list[Kind] = self.Hire_kind_domain(actor)  # line 327
        if len(hire_kind_domain) == 0:
            return False
        number = self.run.policy.below(len(hire_kind_domain))
        kind: Kind = hire_kind_domain[number]
        if self.Hire_conditions_1(actor, kind) != 0:  # line 324
            return False
        self.refuel()
        hire_cell_domain: list[Cell] = self.Hire_cell_domain(actor, kind)  # line 332
        if len(hire_cell_domain) == 0:
            return False
        number_ = self.run.policy.below(len(hire_cell_domain))
        cell: Cell = hire_cell_domain[number_]
        self.pick(4, (kind, cell))  # line 324
        return True

    def Promote_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 336
        promote_hero_domain: list[int] = self.Promote_hero_domain(actor)  # line 339
        if len(promote_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(promote_hero_domain))
        hero = promote_hero_domain[number]
        self.refuel()  # line 336
        if self.Promote_conditions_1(actor, hero) != 0:
            return False
        self.pick(5, (hero,))
        return True

    def BuyBack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 347
        buyback_hero_domain: list[int] = self.BuyBack_hero_domain(actor)  # line 350
        if len(buyback_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(buyback_hero_domain))
        hero = buyback_hero_domain[number]
        self.refuel()  # line 347
        if self.BuyBack_conditions_1(actor, hero) != 0:
            return False
        self.refuel()
        buyback_cell_domain: list[Cell] = self.BuyBack_cell_domain(actor, hero)  # line 354
        if len(buyback_cell_domain) == 0:
            return False
        number_ = self.run.policy.below(len(buyback_cell_domain))
        cell: Cell = buyback_cell_domain[number_]
        self.pick(6, (hero, cell))  # line 347
        return True

    def CallBack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 357
        callback_hero_domain: list[int] = self.CallBack_hero_domain(actor)  # line 360
        if len(callback_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(callback_hero_domain))
        hero = callback_hero_domain[number]
        self.refuel()  # line 357
        if self.CallBack_conditions_1(actor, hero) != 0:
            return False
        self.refuel()
        callback_cell_domain: list[Cell] = self.CallBack_cell_domain(actor, hero)  # line 362
        if len(callback_cell_domain) == 0:
            return False
        number_ = self.run.policy.below(len(callback_cell_domain))
        cell: Cell = callback_cell_domain[number_]
        self.pick(7, (hero, cell))  # line 357
        return True

    def BaseAttack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.BaseAttack_conditions_0(actor) != 0:  # line 365
            return False
        self.refuel()
        baseattack_cell_domain: list[Cell] = self.BaseAttack_cell_domain(actor)  # line 368
        if len(baseattack_cell_domain) == 0:
            return False
        number = self.run.policy.below(len(baseattack_cell_domain))
        cell: Cell = baseattack_cell_domain[number]
        self.pick(8, (cell,))  # line 365
        return True

    def Done_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.pick(9, ())  # line 371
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
    "library event Board": BoardEvent,
    "Paint": Paint,
    "library event Tile": TileEvent,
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
BOARD_TYPE = types.Tuple(
    (TILING_TYPE, types.INTEGER, types.INTEGER, types.BOOLEAN, types.TEXT),
    "library event Board",
    ("tiling", "width", "height", "y_up", "title")
)
PAINT_TYPE = types.Enum("Paint", ("LIGHT", "DARK", "WALL", "WATER", "GRASS", "SAND", "DANGER", "FOG"))
TILE_TYPE = types.Tuple(
    (
        types.INTEGER, types.INTEGER, PAINT_TYPE, types.TEXT,
        types.Optional(types.Int(0, 1, "Player")),
        types.Optional(types.INTEGER)
    ),
    "library event Tile",
    ("x", "y", "paint", "glyph", "owner", "number")
)
PIECE_TYPE = types.Tuple(
    (
        types.INTEGER, types.INTEGER, types.TEXT,
        types.Optional(types.Int(0, 1, "Player")),
        types.Optional(types.INTEGER), types.TEXT
    ),
    "library event Piece",
    ("x", "y", "glyph", "owner", "number", "name")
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
SCORE_TYPE = types.Tuple((types.Int(0, 1, "Player"), types.REAL), "library event Score", ("owner", "value"))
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
        "other's base.\n\nIn each round both camps give orders in secret, closed by "
        '`Done`. One that cannot be carried out does nothing.\nEvery range, speed and '
        "view is a squared distance.\nThe game's engine is not public: much of this "
        "spec is proposed, to fit what replays and programs show."
    ),
    file="dorado.rule",
    fingerprint="81db2d2d586c2ea1db90713582647559874f12f28fe47e1234e3ec5a98641270",
    players=2, fuel=20000000, turn_line=246, options={"ROUNDS": 1000},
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
                "lines cross."
            ),
            secret=False
        ),
        rt.EventInfo(
            name="Tile", type=TILE_TYPE,
            doc="The ground of one cell. With an owner, it takes that player's tint.",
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
            listed=True, field_lines=(268, 270), domain_limits=(8, 8)
        ),
        rt.ActionInfo(
            name="Attack", type=ATTACK_TYPE,
            doc="Have a hero attack whatever is on a cell.",
            listed=True, field_lines=(275, 277), domain_limits=(8, None)
        ),
        rt.ActionInfo(
            name="Cast", type=CAST_TYPE,
            doc="Use a hero's skill on a cell. A Berserker's sacrifice ignores the cell.",
            listed=True, field_lines=(282, 284), domain_limits=(8, None)
        ),
        rt.ActionInfo(
            name="Stop", type=STOP_TYPE, doc="Take back a hero's order.", listed=False, field_lines=(299,),
            domain_limits=(80,)
        ),
        rt.ActionInfo(
            name="Hire", type=HIRE_TYPE,
            doc="Buy a hero, on a free cell near the base.",
            listed=True, field_lines=(327, 332), domain_limits=(4, 1)
        ),
        rt.ActionInfo(
            name="Promote", type=PROMOTE_TYPE,
            doc="Buy a level for a hero near the base.",
            listed=True, field_lines=(339,), domain_limits=(8,)
        ),
        rt.ActionInfo(
            name="BuyBack", type=BUYBACK_TYPE, doc="Bring a dead hero back early.", listed=True,
            field_lines=(350, 354), domain_limits=(8, 1)
        ),
        rt.ActionInfo(
            name="CallBack", type=CALLBACK_TYPE,
            doc="Bring a living hero to the base at once.",
            listed=True, field_lines=(360, 362), domain_limits=(8, 1)
        ),
        rt.ActionInfo(
            name="BaseAttack", type=BASEATTACK_TYPE,
            doc="Have the base attack whatever is on a cell.",
            listed=True, field_lines=(368,), domain_limits=(None,)
        ),
        rt.ActionInfo(
            name="Done", type=DONE_TYPE,
            doc="When both camps are done, the round is played.",
            listed=True, field_lines=(), domain_limits=()
        )
    ),
    secret_fields={"Unit": ("foe", "foe_camp", "hurt_in", "order"), "Camp": ("gold", "base_orders")},
    refusals=(
        ("that is no class of hero", 333),
        ("that is not one of the player's heroes", 253),
        ("the base has too many orders", 304),
        ("there is no such Unit", 268), ("there is no such Unit", 275), ("there is no such Unit", 282),
        ("there is no such Unit", 299), ("there is no such Unit", 339), ("there is no such Unit", 350),
        ("there is no such Unit", 360)
    ),
    draws=(
        ("cell", CELL_TYPE), ("item", types.Ref("Unit", 80)), ("window", types.Int(20, 50)),
        ("outcome", types.BOOLEAN), ("mine", types.Ref("Unit", 80))
    ),
    texts=(
        "", "$", "B", "BASE", "BERSERKER", "D", "DRAGON", "H", "HAMMERGUARD", "M", "MASTER", "MINE",
        "OBSERVER", "R", "ROSHAN", "S", "SCOUTER", "Units", "Z", "hp", "id", "kind", "level", "o", "x", "y"
    ),
    hooks=("illegal", "sample", "display"),
    endings=("base_destroyed", "round_limit"),
    marked_lines=()
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    303: 0, 304: 7, 306: 0, 307: 122, 312: 0, 313: 143, 315: 0, 316: 144, 318: 0, 319: 145, 321: 0, 322: 146,
    324: 0, 325: 150, 327: 0, 328: 151, 330: 0, 331: 158, 333: 0, 334: 164, 336: 0, 337: 170, 339: 0,
    340: 177, 341: 154, 342: 155, 347: 156, 348: 155, 352: 178, 353: 179, 354: 180, 355: 181, 356: 182,
    361: 183, 363: 0, 364: 186, 374: 0, 375: 191, 376: 192, 384: 0, 385: 195, 402: 0, 403: 201, 417: 0,
    418: 210, 426: 0, 427: 213, 434: 0, 435: 215, 436: 216, 438: 0, 439: 219, 441: 0, 442: 222, 444: 0,
    445: 225, 447: 0, 448: 228, 457: 0, 458: 230, 459: 231, 468: 0, 469: 234, 481: 0, 482: 237, 491: 0,
    492: 240, 493: 241, 497: 242, 503: 0, 504: 246, 509: 0, 511: 250, 518: 0, 519: 253, 521: 0, 524: 256,
    538: 0, 539: 268, 541: 269, 544: 0, 548: 271, 552: 0, 553: 268, 561: 0, 562: 270, 567: 0, 568: 275,
    570: 276, 573: 0, 577: 278, 579: 0, 580: 275, 588: 0, 589: 277, 599: 0, 600: 282, 602: 283, 605: 0,
    609: 285, 611: 0, 612: 282, 625: 0, 626: 284, 636: 0, 637: 288, 642: 0, 643: 291, 644: 292, 645: 293,
    646: 294, 655: 295, 662: 0, 663: 299, 665: 300, 668: 0, 672: 301, 674: 0, 675: 304, 677: 0, 681: 306,
    682: 308, 687: 309, 693: 312, 703: 0, 705: 319, 714: 322, 727: 0, 728: 326, 731: 0, 734: 333, 736: 0,
    740: 334, 744: 0, 745: 327, 756: 0, 757: 332, 766: 0, 767: 339, 769: 338, 772: 344, 775: 0, 779: 345,
    783: 0, 784: 339, 799: 0, 800: 350, 802: 349, 805: 353, 808: 0, 812: 355, 816: 0, 817: 350, 833: 0,
    834: 354, 843: 0, 844: 360, 846: 359, 849: 361, 852: 0, 856: 363, 860: 0, 861: 360, 874: 0, 875: 362,
    884: 0, 885: 367, 888: 0, 892: 369, 896: 0, 897: 368, 907: 0, 909: 373, 910: 374, 911: 375, 912: 376,
    914: 0, 918: 383, 919: 384, 921: 385, 927: 386, 932: 387, 936: 388, 937: 389, 938: 390, 939: 391,
    941: 392, 942: 393, 943: 394, 945: 395, 949: 396, 950: 397, 955: 398, 956: 399, 957: 400, 959: 0,
    961: 402, 962: 404, 963: 405, 966: 406, 967: 407, 968: 408, 971: 409, 972: 410, 977: 411, 978: 412,
    979: 0, 980: 414, 981: 415, 984: 416, 985: 417, 986: 418, 991: 419, 994: 0, 995: 422, 996: 423, 997: 424,
    1001: 0, 1002: 427, 1003: 428, 1007: 429, 1009: 0, 1010: 432, 1011: 433, 1017: 439, 1018: 431, 1020: 0,
    1022: 441, 1023: 443, 1026: 444, 1027: 445, 1028: 446, 1031: 447, 1040: 450, 1041: 451, 1042: 452,
    1043: 453, 1044: 454, 1045: 455, 1046: 456, 1050: 457, 1051: 458, 1055: 459, 1060: 0, 1061: 462,
    1062: 463, 1064: 0, 1065: 465, 1066: 466, 1067: 467, 1068: 468, 1072: 469, 1073: 470, 1074: 471,
    1079: 472, 1082: 473, 1083: 474, 1084: 475, 1088: 476, 1093: 477, 1094: 0, 1095: 479, 1096: 480,
    1099: 481, 1101: 0, 1102: 483, 1103: 484, 1104: 485, 1109: 488, 1110: 489, 1111: 490, 1112: 491,
    1113: 492, 1114: 493, 1115: 494, 1120: 499, 1123: 500, 1124: 501, 1125: 502, 1126: 503, 1127: 504,
    1128: 505, 1133: 0, 1134: 507, 1135: 508, 1139: 0, 1140: 511, 1146: 0, 1148: 515, 1149: 516, 1151: 517,
    1155: 518, 1161: 523, 1162: 524, 1163: 525, 1167: 526, 1168: 527, 1171: 528, 1177: 0, 1179: 532,
    1185: 533, 1189: 534, 1191: 535, 1204: 543, 1205: 544, 1206: 545, 1207: 546, 1211: 0, 1212: 546,
    1214: 547, 1218: 548, 1223: 549, 1225: 0, 1227: 553, 1244: 0, 1246: 557, 1252: 558, 1253: 559, 1263: 560,
    1269: 561, 1274: 0, 1275: 564, 1285: 0, 1287: 568, 1300: 572, 1301: 573, 1302: 574, 1306: 0, 1307: 577,
    1313: 578, 1314: 579, 1315: 580, 1316: 581, 1319: 582, 1320: 583, 1323: 584, 1324: 585, 1325: 586,
    1326: 587, 1335: 0, 1336: 589, 1337: 590, 1338: 591, 1339: 592, 1343: 593, 1345: 594, 1346: 595, 1348: 0,
    1349: 598, 1350: 599, 1352: 0, 1353: 602, 1358: 0, 1360: 606, 1365: 0, 1367: 610, 1371: 611, 1381: 612,
    1385: 616, 1387: 617, 1395: 608, 1397: 0, 1399: 619, 1400: 621, 1401: 622, 1406: 623, 1407: 624,
    1408: 625, 1413: 626, 1414: 627, 1415: 628, 1416: 629, 1423: 632, 1424: 633, 1426: 0, 1428: 635,
    1429: 637, 1430: 638, 1431: 639, 1433: 640, 1434: 641, 1448: 651, 1449: 652, 1450: 653, 1452: 654,
    1453: 655, 1467: 658, 1468: 659, 1489: 664, 1491: 0, 1554: 268, 1556: 266, 1560: 270, 1562: 266, 1564: 0,
    1566: 268, 1567: 266, 1568: 268, 1574: 0, 1576: 270, 1583: 0, 1585: 275, 1587: 273, 1591: 277, 1593: 273,
    1595: 0, 1597: 275, 1598: 273, 1599: 275, 1605: 0, 1607: 277, 1608: 273, 1609: 277, 1615: 0, 1617: 282,
    1619: 280, 1623: 284, 1625: 280, 1627: 0, 1629: 282, 1630: 280, 1631: 282, 1637: 0, 1639: 284, 1640: 280,
    1641: 284, 1647: 0, 1649: 299, 1651: 297, 1657: 0, 1659: 299, 1666: 0, 1668: 324, 1671: 327, 1673: 324,
    1676: 332, 1678: 324, 1680: 0, 1682: 327, 1683: 324, 1684: 327, 1690: 0, 1692: 332, 1693: 324, 1694: 332,
    1700: 0, 1702: 339, 1704: 336, 1710: 0, 1712: 339, 1713: 336, 1714: 339, 1720: 0, 1722: 350, 1724: 347,
    1728: 354, 1730: 347, 1732: 0, 1734: 350, 1735: 347, 1736: 350, 1742: 0, 1744: 354, 1745: 347, 1746: 354,
    1752: 0, 1754: 360, 1756: 357, 1760: 362, 1762: 357, 1764: 0, 1766: 360, 1767: 357, 1768: 360, 1774: 0,
    1776: 362, 1777: 357, 1778: 362, 1784: 0, 1786: 365, 1789: 368, 1791: 365, 1793: 0, 1795: 368, 1796: 365,
    1797: 368, 1803: 0, 1805: 371, 1807: 0, 1809: 246, 1820: 0, 1822: 246, 1852: 0, 1854: 246, 1938: 0,
    1940: 246, 1980: 0, 1982: 266, 1983: 268, 1984: 266, 1988: 270, 1989: 266, 1993: 0, 1995: 273, 1996: 275,
    1997: 273, 2002: 277, 2003: 273, 2007: 0, 2009: 280, 2010: 282, 2011: 280, 2016: 284, 2017: 280, 2021: 0,
    2023: 324, 2026: 327, 2027: 324, 2031: 332, 2032: 324, 2036: 0, 2038: 336, 2039: 339, 2040: 336, 2047: 0,
    2049: 347, 2050: 350, 2051: 347, 2056: 354, 2057: 347, 2061: 0, 2063: 357, 2064: 360, 2065: 357,
    2070: 362, 2071: 357, 2075: 0, 2077: 365, 2080: 368, 2081: 365, 2085: 0, 2087: 371, 2090: 0, 2092: 266,
    2093: 268, 2094: 266, 2098: 270, 2099: 266, 2104: 0, 2106: 273, 2107: 275, 2108: 273, 2113: 277,
    2114: 273, 2119: 0, 2121: 280, 2122: 282, 2123: 280, 2128: 284, 2129: 280, 2134: 0, 2136: 324, 2139: 327,
    2140: 324, 2144: 332, 2145: 324, 2150: 0, 2152: 336, 2153: 339, 2154: 336, 2162: 0, 2164: 347, 2165: 350,
    2166: 347, 2171: 354, 2172: 347, 2177: 0, 2179: 357, 2180: 360, 2181: 357, 2186: 362, 2187: 357, 2192: 0,
    2194: 365, 2197: 368, 2198: 365, 2203: 0, 2205: 371, 2208: 0, 2210: 266, 2212: 268, 2213: 266, 2217: 270,
    2218: 266, 2223: 0, 2225: 273, 2227: 275, 2228: 273, 2233: 277, 2234: 273, 2239: 0, 2241: 280, 2243: 282,
    2244: 280, 2249: 284, 2250: 280, 2255: 0, 2257: 324, 2261: 327, 2262: 324, 2266: 332, 2267: 324, 2272: 0,
    2274: 336, 2276: 339, 2277: 336, 2282: 0, 2284: 347, 2286: 350, 2287: 347, 2292: 354, 2293: 347, 2298: 0,
    2300: 357, 2302: 360, 2303: 357, 2308: 362, 2309: 357, 2314: 0, 2316: 365, 2320: 368, 2321: 365, 2326: 0,
    2328: 371, 2330: 0, 2332: 266, 2336: 0, 2338: 273, 2342: 0, 2344: 280, 2348: 0, 2350: 324, 2354: 0,
    2356: 336, 2363: 0, 2365: 347, 2369: 0, 2371: 357, 2375: 0, 2377: 365, 2381: 0, 2383: 371, 2386: 0,
    2388: 266, 2389: 268, 2394: 266, 2397: 270, 2400: 266, 2403: 0, 2405: 273, 2406: 275, 2411: 273,
    2415: 277, 2420: 273, 2423: 0, 2425: 280, 2426: 282, 2431: 280, 2435: 284, 2440: 280, 2443: 0, 2445: 324,
    2448: 327, 2453: 324, 2456: 332, 2461: 324, 2464: 0, 2466: 336, 2467: 339, 2472: 336, 2478: 0, 2480: 347,
    2481: 350, 2486: 347, 2490: 354, 2495: 347, 2498: 0, 2500: 357, 2501: 360, 2506: 357, 2510: 362,
    2515: 357, 2518: 0, 2520: 365, 2523: 368, 2528: 365, 2531: 0, 2533: 371
}
