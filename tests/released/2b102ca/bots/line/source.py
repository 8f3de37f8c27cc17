"""A bot that speaks the protocol itself, in each of its forms. It plays the last legal action."""

import json


def say(reply):
    print(json.dumps(reply), flush=True)


start = json.loads(input())
assert (start["type"], start["protocol"], start["move_time"]) == ("start", 1, 3)
assert {"game", "players", "player", "options", "constants", "seed"} <= start.keys()
say({"ready": True, "wants": ["view"]})

assert "view" in json.loads(input())
say({"ask": "legal"})
say({"play": [json.loads(input())["legal"][-1]], "wants": ["events", "legal"]})
while True:
    say(json.loads(input())["legal"][-1])
