"""What can be told about a package's C and C++ sources from their text."""

import posixpath
import re
from pathlib import PurePosixPath

from arena.importing.packages import Package, is_hidden, shallowest_first

SOURCE_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".c++")
HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx")

_COMMENT_OR_LITERAL = re.compile(r"""//.*|/\*[\s\S]*?(?:\*/|\Z)|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'""")
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]', re.MULTILINE)
_MAIN = re.compile(r"(?<![\w.:>])main\s*\(")


def with_suffix(package: Package, suffixes: tuple[str, ...]) -> list[PurePosixPath]:
    """Those in hidden folders count only if there are no others."""
    paths = shallowest_first(path for path in package.files if path.suffix.lower() in suffixes)
    return [path for path in paths if not is_hidden(path)] or paths


def translation_units(package: Package) -> list[PurePosixPath]:
    """A source that another file includes would be defined twice if it were compiled too."""
    sources, included = with_suffix(package, SOURCE_SUFFIXES), set()
    for path in with_suffix(package, SOURCE_SUFFIXES + HEADER_SUFFIXES):
        for name in _INCLUDE.findall(_without_comments(package.text(path))):
            beside = PurePosixPath(posixpath.normpath(path.parent / name))
            on_include_path = [source for source in sources if f"/{source}".endswith(f"/{name}")]
            included.update([beside] if beside in package.files else on_include_path[:1])
    return [source for source in sources if source not in included]


def main_sources(package: Package) -> list[PurePosixPath]:
    """The translation units that define `main`, themselves or in a file that they include."""
    code = with_suffix(package, SOURCE_SUFFIXES + HEADER_SUFFIXES)
    defining = [path for path in code if _MAIN.search(_COMMENT_OR_LITERAL.sub(" ", package.text(path)))]
    units = translation_units(package)
    names = {path.name for path in defining if path not in units}
    return [
        unit
        for unit in units
        if unit in defining
        or names & set(map(posixpath.basename, _INCLUDE.findall(_without_comments(package.text(unit)))))
    ]


def string_literals(package: Package) -> set[str]:
    """Other than the names of included files."""
    return {
        token[1:-1]
        for path in with_suffix(package, SOURCE_SUFFIXES + HEADER_SUFFIXES)
        for token in _COMMENT_OR_LITERAL.findall(_INCLUDE.sub("", package.text(path)))
        if token.startswith('"')
    }


def _without_comments(text: str) -> str:
    return _COMMENT_OR_LITERAL.sub(lambda found: " " if found[0].startswith("/") else found[0], text)
