"""Language models, through their makers' SDKs."""

import os

from arena.errors import UsageError
from arena.models.messages import Service
from arena.models.model import Meter, Model, ModelOptions

_KEYS = {"anthropic": "ANTHROPIC_API_KEY", "openai": "OPENAI_API_KEY"}
MAKERS = tuple(_KEYS)


def open_service(name: str, options: ModelOptions) -> Service:
    """`name` is anthropic:MODEL or openai:MODEL. The key is read here, and kept only in memory."""
    maker, _, model = name.partition(":")
    if maker not in _KEYS or not model:
        raise UsageError(f"a model is named anthropic:MODEL or openai:MODEL, not {name!r}")
    if not (key := os.environ.get(_KEYS[maker], "").strip()):
        raise UsageError(f"set {_KEYS[maker]} to use {name}")
    if not (key.isascii() and key.isprintable()):
        raise UsageError(f"{_KEYS[maker]} has characters that no key has")
    if maker == "anthropic":
        from arena.models.anthropic import AnthropicService

        return AnthropicService(model, key, options.base_url)
    from arena.models.openai import OpenAIService

    return OpenAIService(model, key, options.base_url)


__all__ = ["Meter", "Model", "ModelOptions", "open_service"]
