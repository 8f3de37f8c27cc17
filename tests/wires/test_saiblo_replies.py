"""What each adapter makes of replies that the transcripts do not have, and of other protocols' bots."""

import json
import random
import re

import pytest

from arena.bots.conditions import Conditions
from arena.matches.forfeits import Failure, Reason
from arena.wires.saiblo import common
from tests.wires.recorded_chance import edited
from tests.wires.scripted import GAMES, ScriptedLink, framed, load, play


def forfeits(match):
    return [(forfeit.player, forfeit.reason) for forfeit in match.forfeits]


def names(match, player):
    return [move if isinstance(move, str) else move.name for seat, move in match.steps if seat == player]


def duel(game, first, second=(), **keywords):
    """Whoever runs out of replies times out."""
    links = {0: ScriptedLink(*first), 1: ScriptedLink(*second)}
    match, _ = play(game, links, **keywords)
    return match, links


def operation(kind, parameters=None, player=0, round=0):
    return json.dumps(
        {"player": player, "round": round, "operation_type": kind, "operation_parameters": parameters}
    )


def draft(player, creatures=("Swordsman", "Archer", "Priest")):
    return operation("init", {"artifacts": ["HolyLight"], "creatures": creatures}, player)


def role(number, directions):
    return json.dumps({"role": number, "action": directions})


PICK = '{"Action": "Pick", "ChooseFishs": [1, 2, 3, 4]}'
SUMMON = {"type": "Swordsman", "level": 1, "position": [-7, 6, 1]}
OPENINGS = {
    "antwar": ["2\n11 5 9\n21 9 9\n"],
    "antwar2": ["3\n11 5 9\n12 0 1\n13 0\n"],
    "aquawar": [
        '{"Action": "Pick", "ChooseFishs": [12, 2, 3, 4], "ImitateFish": 7}',
        '{"Action": "Assert", "Pos": 1, "ID": 5}',
        '{"Action": "Action", "Type": 1, "MyPos": 0, "MyList": [1], "EnemyList": [2]}',
    ],
    "generals": ["3 0 1\n4 0 3\n1 7 7 1 5\n2 0 1 1\n6 3 1 1 2 2\n8\n"],
    "lostspace": [
        '{"type": "action", "action": ["attack", [6, 0, 1], 1]}',
        '{"type": "action", "action": ["move", [0, 1, 1]]}',
        '{"type": "action", "action": ["interact", "Materials", "Kit"]}',
    ],
    "miracle": [
        draft(0),
        operation("summon", SUMMON),
        operation("attack", {"attacker": 3, "target": 1}),
        operation("move", {"mover": 3, "position": [-6, 6, 0]}),
        operation("use", {"card": 0, "target": [0, 0, 0]}),
    ],
    "rollman": [role(0, "3"), role(0, "1")],
    "snakego": ["\x01", "\x06"],
}
"""Well-formed first replies of seat 0."""

# The ant games


@pytest.mark.parametrize("game", ["antwar", "antwar2"])
@pytest.mark.parametrize(
    "reply",
    [
        "2 11 5 9",
        "2 11 5 9 91",
        "2 11 5 9 011 4 9",
        "2 11 5 9 13 -1",
        "2 11 5 9 13 +0",
        "2 11 5 9 11 4",
        "1 11 5 9 0",
        "2 11 5 9 13 \N{ARABIC-INDIC DIGIT ZERO}",
        f"{10**40} 11 5 9",
    ],
)
def test_ant_operations_before_a_malformed_one_stand(game, reply):
    match, links = duel(game, [reply])
    assert forfeits(match) == [(0, Reason.PROTOCOL)] and names(match, 0) == ["Build", "failure"]
    assert links[1].sent.startswith(b"1 1\n0\n1\n0 0 5 9 0 2") and b"\n0\n35 50\n" in links[1].sent


def test_antwar_passes_a_list_on_as_it_was_written():
    _, links = duel("antwar", ["01\t11  5\r\n09"])
    assert links[1].sent.startswith(b"1 1\n01\t11  5\r\n09")


