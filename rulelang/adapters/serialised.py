"""The plain data that stands for a node in a serialised OpenSpiel state. `docs/formats.md` describes it."""

from collections.abc import Mapping
from typing import Any

from rulelang.adapters.numbering import PartialAction
from rulelang.adapters.tree import Node, Origin, Tree
from rulelang.runtime.game import State

FORMAT = "rulelang-openspiel"
VERSION = 2


def check_version(data: Mapping[str, Any]) -> None:
    if data["version"] != VERSION:
        raise ValueError(
            f"this has version {data['version']} of {FORMAT}, and this rulelang reads 1 to {VERSION}"
        )


def _steps(tree: Tree) -> dict[str, Any]:
    """What decides the steps of a decision, and so the meaning of a state's history."""
    return {
        "simultaneous": tree.simultaneous,
        "split": [action.name for action in tree.translation.numbering.split],
    }


def write(tree: Tree, node: Node) -> dict[str, Any]:
    origin = node.origin
    return {
        "format": FORMAT,
        "version": VERSION,
        "fingerprint": tree.game.fingerprint,
        "steps": _steps(tree),
        "position": node.position and node.position.to_json(),
        "partial": {seat: (one.name, one.fields, one.page) for seat, one in node.partial.items()},
        "moves": node.moves,
        "picks": node.picks,
        "outcomes": node.outcomes,
        "past": node.past,
        "decisions": node.decisions,
        "origin": origin and (origin.position.to_json(), origin.decisions, origin.lines),
    }


def read(tree: Tree, data: Mapping[str, Any]) -> Node:
    """Raises `ValueError` if the data is not of this tree's game."""
    check_version(data)
    if data["steps"] != _steps(tree):
        raise ValueError("this state is of a game with another `simultaneous` or `split_above`")
    game, origin = tree.game, data["origin"]
    node = Node(
        position=data["position"] and game.from_json(data["position"]),
        partial={seat: PartialAction(*parts) for seat, parts in data["partial"].items()},
        moves=data["moves"],
        picks=data["picks"],
        outcomes=data["outcomes"],
        past=data["past"],
        decisions=data["decisions"],
        origin=origin and Origin(game.from_json(origin[0]), *origin[1:]),
    )
    return node if data["fingerprint"] == game.fingerprint else tree.adopted(node)


class Version1:
    """The node of release 2b102ca, which was pickled as it stood."""

    position: State | None
    move: Any
    picks: Any
    outcomes: Any
    past: Any

    def migrated(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "fingerprint": None,
            "steps": {"simultaneous": False, "split": []},
            "position": self.position and self.position.to_json(),
            "partial": {},
            "moves": (self.move,) if self.move else (),
            "picks": self.picks,
            "outcomes": self.outcomes,
            "past": self.past,
            "decisions": max(len(self.past) - 1, 0),
            "origin": None,
        }
