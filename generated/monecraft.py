"""MoneCraft: two miners move at the same time through a maze under fog, and hold gold mines.

Written by `rulelang compile` from monecraft.rule. Change the spec, not this file.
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


EVERY_CELL: list[Cell] = [Cell(_0, _1) for _0 in range(31) for _1 in range(31)]
MAZES: list[list[str]] = [['##############...#.#.####.###.#', '##############.#......###.##...', '##############.##.#.#.###.##.#.', '####.#########.##.#.#.###.##.#.', '####..###...##.##.###.###.##.#.', '##.##.###.#.##.##.#.#.###.##.#.', '##.##.###.#.##......#.....#....', '.#.##.###.#.##.#.#.##.#.#.#.#.#', '.#.##.###.#..#........#.#.#.#.#', '.#.##.##.....#.##.#.#.#........', '....#.##.#.#.#........##.#.#.#.', '#.#.#.##.#.#.#.#.##.#.#....#.#.', '#.#.#.##............#...#.#..##', '#.#....#.##.#.#.#.#.#.#....#.##', '....##.#....#.#.#.#.#..#.###.##', '##.###.##.#.#.#.#.#.#.##.###.##', '##.###.#..#.#.#.#.#....#.##....', '##.#....#.#.#.#.#.#.##.#....#.#', '##..#.#...#............##.#.#.#', '.#.#....#.#.##.#.#.#.#.##.#.#.#', '.#.#.#.##........#.#.#.##.#....', '........#.#.#.##.#.....##.##.#.', '#.#.#.#.#........#..#.###.##.#.', '#.#.#.#.#.##.#.#.##.#.###.##.#.', '....#.....#......##.#.###.##.##', '.#.##.###.#.#.##.##.#.###.##.##', '.#.##.###.###.##.##...###..####', '.#.##.###.#.#.##.#########.####', '.#.##.###.#.#.##.##############', '...##.###......#.##############', '#.###.####.#.#...##############'], ['##.####.######.##.###.#.#.#.#.#', '#...###.######.##.###.#.#.#.#.#', '#.#.###.######.....#...........', '#....##.#.####.#.#.#.#.#.#.#.#.', '##.#.##...####...#.#.#.........', '...#.###.#####.#.#......#.#.#.#', '.#.#.###..####...##.#.#.#.#.#..', '.#.#.###.####..#....#.#.#.#....', '.#.#.###.####.###.##.........#.', '.#....##.####.###..#.#.#.#.#.#.', '....#.##.####.##...#.......#.#.', '#.#.#.#..#.##.##.#.##.#.#......', '#.#.#.#....##.##.#.##.#.#.#.#.#', '.........#.#.....#.##.#.#.#.#.#', '.#.#.#.#.#.#.#.#.#.#...........', '.#.#.#.#.#.#.#...#.#.#.#.#.#.#.', '...........#.#.#.#.#.#.#.#.#.#.', '#.#.#.#.#.##.#.....#.#.........', '#.#.#.#.#.##.#.##.##....#.#.#.#', '......#.#.##.#.##.##.#..#.#.#.#', '.#.#.......#...##.####.##.#....', '.#.#.#.#.#.#..###.####.##....#.', '.#.........##.###.####.###.#.#.', '....#.#.#.#....#..####.###.#.#.', '..#.#.#.#.#.##...####..###.#.#.', '#.#.#.#......#.#.#####.###.#...', '.........#.#.#...####...##.#.##', '.#.#.#.#.#.#.#.#.####.#.##....#', '...........#.....######.###.#.#', '#.#.#.#.#.###.##.######.###...#', '#.#.#.#.#.###.##.######.####.##']]
STARTS: list[Cell] = [Cell(25, 18), Cell(12, 21)]
MINES: list[list[Cell]] = [
    [Cell(2, 20), Cell(3, 24), Cell(8, 13)], [Cell(0, 23), Cell(5, 16), Cell(7, 2)]
]
WIDTH: int = 31
HEIGHT: int = 31
STEPS: list[tuple[int, int]] = [(0, 0), (0, -1), (-1, 0), (0, 1), (1, 0)]
EVERY_DIRECTION: list[Direction] = list(Direction)
EVERY_BOOLEAN: list[bool] = [False, True]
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


@dataclass(slots=True)
class Observer:
    owner: int
    cell: Cell
    life: int


class State(rt.Machine):
    FIELDS = ("round", "floor", "miners", "mines", "ready", "orders", "all_Observer", )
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
        other.all_Observer = self.all_Observer.cloned(lambda row: Observer(row.owner, row.cell, row.life))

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
        return ObservationFields(opponent_seen)  # line 139

    def Blinked_visible(self, viewer: int, self_: BlinkedEvent) -> bool:
        return viewer == self_.player  # line 156

    def Placed_visible(self, viewer: int, self_: PlacedEvent) -> bool:
        return viewer == self_.player  # line 161

    def setup(self) -> None:
        self.round = 0  # line 131
        self.floor = set()  # line 132
        self.miners = [Miner(0, 0, Cell(0, 0), 0), Miner(0, 0, Cell(0, 0), 0)]  # line 133
        self.mines = [Mine(Cell(0, 0), None, 0, 0) for _ in range(6)]  # line 134
        self.ready = set()  # line 135
        self.orders = [Order(None, False, False, False), Order(None, False, False, False)]  # line 136
        maze = self.choose(0, range(2))  # line 167
        self.floor = {cell for cell in self.paced(EVERY_CELL, 19) if rt.at(list(MAZES[maze][cell.y]), cell.x) == '.'}  # line 168
        self.miners = [Miner(0, 0, STARTS[maze], 0), Miner(1, 0, self.opposite(STARTS[maze]), 0)]  # line 169
        self.mines = [Mine(cell_, None, 0, 0) for cell_ in sorted(MINES[maze] + [self.opposite(cell_2) for cell_2 in MINES[maze]])]  # line 170

    def opposite(self, cell: Cell) -> Cell:
        return Cell(WIDTH - 1 - cell.x, HEIGHT - 1 - cell.y)  # line 173

    def turn(self) -> set[int]:
        return set(range(2)) - self.ready  # line 175

    def Step_effect(self, actor: int, direction: Direction, observer: bool, protect: bool) -> None:
        """Walk one cell, and buy at the cell that is left. A part that cannot be carried out is skipped."""
        dx, dy = STEPS[int(direction)]  # line 182
        self.submit(actor, Order(self.shifted(self.miners[actor].cell, dx, dy), False, observer, protect))  # line 183

    def Step_direction_domain(self, actor: int) -> Collection[Direction]:
        return EVERY_DIRECTION  # line 179

    def Step_observer_domain(self, actor: int, direction: Direction) -> Collection[bool]:
        return EVERY_BOOLEAN  # line 180

    def Step_protect_domain(self, actor: int, direction: Direction, observer: bool) -> Collection[bool]:
        return EVERY_BOOLEAN  # line 181

    def Blink_effect(self, actor: int, target: tuple[int, int], observer: bool, protect: bool) -> None:
        """Jump up to two cells along each axis, through walls. Any target is accepted, and may fail."""
        cell_: Cell | None = next((cell for cell in self.blinks(actor) if cell == target), None)  # line 190
        self.submit(actor, Order(cell_, True, observer, protect))  # line 191

    def Blink_observer_domain(self, actor: int, target: tuple[int, int]) -> Collection[bool]:
        return EVERY_BOOLEAN  # line 188

    def Blink_protect_domain(self, actor: int, target: tuple[int, int], observer: bool) -> Collection[bool]:
        return EVERY_BOOLEAN  # line 189

    def Blink_target_domain(self, actor: int) -> list[tuple[int, int]]:
        return rt.distinct(item for item in [(cell.x, cell.y) for cell in self.blinks(actor)])  # line 187

    def blinks(self, player: int) -> list[Cell]:
        miner: Miner = self.miners[player]  # line 194
        return rt.fit([cell for cell in self.paced(self.square(miner.cell, BLINK_REACH), 17) if cell in self.floor and not (miner.cooldown != 0)], 25)  # line 195

    def submit(self, player: int, order: Order) -> None:
        self.orders[player] = order  # line 198
        self.ready.add(player)  # line 199
        if len(self.ready) == 2:  # line 200
            self.ready = set()  # line 201
            self.play_round()  # line 202

    def play_round(self) -> None:
        self.burn(338)  # line 204
        self.round = rt.narrow(self.round + 1, 0, 1000)  # line 205
        for number in range(6):  # line 206
            self.contest(number)  # line 207
        for player in range(2):  # line 208
            self.buy(player)  # line 209
            self.move(player)  # line 210
            value: int = rt.i64(self.miners[player].gold + INCOME * self.mines_of(player))  # line 211
            self.miners[player] = self.miners[player]._replace(gold=value)  # line 211
        for observer in self.paced(self.all_Observer.survivors(), 27):  # line 212
            if self.all_Observer[observer].life == 0 or self.all_Observer[observer].cell == self.miners[1 - self.all_Observer[observer].owner].cell:  # line 213
                self.all_Observer.delete(observer)  # line 214
            else:
                self.all_Observer[observer].life = rt.narrow(self.all_Observer[observer].life - 1, 0, 50)  # line 216

    def mines_of(self, player: int) -> int:
        return sum(mine.owner == player for mine in self.mines)  # line 219

    def contest(self, number: int) -> None:
        """An owner on its mine cannot be dislodged. On a free mine, a coin decides between two miners."""
        mine: Mine = self.mines[number]  # line 223
        present: list[int] = [player for player in range(2) if self.miners[player].cell == mine.cell]  # line 224
        if mine.owner in present:  # line 225
            self.pull(number, rt.some(mine.owner))  # line 226
        elif len(present) == 2:  # line 227
            toss = self.choose(3, range(2))  # line 228
            self.pull(number, toss)  # line 229
        elif bool(present) and not (mine.owner is not None and mine.guard != 0):  # line 230
            self.pull(number, rt.at(present, 0))  # line 231
        value: int = max(mine.guard - 1, 0)  # line 232
        self.mines[number] = self.mines[number]._replace(guard=value)  # line 232

    def pull(self, number: int, player: int) -> None:
        mine: Mine = self.mines[number]  # line 235
        mine = mine._replace(point=max(-CAPTURE, min(mine.point + 2 * player - 1, CAPTURE)))  # line 236
        if abs(mine.point) == CAPTURE and mine.owner is None:  # line 237
            mine = mine._replace(owner=player)  # line 238
            self.emit(5, TakenEvent(player, mine.cell))  # line 239
        if mine.point == 0 and mine.owner is not None:  # line 240
            self.emit(6, LostEvent(rt.some(mine.owner), mine.cell))  # line 241
            mine = mine._replace(owner=None)  # line 242
        self.mines[number] = mine  # line 243

    def buy(self, player: int) -> None:
        self.burn(366)  # line 245
        cell: Cell = self.miners[player].cell  # line 246
        if self.orders[player].observer and self.pay(player, OBSERVER_PRICE * sum(self.all_Observer[observer].owner == player for observer in self.all_Observer)):  # line 247
            self.all_Observer.create(Observer(player, cell, 50))  # line 251
            self.emit(9, PlacedEvent(player, cell))  # line 252
        for number, mine in enumerate(self.mines.copy()):  # line 253
            if self.orders[player].protect and mine.cell == cell and mine.owner == player and self.pay(player, PROTECTION_PRICE * self.mines_of(player)):  # line 254
                self.mines[number] = self.mines[number]._replace(guard=PROTECTION_ROUNDS)  # line 260
                self.emit(7, ProtectedEvent(player, cell))  # line 261

    def pay(self, player: int, price: int) -> bool:
        if self.miners[player].gold < price:  # line 264
            return False  # line 265
        value: int = rt.i64(self.miners[player].gold - price)  # line 266
        self.miners[player] = self.miners[player]._replace(gold=value)  # line 266
        return True  # line 267

    def move(self, player: int) -> None:
        order: Order = self.orders[player]  # line 270
        value: int = max(self.miners[player].cooldown - 1, 0)  # line 271
        self.miners[player] = self.miners[player]._replace(cooldown=value)  # line 271
        if order.target in self.floor:  # line 272
            value_: Cell = rt.some(order.target)  # line 273
            self.miners[player] = self.miners[player]._replace(cell=value_)  # line 273
            if order.blink:  # line 274
                value_2: int = BLINK_COOLDOWN + BLINK_COOLDOWN_PER_MINE * self.mines_of(player)  # line 275
                self.miners[player] = self.miners[player]._replace(cooldown=value_2)  # line 275
                self.emit(8, BlinkedEvent(player, rt.some(order.target)))  # line 276

    def sees(self, player: int, cell: Cell) -> bool:
        """A player sees the cells around every mine, and in straight lines from their miner and observers."""
        return any(self.chebyshev(mine.cell, cell) <= 1 for mine in self.mines) or self.in_line(self.miners[player].cell, cell) or any(self.all_Observer[observer].owner == player and self.in_line(self.all_Observer[observer].cell, cell) for observer in self.paced(self.all_Observer, 54))  # line 280

    def in_line(self, a: Cell, b: Cell) -> bool:
        return (a.x == b.x or a.y == b.y) and all(Cell(x, y) in self.floor for x in self.paced(range(min(a.x, b.x), max(a.x, b.x) + 1), 113) for y in range(min(a.y, b.y), max(a.y, b.y) + 1))  # line 287

    def terminal(self) -> list[tuple[int, int]] | None:
        """After the last round, more gold wins, and then more mines."""
        if self.round == ROUNDS:  # line 295
            return [(self.miners[player].gold, self.mines_of(player)) for player in range(2)]  # line 296
        return None  # line 293

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        if not observation.opponent_seen:  # line 299
            cell_: Cell = self.choose(1, [cell for cell in self.paced(sorted(self.floor), 113) if not self.sees(viewer, cell)])  # line 300
            self.miners[1 - viewer] = self.miners[1 - viewer]._replace(cell=cell_)  # line 301
        for player in sorted(self.ready):  # line 302
            target: Cell = self.choose(2, self.neighbors(self.miners[player].cell))  # line 303
            self.orders[player] = Order(target, False, False, False)  # line 304

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.SQUARES, WIDTH, HEIGHT, False, ''))  # line 307
        for cell in self.paced(EVERY_CELL, 115):  # line 308
            self.emit(1, TileEvent(cell.x, cell.y, Paint.WALL if cell not in self.floor else Paint.LIGHT if self.sees(viewer, cell) else Paint.FOG, '', None, None))  # line 309
        for mine in self.mines:  # line 310
            self.emit(1, TileEvent(mine.cell.x, mine.cell.y, Paint.SAND, '#' if mine.guard != 0 else '$', mine.owner, abs(mine.point)))  # line 311
        for observer in self.paced(self.all_Observer, 17):  # line 312
            self.emit(2, PieceEvent(self.all_Observer[observer].cell.x, self.all_Observer[observer].cell.y, 'o', self.all_Observer[observer].owner, None, 'observer'))  # line 313
        for miner in self.miners:  # line 314
            self.emit(4, ScoreEvent(miner.player, float(miner.gold)))  # line 315
            self.emit(3, RowEvent('Players', miner.player, [('gold', float(miner.gold)), ('mines', float(self.mines_of(miner.player)))], []))  # line 316
            if miner.player == viewer or observation.opponent_seen:  # line 317
                self.emit(2, PieceEvent(miner.cell.x, miner.cell.y, 'M', miner.player, None, 'miner'))  # line 318

    def on_grid(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and 0 <= y < HEIGHT

    def shifted(self, cell: Cell, dx: int, dy: int) -> Cell | None:
        """The cell at an offset, or None if that is off the grid."""
        if self.on_grid(rt.i64(cell.x + dx), rt.i64(cell.y + dy)):
            return Cell(rt.narrow(rt.i64(cell.x + dx), 0, 30), rt.narrow(rt.i64(cell.y + dy), 0, 30))
        return None

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells that share a side with it, in the order of ORTHOGONAL."""
        return [Cell(rt.narrow(cell.x + dx, 0, 30), rt.narrow(cell.y + dy, 0, 30)) for dx, dy in ORTHOGONAL if self.on_grid(cell.x + dx, cell.y + dy)]

    def square(self, centre: Cell, radius: int) -> list[Cell]:
        """The cells within `radius` king's moves, the centre too, by x and then y."""
        return [Cell(x, y) for x in self.paced(range(max(rt.i64(centre.x - radius), 0), min(rt.i64(rt.i64(centre.x + radius) + 1), WIDTH)), 98) for y in range(max(rt.i64(centre.y - radius), 0), min(rt.i64(rt.i64(centre.y + radius) + 1), HEIGHT))]

    def chebyshev(self, a: Cell, b: Cell) -> int:
        return max(abs(a.x - b.x), abs(a.y - b.y))


