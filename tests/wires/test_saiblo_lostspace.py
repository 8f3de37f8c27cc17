"""LostSpace has no transcripts, so its messages are compared with the referee's own views."""

import json
from collections import Counter

import pytest

from tests.arena.helpers import as_json
from tests.wires.recorded_chance import edited
from tests.wires.scripted import ScriptedLink, load, play

ITEMS = {"LAND_MINE": "LandMine", "STICKY": "Sticky", "TRANSPORT": "Transport", "KIT": "Kit"}
FINISH = '{"type": "finish"}'


def messages(link):
    sent, at = bytes(link.sent), 0
    while at < len(sent):
        start, at = at + 4, at + 4 + int(sent[at : at + 4])
        yield json.loads(sent[start:at])


def act(*words):
    return json.dumps({"type": "action", "action": words})


def position(room):
    return [room["x"], room["y"], room["level"]]


def reply_for(action, view):
    if action.name == "Finish":
        return FINISH
    fields = action.fields
    room, item = "room" in fields and position(fields["room"]), ITEMS.get(fields.get("item"))
    if action.name == "Attack":
        return act("attack", position(view["crew"][action.target]["room"]), action.target)
    words = {
        "Move": ["move", room],
        "Blink": ["tool", "Transport", room],
        "UseKit": ["tool", "Kit"],
        "TakeSupply": ["interact", "Materials", item],
        "OpenBox": ["interact", "Box"],
        "UseMachine": ["interact", "KeyMachine"],
        "StartCountdown": ["interact", "EscapeCapsule", True],
        "Abort": ["interact", "EscapeCapsule", False],
        "PlaceTrap": ["trap", item],
        "Detect": ["detect", room],
    }
    return act(*words[action.name])


