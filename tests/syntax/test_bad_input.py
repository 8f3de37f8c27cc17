import re
import time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rulelang
from rulelang.errors import Diagnostic, Source, Span, SpecError
from rulelang.reading import MAX_BYTES, MAX_ERRORS
from rulelang.syntax import parse, read_source, source_from_text, tree

CLEAN = Path(__file__).with_name("every_form.rule").read_text()


def errors(text):
    with pytest.raises(SpecError) as raised:
        parse(source_from_text(text, "g.rule"))
    return raised.value.diagnostics


def outline(spec):
    return [(type(node), node.span.line, len(list(node.children()))) for node in spec.walk()]


def reindented(unit):
    return re.sub(r"(?m)^(?:  )+", lambda match: unit * (len(match[0]) // 2), CLEAN)


SAVED = {
    "bom": "\ufeff" + CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "mixed endings": CLEAN.replace(":\n", ":\r\n").replace(")\n ", ")\r "),
    "four spaces": reindented("    "),
    "tabs": reindented("\t"),
    "no final newline": CLEAN.rstrip(),
    "last-line comment": CLEAN + "     # the end",
    "last-line spaces": CLEAN + "   ",
    "chinese": CLEAN.replace("A comment of its own.", "“注释” (未闭合"),
}


@pytest.mark.parametrize("how", SAVED)
def test_how_a_file_is_saved_changes_nothing(how, tmp_path):
    path = tmp_path / "g.rule"
    path.write_bytes(SAVED[how].encode())
    assert outline(parse(read_source(path))) == outline(parse(source_from_text(CLEAN)))
    assert read_source(path).text == source_from_text(SAVED[how]).text


@pytest.mark.parametrize("text", ["", "#", "\n \t\n"])
def test_an_empty_file_has_no_lines(text):
    assert parse(source_from_text(text)).body == ()


@pytest.mark.parametrize(
    ("data", "place", "title"),
    [
        ("game g\r\n# 规则".encode("gbk"), "2:3", "not UTF-8"),
        ("game g".encode("utf-16"), "1:1", "UTF-16"),
        ("game g".encode("utf-16-le"), "1:2", "not UTF-8"),
        (b"#" * (MAX_BYTES + 1), "1:1", "1 MB"),
    ],
    ids=["gbk", "utf-16", "utf-16 unmarked", "large"],
)
def test_unreadable_files(data, place, title, tmp_path):
    path = tmp_path / "g.rule"
    path.write_bytes(data)
    with pytest.raises(SpecError, match=rf"(?s)g.rule:{place}: error: .*{title}.*hint: "):
        read_source(path)


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("setup:\n\twhen a:\n\t\tpass\n        pass", (4, 9), "mixes tabs and spaces"),
        ("setup:\n    pass\n  pass\n  pass", (3, 3), "matches no enclosing block"),
        ("pass\n  pass\n  pass", (2, 3), "unexpected indentation"),
        ("setup s:\n\xa0 pass", (2, 1), "ordinary space"),
        ("if x:\n  pass", (1, 1), "write `when`"),
        ("elif x:", (1, 1), "write `otherwise when`"),
        ("otherwise if x:", (1, 11), "write `otherwise when`"),
        ("def f():", (1, 1), "write `rule`"),
        ("x = 1", (1, 1), "write `let`"),
        ("turn = 1", (1, 6), "`update`"),
        ("xs.append(1)", (1, 1), "write `apply`"),
        ("hp: Integer", (1, 1), "`field`"),
        ("requre x", (1, 1), "did you mean `require`"),
        ("choose x from y wieghted z", (1, 17), "did you mean `weighted`"),
        ("when x  # note\n  pass", (1, 7), "expected `:`"),
        ("when x = 1:", (1, 8), "`==`"),
        ("when a && b:", (1, 8), "write `and`"),
        ("when a: when b: pass", (1, 9), "one-line block"),
        ("let a = f(1,\nlet b = 2", (1, 10), "`(` is never closed"),
        ("let a = [1)", (1, 11), "matches no open bracket"),
        ('let a = "b\nlet c = "d"', (1, 9), "string is never closed"),
        ('"""a\npass', (1, 1), "string is never closed"),
        ("let a = “b”", (1, 9), "straight quotes"),
        ("let a = f(b\uff0cc)", (1, 12), "write `,`"),
        ('let a = f"{b}"', (1, 9), "f-strings"),
        ("let a = f(*b)", (1, 11), "unpacking"),
        ("let a = f(k=1, 2)", (1, 16), "without a name"),
        ("let a = class", (1, 9), "reserved"),
        ("entity E, at most 1, at most 2:", (1, 30), "given twice"),
    ],
)
def test_a_mistake_is_told_once_with_its_place(text, place, words):
    (error,) = errors(text)
    assert (error.span.line, error.span.column) == place
    assert words in f"{error.title} {error.hint}"


