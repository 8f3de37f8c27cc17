"""A C file that includes the kit's header is a bot, which the arena builds."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from arena.bots.conditions import Conditions
from arena.bots.parameters import with_values
from arena.bots.programs import SHIPPED, read_program
from arena.bots.trust import program_of
from arena.errors import ArenaError
from arena.jobs import fixtures
from arena.ladder.pools import read_bots
from arena.storage.rules import Rules
from tests.arena.helpers import FIRST, as_json, needs_sandbox, run, write

BOT = """
#include "choice.h"

int main(void) {
    skip_legal();
    Start start = join_match();
    for (;;) {
        const Decision *decision = await_decision();
        if (decision->legal_count) return 1;
        Action actions[] = {choice(decision, start.player), choice(decision, start.player)};
        send_choices(actions, 2);
    }
}
"""
CHOICE = """
#include "arena.h"

static const int FROM_END = 1; // tune: 1 to 2

static inline Action choice(const Decision *decision, int player) {
    static tic_tac_toe_actions legal;
    State state;
    imagine(&state, decision, 0);
    tic_tac_toe_legal(&state, player, &legal);
    return legal.v[legal.n < FROM_END ? 0 : legal.n - FROM_END];
}
"""


@pytest.fixture
def pool():
    for name, text in {"last.c": BOT, "choice.h": CHOICE, "unused.h": "", "first.py": FIRST}.items():
        write(f"pool/{name}", text)
    return Path("pool")


def cells(replay):
    return [cell for _, _, cell in replay["actions"]]


def played(bot, rules="tic_tac_toe", conditions=Conditions()):  # noqa: B008
    fixture = fixtures.Fixture(Rules.read(rules), (bot, bot), 1, conditions, detailed=True)
    return cells(fixtures.run(fixture)["replay"])


@needs_sandbox
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_a_file_and_a_folder_play_alike(pool, mark):
    Path("folder").mkdir()
    for name, text in {"bot.c": BOT, "choice.h": CHOICE}.items():
        Path("folder", name).write_bytes((mark + text.lstrip()).replace("\n", "\r\n").encode())
    assert not as_json("match", "tic_tac_toe", "pool/last.c", "folder", "--replay", "game")["forfeits"]
    assert cells(json.loads(Path("game").read_text())) == [8, 7, 6, 5, 4, 3, 2]


def test_a_bot_has_only_the_headers_that_it_includes(pool):
    write("pool/notes.c", "int main(void) { return 0; }\n")
    bots = read_bots(pool)
    assert bots.keys() == {"first", "last"} and bots["last"].files.keys() == {"bot.c", "choice.h"}
    assert 'includes "arena.h"' in run("match", "tic_tac_toe", "pool/notes.c", "random").stderr


def test_a_header_that_is_a_link_is_not_followed(pool):
    write("secret.txt", "secret")
    Path("pool/leak.h").symlink_to("../secret.txt")
    write("pool/last.c", BOT + '#include "leak.h"\n#include "../secret.txt"\n')
    assert read_program("pool/last.c").files.keys() == {"bot.c", "choice.h"}


@needs_sandbox
def test_a_mistake_is_a_failed_build(pool):
    write("pool/last.c", BOT.replace("skip_legal();", "skip_legal()"))
    done = run("match", "tic_tac_toe", "pool/last.c", "random")
    assert done.exit_code == 1 and "the build of last failed" in done.stderr and "bot.c:5" in done.stderr


def test_a_shipped_bot_has_no_clock_and_takes_its_parameters(pool):
    bot = with_values(replace(read_program("pool/last.c"), trusted=True), {"FROM_END": 2})
    assert played(bot, conditions=Conditions(time_scale=1e-9))[:3] == [7, 6, 5]


def test_a_shipped_bot_plays_a_variant_of_its_game(pool):
    write("other.rule", "game other\nextends tic_tac_toe\n")
    assert played(replace(read_program("pool/last.c"), trusted=True), "other.rule")[:3] == [8, 7, 6]


def test_a_missing_compiler_is_named(pool, monkeypatch):
    rules, bot = Rules.read("tic_tac_toe"), replace(read_program("pool/last.c"), trusted=True)
    monkeypatch.setenv("CC", "no-such-cc")
    with pytest.raises(
        ArenaError, match=r"last is written in C, and the C compiler no-such-cc was not found"
    ):
        fixtures.prepare(replace(bot, files={**bot.files, "new.h": b""}), rules, Conditions())


@pytest.mark.parametrize("path", sorted(SHIPPED.glob("*/*.c"))[:1])
def test_stored_code_is_trusted_only_if_it_ships(path):
    files = read_program(path).files
    assert program_of("stored", files).trusted
    assert not program_of("stored", {**files, "bot.c": files["bot.c"] + b"\n"}).trusted
    assert not program_of("stored", {**files, "more.c": b""}).trusted
