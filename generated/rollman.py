"""Rollman: player 0 steers Rollman through three random mazes, and player 1 three ghosts. They move at once.

A cell's x is its row and y its column.

Written by `rulelang compile` from rollman.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from collections.abc import Collection
from enum import IntEnum
from typing import Any, NamedTuple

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


LEVELS: list[Level] = [Level(41, 500, 60, 20, 3), Level(32, 400, 50, 16, 3), Level(22, 300, None, 0, 4)]
TILE_SPACING: int = 19
EVERY_CELL: list[Cell] = [Cell(_0, _1) for _0 in range(41) for _1 in range(41)]
TILE: int = 22
ROLLS: list[tuple[int, Ground]] = [
    (50, Ground.BIG_BEAN), (65, Ground.SPEED), (90, Ground.MAGNET), (120, Ground.DOUBLE), (130,
    Ground.FREEZE), (621, Ground.BEAN), (1001, Ground.EMPTY)
]
EVERY_COMPONENT: list[Component] = list(Component)
ROLLMAN: int = 0
EVERY_DIRECTION: list[Direction] = list(Direction)
GHOSTS: int = 1
EVERY_VALUE: list[list[Direction]] = rt.arrays(EVERY_DIRECTION, 3)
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
WIDTH: int = 41
HEIGHT: int = 41


class State(rt.Machine):
    FIELDS = ("level", "round", "board", "portal", "portal_open", "bean_total", "beans_eaten", "rollman", "ghosts", "powers", "invulnerable", "streak", "captures", "score", "finished", "offender", "ready", "rollman_order", "ghost_orders", )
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
        self.board = [([Ground.BLOCK] * 41) for _ in range(41)]  # line 87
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
        """The corners are emptied after the beans are counted, so a bean erased there makes clearing impossible."""
        plan: Level = LEVELS[self.level - 1]  # line 130
        last = rt.i64(plan.size - 2)  # line 131
        starts: list[Cell] = self.shuffled([Cell(1, 1), Cell(1, rt.narrow(last, 0, 40)), Cell(rt.narrow(last, 0, 40), 1), Cell(rt.narrow(last, 0, 40), rt.narrow(last, 0, 40))])  # line 132
        for x in self.paced(range(0, rt.i64(plan.size - 3), TILE_SPACING), 17):  # line 133
            for y in self.paced(range(0, rt.i64(plan.size - 3), TILE_SPACING), 293):  # line 134
                self.lay_tile(Cell(rt.narrow(x, 0, 40), rt.narrow(y, 0, 40)))  # line 135
        self.portal = None  # line 136
        if plan.portal_round is not None:  # line 137
            door: Cell = self.choose(2, [cell for cell in self.paced(self.square(Cell(rt.narrow(plan.portal_centre, 0, 40), rt.narrow(plan.portal_centre, 0, 40)), 1), 17) if self.board[cell.x][cell.y] != Ground.BLOCK])  # line 138
            self.board[door.x][door.y] = Ground.PORTAL  # line 141
            self.portal = door  # line 142
        for __ in self.paced(range(plan.shields), 24):  # line 143
            shield: Cell = self.choose(3, [Cell(x_, y_) for x_ in self.paced(range(1, 19), 110) for y_ in range(1, 19) if self.board[x_][y_] in [Ground.EMPTY, Ground.BEAN]])  # line 144
            self.board[shield.x][shield.y] = Ground.SHIELD  # line 147
        for cell_ in self.paced(EVERY_CELL, 29):  # line 148
            if min(cell_.x, cell_.y) == 0 or max(cell_.x, cell_.y) > last:  # line 149
                self.board[cell_.x][cell_.y] = Ground.BLOCK  # line 150
        self.bean_total = sum(self.board[cell_2.x][cell_2.y] in [Ground.BEAN, Ground.BIG_BEAN] for cell_2 in self.paced(EVERY_CELL, 17))  # line 151
        for cell_3 in self.paced(starts, 15):  # line 152
            self.board[cell_3.x][cell_3.y] = Ground.EMPTY  # line 153
        self.rollman = rt.at(starts, 0)  # line 154
        self.ghosts = rt.exactly(list(self.paced(starts[1:], 9)), 3)  # line 155
        self.round = 0  # line 156
        self.portal_open = False  # line 157

    def lay_tile(self, corner: Cell) -> None:
        for dx in self.paced(range(TILE), 128):  # line 160
            for dy in range(TILE):  # line 161
                self.board[rt.index(corner.x + dx, 41)][rt.index(corner.y + dy, 41)] = Ground.BEAN  # line 162
        for dx_, dy_ in [(6, 6), (6, 15), (15, 6), (15, 15)]:  # line 163
            self.lay_component(Cell(rt.narrow(corner.x + dx_, 0, 40), rt.narrow(corner.y + dy_, 0, 40)))  # line 164
        for dx_2 in range(1, 20):  # line 165
            for dy_2 in self.paced(range(1, 20), 73):  # line 166
                if self.board[rt.index(corner.x + dx_2, 41)][rt.index(corner.y + dy_2, 41)] == Ground.BEAN:  # line 167
                    number = self.choose(5, range(1001))  # line 168
                    self.board[rt.index(corner.x + dx_2, 41)][rt.index(corner.y + dy_2, 41)] = rt.first(ground for bound, ground in ROLLS if number < bound)  # line 169

    def lay_component(self, centre: Cell) -> None:
        kind: Component = self.choose(6, EVERY_COMPONENT)  # line 172
        for cell in self.paced(self.square(centre, 3), 80):  # line 173
            self.board[cell.x][cell.y] = self.component_ground(kind, rt.narrow(cell.x - centre.x, -3, 3), rt.narrow(cell.y - centre.y, -3, 3))  # line 174
        for __ in range(3 if kind in [Component.L, Component.L_TURNED] else 0):  # line 175
            wall: Cell = self.choose(7, [cell_ for cell_ in self.paced(self.square(centre, 2), 17) if self.board[cell_.x][cell_.y] != Ground.BLOCK])  # line 176
            self.board[wall.x][wall.y] = Ground.BLOCK  # line 177

    def component_ground(self, kind: Component, dx: int, dy: int) -> Ground:
        """A box is a ring with a big bean in each of its four doors, and walls along one diagonal."""
        if kind in [Component.BOX_A, Component.BOX_B] and max(abs(dx), abs(dy)) == 3:  # line 181
            return Ground.BLOCK if dx != 0 and dy != 0 else Ground.BIG_BEAN  # line 182
        walled: dict[Component, bool] = {Component.L: dx == 3 and dy < 3 or dy == -3 and dx > -3, Component.L_TURNED: dx == -3 and dy > -3 or dy == 3 and dx < 3, Component.CROSS: dx == 0 or dy == 0, Component.BOX_A: dx == -dy != 0, Component.BOX_B: dx == dy != 0}  # line 183
        return Ground.BLOCK if rt.lookup(walled, kind) else Ground.BEAN  # line 190

    def turn(self) -> set[int]:
        return set(range(2)) - self.ready  # line 192

    def Roll_conditions_0(self, actor: int) -> int:
        if not (actor == ROLLMAN):  # line 197
            return 1
        return 0

    def Roll_effect(self, actor: int, direction: Direction) -> None:
        """Steer Rollman. A step into a wall is not taken."""
        self.rollman_order = direction  # line 198
        self.submit(actor)  # line 199

    def Roll_direction_domain(self, actor: int) -> Collection[Direction]:
        return EVERY_DIRECTION  # line 196

    def Haunt_conditions_0(self, actor: int) -> int:
        if not (actor == GHOSTS):  # line 204
            return 2
        return 0

    def Haunt_effect(self, actor: int, directions: list[Direction]) -> None:
        """Steer the three ghosts."""
        self.ghost_orders = directions.copy()  # line 205
        self.submit(actor)  # line 206

    def Haunt_directions_domain(self, actor: int) -> Collection[list[Direction]]:
        return EVERY_VALUE  # line 203

    def submit(self, player: int) -> None:
        self.ready.add(player)  # line 209
        if len(self.ready) == 2:  # line 210
            self.ready = set()  # line 211
            self.play_round()  # line 212

    def stepped(self, cell: Cell, direction: Direction) -> Cell:
        dx, dy = STEPS[int(direction)]  # line 215
        target: Cell = Cell(rt.narrow(cell.x + dx, 0, 40), rt.narrow(cell.y + dy, 0, 40))  # line 216
        return cell if self.board[target.x][target.y] == Ground.BLOCK else target  # line 217

    def play_round(self) -> None:
        self.round = rt.narrow(self.round + 1, 0, 500)  # line 220
        active: Powers = self.powers  # line 221
        self.powers = Powers(max(active.double - 1, 0), max(active.speed - 1, 0), max(active.magnet - 1, 0), max(active.freeze - 1, 0), active.shields)  # line 222
        trail: list[Cell] = [self.rollman]  # line 226
        for __ in range(2 if active.speed != 0 else 1):  # line 227
            rt.append(trail, self.stepped(rt.last(trail, -1), self.rollman_order), 3)  # line 228
        for cell in trail:  # line 229
            for reached in self.paced(self.square(cell, 1 if active.magnet != 0 else 0), 74):  # line 230
                self.eat(reached, 2 if active.double != 0 else 1)  # line 231
        self.rollman = rt.last(trail, -1)  # line 232
        contact = False  # line 233
        for number, start in enumerate(self.ghosts.copy()):  # line 234
            self.ghosts[number] = start if active.freeze != 0 else self.stepped(start, self.ghost_orders[number])  # line 235
            contact = contact or self.meet(trail, start, self.ghosts[number])  # line 236
        hit = contact and not (self.invulnerable != 0)  # line 237
        if not hit:  # line 238
            self.survive()  # line 239
        elif active.shields != 0:  # line 240
            self.break_shield()  # line 241
        else:
            self.capture()  # line 243
        self.check_level(self.portal_open and self.portal in trail and not (hit and not (active.shields != 0)))  # line 244

    def eat(self, cell: Cell, factor: int) -> None:
        ground: Ground = self.board[cell.x][cell.y]  # line 247
        if ground in [Ground.BLOCK, Ground.EMPTY, Ground.PORTAL]:  # line 248
            return  # line 249
        self.board[cell.x][cell.y] = Ground.EMPTY  # line 250
        if ground in [Ground.BEAN, Ground.BIG_BEAN]:  # line 251
            self.score[ROLLMAN] = rt.i64(self.score[ROLLMAN] + rt.i64(factor * (1 if ground == Ground.BEAN else 2)))  # line 252
            self.beans_eaten = rt.narrow(self.beans_eaten + 1, 0, 1681)  # line 253
            return  # line 254
        self.emit(5, PoweredEvent(ground))  # line 255
        if ground == Ground.SPEED:  # line 256
            self.powers = self.powers._replace(speed=POWER_ROUNDS)  # line 257
        elif ground == Ground.MAGNET:  # line 258
            self.powers = self.powers._replace(magnet=POWER_ROUNDS)  # line 259
        elif ground == Ground.DOUBLE:  # line 260
            self.powers = self.powers._replace(double=POWER_ROUNDS)  # line 261
        elif ground == Ground.FREEZE:  # line 262
            self.powers = self.powers._replace(freeze=FREEZE_ROUNDS)  # line 263
        else:
            self.powers = self.powers._replace(shields=rt.narrow(self.powers.shields + 1, 0, 4))  # line 265

    def meet(self, trail: list[Cell], start: Cell, end: Cell) -> bool:
        """Whether a ghost is within half a cell of Rollman halfway through the round, or at its end."""
        first, second = (rt.at(trail, 1), rt.at(trail, 1)) if len(trail) == 3 else (rt.at(trail, 0), rt.at(trail, 1))  # line 269
        twice_the_gap = abs(first.x + second.x - start.x - end.x) + abs(first.y + second.y - start.y - end.y)  # line 270
        return twice_the_gap <= 1 or rt.last(trail, -1) == end  # line 271

    def survive(self) -> None:
        self.invulnerable = max(self.invulnerable - 1, 0)  # line 274
        self.streak = (self.streak + 1) % STREAK  # line 275
        if self.streak == 0:  # line 276
            self.score[ROLLMAN] = rt.i64(self.score[ROLLMAN] + STREAK_POINTS)  # line 277

    def break_shield(self) -> None:
        self.powers = self.powers._replace(shields=rt.narrow(self.powers.shields - 1, 0, 4))  # line 280
        self.score[GHOSTS] = rt.i64(self.score[GHOSTS] + SHIELD_POINTS)  # line 281
        self.invulnerable = 1  # line 282
        self.streak = 0  # line 283
        self.emit(6, ShieldBrokenEvent())  # line 284

    def capture(self) -> None:
        """Rollman loses all powers, and returns on the first empty cell that is farthest from the ghosts."""
        self.score[ROLLMAN] = rt.i64(self.score[ROLLMAN] - CAPTURE_LOSS)  # line 288
        self.captures = (self.captures + 1) % CAPTURES_FOR_BONUS  # line 289
        self.score[GHOSTS] = rt.i64(self.score[GHOSTS] + (CAPTURE_POINTS + (0 if self.captures != 0 else CAPTURES_POINTS)))  # line 290
        self.invulnerable = 3  # line 291
        self.streak = 0  # line 292
        self.powers = Powers(0, 0, 0, 0, 0)  # line 293
        self.rollman = rt.greatest((cell for cell in self.paced(EVERY_CELL, 77) if self.board[cell.x][cell.y] == Ground.EMPTY), key=lambda cell_: rt.least(self.manhattan(cell_, ghost) for ghost in self.ghosts))  # line 294
        self.emit(7, CapturedEvent(self.rollman))  # line 298

    def check_level(self, escaped: bool) -> None:
        """Only the scores and invulnerability carry over to the next level."""
        plan: Level = LEVELS[self.level - 1]  # line 302
        cleared = self.beans_eaten == self.bean_total  # line 303
        if escaped or cleared:  # line 304
            self.score[ROLLMAN] = rt.i64(self.score[ROLLMAN] + (rt.i64(TIME_PERCENT * rt.i64(plan.rounds - self.round)) // 100 + CLEARING_POINTS * cleared))  # line 305
            self.emit(8, LevelWonEvent(self.level, self.round))  # line 306
        elif self.round == plan.rounds:  # line 307
            self.score[GHOSTS] = rt.i64(self.score[GHOSTS] + TIMEOUT_POINTS)  # line 308
            self.emit(9, TimedOutEvent(self.level))  # line 309
        else:
            self.portal_open = plan.portal_round is not None and self.round >= rt.some(plan.portal_round)  # line 311
            return  # line 312
        self.powers = Powers(0, 0, 0, 0, 0)  # line 313
        part, part_, part_2 = (0, 0, 0)  # line 314
        self.streak = part  # line 314
        self.captures = part_  # line 314
        self.beans_eaten = part_2  # line 314
        self.finished = self.level == 3  # line 315
        if not self.finished:  # line 316
            self.level = rt.narrow(self.level + 1, 1, 3)  # line 317
            self.build_level()  # line 318

    def on_illegal_failure(self, actor: int) -> None:
        self.offender = actor  # line 321

    def terminal(self) -> list[tuple[int, int]] | None:
        """An offender gives points to the other player, and always loses."""
        if self.offender is not None:  # line 325
            totals: list[int] = self.score.copy()  # line 326
            totals[1 - rt.some(self.offender)] = rt.i64(totals[1 - rt.some(self.offender)] + FORFEIT_POINTS)  # line 327
            totals[rt.some(self.offender)] = min(rt.i64(totals[rt.some(self.offender)] - FORFEIT_POINTS), rt.i64(totals[1 - rt.some(self.offender)] - 1))  # line 328
            return [(totals[player], -player) for player in range(2)]  # line 329
        if self.finished:  # line 333
            return [(self.score[player_], -player_) for player_ in range(2)]  # line 334
        return None  # line 323

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        direction: Direction = self.choose(0, EVERY_DIRECTION)  # line 337
        directions: list[Direction] = self.choose(1, EVERY_VALUE)  # line 338
        self.rollman_order = direction  # line 339
        self.ghost_orders = directions.copy()  # line 340

    def display(self, viewer: int, observation: ObservationFields) -> None:
        size = LEVELS[self.level - 1].size  # line 343
        self.emit(0, BoardEvent(Tiling.SQUARES, size, size, True, ''))  # line 344
        for cell in self.paced(EVERY_CELL, 63):  # line 345
            if max(cell.x, cell.y) < size and self.board[cell.x][cell.y] != Ground.EMPTY:  # line 346
                paint: Paint = Paint.WALL if self.board[cell.x][cell.y] == Ground.BLOCK else Paint.WATER if cell == self.portal else Paint.LIGHT if self.board[cell.x][cell.y] <= Ground.BIG_BEAN else Paint.SAND  # line 347
                self.emit(1, TileEvent(cell.y, cell.x, paint, ['', '', '.', 'o', '>', 'U', 'S', '2', '*', 'P'][int(self.board[cell.x][cell.y])], None, None))  # line 356
        self.emit(2, PieceEvent(self.rollman.y, self.rollman.x, 'R', ROLLMAN, None, 'Rollman'))  # line 357
        for ghost in self.ghosts:  # line 358
            self.emit(2, PieceEvent(ghost.y, ghost.x, 'G', GHOSTS, None, 'ghost'))  # line 359
        self.emit(3, RowEvent('Rollman', ROLLMAN, [('level', float(self.level)), ('round', float(self.round)), ('speed', float(self.powers.speed)), ('magnet', float(self.powers.magnet)), ('double', float(self.powers.double)), ('freeze', float(self.powers.freeze)), ('shields', float(self.powers.shields))], []))  # line 360
        for player in range(2):  # line 367
            self.emit(4, ScoreEvent(player, float(self.score[player])))  # line 368

    def shuffled(self, items: list[Cell]) -> list[Cell]:
        """A uniformly random order. Each draw picks the next item from those that are left."""
        left: list[Cell] = items.copy()
        order: list[Cell] = []
        while left:
            self.burn(21)
            item: Cell = self.choose(4, left)
            rt.pop(left, rt.position(left, item))
            rt.append(order, item, 100000)
        return order

    def square(self, centre: Cell, radius: int) -> list[Cell]:
        """The cells within `radius` king's moves, the centre too, by x and then y."""
        return [Cell(x, y) for x in self.paced(range(max(rt.i64(centre.x - radius), 0), min(rt.i64(rt.i64(centre.x + radius) + 1), WIDTH)), 110) for y in range(max(rt.i64(centre.y - radius), 0), min(rt.i64(rt.i64(centre.y + radius) + 1), HEIGHT))]

    def manhattan(self, a: Cell, b: Cell) -> int:
        return abs(a.x - b.x) + abs(a.y - b.y)


