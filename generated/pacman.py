"""Pacman: two players gather beans in one maze, moving at the same time, while four monsters wander.

Written by `rulelang compile` from pacman.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from enum import IntEnum
from typing import Any, NamedTuple

from rulelang.ir import types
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


HOMES: list[Cell] = [Cell(3, 2), Cell(18, 2), Cell(4, 2), Cell(17, 2)]
EVERY_DIRECTION: list[Direction] = list(Direction)
ORTHOGONAL: list[tuple[int, int]] = [(0, -1), (1, 0), (0, 1), (-1, 0)]
OPEN: set[Cell] = {
    Cell(2, 2), Cell(2, 3), Cell(2, 4), Cell(2, 5), Cell(2, 6), Cell(2, 7), Cell(2, 8), Cell(2, 9),
    Cell(2, 10), Cell(2, 11), Cell(2, 12), Cell(2, 14), Cell(2, 15), Cell(2, 16), Cell(2, 17), Cell(2, 18),
    Cell(2, 19), Cell(3, 2), Cell(3, 6), Cell(3, 12), Cell(3, 14), Cell(3, 19), Cell(4, 2), Cell(4, 6),
    Cell(4, 12), Cell(4, 14), Cell(4, 19), Cell(5, 2), Cell(5, 6), Cell(5, 7), Cell(5, 8), Cell(5, 9),
    Cell(5, 12), Cell(5, 14), Cell(5, 17), Cell(5, 18), Cell(5, 19), Cell(6, 2), Cell(6, 6), Cell(6, 9),
    Cell(6, 12), Cell(6, 13), Cell(6, 14), Cell(6, 17), Cell(7, 2), Cell(7, 6), Cell(7, 9), Cell(7, 14),
    Cell(7, 15), Cell(7, 16), Cell(7, 17), Cell(8, 2), Cell(8, 3), Cell(8, 4), Cell(8, 5), Cell(8, 6),
    Cell(8, 9), Cell(8, 14), Cell(8, 17), Cell(8, 18), Cell(8, 19), Cell(9, 6), Cell(9, 9), Cell(9, 10),
    Cell(9, 11), Cell(9, 12), Cell(9, 13), Cell(9, 14), Cell(9, 19), Cell(10, 6), Cell(10, 9), Cell(10, 14),
    Cell(10, 19), Cell(11, 6), Cell(11, 9), Cell(11, 14), Cell(11, 19), Cell(12, 6), Cell(12, 9),
    Cell(12, 10), Cell(12, 11), Cell(12, 12), Cell(12, 13), Cell(12, 14), Cell(12, 19), Cell(13, 2),
    Cell(13, 3), Cell(13, 4), Cell(13, 5), Cell(13, 6), Cell(13, 9), Cell(13, 14), Cell(13, 17), Cell(13, 18),
    Cell(13, 19), Cell(14, 2), Cell(14, 6), Cell(14, 9), Cell(14, 14), Cell(14, 15), Cell(14, 16),
    Cell(14, 17), Cell(15, 2), Cell(15, 6), Cell(15, 9), Cell(15, 12), Cell(15, 13), Cell(15, 14),
    Cell(15, 17), Cell(16, 2), Cell(16, 6), Cell(16, 7), Cell(16, 8), Cell(16, 9), Cell(16, 12), Cell(16, 14),
    Cell(16, 17), Cell(16, 18), Cell(16, 19), Cell(17, 2), Cell(17, 6), Cell(17, 12), Cell(17, 14),
    Cell(17, 19), Cell(18, 2), Cell(18, 6), Cell(18, 12), Cell(18, 14), Cell(18, 19), Cell(19, 2),
    Cell(19, 3), Cell(19, 4), Cell(19, 5), Cell(19, 6), Cell(19, 7), Cell(19, 8), Cell(19, 9), Cell(19, 10),
    Cell(19, 11), Cell(19, 12), Cell(19, 14), Cell(19, 15), Cell(19, 16), Cell(19, 17), Cell(19, 18),
    Cell(19, 19)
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
EVERY_BOOLEAN: list[bool] = [False, True]
EVERY_ORDER: list[Order] = [
    Order(_0, _1, _2) for _0 in EVERY_DIRECTION for _1 in range(1, 3) for _2 in EVERY_BOOLEAN
]
WIDTH: int = 22
HEIGHT: int = 22
EVERY_CELL: list[Cell] = [Cell(_0, _1) for _0 in range(22) for _1 in range(22)]


class State(rt.Machine):
    FIELDS = ("round", "eaters", "monsters", "eaten", "mines", "ready", "orders")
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
        return False  # line 71

    def birth_heading_visible(self, viewer: int, self_: Monster) -> bool:
        return False  # line 72

    def orders_visible(self, viewer: int) -> bool:
        return False  # line 87

    def setup(self) -> None:
        self.round = 0  # line 77
        self.eaters = [Eater(Cell(2, 2), 100, 0, 0), Eater(Cell(19, 2), 100, 0, 0)]  # line 79
        self.monsters = [Monster(Cell(0, 0), Direction.UP, Direction.UP, 0) for _ in range(4)]  # line 80
        self.eaten = {}  # line 81
        self.burn(len([]) * 2 // 32)  # line 83
        self.mines = []
        self.ready = set()  # line 85
        self.orders = [Order(Direction.UP, 1, False), Order(Direction.UP, 1, False)]  # line 87
        counter: int = 0  # line 120
        for home in HOMES:
            monster = counter
            counter += 1
            heading: Direction = self.choose(0, EVERY_DIRECTION)  # line 121
            self.monsters[monster] = Monster(home, heading, heading, 0)  # line 122

    def turn(self) -> set[int]:
        items: set[int] = set()  # line 124
        for item in range(2):
            items.add(item)
        return items - self.ready

    def round_number(self) -> int:
        return self.round  # line 126

    def Move_effect(self, actor: int, direction: Direction, step: int, mine: bool) -> None:
        """Go one or two cells, and perhaps leave a mine behind. Any order is accepted: two steps need
        power, a wall
        stops the move, and a mine must be carried.
        """
        self.orders[actor] = Order(direction, step, mine)  # line 135
        self.ready.add(actor)  # line 136
        if len(self.ready) == 2:  # line 137
            self.ready = set()  # line 138
            self.play_round()  # line 139

    def ahead(self, cell: Cell, direction: Direction) -> Cell:
        dx, dy = ORTHOGONAL[int(direction)]  # line 142
        return Cell(rt.narrow(cell.x + dx, 0, 21), rt.narrow(cell.y + dy, 0, 21))  # line 143

    def path_of(self, player: int) -> list[Cell]:
        """The cells that the player enters."""
        path: list[Cell] = []  # line 147
        cell: Cell = self.eaters[player].cell  # line 148
        for __ in range(self.orders[player].step if self.eaters[player].power != 0 else 1):  # line 149
            cell = self.ahead(cell, self.orders[player].direction)  # line 150
            if cell not in OPEN:  # line 151
                break  # line 152
            if len(path) >= 2:  # line 153
                rt.fail(rt.Fault.FULL, 2)
            path.append(cell)
        return path  # line 154

    def play_round(self) -> None:
        """Both players are judged against the board as it was, so neither seat has priority."""
        self.burn(682)  # line 156
        self.round = rt.narrow(self.round + 1, 0, 600)  # line 158
        paths: list[list[Cell]] = []  # line 159
        for player in range(2):
            paths.append(self.path_of(player))
        were: list[Eater] = self.eaters.copy()  # line 160
        for monster in range(4):  # line 161
            self.burn(158)
            self.move_monster(monster, paths)  # line 162
        for player_ in range(2):  # line 163
            self.eaters[player_] = self.eaters[player_]._replace(  # line 164
                power=max(were[player_].power - 1, 0)
            )
            for cell in paths[player_]:  # line 165
                self.eaters[player_] = self.eaters[player_]._replace(cell=cell)  # line 166
                if cell not in self.eaten:  # line 167
                    self.eat(player_, cell)  # line 168
                number: int  # line 169
                if were[player_].power != 0:
                    number = 0
                else:
                    total = 0
                    for item in self.mines:
                        self.burn(11)
                        total += item == cell
                    number = total
                for __ in range(number):
                    self.burn(21)
                    self.eaters[player_] = self.eaters[player_]._replace(  # line 170
                        score=rt.i64(self.eaters[player_].score - PENALTY)
                    )
                    self.emit(8, BlownEvent(player_, cell))  # line 171
        for cell_ in paths[0] + paths[1]:  # line 172
            if cell_ not in self.eaten:  # line 173
                if not (len(self.eaten) < 164 or cell_ in self.eaten):
                    rt.fail(rt.Fault.FULL, 164)
                self.eaten[cell_] = self.round + REGROW_ROUNDS
            while True:  # line 174
                number_ = rt.find(self.mines, cell_)
                self.burn((number_ + 1) * 2 // 8)
                if number_ >= len(self.mines):
                    break
                self.burn(15)
                number_2 = rt.position(self.mines, cell_)  # line 175
                self.burn((number_2 + 1) * 2 // 8)
                position = rt.index(number_2, len(self.mines))
                self.mines.pop(position)
        for player_2 in range(2):  # line 176
            if self.orders[player_2].mine and were[player_2].mines != 0:  # line 177
                self.eaters[player_2] = self.eaters[player_2]._replace(  # line 178
                    mines=rt.narrow(self.eaters[player_2].mines - 1, 0, 600)
                )
                if len(self.mines) >= 1200:  # line 179
                    rt.fail(rt.Fault.FULL, 1200)
                self.mines.append(were[player_2].cell)
                self.emit(6, LaidEvent(player_2, were[player_2].cell))  # line 180
        items: list[Cell] = []  # line 181
        for cell_2, back in sorted(self.eaten.items()):
            if back != self.round:
                continue
            items.append(cell_2)
        for cell_3 in items:
            if cell_3 not in self.eaten:  # line 182
                rt.fail(rt.Fault.KEY)
            self.eaten.pop(cell_3)

    def eat(self, player: int, cell: Cell) -> None:
        self.eaters[player] = self.eaters[player]._replace(  # line 185
            score=rt.i64(
                self.eaters[player].score + (MAGIC_POINTS if cell in MAGIC else BEAN_POINTS)
            )
        )
        if cell in MAGIC:  # line 186
            self.eaters[player] = self.eaters[player]._replace(  # line 187
                mines=rt.narrow(self.eaters[player].mines + 1, 0, 600)
            )
            self.eaters[player] = self.eaters[player]._replace(power=POWER_ROUNDS)  # line 188
            self.emit(3, PoweredEvent(player, cell))  # line 189

    def move_monster(self, number: int, paths: list[list[Cell]]) -> None:
        """A living monster takes one step, never backwards. It bites those it meets, or dies of their
        power.
        """
        monster: Monster = self.monsters[number]  # line 193
        if monster.dead == 0:  # line 194
            start: Cell = monster.cell  # line 195
            exits: list[Direction] = []  # line 196
            for way in EVERY_DIRECTION:
                if not (self.ahead(start, way) in OPEN and int(way) != int(monster.heading) ^ 2):
                    continue
                exits.append(way)
            monster = monster._replace(heading=rt.at(exits, 0))  # line 199
            if len(exits) > 1:  # line 200
                way_: Direction = self.choose(4, exits)  # line 201
                monster = monster._replace(heading=way_)  # line 202
            self.emit(10, WanderedEvent(number, monster.heading))  # line 203
            end: Cell = self.ahead(start, monster.heading)  # line 204
            monster = monster._replace(cell=end)  # line 205
            for player in range(2):  # line 206
                if not self.meet([self.eaters[player].cell] + paths[player], start, end):  # line 207
                    continue  # line 208
                if self.eaters[player].power != 0:  # line 209
                    self.eaters[player] = self.eaters[player]._replace(  # line 210
                        score=rt.i64(self.eaters[player].score + KILL_POINTS)
                    )
                    monster = Monster(  # line 211
                        HOMES[number], monster.birth_heading, monster.birth_heading, DEAD_ROUNDS
                    )
                    self.emit(4, KilledEvent(player, number))  # line 212
                else:
                    self.eaters[player] = self.eaters[player]._replace(  # line 214
                        score=rt.i64(self.eaters[player].score - PENALTY)
                    )
                    self.emit(5, BittenEvent(player, number))  # line 215
        monster = monster._replace(dead=max(monster.dead - 1, 0))  # line 216
        self.monsters[number] = monster  # line 217

    def meet(self, trail: list[Cell], start: Cell, end: Cell) -> bool:
        """Whether a monster ends where the player does, or comes down the player's trail head-on."""
        holds = rt.last(trail, -1) == end  # line 221
        if not holds:
            found = False
            for at in range(1, len(trail)):
                if rt.at(trail, at) == start and rt.at(trail, at - 1) == end:
                    found = True
                    break
            holds = found
        return holds

    def terminal(self) -> list[tuple[int]] | None:
        """After the last round, the higher score wins. Beans and monsters that are killed give points;
        bites and
        mines cost them.
        """
        scores: list[int] = []  # line 227
        for eater in self.eaters:
            scores.append(eater.score)
        if self.round == ROUNDS:  # line 228
            self.note_ending(0)
            items: list[tuple[int]] = []  # line 229
            for item in scores:
                items.append((item,))
            return items
        scores_: list[int] = []  # line 233
        for eater_ in self.eaters:
            scores_.append(eater_.score)
        best = 0  # line 234
        found = False
        for item_ in scores_:
            if not found or item_ < best:
                found = True
                best = item_
        if not found:
            rt.fail(rt.Fault.EMPTY)
        if best < 0 and scores_[0] != scores_[1]:
            self.note_ending(1)
            items_: list[tuple[int]] = []  # line 235
            for item_2 in scores_:
                items_.append((item_2,))
            return items_
        return None  # line 223

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        monsters: list[Monster] = self.monsters.copy()  # line 238
        counter: int = 0
        for monster in monsters:
            number = counter
            counter += 1
            birth_heading: Direction = self.choose(1, EVERY_DIRECTION)  # line 239
            items: list[Direction] = []  # line 240
            for way in EVERY_DIRECTION:
                if self.ahead(monster.cell, way) not in OPEN:
                    continue
                items.append(way)
            came_from: Direction = self.choose(2, items)
            self.monsters[number] = self.monsters[number]._replace(birth_heading=birth_heading)  # line 241
            self.monsters[number] = self.monsters[number]._replace(  # line 242
                heading=birth_heading
                if monster.dead != 0
                else [
                    Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT
                ][int(came_from) ^ 2]
            )
        for player in sorted(self.ready):  # line 243
            order: Order = self.choose(3, EVERY_ORDER)  # line 244
            self.orders[player] = order  # line 245

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(  # line 248
            0,
            BoardEvent(
                Tiling.SQUARES, WIDTH, HEIGHT, False, "", "", Paint.LIGHT, False, False, 0, None
            )
        )
        for cell in EVERY_CELL:  # line 249
            self.burn(29)
            if cell not in OPEN:  # line 250
                self.emit(1, TileEvent(cell.x, cell.y, Paint.WALL, "", None, None, "", 0, 0))  # line 251
            elif cell not in self.eaten:  # line 252
                self.emit(  # line 253
                    1,
                    TileEvent(
                        cell.x, cell.y,
                        Paint.SAND if cell in MAGIC else Paint.LIGHT,
                        "$" if cell in MAGIC else ".", None, None,
                        "magic bean" if cell in MAGIC else "bean",
                        0, 0
                    )
                )
        for cell_ in self.mines:  # line 257
            self.burn(13)
            self.emit(1, TileEvent(cell_.x, cell_.y, Paint.DANGER, "*", None, None, "mine", 0, 0))  # line 258
        counter: int = 0  # line 259
        for monster in self.monsters:
            number = counter
            counter += 1
            if monster.dead == 0:  # line 260
                self.burn(len([]) * 2 // 32)  # line 261
                piece: PieceEvent = PieceEvent(
                    monster.cell.x, monster.cell.y, "M", None, None, "monster", None, 0, number, "monster",
                    0.0, "", False, "", []
                )
                self.burn(
                    (1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4
                )
                self.emit(2, piece)
        counter_: int = 0  # line 262
        for eater in self.eaters:
            player = counter_
            counter_ += 1
            self.burn(len([]) * 2 // 32)  # line 263
            piece_: PieceEvent = PieceEvent(
                eater.cell.x, eater.cell.y, "@" if eater.power != 0 else "C", player, None,
                "player with power" if eater.power != 0 else "player",
                None, 0, player, "player", 1.2, "", False, "", []
            )
            self.burn((1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece_.numbers) * 2) // 4)
            self.emit(2, piece_)
            self.burn(len([]) * 2 // 32)  # line 267
            row: RowEvent = RowEvent(
                "Players", player,
                [("score", float(eater.score)), ("mines", float(eater.mines)), ("power", float(eater.power))],
                []
            )
            self.burn((1 + 1 + len(row.numbers) * 2 + len(row.texts) * 2) // 4)
            self.emit(7, row)
            self.emit(9, ScoreEvent(player, float(eater.score), ""))  # line 268

    def Move_validate(self, actor: int, known: int, direction: Direction, step: int, mine: bool) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 132
            return 0
        if known < 2:  # line 133
            return 0
        if known < 3:  # line 134
            return 0
        return 0  # line 128

    def Move_direction_choices(self, actor: int) -> list[Direction]:
        """The values of a field, up to one more than can be listed."""
        values: list[Direction] = []  # line 132
        for direction in EVERY_DIRECTION:
            values.append(direction)
        return values

    def Move_step_choices(self, actor: int, direction: Direction) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 133
        for step in range(1, 3):
            values.append(step)
        return values

    def Move_mine_choices(self, actor: int, direction: Direction, step: int) -> list[bool]:
        """The values of a field, up to one more than can be listed."""
        values: list[bool] = []  # line 134
        for mine in EVERY_BOOLEAN:
            values.append(mine)
        return values

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 124
        self.Move_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 124
        move_find = self.Move_find(actor)
        if move_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 124
        move_candidates = self.Move_count(actor)
        candidates = move_candidates
        for _attempt in range(min(candidates, 5000000)):
            number = self.run.policy.below(candidates)
            if number < move_candidates:
                move_attempt = self.Move_attempt(actor, number)
                if move_attempt:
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
        for _attempt in range(200):  # line 124
            kind = self.run.policy.below(1)
            if kind == 0:
                move_guess = self.Move_guess(actor)
                if move_guess:
                    return True
        return False

    def Move_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(16)  # line 128
        for direction in EVERY_DIRECTION:  # line 132
            for step in range(1, 3):  # line 133
                for mine in EVERY_BOOLEAN:  # line 134
                    self.offer(0, (direction, step, mine))  # line 128

    def Move_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for _direction in EVERY_DIRECTION:  # line 132
            for _step in range(1, 3):  # line 133
                for _mine in EVERY_BOOLEAN:  # line 134
                    self.count_tries(1)  # line 128
                    return True
        return False

    def Move_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 16  # line 128

    def Move_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        direction: Direction = EVERY_DIRECTION[number // 4]  # line 132
        step = range(1, 3)[number // 2 % 2]  # line 133
        mine = EVERY_BOOLEAN[number % 2]  # line 134
        self.pick(0, (direction, step, mine))  # line 128
        return True

    def Move_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        number = self.run.policy.below(4)  # line 132
        direction: Direction = EVERY_DIRECTION[number]
        number_ = self.run.policy.below(2)  # line 133
        step = range(1, 3)[number_]
        number_2 = self.run.policy.below(2)  # line 134
        mine = EVERY_BOOLEAN[number_2]
        self.pick(0, (direction, step, mine))  # line 128
        return True


State.MOVES = rt.Moves(
    actions=[
        rt.ActionFunctions(
            validate=State.Move_validate,
            trial=None,
            choices=[
                State.Move_direction_choices,
                State.Move_step_choices,
                State.Move_mine_choices,
            ],
            effect=State.Move_effect,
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
    ("the state", "orders"): State.orders_visible,
    ("Monster", "heading"): State.heading_visible,
    ("Monster", "birth_heading"): State.birth_heading_visible,
}

CLASSES: dict[str, Any] = {
    "Cell": Cell,
    "Eater": Eater,
    "Direction": Direction,
    "Monster": Monster,
    "Order": Order,
    "the observation": ObservationFields,
    "event Blown": BlownEvent,
    "event Laid": LaidEvent,
    "event Powered": PoweredEvent,
    "event Wandered": WanderedEvent,
    "event Killed": KilledEvent,
    "event Bitten": BittenEvent,
    "Tiling": Tiling,
    "Paint": Paint,
    "library event Board": BoardEvent,
    "library event Tile": TileEvent,
    "library event Piece": PieceEvent,
    "library event Row": RowEvent,
    "library event Score": ScoreEvent,
}

CELL_TYPE = types.Tuple((types.Int(0, 21), types.Int(0, 21)), "Cell", ("x", "y"))
EATER_TYPE = types.Tuple(
    (CELL_TYPE, types.INTEGER, types.Int(0, 600), types.Int(0, 10)),
    "Eater", ("cell", "score", "mines", "power")
)
DIRECTION_TYPE = types.Enum("Direction", ("UP", "RIGHT", "DOWN", "LEFT"))
MONSTER_TYPE = types.Tuple(
    (CELL_TYPE, DIRECTION_TYPE, DIRECTION_TYPE, types.Int(0, 5)),
    "Monster",
    ("cell", "heading", "birth_heading", "dead")
)
ORDER_TYPE = types.Tuple(
    (DIRECTION_TYPE, types.Int(1, 2), types.BOOLEAN), "Order", ("direction", "step", "mine")
)
STATE_TYPE = types.Tuple(
    (
        types.Int(0, 600), types.List(EATER_TYPE, 2, True), types.List(MONSTER_TYPE, 4, True),
        types.Map(CELL_TYPE, types.Int(0, 640), 164),
        types.List(CELL_TYPE, 1200),
        types.Set(types.Int(0, 1, "Player"), 2),
        types.List(ORDER_TYPE, 2, True)
    ),
    "the state",
    ("round", "eaters", "monsters", "eaten", "mines", "ready", "orders")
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
POWERED_TYPE = types.Tuple((types.Int(0, 1, "Player"), CELL_TYPE), "event Powered", ("player", "cell"))
KILLED_TYPE = types.Tuple((types.Int(0, 1, "Player"), types.Int(0, 3)), "event Killed", ("player", "monster"))
BITTEN_TYPE = types.Tuple((types.Int(0, 1, "Player"), types.Int(0, 3)), "event Bitten", ("player", "monster"))
LAID_TYPE = types.Tuple((types.Int(0, 1, "Player"), CELL_TYPE), "event Laid", ("player", "cell"))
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
BLOWN_TYPE = types.Tuple((types.Int(0, 1, "Player"), CELL_TYPE), "event Blown", ("player", "cell"))
SCORE_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.REAL, types.TEXT), "library event Score", ("owner", "value", "name")
)
WANDERED_TYPE = types.Tuple((types.Int(0, 3), DIRECTION_TYPE), "event Wandered", ("monster", "direction"))
MOVE_TYPE = types.Tuple(
    (DIRECTION_TYPE, types.Int(1, 2), types.BOOLEAN), "Move", ("direction", "step", "mine")
)

INTERFACE = rt.Interface(
    version=2, name="pacman",
    doc=(
        "Pacman: two players gather beans in one maze, moving at the same time, while "
        "four monsters wander."
    ),
    file="pacman.rule",
    fingerprint="92b4b71afedefb8ff496d256f13d187572e2db8d41374e2a3c189190dd782a28",
    players=2, fuel=20000000, turn_line=124, options={"ROUNDS": 600},
    constants=rt.as_json(
        {
            "ROUNDS": 600,
            "MAZE": [
                "######################", "######################", "##.......####.......##",
                "##.#####.####.#####.##", "##$#####.####.#####$##", "##.#####.####.#####.##",
                "##..................##", "##.##.##########.##.##", "##.##.##########.##.##",
                "##.##............##.##", "##.######.##.######.##", "##.######.##.######.##",
                "##.....##.##.##.....##", "######.##.##.##.######", "##..$............$..##",
                "##.####.######.####.##", "##.####.######.####.##", "##.##....####....##.##",
                "##.##.##.####.##.##.##", "##..$.##......##.$..##", "######################",
                "######################"
            ],
            "WIDTH": 22, "HEIGHT": 22,
            "OPEN": [
                {"x": 2, "y": 2}, {"x": 2, "y": 3}, {"x": 2, "y": 4}, {"x": 2, "y": 5}, {"x": 2, "y": 6},
                {"x": 2, "y": 7}, {"x": 2, "y": 8}, {"x": 2, "y": 9}, {"x": 2, "y": 10}, {"x": 2, "y": 11},
                {"x": 2, "y": 12}, {"x": 2, "y": 14}, {"x": 2, "y": 15}, {"x": 2, "y": 16}, {"x": 2, "y": 17},
                {"x": 2, "y": 18}, {"x": 2, "y": 19}, {"x": 3, "y": 2}, {"x": 3, "y": 6}, {"x": 3, "y": 12},
                {"x": 3, "y": 14}, {"x": 3, "y": 19}, {"x": 4, "y": 2}, {"x": 4, "y": 6}, {"x": 4, "y": 12},
                {"x": 4, "y": 14}, {"x": 4, "y": 19}, {"x": 5, "y": 2}, {"x": 5, "y": 6}, {"x": 5, "y": 7},
                {"x": 5, "y": 8}, {"x": 5, "y": 9}, {"x": 5, "y": 12}, {"x": 5, "y": 14}, {"x": 5, "y": 17},
                {"x": 5, "y": 18}, {"x": 5, "y": 19}, {"x": 6, "y": 2}, {"x": 6, "y": 6}, {"x": 6, "y": 9},
                {"x": 6, "y": 12}, {"x": 6, "y": 13}, {"x": 6, "y": 14}, {"x": 6, "y": 17}, {"x": 7, "y": 2},
                {"x": 7, "y": 6}, {"x": 7, "y": 9}, {"x": 7, "y": 14}, {"x": 7, "y": 15}, {"x": 7, "y": 16},
                {"x": 7, "y": 17}, {"x": 8, "y": 2}, {"x": 8, "y": 3}, {"x": 8, "y": 4}, {"x": 8, "y": 5},
                {"x": 8, "y": 6}, {"x": 8, "y": 9}, {"x": 8, "y": 14}, {"x": 8, "y": 17}, {"x": 8, "y": 18},
                {"x": 8, "y": 19}, {"x": 9, "y": 6}, {"x": 9, "y": 9}, {"x": 9, "y": 10}, {"x": 9, "y": 11},
                {"x": 9, "y": 12}, {"x": 9, "y": 13}, {"x": 9, "y": 14}, {"x": 9, "y": 19}, {"x": 10, "y": 6},
                {"x": 10, "y": 9}, {"x": 10, "y": 14}, {"x": 10, "y": 19}, {"x": 11, "y": 6},
                {"x": 11, "y": 9}, {"x": 11, "y": 14}, {"x": 11, "y": 19}, {"x": 12, "y": 6},
                {"x": 12, "y": 9}, {"x": 12, "y": 10}, {"x": 12, "y": 11}, {"x": 12, "y": 12},
                {"x": 12, "y": 13}, {"x": 12, "y": 14}, {"x": 12, "y": 19}, {"x": 13, "y": 2},
                {"x": 13, "y": 3}, {"x": 13, "y": 4}, {"x": 13, "y": 5}, {"x": 13, "y": 6}, {"x": 13, "y": 9},
                {"x": 13, "y": 14}, {"x": 13, "y": 17}, {"x": 13, "y": 18}, {"x": 13, "y": 19},
                {"x": 14, "y": 2}, {"x": 14, "y": 6}, {"x": 14, "y": 9}, {"x": 14, "y": 14},
                {"x": 14, "y": 15}, {"x": 14, "y": 16}, {"x": 14, "y": 17}, {"x": 15, "y": 2},
                {"x": 15, "y": 6}, {"x": 15, "y": 9}, {"x": 15, "y": 12}, {"x": 15, "y": 13},
                {"x": 15, "y": 14}, {"x": 15, "y": 17}, {"x": 16, "y": 2}, {"x": 16, "y": 6},
                {"x": 16, "y": 7}, {"x": 16, "y": 8}, {"x": 16, "y": 9}, {"x": 16, "y": 12},
                {"x": 16, "y": 14}, {"x": 16, "y": 17}, {"x": 16, "y": 18}, {"x": 16, "y": 19},
                {"x": 17, "y": 2}, {"x": 17, "y": 6}, {"x": 17, "y": 12}, {"x": 17, "y": 14},
                {"x": 17, "y": 19}, {"x": 18, "y": 2}, {"x": 18, "y": 6}, {"x": 18, "y": 12},
                {"x": 18, "y": 14}, {"x": 18, "y": 19}, {"x": 19, "y": 2}, {"x": 19, "y": 3},
                {"x": 19, "y": 4}, {"x": 19, "y": 5}, {"x": 19, "y": 6}, {"x": 19, "y": 7}, {"x": 19, "y": 8},
                {"x": 19, "y": 9}, {"x": 19, "y": 10}, {"x": 19, "y": 11}, {"x": 19, "y": 12},
                {"x": 19, "y": 14}, {"x": 19, "y": 15}, {"x": 19, "y": 16}, {"x": 19, "y": 17},
                {"x": 19, "y": 18}, {"x": 19, "y": 19}
            ],
            "MAGIC": [
                {"x": 2, "y": 4}, {"x": 4, "y": 14}, {"x": 4, "y": 19}, {"x": 17, "y": 14},
                {"x": 17, "y": 19}, {"x": 19, "y": 4}
            ],
            "HOMES": [{"x": 3, "y": 2}, {"x": 18, "y": 2}, {"x": 4, "y": 2}, {"x": 17, "y": 2}],
            "BEAN_POINTS": 1, "MAGIC_POINTS": 5, "KILL_POINTS": 10, "PENALTY": 20, "POWER_ROUNDS": 10,
            "REGROW_ROUNDS": 40, "DEAD_ROUNDS": 5
        }
    ),
    state=STATE_TYPE, observation=OBSERVATION_TYPE,
    result=types.Optional(types.List(types.Tuple((types.INTEGER,)), 2, True)),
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
            name="Powered", type=POWERED_TYPE,
            doc="Player {player} eats a magic bean at {cell}.",
            secret=False
        ),
        rt.EventInfo(
            name="Killed", type=KILLED_TYPE, doc="Player {player} kills monster {monster}.", secret=False
        ),
        rt.EventInfo(
            name="Bitten", type=BITTEN_TYPE,
            doc="Player {player} is bitten by monster {monster}.",
            secret=False
        ),
        rt.EventInfo(name="Laid", type=LAID_TYPE, doc="Player {player} lays a mine at {cell}.", secret=False),
        rt.EventInfo(
            name="Row", type=ROW_TYPE,
            doc="A row of the named table, with a column for each of its numbers and texts.",
            secret=False
        ),
        rt.EventInfo(
            name="Blown", type=BLOWN_TYPE, doc="Player {player} steps on a mine at {cell}.", secret=False
        ),
        rt.EventInfo(
            name="Score", type=SCORE_TYPE,
            doc="How a player stands now, for a chart. `name` says what is counted.",
            secret=False
        ),
        rt.EventInfo(
            name="Wandered", type=WANDERED_TYPE, doc="Monster {monster} goes {direction}.", secret=False
        )
    ),
    actions=(
        rt.ActionInfo(
            name="Move", type=MOVE_TYPE,
            doc=(
                "Go one or two cells, and perhaps leave a mine behind. Any order is accepted: "
                'two steps need power, a wall\nstops the move, and a mine must be carried.'
            ),
            listed=True, field_lines=(132, 133, 134), domain_limits=(4, 2, 2)
        ),
    ),
    secret_fields={"the state": ("orders",), "Monster": ("heading", "birth_heading")},
    refusals=(),
    draws=(
        ("heading", DIRECTION_TYPE), ("birth_heading", DIRECTION_TYPE), ("came_from", DIRECTION_TYPE),
        ("order", ORDER_TYPE), ("way", DIRECTION_TYPE)
    ),
    texts=(
        "", "$", "*", ".", "@", "C", "M", "Players", "bean", "magic bean", "mine", "mines", "monster",
        "player", "player with power", "power", "score"
    ),
    hooks=("sample", "display"),
    endings=("round_limit", "negative_score"),
    marked_lines=(), teams=((0,), (1,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    250: 0, 251: 2, 253: 0, 254: 71, 256: 0, 257: 72, 259: 0, 260: 87, 262: 0, 263: 77, 264: 79, 265: 80,
    266: 81, 267: 83, 269: 85, 270: 87, 271: 120, 275: 121, 276: 122, 278: 0, 279: 124, 284: 0, 285: 126,
    287: 0, 292: 135, 293: 136, 294: 137, 295: 138, 296: 139, 298: 0, 299: 142, 300: 143, 302: 0, 304: 147,
    305: 148, 306: 149, 307: 150, 308: 151, 309: 152, 310: 153, 313: 154, 315: 0, 317: 156, 318: 158,
    319: 159, 322: 160, 323: 161, 325: 162, 326: 163, 327: 164, 330: 165, 331: 166, 332: 167, 333: 168,
    334: 169, 337: 0, 338: 169, 345: 170, 348: 171, 349: 172, 350: 173, 354: 174, 360: 175, 364: 176,
    365: 177, 366: 178, 369: 179, 372: 180, 373: 181, 379: 182, 383: 0, 384: 185, 389: 186, 390: 187,
    393: 188, 394: 189, 396: 0, 400: 193, 401: 194, 402: 195, 403: 196, 408: 199, 409: 200, 410: 201,
    411: 202, 412: 203, 413: 204, 414: 205, 415: 206, 416: 207, 417: 208, 418: 209, 419: 210, 422: 211,
    425: 212, 426: 0, 427: 214, 430: 215, 431: 216, 432: 217, 434: 0, 436: 221, 446: 0, 451: 227, 454: 228,
    456: 229, 460: 233, 463: 234, 473: 235, 477: 223, 479: 0, 480: 238, 485: 239, 486: 240, 492: 241,
    493: 242, 500: 243, 501: 244, 502: 245, 504: 0, 505: 248, 511: 249, 513: 250, 514: 251, 515: 252,
    516: 253, 526: 257, 528: 258, 529: 259, 533: 260, 534: 261, 543: 262, 547: 263, 555: 267, 563: 268,
    565: 0, 567: 132, 569: 133, 571: 134, 573: 128, 575: 0, 577: 132, 582: 0, 584: 133, 589: 0, 591: 134,
    596: 0, 598: 124, 601: 0, 603: 124, 609: 0, 611: 124, 629: 0, 631: 124, 639: 0, 641: 128, 642: 132,
    643: 133, 644: 134, 645: 128, 647: 0, 649: 132, 650: 133, 651: 134, 652: 128, 656: 0, 658: 128, 660: 0,
    662: 132, 663: 133, 664: 134, 665: 128, 668: 0, 670: 132, 672: 133, 674: 134, 676: 128
}
