"""Lays out clones of AAArena's repository, with small programs that speak the contests' protocols.

A program of Generals passes a number of turns and then exits, so the one with more turns wins.
"""

import json
import os
from pathlib import Path

SDK_HEADER = r"""
#include <stdio.h>
static int skip_line() { int c; while ((c = getchar()) != '\n') if (c == EOF) return 0; return 1; }
static int play(int turns) {
    int seat;
    if (scanf("{\"Round\": 0, \"Player\": %d", &seat) != 1 || !skip_line()) return 1;
    if (seat) skip_line();
    while (turns--) { fwrite("\0\0\0\2" "8\n", 1, 6, stdout); fflush(stdout); skip_line(); }
    return 0;
}
"""
MAKEFILE = "all:\n\tg++ main.cpp -o main\n"
BROKEN_MAKEFILE = "all:\n\tg++ -std=c++99 {} -o main\n"


def cpp(turns, before=""):
    return f"{SDK_HEADER}{before}\nint main() {{ return play({turns}); }}\n"


def python(turns, before=""):
    return f"""import json, sys
{before}
if json.loads(input())["Player"]:
    input()
for _ in range({turns}):
    sys.stdout.buffer.write(b"\\0\\0\\0\\x028\\n")
    input()
"""


def challenger(turns):
    """A shell script, which starts quickly enough for the hundreds of games of a run."""
    return {
        "bot.toml": 'protocol = "saiblo"\ncommand = ["sh", "bot.sh"]\n',
        "bot.sh": f"TURNS={turns}  # tune: 1 to 12\n"
        + r"""read -r start
case $start in '{"Round": 0, "Player": 1'*) read -r theirs;; esac
while [ $((TURNS -= 1)) -ge 0 ]; do printf '\0\0\0\0028\n'; read -r theirs; done
""",
    }


def lay_out(folder, files):
    """A `Path` is the target of a link, and None an empty folder."""
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            path.mkdir()
        elif isinstance(content, Path):
            path.symlink_to(content)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(folder)


def rows_of(packages, tracks=None):
    """As published: above each program stands one that is not, and four more stand at the top."""
    names = [f"unpublished_{number}" for number in range(4)]
    for number, name in enumerate(packages):
        names += [f"rank{number:02}__unpublished", name]
    return [
        {
            "player_id": name,
            "measured_elo": 2100.5 - 45 * at - at * at / 4,
            "matches": 48,
            "points": 24.0,
            "winrate": 0.5,
            "anchor_elo": None,
            "track": (tracks or {}).get(name),
        }
        for at, name in enumerate(names)
    ]


def ratings_file(clone, game="generals"):
    return Path(clone, "results", "elo", game, "measured_elo.json")


def make_clone(folder, packages, game="generals", tracks=None, game_files=None):
    lay_out(Path(folder, "games", game), game_files or {})
    for name, files in packages.items():
        lay_out(Path(folder, "games", game, "players", "pool", name), files)
    ratings = json.dumps({"game": game, "ratings": rows_of(packages, tracks)}, ensure_ascii=False)
    lay_out(".", {ratings_file(folder, game): ratings})
    return Path(folder)


def catalog(**bundles):
    """The SDK's files in a game's folder. The first bundle is in the default place."""
    files, listed = {}, []
    for name, bundle in bundles.items():
        root = f"public_sdk_cpp_compat/{name}" if listed else "public_sdk_cpp"
        files |= {f"{root}/kept/{path}": text for path, text in bundle.items()}
        entry = {"files": [{"requested_path": path, "source": f"kept/{path}"} for path in bundle]}
        listed.append(entry | ({"source_root": root} if listed else {}))
    return files | {"public_sdk_cpp/native_sdk_catalog.json": json.dumps({"bundles": listed})}


def snapshot(folder):
    """Each path's content and time of change, without following links."""
    paths = [Path(parent, name) for parent, folders, names in os.walk(folder) for name in folders + names]
    return {
        path: (path.lstat().st_ctime_ns, path.is_file() and not path.is_symlink() and path.read_bytes())
        for path in paths
    }
