"""Pacman: two players gather beans in one maze, moving at the same time, while four monsters wander.

Written by `rulelang compile` from pacman.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from collections.abc import Collection
from enum import IntEnum
from typing import Any, NamedTuple

from rulelang.runtime import support as rt


class Cell(NamedTuple):
    """An array of WIDTH by HEIGHT can be indexed by a cell."""

    x: int
    y: int


class Eater(NamedTuple):
    cell: Cell
    score: int
    mines: int
    power: int


class Direction(IntEnum):
    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3


class Monster(NamedTuple):
    cell: Cell
    heading: Direction
    birth_heading: Direction
    dead: int


class Order(NamedTuple):
    direction: Direction
    step: int
    mine: bool


class ObservationFields(NamedTuple):
    pass


class BlownEvent(NamedTuple):
    """Player {player} steps on a mine at {cell}."""

    player: int
    cell: Cell


class LaidEvent(NamedTuple):
    """Player {player} lays a mine at {cell}."""

    player: int
    cell: Cell


class PoweredEvent(NamedTuple):
    """Player {player} eats a magic bean at {cell}."""

    player: int
    cell: Cell


class WanderedEvent(NamedTuple):
    """Monster {monster} goes {direction}."""

    monster: int
    direction: Direction


class KilledEvent(NamedTuple):
    """Player {player} kills monster {monster}."""

    player: int
    monster: int


class BittenEvent(NamedTuple):
    """Player {player} is bitten by monster {monster}."""

    player: int
    monster: int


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


HOMES: list[Cell] = [Cell(3, 2), Cell(18, 2), Cell(4, 2), Cell(17, 2)]
EVERY_DIRECTION: list[Direction] = list(Direction)
EVERY_BOOLEAN: list[bool] = [False, True]
ORTHOGONAL: list[tuple[int, int]] = [(0, -1), (1, 0), (0, 1), (-1, 0)]
OPEN: set[Cell] = {
    Cell(2, 2), Cell(2, 3), Cell(2, 4), Cell(2, 5), Cell(2, 6), Cell(2, 7), Cell(2, 8), Cell(2, 9),
    Cell(2, 10), Cell(2, 11), Cell(2, 12), Cell(2, 14), Cell(2, 15), Cell(2, 16), Cell(2, 17),
    Cell(2, 18), Cell(2, 19), Cell(3, 2), Cell(3, 6), Cell(3, 12), Cell(3, 14), Cell(3, 19), Cell(4,
    2), Cell(4, 6), Cell(4, 12), Cell(4, 14), Cell(4, 19), Cell(5, 2), Cell(5, 6), Cell(5, 7),
    Cell(5, 8), Cell(5, 9), Cell(5, 12), Cell(5, 14), Cell(5, 17), Cell(5, 18), Cell(5, 19), Cell(6,
    2), Cell(6, 6), Cell(6, 9), Cell(6, 12), Cell(6, 13), Cell(6, 14), Cell(6, 17), Cell(7, 2),
    Cell(7, 6), Cell(7, 9), Cell(7, 14), Cell(7, 15), Cell(7, 16), Cell(7, 17), Cell(8, 2), Cell(8,
    3), Cell(8, 4), Cell(8, 5), Cell(8, 6), Cell(8, 9), Cell(8, 14), Cell(8, 17), Cell(8, 18),
    Cell(8, 19), Cell(9, 6), Cell(9, 9), Cell(9, 10), Cell(9, 11), Cell(9, 12), Cell(9, 13), Cell(9,
    14), Cell(9, 19), Cell(10, 6), Cell(10, 9), Cell(10, 14), Cell(10, 19), Cell(11, 6), Cell(11,
    9), Cell(11, 14), Cell(11, 19), Cell(12, 6), Cell(12, 9), Cell(12, 10), Cell(12, 11), Cell(12,
    12), Cell(12, 13), Cell(12, 14), Cell(12, 19), Cell(13, 2), Cell(13, 3), Cell(13, 4), Cell(13,
    5), Cell(13, 6), Cell(13, 9), Cell(13, 14), Cell(13, 17), Cell(13, 18), Cell(13, 19), Cell(14,
    2), Cell(14, 6), Cell(14, 9), Cell(14, 14), Cell(14, 15), Cell(14, 16), Cell(14, 17), Cell(15,
    2), Cell(15, 6), Cell(15, 9), Cell(15, 12), Cell(15, 13), Cell(15, 14), Cell(15, 17), Cell(16,
    2), Cell(16, 6), Cell(16, 7), Cell(16, 8), Cell(16, 9), Cell(16, 12), Cell(16, 14), Cell(16,
    17), Cell(16, 18), Cell(16, 19), Cell(17, 2), Cell(17, 6), Cell(17, 12), Cell(17, 14), Cell(17,
    19), Cell(18, 2), Cell(18, 6), Cell(18, 12), Cell(18, 14), Cell(18, 19), Cell(19, 2), Cell(19,
    3), Cell(19, 4), Cell(19, 5), Cell(19, 6), Cell(19, 7), Cell(19, 8), Cell(19, 9), Cell(19, 10),
    Cell(19, 11), Cell(19, 12), Cell(19, 14), Cell(19, 15), Cell(19, 16), Cell(19, 17), Cell(19,
    18), Cell(19, 19)
}
PENALTY: int = 20
REGROW_ROUNDS: int = 40
MAGIC: set[Cell] = {Cell(2, 4), Cell(4, 14), Cell(4, 19), Cell(17, 14), Cell(17, 19), Cell(19, 4)}
MAGIC_POINTS: int = 5
BEAN_POINTS: int = 1
POWER_ROUNDS: int = 10
KILL_POINTS: int = 10
DEAD_ROUNDS: int = 5
ROUNDS: int = 600
EVERY_ORDER: list[Order] = [
    Order(_0, _1, _2) for _0 in EVERY_DIRECTION for _1 in range(1, 3) for _2 in EVERY_BOOLEAN
]
WIDTH: int = 22
HEIGHT: int = 22
EVERY_CELL: list[Cell] = [Cell(_0, _1) for _0 in range(22) for _1 in range(22)]


class State(rt.Machine):
    FIELDS = ("round", "eaters", "monsters", "eaten", "mines", "ready", "orders", )
    __slots__ = FIELDS

    round: int
    eaters: list[Eater]
    monsters: list[Monster]
    eaten: dict[Cell, int]
    mines: list[Cell]
    ready: set[int]
    orders: list[Order]

    def copy_to(self, other: "State") -> None:
        other.round = self.round
        other.eaters = self.eaters.copy()
        other.monsters = self.monsters.copy()
        other.eaten = self.eaten.copy()
        other.mines = self.mines.copy()
        other.ready = self.ready.copy()
        other.orders = self.orders.copy()

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 2

    def heading_visible(self, viewer: int, self_: Monster) -> bool:
        return False  # line 70

    def birth_heading_visible(self, viewer: int, self_: Monster) -> bool:
        return False  # line 71

    def orders_visible(self, viewer: int) -> bool:
        return False  # line 85

    def setup(self) -> None:
        self.round = 0  # line 76
        self.eaters = [Eater(Cell(2, 2), 100, 0, 0), Eater(Cell(19, 2), 100, 0, 0)]  # line 78
        self.monsters = [Monster(Cell(0, 0), Direction.UP, Direction.UP, 0) for _ in range(4)]  # line 79
        self.eaten = {}  # line 80
        self.mines = []  # line 82
        self.ready = set()  # line 84
        self.orders = [Order(Direction.UP, 1, False), Order(Direction.UP, 1, False)]  # line 85
        for monster, home in enumerate(HOMES):  # line 118
            heading: Direction = self.choose(0, EVERY_DIRECTION)  # line 119
            self.monsters[monster] = Monster(home, heading, heading, 0)  # line 120

    def turn(self) -> set[int]:
        return set(range(2)) - self.ready  # line 122

    def Move_effect(self, actor: int, direction: Direction, step: int, mine: bool) -> None:
        """Any order is accepted. Two steps need power, a wall stops the move, and a mine must be carried."""
        self.orders[actor] = Order(direction, step, mine)  # line 129
        self.ready.add(actor)  # line 130
        if len(self.ready) == 2:  # line 131
            self.ready = set()  # line 132
            self.play_round()  # line 133

    def Move_direction_domain(self, actor: int) -> Collection[Direction]:
        return EVERY_DIRECTION  # line 126

    def Move_step_domain(self, actor: int, direction: Direction) -> Collection[int]:
        return range(1, 3)  # line 127

    def Move_mine_domain(self, actor: int, direction: Direction, step: int) -> Collection[bool]:
        return EVERY_BOOLEAN  # line 128

    def ahead(self, cell: Cell, direction: Direction) -> Cell:
        dx, dy = ORTHOGONAL[int(direction)]  # line 136
        return Cell(rt.narrow(cell.x + dx, 0, 21), rt.narrow(cell.y + dy, 0, 21))  # line 137

    def path_of(self, player: int) -> list[Cell]:
        """The cells that the player enters."""
        path: list[Cell] = []  # line 141
        cell: Cell = self.eaters[player].cell  # line 142
        for __ in range(self.orders[player].step if self.eaters[player].power != 0 else 1):  # line 143
            cell = self.ahead(cell, self.orders[player].direction)  # line 144
            if cell not in OPEN:  # line 145
                break  # line 146
            rt.append(path, cell, 2)  # line 147
        return path  # line 148

    def play_round(self) -> None:
        """Both players are judged against the board as it was, so neither seat has priority."""
        self.burn(682)  # line 150
        self.round = rt.narrow(self.round + 1, 0, 600)  # line 152
        paths: list[list[Cell]] = [self.path_of(player) for player in range(2)]  # line 153
        were: list[Eater] = self.eaters.copy()  # line 154
        for monster in self.paced(range(4), 158):  # line 155
            self.move_monster(monster, paths)  # line 156
        for player_ in range(2):  # line 157
            value: int = max(were[player_].power - 1, 0)  # line 158
            self.eaters[player_] = self.eaters[player_]._replace(power=value)  # line 158
            for cell in paths[player_]:  # line 159
                self.eaters[player_] = self.eaters[player_]._replace(cell=cell)  # line 160
                if cell not in self.eaten:  # line 161
                    self.eat(player_, cell)  # line 162
                for __ in self.paced(range(0 if were[player_].power != 0 else sum(item == cell for item in self.paced(self.mines, 11))), 21):  # line 163
                    value_: int = rt.i64(self.eaters[player_].score - PENALTY)  # line 164
                    self.eaters[player_] = self.eaters[player_]._replace(score=value_)  # line 164
                    self.emit(9, BlownEvent(player_, cell))  # line 165
        for cell_ in paths[0] + paths[1]:  # line 166
            if cell_ not in self.eaten:  # line 167
                self.eaten[rt.new_key(self.eaten, cell_, 164)] = self.round + REGROW_ROUNDS  # line 167
            while cell_ in self.mines:  # line 168
                self.burn(15)  # line 168
                rt.pop(self.mines, rt.position(self.mines, cell_))  # line 169
        for player_2 in range(2):  # line 170
            if self.orders[player_2].mine and were[player_2].mines != 0:  # line 171
                value_2: int = rt.narrow(self.eaters[player_2].mines - 1, 0, 600)  # line 172
                self.eaters[player_2] = self.eaters[player_2]._replace(mines=value_2)  # line 172
                rt.append(self.mines, were[player_2].cell, 1200)  # line 173
                self.emit(8, LaidEvent(player_2, were[player_2].cell))  # line 174
        for cell_2 in [cell_3 for cell_3, back in rt.items(self.eaten) if back == self.round]:  # line 175
            rt.pop_key(self.eaten, cell_2)  # line 176

    def eat(self, player: int, cell: Cell) -> None:
        value: int = rt.i64(self.eaters[player].score + (MAGIC_POINTS if cell in MAGIC else BEAN_POINTS))  # line 179
        self.eaters[player] = self.eaters[player]._replace(score=value)  # line 179
        if cell in MAGIC:  # line 180
            value_: int = rt.narrow(self.eaters[player].mines + 1, 0, 600)  # line 181
            self.eaters[player] = self.eaters[player]._replace(mines=value_)  # line 181
            self.eaters[player] = self.eaters[player]._replace(power=POWER_ROUNDS)  # line 182
            self.emit(5, PoweredEvent(player, cell))  # line 183

    def move_monster(self, number: int, paths: list[list[Cell]]) -> None:
        """A living monster takes one step, never backwards. It bites those it meets, or dies of their power."""
        monster: Monster = self.monsters[number]  # line 187
        if not (monster.dead != 0):  # line 188
            start: Cell = monster.cell  # line 189
            exits: list[Direction] = [way for way in EVERY_DIRECTION if self.ahead(start, way) in OPEN and int(way) != int(monster.heading) ^ 2]  # line 190
            monster = monster._replace(heading=rt.at(exits, 0))  # line 193
            if len(exits) > 1:  # line 194
                way_: Direction = self.choose(4, exits)  # line 195
                monster = monster._replace(heading=way_)  # line 196
            self.emit(10, WanderedEvent(number, monster.heading))  # line 197
            end: Cell = self.ahead(start, monster.heading)  # line 198
            monster = monster._replace(cell=end)  # line 199
            for player in range(2):  # line 200
                if not self.meet([self.eaters[player].cell] + paths[player], start, end):  # line 201
                    continue  # line 202
                if self.eaters[player].power != 0:  # line 203
                    value: int = rt.i64(self.eaters[player].score + KILL_POINTS)  # line 204
                    self.eaters[player] = self.eaters[player]._replace(score=value)  # line 204
                    monster = Monster(HOMES[number], monster.birth_heading, monster.birth_heading, DEAD_ROUNDS)  # line 205
                    self.emit(6, KilledEvent(player, number))  # line 206
                else:
                    value_: int = rt.i64(self.eaters[player].score - PENALTY)  # line 208
                    self.eaters[player] = self.eaters[player]._replace(score=value_)  # line 208
                    self.emit(7, BittenEvent(player, number))  # line 209
        monster = monster._replace(dead=max(monster.dead - 1, 0))  # line 210
        self.monsters[number] = monster  # line 211

    def meet(self, trail: list[Cell], start: Cell, end: Cell) -> bool:
        """Whether a monster ends where the player does, or comes down the player's trail head-on."""
        return rt.last(trail, -1) == end or any(rt.at(trail, at) == start and rt.at(trail, at - 1) == end for at in range(1, len(trail)))  # line 215

    def terminal(self) -> list[tuple[int]] | None:
        """After the last round, the higher score wins."""
        scores: list[int] = [eater.score for eater in self.eaters]  # line 219
        if self.round == ROUNDS:  # line 220
            return [(item,) for item in scores]  # line 221
        scores_: list[int] = [eater_.score for eater_ in self.eaters]  # line 225
        if rt.least(scores_) < 0 and scores_[0] != scores_[1]:  # line 226
            return [(item_,) for item_ in scores_]  # line 227
        return None  # line 217

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        for number, monster in enumerate(self.monsters.copy()):  # line 230
            birth_heading: Direction = self.choose(1, EVERY_DIRECTION)  # line 231
            came_from: Direction = self.choose(2, [way for way in EVERY_DIRECTION if self.ahead(monster.cell, way) in OPEN])  # line 232
            self.monsters[number] = self.monsters[number]._replace(birth_heading=birth_heading)  # line 233
            value: Direction = birth_heading if monster.dead != 0 else [Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT][int(came_from) ^ 2]  # line 234
            self.monsters[number] = self.monsters[number]._replace(heading=value)  # line 234
        for player in sorted(self.ready):  # line 235
            order: Order = self.choose(3, EVERY_ORDER)  # line 236
            self.orders[player] = order  # line 237

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.SQUARES, WIDTH, HEIGHT, False, ''))  # line 240
        for cell in self.paced(EVERY_CELL, 23):  # line 241
            if cell not in OPEN:  # line 242
                self.emit(1, TileEvent(cell.x, cell.y, Paint.WALL, '', None, None))  # line 243
            elif cell not in self.eaten:  # line 244
                self.emit(1, TileEvent(cell.x, cell.y, Paint.LIGHT, '$' if cell in MAGIC else '.', None, None))  # line 245
        for cell_ in self.paced(self.mines, 13):  # line 246
            self.emit(1, TileEvent(cell_.x, cell_.y, Paint.DANGER, '*', None, None))  # line 247
        for monster in self.monsters:  # line 248
            if not (monster.dead != 0):  # line 249
                self.emit(2, PieceEvent(monster.cell.x, monster.cell.y, 'M', None, None, 'monster'))  # line 250
        for player, eater in enumerate(self.eaters):  # line 251
            self.emit(2, PieceEvent(eater.cell.x, eater.cell.y, '@' if eater.power != 0 else 'C', player, None, 'player'))  # line 252
            self.emit(3, RowEvent('Players', player, [('score', float(eater.score)), ('mines', float(eater.mines)), ('power', float(eater.power))], []))  # line 253
            self.emit(4, ScoreEvent(player, float(eater.score)))  # line 254


