"""Edits with a model: one call diagnoses the evidence, and then an agent carries the diagnosis out."""

import json
import random
from collections.abc import Iterator

from arena.bots.programs import Files
from arena.evolve.agents import run_agent, starting_agent
from arena.evolve.archive import Diagnosis, Operator
from arena.evolve.game_detail import GameDetail, parting
from arena.evolve.operators import Evidence
from arena.evolve.search import EditFailed
from arena.models.errors import TooLong
from arena.models.model import Model

_FIELDS = {
    "analysis": "what happened in each transcript",
    "improvements": "the possible improvements",
    "chosen": "exactly one of them",
    "implementation": "how to make it",
    "task": "that change as an issue, for a programmer who sees only the code",
}
_OWN_FIELDS = {
    Operator.CLONAL: {},
    Operator.REACTION_NORM: {"shared_weakness": "the one weakness that lies behind both runs"},
    Operator.HYBRID: {"difference": "how the two runs differ", "lesson": "what carries over from that"},
}
_SCENES = {
    Operator.CLONAL: "Here is one task that it failed.",
    Operator.REACTION_NORM: "Here are two of its runs, on different tasks.",
    Operator.HYBRID: "Here it is on one task, and then another version, the reference, on the same task.",
}


class ModelEditor:
    """With no rulebook, the code is a coding agent, and it edits itself."""

    def __init__(self, model: Model, rulebook: str = "") -> None:
        self._model, self._rulebook = model, rulebook
        # In characters. The rules, the code and two transcripts must fit the window together.
        self._share = model.options.context_tokens // 3

    def diagnose(self, evidence: Evidence, generator: random.Random) -> Diagnosis:
        fields = _FIELDS | _OWN_FIELDS[evidence.operator]
        system = (
            f"You study a {'bot for a game' if self._rulebook else 'coding agent'}, "
            "to find the one change that would help it most. "
            "Propose a general ability, and nothing that is tied to the tasks shown. "
            "Answer with one JSON object, "
            f"whose keys hold this: {json.dumps(fields)}"
        )
        try:
            reply = self._model.ask(system, "\n\n".join(self._sections(evidence)))
            diagnosis, _ = json.JSONDecoder().raw_decode(reply, reply.index("{"))
        except (TooLong, ValueError, RecursionError) as error:
            raise EditFailed(f"no diagnosis could be read: {error}") from None
        if missing := [name for name in fields if not diagnosis.get(name)]:
            raise EditFailed(f"the diagnosis lacks {', '.join(missing)}")
        return {name: diagnosis[name] for name in fields}

    def _sections(self, evidence: Evidence) -> Iterator[str]:
        if self._rulebook:
            yield f"# The rules\n\n{self._cut(self._rulebook)}"
        code = "\n".join(
            f"## {path}\n\n{data.decode(errors='replace')}" for path, data in evidence.node.files.items()
        )
        yield f"# The code\n\n{self._cut(code)}"
        yield f"# The evidence\n\n{_SCENES[evidence.operator]}"
        for who, node in (("This version", evidence.node), ("The reference", evidence.reference)):
            for task in evidence.tasks if node else ():
                assert node
                outcome, record = (
                    node.outcomes[task],
                    f" It passes {node.utility:.0%} of its tasks." if evidence.reference else "",
                )
                verdict = "passed" if outcome.passed else "failed"
                yield f"## {who} {verdict} the task {task}.{record}\n\n{self._cut(outcome.transcript)}"
        if evidence.reference and self._rulebook:
            yield parting(*map(GameDetail.of, evidence.outcomes))

    def _cut(self, text: str) -> str:
        half = self._share // 2
        return text if len(text) <= self._share else f"{text[:half]}\n[the middle is cut]\n{text[-half:]}"

    def edit(self, files: Files, diagnosis: Diagnosis) -> Files:
        task = f"{diagnosis['task']}\n\n{diagnosis['implementation']}"
        if self._rulebook:
            return run_agent(starting_agent(), f"{task}\n\n{self._cut(self._rulebook)}", files, self._model)[
                0
            ]
        return run_agent(files, f"The files are your own source code. {task}", files, self._model)[0]
