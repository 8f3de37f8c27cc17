"""Takes out of a test file the marks that skip its tests. A skip that has a condition stays."""

import ast
import re


def unskip_python(source: bytes) -> bytes:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return source  # pytest will report it.
    lines = source.splitlines(keepends=True)
    for node in ast.walk(tree):
        for mark in getattr(node, "decorator_list", ()):
            if re.match(r"(unittest\.|pytest\.mark\.)?skip\b", ast.unparse(mark)):
                lines[mark.lineno - 1 : mark.end_lineno] = [b"\n"] * (mark.end_lineno - mark.lineno + 1)
    return b"".join(lines)


def unskip_go(source: bytes) -> bytes:
    """In formatted code, a call that is indented once lies in no `if`."""
    source = re.sub(rb"(?m)^//(go:build| \+build) (?!ignore\b).*", b"", source)
    return re.sub(rb"(?m)^\tt\.Skip(Now|f)?\(.*\)[ \t]*(//.*)?\r?$", b"", source)


def unskip_java(source: bytes) -> bytes:
    """The reason is a string, which may hold a parenthesis."""
    reason = rb'\(\s*(?:"(?:\\.|[^"\\])*"|[^")])*\)'
    return re.sub(
        rb"@(?:org\.junit\.(?:jupiter\.api\.)?)?(?:Disabled|Ignore)\b(?:\s*%s)?" % reason, b"", source
    )


def unskip_javascript(source: bytes) -> bytes:
    source = re.sub(rb"(?<![\w.$])x(test|it|describe)(?=\s*\(|\.each\b)", rb"\1", source)
    return re.sub(rb"(?<![\w.$])(test|it|describe)\.skip\b", rb"\1", source)
