"""Chess bots: grabbing material, swarming the king, alpha-beta, and Monte Carlo tree search."""

from functools import cache

from arena import Decision
from rulelang import Action, State, search

STRATEGY = 0  # tune: 0 to 3
NOISE = 0.0  # tune: 0 to 1
DEPTH = 2  # tune: 1 to 3
ITERATIONS = 30  # tune: 20 to 40

WORTHS = {None: 0, "PAWN": 1, "KNIGHT": 3, "BISHOP": 3, "ROOK": 5, "QUEEN": 9}
MATE = 1000


@cache
def parts(move: Action) -> tuple[int, int, int]:
    return move.origin, move.target, WORTHS[move.promotion]


def apart(a: int, b: int) -> int:
    return max(abs(a % 8 - b % 8), abs(a // 8 - b // 8))


def worth(state: State, move: Action, depth: int, bound: float, lead: float) -> float:
    """For the mover, who is `lead` ahead. It may stop early, at any value below `bound`."""
    state = state.clone()
    gain = parts(move)[2] + sum(WORTHS[event["kind"]] for event in state.apply(move))
    if state.ranks:
        return MATE + depth if max(state.ranks) > 1 else -lead
    best = -2.0 * MATE
    for reply in state.legal() if depth > 1 else ():
        best = max(best, worth(state, reply, depth - 1, best, -lead - gain))
        if gain - best <= bound:
            break
    return gain - best if depth > 1 else gain


def act(decision: Decision) -> Action:
    view, seat = decision.view, decision.player
    if decision.random.random() < NOISE:
        return decision.random_action()
    if STRATEGY == 3:
        return search(
            decision.game, view, seat, decision.random.getrandbits(64), iterations=ITERATIONS, budget=5000
        )
    start, king, board = decision.state(), view["king"][1 - seat], view["board"]
    own, other = (
        sum(WORTHS.get(board[square], 0) for square in view["pieces"][side]) for side in (seat, 1 - seat)
    )

    def taste(move: Action) -> float:
        origin, target, _ = parts(move)
        state = start.clone()
        state.apply(move)
        closer = (apart(origin, king) - apart(target, king)) * (board[origin] != "KING" or other < 8)
        pushing = board[origin] == "PAWN" and other < 15
        return (0.02 * closer - 0.03 * len(state.legal()) + 0.3 * pushing) * (
            STRATEGY > 0
        ) + decision.random.random() / 20

    best, top = decision.legal[0], -2.0 * MATE
    for liking, move in sorted(((taste(move), move) for move in decision.legal), key=lambda pair: -pair[0]):
        value = worth(start, move, DEPTH + (other < 4) if STRATEGY == 2 else 1, top - liking, own - other)
        if (total := (value if STRATEGY != 1 or value > 99 else value / 30) + liking) > top:
            best, top = move, total
    return best
