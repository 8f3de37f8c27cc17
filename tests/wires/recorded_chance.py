"""Makes a match meet the chance of a recorded game: its items, its maps or its dodges.

The ant games need nothing here, since their wires make the judge's draws, and Miracle has no chance.
"""

import json
import random
from collections import deque

from rulelang import Pick


def arrangement(transcript):
    """A function from the game to the further arguments of `conduct`."""
    arrange = {"snakego": snakego, "rollman": rollman, "generals": generals, "aquawar": aquawar}
    return lambda game: arrange[game.name](game, transcript) if game.name in arrange else {}


def edited(state, fields, entities=None):
    saved = state.to_json()
    saved["fields"] |= fields
    saved["entities"] |= entities or {}
    return state.game.from_json(saved)


def snakego(game, transcript):
    """The items come from the judge's seed, so the list on the wire is compared with an independent one."""
    generator, outcomes, last_item = random.Random(transcript.seed), deque(), {}
    for round in range(1, game.constants["ROUNDS"] + 1):
        outcomes.append(generator.random() <= 0.25)
        if not outcomes[-1]:
            continue
        period = next(period for period in game.constants["PERIODS"] if round <= period["last_round"])
        span = period["margin"], game.constants["WIDTH"] - 1 - period["margin"]
        cell = None
        while cell is None or round - last_item.get(cell, -100) <= game.constants["ITEM_ROUNDS"]:
            cell = generator.randint(*span), generator.randint(*span)
        last_item[cell] = round
        is_growth = generator.randrange(period["growth"] + period["ray"]) < period["growth"]
        outcomes += [list(cell), "GROWTH", generator.randint(1, 5)] if is_growth else [list(cell), "RAY"]
    return {"start": game.new(0, chance=outcomes)}


def generals(game, transcript):
    start = json.loads(transcript.sent_to(0).split(b"\n")[0])
    width, state = game.constants["HEIGHT"], game.new(0)

    def rows(values):
        return [values[at : at + width] for at in range(0, len(values), width)]

    saved = state.to_json()
    fields = {
        "terrain": rows([["PLAIN", "BOG", "MOUNTAIN"][int(digit)] for digit in start["Cell_type"]]),
        "army": rows([army for _, _, army in start["Cells"]]),
        "sides": [
            side | {"land": [cell for cell, owner, _ in start["Cells"] if owner == player]}
            for player, side in enumerate(saved["fields"]["sides"])
        ],
    }
    of_kind = {general["kind"]: general for general in saved["entities"]["General"]["all"]}
    placed = [
        of_kind[["MAIN", "SUB", "WELL"][general["Type"] - 1]] | {"id": id, "cell": general["Position"]}
        for id, general in enumerate(start["Generals"])
    ]
    return {"start": edited(state, fields, {"General": {"next_id": len(placed), "all": placed}})}


GROUNDS = ["BLOCK", "EMPTY", "BEAN", "BIG_BEAN", "SPEED", "MAGNET", "SHIELD", "DOUBLE", "FREEZE", "PORTAL"]


class RecordedMazes:
    """A state of Rollman in which each new maze is replaced by the recorded one. The judge has no seed."""

    def __init__(self, state, levels):
        self._state, self._levels = state, levels

    def __getattr__(self, name):
        return getattr(self._state, name)

    def clone(self):
        return RecordedMazes(self._state.clone(), self._levels)

    def apply(self, *arguments, **keywords):
        level = self.view(0)["level"]
        events = self._state.apply(*arguments, **keywords)
        if self.view(0)["level"] != level:
            self.load_maze()
        return events

    def load_maze(self):
        level, size = self._levels[self.view(0)["level"]], self.game.constants["WIDTH"]
        board = [["BLOCK"] * size for _ in range(size)]
        for x, row in enumerate(level["board"]):
            board[x][: len(row)] = [GROUNDS[code] for code in row]
        fields = {
            "board": board,
            "portal": None if level["portal_coord"] == [-1, -1] else level["portal_coord"],
            "bean_total": level["beannumber"],
            "rollman": level["pacman_coord"],
            "ghosts": level["ghosts_coord"],
        }
        self._state = edited(self._state, fields)


def rollman(game, transcript):
    lines = [json.loads(line) for line in transcript.sent_to(0).splitlines() if b'"board"' in line]
    start = RecordedMazes(game.new(0), {line["level"]: line for line in lines})
    start.load_maze()
    return {"start": start}


class RecordedDodges:
    """Decides each draw of AquaWar as its action's report shows. It observes the match to keep in step."""

    def __init__(self, reports):
        self._reports, self._dodges = deque(reports), deque()

    def __call__(self, draw):
        assert self._dodges, "the rules draw more often than the report allows"
        return Pick(draw.options.index(self._dodges.popleft()))

    def begin(self, state):
        pass

    def observe(self, step, events, state):
        if state.view(0)["phase"] == "ACT" and self._reports:
            self._dodges = deque(dodges(self._reports.popleft(), state))


def dodges(report, state):
    """A fish that can dodge draws once for each hit, before any split, unless a shell takes the hit."""
    shells = {
        (player, fish["position"]): fish["own"]["shell"]
        for player in (0, 1)
        for fish in state.view(player)["Fish"]
        if fish["owner"] == player and fish["own"]["kind"] in state.game.constants["DODGERS"]
    }
    has_drawn = set()
    for entry in sorted(report.get("hit", []) + report.get("passive", []), key=lambda entry: entry["time"]):
        fish, kind = (entry["player"], entry.get("source", entry.get("target"))), entry.get("type", "hit")
        if fish not in shells or kind not in ("reduce", "deflect", "hit"):
            continue
        if fish not in has_drawn:
            has_drawn.add(fish)
            if shells[fish]:
                shells[fish] -= 1
            else:
                yield kind == "reduce" and entry["value"] == 0
        if kind == "hit":
            has_drawn.remove(fish)


def aquawar(game, transcript):
    """An action's report is in the next message to the other seat."""
    reports, actor = [], None
    for message in transcript.messages:
        if not message.to_bot:
            continue
        request = json.loads(message.payload)
        if request["Action"] == "Action":
            actor = message.seat
        elif actor == 1 - message.seat:
            reports.append(request["EnemyAction"])
            actor = None
    recorded = RecordedDodges(reports)
    return {"chance": recorded, "observers": [recorded]}
