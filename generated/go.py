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
KOMI: float = 7.5
MAX_MOVES: int = 722
SIZE: int = 19
WIDTH: int = 19
HEIGHT: int = 19
ORTHOGONAL: list[tuple[int, int]] = [(0, -1), (1, 0), (0, 1), (-1, 0)]


class State(rt.Machine):
    FIELDS = ("stones", "empty", "mover", "moves", "passes", "position", "positions", )
    __slots__ = FIELDS

    stones: list[set[Cell]]
    empty: set[Cell]
    mover: int
    moves: int
    passes: int
    position: int
    positions: set[int]

    def copy_to(self, other: "State") -> None:
        other.stones = [_0.copy() for _0 in self.stones]
        other.empty = self.empty.copy()
        other.mover = self.mover
        other.moves = self.moves
        other.passes = self.passes
        other.position = self.position
        other.positions = self.positions.copy()

    def setup(self) -> None:
        self.stones = [set(), set()]  # line 16
        self.empty = set()  # line 17
        self.mover = 0  # line 18
        self.moves = 0  # line 19
        self.passes = 0  # line 20
        self.position = 0  # line 22
        self.positions = set()  # line 24
        self.empty = set(self.paced(EVERY_CELL, 9))  # line 17

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 2

    def turn(self) -> set[int]:
        return {self.mover}  # line 32

    def Place_conditions_2(self, actor: int, x: int, y: int) -> int:
        point: Cell = Cell(x, y)  # line 38
        if point not in self.empty:  # line 39
            return 1
        return 0

    def Place_trial(self, actor: int, x: int, y: int) -> int:
        point: Cell = Cell(x, y)  # line 38
        rt.remove(self.empty, point)  # line 40
        self.stones[actor].add(point)  # line 41
        self.position = self.position ^ rt.hashed((point, actor))  # line 42
        for neighbor in self.paced(self.neighbors(point), 145):  # line 43
            if neighbor in self.stones[1 - actor] and not self.has_liberty(neighbor, 1 - actor):  # line 44
                group: set[Cell] = self.region(neighbor, self.stones[1 - actor])  # line 45
                self.stones[1 - actor] = self.stones[1 - actor] - group  # line 46
                self.empty = self.empty | group  # line 47
                for stone in self.paced(sorted(group), 16):  # line 48
                    self.position = self.position ^ rt.hashed((stone, 1 - actor))  # line 49
        if not self.has_liberty(point, actor):  # line 54
            return 2
        if self.position in self.old.positions:  # line 55
            return 3
        return 0

    def Place_effect(self, actor: int, x: int, y: int) -> None:
        """Put a stone on an empty point, and remove the opposing groups that it leaves without a liberty."""
        point: Cell = Cell(x, y)  # line 38
        rt.remove(self.empty, point)  # line 40
        self.stones[actor].add(point)  # line 41
        self.position = self.position ^ rt.hashed((point, actor))  # line 42
        for neighbor in self.paced(self.neighbors(point), 146):  # line 43
            if neighbor in self.stones[1 - actor] and not self.has_liberty(neighbor, 1 - actor):  # line 44
                group: set[Cell] = self.region(neighbor, self.stones[1 - actor])  # line 45
                self.stones[1 - actor] = self.stones[1 - actor] - group  # line 46
                self.empty = self.empty | group  # line 47
                for stone in self.paced(sorted(group), 16):  # line 48
                    self.position = self.position ^ rt.hashed((stone, 1 - actor))  # line 49
                self.emit(1, CapturedEvent(actor, len(group)))  # line 50
        rt.add(self.positions, self.position, 722)  # line 51
        self.passes = 0  # line 52
        self.end_move()  # line 53

    def Place_x_domain(self, actor: int) -> Collection[int]:
        return range(19)  # line 36

    def Place_y_domain(self, actor: int, x: int) -> Collection[int]:
        return range(19)  # line 37

    def Pass_effect(self, actor: int) -> None:
        """Leave the board as it is."""
        self.passes = rt.narrow(self.passes + 1, 0, 2)  # line 59
        self.end_move()  # line 60

    def end_move(self) -> None:
        self.moves = rt.narrow(self.moves + 1, 0, 722)  # line 63
        self.mover = 1 - self.mover  # line 64

    def has_liberty(self, stone: Cell, owner: int) -> bool:
        """Whether the stone's group lies next to an empty point."""
        return self.touches(stone, self.stones[owner], self.empty)  # line 68

    def area(self, player: int) -> int:
        """The player's stones, and the empty points that reach no stone of the other colour and some of theirs."""
        total: int = len(self.stones[player])  # line 72
        unseen: set[Cell] = self.empty.copy()  # line 73
        while unseen:  # line 74
            self.burn(145)  # line 74
            point: Cell = rt.least(self.paced(sorted(unseen), 9))  # line 75
            space: set[Cell] = self.region(point, self.empty)  # line 76
            unseen = unseen - space  # line 77
            if self.touches(point, self.empty, self.stones[player]) and not self.touches(point, self.empty, self.stones[1 - player]):  # line 78
                total = rt.i64(total + len(space))  # line 79
        return total  # line 80

    def terminal(self) -> list[tuple[float]] | None:
        """After two passes in a row, each player scores their area, and White the komi too."""
        if self.passes == 2:  # line 84
            return [(float(self.area(0)),), (rt.finite(float(self.area(1)) + KOMI),)]  # line 85
        if self.moves == MAX_MOVES:  # line 89
            return [(float(self.area(0)),), (rt.finite(float(self.area(1)) + KOMI),)]  # line 90
        return None  # line 82

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.POINTS, SIZE, SIZE, True, ''))  # line 93
        for player in range(2):  # line 94
            self.emit(3, ScoreEvent(player, rt.finite(float(self.area(player)) + KOMI * float(player))))  # line 95
            for stone in self.paced(sorted(self.stones[player]), 14):  # line 96
                self.emit(2, PieceEvent(stone.x, stone.y, '', player, None, ''))  # line 97

    def on_grid(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and 0 <= y < HEIGHT

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells that share a side with it, in the order of ORTHOGONAL."""
        return [Cell(rt.narrow(cell.x + dx, 0, 18), rt.narrow(cell.y + dy, 0, 18)) for dx, dy in ORTHOGONAL if self.on_grid(cell.x + dx, cell.y + dy)]

    def region(self, start: Cell, within: set[Cell]) -> set[Cell]:
        """`start`, and the cells of `within` that it reaches by steps between neighbors."""
        found: set[Cell] = {start}
        frontier: set[Cell] = found.copy()
        while frontier:
            self.burn(196)
            cell: Cell = rt.pop_least(frontier)
            fresh: set[Cell] = (set(self.neighbors(cell)) & within) - found
            found = found | fresh
            frontier = frontier | fresh
        return found

    def touches(self, start: Cell, within: set[Cell], goals: set[Cell]) -> bool:
        """Whether `region(start, within)` has a neighbor among the goals. It stops at the first."""
        unseen: set[Cell] = within - {start}
        frontier: set[Cell] = {start}
        while frontier:
            self.burn(197)
            cell: Cell = rt.pop_least(frontier)
            around: set[Cell] = set(self.neighbors(cell))
            if around & goals:
                return True
            frontier = frontier | around & unseen
            unseen = unseen - around
        return False


State.ACTIONS = [
    rt.ActionRules(
        domains=[State.Place_x_domain, State.Place_y_domain],
        hard=[False, False],
        stages=[None, None, State.Place_conditions_2],
        trial=State.Place_trial,
        effect=State.Place_effect,
        prefix=0,
        listed=True,
    ),
    rt.ActionRules(
        domains=[],
        hard=[],
        stages=[None],
        trial=None,
        effect=State.Pass_effect,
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
    '0 is Black.","go.rule","6d11cdb0acddd232b99ba48ba91103691b625bcf5ae7c2615e9e41a395a73011",2,20000000'
    ',32,{"dict":[["SIZE",19],["KOMI",7.5]]},"{\\"SIZE\\":19,\\"KOMI\\":7.5,\\"WIDTH\\":19,\\"HEIGHT\\":19,\\"MAX_'
    'MOVES\\":722}",{"Tuple":[[{"List":[{"Set":[{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x'
    '","y"]]},361]},2,true]},{"Set":[{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Cell",["x","y"]]},3'
    '61]},{"Int":[0,1,"Player"]},{"Int":[0,722,""]},{"Int":[0,2,""]},{"Int":[-9223372036854775808,9223372'
    '036854775807,""]},{"Set":[{"Int":[-9223372036854775808,9223372036854775807,""]},722]}],"the state",['
    '"stones","empty","mover","moves","passes","position","positions"]]},{"Tuple":[[],"the observation",['
    ']]},{"Optional":[{"List":[{"Tuple":[[{"Simple":["Real"]}],"",[]]},2,true]}]},[],[{"EventInfo":["Boar'
    'd",{"Tuple":[[{"Enum":["Tiling",["SQUARES","HEXAGONS","POINTS"]]},{"Int":[-9223372036854775808,92233'
    '72036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Simple":["Boolean"]},{"S'
    'imple":["Text"]}],"library event Board",["tiling","width","height","y_up","title"]]},"Starts a board'
    '. It is as large as what is put on it, and at least `width` by `height`.\\n\\nHEXAGONS has axial coord'
    'inates, and POINTS puts the pieces where lines cross.",false]},{"EventInfo":["Captured",{"Tuple":[[{'
    '"Int":[0,1,"Player"]},{"Int":[-9223372036854775808,9223372036854775807,""]}],"event Captured",["play'
    'er","count"]]},"Player {player} captures {count} stones.",false]},{"EventInfo":["Piece",{"Tuple":[[{'
    '"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,922337203685477580'
    '7,""]},{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int":[-9223372036854'
    '775808,9223372036854775807,""]}]},{"Simple":["Text"]}],"library event Piece",["x","y","glyph","owner'
    '","number","name"]]},"Something on a cell. `glyph` is one or two characters; with none it is a disc.'
    '",false]},{"EventInfo":["Score",{"Tuple":[[{"Int":[0,1,"Player"]},{"Simple":["Real"]}],"library even'
    't Score",["owner","value"]]},"How a player stands now, for a chart.",false]}],[{"ActionInfo":["Place'
    '",{"Tuple":[[{"Int":[0,18,""]},{"Int":[0,18,""]}],"Place",["x","y"]]},"Put a stone on an empty point'
    ', and remove the opposing groups that it leaves without a liberty.",true,[36,37],[19,19]]},{"ActionI'
    'nfo":["Pass",{"Tuple":[[],"Pass",[]]},"Leave the board as it is.",true,[],[]]}],{"dict":[]},[["the p'
    'oint is taken",39],["suicide is not allowed",54],["the board would repeat an earlier one",55]],[],["'
    '"],["display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    102: 16, 103: 17, 104: 18, 105: 19, 106: 20, 107: 22, 108: 24, 109: 17, 112: 2, 115: 32, 118: 38, 119: 39,
    124: 38, 125: 40, 126: 41, 127: 42, 128: 43, 129: 44, 130: 45, 131: 46, 132: 47, 133: 48, 134: 49, 135: 54,
    137: 55, 143: 38, 144: 40, 145: 41, 146: 42, 147: 43, 148: 44, 149: 45, 150: 46, 151: 47, 152: 48, 153: 49,
    154: 50, 155: 51, 156: 52, 157: 53, 160: 36, 163: 37, 167: 59, 168: 60, 171: 63, 172: 64, 176: 68, 180: 72,
    181: 73, 182: 74, 183: 74, 184: 75, 185: 76, 186: 77, 187: 78, 188: 79, 189: 80, 193: 84, 194: 85, 195: 89,
    196: 90, 197: 82, 200: 93, 201: 94, 202: 95, 203: 96, 204: 97,
}
