"""What the commands share: loading a game, and turning mistakes into exit codes."""

import sys
from typing import Any, NoReturn

import typer
from typer.core import TyperGroup

import rulelang

FAULT = 1
USAGE = 2
INTERRUPTED = 130


class Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except rulelang.SpecError as error:
            print(error, file=sys.stderr)
            raise typer.Exit(FAULT) from None
        except (rulelang.RuleError, rulelang.TooManyActions, rulelang.BackendUnavailable) as error:
            fail(error)
        except KeyboardInterrupt:
            raise typer.Exit(INTERRUPTED) from None


def fail(error: Exception | str, code: int = FAULT) -> NoReturn:
    print(f"error: {error}", file=sys.stderr)
    raise typer.Exit(code)


def load(spec: str, backend: str, settings: list[str] | None) -> rulelang.Game:
    try:
        return rulelang.load(spec, backend, rulelang.parse_options(settings or ()))
    except (OSError, ValueError) as error:
        fail(error, USAGE)
