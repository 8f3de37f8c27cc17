"""A search's tree as a stored file, which a report draws."""

import json
from pathlib import Path
from typing import Any

from arena.bots.programs import diff
from arena.evolve.archive import Node
from arena.evolve.search import Search
from arena.storage.files import write_whole

FORMAT, VERSION = "arena-tree", 1
TREE = "tree.json"
_TRANSCRIPT = 20_000


def write_tree(search: Search, folder: Path, title: str, stopped: str | None) -> dict[str, Any]:
    """Gives the tree without its diffs and evidence."""
    nodes = [
        {
            "id": node.id,
            "parent": node.parent and node.parent.id,
            **dict(zip(("passes", "failures"), node.counts, strict=True)),
            "utility": node.utility,
            "belief": node.belief,
            **{key: node.birth.get(key) for key in ("born_at", "operator", "reference", "tasks")},
        }
        for node in search.nodes
    ]
    tree = {"title": title, "best": search.best.id, "evaluations": search.spent, "stopped": stopped}
    whole = [row | _story(node, search) for row, node in zip(nodes, search.nodes, strict=True)]
    write_whole(folder / TREE, json.dumps({"format": FORMAT, "version": VERSION, **tree, "nodes": whole}))
    return {**tree, "nodes": nodes}


def _story(node: Node, search: Search) -> dict[str, Any]:
    if not node.parent:
        return {"diff": "", "diagnosis": {}, "evidence": []}
    reference = node.birth["reference"]
    shown = [node.parent, *([] if reference is None else [search.nodes[reference]])]
    evidence = [
        {
            "node": one.id,
            "task": task,
            "passed": one.outcomes[task].passed,
            "transcript": one.outcomes[task].transcript[:_TRANSCRIPT],
        }
        for one in shown
        for task in node.birth["tasks"]
    ]
    return {
        "diff": diff(node.parent.files, node.files),
        "diagnosis": node.birth["diagnosis"],
        "evidence": evidence,
    }
