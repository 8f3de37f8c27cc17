"""Rollman: player 0 steers Rollman through three random mazes, and player 1 three ghosts. They move at
once.

A cell's x is its row and y its column.

Written by `rulelang compile` from rollman.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from enum import IntEnum
from typing import Any, NamedTuple

from rulelang.ir import types
from rulelang.runtime import support as rt


class Ground(IntEnum):
    BLOCK = 0
    EMPTY = 1
    BEAN = 2
    BIG_BEAN = 3
    SPEED = 4
    MAGNET = 5
    SHIELD = 6
    DOUBLE = 7
    FREEZE = 8
    PORTAL = 9


class Cell(NamedTuple):
    """An array of WIDTH by HEIGHT can be indexed by a cell."""

    x: int
    y: int


class Powers(NamedTuple):
    """Each but the shields is a number of rounds. A round is played with those that it began with."""

    double: int
    speed: int
    magnet: int
    freeze: int
    shields: int


class Direction(IntEnum):
    STAY = 0
    UP = 1
    LEFT = 2
    DOWN = 3
    RIGHT = 4


class Component(IntEnum):
    L = 0
    L_TURNED = 1
    CROSS = 2
    BOX_A = 3
    BOX_B = 4


class ObservationFields(NamedTuple):
    pass


class Level(NamedTuple):
    size: int
    rounds: int
    portal_round: int | None
    portal_centre: int
    shields: int


class PoweredEvent(NamedTuple):
    """Rollman eats a {power} bean."""

    power: Ground


class ShieldBrokenEvent(NamedTuple):
    """The ghosts break a shield."""


class CapturedEvent(NamedTuple):
    """The ghosts capture Rollman, who returns at {cell}."""

    cell: Cell


class LevelWonEvent(NamedTuple):
    """Rollman wins level {level} in round {round}."""

    level: int
    round: int


class TimedOutEvent(NamedTuple):
    """Level {level} runs out of time."""

    level: int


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


class Livery(IntEnum):
    COLOURED = 0
    WHITE_PIECES = 1
    BLACK_PIECES = 2


class SeatEvent(NamedTuple):
    """What the rules call a player, and how that player's pieces look."""

    owner: int
    name: str
    livery: Livery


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


LEVELS: list[Level] = [Level(41, 500, 60, 20, 3), Level(32, 400, 50, 16, 3), Level(22, 300, None, 0, 4)]
TILE_SPACING: int = 19
EVERY_CELL: list[Cell] = [Cell(_0, _1) for _0 in range(41) for _1 in range(41)]
TILE: int = 22
ROLLS: list[tuple[int, Ground]] = [
    (50, Ground.BIG_BEAN), (65, Ground.SPEED), (90, Ground.MAGNET), (120, Ground.DOUBLE),
    (130, Ground.FREEZE), (621, Ground.BEAN), (1001, Ground.EMPTY)
]
EVERY_COMPONENT: list[Component] = list(Component)
ROLLMAN: int = 0
GHOSTS: int = 1
STEPS: list[tuple[int, int]] = [(0, 0), (1, 0), (0, -1), (-1, 0), (0, 1)]
POWER_ROUNDS: int = 8
FREEZE_ROUNDS: int = 2
STREAK: int = 100
STREAK_POINTS: int = 50
SHIELD_POINTS: int = 10
CAPTURE_LOSS: int = 60
CAPTURES_FOR_BONUS: int = 5
CAPTURE_POINTS: int = 50
CAPTURES_POINTS: int = 60
TIME_PERCENT: int = 43
CLEARING_POINTS: int = 50
TIMEOUT_POINTS: int = 75
FORFEIT_POINTS: int = 1000
EVERY_DIRECTION: list[Direction] = list(Direction)
EVERY_VALUE: list[list[Direction]] = rt.arrays(EVERY_DIRECTION, 3)
WIDTH: int = 41
HEIGHT: int = 41


