"""The public Python API, on both back ends."""

import copy
import json
import os
import pickle
import random
import subprocess
import sys
import sysconfig
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

import rulelang
from rulelang.compiler import python_referee
from rulelang.loading import cache
from rulelang.reading import source_from_text
from tests.referees.lockstep import advanced, snapshot
from tests.specs import SPECS


@pytest.fixture(params=["native", "python"])
def load(request):
    return lambda name, **options: rulelang.load(SPECS[name], request.param, options)


def test_a_game_from_start_to_end(load):
    state = load("connect_four", ROWS=4).new(seed=1)
    assert (state.to_move, state.scores, state.ranks) == ((0,), None, None)
    assert state.legal()[3].to_json() == {"action": "Drop", "column": 3}
    for column in [0, 1, 0, 1, 0, 1, 0]:
        state.apply({"action": "Drop", "column": column})
    assert (state.is_over, state.to_move, state.scores, state.ranks, state.legal()) == (
        True,
        (),
        (1, 0),
        (1, 2),
        [],
    )
    with pytest.raises(rulelang.IllegalAction, match="over"):
        state.apply({"action": "Drop", "column": 2})


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ({"action": "Dorp", "column": 0}, "did you mean Drop"),
        ({"action": "Drop"}, "column is missing"),
        ({"action": "Drop", "column": 7}, "out of range"),
        ({"action": "Drop", "column": True}, "expected an integer"),
        ({"action": "Drop", "column": 10**400}, "out of range"),
        ([0], "expected an action"),
    ],
)
def test_a_malformed_action_is_illegal(load, action, words):
    with pytest.raises(rulelang.IllegalAction, match=words):
        load("connect_four").new(0).apply(action)


@pytest.mark.parametrize(
    ("options", "words"), [({"SIZ": 9}, "SIZE"), ({"SIZE": "9"}, "SIZE"), ({"SIZE": 0}, "")]
)
def test_a_bad_option_is_refused(load, options, words):
    with pytest.raises((ValueError, rulelang.SpecError), match=words or None):
        load("go", **options)


def test_an_ensure_means_its_test_after_all_the_effects(load, tmp_path):
    """The referee tries only a part of the effects. A copy of the spec with no `ensure` has them all."""
    text = SPECS["trials"].read_text()
    (tmp_path / "free.rule").write_text(
        "\n".join(line for line in text.split("\n") if not line.startswith("  ensure"))
    )
    state, free, generator = (
        load("trials").new(0),
        rulelang.load(tmp_path / "free.rule").new(0),
        random.Random(1),
    )
    while not state.is_over:
        expected, old = [], free.view(0)
        for action in free.legal():
            after = free.clone()
            after.apply(action)
            new = after.view(0)
            weights = sum(token["weight"] for token in new["Token"])
            holds = (new["total"] - old["total"]) % 3 != 1 and weights % 5 != len(old["Token"]) % 5
            expected += [action] * (holds or action.name == "Rest")
        assert state.legal() == expected
        action = generator.choice(expected)
        state.apply(action)
        free.apply(action)


def test_tic_tac_toe_has_its_known_number_of_games():
    state = rulelang.load("tic_tac_toe").new(0)
    assert [state.perft(depth) for depth in (1, 2, 5, 6, 9)] == [9, 72, 15120, 54720, 127872]


def test_playouts_match_the_exact_rates_of_tic_tac_toe():
    """Under uniform play the first player wins 737 games in 1260, and 160 are drawn."""
    games = 400_000
    played = rulelang.load("tic_tac_toe", "native").new(0).playouts(games, seed=3)
    for count, share in [(played.wins[0], 737 / 1260), (played.draws, 160 / 1260)]:
        assert abs(count - games * share) < 4 * (games * share * (1 - share)) ** 0.5


