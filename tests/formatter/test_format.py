import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulelang.errors import SpecError
from rulelang.formatter import format_source
from rulelang.formatter.wrap import WIDTH
from rulelang.syntax import parse, source_from_text

EVERY_FORM = (Path(__file__).parents[1] / "syntax/every_form.rule").read_text()
A, B, C = "a" * 45, "b" * 45, "c" * 45


def formatted(text):
    return format_source(source_from_text(text))


CASES = {
    "empty": ("\n\n", ""),
    "only a comment": ("\n  # a  ", "# a\n"),
    "spacing": (
        "rule f [T] (x:T,n:N=0)->T :return(g (k = - 1,key=lambda a,b : a [1 : -2,::3]) , 1 .real)",
        "rule f[T](x: T, n: N = 0) -> T: return (g(k=-1, key=lambda a, b: a[1:-2, ::3]), 1 .real)\n",
    ),
    "keywords as names": ("play  play (1)by(by -1)\nturn-turn", "play play(1) by (by - 1)\nturn -turn\n"),
    "blank lines": (
        "\nsetup:\n\n\tpass\n\n\n\tpass\n\n\n\n\npass\n\n",
        "setup:\n  pass\n\n  pass\n\n\npass\n",
    ),
    "comments": (
        "setup:#a\n    when x:\n# b\n        pass\n        # c\n    # d\n# e\npass     # f",
        "setup:  #a\n  when x:\n    # b\n    pass\n    # c\n  # d\n# e\npass     # f\n",
    ),
    "docstring": (
        'setup:\n    """One.\n\n    Two.\n      Three.\n    """',
        'setup:\n  """One.\n\n  Two.\n    Three.\n  """\n',
    ),
    "other strings": ('setup:\n    let a = """\n    b"""', 'setup:\n  let a = """\n    b"""\n'),
    "table": (
        "constant T=[\n      1,  -2,  # a\n\n     # b\n     30,   4,\n     # c\n     ]",
        "constant T = [\n   1,  -2,  # a\n\n  # b\n  30,   4,\n  # c\n]\n",
    ),
    "the author's breaks": ("apply f([1,  2,\n 3])", "apply f([\n  1, 2,\n  3\n])\n"),
    "backslash": ("let a = 1 + \\\n  2", "let a = 1 + 2\n"),
    "long call": (f"apply f({A}, {B}, {C})", f"apply f(\n  {A}, {B},\n  {C}\n)\n"),
    "long condition": (
        f"when {A} and f({B}) and {C}: pass  # a",
        f"when (\n  {A}\n  and f({B})\n  and {C}\n):\n  pass  # a\n",
    ),
    "long comprehension": (
        f"return [{A} for a, b in {B} if {C}]",
        f"return [\n  {A}\n  for a, b in {B} if {C}\n]\n",
    ),
    "a string too long to help": (f'require f(a), "{A}{B}{C}"', f'require f(a), "{A}{B}{C}"\n'),
    "pseudocode": (
        f"setup s:\n    update the  mover's #1=f({A},{B},{C}) ",
        f"setup s:\n  update the  mover's #1=f({A},{B},{C})\n",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    text, expected = CASES[case]
    assert formatted(text) == expected
    assert formatted(expected) == expected


def test_a_tidy_spec_is_left_alone():
    assert formatted(EVERY_FORM) == EVERY_FORM


def test_the_forms_of_a_variant_are_laid_out_without_its_other_files():
    text = (Path(__file__).parents[1] / "syntax/variant_forms.rule").read_text()
    assert formatted(text.replace(" = ", "=").replace("override ", "override   ").replace(", ", ",")) == text


def test_a_result_that_would_not_parse_is_refused(monkeypatch):
    monkeypatch.setattr("rulelang.reading.text.MAX_BYTES", 12)
    with pytest.raises(SpecError, match="cannot be formatted"):
        formatted("let a=1+2+3")


@pytest.mark.parametrize("other", ["return 1.0", "return True", "return [1]", "return", "apply 1"])
def test_the_check_on_the_tree_tells_trees_apart(other):
    one, same, different = (parse(source_from_text(t)).shape() for t in ("return 1", "return (0x1)", other))
    assert one == same != different


FORMS = [
    "f(@~, k=@)",
    "[~@,~@,~@~]",
    "{~@:~@}",
    "(@~and @~or not @)",
    "[@~for a,~b in (@)~if (@)]",
    "(@)[~:@]",
]
FORMS = [*FORMS, "@ + @", "-(@)", "(~lambda a, b:~@)", "(@) if (@) else (@)"]
LINES = ["return @", "when @: apply @  # z", 'require @, "why"', "field a: T = @ from @, visible when @"]
SPACES = [" "] * 6 + ["", "   ", "\n", "\n\n     ", " # note\n", "\n# note\n\n "]


def expression(random, depth):
    if not depth or random.random() < 0.2:
        return random.choice(["1", "-20", "turn", "'#'", "a_rather_long_name_for_a_value"])
    return re.sub("@", lambda _: expression(random, depth - 1), random.choice(FORMS))


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.randoms(use_true_random=True), st.booleans())
def test_any_layout_settles_in_one_run_and_keeps_its_comments(random, with_breaks):
    text = re.sub("@", lambda _: expression(random, 3), random.choice(LINES))
    text = re.sub("~", lambda _: " " + random.choice(SPACES) * with_breaks, text)
    once = formatted(text)
    assert parse(source_from_text(once)).shape() == parse(source_from_text(text)).shape()
    assert formatted(once) == once
    assert re.findall("# .*", once) == re.findall("# .*", text)
    if text.startswith(("return", "require")):
        assert max(len(row.partition("  # ")[0]) for row in once.splitlines()) <= WIDTH
