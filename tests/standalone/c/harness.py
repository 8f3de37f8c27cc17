"""Builds a standalone C referee into `driver.c`, and plays it beside the library."""

import json
import os
import random
import shlex
import struct
import subprocess
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from rulelang import IllegalAction, RuleError, TooManyActions, limits
from rulelang.backends.c.standalone.naming import prefix
from rulelang.compiler import standalone_c_referee
from rulelang.syntax import read_source
from tests.referees.lockstep import mangled
from tests.referees.test_api import damaged

HERE = Path(__file__).parent
STRICT = ["-Wall", "-Wextra", "-pedantic", "-Werror", "-pipe"]
C = [*shlex.split(os.environ.get("CC", "cc")), "-std=c11", *STRICT]
CPP = [*shlex.split(os.environ.get("CXX", "c++")), "-x", "c++", "-std=c++17", *STRICT]
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
ILLEGAL, INVALID, FAULT, TOO_MANY = 1, 2, 3, 4
POLICIES, CAUSES = ("uniform", "fields"), ("illegal", "failure")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", **options)
    assert done.returncode == 0, (done.stdout + done.stderr)[:5000]
    return done.stdout


def write(spec, folder, options=None):
    """Gives the C file's path."""
    files = standalone_c_referee(read_source(spec), options)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return next(folder / name for name in files if name.endswith(".c"))


def build(source, compiler):
    program, named = source.with_suffix(".driver"), f"-DPREFIX={prefix(source.stem)}"
    run(
        *compiler,
        named,
        "-include",
        source.with_suffix(".h"),
        HERE / "driver.c",
        source,
        "-o",
        program,
        "-lm",
    )
    return program


def compact(data):
    return json.dumps(data, separators=(",", ":"))


class Referee:
    def __init__(self, process):
        self._process = process

    def ask(self, command, player=0, number=0, text=b""):
        """The status, and the answer or the error's message."""
        text = text if isinstance(text, bytes) else text.encode()
        self._process.stdin.write(f"{command} {player} {number} {len(text)}\n".encode() + text)
        self._process.stdin.flush()
        head = self._process.stdout.readline()
        assert head, self._process.stderr.read().decode(errors="replace")[:5000]
        status, size = map(int, head.split())
        return status, self._process.stdout.read(size).decode()


@contextmanager
def serving(program, **environment):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([program], env={**os.environ, "LC_ALL": "C", **environment}, **pipes) as process:
        yield Referee(process)
        _, complaints = process.communicate()
        assert process.returncode == 0, complaints.decode(errors="replace")[:5000]


def _fault(error):
    """A published file does not say in which folder its spec lay."""
    return FAULT, f"{Path(error.file).name}:{error.line}: {error.reason}"


def _described(state):
    scores, ranks = state.scores or [0] * state.game.players, state.ranks or [0] * state.game.players
    seats = [
        [int(player in state.to_move), *struct.unpack("Q", struct.pack("d", scores[player])), ranks[player]]
        for player in range(state.game.players)
    ]
    return [seats, list((state.end_reason or "").encode())]


