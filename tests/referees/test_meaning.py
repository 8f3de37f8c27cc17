"""Order, values, exact comparison and fuel, on both back ends. The right values are Python's."""

import ast
import keyword
import re
from pathlib import Path

import pytest

import rulelang
from rulelang.backends.c.names import runtime_names
from rulelang.compiler import c_referee, python_referee
from rulelang.loading import games
from rulelang.loading.sources import source_of
from rulelang.playtest.examples import Examples
from rulelang.runtime import support
from rulelang.runtime.generator import mix

BACKENDS = ("python", "native")
SPEC = """game case
players 1
fuel 300000
turn 0
record Pair:
  field a: Integer
state:
  field out: Integer
  field big: Integer = 9007199254740993
  field pair: Pair
  field pairs: Sequence[Pair, 4] = [Pair(1), Pair(2)]
  field row: Array[Integer, 3]
  field sets: Set[Set[Index[3]]] = {{2}, {1}, {0, 2}}
  field marks: Map[Set[Index[2]], Integer] = {{1}: 1, {0, 1}: 2}
  field digits: Sequence[Index[10], 9000] = [1] * 9000
  field lists: Sequence[Sequence[Integer, 2], 2]
  field text: Text = "LONG"
rule head(xs: Sequence[Integer]) -> Integer:
  return xs[0]
rule real_head(xs: Sequence[Real]) -> Real:
  return xs[0]
rule grow() -> Integer:
  apply lists.append([1])
  return 0
rule bump() -> Integer:
  update pair = Pair(pair.a + 1)
  update out += 1
  return 1
terminal:
  pass
""".replace("LONG", "ab" * 2000)
VALUES = {
    "let both = (pair, bump())\nupdate out = both[0].a": 0,
    "update out = [pairs[0], pairs.pop(0)][0].a": 1,
    "let q = [2, 1, 5]\nupdate row[len(q) - 1] += q.pop()\nupdate out = row[2]": 5,
    "update row[out] += bump()\nupdate out = row[0]": 1,
    "update out = int(-1 < out < bump())": 1,
    "update out = divmod(out, bump())[0]": 0,
    "update out = pow(exponent=bump() + out, base=out + 2)": 9,
    "update out = len(list(enumerate(start=pairs.pop().a, items=pairs)))": 1,
    "update out = sum((out,) + (bump(),))": 1,
    "apply next([bump() for _ in range(3)])": 3,
    "update out = int(big == 9007199254740992.0) + 2 * int(big > 9007199254740992.0)": 2,
    "update out = int((big, 1) <= (9007199254740992.0, 2))": 0,
    "update out = int([big] == [9007199254740992.0]) + int({big} == {9007199254740992.0})": 0,
    "update out = int(9223372036854775807 - out < 9223372036854775808.0)": 1,
    "update out = int(big in (big, 0.5)) + 2 * int(big in {0.5, big}) + 4 * int(float(big) in [big, 0.5])": 3,
    "update out = [0.5, 2.0].index(out + 2) + {(2.0, 1): 4}[out + 2, 1]": 5,
    "update digits[8999] = 7\nupdate out = int(7 in digits) + 2 * int(out + 263 in digits)": 1,
    "when out:\n  let big = 1\notherwise:\n  let big = 2\nupdate out = big": 2,
    "apply sets.add([{x for x in range(2)}, {x for x in range(3)}][out % 2])\nupdate out = len(sets)": 4,
    "update out = min(next(one for one in sets))": 0,
    "update out = list(marks.values())[0]": 2,
    "update out = len(sets | {{0}}) + int({{1}} < sets)": 5,
}
MISSING = {
    "update out = min({1, 2}, default=lists[0][0])": "out of range",
    "update out = marks.get({1}, lists[0][0])": "out of range",
    "update out = marks.pop({1}, lists[0][0])": "out of range",
    "apply marks.setdefault({1}, lists[0][0])": "out of range",
    "update lists[0][grow()] = 2": "out of range",
    "update out = [float(big)].index(big)": "not in the collection",
    "update out = [(float(big), 1)].index((big, 1))": "not in the collection",
    "let xs = [float(big)]\napply xs.remove(big)\nupdate out = len(xs)": "not in the collection",
    "let xs = {float(big)}\napply xs.remove(big)\nupdate out = len(xs)": "not in the collection",
    "update out = {float(big): 1}[big]": "no such key",
    "let m = {float(big): 1}\nupdate out = m.pop(big)": "no such key",
    "let m = {float(big): 1}\nupdate m[big] += 1\nupdate out = len(m)": "no such key",
}
COSTLY = [
    "let ys = digits\nupdate ys[-1] = 0\nfor _ in range(400):\n  update out += int(digits < ys)",
    "let xs = list(range(9000))\nfor _ in range(9000):\n  update out += int(-1 in xs)",
    "let xs = list(range(9000))\nfor _ in range(9000):\n  update out += xs.index(8999)",
    "let xs = list(range(9000))\nlet ys = xs\nfor _ in range(9000):\n  update out += int(xs == ys)",
    "let xs = list(range(9000))\nfor _ in range(9000):\n  let ys = xs\n  update out += ys.pop()",
    "let xs = list(range(9000))\nfor _ in range(900):\n  update out = hash(xs)",
    "let xs = list(range(9000))\nfor _ in range(2000):\n  update out += len(xs + xs)",
    "let xs = list(range(9000))\nfor _ in range(2000):\n  update out += len(xs[out % 2 :])",
    "for _ in range(2000):\n  update out += len([0] * (9000 + out % 2))",
    "let xs = {x + big for x in range(900)}\nfor _ in range(2000):\n  update out += len(xs | xs)",
    "let xs = {x + big for x in range(3000)}\nfor _ in range(9000):\n  update out = next(x for x in xs)",
    "let grid = [list(range(90 + out))] * 100\nfor _ in range(9000):\n  update out += int(grid == grid)",
    "for _ in range(2000):\n  update out += head(digits)",
    "for _ in range(2000):\n  update out += int(real_head(digits))",
    "for _ in range(4000):\n  update out += len(text)",
    "let m = {digits: 1}\nfor _ in range(90):\n  update out += m[digits]",
    "let m = {digits: [1]}\nfor _ in range(90):\n  update m[digits][0] = 2\nupdate out = len(m)",
    "let xs = {digits[:9]}\nfor _ in range(90):\n  apply xs.discard(digits)\nupdate out = len(xs)",
    "for _ in range(30):\n  update out += len({digits, digits})",
    "let m = {digits: 1}\nfor _ in range(400):\n  update out += sum(m.values())",
]
CHEAP = [
    "let xs = list(range(9000 + out))\nfor x in range(9000):\n  update out += int(x % 4 in xs)",
    "let ys = digits\nupdate ys[2] = 0\nfor _ in range(4000):\n  update out += int(digits == ys)",
    "let xs = list(range(3000))\nwhile xs:\n  update out += xs.pop(0)",
    "let xs = {x + big for x in range(3000)}\nfor x in range(3000):\n  update out += int(x in xs)",
    "let xs = list(range(9000))\nfor x in range(3000):\n  let ys = xs\n  update out += ys[x]",
    "let xs = list(range(out, 9000))\nfor _ in range(3000):\n  update out += head(xs) + xs.index(1)",
    "let xs = list(range(9000 + out))\nfor _ in range(3000):\n  update out += int(xs == [1])",
    "let m = {x + big: row for x in range(3000)}\nfor _ in range(15000):\n  update m[big] = m[big]",
    "let xs = [[out] * 40]\nfor _ in range(4000):\n  apply xs.insert(len(xs), xs[0])",
]


