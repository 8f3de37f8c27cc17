"""Makes a kit log all that it is told, through its own types. `benchmarks/kits.py` shares the tools."""

import json
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

import rulelang
from arena.sandbox import system

TOOLS: dict[str, list[str]] = {
    "python": [],
    "c": ["cc"],
    "cpp": ["cc", "c++"],
    "java": ["javac", "java"],
    "javascript": ["node"],
    "rust": ["cargo", "cc"],
}

_C_ECHO = Path(__file__).with_name("echo.h").read_text(encoding="utf-8")

# The main file, a line of it, and what goes before that line. It logs the view, each event and each action.
_ECHOES = {
    "c": ("bot.c", "int main(", _C_ECHO),
    "cpp": ("bot.cpp", "int main(", _C_ECHO),
    "python": (
        "bot.py",
        "    return choose(",
        """
    import contextlib, json, rulelang
    told = [decision.view, *decision.events]
    with contextlib.suppress(rulelang.TooManyActions):
        told += [action.to_json() for action in decision.legal]
    print("time left", decision.time_left)
    for one in told:
        print("told", json.dumps(one), flush=True)
""",
    ),
    "java": (
        "Bot.java",
        "        return legal.get(",
        """
        System.out.println("time left " + decision.timeLeft());
        System.out.println("told " + Json.print(Convert.toJson(decision.view())));
        for (Event one : decision.events()) System.out.println("told " + Json.print(Convert.toJson(one)));
        for (Action one : decision.tooMany() ? List.<Action>of() : legal)
            System.out.println("told " + Json.print(Convert.toJson(one)));
""",
    ),
    "javascript": (
        "bot.js",
        "    return legal[",
        r"""
    console.log("time left", arguments[0].timeLeft);
    for (const one of [view, ...events, ...(arguments[0].tooMany ? [] : legal)]) {
      const text = JSON.stringify(one, (_, value) => (typeof value === "bigint" ? `#${value}#` : value));
      console.log("told", text.replace(/"#(-?\d+)#"/g, "$1"));
    }
""",
    ),
    "rust": (
        "src/main.rs",
        "        decision.legal[",
        """
        use json::Convert;
        eprintln!("time left {}", decision.time_left);
        eprintln!("told {}", decision.view.to_json());
        decision.events.iter().for_each(|one| eprintln!("told {}", one.to_json()));
        let listed = decision.legal.iter().filter(|_| !decision.too_many);
        listed.for_each(|one| eprintln!("told {}", one.to_json()));
""",
    ),
}


def missing_tools(language: str) -> list[str]:
    return [tool for tool in TOOLS[language] if not shutil.which(tool)]


def grants(language: str) -> list[str]:
    """The flags for those of its tools that lie outside the system's folders."""
    hidden = [
        tool for tool in TOOLS[language] if not shutil.which(tool, path=":".join(system.PROGRAM_FOLDERS))
    ]
    return [word for tool in hidden for word in ("--grant", str(shutil.which(tool)))]


def add_echo(folder: str | Path, language: str) -> None:
    name, line, echo = _ECHOES[language]
    text = Path(folder, name).read_text(encoding="utf-8")
    assert text.count(line) == 1
    Path(folder, name).write_text(text.replace(line, echo + line), encoding="utf-8")


def echoed(log: str) -> list[Any]:
    return [json.loads(line[5:]) for line in log.split("\n") if line.startswith("told ")]


def told(game: rulelang.Game, replay: dict[str, Any]) -> list[Any]:
    """What seat 0 was told in a match, by the library's referee."""
    state = game.new(replay["seed"])
    found, events = list[Any](), state.setup_events
    for seat, name, *fields in replay["actions"]:
        if seat == 0:
            found += [state.view(0), *filter(None, (event.seen_by(0) for event in events))]
            events = []
            with suppress(rulelang.TooManyActions):
                found += [action.to_json() for action in state.legal(0)]
        events += state.apply(
            {"action": name, **dict(zip(game.action_fields[name], fields, strict=True))}, seat
        )
    return found
