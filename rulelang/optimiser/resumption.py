"""Lets a playout go on from the trial of the action that it has drawn, and not run those effects again.

The pass has two halves. In the checked form it splits each effect into what the trial runs and the rest.
Once fuel is explicit, it writes the function that takes over the scratch state and runs the rest.
"""

from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir.bounds import Bound, most_steps
from rulelang.ir.effects import Effects, call_groups
from rulelang.ir.ops import Op
from rulelang.ir.program import Action, Program, reachable
from rulelang.ir.types import BOOLEAN, INTEGER, NEVER


def split_effects(program: Program) -> None:
    effects = Effects(program.entry_points())
    for action in program.actions:
        effect, count = action.effect, action.tried_statements
        if not (action.listed and action.trial and count) or "before" in effects.verbs(effect):
            continue
        tried, rest = effect.body[:count], effect.body[count:]
        defined = {var for node in tried if isinstance(node, ir.Let) for var in ir.bound_vars(node.target)}
        shares_locals = not defined.isdisjoint(effects.roots("read", rest) | effects.roots("write", rest))
        has_entities = any(len(root) > 1 for root in action.tried_state)
        writes_parameters = not effects.roots("write", tried).isdisjoint(effect.parameters)
        if not (shares_locals or has_entities or writes_parameters):
            action.resume = ir.Function(f"{action.name}_rest", effect.parameters, NEVER, effect.span, rest)


def resume_trials(program: Program) -> None:
    for action in program.actions:
        if action.resume:
            action.resume = None if program.meters_probes else _resume(program, action, action.resume)


def _resume(program: Program, action: Action, rest: ir.Function) -> ir.Function | None:
    """It gives False, and does nothing, if the whole effect might have run out of fuel."""
    margin = _margin(action, rest)
    if margin > program.fuel // 2:
        return None
    line, state, effects = action.line, program.state.type, Effects([action.effect])
    written = effects.roots("write", action.effect.body) & action.tried_state
    is_short = build.compare("<", build.primitive(INTEGER, Op.FUEL_LEFT), int(margin))
    body: list[ir.Stmt] = [ir.If(line, is_short, [ir.Return(line, build.FALSE)], [])] if margin else []
    for name, type in zip(state.fields, state.items, strict=True):
        if (name,) in written:
            tried: ir.Expr = ir.StateField(type, name, ir.State.TRIAL)
            body.append(ir.Assign(line, ir.Copy(type, tried), ir.StateField(type, name)))
    body += [
        ir.Do(line, ir.Call(NEVER, rest, list(map(build.local, rest.parameters)))),
        ir.Return(line, build.TRUE),
    ]
    return ir.Function(f"{action.name}_resume", rest.parameters, BOOLEAN, rest.span, body)


def _margin(action: Action, rest: ir.Function) -> float:
    """The most fuel that the whole effect can burn beyond what its trial did.

    A rule that both call burns the same in both. Those that the rest calls are counted in full.
    """
    assert action.trial
    shared = set(reachable([action.trial]))

    def most(root: ir.Function, free: set[ir.Function]) -> float:
        functions = [function for group in call_groups([root]) for function in group]
        return Bound(functions, most_steps, free).of(root)

    return most(action.effect, shared) + most(rest, set())
