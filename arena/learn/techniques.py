"""Asks a model which technique each line of a bot serves."""

import json
from collections import Counter

from arena.bots.programs import Files
from arena.errors import ArenaError
from arena.learn.ledger import Ledger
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
_LINES, _LONGEST_LINE = 1500, 200
"""Of one request."""


def champion_labels(ledger: Ledger, model: Model | None, *, keep: bool) -> dict[str, int] | None:
    """The champion's lines by technique. With no model, or the same one, they are those kept before."""
    if not (champion := ledger.champion()):
        return None
    strategy, kept = champion.submission.strategy, ledger.journal.get("techniques")
    if kept and kept["strategy"] == strategy and (not model or kept["model"] == model.service.name):
        return dict(kept["lines"])
    if not model:
        return None
    lines = _split(ledger.journal.files(strategy), model)
    if keep:
        ledger.journal.put("techniques", {"strategy": strategy, "model": model.service.name, "lines": lines})
    return lines


def _split(files: Files, model: Model) -> dict[str, int]:
    """Blank lines are left out."""
    lines = [
        line[:_LONGEST_LINE]
        for data in files.values()
        if b"\0" not in data
        for line in data.decode(errors="replace").splitlines()
        if line.strip()
    ]
    counts = Counter(
        label
        for start in range(0, len(lines), _LINES)
        for label in _labels(lines[start : start + _LINES], model)
    )
    return {name: counts[name] for name in TECHNIQUES} | {"unlabelled": len(lines) - counts.total()}


def _labels(lines: list[str], model: Model) -> list[str]:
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
        return list(labels.values())
    raise ArenaError("the model's labels could not be read")
