"""The inputs of a run, which need not exist any more when it is resumed."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

import rulelang
from arena.bots.programs import Program, read_program
from arena.cli import common
from arena.errors import warn
from arena.ladder.opponents import stored_rules
from arena.ladder.pools import named_pool
from arena.storage.journal import Journal
from arena.storage.rules import Rules, options_text


def read_inputs(
    journal: Path, spec: str, settings: list[str] | None, pool: Path | None, bot: Path | None, size: int
) -> tuple[Rules, Path | None, Program | None]:
    """The rules, the pool and the bot to start from. A run's own copy stands in for a file that has gone."""
    stored = None
    if journal.is_file():
        with closing(Journal(journal, reading=True)) as opened:
            stored = stored_rules(opened) if opened.get("field") else None

    def is_gone(path: Path) -> bool:
        if stored and not path.exists():
            warn(f"there is no {path}, so the run goes on with its own copy")
            return True
        return False

    is_file = spec not in rulelang.shipped(variants=True)
    names_stored = stored and is_file and Path(spec).name == Path(stored.spec).name
    if stored and names_stored and is_gone(Path(spec)):
        rules = replace(stored, options=options_text(common.read_options(settings)))
    else:
        rules = common.read_rules(spec, settings)
    start = read_program(bot, size) if bot and not is_gone(bot) else None
    pool = pool and named_pool(rules.game.name, pool)
    return rules, pool if pool and not is_gone(pool) else None, start
