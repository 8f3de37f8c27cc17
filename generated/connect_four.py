"""Connect Four: players take turns to drop a disc into a column, and four in a line wins.

Written by `rulelang compile` from connect_four.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from enum import IntEnum
from typing import Any, NamedTuple

from rulelang.ir import types
from rulelang.runtime import support as rt


class ObservationFields(NamedTuple):
    pass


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


ROWS: int = 6
LINES: list[tuple[int, int]] = [(1, 0), (0, 1), (1, 1), (1, -1)]
COLUMNS: int = 7


class State(rt.Machine):
    FIELDS = ("board", "height", "mover", "winner")
    __slots__ = FIELDS

    board: list[list[int | None]]
    height: list[int]
    mover: int
    winner: int | None

    def copy_to(self, other: "State") -> None:
        other.board = [_0.copy() for _0 in self.board]
        other.height = self.height.copy()
        other.mover = self.mover
        other.winner = self.winner

    def setup(self) -> None:
        self.board = [[None for _ in range(6)] for _ in range(7)]  # line 12
        self.height = ([0] * 7)  # line 14
        self.mover = 0  # line 15
        self.winner = None  # line 16

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 2

    def turn(self) -> set[int]:
        return {self.mover}  # line 18

    def round_number(self) -> int:
        total = 0  # line 20
        for item in self.height:
            total += item
        return total // 2 + 1

    def Drop_conditions_1(self, actor: int, column: int) -> int:
        if self.height[column] >= ROWS:  # line 25
            return 1
        return 0

    def Drop_effect(self, actor: int, column: int) -> None:
        """Drop a disc into a column that has room."""
        self.burn(310)  # line 22
        row = self.height[column]  # line 26
        self.board[column][rt.index(row, 6)] = actor  # line 27
        self.height[column] = rt.narrow(self.height[column] + 1, 0, 6)  # line 28
        found = False  # line 29
        for dx, dy in LINES:
            if rt.i64(self.run_(column, row, dx, dy) + self.run_(column, row, -dx, -dy)) >= 3:
                found = True
                break
        if found:
            self.winner = actor  # line 30
        self.mover = 1 - actor  # line 31

    def run_(self, x: int, y: int, dx: int, dy: int) -> int:
        """How many of the mover's discs follow (x, y) in one direction, up to three."""
        for step in range(1, 4):  # line 35
            cx = rt.i64(x + rt.i64(step * dx))  # line 36
            cy = rt.i64(y + rt.i64(step * dy))  # line 37
            if not (0 <= cx < COLUMNS and 0 <= cy < ROWS) or self.board[cx][cy] != self.mover:  # line 38
                return step - 1  # line 39
        return 3  # line 40

    def terminal(self) -> list[tuple[int]] | None:
        """Four discs in a row, a column or a diagonal win, and score 1."""
        if self.winner is not None:  # line 44
            self.note_ending(0)
            items: list[tuple[int]] = []  # line 45
            for player in range(2):
                items.append((1 if player == self.winner else 0,))
            return items
        holds = True  # line 49
        for h in self.height:
            if h != ROWS:
                holds = False
                break
        if holds:
            self.note_ending(1)
            return [(0,), (0,)]  # line 50
        return None  # line 42

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(  # line 53
            0,
            BoardEvent(
                Tiling.SQUARES, COLUMNS, ROWS, True, "", "", Paint.LIGHT, False, False, 0, None
            )
        )
        for column in range(COLUMNS):  # line 54
            for row in range(self.height[column]):  # line 55
                self.burn(len([]) * 2 // 32)  # line 56
                piece: PieceEvent = PieceEvent(
                    column, row, "", self.board[column][row], None, "", None, 0, None, "", 0.0, "", False, "",
                    []
                )
                self.burn(
                    (1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4
                )
                self.emit(1, piece)

    def Drop_validate(self, actor: int, known: int, column: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 24
            return 0
        refusal = self.Drop_conditions_1(actor, column)  # line 22
        if refusal != 0:
            return refusal
        return 0

    def Drop_column_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 24
        for column in range(7):
            values.append(column)
        return values

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 18
        self.Drop_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 18
        drop_find = self.Drop_find(actor)
        if drop_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 18
        drop_candidates = self.Drop_count(actor)
        candidates = drop_candidates
        for _attempt in range(min(candidates, 5000000)):
            number = self.run.policy.below(candidates)
            if number < drop_candidates:
                drop_attempt = self.Drop_attempt(actor, number)
                if drop_attempt:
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
        for _attempt in range(200):  # line 18
            kind = self.run.policy.below(1)
            if kind == 0:
                drop_guess = self.Drop_guess(actor)
                if drop_guess:
                    return True
        return False

    def Drop_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(7)  # line 22
        for column in range(7):  # line 24
            if self.Drop_conditions_1(actor, column) != 0:  # line 22
                continue
            self.offer(0, (column,))

    def Drop_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for column in range(7):  # line 24
            self.count_tries(1)  # line 22
            if self.Drop_conditions_1(actor, column) != 0:
                continue
            return True
        return False

    def Drop_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 7  # line 22

    def Drop_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        column = range(7)[number]  # line 24
        if self.Drop_conditions_1(actor, column) != 0:  # line 22
            return False
        self.pick(0, (column,))
        return True

    def Drop_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        number = self.run.policy.below(7)  # line 24
        column = range(7)[number]
        if self.Drop_conditions_1(actor, column) != 0:  # line 22
            return False
        self.pick(0, (column,))
        return True


State.MOVES = rt.Moves(
    actions=[
        rt.ActionFunctions(
            validate=State.Drop_validate,
            trial=None,
            choices=[
                State.Drop_column_choices,
            ],
            effect=State.Drop_effect,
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
    "display": State.display,
}

VISIBILITY: dict[tuple[str, str], Any] = {
}

CLASSES: dict[str, Any] = {
    "the observation": ObservationFields,
    "Tiling": Tiling,
    "Paint": Paint,
    "library event Board": BoardEvent,
    "library event Piece": PieceEvent,
}

STATE_TYPE = types.Tuple(
    (
        types.List(types.List(types.Optional(types.Int(0, 1, "Player")), 6, True), 7, True),
        types.List(types.Int(0, 6), 7, True),
        types.Int(0, 1, "Player"),
        types.Optional(types.Int(0, 1, "Player"))
    ),
    "the state",
    ("board", "height", "mover", "winner")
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
DROP_TYPE = types.Tuple((types.Int(0, 6),), "Drop", ("column",))

INTERFACE = rt.Interface(
    version=2, name="connect_four",
    doc=("Connect Four: players take turns to drop a disc into a column, and four in a " "line wins."),
    file="connect_four.rule",
    fingerprint="8cc609c0c58babc9f7fb7765cfa19cf9377b9a2137f0e431da7e3cea27a6fe5a",
    players=2, fuel=20000000, turn_line=18, options={"COLUMNS": 7, "ROWS": 6},
    constants=rt.as_json({"COLUMNS": 7, "ROWS": 6, "LINES": [[1, 0], [0, 1], [1, 1], [1, -1]]}),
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
            name="Piece", type=PIECE_TYPE,
            doc=("Something on a cell. `glyph` is one or two characters; with none it is a " "disc."),
            secret=False
        )
    ),
    actions=(
        rt.ActionInfo(
            name="Drop", type=DROP_TYPE,
            doc="Drop a disc into a column that has room.",
            listed=True, field_lines=(24,), domain_limits=(7,)
        ),
    ),
    secret_fields={},
    refusals=(("the column is full", 25),),
    draws=(), texts=("",), hooks=("display",), endings=("line", "full_board"), marked_lines=(),
    teams=((0,), (1,)), has_round=True,
    notation=rt.Notation(names={}, spellings={}, forms={}),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    97: 0, 98: 12, 99: 14, 100: 15, 101: 16, 103: 0, 104: 2, 106: 0, 107: 18, 109: 0, 110: 20, 115: 0,
    116: 25, 118: 0, 122: 22, 123: 26, 124: 27, 125: 28, 126: 29, 132: 30, 133: 31, 135: 0, 137: 35, 138: 36,
    139: 37, 140: 38, 141: 39, 142: 40, 144: 0, 146: 44, 148: 45, 152: 49, 159: 50, 160: 42, 162: 0, 163: 53,
    169: 54, 170: 55, 171: 56, 181: 0, 183: 24, 185: 22, 190: 0, 192: 24, 197: 0, 199: 18, 202: 0, 204: 18,
    210: 0, 212: 18, 230: 0, 232: 18, 240: 0, 242: 22, 243: 24, 244: 22, 248: 0, 250: 24, 251: 22, 257: 0,
    259: 22, 261: 0, 263: 24, 264: 22, 269: 0, 271: 24, 273: 22
}
