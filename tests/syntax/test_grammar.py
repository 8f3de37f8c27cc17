"""The grammar as Lark sees it, and its cache."""

import logging
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import lark
import pytest

from rulelang.syntax.grammar_cache import load_grammar
from rulelang.syntax.lalr import GRAMMAR, OPTIONS


def test_the_grammar_has_no_conflict(caplog):
    # Lark refuses a reduce/reduce conflict, but only logs a shift/reduce one.
    def conflicts(grammar):
        caplog.clear()
        with caplog.at_level(logging.WARNING, logger="lark"):
            lark.Lark(grammar, debug=True, **OPTIONS)
        return caplog.text.count("Shift/Reduce conflict")

    assert conflicts('line: expression\nexpression: expression "+" expression | "a"') > 0
    assert conflicts(GRAMMAR.read_text()) == 0


class Words(lark.Transformer):
    def start(self, children):
        return [str(child) for child in children]


@pytest.fixture
def grammar(tmp_path):
    path = tmp_path / "words.lark"
    path.write_text('!start: ("alpha" | "beta")+')
    return path


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "cache" / "rulelang"


def words(grammar, folder, text="alphabeta"):
    return load_grammar(grammar, {"parser": "lalr"}, Words(), folder).parse(text)


def files(folder):
    return {path.name: (path.stat().st_mtime_ns, path.read_bytes()) for path in folder.iterdir()}


def test_a_second_load_reads_the_cache(grammar, folder):
    assert words(grammar, folder) == ["alpha", "beta"]
    written = files(folder)
    assert len(written) == 2
    assert words(grammar, folder) == ["alpha", "beta"]
    assert files(folder) == written


def test_a_changed_grammar_is_analysed_again(grammar, folder):
    words(grammar, folder)
    grammar.write_text('!start: "gamma"+')
    assert words(grammar, folder, "gamma") == ["gamma"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"alpha", b"omega"),  # still a pickle that Lark would accept
        None,
    ],
    ids=["empty", "cut short", "altered", "deleted"],
)
def test_a_damaged_cache_is_replaced(grammar, folder, damage, capfd):
    words(grammar, folder)
    (cache,) = folder.glob("*.pickle")
    if damage:
        cache.write_bytes(damage(cache.read_bytes()))
    else:
        cache.unlink()
    assert words(grammar, folder) == ["alpha", "beta"]
    assert len(files(folder)) == 2
    assert not cache.exists()
    assert capfd.readouterr() == ("", "")


def test_a_folder_that_cannot_be_written_costs_only_time(grammar, capfd):
    assert words(grammar, grammar / "not a folder") == ["alpha", "beta"]
    assert capfd.readouterr() == ("", "")


def test_writers_that_start_together_share_no_file(grammar, folder):
    together = Barrier(2)

    class Waiting(Words):
        @property
        def start(self):  # Lark reads this after it has looked for a cache, and before it writes one
            together.wait(60)
            return super().start

    def load(_):
        return load_grammar(grammar, {"parser": "lalr"}, Waiting(), folder).parse("beta")

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(load, range(2))) == [["beta"], ["beta"]]
    written = files(folder)
    assert len(list(folder.glob("*.pickle"))) == 2
    assert words(grammar, folder) == ["alpha", "beta"]
    assert files(folder) == written
