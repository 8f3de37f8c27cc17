"""Builds the bubblewrap command line of a sandbox, and checks that this machine can run one."""

import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from arena.errors import InfrastructureError
from arena.sandbox import diagnosis, mounts, system
from arena.sandbox.grants import resolve
from arena.sandbox.runtimes import runtime_environment
from arena.sandbox.usage import SCRATCH, SCRATCH_FOLDERS
from arena.storage.scratch import scratch

_PROBE_SECONDS = 120


@dataclass(frozen=True)
class Sandbox:
    """The keys of `readable` and `writable` are paths inside. Sizes are in MiB.

    The kernel enforces the limits on tasks and on a file's size. The others are measured by a `Meter`, which
    `run_command` and `Process` have: a kernel limit on memory would count pages that are never touched.
    """

    folder: str
    """Where the command starts."""
    readable: Mapping[str, Path] = field(default_factory=dict)
    writable: Mapping[str, Path] = field(default_factory=dict)
    memory: int = 1024
    referees: bool = True
    """Whether Python can import `rulelang` and `arena`. The shipped pools are never seen."""
    grants: Sequence[str] = ()
    """The absolute paths of toolchains and interpreters that the user has allowed it to read."""
    disk: int | None = None
    """The most that the writable folders may hold. With None, only each file is limited, to `scratch`."""
    scratch: int = SCRATCH
    """The size of /tmp, and of /dev/shm."""
    tasks: int = 128
    """Processes and threads together."""
    has_account: bool = False
    """Whether it gets an /etc/passwd that names only its own user. NuGet waits for ever without one."""

    def wrap(self, command: Sequence[str]) -> list[str]:
        return self._wrap(command, _probe())

    def _wrap(self, command: Sequence[str], sized: bool) -> list[str]:
        isolation, dropping, user = ["--unshare-all"], [], str(os.getuid())
        if os.geteuid() == 0:
            # The kernel lets root start any number of processes, in a user namespace too.
            user = str(random.SystemRandom().randrange(40_000, 60_000))
            isolation = [f"--unshare-{kind}" for kind in ("pid", "net", "ipc", "uts")]
            isolation += ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
            dropping = [
                _tool("setpriv"),
                "--reuid",
                user,
                "--regid",
                user,
                "--clear-groups",
                "--inh-caps=-all",
            ]
            for folder in self.writable.values():
                subprocess.run([_tool("chown"), "-hR", f"{user}:{user}", "--", folder], check=False)
        # One file may pass the limit on the folders, so that the meter sees it and names the cause.
        file_size = self.scratch if self.disk is None else self.disk + 1
        limits = [f"--nproc={self.tasks}", f"--fsize={file_size * 2**20}", "--nofile=1024", "--core=0"]
        # If the machine runs out of memory between two measurements, the kernel kills this, not the runner.
        first_to_kill = [choom, "-n", "1000", "--"] if (choom := _find("choom")) else []
        environment = self._environment(sys.executable in command)
        return [
            *(shutil.which("bwrap") or "bwrap", *isolation, "--die-with-parent", "--new-session"),
            *("--hostname", "arena", *self._mounts(sized, user), "--chdir", self.folder, "--clearenv"),
            *(word for name, value in environment.items() for word in ("--setenv", name, value)),
            *(*dropping, *first_to_kill, _tool("prlimit"), *limits, *command),
        ]

    def _mounts(self, sized: bool, user: str) -> list[str]:
        words = ["--proc", "/proc", "--dev", "/dev"]
        size = ["--size", str(self.scratch * 2**20)] if sized else []
        for folder in SCRATCH_FOLDERS:
            words += ["--perms", "1777", *size, "--tmpfs", folder]
        words += _shared_mounts(tuple(self.grants), self.referees)
        if self.has_account:
            words += mounts.bind("--ro-bind", _accounts(user), Path("/etc/passwd"))
        for flag, paths in (("--bind", self.writable), ("--ro-bind", self.readable)):
            words += [
                word for inside, path in paths.items() for word in mounts.bind(flag, path, Path(inside))
            ]
        return [*words, "--remount-ro", "/dev", "--remount-ro", "/"]

    def _environment(self, runs_own_python: bool) -> dict[str, str]:
        granted = resolve(tuple(self.grants))
        environment = {
            "PATH": granted.search_path(
                ":".join([str(Path(sys.executable).parent), *system.PROGRAM_FOLDERS])
            ),
            "HOME": "/tmp",
            # Python and Go take the name from here when there is no /etc/passwd.
            "USER": "bot",
            "LANG": "C.UTF-8",
            "PYTHONHASHSEED": "0",
            "PYTHONDONTWRITEBYTECODE": "1",
            "OMP_NUM_THREADS": "1",
            **runtime_environment(self.memory),
            **granted.environment,
        }
        if (path := system.python_path()) and (runs_own_python or not granted.has_other_python):
            environment["PYTHONPATH"] = path
        return environment