@pytest.mark.parametrize("reply", [framed(b"0\n"), b"go:0\n", b"0\n\0\0", framed(b"\x010\n\0")])
def test_only_antwar2_cleans_a_reply(reply):
    match, links = duel("antwar2", [reply])
    assert names(match, 0) == ["EndTurn"] and links[1].sent.startswith(b"1 1\n0\n0\n0\n0\n")
    assert forfeits(duel("antwar", [reply])[0]) == [(0, Reason.PROTOCOL)]


@pytest.mark.parametrize("seed", [0, -5, 1, 2**32 - 1, 2**32, 2**70])
def test_the_seed_on_the_wire_gives_the_pheromone(seed):
    match, links = duel("antwar", [], seed=seed)
    sent = int(links[0].sent.split()[1])
    assert 1 <= sent < 2**32 and (sent == seed) == (1 <= seed < 2**32)
    assert match.state.view(0)["pheromone"] == load("antwar").new(0, chance=[sent]).view(0)["pheromone"]


@pytest.mark.parametrize("game", ["antwar", "antwar2"])
def test_other_bots_see_no_ant_lines(game):
    state = load(game).new(1)
    events = [event for _ in range(2) for event in state.apply({"action": "EndTurn"})]
    assert [event.name for event in events] == ["Listed"] * 2
    assert not any(event.seen_by(player) for event in events for player in (0, 1))


# Generals


@pytest.mark.parametrize(
    ("reply", "passed_on"),
    [
        (" 3  0 +1 77 \n8 5", b"3 0 1 77\n8\n"),
        ("8\n1 2 3\n\n", b"8\n"),
        ("3 0 1", b"3 0 1\n"),
    ],
)
def test_generals_rewrites_a_list(reply, passed_on):
    _, links = duel("generals", [reply])
    assert links[1].sent.split(b"\n", 1)[1] == passed_on


@pytest.mark.parametrize(
    ("reply", "reason", "applied"),
    [
        ("3 0 1\n8\nx", Reason.PROTOCOL, []),
        ("3 0 1\n9\n8\n", Reason.PROTOCOL, ["Upgrade"]),
        ("3 0 1\n3 0\n8\n", Reason.PROTOCOL, ["Upgrade"]),
        ("3 0 1\n\n8\n", Reason.PROTOCOL, ["Upgrade"]),
        ("3 0 1\n", Reason.PROTOCOL, ["Upgrade"]),
        ("3 0 1\n3 0 0\n8\n", Reason.ILLEGAL, ["Upgrade"]),
        ("3 0 1\n3 1 1\n8\n", Reason.ILLEGAL, ["Upgrade"]),
    ],
)
def test_a_bad_list_loses_generals(reply, reason, applied):
    match, links = duel("generals", [reply])
    assert forfeits(match) == [(0, reason)] and names(match, 0)[:-1] == applied
    assert links[1].sent.count(b"\n") == 1


# Rollman


def test_rollman_in_seat_1_fails_by_seat():
    links = {0: ScriptedLink(role(1, "0 0 0")), 1: ScriptedLink()}
    match, wire = play("rollman", links)
    assert forfeits(match) == [(0, Reason.TIMEOUT)] and wire.seat_of(0) == 1


@pytest.mark.parametrize(
    ("first", "second", "offender", "detail"),
    [
        ([role(0, "1")], [role(0, "1")], 1, "as its opponent does"),
        ([role(1, "1 1 1")], [role(1, "1 1 1")], 1, "as its opponent does"),
        ([role(0, "1"), role(1, "1 1 1")], [role(1, "1 1 1")], 0, "changed its role"),
        ([role(1, "1 1 ")], [], 0, "not an integer"),
        ([role(1, "1 1")], [], 0, "expected 3 items"),
        ([role(1, "1 1 -1")], [], 0, "no Direction"),
        ([role(0, "1 1")], [], 0, "one direction"),
        ([role(0, 1)], [], 0, "a string"),
        ([role(False, "1")], [], 0, "0 or 1"),
    ],
)
def test_a_bad_reply_ends_rollman_with_no_line(first, second, offender, detail):
    links = {0: ScriptedLink(*first), 1: ScriptedLink(*second)}
    match, wire = play("rollman", links)
    (forfeit,) = match.forfeits
    assert wire.seat_of(forfeit.player) == offender and detail in forfeit.detail
    assert links[1].sent.count(b"player 0 send info") == len(second)
    assert links[0].sent.count(b"player 1 send info") == len(first) - 1


