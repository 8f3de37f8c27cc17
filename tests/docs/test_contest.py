"""The organiser's page quotes the shipped spec, and its commands do what it shows."""

import re

import rulelang
from tests.docs.test_examples import PAGES, blocks, run


def test_each_excerpt_is_in_the_spec():
    fenced = re.findall(r"^```(\w*)\n(.*?)^```$", PAGES["contest"].read_text(), re.MULTILINE | re.DOTALL)
    excerpts, spec = [text for kind, text in fenced if not kind], rulelang.locate("hungry_geese").read_text()
    assert excerpts and [text for text in excerpts if text not in spec] == []


def test_the_commands_show_what_the_page_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    steps = [step for kind, text in blocks("contest") if kind == "console" for step in text.split("$ ")[1:]]
    assert steps
    for command, *shown in map(str.splitlines, steps):
        done = run(command)
        assert done.exit_code == 0 and all(line in done.output for line in shown), done.output
