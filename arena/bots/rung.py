"""A rung of the ladder that is made for a game with no pool: plain search, with a fixed effort."""

from typing import TYPE_CHECKING

from rulelang import Action, TooManyActions, search

if TYPE_CHECKING:
    from arena import Decision

ITERATIONS = 100  # tune: 1 to 1000000
NO_BUDGET = 2**60
MOST_CANDIDATES = 32
LONGEST_PLAYOUT = 20_000


def act(decision: "Decision") -> Action:
    game = decision.game
    if not game.can_sample:
        return decision.random_action()
    if game.is_cooperative:
        return best_by_score(decision)
    seed = decision.random.getrandbits(64)
    return search(game, decision.view, decision.player, seed, iterations=ITERATIONS, budget=NO_BUDGET)


def best_by_score(decision: "Decision") -> Action:
    """Tree search plays for first place, which a lone team always has. So this compares mean scores."""
    most = min(ITERATIONS, MOST_CANDIDATES)
    try:
        candidates = decision.random.sample(decision.legal, min(most, len(decision.legal)))
    except TooManyActions:
        candidates = [decision.random_action() for _ in range(most)]
    each = ITERATIONS // len(candidates)
    # Each sample guesses anew at what is hidden, and at how the action's own chance falls.
    samples = min(each, 16)

    def worth(action: Action) -> float:
        return sum(mean_score(decision, action, each // samples) for _ in range(samples))

    return max(candidates, key=worth) if len(candidates) > 1 else candidates[0]


def mean_score(decision: "Decision", action: Action, playouts: int) -> float:
    state = decision.state()
    if not state.is_legal(action, decision.player):
        return 0
    state.apply(action, decision.player)
    seed = decision.random.getrandbits(64)
    played = state.playouts(playouts, seed, policy="auto", max_decisions=LONGEST_PLAYOUT)
    return sum(played.mean_scores or ())
