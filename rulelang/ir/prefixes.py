"""Finds the actions whose prefixes are too many to list for each draw, and cheap to test one at a time.

This is decided before any pass runs, since it changes what a seed draws.
"""

import math

from rulelang import limits
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.bounds import Bound
from rulelang.ir.effects import call_groups
from rulelang.ir.program import Action

_MANY = 10_000
_CHEAP = 2_000
"""The nodes that the domains and conditions of one prefix may run."""


def prefix_bounds(action: Action) -> tuple[int, ...]:
    """The most values of each field of the prefix, or nothing if the action is not of that kind."""
    prefix, box = action.domains[: action.prefix], action.domains[action.prefix :]
    bounds = []
    for domain in prefix:
        assert isinstance(domain.source.type, t.Collection)
        bounds.append(
            min(t.capacity(domain.source.type), t.cardinality(domain.var.type) or limits.CANDIDATES)
        )
    candidates = math.prod([*bounds, *(domain.size or 0 for domain in box)])
    if len(bounds) < 2 or math.prod(bounds) < _MANY or candidates > limits.CANDIDATES:
        return ()
    sources = [domain.source for domain in prefix]
    stages = [stage for stage in action.stages[: len(prefix) + 1] if stage]
    called = [node.function for source in sources for node in source.walk() if isinstance(node, ir.Call)]
    nodes = Bound([one for group in call_groups(called + stages) for one in group], lambda node: 1)
    work = sum(bounds) + sum(map(nodes.of, sources)) + sum(map(nodes.of, stages))
    return tuple(bounds) if work <= _CHEAP else ()
