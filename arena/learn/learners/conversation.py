"""A model's conversation, which survives a restart and is compacted when its window is full.

The model sees the messages since the last compaction. Nothing in them is ever changed, because a service may
bind each piece of thinking to all that came before it.
"""

from collections.abc import Sequence
from contextlib import suppress

from arena.learn import calls
from arena.learn.objective import objective
from arena.learn.run import Run
from arena.learn.tools import schemas
from arena.models.errors import Declined, TooLong, Truncated
from arena.models.messages import Message, Request
from arena.models.model import Model
from arena.storage.files import digest
from arena.storage.records import json_text

_INTERRUPTED = "The controller was restarted during this call, which may or may not have run."
_SUMMARISE = """You are improving a game bot, and your context is full. The user's message is the record of \
your work so far. Write the summary that you will go on from, in under 1,000 words: what you have learnt of \
the rules and the opponents, how the bot and your files stand, what you tried and how it fared, and what you \
meant to do next. Answer with the summary alone."""
_COMPACTED = "Older messages were dropped. Read notes/, and call workspace_manifest if you need to."
_QUOTED_CHARACTERS = 3000
"""Of each call and each result, in the record that is summarised."""
_LEAST_ROOM = 500


class Conversation:
    def __init__(self, run: Run, model: Model) -> None:
        self._run, self._model = run, model
        self._system, self._tools = objective(run), schemas(run.settings)
        self._prefix = digest(self._system, self._tools)
        self.messages: list[Message] = run.journal.all("messages", run.journal.get("first_message") or 0)

    def _add(self, message: Message) -> None:
        self._run.journal.append("messages", message)
        self.messages.append(message)

    def resume(self) -> None:
        """A call that was cut off is never made again, as it may have been paid for."""
        if not self.messages:
            self._run.journal.put("prefix", self._prefix)
        asked = [call for one in self._last_exchange() for call in one.get("calls", [])]
        for call in asked[sum(one["role"] == "tool" for one in self._last_exchange()) :]:
            self._add({"role": "tool", "id": call["id"], "text": _INTERRUPTED, "failed": True})
        self.prompt()

    def _last_exchange(self) -> list[Message]:
        """The last reply and all after it."""
        replies = [at for at, one in enumerate(self.messages) if one["role"] == "assistant"]
        return self.messages[replies[-1] :] if replies else []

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
        room = self._model.options.context_tokens - self._model.most_output
        # Another release, with another objective or other tools, has another prefix.
        if self._run.journal.get("prefix") != self._prefix:
            self._compact(room)
        while True:
            request = Request(self._system, self.messages, self._tools)
            try:
                self._add(self._model.reply(request))
                return self.messages[-1]
            except TooLong:
                # The service's window may be smaller than we were told.
                if (room := min(room, request.tokens) * 3 // 4) < _LEAST_ROOM:
                    raise
                self._compact(room)
            except Declined:
                # The same messages would be refused again, so a resumed run starts from a summary.
                self._run.journal.put("prefix", None)
                raise

    def _compact(self, room: int) -> None:
        """Replaces the messages with one, in which each part has as many characters as `room` has tokens.

        The last results are quoted after the summary, since the model has not acted on them yet.
        """
        unanswered = self._last_exchange()
        summary = self._summary(2 * room) if unanswered else ""
        sections = [
            _COMPACTED,
            summary and f"Your summary of them:\n\n{_clipped(summary, room)}",
            f"The last of them:\n\n{_clipped(_record(unanswered or self.messages, room), room)}",
            json_text(calls.status(self._run)),
        ]
        opening = {"role": "user", "text": "\n\n".join(filter(None, sections))}
        first = (self._run.journal.get("first_message") or 0) + len(self.messages)
        with self._run.journal.transaction():
            self._run.journal.append("messages", opening)
            self._run.journal.put("first_message", first)
            self._run.journal.put("prefix", self._prefix)
        self.messages = [opening]

    def _summary(self, characters: int) -> str:
        """The record is plain text, which every service accepts. If this fails, the model has its notes."""
        record = _record(self.messages, _QUOTED_CHARACTERS)
        with suppress(Declined, Truncated):
            while characters >= _LEAST_ROOM:
                with suppress(TooLong):
                    return self._model.ask(_SUMMARISE, _clipped(record, characters))
                characters = min(characters, len(record)) // 2
        return ""


def _record(messages: Sequence[Message], longest: int) -> str:
    """Only calls and results are clipped."""
    lines = []
    for message in messages:
        text = _clipped(message["text"], longest) if message["role"] == "tool" else message["text"]
        lines += [f"[{message['role']}] {text}"] if text else []
        lines += (
            f"[call] {call['name']} {_clipped(call['arguments'], longest)}"
            for call in message.get("calls", [])
        )
    return "\n".join(lines)


def _clipped(text: str, longest: int) -> str:
    half = max(longest // 2, 1)
    return text if len(text) <= longest else f"{text[:half]}\n[the middle is cut]\n{text[-half:]}"
