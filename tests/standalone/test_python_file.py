"""`rulelang compile --standalone` for Python, as a user meets it."""

import ast
import copy
import importlib.util
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import rulelang
from tests.cli.helpers import run
from tests.specs import SPECS
from tests.standalone.python_files import write

SMALL = """game {name}
players 1
option TOP = 3
state:
  field count: Range[0, TOP]
turn 0
action Step:
  update count += 1
terminal done:
  when count == TOP:
    return [count]
"""


def imported(path):
    """It is not entered in `sys.modules`, which the file must not count on."""
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def python(code, folder):
    """With no site-packages, and the folder first on the path, as it is for a script there."""
    done = subprocess.run(
        [sys.executable, "-E", "-S", "-c", code], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def poker(tmp_path_factory):
    return imported(write(SPECS["kuhn_poker"], tmp_path_factory.mktemp("poker")))


def test_saved_states_pass_between_the_library_and_the_file(poker):
    games = [rulelang.load(SPECS["kuhn_poker"], "python"), poker.game]
    state, twin, steps = games[0].new(3), games[0].new(3), 0
    while not twin.is_over:
        steps += 1
        state = games[steps % 2].from_json(json.dumps(state.to_json()))
        action = twin.legal()[0].to_json()
        assert state.apply(action) == twin.apply(action)
    assert steps > 1 and state.to_json() == twin.to_json()


def test_the_errors_are_its_own_and_change_nothing(poker):
    assert not issubclass(poker.IllegalAction, rulelang.IllegalAction)
    assert not issubclass(poker.RuleError, rulelang.RuleError)
    state = poker.game.new(1)
    before = state.to_json()
    for action in (None, "{", [], {}, {"action": "Cheat"}, {**state.legal()[0].to_json(), "extra": 1}):
        with pytest.raises(poker.IllegalAction):
            state.apply(action)
    assert state.to_json() == before
    for data in ("", "{", b"\xff", "[" * 100_000, {}, {**before, "fields": None}):
        with pytest.raises(ValueError):
            poker.game.from_json(data)


def test_a_copy_is_a_state_of_its_own(poker):
    state = poker.game.new(1)
    before = state.to_json()
    for other in (state.clone(), copy.copy(state), copy.deepcopy(state)):
        other.apply(other.legal()[0])
        assert other.game is poker.game and other.to_json() != before == state.to_json()


def test_search_draws_what_the_library_draws(poker):
    game = rulelang.load(SPECS["kuhn_poker"], "python")
    for seed in range(4):
        view = game.new(seed).view(0)
        found = poker.search(poker.game, view, 0, seed, iterations=20)
        assert found.to_json() == rulelang.search(game, view, 0, seed, iterations=20).to_json()


def test_two_games_import_side_by_side_and_the_header_runs(tmp_path):
    (tmp_path / "any name.rule").write_text(SMALL.format(name="steps"))
    done = run(
        "compile", "tic_tac_toe", tmp_path / "any name.rule", "--standalone", "--out", tmp_path / "out"
    )
    assert done.exit_code == 0
    assert sorted(os.listdir(tmp_path / "out")) == ["steps.py", "tic_tac_toe.py"]
    code = """
import re, textwrap, steps, tic_tac_toe
assert steps.IllegalAction is not tic_tac_toe.IllegalAction
for module in (steps, tic_tac_toe):
    exec(textwrap.dedent(re.search(r"(?s)    from .*?end_reason\\)", module.__doc__)[0]))
"""
    first, second = python(code, tmp_path / "out").splitlines()
    assert first == "(3,) (1,) done" and second.endswith(("line", "full_board"))


def test_an_option_is_fixed_in_the_file_and_in_its_pickles(tmp_path):
    (tmp_path / "steps.rule").write_text(SMALL.format(name="steps"))
    command = ["compile", tmp_path / "steps.rule", "--standalone", "--out", tmp_path]
    run(*command, "--option", "TOP=5")
    assert "TOP=5" in imported(tmp_path / "steps.py").__doc__
    python("import pickle, steps; pickle.dump(steps.game.new(1), open('state', 'wb'))", tmp_path)
    load = "import pickle; print(pickle.load(open('state', 'rb')).playouts(1).mean_scores)"
    assert python(load, tmp_path) == "(5.0,)\n"
    assert run(*command, "--check").exit_code == 1
    run(*command, "--option", "TOP=10")
    with pytest.raises(AssertionError, match="have changed since this game was pickled"):
        python(load, tmp_path)


def test_the_bytes_depend_on_neither_the_folder_nor_the_hash_seed(tmp_path):
    (tmp_path / "skirmish.rule").write_bytes(SPECS["skirmish"].read_bytes())
    write(SPECS["skirmish"], tmp_path)
    command = [sys.executable, "-m", "rulelang.cli", "compile", "skirmish.rule", "--standalone", "--check"]
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    assert subprocess.run([*command, "--out", "."], cwd=tmp_path, env=environment).returncode == 0


@pytest.mark.parametrize(
    ("name", "module"),
    [("random", "random_game"), ("json", "json_game"), ("class", "class_game"), ("2.0-beta", "v2_0_beta")],
)
def test_a_name_that_would_not_import_is_changed(name, module, tmp_path):
    assert write(rulelang.Sources("json.rule", SMALL.format(name=name)), tmp_path).name == f"{module}.py"
    assert python(f"from {module} import game; print(game.new().to_json()['game'])", tmp_path) == f"{name}\n"


def test_texts_stay_text(tmp_path):
    text = '"""; raise SystemExit(1) \\\n# coding: utf-7\n\x0c\u2028 {{ 7 * 7 }}\nimport os\n@rt.recursive \\'
    spec = SMALL.format(name="texts").replace("action Step:\n", f"action Step:\n  {text!r}\n")
    spec = f"{text!r}\n{spec}option MOTTO = {text!r}\n"
    sources = rulelang.Sources('"""\nraise SystemExit(1)\n\\.rule', spec)
    path = write(sources, tmp_path)
    game, expected = imported(path).game, rulelang.load(sources, "python")
    assert game.doc == expected.doc and "SystemExit" in game.doc
    assert game.options == expected.options == {"TOP": 3, "MOTTO": text}
    assert not any(
        isinstance(node, ast.Name) and node.id == "SystemExit"
        for node in ast.walk(ast.parse(path.read_bytes()))
    )


def test_the_library_says_what_the_file_is(poker):
    with pytest.raises(ValueError, match="is a standalone referee; import it"):
        rulelang.load(poker.__file__)


def test_the_example_in_the_manual(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "standalone.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"(?ms)^```py\n(from tic_tac_toe .*?)^```", page)
    write("tic_tac_toe", tmp_path)
    assert python(example, tmp_path).splitlines() == re.findall("# (.*)", example)
