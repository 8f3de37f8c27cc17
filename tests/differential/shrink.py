"""Makes a spec smaller while it still shows a failure."""

import re

from rulelang.errors import Source
from rulelang.syntax import parse, tree


def shrink(text, still_fails):
    """Drops statements and declarations, then simplifies expressions, until neither helps."""
    while True:
        before = text
        for candidates in (_without_a_line, _with_a_simpler_expression):
            # After a success, the candidates before this position have mostly been tried already.
            position = 0
            remaining = list(candidates(text))
            while position < len(remaining):
                if still_fails(remaining[position]):
                    text = remaining[position]
                    remaining = list(candidates(text))
                else:
                    position += 1
        if text == before:
            return text


def _indentation(line):
    return len(line) - len(line.lstrip())


def _is_needed(line, rest):
    """Whether the checker would surely reject the rest. Each candidate costs a compilation."""
    if declared := re.match(
        r"\s*(?:hidden )?(?:field|let|rule|enum|record|entity|event|constant) (\w+)", line
    ):
        return bool(re.search(rf"\b{declared[1]}\b", rest))
    return line.startswith(("game ", "players ", "turn ", "state:", "terminal:"))


def _without_a_line(text):
    """Drops a line and its block, only the block, or only the line. Outer and later lines come first."""
    lines = text.splitlines(keepends=True)
    for at in sorted(range(len(lines)), key=lambda at: (_indentation(lines[at]), -at)):
        depth, end = _indentation(lines[at]), at + 1
        while end < len(lines) and _indentation(lines[end]) > depth:
            end += 1
        rest = "".join(lines[:at] + lines[end:])
        if not _is_needed(lines[at], rest):
            yield rest
        if end > at + 2 or (end > at + 1 and lines[at + 1].strip() != "pass"):
            yield "".join([*lines[: at + 1], " " * _indentation(lines[at + 1]) + "pass\n", *lines[end:]])
        if depth and end > at + 1:
            step = _indentation(lines[at + 1]) - depth
            yield "".join(lines[:at] + [line[step:] for line in lines[at + 1 : end]] + lines[end:])


def _expressions(node):
    """The largest expressions below a node, without its types and the names that it declares."""
    skipped = [getattr(node, name, None) for name in ("type", "returns", "name", "function")]
    for child in node.children():
        if child in skipped:
            continue
        if isinstance(child, tree.Expr) and not isinstance(child, tree.Slice):
            yield child
        else:
            yield from _expressions(child)


def _with_a_simpler_expression(text):
    """An expression gives way to one of its operands, or to 1."""
    lines = text.splitlines(keepends=True)
    pending = list(_expressions(parse(Source("spec.rule", text))))
    while pending:
        node = pending.pop()
        operands, span = list(_expressions(node)), node.span
        pending += operands
        if not operands or span.line != span.end_line:
            continue
        line = lines[span.line - 1]
        for simpler in ["1", *(_operand_text(operand) for operand in operands)]:
            changed = line[: span.column - 1] + simpler + line[span.end_column - 1 :]
            if len(changed) < len(line):
                yield "".join([*lines[: span.line - 1], changed, *lines[span.line :]])


def _operand_text(node):
    loose = tree.Binary | tree.Logical | tree.Compare | tree.Conditional | tree.Unary | tree.Create
    return f"({node.span.text})" if isinstance(node, loose) else node.span.text
