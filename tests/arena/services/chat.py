"""The Chat Completions API, with the rules of OpenAI, of DeepSeek and of llama.cpp."""

import json

from tests.arena.services.script import OUTPUT_TOKENS, Heard, halves, require, text_of

TOO_LONG = "the request exceeds the available context size, try increasing it"


def is_deepseek(body):
    return "deepseek" in body["model"].lower()


def hear(body):
    (system, *messages), waiting, effort = body["messages"], [], body.get("reasoning_effort")
    require(
        not (body["model"].startswith("gpt-5.6") and body.get("tools") and effort != "none"),
        "Function tools with reasoning_effort are not supported here. Please use /v1/responses instead.",
    )
    for message in messages:
        answered = message["tool_call_id"] if message["role"] == "tool" else None
        require(answered == (waiting.pop(0) if waiting else None), "each tool call needs its tool message")
        for one in message.get("tool_calls", []):
            require(isinstance(json.loads(one["function"]["arguments"]), dict), "arguments must be an object")
            waiting.append(one["id"])
        if waiting and message["role"] == "assistant" and is_deepseek(body):
            thought = f"Thought {waiting[0].split('_')[1]}"
            require(message.get("reasoning_content") == thought, "reasoning_content must be passed back")
    require(not waiting and system["role"] in ("system", "developer"), "the messages are out of order")
    require(body["stream_options"]["include_usage"], "no usage was asked for")
    texts = [text_of(one["content"]) for one in messages if one["role"] != "assistant"]
    limit = body.get("max_completion_tokens") or body["max_tokens"]
    return Heard(body, text_of(system["content"]), texts, limit, effort)


def stream(say, heard, number):
    deltas = [{"reasoning_content": f"Thought {number}"}] * is_deepseek(heard.body)
    field = "refusal" if say.stop == "refusal" else "content"
    deltas += [{"role": "assistant", field: part} for part in halves(say.text)]
    for at, (name, arguments) in enumerate(say.calls):
        first, second = halves(arguments)
        opening = {
            "id": f"call_{number}_{at}",
            "type": "function",
            "function": {"name": name, "arguments": first},
        }
        deltas += [
            {"tool_calls": [{"index": at, **opening}]},
            {"tool_calls": [{"index": at, "function": {"arguments": second}}]},
        ]
    finish = "length" if say.stop == "truncated" else "tool_calls" if say.calls else "stop"
    usage = {
        "prompt_tokens": heard.tokens,
        "prompt_tokens_details": {"cached_tokens": heard.cached},
        "completion_tokens": OUTPUT_TOKENS,
        "total_tokens": heard.tokens + OUTPUT_TOKENS,
    }
    if is_deepseek(heard.body):
        usage["prompt_cache_hit_tokens"] = heard.cached
    chunks = [
        *({"choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas),
        {"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]},
        {"choices": [], "usage": usage},
    ]
    head = {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 1, "model": heard.body["model"]}
    return [*(f"data: {json.dumps(head | chunk)}\n\n" for chunk in chunks), "data: [DONE]\n\n"]
