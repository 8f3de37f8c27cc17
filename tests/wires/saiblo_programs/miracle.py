"""It summons swordsmen and tries attacks without checking them, as real programs do."""

from sdk import log, reply, sized_json

seat = sized_json(6)["camp"]


def operate(round, kind, **parameters):
    reply({"player": seat, "round": round, "operation_type": kind, "operation_parameters": parameters})
    return sized_json(6)


state = operate(0, "init", artifacts=["HolyLight"], creatures=["Swordsman", "Archer", "Priest"])
sign = -1 if seat else 1
while True:
    round, units = state["round"], state["map"]["units"]
    assert state["camp"] == seat == round % 2 and all(len(unit) == 18 for unit in units)
    for unit in units:
        for target in units:
            if unit[1] == seat != target[1] and unit[16]:
                operate(round, "attack", attacker=unit[0], target=target[0])
    for x, y in [(-8, 6), (-7, 6), (-6, 6)]:
        state = operate(
            round, "summon", type="Swordsman", level=1, position=[sign * x, sign * y, -sign * (x + y)]
        )
    log("summoned", *state["players"][seat][4])
    state = operate(round, "endround")
