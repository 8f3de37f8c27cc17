"""What a bot can see, use and leave behind, with real programs in real sandboxes."""

import json
import os
import pickle
import shlex
import shutil
import socket
import subprocess
import sys
import time
import uuid
from contextlib import closing, contextmanager
from multiprocessing.reduction import ForkingPickler
from pathlib import Path

import psutil
import pytest

from arena.bots import building, copies, missing, transfer
from arena.bots.conditions import Conditions
from arena.bots.programs import SHIPPED, Program, read_program, write_folder
from arena.errors import ArenaError
from arena.jobs import fixtures
from arena.learn.settings import Settings
from arena.learn.workspace import WRITABLE, Workspace
from arena.matches import process
from arena.matches.clock import Clock
from arena.matches.forfeits import Failure
from arena.matches.links import line
from arena.sandbox import Sandbox, diagnosis, system
from arena.sandbox.commands import run_command
from arena.storage.rules import Rules
from tests.arena.helpers import ARENA, FIRST, as_json, eventually, needs_sandbox, run, write
from tests.arena.playing import play, reasons, shell_bot

pytestmark = needs_sandbox

either_way = pytest.mark.parametrize("flags", [[], ["--no-sandbox"]], ids=["sandbox", "no sandbox"])
SHELL_PLAYER = r"""
read -r line; echo '{"ready": true}'
while read -r line; do echo "$line" | sed 's/.*"legal":\[\([^}]*}\).*/\1/'; done
"""


def needs(*programs):
    path = ":".join(system.PROGRAM_FOLDERS)
    absent = [name for name in programs if not shutil.which(name, path=path)]
    return pytest.mark.skipif(bool(absent), reason=f"not installed: {absent}")


def inside(script, *grants):
    sandbox = Sandbox("/tmp", grants=[str(Path(one).absolute()) for one in grants], scratch=512)
    done = run_command(["sh", "-ec", script], sandbox, 300)
    assert done.exit_code == 0, done.output
    return done.output.strip()


def executable(path, text):
    Path(write(path, text)).chmod(0o755)
    return Path(path).absolute()


def match(bot, *flags):
    return as_json("match", "tic_tac_toe", bot, "random", "--seed", 1, *flags)


def in_another_process(*arguments, python=sys.executable, **environment):
    command = [python, "-m", "arena.cli", "match", "tic_tac_toe", *arguments]
    return subprocess.run(command, env={**os.environ, **environment}, capture_output=True, text=True)


@contextmanager
def started(script, memory=256):
    command = Sandbox("/tmp").wrap([*process.ANNOUNCING, "sh", "-c", script])
    with closing(process.Process(command, Path.cwd(), {}, memory, True)) as link:
        link.await_launch()
        yield link


@contextmanager
def on_a_busy_core(rivals):
    if not hasattr(os, "sched_setaffinity"):
        pytest.skip("needs to pin processes to one core")
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    hogs = [
        subprocess.Popen(["sh", "-c", "while :; do :; done"], start_new_session=True) for _ in range(rivals)
    ]
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)
        for hog in hogs:
            hog.kill()
            hog.wait()


@pytest.fixture
def home(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in ("CARGO_HOME", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


def running(mark):
    return [one for one in psutil.process_iter(["cmdline"]) if mark in " ".join(one.info["cmdline"] or ())]


# Isolation and limits


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("while True: print('x' * 100_000)", "output"),
        ("hoard = []\n    while True: hoard.append(b'x' * 2**20)", "memory"),
        ("return bytearray(2**40)", "memory"),
        ("while True: os.fork()", "processes"),
        (
            "[subprocess.Popen(['sh', '-c', 'sleep 600; : MARK']) for _ in range(20)]; time.sleep(600)",
            "processes",
        ),
    ],
)
def test_a_bot_that_takes_too_much_leaves_nothing_behind(body, reason):
    mark, before = uuid.uuid4().hex, psutil.Process().children(recursive=True)
    code = f"import os, subprocess, time\ndef act(decision):\n    {body.replace('MARK', mark)}"
    assert reasons(play(code, "--memory", 128, "--move-time", 20)) == [(0, reason)]
    assert not running(mark) and set(psutil.Process().children(recursive=True)) <= set(before)


