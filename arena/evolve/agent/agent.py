"""A minimal coding agent. It shows a model the task and the files, and writes the files that come back.

It speaks JSON lines on standard input and output. Standard error is its log.
  -> {"ready": true}
  <- {"instructions": TEXT}          the files to change are in the current folder
  -> {"system": TEXT, "messages": [{"role": "user" or "assistant", "text": TEXT}, ...]}
  <- {"text": the model's reply}     as often as it likes, up to a limit
  -> {"done": true}
"""

import json
import re
from pathlib import Path
from typing import Any

SYSTEM = """You are a careful programmer. For each file that you change, write a line `FILE: its/path`, \
then all of its new text, and then a line `END FILE`."""


def exchange(message: dict[str, Any]) -> Any:
    print(json.dumps(message), flush=True)
    return json.loads(input())


def solve(instructions: str) -> None:
    files = sorted(path for path in Path().rglob("*") if path.is_file())
    shown = "".join(f"\n\nFILE: {path}\n{path.read_text(errors='replace')}END FILE" for path in files)
    reply = exchange({"system": SYSTEM, "messages": [{"role": "user", "text": instructions + shown}]})["text"]
    for name, text in re.findall(r"^FILE: (\S+)\n(.*?)^END FILE$", reply, re.MULTILINE | re.DOTALL):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


if __name__ == "__main__":
    solve(exchange({"ready": True})["instructions"])
    print(json.dumps({"done": True}))
