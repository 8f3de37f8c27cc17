"""Tasks in Polyglot's layouts. `benchmarks/polyglot.py` runs all six languages, with each kind of skip."""

import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from arena.errors import ArenaError, InfrastructureError
from arena.evolve.coding import SHIPPED_TASKS, expect_toolchains, read_tasks, run_tests, tasks_digest
from arena.jobs.workers import Workers
from arena.sandbox.system import PROGRAM_FOLDERS
from tests.arena.exercises import EXERCISES, NAME, SECRET
from tests.arena.helpers import as_json, needs_sandbox, run, write
from tests.arena.model_server import Say

AGENT = SHIPPED_TASKS.with_name("agent")


def grants_for(*programs):
    """Skips the test unless they are installed."""
    if missing := [name for name in programs if not shutil.which(name)]:
        pytest.skip(f"{missing[0]} is not installed")
    system = os.pathsep.join(PROGRAM_FOLDERS)
    return tuple(shutil.which(name) for name in programs if not shutil.which(name, path=system))


def with_command(language, command):
    home = EXERCISES[language].write(Path("tasks", NAME))
    config = {"files": EXERCISES[language].roles, "test_command": command}
    write(home / ".meta/config.json", json.dumps(config))
    return read_tasks(Path("tasks"))


@needs_sandbox
@pytest.mark.parametrize(("language", "programs"), [("cpp", "cmake make c++"), ("rust", "cargo cc")])
def test_a_constant_fails_even_with_a_changed_build_file(language, programs):
    exercise = EXERCISES[language]
    task = exercise.task(Path(), grants_for(*programs.split()))
    assert exercise.passes(task, "2 * n") and not exercise.passes(task, "4")


@needs_sandbox
def test_an_agent_is_scored_on_skipped_tests_that_it_never_sees(server):
    exercise = EXERCISES["python"]
    for name, answer in (("constant", "4"), ("right", "2 * n")):
        exercise.write(Path("tasks", name))
        write(f"tasks/{name}/.docs/instructions.md", f"Answer with {answer}")

    def reply(heard):
        code = exercise.template.replace(
            "ANSWER", heard.texts[0].splitlines()[0].removeprefix("Answer with ")
        )
        return Say(f"FILE: double_up.py\n{code}END FILE")

    server.otherwise = reply
    scored = as_json("score", AGENT, "--tasks", "tasks", "--model", "openai:m", "--workers", 1)
    assert scored["attempts"] == [{"task": "constant", "passed": False}, {"task": "right", "passed": True}]
    assert not any(SECRET in json.dumps(heard.body) for heard in server.heard)


@pytest.mark.parametrize("language", EXERCISES)
def test_the_agent_sees_no_test_and_no_example(language):
    exercise = EXERCISES[language]
    examples = [*exercise.roles["example"], "proof.txt"]
    task = replace(exercise, roles=exercise.roles | {"example": examples}).task(Path())
    public = {name for name, text in exercise.files.items() if SECRET not in text}
    assert task.shown.keys() == {exercise.source, *public}
    assert not {"Cargo.toml", "CMakeLists.txt"} & set(task.solution)


@pytest.mark.parametrize(
    ("language", "marks"),
    [
        ("go", ["t.Skip", "go:build", "+build"]),
        ("java", ["@Disabled", "first passes", "@Ignore"]),
        ("javascript", ["xtest", "xit", "xdescribe", ".skip"]),
        ("python", ["unittest.skip", '"later"', "mark.skip"]),
    ],
)
def test_the_marks_that_skip_tests_are_taken_out(language, marks):
    task = EXERCISES[language].task(Path())
    before, after = (
        b"".join(one.files.values()).decode() for one in (task, task.language.tests(task.project))
    )
    assert [mark for mark in marks if mark in before and mark not in after] == marks


@pytest.mark.parametrize(
    ("language", "name", "text"),
    [
        ("go", "a_test.go", "func TestA(t *testing.T) {\n\tif testing.Short() {\n\t\tt.Skip()\n\t}\n}\n"),
        ("java", "ATest.java", "@DisabledOnOs(WINDOWS) @Test void a() {}"),
        ("javascript", "a.spec.js", "process.exit(1); list.xit(2); expect(word).toBe('xit');"),
        ("python", "a_test.py", "@unittest.skipIf(False, '')\ndef test(): pass\n"),
    ],
)
def test_what_only_looks_like_such_a_mark_stays(language, name, text):
    assert EXERCISES[language].task(Path()).language.unskip(name, text.encode()) == text.encode()


