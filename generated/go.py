"""Go under Tromp-Taylor scoring, with positional superko and no suicide. Player 0 is Black.

Written by `rulelang compile` from go.rule. Change the spec, not this file.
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


class ObservationFields(NamedTuple):
    pass


class CapturedEvent(NamedTuple):
    """Player {player} captures {count} stones."""

    player: int
    count_: int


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


class ScoreEvent(NamedTuple):
    """How a player stands now, for a chart."""

    owner: int
    value: float


class PieceEvent(NamedTuple):
    """Something on a cell. `glyph` is one or two characters; with none it is a disc."""

    x: int
    y: int
    glyph: str
    owner: int | None
    number: int | None
    name: str


EVERY_CELL: list[Cell] = [Cell(_0, _1) for _0 in range(19) for _1 in range(19)]
MAX_MOVES: int = 722
KOMI: float = 7.5
SIZE: int = 19
WIDTH: int = 19
HEIGHT: int = 19
ORTHOGONAL: list[tuple[int, int]] = [(0, -1), (1, 0), (0, 1), (-1, 0)]


class State(rt.Machine):
    FIELDS = ("stones", "empty", "mover", "moves", "passes", "positions", )
    __slots__ = FIELDS

    stones: list[set[Cell]]
    empty: set[Cell]
    mover: int
    moves: int
    passes: int
    positions: set[int]

    def copy_to(self, other: "State") -> None:
        other.stones = [_0.copy() for _0 in self.stones]
        other.empty = self.empty.copy()
        other.mover = self.mover
        other.moves = self.moves
        other.passes = self.passes
        other.positions = self.positions.copy()

    def setup(self) -> None:
        self.stones = [set(), set()]  # line 16
        self.empty = set()  # line 17
        self.mover = 0  # line 18
        self.moves = 0  # line 19
        self.passes = 0  # line 20
        self.positions = set()  # line 22
        self.empty = set(self.paced(EVERY_CELL, 9))  # line 17

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 2

    def turn(self) -> set[int]:
        return {self.mover}  # line 30

    def Place_conditions_2(self, actor: int, x: int, y: int) -> int:
        point: Cell = Cell(x, y)  # line 36
        if point not in self.empty:  # line 37
            return 1
        return 0

    def Place_effect(self, actor: int, x: int, y: int) -> int:
        """Put a stone on an empty point, and remove the opposing groups that it leaves without a liberty."""
        point: Cell = Cell(x, y)  # line 36
        rt.remove(self.empty, point)  # line 38
        self.stones[actor].add(point)  # line 39
        for neighbor in self.paced(self.neighbors(point), 122):  # line 40
            if neighbor in self.stones[1 - actor] and not self.has_liberty(neighbor, 1 - actor):  # line 41
                group: set[Cell] = self.region(neighbor, self.stones[1 - actor])  # line 42
                self.stones[1 - actor] = self.stones[1 - actor] - group  # line 43
                self.empty = self.empty | group  # line 44
                self.emit(1, CapturedEvent(actor, len(group)))  # line 45
        position = rt.hashed(self.stones)  # line 46
        rt.add(self.positions, position, 722)  # line 47
        self.passes = 0  # line 48
        self.end_move()  # line 49
        if not self.has_liberty(point, actor):  # line 50
            return 2
        if position in self.old.positions:  # line 51
            return 3
        return 0

    def Place_x_domain(self, actor: int) -> Collection[int]:
        return range(19)  # line 34

    def Place_y_domain(self, actor: int, x: int) -> Collection[int]:
        return range(19)  # line 35

    def Pass_effect(self, actor: int) -> None:
        """Leave the board as it is."""
        self.passes = rt.narrow(self.passes + 1, 0, 2)  # line 55
        self.end_move()  # line 56

    def end_move(self) -> None:
        self.moves = rt.narrow(self.moves + 1, 0, 722)  # line 59
        self.mover = 1 - self.mover  # line 60

    def has_liberty(self, stone: Cell, owner: int) -> bool:
        """Whether the stone's group lies next to an empty point."""
        return self.touches(stone, self.stones[owner], self.empty)  # line 64

    def area(self, player: int) -> int:
        """The player's stones, and the empty points that reach no stone of the other colour and some of theirs."""
        total: int = len(self.stones[player])  # line 68
        unseen: set[Cell] = self.empty.copy()  # line 69
        while unseen:  # line 70
            self.burn(100)  # line 70
            point: Cell = rt.least(self.paced(sorted(unseen), 9))  # line 71
            space: set[Cell] = self.region(point, self.empty)  # line 72
            unseen = unseen - space  # line 73
            if self.touches(point, self.empty, self.stones[player]) and not self.touches(point, self.empty, self.stones[1 - player]):  # line 74
                total = rt.i64(total + len(space))  # line 75
        return total  # line 76

    def terminal(self) -> list[tuple[float]] | None:
        """After two passes in a row, or at the move limit, each player scores their area, and White the komi too."""
        if self.passes == 2 or self.moves == MAX_MOVES:  # line 80
            return [(float(self.area(0)),), (rt.finite(float(self.area(1)) + KOMI),)]  # line 81
        return None  # line 78

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.POINTS, SIZE, SIZE, True, ''))  # line 84
        for player in range(2):  # line 85
            self.emit(3, ScoreEvent(player, rt.finite(float(self.area(player)) + KOMI * float(player))))  # line 86
            for stone in self.paced(sorted(self.stones[player]), 14):  # line 87
                self.emit(2, PieceEvent(stone.x, stone.y, '', player, None, ''))  # line 88

    def on_grid(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and 0 <= y < HEIGHT

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells that share a side with it, in the order of ORTHOGONAL."""
        return [Cell(rt.narrow(cell.x + dx, 0, 18), rt.narrow(cell.y + dy, 0, 18)) for dx, dy in ORTHOGONAL if self.on_grid(cell.x + dx, cell.y + dy)]

    def region(self, start: Cell, within: set[Cell]) -> set[Cell]:
        """`start`, and the cells of `within` that it reaches by steps between neighbors."""
        found: set[Cell] = {start}
        frontier: list[Cell] = [start]
        while frontier:
            self.burn(116)
            for cell in self.neighbors(rt.pop(frontier)):
                if cell in within and cell not in found:
                    found.add(cell)
                    rt.append(frontier, cell, 100000)
        return found

    def touches(self, start: Cell, within: set[Cell], goals: set[Cell]) -> bool:
        """Whether `region(start, within)` has a neighbor among the goals. It stops at the first."""
        found: set[Cell] = {start}
        frontier: list[Cell] = [start]
        while frontier:
            self.burn(120)
            for cell in self.neighbors(rt.pop(frontier)):
                if cell in goals:
                    return True
                if cell in within and cell not in found:
                    found.add(cell)
                    rt.append(frontier, cell, 100000)
        return False


State.ACTIONS = [
    rt.ActionRules(
        domains=[State.Place_x_domain, State.Place_y_domain],
        hard=[False, False],
        stages=[None, None, State.Place_conditions_2],
        effect=State.Place_effect,
        prefix=0,
        ensures=True,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[None],
        effect=State.Pass_effect,
        prefix=0,
        ensures=False,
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
    'Cell': Cell,
    'the observation': ObservationFields,
    'event Captured': CapturedEvent,
    'Tiling': Tiling,
    'library event Board': BoardEvent,
    'library event Score': ScoreEvent,
    'library event Piece': PieceEvent,
}

INTERFACE = (
    '{"Interface":[1,"go","Go under Tromp-Taylor scoring, with positional superko and no suicide. Player '
    '0 is Black.","go.rule","618fdfd3ea982a1cf2f6f369bb024e860e3eeec4442d239367cf7791eea35655",2,20000000'
    ',30,{"dict":[["SIZE",19],["KOMI",7.5]]},{"Tuple":[[{"List":[{"Set":[{"Tuple":[[{"Int":[0,18,""]},{"I'
    'nt":[0,18,""]}],"Cell",["x","y"]]},361]},2,true]},{"Set":[{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,'
    '""]}],"Cell",["x","y"]]},361]},{"Int":[0,1,"Player"]},{"Int":[0,722,""]},{"Int":[0,2,""]},{"Set":[{"'
    'Int":[-9223372036854775808,9223372036854775807,""]},722]}],"the state",["stones","empty","mover","mo'
    'ves","passes","positions"]]},{"Tuple":[[],"the observation",[]]},{"Optional":[{"List":[{"Tuple":[[{"'
    'Simple":["Real"]}],"",[]]},2,true]}]},[],[{"EventInfo":["Board",{"Tuple":[[{"Enum":["Tiling",["SQUAR'
    'ES","HEXAGONS","POINTS"]]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036'
    '854775808,9223372036854775807,""]},{"Simple":["Boolean"]},{"Simple":["Text"]}],"library event Board"'
    ',["tiling","width","height","y_up","title"]]},"Starts a board. It is as large as what is put on it, '
    'and at least `width` by `height`.\\n\\nHEXAGONS has axial coordinates, and POINTS puts the pieces wher'
    'e lines cross.",false]},{"EventInfo":["Captured",{"Tuple":[[{"Int":[0,1,"Player"]},{"Int":[-92233720'
    '36854775808,9223372036854775807,""]}],"event Captured",["player","count"]]},"Player {player} capture'
    's {count} stones.",false]},{"EventInfo":["Piece",{"Tuple":[[{"Int":[-9223372036854775808,92233720368'
    '54775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Simple":["Text"]},{"Optional":'
    '[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-9223372036854775808,9223372036854775807,""]}]},{"Sim'
    'ple":["Text"]}],"library event Piece",["x","y","glyph","owner","number","name"]]},"Something on a ce'
    'll. `glyph` is one or two characters; with none it is a disc.",false]},{"EventInfo":["Score",{"Tuple'
    '":[[{"Int":[0,1,"Player"]},{"Simple":["Real"]}],"library event Score",["owner","value"]]},"How a pla'
    'yer stands now, for a chart.",false]}],[{"ActionInfo":["Place",{"Tuple":[[{"Int":[0,18,""]},{"Int":['
    '0,18,""]}],"Place",["x","y"]]},"Put a stone on an empty point, and remove the opposing groups that i'
    't leaves without a liberty.",true,[34,35]]},{"ActionInfo":["Pass",{"Tuple":[[],"Pass",[]]},"Leave th'
    'e board as it is.",true,[]]}],{"dict":[]},[["the point is taken",37],["suicide is not allowed",50],['
    '"the board would repeat an earlier one",51]],[],[""],["display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    100: 16, 101: 17, 102: 18, 103: 19, 104: 20, 105: 22, 106: 17, 109: 2, 112: 30, 115: 36, 116: 37, 122: 36,
    123: 38, 124: 39, 125: 40, 126: 41, 127: 42, 128: 43, 129: 44, 130: 45, 131: 46, 132: 47, 133: 48, 134: 49,
    135: 50, 137: 51, 142: 34, 145: 35, 149: 55, 150: 56, 153: 59, 154: 60, 158: 64, 162: 68, 163: 69, 164: 70,
    165: 70, 166: 71, 167: 72, 168: 73, 169: 74, 170: 75, 171: 76, 175: 80, 176: 81, 177: 78, 180: 84, 181: 85,
    182: 86, 183: 87, 184: 88,
}
