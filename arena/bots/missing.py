"""Finds the programs that a bot needs, which the user has installed but the sandbox does not show."""

import os
import re
import shlex
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from arena.bots.programs import Files
from arena.sandbox import Sandbox
from arena.sandbox.commands import run_command
from arena.sandbox.grants import resolve
from arena.sandbox.mounts import is_within

_SHELLS = ("sh", "bash", "dash")
_PREFIXES = ("exec", "env", "nice", "time")
_UNCERTAIN_OPERATORS = ("||", "(", "<<")
_UNCERTAIN_COMMANDS = ("if", "case", "while", "until", "for", "function", ".", "source", "exit")
"""After either kind, a script may not run a command that it names, or may find it elsewhere."""
_NOT_FOUND = re.compile(
    r"([\w./+-]{1,200})\W?: (?:(?:[Cc]ommand )?not found|No such file or directory|bad interpreter)"
)
_SCRIPT_BYTES = 2**14
_MOST_NAMES = 20
_LOOKUP = (
    "for name; do "
    'case $name in /*) test -x "$name";; *) command -v "$name" >/dev/null;; esac'
    ' || echo "$name"; done'
)
_LOOKUP_SECONDS = 120


def programs_run_by(command: Sequence[str], files: Files, depth: int = 3) -> Iterator[str]:
    """The programs that a command is sure to start, also through `sh -c` and the bot's own scripts."""
    words = list(command)
    while words and (Path(words[0]).name in _PREFIXES or re.match(r"\w+=|-", words[0])):
        word = words.pop(0)
        if word.startswith("PATH="):
            return
        if word == "-u":
            del words[:1]  # The variable that `env` unsets.
    if not words or not depth:
        return
    program, *arguments = words
    script = _start_of(program, files)
    if program.startswith("/") or "/" not in program:
        yield program
    elif script.startswith("#!"):
        interpreter = script.splitlines()[0][2:].split()
        yield from programs_run_by([*interpreter, program], files if interpreter else {}, depth - 1)
    if Path(program).name in _SHELLS and arguments:
        if arguments[0] == "-c" and arguments[1:]:
            script, parameters = arguments[1], arguments[3:]
        else:
            script, parameters = _start_of(arguments[0], files), arguments[1:]
        for inner in _commands(script):
            expanded = [one for word in inner for one in (parameters if word == "$@" else [word])]
            yield from programs_run_by(expanded, files, depth - 1)


def _start_of(path: str, files: Files) -> str:
    return files.get(os.path.normpath(path), b"")[:_SCRIPT_BYTES].decode(errors="replace")


def _commands(script: str) -> Iterator[list[str]]:
    """The simple commands at the start of a shell script."""
    with suppress(ValueError):
        for line in script.replace("\\\n", " ").splitlines():
            words, command = shlex.shlex(line, posix=True, punctuation_chars=True), list[str]()
            words.whitespace_split = True
            for word in words:
                if word.startswith((*_UNCERTAIN_OPERATORS, "PATH=")) or (
                    not command and word in _UNCERTAIN_COMMANDS
                ):
                    return
                if word in (";", "&&", "|", "&"):
                    yield command
                    command = []
                else:
                    command.append(word)
            yield command


def programs_not_found_in(output: str) -> list[str]:
    """What a shell, `env` or `make` could not start. A system's rustup starts, but finds no toolchain."""
    return [*_NOT_FOUND.findall(output), *(["rustup"] if "rustup default" in output else [])]


def advice(names: Iterable[str], grants: Sequence[str]) -> str:
    """A line for each of the programs that the sandbox lacks and the user has; empty if there is none."""
    outside = {
        name: os.path.abspath(path)
        for name in list(dict.fromkeys(names))[:_MOST_NAMES]
        if (name.startswith("/") or "/" not in name) and (path := shutil.which(name))
    }
    if not outside:
        return ""
    sandbox = Sandbox("/", referees=False, grants=grants)
    absent = run_command(
        ["/bin/sh", "-c", _LOOKUP, "sh", *outside], sandbox, _LOOKUP_SECONDS
    ).output.splitlines()
    granted, lines = resolve(tuple(grants)), []
    for name, path in outside.items():
        if name == "rustup" and "RUSTUP_HOME" not in granted.environment:
            lines.append(f"rustup's toolchains are not in the sandbox; pass --grant {shlex.quote(path)}")
        elif (
            name in absent
            and Path(path).parent in granted.program_folders
            and is_within(Path(path), granted.readable)
        ):
            lines.append(
                f"`{name}` is granted, but the sandbox's user cannot run {path}; make it readable by all"
            )
        elif name in absent:
            lines.append(
                f"`{name}` is at {path}, which the sandbox does not show; pass --grant {shlex.quote(path)}"
            )
    return "\n".join(lines)
