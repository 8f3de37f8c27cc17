import importlib
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from pygments.lexers import get_lexer_for_filename
from pygments.token import Comment, Keyword, Name, Number, String, Text

from rulelang.editor.highlight import RuleLexer, textmate_grammar

ROOT = Path(__file__).parents[2]
GRAMMAR = json.loads((ROOT / "editors/rulelang.tmLanguage.json").read_text())

KEYWORDS = [
    ("turn turn", ["turn"]),
    ("  update update += draw", ["update"]),
    ("  when state: let value = create Unit()", ["when", "let", "create"]),
    ("hidden entity Trap, at most 8, visible when at:", ["hidden entity", "at most", "visible when"]),
    ("  choose by from by weighted [by]", ["choose", "from", "weighted"]),
    ("  expect illegal == 0", ["expect"]),
    ("  expect illegal Drop() by 1", ["expect illegal", "by"]),
    ("    value if action else turn  # when", ["if", "else"]),
    ("state:", ["state"]),
]


@pytest.mark.parametrize(("line", "keywords"), KEYWORDS)
def test_pygments_colours_a_word_only_where_it_is_a_keyword(line, keywords):
    assert [text.strip() for kind, text in RuleLexer().get_tokens(line) if kind is Keyword] == keywords


@pytest.mark.parametrize(("line", "keywords"), KEYWORDS)
def test_textmate_colours_the_same_words(line, keywords):
    rules = [(re.compile(rule["match"]), rule["captures"]) for rule in GRAMMAR["patterns"] if "match" in rule]
    found, position = [], 0
    # As TextMate does: the earliest match wins, and then the first rule.
    while matches := [(match, scopes) for rule, scopes in rules if (match := rule.search(line, position))]:
        match, scopes = min(matches, key=lambda pair: pair[0].start())
        found += [match[int(group)].strip() for group in scopes if "control" in scopes[group]["name"]]
        position = match.end()
    assert found == keywords


def test_every_form_is_covered():
    text = (ROOT / "tests/syntax/every_form.rule").read_text()
    tokens = list(RuleLexer().get_tokens(text))
    assert "".join(part for _, part in tokens) == text
    assert Text not in dict(tokens)
    assert {
        (String, '"""Trap {trap} is hit.\n\n  A second paragraph.\n  """'),
        (Comment.Single, "# rows of a table"),
        (Name.Function, "first"),
        (Name.Builtin, "enumerate"),
        (Keyword.Type, "Sequence"),
        (Number, "1000"),
    } <= set(tokens)


def test_pygments_finds_the_lexer():
    assert isinstance(get_lexer_for_filename("chess.rule"), RuleLexer)


def test_the_kept_grammar_is_current():
    assert textmate_grammar() == GRAMMAR


@pytest.mark.parametrize("module", ["rulelang.editor.highlight", "rulelang.tools.highlight"])
def test_the_module_prints_the_grammar_and_has_the_lexer_under_its_released_name_too(module):
    printed = subprocess.run([sys.executable, "-m", module], cwd=ROOT, capture_output=True, check=True).stdout
    assert json.loads(printed) == GRAMMAR
    assert importlib.import_module(module).RuleLexer is RuleLexer