def test_a_match_of_the_shipped_bots_is_told_consistently(tmp_path):
    as_json(
        "match",
        "lostspace",
        "starter",
        "camper",
        "random",
        "starter",
        "--seed",
        3,
        "--replay",
        tmp_path / "a",
    )
    game, steps = load("lostspace"), []
    state, links, views = game.new(0), {seat: ScriptedLink() for seat in range(4)}, {}
    for seat, name, *values in json.loads((tmp_path / "a").read_text())["actions"]:
        action, view = (
            game.action(name, **dict(zip(game.action_fields[name], values, strict=True))),
            state.view(seat),
        )
        views.setdefault((seat, view["round"]), view)
        links[seat].replies.append(reply_for(action, view))
        state.apply(action)
        steps.append((seat, action))
        if name != "Finish" and (state.to_move, state.view(0)["round"]) != ((seat,), view["round"]):
            links[seat].replies.append(FINISH)

    match, _ = play("lostspace", links)
    assert match.steps == steps and not match.forfeits

    kinds = Counter()
    for seat, link in links.items():
        told = list(messages(link))
        turns = [(one["state"], one["inturn"]) for one in told if one["type"] == "roundbegin"]
        assert turns == [(1 + turn // 4, turn % 4) for turn in range(len(turns))]
        answers = sum(one["type"] == "action" for one in told)
        assert answers == sum(mover == seat and action.name != "Finish" for mover, action in steps)
        keys = {other: {other} for other in range(4)}
        for one in told:
            content = one.get("content", [one["type"]])
            kinds[content[1] if content[0] == "see" else content[0]] += 1
            if content[0] == "getkey":
                keys[one.get("playerid", seat)] |= set(one.get("keys") or content[1])
            elif content[0] in ("died", "death", "other_death"):
                dead = content[1] if content[0] == "died" else one.get("playerid", seat)
                keys[dead] = {dead}
            elif one["type"] == "roundbegin" and one["inturn"] == seat:
                view = views.get((seat, one["state"]))
                assert (view is not None) == (one["status"] in (0, 4))
                assert keys == {seat: set(one["keys"])} | {
                    o["player_id"]: set(o["keys"]) for o in one["others"]
                }
                if view:
                    own = view["crew"][seat]
                    assert (one["pos"], one["hp"]) == (position(own["room"]), own["hp"])
    assert {"pos_update", "attack", "regenerate", "died", "other_death", "getkey", "hp_update"} <= set(kinds)


def staged(replies, crew, steps, **fields):
    """Plays from a position in which some characters have other fields. Gives what each seat is told."""

    def arrange(game):
        state = game.new(0)
        characters = state.to_json()["fields"]["crew"]
        return {
            "start": edited(
                state, {"crew": [one | crew.get(one["seat"], {}) for one in characters], **fields}
            )
        }

    links = {seat: ScriptedLink(*replies.get(seat, [])) for seat in range(4)}
    play("lostspace", links, steps=steps, arrange=arrange)
    return [[one for one in messages(link) if one["type"] != "id"] for link in links.values()]


def contents(told):
    return [one["content"] for one in told if one["type"] == "offround"]


def test_a_malformed_and_a_refused_action_cost_nothing():
    replies = ["{", act("move", [0, True, 1]), act("move", [5, 5, 1]), act("attack", [0, 0, 1], 1)]
    told = staged({0: [*replies, act("move", [0, 1, 1])]}, {1: {"room": [0, 1, 1]}}, 1)
    assert told[0][1:] == [
        *[{"type": "format error"}] * 2,
        *[{"type": "action", "success": False}] * 2,
        {"type": "action", "success": True, "hp": 200, "status": 0, "view": []},
    ]


def test_a_lift_shows_the_new_level_and_hides_the_rider_from_the_old():
    crew = {0: {"room": [1, 3, 1]}, 2: {"room": [3, 3, 0]}}
    told = staged({0: [act("move", [1, 3, 0])]}, crew, 1, boxes=[[[1, 2, 0], [3]]])
    view = told[0][-1]["view"]
    assert len(view) == 21 and [room for room in view if room[1:] != [False]] == [
        [[1, 2, 0], True],
        [[3, 3, 0], False, [2]],
    ]
    assert contents(told[1]) == [["see", "pos_update", [-1, -1, -1], 0], ["player_enter_top_layer"]]
    assert contents(told[2]) == [["player_enter_top_layer"], ["see", "pos_update", [1, 3, 0], 0]]


@pytest.mark.parametrize(("item", "hp", "status"), [("LAND_MINE", 0, 1), ("STICKY", 100, 3)])
def test_a_trap_ends_the_turn_and_only_its_owner_hears_of_it(item, hp, status):
    traps = [[[0, 1, 1], {"item": item, "owner": 2}]]
    told = staged({0: [act("move", [0, 1, 1])]}, {0: {"hp": 100}}, 1, traps=traps)
    assert told[0][1:] == [
        *[{"type": "death", "box": True}] * (hp == 0),
        {"type": "action", "success": True, "hp": hp, "status": status, "view": []},
        {"type": "roundbegin", "state": 1, "inturn": 1},
    ]
    triggered = ["trap_triggered", ITEMS[item], [0, 1, 1]]
    assert triggered in contents(told[2]) and triggered not in contents(told[3])
    assert (["see", "interprops_status_update", [0, 1, 1], "Box", "appear"] in contents(told[3])) == (hp == 0)


def test_detection_destroys_a_trap():
    told = staged({0: [act("detect", [0, 1, 1])]}, {}, 1, traps=[[[0, 1, 1], {"item": "STICKY", "owner": 2}]])
    assert told[0][-1] == {"type": "action", "success": True, "has_trap": True}
    assert contents(told[2]) == [["trap_destroyed", "Sticky", [0, 1, 1]]]


def test_an_escape_and_a_failure_are_told_to_all():
    replies = {seat: [FINISH] * 3 for seat in (1, 2)} | {
        0: [act("interact", "EscapeCapsule", 1), *[FINISH] * 3]
    }
    told = staged(replies, {0: {"room": [3, 3, 0], "keys": [0, 1, 2, 3]}}, 10)
    assert {"type": "escaped"} in told[0]
    assert [one["status"] for one in told[0] if one.get("inturn") == 0] == [0, 4, 4, 2]
    assert [one for one in told[1] if one["type"] == "offround"] == [
        {"type": "offround", "state": 1, "playerid": 3, "content": ["ai_error"]},
        {"type": "offround", "state": 4, "playerid": 0, "content": ["escaped"]},
    ]
