"""Builds each starter kit in the sandbox, and plays it against `random`. It fails on a forfeit.

From the repository's root: python -m benchmarks.kits [GAME...] [--language L]... [--matches N]
The game `words` is made here: it takes each word of the kits' own code as a name. With --results FILE, the
rows are kept there, and a later run skips them.
"""

import argparse
import json
import keyword
import re
import sys
import tempfile
from pathlib import Path
from typing import Any

from typer.testing import CliRunner

import arena.kits
import rulelang
from arena.cli import app
from arena.kits.languages import LANGUAGES
from tests.arena.kits import grants, missing_tools

_FIELDS_IN_A_RECORD = 100
_TYPES_OF_THE_LANGUAGE = "Array Boolean Index Integer Map Optional Player Range Real Sequence Set Text Tuple"


def words_spec(language: str) -> str:
    """Each word is a field and an enum's value, and each that has a capital is also a type."""
    templates, table = Path(arena.kits.__file__).with_name("templates"), LANGUAGES[language]
    files = [path for folder in table.folders for path in (templates / folder).rglob("*.j2")]
    text = " ".join([*(path.read_text() for path in files), table.types.reserved, table.fields.reserved])
    words = sorted(
        set(re.findall(r"\b[A-Za-z]\w*", text)) - {*keyword.kwlist, *_TYPES_OF_THE_LANGUAGE.split()}
    )
    declarations = ["enum AllWords:", *(f"  value {word}" for word in words)]
    types = ["AllWords"]
    for word in (word for word in words if word[0].isupper()):
        types.append(word)
        declarations += [f"record {word}:", f"  field {word}: Boolean"]
    for start in range(0, len(words), _FIELDS_IN_A_RECORD):
        types.append(f"Words{start}")
        fields = words[start : start + _FIELDS_IN_A_RECORD]
        declarations += [f"record Words{start}:", *(f"  field {word}: Index[2]" for word in fields)]
    state = ["state:", "  field is_done: Boolean", *(f"  field of_{name}: {name}" for name in types)]
    rules = [
        "turn 0",
        "action Finish:",
        "  update is_done = True",
        "terminal:",
        "  when is_done:",
        "    return [1]",
    ]
    return "\n".join(["game words", "players 1", *declarations, *state, *rules, ""])


def run(*arguments: object) -> str:
    """In this process, so that a bot is built once for all its matches."""
    done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    if done.exit_code:
        sys.exit(done.output)
    return done.stdout


def measure(game: str, language: str, matches: int, most: int, folder: Path) -> dict[str, Any]:
    spec, kit = game, folder / "kit"
    if game == "words":
        spec = str(folder / "words.rule")
        Path(spec).write_text(words_spec(language))
    run("new-bot", spec, "--language", language, "--out", kit)
    players = rulelang.load(spec).players
    row = dict.fromkeys(["decisions", "cut_off", "wins", "draws", "losses", "forfeits"], 0)
    for seed in range(matches):
        seat = seed % players
        bots = [kit if other == seat else "random" for other in range(players)]
        flags = ["--seed", seed, "--max-decisions", most, *grants(language), "--json"]
        result = json.loads(run("match", spec, *bots, *flags))
        row["decisions"] += result["decisions"]
        row["forfeits"] += sum(forfeit["player"] == seat for forfeit in result["forfeits"])
        if (ranks := result["ranks"]) is None:
            row["cut_off"] += 1
        else:
            row["losses" if ranks[seat] > 1 else "wins" if ranks.count(1) == 1 else "draws"] += 1
    return row


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--language", action="append", choices=LANGUAGES)
    parser.add_argument("--matches", type=int, default=2)
    parser.add_argument("--max-decisions", type=int, default=100_000)
    parser.add_argument("--results", type=Path)
    arguments = parser.parse_args()
    results = arguments.results
    rows = json.loads(results.read_text()) if results and results.exists() else {}
    for game in arguments.games or [*rulelang.shipped(), "words"]:
        for language in arguments.language or LANGUAGES:
            if missing := missing_tools(language):
                print(f"{game}, {language}: skipped, for lack of {', '.join(missing)}")
                continue
            key = f"{game}, {language}, {arguments.matches} of at most {arguments.max_decisions} decisions"
            if key not in rows:
                with tempfile.TemporaryDirectory() as folder:
                    rows[key] = measure(
                        game, language, arguments.matches, arguments.max_decisions, Path(folder)
                    )
                if results:
                    results.write_text(json.dumps(rows, indent=2))
            print(f"{key}: {', '.join(f'{count} {name}' for name, count in rows[key].items())}", flush=True)
    return any(row["forfeits"] for row in rows.values())


if __name__ == "__main__":
    sys.exit(main())