class State(rt.Machine):
    FIELDS = (
        "level", "round", "board", "portal", "portal_open", "bean_total", "beans_eaten", "rollman", "ghosts",
        "powers", "invulnerable", "streak", "captures", "score", "finished", "offender", "ready",
        "rollman_order", "ghost_orders"
    )
    __slots__ = FIELDS

    level: int
    round: int
    board: list[list[Ground]]
    portal: Cell | None
    portal_open: bool
    bean_total: int
    beans_eaten: int
    rollman: Cell
    ghosts: list[Cell]
    powers: Powers
    invulnerable: int
    streak: int
    captures: int
    score: list[int]
    finished: bool
    offender: int | None
    ready: set[int]
    rollman_order: Direction
    ghost_orders: list[Direction]

    def copy_to(self, other: "State") -> None:
        other.level = self.level
        other.round = self.round
        other.board = [_0.copy() for _0 in self.board]
        other.portal = self.portal
        other.portal_open = self.portal_open
        other.bean_total = self.bean_total
        other.beans_eaten = self.beans_eaten
        other.rollman = self.rollman
        other.ghosts = self.ghosts.copy()
        other.powers = self.powers
        other.invulnerable = self.invulnerable
        other.streak = self.streak
        other.captures = self.captures
        other.score = self.score.copy()
        other.finished = self.finished
        other.offender = self.offender
        other.ready = self.ready.copy()
        other.rollman_order = self.rollman_order
        other.ghost_orders = self.ghost_orders.copy()

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 5

    def rollman_order_visible(self, viewer: int) -> bool:
        return False  # line 102

    def ghost_orders_visible(self, viewer: int) -> bool:
        return False  # line 103

    def setup(self) -> None:
        self.level = 1  # line 85
        self.round = 0  # line 86
        self.burn(53)  # line 87
        self.board = [([Ground.BLOCK] * 41) for _ in range(41)]
        self.portal = None  # line 88
        self.portal_open = False  # line 89
        self.bean_total = 0  # line 90
        self.beans_eaten = 0  # line 91
        self.rollman = Cell(0, 0)  # line 92
        self.ghosts = [Cell(0, 0), Cell(0, 0), Cell(0, 0)]  # line 93
        self.powers = Powers(0, 0, 0, 0, 0)  # line 94
        self.invulnerable = 0  # line 95
        self.streak = 0  # line 96
        self.captures = 0  # line 97
        self.score = [0, 0]  # line 98
        self.finished = False  # line 99
        self.offender = None  # line 100
        self.ready = set()  # line 101
        self.rollman_order = Direction.STAY  # line 102
        self.ghost_orders = [Direction.STAY, Direction.STAY, Direction.STAY]  # line 103
        self.build_level()  # line 126

    def build_level(self) -> None:
        """The corners are emptied after the beans are counted, so a bean erased there makes clearing
        impossible.
        """
        plan: Level = LEVELS[self.level - 1]  # line 130
        last = rt.i64(plan.size - 2)  # line 131
        starts: list[Cell] = self.shuffled(  # line 132
            [
                Cell(1, 1), Cell(1, rt.narrow(last, 0, 40)), Cell(rt.narrow(last, 0, 40), 1),
                Cell(rt.narrow(last, 0, 40), rt.narrow(last, 0, 40))
            ]
        )
        for x in range(0, rt.i64(plan.size - 3), TILE_SPACING):  # line 133
            self.burn(17)
            for y in range(0, rt.i64(plan.size - 3), TILE_SPACING):  # line 134
                self.burn(293)
                self.lay_tile(Cell(rt.narrow(x, 0, 40), rt.narrow(y, 0, 40)))  # line 135
        self.portal = None  # line 136
        if plan.portal_round is not None:  # line 137
            items: list[Cell] = []  # line 138
            for cell in self.square(
                Cell(rt.narrow(plan.portal_centre, 0, 40), rt.narrow(plan.portal_centre, 0, 40)), 1
            ):
                self.burn(17)
                if self.board[cell.x][cell.y] == Ground.BLOCK:
                    continue
                items.append(cell)
            door: Cell = self.choose(2, items)
            self.board[door.x][door.y] = Ground.PORTAL  # line 141
            self.portal = door  # line 142
        for __ in range(plan.shields):  # line 143
            self.burn(24)
            items_: list[Cell] = []  # line 144
            for x_ in range(1, 19):
                self.burn(110)
                for y_ in range(1, 19):
                    if self.board[x_][y_] not in [Ground.EMPTY, Ground.BEAN]:
                        continue
                    items_.append(Cell(x_, y_))
            shield: Cell = self.choose(3, items_)
            self.board[shield.x][shield.y] = Ground.SHIELD  # line 147
        for cell_ in EVERY_CELL:  # line 148
            self.burn(29)
            if min(cell_.x, cell_.y) == 0 or max(cell_.x, cell_.y) > last:  # line 149
                self.board[cell_.x][cell_.y] = Ground.BLOCK  # line 150
        total = 0  # line 151
        for cell_2 in EVERY_CELL:
            self.burn(17)
            total += self.board[cell_2.x][cell_2.y] in [Ground.BEAN, Ground.BIG_BEAN]
        self.bean_total = total
        for cell_3 in starts:  # line 152
            self.burn(15)
            self.board[cell_3.x][cell_3.y] = Ground.EMPTY  # line 153
        self.rollman = rt.at(starts, 0)  # line 154
        items_2: list[Cell] = []  # line 155
        count = 0
        items_3: list[Cell] = starts[1:]
        self.burn(len(items_3) * 2 // 32)
        for item in items_3:
            self.burn(9)
            if count < 3:
                items_2.append(item)
            count += 1
        if count != 3:
            rt.fail(rt.Fault.LENGTH, count, 3)
        self.ghosts = items_2
        self.round = 0  # line 156
        self.portal_open = False  # line 157

    def lay_tile(self, corner: Cell) -> None:
        for dx in range(TILE):  # line 160
            self.burn(128)
            for dy in range(TILE):  # line 161
                self.board[rt.index(corner.x + dx, 41)][rt.index(corner.y + dy, 41)] = Ground.BEAN  # line 162
        for dx_, dy_ in [(6, 6), (6, 15), (15, 6), (15, 15)]:  # line 163
            self.lay_component(  # line 164
                Cell(rt.narrow(corner.x + dx_, 0, 40), rt.narrow(corner.y + dy_, 0, 40))
            )
        for dx_2 in range(1, 20):  # line 165
            for dy_2 in range(1, 20):  # line 166
                self.burn(73)
                if (  # line 167
                    self.board[rt.index(corner.x + dx_2, 41)][rt.index(corner.y + dy_2, 41)]
                    == Ground.BEAN
                ):
                    number = self.choose(5, range(1001))  # line 168
                    first: Ground  # line 169
                    found = False
                    for bound, ground in ROLLS:
                        if number >= bound:
                            continue
                        first = ground
                        found = True
                        break
                    if not found:
                        rt.fail(rt.Fault.EMPTY)
                    self.board[rt.index(corner.x + dx_2, 41)][rt.index(corner.y + dy_2, 41)] = first

    def lay_component(self, centre: Cell) -> None:
        kind: Component = self.choose(6, EVERY_COMPONENT)  # line 172
        for cell in self.square(centre, 3):  # line 173
            self.burn(80)
            self.board[cell.x][cell.y] = self.component_ground(  # line 174
                kind, rt.narrow(cell.x - centre.x, -3, 3), rt.narrow(cell.y - centre.y, -3, 3)
            )
        for __ in range(3 if kind in [Component.L, Component.L_TURNED] else 0):  # line 175
            items: list[Cell] = []  # line 176
            for cell_ in self.square(centre, 2):
                self.burn(17)
                if self.board[cell_.x][cell_.y] == Ground.BLOCK:
                    continue
                items.append(cell_)
            wall: Cell = self.choose(7, items)
            self.board[wall.x][wall.y] = Ground.BLOCK  # line 177

    def component_ground(self, kind: Component, dx: int, dy: int) -> Ground:
        """A box is a ring with a big bean in each of its four doors, and walls along one diagonal."""
        if kind in [Component.BOX_A, Component.BOX_B] and max(abs(dx), abs(dy)) == 3:  # line 181
            return Ground.BLOCK if dx != 0 and dy != 0 else Ground.BIG_BEAN  # line 182
        walled: dict[Component, bool] = {  # line 183
            Component.L: dx == 3 and dy < 3 or dy == -3 and dx > -3,
            Component.L_TURNED: dx == -3 and dy > -3 or dy == 3 and dx < 3,
            Component.CROSS: dx == 0 or dy == 0,
            Component.BOX_A: dx == -dy != 0, Component.BOX_B: dx == dy != 0
        }
        return Ground.BLOCK if rt.lookup(walled, kind) else Ground.BEAN  # line 190

    def turn(self) -> set[int]:
        items: set[int] = set()  # line 192
        for item in range(2):
            items.add(item)
        return items - self.ready

    def round_number(self) -> int:
        return self.round  # line 194

    def Roll_conditions_0(self, actor: int) -> int:
        if actor != ROLLMAN:  # line 199
            return 1
        return 0

    def Roll_effect(self, actor: int, direction: Direction) -> None:
        """Steer Rollman. A step into a wall is not taken."""
        self.rollman_order = direction  # line 200
        self.submit(actor)  # line 201

    def Haunt_conditions_0(self, actor: int) -> int:
        if actor != GHOSTS:  # line 206
            return 2
        return 0

    def Haunt_effect(self, actor: int, directions: list[Direction]) -> None:
        """Steer the three ghosts."""
        self.ghost_orders = directions.copy()  # line 207
        self.submit(actor)  # line 208

    def submit(self, player: int) -> None:
        self.ready.add(player)  # line 211
        if len(self.ready) == 2:  # line 212
            self.ready = set()  # line 213
            self.play_round()  # line 214

    def stepped(self, cell: Cell, direction: Direction) -> Cell:
        dx, dy = STEPS[int(direction)]  # line 217
        target: Cell = Cell(rt.narrow(cell.x + dx, 0, 40), rt.narrow(cell.y + dy, 0, 40))  # line 218
        return cell if self.board[target.x][target.y] == Ground.BLOCK else target  # line 219

    def play_round(self) -> None:
        self.round = rt.narrow(self.round + 1, 0, 500)  # line 222
        active: Powers = self.powers  # line 223
        self.powers = Powers(  # line 224
            max(active.double - 1, 0), max(active.speed - 1, 0), max(active.magnet - 1, 0),
            max(active.freeze - 1, 0), active.shields
        )
        trail: list[Cell] = [self.rollman]  # line 228
        for __ in range(2 if active.speed != 0 else 1):  # line 229
            stepped: Cell = self.stepped(rt.last(trail, -1), self.rollman_order)  # line 230
            if len(trail) >= 3:
                rt.fail(rt.Fault.FULL, 3)
            trail.append(stepped)
        for cell in trail:  # line 231
            for reached in self.square(cell, 1 if active.magnet != 0 else 0):  # line 232
                self.burn(74)
                self.eat(reached, 2 if active.double != 0 else 1)  # line 233
        self.rollman = rt.last(trail, -1)  # line 234
        contact = False  # line 235
        ghosts: list[Cell] = self.ghosts.copy()  # line 236
        counter: int = 0
        for start in ghosts:
            number = counter
            counter += 1
            self.ghosts[number] = (  # line 237
                start if active.freeze != 0 else self.stepped(start, self.ghost_orders[number])
            )
            contact = contact or self.meet(trail, start, self.ghosts[number])  # line 238
        hit = contact and self.invulnerable == 0  # line 239
        if not hit:  # line 240
            self.survive()  # line 241
        elif active.shields != 0:  # line 242
            self.break_shield()  # line 243
        else:
            self.capture()  # line 245
        self.check_level(  # line 246
            self.portal_open and self.portal in trail and not (hit and active.shields == 0)
        )

    def eat(self, cell: Cell, factor: int) -> None:
        ground: Ground = self.board[cell.x][cell.y]  # line 249
        if ground in [Ground.BLOCK, Ground.EMPTY, Ground.PORTAL]:  # line 250
            return  # line 251
        self.board[cell.x][cell.y] = Ground.EMPTY  # line 252
        if ground in [Ground.BEAN, Ground.BIG_BEAN]:  # line 253
            self.score[ROLLMAN] = rt.i64(  # line 254
                self.score[ROLLMAN] + rt.i64(factor * (1 if ground == Ground.BEAN else 2))
            )
            self.beans_eaten = rt.narrow(self.beans_eaten + 1, 0, 1681)  # line 255
            return  # line 256
        self.emit(4, PoweredEvent(ground))  # line 257
        if ground == Ground.SPEED:  # line 258
            self.powers = self.powers._replace(speed=POWER_ROUNDS)  # line 259
        elif ground == Ground.MAGNET:  # line 260
            self.powers = self.powers._replace(magnet=POWER_ROUNDS)  # line 261
        elif ground == Ground.DOUBLE:  # line 262
            self.powers = self.powers._replace(double=POWER_ROUNDS)  # line 263
        elif ground == Ground.FREEZE:  # line 264
            self.powers = self.powers._replace(freeze=FREEZE_ROUNDS)  # line 265
        else:
            self.powers = self.powers._replace(shields=rt.narrow(self.powers.shields + 1, 0, 4))  # line 267

    def meet(self, trail: list[Cell], start: Cell, end: Cell) -> bool:
        """Whether a ghost is within half a cell of Rollman halfway through the round, or at its end."""
        first, second = (  # line 271
            (rt.at(trail, 1), rt.at(trail, 1))
            if len(trail) == 3
            else (rt.at(trail, 0), rt.at(trail, 1))
        )
        twice_the_gap = (  # line 272
            abs(first.x + second.x - start.x - end.x) + abs(first.y + second.y - start.y - end.y)
        )
        return twice_the_gap <= 1 or rt.last(trail, -1) == end  # line 273

    def survive(self) -> None:
        self.invulnerable = max(self.invulnerable - 1, 0)  # line 276
        self.streak = (self.streak + 1) % STREAK  # line 277
        if self.streak == 0:  # line 278
            self.score[ROLLMAN] = rt.i64(self.score[ROLLMAN] + STREAK_POINTS)  # line 279

    def break_shield(self) -> None:
        self.powers = self.powers._replace(shields=rt.narrow(self.powers.shields - 1, 0, 4))  # line 282
        self.score[GHOSTS] = rt.i64(self.score[GHOSTS] + SHIELD_POINTS)  # line 283
        self.invulnerable = 1  # line 284
        self.streak = 0  # line 285
        self.emit(5, ShieldBrokenEvent())  # line 286

    def capture(self) -> None:
        """Rollman loses all powers, and returns on the first empty cell that is farthest from the ghosts."""
        self.score[ROLLMAN] = rt.i64(self.score[ROLLMAN] - CAPTURE_LOSS)  # line 290
        self.captures = (self.captures + 1) % CAPTURES_FOR_BONUS  # line 291
        self.score[GHOSTS] = rt.i64(  # line 292
            self.score[GHOSTS] + (CAPTURE_POINTS + (0 if self.captures != 0 else CAPTURES_POINTS))
        )
        self.invulnerable = 3  # line 293
        self.streak = 0  # line 294
        self.powers = Powers(0, 0, 0, 0, 0)  # line 295
        best: Cell  # line 296
        found = False
        best_key = 0
        for cell in EVERY_CELL:
            self.burn(77)
            if self.board[cell.x][cell.y] != Ground.EMPTY:
                continue
            cell_: Cell = cell
            best_ = 0
            found_ = False
            for ghost in self.ghosts:
                manhattan = self.manhattan(cell_, ghost)
                if not found_ or manhattan < best_:
                    found_ = True
                    best_ = manhattan
            if not found_:
                rt.fail(rt.Fault.EMPTY)
            if not found or best_key < best_:
                found = True
                best_key = best_
                best = cell_
        if not found:
            rt.fail(rt.Fault.EMPTY)
        self.rollman = best
        self.emit(7, CapturedEvent(self.rollman))  # line 300

    def check_level(self, escaped: bool) -> None:
        """Only the scores and invulnerability carry over to the next level."""
        plan: Level = LEVELS[self.level - 1]  # line 304
        cleared = self.beans_eaten == self.bean_total  # line 305
        if escaped or cleared:  # line 306
            self.score[ROLLMAN] = rt.i64(  # line 307
                self.score[ROLLMAN]
                + (
                    rt.i64(TIME_PERCENT * rt.i64(plan.rounds - self.round)) // 100
                    + CLEARING_POINTS * cleared
                )
            )
            self.emit(8, LevelWonEvent(self.level, self.round))  # line 308
        elif self.round == plan.rounds:  # line 309
            self.score[GHOSTS] = rt.i64(self.score[GHOSTS] + TIMEOUT_POINTS)  # line 310
            self.emit(10, TimedOutEvent(self.level))  # line 311
        else:
            self.portal_open = (  # line 313
                plan.portal_round is not None and self.round >= rt.some(plan.portal_round)
            )
            return  # line 314
        self.powers = Powers(0, 0, 0, 0, 0)  # line 315
        part, part_, part_2 = (0, 0, 0)  # line 316
        self.streak = part
        self.captures = part_
        self.beans_eaten = part_2
        self.finished = self.level == 3  # line 317
        if not self.finished:  # line 318
            self.level = rt.narrow(self.level + 1, 1, 3)  # line 319
            self.build_level()  # line 320

    def on_illegal_failure(self, actor: int) -> None:
        self.offender = actor  # line 323

    def terminal(self) -> list[tuple[int, int]] | None:
        """An offender gives points to the other player, and always loses."""
        if self.offender is not None:  # line 327
            totals: list[int] = self.score.copy()  # line 328
            totals[1 - rt.some(self.offender)] = rt.i64(  # line 329
                totals[1 - rt.some(self.offender)] + FORFEIT_POINTS
            )
            totals[rt.some(self.offender)] = min(  # line 330
                rt.i64(totals[rt.some(self.offender)] - FORFEIT_POINTS),
                rt.i64(totals[1 - rt.some(self.offender)] - 1)
            )
            self.note_ending(0)  # line 327
            items: list[tuple[int, int]] = []  # line 331
            for player in range(2):
                items.append((totals[player], -player))
            return items
        if self.finished:  # line 337
            self.note_ending(1)
            items_: list[tuple[int, int]] = []  # line 338
            for player_ in range(2):
                items_.append((self.score[player_], -player_))
            return items_
        return None  # line 325

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        direction: Direction = self.choose(0, EVERY_DIRECTION)  # line 341
        directions: list[Direction] = self.choose(1, EVERY_VALUE)  # line 342
        self.rollman_order = direction  # line 343
        self.ghost_orders = directions.copy()  # line 344

    def display(self, viewer: int, observation: ObservationFields) -> None:
        size = LEVELS[self.level - 1].size  # line 347
        self.emit(  # line 348
            0,
            BoardEvent(
                Tiling.SQUARES, size, size, True, "", "", Paint.LIGHT, True, False, 0, None
            )
        )
        self.emit(9, SeatEvent(ROLLMAN, "Rollman", Livery.COLOURED))  # line 349
        self.emit(9, SeatEvent(GHOSTS, "the ghosts", Livery.COLOURED))  # line 350
        for cell in EVERY_CELL:  # line 351
            self.burn(53)
            ground: Ground = self.board[cell.x][cell.y]  # line 352
            if max(cell.x, cell.y) < size and ground != Ground.EMPTY:  # line 353
                paint: Paint = (  # line 354
                    Paint.WALL
                    if ground == Ground.BLOCK
                    else Paint.WATER
                    if cell == self.portal
                    else Paint.LIGHT
                    if ground <= Ground.BIG_BEAN
                    else Paint.SAND
                )
                self.emit(  # line 357
                    1,
                    TileEvent(
                        cell.x, cell.y, paint,
                        ["", "", ".", "o", ">", "U", "S", "2", "*", "P"][int(ground)],
                        None, None,
                        ""
                        if ground == Ground.BLOCK
                        else [
                            "BLOCK", "EMPTY", "BEAN", "BIG_BEAN", "SPEED", "MAGNET", "SHIELD",
                            "DOUBLE", "FREEZE", "PORTAL"
                        ][int(ground)],
                        0, 0
                    )
                )
        self.burn(len([]) * 2 // 32)  # line 361
        piece: PieceEvent = PieceEvent(
            self.rollman.x, self.rollman.y, "R", ROLLMAN, None, "Rollman", None, 0, None, "", 1.4, "", False,
            "", []
        )
        self.burn((1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4)
        self.emit(2, piece)
        counter: int = 0  # line 362
        for ghost in self.ghosts:
            number = counter
            counter += 1
            self.burn(len([]) * 2 // 32)  # line 363
            piece_: PieceEvent = PieceEvent(
                ghost.x, ghost.y, "G", GHOSTS, None, "ghost", None, 0, number, "", 1.4, "", False, "", []
            )
            self.burn((1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece_.numbers) * 2) // 4)
            self.emit(2, piece_)
        self.burn(len([]) * 2 // 32)  # line 364
        row: RowEvent = RowEvent(
            "Rollman", ROLLMAN,
            [
                ("level", float(self.level)), ("round", float(self.round)),
                ("speed", float(self.powers.speed)),
                ("magnet", float(self.powers.magnet)),
                ("double", float(self.powers.double)),
                ("freeze", float(self.powers.freeze)),
                ("shields", float(self.powers.shields))
            ],
            []
        )
        self.burn((1 + 1 + len(row.numbers) * 2 + len(row.texts) * 2) // 4)
        self.emit(3, row)
        for player in range(2):  # line 371
            self.emit(6, ScoreEvent(player, float(self.score[player]), ""))  # line 372

    def shuffled(self, items: list[Cell]) -> list[Cell]:
        """A uniformly random order. Each draw picks the next item from those that are left."""
        self.burn(len(items) * 2 // 32)
        left: list[Cell] = items.copy()
        self.burn(len([]) * 2 // 32)
        order: list[Cell] = []
        while left:
            self.burn(21)
            item: Cell = self.choose(4, left)
            number = rt.position(left, item)
            self.burn((number + 1) * 2 // 8)
            position = rt.index(number, len(left))
            self.burn((len(left) - position) // 1024)
            left.pop(position)
            if len(order) >= 100000:
                rt.fail(rt.Fault.FULL, 100000)
            order.append(item)
        return order

    def square(self, centre: Cell, radius: int) -> list[Cell]:
        """The cells within `radius` king's moves, the centre too, by x and then y."""
        items: list[Cell] = []
        for x in range(max(rt.i64(centre.x - radius), 0), min(rt.i64(rt.i64(centre.x + radius) + 1), WIDTH)):
            self.burn(110)
            for y in range(
                max(rt.i64(centre.y - radius), 0), min(rt.i64(rt.i64(centre.y + radius) + 1), HEIGHT)
            ):
                items.append(Cell(x, y))
        return items

    def manhattan(self, a: Cell, b: Cell) -> int:
        return abs(a.x - b.x) + abs(a.y - b.y)

    def Roll_validate(self, actor: int, known: int, direction: Direction) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Roll_conditions_0(actor)  # line 196
        if refusal != 0:
            return refusal
        if known < 1:  # line 198
            return 0
        return 0  # line 196

    def Roll_direction_choices(self, actor: int) -> list[Direction]:
        """The values of a field, up to one more than can be listed."""
        values: list[Direction] = []  # line 198
        for direction in EVERY_DIRECTION:
            values.append(direction)
        return values

    def Haunt_validate(self, actor: int, known: int, directions: list[Direction]) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Haunt_conditions_0(actor)  # line 203
        if refusal != 0:
            return refusal
        if known < 1:  # line 205
            return 0
        return 0  # line 203

    def Haunt_directions_choices(self, actor: int) -> list[list[Direction]]:
        """The values of a field, up to one more than can be listed."""
        values: list[list[Direction]] = []  # line 205
        for directions in EVERY_VALUE:
            values.append(directions.copy())
        return values

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 192
        self.Roll_offer(actor)
        self.Haunt_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 192
        roll_find = self.Roll_find(actor)
        if roll_find:
            return True
        haunt_find = self.Haunt_find(actor)
        if haunt_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 192
        roll_candidates = self.Roll_count(actor)
        haunt_candidates = self.Haunt_count(actor)
        candidates = roll_candidates + haunt_candidates
        for _attempt in range(min(candidates, 5000000)):
            number = self.run.policy.below(candidates)
            if number < roll_candidates:
                roll_attempt = self.Roll_attempt(actor, number)
                if roll_attempt:
                    return True
                continue
            number = number - roll_candidates
            if number < haunt_candidates:
                haunt_attempt = self.Haunt_attempt(actor, number)
                if haunt_attempt:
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
        for _attempt in range(200):  # line 192
            kind = self.run.policy.below(2)
            if kind == 0:
                roll_guess = self.Roll_guess(actor)
                if roll_guess:
                    return True
            if kind == 1:
                haunt_guess = self.Haunt_guess(actor)
                if haunt_guess:
                    return True
        return False

    def Roll_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Roll_conditions_0(actor) != 0:  # line 196
            return
        self.count_tries(5)
        for direction in EVERY_DIRECTION:  # line 198
            self.offer(0, (direction,))  # line 196

    def Haunt_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Haunt_conditions_0(actor) != 0:  # line 203
            return
        self.count_tries(125)
        for directions in EVERY_VALUE:  # line 205
            self.offer(1, (directions.copy(),))  # line 203

    def Roll_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Roll_conditions_0(actor) != 0:  # line 196
            return False
        for _direction in EVERY_DIRECTION:  # line 198
            self.count_tries(1)  # line 196
            return True
        return False

    def Haunt_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Haunt_conditions_0(actor) != 0:  # line 203
            return False
        for _directions in EVERY_VALUE:  # line 205
            self.count_tries(1)  # line 203
            return True
        return False

    def Roll_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.Roll_conditions_0(actor) != 0:  # line 196
            return 0
        return 1 * 5

    def Haunt_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.Haunt_conditions_0(actor) != 0:  # line 203
            return 0
        return 1 * 125

    def Roll_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        direction: Direction = EVERY_DIRECTION[number]  # line 198
        self.pick(0, (direction,))  # line 196
        return True

    def Haunt_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        directions: list[Direction] = EVERY_VALUE[number]  # line 205
        self.pick(1, (directions.copy(),))  # line 203
        return True

    def Roll_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Roll_conditions_0(actor) != 0:  # line 196
            return False
        number = self.run.policy.below(5)  # line 198
        direction: Direction = EVERY_DIRECTION[number]
        self.pick(0, (direction,))  # line 196
        return True

    def Haunt_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Haunt_conditions_0(actor) != 0:  # line 203
            return False
        number = self.run.policy.below(125)  # line 205
        directions: list[Direction] = EVERY_VALUE[number]
        self.pick(1, (directions.copy(),))  # line 203
        return True


State.MOVES = rt.Moves(
    actions=[
        rt.ActionFunctions(
            validate=State.Roll_validate,
            trial=None,
            choices=[
                State.Roll_direction_choices,
            ],
            effect=State.Roll_effect,
        ),
        rt.ActionFunctions(
            validate=State.Haunt_validate,
            trial=None,
            choices=[
                State.Haunt_directions_choices,
            ],
            effect=State.Haunt_effect,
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
    "illegal": State.on_illegal_failure,
    "failure": State.on_illegal_failure,
    "sample": State.sample,
    "display": State.display,
}

VISIBILITY: dict[tuple[str, str], Any] = {
    ("the state", "rollman_order"): State.rollman_order_visible,
    ("the state", "ghost_orders"): State.ghost_orders_visible,
}

CLASSES: dict[str, Any] = {
    "Ground": Ground,
    "Cell": Cell,
    "Powers": Powers,
    "Direction": Direction,
    "Component": Component,
    "the observation": ObservationFields,
    "Level": Level,
    "event Powered": PoweredEvent,
    "event ShieldBroken": ShieldBrokenEvent,
    "event Captured": CapturedEvent,
    "event LevelWon": LevelWonEvent,
    "event TimedOut": TimedOutEvent,
    "Tiling": Tiling,
    "Paint": Paint,
    "library event Board": BoardEvent,
    "Livery": Livery,
    "library event Seat": SeatEvent,
    "library event Tile": TileEvent,
    "library event Piece": PieceEvent,
    "library event Row": RowEvent,
    "library event Score": ScoreEvent,
}

GROUND_TYPE = types.Enum(
    "Ground",
    ("BLOCK", "EMPTY", "BEAN", "BIG_BEAN", "SPEED", "MAGNET", "SHIELD", "DOUBLE", "FREEZE", "PORTAL")
)
CELL_TYPE = types.Tuple((types.Int(0, 40), types.Int(0, 40)), "Cell", ("x", "y"))
POWERS_TYPE = types.Tuple(
    (types.Int(0, 8), types.Int(0, 8), types.Int(0, 8), types.Int(0, 2), types.Int(0, 4)),
    "Powers",
    ("double", "speed", "magnet", "freeze", "shields")
)
DIRECTION_TYPE = types.Enum("Direction", ("STAY", "UP", "LEFT", "DOWN", "RIGHT"))
STATE_TYPE = types.Tuple(
    (
        types.Int(1, 3), types.Int(0, 500),
        types.List(types.List(GROUND_TYPE, 41, True), 41, True),
        types.Optional(CELL_TYPE), types.BOOLEAN, types.Int(0, 1681), types.Int(0, 1681), CELL_TYPE,
        types.List(CELL_TYPE, 3, True), POWERS_TYPE, types.Int(0, 3), types.Int(0, 99), types.Int(0, 4),
        types.List(types.INTEGER, 2, True), types.BOOLEAN,
        types.Optional(types.Int(0, 1, "Player")),
        types.Set(types.Int(0, 1, "Player"), 2),
        DIRECTION_TYPE, types.List(DIRECTION_TYPE, 3, True)
    ),
    "the state",
    (
        "level", "round", "board", "portal", "portal_open", "bean_total", "beans_eaten", "rollman", "ghosts",
        "powers", "invulnerable", "streak", "captures", "score", "finished", "offender", "ready",
        "rollman_order", "ghost_orders"
    )
)
OBSERVATION_TYPE = types.Tuple((), "the observation")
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
POWERED_TYPE = types.Tuple((GROUND_TYPE,), "event Powered", ("power",))
SHIELDBROKEN_TYPE = types.Tuple((), "event ShieldBroken")
SCORE_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.REAL, types.TEXT), "library event Score", ("owner", "value", "name")
)
CAPTURED_TYPE = types.Tuple((CELL_TYPE,), "event Captured", ("cell",))
LEVELWON_TYPE = types.Tuple((types.INTEGER, types.INTEGER), "event LevelWon", ("level", "round"))
LIVERY_TYPE = types.Enum("Livery", ("COLOURED", "WHITE_PIECES", "BLACK_PIECES"))
SEAT_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.TEXT, LIVERY_TYPE), "library event Seat", ("owner", "name", "livery")
)
TIMEDOUT_TYPE = types.Tuple((types.INTEGER,), "event TimedOut", ("level",))
ROLL_TYPE = types.Tuple((DIRECTION_TYPE,), "Roll", ("direction",))
HAUNT_TYPE = types.Tuple((types.List(DIRECTION_TYPE, 3, True),), "Haunt", ("directions",))
COMPONENT_TYPE = types.Enum("Component", ("L", "L_TURNED", "CROSS", "BOX_A", "BOX_B"))

INTERFACE = rt.Interface(
    version=2, name="rollman",
    doc=(
        "Rollman: player 0 steers Rollman through three random mazes, and player 1 "
        "three ghosts. They move at once.\n\nA cell's x is its row and y its column."
    ),
    file="rollman.rule",
    fingerprint="8af3b59a221884859b5b0e7bb214fd08595a1c3870bbe529924bacaede4ddf88",
    players=2, fuel=20000000, turn_line=192, options={},
    constants=rt.as_json(
        {
            "WIDTH": 41, "HEIGHT": 41, "ROLLMAN": 0, "GHOSTS": 1,
            "LEVELS": [
                {"size": 41, "rounds": 500, "portal_round": 60, "portal_centre": 20, "shields": 3},
                {"size": 32, "rounds": 400, "portal_round": 50, "portal_centre": 16, "shields": 3},
                {"size": 22, "rounds": 300, "portal_round": None, "portal_centre": 0, "shields": 4}
            ],
            "STEPS": [[0, 0], [1, 0], [0, -1], [-1, 0], [0, 1]],
            "TILE": 22, "TILE_SPACING": 19,
            "ROLLS": [
                [50, "BIG_BEAN"], [65, "SPEED"], [90, "MAGNET"], [120, "DOUBLE"], [130, "FREEZE"],
                [621, "BEAN"], [1001, "EMPTY"]
            ],
            "POWER_ROUNDS": 8, "FREEZE_ROUNDS": 2, "SHIELD_POINTS": 10, "CAPTURE_POINTS": 50,
            "CAPTURE_LOSS": 60, "CAPTURES_FOR_BONUS": 5, "CAPTURES_POINTS": 60, "STREAK": 100,
            "STREAK_POINTS": 50, "TIME_PERCENT": 43, "CLEARING_POINTS": 50, "TIMEOUT_POINTS": 75,
            "FORFEIT_POINTS": 1000
        }
    ),
    state=STATE_TYPE, observation=OBSERVATION_TYPE,
    result=types.Optional(types.List(types.Tuple((types.INTEGER, types.INTEGER)), 2, True)),
    entities=(),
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
            name="Piece", type=PIECE_TYPE,
            doc=("Something on a cell. `glyph` is one or two characters; with none it is a " "disc."),
            secret=False
        ),
        rt.EventInfo(
            name="Row", type=ROW_TYPE,
            doc="A row of the named table, with a column for each of its numbers and texts.",
            secret=False
        ),
        rt.EventInfo(name="Powered", type=POWERED_TYPE, doc="Rollman eats a {power} bean.", secret=False),
        rt.EventInfo(
            name="ShieldBroken", type=SHIELDBROKEN_TYPE, doc="The ghosts break a shield.", secret=False
        ),
        rt.EventInfo(
            name="Score", type=SCORE_TYPE,
            doc="How a player stands now, for a chart. `name` says what is counted.",
            secret=False
        ),
        rt.EventInfo(
            name="Captured", type=CAPTURED_TYPE,
            doc="The ghosts capture Rollman, who returns at {cell}.",
            secret=False
        ),
        rt.EventInfo(
            name="LevelWon", type=LEVELWON_TYPE,
            doc="Rollman wins level {level} in round {round}.",
            secret=False
        ),
        rt.EventInfo(
            name="Seat", type=SEAT_TYPE,
            doc="What the rules call a player, and how that player's pieces look.",
            secret=False
        ),
        rt.EventInfo(name="TimedOut", type=TIMEDOUT_TYPE, doc="Level {level} runs out of time.", secret=False)
    ),
    actions=(
        rt.ActionInfo(
            name="Roll", type=ROLL_TYPE,
            doc="Steer Rollman. A step into a wall is not taken.",
            listed=True, field_lines=(198,), domain_limits=(5,)
        ),
        rt.ActionInfo(
            name="Haunt", type=HAUNT_TYPE, doc="Steer the three ghosts.", listed=True, field_lines=(205,),
            domain_limits=(125,)
        )
    ),
    secret_fields={"the state": ("rollman_order", "ghost_orders")},
    refusals=(("player 1 steers the ghosts", 199), ("player 0 steers Rollman", 206)),
    draws=(
        ("direction", DIRECTION_TYPE),
        ("directions", types.List(DIRECTION_TYPE, 3, True)),
        ("door", CELL_TYPE), ("shield", CELL_TYPE), ("item", CELL_TYPE), ("number", types.Int(0, 1000)),
        ("kind", COMPONENT_TYPE), ("wall", CELL_TYPE)
    ),
    texts=(
        "", "*", ".", "2", ">", "BEAN", "BIG_BEAN", "BLOCK", "DOUBLE", "EMPTY", "FREEZE", "G", "MAGNET", "P",
        "PORTAL", "R", "Rollman", "S", "SHIELD", "SPEED", "U", "double", "freeze", "ghost", "level", "magnet",
        "o", "round", "shields", "speed", "the ghosts"
    ),
    hooks=("illegal", "failure", "sample", "display"),
    endings=("forfeit", "last_level"), marked_lines=(), teams=((0,), (1,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    290: 0, 291: 5, 293: 0, 294: 102, 296: 0, 297: 103, 299: 0, 300: 85, 301: 86, 302: 87, 304: 88, 305: 89,
    306: 90, 307: 91, 308: 92, 309: 93, 310: 94, 311: 95, 312: 96, 313: 97, 314: 98, 315: 99, 316: 100,
    317: 101, 318: 102, 319: 103, 320: 126, 322: 0, 326: 130, 327: 131, 328: 132, 334: 133, 336: 134,
    338: 135, 339: 136, 340: 137, 341: 138, 350: 141, 351: 142, 352: 143, 354: 144, 362: 147, 363: 148,
    365: 149, 366: 150, 367: 151, 372: 152, 374: 153, 375: 154, 376: 155, 388: 156, 389: 157, 391: 0,
    392: 160, 394: 161, 395: 162, 396: 163, 397: 164, 400: 165, 401: 166, 403: 167, 407: 168, 408: 169,
    420: 0, 421: 172, 422: 173, 424: 174, 427: 175, 428: 176, 435: 177, 437: 0, 439: 181, 440: 182, 441: 183,
    447: 190, 449: 0, 450: 192, 455: 0, 456: 194, 458: 0, 459: 199, 461: 0, 465: 200, 466: 201, 468: 0,
    469: 206, 471: 0, 475: 207, 476: 208, 478: 0, 479: 211, 480: 212, 481: 213, 482: 214, 484: 0, 485: 217,
    486: 218, 487: 219, 489: 0, 490: 222, 491: 223, 492: 224, 496: 228, 497: 229, 498: 230, 502: 231,
    503: 232, 505: 233, 506: 234, 507: 235, 508: 236, 513: 237, 516: 238, 517: 239, 518: 240, 519: 241,
    520: 242, 521: 243, 522: 0, 523: 245, 524: 246, 528: 0, 529: 249, 530: 250, 531: 251, 532: 252, 533: 253,
    534: 254, 537: 255, 538: 256, 539: 257, 540: 258, 541: 259, 542: 260, 543: 261, 544: 262, 545: 263,
    546: 264, 547: 265, 548: 0, 549: 267, 551: 0, 553: 271, 558: 272, 561: 273, 563: 0, 564: 276, 565: 277,
    566: 278, 567: 279, 569: 0, 570: 282, 571: 283, 572: 284, 573: 285, 574: 286, 576: 0, 578: 290, 579: 291,
    580: 292, 583: 293, 584: 294, 585: 295, 586: 296, 610: 300, 612: 0, 614: 304, 615: 305, 616: 306,
    617: 307, 624: 308, 625: 309, 626: 310, 627: 311, 628: 0, 629: 313, 632: 314, 633: 315, 634: 316,
    638: 317, 639: 318, 640: 319, 641: 320, 643: 0, 644: 323, 646: 0, 648: 327, 649: 328, 650: 329, 653: 330,
    657: 327, 658: 331, 662: 337, 664: 338, 668: 325, 670: 0, 671: 341, 672: 342, 673: 343, 674: 344, 676: 0,
    677: 347, 678: 348, 684: 349, 685: 350, 686: 351, 688: 352, 689: 353, 690: 354, 699: 357, 714: 361,
    721: 362, 725: 363, 731: 364, 746: 371, 747: 372, 749: 0, 784: 196, 787: 198, 789: 196, 791: 0, 793: 198,
    798: 0, 800: 203, 803: 205, 805: 203, 807: 0, 809: 205, 814: 0, 816: 192, 820: 0, 822: 192, 831: 0,
    833: 192, 858: 0, 860: 192, 872: 0, 874: 196, 877: 198, 878: 196, 880: 0, 882: 203, 885: 205, 886: 203,
    888: 0, 890: 196, 892: 198, 893: 196, 897: 0, 899: 203, 901: 205, 902: 203, 906: 0, 908: 196, 912: 0,
    914: 203, 918: 0, 920: 198, 921: 196, 924: 0, 926: 205, 927: 203, 930: 0, 932: 196, 934: 198, 936: 196,
    939: 0, 941: 203, 943: 205, 945: 203
}