@either_way
def test_a_child_process_does_not_outlive_the_match(flags):
    mark = uuid.uuid4().hex
    child = f"subprocess.Popen(['sh', '-c', 'sleep 600; : {mark}'], start_new_session=True)"
    assert reasons(play(f"import subprocess\n{child}\n{FIRST}", *flags)) == []
    eventually(lambda: not running(mark), 10)


def test_a_bot_dies_with_a_runner_that_is_killed():
    mark = uuid.uuid4().hex
    bot = shell_bot(f"sh -c 'sleep 600; : {mark}'")
    with subprocess.Popen([*ARENA, "match", "tic_tac_toe", bot, "random", "--startup-time", "0"]) as match:
        eventually(lambda: running(mark))
        match.kill()
    eventually(lambda: not running(mark), 10)


def test_start_up_has_its_own_limit():
    slow = f"import time\ntime.sleep(1)\n{FIRST}"
    assert reasons(play(slow, "--startup-time", 5, "--move-time", 0.2)) == []
    assert reasons(play(slow, "--startup-time", 0.3, "--move-time", 5)) == [(0, "timeout")]


def test_a_busy_machine_causes_no_forfeit():
    """Each move takes 0.1 s of a core that seven others want, so 0.8 s by the wall."""
    code = """
        import time
        def act(decision):
            start, wall = time.process_time(), time.monotonic()
            while time.process_time() < start + 0.1:
                pass
            print(time.monotonic() - wall)
            return decision.legal[0]
        """
    with on_a_busy_core(7):
        result = play(code, "--move-time", 0.3, "--max-decisions", 1)
    assert reasons(result) == [] and float(result["logs"][0]) > 0.3


def test_a_pause_of_the_whole_machine_is_not_charged(monkeypatch):
    clock, times = Clock(1, "a decision"), iter([0, 30])
    monkeypatch.setattr(time, "monotonic", lambda: clock._start + next(times, 30))
    clock.charge(0, False)
    clock.charge(0, False)
    assert not clock.is_out()


def test_a_bot_sees_only_its_own_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("SOME_SECRET", "hunter2")
    secret = write(tmp_path / "secret.txt", "hunter2")
    with socket.create_server(("127.0.0.1", 0)) as server:
        code = f"""
            import glob, json, os, socket
            def works(attempt):
                try:
                    return bool(attempt())
                except OSError:
                    return False
            print(json.dumps({{
                "own code": works(lambda: open("bot.py").read()),
                "scratch": works(lambda: open("/tmp/note", "x").write("a")),
                "own folder": works(lambda: open("note", "x")),
                "root folder": works(lambda: open("/note", "w")),
                "secret": works(lambda: open({str(secret)!r})),
                "pools": works(lambda: os.listdir({str(SHIPPED)!r})),
                "network": works(lambda: socket.create_connection({server.getsockname()}, 2)),
                "environment": "SOME_SECRET" in os.environ,
                "processes": len(glob.glob("/proc/[0-9]*")) > 2,
            }}))
            def act(decision):
                return decision.legal[0]
            """
        for _ in range(2):
            found = json.loads(play(code)["logs"][0])
            assert {name for name in found if found[name]} == {"own code", "own folder", "scratch"}
        found = json.loads(
            play(code.replace("/tmp/note", "scrap").replace('"/note"', '"."'), "--no-sandbox")["logs"][0]
        )
        assert all(found[name] for name in ("secret", "pools", "network", "environment"))


def test_with_no_bubblewrap_only_shipped_bots_play(tmp_path):
    for name in ("cc", "sh"):
        os.symlink(subprocess.check_output(["which", name], text=True).strip(), tmp_path / name)

    def match(*arguments):
        command = [*ARENA, "match", "tic_tac_toe", "random", "--backend", "python", *arguments]
        return subprocess.run(
            command, env={**os.environ, "PATH": str(tmp_path)}, capture_output=True, text=True
        )

    refused = match(write("bot.py", FIRST))
    assert (
        refused.returncode == 1
        and "apt install bubblewrap" in refused.stderr
        and "--no-sandbox" in refused.stderr
    )
    assert match("bot.py", "--no-sandbox").returncode == match("mcts").returncode == 0


