"""What the pages of both commands share: one design, and the means to make a page that works offline."""

import base64
import gzip
import json
import re
from functools import cache
from importlib.resources import files
from pathlib import Path

import jinja2
from markupsafe import Markup

from rulelang.errors import inert

_IMPORT = re.compile(r'^@?import (?:\{[^}]*\} from )?"(\.[^"]*)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


@cache
def environment(*packages: str) -> jinja2.Environment:
    """Those of the packages' `templates` folders, and the shared ones."""
    found = jinja2.Environment(
        loader=jinja2.ChoiceLoader([jinja2.PackageLoader(name) for name in (*packages, __name__)]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
    )
    found.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    found.globals["bundled"] = bundled
    return found


def _shown(value: object) -> object:
    """Control characters are spelt out, since they could hide a name or turn the text around."""
    if isinstance(value, str) and not isinstance(value, Markup):
        return re.sub(r"[^\n\t]+", lambda found: inert(found[0]), value.replace("\r\n", "\n"))
    return value


@cache
def bundled(package: str, name: str) -> Markup:
    """A script or style sheet in a package's `static` folder, joined to all that it imports.

    A browser loads no module from a `file:` address. So these share one scope, and their names must differ.
    """
    texts: dict[Path, str] = {}

    def take(path: Path) -> None:
        if path not in texts:
            text = path.read_text(encoding="utf-8")
            for imported in _IMPORT.findall(text):
                take((path.parent / imported).resolve())
            texts[path] = _EXPORT.sub("", _IMPORT.sub("", text))

    take(Path(str(files(package)), "static", name).resolve())
    joined = "\n".join(texts.values())
    return Markup(f'(() => {{\n"use strict";\n{joined}}})();\n' if name.endswith(".js") else joined)


def packed(data: object) -> Markup:
    """JSON, gzipped and in base 64, which `unpacked` in dom.js reads."""
    text = json.dumps(data, separators=(",", ":"), allow_nan=False)
    return Markup(base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode())
