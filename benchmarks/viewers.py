"""Measures the viewer's page for a full-length match of each shipped game.

    python -m benchmarks.viewers [GAME...] [--keep FOLDER]

The starter plays itself, or `random` does where a game has none. Opening is timed in Chromium, from the
request for the file to the first frame with the board drawn.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

import rulelang
from arena.ladder.pools import shipped_bots
from arena.replays.recording import read_replay
from arena.replays.viewer import viewer_page

_NEXT_FRAME = "new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"


def recorded(name: str, folder: Path) -> Path:
    replay, bot = folder / f"{name}.json", "starter" if "starter" in shipped_bots(name) else "random"
    if not replay.exists():
        match = ["match", name, *[bot] * rulelang.load(name).players, "--seed", "3", "--replay", str(replay)]
        subprocess.run([sys.executable, "-m", "arena.cli", *match], check=True, stdout=subprocess.DEVNULL)
    return replay


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", default=list(rulelang.shipped()))
    parser.add_argument(
        "--keep", type=Path, help="For the replays and pages. Replays that are there are used."
    )
    given = parser.parse_args()
    print("| Game | Steps | Writing, s | Size, MB | Opening, s |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = (given.keep or Path(temporary)).resolve()
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name in given.games:
            replay, game = read_replay(recorded(name, folder), name)
            path, began = folder / f"{name}.html", time.perf_counter()
            size = path.write_bytes(viewer_page(replay, game).encode())
            writing, page = time.perf_counter() - began, chromium.new_page()
            page.goto(path.as_uri())
            page.wait_for_selector("#step:not(:empty)")
            opening = page.evaluate(_NEXT_FRAME) / 1000
            page.close()
            print(f"| {name} | {len(replay.actions):,} | {writing:.1f} | {size / 1e6:.2f} | {opening:.2f} |")


if __name__ == "__main__":
    main()
