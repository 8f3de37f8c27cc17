"""LOTA: two camps of five heroes gain levels on monsters, and try to destroy each other's towers under fog.

In each round both camps give orders in secret, closed by `Done`. One that cannot be carried out does nothing.
Every range, speed and view is a squared distance.
The numbers are those of the official SDK. The engine is not public, so much of the procedure is proposed.

Written by `rulelang compile` from lota.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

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


TOWERS: list[list[Cell]] = [[Cell(75, 116), Cell(116, 75)], [Cell(75, 34), Cell(34, 75)]]
SPRINGS: list[Cell] = [Cell(5, 145), Cell(145, 5)]
DENS: dict[Kind, list[tuple[int, int]]] = {
    Kind.DOG: [(8, 34), (34, 34), (54, 8), (54, 75), (142, 116), (116, 116), (96, 142), (96, 75)],
    Kind.BOW: [(8, 102), (54, 54), (54, 115), (142, 58), (96, 96), (96, 35)], Kind.WOLF: [(34, 54),
    (56, 34), (116, 96), (94, 116)], Kind.STONE_MAN: [(32, 95), (118, 55)], Kind.DRAGON: [(5, 5),
    (145, 145)], Kind.ROSHAN: [(75, 75)]
}
STATS: list[Stats] = [
    Stats((350, 35), (30, 4), (10, 3), 12, 8, 2, (50, 50), (5, 5)), Stats((250, 25), (32, 5), (5,
    2), 25, 81, 2, (50, 50), (5, 5)), Stats((200, 20), (27, 6), (3, 2), 20, 5, 1, (50, 50), (5, 5)),
    Stats((250, 0), (25, 0), (10, 0), 16, 9, 2, (70, 0), (20, 0)), Stats((280, 0), (35, 0), (0, 0),
    16, 81, 2, (90, 0), (20, 0)), Stats((350, 0), (42, 0), (12, 0), 16, 9, 1, (150, 0), (25, 0)),
    Stats((550, 0), (35, 0), (25, 0), 12, 9, 2, (150, 0), (25, 0)), Stats((600, 0), (80, 0), (10,
    0), 12, 81, 2, (500, 0), (60, 0)), Stats((1200, 0), (65, 0), (25, 0), 12, 9, 2, (500, 0), (80,
    0)), Stats((1000, 0), (55, 0), (15, 0), 0, 100, 1, (0, 0), (0, 0)), Stats((2000, 0), (100, 0),
    (0, 0), 0, 50, 1, (0, 0), (0, 0))
]
HILLS: list[Cell] = [Cell(75, 75), Cell(5, 5), Cell(145, 145)]
VIEW: int = 144
CLASSES_: list[Kind] = [Kind.FIGHTER, Kind.ARCHER, Kind.ASSASSIN]
SPELLS: dict[Skill, Spell] = {
    Skill.CHARGE: Spell(Kind.FIGHTER, 64, [50, 50, 50], [12, 12, 12], [30, 60, 90], [2, 3, 4]),
    Skill.SPIN: Spell(Kind.FIGHTER, 13, [70, 70, 70], [8, 8, 8], [45, 90, 135], [0, 0, 0]),
    Skill.YELL: Spell(Kind.FIGHTER, 13, [30, 30, 30], [15, 15, 15], [5, 10, 15], [3, 4, 5]),
    Skill.PIERCING_ARROW: Spell(Kind.ARCHER, 81, [70, 70, 70], [12, 12, 12], [45, 100, 155], [0, 0,
    0]), Skill.ARROWS_RAIN: Spell(Kind.ARCHER, 100, [70, 70, 70], [24, 24, 24], [15, 30, 45], [0, 0,
    0]), Skill.POWER_UP: Spell(Kind.ARCHER, 0, [100, 100, 100], [25, 25, 25], [12, 24, 36], [12, 12,
    12]), Skill.HIDE: Spell(Kind.ASSASSIN, 0, [50, 50, 50], [20, 20, 20], [30, 45, 60], [9, 9, 9]),
    Skill.FLYING_BLADE: Spell(Kind.ASSASSIN, 81, [75, 75, 75], [12, 12, 12], [45, 100, 155], [4, 4,
    4]), Skill.BLINK: Spell(Kind.ASSASSIN, 81, [50, 25, 0], [12, 8, 5], [0, 0, 0], [0, 0, 0])
}
HIDDEN_SPEEDS: list[float] = [2.0, 2.5, 3.0]
STRIDES: list[list[Direction]] = [
    ([Direction.UP] * 7), ([Direction.RIGHT] * 7), ([Direction.DOWN] * 7), ([Direction.LEFT] * 7),
    [Direction.UP, Direction.RIGHT, Direction.UP, Direction.RIGHT, Direction.UP, Direction.RIGHT,
    Direction.UP, Direction.RIGHT, Direction.UP, Direction.RIGHT], [Direction.RIGHT, Direction.DOWN,
    Direction.RIGHT, Direction.DOWN, Direction.RIGHT, Direction.DOWN, Direction.RIGHT,
    Direction.DOWN, Direction.RIGHT, Direction.DOWN], [Direction.DOWN, Direction.LEFT,
    Direction.DOWN, Direction.LEFT, Direction.DOWN, Direction.LEFT, Direction.DOWN, Direction.LEFT,
    Direction.DOWN, Direction.LEFT], [Direction.LEFT, Direction.UP, Direction.LEFT, Direction.UP,
    Direction.LEFT, Direction.UP, Direction.LEFT, Direction.UP, Direction.LEFT, Direction.UP]
]
EVERY_SKILL: list[Skill] = list(Skill)
ORTHOGONAL: list[tuple[int, int]] = [(0, -1), (1, 0), (0, 1), (-1, 0)]
UNTARGETED: set[Skill] = {Skill.SPIN, Skill.YELL, Skill.POWER_UP, Skill.HIDE}
STARTS: list[list[Cell]] = [
    [Cell(6, 144), Cell(4, 144), Cell(6, 146), Cell(6, 142), Cell(8, 144)], [Cell(144, 6), Cell(146,
    6), Cell(144, 4), Cell(144, 8), Cell(142, 6)]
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


class State(rt.Machine):
    FIELDS = ("round", "camps", "towers", "ready", "all_Unit", "all_Missile", )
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
        other.all_Unit = self.all_Unit.cloned(lambda row: Unit(row.kind, row.camp, row.home, row.cell, row.hp, row.alive, row.mana, row.level, row.experience, row.points, row.yellow_points, row.ranks.copy(), row.next_casts.copy(), row.next_attack, row.returns, row.effects.copy(), row.yeller, row.foe, Order(row.order[0], row.order[1], row.order[2].copy(), row.order[3])))
        other.all_Missile = self.all_Missile.cloned(lambda row: Missile(row.skill, row.rank, row.camp, row.caster, row.origin, row.target, row.lands))

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 7

    def Unit_visible(self, viewer: int, self_: int) -> bool:
        return self.all_Unit[self_].camp == viewer or self.is_shown(viewer, self_)  # line 164

    def yeller_visible(self, viewer: int, self_: int) -> bool:
        return False  # line 182

    def foe_visible(self, viewer: int, self_: int) -> bool:
        return False  # line 183

    def order_visible(self, viewer: int, self_: int) -> bool:
        return self.all_Unit[self_].camp == viewer  # line 185

    def Missile_visible(self, viewer: int, self_: int) -> bool:
        return self.all_Missile[self_].camp == viewer or self.sees(viewer, self.all_Missile[self_].origin if self.round < self.all_Missile[self_].lands else self.all_Missile[self_].target)  # line 187

    def caster_visible(self, viewer: int, self_: int) -> bool:
        return self.all_Missile[self_].camp == viewer  # line 192

    def lineup_visible(self, viewer: int, self_: Camp) -> bool:
        return viewer == self_.player  # line 199

    def experience_visible(self, viewer: int, self_: Camp) -> bool:
        return viewer == self_.player  # line 200

    def Hurt_visible(self, viewer: int, self_: HurtEvent) -> bool:
        return self.all_Unit[self_.unit].camp == viewer or self.is_shown(viewer, self_.unit)  # line 209

    def Died_visible(self, viewer: int, self_: DiedEvent) -> bool:
        return self.all_Unit[self_.unit].camp == viewer or self.is_shown(viewer, self_.unit)  # line 214

    def Levelled_visible(self, viewer: int, self_: LevelledEvent) -> bool:
        return self.all_Unit[self_.hero].camp == viewer  # line 220

    def setup(self) -> None:
        self.round = 0  # line 203
        self.camps = [Camp(0, ([Kind.FIGHTER] * 5), 0), Camp(0, ([Kind.FIGHTER] * 5), 0)]  # line 204
        self.towers = [{0, 1}, {0, 1}]  # line 205
        self.ready = set()  # line 207
        self.camps = [Camp(player, ([Kind.FIGHTER] * 5), 0) for player in range(2)]  # line 204
        for kind, camp, cell in self.paced(self.fixtures(), 29):  # line 226
            self.place(kind, camp, cell)  # line 227

    def fixtures(self) -> list[tuple[Kind, int | None, Cell]]:
        return rt.fit([_item for _item in [(Kind.TOWER, player, TOWERS[player][number]) for player in range(2) for number in sorted(self.towers[player])] + [(Kind.SPRING, player_, SPRINGS[player_]) for player_ in range(2)]] + [(kind, None, Cell(x, y)) for kind, dens in rt.items(DENS) for x, y in dens], 100000)  # line 230

    def place(self, kind: Kind, camp: int | None, cell: Cell) -> int:
        return self.all_Unit.create(Unit(kind, camp, cell, cell, STATS[int(kind)].hp[0], True, 200, 0, 0, 1, 0, ([0] * 9), ([0] * 9), 0, 0, [Effect(0, 0) for _ in range(7)], None, None, Order(Verb.STOP, Cell(0, 0), [], None)))  # line 237

    def height(self, cell: Cell) -> int:
        return max(0, min(7 - rt.least(self.chebyshev(hill, cell) for hill in HILLS), 3))  # line 242

    def watches(self, unit: int, cell: Cell) -> bool:
        return self.all_Unit[unit].alive and self.squared_distance(self.all_Unit[unit].cell, cell) <= VIEW and self.height(cell) < self.height(self.all_Unit[unit].cell) + 2  # line 245

    def sees(self, player: int, cell: Cell) -> bool:
        return any(self.all_Unit[unit].camp == player and self.watches(unit, cell) for unit in self.paced(self.all_Unit, 114))  # line 248

    def is_shown(self, player: int, other_: int) -> bool:
        """Only towers and springs see a hidden unit."""
        return self.all_Unit[other_].alive and any(self.all_Unit[unit].camp == player and self.watches(unit, self.all_Unit[other_].cell) and not (self.is_creature(unit) and self.has(other_, Condition.HIDDEN)) for unit in self.paced(self.all_Unit, 122))  # line 252

    def unit_at(self, cell: Cell) -> int | None:
        return next((unit for unit in self.all_Unit if self.all_Unit[unit].cell == cell and self.all_Unit[unit].alive), None)  # line 261

    def is_free(self, cell: Cell) -> bool:
        return self.unit_at(cell) is None  # line 264

    def is_creature(self, unit: int) -> bool:
        return self.all_Unit[unit].kind < Kind.TOWER  # line 267

    def heroes_of(self, player: int) -> list[int]:
        return rt.fit([unit for unit in self.all_Unit if self.all_Unit[unit].camp == player and self.all_Unit[unit].kind in CLASSES_], 5)  # line 270

    def enemies_near(self, camp: int | None, cell: Cell, reach: int) -> list[int]:
        """The living creatures of other camps."""
        return [unit for unit in self.paced(self.all_Unit, 65) if self.all_Unit[unit].camp != camp and self.all_Unit[unit].alive and self.is_creature(unit) and self.squared_distance(self.all_Unit[unit].cell, cell) <= reach]  # line 274

    def has(self, unit: int, condition: Condition) -> bool:
        return self.round < self.all_Unit[unit].effects[int(condition)].ends  # line 281

    def bonus(self, unit: int, condition: Condition, skill: Skill) -> int:
        return rt.lookup(SPELLS, skill).power[self.all_Unit[unit].effects[int(condition)].rank] if self.has(unit, condition) else 0  # line 284

    def grown(self, unit: int, stat: tuple[int, int]) -> int:
        return rt.i64(stat[0] + rt.i64(stat[1] * self.all_Unit[unit].level))  # line 287

    def full_hp(self, unit: int) -> int:
        return rt.i64(self.grown(unit, STATS[int(self.all_Unit[unit].kind)].hp) + 10 * self.all_Unit[unit].yellow_points)  # line 290

    def speed(self, unit: int) -> int:
        factor = HIDDEN_SPEEDS[self.all_Unit[unit].effects[4].rank] if self.has(unit, Condition.HIDDEN) else float(1)  # line 293
        return rt.floor(rt.finite(float(STATS[int(self.all_Unit[unit].kind)].speed) * factor * (rt.finite(float(1) / float(4)) if self.has(unit, Condition.BLEEDING) else float(1)) * (rt.finite(float(9) / float(16)) if self.has(unit, Condition.RAINED_ON) else float(1))))  # line 294

    def turn(self) -> set[int]:
        return set(range(2)) - self.ready  # line 301

    def Choose_conditions_0(self, actor: int) -> int:
        if not (self.round == 0):  # line 305
            return 1
        return 0

    def Choose_effect(self, actor: int, lineup: list[Kind]) -> None:
        """In round 0, pick the classes of the five heroes. With no choice, all are Fighters."""
        value: list[Kind] = lineup.copy()  # line 309
        self.camps[actor] = self.camps[actor]._replace(lineup=value)  # line 309
        self.finish(actor)  # line 310

    def Choose_lineup_domain(self, actor: int) -> list[list[Kind]]:
        return rt.distinct(item.copy() for item in [[CLASSES_[number // rt.power(3, at) % 3] for at in range(5)] for number in self.paced(range(rt.power(3, 5)), 49)])  # line 306

    def idle(self, player: int) -> list[int]:
        """Only heroes with no order are listed, but a later order replaces an earlier one."""
        return [hero for hero in self.heroes_of(player) if self.all_Unit[hero].alive and self.all_Unit[hero].order.verb == Verb.STOP]  # line 314

    def own(self, player: int, hero: int) -> int:
        if hero not in self.heroes_of(player):  # line 317
            return 2
        return 0

    def targets(self, hero: int, reach: int) -> list[Cell]:
        return [self.all_Unit[unit].cell for unit in self.paced(self.all_Unit, 73) if self.all_Unit[unit].camp != self.all_Unit[hero].camp and self.squared_distance(self.all_Unit[hero].cell, self.all_Unit[unit].cell) <= reach and self.is_shown(rt.some(self.all_Unit[hero].camp), unit)]  # line 320

    def Move_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 330
            return 3
        if refusal := self.own(actor, hero):  # line 331
            return refusal
        return 0

    def Move_effect(self, actor: int, hero: int, path: list[Direction]) -> None:
        """Walk a hero along a path, as far as its speed and the ground allow."""
        self.all_Unit[hero].order = Order(Verb.MOVE, Cell(0, 0), path.copy(), None)  # line 333

    def Move_hero_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.idle(actor))  # line 330

    def Move_path_domain(self, actor: int, hero: int) -> list[list[Direction]]:
        return [item.copy() for item in STRIDES]  # line 332

    def Attack_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 337
            return 4
        if refusal := self.own(actor, hero):  # line 338
            return refusal
        return 0

    def Attack_effect(self, actor: int, hero: int, cell: Cell) -> None:
        """Have a hero attack whatever is on a cell."""
        self.all_Unit[hero].order = Order(Verb.ATTACK, cell, [], None)  # line 340

    def Attack_hero_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.idle(actor))  # line 337

    def Attack_cell_domain(self, actor: int, hero: int) -> list[Cell]:
        return rt.distinct(self.paced(self.targets(hero, STATS[int(self.all_Unit[hero].kind)].reach), 9))  # line 339

    def Cast_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 344
            return 5
        if refusal := self.own(actor, hero):  # line 345
            return refusal
        return 0

    def Cast_effect(self, actor: int, hero: int, skill: Skill, cell: Cell) -> None:
        """Use a skill on a cell. Some skills ignore the cell."""
        self.all_Unit[hero].order = Order(Verb.CAST, cell, [], skill)  # line 348

    def Cast_hero_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.idle(actor))  # line 344

    def Cast_skill_domain(self, actor: int, hero: int) -> list[Skill]:
        return [skill for skill in EVERY_SKILL if self.can_cast(hero, skill)]  # line 346

    def Cast_cell_domain(self, actor: int, hero: int, skill: Skill) -> list[Cell]:
        return rt.distinct(self.paced(self.skill_targets(hero, skill), 9))  # line 347

    def can_cast(self, hero: int, skill: Skill) -> bool:
        rank = self.all_Unit[hero].ranks[int(skill)]  # line 351
        return rank > 0 and self.round >= self.all_Unit[hero].next_casts[int(skill)] and self.all_Unit[hero].mana >= rt.lookup(SPELLS, skill).mana[rank - 1]  # line 352

    def skill_targets(self, hero: int, skill: Skill) -> list[Cell]:
        if skill == Skill.BLINK:  # line 355
            ends: list[Cell | None] = [self.shifted(self.all_Unit[hero].cell, 9 * dx, 9 * dy) for dx, dy in ORTHOGONAL]  # line 356
            return [rt.some(cell) for cell in ends if cell is not None]  # line 357
        return [self.all_Unit[hero].cell] if skill in UNTARGETED else self.targets(hero, rt.lookup(SPELLS, skill).reach)  # line 358

    def Learn_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 362
            return 6
        if refusal := self.own(actor, hero):  # line 363
            return refusal
        return 0

    def Learn_effect(self, actor: int, hero: int, skill: Skill | None) -> None:
        """Spend a skill point on a skill. With none, buy a yellow point: 10 health, 2 attack and 2 defence."""
        self.all_Unit[hero].order = Order(Verb.LEARN, Cell(0, 0), [], skill)  # line 365

    def Learn_hero_domain(self, actor: int) -> list[int]:
        return rt.distinct([hero for hero in self.idle(actor) if self.all_Unit[hero].points != 0])  # line 362

    def Learn_skill_domain(self, actor: int, hero: int) -> list[Skill | None]:
        return rt.distinct([None] + [skill for skill in EVERY_SKILL if self.can_learn(hero, skill)])  # line 364

    def can_learn(self, hero: int, skill: Skill) -> bool:
        return rt.lookup(SPELLS, skill).owner == self.all_Unit[hero].kind and self.all_Unit[hero].ranks[int(skill)] < 3  # line 368

    def Stop_conditions_1(self, actor: int, hero: int) -> int:
        if not (hero in self.all_Unit and self.Unit_visible(actor, hero)):  # line 372
            return 7
        if refusal := self.own(actor, hero):  # line 373
            return refusal
        return 0

    def Stop_effect(self, actor: int, hero: int) -> None:
        """Take back a hero's order."""
        self.all_Unit[hero].order = Order(Verb.STOP, Cell(0, 0), [], None)  # line 374

    def Stop_hero_domain(self, actor: int) -> Collection[int]:
        return self.all_Unit  # line 372

    def Done_effect(self, actor: int) -> None:
        """When both camps are done, the round is played."""
        self.finish(actor)  # line 378

    def on_illegal(self, actor: int) -> None:
        pass

    def finish(self, player: int) -> None:
        self.ready.add(player)  # line 384
        if len(self.ready) < 2:  # line 385
            return  # line 386
        self.ready = set()  # line 387
        if self.round == 0:  # line 388
            for camp in self.camps:  # line 389
                for kind, cell in zip(camp.lineup, STARTS[camp.player], strict=False):  # line 390
                    self.place(kind, camp.player, cell)  # line 391
        else:
            self.play_round()  # line 393
        self.round = rt.narrow(self.round + 1, 0, 1000)  # line 394

    def play_round(self) -> None:
        self.burn(514)  # line 398
        for unit in self.paced(self.all_Unit, 179):  # line 399
            if self.all_Unit[unit].alive and self.all_Unit[unit].kind not in CLASSES_:  # line 400
                self.all_Unit[unit].order = self.monster_order(unit) if self.is_creature(unit) else self.building_order(unit)  # line 401
        for unit_ in self.paced(self.all_Unit, 292):  # line 402
            if self.all_Unit[unit_].alive and not self.has(unit_, Condition.STUNNED):  # line 403
                self.act(unit_)  # line 404
        for missile in self.all_Missile.survivors():  # line 405
            if self.all_Missile[missile].skill == Skill.FLYING_BLADE and self.all_Missile[missile].lands == self.round:  # line 406
                self.burst(missile, 0, Condition.BLEEDING)  # line 407
                self.all_Missile.delete(missile)  # line 408
        for missile_ in self.paced(self.all_Missile.survivors(), 58):  # line 409
            if self.all_Missile[missile_].skill == Skill.ARROWS_RAIN and self.all_Missile[missile_].lands <= self.round:  # line 410
                self.burst(missile_, RAIN_SIZE, Condition.RAINED_ON)  # line 411
                if self.round == rt.i64(self.all_Missile[missile_].lands + RAIN_ROUNDS) - 1:  # line 412
                    self.all_Missile.delete(missile_)  # line 413
        self.walk()  # line 414
        for unit_2 in self.all_Unit:  # line 415
            if self.all_Unit[unit_2].alive and self.all_Unit[unit_2].hp <= 0:  # line 416
                self.die(unit_2)  # line 417
        for unit_3 in self.paced(self.all_Unit, 242):  # line 418
            self.keep_up(unit_3)  # line 419

    def building_order(self, building: int) -> Order:
        heroes: list[int] = [unit for unit in self.enemies_near(self.all_Unit[building].camp, self.all_Unit[building].cell, STATS[int(self.all_Unit[building].kind)].reach) if self.all_Unit[unit].kind in CLASSES_]  # line 422
        if not heroes:  # line 426
            return Order(Verb.STOP, Cell(0, 0), [], None)  # line 427
        target = self.choose(1, heroes)  # line 428
        return Order(Verb.ATTACK, self.all_Unit[target].cell, [], None)  # line 429

    def monster_order(self, monster: int) -> Order:
        """A monster chases whoever hurt it last, and goes home when that hero is dead, hidden or far from its home."""
        foe: int | None = self.all_Unit[monster].foe  # line 433
        if foe is not None and (not self.all_Unit[rt.some(foe)].alive or self.has(rt.some(foe), Condition.HIDDEN) or self.squared_distance(self.all_Unit[rt.some(foe)].cell, self.all_Unit[monster].home) > LEASH):  # line 434
            part, part_ = (None, None)  # line 438
            self.all_Unit[monster].foe = part  # line 438
            foe = part_  # line 438
        if foe is not None and self.squared_distance(self.all_Unit[rt.some(foe)].cell, self.all_Unit[monster].cell) <= STATS[int(self.all_Unit[monster].kind)].reach:  # line 439
            return Order(Verb.ATTACK, self.all_Unit[rt.some(foe)].cell, [], None)  # line 440
        goal: Cell = self.all_Unit[monster].home if foe is None else self.all_Unit[rt.some(foe)].cell  # line 441
        return Order(Verb.STOP, Cell(0, 0), [], None) if goal == self.all_Unit[monster].cell else Order(Verb.MOVE, Cell(0, 0), self.towards(self.all_Unit[monster].cell, goal), None)  # line 442

    def towards(self, start: Cell, goal: Cell) -> list[Direction]:
        """Each step is along the axis with the larger gap, and along x on a tie."""
        path: list[Direction] = []  # line 446
        dx, dy = (goal.x - start.x, goal.y - start.y)  # line 447
        dx_: int = dx  # line 447
        dy_: int = dy  # line 447
        while (dx_ != 0 or dy_ != 0) and len(path) < 8:  # line 448
            self.burn(52)  # line 448
            rt.append(path, (Direction.RIGHT if dx_ > 0 else Direction.LEFT) if rt.i64(abs(dx_)) >= rt.i64(abs(dy_)) else Direction.DOWN if dy_ > 0 else Direction.UP, 32)  # line 449
            part, part_ = (rt.i64(dx_ - ORTHOGONAL[int(rt.last(path, -1))][0]), rt.i64(dy_ - ORTHOGONAL[int(rt.last(path, -1))][1]))  # line 450
            dx_ = part  # line 450
            dy_ = part_  # line 450
        return path  # line 451

    def act(self, unit: int) -> None:
        """A unit that has fallen to 0 in this round still acts."""
        if self.has(unit, Condition.YELLED) and self.all_Unit[unit].yeller is not None and self.all_Unit[rt.some(self.all_Unit[unit].yeller)].alive:  # line 455
            self.all_Unit[unit].order = Order(Verb.ATTACK, self.all_Unit[rt.some(self.all_Unit[unit].yeller)].cell, [], None)  # line 456
        order: Order = self.all_Unit[unit].order  # line 457
        if order.verb == Verb.ATTACK:  # line 458
            self.attack(unit, order.cell)  # line 459
        elif order.verb == Verb.CAST and self.can_cast(unit, rt.some(order.skill)):  # line 460
            self.cast(unit, rt.some(order.skill), order.cell)  # line 461
        elif order.verb == Verb.LEARN and self.all_Unit[unit].points != 0 and order.skill is None:  # line 462
            self.all_Unit[unit].points = rt.narrow(self.all_Unit[unit].points - 1, 0, 10)  # line 463
            self.all_Unit[unit].yellow_points = rt.narrow(self.all_Unit[unit].yellow_points + 1, 0, 10)  # line 464
            self.heal(unit, 10, 0)  # line 465
        elif order.verb == Verb.LEARN and self.all_Unit[unit].points != 0 and self.can_learn(unit, rt.some(order.skill)):  # line 466
            self.all_Unit[unit].points = rt.narrow(self.all_Unit[unit].points - 1, 0, 10)  # line 467
            self.all_Unit[unit].ranks[int(rt.some(order.skill))] = rt.narrow(self.all_Unit[unit].ranks[int(rt.some(order.skill))] + 1, 0, 3)  # line 468

    def heal(self, unit: int, hp: int, mana: int) -> None:
        if self.all_Unit[unit].hp > 0:  # line 471
            self.all_Unit[unit].hp = min(rt.i64(self.all_Unit[unit].hp + hp), self.full_hp(unit))  # line 472
            self.all_Unit[unit].mana = rt.narrow(min(rt.i64(self.all_Unit[unit].mana + mana), FULL_MANA), 0, 200)  # line 473

    def hurt(self, unit: int, damage: int, foe: int) -> None:
        self.all_Unit[unit].hp = rt.i64(self.all_Unit[unit].hp - damage)  # line 476
        self.all_Unit[unit].foe = foe if foe in self.all_Unit else None  # line 477
        self.emit(5, HurtEvent(unit, damage))  # line 478

    def afflict(self, unit: int, condition: Condition, skill: Skill, rank: int) -> None:
        """It holds at once, and for the skill's rounds after this one."""
        self.all_Unit[unit].effects[int(condition)] = Effect(rt.narrow(rt.i64(rt.i64(self.round + rt.lookup(SPELLS, skill).rounds[rank]) + 1), 0, 1016), rank)  # line 482

    def attack(self, unit: int, cell: Cell) -> None:
        """An Archer does half damage to a target that stands more than 2 higher."""
        victim: int | None = self.unit_at(cell)  # line 486
        if victim is None or self.all_Unit[rt.some(victim)].camp == self.all_Unit[unit].camp or self.squared_distance(self.all_Unit[unit].cell, cell) > STATS[int(self.all_Unit[unit].kind)].reach or self.round < self.all_Unit[unit].next_attack:  # line 487
            return  # line 493
        force = rt.i64(rt.i64(rt.i64(self.grown(unit, STATS[int(self.all_Unit[unit].kind)].attack) + 2 * self.all_Unit[unit].yellow_points) + self.bonus(unit, Condition.POWERED, Skill.POWER_UP)) + self.bonus(unit, Condition.HIDDEN, Skill.HIDE))  # line 494
        guard = rt.i64(rt.i64(self.grown(rt.some(victim), STATS[int(self.all_Unit[rt.some(victim)].kind)].defence) + 2 * self.all_Unit[rt.some(victim)].yellow_points) + self.bonus(rt.some(victim), Condition.BRACED, Skill.YELL))  # line 498
        uphill = self.all_Unit[unit].kind == Kind.ARCHER and self.height(cell) > self.height(self.all_Unit[unit].cell) + 2  # line 501
        self.hurt(rt.some(victim), max(rt.i64(force - guard), LEAST_DAMAGE) // (2 if uphill else 1), unit)  # line 502
        self.all_Unit[unit].next_attack = rt.i64(self.round + STATS[int(self.all_Unit[unit].kind)].cooldown)  # line 503
        self.all_Unit[unit].effects[4] = Effect(0, 0)  # line 504

    def cast(self, hero: int, skill: Skill, cell: Cell) -> None:
        """Skills affect only creatures, and ignore defence."""
        spell, rank = (rt.bind(rt.lookup(SPELLS, skill), lambda _0: Spell(_0[0], _0[1], _0[2].copy(), _0[3].copy(), _0[4].copy(), _0[5].copy())), self.all_Unit[hero].ranks[int(skill)] - 1)  # line 508
        struck: list[int] = self.enemies_near(self.all_Unit[hero].camp, self.all_Unit[hero].cell, spell.reach) if skill in [Skill.SPIN, Skill.YELL] else self.enemies_near(self.all_Unit[hero].camp, cell, 0)  # line 509
        if skill not in UNTARGETED and self.squared_distance(self.all_Unit[hero].cell, cell) > spell.reach:  # line 514
            return  # line 515
        if skill == Skill.CHARGE and not struck or skill == Skill.PIERCING_ARROW and cell == self.all_Unit[hero].cell or skill == Skill.BLINK and not self.is_free(cell):  # line 516
            return  # line 521
        self.all_Unit[hero].mana = rt.narrow(rt.i64(self.all_Unit[hero].mana - spell.mana[rt.index(rank, 3)]), 0, 200)  # line 522
        self.all_Unit[hero].next_casts[int(skill)] = rt.narrow(rt.i64(self.round + spell.cooldown[rt.index(rank, 3)]), 0, 1032)  # line 523
        if skill == Skill.CHARGE:  # line 524
            self.all_Unit[hero].cell = self.all_Unit[hero].cell if self.squared_distance(self.all_Unit[hero].cell, cell) <= 2 else self.nearest_free(cell)  # line 525
            self.hurt(rt.at(struck, 0), spell.power[rt.index(rank, 3)], hero)  # line 526
            self.afflict(rt.at(struck, 0), Condition.STUNNED, skill, rt.narrow(rank, 0, 2))  # line 527
        elif skill == Skill.SPIN:  # line 528
            for unit in self.paced(struck, 39):  # line 529
                self.hurt(unit, spell.power[rt.index(rank, 3)], hero)  # line 530
        elif skill == Skill.YELL:  # line 531
            self.afflict(hero, Condition.BRACED, skill, rt.narrow(rank, 0, 2))  # line 532
            for unit_ in self.paced(struck, 40):  # line 533
                self.afflict(unit_, Condition.YELLED, skill, rt.narrow(rank, 0, 2))  # line 534
                self.all_Unit[unit_].yeller = hero  # line 535
        elif skill == Skill.PIERCING_ARROW:  # line 536
            for unit_2 in self.paced(self.enemies_near(self.all_Unit[hero].camp, self.all_Unit[hero].cell, spell.reach), 83):  # line 537
                if self.on_segment(self.all_Unit[unit_2].cell, self.all_Unit[hero].cell, cell):  # line 538
                    self.hurt(unit_2, spell.power[rt.index(rank, 3)], hero)  # line 539
        elif skill in [Skill.POWER_UP, Skill.HIDE]:  # line 540
            self.afflict(hero, Condition.POWERED if skill == Skill.POWER_UP else Condition.HIDDEN, skill, rt.narrow(rank, 0, 2))  # line 541
        elif skill == Skill.BLINK:  # line 542
            self.all_Unit[hero].cell = cell  # line 543
        else:
            self.all_Missile.create(Missile(skill, rt.narrow(rank, 0, 2), rt.some(self.all_Unit[hero].camp), hero, self.all_Unit[hero].cell, cell, self.round + (self.squared_distance(self.all_Unit[hero].cell, cell) > MISSILE_SPEED)))  # line 545
            self.all_Unit[hero].effects[4] = Effect(0, 0)  # line 549

    def on_segment(self, cell: Cell, start: Cell, end: Cell) -> bool:
        """Whether the cell's centre is within half a cell of the segment."""
        dx, dy, px, py = (end.x - start.x, end.y - start.y, cell.x - start.x, cell.y - start.y)  # line 553
        return 0 <= px * dx + py * dy <= dx * dx + dy * dy and 4 * rt.power(px * dy - py * dx, 2) <= dx * dx + dy * dy  # line 554

    def burst(self, missile: int, reach: int, condition: Condition) -> None:
        for unit in self.paced(self.enemies_near(self.all_Missile[missile].camp, self.all_Missile[missile].target, reach), 73):  # line 557
            self.hurt(unit, rt.lookup(SPELLS, self.all_Missile[missile].skill).power[self.all_Missile[missile].rank], self.all_Missile[missile].caster)  # line 558
            self.afflict(unit, condition, self.all_Missile[missile].skill, self.all_Missile[missile].rank)  # line 559

    def is_walking(self, unit: int) -> bool:
        return self.all_Unit[unit].order.verb == Verb.MOVE and self.all_Unit[unit].alive and not self.has(unit, Condition.STUNNED)  # line 562

    def walkable(self, unit: int) -> list[Cell]:
        """The unit's own cell, and then its path as far as the first bad step."""
        trail: list[Cell | None] = [self.all_Unit[unit].cell]  # line 566
        for direction in self.paced(self.all_Unit[unit].order.path, 258):  # line 567
            cell: Cell | None = self.shifted(rt.some(rt.last(trail, -1)), ORTHOGONAL[int(direction)][0], ORTHOGONAL[int(direction)][1])  # line 568
            if cell is None or abs(self.height(rt.some(cell)) - self.height(rt.some(rt.last(trail, -1)))) > 1 or self.squared_distance(rt.some(cell), self.all_Unit[unit].cell) > self.speed(unit):  # line 569
                break  # line 574
            holder: int | None = self.unit_at(rt.some(cell))  # line 575
            if holder is not None and not self.is_walking(rt.some(holder)):  # line 576
                break  # line 577
            rt.append(trail, cell, 100000)  # line 578
        return [rt.some(item) for item in self.paced(trail, 10)]  # line 579

    def walk(self) -> None:
        """While two would end on one cell, the one that has come farther backs up. A coin decides a tie."""
        walkers: list[int] = [unit for unit in self.paced(self.all_Unit, 43) if self.is_walking(unit)]  # line 583
        trails: list[list[Cell]] = [self.walkable(unit_) for unit_ in self.paced(walkers, 37)]  # line 584
        while True:  # line 585
            self.burn(68)  # line 585
            clash: tuple[int, int] | None = next(((a, b) for a in self.paced(range(len(trails)), 18) for b in self.paced(range(a + 1, len(trails)), 21) if rt.last(rt.at(trails, a), -1) == rt.last(rt.at(trails, b), -1)), None)  # line 586
            if clash is None:  # line 594
                break  # line 595
            a_, b_ = rt.some(clash)  # line 596
            first_backs = self.happens(0.5) if len(rt.at(trails, a_)) == len(rt.at(trails, b_)) else len(rt.at(trails, a_)) > len(rt.at(trails, b_))  # line 597
            index = a_ if first_backs else b_  # line 598
            rt.pop(rt.at(trails, index))  # line 598
        for unit_2, trail in zip(walkers, trails, strict=False):  # line 599
            self.all_Unit[unit_2].cell = rt.last(trail, -1)  # line 600

    def nearest_free(self, centre: Cell) -> Cell:
        """Ties go to the smaller x, and then y."""
        return rt.first(cell for reach in self.paced(range(WIDTH * WIDTH), 58) for cell in self.paced(self.disc(centre, reach), 159) if self.is_free(cell))  # line 604

    def die(self, unit: int) -> None:
        """A hero that deals the last blow gains the experience, and its friends nearby gain half of it."""
        self.burn(310)  # line 606
        self.emit(6, DiedEvent(unit, self.all_Unit[unit].kind, self.all_Unit[unit].camp))  # line 608
        killer: int | None = self.all_Unit[unit].foe  # line 609
        part, part_, part_2, part_3 = (False, 0, None, rt.repeat([Effect(0, 0)], 7))  # line 610
        self.all_Unit[unit].alive = part  # line 610
        self.all_Unit[unit].hp = part_  # line 610
        self.all_Unit[unit].foe = part_2  # line 610
        self.all_Unit[unit].effects = part_3.copy()  # line 610
        self.all_Unit[unit].returns = rt.i64(self.round + self.grown(unit, STATS[int(self.all_Unit[unit].kind)].absence))  # line 611
        if self.all_Unit[unit].kind == Kind.TOWER:  # line 612
            rt.remove(self.towers[rt.some(self.all_Unit[unit].camp)], rt.position(TOWERS[rt.some(self.all_Unit[unit].camp)], self.all_Unit[unit].home))  # line 613
        if killer is not None and self.all_Unit[rt.some(killer)].kind in CLASSES_:  # line 614
            bounty = self.grown(unit, STATS[int(self.all_Unit[unit].kind)].bounty)  # line 615
            for hero in self.heroes_of(rt.some(self.all_Unit[rt.some(killer)].camp)):  # line 616
                if hero == killer or self.all_Unit[hero].alive and self.squared_distance(self.all_Unit[hero].cell, self.all_Unit[unit].cell) <= SHARING_REACH:  # line 617
                    self.gain(hero, bounty if hero == killer else bounty // 2)  # line 618

    def gain(self, hero: int, experience: int) -> None:
        value: int = rt.i64(self.camps[rt.some(self.all_Unit[hero].camp)].experience + experience)  # line 621
        self.camps[rt.some(self.all_Unit[hero].camp)] = self.camps[rt.some(self.all_Unit[hero].camp)]._replace(experience=value)  # line 621
        self.all_Unit[hero].experience = rt.i64(self.all_Unit[hero].experience + experience)  # line 622
        while self.all_Unit[hero].level < TOP_LEVEL and self.all_Unit[hero].experience >= 100 + 25 * self.all_Unit[hero].level:  # line 623
            self.burn(83)  # line 623
            self.all_Unit[hero].experience = rt.i64(self.all_Unit[hero].experience - (100 + 25 * self.all_Unit[hero].level))  # line 624
            self.all_Unit[hero].level = rt.narrow(self.all_Unit[hero].level + 1, 0, 9)  # line 625
            self.all_Unit[hero].points = rt.narrow(self.all_Unit[hero].points + 1, 0, 10)  # line 626
            self.heal(hero, STATS[int(self.all_Unit[hero].kind)].hp[1], 0)  # line 627
            self.emit(7, LevelledEvent(hero, self.all_Unit[hero].level))  # line 628

    def keep_up(self, unit: int) -> None:
        """Buildings neither heal nor return."""
        self.all_Unit[unit].order = Order(Verb.STOP, Cell(0, 0), [], None)  # line 632
        if not self.is_creature(unit):  # line 633
            return  # line 634
        if self.all_Unit[unit].alive:  # line 635
            self.heal(unit, self.full_hp(unit) // 100, 2)  # line 636
            if self.all_Unit[unit].camp is not None and self.squared_distance(self.all_Unit[unit].cell, SPRINGS[rt.some(self.all_Unit[unit].camp)]) <= SPRING_REACH:  # line 637
                if any(self.all_Unit[spring].kind == Kind.SPRING and self.all_Unit[spring].camp == self.all_Unit[unit].camp and self.all_Unit[spring].alive for spring in self.all_Unit):  # line 638
                    self.heal(unit, 50, 30)  # line 639
        elif self.all_Unit[unit].returns == self.round:  # line 640
            self.all_Unit[unit].cell = self.nearest_free(self.all_Unit[unit].home)  # line 641
            part, part_, part_2 = (True, self.full_hp(unit), FULL_MANA)  # line 642
            self.all_Unit[unit].alive = part  # line 642
            self.all_Unit[unit].hp = part_  # line 642
            self.all_Unit[unit].mana = part_2  # line 642

    def merit(self, player: int) -> tuple[int, int, int]:
        if not (bool(self.towers[0]) and bool(self.towers[1])):  # line 645
            return (bool(self.towers[player]), 0, 0)  # line 646
        return (len(self.towers[player]), rt.i64(sum(self.all_Unit[unit].hp for unit in self.all_Unit if self.all_Unit[unit].kind == Kind.TOWER and self.all_Unit[unit].camp == player)), self.camps[player].experience)  # line 647

    def terminal(self) -> list[tuple[float]] | None:
        """After the last round: more towers, their health, and then experience. A win scores 1 and a draw 0.5."""
        if self.round == ROUNDS:  # line 654
            return [(0.5 if self.merit(0) == self.merit(1) else float(self.merit(player) > self.merit(1 - player)),) for player in self.paced(range(2), 558)]  # line 655
        if not (bool(self.towers[0]) and bool(self.towers[1])):  # line 659
            return [(0.5 if self.merit(0) == self.merit(1) else float(self.merit(player_) > self.merit(1 - player_)),) for player_ in self.paced(range(2), 558)]  # line 660
        return None  # line 652

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        """What is unseen is taken to be unhurt and at its home."""
        enemy = 1 - viewer  # line 664
        for kind, camp, cell in self.paced(self.fixtures(), 125):  # line 665
            if not self.sees(viewer, cell) and all(self.all_Unit[unit].home != cell for unit in self.all_Unit):  # line 666
                self.place(kind, camp, cell)  # line 667
        for number, home in self.paced(enumerate(STARTS[enemy]), 131):  # line 668
            kind_: Kind = self.choose(0, CLASSES_)  # line 669
            self.camps[enemy].lineup[number] = kind_  # line 670
            if self.round != 0 and all(self.all_Unit[unit_].home != home for unit_ in self.all_Unit):  # line 671
                hero = self.place(kind_, enemy, home)  # line 672
                part, part_ = (not self.sees(viewer, home), self.round)  # line 673
                self.all_Unit[hero].alive = part  # line 673
                self.all_Unit[hero].returns = part_  # line 673

    def display(self, viewer: int, observation: ObservationFields) -> None:
        """Each tile stands for five cells by five."""
        self.emit(0, BoardEvent(Tiling.SQUARES, WIDTH // 5 + 1, HEIGHT // 5 + 1, False, ''))  # line 677
        for x in range(WIDTH // 5 + 1):  # line 678
            for y in self.paced(range(HEIGHT // 5 + 1), 85):  # line 679
                cell: Cell = Cell(5 * x, 5 * y)  # line 680
                self.emit(1, TileEvent(x, y, Paint.GRASS if self.height(cell) != 0 else Paint.LIGHT if self.sees(viewer, cell) else Paint.FOG, '', None, None))  # line 681
        for unit in self.paced(self.all_Unit, 65):  # line 682
            if self.all_Unit[unit].alive:  # line 683
                self.emit(2, PieceEvent((self.all_Unit[unit].cell.x + 2) // 5, (self.all_Unit[unit].cell.y + 2) // 5, ['F', 'A', 'X', 'd', 'b', 'w', 's', 'D', 'R', 'T', 'S'][int(self.all_Unit[unit].kind)], self.all_Unit[unit].camp, self.all_Unit[unit].hp, ['FIGHTER', 'ARCHER', 'ASSASSIN', 'DOG', 'BOW', 'WOLF', 'STONE_MAN', 'DRAGON', 'ROSHAN', 'TOWER', 'SPRING'][int(self.all_Unit[unit].kind)]))  # line 684
            if self.all_Unit[unit].camp is not None:  # line 688
                self.emit(3, RowEvent('Units', self.all_Unit[unit].camp, [('id', float(unit)), ('x', float(self.all_Unit[unit].cell.x)), ('y', float(self.all_Unit[unit].cell.y)), ('hp', float(self.all_Unit[unit].hp)), ('level', float(self.all_Unit[unit].level))], [('kind', ['FIGHTER', 'ARCHER', 'ASSASSIN', 'DOG', 'BOW', 'WOLF', 'STONE_MAN', 'DRAGON', 'ROSHAN', 'TOWER', 'SPRING'][int(self.all_Unit[unit].kind)])]))  # line 689
        self.emit(4, ScoreEvent(viewer, float(self.merit(viewer)[1])))  # line 694

    def happens(self, probability: float) -> bool:
        outcome = self.choose(2, [True, False], [probability, rt.finite(float(1) - probability)])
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
        return [Cell(x, y) for x in self.paced(range(max(rt.i64(centre.x - radius), 0), min(rt.i64(rt.i64(centre.x + radius) + 1), WIDTH)), 248) for y in range(max(rt.i64(centre.y - radius), 0), min(rt.i64(rt.i64(centre.y + radius) + 1), HEIGHT))]

    def disc(self, centre: Cell, squared_radius: int) -> list[Cell]:
        """The cells within a squared distance, the centre too, by x and then y."""
        return [cell for cell in self.paced(self.square(centre, rt.isqrt(squared_radius)), 45) if self.squared_distance(centre, cell) <= squared_radius]

    def chebyshev(self, a: Cell, b: Cell) -> int:
        return max(abs(a.x - b.x), abs(a.y - b.y))

    def squared_distance(self, a: Cell, b: Cell) -> int:
        return rt.narrow((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y), 0, 45601)


State.ACTIONS = [
    rt.ActionRules(
        domains=[State.Choose_lineup_domain],
        hard=[True],
        stages=[State.Choose_conditions_0, None],
        trial=None,
        effect=State.Choose_effect,
        prefix=1,
        listed=True,
    ),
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
        domains=[State.Cast_hero_domain, State.Cast_skill_domain, State.Cast_cell_domain],
        hard=[False, False, False],
        stages=[None, State.Cast_conditions_1, None, None],
        trial=None,
        effect=State.Cast_effect,
        prefix=3,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Learn_hero_domain, State.Learn_skill_domain],
        hard=[False, False],
        stages=[None, State.Learn_conditions_1, None],
        trial=None,
        effect=State.Learn_effect,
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
    ('Missile', ''): State.Missile_visible,
    ('event Hurt', ''): State.Hurt_visible,
    ('event Died', ''): State.Died_visible,
    ('event Levelled', ''): State.Levelled_visible,
    ('Unit', 'yeller'): State.yeller_visible,
    ('Unit', 'foe'): State.foe_visible,
    ('Unit', 'order'): State.order_visible,
    ('Missile', 'caster'): State.caster_visible,
    ('Camp', 'lineup'): State.lineup_visible,
    ('Camp', 'experience'): State.experience_visible,
}

CLASSES: dict[str, Any] = {
    'Kind': Kind,
    'Camp': Camp,
    'Cell': Cell,
    'Effect': Effect,
    'Verb': Verb,
    'Direction': Direction,
    'Skill': Skill,
    'Order': Order,
    'event Hurt': HurtEvent,
    'event Died': DiedEvent,
    'event Levelled': LevelledEvent,
    'Condition': Condition,
    'the observation': ObservationFields,
    'Stats': Stats,
    'Spell': Spell,
    'Tiling': Tiling,
    'library event Board': BoardEvent,
    'Paint': Paint,
    'library event Tile': TileEvent,
    'library event Piece': PieceEvent,
    'library event Row': RowEvent,
    'library event Score': ScoreEvent,
    'Unit': Unit,
    'Missile': Missile,
}

INTERFACE = (
    '{"Interface":[1,"lota","LOTA: two camps of five heroes gain levels on monsters, and try to destroy e'
    "ach other's towers under fog.\\n\\nIn each round both camps give orders in secret, closed by `Done`. O"
    'ne that cannot be carried out does nothing.\\nEvery range, speed and view is a squared distance.\\nThe'
    ' numbers are those of the official SDK. The engine is not public, so much of the procedure is propos'
    'ed.","lota.rule","73aed3a7119bf063f4d41484baa406a82f474743204182827bd4134f711ae8e4",2,20000000,301,{'
    '"dict":[["ROUNDS",1000]]},"{\\"ROUNDS\\":1000,\\"WIDTH\\":151,\\"HEIGHT\\":151,\\"HILLS\\":[{\\"x\\":75,\\"y\\":'
    '75},{\\"x\\":5,\\"y\\":5},{\\"x\\":145,\\"y\\":145}],\\"VIEW\\":144,\\"LEASH\\":144,\\"FULL_MANA\\":200,\\"TOP_LEVE'
    'L\\":9,\\"SHARING_REACH\\":100,\\"SPRING_REACH\\":81,\\"LEAST_DAMAGE\\":5,\\"MISSILE_SPEED\\":64,\\"RAIN_SIZE\\'
    '":6,\\"RAIN_ROUNDS\\":5,\\"CLASSES\\":[\\"FIGHTER\\",\\"ARCHER\\",\\"ASSASSIN\\"],\\"STATS\\":[{\\"hp\\":[350,35],'
    '\\"attack\\":[30,4],\\"defence\\":[10,3],\\"speed\\":12,\\"reach\\":8,\\"cooldown\\":2,\\"bounty\\":[50,50],\\"ab'
    'sence\\":[5,5]},{\\"hp\\":[250,25],\\"attack\\":[32,5],\\"defence\\":[5,2],\\"speed\\":25,\\"reach\\":81,\\"cool'
    'down\\":2,\\"bounty\\":[50,50],\\"absence\\":[5,5]},{\\"hp\\":[200,20],\\"attack\\":[27,6],\\"defence\\":[3,2],'
    '\\"speed\\":20,\\"reach\\":5,\\"cooldown\\":1,\\"bounty\\":[50,50],\\"absence\\":[5,5]},{\\"hp\\":[250,0],\\"atta'
    'ck\\":[25,0],\\"defence\\":[10,0],\\"speed\\":16,\\"reach\\":9,\\"cooldown\\":2,\\"bounty\\":[70,0],\\"absence\\"'
    ':[20,0]},{\\"hp\\":[280,0],\\"attack\\":[35,0],\\"defence\\":[0,0],\\"speed\\":16,\\"reach\\":81,\\"cooldown\\":'
    '2,\\"bounty\\":[90,0],\\"absence\\":[20,0]},{\\"hp\\":[350,0],\\"attack\\":[42,0],\\"defence\\":[12,0],\\"speed'
    '\\":16,\\"reach\\":9,\\"cooldown\\":1,\\"bounty\\":[150,0],\\"absence\\":[25,0]},{\\"hp\\":[550,0],\\"attack\\":['
    '35,0],\\"defence\\":[25,0],\\"speed\\":12,\\"reach\\":9,\\"cooldown\\":2,\\"bounty\\":[150,0],\\"absence\\":[25,'
    '0]},{\\"hp\\":[600,0],\\"attack\\":[80,0],\\"defence\\":[10,0],\\"speed\\":12,\\"reach\\":81,\\"cooldown\\":2,\\"'
    'bounty\\":[500,0],\\"absence\\":[60,0]},{\\"hp\\":[1200,0],\\"attack\\":[65,0],\\"defence\\":[25,0],\\"speed\\"'
    ':12,\\"reach\\":9,\\"cooldown\\":2,\\"bounty\\":[500,0],\\"absence\\":[80,0]},{\\"hp\\":[1000,0],\\"attack\\":[5'
    '5,0],\\"defence\\":[15,0],\\"speed\\":0,\\"reach\\":100,\\"cooldown\\":1,\\"bounty\\":[0,0],\\"absence\\":[0,0]}'
    ',{\\"hp\\":[2000,0],\\"attack\\":[100,0],\\"defence\\":[0,0],\\"speed\\":0,\\"reach\\":50,\\"cooldown\\":1,\\"bou'
    'nty\\":[0,0],\\"absence\\":[0,0]}],\\"SPELLS\\":{\\"CHARGE\\":{\\"owner\\":\\"FIGHTER\\",\\"reach\\":64,\\"mana\\":'
    '[50,50,50],\\"cooldown\\":[12,12,12],\\"power\\":[30,60,90],\\"rounds\\":[2,3,4]},\\"SPIN\\":{\\"owner\\":\\"FI'
    'GHTER\\",\\"reach\\":13,\\"mana\\":[70,70,70],\\"cooldown\\":[8,8,8],\\"power\\":[45,90,135],\\"rounds\\":[0,0,'
    '0]},\\"YELL\\":{\\"owner\\":\\"FIGHTER\\",\\"reach\\":13,\\"mana\\":[30,30,30],\\"cooldown\\":[15,15,15],\\"power'
    '\\":[5,10,15],\\"rounds\\":[3,4,5]},\\"PIERCING_ARROW\\":{\\"owner\\":\\"ARCHER\\",\\"reach\\":81,\\"mana\\":[70,'
    '70,70],\\"cooldown\\":[12,12,12],\\"power\\":[45,100,155],\\"rounds\\":[0,0,0]},\\"ARROWS_RAIN\\":{\\"owner\\"'
    ':\\"ARCHER\\",\\"reach\\":100,\\"mana\\":[70,70,70],\\"cooldown\\":[24,24,24],\\"power\\":[15,30,45],\\"rounds\\'
    '":[0,0,0]},\\"POWER_UP\\":{\\"owner\\":\\"ARCHER\\",\\"reach\\":0,\\"mana\\":[100,100,100],\\"cooldown\\":[25,25'
    ',25],\\"power\\":[12,24,36],\\"rounds\\":[12,12,12]},\\"HIDE\\":{\\"owner\\":\\"ASSASSIN\\",\\"reach\\":0,\\"mana'
    '\\":[50,50,50],\\"cooldown\\":[20,20,20],\\"power\\":[30,45,60],\\"rounds\\":[9,9,9]},\\"FLYING_BLADE\\":{\\"o'
    'wner\\":\\"ASSASSIN\\",\\"reach\\":81,\\"mana\\":[75,75,75],\\"cooldown\\":[12,12,12],\\"power\\":[45,100,155],'
    '\\"rounds\\":[4,4,4]},\\"BLINK\\":{\\"owner\\":\\"ASSASSIN\\",\\"reach\\":81,\\"mana\\":[50,25,0],\\"cooldown\\":['
    '12,8,5],\\"power\\":[0,0,0],\\"rounds\\":[0,0,0]}},\\"UNTARGETED\\":[\\"SPIN\\",\\"YELL\\",\\"POWER_UP\\",\\"HIDE'
    '\\"],\\"HIDDEN_SPEEDS\\":[2.0,2.5,3.0],\\"TOWERS\\":[[{\\"x\\":75,\\"y\\":116},{\\"x\\":116,\\"y\\":75}],[{\\"x\\":'
    '75,\\"y\\":34},{\\"x\\":34,\\"y\\":75}]],\\"SPRINGS\\":[{\\"x\\":5,\\"y\\":145},{\\"x\\":145,\\"y\\":5}],\\"STARTS\\":'
    '[[{\\"x\\":6,\\"y\\":144},{\\"x\\":4,\\"y\\":144},{\\"x\\":6,\\"y\\":146},{\\"x\\":6,\\"y\\":142},{\\"x\\":8,\\"y\\":144'
    '}],[{\\"x\\":144,\\"y\\":6},{\\"x\\":146,\\"y\\":6},{\\"x\\":144,\\"y\\":4},{\\"x\\":144,\\"y\\":8},{\\"x\\":142,\\"y\\"'
    ':6}]],\\"DENS\\":{\\"DOG\\":[[8,34],[34,34],[54,8],[54,75],[142,116],[116,116],[96,142],[96,75]],\\"BOW\\"'
    ':[[8,102],[54,54],[54,115],[142,58],[96,96],[96,35]],\\"WOLF\\":[[34,54],[56,34],[116,96],[94,116]],\\"'
    'STONE_MAN\\":[[32,95],[118,55]],\\"DRAGON\\":[[5,5],[145,145]],\\"ROSHAN\\":[[75,75]]},\\"STRIDES\\":[[\\"UP'
    '\\",\\"UP\\",\\"UP\\",\\"UP\\",\\"UP\\",\\"UP\\",\\"UP\\"],[\\"RIGHT\\",\\"RIGHT\\",\\"RIGHT\\",\\"RIGHT\\",\\"RIGHT\\",\\"R'
    'IGHT\\",\\"RIGHT\\"],[\\"DOWN\\",\\"DOWN\\",\\"DOWN\\",\\"DOWN\\",\\"DOWN\\",\\"DOWN\\",\\"DOWN\\"],[\\"LEFT\\",\\"LEFT\\'
    '",\\"LEFT\\",\\"LEFT\\",\\"LEFT\\",\\"LEFT\\",\\"LEFT\\"],[\\"UP\\",\\"RIGHT\\",\\"UP\\",\\"RIGHT\\",\\"UP\\",\\"RIGHT\\",'
    '\\"UP\\",\\"RIGHT\\",\\"UP\\",\\"RIGHT\\"],[\\"RIGHT\\",\\"DOWN\\",\\"RIGHT\\",\\"DOWN\\",\\"RIGHT\\",\\"DOWN\\",\\"RIGHT'
    '\\",\\"DOWN\\",\\"RIGHT\\",\\"DOWN\\"],[\\"DOWN\\",\\"LEFT\\",\\"DOWN\\",\\"LEFT\\",\\"DOWN\\",\\"LEFT\\",\\"DOWN\\",\\"LE'
    'FT\\",\\"DOWN\\",\\"LEFT\\"],[\\"LEFT\\",\\"UP\\",\\"LEFT\\",\\"UP\\",\\"LEFT\\",\\"UP\\",\\"LEFT\\",\\"UP\\",\\"LEFT\\",\\"'
    'UP\\"]]}",{"Tuple":[[{"Int":[0,1000,""]},{"List":[{"Tuple":[[{"Int":[0,1,"Player"]},{"List":[{"Enum":'
    '["Kind",["FIGHTER","ARCHER","ASSASSIN","DOG","BOW","WOLF","STONE_MAN","DRAGON","ROSHAN","TOWER","SPR'
    'ING"]]},5,true]},{"Int":[-9223372036854775808,9223372036854775807,""]}],"Camp",["player","lineup","e'
    'xperience"]]},2,true]},{"List":[{"Set":[{"Int":[0,1,""]},2]},2,true]},{"Set":[{"Int":[0,1,"Player"]}'
    ',2]}],"the state",["round","camps","towers","ready"]]},{"Tuple":[[],"the observation",[]]},{"Optiona'
    'l":[{"List":[{"Tuple":[[{"Simple":["Real"]}],"",[]]},2,true]}]},[{"EntityInfo":[{"Ref":["Unit",39]},'
    '{"Tuple":[[{"Enum":["Kind",["FIGHTER","ARCHER","ASSASSIN","DOG","BOW","WOLF","STONE_MAN","DRAGON","R'
    'OSHAN","TOWER","SPRING"]]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Tuple":[[{"Int":[0,150,""]},{"Int'
    '":[0,150,""]}],"Cell",["x","y"]]},{"Tuple":[[{"Int":[0,150,""]},{"Int":[0,150,""]}],"Cell",["x","y"]'
    ']},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Simple":["Boolean"]},{"Int":[0,200,""]},{'
    '"Int":[0,9,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[0,10,""]},{"Int":[0,10'
    ',""]},{"List":[{"Int":[0,3,""]},9,true]},{"List":[{"Int":[0,1032,""]},9,true]},{"Int":[-922337203685'
    '4775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"List":[{"Tu'
    'ple":[[{"Int":[0,1016,""]},{"Int":[0,2,""]}],"Effect",["ends","rank"]]},7,true]},{"Optional":[{"Ref"'
    ':["Unit",39]}]},{"Optional":[{"Ref":["Unit",39]}]},{"Tuple":[[{"Enum":["Verb",["STOP","MOVE","ATTACK'
    '","CAST","LEARN"]]},{"Tuple":[[{"Int":[0,150,""]},{"Int":[0,150,""]}],"Cell",["x","y"]]},{"List":[{"'
    'Enum":["Direction",["UP","RIGHT","DOWN","LEFT"]]},32,false]},{"Optional":[{"Enum":["Skill",["CHARGE"'
    ',"SPIN","YELL","PIERCING_ARROW","ARROWS_RAIN","POWER_UP","HIDE","FLYING_BLADE","BLINK"]]}]}],"Order"'
    ',["verb","cell","path","skill"]]}],"Unit",["kind","camp","home","cell","hp","alive","mana","level","'
    'experience","points","yellow_points","ranks","next_casts","next_attack","returns","effects","yeller"'
    ',"foe","order"]]},10,true]},{"EntityInfo":[{"Ref":["Missile",20]},{"Tuple":[[{"Enum":["Skill",["CHAR'
    'GE","SPIN","YELL","PIERCING_ARROW","ARROWS_RAIN","POWER_UP","HIDE","FLYING_BLADE","BLINK"]]},{"Int":'
    '[0,2,""]},{"Int":[0,1,"Player"]},{"Ref":["Unit",39]},{"Tuple":[[{"Int":[0,150,""]},{"Int":[0,150,""]'
    '}],"Cell",["x","y"]]},{"Tuple":[[{"Int":[0,150,""]},{"Int":[0,150,""]}],"Cell",["x","y"]]},{"Int":[-'
    '9223372036854775808,9223372036854775807,""]}],"Missile",["skill","rank","camp","caster","origin","ta'
    'rget","lands"]]},0,true]}],[{"EventInfo":["Board",{"Tuple":[[{"Enum":["Tiling",["SQUARES","HEXAGONS"'
    ',"POINTS"]]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223'
    '372036854775807,""]},{"Simple":["Boolean"]},{"Simple":["Text"]}],"library event Board",["tiling","wi'
    'dth","height","y_up","title"]]},"Starts a board. It is as large as what is put on it, and at least `'
    'width` by `height`.\\n\\nHEXAGONS has axial coordinates, and POINTS puts the pieces where lines cross.'
    '",false]},{"EventInfo":["Tile",{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"In'
    't":[-9223372036854775808,9223372036854775807,""]},{"Enum":["Paint",["LIGHT","DARK","WALL","WATER","G'
    'RASS","SAND","DANGER","FOG"]]},{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional"'
    ':[{"Int":[-9223372036854775808,9223372036854775807,""]}]}],"library event Tile",["x","y","paint","gl'
    'yph","owner","number"]]},"The ground of one cell. With an owner, it takes that player\'s tint.",false'
    ']},{"EventInfo":["Piece",{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9'
    '223372036854775808,9223372036854775807,""]},{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]'
    '},{"Optional":[{"Int":[-9223372036854775808,9223372036854775807,""]}]},{"Simple":["Text"]}],"library'
    ' event Piece",["x","y","glyph","owner","number","name"]]},"Something on a cell. `glyph` is one or tw'
    'o characters; with none it is a disc.",false]},{"EventInfo":["Row",{"Tuple":[[{"Simple":["Text"]},{"'
    'Optional":[{"Int":[0,1,"Player"]}]},{"List":[{"Tuple":[[{"Simple":["Text"]},{"Simple":["Real"]}],"",'
    '[]]},null,false]},{"List":[{"Tuple":[[{"Simple":["Text"]},{"Simple":["Text"]}],"",[]]},null,false]}]'
    ',"library event Row",["table","owner","numbers","texts"]]},"A row of the named table, with a column '
    'for each of its numbers and texts.",false]},{"EventInfo":["Score",{"Tuple":[[{"Int":[0,1,"Player"]},'
    '{"Simple":["Real"]}],"library event Score",["owner","value"]]},"How a player stands now, for a chart'
    '.",false]},{"EventInfo":["Hurt",{"Tuple":[[{"Ref":["Unit",39]},{"Int":[-9223372036854775808,92233720'
    '36854775807,""]}],"event Hurt",["unit","damage"]]},"Unit {unit} loses {damage} hit points.",true]},{'
    '"EventInfo":["Died",{"Tuple":[[{"Ref":["Unit",39]},{"Enum":["Kind",["FIGHTER","ARCHER","ASSASSIN","D'
    'OG","BOW","WOLF","STONE_MAN","DRAGON","ROSHAN","TOWER","SPRING"]]},{"Optional":[{"Int":[0,1,"Player"'
    ']}]}],"event Died",["unit","kind","camp"]]},"Unit {unit}, a {kind} of camp {camp}, dies.",true]},{"E'
    'ventInfo":["Levelled",{"Tuple":[[{"Ref":["Unit",39]},{"Int":[-9223372036854775808,922337203685477580'
    '7,""]}],"event Levelled",["hero","level"]]},"Hero {hero} reaches level {level}.",true]}],[{"ActionIn'
    'fo":["Choose",{"Tuple":[[{"List":[{"Enum":["Kind",["FIGHTER","ARCHER","ASSASSIN","DOG","BOW","WOLF",'
    '"STONE_MAN","DRAGON","ROSHAN","TOWER","SPRING"]]},5,true]}],"Choose",["lineup"]]},"In round 0, pick '
    'the classes of the five heroes. With no choice, all are Fighters.",true,[306],[null]]},{"ActionInfo"'
    ':["Move",{"Tuple":[[{"Ref":["Unit",39]},{"List":[{"Enum":["Direction",["UP","RIGHT","DOWN","LEFT"]]}'
    ',32,false]}],"Move",["hero","path"]]},"Walk a hero along a path, as far as its speed and the ground '
    'allow.",true,[330,332],[5,8]]},{"ActionInfo":["Attack",{"Tuple":[[{"Ref":["Unit",39]},{"Tuple":[[{"I'
    'nt":[0,150,""]},{"Int":[0,150,""]}],"Cell",["x","y"]]}],"Attack",["hero","cell"]]},"Have a hero atta'
    'ck whatever is on a cell.",true,[337,339],[5,null]]},{"ActionInfo":["Cast",{"Tuple":[[{"Ref":["Unit"'
    ',39]},{"Enum":["Skill",["CHARGE","SPIN","YELL","PIERCING_ARROW","ARROWS_RAIN","POWER_UP","HIDE","FLY'
    'ING_BLADE","BLINK"]]},{"Tuple":[[{"Int":[0,150,""]},{"Int":[0,150,""]}],"Cell",["x","y"]]}],"Cast",['
    '"hero","skill","cell"]]},"Use a skill on a cell. Some skills ignore the cell.",true,[344,346,347],[5'
    ',9,null]]},{"ActionInfo":["Learn",{"Tuple":[[{"Ref":["Unit",39]},{"Optional":[{"Enum":["Skill",["CHA'
    'RGE","SPIN","YELL","PIERCING_ARROW","ARROWS_RAIN","POWER_UP","HIDE","FLYING_BLADE","BLINK"]]}]}],"Le'
    'arn",["hero","skill"]]},"Spend a skill point on a skill. With none, buy a yellow point: 10 health, 2'
    ' attack and 2 defence.",true,[362,364],[5,10]]},{"ActionInfo":["Stop",{"Tuple":[[{"Ref":["Unit",39]}'
    '],"Stop",["hero"]]},"Take back a hero\'s order.",false,[372],[39]]},{"ActionInfo":["Done",{"Tuple":[['
    '],"Done",[]]},"When both camps are done, the round is played.",true,[],[]]}],{"dict":[["Unit",["yell'
    'er","foe","order"]],["Missile",["caster"]],["Camp",["lineup","experience"]]]},[["the heroes are chos'
    'en",305],["that is not one of the player\'s heroes",317],["there is no such Unit",330],["there is no '
    'such Unit",337],["there is no such Unit",344],["there is no such Unit",362],["there is no such Unit"'
    ',372]],[["kind",{"Enum":["Kind",["FIGHTER","ARCHER","ASSASSIN","DOG","BOW","WOLF","STONE_MAN","DRAGO'
    'N","ROSHAN","TOWER","SPRING"]]}],["target",{"Ref":["Unit",39]}],["outcome",{"Simple":["Boolean"]}]],'
    '["","A","ARCHER","ASSASSIN","BOW","D","DOG","DRAGON","F","FIGHTER","R","ROSHAN","S","SPRING","STONE_'
    'MAN","T","TOWER","Units","WOLF","X","b","d","hp","id","kind","level","s","w","x","y"],["illegal","sa'
    'mple","display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    335: 7, 338: 164, 341: 182, 344: 183, 347: 185, 350: 187, 353: 192, 356: 199, 359: 200, 362: 209, 365: 214,
    368: 220, 371: 203, 372: 204, 373: 205, 374: 207, 375: 204, 376: 226, 377: 227, 380: 230, 383: 237,
    386: 242, 389: 245, 392: 248, 396: 252, 399: 261, 402: 264, 405: 267, 408: 270, 412: 274, 415: 281,
    418: 284, 421: 287, 424: 290, 427: 293, 428: 294, 431: 301, 434: 305, 440: 309, 441: 309, 442: 310,
    445: 306, 449: 314, 452: 317, 457: 320, 460: 330, 462: 331, 468: 333, 471: 330, 474: 332, 477: 337,
    479: 338, 485: 340, 488: 337, 491: 339, 494: 344, 496: 345, 502: 348, 505: 344, 508: 346, 511: 347,
    514: 351, 515: 352, 518: 355, 519: 356, 520: 357, 521: 358, 524: 362, 526: 363, 532: 365, 535: 362,
    538: 364, 541: 368, 544: 372, 546: 373, 552: 374, 555: 372, 559: 378, 565: 384, 566: 385, 567: 386,
    568: 387, 569: 388, 570: 389, 571: 390, 572: 391, 574: 393, 575: 394, 578: 398, 579: 399, 580: 400,
    581: 401, 582: 402, 583: 403, 584: 404, 585: 405, 586: 406, 587: 407, 588: 408, 589: 409, 590: 410,
    591: 411, 592: 412, 593: 413, 594: 414, 595: 415, 596: 416, 597: 417, 598: 418, 599: 419, 602: 422,
    603: 426, 604: 427, 605: 428, 606: 429, 610: 433, 611: 434, 612: 438, 613: 438, 614: 438, 615: 439,
    616: 440, 617: 441, 618: 442, 622: 446, 623: 447, 624: 447, 625: 447, 626: 448, 627: 448, 628: 449,
    629: 450, 630: 450, 631: 450, 632: 451, 636: 455, 637: 456, 638: 457, 639: 458, 640: 459, 641: 460,
    642: 461, 643: 462, 644: 463, 645: 464, 646: 465, 647: 466, 648: 467, 649: 468, 652: 471, 653: 472,
    654: 473, 657: 476, 658: 477, 659: 478, 663: 482, 667: 486, 668: 487, 669: 493, 670: 494, 671: 498,
    672: 501, 673: 502, 674: 503, 675: 504, 679: 508, 680: 509, 681: 514, 682: 515, 683: 516, 684: 521,
    685: 522, 686: 523, 687: 524, 688: 525, 689: 526, 690: 527, 691: 528, 692: 529, 693: 530, 694: 531,
    695: 532, 696: 533, 697: 534, 698: 535, 699: 536, 700: 537, 701: 538, 702: 539, 703: 540, 704: 541,
    705: 542, 706: 543, 708: 545, 709: 549, 713: 553, 714: 554, 717: 557, 718: 558, 719: 559, 722: 562,
    726: 566, 727: 567, 728: 568, 729: 569, 730: 574, 731: 575, 732: 576, 733: 577, 734: 578, 735: 579,
    739: 583, 740: 584, 741: 585, 742: 585, 743: 586, 744: 594, 745: 595, 746: 596, 747: 597, 748: 598,
    749: 598, 750: 599, 751: 600, 755: 604, 759: 606, 760: 608, 761: 609, 762: 610, 763: 610, 764: 610,
    765: 610, 766: 610, 767: 611, 768: 612, 769: 613, 770: 614, 771: 615, 772: 616, 773: 617, 774: 618,
    777: 621, 778: 621, 779: 622, 780: 623, 781: 623, 782: 624, 783: 625, 784: 626, 785: 627, 786: 628,
    790: 632, 791: 633, 792: 634, 793: 635, 794: 636, 795: 637, 796: 638, 797: 639, 798: 640, 799: 641,
    800: 642, 801: 642, 802: 642, 803: 642, 806: 645, 807: 646, 808: 647, 812: 654, 813: 655, 814: 659,
    815: 660, 816: 652, 820: 664, 821: 665, 822: 666, 823: 667, 824: 668, 825: 669, 826: 670, 827: 671,
    828: 672, 829: 673, 830: 673, 831: 673, 835: 677, 836: 678, 837: 679, 838: 680, 839: 681, 840: 682,
    841: 683, 842: 684, 843: 688, 844: 689, 845: 694,
}
