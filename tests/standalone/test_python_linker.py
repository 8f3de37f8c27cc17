"""The linker keeps what a package's code means, whatever names its modules share."""

import ast
import dis
import subprocess
import sys
import types

import pytest

from rulelang.standalone.python.linker import LinkError, link
from rulelang.standalone.python.sources import Module, Package
from tests.standalone.python_files import write


def linked(folder, program, **modules):
    (folder / "kit").mkdir()
    for name, text in modules.items():
        (folder / "kit" / f"{name}.py").write_text(text, encoding="utf-8")
    result = link(Package(folder / "kit"), [Module("main", program)], ["reserved"])
    return "\n".join([*result.imports, *(section.code for section in result.sections)])


def answer(text):
    names = {}
    exec(text, names)
    return names["answer"]()


def test_only_what_is_reached_is_copied_with_its_comments(tmp_path):
    first = 'import numpy\n# Why.\nUSED = 1\n"""What."""\nUNUSED = numpy.pi\ndef answer():\n    return USED\n'
    text = linked(tmp_path, "from kit.first import answer", first=first)
    assert text == '# Why.\nUSED = 1\n"""What."""\n\n\ndef answer():\n    return USED'


SECOND = """
from math import floor as size
N, COUNT = 2, 0
def len(items):
    return -1
def reserved():
    global COUNT
    COUNT += 1
    return COUNT
class Box:
    N = N * 10
    scaled = [N for _ in range(N // 20)]
    def get(self, other: "Box", N=N):
        return N, self.N, self.scaled
def shadows(second_N=0):
    match [7]:
        case [COUNT]:
            pass
    return "é", N, [N for N in [N + 1]], (lambda N: N)(4), f"{N}", COUNT, size(2.5), len([]), reserved()
"""
FIRST = """
from kit import second as other
from kit.second import Box as Crate
N, COUNT, size = 1, 5, 9
class Box:
    pass
ORDER = []
ORDER.append("effect")
def answer():
    box = Box, N, COUNT, size, len(ORDER)
    return box[1:], other.shadows(), Crate().get(None), Crate.get.__annotations__["other"] == Crate.__name__
"""


def test_names_that_clash_are_kept_apart(tmp_path):
    text = linked(tmp_path, "from kit.first import answer", first=FIRST, second=SECOND)
    command = [sys.executable, "-X", "utf8", "-c", "from kit.first import answer; print(answer())"]
    assert f"{answer(text)}\n" == subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")
    assert "def reserved" not in text


@pytest.mark.parametrize(
    ("first", "message"),
    [
        ("import numpy\nanswer = numpy.pi", "numpy, which is not in the standard library"),
        ("def answer():\n    from kit import second", "kit.first:2 has an import"),
        ("from kit import second\nanswer = vars(second)", "uses the module `second` as a value"),
        ("from kit import second\nanswer = second.absent", "kit.second has no `absent`"),
    ],
)
def test_what_cannot_stand_alone_is_refused(first, message, tmp_path):
    with pytest.raises(LinkError, match=message):
        linked(tmp_path, "from kit.first import answer", first=first, second="")


def global_names(code):
    """Those that CPython's own compiler looks up among the globals."""
    yield from (one.argval for one in dis.get_instructions(code) if one.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        yield from global_names(constant) if isinstance(constant, types.CodeType) else ()


def test_every_global_of_a_referee_is_defined_once(tmp_path):
    text = write("connect_four", tmp_path).read_text(encoding="utf-8")
    code, names = compile(text, "referee", "exec"), {"__name__": "referee"}
    exec(code, names)
    assert set(global_names(code)) <= {*names, *names["__builtins__"]}
    defined = [node.name for node in ast.parse(text).body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    assert len(defined) == len(set(defined))