State.ACTIONS = [
    rt.ActionRules(
        domains=[State.Step_direction_domain, State.Step_observer_domain, State.Step_protect_domain],
        hard=[False, False, False],
        stages=[None, None, None, None],
        trial=None,
        effect=State.Step_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[State.Blink_target_domain, State.Blink_observer_domain, State.Blink_protect_domain],
        hard=[False, False, False],
        stages=[None, None, None, None],
        trial=None,
        effect=State.Blink_effect,
        prefix=1,
        listed=True,
    ),
]

ENTRY_POINTS: dict[str, Any] = {
    "setup": State.setup,
    "turn": State.turn,
    "terminal": State.terminal,
    "observe": State.observe,
    "sample": State.sample,
    "display": State.display,
}

VISIBILITY: dict[tuple[str, str], Any] = {
    ('Observer', ''): State.Observer_visible,
    ('event Blinked', ''): State.Blinked_visible,
    ('event Placed', ''): State.Placed_visible,
    ('the state', 'orders'): State.orders_visible,
    ('Miner', 'cell'): State.cell_visible,
    ('Miner', 'cooldown'): State.cooldown_visible,
}

CLASSES: dict[str, Any] = {
    'Cell': Cell,
    'Miner': Miner,
    'Mine': Mine,
    'Order': Order,
    'event Blinked': BlinkedEvent,
    'event Placed': PlacedEvent,
    'Direction': Direction,
    'the observation': ObservationFields,
    'event Taken': TakenEvent,
    'event Lost': LostEvent,
    'event Protected': ProtectedEvent,
    'Tiling': Tiling,
    'library event Board': BoardEvent,
    'Paint': Paint,
    'library event Tile': TileEvent,
    'library event Piece': PieceEvent,
    'library event Score': ScoreEvent,
    'library event Row': RowEvent,
    'Observer': Observer,
}

