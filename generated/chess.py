"""Chess. Player 0 is White. Repetition, fifty moves and insufficient material draw without a claim.

Written by `rulelang compile` from chess.rule. Change the spec, not this file.
"""

# The rules may compare what mypy takes to be already decided, or to be of different types.
# mypy: disable-error-code="comparison-overlap, redundant-cast"

from enum import IntEnum
from typing import Any, NamedTuple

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
    """Player {player} captures a {kind} on square {square}."""

    player: int
    kind: Kind
    square: int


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


class Paint(IntEnum):
    LIGHT = 0
    DARK = 1
    WALL = 2
    WATER = 3
    GRASS = 4
    SAND = 5
    DANGER = 6
    FOG = 7


class TileEvent(NamedTuple):
    """The ground of one cell. With an owner, it takes that player's tint."""

    x: int
    y: int
    paint: Paint
    glyph: str
    owner: int | None
    number: int | None


class PieceEvent(NamedTuple):
    """Something on a cell. `glyph` is one or two characters; with none it is a disc."""

    x: int
    y: int
    glyph: str
    owner: int | None
    number: int | None
    name: str


BACK_RANK: list[Kind] = [
    Kind.ROOK, Kind.KNIGHT, Kind.BISHOP, Kind.QUEEN, Kind.KING, Kind.BISHOP, Kind.KNIGHT, Kind.ROOK
]
FORWARD: list[int] = [1, -1]
JUMPS: list[tuple[int, int]] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
DIAGONAL: list[tuple[int, int]] = [(1, 1), (-1, 1), (-1, -1), (1, -1)]
STRAIGHT: list[tuple[int, int]] = [(1, 0), (0, 1), (-1, 0), (0, -1)]


