"""The steps of checking a spec, in order, and the program that they give."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulelang.check import actions, blocks, outline, shapes, teams
from rulelang.check.bindings import Bindings
from rulelang.check.bodies import Bodies
from rulelang.check.declarations import Evaluator
from rulelang.check.heuristics import heuristics
from rulelang.check.inspection import Inspection, names_in
from rulelang.check.modules import fields_of, is_library, line_docs, opening_doc
from rulelang.check.namesakes import with_origins
from rulelang.check.notation import notation, with_forms
from rulelang.check.overrides import with_hint
from rulelang.check.purity import Purity
from rulelang.check.warnings import warnings
from rulelang.errors import Diagnostic, SpecError
from rulelang.ir import nodes as ir
from rulelang.ir.effects import Effects
from rulelang.ir.notation import Notation
from rulelang.ir.program import Action, Heuristics, Program, Shape, Teams
from rulelang.linking import link
from rulelang.syntax import tree


def check(spec: tree.Spec, options: Mapping[str, object], evaluator: Evaluator) -> Program:
    """Raises `SpecError` with every error found."""
    return _checked(Bodies(link(spec), options, evaluator))


def resolve(spec: tree.Spec, evaluator: Evaluator) -> Bindings:
    """Raises `SpecError` if the spec does not check."""
    game = Bodies(link(spec), {}, evaluator)
    _checked(game)
    return game.bindings


def inspect(spec: tree.Spec, evaluator: Evaluator) -> Inspection:
    """A file that holds only what a library may is checked as one."""
    game = Bodies(link(spec), {}, evaluator)
    game.attempt(lambda: _library(game) if is_library(spec) else _program(game))
    if game.log.failures:
        return Inspection(tuple(_diagnostics(game)), names_in(game))
    return Inspection((), names_in(game), tuple(warnings(game)))


def _checked(game: Bodies) -> Program:
    program = game.attempt(lambda: _program(game))
    if game.log.failures or program is None:
        raise SpecError(_diagnostics(game))
    return program


def _diagnostics(game: Bodies) -> list[Diagnostic]:
    found = dict.fromkeys(game.log.diagnostics) or [Diagnostic(game.start, "the spec cannot be checked")]
    order = sorted(found, key=lambda one: (not one.span.spec_line, one.span.spec_line, one.span.column))
    return [with_hint(with_origins(one, game), game.linked) for one in order]


@dataclass
class _Parts:
    """The checked blocks of a spec. None stands for one that has an error."""

    state: Shape | None
    setup: ir.Function | None
    turn: ir.Function | None
    round: ir.Function | None
    """Also None if the spec declares no round."""
    teams: Teams | None
    terminal: ir.Function | None
    observation: tuple[Shape, ir.Function] | None
    hooks: dict[str, ir.Function]
    drafts: list[actions.Draft]
    notation: Notation
    heuristics: Heuristics
    examples: dict[str, ir.Function]


def _program(game: Bodies) -> Program | None:
    """Each step logs its errors and goes on, so that one run reports them all."""
    outline.check_outline(game)
    fuel = game.attempt(lambda: outline.fuel_limit(game))
    _check_declarations(game)
    parts = _check_blocks(game)
    game.each(game.event_type, [one for one in game.main.events.values() if one not in game.linked.unreached])
    used = shapes.used(game)
    effects = Effects(_roots(game, parts))
    _check_effects(game, effects, parts)
    splitter = actions.Splitter(game, effects, used)
    split = [splitter.split(draft) for draft in parts.drafts]
    if game.log.failures:
        return None
    assert fuel
    return _assemble(game, parts, used, split, fuel)


def _library(game: Bodies) -> None:
    """No game says how many players there are, so `Player` is taken to have two values."""
    game.main.settings["players"] = tree.Setting(game.start, "players", tree.Literal(game.start, 2))
    _check_declarations(game)
    shapes.used(game)
    purity = Purity(game, Effects(game.rules))
    game.each(purity.rule, game.rules)


def _check_declarations(game: Bodies) -> None:
    """All that the author wrote, used or not.

    What a standard library has, and what a variant no longer reaches, is checked where it is first used.
    """
    for module in [module for module in game.main.visible() if not module.is_standard]:
        lines = dict.fromkeys(line for line in module.spec.body if line not in game.linked.unreached)
        fields = [one for line in lines if isinstance(line, tree.Group) for one in fields_of(line)]
        rules = [rule for rule in module.rules.values() if rule in lines and not rule.type_parameters]
        game.each(game.constant, [line for line in module.values.values() if isinstance(line, tree.Constant)])
        game.each(game.named_type, [line for line in module.types.values() if line in lines])
        game.each(game.field_type, [line for line in fields if line in game.homes])
        game.each(lambda rule: game.rule(rule, ()), rules)


def _check_blocks(game: Bodies) -> _Parts:
    return _Parts(
        state=game.attempt(lambda: shapes.state(game)),
        setup=game.attempt(lambda: blocks.setup(game)),
        turn=game.attempt(lambda: blocks.turn(game)),
        round=game.attempt(lambda: blocks.round_number(game)),
        teams=game.attempt(lambda: teams.partition(game)),
        terminal=game.attempt(lambda: blocks.terminal(game)),
        observation=game.attempt(lambda: blocks.observation(game)),
        hooks=game.attempt(lambda: blocks.hooks(game)) or {},
        drafts=_draft_actions(game),
        notation=game.attempt(lambda: notation(game)) or Notation(),
        heuristics=game.attempt(lambda: heuristics(game)) or Heuristics(),
        examples=blocks.examples(game),
    )


def _draft_actions(game: Bodies) -> list[actions.Draft]:
    drafts: list[actions.Draft] = []
    game.each(lambda group: drafts.append(actions.draft(game, group)), game.main.actions.values())
    return drafts


def _roots(game: Bodies, parts: _Parts) -> list[ir.Function]:
    roots = [function for function in (parts.setup, parts.turn, parts.terminal) if function]
    roots += [*parts.hooks.values(), *parts.examples.values(), *game.rules]
    roots += [function for function, _ in game.pure]
    for draft in parts.drafts:
        roots += [root for root in (draft.whole, *draft.sources) if isinstance(root, ir.Function)]
    return roots


def _check_effects(game: Bodies, effects: Effects, parts: _Parts) -> None:
    purity = Purity(game, effects)
    for function, what in game.pure:
        purity.pure(function, what)
    for block in [*parts.hooks.values(), parts.setup, *parts.examples.values()]:
        if block:
            purity.unconditional(block)
    if display := parts.hooks.get("display"):
        purity.forbid(display.body, ["write", "draw"], "`display` may only emit events", display.span)
    for function in game.rules:
        purity.rule(function)


def _assemble(game: Bodies, parts: _Parts, used: dict[str, Shape], split: list[Action], fuel: int) -> Program:
    assert parts.state and parts.setup and parts.turn and parts.terminal and parts.observation and parts.teams
    entities = shapes.entities(game, used)
    shapes.check_state_size(game, parts.state, entities)
    spec, header = game.main.spec, game.main.settings["game"]
    assert isinstance(header, tree.Game)
    observation, observe = parts.observation
    constants = game.public_constants.values()
    docs = {module: line_docs(module.spec.body) for module in game.main.visible()}
    return Program(
        name=header.name.text,
        doc=opening_doc(spec.body),
        source=spec.source,
        libraries=[module.spec.source for module in game.main.visible() if module.is_standard],
        players=game.player().high + 1,
        teams=parts.teams,
        fuel=fuel,
        options={line.name.text: game.constant(line) for line in constants if line.keyword == "option"},
        state=parts.state,
        entities=entities,
        records=shapes.of_kind(game, used, "record"),
        events=list(shapes.of_kind(game, used, "event").values()),
        observation=observation,
        actions=split,
        refusals=list(game.refusals.values()),
        setup=parts.setup,
        turn=parts.turn,
        round=parts.round,
        terminal=parts.terminal,
        observe=observe,
        hooks=parts.hooks,
        examples=parts.examples,
        notation=with_forms(game, parts.notation),
        heuristics=parts.heuristics,
        constants={
            line.name.text: (game.constant(line), docs[game.homes[line]].get(line.name.text, ""))
            for line in constants
        },
        enum_docs={
            name: opening_doc(group.body) for name, group in game.groups.items() if group.keyword == "enum"
        },
        endings=[group.name.text if group.name else None for group in game.main.groups("terminal")],
    )