def test_a_sandbox_that_fails_is_tried_again_and_is_never_a_result(monkeypatch):
    wrap, failures = process.Process.__init__, [2]

    def flaky(self, command, *rest):
        failures[0] -= 1
        wrap(
            self,
            [sys.executable, "-c", "raise SystemExit('no room')"] if failures[0] >= 0 else command,
            *rest,
        )

    monkeypatch.setattr(process.Process, "__init__", flaky)
    assert reasons(play(FIRST)) == []
    failures[0] = fixtures.ATTEMPTS
    done = run("match", "tic_tac_toe", "bot.py", "random", "--json")
    assert (done.exit_code, done.stdout) == (1, "") and "no room" in done.stderr


# Memory


def test_pages_that_forks_share_count_once():
    code = """
        import os, time
        table = b"x" * (60 << 20)
        for _ in range(4):
            if not os.fork():
                CHILD
                time.sleep(600)
        def act(decision):
            time.sleep(PAUSE)
            return decision.legal[0]
        """
    idle = code.replace("CHILD", "pass").replace("PAUSE", "0.1")
    assert reasons(play(idle, "--memory", 200)) == []
    greedy = code.replace("CHILD", "own = b'y' * (60 << 20)").replace("PAUSE", "600")
    assert reasons(play(greedy, "--memory", 200, "--move-time", 60)) == [(0, "memory")]


@pytest.mark.parametrize(
    ("use", "expected"),
    [
        ("table[5] = 1", []),
        ("table[:] = 1", [(0, "memory")]),
        ("table[: 2**25] = 1; del table", [(0, "memory")]),
    ],
    ids=["one cell", "all", "for a moment"],
)
def test_only_memory_that_is_touched_counts(use, expected):
    code = f"import numpy\ntable = numpy.zeros(2**28)\n{use}\n{FIRST}"
    assert reasons(play(code, "--memory", 200)) == expected


def test_a_command_that_takes_all_memory_is_stopped():
    hoard = [sys.executable, "-c", "import time; hoard = b'x' * (200 << 20); time.sleep(600)"]
    done = run_command(hoard, Sandbox("/", memory=64), 120)
    assert done.exit_code == 137 and "more than 128 MiB" in done.output


# The system's toolchains

JAVA = """
    import java.io.*;
    import java.util.*;

    public class Bot {
      static byte[][] kept = new byte[100][];

      public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        System.err.println(UUID.randomUUID());
        for (int i = 0; i < 3000; i++) kept[i % kept.length] = new byte[500_000];
        System.out.println("{\\"ready\\": true}");
        for (String line; (line = in.readLine()) != null; ) {
          int from = line.indexOf('{', line.indexOf("\\"legal\\""));
          System.out.println(line.substring(from, line.indexOf('}', from) + 1));
        }
      }
    }
    """


@needs("javac", "java")
def test_java_collects_its_garbage_within_the_limit():
    write("java/Bot.java", JAVA)
    write("java/bot.toml", 'build = ["javac", "Bot.java"]\ncommand = ["java", "Bot"]')
    assert reasons(match("java")) == reasons(match("java", "--memory", 256)) == []
    assert reasons(match("java", "--memory", 110)) == [(0, "memory")]


@pytest.mark.parametrize(
    "script",
    [
        pytest.param("node -p '6 * 7'", marks=needs("node"), id="node"),
        pytest.param("perl -MPOSIX -e 'print floor 42.5'", marks=needs("perl"), id="perl"),
        pytest.param("ruby -rjson -e 'puts 42.to_json'", marks=needs("ruby"), id="ruby"),
        pytest.param(
            "echo 'package main; func main() { println(42) }' > a.go; go run a.go", marks=needs("go"), id="go"
        ),
        pytest.param(
            'echo \'class A { static void Main() { System.Console.Write(System.IO.Directory.Exists("/") '
            "? 42 : 0); } }' > a.cs; mcs a.cs; mono a.exe",
            marks=needs("mcs", "mono"),
            id="mono",
        ),
        pytest.param(
            "printf 'project(a CXX)\\nadd_executable(a a.cpp)' > CMakeLists.txt; "
            "echo 'int main() { return 42; }' > a.cpp; (cmake . && make) > log 2>&1; ./a || echo $?",
            marks=needs("cmake", "make", "g++"),
            id="cmake",
        ),
    ],
)
def test_a_toolchain_of_the_system_needs_no_grant(script):
    assert inside(script) == "42"