@pytest.mark.parametrize(("seat", "reply"), [(0, role(1, "0 0 0")), (1, role(0, "0"))])
def test_rollman_names_the_seat_to_take_against_another_protocol(seat, reply):
    match, _ = play("rollman", {seat: ScriptedLink(reply)})
    assert forfeits(match) == [(seat, Reason.PROTOCOL)]
    assert f"give it seat {1 - seat}" in match.forfeits[0].detail


# SnakeGo


def test_snakego_reads_the_body_as_one_number():
    match, links = duel("snakego", [b"\0\0\1"], ["1"])
    assert names(match, 0) == ["Move"] and forfeits(match) == [(1, Reason.PROTOCOL)]
    assert links[0].sent[5:] == links[1].sent[5:] and links[0].sent.endswith(b"\1")


def test_snakego_has_one_clock_for_the_snakes_of_a_turn():
    _, links = duel("snakego", "\1\1\6\4\4\4", "\3\3\3\3")
    clocks = links[0].clocks
    assert [clocks.index(clock) for clock in clocks] == [0, 1, 2, 3, 3, 5, 5]


# Miracle


@pytest.mark.parametrize(
    "reply",
    [
        "{",
        '{"player": 0, "round": 0, "operation_type": "endround"}',
        operation("endround", round=1),
        operation("endround", player=2),
        operation("summon", SUMMON, player=1),
        operation("EndRound"),
        operation("SURRENDER"),
        operation("startround"),
        draft(0),
        operation("summon", SUMMON | {"position": [-7, 6, 0]}),
        operation("summon", SUMMON | {"level": 3}),
        operation("summon", SUMMON | {"position": [float("nan"), float("inf"), 0]}),
        operation("move", {"mover": 99, "position": [0, 0, 0]}),
    ],
)
def test_miracle_answers_a_bad_operation_with_the_same_state(reply):
    match, links = duel("miracle", [draft(0), *[reply] * 150, operation("surrender")], [draft(1)])
    assert not match.forfeits and names(match, 0) == ["Draft", "Surrender"] and match.scores == (0, 1)
    states = links[0].sent.removeprefix(b'000010{"camp":0}')
    assert states == states[: 6 + int(states[:6])] * 151


def test_miracle_ends_the_senders_turn_or_game_whichever_player_it_names():
    first, second = operation("endround", player=1), operation("surrender", player=0, round=1)
    match, _ = duel("miracle", [draft(0), first], [draft(1), second])
    assert [names(match, player) for player in (0, 1)] == [["Draft", "EndTurn"], ["Draft", "Surrender"]]
    assert not match.forfeits and match.scores == (1, 0)


def test_miracle_converts_numbers_and_ignores_the_case_of_a_type():
    summon = operation("SUMMON", SUMMON | {"position": ["-7", 6.0, True]}, player="0", round="0")
    match, _ = duel("miracle", [draft(0), summon], [draft(1)])
    assert match.steps[2][1].spot == {"x": -7, "y": 6}


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("[]", Reason.PROTOCOL),
        (draft(0, ["Swordsman", "Archer", "Wizard"]), Reason.PROTOCOL),
        (draft(0, ["Swordsman", "Archer", "Inferno"]), Reason.ILLEGAL),
        (operation("endround"), Reason.ILLEGAL),
    ],
)
def test_a_bad_draft_loses_miracle(reply, reason):
    match, _ = duel("miracle", [reply])
    assert forfeits(match) == [(0, reason)] and match.scores == (0, 1)


@pytest.mark.parametrize(("game", "opening"), [("miracle", [draft(0)]), ("lostspace", [])])
def test_ignored_replies_have_a_cap(game, opening):
    link = ScriptedLink(*opening, *["0"] * (common.IGNORED_REPLIES + 1))
    match, _ = play(game, {0: link}, steps=5, conditions=Conditions(move_time=0))
    assert forfeits(match) == [(0, Reason.STALL)] and len(link.replies) == 1


# AquaWar


