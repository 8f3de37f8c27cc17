"""The learners. Each is a function of the run, and of a model if it has one.

It gives the reason if it stops early.
"""

from collections.abc import Callable
from pkgutil import resolve_name

from arena.learn.registry import parse_learner
from arena.learn.run import Run
from arena.models import Meter, Model, ModelOptions, open_service

Learner = Callable[[Run], str | None]


def find_learner(name: str, options: ModelOptions) -> Learner:
    """A missing key or library shows now, before anything is played."""
    kind, model = parse_learner(name)
    learn: Callable[..., str | None] = resolve_name(f"{__name__}.{kind.function}")
    if not model:
        return learn
    service = open_service(model, options)
    return lambda run: learn(run, Model(service, options, Meter(options.token_ceiling, run.journal)))
