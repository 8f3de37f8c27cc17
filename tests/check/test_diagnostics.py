"""Mistakes in a spec are reported with their place and a hint, never as a traceback."""

import re
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulelang import SpecError
from rulelang.compiler import analyse, c_referee, python_referee
from rulelang.errors import Source
from tests.specs import SPECS

GAME = """game g
players 2
state:
  field count: Integer
  field board: Array[Optional[Player], 3]
turn 0
terminal:
  pass
action Go:
  field cell: Index[3]
"""


def mistakes(text):
    with pytest.raises(SpecError) as caught:
        analyse(Source("g.rule", text))
    return caught.value.diagnostics


@pytest.mark.parametrize(
    ("lines", "place", "words"),
    [
        ("  update cuont += 1", "11:10", "did you mean `?count"),
        ("  update count = board", "11:18", "Integer"),
        ("  update cell = 1", "11:10", "read-only"),
        ("  update count += 1\n  require count > 0", "11:3", "before any effect"),
        ("  choose x from [1, 2]\n  update count = x\n  ensure count > 1", "11:3", "chance"),
        ("  require can_act(1)", "11:11", "itself"),
        ("  let copy = board\n  update copy[0] = 1", "12:", "copy"),
        ("  apply board.append(1)", "11:", "Array|array"),
        ("  let old = before(count)", "11:13", "ensure"),
        ("  emit Boom()", "11:8", "Boom"),
        ("  break", "11:3", "loop"),
        ("  pass\nrule f(n: Integer) -> Integer:\n  return f(n, 1)", "13:", "argument"),
        ("  pass\nconstant A = B\nconstant B = A", "1[23]:", "itself|cycle|circular"),
        ("  pass\nconstant A = count", "12:", "state"),
        ("  pass\nconstant A = 1 // 0", "12:", "division by zero"),
        ("  pass\nstate:\n  field log: Sequence[Integer]", "13:", "bound|max"),
        ("  pass\nuse gird", "12:5", "did you mean `?grid"),
    ],
)
def test_a_mistake_is_located_and_explained(lines, place, words):
    text = str(mistakes(GAME + lines + "\n")[0])
    assert re.match(rf"g\.rule:{place}", text), text
    assert re.search(words, text), text
    assert re.search(r"^ +\^+$", text, re.MULTILINE)


def test_several_mistakes_come_in_one_run():
    found = mistakes(GAME + "  update cuont = 1\n  update count = None + []\nrule f():\n  apply g()\n")
    assert [one.span.line for one in found] == [11, 12, 14]


SMALL = [path.read_text() for path in SPECS.values() if path.stat().st_size < 5000]
WORDS = re.compile(r'""".*?"""|\w+|[^\w\s]', re.DOTALL)


@settings(max_examples=250)
@given(st.randoms(use_true_random=True))
def test_a_mutated_spec_compiles_or_gives_diagnostics(generator):
    text = generator.choice(SMALL)
    for _ in range(generator.randint(1, 2)):
        words, lines = list(WORDS.finditer(text)), text.split("\n")
        word = generator.choice(words)
        if generator.random() < 0.8:
            alike = [other[0] for other in words if other[0].isidentifier() == word[0].isidentifier()]
            text = text[: word.start()] + generator.choice([*alike, "", "None", "-1"]) + text[word.end() :]
        else:
            lines.insert(generator.randrange(len(lines)), lines.pop(generator.randrange(len(lines))))
            text = "\n".join(lines)
    try:
        code, _ = python_referee(Source("g.rule", text))
    except SpecError as error:
        assert re.match(r".+\.rule:\d+:\d+: error: ", str(error))
    else:
        compile(code, "referee", "exec")
        assert "rulelang_call" in c_referee(Source("g.rule", text))[0]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("  pass\nstate:\n  field huge: Array[Integer, 100000, 100000]", "MiB|bytes"),
        ("  pass\nentity E, at most 10**9:\n  field x: Integer", "32,?767"),
        ("  pass\nconstant A = sum(x for x in range(10**15))", "fuel|steps"),
        ("  pass\nconstant A = [0] * 10**12", "at most"),
        ("  pass\nconstant A = 9 ** 9 ** 9", "overflow"),
        ("  pass\nconstant A = f(1)\nrule f(n: Integer) -> Integer:\n  return f(n + 1)", "recursion"),
        ("  pass\nconstant A = f()\nrule f() -> Integer:\n  while True:\n    pass\n  return 1", "fuel|steps"),
        ("  update count = " + "(" * 5000 + "1" + ")" * 5000, "100"),
        ("  update count = " + "-" * 5000 + "1", "100"),
        ("  update count = 1" + " + count" * 5000, "100"),
    ],
    ids=lambda value: value[-40:],
)
def test_a_spec_past_a_limit_is_refused_quickly(lines, words):
    start = time.process_time()
    text = str(mistakes(GAME + lines + "\n")[0])
    assert re.search(words, text), text
    assert time.process_time() - start < 2
