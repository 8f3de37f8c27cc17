"""Answers the workspace's replay tool, where it needs the referee, which the shell may not have."""

import json
import socketserver
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Literal

from arena.bots.decision import Decision
from arena.errors import ArenaError, InfrastructureError, UsageError
from arena.jobs.seating import seated
from arena.learn.arms import Refused
from arena.learn.results import ReplayPaths
from arena.learn.run import Run
from arena.matches.forfeits import Failure
from arena.replays.decisions import Moment, moments
from arena.replays.recording import Replay
from arena.replays.text_boards import drawn
from arena.storage.files import shaped
from arena.storage.records import json_text
from arena.storage.scratch import scratch
from rulelang import Action, Painter, RuleError

_REQUEST_BYTES, _REQUEST_SECONDS = 4096, 5
_POLL_SECONDS = 0.01


@dataclass(frozen=True)
class _Request:
    command: Literal["board", "run"]
    replay: str
    """The path of its `.jsonl` file in the workspace."""
    step: int


@contextmanager
def serving(run: Run) -> Iterator[Path]:
    """Gives a folder with the socket `socket`, which answers one request at a time."""
    published = {
        game.replay_decisions: game.replay_json
        for submission in run.ledger.submissions
        if submission.result
        for game in (submission.result.feedback, *submission.result.games)
        if isinstance(game, ReplayPaths) and game.replay_decisions
    }

    class Handler(socketserver.StreamRequestHandler):
        timeout = _REQUEST_SECONDS

        def handle(self) -> None:
            reply = _reply(run, published, self.rfile.readline(_REQUEST_BYTES))
            self.wfile.write(json.dumps(reply).encode())

    with tempfile.TemporaryDirectory(dir=scratch()) as name:
        folder = Path(name)
        with socketserver.UnixStreamServer(str(folder / "socket"), Handler) as server:
            # The sandbox runs as another user.
            folder.chmod(0o755)
            (folder / "socket").chmod(0o666)
            threading.Thread(target=server.serve_forever, args=[_POLL_SECONDS], daemon=True).start()
            try:
                yield folder
            finally:
                server.shutdown()


def _reply(run: Run, published: dict[str, str], line: bytes) -> dict[str, str]:
    try:
        request = shaped(_Request, json.loads(line), "the request")
        if request.replay not in published:
            raise Refused(f"{request.replay} is not a replay that this run has bought")
        return {"text": _answer(run, request, published[request.replay])}
    except (InfrastructureError, RuleError):
        # The cause may name the seed, or a secret.
        return {"error": "the arena failed, through no fault of yours"}
    except (ArenaError, Refused, UsageError, ValueError, RecursionError) as error:
        return {"error": str(error)}


def _answer(run: Run, request: _Request, whole: str) -> str:
    """It reads the controller's copy of the replay, and only the decisions of the seat that was shown."""
    replay = Replay.from_json(json.loads((run.folder / "controller" / whole).read_bytes()))
    game, seat = run.opponents.rules.game, int(Path(whole).stem.partition("-")[0])
    events = []
    for moment in moments(replay, game, seat):
        events += moment.events
        if moment.step != request.step:
            continue
        if request.command == "board":
            return drawn(Painter(game).picture(moment.state, seat))
        if moment.action is None:
            raise Refused("the game is over there")
        return _tried(run, replay, seat, Moment(moment.step, moment.state, events, moment.action))
    raise Refused(f"player {seat} made no decision at step {request.step}")


def _tried(run: Run, replay: Replay, seat: int, moment: Moment) -> str:
    """A new process is told all the events so far, and asked once."""
    program = run.preflight()
    if program.manifest.protocol != "arena":
        raise Refused(f"a bot that speaks {program.manifest.protocol} cannot start in the middle of a game")
    with seated({seat: program}, run.opponents.rules, replay.seed, run.settings.conditions) as seating:
        start = time.monotonic()
        try:
            answer = f"It answers {json_text(_plain(seating.bots[seat](_decision(moment, seat))))}"
        except Failure as failure:
            answer = f"It fails ({failure.reason}): {failure.detail}"
        seconds = time.monotonic() - start
    played = moment.action if isinstance(moment.action, str) else json_text(_plain(moment.action))
    log = f"Its log:\n{seating.log(seat)}" * bool(seating.log(seat))
    return f"{answer}\nThat took {seconds:.3f} s.\nIn the game it was {played}\n{log}".rstrip()


def _decision(moment: Moment, seat: int) -> Decision:
    return Decision(moment.state, seat, moment.events, Random(0))


def _plain(answer: object) -> object:
    if isinstance(answer, list | tuple):
        return _plain(answer[0]) if len(answer) == 1 else list(map(_plain, answer))
    return answer.to_json() if isinstance(answer, Action) else answer