State.ACTIONS = [
    rt.ActionRules(
        domains=[State.Roll_direction_domain],
        hard=[False],
        stages=[State.Roll_conditions_0, None],
        trial=None,
        effect=State.Roll_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Haunt_directions_domain],
        hard=[False],
        stages=[State.Haunt_conditions_0, None],
        trial=None,
        effect=State.Haunt_effect,
        prefix=0,
        listed=True,
    ),
]

ENTRY_POINTS: dict[str, Any] = {
    "setup": State.setup,
    "turn": State.turn,
    "terminal": State.terminal,
    "observe": State.observe,
    "illegal": State.on_illegal_failure,
    "failure": State.on_illegal_failure,
    "sample": State.sample,
    "display": State.display,
}

VISIBILITY: dict[tuple[str, str], Any] = {
    ('the state', 'rollman_order'): State.rollman_order_visible,
    ('the state', 'ghost_orders'): State.ghost_orders_visible,
}

CLASSES: dict[str, Any] = {
    'Ground': Ground,
    'Cell': Cell,
    'Powers': Powers,
    'Direction': Direction,
    'Component': Component,
    'the observation': ObservationFields,
    'Level': Level,
    'event Powered': PoweredEvent,
    'event ShieldBroken': ShieldBrokenEvent,
    'event Captured': CapturedEvent,
    'event LevelWon': LevelWonEvent,
    'event TimedOut': TimedOutEvent,
    'Tiling': Tiling,
    'library event Board': BoardEvent,
    'Paint': Paint,
    'library event Tile': TileEvent,
    'library event Piece': PieceEvent,
    'library event Row': RowEvent,
    'library event Score': ScoreEvent,
}

