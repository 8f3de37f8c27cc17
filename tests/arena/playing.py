"""Plays one match with a bot that a test has written."""

from tests.arena.helpers import as_json, write


def play(code, *flags, game="tic_tac_toe"):
    return as_json("match", game, write("bot.py", code), "random", "--seed", 1, *flags)


def reasons(result):
    return [(forfeit["player"], forfeit["reason"]) for forfeit in result["forfeits"]]


def shell_bot(script):
    write("shell/run.sh", script)
    write("shell/bot.toml", 'command = ["sh", "run.sh"]')
    return "shell"