INTERFACE = (
    '{"Interface":[1,"monecraft","MoneCraft: two miners move at the same time through a maze under fog, a'
    'nd hold gold mines.","monecraft.rule","dd5db365e7bbb58d784a129aef32425d4ab914fa7fd376a7b8c37b115ccf3'
    '60c",2,20000000,175,{"dict":[["ROUNDS",1000]]},"{\\"ROUNDS\\":1000,\\"WIDTH\\":31,\\"HEIGHT\\":31,\\"MAZES\\'
    '":[[\\"##############...#.#.####.###.#\\",\\"##############.#......###.##...\\",\\"##############.##.#.#.'
    '###.##.#.\\",\\"####.#########.##.#.#.###.##.#.\\",\\"####..###...##.##.###.###.##.#.\\",\\"##.##.###.#.##'
    '.##.#.#.###.##.#.\\",\\"##.##.###.#.##......#.....#....\\",\\".#.##.###.#.##.#.#.##.#.#.#.#.#\\",\\".#.##.'
    '###.#..#........#.#.#.#.#\\",\\".#.##.##.....#.##.#.#.#........\\",\\"....#.##.#.#.#........##.#.#.#.\\",'
    '\\"#.#.#.##.#.#.#.#.##.#.#....#.#.\\",\\"#.#.#.##............#...#.#..##\\",\\"#.#....#.##.#.#.#.#.#.#...'
    '.#.##\\",\\"....##.#....#.#.#.#.#..#.###.##\\",\\"##.###.##.#.#.#.#.#.#.##.###.##\\",\\"##.###.#..#.#.#.#.'
    '#....#.##....\\",\\"##.#....#.#.#.#.#.#.##.#....#.#\\",\\"##..#.#...#............##.#.#.#\\",\\".#.#....#.'
    '#.##.#.#.#.#.##.#.#.#\\",\\".#.#.#.##........#.#.#.##.#....\\",\\"........#.#.#.##.#.....##.##.#.\\",\\"#.'
    '#.#.#.#........#..#.###.##.#.\\",\\"#.#.#.#.#.##.#.#.##.#.###.##.#.\\",\\"....#.....#......##.#.###.##.#'
    '#\\",\\".#.##.###.#.#.##.##.#.###.##.##\\",\\".#.##.###.###.##.##...###..####\\",\\".#.##.###.#.#.##.#####'
    '####.####\\",\\".#.##.###.#.#.##.##############\\",\\"...##.###......#.##############\\",\\"#.###.####.#.#'
    '...##############\\"],[\\"##.####.######.##.###.#.#.#.#.#\\",\\"#...###.######.##.###.#.#.#.#.#\\",\\"#.#.'
    '###.######.....#...........\\",\\"#....##.#.####.#.#.#.#.#.#.#.#.\\",\\"##.#.##...####...#.#.#.........\\'
    '",\\"...#.###.#####.#.#......#.#.#.#\\",\\".#.#.###..####...##.#.#.#.#.#..\\",\\".#.#.###.####..#....#.#.'
    '#.#....\\",\\".#.#.###.####.###.##.........#.\\",\\".#....##.####.###..#.#.#.#.#.#.\\",\\"....#.##.####.##'
    '...#.......#.#.\\",\\"#.#.#.#..#.##.##.#.##.#.#......\\",\\"#.#.#.#....##.##.#.##.#.#.#.#.#\\",\\"........'
    '.#.#.....#.##.#.#.#.#.#\\",\\".#.#.#.#.#.#.#.#.#.#...........\\",\\".#.#.#.#.#.#.#...#.#.#.#.#.#.#.\\",\\"'
    '...........#.#.#.#.#.#.#.#.#.#.\\",\\"#.#.#.#.#.##.#.....#.#.........\\",\\"#.#.#.#.#.##.#.##.##....#.#.'
    '#.#\\",\\"......#.#.##.#.##.##.#..#.#.#.#\\",\\".#.#.......#...##.####.##.#....\\",\\".#.#.#.#.#.#..###.##'
    '##.##....#.\\",\\".#.........##.###.####.###.#.#.\\",\\"....#.#.#.#....#..####.###.#.#.\\",\\"..#.#.#.#.#.'
    '##...####..###.#.#.\\",\\"#.#.#.#......#.#.#####.###.#...\\",\\".........#.#.#...####...##.#.##\\",\\".#.#'
    '.#.#.#.#.#.#.####.#.##....#\\",\\"...........#.....######.###.#.#\\",\\"#.#.#.#.#.###.##.######.###...#\\'
    '",\\"#.#.#.#.#.###.##.######.####.##\\"]],\\"STARTS\\":[{\\"x\\":25,\\"y\\":18},{\\"x\\":12,\\"y\\":21}],\\"MINES'
    '\\":[[{\\"x\\":2,\\"y\\":20},{\\"x\\":3,\\"y\\":24},{\\"x\\":8,\\"y\\":13}],[{\\"x\\":0,\\"y\\":23},{\\"x\\":5,\\"y\\":16'
    '},{\\"x\\":7,\\"y\\":2}]],\\"CAPTURE\\":5,\\"INCOME\\":10,\\"BLINK_REACH\\":2,\\"BLINK_COOLDOWN\\":5,\\"BLINK_COO'
    'LDOWN_PER_MINE\\":3,\\"OBSERVER_PRICE\\":10,\\"OBSERVER_LIFE\\":50,\\"PROTECTION_PRICE\\":100,\\"PROTECTION_'
    'ROUNDS\\":80,\\"STEPS\\":[[0,0],[0,-1],[-1,0],[0,1],[1,0]]}",{"Tuple":[[{"Int":[0,1000,""]},{"Set":[{"T'
    'uple":[[{"Int":[0,30,""]},{"Int":[0,30,""]}],"Cell",["x","y"]]},961]},{"List":[{"Tuple":[[{"Int":[0,'
    '1,"Player"]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Tuple":[[{"Int":[0,30,""]},{"In'
    't":[0,30,""]}],"Cell",["x","y"]]},{"Int":[0,23,""]}],"Miner",["player","gold","cell","cooldown"]]},2'
    ',true]},{"List":[{"Tuple":[[{"Tuple":[[{"Int":[0,30,""]},{"Int":[0,30,""]}],"Cell",["x","y"]]},{"Opt'
    'ional":[{"Int":[0,1,"Player"]}]},{"Int":[-5,5,""]},{"Int":[0,80,""]}],"Mine",["cell","owner","point"'
    ',"guard"]]},6,true]},{"Set":[{"Int":[0,1,"Player"]},2]},{"List":[{"Tuple":[[{"Optional":[{"Tuple":[['
    '{"Int":[0,30,""]},{"Int":[0,30,""]}],"Cell",["x","y"]]}]},{"Simple":["Boolean"]},{"Simple":["Boolean'
    '"]},{"Simple":["Boolean"]}],"Order",["target","blink","observer","protect"]]},2,true]}],"the state",'
    '["round","floor","miners","mines","ready","orders"]]},{"Tuple":[[{"Simple":["Boolean"]}],"the observ'
    'ation",["opponent_seen"]]},{"Optional":[{"List":[{"Tuple":[[{"Int":[-9223372036854775808,92233720368'
    '54775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]}],"",[]]},2,true]}]},[{"EntityInf'
    'o":[{"Ref":["Observer",102]},{"Tuple":[[{"Int":[0,1,"Player"]},{"Tuple":[[{"Int":[0,30,""]},{"Int":['
    '0,30,""]}],"Cell",["x","y"]]},{"Int":[0,50,""]}],"Observer",["owner","cell","life"]]},0,true]}],[{"E'
    'ventInfo":["Board",{"Tuple":[[{"Enum":["Tiling",["SQUARES","HEXAGONS","POINTS"]]},{"Int":[-922337203'
    '6854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Simple":'
    '["Boolean"]},{"Simple":["Text"]}],"library event Board",["tiling","width","height","y_up","title"]]}'
    ',"Starts a board. It is as large as what is put on it, and at least `width` by `height`.\\n\\nHEXAGONS'
    ' has axial coordinates, and POINTS puts the pieces where lines cross.",false]},{"EventInfo":["Tile",'
    '{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,922337'
    '2036854775807,""]},{"Enum":["Paint",["LIGHT","DARK","WALL","WATER","GRASS","SAND","DANGER","FOG"]]},'
    '{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-9223372036854775808,'
    '9223372036854775807,""]}]}],"library event Tile",["x","y","paint","glyph","owner","number"]]},"The g'
    'round of one cell. With an owner, it takes that player\'s tint.",false]},{"EventInfo":["Piece",{"Tupl'
    'e":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,922337203685'
    '4775807,""]},{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-9223372'
    '036854775808,9223372036854775807,""]}]},{"Simple":["Text"]}],"library event Piece",["x","y","glyph",'
    '"owner","number","name"]]},"Something on a cell. `glyph` is one or two characters; with none it is a'
    ' disc.",false]},{"EventInfo":["Row",{"Tuple":[[{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"'
    ']}]},{"List":[{"Tuple":[[{"Simple":["Text"]},{"Simple":["Real"]}],"",[]]},null,false]},{"List":[{"Tu'
    'ple":[[{"Simple":["Text"]},{"Simple":["Text"]}],"",[]]},null,false]}],"library event Row",["table","'
    'owner","numbers","texts"]]},"A row of the named table, with a column for each of its numbers and tex'
    'ts.",false]},{"EventInfo":["Score",{"Tuple":[[{"Int":[0,1,"Player"]},{"Simple":["Real"]}],"library e'
    'vent Score",["owner","value"]]},"How a player stands now, for a chart.",false]},{"EventInfo":["Taken'
    '",{"Tuple":[[{"Int":[0,1,"Player"]},{"Tuple":[[{"Int":[0,30,""]},{"Int":[0,30,""]}],"Cell",["x","y"]'
    ']}],"event Taken",["player","cell"]]},"Player {player} takes the mine at {cell}.",false]},{"EventInf'
    'o":["Lost",{"Tuple":[[{"Int":[0,1,"Player"]},{"Tuple":[[{"Int":[0,30,""]},{"Int":[0,30,""]}],"Cell",'
    '["x","y"]]}],"event Lost",["player","cell"]]},"Player {player} loses the mine at {cell}.",false]},{"'
    'EventInfo":["Protected",{"Tuple":[[{"Int":[0,1,"Player"]},{"Tuple":[[{"Int":[0,30,""]},{"Int":[0,30,'
    '""]}],"Cell",["x","y"]]}],"event Protected",["player","cell"]]},"Player {player} protects the mine a'
    't {cell}.",false]},{"EventInfo":["Blinked",{"Tuple":[[{"Int":[0,1,"Player"]},{"Tuple":[[{"Int":[0,30'
    ',""]},{"Int":[0,30,""]}],"Cell",["x","y"]]}],"event Blinked",["player","cell"]]},"Player {player} bl'
    'inks to {cell}.",true]},{"EventInfo":["Placed",{"Tuple":[[{"Int":[0,1,"Player"]},{"Tuple":[[{"Int":['
    '0,30,""]},{"Int":[0,30,""]}],"Cell",["x","y"]]}],"event Placed",["player","cell"]]},"Player {player}'
    ' places an observer at {cell}.",true]}],[{"ActionInfo":["Step",{"Tuple":[[{"Enum":["Direction",["STO'
    'P","UP","LEFT","DOWN","RIGHT"]]},{"Simple":["Boolean"]},{"Simple":["Boolean"]}],"Step",["direction",'
    '"observer","protect"]]},"Walk one cell, and buy at the cell that is left. A part that cannot be carr'
    'ied out is skipped.",true,[179,180,181],[5,2,2]]},{"ActionInfo":["Blink",{"Tuple":[[{"Tuple":[[{"Int'
    '":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""'
    ']}],"",[]]},{"Simple":["Boolean"]},{"Simple":["Boolean"]}],"Blink",["target","observer","protect"]]}'
    ',"Jump up to two cells along each axis, through walls. Any target is accepted, and may fail.",true,['
    '187,188,189],[25,2,2]]}],{"dict":[["the state",["orders"]],["Miner",["cell","cooldown"]]]},[],[["maz'
    'e",{"Int":[0,1,""]}],["cell",{"Tuple":[[{"Int":[0,30,""]},{"Int":[0,30,""]}],"Cell",["x","y"]]}],["t'
    'arget",{"Tuple":[[{"Int":[0,30,""]},{"Int":[0,30,""]}],"Cell",["x","y"]]}],["toss",{"Int":[0,1,"Play'
    'er"]}]],["","#","##############.##.#.#.###.##.#.","##############.#......###.##...","##############.'
    '..#.#.####.###.#","####.#########.##.#.#.###.##.#.","####..###...##.##.###.###.##.#.","##.####.#####'
    '#.##.###.#.#.#.#.#","##.###.##.#.#.#.#.#.#.##.###.##","##.###.#..#.#.#.#.#....#.##....","##.##.###.#'
    '.##.##.#.#.###.##.#.","##.##.###.#.##......#.....#....","##.#.##...####...#.#.#.........","##.#....#'
    '.#.#.#.#.#.##.#....#.#","##..#.#...#............##.#.#.#","#.###.####.#.#...##############","#.#.###'
    '.######.....#...........","#.#.#.##.#.#.#.#.##.#.#....#.#.","#.#.#.##............#...#.#..##","#.#.#'
    '.#.#.###.##.######.####.##","#.#.#.#.#.###.##.######.###...#","#.#.#.#.#.##.#.##.##....#.#.#.#","#.#'
    '.#.#.#.##.#.#.##.#.###.##.#.","#.#.#.#.#.##.#.....#.#.........","#.#.#.#.#........#..#.###.##.#.","#'
    '.#.#.#..#.##.##.#.##.#.#......","#.#.#.#....##.##.#.##.#.#.#.#.#","#.#.#.#......#.#.#####.###.#...",'
    '"#.#....#.##.#.#.#.#.#.#....#.##","#...###.######.##.###.#.#.#.#.#","#....##.#.####.#.#.#.#.#.#.#.#.'
    '","$",".",".#.##.###.###.##.##...###..####",".#.##.###.#.##.#.#.##.#.#.#.#.#",".#.##.###.#.#.##.####'
    '##########",".#.##.###.#.#.##.#########.####",".#.##.###.#.#.##.##.#.###.##.##",".#.##.###.#..#.....'
    '...#.#.#.#.#",".#.##.##.....#.##.#.#.#........",".#.#.###.####.###.##.........#.",".#.#.###.####..#.'
    '...#.#.#.#....",".#.#.###..####...##.#.#.#.#.#..",".#.#.#.##........#.#.#.##.#....",".#.#.#.#.#.#.#.'
    '#.####.#.##....#",".#.#.#.#.#.#.#.#.#.#...........",".#.#.#.#.#.#.#...#.#.#.#.#.#.#.",".#.#.#.#.#.#.'
    '.###.####.##....#.",".#.#....#.#.##.#.#.#.#.##.#.#.#",".#.#.......#...##.####.##.#....",".#....##.##'
    '##.###..#.#.#.#.#.#.",".#.........##.###.####.###.#.#.","..#.#.#.#.#.##...####..###.#.#.","...##.###'
    '......#.##############","...#.###.#####.#.#......#.#.#.#","....##.#....#.#.#.#.#..#.###.##","....#.#'
    '#.####.##...#.......#.#.","....#.##.#.#.#........##.#.#.#.","....#.#.#.#....#..####.###.#.#.","....#'
    '.....#......##.#.###.##.##","......#.#.##.#.##.##.#..#.#.#.#","........#.#.#.##.#.....##.##.#.","...'
    '......#.#.#...####...##.#.##",".........#.#.....#.##.#.#.#.#.#","...........#.#.#.#.#.#.#.#.#.#.",".'
    '..........#.....######.###.#.#","M","P","Players","a","b","d","e","g","gold","i","l","m","miner","mi'
    'nes","n","o","observer","r","s","v","y"],["sample","display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    212: 109, 215: 110, 218: 125, 221: 136, 224: 139, 225: 139, 228: 156, 231: 161, 234: 131, 235: 132,
    236: 133, 237: 134, 238: 135, 239: 136, 240: 167, 241: 168, 242: 169, 243: 170, 246: 173, 249: 175,
    253: 182, 254: 183, 257: 179, 260: 180, 263: 181, 267: 190, 268: 191, 271: 188, 274: 189, 277: 187,
    280: 194, 281: 195, 284: 198, 285: 199, 286: 200, 287: 201, 288: 202, 291: 204, 292: 205, 293: 206,
    294: 207, 295: 208, 296: 209, 297: 210, 298: 211, 299: 211, 300: 212, 301: 213, 302: 214, 304: 216,
    307: 219, 311: 223, 312: 224, 313: 225, 314: 226, 315: 227, 316: 228, 317: 229, 318: 230, 319: 231,
    320: 232, 321: 232, 324: 235, 325: 236, 326: 237, 327: 238, 328: 239, 329: 240, 330: 241, 331: 242,
    332: 243, 335: 245, 336: 246, 337: 247, 338: 251, 339: 252, 340: 253, 341: 254, 342: 260, 343: 261,
    346: 264, 347: 265, 348: 266, 349: 266, 350: 267, 353: 270, 354: 271, 355: 271, 356: 272, 357: 273,
    358: 273, 359: 274, 360: 275, 361: 275, 362: 276, 366: 280, 369: 287, 373: 295, 374: 296, 375: 293,
    378: 299, 379: 300, 380: 301, 381: 302, 382: 303, 383: 304, 386: 307, 387: 308, 388: 309, 389: 310,
    390: 311, 391: 312, 392: 313, 393: 314, 394: 315, 395: 316, 396: 317, 397: 318,
}
