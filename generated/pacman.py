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
        self.burn(len([]) * 2 // 32)  # line 82
        self.mines = []
        self.ready = set()  # line 84
        self.orders = [Order(Direction.UP, 1, False), Order(Direction.UP, 1, False)]  # line 85
        counter: int = 0  # line 118
        for home in HOMES:
            monster = counter
            counter += 1
            heading: Direction = self.choose(0, EVERY_DIRECTION)  # line 119
            self.monsters[monster] = Monster(home, heading, heading, 0)  # line 120

    def turn(self) -> set[int]:
        items: set[int] = set()  # line 122
        for item in range(2):
            items.add(item)
        return items - self.ready

    def round_number(self) -> int:
        return self.round  # line 123

    def Move_effect(self, actor: int, direction: Direction, step: int, mine: bool) -> None:
        """Any order is accepted. Two steps need power, a wall stops the move, and a mine must be carried."""
        self.orders[actor] = Order(direction, step, mine)  # line 130
        self.ready.add(actor)  # line 131
        if len(self.ready) == 2:  # line 132
            self.ready = set()  # line 133
            self.play_round()  # line 134

    def ahead(self, cell: Cell, direction: Direction) -> Cell:
        dx, dy = ORTHOGONAL[int(direction)]  # line 137
        return Cell(rt.narrow(cell.x + dx, 0, 21), rt.narrow(cell.y + dy, 0, 21))  # line 138

    def path_of(self, player: int) -> list[Cell]:
        """The cells that the player enters."""
        path: list[Cell] = []  # line 142
        cell: Cell = self.eaters[player].cell  # line 143
        for __ in range(self.orders[player].step if self.eaters[player].power != 0 else 1):  # line 144
            cell = self.ahead(cell, self.orders[player].direction)  # line 145
            if cell not in OPEN:  # line 146
                break  # line 147
            if len(path) >= 2:  # line 148
                rt.fail(rt.Fault.FULL, 2)
            path.append(cell)
        return path  # line 149

    def play_round(self) -> None:
        """Both players are judged against the board as it was, so neither seat has priority."""
        self.burn(682)  # line 151
        self.round = rt.narrow(self.round + 1, 0, 600)  # line 153
        paths: list[list[Cell]] = []  # line 154
        for player in range(2):
            paths.append(self.path_of(player))
        were: list[Eater] = self.eaters.copy()  # line 155
        for monster in range(4):  # line 156
            self.burn(158)
            self.move_monster(monster, paths)  # line 157
        for player_ in range(2):  # line 158
            self.eaters[player_] = self.eaters[player_]._replace(  # line 159
                power=max(were[player_].power - 1, 0)
            )
            for cell in paths[player_]:  # line 160
                self.eaters[player_] = self.eaters[player_]._replace(cell=cell)  # line 161
                if cell not in self.eaten:  # line 162
                    self.eat(player_, cell)  # line 163
                number: int  # line 164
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
                    self.eaters[player_] = self.eaters[player_]._replace(  # line 165
                        score=rt.i64(self.eaters[player_].score - PENALTY)
                    )
                    self.emit(9, BlownEvent(player_, cell))  # line 166
        for cell_ in paths[0] + paths[1]:  # line 167
            if cell_ not in self.eaten:  # line 168
                if not (len(self.eaten) < 164 or cell_ in self.eaten):
                    rt.fail(rt.Fault.FULL, 164)
                self.eaten[cell_] = self.round + REGROW_ROUNDS
            while True:  # line 169
                number_ = rt.find(self.mines, cell_)
                self.burn((number_ + 1) * 2 // 8)
                if number_ >= len(self.mines):
                    break
                self.burn(15)
                number_2 = rt.position(self.mines, cell_)  # line 170
                self.burn((number_2 + 1) * 2 // 8)
                position = rt.index(number_2, len(self.mines))
                self.mines.pop(position)
        for player_2 in range(2):  # line 171
            if self.orders[player_2].mine and were[player_2].mines != 0:  # line 172
                self.eaters[player_2] = self.eaters[player_2]._replace(  # line 173
                    mines=rt.narrow(self.eaters[player_2].mines - 1, 0, 600)
                )
                if len(self.mines) >= 1200:  # line 174
                    rt.fail(rt.Fault.FULL, 1200)
                self.mines.append(were[player_2].cell)
                self.emit(8, LaidEvent(player_2, were[player_2].cell))  # line 175
        items: list[Cell] = []  # line 176
        for cell_2, back in sorted(self.eaten.items()):
            if back != self.round:
                continue
            items.append(cell_2)
        for cell_3 in items:
            if cell_3 not in self.eaten:  # line 177
                rt.fail(rt.Fault.KEY)
            self.eaten.pop(cell_3)

    def eat(self, player: int, cell: Cell) -> None:
        self.eaters[player] = self.eaters[player]._replace(  # line 180
            score=rt.i64(
                self.eaters[player].score + (MAGIC_POINTS if cell in MAGIC else BEAN_POINTS)
            )
        )
        if cell in MAGIC:  # line 181
            self.eaters[player] = self.eaters[player]._replace(  # line 182
                mines=rt.narrow(self.eaters[player].mines + 1, 0, 600)
            )
            self.eaters[player] = self.eaters[player]._replace(power=POWER_ROUNDS)  # line 183
            self.emit(5, PoweredEvent(player, cell))  # line 184

    def move_monster(self, number: int, paths: list[list[Cell]]) -> None:
        """A living monster takes one step, never backwards. It bites those it meets, or dies of their
        power.
        """
        monster: Monster = self.monsters[number]  # line 188
        if monster.dead == 0:  # line 189
            start: Cell = monster.cell  # line 190
            exits: list[Direction] = []  # line 191
            for way in EVERY_DIRECTION:
                if not (self.ahead(start, way) in OPEN and int(way) != int(monster.heading) ^ 2):
                    continue
                exits.append(way)
            monster = monster._replace(heading=rt.at(exits, 0))  # line 194
            if len(exits) > 1:  # line 195
                way_: Direction = self.choose(4, exits)  # line 196
                monster = monster._replace(heading=way_)  # line 197
            self.emit(10, WanderedEvent(number, monster.heading))  # line 198
            end: Cell = self.ahead(start, monster.heading)  # line 199
            monster = monster._replace(cell=end)  # line 200
            for player in range(2):  # line 201
                if not self.meet([self.eaters[player].cell] + paths[player], start, end):  # line 202
                    continue  # line 203
                if self.eaters[player].power != 0:  # line 204
                    self.eaters[player] = self.eaters[player]._replace(  # line 205
                        score=rt.i64(self.eaters[player].score + KILL_POINTS)
                    )
                    monster = Monster(  # line 206
                        HOMES[number], monster.birth_heading, monster.birth_heading, DEAD_ROUNDS
                    )
                    self.emit(6, KilledEvent(player, number))  # line 207
                else:
                    self.eaters[player] = self.eaters[player]._replace(  # line 209
                        score=rt.i64(self.eaters[player].score - PENALTY)
                    )
                    self.emit(7, BittenEvent(player, number))  # line 210
        monster = monster._replace(dead=max(monster.dead - 1, 0))  # line 211
        self.monsters[number] = monster  # line 212

    def meet(self, trail: list[Cell], start: Cell, end: Cell) -> bool:
        """Whether a monster ends where the player does, or comes down the player's trail head-on."""
        holds = rt.last(trail, -1) == end  # line 216
        if not holds:
            found = False
            for at in range(1, len(trail)):
                if rt.at(trail, at) == start and rt.at(trail, at - 1) == end:
                    found = True
                    break
            holds = found
        return holds

    def terminal(self) -> list[tuple[int]] | None:
        """After the last round, the higher score wins."""
        scores: list[int] = []  # line 220
        for eater in self.eaters:
            scores.append(eater.score)
        if self.round == ROUNDS:  # line 221
            self.note_ending(0)
            items: list[tuple[int]] = []  # line 222
            for item in scores:
                items.append((item,))
            return items
        scores_: list[int] = []  # line 226
        for eater_ in self.eaters:
            scores_.append(eater_.score)
        best = 0  # line 227
        found = False
        for item_ in scores_:
            if not found or item_ < best:
                found = True
                best = item_
        if not found:
            rt.fail(rt.Fault.EMPTY)
        if best < 0 and scores_[0] != scores_[1]:
            self.note_ending(1)
            items_: list[tuple[int]] = []  # line 228
            for item_2 in scores_:
                items_.append((item_2,))
            return items_
        return None  # line 218

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        monsters: list[Monster] = self.monsters.copy()  # line 231
        counter: int = 0
        for monster in monsters:
            number = counter
            counter += 1
            birth_heading: Direction = self.choose(1, EVERY_DIRECTION)  # line 232
            items: list[Direction] = []  # line 233
            for way in EVERY_DIRECTION:
                if self.ahead(monster.cell, way) not in OPEN:
                    continue
                items.append(way)
            came_from: Direction = self.choose(2, items)
            self.monsters[number] = self.monsters[number]._replace(birth_heading=birth_heading)  # line 234
            self.monsters[number] = self.monsters[number]._replace(  # line 235
                heading=birth_heading
                if monster.dead != 0
                else [
                    Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT
                ][int(came_from) ^ 2]
            )
        for player in sorted(self.ready):  # line 236
            order: Order = self.choose(3, EVERY_ORDER)  # line 237
            self.orders[player] = order  # line 238

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.SQUARES, WIDTH, HEIGHT, False, "", ""))  # line 241
        for cell in EVERY_CELL:  # line 242
            self.burn(23)
            if cell not in OPEN:  # line 243
                self.emit(1, TileEvent(cell.x, cell.y, Paint.WALL, "", None, None))  # line 244
            elif cell not in self.eaten:  # line 245
                self.emit(  # line 246
                    1,
                    TileEvent(
                        cell.x, cell.y, Paint.LIGHT, "$" if cell in MAGIC else ".", None, None
                    )
                )
        for cell_ in self.mines:  # line 247
            self.burn(13)
            self.emit(1, TileEvent(cell_.x, cell_.y, Paint.DANGER, "*", None, None))  # line 248
        for monster in self.monsters:  # line 249
            if monster.dead == 0:  # line 250
                self.emit(  # line 251
                    2, PieceEvent(monster.cell.x, monster.cell.y, "M", None, None, "monster")
                )
        counter: int = 0  # line 252
        for eater in self.eaters:
            player = counter
            counter += 1
            self.emit(  # line 253
                2,
                PieceEvent(
                    eater.cell.x, eater.cell.y,
                    "@" if eater.power != 0 else "C",
                    player, None, "player"
                )
            )
            self.burn(len([]) * 2 // 32)  # line 254
            row: RowEvent = RowEvent(
                "Players", player,
                [("score", float(eater.score)), ("mines", float(eater.mines)), ("power", float(eater.power))],
                []
            )
            self.burn((1 + 1 + len(row.numbers) * 2 + len(row.texts) * 2) // 4)
            self.emit(3, row)
            self.emit(4, ScoreEvent(player, float(eater.score)))  # line 255

    def Move_validate(self, actor: int, known: int, direction: Direction, step: int, mine: bool) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 127
            return 0
        if known < 2:  # line 128
            return 0
        if known < 3:  # line 129
            return 0
        return 0  # line 125

    def Move_direction_choices(self, actor: int) -> list[Direction]:
        """The values of a field, up to one more than can be listed."""
        values: list[Direction] = []  # line 127
        for direction in EVERY_DIRECTION:
            values.append(direction)
        return values

    def Move_step_choices(self, actor: int, direction: Direction) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 128
        for step in range(1, 3):
            values.append(step)
        return values

    def Move_mine_choices(self, actor: int, direction: Direction, step: int) -> list[bool]:
        """The values of a field, up to one more than can be listed."""
        values: list[bool] = []  # line 129
        for mine in EVERY_BOOLEAN:
            values.append(mine)
        return values

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 122
        self.Move_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 122
        move_find = self.Move_find(actor)
        if move_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 122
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
        for _attempt in range(200):  # line 122
            kind = self.run.policy.below(1)
            if kind == 0:
                move_guess = self.Move_guess(actor)
                if move_guess:
                    return True
        return False

    def Move_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(16)  # line 125
        for direction in EVERY_DIRECTION:  # line 127
            for step in range(1, 3):  # line 128
                for mine in EVERY_BOOLEAN:  # line 129
                    self.offer(0, (direction, step, mine))  # line 125

    def Move_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for _direction in EVERY_DIRECTION:  # line 127
            for _step in range(1, 3):  # line 128
                for _mine in EVERY_BOOLEAN:  # line 129
                    self.count_tries(1)  # line 125
                    return True
        return False

    def Move_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 16  # line 125

    def Move_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        direction: Direction = EVERY_DIRECTION[number // 4]  # line 127
        step = range(1, 3)[number // 2 % 2]  # line 128
        mine = EVERY_BOOLEAN[number % 2]  # line 129
        self.pick(0, (direction, step, mine))  # line 125
        return True

    def Move_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        number = self.run.policy.below(4)  # line 127
        direction: Direction = EVERY_DIRECTION[number]
        number_ = self.run.policy.below(2)  # line 128
        step = range(1, 3)[number_]
        number_2 = self.run.policy.below(2)  # line 129
        mine = EVERY_BOOLEAN[number_2]
        self.pick(0, (direction, step, mine))  # line 125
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
    "library event Board": BoardEvent,
    "Paint": Paint,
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
POWERED_TYPE = types.Tuple((types.Int(0, 1, "Player"), CELL_TYPE), "event Powered", ("player", "cell"))
KILLED_TYPE = types.Tuple((types.Int(0, 1, "Player"), types.Int(0, 3)), "event Killed", ("player", "monster"))
BITTEN_TYPE = types.Tuple((types.Int(0, 1, "Player"), types.Int(0, 3)), "event Bitten", ("player", "monster"))
LAID_TYPE = types.Tuple((types.Int(0, 1, "Player"), CELL_TYPE), "event Laid", ("player", "cell"))
BLOWN_TYPE = types.Tuple((types.Int(0, 1, "Player"), CELL_TYPE), "event Blown", ("player", "cell"))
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
    fingerprint="d39b628cc0158fa73ab1e3256b6090b66a68b91afae1db44b55f110654ede57d",
    players=2, fuel=20000000, turn_line=122, options={"ROUNDS": 600},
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
            name="Blown", type=BLOWN_TYPE, doc="Player {player} steps on a mine at {cell}.", secret=False
        ),
        rt.EventInfo(
            name="Wandered", type=WANDERED_TYPE, doc="Monster {monster} goes {direction}.", secret=False
        )
    ),
    actions=(
        rt.ActionInfo(
            name="Move", type=MOVE_TYPE,
            doc=(
                "Any order is accepted. Two steps need power, a wall stops the move, and a "
                "mine must be carried."
            ),
            listed=True, field_lines=(127, 128, 129), domain_limits=(4, 2, 2)
        ),
    ),
    secret_fields={"the state": ("orders",), "Monster": ("heading", "birth_heading")},
    refusals=(),
    draws=(
        ("heading", DIRECTION_TYPE), ("birth_heading", DIRECTION_TYPE), ("came_from", DIRECTION_TYPE),
        ("order", ORDER_TYPE), ("way", DIRECTION_TYPE)
    ),
    texts=("", "$", "*", ".", "@", "C", "M", "Players", "mines", "monster", "player", "power", "score"),
    hooks=("sample", "display"),
    endings=("round_limit", "negative_score"),
    marked_lines=(), teams=((0,), (1,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    230: 0, 231: 2, 233: 0, 234: 70, 236: 0, 237: 71, 239: 0, 240: 85, 242: 0, 243: 76, 244: 78, 245: 79,
    246: 80, 247: 82, 249: 84, 250: 85, 251: 118, 255: 119, 256: 120, 258: 0, 259: 122, 264: 0, 265: 123,
    267: 0, 269: 130, 270: 131, 271: 132, 272: 133, 273: 134, 275: 0, 276: 137, 277: 138, 279: 0, 281: 142,
    282: 143, 283: 144, 284: 145, 285: 146, 286: 147, 287: 148, 290: 149, 292: 0, 294: 151, 295: 153,
    296: 154, 299: 155, 300: 156, 302: 157, 303: 158, 304: 159, 307: 160, 308: 161, 309: 162, 310: 163,
    311: 164, 314: 0, 315: 164, 322: 165, 325: 166, 326: 167, 327: 168, 331: 169, 337: 170, 341: 171,
    342: 172, 343: 173, 346: 174, 349: 175, 350: 176, 356: 177, 360: 0, 361: 180, 366: 181, 367: 182,
    370: 183, 371: 184, 373: 0, 377: 188, 378: 189, 379: 190, 380: 191, 385: 194, 386: 195, 387: 196,
    388: 197, 389: 198, 390: 199, 391: 200, 392: 201, 393: 202, 394: 203, 395: 204, 396: 205, 399: 206,
    402: 207, 403: 0, 404: 209, 407: 210, 408: 211, 409: 212, 411: 0, 413: 216, 423: 0, 425: 220, 428: 221,
    430: 222, 434: 226, 437: 227, 447: 228, 451: 218, 453: 0, 454: 231, 459: 232, 460: 233, 466: 234,
    467: 235, 474: 236, 475: 237, 476: 238, 478: 0, 479: 241, 480: 242, 482: 243, 483: 244, 484: 245,
    485: 246, 491: 247, 493: 248, 494: 249, 495: 250, 496: 251, 499: 252, 503: 253, 511: 254, 519: 255,
    521: 0, 523: 127, 525: 128, 527: 129, 529: 125, 531: 0, 533: 127, 538: 0, 540: 128, 545: 0, 547: 129,
    552: 0, 554: 122, 557: 0, 559: 122, 565: 0, 567: 122, 585: 0, 587: 122, 595: 0, 597: 125, 598: 127,
    599: 128, 600: 129, 601: 125, 603: 0, 605: 127, 606: 128, 607: 129, 608: 125, 612: 0, 614: 125, 616: 0,
    618: 127, 619: 128, 620: 129, 621: 125, 624: 0, 626: 127, 628: 128, 630: 129, 632: 125
}
