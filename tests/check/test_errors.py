"""Every diagnostic as a user reads it. The cases are in errors/; UPDATE=1 rewrites their messages."""

import ast
import inspect
import json
import re
from pathlib import Path

import pytest

from rulelang import SpecError, check
from rulelang.check.errors import CheckError, unknown
from rulelang.compiler import analyse
from rulelang.errors import Source
from rulelang.reading import source_from_text
from tests import golden

CASES = golden.cases(Path(__file__).with_name("errors"))

# It follows each case that has no `game` or `# heuristics` line, so that the case keeps its line numbers.
REST_OF_THE_GAME = """
game rest
players 2
turn 0

enum Color:
  value RED
  value BLUE
record Point:
  field x: Integer
  field y: Integer
entity Unit, at most 4:
  field hp: Integer
event Hit:
  field damage: Integer
state:
  field count: Integer
  field board: Array[Integer, 3]
  field stack: Sequence[Integer, 3]
  field marked: Set[Index[3]]
  field prices: Map[Color, Integer]
  field hero: Unit

action Wait:
  pass
terminal:
  pass
"""


def diagnostics(text):
    """A case may open with `# options: {"SIZE": 3}`. In it, `<5 times: x, >` stands for five copies.

    What follows a line such as `# file: base.rule` is another file. `rest.rule` is the rest of the game.
    """
    options = re.match(r"# options: (.+)", text)
    text = re.sub(r"<(\d+) times: (.+?)>", lambda match: match[2] * int(match[1]), text)
    text, *others = re.split(r"^# file: (.+)\n", text, flags=re.MULTILINE)
    files = {"rest.rule": REST_OF_THE_GAME, **dict(zip(others[::2], others[1::2], strict=True))}
    if not re.search(r"^game |^# heuristics$", text, re.MULTILINE):
        text += REST_OF_THE_GAME
    with pytest.raises(SpecError) as raised:
        analyse(source_from_text(text, "case.rule", files=files), json.loads(options[1]) if options else {})
    return raised.value.diagnostics


@pytest.mark.parametrize("case", CASES, ids=str)
def test_message(case):
    golden.check(case, lambda text: str(SpecError(diagnostics(text))))


def test_the_rest_of_the_game_has_no_error_of_its_own():
    assert analyse(Source("case.rule", REST_OF_THE_GAME)).name == "rest"


def places_that_make_an_error():
    makers = (CheckError.__name__, unknown.__name__)
    return {
        (path, node.lineno)
        for path in Path(check.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in makers
    }


def test_every_error_of_the_checker_has_a_case(monkeypatch):
    """An error that the checker makes and then drops, as inference does, is not counted."""
    made_at, construct = {}, CheckError.__init__

    def noting_the_place(error, *arguments, **keywords):
        construct(error, *arguments, **keywords)
        caller = inspect.currentframe().f_back
        frames = [caller, caller.f_back] if caller.f_code is unknown.__code__ else [caller]
        made_at[error.diagnostic] = {(Path(frame.f_code.co_filename), frame.f_lineno) for frame in frames}

    monkeypatch.setattr(CheckError, "__init__", noting_the_place)
    shown = {place for case in CASES for one in diagnostics(case.source) for place in made_at.get(one, ())}
    places = places_that_make_an_error()
    assert shown and shown <= places
    missed = [f"{path.name}:{line}" for path, line in sorted(places - shown)]
    assert not missed, f"add a case to tests/check/errors for {', '.join(missed)}"