State.ACTIONS = [
    rt.ActionRules(
        domains=[State.Move_direction_domain, State.Move_step_domain, State.Move_mine_domain],
        hard=[False, False, False],
        stages=[None, None, None, None],
        trial=None,
        effect=State.Move_effect,
        prefix=0,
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
    ('the state', 'orders'): State.orders_visible,
    ('Monster', 'heading'): State.heading_visible,
    ('Monster', 'birth_heading'): State.birth_heading_visible,
}

CLASSES: dict[str, Any] = {
    'Cell': Cell,
    'Eater': Eater,
    'Direction': Direction,
    'Monster': Monster,
    'Order': Order,
    'the observation': ObservationFields,
    'event Blown': BlownEvent,
    'event Laid': LaidEvent,
    'event Powered': PoweredEvent,
    'event Wandered': WanderedEvent,
    'event Killed': KilledEvent,
    'event Bitten': BittenEvent,
    'Tiling': Tiling,
    'library event Board': BoardEvent,
    'Paint': Paint,
    'library event Tile': TileEvent,
    'library event Piece': PieceEvent,
    'library event Row': RowEvent,
    'library event Score': ScoreEvent,
}

INTERFACE = (
    '{"Interface":[1,"pacman","Pacman: two players gather beans in one maze, moving at the same time, whi'
    'le four monsters wander.","pacman.rule","54bcfede22d9772971f49801c3f6c6d3f30d47a8978c790bbe10b6c2ec8'
    'dc576",2,20000000,122,{"dict":[["ROUNDS",600]]},"{\\"ROUNDS\\":600,\\"MAZE\\":[\\"######################\\'
    '",\\"######################\\",\\"##.......####.......##\\",\\"##.#####.####.#####.##\\",\\"##$#####.####.#'
    '####$##\\",\\"##.#####.####.#####.##\\",\\"##..................##\\",\\"##.##.##########.##.##\\",\\"##.##.#'
    '#########.##.##\\",\\"##.##............##.##\\",\\"##.######.##.######.##\\",\\"##.######.##.######.##\\",\\'
    '"##.....##.##.##.....##\\",\\"######.##.##.##.######\\",\\"##..$............$..##\\",\\"##.####.######.###'
    '#.##\\",\\"##.####.######.####.##\\",\\"##.##....####....##.##\\",\\"##.##.##.####.##.##.##\\",\\"##..$.##..'
    '....##.$..##\\",\\"######################\\",\\"######################\\"],\\"WIDTH\\":22,\\"HEIGHT\\":22,\\"O'
    'PEN\\":[{\\"x\\":2,\\"y\\":2},{\\"x\\":2,\\"y\\":3},{\\"x\\":2,\\"y\\":4},{\\"x\\":2,\\"y\\":5},{\\"x\\":2,\\"y\\":6},{\\"'
    'x\\":2,\\"y\\":7},{\\"x\\":2,\\"y\\":8},{\\"x\\":2,\\"y\\":9},{\\"x\\":2,\\"y\\":10},{\\"x\\":2,\\"y\\":11},{\\"x\\":2,\\"'
    'y\\":12},{\\"x\\":2,\\"y\\":14},{\\"x\\":2,\\"y\\":15},{\\"x\\":2,\\"y\\":16},{\\"x\\":2,\\"y\\":17},{\\"x\\":2,\\"y\\":1'
    '8},{\\"x\\":2,\\"y\\":19},{\\"x\\":3,\\"y\\":2},{\\"x\\":3,\\"y\\":6},{\\"x\\":3,\\"y\\":12},{\\"x\\":3,\\"y\\":14},{\\"x'
    '\\":3,\\"y\\":19},{\\"x\\":4,\\"y\\":2},{\\"x\\":4,\\"y\\":6},{\\"x\\":4,\\"y\\":12},{\\"x\\":4,\\"y\\":14},{\\"x\\":4,\\"'
    'y\\":19},{\\"x\\":5,\\"y\\":2},{\\"x\\":5,\\"y\\":6},{\\"x\\":5,\\"y\\":7},{\\"x\\":5,\\"y\\":8},{\\"x\\":5,\\"y\\":9},{\\'
    '"x\\":5,\\"y\\":12},{\\"x\\":5,\\"y\\":14},{\\"x\\":5,\\"y\\":17},{\\"x\\":5,\\"y\\":18},{\\"x\\":5,\\"y\\":19},{\\"x\\":'
    '6,\\"y\\":2},{\\"x\\":6,\\"y\\":6},{\\"x\\":6,\\"y\\":9},{\\"x\\":6,\\"y\\":12},{\\"x\\":6,\\"y\\":13},{\\"x\\":6,\\"y\\":'
    '14},{\\"x\\":6,\\"y\\":17},{\\"x\\":7,\\"y\\":2},{\\"x\\":7,\\"y\\":6},{\\"x\\":7,\\"y\\":9},{\\"x\\":7,\\"y\\":14},{\\"x'
    '\\":7,\\"y\\":15},{\\"x\\":7,\\"y\\":16},{\\"x\\":7,\\"y\\":17},{\\"x\\":8,\\"y\\":2},{\\"x\\":8,\\"y\\":3},{\\"x\\":8,\\"'
    'y\\":4},{\\"x\\":8,\\"y\\":5},{\\"x\\":8,\\"y\\":6},{\\"x\\":8,\\"y\\":9},{\\"x\\":8,\\"y\\":14},{\\"x\\":8,\\"y\\":17},{'
    '\\"x\\":8,\\"y\\":18},{\\"x\\":8,\\"y\\":19},{\\"x\\":9,\\"y\\":6},{\\"x\\":9,\\"y\\":9},{\\"x\\":9,\\"y\\":10},{\\"x\\":9'
    ',\\"y\\":11},{\\"x\\":9,\\"y\\":12},{\\"x\\":9,\\"y\\":13},{\\"x\\":9,\\"y\\":14},{\\"x\\":9,\\"y\\":19},{\\"x\\":10,\\"y'
    '\\":6},{\\"x\\":10,\\"y\\":9},{\\"x\\":10,\\"y\\":14},{\\"x\\":10,\\"y\\":19},{\\"x\\":11,\\"y\\":6},{\\"x\\":11,\\"y\\":'
    '9},{\\"x\\":11,\\"y\\":14},{\\"x\\":11,\\"y\\":19},{\\"x\\":12,\\"y\\":6},{\\"x\\":12,\\"y\\":9},{\\"x\\":12,\\"y\\":10}'
    ',{\\"x\\":12,\\"y\\":11},{\\"x\\":12,\\"y\\":12},{\\"x\\":12,\\"y\\":13},{\\"x\\":12,\\"y\\":14},{\\"x\\":12,\\"y\\":19}'
    ',{\\"x\\":13,\\"y\\":2},{\\"x\\":13,\\"y\\":3},{\\"x\\":13,\\"y\\":4},{\\"x\\":13,\\"y\\":5},{\\"x\\":13,\\"y\\":6},{\\"x'
    '\\":13,\\"y\\":9},{\\"x\\":13,\\"y\\":14},{\\"x\\":13,\\"y\\":17},{\\"x\\":13,\\"y\\":18},{\\"x\\":13,\\"y\\":19},{\\"x\\'
    '":14,\\"y\\":2},{\\"x\\":14,\\"y\\":6},{\\"x\\":14,\\"y\\":9},{\\"x\\":14,\\"y\\":14},{\\"x\\":14,\\"y\\":15},{\\"x\\":1'
    '4,\\"y\\":16},{\\"x\\":14,\\"y\\":17},{\\"x\\":15,\\"y\\":2},{\\"x\\":15,\\"y\\":6},{\\"x\\":15,\\"y\\":9},{\\"x\\":15,\\'
    '"y\\":12},{\\"x\\":15,\\"y\\":13},{\\"x\\":15,\\"y\\":14},{\\"x\\":15,\\"y\\":17},{\\"x\\":16,\\"y\\":2},{\\"x\\":16,\\"'
    'y\\":6},{\\"x\\":16,\\"y\\":7},{\\"x\\":16,\\"y\\":8},{\\"x\\":16,\\"y\\":9},{\\"x\\":16,\\"y\\":12},{\\"x\\":16,\\"y\\":'
    '14},{\\"x\\":16,\\"y\\":17},{\\"x\\":16,\\"y\\":18},{\\"x\\":16,\\"y\\":19},{\\"x\\":17,\\"y\\":2},{\\"x\\":17,\\"y\\":6'
    '},{\\"x\\":17,\\"y\\":12},{\\"x\\":17,\\"y\\":14},{\\"x\\":17,\\"y\\":19},{\\"x\\":18,\\"y\\":2},{\\"x\\":18,\\"y\\":6},'
    '{\\"x\\":18,\\"y\\":12},{\\"x\\":18,\\"y\\":14},{\\"x\\":18,\\"y\\":19},{\\"x\\":19,\\"y\\":2},{\\"x\\":19,\\"y\\":3},{\\'
    '"x\\":19,\\"y\\":4},{\\"x\\":19,\\"y\\":5},{\\"x\\":19,\\"y\\":6},{\\"x\\":19,\\"y\\":7},{\\"x\\":19,\\"y\\":8},{\\"x\\":'
    '19,\\"y\\":9},{\\"x\\":19,\\"y\\":10},{\\"x\\":19,\\"y\\":11},{\\"x\\":19,\\"y\\":12},{\\"x\\":19,\\"y\\":14},{\\"x\\":1'
    '9,\\"y\\":15},{\\"x\\":19,\\"y\\":16},{\\"x\\":19,\\"y\\":17},{\\"x\\":19,\\"y\\":18},{\\"x\\":19,\\"y\\":19}],\\"MAGIC'
    '\\":[{\\"x\\":2,\\"y\\":4},{\\"x\\":4,\\"y\\":14},{\\"x\\":4,\\"y\\":19},{\\"x\\":17,\\"y\\":14},{\\"x\\":17,\\"y\\":19},'
    '{\\"x\\":19,\\"y\\":4}],\\"HOMES\\":[{\\"x\\":3,\\"y\\":2},{\\"x\\":18,\\"y\\":2},{\\"x\\":4,\\"y\\":2},{\\"x\\":17,\\"y\\'
    '":2}],\\"BEAN_POINTS\\":1,\\"MAGIC_POINTS\\":5,\\"KILL_POINTS\\":10,\\"PENALTY\\":20,\\"POWER_ROUNDS\\":10,\\"R'
    'EGROW_ROUNDS\\":40,\\"DEAD_ROUNDS\\":5}",{"Tuple":[[{"Int":[0,600,""]},{"List":[{"Tuple":[[{"Tuple":[[{'
    '"Int":[0,21,""]},{"Int":[0,21,""]}],"Cell",["x","y"]]},{"Int":[-9223372036854775808,9223372036854775'
    '807,""]},{"Int":[0,600,""]},{"Int":[0,10,""]}],"Eater",["cell","score","mines","power"]]},2,true]},{'
    '"List":[{"Tuple":[[{"Tuple":[[{"Int":[0,21,""]},{"Int":[0,21,""]}],"Cell",["x","y"]]},{"Enum":["Dire'
    'ction",["UP","RIGHT","DOWN","LEFT"]]},{"Enum":["Direction",["UP","RIGHT","DOWN","LEFT"]]},{"Int":[0,'
    '5,""]}],"Monster",["cell","heading","birth_heading","dead"]]},4,true]},{"Map":[{"Tuple":[[{"Int":[0,'
    '21,""]},{"Int":[0,21,""]}],"Cell",["x","y"]]},{"Int":[0,640,""]},164]},{"List":[{"Tuple":[[{"Int":[0'
    ',21,""]},{"Int":[0,21,""]}],"Cell",["x","y"]]},1200,false]},{"Set":[{"Int":[0,1,"Player"]},2]},{"Lis'
    't":[{"Tuple":[[{"Enum":["Direction",["UP","RIGHT","DOWN","LEFT"]]},{"Int":[1,2,""]},{"Simple":["Bool'
    'ean"]}],"Order",["direction","step","mine"]]},2,true]}],"the state",["round","eaters","monsters","ea'
    'ten","mines","ready","orders"]]},{"Tuple":[[],"the observation",[]]},{"Optional":[{"List":[{"Tuple":'
    '[[{"Int":[-9223372036854775808,9223372036854775807,""]}],"",[]]},2,true]}]},[],[{"EventInfo":["Board'
    '",{"Tuple":[[{"Enum":["Tiling",["SQUARES","HEXAGONS","POINTS"]]},{"Int":[-9223372036854775808,922337'
    '2036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Simple":["Boolean"]},{"Si'
    'mple":["Text"]}],"library event Board",["tiling","width","height","y_up","title"]]},"Starts a board.'
    ' It is as large as what is put on it, and at least `width` by `height`.\\n\\nHEXAGONS has axial coordi'
    'nates, and POINTS puts the pieces where lines cross.",false]},{"EventInfo":["Tile",{"Tuple":[[{"Int"'
    ':[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]'
    '},{"Enum":["Paint",["LIGHT","DARK","WALL","WATER","GRASS","SAND","DANGER","FOG"]]},{"Simple":["Text"'
    ']},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-9223372036854775808,92233720368547758'
    '07,""]}]}],"library event Tile",["x","y","paint","glyph","owner","number"]]},"The ground of one cell'
    '. With an owner, it takes that player\'s tint.",false]},{"EventInfo":["Piece",{"Tuple":[[{"Int":[-922'
    '3372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Si'
    'mple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-9223372036854775808,9223'
    '372036854775807,""]}]},{"Simple":["Text"]}],"library event Piece",["x","y","glyph","owner","number",'
    '"name"]]},"Something on a cell. `glyph` is one or two characters; with none it is a disc.",false]},{'
    '"EventInfo":["Row",{"Tuple":[[{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"List":[{"T'
    'uple":[[{"Simple":["Text"]},{"Simple":["Real"]}],"",[]]},null,false]},{"List":[{"Tuple":[[{"Simple":'
    '["Text"]},{"Simple":["Text"]}],"",[]]},null,false]}],"library event Row",["table","owner","numbers",'
    '"texts"]]},"A row of the named table, with a column for each of its numbers and texts.",false]},{"Ev'
    'entInfo":["Score",{"Tuple":[[{"Int":[0,1,"Player"]},{"Simple":["Real"]}],"library event Score",["own'
    'er","value"]]},"How a player stands now, for a chart.",false]},{"EventInfo":["Powered",{"Tuple":[[{"'
    'Int":[0,1,"Player"]},{"Tuple":[[{"Int":[0,21,""]},{"Int":[0,21,""]}],"Cell",["x","y"]]}],"event Powe'
    'red",["player","cell"]]},"Player {player} eats a magic bean at {cell}.",false]},{"EventInfo":["Kille'
    'd",{"Tuple":[[{"Int":[0,1,"Player"]},{"Int":[0,3,""]}],"event Killed",["player","monster"]]},"Player'
    ' {player} kills monster {monster}.",false]},{"EventInfo":["Bitten",{"Tuple":[[{"Int":[0,1,"Player"]}'
    ',{"Int":[0,3,""]}],"event Bitten",["player","monster"]]},"Player {player} is bitten by monster {mons'
    'ter}.",false]},{"EventInfo":["Laid",{"Tuple":[[{"Int":[0,1,"Player"]},{"Tuple":[[{"Int":[0,21,""]},{'
    '"Int":[0,21,""]}],"Cell",["x","y"]]}],"event Laid",["player","cell"]]},"Player {player} lays a mine '
    'at {cell}.",false]},{"EventInfo":["Blown",{"Tuple":[[{"Int":[0,1,"Player"]},{"Tuple":[[{"Int":[0,21,'
    '""]},{"Int":[0,21,""]}],"Cell",["x","y"]]}],"event Blown",["player","cell"]]},"Player {player} steps'
    ' on a mine at {cell}.",false]},{"EventInfo":["Wandered",{"Tuple":[[{"Int":[0,3,""]},{"Enum":["Direct'
    'ion",["UP","RIGHT","DOWN","LEFT"]]}],"event Wandered",["monster","direction"]]},"Monster {monster} g'
    'oes {direction}.",false]}],[{"ActionInfo":["Move",{"Tuple":[[{"Enum":["Direction",["UP","RIGHT","DOW'
    'N","LEFT"]]},{"Int":[1,2,""]},{"Simple":["Boolean"]}],"Move",["direction","step","mine"]]},"Any orde'
    'r is accepted. Two steps need power, a wall stops the move, and a mine must be carried.",true,[126,1'
    '27,128],[4,2,2]]}],{"dict":[["the state",["orders"]],["Monster",["heading","birth_heading"]]]},[],[['
    '"heading",{"Enum":["Direction",["UP","RIGHT","DOWN","LEFT"]]}],["birth_heading",{"Enum":["Direction"'
    ',["UP","RIGHT","DOWN","LEFT"]]}],["came_from",{"Enum":["Direction",["UP","RIGHT","DOWN","LEFT"]]}],['
    '"order",{"Tuple":[[{"Enum":["Direction",["UP","RIGHT","DOWN","LEFT"]]},{"Int":[1,2,""]},{"Simple":["'
    'Boolean"]}],"Order",["direction","step","mine"]]}],["way",{"Enum":["Direction",["UP","RIGHT","DOWN",'
    '"LEFT"]]}]],["","$","*",".","@","C","M","Players","mines","monster","player","power","score"],["samp'
    'le","display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    230: 2, 233: 70, 236: 71, 239: 85, 242: 76, 243: 78, 244: 79, 245: 80, 246: 82, 247: 84, 248: 85, 249: 118,
    250: 119, 251: 120, 254: 122, 258: 129, 259: 130, 260: 131, 261: 132, 262: 133, 265: 126, 268: 127,
    271: 128, 274: 136, 275: 137, 279: 141, 280: 142, 281: 143, 282: 144, 283: 145, 284: 146, 285: 147,
    286: 148, 290: 150, 291: 152, 292: 153, 293: 154, 294: 155, 295: 156, 296: 157, 297: 158, 298: 158,
    299: 159, 300: 160, 301: 161, 302: 162, 303: 163, 304: 164, 305: 164, 306: 165, 307: 166, 308: 167,
    309: 167, 310: 168, 311: 168, 312: 169, 313: 170, 314: 171, 315: 172, 316: 172, 317: 173, 318: 174,
    319: 175, 320: 176, 323: 179, 324: 179, 325: 180, 326: 181, 327: 181, 328: 182, 329: 183, 333: 187,
    334: 188, 335: 189, 336: 190, 337: 193, 338: 194, 339: 195, 340: 196, 341: 197, 342: 198, 343: 199,
    344: 200, 345: 201, 346: 202, 347: 203, 348: 204, 349: 204, 350: 205, 351: 206, 353: 208, 354: 208,
    355: 209, 356: 210, 357: 211, 361: 215, 365: 219, 366: 220, 367: 221, 368: 225, 369: 226, 370: 227,
    371: 217, 374: 230, 375: 231, 376: 232, 377: 233, 378: 234, 379: 234, 380: 235, 381: 236, 382: 237,
    385: 240, 386: 241, 387: 242, 388: 243, 389: 244, 390: 245, 391: 246, 392: 247, 393: 248, 394: 249,
    395: 250, 396: 251, 397: 252, 398: 253, 399: 254,
}
