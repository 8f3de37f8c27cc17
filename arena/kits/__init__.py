"""A kit is a working bot in one language, with the types of one game. Nothing here writes a file.

Each file in a language's folders of `templates/` gives the file of that name, less `.j2`.
"""

import json
import keyword
import textwrap
from functools import cache, partial
from typing import Any

import jinja2

import rulelang
from arena.kits.languages import LANGUAGES, Language
from arena.kits.referee import c_referee, c_string
from arena.kits.schema import read_types
from arena.storage.rules import Rules

_COMMENT_WIDTH = 96


def kit_files(rules: Rules, language: str, command: str) -> dict[str, str]:
    """The text of each file, by its path in the kit. `command` plays a match with it, for its README."""
    templates, values = _templates(language), _values(rules, language)
    files: dict[str, str] = {}
    if LANGUAGES[language].has_referee:
        referee = c_referee(rules)
        files, values = referee.files, values | {"prefix": referee.prefix, "options": referee.options}
    return files | {
        name.removeprefix(f"{folder}/").removesuffix(".j2"): templates.get_template(name).render(
            values, command=command
        )
        for folder in LANGUAGES[language].folders
        for name in templates.list_templates()
        if name.startswith(f"{folder}/")
    }


def python_file(rules: Rules) -> str:
    """The Python kit as one file, with its types at the end."""
    template = _templates("python").get_template("python/bot.py.j2")
    return template.render(_values(rules, "python"), is_alone=True)


def _values(rules: Rules, language: str) -> dict[str, Any]:
    (schema,) = rulelang.standalone_files(rules.sources, "schema", json.loads(rules.options)).values()
    types = read_types(json.loads(schema), LANGUAGES[language])
    return {"game": rules.game, "language": LANGUAGES[language], "types": types}


@cache
def _templates(language: str) -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters["comment_lines"] = partial(_comment_lines, LANGUAGES[language])
    # Only names are quoted this way, and every language reads those as JSON writes them.
    templates.filters["quoted"] = partial(json.dumps, ensure_ascii=False)
    templates.filters["c_string"] = c_string
    templates.tests["identifier"] = str.isidentifier
    templates.tests["python_keyword"] = keyword.iskeyword
    return templates


def _comment_lines(language: Language, text: str) -> list[str]:
    """A spec's text, as lines that mean nothing to the language inside its comments."""
    text = "".join(one if one.isprintable() or one == "\n" else " " for one in text)
    for special, plain in language.escapes.items():
        text = text.replace(special, plain)
    paragraphs = [" ".join(paragraph.split()) for paragraph in text.split("\n\n") if paragraph.strip()]
    wrapped = (textwrap.fill(paragraph, _COMMENT_WIDTH, break_long_words=False) for paragraph in paragraphs)
    return "\n\n".join(wrapped).splitlines()
