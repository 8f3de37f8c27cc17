"""Syntax colouring: a Pygments lexer and a TextMate grammar, from one list of patterns.

`python -m rulelang.editor.highlight` prints the grammar that is kept in editors/.
"""

import json
from collections.abc import Iterable
from typing import Any, ClassVar

from pygments.lexer import RegexLexer, bygroups
from pygments.token import Comment, Keyword, Name, Number, Operator, Punctuation, String, Text, Whitespace

from rulelang.stdlib import PRIMITIVES, TYPE_NAMES
from rulelang.syntax.tokens import DECLARATION_WORDS, INFIX_WORDS, NOT_RESERVED, SEARCH_WORDS, STATEMENT_WORDS


def _any_of(words: Iterable[str]) -> str:
    return rf"\b(?:{'|'.join(sorted(words))})\b"


_NAME = r"[^\W\d]\w*"
_OVERRIDE = r"(?:override +)?"
_OPERAND = rf"""(?:{NOT_RESERVED}\w|(?:not|lambda|True|False|None)\b|["'(\[{{~]|[-+][^\s=])"""
_LINE_WORD = _any_of(DECLARATION_WORDS + SEARCH_WORDS + STATEMENT_WORDS)
_TYPE_WORD = _any_of(("enum", "record", "entity", "event", "action", "type"))
_INFIX_WORD = _any_of(INFIX_WORDS)
_BARE_HEADER = _any_of(
    ("state", "setup", "observation", "terminal", "sample", "display", "notation", "search", "otherwise")
)
_PYTHON_WORD = _any_of(
    ("for", "while", "break", "continue", "return", "pass", "if", "else", "lambda", "from", "as")
)

_SCOPES = {
    Comment.Single: "comment.line.number-sign",
    Keyword: "keyword.control",
    Keyword.Constant: "constant.language",
    Keyword.Type: "support.type",
    Name.Builtin: "support.function",
    Name.Class: "entity.name.type",
    Name.Function: "entity.name.function",
    Number: "constant.numeric",
    Operator: "keyword.operator",
    Operator.Word: "keyword.operator.word",
    Punctuation: "punctuation",
    Name: "variable.other",
}

# A pattern, then a token for each of its groups. Our keywords are contextual, so each pattern asks for the
# neighbours that make the word one. The syntax is the part that Python's engine and Oniguruma share.
_PATTERNS: list[tuple[Any, ...]] = [
    (r"(#.*)", Comment.Single),
    (rf"^([ \t]*)({_OVERRIDE}rule)([ \t]+)({_NAME})", Whitespace, Keyword, Whitespace, Name.Function),
    (
        rf"^([ \t]*)({_OVERRIDE}(?:hidden +|unlisted +)?{_TYPE_WORD} +)({NOT_RESERVED}{_NAME})",
        *(Whitespace, Keyword, Name.Class),
    ),
    (
        rf"^([ \t]*)({_OVERRIDE}hidden +(?:field|state)\b|otherwise +when\b"
        r'|expect +illegal(?= +(?:\w+\(|")))',
        Whitespace,
        Keyword,
    ),
    (rf"^([ \t]*)({_OVERRIDE}(?:{_LINE_WORD}(?= +{_OPERAND})|{_BARE_HEADER}(?= *:)))", Whitespace, Keyword),
    (r"\b(at +most|numbered +from|visible +when|create(?= +\w+\())\b", Keyword),
    (rf"({_INFIX_WORD})(?= +(?!{_INFIX_WORD}){_OPERAND})", Keyword),
    (rf"(?<=: )({_any_of(STATEMENT_WORDS)})(?= +{_OPERAND})", Keyword),
    (rf"({_PYTHON_WORD})", Keyword),
    (rf"({_any_of(('and', 'or', 'not', 'in', 'is'))})", Operator.Word),
    (rf"({_any_of(('True', 'False', 'None'))})", Keyword.Constant),
    (rf"({_any_of(TYPE_NAMES)})", Keyword.Type),
    (rf"(?<!\.)({_any_of([*PRIMITIVES, 'inherited'])})(?=\()", Name.Builtin),
    (r"(0[xXoObB][0-9a-fA-F_]+|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:[eE][-+]?\d+)?)", Number),
    (rf"({_NAME})", Name),
    (r"([-+*/%|&^~<>=!]+)", Operator),
    (r"([()\[\]{},:.])", Punctuation),
]
_QUOTES = ('"""', "'''", '"', "'")


def _string(quotes: str) -> str:
    character = r"[^\\]" if len(quotes) == 3 else r"[^\\\n]"
    return rf"[rRuU]?{quotes}(?:{character}|\\[\s\S])*?{quotes}"


class RuleLexer(RegexLexer):
    name = "Rulelang"
    aliases = ("rulelang", "rule")
    filenames = ("*.rule", "*.abrule")
    tokens: ClassVar[dict[str, list[Any]]] = {
        "root": [
            *((_string(quotes), String) for quotes in _QUOTES),
            *((pattern, bygroups(*kinds)) for pattern, *kinds in _PATTERNS),  # type: ignore[no-untyped-call]
            (r"[ \t]+|\n", Whitespace),
            (r".", Text),
        ]
    }


def textmate_grammar() -> dict[str, Any]:
    strings = [
        {
            "name": "string.quoted.rulelang",
            "begin": f"[rRuU]?{quotes}",
            "end": quotes if len(quotes) == 3 else f"{quotes}|$",
            "patterns": [{"name": "constant.character.escape.rulelang", "match": r"\\[\s\S]"}],
        }
        for quotes in _QUOTES
    ]
    matches = [
        {
            "match": pattern,
            "captures": {
                str(group): {"name": f"{_SCOPES[kind]}.rulelang"}
                for group, kind in enumerate(kinds, 1)
                if kind is not Whitespace
            },
        }
        for pattern, *kinds in _PATTERNS
    ]
    return {
        "name": "Rulelang",
        "comment": "Written by `python -m rulelang.editor.highlight`.",
        "scopeName": "source.rulelang",
        "fileTypes": ["rule", "abrule"],
        "patterns": strings + matches,
    }


def main() -> None:
    print(json.dumps(textmate_grammar(), indent=2))


if __name__ == "__main__":
    main()
