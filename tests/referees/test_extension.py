"""The extension module's shortcuts give what the wrapper's general way gives."""

import copy
import gc
import json
import random
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

import rulelang
from rulelang.loading import cache
from rulelang.runtime import saved
from tests.referees.lockstep import advanced
from tests.referees.test_api import damaged
from tests.specs import SPECS

pytestmark = pytest.mark.skipif(cache.extension() is None, reason="Python's headers are not installed")

EVERY_TYPE = """
game every_type
players 2

enum Colour:
  value RED
  value BLUE

record Card:
  field colour: Colour
  field worth: Real, visible when viewer == 0

entity Token, at most 4, numbered from 2:
  field owner: Player
  field other: Optional[Token]
  field code: Integer, visible when viewer == owner

state:
  field name: Text = "a \\"quoted\\" café\\n"
  field extremes: Tuple[Integer, Integer, Real, Real] = (
    -9223372036854775807 - 1, 9223372036854775807, 1e22, -0.0
  )
  field by_colour: Map[Colour, Sequence[Card, 2]] = {RED: [Card(RED, 0.1)], BLUE: []}
  field by_text: Map[Text, Boolean, 3] = {"b": True, "a": False}
  field by_pair: Map[Tuple[Optional[Colour], Integer], Integer, 4] = {(None, 5): 1, (RED, -7): 2, (RED, 3): 3}
  field reals: Set[Real, 3] = {-2.5, -1.0}
  field sets: Set[Set[Colour], 4] = {{RED, BLUE}, {BLUE}}
  field last: Optional[Token]
  hidden field grid: Array[Optional[Range[1, 3]], 2, 2]

event Made:
  field token: Token
  field card: Card

turn 0

action Make:
  field colour: Optional[Colour]
  field at: Tuple[Range[-1, 0], Boolean]
  require len(Token) < 4
  update last = create Token(len(Token) % 2, last, 7)
  emit Made(last, Card(colour or RED, 1 / 3))

terminal:
  when len(Token) == 4:
    return [0, 0]

sample:
  pass
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    path = tmp_path_factory.mktemp("spec") / "every_type.rule"
    path.write_text(EVERY_TYPE, encoding="utf-8")
    return rulelang.load(path, "native")


def general(game):
    """The same game, with no shortcuts."""
    return rulelang.Game(game._engine, "native")


def test_views_and_events_are_the_same_to_the_letter(game):
    quick, plain = game.new(0), general(game).new(0)
    while not quick.is_over:
        action = {"action": "Make", "at": [-1, True]}
        assert game._shortcuts.action(action) == plain.game.action(action)
        events, expected = game._shortcuts.apply(quick, action, None), plain.apply(action)
        for player in (0, 1):
            text = json.dumps(plain.view(player), separators=(",", ":"))
            assert game._shortcuts.view_text(quick._handle, player) == text
            assert repr(game._shortcuts.view(quick._handle, player)) == repr(plain.view(player))
            assert [(repr(one.seen_by(player)), one.text) for one in events] == [
                (repr(one.seen_by(player)), one.text) for one in expected
            ]
    assert plain.is_over


@pytest.mark.parametrize("name", ["every_type", "skirmish", "aquawar", "lostspace"])
def test_a_damaged_view_is_read_as_the_codec_reads_it_or_left_to_it(game, name):
    game = game if name == "every_type" else rulelang.load(SPECS[name], "native")
    view, generator, taken = advanced(game.new(1), 1, 12).view(1), random.Random(0), 0
    # Only the codec can tell whether these are in order.
    view |= {key: view[key][:1] for key in ("reals", "sets") if key in view}
    for given in [view, *(damaged(view, generator) for _ in range(600))]:
        if (words := game._shortcuts.read_view(given)) is not None:
            assert list(words) == list(saved.view_from_json(game._codec, given))
            taken += 1
    assert 10 < taken < 500


def test_keys_in_any_order_give_the_same_state(game):
    view = game.new(0).view(0)
    for key in ("by_colour", "by_text", "by_pair", "reals", "sets"):
        turned = dict(reversed(view[key].items())) if isinstance(view[key], dict) else view[key][::-1]
        assert game.sample({**view, key: turned}, 0, 1).view(0) == view
    with pytest.raises(ValueError, match="twice"):
        game.sample({**view, "reals": [], "sets": [], "by_pair": view["by_pair"][:1] * 2}, 0)


def test_a_list_of_actions_is_the_caller_s_own(game):
    state = game.new(0)
    legal = state.legal()
    expected = copy.copy(legal)
    legal.clear()
    assert type(legal) is list and state.legal() == expected


def test_nothing_leaks(game):
    def play():
        state = game.new(0)
        while not state.is_over:
            view = {**state.view(0), "reals": [], "sets": []}
            state.view_text(1), game.sample(view, 0), game._shortcuts.read_view({**view, "last": "?"})
            state.apply(state.legal()[0].to_json())

    play()
    tracemalloc.start()
    references = sys.getrefcount(game.new(0).legal()[0]), sys.getrefcount(game._actions)
    for _ in range(300):
        play()
    gc.collect()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 5000
    assert (sys.getrefcount(game.new(0).legal()[0]), sys.getrefcount(game._actions)) == references


def test_code_that_runs_during_a_shortcut_may_use_the_game(game):
    """Python may collect garbage, and so run any code, whenever a view makes an object."""
    first, later = game.new(0), advanced(game.new(0), 0, 3)
    expected, seen = (first.view(0), later.view(1)), []
    threshold = gc.get_threshold()
    gc.callbacks.append(lambda phase, info: seen.append(later.view(1)))
    gc.set_threshold(1)
    try:
        with ThreadPoolExecutor(2) as pool:
            views = list(pool.map(first.view, [0] * 10))
    finally:
        gc.callbacks.pop()
        gc.set_threshold(*threshold)
    assert seen and (views, seen) == ([expected[0]] * 10, [expected[1]] * len(seen))
