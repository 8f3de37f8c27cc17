"""Dorado: two camps buy heroes, mine gold under fog and try to destroy each other's base.

In each round both camps give orders in secret, closed by `Done`. One that cannot be carried out does nothing.
Every range, speed and view is a squared distance.
The game's engine is not public: much of this spec is proposed, to fit what replays and programs show.

Written by `rulelang compile` from dorado.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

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
    (Kind.MINE, Cell(74, 75)), (Kind.MINE, Cell(43, 61)), (Kind.MINE, Cell(43, 89)), (Kind.MINE,
    Cell(107, 61)), (Kind.MINE, Cell(107, 89)), (Kind.MINE, Cell(20, 140)), (Kind.MINE, Cell(130,
    10)), (Kind.DRAGON, Cell(38, 61)), (Kind.DRAGON, Cell(112, 89)), (Kind.DRAGON, Cell(24, 138)),
    (Kind.DRAGON, Cell(126, 12)), (Kind.ROSHAN, Cell(38, 89)), (Kind.ROSHAN, Cell(112, 61))
]
STATS: list[Stats] = [
    Stats((400, 30), (32, 5), (15, 2), 8, 2, 25, 144, 0, 15), Stats((270, 30), (30, 4), (5, 2), 49,
    1, 12, 144, 0, 15), Stats((300, 40), (35, 6), (8, 2), 8, 1, 25, 144, 0, 15), Stats((250, 30),
    (30, 4), (5, 2), 36, 2, 36, 196, 0, 15), Stats((3000, 0), (60, 0), (15, 0), 144, 1, 0, 144, 0,
    15), Stats((1, 0), (0, 0), (0, 0), 0, 0, 0, 144, 0, 15), Stats((800, 0), (80, 0), (10, 0), 81,
    2, 0, 144, 200, 60), Stats((1200, 0), (65, 0), (25, 0), 9, 2, 0, 144, 300, 80), Stats((50, 0),
    (0, 0), (0, 0), 0, 0, 0, 144, 0, 15)
]
PLATEAUS: list[tuple[int, int, int, int]] = [(32, 118, 28, 42), (32, 118, 108, 122)]
ROCK_HEIGHT: int = 50
ROCKS: list[tuple[int, int, int, int]] = [(48, 54, 70, 76), (96, 102, 74, 80)]
MINES: list[Cell] = [
    Cell(74, 75), Cell(43, 61), Cell(43, 89), Cell(107, 61), Cell(107, 89), Cell(20, 140), Cell(130,
    10)
]
CLASSES_: list[Kind] = [Kind.HAMMERGUARD, Kind.MASTER, Kind.BERSERKER, Kind.SCOUTER]
HERO_PRICE: int = 250
STRIDES: list[list[Direction]] = [
    ([Direction.UP] * 6), ([Direction.RIGHT] * 6), ([Direction.DOWN] * 6), ([Direction.LEFT] * 6),
    [Direction.UP, Direction.RIGHT, Direction.UP, Direction.RIGHT, Direction.UP, Direction.RIGHT,
    Direction.UP, Direction.RIGHT], [Direction.RIGHT, Direction.DOWN, Direction.RIGHT,
    Direction.DOWN, Direction.RIGHT, Direction.DOWN, Direction.RIGHT, Direction.DOWN],
    [Direction.DOWN, Direction.LEFT, Direction.DOWN, Direction.LEFT, Direction.DOWN, Direction.LEFT,
    Direction.DOWN, Direction.LEFT], [Direction.LEFT, Direction.UP, Direction.LEFT, Direction.UP,
    Direction.LEFT, Direction.UP, Direction.LEFT, Direction.UP]
]
SKILLS: dict[Kind, Skill] = {
    Kind.HAMMERGUARD: Skill(60, 10, 36), Kind.MASTER: Skill(50, 10, 81), Kind.BERSERKER: Skill(50,
    12, 0), Kind.SCOUTER: Skill(80, 20, 25)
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


class State(rt.Machine):
    FIELDS = ("round", "camps", "ready", "all_Unit", )
    __slots__ = FIELDS

    round: int
    camps: list[Camp]
    ready: set[int]
    all_Unit: rt.Table[Unit]

    def copy_to(self, other: "State") -> None:
        other.round = self.round
        other.camps = [Camp(_0[0], _0[1], [Order(_2[0], _2[1], _2[2].copy(), _2[3], _2[4]) for _2 in _0[2]]) for _0 in self.camps]
        other.ready = self.ready.copy()
        other.all_Unit = self.all_Unit.cloned(lambda row: Unit(row.kind, row.camp, row.cell, row.hp, row.alive, row.level, row.mana, row.worth, row.next_attack, row.next_skill, row.stun_ends, row.stake_returns, row.returns, row.stunned, row.stake, row.window, row.foe, row.foe_camp, row.hurt_in, Order(row.order[0], row.order[1], row.order[2].copy(), row.order[3], row.order[4])))

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 7

    def Unit_visible(self, viewer: int, self_: int) -> bool:
        return self.all_Unit[self_].camp == viewer or self.all_Unit[self_].alive and self.sees(viewer, self.all_Unit[self_].cell)  # line 122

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
        self.camps = [Camp(0, 1024, []), Camp(0, 1024, [])]  # line 155
        self.ready = set()  # line 156
        self.camps = [Camp(player, 1024, []) for player in range(2)]  # line 155
        for player_ in range(2):  # line 178
            self.place(Kind.BASE, player_, BASES[player_])  # line 179
        for kind, cell in NEUTRALS:  # line 180
            self.place(kind, None, cell)  # line 181
        for mine in self.paced(self.shuffled(self.outer_mines())[:3], 23):  # line 182
            self.open_mine(mine)  # line 183

    def place(self, kind: Kind, camp: int | None, cell: Cell) -> int:
        return self.all_Unit.create(Unit(kind, camp, cell, STATS[int(kind)].hp[0], True, 0, 200, 0, 0, 0, 0, 0, 0, False, 0, 0, None, None, 0, Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD)))  # line 186

    def gap(self, cell: Cell, box: tuple[int, int, int, int]) -> int:
        left, right, top, bottom = box  # line 191
        return max(max(max(max(rt.i64(left - cell.x), rt.i64(cell.x - right)), rt.i64(top - cell.y)), rt.i64(cell.y - bottom)), 0)  # line 192

    def height(self, cell: Cell) -> int:
        return rt.narrow(rt.i64(max(rt.i64(5 - rt.least(self.gap(cell, box) for box in PLATEAUS)), 0) + ROCK_HEIGHT * int(any(self.gap(cell, box_) == 0 for box_ in ROCKS))), 0, 55)  # line 195

    def sees(self, player: int, cell: Cell) -> bool:
        return any(self.all_Unit[unit].camp == player and self.all_Unit[unit].alive and self.squared_distance(self.all_Unit[unit].cell, cell) <= STATS[int(self.all_Unit[unit].kind)].view and self.height(cell) < self.height(self.all_Unit[unit].cell) + 2 for unit in self.paced(self.all_Unit, 145))  # line 201

    def unit_at(self, cell: Cell) -> int | None:
        return next((unit for unit in self.all_Unit if self.all_Unit[unit].cell == cell and self.all_Unit[unit].alive), None)  # line 210

    def by_a_mine(self, cell: Cell) -> bool:
        return any(self.chebyshev(mine, cell) <= 1 for mine in MINES)  # line 213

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
        return rt.fit([unit for unit in self.all_Unit if self.all_Unit[unit].camp == player and self.all_Unit[unit].kind in CLASSES_], 8)  # line 228

    def heroes_near(self, player: int, cell: Cell, reach: int) -> list[int]:
        self.burn(364)  # line 230
        return [hero for hero in self.heroes_of(player) if self.all_Unit[hero].alive and self.squared_distance(self.all_Unit[hero].cell, cell) <= reach]  # line 231

    def base_of(self, player: int) -> int:
        return rt.first(unit for unit in self.all_Unit if self.all_Unit[unit].kind == Kind.BASE and self.all_Unit[unit].camp == player)  # line 234

    def outer_mines(self) -> list[int]:
        return rt.fit([unit for unit in self.all_Unit if self.all_Unit[unit].kind == Kind.MINE and self.all_Unit[unit].cell != MINES[0]], 6)  # line 237

    def price(self, player: int, order: Order) -> int:
        if order.verb == Verb.HIRE:  # line 240
            return HERO_PRICE * (1 + sum(self.all_Unit[hero].kind == order.kind for hero in self.heroes_of(player)))  # line 241
        return 50 + 30 * self.all_Unit[rt.some(order.hero)].level if order.verb == Verb.CALL_BACK else 100 + 50 * self.all_Unit[rt.some(order.hero)].level  # line 242

    def turn(self) -> set[int]:
        return set(range(2)) - self.ready  # line 246

    def idle(self, player: int) -> list[int]:
        """Only heroes with no order are listed, but a later order replaces an earlier one."""
        return [hero for hero in self.heroes_of(player) if self.all_Unit[hero].alive and self.all_Unit[hero].order.verb == Verb.STOP]  # line 250

    def own(self, player: int, hero: int) -> int:
        if hero not in self.heroes_of(player):  # line 253
            return 2
        return 0

    def targets(self, unit: int, reach: int) -> list[Cell]:
        return [self.all_Unit[other_].cell for other_ in self.paced(self.all_Unit, 74) if self.all_Unit[other_].alive and self.all_Unit[other_].camp != self.all_Unit[unit].camp and self.all_Unit[other_].kind != Kind.MINE and self.squared_distance(self.all_Unit[unit].cell, self.all_Unit[other_].cell) <= reach and self.sees(rt.some(self.all_Unit[unit].camp), self.all_Unit[other_].cell)]  # line 256

    def Move_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 268
            return 4
        if refusal := self.own(actor, hero):  # line 269
            return refusal
        return 0

    def Move_effect(self, actor: int, hero: int, path: list[Direction]) -> None:
        """Walk a hero along a path, as far as its speed and the ground allow."""
        self.all_Unit[hero].order = Order(Verb.MOVE, Cell(0, 0), path.copy(), None, Kind.HAMMERGUARD)  # line 271

    def Move_hero_domain(self, actor: int) -> list[int]:
        self.burn(307)  # line 268
        return rt.distinct(self.idle(actor))  # line 268

    def Move_path_domain(self, actor: int, hero: int) -> list[list[Direction]]:
        return [item.copy() for item in STRIDES]  # line 270

    def Attack_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 275
            return 5
        if refusal := self.own(actor, hero):  # line 276
            return refusal
        return 0

    def Attack_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Have a hero attack whatever is on a cell."""
        self.all_Unit[hero].order = Order(Verb.ATTACK, cell, [], None, Kind.HAMMERGUARD)  # line 278

    def Attack_hero_domain(self, actor: int) -> list[int]:
        self.burn(307)  # line 275
        return rt.distinct(self.idle(actor))  # line 275

    def Attack_cell_domain(self, actor: int, hero: int) -> list[Cell]:
        return rt.distinct(self.paced(self.targets(hero, STATS[int(self.all_Unit[hero].kind)].reach), 9))  # line 277

    def Cast_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 282
            return 6
        if refusal := self.own(actor, hero):  # line 283
            return refusal
        return 0

    def Cast_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Use a hero's skill on a cell. A Berserker's sacrifice ignores the cell."""
        self.all_Unit[hero].order = Order(Verb.CAST, cell, [], None, Kind.HAMMERGUARD)  # line 285

    def Cast_hero_domain(self, actor: int) -> list[int]:
        self.burn(355)  # line 282
        return rt.distinct([hero for hero in self.idle(actor) if self.can_cast(hero)])  # line 282

    def Cast_cell_domain(self, actor: int, hero: int) -> list[Cell]:
        return rt.distinct(self.paced(self.skill_targets(hero), 9))  # line 284

    def can_cast(self, hero: int) -> bool:
        return self.round >= self.all_Unit[hero].next_skill and self.all_Unit[hero].mana >= rt.lookup(SKILLS, self.all_Unit[hero].kind).mana  # line 288

    def skill_targets(self, hero: int) -> list[Cell]:
        reach = rt.lookup(SKILLS, self.all_Unit[hero].kind).reach  # line 291
        if self.all_Unit[hero].kind == Kind.HAMMERGUARD:  # line 292
            return self.targets(hero, reach)  # line 293
        ends: list[Cell | None] = [self.shifted(self.all_Unit[hero].cell, dx * rt.isqrt(reach), dy * rt.isqrt(reach)) for dx, dy in ORTHOGONAL]  # line 294
        return [rt.some(cell) for cell in ends if cell is not None]  # line 295

    def Stop_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 299
            return 7
        if refusal := self.own(actor, hero):  # line 300
            return refusal
        return 0

    def Stop_effect(self, actor: int, hero: int) -> None:
        """Take back a hero's order."""
        self.all_Unit[hero].order = Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD)  # line 301

    def Stop_hero_domain(self, actor: int) -> Collection[int]:
        return self.all_Unit  # line 299

    def may_queue(self, player: int) -> int:
        if not (len(self.camps[player].base_orders) < 32):  # line 304
            return 3
        return 0

    def worth_listing(self, player: int, order: Order) -> bool:
        """Whether the gold would last, after the base's earlier orders, and none of them is like this one."""
        self.burn(356)  # line 306
        earlier: list[Order] = [Order(other_[0], other_[1], other_[2].copy(), other_[3], other_[4]) for other_ in self.camps[player].base_orders if other_.verb != Verb.ATTACK]  # line 308
        repeated = any((other_2.verb, other_2.hero, other_2.kind) == (order.verb, order.hero, order.kind) for other_2 in self.paced(earlier, 23))  # line 309
        return not repeated and rt.i64(self.price(player, order) + rt.i64(sum(self.price(player, other_3) for other_3 in self.paced(earlier, 301)))) <= self.camps[player].gold  # line 312

    def doorstep(self, player: int) -> list[Cell]:
        """One cell for an arrival, which the player knows no reason against."""
        taken: list[Cell] = [order.cell for order in self.camps[player].base_orders] + [self.all_Unit[unit].cell for unit in self.all_Unit if self.all_Unit[unit].camp == player]  # line 319
        return [rt.first(cell for cell in self.paced(self.square(BASES[player], 4), 13) if cell not in taken)]  # line 322

    def Hire_conditions_0(self, actor: int) -> int:
        if refusal := self.may_queue(actor):  # line 326
            return refusal
        return 0

    def Hire_conditions_1(self, actor: int, kind: Kind) -> int:
        if kind not in CLASSES_:  # line 333
            return 1
        return 0

    def Hire_effect(self, actor: int, kind: Kind, cell: Cell) -> None:
        """Buy a hero, on a free cell near the base."""
        rt.append(self.camps[actor].base_orders, Order(Verb.HIRE, cell, [], None, kind), 32)  # line 334

    def Hire_kind_domain(self, actor: int) -> list[Kind]:
        return [kind for kind in self.paced(CLASSES_, 282) if len(self.heroes_of(actor)) < MOST_HEROES and self.worth_listing(actor, Order(Verb.HIRE, Cell(0, 0), [], None, kind))]  # line 327

    def Hire_cell_domain(self, actor: int, kind: Kind) -> list[Cell]:
        return rt.distinct(self.doorstep(actor))  # line 332

    def Promote_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 339
            return 8
        if refusal := self.may_queue(actor):  # line 338
            return refusal
        if refusal := self.own(actor, hero):  # line 344
            return refusal
        return 0

    def Promote_effect(self, actor: int, hero: int) -> None:
        """Buy a level for a hero near the base."""
        rt.append(self.camps[actor].base_orders, Order(Verb.PROMOTE, Cell(0, 0), [], hero, Kind.HAMMERGUARD), 32)  # line 345

    def Promote_hero_domain(self, actor: int) -> list[int]:
        return rt.distinct([hero for hero in self.heroes_near(actor, BASES[actor], BASE_REACH) if self.all_Unit[hero].level < TOP_LEVEL and self.worth_listing(actor, Order(Verb.PROMOTE, Cell(0, 0), [], hero, Kind.HAMMERGUARD))])  # line 339

    def BuyBack_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 350
            return 9
        if refusal := self.may_queue(actor):  # line 349
            return refusal
        if refusal := self.own(actor, hero):  # line 353
            return refusal
        return 0

    def BuyBack_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Bring a dead hero back early."""
        rt.append(self.camps[actor].base_orders, Order(Verb.BUY_BACK, cell, [], hero, Kind.HAMMERGUARD), 32)  # line 355

    def BuyBack_hero_domain(self, actor: int) -> list[int]:
        self.burn(318)  # line 350
        return rt.distinct([hero for hero in self.heroes_of(actor) if not self.all_Unit[hero].alive and self.worth_listing(actor, Order(Verb.BUY_BACK, Cell(0, 0), [], hero, Kind.HAMMERGUARD))])  # line 350

    def BuyBack_cell_domain(self, actor: int, hero: int) -> list[Cell]:
        return rt.distinct(self.doorstep(actor))  # line 354

    def CallBack_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 360
            return 10
        if refusal := self.may_queue(actor):  # line 359
            return refusal
        if refusal := self.own(actor, hero):  # line 361
            return refusal
        return 0

    def CallBack_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Bring a living hero to the base at once."""
        rt.append(self.camps[actor].base_orders, Order(Verb.CALL_BACK, cell, [], hero, Kind.HAMMERGUARD), 32)  # line 363

    def CallBack_hero_domain(self, actor: int) -> list[int]:
        self.burn(333)  # line 360
        return rt.distinct([hero for hero in self.idle(actor) if self.worth_listing(actor, Order(Verb.CALL_BACK, Cell(0, 0), [], hero, Kind.HAMMERGUARD))])  # line 360

    def CallBack_cell_domain(self, actor: int, hero: int) -> list[Cell]:
        return rt.distinct(self.doorstep(actor))  # line 362

    def BaseAttack_conditions_0(self, actor: int) -> int:
        if refusal := self.may_queue(actor):  # line 367
            return refusal
        return 0

    def BaseAttack_effect(self, actor: int, cell: Cell) -> None:
        """Have the base attack whatever is on a cell."""
        rt.append(self.camps[actor].base_orders, Order(Verb.ATTACK, cell, [], None, Kind.HAMMERGUARD), 32)  # line 369

    def BaseAttack_cell_domain(self, actor: int) -> list[Cell]:
        return rt.distinct(self.paced(([] if self.camps[actor].base_orders else self.targets(self.base_of(actor), BASE_REACH)), 9))  # line 368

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
        for unit in self.paced(self.all_Unit, 32):  # line 384
            if self.all_Unit[unit].camp is None and self.all_Unit[unit].foe is not None and self.all_Unit[rt.some(self.all_Unit[unit].foe)].alive and rt.i64(self.round - self.all_Unit[unit].hurt_in) <= 5:  # line 385
                self.all_Unit[unit].order = Order(Verb.ATTACK, self.all_Unit[rt.some(self.all_Unit[unit].foe)].cell, [], None, Kind.HAMMERGUARD)  # line 386
        for unit_ in self.all_Unit.survivors():  # line 387
            if self.all_Unit[unit_].alive:  # line 388
                self.act(unit_)  # line 389
        self.walk()  # line 390
        for unit_2 in self.paced(self.all_Unit, 78):  # line 391
            if self.all_Unit[unit_2].alive and self.all_Unit[unit_2].hp <= 0:  # line 392
                self.die(unit_2)  # line 393
        for unit_3 in self.paced(self.all_Unit, 106):  # line 394
            if self.all_Unit[unit_3].kind == Kind.MINE and (self.all_Unit[unit_3].window != 0 or self.all_Unit[unit_3].cell == MINES[0]):  # line 395
                self.mine_gold(self.all_Unit[unit_3].cell)  # line 396
        for unit_4 in self.paced(self.all_Unit.survivors(), 107):  # line 397
            self.keep_up(unit_4)  # line 398
        self.shift_windows()  # line 399
        self.round = rt.narrow(self.round + 1, 0, 1000)  # line 400

    def act(self, unit: int) -> None:
        """A unit that has fallen to 0 in this round still acts."""
        self.burn(518)  # line 402
        if self.all_Unit[unit].kind == Kind.MASTER:  # line 404
            for friend in self.heroes_near(rt.some(self.all_Unit[unit].camp), self.all_Unit[unit].cell, 100):  # line 405
                self.heal(friend, self.full_hp(friend) // 100, 0)  # line 406
        if self.all_Unit[unit].kind == Kind.BASE:  # line 407
            for friend_ in self.heroes_near(rt.some(self.all_Unit[unit].camp), self.all_Unit[unit].cell, 36):  # line 408
                self.heal(friend_, 40, 10)  # line 409
            for order in [Order(_0[0], _0[1], _0[2].copy(), _0[3], _0[4]) for _0 in self.camps[rt.some(self.all_Unit[unit].camp)].base_orders]:  # line 410
                if order.verb == Verb.ATTACK:  # line 411
                    self.attack(unit, order.cell)  # line 412
                else:
                    self.trade(rt.some(self.all_Unit[unit].camp), order)  # line 414
            value: list[Order] = []  # line 415
            self.camps[rt.some(self.all_Unit[unit].camp)] = self.camps[rt.some(self.all_Unit[unit].camp)]._replace(base_orders=value)  # line 415
        if self.all_Unit[unit].order.verb == Verb.ATTACK and not self.all_Unit[unit].stunned:  # line 416
            self.attack(unit, self.all_Unit[unit].order.cell)  # line 417
        if self.all_Unit[unit].order.verb == Verb.CAST and not self.all_Unit[unit].stunned and self.can_cast(unit):  # line 418
            self.cast(unit, self.all_Unit[unit].order.cell)  # line 419

    def heal(self, unit: int, hp: int, mana: int) -> None:
        if self.all_Unit[unit].hp > 0:  # line 422
            self.all_Unit[unit].hp = min(rt.i64(self.all_Unit[unit].hp + hp), self.full_hp(unit))  # line 423
            self.all_Unit[unit].mana = rt.narrow(min(rt.i64(self.all_Unit[unit].mana + mana), FULL_MANA), 0, 200)  # line 424

    def hurt(self, unit: int, damage: int, foe: int) -> None:
        self.all_Unit[unit].hp = rt.i64(self.all_Unit[unit].hp - damage)  # line 427
        part, part_, part_2 = (foe, self.all_Unit[foe].camp, self.round)  # line 428
        self.all_Unit[unit].foe = part  # line 428
        self.all_Unit[unit].foe_camp = part_  # line 428
        self.all_Unit[unit].hurt_in = part_2  # line 428
        self.emit(6, HurtEvent(unit, self.all_Unit[unit].cell, damage))  # line 429

    def victim_at(self, unit: int, cell: Cell, reach: int) -> int | None:
        other_: int | None = self.unit_at(cell)  # line 432
        if other_ is not None and self.all_Unit[rt.some(other_)].camp != self.all_Unit[unit].camp and self.all_Unit[rt.some(other_)].kind != Kind.MINE and self.squared_distance(self.all_Unit[unit].cell, cell) <= reach:  # line 433
            return other_  # line 439
        return None  # line 431

    def attack(self, unit: int, cell: Cell) -> None:
        """A Hammerguard also shakes the enemy heroes near its victim, and a Berserker plunders gold."""
        self.burn(432)  # line 441
        victim: int | None = self.victim_at(unit, cell, STATS[int(self.all_Unit[unit].kind)].reach)  # line 443
        if victim is None or self.round < self.all_Unit[unit].next_attack:  # line 444
            return  # line 445
        self.all_Unit[unit].next_attack = rt.i64(self.round + STATS[int(self.all_Unit[unit].kind)].cooldown)  # line 446
        damage = max(rt.i64(self.grown(unit, STATS[int(self.all_Unit[unit].kind)].attack) - self.grown(rt.some(victim), STATS[int(self.all_Unit[rt.some(victim)].kind)].defence)), LEAST_DAMAGE)  # line 447
        self.hurt(rt.some(victim), rt.i64(damage + self.all_Unit[unit].stake), unit)  # line 450
        self.return_stake(unit)  # line 451
        if self.all_Unit[unit].kind == Kind.HAMMERGUARD:  # line 452
            for other_ in self.heroes_near(1 - rt.some(self.all_Unit[unit].camp), cell, 8):  # line 453
                if other_ != victim:  # line 454
                    self.hurt(other_, damage // 2, unit)  # line 455
        if self.all_Unit[unit].kind == Kind.BERSERKER and self.all_Unit[rt.some(victim)].kind <= Kind.BASE:  # line 456
            loot = min(10, self.camps[rt.some(self.all_Unit[rt.some(victim)].camp)].gold)  # line 457
            value: int = rt.i64(self.camps[rt.some(self.all_Unit[rt.some(victim)].camp)].gold - loot)  # line 458
            self.camps[rt.some(self.all_Unit[rt.some(victim)].camp)] = self.camps[rt.some(self.all_Unit[rt.some(victim)].camp)]._replace(gold=value)  # line 458
            value_: int = rt.i64(self.camps[rt.some(self.all_Unit[unit].camp)].gold + loot)  # line 459
            self.camps[rt.some(self.all_Unit[unit].camp)] = self.camps[rt.some(self.all_Unit[unit].camp)]._replace(gold=value_)  # line 459

    def return_stake(self, unit: int) -> None:
        self.heal(unit, self.all_Unit[unit].stake, 0)  # line 462
        self.all_Unit[unit].stake = 0  # line 463

    def cast(self, hero: int, cell: Cell) -> None:
        self.burn(419)  # line 465
        skill: Skill = rt.lookup(SKILLS, self.all_Unit[hero].kind)  # line 466
        victim: int | None = self.victim_at(hero, cell, skill.reach)  # line 467
        vacant = self.squared_distance(self.all_Unit[hero].cell, cell) <= skill.reach and self.is_free(cell)  # line 468
        if self.all_Unit[hero].kind == Kind.HAMMERGUARD and victim is not None:  # line 469
            self.hurt(rt.some(victim), 80 + 30 * self.all_Unit[hero].level, hero)  # line 470
            self.all_Unit[rt.some(victim)].stun_ends = 0 if self.all_Unit[rt.some(victim)].kind in [Kind.BASE, Kind.OBSERVER] else self.round + 2  # line 471
        elif self.all_Unit[hero].kind == Kind.MASTER and vacant and self.height(cell) < ROCK_HEIGHT:  # line 472
            self.all_Unit[hero].cell = cell  # line 473
        elif self.all_Unit[hero].kind == Kind.BERSERKER and self.all_Unit[hero].hp > 0:  # line 474
            part, part_, part_2 = (rt.i64(self.all_Unit[hero].hp - 1), self.round + 4, 1)  # line 475
            self.all_Unit[hero].stake = part  # line 475
            self.all_Unit[hero].stake_returns = part_  # line 475
            self.all_Unit[hero].hp = part_2  # line 475
        elif self.all_Unit[hero].kind == Kind.SCOUTER and vacant and abs(self.height(cell) - self.height(self.all_Unit[hero].cell)) <= 1:  # line 476
            self.place(Kind.OBSERVER, self.all_Unit[hero].camp, cell)  # line 477
        else:
            return  # line 479
        self.all_Unit[hero].mana = rt.narrow(rt.i64(self.all_Unit[hero].mana - skill.mana), 0, 200)  # line 480
        self.all_Unit[hero].next_skill = rt.i64(self.round + skill.cooldown)  # line 481

    def trade(self, player: int, order: Order) -> None:
        self.burn(607)  # line 483
        cost, hero, cell = (self.price(player, order), order.hero, order.cell)  # line 484
        room = self.squared_distance(BASES[player], cell) <= BASE_REACH and self.is_free(cell) and self.height(cell) < ROCK_HEIGHT  # line 485
        if cost > self.camps[player].gold:  # line 488
            return  # line 489
        if order.verb == Verb.HIRE and room and len(self.heroes_of(player)) < MOST_HEROES:  # line 490
            recruit = self.place(order.kind, player, cell)  # line 491
            self.all_Unit[recruit].worth = cost  # line 492
            self.emit(5, HiredEvent(player, recruit, order.kind))  # line 493
        elif order.verb == Verb.PROMOTE and hero in self.heroes_near(player, BASES[player], BASE_REACH) and self.all_Unit[rt.some(hero)].level < TOP_LEVEL:  # line 494
            self.all_Unit[rt.some(hero)].level = rt.narrow(self.all_Unit[rt.some(hero)].level + 1, 0, 5)  # line 499
            self.all_Unit[rt.some(hero)].worth = rt.i64(self.all_Unit[rt.some(hero)].worth + cost)  # line 500
            self.heal(rt.some(hero), STATS[int(self.all_Unit[rt.some(hero)].kind)].hp[1], 0)  # line 501
        elif order.verb == Verb.BUY_BACK and room and not self.all_Unit[rt.some(hero)].alive:  # line 502
            self.revive(rt.some(hero), cell)  # line 503
        elif order.verb == Verb.CALL_BACK and room and self.all_Unit[rt.some(hero)].alive:  # line 504
            part, part_ = (cell, Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD))  # line 505
            self.all_Unit[rt.some(hero)].cell = part  # line 505
            self.all_Unit[rt.some(hero)].order = Order(part_[0], part_[1], part_[2].copy(), part_[3], part_[4])  # line 505
        else:
            return  # line 507
        value: int = rt.i64(self.camps[player].gold - cost)  # line 508
        self.camps[player] = self.camps[player]._replace(gold=value)  # line 508

    def is_walking(self, unit: int) -> bool:
        return self.all_Unit[unit].order.verb == Verb.MOVE and self.all_Unit[unit].alive and not self.all_Unit[unit].stunned  # line 511

    def walkable(self, unit: int) -> list[Cell]:
        """The unit's own cell, and then its path as far as the first bad step."""
        trail: list[Cell | None] = [self.all_Unit[unit].cell]  # line 515
        for direction in self.paced(self.all_Unit[unit].order.path, 421):  # line 516
            cell: Cell | None = self.shifted(rt.some(rt.last(trail, -1)), ORTHOGONAL[int(direction)][0], ORTHOGONAL[int(direction)][1])  # line 517
            if cell is None or abs(self.height(rt.some(cell)) - self.height(rt.some(rt.last(trail, -1)))) > 1 or self.squared_distance(rt.some(cell), self.all_Unit[unit].cell) > self.speed(unit):  # line 518
                break  # line 523
            holder: int | None = self.unit_at(rt.some(cell))  # line 524
            if self.by_a_mine(rt.some(cell)) or holder is not None and not self.is_walking(rt.some(holder)):  # line 525
                break  # line 526
            rt.append(trail, cell, 100000)  # line 527
        return [rt.some(item) for item in self.paced(trail, 10)]  # line 528

    def walk(self) -> None:
        """While two would end on one cell, the one that has come farther backs up. A coin decides a tie."""
        walkers: list[int] = [unit for unit in self.paced(self.all_Unit, 28) if self.is_walking(unit)]  # line 532
        trails: list[list[Cell]] = [self.walkable(unit_) for unit_ in self.paced(walkers, 37)]  # line 533
        while True:  # line 534
            self.burn(68)  # line 534
            clash: tuple[int, int] | None = next(((a, b) for a in self.paced(range(len(trails)), 18) for b in self.paced(range(a + 1, len(trails)), 21) if rt.last(rt.at(trails, a), -1) == rt.last(rt.at(trails, b), -1)), None)  # line 535
            if clash is None:  # line 543
                break  # line 544
            a_, b_ = rt.some(clash)  # line 545
            first_backs = self.happens(0.5) if len(rt.at(trails, a_)) == len(rt.at(trails, b_)) else len(rt.at(trails, a_)) > len(rt.at(trails, b_))  # line 546
            index = a_ if first_backs else b_  # line 547
            rt.pop(rt.at(trails, index))  # line 547
        for unit_2, trail in self.paced(zip(walkers, trails, strict=False), 12):  # line 548
            self.all_Unit[unit_2].cell = rt.last(trail, -1)  # line 549

    def nearest_free(self, centre: Cell) -> Cell:
        """Ties go to the smaller x, and then y."""
        return rt.first(cell for reach in self.paced(range(WIDTH * WIDTH), 58) for cell in self.paced(self.disc(centre, reach), 17) if self.is_free(cell))  # line 553

    def die(self, unit: int) -> None:
        """A hero pays two fifths of its worth to an enemy that killed it, and a monster its bounty."""
        self.emit(7, DiedEvent(unit, self.all_Unit[unit].kind, self.all_Unit[unit].camp, self.all_Unit[unit].cell))  # line 557
        if self.all_Unit[unit].foe_camp is not None:  # line 558
            value: int = rt.i64(self.camps[rt.some(self.all_Unit[unit].foe_camp)].gold + rt.i64(STATS[int(self.all_Unit[unit].kind)].bounty + rt.i64(2 * self.all_Unit[unit].worth) // 5))  # line 559
            self.camps[rt.some(self.all_Unit[unit].foe_camp)] = self.camps[rt.some(self.all_Unit[unit].foe_camp)]._replace(gold=value)  # line 559
        part, part_, part_2, part_3, part_4 = (False, 0, 0, 0, None)  # line 560
        self.all_Unit[unit].alive = part  # line 560
        self.all_Unit[unit].hp = part_  # line 560
        self.all_Unit[unit].stake = part_2  # line 560
        self.all_Unit[unit].stun_ends = part_3  # line 560
        self.all_Unit[unit].foe = part_4  # line 560
        self.all_Unit[unit].returns = rt.i64(rt.i64(self.round + STATS[int(self.all_Unit[unit].kind)].absence) + 5 * self.all_Unit[unit].level)  # line 561

    def revive(self, unit: int, cell: Cell) -> None:
        part, part_, part_2, part_3, part_4 = (True, cell, self.full_hp(unit), FULL_MANA, Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD))  # line 564
        self.all_Unit[unit].alive = part  # line 564
        self.all_Unit[unit].cell = part_  # line 564
        self.all_Unit[unit].hp = part_2  # line 564
        self.all_Unit[unit].mana = part_3  # line 564
        self.all_Unit[unit].order = Order(part_4[0], part_4[1], part_4[2].copy(), part_4[3], part_4[4])  # line 564

    def mine_gold(self, mine: Cell) -> None:
        """A mine pays only its best miner, and nobody if the camps tie."""
        rates: list[int] = [rt.bind(max((10 + 2 * self.all_Unit[hero].level for hero in self.heroes_near(player, mine, MINING_REACH)), default=None), lambda it: 0 if it is None else rt.some(it)) for player in range(2)]  # line 568
        for player_ in range(2):  # line 572
            if rates[player_] > rates[1 - player_]:  # line 573
                value: int = rt.i64(self.camps[player_].gold + rates[player_])  # line 574
                self.camps[player_] = self.camps[player_]._replace(gold=value)  # line 574

    def keep_up(self, unit: int) -> None:
        part, part_ = (Order(Verb.STOP, Cell(0, 0), [], None, Kind.HAMMERGUARD), self.all_Unit[unit].stun_ends > self.round)  # line 577
        self.all_Unit[unit].order = Order(part[0], part[1], part[2].copy(), part[3], part[4])  # line 577
        self.all_Unit[unit].stunned = part_  # line 577
        if self.all_Unit[unit].kind == Kind.OBSERVER:  # line 578
            self.all_Unit[unit].hp = rt.i64(self.all_Unit[unit].hp - 1)  # line 579
            if self.all_Unit[unit].hp <= 0:  # line 580
                self.all_Unit.delete(unit)  # line 581
        elif self.all_Unit[unit].alive:  # line 582
            self.heal(unit, 1 if self.all_Unit[unit].kind == Kind.BASE else self.full_hp(unit) // 100, 2)  # line 583
            if self.all_Unit[unit].stake_returns == self.round:  # line 584
                self.return_stake(unit)  # line 585
        elif self.all_Unit[unit].returns == self.round:  # line 586
            self.revive(unit, self.nearest_free(self.all_Unit[unit].cell if self.all_Unit[unit].camp is None else BASES[rt.some(self.all_Unit[unit].camp)]))  # line 587

    def shift_windows(self) -> None:
        self.burn(747)  # line 589
        for mine in self.outer_mines():  # line 590
            self.all_Unit[mine].window = max(self.all_Unit[mine].window - 1, 0)  # line 591
        if sum(self.all_Unit[mine_].window > 0 for mine_ in self.outer_mines()) < 4:  # line 592
            mine_2 = self.choose(4, self.outer_mines())  # line 593
            if self.all_Unit[mine_2].window == 0:  # line 594
                self.open_mine(mine_2)  # line 595

    def open_mine(self, mine: int) -> None:
        window = self.choose(2, range(20, 51))  # line 598
        self.all_Unit[mine].window = window  # line 599

    def property(self, player: int) -> int:
        return rt.i64(self.camps[player].gold + rt.i64(sum(self.all_Unit[hero].worth for hero in self.heroes_of(player))))  # line 602

    def points(self, merit: list[int]) -> list[float]:
        """The greater merit wins. A win scores 1 and a draw 0.5."""
        return [0.5 if merit[0] == merit[1] else float(merit[player] > merit[1 - player]) for player in range(2)]  # line 606

    def terminal(self) -> list[tuple[float]] | None:
        """A camp whose base falls loses."""
        standing: list[int] = [self.all_Unit[self.base_of(player)].alive for player in self.paced(range(2), 279)]  # line 610
        if rt.least(standing) == 0:  # line 611
            return [(item,) for item in self.points(standing)]  # line 612
        if self.round == ROUNDS:  # line 616
            return [(item_,) for item_ in self.points([self.property(player_) for player_ in self.paced(range(2), 290)])]  # line 617
        return None  # line 608

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        """What is unseen is taken to be where it started, and the enemy to have at least four heroes."""
        self.burn(382)  # line 619
        enemy = 1 - viewer  # line 621
        for kind, camp, cell in self.paced([(Kind.BASE, enemy, BASES[enemy])] + [(kind_, None, cell_) for kind_, cell_ in NEUTRALS], 75):  # line 622
            if not self.sees(viewer, cell):  # line 623
                unit = self.place(kind, camp, cell)  # line 624
                if kind == Kind.MINE and cell != MINES[0] and self.happens(0.6):  # line 625
                    self.open_mine(unit)  # line 626
        value: int = 0 if self.round != 0 else 1024  # line 627
        self.camps[enemy] = self.camps[enemy]._replace(gold=value)  # line 627
        for kind_2 in (CLASSES_[len(self.heroes_of(enemy)):] if self.round != 0 else []):  # line 628
            cell_3: Cell = self.choose(0, [cell_2 for cell_2 in self.paced(self.disc(BASES[enemy], 4 * BASE_REACH), 36) if self.is_free(cell_2) and not self.sees(viewer, cell_2)])  # line 629
            hero = self.place(kind_2, enemy, cell_3)  # line 632
            self.all_Unit[hero].worth = HERO_PRICE  # line 633

    def display(self, viewer: int, observation: ObservationFields) -> None:
        """Each tile stands for five cells by five."""
        self.burn(377)  # line 635
        self.emit(0, BoardEvent(Tiling.SQUARES, WIDTH // 5, HEIGHT // 5, False, ''))  # line 637
        for x in range(WIDTH // 5):  # line 638
            for y in self.paced(range(HEIGHT // 5), 141):  # line 639
                cell: Cell = Cell(5 * x + 2, 5 * y + 2)  # line 640
                self.emit(1, TileEvent(x, y, Paint.WALL if self.height(cell) >= ROCK_HEIGHT else Paint.GRASS if self.height(cell) > 1 else Paint.LIGHT if self.sees(viewer, cell) else Paint.FOG, '', None, None))  # line 641
        for cell_ in MINES:  # line 651
            self.emit(1, TileEvent(cell_.x // 5, cell_.y // 5, Paint.SAND, '$', None, None))  # line 652
        for unit in self.paced(self.all_Unit, 66):  # line 653
            if self.all_Unit[unit].alive and self.all_Unit[unit].kind != Kind.MINE:  # line 654
                self.emit(2, PieceEvent(self.all_Unit[unit].cell.x // 5, self.all_Unit[unit].cell.y // 5, ['H', 'M', 'Z', 'S', 'B', '$', 'D', 'R', 'o'][int(self.all_Unit[unit].kind)], self.all_Unit[unit].camp, self.all_Unit[unit].hp, ['HAMMERGUARD', 'MASTER', 'BERSERKER', 'SCOUTER', 'BASE', 'MINE', 'DRAGON', 'ROSHAN', 'OBSERVER'][int(self.all_Unit[unit].kind)]))  # line 655
            if self.all_Unit[unit].kind <= Kind.BASE:  # line 658
                self.emit(3, RowEvent('Units', self.all_Unit[unit].camp, [('id', float(unit)), ('x', float(self.all_Unit[unit].cell.x)), ('y', float(self.all_Unit[unit].cell.y)), ('hp', float(self.all_Unit[unit].hp)), ('level', float(self.all_Unit[unit].level))], [('kind', ['HAMMERGUARD', 'MASTER', 'BERSERKER', 'SCOUTER', 'BASE', 'MINE', 'DRAGON', 'ROSHAN', 'OBSERVER'][int(self.all_Unit[unit].kind)])]))  # line 659
        self.emit(4, ScoreEvent(viewer, float(self.property(viewer))))  # line 664

    def shuffled(self, items: list[int]) -> list[int]:
        """A uniformly random order. Each draw picks the next item from those that are left."""
        left: list[int] = items.copy()
        order: list[int] = []
        while left:
            self.burn(21)
            item = self.choose(1, left)
            rt.pop(left, rt.position(left, item))
            rt.append(order, item, 100000)
        return order

    def happens(self, probability: float) -> bool:
        outcome = self.choose(3, [True, False], [probability, rt.finite(float(1) - probability)])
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
        return [Cell(x, y) for x in self.paced(range(max(rt.i64(centre.x - radius), 0), min(rt.i64(rt.i64(centre.x + radius) + 1), WIDTH)), 246) for y in range(max(rt.i64(centre.y - radius), 0), min(rt.i64(rt.i64(centre.y + radius) + 1), HEIGHT))]

    def disc(self, centre: Cell, squared_radius: int) -> list[Cell]:
        """The cells within a squared distance, the centre too, by x and then y."""
        return [cell for cell in self.paced(self.square(centre, rt.isqrt(squared_radius)), 45) if self.squared_distance(centre, cell) <= squared_radius]

    def chebyshev(self, a: Cell, b: Cell) -> int:
        return max(abs(a.x - b.x), abs(a.y - b.y))

    def squared_distance(self, a: Cell, b: Cell) -> int:
        return rt.narrow((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y), 0, 44999)


State.ACTIONS = [
    rt.ActionRules(
        domains=[State.Move_hero_domain, State.Move_path_domain],
        hard=[False, False],
        stages=[None, State.Move_conditions_1, None],
        trial=None,
        effect=State.Move_effect,
        prefix=2,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Attack_hero_domain, State.Attack_cell_domain],
        hard=[False, False],
        stages=[None, State.Attack_conditions_1, None],
        trial=None,
        effect=State.Attack_effect,
        prefix=2,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Cast_hero_domain, State.Cast_cell_domain],
        hard=[False, False],
        stages=[None, State.Cast_conditions_1, None],
        trial=None,
        effect=State.Cast_effect,
        prefix=2,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Stop_hero_domain],
        hard=[False],
        stages=[None, State.Stop_conditions_1],
        trial=None,
        effect=State.Stop_effect,
        prefix=1,
        listed=False,
    ),
    rt.ActionRules(
        domains=[State.Hire_kind_domain, State.Hire_cell_domain],
        hard=[False, False],
        stages=[State.Hire_conditions_0, State.Hire_conditions_1, None],
        trial=None,
        effect=State.Hire_effect,
        prefix=2,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Promote_hero_domain],
        hard=[False],
        stages=[None, State.Promote_conditions_1],
        trial=None,
        effect=State.Promote_effect,
        prefix=1,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.BuyBack_hero_domain, State.BuyBack_cell_domain],
        hard=[False, False],
        stages=[None, State.BuyBack_conditions_1, None],
        trial=None,
        effect=State.BuyBack_effect,
        prefix=2,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.CallBack_hero_domain, State.CallBack_cell_domain],
        hard=[False, False],
        stages=[None, State.CallBack_conditions_1, None],
        trial=None,
        effect=State.CallBack_effect,
        prefix=2,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.BaseAttack_cell_domain],
        hard=[False],
        stages=[State.BaseAttack_conditions_0, None],
        trial=None,
        effect=State.BaseAttack_effect,
        prefix=1,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[None],
        trial=None,
        effect=State.Done_effect,
        prefix=0,
        listed=True,
    ),
]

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
    ('Unit', ''): State.Unit_visible,
    ('event Hired', ''): State.Hired_visible,
    ('event Hurt', ''): State.Hurt_visible,
    ('event Died', ''): State.Died_visible,
    ('Unit', 'foe'): State.foe_visible,
    ('Unit', 'foe_camp'): State.foe_camp_visible,
    ('Unit', 'hurt_in'): State.hurt_in_visible,
    ('Unit', 'order'): State.order_visible,
    ('Camp', 'gold'): State.gold_visible,
    ('Camp', 'base_orders'): State.base_orders_visible,
}

CLASSES: dict[str, Any] = {
    'Verb': Verb,
    'Cell': Cell,
    'Direction': Direction,
    'Kind': Kind,
    'Order': Order,
    'Camp': Camp,
    'event Hired': HiredEvent,
    'event Hurt': HurtEvent,
    'event Died': DiedEvent,
    'the observation': ObservationFields,
    'Stats': Stats,
    'Skill': Skill,
    'Tiling': Tiling,
    'library event Board': BoardEvent,
    'Paint': Paint,
    'library event Tile': TileEvent,
    'library event Piece': PieceEvent,
    'library event Row': RowEvent,
    'library event Score': ScoreEvent,
    'Unit': Unit,
}

INTERFACE = (
    '{"Interface":[1,"dorado","Dorado: two camps buy heroes, mine gold under fog and try to destroy each '
    "other's base.\\n\\nIn each round both camps give orders in secret, closed by `Done`. One that cannot b"
    "e carried out does nothing.\\nEvery range, speed and view is a squared distance.\\nThe game's engine i"
    's not public: much of this spec is proposed, to fit what replays and programs show.","dorado.rule","'
    '81db2d2d586c2ea1db90713582647559874f12f28fe47e1234e3ec5a98641270",2,20000000,246,{"dict":[["ROUNDS",'
    '1000]]},"{\\"ROUNDS\\":1000,\\"WIDTH\\":150,\\"HEIGHT\\":150,\\"PLATEAUS\\":[[32,118,28,42],[32,118,108,122]'
    '],\\"ROCKS\\":[[48,54,70,76],[96,102,74,80]],\\"ROCK_HEIGHT\\":50,\\"MOST_HEROES\\":8,\\"TOP_LEVEL\\":5,\\"FU'
    'LL_MANA\\":200,\\"HERO_PRICE\\":250,\\"BASE_REACH\\":144,\\"MINING_REACH\\":16,\\"LEAST_DAMAGE\\":5,\\"CLASSES'
    '\\":[\\"HAMMERGUARD\\",\\"MASTER\\",\\"BERSERKER\\",\\"SCOUTER\\"],\\"STATS\\":[{\\"hp\\":[400,30],\\"attack\\":[32'
    ',5],\\"defence\\":[15,2],\\"reach\\":8,\\"cooldown\\":2,\\"speed\\":25,\\"view\\":144,\\"bounty\\":0,\\"absence\\"'
    ':15},{\\"hp\\":[270,30],\\"attack\\":[30,4],\\"defence\\":[5,2],\\"reach\\":49,\\"cooldown\\":1,\\"speed\\":12,\\'
    '"view\\":144,\\"bounty\\":0,\\"absence\\":15},{\\"hp\\":[300,40],\\"attack\\":[35,6],\\"defence\\":[8,2],\\"reac'
    'h\\":8,\\"cooldown\\":1,\\"speed\\":25,\\"view\\":144,\\"bounty\\":0,\\"absence\\":15},{\\"hp\\":[250,30],\\"attac'
    'k\\":[30,4],\\"defence\\":[5,2],\\"reach\\":36,\\"cooldown\\":2,\\"speed\\":36,\\"view\\":196,\\"bounty\\":0,\\"ab'
    'sence\\":15},{\\"hp\\":[3000,0],\\"attack\\":[60,0],\\"defence\\":[15,0],\\"reach\\":144,\\"cooldown\\":1,\\"spe'
    'ed\\":0,\\"view\\":144,\\"bounty\\":0,\\"absence\\":15},{\\"hp\\":[1,0],\\"attack\\":[0,0],\\"defence\\":[0,0],\\"'
    'reach\\":0,\\"cooldown\\":0,\\"speed\\":0,\\"view\\":144,\\"bounty\\":0,\\"absence\\":15},{\\"hp\\":[800,0],\\"att'
    'ack\\":[80,0],\\"defence\\":[10,0],\\"reach\\":81,\\"cooldown\\":2,\\"speed\\":0,\\"view\\":144,\\"bounty\\":200,'
    '\\"absence\\":60},{\\"hp\\":[1200,0],\\"attack\\":[65,0],\\"defence\\":[25,0],\\"reach\\":9,\\"cooldown\\":2,\\"s'
    'peed\\":0,\\"view\\":144,\\"bounty\\":300,\\"absence\\":80},{\\"hp\\":[50,0],\\"attack\\":[0,0],\\"defence\\":[0,'
    '0],\\"reach\\":0,\\"cooldown\\":0,\\"speed\\":0,\\"view\\":144,\\"bounty\\":0,\\"absence\\":15}],\\"SKILLS\\":{\\"H'
    'AMMERGUARD\\":{\\"mana\\":60,\\"cooldown\\":10,\\"reach\\":36},\\"MASTER\\":{\\"mana\\":50,\\"cooldown\\":10,\\"re'
    'ach\\":81},\\"BERSERKER\\":{\\"mana\\":50,\\"cooldown\\":12,\\"reach\\":0},\\"SCOUTER\\":{\\"mana\\":80,\\"cooldow'
    'n\\":20,\\"reach\\":25}},\\"BASES\\":[{\\"x\\":15,\\"y\\":5},{\\"x\\":135,\\"y\\":145}],\\"MINES\\":[{\\"x\\":74,\\"y\\'
    '":75},{\\"x\\":43,\\"y\\":61},{\\"x\\":43,\\"y\\":89},{\\"x\\":107,\\"y\\":61},{\\"x\\":107,\\"y\\":89},{\\"x\\":20,\\"'
    'y\\":140},{\\"x\\":130,\\"y\\":10}],\\"NEUTRALS\\":[[\\"MINE\\",{\\"x\\":74,\\"y\\":75}],[\\"MINE\\",{\\"x\\":43,\\"y\\'
    '":61}],[\\"MINE\\",{\\"x\\":43,\\"y\\":89}],[\\"MINE\\",{\\"x\\":107,\\"y\\":61}],[\\"MINE\\",{\\"x\\":107,\\"y\\":89}'
    '],[\\"MINE\\",{\\"x\\":20,\\"y\\":140}],[\\"MINE\\",{\\"x\\":130,\\"y\\":10}],[\\"DRAGON\\",{\\"x\\":38,\\"y\\":61}],['
    '\\"DRAGON\\",{\\"x\\":112,\\"y\\":89}],[\\"DRAGON\\",{\\"x\\":24,\\"y\\":138}],[\\"DRAGON\\",{\\"x\\":126,\\"y\\":12}]'
    ',[\\"ROSHAN\\",{\\"x\\":38,\\"y\\":89}],[\\"ROSHAN\\",{\\"x\\":112,\\"y\\":61}]],\\"STRIDES\\":[[\\"UP\\",\\"UP\\",\\"U'
    'P\\",\\"UP\\",\\"UP\\",\\"UP\\"],[\\"RIGHT\\",\\"RIGHT\\",\\"RIGHT\\",\\"RIGHT\\",\\"RIGHT\\",\\"RIGHT\\"],[\\"DOWN\\",\\"'
    'DOWN\\",\\"DOWN\\",\\"DOWN\\",\\"DOWN\\",\\"DOWN\\"],[\\"LEFT\\",\\"LEFT\\",\\"LEFT\\",\\"LEFT\\",\\"LEFT\\",\\"LEFT\\"],'
    '[\\"UP\\",\\"RIGHT\\",\\"UP\\",\\"RIGHT\\",\\"UP\\",\\"RIGHT\\",\\"UP\\",\\"RIGHT\\"],[\\"RIGHT\\",\\"DOWN\\",\\"RIGHT\\",'
    '\\"DOWN\\",\\"RIGHT\\",\\"DOWN\\",\\"RIGHT\\",\\"DOWN\\"],[\\"DOWN\\",\\"LEFT\\",\\"DOWN\\",\\"LEFT\\",\\"DOWN\\",\\"LEFT'
    '\\",\\"DOWN\\",\\"LEFT\\"],[\\"LEFT\\",\\"UP\\",\\"LEFT\\",\\"UP\\",\\"LEFT\\",\\"UP\\",\\"LEFT\\",\\"UP\\"]]}",{"Tuple":'
    '[[{"Int":[0,1000,""]},{"List":[{"Tuple":[[{"Int":[0,1,"Player"]},{"Int":[-9223372036854775808,922337'
    '2036854775807,""]},{"List":[{"Tuple":[[{"Enum":["Verb",["STOP","MOVE","ATTACK","CAST","HIRE","PROMOT'
    'E","BUY_BACK","CALL_BACK"]]},{"Tuple":[[{"Int":[0,149,""]},{"Int":[0,149,""]}],"Cell",["x","y"]]},{"'
    'List":[{"Enum":["Direction",["UP","RIGHT","DOWN","LEFT"]]},32,false]},{"Optional":[{"Ref":["Unit",80'
    ']}]},{"Enum":["Kind",["HAMMERGUARD","MASTER","BERSERKER","SCOUTER","BASE","MINE","DRAGON","ROSHAN","'
    'OBSERVER"]]}],"Order",["verb","cell","path","hero","kind"]]},32,false]}],"Camp",["player","gold","ba'
    'se_orders"]]},2,true]},{"Set":[{"Int":[0,1,"Player"]},2]}],"the state",["round","camps","ready"]]},{'
    '"Tuple":[[],"the observation",[]]},{"Optional":[{"List":[{"Tuple":[[{"Simple":["Real"]}],"",[]]},2,t'
    'rue]}]},[{"EntityInfo":[{"Ref":["Unit",80]},{"Tuple":[[{"Enum":["Kind",["HAMMERGUARD","MASTER","BERS'
    'ERKER","SCOUTER","BASE","MINE","DRAGON","ROSHAN","OBSERVER"]]},{"Optional":[{"Int":[0,1,"Player"]}]}'
    ',{"Tuple":[[{"Int":[0,149,""]},{"Int":[0,149,""]}],"Cell",["x","y"]]},{"Int":[-9223372036854775808,9'
    '223372036854775807,""]},{"Simple":["Boolean"]},{"Int":[0,5,""]},{"Int":[0,200,""]},{"Int":[-92233720'
    '36854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-'
    '9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{'
    '"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,922337203685477580'
    '7,""]},{"Simple":["Boolean"]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[0,50,""]'
    '},{"Optional":[{"Ref":["Unit",80]}]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Int":[-9223372036854775'
    '808,9223372036854775807,""]},{"Tuple":[[{"Enum":["Verb",["STOP","MOVE","ATTACK","CAST","HIRE","PROMO'
    'TE","BUY_BACK","CALL_BACK"]]},{"Tuple":[[{"Int":[0,149,""]},{"Int":[0,149,""]}],"Cell",["x","y"]]},{'
    '"List":[{"Enum":["Direction",["UP","RIGHT","DOWN","LEFT"]]},32,false]},{"Optional":[{"Ref":["Unit",8'
    '0]}]},{"Enum":["Kind",["HAMMERGUARD","MASTER","BERSERKER","SCOUTER","BASE","MINE","DRAGON","ROSHAN",'
    '"OBSERVER"]]}],"Order",["verb","cell","path","hero","kind"]]}],"Unit",["kind","camp","cell","hp","al'
    'ive","level","mana","worth","next_attack","next_skill","stun_ends","stake_returns","returns","stunne'
    'd","stake","window","foe","foe_camp","hurt_in","order"]]},3,true]}],[{"EventInfo":["Board",{"Tuple":'
    '[[{"Enum":["Tiling",["SQUARES","HEXAGONS","POINTS"]]},{"Int":[-9223372036854775808,92233720368547758'
    '07,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Simple":["Boolean"]},{"Simple":["Tex'
    't"]}],"library event Board",["tiling","width","height","y_up","title"]]},"Starts a board. It is as l'
    'arge as what is put on it, and at least `width` by `height`.\\n\\nHEXAGONS has axial coordinates, and '
    'POINTS puts the pieces where lines cross.",false]},{"EventInfo":["Tile",{"Tuple":[[{"Int":[-92233720'
    '36854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Enum":['
    '"Paint",["LIGHT","DARK","WALL","WATER","GRASS","SAND","DANGER","FOG"]]},{"Simple":["Text"]},{"Option'
    'al":[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-9223372036854775808,9223372036854775807,""]}]}],'
    '"library event Tile",["x","y","paint","glyph","owner","number"]]},"The ground of one cell. With an o'
    'wner, it takes that player\'s tint.",false]},{"EventInfo":["Piece",{"Tuple":[[{"Int":[-92233720368547'
    '75808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Simple":["Tex'
    't"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-9223372036854775808,922337203685477'
    '5807,""]}]},{"Simple":["Text"]}],"library event Piece",["x","y","glyph","owner","number","name"]]},"'
    'Something on a cell. `glyph` is one or two characters; with none it is a disc.",false]},{"EventInfo"'
    ':["Row",{"Tuple":[[{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"List":[{"Tuple":[[{"S'
    'imple":["Text"]},{"Simple":["Real"]}],"",[]]},null,false]},{"List":[{"Tuple":[[{"Simple":["Text"]},{'
    '"Simple":["Text"]}],"",[]]},null,false]}],"library event Row",["table","owner","numbers","texts"]]},'
    '"A row of the named table, with a column for each of its numbers and texts.",false]},{"EventInfo":["'
    'Score",{"Tuple":[[{"Int":[0,1,"Player"]},{"Simple":["Real"]}],"library event Score",["owner","value"'
    ']]},"How a player stands now, for a chart.",false]},{"EventInfo":["Hired",{"Tuple":[[{"Int":[0,1,"Pl'
    'ayer"]},{"Ref":["Unit",80]},{"Enum":["Kind",["HAMMERGUARD","MASTER","BERSERKER","SCOUTER","BASE","MI'
    'NE","DRAGON","ROSHAN","OBSERVER"]]}],"event Hired",["player","hero","kind"]]},"Player {player} buys '
    'hero {hero}, a {kind}.",true]},{"EventInfo":["Hurt",{"Tuple":[[{"Ref":["Unit",80]},{"Tuple":[[{"Int"'
    ':[0,149,""]},{"Int":[0,149,""]}],"Cell",["x","y"]]},{"Int":[-9223372036854775808,9223372036854775807'
    ',""]}],"event Hurt",["unit","cell","damage"]]},"Unit {unit} at {cell} loses {damage} hit points.",tr'
    'ue]},{"EventInfo":["Died",{"Tuple":[[{"Ref":["Unit",80]},{"Enum":["Kind",["HAMMERGUARD","MASTER","BE'
    'RSERKER","SCOUTER","BASE","MINE","DRAGON","ROSHAN","OBSERVER"]]},{"Optional":[{"Int":[0,1,"Player"]}'
    ']},{"Tuple":[[{"Int":[0,149,""]},{"Int":[0,149,""]}],"Cell",["x","y"]]}],"event Died",["unit","kind"'
    ',"camp","cell"]]},"Unit {unit}, a {kind} of camp {camp}, dies at {cell}.",true]}],[{"ActionInfo":["M'
    'ove",{"Tuple":[[{"Ref":["Unit",80]},{"List":[{"Enum":["Direction",["UP","RIGHT","DOWN","LEFT"]]},32,'
    'false]}],"Move",["hero","path"]]},"Walk a hero along a path, as far as its speed and the ground allo'
    'w.",true,[268,270],[8,8]]},{"ActionInfo":["Attack",{"Tuple":[[{"Ref":["Unit",80]},{"Tuple":[[{"Int":'
    '[0,149,""]},{"Int":[0,149,""]}],"Cell",["x","y"]]}],"Attack",["hero","cell"]]},"Have a hero attack w'
    'hatever is on a cell.",true,[275,277],[8,null]]},{"ActionInfo":["Cast",{"Tuple":[[{"Ref":["Unit",80]'
    '},{"Tuple":[[{"Int":[0,149,""]},{"Int":[0,149,""]}],"Cell",["x","y"]]}],"Cast",["hero","cell"]]},"Us'
    'e a hero\'s skill on a cell. A Berserker\'s sacrifice ignores the cell.",true,[282,284],[8,null]]},{"A'
    'ctionInfo":["Stop",{"Tuple":[[{"Ref":["Unit",80]}],"Stop",["hero"]]},"Take back a hero\'s order.",fal'
    'se,[299],[80]]},{"ActionInfo":["Hire",{"Tuple":[[{"Enum":["Kind",["HAMMERGUARD","MASTER","BERSERKER"'
    ',"SCOUTER","BASE","MINE","DRAGON","ROSHAN","OBSERVER"]]},{"Tuple":[[{"Int":[0,149,""]},{"Int":[0,149'
    ',""]}],"Cell",["x","y"]]}],"Hire",["kind","cell"]]},"Buy a hero, on a free cell near the base.",true'
    ',[327,332],[4,1]]},{"ActionInfo":["Promote",{"Tuple":[[{"Ref":["Unit",80]}],"Promote",["hero"]]},"Bu'
    'y a level for a hero near the base.",true,[339],[8]]},{"ActionInfo":["BuyBack",{"Tuple":[[{"Ref":["U'
    'nit",80]},{"Tuple":[[{"Int":[0,149,""]},{"Int":[0,149,""]}],"Cell",["x","y"]]}],"BuyBack",["hero","c'
    'ell"]]},"Bring a dead hero back early.",true,[350,354],[8,1]]},{"ActionInfo":["CallBack",{"Tuple":[['
    '{"Ref":["Unit",80]},{"Tuple":[[{"Int":[0,149,""]},{"Int":[0,149,""]}],"Cell",["x","y"]]}],"CallBack"'
    ',["hero","cell"]]},"Bring a living hero to the base at once.",true,[360,362],[8,1]]},{"ActionInfo":['
    '"BaseAttack",{"Tuple":[[{"Tuple":[[{"Int":[0,149,""]},{"Int":[0,149,""]}],"Cell",["x","y"]]}],"BaseA'
    'ttack",["cell"]]},"Have the base attack whatever is on a cell.",true,[368],[null]]},{"ActionInfo":["'
    'Done",{"Tuple":[[],"Done",[]]},"When both camps are done, the round is played.",true,[],[]]}],{"dict'
    '":[["Unit",["foe","foe_camp","hurt_in","order"]],["Camp",["gold","base_orders"]]]},[["that is no cla'
    'ss of hero",333],["that is not one of the player\'s heroes",253],["the base has too many orders",304]'
    ',["there is no such Unit",268],["there is no such Unit",275],["there is no such Unit",282],["there i'
    's no such Unit",299],["there is no such Unit",339],["there is no such Unit",350],["there is no such '
    'Unit",360]],[["cell",{"Tuple":[[{"Int":[0,149,""]},{"Int":[0,149,""]}],"Cell",["x","y"]]}],["item",{'
    '"Ref":["Unit",80]}],["window",{"Int":[20,50,""]}],["outcome",{"Simple":["Boolean"]}],["mine",{"Ref":'
    '["Unit",80]}]],["","$","B","BASE","BERSERKER","D","DRAGON","H","HAMMERGUARD","M","MASTER","MINE","OB'
    'SERVER","R","ROSHAN","S","SCOUTER","Units","Z","hp","id","kind","level","o","x","y"],["illegal","sam'
    'ple","display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    278: 7, 281: 122, 284: 143, 287: 144, 290: 145, 293: 146, 296: 150, 299: 151, 302: 158, 305: 164, 308: 170,
    311: 177, 312: 154, 313: 155, 314: 156, 315: 155, 316: 178, 317: 179, 318: 180, 319: 181, 320: 182,
    321: 183, 324: 186, 327: 191, 328: 192, 331: 195, 334: 201, 337: 210, 340: 213, 343: 215, 344: 216,
    347: 219, 350: 222, 353: 225, 356: 228, 359: 230, 360: 231, 363: 234, 366: 237, 369: 240, 370: 241,
    371: 242, 374: 246, 378: 250, 381: 253, 386: 256, 389: 268, 391: 269, 397: 271, 400: 268, 401: 268,
    404: 270, 407: 275, 409: 276, 415: 278, 418: 275, 419: 275, 422: 277, 425: 282, 427: 283, 433: 285,
    436: 282, 437: 282, 440: 284, 443: 288, 446: 291, 447: 292, 448: 293, 449: 294, 450: 295, 453: 299,
    455: 300, 461: 301, 464: 299, 467: 304, 473: 306, 474: 308, 475: 309, 476: 312, 480: 319, 481: 322,
    484: 326, 489: 333, 495: 334, 498: 327, 501: 332, 504: 339, 506: 338, 508: 344, 514: 345, 517: 339,
    520: 350, 522: 349, 524: 353, 530: 355, 533: 350, 534: 350, 537: 354, 540: 360, 542: 359, 544: 361,
    550: 363, 553: 360, 554: 360, 557: 362, 560: 367, 566: 369, 569: 368, 573: 373, 574: 374, 575: 375,
    576: 376, 582: 383, 583: 384, 584: 385, 585: 386, 586: 387, 587: 388, 588: 389, 589: 390, 590: 391,
    591: 392, 592: 393, 593: 394, 594: 395, 595: 396, 596: 397, 597: 398, 598: 399, 599: 400, 603: 402,
    604: 404, 605: 405, 606: 406, 607: 407, 608: 408, 609: 409, 610: 410, 611: 411, 612: 412, 614: 414,
    615: 415, 616: 415, 617: 416, 618: 417, 619: 418, 620: 419, 623: 422, 624: 423, 625: 424, 628: 427,
    629: 428, 630: 428, 631: 428, 632: 428, 633: 429, 636: 432, 637: 433, 638: 439, 639: 431, 643: 441,
    644: 443, 645: 444, 646: 445, 647: 446, 648: 447, 649: 450, 650: 451, 651: 452, 652: 453, 653: 454,
    654: 455, 655: 456, 656: 457, 657: 458, 658: 458, 659: 459, 660: 459, 663: 462, 664: 463, 667: 465,
    668: 466, 669: 467, 670: 468, 671: 469, 672: 470, 673: 471, 674: 472, 675: 473, 676: 474, 677: 475,
    678: 475, 679: 475, 680: 475, 681: 476, 682: 477, 684: 479, 685: 480, 686: 481, 689: 483, 690: 484,
    691: 485, 692: 488, 693: 489, 694: 490, 695: 491, 696: 492, 697: 493, 698: 494, 699: 499, 700: 500,
    701: 501, 702: 502, 703: 503, 704: 504, 705: 505, 706: 505, 707: 505, 709: 507, 710: 508, 711: 508,
    714: 511, 718: 515, 719: 516, 720: 517, 721: 518, 722: 523, 723: 524, 724: 525, 725: 526, 726: 527,
    727: 528, 731: 532, 732: 533, 733: 534, 734: 534, 735: 535, 736: 543, 737: 544, 738: 545, 739: 546,
    740: 547, 741: 547, 742: 548, 743: 549, 747: 553, 751: 557, 752: 558, 753: 559, 754: 559, 755: 560,
    756: 560, 757: 560, 758: 560, 759: 560, 760: 560, 761: 561, 764: 564, 765: 564, 766: 564, 767: 564,
    768: 564, 769: 564, 773: 568, 774: 572, 775: 573, 776: 574, 777: 574, 780: 577, 781: 577, 782: 577,
    783: 578, 784: 579, 785: 580, 786: 581, 787: 582, 788: 583, 789: 584, 790: 585, 791: 586, 792: 587,
    795: 589, 796: 590, 797: 591, 798: 592, 799: 593, 800: 594, 801: 595, 804: 598, 805: 599, 808: 602,
    812: 606, 816: 610, 817: 611, 818: 612, 819: 616, 820: 617, 821: 608, 825: 619, 826: 621, 827: 622,
    828: 623, 829: 624, 830: 625, 831: 626, 832: 627, 833: 627, 834: 628, 835: 629, 836: 632, 837: 633,
    841: 635, 842: 637, 843: 638, 844: 639, 845: 640, 846: 641, 847: 651, 848: 652, 849: 653, 850: 654,
    851: 655, 852: 658, 853: 659, 854: 664,
}
