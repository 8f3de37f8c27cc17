"""Applies one variant's declarations to those of its base."""

import difflib
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count

from rulelang.errors import Diagnostic, SpecError
from rulelang.linking.inheriting import calling, inherited_calls, spliced
from rulelang.linking.names import BLOCKS, Key, given, keys, keyword_of, mentioned
from rulelang.stdlib import PRIMITIVES
from rulelang.syntax import tree

_WITH_FIELDS = ("state", "observation")
_DECLARATIONS = (tree.Setting, tree.Constant, tree.Alias, tree.Group, tree.Rule, tree.On)


@dataclass(eq=False)
class Entry:
    """A line with the docstrings that follow it, which go wherever it goes."""

    line: tree.Line
    docs: list[tree.Docstring] = field(default_factory=list)


def entries_of(block: Iterable[tree.Line]) -> tuple[list[tree.Docstring], list[Entry]]:
    """The docstrings that open a block, and the rest of it."""
    opening: list[tree.Docstring] = []
    entries: list[Entry] = []
    for line in block:
        if isinstance(line, tree.Docstring):
            (entries[-1].docs if entries else opening).append(line)
        else:
            entries.append(Entry(line))
    return opening, entries


def lines_of(entries: Iterable[Entry]) -> tree.Block:
    return tuple(line for entry in entries for line in (entry.line, *entry.docs))


def misplaced_overrides(spec: tree.Spec) -> Iterator[Diagnostic]:
    """Each `override` that stands before something which cannot be overridden."""
    pending: list[tuple[tree.Line, tree.Line | None]] = [(line, None) for line in spec.body]
    for line, parent in pending:
        pending += [(child, line) for child in getattr(line, "body", None) or ()]
        if parent is None:
            allowed = isinstance(line, _DECLARATIONS)
        else:
            allowed = isinstance(line, tree.Field) and keyword_of(parent) in _WITH_FIELDS
        if line.overrides and (not allowed or (parent and parent.overrides)):
            hint = "it applies to a whole declaration, or to one field in a `state` or `observation` block"
            yield Diagnostic(line.span, "`override` cannot stand here", hint)


