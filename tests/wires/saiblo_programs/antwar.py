"""Plays both ant games. It builds one tower, and upgrades it when the state shows enough coins."""

import sys

from sdk import log, numbers, reply

IS_ANTWAR2 = sys.argv[1] == "antwar2"
ARGUMENTS = {11: 2, 12: 2, 13: 1, 21: 2, 22: 2, 23: 2, 24: 2, 31: 0, 32: 0}


def table(width):
    (count,) = numbers()
    rows = [numbers() for _ in range(count)]
    assert all(len(row) == width for row in rows)
    return rows


def read_operations():
    for _ in range(numbers()[0]):
        code, *arguments = numbers()
        assert len(arguments) == ARGUMENTS[code]


seat, seed = numbers()
log("seed", seed)
operations = [f"11 {[5, 12][seat]} 9"]
for round in range(1, 513):
    if seat == 1:
        read_operations()
    reply("".join(f"{line}\n" for line in [len(operations), *operations]))
    if seat == 0:
        read_operations()
    assert numbers() == [round]
    towers, ants = table(6 + IS_ANTWAR2), table(10 if IS_ANTWAR2 else 8)
    coins, health = numbers(), numbers()
    assert len(health) == (6 if IS_ANTWAR2 else 2) and all(ant[7] in range(5) for ant in ants)
    emp = False
    if IS_ANTWAR2:
        table(4)
        emp = any(weapon == 2 and owner != seat for weapon, owner, *_ in table(5))
    basic = [tower[0] for tower in towers if tower[1] == seat and tower[4] == 0]
    # Seat 1 acts on a state that seat 0's turn may have changed, so it upgrades only early.
    may_upgrade = basic and coins[seat] >= 60 and not emp and (seat == 0 or round < 60)
    operations = [f"12 {basic[0]} 1"] if may_upgrade else []
