"""The specs that tests run on: every shipped game, and every game in this folder."""

from pathlib import Path

import rulelang

SPECS = {**rulelang.shipped(), **{path.stem: path for path in sorted(Path(__file__).parent.rglob("*.rule"))}}
