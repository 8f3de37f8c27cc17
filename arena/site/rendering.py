"""The site's templates, styles and scripts."""

from functools import cache
from importlib.resources import files

import jinja2
from markupsafe import Markup

from arena.errors import inert
from arena.site import addresses


def assets() -> dict[str, str]:
    """By address."""
    viewer = files("arena.replays") / "templates"
    paths = [*(files(__package__) / "static").iterdir(), viewer / "viewer.js", viewer / "viewer.css"]
    return {f"{addresses.ASSETS}/{path.name}": path.read_text(encoding="utf-8") for path in paths}


def render(template: str, address: str, **values: object) -> str:
    """`address` is the page's own. Its links start with `root`, which leads from there to the site's top."""
    root = "../" * address.count("/")
    return _templates().get_template(template).render(address=address, root=root, **values)


def _shown(value: object) -> object:
    """Control characters are spelt out, since they could hide a name or turn the text around."""
    if isinstance(value, str) and not isinstance(value, Markup):
        return inert(value.replace("\r\n", "\n"))
    return value


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.ChoiceLoader([jinja2.PackageLoader(name) for name in (__package__, "arena.replays")]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
    )
    templates.globals["addresses"] = addresses
    return templates
