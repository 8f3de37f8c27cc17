"""Reads a spec together with every file that `use` and `extends` lead to.

Each file is read once, before anything is parsed, so a cache key and its referee come from the same texts.
A file is known by a key that is the same on every machine: its path from the spec's folder, with `/`
between the parts, or else its path under `SHIPPED`.
"""

import errno
import keyword
import os
import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path, PurePath

from rulelang.errors import Diagnostic, Source, Span, SpecError
from rulelang.reading import shipped
from rulelang.reading.text import STRING, Locator, from_text, read_file

MAX_FILES = 100
SHIPPED = "<shipped>/"

PATH = r"""(?:"[^"\\\n]*\.rule"|'[^'\\\n]*\.rule')"""
"""How a line names a file."""
_GAP = r"(?>(?:[ \t\f]|\\\n)*)"
# Strings and comments are matched only to be passed over.
_REFERENCE = re.compile(
    rf"""^(?:(?:use|extends){_GAP}(?P<path>{PATH})|extends\b{_GAP}(?P<name>\w+))(?={_GAP}(?:\#|$))
      | {STRING} | \#[^\n]*+""",
    re.MULTILINE | re.VERBOSE,
)


def read_source(path: Path) -> Source:
    """Raises `OSError` if the file cannot be opened, and `SpecError` if it is too large or is not UTF-8.

    Another file that cannot be read is an error only when the spec is linked.
    """
    return with_files(read_file(path), path)


def with_files(source: Source, path: Path, read: Callable[[Path], Source] = read_file) -> Source:
    """Adds the other files to the text of the file at `path`. `read` may prefer an editor's text."""
    real = path.resolve() if path.is_symlink() else path

    def open_file(key: str) -> Source:
        found = _installed(key) if key.startswith(SHIPPED) else _tidied(real.parent / key)
        if found.exists() and not found.is_file():  # a pipe would never end
            raise OSError(errno.EINVAL, "It is not a regular file", str(found))
        return read(found)

    return _followed(replace(source, key=real.name), open_file)


def source_from_text(
    text: str,
    path: str | Path = "<text>",
    libraries: Mapping[str, str] | None = None,
    files: Mapping[str, str] | None = None,
) -> Source:
    """Normalises and limits text in memory as `read_source` does a file.

    `files` has the texts of the other files, by key. Only a shipped one is looked for anywhere else.
    """

    def open_file(key: str) -> Source:
        shown = short_name(key) if key.startswith(SHIPPED) else os.path.normpath(Path(path).parent / key)
        if files and key in files:
            return from_text(files[key], shown)
        if key.startswith(SHIPPED):
            return read_file(_installed(key))
        raise FileNotFoundError(errno.ENOENT, "It is not among the spec's sources", shown)

    source = replace(from_text(text, path), key=PurePath(path).name, libraries=libraries or {})
    return _followed(source, open_file)


def path_key(user: Source, written: str) -> str:
    """The key of the file that a path in `user` leads to."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(user.key), written))


def name_key(name: str) -> str:
    """The key of the shipped spec of that name."""
    return f"{SHIPPED}{name}.rule"


def short_name(key: str) -> str:
    """What a file is called where the folders of this machine mean nothing."""
    return key.removeprefix(SHIPPED)


def _installed(key: str) -> Path:
    """A shipped spec's key leaves out its subfolder, so that a release may move it."""
    name = short_name(key).removesuffix(".rule")
    if path := shipped.shipped(variants=True).get(name):
        return path
    raise _NotShipped(name)


class _NotShipped(Exception):
    pass


def _tidied(path: Path) -> Path:
    """Without `folder/..`, unless that folder is a link."""
    short = os.path.normpath(path)
    return Path(short) if os.path.realpath(short) == os.path.realpath(path) else path


def _followed(source: Source, open_file: Callable[[str], Source]) -> Source:
    files: dict[str, Source | SpecError] = {}
    sources = [replace(source, files=files)]
    files[source.key] = sources[0]
    for user in sources:
        for key, span in _references(user):
            if key in files:
                continue
            try:
                if len(files) >= MAX_FILES:
                    raise _error(span, f"a spec can have at most {MAX_FILES} files", "join some of them")
                found = _opened(key, span, open_file)
            except SpecError as error:
                files[key] = error
            else:
                sources.append(Source(found.path, found.text, source.libraries, files, key, len(sources)))
                files[key] = sources[-1]
    return sources[0]


def _references(source: Source) -> Iterator[tuple[str, Span]]:
    """The key of each file that a source names, and where it does so."""
    if "extends" not in source.text and ".rule" not in source.text:
        return
    locator = Locator(source)
    for match in _REFERENCE.finditer(source.text):
        if match["path"]:
            yield path_key(source, match["path"][1:-1]), locator.span(*match.span("path"))
        elif match["name"] and not keyword.iskeyword(match["name"]):
            yield name_key(match["name"]), locator.span(*match.span("name"))


def _opened(key: str, span: Span, open_file: Callable[[str], Source]) -> Source:
    try:
        return open_file(key)
    except _NotShipped as name:
        hint = f'a file is named in quotes, as "{name}.rule"; {shipped.suggestion(str(name))}'
        raise _error(span, f"no shipped game is called `{name}`", hint) from None
    except OSError as error:
        reason = (error.strerror or "it cannot be opened").lower()
        hint = "the path starts from the folder of the file that this line stands in"
        raise _error(span, f"{error.filename or key} cannot be read: {reason}", hint) from None


def _error(span: Span, title: str, hint: str) -> SpecError:
    return SpecError([Diagnostic(span, title, hint)])
