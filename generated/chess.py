"""Chess: checkmate the other king. Player 0 is White.

Repetition, fifty moves and insufficient material draw without a claim.

Written by `rulelang compile` from chess.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from enum import IntEnum
from typing import Any, NamedTuple

from rulelang.ir import types
from rulelang.runtime import support as rt


class Kind(IntEnum):
    PAWN = 0
    KNIGHT = 1
    BISHOP = 2
    ROOK = 3
    QUEEN = 4
    KING = 5


class ObservationFields(NamedTuple):
    pass


class CapturedEvent(NamedTuple):
    """Player {player} captures a {kind} on {square}."""

    player: int
    kind: Kind
    square: int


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


class ScoreEvent(NamedTuple):
    """How a player stands now, for a chart. `name` says what is counted."""

    owner: int
    value: float
    name: str


BACK_RANK: list[Kind] = [
    Kind.ROOK, Kind.KNIGHT, Kind.BISHOP, Kind.QUEEN, Kind.KING, Kind.BISHOP, Kind.KNIGHT, Kind.ROOK
]
FORWARD: list[int] = [1, -1]
JUMPS: list[tuple[int, int]] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
DIAGONAL: list[tuple[int, int]] = [(1, 1), (-1, 1), (-1, -1), (1, -1)]
STRAIGHT: list[tuple[int, int]] = [(1, 0), (0, 1), (-1, 0), (0, -1)]


class State(rt.Machine):
    FIELDS = ("board", "pieces", "king", "mover", "castling", "passed", "history")
    __slots__ = FIELDS

    board: list[Kind | None]
    pieces: list[set[int]]
    king: list[int]
    mover: int
    castling: set[int]
    passed: int | None
    history: list[int]

    def copy_to(self, other: "State") -> None:
        other.board = self.board.copy()
        other.pieces = [_0.copy() for _0 in self.pieces]
        other.king = self.king.copy()
        other.mover = self.mover
        other.castling = self.castling.copy()
        other.passed = self.passed
        other.history = self.history.copy()

    def setup(self) -> None:
        self.board = [None for _ in range(64)]  # line 29
        self.pieces = [set(), set()]  # line 31
        self.king = [4, 60]  # line 33
        self.mover = 0  # line 34
        self.castling = {0, 7, 56, 63}  # line 35
        self.passed = None  # line 37
        self.history = []  # line 39
        items: list[Kind | None] = []  # line 29
        for item in BACK_RANK + rt.repeat([Kind.PAWN], 8):
            items.append(item)
        items_: list[Kind | None] = []
        for item_ in rt.repeat([None], 32):
            items_.append(item_)
        items_2: list[Kind | None] = []
        for item_2 in rt.repeat([Kind.PAWN], 8):
            items_2.append(item_2)
        self.board = (
            items
            + items_
            + items_2
            + [
                Kind.ROOK, Kind.KNIGHT, Kind.BISHOP, Kind.QUEEN, Kind.KING, Kind.BISHOP, Kind.KNIGHT,
                Kind.ROOK
            ]
        )
        items_3: set[int] = set()  # line 31
        for item_3 in range(16):
            items_3.add(item_3)
        items_4: set[int] = set()
        for item_4 in range(48, 64):
            items_4.add(item_4)
        self.pieces = [items_3, items_4]

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 5

    def turn(self) -> set[int]:
        return {self.mover}  # line 48

    def Move_conditions_2(self, actor: int, origin: int, target: int) -> int:
        self.burn(487)  # line 51
        kind: Kind | None = self.board[origin]  # line 56
        if kind == Kind.KING and abs(target - origin) == 2:  # line 57
            if self.attacked(origin, 1 - actor):  # line 58
                return 1
            if self.attacked((origin + target) // 2, 1 - actor):  # line 59
                return 2
        return 0

    def Move_trial(self, actor: int, origin: int, target: int, promotion: Kind | None) -> int:
        self.burn(322)  # line 51
        kind: Kind | None = self.board[origin]  # line 56
        victim = (  # line 61
            target - 8 * FORWARD[actor] if kind == Kind.PAWN and target == self.passed else target
        )
        if self.board[rt.index(victim, 64)] is not None:  # line 64
            self.lift(rt.narrow(victim, 0, 63), 1 - actor)  # line 66
        self.lift(origin, actor)  # line 67
        self.put(target, rt.held(promotion) if promotion is not None else rt.some(kind), actor)  # line 68
        if kind == Kind.KING:  # line 69
            self.king[actor] = target  # line 70
            self.castling = self.castling - {56 * actor, 56 * actor + 7}  # line 71
            if abs(target - origin) == 2:  # line 72
                self.lift(  # line 73
                    rt.narrow(target + 1, 0, 63)
                    if target > origin
                    else rt.narrow(target - 2, 0, 63),
                    actor
                )
                self.put((origin + target) // 2, Kind.ROOK, actor)  # line 74
        if self.in_check(actor):  # line 79
            return 3
        return 0

    def Move_effect(self, actor: int, origin: int, target: int, promotion: Kind | None) -> None:
        """Move a piece. Castling is the king's two-square move, and a pawn on the last rank must promote."""
        kind: Kind | None = self.board[origin]  # line 56
        position = self.position()  # line 60
        if len(self.history) >= 101:
            rt.fail(rt.Fault.FULL, 101)
        self.history.append(position)
        victim = (  # line 61
            target - 8 * FORWARD[actor] if kind == Kind.PAWN and target == self.passed else target
        )
        if kind == Kind.PAWN or self.board[rt.index(victim, 64)] is not None:  # line 62
            self.history = []  # line 63
        if self.board[rt.index(victim, 64)] is not None:  # line 64
            self.emit(  # line 65
                1,
                CapturedEvent(
                    actor, rt.some(self.board[rt.index(victim, 64)]), rt.narrow(victim, 0, 63)
                )
            )
            self.lift(rt.narrow(victim, 0, 63), 1 - actor)  # line 66
        self.lift(origin, actor)  # line 67
        self.put(target, rt.held(promotion) if promotion is not None else rt.some(kind), actor)  # line 68
        if kind == Kind.KING:  # line 69
            self.king[actor] = target  # line 70
            self.castling = self.castling - {56 * actor, 56 * actor + 7}  # line 71
            if abs(target - origin) == 2:  # line 72
                self.lift(  # line 73
                    rt.narrow(target + 1, 0, 63)
                    if target > origin
                    else rt.narrow(target - 2, 0, 63),
                    actor
                )
                self.put((origin + target) // 2, Kind.ROOK, actor)  # line 74
        self.passed = None  # line 75
        if (  # line 76
            kind == Kind.PAWN
            and abs(target - origin) == 16
            and self.can_take_in_passing(target, 1 - actor)
        ):
            self.passed = (origin + target) // 2  # line 77
        self.mover = 1 - actor  # line 78

    def Move_origin_domain(self, actor: int) -> set[int]:
        return self.pieces[actor].copy()  # line 53

    def Move_target_domain(self, actor: int, origin: int) -> set[int]:
        return self.targets(origin, actor)  # line 54

    def Move_promotion_domain(self, actor: int, origin: int, target: int) -> set[Kind | None]:
        return self.promotions(origin, target)  # line 55

    def lift(self, square: int, owner: int) -> None:
        self.board[square] = None  # line 82
        if square not in self.pieces[owner]:  # line 83
            rt.fail(rt.Fault.ABSENT)
        self.pieces[owner].discard(square)
        self.castling.discard(square)  # line 84

    def put(self, square: int, kind: Kind, owner: int) -> None:
        self.board[square] = kind  # line 87
        self.pieces[owner].add(square)  # line 88

    def line(self, square: int, dx: int, dy: int, reach: int) -> list[int]:
        """The squares of an empty board in one direction, up to `reach` steps away."""
        items: list[int] = []  # line 92
        for step in range(1, rt.i64(reach + 1)):
            self.burn(48)
            if not (
                0 <= rt.i64(square % 8 + rt.i64(step * dx)) < 8
                and 0 <= rt.i64(square // 8 + rt.i64(step * dy)) < 8
            ):
                continue
            number = rt.narrow(rt.i64(square + rt.i64(step * rt.i64(dx + rt.i64(8 * dy)))), 0, 63)
            if len(items) >= 7:
                rt.fail(rt.Fault.FULL, 7)
            items.append(number)
        return items

    def range_of(self, kind: Kind, square: int, owner: int) -> set[int]:
        """The squares that a piece would attack on an empty board."""
        items: dict[Kind, list[tuple[int, int]]] = {  # line 100
            Kind.PAWN: [(-1, FORWARD[owner]), (1, FORWARD[owner])],
            Kind.KNIGHT: JUMPS.copy(), Kind.BISHOP: DIAGONAL.copy(), Kind.ROOK: STRAIGHT.copy()
        }
        directions: list[tuple[int, int]] = rt.lookup(items, kind) if kind in items else STRAIGHT + DIAGONAL
        reach = 7 if kind in [Kind.BISHOP, Kind.ROOK, Kind.QUEEN] else 1  # line 106
        items_: set[int] = set()  # line 107
        for dx, dy in directions:
            for target in self.line(square, dx, dy, reach):
                items_.add(target)
        return items_

    def beyond(self, origin: int, blocker: int) -> set[int]:
        """The squares that a piece on `blocker` hides from `origin`."""
        items: set[int] = set()  # line 111
        for dx, dy in STRAIGHT + DIAGONAL:
            if blocker not in self.line(origin, dx, dy, 7):
                continue
            for target in self.line(blocker, dx, dy, 7):
                items.add(target)
        return items

    def attacks(self, square: int, owner: int, occupied: set[int]) -> set[int]:
        reached: set[int] = self.range_of(rt.some(self.board[square]), square, owner)  # line 119
        for blocker in sorted(reached & occupied):  # line 120
            self.burn(192)
            reached = reached - self.beyond(square, blocker)  # line 121
        return reached  # line 122

    def attackers(self, square: int, player: int, occupied: set[int]) -> set[int]:
        items: set[int] = set()  # line 125
        for origin in sorted(
            self.pieces[player]
            & (self.range_of(Kind.QUEEN, square, player) | self.range_of(Kind.KNIGHT, square, player))
        ):
            self.burn(163)
            if square not in self.attacks(origin, player, occupied):
                continue
            items.add(origin)
        return items

    def attacked(self, square: int, player: int) -> bool:
        return bool(self.attackers(square, player, self.pieces[0] | self.pieces[1]))  # line 132

    def in_check(self, player: int) -> bool:
        return self.attacked(self.king[player], 1 - player)  # line 135

    def targets(self, origin: int, owner: int) -> set[int]:
        """Where a piece can go, whatever that does to its king."""
        reached: set[int] = (  # line 139
            self.attacks(origin, owner, self.pieces[0] | self.pieces[1]) - self.pieces[owner]
        )
        if self.board[origin] == Kind.PAWN:  # line 140
            items: set[int] = set()  # line 141
            for target in sorted(reached):
                self.burn(18)
                if not (self.board[rt.index(target, 64)] is not None or target == self.passed):
                    continue
                items.add(target)
            reached = items
            ahead = origin + 8 * FORWARD[owner]  # line 142
            if self.board[rt.index(ahead, 64)] is None:  # line 143
                reached.add(ahead)  # line 144
                if (  # line 145
                    origin // 8 == 1 + 5 * owner
                    and self.board[rt.index(ahead + 8 * FORWARD[owner], 64)] is None
                ):
                    reached.add(ahead + 8 * FORWARD[owner])  # line 146
        if self.board[origin] == Kind.KING:  # line 147
            for rook in sorted(self.castling & self.pieces[owner]):  # line 148
                self.burn(154)
                holds = True  # line 149
                for square in range(min(origin, rook) + 1, max(origin, rook)):
                    if self.board[square] is not None:
                        holds = False
                        break
                if holds:
                    reached.add(origin + 2 if rook > origin else origin - 2)  # line 150
        items_: set[int] = set()  # line 151
        for item in sorted(reached):
            items_.add(rt.narrow(item, 0, 63))
        return items_

    def promotions(self, origin: int, target: int) -> set[Kind | None]:
        if self.board[origin] == Kind.PAWN and target // 8 in [0, 7]:  # line 154
            return {Kind.QUEEN, Kind.ROOK, Kind.BISHOP, Kind.KNIGHT}  # line 155
        return {None}  # line 156

    def can_take_in_passing(self, pawn: int, player: int) -> bool:
        """Whether the player can legally capture a pawn that has just advanced two squares."""
        square = pawn + 8 * FORWARD[player]  # line 160
        found = False  # line 161
        for origin in sorted(
            self.range_of(Kind.PAWN, rt.narrow(square, 0, 63), 1 - player) & self.pieces[player]
        ):
            self.burn(361)
            holds = self.board[origin] == Kind.PAWN
            if holds:
                items: set[int] = set()
                for item in sorted((self.pieces[0] | self.pieces[1] | {square}) - {origin, pawn}):
                    items.add(rt.narrow(item, 0, 63))
                holds = self.attackers(self.king[player], 1 - player, items) <= {pawn}
            if holds:
                found = True
                break
        return found

    def position(self) -> int:
        """Two positions are the same if the same player has the same moves on the same board."""
        value: tuple[list[Kind | None], set[int], int, set[int], int | None] = (  # line 169
            self.board.copy(), self.pieces[0].copy(), self.mover, self.castling.copy(),
            self.passed
        )
        self.burn(65 + len(value[1]) + 1 + len(value[3]) + 1)
        return rt.hashed(value)

    def is_dead(self) -> bool:
        """Insufficient material: bare kings, one minor piece, or only bishops on squares of one colour."""
        self.burn(407)  # line 171
        items: set[int] = set()  # line 173
        for item in self.king:
            items.add(item)
        others: set[int] = (self.pieces[0] | self.pieces[1]) - items
        found = False  # line 174
        for square in sorted(others):
            if self.board[square] not in [Kind.KNIGHT, Kind.BISHOP]:
                found = True
                break
        if found:
            return False  # line 175
        colours: set[int] = set()  # line 176
        for square_ in sorted(others):
            colours.add((square_ + square_ // 8) % 2)
        holds = len(others) <= 1  # line 177
        if not holds:
            holds_ = len(colours) == 1
            if holds_:
                holds_2 = True
                for square_2 in sorted(others):
                    if self.board[square_2] != Kind.BISHOP:
                        holds_2 = False
                        break
                holds_ = holds_2
            holds = holds_
        return holds

    def terminal(self) -> list[tuple[float]] | None:
        """Fifty moves each with no capture or pawn move draw, for 0.5. Mate and stalemate come before any
        such draw.
        """
        self.burn(422)  # line 179
        if len(self.history) == 100 and self.probe(self.mover):  # line 181
            self.note_ending(0)
            return [(0.5,), (0.5,)]  # line 182
        if self.is_dead() and self.probe(self.mover):  # line 186
            self.note_ending(1)
            return [(0.5,), (0.5,)]  # line 187
        holds = len(self.history) >= 8  # line 191
        if holds:
            history: list[int] = self.history
            position = self.position()
            total = 0
            for item in history:
                total += item == position
            holds = total >= 2
        holds = holds and self.probe(self.mover)
        if holds:
            self.note_ending(2)
            return [(0.5,), (0.5,)]  # line 192
        if self.probe(self.mover):  # line 196
            self.note_ending(3)
            return None  # line 197
        if self.in_check(self.mover):  # line 198
            self.note_ending(3)
            items: list[tuple[float]] = []  # line 199
            for player in range(2):
                items.append((float(player != self.mover),))
            return items
        if not self.probe(self.mover):  # line 203
            self.note_ending(4)
            return [(0.5,), (0.5,)]  # line 204
        return None  # line 179

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(  # line 211
            0,
            BoardEvent(
                Tiling.SQUARES, 8, 8, True, "", "abcdefgh", Paint.LIGHT, False, False, 0, None
            )
        )
        self.emit(5, SeatEvent(0, "White", Livery.WHITE_PIECES))  # line 212
        self.emit(5, SeatEvent(1, "Black", Livery.BLACK_PIECES))  # line 213
        for square in range(64):  # line 214
            self.emit(  # line 215
                2,
                TileEvent(
                    square % 8, square // 8,
                    Paint.LIGHT if (square + square // 8) % 2 != 0 else Paint.DARK,
                    "", None, None, "", 0, 0
                )
            )
        for player in range(2):  # line 216
            self.burn(423)
            if self.in_check(player):  # line 217
                self.emit(  # line 218
                    2,
                    TileEvent(
                        self.king[player] % 8, self.king[player] // 8, Paint.DANGER, "", None,
                        None, "check", 0, 0
                    )
                )
            for square_ in sorted(self.pieces[player]):  # line 219
                self.burn(30)
                kind: Kind | None = self.board[square_]  # line 220
                value: str = ["P", "N", "B", "R", "Q", "K"][int(rt.some(kind))]  # line 221
                value_: str = ["PAWN", "KNIGHT", "BISHOP", "ROOK", "QUEEN", "KING"][int(rt.some(kind))]
                value_2: str = ["♟", "♞", "♝", "♜", "♛", "♚"][int(rt.some(kind))]
                self.burn(len([]) * 2 // 32)
                piece: PieceEvent = PieceEvent(
                    square_ % 8, square_ // 8, value, player, None, value_, None, 0, None, "", 0.0, value_2,
                    True, "", []
                )
                self.burn(
                    (1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + len(piece.numbers) * 2) // 4
                )
                self.emit(3, piece)
            total = 0  # line 225
            for square_2 in sorted(self.pieces[player]):
                total += [1, 3, 3, 5, 9, 0][int(rt.some(self.board[square_2]))]
            self.emit(4, ScoreEvent(player, float(total), "material"))

    def Move_validate(self, actor: int, known: int, origin: int, target: int, promotion: Kind | None) -> int:
        """The first refusal that the `known` first fields meet before any effect, or 0."""
        if known < 1:  # line 53
            return 0
        if origin not in self.Move_origin_domain(actor):
            return -1
        if known < 2:  # line 54
            return 0
        self.refuel()  # line 51
        if target not in self.Move_target_domain(actor, origin):  # line 54
            return -2
        self.refuel()  # line 51
        refusal = self.Move_conditions_2(actor, origin, target)
        if refusal != 0:
            return refusal
        if known < 3:  # line 55
            return 0
        if promotion not in self.Move_promotion_domain(actor, origin, target):
            return -3
        return 0  # line 51

    def Move_try(self, actor: int, origin: int, target: int, promotion: Kind | None) -> int:
        """The refusal of an `ensure`, or 0."""
        self.begin_trial()  # line 51
        self.trial.board = self.board.copy()
        self.trial.pieces = [_0.copy() for _0 in self.pieces]
        self.trial.king = self.king.copy()
        self.trial.castling = self.castling.copy()
        self.trial.passed = self.passed
        self.refuel()
        refusal = self.trial.Move_trial(actor, origin, target, promotion)
        self.end_trial()
        return refusal

    def Move_origin_choices(self, actor: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 53
        for origin in sorted(self.Move_origin_domain(actor)):
            values.append(origin)
            if len(values) > 100000:
                break
        return values

    def Move_target_choices(self, actor: int, origin: int) -> list[int]:
        """The values of a field, up to one more than can be listed."""
        values: list[int] = []  # line 54
        self.refuel()  # line 51
        for target in sorted(self.Move_target_domain(actor, origin)):  # line 54
            values.append(target)
            if len(values) > 100000:
                break
        return values

    def Move_promotion_choices(self, actor: int, origin: int, target: int) -> list[Kind | None]:
        """The values of a field, up to one more than can be listed."""
        values: list[Kind | None] = []  # line 55
        for promotion in rt.ordered(self.Move_promotion_domain(actor, origin, target)):
            values.append(promotion)
            if len(values) > 100000:
                break
        return values

    def list_actions(self, actor: int) -> None:
        """Offers every legal action, in order."""
        self.reset_search()  # line 48
        self.Move_offer(actor)

    def can_act(self, actor: int) -> bool:
        """Whether any listed action is legal."""
        self.reset_search()  # line 48
        move_find = self.Move_find(actor)
        if move_find:
            return True
        return False

    def draw_uniform(self, actor: int) -> bool:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.reset_search()  # line 48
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
        for _attempt in range(200):  # line 48
            kind = self.run.policy.below(1)
            if kind == 0:
                move_guess = self.Move_guess(actor)
                if move_guess:
                    return True
        return False

    def Move_offer(self, actor: int) -> None:
        """Lists the legal actions of this kind."""
        for origin in sorted(self.Move_origin_domain(actor)):  # line 53
            self.count_tries(1)  # line 51
            self.refuel()
            for target in sorted(self.Move_target_domain(actor, origin)):  # line 54
                self.count_tries(1)  # line 51
                self.refuel()
                if self.Move_conditions_2(actor, origin, target) != 0:
                    continue
                for promotion in rt.ordered(self.Move_promotion_domain(actor, origin, target)):  # line 55
                    self.count_tries(1)  # line 51
                    self.count_tries(1)
                    refusal = self.Move_try(actor, origin, target, promotion)
                    if refusal != 0:
                        continue
                    self.offer(0, (origin, target, promotion))

    def Move_find(self, actor: int) -> bool:
        """Whether an action of this kind is legal."""
        for origin in sorted(self.Move_origin_domain(actor)):  # line 53
            self.count_tries(1)  # line 51
            self.refuel()
            for target in sorted(self.Move_target_domain(actor, origin)):  # line 54
                self.count_tries(1)  # line 51
                self.refuel()
                if self.Move_conditions_2(actor, origin, target) != 0:
                    continue
                for promotion in rt.ordered(self.Move_promotion_domain(actor, origin, target)):  # line 55
                    self.count_tries(1)  # line 51
                    self.count_tries(1)
                    refusal = self.Move_try(actor, origin, target, promotion)
                    if refusal != 0:
                        continue
                    return True
        return False

    def Move_count(self, actor: int) -> int:
        """Keeps the prefixes, and counts the candidates."""
        self.run.prefixes[0].clear()  # line 51
        for origin in sorted(self.Move_origin_domain(actor)):  # line 53
            self.count_tries(1)  # line 51
            self.refuel()
            for target in sorted(self.Move_target_domain(actor, origin)):  # line 54
                self.count_tries(1)  # line 51
                self.refuel()
                if self.Move_conditions_2(actor, origin, target) != 0:
                    continue
                for promotion in rt.ordered(self.Move_promotion_domain(actor, origin, target)):  # line 55
                    self.count_tries(1)  # line 51
                    self.run.prefixes[0].append((origin, target, promotion))
        number = len(self.run.prefixes[0])
        return number * 1

    def Move_attempt(self, actor: int, number: int) -> bool:
        """Picks a candidate by its number, if it is legal."""
        origin, target, promotion = self.run.prefixes[0][number]  # line 51
        refusal = self.Move_try(actor, origin, target, promotion)
        if refusal != 0:
            return False
        self.pick(0, (origin, target, promotion))
        return True

    def Move_guess(self, actor: int) -> bool:
        """Draws each field from its domain, and picks the action if it is legal."""
        move_origin_domain: set[int] = self.Move_origin_domain(actor)  # line 53
        if len(move_origin_domain) == 0:
            return False
        number = self.run.policy.below(len(move_origin_domain))
        origin = sorted(move_origin_domain)[number]
        self.refuel()  # line 51
        move_target_domain: set[int] = self.Move_target_domain(actor, origin)  # line 54
        if len(move_target_domain) == 0:
            return False
        number_ = self.run.policy.below(len(move_target_domain))
        target = sorted(move_target_domain)[number_]
        self.refuel()  # line 51
        if self.Move_conditions_2(actor, origin, target) != 0:
            return False
        move_promotion_domain: set[Kind | None] = self.Move_promotion_domain(actor, origin, target)  # line 55
        if len(move_promotion_domain) == 0:
            return False
        number_2 = self.run.policy.below(len(move_promotion_domain))
        promotion: Kind | None = rt.ordered(move_promotion_domain)[number_2]
        refusal = self.Move_try(actor, origin, target, promotion)  # line 51
        if refusal != 0:
            return False
        self.pick(0, (origin, target, promotion))
        return True


State.MOVES = rt.Moves(
    actions=[
        rt.ActionFunctions(
            validate=State.Move_validate,
            trial=State.Move_try,
            choices=[
                State.Move_origin_choices,
                State.Move_target_choices,
                State.Move_promotion_choices,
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
    "display": State.display,
}

VISIBILITY: dict[tuple[str, str], Any] = {
}

CLASSES: dict[str, Any] = {
    "Kind": Kind,
    "the observation": ObservationFields,
    "event Captured": CapturedEvent,
    "Tiling": Tiling,
    "Paint": Paint,
    "library event Board": BoardEvent,
    "Livery": Livery,
    "library event Seat": SeatEvent,
    "library event Tile": TileEvent,
    "library event Piece": PieceEvent,
    "library event Score": ScoreEvent,
}

KIND_TYPE = types.Enum("Kind", ("PAWN", "KNIGHT", "BISHOP", "ROOK", "QUEEN", "KING"))
STATE_TYPE = types.Tuple(
    (
        types.List(types.Optional(KIND_TYPE), 64, True),
        types.List(types.Set(types.Int(0, 63), 64), 2, True),
        types.List(types.Int(0, 63), 2, True),
        types.Int(0, 1, "Player"), types.Set(types.Int(0, 63), 64), types.Optional(types.Int(0, 63)),
        types.List(types.INTEGER, 101)
    ),
    "the state",
    ("board", "pieces", "king", "mover", "castling", "passed", "history")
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
CAPTURED_TYPE = types.Tuple(
    (types.Int(0, 1, "Player"), KIND_TYPE, types.Int(0, 63)), "event Captured", ("player", "kind", "square")
)
TILE_TYPE = types.Tuple(
    (
        types.INTEGER, types.INTEGER, PAINT_TYPE, types.TEXT,
        types.Optional(types.Int(0, 1, "Player")),
        types.Optional(types.INTEGER), types.TEXT, types.INTEGER, types.INTEGER
    ),
    "library event Tile",
    ("x", "y", "paint", "glyph", "owner", "number", "name", "width", "height")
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
MOVE_TYPE = types.Tuple(
    (types.Int(0, 63), types.Int(0, 63), types.Optional(KIND_TYPE)), "Move", ("origin", "target", "promotion")
)
PART_TYPE = types.Tuple((types.Int(0, 63),), "part", ("origin",))
PART_TYPE_ = types.Tuple((types.Int(0, 63),), "part", ("target",))
PART_TYPE_2 = types.Tuple((types.Optional(KIND_TYPE),), "part", ("promotion",))

INTERFACE = rt.Interface(
    version=2, name="chess",
    doc=(
        'Chess: checkmate the other king. Player 0 is White.\n\nRepetition, fifty moves '
        "and insufficient material draw without a claim."
    ),
    file="chess.rule",
    fingerprint="e7ca1e2e474e0f0744170b03557517c08ecee2db6cf08b152e06b04df9e309da",
    players=2, fuel=20000000, turn_line=48, options={},
    constants=rt.as_json(
        {
            "STRAIGHT": [[1, 0], [0, 1], [-1, 0], [0, -1]],
            "DIAGONAL": [[1, 1], [-1, 1], [-1, -1], [1, -1]],
            "JUMPS": [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]],
            "FORWARD": [1, -1],
            "BACK_RANK": ["ROOK", "KNIGHT", "BISHOP", "QUEEN", "KING", "BISHOP", "KNIGHT", "ROOK"]
        }
    ),
    state=STATE_TYPE, observation=OBSERVATION_TYPE,
    result=types.Optional(types.List(types.Tuple((types.REAL,)), 2, True)),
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
            name="Captured", type=CAPTURED_TYPE,
            doc="Player {player} captures a {kind} on {square}.",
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
            name="Move", type=MOVE_TYPE,
            doc=(
                "Move a piece. Castling is the king's two-square move, and a pawn on the last "
                "rank must promote."
            ),
            listed=True, field_lines=(53, 54, 55), domain_limits=(64, 64, 7)
        ),
    ),
    secret_fields={},
    refusals=(
        ("the king cannot castle out of check", 58),
        ("the king cannot castle through check", 59),
        ("the king would be in check", 79)
    ),
    draws=(),
    texts=(
        "", "B", "BISHOP", "Black", "K", "KING", "KNIGHT", "N", "P", "PAWN", "Q", "QUEEN", "R", "ROOK",
        "White", "a5a4", "a6a5", "a7a6", "abcdefgh", "b8c6", "c7b8", "c7b8n", "check", "d6c7", "d7d5", "d8h4",
        "e1g1", "e2e4", "e4e5", "e5d6", "e7e5", "f1c4", "f2f3", "f3g1", "f6g8", "f8c5", "g1f3", "g2g4",
        "g8f6", "material", "♚", "♛", "♜", "♝", "♞", "♟"
    ),
    hooks=("display",),
    endings=("fifty_moves", "insufficient_material", "repetition", "checkmate", "stalemate"),
    marked_lines=(), teams=((0,), (1,)), has_round=False,
    notation=rt.Notation(
        names={
            "Square": rt.Texts(
                type=types.Int(0, 63),
                texts=(
                    "a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1", "a2", "b2", "c2", "d2", "e2", "f2", "g2",
                    "h2", "a3", "b3", "c3", "d3", "e3", "f3", "g3", "h3", "a4", "b4", "c4", "d4", "e4", "f4",
                    "g4", "h4", "a5", "b5", "c5", "d5", "e5", "f5", "g5", "h5", "a6", "b6", "c6", "d6", "e6",
                    "f6", "g6", "h6", "a7", "b7", "c7", "d7", "e7", "f7", "g7", "h7", "a8", "b8", "c8", "d8",
                    "e8", "f8", "g8", "h8"
                )
            )
        },
        spellings={
            "Move": (
                rt.Texts(
                    type=PART_TYPE,
                    texts=(
                        "a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1", "a2", "b2", "c2", "d2", "e2", "f2",
                        "g2", "h2", "a3", "b3", "c3", "d3", "e3", "f3", "g3", "h3", "a4", "b4", "c4", "d4",
                        "e4", "f4", "g4", "h4", "a5", "b5", "c5", "d5", "e5", "f5", "g5", "h5", "a6", "b6",
                        "c6", "d6", "e6", "f6", "g6", "h6", "a7", "b7", "c7", "d7", "e7", "f7", "g7", "h7",
                        "a8", "b8", "c8", "d8", "e8", "f8", "g8", "h8"
                    )
                ),
                rt.Texts(
                    type=PART_TYPE_,
                    texts=(
                        "a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1", "a2", "b2", "c2", "d2", "e2", "f2",
                        "g2", "h2", "a3", "b3", "c3", "d3", "e3", "f3", "g3", "h3", "a4", "b4", "c4", "d4",
                        "e4", "f4", "g4", "h4", "a5", "b5", "c5", "d5", "e5", "f5", "g5", "h5", "a6", "b6",
                        "c6", "d6", "e6", "f6", "g6", "h6", "a7", "b7", "c7", "d7", "e7", "f7", "g7", "h7",
                        "a8", "b8", "c8", "d8", "e8", "f8", "g8", "h8"
                    )
                ),
                rt.Texts(type=PART_TYPE_2, texts=("", "p", "n", "b", "r", "q", "k"))
            )
        },
        forms={
            "event Captured": {"fields": {"player": None, "kind": None, "square": "Square"}},
            "Move": {"fields": {"origin": "Square", "target": "Square", "promotion": None}}
        }
    ),
    shared_result=False
)

# From each of these lines on, the code comes from that line of the spec, or with 0 from a library.
SPEC_LINES: dict[int, int] = {
    164: 0, 165: 29, 166: 31, 167: 33, 168: 34, 169: 35, 170: 37, 171: 39, 172: 29, 190: 31, 198: 0, 199: 5,
    201: 0, 202: 48, 204: 0, 205: 51, 206: 56, 207: 57, 208: 58, 210: 59, 212: 0, 215: 51, 216: 56, 217: 61,
    220: 64, 221: 66, 222: 67, 223: 68, 224: 69, 225: 70, 226: 71, 227: 72, 228: 73, 234: 74, 235: 79, 237: 0,
    241: 56, 242: 60, 246: 61, 249: 62, 250: 63, 251: 64, 252: 65, 258: 66, 259: 67, 260: 68, 261: 69,
    262: 70, 263: 71, 264: 72, 265: 73, 271: 74, 272: 75, 273: 76, 278: 77, 279: 78, 281: 0, 282: 53, 284: 0,
    285: 54, 287: 0, 288: 55, 290: 0, 291: 82, 292: 83, 295: 84, 297: 0, 298: 87, 299: 88, 301: 0, 303: 92,
    317: 0, 319: 100, 324: 106, 325: 107, 331: 0, 333: 111, 341: 0, 342: 119, 343: 120, 345: 121, 346: 122,
    348: 0, 349: 125, 360: 0, 361: 132, 363: 0, 364: 135, 366: 0, 368: 139, 371: 140, 372: 141, 379: 142,
    380: 143, 381: 144, 382: 145, 386: 146, 387: 147, 388: 148, 390: 149, 396: 150, 397: 151, 402: 0,
    403: 154, 404: 155, 405: 156, 407: 0, 409: 160, 410: 161, 426: 0, 428: 169, 435: 0, 437: 171, 438: 173,
    442: 174, 448: 175, 449: 176, 452: 177, 465: 0, 469: 179, 470: 181, 472: 182, 473: 186, 475: 187,
    476: 191, 487: 192, 488: 196, 490: 197, 491: 198, 493: 199, 497: 203, 499: 204, 500: 179, 502: 0,
    503: 211, 509: 212, 510: 213, 511: 214, 512: 215, 520: 216, 522: 217, 523: 218, 530: 219, 532: 220,
    533: 221, 545: 225, 550: 0, 552: 53, 556: 54, 558: 51, 559: 54, 561: 51, 565: 55, 569: 51, 571: 0,
    573: 51, 584: 0, 586: 53, 593: 0, 595: 54, 596: 51, 597: 54, 603: 0, 605: 55, 612: 0, 614: 48, 617: 0,
    619: 48, 625: 0, 627: 48, 645: 0, 647: 48, 655: 0, 657: 53, 658: 51, 660: 54, 661: 51, 665: 55, 666: 51,
    673: 0, 675: 53, 676: 51, 678: 54, 679: 51, 683: 55, 684: 51, 692: 0, 694: 51, 695: 53, 696: 51, 698: 54,
    699: 51, 703: 55, 704: 51, 709: 0, 711: 51, 718: 0, 720: 53, 725: 51, 726: 54, 731: 51, 734: 55, 739: 51
}
