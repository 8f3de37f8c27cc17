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
        return self.round  # line 177

    def Step_effect(self, actor: int, direction: Direction, observer: bool, protect: bool) -> None:
        """Walk one cell, and buy at the cell that is left. A part that cannot be carried out is skipped."""
        dx, dy = STEPS[int(direction)]  # line 184
        self.submit(  # line 185
            actor, Order(self.shifted(self.miners[actor].cell, dx, dy), False, observer, protect)
        )

    def Blink_effect(self, actor: int, target: tuple[int, int], observer: bool, protect: bool) -> None:
        """Jump up to two cells along each axis, through walls. Any target is accepted, and may fail."""
        cell: Cell | None = None  # line 192
        for cell_ in self.blinks(actor):
            if cell_ != target:
                continue
            cell = cell_
            break
        self.submit(actor, Order(cell, True, observer, protect))  # line 193

    def Blink_target_domain(self, actor: int) -> list[tuple[int, int]]:
        items: list[tuple[int, int]] = []  # line 189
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
        miner: Miner = self.miners[player]  # line 196
        items: list[Cell] = []  # line 197
        for cell in self.square(miner.cell, BLINK_REACH):
            self.burn(17)
            if not (cell in self.floor and miner.cooldown == 0):
                continue
            if len(items) >= 25:
                rt.fail(rt.Fault.FULL, 25)
            items.append(cell)
        return items

    def submit(self, player: int, order: Order) -> None:
        self.orders[player] = order  # line 200
        self.ready.add(player)  # line 201
        if len(self.ready) == 2:  # line 202
            self.ready = set()  # line 203
            self.play_round()  # line 204

    def play_round(self) -> None:
        self.burn(338)  # line 206
        self.round = rt.narrow(self.round + 1, 0, 1000)  # line 207
        for number in range(6):  # line 208
            self.contest(number)  # line 209
        for player in range(2):  # line 210
            self.buy(player)  # line 211
            self.move(player)  # line 212
            self.miners[player] = self.miners[player]._replace(  # line 213
                gold=rt.i64(self.miners[player].gold + INCOME * self.mines_of(player))
            )
        entities: list[int] = list(self.all_Observer)  # line 214
        for observer in entities:
            if observer not in self.all_Observer:
                continue
            self.burn(27)
            if (  # line 215
                self.all_Observer[observer].life == 0
                or self.all_Observer[observer].cell
                == self.miners[1 - self.all_Observer[observer].owner].cell
            ):
                if observer not in self.all_Observer:  # line 216
                    rt.fail(rt.Fault.DELETED)
                del self.all_Observer[observer]
            else:
                self.all_Observer[observer].life = rt.narrow(  # line 218
                    self.all_Observer[observer].life - 1, 0, 50
                )

    def mines_of(self, player: int) -> int:
        total = 0  # line 221
        for mine in self.mines:
            total += mine.owner == player
        return total

    def contest(self, number: int) -> None:
        """An owner on its mine cannot be dislodged. On a free mine, a coin decides between two miners."""
        mine: Mine = self.mines[number]  # line 225
        present: list[int] = []  # line 226
        for player in range(2):
            if self.miners[player].cell != mine.cell:
                continue
            present.append(player)
        if mine.owner in present:  # line 227
            self.pull(number, rt.some(mine.owner))  # line 228
        elif len(present) == 2:  # line 229
            toss = self.choose(3, range(2))  # line 230
            self.pull(number, toss)  # line 231
        elif bool(present) and not (mine.owner is not None and mine.guard != 0):  # line 232
            self.pull(number, rt.at(present, 0))  # line 233
        self.mines[number] = self.mines[number]._replace(guard=max(mine.guard - 1, 0))  # line 234

    def pull(self, number: int, player: int) -> None:
        mine: Mine = self.mines[number]  # line 237
        mine = mine._replace(point=max(-CAPTURE, min(mine.point + 2 * player - 1, CAPTURE)))  # line 238
        if abs(mine.point) == CAPTURE and mine.owner is None:  # line 239
            mine = mine._replace(owner=player)  # line 240
            self.emit(6, TakenEvent(player, mine.cell))  # line 241
        if mine.point == 0 and mine.owner is not None:  # line 242
            self.emit(7, LostEvent(rt.some(mine.owner), mine.cell))  # line 243
            mine = mine._replace(owner=None)  # line 244
        self.mines[number] = mine  # line 245

    def buy(self, player: int) -> None:
        self.burn(366)  # line 247
        cell: Cell = self.miners[player].cell  # line 248
        holds = self.orders[player].observer  # line 249
        if holds:
            total = 0
            for observer in self.all_Observer:
                total += self.all_Observer[observer].owner == player
            pay = self.pay(player, OBSERVER_PRICE * total)
            holds = pay
        if holds:
            if len(self.all_Observer) >= 102:  # line 253
                rt.fail(rt.Fault.ENTITIES, 102)
            self.all_Observer.create(Observer(player, cell, 50))
            self.emit(10, PlacedEvent(player, cell))  # line 254
        mines: list[Mine] = self.mines.copy()  # line 255
        counter: int = 0
        for mine in mines:
            number = counter
            counter += 1
            holds_ = self.orders[player].protect and mine.cell == cell and mine.owner == player  # line 256
            if holds_:
                pay_ = self.pay(player, PROTECTION_PRICE * self.mines_of(player))
                holds_ = pay_
            if holds_:
                self.mines[number] = self.mines[number]._replace(guard=PROTECTION_ROUNDS)  # line 262
                self.emit(8, ProtectedEvent(player, cell))  # line 263

    def pay(self, player: int, price: int) -> bool:
        if self.miners[player].gold < price:  # line 266
            return False  # line 267
        self.miners[player] = self.miners[player]._replace(  # line 268
            gold=rt.i64(self.miners[player].gold - price)
        )
        return True  # line 269

    def move(self, player: int) -> None:
        order: Order = self.orders[player]  # line 272
        self.miners[player] = self.miners[player]._replace(  # line 273
            cooldown=max(self.miners[player].cooldown - 1, 0)
        )
        if order.target in self.floor:  # line 274
            self.miners[player] = self.miners[player]._replace(cell=rt.some(order.target))  # line 275
            if order.blink:  # line 276
                self.miners[player] = self.miners[player]._replace(  # line 277
                    cooldown=BLINK_COOLDOWN + BLINK_COOLDOWN_PER_MINE * self.mines_of(player)
                )
                self.emit(9, BlinkedEvent(player, rt.some(order.target)))  # line 278

    def sees(self, player: int, cell: Cell) -> bool:
        """A player sees the cells around every mine, and in straight lines from their miner and observers."""
        found = False  # line 282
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
        holds = a.x == b.x or a.y == b.y  # line 289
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
        """Each mine that a player holds pays gold in every round. After the last round, more gold wins,
        and then
        more mines.
        """
        if self.round == ROUNDS:  # line 299
            self.note_ending(0)
            items: list[tuple[int, int]] = []  # line 300
            for player in range(2):
                items.append((self.miners[player].gold, self.mines_of(player)))
            return items
        return None  # line 295

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        if not observation.opponent_seen:  # line 303
            items: list[Cell] = []  # line 304
            self.burn(len(self.floor) // 8)
            for cell in sorted(self.floor):
                self.burn(113)
                if self.sees(viewer, cell):
                    continue
                items.append(cell)
            cell_: Cell = self.choose(1, items)
            self.miners[1 - viewer] = self.miners[1 - viewer]._replace(cell=cell_)  # line 305
        for player in sorted(self.ready):  # line 306
            neighbors: list[Cell] = self.neighbors(self.miners[player].cell)  # line 307
            target: Cell = self.choose(2, neighbors)
            self.orders[player] = Order(target, False, False, False)  # line 308

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(  # line 311
            0,
            BoardEvent(
                Tiling.SQUARES, WIDTH, HEIGHT, False, "", "", Paint.LIGHT, False, False, 0, None
            )
        )
        for cell in EVERY_CELL:  # line 312
            self.burn(115)
            if cell not in self.floor:  # line 313
                self.emit(1, TileEvent(cell.x, cell.y, Paint.WALL, "", None, None, "", 0, 0))  # line 314
            elif not self.sees(viewer, cell):  # line 315
                self.emit(1, TileEvent(cell.x, cell.y, Paint.FOG, "", None, None, "unseen", 0, 0))  # line 316
        for mine in self.mines:  # line 317
            glyph, name = ("#", "protected mine") if mine.guard != 0 else ("$", "mine")  # line 318
            self.emit(  # line 319
                1,
                TileEvent(
                    mine.cell.x, mine.cell.y, Paint.SAND, glyph, mine.owner, abs(mine.point),
                    name, 0, 0
                )
            )
            self.emit(2, ZoneEvent(mine.cell.x, mine.cell.y, 1.0, glyph, mine.owner, name))  # line 320
        for observer in self.all_Observer:  # line 321
            self.burn(17)
            x: int = self.all_Observer[observer].cell.x  # line 322
            y: int = self.all_Observer[observer].cell.y
            owner: int | None = self.all_Observer[observer].owner
            self.burn(len([]) * 2 // 32)
            piece: PieceEvent = PieceEvent(
                x, y, "o", owner, None, "observer", None, 0, None, "", 0.7, "", False, "", []
            )
            self.burn((1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4)
            self.emit(3, piece)
        for miner in self.miners:  # line 323
            self.emit(5, ScoreEvent(miner.player, float(miner.gold), "gold"))  # line 324
            self.burn(len([]) * 2 // 32)  # line 325
            row: RowEvent = RowEvent(
                "Players", miner.player,
                [("gold", float(miner.gold)), ("mines", float(self.mines_of(miner.player)))],
                []
            )
            self.burn((1 + 1 + len(row.numbers) * 2 + len(row.texts) * 2) // 4)
            self.emit(4, row)
            if miner.player == viewer or observation.opponent_seen:  # line 326
                self.burn(len([]) * 2 // 32)  # line 327
                piece_: PieceEvent = PieceEvent(
                    miner.cell.x, miner.cell.y, "M", miner.player, None, "miner", None, 0, miner.player,
                    "player", 1.3, "", False, "", []
                )
                self.burn(
                    (1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece_.numbers) * 2) // 4
                )
                self.emit(3, piece_)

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
        if known < 1:  # line 181
            return 0
        if known < 2:  # line 182
            return 0
        if known < 3:  # line 183
            return 0
        return 0  # line 179

    def Step_direction_choices(self, actor: int) -> list[Direction]:
        """The values of a field, up to one more than can be listed."""
        values: list[Direction] = []  # line 181
        for direction in EVERY_DIRECTION:
            values.append(direction)
        return values

    def Step_observer_choices(self, actor: int, direction: Direction) -> list[bool]:
        """The values of a field, up to one more than can be listed."""
        values: list[bool] = []  # line 182
        for observer in EVERY_BOOLEAN:
            values.append(observer)
        return values

    def Step_protect_choices(self, actor: int, direction: Direction, observer: bool) -> list[bool]:
        """The values of a field, up to one more than can be listed."""
        values: list[bool] = []  # line 183
        for protect in EVERY_BOOLEAN:
            values.append(protect)
        return values

    def Blink_validate(
        self, actor: int, known: int, target: tuple[int, int], observer: bool, protect: bool
    ) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 189
            return 0
        if known < 2:  # line 190
            return 0
        if known < 3:  # line 191
            return 0
        return 0  # line 187

    def Blink_target_choices(self, actor: int) -> list[tuple[int, int]]:
        """The values of a field, up to one more than can be listed."""
        values: list[tuple[int, int]] = []  # line 189
        self.refuel()  # line 187
        for target in self.Blink_target_domain(actor):  # line 189
            values.append(target)
            if len(values) > 100000:
                break
        return values

    def Blink_observer_choices(self, actor: int, target: tuple[int, int]) -> list[bool]:
        """The values of a field, up to one more than can be listed."""
        values: list[bool] = []  # line 190
        for observer in EVERY_BOOLEAN:
            values.append(observer)
        return values

    def Blink_protect_choices(self, actor: int, target: tuple[int, int], observer: bool) -> list[bool]:
        """The values of a field, up to one more than can be listed."""
        values: list[bool] = []  # line 191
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
        self.count_tries(20)  # line 179
        for direction in EVERY_DIRECTION:  # line 181
            for observer in EVERY_BOOLEAN:  # line 182
                for protect in EVERY_BOOLEAN:  # line 183
                    self.offer(0, (direction, observer, protect))  # line 179

    def Blink_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.refuel()  # line 187
        for target in self.Blink_target_domain(actor):  # line 189
            self.count_tries(1)  # line 187
            self.count_tries(4)
            for observer in EVERY_BOOLEAN:  # line 190
                for protect in EVERY_BOOLEAN:  # line 191
                    self.offer(1, (target, observer, protect))  # line 187

    def Step_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for _direction in EVERY_DIRECTION:  # line 181
            for _observer in EVERY_BOOLEAN:  # line 182
                for _protect in EVERY_BOOLEAN:  # line 183
                    self.count_tries(1)  # line 179
                    return True
        return False

    def Blink_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.refuel()  # line 187
        for _target in self.Blink_target_domain(actor):  # line 189
            self.count_tries(1)  # line 187
            for _observer in EVERY_BOOLEAN:  # line 190
                for _protect in EVERY_BOOLEAN:  # line 191
                    self.count_tries(1)  # line 187
                    return True
        return False

    def Step_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 20  # line 179

    def Blink_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[1].clear()  # line 187
        self.refuel()
        for target in self.Blink_target_domain(actor):  # line 189
            self.count_tries(1)  # line 187
            self.run.prefixes[1].append((target,))
        number = len(self.run.prefixes[1])
        return number * 4

    def Step_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        direction: Direction = EVERY_DIRECTION[number // 4]  # line 181
        observer = EVERY_BOOLEAN[number // 2 % 2]  # line 182
        protect = EVERY_BOOLEAN[number % 2]  # line 183
        self.pick(0, (direction, observer, protect))  # line 179
        return True

    def Blink_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        (target,) = self.run.prefixes[1][number // 4]  # line 187
        observer = EVERY_BOOLEAN[number // 2 % 2]  # line 190
        protect = EVERY_BOOLEAN[number % 2]  # line 191
        self.pick(1, (target, observer, protect))  # line 187
        return True

    def Step_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        number = self.run.policy.below(5)  # line 181
        direction: Direction = EVERY_DIRECTION[number]
        number_ = self.run.policy.below(2)  # line 182
        observer = EVERY_BOOLEAN[number_]
        number_2 = self.run.policy.below(2)  # line 183
        protect = EVERY_BOOLEAN[number_2]
        self.pick(0, (direction, observer, protect))  # line 179
        return True

    def Blink_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.refuel()  # line 187
        blink_target_domain: list[tuple[int, int]] = self.Blink_target_domain(actor)  # line 189
        if len(blink_target_domain) == 0:
            return False
        number = self.run.policy.below(len(blink_target_domain))
        target: tuple[int, int] = blink_target_domain[number]
        number_ = self.run.policy.below(2)  # line 190
        observer = EVERY_BOOLEAN[number_]
        number_2 = self.run.policy.below(2)  # line 191
        protect = EVERY_BOOLEAN[number_2]
        self.pick(1, (target, observer, protect))  # line 187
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
    "Paint": Paint,
    "library event Board": BoardEvent,
    "library event Tile": TileEvent,
    "library event Zone": ZoneEvent,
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
    fingerprint="e528349008bedfd937abfde21e90149b59da2de3c72046e5408d860e6cd34e35",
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
            listed=True, field_lines=(181, 182, 183), domain_limits=(5, 2, 2)
        ),
        rt.ActionInfo(
            name="Blink", type=BLINK_TYPE,
            doc=(
                "Jump up to two cells along each axis, through walls. Any target is accepted, "
                "and may fail."
            ),
            listed=True, field_lines=(189, 190, 191), domain_limits=(25, 2, 2)
        )
    ),
    secret_fields={"the state": ("orders",), "Miner": ("cell", "cooldown")},
    refusals=(),
    draws=(
        ("maze", types.Int(0, 1)), ("cell", CELL_TYPE), ("target", CELL_TYPE),
        ("toss", types.Int(0, 1, "Player"))
    ),
    texts=(
        "", " ", "#", "##############.##.#.#.###.##.#.", "##############.#......###.##...",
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
        "c", "d", "e", "g", "gold", "i", "l", "m", "mine", "miner", "mines", "n", "o", "observer", "p",
        "player", "protected mine", "r", "s", "t", "u", "unseen", "v", "y"
    ),
    hooks=("sample", "display"), endings=("round_limit",), marked_lines=(), teams=((0,), (1,)),
    has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    284: 0, 285: 109, 287: 0, 288: 110, 290: 0, 291: 125, 293: 0, 294: 136, 296: 0, 297: 139, 300: 0,
    301: 156, 303: 0, 304: 161, 306: 0, 307: 131, 308: 132, 310: 133, 311: 134, 312: 135, 313: 136, 314: 167,
    315: 168, 322: 169, 323: 170, 334: 0, 335: 173, 337: 0, 338: 175, 343: 0, 344: 177, 346: 0, 348: 184,
    349: 185, 353: 0, 355: 192, 361: 193, 363: 0, 364: 189, 375: 0, 376: 196, 377: 197, 387: 0, 388: 200,
    389: 201, 390: 202, 391: 203, 392: 204, 394: 0, 395: 206, 396: 207, 397: 208, 398: 209, 399: 210,
    400: 211, 401: 212, 402: 213, 405: 214, 410: 215, 415: 216, 418: 0, 419: 218, 423: 0, 424: 221, 429: 0,
    431: 225, 432: 226, 437: 227, 438: 228, 439: 229, 440: 230, 441: 231, 442: 232, 443: 233, 444: 234,
    446: 0, 447: 237, 448: 238, 449: 239, 450: 240, 451: 241, 452: 242, 453: 243, 454: 244, 455: 245, 457: 0,
    458: 247, 459: 248, 460: 249, 468: 253, 471: 254, 472: 255, 477: 256, 482: 262, 483: 263, 485: 0,
    486: 266, 487: 267, 488: 268, 491: 269, 493: 0, 494: 272, 495: 273, 498: 274, 499: 275, 500: 276,
    501: 277, 504: 278, 506: 0, 508: 282, 527: 0, 528: 289, 542: 0, 547: 299, 549: 300, 553: 295, 555: 0,
    556: 303, 557: 304, 565: 305, 566: 306, 567: 307, 569: 308, 571: 0, 572: 311, 578: 312, 580: 313,
    581: 314, 582: 315, 583: 316, 584: 317, 585: 318, 586: 319, 593: 320, 594: 321, 596: 322, 605: 323,
    606: 324, 607: 325, 615: 326, 616: 327, 626: 0, 662: 181, 664: 182, 666: 183, 668: 179, 670: 0, 672: 181,
    677: 0, 679: 182, 684: 0, 686: 183, 691: 0, 695: 189, 697: 190, 699: 191, 701: 187, 703: 0, 705: 189,
    706: 187, 707: 189, 713: 0, 715: 190, 720: 0, 722: 191, 727: 0, 729: 175, 733: 0, 735: 175, 744: 0,
    746: 175, 771: 0, 773: 175, 785: 0, 787: 179, 788: 181, 789: 182, 790: 183, 791: 179, 793: 0, 795: 187,
    796: 189, 797: 187, 799: 190, 800: 191, 801: 187, 803: 0, 805: 181, 806: 182, 807: 183, 808: 179, 812: 0,
    814: 187, 815: 189, 816: 187, 817: 190, 818: 191, 819: 187, 823: 0, 825: 179, 827: 0, 829: 187, 831: 189,
    832: 187, 837: 0, 839: 181, 840: 182, 841: 183, 842: 179, 845: 0, 847: 187, 848: 190, 849: 191, 850: 187,
    853: 0, 855: 181, 857: 182, 859: 183, 861: 179, 864: 0, 866: 187, 867: 189, 872: 190, 874: 191, 876: 187
}
