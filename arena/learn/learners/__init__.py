"""The learners. Each is a function of the run, and of a model if it has one."""

from collections.abc import Callable
from pkgutil import resolve_name

from arena.learn.registry import parse_learner
from arena.learn.run import Run
from arena.models import ModelOptions, find_model
from arena.models.errors import Stopped

Learner = Callable[[Run], Stopped | None]
"""It gives the reason if it stops early."""


def find_learner(name: str, options: ModelOptions) -> Learner:
    """A missing key or library shows now, before anything is played."""
    kind, model = parse_learner(name)
    learn: Callable[..., None] = resolve_name(f"{__name__}.{kind.function}")
    source = find_model(model, options) if model else None

    def work(run: Run) -> Stopped | None:
        try:
            learn(run, *([source(run.journal, str(run.folder))] if source else []))
        except Stopped as stopped:
            return stopped
        return None

    return work
