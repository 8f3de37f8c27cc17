"""A standalone C referee as a programmer meets it: the command, the header, linking, and the manual."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from rulelang.backends.c import names
from rulelang.backends.c.standalone.naming import member_names
from tests.specs import SPECS
from tests.standalone.c.harness import CPP, HERE, SANITIZERS, C, run, write

MANUAL = Path(__file__).parents[3] / "docs" / "standalone.md"
TIC_TAC_TOE_GAMES = 255_168
TINY = "players 1\nturn 0\naction Go:\n  pass\nterminal:\n  pass\n"
STANDARD_HEADERS = """
    assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp stdalign stdarg stdbool
    stddef stdint stdio stdlib stdnoreturn string time wchar
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """One game is compiled as C, and the other as C++."""
    folder = tmp_path_factory.mktemp("games")
    run(*C, "-c", write(SPECS["tic_tac_toe"], folder), cwd=folder)
    run(*CPP, "-c", write(HERE / "corners.rule", folder), cwd=folder)
    return folder


def test_two_games_link_into_a_cpp_program(folder):
    run(*CPP, "-I.", "-pthread", HERE / "two_games.c", "-x", "none", "draw.o", "tic_tac_toe.o", cwd=folder)
    assert int(run(folder / "a.out")) == TIC_TAC_TOE_GAMES


def test_two_games_link_into_a_c_program_that_is_sanitized(folder):
    run(
        *C, *SANITIZERS, "-I.", "-pthread", HERE / "two_games.c", "draw.c", "tic_tac_toe.o", "-lm", cwd=folder
    )
    assert int(run(folder / "a.out")) == TIC_TAC_TOE_GAMES


@pytest.mark.parametrize("game", ["draw", "tic_tac_toe"])
def test_a_file_exports_what_its_header_declares_and_no_more(folder, game):
    exported = set(run("nm", "-g", "--defined-only", "-j", folder / f"{game}.o").split())
    header = (folder / f"{game}.h").read_text(encoding="utf-8")
    functions = re.findall(r"^(?!static|typedef)\w[^(\n]*?(\w+)\(.*;$", header, re.MULTILINE)
    constants = re.findall(r"^extern const \w+ (\w+)", header, re.MULTILINE)
    # C++ has its own versions of a few mathematical functions, which any number of files may define.
    assert {name for name in exported if not name.startswith("_ZSt")} == {*functions, *constants}
    assert all(name.startswith(f"{game}_") for name in (*functions, *constants))


def test_the_manual_s_program(folder):
    manual = MANUAL.read_text(encoding="utf-8")
    program, shown = re.search(r"^```c\n(.*?)^```.*?^```text\n(.*?)^```", manual, re.M | re.S).groups()
    (folder / "main.c").write_text(program)
    run(*C, "main.c", "tic_tac_toe.o", "-lm", cwd=folder)
    assert run(folder / "a.out") == shown
    run(*CPP, "-fsyntax-only", "main.c", cwd=folder)


def test_fast_math_is_refused(folder):
    done = subprocess.run([*C, "-ffast-math", "-E", "draw.c"], cwd=folder, capture_output=True, text=True)
    assert done.returncode and "without -ffast-math" in done.stderr


@pytest.mark.parametrize(
    ("game", "prefix"), [("2048", "game_2048"), ("no-go.v2", "no_go_v2"), ("围棋", "围棋"), ("put", "put")]
)
def test_any_name_of_a_game(tmp_path, game, prefix):
    (tmp_path / "spec.rule").write_text(f"game {game}\n{TINY}", encoding="utf-8")
    source = write(tmp_path / "spec.rule", tmp_path)
    assert source.name == f"{game}.c"
    with source.open("a", encoding="utf-8") as file:
        file.write(f"{prefix}_state *started(void) {{ return {prefix}_new(1); }}\n")
    run(*C, "-fsyntax-only", source)


def test_the_header_has_an_enum_that_only_an_event_uses(tmp_path):
    told = "enum Cause:\n  value COLD\n  value HUNGER\nevent Died:\n  field cause: Optional[Cause]\n"
    blocks = "setup:\n  emit Died(HUNGER)\ndisplay:\n  emit Tile(0, 0, GRASS)\n"
    (tmp_path / "spec.rule").write_text(f"game herd\nuse drawing\n{TINY}{told}{blocks}")
    source = write(tmp_path / "spec.rule", tmp_path)
    header = source.with_suffix(".h").read_text(encoding="utf-8")
    assert re.findall("(?m)^enum herd_(?:Cause|Paint).*", header) == [
        "enum herd_Cause { herd_COLD, herd_HUNGER };"
    ]
    run(*C, "-fsyntax-only", source)


def test_no_field_or_local_is_named_like_a_macro_of_the_standard_library():
    text = "".join(f"#include <{name}.h>\n" for name in STANDARD_HEADERS.split())
    defined = run(*C, "-std=gnu11", "-D_GNU_SOURCE", "-dM", "-E", "-x", "c", "-", input=text)
    macros = set(re.findall(r"^#define (\w+)(?= |$)", defined, re.MULTILINE))
    assert {"EOF", "errno", "complex"} <= macros
    assert not macros & {member_names().fresh(name) for name in macros}
    assert not macros & {names.variable(name) for name in macros} - names.keywords()


def test_the_command_gives_the_same_bytes_from_any_folder(tmp_path):
    for seed in "12":
        (tmp_path / seed).mkdir()
        (spec := tmp_path / seed / "corners.rule").write_bytes((HERE / "corners.rule").read_bytes())
        flags = ["--standalone", "--target", "c", "--option", "LIMIT=4", "--out", tmp_path]
        flags += ["--check"] if seed == "2" else []
        run(
            sys.executable,
            "-m",
            "rulelang.cli",
            "compile",
            spec,
            *flags,
            env={**os.environ, "PYTHONHASHSEED": seed},
        )
    assert "#define draw_LIMIT 4\n" in (tmp_path / "draw.h").read_text(encoding="utf-8")
