"""Generals: armies, generals and oil wells on a random map. Whoever takes the other's main general wins.

A turn is any number of commands. A cell's x is its row and y its column.

Written by `rulelang compile` from generals.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from rulelang.runtime import support as rt


class Terrain(IntEnum):
    PLAIN = 0
    BOG = 1
    MOUNTAIN = 2


class Cell(NamedTuple):
    """An array of WIDTH by HEIGHT can be indexed by a cell."""

    x: int
    y: int


class Side(NamedTuple):
    coins: int
    moves: int
    moves_left: int
    techs: list[int]
    weapon_cooldown: int
    land: set[Cell]


class Weapon(IntEnum):
    NUKE = 0
    BOOST = 1
    TELEPORT = 2
    TIME_STOP = 3


class Effect(NamedTuple):
    weapon: Weapon
    player: int
    centre: Cell
    left: int


class Kind(IntEnum):
    MAIN = 0
    SUB = 1
    WELL = 2


class Skill(IntEnum):
    RUSH = 0
    STRIKE = 1
    COMMAND = 2
    FORTIFY = 3
    WEAKEN = 4


class Direction(IntEnum):
    UP = 0
    DOWN = 1
    LEFT = 2
    RIGHT = 3


class Trait(IntEnum):
    PRODUCTION = 0
    DEFENCE = 1
    MOBILITY = 2


class Tech(IntEnum):
    ARMY_MOVES = 0
    CLIMB = 1
    BOG_IMMUNITY = 2
    WEAPONS = 3


class ObservationFields(NamedTuple):
    pass


class FoughtEvent(NamedTuple):
    """Player {player} attacks {cell} with {soldiers} soldiers; {left} stand there afterwards."""

    player: int
    cell: Cell
    soldiers: int
    left: int


class CapturedEvent(NamedTuple):
    """Player {player} captures general {general}, a {kind}."""

    player: int
    general: int
    kind: Kind


class Rung(NamedTuple):
    value: float
    price: int


class DestroyedEvent(NamedTuple):
    """A nuke destroys general {general}."""

    general: int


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


EVERY_CELL: list[Cell] = [Cell(_0, _1) for _0 in range(15) for _1 in range(15)]
EVERY_TERRAIN: list[Terrain] = list(Terrain)
MAIN_DISTANCE: int = 19
SKILL_RANGE: int = 2
STEPS: list[tuple[int, int]] = [(-1, 0), (1, 0), (0, -1), (0, 1)]
EVERY_DIRECTION: list[Direction] = list(Direction)
LADDERS: dict[Kind, list[list[Rung]]] = {
    Kind.MAIN: [[Rung(2.0, 20), Rung(4.0, 40)], [Rung(2.0, 20), Rung(3.0, 50)], [Rung(2.0, 10),
    Rung(4.0, 20)]], Kind.SUB: [[Rung(2.0, 40), Rung(4.0, 80)], [Rung(2.0, 40), Rung(3.0, 100)],
    [Rung(2.0, 20), Rung(4.0, 40)]], Kind.WELL: [[Rung(2.0, 10), Rung(4.0, 25), Rung(6.0, 35)],
    [Rung(1.5, 10), Rung(2.0, 15), Rung(3.0, 30)], []]
}
EVERY_TRAIT: list[Trait] = list(Trait)
SKILL_PRICES: list[int] = [20, 15, 30, 30, 30]
SKILL_COOLDOWNS: list[int] = [5, 10, 10, 10, 10]
STRIKE_DAMAGE: int = 20
AURA_ROUNDS: int = 10
TECH_PRICES: list[list[int]] = [[80, 150], [100], [75], [250]]
MOVES: list[int] = [2, 3, 5]
EVERY_TECH: list[Tech] = list(Tech)
WEAPON_COOLDOWN: int = 50
WEAPON_ROUNDS: list[int] = [5, 5, 2, 10]
RECRUIT_PRICE: int = 50
FALLOUT_DAMAGE: int = 3
ROUNDS: int = 500
HEIGHT: int = 15
WIDTH: int = 15
ORTHOGONAL: list[tuple[int, int]] = [(0, -1), (1, 0), (0, 1), (-1, 0)]


@dataclass(slots=True)
class General:
    """A main general, a sub-general or an oil well. It belongs to whoever owns its cell."""

    kind: Kind
    cell: Cell
    traits: list[float]
    steps_left: int
    cooldowns: list[int]
    auras: list[int]


class State(rt.Machine):
    FIELDS = ("round", "mover", "terrain", "army", "sides", "mains", "effects", "all_General", )
    __slots__ = FIELDS

    round: int
    mover: int
    terrain: list[list[Terrain]]
    army: list[list[int]]
    sides: list[Side]
    mains: list[int]
    effects: list[Effect]
    all_General: rt.Table[General]

    def copy_to(self, other: "State") -> None:
        other.round = self.round
        other.mover = self.mover
        other.terrain = [_0.copy() for _0 in self.terrain]
        other.army = [_0.copy() for _0 in self.army]
        other.sides = [Side(_0[0], _0[1], _0[2], _0[3].copy(), _0[4], _0[5].copy()) for _0 in self.sides]
        other.mains = self.mains.copy()
        other.effects = self.effects.copy()
        other.all_General = self.all_General.cloned(lambda row: General(row.kind, row.cell, row.traits.copy(), row.steps_left, row.cooldowns.copy(), row.auras.copy()))

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 5

    def setup(self) -> None:
        self.round = 1  # line 112
        self.mover = 0  # line 113
        self.terrain = [([Terrain.PLAIN] * 15) for _ in range(15)]  # line 114
        self.army = [([0] * 15) for _ in range(15)]  # line 115
        self.sides = [Side(40, 2, 2, ([0] * 4), 0, set()), Side(40, 2, 2, ([0] * 4), 0, set())]  # line 116
        self.mains = [-1, -1]  # line 117
        self.effects = []  # line 118
        homes: list[Cell] = self.draw_map()  # line 140
        while len(self.cells_of(Terrain.MOUNTAIN)) < 3:  # line 141
            self.burn(98)  # line 141
            homes = self.draw_map()  # line 142
        for player in range(2):  # line 143
            self.mains[player] = self.all_General.create(General(Kind.MAIN, homes[player], [1.0, 1.0, 1.0], 1, ([0] * 5), ([0] * 5)))  # line 144
            self.sides[player].land.add(homes[player])  # line 145
        for kind, ground, count, least, most in [(Kind.SUB, Terrain.PLAIN, 4, 10, 20), (Kind.WELL, Terrain.PLAIN, 7, 3, 5), (Kind.WELL, Terrain.MOUNTAIN, 3, 3, 5)]:  # line 146
            for __ in self.paced(range(count), 307):  # line 149
                cell: Cell = self.choose(0, sorted(self.cells_of(ground) - self.held()))  # line 150
                soldiers = self.choose(1, range(least, most + 1))  # line 151
                self.all_General.create(General(kind, cell, [float(1), float(1), float(kind == Kind.SUB)], 1, ([0] * 5), ([0] * 5)))  # line 152
                self.army[cell.x][cell.y] = soldiers  # line 153

    def cells_of(self, ground: Terrain) -> set[Cell]:
        return {cell for cell in self.paced(EVERY_CELL, 18) if self.terrain[cell.x][cell.y] == ground}  # line 156

    def draw_map(self) -> list[Cell]:
        """Draws the terrain and the cells of the mains, which a path of plains always joins."""
        for cell in self.paced(EVERY_CELL, 20):  # line 160
            ground: Terrain = self.choose(2, EVERY_TERRAIN, [0.45, 0.15, 0.4])  # line 161
            self.terrain[cell.x][cell.y] = ground  # line 162
        for cell_ in self.paced(EVERY_CELL, 91):  # line 163
            if self.terrain[cell_.x][cell_.y] == Terrain.MOUNTAIN and sum(self.terrain[other_.x][other_.y] == Terrain.MOUNTAIN for other_ in self.surrounding(cell_)) < 3:  # line 164
                self.terrain[cell_.x][cell_.y] = Terrain.PLAIN  # line 165
        for cell_2 in self.paced(EVERY_CELL, 89):  # line 166
            if sum(self.terrain[other_2.x][other_2.y] != Terrain.MOUNTAIN for other_2 in self.surrounding(cell_2)) < 4:  # line 167
                self.terrain[cell_2.x][cell_2.y] = Terrain.MOUNTAIN  # line 168
        homes: list[Cell] = [Cell(0, 0), Cell(0, 0)]  # line 169
        while self.manhattan(homes[0], homes[1]) < MAIN_DISTANCE:  # line 170
            self.burn(51)  # line 170
            for player in range(2):  # line 171
                home: Cell = self.choose(3, EVERY_CELL)  # line 172
                homes[player] = home  # line 173
        for home_ in homes:  # line 174
            self.terrain[home_.x][home_.y] = Terrain.PLAIN  # line 175
        if homes[1] not in self.region(homes[0], self.cells_of(Terrain.PLAIN)):  # line 176
            for __ in range(2):  # line 177
                self.carve(homes[0], homes[1])  # line 178
        return homes  # line 179

    def carve(self, start: Cell, goal: Cell) -> None:
        cell: Cell = start  # line 182
        while cell != goal:  # line 183
            self.burn(152)  # line 183
            closer: Cell = self.choose(4, [other_ for other_ in self.neighbors(cell) if self.manhattan(other_, goal) < self.manhattan(cell, goal)])  # line 184
            cell = closer  # line 185
            self.terrain[cell.x][cell.y] = Terrain.PLAIN  # line 186

    def owner(self, cell: Cell) -> int | None:
        return next((player for player in range(2) if cell in self.sides[player].land), None)  # line 189

    def held(self) -> set[Cell]:
        """The cells that hold a general."""
        return {self.all_General[general].cell for general in self.all_General}  # line 193

    def enterable(self, cell: Cell) -> bool:
        return self.terrain[cell.x][cell.y] != Terrain.MOUNTAIN or self.sides[self.mover].techs[1] > 0  # line 196

    def frozen(self, cell: Cell, exempt: int | None) -> bool:
        """By a time stop, unless it is that of `exempt`, or by the mover's own teleport."""
        return any(effect.weapon == Weapon.TIME_STOP and effect.player != exempt and self.chebyshev(effect.centre, cell) <= 1 or effect.weapon == Weapon.TELEPORT and effect.player == self.mover and effect.centre == cell for effect in self.effects)  # line 200

    def occupy(self, cell: Cell, soldiers: int) -> None:
        self.sides[1 - self.mover].land.discard(cell)  # line 207
        self.sides[self.mover].land.add(cell)  # line 208
        self.army[cell.x][cell.y] = rt.narrow(soldiers, 0, 2147483647)  # line 209

    def reduce(self, cell: Cell, losses: int) -> None:
        """A cell that is left with no army and no general turns neutral."""
        self.army[cell.x][cell.y] = rt.narrow(max(rt.i64(self.army[cell.x][cell.y] - losses), 0), 0, 2147483647)  # line 213
        if self.army[cell.x][cell.y] == 0 and cell not in self.held():  # line 214
            for player in range(2):  # line 215
                self.sides[player].land.discard(cell)  # line 216

    def strength(self, cell: Cell, aura: Skill) -> float:
        """The multiplier of a cell's soldiers: with COMMAND for attack, and with FORTIFY for defence."""
        factor = 1.0  # line 222
        for general in self.paced(self.all_General, 83):  # line 223
            if self.chebyshev(self.all_General[general].cell, cell) <= SKILL_RANGE:  # line 224
                if self.owner(self.all_General[general].cell) == self.owner(cell):  # line 225
                    factor = rt.finite(factor * (1.5 if self.all_General[general].auras[int(aura)] != 0 else float(1)))  # line 226
                elif self.all_General[general].auras[4] != 0:  # line 227
                    factor = rt.finite(factor * 0.75)  # line 228
                if self.all_General[general].cell == cell and aura == Skill.FORTIFY:  # line 229
                    factor = rt.finite(factor * self.all_General[general].traits[1])  # line 230
        if any(effect.weapon == Weapon.BOOST and effect.player == self.owner(cell) and self.chebyshev(effect.centre, cell) <= 1 for effect in self.effects):  # line 231
            factor = rt.finite(factor * float(3))  # line 235
        return factor  # line 236

    def margin(self, origin: Cell, target: Cell, soldiers: int) -> float:
        return rt.finite(float(soldiers) * self.strength(origin, Skill.COMMAND) - float(self.army[target.x][target.y]) * self.strength(target, Skill.FORTIFY))  # line 239

    def fight(self, origin: Cell, target: Cell, soldiers: int) -> None:
        self.burn(421)  # line 241
        lead = self.margin(origin, target, soldiers)  # line 242
        if lead > float(0):  # line 243
            self.occupy(target, rt.ceil(rt.finite(lead / self.strength(origin, Skill.COMMAND))))  # line 244
        else:
            self.reduce(target, rt.i64(self.army[target.x][target.y] - rt.ceil(rt.finite(-lead / self.strength(target, Skill.FORTIFY)))))  # line 246
        self.emit(5, FoughtEvent(self.mover, target, soldiers, self.army[target.x][target.y]))  # line 247
        for general in self.paced(self.all_General, 20):  # line 248
            if lead > float(0) and self.all_General[general].cell == target:  # line 249
                self.emit(6, CapturedEvent(self.mover, general, self.all_General[general].kind))  # line 250

    def turn(self) -> set[int]:
        return {self.mover}  # line 254

    def afford(self, price: int) -> int:
        if not (self.sides[self.mover].coins >= price):  # line 257
            return 11
        return 0

    def commanded(self) -> list[int]:
        return [general for general in self.paced(self.all_General, 85) if self.all_General[general].cell in self.sides[self.mover].land and not self.frozen(self.all_General[general].cell, None)]  # line 260

    def MoveArmy_conditions_0(self, actor: int) -> int:
        if not (self.sides[actor].moves_left > 0):  # line 264
            return 1
        return 0

    def MoveArmy_conditions_2(self, actor: int, origin: Cell, direction: Direction) -> int:
        target: Cell | None = self.shifted(origin, STEPS[int(direction)][0], STEPS[int(direction)][1])  # line 268
        if not (target is not None and self.enterable(rt.some(target))):  # line 269
            return 2
        return 0

    def MoveArmy_conditions_3(self, actor: int, origin: Cell, direction: Direction, count: int) -> int:
        if not (count >= 1):  # line 270
            return 3
        return 0

    def MoveArmy_effect(self, actor: int, origin: Cell, direction: Direction, count: int) -> None:
        """Move soldiers to the next cell, and fight there unless it is the player's own. One always stays behind."""
        target: Cell | None = self.shifted(origin, STEPS[int(direction)][0], STEPS[int(direction)][1])  # line 268
        soldiers = min(count, self.army[origin.x][origin.y] - 1)  # line 271
        value: int = rt.narrow(self.sides[actor].moves_left - 1, 0, 5)  # line 272
        self.sides[actor] = self.sides[actor]._replace(moves_left=value)  # line 272
        self.army[origin.x][origin.y] = rt.narrow(self.army[origin.x][origin.y] - soldiers, 0, 2147483647)  # line 273
        if target in self.sides[actor].land:  # line 274
            self.army[rt.some(target).x][rt.some(target).y] = rt.narrow(self.army[rt.some(target).x][rt.some(target).y] + soldiers, 0, 2147483647)  # line 275
        else:
            self.fight(origin, rt.some(target), soldiers)  # line 277

    def MoveArmy_direction_domain(self, actor: int, origin: Cell) -> Collection[Direction]:
        return EVERY_DIRECTION  # line 266

    def MoveArmy_origin_domain(self, actor: int) -> list[Cell]:
        return [cell for cell in self.paced(sorted(self.sides[actor].land), 85) if self.army[cell.x][cell.y] >= 2 and not self.frozen(cell, None)]  # line 265

    def MoveArmy_count_domain(self, actor: int, origin: Cell, direction: Direction) -> list[int]:
        return rt.distinct(item for item in [1, self.army[origin.x][origin.y] // 2, self.army[origin.x][origin.y] - 1])  # line 267

    def routes(self, general: int) -> dict[Cell, int]:
        """The steps to each cell that a general can reach over the player's own free land."""
        self.burn(315)  # line 279
        free: set[Cell] = self.sides[self.mover].land - self.held()  # line 281
        return self.distances(self.all_General[general].cell, {cell for cell in self.paced(self.square(self.all_General[general].cell, self.all_General[general].steps_left), 37) if cell in free and self.enterable(cell)}, self.all_General[general].steps_left)  # line 282

    def MoveGeneral_conditions_1(self, actor: int, general: int) -> int:
        if general not in self.all_General:  # line 290
            return 16
        return 0

    def MoveGeneral_effect(self, actor: int, general: int, target: Cell) -> None:
        """Walk a general over the player's own land. No soldiers go with it."""
        self.all_General[general].steps_left = rt.narrow(rt.i64(self.all_General[general].steps_left - rt.lookup(self.routes(general), target)), 0, 4)  # line 292
        self.all_General[general].cell = target  # line 293

    def MoveGeneral_general_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.paced([general for general in self.paced(self.commanded(), 12) if self.all_General[general].steps_left != 0], 9))  # line 290

    def MoveGeneral_target_domain(self, actor: int, general: int) -> set[Cell]:
        return set(sorted(self.routes(general))) - {self.all_General[general].cell}  # line 291

    def Upgrade_conditions_1(self, actor: int, general: int) -> int:
        if general not in self.all_General:  # line 297
            return 17
        return 0

    def Upgrade_conditions_2(self, actor: int, general: int, trait: Trait) -> int:
        rung_: Rung | None = next((rung for rung in rt.lookup(LADDERS, self.all_General[general].kind)[int(trait)] if rung.value > self.all_General[general].traits[int(trait)]), None)  # line 299
        if rung_ is None:  # line 300
            return 4
        if refusal := self.afford(rt.some(rung_).price):  # line 301
            return refusal
        return 0

    def Upgrade_effect(self, actor: int, general: int, trait: Trait) -> None:
        """Raise one trait of a general by one rung. More mobility can be used at once."""
        rung_: Rung | None = next((rung for rung in rt.lookup(LADDERS, self.all_General[general].kind)[int(trait)] if rung.value > self.all_General[general].traits[int(trait)]), None)  # line 299
        value: int = rt.i64(self.sides[actor].coins - rt.some(rung_).price)  # line 302
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 302
        if trait == Trait.MOBILITY:  # line 303
            self.all_General[general].steps_left = rt.narrow(rt.i64(self.all_General[general].steps_left + rt.i64(int(rt.finite(rt.some(rung_).value - self.all_General[general].traits[int(trait)])))), 0, 4)  # line 304
        self.all_General[general].traits[int(trait)] = rt.some(rung_).value  # line 305

    def Upgrade_trait_domain(self, actor: int, general: int) -> Collection[Trait]:
        return EVERY_TRAIT  # line 298

    def Upgrade_general_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.paced(self.commanded(), 9))  # line 297

    def may_use(self, general: int, skill: Skill) -> int:
        if not (self.all_General[general].kind != Kind.WELL):  # line 308
            return 12
        if not (self.all_General[general].cooldowns[int(skill)] == 0):  # line 309
            return 13
        if refusal := self.afford(SKILL_PRICES[int(skill)]):  # line 310
            return refusal
        return 0

    def spend(self, general: int, skill: Skill) -> None:
        value: int = rt.i64(self.sides[self.mover].coins - SKILL_PRICES[int(skill)])  # line 313
        self.sides[self.mover] = self.sides[self.mover]._replace(coins=value)  # line 313
        self.all_General[general].cooldowns[int(skill)] = SKILL_COOLDOWNS[int(skill)]  # line 314

    def Rush_conditions_1(self, actor: int, general: int) -> int:
        if general not in self.all_General:  # line 318
            return 18
        if refusal := self.may_use(general, Skill.RUSH):  # line 320
            return refusal
        soldiers = self.army[self.all_General[general].cell.x][self.all_General[general].cell.y] - 1  # line 321
        if not (soldiers > 0):  # line 322
            return 5
        return 0

    def Rush_conditions_2(self, actor: int, general: int, target: Cell) -> int:
        soldiers = self.army[self.all_General[general].cell.x][self.all_General[general].cell.y] - 1  # line 321
        if not (self.enterable(target) and all(self.all_General[other_].cell != target for other_ in self.paced(self.all_General, 12))):  # line 323
            return 6
        if not (self.owner(target) != 1 - actor or self.margin(self.all_General[general].cell, target, soldiers) > float(0)):  # line 326
            return 7
        return 0

    def Rush_effect(self, actor: int, general: int, target: Cell) -> None:
        """A general jumps with all but one of its soldiers. It may fight only an enemy, and only if it wins."""
        soldiers = self.army[self.all_General[general].cell.x][self.all_General[general].cell.y] - 1  # line 321
        self.spend(general, Skill.RUSH)  # line 327
        if self.owner(target) == 1 - actor:  # line 328
            self.fight(self.all_General[general].cell, target, soldiers)  # line 329
        else:
            self.occupy(target, self.army[target.x][target.y] + soldiers)  # line 331
        self.army[self.all_General[general].cell.x][self.all_General[general].cell.y] = 1  # line 332
        self.all_General[general].cell = target  # line 333

    def Rush_general_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.paced(self.commanded(), 9))  # line 318

    def Rush_target_domain(self, actor: int, general: int) -> list[Cell]:
        return rt.distinct(self.paced(self.square(self.all_General[general].cell, SKILL_RANGE), 9))  # line 319

    def Strike_conditions_1(self, actor: int, general: int) -> int:
        if general not in self.all_General:  # line 337
            return 19
        if refusal := self.may_use(general, Skill.STRIKE):  # line 339
            return refusal
        return 0

    def Strike_effect(self, actor: int, general: int, target: Cell) -> None:
        """Kill up to 20 soldiers on any cell near a general, whoever owns them."""
        self.spend(general, Skill.STRIKE)  # line 340
        self.reduce(target, STRIKE_DAMAGE)  # line 341

    def Strike_general_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.paced(self.commanded(), 9))  # line 337

    def Strike_target_domain(self, actor: int, general: int) -> list[Cell]:
        return rt.distinct(self.paced(self.square(self.all_General[general].cell, SKILL_RANGE), 9))  # line 338

    def Aura_conditions_1(self, actor: int, general: int) -> int:
        if general not in self.all_General:  # line 345
            return 20
        return 0

    def Aura_conditions_2(self, actor: int, general: int, skill: Skill) -> int:
        if refusal := self.may_use(general, skill):  # line 347
            return refusal
        return 0

    def Aura_effect(self, actor: int, general: int, skill: Skill) -> None:
        """For ten rounds, raise the attack or defence of friends near a general, or lower both for all others."""
        self.spend(general, skill)  # line 348
        self.all_General[general].auras[int(skill)] = AURA_ROUNDS  # line 349

    def Aura_skill_domain(self, actor: int, general: int) -> list[Skill]:
        return [Skill.COMMAND, Skill.FORTIFY, Skill.WEAKEN]  # line 346

    def Aura_general_domain(self, actor: int) -> list[int]:
        return rt.distinct(self.paced(self.commanded(), 9))  # line 345

    def Research_conditions_1(self, actor: int, tech: Tech) -> int:
        level = self.sides[actor].techs[int(tech)]  # line 354
        if not (level < len(TECH_PRICES[int(tech)])):  # line 355
            return 8
        if refusal := self.afford(rt.at(TECH_PRICES[int(tech)], level)):  # line 356
            return refusal
        return 0

    def Research_effect(self, actor: int, tech: Tech) -> None:
        """Buy the next level of a technology. Weapons can first be used ten rounds later."""
        level = self.sides[actor].techs[int(tech)]  # line 354
        value: int = rt.i64(self.sides[actor].coins - rt.at(TECH_PRICES[int(tech)], level))  # line 357
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 357
        self.sides[actor].techs[int(tech)] = rt.narrow(self.sides[actor].techs[int(tech)] + 1, 0, 2)  # line 358
        if tech == Tech.ARMY_MOVES:  # line 359
            value_: int = MOVES[level + 1]  # line 360
            self.sides[actor] = self.sides[actor]._replace(moves=value_)  # line 360
            value_2: int = rt.narrow(self.sides[actor].moves_left + (MOVES[level + 1] - MOVES[level]), 0, 5)  # line 361
            self.sides[actor] = self.sides[actor]._replace(moves_left=value_2)  # line 361
        if tech == Tech.WEAPONS:  # line 362
            self.sides[actor] = self.sides[actor]._replace(weapon_cooldown=10)  # line 363

    def Research_tech_domain(self, actor: int) -> Collection[Tech]:
        return EVERY_TECH  # line 353

    def may_fire(self) -> int:
        if not (self.sides[self.mover].techs[3] > 0):  # line 366
            return 14
        if not (self.sides[self.mover].weapon_cooldown == 0):  # line 367
            return 15
        return 0

    def fire(self, weapon: Weapon, centre: Cell) -> None:
        self.sides[self.mover] = self.sides[self.mover]._replace(weapon_cooldown=WEAPON_COOLDOWN)  # line 370
        rt.append(self.effects, Effect(weapon, self.mover, centre, WEAPON_ROUNDS[int(weapon)]), 2)  # line 371

    def Launch_conditions_0(self, actor: int) -> int:
        if refusal := self.may_fire():  # line 375
            return refusal
        return 0

    def Launch_effect(self, actor: int, weapon: Weapon, target: Cell) -> None:
        """Nuke, boost or stop time on a cell and those around it. A nuke halves a main's army, and erases all else."""
        self.fire(weapon, target)  # line 378
        if weapon == Weapon.NUKE:  # line 379
            for general in self.paced(self.all_General.survivors(), 41):  # line 380
                if self.all_General[general].kind != Kind.MAIN and self.chebyshev(self.all_General[general].cell, target) <= 1:  # line 381
                    self.emit(7, DestroyedEvent(general))  # line 382
                    self.all_General.delete(general)  # line 383
            for cell in self.paced(self.square(target, 1), 529):  # line 384
                self.reduce(cell, (self.army[cell.x][cell.y] + 1) // 2 if cell in self.held() else self.army[cell.x][cell.y])  # line 385

    def Launch_weapon_domain(self, actor: int) -> list[Weapon]:
        return [Weapon.NUKE, Weapon.BOOST, Weapon.TIME_STOP]  # line 376

    def Launch_target_domain(self, actor: int, weapon: Weapon) -> Collection[Cell]:
        return EVERY_CELL  # line 377

    def Teleport_conditions_0(self, actor: int) -> int:
        if refusal := self.may_fire():  # line 389
            return refusal
        return 0

    def Teleport_conditions_2(self, actor: int, origin: Cell, target: Cell) -> int:
        if not (self.enterable(target) and all(self.all_General[general].cell != target for general in self.paced(self.all_General, 12))):  # line 392
            return 9
        return 0

    def Teleport_effect(self, actor: int, origin: Cell, target: Cell) -> None:
        """Send all but one soldier of a cell anywhere. Whatever army stood there is erased."""
        self.fire(Weapon.TELEPORT, target)  # line 395
        soldiers = self.army[origin.x][origin.y] - 1  # line 396
        self.army[origin.x][origin.y] = 1  # line 397
        self.occupy(target, soldiers)  # line 398

    def Teleport_target_domain(self, actor: int, origin: Cell) -> Collection[Cell]:
        return EVERY_CELL  # line 391

    def Teleport_origin_domain(self, actor: int) -> list[Cell]:
        return [cell for cell in self.paced(sorted(self.sides[actor].land), 17) if self.army[cell.x][cell.y] >= 2]  # line 390

    def Recruit_conditions_0(self, actor: int) -> int:
        if refusal := self.afford(RECRUIT_PRICE):  # line 402
            return refusal
        return 0

    def Recruit_conditions_1(self, actor: int, cell: Cell) -> int:
        if self.frozen(cell, actor):  # line 404
            return 10
        return 0

    def Recruit_effect(self, actor: int, cell: Cell) -> None:
        """Place a new sub-general on the player's own land. The player's own time stop does not prevent it."""
        value: int = rt.i64(self.sides[actor].coins - RECRUIT_PRICE)  # line 405
        self.sides[actor] = self.sides[actor]._replace(coins=value)  # line 405
        self.all_General.create(General(Kind.SUB, cell, [1.0, 1.0, 1.0], 1, ([0] * 5), ([0] * 5)))  # line 406

    def Recruit_cell_domain(self, actor: int) -> set[Cell]:
        return self.sides[actor].land - self.held()  # line 403

    def EndTurn_effect(self, actor: int) -> None:
        """After player 1's turn, the round is updated."""
        self.mover = 1 - actor  # line 410
        if actor == 1:  # line 411
            self.produce()  # line 412
            self.run_down_timers()  # line 413
            self.round = rt.narrow(self.round + 1, 1, 501)  # line 414

    def produce(self) -> None:
        """Generals raise soldiers and wells earn coins. Land grows every tenth round; bogs and fallout cost soldiers."""
        for general in self.paced(self.all_General, 72):  # line 418
            player: int | None = self.owner(self.all_General[general].cell)  # line 419
            if player is not None and self.all_General[general].kind == Kind.WELL:  # line 420
                value: int = rt.i64(self.sides[rt.some(player)].coins + rt.i64(int(self.all_General[general].traits[0])))  # line 421
                self.sides[rt.some(player)] = self.sides[rt.some(player)]._replace(coins=value)  # line 421
            elif player is not None:  # line 422
                self.army[self.all_General[general].cell.x][self.all_General[general].cell.y] = rt.narrow(rt.i64(self.army[self.all_General[general].cell.x][self.all_General[general].cell.y] + rt.i64(int(self.all_General[general].traits[0]))), 0, 2147483647)  # line 423
        for side in [Side(_0[0], _0[1], _0[2], _0[3].copy(), _0[4], _0[5].copy()) for _0 in self.sides]:  # line 424
            for cell in self.paced(sorted(side.land), 308):  # line 425
                self.army[cell.x][cell.y] = rt.narrow(self.army[cell.x][cell.y] + (self.round % 10 == 0), 0, 2147483647)  # line 426
                if self.terrain[cell.x][cell.y] == Terrain.BOG and self.army[cell.x][cell.y] != 0 and not (side.techs[2] != 0):  # line 427
                    self.reduce(cell, 1)  # line 428
        for effect in self.effects:  # line 429
            for cell_ in self.paced(self.square(effect.centre, 1), 300):  # line 430
                if effect.weapon == Weapon.NUKE and self.army[cell_.x][cell_.y] != 0:  # line 431
                    self.reduce(cell_, FALLOUT_DAMAGE)  # line 432

    def run_down_timers(self) -> None:
        for player, side in enumerate([Side(_0[0], _0[1], _0[2], _0[3].copy(), _0[4], _0[5].copy()) for _0 in self.sides]):  # line 435
            value: int = max(side.weapon_cooldown - 1, 0)  # line 436
            self.sides[player] = self.sides[player]._replace(weapon_cooldown=value)  # line 436
            self.sides[player] = self.sides[player]._replace(moves_left=side.moves)  # line 437
        for general in self.paced(self.all_General, 73):  # line 438
            self.all_General[general].cooldowns = [max(left - 1, 0) for left in self.all_General[general].cooldowns]  # line 439
            self.all_General[general].auras = [max(left_ - 1, 0) for left_ in self.all_General[general].auras]  # line 440
            self.all_General[general].steps_left = rt.narrow(rt.i64(int(self.all_General[general].traits[2])), 0, 4)  # line 441
        self.effects = [Effect(effect.weapon, effect.player, effect.centre, rt.narrow(effect.left - 1, 0, 10)) for effect in self.effects if effect.left > 1]  # line 442

    def soldiers_of(self, player: int) -> int:
        return sum(self.army[cell.x][cell.y] for cell in self.paced(sorted(self.sides[player].land), 15))  # line 448

    def terminal(self) -> list[tuple[int]] | None:
        """Taking the other main wins."""
        for player in range(2):  # line 452
            if self.all_General[self.mains[1 - player]].cell in self.sides[player].land:  # line 453
                return [(other_ == player,) for other_ in range(2)]  # line 454
        if self.round > ROUNDS:  # line 458
            winner = rt.greatest(range(2), key=lambda player_: (self.soldiers_of(player_), len(self.sides[player_].land), self.sides[player_].coins))  # line 459
            return [(player_2 == winner,) for player_2 in range(2)]  # line 462
        return None  # line 450

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.SQUARES, HEIGHT, WIDTH, False, ''))  # line 465
        for cell in self.paced(EVERY_CELL, 67):  # line 466
            self.emit(1, TileEvent(cell.y, cell.x, [Paint.LIGHT, Paint.WATER, Paint.WALL][int(self.terrain[cell.x][cell.y])], '', self.owner(cell), self.army[cell.x][cell.y] if self.army[cell.x][cell.y] != 0 else None))  # line 467
        for general in self.paced(self.all_General, 59):  # line 470
            cell_: Cell = self.all_General[general].cell  # line 471
            self.emit(2, PieceEvent(cell_.y, cell_.x, ['M', 'S', 'W'][int(self.all_General[general].kind)], self.owner(cell_), self.army[cell_.x][cell_.y], ['MAIN', 'SUB', 'WELL'][int(self.all_General[general].kind)]))  # line 472
        for player, side in enumerate(self.sides):  # line 473
            self.emit(4, ScoreEvent(player, float(self.soldiers_of(player))))  # line 474
            self.emit(3, RowEvent('Players', player, [('coins', float(side.coins)), ('soldiers', float(self.soldiers_of(player))), ('land', float(len(side.land))), ('moves left', float(side.moves_left))], []))  # line 475

    def on_grid(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and 0 <= y < HEIGHT

    def shifted(self, cell: Cell, dx: int, dy: int) -> Cell | None:
        """The cell at an offset, or None if that is off the grid."""
        if self.on_grid(rt.i64(cell.x + dx), rt.i64(cell.y + dy)):
            return Cell(rt.narrow(rt.i64(cell.x + dx), 0, 14), rt.narrow(rt.i64(cell.y + dy), 0, 14))
        return None

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells that share a side with it, in the order of ORTHOGONAL."""
        return [Cell(rt.narrow(cell.x + dx, 0, 14), rt.narrow(cell.y + dy, 0, 14)) for dx, dy in ORTHOGONAL if self.on_grid(cell.x + dx, cell.y + dy)]

    def square(self, centre: Cell, radius: int) -> list[Cell]:
        """The cells within `radius` king's moves, the centre too, by x and then y."""
        return [Cell(x, y) for x in self.paced(range(max(rt.i64(centre.x - radius), 0), min(rt.i64(rt.i64(centre.x + radius) + 1), WIDTH)), 78) for y in range(max(rt.i64(centre.y - radius), 0), min(rt.i64(rt.i64(centre.y + radius) + 1), HEIGHT))]

    def surrounding(self, cell: Cell) -> list[Cell]:
        """The cells that share a side or a corner with it."""
        return rt.fit([other_ for other_ in self.paced(self.square(cell, 1), 12) if other_ != cell], 8)

    def manhattan(self, a: Cell, b: Cell) -> int:
        return abs(a.x - b.x) + abs(a.y - b.y)

    def chebyshev(self, a: Cell, b: Cell) -> int:
        return max(abs(a.x - b.x), abs(a.y - b.y))

    def region(self, start: Cell, within: set[Cell]) -> set[Cell]:
        """`start`, and the cells of `within` that it reaches by steps between neighbors."""
        found: set[Cell] = {start}
        frontier: set[Cell] = found.copy()
        while frontier:
            self.burn(162)
            cell: Cell = rt.pop_least(frontier)
            fresh: set[Cell] = (set(self.neighbors(cell)) & within) - found
            found = found | fresh
            frontier = frontier | fresh
        return found

    def distances(self, start: Cell, within: set[Cell], limit: int) -> dict[Cell, int]:
        """The fewest steps from `start` to each cell that it reaches through `within`, up to `limit` steps."""
        steps: dict[Cell, int] = {start: 0}
        frontier: list[Cell] = [start]
        while bool(frontier) and rt.lookup(steps, rt.at(frontier, 0)) < limit:
            self.burn(26)
            reached: list[Cell] = []
            for cell in self.paced(frontier, 119):
                for neighbor in self.neighbors(cell):
                    if neighbor in within and neighbor not in steps:
                        steps[neighbor] = rt.i64(rt.lookup(steps, cell) + 1)
                        rt.append(reached, neighbor, 100000)
            frontier = reached.copy()
        return steps


State.ACTIONS = [
    rt.ActionRules(
        domains=[State.MoveArmy_origin_domain, State.MoveArmy_direction_domain, State.MoveArmy_count_domain],
        hard=[True, False, False],
        stages=[State.MoveArmy_conditions_0, None, State.MoveArmy_conditions_2, State.MoveArmy_conditions_3],
        trial=None,
        effect=State.MoveArmy_effect,
        prefix=3,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.MoveGeneral_general_domain, State.MoveGeneral_target_domain],
        hard=[True, True],
        stages=[None, State.MoveGeneral_conditions_1, None],
        trial=None,
        effect=State.MoveGeneral_effect,
        prefix=2,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Upgrade_general_domain, State.Upgrade_trait_domain],
        hard=[True, False],
        stages=[None, State.Upgrade_conditions_1, State.Upgrade_conditions_2],
        trial=None,
        effect=State.Upgrade_effect,
        prefix=1,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Rush_general_domain, State.Rush_target_domain],
        hard=[True, True],
        stages=[None, State.Rush_conditions_1, State.Rush_conditions_2],
        trial=None,
        effect=State.Rush_effect,
        prefix=2,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Strike_general_domain, State.Strike_target_domain],
        hard=[True, True],
        stages=[None, State.Strike_conditions_1, None],
        trial=None,
        effect=State.Strike_effect,
        prefix=2,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Aura_general_domain, State.Aura_skill_domain],
        hard=[True, True],
        stages=[None, State.Aura_conditions_1, State.Aura_conditions_2],
        trial=None,
        effect=State.Aura_effect,
        prefix=1,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Research_tech_domain],
        hard=[False],
        stages=[None, State.Research_conditions_1],
        trial=None,
        effect=State.Research_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Launch_weapon_domain, State.Launch_target_domain],
        hard=[True, False],
        stages=[State.Launch_conditions_0, None, None],
        trial=None,
        effect=State.Launch_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Teleport_origin_domain, State.Teleport_target_domain],
        hard=[True, False],
        stages=[State.Teleport_conditions_0, None, State.Teleport_conditions_2],
        trial=None,
        effect=State.Teleport_effect,
        prefix=1,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Recruit_cell_domain],
        hard=[True],
        stages=[State.Recruit_conditions_0, State.Recruit_conditions_1],
        trial=None,
        effect=State.Recruit_effect,
        prefix=1,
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
}

