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
        self.emit(0, BoardEvent(Tiling.SQUARES, HEIGHT, WIDTH, False, "", ""))  # line 466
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
        "other's main general wins.\n\nA turn is any number of commands. A cell's x is "
        "its row and y its column."
    ),
    file="generals.rule",
    fingerprint="500652c8dc03086cf9254998c7be13c4870ba4f647fafdcedce3ac94d0ac45a9",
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
    476: 0, 477: 255, 479: 0, 480: 258, 482: 0, 485: 261, 496: 0, 497: 265, 499: 0, 502: 269, 505: 270,
    507: 0, 510: 271, 512: 0, 518: 269, 521: 272, 522: 273, 525: 274, 528: 275, 529: 276, 533: 0, 534: 278,
    536: 0, 537: 266, 545: 0, 546: 268, 553: 0, 555: 280, 556: 282, 557: 283, 566: 0, 567: 291, 569: 0,
    573: 293, 579: 294, 581: 0, 582: 291, 599: 0, 600: 292, 605: 0, 606: 298, 608: 0, 611: 300, 617: 301,
    619: 302, 622: 0, 626: 300, 632: 303, 635: 304, 636: 305, 649: 306, 651: 0, 652: 298, 663: 0, 664: 309,
    666: 310, 668: 311, 671: 0, 674: 314, 677: 315, 679: 0, 680: 319, 682: 321, 685: 322, 688: 323, 690: 0,
    693: 322, 696: 324, 706: 327, 711: 0, 717: 322, 720: 328, 721: 329, 722: 330, 723: 0, 724: 332, 725: 333,
    726: 334, 728: 0, 729: 319, 740: 0, 741: 320, 751: 0, 752: 338, 754: 340, 757: 0, 761: 341, 762: 342,
    764: 0, 765: 338, 776: 0, 777: 339, 787: 0, 788: 346, 790: 0, 793: 348, 796: 0, 802: 349, 803: 350,
    805: 0, 806: 346, 817: 0, 818: 355, 819: 356, 821: 357, 824: 0, 828: 355, 829: 358, 832: 359, 835: 360,
    836: 361, 837: 362, 842: 363, 843: 364, 845: 0, 846: 367, 848: 368, 850: 0, 853: 371, 854: 372, 858: 0,
    859: 376, 862: 0, 868: 379, 869: 380, 870: 381, 875: 382, 879: 383, 880: 384, 883: 385, 885: 386, 892: 0,
    893: 390, 896: 0, 899: 393, 909: 0, 913: 396, 914: 397, 915: 398, 916: 399, 918: 0, 919: 391, 927: 0,
    928: 403, 931: 0, 934: 405, 936: 0, 942: 406, 945: 407, 949: 0, 950: 404, 952: 0, 954: 411, 955: 412,
    956: 413, 957: 414, 958: 415, 960: 0, 964: 419, 966: 420, 967: 421, 968: 422, 973: 423, 974: 424,
    984: 425, 988: 426, 990: 427, 993: 428, 998: 429, 999: 430, 1000: 431, 1002: 432, 1003: 433, 1005: 0,
    1006: 436, 1013: 437, 1016: 438, 1017: 439, 1019: 440, 1023: 441, 1027: 442, 1030: 443, 1039: 0,
    1040: 449, 1046: 0, 1048: 453, 1049: 454, 1051: 455, 1055: 459, 1056: 460, 1070: 459, 1071: 463,
    1075: 451, 1077: 0, 1078: 466, 1079: 467, 1081: 468, 1090: 471, 1092: 472, 1093: 473, 1102: 474,
    1106: 475, 1107: 476, 1118: 0, 1209: 263, 1212: 266, 1214: 263, 1215: 266, 1217: 267, 1219: 263,
    1222: 268, 1224: 263, 1229: 0, 1231: 266, 1232: 263, 1233: 266, 1239: 0, 1241: 267, 1246: 0, 1248: 268,
    1255: 0, 1257: 291, 1259: 289, 1260: 291, 1262: 289, 1265: 292, 1267: 289, 1268: 292, 1270: 289, 1272: 0,
    1274: 291, 1275: 289, 1276: 291, 1282: 0, 1284: 292, 1285: 289, 1286: 292, 1292: 0, 1294: 298, 1296: 296,
    1297: 298, 1299: 296, 1302: 299, 1304: 296, 1309: 0, 1311: 298, 1312: 296, 1313: 298, 1319: 0, 1321: 299,
    1326: 0, 1328: 319, 1330: 317, 1331: 319, 1333: 317, 1336: 320, 1338: 317, 1339: 320, 1341: 317, 1347: 0,
    1349: 319, 1350: 317, 1351: 319, 1357: 0, 1359: 320, 1360: 317, 1361: 320, 1367: 0, 1369: 338, 1371: 336,
    1372: 338, 1374: 336, 1377: 339, 1379: 336, 1380: 339, 1382: 336, 1384: 0, 1386: 338, 1387: 336,
    1388: 338, 1394: 0, 1396: 339, 1397: 336, 1398: 339, 1404: 0, 1406: 346, 1408: 344, 1409: 346, 1411: 344,
    1414: 347, 1418: 344, 1423: 0, 1425: 346, 1426: 344, 1427: 346, 1433: 0, 1435: 347, 1440: 0, 1442: 354,
    1444: 352, 1449: 0, 1451: 354, 1456: 0, 1458: 374, 1461: 377, 1465: 378, 1467: 374, 1469: 0, 1471: 377,
    1476: 0, 1478: 378, 1483: 0, 1485: 388, 1488: 391, 1490: 388, 1491: 391, 1493: 392, 1495: 388, 1501: 0,
    1503: 391, 1504: 388, 1505: 391, 1511: 0, 1513: 392, 1518: 0, 1520: 401, 1523: 404, 1527: 401, 1532: 0,
    1534: 404, 1541: 0, 1543: 409, 1545: 0, 1547: 254, 1560: 0, 1562: 254, 1598: 0, 1600: 254, 1700: 0,
    1702: 254, 1750: 0, 1752: 263, 1755: 266, 1756: 263, 1757: 267, 1758: 263, 1761: 268, 1762: 263, 1768: 0,
    1770: 289, 1771: 291, 1772: 289, 1776: 292, 1777: 289, 1781: 0, 1783: 296, 1784: 298, 1785: 296,
    1789: 299, 1790: 296, 1794: 0, 1796: 317, 1797: 319, 1798: 317, 1802: 320, 1803: 317, 1810: 0, 1812: 336,
    1813: 338, 1814: 336, 1818: 339, 1819: 336, 1823: 0, 1825: 344, 1826: 346, 1827: 344, 1831: 347,
    1832: 344, 1836: 0, 1838: 352, 1839: 354, 1840: 352, 1844: 0, 1846: 374, 1849: 377, 1850: 378, 1851: 374,
    1853: 0, 1855: 388, 1858: 391, 1859: 388, 1861: 392, 1862: 388, 1867: 0, 1869: 401, 1871: 404, 1872: 401,
    1878: 0, 1880: 409, 1883: 0, 1885: 263, 1888: 266, 1889: 263, 1890: 267, 1891: 263, 1894: 268, 1895: 263,
    1902: 0, 1904: 289, 1905: 291, 1906: 289, 1910: 292, 1911: 289, 1916: 0, 1918: 296, 1919: 298, 1920: 296,
    1923: 299, 1924: 296, 1930: 0, 1932: 317, 1933: 319, 1934: 317, 1938: 320, 1939: 317, 1947: 0, 1949: 336,
    1950: 338, 1951: 336, 1955: 339, 1956: 336, 1961: 0, 1963: 344, 1964: 346, 1965: 344, 1968: 347,
    1969: 344, 1975: 0, 1977: 354, 1978: 352, 1984: 0, 1986: 374, 1988: 377, 1989: 378, 1990: 374, 1994: 0,
    1996: 388, 1999: 391, 2000: 388, 2001: 392, 2002: 388, 2009: 0, 2011: 401, 2013: 404, 2014: 401, 2021: 0,
    2023: 409, 2026: 0, 2028: 263, 2032: 266, 2033: 263, 2034: 267, 2035: 263, 2038: 268, 2039: 263, 2044: 0,
    2046: 289, 2048: 291, 2049: 289, 2053: 292, 2054: 289, 2059: 0, 2061: 296, 2063: 298, 2064: 296, 2071: 0,
    2073: 317, 2075: 319, 2076: 317, 2080: 320, 2081: 317, 2086: 0, 2088: 336, 2090: 338, 2091: 336,
    2095: 339, 2096: 336, 2101: 0, 2103: 344, 2105: 346, 2106: 344, 2113: 0, 2115: 352, 2117: 0, 2119: 374,
    2123: 0, 2125: 388, 2129: 391, 2130: 388, 2135: 0, 2137: 401, 2140: 404, 2141: 401, 2146: 0, 2148: 409,
    2150: 0, 2152: 263, 2158: 0, 2160: 289, 2164: 0, 2166: 296, 2167: 299, 2168: 296, 2173: 0, 2175: 317,
    2182: 0, 2184: 336, 2188: 0, 2190: 344, 2191: 347, 2192: 344, 2197: 0, 2199: 354, 2200: 352, 2205: 0,
    2207: 377, 2208: 378, 2209: 374, 2212: 0, 2214: 388, 2215: 392, 2216: 388, 2222: 0, 2224: 401, 2230: 0,
    2232: 409, 2235: 0, 2237: 263, 2240: 266, 2245: 267, 2247: 263, 2249: 268, 2254: 263, 2259: 0, 2261: 289,
    2262: 291, 2267: 289, 2270: 292, 2275: 289, 2278: 0, 2280: 296, 2281: 298, 2286: 296, 2288: 299,
    2290: 296, 2295: 0, 2297: 317, 2298: 319, 2303: 317, 2306: 320, 2311: 317, 2317: 0, 2319: 336, 2320: 338,
    2325: 336, 2328: 339, 2333: 336, 2336: 0, 2338: 344, 2339: 346, 2344: 344, 2346: 347, 2348: 344, 2353: 0,
    2355: 354, 2357: 352, 2362: 0, 2364: 374, 2366: 377, 2368: 378, 2370: 374, 2373: 0, 2375: 388, 2378: 391,
    2383: 392, 2385: 388, 2391: 0, 2393: 401, 2395: 404, 2400: 401, 2405: 0, 2407: 409
}
