"""Answers one client's calls from the run."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

from arena.errors import ArenaError, inert
from arena.jobs.store import Progress
from arena.learn import calls
from arena.learn.ledger import Stage
from arena.learn.mcp.protocol import Connection, ToolCall
from arena.learn.run import Run
from arena.learn.summary import summarise
from arena.storage.journal import InUse

Opener = Callable[[Progress], AbstractContextManager[Run]]
_LOCK_TRIES, _LOCK_WAIT = 240, 0.25


def serve(connection: Connection, opener: Opener) -> None:
    """Until the client leaves."""
    with ExitStack() as stack:
        session = _Session(connection, lambda progress: stack.enter_context(opener(progress)))
        for call in connection.calls():
            connection.reply(call, *session.answer(call))
        # While its code may still be edited, a client that returns has work to do.
        if not session.run or session.run.ledger.stage in (Stage.RUNNING, Stage.FINALIZING):
            print("the client left; connect again to go on", file=sys.stderr)
        else:
            session.run.finish()
            summarise(session.run)


class _Session:
    def __init__(self, connection: Connection, opener: Callable[[Progress], Run]) -> None:
        self._connection, self._opener = connection, opener
        self._answered: ToolCall | None = None
        self._is_caught_up = False
        self.run = self._opened(tries=1)

    def _opened(self, tries: int) -> Run | None:
        """The server of a client that dropped may still be finishing a match."""
        for _ in range(tries):
            try:
                return self._opener(self._progress)
            except InUse:
                self._connection.activity = "waiting for the run's earlier server"
                time.sleep(_LOCK_WAIT)
        return None

    @contextmanager
    def _progress(self, title: str, total: int) -> Iterator[Callable[[], None]]:
        done = -1

        def advance() -> None:
            nonlocal done
            done += 1
            self._connection.activity = f"{done} of {total} games"

        advance()
        yield advance

    def answer(self, call: ToolCall) -> tuple[str, bool]:
        self.run = self.run or self._opened(_LOCK_TRIES)
        if not (run := self.run):
            return json.dumps(
                {"error": "another server is working in this run; call again, at no charge"}
            ), True
        # Only its next call shows that a client lived to read a reply.
        if self._answered and not self._answered.is_cancelled:
            run.ledger.deliver()
        self._answered, self._connection.activity = None, "working"
        try:
            reply = self._made(run, call)
        except ArenaError as error:
            print(f"error: {inert(str(error))}", file=sys.stderr)
            return json.dumps({"error": "the arena failed; the server's log has the cause"}), True
        finally:
            self._connection.activity = "starting"
        self._answered = call
        return reply

    def _made(self, run: Run, call: ToolCall) -> tuple[str, bool]:
        if not self._is_caught_up:
            run.catch_up()
            self._is_caught_up = True
        was_complete = run.ledger.stage is Stage.COMPLETE
        reply = calls.answer(run, call.name, call.arguments)
        # A client kills its server moments after it leaves, so this cannot wait until then.
        if run.ledger.stage is Stage.COMPLETE and not was_complete:
            summarise(run)
        return reply
