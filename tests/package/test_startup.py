"""What a command prints and imports before it has any work to do."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
HEAVY = {
    "numpy",
    "scipy",
    "matplotlib",
    "dask",
    "anthropic",
    "openai",
    "pydantic_ai",
    "mcp",
    "pygls",
}
COMPILER = {"lark", "jinja2", "networkx"}


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True, check=True)


@pytest.mark.parametrize("command", ["rulelang", "arena"])
def test_version(command):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert python("-m", f"{command}.cli", "--version").stdout == f"{command} {version}\n"


@pytest.mark.parametrize(
    ("arguments", "needless"),
    [
        (["-c", "import rulelang"], HEAVY | COMPILER | {"cffi", "pydantic", "rich", "typer"}),
        (["-m", "rulelang.cli", "check", "tic_tac_toe"], HEAVY | {"cffi", "rich"}),
        (["-m", "arena.cli", "--help"], HEAVY | COMPILER | {"cffi"}),
        (["-c", "import rulelang, arena.learn.learners, arena.evolve.search"], {"scipy", "pydantic_ai"}),
    ],
    ids=["import", "check", "help", "learners"],
)
def test_nothing_heavy_is_imported_without_need(arguments, needless):
    lines = python("-X", "importtime", *arguments).stderr.splitlines()
    imported = {line.split("|")[-1].strip() for line in lines}
    assert "rulelang" in imported
    assert not imported & needless