INTERFACE = (
    '{"Interface":[1,"rollman","Rollman: player 0 steers Rollman through three random mazes, and player 1'
    ' three ghosts. They move at once.\\n\\nA cell\'s x is its row and y its column.","rollman.rule","1cf194'
    '3937605f6a0afe1cda54734637ea605d20f447763c687a24ca8bf3cce8",2,20000000,192,{"dict":[]},"{\\"WIDTH\\":4'
    '1,\\"HEIGHT\\":41,\\"ROLLMAN\\":0,\\"GHOSTS\\":1,\\"LEVELS\\":[{\\"size\\":41,\\"rounds\\":500,\\"portal_round\\":'
    '60,\\"portal_centre\\":20,\\"shields\\":3},{\\"size\\":32,\\"rounds\\":400,\\"portal_round\\":50,\\"portal_cent'
    're\\":16,\\"shields\\":3},{\\"size\\":22,\\"rounds\\":300,\\"portal_round\\":null,\\"portal_centre\\":0,\\"shiel'
    'ds\\":4}],\\"STEPS\\":[[0,0],[1,0],[0,-1],[-1,0],[0,1]],\\"TILE\\":22,\\"TILE_SPACING\\":19,\\"ROLLS\\":[[50,'
    '\\"BIG_BEAN\\"],[65,\\"SPEED\\"],[90,\\"MAGNET\\"],[120,\\"DOUBLE\\"],[130,\\"FREEZE\\"],[621,\\"BEAN\\"],[1001,'
    '\\"EMPTY\\"]],\\"POWER_ROUNDS\\":8,\\"FREEZE_ROUNDS\\":2,\\"SHIELD_POINTS\\":10,\\"CAPTURE_POINTS\\":50,\\"CAPT'
    'URE_LOSS\\":60,\\"CAPTURES_FOR_BONUS\\":5,\\"CAPTURES_POINTS\\":60,\\"STREAK\\":100,\\"STREAK_POINTS\\":50,\\"'
    'TIME_PERCENT\\":43,\\"CLEARING_POINTS\\":50,\\"TIMEOUT_POINTS\\":75,\\"FORFEIT_POINTS\\":1000}",{"Tuple":[['
    '{"Int":[1,3,""]},{"Int":[0,500,""]},{"List":[{"List":[{"Enum":["Ground",["BLOCK","EMPTY","BEAN","BIG'
    '_BEAN","SPEED","MAGNET","SHIELD","DOUBLE","FREEZE","PORTAL"]]},41,true]},41,true]},{"Optional":[{"Tu'
    'ple":[[{"Int":[0,40,""]},{"Int":[0,40,""]}],"Cell",["x","y"]]}]},{"Simple":["Boolean"]},{"Int":[0,16'
    '81,""]},{"Int":[0,1681,""]},{"Tuple":[[{"Int":[0,40,""]},{"Int":[0,40,""]}],"Cell",["x","y"]]},{"Lis'
    't":[{"Tuple":[[{"Int":[0,40,""]},{"Int":[0,40,""]}],"Cell",["x","y"]]},3,true]},{"Tuple":[[{"Int":[0'
    ',8,""]},{"Int":[0,8,""]},{"Int":[0,8,""]},{"Int":[0,2,""]},{"Int":[0,4,""]}],"Powers",["double","spe'
    'ed","magnet","freeze","shields"]]},{"Int":[0,3,""]},{"Int":[0,99,""]},{"Int":[0,4,""]},{"List":[{"In'
    't":[-9223372036854775808,9223372036854775807,""]},2,true]},{"Simple":["Boolean"]},{"Optional":[{"Int'
    '":[0,1,"Player"]}]},{"Set":[{"Int":[0,1,"Player"]},2]},{"Enum":["Direction",["STAY","UP","LEFT","DOW'
    'N","RIGHT"]]},{"List":[{"Enum":["Direction",["STAY","UP","LEFT","DOWN","RIGHT"]]},3,true]}],"the sta'
    'te",["level","round","board","portal","portal_open","bean_total","beans_eaten","rollman","ghosts","p'
    'owers","invulnerable","streak","captures","score","finished","offender","ready","rollman_order","gho'
    'st_orders"]]},{"Tuple":[[],"the observation",[]]},{"Optional":[{"List":[{"Tuple":[[{"Int":[-92233720'
    '36854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]}],"",[]]},'
    '2,true]}]},[],[{"EventInfo":["Board",{"Tuple":[[{"Enum":["Tiling",["SQUARES","HEXAGONS","POINTS"]]},'
    '{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,92233720368547758'
    '07,""]},{"Simple":["Boolean"]},{"Simple":["Text"]}],"library event Board",["tiling","width","height"'
    ',"y_up","title"]]},"Starts a board. It is as large as what is put on it, and at least `width` by `he'
    'ight`.\\n\\nHEXAGONS has axial coordinates, and POINTS puts the pieces where lines cross.",false]},{"E'
    'ventInfo":["Tile",{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-92233720'
    '36854775808,9223372036854775807,""]},{"Enum":["Paint",["LIGHT","DARK","WALL","WATER","GRASS","SAND",'
    '"DANGER","FOG"]]},{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-92'
    '23372036854775808,9223372036854775807,""]}]}],"library event Tile",["x","y","paint","glyph","owner",'
    '"number"]]},"The ground of one cell. With an owner, it takes that player\'s tint.",false]},{"EventInf'
    'o":["Piece",{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-92233720368547'
    '75808,9223372036854775807,""]},{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional"'
    ':[{"Int":[-9223372036854775808,9223372036854775807,""]}]},{"Simple":["Text"]}],"library event Piece"'
    ',["x","y","glyph","owner","number","name"]]},"Something on a cell. `glyph` is one or two characters;'
    ' with none it is a disc.",false]},{"EventInfo":["Row",{"Tuple":[[{"Simple":["Text"]},{"Optional":[{"'
    'Int":[0,1,"Player"]}]},{"List":[{"Tuple":[[{"Simple":["Text"]},{"Simple":["Real"]}],"",[]]},null,fal'
    'se]},{"List":[{"Tuple":[[{"Simple":["Text"]},{"Simple":["Text"]}],"",[]]},null,false]}],"library eve'
    'nt Row",["table","owner","numbers","texts"]]},"A row of the named table, with a column for each of i'
    'ts numbers and texts.",false]},{"EventInfo":["Score",{"Tuple":[[{"Int":[0,1,"Player"]},{"Simple":["R'
    'eal"]}],"library event Score",["owner","value"]]},"How a player stands now, for a chart.",false]},{"'
    'EventInfo":["Powered",{"Tuple":[[{"Enum":["Ground",["BLOCK","EMPTY","BEAN","BIG_BEAN","SPEED","MAGNE'
    'T","SHIELD","DOUBLE","FREEZE","PORTAL"]]}],"event Powered",["power"]]},"Rollman eats a {power} bean.'
    '",false]},{"EventInfo":["ShieldBroken",{"Tuple":[[],"event ShieldBroken",[]]},"The ghosts break a sh'
    'ield.",false]},{"EventInfo":["Captured",{"Tuple":[[{"Tuple":[[{"Int":[0,40,""]},{"Int":[0,40,""]}],"'
    'Cell",["x","y"]]}],"event Captured",["cell"]]},"The ghosts capture Rollman, who returns at {cell}.",'
    'false]},{"EventInfo":["LevelWon",{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"'
    'Int":[-9223372036854775808,9223372036854775807,""]}],"event LevelWon",["level","round"]]},"Rollman w'
    'ins level {level} in round {round}.",false]},{"EventInfo":["TimedOut",{"Tuple":[[{"Int":[-9223372036'
    '854775808,9223372036854775807,""]}],"event TimedOut",["level"]]},"Level {level} runs out of time.",f'
    'alse]}],[{"ActionInfo":["Roll",{"Tuple":[[{"Enum":["Direction",["STAY","UP","LEFT","DOWN","RIGHT"]]}'
    '],"Roll",["direction"]]},"Steer Rollman. A step into a wall is not taken.",true,[196],[5]]},{"Action'
    'Info":["Haunt",{"Tuple":[[{"List":[{"Enum":["Direction",["STAY","UP","LEFT","DOWN","RIGHT"]]},3,true'
    ']}],"Haunt",["directions"]]},"Steer the three ghosts.",true,[203],[125]]}],{"dict":[["the state",["r'
    'ollman_order","ghost_orders"]]]},[["player 1 steers the ghosts",197],["player 0 steers Rollman",204]'
    '],[["direction",{"Enum":["Direction",["STAY","UP","LEFT","DOWN","RIGHT"]]}],["directions",{"List":[{'
    '"Enum":["Direction",["STAY","UP","LEFT","DOWN","RIGHT"]]},3,true]}],["door",{"Tuple":[[{"Int":[0,40,'
    '""]},{"Int":[0,40,""]}],"Cell",["x","y"]]}],["shield",{"Tuple":[[{"Int":[0,40,""]},{"Int":[0,40,""]}'
    '],"Cell",["x","y"]]}],["item",{"Tuple":[[{"Int":[0,40,""]},{"Int":[0,40,""]}],"Cell",["x","y"]]}],["'
    'number",{"Int":[0,1000,""]}],["kind",{"Enum":["Component",["L","L_TURNED","CROSS","BOX_A","BOX_B"]]}'
    '],["wall",{"Tuple":[[{"Int":[0,40,""]},{"Int":[0,40,""]}],"Cell",["x","y"]]}]],["","*",".","2",">","'
    'G","P","R","Rollman","S","U","double","freeze","ghost","level","magnet","o","round","shields","speed'
    '"],["illegal","failure","sample","display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    250: 5, 253: 102, 256: 103, 259: 85, 260: 86, 261: 87, 262: 88, 263: 89, 264: 90, 265: 91, 266: 92, 267: 93,
    268: 94, 269: 95, 270: 96, 271: 97, 272: 98, 273: 99, 274: 100, 275: 101, 276: 102, 277: 103, 278: 126,
    282: 130, 283: 131, 284: 132, 285: 133, 286: 134, 287: 135, 288: 136, 289: 137, 290: 138, 291: 141,
    292: 142, 293: 143, 294: 144, 295: 147, 296: 148, 297: 149, 298: 150, 299: 151, 300: 152, 301: 153,
    302: 154, 303: 155, 304: 156, 305: 157, 308: 160, 309: 161, 310: 162, 311: 163, 312: 164, 313: 165,
    314: 166, 315: 167, 316: 168, 317: 169, 320: 172, 321: 173, 322: 174, 323: 175, 324: 176, 325: 177,
    329: 181, 330: 182, 331: 183, 332: 190, 335: 192, 338: 197, 344: 198, 345: 199, 348: 196, 351: 204,
    357: 205, 358: 206, 361: 203, 364: 209, 365: 210, 366: 211, 367: 212, 370: 215, 371: 216, 372: 217,
    375: 220, 376: 221, 377: 222, 378: 226, 379: 227, 380: 228, 381: 229, 382: 230, 383: 231, 384: 232,
    385: 233, 386: 234, 387: 235, 388: 236, 389: 237, 390: 238, 391: 239, 392: 240, 393: 241, 395: 243,
    396: 244, 399: 247, 400: 248, 401: 249, 402: 250, 403: 251, 404: 252, 405: 253, 406: 254, 407: 255,
    408: 256, 409: 257, 410: 258, 411: 259, 412: 260, 413: 261, 414: 262, 415: 263, 417: 265, 421: 269,
    422: 270, 423: 271, 426: 274, 427: 275, 428: 276, 429: 277, 432: 280, 433: 281, 434: 282, 435: 283,
    436: 284, 440: 288, 441: 289, 442: 290, 443: 291, 444: 292, 445: 293, 446: 294, 447: 298, 451: 302,
    452: 303, 453: 304, 454: 305, 455: 306, 456: 307, 457: 308, 458: 309, 460: 311, 461: 312, 462: 313,
    463: 314, 464: 314, 465: 314, 466: 314, 467: 315, 468: 316, 469: 317, 470: 318, 473: 321, 477: 325,
    478: 326, 479: 327, 480: 328, 481: 329, 482: 333, 483: 334, 484: 323, 487: 337, 488: 338, 489: 339,
    490: 340, 493: 343, 494: 344, 495: 345, 496: 346, 497: 347, 498: 356, 499: 357, 500: 358, 501: 359,
    502: 360, 503: 367, 504: 368,
}
