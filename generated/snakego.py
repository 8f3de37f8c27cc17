"""SnakeGo: snakes grow, split and turn closed loops into walls. A side scores the cells that it covers.

Written by `rulelang compile` from snakego.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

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


class BoardEvent(NamedTuple):
    """Starts a board. It is as large as what is put on it, and at least `width` by `height`.

    HEXAGONS has axial coordinates, and POINTS puts the pieces where lines cross.
    """

    tiling: Tiling
    width: int
    height: int
    y_up: bool
    title: str


class ScoreEvent(NamedTuple):
    """How a player stands now, for a chart."""

    owner: int
    value: float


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


ROUNDS: int = 512
HEIGHT: int = 16
WIDTH: int = 16
PERIODS: list[Period] = [
    Period(20, 6, 5, 1), Period(40, 5, 5, 1), Period(60, 4, 5, 1), Period(64, 3, 5, 1), Period(80,
    3, 5, 2), Period(100, 2, 5, 2), Period(120, 1, 5, 2), Period(384, 0, 5, 2), Period(512, 0, 4, 3)
]
ITEM_ROUNDS: int = 16
EVERY_KIND: list[Kind] = list(Kind)
STEPS: list[tuple[int, int]] = [(1, 0), (0, 1), (-1, 0), (0, -1)]
FREE_GROWTH_ROUNDS: int = 8
EVERY_DIRECTION: list[Direction] = list(Direction)
MOST_SNAKES: int = 4
FORFEIT_SCORE: int = -100
ORTHOGONAL: list[tuple[int, int]] = [(0, -1), (1, 0), (0, 1), (-1, 0)]


@dataclass(slots=True)
class Snake:
    owner: int
    body: list[Cell]
    bank: int
    ray: bool


class State(rt.Machine):
    FIELDS = ("round", "mover", "order", "queue", "walls", "schedule", "appeared", "items", "first_item", "settled", "offender", "all_Snake", )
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
        other.all_Snake = self.all_Snake.cloned(lambda row: Snake(row.owner, row.body.copy(), row.bank, row.ray))

    def observe(self, viewer: int) -> ObservationFields:
        scores: list[int] = [self.score(player) for player in range(2)]  # line 84
        return ObservationFields(scores.copy())  # line 84

    def setup(self) -> None:
        self.round = 1  # line 67
        self.mover = 0  # line 68
        self.order = []  # line 69
        self.queue = []  # line 70
        self.walls = [set(), set()]  # line 72
        self.schedule = []  # line 73
        self.appeared = 0  # line 75
        self.items = {}  # line 76
        self.first_item = None  # line 78
        self.settled = [0, 0]  # line 79
        self.offender = None  # line 81
        for at in self.paced(range(1, ROUNDS + 1), 112):  # line 113
            if self.happens(0.25):  # line 114
                self.schedule_item(at)  # line 115
        self.order = [self.all_Snake.create(Snake(0, [Cell(0, HEIGHT - 1)], 0, False)), self.all_Snake.create(Snake(1, [Cell(WIDTH - 1, 0)], 0, False))]  # line 116
        self.renew_items()  # line 117
        self.queue = self.snakes_of(0)  # line 118

    def schedule_item(self, at: int) -> None:
        """An item never falls where one fell in the last 16 rounds."""
        period_: Period = rt.first(period for period in PERIODS if at <= period.last_round)  # line 122
        span: list[int] = rt.fit(list(self.paced(range(period_.margin, rt.i64(WIDTH - period_.margin)), 9)), 100000)  # line 123
        recent: set[Cell] = {item.cell for item in self.paced(self.schedule, 15) if item.round >= rt.i64(at - ITEM_ROUNDS)}  # line 124
        free: set[Cell] = {Cell(rt.narrow(x, 0, 15), rt.narrow(y, 0, 15)) for x in self.paced(span, 14) for y in self.paced(span, 13)} - recent  # line 125
        if not free:  # line 126
            return  # line 127
        cell: Cell = self.choose(1, sorted(free))  # line 128
        kind: Kind = self.choose(2, EVERY_KIND, [float(period_.growth), float(period_.ray)])  # line 129
        rt.append(self.schedule, Item(rt.narrow(at, 1, 512), cell, kind, rt.narrow(self.roll(5), 0, 5) if kind == Kind.GROWTH else 0), 512)  # line 130

    def turn(self) -> set[int]:
        return {self.mover}  # line 132

    def Move_conditions_1(self, actor: int, direction: Direction) -> int:
        snake = rt.at(self.queue, 0)  # line 137
        dx, dy = STEPS[int(direction)]  # line 138
        target: Cell | None = self.shifted(rt.at(self.all_Snake[snake].body, 0), dx, dy)  # line 139
        free_growth = self.round <= FREE_GROWTH_ROUNDS and snake < 2  # line 140
        grows = free_growth or self.all_Snake[snake].bank > 0  # line 141
        if len(self.all_Snake[snake].body) + grows > 2:  # line 142
            if not (len(self.all_Snake[snake].body) == 1 or target != rt.at(self.all_Snake[snake].body, 1)):  # line 143
                return 1
        return 0

    def Move_effect(self, actor: int, direction: Direction) -> None:
        """Move the snake whose turn it is. It dies on a wall, the edge or another snake, and solidifies on itself."""
        self.burn(321)  # line 134
        snake = rt.at(self.queue, 0)  # line 137
        dx, dy = STEPS[int(direction)]  # line 138
        target: Cell | None = self.shifted(rt.at(self.all_Snake[snake].body, 0), dx, dy)  # line 139
        free_growth = self.round <= FREE_GROWTH_ROUNDS and snake < 2  # line 140
        grows = free_growth or self.all_Snake[snake].bank > 0  # line 141
        rt.pop(self.queue, 0)  # line 144
        if target is None or target in self.walls[0] | self.walls[1]:  # line 145
            self.kill(snake)  # line 146
        else:
            if not grows:  # line 148
                rt.pop(self.all_Snake[snake].body)  # line 149
            elif not free_growth:  # line 150
                self.all_Snake[snake].bank = rt.narrow(self.all_Snake[snake].bank - 1, 0, 2560)  # line 151
            self.crawl(snake, rt.some(target))  # line 152
        self.advance()  # line 153

    def Move_direction_domain(self, actor: int) -> Collection[Direction]:
        return EVERY_DIRECTION  # line 136

    def Fire_conditions_0(self, actor: int) -> int:
        snake = rt.at(self.queue, 0)  # line 157
        if not self.all_Snake[snake].ray:  # line 158
            return 2
        if not (len(self.all_Snake[snake].body) > 1):  # line 159
            return 3
        return 0

    def Fire_effect(self, actor: int) -> None:
        """Spend the ray, to melt every wall in the line ahead of the snake."""
        self.burn(333)  # line 155
        snake = rt.at(self.queue, 0)  # line 157
        rt.pop(self.queue, 0)  # line 160
        head: Cell = rt.at(self.all_Snake[snake].body, 0)  # line 161
        line: set[Cell] = set(self.ray(head, rt.narrow(head.x - rt.at(self.all_Snake[snake].body, 1).x, -1, 1), rt.narrow(head.y - rt.at(self.all_Snake[snake].body, 1).y, -1, 1)))  # line 162
        self.emit(8, FiredEvent(snake, len(line & (self.walls[0] | self.walls[1]))))  # line 163
        for player in range(2):  # line 164
            self.walls[player] = self.walls[player] - line  # line 165
        self.all_Snake[snake].ray = False  # line 166
        self.advance()  # line 167

    def Split_conditions_0(self, actor: int) -> int:
        snake = rt.at(self.queue, 0)  # line 171
        if not (len(self.all_Snake[snake].body) > 1):  # line 172
            return 4
        if not (len(self.snakes_of(actor)) < MOST_SNAKES):  # line 173
            return 5
        return 0

    def Split_effect(self, actor: int) -> None:
        """The back half becomes a new snake, headed by the old tail. It takes the bank, and acts next round."""
        snake = rt.at(self.queue, 0)  # line 171
        rt.pop(self.queue, 0)  # line 174
        kept = (len(self.all_Snake[snake].body) + 1) // 2  # line 175
        child = self.all_Snake.create(Snake(actor, rt.fit(list(self.paced(reversed(self.all_Snake[snake].body[kept:]), 9)), 257), self.all_Snake[snake].bank, False))  # line 176
        self.all_Snake[snake].body = rt.fit(list(self.paced(self.all_Snake[snake].body[:kept], 9)), 257)  # line 177
        self.all_Snake[snake].bank = 0  # line 178
        rt.insert(self.order, rt.position(self.order, snake) + 1, child, 8)  # line 179
        self.emit(9, BornEvent(child, snake))  # line 180
        self.advance()  # line 181

    def snakes_of(self, player: int) -> list[int]:
        return rt.fit([snake for snake in self.order if self.all_Snake[snake].owner == player], 4)  # line 184

    def crawl(self, snake: int, target: Cell) -> None:
        if target in self.all_Snake[snake].body:  # line 187
            self.solidify(snake, self.all_Snake[snake].body[:rt.position(self.all_Snake[snake].body, target) + 1])  # line 188
        elif any(target in self.all_Snake[other_].body for other_ in self.order):  # line 189
            self.kill(snake)  # line 190
        else:
            rt.insert(self.all_Snake[snake].body, 0, target, 257)  # line 192
            if target in self.items:  # line 193
                self.collect(snake, target)  # line 194

    def remove(self, snake: int) -> None:
        rt.pop(self.order, rt.position(self.order, snake))  # line 197
        if snake in self.queue:  # line 198
            rt.pop(self.queue, rt.position(self.queue, snake))  # line 199
        self.all_Snake.delete(snake)  # line 200

    def kill(self, snake: int) -> None:
        self.emit(6, DiedEvent(snake, self.all_Snake[snake].owner))  # line 203
        self.remove(snake)  # line 204

    def solidify(self, snake: int, loop: list[Cell]) -> None:
        """The loop and its interior become walls. Every other snake with a cell inside dies."""
        inside: set[Cell] = self.interior(loop)  # line 208
        for other_ in self.order.copy():  # line 209
            if other_ != snake and any(cell in inside for cell in self.paced(self.all_Snake[other_].body, 11)):  # line 210
                self.kill(other_)  # line 211
        filled: set[Cell] = inside | set(self.paced(loop, 9))  # line 212
        self.walls[self.all_Snake[snake].owner] = self.walls[self.all_Snake[snake].owner] | filled  # line 213
        self.walls[1 - self.all_Snake[snake].owner] = self.walls[1 - self.all_Snake[snake].owner] - filled  # line 214
        self.emit(7, SolidifiedEvent(snake, self.all_Snake[snake].owner, len(filled)))  # line 215
        self.remove(snake)  # line 216

    def interior(self, loop: list[Cell]) -> set[Cell]:
        """The cells inside the polygon through a loop (head first), by the even-odd rule.

        A hole is left out if the loop travels straight away from it on all four sides: a pinwheel.
        """
        onward: dict[Cell, Cell] = {cell: rt.at(loop, (at - 1) % len(loop)) for at, cell in self.paced(enumerate(loop), 17)}  # line 223
        inside: set[Cell] = set()  # line 224
        for cell_, following in self.paced(rt.items(onward), 109):  # line 225
            if cell_.x == following.x:  # line 226
                inside = inside ^ {Cell(x, min(cell_.y, following.y)) for x in range(cell_.x)}  # line 227
        return {hole for hole in self.paced(sorted(inside - set(self.paced(loop, 9))), 122) if not all(side in onward and rt.lookup(onward, side) == (2 * side.x - hole.x, 2 * side.y - hole.y) for side in self.neighbors(hole))}  # line 228

    def collect(self, snake: int, cell: Cell) -> None:
        """In the first round in which any item is collected, player 1 has the better claim to the bonus."""
        item: Item = rt.at(self.schedule, rt.pop_key(self.items, cell))  # line 239
        self.all_Snake[snake].bank = rt.narrow(self.all_Snake[snake].bank + item.amount, 0, 2560)  # line 240
        self.all_Snake[snake].ray = self.all_Snake[snake].ray or item.kind == Kind.RAY  # line 241
        if self.first_item is None or rt.some(self.first_item).round == self.round and self.all_Snake[snake].owner == 1:  # line 242
            self.first_item = Bonus(rt.narrow(self.round, 1, 512), self.all_Snake[snake].owner)  # line 243
        self.emit(5, CollectedEvent(snake, item.kind))  # line 244

    def renew_items(self) -> None:
        """An item that appears under a snake is collected at once."""
        for cell, number in rt.items(self.items.copy()):  # line 248
            if rt.at(self.schedule, number).round + ITEM_ROUNDS == self.round:  # line 249
                rt.pop_key(self.items, cell)  # line 250
        if self.appeared < len(self.schedule) and rt.at(self.schedule, self.appeared).round == self.round:  # line 251
            cell_: Cell = rt.at(self.schedule, self.appeared).cell  # line 252
            self.items[rt.new_key(self.items, cell_, 16)] = rt.narrow(self.appeared, 0, 511)  # line 253
            self.appeared = rt.narrow(self.appeared + 1, 0, 512)  # line 254
            for snake in self.order:  # line 255
                if cell_ in self.all_Snake[snake].body:  # line 256
                    self.collect(snake, cell_)  # line 257

    def advance(self) -> None:
        """Goes on to the next snake that can act. A side with no snakes is skipped."""
        while not self.queue:  # line 261
            self.burn(315)  # line 261
            if self.mover == 1:  # line 262
                self.round = rt.narrow(self.round + 1, 1, 513)  # line 263
                self.settled = [self.score(player) for player in range(2)]  # line 264
                if self.round > ROUNDS or not self.order:  # line 265
                    return  # line 266
                self.renew_items()  # line 267
            self.mover = 1 - self.mover  # line 268
            self.queue = self.snakes_of(self.mover)  # line 269

    def score(self, player: int) -> int:
        cells = len(self.walls[player]) + sum(len(self.all_Snake[snake].body) for snake in self.order if self.all_Snake[snake].owner == player)  # line 272
        return 2 * cells + (self.first_item is not None and rt.some(self.first_item).player == player)  # line 273

    def on_illegal_failure(self, actor: int) -> None:
        self.offender = actor  # line 276
        self.settled[actor] = FORFEIT_SCORE  # line 277

    def terminal(self) -> list[tuple[int, int]] | None:
        """An offence ends the game at once. However it ends, the higher score wins, and a tie goes to player 0."""
        if self.offender is not None:  # line 281
            return [(self.settled[player], -player) for player in range(2)]  # line 282
        if not self.queue and self.round > ROUNDS:  # line 286
            return [(self.settled[player_], -player_) for player_ in range(2)]  # line 287
        if not self.queue:  # line 291
            return [(self.settled[player_2], -player_2) for player_2 in range(2)]  # line 292
        return None  # line 279

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.SQUARES, WIDTH, HEIGHT, True, ''))  # line 295
        for player in range(2):  # line 296
            self.emit(4, ScoreEvent(player, float(self.score(player))))  # line 297
            for cell in self.paced(sorted(self.walls[player]), 14):  # line 298
                self.emit(1, TileEvent(cell.x, cell.y, Paint.WALL, '', player, None))  # line 299
        for cell_, number in rt.items(self.items):  # line 300
            item: Item = rt.at(self.schedule, number)  # line 301
            self.emit(2, PieceEvent(cell_.x, cell_.y, '+' if item.kind == Kind.GROWTH else '!', None, item.amount if item.amount != 0 else None, ['GROWTH', 'RAY'][int(item.kind)]))  # line 302
        for snake in self.order:  # line 305
            self.emit(3, RowEvent('Snakes', self.all_Snake[snake].owner, [('id', float(snake)), ('length', float(len(self.all_Snake[snake].body))), ('bank', float(self.all_Snake[snake].bank)), ('ray', float(self.all_Snake[snake].ray))], []))  # line 306
            for at, cell_2 in self.paced(enumerate(self.all_Snake[snake].body), 24):  # line 310
                self.emit(2, PieceEvent(cell_2.x, cell_2.y, '' if at != 0 else '@' if snake in self.queue[:1] else 'O', self.all_Snake[snake].owner, None, 'snake'))  # line 311

    def roll(self, sides: int) -> int:
        """A fair die, from 1 to `sides`."""
        face = self.choose(3, range(1, rt.i64(sides + 1)))
        return face

    def happens(self, probability: float) -> bool:
        outcome = self.choose(0, [True, False], [probability, rt.finite(float(1) - probability)])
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
        return [Cell(rt.narrow(cell.x + dx, 0, 15), rt.narrow(cell.y + dy, 0, 15)) for dx, dy in ORTHOGONAL if self.on_grid(cell.x + dx, cell.y + dy)]

    def ray(self, start: Cell, dx: int, dy: int) -> list[Cell]:
        """The cells after `start` in one direction, as far as the edge."""
        return [Cell(rt.narrow(start.x + step * dx, 0, 15), rt.narrow(start.y + step * dy, 0, 15)) for step in range(1, max(WIDTH, HEIGHT)) if self.on_grid(start.x + step * dx, start.y + step * dy)]


State.ACTIONS = [
    rt.ActionRules(
        domains=[State.Move_direction_domain],
        hard=[False],
        stages=[None, State.Move_conditions_1],
        trial=None,
        effect=State.Move_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[State.Fire_conditions_0],
        trial=None,
        effect=State.Fire_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[State.Split_conditions_0],
        trial=None,
        effect=State.Split_effect,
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
    "display": State.display,
}

VISIBILITY: dict[tuple[str, str], Any] = {
}

CLASSES: dict[str, Any] = {
    'Cell': Cell,
    'Kind': Kind,
    'Item': Item,
    'Bonus': Bonus,
    'Direction': Direction,
    'the observation': ObservationFields,
    'Period': Period,
    'event Fired': FiredEvent,
    'event Born': BornEvent,
    'event Died': DiedEvent,
    'event Solidified': SolidifiedEvent,
    'event Collected': CollectedEvent,
    'Tiling': Tiling,
    'library event Board': BoardEvent,
    'library event Score': ScoreEvent,
    'Paint': Paint,
    'library event Tile': TileEvent,
    'library event Piece': PieceEvent,
    'library event Row': RowEvent,
    'Snake': Snake,
}

INTERFACE = (
    '{"Interface":[1,"snakego","SnakeGo: snakes grow, split and turn closed loops into walls. A side scor'
    'es the cells that it covers.","snakego.rule","5b6e47ab6811de1e0137bc83706104ea5ed27e0d53a22464d52540'
    '4efa088758",2,20000000,132,{"dict":[]},"{\\"WIDTH\\":16,\\"HEIGHT\\":16,\\"ROUNDS\\":512,\\"MOST_SNAKES\\":4'
    ',\\"FREE_GROWTH_ROUNDS\\":8,\\"ITEM_ROUNDS\\":16,\\"FORFEIT_SCORE\\":-100,\\"STEPS\\":[[1,0],[0,1],[-1,0],[0'
    ',-1]],\\"PERIODS\\":[{\\"last_round\\":20,\\"margin\\":6,\\"growth\\":5,\\"ray\\":1},{\\"last_round\\":40,\\"marg'
    'in\\":5,\\"growth\\":5,\\"ray\\":1},{\\"last_round\\":60,\\"margin\\":4,\\"growth\\":5,\\"ray\\":1},{\\"last_round'
    '\\":64,\\"margin\\":3,\\"growth\\":5,\\"ray\\":1},{\\"last_round\\":80,\\"margin\\":3,\\"growth\\":5,\\"ray\\":2},{'
    '\\"last_round\\":100,\\"margin\\":2,\\"growth\\":5,\\"ray\\":2},{\\"last_round\\":120,\\"margin\\":1,\\"growth\\":'
    '5,\\"ray\\":2},{\\"last_round\\":384,\\"margin\\":0,\\"growth\\":5,\\"ray\\":2},{\\"last_round\\":512,\\"margin\\"'
    ':0,\\"growth\\":4,\\"ray\\":3}]}",{"Tuple":[[{"Int":[1,513,""]},{"Int":[0,1,"Player"]},{"List":[{"Ref":['
    '"Snake",8]},8,false]},{"List":[{"Ref":["Snake",8]},4,false]},{"List":[{"Set":[{"Tuple":[[{"Int":[0,1'
    '5,""]},{"Int":[0,15,""]}],"Cell",["x","y"]]},256]},2,true]},{"List":[{"Tuple":[[{"Int":[1,512,""]},{'
    '"Tuple":[[{"Int":[0,15,""]},{"Int":[0,15,""]}],"Cell",["x","y"]]},{"Enum":["Kind",["GROWTH","RAY"]]}'
    ',{"Int":[0,5,""]}],"Item",["round","cell","kind","amount"]]},512,false]},{"Int":[0,512,""]},{"Map":['
    '{"Tuple":[[{"Int":[0,15,""]},{"Int":[0,15,""]}],"Cell",["x","y"]]},{"Int":[0,511,""]},16]},{"Optiona'
    'l":[{"Tuple":[[{"Int":[1,512,""]},{"Int":[0,1,"Player"]}],"Bonus",["round","player"]]}]},{"List":[{"'
    'Int":[-9223372036854775808,9223372036854775807,""]},2,true]},{"Optional":[{"Int":[0,1,"Player"]}]}],'
    '"the state",["round","mover","order","queue","walls","schedule","appeared","items","first_item","set'
    'tled","offender"]]},{"Tuple":[[{"List":[{"Int":[-9223372036854775808,9223372036854775807,""]},2,true'
    ']}],"the observation",["scores"]]},{"Optional":[{"List":[{"Tuple":[[{"Int":[-9223372036854775808,922'
    '3372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]}],"",[]]},2,true]}]},[{"E'
    'ntityInfo":[{"Ref":["Snake",8]},{"Tuple":[[{"Int":[0,1,"Player"]},{"List":[{"Tuple":[[{"Int":[0,15,"'
    '"]},{"Int":[0,15,""]}],"Cell",["x","y"]]},257,false]},{"Int":[0,2560,""]},{"Simple":["Boolean"]}],"S'
    'nake",["owner","body","bank","ray"]]},0,false]}],[{"EventInfo":["Board",{"Tuple":[[{"Enum":["Tiling"'
    ',["SQUARES","HEXAGONS","POINTS"]]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-92'
    '23372036854775808,9223372036854775807,""]},{"Simple":["Boolean"]},{"Simple":["Text"]}],"library even'
    't Board",["tiling","width","height","y_up","title"]]},"Starts a board. It is as large as what is put'
    ' on it, and at least `width` by `height`.\\n\\nHEXAGONS has axial coordinates, and POINTS puts the pie'
    'ces where lines cross.",false]},{"EventInfo":["Tile",{"Tuple":[[{"Int":[-9223372036854775808,9223372'
    '036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Enum":["Paint",["LIGHT","D'
    'ARK","WALL","WATER","GRASS","SAND","DANGER","FOG"]]},{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"P'
    'layer"]}]},{"Optional":[{"Int":[-9223372036854775808,9223372036854775807,""]}]}],"library event Tile'
    '",["x","y","paint","glyph","owner","number"]]},"The ground of one cell. With an owner, it takes that'
    ' player\'s tint.",false]},{"EventInfo":["Piece",{"Tuple":[[{"Int":[-9223372036854775808,9223372036854'
    '775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Simple":["Text"]},{"Optional":[{'
    '"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-9223372036854775808,9223372036854775807,""]}]},{"Simpl'
    'e":["Text"]}],"library event Piece",["x","y","glyph","owner","number","name"]]},"Something on a cell'
    '. `glyph` is one or two characters; with none it is a disc.",false]},{"EventInfo":["Row",{"Tuple":[['
    '{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"List":[{"Tuple":[[{"Simple":["Text"]},{"'
    'Simple":["Real"]}],"",[]]},null,false]},{"List":[{"Tuple":[[{"Simple":["Text"]},{"Simple":["Text"]}]'
    ',"",[]]},null,false]}],"library event Row",["table","owner","numbers","texts"]]},"A row of the named'
    ' table, with a column for each of its numbers and texts.",false]},{"EventInfo":["Score",{"Tuple":[[{'
    '"Int":[0,1,"Player"]},{"Simple":["Real"]}],"library event Score",["owner","value"]]},"How a player s'
    'tands now, for a chart.",false]},{"EventInfo":["Collected",{"Tuple":[[{"Ref":["Snake",8]},{"Enum":["'
    'Kind",["GROWTH","RAY"]]}],"event Collected",["snake","kind"]]},"Snake {snake} collects a {kind} item'
    '.",false]},{"EventInfo":["Died",{"Tuple":[[{"Ref":["Snake",8]},{"Int":[0,1,"Player"]}],"event Died",'
    '["snake","player"]]},"Snake {snake} of player {player} dies.",false]},{"EventInfo":["Solidified",{"T'
    'uple":[[{"Ref":["Snake",8]},{"Int":[0,1,"Player"]},{"Int":[-9223372036854775808,9223372036854775807,'
    '""]}],"event Solidified",["snake","player","cells"]]},"Snake {snake} becomes {cells} walls of player'
    ' {player}.",false]},{"EventInfo":["Fired",{"Tuple":[[{"Ref":["Snake",8]},{"Int":[-922337203685477580'
    '8,9223372036854775807,""]}],"event Fired",["snake","cells"]]},"Snake {snake} melts {cells} walls.",f'
    'alse]},{"EventInfo":["Born",{"Tuple":[[{"Ref":["Snake",8]},{"Ref":["Snake",8]}],"event Born",["snake'
    '","parent"]]},"Snake {snake} splits from snake {parent}.",false]}],[{"ActionInfo":["Move",{"Tuple":['
    '[{"Enum":["Direction",["RIGHT","UP","LEFT","DOWN"]]}],"Move",["direction"]]},"Move the snake whose t'
    'urn it is. It dies on a wall, the edge or another snake, and solidifies on itself.",true,[136],[4]]}'
    ',{"ActionInfo":["Fire",{"Tuple":[[],"Fire",[]]},"Spend the ray, to melt every wall in the line ahead'
    ' of the snake.",true,[],[]]},{"ActionInfo":["Split",{"Tuple":[[],"Split",[]]},"The back half becomes'
    ' a new snake, headed by the old tail. It takes the bank, and acts next round.",true,[],[]]}],{"dict"'
    ':[]},[["the snake cannot turn back on itself",143],["the snake has no ray",158],["a snake of one cel'
    'l has no direction",159],["the snake is too short",172],["the side has four snakes",173]],[["outcome'
    '",{"Simple":["Boolean"]}],["cell",{"Tuple":[[{"Int":[0,15,""]},{"Int":[0,15,""]}],"Cell",["x","y"]]}'
    '],["kind",{"Enum":["Kind",["GROWTH","RAY"]]}],["face",{"Int":[1,9223372036854775806,""]}]],["","!","'
    '+","@","GROWTH","O","RAY","Snakes","bank","id","length","ray","snake"],["illegal","failure","display'
    '"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    222: 84, 223: 84, 226: 67, 227: 68, 228: 69, 229: 70, 230: 72, 231: 73, 232: 75, 233: 76, 234: 78, 235: 79,
    236: 81, 237: 113, 238: 114, 239: 115, 240: 116, 241: 117, 242: 118, 246: 122, 247: 123, 248: 124,
    249: 125, 250: 126, 251: 127, 252: 128, 253: 129, 254: 130, 257: 132, 260: 137, 261: 138, 262: 139,
    263: 140, 264: 141, 265: 142, 266: 143, 272: 134, 273: 137, 274: 138, 275: 139, 276: 140, 277: 141,
    278: 144, 279: 145, 280: 146, 282: 148, 283: 149, 284: 150, 285: 151, 286: 152, 287: 153, 290: 136,
    293: 157, 294: 158, 296: 159, 302: 155, 303: 157, 304: 160, 305: 161, 306: 162, 307: 163, 308: 164,
    309: 165, 310: 166, 311: 167, 314: 171, 315: 172, 317: 173, 323: 171, 324: 174, 325: 175, 326: 176,
    327: 177, 328: 178, 329: 179, 330: 180, 331: 181, 334: 184, 337: 187, 338: 188, 339: 189, 340: 190,
    342: 192, 343: 193, 344: 194, 347: 197, 348: 198, 349: 199, 350: 200, 353: 203, 354: 204, 358: 208,
    359: 209, 360: 210, 361: 211, 362: 212, 363: 213, 364: 214, 365: 215, 366: 216, 373: 223, 374: 224,
    375: 225, 376: 226, 377: 227, 378: 228, 382: 239, 383: 240, 384: 241, 385: 242, 386: 243, 387: 244,
    391: 248, 392: 249, 393: 250, 394: 251, 395: 252, 396: 253, 397: 254, 398: 255, 399: 256, 400: 257,
    404: 261, 405: 261, 406: 262, 407: 263, 408: 264, 409: 265, 410: 266, 411: 267, 412: 268, 413: 269,
    416: 272, 417: 273, 420: 276, 421: 277, 425: 281, 426: 282, 427: 286, 428: 287, 429: 291, 430: 292,
    431: 279, 434: 295, 435: 296, 436: 297, 437: 298, 438: 299, 439: 300, 440: 301, 441: 302, 442: 305,
    443: 306, 444: 310, 445: 311,
}
