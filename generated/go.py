"""Go under Tromp-Taylor scoring, with positional superko and no suicide. Player 0 is Black.

Written by `rulelang compile` from go.rule. Change the spec, not this file.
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


class Livery(IntEnum):
    COLOURED = 0
    WHITE_PIECES = 1
    BLACK_PIECES = 2


class SeatEvent(NamedTuple):
    """What the rules call a player, and how that player's pieces look."""

    owner: int
    name: str
    livery: Livery


class ScoreEvent(NamedTuple):
    """How a player stands now, for a chart. `name` says what is counted."""

    owner: int
    value: float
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


EVERY_CELL: list[Cell] = [Cell(_0, _1) for _0 in range(19) for _1 in range(19)]
KOMI: float = 7.5
MAX_MOVES: int = 722
SIZE: int = 19
WIDTH: int = 19
HEIGHT: int = 19
ORTHOGONAL: list[tuple[int, int]] = [(0, -1), (1, 0), (0, 1), (-1, 0)]


class State(rt.Machine):
    FIELDS = ("stones", "empty", "mover", "moves", "passes", "position", "positions")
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
        items: set[Cell] = set()  # line 17
        for item in EVERY_CELL:
            self.burn(9)
            items.add(item)
        self.empty = items

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 2

    def turn(self) -> set[int]:
        return {self.mover}  # line 32

    def round_number(self) -> int:
        return self.moves + 1  # line 34

    def Place_conditions_2(self, actor: int, x: int, y: int) -> int:
        point: Cell = Cell(x, y)  # line 40
        if point not in self.empty:  # line 41
            return 1
        return 0

    def Place_trial(self, actor: int, x: int, y: int) -> int:
        point: Cell = Cell(x, y)  # line 40
        if point not in self.empty:  # line 42
            rt.fail(rt.Fault.ABSENT)
        self.empty.discard(point)
        self.stones[actor].add(point)  # line 43
        self.position = self.position ^ rt.hashed((point, actor))  # line 44
        for neighbor in self.neighbors(point):  # line 45
            self.burn(145)
            if neighbor in self.stones[1 - actor] and not self.has_liberty(neighbor, 1 - actor):  # line 46
                group: set[Cell] = self.region(neighbor, self.stones[1 - actor])  # line 47
                self.stones[1 - actor] = self.stones[1 - actor] - group  # line 48
                self.empty = self.empty | group  # line 49
                for stone in sorted(group):  # line 50
                    self.burn(16)
                    self.position = self.position ^ rt.hashed((stone, 1 - actor))  # line 51
        if not self.has_liberty(point, actor):  # line 56
            return 2
        if self.position in self.old.positions:  # line 57
            return 3
        return 0

    def Place_effect(self, actor: int, x: int, y: int) -> None:
        """Put a stone on an empty point, and remove the opposing groups that it leaves without a liberty."""
        point: Cell = Cell(x, y)  # line 40
        if point not in self.empty:  # line 42
            rt.fail(rt.Fault.ABSENT)
        self.empty.discard(point)
        self.stones[actor].add(point)  # line 43
        self.position = self.position ^ rt.hashed((point, actor))  # line 44
        for neighbor in self.neighbors(point):  # line 45
            self.burn(146)
            if neighbor in self.stones[1 - actor] and not self.has_liberty(neighbor, 1 - actor):  # line 46
                group: set[Cell] = self.region(neighbor, self.stones[1 - actor])  # line 47
                self.stones[1 - actor] = self.stones[1 - actor] - group  # line 48
                self.empty = self.empty | group  # line 49
                for stone in sorted(group):  # line 50
                    self.burn(16)
                    self.position = self.position ^ rt.hashed((stone, 1 - actor))  # line 51
                self.emit(0, CapturedEvent(actor, len(group)))  # line 52
        if not (len(self.positions) < 722 or self.position in self.positions):  # line 53
            rt.fail(rt.Fault.FULL, 722)
        self.positions.add(self.position)
        self.passes = 0  # line 54
        self.end_move()  # line 55

    def Pass_effect(self, actor: int) -> None:
        """Leave the board as it is."""
        self.passes = rt.narrow(self.passes + 1, 0, 2)  # line 61
        self.end_move()  # line 62

    def end_move(self) -> None:
        self.moves = rt.narrow(self.moves + 1, 0, 722)  # line 65
        self.mover = 1 - self.mover  # line 66

    def has_liberty(self, stone: Cell, owner: int) -> bool:
        """Whether the stone's group lies next to an empty point."""
        return self.touches(stone, self.stones[owner], self.empty)  # line 70

    def area(self, player: int) -> int:
        """The player's stones, and the empty points that reach no stone of the other colour and some of
        theirs.
        """
        total: int = len(self.stones[player])  # line 74
        unseen: set[Cell] = self.empty.copy()  # line 75
        while unseen:  # line 76
            self.burn(145)
            point: Cell = Cell(0, 0)  # line 77
            found = False
            for item in sorted(unseen):
                self.burn(9)
                if not found or item < point:
                    found = True
                    point = item
            if not found:
                rt.fail(rt.Fault.EMPTY)
            space: set[Cell] = self.region(point, self.empty)  # line 78
            unseen = unseen - space  # line 79
            if (  # line 80
                self.touches(point, self.empty, self.stones[player])
                and not self.touches(point, self.empty, self.stones[1 - player])
            ):
                total = rt.i64(total + len(space))  # line 81
        return total  # line 82

    def terminal(self) -> list[tuple[float]] | None:
        """After two passes in a row, each player scores their area: their stones, and the empty points
        that reach
        only those. White scores the komi too.
        """
        if self.passes == 2:  # line 88
            self.note_ending(0)
            return [(float(self.area(0)),), (rt.finite(float(self.area(1)) + KOMI),)]  # line 89
        if self.moves == MAX_MOVES:  # line 93
            self.note_ending(1)
            return [(float(self.area(0)),), (rt.finite(float(self.area(1)) + KOMI),)]  # line 94
        return None  # line 84

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(  # line 101
            1,
            BoardEvent(
                Tiling.POINTS, SIZE, SIZE, True, "", "ABCDEFGHJKLMNOPQRSTUVWXYZ", Paint.SAND,
                False, False, 0, None
            )
        )
        self.emit(4, SeatEvent(0, "Black", Livery.BLACK_PIECES))  # line 104
        self.emit(4, SeatEvent(1, "White", Livery.WHITE_PIECES))  # line 105
        for player in range(2):  # line 106
            self.emit(  # line 107
                3,
                ScoreEvent(
                    player,
                    rt.finite(float(self.area(player)) + KOMI * float(player)),
                    "area, with komi"
                )
            )
            for stone in sorted(self.stones[player]):  # line 108
                self.burn(14)
                self.burn(len([]) * 2 // 32)  # line 109
                piece: PieceEvent = PieceEvent(
                    stone.x, stone.y, "", player, None, "stone", None, 0, None, "", 1.1, "", False, "", []
                )
                self.burn(
                    (1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4
                )
                self.emit(2, piece)

    def on_grid(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and 0 <= y < HEIGHT

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells that share a side with it, in the order of ORTHOGONAL."""
        items: list[Cell] = []
        for dx, dy in ORTHOGONAL:
            if not self.on_grid(cell.x + dx, cell.y + dy):
                continue
            items.append(Cell(rt.narrow(cell.x + dx, 0, 18), rt.narrow(cell.y + dy, 0, 18)))
        return items

    def region(self, start: Cell, within: set[Cell]) -> set[Cell]:
        """`start`, and the cells of `within` that it reaches by steps between neighbors."""
        found: set[Cell] = {start}
        frontier: set[Cell] = found.copy()
        while frontier:
            self.burn(196)
            if not frontier:
                rt.fail(rt.Fault.EMPTY)
            cell: Cell = rt.pop_least(frontier)
            items: set[Cell] = set()
            for item in self.neighbors(cell):
                items.add(item)
            fresh: set[Cell] = (items & within) - found
            found = found | fresh
            frontier = frontier | fresh
        return found

    def touches(self, start: Cell, within: set[Cell], goals: set[Cell]) -> bool:
        """Whether `region(start, within)` has a neighbor among the goals. It stops at the first."""
        unseen: set[Cell] = within - {start}
        frontier: set[Cell] = {start}
        while frontier:
            self.burn(197)
            if not frontier:
                rt.fail(rt.Fault.EMPTY)
            cell: Cell = rt.pop_least(frontier)
            around: set[Cell] = set()
            for item in self.neighbors(cell):
                around.add(item)
            if around & goals:
                return True
            frontier = frontier | around & unseen
            unseen = unseen - around
        return False

    def Place_validate(self, actor: int, known: int, x: int, y: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 38
            return 0
        if known < 2:  # line 39
            return 0
        refusal = self.Place_conditions_2(actor, x, y)  # line 36
        if refusal != 0:
            return refusal
        return 0

    def Place_try(self, actor: int, x: int, y: int) -> int:
        """The refusal of an `ensure`, or 0."""
        self.begin_trial()  # line 36
        self.trial.stones = [_0.copy() for _0 in self.stones]
        self.trial.empty = self.empty.copy()
        self.trial.position = self.position
        self.refuel()
        refusal = self.trial.Place_trial(actor, x, y)
        self.end_trial()
        return refusal

    def Place_x_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 38
        for x in range(19):
            values.append(x)
        return values

    def Place_y_choices(self, actor: int, x: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 39
        for y in range(19):
            values.append(y)
        return values

    def Pass_validate(self, actor: int, known: int) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        return 0  # line 59

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 32
        self.Place_offer(actor)
        self.Pass_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 32
        place_find = self.Place_find(actor)
        if place_find:
            return True
        pass_find = self.Pass_find(actor)
        if pass_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 32
        place_candidates = self.Place_count(actor)
        pass_candidates = self.Pass_count(actor)
        candidates = place_candidates + pass_candidates
        for _attempt in range(min(candidates, 5000000)):
            number = self.run.policy.below(candidates)
            if number < place_candidates:
                place_attempt = self.Place_attempt(actor, number)
                if place_attempt:
                    return True
                continue
            number = number - place_candidates
            if number < pass_candidates:
                pass_attempt = self.Pass_attempt(actor, number)
                if pass_attempt:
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
        for _attempt in range(200):  # line 32
            kind = self.run.policy.below(2)
            if kind == 0:
                place_guess = self.Place_guess(actor)
                if place_guess:
                    return True
            if kind == 1:
                pass_guess = self.Pass_guess(actor)
                if pass_guess:
                    return True
        return False

    def Place_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(361)  # line 36
        for x in range(19):  # line 38
            for y in range(19):  # line 39
                if self.Place_conditions_2(actor, x, y) != 0:  # line 36
                    continue
                refusal = self.Place_try(actor, x, y)
                if refusal != 0:
                    continue
                self.offer(0, (x, y))

    def Pass_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        self.count_tries(1)  # line 59
        self.offer(1, ())

    def Place_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for x in range(19):  # line 38
            for y in range(19):  # line 39
                self.count_tries(1)  # line 36
                if self.Place_conditions_2(actor, x, y) != 0:
                    continue
                refusal = self.Place_try(actor, x, y)
                if refusal != 0:
                    continue
                return True
        return False

    def Pass_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        self.count_tries(1)  # line 59
        return True

    def Place_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 361  # line 36

    def Pass_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        return 1 * 1  # line 59

    def Place_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        x = range(19)[number // 19]  # line 38
        y = range(19)[number % 19]  # line 39
        if self.Place_conditions_2(actor, x, y) != 0:  # line 36
            return False
        refusal = self.Place_try(actor, x, y)
        if refusal != 0:
            return False
        self.pick(0, (x, y))
        return True

    def Pass_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        self.pick(1, ())  # line 59
        return True

    def Place_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        number = self.run.policy.below(19)  # line 38
        x = range(19)[number]
        number_ = self.run.policy.below(19)  # line 39
        y = range(19)[number_]
        if self.Place_conditions_2(actor, x, y) != 0:  # line 36
            return False
        refusal = self.Place_try(actor, x, y)
        if refusal != 0:
            return False
        self.pick(0, (x, y))
        return True

    def Pass_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        self.pick(1, ())  # line 59
        return True


State.MOVES = rt.Moves(
    actions=[
        rt.ActionFunctions(
            validate=State.Place_validate,
            trial=State.Place_try,
            choices=[
                State.Place_x_choices,
                State.Place_y_choices,
            ],
            effect=State.Place_effect,
        ),
        rt.ActionFunctions(
            validate=State.Pass_validate,
            trial=None,
            choices=[
            ],
            effect=State.Pass_effect,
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
    "Cell": Cell,
    "the observation": ObservationFields,
    "event Captured": CapturedEvent,
    "Tiling": Tiling,
    "Paint": Paint,
    "library event Board": BoardEvent,
    "Livery": Livery,
    "library event Seat": SeatEvent,
    "library event Score": ScoreEvent,
    "library event Piece": PieceEvent,
}

CELL_TYPE = types.Tuple((types.Int(0, 18), types.Int(0, 18)), "Cell", ("x", "y"))
STATE_TYPE = types.Tuple(
    (
        types.List(types.Set(CELL_TYPE, 361), 2, True),
        types.Set(CELL_TYPE, 361), types.Int(0, 1, "Player"), types.Int(0, 722), types.Int(0, 2),
        types.INTEGER, types.Set(types.INTEGER, 722)
    ),
    "the state",
    ("stones", "empty", "mover", "moves", "passes", "position", "positions")
)
OBSERVATION_TYPE = types.Tuple((), "the observation")
CAPTURED_TYPE = types.Tuple((types.Int(0, 1, "Player"), types.INTEGER), "event Captured", ("player", "count"))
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
SCORE_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.REAL, types.TEXT), "library event Score", ("owner", "value", "name")
)
LIVERY_TYPE = types.Enum("Livery", ("COLOURED", "WHITE_PIECES", "BLACK_PIECES"))
SEAT_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), types.TEXT, LIVERY_TYPE), "library event Seat", ("owner", "name", "livery")
)
PLACE_TYPE = types.Tuple((types.Int(0, 18), types.Int(0, 18)), "Place", ("x", "y"))
PASS_TYPE = types.Tuple((), "Pass")
PART_TYPE = types.Tuple((types.Int(0, 18),), "part", ("x",))
PART_TYPE_ = types.Tuple((types.Int(0, 18),), "part", ("y",))
PART_TYPE_2 = types.Tuple((), "part")

INTERFACE = rt.Interface(
    version=2, name="go",
    doc=("Go under Tromp-Taylor scoring, with positional superko and no suicide. " "Player 0 is Black."),
    file="go.rule",
    fingerprint="b59fc5172ffd12142560eb521639238e46105b503b876109af456e4be5b8843f",
    players=2, fuel=20000000, turn_line=32, options={"SIZE": 19, "KOMI": 7.5},
    constants=rt.as_json({"SIZE": 19, "KOMI": 7.5, "WIDTH": 19, "HEIGHT": 19, "MAX_MOVES": 722}),
    state=STATE_TYPE, observation=OBSERVATION_TYPE,
    result=types.Optional(types.List(types.Tuple((types.REAL,)), 2, True)),
    entities=(),
    events=(
        rt.EventInfo(
            name="Captured", type=CAPTURED_TYPE, doc="Player {player} captures {count} stones.", secret=False
        ),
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
        ),
        rt.EventInfo(
            name="Score", type=SCORE_TYPE,
            doc="How a player stands now, for a chart. `name` says what is counted.",
            secret=False
        ),
        rt.EventInfo(
            name="Seat", type=SEAT_TYPE,
            doc="What the rules call a player, and how that player's pieces look.",
            secret=False
        )
    ),
    actions=(
        rt.ActionInfo(
            name="Place", type=PLACE_TYPE,
            doc=(
                "Put a stone on an empty point, and remove the opposing groups that it leaves "
                "without a liberty."
            ),
            listed=True, field_lines=(38, 39), domain_limits=(19, 19)
        ),
        rt.ActionInfo(
            name="Pass", type=PASS_TYPE, doc="Leave the board as it is.", listed=True, field_lines=(),
            domain_limits=()
        )
    ),
    secret_fields={},
    refusals=(
        ("the point is taken", 41), ("suicide is not allowed", 56),
        ("the board would repeat an earlier one", 57)
    ),
    draws=(),
    texts=(
        "", "A1", "A2", "ABCDEFGHJKLMNOPQRSTUVWXYZ", "B1", "B2", "Black", "C1", "C2", "D1", "E5", "White",
        "area, with komi", "pass", "stone"
    ),
    hooks=("display",),
    endings=("two_passes", "move_limit"),
    marked_lines=(), teams=((0,), (1,)), has_round=True,
    notation=rt.Notation(
        names={},
        spellings={
            "Place": (
                rt.Texts(
                    type=PART_TYPE,
                    texts=(
                        "A", "B", "C", "D", "E", "F", "G", "H", "J", "K", "L", "M", "N", "O", "P", "Q", "R",
                        "S", "T"
                    )
                ),
                rt.Texts(
                    type=PART_TYPE_,
                    texts=(
                        "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16",
                        "17", "18", "19"
                    )
                )
            ),
            "Pass": (rt.Texts(type=PART_TYPE_2, texts=("pass",)),)
        },
        forms={}
    ),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    143: 0, 144: 16, 145: 17, 146: 18, 147: 19, 148: 20, 149: 22, 150: 24, 151: 17, 157: 0, 158: 2, 160: 0,
    161: 32, 163: 0, 164: 34, 166: 0, 167: 40, 168: 41, 170: 0, 173: 40, 174: 42, 177: 43, 178: 44, 179: 45,
    181: 46, 182: 47, 183: 48, 184: 49, 185: 50, 187: 51, 188: 56, 190: 57, 192: 0, 196: 40, 197: 42, 200: 43,
    201: 44, 202: 45, 204: 46, 205: 47, 206: 48, 207: 49, 208: 50, 210: 51, 211: 52, 212: 53, 215: 54,
    216: 55, 218: 0, 220: 61, 221: 62, 223: 0, 224: 65, 225: 66, 227: 0, 229: 70, 231: 0, 235: 74, 236: 75,
    237: 76, 239: 77, 248: 78, 249: 79, 250: 80, 254: 81, 255: 82, 257: 0, 262: 88, 264: 89, 265: 93, 267: 94,
    268: 84, 270: 0, 271: 101, 278: 104, 279: 105, 280: 106, 281: 107, 289: 108, 291: 109, 300: 0, 349: 38,
    351: 39, 353: 36, 358: 0, 360: 36, 369: 0, 371: 38, 376: 0, 378: 39, 383: 0, 385: 59, 387: 0, 389: 32,
    393: 0, 395: 32, 404: 0, 406: 32, 431: 0, 433: 32, 445: 0, 447: 36, 448: 38, 449: 39, 450: 36, 457: 0,
    459: 59, 462: 0, 464: 38, 465: 39, 466: 36, 475: 0, 477: 59, 480: 0, 482: 36, 484: 0, 486: 59, 488: 0,
    490: 38, 491: 39, 492: 36, 500: 0, 502: 59, 505: 0, 507: 38, 509: 39, 511: 36, 519: 0, 521: 59
}
