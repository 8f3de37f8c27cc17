"""Language models, with their tokens and cost under ceilings."""

import os
from collections.abc import Callable
from importlib import import_module
from urllib.parse import urlsplit

from arena.errors import UsageError
from arena.models.messages import Service
from arena.models.meter import Meter
from arena.models.model import Model
from arena.models.options import ModelOptions
from arena.storage.journal import Journal

_SDKS = {"anthropic": "anthropic", "openai": "openai", "openai-responses": "openai"}
MAKERS = tuple(_SDKS)

ModelSource = Callable[[Journal | None, str], Model]
"""Gives a model whose use is booked in that journal, and shown under that title."""


def open_service(name: str, options: ModelOptions) -> Service:
    """`name` is MAKER:MODEL. The key is read here, and kept only in memory."""
    maker, _, model = name.partition(":")
    if maker not in _SDKS or not model:
        raise UsageError(f"a model is named {' or '.join(f'{one}:MODEL' for one in MAKERS)}, not {name!r}")
    variable = f"{_SDKS[maker].upper()}_API_KEY"
    if not (key := os.environ.get(variable, "").strip()):
        raise UsageError(f"set {variable} to use {name}")
    if not (key.isascii() and key.isprintable()):
        raise UsageError(f"{variable} has characters that no key has")
    if options.base_url is not None and not _is_address(options.base_url):
        raise UsageError(f"write --base-url like http://localhost:8000/v1, not {options.base_url!r}")
    import_module(_SDKS[maker])
    from arena.models.service import LibraryService

    return LibraryService(maker, model, key, options)


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def find_model(name: str, options: ModelOptions) -> ModelSource:
    """A missing key, library or price shows now, before any work is done."""
    service = open_service(name, options)
    from arena.models.pricing import find_pricing

    pricing = find_pricing(service.name, options)
    if options.cost_ceiling is not None and not pricing:
        raise UsageError(f"--cost-ceiling needs --prices, since no price is known for {service.name}")
    if options.most_output >= options.context_tokens:
        raise UsageError(
            "--output-tokens must be less than --context-tokens, which has to hold the reply too"
        )

    def metered(journal: Journal | None, title: str) -> Model:
        return Model(
            service, options, Meter(options.token_ceiling, journal, options.cost_ceiling, pricing, title)
        )

    return metered


__all__ = ["Meter", "Model", "ModelOptions", "ModelSource", "find_model", "open_service"]
