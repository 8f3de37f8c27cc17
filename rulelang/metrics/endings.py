"""Joins a spec's `terminal` blocks, so that naming the ways in which a game ends keeps its rules hash."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rulelang.syntax import tree

Same = Callable[[Sequence[tree.Node], Sequence[tree.Node]], bool]
"""Whether two runs of nodes are written alike."""


def joined(blocks: Sequence[tree.Group], same: Same) -> list[tree.Group]:
    """The fewest blocks that give the same results."""
    bare = [replace(block, body=_statements(block.body)) for block in blocks]
    return _merged(_merged(bare, lambda first, second: _either(first, second, same)), _in_sequence)


def _statements(block: tree.Block) -> tree.Block:
    return tuple(line for line in block if not isinstance(line, tree.Docstring))


def _merged(
    blocks: list[tree.Group], merge: Callable[[tree.Block, tree.Block], tree.Block | None]
) -> list[tree.Group]:
    """From the last to the first, so that a block meets the general case that follows it whole."""
    done: list[tree.Group] = []
    for block in reversed(blocks):
        if done and (body := merge(block.body, done[-1].body)):
            done[-1] = replace(block, body=body)
        else:
            done.append(block)
    return done[::-1]


def _either(first: tree.Block, second: tree.Block, same: Same) -> tree.Block | None:
    """Two blocks that differ only in the test of their closing `when` are one, with `or` between the tests.

    `terminal` changes nothing, so the lines before that `when` do the same both times.
    """
    match first[-1:], second[-1:]:
        case (
            [tree.When(otherwise=False, test=tree.Expr() as test, body=[*_, tree.Return()]) as one],
            [tree.When(otherwise=False, test=tree.Expr() as later) as other],
        ) if same(first[:-1], second[:-1]) and same(one.body, other.body):
            tests = _operands(later, "or")
            if not _narrows(test, tests[0], same):
                later = tree.Logical(test.span, "or", (*_operands(test, "or"), *tests))
            return (*first[:-1], replace(one, test=later))
    return None


def _operands(test: tree.Expr, operator: str) -> tuple[tree.Expr, ...]:
    return test.operands if isinstance(test, tree.Logical) and test.operator == operator else (test,)


def _narrows(special: tree.Expr, general: tree.Expr, same: Same) -> bool:
    """`a and b` adds nothing to an `a` that follows it."""
    needed = _operands(general, "and")
    return same(_operands(special, "and")[: len(needed)], needed)


def _in_sequence(first: tree.Block, second: tree.Block) -> tree.Block | None:
    """Two blocks stay apart if a local of the first would hide a name in the second."""
    # A local of a `when` chain outlives it only if the chain ends in `otherwise`.
    outlive = any(isinstance(line, tree.When) and line.test is None for line in first)
    lines = [node for line in first for node in line.walk()] if outlive else list(first)
    defined = _names([line.target for line in lines if isinstance(line, tree.Let)])
    return None if defined & _names(second) else first + second


def _names(nodes: Sequence[tree.Node]) -> set[str]:
    return {part.text for node in nodes for part in node.walk() if isinstance(part, tree.Name)}
