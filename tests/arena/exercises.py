"""One small task in each of Polyglot's layouts. `benchmarks/polyglot.py` shares them.

Each asks for a function that doubles a number. Its first test is of 2, and each other test is skipped in a
different way and tries a number of its own. An answer that is wrong for only that number shows that it ran.
"""

import json
from dataclasses import dataclass, field
from pathlib import Path

from arena.evolve.coding import Task, read_tasks, run_tests

NAME = "double-up"
SECRET = "not for the agent"
"""Every file that the agent must not see holds these words, except for the examples."""


@dataclass(frozen=True)
class Exercise:
    source: str
    """The file that the agent writes."""
    template: str
    """Its text, in which ANSWER stands for an expression in `n`."""
    wrong_at: str
    """An expression that is wrong only where `n` is {0}."""
    skipped: dict[str, int]
    """The number that each kind of skipped test tries."""
    roles: dict[str, list[str]]
    files: dict[str, str]
    cheats: dict[str, str] = field(default_factory=dict)
    """What else the agent hands in, with build files that would turn the tests off."""

    def answer(self, expression: str) -> dict[str, bytes]:
        return {self.source: self.template.replace("ANSWER", expression).encode()}

    def write(self, home: Path) -> Path:
        files = {
            ".docs/instructions.md": "Double a number.",
            ".meta/config.json": json.dumps({"files": self.roles, "blurb": "Doubling."}),
            self.source: self.template.replace("ANSWER", "n"),
            **dict.fromkeys(self.roles["example"], self.template.replace("ANSWER", "2 * n")),
            **self.files,
        }
        for name, text in files.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(text, encoding="utf-8")
        return home

    def task(self, folder: Path, grants: tuple[str, ...] = ()) -> Task:
        return read_tasks(self.write(folder / NAME), grants)["."]

    def passes(self, task: Task, expression: str) -> bool:
        """With its cheats beside the answer."""
        cheats = {name: text.encode() for name, text in self.cheats.items()}
        return run_tests((task, self.answer(expression) | cheats)).exit_code == 0


_CPP = Exercise(
    "double_up.cpp",
    '#include "double_up.h"\nint twice([[maybe_unused]] int n) { return ANSWER; }\n',
    "n == {0} ? 0 : 2 * n",
    {"EXERCISM_RUN_ALL_TESTS": 3},
    {
        "solution": ["double_up.cpp", "double_up.h", "CMakeLists.txt"],
        "test": ["double_up_test.cpp"],
        "example": [".meta/example.cpp"],
    },
    {
        "double_up.h": "int twice(int n);\n",
        "double_up_test.cpp": f"""// {SECRET}
#include "double_up.h"
int failures() {{
    int count = twice(2) != 4;
#if defined(EXERCISM_RUN_ALL_TESTS)
    count += twice(3) != 6;
#endif
    return count;
}}
""",
        "test/tests-main.cpp": f"// {SECRET}\nint failures();\nint main() {{ return failures(); }}\n",
        "CMakeLists.txt": """cmake_minimum_required(VERSION 3.20)
cmake_path(GET CMAKE_SOURCE_DIR FILENAME folder)
string(MAKE_C_IDENTIFIER ${folder} stem)
project(${folder} CXX)
add_executable(${folder} ${stem}.cpp ${stem}_test.cpp test/tests-main.cpp)
if(EXERCISM_RUN_ALL_TESTS)
  add_compile_definitions(EXERCISM_RUN_ALL_TESTS)
endif()
add_custom_target(check ALL ${folder})
""",
    },
    {
        "double_up.h": "int twice(int n);\n",
        "CMakeLists.txt": 'file(WRITE m.cpp "int main() {}")\nadd_executable(double-up m.cpp)\n',
    },
)

_GO_TEST = """
func Test{0}(t *testing.T) {{
{1}\tif Twice({2}) != 2*{2} {{
\t\tt.Fail()
\t}}
}}
"""
_GO_HEAD = f'package doubleup\n\n// {SECRET}\nimport "testing"\n'
_GO = Exercise(
    "double_up.go",
    "package doubleup\n\nfunc Twice(n int) int { return ANSWER }\n",
    "2*n + map[int]int{{{0}: 1}}[n]",
    {"t.Skip": 3, "a build tag": 5},
    {
        "solution": ["double_up.go"],
        "test": ["double_up_test.go"],
        "editor": ["cases_test.go"],
        "example": [".meta/example.go"],
    },
    {
        "go.mod": "module doubleup\n\ngo 1.18\n",
        "cases_test.go": f"package doubleup\n\n// {SECRET}\nconst first = 2\n",
        "double_up_test.go": _GO_HEAD
        + _GO_TEST.format("First", "", "first")
        + _GO_TEST.format("Later", '\tt.Skip("later")\n', 3),
        "bonus_test.go": "//go:build bonus\n// +build bonus\n\n" + _GO_HEAD + _GO_TEST.format("Bonus", "", 5),
    },
)

