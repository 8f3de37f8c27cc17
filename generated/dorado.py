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
    With `letters`, the columns are labelled as `lettered` names them, and the rows are numbered from 1.
    """

    tiling: Tiling
    width: int
    height: int
    y_up: bool
    title: str
    letters: str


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

    def round_number(self) -> int:
        return self.round  # line 247

    def idle(self, player: int) -> list[int]:
        """Only heroes with no order are listed, but a later order replaces an earlier one."""
        items: list[int] = []  # line 251
        for hero in self.heroes_of(player):
            if not (self.all_Unit[hero].alive and self.all_Unit[hero].order.verb == Verb.STOP):
                continue
            items.append(hero)
        return items

    def own(self, player: int, hero: int) -> int:
        if hero not in self.heroes_of(player):  # line 254
            return 2
        return 0

    def targets(self, unit: int, reach: int) -> list[Cell]:
        items: list[Cell] = []  # line 257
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
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 269
            return 4
        refusal = self.own(actor, hero)  # line 270
        if refusal != 0:
            return refusal
        return 0

    def Move_effect(self, actor: int, hero: int, path: list[Direction]) -> None:
        """Walk a hero along a path, as far as its speed and the ground allow."""
        self.all_Unit[hero].order = Order(  # line 272
            Verb.MOVE, Cell(0, 0), path.copy(), None, Kind.HAMMERGUARD
        )

    def Move_hero_domain(self, actor: int) -> list[int]:
        self.burn(307)  # line 269
        items: list[int] = []
        for item in self.idle(actor):
            if item in items:
                continue
            items.append(item)
        return items

    def Move_path_domain(self, actor: int, hero: int) -> list[list[Direction]]:
        items: list[list[Direction]] = []  # line 271
        for item in STRIDES:
            items.append(item.copy())
        return items

    def Attack_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 276
            return 5
        refusal = self.own(actor, hero)  # line 277
        if refusal != 0:
            return refusal
        return 0

    def Attack_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Have a hero attack whatever is on a cell."""
        self.all_Unit[hero].order = Order(Verb.ATTACK, cell, [], None, Kind.HAMMERGUARD)  # line 279

    def Attack_hero_domain(self, actor: int) -> list[int]:
        self.burn(307)  # line 276
        items: list[int] = []
        for item in self.idle(actor):
            if item in items:
                continue
            items.append(item)
        return items

    def Attack_cell_domain(self, actor: int, hero: int) -> list[Cell]:
        items: list[Cell] = []  # line 278
        seen: set[Cell] = set()
        for item in self.targets(hero, STATS[int(self.all_Unit[hero].kind)].reach):
            self.burn(9)
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def Cast_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 283
            return 6
        refusal = self.own(actor, hero)  # line 284
        if refusal != 0:
            return refusal
        return 0

    def Cast_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Use a hero's skill on a cell. A Berserker's sacrifice ignores the cell."""
        self.all_Unit[hero].order = Order(Verb.CAST, cell, [], None, Kind.HAMMERGUARD)  # line 286

    def Cast_hero_domain(self, actor: int) -> list[int]:
        self.burn(355)  # line 283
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
        items: list[Cell] = []  # line 285
        seen: set[Cell] = set()
        for item in self.skill_targets(hero):
            self.burn(9)
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def can_cast(self, hero: int) -> bool:
        return (  # line 289
            self.round >= self.all_Unit[hero].next_skill
            and self.all_Unit[hero].mana >= rt.lookup(SKILLS, self.all_Unit[hero].kind).mana
        )

    def skill_targets(self, hero: int) -> list[Cell]:
        reach = rt.lookup(SKILLS, self.all_Unit[hero].kind).reach  # line 292
        if self.all_Unit[hero].kind == Kind.HAMMERGUARD:  # line 293
            return self.targets(hero, reach)  # line 294
        ends: list[Cell | None] = []  # line 295
        for dx, dy in ORTHOGONAL:
            ends.append(
                self.shifted(
                    self.all_Unit[hero].cell,
                    dx * math.isqrt(rt.not_negative(reach)),
                    dy * math.isqrt(rt.not_negative(reach))
                )
            )
        items: list[Cell] = []  # line 296
        for cell in ends:
            if cell is None:
                continue
            items.append(rt.some(cell))
        return items

    def Stop_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 300
            return 7
        refusal = self.own(actor, hero)  # line 301
        if refusal != 0:
            return refusal
        return 0

    def Stop_effect(self, actor: int, hero: int) -> None:
        """Take back a hero's order."""
        self.all_Unit[hero].order = Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD)  # line 302

    def may_queue(self, player: int) -> int:
        if len(self.camps[player].base_orders) >= 32:  # line 305
            return 3
        return 0

    def worth_listing(self, player: int, order: Order) -> bool:
        """Whether the gold would last, after the base's earlier orders, and none of them is like this one."""
        self.burn(356)  # line 307
        earlier: list[Order] = []  # line 309
        for other_ in self.camps[player].base_orders:
            if other_.verb == Verb.ATTACK:
                continue
            earlier.append(Order(other_[0], other_[1], other_[2].copy(), other_[3], other_[4]))
        repeated = False  # line 310
        for other_2 in earlier:
            self.burn(23)
            if (other_2.verb, other_2.hero, other_2.kind) == (order.verb, order.hero, order.kind):
                repeated = True
                break
        holds = not repeated  # line 313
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
        items: list[Cell] = []  # line 320
        for order in self.camps[player].base_orders:
            items.append(order.cell)
        items_: list[Cell] = []
        for unit in self.all_Unit:
            if self.all_Unit[unit].camp != player:
                continue
            items_.append(self.all_Unit[unit].cell)
        taken: list[Cell] = items + items_
        first: Cell  # line 323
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
        refusal = self.may_queue(actor)  # line 327
        if refusal != 0:
            return refusal
        return 0

    def Hire_conditions_1(self, actor: int, kind: Kind) -> int:
        if kind not in CLASSES_:  # line 334
            return 1
        return 0

    def Hire_effect(self, actor: int, kind: Kind, cell: Cell) -> None:
        """Buy a hero, on a free cell near the base."""
        if len(self.camps[actor].base_orders) >= 32:  # line 335
            rt.fail(rt.Fault.FULL, 32)
        self.camps[actor].base_orders.append(Order(Verb.HIRE, cell, [], None, kind))

    def Hire_kind_domain(self, actor: int) -> list[Kind]:
        items: list[Kind] = []  # line 328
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
        items: list[Cell] = []  # line 333
        seen: set[Cell] = set()
        for item in self.doorstep(actor):
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def Promote_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 340
            return 8
        refusal = self.may_queue(actor)  # line 339
        if refusal != 0:
            return refusal
        refusal_ = self.own(actor, hero)  # line 345
        if refusal_ != 0:
            return refusal_
        return 0

    def Promote_effect(self, actor: int, hero: int) -> None:
        """Buy a level for a hero near the base."""
        if len(self.camps[actor].base_orders) >= 32:  # line 346
            rt.fail(rt.Fault.FULL, 32)
        self.camps[actor].base_orders.append(Order(Verb.PROMOTE, Cell(0, 0), [], hero, Kind.HAMMERGUARD))

    def Promote_hero_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 340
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
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 351
            return 9
        refusal = self.may_queue(actor)  # line 350
        if refusal != 0:
            return refusal
        refusal_ = self.own(actor, hero)  # line 354
        if refusal_ != 0:
            return refusal_
        return 0

    def BuyBack_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Bring a dead hero back early."""
        if len(self.camps[actor].base_orders) >= 32:  # line 356
            rt.fail(rt.Fault.FULL, 32)
        self.camps[actor].base_orders.append(Order(Verb.BUY_BACK, cell, [], hero, Kind.HAMMERGUARD))

    def BuyBack_hero_domain(self, actor: int) -> list[int]:
        self.burn(318)  # line 351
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
        items: list[Cell] = []  # line 355
        seen: set[Cell] = set()
        for item in self.doorstep(actor):
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def CallBack_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 361
            return 10
        refusal = self.may_queue(actor)  # line 360
        if refusal != 0:
            return refusal
        refusal_ = self.own(actor, hero)  # line 362
        if refusal_ != 0:
            return refusal_
        return 0

    def CallBack_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Bring a living hero to the base at once."""
        if len(self.camps[actor].base_orders) >= 32:  # line 364
            rt.fail(rt.Fault.FULL, 32)
        self.camps[actor].base_orders.append(Order(Verb.CALL_BACK, cell, [], hero, Kind.HAMMERGUARD))

    def CallBack_hero_domain(self, actor: int) -> list[int]:
        self.burn(333)  # line 361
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
        items: list[Cell] = []  # line 363
        seen: set[Cell] = set()
        for item in self.doorstep(actor):
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def BaseAttack_conditions_0(self, actor: int) -> int:
        refusal = self.may_queue(actor)  # line 368
        if refusal != 0:
            return refusal
        return 0

    def BaseAttack_effect(self, actor: int, cell: Cell) -> None:
        """Have the base attack whatever is on a cell."""
        if len(self.camps[actor].base_orders) >= 32:  # line 370
            rt.fail(rt.Fault.FULL, 32)
        self.camps[actor].base_orders.append(Order(Verb.ATTACK, cell, [], None, Kind.HAMMERGUARD))

    def BaseAttack_cell_domain(self, actor: int) -> list[Cell]:
        items: list[Cell] = []  # line 369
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
        self.ready.add(actor)  # line 374
        if len(self.ready) == 2:  # line 375
            self.ready = set()  # line 376
            self.play_round()  # line 377

    def on_illegal(self, actor: int) -> None:
        pass

    def play_round(self) -> None:
        self.burn(314)  # line 384
        for unit in self.all_Unit:  # line 385
            self.burn(32)
            if (  # line 386
                self.all_Unit[unit].camp is None
                and self.all_Unit[unit].foe is not None
                and self.all_Unit[rt.some(self.all_Unit[unit].foe)].alive
                and rt.i64(self.round - self.all_Unit[unit].hurt_in) <= 5
            ):
                self.all_Unit[unit].order = Order(  # line 387
                    Verb.ATTACK,
                    self.all_Unit[rt.some(self.all_Unit[unit].foe)].cell,
                    [], None, Kind.HAMMERGUARD
                )
        entities: list[int] = list(self.all_Unit)  # line 388
        for unit_ in entities:
            if unit_ not in self.all_Unit:
                continue
            if self.all_Unit[unit_].alive:  # line 389
                self.act(unit_)  # line 390
        self.walk()  # line 391
        for unit_2 in self.all_Unit:  # line 392
            self.burn(78)
            if self.all_Unit[unit_2].alive and self.all_Unit[unit_2].hp <= 0:  # line 393
                self.die(unit_2)  # line 394
        for unit_3 in self.all_Unit:  # line 395
            self.burn(106)
            if (  # line 396
                self.all_Unit[unit_3].kind == Kind.MINE
                and (self.all_Unit[unit_3].window != 0 or self.all_Unit[unit_3].cell == MINES[0])
            ):
                self.mine_gold(self.all_Unit[unit_3].cell)  # line 397
        entities_: list[int] = list(self.all_Unit)  # line 398
        for unit_4 in entities_:
            if unit_4 not in self.all_Unit:
                continue
            self.burn(107)
            self.keep_up(unit_4)  # line 399
        self.shift_windows()  # line 400
        self.round = rt.narrow(self.round + 1, 0, 1000)  # line 401

    def act(self, unit: int) -> None:
        """A unit that has fallen to 0 in this round still acts."""
        self.burn(518)  # line 403
        if self.all_Unit[unit].kind == Kind.MASTER:  # line 405
            for friend in self.heroes_near(  # line 406
                rt.some(self.all_Unit[unit].camp), self.all_Unit[unit].cell, 100
            ):
                self.heal(friend, self.full_hp(friend) // 100, 0)  # line 407
        if self.all_Unit[unit].kind == Kind.BASE:  # line 408
            for friend_ in self.heroes_near(  # line 409
                rt.some(self.all_Unit[unit].camp), self.all_Unit[unit].cell, 36
            ):
                self.heal(friend_, 40, 10)  # line 410
            base_orders: list[Order] = [  # line 411
                Order(_0[0], _0[1], _0[2].copy(), _0[3], _0[4])
                for _0 in self.camps[rt.some(self.all_Unit[unit].camp)].base_orders
            ]
            for order in base_orders:
                if order.verb == Verb.ATTACK:  # line 412
                    self.attack(unit, order.cell)  # line 413
                else:
                    self.trade(rt.some(self.all_Unit[unit].camp), order)  # line 415
            self.camps[rt.some(self.all_Unit[unit].camp)] = self.camps[  # line 416
                rt.some(self.all_Unit[unit].camp)
            ]._replace(base_orders=[])
        if self.all_Unit[unit].order.verb == Verb.ATTACK and not self.all_Unit[unit].stunned:  # line 417
            self.attack(unit, self.all_Unit[unit].order.cell)  # line 418
        if (  # line 419
            self.all_Unit[unit].order.verb == Verb.CAST
            and not self.all_Unit[unit].stunned
            and self.can_cast(unit)
        ):
            cell: Cell = self.all_Unit[unit].order.cell  # line 420
            self.cast(unit, cell)

    def heal(self, unit: int, hp: int, mana: int) -> None:
        if self.all_Unit[unit].hp > 0:  # line 423
            self.all_Unit[unit].hp = min(rt.i64(self.all_Unit[unit].hp + hp), self.full_hp(unit))  # line 424
            self.all_Unit[unit].mana = rt.narrow(  # line 425
                min(rt.i64(self.all_Unit[unit].mana + mana), FULL_MANA), 0, 200
            )

    def hurt(self, unit: int, damage: int, foe: int) -> None:
        self.all_Unit[unit].hp = rt.i64(self.all_Unit[unit].hp - damage)  # line 428
        part, part_, part_2 = (foe, self.all_Unit[foe].camp, self.round)  # line 429
        self.all_Unit[unit].foe = part
        self.all_Unit[unit].foe_camp = part_
        self.all_Unit[unit].hurt_in = part_2
        self.emit(6, HurtEvent(unit, self.all_Unit[unit].cell, damage))  # line 430

    def victim_at(self, unit: int, cell: Cell, reach: int) -> int | None:
        other_: int | None = self.unit_at(cell)  # line 433
        if (  # line 434
            other_ is not None
            and self.all_Unit[rt.some(other_)].camp != self.all_Unit[unit].camp
            and self.all_Unit[rt.some(other_)].kind != Kind.MINE
            and self.squared_distance(self.all_Unit[unit].cell, cell) <= reach
        ):
            return other_  # line 440
        return None  # line 432

    def attack(self, unit: int, cell: Cell) -> None:
        """A Hammerguard also shakes the enemy heroes near its victim, and a Berserker plunders gold."""
        self.burn(432)  # line 442
        victim: int | None = self.victim_at(  # line 444
            unit, cell, STATS[int(self.all_Unit[unit].kind)].reach
        )
        if victim is None or self.round < self.all_Unit[unit].next_attack:  # line 445
            return  # line 446
        self.all_Unit[unit].next_attack = rt.i64(  # line 447
            self.round + STATS[int(self.all_Unit[unit].kind)].cooldown
        )
        damage = max(  # line 448
            rt.i64(
                self.grown(unit, STATS[int(self.all_Unit[unit].kind)].attack)
                - self.grown(
                    rt.some(victim), STATS[int(self.all_Unit[rt.some(victim)].kind)].defence
                )
            ),
            LEAST_DAMAGE
        )
        self.hurt(rt.some(victim), rt.i64(damage + self.all_Unit[unit].stake), unit)  # line 451
        self.return_stake(unit)  # line 452
        if self.all_Unit[unit].kind == Kind.HAMMERGUARD:  # line 453
            for other_ in self.heroes_near(1 - rt.some(self.all_Unit[unit].camp), cell, 8):  # line 454
                if other_ != victim:  # line 455
                    self.hurt(other_, damage // 2, unit)  # line 456
        if (  # line 457
            self.all_Unit[unit].kind == Kind.BERSERKER
            and self.all_Unit[rt.some(victim)].kind <= Kind.BASE
        ):
            loot = min(10, self.camps[rt.some(self.all_Unit[rt.some(victim)].camp)].gold)  # line 458
            number = rt.i64(self.camps[rt.some(self.all_Unit[rt.some(victim)].camp)].gold - loot)  # line 459
            self.camps[rt.some(self.all_Unit[rt.some(victim)].camp)] = self.camps[
                rt.some(self.all_Unit[rt.some(victim)].camp)
            ]._replace(gold=number)
            number_ = rt.i64(self.camps[rt.some(self.all_Unit[unit].camp)].gold + loot)  # line 460
            self.camps[rt.some(self.all_Unit[unit].camp)] = self.camps[
                rt.some(self.all_Unit[unit].camp)
            ]._replace(gold=number_)

    def return_stake(self, unit: int) -> None:
        self.heal(unit, self.all_Unit[unit].stake, 0)  # line 463
        self.all_Unit[unit].stake = 0  # line 464

    def cast(self, hero: int, cell: Cell) -> None:
        self.burn(419)  # line 466
        skill: Skill = rt.lookup(SKILLS, self.all_Unit[hero].kind)  # line 467
        victim: int | None = self.victim_at(hero, cell, skill.reach)  # line 468
        vacant = (  # line 469
            self.squared_distance(self.all_Unit[hero].cell, cell) <= skill.reach
            and self.is_free(cell)
        )
        if self.all_Unit[hero].kind == Kind.HAMMERGUARD and victim is not None:  # line 470
            self.hurt(rt.some(victim), 80 + 30 * self.all_Unit[hero].level, hero)  # line 471
            self.all_Unit[rt.some(victim)].stun_ends = (  # line 472
                0
                if self.all_Unit[rt.some(victim)].kind in [Kind.BASE, Kind.OBSERVER]
                else self.round + 2
            )
        elif (  # line 473
            self.all_Unit[hero].kind == Kind.MASTER and vacant and self.height(cell) < ROCK_HEIGHT
        ):
            self.all_Unit[hero].cell = cell  # line 474
        elif self.all_Unit[hero].kind == Kind.BERSERKER and self.all_Unit[hero].hp > 0:  # line 475
            part, part_, part_2 = (rt.i64(self.all_Unit[hero].hp - 1), self.round + 4, 1)  # line 476
            self.all_Unit[hero].stake = part
            self.all_Unit[hero].stake_returns = part_
            self.all_Unit[hero].hp = part_2
        elif (  # line 477
            self.all_Unit[hero].kind == Kind.SCOUTER
            and vacant
            and abs(self.height(cell) - self.height(self.all_Unit[hero].cell)) <= 1
        ):
            self.place(Kind.OBSERVER, self.all_Unit[hero].camp, cell)  # line 478
        else:
            return  # line 480
        self.all_Unit[hero].mana = rt.narrow(  # line 481
            rt.i64(self.all_Unit[hero].mana - skill.mana), 0, 200
        )
        self.all_Unit[hero].next_skill = rt.i64(self.round + skill.cooldown)  # line 482

    def trade(self, player: int, order: Order) -> None:
        self.burn(607)  # line 484
        cost, hero, cell = (self.price(player, order), order.hero, order.cell)  # line 485
        room = (  # line 486
            self.squared_distance(BASES[player], cell) <= BASE_REACH
            and self.is_free(cell)
            and self.height(cell) < ROCK_HEIGHT
        )
        if cost > self.camps[player].gold:  # line 489
            return  # line 490
        if order.verb == Verb.HIRE and room and len(self.heroes_of(player)) < MOST_HEROES:  # line 491
            recruit = self.place(order.kind, player, cell)  # line 492
            self.all_Unit[recruit].worth = cost  # line 493
            self.emit(5, HiredEvent(player, recruit, order.kind))  # line 494
        elif (  # line 495
            order.verb == Verb.PROMOTE
            and hero in self.heroes_near(player, BASES[player], BASE_REACH)
            and self.all_Unit[rt.some(hero)].level < TOP_LEVEL
        ):
            self.all_Unit[rt.some(hero)].level = rt.narrow(  # line 500
                self.all_Unit[rt.some(hero)].level + 1, 0, 5
            )
            self.all_Unit[rt.some(hero)].worth = rt.i64(self.all_Unit[rt.some(hero)].worth + cost)  # line 501
            self.heal(rt.some(hero), STATS[int(self.all_Unit[rt.some(hero)].kind)].hp[1], 0)  # line 502
        elif order.verb == Verb.BUY_BACK and room and not self.all_Unit[rt.some(hero)].alive:  # line 503
            self.revive(rt.some(hero), cell)  # line 504
        elif order.verb == Verb.CALL_BACK and room and self.all_Unit[rt.some(hero)].alive:  # line 505
            part, part_ = (cell, Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD))  # line 506
            self.all_Unit[rt.some(hero)].cell = part
            self.all_Unit[rt.some(hero)].order = Order(
                part_[0], part_[1], part_[2].copy(), part_[3], part_[4]
            )
        else:
            return  # line 508
        self.camps[player] = self.camps[player]._replace(  # line 509
            gold=rt.i64(self.camps[player].gold - cost)
        )

    def is_walking(self, unit: int) -> bool:
        return (  # line 512
            self.all_Unit[unit].order.verb == Verb.MOVE
            and self.all_Unit[unit].alive
            and not self.all_Unit[unit].stunned
        )

    def walkable(self, unit: int) -> list[Cell]:
        """The unit's own cell, and then its path as far as the first bad step."""
        trail: list[Cell | None] = [self.all_Unit[unit].cell]  # line 516
        for direction in self.all_Unit[unit].order.path:  # line 517
            self.burn(421)
            cell: Cell | None = self.shifted(  # line 518
                rt.some(rt.last(trail, -1)), ORTHOGONAL[int(direction)][0],
                ORTHOGONAL[int(direction)][1]
            )
            if (  # line 519
                cell is None
                or abs(self.height(rt.some(cell)) - self.height(rt.some(rt.last(trail, -1)))) > 1
                or self.squared_distance(rt.some(cell), self.all_Unit[unit].cell)
                > self.speed(unit)
            ):
                break  # line 524
            holder: int | None = self.unit_at(rt.some(cell))  # line 525
            if (  # line 526
                self.by_a_mine(rt.some(cell))
                or holder is not None and not self.is_walking(rt.some(holder))
            ):
                break  # line 527
            if len(trail) >= 100000:  # line 528
                rt.fail(rt.Fault.FULL, 100000)
            trail.append(cell)
        items: list[Cell] = []  # line 529
        for item in trail:
            self.burn(10)
            items.append(rt.some(item))
        return items

    def walk(self) -> None:
        """While two would end on one cell, the one that has come farther backs up. A coin decides a tie."""
        walkers: list[int] = []  # line 533
        for unit in self.all_Unit:
            self.burn(28)
            if not self.is_walking(unit):
                continue
            walkers.append(unit)
        trails: list[list[Cell]] = []  # line 534
        for unit_ in walkers:
            self.burn(37)
            trails.append(self.walkable(unit_))
        while True:  # line 535
            self.burn(68)
            clash: tuple[int, int] | None = None  # line 536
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
            if clash is None:  # line 544
                break  # line 545
            a_, b_ = rt.some(clash)  # line 546
            happens: bool  # line 547
            if len(rt.at(trails, a_)) == len(rt.at(trails, b_)):
                happens_ = self.happens(0.5)
                happens = happens_
            else:
                happens = len(rt.at(trails, a_)) > len(rt.at(trails, b_))
            first_backs = happens
            index = a_ if first_backs else b_  # line 548
            if not rt.at(trails, index):
                rt.fail(rt.Fault.EMPTY)
            rt.at(trails, index).pop()
        number = min(len(walkers), len(trails))  # line 549
        for position in range(number):
            unit_2 = walkers[position]
            trail: list[Cell] = trails[position]
            self.burn(12)
            self.all_Unit[unit_2].cell = rt.last(trail, -1)  # line 550

    def nearest_free(self, centre: Cell) -> Cell:
        """Ties go to the smaller x, and then y."""
        first: Cell  # line 554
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
        self.emit(  # line 558
            7,
            DiedEvent(
                unit, self.all_Unit[unit].kind, self.all_Unit[unit].camp, self.all_Unit[unit].cell
            )
        )
        if self.all_Unit[unit].foe_camp is not None:  # line 559
            number = rt.i64(  # line 560
                self.camps[rt.some(self.all_Unit[unit].foe_camp)].gold
                + rt.i64(
                    STATS[int(self.all_Unit[unit].kind)].bounty
                    + rt.i64(2 * self.all_Unit[unit].worth) // 5
                )
            )
            self.camps[rt.some(self.all_Unit[unit].foe_camp)] = self.camps[
                rt.some(self.all_Unit[unit].foe_camp)
            ]._replace(gold=number)
        part, part_, part_2, part_3, part_4 = (False, 0, 0, 0, None)  # line 561
        self.all_Unit[unit].alive = part
        self.all_Unit[unit].hp = part_
        self.all_Unit[unit].stake = part_2
        self.all_Unit[unit].stun_ends = part_3
        self.all_Unit[unit].foe = part_4
        self.all_Unit[unit].returns = rt.i64(  # line 562
            rt.i64(self.round + STATS[int(self.all_Unit[unit].kind)].absence)
            + 5 * self.all_Unit[unit].level
        )

    def revive(self, unit: int, cell: Cell) -> None:
        part, part_, part_2, part_3, part_4 = (  # line 565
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
        rates: list[int] = []  # line 569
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
        for player_ in range(2):  # line 573
            if rates[player_] > rates[1 - player_]:  # line 574
                self.camps[player_] = self.camps[player_]._replace(  # line 575
                    gold=rt.i64(self.camps[player_].gold + rates[player_])
                )

    def keep_up(self, unit: int) -> None:
        part, part_ = (  # line 578
            Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD),
            self.all_Unit[unit].stun_ends > self.round
        )
        self.all_Unit[unit].order = Order(part[0], part[1], part[2].copy(), part[3], part[4])
        self.all_Unit[unit].stunned = part_
        if self.all_Unit[unit].kind == Kind.OBSERVER:  # line 579
            self.all_Unit[unit].hp = rt.i64(self.all_Unit[unit].hp - 1)  # line 580
            if self.all_Unit[unit].hp <= 0:  # line 581
                if unit not in self.all_Unit:  # line 582
                    rt.fail(rt.Fault.DELETED)
                del self.all_Unit[unit]
        elif self.all_Unit[unit].alive:  # line 583
            self.heal(  # line 584
                unit, 1 if self.all_Unit[unit].kind == Kind.BASE else self.full_hp(unit) // 100, 2
            )
            if self.all_Unit[unit].stake_returns == self.round:  # line 585
                self.return_stake(unit)  # line 586
        elif self.all_Unit[unit].returns == self.round:  # line 587
            self.revive(  # line 588
                unit,
                self.nearest_free(
                    self.all_Unit[unit].cell
                    if self.all_Unit[unit].camp is None
                    else BASES[rt.some(self.all_Unit[unit].camp)]
                )
            )

    def shift_windows(self) -> None:
        self.burn(747)  # line 590
        for mine in self.outer_mines():  # line 591
            self.all_Unit[mine].window = max(self.all_Unit[mine].window - 1, 0)  # line 592
        total = 0  # line 593
        for mine_ in self.outer_mines():
            total += self.all_Unit[mine_].window > 0
        if total < 4:
            outer_mines: list[int] = self.outer_mines()  # line 594
            mine_2 = self.choose(4, outer_mines)
            if self.all_Unit[mine_2].window == 0:  # line 595
                self.open_mine(mine_2)  # line 596

    def open_mine(self, mine: int) -> None:
        window = self.choose(2, range(20, 51))  # line 599
        self.all_Unit[mine].window = window  # line 600

    def property(self, player: int) -> int:
        total = 0  # line 603
        for hero in self.heroes_of(player):
            total += self.all_Unit[hero].worth
        return rt.i64(self.camps[player].gold + rt.i64(total))

    def points(self, merit: list[int]) -> list[float]:
        """The greater merit wins. A win scores 1 and a draw 0.5."""
        items: list[float] = []  # line 607
        for player in range(2):
            items.append(0.5 if merit[0] == merit[1] else float(merit[player] > merit[1 - player]))
        return items

    def terminal(self) -> list[tuple[float]] | None:
        """A camp whose base falls loses."""
        standing: list[int] = []  # line 611
        for player in range(2):
            self.burn(279)
            standing.append(self.all_Unit[self.base_of(player)].alive)
        best = 0  # line 612
        found = False
        for item in standing:
            if not found or item < best:
                found = True
                best = item
        if not found:
            rt.fail(rt.Fault.EMPTY)
        if best == 0:
            self.note_ending(0)
            items: list[tuple[float]] = []  # line 613
            for item_ in self.points(standing):
                items.append((item_,))
            return items
        if self.round == ROUNDS:  # line 617
            self.note_ending(1)
            items_: list[tuple[float]] = []  # line 618
            items_2: list[int] = []
            for player_ in range(2):
                self.burn(290)
                items_2.append(self.property(player_))
            for item_2 in self.points(items_2):
                items_.append((item_2,))
            return items_
        return None  # line 609

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        """What is unseen is taken to be where it started, and the enemy to have at least four heroes."""
        self.burn(383)  # line 620
        enemy = 1 - viewer  # line 622
        items: list[tuple[Kind, int | None, Cell]] = []  # line 623
        for kind, cell in NEUTRALS:
            items.append((kind, None, cell))
        for kind_, camp, cell_ in [(Kind.BASE, enemy, BASES[enemy])] + items:
            self.burn(75)
            if not self.sees(viewer, cell_):  # line 624
                unit = self.place(kind_, camp, cell_)  # line 625
                holds = kind_ == Kind.MINE and cell_ != MINES[0]  # line 626
                if holds:
                    happens = self.happens(0.6)
                    holds = happens
                if holds:
                    self.open_mine(unit)  # line 627
        self.camps[enemy] = self.camps[enemy]._replace(gold=0 if self.round != 0 else 1024)  # line 628
        for kind_2 in (CLASSES_[len(self.heroes_of(enemy)):] if self.round != 0 else []):  # line 629
            items_: list[Cell] = []  # line 630
            for cell_2 in self.disc(BASES[enemy], 4 * BASE_REACH):
                self.burn(36)
                if not (self.is_free(cell_2) and not self.sees(viewer, cell_2)):
                    continue
                items_.append(cell_2)
            cell_3: Cell = self.choose(0, items_)
            hero = self.place(kind_2, enemy, cell_3)  # line 633
            self.all_Unit[hero].worth = HERO_PRICE  # line 634

    def display(self, viewer: int, observation: ObservationFields) -> None:
        """Each tile stands for five cells by five."""
        self.burn(377)  # line 636
        self.emit(0, BoardEvent(Tiling.SQUARES, WIDTH // 5, HEIGHT // 5, False, "", ""))  # line 638
        for x in range(WIDTH // 5):  # line 639
            for y in range(HEIGHT // 5):  # line 640
                self.burn(141)
                cell: Cell = Cell(5 * x + 2, 5 * y + 2)  # line 641
                self.emit(  # line 642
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
        for cell_ in MINES:  # line 652
            self.emit(1, TileEvent(cell_.x // 5, cell_.y // 5, Paint.SAND, "$", None, None))  # line 653
        for unit in self.all_Unit:  # line 654
            self.burn(66)
            if self.all_Unit[unit].alive and self.all_Unit[unit].kind != Kind.MINE:  # line 655
                self.emit(  # line 656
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
            if self.all_Unit[unit].kind <= Kind.BASE:  # line 659
                row: RowEvent = RowEvent(  # line 660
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
        self.emit(4, ScoreEvent(viewer, float(self.property(viewer))))  # line 665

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
        if known < 1:  # line 269
            return 0
        self.refuel()  # line 267
        refusal = self.Move_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 271
            return 0
        return 0  # line 267

    def Move_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 269
        self.refuel()  # line 267
        for hero in self.Move_hero_domain(actor):  # line 269
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Move_path_choices(self, actor: int, hero: int) -> list[list[Direction]]:
        """The values of a field, up to one more than can be listed."""
        values: list[list[Direction]] = []  # line 271
        for path in self.Move_path_domain(actor, hero):
            values.append(path.copy())
            if len(values) > 100000:
                break
        return values

    def Attack_validate(self, actor: int, known: int, hero: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 276
            return 0
        self.refuel()  # line 274
        refusal = self.Attack_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 278
            return 0
        return 0  # line 274

    def Attack_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 276
        self.refuel()  # line 274
        for hero in self.Attack_hero_domain(actor):  # line 276
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Attack_cell_choices(self, actor: int, hero: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 278
        self.refuel()  # line 274
        for cell in self.Attack_cell_domain(actor, hero):  # line 278
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def Cast_validate(self, actor: int, known: int, hero: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 283
            return 0
        self.refuel()  # line 281
        refusal = self.Cast_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 285
            return 0
        return 0  # line 281

    def Cast_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 283
        self.refuel()  # line 281
        for hero in self.Cast_hero_domain(actor):  # line 283
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Cast_cell_choices(self, actor: int, hero: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 285
        self.refuel()  # line 281
        for cell in self.Cast_cell_domain(actor, hero):  # line 285
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def Stop_validate(self, actor: int, known: int, hero: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 300
            return 0
        self.refuel()  # line 298
        refusal = self.Stop_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        return 0

    def Stop_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 300
        for hero in self.all_Unit:
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def Hire_validate(self, actor: int, known: int, kind: Kind, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Hire_conditions_0(actor)  # line 325
        if refusal != 0:
            return refusal
        if known < 1:  # line 328
            return 0
        refusal_ = self.Hire_conditions_1(actor, kind)  # line 325
        if refusal_ != 0:
            return refusal_
        if known < 2:  # line 333
            return 0
        return 0  # line 325

    def Hire_kind_choices(self, actor: int) -> list[Kind]:
        """The values of a field, up to one more than can be listed."""
        values: list[Kind] = []  # line 328
        self.refuel()  # line 325
        for kind in self.Hire_kind_domain(actor):  # line 328
            values.append(kind)
            if len(values) > 100000:
                break
        return values

    def Hire_cell_choices(self, actor: int, kind: Kind) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 333
        self.refuel()  # line 325
        for cell in self.Hire_cell_domain(actor, kind):  # line 333
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def Promote_validate(self, actor: int, known: int, hero: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 340
            return 0
        self.refuel()  # line 337
        refusal = self.Promote_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        return 0

    def Promote_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 340
        self.refuel()  # line 337
        for hero in self.Promote_hero_domain(actor):  # line 340
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def BuyBack_validate(self, actor: int, known: int, hero: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 351
            return 0
        self.refuel()  # line 348
        refusal = self.BuyBack_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 355
            return 0
        return 0  # line 348

    def BuyBack_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 351
        self.refuel()  # line 348
        for hero in self.BuyBack_hero_domain(actor):  # line 351
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def BuyBack_cell_choices(self, actor: int, hero: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 355
        self.refuel()  # line 348
        for cell in self.BuyBack_cell_domain(actor, hero):  # line 355
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def CallBack_validate(self, actor: int, known: int, hero: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 361
            return 0
        self.refuel()  # line 358
        refusal = self.CallBack_conditions_1(actor, hero)
        if refusal != 0:
            return refusal
        if known < 2:  # line 363
            return 0
        return 0  # line 358

    def CallBack_hero_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 361
        self.refuel()  # line 358
        for hero in self.CallBack_hero_domain(actor):  # line 361
            values.append(hero)
            if len(values) > 100000:
                break
        return values

    def CallBack_cell_choices(self, actor: int, hero: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 363
        self.refuel()  # line 358
        for cell in self.CallBack_cell_domain(actor, hero):  # line 363
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def BaseAttack_validate(self, actor: int, known: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.BaseAttack_conditions_0(actor)  # line 366
        if refusal != 0:
            return refusal
        if known < 1:  # line 369
            return 0
        return 0  # line 366

    def BaseAttack_cell_choices(self, actor: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 369
        self.refuel()  # line 366
        for cell in self.BaseAttack_cell_domain(actor):  # line 369
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def Done_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        return 0  # line 372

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
        self.refuel()  # line 267
        for hero in self.Move_hero_domain(actor):  # line 269
            self.count_tries(1)  # line 267
            self.refuel()
            if self.Move_conditions_1(actor, hero) != 0:
                continue
            for path in self.Move_path_domain(actor, hero):  # line 271
                self.count_tries(1)  # line 267
                self.count_tries(1)
                self.offer(0, (hero, path.copy()))

    def Attack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 274
        for hero in self.Attack_hero_domain(actor):  # line 276
            self.count_tries(1)  # line 274
            self.refuel()
            if self.Attack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.Attack_cell_domain(actor, hero):  # line 278
                self.count_tries(1)  # line 274
                self.count_tries(1)
                self.offer(1, (hero, cell))

    def Cast_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 281
        for hero in self.Cast_hero_domain(actor):  # line 283
            self.count_tries(1)  # line 281
            self.refuel()
            if self.Cast_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.Cast_cell_domain(actor, hero):  # line 285
                self.count_tries(1)  # line 281
                self.count_tries(1)
                self.offer(2, (hero, cell))

    def Hire_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Hire_conditions_0(actor) != 0:  # line 325
            return
        self.refuel()
        for kind in self.Hire_kind_domain(actor):  # line 328
            self.count_tries(1)  # line 325
            if self.Hire_conditions_1(actor, kind) != 0:
                continue
            self.refuel()
            for cell in self.Hire_cell_domain(actor, kind):  # line 333
                self.count_tries(1)  # line 325
                self.count_tries(1)
                self.offer(4, (kind, cell))

    def Promote_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 337
        for hero in self.Promote_hero_domain(actor):  # line 340
            self.count_tries(1)  # line 337
            self.count_tries(1)
            self.refuel()
            if self.Promote_conditions_1(actor, hero) != 0:
                continue
            self.offer(5, (hero,))

    def BuyBack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 348
        for hero in self.BuyBack_hero_domain(actor):  # line 351
            self.count_tries(1)  # line 348
            self.refuel()
            if self.BuyBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.BuyBack_cell_domain(actor, hero):  # line 355
                self.count_tries(1)  # line 348
                self.count_tries(1)
                self.offer(6, (hero, cell))

    def CallBack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 358
        for hero in self.CallBack_hero_domain(actor):  # line 361
            self.count_tries(1)  # line 358
            self.refuel()
            if self.CallBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.CallBack_cell_domain(actor, hero):  # line 363
                self.count_tries(1)  # line 358
                self.count_tries(1)
                self.offer(7, (hero, cell))

    def BaseAttack_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.BaseAttack_conditions_0(actor) != 0:  # line 366
            return
        self.refuel()
        for cell in self.BaseAttack_cell_domain(actor):  # line 369
            self.count_tries(1)  # line 366
            self.count_tries(1)
            self.offer(8, (cell,))

    def Done_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(1)  # line 372
        self.offer(9, ())

    def Move_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 267
        for hero in self.Move_hero_domain(actor):  # line 269
            self.count_tries(1)  # line 267
            self.refuel()
            if self.Move_conditions_1(actor, hero) != 0:
                continue
            for _path in self.Move_path_domain(actor, hero):  # line 271
                self.count_tries(1)  # line 267
                self.count_tries(1)
                return True
        return False

    def Attack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 274
        for hero in self.Attack_hero_domain(actor):  # line 276
            self.count_tries(1)  # line 274
            self.refuel()
            if self.Attack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for _cell in self.Attack_cell_domain(actor, hero):  # line 278
                self.count_tries(1)  # line 274
                self.count_tries(1)
                return True
        return False

    def Cast_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 281
        for hero in self.Cast_hero_domain(actor):  # line 283
            self.count_tries(1)  # line 281
            self.refuel()
            if self.Cast_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for _cell in self.Cast_cell_domain(actor, hero):  # line 285
                self.count_tries(1)  # line 281
                self.count_tries(1)
                return True
        return False

    def Hire_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Hire_conditions_0(actor) != 0:  # line 325
            return False
        self.refuel()
        for kind in self.Hire_kind_domain(actor):  # line 328
            self.count_tries(1)  # line 325
            if self.Hire_conditions_1(actor, kind) != 0:
                continue
            self.refuel()
            for _cell in self.Hire_cell_domain(actor, kind):  # line 333
                self.count_tries(1)  # line 325
                self.count_tries(1)
                return True
        return False

    def Promote_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 337
        for hero in self.Promote_hero_domain(actor):  # line 340
            self.count_tries(1)  # line 337
            self.count_tries(1)
            self.refuel()
            if self.Promote_conditions_1(actor, hero) != 0:
                continue
            return True
        return False

    def BuyBack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 348
        for hero in self.BuyBack_hero_domain(actor):  # line 351
            self.count_tries(1)  # line 348
            self.refuel()
            if self.BuyBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for _cell in self.BuyBack_cell_domain(actor, hero):  # line 355
                self.count_tries(1)  # line 348
                self.count_tries(1)
                return True
        return False

    def CallBack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 358
        for hero in self.CallBack_hero_domain(actor):  # line 361
            self.count_tries(1)  # line 358
            self.refuel()
            if self.CallBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for _cell in self.CallBack_cell_domain(actor, hero):  # line 363
                self.count_tries(1)  # line 358
                self.count_tries(1)
                return True
        return False

    def BaseAttack_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.BaseAttack_conditions_0(actor) != 0:  # line 366
            return False
        self.refuel()
        for _cell in self.BaseAttack_cell_domain(actor):  # line 369
            self.count_tries(1)  # line 366
            self.count_tries(1)
            return True
        return False

    def Done_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.count_tries(1)  # line 372
        return True

    def Move_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[0].clear()  # line 267
        self.refuel()
        for hero in self.Move_hero_domain(actor):  # line 269
            self.count_tries(1)  # line 267
            self.refuel()
            if self.Move_conditions_1(actor, hero) != 0:
                continue
            for path in self.Move_path_domain(actor, hero):  # line 271
                self.count_tries(1)  # line 267
                self.run.prefixes[0].append((hero, path.copy()))
        number = len(self.run.prefixes[0])
        return number * 1

    def Attack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[1].clear()  # line 274
        self.refuel()
        for hero in self.Attack_hero_domain(actor):  # line 276
            self.count_tries(1)  # line 274
            self.refuel()
            if self.Attack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.Attack_cell_domain(actor, hero):  # line 278
                self.count_tries(1)  # line 274
                self.run.prefixes[1].append((hero, cell))
        number = len(self.run.prefixes[1])
        return number * 1

    def Cast_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[2].clear()  # line 281
        self.refuel()
        for hero in self.Cast_hero_domain(actor):  # line 283
            self.count_tries(1)  # line 281
            self.refuel()
            if self.Cast_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.Cast_cell_domain(actor, hero):  # line 285
                self.count_tries(1)  # line 281
                self.run.prefixes[2].append((hero, cell))
        number = len(self.run.prefixes[2])
        return number * 1

    def Hire_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[4].clear()  # line 325
        if self.Hire_conditions_0(actor) != 0:
            return 0
        self.refuel()
        for kind in self.Hire_kind_domain(actor):  # line 328
            self.count_tries(1)  # line 325
            if self.Hire_conditions_1(actor, kind) != 0:
                continue
            self.refuel()
            for cell in self.Hire_cell_domain(actor, kind):  # line 333
                self.count_tries(1)  # line 325
                self.run.prefixes[4].append((kind, cell))
        number = len(self.run.prefixes[4])
        return number * 1

    def Promote_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[5].clear()  # line 337
        self.refuel()
        for hero in self.Promote_hero_domain(actor):  # line 340
            self.count_tries(1)  # line 337
            self.run.prefixes[5].append((hero,))
        number = len(self.run.prefixes[5])
        return number * 1

    def BuyBack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[6].clear()  # line 348
        self.refuel()
        for hero in self.BuyBack_hero_domain(actor):  # line 351
            self.count_tries(1)  # line 348
            self.refuel()
            if self.BuyBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.BuyBack_cell_domain(actor, hero):  # line 355
                self.count_tries(1)  # line 348
                self.run.prefixes[6].append((hero, cell))
        number = len(self.run.prefixes[6])
        return number * 1

    def CallBack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[7].clear()  # line 358
        self.refuel()
        for hero in self.CallBack_hero_domain(actor):  # line 361
            self.count_tries(1)  # line 358
            self.refuel()
            if self.CallBack_conditions_1(actor, hero) != 0:
                continue
            self.refuel()
            for cell in self.CallBack_cell_domain(actor, hero):  # line 363
                self.count_tries(1)  # line 358
                self.run.prefixes[7].append((hero, cell))
        number = len(self.run.prefixes[7])
        return number * 1

    def BaseAttack_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[8].clear()  # line 366
        if self.BaseAttack_conditions_0(actor) != 0:
            return 0
        self.refuel()
        for cell in self.BaseAttack_cell_domain(actor):  # line 369
            self.count_tries(1)  # line 366
            self.run.prefixes[8].append((cell,))
        number = len(self.run.prefixes[8])
        return number * 1

    def Done_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 1  # line 372

    def Move_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, path = self.run.prefixes[0][number]  # line 267
        self.pick(0, (hero, path.copy()))
        return True

    def Attack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, cell = self.run.prefixes[1][number]  # line 274
        self.pick(1, (hero, cell))
        return True

    def Cast_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, cell = self.run.prefixes[2][number]  # line 281
        self.pick(2, (hero, cell))
        return True

    def Hire_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        kind, cell = self.run.prefixes[4][number]  # line 325
        self.pick(4, (kind, cell))
        return True

    def Promote_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (hero,) = self.run.prefixes[5][number]  # line 337
        self.refuel()
        if self.Promote_conditions_1(actor, hero) != 0:
            return False
        self.pick(5, (hero,))
        return True

    def BuyBack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, cell = self.run.prefixes[6][number]  # line 348
        self.pick(6, (hero, cell))
        return True

    def CallBack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        hero, cell = self.run.prefixes[7][number]  # line 358
        self.pick(7, (hero, cell))
        return True

    def BaseAttack_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (cell,) = self.run.prefixes[8][number]  # line 366
        self.pick(8, (cell,))
        return True

    def Done_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(9, ())  # line 372
        return True

    def Move_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 267
        move_hero_domain: list[int] = self.Move_hero_domain(actor)  # line 269
        if len(move_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(move_hero_domain))
        hero = move_hero_domain[number]
        self.refuel()  # line 267
        if self.Move_conditions_1(actor, hero) != 0:
            return False
        move_path_domain: list[list[Direction]] = self.Move_path_domain(actor, hero)  # line 271
        number_ = self.run.policy.below(8)
        path: list[Direction] = move_path_domain[number_]
        self.pick(0, (hero, path.copy()))  # line 267
        return True

    def Attack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 274
        attack_hero_domain: list[int] = self.Attack_hero_domain(actor)  # line 276
        if len(attack_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(attack_hero_domain))
        hero = attack_hero_domain[number]
        self.refuel()  # line 274
        if self.Attack_conditions_1(actor, hero) != 0:
            return False
        self.refuel()
        attack_cell_domain: list[Cell] = self.Attack_cell_domain(actor, hero)  # line 278
        if len(attack_cell_domain) == 0:
            return False
        number_ = self.run.policy.below(len(attack_cell_domain))
        cell: Cell = attack_cell_domain[number_]
        self.pick(1, (hero, cell))  # line 274
        return True

    def Cast_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 281
        cast_hero_domain: list[int] = self.Cast_hero_domain(actor)  # line 283
        if len(cast_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(cast_hero_domain))
        hero = cast_hero_domain[number]
        self.refuel()  # line 281
        if self.Cast_conditions_1(actor, hero) != 0:
            return False
        self.refuel()
        cast_cell_domain: list[Cell] = self.Cast_cell_domain(actor, hero)  # line 285
        if len(cast_cell_domain) == 0:
            return False
        number_ = self.run.policy.below(len(cast_cell_domain))
        cell: Cell = cast_cell_domain[number_]
        self.pick(2, (hero, cell))  # line 281
        return True

    def Hire_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Hire_conditions_0(actor) != 0:  # line 325
            return False
        self.refuel()
        hire_kind_domain: list[Kind] = self.Hire_kind_domain(actor)  # line 328
        if len(hire_kind_domain) == 0:
            return False
        number = self.run.policy.below(len(hire_kind_domain))
        kind: Kind = hire_kind_domain[number]
        if self.Hire_conditions_1(actor, kind) != 0:  # line 325
            return False
        self.refuel()
        hire_cell_domain: list[Cell] = self.Hire_cell_domain(actor, kind)  # line 333
        if len(hire_cell_domain) == 0:
            return False
        number_ = self.run.policy.below(len(hire_cell_domain))
        cell: Cell = hire_cell_domain[number_]
        self.pick(4, (kind, cell))  # line 325
        return True

    def Promote_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 337
        promote_hero_domain: list[int] = self.Promote_hero_domain(actor)  # line 340
        if len(promote_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(promote_hero_domain))
        hero = promote_hero_domain[number]
        self.refuel()  # line 337
        if self.Promote_conditions_1(actor, hero) != 0:
            return False
        self.pick(5, (hero,))
        return True

    def BuyBack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 348
        buyback_hero_domain: list[int] = self.BuyBack_hero_domain(actor)  # line 351
        if len(buyback_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(buyback_hero_domain))
        hero = buyback_hero_domain[number]
        self.refuel()  # line 348
        if self.BuyBack_conditions_1(actor, hero) != 0:
            return False
        self.refuel()
        buyback_cell_domain: list[Cell] = self.BuyBack_cell_domain(actor, hero)  # line 355
        if len(buyback_cell_domain) == 0:
            return False
        number_ = self.run.policy.below(len(buyback_cell_domain))
        cell: Cell = buyback_cell_domain[number_]
        self.pick(6, (hero, cell))  # line 348
        return True

    def CallBack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 358
        callback_hero_domain: list[int] = self.CallBack_hero_domain(actor)  # line 361
        if len(callback_hero_domain) == 0:
            return False
        number = self.run.policy.below(len(callback_hero_domain))
        hero = callback_hero_domain[number]
        self.refuel()  # line 358
        if self.CallBack_conditions_1(actor, hero) != 0:
            return False
        self.refuel()
        callback_cell_domain: list[Cell] = self.CallBack_cell_domain(actor, hero)  # line 363
        if len(callback_cell_domain) == 0:
            return False
        number_ = self.run.policy.below(len(callback_cell_domain))
        cell: Cell = callback_cell_domain[number_]
        self.pick(7, (hero, cell))  # line 358
        return True

    def BaseAttack_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.BaseAttack_conditions_0(actor) != 0:  # line 366
            return False
        self.refuel()
        baseattack_cell_domain: list[Cell] = self.BaseAttack_cell_domain(actor)  # line 369
        if len(baseattack_cell_domain) == 0:
            return False
        number = self.run.policy.below(len(baseattack_cell_domain))
        cell: Cell = baseattack_cell_domain[number]
        self.pick(8, (cell,))  # line 366
        return True

    def Done_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.pick(9, ())  # line 372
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
    (TILING_TYPE, types.INTEGER, types.INTEGER, types.BOOLEAN, types.TEXT, types.TEXT),
    "library event Board",
    ("tiling", "width", "height", "y_up", "title", "letters")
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
    fingerprint="412a3bceba80b17b8ca9fbbd8561dc14f9059509d17af0f6b7836e0b3176575b",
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
                'lines cross.\nWith `letters`, the columns are labelled as `lettered` names '
                "them, and the rows are numbered from 1."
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
            listed=True, field_lines=(269, 271), domain_limits=(8, 8)
        ),
        rt.ActionInfo(
            name="Attack", type=ATTACK_TYPE,
            doc="Have a hero attack whatever is on a cell.",
            listed=True, field_lines=(276, 278), domain_limits=(8, None)
        ),
        rt.ActionInfo(
            name="Cast", type=CAST_TYPE,
            doc="Use a hero's skill on a cell. A Berserker's sacrifice ignores the cell.",
            listed=True, field_lines=(283, 285), domain_limits=(8, None)
        ),
        rt.ActionInfo(
            name="Stop", type=STOP_TYPE, doc="Take back a hero's order.", listed=False, field_lines=(300,),
            domain_limits=(80,)
        ),
        rt.ActionInfo(
            name="Hire", type=HIRE_TYPE,
            doc="Buy a hero, on a free cell near the base.",
            listed=True, field_lines=(328, 333), domain_limits=(4, 1)
        ),
        rt.ActionInfo(
            name="Promote", type=PROMOTE_TYPE,
            doc="Buy a level for a hero near the base.",
            listed=True, field_lines=(340,), domain_limits=(8,)
        ),
        rt.ActionInfo(
            name="BuyBack", type=BUYBACK_TYPE, doc="Bring a dead hero back early.", listed=True,
            field_lines=(351, 355), domain_limits=(8, 1)
        ),
        rt.ActionInfo(
            name="CallBack", type=CALLBACK_TYPE,
            doc="Bring a living hero to the base at once.",
            listed=True, field_lines=(361, 363), domain_limits=(8, 1)
        ),
        rt.ActionInfo(
            name="BaseAttack", type=BASEATTACK_TYPE,
            doc="Have the base attack whatever is on a cell.",
            listed=True, field_lines=(369,), domain_limits=(None,)
        ),
        rt.ActionInfo(
            name="Done", type=DONE_TYPE,
            doc="When both camps are done, the round is played.",
            listed=True, field_lines=(), domain_limits=()
        )
    ),
    secret_fields={"Unit": ("foe", "foe_camp", "hurt_in", "order"), "Camp": ("gold", "base_orders")},
    refusals=(
        ("that is no class of hero", 334),
        ("that is not one of the player's heroes", 254),
        ("the base has too many orders", 305),
        ("there is no such Unit", 269), ("there is no such Unit", 276), ("there is no such Unit", 283),
        ("there is no such Unit", 300), ("there is no such Unit", 340), ("there is no such Unit", 351),
        ("there is no such Unit", 361)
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
    marked_lines=(), teams=((0,), (1,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    305: 0, 306: 7, 308: 0, 309: 122, 314: 0, 315: 143, 317: 0, 318: 144, 320: 0, 321: 145, 323: 0, 324: 146,
    326: 0, 327: 150, 329: 0, 330: 151, 332: 0, 333: 158, 335: 0, 336: 164, 338: 0, 339: 170, 341: 0,
    342: 177, 343: 154, 344: 155, 349: 156, 350: 155, 354: 178, 355: 179, 356: 180, 357: 181, 358: 182,
    363: 183, 365: 0, 366: 186, 376: 0, 377: 191, 378: 192, 386: 0, 387: 195, 404: 0, 405: 201, 419: 0,
    420: 210, 428: 0, 429: 213, 436: 0, 437: 215, 438: 216, 440: 0, 441: 219, 443: 0, 444: 222, 446: 0,
    447: 225, 449: 0, 450: 228, 459: 0, 460: 230, 461: 231, 470: 0, 471: 234, 483: 0, 484: 237, 493: 0,
    494: 240, 495: 241, 499: 242, 505: 0, 506: 246, 511: 0, 512: 247, 514: 0, 516: 251, 523: 0, 524: 254,
    526: 0, 529: 257, 543: 0, 544: 269, 546: 270, 549: 0, 553: 272, 557: 0, 558: 269, 566: 0, 567: 271,
    572: 0, 573: 276, 575: 277, 578: 0, 582: 279, 584: 0, 585: 276, 593: 0, 594: 278, 604: 0, 605: 283,
    607: 284, 610: 0, 614: 286, 616: 0, 617: 283, 630: 0, 631: 285, 641: 0, 642: 289, 647: 0, 648: 292,
    649: 293, 650: 294, 651: 295, 660: 296, 667: 0, 668: 300, 670: 301, 673: 0, 677: 302, 679: 0, 680: 305,
    682: 0, 686: 307, 687: 309, 692: 310, 698: 313, 708: 0, 710: 320, 719: 323, 732: 0, 733: 327, 736: 0,
    739: 334, 741: 0, 745: 335, 749: 0, 750: 328, 761: 0, 762: 333, 771: 0, 772: 340, 774: 339, 777: 345,
    780: 0, 784: 346, 788: 0, 789: 340, 804: 0, 805: 351, 807: 350, 810: 354, 813: 0, 817: 356, 821: 0,
    822: 351, 838: 0, 839: 355, 848: 0, 849: 361, 851: 360, 854: 362, 857: 0, 861: 364, 865: 0, 866: 361,
    879: 0, 880: 363, 889: 0, 890: 368, 893: 0, 897: 370, 901: 0, 902: 369, 912: 0, 914: 374, 915: 375,
    916: 376, 917: 377, 919: 0, 923: 384, 924: 385, 926: 386, 932: 387, 937: 388, 941: 389, 942: 390,
    943: 391, 944: 392, 946: 393, 947: 394, 948: 395, 950: 396, 954: 397, 955: 398, 960: 399, 961: 400,
    962: 401, 964: 0, 966: 403, 967: 405, 968: 406, 971: 407, 972: 408, 973: 409, 976: 410, 977: 411,
    982: 412, 983: 413, 984: 0, 985: 415, 986: 416, 989: 417, 990: 418, 991: 419, 996: 420, 999: 0, 1000: 423,
    1001: 424, 1002: 425, 1006: 0, 1007: 428, 1008: 429, 1012: 430, 1014: 0, 1015: 433, 1016: 434, 1022: 440,
    1023: 432, 1025: 0, 1027: 442, 1028: 444, 1031: 445, 1032: 446, 1033: 447, 1036: 448, 1045: 451,
    1046: 452, 1047: 453, 1048: 454, 1049: 455, 1050: 456, 1051: 457, 1055: 458, 1056: 459, 1060: 460,
    1065: 0, 1066: 463, 1067: 464, 1069: 0, 1070: 466, 1071: 467, 1072: 468, 1073: 469, 1077: 470, 1078: 471,
    1079: 472, 1084: 473, 1087: 474, 1088: 475, 1089: 476, 1093: 477, 1098: 478, 1099: 0, 1100: 480,
    1101: 481, 1104: 482, 1106: 0, 1107: 484, 1108: 485, 1109: 486, 1114: 489, 1115: 490, 1116: 491,
    1117: 492, 1118: 493, 1119: 494, 1120: 495, 1125: 500, 1128: 501, 1129: 502, 1130: 503, 1131: 504,
    1132: 505, 1133: 506, 1138: 0, 1139: 508, 1140: 509, 1144: 0, 1145: 512, 1151: 0, 1153: 516, 1154: 517,
    1156: 518, 1160: 519, 1166: 524, 1167: 525, 1168: 526, 1172: 527, 1173: 528, 1176: 529, 1182: 0,
    1184: 533, 1190: 534, 1194: 535, 1196: 536, 1209: 544, 1210: 545, 1211: 546, 1212: 547, 1216: 0,
    1217: 547, 1219: 548, 1223: 549, 1228: 550, 1230: 0, 1232: 554, 1249: 0, 1251: 558, 1257: 559, 1258: 560,
    1268: 561, 1274: 562, 1279: 0, 1280: 565, 1290: 0, 1292: 569, 1305: 573, 1306: 574, 1307: 575, 1311: 0,
    1312: 578, 1318: 579, 1319: 580, 1320: 581, 1321: 582, 1324: 583, 1325: 584, 1328: 585, 1329: 586,
    1330: 587, 1331: 588, 1340: 0, 1341: 590, 1342: 591, 1343: 592, 1344: 593, 1348: 594, 1350: 595,
    1351: 596, 1353: 0, 1354: 599, 1355: 600, 1357: 0, 1358: 603, 1363: 0, 1365: 607, 1370: 0, 1372: 611,
    1376: 612, 1386: 613, 1390: 617, 1392: 618, 1400: 609, 1402: 0, 1404: 620, 1405: 622, 1406: 623,
    1411: 624, 1412: 625, 1413: 626, 1418: 627, 1419: 628, 1420: 629, 1421: 630, 1428: 633, 1429: 634,
    1431: 0, 1433: 636, 1434: 638, 1435: 639, 1436: 640, 1438: 641, 1439: 642, 1453: 652, 1454: 653,
    1455: 654, 1457: 655, 1458: 656, 1472: 659, 1473: 660, 1494: 665, 1496: 0, 1560: 269, 1562: 267,
    1566: 271, 1568: 267, 1570: 0, 1572: 269, 1573: 267, 1574: 269, 1580: 0, 1582: 271, 1589: 0, 1591: 276,
    1593: 274, 1597: 278, 1599: 274, 1601: 0, 1603: 276, 1604: 274, 1605: 276, 1611: 0, 1613: 278, 1614: 274,
    1615: 278, 1621: 0, 1623: 283, 1625: 281, 1629: 285, 1631: 281, 1633: 0, 1635: 283, 1636: 281, 1637: 283,
    1643: 0, 1645: 285, 1646: 281, 1647: 285, 1653: 0, 1655: 300, 1657: 298, 1663: 0, 1665: 300, 1672: 0,
    1674: 325, 1677: 328, 1679: 325, 1682: 333, 1684: 325, 1686: 0, 1688: 328, 1689: 325, 1690: 328, 1696: 0,
    1698: 333, 1699: 325, 1700: 333, 1706: 0, 1708: 340, 1710: 337, 1716: 0, 1718: 340, 1719: 337, 1720: 340,
    1726: 0, 1728: 351, 1730: 348, 1734: 355, 1736: 348, 1738: 0, 1740: 351, 1741: 348, 1742: 351, 1748: 0,
    1750: 355, 1751: 348, 1752: 355, 1758: 0, 1760: 361, 1762: 358, 1766: 363, 1768: 358, 1770: 0, 1772: 361,
    1773: 358, 1774: 361, 1780: 0, 1782: 363, 1783: 358, 1784: 363, 1790: 0, 1792: 366, 1795: 369, 1797: 366,
    1799: 0, 1801: 369, 1802: 366, 1803: 369, 1809: 0, 1811: 372, 1813: 0, 1815: 246, 1826: 0, 1828: 246,
    1858: 0, 1860: 246, 1944: 0, 1946: 246, 1986: 0, 1988: 267, 1989: 269, 1990: 267, 1994: 271, 1995: 267,
    1999: 0, 2001: 274, 2002: 276, 2003: 274, 2008: 278, 2009: 274, 2013: 0, 2015: 281, 2016: 283, 2017: 281,
    2022: 285, 2023: 281, 2027: 0, 2029: 325, 2032: 328, 2033: 325, 2037: 333, 2038: 325, 2042: 0, 2044: 337,
    2045: 340, 2046: 337, 2053: 0, 2055: 348, 2056: 351, 2057: 348, 2062: 355, 2063: 348, 2067: 0, 2069: 358,
    2070: 361, 2071: 358, 2076: 363, 2077: 358, 2081: 0, 2083: 366, 2086: 369, 2087: 366, 2091: 0, 2093: 372,
    2096: 0, 2098: 267, 2099: 269, 2100: 267, 2104: 271, 2105: 267, 2110: 0, 2112: 274, 2113: 276, 2114: 274,
    2119: 278, 2120: 274, 2125: 0, 2127: 281, 2128: 283, 2129: 281, 2134: 285, 2135: 281, 2140: 0, 2142: 325,
    2145: 328, 2146: 325, 2150: 333, 2151: 325, 2156: 0, 2158: 337, 2159: 340, 2160: 337, 2168: 0, 2170: 348,
    2171: 351, 2172: 348, 2177: 355, 2178: 348, 2183: 0, 2185: 358, 2186: 361, 2187: 358, 2192: 363,
    2193: 358, 2198: 0, 2200: 366, 2203: 369, 2204: 366, 2209: 0, 2211: 372, 2214: 0, 2216: 267, 2218: 269,
    2219: 267, 2223: 271, 2224: 267, 2229: 0, 2231: 274, 2233: 276, 2234: 274, 2239: 278, 2240: 274, 2245: 0,
    2247: 281, 2249: 283, 2250: 281, 2255: 285, 2256: 281, 2261: 0, 2263: 325, 2267: 328, 2268: 325,
    2272: 333, 2273: 325, 2278: 0, 2280: 337, 2282: 340, 2283: 337, 2288: 0, 2290: 348, 2292: 351, 2293: 348,
    2298: 355, 2299: 348, 2304: 0, 2306: 358, 2308: 361, 2309: 358, 2314: 363, 2315: 358, 2320: 0, 2322: 366,
    2326: 369, 2327: 366, 2332: 0, 2334: 372, 2336: 0, 2338: 267, 2342: 0, 2344: 274, 2348: 0, 2350: 281,
    2354: 0, 2356: 325, 2360: 0, 2362: 337, 2369: 0, 2371: 348, 2375: 0, 2377: 358, 2381: 0, 2383: 366,
    2387: 0, 2389: 372, 2392: 0, 2394: 267, 2395: 269, 2400: 267, 2403: 271, 2406: 267, 2409: 0, 2411: 274,
    2412: 276, 2417: 274, 2421: 278, 2426: 274, 2429: 0, 2431: 281, 2432: 283, 2437: 281, 2441: 285,
    2446: 281, 2449: 0, 2451: 325, 2454: 328, 2459: 325, 2462: 333, 2467: 325, 2470: 0, 2472: 337, 2473: 340,
    2478: 337, 2484: 0, 2486: 348, 2487: 351, 2492: 348, 2496: 355, 2501: 348, 2504: 0, 2506: 358, 2507: 361,
    2512: 358, 2516: 363, 2521: 358, 2524: 0, 2526: 366, 2529: 369, 2534: 366, 2537: 0, 2539: 372
}
