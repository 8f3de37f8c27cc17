"""Tic-tac-toe: players take turns to mark a cell, and three marks in a line win.

Written by `rulelang compile` from tic_tac_toe.rule. Change the spec, not this file.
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


LINES: list[tuple[int, int, int]] = [
    (0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)
]


class State(rt.Machine):
    FIELDS = ("board", "mover")
    __slots__ = FIELDS

    board: list[int | None]
    mover: int

    def copy_to(self, other: "State") -> None:
        other.board = self.board.copy()
        other.mover = self.mover

    def setup(self) -> None:
        self.board = [None for _ in range(9)]  # line 10
        self.mover = 0  # line 12

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 2

    def turn(self) -> set[int]:
        return {self.mover}  # line 14

    def round_number(self) -> int:
        total = 0  # line 16
        for item in self.board:
            total += item is None
        return (9 - total) // 2 + 1

    def Mark_conditions_1(self, actor: int, cell: int) -> int:
        if self.board[cell] is not None:  # line 21
            return 1
        return 0

    def Mark_effect(self, actor: int, cell: int) -> None:
        """Mark an empty cell."""
        self.board[cell] = actor  # line 22
        self.mover = 1 - actor  # line 23

    def has_line(self, player: int) -> bool:
        found = False  # line 26
        for a, b, c in LINES:
            if self.board[a] == self.board[b] and self.board[b] == self.board[c] and self.board[c] == player:
                found = True
                break
        return found

    def terminal(self) -> list[tuple[int]] | None:
        """Three marks in a row, a column or a diagonal win, and score 1."""
        if self.has_line(1 - self.mover):  # line 30
            self.note_ending(0)
            items: list[tuple[int]] = []  # line 31
            for player in range(2):
                items.append((player != self.mover,))
            return items
        if None not in self.board:  # line 35
            self.note_ending(1)
            return [(0,), (0,)]  # line 36
        return None  # line 28

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(  # line 42
            0,
            BoardEvent(Tiling.SQUARES, 3, 3, False, "", "abc", Paint.LIGHT, False, False, 0, None)
        )
        counter: int = 0  # line 43
        for owner in self.board:
            cell = counter
            counter += 1
            if owner is not None:  # line 44
                value: str = ["X", "O"][rt.some(owner)]  # line 45
                self.burn(len([]) * 2 // 32)
                piece: PieceEvent = PieceEvent(
                    cell % 3, cell // 3, value, owner, None, "", None, 0, None, "", 0.0, "", False, "", []
                )
                self.burn(
                    (1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4
                )
                self.emit(1, piece)

    def Mark_validate(self, actor: int, known: int, cell: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 20
            return 0
        refusal = self.Mark_conditions_1(actor, cell)  # line 18
        if refusal != 0:
            return refusal
        return 0

    def Mark_cell_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 20
        for cell in range(9):
            values.append(cell)
        return values

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 14
        self.Mark_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 14
        mark_find = self.Mark_find(actor)
        if mark_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 14
        mark_candidates = self.Mark_count(actor)
        candidates = mark_candidates
        for _attempt in range(min(candidates, 5000000)):
            number = self.run.policy.below(candidates)
            if number < mark_candidates:
                mark_attempt = self.Mark_attempt(actor, number)
                if mark_attempt:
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
        for _attempt in range(200):  # line 14
            kind = self.run.policy.below(1)
            if kind == 0:
                mark_guess = self.Mark_guess(actor)
                if mark_guess:
                    return True
        return False

    def Mark_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(9)  # line 18
        for cell in range(9):  # line 20
            if self.Mark_conditions_1(actor, cell) != 0:  # line 18
                continue
            self.offer(0, (cell,))

    def Mark_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for cell in range(9):  # line 20
            self.count_tries(1)  # line 18
            if self.Mark_conditions_1(actor, cell) != 0:
                continue
            return True
        return False

    def Mark_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 9  # line 18

    def Mark_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        cell = range(9)[number]  # line 20
        if self.Mark_conditions_1(actor, cell) != 0:  # line 18
            return False
        self.pick(0, (cell,))
        return True

    def Mark_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        number = self.run.policy.below(9)  # line 20
        cell = range(9)[number]
        if self.Mark_conditions_1(actor, cell) != 0:  # line 18
            return False
        self.pick(0, (cell,))
        return True


State.MOVES = rt.Moves(
    actions=[
        rt.ActionFunctions(
            validate=State.Mark_validate,
            trial=None,
            choices=[
                State.Mark_cell_choices,
            ],
            effect=State.Mark_effect,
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
    (types.List(types.Optional(types.Int(0, 1, "Player")), 9, True), types.Int(0, 1, "Player")),
    "the state", ("board", "mover")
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
MARK_TYPE = types.Tuple((types.Int(0, 8),), "Mark", ("cell",))
PART_TYPE = types.Tuple((types.Int(0, 8),), "part", ("cell",))

INTERFACE = rt.Interface(
    version=2, name="tic_tac_toe",
    doc=("Tic-tac-toe: players take turns to mark a cell, and three marks in a line " "win."),
    file="tic_tac_toe.rule",
    fingerprint="af87282cf056c173e4d0284139b79845c88dd615ad09e341e63ab173e38b738c",
    players=2, fuel=20000000, turn_line=14, options={},
    constants=rt.as_json(
        {"LINES": [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]]}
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
            name="Piece", type=PIECE_TYPE,
            doc=("Something on a cell. `glyph` is one or two characters; with none it is a " "disc."),
            secret=False
        )
    ),
    actions=(
        rt.ActionInfo(
            name="Mark", type=MARK_TYPE, doc="Mark an empty cell.", listed=True, field_lines=(20,),
            domain_limits=(9,)
        ),
    ),
    secret_fields={},
    refusals=(("the cell is taken", 21),),
    draws=(),
    texts=("", "O", "X", "a1", "abc", "b1", "b2", "c1", "c3"),
    hooks=("display",), endings=("line", "full_board"), marked_lines=(), teams=((0,), (1,)), has_round=True,
    notation=rt.Notation(
        names={},
        spellings={
            "Mark": (
                rt.Texts(type=PART_TYPE, texts=("a", "b", "c", "a", "b", "c", "a", "b", "c")),
                rt.Texts(type=PART_TYPE, texts=("1", "1", "1", "2", "2", "2", "3", "3", "3"))
            )
        },
        forms={}
    ),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    93: 0, 94: 10, 95: 12, 97: 0, 98: 2, 100: 0, 101: 14, 103: 0, 104: 16, 109: 0, 110: 21, 112: 0, 116: 22,
    117: 23, 119: 0, 120: 26, 127: 0, 129: 30, 131: 31, 135: 35, 137: 36, 138: 28, 140: 0, 141: 42, 145: 43,
    149: 44, 150: 45, 160: 0, 162: 20, 164: 18, 169: 0, 171: 20, 176: 0, 178: 14, 181: 0, 183: 14, 189: 0,
    191: 14, 209: 0, 211: 14, 219: 0, 221: 18, 222: 20, 223: 18, 227: 0, 229: 20, 230: 18, 236: 0, 238: 18,
    240: 0, 242: 20, 243: 18, 248: 0, 250: 20, 252: 18
}
