"""Connect Four: players take turns to drop a disc into a column, and four in a line wins.

Written by `rulelang compile` from connect_four.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from collections.abc import Collection
from enum import IntEnum
from typing import Any, NamedTuple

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
    """

    tiling: Tiling
    width: int
    height: int
    y_up: bool
    title: str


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
    FIELDS = ("board", "height", "mover", "winner", )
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

    def Drop_conditions_1(self, actor: int, column: int) -> int:
        if not (self.height[column] < ROWS):  # line 23
            return 1
        return 0

    def Drop_effect(self, actor: int, column: int) -> None:
        """Drop a disc into a column that has room."""
        self.burn(310)  # line 20
        row = self.height[column]  # line 24
        self.board[column][rt.index(row, 6)] = actor  # line 25
        self.height[column] = rt.narrow(self.height[column] + 1, 0, 6)  # line 26
        if any(rt.i64(self.run_(column, row, dx, dy) + self.run_(column, row, -dx, -dy)) >= 3 for dx, dy in LINES):  # line 27
            self.winner = actor  # line 28
        self.mover = 1 - actor  # line 29

    def Drop_column_domain(self, actor: int) -> Collection[int]:
        return range(7)  # line 22

    def run_(self, x: int, y: int, dx: int, dy: int) -> int:
        """How many of the mover's discs follow (x, y) in one direction, up to three."""
        for step in range(1, 4):  # line 33
            cx = rt.i64(x + rt.i64(step * dx))  # line 34
            cy = rt.i64(y + rt.i64(step * dy))  # line 35
            if not (0 <= cx < COLUMNS and 0 <= cy < ROWS) or self.board[cx][cy] != self.mover:  # line 36
                return step - 1  # line 37
        return 3  # line 38

    def terminal(self) -> list[tuple[int]] | None:
        """Four in a line wins."""
        if self.winner is not None:  # line 42
            return [(1 if player == self.winner else 0,) for player in range(2)]  # line 43
        if all(h == ROWS for h in self.height):  # line 47
            return [(0,), (0,)]  # line 48
        return None  # line 40

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.SQUARES, COLUMNS, ROWS, True, ''))  # line 51
        for column in range(COLUMNS):  # line 52
            for row in range(self.height[column]):  # line 53
                self.emit(1, PieceEvent(column, row, '', self.board[column][row], None, ''))  # line 54


State.ACTIONS = [
    rt.ActionRules(
        domains=[State.Drop_column_domain],
        hard=[False],
        stages=[None, State.Drop_conditions_1],
        trial=None,
        effect=State.Drop_effect,
        prefix=0,
        listed=True,
    ),
]

ENTRY_POINTS: dict[str, Any] = {
    "setup": State.setup,
    "turn": State.turn,
    "terminal": State.terminal,
    "observe": State.observe,
    "display": State.display,
}

VISIBILITY: dict[tuple[str, str], Any] = {
}

CLASSES: dict[str, Any] = {
    'the observation': ObservationFields,
    'Tiling': Tiling,
    'library event Board': BoardEvent,
    'library event Piece': PieceEvent,
}

INTERFACE = (
    '{"Interface":[1,"connect_four","Connect Four: players take turns to drop a disc into a column, and f'
    'our in a line wins.","connect_four.rule","11350b33a0dfe302a5214f1b28eff8b0541aa211b9ad6d0c68743cf91b'
    '44d7cd",2,20000000,18,{"dict":[["COLUMNS",7],["ROWS",6]]},"{\\"COLUMNS\\":7,\\"ROWS\\":6,\\"LINES\\":[[1,0'
    '],[0,1],[1,1],[1,-1]]}",{"Tuple":[[{"List":[{"List":[{"Optional":[{"Int":[0,1,"Player"]}]},6,true]},'
    '7,true]},{"List":[{"Int":[0,6,""]},7,true]},{"Int":[0,1,"Player"]},{"Optional":[{"Int":[0,1,"Player"'
    ']}]}],"the state",["board","height","mover","winner"]]},{"Tuple":[[],"the observation",[]]},{"Option'
    'al":[{"List":[{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]}],"",[]]},2,true]}]},['
    '],[{"EventInfo":["Board",{"Tuple":[[{"Enum":["Tiling",["SQUARES","HEXAGONS","POINTS"]]},{"Int":[-922'
    '3372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Si'
    'mple":["Boolean"]},{"Simple":["Text"]}],"library event Board",["tiling","width","height","y_up","tit'
    'le"]]},"Starts a board. It is as large as what is put on it, and at least `width` by `height`.\\n\\nHE'
    'XAGONS has axial coordinates, and POINTS puts the pieces where lines cross.",false]},{"EventInfo":["'
    'Piece",{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808'
    ',9223372036854775807,""]},{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":[{"I'
    'nt":[-9223372036854775808,9223372036854775807,""]}]},{"Simple":["Text"]}],"library event Piece",["x"'
    ',"y","glyph","owner","number","name"]]},"Something on a cell. `glyph` is one or two characters; with'
    ' none it is a disc.",false]}],[{"ActionInfo":["Drop",{"Tuple":[[{"Int":[0,6,""]}],"Drop",["column"]]'
    '},"Drop a disc into a column that has room.",true,[22],[7]]}],{"dict":[]},[["the column is full",23]'
    '],[],[""],["display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    71: 12, 72: 14, 73: 15, 74: 16, 77: 2, 80: 18, 83: 23, 89: 20, 90: 24, 91: 25, 92: 26, 93: 27, 94: 28, 95: 29,
    98: 22, 102: 33, 103: 34, 104: 35, 105: 36, 106: 37, 107: 38, 111: 42, 112: 43, 113: 47, 114: 48, 115: 40,
    118: 51, 119: 52, 120: 53, 121: 54,
}
