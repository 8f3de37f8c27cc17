"""Small games with planted leaks, their sound twins, and games that disclose on purpose.

A case is a base game, more declarations, and statements in the place of the base's marks.
"""

import re
import textwrap
from dataclasses import dataclass, field

CARDS = """
game cards
players 2
use chance

type Card = Range[1, 12]

state:
  field mover: Player
  field points: Array[Integer, Player]
  field turns: Integer
  hidden field deck: Sequence[Card, 12]
  hidden field hands: Array[Sequence[Card, 3], Player]

observation:
  field hand: Sequence[Card, 3] = hands[viewer]

setup:
  update deck = shuffled(list(Card))
  for player in Player:
    for _ in range(3):
      let card = deck.pop()
      apply hands[player].append(card)
      # deal

turn mover

action Play:
  field slot: Index[3]
  let played = hands[actor].pop(slot)
  update points[actor] += played % 3
  let card = deck.pop()
  apply hands[actor].append(card)
  # play
  update turns += 1
  update mover = 1 - actor

terminal:
  when not deck:
    return points
"""

BIDS = """
game bids
players 2

state:
  field ready: Set[Player]
  field points: Array[Integer, Player]
  field rounds: Integer
  hidden field bids: Array[Range[1, 5], Player]

turn set(Player) - ready

action Bid:
  field amount: Range[1, 5]
  update bids[actor] = amount
  apply ready.add(actor)
  # bid
  when len(ready) == 2:
    # resolve
    update points[int(bids[1] > bids[0])] += 1
    update rounds += 1
    apply ready.clear()

terminal:
  when rounds == 5:
    return points
"""

HUNT = """
game hunt
players 2

type Room = Range[1, 20]

entity Spy, at most 2:
  field owner: Player
  field room: Room, visible when viewer == owner

state:
  field mover: Player
  field turns: Integer
  hidden field treasure: Room

setup:
  choose spot from Room
  update treasure = spot
  for player in Player:
    choose room from Room
    create Spy(player, room)

rule spy(player: Player) -> Spy:
  return next(one for one in Spy if one.owner == player)

rule end_turn():
  update turns += 1
  update mover = 1 - mover

turn mover

action Walk:
  field step: Range[-3, 3]
  let me = spy(actor)
  update me.room = (me.room + step - 1) % 20 + 1
  # walk
  apply end_turn()

terminal:
  when turns == 24:
    return [-abs(spy(player).room - treasure) for player in Player]
"""


@dataclass(frozen=True)
class Case:
    base: str
    more: str
    marks: dict[str, str] = field(default_factory=dict)

    @property
    def text(self):
        def filled(mark):
            return textwrap.indent(self.marks.get(mark[2], "pass"), mark[1])

        return re.sub(r"^( +)# (\w+)$", filled, self.base, flags=re.MULTILINE) + f"\n{self.more}\n"


def observed(base, field):
    return Case(base, f"observation:\n  field hint: {field}")


def told(base, mark, statement, fields="Integer", audience="", more=""):
    """The event `Told` has a player and a value."""
    event = f"event Told{audience}:\n  field player: Player\n  field value: {fields}\n\n{more}"
    return Case(base, event, {mark: statement})


def by_observation(base, field):
    """The sound twin works the same thing out from the viewer's own secret."""
    return observed(base, field.replace("WHOSE", "1 - viewer")), observed(
        base, field.replace("WHOSE", "viewer")
    )


def by_event(*arguments, **settings):
    """In the sound twin, only the secret's owner sees the event."""
    private = ", visible when viewer == player"
    return told(*arguments, **settings), told(*arguments, audience=private, **settings)


def asking(fields, value, type="Integer", audience=""):
    action = f"action Ask:\n{fields}  emit Told(actor, {value})\n  apply end_turn()"
    return told(HUNT, "", "", type, audience, action)


