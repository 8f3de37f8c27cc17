"""What a player knows at a node, in the form of OpenSpiel's observers."""

import hashlib
import json
from typing import Any

import numpy as np

from rulelang.adapters.encoding import LONGEST, Encoding, Vector
from rulelang.adapters.numbering import Inexpressible
from rulelang.adapters.translation import action_type, action_value
from rulelang.adapters.tree import Node, Tree

_DIGEST_BYTES = 4


def _chosen(node: Node, player: int) -> list[str]:
    """The player's own part in a decision that is not yet through."""
    if player in node.partial:
        return [str(node.partial[player])]
    return [json.dumps(action) for seat, action in node.moves if seat == player and not node.outcomes]


class Observer:
    """It sees nothing. OpenSpiel reads `tensor` and `dict` after each `set_from`."""

    def __init__(self, tree: Tree, name: str = "", size: int = 0) -> None:
        self._tree = tree
        self.tensor = np.zeros(size, np.float32) if size else None
        self.dict = {name: self.tensor} if size else {}

    def set_from(self, state: Any, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = 0
            if state.node.position:
                vector = self._vector(state.node, player)
                self.tensor[: len(vector)] = vector

    def string_from(self, state: Any, player: int) -> str:
        return ""

    def _vector(self, node: Node, player: int) -> Vector:
        assert node.position
        return self._tree.translation.observation(
            node.position.view(player), player, node.partial.get(player)
        )


class ViewObserver(Observer):
    def __init__(self, tree: Tree) -> None:
        super().__init__(tree, "observation", tree.translation.views.size)

    def string_from(self, state: Any, player: int) -> str:
        node = state.node
        return "\n".join([json.dumps(node.position and node.position.view(player)), *_chosen(node, player)])


class RecallObserver(Observer):
    """The information state: all that the player has seen and done.

    Its tensor is the observation, the player's action that waits for others, and then a row for `setup` and
    for each action since. A row has the player's own action, a hash of the events, and the view.
    """

    def __init__(self, tree: Tree, rows: int) -> None:
        """With no rows, there is no tensor."""
        self._actions = [info for info in tree.game._engine.interface.actions if info.listed]
        size = 0
        if rows:
            self._own = Encoding(tree.game, [action_type(self._actions)])
            both = self._own.size + tree.translation.views.size
            size = both + rows * (both + 8 * _DIGEST_BYTES)
        if size > LONGEST:
            raise Inexpressible(
                f"an information state of {tree.game.name} would need {size:,} numbers, and the limit is "
                f"{LONGEST:,}; give a lower `max_decisions`"
            )
        super().__init__(tree, "info_state", size)

    def string_from(self, state: Any, player: int) -> str:
        return "\n".join([str(player), *self._tree.recall(state.node, player), *_chosen(state.node, player)])

    def _vector(self, node: Node, player: int) -> Vector:
        waiting = None if node.outcomes else dict(node.moves).get(player)
        parts = [super()._vector(node, player), self._action_vector(waiting)]
        for action, events, view in map(json.loads, self._tree.recall(node, player)):
            # Nothing bounds the events of one action, but they must tell information states apart.
            digest = hashlib.blake2b(json.dumps(events).encode(), digest_size=_DIGEST_BYTES).digest()
            bits = np.unpackbits(np.frombuffer(digest, np.uint8)).astype(np.float32)
            parts += [
                self._action_vector(action),
                bits,
                self._tree.translation.observation(view, player, None),
            ]
        return np.concatenate(parts)

    def _action_vector(self, action: dict[str, Any] | None) -> Vector:
        return self._own(action_value(self._actions, action["action"] if action else None, action or {}))