def test_only_toolchains_configuration_is_taken_from_etc(tmp_path):
    shown = [
        "etc/java/java-21-openjdk/conf/a",
        "etc/crypto-policies/back-ends/java.config",
        "etc/mono/config",
    ]
    private = ["etc/shadow", "etc/maven/settings.xml", "etc/npmrc", "etc/pip.conf", "etc/ssl/private/key"]
    password = "etc/java/java-21-openjdk/conf/management/jmxremote.password"
    for name in (*shown, *private, password):
        write(name, "")
    mounted = system.installed(tmp_path)
    assert [name for name in shown + private if any(map((tmp_path / name).is_relative_to, mounted))] == shown
    assert system.passwords(tmp_path) == [tmp_path / password]
    assert not {"passwd", "shadow", "ssh", "ssl", "hostname", "machine-id"} & set(inside("ls /etc").split())


def test_a_build_has_a_user_name_and_learns_no_other():
    write("mine/bot.toml", 'build = "whoami; cat /etc/passwd; false"\ncommand = ["true"]')
    _, name, account = run("match", "tic_tac_toe", "mine", "random").stderr.splitlines()
    assert name == account.split(":")[0] == "bot"


# Grants


@pytest.mark.parametrize(
    "manifest",
    [
        'command = ["player"]',
        'command = "LEVEL=3 exec player 2>&1"',
        'command = ["./start"]',
        'command = ["sh", "run.sh"]',
        'command = ["TOOL"]',
        'build = ["player"]\ncommand = ["sh", "play.sh"]',
        pytest.param('build = ["make"]\ncommand = ["sh", "play.sh"]', marks=needs("make")),
    ],
)
def test_a_program_outside_the_sandbox_is_named_with_the_flag_that_grants_it(manifest, monkeypatch):
    tool = executable("my tools/bin/player", f"#!/bin/sh{SHELL_PLAYER}")
    monkeypatch.setenv("PATH", f"{tool.parent}:{os.environ['PATH']}")
    files = {"start": "#!/usr/bin/env player", "run.sh": "cd .\nplayer", "Makefile": "all:\n\tplayer"}
    for name, text in {
        **files,
        "play.sh": SHELL_PLAYER,
        "bot.toml": manifest.replace("TOOL", str(tool)),
    }.items():
        write(f"mine/{name}", text)
    done = run("match", "tic_tac_toe", "mine", "random")
    assert (done.exit_code, done.stdout) == (1, "")
    flag = shlex.split(done.stderr[done.stderr.index("--grant") :])
    assert flag == ["--grant", str(tool)]
    assert reasons(match("mine", *flag)) == []


@pytest.mark.parametrize(
    "script",
    ["a; b || c", "a\nif true; then c; fi", "a; PATH=. c", "a\ncat <<END\nc\nEND", "a # c", "a 'x; c'"],
)
def test_a_program_that_a_script_may_not_run_is_not_required(script):
    assert set(missing.programs_run_by(["sh", "-c", script], {})) == {"sh", "a"}


@pytest.mark.parametrize("given", ["/", "{home}", "{home}/..", "{home}/.ssh", "{home}/link", "/etc", "/proc"])
def test_a_grant_that_exposes_private_files_is_refused(given, home):
    (home / ".ssh").mkdir()
    (home / "link").symlink_to(home)
    done = run("match", "tic_tac_toe", "random", "random", "--grant", given.format(home=home))
    assert done.exit_code == 2 and "would expose" in done.stderr


def test_a_learners_shell_has_the_grants_the_room_and_the_time_of_its_bots():
    tool = executable("tools/bin/train", "#!/bin/sh\nhead -c 70M /dev/zero > strategy/weights")
    conditions = Conditions(grants=(str(tool),), bot_size=71, time_scale=2)
    workspace = Workspace(Path("workspace"), Settings(conditions=conditions))
    for name in ("resources", *WRITABLE):
        write_folder({}, workspace.folder / name)
    (served := Path("served").resolve()).mkdir()
    assert workspace.shell("train", served, writable=True).exit_code == 0
    assert (len(workspace.strategy()["weights"]), workspace.shell_seconds) == (70 * 2**20, 240)


def test_a_manifest_grants_nothing():
    write("mine/bot.toml", 'command = ["true"]\ngrant = ["/opt"]')
    done = run("match", "tic_tac_toe", "mine", "random")
    assert done.exit_code == 1 and "grant" in done.stderr


