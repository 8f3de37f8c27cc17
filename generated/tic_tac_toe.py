"""Tic-tac-toe: players take turns to mark a cell, and three marks in a line win.

Written by `rulelang compile` from tic_tac_toe.rule. Change the spec, not this file.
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


LINES: list[tuple[int, int, int]] = [
    (0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)
]


class State(rt.Machine):
    FIELDS = ("board", "mover", )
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

    def Mark_conditions_1(self, actor: int, cell: int) -> int:
        if self.board[cell] is not None:  # line 19
            return 1
        return 0

    def Mark_effect(self, actor: int, cell: int) -> None:
        """Mark an empty cell."""
        self.board[cell] = actor  # line 20
        self.mover = 1 - actor  # line 21

    def Mark_cell_domain(self, actor: int) -> Collection[int]:
        return range(9)  # line 18

    def has_line(self, player: int) -> bool:
        return any(self.board[a] == self.board[b] and self.board[b] == self.board[c] and self.board[c] == player for a, b, c in LINES)  # line 24

    def terminal(self) -> list[tuple[int]] | None:
        """A line wins."""
        if self.has_line(1 - self.mover):  # line 28
            return [(player != self.mover,) for player in range(2)]  # line 29
        if None not in self.board:  # line 33
            return [(0,), (0,)]  # line 34
        return None  # line 26

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.SQUARES, 3, 3, False, ''))  # line 37
        for cell, owner in enumerate(self.board):  # line 38
            if owner is not None:  # line 39
                self.emit(1, PieceEvent(cell % 3, cell // 3, ['X', 'O'][rt.some(owner)], owner, None, ''))  # line 40


State.ACTIONS = [
    rt.ActionRules(
        domains=[State.Mark_cell_domain],
        hard=[False],
        stages=[None, State.Mark_conditions_1],
        trial=None,
        effect=State.Mark_effect,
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
    '{"Interface":[1,"tic_tac_toe","Tic-tac-toe: players take turns to mark a cell, and three marks in a '
    'line win.","tic_tac_toe.rule","79eeedafdd73a6739e997a7dcb7ac99db36f0815684c63339a3bb4a87b1d36a9",2,2'
    '0000000,14,{"dict":[]},"{\\"LINES\\":[[0,1,2],[3,4,5],[6,7,8],[0,3,6],[1,4,7],[2,5,8],[0,4,8],[2,4,6]]'
    '}",{"Tuple":[[{"List":[{"Optional":[{"Int":[0,1,"Player"]}]},9,true]},{"Int":[0,1,"Player"]}],"the s'
    'tate",["board","mover"]]},{"Tuple":[[],"the observation",[]]},{"Optional":[{"List":[{"Tuple":[[{"Int'
    '":[-9223372036854775808,9223372036854775807,""]}],"",[]]},2,true]}]},[],[{"EventInfo":["Board",{"Tup'
    'le":[[{"Enum":["Tiling",["SQUARES","HEXAGONS","POINTS"]]},{"Int":[-9223372036854775808,9223372036854'
    '775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Simple":["Boolean"]},{"Simple":['
    '"Text"]}],"library event Board",["tiling","width","height","y_up","title"]]},"Starts a board. It is '
    'as large as what is put on it, and at least `width` by `height`.\\n\\nHEXAGONS has axial coordinates, '
    'and POINTS puts the pieces where lines cross.",false]},{"EventInfo":["Piece",{"Tuple":[[{"Int":[-922'
    '3372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Si'
    'mple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-9223372036854775808,9223'
    '372036854775807,""]}]},{"Simple":["Text"]}],"library event Piece",["x","y","glyph","owner","number",'
    '"name"]]},"Something on a cell. `glyph` is one or two characters; with none it is a disc.",false]}],'
    '[{"ActionInfo":["Mark",{"Tuple":[[{"Int":[0,8,""]}],"Mark",["cell"]]},"Mark an empty cell.",true,[18'
    '],[9]]}],{"dict":[]},[["the cell is taken",19]],[],["","O","X"],["display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    67: 10, 68: 12, 71: 2, 74: 14, 77: 19, 83: 20, 84: 21, 87: 18, 90: 24, 94: 28, 95: 29, 96: 33, 97: 34, 98: 26,
    101: 37, 102: 38, 103: 39, 104: 40,
}
