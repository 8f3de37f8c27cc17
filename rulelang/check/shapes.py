"""Checks the fields of the state, records, entities and events, and who may see each."""

from rulelang import limits
from rulelang.check.annotations import check_bounded
from rulelang.check.bodies import Bodies
from rulelang.check.errors import CheckError
from rulelang.check.modules import fields_of, line_docs, opening_doc
from rulelang.check.statements import Statements
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.ops import Op
from rulelang.ir.program import Entity, Shape
from rulelang.ir.types import BOOLEAN, Type
from rulelang.syntax import tree


def merged(game: Bodies, keyword: str) -> Shape:
    """The fields of all the `state` blocks, or of all the observations."""
    lines = game.main.fields(keyword)
    block = tuple(line for group in game.main.groups(keyword) for line in group.body)
    shape = Shape(game.record_of(f"the {keyword}", lines), opening_doc(block), line_docs(block))
    _secrets(game, shape, lines, None)
    return shape


def state(game: Bodies) -> Shape:
    game.each(
        lambda line: check_bounded(game.field_type(line), line.type, "the state"), game.main.fields("state")
    )
    return merged(game, "state")


def used(game: Bodies) -> dict[str, Shape]:
    """Checks the rules that are left, and the records, entities and events that anything has used."""
    shapes: dict[str, Shape] = {}
    seen: set[str] = set()
    while game.unchecked or seen != game.groups.keys():
        for function in list(game.unchecked):
            with game.log.recover():
                game.finish(function, tree.Node(function.span))
            game.unchecked.pop(function, None)
        for name in [name for name in game.groups if name not in seen]:
            seen.add(name)
            if game.groups[name].keyword != "enum":
                with game.log.recover():
                    shapes[name] = _shape(game, name)
    # A variant's lines come from several files, and what it keeps of its base stays in the same order.
    order = {line: at for at, line in enumerate(game.linked.body)} if game.linked.files[1:] else {}
    places = {name: order.get(group, len(order) + group.span.line) for name, group in game.groups.items()}
    return dict(sorted(shapes.items(), key=lambda pair: (places[pair[0]], pair[0])))


def _shape(game: Bodies, name: str) -> Shape:
    group = game.groups[name]
    shape = game.shape(group, game.fields_type(group, name))
    owner = game.named_type(group) if group.keyword == "entity" else shape.type
    game.each(game.default, fields_of(group))
    if group.keyword == "entity":
        game.each(lambda line: check_bounded(game.field_type(line), line.type, "an entity"), fields_of(group))
    if group.visible_when or group.prefix == "hidden":
        shape.visible = _visibility(game, group, group.visible_when, shape, owner)
    _secrets(game, shape, fields_of(group), owner)
    return shape


def of_kind(game: Bodies, shapes: dict[str, Shape], keyword: str) -> dict[str, Shape]:
    return {name: shape for name, shape in shapes.items() if game.groups[name].keyword == keyword}


def entities(game: Bodies, shapes: dict[str, Shape]) -> list[Entity]:
    return [_entity(game, name, shape) for name, shape in of_kind(game, shapes, "entity").items()]


def _entity(game: Bodies, name: str, shape: Shape) -> Entity:
    group = game.groups[name]
    ref = game.named_type(group)
    assert isinstance(ref, t.Ref)
    first_id = game.size(game.homes[group], group.numbered_from, 0, 2**31) if group.numbered_from else 0
    return Entity(ref, shape, first_id)


def _secrets(game: Bodies, shape: Shape, lines: list[tree.Field], owner: Type | None) -> None:
    for line in lines:
        if line.hidden or line.visible_when:
            shape.field_visible[line.name.text] = _visibility(game, line, line.visible_when, shape, owner)


def _visibility(
    game: Bodies, line: tree.Group | tree.Field, test: tree.Expr | None, shape: Shape, owner: Type | None
) -> ir.Function:
    """The test may name the owner's fields, and the owner as `self`."""
    assert line.name
    parameters = [ir.Var("viewer", game.player()), *([ir.Var("self", owner)] if owner else [])]
    function = ir.Function(f"{line.name.text}_visible", parameters, BOOLEAN, line.span)

    def body(cx: Statements) -> list[ir.Stmt]:
        if owner:
            whole = build.local(parameters[1])
            for at, (name, type) in enumerate(zip(shape.type.fields, shape.type.items, strict=True)):
                cx.names[name] = (
                    ir.EntityField(type, whole, name)
                    if isinstance(owner, t.Ref)
                    else ir.Member(type, whole, at)
                )
            if isinstance(owner, t.Ref):
                cx.names["id"] = build.primitive(t.INTEGER, Op.ID, whole)
        return [ir.Return(cx.line(line), cx.condition(test) if test else build.FALSE)]

    game.require_pure(function, "`visible when`")
    game.check_body(function, "visible when", [], body, game.homes[line])
    if test and owner:
        _refer_to_fields(game, test, game.groups[shape.type.name])
    return function


def _refer_to_fields(game: Bodies, test: tree.Expr, owner: tree.Group) -> None:
    """The owner's fields are given to the test as values, so they were noted with no definition."""
    lines = {line.name.text: line for line in fields_of(owner)}
    for name in test.walk():
        if isinstance(name, tree.Name) and name.text in lines:
            _, definition = game.references.get(name, (None, name.span))
            if definition is None:
                game.field(lines[name.text], name)


def check_state_size(game: Bodies, state: Shape, entities: list[Entity]) -> None:
    size = t.byte_size(state.type) + sum(
        one.ref.limit * (t.byte_size(one.shape.type) + 10) for one in entities
    )
    if size > limits.STATE_BYTES:
        where = next(iter(game.main.groups("state")), None) or game.start
        hint = f"the limit is {limits.STATE_BYTES >> 20} MiB; use smaller bounds, or narrower ranges"
        raise CheckError(where, f"the state is too large: it takes {size:,} bytes", hint)
