"""SnakeGo: snakes grow, split and turn closed loops into walls. A side scores the cells that it covers.

Written by `rulelang compile` from snakego.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from rulelang.ir import types
from rulelang.runtime import support as rt


class Cell(NamedTuple):
    """An array of WIDTH by HEIGHT can be indexed by a cell."""

    x: int
    y: int


class Kind(IntEnum):
    GROWTH = 0
    RAY = 1


class Item(NamedTuple):
    round: int
    cell: Cell
    kind: Kind
    amount: int


class Bonus(NamedTuple):
    round: int
    player: int


class Direction(IntEnum):
    RIGHT = 0
    UP = 1
    LEFT = 2
    DOWN = 3


class ObservationFields(NamedTuple):
    scores: list[int]


class Period(NamedTuple):
    """Until `last_round`, items fall at least `margin` cells from the edge, with these weights."""

    last_round: int
    margin: int
    growth: int
    ray: int


class FiredEvent(NamedTuple):
    """Snake {snake} melts {cells} walls."""

    snake: int
    cells: int


class BornEvent(NamedTuple):
    """Snake {snake} splits from snake {parent}."""

    snake: int
    parent: int


class DiedEvent(NamedTuple):
    """Snake {snake} of player {player} dies."""

    snake: int
    player: int


class SolidifiedEvent(NamedTuple):
    """Snake {snake} becomes {cells} walls of player {player}."""

    snake: int
    player: int
    cells: int


class CollectedEvent(NamedTuple):
    """Snake {snake} collects a {kind} item."""

    snake: int
    kind: Kind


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


class ScoreEvent(NamedTuple):
    """How a player stands now, for a chart. `name` says what is counted."""

    owner: int
    value: float
    name: str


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


class Stroke(IntEnum):
    LINE = 0
    ARROW = 1
    BODY = 2


class LinkEvent(NamedTuple):
    """A line between two cells: an edge of a graph, an arrow, or a part of a long body."""

    x1: int
    y1: int
    x2: int
    y2: int
    stroke: Stroke
    owner: int | None
    name: str


ROUNDS: int = 512
HEIGHT: int = 16
WIDTH: int = 16
PERIODS: list[Period] = [
    Period(20, 6, 5, 1), Period(40, 5, 5, 1), Period(60, 4, 5, 1), Period(64, 3, 5, 1), Period(80, 3, 5, 2),
    Period(100, 2, 5, 2), Period(120, 1, 5, 2), Period(384, 0, 5, 2), Period(512, 0, 4, 3)
]
ITEM_ROUNDS: int = 16
EVERY_KIND: list[Kind] = list(Kind)
STEPS: list[tuple[int, int]] = [(1, 0), (0, 1), (-1, 0), (0, -1)]
FREE_GROWTH_ROUNDS: int = 8
MOST_SNAKES: int = 4
FORFEIT_SCORE: int = -100
ORTHOGONAL: list[tuple[int, int]] = [(0, -1), (1, 0), (0, 1), (-1, 0)]
EVERY_DIRECTION: list[Direction] = list(Direction)


@dataclass(slots=True)
class Snake:
    owner: int
    body: list[Cell]
    bank: int
    ray: bool

    def copied(self) -> "Snake":
        return Snake(self.owner, self.body.copy(), self.bank, self.ray)


class State(rt.Machine):
    FIELDS = (
        "round", "mover", "order", "queue", "walls", "schedule", "appeared", "items", "first_item", "settled",
        "offender", "all_Snake"
    )
    __slots__ = FIELDS

    round: int
    mover: int
    order: list[int]
    queue: list[int]
    walls: list[set[Cell]]
    schedule: list[Item]
    appeared: int
    items: dict[Cell, int]
    first_item: Bonus | None
    settled: list[int]
    offender: int | None
    all_Snake: rt.Table[Snake]

    def copy_to(self, other: "State") -> None:
        other.round = self.round
        other.mover = self.mover
        other.order = self.order.copy()
        other.queue = self.queue.copy()
        other.walls = [_0.copy() for _0 in self.walls]
        other.schedule = self.schedule.copy()
        other.appeared = self.appeared
        other.items = self.items.copy()
        other.first_item = self.first_item
        other.settled = self.settled.copy()
        other.offender = self.offender
        other.all_Snake = self.all_Snake.cloned(Snake.copied)

    def observe(self, viewer: int) -> ObservationFields:
        scores: list[int] = []  # line 84
        for player in range(2):
            scores.append(self.score(player))
        return ObservationFields(scores.copy())

    def setup(self) -> None:
        self.round = 1  # line 67
        self.mover = 0  # line 68
        self.order = []  # line 69
        self.queue = []  # line 70
        self.walls = [set(), set()]  # line 72
        self.burn(len([]) * 5 // 32)  # line 73
        self.schedule = []
        self.appeared = 0  # line 75
        self.items = {}  # line 76
        self.first_item = None  # line 78
        self.settled = [0, 0]  # line 79
        self.offender = None  # line 81
        for at in range(1, ROUNDS + 1):  # line 113
            self.burn(112)
            happens = self.happens(0.25)  # line 114
            if happens:
                self.schedule_item(at)  # line 115
        if len(self.all_Snake) >= 8:  # line 116
            rt.fail(rt.Fault.ENTITIES, 8)
        snake = self.all_Snake.create(Snake(0, [Cell(0, HEIGHT - 1)], 0, False))
        if len(self.all_Snake) >= 8:
            rt.fail(rt.Fault.ENTITIES, 8)
        snake_ = self.all_Snake.create(Snake(1, [Cell(WIDTH - 1, 0)], 0, False))
        self.order = [snake, snake_]
        self.renew_items()  # line 117
        self.queue = self.snakes_of(0)  # line 118

    def schedule_item(self, at: int) -> None:
        """An item never falls where one fell in the last 16 rounds."""
        period: Period  # line 122
        found = False
        for period_ in PERIODS:
            if at > period_.last_round:
                continue
            period = period_
            found = True
            break
        if not found:
            rt.fail(rt.Fault.EMPTY)
        span: list[int] = []  # line 123
        for item in range(period.margin, rt.i64(WIDTH - period.margin)):
            self.burn(9)
            if len(span) >= 100000:
                rt.fail(rt.Fault.FULL, 100000)
            span.append(item)
        recent: set[Cell] = set()  # line 124
        for item_ in self.schedule:
            self.burn(15)
            if item_.round < rt.i64(at - ITEM_ROUNDS):
                continue
            recent.add(item_.cell)
        items: set[Cell] = set()  # line 125
        for x in span:
            self.burn(14)
            for y in span:
                self.burn(13)
                items.add(Cell(rt.narrow(x, 0, 15), rt.narrow(y, 0, 15)))
        free: set[Cell] = items - recent
        if not free:  # line 126
            return  # line 127
        cell: Cell = self.choose(1, sorted(free))  # line 128
        items_: list[float] = [float(period.growth), float(period.ray)]  # line 129
        self.burn(len(items_))
        kind: Kind = self.choose(2, EVERY_KIND, items_)
        at_ = rt.narrow(at, 1, 512)  # line 130
        roll: int
        if kind == Kind.GROWTH:
            roll_ = self.roll(5)
            roll = rt.narrow(roll_, 0, 5)
        else:
            roll = 0
        if len(self.schedule) >= 512:
            rt.fail(rt.Fault.FULL, 512)
        self.schedule.append(Item(at_, cell, kind, roll))

    def turn(self) -> set[int]:
        return {self.mover}  # line 132

    def round_number(self) -> int:
        return self.round  # line 134

    def Move_conditions_1(self, actor: int, direction: Direction) -> int:
        snake = rt.at(self.queue, 0)  # line 139
        dx, dy = STEPS[int(direction)]  # line 140
        target: Cell | None = self.shifted(rt.at(self.all_Snake[snake].body, 0), dx, dy)  # line 141
        free_growth = self.round <= FREE_GROWTH_ROUNDS and snake < 2  # line 142
        grows = free_growth or self.all_Snake[snake].bank > 0  # line 143
        if len(self.all_Snake[snake].body) + grows > 2:  # line 144
            if not (  # line 145
                len(self.all_Snake[snake].body) == 1
                or target != rt.at(self.all_Snake[snake].body, 1)
            ):
                return 1
        return 0

    def Move_effect(self, actor: int, direction: Direction) -> None:
        """Move the snake whose turn it is. It dies on a wall, the edge or another snake, and solidifies on
        itself.
        """
        self.burn(321)  # line 136
        snake = rt.at(self.queue, 0)  # line 139
        dx, dy = STEPS[int(direction)]  # line 140
        target: Cell | None = self.shifted(rt.at(self.all_Snake[snake].body, 0), dx, dy)  # line 141
        free_growth = self.round <= FREE_GROWTH_ROUNDS and snake < 2  # line 142
        grows = free_growth or self.all_Snake[snake].bank > 0  # line 143
        position = rt.index(0, len(self.queue))  # line 146
        self.queue.pop(position)
        if target is None or target in self.walls[0] | self.walls[1]:  # line 147
            self.kill(snake)  # line 148
        else:
            if not grows:  # line 150
                if not self.all_Snake[snake].body:  # line 151
                    rt.fail(rt.Fault.EMPTY)
                self.all_Snake[snake].body.pop()
            elif not free_growth:  # line 152
                self.all_Snake[snake].bank = rt.narrow(self.all_Snake[snake].bank - 1, 0, 2560)  # line 153
            self.crawl(snake, rt.some(target))  # line 154
        self.advance()  # line 155

    def Fire_conditions_0(self, actor: int) -> int:
        snake = rt.at(self.queue, 0)  # line 159
        if not self.all_Snake[snake].ray:  # line 160
            return 2
        if len(self.all_Snake[snake].body) <= 1:  # line 161
            return 3
        return 0

    def Fire_effect(self, actor: int) -> None:
        """Spend the ray, to melt every wall in the line ahead of the snake."""
        self.burn(333)  # line 157
        snake = rt.at(self.queue, 0)  # line 159
        position = rt.index(0, len(self.queue))  # line 162
        self.queue.pop(position)
        head: Cell = rt.at(self.all_Snake[snake].body, 0)  # line 163
        line: set[Cell] = set()  # line 164
        for item in self.ray(
            head,
            rt.narrow(head.x - rt.at(self.all_Snake[snake].body, 1).x, -1, 1),
            rt.narrow(head.y - rt.at(self.all_Snake[snake].body, 1).y, -1, 1)
        ):
            line.add(item)
        self.emit(7, FiredEvent(snake, len(line & (self.walls[0] | self.walls[1]))))  # line 165
        for player in range(2):  # line 166
            self.walls[player] = self.walls[player] - line  # line 167
        self.all_Snake[snake].ray = False  # line 168
        self.advance()  # line 169

    def Split_conditions_0(self, actor: int) -> int:
        snake = rt.at(self.queue, 0)  # line 173
        if len(self.all_Snake[snake].body) <= 1:  # line 174
            return 4
        if len(self.snakes_of(actor)) >= MOST_SNAKES:  # line 175
            return 5
        return 0

    def Split_effect(self, actor: int) -> None:
        """The back half becomes a new snake, headed by the old tail. It takes the bank, and acts next
        round.
        """
        snake = rt.at(self.queue, 0)  # line 173
        position = rt.index(0, len(self.queue))  # line 176
        self.queue.pop(position)
        kept = (len(self.all_Snake[snake].body) + 1) // 2  # line 177
        items: list[Cell] = []  # line 178
        items_: list[Cell] = self.all_Snake[snake].body[kept:]
        self.burn(len(items_) * 2 // 32)
        for position_ in range(len(items_)):
            item: Cell = items_[len(items_) - 1 - position_]
            self.burn(9)
            if len(items) >= 257:
                rt.fail(rt.Fault.FULL, 257)
            items.append(item)
        bank = self.all_Snake[snake].bank
        if len(self.all_Snake) >= 8:
            rt.fail(rt.Fault.ENTITIES, 8)
        child = self.all_Snake.create(Snake(actor, items, bank, False))
        items_2: list[Cell] = []  # line 179
        items_3: list[Cell] = self.all_Snake[snake].body[:kept]
        self.burn(len(items_3) * 2 // 32)
        for item_ in items_3:
            self.burn(9)
            if len(items_2) >= 257:
                rt.fail(rt.Fault.FULL, 257)
            items_2.append(item_)
        self.all_Snake[snake].body = items_2
        self.all_Snake[snake].bank = 0  # line 180
        number = rt.position(self.order, snake) + 1  # line 181
        if len(self.order) >= 8:
            rt.fail(rt.Fault.FULL, 8)
        self.order.insert(number, child)
        self.emit(9, BornEvent(child, snake))  # line 182
        self.advance()  # line 183

    def snakes_of(self, player: int) -> list[int]:
        items: list[int] = []  # line 186
        for snake in self.order:
            if self.all_Snake[snake].owner != player:
                continue
            if len(items) >= 4:
                rt.fail(rt.Fault.FULL, 4)
            items.append(snake)
        return items

    def crawl(self, snake: int, target: Cell) -> None:
        body: list[Cell] = self.all_Snake[snake].body  # line 189
        number = rt.find(body, target)
        self.burn((number + 1) * 2 // 8)
        if number < len(body):
            body_: list[Cell] = self.all_Snake[snake].body  # line 190
            number_ = rt.position(self.all_Snake[snake].body, target)
            self.burn((number_ + 1) * 2 // 8)
            items: list[Cell] = body_[:number_ + 1]
            self.burn(len(items) * 2 // 32)
            self.solidify(snake, items)
        else:
            found = False  # line 191
            for other_ in self.order:
                body_2: list[Cell] = self.all_Snake[other_].body
                number_2 = rt.find(body_2, target)
                self.burn((number_2 + 1) * 2 // 8)
                if number_2 < len(body_2):
                    found = True
                    break
            if found:
                self.kill(snake)  # line 192
            else:
                if len(self.all_Snake[snake].body) >= 257:  # line 194
                    rt.fail(rt.Fault.FULL, 257)
                self.all_Snake[snake].body.insert(0, target)
                if target in self.items:  # line 195
                    self.collect(snake, target)  # line 196

    def remove(self, snake: int) -> None:
        position = rt.index(rt.position(self.order, snake), len(self.order))  # line 199
        self.order.pop(position)
        if snake in self.queue:  # line 200
            position_ = rt.index(rt.position(self.queue, snake), len(self.queue))  # line 201
            self.queue.pop(position_)
        if snake not in self.all_Snake:  # line 202
            rt.fail(rt.Fault.DELETED)
        del self.all_Snake[snake]

    def kill(self, snake: int) -> None:
        self.emit(5, DiedEvent(snake, self.all_Snake[snake].owner))  # line 205
        self.remove(snake)  # line 206

    def solidify(self, snake: int, loop: list[Cell]) -> None:
        """The loop and its interior become walls. Every other snake with a cell inside dies."""
        inside: set[Cell] = self.interior(loop)  # line 210
        order: list[int] = self.order.copy()  # line 211
        for other_ in order:
            holds = other_ != snake  # line 212
            if holds:
                found = False
                for cell in self.all_Snake[other_].body:
                    self.burn(11)
                    if cell in inside:
                        found = True
                        break
                holds = found
            if holds:
                self.kill(other_)  # line 213
        items: set[Cell] = set()  # line 214
        for item in loop:
            self.burn(9)
            items.add(item)
        filled: set[Cell] = inside | items
        self.walls[self.all_Snake[snake].owner] = self.walls[self.all_Snake[snake].owner] | filled  # line 215
        self.walls[1 - self.all_Snake[snake].owner] = (  # line 216
            self.walls[1 - self.all_Snake[snake].owner] - filled
        )
        self.emit(6, SolidifiedEvent(snake, self.all_Snake[snake].owner, len(filled)))  # line 217
        self.remove(snake)  # line 218

    def interior(self, loop: list[Cell]) -> set[Cell]:
        """The cells inside the polygon through a loop (head first), by the even-odd rule.

        A hole is left out if the loop travels straight away from it on all four sides: a pinwheel.
        """
        onward: dict[Cell, Cell] = {}  # line 225
        counter: int = 0
        for cell in loop:
            at = counter
            counter += 1
            self.burn(17)
            cell_: Cell = rt.at(loop, (at - 1) % len(loop))
            onward[cell] = cell_
        inside: set[Cell] = set()  # line 226
        for cell_2, following in sorted(onward.items()):  # line 227
            self.burn(109)
            if cell_2.x == following.x:  # line 228
                items: set[Cell] = set()  # line 229
                for x in range(cell_2.x):
                    items.add(Cell(x, min(cell_2.y, following.y)))
                inside = inside ^ items
        items_: set[Cell] = set()  # line 230
        items_2: set[Cell] = set()
        for item in loop:
            self.burn(9)
            items_2.add(item)
        for hole in sorted(inside - items_2):
            self.burn(122)
            holds = True
            for side in self.neighbors(hole):
                if not (
                    side in onward and rt.lookup(onward, side) == (2 * side.x - hole.x, 2 * side.y - hole.y)
                ):
                    holds = False
                    break
            if holds:
                continue
            items_.add(hole)
        return items_

    def collect(self, snake: int, cell: Cell) -> None:
        """In the first round in which any item is collected, player 1 has the better claim to the bonus."""
        if cell not in self.items:  # line 241
            rt.fail(rt.Fault.KEY)
        number = self.items.pop(cell)
        item: Item = rt.at(self.schedule, number)
        self.all_Snake[snake].bank = rt.narrow(self.all_Snake[snake].bank + item.amount, 0, 2560)  # line 242
        self.all_Snake[snake].ray = self.all_Snake[snake].ray or item.kind == Kind.RAY  # line 243
        if (  # line 244
            self.first_item is None
            or rt.some(self.first_item).round == self.round and self.all_Snake[snake].owner == 1
        ):
            self.first_item = Bonus(rt.narrow(self.round, 1, 512), self.all_Snake[snake].owner)  # line 245
        self.emit(4, CollectedEvent(snake, item.kind))  # line 246

    def renew_items(self) -> None:
        """An item that appears under a snake is collected at once."""
        items: dict[Cell, int] = self.items.copy()  # line 250
        for cell, number in sorted(items.items()):
            if rt.at(self.schedule, number).round + ITEM_ROUNDS == self.round:  # line 251
                if cell not in self.items:  # line 252
                    rt.fail(rt.Fault.KEY)
                self.items.pop(cell)
        if (  # line 253
            self.appeared < len(self.schedule)
            and rt.at(self.schedule, self.appeared).round == self.round
        ):
            cell_: Cell = rt.at(self.schedule, self.appeared).cell  # line 254
            appeared = rt.narrow(self.appeared, 0, 511)  # line 255
            if not (len(self.items) < 16 or cell_ in self.items):
                rt.fail(rt.Fault.FULL, 16)
            self.items[cell_] = appeared
            self.appeared = rt.narrow(self.appeared + 1, 0, 512)  # line 256
            for snake in self.order:  # line 257
                body: list[Cell] = self.all_Snake[snake].body  # line 258
                number_ = rt.find(body, cell_)
                self.burn((number_ + 1) * 2 // 8)
                if number_ < len(body):
                    self.collect(snake, cell_)  # line 259

    def advance(self) -> None:
        """Goes on to the next snake that can act. A side with no snakes is skipped."""
        while not self.queue:  # line 263
            self.burn(315)
            if self.mover == 1:  # line 264
                self.round = rt.narrow(self.round + 1, 1, 513)  # line 265
                items: list[int] = []  # line 266
                for player in range(2):
                    items.append(self.score(player))
                self.settled = items
                if self.round > ROUNDS or not self.order:  # line 267
                    return  # line 268
                self.renew_items()  # line 269
            self.mover = 1 - self.mover  # line 270
            self.queue = self.snakes_of(self.mover)  # line 271

    def score(self, player: int) -> int:
        total = 0  # line 274
        for snake in self.order:
            if self.all_Snake[snake].owner != player:
                continue
            total += len(self.all_Snake[snake].body)
        cells = len(self.walls[player]) + total
        return (  # line 275
            2 * cells
            + (self.first_item is not None and rt.some(self.first_item).player == player)
        )

    def on_illegal_failure(self, actor: int) -> None:
        self.offender = actor  # line 278
        self.settled[actor] = FORFEIT_SCORE  # line 279

    def terminal(self) -> list[tuple[int, int]] | None:
        """An offence ends the game at once. However it ends, the higher score wins, and a tie goes to
        player 0.
        """
        if self.offender is not None:  # line 283
            self.note_ending(0)
            items: list[tuple[int, int]] = []  # line 284
            for player in range(2):
                items.append((self.settled[player], -player))
            return items
        if not self.queue and self.round > ROUNDS:  # line 288
            self.note_ending(1)
            items_: list[tuple[int, int]] = []  # line 289
            for player_ in range(2):
                items_.append((self.settled[player_], -player_))
            return items_
        if not self.queue:  # line 293
            self.note_ending(2)
            items_2: list[tuple[int, int]] = []  # line 294
            for player_2 in range(2):
                items_2.append((self.settled[player_2], -player_2))
            return items_2
        return None  # line 281

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(  # line 297
            0,
            BoardEvent(
                Tiling.SQUARES, WIDTH, HEIGHT, True, "", "", Paint.LIGHT, False, False, 0, None
            )
        )
        for player in range(2):  # line 298
            self.emit(10, ScoreEvent(player, float(self.score(player)), ""))  # line 299
            for cell in sorted(self.walls[player]):  # line 300
                self.burn(14)
                self.emit(  # line 301
                    1, TileEvent(cell.x, cell.y, Paint.WALL, "", player, None, "wall", 0, 0)
                )
        for cell_, number in sorted(self.items.items()):  # line 302
            item: Item = rt.at(self.schedule, number)  # line 303
            self.burn(len([]) * 2 // 32)  # line 304
            piece: PieceEvent = PieceEvent(
                cell_.x, cell_.y,
                "+" if item.kind == Kind.GROWTH else "!",
                None,
                item.amount if item.amount != 0 else None,
                ["GROWTH", "RAY"][int(item.kind)], None, 0, None, "", 0.0, "", False, "", []
            )
            self.burn((1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4)
            self.emit(3, piece)
        for snake in self.order:  # line 307
            self.burn(87)
            owner: int | None = self.all_Snake[snake].owner  # line 308
            items: list[tuple[str, float]] = [
                ("id", float(snake)),
                ("length", float(len(self.all_Snake[snake].body))),
                ("bank", float(self.all_Snake[snake].bank)),
                ("ray", float(self.all_Snake[snake].ray))
            ]
            self.burn(len([]) * 2 // 32)
            row: RowEvent = RowEvent("Snakes", owner, items, [])
            self.burn((1 + 1 + len(row.numbers) * 2 + len(row.texts) * 2) // 4)
            self.emit(8, row)
            body: list[Cell] = self.all_Snake[snake].body  # line 312
            items_: list[Cell] = self.all_Snake[snake].body[1:]
            self.burn(len(items_) * 2 // 32)
            number_ = min(len(body), len(items_))
            for position in range(number_):
                before: Cell = body[position]
                cell_2: Cell = items_[position]
                self.burn(19)
                self.emit(  # line 313
                    2,
                    LinkEvent(
                        before.x, before.y, cell_2.x, cell_2.y, Stroke.BODY,
                        self.all_Snake[snake].owner, "body"
                    )
                )
            head: Cell = rt.at(self.all_Snake[snake].body, 0)  # line 314
            piece_: PieceEvent = PieceEvent(  # line 315
                head.x, head.y,
                "@" if snake in self.queue[:1] else "O",
                self.all_Snake[snake].owner, None,
                "snake to move" if snake in self.queue[:1] else "snake",
                None, 0, snake, "snake parent", 0.0, "", False, "",
                [("length", float(len(self.all_Snake[snake].body)))]
            )
            self.burn((1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece_.numbers) * 2) // 4)
            self.emit(3, piece_)

    def roll(self, sides: int) -> int:
        """A fair die, from 1 to `sides`."""
        number = rt.i64(sides + 1)
        face = self.choose(3, range(1, number))
        return face

    def happens(self, probability: float) -> bool:
        items: list[bool] = [True, False]
        items_: list[float] = [probability, rt.finite(1.0 - probability)]
        self.burn(len(items_))
        outcome = self.choose(0, items, items_)
        return outcome

    def on_grid(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and 0 <= y < HEIGHT

    def shifted(self, cell: Cell, dx: int, dy: int) -> Cell | None:
        """The cell at an offset, or None if that is off the grid."""
        if self.on_grid(rt.i64(cell.x + dx), rt.i64(cell.y + dy)):
            return Cell(rt.narrow(rt.i64(cell.x + dx), 0, 15), rt.narrow(rt.i64(cell.y + dy), 0, 15))
        return None

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells that share a side with it, in the order of ORTHOGONAL."""
        items: list[Cell] = []
        for dx, dy in ORTHOGONAL:
            if not self.on_grid(cell.x + dx, cell.y + dy):
                continue
            items.append(Cell(rt.narrow(cell.x + dx, 0, 15), rt.narrow(cell.y + dy, 0, 15)))
        return items

    def ray(self, start: Cell, dx: int, dy: int) -> list[Cell]:
        """The cells after `start` in one direction, as far as the edge."""
        items: list[Cell] = []
        for step in range(1, max(WIDTH, HEIGHT)):
            if not self.on_grid(start.x + step * dx, start.y + step * dy):
                continue
            items.append(Cell(rt.narrow(start.x + step * dx, 0, 15), rt.narrow(start.y + step * dy, 0, 15)))
        return items

    def Move_validate(self, actor: int, known: int, direction: Direction) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 138
            return 0
        refusal = self.Move_conditions_1(actor, direction)  # line 136
        if refusal != 0:
            return refusal
        return 0

    def Move_direction_choices(self, actor: int) -> list[Direction]:
        """The values of a field, up to one more than can be listed."""
        values: list[Direction] = []  # line 138
        for direction in EVERY_DIRECTION:
            values.append(direction)
        return values

    def Fire_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Fire_conditions_0(actor)  # line 157
        if refusal != 0:
            return refusal
        return 0

    def Split_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        refusal = self.Split_conditions_0(actor)  # line 171
        if refusal != 0:
            return refusal
        return 0

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 132
        self.Move_offer(actor)
        self.Fire_offer(actor)
        self.Split_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 132
        move_find = self.Move_find(actor)
        if move_find:
            return True
        fire_find = self.Fire_find(actor)
        if fire_find:
            return True
        split_find = self.Split_find(actor)
        if split_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 132
        move_candidates = self.Move_count(actor)
        fire_candidates = self.Fire_count(actor)
        split_candidates = self.Split_count(actor)
        candidates = move_candidates + fire_candidates + split_candidates
        for _attempt in range(min(candidates, 5000000)):
            number = self.run.policy.below(candidates)
            if number < move_candidates:
                move_attempt = self.Move_attempt(actor, number)
                if move_attempt:
                    return True
                continue
            number = number - move_candidates
            if number < fire_candidates:
                fire_attempt = self.Fire_attempt(actor, number)
                if fire_attempt:
                    return True
                continue
            number = number - fire_candidates
            if number < split_candidates:
                split_attempt = self.Split_attempt(actor, number)
                if split_attempt:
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
        for _attempt in range(200):  # line 132
            kind = self.run.policy.below(3)
            if kind == 0:
                move_guess = self.Move_guess(actor)
                if move_guess:
                    return True
            if kind == 1:
                fire_guess = self.Fire_guess(actor)
                if fire_guess:
                    return True
            if kind == 2:
                split_guess = self.Split_guess(actor)
                if split_guess:
                    return True
        return False

    def Move_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(4)  # line 136
        for direction in EVERY_DIRECTION:  # line 138
            if self.Move_conditions_1(actor, direction) != 0:  # line 136
                continue
            self.offer(0, (direction,))

    def Fire_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Fire_conditions_0(actor) != 0:  # line 157
            return
        self.count_tries(1)
        self.offer(1, ())

    def Split_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        if self.Split_conditions_0(actor) != 0:  # line 171
            return
        self.count_tries(1)
        self.offer(2, ())

    def Move_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for direction in EVERY_DIRECTION:  # line 138
            self.count_tries(1)  # line 136
            if self.Move_conditions_1(actor, direction) != 0:
                continue
            return True
        return False

    def Fire_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Fire_conditions_0(actor) != 0:  # line 157
            return False
        self.count_tries(1)
        return True

    def Split_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        if self.Split_conditions_0(actor) != 0:  # line 171
            return False
        self.count_tries(1)
        return True

    def Move_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 4  # line 136

    def Fire_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.Fire_conditions_0(actor) != 0:  # line 157
            return 0
        return 1 * 1

    def Split_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        if self.Split_conditions_0(actor) != 0:  # line 171
            return 0
        return 1 * 1

    def Move_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        direction: Direction = EVERY_DIRECTION[number]  # line 138
        if self.Move_conditions_1(actor, direction) != 0:  # line 136
            return False
        self.pick(0, (direction,))
        return True

    def Fire_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(1, ())  # line 157
        return True

    def Split_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(2, ())  # line 171
        return True

    def Move_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        number = self.run.policy.below(4)  # line 138
        direction: Direction = EVERY_DIRECTION[number]
        if self.Move_conditions_1(actor, direction) != 0:  # line 136
            return False
        self.pick(0, (direction,))
        return True

    def Fire_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Fire_conditions_0(actor) != 0:  # line 157
            return False
        self.pick(1, ())
        return True

    def Split_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        if self.Split_conditions_0(actor) != 0:  # line 171
            return False
        self.pick(2, ())
        return True