class State(rt.Machine):
    FIELDS = ("board", "pieces", "king", "mover", "castling", "passed", "history", )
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
        self.board = [None for _ in range(64)]  # line 26
        self.pieces = [set(), set()]  # line 27
        self.king = [4, 60]  # line 29
        self.mover = 0  # line 30
        self.castling = {0, 7, 56, 63}  # line 31
        self.passed = None  # line 33
        self.history = []  # line 35
        self.board = [_item for _item in BACK_RANK + rt.repeat([Kind.PAWN], 8)] + [_item_ for _item_ in rt.repeat([None], 32)] + [_item_2 for _item_2 in rt.repeat([Kind.PAWN], 8)] + [_item_3 for _item_3 in BACK_RANK]  # line 26
        self.pieces = [{item_4 for item_4 in range(16)}, {item_5 for item_5 in range(48, 64)}]  # line 27

    def observe(self, viewer: int) -> ObservationFields:
        return ObservationFields()  # line 2

    def turn(self) -> set[int]:
        return {self.mover}  # line 44

    def Move_conditions_2(self, actor: int, origin: int, target: int) -> int:
        self.burn(487)  # line 46
        kind: Kind | None = self.board[origin]  # line 51
        if kind == Kind.KING and abs(target - origin) == 2:  # line 52
            if self.attacked(origin, 1 - actor):  # line 53
                return 1
            if self.attacked((origin + target) // 2, 1 - actor):  # line 54
                return 2
        return 0

    def Move_trial(self, actor: int, origin: int, target: int, promotion: Kind | None) -> int:
        self.burn(322)  # line 46
        kind: Kind | None = self.board[origin]  # line 51
        victim = target - 8 * FORWARD[actor] if kind == Kind.PAWN and target == self.passed else target  # line 56
        if self.board[rt.index(victim, 64)] is not None:  # line 59
            self.lift(rt.narrow(victim, 0, 63), 1 - actor)  # line 61
        self.lift(origin, actor)  # line 62
        self.put(target, rt.some(promotion) if promotion is not None else rt.some(kind), actor)  # line 63
        if kind == Kind.KING:  # line 64
            self.king[actor] = target  # line 65
            self.castling = self.castling - {56 * actor, 56 * actor + 7}  # line 66
            if abs(target - origin) == 2:  # line 67
                self.lift(rt.narrow(target + 1, 0, 63) if target > origin else rt.narrow(target - 2, 0, 63), actor)  # line 68
                self.put((origin + target) // 2, Kind.ROOK, actor)  # line 69
        if self.in_check(actor):  # line 74
            return 3
        return 0

    def Move_effect(self, actor: int, origin: int, target: int, promotion: Kind | None) -> None:
        """Move a piece. Castling is the king's two-square move, and a pawn on the last rank must promote."""
        kind: Kind | None = self.board[origin]  # line 51
        rt.append(self.history, self.position(), 101)  # line 55
        victim = target - 8 * FORWARD[actor] if kind == Kind.PAWN and target == self.passed else target  # line 56
        if kind == Kind.PAWN or self.board[rt.index(victim, 64)] is not None:  # line 57
            self.history = []  # line 58
        if self.board[rt.index(victim, 64)] is not None:  # line 59
            self.emit(2, CapturedEvent(actor, rt.some(self.board[rt.index(victim, 64)]), rt.narrow(victim, 0, 63)))  # line 60
            self.lift(rt.narrow(victim, 0, 63), 1 - actor)  # line 61
        self.lift(origin, actor)  # line 62
        self.put(target, rt.some(promotion) if promotion is not None else rt.some(kind), actor)  # line 63
        if kind == Kind.KING:  # line 64
            self.king[actor] = target  # line 65
            self.castling = self.castling - {56 * actor, 56 * actor + 7}  # line 66
            if abs(target - origin) == 2:  # line 67
                self.lift(rt.narrow(target + 1, 0, 63) if target > origin else rt.narrow(target - 2, 0, 63), actor)  # line 68
                self.put((origin + target) // 2, Kind.ROOK, actor)  # line 69
        self.passed = None  # line 70
        if kind == Kind.PAWN and abs(target - origin) == 16 and self.can_take_in_passing(target, 1 - actor):  # line 71
            self.passed = (origin + target) // 2  # line 72
        self.mover = 1 - actor  # line 73

    def Move_origin_domain(self, actor: int) -> set[int]:
        return self.pieces[actor].copy()  # line 48

    def Move_target_domain(self, actor: int, origin: int) -> set[int]:
        return self.targets(origin, actor)  # line 49

    def Move_promotion_domain(self, actor: int, origin: int, target: int) -> set[Kind | None]:
        return self.promotions(origin, target)  # line 50

    def lift(self, square: int, owner: int) -> None:
        self.board[square] = None  # line 77
        rt.remove(self.pieces[owner], square)  # line 78
        self.castling.discard(square)  # line 79

    def put(self, square: int, kind: Kind, owner: int) -> None:
        self.board[square] = kind  # line 82
        self.pieces[owner].add(square)  # line 83

    def line(self, square: int, dx: int, dy: int, reach: int) -> list[int]:
        """The squares of an empty board in one direction, up to `reach` steps away."""
        return rt.fit([rt.narrow(rt.i64(square + rt.i64(step * rt.i64(dx + rt.i64(8 * dy)))), 0, 63) for step in self.paced(range(1, rt.i64(reach + 1)), 48) if 0 <= rt.i64(square % 8 + rt.i64(step * dx)) < 8 and 0 <= rt.i64(square // 8 + rt.i64(step * dy)) < 8], 7)  # line 87

    def range_of(self, kind: Kind, square: int, owner: int) -> set[int]:
        """The squares that a piece would attack on an empty board."""
        directions: list[tuple[int, int]] = rt.bind({Kind.PAWN: [(-1, FORWARD[owner]), (1, FORWARD[owner])], Kind.KNIGHT: JUMPS.copy(), Kind.BISHOP: DIAGONAL.copy(), Kind.ROOK: STRAIGHT.copy()}, lambda it: rt.lookup(it, kind) if kind in it else STRAIGHT + DIAGONAL)  # line 95
        reach = 7 if kind in [Kind.BISHOP, Kind.ROOK, Kind.QUEEN] else 1  # line 101
        return {target for dx, dy in directions for target in self.line(square, dx, dy, reach)}  # line 102

    def beyond(self, origin: int, blocker: int) -> set[int]:
        """The squares that a piece on `blocker` hides from `origin`."""
        return {target for dx, dy in STRAIGHT + DIAGONAL if blocker in self.line(origin, dx, dy, 7) for target in self.line(blocker, dx, dy, 7)}  # line 106

    def attacks(self, square: int, owner: int, occupied: set[int]) -> set[int]:
        reached: set[int] = self.range_of(rt.some(self.board[square]), square, owner)  # line 114
        for blocker in self.paced(sorted(reached & occupied), 192):  # line 115
            reached = reached - self.beyond(square, blocker)  # line 116
        return reached  # line 117

    def attackers(self, square: int, player: int, occupied: set[int]) -> set[int]:
        return {origin for origin in self.paced(sorted(self.pieces[player] & (self.range_of(Kind.QUEEN, square, player) | self.range_of(Kind.KNIGHT, square, player))), 163) if square in self.attacks(origin, player, occupied)}  # line 120

    def attacked(self, square: int, player: int) -> bool:
        return bool(self.attackers(square, player, self.pieces[0] | self.pieces[1]))  # line 127

    def in_check(self, player: int) -> bool:
        return self.attacked(self.king[player], 1 - player)  # line 130

    def targets(self, origin: int, owner: int) -> set[int]:
        """Where a piece can go, whatever that does to its king."""
        reached: set[int] = self.attacks(origin, owner, self.pieces[0] | self.pieces[1]) - self.pieces[owner]  # line 134
        if self.board[origin] == Kind.PAWN:  # line 135
            reached = {target for target in self.paced(sorted(reached), 18) if self.board[rt.index(target, 64)] is not None or target == self.passed}  # line 136
            ahead = origin + 8 * FORWARD[owner]  # line 137
            if self.board[rt.index(ahead, 64)] is None:  # line 138
                reached.add(ahead)  # line 139
                if origin // 8 == 1 + 5 * owner and self.board[rt.index(ahead + 8 * FORWARD[owner], 64)] is None:  # line 140
                    reached.add(ahead + 8 * FORWARD[owner])  # line 141
        if self.board[origin] == Kind.KING:  # line 142
            for rook in self.paced(sorted(self.castling & self.pieces[owner]), 154):  # line 143
                if all(self.board[square] is None for square in range(min(origin, rook) + 1, max(origin, rook))):  # line 144
                    reached.add(origin + 2 if rook > origin else origin - 2)  # line 145
        return {rt.narrow(item, 0, 63) for item in sorted(reached)}  # line 146

    def promotions(self, origin: int, target: int) -> set[Kind | None]:
        if self.board[origin] == Kind.PAWN and target // 8 in [0, 7]:  # line 149
            return {Kind.QUEEN, Kind.ROOK, Kind.BISHOP, Kind.KNIGHT}  # line 150
        return {None}  # line 151

    def can_take_in_passing(self, pawn: int, player: int) -> bool:
        """Whether the player can legally capture a pawn that has just advanced two squares."""
        square = pawn + 8 * FORWARD[player]  # line 155
        return any(self.board[origin] == Kind.PAWN and self.attackers(self.king[player], 1 - player, {rt.narrow(item, 0, 63) for item in sorted((self.pieces[0] | self.pieces[1] | {square}) - {origin, pawn})}) <= {pawn} for origin in self.paced(sorted(self.range_of(Kind.PAWN, rt.narrow(square, 0, 63), 1 - player) & self.pieces[player]), 361))  # line 156

    def position(self) -> int:
        """Two positions are the same if the same player has the same moves on the same board."""
        return rt.hashed((self.board.copy(), self.pieces[0].copy(), self.mover, self.castling.copy(), self.passed))  # line 164

    def is_dead(self) -> bool:
        """Insufficient material: bare kings, one minor piece, or only bishops on squares of one colour."""
        self.burn(407)  # line 166
        others: set[int] = (self.pieces[0] | self.pieces[1]) - set(self.king)  # line 168
        if any(self.board[square] not in [Kind.KNIGHT, Kind.BISHOP] for square in sorted(others)):  # line 169
            return False  # line 170
        colours: set[int] = {(square_ + square_ // 8) % 2 for square_ in sorted(others)}  # line 171
        return len(others) <= 1 or len(colours) == 1 and all(self.board[square_2] == Kind.BISHOP for square_2 in sorted(others))  # line 172

    def terminal(self) -> list[tuple[float]] | None:
        """Fifty moves each with no capture or pawn move draw, for 0.5. Mate and stalemate come before any such draw."""
        self.burn(419)  # line 174
        if len(self.history) == 100 and self.can_act(self.mover):  # line 176
            return [(0.5,), (0.5,)]  # line 177
        if self.is_dead() and self.can_act(self.mover):  # line 181
            return [(0.5,), (0.5,)]  # line 182
        if len(self.history) >= 8 and rt.bind(self.position(), lambda it: sum(item == it for item in self.history)) >= 2 and self.can_act(self.mover):  # line 186
            return [(0.5,), (0.5,)]  # line 187
        if self.can_act(self.mover):  # line 191
            return None  # line 192
        if self.in_check(self.mover):  # line 193
            return [(float(player != self.mover),) for player in range(2)]  # line 194
        if not self.can_act(self.mover):  # line 198
            return [(0.5,), (0.5,)]  # line 199
        return None  # line 174

    def display(self, viewer: int, observation: ObservationFields) -> None:
        self.emit(0, BoardEvent(Tiling.SQUARES, 8, 8, True, ''))  # line 202
        for square in range(64):  # line 203
            self.emit(1, TileEvent(square % 8, square // 8, Paint.LIGHT if (square + square // 8) % 2 != 0 else Paint.DARK, '', None, None))  # line 204
        for player in range(2):  # line 205
            for square_ in self.paced(sorted(self.pieces[player]), 26):  # line 206
                kind: Kind | None = self.board[square_]  # line 207
                self.emit(3, PieceEvent(square_ % 8, square_ // 8, ['P', 'N', 'B', 'R', 'Q', 'K'][int(rt.some(kind))], player, None, ['PAWN', 'KNIGHT', 'BISHOP', 'ROOK', 'QUEEN', 'KING'][int(rt.some(kind))]))  # line 208


State.ACTIONS = [
    rt.ActionRules(
        domains=[State.Move_origin_domain, State.Move_target_domain, State.Move_promotion_domain],
        hard=[True, True, True],
        stages=[None, None, State.Move_conditions_2, None],
        trial=State.Move_trial,
        effect=State.Move_effect,
        prefix=3,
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
    'Kind': Kind,
    'the observation': ObservationFields,
    'event Captured': CapturedEvent,
    'Tiling': Tiling,
    'library event Board': BoardEvent,
    'Paint': Paint,
    'library event Tile': TileEvent,
    'library event Piece': PieceEvent,
}

INTERFACE = (
    '{"Interface":[1,"chess","Chess. Player 0 is White. Repetition, fifty moves and insufficient material'
    ' draw without a claim.","chess.rule","5adba19f19fb2ee65ded642b00338ecd3bc473803269a57d71846700abaa14'
    'fc",2,20000000,44,{"dict":[]},"{\\"STRAIGHT\\":[[1,0],[0,1],[-1,0],[0,-1]],\\"DIAGONAL\\":[[1,1],[-1,1],'
    '[-1,-1],[1,-1]],\\"JUMPS\\":[[1,2],[2,1],[2,-1],[1,-2],[-1,-2],[-2,-1],[-2,1],[-1,2]],\\"FORWARD\\":[1,-'
    '1],\\"BACK_RANK\\":[\\"ROOK\\",\\"KNIGHT\\",\\"BISHOP\\",\\"QUEEN\\",\\"KING\\",\\"BISHOP\\",\\"KNIGHT\\",\\"ROOK\\"]}'
    '",{"Tuple":[[{"List":[{"Optional":[{"Enum":["Kind",["PAWN","KNIGHT","BISHOP","ROOK","QUEEN","KING"]]'
    '}]},64,true]},{"List":[{"Set":[{"Int":[0,63,""]},64]},2,true]},{"List":[{"Int":[0,63,""]},2,true]},{'
    '"Int":[0,1,"Player"]},{"Set":[{"Int":[0,63,""]},64]},{"Optional":[{"Int":[0,63,""]}]},{"List":[{"Int'
    '":[-9223372036854775808,9223372036854775807,""]},101,false]}],"the state",["board","pieces","king","'
    'mover","castling","passed","history"]]},{"Tuple":[[],"the observation",[]]},{"Optional":[{"List":[{"'
    'Tuple":[[{"Simple":["Real"]}],"",[]]},2,true]}]},[],[{"EventInfo":["Board",{"Tuple":[[{"Enum":["Tili'
    'ng",["SQUARES","HEXAGONS","POINTS"]]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":['
    '-9223372036854775808,9223372036854775807,""]},{"Simple":["Boolean"]},{"Simple":["Text"]}],"library e'
    'vent Board",["tiling","width","height","y_up","title"]]},"Starts a board. It is as large as what is '
    'put on it, and at least `width` by `height`.\\n\\nHEXAGONS has axial coordinates, and POINTS puts the '
    'pieces where lines cross.",false]},{"EventInfo":["Tile",{"Tuple":[[{"Int":[-9223372036854775808,9223'
    '372036854775807,""]},{"Int":[-9223372036854775808,9223372036854775807,""]},{"Enum":["Paint",["LIGHT"'
    ',"DARK","WALL","WATER","GRASS","SAND","DANGER","FOG"]]},{"Simple":["Text"]},{"Optional":[{"Int":[0,1'
    ',"Player"]}]},{"Optional":[{"Int":[-9223372036854775808,9223372036854775807,""]}]}],"library event T'
    'ile",["x","y","paint","glyph","owner","number"]]},"The ground of one cell. With an owner, it takes t'
    'hat player\'s tint.",false]},{"EventInfo":["Captured",{"Tuple":[[{"Int":[0,1,"Player"]},{"Enum":["Kin'
    'd",["PAWN","KNIGHT","BISHOP","ROOK","QUEEN","KING"]]},{"Int":[0,63,""]}],"event Captured",["player",'
    '"kind","square"]]},"Player {player} captures a {kind} on square {square}.",false]},{"EventInfo":["Pi'
    'ece",{"Tuple":[[{"Int":[-9223372036854775808,9223372036854775807,""]},{"Int":[-9223372036854775808,9'
    '223372036854775807,""]},{"Simple":["Text"]},{"Optional":[{"Int":[0,1,"Player"]}]},{"Optional":[{"Int'
    '":[-9223372036854775808,9223372036854775807,""]}]},{"Simple":["Text"]}],"library event Piece",["x","'
    'y","glyph","owner","number","name"]]},"Something on a cell. `glyph` is one or two characters; with n'
    'one it is a disc.",false]}],[{"ActionInfo":["Move",{"Tuple":[[{"Int":[0,63,""]},{"Int":[0,63,""]},{"'
    'Optional":[{"Enum":["Kind",["PAWN","KNIGHT","BISHOP","ROOK","QUEEN","KING"]]}]}],"Move",["origin","t'
    'arget","promotion"]]},"Move a piece. Castling is the king\'s two-square move, and a pawn on the last '
    'rank must promote.",true,[48,49,50],[64,64,7]]}],{"dict":[]},[["the king cannot castle out of check"'
    ',53],["the king cannot castle through check",54],["the king would be in check",74]],[],["","B","BISH'
    'OP","K","KING","KNIGHT","N","P","PAWN","Q","QUEEN","R","ROOK"],["display"],[]]}'
)

SPEC_LINES: dict[int, int] = {
    119: 26, 120: 27, 121: 29, 122: 30, 123: 31, 124: 33, 125: 35, 126: 26, 127: 27, 130: 2, 133: 44, 136: 46,
    137: 51, 138: 52, 139: 53, 141: 54, 146: 46, 147: 51, 148: 56, 149: 59, 150: 61, 151: 62, 152: 63, 153: 64,
    154: 65, 155: 66, 156: 67, 157: 68, 158: 69, 159: 74, 165: 51, 166: 55, 167: 56, 168: 57, 169: 58, 170: 59,
    171: 60, 172: 61, 173: 62, 174: 63, 175: 64, 176: 65, 177: 66, 178: 67, 179: 68, 180: 69, 181: 70, 182: 71,
    183: 72, 184: 73, 187: 48, 190: 49, 193: 50, 196: 77, 197: 78, 198: 79, 201: 82, 202: 83, 206: 87, 210: 95,
    211: 101, 212: 102, 216: 106, 219: 114, 220: 115, 221: 116, 222: 117, 225: 120, 228: 127, 231: 130,
    235: 134, 236: 135, 237: 136, 238: 137, 239: 138, 240: 139, 241: 140, 242: 141, 243: 142, 244: 143,
    245: 144, 246: 145, 247: 146, 250: 149, 251: 150, 252: 151, 256: 155, 257: 156, 261: 164, 265: 166,
    266: 168, 267: 169, 268: 170, 269: 171, 270: 172, 274: 174, 275: 176, 276: 177, 277: 181, 278: 182,
    279: 186, 280: 187, 281: 191, 282: 192, 283: 193, 284: 194, 285: 198, 286: 199, 287: 174, 290: 202,
    291: 203, 292: 204, 293: 205, 294: 206, 295: 207, 296: 208,
}
