"""Prints a standalone Python referee.

The rules are the generated referee's own text, inside a function, so that no name of the spec's can meet one
of the runtime's. The runtime is linked from the library's source, so the two cannot drift apart.
"""

import json
import keyword
import sys
import textwrap
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from rulelang.backends.python.symbols import clean, docstring
from rulelang.backends.text import render
from rulelang.backends.wrapping import WIDTH, wrap
from rulelang.compiler import python_referee
from rulelang.errors import Source
from rulelang.runtime.interface import Interface
from rulelang.runtime.python_engine import stack_depth
from rulelang.standalone.python.linker import link
from rulelang.standalone.python.sources import Module, Package

EXPORTS = (
    *("Action", "Draw", "Event", "Game", "IllegalAction", "Pick", "Playouts", "RuleError", "State"),
    *("TooManyActions", "search"),
)
"""The names that the file shares with the `rulelang` package."""

_STARTUP = f"from rulelang import {', '.join(EXPORTS)}\nfrom {__package__}.startup import make_game"
_OWN_NAMES = ("game", "define_rules")


def write(source: Source, options: Mapping[str, object]) -> dict[str, str]:
    return with_runtime(*python_referee(source, options))


def with_runtime(code: str, interface: Interface) -> dict[str, str]:
    """From a generated referee to the standalone file's text, by its name."""
    name, rules = module_name(interface.name), Module("the rules", code)
    runtime = link(_library(), [Module("the startup", _STARTUP), rules], _OWN_NAMES)
    first_line = rules.statements[0].lines.start
    header = render(
        __package__,
        "header.txt.j2",
        interface=interface,
        module=name,
        options=[f"{option}={json.dumps(value)}" for option, value in interface.options.items()],
    )
    text = render(
        __package__,
        "module.py.j2",
        header=docstring(header, 0),
        exports="\n".join(wrap(f"__all__ = {json.dumps([*EXPORTS, 'game'])}")),
        rules=textwrap.indent("\n".join(code.split("\n")[first_line - 1 :]), "    ").rstrip("\n"),
        first_line=first_line - 1,
        stack_depth=stack_depth(code),
        runtime=runtime,
        comment=_comment,
        rule="# " + "-" * (WIDTH - 2),
    )
    return {f"{name}.py": text}


def module_name(game: str) -> str:
    """One that `import` accepts, and that hides nothing which Python or rulelang needs."""
    name = clean(game)
    is_taken = keyword.iskeyword(name) or name in sys.stdlib_module_names or name in ("arena", "rulelang")
    return f"{name}_game" if is_taken else name


@cache
def _library() -> Package:
    return Package(files("rulelang"))


def _comment(text: str) -> str:
    return textwrap.indent(text, "# ", lambda line: True).replace("# \n", "#\n")
