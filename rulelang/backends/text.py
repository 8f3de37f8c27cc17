"""What both back ends need to lay out text."""

import textwrap
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

import jinja2


def _nest(code: str | list[str], depth: int) -> str:
    text = code if isinstance(code, str) else "\n".join(code)
    return textwrap.indent(textwrap.dedent(text).strip("\n"), "    " * depth)


@cache
def _templates(package: str) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(package),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["nest"] = _nest
    environment.tests["a"] = isinstance
    return environment


def define_filters(package: str, **filters: Callable[..., str]) -> None:
    _templates(package).filters.update(filters)


def macros(package: str, template: str, **values: Any) -> Any:
    """The template's macros, as the attributes of one object."""
    return _templates(package).get_template(template).make_module(values)


def render(package: str, template: str, **values: Any) -> str:
    return _templates(package).get_template(template).render(**values)


class Names:
    """Gives each thing a name of its own, as close to the spec's as the target language allows."""

    def __init__(self, clean: Callable[[str], str], reserved: Iterable[str] = ()) -> None:
        self._clean = clean
        self.taken = set(reserved)
        self._given: dict[object, str] = {}

    def of(self, thing: object, wish: str) -> str:
        if thing not in self._given:
            self._given[thing] = self.fresh(wish)
        return self._given[thing]

    def fresh(self, wish: str) -> str:
        name = stem = self._clean(wish)
        number = 1
        while name in self.taken:
            name = f"{stem}_" if number == 1 and not stem.endswith("_") else f"{stem.rstrip('_')}_{number}"
            number += 1
        self.taken.add(name)
        return name