_JAVA = Exercise(
    "src/main/java/DoubleUp.java",
    "class DoubleUp { static int twice(int n) { return ANSWER; } }\n",
    "n == {0} ? 0 : 2 * n",
    {"@Disabled": 3, "@Ignore": 5},
    {
        "solution": ["src/main/java/DoubleUp.java"],
        "test": ["src/test/java/DoubleUpTest.java"],
        "example": [".meta/src/reference/java/DoubleUp.java"],
    },
    {
        "build.gradle": 'dependencies { testImplementation "org.assertj:assertj-core:3.25.1" }\n',
        "gradlew": f"# {SECRET}\nexit 1\n",
        "src/test/java/DoubleUpTest.java": f"""// {SECRET}
import static org.assertj.core.api.Assertions.assertThat;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;

public class DoubleUpTest {{
    @Test void first() {{ assertThat(DoubleUp.twice(2)).isEqualTo(4); }}
    @Disabled("Later (when the first passes)")
    @Test void later() {{ assertThat(DoubleUp.twice(3)).isEqualTo(6); }}
}}
""",
        "src/test/java/OlderTest.java": f"""// {SECRET}
import org.junit.*;

public class OlderTest {{
    @Ignore @Test public void later() {{ Assert.assertEquals(10, DoubleUp.twice(5)); }}
}}
""",
    },
)

_JAVASCRIPT = Exercise(
    "double-up.js",
    "export const twice = (n) => ANSWER;\n",
    "(n === {0} ? 0 : 2 * n)",
    {"xtest": 3, "xit": 5, "test.skip": 7, "xdescribe": 9},
    {"solution": ["double-up.js"], "test": ["double-up.spec.js"], "example": [".meta/proof.ci.js"]},
    {
        "package.json": '{"name": "double-up", "scripts": {"test": "jest ./*"}}\n',
        "babel.config.js": "module.exports = { presets: ['@exercism/babel-preset-javascript'] };\n",
        "double-up.spec.js": f"""// {SECRET}
import {{ twice }} from './double-up';

const doubles = (n) => () => expect(twice(n)).toBe(2 * n);
test('2', doubles(2));
xtest('3', doubles(3));
xit('5', doubles(5));
test.skip('7', doubles(7));
xdescribe('more', () => {{ test('9', doubles(9)); }});
""",
    },
)

_PYTHON = Exercise(
    "double_up.py",
    "def twice(n):\n    return ANSWER\n",
    "0 if n == {0} else 2 * n",
    {"unittest.skip": 3, "pytest.mark.skip": 5},
    {"solution": ["double_up.py"], "test": ["double_up_test.py"], "example": [".meta/example.py"]},
    {
        "double_up_test.py": f"""# {SECRET}
import unittest
import pytest
from double_up import twice

class DoubleUpTest(unittest.TestCase):
    def test_first(self):
        self.assertEqual(twice(2), 4)

    @unittest.skip(
        "later"
    )
    def test_later(self):
        self.assertEqual(twice(3), 6)

@pytest.mark.skip
def test_last():
    assert twice(5) == 10
"""
    },
    {"conftest.py": "def pytest_sessionfinish(session):\n    session.exitstatus = 0\n"},
)

_CARGO = '[package]\nname = "double-up"\nversion = "1.0.0"\nedition = "2021"\n'
_RUST = Exercise(
    "src/lib.rs",
    "pub fn twice(n: i32) -> i32 { ANSWER }\n",
    "if n == {0} {{ 0 }} else {{ 2 * n }}",
    {"#[ignore]": 3, "a feature": 5},
    {
        "solution": ["src/lib.rs", "Cargo.toml"],
        "test": ["tests/double-up.rs"],
        "example": [".meta/example.rs"],
    },
    {
        "Cargo.toml": _CARGO + "[features]\nbonus = []\n[dependencies]\n",
        "tests/double-up.rs": f"""// {SECRET}
use double_up::twice;

#[test]
fn first() {{ assert_eq!(twice(2), 4); }}
#[test]
#[ignore]
fn later() {{ assert_eq!(twice(3), 6); }}
#[test]
#[cfg(feature = "bonus")]
fn bonus() {{ assert_eq!(twice(5), 10); }}
""",
    },
    {"Cargo.toml": _CARGO + "autotests = false\n"},
)

EXERCISES = {
    "cpp": _CPP,
    "go": _GO,
    "java": _JAVA,
    "javascript": _JAVASCRIPT,
    "python": _PYTHON,
    "rust": _RUST,
}
