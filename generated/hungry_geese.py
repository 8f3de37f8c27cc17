"""Hungry Geese, after Kaggle's contest: four geese race for food on a board whose edges join.

All geese move at once, one cell in each round. A goose grows when it eats, and shrinks when hunger
strikes.
It dies if it turns back, starves, or puts its head where any goose is. Whoever lives longest wins, and
among
those that last equally long, the longer goose.

Written by `rulelang compile` from hungry_geese.rule. Change the spec, not this file.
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


class Direction(IntEnum):
    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3


class Goose(NamedTuple):
    body: list[Cell]
    heading: Direction | None
    score: int


class Cause(IntEnum):
    REVERSAL = 0
    SELF_COLLISION = 1
    STARVATION = 2
    COLLISION = 3
    FORFEIT = 4


class ObservationFields(NamedTuple):
    pass


class AteEvent(NamedTuple):
    """Player {player}'s goose eats at {cell}."""

    player: int
    cell: Cell


class DiedEvent(NamedTuple):
    """Player {player}'s goose dies: {cause}."""

    player: int
    cause: Cause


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


ROUNDS: int = 199
EVERY_CELL: list[Cell] = [Cell(_0, _1) for _0 in range(11) for _1 in range(7)]
FOOD: int = 2
LONGEST: int = 99
OPPOSITE: dict[Direction, Direction] = {
    Direction.NORTH: Direction.SOUTH, Direction.EAST: Direction.WEST, Direction.SOUTH: Direction.NORTH,
    Direction.WEST: Direction.EAST
}
HUNGER_ROUNDS: int = 40
EVERY_DIRECTION: list[Direction] = list(Direction)
WIDTH: int = 11
HEIGHT: int = 7
ORTHOGONAL: list[tuple[int, int]] = [(0, -1), (1, 0), (0, 1), (-1, 0)]


