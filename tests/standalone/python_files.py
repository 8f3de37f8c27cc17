"""Writes standalone Python referees, and compares them with the library."""

import json
from itertools import zip_longest

import rulelang
from rulelang.loading.sources import source_of
from rulelang.standalone import WRITERS
from tests.standalone.python_transcript import isolated_transcript, transcript


def write(spec, folder, options=None):
    return save(WRITERS["python"](source_of(spec), options or {}), folder)


def save(files, folder):
    ((name, text),) = files.items()
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def compare(game, path, seeds, steps, saved=()):
    """Gives the questions and answers on which the library's game and the file agree."""
    expected = transcript(rulelang, game, seeds, steps, saved)
    for wanted, found in zip_longest(expected, isolated_transcript(path, seeds, steps, saved)):
        if found != wanted:
            raise AssertionError(f"{path.name} gives\n{found}\nand the library\n{wanted}")
    return list(map(json.loads, expected))
