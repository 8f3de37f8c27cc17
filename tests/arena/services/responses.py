"""The Responses API. It stores nothing, so a call must come back after its encrypted reasoning."""

import json

from tests.arena.services.script import OUTPUT_TOKENS, Heard, halves, require, text_of

TOO_LONG = "Your input exceeds the context window of this model."


def reasons(body):
    return body["model"].startswith("gpt-5")


def hear(body):
    systems, texts, waiting, thought = [body.get("instructions") or ""], [], [], None
    require("previous_response_id" not in body, "the previous response was not found")
    for item in body["input"]:
        match item:
            case {"type": "reasoning", "id": name}:
                require(item.get("encrypted_content") == f"sealed {name}", f"item {name} was not found")
                thought = name.split("_")[1]
            case {"type": "function_call", "call_id": name}:
                require(
                    not reasons(body) or name.split("_")[1] == thought,
                    f"{name} was provided without its required 'reasoning' item",
                )
                require(isinstance(json.loads(item["arguments"]), dict), "arguments must be an object")
                waiting.append(name)
            case {"type": "function_call_output", "call_id": name}:
                require(waiting and waiting.pop(0) == name, f"no tool call was found for {name}")
                texts.append(text_of(item["output"]))
            case {"role": "system" | "developer", "content": content}:
                systems.append(text_of(content))
            case {"role": "user", "content": content}:
                require(not waiting, "no tool output was found for a function call")
                texts.append(text_of(content))
    require(not waiting, "no tool output was found for a function call")
    effort = (body.get("reasoning") or {}).get("effort")
    return Heard(body, "".join(systems), texts, body["max_output_tokens"], effort)


def stream(say, heard, number):
    items, events = [], []

    def add(item, empty, deltas):
        place = {"output_index": len(items), "item_id": item["id"]}
        events.append({"type": "response.output_item.added", **place, "item": item | empty})
        events.extend({**delta, **place} for delta in deltas)
        events.append({"type": "response.output_item.done", **place, "item": item})
        items.append(item)

    if reasons(heard.body):
        sealed = {"encrypted_content": f"sealed rs_{number}"}
        asked = "reasoning.encrypted_content" in heard.body.get("include", [])
        add({"type": "reasoning", "id": f"rs_{number}", "summary": [], **(sealed if asked else {})}, {}, [])
    if say.text:
        kind, key = ("refusal", "refusal") if say.stop == "refusal" else ("output_text", "text")
        part = {"type": kind, key: say.text, "annotations": []}
        deltas = [
            {"type": f"response.{kind}.delta", "delta": half, "content_index": 0} for half in halves(say.text)
        ]
        deltas.append({"type": f"response.{kind}.done", key: say.text, "content_index": 0})
        message = {"type": "message", "id": f"msg_{number}", "role": "assistant", "status": "completed"}
        add({**message, "content": [part]}, {"content": []}, deltas)
    for at, (name, arguments) in enumerate(say.calls):
        ids = {"id": f"fc_{number}_{at}", "call_id": f"call_{number}_{at}"}
        deltas = [
            {"type": "response.function_call_arguments.delta", "delta": half} for half in halves(arguments)
        ]
        whole = "".join(halves(arguments))
        add({"type": "function_call", **ids, "name": name, "arguments": whole}, {"arguments": ""}, deltas)
    head = {"id": f"resp_{number}", "object": "response", "created_at": 1, "model": heard.body["model"]}
    status = "incomplete" if say.stop == "truncated" else "completed"
    usage = {
        "input_tokens": heard.tokens,
        "input_tokens_details": {"cached_tokens": heard.cached},
        "output_tokens": OUTPUT_TOKENS,
        "output_tokens_details": {"reasoning_tokens": 0},
        "total_tokens": heard.tokens + OUTPUT_TOKENS,
    }
    why = {"reason": "max_output_tokens"} if say.stop == "truncated" else None
    last = {**head, "status": status, "output": items, "usage": usage, "incomplete_details": why}
    events = [
        {"type": "response.created", "response": {**head, "status": "in_progress", "output": []}},
        *events,
        {"type": f"response.{status}", "response": last},
    ]
    return [
        f"event: {event['type']}\ndata: {json.dumps({**event, 'sequence_number': at})}\n\n"
        for at, event in enumerate(events)
    ]
