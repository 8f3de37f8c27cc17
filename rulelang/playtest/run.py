"""Plays random games, and watches for each kind of finding."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from rulelang import limits
from rulelang.compiler import analyse
from rulelang.errors import IllegalAction, RuleError, TooManyActions
from rulelang.ir import values
from rulelang.ir.faults import Fault
from rulelang.linking import link
from rulelang.loading import load
from rulelang.metrics.play import cover, first_able
from rulelang.playtest import leaks
from rulelang.playtest.disclosures import Disclosures
from rulelang.playtest.findings import Finding, Move, replayed, shrunk
from rulelang.playtest.recording import example
from rulelang.runtime.game import Game, State
from rulelang.runtime.search import try_heuristics
from rulelang.syntax import parse, read_source, tree

_COMPARED_STEPS = 400
"""The Python referee is slow, so only this many steps are played on both."""
_INSPECTIONS = 150
"""Positions whose views, displays and secrets are looked at."""
_COVERED_GAMES = 200


def play_test(
    path: Path,
    game: Game,
    reached: dict[str, dict[int, bool]] | None,
    games: int,
    seed: int = 0,
    advance: Callable[[], None] = lambda: None,
    *,
    strict: bool = False,
) -> list[Finding]:
    """`reached` holds what the examples have run, by file. What the games run is added to it, if it is given.

    With `strict`, every disclosure that the spec does not declare is a leak.
    """
    tester = _Tester(game, load(path, "python") if game.backend == "native" else None, games, seed)
    disclosures = Disclosures(game, analyse(read_source(path)), games, seed) if game.has_secrets else None
    for number in range(games):
        moves = tester.play(seed + number)
        if disclosures and moves is not None:
            # A view may fault at a step that the tester did not stop at. Faults are the tester's to report.
            with suppress(RuleError):
                disclosures.watch(seed + number, moves)
        advance()
    told = disclosures.findings(strict) if disclosures else []
    told += islice(tester.copies.leaks(disclosures.is_known), 1) if disclosures else ()
    if reached is not None:
        covered = load(path, game.backend, coverage=True)
        with suppress(RuleError):
            cover(covered, 0 if "never ends" in tester.findings else min(games, _COVERED_GAMES), seed)
        for file, lines in covered.coverage_by_file().items():
            reached.setdefault(file, {}).update({line: True for line, ran in lines.items() if ran})
    # After a fault or an endless game, what was not seen says little.
    stopped = any(finding.kind in ("fault", "stall", "never ends") for finding in tester.findings.values())
    return [*tester.findings.values(), *told, *(() if stopped else _never_legal(path, game, tester.legal))]


class _Tester:
    def __init__(self, game: Game, reference: Game | None, games: int, seed: int) -> None:
        self.game = game
        self.reference = reference
        self.findings: dict[object, Finding] = {}
        self.legal: set[str] = set()
        self._generator = random.Random(seed)
        self._share = 1 / games
        self._steps_to_compare = _COMPARED_STEPS
        self.copies = leaks.Copies(game)
        self._donors: list[dict[str, Any]] = []
        self._probes: list[dict[str, Any]] = []

    def _report(
        self,
        key: object,
        kind: str,
        message: str,
        place: tuple[str, int],
        seed: int,
        moves: list[Move],
        shows: Callable[[int, list[Move]], bool],
    ) -> None:
        if key not in self.findings:
            lines = example(self.game, *shrunk(seed, moves, shows)) + ["expect is_over"] * (
                kind == "never ends"
            )
            self.findings[key] = Finding(kind, message, place[1], lines, file=place[0])

    def play(self, seed: int) -> list[Move] | None:
        """The game's moves, if it ended with no fault."""
        if "never ends" in self.findings:
            return None
        moves: list[Move] = []
        ended = False
        try:
            if self._play(seed, moves):
                self._inspect(seed, moves)
                ended = True
            else:
                message = f"a game was still going after {limits.PLAYOUT_DECISIONS:,} decisions"
                short = next(
                    moves[:count]
                    for count in (0, 8, 64, 512, 4096, len(moves))
                    if count == len(moves) or self._endless(seed, moves[:count])
                )
                self._report(
                    "never ends",
                    "never ends",
                    message,
                    ("", 0),
                    seed,
                    short,
                    self._endless if len(short) <= 64 else lambda *_: False,
                )
        except RuleError as error:
            kind = "stall" if error.reason == Fault.STALLED.describe() else "fault"
            place = error.file, error.line
            self._report(
                (kind, place),
                kind,
                error.reason,
                place,
                seed,
                moves,
                partial(self._faults, place),
            )
        if self.reference and self._steps_to_compare > 0:
            compared = moves[: self._steps_to_compare]
            self._steps_to_compare -= len(compared) + 1
            if (step := self._first_difference(seed, compared)) is not None:
                message = "the native and the Python referee differ; this is a fault of the compiler"
                self._report(
                    "differ", "back ends disagree", message, ("", 0), seed, compared[:step], self._differs
                )
        return moves if ended else None

    def _play(self, seed: int, moves: list[Move]) -> bool:
        """Whether the game ended."""
        state = self.game.new(seed)
        while not state.is_over and len(moves) < limits.PLAYOUT_DECISIONS:
            player = self._generator.choice(
                [seat for seat in state.to_move if len(state.to_move) == 1 or state.can_act(seat)]
                or state.to_move
            )
            action = state.random_action(player, self._generator.getrandbits(64), policy="auto")
            self.legal.add(action.name)
            moves.append((player, action.to_json()))
            state.apply(action, player)
        return state.is_over

    def _inspect(self, seed: int, moves: list[Move]) -> None:
        """On a fault, `moves` is cut to the position that has it."""
        wanted = int(_INSPECTIONS * self._share + self._generator.random())
        stops = set(self._generator.sample(range(len(moves)), min(wanted, len(moves))))
        state = self.game.new(seed)
        for step, (player, action) in enumerate(moves[: max(stops, default=-1) + 1]):
            if step in stops:
                try:
                    self.legal.update(_look_at(state))
                except RuleError:
                    del moves[step:]
                    raise
                if self.game.has_secrets:
                    self._check_secrets(state, player, seed, moves[:step])
                self._probes = [*self._probes[-7:], action]
            state.apply(action, player)

    def _check_secrets(self, state: State, player: int, seed: int, moves: list[Move]) -> None:
        self.copies.watch(state, seed, moves)

        def leak(position: State) -> leaks.LegalityLeak | None:
            if player not in position.to_move:
                return None
            return leaks.through_legality(position, player, self._donors, self._probes)

        if "legality" not in self.findings and leak(state):
            seed, moves = shrunk(seed, moves, lambda *game: bool(leak(replayed(self.game, *game))))
            shortest = leak(replayed(self.game, seed, moves))
            assert shortest
            self.findings["legality"] = shortest.finding(seed, moves, player)
        self._donors = [*self._donors[-30:], state.to_json()]

    def _faults(self, place: tuple[str, int], seed: int, moves: list[Move]) -> bool:
        try:
            _look_at(replayed(self.game, seed, moves))
        except RuleError as error:
            return (error.file, error.line) == place
        return False

    def _endless(self, seed: int, moves: list[Move]) -> bool:
        return replayed(self.game, seed, moves).playouts(3, policy="auto").cut_off == 3

    def _differs(self, seed: int, moves: list[Move]) -> bool:
        return self._first_difference(seed, moves) is not None

    def _first_difference(self, seed: int, moves: list[Move]) -> int | None:
        assert self.reference
        pairs = zip(
            _transcript(self.game, seed, moves), _transcript(self.reference, seed, moves), strict=False
        )
        return next((step for step, (one, other) in enumerate(pairs) if one != other), None)


