"""A spec's declarations, found by name."""

from collections import defaultdict
from pathlib import Path

import rulelang
from rulelang.errors import Source
from rulelang.syntax import parse, tree


def fields_of(group):
    return [line for line in group.body if isinstance(line, tree.Field)]


class Declarations:
    def __init__(self, text):
        self.source = Source("spec.rule", text)
        self.constants, self.aliases, self.rules, self.settings, self.penalties = {}, {}, {}, {}, {}
        self.groups = defaultdict(list)
        self.examples = []
        self._read(self.source)
        self.enums, self.records, self.entities, self.events, self.actions = (
            {group.name.text: group for group in self.groups[keyword]}
            for keyword in ("enum", "record", "entity", "event", "action")
        )

    def lines(self, keyword):
        """The lines of all blocks with this keyword, in order."""
        return [line for group in self.groups[keyword] for line in group.body]

    def fields(self, keyword):
        return [line for group in self.groups[keyword] for line in fields_of(group)]

    def _read(self, source):
        lines = parse(source).body
        # Libraries are read first, so that the spec's own names replace theirs.
        for line in lines:
            if isinstance(line, tree.Use):
                path = Path(rulelang.__file__).parent / "stdlib" / f"{line.name.text}.rule"
                self._read(Source(path.name, path.read_text(encoding="utf-8")))
        for line in lines:
            match line:
                case tree.Constant():
                    self.constants[line.name.text] = line
                case tree.Alias():
                    self.aliases[line.name.text] = line.type
                case tree.Rule():
                    self.rules[line.name.text] = line
                case tree.Setting():
                    self.settings[line.keyword] = line
                case tree.On():
                    self.penalties |= {cause.text: line.body for cause in line.causes}
                case tree.Group():
                    self.groups[line.keyword].append(line)
                case tree.Example():
                    self.examples.append(line)
