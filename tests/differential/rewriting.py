"""A spec's file is saved anew while it is loaded. After that, each text must still give its own referee."""

import itertools
import os
import sys
import tempfile
import uuid
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

import rulelang
from tests.differential import harness

# An edit to a generated spec that shows after one action, and keeps the file's size.
EDIT = "update moves += 1", "update moves += 2"

_listeners = []


def compare_rewritten(text, referees, counts, as_base=False):
    """The file is saved after the load's first reading of it, then after its second, and so on.

    With `as_base`, what is loaded is a variant that extends the file and changes nothing.
    """
    # Only native referees are cached.
    for name in [name for name in referees if name != "python"][:1]:
        with harness.reporting_crashes([name]), tempfile.TemporaryDirectory() as folder:
            path, variant = Path(folder, "spec.rule"), Path(folder, "variant.rule")
            variant.write_text(f'game variant\nextends "{path.name}"\n', encoding="utf-8")
            load = partial(_load, variant if as_base else path, name)
            for readings in itertools.count(1):
                # No earlier load has put this text into the cache.
                if not _check_load(load, path, f"{text}# {uuid.uuid4()}\n", readings, counts):
                    break
    return counts


def _load(path, name):
    return {name: rulelang.load(path, **harness.REFEREES[name])}


def _check_load(load, path, old, readings, counts):
    """Whether the load read the file more often than that."""
    new = old.replace(*EDIT)
    path.write_text(old, encoding="utf-8")
    with _saved_after(readings, path, new) as opened:
        disturbed = load()
    counts["rewrites"] += 1
    for text in (new, old):
        _save(path, text)
        harness.play(text, load(), counts, games=1)
    try:
        harness.play(old, disturbed, counts, games=1)
    except harness.Disagreement:
        harness.play(new, disturbed, counts, games=1)
    return opened.count(path) > readings


def _save(path, text):
    """The file keeps its times, as after two saves within one tick of the clock."""
    before = path.stat()
    path.write_text(text, encoding="utf-8")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@contextmanager
def _saved_after(readings, path, text):
    """Saves the text when any file is next opened after those readings. Gives the files that were opened."""
    opened, pending = [], [text]

    def on_open(file):
        if pending and opened.count(path) == readings:
            _listeners.remove(on_open)
            _save(path, pending.pop())
            _listeners.append(on_open)
        opened.append(file)

    _listen()
    _listeners.append(on_open)
    try:
        yield opened
    finally:
        _listeners.remove(on_open)
    assert not pending, "the load opened no file after its spec"


@cache
def _listen():
    """An audit hook sees every way of opening a file. It cannot be removed, so there is only one."""

    def hook(event, arguments):
        if _listeners and event == "open" and not isinstance(arguments[0], int):
            _listeners[-1](Path(os.fsdecode(arguments[0])))

    sys.addaudithook(hook)