@pytest.mark.parametrize(
    ("replies", "reason"),
    [
        (['{"Action": "Finish"}', PICK], Reason.PROTOCOL),
        (['{"Action": "Pick", "ChooseFishs": [12, 2, 3, 4]}'], Reason.PROTOCOL),
        (['{"Action": "Pick", "ChooseFishs": [true, 2, 3, 4]}'], Reason.PROTOCOL),
        (['{"Action": "Pick", "ChooseFishs": [0, 2, 3, 4]}'], Reason.ILLEGAL),
        ([PICK, PICK], Reason.ILLEGAL),
        ([PICK, '{"Action": "Null"}', '{"Action": "Action", "Type": 2, "MyPos": 0}'], Reason.PROTOCOL),
    ],
)
def test_a_bad_reply_loses_aquawar(replies, reason):
    match, _ = duel("aquawar", replies, [PICK])
    assert forfeits(match) == [(0, reason)] and match.scores == (0, 100)


def objects(sent):
    return json.loads(b"[" + sent.replace(b"}{", b"},{") + b"]")


def test_aquawar_takes_a_missing_or_null_list_as_empty():
    skill = '{"Action": "Action", "Type": 1, "MyPos": 1, "MyList": [0]%s}'
    replies = [[PICK, '{"Action": "Null"}', skill % rest] for rest in ("", ', "EnemyList": null')]
    match, _ = duel("aquawar", *replies)
    assert names(match, 0)[2] == names(match, 1)[2] == "Skill"


@pytest.mark.parametrize(("acknowledgements", "reason"), [(0, "timeout"), (1, "timeout"), (2, "protocol")])
def test_an_assertion_ends_a_bout_of_aquawar(acknowledgements, reason):
    wrong, attack = {"Action": "Assert", "Pos": 0, "ID": 9}, {"Action": "Action", "Type": 0, "MyPos": 0}
    wrong_turn = [json.dumps(wrong), json.dumps(attack | {"EnemyPos": 0})]
    idle_turn = ['{"Action": "Null"}', '{"Action": "Action", "Type": 1, "MyPos": 1, "MyList": [1]}']
    second_pick = '{"Action": "Pick", "ChooseFishs": [5, 6, 7, 8]}'
    first = [PICK, *wrong_turn * 7, wrong_turn[0], *['{"Action": "Finish"}'] * acknowledgements, second_pick]
    match, links = duel(
        "aquawar", first, ['{"Action": "Pick", "ChooseFishs": [10, 8, 5, 6]}', *idle_turn * 7]
    )
    assert [forfeit.reason for forfeit in match.forfeits] == [reason]
    own, other = (next(one for one in objects(links[seat].sent) if "Result" in one) for seat in (0, 1))
    assertion = {"AssertContent": 9, "AssertPos": 0, "AssertResult": False}
    assert own == {"Action": "Finish", "Result": "Lose", "isStateLimitExceed": False, "MyAssert": assertion}
    assert other.pop("MyAction")["skill"]["type"] == "subtle"
    assert other == {
        "Action": "Finish",
        "Result": "Win",
        "isStateLimitExceed": False,
        "EnemyAssert": assertion,
        "EnemyAction": None,
    }


# All games


@pytest.mark.parametrize(
    ("game", "limits"),
    [
        ("antwar", [1]),
        ("antwar2", [10]),
        ("aquawar", [3, 3, 3]),
        ("generals", [1]),
        ("lostspace", [3]),
        ("miracle", [10, 3]),
        ("rollman", [20, 1, 1]),
        ("snakego", [3, 3]),
    ],
)
def test_the_contests_clocks(game, limits):
    def clocks(conditions):
        link = ScriptedLink(*OPENINGS[game])
        play(game, {0: link}, steps=40, conditions=conditions)
        return [clock.limit for clock in dict.fromkeys(link.clocks)][: len(limits)]

    assert clocks(Conditions()) == limits
    assert clocks(Conditions(time_scale=4)) == [4 * limit for limit in limits]
    assert clocks(Conditions(move_time=7)) == [7] * len(limits)


@pytest.mark.parametrize(
    ("game", "replies", "is_dropped"),
    [("generals", ["8\n"], True), ("miracle", [draft(1)], True), ("antwar", ["0\n"], False)],
)
def test_an_early_frame_is_dropped_only_if_a_message_opens_the_turn(game, replies, is_dropped):
    class Repeating(ScriptedLink):
        def receive(self, framing, clock):
            self.early += framed(b"stale")
            return super().receive(framing, clock)

    link = Repeating(*replies)
    match, _ = play(game, {1: link})
    assert forfeits(match) == [(1, Reason.TIMEOUT if is_dropped else Reason.PROTOCOL)]
    assert len(link.clocks) == 1 + is_dropped


