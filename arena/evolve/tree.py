"""A search's tree as a stored file, which a report draws."""

from dataclasses import dataclass, replace
from pathlib import Path

from arena.bots.programs import diff
from arena.evolve.archive import Diagnosis, Node, Operator
from arena.evolve.search import Search
from arena.storage.files import read_json, shaped, write_whole
from arena.storage.records import inline, json_text, to_json

FORMAT, VERSION = "arena-tree", 1
TREE = "tree.json"
_TRANSCRIPT = 20_000


@dataclass(frozen=True)
class Transcript:
    node: int
    task: str
    passed: bool
    transcript: str


@dataclass(frozen=True)
class Edit:
    """How a version differs from its parent, and why."""

    diff: str
    diagnosis: Diagnosis
    evidence: list[Transcript]


@dataclass(frozen=True, kw_only=True)
class Version:
    id: int
    parent: int | None
    passes: int
    failures: int
    utility: float
    belief: float
    born_at: int | None
    operator: Operator | None
    reference: int | None
    tasks: list[str] | None
    edit: Edit | None = inline()
    """Only the stored tree has it."""


@dataclass(frozen=True)
class Tree:
    title: str
    best: int
    evaluations: int
    stopped: str | None
    nodes: list[Version]


def write_tree(search: Search, folder: Path, title: str, stopped: str | None) -> Tree:
    """Gives the tree without its edits."""
    tree = Tree(title, search.best.id, search.spent, stopped, [_version(one, search) for one in search.nodes])
    write_whole(folder / TREE, json_text({"format": FORMAT, "version": VERSION, **to_json(tree)}))
    return replace(tree, nodes=[replace(one, edit=None) for one in tree.nodes])


def read_tree(folder: Path) -> Tree:
    data = read_json(folder / TREE, FORMAT, VERSION)
    nodes = [{**node, "edit": node} for node in data.get("nodes", [])]
    return shaped(Tree, {**data, "nodes": nodes}, folder / TREE)


def _version(node: Node, search: Search) -> Version:
    birth, (passes, failures) = node.birth, node.counts
    return Version(
        id=node.id,
        parent=node.parent.id if node.parent else None,
        passes=passes,
        failures=failures,
        utility=node.utility,
        belief=node.belief,
        born_at=birth.born_at if birth else None,
        operator=birth.operator if birth else None,
        reference=birth.reference if birth else None,
        tasks=birth.tasks if birth else None,
        edit=_edit(node, search),
    )


def _edit(node: Node, search: Search) -> Edit:
    if not (node.parent and node.birth):
        return Edit("", {}, [])
    reference = node.birth.reference
    shown = [node.parent, *([] if reference is None else [search.nodes[reference]])]
    evidence = [
        Transcript(one.id, task, one.outcomes[task].passed, one.outcomes[task].transcript[:_TRANSCRIPT])
        for one in shown
        for task in node.birth.tasks
    ]
    return Edit(diff(node.parent.files, node.files), node.birth.diagnosis, evidence)
