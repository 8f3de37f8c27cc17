"""Quicker ways through the calls that programs make most."""

from collections.abc import Sequence
from typing import Any

from rulelang.runtime.actions import Action, Event
from rulelang.runtime.engine import Handle, Step


class Shortcuts:
    """Each method gives None where it does not apply, and the wrapper then takes its general way.

    So whatever is unusual, such as a refusal or a malformed view, is handled in one place. This class has no
    shortcut at all. `runtime.extension` has them in C.
    """

    def legal(self, state: Any, player: int | None) -> list[Action] | None:
        return None

    def apply(self, state: Any, action: object, player: int | None) -> list[Event] | None:
        """It updates the state."""
        return None

    def action(self, data: object) -> Action | None:
        """From its JSON."""
        return None

    def view(self, state: Handle, player: int) -> dict[str, Any] | None:
        return None

    def view_text(self, state: Handle, player: int) -> str | None:
        return None

    def read_view(self, view: object) -> Sequence[int] | None:
        """The words of `saved.view_from_json`."""
        return None

    def new(self, seed: int) -> Step | None:
        return None

    def sample(self, words: Sequence[int], player: int, seed: int) -> Step | None:
        """Of the words of a view."""
        return None
