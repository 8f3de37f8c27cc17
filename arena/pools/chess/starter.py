"""Looks at each move and the replies to it, and counts material.

`rulelang doc chess` has the rules and the view. `arena learn` may change the numbers marked `tune`.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arena import Decision

MINOR_WORTH = 3.0  # tune: 1 to 6
ROOK_WORTH = 5.0  # tune: 2 to 9
CAUTION = 1.0  # tune: 0 to 1.5
CRAMPING = 0.01  # tune: -0.05 to 0.2
PAWN_PUSH = 0.0  # tune: 0 to 0.5


def act(decision: "Decision") -> Any:
    board, start = decision.view["board"], decision.state()
    worths = {"PAWN": 1, "KNIGHT": MINOR_WORTH, "BISHOP": MINOR_WORTH, "ROOK": ROOK_WORTH, "QUEEN": 9}

    def worth(move: Any) -> float:
        state = start.clone()
        state.apply(move)
        if state.ranks:
            return 999 if state.ranks[1 - decision.player] > 1 else -0.5
        after, replies = state.view(0)["board"], state.legal()
        risk = max(worths.get(after[reply.target], 0) for reply in replies)
        gain = (
            worths.get(board[move.target], 0)
            + worths.get(move.promotion, 0)
            + PAWN_PUSH * (board[move.origin] == "PAWN")
        )
        return float(gain - CAUTION * risk - CRAMPING * len(replies) + decision.random.random() / 100)

    return max(decision.legal, key=worth)