PLANTED = {
    "a card plus one": by_observation(CARDS, "Integer = hands[WHOSE][0] + 1"),
    "a comparison": by_observation(CARDS, "Boolean = hands[WHOSE][1] > 6"),
    "a count": by_observation(CARDS, "Integer = sum(card % 2 for card in hands[WHOSE])"),
    "an order": by_observation(
        CARDS, "Sequence[Integer, 3] = sorted(range(3), key=lambda at: hands[WHOSE][at])"
    ),
    "a sum with public state": by_observation(CARDS, "Integer = turns + sum(hands[WHOSE])"),
    "a hash": by_observation(CARDS, "Integer = hash(hands[WHOSE])"),
    "the other's bid": by_observation(BIDS, "Integer = 2 * bids[WHOSE]"),
    "an entity's field": by_observation(HUNT, "Integer = spy(WHOSE).room // 4"),
    "a card, late in the game": by_observation(CARDS, "Integer = hands[WHOSE][0] + 1 if turns > 2 else 0"),
    "one seat's card, to all": (
        observed(CARDS, "Integer = hands[0][0] + 1"),
        observed(CARDS, "Integer = hands[0][0] + 1, visible when viewer == 0"),
    ),
    "the next card": (
        observed(CARDS, "Integer = deck[-1] if deck else 0"),
        observed(CARDS, "Integer = len(deck)"),
    ),
    "nobody's secret": (observed(HUNT, "Integer = treasure % 2"), observed(HUNT, "Integer = turns % 2")),
    "the deal": by_event(CARDS, "deal", "emit Told(player, card)"),
    "a fact about the deal": by_event(CARDS, "deal", "emit Told(player, card > 6)", "Boolean"),
    "a drawn card": by_event(CARDS, "play", "emit Told(actor, card)"),
    "a drawn card plus one": by_event(CARDS, "play", "emit Told(actor, card + 1)"),
    "whether an event comes": by_event(CARDS, "play", "when card > 6:\n  emit Told(actor, 0)"),
    "how many events come": by_event(CARDS, "play", "for _ in range(card // 4):\n  emit Told(actor, 0)"),
    "the order of events": by_event(
        CARDS, "play", "for at in sorted(range(3), key=lambda at: hands[actor][at]):\n  emit Told(actor, at)"
    ),
    "a sealed bid": by_event(BIDS, "bid", "emit Told(actor, amount)"),
    "a fact about a sealed bid": by_event(BIDS, "bid", "emit Told(actor, amount > 2)", "Boolean"),
    "a hidden move": by_event(HUNT, "walk", "emit Told(actor, me.room)"),
    "the direction of a hidden move": by_event(HUNT, "walk", "emit Told(actor, step)"),
    "a fact with every move": (
        told(HUNT, "walk", "emit Told(actor, treasure % 3)"),
        told(HUNT, "walk", "emit Told(actor, turns % 3)"),
    ),
    "the wrong audience": (
        told(CARDS, "play", "emit Told(actor, card)", audience=", visible when viewer != player"),
        told(CARDS, "play", "emit Told(actor, played)", audience=", visible when viewer != player"),
    ),
}
"""Each leak, and its sound twin."""

MEANT = {
    "a card that is played": told(CARDS, "play", "emit Told(actor, played)"),
    "a showdown": told(CARDS, "play", "when not deck:\n  emit Told(actor, hands[actor][0])"),
    "the sizes of hands": observed(CARDS, "Array[Integer, Player] = [len(one) for one in hands]"),
    "cards turned up in turn": observed(CARDS, "Sequence[Card, 12] = deck[:turns // 2]"),
    "a trump card": observed(CARDS, "Optional[Card] = deck[0] if deck else None"),
    "the top of a pile": Case(
        CARDS,
        "state:\n  hidden field pile: Sequence[Card, 12]\n\n"
        "observation:\n  field top: Optional[Card] = pile[-1] if pile else None",
        {"play": "apply pile.append(played)"},
    ),
    "a card played onto an unseen pile": told(
        CARDS,
        "play",
        "apply pile.append(played)\nemit Told(actor, played)",
        more="state:\n  hidden field pile: Sequence[Card, 12]",
    ),
    "a hint about a hand": told(
        CARDS,
        "",
        "",
        "Set[Index[3]]",
        more="action Hint:\n  field suit: Index[3]\n  require turns < 12\n  update turns += 1\n"
        "  emit Told(actor, {at for at in range(3) if hands[1 - actor][at] % 3 == suit})",
    ),
    "bids opened together": told(BIDS, "resolve", "for player in Player:\n  emit Told(player, bids[player])"),
    "the last round's bid": observed(BIDS, "Integer = 0 if ready else bids[1 - viewer] + 1"),
    "a shot": asking("  field room: Room\n", "room == spy(1 - actor).room", "Boolean"),
    "higher or lower": asking("  field guess: Room\n", "guess < treasure", "Boolean"),
    "a private look": asking("", "treasure", audience=", visible when viewer == player"),
    "a public probe": asking("", "spy(1 - actor).room > 10", "Boolean"),
    "fog": observed(
        HUNT, "Optional[Room] = spy(1 - viewer).room if abs(spy(0).room - spy(1).room) < 3 else None"
    ),
    "a sensor": observed(HUNT, "Boolean = abs(spy(viewer).room - treasure) < 4"),
    "surfacing at set times": told(HUNT, "walk", "when turns % 7 == 6:\n  emit Told(actor, me.room)"),
    "a hidden counter": Case(
        HUNT,
        "state:\n  hidden field steps: Integer\n\nobservation:\n  field clock: Integer = steps // 2",
        {"walk": "update steps += 3"},
    ),
    "a board turned to the viewer": Case(
        HUNT,
        "state:\n  hidden field marks: Array[Boolean, 7]\n\n"
        "observation:\n  field board: Array[Boolean, 7] = marks[::-1] if viewer else marks",
        {"walk": "update marks[step + 3] = not marks[step + 3]"},
    ),
    "an open roll for a hidden purse": told(
        HUNT,
        "walk",
        "choose roll from range(1, 7)\nupdate gold[actor] += roll\nemit Told(actor, roll)",
        more="state:\n  hidden field gold: Array[Integer, Player]",
    ),
}
"""Disclosures that the rules mean, with nothing declared."""
