"""The statements that write values as words and read them back. `runtime.engine` gives the format."""

from collections.abc import Callable, Mapping

from rulelang.backends.c import layout
from rulelang.backends.c.helpers import Helpers, block
from rulelang.backends.c.layout import held, is_none, is_plain, is_unboxed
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
        if masked:
            return [f"{self.helpers.need('put_seen', type, self)}(cx, s, viewer, &{code});"]
        return [f"{self.helpers.need('put', type, self)}(cx, &{code});"]

    def take(self, place: str, type: Type) -> list[str]:
        """Needs `s`, whose entities' ids are loaded."""
        if isinstance(type, t.Optional):
            if is_unboxed(type):
                return [
                    *block("if (take(cx))", self.take(place, type.inner)),
                    f"else {place} = {layout.sentinel(type)};",
                ]
            return block(f"if (({place}.some = take(cx)))", self.take(f"{place}.v", type.inner))
        if isinstance(type, t.Ref):
            return [f"{place} = FIND(s->{self.helpers.tables[type.entity]}, take(cx));"]
        if is_plain(type):
            return [f"{place} = {'bits_real(take(cx))' if type == REAL else 'take(cx)'};"]
        return [f"{self.helpers.need('take', type, self)}(cx, s, &{place});"]
