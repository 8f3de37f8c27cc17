"""The site's templates, styles and scripts."""

from arena.pages import bundled, environment
from arena.site import addresses

_ASSETS = {"arena.site": ("site.css", "site.js"), "arena.replays": ("viewer.css", "viewer.js")}


def assets() -> dict[str, str]:
    """By address."""
    return {
        f"{addresses.ASSETS}/{name}": str(bundled(package, name))
        for package, names in _ASSETS.items()
        for name in names
    }


def render(template: str, address: str, **values: object) -> str:
    """`address` is the page's own. Its links start with `root`, which leads from there to the site's top."""
    found = environment(__package__, "arena.replays").get_template(template, globals={"addresses": addresses})
    return found.render(address=address, root="../" * address.count("/"), **values)