class State(rt.Machine):
    FIELDS = ("played", "geese", "food", "waiting", "orders")
    __slots__ = FIELDS

    played: int
    geese: list[Goose]
    food: set[Cell]
    waiting: set[int]
    orders: dict[int, Direction]

    def copy_to(self, other: "State") -> None:
        other.played = self.played
        other.geese = [Goose(_0[0].copy(), _0[1], _0[2]) for _0 in self.geese]
        other.food = self.food.copy()
        other.waiting = self.waiting.copy()
        other.orders = self.orders.copy()

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 7

    def orders_visible(self, viewer: int) -> bool:
        return False  # line 53

    def setup(self) -> None:
        """Each goose starts as a lone head on a random cell."""
        self.played = 0  # line 47
        self.geese = [Goose([], None, 0) for _ in range(4)]  # line 49
        self.food = set()  # line 50
        self.waiting = set()  # line 51
        self.orders = {}  # line 53
        items: set[int] = set()  # line 51
        for item in range(4):
            items.add(item)
        self.waiting = items
        for player in range(4):  # line 67
            self.burn(130)
            empty_cells: set[Cell] = self.empty_cells()  # line 68
            head: Cell = self.choose(0, sorted(empty_cells))
            self.geese[player] = self.geese[player]._replace(body=[head])  # line 69
        self.scatter_food()  # line 70

    def turn(self) -> set[int]:
        return self.waiting.copy()  # line 72

    def round_number(self) -> int:
        return min(self.played + 1, ROUNDS)  # line 74

    def Move_effect(self, actor: int, direction: Direction) -> None:
        """Give this round's order. Turning back is allowed, and fatal."""
        self.orders[actor] = direction  # line 79
        self.stop_waiting_for(actor)  # line 80

    def on_illegal_failure(self, actor: int) -> None:
        """The goose has no order, so it dies when the round is played, and scores less than any other."""
        if actor in self.orders:  # line 84
            if actor not in self.orders:
                rt.fail(rt.Fault.KEY)
            self.orders.pop(actor)
        self.stop_waiting_for(actor)  # line 85

    def stop_waiting_for(self, player: int) -> None:
        self.waiting.discard(player)  # line 88
        if not self.waiting:  # line 89
            self.play_round()  # line 90

    def living(self) -> set[int]:
        items: set[int] = set()  # line 93
        for player in range(4):
            if not self.geese[player].body:
                continue
            items.add(player)
        return items

    def empty_cells(self) -> set[Cell]:
        items: set[Cell] = set()  # line 96
        for item in EVERY_CELL:
            items.add(item)
        items_: set[Cell] = set()
        for goose in self.geese:
            self.burn(131)
            for cell in goose.body:
                items_.add(cell)
        return items - self.food - items_

    def scatter_food(self) -> None:
        while len(self.food) < FOOD and bool(self.empty_cells()):  # line 99
            self.burn(202)
            empty_cells: set[Cell] = self.empty_cells()  # line 100
            cell: Cell = self.choose(2, sorted(empty_cells))
            self.food.add(cell)  # line 101

    def play_round(self) -> None:
        """The geese move in seat order, which matters only when two reach the same food. Then they
        collide.
        """
        self.played = rt.narrow(self.played + 1, 0, 199)  # line 105
        for player in sorted(self.living()):  # line 106
            self.burn(129)
            cause: Cause | None = self.advance(player)  # line 107
            if cause is not None:  # line 108
                self.kill(player, rt.some(cause))  # line 109
        taken: list[Cell] = []  # line 110
        for goose in self.geese:
            self.burn(131)
            for cell in goose.body:
                taken.append(cell)
        for player_ in sorted(self.living()):  # line 111
            cell_: Cell = rt.at(self.geese[player_].body, 0)  # line 112
            total = 0
            for item in taken:
                self.burn(11)
                total += item == cell_
            if total > 1:
                self.kill(player_, Cause.COLLISION)  # line 113
        self.scatter_food()  # line 114
        for player_2 in sorted(self.living()):  # line 115
            self.geese[player_2] = self.geese[player_2]._replace(  # line 116
                score=(self.played + 1) * (LONGEST + 1) + len(self.geese[player_2].body)
            )
        self.waiting = self.living()  # line 117
        self.orders = {}  # line 118

    def advance(self, player: int) -> Cause | None:
        """Moves a goose, or gives the cause of its death. One that dies here is in no other's way."""
        if player not in self.orders:  # line 122
            self.geese[player] = self.geese[player]._replace(score=-1)  # line 123
            return Cause.FORFEIT  # line 124
        direction: Direction = rt.lookup(self.orders, player)  # line 125
        if self.geese[player].heading == rt.lookup(OPPOSITE, direction):  # line 126
            return Cause.REVERSAL  # line 127
        body: list[Cell] = self.geese[player].body.copy()  # line 128
        head: Cell = self.neighbors(rt.at(body, 0))[int(direction)]  # line 129
        if head in self.food:  # line 130
            if head not in self.food:  # line 131
                rt.fail(rt.Fault.ABSENT)
            self.food.discard(head)
            self.emit(2, AteEvent(player, head))  # line 132
        else:
            if not body:  # line 134
                rt.fail(rt.Fault.EMPTY)
            body.pop()
        number = rt.find(body, head)  # line 135
        self.burn((number + 1) * 2 // 8)
        if number < len(body):
            return Cause.SELF_COLLISION  # line 136
        items: list[Cell] = body[:LONGEST - 1]  # line 137
        self.burn(len(items) * 2 // 32)
        items_: list[Cell] = [head]
        self.burn((3 + len(items) * 2) // 32)
        body = rt.fit(items_ + items)
        if self.played % HUNGER_ROUNDS == 0:  # line 138
            if not body:  # line 139
                rt.fail(rt.Fault.EMPTY)
            body.pop()
        if not body:  # line 140
            return Cause.STARVATION  # line 141
        items_2: list[Cell] = []  # line 142
        for item in body:
            self.burn(9)
            if len(items_2) >= 99:
                rt.fail(rt.Fault.FULL, 99)
            items_2.append(item)
        self.geese[player] = self.geese[player]._replace(body=items_2)
        self.geese[player] = self.geese[player]._replace(heading=direction)  # line 143
        return None  # line 120

    def kill(self, player: int, cause: Cause) -> None:
        """The goose keeps the score of the last round that it survived."""
        self.geese[player] = self.geese[player]._replace(body=[])  # line 147
        self.emit(3, DiedEvent(player, cause))  # line 148

    def terminal(self) -> list[tuple[int]] | None:
        """One goose has outlived the others."""
        if len(self.living()) == 1:  # line 152
            self.note_ending(0)
            items: list[tuple[int]] = []  # line 153
            for goose in self.geese:
                items.append((goose.score,))
            return items
        if not self.living():  # line 157
            self.note_ending(1)
            items_: list[tuple[int]] = []  # line 158
            for goose_ in self.geese:
                items_.append((goose_.score,))
            return items_
        if self.played == ROUNDS:  # line 162
            self.note_ending(2)
            items_2: list[tuple[int]] = []  # line 163
            for goose_2 in self.geese:
                items_2.append((goose_2.score,))
            return items_2
        return None  # line 150

    def sample(self, viewer: int, observation: ObservationFields) -> None:
        """Whoever has given an order is taken not to have turned back."""
        for player in sorted(self.living() - self.waiting):  # line 167
            options: list[Direction] = []  # line 168
            for item in EVERY_DIRECTION:
                options.append(item)
            items: list[float] = []
            for direction in options:
                items.append(float(self.geese[player].heading != rt.lookup(OPPOSITE, direction)))
            self.burn(len(items))
            direction_: Direction = self.choose(1, options, items)
            self.orders[player] = direction_  # line 169

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(  # line 172
            0,
            BoardEvent(
                Tiling.SQUARES, WIDTH, HEIGHT, False, "", "", Paint.LIGHT, False, False, 0, None
            )
        )
        for cell in sorted(self.food):  # line 173
            self.emit(1, TileEvent(cell.x, cell.y, Paint.GRASS, "*", None, None, "food", 0, 0))  # line 174
        counter: int = 0  # line 175
        for goose in self.geese:
            player = counter
            counter += 1
            items: list[Cell] = goose.body[1:]  # line 176
            number = min(len(goose.body), len(items))
            for position in range(number):
                before: Cell = goose.body[position]
                cell_: Cell = items[position]
                self.burn(36)
                start: Cell = (  # line 178
                    before if abs(before.x - cell_.x) + abs(before.y - cell_.y) == 1 else cell_
                )
                self.emit(  # line 179
                    4, LinkEvent(start.x, start.y, cell_.x, cell_.y, Stroke.BODY, player, "body")
                )
            for head in goose.body[:1]:  # line 180
                self.burn(24)
                value: str = (  # line 181
                    "@"
                    if goose.heading is None
                    else ["^", ">", "v", "<"][int(rt.some(goose.heading))]
                )
                self.burn(len([]) * 2 // 32)
                piece: PieceEvent = PieceEvent(
                    head.x, head.y, value, player, None, "head", None, 0, player, "player", 0.0, "", False,
                    "", []
                )
                self.burn(
                    (1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4
                )
                self.emit(5, piece)
            self.burn(len([]) * 2 // 32)  # line 185
            row: RowEvent = RowEvent(
                "Geese", player, [("length", float(len(goose.body))), ("score", float(goose.score))], []
            )
            self.burn((1 + 1 + len(row.numbers) * 2 + len(row.texts) * 2) // 4)
            self.emit(6, row)
            self.emit(7, ScoreEvent(player, float(goose.score), ""))  # line 186

    def wrapped(self, x: int, y: int) -> Cell:
        """The cell that any two coordinates come to."""
        return Cell(x % WIDTH, y % HEIGHT)

    def shifted(self, cell: Cell, dx: int, dy: int) -> Cell:
        return self.wrapped(rt.i64(cell.x + dx), rt.i64(cell.y + dy))

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cell across each side, in the order of ORTHOGONAL. On a torus under three cells across, some
        repeat.
        """
        items: list[Cell] = []
        for dx, dy in ORTHOGONAL:
            items.append(self.shifted(cell, dx, dy))
        return items

    def Move_validate(self, actor: int, known: int, direction: Direction) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 78
            return 0
        return 0  # line 76

    def Move_direction_choices(self, actor: int) -> list[Direction]:
        """The values of a field, up to one more than can be listed."""
        values: list[Direction] = []  # line 78
        for direction in EVERY_DIRECTION:
            values.append(direction)
        return values

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 72
        self.Move_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 72
        move_find = self.Move_find(actor)
        if move_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 72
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
        for _attempt in range(200):  # line 72
            kind = self.run.policy.below(1)
            if kind == 0:
                move_guess = self.Move_guess(actor)
                if move_guess:
                    return True
        return False

    def Move_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(4)  # line 76
        for direction in EVERY_DIRECTION:  # line 78
            self.offer(0, (direction,))  # line 76

    def Move_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for _direction in EVERY_DIRECTION:  # line 78
            self.count_tries(1)  # line 76
            return True
        return False

    def Move_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 4  # line 76

    def Move_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        direction: Direction = EVERY_DIRECTION[number]  # line 78
        self.pick(0, (direction,))  # line 76
        return True

    def Move_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        number = self.run.policy.below(4)  # line 78
        direction: Direction = EVERY_DIRECTION[number]
        self.pick(0, (direction,))  # line 76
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
    ("the state", "orders"): State.orders_visible,
}

CLASSES: dict[str, Any] = {
    "Cell": Cell,
    "Direction": Direction,
    "Goose": Goose,
    "Cause": Cause,
    "the observation": ObservationFields,
    "event Ate": AteEvent,
    "event Died": DiedEvent,
    "Tiling": Tiling,
    "Paint": Paint,
    "library event Board": BoardEvent,
    "library event Tile": TileEvent,
    "Stroke": Stroke,
    "library event Link": LinkEvent,
    "library event Piece": PieceEvent,
    "library event Row": RowEvent,
    "library event Score": ScoreEvent,
}

CELL_TYPE = types.Tuple((types.Int(0, 10), types.Int(0, 6)), "Cell", ("x", "y"))
DIRECTION_TYPE = types.Enum("Direction", ("NORTH", "EAST", "SOUTH", "WEST"))
GOOSE_TYPE = types.Tuple(
    (types.List(CELL_TYPE, 99), types.Optional(DIRECTION_TYPE), types.INTEGER),
    "Goose", ("body", "heading", "score")
)
STATE_TYPE = types.Tuple(
    (
        types.Int(0, 199), types.List(GOOSE_TYPE, 4, True), types.Set(CELL_TYPE, 77),
        types.Set(types.Int(0, 3, "Player"), 4),
        types.Map(types.Int(0, 3, "Player"), DIRECTION_TYPE, 4)
    ),
    "the state",
    ("played", "geese", "food", "waiting", "orders")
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
        types.Optional(types.Int(0, 3, "Player")),
        types.Optional(types.INTEGER), types.TEXT, types.INTEGER, types.INTEGER
    ),
    "library event Tile",
    ("x", "y", "paint", "glyph", "owner", "number", "name", "width", "height")
)
ATE_TYPE = types.Tuple((types.Int(0, 3, "Player"), CELL_TYPE), "event Ate", ("player", "cell"))
CAUSE_TYPE = types.Enum("Cause", ("REVERSAL", "SELF_COLLISION", "STARVATION", "COLLISION", "FORFEIT"))
DIED_TYPE = types.Tuple((types.Int(0, 3, "Player"), CAUSE_TYPE), "event Died", ("player", "cause"))
STROKE_TYPE = types.Enum("Stroke", ("LINE", "ARROW", "BODY"))
LINK_TYPE = types.Tuple(
    (
        types.INTEGER, types.INTEGER, types.INTEGER, types.INTEGER, STROKE_TYPE,
        types.Optional(types.Int(0, 3, "Player")),
        types.TEXT
    ),
    "library event Link",
    ("x1", "y1", "x2", "y2", "stroke", "owner", "name")
)
PIECE_TYPE = types.Tuple(
    (
        types.INTEGER, types.INTEGER, types.TEXT,
        types.Optional(types.Int(0, 3, "Player")),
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
        types.Optional(types.Int(0, 3, "Player")),
        types.List(types.Tuple((types.TEXT, types.REAL))),
        types.List(types.Tuple((types.TEXT, types.TEXT)))
    ),
    "library event Row",
    ("table", "owner", "numbers", "texts")
)
SCORE_TYPE = types.Tuple(
    (types.Int(0, 3, "Player"), types.REAL, types.TEXT), "library event Score", ("owner", "value", "name")
)
MOVE_TYPE = types.Tuple((DIRECTION_TYPE,), "Move", ("direction",))

INTERFACE = rt.Interface(
    version=2, name="hungry_geese",
    doc=(
        "Hungry Geese, after Kaggle's contest: four geese race for food on a board "
        'whose edges join.\n\nAll geese move at once, one cell in each round. A goose '
        'grows when it eats, and shrinks when hunger strikes.\nIt dies if it turns '
        "back, starves, or puts its head where any goose is. Whoever lives longest "
        'wins, and among\nthose that last equally long, the longer goose.'
    ),
    file="hungry_geese.rule",
    fingerprint="2ea2df67337d9fc38fc48ff9a2e605d76d55194746bd8cafd545e14eb0e34392",
    players=4, fuel=20000000, turn_line=72,
    options={"WIDTH": 11, "HEIGHT": 7, "ROUNDS": 199, "FOOD": 2, "HUNGER_ROUNDS": 40, "LONGEST": 99},
    constants=rt.as_json(
        {
            "WIDTH": 11, "HEIGHT": 7, "ROUNDS": 199, "FOOD": 2, "HUNGER_ROUNDS": 40, "LONGEST": 99,
            "OPPOSITE": {"NORTH": "SOUTH", "EAST": "WEST", "SOUTH": "NORTH", "WEST": "EAST"}
        }
    ),
    state=STATE_TYPE, observation=OBSERVATION_TYPE,
    result=types.Optional(types.List(types.Tuple((types.INTEGER,)), 4, True)),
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
        rt.EventInfo(name="Ate", type=ATE_TYPE, doc="Player {player}'s goose eats at {cell}.", secret=False),
        rt.EventInfo(name="Died", type=DIED_TYPE, doc="Player {player}'s goose dies: {cause}.", secret=False),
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
            name="Row", type=ROW_TYPE,
            doc="A row of the named table, with a column for each of its numbers and texts.",
            secret=False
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
            doc="Give this round's order. Turning back is allowed, and fatal.",
            listed=True, field_lines=(78,), domain_limits=(4,)
        ),
    ),
    secret_fields={"the state": ("orders",)},
    refusals=(),
    draws=(("head", CELL_TYPE), ("direction", DIRECTION_TYPE), ("cell", CELL_TYPE)),
    texts=("", "*", "<", ">", "@", "Geese", "^", "body", "food", "head", "length", "player", "score", "v"),
    hooks=("illegal", "failure", "sample", "display"),
    endings=("last_goose", "no_geese", "round_limit"),
    marked_lines=(), teams=((0,), (1,), (2,), (3,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    208: 0, 209: 7, 211: 0, 212: 53, 214: 0, 216: 47, 217: 49, 218: 50, 219: 51, 220: 53, 221: 51, 225: 67,
    227: 68, 229: 69, 230: 70, 232: 0, 233: 72, 235: 0, 236: 74, 238: 0, 240: 79, 241: 80, 243: 0, 245: 84,
    249: 85, 251: 0, 252: 88, 253: 89, 254: 90, 256: 0, 257: 93, 264: 0, 265: 96, 275: 0, 276: 99, 278: 100,
    280: 101, 282: 0, 286: 105, 287: 106, 289: 107, 290: 108, 291: 109, 292: 110, 297: 111, 298: 112,
    304: 113, 305: 114, 306: 115, 307: 116, 310: 117, 311: 118, 313: 0, 315: 122, 316: 123, 317: 124,
    318: 125, 319: 126, 320: 127, 321: 128, 322: 129, 323: 130, 324: 131, 327: 132, 328: 0, 329: 134,
    332: 135, 335: 136, 336: 137, 341: 138, 342: 139, 345: 140, 346: 141, 347: 142, 354: 143, 355: 120,
    357: 0, 359: 147, 360: 148, 362: 0, 364: 152, 366: 153, 370: 157, 372: 158, 376: 162, 378: 163, 382: 150,
    384: 0, 386: 167, 387: 168, 395: 169, 397: 0, 398: 172, 404: 173, 405: 174, 406: 175, 410: 176, 416: 178,
    419: 179, 422: 180, 424: 181, 438: 185, 444: 186, 446: 0, 464: 78, 466: 76, 468: 0, 470: 78, 475: 0,
    477: 72, 480: 0, 482: 72, 488: 0, 490: 72, 508: 0, 510: 72, 518: 0, 520: 76, 521: 78, 522: 76, 524: 0,
    526: 78, 527: 76, 531: 0, 533: 76, 535: 0, 537: 78, 538: 76, 541: 0, 543: 78, 545: 76
}