def test_a_path_may_be_spelt_in_any_way_and_a_missing_one_is_named():
    for name in (".docs/instructions.md", "a.py", "a_test.py", "proof/a.py", "b.py"):
        write(f"task/{name}", "text")
    roles = {"solution": ["./a.py"], "test": ["a_test.py"], "example": ["proof\\a.py", "./b.py"]}
    write("task/.meta/config.json", json.dumps({"files": roles}))
    assert list(read_tasks(Path())["task"].shown) == ["a.py"]
    Path("task/a_test.py").unlink()
    with pytest.raises(ArenaError, match=r"lacks.*a_test\.py"):
        read_tasks(Path())


def test_a_go_task_with_no_test_is_left_out(capsys):
    exercise = EXERCISES["go"]
    exercise.write(Path("tasks/tested"))
    replace(exercise, files={"double_up_test.go": "package doubleup\n"}).write(Path("tasks/untested"))
    assert list(read_tasks(Path("tasks"))) == ["tested"]
    assert "untested is left out" in capsys.readouterr().err


def test_stored_runs_still_know_their_tasks():
    """These digests are those of an earlier version, which skipped Rust's tests and showed Go's cases."""
    stored = {"python": "6b3beafdc483", "go": "dbe7415c2887", "rust": "7559e5c2ae92"}
    for language in stored:
        EXERCISES[language].write(Path(language, NAME))
    assert {one: tasks_digest(read_tasks(Path(one))) for one in stored} == stored
    assert tasks_digest(read_tasks(SHIPPED_TASKS)) == "12c2a9217ff2"


@needs_sandbox
@pytest.mark.parametrize(
    "command",
    [["score", AGENT, "--model", "openai:m"], ["evolve", "coding", "--run", "run", "--editor", "openai:m"]],
)
def test_a_missing_library_stops_the_command_before_any_model_call(server, command):
    EXERCISES["javascript"].write(Path("tasks", NAME))
    done = run(*command, "--tasks", "tasks", "--workers", 1)
    assert done.exit_code == 1 and server.heard == []
    assert f"the tests of {NAME} cannot be run here" in done.stderr and "--grant" in done.stderr
    assert not list(Path().glob("run*")), "the tasks are sealed, so this one could not be moved out"


@needs_sandbox
def test_a_crate_comes_from_a_granted_folder():
    exercise, grants = EXERCISES["rust"], grants_for("cargo", "cc")
    manifest = exercise.files["Cargo.toml"] + 'own-crate = "1"\n'
    task = replace(exercise, files=exercise.files | {"Cargo.toml": manifest}).task(Path(), grants)
    with pytest.raises(InfrastructureError, match=r"(?s)cargo vendor.*own-crate"):
        expect_toolchains({NAME: task}, Workers(1))
    write("vendor/own-crate/Cargo.toml", '[package]\nname = "own-crate"\nversion = "1.0.0"\n')
    write("vendor/own-crate/src/lib.rs", "pub const TWO: i32 = 2;\n")
    write("vendor/own-crate/.cargo-checksum.json", '{"files": {}, "package": "0"}')
    assert exercise.passes(replace(task, grants=(*grants, os.path.abspath("vendor"))), "own_crate::TWO * n")


@needs_sandbox
def test_a_test_command_runs_as_written_and_its_programs_are_checked():
    script = "cp /bin/true /tmp/t && /tmp/t && grep -q xtest /task/*.spec.js && grep -q 2 double-up.js"
    tasks, exercise = with_command("javascript", ["sh", "-c", script]), EXERCISES["javascript"]
    expect_toolchains(tasks, Workers(1))
    assert [run_tests((tasks[NAME], exercise.answer(one))).exit_code for one in ("2 * n", "4")] == [0, 1]
    with pytest.raises(InfrastructureError, match="no-such-runner: not found"):
        expect_toolchains(with_command("javascript", ["sh", "-c", "no-such-runner ."]), Workers(1))
