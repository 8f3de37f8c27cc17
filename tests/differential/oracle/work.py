"""An oracle that counts the least work that an action does, at the rates that the manual gives for fuel.

It suits workloads, whose collections are large and whose results are all used. In other code a referee may
rightly do less, or cover a small operation with its loop's estimate.
"""

from rulelang.syntax import tree
from tests.differential.oracle.game import Oracle
from tests.differential.oracle.values import List, Map

# The items that make one step.
SORT, COMBINE, SEARCH, COPY = 1, 4, 8, 32


class Overworked(Exception):
    """The work has passed the allowance, at this operation."""


def size(value):
    """The scalars in a value."""
    if isinstance(value, Map):
        return sum(map(size, value.items()))
    return sum(map(size, value)) if isinstance(value, tuple | frozenset) else 1


def _searched(collection, item):
    if not isinstance(collection, List):
        return 0
    return collection.index(item) + 1 if item in collection else len(collection)


def _compared(left, right):
    """Tuples are compared up to their first difference. Other unequal values may be told apart at once."""
    if left == right:
        return size(left)
    if type(left) is type(right) is tuple and left[0] == right[0]:
        return size(left[0]) + _compared(left[1:], right[1:])
    return 0


def _is_keyed(value):
    return isinstance(value, frozenset | Map)


class WorkCounter(Oracle):
    def __init__(self, text):
        self.work, self.allowance, self._values = 0, float("inf"), {}
        super().__init__(text)

    def apply_within(self, allowance, action, player):
        self.work, self.allowance, self.statements_run = 0, allowance, 0
        return self.apply(action, player)

    def _count(self, steps, node):
        self.work += steps
        if self.work > self.allowance:
            raise Overworked(f"line {node.span.line}, {node.span.text}")

    def source(self, node, scope):
        """A turn of a loop is a step, and even the first item of a set or a map has to be found."""
        items = super().source(node, scope)
        self._count(len(self._values[node]) // COPY if _is_keyed(self._values[node]) else 0, node)
        return (self._count(1, node) or item for item in items)

    def execute(self, line, scope):
        super().execute(line, scope)
        match line:
            case tree.Update(operator=None):
                self._count(size(self._values[line.value]) // COPY, line)
            case tree.Update() if _is_keyed(value := self._values[line.value]):
                self._count(len(value) // COMBINE, line)

    def evaluate(self, node, scope):
        if isinstance(node, tree.Call) and isinstance(node.function, tree.Attribute):
            # A workload's receivers are places, so reading one has no effect.
            self.evaluate(node.function.value, scope)
        self._values[node] = super().evaluate(node, scope)
        self._count(self._steps(node), node)
        return self._values[node]

    def _steps(self, node):
        """Of the operation itself, whose operands have been counted."""
        known = self._values
        match node:
            case tree.Compare(operators=("in" | "not in",), operands=(item, collection)):
                return _searched(known[collection], known[item]) // SEARCH
            case tree.Compare(operands=(left, right)):
                return _compared(known[left], known[right]) // SEARCH
            case tree.Binary() if _is_keyed(known[node.left]):
                return min(len(known[node.left]), len(known[node.right])) // COMBINE
            case tree.Call(function=tree.Name(text=name)):
                return self._function_steps(name, [known[argument] for argument in node.arguments])
            case tree.Call(function=tree.Attribute(value=receiver, name=tree.Name(text=name))):
                return _method_steps(name, known[receiver], [known[argument] for argument in node.arguments])
        return 0

    def _function_steps(self, name, arguments):
        match name, arguments:
            case "hash", _:
                return size(tuple(arguments)) // SORT
            case "sorted", [tuple() | frozenset() | Map() as collection]:
                return len(collection) // SORT
            case "min" | "max", [tuple() | frozenset() | Map() as collection]:
                return len(collection) // SEARCH
            case "list", [frozenset() | Map() as collection]:
                return len(collection) // COPY
        return int(name in self.declarations.rules)


def _method_steps(name, receiver, arguments):
    match name, arguments:
        case "sort", _:
            return len(receiver) // SORT
        case "index" | "remove", [item]:
            return _searched(receiver, item) // SEARCH
        case "count", _:
            return len(receiver) // SEARCH
        case "update", [other]:
            return len(other) // COMBINE
        case "extend", [other]:
            return size(other) // COPY
        case "reverse" | "popitem", _:
            return len(receiver) // COPY
        case "pop", [] if _is_keyed(receiver):
            return len(receiver) // COPY
    return 0
