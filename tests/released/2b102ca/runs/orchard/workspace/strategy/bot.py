"""A starter for any game. It tries some legal actions, and plays random games on from each.

`decision.view` is what the player sees, `decision.legal` what they may do, and `decision.events` what has
happened since their last decision. `rulelang doc GAME` describes all three. `print` goes to the bot's log.
"""

from typing import TYPE_CHECKING

from rulelang import Action, TooManyActions

if TYPE_CHECKING:
    from arena import Decision

# `arena learn` may change the numbers that are marked like these.
CANDIDATES = 2  # tune: 1 to 24
PLAYOUTS = 33  # tune: 1 to 40
DRAW_WORTH = 0.5284  # tune: 0 to 1


def act(decision: "Decision") -> Action:
    if not decision.game.can_sample:
        return decision.random_action()
    try:
        candidates = decision.random.sample(decision.legal, min(CANDIDATES, len(decision.legal)))
    except TooManyActions:
        candidates = [decision.random_action() for _ in range(CANDIDATES)]
    return (
        max(candidates, key=lambda action: worth(decision, action)) if len(candidates) > 1 else candidates[0]
    )


def worth(decision: "Decision", action: Action) -> float:
    state = decision.state()
    if not state.is_legal(action, decision.player):
        return 0
    state.apply(action, decision.player)
    played = state.playouts(PLAYOUTS, decision.random.getrandbits(64), policy="auto", max_decisions=2000)
    return played.wins[decision.player] + DRAW_WORTH * played.draws
