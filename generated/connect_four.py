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


class PieceEvent(NamedTuple):
    """Something on a cell. `glyph` is one or two characters; with none it is a disc."""

    x: int
    y: int
    glyph: str
    owner: int | None
    number: int | None
    name: str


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
        self.emit(0, BoardEvent(Tiling.SQUARES, COLUMNS, ROWS, True, "", ""))  # line 53
        for column in range(COLUMNS):  # line 54
            for row in range(self.height[column]):  # line 55
                self.emit(1, PieceEvent(column, row, "", self.board[column][row], None, ""))  # line 56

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
BOARD_TYPE = types.Tuple(
    (TILING_TYPE, types.INTEGER, types.INTEGER, types.BOOLEAN, types.TEXT, types.TEXT),
    "library event Board",
    ("tiling", "width", "height", "y_up", "title", "letters")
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
DROP_TYPE = types.Tuple((types.Int(0, 6),), "Drop", ("column",))

INTERFACE = rt.Interface(
    version=2, name="connect_four",
    doc=("Connect Four: players take turns to drop a disc into a column, and four in a " "line wins."),
    file="connect_four.rule",
    fingerprint="9d5d1fdb833cafea08e268daf5b90df99f9dbb9de4d99f8c48b933317fe2c23e",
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
    72: 0, 73: 12, 74: 14, 75: 15, 76: 16, 78: 0, 79: 2, 81: 0, 82: 18, 84: 0, 85: 20, 90: 0, 91: 25, 93: 0,
    97: 22, 98: 26, 99: 27, 100: 28, 101: 29, 107: 30, 108: 31, 110: 0, 112: 35, 113: 36, 114: 37, 115: 38,
    116: 39, 117: 40, 119: 0, 121: 44, 123: 45, 127: 49, 134: 50, 135: 42, 137: 0, 138: 53, 139: 54, 140: 55,
    141: 56, 143: 0, 145: 24, 147: 22, 152: 0, 154: 24, 159: 0, 161: 18, 164: 0, 166: 18, 172: 0, 174: 18,
    192: 0, 194: 18, 202: 0, 204: 22, 205: 24, 206: 22, 210: 0, 212: 24, 213: 22, 219: 0, 221: 22, 223: 0,
    225: 24, 226: 22, 231: 0, 233: 24, 235: 22
}
