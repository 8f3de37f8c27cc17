"""Gives several commands the same group of flags."""

import functools
import inspect
from collections.abc import Callable
from typing import Any

Command = Callable[..., None]


def flag_group(name: str, from_flags: Callable[..., object]) -> Callable[[Command], Command]:
    """A decorator that replaces a command's keyword parameter `name` with those of `from_flags`."""
    flags = inspect.signature(from_flags).parameters

    def decorate(command: Command) -> Command:
        own = [one for one in inspect.signature(command).parameters.values() if one.name != name]
        parameters = [*own, *(one.replace(kind=one.KEYWORD_ONLY) for one in flags.values())]

        @functools.wraps(command)
        def with_flags(**given: Any) -> None:
            value = from_flags(**{flag: given.pop(flag) for flag in flags})
            command(**given, **{name: value})

        with_flags.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        with_flags.__annotations__ = {one.name: one.annotation for one in parameters}
        return with_flags

    return decorate