@pytest.mark.parametrize(
    ("name", "steps"), [("chess", 30), ("trials", 5), ("othello", 20), ("skirmish", 3), ("generals", 90)]
)
def test_drawn_actions_are_uniform(name, steps):
    """A chi-squared test, at about five standard deviations."""
    state = advanced(rulelang.load(SPECS[name], "native").new(1), 1, steps)
    player = state.to_move[0]
    legal = state.legal(player)
    counts = Counter(state.random_action(player, seed) for seed in range(200 * len(legal)))
    assert counts.keys() == set(legal)
    assert (
        sum((count - 200) ** 2 / 200 for count in counts.values()) < len(legal) + 5 * (2 * len(legal)) ** 0.5
    )


MANY_PREFIXES = """game many
players 1
turn 0
state:
  field free: Set[Index[30]] = set(range(9))
action Pick:
  field a: Index[30] from free
  field b: Index[30] from free - {a}
  require a + b != 8
  field c: Index[30] from {a, b} if a == 0 else free
  field flag: Boolean
  require flag or c != 3
action Pass:
  pass
terminal:
  pass
"""


def test_draws_are_uniform_where_prefixes_are_too_many_to_list(tmp_path):
    path = tmp_path / "many.rule"
    path.write_text(MANY_PREFIXES)
    assert "Pick_locate" in python_referee(source_from_text(MANY_PREFIXES))[0]
    state, twin = (rulelang.load(path, backend).new(0) for backend in ("native", "python"))
    legal = state.legal()
    drawn = [state.random_action(0, seed) for seed in range(30 * len(legal))]
    assert drawn[:20] == [twin.random_action(0, seed) for seed in range(20)]
    counts = Counter(drawn)
    assert counts.keys() == set(legal)
    assert sum((count - 30) ** 2 / 30 for count in counts.values()) < len(legal) + 5 * (2 * len(legal)) ** 0.5


def test_a_cap_is_a_cut_off_and_hex_has_no_draws():
    state = rulelang.load(SPECS["hex"], "native", {"SIZE": 5}).new(0)
    assert state.playouts(1000).draws == 0
    capped = state.playouts(10, max_decisions=4)
    assert (capped.cut_off, capped.draws, capped.mean_scores) == (10, 0, None)


def test_a_large_action_space_is_played_field_by_field(tmp_path):
    text = "game g\nplayers 1\nstate:\n  field done: Boolean\nturn 0\n"
    text += "terminal:\n  when done:\n    return [1]\naction A:\n"
    (tmp_path / "g.rule").write_text(
        text + "".join(f"  field {name}: Index[9000]\n" for name in "abcd") + "  update done = True\n"
    )
    state = rulelang.load(tmp_path / "g.rule", "native").new(0)
    with pytest.raises(rulelang.TooManyActions):
        state.legal()
    assert len(state.choices({"action": "A", "a": 5})) == 9000
    assert state.is_legal(state.random_action(policy="fields"))
    assert state.playouts(5, policy="fields").mean_scores == (1,)


def test_a_view_and_its_samples_do_not_depend_on_the_hidden_card(load):
    game = load("kuhn_poker")
    views = [game.new(0, chance=["JACK", other]).view(0) for other in ("QUEEN", "KING")]
    assert views[0] == views[1] == {"bets": [], "card": "JACK"}
    assert {game.sample(views[0], 0, seed).view(1)["card"] for seed in range(30)} == {"QUEEN", "KING"}
    with pytest.raises(ValueError, match="no `sample`"):
        load("goofspiel").sample({}, 0)


def test_unseeded_games_differ(load):
    game = load("liars_dice")
    assert len({snapshot(game.new()) for _ in range(10)}) > 1


def damaged(data, generator):
    if isinstance(data, dict | list) and data and generator.random() < 0.9:
        key = generator.choice(list(data) if isinstance(data, dict) else range(len(data)))
        data = copy.copy(data)
        if generator.random() < 0.1:
            del data[key]
        else:
            data[key] = damaged(data[key], generator)
        return data
    longer = [data * 40, data * 2] if isinstance(data, list) else []
    return generator.choice(
        [None, -1, 0, 1, 3, 31, 99, 2**46, 2**63, -(2**70), 1.5, float("nan"), "x", [], {}, True, *longer]
    )


