"""Generals: armies, generals and oil wells on a random map. Whoever takes the other's main general wins.

A turn is any number of commands. A cell's x is its row and y its column.

Written by `rulelang compile` from generals.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from rulelang.ir import types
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
LADDERS: dict[Kind, list[list[Rung]]] = {
    Kind.MAIN: [
        [Rung(2.0, 20), Rung(4.0, 40)], [Rung(2.0, 20), Rung(3.0, 50)], [Rung(2.0, 10), Rung(4.0, 20)]
    ],
    Kind.SUB: [
        [Rung(2.0, 40), Rung(4.0, 80)], [Rung(2.0, 40), Rung(3.0, 100)], [Rung(2.0, 20), Rung(4.0, 40)]
    ],
    Kind.WELL: [
        [Rung(2.0, 10), Rung(4.0, 25), Rung(6.0, 35)], [Rung(1.5, 10), Rung(2.0, 15), Rung(3.0, 30)], []
    ]
}
SKILL_PRICES: list[int] = [20, 15, 30, 30, 30]
SKILL_COOLDOWNS: list[int] = [5, 10, 10, 10, 10]
STRIKE_DAMAGE: int = 20
AURA_ROUNDS: int = 10
TECH_PRICES: list[list[int]] = [[80, 150], [100], [75], [250]]
MOVES: list[int] = [2, 3, 5]
WEAPON_COOLDOWN: int = 50
WEAPON_ROUNDS: list[int] = [5, 5, 2, 10]
RECRUIT_PRICE: int = 50
FALLOUT_DAMAGE: int = 3
ROUNDS: int = 500
HEIGHT: int = 15
WIDTH: int = 15
ORTHOGONAL: list[tuple[int, int]] = [(0, -1), (1, 0), (0, 1), (-1, 0)]
EVERY_DIRECTION: list[Direction] = list(Direction)
EVERY_TRAIT: list[Trait] = list(Trait)
EVERY_TECH: list[Tech] = list(Tech)


@dataclass(slots=True)
class General:
    """A main general, a sub-general or an oil well. It belongs to whoever owns its cell."""

    kind: Kind
    cell: Cell
    traits: list[float]
    steps_left: int
    cooldowns: list[int]
    auras: list[int]

    def copied(self) -> "General":
        return General(
            self.kind, self.cell, self.traits.copy(), self.steps_left, self.cooldowns.copy(),
            self.auras.copy()
        )


class State(rt.Machine):
    FIELDS = ("round", "mover", "terrain", "army", "sides", "mains", "effects", "all_General")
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
        other.all_General = self.all_General.cloned(General.copied)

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
            self.burn(98)
            homes = self.draw_map()  # line 142
        for player in range(2):  # line 143
            if len(self.all_General) >= 225:  # line 144
                rt.fail(rt.Fault.ENTITIES, 225)
            general = self.all_General.create(
                General(Kind.MAIN, homes[player], [1.0, 1.0, 1.0], 1, ([0] * 5), ([0] * 5))
            )
            self.mains[player] = general
            self.sides[player].land.add(homes[player])  # line 145
        for kind, ground, count, least, most in [  # line 146
            (Kind.SUB, Terrain.PLAIN, 4, 10, 20),
            (Kind.WELL, Terrain.PLAIN, 7, 3, 5),
            (Kind.WELL, Terrain.MOUNTAIN, 3, 3, 5)
        ]:
            for __ in range(count):  # line 149
                self.burn(307)
                items: set[Cell] = self.cells_of(ground) - self.held()  # line 150
                cell: Cell = self.choose(0, sorted(items))
                number = most + 1  # line 151
                soldiers = self.choose(1, range(least, number))
                if len(self.all_General) >= 225:  # line 152
                    rt.fail(rt.Fault.ENTITIES, 225)
                self.all_General.create(
                    General(kind, cell, [1.0, 1.0, float(kind == Kind.SUB)], 1, ([0] * 5), ([0] * 5))
                )
                self.army[cell.x][cell.y] = soldiers  # line 153

    def cells_of(self, ground: Terrain) -> set[Cell]:
        items: set[Cell] = set()  # line 156
        for cell in EVERY_CELL:
            self.burn(18)
            if self.terrain[cell.x][cell.y] != ground:
                continue
            items.add(cell)
        return items

    def draw_map(self) -> list[Cell]:
        """Draws the terrain and the cells of the mains, which a path of plains always joins."""
        for cell in EVERY_CELL:  # line 160
            self.burn(20)
            items: list[float] = [0.45, 0.15, 0.4]  # line 161
            self.burn(len(items))
            ground: Terrain = self.choose(2, EVERY_TERRAIN, items)
            self.terrain[cell.x][cell.y] = ground  # line 162
        for cell_ in EVERY_CELL:  # line 163
            self.burn(91)
            holds = self.terrain[cell_.x][cell_.y] == Terrain.MOUNTAIN  # line 164
            if holds:
                total = 0
                for other_ in self.surrounding(cell_):
                    total += self.terrain[other_.x][other_.y] == Terrain.MOUNTAIN
                holds = total < 3
            if holds:
                self.terrain[cell_.x][cell_.y] = Terrain.PLAIN  # line 165
        for cell_2 in EVERY_CELL:  # line 166
            self.burn(89)
            total_ = 0  # line 167
            for other_2 in self.surrounding(cell_2):
                total_ += self.terrain[other_2.x][other_2.y] != Terrain.MOUNTAIN
            if total_ < 4:
                self.terrain[cell_2.x][cell_2.y] = Terrain.MOUNTAIN  # line 168
        homes: list[Cell] = [Cell(0, 0), Cell(0, 0)]  # line 169
        while self.manhattan(homes[0], homes[1]) < MAIN_DISTANCE:  # line 170
            self.burn(51)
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
            self.burn(152)
            items: list[Cell] = []  # line 184
            for other_ in self.neighbors(cell):
                if self.manhattan(other_, goal) >= self.manhattan(cell, goal):
                    continue
                items.append(other_)
            closer: Cell = self.choose(4, items)
            cell = closer  # line 185
            self.terrain[cell.x][cell.y] = Terrain.PLAIN  # line 186

    def owner(self, cell: Cell) -> int | None:
        first: int | None = None  # line 189
        for player in range(2):
            if cell not in self.sides[player].land:
                continue
            first = player
            break
        return first

    def held(self) -> set[Cell]:
        """The cells that hold a general."""
        items: set[Cell] = set()  # line 193
        for general in self.all_General:
            items.add(self.all_General[general].cell)
        return items

    def enterable(self, cell: Cell) -> bool:
        return (  # line 196
            self.terrain[cell.x][cell.y] != Terrain.MOUNTAIN
            or self.sides[self.mover].techs[1] > 0
        )

    def frozen(self, cell: Cell, exempt: int | None) -> bool:
        """By a time stop, unless it is that of `exempt`, or by the mover's own teleport."""
        found = False  # line 200
        for effect in self.effects:
            if (
                effect.weapon == Weapon.TIME_STOP
                and effect.player != exempt
                and self.chebyshev(effect.centre, cell) <= 1
                or effect.weapon == Weapon.TELEPORT and effect.player == self.mover and effect.centre == cell
            ):
                found = True
                break
        return found

    def occupy(self, cell: Cell, soldiers: int) -> None:
        self.sides[1 - self.mover].land.discard(cell)  # line 207
        self.sides[self.mover].land.add(cell)  # line 208
        self.army[cell.x][cell.y] = rt.narrow(soldiers, 0, 2147483647)  # line 209

    def reduce(self, cell: Cell, losses: int) -> None:
        """A cell that is left with no army and no general turns neutral."""
        self.army[cell.x][cell.y] = rt.narrow(  # line 213
            max(rt.i64(self.army[cell.x][cell.y] - losses), 0), 0, 2147483647
        )
        if self.army[cell.x][cell.y] == 0 and cell not in self.held():  # line 214
            for player in range(2):  # line 215
                self.sides[player].land.discard(cell)  # line 216

    def strength(self, cell: Cell, aura: Skill) -> float:
        """The multiplier of a cell's soldiers: with COMMAND for attack, and with FORTIFY for defence."""
        factor = 1.0  # line 222
        for general in self.all_General:  # line 223
            self.burn(83)
            if self.chebyshev(self.all_General[general].cell, cell) <= SKILL_RANGE:  # line 224
                if self.owner(self.all_General[general].cell) == self.owner(cell):  # line 225
                    factor = rt.finite(  # line 226
                        factor * (1.5 if self.all_General[general].auras[int(aura)] != 0 else 1.0)
                    )
                elif self.all_General[general].auras[4] != 0:  # line 227
                    factor = rt.finite(factor * 0.75)  # line 228
                if self.all_General[general].cell == cell and aura == Skill.FORTIFY:  # line 229
                    factor = rt.finite(factor * self.all_General[general].traits[1])  # line 230
        found = False  # line 231
        for effect in self.effects:
            if (
                effect.weapon == Weapon.BOOST
                and effect.player == self.owner(cell)
                and self.chebyshev(effect.centre, cell) <= 1
            ):
                found = True
                break
        if found:
            factor = rt.finite(factor * 3.0)  # line 235
        return factor  # line 236

    def margin(self, origin: Cell, target: Cell, soldiers: int) -> float:
        return rt.finite(  # line 239
            float(soldiers) * self.strength(origin, Skill.COMMAND)
            - float(self.army[target.x][target.y]) * self.strength(target, Skill.FORTIFY)
        )

    def fight(self, origin: Cell, target: Cell, soldiers: int) -> None:
        self.burn(421)  # line 241
        lead = self.margin(origin, target, soldiers)  # line 242
        if lead > 0.0:  # line 243
            self.occupy(  # line 244
                target, rt.i64(math.ceil(rt.finite(lead / self.strength(origin, Skill.COMMAND))))
            )
        else:
            self.reduce(  # line 246
                target,
                rt.i64(
                    self.army[target.x][target.y]
                    - rt.i64(math.ceil(rt.finite(-lead / self.strength(target, Skill.FORTIFY))))
                )
            )
        self.emit(5, FoughtEvent(self.mover, target, soldiers, self.army[target.x][target.y]))  # line 247
        for general in self.all_General:  # line 248
            self.burn(20)
            if lead > 0.0 and self.all_General[general].cell == target:  # line 249
                self.emit(6, CapturedEvent(self.mover, general, self.all_General[general].kind))  # line 250

    def turn(self) -> set[int]:
        return {self.mover}  # line 254

    def round_number(self) -> int:
        return self.round  # line 255

    def afford(self, price: int) -> int:
        if self.sides[self.mover].coins < price:  # line 258
            return 11
        return 0

    def commanded(self) -> list[int]:
        items: list[int] = []  # line 261
        for general in self.all_General:
            self.burn(85)
            if not (
                self.all_General[general].cell in self.sides[self.mover].land
                and not self.frozen(self.all_General[general].cell, None)
            ):
                continue
            items.append(general)
        return items

    def MoveArmy_conditions_0(self, actor: int) -> int:
        if self.sides[actor].moves_left <= 0:  # line 265
            return 1
        return 0

    def MoveArmy_conditions_2(self, actor: int, origin: Cell, direction: Direction) -> int:
        target: Cell | None = self.shifted(  # line 269
            origin, STEPS[int(direction)][0], STEPS[int(direction)][1]
        )
        if not (target is not None and self.enterable(rt.some(target))):  # line 270
            return 2
        return 0

    def MoveArmy_conditions_3(self, actor: int, origin: Cell, direction: Direction, count: int) -> int:
        if count < 1:  # line 271
            return 3
        return 0

    def MoveArmy_effect(self, actor: int, origin: Cell, direction: Direction, count: int) -> None:
        """Move soldiers to the next cell, and fight there unless it is the player's own. One always stays
        behind.
        """
        target: Cell | None = self.shifted(  # line 269
            origin, STEPS[int(direction)][0], STEPS[int(direction)][1]
        )
        soldiers = min(count, self.army[origin.x][origin.y] - 1)  # line 272
        self.sides[actor] = self.sides[actor]._replace(  # line 273
            moves_left=rt.narrow(self.sides[actor].moves_left - 1, 0, 5)
        )
        self.army[origin.x][origin.y] = rt.narrow(  # line 274
            self.army[origin.x][origin.y] - soldiers, 0, 2147483647
        )
        if target in self.sides[actor].land:  # line 275
            number = rt.narrow(  # line 276
                self.army[rt.some(target).x][rt.some(target).y] + soldiers, 0, 2147483647
            )
            self.army[rt.some(target).x][rt.some(target).y] = number
        else:
            self.fight(origin, rt.some(target), soldiers)  # line 278

    def MoveArmy_origin_domain(self, actor: int) -> list[Cell]:
        items: list[Cell] = []  # line 266
        for cell in sorted(self.sides[actor].land):
            self.burn(85)
            if not (self.army[cell.x][cell.y] >= 2 and not self.frozen(cell, None)):
                continue
            items.append(cell)
        return items

    def MoveArmy_count_domain(self, actor: int, origin: Cell, direction: Direction) -> list[int]:
        items: list[int] = []  # line 268
        for item in [1, self.army[origin.x][origin.y] // 2, self.army[origin.x][origin.y] - 1]:
            if item in items:
                continue
            items.append(item)
        return items

    def routes(self, general: int) -> dict[Cell, int]:
        """The steps to each cell that a general can reach over the player's own free land."""
        self.burn(315)  # line 280
        free: set[Cell] = self.sides[self.mover].land - self.held()  # line 282
        cell: Cell = self.all_General[general].cell  # line 283
        items: set[Cell] = set()
        for cell_ in self.square(self.all_General[general].cell, self.all_General[general].steps_left):
            self.burn(37)
            if not (cell_ in free and self.enterable(cell_)):
                continue
            items.add(cell_)
        return self.distances(cell, items, self.all_General[general].steps_left)

    def MoveGeneral_conditions_1(self, actor: int, general: int) -> int:
        if general not in self.all_General:  # line 291
            return 16
        return 0

    def MoveGeneral_effect(self, actor: int, general: int, target: Cell) -> None:
        """Walk a general over the player's own land. No soldiers go with it."""
        self.all_General[general].steps_left = rt.narrow(  # line 293
            rt.i64(
                self.all_General[general].steps_left - rt.lookup(self.routes(general), target)
            ),
            0, 4
        )
        self.all_General[general].cell = target  # line 294

    def MoveGeneral_general_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 291
        seen: set[int] = set()
        items_: list[int] = []
        for general in self.commanded():
            self.burn(12)
            if self.all_General[general].steps_left == 0:
                continue
            items_.append(general)
        for item in items_:
            self.burn(9)
            if item in seen:
                continue
            self.burn((0 if len(seen) > 4096 and item in seen else len(seen)) // 1024)
            seen.add(item)
            items.append(item)
        return items

    def MoveGeneral_target_domain(self, actor: int, general: int) -> set[Cell]:
        items: set[Cell] = set()  # line 292
        for item in sorted(self.routes(general)):
            items.add(item)
        return items - {self.all_General[general].cell}

    def Upgrade_conditions_1(self, actor: int, general: int) -> int:
        if general not in self.all_General:  # line 298
            return 17
        return 0

    def Upgrade_conditions_2(self, actor: int, general: int, trait: Trait) -> int:
        rung: Rung | None = None  # line 300
        for rung_ in rt.lookup(LADDERS, self.all_General[general].kind)[int(trait)]:
            if rung_.value <= self.all_General[general].traits[int(trait)]:
                continue
            rung = rung_
            break
        if rung is None:  # line 301
            return 4
        refusal = self.afford(rt.some(rung).price)  # line 302
        if refusal != 0:
            return refusal
        return 0

    def Upgrade_effect(self, actor: int, general: int, trait: Trait) -> None:
        """Raise one trait of a general by one rung. More mobility can be used at once."""
        rung: Rung | None = None  # line 300
        for rung_ in rt.lookup(LADDERS, self.all_General[general].kind)[int(trait)]:
            if rung_.value <= self.all_General[general].traits[int(trait)]:
                continue
            rung = rung_
            break
        self.sides[actor] = self.sides[actor]._replace(  # line 303
            coins=rt.i64(self.sides[actor].coins - rt.some(rung).price)
        )
        if trait == Trait.MOBILITY:  # line 304
            self.all_General[general].steps_left = rt.narrow(  # line 305
                rt.i64(
                    self.all_General[general].steps_left
                    + rt.i64(
                        int(
                            rt.finite(
                                rt.some(rung).value - self.all_General[general].traits[int(trait)]
                            )
                        )
                    )
                ),
                0, 4
            )
        self.all_General[general].traits[int(trait)] = rt.some(rung).value  # line 306

    def Upgrade_general_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 298
        seen: set[int] = set()
        for item in self.commanded():
            self.burn(9)
            if item in seen:
                continue
            self.burn((0 if len(seen) > 4096 and item in seen else len(seen)) // 1024)
            seen.add(item)
            items.append(item)
        return items

    def may_use(self, general: int, skill: Skill) -> int:
        if self.all_General[general].kind == Kind.WELL:  # line 309
            return 12
        if self.all_General[general].cooldowns[int(skill)] != 0:  # line 310
            return 13
        refusal = self.afford(SKILL_PRICES[int(skill)])  # line 311
        if refusal != 0:
            return refusal
        return 0

    def spend(self, general: int, skill: Skill) -> None:
        self.sides[self.mover] = self.sides[self.mover]._replace(  # line 314
            coins=rt.i64(self.sides[self.mover].coins - SKILL_PRICES[int(skill)])
        )
        self.all_General[general].cooldowns[int(skill)] = SKILL_COOLDOWNS[int(skill)]  # line 315

    def Rush_conditions_1(self, actor: int, general: int) -> int:
        if general not in self.all_General:  # line 319
            return 18
        refusal = self.may_use(general, Skill.RUSH)  # line 321
        if refusal != 0:
            return refusal
        soldiers = (  # line 322
            self.army[self.all_General[general].cell.x][self.all_General[general].cell.y] - 1
        )
        if soldiers <= 0:  # line 323
            return 5
        return 0

    def Rush_conditions_2(self, actor: int, general: int, target: Cell) -> int:
        soldiers = (  # line 322
            self.army[self.all_General[general].cell.x][self.all_General[general].cell.y] - 1
        )
        if not self.enterable(target):  # line 324
            return 6
        holds = True
        for other_ in self.all_General:
            self.burn(12)
            if self.all_General[other_].cell == target:
                holds = False
                break
        if not holds:
            return 6
        if not (  # line 327
            self.owner(target) != 1 - actor
            or self.margin(self.all_General[general].cell, target, soldiers) > 0.0
        ):
            return 7
        return 0

    def Rush_effect(self, actor: int, general: int, target: Cell) -> None:
        """A general jumps with all but one of its soldiers. It may fight only an enemy, and only if it
        wins.
        """
        soldiers = (  # line 322
            self.army[self.all_General[general].cell.x][self.all_General[general].cell.y] - 1
        )
        self.spend(general, Skill.RUSH)  # line 328
        if self.owner(target) == 1 - actor:  # line 329
            self.fight(self.all_General[general].cell, target, soldiers)  # line 330
        else:
            self.occupy(target, self.army[target.x][target.y] + soldiers)  # line 332
        self.army[self.all_General[general].cell.x][self.all_General[general].cell.y] = 1  # line 333
        self.all_General[general].cell = target  # line 334

    def Rush_general_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 319
        seen: set[int] = set()
        for item in self.commanded():
            self.burn(9)
            if item in seen:
                continue
            self.burn((0 if len(seen) > 4096 and item in seen else len(seen)) // 1024)
            seen.add(item)
            items.append(item)
        return items

    def Rush_target_domain(self, actor: int, general: int) -> list[Cell]:
        items: list[Cell] = []  # line 320
        seen: set[Cell] = set()
        for item in self.square(self.all_General[general].cell, SKILL_RANGE):
            self.burn(9)
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def Strike_conditions_1(self, actor: int, general: int) -> int:
        if general not in self.all_General:  # line 338
            return 19
        refusal = self.may_use(general, Skill.STRIKE)  # line 340
        if refusal != 0:
            return refusal
        return 0

    def Strike_effect(self, actor: int, general: int, target: Cell) -> None:
        """Kill up to 20 soldiers on any cell near a general, whoever owns them."""
        self.spend(general, Skill.STRIKE)  # line 341
        self.reduce(target, STRIKE_DAMAGE)  # line 342

    def Strike_general_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 338
        seen: set[int] = set()
        for item in self.commanded():
            self.burn(9)
            if item in seen:
                continue
            self.burn((0 if len(seen) > 4096 and item in seen else len(seen)) // 1024)
            seen.add(item)
            items.append(item)
        return items

    def Strike_target_domain(self, actor: int, general: int) -> list[Cell]:
        items: list[Cell] = []  # line 339
        seen: set[Cell] = set()
        for item in self.square(self.all_General[general].cell, SKILL_RANGE):
            self.burn(9)
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def Aura_conditions_1(self, actor: int, general: int) -> int:
        if general not in self.all_General:  # line 346
            return 20
        return 0

    def Aura_conditions_2(self, actor: int, general: int, skill: Skill) -> int:
        refusal = self.may_use(general, skill)  # line 348
        if refusal != 0:
            return refusal
        return 0

    def Aura_effect(self, actor: int, general: int, skill: Skill) -> None:
        """For ten rounds, raise the attack or defence of friends near a general, or lower both for all
        others.
        """
        self.spend(general, skill)  # line 349
        self.all_General[general].auras[int(skill)] = AURA_ROUNDS  # line 350

    def Aura_general_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 346
        seen: set[int] = set()
        for item in self.commanded():
            self.burn(9)
            if item in seen:
                continue
            self.burn((0 if len(seen) > 4096 and item in seen else len(seen)) // 1024)
            seen.add(item)
            items.append(item)
        return items

    def Research_conditions_1(self, actor: int, tech: Tech) -> int:
        level = self.sides[actor].techs[int(tech)]  # line 355
        if level >= len(TECH_PRICES[int(tech)]):  # line 356
            return 8
        refusal = self.afford(rt.at(TECH_PRICES[int(tech)], level))  # line 357
        if refusal != 0:
            return refusal
        return 0

    def Research_effect(self, actor: int, tech: Tech) -> None:
        """Buy the next level of a technology. Weapons can first be used ten rounds later."""
        level = self.sides[actor].techs[int(tech)]  # line 355
        self.sides[actor] = self.sides[actor]._replace(  # line 358
            coins=rt.i64(self.sides[actor].coins - rt.at(TECH_PRICES[int(tech)], level))
        )
        self.sides[actor].techs[int(tech)] = rt.narrow(  # line 359
            self.sides[actor].techs[int(tech)] + 1, 0, 2
        )
        if tech == Tech.ARMY_MOVES:  # line 360
            self.sides[actor] = self.sides[actor]._replace(moves=MOVES[level + 1])  # line 361
            self.sides[actor] = self.sides[actor]._replace(  # line 362
                moves_left=rt.narrow(
                    self.sides[actor].moves_left + (MOVES[level + 1] - MOVES[level]), 0, 5
                )
            )
        if tech == Tech.WEAPONS:  # line 363
            self.sides[actor] = self.sides[actor]._replace(weapon_cooldown=10)  # line 364

    def may_fire(self) -> int:
        if self.sides[self.mover].techs[3] <= 0:  # line 367
            return 14
        if self.sides[self.mover].weapon_cooldown != 0:  # line 368
            return 15
        return 0

    def fire(self, weapon: Weapon, centre: Cell) -> None:
        self.sides[self.mover] = self.sides[self.mover]._replace(weapon_cooldown=WEAPON_COOLDOWN)  # line 371
        if len(self.effects) >= 2:  # line 372
            rt.fail(rt.Fault.FULL, 2)
        self.effects.append(Effect(weapon, self.mover, centre, WEAPON_ROUNDS[int(weapon)]))

    def Launch_conditions_0(self, actor: int) -> int:
        refusal = self.may_fire()  # line 376
        if refusal != 0:
            return refusal
        return 0

    def Launch_effect(self, actor: int, weapon: Weapon, target: Cell) -> None:
        """Nuke, boost or stop time on a cell and those around it. A nuke halves a main's army, and erases
        all else.
        """
        self.fire(weapon, target)  # line 379
        if weapon == Weapon.NUKE:  # line 380
            entities: list[int] = list(self.all_General)  # line 381
            for general in entities:
                if general not in self.all_General:
                    continue
                self.burn(41)
                if (  # line 382
                    self.all_General[general].kind != Kind.MAIN
                    and self.chebyshev(self.all_General[general].cell, target) <= 1
                ):
                    self.emit(7, DestroyedEvent(general))  # line 383
                    if general not in self.all_General:  # line 384
                        rt.fail(rt.Fault.DELETED)
                    del self.all_General[general]
            for cell in self.square(target, 1):  # line 385
                self.burn(529)
                self.reduce(  # line 386
                    cell,
                    (self.army[cell.x][cell.y] + 1) // 2
                    if cell in self.held()
                    else self.army[cell.x][cell.y]
                )

    def Teleport_conditions_0(self, actor: int) -> int:
        refusal = self.may_fire()  # line 390
        if refusal != 0:
            return refusal
        return 0

    def Teleport_conditions_2(self, actor: int, origin: Cell, target: Cell) -> int:
        if not self.enterable(target):  # line 393
            return 9
        holds = True
        for general in self.all_General:
            self.burn(12)
            if self.all_General[general].cell == target:
                holds = False
                break
        if not holds:
            return 9
        return 0

    def Teleport_effect(self, actor: int, origin: Cell, target: Cell) -> None:
        """Send all but one soldier of a cell anywhere. Whatever army stood there is erased."""
        self.fire(Weapon.TELEPORT, target)  # line 396
        soldiers = self.army[origin.x][origin.y] - 1  # line 397
        self.army[origin.x][origin.y] = 1  # line 398
        self.occupy(target, soldiers)  # line 399

    def Teleport_origin_domain(self, actor: int) -> list[Cell]:
        items: list[Cell] = []  # line 391
        for cell in sorted(self.sides[actor].land):
            self.burn(17)
            if self.army[cell.x][cell.y] < 2:
                continue
            items.append(cell)
        return items

    def Recruit_conditions_0(self, actor: int) -> int:
        refusal = self.afford(RECRUIT_PRICE)  # line 403
        if refusal != 0:
            return refusal
        return 0

    def Recruit_conditions_1(self, actor: int, cell: Cell) -> int:
        if self.frozen(cell, actor):  # line 405
            return 10
        return 0

    def Recruit_effect(self, actor: int, cell: Cell) -> None:
        """Place a new sub-general on the player's own land. The player's own time stop does not prevent
        it.
        """
        self.sides[actor] = self.sides[actor]._replace(  # line 406
            coins=rt.i64(self.sides[actor].coins - RECRUIT_PRICE)
        )
        if len(self.all_General) >= 225:  # line 407
            rt.fail(rt.Fault.ENTITIES, 225)
        self.all_General.create(General(Kind.SUB, cell, [1.0, 1.0, 1.0], 1, ([0] * 5), ([0] * 5)))

    def Recruit_cell_domain(self, actor: int) -> set[Cell]:
        return self.sides[actor].land - self.held()  # line 404

    def EndTurn_effect(self, actor: int) -> None:
        """After player 1's turn, the round is updated."""
        self.mover = 1 - actor  # line 411
        if actor == 1:  # line 412
            self.produce()  # line 413
            self.run_down_timers()  # line 414
            self.round = rt.narrow(self.round + 1, 1, 501)  # line 415

    def produce(self) -> None:
        """Generals raise soldiers and wells earn coins. Land grows every tenth round; bogs and fallout
        cost soldiers.
        """
        for general in self.all_General:  # line 419
            self.burn(72)
            player: int | None = self.owner(self.all_General[general].cell)  # line 420
            if player is not None and self.all_General[general].kind == Kind.WELL:  # line 421
                number = rt.i64(  # line 422
                    self.sides[rt.some(player)].coins
                    + rt.i64(int(self.all_General[general].traits[0]))
                )
                self.sides[rt.some(player)] = self.sides[rt.some(player)]._replace(coins=number)
            elif player is not None:  # line 423
                number_ = rt.narrow(  # line 424
                    rt.i64(
                        self.army[self.all_General[general].cell.x][
                            self.all_General[general].cell.y
                        ]
                        + rt.i64(int(self.all_General[general].traits[0]))
                    ),
                    0, 2147483647
                )
                self.army[self.all_General[general].cell.x][self.all_General[general].cell.y] = number_
        sides: list[Side] = [  # line 425
            Side(_0[0], _0[1], _0[2], _0[3].copy(), _0[4], _0[5].copy()) for _0 in self.sides
        ]
        for side in sides:
            for cell in sorted(side.land):  # line 426
                self.burn(308)
                self.army[cell.x][cell.y] = rt.narrow(  # line 427
                    self.army[cell.x][cell.y] + (self.round % 10 == 0), 0, 2147483647
                )
                if (  # line 428
                    self.terrain[cell.x][cell.y] == Terrain.BOG
                    and self.army[cell.x][cell.y] != 0
                    and side.techs[2] == 0
                ):
                    self.reduce(cell, 1)  # line 429
        for effect in self.effects:  # line 430
            for cell_ in self.square(effect.centre, 1):  # line 431
                self.burn(300)
                if effect.weapon == Weapon.NUKE and self.army[cell_.x][cell_.y] != 0:  # line 432
                    self.reduce(cell_, FALLOUT_DAMAGE)  # line 433

    def run_down_timers(self) -> None:
        sides: list[Side] = [  # line 436
            Side(_0[0], _0[1], _0[2], _0[3].copy(), _0[4], _0[5].copy()) for _0 in self.sides
        ]
        counter: int = 0
        for side in sides:
            player = counter
            counter += 1
            self.sides[player] = self.sides[player]._replace(  # line 437
                weapon_cooldown=max(side.weapon_cooldown - 1, 0)
            )
            self.sides[player] = self.sides[player]._replace(moves_left=side.moves)  # line 438
        for general in self.all_General:  # line 439
            self.burn(73)
            items: list[int] = []  # line 440
            for left in self.all_General[general].cooldowns:
                items.append(max(left - 1, 0))
            self.all_General[general].cooldowns = items
            items_: list[int] = []  # line 441
            for left_ in self.all_General[general].auras:
                items_.append(max(left_ - 1, 0))
            self.all_General[general].auras = items_
            self.all_General[general].steps_left = rt.narrow(  # line 442
                rt.i64(int(self.all_General[general].traits[2])), 0, 4
            )
        items_2: list[Effect] = []  # line 443
        for effect in self.effects:
            if effect.left <= 1:
                continue
            items_2.append(
                Effect(effect.weapon, effect.player, effect.centre, rt.narrow(effect.left - 1, 0, 10))
            )
        self.effects = items_2

    def soldiers_of(self, player: int) -> int:
        total = 0  # line 449
        for cell in sorted(self.sides[player].land):
            self.burn(15)
            total += self.army[cell.x][cell.y]
        return total

    def terminal(self) -> list[tuple[int]] | None:
        """Taking the other main wins."""
        for player in range(2):  # line 453
            if self.all_General[self.mains[1 - player]].cell in self.sides[player].land:  # line 454
                self.note_ending(0)
                items: list[tuple[int]] = []  # line 455
                for other_ in range(2):
                    items.append((other_ == player,))
                return items
        if self.round > ROUNDS:  # line 459
            winner: int  # line 460
            found = False
            best_key: tuple[int, int, int] = (0, 0, 0)
            for item in range(2):
                player_ = item
                value: tuple[int, int, int] = (
                    self.soldiers_of(player_), len(self.sides[player_].land), self.sides[player_].coins
                )
                if not found or best_key < value:
                    found = True
                    best_key = value
                    winner = player_
            if not found:
                rt.fail(rt.Fault.EMPTY)
            self.note_ending(1)  # line 459
            items_: list[tuple[int]] = []  # line 463
            for player_2 in range(2):
                items_.append((player_2 == winner,))
            return items_
        return None  # line 451

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.SQUARES, HEIGHT, WIDTH, False, ""))  # line 466
        for cell in EVERY_CELL:  # line 467
            self.burn(67)
            self.emit(  # line 468
                1,
                TileEvent(
                    cell.y, cell.x,
                    [Paint.LIGHT, Paint.WATER, Paint.WALL][int(self.terrain[cell.x][cell.y])],
                    "", self.owner(cell),
                    self.army[cell.x][cell.y] if self.army[cell.x][cell.y] != 0 else None
                )
            )
        for general in self.all_General:  # line 471
            self.burn(59)
            cell_: Cell = self.all_General[general].cell  # line 472
            self.emit(  # line 473
                2,
                PieceEvent(
                    cell_.y, cell_.x,
                    ["M", "S", "W"][int(self.all_General[general].kind)],
                    self.owner(cell_), self.army[cell_.x][cell_.y],
                    ["MAIN", "SUB", "WELL"][int(self.all_General[general].kind)]
                )
            )
        counter: int = 0  # line 474
        for side in self.sides:
            player = counter
            counter += 1
            self.emit(4, ScoreEvent(player, float(self.soldiers_of(player))))  # line 475
            items: list[tuple[str, float]] = [  # line 476
                ("coins", float(side.coins)),
                ("soldiers", float(self.soldiers_of(player))),
                ("land", float(len(side.land))),
                ("moves left", float(side.moves_left))
            ]
            self.burn(len([]) * 2 // 32)
            row: RowEvent = RowEvent("Players", player, items, [])
            self.burn((1 + 1 + len(row.numbers) * 2 + len(row.texts) * 2) // 4)
            self.emit(3, row)

    def on_grid(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and 0 <= y < HEIGHT

    def shifted(self, cell: Cell, dx: int, dy: int) -> Cell | None:
        """The cell at an offset, or None if that is off the grid."""
        if self.on_grid(rt.i64(cell.x + dx), rt.i64(cell.y + dy)):
            return Cell(rt.narrow(rt.i64(cell.x + dx), 0, 14), rt.narrow(rt.i64(cell.y + dy), 0, 14))
        return None

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells that share a side with it, in the order of ORTHOGONAL."""
        items: list[Cell] = []
        for dx, dy in ORTHOGONAL:
            if not self.on_grid(cell.x + dx, cell.y + dy):
                continue
            items.append(Cell(rt.narrow(cell.x + dx, 0, 14), rt.narrow(cell.y + dy, 0, 14)))
        return items

    def square(self, centre: Cell, radius: int) -> list[Cell]:
        """The cells within `radius` king's moves, the centre too, by x and then y."""
        items: list[Cell] = []
        for x in range(max(rt.i64(centre.x - radius), 0), min(rt.i64(rt.i64(centre.x + radius) + 1), WIDTH)):
            self.burn(78)
            for y in range(
                max(rt.i64(centre.y - radius), 0), min(rt.i64(rt.i64(centre.y + radius) + 1), HEIGHT)
            ):
                items.append(Cell(x, y))
        return items

    def surrounding(self, cell: Cell) -> list[Cell]:
        """The cells that share a side or a corner with it."""
        items: list[Cell] = []
        for other_ in self.square(cell, 1):
            self.burn(12)
            if other_ == cell:
                continue
            if len(items) >= 8:
                rt.fail(rt.Fault.FULL, 8)
            items.append(other_)
        return items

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
            if not frontier:
                rt.fail(rt.Fault.EMPTY)
            cell: Cell = rt.pop_least(frontier)
            items: set[Cell] = set()
            for item in self.neighbors(cell):
                items.add(item)
            fresh: set[Cell] = (items & within) - found
            found = found | fresh
            frontier = frontier | fresh
        return found

    def distances(self, start: Cell, within: set[Cell], limit: int) -> dict[Cell, int]:
        """The fewest steps from `start` to each cell that it reaches through `within`, up to `limit`
        steps.
        """
        steps: dict[Cell, int] = {start: 0}
        frontier: list[Cell] = [start]
        while bool(frontier) and rt.lookup(steps, rt.at(frontier, 0)) < limit:
            self.burn(26)
            self.burn(len([]) * 2 // 32)
            reached: list[Cell] = []
            for cell in frontier:
                self.burn(119)
                for neighbor in self.neighbors(cell):
                    if neighbor in within and neighbor not in steps:
                        number: int = rt.i64(rt.lookup(steps, cell) + 1)
                        steps[neighbor] = number
                        if len(reached) >= 100000:
                            rt.fail(rt.Fault.FULL, 100000)
                        reached.append(neighbor)
            self.burn(len(reached) * 2 // 32)
            frontier = reached.copy()
        return steps

    def MoveArmy_validate(
        self, actor: int, known: int, origin: Cell, direction: Direction, count: int
    ) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.MoveArmy_conditions_0(actor)  # line 263
        if refusal != 0:
            return refusal
        if known < 1:  # line 266
            return 0
        self.refuel()  # line 263
        if origin not in self.MoveArmy_origin_domain(actor):  # line 266
            return -1
        if known < 2:  # line 267
            return 0
        refusal_ = self.MoveArmy_conditions_2(actor, origin, direction)  # line 263
        if refusal_ != 0:
            return refusal_
        if known < 3:  # line 268
            return 0
        refusal_2 = self.MoveArmy_conditions_3(actor, origin, direction, count)  # line 263
        if refusal_2 != 0:
            return refusal_2
        return 0

    def MoveArmy_origin_choices(self, actor: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 266
        self.refuel()  # line 263
        for origin in self.MoveArmy_origin_domain(actor):  # line 266
            values.append(origin)
            if len(values) > 100000:
                break
        return values

    def MoveArmy_direction_choices(self, actor: int, origin: Cell) -> list[Direction]:
        """The values of a field, up to one more than can be listed."""
        values: list[Direction] = []  # line 267
        for direction in EVERY_DIRECTION:
            values.append(direction)
        return values

    def MoveArmy_count_choices(self, actor: int, origin: Cell, direction: Direction) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 268
        for count in self.MoveArmy_count_domain(actor, origin, direction):
            values.append(count)
            if len(values) > 100000:
                break
        return values

    def MoveGeneral_validate(self, actor: int, known: int, general: int, target: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 291
            return 0
        self.refuel()  # line 289
        if general not in self.MoveGeneral_general_domain(actor):  # line 291
            return -1
        refusal = self.MoveGeneral_conditions_1(actor, general)  # line 289
        if refusal != 0:
            return refusal
        if known < 2:  # line 292
            return 0
        self.refuel()  # line 289
        if target not in self.MoveGeneral_target_domain(actor, general):  # line 292
            return -2
        return 0  # line 289

    def MoveGeneral_general_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 291
        self.refuel()  # line 289
        for general in self.MoveGeneral_general_domain(actor):  # line 291
            values.append(general)
            if len(values) > 100000:
                break
        return values

    def MoveGeneral_target_choices(self, actor: int, general: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 292
        self.refuel()  # line 289
        for target in sorted(self.MoveGeneral_target_domain(actor, general)):  # line 292
            values.append(target)
            if len(values) > 100000:
                break
        return values

    def Upgrade_validate(self, actor: int, known: int, general: int, trait: Trait) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 298
            return 0
        self.refuel()  # line 296
        if general not in self.Upgrade_general_domain(actor):  # line 298
            return -1
        refusal = self.Upgrade_conditions_1(actor, general)  # line 296
        if refusal != 0:
            return refusal
        if known < 2:  # line 299
            return 0
        refusal_ = self.Upgrade_conditions_2(actor, general, trait)  # line 296
        if refusal_ != 0:
            return refusal_
        return 0

    def Upgrade_general_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 298
        self.refuel()  # line 296
        for general in self.Upgrade_general_domain(actor):  # line 298
            values.append(general)
            if len(values) > 100000:
                break
        return values

    def Upgrade_trait_choices(self, actor: int, general: int) -> list[Trait]:
        """The values of a field, up to one more than can be listed."""
        values: list[Trait] = []  # line 299
        for trait in EVERY_TRAIT:
            values.append(trait)
        return values

    def Rush_validate(self, actor: int, known: int, general: int, target: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 319
            return 0
        self.refuel()  # line 317
        if general not in self.Rush_general_domain(actor):  # line 319
            return -1
        refusal = self.Rush_conditions_1(actor, general)  # line 317
        if refusal != 0:
            return refusal
        if known < 2:  # line 320
            return 0
        self.refuel()  # line 317
        if target not in self.Rush_target_domain(actor, general):  # line 320
            return -2
        self.refuel()  # line 317
        refusal_ = self.Rush_conditions_2(actor, general, target)
        if refusal_ != 0:
            return refusal_
        return 0

    def Rush_general_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 319
        self.refuel()  # line 317
        for general in self.Rush_general_domain(actor):  # line 319
            values.append(general)
            if len(values) > 100000:
                break
        return values

    def Rush_target_choices(self, actor: int, general: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 320
        self.refuel()  # line 317
        for target in self.Rush_target_domain(actor, general):  # line 320
            values.append(target)
            if len(values) > 100000:
                break
        return values

    def Strike_validate(self, actor: int, known: int, general: int, target: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 338
            return 0
        self.refuel()  # line 336
        if general not in self.Strike_general_domain(actor):  # line 338
            return -1
        refusal = self.Strike_conditions_1(actor, general)  # line 336
        if refusal != 0:
            return refusal
        if known < 2:  # line 339
            return 0
        self.refuel()  # line 336
        if target not in self.Strike_target_domain(actor, general):  # line 339
            return -2
        return 0  # line 336

    def Strike_general_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 338
        self.refuel()  # line 336
        for general in self.Strike_general_domain(actor):  # line 338
            values.append(general)
            if len(values) > 100000:
                break
        return values

    def Strike_target_choices(self, actor: int, general: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 339
        self.refuel()  # line 336
        for target in self.Strike_target_domain(actor, general):  # line 339
            values.append(target)
            if len(values) > 100000:
                break
        return values

    def Aura_validate(self, actor: int, known: int, general: int, skill: Skill) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 346
            return 0
        self.refuel()  # line 344
        if general not in self.Aura_general_domain(actor):  # line 346
            return -1
        refusal = self.Aura_conditions_1(actor, general)  # line 344
        if refusal != 0:
            return refusal
        if known < 2:  # line 347
            return 0
        if skill not in [Skill.COMMAND, Skill.FORTIFY, Skill.WEAKEN]:
            return -2
        refusal_ = self.Aura_conditions_2(actor, general, skill)  # line 344
        if refusal_ != 0:
            return refusal_
        return 0

    def Aura_general_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 346
        self.refuel()  # line 344
        for general in self.Aura_general_domain(actor):  # line 346
            values.append(general)
            if len(values) > 100000:
                break
        return values

    def Aura_skill_choices(self, actor: int, general: int) -> list[Skill]:
        """The values of a field, up to one more than can be listed."""
        values: list[Skill] = []  # line 347
        for skill in [Skill.COMMAND, Skill.FORTIFY, Skill.WEAKEN]:
            values.append(skill)
        return values

    def Research_validate(self, actor: int, known: int, tech: Tech) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 354
            return 0
        refusal = self.Research_conditions_1(actor, tech)  # line 352
        if refusal != 0:
            return refusal
        return 0

    def Research_tech_choices(self, actor: int) -> list[Tech]:
        """The values of a field, up to one more than can be listed."""
        values: list[Tech] = []  # line 354
        for tech in EVERY_TECH:
            values.append(tech)
        return values

    def Launch_validate(self, actor: int, known: int, weapon: Weapon, target: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Launch_conditions_0(actor)  # line 374
        if refusal != 0:
            return refusal
        if known < 1:  # line 377
            return 0
        if weapon not in [Weapon.NUKE, Weapon.BOOST, Weapon.TIME_STOP]:
            return -1
        if known < 2:  # line 378
            return 0
        return 0  # line 374

    def Launch_weapon_choices(self, actor: int) -> list[Weapon]:
        """The values of a field, up to one more than can be listed."""
        values: list[Weapon] = []  # line 377
        for weapon in [Weapon.NUKE, Weapon.BOOST, Weapon.TIME_STOP]:
            values.append(weapon)
        return values

    def Launch_target_choices(self, actor: int, weapon: Weapon) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 378
        for target in EVERY_CELL:
            values.append(target)
        return values

    def Teleport_validate(self, actor: int, known: int, origin: Cell, target: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Teleport_conditions_0(actor)  # line 388
        if refusal != 0:
            return refusal
        if known < 1:  # line 391
            return 0
        self.refuel()  # line 388
        if origin not in self.Teleport_origin_domain(actor):  # line 391
            return -1
        if known < 2:  # line 392
            return 0
        self.refuel()  # line 388
        refusal_ = self.Teleport_conditions_2(actor, origin, target)
        if refusal_ != 0:
            return refusal_
        return 0

    def Teleport_origin_choices(self, actor: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 391
        self.refuel()  # line 388
        for origin in self.Teleport_origin_domain(actor):  # line 391
            values.append(origin)
            if len(values) > 100000:
                break
        return values

    def Teleport_target_choices(self, actor: int, origin: Cell) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 392
        for target in EVERY_CELL:
            values.append(target)
        return values

    def Recruit_validate(self, actor: int, known: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Recruit_conditions_0(actor)  # line 401
        if refusal != 0:
            return refusal
        if known < 1:  # line 404
            return 0
        if cell not in self.Recruit_cell_domain(actor):
            return -1
        refusal_ = self.Recruit_conditions_1(actor, cell)  # line 401
        if refusal_ != 0:
            return refusal_
        return 0

    def Recruit_cell_choices(self, actor: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 404
        for cell in sorted(self.Recruit_cell_domain(actor)):
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def EndTurn_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        return 0  # line 409

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 254
        self.MoveArmy_offer(actor)
        self.MoveGeneral_offer(actor)
        self.Upgrade_offer(actor)
        self.Rush_offer(actor)
        self.Strike_offer(actor)
        self.Aura_offer(actor)
        self.Research_offer(actor)
        self.Launch_offer(actor)
        self.Teleport_offer(actor)
        self.Recruit_offer(actor)
        self.EndTurn_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 254
        movearmy_find = self.MoveArmy_find(actor)
        if movearmy_find:
            return True
        movegeneral_find = self.MoveGeneral_find(actor)
        if movegeneral_find:
            return True
        upgrade_find = self.Upgrade_find(actor)
        if upgrade_find:
            return True
        rush_find = self.Rush_find(actor)
        if rush_find:
            return True
        strike_find = self.Strike_find(actor)
        if strike_find:
            return True
        aura_find = self.Aura_find(actor)
        if aura_find:
            return True
        research_find = self.Research_find(actor)
        if research_find:
            return True
        launch_find = self.Launch_find(actor)
        if launch_find:
            return True
        teleport_find = self.Teleport_find(actor)
        if teleport_find:
            return True
        recruit_find = self.Recruit_find(actor)
        if recruit_find:
            return True
        endturn_find = self.EndTurn_find(actor)
        if endturn_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 254
        movearmy_candidates = self.MoveArmy_count(actor)
        movegeneral_candidates = self.MoveGeneral_count(actor)
        upgrade_candidates = self.Upgrade_count(actor)
        rush_candidates = self.Rush_count(actor)
        strike_candidates = self.Strike_count(actor)
        aura_candidates = self.Aura_count(actor)
        research_candidates = self.Research_count(actor)
        launch_candidates = self.Launch_count(actor)
        teleport_candidates = self.Teleport_count(actor)
        recruit_candidates = self.Recruit_count(actor)
        endturn_candidates = self.EndTurn_count(actor)
        candidates = (
            movearmy_candidates
            + movegeneral_candidates
            + upgrade_candidates
            + rush_candidates
            + strike_candidates
            + aura_candidates
            + research_candidates
            + launch_candidates
            + teleport_candidates
            + recruit_candidates
            + endturn_candidates
        )
        for _attempt in range(min(candidates, 5000000)):
            number = self.run.policy.below(candidates)
            if number < movearmy_candidates:
                movearmy_attempt = self.MoveArmy_attempt(actor, number)
                if movearmy_attempt:
                    return True
                continue
            number = number - movearmy_candidates
            if number < movegeneral_candidates:
                movegeneral_attempt = self.MoveGeneral_attempt(actor, number)
                if movegeneral_attempt:
                    return True
                continue
            number = number - movegeneral_candidates
            if number < upgrade_candidates:
                upgrade_attempt = self.Upgrade_attempt(actor, number)
                if upgrade_attempt:
                    return True
                continue
            number = number - upgrade_candidates
            if number < rush_candidates:
                rush_attempt = self.Rush_attempt(actor, number)
                if rush_attempt:
                    return True
                continue
            number = number - rush_candidates
            if number < strike_candidates:
                strike_attempt = self.Strike_attempt(actor, number)
                if strike_attempt:
                    return True
                continue
            number = number - strike_candidates
            if number < aura_candidates:
                aura_attempt = self.Aura_attempt(actor, number)
                if aura_attempt:
                    return True
                continue
            number = number - aura_candidates
            if number < research_candidates:
                research_attempt = self.Research_attempt(actor, number)
                if research_attempt:
                    return True
                continue
            number = number - research_candidates
            if number < launch_candidates:
                launch_attempt = self.Launch_attempt(actor, number)
                if launch_attempt:
                    return True
                continue
            number = number - launch_candidates
            if number < teleport_candidates:
                teleport_attempt = self.Teleport_attempt(actor, number)
                if teleport_attempt:
                    return True
                continue
            number = number - teleport_candidates
            if number < recruit_candidates:
                recruit_attempt = self.Recruit_attempt(actor, number)
                if recruit_attempt:
                    return True
                continue
            number = number - recruit_candidates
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
        for _attempt in range(200):  # line 254
            kind = self.run.policy.below(11)
            if kind == 0:
                movearmy_guess = self.MoveArmy_guess(actor)
                if movearmy_guess:
                    return True
            if kind == 1:
                movegeneral_guess = self.MoveGeneral_guess(actor)
                if movegeneral_guess:
                    return True
            if kind == 2:
                upgrade_guess = self.Upgrade_guess(actor)
                if upgrade_guess:
                    return True
            if kind == 3:
                rush_guess = self.Rush_guess(actor)
                if rush_guess:
                    return True
            if kind == 4:
                strike_guess = self.Strike_guess(actor)
                if strike_guess:
                    return True
            if kind == 5:
                aura_guess = self.Aura_guess(actor)
                if aura_guess:
                    return True
            if kind == 6:
                research_guess = self.Research_guess(actor)
                if research_guess:
                    return True
            if kind == 7:
                launch_guess = self.Launch_guess(actor)
                if launch_guess:
                    return True
            if kind == 8:
                teleport_guess = self.Teleport_guess(actor)
                if teleport_guess:
                    return True
            if kind == 9:
                recruit_guess = self.Recruit_guess(actor)
                if recruit_guess:
                    return True
            if kind == 10:
                endturn_guess = self.EndTurn_guess(actor)
                if endturn_guess:
                    return True
        return False

    def MoveArmy_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.MoveArmy_conditions_0(actor) != 0:  # line 263
            return
        self.refuel()
        for origin in self.MoveArmy_origin_domain(actor):  # line 266
            self.count_tries(1)  # line 263
            for direction in EVERY_DIRECTION:  # line 267
                self.count_tries(1)  # line 263
                if self.MoveArmy_conditions_2(actor, origin, direction) != 0:
                    continue
                for count in self.MoveArmy_count_domain(actor, origin, direction):  # line 268
                    self.count_tries(1)  # line 263
                    self.count_tries(1)
                    if self.MoveArmy_conditions_3(actor, origin, direction, count) != 0:
                        continue
                    self.offer(0, (origin, direction, count))

    def MoveGeneral_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 289
        for general in self.MoveGeneral_general_domain(actor):  # line 291
            self.count_tries(1)  # line 289
            if self.MoveGeneral_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for target in sorted(self.MoveGeneral_target_domain(actor, general)):  # line 292
                self.count_tries(1)  # line 289
                self.count_tries(1)
                self.offer(1, (general, target))

    def Upgrade_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 296
        for general in self.Upgrade_general_domain(actor):  # line 298
            self.count_tries(1)  # line 296
            if self.Upgrade_conditions_1(actor, general) != 0:
                continue
            self.count_tries(3)
            for trait in EVERY_TRAIT:  # line 299
                if self.Upgrade_conditions_2(actor, general, trait) != 0:  # line 296
                    continue
                self.offer(2, (general, trait))

    def Rush_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 317
        for general in self.Rush_general_domain(actor):  # line 319
            self.count_tries(1)  # line 317
            if self.Rush_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for target in self.Rush_target_domain(actor, general):  # line 320
                self.count_tries(1)  # line 317
                self.count_tries(1)
                self.refuel()
                if self.Rush_conditions_2(actor, general, target) != 0:
                    continue
                self.offer(3, (general, target))

    def Strike_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 336
        for general in self.Strike_general_domain(actor):  # line 338
            self.count_tries(1)  # line 336
            if self.Strike_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for target in self.Strike_target_domain(actor, general):  # line 339
                self.count_tries(1)  # line 336
                self.count_tries(1)
                self.offer(4, (general, target))

    def Aura_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 344
        for general in self.Aura_general_domain(actor):  # line 346
            self.count_tries(1)  # line 344
            if self.Aura_conditions_1(actor, general) != 0:
                continue
            self.count_tries(3)
            for skill in [Skill.COMMAND, Skill.FORTIFY, Skill.WEAKEN]:  # line 347
                if self.Aura_conditions_2(actor, general, skill) != 0:  # line 344
                    continue
                self.offer(5, (general, skill))

    def Research_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(4)  # line 352
        for tech in EVERY_TECH:  # line 354
            if self.Research_conditions_1(actor, tech) != 0:  # line 352
                continue
            self.offer(6, (tech,))

    def Launch_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Launch_conditions_0(actor) != 0:  # line 374
            return
        self.count_tries(675)
        for weapon in [Weapon.NUKE, Weapon.BOOST, Weapon.TIME_STOP]:  # line 377
            for target in EVERY_CELL:  # line 378
                self.offer(7, (weapon, target))  # line 374

    def Teleport_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Teleport_conditions_0(actor) != 0:  # line 388
            return
        self.refuel()
        for origin in self.Teleport_origin_domain(actor):  # line 391
            self.count_tries(1)  # line 388
            self.count_tries(225)
            for target in EVERY_CELL:  # line 392
                self.refuel()  # line 388
                if self.Teleport_conditions_2(actor, origin, target) != 0:
                    continue
                self.offer(8, (origin, target))

    def Recruit_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Recruit_conditions_0(actor) != 0:  # line 401
            return
        for cell in sorted(self.Recruit_cell_domain(actor)):  # line 404
            self.count_tries(1)  # line 401
            self.count_tries(1)
            if self.Recruit_conditions_1(actor, cell) != 0:
                continue
            self.offer(9, (cell,))

    def EndTurn_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(1)  # line 409
        self.offer(10, ())

    def MoveArmy_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.MoveArmy_conditions_0(actor) != 0:  # line 263
            return False
        self.refuel()
        for origin in self.MoveArmy_origin_domain(actor):  # line 266
            self.count_tries(1)  # line 263
            for direction in EVERY_DIRECTION:  # line 267
                self.count_tries(1)  # line 263
                if self.MoveArmy_conditions_2(actor, origin, direction) != 0:
                    continue
                for count in self.MoveArmy_count_domain(actor, origin, direction):  # line 268
                    self.count_tries(1)  # line 263
                    self.count_tries(1)
                    if self.MoveArmy_conditions_3(actor, origin, direction, count) != 0:
                        continue
                    return True
        return False

    def MoveGeneral_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 289
        for general in self.MoveGeneral_general_domain(actor):  # line 291
            self.count_tries(1)  # line 289
            if self.MoveGeneral_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for _target in sorted(self.MoveGeneral_target_domain(actor, general)):  # line 292
                self.count_tries(1)  # line 289
                self.count_tries(1)
                return True
        return False

    def Upgrade_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 296
        for general in self.Upgrade_general_domain(actor):  # line 298
            self.count_tries(1)  # line 296
            if self.Upgrade_conditions_1(actor, general) != 0:
                continue
            for trait in EVERY_TRAIT:  # line 299
                self.count_tries(1)  # line 296
                if self.Upgrade_conditions_2(actor, general, trait) != 0:
                    continue
                return True
        return False

    def Rush_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 317
        for general in self.Rush_general_domain(actor):  # line 319
            self.count_tries(1)  # line 317
            if self.Rush_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for target in self.Rush_target_domain(actor, general):  # line 320
                self.count_tries(1)  # line 317
                self.count_tries(1)
                self.refuel()
                if self.Rush_conditions_2(actor, general, target) != 0:
                    continue
                return True
        return False

    def Strike_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 336
        for general in self.Strike_general_domain(actor):  # line 338
            self.count_tries(1)  # line 336
            if self.Strike_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for _target in self.Strike_target_domain(actor, general):  # line 339
                self.count_tries(1)  # line 336
                self.count_tries(1)
                return True
        return False

    def Aura_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 344
        for general in self.Aura_general_domain(actor):  # line 346
            self.count_tries(1)  # line 344
            if self.Aura_conditions_1(actor, general) != 0:
                continue
            for skill in [Skill.COMMAND, Skill.FORTIFY, Skill.WEAKEN]:  # line 347
                self.count_tries(1)  # line 344
                if self.Aura_conditions_2(actor, general, skill) != 0:
                    continue
                return True
        return False

    def Research_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for tech in EVERY_TECH:  # line 354
            self.count_tries(1)  # line 352
            if self.Research_conditions_1(actor, tech) != 0:
                continue
            return True
        return False

    def Launch_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Launch_conditions_0(actor) != 0:  # line 374
            return False
        for _weapon in [Weapon.NUKE, Weapon.BOOST, Weapon.TIME_STOP]:  # line 377
            for _target in EVERY_CELL:  # line 378
                self.count_tries(1)  # line 374
                return True
        return False

    def Teleport_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Teleport_conditions_0(actor) != 0:  # line 388
            return False
        self.refuel()
        for origin in self.Teleport_origin_domain(actor):  # line 391
            self.count_tries(1)  # line 388
            for target in EVERY_CELL:  # line 392
                self.count_tries(1)  # line 388
                self.refuel()
                if self.Teleport_conditions_2(actor, origin, target) != 0:
                    continue
                return True
        return False

    def Recruit_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Recruit_conditions_0(actor) != 0:  # line 401
            return False
        for cell in sorted(self.Recruit_cell_domain(actor)):  # line 404
            self.count_tries(1)  # line 401
            self.count_tries(1)
            if self.Recruit_conditions_1(actor, cell) != 0:
                continue
            return True
        return False

    def EndTurn_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.count_tries(1)  # line 409
        return True

    def MoveArmy_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[0].clear()  # line 263
        if self.MoveArmy_conditions_0(actor) != 0:
            return 0
        self.refuel()
        for origin in self.MoveArmy_origin_domain(actor):  # line 266
            self.count_tries(1)  # line 263
            for direction in EVERY_DIRECTION:  # line 267
                self.count_tries(1)  # line 263
                if self.MoveArmy_conditions_2(actor, origin, direction) != 0:
                    continue
                for count in self.MoveArmy_count_domain(actor, origin, direction):  # line 268
                    self.count_tries(1)  # line 263
                    self.run.prefixes[0].append((origin, direction, count))
        number = len(self.run.prefixes[0])
        return number * 1

    def MoveGeneral_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[1].clear()  # line 289
        self.refuel()
        for general in self.MoveGeneral_general_domain(actor):  # line 291
            self.count_tries(1)  # line 289
            if self.MoveGeneral_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for target in sorted(self.MoveGeneral_target_domain(actor, general)):  # line 292
                self.count_tries(1)  # line 289
                self.run.prefixes[1].append((general, target))
        number = len(self.run.prefixes[1])
        return number * 1

    def Upgrade_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[2].clear()  # line 296
        self.refuel()
        for general in self.Upgrade_general_domain(actor):  # line 298
            self.count_tries(1)  # line 296
            if self.Upgrade_conditions_1(actor, general) != 0:
                continue
            self.run.prefixes[2].append((general,))
        number = len(self.run.prefixes[2])
        return number * 3

    def Rush_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[3].clear()  # line 317
        self.refuel()
        for general in self.Rush_general_domain(actor):  # line 319
            self.count_tries(1)  # line 317
            if self.Rush_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for target in self.Rush_target_domain(actor, general):  # line 320
                self.count_tries(1)  # line 317
                self.run.prefixes[3].append((general, target))
        number = len(self.run.prefixes[3])
        return number * 1

    def Strike_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[4].clear()  # line 336
        self.refuel()
        for general in self.Strike_general_domain(actor):  # line 338
            self.count_tries(1)  # line 336
            if self.Strike_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for target in self.Strike_target_domain(actor, general):  # line 339
                self.count_tries(1)  # line 336
                self.run.prefixes[4].append((general, target))
        number = len(self.run.prefixes[4])
        return number * 1

    def Aura_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[5].clear()  # line 344
        self.refuel()
        for general in self.Aura_general_domain(actor):  # line 346
            self.count_tries(1)  # line 344
            if self.Aura_conditions_1(actor, general) != 0:
                continue
            self.run.prefixes[5].append((general,))
        number = len(self.run.prefixes[5])
        return number * 3

    def Research_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 4  # line 352

    def Launch_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.Launch_conditions_0(actor) != 0:  # line 374
            return 0
        return 1 * 675

    def Teleport_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[8].clear()  # line 388
        if self.Teleport_conditions_0(actor) != 0:
            return 0
        self.refuel()
        for origin in self.Teleport_origin_domain(actor):  # line 391
            self.count_tries(1)  # line 388
            self.run.prefixes[8].append((origin,))
        number = len(self.run.prefixes[8])
        return number * 225

    def Recruit_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[9].clear()  # line 401
        if self.Recruit_conditions_0(actor) != 0:
            return 0
        for cell in sorted(self.Recruit_cell_domain(actor)):  # line 404
            self.count_tries(1)  # line 401
            self.run.prefixes[9].append((cell,))
        number = len(self.run.prefixes[9])
        return number * 1

    def EndTurn_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 1  # line 409

    def MoveArmy_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        origin, direction, count = self.run.prefixes[0][number]  # line 263
        if self.MoveArmy_conditions_3(actor, origin, direction, count) != 0:
            return False
        self.pick(0, (origin, direction, count))
        return True

    def MoveGeneral_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        general, target = self.run.prefixes[1][number]  # line 289
        self.pick(1, (general, target))
        return True

    def Upgrade_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (general,) = self.run.prefixes[2][number // 3]  # line 296
        trait: Trait = EVERY_TRAIT[number % 3]  # line 299
        if self.Upgrade_conditions_2(actor, general, trait) != 0:  # line 296
            return False
        self.pick(2, (general, trait))
        return True

    def Rush_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        general, target = self.run.prefixes[3][number]  # line 317
        self.refuel()
        if self.Rush_conditions_2(actor, general, target) != 0:
            return False
        self.pick(3, (general, target))
        return True

    def Strike_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        general, target = self.run.prefixes[4][number]  # line 336
        self.pick(4, (general, target))
        return True

    def Aura_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (general,) = self.run.prefixes[5][number // 3]  # line 344
        skill: Skill = [Skill.COMMAND, Skill.FORTIFY, Skill.WEAKEN][number % 3]  # line 347
        if self.Aura_conditions_2(actor, general, skill) != 0:  # line 344
            return False
        self.pick(5, (general, skill))
        return True

    def Research_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        tech: Tech = EVERY_TECH[number]  # line 354
        if self.Research_conditions_1(actor, tech) != 0:  # line 352
            return False
        self.pick(6, (tech,))
        return True

    def Launch_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        weapon: Weapon = [Weapon.NUKE, Weapon.BOOST, Weapon.TIME_STOP][number // 225]  # line 377
        target: Cell = EVERY_CELL[number % 225]  # line 378
        self.pick(7, (weapon, target))  # line 374
        return True

    def Teleport_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (origin,) = self.run.prefixes[8][number // 225]  # line 388
        target: Cell = EVERY_CELL[number % 225]  # line 392
        self.refuel()  # line 388
        if self.Teleport_conditions_2(actor, origin, target) != 0:
            return False
        self.pick(8, (origin, target))
        return True

    def Recruit_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (cell,) = self.run.prefixes[9][number]  # line 401
        if self.Recruit_conditions_1(actor, cell) != 0:
            return False
        self.pick(9, (cell,))
        return True

    def EndTurn_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(10, ())  # line 409
        return True

    def MoveArmy_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.MoveArmy_conditions_0(actor) != 0:  # line 263
            return False
        self.refuel()
        movearmy_origin_domain: list[Cell] = self.MoveArmy_origin_domain(actor)  # line 266
        if len(movearmy_origin_domain) == 0:
            return False
        number = self.run.policy.below(len(movearmy_origin_domain))
        origin: Cell = movearmy_origin_domain[number]
        number_ = self.run.policy.below(4)  # line 267
        direction: Direction = EVERY_DIRECTION[number_]
        if self.MoveArmy_conditions_2(actor, origin, direction) != 0:  # line 263
            return False
        movearmy_count_domain: list[int] = self.MoveArmy_count_domain(actor, origin, direction)  # line 268
        if len(movearmy_count_domain) == 0:
            return False
        number_2 = self.run.policy.below(len(movearmy_count_domain))
        count = movearmy_count_domain[number_2]
        if self.MoveArmy_conditions_3(actor, origin, direction, count) != 0:  # line 263
            return False
        self.pick(0, (origin, direction, count))
        return True

    def MoveGeneral_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 289
        movegeneral_general_domain: list[int] = self.MoveGeneral_general_domain(actor)  # line 291
        if len(movegeneral_general_domain) == 0:
            return False
        number = self.run.policy.below(len(movegeneral_general_domain))
        general = movegeneral_general_domain[number]
        if self.MoveGeneral_conditions_1(actor, general) != 0:  # line 289
            return False
        self.refuel()
        movegeneral_target_domain: set[Cell] = self.MoveGeneral_target_domain(actor, general)  # line 292
        if len(movegeneral_target_domain) == 0:
            return False
        number_ = self.run.policy.below(len(movegeneral_target_domain))
        target: Cell = sorted(movegeneral_target_domain)[number_]
        self.pick(1, (general, target))  # line 289
        return True

    def Upgrade_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 296
        upgrade_general_domain: list[int] = self.Upgrade_general_domain(actor)  # line 298
        if len(upgrade_general_domain) == 0:
            return False
        number = self.run.policy.below(len(upgrade_general_domain))
        general = upgrade_general_domain[number]
        if self.Upgrade_conditions_1(actor, general) != 0:  # line 296
            return False
        number_ = self.run.policy.below(3)  # line 299
        trait: Trait = EVERY_TRAIT[number_]
        if self.Upgrade_conditions_2(actor, general, trait) != 0:  # line 296
            return False
        self.pick(2, (general, trait))
        return True

    def Rush_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 317
        rush_general_domain: list[int] = self.Rush_general_domain(actor)  # line 319
        if len(rush_general_domain) == 0:
            return False
        number = self.run.policy.below(len(rush_general_domain))
        general = rush_general_domain[number]
        if self.Rush_conditions_1(actor, general) != 0:  # line 317
            return False
        self.refuel()
        rush_target_domain: list[Cell] = self.Rush_target_domain(actor, general)  # line 320
        if len(rush_target_domain) == 0:
            return False
        number_ = self.run.policy.below(len(rush_target_domain))
        target: Cell = rush_target_domain[number_]
        self.refuel()  # line 317
        if self.Rush_conditions_2(actor, general, target) != 0:
            return False
        self.pick(3, (general, target))
        return True

    def Strike_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 336
        strike_general_domain: list[int] = self.Strike_general_domain(actor)  # line 338
        if len(strike_general_domain) == 0:
            return False
        number = self.run.policy.below(len(strike_general_domain))
        general = strike_general_domain[number]
        if self.Strike_conditions_1(actor, general) != 0:  # line 336
            return False
        self.refuel()
        strike_target_domain: list[Cell] = self.Strike_target_domain(actor, general)  # line 339
        if len(strike_target_domain) == 0:
            return False
        number_ = self.run.policy.below(len(strike_target_domain))
        target: Cell = strike_target_domain[number_]
        self.pick(4, (general, target))  # line 336
        return True

    def Aura_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 344
        aura_general_domain: list[int] = self.Aura_general_domain(actor)  # line 346
        if len(aura_general_domain) == 0:
            return False
        number = self.run.policy.below(len(aura_general_domain))
        general = aura_general_domain[number]
        if self.Aura_conditions_1(actor, general) != 0:  # line 344
            return False
        number_ = self.run.policy.below(3)  # line 347
        skill: Skill = [Skill.COMMAND, Skill.FORTIFY, Skill.WEAKEN][number_]
        if self.Aura_conditions_2(actor, general, skill) != 0:  # line 344
            return False
        self.pick(5, (general, skill))
        return True

    def Research_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        number = self.run.policy.below(4)  # line 354
        tech: Tech = EVERY_TECH[number]
        if self.Research_conditions_1(actor, tech) != 0:  # line 352
            return False
        self.pick(6, (tech,))
        return True

    def Launch_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Launch_conditions_0(actor) != 0:  # line 374
            return False
        number = self.run.policy.below(3)  # line 377
        weapon: Weapon = [Weapon.NUKE, Weapon.BOOST, Weapon.TIME_STOP][number]
        number_ = self.run.policy.below(225)  # line 378
        target: Cell = EVERY_CELL[number_]
        self.pick(7, (weapon, target))  # line 374
        return True

    def Teleport_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Teleport_conditions_0(actor) != 0:  # line 388
            return False
        self.refuel()
        teleport_origin_domain: list[Cell] = self.Teleport_origin_domain(actor)  # line 391
        if len(teleport_origin_domain) == 0:
            return False
        number = self.run.policy.below(len(teleport_origin_domain))
        origin: Cell = teleport_origin_domain[number]
        number_ = self.run.policy.below(225)  # line 392
        target: Cell = EVERY_CELL[number_]
        self.refuel()  # line 388
        if self.Teleport_conditions_2(actor, origin, target) != 0:
            return False
        self.pick(8, (origin, target))
        return True

    def Recruit_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Recruit_conditions_0(actor) != 0:  # line 401
            return False
        recruit_cell_domain: set[Cell] = self.Recruit_cell_domain(actor)  # line 404
        if len(recruit_cell_domain) == 0:
            return False
        number = self.run.policy.below(len(recruit_cell_domain))
        cell: Cell = sorted(recruit_cell_domain)[number]
        if self.Recruit_conditions_1(actor, cell) != 0:  # line 401
            return False
        self.pick(9, (cell,))
        return True

    def EndTurn_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.pick(10, ())  # line 409
        return True


State.MOVES = rt.Moves(
    actions=[
        rt.ActionFunctions(
            validate=State.MoveArmy_validate,
            trial=None,
            choices=[
                State.MoveArmy_origin_choices,
                State.MoveArmy_direction_choices,
                State.MoveArmy_count_choices,
            ],
            effect=State.MoveArmy_effect,
        ),
        rt.ActionFunctions(
            validate=State.MoveGeneral_validate,
            trial=None,
            choices=[
                State.MoveGeneral_general_choices,
                State.MoveGeneral_target_choices,
            ],
            effect=State.MoveGeneral_effect,
        ),
        rt.ActionFunctions(
            validate=State.Upgrade_validate,
            trial=None,
            choices=[
                State.Upgrade_general_choices,
                State.Upgrade_trait_choices,
            ],
            effect=State.Upgrade_effect,
        ),
        rt.ActionFunctions(
            validate=State.Rush_validate,
            trial=None,
            choices=[
                State.Rush_general_choices,
                State.Rush_target_choices,
            ],
            effect=State.Rush_effect,
        ),
        rt.ActionFunctions(
            validate=State.Strike_validate,
            trial=None,
            choices=[
                State.Strike_general_choices,
                State.Strike_target_choices,
            ],
            effect=State.Strike_effect,
        ),
        rt.ActionFunctions(
            validate=State.Aura_validate,
            trial=None,
            choices=[
                State.Aura_general_choices,
                State.Aura_skill_choices,
            ],
            effect=State.Aura_effect,
        ),
        rt.ActionFunctions(
            validate=State.Research_validate,
            trial=None,
            choices=[
                State.Research_tech_choices,
            ],
            effect=State.Research_effect,
        ),
        rt.ActionFunctions(
            validate=State.Launch_validate,
            trial=None,
            choices=[
                State.Launch_weapon_choices,
                State.Launch_target_choices,
            ],
            effect=State.Launch_effect,
        ),
        rt.ActionFunctions(
            validate=State.Teleport_validate,
            trial=None,
            choices=[
                State.Teleport_origin_choices,
                State.Teleport_target_choices,
            ],
            effect=State.Teleport_effect,
        ),
        rt.ActionFunctions(
            validate=State.Recruit_validate,
            trial=None,
            choices=[
                State.Recruit_cell_choices,
            ],
            effect=State.Recruit_effect,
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
}

CLASSES: dict[str, Any] = {
    "Terrain": Terrain,
    "Cell": Cell,
    "Side": Side,
    "Weapon": Weapon,
    "Effect": Effect,
    "Kind": Kind,
    "Skill": Skill,
    "Direction": Direction,
    "Trait": Trait,
    "Tech": Tech,
    "the observation": ObservationFields,
    "event Fought": FoughtEvent,
    "event Captured": CapturedEvent,
    "Rung": Rung,
    "event Destroyed": DestroyedEvent,
    "Tiling": Tiling,
    "library event Board": BoardEvent,
    "Paint": Paint,
    "library event Tile": TileEvent,
    "library event Piece": PieceEvent,
    "library event Score": ScoreEvent,
    "library event Row": RowEvent,
    "General": General,
}

TERRAIN_TYPE = types.Enum("Terrain", ("PLAIN", "BOG", "MOUNTAIN"))
CELL_TYPE = types.Tuple((types.Int(0, 14), types.Int(0, 14)), "Cell", ("x", "y"))
SIDE_TYPE = types.Tuple(
    (
        types.INTEGER, types.Int(2, 5), types.Int(0, 5),
        types.List(types.Int(0, 2), 4, True),
        types.Int(0, 50), types.Set(CELL_TYPE, 225)
    ),
    "Side",
    ("coins", "moves", "moves_left", "techs", "weapon_cooldown", "land")
)
WEAPON_TYPE = types.Enum("Weapon", ("NUKE", "BOOST", "TELEPORT", "TIME_STOP"))
EFFECT_TYPE = types.Tuple(
    (WEAPON_TYPE, types.Int(0, 1, "Player"), CELL_TYPE, types.Int(0, 10)),
    "Effect",
    ("weapon", "player", "centre", "left")
)
STATE_TYPE = types.Tuple(
    (
        types.Int(1, 501), types.Int(0, 1, "Player"),
        types.List(types.List(TERRAIN_TYPE, 15, True), 15, True),
        types.List(types.List(types.Int(0, 2147483647), 15, True), 15, True),
        types.List(SIDE_TYPE, 2, True),
        types.List(types.Ref("General", 225), 2, True),
        types.List(EFFECT_TYPE, 2)
    ),
    "the state",
    ("round", "mover", "terrain", "army", "sides", "mains", "effects")
)
OBSERVATION_TYPE = types.Tuple((), "the observation")
KIND_TYPE = types.Enum("Kind", ("MAIN", "SUB", "WELL"))
GENERAL_TYPE = types.Tuple(
    (
        KIND_TYPE, CELL_TYPE, types.List(types.REAL, 3, True), types.Int(0, 4),
        types.List(types.Int(0, 10), 5, True),
        types.List(types.Int(0, 10), 5, True)
    ),
    "General",
    ("kind", "cell", "traits", "steps_left", "cooldowns", "auras")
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
FOUGHT_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), CELL_TYPE, types.INTEGER, types.INTEGER),
    "event Fought",
    ("player", "cell", "soldiers", "left")
)
CAPTURED_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.Ref("General", 225), KIND_TYPE),
    "event Captured", ("player", "general", "kind")
)
DESTROYED_TYPE = types.Tuple((types.Ref("General", 225),), "event Destroyed", ("general",))
DIRECTION_TYPE = types.Enum("Direction", ("UP", "DOWN", "LEFT", "RIGHT"))
MOVEARMY_TYPE = types.Tuple(
    (CELL_TYPE, DIRECTION_TYPE, types.INTEGER), "MoveArmy", ("origin", "direction", "count")
)
MOVEGENERAL_TYPE = types.Tuple((types.Ref("General", 225), CELL_TYPE), "MoveGeneral", ("general", "target"))
TRAIT_TYPE = types.Enum("Trait", ("PRODUCTION", "DEFENCE", "MOBILITY"))
UPGRADE_TYPE = types.Tuple((types.Ref("General", 225), TRAIT_TYPE), "Upgrade", ("general", "trait"))
RUSH_TYPE = types.Tuple((types.Ref("General", 225), CELL_TYPE), "Rush", ("general", "target"))
STRIKE_TYPE = types.Tuple((types.Ref("General", 225), CELL_TYPE), "Strike", ("general", "target"))
SKILL_TYPE = types.Enum("Skill", ("RUSH", "STRIKE", "COMMAND", "FORTIFY", "WEAKEN"))
AURA_TYPE = types.Tuple((types.Ref("General", 225), SKILL_TYPE), "Aura", ("general", "skill"))
TECH_TYPE = types.Enum("Tech", ("ARMY_MOVES", "CLIMB", "BOG_IMMUNITY", "WEAPONS"))
RESEARCH_TYPE = types.Tuple((TECH_TYPE,), "Research", ("tech",))
LAUNCH_TYPE = types.Tuple((WEAPON_TYPE, CELL_TYPE), "Launch", ("weapon", "target"))
TELEPORT_TYPE = types.Tuple((CELL_TYPE, CELL_TYPE), "Teleport", ("origin", "target"))
RECRUIT_TYPE = types.Tuple((CELL_TYPE,), "Recruit", ("cell",))
ENDTURN_TYPE = types.Tuple((), "EndTurn")

INTERFACE = rt.Interface(
    version=2, name="generals",
    doc=(
        "Generals: armies, generals and oil wells on a random map. Whoever takes the "
        "other's main general wins.\n\nA turn is any number of commands. A cell's x is "
        "its row and y its column."
    ),
    file="generals.rule",
    fingerprint="a7bf06c0fb3e2313a24f523ba2809159043bb5cf59ea1af532f5506ae51e34b6",
    players=2, fuel=20000000, turn_line=254, options={"ROUNDS": 500},
    constants=rt.as_json(
        {
            "ROUNDS": 500, "WIDTH": 15, "HEIGHT": 15, "MAIN_DISTANCE": 19, "RECRUIT_PRICE": 50,
            "SKILL_RANGE": 2, "STRIKE_DAMAGE": 20, "AURA_ROUNDS": 10, "FALLOUT_DAMAGE": 3,
            "WEAPON_COOLDOWN": 50,
            "STEPS": [[-1, 0], [1, 0], [0, -1], [0, 1]],
            "LADDERS": {
                "MAIN": [
                    [{"value": 2.0, "price": 20}, {"value": 4.0, "price": 40}],
                    [{"value": 2.0, "price": 20}, {"value": 3.0, "price": 50}],
                    [{"value": 2.0, "price": 10}, {"value": 4.0, "price": 20}]
                ],
                "SUB": [
                    [{"value": 2.0, "price": 40}, {"value": 4.0, "price": 80}],
                    [{"value": 2.0, "price": 40}, {"value": 3.0, "price": 100}],
                    [{"value": 2.0, "price": 20}, {"value": 4.0, "price": 40}]
                ],
                "WELL": [
                    [{"value": 2.0, "price": 10}, {"value": 4.0, "price": 25}, {"value": 6.0, "price": 35}],
                    [{"value": 1.5, "price": 10}, {"value": 2.0, "price": 15}, {"value": 3.0, "price": 30}],
                    []
                ]
            },
            "SKILL_PRICES": [20, 15, 30, 30, 30],
            "SKILL_COOLDOWNS": [5, 10, 10, 10, 10],
            "TECH_PRICES": [[80, 150], [100], [75], [250]],
            "MOVES": [2, 3, 5], "WEAPON_ROUNDS": [5, 5, 2, 10]
        }
    ),
    state=STATE_TYPE, observation=OBSERVATION_TYPE,
    result=types.Optional(types.List(types.Tuple((types.INTEGER,)), 2, True)),
    entities=(rt.EntityInfo(ref=types.Ref("General", 225), type=GENERAL_TYPE, first_id=0, secret=False),),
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
            name="Fought", type=FOUGHT_TYPE,
            doc=(
                "Player {player} attacks {cell} with {soldiers} soldiers; {left} stand there " "afterwards."
            ),
            secret=False
        ),
        rt.EventInfo(
            name="Captured", type=CAPTURED_TYPE,
            doc="Player {player} captures general {general}, a {kind}.",
            secret=False
        ),
        rt.EventInfo(
            name="Destroyed", type=DESTROYED_TYPE, doc="A nuke destroys general {general}.", secret=False
        )
    ),
    actions=(
        rt.ActionInfo(
            name="MoveArmy", type=MOVEARMY_TYPE,
            doc=(
                "Move soldiers to the next cell, and fight there unless it is the player's "
                "own. One always stays behind."
            ),
            listed=True, field_lines=(266, 267, 268), domain_limits=(225, 4, 3)
        ),
        rt.ActionInfo(
            name="MoveGeneral", type=MOVEGENERAL_TYPE,
            doc="Walk a general over the player's own land. No soldiers go with it.",
            listed=True, field_lines=(291, 292), domain_limits=(None, 225)
        ),
        rt.ActionInfo(
            name="Upgrade", type=UPGRADE_TYPE,
            doc="Raise one trait of a general by one rung. More mobility can be used at once.",
            listed=True, field_lines=(298, 299), domain_limits=(None, 3)
        ),
        rt.ActionInfo(
            name="Rush", type=RUSH_TYPE,
            doc=(
                "A general jumps with all but one of its soldiers. It may fight only an "
                "enemy, and only if it wins."
            ),
            listed=True, field_lines=(319, 320), domain_limits=(None, None)
        ),
        rt.ActionInfo(
            name="Strike", type=STRIKE_TYPE,
            doc="Kill up to 20 soldiers on any cell near a general, whoever owns them.",
            listed=True, field_lines=(338, 339), domain_limits=(None, None)
        ),
        rt.ActionInfo(
            name="Aura", type=AURA_TYPE,
            doc=(
                "For ten rounds, raise the attack or defence of friends near a general, or "
                "lower both for all others."
            ),
            listed=True, field_lines=(346, 347), domain_limits=(None, 3)
        ),
        rt.ActionInfo(
            name="Research", type=RESEARCH_TYPE,
            doc=("Buy the next level of a technology. Weapons can first be used ten rounds " "later."),
            listed=True, field_lines=(354,), domain_limits=(4,)
        ),
        rt.ActionInfo(
            name="Launch", type=LAUNCH_TYPE,
            doc=(
                "Nuke, boost or stop time on a cell and those around it. A nuke halves a "
                "main's army, and erases all else."
            ),
            listed=True, field_lines=(377, 378), domain_limits=(3, 225)
        ),
        rt.ActionInfo(
            name="Teleport", type=TELEPORT_TYPE,
            doc=("Send all but one soldier of a cell anywhere. Whatever army stood there is " "erased."),
            listed=True, field_lines=(391, 392), domain_limits=(225, 225)
        ),
        rt.ActionInfo(
            name="Recruit", type=RECRUIT_TYPE,
            doc=(
                "Place a new sub-general on the player's own land. The player's own time stop "
                "does not prevent it."
            ),
            listed=True, field_lines=(404,), domain_limits=(225,)
        ),
        rt.ActionInfo(
            name="EndTurn", type=ENDTURN_TYPE,
            doc="After player 1's turn, the round is updated.",
            listed=True, field_lines=(), domain_limits=()
        )
    ),
    secret_fields={},
    refusals=(
        ("no army move is left", 265),
        ("the army cannot enter that cell", 270),
        ("at least one soldier must move", 271),
        ("that trait cannot be raised", 301),
        ("the general has too few soldiers", 323),
        ("the general cannot enter that cell", 324),
        ("the rush would not win", 327),
        ("the player has that already", 356),
        ("the army cannot enter that cell", 393),
        ("the cell is frozen", 405), ("there are not enough coins", 258), ("a well has no skills", 309),
        ("the skill is cooling down", 310), ("the player has no weapons", 367),
        ("the weapons are cooling down", 368),
        ("there is no such General", 291), ("there is no such General", 298),
        ("there is no such General", 319), ("there is no such General", 338),
        ("there is no such General", 346)
    ),
    draws=(
        ("cell", CELL_TYPE), ("soldiers", types.Int(3, 20)), ("ground", TERRAIN_TYPE), ("home", CELL_TYPE),
        ("closer", CELL_TYPE)
    ),
    texts=("", "M", "MAIN", "Players", "S", "SUB", "W", "WELL", "coins", "land", "moves left", "soldiers"),
    hooks=("display",),
    endings=("main_captured", "round_limit"),
    marked_lines=(), teams=((0,), (1,)), has_round=True
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    266: 0, 267: 5, 269: 0, 270: 112, 271: 113, 272: 114, 273: 115, 274: 116, 275: 117, 276: 118, 277: 140,
    278: 141, 280: 142, 281: 143, 282: 144, 288: 145, 289: 146, 294: 149, 296: 150, 298: 151, 300: 152,
    305: 153, 307: 0, 308: 156, 316: 0, 318: 160, 320: 161, 323: 162, 324: 163, 326: 164, 333: 165, 334: 166,
    336: 167, 340: 168, 341: 169, 342: 170, 344: 171, 345: 172, 346: 173, 347: 174, 348: 175, 349: 176,
    350: 177, 351: 178, 352: 179, 354: 0, 355: 182, 356: 183, 358: 184, 364: 185, 365: 186, 367: 0, 368: 189,
    376: 0, 378: 193, 383: 0, 384: 196, 389: 0, 391: 200, 403: 0, 404: 207, 405: 208, 406: 209, 408: 0,
    410: 213, 413: 214, 414: 215, 415: 216, 417: 0, 419: 222, 420: 223, 422: 224, 423: 225, 424: 226,
    427: 227, 428: 228, 429: 229, 430: 230, 431: 231, 441: 235, 442: 236, 444: 0, 445: 239, 450: 0, 451: 241,
    452: 242, 453: 243, 454: 244, 457: 0, 458: 246, 465: 247, 466: 248, 468: 249, 469: 250, 471: 0, 472: 254,
    474: 0, 475: 255, 477: 0, 478: 258, 480: 0, 483: 261, 494: 0, 495: 265, 497: 0, 500: 269, 503: 270,
    505: 0, 508: 271, 510: 0, 516: 269, 519: 272, 520: 273, 523: 274, 526: 275, 527: 276, 531: 0, 532: 278,
    534: 0, 535: 266, 543: 0, 544: 268, 551: 0, 553: 280, 554: 282, 555: 283, 564: 0, 565: 291, 567: 0,
    571: 293, 577: 294, 579: 0, 580: 291, 597: 0, 598: 292, 603: 0, 604: 298, 606: 0, 609: 300, 615: 301,
    617: 302, 620: 0, 624: 300, 630: 303, 633: 304, 634: 305, 647: 306, 649: 0, 650: 298, 661: 0, 662: 309,
    664: 310, 666: 311, 669: 0, 672: 314, 675: 315, 677: 0, 678: 319, 680: 321, 683: 322, 686: 323, 688: 0,
    691: 322, 694: 324, 704: 327, 709: 0, 715: 322, 718: 328, 719: 329, 720: 330, 721: 0, 722: 332, 723: 333,
    724: 334, 726: 0, 727: 319, 738: 0, 739: 320, 749: 0, 750: 338, 752: 340, 755: 0, 759: 341, 760: 342,
    762: 0, 763: 338, 774: 0, 775: 339, 785: 0, 786: 346, 788: 0, 791: 348, 794: 0, 800: 349, 801: 350,
    803: 0, 804: 346, 815: 0, 816: 355, 817: 356, 819: 357, 822: 0, 826: 355, 827: 358, 830: 359, 833: 360,
    834: 361, 835: 362, 840: 363, 841: 364, 843: 0, 844: 367, 846: 368, 848: 0, 851: 371, 852: 372, 856: 0,
    857: 376, 860: 0, 866: 379, 867: 380, 868: 381, 873: 382, 877: 383, 878: 384, 881: 385, 883: 386, 890: 0,
    891: 390, 894: 0, 897: 393, 907: 0, 911: 396, 912: 397, 913: 398, 914: 399, 916: 0, 917: 391, 925: 0,
    926: 403, 929: 0, 932: 405, 934: 0, 940: 406, 943: 407, 947: 0, 948: 404, 950: 0, 952: 411, 953: 412,
    954: 413, 955: 414, 956: 415, 958: 0, 962: 419, 964: 420, 965: 421, 966: 422, 971: 423, 972: 424,
    982: 425, 986: 426, 988: 427, 991: 428, 996: 429, 997: 430, 998: 431, 1000: 432, 1001: 433, 1003: 0,
    1004: 436, 1011: 437, 1014: 438, 1015: 439, 1017: 440, 1021: 441, 1025: 442, 1028: 443, 1037: 0,
    1038: 449, 1044: 0, 1046: 453, 1047: 454, 1049: 455, 1053: 459, 1054: 460, 1068: 459, 1069: 463,
    1073: 451, 1075: 0, 1076: 466, 1077: 467, 1079: 468, 1088: 471, 1090: 472, 1091: 473, 1100: 474,
    1104: 475, 1105: 476, 1116: 0, 1207: 263, 1210: 266, 1212: 263, 1213: 266, 1215: 267, 1217: 263,
    1220: 268, 1222: 263, 1227: 0, 1229: 266, 1230: 263, 1231: 266, 1237: 0, 1239: 267, 1244: 0, 1246: 268,
    1253: 0, 1255: 291, 1257: 289, 1258: 291, 1260: 289, 1263: 292, 1265: 289, 1266: 292, 1268: 289, 1270: 0,
    1272: 291, 1273: 289, 1274: 291, 1280: 0, 1282: 292, 1283: 289, 1284: 292, 1290: 0, 1292: 298, 1294: 296,
    1295: 298, 1297: 296, 1300: 299, 1302: 296, 1307: 0, 1309: 298, 1310: 296, 1311: 298, 1317: 0, 1319: 299,
    1324: 0, 1326: 319, 1328: 317, 1329: 319, 1331: 317, 1334: 320, 1336: 317, 1337: 320, 1339: 317, 1345: 0,
    1347: 319, 1348: 317, 1349: 319, 1355: 0, 1357: 320, 1358: 317, 1359: 320, 1365: 0, 1367: 338, 1369: 336,
    1370: 338, 1372: 336, 1375: 339, 1377: 336, 1378: 339, 1380: 336, 1382: 0, 1384: 338, 1385: 336,
    1386: 338, 1392: 0, 1394: 339, 1395: 336, 1396: 339, 1402: 0, 1404: 346, 1406: 344, 1407: 346, 1409: 344,
    1412: 347, 1416: 344, 1421: 0, 1423: 346, 1424: 344, 1425: 346, 1431: 0, 1433: 347, 1438: 0, 1440: 354,
    1442: 352, 1447: 0, 1449: 354, 1454: 0, 1456: 374, 1459: 377, 1463: 378, 1465: 374, 1467: 0, 1469: 377,
    1474: 0, 1476: 378, 1481: 0, 1483: 388, 1486: 391, 1488: 388, 1489: 391, 1491: 392, 1493: 388, 1499: 0,
    1501: 391, 1502: 388, 1503: 391, 1509: 0, 1511: 392, 1516: 0, 1518: 401, 1521: 404, 1525: 401, 1530: 0,
    1532: 404, 1539: 0, 1541: 409, 1543: 0, 1545: 254, 1558: 0, 1560: 254, 1596: 0, 1598: 254, 1698: 0,
    1700: 254, 1748: 0, 1750: 263, 1753: 266, 1754: 263, 1755: 267, 1756: 263, 1759: 268, 1760: 263, 1766: 0,
    1768: 289, 1769: 291, 1770: 289, 1774: 292, 1775: 289, 1779: 0, 1781: 296, 1782: 298, 1783: 296,
    1787: 299, 1788: 296, 1792: 0, 1794: 317, 1795: 319, 1796: 317, 1800: 320, 1801: 317, 1808: 0, 1810: 336,
    1811: 338, 1812: 336, 1816: 339, 1817: 336, 1821: 0, 1823: 344, 1824: 346, 1825: 344, 1829: 347,
    1830: 344, 1834: 0, 1836: 352, 1837: 354, 1838: 352, 1842: 0, 1844: 374, 1847: 377, 1848: 378, 1849: 374,
    1851: 0, 1853: 388, 1856: 391, 1857: 388, 1859: 392, 1860: 388, 1865: 0, 1867: 401, 1869: 404, 1870: 401,
    1876: 0, 1878: 409, 1881: 0, 1883: 263, 1886: 266, 1887: 263, 1888: 267, 1889: 263, 1892: 268, 1893: 263,
    1900: 0, 1902: 289, 1903: 291, 1904: 289, 1908: 292, 1909: 289, 1914: 0, 1916: 296, 1917: 298, 1918: 296,
    1921: 299, 1922: 296, 1928: 0, 1930: 317, 1931: 319, 1932: 317, 1936: 320, 1937: 317, 1945: 0, 1947: 336,
    1948: 338, 1949: 336, 1953: 339, 1954: 336, 1959: 0, 1961: 344, 1962: 346, 1963: 344, 1966: 347,
    1967: 344, 1973: 0, 1975: 354, 1976: 352, 1982: 0, 1984: 374, 1986: 377, 1987: 378, 1988: 374, 1992: 0,
    1994: 388, 1997: 391, 1998: 388, 1999: 392, 2000: 388, 2007: 0, 2009: 401, 2011: 404, 2012: 401, 2019: 0,
    2021: 409, 2024: 0, 2026: 263, 2030: 266, 2031: 263, 2032: 267, 2033: 263, 2036: 268, 2037: 263, 2042: 0,
    2044: 289, 2046: 291, 2047: 289, 2051: 292, 2052: 289, 2057: 0, 2059: 296, 2061: 298, 2062: 296, 2069: 0,
    2071: 317, 2073: 319, 2074: 317, 2078: 320, 2079: 317, 2084: 0, 2086: 336, 2088: 338, 2089: 336,
    2093: 339, 2094: 336, 2099: 0, 2101: 344, 2103: 346, 2104: 344, 2111: 0, 2113: 352, 2115: 0, 2117: 374,
    2121: 0, 2123: 388, 2127: 391, 2128: 388, 2133: 0, 2135: 401, 2138: 404, 2139: 401, 2144: 0, 2146: 409,
    2148: 0, 2150: 263, 2156: 0, 2158: 289, 2162: 0, 2164: 296, 2165: 299, 2166: 296, 2171: 0, 2173: 317,
    2180: 0, 2182: 336, 2186: 0, 2188: 344, 2189: 347, 2190: 344, 2195: 0, 2197: 354, 2198: 352, 2203: 0,
    2205: 377, 2206: 378, 2207: 374, 2210: 0, 2212: 388, 2213: 392, 2214: 388, 2220: 0, 2222: 401, 2228: 0,
    2230: 409, 2233: 0, 2235: 263, 2238: 266, 2243: 267, 2245: 263, 2247: 268, 2252: 263, 2257: 0, 2259: 289,
    2260: 291, 2265: 289, 2268: 292, 2273: 289, 2276: 0, 2278: 296, 2279: 298, 2284: 296, 2286: 299,
    2288: 296, 2293: 0, 2295: 317, 2296: 319, 2301: 317, 2304: 320, 2309: 317, 2315: 0, 2317: 336, 2318: 338,
    2323: 336, 2326: 339, 2331: 336, 2334: 0, 2336: 344, 2337: 346, 2342: 344, 2344: 347, 2346: 344, 2351: 0,
    2353: 354, 2355: 352, 2360: 0, 2362: 374, 2364: 377, 2366: 378, 2368: 374, 2371: 0, 2373: 388, 2376: 391,
    2381: 392, 2383: 388, 2389: 0, 2391: 401, 2393: 404, 2398: 401, 2403: 0, 2405: 409
}