def with_coins(game):
    """So that random play buys everything."""
    state = game.new(1, chance=lambda draw: 1 if draw.name == "seed" else draw.outcome)
    sides = [side | {"coins": 10**6} for side in state.view(0)["sides"]]
    return {"start": edited(state, {"sides": sides})}


def spender(game):
    """A bot for seat 0 against one that only ends its turns. Each kind of action is as likely as another."""
    state = with_coins(load(game))["start"]

    def act(decision):
        if state.to_move == (1,):
            state.apply({"action": "EndTurn"})
        action = state.random_action(0, decision.random.getrandbits(64), policy="fields")
        state.apply(action)
        return action

    return act


@pytest.mark.parametrize(("game", "idle", "steps"), [("antwar", "0\n", 300), ("generals", "8\n", 1500)])
def test_the_lists_of_another_protocols_bot_mean_what_it_played(game, idle, steps):
    class Listener(ScriptedLink):
        def receive(self, framing, clock):
            lists.append(messages[-1])
            return idle.encode()

        def send(self, data):
            messages.append(data)

    lists, messages = [], []
    original, _ = play(game, {1: Listener()}, others=spender(game), steps=steps, arrange=with_coins)
    assert not original.forfeits and set(names(original, 0)) == set(load(game).action_fields)
    repeated, _ = duel(game, lists, [idle] * len(lists), arrange=with_coins)
    assert repeated.steps[:-1] == original.steps[: len(repeated.steps) - 1]
    assert names(repeated, 0).count("EndTurn") == len(lists)


def crash(decision):
    raise Failure(Reason.CRASH, "on purpose")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("opponent", [crash, lambda decision: {"action": "Cheat"}], ids=["fails", "cheats"])
def test_an_opponent_of_another_protocol_forfeits(game, opponent):
    link = ScriptedLink(*[role(1, "0 0 0")] * (game == "rollman"), *['{"type": "finish"}'] * 100)
    match, _ = play(game, {1: link}, others=opponent)
    assert match.ranks[1] == 1 and 1 not in dict(forfeits(match)) and match.forfeits
    if game.startswith("antwar"):
        assert link.sent.startswith(b"1 1\n0\n0\n0\n50 50\n50 50")


ODD_WORDS = [
    *(
        b"true",
        b"null",
        b"NaN",
        b"-Infinity",
        b"1e999",
        b"1.5",
        b"-1",
        b"0",
        b"1",
        b"2",
        b"8",
        b"",
        b" ",
        b"\n",
    ),
    *(
        b"9" * 1500,
        b"9223372036854775807",
        b"-9223372036854775808",
        b"[]",
        b"{}",
        b'"3"',
        b'"\\ud800"',
        b"\xff",
    ),
    *(
        b"[" * 900 + b"]" * 900,
        b"[" * 1900,
        b"\0",
        "\N{SUPERSCRIPT TWO}\N{ARABIC-INDIC DIGIT THREE}".encode(),
    ),
]


def mutated(reply, generator):
    """Mostly one number, string or list is replaced, so that the rest still reaches the adapter's depths."""
    pattern = generator.choice([rb"-?[0-9]+", rb"-?[0-9]+", rb'"[^"]*"', rb"\[[^][]*\]", rb"(?s)."])
    if not (spans := [found.span() for found in re.finditer(pattern, reply)]):
        return generator.randbytes(generator.randrange(8))
    start, end = generator.choice(spans)
    return reply[:start] + generator.choice(ODD_WORDS) + reply[end:]


@pytest.mark.parametrize("game", GAMES)
def test_no_reply_raises(game):
    generator, reasons = random.Random(game), set()
    for _ in range(300):
        replies = [reply.encode() for reply in OPENINGS[game]]
        at = generator.randrange(len(replies))
        replies[at] = mutated(replies[at], generator)
        match, _ = play(game, {0: ScriptedLink(*replies)}, steps=12)
        assert all(forfeit.player == 0 and forfeit.detail.encode() for forfeit in match.forfeits)
        reasons.update(forfeit.reason for forfeit in match.forfeits)
    assert Reason.PROTOCOL in reasons and len(reasons) > 1
