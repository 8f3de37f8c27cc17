"""Chess positions in Forsyth-Edwards Notation (FEN), to and from the referee's states."""

import re
from typing import Any

from arena.errors import UsageError
from arena.notation.chess import (
    BLACK,
    COLOURS,
    KINDS,
    LETTERS,
    SQUARES,
    WHITE,
    Position,
    checkers,
    is_chess,
    position_of,
)
from rulelang import Game, State

STANDARD_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
_CASTLING = {"K": ("e1", "h1"), "Q": ("e1", "a1"), "k": ("e8", "h8"), "q": ("e8", "a8")}
"""Where the king and the rook stand, for each right."""
_FIFTY_MOVES = 100
"""In halfmoves."""


def write_fen(state: State, move_number: int = 1) -> str:
    """The en passant square is given only if the capture is legal, as the referee keeps no other."""
    position = position_of(state)
    letters = "".join(_letter(position, square) or "." for square in SQUARES)
    placement = "/".join(letters[first : first + 8] for first in range(56, -1, -8))
    rights = [right for right, (_, rook) in _CASTLING.items() if SQUARES.index(rook) in position["castling"]]
    fields = (
        re.sub(r"\.+", lambda gap: str(len(gap[0])), placement),
        "wb"[position["mover"]],
        "".join(rights) or "-",
        "-" if position["passed"] is None else SQUARES[position["passed"]],
        len(position["history"]),
        move_number,
    )
    return " ".join(map(str, fields))


def read_fen(game: Game, text: str) -> tuple[State, int]:
    """The state, which may be over, and the move number, which a state does not hold.

    The two counters may be left out. Raises `UsageError` if the text is malformed or the position impossible.
    """
    if not is_chess(game):
        raise UsageError(f"a FEN is a position of chess, not of {game.name}")
    fields = text.split()
    if not 4 <= len(fields) <= 6:
        raise _wrong(
            "it needs 6 fields (pieces, side to move, castling rights, en passant square, halfmove clock "
            f"and move number) or the first 4, and has {len(fields)}"
        )
    placement, side, rights, passed, clock, number = fields + ["0", "1"][len(fields) - 4 :]
    if side not in ("w", "b"):
        raise _wrong(f"the side to move must be w or b, not {side!r}")
    position = _placement(placement)
    position.update(mover="wb".index(side), passed=None, history=[])
    _expect_possible_checks(position)
    position["castling"] = _castling_rooks(position, rights)
    if passed != "-":
        position["passed"] = _en_passant_square(game, position, passed)
    # The referee counts halfmoves by the hashes of earlier positions. A FEN has none, and these match none.
    position["history"] = list(range(min(_counter(clock, "halfmove clock"), _FIFTY_MOVES)))
    # Some programs write a move number of 0.
    return _state(game, position), max(_counter(number, "move number"), 1)


def why_over(state: State) -> str:
    """Of a finished state that `read_fen` gave."""
    position = position_of(state)
    if state.ranks != (1, 1):
        return f"{COLOURS[position['mover']]} is checkmated"
    if len(position["history"]) == _FIFTY_MOVES:
        return "it is drawn by the fifty-move rule"
    return "it is drawn by stalemate or by insufficient material"


def _wrong(cause: str) -> UsageError:
    return UsageError(f"the FEN is not valid: {cause}")


def _state(game: Game, position: Position) -> State:
    saved = game.new(0).to_json()
    saved["fields"].update(position)
    try:
        return game.from_json(saved)
    except ValueError as error:
        raise _wrong(f"the referee refuses it: {error}") from None


def _letter(position: Position, square: str) -> str:
    """Empty for an empty square."""
    index = SQUARES.index(square)
    letter = LETTERS.get(position["board"][index], "")
    return letter if index in position["pieces"][WHITE] else letter.lower()


def _placement(text: str) -> dict[str, Any]:
    if stray := re.search(r"[^1-8pnbrqkPNBRQK/]", text):
        raise _wrong(f"{stray[0]!r} is neither a piece nor a count of empty squares")
    rows = re.sub(r"\d", lambda count: "." * int(count[0]), text).split("/")[::-1]
    if len(rows) != 8:
        raise _wrong(f"the board has {len(rows)} ranks, not 8")
    for rank, row in enumerate(rows, 1):
        if len(row) != 8:
            raise _wrong(f"rank {rank} has {len(row)} squares, not 8")
        if rank in (1, 8) and "p" in row.lower():
            raise _wrong(f"a pawn stands on rank {rank}")
    letters = "".join(rows)
    pieces = [
        [square for square, letter in enumerate(letters) if is_own(letter)]
        for is_own in (str.isupper, str.islower)
    ]
    for colour, squares, king, pawn in zip(COLOURS, pieces, "Kk", "Pp", strict=True):
        if letters.count(king) != 1:
            raise _wrong(f"{colour} has {letters.count(king)} kings, not 1")
        if letters.count(pawn) > 8:
            raise _wrong(f"{colour} has more than 8 pawns")
        if len(squares) > 16:
            raise _wrong(f"{colour} has more than 16 pieces")
    return {
        "board": [KINDS.get(letter.upper()) for letter in letters],
        "pieces": pieces,
        "king": [letters.index("K"), letters.index("k")],
    }


def _expect_possible_checks(position: Position) -> None:
    mover = position["mover"]
    if checkers(position, 1 - mover):
        raise _wrong(f"{COLOURS[1 - mover]} is in check, but {COLOURS[mover]} is to move")
    if (count := len(checkers(position, mover))) > 2:
        raise _wrong(f"{COLOURS[mover]} is in check from {count} pieces, which no move can bring about")


def _castling_rooks(position: Position, text: str) -> list[int]:
    rights = "" if text == "-" else text
    if not set(rights) <= _CASTLING.keys() or len(set(rights)) != len(rights):
        raise _wrong(f"the castling rights must be - or some of KQkq, not {text!r}")
    for right in rights:
        king, rook = _CASTLING[right]
        if _letter(position, king) + _letter(position, rook) != ("KR" if right.isupper() else "kr"):
            raise _wrong(
                f"the castling right {right} needs that side's king on {king} and its rook on {rook}"
            )
    return sorted(SQUARES.index(_CASTLING[right][1]) for right in rights)


def _en_passant_square(game: Game, position: Position, text: str) -> int | None:
    """None if no pawn can capture there. To keep the square then would hide a repetition of the position."""
    mover = position["mover"]
    start, skipped, end, pawn = ("2", "3", "4", "P") if mover == BLACK else ("7", "6", "5", "p")
    if text not in SQUARES or text[1] != skipped:
        raise _wrong(
            f"with {COLOURS[mover]} to move, the en passant square must be - or on rank {skipped}, "
            f"not {text!r}"
        )
    file, square = text[0], SQUARES.index(text)
    if [_letter(position, file + rank) for rank in (start, skipped, end)] != ["", "", pawn]:
        raise _wrong(
            f"the en passant square {text} needs a pawn that has just moved {file}{start}-{file}{end}"
        )
    moves = _state(game, {**position, "passed": square}).legal()
    if any(move.target == square and position["board"][move.origin] == "PAWN" for move in moves):
        return square
    return None


def _counter(text: str, name: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", text):
        raise _wrong(f"the {name} must be a whole number below a million, not {text!r}")
    return int(text)