CLASSES: dict[str, Any] = {
    'Terrain': Terrain,
    'Cell': Cell,
    'Side': Side,
    'Weapon': Weapon,
    'Effect': Effect,
    'Kind': Kind,
    'Skill': Skill,
    'Direction': Direction,
    'Trait': Trait,
    'Tech': Tech,
    'the observation': ObservationFields,
    'event Fought': FoughtEvent,
    'event Captured': CapturedEvent,
    'Rung': Rung,
    'event Destroyed': DestroyedEvent,
    'Tiling': Tiling,
    'library event Board': BoardEvent,
    'Paint': Paint,
    'library event Tile': TileEvent,
    'library event Piece': PieceEvent,
    'library event Score': ScoreEvent,
    'library event Row': RowEvent,
    'General': General,
}

INTERFACE = (
    '{"Interface":[1,"generals","Generals: armies, generals and oil wells on a random map. Whoever takes '
    "the other's main general wins.\\n\\nA turn is any number of commands. A cell's x is its row and y its "
    'column.","generals.rule","0861e7a27c9285e293e26e8fbbd51ce8e642512c21b9f04d9c9fbda03cfeba6b",2,200000'
    '00,254,{"dict":[["ROUNDS",500]]},"{\\"ROUNDS\\":500,\\"WIDTH\\":15,\\"HEIGHT\\":15,\\"MAIN_DISTANCE\\":19,\\"'
    'RECRUIT_PRICE\\":50,\\"SKILL_RANGE\\":2,\\"STRIKE_DAMAGE\\":20,\\"AURA_ROUNDS\\":10,\\"FALLOUT_DAMAGE\\":3,\\"'
    'WEAPON_COOLDOWN\\":50,\\"STEPS\\":[[-1,0],[1,0],[0,-1],[0,1]],\\"LADDERS\\":{\\"MAIN\\":[[{\\"value\\":2.0,\\"'
    'price\\":20},{\\"value\\":4.0,\\"price\\":40}],[{\\"value\\":2.0,\\"price\\":20},{\\"value\\":3.0,\\"price\\":50}'
    '],[{\\"value\\":2.0,\\"price\\":10},{\\"value\\":4.0,\\"price\\":20}]],\\"SUB\\":[[{\\"value\\":2.0,\\"price\\":40'
    '},{\\"value\\":4.0,\\"price\\":80}],[{\\"value\\":2.0,\\"price\\":40},{\\"value\\":3.0,\\"price\\":100}],[{\\"val'
    'ue\\":2.0,\\"price\\":20},{\\"value\\":4.0,\\"price\\":40}]],\\"WELL\\":[[{\\"value\\":2.0,\\"price\\":10},{\\"val'
    'ue\\":4.0,\\"price\\":25},{\\"value\\":6.0,\\"price\\":35}],[{\\"value\\":1.5,\\"price\\":10},{\\"value\\":2.0,\\"'
    'price\\":15},{\\"value\\":3.0,\\"price\\":30}],[]]},\\"SKILL_PRICES\\":[20,15,30,30,30],\\"SKILL_COOLDOWNS\\"'
    ':[5,10,10,10,10],\\"TECH_PRICES\\":[[80,150],[100],[75],[250]],\\"MOVES\\":[2,3,5],\\"WEAPON_ROUNDS\\":[5,'
    '5,2,10]}",{"Tuple":[[{"Int":[1,501,""]},{"Int":[0,1,"Player"]},{"List":[{"List":[{"Enum":["Terrain",'
    '["PLAIN","BOG","MOUNTAIN"]]},15,true]},15,true]},{"List":[{"List":[{"Int":[0,2147483647,""]},15,true'
    ']},15,true]},{"List":[{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[2,5,"'
    '"]},{"Int":[0,5,""]},{"List":[{"Int":[0,2,""]},4,true]},{"Int":[0,50,""]},{"Set":[{"Tuple":[[{"Int":'
    '[0,14,""]},{"Int":[0,14,""]}],"Cell",["x","y"]]},225]}],"Side",["coins","moves","moves_left","techs"'
    ',"weapon_cooldown","land"]]},2,true]},{"List":[{"Ref":["General",225]},2,true]},{"List":[{"Tuple":[['
    '{"Enum":["Weapon",["NUKE","BOOST","TELEPORT","TIME_STOP"]]},{"Int":[0,1,"Player"]},{"Tuple":[[{"Int"'
    ':[0,14,""]},{"Int":[0,14,""]}],"Cell",["x","y"]]},{"Int":[0,10,""]}],"Effect",["weapon","player","ce'
    'ntre","left"]]},2,false]}],"the state",["round","mover","terrain","army","sides","mains","effects"]]'
    '},{"Tuple":[[],"the observation",[]]},{"Optional":[{"List":[{"Tuple":[[{"Int":[-9223372036854775808,'
    '9223372036854775807,""]}],"",[]]},2,true]}]},[{"EntityInfo":[{"Ref":["General",225]},{"Tuple":[[{"En'
    'um":["Kind",["MAIN","SUB","WELL"]]},{"Tuple":[[{"Int":[0,14,""]},{"Int":[0,14,""]}],"Cell",["x","y"]'
    ']},{"List":[{"Simple":["Real"]},3,true]},{"Int":[0,4,""]},{"List":[{"Int":[0,10,""]},5,true]},{"List'
    '":[{"Int":[0,10,""]},5,true]}],"General",["kind","cell","traits","steps_left","cooldowns","auras"]]}'
    ',0,false]}],[{"EventInfo":["Board",{"Tuple":[[{"Enum":["Tiling",["SQUARES","HEXAGONS","POINTS"]]},{"'
    'Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807'
    ',""]},{"Simple":["Boolean"]},{"Simple":["Text"]}],"library event Board",["tiling","width","height","'
    'y_up","title"]]},"Starts a board. It is as large as what is put on it, and at least `width` by `heig'
    'ht`.\\n\\nHEXAGONS has axial coordinates, and POINTS puts the pieces where lines cross.",false]},{"Eve'
    'ntInfo":["Tile",{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036'
    '854775808,9223372036854775807,""]},{"Enum":["Paint",["LIGHT","DARK","WALL","WATER","GRASS","SAND","D'
    'ANGER","FOG"]]},{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-9223'
    '372036854775808,9223372036854775807,""]}]}],"library event Tile",["x","y","paint","glyph","owner","n'
    'umber"]]},"The ground of one cell. With an owner, it takes that player\'s tint.",false]},{"EventInfo"'
    ':["Piece",{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775'
    '808,9223372036854775807,""]},{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":['
    '{"Int":[-9223372036854775808,9223372036854775807,""]}]},{"Simple":["Text"]}],"library event Piece",['
    '"x","y","glyph","owner","number","name"]]},"Something on a cell. `glyph` is one or two characters; w'
    'ith none it is a disc.",false]},{"EventInfo":["Row",{"Tuple":[[{"Simple":["Text"]},{"Optional":[{"In'
    't":[0,1,"Player"]}]},{"List":[{"Tuple":[[{"Simple":["Text"]},{"Simple":["Real"]}],"",[]]},null,false'
    ']},{"List":[{"Tuple":[[{"Simple":["Text"]},{"Simple":["Text"]}],"",[]]},null,false]}],"library event'
    ' Row",["table","owner","numbers","texts"]]},"A row of the named table, with a column for each of its'
    ' numbers and texts.",false]},{"EventInfo":["Score",{"Tuple":[[{"Int":[0,1,"Player"]},{"Simple":["Rea'
    'l"]}],"library event Score",["owner","value"]]},"How a player stands now, for a chart.",false]},{"Ev'
    'entInfo":["Fought",{"Tuple":[[{"Int":[0,1,"Player"]},{"Tuple":[[{"Int":[0,14,""]},{"Int":[0,14,""]}]'
    ',"Cell",["x","y"]]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-92233720368547758'
    '08,9223372036854775807,""]}],"event Fought",["player","cell","soldiers","left"]]},"Player {player} a'
    'ttacks {cell} with {soldiers} soldiers; {left} stand there afterwards.",false]},{"EventInfo":["Captu'
    'red",{"Tuple":[[{"Int":[0,1,"Player"]},{"Ref":["General",225]},{"Enum":["Kind",["MAIN","SUB","WELL"]'
    ']}],"event Captured",["player","general","kind"]]},"Player {player} captures general {general}, a {k'
    'ind}.",false]},{"EventInfo":["Destroyed",{"Tuple":[[{"Ref":["General",225]}],"event Destroyed",["gen'
    'eral"]]},"A nuke destroys general {general}.",false]}],[{"ActionInfo":["MoveArmy",{"Tuple":[[{"Tuple'
    '":[[{"Int":[0,14,""]},{"Int":[0,14,""]}],"Cell",["x","y"]]},{"Enum":["Direction",["UP","DOWN","LEFT"'
    ',"RIGHT"]]},{"Int":[-9223372036854775808,9223372036854775807,""]}],"MoveArmy",["origin","direction",'
    '"count"]]},"Move soldiers to the next cell, and fight there unless it is the player\'s own. One alway'
    's stays behind.",true,[265,266,267],[225,4,3]]},{"ActionInfo":["MoveGeneral",{"Tuple":[[{"Ref":["Gen'
    'eral",225]},{"Tuple":[[{"Int":[0,14,""]},{"Int":[0,14,""]}],"Cell",["x","y"]]}],"MoveGeneral",["gene'
    'ral","target"]]},"Walk a general over the player\'s own land. No soldiers go with it.",true,[290,291]'
    ',[null,225]]},{"ActionInfo":["Upgrade",{"Tuple":[[{"Ref":["General",225]},{"Enum":["Trait",["PRODUCT'
    'ION","DEFENCE","MOBILITY"]]}],"Upgrade",["general","trait"]]},"Raise one trait of a general by one r'
    'ung. More mobility can be used at once.",true,[297,298],[null,3]]},{"ActionInfo":["Rush",{"Tuple":[['
    '{"Ref":["General",225]},{"Tuple":[[{"Int":[0,14,""]},{"Int":[0,14,""]}],"Cell",["x","y"]]}],"Rush",['
    '"general","target"]]},"A general jumps with all but one of its soldiers. It may fight only an enemy,'
    ' and only if it wins.",true,[318,319],[null,null]]},{"ActionInfo":["Strike",{"Tuple":[[{"Ref":["Gene'
    'ral",225]},{"Tuple":[[{"Int":[0,14,""]},{"Int":[0,14,""]}],"Cell",["x","y"]]}],"Strike",["general","'
    'target"]]},"Kill up to 20 soldiers on any cell near a general, whoever owns them.",true,[337,338],[n'
    'ull,null]]},{"ActionInfo":["Aura",{"Tuple":[[{"Ref":["General",225]},{"Enum":["Skill",["RUSH","STRIK'
    'E","COMMAND","FORTIFY","WEAKEN"]]}],"Aura",["general","skill"]]},"For ten rounds, raise the attack o'
    'r defence of friends near a general, or lower both for all others.",true,[345,346],[null,3]]},{"Acti'
    'onInfo":["Research",{"Tuple":[[{"Enum":["Tech",["ARMY_MOVES","CLIMB","BOG_IMMUNITY","WEAPONS"]]}],"R'
    'esearch",["tech"]]},"Buy the next level of a technology. Weapons can first be used ten rounds later.'
    '",true,[353],[4]]},{"ActionInfo":["Launch",{"Tuple":[[{"Enum":["Weapon",["NUKE","BOOST","TELEPORT","'
    'TIME_STOP"]]},{"Tuple":[[{"Int":[0,14,""]},{"Int":[0,14,""]}],"Cell",["x","y"]]}],"Launch",["weapon"'
    ',"target"]]},"Nuke, boost or stop time on a cell and those around it. A nuke halves a main\'s army, a'
    'nd erases all else.",true,[376,377],[3,225]]},{"ActionInfo":["Teleport",{"Tuple":[[{"Tuple":[[{"Int"'
    ':[0,14,""]},{"Int":[0,14,""]}],"Cell",["x","y"]]},{"Tuple":[[{"Int":[0,14,""]},{"Int":[0,14,""]}],"C'
    'ell",["x","y"]]}],"Teleport",["origin","target"]]},"Send all but one soldier of a cell anywhere. Wha'
    'tever army stood there is erased.",true,[390,391],[225,225]]},{"ActionInfo":["Recruit",{"Tuple":[[{"'
    'Tuple":[[{"Int":[0,14,""]},{"Int":[0,14,""]}],"Cell",["x","y"]]}],"Recruit",["cell"]]},"Place a new '
    'sub-general on the player\'s own land. The player\'s own time stop does not prevent it.",true,[403],[2'
    '25]]},{"ActionInfo":["EndTurn",{"Tuple":[[],"EndTurn",[]]},"After player 1\'s turn, the round is upda'
    'ted.",true,[],[]]}],{"dict":[]},[["no army move is left",264],["the army cannot enter that cell",269'
    '],["at least one soldier must move",270],["that trait cannot be raised",300],["the general has too f'
    'ew soldiers",322],["the general cannot enter that cell",323],["the rush would not win",326],["the pl'
    'ayer has that already",355],["the army cannot enter that cell",392],["the cell is frozen",404],["the'
    're are not enough coins",257],["a well has no skills",308],["the skill is cooling down",309],["the p'
    'layer has no weapons",366],["the weapons are cooling down",367],["there is no such General",290],["t'
    'here is no such General",297],["there is no such General",318],["there is no such General",337],["th'
    'ere is no such General",345]],[["cell",{"Tuple":[[{"Int":[0,14,""]},{"Int":[0,14,""]}],"Cell",["x","'
    'y"]]}],["soldiers",{"Int":[3,20,""]}],["ground",{"Enum":["Terrain",["PLAIN","BOG","MOUNTAIN"]]}],["h'
    'ome",{"Tuple":[[{"Int":[0,14,""]},{"Int":[0,14,""]}],"Cell",["x","y"]]}],["closer",{"Tuple":[[{"Int"'
    ':[0,14,""]},{"Int":[0,14,""]}],"Cell",["x","y"]]}]],["","M","MAIN","Players","S","SUB","W","WELL","c'
    'oins","land","moves left","soldiers"],["display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    255: 5, 258: 112, 259: 113, 260: 114, 261: 115, 262: 116, 263: 117, 264: 118, 265: 140, 266: 141, 267: 141,
    268: 142, 269: 143, 270: 144, 271: 145, 272: 146, 273: 149, 274: 150, 275: 151, 276: 152, 277: 153,
    280: 156, 284: 160, 285: 161, 286: 162, 287: 163, 288: 164, 289: 165, 290: 166, 291: 167, 292: 168,
    293: 169, 294: 170, 295: 170, 296: 171, 297: 172, 298: 173, 299: 174, 300: 175, 301: 176, 302: 177,
    303: 178, 304: 179, 307: 182, 308: 183, 309: 183, 310: 184, 311: 185, 312: 186, 315: 189, 319: 193,
    322: 196, 326: 200, 329: 207, 330: 208, 331: 209, 335: 213, 336: 214, 337: 215, 338: 216, 342: 222,
    343: 223, 344: 224, 345: 225, 346: 226, 347: 227, 348: 228, 349: 229, 350: 230, 351: 231, 352: 235,
    353: 236, 356: 239, 359: 241, 360: 242, 361: 243, 362: 244, 364: 246, 365: 247, 366: 248, 367: 249,
    368: 250, 371: 254, 374: 257, 379: 260, 382: 264, 387: 268, 388: 269, 393: 270, 399: 268, 400: 271,
    401: 272, 402: 272, 403: 273, 404: 274, 405: 275, 407: 277, 410: 266, 413: 265, 416: 267, 420: 279,
    421: 281, 422: 282, 425: 290, 431: 292, 432: 293, 435: 290, 438: 291, 441: 297, 446: 299, 447: 300,
    449: 301, 455: 299, 456: 302, 457: 302, 458: 303, 459: 304, 460: 305, 463: 298, 466: 297, 469: 308,
    471: 309, 473: 310, 478: 313, 479: 313, 480: 314, 483: 318, 485: 320, 487: 321, 488: 322, 493: 321,
    494: 323, 496: 326, 502: 321, 503: 327, 504: 328, 505: 329, 507: 331, 508: 332, 509: 333, 512: 318,
    515: 319, 518: 337, 520: 339, 526: 340, 527: 341, 530: 337, 533: 338, 536: 345, 541: 347, 547: 348,
    548: 349, 551: 346, 554: 345, 557: 354, 558: 355, 560: 356, 566: 354, 567: 357, 568: 357, 569: 358,
    570: 359, 571: 360, 572: 360, 573: 361, 574: 361, 575: 362, 576: 363, 579: 353, 582: 366, 584: 367,
    589: 370, 590: 371, 593: 375, 599: 378, 600: 379, 601: 380, 602: 381, 603: 382, 604: 383, 605: 384,
    606: 385, 609: 376, 612: 377, 615: 389, 620: 392, 626: 395, 627: 396, 628: 397, 629: 398, 632: 391,
    635: 390, 638: 402, 643: 404, 649: 405, 650: 405, 651: 406, 654: 403, 658: 410, 659: 411, 660: 412,
    661: 413, 662: 414, 666: 418, 667: 419, 668: 420, 669: 421, 670: 421, 671: 422, 672: 423, 673: 424,
    674: 425, 675: 426, 676: 427, 677: 428, 678: 429, 679: 430, 680: 431, 681: 432, 684: 435, 685: 436,
    686: 436, 687: 437, 688: 438, 689: 439, 690: 440, 691: 441, 692: 442, 695: 448, 699: 452, 700: 453,
    701: 454, 702: 458, 703: 459, 704: 462, 705: 450, 708: 465, 709: 466, 710: 467, 711: 470, 712: 471,
    713: 472, 714: 473, 715: 474, 716: 475,
}
