"""A model that works through the run's tools."""

from arena.learn import calls
from arena.learn.learners.conversation import Conversation
from arena.learn.ledger import Stage
from arena.learn.run import Run
from arena.models.errors import Stopped
from arena.models.model import Model

_IDLE_TURNS = 8
_FREE_CALLS = 300
_CLOSING_CALLS = 40
"""A model has stalled if it ends so many turns, or makes so many calls, and spends nothing."""


def learn(run: Run, model: Model) -> None:
    run.catch_up()
    if _is_complete(run):
        return
    talk, spent = Conversation(run, model), len(run.ledger.submissions)
    talk.resume()
    turns, made, said = 0, 0, ""
    while not _is_complete(run):
        if run.ledger.stage is not Stage.RUNNING and (turns or made >= _CLOSING_CALLS):
            run.finish(said if turns else "")
            break
        if turns >= _IDLE_TURNS or made >= _FREE_CALLS:
            raise Stopped(
                f"the model stalled: it ended {turns} turns and made {made} calls, and spent nothing"
            )
        reply = talk.ask()
        for call in reply["calls"]:
            talk.answer(call, *calls.answer(run, call["name"], call["arguments"]))
        if not reply["calls"]:
            talk.prompt()
        turns, made, said = turns + (not reply["calls"]), made + len(reply["calls"]), reply["text"]
        if len(run.ledger.submissions) > spent:
            turns, made, spent = 0, 0, len(run.ledger.submissions)


def _is_complete(run: Run) -> bool:
    return run.ledger.stage is Stage.COMPLETE
