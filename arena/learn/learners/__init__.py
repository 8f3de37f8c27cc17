"""The learners. Each is a function of the run, which gives the reason if it stops early."""

from collections.abc import Callable
from functools import partial

from arena.learn.run import Run
from arena.models import Meter, Model, ModelOptions, open_service

Learner = Callable[[Run], str | None]


def find_learner(name: str, options: ModelOptions) -> Learner:
    """A missing key or library shows now, before anything is played."""
    if name == "tune":
        from arena.learn.learners import tune

        return tune.learn
    if name == "mcp":
        from arena.learn.learners import mcp

        return mcp.serve
    from arena.learn.learners import agent, mgm

    if name == "mgm":
        return partial(mgm.learn, model=None)
    service = open_service(name.removeprefix("mgm:"), options)
    learn = mgm.learn if name.startswith("mgm:") else agent.learn
    return lambda run: learn(run, Model(service, options, Meter(options.token_ceiling, run.journal)))
