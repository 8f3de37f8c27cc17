"""Runs a command under bubblewrap, with no network and only the files that it is given."""

import os
import random
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import rulelang
from arena.errors import InfrastructureError

SCRATCH_BYTES = 64 * 2**20
_TASKS = 128
"""Processes and threads together. The kernel holds this limit; a lower one on processes is watched."""
_SYSTEM = [
    *(
        f"{root}/{part}"
        for root in ("", "/usr", "/usr/local")
        for part in ("bin", "lib", "lib32", "lib64", "libexec")
    ),
    *(f"{root}/{part}" for root in ("/usr", "/usr/local") for part in ("include", "share", "games")),
    "/etc/alternatives",
    "/etc/ld.so.cache",
]
_ARENA, _RULELANG = Path(__file__).parent, Path(rulelang.__file__).parent
_HOW = (
    "Install bubblewrap (Debian and Ubuntu: `apt install bubblewrap`; Fedora: `dnf install bubblewrap`) and "
    "allow it to make namespaces. To run bots that you trust without it, pass --no-sandbox."
)


@dataclass(frozen=True)
class Sandbox:
    """The keys of `readable` and `writable` are paths inside."""

    folder: str
    """Where the command starts."""
    readable: Mapping[str, Path] = field(default_factory=dict)
    writable: Mapping[str, Path] = field(default_factory=dict)
    memory: int = 1024
    """In MiB."""
    referees: bool = True
    """Whether Python can import `rulelang` and `arena`. The shipped pools are never seen."""
    grants: Sequence[str] = ()
    """The absolute paths of toolchains and interpreters that the user has allowed it to read."""

    def wrap(self, command: Sequence[str]) -> list[str]:
        check()
        return self._wrap(command)

    def _wrap(self, command: Sequence[str]) -> list[str]:
        isolation, dropping = ["--unshare-all"], []
        if os.geteuid() == 0:
            # The kernel lets root start any number of processes, in a user namespace too.
            user = str(random.SystemRandom().randrange(40_000, 60_000))
            isolation = [f"--unshare-{kind}" for kind in ("pid", "net", "ipc", "uts")]
            isolation += ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
            dropping = ["setpriv", "--reuid", user, "--regid", user, "--clear-groups", "--inh-caps=-all"]
            for folder in self.writable.values():
                subprocess.run(["chown", "-hR", f"{user}:{user}", "--", folder], check=False)
        # One process may pass the limit on memory by this much, so that it is seen and named.
        limits = [
            f"--nproc={_TASKS}",
            f"--data={self.memory * 2**21}",
            f"--fsize={SCRATCH_BYTES}",
            "--nofile=256",
        ]
        return [
            *(shutil.which("bwrap") or "bwrap", *isolation, "--die-with-parent", "--new-session"),
            *("--hostname", "arena", *self._mounts(), "--chdir", self.folder, "--clearenv"),
            *(word for name, value in self._environment().items() for word in ("--setenv", name, value)),
            *(*dropping, "prlimit", *limits, "--core=0", *command),
        ]

    def _mounts(self) -> list[str]:
        words = ["--proc", "/proc", "--dev", "/dev"]
        for folder in ("/tmp", "/dev/shm"):
            words += ["--perms", "1777", "--size", str(SCRATCH_BYTES), "--tmpfs", folder]
        words += [word for path in _installed() for word in _bind("--ro-bind", path, path)]
        words += [word for path in map(Path, self.grants) for word in _bind("--ro-bind", path, path)]
        for hidden in [_ARENA / "pools"] if self.referees else [_ARENA, _RULELANG]:
            words += ["--tmpfs", str(hidden), "--remount-ro", str(hidden)]
        for flag, mounts in (("--bind", self.writable), ("--ro-bind", self.readable)):
            words += [word for inside, path in mounts.items() for word in _bind(flag, path, Path(inside))]
        return [*words, "--remount-ro", "/dev", "--remount-ro", "/"]

    def _environment(self) -> dict[str, str]:
        python = [path for path in _installed() if path.name.endswith("-packages")]
        return {
            "PATH": f"{Path(sys.executable).parent}:/usr/local/bin:/usr/bin:/bin:/usr/local/games:/usr/games",
            "HOME": "/tmp",
            "LANG": "C.UTF-8",
            "PYTHONPATH": ":".join(map(str, dict.fromkeys([_ARENA.parent, _RULELANG.parent, *python]))),
            "PYTHONHASHSEED": "0",
            "PYTHONDONTWRITEBYTECODE": "1",
            "OMP_NUM_THREADS": "1",
        }


@cache
def _installed() -> list[Path]:
    """The system's programs, and this Python with its packages. A whole prefix might hold a project."""
    prefixes = [Path(prefix) for prefix in (sys.base_prefix, sys.prefix)]
    paths = [
        *map(Path, _SYSTEM),
        *(prefix / part for prefix in prefixes for part in ("bin", "lib", "lib64", "pyvenv.cfg")),
        *(Path(path) for path in sys.path if path.endswith(("site-packages", "dist-packages"))),
        _ARENA,
        _RULELANG,
    ]
    return [path for path in dict.fromkeys(paths) if path.exists()]


def _bind(flag: str, path: Path, inside: Path) -> list[str]:
    """Left to itself, bubblewrap would make the folders on the way private."""
    folders = [word for parent in inside.parents[-2::-1] for word in ("--dir", str(parent))]
    return [*folders, flag, str(path), str(inside)]


@cache
def check() -> None:
    """Raises `InfrastructureError` if no sandbox can be made here."""
    problem = "bubblewrap is not installed"
    if shutil.which("bwrap"):
        command = Sandbox("/")._wrap([sys.executable, "-c", "import arena"])
        problem = "bubblewrap did not start"
        with suppress(subprocess.TimeoutExpired):
            done = subprocess.run(
                command, env={}, capture_output=True, text=True, errors="replace", timeout=120
            )
            if done.returncode == 0:
                return
            problem = f"bubblewrap cannot run here ({done.stderr.strip()[-300:]})"
    raise InfrastructureError(f"{problem}. {_HOW}")
