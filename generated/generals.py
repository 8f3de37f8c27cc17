"""Generals: armies, generals and oil wells on a random map. Whoever takes the other's main general wins.

A cell's x is its row and y its column.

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
        return self.round  # line 258

    def afford(self, price: int) -> int:
        if self.sides[self.mover].coins < price:  # line 261
            return 11
        return 0

    def commanded(self) -> list[int]:
        items: list[int] = []  # line 264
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
        if self.sides[actor].moves_left <= 0:  # line 268
            return 1
        return 0

    def MoveArmy_conditions_2(self, actor: int, origin: Cell, direction: Direction) -> int:
        target: Cell | None = self.shifted(  # line 272
            origin, STEPS[int(direction)][0], STEPS[int(direction)][1]
        )
        if not (target is not None and self.enterable(rt.some(target))):  # line 273
            return 2
        return 0

    def MoveArmy_conditions_3(self, actor: int, origin: Cell, direction: Direction, count: int) -> int:
        if count < 1:  # line 274
            return 3
        return 0

    def MoveArmy_effect(self, actor: int, origin: Cell, direction: Direction, count: int) -> None:
        """Move soldiers to the next cell, and fight there unless it is the player's own. One always stays
        behind.
        """
        target: Cell | None = self.shifted(  # line 272
            origin, STEPS[int(direction)][0], STEPS[int(direction)][1]
        )
        soldiers = min(count, self.army[origin.x][origin.y] - 1)  # line 275
        self.sides[actor] = self.sides[actor]._replace(  # line 276
            moves_left=rt.narrow(self.sides[actor].moves_left - 1, 0, 5)
        )
        self.army[origin.x][origin.y] = rt.narrow(  # line 277
            self.army[origin.x][origin.y] - soldiers, 0, 2147483647
        )
        if target in self.sides[actor].land:  # line 278
            number = rt.narrow(  # line 279
                self.army[rt.some(target).x][rt.some(target).y] + soldiers, 0, 2147483647
            )
            self.army[rt.some(target).x][rt.some(target).y] = number
        else:
            self.fight(origin, rt.some(target), soldiers)  # line 281

    def MoveArmy_origin_domain(self, actor: int) -> list[Cell]:
        items: list[Cell] = []  # line 269
        for cell in sorted(self.sides[actor].land):
            self.burn(85)
            if not (self.army[cell.x][cell.y] >= 2 and not self.frozen(cell, None)):
                continue
            items.append(cell)
        return items

    def MoveArmy_count_domain(self, actor: int, origin: Cell, direction: Direction) -> list[int]:
        items: list[int] = []  # line 271
        for item in [1, self.army[origin.x][origin.y] // 2, self.army[origin.x][origin.y] - 1]:
            if item in items:
                continue
            items.append(item)
        return items

    def routes(self, general: int) -> dict[Cell, int]:
        """The steps to each cell that a general can reach over the player's own free land."""
        self.burn(315)  # line 283
        free: set[Cell] = self.sides[self.mover].land - self.held()  # line 285
        cell: Cell = self.all_General[general].cell  # line 286
        items: set[Cell] = set()
        for cell_ in self.square(self.all_General[general].cell, self.all_General[general].steps_left):
            self.burn(37)
            if not (cell_ in free and self.enterable(cell_)):
                continue
            items.add(cell_)
        return self.distances(cell, items, self.all_General[general].steps_left)

    def MoveGeneral_conditions_1(self, actor: int, general: int) -> int:
        if general not in self.all_General:  # line 294
            return 16
        return 0

    def MoveGeneral_effect(self, actor: int, general: int, target: Cell) -> None:
        """Walk a general over the player's own land. No soldiers go with it."""
        self.all_General[general].steps_left = rt.narrow(  # line 296
            rt.i64(
                self.all_General[general].steps_left - rt.lookup(self.routes(general), target)
            ),
            0, 4
        )
        self.all_General[general].cell = target  # line 297

    def MoveGeneral_general_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 294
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
        items: set[Cell] = set()  # line 295
        for item in sorted(self.routes(general)):
            items.add(item)
        return items - {self.all_General[general].cell}

    def Upgrade_conditions_1(self, actor: int, general: int) -> int:
        if general not in self.all_General:  # line 301
            return 17
        return 0

    def Upgrade_conditions_2(self, actor: int, general: int, trait: Trait) -> int:
        rung: Rung | None = None  # line 303
        for rung_ in rt.lookup(LADDERS, self.all_General[general].kind)[int(trait)]:
            if rung_.value <= self.all_General[general].traits[int(trait)]:
                continue
            rung = rung_
            break
        if rung is None:  # line 304
            return 4
        refusal = self.afford(rt.some(rung).price)  # line 305
        if refusal != 0:
            return refusal
        return 0

    def Upgrade_effect(self, actor: int, general: int, trait: Trait) -> None:
        """Raise one trait of a general by one rung. More mobility can be used at once."""
        rung: Rung | None = None  # line 303
        for rung_ in rt.lookup(LADDERS, self.all_General[general].kind)[int(trait)]:
            if rung_.value <= self.all_General[general].traits[int(trait)]:
                continue
            rung = rung_
            break
        self.sides[actor] = self.sides[actor]._replace(  # line 306
            coins=rt.i64(self.sides[actor].coins - rt.some(rung).price)
        )
        if trait == Trait.MOBILITY:  # line 307
            self.all_General[general].steps_left = rt.narrow(  # line 308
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
        self.all_General[general].traits[int(trait)] = rt.some(rung).value  # line 309

    def Upgrade_general_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 301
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
        if self.all_General[general].kind == Kind.WELL:  # line 312
            return 12
        if self.all_General[general].cooldowns[int(skill)] != 0:  # line 313
            return 13
        refusal = self.afford(SKILL_PRICES[int(skill)])  # line 314
        if refusal != 0:
            return refusal
        return 0

    def spend(self, general: int, skill: Skill) -> None:
        self.sides[self.mover] = self.sides[self.mover]._replace(  # line 317
            coins=rt.i64(self.sides[self.mover].coins - SKILL_PRICES[int(skill)])
        )
        self.all_General[general].cooldowns[int(skill)] = SKILL_COOLDOWNS[int(skill)]  # line 318

    def Rush_conditions_1(self, actor: int, general: int) -> int:
        if general not in self.all_General:  # line 322
            return 18
        refusal = self.may_use(general, Skill.RUSH)  # line 324
        if refusal != 0:
            return refusal
        soldiers = (  # line 325
            self.army[self.all_General[general].cell.x][self.all_General[general].cell.y] - 1
        )
        if soldiers <= 0:  # line 326
            return 5
        return 0

    def Rush_conditions_2(self, actor: int, general: int, target: Cell) -> int:
        soldiers = (  # line 325
            self.army[self.all_General[general].cell.x][self.all_General[general].cell.y] - 1
        )
        if not self.enterable(target):  # line 327
            return 6
        holds = True
        for other_ in self.all_General:
            self.burn(12)
            if self.all_General[other_].cell == target:
                holds = False
                break
        if not holds:
            return 6
        if not (  # line 330
            self.owner(target) != 1 - actor
            or self.margin(self.all_General[general].cell, target, soldiers) > 0.0
        ):
            return 7
        return 0

    def Rush_effect(self, actor: int, general: int, target: Cell) -> None:
        """A general jumps with all but one of its soldiers. It may fight only an enemy, and only if it
        wins.
        """
        soldiers = (  # line 325
            self.army[self.all_General[general].cell.x][self.all_General[general].cell.y] - 1
        )
        self.spend(general, Skill.RUSH)  # line 331
        if self.owner(target) == 1 - actor:  # line 332
            self.fight(self.all_General[general].cell, target, soldiers)  # line 333
        else:
            self.occupy(target, self.army[target.x][target.y] + soldiers)  # line 335
        self.army[self.all_General[general].cell.x][self.all_General[general].cell.y] = 1  # line 336
        self.all_General[general].cell = target  # line 337

    def Rush_general_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 322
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
        items: list[Cell] = []  # line 323
        seen: set[Cell] = set()
        for item in self.square(self.all_General[general].cell, SKILL_RANGE):
            self.burn(9)
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def Strike_conditions_1(self, actor: int, general: int) -> int:
        if general not in self.all_General:  # line 341
            return 19
        refusal = self.may_use(general, Skill.STRIKE)  # line 343
        if refusal != 0:
            return refusal
        return 0

    def Strike_effect(self, actor: int, general: int, target: Cell) -> None:
        """Kill up to 20 soldiers on any cell near a general, whoever owns them."""
        self.spend(general, Skill.STRIKE)  # line 344
        self.reduce(target, STRIKE_DAMAGE)  # line 345

    def Strike_general_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 341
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
        items: list[Cell] = []  # line 342
        seen: set[Cell] = set()
        for item in self.square(self.all_General[general].cell, SKILL_RANGE):
            self.burn(9)
            if item in seen:
                continue
            seen.add(item)
            items.append(item)
        return items

    def Aura_conditions_1(self, actor: int, general: int) -> int:
        if general not in self.all_General:  # line 349
            return 20
        return 0

    def Aura_conditions_2(self, actor: int, general: int, skill: Skill) -> int:
        refusal = self.may_use(general, skill)  # line 351
        if refusal != 0:
            return refusal
        return 0

    def Aura_effect(self, actor: int, general: int, skill: Skill) -> None:
        """For ten rounds, raise the attack or defence of friends near a general, or lower both for all
        others.
        """
        self.spend(general, skill)  # line 352
        self.all_General[general].auras[int(skill)] = AURA_ROUNDS  # line 353

    def Aura_general_domain(self, actor: int) -> list[int]:
        items: list[int] = []  # line 349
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
        level = self.sides[actor].techs[int(tech)]  # line 358
        if level >= len(TECH_PRICES[int(tech)]):  # line 359
            return 8
        refusal = self.afford(rt.at(TECH_PRICES[int(tech)], level))  # line 360
        if refusal != 0:
            return refusal
        return 0

    def Research_effect(self, actor: int, tech: Tech) -> None:
        """Buy the next level of a technology. Weapons can first be used ten rounds later."""
        level = self.sides[actor].techs[int(tech)]  # line 358
        self.sides[actor] = self.sides[actor]._replace(  # line 361
            coins=rt.i64(self.sides[actor].coins - rt.at(TECH_PRICES[int(tech)], level))
        )
        self.sides[actor].techs[int(tech)] = rt.narrow(  # line 362
            self.sides[actor].techs[int(tech)] + 1, 0, 2
        )
        if tech == Tech.ARMY_MOVES:  # line 363
            self.sides[actor] = self.sides[actor]._replace(moves=MOVES[level + 1])  # line 364
            self.sides[actor] = self.sides[actor]._replace(  # line 365
                moves_left=rt.narrow(
                    self.sides[actor].moves_left + (MOVES[level + 1] - MOVES[level]), 0, 5
                )
            )
        if tech == Tech.WEAPONS:  # line 366
            self.sides[actor] = self.sides[actor]._replace(weapon_cooldown=10)  # line 367

    def may_fire(self) -> int:
        if self.sides[self.mover].techs[3] <= 0:  # line 370
            return 14
        if self.sides[self.mover].weapon_cooldown != 0:  # line 371
            return 15
        return 0

    def fire(self, weapon: Weapon, centre: Cell) -> None:
        self.sides[self.mover] = self.sides[self.mover]._replace(weapon_cooldown=WEAPON_COOLDOWN)  # line 374
        if len(self.effects) >= 2:  # line 375
            rt.fail(rt.Fault.FULL, 2)
        self.effects.append(Effect(weapon, self.mover, centre, WEAPON_ROUNDS[int(weapon)]))

    def Launch_conditions_0(self, actor: int) -> int:
        refusal = self.may_fire()  # line 379
        if refusal != 0:
            return refusal
        return 0

    def Launch_effect(self, actor: int, weapon: Weapon, target: Cell) -> None:
        """Nuke, boost or stop time on a cell and those around it. A nuke halves a main's army, and erases
        all else.
        """
        self.fire(weapon, target)  # line 382
        if weapon == Weapon.NUKE:  # line 383
            entities: list[int] = list(self.all_General)  # line 384
            for general in entities:
                if general not in self.all_General:
                    continue
                self.burn(41)
                if (  # line 385
                    self.all_General[general].kind != Kind.MAIN
                    and self.chebyshev(self.all_General[general].cell, target) <= 1
                ):
                    self.emit(7, DestroyedEvent(general))  # line 386
                    if general not in self.all_General:  # line 387
                        rt.fail(rt.Fault.DELETED)
                    del self.all_General[general]
            for cell in self.square(target, 1):  # line 388
                self.burn(529)
                self.reduce(  # line 389
                    cell,
                    (self.army[cell.x][cell.y] + 1) // 2
                    if cell in self.held()
                    else self.army[cell.x][cell.y]
                )

    def Teleport_conditions_0(self, actor: int) -> int:
        refusal = self.may_fire()  # line 393
        if refusal != 0:
            return refusal
        return 0

    def Teleport_conditions_2(self, actor: int, origin: Cell, target: Cell) -> int:
        if not self.enterable(target):  # line 396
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
        self.fire(Weapon.TELEPORT, target)  # line 399
        soldiers = self.army[origin.x][origin.y] - 1  # line 400
        self.army[origin.x][origin.y] = 1  # line 401
        self.occupy(target, soldiers)  # line 402

    def Teleport_origin_domain(self, actor: int) -> list[Cell]:
        items: list[Cell] = []  # line 394
        for cell in sorted(self.sides[actor].land):
            self.burn(17)
            if self.army[cell.x][cell.y] < 2:
                continue
            items.append(cell)
        return items

    def Recruit_conditions_0(self, actor: int) -> int:
        refusal = self.afford(RECRUIT_PRICE)  # line 406
        if refusal != 0:
            return refusal
        return 0

    def Recruit_conditions_1(self, actor: int, cell: Cell) -> int:
        if self.frozen(cell, actor):  # line 408
            return 10
        return 0

    def Recruit_effect(self, actor: int, cell: Cell) -> None:
        """Place a new sub-general on the player's own land. The player's own time stop does not prevent
        it.
        """
        self.sides[actor] = self.sides[actor]._replace(  # line 409
            coins=rt.i64(self.sides[actor].coins - RECRUIT_PRICE)
        )
        if len(self.all_General) >= 225:  # line 410
            rt.fail(rt.Fault.ENTITIES, 225)
        self.all_General.create(General(Kind.SUB, cell, [1.0, 1.0, 1.0], 1, ([0] * 5), ([0] * 5)))

    def Recruit_cell_domain(self, actor: int) -> set[Cell]:
        return self.sides[actor].land - self.held()  # line 407

    def EndTurn_effect(self, actor: int) -> None:
        """After player 1's turn, the round is updated."""
        self.mover = 1 - actor  # line 414
        if actor == 1:  # line 415
            self.produce()  # line 416
            self.run_down_timers()  # line 417
            self.round = rt.narrow(self.round + 1, 1, 501)  # line 418

    def produce(self) -> None:
        """Generals raise soldiers and wells earn coins. Land grows every tenth round; bogs and fallout
        cost soldiers.
        """
        for general in self.all_General:  # line 422
            self.burn(72)
            player: int | None = self.owner(self.all_General[general].cell)  # line 423
            if player is not None and self.all_General[general].kind == Kind.WELL:  # line 424
                number = rt.i64(  # line 425
                    self.sides[rt.some(player)].coins
                    + rt.i64(int(self.all_General[general].traits[0]))
                )
                self.sides[rt.some(player)] = self.sides[rt.some(player)]._replace(coins=number)
            elif player is not None:  # line 426
                number_ = rt.narrow(  # line 427
                    rt.i64(
                        self.army[self.all_General[general].cell.x][
                            self.all_General[general].cell.y
                        ]
                        + rt.i64(int(self.all_General[general].traits[0]))
                    ),
                    0, 2147483647
                )
                self.army[self.all_General[general].cell.x][self.all_General[general].cell.y] = number_
        sides: list[Side] = [  # line 428
            Side(_0[0], _0[1], _0[2], _0[3].copy(), _0[4], _0[5].copy()) for _0 in self.sides
        ]
        for side in sides:
            for cell in sorted(side.land):  # line 429
                self.burn(308)
                self.army[cell.x][cell.y] = rt.narrow(  # line 430
                    self.army[cell.x][cell.y] + (self.round % 10 == 0), 0, 2147483647
                )
                if (  # line 431
                    self.terrain[cell.x][cell.y] == Terrain.BOG
                    and self.army[cell.x][cell.y] != 0
                    and side.techs[2] == 0
                ):
                    self.reduce(cell, 1)  # line 432
        for effect in self.effects:  # line 433
            for cell_ in self.square(effect.centre, 1):  # line 434
                self.burn(300)
                if effect.weapon == Weapon.NUKE and self.army[cell_.x][cell_.y] != 0:  # line 435
                    self.reduce(cell_, FALLOUT_DAMAGE)  # line 436

    def run_down_timers(self) -> None:
        sides: list[Side] = [  # line 439
            Side(_0[0], _0[1], _0[2], _0[3].copy(), _0[4], _0[5].copy()) for _0 in self.sides
        ]
        counter: int = 0
        for side in sides:
            player = counter
            counter += 1
            self.sides[player] = self.sides[player]._replace(  # line 440
                weapon_cooldown=max(side.weapon_cooldown - 1, 0)
            )
            self.sides[player] = self.sides[player]._replace(moves_left=side.moves)  # line 441
        for general in self.all_General:  # line 442
            self.burn(73)
            items: list[int] = []  # line 443
            for left in self.all_General[general].cooldowns:
                items.append(max(left - 1, 0))
            self.all_General[general].cooldowns = items
            items_: list[int] = []  # line 444
            for left_ in self.all_General[general].auras:
                items_.append(max(left_ - 1, 0))
            self.all_General[general].auras = items_
            self.all_General[general].steps_left = rt.narrow(  # line 445
                rt.i64(int(self.all_General[general].traits[2])), 0, 4
            )
        items_2: list[Effect] = []  # line 446
        for effect in self.effects:
            if effect.left <= 1:
                continue
            items_2.append(
                Effect(effect.weapon, effect.player, effect.centre, rt.narrow(effect.left - 1, 0, 10))
            )
        self.effects = items_2

    def soldiers_of(self, player: int) -> int:
        total = 0  # line 452
        for cell in sorted(self.sides[player].land):
            self.burn(15)
            total += self.army[cell.x][cell.y]
        return total

    def terminal(self) -> list[tuple[int]] | None:
        """Taking the other main general wins, and scores 1."""
        for player in range(2):  # line 456
            if self.all_General[self.mains[1 - player]].cell in self.sides[player].land:  # line 457
                self.note_ending(0)
                items: list[tuple[int]] = []  # line 458
                for other_ in range(2):
                    items.append((other_ == player,))
                return items
        if self.round > ROUNDS:  # line 462
            winner: int  # line 463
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
            self.note_ending(1)  # line 462
            items_: list[tuple[int]] = []  # line 466
            for player_2 in range(2):
                items_.append((player_2 == winner,))
            return items_
        return None  # line 454

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.SQUARES, HEIGHT, WIDTH, False, "", ""))  # line 469
        for cell in EVERY_CELL:  # line 470
            self.burn(67)
            self.emit(  # line 471
                1,
                TileEvent(
                    cell.y, cell.x,
                    [Paint.LIGHT, Paint.WATER, Paint.WALL][int(self.terrain[cell.x][cell.y])],
                    "", self.owner(cell),
                    self.army[cell.x][cell.y] if self.army[cell.x][cell.y] != 0 else None
                )
            )
        for general in self.all_General:  # line 474
            self.burn(59)
            cell_: Cell = self.all_General[general].cell  # line 475
            self.emit(  # line 476
                2,
                PieceEvent(
                    cell_.y, cell_.x,
                    ["M", "S", "W"][int(self.all_General[general].kind)],
                    self.owner(cell_), self.army[cell_.x][cell_.y],
                    ["MAIN", "SUB", "WELL"][int(self.all_General[general].kind)]
                )
            )
        counter: int = 0  # line 477
        for side in self.sides:
            player = counter
            counter += 1
            self.emit(4, ScoreEvent(player, float(self.soldiers_of(player))))  # line 478
            items: list[tuple[str, float]] = [  # line 479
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
        refusal = self.MoveArmy_conditions_0(actor)  # line 266
        if refusal != 0:
            return refusal
        if known < 1:  # line 269
            return 0
        self.refuel()  # line 266
        if origin not in self.MoveArmy_origin_domain(actor):  # line 269
            return -1
        if known < 2:  # line 270
            return 0
        refusal_ = self.MoveArmy_conditions_2(actor, origin, direction)  # line 266
        if refusal_ != 0:
            return refusal_
        if known < 3:  # line 271
            return 0
        refusal_2 = self.MoveArmy_conditions_3(actor, origin, direction, count)  # line 266
        if refusal_2 != 0:
            return refusal_2
        return 0

    def MoveArmy_origin_choices(self, actor: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 269
        self.refuel()  # line 266
        for origin in self.MoveArmy_origin_domain(actor):  # line 269
            values.append(origin)
            if len(values) > 100000:
                break
        return values

    def MoveArmy_direction_choices(self, actor: int, origin: Cell) -> list[Direction]:
        """The values of a field, up to one more than can be listed."""
        values: list[Direction] = []  # line 270
        for direction in EVERY_DIRECTION:
            values.append(direction)
        return values

    def MoveArmy_count_choices(self, actor: int, origin: Cell, direction: Direction) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 271
        for count in self.MoveArmy_count_domain(actor, origin, direction):
            values.append(count)
            if len(values) > 100000:
                break
        return values

    def MoveGeneral_validate(self, actor: int, known: int, general: int, target: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 294
            return 0
        self.refuel()  # line 292
        if general not in self.MoveGeneral_general_domain(actor):  # line 294
            return -1
        refusal = self.MoveGeneral_conditions_1(actor, general)  # line 292
        if refusal != 0:
            return refusal
        if known < 2:  # line 295
            return 0
        self.refuel()  # line 292
        if target not in self.MoveGeneral_target_domain(actor, general):  # line 295
            return -2
        return 0  # line 292

    def MoveGeneral_general_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 294
        self.refuel()  # line 292
        for general in self.MoveGeneral_general_domain(actor):  # line 294
            values.append(general)
            if len(values) > 100000:
                break
        return values

    def MoveGeneral_target_choices(self, actor: int, general: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 295
        self.refuel()  # line 292
        for target in sorted(self.MoveGeneral_target_domain(actor, general)):  # line 295
            values.append(target)
            if len(values) > 100000:
                break
        return values

    def Upgrade_validate(self, actor: int, known: int, general: int, trait: Trait) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 301
            return 0
        self.refuel()  # line 299
        if general not in self.Upgrade_general_domain(actor):  # line 301
            return -1
        refusal = self.Upgrade_conditions_1(actor, general)  # line 299
        if refusal != 0:
            return refusal
        if known < 2:  # line 302
            return 0
        refusal_ = self.Upgrade_conditions_2(actor, general, trait)  # line 299
        if refusal_ != 0:
            return refusal_
        return 0

    def Upgrade_general_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 301
        self.refuel()  # line 299
        for general in self.Upgrade_general_domain(actor):  # line 301
            values.append(general)
            if len(values) > 100000:
                break
        return values

    def Upgrade_trait_choices(self, actor: int, general: int) -> list[Trait]:
        """The values of a field, up to one more than can be listed."""
        values: list[Trait] = []  # line 302
        for trait in EVERY_TRAIT:
            values.append(trait)
        return values

    def Rush_validate(self, actor: int, known: int, general: int, target: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 322
            return 0
        self.refuel()  # line 320
        if general not in self.Rush_general_domain(actor):  # line 322
            return -1
        refusal = self.Rush_conditions_1(actor, general)  # line 320
        if refusal != 0:
            return refusal
        if known < 2:  # line 323
            return 0
        self.refuel()  # line 320
        if target not in self.Rush_target_domain(actor, general):  # line 323
            return -2
        self.refuel()  # line 320
        refusal_ = self.Rush_conditions_2(actor, general, target)
        if refusal_ != 0:
            return refusal_
        return 0

    def Rush_general_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 322
        self.refuel()  # line 320
        for general in self.Rush_general_domain(actor):  # line 322
            values.append(general)
            if len(values) > 100000:
                break
        return values

    def Rush_target_choices(self, actor: int, general: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 323
        self.refuel()  # line 320
        for target in self.Rush_target_domain(actor, general):  # line 323
            values.append(target)
            if len(values) > 100000:
                break
        return values

    def Strike_validate(self, actor: int, known: int, general: int, target: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 341
            return 0
        self.refuel()  # line 339
        if general not in self.Strike_general_domain(actor):  # line 341
            return -1
        refusal = self.Strike_conditions_1(actor, general)  # line 339
        if refusal != 0:
            return refusal
        if known < 2:  # line 342
            return 0
        self.refuel()  # line 339
        if target not in self.Strike_target_domain(actor, general):  # line 342
            return -2
        return 0  # line 339

    def Strike_general_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 341
        self.refuel()  # line 339
        for general in self.Strike_general_domain(actor):  # line 341
            values.append(general)
            if len(values) > 100000:
                break
        return values

    def Strike_target_choices(self, actor: int, general: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 342
        self.refuel()  # line 339
        for target in self.Strike_target_domain(actor, general):  # line 342
            values.append(target)
            if len(values) > 100000:
                break
        return values

    def Aura_validate(self, actor: int, known: int, general: int, skill: Skill) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 349
            return 0
        self.refuel()  # line 347
        if general not in self.Aura_general_domain(actor):  # line 349
            return -1
        refusal = self.Aura_conditions_1(actor, general)  # line 347
        if refusal != 0:
            return refusal
        if known < 2:  # line 350
            return 0
        if skill not in [Skill.COMMAND, Skill.FORTIFY, Skill.WEAKEN]:
            return -2
        refusal_ = self.Aura_conditions_2(actor, general, skill)  # line 347
        if refusal_ != 0:
            return refusal_
        return 0

    def Aura_general_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 349
        self.refuel()  # line 347
        for general in self.Aura_general_domain(actor):  # line 349
            values.append(general)
            if len(values) > 100000:
                break
        return values

    def Aura_skill_choices(self, actor: int, general: int) -> list[Skill]:
        """The values of a field, up to one more than can be listed."""
        values: list[Skill] = []  # line 350
        for skill in [Skill.COMMAND, Skill.FORTIFY, Skill.WEAKEN]:
            values.append(skill)
        return values

    def Research_validate(self, actor: int, known: int, tech: Tech) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 357
            return 0
        refusal = self.Research_conditions_1(actor, tech)  # line 355
        if refusal != 0:
            return refusal
        return 0

    def Research_tech_choices(self, actor: int) -> list[Tech]:
        """The values of a field, up to one more than can be listed."""
        values: list[Tech] = []  # line 357
        for tech in EVERY_TECH:
            values.append(tech)
        return values

    def Launch_validate(self, actor: int, known: int, weapon: Weapon, target: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Launch_conditions_0(actor)  # line 377
        if refusal != 0:
            return refusal
        if known < 1:  # line 380
            return 0
        if weapon not in [Weapon.NUKE, Weapon.BOOST, Weapon.TIME_STOP]:
            return -1
        if known < 2:  # line 381
            return 0
        return 0  # line 377

    def Launch_weapon_choices(self, actor: int) -> list[Weapon]:
        """The values of a field, up to one more than can be listed."""
        values: list[Weapon] = []  # line 380
        for weapon in [Weapon.NUKE, Weapon.BOOST, Weapon.TIME_STOP]:
            values.append(weapon)
        return values

    def Launch_target_choices(self, actor: int, weapon: Weapon) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 381
        for target in EVERY_CELL:
            values.append(target)
        return values

    def Teleport_validate(self, actor: int, known: int, origin: Cell, target: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Teleport_conditions_0(actor)  # line 391
        if refusal != 0:
            return refusal
        if known < 1:  # line 394
            return 0
        self.refuel()  # line 391
        if origin not in self.Teleport_origin_domain(actor):  # line 394
            return -1
        if known < 2:  # line 395
            return 0
        self.refuel()  # line 391
        refusal_ = self.Teleport_conditions_2(actor, origin, target)
        if refusal_ != 0:
            return refusal_
        return 0

    def Teleport_origin_choices(self, actor: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 394
        self.refuel()  # line 391
        for origin in self.Teleport_origin_domain(actor):  # line 394
            values.append(origin)
            if len(values) > 100000:
                break
        return values

    def Teleport_target_choices(self, actor: int, origin: Cell) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 395
        for target in EVERY_CELL:
            values.append(target)
        return values

    def Recruit_validate(self, actor: int, known: int, cell: Cell) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Recruit_conditions_0(actor)  # line 404
        if refusal != 0:
            return refusal
        if known < 1:  # line 407
            return 0
        if cell not in self.Recruit_cell_domain(actor):
            return -1
        refusal_ = self.Recruit_conditions_1(actor, cell)  # line 404
        if refusal_ != 0:
            return refusal_
        return 0

    def Recruit_cell_choices(self, actor: int) -> list[Cell]:
        """The values of a field, up to one more than can be listed."""
        values: list[Cell] = []  # line 407
        for cell in sorted(self.Recruit_cell_domain(actor)):
            values.append(cell)
            if len(values) > 100000:
                break
        return values

    def EndTurn_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        return 0  # line 412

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
        if self.MoveArmy_conditions_0(actor) != 0:  # line 266
            return
        self.refuel()
        for origin in self.MoveArmy_origin_domain(actor):  # line 269
            self.count_tries(1)  # line 266
            for direction in EVERY_DIRECTION:  # line 270
                self.count_tries(1)  # line 266
                if self.MoveArmy_conditions_2(actor, origin, direction) != 0:
                    continue
                for count in self.MoveArmy_count_domain(actor, origin, direction):  # line 271
                    self.count_tries(1)  # line 266
                    self.count_tries(1)
                    if self.MoveArmy_conditions_3(actor, origin, direction, count) != 0:
                        continue
                    self.offer(0, (origin, direction, count))

    def MoveGeneral_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 292
        for general in self.MoveGeneral_general_domain(actor):  # line 294
            self.count_tries(1)  # line 292
            if self.MoveGeneral_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for target in sorted(self.MoveGeneral_target_domain(actor, general)):  # line 295
                self.count_tries(1)  # line 292
                self.count_tries(1)
                self.offer(1, (general, target))

    def Upgrade_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 299
        for general in self.Upgrade_general_domain(actor):  # line 301
            self.count_tries(1)  # line 299
            if self.Upgrade_conditions_1(actor, general) != 0:
                continue
            self.count_tries(3)
            for trait in EVERY_TRAIT:  # line 302
                if self.Upgrade_conditions_2(actor, general, trait) != 0:  # line 299
                    continue
                self.offer(2, (general, trait))

    def Rush_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 320
        for general in self.Rush_general_domain(actor):  # line 322
            self.count_tries(1)  # line 320
            if self.Rush_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for target in self.Rush_target_domain(actor, general):  # line 323
                self.count_tries(1)  # line 320
                self.count_tries(1)
                self.refuel()
                if self.Rush_conditions_2(actor, general, target) != 0:
                    continue
                self.offer(3, (general, target))

    def Strike_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 339
        for general in self.Strike_general_domain(actor):  # line 341
            self.count_tries(1)  # line 339
            if self.Strike_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for target in self.Strike_target_domain(actor, general):  # line 342
                self.count_tries(1)  # line 339
                self.count_tries(1)
                self.offer(4, (general, target))

    def Aura_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 347
        for general in self.Aura_general_domain(actor):  # line 349
            self.count_tries(1)  # line 347
            if self.Aura_conditions_1(actor, general) != 0:
                continue
            self.count_tries(3)
            for skill in [Skill.COMMAND, Skill.FORTIFY, Skill.WEAKEN]:  # line 350
                if self.Aura_conditions_2(actor, general, skill) != 0:  # line 347
                    continue
                self.offer(5, (general, skill))

    def Research_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(4)  # line 355
        for tech in EVERY_TECH:  # line 357
            if self.Research_conditions_1(actor, tech) != 0:  # line 355
                continue
            self.offer(6, (tech,))

    def Launch_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Launch_conditions_0(actor) != 0:  # line 377
            return
        self.count_tries(675)
        for weapon in [Weapon.NUKE, Weapon.BOOST, Weapon.TIME_STOP]:  # line 380
            for target in EVERY_CELL:  # line 381
                self.offer(7, (weapon, target))  # line 377

    def Teleport_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Teleport_conditions_0(actor) != 0:  # line 391
            return
        self.refuel()
        for origin in self.Teleport_origin_domain(actor):  # line 394
            self.count_tries(1)  # line 391
            self.count_tries(225)
            for target in EVERY_CELL:  # line 395
                self.refuel()  # line 391
                if self.Teleport_conditions_2(actor, origin, target) != 0:
                    continue
                self.offer(8, (origin, target))

    def Recruit_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Recruit_conditions_0(actor) != 0:  # line 404
            return
        for cell in sorted(self.Recruit_cell_domain(actor)):  # line 407
            self.count_tries(1)  # line 404
            self.count_tries(1)
            if self.Recruit_conditions_1(actor, cell) != 0:
                continue
            self.offer(9, (cell,))

    def EndTurn_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(1)  # line 412
        self.offer(10, ())

    def MoveArmy_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.MoveArmy_conditions_0(actor) != 0:  # line 266
            return False
        self.refuel()
        for origin in self.MoveArmy_origin_domain(actor):  # line 269
            self.count_tries(1)  # line 266
            for direction in EVERY_DIRECTION:  # line 270
                self.count_tries(1)  # line 266
                if self.MoveArmy_conditions_2(actor, origin, direction) != 0:
                    continue
                for count in self.MoveArmy_count_domain(actor, origin, direction):  # line 271
                    self.count_tries(1)  # line 266
                    self.count_tries(1)
                    if self.MoveArmy_conditions_3(actor, origin, direction, count) != 0:
                        continue
                    return True
        return False

    def MoveGeneral_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 292
        for general in self.MoveGeneral_general_domain(actor):  # line 294
            self.count_tries(1)  # line 292
            if self.MoveGeneral_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for _target in sorted(self.MoveGeneral_target_domain(actor, general)):  # line 295
                self.count_tries(1)  # line 292
                self.count_tries(1)
                return True
        return False

    def Upgrade_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 299
        for general in self.Upgrade_general_domain(actor):  # line 301
            self.count_tries(1)  # line 299
            if self.Upgrade_conditions_1(actor, general) != 0:
                continue
            for trait in EVERY_TRAIT:  # line 302
                self.count_tries(1)  # line 299
                if self.Upgrade_conditions_2(actor, general, trait) != 0:
                    continue
                return True
        return False

    def Rush_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 320
        for general in self.Rush_general_domain(actor):  # line 322
            self.count_tries(1)  # line 320
            if self.Rush_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for target in self.Rush_target_domain(actor, general):  # line 323
                self.count_tries(1)  # line 320
                self.count_tries(1)
                self.refuel()
                if self.Rush_conditions_2(actor, general, target) != 0:
                    continue
                return True
        return False

    def Strike_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 339
        for general in self.Strike_general_domain(actor):  # line 341
            self.count_tries(1)  # line 339
            if self.Strike_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for _target in self.Strike_target_domain(actor, general):  # line 342
                self.count_tries(1)  # line 339
                self.count_tries(1)
                return True
        return False

    def Aura_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 347
        for general in self.Aura_general_domain(actor):  # line 349
            self.count_tries(1)  # line 347
            if self.Aura_conditions_1(actor, general) != 0:
                continue
            for skill in [Skill.COMMAND, Skill.FORTIFY, Skill.WEAKEN]:  # line 350
                self.count_tries(1)  # line 347
                if self.Aura_conditions_2(actor, general, skill) != 0:
                    continue
                return True
        return False

    def Research_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for tech in EVERY_TECH:  # line 357
            self.count_tries(1)  # line 355
            if self.Research_conditions_1(actor, tech) != 0:
                continue
            return True
        return False

    def Launch_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Launch_conditions_0(actor) != 0:  # line 377
            return False
        for _weapon in [Weapon.NUKE, Weapon.BOOST, Weapon.TIME_STOP]:  # line 380
            for _target in EVERY_CELL:  # line 381
                self.count_tries(1)  # line 377
                return True
        return False

    def Teleport_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Teleport_conditions_0(actor) != 0:  # line 391
            return False
        self.refuel()
        for origin in self.Teleport_origin_domain(actor):  # line 394
            self.count_tries(1)  # line 391
            for target in EVERY_CELL:  # line 395
                self.count_tries(1)  # line 391
                self.refuel()
                if self.Teleport_conditions_2(actor, origin, target) != 0:
                    continue
                return True
        return False

    def Recruit_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Recruit_conditions_0(actor) != 0:  # line 404
            return False
        for cell in sorted(self.Recruit_cell_domain(actor)):  # line 407
            self.count_tries(1)  # line 404
            self.count_tries(1)
            if self.Recruit_conditions_1(actor, cell) != 0:
                continue
            return True
        return False

    def EndTurn_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.count_tries(1)  # line 412
        return True

    def MoveArmy_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[0].clear()  # line 266
        if self.MoveArmy_conditions_0(actor) != 0:
            return 0
        self.refuel()
        for origin in self.MoveArmy_origin_domain(actor):  # line 269
            self.count_tries(1)  # line 266
            for direction in EVERY_DIRECTION:  # line 270
                self.count_tries(1)  # line 266
                if self.MoveArmy_conditions_2(actor, origin, direction) != 0:
                    continue
                for count in self.MoveArmy_count_domain(actor, origin, direction):  # line 271
                    self.count_tries(1)  # line 266
                    self.run.prefixes[0].append((origin, direction, count))
        number = len(self.run.prefixes[0])
        return number * 1

    def MoveGeneral_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[1].clear()  # line 292
        self.refuel()
        for general in self.MoveGeneral_general_domain(actor):  # line 294
            self.count_tries(1)  # line 292
            if self.MoveGeneral_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for target in sorted(self.MoveGeneral_target_domain(actor, general)):  # line 295
                self.count_tries(1)  # line 292
                self.run.prefixes[1].append((general, target))
        number = len(self.run.prefixes[1])
        return number * 1

    def Upgrade_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[2].clear()  # line 299
        self.refuel()
        for general in self.Upgrade_general_domain(actor):  # line 301
            self.count_tries(1)  # line 299
            if self.Upgrade_conditions_1(actor, general) != 0:
                continue
            self.run.prefixes[2].append((general,))
        number = len(self.run.prefixes[2])
        return number * 3

    def Rush_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[3].clear()  # line 320
        self.refuel()
        for general in self.Rush_general_domain(actor):  # line 322
            self.count_tries(1)  # line 320
            if self.Rush_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for target in self.Rush_target_domain(actor, general):  # line 323
                self.count_tries(1)  # line 320
                self.run.prefixes[3].append((general, target))
        number = len(self.run.prefixes[3])
        return number * 1

    def Strike_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[4].clear()  # line 339
        self.refuel()
        for general in self.Strike_general_domain(actor):  # line 341
            self.count_tries(1)  # line 339
            if self.Strike_conditions_1(actor, general) != 0:
                continue
            self.refuel()
            for target in self.Strike_target_domain(actor, general):  # line 342
                self.count_tries(1)  # line 339
                self.run.prefixes[4].append((general, target))
        number = len(self.run.prefixes[4])
        return number * 1

    def Aura_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[5].clear()  # line 347
        self.refuel()
        for general in self.Aura_general_domain(actor):  # line 349
            self.count_tries(1)  # line 347
            if self.Aura_conditions_1(actor, general) != 0:
                continue
            self.run.prefixes[5].append((general,))
        number = len(self.run.prefixes[5])
        return number * 3

    def Research_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 4  # line 355

    def Launch_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.Launch_conditions_0(actor) != 0:  # line 377
            return 0
        return 1 * 675

    def Teleport_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[8].clear()  # line 391
        if self.Teleport_conditions_0(actor) != 0:
            return 0
        self.refuel()
        for origin in self.Teleport_origin_domain(actor):  # line 394
            self.count_tries(1)  # line 391
            self.run.prefixes[8].append((origin,))
        number = len(self.run.prefixes[8])
        return number * 225

    def Recruit_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[9].clear()  # line 404
        if self.Recruit_conditions_0(actor) != 0:
            return 0
        for cell in sorted(self.Recruit_cell_domain(actor)):  # line 407
            self.count_tries(1)  # line 404
            self.run.prefixes[9].append((cell,))
        number = len(self.run.prefixes[9])
        return number * 1

    def EndTurn_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 1  # line 412

    def MoveArmy_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        origin, direction, count = self.run.prefixes[0][number]  # line 266
        if self.MoveArmy_conditions_3(actor, origin, direction, count) != 0:
            return False
        self.pick(0, (origin, direction, count))
        return True

    def MoveGeneral_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        general, target = self.run.prefixes[1][number]  # line 292
        self.pick(1, (general, target))
        return True

    def Upgrade_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (general,) = self.run.prefixes[2][number // 3]  # line 299
        trait: Trait = EVERY_TRAIT[number % 3]  # line 302
        if self.Upgrade_conditions_2(actor, general, trait) != 0:  # line 299
            return False
        self.pick(2, (general, trait))
        return True

    def Rush_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        general, target = self.run.prefixes[3][number]  # line 320
        self.refuel()
        if self.Rush_conditions_2(actor, general, target) != 0:
            return False
        self.pick(3, (general, target))
        return True

    def Strike_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        general, target = self.run.prefixes[4][number]  # line 339
        self.pick(4, (general, target))
        return True

    def Aura_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (general,) = self.run.prefixes[5][number // 3]  # line 347
        skill: Skill = [Skill.COMMAND, Skill.FORTIFY, Skill.WEAKEN][number % 3]  # line 350
        if self.Aura_conditions_2(actor, general, skill) != 0:  # line 347
            return False
        self.pick(5, (general, skill))
        return True

    def Research_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        tech: Tech = EVERY_TECH[number]  # line 357
        if self.Research_conditions_1(actor, tech) != 0:  # line 355
            return False
        self.pick(6, (tech,))
        return True

    def Launch_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        weapon: Weapon = [Weapon.NUKE, Weapon.BOOST, Weapon.TIME_STOP][number // 225]  # line 380
        target: Cell = EVERY_CELL[number % 225]  # line 381
        self.pick(7, (weapon, target))  # line 377
        return True

    def Teleport_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (origin,) = self.run.prefixes[8][number // 225]  # line 391
        target: Cell = EVERY_CELL[number % 225]  # line 395
        self.refuel()  # line 391
        if self.Teleport_conditions_2(actor, origin, target) != 0:
            return False
        self.pick(8, (origin, target))
        return True

    def Recruit_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (cell,) = self.run.prefixes[9][number]  # line 404
        if self.Recruit_conditions_1(actor, cell) != 0:
            return False
        self.pick(9, (cell,))
        return True

    def EndTurn_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(10, ())  # line 412
        return True

    def MoveArmy_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.MoveArmy_conditions_0(actor) != 0:  # line 266
            return False
        self.refuel()
        movearmy_origin_domain: list[Cell] = self.MoveArmy_origin_domain(actor)  # line 269
        if len(movearmy_origin_domain) == 0:
            return False
        number = self.run.policy.below(len(movearmy_origin_domain))
        origin: Cell = movearmy_origin_domain[number]
        number_ = self.run.policy.below(4)  # line 270
        direction: Direction = EVERY_DIRECTION[number_]
        if self.MoveArmy_conditions_2(actor, origin, direction) != 0:  # line 266
            return False
        movearmy_count_domain: list[int] = self.MoveArmy_count_domain(actor, origin, direction)  # line 271
        if len(movearmy_count_domain) == 0:
            return False
        number_2 = self.run.policy.below(len(movearmy_count_domain))
        count = movearmy_count_domain[number_2]
        if self.MoveArmy_conditions_3(actor, origin, direction, count) != 0:  # line 266
            return False
        self.pick(0, (origin, direction, count))
        return True

    def MoveGeneral_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 292
        movegeneral_general_domain: list[int] = self.MoveGeneral_general_domain(actor)  # line 294
        if len(movegeneral_general_domain) == 0:
            return False
        number = self.run.policy.below(len(movegeneral_general_domain))
        general = movegeneral_general_domain[number]
        if self.MoveGeneral_conditions_1(actor, general) != 0:  # line 292
            return False
        self.refuel()
        movegeneral_target_domain: set[Cell] = self.MoveGeneral_target_domain(actor, general)  # line 295
        if len(movegeneral_target_domain) == 0:
            return False
        number_ = self.run.policy.below(len(movegeneral_target_domain))
        target: Cell = sorted(movegeneral_target_domain)[number_]
        self.pick(1, (general, target))  # line 292
        return True

    def Upgrade_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 299
        upgrade_general_domain: list[int] = self.Upgrade_general_domain(actor)  # line 301
        if len(upgrade_general_domain) == 0:
            return False
        number = self.run.policy.below(len(upgrade_general_domain))
        general = upgrade_general_domain[number]
        if self.Upgrade_conditions_1(actor, general) != 0:  # line 299
            return False
        number_ = self.run.policy.below(3)  # line 302
        trait: Trait = EVERY_TRAIT[number_]
        if self.Upgrade_conditions_2(actor, general, trait) != 0:  # line 299
            return False
        self.pick(2, (general, trait))
        return True

    def Rush_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 320
        rush_general_domain: list[int] = self.Rush_general_domain(actor)  # line 322
        if len(rush_general_domain) == 0:
            return False
        number = self.run.policy.below(len(rush_general_domain))
        general = rush_general_domain[number]
        if self.Rush_conditions_1(actor, general) != 0:  # line 320
            return False
        self.refuel()
        rush_target_domain: list[Cell] = self.Rush_target_domain(actor, general)  # line 323
        if len(rush_target_domain) == 0:
            return False
        number_ = self.run.policy.below(len(rush_target_domain))
        target: Cell = rush_target_domain[number_]
        self.refuel()  # line 320
        if self.Rush_conditions_2(actor, general, target) != 0:
            return False
        self.pick(3, (general, target))
        return True

    def Strike_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 339
        strike_general_domain: list[int] = self.Strike_general_domain(actor)  # line 341
        if len(strike_general_domain) == 0:
            return False
        number = self.run.policy.below(len(strike_general_domain))
        general = strike_general_domain[number]
        if self.Strike_conditions_1(actor, general) != 0:  # line 339
            return False
        self.refuel()
        strike_target_domain: list[Cell] = self.Strike_target_domain(actor, general)  # line 342
        if len(strike_target_domain) == 0:
            return False
        number_ = self.run.policy.below(len(strike_target_domain))
        target: Cell = strike_target_domain[number_]
        self.pick(4, (general, target))  # line 339
        return True

    def Aura_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 347
        aura_general_domain: list[int] = self.Aura_general_domain(actor)  # line 349
        if len(aura_general_domain) == 0:
            return False
        number = self.run.policy.below(len(aura_general_domain))
        general = aura_general_domain[number]
        if self.Aura_conditions_1(actor, general) != 0:  # line 347
            return False
        number_ = self.run.policy.below(3)  # line 350
        skill: Skill = [Skill.COMMAND, Skill.FORTIFY, Skill.WEAKEN][number_]
        if self.Aura_conditions_2(actor, general, skill) != 0:  # line 347
            return False
        self.pick(5, (general, skill))
        return True

    def Research_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        number = self.run.policy.below(4)  # line 357
        tech: Tech = EVERY_TECH[number]
        if self.Research_conditions_1(actor, tech) != 0:  # line 355
            return False
        self.pick(6, (tech,))
        return True

    def Launch_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Launch_conditions_0(actor) != 0:  # line 377
            return False
        number = self.run.policy.below(3)  # line 380
        weapon: Weapon = [Weapon.NUKE, Weapon.BOOST, Weapon.TIME_STOP][number]
        number_ = self.run.policy.below(225)  # line 381
        target: Cell = EVERY_CELL[number_]
        self.pick(7, (weapon, target))  # line 377
        return True

    def Teleport_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Teleport_conditions_0(actor) != 0:  # line 391
            return False
        self.refuel()
        teleport_origin_domain: list[Cell] = self.Teleport_origin_domain(actor)  # line 394
        if len(teleport_origin_domain) == 0:
            return False
        number = self.run.policy.below(len(teleport_origin_domain))
        origin: Cell = teleport_origin_domain[number]
        number_ = self.run.policy.below(225)  # line 395
        target: Cell = EVERY_CELL[number_]
        self.refuel()  # line 391
        if self.Teleport_conditions_2(actor, origin, target) != 0:
            return False
        self.pick(8, (origin, target))
        return True

    def Recruit_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Recruit_conditions_0(actor) != 0:  # line 404
            return False
        recruit_cell_domain: set[Cell] = self.Recruit_cell_domain(actor)  # line 407
        if len(recruit_cell_domain) == 0:
            return False
        number = self.run.policy.below(len(recruit_cell_domain))
        cell: Cell = sorted(recruit_cell_domain)[number]
        if self.Recruit_conditions_1(actor, cell) != 0:  # line 404
            return False
        self.pick(9, (cell,))
        return True

    def EndTurn_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.pick(10, ())  # line 412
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
        "other's main general wins.\n\nA cell's x is its row and y its column."
    ),
    file="generals.rule",
    fingerprint="70c86ce5c3aa16405dcb8cbb72ab06ac2e9b57fd7d119ef137d7208fcd619ef9",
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
            listed=True, field_lines=(269, 270, 271), domain_limits=(225, 4, 3)
        ),
        rt.ActionInfo(
            name="MoveGeneral", type=MOVEGENERAL_TYPE,
            doc="Walk a general over the player's own land. No soldiers go with it.",
            listed=True, field_lines=(294, 295), domain_limits=(None, 225)
        ),
        rt.ActionInfo(
            name="Upgrade", type=UPGRADE_TYPE,
            doc="Raise one trait of a general by one rung. More mobility can be used at once.",
            listed=True, field_lines=(301, 302), domain_limits=(None, 3)
        ),
        rt.ActionInfo(
            name="Rush", type=RUSH_TYPE,
            doc=(
                "A general jumps with all but one of its soldiers. It may fight only an "
                "enemy, and only if it wins."
            ),
            listed=True, field_lines=(322, 323), domain_limits=(None, None)
        ),
        rt.ActionInfo(
            name="Strike", type=STRIKE_TYPE,
            doc="Kill up to 20 soldiers on any cell near a general, whoever owns them.",
            listed=True, field_lines=(341, 342), domain_limits=(None, None)
        ),
        rt.ActionInfo(
            name="Aura", type=AURA_TYPE,
            doc=(
                "For ten rounds, raise the attack or defence of friends near a general, or "
                "lower both for all others."
            ),
            listed=True, field_lines=(349, 350), domain_limits=(None, 3)
        ),
        rt.ActionInfo(
            name="Research", type=RESEARCH_TYPE,
            doc=("Buy the next level of a technology. Weapons can first be used ten rounds " "later."),
            listed=True, field_lines=(357,), domain_limits=(4,)
        ),
        rt.ActionInfo(
            name="Launch", type=LAUNCH_TYPE,
            doc=(
                "Nuke, boost or stop time on a cell and those around it. A nuke halves a "
                "main's army, and erases all else."
            ),
            listed=True, field_lines=(380, 381), domain_limits=(3, 225)
        ),
        rt.ActionInfo(
            name="Teleport", type=TELEPORT_TYPE,
            doc=("Send all but one soldier of a cell anywhere. Whatever army stood there is " "erased."),
            listed=True, field_lines=(394, 395), domain_limits=(225, 225)
        ),
        rt.ActionInfo(
            name="Recruit", type=RECRUIT_TYPE,
            doc=(
                "Place a new sub-general on the player's own land. The player's own time stop "
                "does not prevent it."
            ),
            listed=True, field_lines=(407,), domain_limits=(225,)
        ),
        rt.ActionInfo(
            name="EndTurn", type=ENDTURN_TYPE,
            doc="After player 1's turn, the round is updated.",
            listed=True, field_lines=(), domain_limits=()
        )
    ),
    secret_fields={},
    refusals=(
        ("no army move is left", 268),
        ("the army cannot enter that cell", 273),
        ("at least one soldier must move", 274),
        ("that trait cannot be raised", 304),
        ("the general has too few soldiers", 326),
        ("the general cannot enter that cell", 327),
        ("the rush would not win", 330),
        ("the player has that already", 359),
        ("the army cannot enter that cell", 396),
        ("the cell is frozen", 408), ("there are not enough coins", 261), ("a well has no skills", 312),
        ("the skill is cooling down", 313), ("the player has no weapons", 370),
        ("the weapons are cooling down", 371),
        ("there is no such General", 294), ("there is no such General", 301),
        ("there is no such General", 322), ("there is no such General", 341),
        ("there is no such General", 349)
    ),
    draws=(
        ("cell", CELL_TYPE), ("soldiers", types.Int(3, 20)), ("ground", TERRAIN_TYPE), ("home", CELL_TYPE),
        ("closer", CELL_TYPE)
    ),
    texts=("", "M", "MAIN", "Players", "S", "SUB", "W", "WELL", "coins", "land", "moves left", "soldiers"),
    hooks=("display",),
    endings=("main_captured", "round_limit"),
    marked_lines=(), teams=((0,), (1,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    268: 0, 269: 5, 271: 0, 272: 112, 273: 113, 274: 114, 275: 115, 276: 116, 277: 117, 278: 118, 279: 140,
    280: 141, 282: 142, 283: 143, 284: 144, 290: 145, 291: 146, 296: 149, 298: 150, 300: 151, 302: 152,
    307: 153, 309: 0, 310: 156, 318: 0, 320: 160, 322: 161, 325: 162, 326: 163, 328: 164, 335: 165, 336: 166,
    338: 167, 342: 168, 343: 169, 344: 170, 346: 171, 347: 172, 348: 173, 349: 174, 350: 175, 351: 176,
    352: 177, 353: 178, 354: 179, 356: 0, 357: 182, 358: 183, 360: 184, 366: 185, 367: 186, 369: 0, 370: 189,
    378: 0, 380: 193, 385: 0, 386: 196, 391: 0, 393: 200, 405: 0, 406: 207, 407: 208, 408: 209, 410: 0,
    412: 213, 415: 214, 416: 215, 417: 216, 419: 0, 421: 222, 422: 223, 424: 224, 425: 225, 426: 226,
    429: 227, 430: 228, 431: 229, 432: 230, 433: 231, 443: 235, 444: 236, 446: 0, 447: 239, 452: 0, 453: 241,
    454: 242, 455: 243, 456: 244, 459: 0, 460: 246, 467: 247, 468: 248, 470: 249, 471: 250, 473: 0, 474: 254,
    476: 0, 477: 258, 479: 0, 480: 261, 482: 0, 485: 264, 496: 0, 497: 268, 499: 0, 502: 272, 505: 273,
    507: 0, 510: 274, 512: 0, 518: 272, 521: 275, 522: 276, 525: 277, 528: 278, 529: 279, 533: 0, 534: 281,
    536: 0, 537: 269, 545: 0, 546: 271, 553: 0, 555: 283, 556: 285, 557: 286, 566: 0, 567: 294, 569: 0,
    573: 296, 579: 297, 581: 0, 582: 294, 599: 0, 600: 295, 605: 0, 606: 301, 608: 0, 611: 303, 617: 304,
    619: 305, 622: 0, 626: 303, 632: 306, 635: 307, 636: 308, 649: 309, 651: 0, 652: 301, 663: 0, 664: 312,
    666: 313, 668: 314, 671: 0, 674: 317, 677: 318, 679: 0, 680: 322, 682: 324, 685: 325, 688: 326, 690: 0,
    693: 325, 696: 327, 706: 330, 711: 0, 717: 325, 720: 331, 721: 332, 722: 333, 723: 0, 724: 335, 725: 336,
    726: 337, 728: 0, 729: 322, 740: 0, 741: 323, 751: 0, 752: 341, 754: 343, 757: 0, 761: 344, 762: 345,
    764: 0, 765: 341, 776: 0, 777: 342, 787: 0, 788: 349, 790: 0, 793: 351, 796: 0, 802: 352, 803: 353,
    805: 0, 806: 349, 817: 0, 818: 358, 819: 359, 821: 360, 824: 0, 828: 358, 829: 361, 832: 362, 835: 363,
    836: 364, 837: 365, 842: 366, 843: 367, 845: 0, 846: 370, 848: 371, 850: 0, 853: 374, 854: 375, 858: 0,
    859: 379, 862: 0, 868: 382, 869: 383, 870: 384, 875: 385, 879: 386, 880: 387, 883: 388, 885: 389, 892: 0,
    893: 393, 896: 0, 899: 396, 909: 0, 913: 399, 914: 400, 915: 401, 916: 402, 918: 0, 919: 394, 927: 0,
    928: 406, 931: 0, 934: 408, 936: 0, 942: 409, 945: 410, 949: 0, 950: 407, 952: 0, 954: 414, 955: 415,
    956: 416, 957: 417, 958: 418, 960: 0, 964: 422, 966: 423, 967: 424, 968: 425, 973: 426, 974: 427,
    984: 428, 988: 429, 990: 430, 993: 431, 998: 432, 999: 433, 1000: 434, 1002: 435, 1003: 436, 1005: 0,
    1006: 439, 1013: 440, 1016: 441, 1017: 442, 1019: 443, 1023: 444, 1027: 445, 1030: 446, 1039: 0,
    1040: 452, 1046: 0, 1048: 456, 1049: 457, 1051: 458, 1055: 462, 1056: 463, 1070: 462, 1071: 466,
    1075: 454, 1077: 0, 1078: 469, 1079: 470, 1081: 471, 1090: 474, 1092: 475, 1093: 476, 1102: 477,
    1106: 478, 1107: 479, 1118: 0, 1209: 266, 1212: 269, 1214: 266, 1215: 269, 1217: 270, 1219: 266,
    1222: 271, 1224: 266, 1229: 0, 1231: 269, 1232: 266, 1233: 269, 1239: 0, 1241: 270, 1246: 0, 1248: 271,
    1255: 0, 1257: 294, 1259: 292, 1260: 294, 1262: 292, 1265: 295, 1267: 292, 1268: 295, 1270: 292, 1272: 0,
    1274: 294, 1275: 292, 1276: 294, 1282: 0, 1284: 295, 1285: 292, 1286: 295, 1292: 0, 1294: 301, 1296: 299,
    1297: 301, 1299: 299, 1302: 302, 1304: 299, 1309: 0, 1311: 301, 1312: 299, 1313: 301, 1319: 0, 1321: 302,
    1326: 0, 1328: 322, 1330: 320, 1331: 322, 1333: 320, 1336: 323, 1338: 320, 1339: 323, 1341: 320, 1347: 0,
    1349: 322, 1350: 320, 1351: 322, 1357: 0, 1359: 323, 1360: 320, 1361: 323, 1367: 0, 1369: 341, 1371: 339,
    1372: 341, 1374: 339, 1377: 342, 1379: 339, 1380: 342, 1382: 339, 1384: 0, 1386: 341, 1387: 339,
    1388: 341, 1394: 0, 1396: 342, 1397: 339, 1398: 342, 1404: 0, 1406: 349, 1408: 347, 1409: 349, 1411: 347,
    1414: 350, 1418: 347, 1423: 0, 1425: 349, 1426: 347, 1427: 349, 1433: 0, 1435: 350, 1440: 0, 1442: 357,
    1444: 355, 1449: 0, 1451: 357, 1456: 0, 1458: 377, 1461: 380, 1465: 381, 1467: 377, 1469: 0, 1471: 380,
    1476: 0, 1478: 381, 1483: 0, 1485: 391, 1488: 394, 1490: 391, 1491: 394, 1493: 395, 1495: 391, 1501: 0,
    1503: 394, 1504: 391, 1505: 394, 1511: 0, 1513: 395, 1518: 0, 1520: 404, 1523: 407, 1527: 404, 1532: 0,
    1534: 407, 1541: 0, 1543: 412, 1545: 0, 1547: 254, 1560: 0, 1562: 254, 1598: 0, 1600: 254, 1700: 0,
    1702: 254, 1750: 0, 1752: 266, 1755: 269, 1756: 266, 1757: 270, 1758: 266, 1761: 271, 1762: 266, 1768: 0,
    1770: 292, 1771: 294, 1772: 292, 1776: 295, 1777: 292, 1781: 0, 1783: 299, 1784: 301, 1785: 299,
    1789: 302, 1790: 299, 1794: 0, 1796: 320, 1797: 322, 1798: 320, 1802: 323, 1803: 320, 1810: 0, 1812: 339,
    1813: 341, 1814: 339, 1818: 342, 1819: 339, 1823: 0, 1825: 347, 1826: 349, 1827: 347, 1831: 350,
    1832: 347, 1836: 0, 1838: 355, 1839: 357, 1840: 355, 1844: 0, 1846: 377, 1849: 380, 1850: 381, 1851: 377,
    1853: 0, 1855: 391, 1858: 394, 1859: 391, 1861: 395, 1862: 391, 1867: 0, 1869: 404, 1871: 407, 1872: 404,
    1878: 0, 1880: 412, 1883: 0, 1885: 266, 1888: 269, 1889: 266, 1890: 270, 1891: 266, 1894: 271, 1895: 266,
    1902: 0, 1904: 292, 1905: 294, 1906: 292, 1910: 295, 1911: 292, 1916: 0, 1918: 299, 1919: 301, 1920: 299,
    1923: 302, 1924: 299, 1930: 0, 1932: 320, 1933: 322, 1934: 320, 1938: 323, 1939: 320, 1947: 0, 1949: 339,
    1950: 341, 1951: 339, 1955: 342, 1956: 339, 1961: 0, 1963: 347, 1964: 349, 1965: 347, 1968: 350,
    1969: 347, 1975: 0, 1977: 357, 1978: 355, 1984: 0, 1986: 377, 1988: 380, 1989: 381, 1990: 377, 1994: 0,
    1996: 391, 1999: 394, 2000: 391, 2001: 395, 2002: 391, 2009: 0, 2011: 404, 2013: 407, 2014: 404, 2021: 0,
    2023: 412, 2026: 0, 2028: 266, 2032: 269, 2033: 266, 2034: 270, 2035: 266, 2038: 271, 2039: 266, 2044: 0,
    2046: 292, 2048: 294, 2049: 292, 2053: 295, 2054: 292, 2059: 0, 2061: 299, 2063: 301, 2064: 299, 2071: 0,
    2073: 320, 2075: 322, 2076: 320, 2080: 323, 2081: 320, 2086: 0, 2088: 339, 2090: 341, 2091: 339,
    2095: 342, 2096: 339, 2101: 0, 2103: 347, 2105: 349, 2106: 347, 2113: 0, 2115: 355, 2117: 0, 2119: 377,
    2123: 0, 2125: 391, 2129: 394, 2130: 391, 2135: 0, 2137: 404, 2140: 407, 2141: 404, 2146: 0, 2148: 412,
    2150: 0, 2152: 266, 2158: 0, 2160: 292, 2164: 0, 2166: 299, 2167: 302, 2168: 299, 2173: 0, 2175: 320,
    2182: 0, 2184: 339, 2188: 0, 2190: 347, 2191: 350, 2192: 347, 2197: 0, 2199: 357, 2200: 355, 2205: 0,
    2207: 380, 2208: 381, 2209: 377, 2212: 0, 2214: 391, 2215: 395, 2216: 391, 2222: 0, 2224: 404, 2230: 0,
    2232: 412, 2235: 0, 2237: 266, 2240: 269, 2245: 270, 2247: 266, 2249: 271, 2254: 266, 2259: 0, 2261: 292,
    2262: 294, 2267: 292, 2270: 295, 2275: 292, 2278: 0, 2280: 299, 2281: 301, 2286: 299, 2288: 302,
    2290: 299, 2295: 0, 2297: 320, 2298: 322, 2303: 320, 2306: 323, 2311: 320, 2317: 0, 2319: 339, 2320: 341,
    2325: 339, 2328: 342, 2333: 339, 2336: 0, 2338: 347, 2339: 349, 2344: 347, 2346: 350, 2348: 347, 2353: 0,
    2355: 357, 2357: 355, 2362: 0, 2364: 377, 2366: 380, 2368: 381, 2370: 377, 2373: 0, 2375: 391, 2378: 394,
    2383: 395, 2385: 391, 2391: 0, 2393: 404, 2395: 407, 2400: 404, 2405: 0, 2407: 412
}