State.MOVES = rt.Moves(
    actions=[
        rt.ActionFunctions(
            validate=State.Move_validate,
            trial=None,
            choices=[
                State.Move_direction_choices,
            ],
            effect=State.Move_effect,
        ),
        rt.ActionFunctions(
            validate=State.Fire_validate,
            trial=None,
            choices=[
            ],
            effect=State.Fire_effect,
        ),
        rt.ActionFunctions(
            validate=State.Split_validate,
            trial=None,
            choices=[
            ],
            effect=State.Split_effect,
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
    "display": State.display,
}

VISIBILITY: dict[tuple[str, str], Any] = {
}

CLASSES: dict[str, Any] = {
    "Cell": Cell,
    "Kind": Kind,
    "Item": Item,
    "Bonus": Bonus,
    "Direction": Direction,
    "the observation": ObservationFields,
    "Period": Period,
    "event Fired": FiredEvent,
    "event Born": BornEvent,
    "event Died": DiedEvent,
    "event Solidified": SolidifiedEvent,
    "event Collected": CollectedEvent,
    "Tiling": Tiling,
    "Paint": Paint,
    "library event Board": BoardEvent,
    "library event Score": ScoreEvent,
    "library event Tile": TileEvent,
    "library event Piece": PieceEvent,
    "library event Row": RowEvent,
    "Stroke": Stroke,
    "library event Link": LinkEvent,
    "Snake": Snake,
}

CELL_TYPE = types.Tuple((types.Int(0, 15), types.Int(0, 15)), "Cell", ("x", "y"))
KIND_TYPE = types.Enum("Kind", ("GROWTH", "RAY"))
ITEM_TYPE = types.Tuple(
    (types.Int(1, 512), CELL_TYPE, KIND_TYPE, types.Int(0, 5)), "Item", ("round", "cell", "kind", "amount")
)
BONUS_TYPE = types.Tuple((types.Int(1, 512), types.Int(0, 1, "Player")), "Bonus", ("round", "player"))
STATE_TYPE = types.Tuple(
    (
        types.Int(1, 513), types.Int(0, 1, "Player"),
        types.List(types.Ref("Snake", 8), 8),
        types.List(types.Ref("Snake", 8), 4),
        types.List(types.Set(CELL_TYPE, 256), 2, True),
        types.List(ITEM_TYPE, 512), types.Int(0, 512),
        types.Map(CELL_TYPE, types.Int(0, 511), 16),
        types.Optional(BONUS_TYPE), types.List(types.INTEGER, 2, True),
        types.Optional(types.Int(0, 1, "Player"))
    ),
    "the state",
    (
        "round", "mover", "order", "queue", "walls", "schedule", "appeared", "items", "first_item", "settled",
        "offender"
    )
)
OBSERVATION_TYPE = types.Tuple((types.List(types.INTEGER, 2, True),), "the observation", ("scores",))
SNAKE_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.List(CELL_TYPE, 257), types.Int(0, 2560), types.BOOLEAN),
    "Snake", ("owner", "body", "bank", "ray")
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
STROKE_TYPE = types.Enum("Stroke", ("LINE", "ARROW", "BODY"))
LINK_TYPE = types.Tuple(
    (
        types.INTEGER, types.INTEGER, types.INTEGER, types.INTEGER, STROKE_TYPE,
        types.Optional(types.Int(0, 1, "Player")),
        types.TEXT
    ),
    "library event Link",
    ("x1", "y1", "x2", "y2", "stroke", "owner", "name")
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
COLLECTED_TYPE = types.Tuple((types.Ref("Snake", 8), KIND_TYPE), "event Collected", ("snake", "kind"))
DIED_TYPE = types.Tuple((types.Ref("Snake", 8), types.Int(0, 1, "Player")), "event Died", ("snake", "player"))
SOLIDIFIED_TYPE = types.Tuple(
    (types.Ref("Snake", 8), types.Int(0, 1, "Player"), types.INTEGER),
    "event Solidified", ("snake", "player", "cells")
)
FIRED_TYPE = types.Tuple((types.Ref("Snake", 8), types.INTEGER), "event Fired", ("snake", "cells"))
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
BORN_TYPE = types.Tuple((types.Ref("Snake", 8), types.Ref("Snake", 8)), "event Born", ("snake", "parent"))
SCORE_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.REAL, types.TEXT), "library event Score", ("owner", "value", "name")
)
DIRECTION_TYPE = types.Enum("Direction", ("RIGHT", "UP", "LEFT", "DOWN"))
MOVE_TYPE = types.Tuple((DIRECTION_TYPE,), "Move", ("direction",))
FIRE_TYPE = types.Tuple((), "Fire")
SPLIT_TYPE = types.Tuple((), "Split")

