"""What LostSpace's events tell each player. An `example` cannot see events, so they are tested here."""

import pytest

import rulelang

EVERYONE = [0, 1, 2, 3]


@pytest.fixture(scope="module", params=["python", "native"])
def game(request):
    return rulelang.load("lostspace", request.param)


def room(x, y, level):
    return {"x": x, "y": y, "level": level}


def position(game, crew, **fields):
    """A new game with some characters changed. Seat 3 starts on the bottom level, away from the others."""
    saved = game.new(0).to_json()
    for seat, changes in {3: {"room": room(0, 6, 2)}, **crew}.items():
        saved["fields"]["crew"][seat].update(changes)
    saved["fields"].update(fields)
    return game.from_json(saved)


def play(state, name, **fields):
    return state.apply({"action": name, **fields})


def finish(state, turns):
    return [event for _ in range(turns) for event in play(state, "Finish")]


def told(events, name):
    """Each such event's values, and the seats that see it."""
    return [
        (*list(event.values())[1:], [seat for seat in EVERYONE if event.seen_by(seat)])
        for event in events
        if event.name == name
    ]


def with_trap(game, item):
    return position(game, {}, traps=[[room(0, 1, 1), {"item": item, "owner": 3}]])


def test_the_owner_learns_whether_a_trap_was_triggered_or_destroyed(game):
    for action, triggered in [("Move", True), ("Detect", False)]:
        events = play(with_trap(game, "LAND_MINE"), action, room=room(0, 1, 1))
        assert told(events, "TrapGone") == [(3, "LAND_MINE", room(0, 1, 1), triggered, [3])]


def test_only_the_victim_learns_what_a_trap_did(game):
    assert told(play(with_trap(game, "LAND_MINE"), "Move", room=room(0, 1, 1)), "Wounded") == [(0, 80, [0])]
    assert told(play(with_trap(game, "STICKY"), "Move", room=room(0, 1, 1)), "Stuck") == [(0, [0])]


def test_a_lift_is_seen_from_both_levels(game):
    events = play(position(game, {0: {"room": room(1, 3, 1)}}), "Move", room=room(1, 3, 2))
    assert told(events, "LeftLevel") == [(0, [0, 1, 2])]
    assert told(events, "Moved") == [(0, room(1, 3, 2), False, [0, 3])]
    assert not told(events, "Surfaced")
    events = play(position(game, {0: {"room": room(1, 3, 1)}}), "Move", room=room(1, 3, 0))
    assert told(events, "Surfaced") == [(0, EVERYONE)]
    assert not told(play(position(game, {}), "Move", room=room(0, 1, 1)), "LeftLevel")


def test_a_kill_its_box_and_the_respawn(game):
    there = room(0, 1, 1)
    state = position(game, {1: {"room": there, "hp": 70, "keys": [0, 1]}})
    events = play(state, "Attack", target=1)
    assert told(events, "Attacked") == [(0, 1, room(0, 0, 1), there, [0, 1, 2])]
    assert told(events, "Wounded") == [(1, 0, [1])]
    assert told(events, "Died") == [(1, EVERYONE)]
    assert told(events, "BoxChanged") == [(there, True, [0, 1, 2])]
    finish(state, 3)
    play(state, "Move", room=there)
    finish(state, 3)
    events = play(state, "OpenBox")
    assert told(events, "BoxChanged") == [(there, False, [0, 1, 2])]
    assert told(events, "GainedKeys") == [(0, [0, 1], [1], EVERYONE)]
    assert told(finish(state, 7), "Moved") == [(1, room(6, 0, 1), True, [0, 1, 2])]


def test_an_empty_supply_point_says_so(game):
    state = position(game, {0: {"room": room(0, 3, 1)}})
    for found in (True, True, False):
        assert told(play(state, "TakeSupply", item="STICKY"), "Supplied") == [(0, "STICKY", found, [0])]
        finish(state, 4)


def test_every_turn_is_announced_even_after_a_failure(game):
    state = game.new(0)
    events = [*state.setup_events, *state.penalize(1, "failure"), *state.penalize(1, "failure")]
    while not state.is_over:
        events += play(state, "Finish")
    assert told(events, "Failed") == [(1, EVERYONE)]
    turns = [(at, seat, seats) for at, seat, *_, seats in told(events, "TurnBegan")]
    assert turns == [(at, seat, EVERYONE) for at in range(1, 101) for seat in EVERYONE]


def test_a_skipped_player_is_told_exactly_what_a_view_shows(game):
    traps = [[room(0, 1, 1), {"item": "STICKY", "owner": 1}], [room(0, 2, 1), {"item": "STICKY", "owner": 2}]]
    state = position(game, {1: {"room": room(0, 0, 1), "hp": 70}}, traps=traps)
    play(state, "Attack", target=1)
    skipped, _ = play(state, "Finish")
    assert skipped.seen_by(0) == {"event": "TurnBegan", "round": 1, "seat": 1}
    seen = skipped.seen_by(1)
    assert seen["crew"] == state.view(1)["crew"]
    assert ["own" in one for one in seen["crew"]] == [False, True, False, False]
    assert "room" not in seen["crew"][3]
    assert seen["own_traps"] == [[room(0, 1, 1), "STICKY"]]
