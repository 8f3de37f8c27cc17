"""Runs a coding agent in a sandbox, and makes its model calls for it."""

import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from arena.bots.programs import Files, read_folder, write_folder
from arena.errors import ArenaError
from arena.matches.clock import Clock
from arena.matches.forfeits import Failure, Reason
from arena.matches.links import exchange_json
from arena.matches.process import ANNOUNCING, Process
from arena.models.errors import TooLong
from arena.models.messages import Request
from arena.models.model import Model
from arena.sandbox import Sandbox
from arena.storage.files import shaped
from arena.storage.scratch import scratch

ENTRY = "agent.py"
MODEL_CALLS = 30
_SECONDS = 600
"""Of the agent's own time. The model's is not counted."""
_MEMORY = 2048


@dataclass(frozen=True)
class _Turn:
    role: Literal["user", "assistant"]
    text: str


@dataclass(frozen=True)
class _Question:
    system: str
    messages: list[_Turn]


def starting_agent() -> Files:
    return read_folder(Path(__file__).parent / "agent")


@contextmanager
def _launched(agent: Files, work: Files) -> Iterator[tuple[Process, Path]]:
    with tempfile.TemporaryDirectory(dir=scratch(), ignore_cleanup_errors=True) as home:
        source, folder = Path(home, "agent"), Path(home, "task")
        write_folder(agent, source)
        write_folder(work, folder)
        sandbox = Sandbox("/task", {"/agent": source}, {"/task": folder}, _MEMORY, referees=False)
        command = sandbox.wrap([*ANNOUNCING, sys.executable, f"/agent/{ENTRY}"])
        with closing(Process(command, Path(home), {}, _MEMORY, True)) as process:
            process.await_launch()
            yield process, folder


def _expect_ready(process: Process) -> None:
    if exchange_json(process, "", Clock(30, "its start-up")) != {"ready": True}:
        raise Failure(Reason.PROTOCOL, 'its first line is not {"ready": true}')


def start_failure(agent: Files) -> str | None:
    with _launched(agent, {}) as (process, _):
        try:
            _expect_ready(process)
        except Failure as failure:
            return failure.detail
    return None


def run_agent(agent: Files, instructions: str, work: Files, model: Model) -> tuple[Files, str]:
    """The files as the agent left them, and a transcript."""
    transcript: list[str] = []
    with _launched(agent, work) as (process, folder):
        try:
            _expect_ready(process)
            _converse(process, instructions, model, transcript)
        except Failure as failure:
            transcript.append(f"The agent failed ({failure.reason}): {failure.detail}")
        process.close()
        if process.log.size:
            transcript.append(f"[log]\n{process.log}")
        try:
            work = read_folder(folder)
        except (ArenaError, OSError) as error:
            transcript.append(f"Its work was not taken: {error}")
    return work, "\n\n".join(transcript)


def _converse(process: Process, instructions: str, model: Model, transcript: list[str]) -> None:
    clock, told = Clock(_SECONDS, "its work"), {"instructions": instructions}
    for calls in range(MODEL_CALLS + 1):
        if (said := exchange_json(process, json.dumps(told), clock)) == {"done": True}:
            return
        try:
            question = shaped(_Question, said, "its question")
        except ArenaError as error:
            raise Failure(Reason.PROTOCOL, str(error)) from None
        if (
            calls == MODEL_CALLS
            or not question.messages
            or {question.messages[at].role for at in (0, -1)} != {"user"}
        ):
            break
        try:
            told = {"text": model.reply(Request(question.system, list(map(vars, question.messages))))["text"]}
        except TooLong as error:
            raise Failure(Reason.OUTPUT, str(error)) from None
        transcript += [f"[agent]\n{question.messages[-1].text}", f"[model]\n{told['text']}"]
    raise Failure(
        Reason.PROTOCOL,
        f"it may ask {MODEL_CALLS} questions, each of which starts and ends with the user's turn",
    )
