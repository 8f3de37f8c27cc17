"""The manual's examples run, its commands exist, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

import arena.cli
import rulelang.cli

ROOT = Path(__file__).parents[2]
PAGES = {path.stem: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
APPS = {"rulelang": rulelang.cli.app, "arena": arena.cli.app}


def blocks(page):
    return re.findall(
        r"^```(\w+)\n(.*?)^```$", PAGES[page].read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


def run(line):
    program, *arguments = shlex.split(line)
    return CliRunner().invoke(APPS[program], arguments, catch_exceptions=False)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_every_step_of_the_tutorial():
    spec = Path("mines.rule")
    for kind, text in blocks("tutorial"):
        if kind == "rule":
            spec.write_text(f"{spec.read_text()}\n{text}")
        elif kind == "diff":
            old, new = (
                "".join(line[1:] for line in text.splitlines(True) if line[0] == sign) for sign in "-+"
            )
            assert spec.read_text().count(old) == 1
            spec.write_text(spec.read_text().replace(old, new))
        elif kind == "python":
            exec(text, {})
        for command, *shown in (step.splitlines() for step in text.split("$ ")[1:] if kind == "console"):
            done = run(command)
            assert all(line in done.output for line in shown), done.output
            assert done.exit_code == any("hint:" in line or "leak:" in line for line in shown), done.output


@pytest.mark.parametrize("page", sorted(PAGES.keys() - {"tutorial"}))
def test_a_page(page):
    names = {}
    for kind, text in blocks(page):
        if kind == "python":
            exec(text, names)
        elif kind == "rule":
            Path("example.rule").write_text(text)
            assert run("rulelang test example.rule").exit_code == 0
        for program, name, rest in re.findall(
            r"^(rulelang|arena) (\S+)(.*)", text * (kind == "sh"), re.MULTILINE
        ):
            flags = {
                flag
                for one in typer.main.get_command(APPS[program]).commands[name].params
                for flag in one.opts
            }
            assert set(re.findall(r"--[\w-]+", rest)) <= flags
    for target, anchor in re.findall(
        r"\]\((?!http)([^)# ]*)#?([^) ]*)\)", PAGES[page].read_text(encoding="utf-8")
    ):
        path = PAGES[page].parent / target if target else PAGES[page]
        assert path.is_file()
        text = path.read_text(encoding="utf-8") if anchor else ""
        headings = re.findall(r"^#+ (.*)", text.lower(), re.MULTILINE)
        assert not anchor or anchor in [
            re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings
        ]