@pytest.mark.parametrize("folder", ["bin", ".local/bin"])
def test_a_program_in_the_home_folder_brings_nothing_beside_it(folder, home):
    tool = executable(home / folder / "tool", "#!/bin/sh\necho works")
    for name in ("bin/other", "lib/secret", ".local/share/keyrings/secret", ".local/bin/other"):
        write(home / name, "")
    assert inside(f"tool; find {home} -type f", tool).split() == ["works", str(tool)]


@pytest.mark.parametrize("given", [".cargo", ".cargo/bin", ".cargo/bin/rustc", ".rustup"])
def test_any_part_of_rustup_brings_the_rest_and_no_token(given, home):
    executable(home / ".cargo/bin/rustup", '#!/bin/sh\nexec "$RUSTUP_HOME/toolchains/stable/bin/${0##*/}"')
    (home / ".cargo/bin/rustc").symlink_to("rustup")
    executable(home / ".rustup/toolchains/stable/bin/rustc", "#!/bin/sh\necho works")
    write(home / ".rustup/settings.toml", "")
    for name in ("credentials", "credentials.toml", "config.toml"):
        write(home / ".cargo" / name, "token")
    assert inside(f"rustc; ls {home}/.cargo", home / given).split() == ["works", "bin"]


@pytest.mark.skipif(not (shutil.which("rustup") and shutil.which("cargo")), reason="rustup is not installed")
def test_the_real_rustup():
    assert (
        inside("cargo new -q --vcs none a; cd a; cargo run -q --offline", shutil.which("cargo"))
        == "Hello, world!"
    )


@pytest.mark.parametrize(
    "given", [".nvm", ".nvm/versions/node/v1", ".nvm/versions/node/v1/bin/node", "alias", "alias/bin"]
)
def test_an_installation_is_found_from_its_folder_its_executable_or_a_link(given, home, monkeypatch):
    prefix = home / ".nvm/versions/node/v1"
    executable(prefix / "bin/node", f"#!/bin/sh\ncat {prefix}/lib/version")
    write(prefix / "lib/version", "granted")
    write(home / ".nvm/.npmrc", "token")
    (home / "alias").symlink_to(prefix)
    monkeypatch.setenv("PATH", f"{prefix}/bin:{os.environ['PATH']}")
    assert inside(f"node; cat {home}/.nvm/.npmrc 2>/dev/null || true", home / given) == "granted"


def test_a_jdk_is_granted_whole_and_becomes_java_home():
    java = executable("opt/jdk/bin/java", '#!/bin/sh\ncat "$JAVA_HOME/conf/setting"')
    for name in ("release", "lib/jvm.cfg", "conf/setting"):
        write(f"opt/jdk/{name}", "read")
    write("opt/other", "")
    assert inside(f"java; echo; ls {java.parents[2]}", java).split() == ["read", "jdk"]


def test_a_shim_grants_the_version_that_it_selects(home):
    python = executable(home / ".pyenv/versions/3/bin/python3", "#!/bin/sh\necho selected")
    executable(home / ".pyenv/bin/pyenv", f"#!/bin/sh\necho {python}")
    assert inside("python3", executable(home / ".pyenv/shims/python3", "#!/bin/sh\nexit 1")) == "selected"


def linked_venv():
    """Its Python is a link to a link, which lies in neither the venv nor the base installation."""
    link = Path("links/python3").absolute()
    link.parent.mkdir()
    link.symlink_to(Path(sys.executable).resolve())
    subprocess.run([link, "-m", "venv", "--without-pip", "project"], check=True)
    return Path("project").absolute(), next(Path("project").absolute().glob("lib/*/site-packages"))


@pytest.mark.parametrize("given", ["", "bin", "bin/python"], ids=["folder", "bin", "executable"])
def test_a_granted_venv_has_its_own_packages_and_none_of_the_arenas(given):
    venv, packages = linked_venv()
    write(packages / "mine.py", "")
    write(venv / "notes.txt", "")
    probe = (
        "import importlib.util as u, os; print([n for n in ('mine', 'arena', 'psutil') if u.find_spec(n)], "
        f"'PYTHONPATH' in os.environ, os.path.exists('{venv}/notes.txt'))"
    )
    assert inside(f"python -c {shlex.quote(probe)}", venv / given) == "['mine'] False False"
    result = play(
        f"import subprocess\nsubprocess.run(['python', '-c', {probe!r}])\n{FIRST}", "--grant", venv / given
    )
    assert (reasons(result), result["logs"][0]) == ([], "['mine'] False False\n")


