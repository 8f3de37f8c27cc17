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


class ScoreEvent(NamedTuple):
    """How a player stands now, for a chart. `name` says what is counted."""

    owner: int
    value: float
    name: str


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
WIDTH: int = 15
HEIGHT: int = 15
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
        self.emit(6, FoughtEvent(self.mover, target, soldiers, self.army[target.x][target.y]))  # line 247
        for general in self.all_General:  # line 248
            self.burn(20)
            if lead > 0.0 and self.all_General[general].cell == target:  # line 249
                self.emit(7, CapturedEvent(self.mover, general, self.all_General[general].kind))  # line 250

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
                    self.emit(8, DestroyedEvent(general))  # line 386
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
        self.emit(  # line 469
            0,
            BoardEvent(
                Tiling.SQUARES, WIDTH, HEIGHT, False, "", "", Paint.LIGHT, True, False, 0, None
            )
        )
        for cell in EVERY_CELL:  # line 470
            self.burn(72)
            ground: Terrain = self.terrain[cell.x][cell.y]  # line 471
            self.emit(  # line 472
                1,
                TileEvent(
                    cell.x, cell.y,
                    [Paint.LIGHT, Paint.WATER, Paint.WALL][int(ground)],
                    "", self.owner(cell),
                    self.army[cell.x][cell.y] if self.army[cell.x][cell.y] != 0 else None,
                    ["", "bog", "mountain"][int(ground)],
                    0, 0
                )
            )
        for effect in self.effects:  # line 476
            self.emit(  # line 477
                2,
                ZoneEvent(
                    effect.centre.x, effect.centre.y, 1.2,
                    ["☢", "↑", "→", "■"][int(effect.weapon)],
                    effect.player,
                    ["NUKE", "BOOST", "TELEPORT", "TIME_STOP"][int(effect.weapon)]
                )
            )
        for general in self.all_General:  # line 478
            self.burn(75)
            cell_: Cell = self.all_General[general].cell  # line 479
            piece: PieceEvent = PieceEvent(  # line 480
                cell_.x, cell_.y,
                ["M", "S", "W"][int(self.all_General[general].kind)],
                self.owner(cell_), self.army[cell_.x][cell_.y],
                ["main general", "sub-general", "oil well"][int(self.all_General[general].kind)],
                None, 0, general, "general",
                1.1 if self.all_General[general].kind == Kind.MAIN else 1.0,
                ["★", "♦", "▲"][int(self.all_General[general].kind)],
                False, "",
                [
                    ("production", self.all_General[general].traits[0]),
                    ("defence", self.all_General[general].traits[1]),
                    ("mobility", self.all_General[general].traits[2])
                ]
            )
            self.burn((1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4)
            self.emit(3, piece)
        counter: int = 0  # line 489
        for side in self.sides:
            player = counter
            counter += 1
            self.emit(5, ScoreEvent(player, float(self.soldiers_of(player)), "soldiers"))  # line 490
            items: list[tuple[str, float]] = [  # line 491
                ("coins", float(side.coins)),
                ("soldiers", float(self.soldiers_of(player))),
                ("land", float(len(side.land))),
                ("moves left", float(side.moves_left))
            ]
            self.burn(len([]) * 2 // 32)
            row: RowEvent = RowEvent("Players", player, items, [])
            self.burn((1 + 1 + len(row.numbers) * 2 + len(row.texts) * 2) // 4)
            self.emit(4, row)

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
    "Paint": Paint,
    "library event Board": BoardEvent,
    "library event Tile": TileEvent,
    "library event Zone": ZoneEvent,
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
    fingerprint="967cbc06b09713063c020a83b428a58e470e96879ec3d41e33e391eb57f7008b",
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
    texts=(
        "", "BOOST", "M", "NUKE", "Players", "S", "TELEPORT", "TIME_STOP", "W", "bog", "coins", "defence",
        "general", "land", "main general", "mobility", "mountain", "moves left", "oil well", "production",
        "soldiers", "sub-general", "↑", "→", "■", "▲", "★", "☢", "♦"
    ),
    hooks=("display",),
    endings=("main_captured", "round_limit"),
    marked_lines=(), teams=((0,), (1,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    301: 0, 302: 5, 304: 0, 305: 112, 306: 113, 307: 114, 308: 115, 309: 116, 310: 117, 311: 118, 312: 140,
    313: 141, 315: 142, 316: 143, 317: 144, 323: 145, 324: 146, 329: 149, 331: 150, 333: 151, 335: 152,
    340: 153, 342: 0, 343: 156, 351: 0, 353: 160, 355: 161, 358: 162, 359: 163, 361: 164, 368: 165, 369: 166,
    371: 167, 375: 168, 376: 169, 377: 170, 379: 171, 380: 172, 381: 173, 382: 174, 383: 175, 384: 176,
    385: 177, 386: 178, 387: 179, 389: 0, 390: 182, 391: 183, 393: 184, 399: 185, 400: 186, 402: 0, 403: 189,
    411: 0, 413: 193, 418: 0, 419: 196, 424: 0, 426: 200, 438: 0, 439: 207, 440: 208, 441: 209, 443: 0,
    445: 213, 448: 214, 449: 215, 450: 216, 452: 0, 454: 222, 455: 223, 457: 224, 458: 225, 459: 226,
    462: 227, 463: 228, 464: 229, 465: 230, 466: 231, 476: 235, 477: 236, 479: 0, 480: 239, 485: 0, 486: 241,
    487: 242, 488: 243, 489: 244, 492: 0, 493: 246, 500: 247, 501: 248, 503: 249, 504: 250, 506: 0, 507: 254,
    509: 0, 510: 258, 512: 0, 513: 261, 515: 0, 518: 264, 529: 0, 530: 268, 532: 0, 535: 272, 538: 273,
    540: 0, 543: 274, 545: 0, 551: 272, 554: 275, 555: 276, 558: 277, 561: 278, 562: 279, 566: 0, 567: 281,
    569: 0, 570: 269, 578: 0, 579: 271, 586: 0, 588: 283, 589: 285, 590: 286, 599: 0, 600: 294, 602: 0,
    606: 296, 612: 297, 614: 0, 615: 294, 632: 0, 633: 295, 638: 0, 639: 301, 641: 0, 644: 303, 650: 304,
    652: 305, 655: 0, 659: 303, 665: 306, 668: 307, 669: 308, 682: 309, 684: 0, 685: 301, 696: 0, 697: 312,
    699: 313, 701: 314, 704: 0, 707: 317, 710: 318, 712: 0, 713: 322, 715: 324, 718: 325, 721: 326, 723: 0,
    726: 325, 729: 327, 739: 330, 744: 0, 750: 325, 753: 331, 754: 332, 755: 333, 756: 0, 757: 335, 758: 336,
    759: 337, 761: 0, 762: 322, 773: 0, 774: 323, 784: 0, 785: 341, 787: 343, 790: 0, 794: 344, 795: 345,
    797: 0, 798: 341, 809: 0, 810: 342, 820: 0, 821: 349, 823: 0, 826: 351, 829: 0, 835: 352, 836: 353,
    838: 0, 839: 349, 850: 0, 851: 358, 852: 359, 854: 360, 857: 0, 861: 358, 862: 361, 865: 362, 868: 363,
    869: 364, 870: 365, 875: 366, 876: 367, 878: 0, 879: 370, 881: 371, 883: 0, 886: 374, 887: 375, 891: 0,
    892: 379, 895: 0, 901: 382, 902: 383, 903: 384, 908: 385, 912: 386, 913: 387, 916: 388, 918: 389, 925: 0,
    926: 393, 929: 0, 932: 396, 942: 0, 946: 399, 947: 400, 948: 401, 949: 402, 951: 0, 952: 394, 960: 0,
    961: 406, 964: 0, 967: 408, 969: 0, 975: 409, 978: 410, 982: 0, 983: 407, 985: 0, 987: 414, 988: 415,
    989: 416, 990: 417, 991: 418, 993: 0, 997: 422, 999: 423, 1000: 424, 1001: 425, 1006: 426, 1007: 427,
    1017: 428, 1021: 429, 1023: 430, 1026: 431, 1031: 432, 1032: 433, 1033: 434, 1035: 435, 1036: 436,
    1038: 0, 1039: 439, 1046: 440, 1049: 441, 1050: 442, 1052: 443, 1056: 444, 1060: 445, 1063: 446, 1072: 0,
    1073: 452, 1079: 0, 1081: 456, 1082: 457, 1084: 458, 1088: 462, 1089: 463, 1103: 462, 1104: 466,
    1108: 454, 1110: 0, 1111: 469, 1117: 470, 1119: 471, 1120: 472, 1131: 476, 1132: 477, 1141: 478,
    1143: 479, 1144: 480, 1161: 489, 1165: 490, 1166: 491, 1177: 0, 1268: 266, 1271: 269, 1273: 266,
    1274: 269, 1276: 270, 1278: 266, 1281: 271, 1283: 266, 1288: 0, 1290: 269, 1291: 266, 1292: 269, 1298: 0,
    1300: 270, 1305: 0, 1307: 271, 1314: 0, 1316: 294, 1318: 292, 1319: 294, 1321: 292, 1324: 295, 1326: 292,
    1327: 295, 1329: 292, 1331: 0, 1333: 294, 1334: 292, 1335: 294, 1341: 0, 1343: 295, 1344: 292, 1345: 295,
    1351: 0, 1353: 301, 1355: 299, 1356: 301, 1358: 299, 1361: 302, 1363: 299, 1368: 0, 1370: 301, 1371: 299,
    1372: 301, 1378: 0, 1380: 302, 1385: 0, 1387: 322, 1389: 320, 1390: 322, 1392: 320, 1395: 323, 1397: 320,
    1398: 323, 1400: 320, 1406: 0, 1408: 322, 1409: 320, 1410: 322, 1416: 0, 1418: 323, 1419: 320, 1420: 323,
    1426: 0, 1428: 341, 1430: 339, 1431: 341, 1433: 339, 1436: 342, 1438: 339, 1439: 342, 1441: 339, 1443: 0,
    1445: 341, 1446: 339, 1447: 341, 1453: 0, 1455: 342, 1456: 339, 1457: 342, 1463: 0, 1465: 349, 1467: 347,
    1468: 349, 1470: 347, 1473: 350, 1477: 347, 1482: 0, 1484: 349, 1485: 347, 1486: 349, 1492: 0, 1494: 350,
    1499: 0, 1501: 357, 1503: 355, 1508: 0, 1510: 357, 1515: 0, 1517: 377, 1520: 380, 1524: 381, 1526: 377,
    1528: 0, 1530: 380, 1535: 0, 1537: 381, 1542: 0, 1544: 391, 1547: 394, 1549: 391, 1550: 394, 1552: 395,
    1554: 391, 1560: 0, 1562: 394, 1563: 391, 1564: 394, 1570: 0, 1572: 395, 1577: 0, 1579: 404, 1582: 407,
    1586: 404, 1591: 0, 1593: 407, 1600: 0, 1602: 412, 1604: 0, 1606: 254, 1619: 0, 1621: 254, 1657: 0,
    1659: 254, 1759: 0, 1761: 254, 1809: 0, 1811: 266, 1814: 269, 1815: 266, 1816: 270, 1817: 266, 1820: 271,
    1821: 266, 1827: 0, 1829: 292, 1830: 294, 1831: 292, 1835: 295, 1836: 292, 1840: 0, 1842: 299, 1843: 301,
    1844: 299, 1848: 302, 1849: 299, 1853: 0, 1855: 320, 1856: 322, 1857: 320, 1861: 323, 1862: 320, 1869: 0,
    1871: 339, 1872: 341, 1873: 339, 1877: 342, 1878: 339, 1882: 0, 1884: 347, 1885: 349, 1886: 347,
    1890: 350, 1891: 347, 1895: 0, 1897: 355, 1898: 357, 1899: 355, 1903: 0, 1905: 377, 1908: 380, 1909: 381,
    1910: 377, 1912: 0, 1914: 391, 1917: 394, 1918: 391, 1920: 395, 1921: 391, 1926: 0, 1928: 404, 1930: 407,
    1931: 404, 1937: 0, 1939: 412, 1942: 0, 1944: 266, 1947: 269, 1948: 266, 1949: 270, 1950: 266, 1953: 271,
    1954: 266, 1961: 0, 1963: 292, 1964: 294, 1965: 292, 1969: 295, 1970: 292, 1975: 0, 1977: 299, 1978: 301,
    1979: 299, 1982: 302, 1983: 299, 1989: 0, 1991: 320, 1992: 322, 1993: 320, 1997: 323, 1998: 320, 2006: 0,
    2008: 339, 2009: 341, 2010: 339, 2014: 342, 2015: 339, 2020: 0, 2022: 347, 2023: 349, 2024: 347,
    2027: 350, 2028: 347, 2034: 0, 2036: 357, 2037: 355, 2043: 0, 2045: 377, 2047: 380, 2048: 381, 2049: 377,
    2053: 0, 2055: 391, 2058: 394, 2059: 391, 2060: 395, 2061: 391, 2068: 0, 2070: 404, 2072: 407, 2073: 404,
    2080: 0, 2082: 412, 2085: 0, 2087: 266, 2091: 269, 2092: 266, 2093: 270, 2094: 266, 2097: 271, 2098: 266,
    2103: 0, 2105: 292, 2107: 294, 2108: 292, 2112: 295, 2113: 292, 2118: 0, 2120: 299, 2122: 301, 2123: 299,
    2130: 0, 2132: 320, 2134: 322, 2135: 320, 2139: 323, 2140: 320, 2145: 0, 2147: 339, 2149: 341, 2150: 339,
    2154: 342, 2155: 339, 2160: 0, 2162: 347, 2164: 349, 2165: 347, 2172: 0, 2174: 355, 2176: 0, 2178: 377,
    2182: 0, 2184: 391, 2188: 394, 2189: 391, 2194: 0, 2196: 404, 2199: 407, 2200: 404, 2205: 0, 2207: 412,
    2209: 0, 2211: 266, 2217: 0, 2219: 292, 2223: 0, 2225: 299, 2226: 302, 2227: 299, 2232: 0, 2234: 320,
    2241: 0, 2243: 339, 2247: 0, 2249: 347, 2250: 350, 2251: 347, 2256: 0, 2258: 357, 2259: 355, 2264: 0,
    2266: 380, 2267: 381, 2268: 377, 2271: 0, 2273: 391, 2274: 395, 2275: 391, 2281: 0, 2283: 404, 2289: 0,
    2291: 412, 2294: 0, 2296: 266, 2299: 269, 2304: 270, 2306: 266, 2308: 271, 2313: 266, 2318: 0, 2320: 292,
    2321: 294, 2326: 292, 2329: 295, 2334: 292, 2337: 0, 2339: 299, 2340: 301, 2345: 299, 2347: 302,
    2349: 299, 2354: 0, 2356: 320, 2357: 322, 2362: 320, 2365: 323, 2370: 320, 2376: 0, 2378: 339, 2379: 341,
    2384: 339, 2387: 342, 2392: 339, 2395: 0, 2397: 347, 2398: 349, 2403: 347, 2405: 350, 2407: 347, 2412: 0,
    2414: 357, 2416: 355, 2421: 0, 2423: 377, 2425: 380, 2427: 381, 2429: 377, 2432: 0, 2434: 391, 2437: 394,
    2442: 395, 2444: 391, 2450: 0, 2452: 404, 2454: 407, 2459: 404, 2464: 0, 2466: 412
}