class Lockstep:
    """An answer must be the library's byte for byte, so the order of keys and the digits of reals count."""

    def __init__(self, game, referee):
        self.game, self.referee, self.counts = game, referee, Counter()
        self.state, self.events = None, []

    def agree(self, work, *request):
        """Whether both succeeded."""
        status, text = found = self.referee.ask(*request)
        try:
            expected = compact(work())
        except RuleError as error:
            assert found == _fault(error), (request, found, error)
            self.counts["faults"] += 1
        except TooManyActions:
            assert status == TOO_MANY, (request, found)
        except (IllegalAction, ValueError) as error:
            assert status in (ILLEGAL, INVALID), (request, found, error)
            # The library names a value that is outside its domain.
            if status == ILLEGAL and "cannot have that value" not in text:
                assert error.reason in text, (request, found, error)
            self.counts["refusals"] += 1
        else:
            assert found == (0, expected), (request, found, expected)
        return not status

    def new(self, seed):
        def work():
            self.state = self.game.new(seed)
            self.events = self.state.setup_events

        return self.agree(work, "new", 0, seed)

    def load(self, data):
        def work():
            self.state = self.game.from_json(data)

        return self.agree(work, "load", 0, 0, json.dumps(data))

    def apply(self, action, player):
        def work():
            self.events = self.state.apply(action, player)

        return self.agree(work, "apply", player, 0, json.dumps(action))

    def penalize(self, player, cause):
        def work():
            self.events = self.state.penalize(player, CAUSES[cause])

        return self.agree(work, "penalize", player, cause)

    def compare(self):
        state = self.state
        self.agree(state.to_json, "save")
        self.agree(lambda: _described(state), "describe")
        self.agree(lambda: state.round, "round")
        self.agree(lambda: self.events, "events", -1)
        for player in range(self.game.players):
            seen = [one for event in self.events if (one := event.seen_by(player)) is not None]
            self.agree(seen.copy, "events", player)
            self.agree(lambda player=player: state.view(player), "view", player)
            self.agree(lambda player=player: [one.to_json() for one in state.legal(player)], "legal", player)

    def draw(self, player, policy, seed):
        """None, if neither finds an action."""
        drawn = []

        def work():
            drawn.append(self.state.random_action(player, seed, policy=POLICIES[policy]).to_json())
            return drawn[0]

        return drawn[0] if self.agree(work, "random", player, seed, str(policy)) else None

    def sample(self, view, player, seed):
        self.agree(
            lambda: self.game.sample(view, player, seed).to_json(), "sample", player, seed, compact(view)
        )

    def playout(self, policy, seed, decisions=60):
        found = self.referee.ask("playout", policy, seed, str(decisions))
        try:
            played = self.state.playouts(1, seed, policy=POLICIES[policy], max_decisions=decisions)
        except RuleError as error:
            assert found == _fault(error), (found, error)
            return
        except TooManyActions:
            assert found[0] == TOO_MANY, found
            return
        seats = json.loads(found[1])[0]
        scores = tuple(struct.unpack("d", struct.pack("Q", bits))[0] for _, bits, _ in seats)
        assert played.mean_scores == (None if any(moves for moves, _, _ in seats) else scores)
        self.counts["playouts to the end"] += not played.cut_off

    def look_ahead(self, generator):
        """Loading, sampling and playouts, which leave the position as it is."""
        saved, player = self.state.to_json(), generator.randrange(self.game.players)
        for _ in range(3):
            if self.load(damaged(saved, generator)):
                self.agree(self.state.to_json, "save")
        assert self.load(saved)
        self.playout(generator.randrange(2), generator.getrandbits(64))
        try:
            view = self.state.view(player)
        except RuleError:
            return
        for given in (view, damaged(view, generator)):
            self.sample(given, player, generator.getrandbits(64))

    def play(self, seed, steps, look_ahead_every=10):
        generator = random.Random(seed)
        if not self.new(generator.getrandbits(64)):
            return
        self.counts["games"] += 1
        for step in range(steps):
            self.compare()
            if self.state.is_over:
                self.counts["ended"] += 1
                break
            if step % look_ahead_every == look_ahead_every // 2:
                self.look_ahead(generator)
            player = generator.choice(self.state.to_move)
            drawn = [self.draw(player, policy, generator.getrandbits(64)) for policy in (0, 1)]
            if not (action := generator.choice(drawn)):
                continue
            tries = [
                (damaged(action, generator), player),
                (mangled(action, generator), generator.randrange(-1, self.game.players + 1)),
                (action, player),
            ]
            self.counts["steps"] += any(self.apply(*one) for one in tries)
        self.penalize(generator.randrange(self.game.players), seed % 2)
        self.compare()
        self.look_ahead(generator)

    def play_whole(self, seed, policy, compare_every):
        """To the end, or to a fault. Only the action, the events and the result are compared at each step."""
        generator = random.Random(seed)
        if not self.new(generator.getrandbits(64)):
            return
        for step in range(limits.PLAYOUT_DECISIONS):
            if step % compare_every == 0 or self.state.is_over:
                self.compare()
                self.counts["full comparisons"] += 1
            if self.state.is_over:
                self.counts["ended"] += 1
                return
            player = generator.choice([one for one in self.state.to_move if self.state.can_act(one)])
            action = self.draw(player, POLICIES.index(policy), generator.getrandbits(64))
            if not action or not self.apply(action, player):
                return
            self.agree(lambda: _described(self.state), "describe")
            self.agree(lambda: self.events, "events", -1)
            self.counts["steps"] += 1
