"""Chooses pydantic-ai's model and settings for each maker's API."""

from typing import Any, cast

from pydantic_ai.models import Model
from pydantic_ai.profiles import ModelProfile
from pydantic_ai.settings import ModelSettings

from arena.models.options import Effort, ModelOptions

_SILENT_SECONDS = 600


def connect(maker: str, name: str, key: str, options: ModelOptions) -> tuple[Model, ModelSettings, Any]:
    """The model, its settings, and the client to close afterwards.

    The client never retries, since each attempt must be booked first.
    """
    client: dict[str, Any] = {
        "api_key": key,
        "base_url": options.base_url,
        "max_retries": 0,
        "timeout": _SILENT_SECONDS,
    }
    settings: dict[str, Any] = {"cache": True}
    if options.effort != "default":
        settings["thinking"] = options.effort != "none" and options.effort
    if maker == "anthropic":
        model = _anthropic(name, client)
    else:
        model = _openai(name, client, maker == "openai-responses", options.effort)
        settings |= _openai_settings(model, options.effort)
    return model, cast(ModelSettings, settings), cast(Any, model).client


def _anthropic(name: str, client: dict[str, Any]) -> Model:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    return AnthropicModel(name, provider=AnthropicProvider(anthropic_client=AsyncAnthropic(**client)))


def _openai(name: str, client: dict[str, Any], responses: bool, effort: Effort) -> Model:
    from openai import AsyncOpenAI
    from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
    from pydantic_ai.providers.deepseek import DeepSeekProvider
    from pydantic_ai.providers.openai import OpenAIProvider

    # DeepSeek wants a thinking field with every tool call, even one that had no thinking.
    kind = DeepSeekProvider if name.startswith("deepseek") else OpenAIProvider
    provider = kind(openai_client=AsyncOpenAI(**client))
    chat = OpenAIChatModel(name, provider=provider, profile=_with_whole_streams(provider.model_profile(name)))
    refuses_tools = chat.profile.get("openai_chat_function_tools_require_reasoning_off") and effort != "none"
    return OpenAIResponsesModel(name, provider=provider) if responses or refuses_tools else chat


def _with_whole_streams(profile: ModelProfile | None) -> ModelProfile:
    """By default a stream that just stops counts as a reply, and half a command could then be run."""
    return cast(ModelProfile, {**(profile or {}), "openai_chat_streaming_requires_finish_reason": True})


def _openai_settings(model: Model, effort: Effort) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    if effort != "default" and not model.profile.get("supports_thinking"):
        # The library would drop the effort for a model that it does not know. Its service may know better.
        settings["openai_reasoning_effort"] = effort
    if model.profile.get("openai_supports_encrypted_reasoning_content"):
        # The thinking then comes back encrypted, so a run depends on nothing that the service keeps.
        settings["openai_store"] = False
    return settings