def test_the_arena_runs_from_a_venv_made_from_a_linked_python():
    venv, packages = linked_venv()
    write(packages / "outer.pth", "\n".join([str(system.ARENA.parent), *filter(None, sys.path)]))
    done = in_another_process(write("bot.py", FIRST), "random", "--json", python=venv / "bin/python")
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["forfeits"] == []


# A bot's folder


@either_way
def test_each_game_and_seat_has_a_fresh_copy_of_the_folder(flags):
    code = """
        import mmap, os
        with open("mapped.bin", "r+b") as file, mmap.mmap(file.fileno(), 0) as mapped:
            print(os.listdir("logs"), os.listdir("build/out"), mapped[0], open("written.bin", "rb").read(1))
            mapped[0] += 1
        times = os.stat("written.bin")
        with open("written.bin", "r+b") as file:
            file.write(b"!")
        os.utime("written.bin", ns=(times.st_atime_ns, times.st_mtime_ns))
        open("logs/debug.log", "x").close()
        os.remove("removed.bin")
        def act(decision):
            return decision.legal[0]
        """
    write("mine/bot.py", code)
    write("mine/logs/.gitkeep", "")
    Path("mine/build/out").mkdir(parents=True)
    for name in ("mapped", "written", "removed"):
        Path(f"mine/{name}.bin").write_bytes(b"a" * 2**20)
    before = read_program("mine").files
    for _ in range(2):
        result = as_json("match", "tic_tac_toe", "mine", "mine", *flags)
        assert (reasons(result), result["logs"]) == ([], ["[] [] 97 b'a'\n"] * 2)
    assert read_program("mine").files == before


def test_a_large_file_that_a_game_leaves_alone_is_not_copied_again(monkeypatch):
    if not copies._times_show_every_write():
        pytest.skip("the temporary folder's file system does not record every write")
    write("mine/bot.py", f"assert len(open('weights', 'rb').read()) == 2**20\n{FIRST}")
    Path("mine/weights").write_bytes(os.urandom(2**20))
    copied, copy = [], shutil.copyfile
    monkeypatch.setattr(
        shutil, "copyfile", lambda one, other: copied.append(Path(one).name) or copy(one, other)
    )
    assert [reasons(match("mine")) for _ in range(3)] == [[]] * 3
    assert (copied.count("bot.py"), copied.count("weights")) == (3, 1)


@pytest.mark.parametrize(
    ("script", "flags"),
    [
        ("exec cat /dev/zero > log", []),
        ("for n in 1 2 3; do head -c 30M /dev/zero > $n; done; sleep 600", []),
        ("for n in 1 2 3; do head -c 30M /dev/zero > $n; done; sleep 600", ["--no-sandbox"]),
        ("exec 3>a 4>b; rm a b; head -c 40M /dev/zero >&3; head -c 40M /dev/zero >&4; sleep 600", []),
    ],
    ids=["one file", "several", "no sandbox", "deleted"],
)
def test_what_a_bot_writes_to_its_folder_is_bounded(script, flags):
    (forfeit,) = match(shell_bot(script), "--startup-time", 60, *flags)["forfeits"]
    assert forfeit["reason"] == "output" and "folder" in forfeit["detail"]


def test_empty_folders_leave_the_digest_as_it_was_released():
    write("mine/bot.py", FIRST)
    Path("mine/logs").mkdir()
    assert read_program("mine").files.keys() == {"bot.py", "logs/"}
    assert read_program("mine").digest == "dbd84de16daffa6dba85c8f1870c40c307a8e745d01aa7971d493b6cc6ce392e"


def test_a_large_bot_is_told_the_flag_and_then_builds_and_plays():
    write("big/run.sh", f"cmp weights copy || exit{SHELL_PLAYER}")
    write("big/bot.toml", 'build = "cp weights /tmp/w && cp /tmp/w copy"\ncommand = ["sh", "run.sh"]')
    Path("big/weights").write_bytes(bytes(70 * 2**20))
    done = run("match", "tic_tac_toe", "big", "random")
    assert done.exit_code == 1 and "--bot-size 71" in done.stderr
    assert reasons(match("big", "--bot-size", 71)) == []


def test_a_bot_of_many_files_is_told_a_size_that_admits_them():
    write("many/bot.py", FIRST)
    for number in range(2100):
        Path(f"many/{number}").touch()
    with pytest.raises(ArenaError, match=r"--bot-size 68$"):
        read_program("many")
    assert len(read_program("many", 68).files) == 2101


