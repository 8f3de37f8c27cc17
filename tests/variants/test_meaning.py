"""What `extends`, `override`, `inherited`, `without` and `use "file"` do to a game."""

import pytest

import rulelang
from rulelang.playtest.examples import Examples
from tests.variants.files import BASE, variant, write
from tests.variants.three_check import lockstep


@pytest.fixture
def load(tmp_path):
    def load(text, base=BASE, options=None, **others):
        return rulelang.load(variant(tmp_path, text, base, **others), "python", options)

    return load


def after(game, *amounts):
    state = game.new(0)
    for amount in amounts:
        state.apply(game.action("Add", amount=amount))
    return state


def total(game, *amounts):
    return after(game, *amounts).view(0)["total"]


def test_a_variant_has_its_base_but_for_the_name_and_the_examples(load, tmp_path):
    game = load('example "its own":\n  play Add(2)\n  expect total == 4\n')
    assert (game.name, game.doc, game.options, total(game, 1, 2)) == (
        "variant",
        "Count to the goal.",
        {"GOAL": 10},
        6,
    )
    assert [(one.title, one.failure) for one in Examples(tmp_path / "variant.rule").run()] == [
        ("its own", None)
    ]
    assert load('"""Its own words."""\n').doc == "Its own words."


def test_an_override_reaches_the_code_of_the_base(load):
    game = load("override constant MOST = 5\noverride rule doubled(n: Integer) -> Integer:\n  return 3 * n\n")
    assert total(game, 5) == 15


def test_options_of_the_base_can_be_set_given_another_default_or_fixed(load):
    assert after(load("", options={"GOAL": 2}), 1).is_over
    assert load("override option GOAL = 4\noverride option MOST = 2\n").options == {"GOAL": 4, "MOST": 2}
    with pytest.raises(rulelang.SpecError, match="unknown option `GOAL`"):
        load("override constant GOAL = 4\n", options={"GOAL": 2})


def test_inherited_goes_down_a_chain_one_level_at_a_time(load):
    def overriding(result):
        return f"override rule worth(amount: Integer) -> Integer:\n  return {result}\n"

    game = load(
        overriding("max([amount], key=inherited) + inherited(amount=amount) + 100"),
        base='game skips\nextends "third.rule"\n',
        third='game third\nextends "first.rule"\n' + overriding("inherited(amount) * 10"),
        first=BASE,
    )
    assert total(game, 2) == 2 + 2 * 2 * 10 + 100


def test_a_replaced_rule_that_calls_itself_calls_the_override(load):
    base = BASE.replace("return 2 * amount", "return 2 + doubled(amount - 1) if amount else 0")
    assert (
        total(load("override rule doubled(n: Integer) -> Integer:\n  return inherited(n) + 1\n", base), 2)
        == 7
    )


def test_an_action_adds_conditions_and_effects_to_the_one_that_it_replaces(load):
    game = load("""
        override action Add:
          require amount != 2, "never two"
          apply inherited()
          update total += 1
          ensure total != 7, "never seven"
    """)
    assert [action.fields for action in game.new(0).legal()] == [{"amount": 1}]
    assert total(game, 1, 1) == 6
    assert list(game.action_fields) == ["Add", "Crash"]


def test_setup_runs_after_the_base_and_endings_before(load):
    game = load("""
        setup:
          apply log.append(2)
        terminal first:
          when total == 10: return [7, 7]
        terminal second:
          when total >= 10: return [8, 8]
    """)
    assert game.new(0).view(0)["log"] == [1, 2]
    assert [after(game, 3, last).end_reason for last in (2, 3)] == ["first", "second"]


def test_an_overriding_block_takes_the_place_of_the_one_that_it_replaces(load):
    base = BASE + "terminal late:\n  when total >= 2: return [1, 1]\nsetup more:\n  apply log.append(2)\n"
    game = load(
        "override terminal late:\n  when total >= 10: return [2, 2]\n"
        "override setup:\n  apply log.append(3)\n",
        base,
    )
    assert game.new(0).view(0)["log"] == [3, 2]
    assert after(game, 3, 2).end_reason == "goal"


def test_without_removes_and_frees_a_name(load):
    game = load("without Crash, goal\nterminal goal:\n  when total > 20: return [0, 0]\n")
    assert list(game.action_fields) == ["Add"] and not after(game, 3, 3).is_over


def test_code_that_is_no_longer_reached_need_not_check(load):
    base = (
        BASE
        + "state extra:\n  field n: Integer\nrule bump():\n  update n += 1\naction Bump:\n  apply bump()\n"
    )
    assert "n" not in load("without Bump, extra\n", base).new(0).view(0)


def test_settings_fields_types_and_handlers_are_overridden(load):
    base = BASE + "round total\nteams [[0], [1]]\nenum Mood:\n  value CALM\nstate:\n  field mood: Mood\n"
    game = load(
        """
        override players 4
        override turn 3
        override round total + 5
        override teams [[0, 2], [1, 3]]
        override enum Mood:
          value WILD
          value CALM
        state:
          override field total: Integer = 2
          override hidden field log: Sequence[Integer, 8]
          field extra: Boolean
        override on failure:
          update total = -1
        """,
        base,
    )
    state = game.new(0)
    assert (game.players, state.to_move, state.round, list(map(list, game.teams))) == (
        4,
        (3,),
        7,
        [[0, 2], [1, 3]],
    )
    assert list(state.view(0).items()) == [("total", 2), ("mover", 0), ("mood", "WILD"), ("extra", False)]
    for cause, expected in (("illegal", 3), ("failure", -1)):
        state.penalize(3, cause)
        assert state.view(0)["total"] == expected


