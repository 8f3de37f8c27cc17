"""How a model is reached and how much it may use."""

from dataclasses import dataclass
from typing import Literal

Effort = Literal["default", "none", "minimal", "low", "medium", "high", "xhigh", "max"]
_ADVISED_OUTPUT = 64_000


@dataclass(frozen=True)
class Prices:
    """In US dollars for a million tokens."""

    input: float
    output: float
    cached: float


@dataclass(frozen=True)
class ModelOptions:
    """None of these is sealed, so a run may be resumed with others."""

    base_url: str | None = None
    context_tokens: int = 200_000
    token_ceiling: int = 20_000_000
    effort: Effort = "default"
    output_tokens: int | None = None
    cost_ceiling: float | None = None
    prices: Prices | None = None

    @property
    def most_output(self) -> int:
        """Of one reply, with its thinking."""
        return self.output_tokens or min(_ADVISED_OUTPUT, self.context_tokens // 3)
