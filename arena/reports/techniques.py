"""Asks a model which technique each line of a bot serves."""

import json
from collections import Counter

from arena.bots.programs import Files
from arena.errors import ArenaError
from arena.models import Model

TECHNIQUES = (
    "rules",
    "heuristic scoring",
    "graph search",
    "look-ahead",
    "combinatorial optimisation",
    "inference and randomisation",
)
_SYSTEM = f"""Label the numbered lines of this game bot by the technique that they serve.
The techniques are: {", ".join(TECHNIQUES)}.
"rules" means fixed if-then decisions. Leave out lines that serve none. Answer with one JSON list of objects
such as {{"first": 3, "last": 9, "technique": "graph search"}}."""
_TRIES = 2


def split(files: Files, model: Model) -> dict[str, int]:
    """Lines that are not blank, by technique."""
    lines = [
        line
        for data in files.values()
        if b"\0" not in data
        for line in data.decode(errors="replace").splitlines()
        if line.strip()
    ]
    for _ in range(_TRIES):
        reply = model.ask(_SYSTEM, "\n".join(f"{number} {line}" for number, line in enumerate(lines, 1)))
        try:
            ranges, _ = json.JSONDecoder().raw_decode(reply, reply.index("["))
            labels = {
                number: TECHNIQUES[TECHNIQUES.index(one["technique"])]
                for one in ranges
                for number in range(max(one["first"], 1), min(one["last"], len(lines)) + 1)
            }
        except (ValueError, TypeError, KeyError, RecursionError):
            continue
        counts = Counter(labels.values())
        return {name: counts[name] for name in TECHNIQUES} | {"unlabelled": len(lines) - len(labels)}
    raise ArenaError("the model's labels could not be read")
