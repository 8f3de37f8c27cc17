"""A Python bot that forfeits with its first answer."""


def act(decision):
    return {"action": "Fly"}
