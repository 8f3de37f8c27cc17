"""Matches on the saiblo wire with no processes: a seat is a `Link` that the test controls."""

from collections import deque
from functools import cache

import rulelang
from arena.bots import built_in
from arena.bots.conditions import Conditions
from arena.bots.decision import MAX_DECISIONS
from arena.bots.manifest import Manifest
from arena.matches.forfeits import Failure, Reason
from arena.matches.runner import conduct
from arena.wires import find_wire

GAMES = ["antwar", "antwar2", "aquawar", "generals", "lostspace", "miracle", "rollman", "snakego"]

load = cache(rulelang.load)


def framed(body):
    return len(body).to_bytes(4) + body


class ScriptedLink:
    """It gives one reply each time that it is waited for, and then times out."""

    def __init__(self, *replies):
        self.replies = deque(replies)
        self.sent = bytearray()
        self.early = bytearray()
        """Bytes that it has written without being waited for."""
        self.clocks = []
        """That of each wait."""

    def send(self, data):
        self.sent += data

    def receive(self, framing, clock):
        self.clocks.append(clock)
        if not self.replies:
            raise Failure(Reason.TIMEOUT, "the script is over")
        reply = self.replies.popleft()
        return framing(bytearray(framed(reply.encode() if isinstance(reply, str) else reply)))

    def poll(self, framing):
        return framing(self.early)

    def close(self):
        pass


def play(name, links, seed=1, *, others="random", conditions=None, steps=MAX_DECISIONS, arrange=None):
    """Gives the match and its wire. `others` plays the seats that have no link."""
    game = load(name)
    manifests = dict.fromkeys(links, Manifest("program", protocol="saiblo"))
    wire = find_wire("saiblo", game)(game, links, manifests, seed, conditions or Conditions())
    other = built_in(others, game) if isinstance(others, str) else others
    for seat in links:
        wire.start(seat)
    arguments = {"chance": wire.chance, **(arrange(game) if arrange else {})}
    observers = [wire, *arguments.pop("observers", [])]
    bots = [wire if seat in links else other for seat in range(game.players)]
    return conduct(game, bots, seed, observers=observers, max_decisions=steps, **arguments), wire
