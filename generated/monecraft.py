"""MoneCraft: two miners move at the same time through a maze under fog, and hold gold mines.

Written by `rulelang compile` from monecraft.rule. Change the spec, not this file.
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


class Miner(NamedTuple):
    player: int
    gold: int
    cell: Cell
    cooldown: int


class Mine(NamedTuple):
    cell: Cell
    owner: int | None
    point: int
    guard: int


class Order(NamedTuple):
    target: Cell | None
    blink: bool
    observer: bool
    protect: bool


class BlinkedEvent(NamedTuple):
    """Player {player} blinks to {cell}."""

    player: int
    cell: Cell


class PlacedEvent(NamedTuple):
    """Player {player} places an observer at {cell}."""

    player: int
    cell: Cell


class Direction(IntEnum):
    STOP = 0
    UP = 1
    LEFT = 2
    DOWN = 3
    RIGHT = 4


class ObservationFields(NamedTuple):
    opponent_seen: bool


class TakenEvent(NamedTuple):
    """Player {player} takes the mine at {cell}."""

    player: int
    cell: Cell


class LostEvent(NamedTuple):
    """Player {player} loses the mine at {cell}."""

    player: int
    cell: Cell


class ProtectedEvent(NamedTuple):
    """Player {player} protects the mine at {cell}."""

    player: int
    cell: Cell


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


EVERY_CELL: list[Cell] = [Cell(_0, _1) for _0 in range(31) for _1 in range(31)]
MAZES: list[list[str]] = [
    [
        "##############...#.#.####.###.#", "##############.#......###.##...",
        "##############.##.#.#.###.##.#.", "####.#########.##.#.#.###.##.#.",
        "####..###...##.##.###.###.##.#.", "##.##.###.#.##.##.#.#.###.##.#.",
        "##.##.###.#.##......#.....#....", ".#.##.###.#.##.#.#.##.#.#.#.#.#",
        ".#.##.###.#..#........#.#.#.#.#", ".#.##.##.....#.##.#.#.#........",
        "....#.##.#.#.#........##.#.#.#.", "#.#.#.##.#.#.#.#.##.#.#....#.#.",
        "#.#.#.##............#...#.#..##", "#.#....#.##.#.#.#.#.#.#....#.##",
        "....##.#....#.#.#.#.#..#.###.##", "##.###.##.#.#.#.#.#.#.##.###.##",
        "##.###.#..#.#.#.#.#....#.##....", "##.#....#.#.#.#.#.#.##.#....#.#",
        "##..#.#...#............##.#.#.#", ".#.#....#.#.##.#.#.#.#.##.#.#.#",
        ".#.#.#.##........#.#.#.##.#....", "........#.#.#.##.#.....##.##.#.",
        "#.#.#.#.#........#..#.###.##.#.", "#.#.#.#.#.##.#.#.##.#.###.##.#.",
        "....#.....#......##.#.###.##.##", ".#.##.###.#.#.##.##.#.###.##.##",
        ".#.##.###.###.##.##...###..####", ".#.##.###.#.#.##.#########.####",
        ".#.##.###.#.#.##.##############", "...##.###......#.##############",
        "#.###.####.#.#...##############"
    ],
    [
        "##.####.######.##.###.#.#.#.#.#", "#...###.######.##.###.#.#.#.#.#",
        "#.#.###.######.....#...........", "#....##.#.####.#.#.#.#.#.#.#.#.",
        "##.#.##...####...#.#.#.........", "...#.###.#####.#.#......#.#.#.#",
        ".#.#.###..####...##.#.#.#.#.#..", ".#.#.###.####..#....#.#.#.#....",
        ".#.#.###.####.###.##.........#.", ".#....##.####.###..#.#.#.#.#.#.",
        "....#.##.####.##...#.......#.#.", "#.#.#.#..#.##.##.#.##.#.#......",
        "#.#.#.#....##.##.#.##.#.#.#.#.#", ".........#.#.....#.##.#.#.#.#.#",
        ".#.#.#.#.#.#.#.#.#.#...........", ".#.#.#.#.#.#.#...#.#.#.#.#.#.#.",
        "...........#.#.#.#.#.#.#.#.#.#.", "#.#.#.#.#.##.#.....#.#.........",
        "#.#.#.#.#.##.#.##.##....#.#.#.#", "......#.#.##.#.##.##.#..#.#.#.#",
        ".#.#.......#...##.####.##.#....", ".#.#.#.#.#.#..###.####.##....#.",
        ".#.........##.###.####.###.#.#.", "....#.#.#.#....#..####.###.#.#.",
        "..#.#.#.#.#.##...####..###.#.#.", "#.#.#.#......#.#.#####.###.#...",
        ".........#.#.#...####...##.#.##", ".#.#.#.#.#.#.#.#.####.#.##....#",
        "...........#.....######.###.#.#", "#.#.#.#.#.###.##.######.###...#",
        "#.#.#.#.#.###.##.######.####.##"
    ]
]
STARTS: list[Cell] = [Cell(25, 18), Cell(12, 21)]
MINES: list[list[Cell]] = [[Cell(2, 20), Cell(3, 24), Cell(8, 13)], [Cell(0, 23), Cell(5, 16), Cell(7, 2)]]
WIDTH: int = 31
HEIGHT: int = 31
STEPS: list[tuple[int, int]] = [(0, 0), (0, -1), (-1, 0), (0, 1), (1, 0)]
BLINK_REACH: int = 2
INCOME: int = 10
CAPTURE: int = 5
OBSERVER_PRICE: int = 10
PROTECTION_PRICE: int = 100
PROTECTION_ROUNDS: int = 80
BLINK_COOLDOWN: int = 5
BLINK_COOLDOWN_PER_MINE: int = 3
ROUNDS: int = 1000
ORTHOGONAL: list[tuple[int, int]] = [(0, -1), (1, 0), (0, 1), (-1, 0)]
EVERY_DIRECTION: list[Direction] = list(Direction)
EVERY_BOOLEAN: list[bool] = [False, True]


@dataclass(slots=True)
class Observer:
    owner: int
    cell: Cell
    life: int

    def copied(self) -> "Observer":
        return Observer(self.owner, self.cell, self.life)


class State(rt.Machine):
    FIELDS = ("round", "floor", "miners", "mines", "ready", "orders", "all_Observer")
    __slots__ = FIELDS

    round: int
    floor: set[Cell]
    miners: list[Miner]
    mines: list[Mine]
    ready: set[int]
    orders: list[Order]
    all_Observer: rt.Table[Observer]

    def copy_to(self, other: "State") -> None:
        other.round = self.round
        other.floor = self.floor.copy()
        other.miners = self.miners.copy()
        other.mines = self.mines.copy()
        other.ready = self.ready.copy()
        other.orders = self.orders.copy()
        other.all_Observer = self.all_Observer.cloned(Observer.copied)

    def cell_visible(self, viewer: int, self_: Miner) -> bool:
        return self.sees(viewer, self_.cell)  # line 109

    def cooldown_visible(self, viewer: int, self_: Miner) -> bool:
        return self.sees(viewer, self_.cell)  # line 110

    def Observer_visible(self, viewer: int, self_: int) -> bool:
        return self.sees(viewer, self.all_Observer[self_].cell)  # line 125

    def orders_visible(self, viewer: int) -> bool:
        return False  # line 136

    def observe(self, viewer: int) -> ObservationFields:
        opponent_seen = self.sees(viewer, self.miners[1 - viewer].cell)  # line 139
        return ObservationFields(opponent_seen)

    def Blinked_visible(self, viewer: int, self_: BlinkedEvent) -> bool:
        return viewer == self_.player  # line 156

    def Placed_visible(self, viewer: int, self_: PlacedEvent) -> bool:
        return viewer == self_.player  # line 161

    def setup(self) -> None:
        self.round = 0  # line 131
        self.burn(len(set()) * 2 // 32)  # line 132
        self.floor = set()
        self.miners = [Miner(0, 0, Cell(0, 0), 0), Miner(0, 0, Cell(0, 0), 0)]  # line 133
        self.mines = [Mine(Cell(0, 0), None, 0, 0) for _ in range(6)]  # line 134
        self.ready = set()  # line 135
        self.orders = [Order(None, False, False, False), Order(None, False, False, False)]  # line 136
        maze = self.choose(0, range(2))  # line 167
        items: set[Cell] = set()  # line 168
        for cell in EVERY_CELL:
            self.burn(19)
            if rt.at(list(MAZES[maze][cell.y]), cell.x) != ".":
                continue
            items.add(cell)
        self.floor = items
        self.miners = [Miner(0, 0, STARTS[maze], 0), Miner(1, 0, self.opposite(STARTS[maze]), 0)]  # line 169
        items_: list[Mine] = []  # line 170
        items_2: list[Cell] = []
        items_3: list[Cell] = []
        for cell_ in MINES[maze]:
            items_3.append(self.opposite(cell_))
        for item in MINES[maze] + items_3:
            items_2.append(item)
        for cell_2 in sorted(items_2):
            items_.append(Mine(cell_2, None, 0, 0))
        self.mines = items_

    def opposite(self, cell: Cell) -> Cell:
        return Cell(WIDTH - 1 - cell.x, HEIGHT - 1 - cell.y)  # line 173

    def turn(self) -> set[int]:
        items: set[int] = set()  # line 175
        for item in range(2):
            items.add(item)
        return items - self.ready

    def round_number(self) -> int:
        return self.round  # line 176

    def Step_effect(self, actor: int, direction: Direction, observer: bool, protect: bool) -> None:
        """Walk one cell, and buy at the cell that is left. A part that cannot be carried out is skipped."""
        dx, dy = STEPS[int(direction)]  # line 183
        self.submit(  # line 184
            actor, Order(self.shifted(self.miners[actor].cell, dx, dy), False, observer, protect)
        )

    def Blink_effect(self, actor: int, target: tuple[int, int], observer: bool, protect: bool) -> None:
        """Jump up to two cells along each axis, through walls. Any target is accepted, and may fail."""
        cell: Cell | None = None  # line 191
        for cell_ in self.blinks(actor):
            if cell_ != target:
                continue
            cell = cell_
            break
        self.submit(actor, Order(cell, True, observer, protect))  # line 192

    def Blink_target_domain(self, actor: int) -> list[tuple[int, int]]:
        items: list[tuple[int, int]] = []  # line 188
        items_: list[tuple[int, int]] = []
        for cell in self.blinks(actor):
            items_.append((cell.x, cell.y))
        for item in items_:
            item_: tuple[int, int] = item
            if item_ in items:
                continue
            items.append(item_)
        return items

    def blinks(self, player: int) -> list[Cell]:
        miner: Miner = self.miners[player]  # line 195
        items: list[Cell] = []  # line 196
        for cell in self.square(miner.cell, BLINK_REACH):
            self.burn(17)
            if not (cell in self.floor and miner.cooldown == 0):
                continue
            if len(items) >= 25:
                rt.fail(rt.Fault.FULL, 25)
            items.append(cell)
        return items

    def submit(self, player: int, order: Order) -> None:
        self.orders[player] = order  # line 199
        self.ready.add(player)  # line 200
        if len(self.ready) == 2:  # line 201
            self.ready = set()  # line 202
            self.play_round()  # line 203

    def play_round(self) -> None:
        self.burn(338)  # line 205
        self.round = rt.narrow(self.round + 1, 0, 1000)  # line 206
        for number in range(6):  # line 207
            self.contest(number)  # line 208
        for player in range(2):  # line 209
            self.buy(player)  # line 210
            self.move(player)  # line 211
            self.miners[player] = self.miners[player]._replace(  # line 212
                gold=rt.i64(self.miners[player].gold + INCOME * self.mines_of(player))
            )
        entities: list[int] = list(self.all_Observer)  # line 213
        for observer in entities:
            if observer not in self.all_Observer:
                continue
            self.burn(27)
            if (  # line 214
                self.all_Observer[observer].life == 0
                or self.all_Observer[observer].cell
                == self.miners[1 - self.all_Observer[observer].owner].cell
            ):
                if observer not in self.all_Observer:  # line 215
                    rt.fail(rt.Fault.DELETED)
                del self.all_Observer[observer]
            else:
                self.all_Observer[observer].life = rt.narrow(  # line 217
                    self.all_Observer[observer].life - 1, 0, 50
                )

    def mines_of(self, player: int) -> int:
        total = 0  # line 220
        for mine in self.mines:
            total += mine.owner == player
        return total

    def contest(self, number: int) -> None:
        """An owner on its mine cannot be dislodged. On a free mine, a coin decides between two miners."""
        mine: Mine = self.mines[number]  # line 224
        present: list[int] = []  # line 225
        for player in range(2):
            if self.miners[player].cell != mine.cell:
                continue
            present.append(player)
        if mine.owner in present:  # line 226
            self.pull(number, rt.some(mine.owner))  # line 227
        elif len(present) == 2:  # line 228
            toss = self.choose(3, range(2))  # line 229
            self.pull(number, toss)  # line 230
        elif bool(present) and not (mine.owner is not None and mine.guard != 0):  # line 231
            self.pull(number, rt.at(present, 0))  # line 232
        self.mines[number] = self.mines[number]._replace(guard=max(mine.guard - 1, 0))  # line 233

    def pull(self, number: int, player: int) -> None:
        mine: Mine = self.mines[number]  # line 236
        mine = mine._replace(point=max(-CAPTURE, min(mine.point + 2 * player - 1, CAPTURE)))  # line 237
        if abs(mine.point) == CAPTURE and mine.owner is None:  # line 238
            mine = mine._replace(owner=player)  # line 239
            self.emit(5, TakenEvent(player, mine.cell))  # line 240
        if mine.point == 0 and mine.owner is not None:  # line 241
            self.emit(6, LostEvent(rt.some(mine.owner), mine.cell))  # line 242
            mine = mine._replace(owner=None)  # line 243
        self.mines[number] = mine  # line 244

    def buy(self, player: int) -> None:
        self.burn(366)  # line 246
        cell: Cell = self.miners[player].cell  # line 247
        holds = self.orders[player].observer  # line 248
        if holds:
            total = 0
            for observer in self.all_Observer:
                total += self.all_Observer[observer].owner == player
            pay = self.pay(player, OBSERVER_PRICE * total)
            holds = pay
        if holds:
            if len(self.all_Observer) >= 102:  # line 252
                rt.fail(rt.Fault.ENTITIES, 102)
            self.all_Observer.create(Observer(player, cell, 50))
            self.emit(9, PlacedEvent(player, cell))  # line 253
        mines: list[Mine] = self.mines.copy()  # line 254
        counter: int = 0
        for mine in mines:
            number = counter
            counter += 1
            holds_ = self.orders[player].protect and mine.cell == cell and mine.owner == player  # line 255
            if holds_:
                pay_ = self.pay(player, PROTECTION_PRICE * self.mines_of(player))
                holds_ = pay_
            if holds_:
                self.mines[number] = self.mines[number]._replace(guard=PROTECTION_ROUNDS)  # line 261
                self.emit(7, ProtectedEvent(player, cell))  # line 262

    def pay(self, player: int, price: int) -> bool:
        if self.miners[player].gold < price:  # line 265
            return False  # line 266
        self.miners[player] = self.miners[player]._replace(  # line 267
            gold=rt.i64(self.miners[player].gold - price)
        )
        return True  # line 268

    def move(self, player: int) -> None:
        order: Order = self.orders[player]  # line 271
        self.miners[player] = self.miners[player]._replace(  # line 272
            cooldown=max(self.miners[player].cooldown - 1, 0)
        )
        if order.target in self.floor:  # line 273
            self.miners[player] = self.miners[player]._replace(cell=rt.some(order.target))  # line 274
            if order.blink:  # line 275
                self.miners[player] = self.miners[player]._replace(  # line 276
                    cooldown=BLINK_COOLDOWN + BLINK_COOLDOWN_PER_MINE * self.mines_of(player)
                )
                self.emit(8, BlinkedEvent(player, rt.some(order.target)))  # line 277

    def sees(self, player: int, cell: Cell) -> bool:
        """A player sees the cells around every mine, and in straight lines from their miner and observers."""
        found = False  # line 281
        for mine in self.mines:
            if self.chebyshev(mine.cell, cell) <= 1:
                found = True
                break
        holds = found or self.in_line(self.miners[player].cell, cell)
        if not holds:
            found_ = False
            for observer in self.all_Observer:
                self.burn(54)
                if (
                    self.all_Observer[observer].owner == player
                    and self.in_line(self.all_Observer[observer].cell, cell)
                ):
                    found_ = True
                    break
            holds = found_
        return holds

    def in_line(self, a: Cell, b: Cell) -> bool:
        holds = a.x == b.x or a.y == b.y  # line 288
        if holds:
            holds_ = True
            for x in range(min(a.x, b.x), max(a.x, b.x) + 1):
                self.burn(113)
                for y in range(min(a.y, b.y), max(a.y, b.y) + 1):
                    if Cell(x, y) not in self.floor:
                        holds_ = False
                        break
                if not holds_:
                    break
            holds = holds_
        return holds

    def terminal(self) -> list[tuple[int, int]] | None:
        """After the last round, more gold wins, and then more mines."""
        if self.round == ROUNDS:  # line 296
            self.note_ending(0)
            items: list[tuple[int, int]] = []  # line 297
            for player in range(2):
                items.append((self.miners[player].gold, self.mines_of(player)))
            return items
        return None  # line 294

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        if not observation.opponent_seen:  # line 300
            items: list[Cell] = []  # line 301
            self.burn(len(self.floor) // 8)
            for cell in sorted(self.floor):
                self.burn(113)
                if self.sees(viewer, cell):
                    continue
                items.append(cell)
            cell_: Cell = self.choose(1, items)
            self.miners[1 - viewer] = self.miners[1 - viewer]._replace(cell=cell_)  # line 302
        for player in sorted(self.ready):  # line 303
            neighbors: list[Cell] = self.neighbors(self.miners[player].cell)  # line 304
            target: Cell = self.choose(2, neighbors)
            self.orders[player] = Order(target, False, False, False)  # line 305

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.SQUARES, WIDTH, HEIGHT, False, "", ""))  # line 308
        for cell in EVERY_CELL:  # line 309
            self.burn(115)
            self.emit(  # line 310
                1,
                TileEvent(
                    cell.x, cell.y,
                    Paint.WALL
                    if cell not in self.floor
                    else Paint.LIGHT
                    if self.sees(viewer, cell)
                    else Paint.FOG,
                    "", None, None
                )
            )
        for mine in self.mines:  # line 311
            self.emit(  # line 312
                1,
                TileEvent(
                    mine.cell.x, mine.cell.y, Paint.SAND, "#" if mine.guard != 0 else "$",
                    mine.owner, abs(mine.point)
                )
            )
        for observer in self.all_Observer:  # line 313
            self.burn(17)
            self.emit(  # line 314
                2,
                PieceEvent(
                    self.all_Observer[observer].cell.x,
                    self.all_Observer[observer].cell.y,
                    "o",
                    self.all_Observer[observer].owner,
                    None, "observer"
                )
            )
        for miner in self.miners:  # line 315
            self.emit(4, ScoreEvent(miner.player, float(miner.gold)))  # line 316
            self.burn(len([]) * 2 // 32)  # line 317
            row: RowEvent = RowEvent(
                "Players", miner.player,
                [("gold", float(miner.gold)), ("mines", float(self.mines_of(miner.player)))],
                []
            )
            self.burn((1 + 1 + len(row.numbers) * 2 + len(row.texts) * 2) // 4)
            self.emit(3, row)
            if miner.player == viewer or observation.opponent_seen:  # line 318
                self.emit(  # line 319
                    2, PieceEvent(miner.cell.x, miner.cell.y, "M", miner.player, None, "miner")
                )

    def on_grid(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and 0 <= y < HEIGHT

    def shifted(self, cell: Cell, dx: int, dy: int) -> Cell | None:
        """The cell at an offset, or None if that is off the grid."""
        if self.on_grid(rt.i64(cell.x + dx), rt.i64(cell.y + dy)):
            return Cell(rt.narrow(rt.i64(cell.x + dx), 0, 30), rt.narrow(rt.i64(cell.y + dy), 0, 30))
        return None

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells that share a side with it, in the order of ORTHOGONAL."""
        items: list[Cell] = []
        for dx, dy in ORTHOGONAL:
            if not self.on_grid(cell.x + dx, cell.y + dy):
                continue
            items.append(Cell(rt.narrow(cell.x + dx, 0, 30), rt.narrow(cell.y + dy, 0, 30)))
        return items

    def square(self, centre: Cell, radius: int) -> list[Cell]:
        """The cells within `radius` king's moves, the centre too, by x and then y."""
        items: list[Cell] = []
        for x in range(max(rt.i64(centre.x - radius), 0), min(rt.i64(rt.i64(centre.x + radius) + 1), WIDTH)):
            self.burn(98)
            for y in range(
                max(rt.i64(centre.y - radius), 0), min(rt.i64(rt.i64(centre.y + radius) + 1), HEIGHT)
            ):
                items.append(Cell(x, y))
        return items

    def chebyshev(self, a: Cell, b: Cell) -> int:
        return max(abs(a.x - b.x), abs(a.y - b.y))

    def Step_validate(
        self, actor: int, known: int, direction: Direction, observer: bool, protect: bool
    ) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 180
            return 0
        if known < 2:  # line 181
            return 0
        if known < 3:  # line 182
            return 0
        return 0  # line 178

    def Step_direction_choices(self, actor: int) -> list[Direction]:
        """The values of a field, up to one more than can be listed."""
        values: list[Direction] = []  # line 180
        for direction in EVERY_DIRECTION:
            values.append(direction)
        return values

    def Step_observer_choices(self, actor: int, direction: Direction) -> list[bool]:
        """The values of a field, up to one more than can be listed."""
        values: list[bool] = []  # line 181
        for observer in EVERY_BOOLEAN:
            values.append(observer)
        return values

    def Step_protect_choices(self, actor: int, direction: Direction, observer: bool) -> list[bool]:
        """The values of a field, up to one more than can be listed."""
        values: list[bool] = []  # line 182
        for protect in EVERY_BOOLEAN:
            values.append(protect)
        return values

    def Blink_validate(
        self, actor: int, known: int, target: tuple[int, int], observer: bool, protect: bool
    ) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 188
            return 0
        if known < 2:  # line 189
            return 0
        if known < 3:  # line 190
            return 0
        return 0  # line 186

    def Blink_target_choices(self, actor: int) -> list[tuple[int, int]]:
        """The values of a field, up to one more than can be listed."""
        values: list[tuple[int, int]] = []  # line 188
        self.refuel()  # line 186
        for target in self.Blink_target_domain(actor):  # line 188
            values.append(target)
            if len(values) > 100000:
                break
        return values

    def Blink_observer_choices(self, actor: int, target: tuple[int, int]) -> list[bool]:
        """The values of a field, up to one more than can be listed."""
        values: list[bool] = []  # line 189
        for observer in EVERY_BOOLEAN:
            values.append(observer)
        return values

    def Blink_protect_choices(self, actor: int, target: tuple[int, int], observer: bool) -> list[bool]:
        """The values of a field, up to one more than can be listed."""
        values: list[bool] = []  # line 190
        for protect in EVERY_BOOLEAN:
            values.append(protect)
        return values

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 175
        self.Step_offer(actor)
        self.Blink_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 175
        step_find = self.Step_find(actor)
        if step_find:
            return True
        blink_find = self.Blink_find(actor)
        if blink_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 175
        step_candidates = self.Step_count(actor)
        blink_candidates = self.Blink_count(actor)
        candidates = step_candidates + blink_candidates
        for _attempt in range(min(candidates, 5000000)):
            number = self.run.policy.below(candidates)
            if number < step_candidates:
                step_attempt = self.Step_attempt(actor, number)
                if step_attempt:
                    return True
                continue
            number = number - step_candidates
            if number < blink_candidates:
                blink_attempt = self.Blink_attempt(actor, number)
                if blink_attempt:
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
        for _attempt in range(200):  # line 175
            kind = self.run.policy.below(2)
            if kind == 0:
                step_guess = self.Step_guess(actor)
                if step_guess:
                    return True
            if kind == 1:
                blink_guess = self.Blink_guess(actor)
                if blink_guess:
                    return True
        return False

    def Step_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(20)  # line 178
        for direction in EVERY_DIRECTION:  # line 180
            for observer in EVERY_BOOLEAN:  # line 181
                for protect in EVERY_BOOLEAN:  # line 182
                    self.offer(0, (direction, observer, protect))  # line 178

    def Blink_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 186
        for target in self.Blink_target_domain(actor):  # line 188
            self.count_tries(1)  # line 186
            self.count_tries(4)
            for observer in EVERY_BOOLEAN:  # line 189
                for protect in EVERY_BOOLEAN:  # line 190
                    self.offer(1, (target, observer, protect))  # line 186

    def Step_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for _direction in EVERY_DIRECTION:  # line 180
            for _observer in EVERY_BOOLEAN:  # line 181
                for _protect in EVERY_BOOLEAN:  # line 182
                    self.count_tries(1)  # line 178
                    return True
        return False

    def Blink_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 186
        for _target in self.Blink_target_domain(actor):  # line 188
            self.count_tries(1)  # line 186
            for _observer in EVERY_BOOLEAN:  # line 189
                for _protect in EVERY_BOOLEAN:  # line 190
                    self.count_tries(1)  # line 186
                    return True
        return False

    def Step_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 20  # line 178

    def Blink_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[1].clear()  # line 186
        self.refuel()
        for target in self.Blink_target_domain(actor):  # line 188
            self.count_tries(1)  # line 186
            self.run.prefixes[1].append((target,))
        number = len(self.run.prefixes[1])
        return number * 4

    def Step_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        direction: Direction = EVERY_DIRECTION[number // 4]  # line 180
        observer = EVERY_BOOLEAN[number // 2 % 2]  # line 181
        protect = EVERY_BOOLEAN[number % 2]  # line 182
        self.pick(0, (direction, observer, protect))  # line 178
        return True

    def Blink_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (target,) = self.run.prefixes[1][number // 4]  # line 186
        observer = EVERY_BOOLEAN[number // 2 % 2]  # line 189
        protect = EVERY_BOOLEAN[number % 2]  # line 190
        self.pick(1, (target, observer, protect))  # line 186
        return True

    def Step_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        number = self.run.policy.below(5)  # line 180
        direction: Direction = EVERY_DIRECTION[number]
        number_ = self.run.policy.below(2)  # line 181
        observer = EVERY_BOOLEAN[number_]
        number_2 = self.run.policy.below(2)  # line 182
        protect = EVERY_BOOLEAN[number_2]
        self.pick(0, (direction, observer, protect))  # line 178
        return True

    def Blink_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 186
        blink_target_domain: list[tuple[int, int]] = self.Blink_target_domain(actor)  # line 188
        if len(blink_target_domain) == 0:
            return False
        number = self.run.policy.below(len(blink_target_domain))
        target: tuple[int, int] = blink_target_domain[number]
        number_ = self.run.policy.below(2)  # line 189
        observer = EVERY_BOOLEAN[number_]
        number_2 = self.run.policy.below(2)  # line 190
        protect = EVERY_BOOLEAN[number_2]
        self.pick(1, (target, observer, protect))  # line 186
        return True


State.MOVES = rt.Moves(
    actions=[
        rt.ActionFunctions(
            validate=State.Step_validate,
            trial=None,
            choices=[
                State.Step_direction_choices,
                State.Step_observer_choices,
                State.Step_protect_choices,
            ],
            effect=State.Step_effect,
        ),
        rt.ActionFunctions(
            validate=State.Blink_validate,
            trial=None,
            choices=[
                State.Blink_target_choices,
                State.Blink_observer_choices,
                State.Blink_protect_choices,
            ],
            effect=State.Blink_effect,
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
    "sample": State.sample,
    "display": State.display,
}

VISIBILITY: dict[tuple[str, str], Any] = {
    ("Observer", ""): State.Observer_visible,
    ("event Blinked", ""): State.Blinked_visible,
    ("event Placed", ""): State.Placed_visible,
    ("the state", "orders"): State.orders_visible,
    ("Miner", "cell"): State.cell_visible,
    ("Miner", "cooldown"): State.cooldown_visible,
}

CLASSES: dict[str, Any] = {
    "Cell": Cell,
    "Miner": Miner,
    "Mine": Mine,
    "Order": Order,
    "event Blinked": BlinkedEvent,
    "event Placed": PlacedEvent,
    "Direction": Direction,
    "the observation": ObservationFields,
    "event Taken": TakenEvent,
    "event Lost": LostEvent,
    "event Protected": ProtectedEvent,
    "Tiling": Tiling,
    "library event Board": BoardEvent,
    "Paint": Paint,
    "library event Tile": TileEvent,
    "library event Piece": PieceEvent,
    "library event Score": ScoreEvent,
    "library event Row": RowEvent,
    "Observer": Observer,
}

CELL_TYPE = types.Tuple((types.Int(0, 30), types.Int(0, 30)), "Cell", ("x", "y"))
MINER_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.INTEGER, CELL_TYPE, types.Int(0, 23)),
    "Miner",
    ("player", "gold", "cell", "cooldown")
)
MINE_TYPE = types.Tuple(
    (CELL_TYPE, types.Optional(types.Int(0, 1, "Player")), types.Int(-5, 5), types.Int(0, 80)),
    "Mine", ("cell", "owner", "point", "guard")
)
ORDER_TYPE = types.Tuple(
    (types.Optional(CELL_TYPE), types.BOOLEAN, types.BOOLEAN, types.BOOLEAN),
    "Order",
    ("target", "blink", "observer", "protect")
)
STATE_TYPE = types.Tuple(
    (
        types.Int(0, 1000), types.Set(CELL_TYPE, 961), types.List(MINER_TYPE, 2, True),
        types.List(MINE_TYPE, 6, True),
        types.Set(types.Int(0, 1, "Player"), 2),
        types.List(ORDER_TYPE, 2, True)
    ),
    "the state",
    ("round", "floor", "miners", "mines", "ready", "orders")
)
OBSERVATION_TYPE = types.Tuple((types.BOOLEAN,), "the observation", ("opponent_seen",))
OBSERVER_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), CELL_TYPE, types.Int(0, 50)), "Observer", ("owner", "cell", "life")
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
TAKEN_TYPE = types.Tuple((types.Int(0, 1, "Player"), CELL_TYPE), "event Taken", ("player", "cell"))
LOST_TYPE = types.Tuple((types.Int(0, 1, "Player"), CELL_TYPE), "event Lost", ("player", "cell"))
PROTECTED_TYPE = types.Tuple((types.Int(0, 1, "Player"), CELL_TYPE), "event Protected", ("player", "cell"))
BLINKED_TYPE = types.Tuple((types.Int(0, 1, "Player"), CELL_TYPE), "event Blinked", ("player", "cell"))
PLACED_TYPE = types.Tuple((types.Int(0, 1, "Player"), CELL_TYPE), "event Placed", ("player", "cell"))
DIRECTION_TYPE = types.Enum("Direction", ("STOP", "UP", "LEFT", "DOWN", "RIGHT"))
STEP_TYPE = types.Tuple(
    (DIRECTION_TYPE, types.BOOLEAN, types.BOOLEAN), "Step", ("direction", "observer", "protect")
)
BLINK_TYPE = types.Tuple(
    (types.Tuple((types.INTEGER, types.INTEGER)), types.BOOLEAN, types.BOOLEAN),
    "Blink", ("target", "observer", "protect")
)

INTERFACE = rt.Interface(
    version=2, name="monecraft",
    doc=("MoneCraft: two miners move at the same time through a maze under fog, and " "hold gold mines."),
    file="monecraft.rule",
    fingerprint="37dd1c0b1602d50a667281c5ab97932bb6b30855916e7ab3e141b6cde5b7d373",
    players=2, fuel=20000000, turn_line=175, options={"ROUNDS": 1000},
    constants=rt.as_json(
        {
            "ROUNDS": 1000, "WIDTH": 31, "HEIGHT": 31,
            "MAZES": [
                [
                    "##############...#.#.####.###.#", "##############.#......###.##...",
                    "##############.##.#.#.###.##.#.", "####.#########.##.#.#.###.##.#.",
                    "####..###...##.##.###.###.##.#.", "##.##.###.#.##.##.#.#.###.##.#.",
                    "##.##.###.#.##......#.....#....", ".#.##.###.#.##.#.#.##.#.#.#.#.#",
                    ".#.##.###.#..#........#.#.#.#.#", ".#.##.##.....#.##.#.#.#........",
                    "....#.##.#.#.#........##.#.#.#.", "#.#.#.##.#.#.#.#.##.#.#....#.#.",
                    "#.#.#.##............#...#.#..##", "#.#....#.##.#.#.#.#.#.#....#.##",
                    "....##.#....#.#.#.#.#..#.###.##", "##.###.##.#.#.#.#.#.#.##.###.##",
                    "##.###.#..#.#.#.#.#....#.##....", "##.#....#.#.#.#.#.#.##.#....#.#",
                    "##..#.#...#............##.#.#.#", ".#.#....#.#.##.#.#.#.#.##.#.#.#",
                    ".#.#.#.##........#.#.#.##.#....", "........#.#.#.##.#.....##.##.#.",
                    "#.#.#.#.#........#..#.###.##.#.", "#.#.#.#.#.##.#.#.##.#.###.##.#.",
                    "....#.....#......##.#.###.##.##", ".#.##.###.#.#.##.##.#.###.##.##",
                    ".#.##.###.###.##.##...###..####", ".#.##.###.#.#.##.#########.####",
                    ".#.##.###.#.#.##.##############", "...##.###......#.##############",
                    "#.###.####.#.#...##############"
                ],
                [
                    "##.####.######.##.###.#.#.#.#.#", "#...###.######.##.###.#.#.#.#.#",
                    "#.#.###.######.....#...........", "#....##.#.####.#.#.#.#.#.#.#.#.",
                    "##.#.##...####...#.#.#.........", "...#.###.#####.#.#......#.#.#.#",
                    ".#.#.###..####...##.#.#.#.#.#..", ".#.#.###.####..#....#.#.#.#....",
                    ".#.#.###.####.###.##.........#.", ".#....##.####.###..#.#.#.#.#.#.",
                    "....#.##.####.##...#.......#.#.", "#.#.#.#..#.##.##.#.##.#.#......",
                    "#.#.#.#....##.##.#.##.#.#.#.#.#", ".........#.#.....#.##.#.#.#.#.#",
                    ".#.#.#.#.#.#.#.#.#.#...........", ".#.#.#.#.#.#.#...#.#.#.#.#.#.#.",
                    "...........#.#.#.#.#.#.#.#.#.#.", "#.#.#.#.#.##.#.....#.#.........",
                    "#.#.#.#.#.##.#.##.##....#.#.#.#", "......#.#.##.#.##.##.#..#.#.#.#",
                    ".#.#.......#...##.####.##.#....", ".#.#.#.#.#.#..###.####.##....#.",
                    ".#.........##.###.####.###.#.#.", "....#.#.#.#....#..####.###.#.#.",
                    "..#.#.#.#.#.##...####..###.#.#.", "#.#.#.#......#.#.#####.###.#...",
                    ".........#.#.#...####...##.#.##", ".#.#.#.#.#.#.#.#.####.#.##....#",
                    "...........#.....######.###.#.#", "#.#.#.#.#.###.##.######.###...#",
                    "#.#.#.#.#.###.##.######.####.##"
                ]
            ],
            "STARTS": [{"x": 25, "y": 18}, {"x": 12, "y": 21}],
            "MINES": [
                [{"x": 2, "y": 20}, {"x": 3, "y": 24}, {"x": 8, "y": 13}],
                [{"x": 0, "y": 23}, {"x": 5, "y": 16}, {"x": 7, "y": 2}]
            ],
            "CAPTURE": 5, "INCOME": 10, "BLINK_REACH": 2, "BLINK_COOLDOWN": 5, "BLINK_COOLDOWN_PER_MINE": 3,
            "OBSERVER_PRICE": 10, "OBSERVER_LIFE": 50, "PROTECTION_PRICE": 100, "PROTECTION_ROUNDS": 80,
            "STEPS": [[0, 0], [0, -1], [-1, 0], [0, 1], [1, 0]]
        }
    ),
    state=STATE_TYPE, observation=OBSERVATION_TYPE,
    result=types.Optional(types.List(types.Tuple((types.INTEGER, types.INTEGER)), 2, True)),
    entities=(rt.EntityInfo(ref=types.Ref("Observer", 102), type=OBSERVER_TYPE, first_id=0, secret=True),),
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
            name="Taken", type=TAKEN_TYPE, doc="Player {player} takes the mine at {cell}.", secret=False
        ),
        rt.EventInfo(
            name="Lost", type=LOST_TYPE, doc="Player {player} loses the mine at {cell}.", secret=False
        ),
        rt.EventInfo(
            name="Protected", type=PROTECTED_TYPE,
            doc="Player {player} protects the mine at {cell}.",
            secret=False
        ),
        rt.EventInfo(name="Blinked", type=BLINKED_TYPE, doc="Player {player} blinks to {cell}.", secret=True),
        rt.EventInfo(
            name="Placed", type=PLACED_TYPE, doc="Player {player} places an observer at {cell}.", secret=True
        )
    ),
    actions=(
        rt.ActionInfo(
            name="Step", type=STEP_TYPE,
            doc=(
                "Walk one cell, and buy at the cell that is left. A part that cannot be "
                "carried out is skipped."
            ),
            listed=True, field_lines=(180, 181, 182), domain_limits=(5, 2, 2)
        ),
        rt.ActionInfo(
            name="Blink", type=BLINK_TYPE,
            doc=(
                "Jump up to two cells along each axis, through walls. Any target is accepted, "
                "and may fail."
            ),
            listed=True, field_lines=(188, 189, 190), domain_limits=(25, 2, 2)
        )
    ),
    secret_fields={"the state": ("orders",), "Miner": ("cell", "cooldown")},
    refusals=(),
    draws=(
        ("maze", types.Int(0, 1)), ("cell", CELL_TYPE), ("target", CELL_TYPE),
        ("toss", types.Int(0, 1, "Player"))
    ),
    texts=(
        "", "#", "##############.##.#.#.###.##.#.", "##############.#......###.##...",
        "##############...#.#.####.###.#", "####.#########.##.#.#.###.##.#.",
        "####..###...##.##.###.###.##.#.", "##.####.######.##.###.#.#.#.#.#",
        "##.###.##.#.#.#.#.#.#.##.###.##", "##.###.#..#.#.#.#.#....#.##....",
        "##.##.###.#.##.##.#.#.###.##.#.", "##.##.###.#.##......#.....#....",
        "##.#.##...####...#.#.#.........", "##.#....#.#.#.#.#.#.##.#....#.#",
        "##..#.#...#............##.#.#.#", "#.###.####.#.#...##############",
        "#.#.###.######.....#...........", "#.#.#.##.#.#.#.#.##.#.#....#.#.",
        "#.#.#.##............#...#.#..##", "#.#.#.#.#.###.##.######.####.##",
        "#.#.#.#.#.###.##.######.###...#", "#.#.#.#.#.##.#.##.##....#.#.#.#",
        "#.#.#.#.#.##.#.#.##.#.###.##.#.", "#.#.#.#.#.##.#.....#.#.........",
        "#.#.#.#.#........#..#.###.##.#.", "#.#.#.#..#.##.##.#.##.#.#......",
        "#.#.#.#....##.##.#.##.#.#.#.#.#", "#.#.#.#......#.#.#####.###.#...",
        "#.#....#.##.#.#.#.#.#.#....#.##", "#...###.######.##.###.#.#.#.#.#",
        "#....##.#.####.#.#.#.#.#.#.#.#.", "$", ".", ".#.##.###.###.##.##...###..####",
        ".#.##.###.#.##.#.#.##.#.#.#.#.#", ".#.##.###.#.#.##.##############",
        ".#.##.###.#.#.##.#########.####", ".#.##.###.#.#.##.##.#.###.##.##",
        ".#.##.###.#..#........#.#.#.#.#", ".#.##.##.....#.##.#.#.#........",
        ".#.#.###.####.###.##.........#.", ".#.#.###.####..#....#.#.#.#....",
        ".#.#.###..####...##.#.#.#.#.#..", ".#.#.#.##........#.#.#.##.#....",
        ".#.#.#.#.#.#.#.#.####.#.##....#", ".#.#.#.#.#.#.#.#.#.#...........",
        ".#.#.#.#.#.#.#...#.#.#.#.#.#.#.", ".#.#.#.#.#.#..###.####.##....#.",
        ".#.#....#.#.##.#.#.#.#.##.#.#.#", ".#.#.......#...##.####.##.#....",
        ".#....##.####.###..#.#.#.#.#.#.", ".#.........##.###.####.###.#.#.",
        "..#.#.#.#.#.##...####..###.#.#.", "...##.###......#.##############",
        "...#.###.#####.#.#......#.#.#.#", "....##.#....#.#.#.#.#..#.###.##",
        "....#.##.####.##...#.......#.#.", "....#.##.#.#.#........##.#.#.#.",
        "....#.#.#.#....#..####.###.#.#.", "....#.....#......##.#.###.##.##",
        "......#.#.##.#.##.##.#..#.#.#.#", "........#.#.#.##.#.....##.##.#.",
        ".........#.#.#...####...##.#.##", ".........#.#.....#.##.#.#.#.#.#",
        "...........#.#.#.#.#.#.#.#.#.#.", "...........#.....######.###.#.#", "M", "P", "Players", "a", "b",
        "d", "e", "g", "gold", "i", "l", "m", "miner", "mines", "n", "o", "observer", "r", "s", "v", "y"
    ),
    hooks=("sample", "display"), endings=("round_limit",), marked_lines=(), teams=((0,), (1,)),
    has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    251: 0, 252: 109, 254: 0, 255: 110, 257: 0, 258: 125, 260: 0, 261: 136, 263: 0, 264: 139, 267: 0,
    268: 156, 270: 0, 271: 161, 273: 0, 274: 131, 275: 132, 277: 133, 278: 134, 279: 135, 280: 136, 281: 167,
    282: 168, 289: 169, 290: 170, 301: 0, 302: 173, 304: 0, 305: 175, 310: 0, 311: 176, 313: 0, 315: 183,
    316: 184, 320: 0, 322: 191, 328: 192, 330: 0, 331: 188, 342: 0, 343: 195, 344: 196, 354: 0, 355: 199,
    356: 200, 357: 201, 358: 202, 359: 203, 361: 0, 362: 205, 363: 206, 364: 207, 365: 208, 366: 209,
    367: 210, 368: 211, 369: 212, 372: 213, 377: 214, 382: 215, 385: 0, 386: 217, 390: 0, 391: 220, 396: 0,
    398: 224, 399: 225, 404: 226, 405: 227, 406: 228, 407: 229, 408: 230, 409: 231, 410: 232, 411: 233,
    413: 0, 414: 236, 415: 237, 416: 238, 417: 239, 418: 240, 419: 241, 420: 242, 421: 243, 422: 244, 424: 0,
    425: 246, 426: 247, 427: 248, 435: 252, 438: 253, 439: 254, 444: 255, 449: 261, 450: 262, 452: 0,
    453: 265, 454: 266, 455: 267, 458: 268, 460: 0, 461: 271, 462: 272, 465: 273, 466: 274, 467: 275,
    468: 276, 471: 277, 473: 0, 475: 281, 494: 0, 495: 288, 509: 0, 511: 296, 513: 297, 517: 294, 519: 0,
    520: 300, 521: 301, 529: 302, 530: 303, 531: 304, 533: 305, 535: 0, 536: 308, 537: 309, 539: 310,
    551: 311, 552: 312, 559: 313, 561: 314, 571: 315, 572: 316, 573: 317, 581: 318, 582: 319, 586: 0,
    622: 180, 624: 181, 626: 182, 628: 178, 630: 0, 632: 180, 637: 0, 639: 181, 644: 0, 646: 182, 651: 0,
    655: 188, 657: 189, 659: 190, 661: 186, 663: 0, 665: 188, 666: 186, 667: 188, 673: 0, 675: 189, 680: 0,
    682: 190, 687: 0, 689: 175, 693: 0, 695: 175, 704: 0, 706: 175, 731: 0, 733: 175, 745: 0, 747: 178,
    748: 180, 749: 181, 750: 182, 751: 178, 753: 0, 755: 186, 756: 188, 757: 186, 759: 189, 760: 190,
    761: 186, 763: 0, 765: 180, 766: 181, 767: 182, 768: 178, 772: 0, 774: 186, 775: 188, 776: 186, 777: 189,
    778: 190, 779: 186, 783: 0, 785: 178, 787: 0, 789: 186, 791: 188, 792: 186, 797: 0, 799: 180, 800: 181,
    801: 182, 802: 178, 805: 0, 807: 186, 808: 189, 809: 190, 810: 186, 813: 0, 815: 180, 817: 181, 819: 182,
    821: 178, 824: 0, 826: 186, 827: 188, 832: 189, 834: 190, 836: 186
}
