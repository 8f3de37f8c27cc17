"""A model that works through the run's tools, in one conversation that survives a restart."""

from dataclasses import asdict

from arena.learn import calls
from arena.learn.ledger import Stage
from arena.learn.run import Run
from arena.models.messages import Message, Request, estimated_tokens
from arena.models.model import Model, OutOfTokens, TooLong
from arena.storage.records import json_text

_IDLE_TURNS = 8
_FREE_CALLS = 300
_CLOSING_CALLS = 40
"""A model has stalled if it ends so many turns, or makes so many calls, and spends nothing."""
_INTERRUPTED = "The controller was restarted during this call, which may or may not have run."


def learn(run: Run, model: Model) -> str | None:
    run.catch_up()
    talk, spent = _Conversation(run, model), len(run.ledger.submissions)
    talk.resume()
    turns = made = 0
    while run.ledger.stage is not Stage.COMPLETE:
        running = run.ledger.stage is Stage.RUNNING
        if not running and (turns or made >= _CLOSING_CALLS):
            run.finish(talk.messages[-2]["text"] if turns else "")
            break
        if turns >= _IDLE_TURNS or made >= _FREE_CALLS:
            return f"the model stalled: it ended {turns} turns and made {made} calls, and spent nothing"
        try:
            reply = talk.ask()
        except OutOfTokens as error:
            return str(error)
        for call in reply["calls"]:
            talk.answer(call, *calls.answer(run, call["name"], call["arguments"]))
        if not reply["calls"]:
            talk.prompt()
        turns, made = turns + (not reply["calls"]), made + len(reply["calls"])
        if len(run.ledger.submissions) > spent:
            turns, made, spent = 0, 0, len(run.ledger.submissions)
    return None


class _Conversation:
    def __init__(self, run: Run, model: Model) -> None:
        self._run, self._model = run, model
        self.messages: list[Message] = run.journal.all("messages")
        self._room = model.options.context_tokens - model.options.output_tokens

    def _add(self, message: Message) -> None:
        self._run.journal.append("messages", message)
        self.messages.append(message)

    def resume(self) -> None:
        """A call that was cut off is never made again, as it may have been paid for."""
        last = max((at for at, one in enumerate(self.messages) if one["role"] == "assistant"), default=0)
        asked = [call for one in self.messages[last:] for call in one.get("calls", [])]
        for call in asked[sum(one["role"] == "tool" for one in self.messages[last:]) :]:
            self._add({"role": "tool", "id": call["id"], "text": _INTERRUPTED, "failed": True})
        self.prompt()

    def prompt(self) -> None:
        news = calls.status(self._run) | calls.missed(self._run)
        self._tell({"role": "user", "text": json_text(news)})

    def answer(self, call: dict[str, str], text: str, failed: bool) -> None:
        self._tell({"role": "tool", "id": call["id"], "text": text, "failed": failed})

    def _tell(self, message: Message) -> None:
        with self._run.journal.transaction():
            self._add(message)
            self._run.ledger.deliver()

    def ask(self) -> Message:
        while True:
            request = self._fitted()
            try:
                self._add(self._model.reply(request))
                return self.messages[-1]
            except TooLong:
                # The service counts more tokens than we estimate.
                self._room = estimated_tokens(asdict(request)) * 2 // 3
                if estimated_tokens(asdict(self._fitted())) > self._room:
                    raise

    def _fitted(self) -> Request:
        """When the window is full, its older half goes at once, so that a prompt cache stays useful.

        No summary is asked for, since that can fail. The model keeps its own notes.
        """
        first = self._run.journal.get("first_message") or 0
        if estimated_tokens(asdict(request := self._request(first))) <= self._room:
            return request
        turns = [at for at, one in enumerate(self.messages) if at > first and one["role"] == "assistant"]
        for first in turns:
            if estimated_tokens(asdict(request := self._request(first))) <= self._room // 2:
                break
        self._run.journal.put("first_message", first)
        return (
            request if estimated_tokens(asdict(request)) <= self._room else self._request(len(self.messages))
        )

    def _request(self, first: int) -> Request:
        longest = self._room // 2
        kept = [
            one | {"text": one["text"][:longest] + "[cut]"} if len(one["text"]) > longest else one
            for one in self.messages[first:]
        ]
        note = {
            "role": "user",
            "text": "Older messages were dropped. Read notes/, and call workspace_manifest.",
        }
        return Request(calls.objective(self._run), [note, *kept] if first else kept, calls.schemas(self._run))
