"""Evaluates expressions and type expressions, left to right as Python does.

A scope is a dict from names to variables.
"""

from rulelang.syntax import tree
from tests.differential.oracle import primitives, types
from tests.differential.oracle.declarations import fields_of
from tests.differential.oracle.state import Place, State, Variable
from tests.differential.oracle.values import EnumValue, Fault, List, Map, Reference, items, present

_PLAIN_TYPES = {
    "Boolean": types.Scalar(bool),
    "Real": types.Scalar(float),
    "Text": types.Scalar(str),
    "Integer": types.Range(-(2**63), 2**63 - 1),
}
_TYPE_CONSTRUCTORS = ("Range", "Index", "Optional", "Tuple", "Array", "Set")


def scope_of(**values):
    return {name: Variable(value) for name, value in values.items()}


def bind(target, value, scope, type=types.ANY):
    if isinstance(target, tree.Name):
        scope[target.text] = Variable(type.convert(value), type)
        return
    for part, item in zip(target.items, items(value), strict=True):
        bind(part, item, scope)


def _is_literal(node):
    return isinstance(node.operand if isinstance(node, tree.Unary) else node, tree.Literal)


class Expressions:
    """A subclass supplies `call_rule` and `can_act`."""

    def __init__(self, declarations):
        self.declarations = declarations
        self.state = State()
        self.state_before = None
        self._types = {}
        self._constants = {
            value.name: value for name in declarations.enums for value in self.named_type(name).every()
        }
        self.players = self.evaluate(declarations.settings["players"].value, {})

    # Types

    def type(self, node):
        if node is None:
            return types.ANY
        if node not in self._types:
            self._types[node] = self._read_type(node)
        return self._types[node]

    def _read_type(self, node):
        if isinstance(node, tree.Name):
            return self.named_type(node.text)
        if isinstance(node, tree.Tuple):
            return types.Tuple(list(map(self.type, node.items)))
        first, *rest = node.index.items if isinstance(node.index, tree.Tuple) else [node.index]
        match node.value.text:
            case "Range":
                return types.Range(self.evaluate(first, {}), self.evaluate(rest[0], {}))
            case "Index":
                return types.Range(0, self._size(first) - 1)
            case "Optional":
                return types.Optional(self.type(first))
            case "Tuple":
                return types.Tuple(list(map(self.type, [first, *rest])))
            case "Array":
                type = self.type(first)
                for size in reversed(rest):
                    type = types.Array(type, self._size(size))
                return type
            case "Sequence":
                return types.Sequence(self.type(first), *map(self._size, rest))
            case "Set":
                return types.Set(self.type(first), *map(self._size, rest))
            case "Map":
                return types.Mapping(self.type(first), self.type(rest[0]), *map(self._size, rest[1:]))
        raise NotImplementedError(node.span.text)

    def _size(self, node):
        size = self.evaluate(node, {})
        return size if isinstance(size, int) else len(size)

    def named_type(self, name):
        """The checker has accepted the spec, so an unknown name is a type parameter."""
        declared = self.declarations
        if name in declared.aliases:
            return self.type(declared.aliases[name])
        if name in declared.entities:
            return types.Entity(name)
        if name in declared.enums:
            body = declared.enums[name].body
            return types.Enum([line.name.text for line in body if isinstance(line, tree.Value)])
        if name in declared.records:
            return self.fields_type(declared.records[name])
        return types.Range(0, self.players - 1) if name == "Player" else _PLAIN_TYPES.get(name, types.ANY)

    def fields_type(self, group):
        """The fields of a record, entity, event or action, as a record type."""
        if group not in self._types:
            lines = fields_of(group)
            parts, names = [self.type(line.type) for line in lines], [line.name.text for line in lines]
            self._types[group] = types.Tuple(parts, names, list(map(self.default, lines)))
        return self._types[group]

    def default(self, field):
        type = self.type(field.type)
        return type.convert(self.evaluate(field.default, {})) if field.default else type.zero()

    def every(self, type):
        match type:
            case types.Entity():
                return self.state.existing(type.name)
            case types.Optional():
                return List([None, *self.every(type.inner)])
        return List(type.every())

    # Expressions

    def evaluate(self, node, scope):
        match node:
            case tree.Literal():
                return node.value
            case tree.Name():
                return self._name(node.text, scope)
            case tree.Call():
                return self._call(node, scope)
            case tree.Binary():
                left = self.evaluate(node.left, scope)
                return primitives.binary(node.operator, left, self.evaluate(node.right, scope))
            case tree.Unary(operator="-", operand=tree.Literal()):
                return -node.operand.value
            case tree.Unary():
                return primitives.unary(node.operator, self.evaluate(node.operand, scope))
            case tree.Compare():
                return self._compare(node, scope)
            case tree.Logical():
                for operand in node.operands:
                    value = self.evaluate(operand, scope)
                    if bool(value) == (node.operator == "or"):
                        break
                return value
            case tree.Conditional():
                return self.evaluate(node.then if self.evaluate(node.test, scope) else node.otherwise, scope)
            case tree.Attribute():
                return self._attribute(self.evaluate(node.value, scope), node.name.text)
            case tree.Subscript(value=tree.Name(text=name)) if name in _TYPE_CONSTRUCTORS:
                return self.every(self.type(node))
            case tree.Subscript():
                return self._subscript(node, scope)
            case tree.Tuple() | tree.List() | tree.Set():
                make = {tree.Tuple: tuple, tree.List: List, tree.Set: frozenset}[type(node)]
                return make([self.evaluate(item, scope) for item in node.items])
            case tree.Dict():
                entries = zip(node.keys, node.values, strict=True)
                return Map({self.evaluate(key, scope): self.evaluate(value, scope) for key, value in entries})
            case tree.Comprehension():
                # As in Python, only the first source of a generator is evaluated at once.
                elements = self._elements(node, 0, self.source(node.clauses[0].source, scope), dict(scope))
                return {"list": List, "set": frozenset, "dict": Map, "generator": iter}[node.kind](elements)
            case tree.Lambda():
                name = node.parameters[0].text
                return lambda item: self.evaluate(node.body, {**scope, name: Variable(item)})
            case tree.Create():
                return self.create(node.value, scope)
        raise NotImplementedError(node.span.text)

    def _name(self, name, scope):
        if variable := scope.get(name) or self.state.fields.get(name):
            return variable.value
        if name not in self._constants and (line := self.declarations.constants.get(name)):
            self._constants[name] = self.type(line.type).convert(self.evaluate(line.value, {}))
        if name in self._constants:
            return self._constants[name]
        if name in self.declarations.rules:
            return lambda item: self.call_rule(name, [item], {})
        return self.every(self.named_type(name))

    def _compare(self, node, scope):
        left = self.evaluate(node.operands[0], scope)
        for sign, operand in zip(node.operators, node.operands[1:], strict=True):
            right = self.evaluate(operand, scope)
            if not primitives.compare(sign, left, right):
                return False
            left = right
        return True

    def _attribute(self, whole, name):
        match present(whole):
            case Reference():
                return whole.id if name == "id" else self.state.entity_fields(whole)[name].value
            case EnumValue():
                return whole.name if name == "name" else whole.position
            case List():  # The values of an enum, as in `Suit.HEARTS`.
                return next(value for value in whole if value.name == name)
        return whole[whole.type.names.index(name)]

    def _subscript(self, node, scope):
        whole = present(self.evaluate(node.value, scope))
        if isinstance(node.index, tree.Slice):
            bounds = (node.index.start, node.index.stop, node.index.step)
            return List(whole[slice(*[bound and present(self.evaluate(bound, scope)) for bound in bounds])])
        for key in self._path(whole, node.index, scope):
            whole = present(whole)[key]
        return whole

    def _path(self, whole, node, scope):
        """The keys that an index stands for: `a[x, y]` and `a[cell]` have two."""
        index = self.evaluate(node, scope)
        if isinstance(whole, Map):
            return [index]
        positions = [int(present(part)) for part in (index if isinstance(index, tuple) else [index])]
        if min(positions) < 0 and not _is_literal(node):
            raise Fault("only a literal index may be negative")
        return positions

    def source(self, node, scope):
        """What a loop goes through. A loop over an entity type skips those deleted since it began."""
        collection = items(self.evaluate(node, scope))
        if isinstance(node, tree.Name) and node.text in self.declarations.entities:
            return (reference for reference in collection if reference in self.state.entities)
        return collection

    def _elements(self, node, depth, source, scope):
        clause = node.clauses[depth]
        for item in source:
            bind(clause.target, item, scope)
            if not all(self.evaluate(condition, scope) for condition in clause.conditions):
                continue
            if depth + 1 < len(node.clauses):
                inner = self.source(node.clauses[depth + 1].source, scope)
                yield from self._elements(node, depth + 1, inner, scope)
            elif node.value:
                yield self.evaluate(node.element, scope), self.evaluate(node.value, scope)
            else:
                yield self.evaluate(node.element, scope)

    # Calls

    def arguments(self, call, scope):
        positional = [self.evaluate(argument, scope) for argument in call.arguments]
        return positional, {word.name.text: self.evaluate(word.value, scope) for word in call.keywords}

    def construct(self, group, call, scope):
        """The fields that a call gives to a record, entity, event or action."""
        type = self.fields_type(group)
        positional, keywords = self.arguments(call, scope)
        given = dict(zip(type.names, positional, strict=False)) | keywords
        return type.convert([given.get(*field) for field in zip(type.names, type.defaults, strict=True)])

    def create(self, call, scope):
        name, state = call.function.text, self.state
        group = self.declarations.entities[name]
        record = self.construct(group, call, scope)
        if len(state.existing(name)) == self.evaluate(group.at_most, {}):
            raise Fault("the entity type is full")
        reference = Reference(name, state.next_ids[name])
        state.next_ids[name] += 1
        variables = map(Variable, record, record.type.parts)
        state.entities[reference] = dict(zip(record.type.names, variables, strict=True))
        return reference

    def _call(self, node, scope):
        if isinstance(node.function, tree.Attribute):
            return self._method(node, scope)
        name = node.function.text
        if name in self.declarations.records:
            return self.construct(self.declarations.records[name], node, scope)
        if name == "before":
            now, self.state = self.state, self.state_before
            value = self.evaluate(node.arguments[0], scope)
            self.state = now
            return value
        positional, keywords = self.arguments(node, scope)
        if name in self.declarations.rules:
            return self.call_rule(name, positional, keywords)
        if name in self.declarations.enums:
            return dict(enumerate(self.named_type(name).every()))[positional[0]]
        if name == "exists":
            return positional[0] in self.state.entities
        if name == "can_act":
            return self.can_act(self.named_type("Player").convert(positional[0]))
        return primitives.FUNCTIONS[name](*positional, **keywords)

    def _method(self, node, scope):
        receiver, name = node.function.value, node.function.name.text
        if name == "fromkeys":
            (keys, *value), _ = self.arguments(node, scope)
            return Map.fromkeys(items(keys), *value)
        if name not in primitives.MUTATORS:
            value = present(self.evaluate(receiver, scope))
            return primitives.query(value, name, self.arguments(node, scope)[0])
        place = self._container(receiver, scope)
        positional, keywords = self.arguments(node, scope)
        changed, result = primitives.mutate(present(place.read()), name, positional, keywords)
        place.write(changed)
        return place.read()[positional[0]] if name == "setdefault" else result

    # Places

    def place(self, node, scope):
        match node:
            case tree.Name() if variable := scope.get(node.text) or self.state.fields.get(node.text):
                return Place(variable)
            case tree.Attribute():
                owner = self._container(node.value, scope)
                whole = owner.read()
                if isinstance(whole, Reference):
                    return Place(self.state.entity_fields(whole)[node.name.text])
                return owner.part(whole.type.names.index(node.name.text))
            case tree.Subscript():
                place = self._container(node.value, scope)
                for key in self._path(place.read(), node.index, scope):
                    place = place.part(key)
                return place
            case tree.Call(function=tree.Attribute(name=tree.Name(text="setdefault"))):
                place = self._container(node.function.value, scope)
                (key, default), _ = self.arguments(node, scope)
                if key not in place.read():
                    place.part(key).write(default)
                return place.part(key)
        # Any other expression gives an entity, whose fields can be changed through a temporary.
        return Place(Variable(self.evaluate(node, scope)))

    def _container(self, node, scope):
        """A place whose contents will change. As in Python, it is looked up before what follows it is run."""
        place = self.place(node, scope)
        present(place.read())
        return place.pinned()
