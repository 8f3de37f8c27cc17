"""The names that a header shows.

The templates write `GAME_` before each public name. The game's own prefix takes its place at the very end,
when any private name that it would collide with can be changed.
"""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from rulelang.backends.c import layout, names
from rulelang.backends.text import Names
from rulelang.ir import types as t

MARKER = "GAME_"

_TOKEN = re.compile(
    r"""/\*.*?\*/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(?P<name>[\w\x80-\U0010ffff]+)""", re.DOTALL
)
_MEMBER = re.compile(r"[A-Z]?[a-z]|[^\x00-\x7f]")
"""How a name starts that is unlikely to be a macro."""
_MEMBER_TYPES = [f"{sign}int{bits}_t" for sign in ("", "u") for bits in (8, 16, 32, 64)]
"""In C++, a member may not take the name of a type that its struct uses."""


def _identifier(name: str) -> str:
    return re.sub(r"[.-]", "_", unicodedata.normalize("NFC", name))


def prefix(game: str) -> str:
    return f"{'game_' if game[0] in '0123456789' else ''}{_identifier(game)}_"


def member_names(*reserved: str) -> Names:
    def clean(name: str) -> str:
        return _identifier(name if _MEMBER.match(name) else f"v_{name.lstrip('_')}")

    return Names(clean, {*names.keywords(), *_MEMBER_TYPES, *reserved})


@cache
def _fixed_names() -> frozenset[str]:
    header = files("rulelang.backends.c") / "templates" / "standalone" / "header.h.j2"
    return frozenset(re.findall(rf"\b{MARKER}\w+", header.read_text(encoding="utf-8")))


def public_names() -> Names:
    return Names(lambda name: MARKER + _identifier(name), _fixed_names())


class PublicLayout(layout.Layout):
    """Keeps closer to the spec's names of fields than the native referee, which nobody reads, needs to."""

    def field(self, owner: str, name: str, thing: object = None) -> str:
        if owner not in self._fields:
            self._fields[owner] = member_names(*(() if owner else ("generator", "movers", "forfeited")))
        return self._fields[owner].of(thing or name, name)


def struct_name(type: t.Type, types: layout.Layout) -> str:
    """Types that are stored alike share a struct, so unless it is a record's, it is named for its storage."""
    if layout.is_unboxed(type):
        return types.storage(type).removesuffix("_t")
    if isinstance(type, t.Tuple) and type.name:
        return type.name
    words = [struct_name(part, types) for part in t.parts(type)]
    if not isinstance(type, t.Collection):
        return "_".join([type.__class__.__name__.lower(), *words])
    kind = str(type).split("[")[0].lower()
    if layout.is_dense(type):
        words[0] = type.item.name if isinstance(type.item, t.Enum) else words[0]
    return "_".join([kind, *words, str(type.limit)])


def with_prefix(texts: list[str], game: str, renamed: Mapping[str, str]) -> list[str]:
    """`renamed` gives public names to private ones. Comments and strings are left alone."""
    used = sorted({token["name"] for text in texts for token in _TOKEN.finditer(text) if token["name"]})
    marked = {name: renamed.get(name, name) for name in used}
    final = {
        name: prefix(game) + public.removeprefix(MARKER)
        for name, public in marked.items()
        if public.startswith(MARKER)
    }
    public = set(final.values())
    free = Names(str, {*used, *public})
    final |= {name: free.fresh(name) for name in used if name in public and name not in final}
    return [_TOKEN.sub(lambda token: final.get(token[0], token[0]), text) for text in texts]