def _look_at(state: State) -> set[str]:
    """Works out all that a match would. Gives the names of the legal actions."""
    names: set[str] = set()
    _ = state.round
    for player in range(state.game.players):
        view = state.view(player)
        state.game.display(view, player)
        if player in state.to_move:
            with suppress(TooManyActions):
                names.update(action.name for action in state.legal(player))
            if state.game.can_sample:
                state.game.sample(view, player, 0)
                try_heuristics(state.game, view, player, 0)
    return names


def _transcript(game: Game, seed: int, moves: list[Move]) -> Iterator[object]:
    try:
        state = game.new(seed)
        events = state.setup_events
        for move in [*moves, None]:
            legal = []
            with suppress(TooManyActions):
                legal = [] if state.is_over else state.legal(first_able(state))
            views = [state.view(player) for player in range(game.players)]
            yield events, state.to_json(), state.round, legal, views
            if move:
                events = state.apply(move[1], move[0])
    except (IllegalAction, RuleError) as error:
        yield str(error)


def _never_legal(path: Path, game: Game, legal: set[str]) -> Iterator[Finding]:
    """An action counts as legal if an example plays it."""
    body = link(parse(read_source(path))).body
    played = {
        node.action.function.text
        for line in body
        for node in line.walk()
        if isinstance(node, tree.Play)
        and not node.refused
        and isinstance(node.action, tree.Call)
        and isinstance(node.action.function, tree.Name)
    }
    spans = {
        line.name.text: line.span
        for line in body
        if isinstance(line, tree.Group) and line.keyword == "action" and line.name
    }
    codec, start = game._codec, game.new(0)
    for info in game._engine.interface.actions:
        if info.listed and info.name not in legal | played:
            fields = codec.reader(info.type)(iter(codec.put(values.zero(info.type), info.type, [])))
            attempt = [(seat, {"action": info.name, **fields}) for seat in start.to_move[:1]]
            message = f"{info.name} was not legal in any game or example"
            span = spans[info.name]
            yield Finding("never legal", message, span.line, example(game, 0, attempt), file=span.source.path)
