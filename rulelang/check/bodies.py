"""Checks the bodies of constants and rules, passing through each until its types stop growing."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from rulelang.check.annotations import Annotations
from rulelang.check.context import Inference
from rulelang.check.declarations import Declarations
from rulelang.check.errors import CheckError, Skip
from rulelang.check.lost_edits import lost_edits
from rulelang.check.modules import Module, opening_doc
from rulelang.check.statements import Statements
from rulelang.ir import build, values
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.build import exits
from rulelang.ir.faults import Fault
from rulelang.ir.types import NEVER, Type
from rulelang.syntax import tree

_PASSES = 40
_LARGEST_TYPE = 50


class Bodies(Declarations):
    def annotation(self, module: Module, node: tree.Expr) -> Type:
        return Annotations(self, module, {}).read(node)

    def check_body(
        self,
        function: ir.Function,
        kind: str,
        lines: Iterable[tree.Node],
        check: Callable[[Statements], list[ir.Stmt]],
        module: Module | None = None,
        type_arguments: Mapping[str, Type] | None = None,
    ) -> ir.Function:
        """Fills in the function's body. Only the last pass's mistakes are real."""
        inference = Inference(frozenset(_updated_names(lines)))
        for _ in range(_PASSES):
            inference.changed = False
            cx = Statements(self, module or self.main, inference, type_arguments or {}, kind)
            cx.names.update({var.name: var for var in function.parameters})
            with cx.log.recover():
                function.body = check(cx)
            if not inference.changed:
                break
        else:
            hint = "state its type, as in `let items: Sequence[Integer] = []`"
            cx.log.add(CheckError(function.span, "the type of a local here cannot be inferred", hint))
        if not cx.log.failures:
            for var, statement in lost_edits(function.body, set(cx.copies)):
                made = cx.copies[var].span.line
                hint = f"`{var.name}` is a copy, made on line {made}; change the original instead"
                cx.log.add(
                    CheckError(self.spans.get(statement, function.span), "nothing reads this change", hint)
                )
        self.log.diagnostics += cx.log.diagnostics
        self.log.failures += cx.log.failures
        if cx.log.failures:
            self.broken.add(function)
        return function

    def closed(self, module: Module, node: tree.Expr, type: Type | None) -> ir.Function:
        cx = Statements(self, module, Inference(), {}, "constant")
        value = cx.typed(node, type) if type else cx.value(node)
        body: list[ir.Stmt] = [ir.Return(cx.line(node), value)]
        return ir.Function("constant", [], value.type, node.span, body, in_library=module.is_standard)

    # Constants

    def constant(self, declaration: tree.Constant) -> ir.Const:
        result = self.once(declaration, declaration.name, lambda: self._constant(declaration))
        self.refer(declaration.name, result.type, declaration.name.span)
        return result

    def _constant(self, declaration: tree.Constant) -> ir.Const:
        module, name = self.homes[declaration], declaration.name.text
        stated = self.annotation(module, declaration.type) if declaration.type else None
        own = self.main.values.get(name)
        if module.is_library and declaration.keyword == "option" and isinstance(own, tree.Constant):
            return self.constant(own)
        result = self.evaluate(module, declaration.value, stated)
        type, value = result.type, result.value
        is_public = self.public_constants.get(name) is declaration
        if declaration.keyword == "option" and is_public and name in self.options:
            type = stated or (t.INTEGER if isinstance(type, t.Int) else type)
            value = _option(self.options[name], type, declaration)
        if stated is None or isinstance(stated, t.Int):
            type = values.tightest([value], type)
        while module.is_library and name in self.main.values:
            name += "_"
        return ir.Const(type, value, name)

    # Rules

    def rule(self, declaration: tree.Rule, type_arguments: tuple[Type, ...]) -> ir.Function:
        key = (declaration, type_arguments)
        function = self.once(key, declaration.name, lambda: self._signature(declaration, type_arguments))
        if declaration.returns is None and _gives_value(declaration):
            if function in self._open:
                raise CheckError(
                    declaration.name, "a rule that calls itself must state its result", "add `-> Type`"
                )
            self.finish(function, declaration.name)
            if function in self.broken:
                raise Skip
        self.refer(declaration.name, function, declaration.name.span)
        return function

    def _signature(self, declaration: tree.Rule, type_arguments: tuple[Type, ...]) -> ir.Function:
        module = self.homes[declaration]
        generics = {
            name.text: type for name, type in zip(declaration.type_parameters, type_arguments, strict=True)
        }
        if sum(len(t.closure(type)) for type in type_arguments) > _LARGEST_TYPE:
            hint = "a generic rule cannot call itself with a larger type than it was given"
            raise CheckError(declaration.name, "this rule is used with ever larger types", hint)
        annotations = Annotations(self, module, generics)
        parameters: dict[str, ir.Var] = {}
        for parameter in declaration.parameters:
            name = parameter.name.text
            if parameter.type is None:
                raise CheckError(
                    parameter, f"the parameter `{name}` needs a type", f"such as `{name}: Integer`"
                )
            if name in parameters:
                raise CheckError(parameter, f"there are two parameters named `{name}`")
            parameters[name] = ir.Var(name, annotations.read(parameter.type))
            self.definitions[parameters[name]] = parameter.name.span
            self.refer(parameter.name, parameters[name].type, parameter.name.span)
        stated = declaration.returns
        gives_nothing = stated is None or (isinstance(stated, tree.Literal) and stated.value is None)
        returns = NEVER if gives_nothing or stated is None else annotations.read(stated)
        function = ir.Function(
            declaration.name.text, list(parameters.values()), returns, declaration.name.span
        )
        function.doc, function.in_library = opening_doc(declaration.body), module.is_standard

        def body(cx: Statements) -> list[ir.Stmt]:
            if stated is None and _gives_value(declaration):
                cx.return_slot = declaration
                function.returns = cx.inference.types.get(declaration, NEVER)
            cx.returns = function.returns
            statements = cx.nested(declaration, declaration.body, {})
            if function.returns == NEVER or exits(statements, by_return=True):
                return statements
            if isinstance(function.returns, t.Optional):
                return [*statements, ir.Return(function.line, build.zero(function.returns))]
            if not cx.log.failures and not any(
                isinstance(n, ir.Return) for s in statements for n in s.walk()
            ):
                raise CheckError(
                    declaration.name, f"this rule must give {function.returns}, but it has no `return`"
                )
            return [*statements, ir.Fail(function.line, Fault.NO_RETURN)]

        def check() -> None:
            self.check_body(function, "rule", declaration.body, body, module, generics)

        self.rules.append(function)
        self.unchecked[function] = check
        return function


def _gives_value(rule: tree.Rule) -> bool:
    return any(isinstance(line, tree.Return) and line.value for line in _lines(rule.body))


def _lines(block: Iterable[tree.Node]) -> Iterable[tree.Node]:
    for line in block:
        yield line
        if isinstance(line, tree.Line):
            yield from _lines(getattr(line, "body", None) or ())


def _updated_names(block: Iterable[tree.Node]) -> Iterable[str]:
    for line in _lines(block):
        if isinstance(line, tree.Update):
            targets = [line.target]
            for target in targets:
                if isinstance(target, tree.Name):
                    yield target.text
                elif isinstance(target, tree.Tuple | tree.List):
                    targets += target.items


def _option(given: object, type: Type, declaration: tree.Constant) -> Any:
    """A loader's value for an option, checked against the type of its default."""
    match type, given:
        case t.Optional(inner), _:
            return None if given is None else _option(given, inner, declaration)
        case t.Int(), int() if not isinstance(given, bool) and given in type:
            return given
        case t.Enum(), str() if given in type.values:
            return type.values.index(given)
        case t.Simple("Real"), int() | float() if not isinstance(given, bool) and abs(given) < 1e300:
            return float(given)
        case (t.Simple("Boolean"), bool()) | (t.Simple("Text"), str()):
            return given
    scalar = t.is_scalar(type)
    hint = f"it takes {type}" if scalar else "only a number, a Boolean, a text or an enum can be overridden"
    raise CheckError(declaration.name, f"the option `{declaration.name.text}` cannot be {given!r:.60}", hint)
