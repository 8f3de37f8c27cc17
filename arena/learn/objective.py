"""What an agent is asked to do."""

from arena.bots.conditions import Conditions
from arena.ladder.schedule import Schedule
from arena.learn.run import Run
from arena.learn.settings import Settings


def objective(run: Run) -> str:
    settings = run.settings
    aim = (
        "Imitate your opponent."
        if settings.clone_rank
        else "Reach the best rank on the ladder, and then the highest Elo."
    )
    study = "Study the replays, and imitate strong play in a general form. " * (settings.feedback == "dense")
    return f"""You improve a bot for the game {run.opponents.pool.game}. {aim}

Read resources/rules.md, resources/bots.md, skills/ and strategy/ before you play. The bot is in strategy/,
and you edit it with workspace_shell. It may be in Python, C or C++. {_limits(settings.conditions)}

You have two budgets, small and large, and neither converts into the other. {run.arm.describe()}

{_scoring(run.opponents.pool.schedule, run.opponents.rules.game.players)}

{_ending(settings)}

{study}Test one idea at a time, in a way that could
prove it wrong. Keep what you learn in notes/, because older messages are replaced by a summary. Keep output
short. Do not hard-code an opponent or a game: your bot is also judged on games that you never see."""


def _scoring(schedule: Schedule, players: int) -> str:
    if schedule == Schedule.SCORES:
        return "Your bot fills every seat, and is rated by its mean score."
    if schedule == Schedule.TABLES:
        return "Your bot plays from every place. It earns the share of its opponents that it finishes above."
    points = "A win is one point and a draw is half, whatever the margin."
    if schedule == Schedule.PAPER and players > 2:
        return (
            "Your bot plays seat 0 against copies of the opponent, and then its own copies fill all the "
            f"other seats. The side that has first place wins. {points}"
        )
    return f"Your bot plays from both sides, if its `seats` allow. {points}"


def _limits(limits: Conditions) -> str:
    """A time of 0 is no limit."""
    times = {
        "A decision may take {:g} s.": limits.answer_seconds,
        "All the decisions of a turn may take {:g} s.": limits.turn_seconds,
        "It has a reserve of {:g} s a game.": limits.bank_seconds,
    }
    told = (text.format(seconds) for text, seconds in times.items() if seconds)
    return " ".join([f"It may use {limits.memory} MiB.", *told])


def _ending(settings: Settings) -> str:
    if settings.clone_rank:
        return "When the small budget is spent, make your last edits, and call submit_review."
    rollback = (
        "is undone for you"
        if settings.auto_restore
        else "stays in the workspace until you call restore_champion"
    )
    end = (
        "The run ends when both budgets are spent."
        if settings.off_policy
        else "The run ends with the last large match, and unspent small units are then lost."
    )
    return (
        f"The champion is the best version that a large match has rated. A worse revision {rollback}.\n{end}"
    )
