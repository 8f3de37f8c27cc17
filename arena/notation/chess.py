"""Chess squares and moves as text, in the coordinate notation of UCI and in SAN."""

import re
from collections.abc import Mapping
from typing import Any

from rulelang import Action, Game, State

WHITE, BLACK = 0, 1
COLOURS = ("White", "Black")
FILES, RANKS = "abcdefgh", "12345678"
SQUARES = [file + rank for rank in RANKS for file in FILES]
"""In the referee's order."""
KINDS = {"P": "PAWN", "N": "KNIGHT", "B": "BISHOP", "R": "ROOK", "Q": "QUEEN", "K": "KING"}
LETTERS = {kind: letter for letter, kind in KINDS.items()}
_STATE_FIELDS = {"board", "pieces", "king", "mover", "castling", "passed", "history"}

Position = Mapping[str, Any]
"""The fields of the referee's state."""


def is_chess(game: Game) -> bool:
    """An edited copy of the spec counts, if its actions and its state have kept their shape."""
    if game.players != 2 or game.action_fields != {"Move": ("origin", "target", "promotion")}:
        return False
    position = position_of(game.new(0))
    return position.keys() >= _STATE_FIELDS and len(position["board"]) == len(SQUARES)


def position_of(state: State) -> Position:
    fields: Position = state.to_json()["fields"]
    return fields


def coordinates(move: Action) -> str:
    """Such as `e2e4` or `a7a8q`. Castling is the king's move, as it is for the referee."""
    promotion = LETTERS[move.promotion].lower() if move.promotion else ""
    return f"{SQUARES[move.origin]}{SQUARES[move.target]}{promotion}"


def parse_coordinates(text: str) -> dict[str, Any] | None:
    """The action's JSON, legal or not. None if the text is no move."""
    found = re.fullmatch(r"([a-h][1-8])([a-h][1-8])([nbrq]?)", text.lower())
    if not found:
        return None
    origin, target, promotion = found.groups()
    return {
        "action": "Move",
        "origin": SQUARES.index(origin),
        "target": SQUARES.index(target),
        "promotion": KINDS.get(promotion.upper()),
    }


def san(before: State, move: Action) -> str:
    """A legal move in Standard Algebraic Notation, such as `Nbd7`, `exd8=Q+` or `O-O`."""
    board = position_of(before)["board"]
    kind, origin, target = board[move.origin], SQUARES[move.origin], SQUARES[move.target]
    if kind == "KING" and abs(move.target - move.origin) == 2:
        text = "O-O" if move.target > move.origin else "O-O-O"
    elif kind == "PAWN":
        text = target if origin[0] == target[0] else f"{origin[0]}x{target}"
        text += f"={LETTERS[move.promotion]}" if move.promotion else ""
    else:
        rivals = [
            SQUARES[other.origin]
            for other in before.legal()
            if other.target == move.target and other.origin != move.origin and board[other.origin] == kind
        ]
        capture = "x" if board[move.target] else ""
        text = LETTERS[kind] + _disambiguation(origin, rivals) + capture + target
    after = before.clone()
    after.apply(move)
    position = position_of(after)
    if not checkers(position, position["mover"]):
        return text
    return text + ("#" if after.ranks in ((1, 2), (2, 1)) else "+")


def _disambiguation(origin: str, rivals: list[str]) -> str:
    """The shortest part of a square's name that no rival shares. The file comes before the rank."""
    return next(part for part in ("", *origin, origin) if not any(part in rival for rival in rivals))


def checkers(position: Position, player: int) -> list[int]:
    """The squares of the pieces that check the player's king, which the referee's state does not record."""
    king = position["king"][player]
    return [square for square in position["pieces"][1 - player] if _attacks(position, square, king)]


def _attacks(position: Position, origin: int, target: int) -> bool:
    board = position["board"]
    kind, files, ranks = board[origin], target % 8 - origin % 8, target // 8 - origin // 8
    distance = max(abs(files), abs(ranks))
    if kind == "PAWN":
        return abs(files) == 1 and ranks == (1 if origin in position["pieces"][WHITE] else -1)
    if kind == "KNIGHT":
        return abs(files * ranks) == 2
    if kind == "KING":
        return distance == 1
    straight = kind != "BISHOP" and files * ranks == 0
    diagonal = kind != "ROOK" and abs(files) == abs(ranks)
    step = (target - origin) // distance
    return (straight or diagonal) and not any(board[origin + step * n] for n in range(1, distance))
