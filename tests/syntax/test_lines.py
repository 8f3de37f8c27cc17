from dataclasses import fields
from pathlib import Path

import pytest

from rulelang.syntax import parse, read_source, source_from_text, tree
from rulelang.syntax.lalr import terminal_names
from rulelang.syntax.tokens import CONTEXTUAL, RESERVED

EVERY_FORM = Path(__file__).with_name("every_form.rule")


def brief(value):
    """A line with its expressions as written, less whatever is empty."""
    if isinstance(value, tuple):
        return f"[{'; '.join(map(brief, value))}]"
    if isinstance(value, tree.Expr):
        return ("free " if isinstance(value, tree.FreeText) else "") + value.span.text
    if isinstance(value, tree.Node):
        parts = [(field.name, getattr(value, field.name)) for field in fields(value)[1:]]
        return f"{type(value).__name__}({', '.join(f'{name}={brief(part)}' for name, part in parts if part)})"
    return str(value)


def spec(text):
    return parse(source_from_text(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("game 2048-plus.v2  # id", "Game(name=2048-plus.v2)"),
        ("option N: Index[3] = 1", "Constant(keyword=option, name=N, type=Index[3], value=1)"),
        ("type Square = Index[64]", "Alias(name=Square, type=Index[64])"),
        (
            "hidden entity T, numbered from 1, visible when v, at most 8:",
            "Group(keyword=entity, name=T, prefix=hidden, at_most=8, numbered_from=1, visible_when=v)",
        ),
        (
            "hidden field a: T = 1 suggest xs, visible when v",
            "Field(name=a, type=T, default=1, domain=xs, suggested=True, hidden=True, visible_when=v)",
        ),
        (
            "rule f[T](x: T, n: Integer = 0,) -> T: return x, n",
            "Rule(name=f, type_parameters=[T], parameters=[Parameter(name=x, type=T); "
            "Parameter(name=n, type=Integer, default=0)], returns=T, body=[Return(value=x, n)])",
        ),
        ("on illegal, failure:\n  pass", "On(causes=[illegal; failure], body=[Jump(keyword=pass)])"),
        ("let a, (b, c) = d, e", "Let(target=a, (b, c), value=d, e)"),
        ("let seen: Set[Cell]", "Let(target=seen, type=Set[Cell])"),
        ("update a[0] <<= \\\n 1", "Update(target=a[0], operator=<<, value=1)"),
        ("create Unit()", "Command(keyword=create, value=Unit())"),
        ("otherwise when x:", "When(otherwise=True, test=x)"),
        ("for x in a, b:", "For(target=x, source=a, b)"),
        ("choose a, b from xs weighted ws", "Choose(target=a, b, source=xs, weights=ws)"),
        ("play illegal by 0", "Play(action=illegal, seat=0)"),
        ('expect illegal A() by 1, "no"', "Play(action=A(), seat=1, refused=True, reason=no)"),
        ('expect illegal in xs, "a" "b"', "Condition(keyword=expect, test=illegal in xs, message=ab)"),
        ("draw 2, 0", "Draw(outcomes=[2; 0])"),
        ('"""\n  One.\n    Two.\n  """', "Docstring(text=One.\n  Two.)"),
        ("let 棋盘 = 1  # 注释", "Let(target=棋盘, value=1)"),
    ],
)
def test_line(text, expected):
    assert brief(spec(text).body) == f"[{expected}]"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("let a.b-c = 1", "Let(target=a.b-c, value=1)"),
        ("for class in xs:", "For(target=class, source=xs)"),
        ("field in: list of cells #1 = 2", "Field(name=in, type=free list of cells #1, default=2)"),
        ("field x: Range[0, 5)", "Field(name=x, type=free Range[0, 5))"),
        ("field x: Integer >= 0", "Field(name=x, type=free Integer >, default=0)"),
        ("update the mover's score = 1", "Update(target=free the mover's score, value=1)"),
        ("require a, b", "Condition(keyword=require, test=a, b)"),
        ("return ...", "Return(value=free ...)"),
        (
            "rule a-b(x, any cell):",
            "Rule(name=a-b, parameters=[Parameter(name=x); Parameter(name=any cell, type=free any cell)])",
        ),
        (
            "setup s:\n  field x: Path from start",
            "Group(keyword=setup, name=s, body=[Field(name=x, type=free Path from start)])",
        ),
    ],
)
def test_pseudocode_line(text, expected):
    parsed = spec(text)
    assert parsed.pseudocode
    assert brief(parsed.body) == f"[{expected}]"


def test_only_a_block_choose_has_a_body():
    assert [line.body for line in spec("choose a from b\nchoose a from b:").body] == [None, ()]


def test_a_header_spans_its_own_line():
    assert [line.span.text for line in spec("when a: pass\nwhile b:  # c\n  pass").body] == [
        "when a:",
        "while b:",
    ]


@pytest.mark.parametrize("word", sorted(CONTEXTUAL))
def test_our_keywords_are_names_everywhere(word):
    text = """
turn @
constant @ = @
hidden entity @, at most @, visible when @:
  value @
  field @: @ = @ suggest @, visible when @
rule @[@](@: @ = @) -> @:
  let @, @ = @(@=@).@
  update @ += @[@:@]
  choose @ from @ weighted @
  create @(@)
  when @: return @
  for @ in [@ for @ in @ if @]: draw @, @
  play @ by (@)
  expect @ == 0
  expect @
  expect illegal @(@) by @
  require (
    @ and
    @ in @
  )
"""
    assert brief(spec(text.replace("@", word)).body).count(word) >= text.count("@")
    shapes = [[type(node) for node in spec(text.replace("@", name)).walk()] for name in (word, "x")]
    assert shapes[0] == shapes[1]


def test_the_grammar_and_the_word_lists_agree():
    words = {kind for kind in terminal_names() if kind.islower()}
    assert words - RESERVED == CONTEXTUAL


def test_every_form_has_every_kind_of_line():
    files = (EVERY_FORM, EVERY_FORM.with_name("variant_forms.rule"))
    kinds = {type(node) for path in files for node in parse(read_source(path)).walk()}
    assert set(tree.Line.__subclasses__()) <= kinds
