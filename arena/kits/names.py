"""Turns a spec's names into those of another language."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    """How one kind of thing is named."""

    spell: Callable[[str], str]
    reserved: str = ""
    """Words that cannot be used, with spaces between them."""


class Scope:
    """Gives out names that differ from each other, by adding underscores."""

    def __init__(self, style: Style, taken: Iterable[str] = ()) -> None:
        self._spell = style.spell
        self._taken = {*style.reserved.split(), *taken}

    def add(self, wish: str) -> str:
        name = self._spell(wish)
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name


def _portable(character: str) -> str:
    """Compilers follow different versions of Unicode, and all of them know the letters of version 3.2."""
    is_letter = unicodedata.ucd_3_2_0.category(character) in ("Lu", "Ll", "Lo")
    return character if character.isascii() or is_letter else f"u{ord(character):x}"


def _words(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|[_.]", " ", name)
    words = "".join(map(_portable, spaced)).split()
    return words if words and not words[0][0].isdigit() else ["x", *words]


def snake_case(name: str) -> str:
    return "_".join(_words(name)).lower()


def upper_case(name: str) -> str:
    return "_".join(_words(name)).upper()


def pascal_case(name: str) -> str:
    return "".join(word.capitalize() for word in _words(name))


def camel_case(name: str) -> str:
    first, *rest = _words(name)
    return first.lower() + "".join(word.capitalize() for word in rest)


def ascii_pascal_case(name: str) -> str:
    """For a name that becomes a file's, which some locales cannot spell otherwise."""
    return "".join(one if one.isascii() else f"U{ord(one):X}" for one in pascal_case(name))