INTERFACE = rt.Interface(
    version=2, name="snakego",
    doc=(
        "SnakeGo: snakes grow, split and turn closed loops into walls. A side scores "
        "the cells that it covers."
    ),
    file="snakego.rule",
    fingerprint="64454f176398d13eb5b5e7d2ad199abafdce3016d2134fa6a40e516e77035cfb",
    players=2, fuel=20000000, turn_line=132, options={},
    constants=rt.as_json(
        {
            "WIDTH": 16, "HEIGHT": 16, "ROUNDS": 512, "MOST_SNAKES": 4, "FREE_GROWTH_ROUNDS": 8,
            "ITEM_ROUNDS": 16, "FORFEIT_SCORE": -100,
            "STEPS": [[1, 0], [0, 1], [-1, 0], [0, -1]],
            "PERIODS": [
                {"last_round": 20, "margin": 6, "growth": 5, "ray": 1},
                {"last_round": 40, "margin": 5, "growth": 5, "ray": 1},
                {"last_round": 60, "margin": 4, "growth": 5, "ray": 1},
                {"last_round": 64, "margin": 3, "growth": 5, "ray": 1},
                {"last_round": 80, "margin": 3, "growth": 5, "ray": 2},
                {"last_round": 100, "margin": 2, "growth": 5, "ray": 2},
                {"last_round": 120, "margin": 1, "growth": 5, "ray": 2},
                {"last_round": 384, "margin": 0, "growth": 5, "ray": 2},
                {"last_round": 512, "margin": 0, "growth": 4, "ray": 3}
            ]
        }
    ),
    state=STATE_TYPE, observation=OBSERVATION_TYPE,
    result=types.Optional(types.List(types.Tuple((types.INTEGER, types.INTEGER)), 2, True)),
    entities=(rt.EntityInfo(ref=types.Ref("Snake", 8), type=SNAKE_TYPE, first_id=0, secret=False),),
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
            name="Link", type=LINK_TYPE,
            doc=("A line between two cells: an edge of a graph, an arrow, or a part of a long " "body."),
            secret=False
        ),
        rt.EventInfo(
            name="Piece", type=PIECE_TYPE,
            doc=("Something on a cell. `glyph` is one or two characters; with none it is a " "disc."),
            secret=False
        ),
        rt.EventInfo(
            name="Collected", type=COLLECTED_TYPE, doc="Snake {snake} collects a {kind} item.", secret=False
        ),
        rt.EventInfo(name="Died", type=DIED_TYPE, doc="Snake {snake} of player {player} dies.", secret=False),
        rt.EventInfo(
            name="Solidified", type=SOLIDIFIED_TYPE,
            doc="Snake {snake} becomes {cells} walls of player {player}.",
            secret=False
        ),
        rt.EventInfo(name="Fired", type=FIRED_TYPE, doc="Snake {snake} melts {cells} walls.", secret=False),
        rt.EventInfo(
            name="Row", type=ROW_TYPE,
            doc="A row of the named table, with a column for each of its numbers and texts.",
            secret=False
        ),
        rt.EventInfo(
            name="Born", type=BORN_TYPE, doc="Snake {snake} splits from snake {parent}.", secret=False
        ),
        rt.EventInfo(
            name="Score", type=SCORE_TYPE,
            doc="How a player stands now, for a chart. `name` says what is counted.",
            secret=False
        )
    ),
    actions=(
        rt.ActionInfo(
            name="Move", type=MOVE_TYPE,
            doc=(
                "Move the snake whose turn it is. It dies on a wall, the edge or another "
                "snake, and solidifies on itself."
            ),
            listed=True, field_lines=(138,), domain_limits=(4,)
        ),
        rt.ActionInfo(
            name="Fire", type=FIRE_TYPE,
            doc="Spend the ray, to melt every wall in the line ahead of the snake.",
            listed=True, field_lines=(), domain_limits=()
        ),
        rt.ActionInfo(
            name="Split", type=SPLIT_TYPE,
            doc=(
                "The back half becomes a new snake, headed by the old tail. It takes the "
                "bank, and acts next round."
            ),
            listed=True, field_lines=(), domain_limits=()
        )
    ),
    secret_fields={},
    refusals=(
        ("the snake cannot turn back on itself", 145),
        ("the snake has no ray", 160),
        ("a snake of one cell has no direction", 161),
        ("the snake is too short", 174), ("the side has four snakes", 175)
    ),
    draws=(
        ("outcome", types.BOOLEAN), ("cell", CELL_TYPE), ("kind", KIND_TYPE),
        ("face", types.Int(1, 9223372036854775806))
    ),
    texts=(
        "", "!", "+", "@", "GROWTH", "O", "RAY", "Snakes", "bank", "body", "id", "length", "ray", "snake",
        "snake parent", "snake to move", "wall"
    ),
    hooks=("illegal", "failure", "display"),
    endings=("forfeit", "round_limit", "no_snakes"),
    marked_lines=(), teams=((0,), (1,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    267: 0, 268: 84, 273: 0, 274: 67, 275: 68, 276: 69, 277: 70, 278: 72, 279: 73, 281: 75, 282: 76, 283: 78,
    284: 79, 285: 81, 286: 113, 288: 114, 290: 115, 291: 116, 298: 117, 299: 118, 301: 0, 303: 122, 313: 123,
    319: 124, 325: 125, 332: 126, 333: 127, 334: 128, 335: 129, 338: 130, 343: 0, 344: 130, 349: 0, 350: 132,
    352: 0, 353: 134, 355: 0, 356: 139, 357: 140, 358: 141, 359: 142, 360: 143, 361: 144, 362: 145, 367: 0,
    373: 136, 374: 139, 375: 140, 376: 141, 377: 142, 378: 143, 379: 146, 381: 147, 382: 148, 383: 0,
    384: 150, 385: 151, 388: 152, 389: 153, 390: 154, 391: 155, 393: 0, 394: 159, 395: 160, 397: 161, 399: 0,
    403: 157, 404: 159, 405: 162, 407: 163, 408: 164, 415: 165, 416: 166, 417: 167, 418: 168, 419: 169,
    421: 0, 422: 173, 423: 174, 425: 175, 427: 0, 433: 173, 434: 176, 436: 177, 437: 178, 450: 179, 459: 180,
    460: 181, 464: 182, 465: 183, 467: 0, 468: 186, 477: 0, 478: 189, 482: 190, 488: 0, 489: 191, 498: 192,
    499: 0, 500: 194, 503: 195, 504: 196, 506: 0, 507: 199, 509: 200, 510: 201, 512: 202, 516: 0, 517: 205,
    518: 206, 520: 0, 522: 210, 523: 211, 525: 212, 535: 213, 536: 214, 541: 215, 542: 216, 545: 217,
    546: 218, 548: 0, 553: 225, 561: 226, 562: 227, 564: 228, 565: 229, 569: 230, 588: 0, 590: 241, 594: 242,
    595: 243, 596: 244, 600: 245, 601: 246, 603: 0, 605: 250, 607: 251, 608: 252, 611: 253, 615: 254,
    616: 255, 620: 256, 621: 257, 622: 258, 626: 259, 628: 0, 630: 263, 632: 264, 633: 265, 634: 266,
    638: 267, 639: 268, 640: 269, 641: 270, 642: 271, 644: 0, 645: 274, 651: 275, 656: 0, 657: 278, 658: 279,
    660: 0, 664: 283, 666: 284, 670: 288, 672: 289, 676: 293, 678: 294, 682: 281, 684: 0, 685: 297, 691: 298,
    692: 299, 693: 300, 695: 301, 698: 302, 699: 303, 700: 304, 710: 307, 712: 308, 723: 312, 731: 313,
    738: 314, 739: 315, 750: 0, 792: 138, 794: 136, 799: 0, 801: 138, 806: 0, 808: 157, 813: 0, 815: 171,
    820: 0, 822: 132, 827: 0, 829: 132, 841: 0, 843: 132, 875: 0, 877: 132, 893: 0, 895: 136, 896: 138,
    897: 136, 901: 0, 903: 157, 908: 0, 910: 171, 915: 0, 917: 138, 918: 136, 924: 0, 926: 157, 931: 0,
    933: 171, 938: 0, 940: 136, 942: 0, 944: 157, 948: 0, 950: 171, 954: 0, 956: 138, 957: 136, 962: 0,
    964: 157, 967: 0, 969: 171, 972: 0, 974: 138, 976: 136, 981: 0, 983: 157, 988: 0, 990: 171
}
