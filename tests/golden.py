"""Golden files: named cases, each a source text beside the text that it must give.

    Whatever stands before the first case describes the file.

    === the name of a case
    its source
    ---
    the expected text

To add a case, write its name and source, run the test with UPDATE=1, and read the diff. A test is:

    @pytest.mark.parametrize("case", golden.cases(FOLDER), ids=str)
    def test_dump(case):
        golden.check(case, dump)
"""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

_HEADER = re.compile(r"^=== (.+)\n", re.MULTILINE)
_DIVIDER = re.compile(r"^---\n", re.MULTILINE)


@dataclass(frozen=True)
class Case:
    path: Path
    name: str
    source: str
    expected: str

    def __str__(self) -> str:
        return f"{self.path.stem}: {self.name}"


def cases(folder: Path) -> list[Case]:
    """The cases of every `*.test` file in the folder."""
    found = [case for path in sorted(folder.glob("*.test")) for case in _read(path)[1]]
    assert found, f"{folder} has no cases"
    return found


def check(case: Case, render: Callable[[str], str]) -> None:
    """Asserts that the source gives the expected text. With UPDATE=1, rewrites that text instead."""
    actual = _trimmed(render(case.source))
    if actual != case.expected and os.environ.get("UPDATE"):
        _update(case, actual)
    else:
        assert actual == case.expected, f"{case} differs; if that is intended, run with UPDATE=1"


def _trimmed(text: str) -> str:
    """Blank lines only separate the cases, so those at the end are no part of a text."""
    text = text.rstrip("\n")
    return text + "\n" if text else ""


def _read(path: Path) -> tuple[str, list[Case]]:
    description, *parts = _HEADER.split(path.read_text(encoding="utf-8"))
    found: dict[str, Case] = {}
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        assert name not in found, f"{path} has two cases named {name!r}"
        source, *expected = _DIVIDER.split(body, maxsplit=1)
        found[name] = Case(path, name, _trimmed(source), _trimmed("".join(expected)))
    return description, list(found.values())


def _update(changed: Case, expected: str) -> None:
    """The file is read again, since its other cases may have been updated. So update with one process."""
    description, found = _read(changed.path)
    texts = [
        f"=== {case.name}\n{case.source}---\n{expected if case.name == changed.name else case.expected}"
        for case in found
    ]
    changed.path.write_text(description + "\n".join(texts), encoding="utf-8")