def test_a_job_for_a_local_worker_does_not_carry_large_files():
    program = Program("big", {"bot.py": b"", "logs/": b"", "weights": os.urandom(2**21)})
    transfer.send_large_files_by_path()
    sent = ForkingPickler.dumps(program)
    assert len(sent) < 2000 < 2**21 < len(pickle.dumps(program))
    received = pickle.loads(sent)
    assert dict(received.files) == program.files and received.digest == program.digest


# Time


def test_the_time_scale_multiplies_every_limit():
    for limit, code in (
        ("--startup-time", "import time\ntime.sleep(PAUSE)\n" + FIRST),
        ("--move-time", "import time\ndef act(decision):\n    return time.sleep(PAUSE) or decision.legal[0]"),
    ):
        flags = [limit, 0.1, "--max-decisions", 1, "--time-scale"]
        assert reasons(play(code.replace("PAUSE", "0.5"), *flags, 100)) == []
        assert "more than 0.2 s" in play(code.replace("PAUSE", "600"), *flags, 2)["forfeits"][0]["detail"]
    program = Program("slow", {"bot.toml": b'build = "sleep 1"\ncommand = ["true"]'})
    with pytest.raises(ArenaError, match=r"took over 0\.3 s"):
        building.build(program, Rules.read("tic_tac_toe"), Conditions(time_scale=0.001))
    assert building.build(program, Rules.read("tic_tac_toe"), Conditions()).command == ["true"]


def replies_within(limit, work, count):
    """How many replies one clock allows. `work` is the Python that comes before each."""
    code = (
        "import sys, time\n"
        "def spin(seconds):\n"
        "    end = time.process_time() + seconds\n"
        "    while time.process_time() < end: pass\n"
        f"print()\nfor _ in sys.stdin: {work}; print()"
    )
    with started(shlex.join([sys.executable, "-uc", code])) as link:
        link.receive(line, Clock(0, "its start-up"))
        clock = Clock(limit, "a turn")
        for done in range(count):
            link.send(b"\n")
            try:
                link.receive(line, clock)
            except Failure as failure:
                assert failure.reason == "timeout"
                return done
    return count


def test_the_replies_of_a_turn_add_up():
    assert 70 <= replies_within(3, "spin(0.04)", 100) < 100


@pytest.mark.parametrize("work", ["time.sleep(0.04)", "spin(0.02); time.sleep(0.02)"])
def test_sleep_adds_up_too(work):
    assert 12 <= replies_within(1, work, 60) < 60


def test_many_replies_on_a_busy_machine_cause_no_forfeit():
    """They take 0.3 s of a core that seven others want."""
    with on_a_busy_core(7):
        assert replies_within(0.6, "spin(0.003)", 100) == 100


# Between a bot's turns


def test_a_bot_logs_and_reads_while_nobody_waits_for_it():
    with started("head -c 1000000 /dev/zero >&2; head -c 3000000 >/dev/null; echo done; sleep 600") as link:
        link.send(bytes(3_000_000))
        eventually(lambda: link.poll(line) == b"done")
    assert link.log.size == 1_000_000


def test_a_log_that_never_ends_is_read_only_so_far_out_of_turn(monkeypatch):
    monkeypatch.setattr(process, "LOGGED_PER_DECISION", 2**20)
    with started("cat /dev/zero >&2") as link:
        eventually(lambda: link.log.size >= 2**20)
        time.sleep(0.2)
        assert link.log.size < 3 * 2**20
        with pytest.raises(Failure, match="logged more than"):
            link.receive(line, Clock(60, "a decision"))


def test_input_that_is_never_read_is_bounded():
    with started("sleep 600") as link:
        for _ in range(20):
            link.send(bytes(2**20))
        with pytest.raises(Failure, match="16 MiB of its input unread"):
            link.receive(line, Clock(60, "a decision"))


def test_the_limit_on_memory_holds_out_of_turn():
    mark = uuid.uuid4().hex
    hoard = f"import time; print(flush=True); input(); hoard = b'x' * (100 << 20); time.sleep(600) # {mark}"
    with started(shlex.join([sys.executable, "-c", hoard]), memory=64) as link:
        link.receive(line, Clock(0, "its start-up"))
        link.send(b"\n")
        eventually(lambda: not running(mark))
        with pytest.raises(Failure, match="more than 64 MiB"):
            link.receive(line, Clock(60, "a decision"))


