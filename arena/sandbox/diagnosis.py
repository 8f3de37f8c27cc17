"""Names the cause and the remedy when no sandbox can be made."""

import os
import re
from contextlib import suppress
from pathlib import Path

UNSANDBOXED = "To run bots that you trust without a sandbox, pass --no-sandbox."
NOT_INSTALLED = (
    "bubblewrap is not installed. Install it (Debian and Ubuntu: `apt install bubblewrap`; Fedora: "
    "`dnf install bubblewrap`)."
)
WINDOWS = (
    "on Windows only the built-in and shipped bots can play: the sandbox needs Linux, and --no-sandbox needs "
    "Linux or macOS. Run the arena in WSL 2."
)
_DENIED = re.compile(r"namespace|uid map|RTM_NEWADDR|not permitted|permission denied", re.IGNORECASE)


def explain(error: str, root: Path = Path("/")) -> str:
    """`error` is what bubblewrap printed. The kernel's settings are read below `root`."""
    return f"bubblewrap cannot run here ({error}). {_cause(error, root)}".rstrip()


def _cause(error: str, root: Path) -> str:
    if "Unknown option" in error:
        return "This version is too old; upgrade it to 0.5 or later."
    if not _DENIED.search(error):
        return ""
    for name, value in (("kernel.unprivileged_userns_clone", 1), ("user.max_user_namespaces", 15000)):
        if _setting(name, root) == "0":
            return f"User namespaces are disabled; enable them with `sudo sysctl -w {name}={value}`."
    causes = []
    if any(os.path.exists(root / mark) for mark in (".dockerenv", "run/.containerenv")) or any(
        name in os.environ for name in ("container", "KUBERNETES_SERVICE_HOST")
    ):
        causes.append(
            "This is a container, which by default may not make namespaces or mount /proc. Run the arena in "
            "it as a user other than root, and start it with `--security-opt seccomp=unconfined "
            "--security-opt apparmor=unconfined --security-opt systempaths=unconfined`; or start it with "
            "`--privileged`."
        )
    if _setting("kernel.apparmor_restrict_unprivileged_userns", root) == "1":
        causes.append(
            "AppArmor restricts user namespaces, as it does by default on Ubuntu 24.04. Give bwrap a profile "
            "that allows them (see docs/sandbox.md), or lift the restriction for all programs with "
            "`sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`."
        )
    return " ".join(causes) or (
        "The kernel refuses the namespaces or mounts that it needs, as it does inside a chroot, a container "
        "or another sandbox. Run the arena outside that, or allow user namespaces in it."
    )


def _setting(name: str, root: Path) -> str:
    with suppress(OSError):
        return (root / "proc/sys" / name.replace(".", "/")).read_text().strip()
    return ""
