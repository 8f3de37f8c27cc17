"""The Messages API. A thinking block is bound to all before it, and must come back unchanged in its place."""

import hashlib
import json

from tests.arena.services.script import OUTPUT_TOKENS, Heard, halves, require, text_of

TOO_LONG = "prompt is too long"


def blocks_of(turn):
    content = turn["content"]
    blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
    return [{key: value for key, value in block.items() if key != "cache_control"} for block in blocks]


def signature(body, turns, place, thinking):
    tools = [(tool["name"], tool["description"], tool["input_schema"]) for tool in body.get("tools", [])]
    bound = [text_of(body["system"]), tools, list(map(blocks_of, turns)), place, thinking]
    return hashlib.sha256(json.dumps(bound, sort_keys=True).encode()).hexdigest()


def hear(body):
    turns, texts, waiting = body["messages"], [], []
    roles = [turn["role"] for turn in turns]
    require(roles == ["user", "assistant"] * (len(turns) // 2) + ["user"], "roles must alternate")
    for at, turn in enumerate(turns):
        blocks = blocks_of(turn)
        results = [block.get("tool_use_id") for block in blocks[: len(waiting)]]
        require(results == waiting, "tool_use ids were found without tool_result blocks immediately after")
        require(
            sum(block["type"] == "tool_result" for block in blocks) == len(waiting), "unexpected tool_use_id"
        )
        require(blocks and all(block.get("text", "a").strip() for block in blocks), "text must be non-empty")
        require(
            all(isinstance(block.get("input", {}), dict) for block in blocks), "input should be an object"
        )
        place = 0
        for before, block in zip([{}, *blocks], blocks, strict=False):
            if block["type"] == "thinking":
                valid = block["signature"] == signature(body, turns[:at], place, block["thinking"])
                require(valid, "Invalid `signature` in `thinking` block. It is bound to other messages")
            if block["type"] == "tool_use":
                require(before.get("type") == "thinking", "`thinking` blocks cannot be modified")
            place += block["type"] in ("thinking", "tool_use")
        waiting = [block["id"] for block in blocks if block["type"] == "tool_use"]
        if turn["role"] == "user":
            texts += [block.get("text") or text_of(block["content"]) for block in blocks]
    require(body.get("thinking", {}).get("budget_tokens", 0) < body["max_tokens"], "max_tokens is too small")
    effort = body.get("output_config", {}).get("effort")
    return Heard(body, text_of(body["system"]), texts, body["max_tokens"], effort)


def stream(say, heard, number):
    def thinking(place):
        thought = f"Thought {number}.{place}"
        sealed = signature(heard.body, heard.body["messages"], place, thought)
        deltas = [
            {"type": "thinking_delta", "thinking": thought},
            {"type": "signature_delta", "signature": sealed},
        ]
        return {"type": "thinking", "thinking": "", "signature": ""}, deltas

    blocks = [thinking(0)]
    if say.text:
        blocks.append(
            (
                {"type": "text", "text": ""},
                [{"type": "text_delta", "text": part} for part in halves(say.text)],
            )
        )
    for at, (name, arguments) in enumerate(say.calls):
        deltas = [{"type": "input_json_delta", "partial_json": part} for part in halves(arguments)]
        use = {"type": "tool_use", "id": f"toolu_{number}_{at}", "name": name, "input": {}}
        blocks += [thinking(2 * at + 1), (use, deltas)]
    usage = {
        "input_tokens": heard.tokens - heard.cached,
        "cache_read_input_tokens": heard.cached,
        "output_tokens": 1,
    }
    message = {"id": f"msg_{number}", "type": "message", "role": "assistant", "model": heard.body["model"]}
    events = [
        {"type": "message_start", "message": {**message, "content": [], "usage": usage}},
        {"type": "ping"},
    ]
    for index, (block, deltas) in enumerate(blocks):
        events.append({"type": "content_block_start", "index": index, "content_block": block})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    usual = "tool_use" if say.calls else "end_turn"
    stop = {"stop_reason": {"": usual, "truncated": "max_tokens", "refusal": "refusal"}[say.stop]}
    events += [
        {"type": "message_delta", "delta": stop, "usage": {"output_tokens": OUTPUT_TOKENS}},
        {"type": "message_stop"},
    ]
    return [f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events]