def test_several_errors_in_one_run():
    assert [error.span.line for error in errors("if a:\n  let b = (\n  pass\n  c = 1\npass")] == [1, 2, 4]
    assert len(errors("x\n" * 1000)) == MAX_ERRORS


def test_an_unclosed_string_with_continued_lines_is_one_error():
    assert [error.span.line for error in errors('let a = "b \\\nc \\" \\\nd\nx\n')] == [1, 4]


HUGE = {
    "brackets": "return " + "(" * 400_000 + "1" + ")" * 400_000,
    "sum": "return " + "1+" * 400_000 + "1",
    "power": "return " + "1**" * 300_000 + "1",
    "signs": "return " + "-" * 900_000 + "1",
    "attributes": "return a" + ".a" * 400_000,
    "conditionals": "return " + "a if a else " * 80_000 + "a",
    "blocks": "".join(" " * depth + "when a:\n" for depth in range(1000)),
    "integer": "return " + "9" * 900_000,
    "quotes": '\\"\\\n' * 200_000,
}


@pytest.mark.parametrize("what", HUGE)
def test_limits_are_refused_quickly(what):
    parse(source_from_text("pass"))
    start = time.process_time()
    error = errors(HUGE[what])[0]
    assert time.process_time() - start < 2
    assert re.search("more than 100 deep|too large|never closed", error.title)
    assert len(str(error)) < 500


@pytest.mark.parametrize(
    "nested",
    [
        lambda n: "return " + "[" * n + "1" + "]" * n,
        lambda n: "return 1" + "+1" * n,
        lambda n: "".join(" " * depth + "when a:\n" for depth in range(n)) + " " * n + "pass",
    ],
)
def test_the_limit_is_exactly_100(nested):
    assert len(parse(source_from_text(nested(100))).body) == 1
    assert "more than 100 deep" in errors(nested(101))[0].title


@pytest.mark.parametrize(
    ("line", "column", "shown", "underline"),
    [
        ("let ab = 1", 5, "let ab = 1", "    ^^"),
        ("\tlet\tab", 6, "    let    ab", "           ^^"),
        ("棋 e\u0301 盘面", 6, "棋 e\u0301 盘面", "     ^^^^"),
        ("\x1b[2J ab", 6, "\\x1b[2J ab", "        ^^"),
        ("x" * 500, 301, "..." + "x" * 120 + "...", " " * 63 + "^^"),
    ],
)
def test_a_diagnostic_underlines_its_span(line, column, shown, underline):
    span = Span(Source("g.rule", f"\n{line}\n"), 2, column, 2, column + 2)
    expected = f"g.rule:2:{column}: error: wrong\n  {shown}\n  {underline}\nhint: mend it"
    assert str(Diagnostic(span, "wrong", "mend it")) == expected


PSEUDOCODE = (
    "game 1\nentity A-b:\n  field c: any cell = 1\nrule d(e f):\n  update g h = 2\n  for i in j:\n    pass"
)
fragments = st.sampled_from([*"()[]{}:,.=\"'\\#\n\t -", "", '"""', "create ", "illegal ", " if "]) | st.text(
    max_size=2
)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from([CLEAN, PSEUDOCODE]), st.randoms(use_true_random=False), st.lists(fragments, max_size=4)
)
def test_mutated_specs_give_a_tree_or_diagnostics(text, random, insertions):
    for insertion in insertions:
        at = random.randrange(len(text) + 1)
        text = text[:at] + insertion + text[at + random.randrange(4) :]
    try:
        assert isinstance(parse(source_from_text(text, "g.rule")), tree.Spec)
    except SpecError as error:
        for diagnostic in error.diagnostics:
            assert re.fullmatch(r"g\.rule:\d+:\d+: error: .+\n(.+\n *\^+\n)?hint: .+", str(diagnostic))


def test_no_pattern_repeats_a_group_possessively():
    """Debian 12's Python 3.11.2 matches those wrongly."""
    sources = Path(rulelang.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if re.search(r"\)[*+?]\+", path.read_text(encoding="utf-8"))] == []
