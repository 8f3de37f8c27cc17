"""Makes a referee note which statements it reaches."""

from rulelang.ir import nodes as ir
from rulelang.ir.program import Program


def mark_statements(program: Program) -> None:
    lines: set[int] = set()
    heading = program.observe.line if not program.observation.type.items else 0

    def block(statements: list[ir.Stmt]) -> list[ir.Stmt]:
        marked: list[ir.Stmt] = []
        for node in statements:
            if node.line and node.line != heading and not isinstance(node, ir.Fail):
                lines.add(node.line)
                marked.append(ir.Mark(node.line))
            if isinstance(node, ir.If):
                node = node.replace(then=block(node.then), otherwise=block(node.otherwise))
            elif isinstance(node, ir.For | ir.While):
                node = node.replace(body=block(node.body))
            marked.append(node)
        return marked

    for function in program.functions():
        function.body = block(function.body)
    program.marked_lines = sorted(lines)
