"""A user's program on the public API. It prints what a later release must print too."""

import json
import pickle
import tempfile
from pathlib import Path

import arena
import rulelang
from rulelang.adapters import openspiel, pettingzoo

SPEC = Path(__file__).with_name("orchard.rule")
found = {}

for backend in ("native", "python"):
    game = rulelang.load(SPEC, backend=backend, options=rulelang.parse_options(["TURNS=6"]))
    drawn = []
    state = game.new(seed=7, chance=lambda draw, drawn=drawn: drawn.append(draw.outcome) or draw.outcome)
    assert game.new(8, chance=drawn).to_json()["fields"] == state.to_json()["fields"]
    assert game.new(8, chance=lambda draw: rulelang.Pick(0)).view(0)["Tree"][0]["cell"] == {"x": 0, "y": 1}
    story = [state.view(0), state.perft(3), state.choices(), state.choices({"action": "Walk"})]
    while not state.is_over:
        action = state.legal()[-1]
        assert state.is_legal(action) and state.can_act() and game.action(action.to_json()) == action
        story.append([str(action), action.fields, [(one.name, one.text) for one in state.apply(action)]])
        state = pickle.loads(pickle.dumps(game.from_json(state.clone().to_json())))
    found[backend] = [story, state.scores, state.ranks, state.results, state.to_json()]

found["game"] = [game.name, game.doc, game.players, game.options, game.constants, game.action_fields]
found["kind"] = [game.has_secrets, game.has_chance, game.can_sample, len(game.fingerprint)]
state = game.new(1)
view = state.view(0)
assert game.sample(view, 0, seed=1).view(0) == view == game.sampler(view, 0)(2).view(0)
assert game.display(view, 0) and game.picture(view, 0).keys() >= {"boards", "tables", "scores"}
assert state.is_legal(rulelang.search(game, view, 0, seed=1, iterations=20, budget=1000))
assert state.is_legal(state.random_action(0, 1, policy="fields"))
assert state.playouts(10, seed=1, policy="uniform", max_decisions=100).decisions == 60
try:
    state.apply(game.action("Pick", tree=0))
except rulelang.IllegalAction as error:
    found["refusal"] = error.reason
state.penalize(0, "failure")
found["forfeit"] = state.ranks

with tempfile.TemporaryDirectory() as folder:
    chess = rulelang.load("chess", optimisations=["membership", "fuel", "tables", "unroll"])
    found["perft"] = rulelang.load(rulelang.bundle(chess, folder)).new().perft(3)
    Path(folder, "bad.rule").write_text("game bad\nplayers two\n")
    try:
        rulelang.load(Path(folder, "bad.rule"))
    except rulelang.SpecError as error:
        found["mistakes"] = max(one.span.line for one in error.diagnostics if one.title)

assert rulelang.locate("go") == rulelang.shipped()["go"] and "Pick" in rulelang.rulebook(SPEC)
found["size"] = {key: rulelang.complexity(SPEC)[key] for key in ("ast_nodes", "rule_atoms")}

match = arena.play(game, [lambda decision: decision.legal[0], lambda decision: {"action": "Fly"}], seed=3)
found["match"] = [match.scores, match.ranks, match.decisions, match.seed, match.cut_off, len(match.steps)]
found["forfeits"] = [(one.player, one.reason) for one in match.forfeits]
assert not arena.play(game, ["random", "mcts"], 1, max_decisions=100).cut_off

environment = pettingzoo.env(rulelang.load("tic_tac_toe"))
environment.reset(seed=1)
found["pettingzoo"] = int(environment.last()[0]["action_mask"].sum())
found["openspiel"] = openspiel.load_game("tic_tac_toe").new_initial_state().legal_actions()

print(json.dumps(found))
