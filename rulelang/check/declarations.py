"""Resolves constants, types and rules on demand, so that they may be declared in any order."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from typing import Any, Protocol, TypeVar

from rulelang import limits
from rulelang.check.bindings import Bindings
from rulelang.check.errors import CheckError, Log, Skip
from rulelang.check.modules import Loader, Module, fields_of, line_docs, opening_doc
from rulelang.errors import FILE_LINES, RuleError, Span
from rulelang.ir import build, values
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import Effects
from rulelang.ir.program import Refusal, Shape, callees
from rulelang.ir.types import Type
from rulelang.linking import Linked
from rulelang.syntax import tree

T = TypeVar("T")


class Evaluator(Protocol):
    """Runs rules at compile time. All its runs share one supply of fuel."""

    fuel: int

    def evaluate(self, function: ir.Function) -> Any:
        """The result, as `ir.values` holds it, of a function that needs no argument and no state."""


class Declarations(ABC):
    """The subclass supplies the parts that need expressions and statements."""

    def __init__(self, spec: Linked, options: Mapping[str, object], evaluator: Evaluator) -> None:
        self.log = Log()
        self.linked = spec
        loader = Loader(self.log)
        self.main = loader.load(spec)
        self.homes = loader.homes
        self.options = options
        self.evaluator = evaluator
        self.refusals: dict[tree.Node, Refusal] = {}
        self.spans: dict[ir.Node, Span] = {}
        self.groups: dict[str, tree.Group] = {}
        """Each enum, record and entity, by the name of its type."""
        self.rules: list[ir.Function] = []
        self.unchecked: dict[ir.Function, Callable[[], None]] = {}
        self.pure: list[tuple[ir.Function, str]] = []
        self.broken: set[ir.Function] = set()
        self.definitions: dict[ir.Var, Span] = {}
        self.references: dict[tree.Name, tuple[object, Span | None]] = {}
        """What each name stands for (a type, a function or a text), and where that is defined."""
        self.bindings = Bindings()
        self._done: dict[Hashable, Any] = {}
        self._open: set[Hashable] = set()

    @abstractmethod
    def annotation(self, module: Module, node: tree.Expr) -> Type: ...

    @abstractmethod
    def closed(self, module: Module, node: tree.Expr, type: Type | None) -> ir.Function:
        """A function of no arguments that returns the expression."""

    @abstractmethod
    def constant(self, declaration: tree.Constant) -> ir.Const: ...

    @abstractmethod
    def rule(self, declaration: tree.Rule, type_arguments: tuple[Type, ...]) -> ir.Function: ...

    @property
    def start(self) -> Span:
        """Where to report an error that concerns the whole spec."""
        line = self.main.settings.get("game")
        return line.span if line else Span(self.main.spec.source, 1, 1, 1, 2)

    def attempt(self, action: Callable[[], T]) -> T | None:
        """The result, or None if there is an error, which is logged."""
        with self.log.recover():
            return action()
        return None

    def each(self, check: Callable[[T], object], items: Iterable[T]) -> None:
        for item in items:
            with self.log.recover():
                check(item)

    def require_pure(self, function: ir.Function, what: str) -> None:
        """Effects are known only once every body is checked, so the function is noted until then."""
        self.pure.append((function, what))

    def once(self, key: Hashable, where: tree.Node, resolve: Callable[[], T]) -> T:
        """Remembers the result. A mistake is logged here, so that each use does not repeat it."""
        if key in self._open:
            what = f"`{where.text}`" if isinstance(where, tree.Name) else "this"
            raise CheckError(where, f"{what} is defined in terms of itself")
        if key not in self._done:
            self._open.add(key)
            result: Any = Skip
            with self.log.recover():
                result = resolve()
            self._open.remove(key)
            self._done[key] = result
        if self._done[key] is Skip:
            raise Skip
        return self._done[key]  # type: ignore[no-any-return]

    def refer(self, name: tree.Name | None, meaning: object, definition: Span | None) -> None:
        if name:
            self.references[name] = meaning, definition
            if definition:
                self.bindings.definitions[name.span].add(definition)

    def note_entity(self, node: tree.Expr, type: Type) -> None:
        """Notes which type of entity an expression refers to, if it refers to one."""
        held = type.inner if isinstance(type, t.Optional) else type
        if isinstance(held, t.Ref):
            self.bindings.entities[node.span].add(held.entity)

    # Constants

    @cached_property
    def public_constants(self) -> dict[str, tree.Constant]:
        """Those that a game lists, and whose options can be set: the spec's, and then its own libraries'."""
        found: dict[str, tree.Constant] = {}
        for module in self.main.visible():
            for name, line in module.values.items():
                if isinstance(line, tree.Constant) and not module.is_standard:
                    found.setdefault(name, line)
        return found

    def evaluate(self, module: Module, node: tree.Expr, type: Type | None = None) -> ir.Const:
        function = self.closed(module, node, type)
        (result,) = function.body
        assert isinstance(result, ir.Return) and result.value
        value = build.fold(result.value)
        return ir.Const(function.returns, self._run(function, node) if value is build.UNKNOWN else value)

    def _run(self, function: ir.Function, node: tree.Node) -> Any:
        needed = [function]
        for caller in needed:
            self.finish(caller, node)
            needed += [callee for callee in callees(caller) if callee not in needed]
        if self.broken.intersection(needed):
            raise Skip
        if Effects([function]).verbs(function):
            raise CheckError(node, "this must be a constant, but it uses the state or chance")
        if self.evaluator.fuel < 0:
            raise Skip
        try:
            return self.evaluator.evaluate(function)
        except RuleError as error:
            inside = self._fault_at(error.line, node)
            if self.evaluator.fuel < 0:
                raise CheckError(node, "the constants take too long to work out", error.reason) from None
            raise CheckError(node, f"this constant faults: {error.reason}", inside) from None

    def _fault_at(self, spec_line: int, node: tree.Node) -> str:
        if spec_line in (0, node.span.spec_line):
            return ""
        number, line = divmod(spec_line, FILE_LINES)
        source = [self.linked.source, *self.linked.source.others][number]
        return f"the fault is on {Span(source, line, 1, line, 1).seen_from(node.span)}"

    def finish(self, function: ir.Function, user: tree.Node) -> None:
        """Checks a rule's body, if that is still to do."""
        if function in self.unchecked:
            self.once(function, user, self.unchecked[function])
            self.unchecked.pop(function, None)

    def size(self, module: Module, node: tree.Expr, least: int = 0, most: int = limits.INT_MAX) -> int:
        def resolve() -> int:
            number = int(self.evaluate(module, node, t.INTEGER).value)
            if not least <= number <= most:
                bound = f"at least {least}" if number < least else f"at most {most:,}"
                raise CheckError(node, f"this must be {bound}, but it is {number}")
            return number

        return self.once(("size", node), node, resolve)

    def player(self) -> t.Int:
        line = self.main.settings.get("players")
        if not isinstance(line, tree.Setting):
            raise Skip
        return t.Int(0, self.size(self.main, line.value, 1, limits.PLAYERS) - 1, "Player")

    # Types

    def named_type(self, declaration: tree.Group | tree.Alias, use: tree.Name | None = None) -> Type:
        assert declaration.name
        type = self.once(declaration, declaration.name, lambda: self._named_type(declaration))
        meaning = f"{declaration.keyword} {type}" if isinstance(declaration, tree.Group) else type
        self.refer(use or declaration.name, meaning, declaration.name.span)
        return type

    def enum_value(self, type: t.Enum, use: tree.Name) -> ir.Const:
        lines = (line for line in self.groups[type.name].body if isinstance(line, tree.Value))
        self.refer(use, type, next(line.name.span for line in lines if line.name.text == use.text))
        return ir.Const(type, type.values.index(use.text))

    def refer_to_group(self, call: tree.Call, group: tree.Group) -> None:
        """Notes the names in the making of a record, entity, event or action."""
        assert group.name and isinstance(call.function, tree.Name)
        self.refer(call.function, f"{group.keyword} {group.name.text}", group.name.span)
        lines = {line.name.text: line for line in fields_of(group)}
        for keyword in call.keywords:
            if keyword.name.text in lines:
                self.field(lines[keyword.name.text], keyword.name)

    def _named_type(self, declaration: tree.Group | tree.Alias) -> Type:
        module = self.homes[declaration]
        if isinstance(declaration, tree.Alias):
            return self.annotation(module, declaration.type)
        assert declaration.name
        name = declaration.name.text
        while module.is_library and (name in self.main.types or name in self.groups):
            name += "_"
        self.groups[name] = declaration
        if declaration.keyword == "record":
            return self.fields_type(declaration, name)
        if declaration.keyword == "entity":
            if declaration.at_most is None:
                raise CheckError(
                    declaration, "an entity needs a bound", f"write `entity {name}, at most 32:`"
                )
            return t.Ref(name, self.size(module, declaration.at_most, 1, limits.FINITE_KEYS // 2 - 1))
        names = tuple(
            dict.fromkeys(line.name.text for line in declaration.body if isinstance(line, tree.Value))
        )
        if not names:
            raise CheckError(declaration, "an enum needs at least one `value`")
        return t.Enum(name, names)

    def field_type(self, line: tree.Field) -> Type:
        type = self.once(line, line.name, lambda: self.annotation(self.homes[line], line.type))
        self.refer(line.name, type, line.name.span)
        return type

    def field(self, line: tree.Field, use: tree.Name) -> Type:
        """The type of a field that `use` names."""
        type = self.field_type(line)
        self.refer(use, type, line.name.span)
        return type

    def fields_type(self, group: tree.Group, name: str = "") -> t.Tuple:
        """The fields of a record, entity, event or action, as a record."""
        assert group.name
        return self.record_of(name or group.name.text, fields_of(group))

    def record_of(self, name: str, lines: list[tree.Field]) -> t.Tuple:
        return t.Tuple(tuple(map(self.field_type, lines)), name, tuple(line.name.text for line in lines))

    def event_type(self, group: tree.Group) -> t.Tuple:
        """Its name is set apart, since an event may share one with a record or with a library's event."""
        assert group.name
        name = f"{'library ' * self.homes[group].is_library}event {group.name.text}"
        while self.groups.setdefault(name, group) is not group:
            name = f"library {name}"
        return self.fields_type(group, name)

    def shape(self, group: tree.Group, type: t.Tuple) -> Shape:
        return Shape(type, opening_doc(group.body), line_docs(group.body))

    def initial(self, type: Type) -> Any:
        """Zero, except that records take their defaults."""
        match type:
            case t.Tuple(name=name) if name:
                return tuple(self.default(line).value for line in fields_of(self.groups[name]))
            case t.Tuple(items):
                return tuple(map(self.initial, items))
            case t.List(item, int(length), True):
                return (self.initial(item),) * length
        return values.zero(type)

    def default(self, line: tree.Field) -> ir.Const:
        def resolve() -> ir.Const:
            type = self.field_type(line)
            if line.default:
                return self.evaluate(self.homes[line], line.default, type)
            return ir.Const(type, self.initial(type))

        return self.once(("default", line), line.name, resolve)

    def refusal(self, node: tree.Node, reason: str) -> int:
        self.refusals.setdefault(node, Refusal(reason, node.span.spec_line))
        return list(self.refusals).index(node) + 1
