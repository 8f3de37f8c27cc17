"""The three ways to choose the evidence for an edit."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from arena.evolve.archive import Node, Operator, Outcome


@dataclass(frozen=True)
class Evidence:
    operator: Operator
    node: Node
    """The one that is edited."""
    tasks: list[str]
    reference: Node | None = None

    @property
    def outcomes(self) -> list[Outcome]:
        """The edited node's come first."""
        return [node.outcomes[task] for node in (self.node, self.reference) if node for task in self.tasks]


def eligible(node: Node, nodes: Sequence[Node]) -> list[Operator]:
    failed = node.counts[1] > 0
    tests = [failed, failed and len(node.outcomes) >= 2, bool(_peers(node, nodes))]
    return [operator for operator, holds in zip(Operator, tests, strict=True) if holds]


def _peers(node: Node, nodes: Sequence[Node]) -> list[tuple[Node, list[str]]]:
    """Each with the tasks that both tried, and did not both pass. Kin count, but never the root."""
    found = []
    for peer in nodes:
        shared = (
            sorted(node.outcomes.keys() & peer.outcomes.keys()) if peer.parent and peer is not node else []
        )
        if tasks := [
            task for task in shared if not (node.outcomes[task].passed and peer.outcomes[task].passed)
        ]:
            found.append((peer, tasks))
    return found


def gather(operator: Operator, node: Node, nodes: Sequence[Node], generator: random.Random) -> Evidence:
    failed = node.tasks(passed=False)
    if operator is Operator.CLONAL:
        return Evidence(operator, node, [generator.choice(failed)])
    if operator is Operator.REACTION_NORM:
        pair = failed if len(failed) >= 2 else [*failed, generator.choice(node.tasks(passed=True))]
        return Evidence(operator, node, generator.sample(pair, 2))
    peer, tasks = generator.choice(_peers(node, nodes))
    task = generator.choice(tasks)
    # The one that failed is edited. If both did, it is the better one; on a tie, the one that was drawn.
    edited, reference = sorted((node, peer), key=lambda one: (one.outcomes[task].passed, -one.utility))
    return Evidence(operator, edited, [task], reference)
