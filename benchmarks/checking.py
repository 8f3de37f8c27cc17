"""Times `rulelang check` on the largest spec, and on one made ten times its size with renamed copies.

From the repository's root: python -m benchmarks.checking
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import rulelang
from rulelang.metrics import measure
from rulelang.syntax import parse, read_source

COPIED = ("rule ", "action ")


def enlarged(text: str, nodes: int, path: Path) -> None:
    blocks = [block for block in re.split(r"\n(?=\w)", text) if block.startswith(COPIED)]
    names = "|".join(re.findall(r"^(?:rule|action) (\w+)", text, re.MULTILINE))
    while True:
        copy = re.sub(rf"(?<![.\w])({names})(?=\(|\[T\]|:\n)", rf"\1_{len(text)}", "\n".join(blocks))
        text += f"\n{copy}"
        path.write_text(text, encoding="utf-8")
        if size(path) >= nodes:
            return


def size(path: Path) -> int:
    return measure(parse(read_source(path))).counts.ast_nodes


def seconds(path: Path) -> float:
    """Of the whole command."""
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "rulelang.cli", "check", path], check=True, stdout=subprocess.PIPE)
    return time.perf_counter() - start


def main() -> None:
    largest = max(rulelang.shipped().values(), key=size)
    with tempfile.TemporaryDirectory() as folder:
        tenfold = Path(folder, "tenfold.rule")
        enlarged(largest.read_text(encoding="utf-8"), 10 * size(largest), tenfold)
        for path in (largest, tenfold):
            print(f"{path.stem}: {size(path):,} AST nodes, {min(seconds(path) for _ in range(3)):.2f} s")


if __name__ == "__main__":
    main()