@pytest.mark.parametrize("name", ["skirmish", "chess", "awkward_names", "snakego"])
def test_a_damaged_saved_state_is_refused_or_safe(name):
    games, generator = (
        [rulelang.load(SPECS[name], backend) for backend in ("native", "python")],
        random.Random(1),
    )
    saved, accepted = advanced(games[0].new(1), 1, 6).to_json(), 0
    for _ in range(200):
        data, outcomes = damaged(saved, generator), []
        for game in games:
            try:
                outcomes.append(snapshot(game.from_json(data)))
            except (ValueError, rulelang.RuleError) as error:
                outcomes.append(str(error))
        assert outcomes[0] == outcomes[1]
        with suppress(ValueError, rulelang.RuleError):
            games[0].from_json(data).playouts(2)
            accepted += 1
    assert 0 < accepted < 150


@pytest.mark.parametrize(("change", "words"), [({"version": 99}, "version"), ({"game": "go"}, "go")])
def test_a_foreign_saved_state_is_named(load, change, words):
    game = load("tic_tac_toe")
    with pytest.raises(ValueError, match=words):
        game.from_json({**game.new(0).to_json(), **change})


def test_a_state_survives_pickling(load):
    state = advanced(load("go", SIZE=5).new(0), 1, 6)
    restored = pickle.loads(pickle.dumps(state))
    assert (restored.to_json(), restored.game.backend) == (state.to_json(), state.game.backend)


def test_threads_share_a_game():
    state = rulelang.load("chess", "native").new(0)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda seed: state.playouts(20, seed), range(8))) == [
            state.playouts(20, seed) for seed in range(8)
        ]


def run(code, **environment):
    command = [sys.executable, "-c", f"import json, rulelang\n{code}"]
    return subprocess.Popen(
        command, env={**os.environ, **environment}, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )


def test_processes_may_build_at_once_and_a_damaged_cache_heals(tmp_path):
    code = "print(rulelang.load('tic_tac_toe', 'native').new(0).perft(2))"
    for _ in range(2):
        assert [
            process.communicate()[0]
            for process in [run(code, RULELANG_CACHE=str(tmp_path)) for _ in range(3)]
        ] == ["72\n"] * 3
        (library,) = tmp_path.glob("*.so")
        library.write_bytes(b"cut")


def test_the_extension_module_changes_nothing():
    code = f"""
from rulelang.loading import cache
from tests.referees import lockstep
games = [rulelang.load({str(SPECS["skirmish"])!r}, backend) for backend in ("native", "python")]
lockstep.play([game.new(1) for game in games], 1, 30)
print(cache.extension() is None)
"""
    assert run(code, RULELANG_NO_EXTENSION="1").communicate() == ("True\n", "")
    assert (cache.extension() is not None) == Path(sysconfig.get_path("include"), "Python.h").exists()


def test_with_no_compiler_auto_says_so_once_and_native_refuses():
    code = "print([rulelang.load('tic_tac_toe').backend for _ in range(2)])\n"
    code += "rulelang.load('tic_tac_toe', 'native')"
    output, errors = run(code, CC="no-such-compiler").communicate()
    assert output == "['python', 'python']\n"
    assert errors.count("Using the Python referee") == 1
    assert "BackendUnavailable" in errors
    assert "apt install gcc" in errors


def test_a_state_resumes_in_another_process_and_back_end():
    state = advanced(rulelang.load(SPECS["skirmish"], "native").new(1), 1, 6)
    code = f"game = rulelang.load({str(SPECS['skirmish'])!r}, 'python')\n"
    code += f"print(json.dumps(game.from_json({json.dumps(state.to_json())!r}).to_json()))"
    assert json.loads(run(code).communicate()[0]) == state.to_json()
