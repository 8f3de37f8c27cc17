"""A Python bot that reads every part of a decision."""

from arena.bots.kit import at, manhattan

PATIENCE = 2  # tune: 0 to 6


def act(decision):
    view, me = decision.view, decision.player
    print(len(decision.events), "events;", decision.game.constants["WIDTH"], "columns")
    for action in decision.legal:
        if action.name == "Pick":
            future = decision.state()
            future.apply(action, me)
            if future.view(me)["baskets"][me] - view["baskets"][me] >= PATIENCE:
                return action
    trees = [at(tree["cell"]) for tree in view["Tree"] if "fruit" not in tree]
    walks = [action for action in decision.legal if action.name == "Walk"]
    if not trees:
        return decision.random.choice(walks).to_json()
    return [min(walks, key=lambda walk: min(manhattan(at(walk.target), tree) for tree in trees))]
