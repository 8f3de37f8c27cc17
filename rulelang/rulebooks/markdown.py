"""A game's rules as Markdown, for a player or a model."""

import json
import re
from collections.abc import Iterator, Mapping

from rulelang.backends.describe import describe
from rulelang.backends.text import render
from rulelang.check.modules import fields_of, line_docs, opening_doc
from rulelang.compiler import analyse
from rulelang.errors import Source, Span, inert
from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.ir.program import Program, Shape
from rulelang.metrics import library_parts
from rulelang.runtime.codec import Codec
from rulelang.syntax import parse, tree

_LONGEST_VALUE = 90


def write(source: Source, options: Mapping[str, object] | None = None) -> str:
    """Raises `SpecError`."""
    book = _Book(parse(source), analyse(source, options))
    text = render(
        __package__, "rulebook.md.j2", book=book, program=book.program, prose=prose, code=code, block=block
    )
    return re.sub(r"\n{3,}", "\n\n", text).rstrip("\n") + "\n"


def prose(text: str, one_line: bool = False) -> str:
    """A spec's words stay words: only their code spans mean anything to Markdown."""
    text = (
        " ".join(text.split()) if one_line else "\n".join(line.strip() for line in text.strip().split("\n"))
    )
    pieces = re.split(r"((?<![`\\])`[^`\n|]+`(?!`))", "\n".join(map(inert, text.split("\n"))))
    special = re.compile(r"[\\`*\[\]<>|&~]|(?<!\w)_|^[#=+-]", re.MULTILINE)
    return "".join(piece if at % 2 else special.sub(r"\\\g<0>", piece) for at, piece in enumerate(pieces))


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def code(text: object, in_table: bool = False) -> str:
    flat = inert(re.sub(r"\s*\n\s*", " ", str(text)))
    fence, flat = _fence(flat, 1), flat.replace("|", "\\|") if in_table else flat
    return f"{fence} {flat} {fence}" if "`" in flat else f"{fence}{flat}{fence}"


def block(text: str) -> str:
    lines = "\n".join(inert(line.replace("\t", "  ")) for line in text.split("\n"))
    return f"{_fence(text, 3)}rule\n{lines}\n{_fence(text, 3)}"


class _Book:
    def __init__(self, spec: tree.Spec, program: Program) -> None:
        self.spec = spec
        self.program = program
        self.codec = Codec(describe(program))
        self.rules = {line.name.text: line for line in spec.body if isinstance(line, tree.Rule)}
        self.library_parts = [part for part in library_parts(spec) if part.kind != "use"]

    def groups(self, keyword: str) -> list[tree.Group]:
        return [line for line in self.spec.body if isinstance(line, tree.Group) and line.keyword == keyword]

    def lines(self, kind: str) -> list[tree.Line]:
        return [line for line in self.spec.body if type(line).__name__ == kind]

    def doc(self, line: tree.Group | tree.Rule | tree.On) -> str:
        return opening_doc(line.body)

    def source(self, span: Span) -> str:
        """The declaration that starts there, with its block."""
        lines = span.source.text.split("\n")
        end = span.end_line
        while end < len(lines) and (not lines[end].strip() or lines[end][0] in " \t)]}"):
            end += 1
        return "\n".join(lines[span.line - 1 : end]).rstrip()

    def constants(self) -> Iterator[tuple[tree.Constant, str | None, str]]:
        """Each with its value, if that is short, and its docstring."""
        docs = line_docs(self.spec.body)
        for line in self.spec.body:
            if isinstance(line, tree.Constant):
                known, _ = self.program.constants[line.name.text]
                plain = t.is_number(known.type) or line.keyword == "option"
                text = str(self.program_value(line.name.text)) if plain else line.value.span.text
                yield (
                    line,
                    text if len(text) <= _LONGEST_VALUE and "\n" not in text else None,
                    docs.get(line.name.text, ""),
                )

    def program_value(self, name: str) -> object:
        return self.codec.interface.options.get(name, self.program.constants[name][0].value)

    def fields(self, groups: list[tree.Group]) -> Iterator[tuple[tree.Field, str, str]]:
        """Each with who sees it, and its docstring."""
        for group in groups:
            docs = line_docs(group.body)
            for line in fields_of(group):
                yield line, self.audience(line), docs.get(line.name.text, "")

    def audience(self, line: tree.Field | tree.Group) -> str:
        if line.visible_when:
            return f"when {code(line.visible_when.span.text, True)}"
        return (
            "never"
            if (line.hidden if isinstance(line, tree.Field) else line.prefix == "hidden")
            else "always"
        )

    def conditions(
        self, line: tree.Node, called: frozenset[str] = frozenset()
    ) -> Iterator[tuple[tree.Condition, list[str]]]:
        """Those of an action and of the rules that it applies, each with the lines that it stands under."""
        for part in getattr(line, "body", None) or ():
            if isinstance(part, tree.Condition):
                yield part, []
            elif isinstance(part, tree.Command) and isinstance(part.value, tree.Call):
                name = getattr(part.value.function, "text", "")
                if name in self.rules and name not in called:
                    for condition, under in self.conditions(self.rules[name], called | {name}):
                        yield condition, [f"in {code(part.value.span.text)}", *under]
            else:
                for condition, under in self.conditions(part, called):
                    yield condition, [code(part.span.text.rstrip(":")), *under]

    def action_json(self, name: str) -> str:
        shape: Shape = next(action.shape for action in self.program.actions if action.name == name)
        words = self.codec.put(values.zero(shape.type), shape.type, [])
        return json.dumps({"action": name, **self.codec.reader(shape.type)(iter(words))}, ensure_ascii=False)
