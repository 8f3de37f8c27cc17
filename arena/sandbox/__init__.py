"""Runs untrusted commands with no network and only the files that they are given. See docs/sandbox.md."""

from arena.sandbox.bubblewrap import Sandbox, check, check_platform

__all__ = ["Sandbox", "check", "check_platform"]
