"""How a spec's other files are read, stored and watched."""

import os
import pickle
import shutil
import signal
import subprocess
import sys

import pytest

import rulelang
from rulelang import Sources, SpecError
from rulelang.reading import MAX_BYTES, files
from tests.cli.helpers import run
from tests.variants.files import BASE, variant, write

LIBRARY = "rule bonus() -> Integer:\n  return 5\n"
USES_IT = 'use "lib.rule"\noverride rule worth(amount: Integer) -> Integer:\n  return bonus()\n'


def worth(game):
    state = game.new(0)
    state.apply({"action": "Add", "amount": 1})
    return state.view(0)["total"]


def mistake(path):
    with pytest.raises(SpecError) as raised:
        rulelang.load(path, "python")
    (one,) = raised.value.diagnostics
    return os.path.basename(one.span.source.path), one.span.line, one.title


def test_other_files_may_have_a_byte_order_mark_and_crlf(tmp_path):
    path = variant(tmp_path, USES_IT, lib=LIBRARY)
    clean = Sources.read(path)
    for file in tmp_path.iterdir():
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert Sources.read(path) == clean


@pytest.mark.parametrize(
    ("spoil", "place", "words"),
    [
        (lambda base: base.write_bytes(BASE.encode("utf-16")), ("base.rule", 1), "UTF-16"),
        (lambda base: base.write_bytes(b"\n# caf\xe9"), ("base.rule", 2), "not UTF-8"),
        (lambda base: base.write_bytes(b"#" * (MAX_BYTES + 1)), ("base.rule", 1), "larger than the limit"),
        (lambda base: None, ("variant.rule", 2), "no such file"),
        (os.mkdir, ("variant.rule", 2), "not a regular file"),
        (os.mkfifo, ("variant.rule", 2), "not a regular file"),
        (lambda base: base.symlink_to(base), ("variant.rule", 2), "cannot be read"),
    ],
)
def test_a_base_that_cannot_be_read_gets_a_located_message(tmp_path, spoil, place, words):
    path = variant(tmp_path, "")
    (tmp_path / "base.rule").unlink()
    spoil(tmp_path / "base.rule")
    *found, title = mistake(path)
    assert tuple(found) == place and words in title
    with pytest.raises(SpecError, match=words):
        Sources.read(path)
    assert run("fmt", "--check", path).exit_code == 0


def test_too_many_files_are_refused_and_many_diamonds_are_quick(tmp_path):
    def ladder(rungs):
        uses = [f'use "a{n}.rule"\nuse "b{n}.rule"\n' for n in range(rungs)] + [""]
        sides = {f"{side}{n}": f"{uses[n + 1]}# {side}\n" for n in range(rungs) for side in "ab"}
        return variant(tmp_path, uses[0], **sides)

    assert worth(rulelang.load(ladder(40), "python")) == 2
    assert f"at most {files.MAX_FILES} files" in mistake(ladder(50))[2]


def test_only_a_real_line_names_a_file(tmp_path):
    text = '"""\nuse "private.rule"\n"""\n# use "private.rule"\nuse \\\n  \'lib.rule\'  # this one\n'
    sources = Sources.read(variant(tmp_path, text, lib=LIBRARY, private="constant SECRET = 1\n"))
    assert list(dict(sources.files)) == ["base.rule", "lib.rule"]


def test_paths_start_from_where_a_linked_file_really_is(tmp_path):
    write(tmp_path, {"real/games/v.rule": 'game v\nextends "../base.rule"\n', "real/base.rule": BASE})
    (tmp_path / "folder").symlink_to(tmp_path / "real/games")
    (tmp_path / "file.rule").symlink_to(tmp_path / "real/games/v.rule")
    assert [worth(rulelang.load(tmp_path / way, "python")) for way in ("folder/v.rule", "file.rule")] == [
        2,
        2,
    ]


def test_the_cache_follows_a_library_and_reads_it_once(tmp_path, monkeypatch):
    path = variant(tmp_path, USES_IT, lib=LIBRARY)
    follow = files._followed

    def then_edit(*arguments):
        source = follow(*arguments)
        (tmp_path / "lib.rule").write_text(LIBRARY.replace("5", "6"))
        return source

    monkeypatch.setattr(files, "_followed", then_edit)
    assert [worth(rulelang.load(path, "native")) for _ in range(2)] == [5, 6]


def test_sources_need_no_file_and_read_none(tmp_path):
    sources = Sources.read(variant(tmp_path / "here", USES_IT, lib=LIBRARY))
    without_files = Sources(sources.path, sources.text)
    with pytest.raises(SpecError, match="not among the spec's sources"):
        rulelang.load(without_files, "python")
    shutil.rmtree(tmp_path / "here")
    stored = Sources.from_json(sources.to_json())
    assert worth(pickle.loads(pickle.dumps(rulelang.load(stored, "python")))) == 5
    assert stored.rules_hash == sources.rules_hash
    with pytest.raises(ValueError, match="not the sources"):
        Sources.from_json(sources.to_json() | {"files": {"base.rule": 1}})


def test_stored_sources_keep_the_shipped_base_that_they_were_read_with(tmp_path):
    data = Sources.read(write(tmp_path, {"v.rule": "game v\nextends tic_tac_toe\n"})).to_json()
    data["files"] = {key: text + "constant OLD = 1\n" for key, text in data["files"].items()}
    stored = Sources.from_json(data)
    assert stored.shipped_bases == ["tic_tac_toe"] and "OLD" in rulelang.load(stored, "python").constants


def test_a_library_is_checked_by_itself(tmp_path):
    good = write(tmp_path, {"good.rule": "rule other(player: Player) -> Player:\n  return 1 - player\n"})
    bad = write(tmp_path, {"bad.rule": "rule one() -> Integer:\n  return two\n"})
    assert run("check", good).exit_code == 0
    result = run("check", bad)
    assert (
        result.exit_code == 1 and result.stderr.count("error") == 1 and "unknown name `two`" in result.stderr
    )


def test_watch_follows_a_base_and_a_library_that_is_still_to_be_written(tmp_path):
    path = variant(tmp_path, USES_IT)
    command = [sys.executable, "-m", "rulelang.cli", "compile", path, "--watch", "--out", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as watcher:
        try:
            assert any("watching" in line for line in watcher.stdout)
            for name, text in (("lib.rule", LIBRARY), ("base.rule", BASE.replace("GOAL = 10", "GOAL = 77"))):
                (tmp_path / name).write_text(text)
                assert any("written" in line for line in watcher.stdout)
        finally:
            watcher.send_signal(signal.SIGTERM)
    game = rulelang.load(tmp_path / "variant.py")
    assert (game.options, worth(game)) == ({"GOAL": 77}, 5)
