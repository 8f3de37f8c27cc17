"""What a search writes to its journal. Applying the steps in order restores the search."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from arena.evolve.archive import Birth
from arena.storage.files import shaped
from arena.storage.records import to_json


@dataclass(frozen=True)
class Planned:
    jobs: list[tuple[int, str]]
    """Each is a node and a task."""
    free: bool


@dataclass(frozen=True)
class Evaluated:
    node: int
    task: str
    passed: bool
    transcript: str
    detail: dict[str, Any]


@dataclass(frozen=True)
class Born:
    parent: int
    files: str
    """Their hash in the journal."""
    birth: Birth


@dataclass(frozen=True)
class Failed:
    why: str


@dataclass(frozen=True)
class Stopped:
    """Too many steps failed in a row. A search that is resumed counts afresh."""


Step = Planned | Evaluated | Born | Failed | Stopped

_KINDS: dict[str, type[Step]] = {
    "plan": Planned,
    "outcome": Evaluated,
    "child": Born,
    "failure": Failed,
    "stop": Stopped,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def step_to_json(step: Step) -> dict[str, object]:
    return {"kind": _NAMES[type(step)], **to_json(step)}


def step_from_json(data: Mapping[str, Any]) -> Step:
    step: Step = shaped(_KINDS[data["kind"]], data, "the search's journal")
    return step