def test_display_is_added_to_or_overridden(load):
    base = BASE + "use drawing\ndisplay:\n  emit Board(width=1, height=1)\n  emit Score(0, 1)\n"

    def drawn(text):
        game = load(text, base)
        return game.display(game.new(0).view(0), 0)

    added, alone = drawn("display:\n  emit Score(1, 2)\n"), drawn("override display:\n  emit Score(1, 2)\n")
    assert len(added) == 3 and alone == added[2:]


def test_a_name_that_the_base_takes_from_a_library_is_overridden(load):
    base = BASE.replace("return 2 * amount", "return abs(triple(amount))") + 'use "lib.rule"\n'
    lib = "rule triple(n: Integer) -> Integer:\n  return 3 * n\n"
    text = "override rule {}(n: Integer) -> Integer:\n  return inherited(n) + {}\n"
    assert total(load(text.format("triple", 1) + text.format("abs", 2), base, lib=lib), 2) == 9


def test_the_constants_and_options_of_ones_own_library_are_the_games(load):
    base = BASE.replace("2 * amount", "scaled(amount)") + 'use "lib.rule"\nuse grid\n'
    lib = "option FACTOR = 2\noption MOST = 9\nconstant STEP = FACTOR + 1\n"
    lib += "rule scaled(n: Integer) -> Integer:\n  return STEP * n\n"
    game = load("", base, {"FACTOR": 4}, lib=lib)
    assert (game.options, total(game, 1)) == ({"GOAL": 10, "FACTOR": 4}, 5)
    assert game.constants == {"GOAL": 10, "MOST": 3, "FACTOR": 4, "STEP": 5}
    for name in ("MOST", "STEP", "WIDTH"):
        with pytest.raises(rulelang.SpecError, match=f"unknown option `{name}`"):
            load("", base, {name: 4}, lib=lib)


def test_a_variant_changes_the_library_of_its_base(load):
    base = BASE.replace("2 * amount", "FACTOR * amount") + "use grid\nconstant FACTOR = WIDTH\n"
    assert total(load("constant WIDTH = 5\n", base), 1) == 5
    assert total(load('without grid\nuse "mine.rule"\n', base, mine="constant WIDTH = 4\n"), 1) == 4


def test_a_field_of_a_variant_does_not_capture_a_local_of_the_base(load):
    chain = "when amount > 1:\n    let bonus = 1\n  otherwise:\n    let bonus = 2\n  return bonus"
    assert (
        total(load("state:\n  field bonus: Integer = 50\n", BASE.replace("return 2 * amount", chain)), 1) == 2
    )


LIBRARIES = {
    "game/main.rule": """
        game libraries
        players 1
        use "../lib/left.rule"
        use "../lib/right.rule"
        constant SIZE = 4
        state:
          field pair: Pair = swapped(made())
          field sum: Integer
        turn 0
        action Go:
          update sum = from_left(1) + from_right(1)
          apply tell_left()
          apply tell_right()
          create Token(3)
        terminal:
          pass
    """,
    "game/pairs.rule": """
        option SIZE = 9
        constant FIRST = 7
        record Pair:
          field a: Integer
          field b: Integer
        entity Token, at most 2, numbered from FIRST:
          field worth: Integer
    """,
    "lib/left.rule": """
        use "../game/pairs.rule"
        constant TABLE = [1, 2]
        event Told:
          field n: Integer
        rule made() -> Pair:
          return Pair(1, SIZE)
        rule helper(at: Integer) -> Integer:
          return TABLE[at + len(Token)]
        rule from_left(at: Integer) -> Integer:
          return helper(at)
        rule tell_left():
          emit Told(1)
    """,
    "lib/right.rule": """
        use "./../game/pairs.rule"
        constant TABLE = [10, 20]
        event Told:
          field yes: Boolean
        rule swapped(pair: Pair) -> Pair:
          return Pair(pair.b, pair.a)
        rule helper(at: Integer) -> Integer:
          return TABLE[at + len(Token)]
        rule from_right(at: Integer) -> Integer:
          return helper(at)
        rule tell_right():
          emit Told(True)
    """,
}


@pytest.mark.parametrize("backend", ["python", "native"])
def test_two_libraries_share_a_third_and_keep_their_own_names(tmp_path, backend):
    files = LIBRARIES | {"game/main.rule": LIBRARIES["game/main.rule"] + '    use "pairs.rule"\n'}
    state = rulelang.load(write(tmp_path, files), backend).new(0)
    events = state.apply({"action": "Go"})
    assert [event.to_json() for event in events] == [
        {"event": "Told", "n": 1},
        {"event": "Told", "yes": True},
    ]
    view = state.view(0)
    assert (view["pair"], view["sum"], view["Token"]) == ({"a": 4, "b": 1}, 22, [{"id": 7, "worth": 3}])


def test_the_new_words_are_still_names(tmp_path):
    text = BASE.replace("total", "override").replace("mover", "extends").replace("log", "without")
    game = rulelang.load(write(tmp_path, {"old.rule": text.replace("doubled", "inherited")}), "python")
    assert after(game, 2).view(0) == {"override": 4, "extends": 1, "without": [1]}


def test_three_check_matches_python_chess():
    endings, _ = lockstep(rulelang.load("three_check", "native"), range(24))
    assert endings.keys() >= {"third_check", "repetition", "insufficient_material"}


@pytest.mark.parametrize("name", sorted(rulelang.shipped(variants=True).keys() - rulelang.shipped()))
def test_a_shipped_variant_is_short_and_its_examples_pass(name):
    path = rulelang.locate(name)
    assert len(path.read_text().splitlines()) < 30
    assert [outcome.failure for outcome in Examples(path).run()] == [None]
