"""Runs the tests on the oldest dependencies that pyproject.toml allows, and on the newest Python.

    python benchmarks/versions.py --newest python3.15 [--without-openspiel] [-- PYTEST ARGUMENTS]

It needs uv. The environments are kept in --folder until the next run.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# The rest of the dev extra is for linting, and some of it would force newer libraries.
TEST_TOOLS = [
    "build",
    "chess",
    "hatchling",
    "hypothesis",
    "jsonschema",
    "pip",
    "playwright",
    "pytest",
    "pytest-xdist",
    "scipy",
]
WITHOUT_OPENSPIEL = [
    "--ignore=tests/adapters/test_openspiel.py",
    "--ignore=tests/adapters/test_rewards.py",
    "--ignore=tests/referees/test_open_spiel.py",
    "--deselect=tests/docs/test_examples.py::test_a_page[adapters]",
    "--deselect=tests/released/test_released.py::test_the_program_prints_the_same",
]


def requirements(*, openspiel: bool) -> list[str]:
    """What a user can install: the dependencies and every extra."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    left_out = ["all", "dev"] if openspiel else ["all", "dev", "openspiel"]
    extras = [names for extra, names in project["optional-dependencies"].items() if extra not in left_out]
    return [*project["dependencies"], *(name for names in extras for name in names)]


def make_environment(uv: str, folder: Path, python: str, resolution: str, wanted: list[str]) -> None:
    def pip(*arguments: str) -> str:
        command = [uv, "pip", *arguments, "--python", str(folder / "bin/python")]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

    subprocess.run([uv, "venv", "--quiet", "--clear", "--python", python, folder], check=True)
    pip("install", "--quiet", "--resolution", resolution, *wanted)
    resolved = folder / "resolved.txt"
    resolved.write_text(pip("freeze"))
    pip("install", "--quiet", "--constraint", str(resolved), *TEST_TOOLS)
    # Editable, because the sandbox hides only the copy of the package that is running.
    pip("install", "--quiet", "--no-deps", "--reinstall", "--editable", str(ROOT))


def tests_pass(folder: Path, arguments: list[str]) -> bool:
    variables = {"PYTHONPATH": str(ROOT), "PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    command = [str(folder / "bin/python"), "-m", "pytest", *arguments]
    return subprocess.run(command, cwd=ROOT, env=os.environ | variables).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--oldest", default="python3.11", help="the oldest Python that is supported")
    parser.add_argument("--newest", required=True, help="the newest stable Python")
    parser.add_argument(
        "--without-openspiel", action="store_true", help="if it has no wheel for the newest Python"
    )
    parser.add_argument("--folder", type=Path, default=ROOT / "build/versions")
    parser.add_argument("--only", choices=["oldest", "newest"])
    parser.add_argument("pytest", nargs="*", default=["-q", "-n", "auto"], help="arguments for pytest")
    options = parser.parse_args()
    uv = shutil.which("uv") or sys.exit("this needs uv: pip install uv")
    environments = {
        "oldest": (options.oldest, "lowest-direct", True),
        "newest": (options.newest, "highest", not options.without_openspiel),
    }
    passed = {}
    for name in [options.only] if options.only else environments:
        python, resolution, openspiel = environments[name]
        folder = options.folder.resolve() / name
        make_environment(uv, folder, python, resolution, requirements(openspiel=openspiel))
        ignored = [] if openspiel else WITHOUT_OPENSPIEL
        passed[name] = tests_pass(folder, [*options.pytest, *ignored])
    for name, success in passed.items():
        print(f"{name}: {'passed' if success else 'FAILED'}")
    sys.exit(not all(passed.values()))


if __name__ == "__main__":
    main()
