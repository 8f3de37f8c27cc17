"""What an agent is asked to do."""

from arena.learn.run import Run


def objective(run: Run) -> str:
    settings, limits = run.settings, run.settings.conditions
    aim = (
        "Imitate your opponent."
        if settings.clone_rank
        else "Reach the best rank on the ladder, and then the highest Elo."
    )
    rollback = (
        "is undone for you"
        if settings.auto_restore
        else "stays in the workspace until you call restore_champion"
    )
    return f"""You improve a bot for the game {run.opponents.pool.game}. {aim}

Read resources/rules.md, resources/bots.md, skills/ and strategy/ before you play. The bot is in strategy/,
and you edit it with workspace_shell. It may be in Python, C or C++. It may use {limits.memory} MiB, and a
decision may take {limits.answer_seconds:g} s.

You have two budgets, small and large, and neither converts into the other. {run.arm.describe()}

The champion is the best version that a large match has rated. A worse revision {rollback}.
The run ends with the last large match, and unspent small units are then lost.

Study the replays, and imitate strong play in a general form. Test one idea at a time, in a way that could
prove it wrong. Keep what you learn in notes/, because older messages are replaced by a summary. Keep output
short. Do not hard-code an opponent or a game: the champion is also rated on games that you never see."""
