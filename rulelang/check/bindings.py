"""What the checker has resolved, for the measures that need types."""

from collections import defaultdict
from dataclasses import dataclass, field

from rulelang.errors import Span


@dataclass(frozen=True)
class Bindings:
    """Both tables hold sets, since a generic rule is checked once for each type that it is used with."""

    definitions: dict[Span, set[Span]] = field(default_factory=lambda: defaultdict(set))
    """For a name, the name in its declaration."""
    entities: dict[Span, set[str]] = field(default_factory=lambda: defaultdict(set))
    """For an expression that refers to an entity, the name of that entity's type."""
