"""It picks its first four fish, guesses an enemy's id, and attacks the weakest enemy."""

import json

from sdk import reply, source


def read_object():
    text = source.read(1)
    while text.count(b"{") != text.count(b"}"):
        text += source.read(1)
    return json.loads(text)


while True:
    message = read_object()
    if message["Action"] == "Pick":
        reply({"Action": "Pick", "ChooseFishs": message["RemainFishs"][:4], "ImitateFish": 3})
    elif message["Action"] == "Finish":
        assert message["Result"] in ("Win", "Lose")
        reply({"Action": "Finish"})
    else:
        teams = message["GameInfo"]
        _, target = min((hp, position) for position, hp in enumerate(teams["EnemyHP"]) if hp)
        if message["Action"] == "Action":
            position = next(position for position, hp in enumerate(teams["MyHP"]) if hp)
            reply({"Action": "Action", "Type": 0, "MyPos": position, "EnemyPos": target})
        elif teams["EnemyFish"][target] == -1 and min(teams["MyHP"]) == 400:
            reply({"Action": "Assert", "Pos": target, "ID": 1})
        else:
            reply({"Action": "Null"})
