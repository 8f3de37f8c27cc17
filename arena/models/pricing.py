"""What a request costs, in US dollars."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import genai_prices

from arena.models.messages import Charge
from arena.models.options import ModelOptions, Prices

Pricing = Callable[[Charge], float]
_MILLION = 10**6


def find_pricing(model: str, options: ModelOptions) -> Pricing | None:
    """The user's prices, or else those that genai-prices lists for the service, or for the model's maker."""
    if options.prices:
        return partial(_given, options.prices)
    for url in (options.base_url, None):
        with suppress(LookupError):
            _listed(model, url, Charge())
            return partial(_listed, model, url)
    return None


def _given(prices: Prices, charge: Charge) -> float:
    fresh = charge.input - charge.cache_read
    return (
        fresh * prices.input + charge.cache_read * prices.cached + charge.output * prices.output
    ) / _MILLION


def _listed(model: str, url: str | None, charge: Charge) -> float:
    usage = genai_prices.Usage(
        input_tokens=charge.input,
        output_tokens=charge.output,
        cache_read_tokens=charge.cache_read,
        cache_write_tokens=charge.cache_written,
    )
    return float(genai_prices.calc_price(usage, model, provider_api_url=url).total_price)