@cache
def _shared_mounts(grants: tuple[str, ...], referees: bool) -> list[str]:
    granted = resolve(grants)
    # The archives of earlier releases hold the classic pools' code.
    opponents = [system.ARENA / "pools", *(system.ARENA / "releases").glob("*.zip")]
    own = opponents if referees else [system.ARENA, system.RULELANG]
    return mounts.read_only(
        [*system.installed(), *system.own_python(), *granted.readable],
        [*own, *system.passwords(), *granted.hidden],
        granted.empty_folders,
    )


def _accounts(user: str) -> Path:
    with tempfile.NamedTemporaryFile("w", dir=scratch(), delete=False) as file:
        file.write(f"bot:x:{user}:{user}::/tmp:/bin/sh\n")
    os.chmod(file.name, 0o644)
    return Path(file.name)


def _find(name: str) -> str | None:
    """Not on the sandbox's PATH, where a granted folder comes first: these run before the limits apply."""
    return shutil.which(name, path="/usr/bin:/bin:/usr/local/bin")


def _tool(name: str) -> str:
    if not (path := _find(name)):
        package = "coreutils" if name == "chown" else "util-linux"
        raise InfrastructureError(f"the sandbox needs `{name}`; install {package}. {diagnosis.UNSANDBOXED}")
    return path


def check_platform() -> None:
    """Raises `InfrastructureError` where a bot cannot have a process of its own, even with no sandbox."""
    if sys.platform == "win32":
        raise InfrastructureError(diagnosis.WINDOWS)


def check() -> None:
    """Raises `InfrastructureError` if no sandbox can be made here."""
    _probe()


def limits_scratch() -> bool:
    """Whether the kernel holds /tmp and /dev/shm to their size, so that no `Meter` needs to."""
    return _probe()


@cache
def _probe() -> bool:
    """Whether bubblewrap takes `--size`. It does not before version 0.7, or when it is setuid."""
    check_platform()
    if sys.platform != "linux":
        problem = "the sandbox needs Linux."
    elif not shutil.which("bwrap"):
        problem = diagnosis.NOT_INSTALLED
    else:
        python, sized = [sys.executable, "-c", "import arena"], True
        if "--size" in (error := _error_of(python, sized)):
            sized = False
            error = _error_of(python, sized)
        if not error:
            return sized
        if refusal := _error_of(["true"], sized):
            problem = diagnosis.explain(refusal)
        else:
            problem = (
                f"the sandbox works, but the arena's Python ({sys.executable}) does not start in it "
                f"({error}). Its files must lie in its prefix and, under root, be readable by all users."
            )
    raise InfrastructureError(f"{problem} {diagnosis.UNSANDBOXED}")


def _error_of(command: Sequence[str], sized: bool) -> str:
    """Empty if the command succeeds in a sandbox."""
    wrapped = Sandbox("/")._wrap(command, sized)
    try:
        done = subprocess.run(
            wrapped, env={}, capture_output=True, text=True, errors="replace", timeout=_PROBE_SECONDS
        )
    except (subprocess.TimeoutExpired, OSError) as error:
        return str(error) if isinstance(error, OSError) else f"no answer in {_PROBE_SECONDS} s"
    return (done.stderr.strip()[-300:] or f"exit status {done.returncode}") if done.returncode else ""
