"""A game at the terminal, between people and bots."""

import json
import random
from collections.abc import Callable, Collection
from contextlib import suppress

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from rulelang.errors import IllegalAction, TooManyActions, inert
from rulelang.metrics.play import first_able
from rulelang.runtime.actions import Action, Event
from rulelang.runtime.game import Game, State
from rulelang.runtime.search import search
from rulelang.terminal.drawing import drawn

_OFFERED = 40
_HELP = """Type an action as it is listed, or its number, or Name 1 2, or its JSON.
list [WORD]  all legal actions, or those that hold the word
view         all that you can see, as JSON
undo         take back your last action
quit"""


class InteractiveGame:
    def __init__(
        self, game: Game, people: Collection[int], searching: bool, seed: int | None, console: Console
    ) -> None:
        self.game = game
        self.people = people
        self.searching = searching
        self.console = console
        self.generator = random.Random(seed)
        self.state = game.new(seed)
        self.earlier: list[State] = []

    def run(self, ask: Callable[[], str]) -> None:
        self._tell(self.state.setup_events)
        with suppress(EOFError):
            while True:
                if not self.state.is_over and (player := first_able(self.state)) not in self.people:
                    self._bot_moves(player)
                else:
                    self._person_moves(ask)

    def _say(self, text: str, style: str = "") -> None:
        self.console.print(Text("\n".join(map(inert, text.split("\n"))), style))

    def _tell(self, events: list[Event]) -> None:
        """Where several people share the screen, only what all of them may see."""
        for event in events:
            first, *others = (event.seen_by(seat) for seat in self.people)
            if first and all(other == first for other in others):
                self._say(first.text, "italic")

    def _bot_moves(self, player: int) -> None:
        seed = self.generator.getrandbits(64)
        if self.searching:
            action = search(self.game, self.state.view(player), player, seed)
        else:
            action = self.state.random_action(player, seed, policy="auto")
        move = "has moved" if self.game.has_secrets else f"plays {self.game.notate(action)}"
        self._say(f"Player {player} {move}.")
        self._tell(self.state.apply(action, player))

    def _person_moves(self, ask: Callable[[], str]) -> None:
        over = self.state.is_over
        player = min(self.people) if over else first_able(self.state)
        if not over and (number := self.state.round) is not None:
            self._say(f"Round {number}", "dim")
        for part in drawn(self.game.picture(self.state.view(player), player)):
            self.console.print(part)
        legal = self._offer(player)
        while True:
            self.console.print(Text("undo or quit> " if over else f"player {player}> ", "bold"), end="")
            command = ask().strip()
            word, _, rest = command.partition(" ")
            if command in ("quit", "exit", "q") or (over and command != "undo"):
                raise EOFError
            if command == "undo" and self.earlier:
                self.state = self.earlier.pop()
                return
            if command in ("undo", "help", "?", ""):
                self._say("There is nothing to undo." if command == "undo" else _HELP)
            elif command == "view":
                self._say(json.dumps(self.state.view(player), ensure_ascii=False))
            elif word == "list":
                self._list(legal, rest)
            elif self._try(command, legal, player):
                return

    def _offer(self, player: int) -> list[Action]:
        if self.state.is_over:
            for seat, (score, rank) in enumerate(
                zip(self.state.scores or (), self.state.ranks or (), strict=True)
            ):
                self._say(f"Game over. Player {seat} scores {score:.12g}, rank {rank}.", "bold")
            if self.state.end_reason:
                self._say(f"End reason: {self.state.end_reason}.")
            return []
        legal = []
        with suppress(TooManyActions):
            legal = self.state.legal(player)
        if 0 < len(legal) <= _OFFERED:
            self._list(legal, "")
        else:
            for name in self.state.choices(None, player):
                heading = f"{name}({', '.join(self.game.action_fields[name])})"
                if examples := [action for action in legal if action.name == name]:
                    self._say(f"{heading}: {len(examples)} legal, such as {self.game.notate(examples[0])}")
                elif not legal:
                    self._say(heading)
            self._say("Type `list` to see them all, or `help`.", "dim")
        return legal

    def _list(self, legal: list[Action], word: str) -> None:
        lines = [inert(self.game.notate(action)) for action in legal]
        if not any(map(str.isdigit, lines)):
            lines = [f"{number}: {line}" for number, line in enumerate(lines, 1)]
        self.console.print(
            Columns(
                [Text(line) for line in lines if word.lower() in line.lower()],
                padding=(0, 3),
                column_first=True,
            )
        )

    def _try(self, command: str, legal: list[Action], player: int) -> bool:
        before = self.state.clone()
        try:
            self._tell(self.state.apply(self._meant(command, legal), player))
        except IllegalAction as refusal:
            self._say(f"Refused: {refusal.reason}", "red")
            return False
        self.earlier.append(before)
        return True

    def _meant(self, command: str, legal: list[Action]) -> Action:
        """A number is a place in the list, unless the game itself writes actions as numbers."""
        if command.isdigit() and not any(self.game.notate(action).isdigit() for action in legal):
            numbered = {str(number): action for number, action in enumerate(legal, 1)}
            if command not in numbered:
                raise IllegalAction(f"the actions are numbered from 1 to {len(legal)}")
            return numbered[command]
        try:
            return self.game.read_action(command)
        except IllegalAction as error:
            raise IllegalAction(f"{error.reason}; type `help` to see how to write an action") from None
