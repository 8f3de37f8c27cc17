"""`arena learn --learner mcp`, and the settings that tell a client how to start it."""

import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import typer

import rulelang
from arena.learn.mcp.protocol import Connection
from arena.learn.settings import Settings
from arena.models.messages import Tool

if TYPE_CHECKING:
    from arena.learn.mcp.session import Opener

_CALL_SECONDS = 6 * 3600
_STARTUP_SECONDS = 60


def serve(game: str, settings: Settings, opener: "Opener") -> None:
    """Nothing slow is imported or built until the client has its handshake and its list of tools."""

    def tools() -> list[Tool]:
        from arena.learn.tools import schemas

        return schemas(settings)

    instructions = (
        f"You improve a bot for the game {Path(game).stem}. Call workspace_manifest for the objective, "
        "and go on until the run is complete."
    )
    # A thread that waits on sys.stdin itself would hold a lock that the interpreter needs at its exit.
    reading = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    connection = Connection(reading, sys.stdout.buffer, instructions, tools)
    connection.is_ready.wait()
    from arena.learn.mcp import session

    session.serve(connection, opener)


def print_settings(context: typer.Context, as_json: bool) -> None:
    import tomlkit

    server = {"command": sys.executable, "args": ["-P", "-m", "arena.cli", "learn", *_arguments(context)]}
    claude = {"mcpServers": {"arena": server}}
    limits = {"required": True, "startup_timeout_sec": _STARTUP_SECONDS, "tool_timeout_sec": _CALL_SECONDS}
    codex = {"mcp_servers": {"arena": server | limits}}
    if as_json:
        print(json.dumps({"claude_code": claude, "codex": codex}, indent=2))
        return
    print(
        f"# Claude Code: save this as .mcp.json, and start it with MCP_TOOL_TIMEOUT={_CALL_SECONDS * 1000}\n"
    )
    print(json.dumps(claude, indent=2))
    print("\n# Codex: add this to ~/.codex/config.toml\n")
    print(tomlkit.dumps(codex), end="")


def _arguments(context: typer.Context) -> list[str]:
    """This command's own, with every path absolute, since a client starts its server anywhere."""
    words = []
    for parameter in context.command.params:
        name = parameter.name or ""
        value, source = context.params[name], context.get_parameter_source(name)
        if not source or source.name == "DEFAULT" or name in ("print_settings", "as_json"):
            continue
        if name == "game":
            words.append(value if value in rulelang.shipped(variants=True) else os.path.abspath(value))
        elif isinstance(value, bool):
            words.append((parameter.opts if value else parameter.secondary_opts)[0])
        else:
            for one in value if parameter.multiple else [value]:
                # A shipped pool's name is no path.
                is_path = name in ("folder", "bot", "grants") or (name == "pool" and os.path.exists(one))
                words += [parameter.opts[0], os.path.abspath(one) if is_path else str(one)]
    return words
