"""Prints expressions as C."""

from typing import Any

from rulelang import limits
from rulelang.backends.c import containers, loops, numbers
from rulelang.backends.c.frame import Frame
from rulelang.backends.c.helpers import block, held, is_none, length
from rulelang.backends.c.layout import by_value, has_sentinel, is_dense, is_fixed, is_scalar
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import expand, fits, fitted
from rulelang.ir.faults import Fault
from rulelang.ir.types import NEVER, Type

_FEW = 8


class Expressions(Frame):
    def value(self, node: ir.Expr) -> str:
        if not isinstance(node, ir.Local) and (known := build.fold(node)) is not build.UNKNOWN:
            if not isinstance(node, ir.Const | ir.Widen) and not t.is_bounded(node.type):
                return self.copied(self.layout.constant(known, node.type), node.type)
            return self.layout.constant(known, node.type)
        match node:
            case ir.Local():
                return self.vars[node.var]
            case ir.StateField():
                return f"{self.state}->{self.unit.field('', node.name)}"
            case ir.EntityField(ref=ref):
                code, table = self.simple(ref), self.table(ref.type)
                self.check(f"EXISTS({table}, {code})", Fault.DELETED)
                return f"{table}.row[SLOT({code})].{self.unit.field(str(ref.type), node.name)}"
            case ir.Member():
                return f"{self.value(node.value)}.f{node.position}"
            case ir.Index(value=ir.Expr(type=t.List() as type)):
                whole, index = self.operands([node.value, node.index])
                whole = whole if type.fixed else self.short(whole, type)
                return f"{whole}.v[{containers.position(self, whole, type, node.index, index)}]"
            case ir.Lookup(value=ir.Expr(type=t.Map() as table_type)):
                whole, key = self.simple_operands([node.value, node.key])
                at, present = containers.find(self, whole, key, table_type)
                self.check(present, Fault.KEY)
                return containers.held_at(whole, at, table_type)
            case ir.Make():
                return self._make(node)
            case ir.Arithmetic():
                return numbers.arithmetic(self, node)
            case ir.Compare():
                return self._compare(node)
            case ir.Logic():
                return self._logic(node)
            case ir.Conditional():
                return self._conditional(node)
            case ir.Bind():
                self.vars[node.var] = self.pinned(self.value(node.value), node.var.type, node.var.name)
                return self.value(node.body)
            case ir.Widen(value=value):
                return self.value(
                    value if self.layout.alike(value.type, node.type) else expand(value, node.type)
                )
            case ir.Copy():
                return self.copied(self.value(node.value), node.type)
            case ir.Before():
                outer, self.state = self.state, "cx->old"
                code, self.state = self.value(node.value), outer
                return code
            case ir.Primitive():
                return (
                    numbers.primitive(self, node)
                    if node.name in numbers.PRIMITIVES
                    else self._primitive(node)
                )
            case ir.Mutate():
                return containers.mutate(self, node)
            case ir.Call():
                return self._call(node)
            case ir.Reduce():
                return loops.reduce(self, node)
            case ir.Create():
                return self._create(node)
            case ir.Draw():
                return self._draw(node)
        raise AssertionError(node)

    def copied(self, code: str, type: Type) -> str:
        result = self.declare(type, code)
        self.allocations += not t.is_bounded(type)
        self.add(*self.helpers.detach(result, type))
        return result

    def store(self, place: str, value: Any, type: Type) -> None:
        """Stores a known value, with no copy in the file of what is empty or repeats itself."""
        if isinstance(type, t.Collection) and not value:
            containers.empty(self, place, type)
        elif isinstance(type, t.List) and type.fixed and all(part is value[0] for part in value):
            i = self.name("i")
            with self.block(f"for (int64_t {i} = 0; {i} < {len(value)}; {i}++)"):
                self.store(f"{place}.v[{i}]", value[0], type.item)
        elif isinstance(type, t.Tuple) and t.has_collection(type):
            for at, (part, item) in enumerate(zip(value, type.items, strict=True)):
                self.store(f"{place}.f{at}", part, item)
        elif isinstance(type, t.Optional) and value is None and not is_scalar(type):
            self.add(f"{place}.some = false;")
        else:
            self.add(f"{place} = {self.layout.constant(value, type)};")

    def _make(self, node: ir.Make) -> str:
        type, items = node.type, self.operands(node.items)
        if isinstance(type, t.Tuple):
            return loops.whole(self, tuple(items), type)
        assert isinstance(type, t.Collection)
        result = containers.new(self, type, max(len(items), _FEW))
        for at, (item, part) in enumerate(zip(items, node.items, strict=True)):
            if isinstance(type, t.List):
                self.add(f"{result}.v[{at}] = {item};")
            elif isinstance(type, t.Set):
                containers.insert_key(self, result, item, type)
            else:
                pair = self.short(item, part.type)
                place = containers.held_at(
                    result, containers.insert_key(self, result, f"{pair}.f0", type), type
                )
                self.add(f"{place} = {pair}.f1;")
        if isinstance(type, t.List) and not is_fixed(type):
            self.add(f"{result}.n = {len(items)};")
        return result

    def _compare(self, node: ir.Compare) -> str:
        operator, type = node.operator, node.left.type
        if operator in ("==", "!=") and (direct := self._maybe_equal(node.left, node.right)):
            return direct if operator == "==" else f"(!{direct})"
        a, b = self.operands([node.left, node.right])
        if isinstance(type, t.Int):
            return f"((int64_t){a} {operator} {b})"
        if operator in ("==", "!="):
            return f"({'!' * (operator == '!=')}{self.helpers.equal(a, b, type)})"
        a, b = self.short(a, type), self.short(b, type)
        if isinstance(type, t.Set):
            return containers.subset(self, operator, a, b, type)
        return f"({self.helpers.order(a, b, type)} {operator} 0)"

    def _maybe_equal(self, left: ir.Expr, right: ir.Expr) -> str:
        """An optional integer is compared with a plain one as it is stored."""
        sides = [side.value if isinstance(side, ir.Widen) else side for side in (left, right)]
        types = [side.type for side in sides]
        for at in (0, 1):
            maybe, plain = types[at], types[1 - at]
            if (
                has_sentinel(maybe)
                and isinstance(t.optional(maybe).inner, t.Int)
                and isinstance(plain, t.Int)
            ):
                codes = self.simple_operands(sides)
                guard = (
                    ""
                    if t.integer_bytes(plain.low, 0) <= t.byte_size(maybe) < 8
                    else f" && !{is_none(codes[at], maybe)}"
                )
                return f"({codes[0]} == {codes[1]}{guard})"
        return ""

    def _logic(self, node: ir.Logic) -> str:
        code, result = self.value(node.operands[0]), ""
        for operand in node.operands[1:]:
            with self.captured() as lines:
                following = self.value(operand)
            if not lines:
                code = f"({code} {'&&' if node.operator == 'and' else '||'} {following})"
                continue
            if not result:
                result = self.number(code, "bool")
            elif code != result:
                self.add(f"{result} = {code};")
            self.add(
                *block(f"if ({'!' * (node.operator == 'or')}{result})", [*lines, f"{result} = {following};"])
            )
            code = result
        return code

    def _conditional(self, node: ir.Conditional) -> str:
        test, sides = self.value(node.test), []
        for side in (node.then, node.otherwise):
            with self.captured() as lines:
                sides.append((lines, self.value(side)))
        (first, a), (second, b) = sides
        if is_scalar(node.type) and not first and not second:
            return f"({test} ? {a} : {b})"
        result = self.declare(node.type)
        self.add(
            *block(f"if ({test})", [*first, f"{result} = {a};"]),
            *block("else", [*second, f"{result} = {b};"]),
        )
        return result

    def _primitive(self, node: ir.Primitive) -> str:
        name, first, type = node.name, node.arguments[0], node.type
        match name:
            case "contains":
                return self.contains(*node.arguments)
            case "concatenate" | "repeat" | "slice":
                return containers.build_list(self, node)
            case "len" if isinstance(first, ir.Lazy):
                return f"(int64_t){self.table(build.item_type(first))}.n"
            case "known" | "ordinal":
                return f"(int64_t){self.value(first)}"
            case "not":
                return f"(!{self.value(first)})"
        arguments = self.simple_operands(node.arguments)
        a, given = arguments[0], first.type
        match name:
            case "is_none":
                return is_none(a, given)
            case "unwrap" | "held":
                if name == "unwrap":
                    self.check(f"!{is_none(a, given)}", Fault.NONE)
                return held(a, given)
            case "wrap":
                result = a if is_scalar(type) else self.declare(type)
                self.add(*([] if is_scalar(type) else [f"{result}.some = true;", f"{result}.v = {a};"]))
                return result
            case "id":
                return f"ID({a})"
            case "exists":
                return f"EXISTS({self.table(given)}, {a})"
            case "can_act":
                return self.number(f"can_act(cx, {self.state}, {a})", "bool")
            case "characters":
                start = f"TEXT_STARTS[{a}]"
                members = f"TEXT_STARTS[{a} + 1] - {start}, 0, (int32_t *)TEXT_LETTERS + {start}"
                return self.copied(f"({self.layout.storage(type)}){{{members}}}", type)
            case "hash":
                total = self.number("{0, 0}", "Hash")
                self.add(*block("", [f"Hash *h = &{total};", *self.helpers.digest(a, given)]))
                return f"(int64_t)mix({total}.sum)"
        assert isinstance(given, t.Collection)
        match name:
            case "len":
                return self.helpers.size(a, given)
            case "nonempty":
                return containers.nonempty(a, given)
            case "position":
                assert isinstance(given, t.List)
                at = containers.search_list(self, a, arguments[1], given)
                self.check(f"{at} < {length(a, given)}", Fault.ABSENT)
                return at
        assert isinstance(type, t.Set)
        return containers.set_operation(self, name, a, arguments[1], type)

    def contains(self, item: ir.Expr, collection: ir.Expr) -> str:
        wanted = self.known(self.pinned(self.value(item), item.type), item.type)
        key, type = build.item_type(collection), collection.type
        assert isinstance(type, t.Collection)
        kind = collection.kind if isinstance(collection, ir.Lazy) else ""
        if isinstance(collection, ir.Lazy) and kind == "range":
            bounds, key = ", ".join(loops.range_parts(self, collection)), t.INTEGER
        whole = "" if kind else self.simple(collection)
        possible = self.value(fits(wanted, key))
        result = self.number(possible, "bool")
        with self.block(f"if ({result})"):
            code, known = self.simple(fitted(wanted, key)), build.fold(collection)
            if kind:
                found = (
                    f"in_range({code}, {bounds})" if kind == "range" else f"EXISTS({self.table(key)}, {code})"
                )
            elif (
                known is not build.UNKNOWN
                and 0 < len(known) <= _FEW
                and is_scalar(key)
                and isinstance(type, t.List)
            ):
                found = " | ".join(
                    self.helpers.equal(code, self.layout.constant(one, key), key) for one in known
                )
            elif isinstance(type, t.List):
                found = f"{containers.search_list(self, whole, code, type)} < {length(whole, type)}"
            else:
                _, found = containers.find(self, whole, code, type)
            self.add(f"{result} = {found};")
        return result

    def _argument(self, node: ir.Expr) -> ir.Expr:
        """A bounded list is lent, not copied, to a parameter with no bound."""
        if (
            isinstance(node, ir.Widen)
            and isinstance(node.type, t.List)
            and isinstance(node.value.type, t.List)
        ):
            source, target = node.value.type, node.type
            same_items = self.layout.storage(source.item) == self.layout.storage(target.item)
            if target.limit is None and source.limit and same_items and not is_dense(source.item):
                return node.value
        return node

    def _call(self, node: ir.Call) -> str:
        function, type = node.function, node.type
        lent = list(map(self._argument, node.arguments))
        arguments = ["cx", self.state, *([self.line] if function.in_library else [])]
        for code, given, argument in zip(self.operands(lent), lent, node.arguments, strict=True):
            if given is not argument:
                assert isinstance(given.type, t.List)
                code, item = self.short(code, given.type), self.layout.storage(given.type.item)
                members = f"{length(code, given.type)}, 0, ({item} *){code}.v"
                code = f"({self.layout.storage(argument.type)}){{{members}}}"
            arguments.append(code if by_value(argument.type) else f"&{code}")
        allocates = function in self.unit.allocating or function.recursive
        mark = self.number("cx->top", "char *") if allocates and t.is_bounded(type) else ""
        self.allocations += allocates and not mark
        if function.recursive:
            self.check(f"cx->depth++ < {limits.RECURSION}", Fault.RECURSION, limits.RECURSION)
        result = "" if by_value(type) else self.declare(type)
        call = f"{self.unit.function(function)}({', '.join(arguments + [f'&{result}'] * bool(result))})"
        if function.refuses:
            result = self.number(call, "int")
        elif type == NEVER or result:
            self.add(f"{call};")
        else:
            result = self.declare(type, call)
        self.add(*(["cx->depth--;"] * function.recursive), *([f"release(cx, {mark});"] if mark else []))
        return result

    def _create(self, node: ir.Create) -> str:
        type, values = node.type, self.operands(node.values)
        assert isinstance(type, t.Ref)
        table = self.table(type)
        self.check(f"{table}.n < {type.limit}", Fault.ENTITIES, type.limit)
        slot = self.number(f"{table}.order[{table}.n]")
        entity = next(entity for entity in self.unit.program.entities if entity.ref == type)
        for name, code in zip(entity.shape.type.fields, values, strict=True):
            self.add(f"{table}.row[{slot}].{self.unit.field(type.entity, name)} = {code};")
        self.add(f"{table}.n++;")
        return self.number(f"{table}.ref[{slot}] = REF({table}.next_id++, {slot})")

    def _draw(self, node: ir.Draw) -> str:
        options = loops.indexed(self, node.options)
        weights = self.simple(node.weights) if node.weights else ""
        count = self.number(options.count, "uint64_t")
        self.check(f"{count} <= INT64_MAX", Fault.OVERFLOW)
        self.check(f"{count} != 0", Fault.EMPTY)
        if weights:
            self.check(f"(uint64_t){weights}.n == {count}", Fault.LENGTH, f"{weights}.n", count)
            self.check(f"weights_are_valid({weights}.v, {count})", Fault.WEIGHTS)
        pick = self.number(
            f"weighted(&s->generator, {weights}.v, {count})" if weights else f"below(&s->generator, {count})"
        )
        with self.block("if (UNLIKELY(cx->oracle))"):
            start = self.number("cx->count")
            is_range = isinstance(node.options, ir.Lazy) and isinstance(node.type, t.Int)
            self.add(f"put(cx, {int(is_range)});", f"put(cx, {count});")
            if is_range:
                first = self.number(loops.whole(self, options.at("0"), node.type))
                self.add(f"put(cx, {first});", f"put(cx, (uint64_t){options.at('1')} - {first});")
            else:
                with self.block(f"for (uint64_t option = 0; option < {count}; option++)"):
                    self.add(
                        *self.unit.words.put(loops.whole(self, options.at("option"), node.type), node.type)
                    )
            kind = self.unit.draws.index((node.name, node.type))
            given = f"{weights}.v" if weights else "NULL"
            self.add(f"{pick} = ask(cx, {kind}, {start}, {pick}, {given}, {count});")
        return loops.whole(self, options.at(pick), node.type)