def game_of(bodies, backend):
    actions = (f"action A{at}:\n  " + body.replace("\n", "\n  ") for at, body in enumerate(bodies))
    return rulelang.load(rulelang.Sources("case.rule", SPEC + "\n".join(actions) + "\n"), backend)


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).with_name("meaning").glob("*.rule")), ids=lambda p: p.stem
)
def test_the_examples_pass(path):
    outcomes = list(Examples(path).run(rulelang.load(path, "native")))
    assert outcomes and not any(outcome.failure for outcome in outcomes)


@pytest.mark.parametrize("backend", BACKENDS)
def test_values(backend):
    game, found = game_of(VALUES, backend), {}
    for at, body in enumerate(VALUES):
        state = game.new(0)
        state.apply({"action": f"A{at}"})
        found[body] = state.view(0)["out"]
    assert found == VALUES


@pytest.mark.parametrize("backend", BACKENDS)
def test_what_is_missing_is_a_fault(backend):
    game = game_of(MISSING, backend)
    for at, message in enumerate(MISSING.values()):
        with pytest.raises(rulelang.RuleError, match=message):
            game.new(0).apply({"action": f"A{at}"})


@pytest.mark.parametrize("backend", BACKENDS)
def test_an_operation_burns_fuel_by_the_size_of_its_operands(backend):
    game = game_of(COSTLY + CHEAP, backend)
    for at in range(len(COSTLY)):
        with pytest.raises(rulelang.RuleError, match="fuel"):
            game.new(0).apply({"action": f"A{at}"})
    for at in range(len(CHEAP)):
        game.new(0).apply({"action": f"A{len(COSTLY) + at}"})