@either_way
def test_a_program_that_spins_and_ignores_signals_is_killed(flags):
    mark = uuid.uuid4().hex
    spinner = f"(setsid sh -c 'trap \"\" TERM HUP; while :; do :; done; : {mark}' & sleep 0.5)"
    assert reasons(match(shell_bot(f"{spinner}{SHELL_PLAYER}"), *flags)) == []
    eventually(lambda: not running(mark), 10)


# Other machines


def bubblewrap_that(script):
    """A PATH on which `bwrap` runs the script first."""
    wrapper = executable("wrapper/bwrap", f'#!/bin/sh\n{script}\nexec {shutil.which("bwrap")} "$@"')
    return f"{wrapper.parent}:{os.environ['PATH']}"


def test_bubblewrap_without_the_size_option_still_bounds_tmp():
    path = bubblewrap_that(
        'case " $* " in *" --size "*) echo "bwrap: Unknown option --size" >&2; exit 1; esac'
    )
    filler = shell_bot("for n in 1 2 3; do head -c 30M /dev/zero > /tmp/$n; done; sleep 600")
    done = in_another_process(write("bot.py", FIRST), filler, "--startup-time", "60", "--json", PATH=path)
    (forfeit,) = json.loads(done.stdout)["forfeits"]
    assert (forfeit["player"], forfeit["reason"]) == (1, "output") and "64 MiB to /tmp" in forfeit["detail"]


def test_bubblewrap_that_is_refused_is_not_called_missing():
    path = bubblewrap_that("echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1")
    done = in_another_process(write("bot.py", FIRST), "random", PATH=path)
    assert done.returncode == 1 and "uid map" in done.stderr and "--no-sandbox" in done.stderr
    assert "install" not in done.stderr.lower()


@pytest.mark.parametrize(
    ("file", "value", "error", "words"),
    [
        (
            "proc/sys/kernel/apparmor_restrict_unprivileged_userns",
            1,
            "loopback: Failed RTM_NEWADDR",
            "AppArmor",
        ),
        ("proc/sys/kernel/unprivileged_userns_clone", 0, "No permissions to create new namespace", "clone=1"),
        ("proc/sys/user/max_user_namespaces", 0, "Creating new namespace failed", "max_user_namespaces="),
        (".dockerenv", "", "Can't mount proc on /newroot/proc: Operation not permitted", "--security-opt"),
        ("none", "", "Unknown option --perms", "upgrade"),
    ],
)
def test_the_cause_of_a_refusal_is_named(file, value, error, words, tmp_path, monkeypatch):
    for name in ("container", "KUBERNETES_SERVICE_HOST"):
        monkeypatch.delenv(name, raising=False)
    write(file, f"{value}\n")
    assert words in diagnosis.explain(f"bwrap: {error}", tmp_path)
    assert words not in diagnosis.explain("bwrap: Operation not permitted", tmp_path / "elsewhere")


def test_without_posix_the_arena_starts_and_says_why_a_bot_cannot():
    """Windows is simulated: the arena's own modules are imported without what Windows lacks."""
    code = """
        import builtins, os, select, signal, sys
        import filelock, psutil, typer, arena

        def importing(name, scope=None, *rest, real=builtins.__import__, **named):
            if name in ("fcntl", "resource", "pwd", "grp", "termios", "pty", "tty"):
                if (scope or {}).get("__name__", "").startswith(("arena", "rulelang")):
                    raise ModuleNotFoundError(name)
            return real(name, scope, *rest, **named)

        builtins.__import__ = importing
        del select.poll, signal.SIGKILL, os.killpg, os.getsid, os.geteuid
        import arena.cli, arena.storage.journal, arena.learn.run, arena.evolve.runs
        arena.cli.app(["match", "tic_tac_toe", "random", "random"], standalone_mode=False)
        sys.platform = "win32"
        arena.cli.app(["match", "tic_tac_toe", "bot.py", "random"])
        """
    write("bot.py", FIRST)
    done = subprocess.run([sys.executable, write("windows.py", code)], capture_output=True, text=True)
    assert done.returncode == 1 and "random" in done.stdout, done.stderr
    assert "WSL" in done.stderr and "Traceback" not in done.stderr
