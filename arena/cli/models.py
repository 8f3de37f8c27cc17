"""The flags of every command that can use a model."""

import math
import sys
from typing import Annotated, Any

import typer

from arena.cli import common
from arena.cli.flags import flag_group
from arena.errors import UsageError, inert
from arena.models import ModelOptions, find_model
from arena.models.check import check_model
from arena.models.errors import Stopped
from arena.models.options import Effort, Prices

ModelFlags = dict[str, Any]
"""The fields of `ModelOptions` that the user gave."""


def _option(*names: str, **details: Any) -> Any:
    return typer.Option(*names, rich_help_panel="The model", **details)


CheckModel = Annotated[bool, _option("--check-model", help="Only try the key, the model and one tool call.")]


def _from_flags(
    base_url: Annotated[str | None, _option(metavar="URL", help="Of a compatible model service.")] = None,
    effort: Annotated[Effort | None, _option(help="How hard the model thinks.")] = None,
    context_tokens: Annotated[
        int | None, _option(min=4000, help=f"The context window: {ModelOptions.context_tokens:,}.")
    ] = None,
    output_tokens: Annotated[
        int | None, _option(min=1, help=f"For one reply, with its thinking: {ModelOptions().most_output:,}.")
    ] = None,
    token_ceiling: Annotated[
        int | None,
        _option(min=0, help=f"A run stops before it could use more: {ModelOptions.token_ceiling:,}."),
    ] = None,
    cost_ceiling: Annotated[
        float | None, _option(metavar="DOLLARS", min=0, help="A run stops before it could cost more.")
    ] = None,
    prices: Annotated[
        str | None,
        _option(
            metavar="IN:OUT[:CACHED]", help="Dollars for a million tokens, in place of the listed prices."
        ),
    ] = None,
) -> ModelFlags:
    if math.isnan(cost_ceiling or 0):
        raise UsageError("--cost-ceiling must be a number")
    given = {
        "base_url": base_url,
        "effort": effort,
        "context_tokens": context_tokens,
        "output_tokens": output_tokens,
        "token_ceiling": token_ceiling,
        "cost_ceiling": cost_ceiling,
        "prices": None if prices is None else _read_prices(prices),
    }
    return {name: value for name, value in given.items() if value is not None}


def _read_prices(text: str) -> Prices:
    try:
        numbers = list(map(float, text.split(":")))
    except ValueError:
        numbers = []
    if len(numbers) not in (2, 3) or not all(0 <= number < math.inf for number in numbers):
        raise UsageError(f"write --prices as two or three numbers, such as 3:15:0.3, not {text!r}")
    return Prices(*[*numbers, numbers[0]][:3])


with_model_flags = flag_group("model_flags", _from_flags)


def check(name: str | None, options: ModelOptions) -> None:
    if not name:
        raise UsageError("--check-model needs a model, such as anthropic:MODEL")
    with common.extra("models"):
        model = find_model(name, options)(None, "")
    check_model(model)
    print(inert(f"{name} accepts the key, calls a tool and takes its result. That used {model.meter.bill}."))


def exit_if_failed(stopped: Stopped | None) -> None:
    """After the command's usual output."""
    if stopped and stopped.exit_code:
        sys.stdout.flush()
        common.fail(f"{stopped}. The same command goes on from here", stopped.exit_code)