def test_a_text_is_hashed_once(monkeypatch):
    game, words = game_of(["for _ in range(50):\n  update out = hash(text)"], "python"), []
    monkeypatch.setattr(support, "mix", lambda word: words.append(word) or mix(word))
    game.new(0).apply({"action": "A0"})
    assert 0 < len(words) < 2 * len(game.new(0).view(0)["text"])


def test_a_long_literal_is_built_once():
    numbers = list(range(7000, 7300))
    body = f"for at in range(300):\n  update out += {numbers}[at] + int(real_head(LONG_LIST))"
    text = f"{SPEC}constant LONG_LIST = list(range(8000, 8300))\naction A:\n  " + body.replace("\n", "\n  ")
    code, _ = python_referee(source_of(rulelang.Sources("case.rule", text + "\n")))
    effect = next(node for node in ast.walk(ast.parse(code)) if getattr(node, "name", "") == "A_effect")
    assert not any(isinstance(node, ast.List) for node in ast.walk(effect))


def bidding(terminal):
    text = "game bids\nplayers 1\nfuel 300000\nturn 0\nstate:\n  field top: Range[0, 9000000] = 9000000\n"
    action = "action Bid:\n  field n: Range[0, 9000000] from range(top)\n  require n >= 500\n"
    return rulelang.Sources("bids.rule", f"{text}{action}terminal:\n{terminal}\n")


@pytest.mark.parametrize("backend", BACKENDS)
def test_can_act_stops_at_the_first_action_and_burns_fuel_in_a_loop(backend):
    assert rulelang.load(bidding("  when not can_act(0):\n    return [0]"), backend).new().can_act()
    looping = bidding("  for _ in range(5000):\n    when not can_act(0):\n      return [0]")
    with pytest.raises(rulelang.RuleError, match="fuel"):
        rulelang.load(looping, backend).new()


@pytest.mark.parametrize("backend", BACKENDS)
def test_deep_code_compiles(backend):
    loops = "".join(f"{'  ' * at}for _ in range(1):\n" for at in range(16))
    inner = "sum(a + b + c + d + e for a in [1] for b in [1] for c in [1] for d in [1] for e in [1])"
    arms = "".join(
        f"otherwise when any(x == {at} for x in [149]):\n  update out = {at}\n" for at in range(150)
    )
    game = game_of(
        [f"{loops}{'  ' * 16}update out = {inner}", f"when out:\n  pass\n{arms}".rstrip()], backend
    )
    for action, expected in (("A0", 5), ("A1", 149)):
        state = game.new(0)
        state.apply({"action": action})
        assert state.view(0)["out"] == expected


def test_a_spec_that_is_saved_during_its_build_is_not_cached_under_the_old_text(tmp_path, monkeypatch):
    path, old = tmp_path / "case.rule", SPEC + "action A:\n  update out = 1\n"
    path.write_text(old)
    monkeypatch.setenv("RULELANG_CACHE", str(tmp_path / "cache"))
    build = games.cache.native_referee

    def saved_meanwhile(request, generate):
        path.write_text(old.replace("out = 1", "out = 2"))
        return build(request, generate)

    with monkeypatch.context() as patch:
        patch.setattr(games.cache, "native_referee", saved_meanwhile)
        rulelang.load(path, "native")
    path.write_text(old)
    state = rulelang.load(path, "native").new()
    state.apply({"action": "A"})
    assert state.view(0)["out"] == 1


def test_a_referee_of_another_release_asks_to_be_compiled_again(tmp_path):
    old = '"""Written by `rulelang compile` from go.rule."""\nINTERFACE = (\n    "{}"\n)\n'
    (tmp_path / "go.py").write_text(old)
    with pytest.raises(ValueError, match="compile its spec again"):
        rulelang.load(tmp_path / "go.py")


def test_no_local_hides_a_name_that_the_c_referee_uses():
    code, _ = c_referee(source_of("antwar2"))
    called = {name for name in re.findall(r"\b[a-z]\w*(?=\()", code) if not keyword.iskeyword(name)}
    names = sorted({*called, *(name for name in runtime_names() if re.fullmatch("[a-z]\\w*", name))})
    lets = "".join(f"let {name} = out\n" for name in names if not keyword.iskeyword(name))
    work = "update out = 7 // (out + 1) + len(sorted(pairs)) + gcd(out, 2) + int(log(sqrt(out + 1)) ** 2.0)"
    state = game_of([f"{lets}apply pairs.insert(out, Pair(3))\n{work}"], "native").new(0)
    state.apply({"action": "A0"})
    assert state.view(0)["out"] == 12
