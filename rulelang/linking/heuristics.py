"""A heuristics file extends a game only to guide `search`. It keeps the game's name and its rules."""

from collections.abc import Iterator

from rulelang.errors import Diagnostic
from rulelang.linking.names import Key, keys, keyword_of
from rulelang.syntax import tree

_ALLOWED = ("extends", "use", "docstring", "search", "example", "constant", "rule", "type", "enum", "record")


def is_heuristics_file(file: tree.Spec) -> bool:
    keywords = set(map(keyword_of, file.body))
    return "extends" in keywords and "game" not in keywords


def changes_of_rules(
    file: tree.Spec, bases: list[tree.Spec], libraries: list[tree.Spec]
) -> Iterator[Diagnostic]:
    """Each line of a heuristics file that could change the game. `libraries` are those that the bases use."""
    replaceable = {Key("search")}
    for base in filter(is_heuristics_file, bases):
        replaceable.update(key for line in base.body for key in keys(line))
    offered = (line for library in libraries for line in library.body)
    options = {key for line in offered if keyword_of(line) == "option" for key in keys(line)}
    for line in file.body:
        keyword, key = keyword_of(line), keys(line)[0]
        if keyword not in _ALLOWED or key in options or (line.overrides and key not in replaceable):
            title = "this changes the rules, but a file with no `game` line only adds heuristics"
            hint = "to make it a variant, add a line `game NAME`"
            if key in options:
                hint = f"`{key.name}` is an option of one of the game's libraries; choose another name"
            elif keyword == "option":
                hint = f"write `constant`, or {hint}"
            yield Diagnostic(line.span, title, hint)