class Merger:
    """`entries` begins as the base's declarations, and ends as the variant's."""

    def __init__(self, base: list[Entry], libraries: list[tree.Spec], taken: set[str]) -> None:
        self.entries = list(base)
        self.errors: list[Diagnostic] = []
        self._taken = taken
        """Every name in any of the files."""
        self._used = {key for entry in base for key in mentioned(entry.line)}
        self._declared = [key for entry in base for key in keys(entry.line)]
        offered = [line for library in libraries for line in library.body]
        self._offered = {key for line in (*offered, *lines_of(base)) for key in given(line)}
        self._offered |= {Key("rule", name) for name in PRIMITIVES}
        self._offered -= set(self._declared)
        """What the base's code can name without declaring it: a variant's declaration would come first."""
        self._settable = {key for line in offered if keyword_of(line) == "option" for key in keys(line)}
        self._used_by_variant: set[Key] = set()
        self._own: set[Entry] = set()
        self._added: set[Entry] = set()
        self._overridden: dict[Key, Entry] = {}

    def merge(self, variant: list[Entry]) -> None:
        """What is removed or replaced goes first, so that its names are free for what is added."""
        for entry in variant:
            for name in entry.line.names if isinstance(entry.line, tree.Without) else ():
                self._remove(name)
        rest = [entry for entry in variant if not isinstance(entry.line, tree.Without)]
        self._own.update(rest)
        self._used_by_variant = {key for entry in rest for key in mentioned(entry.line)}
        additions = [entry for entry in rest if not entry.line.overrides]
        for entry in rest:
            if entry.line.overrides and isinstance(entry.line, _DECLARATIONS):
                self._override(entry)
        # A bot's heuristics must not come to clash with those that its game gains later.
        if any(keyword_of(entry.line) == "search" for entry in rest):
            self.entries = [
                entry for entry in self.entries if entry in self._own or keyword_of(entry.line) != "search"
            ]
        for entry in additions:
            self._add(entry)

    def _error(self, where: tree.Node, title: str, hint: str) -> None:
        self.errors.append(Diagnostic((getattr(where, "name", None) or where).span, title, hint))

    def _inherited(self, wanted: Collection[Key]) -> list[Entry]:
        return [
            entry
            for entry in self.entries
            if entry not in self._own and any(key in wanted for key in keys(entry.line))
        ]

    def _remove(self, name: tree.Name) -> None:
        spaces = ("action", *BLOCKS, "use")
        if found := self._inherited([Key(space, name.text) for space in spaces]):
            self.entries = [entry for entry in self.entries if entry not in found]
            self._remove_lines_about(name.text)
            return
        names = (key.name for key in self._declared if key.space in spaces)
        known = [one for one in names if one.isidentifier()]  # not a library's path
        hint = self._other_kind(name.text, spaces) or _closest(name.text, known)
        if Key(name.text) in self._declared:
            hint = f"`{name.text}` cannot be removed, but `override {name.text}` replaces it"
        hint = "it is removed already" if name.text in known else hint or f"it has {', '.join(known)}"
        self._error(name, f"the base has no action or named block `{name.text}`", hint)

    def _remove_lines_about(self, action: str) -> None:
        for entry in self.entries:
            if isinstance(block := entry.line, tree.Group) and block.keyword in ("notation", "search"):
                lines = (one for one in block.body if isinstance(one, tree.Spelling | tree.Weighing))
                gone = [one for one in lines if one.action.text == action]
                entry.line = replace(block, body=tuple(one for one in block.body if one not in gone))

    def _other_kind(self, name: str, spaces: Collection[str]) -> str:
        """What else of the base has that name."""
        for key in self._declared:
            if name and key.name == name and key.space not in spaces:
                return f"it has `{key}`"
        if any(one.name.text == name for _, one in self._fields("state")):
            return f"`{name}` is a field, which `override field` replaces in a `state` block"
        return ""

    # Overriding

    def _override(self, entry: Entry) -> None:
        line, wanted = entry.line, keys(entry.line)
        replaced = self._inherited(wanted)
        present = (
            {key for old in replaced for key in keys(old.line)} | self._offered | self._overridden.keys()
        )
        for key in wanted:
            if key not in present:
                self._overrides_nothing(line, key)
            elif key in self._offered - self._settable - self._used - self._used_by_variant:
                hint = (
                    "a library's own code cannot be overridden; override a rule of the base that leads to it"
                )
                self._error(line, f"the base neither declares nor uses `{key}`", hint)
        try:
            kept = self._inherit(entry, replaced[0].line if replaced else None)
        except SpecError as error:
            self.errors += error.diagnostics
            return
        # A second block of one name follows the first. The checker refuses a second of anything else.
        anchor = replaced[0] if replaced else self._overridden.get(wanted[0])
        at = self.entries.index(anchor) + 1 if anchor else len(self.entries)
        self.entries[at:at] = [*kept, entry]
        self._overridden.update(dict.fromkeys(wanted, entry))
        for old in replaced:
            causes = old.line.causes if isinstance(old.line, tree.On) else ()
            left = tuple(cause for cause in causes if Key("on", cause.text) not in wanted)
            if left and isinstance(old.line, tree.On):
                old.line = replace(old.line, causes=left)
            else:
                self.entries.remove(old)
        entry.line = replace(entry.line, overrides=False)

    def _overrides_nothing(self, line: tree.Line, key: Key) -> None:
        known = list(dict.fromkeys(one.name for one in self._declared if one.space == key.space))
        if key.name in known:
            hint = "`without` has removed it; remove `override`"
        elif known and not key.name:
            hint = f"name one of its blocks: {', '.join(known)}"
        else:
            hint = self._other_kind(key.name, [key.space]) or _closest(key.name, known)
        self._error(line, f"the base has no `{key}` to override", hint or "to add one, remove `override`")

    def _inherit(self, entry: Entry, replaced: tree.Line | None) -> list[Entry]:
        """Resolves `inherited`. Gives the replaced rule under a new name, if that is still called."""
        line = entry.line
        if isinstance(line, tree.Rule) and isinstance(replaced, tree.Rule):
            self._check_parameters(line, replaced)
        match line, replaced:
            case _ if not inherited_calls(line):
                pass
            case tree.Rule(), tree.Rule():
                name = self._fresh(f"inherited_{line.name.text}")
                entry.line = calling(line, name)
                kept = Entry(replace(replaced, name=replace(replaced.name, text=name)))
                self._own.add(kept)
                return [kept]
            case tree.Rule(), _:
                entry.line = calling(line, line.name.text, in_library=True)
            case tree.Group(keyword="action"), tree.Group():
                entry.line = spliced(line, replaced)
        return []

    def _fresh(self, stem: str) -> str:
        names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        name = next(name for name in names if name not in self._taken)
        self._taken.add(name)
        return name

    def _check_parameters(self, rule: tree.Rule, replaced: tree.Rule) -> None:
        """Or else each of the base's calls would be reported, and the mistake itself would not."""
        least, old_least = (sum(one.default is None for one in each.parameters) for each in (rule, replaced))
        if least > old_least or len(rule.parameters) < len(replaced.parameters):
            names = ", ".join(one.span.text for one in replaced.parameters)
            hint = f"the base's takes `({names})`, on {replaced.span.seen_from(rule.span)}"
            self._error(rule, "this rule cannot be called as the one that it overrides is", hint)

    # Adding

    def _add(self, entry: Entry) -> None:
        line = entry.line
        if isinstance(line, tree.Use):
            if not line.is_path and self._inherited(keys(line)):
                return
        elif isinstance(line, _DECLARATIONS) and self._clashes(line):
            return
        if isinstance(line, tree.Group) and line.keyword in _WITH_FIELDS:
            opening, members = entries_of(line.body)
            added = [member for member in members if self._is_new_field(line.keyword, member)]
            if members and not added:
                return
            entry.line = replace(line, body=(*opening, *lines_of(added)))
        at = len(self.entries)
        if keyword_of(line) == "terminal":
            endings = [one for one in self.entries if keyword_of(one.line) == "terminal"]
            at = next((self.entries.index(one) for one in endings if one not in self._added), at)
        self.entries.insert(at, entry)
        self._added.add(entry)

    def _clashes(self, line: tree.Line) -> bool:
        for key in keys(line):
            if key.space in BLOCKS and not key.name:
                continue
            if found := self._inherited([key]) or list(filter(None, [self._overridden.get(key)])):
                self._needs_override(line, str(key), found[0].line)
                return True
        for key in given(line):
            self._check_capture(line, key)
        return False

    def _needs_override(self, line: tree.Line, what: str, old: tree.Line) -> None:
        hint = f"write `override` before this to replace the one on {old.span.seen_from(line.span)}"
        self._error(line, f"the base already has `{what}`", hint)

    def _check_capture(self, line: tree.Line, key: Key) -> None:
        if key in self._offered and key in self._used and key not in self._settable:
            hint = "choose another name"
            if key in keys(line):
                hint += ", or write `override` before this to change the base's code too"
            self._error(line, f"`{key.name}` already has a meaning in the base's code", hint)

    def _fields(self, keyword: str) -> Iterator[tuple[Entry, tree.Field]]:
        for entry in self.entries:
            if (
                entry not in self._own
                and isinstance(entry.line, tree.Group)
                and entry.line.keyword == keyword
            ):
                yield from ((entry, line) for line in entry.line.body if isinstance(line, tree.Field))

    def _is_new_field(self, keyword: str, member: Entry) -> bool:
        """One that overrides takes the place of the base's, in the base's block."""
        line = member.line
        if not isinstance(line, tree.Field):
            return True
        name, fields = line.name.text, list(self._fields(keyword))
        holder, old = next((pair for pair in fields if pair[1].name.text == name), (None, None))
        if old is None or holder is None:
            if line.overrides:
                hint = _closest(name, [one.name.text for _, one in fields]) or "to add one, remove `override`"
                self._error(line, f"the base's {keyword} has no field `{name}` to override", hint)
            elif keyword == "state":
                self._check_capture(line, Key("constant", name))
            return True
        if old.span.source is line.span.source:
            return True  # for the checker to find it declared twice
        if not line.overrides:
            self._needs_override(line, f"field {name}", old)
            return False
        assert isinstance(holder.line, tree.Group)
        opening, members = entries_of(holder.line.body)
        member.line = replace(line, overrides=False)
        members = [member if one.line is old else one for one in members]
        holder.line = replace(holder.line, body=(*opening, *lines_of(members)))
        return False


def _closest(name: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(name, list(known), n=1) if name else []
    return f"did you mean `{close[0]}`?" if close else ""
