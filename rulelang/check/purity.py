"""Proves that conditions and views change nothing, and that legality does not depend on itself."""

from collections.abc import Iterable

from rulelang.check.declarations import Declarations
from rulelang.check.errors import CheckError
from rulelang.errors import Span
from rulelang.ir import nodes as ir
from rulelang.ir.effects import CHANGES, Effects
from rulelang.ir.types import NEVER

_DOES = {
    "write": "changes the state",
    "draw": "draws by chance",
    "emit": "emits an event",
    "refuse": "has a `require`",
    "can_act": "calls `can_act`",
}
PURE = frozenset({*CHANGES, "refuse"})


class Purity:
    def __init__(self, game: Declarations, effects: Effects) -> None:
        self.game = game
        self.effects = effects

    def forbid(
        self, code: Iterable[ir.Node], verbs: Iterable[str], rule: str, span: Span, hint: str = ""
    ) -> None:
        """Reports the first place in `code` that has one of the effects."""
        for node in code:
            if found := sorted(self.effects.verbs(node).intersection(verbs)):
                culprit, where = self._culprit(node, found[0], span)
                subject = f"`{culprit.function.name}`" if isinstance(culprit, ir.Call) else "this"
                self.game.log.add(CheckError(where, f"{rule}, but {subject} {_DOES[found[0]]}", hint))
                return

    def _culprit(self, node: ir.Node, verb: str, span: Span) -> tuple[ir.Node, Span]:
        span = self.game.spans.get(node, span)
        guilty = (child for child in node.children() if verb in self.effects.verbs(child))
        child = next(guilty, None)
        return self._culprit(child, verb, span) if child else (node, span)

    def pure(self, function: ir.Function, what: str) -> None:
        self.forbid(function.body, PURE, f"{what} must change nothing", function.span)

    def unconditional(self, function: ir.Function) -> None:
        self.forbid(function.body, ["refuse"], "only an action can have conditions", function.span)

    def rule(self, function: ir.Function) -> None:
        """A rule with a `require` is a condition that actions share."""
        if "refuse" in self.effects.verbs(function):
            function.refuses = True
            hint = "keep conditions and effects in separate rules"
            self.forbid(
                function.body, CHANGES, "a rule with a `require` must change nothing", function.span, hint
            )
            if function.returns != NEVER:
                self.game.log.add(CheckError(function.span, "a rule with a `require` cannot give a value"))
