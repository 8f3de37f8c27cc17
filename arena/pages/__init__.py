"""Self-contained HTML pages."""

from typing import Any

import jinja2


def render_page(package: str, template: str, **values: Any) -> str:
    loaders = [jinja2.PackageLoader(name) for name in (package, __name__)]
    templates = jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders), autoescape=True, undefined=jinja2.StrictUndefined
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return templates.get_template(template).render(**values)
