"""The C functions that write values as words and read them back. `runtime.engine` gives the format."""

from collections.abc import Callable, Mapping

from rulelang.backends.c import layout
from rulelang.backends.c.helpers import Definition, Helpers, block, held, is_none
from rulelang.backends.c.layout import entry_type, is_dense, is_fixed, is_plain, is_scalar
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.program import Shape
from rulelang.ir.types import REAL, Type


class Words:
    def __init__(
        self, helpers: Helpers, shapes: Mapping[str, Shape], name_of: Callable[[ir.Function], str]
    ) -> None:
        self.helpers = helpers
        self.shapes = shapes
        self.name_of = name_of

    def has_secrets(self, type: Type) -> bool:
        named = (self.shapes.get(part.name) for part in t.closure(type) if isinstance(part, t.Tuple))
        return any(shape.field_visible for shape in named if shape)

    def sees(self, test: ir.Function, *subject: str) -> str:
        """Needs `s` and `viewer`. It leaves the fuel as it was."""
        types = [var.type for var in test.parameters[1:]]
        arguments = "".join(
            f", {code if layout.by_value(type) else f'&{code}'}"
            for code, type in zip(subject, types, strict=True)
        )
        return f"SEES({self.name_of(test)}(cx, s, viewer{arguments}))"

    def put_fields(self, shape: Shape, codes: list[str], *subject: str) -> list[str]:
        lines = []
        for code, name, type in zip(codes, shape.type.fields, shape.type.items, strict=True):
            test = shape.field_visible.get(name)
            shown = self.put(code, type, masked=True)
            lines += block(f"if (put(cx, {self.sees(test, *subject)}))", shown) if test else shown
        return lines

    def put(self, code: str, type: Type, *, masked: bool = False) -> list[str]:
        """`masked`: only what `viewer` sees."""
        masked = masked and self.has_secrets(type)
        if isinstance(type, t.Optional):
            return block(
                f"if (put(cx, !{is_none(code, type)}))", self.put(held(code, type), type.inner, masked=masked)
            )
        if is_plain(type):
            to_word = "ID" if isinstance(type, t.Ref) else "real_bits" if type == REAL else ""
            return [f"put(cx, {to_word}({code}));"]

        def define() -> Definition:
            if isinstance(type, t.Tuple):
                codes = [code for code, _ in self.helpers.components("(*x)", type)]
                if masked and type.name:
                    body = self.put_fields(self.shapes[type.name], codes, "(*x)")
                else:
                    body = [
                        line
                        for part in zip(codes, type.items, strict=True)
                        for line in self.put(*part, masked=masked)
                    ]
            else:
                assert isinstance(type, t.Collection)
                body = [] if is_fixed(type) else [f"put(cx, {self.helpers.size('(*x)', type)});"]
                body += self.helpers.each(
                    "(*x)",
                    type,
                    lambda parts: [line for part in parts for line in self.put(*part, masked=masked)],
                )
            viewpoint = "State *s, int64_t viewer, " * masked
            return (
                f"void {{name}}(Context *cx, {viewpoint}const {self.helpers.layout.storage(type)} *x)",
                body,
            )

        if masked:
            return [f"{self.helpers.need('put_seen', type, define)}(cx, s, viewer, &{code});"]
        return [f"{self.helpers.need('put', type, define)}(cx, &{code});"]

    def take(self, place: str, type: Type) -> list[str]:
        """Needs `s`, whose entities' ids are loaded."""
        if isinstance(type, t.Optional):
            if is_scalar(type):
                return [
                    *block("if (take(cx))", self.take(place, type.inner)),
                    f"else {place} = {layout.sentinel(type)};",
                ]
            return block(f"if (({place}.some = take(cx)))", self.take(f"{place}.v", type.inner))
        if isinstance(type, t.Ref):
            return [f"{place} = FIND(s->{self.helpers.tables[type.entity]}, take(cx));"]
        if is_plain(type):
            return [f"{place} = {'bits_real(take(cx))' if type == REAL else 'take(cx)'};"]

        def define() -> Definition:
            if isinstance(type, t.Tuple):
                body = [line for part in self.helpers.components("(*x)", type) for line in self.take(*part)]
            else:
                assert isinstance(type, t.Collection)
                body = self._take_dense(type) if is_dense(type) else self._take_rows(type)
            return f"RARE void {{name}}(Context *cx, State *s, {self.helpers.layout.storage(type)} *x)", body

        return [f"{self.helpers.need('take', type, define)}(cx, s, &{place});"]

    def _take_rows(self, type: t.Collection) -> list[str]:
        count = [f"int64_t n = {type.limit if is_fixed(type) else 'take(cx)'};"]
        count += ["START(*x, n);"] * (type.limit is None) + ["x->n = n;"] * (not is_fixed(type))
        return count + block("for (int64_t i = 0; i < n; i++)", self.take("x->v[i]", entry_type(type)))

    def _take_dense(self, type: t.Collection) -> list[str]:
        step = [f"{self.helpers.layout.register(type.item)} key;", *self.take("key", type.item)]
        step += [f"int64_t rank = {self.helpers.rank('key', type.item)};", "SET_BIT(*x, rank);"]
        step += self.take("x->v[rank]", type.value) if isinstance(type, t.Map) else []
        return ["memset(x->w, 0, sizeof x->w);", *block("for (int64_t n = take(cx); n; n--)", step)]
