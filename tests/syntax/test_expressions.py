"""Expressions mean what they mean in Python, so Python's parser is the oracle."""

import ast
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulelang.errors import SpecError
from rulelang.syntax import parse_expression, source_from_text, tree
from rulelang.syntax.tokens import CONTEXTUAL

BINARY = ["+", "-", "*", "/", "//", "%", "**", "|", "&", "^", "<<", ">>"]
COMPARISONS = ["==", "!=", "<", "<=", ">", ">=", "in", "not in", "is", "is not"]
FORMS = [
    *(f"@ {operator} @" for operator in [*BINARY, *COMPARISONS, "and", "or"]),
    *("-@", "+@", "~@", "not @", "(@)", "@ if @ else @", "lambda: @", "lambda a, b,: @", "(@).turn", "@(@)"),
    *("f(@, k=@,)", "@[@]", "@[@:@]", "@[::@, @]", "@[:]", "(@,)", "(@,\n @)", "[@, @,]", "{@}", "{@: @}"),
    *(
        "[@ for a in @]",
        "{@ for a, (b, c) in @ if @ if @}",
        "{@: @ for a in @ for (b) in @}",
        "f(@ for a, in @)",
    ),
]


def printed(node):
    """Our tree as Python text, with every grouping spelt out."""

    def several(nodes):
        return "".join(f"{printed(item)}," for item in nodes)

    match node:
        case None:
            return ""
        case tree.Literal():
            return f"({node.value!r})"
        case tree.Name():
            return node.text
        case tree.Attribute():
            return f"{printed(node.value)}.{node.name.text}"
        case tree.Subscript(index=tree.Tuple(items=(_, *_) as items)):
            return f"{printed(node.value)}[{several(items)}]"
        case tree.Subscript():
            return f"{printed(node.value)}[{printed(node.index)}]"
        case tree.Slice():
            return ":".join(map(printed, (node.start, node.stop, node.step)))
        case tree.Keyword():
            return f"{node.name.text}={printed(node.value)}"
        case tree.Call():
            return f"{printed(node.function)}({several(node.arguments + node.keywords)})"
        case tree.Tuple() | tree.List() | tree.Set():
            return {tree.Tuple: "(%s)", tree.List: "[%s]", tree.Set: "{%s}"}[type(node)] % several(node.items)
        case tree.Dict():
            pairs = zip(node.keys, node.values, strict=True)
            return "{" + ",".join(f"{printed(key)}:{printed(value)}" for key, value in pairs) + "}"
        case tree.Unary():
            return f"({node.operator} {printed(node.operand)})"
        case tree.Binary():
            return f"({printed(node.left)} {node.operator} {printed(node.right)})"
        case tree.Logical():
            return "(" + f" {node.operator} ".join(map(printed, node.operands)) + ")"
        case tree.Compare():
            pairs = zip(("", *node.operators), node.operands, strict=True)
            return "(" + " ".join(f"{operator} {printed(operand)}" for operator, operand in pairs) + ")"
        case tree.Conditional():
            return f"({printed(node.then)} if {printed(node.test)} else {printed(node.otherwise)})"
        case tree.Lambda():
            return f"(lambda {several(node.parameters)}: {printed(node.body)})"
        case tree.Clause():
            conditions = "".join(f" if {printed(condition)}" for condition in node.conditions)
            return f" for {printed(node.target)} in {printed(node.source)}{conditions}"
    inside = printed(node.element) + (f":{printed(node.value)}" if node.value else "")
    brackets = {"list": "[%s]", "generator": "(%s)"}.get(node.kind, "{%s}")
    return brackets % (inside + "".join(map(printed, node.clauses)))


def parsed(text):
    return parse_expression(source_from_text(text))


def python_tree(text):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(text, mode="eval").body


def fill(form, operands):
    for operand in operands:
        form = form.replace("@", operand, 1)
    return form


expressions = st.recursive(
    st.sampled_from(["x", "1", "2.5", "'s'", "None", "True", "()", "[]", "{}", *sorted(CONTEXTUAL)]),
    lambda inner: st.sampled_from(FORMS).flatmap(
        lambda form: st.tuples(*[inner] * form.count("@")).map(lambda operands: fill(form, operands))
    ),
    max_leaves=12,
)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(expressions)
def test_expressions_agree_with_python(text):
    try:
        expected = ast.dump(python_tree(text))
    except SyntaxError:
        with pytest.raises(SpecError):
            parsed(text)
    else:
        assert ast.dump(python_tree(printed(parsed(text)))) == expected


@pytest.mark.parametrize("first", [*BINARY, "<", "not in", "and", "or"])
def test_precedence_of_every_pair(first):
    for second in [*BINARY, *COMPARISONS, "and", "or"]:
        text = f"not -a {first} ~b {second} c"
        assert ast.dump(python_tree(printed(parsed(text)))) == ast.dump(python_tree(text))


@pytest.mark.parametrize(
    "text",
    [
        *("0", "00", "1_000", "0xFe_e", "0o17", "0B101", "1.", ".5", "1e3", "1_0.0_1E-2", "09.5"),
        *(
            "''",
            '"a\'b"',
            "'a' \"b\" r'\\n'",
            "'''a\n'b'''",
            '""""a"""',
            "u'é'",
            "R'\\''",
            "'a\\\nb'",
            "'# a'",
        ),
        r"'\n\t\0\101\x41\u4e2d\U0001F600\N{BULLET}\q\\'",
    ],
)
def test_literals_agree_with_python(text):
    value, expected = parsed(text).value, python_tree(text).value
    assert (type(value), value) == (type(expected), expected)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "01",
        "1_",
        "0b2",
        "1j",
        "2x",
        "1e999",
        "b'a'",
        r"'\x'",
        r"'\xZZ'",
        r"'\ud800'",
        r"'\N{NO}'",
        "a b",
        "(a",
    ],
)
def test_bad_expressions_are_refused(text):
    with pytest.raises(SpecError):
        parsed(text)


def test_spans_include_inner_parentheses_only():
    product = parsed("((a + b) * f(\n  c))")
    assert product.span.text == "(a + b) * f(\n  c)"
    assert product.left.span.text == "a + b"
    assert (product.right.arguments[0].span.line, product.right.arguments[0].span.column) == (2, 3)


def test_create_is_a_value_before_a_call_and_otherwise_a_name():
    made, called = parsed("[create Unit(hp=1).id, create(1)]").items
    assert isinstance(made.value, tree.Create)
    assert made.value.value.span.text == "Unit(hp=1)"
    assert called.function.text == "create"
