"""`arena import-pool`, and the commands that play on its pools."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest
from scipy.optimize import brentq

from arena.bots.programs import read_program
from arena.importing import pool as importing
from arena.jobs.workers import Workers
from arena.ladder import pools
from arena.learn.arms import Arm, Refused
from arena.learn.run import open_run
from arena.learn.settings import Settings
from arena.storage.rules import Rules
from tests.arena.clones import (
    BROKEN_MAKEFILE,
    MAKEFILE,
    SDK_HEADER,
    catalog,
    challenger,
    cpp,
    lay_out,
    make_clone,
    python,
    ratings_file,
    rows_of,
    snapshot,
)
from tests.arena.helpers import as_json, needs_sandbox, run

pytestmark = [
    needs_sandbox,
    pytest.mark.skipif(
        not all(map(shutil.which, ("g++", "make", "cmake"))) and not os.environ.get("CI"),
        reason="g++, make or cmake is not installed",
    ),
]

QUICK = ("--workers", 1)
PATIENT = (*QUICK, "--time-scale", 30)
READS_TURNS = 'int turns() { FILE *f = fopen("%s", "r"); int n = 0; if (f) fscanf(f, "%%d", &n); return n; }'
NOT_UTF_8 = os.fsdecode("代码".encode("gbk"))
SDK = catalog(
    new={"sdk/a.h": '#include "b.h"\n', "sdk/b.h": "#define TURNS 3\n", "io.cpp": "", "main.cpp": cpp(1)},
    old={"old.h": "// the old version\n", "version.h": "#define TURNS 7\n"},
    older={"version.h": "#define TURNS 1\n"},
)

# By id: the step that builds it, the turns that it lasts, and its files.
BUILT = {
    'rank04__张三__it\'s "a" $(bot)__v1': (
        "python",
        9,
        {
            "a b/$HOME/main.py": python("int(open('turns').read())"),
            "a b/$HOME/turns": "9",
            "b/c/main.py": python(1),
            "b/c/d/main.py": python(1),
            "__MACOSX/main.py": b"\0\5",
            ".backup/main.py": python(1),
            "bot.toml": "not TOML",
        },
    ),
    ".crlf": (
        "make",
        8,
        {
            "docs/Makefile": "html:\n\tsphinx-build . out\n",
            "x/y/makefile": "\ufeffbin/ai: ai.cc\r\n\t$(CXX) ai.cc -o bin/ai\r\n",
            "x/y/ai.cc": cpp("turns()", READS_TURNS % "turns.txt"),
            "x/y/._ai.cc": b"\0\5",
            "x/y/turns.txt": "8",
            "x/y/bin": None,
            "x/y/main": b"\x7fELF stale",
        },
    ),
    "_stale.py": (
        "g++ line",
        6,
        {
            "GNUmakefile": BROKEN_MAKEFILE.format("\\\n\t  src/*.cpp"),
            "src/main.cpp": cpp("turns()", "int turns();"),
            "src/old.cpp": "void f() throw(int) {}\nint turns() { return 6; }\n",
            "src/old.o": "stale",
            "main": b"\x7fELF stale",
        },
    ),
    "shuffle": (
        "g++ line",
        2,
        {"Makefile": MAKEFILE, "main.cpp": cpp(2, "void f(int *a) { std::random_shuffle(a, a + 2); }")},
    ),
    "cmake": (
        "cmake",
        7,
        {
            "p/CMakeLists.txt": "cmake_minimum_required(VERSION 3.10)\nproject(p CXX)\n"
            "add_executable(player play.cpp io.cpp)\n",
            "p/play.cpp": cpp("turns()", READS_TURNS % "data/turns"),
            "p/data/turns": "7",
            "p/CMakeCache.txt": "CMAKE_HOME_DIRECTORY:INTERNAL=C:/Users/me\n",
        },
    ),
    "pool.json": (
        "all sources",
        5,
        {
            "README": "",
            f"{NOT_UTF_8}/ai.cpp": cpp("turns() + one()", '#include "part.cpp"\n#include "one.h"'),
            f"{NOT_UTF_8}/part.cpp": READS_TURNS % ".turns",
            f"{NOT_UTF_8}/.turns": "4",
            f"{NOT_UTF_8}/lib/one.h": 'extern "C" int one();\n',
            f"{NOT_UTF_8}/lib/one.c": "/* no main() here */ int one(void) { int class = 1; return class; }\n",
            f"{NOT_UTF_8}/test.cpp": "int missing();\nint main() { return missing(); }\n",
        },
    ),
    "no_sdk": ("make", 3, {"w/Makefile": MAKEFILE, "w/main.cpp": cpp("TURNS", '#include "sdk/a.h"')}),
    "old_sdk": (
        "all sources",
        7,
        {"main.cpp": cpp("TURNS", '#include "version.h"'), "old.h": "// the old version\n"},
    ),
    "both": ("make", 6, {"Makefile": MAKEFILE, "main.cpp": cpp(6), "main.py": python(1)}),
    "accelerated": (
        "python",
        2,
        {"main.py": python(2), "engine/Makefile": MAKEFILE, "engine/main.cpp": cpp(1)},
    ),
    "links": (
        "make",
        4,
        {
            "Makefile": "all:\n\tg++ main.cpp -o main\n\tln -s $$(cat target) made_link\n",
            "target": str(Path(__file__).resolve()),
            "main.cpp": Path("real/source.txt"),
            "real/source.txt": cpp(4),
            "real/circle": Path(".."),
            "outside": Path(__file__).resolve(),
        },
    ),
}
# By id: a part of the reason, and its files.
FAILED = {
    "syntax": ("make: main.cpp:1:", {"Makefile": MAKEFILE, "main.cpp": "int main() { return }"}),
    "noisy": (
        "the_real_error",
        {"Makefile": "all:\n\t@yes warning | head -n 9000\n\t$(CXX) a.cpp\n", "a.cpp": "the_real_error x;"},
    ),
    "only_stale": ("built no executable", {"Makefile": "# g++\nall:\n", "main": b"\x7fELF stale"}),
    "two_mains": ("a.cpp, b.cpp", {"a.cpp": "int main() {}", "b.cpp": "int main() {}"}),
    "no_strategy": ("main.cpp: No such file", {"Makefile": MAKEFILE, "sdk.h": SDK_HEADER}),
    "no_module": (
        "No module named 'no_such_module'",
        {"main.py": "import ai", "ai.py": "import no_such_module"},
    ),
    "no_entry": ("no entry point", {"notes.txt": "", "main.py": Path(__file__).resolve()}),
    "large": ("--bot-size", {"main.py": python(1), "weights": bytes(2**20 + 1)}),
}


def import_pool(clone, *flags, game="generals", out="pool"):
    return as_json("import-pool", game, clone, "--out", out, *QUICK, *flags)


def expected_points(own, other):
    """In seat 0 and in seat 1. With equal turns, seat 0 is the first to be missed."""
    return [float(own > other), float(own >= other)]


def independent_elo(games, ladder):
    """The benchmark's equation: the expected points equal those won, with one draw against the mean."""
    games = [*games, (sum(ladder) / len(ladder), 0.5)]
    return brentq(
        lambda elo: sum(1 / (1 + 10 ** ((other - elo) / 400)) - won for other, won in games), -5e3, 9e3
    )


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    folder = tmp_path_factory.mktemp("awkward")
    packages = {name: entry[-1] for name, entry in (BUILT | FAILED).items()}
    clone = make_clone(folder / "clone", packages, game_files=SDK)
    before = snapshot(clone)
    report = import_pool(clone, "--bot-size", 1, out=folder / "pool")
    assert snapshot(clone) == before
    return folder / "pool", report, rows_of(packages)


@pytest.fixture(scope="module")
def quick(tmp_path_factory):
    """Five programs, of ranks 6, 8, 12, 14 and 16 among 16. They are shell scripts, which start quickly."""
    folder = tmp_path_factory.mktemp("quick")
    turns = {"a": 6, "b": 5, "broken": 0, "c": 4, "d": 2, "e": 1}
    recipe = "# no g++ is needed\nall:\n\t(echo '#!/bin/sh'; cat bot.sh) > main\n\tchmod +x main\n"
    packages = {name: {"Makefile": recipe, "bot.sh": challenger(turns[name])["bot.sh"]} for name in turns}
    packages["broken"] = {"notes.txt": ""}
    import_pool(make_clone(folder / "clone", packages), out=folder / "pool")
    return folder / "pool", turns, rows_of(packages)


def test_each_package_is_built_by_its_step_or_listed(awkward):
    pool, report, _ = awkward
    assert {one["name"]: one["recipe"] for one in report["imported"]} == {
        name: step for name, (step, _, _) in BUILT.items()
    }
    assert [one["name"] for one in report["failed"]] == list(FAILED)
    kept = {one["name"]: one for one in json.loads((pool / "import.json").read_bytes())["programs"]}
    for one in report["failed"]:
        assert FAILED[one["name"]][0] in one["reason"] == kept[one["name"]]["reason"]
    manifests = [tomllib.loads(path.read_text(encoding="utf-8")) for path in pool.glob("*/bot.toml")]
    assert [one["protocol"] for one in manifests] == ["saiblo"] * len(BUILT)
    assert [one["build"][0] for one in manifests if "build" in one] == ["tar"]


def test_no_link_leads_out_of_a_package(awkward):
    pool, report, _ = awkward
    assert not any(path.is_symlink() for path in pool.rglob("*"))
    assert all(content != Path(__file__).read_bytes() for _, content in snapshot(pool).values())
    assert [one["notes"] for one in report["imported"] if one["name"] == "links"] == [
        ["links and special files were left out: outside, real/circle"]
    ]


def test_a_challenger_is_rated_on_the_published_scale_and_ranked_on_the_full_ladder(awkward):
    pool, _, rows = awkward
    elos = {row["player_id"]: row["measured_elo"] for row in rows}
    rating = as_json("evaluate", "generals", lay_out("bot", challenger(10)), "--pool", pool, *PATIENT)
    # A program that started in the wrong folder, or was built from the wrong sources, exits at another turn.
    lasted = {row["opponent"]: row["decisions"] // 2 for row in rating["results"] if row["seats"] == [1]}
    assert lasted == {name: turns for name, (_, turns, _) in BUILT.items()}
    elo = independent_elo([(elos[name], 1) for name in BUILT] * 2, list(elos.values()))
    assert rating["elo"] == pytest.approx(elo, abs=1e-3)
    assert (rating["rank"], rating["ladder_size"]) == (1 + sum(one > elo for one in elos.values()), len(rows))


def test_the_ladder_has_true_ranks_and_no_intervals(quick):
    pool, _, rows = quick
    entries = as_json("ladder", "generals", "--pool", pool)["entries"]
    assert [(one["rank"], one["elo_low"], one["elo"], one["elo_high"]) for one in entries] == [
        (rank, *[rows[rank - 1]["measured_elo"]] * 3) for rank in (6, 8, 12, 14, 16)
    ]
    shown = run("ladder", "generals", "--pool", pool).stdout
    assert "12 of 16" in shown and "95%" not in shown
    assert "rank 17, below all 16," in run("evaluate", "generals", "e", "--pool", pool, *PATIENT).stdout


def test_a_run_ranks_on_the_full_ladder_and_resumes(quick):
    pool, turns, rows = quick
    elos = {row["player_id"]: row["measured_elo"] for row in rows}
    command = ["learn", "generals", "--run", "run", "--bot", lay_out("bot", challenger(4)), *PATIENT]
    command += ["--small", 2, "--large", 1, "--opponents", "top4", "--seed", 3]
    summary = as_json(*command, "--pool", pool)
    for standing, names in ((summary["baseline"], "abce"), (summary["baseline"]["withheld"], "d" * 4)):
        games = [(elos[name], won) for name in names for won in expected_points(4, turns[name])]
        elo = independent_elo(games, list(elos.values()))
        assert standing["elo"] == pytest.approx(elo, abs=1e-3)
        assert standing["rank"] == 1 + sum(one > elo for one in elos.values())
    assert summary["pool"] == {**summary["pool"], "size": 4, "withheld": 1, "ladder_size": 16}
    ladder = json.loads(Path("run/workspace/resources/leaderboard.json").read_bytes())
    assert [one["rank"] for one in ladder] == [6, 8, 12, 16]
    rank = f"{summary['baseline']['rank']} of 16"
    assert rank in run(*command).stdout
    assert run("report", "run").exit_code == 0
    assert rank in Path("run/report.html").read_text(encoding="utf-8")


def test_evolution_ranks_on_the_full_ladder(quick):
    bot = lay_out("bot", challenger(9))
    tree = as_json(
        "evolve", "generals", "--run", "run", "--bot", bot, "--pool", quick[0], "--budget", 2, *PATIENT
    )
    rating = tree["start_rating"]
    assert rating["rank"] == 1 + sum(row["measured_elo"] > rating["elo"] for row in quick[2])
    assert rating["ladder_size"] == 16


def test_the_arms_follow_ranks_with_gaps(quick):
    entries = pools.read_pool(quick[0]).entries

    def allowed(*met, **settings):
        return [one.rank for one in Arm(Settings(**settings), "generals", entries).allowed(met)]

    assert allowed(opponents="top4") == [6, 8, 12, 14]
    assert allowed(opponents="ladder") == [16]
    assert allowed("e", opponents="ladder") == [14, 16]
    assert allowed("c", opponents="ladder") == [8, 12]
    command = [
        "learn",
        "generals",
        "--run",
        "run",
        "--pool",
        quick[0],
        "--bot",
        lay_out("bot", challenger(1)),
    ]
    assert "no program of rank 7; try 6 or 8" in run(*command, "--clone-rank", 7).stderr
    # Rank 14 is the one that other runs withhold.
    assert run(*command, "--clone-rank", 14, "--small", 1, *PATIENT).exit_code == 0
    assert json.loads(Path("run/trajectory/events.jsonl").read_bytes())["opponents"] == ["d"]


def test_a_learner_cannot_give_up_a_seat(quick):
    starter = read_program(lay_out("bot", challenger(1)))
    settings, rules = Settings(off_policy=True), Rules.read("generals")
    with open_run(Path("run"), rules, settings, Workers(1), pool=quick[0], starter=starter) as started:
        with Path("run/workspace/strategy/bot.toml").open("a") as manifest:
            manifest.write("seats = [1]\n")
        with pytest.raises(Refused, match="must keep the `seats`"):
            started.large_match()


def test_the_published_ratings_are_protected(quick):
    pool = Path(shutil.copytree(quick[0], "pool"))
    before = snapshot(pool)
    refused = run("pool", "generals", pool)
    assert refused.exit_code == 2 and "published ratings" in refused.stderr and snapshot(pool) == before
    data = json.loads((pool / "pool.json").read_bytes())
    data["imported"]["ladder"][0] = 0
    (pool / "pool.json").write_text(json.dumps(data))
    assert "was edited; run `arena import-pool` again" in run("ladder", "generals", "--pool", pool).stderr


def test_an_import_resumes_and_follows_the_clone(monkeypatch):
    clone = make_clone("clone", {"bad": {"x": ""}} | {name: {"main.py": python(1)} for name in "abc"})
    import_program, written = importing.import_program, []

    def watched(job):
        if job.player.player_id == "b" and "interrupted" not in written:
            written.append("interrupted")
            raise KeyboardInterrupt
        outcome, files = import_program(job)
        written.extend([outcome.name] if files else [])
        return outcome, files

    monkeypatch.setattr(importing, "import_program", watched)
    assert run("import-pool", "generals", clone, "--out", "pool", *QUICK).exit_code == 130
    assert "did not end" in run("ladder", "generals", "--pool", "pool").stderr
    first = import_pool(clone)
    assert import_pool(clone) == first
    assert written == ["a", "interrupted", "b", "c"]

    packages = clone / "games/generals/players/pool"
    lay_out(packages, {"bad/main.py": python(2)})
    shutil.rmtree(packages / "c")
    Path("pool/a/package/main.py").write_text("damaged")
    assert [one["name"] for one in import_pool(clone)["imported"]] == ["bad", "a", "b"]
    assert written[4:] == ["bad", "a"] and not Path("pool/c").exists()


def test_several_workers_and_a_bare_list_give_the_same_pool():
    packages = {"a": {"main.py": python(1)}, "b": {"x": ""}}
    clone = make_clone("clone", packages)
    stamp = import_pool(clone, out="first")["stamp"]
    ratings_file(clone).write_text(json.dumps(rows_of(packages)), encoding="utf-8-sig")
    done = run("import-pool", "generals", clone, "--out", "second", "--workers", 2)
    assert pools.read_pool(Path("second")).stamp == stamp
    for text in (
        f"{sys.executable} (3.",
        "the arena's own",
        "b (rank 8)\n    it has no entry",
        "Imported 1 of 2",
    ):
        assert text in done.stdout
    assert "importing: 2 of 2" in done.stderr


def test_a_build_is_confined_and_timed():
    secret = lay_out("home", {"secret.h": "int main() {}"}).resolve()
    clone = make_clone(
        "clone",
        {
            "reads": {"a.cpp": f'#include "{secret}/secret.h"\n// g++', "Makefile": "all:\n\tg++ a.cpp\n"},
            "writes": {"Makefile": f"# g++\nall:\n\ttouch {secret}/planted\n"},
        },
    )
    done = run("import-pool", "generals", clone, "--out", "pool", *QUICK)
    assert done.exit_code == 1 and "none of the 2" in done.stderr and "secret.h: No such file" in done.stdout
    assert os.listdir(secret) == ["secret.h"] and not Path("pool/pool.json").exists()
    hangs = make_clone("hangs", {"a": {"Makefile": "# g++\nall:\n\tsleep 600\n"}})
    assert (
        "took over 0.2 s"
        in run("import-pool", "generals", hangs, "--out", "pool", "--build-time", 0.2).stdout
    )


def test_the_clone_s_python_and_a_large_bot_need_no_flag_afterwards():
    files = {"main.py": python("only_here.TURNS", "import only_here")} | {
        f"data/{n}": "" for n in range(2000)
    }
    clone = make_clone("clone", {"a": files})
    environment = (clone / ".player-env").resolve()
    venv.create(environment)
    lay_out(next(environment.glob("lib/*/site-packages")), {"only_here.py": "TURNS = 3"})
    assert import_pool(clone, "--bot-size", 128)["python"] == str(environment / "bin/python")
    command = ["evaluate", "generals", lay_out("bot", challenger(2)), "--pool", "pool", *PATIENT]
    assert as_json(*command)["points"] == 0
    alone = ["match", "generals", "pool/a", "bot", "--bot-size", 128, "--time-scale", 30]
    refused = run(*alone)
    assert refused.exit_code == 1 and refused.stderr.endswith(f"pass --grant {environment}/bin/python\n")
    assert as_json(*alone, *refused.stderr.split()[-2:])["scores"] == [1, 0]
    shutil.rmtree(environment)
    gone = run(*command)
    assert gone.exit_code == 1 and f"{environment}/bin/python does not exist" in gone.stderr


@pytest.mark.parametrize(
    "files",
    [
        {"bin/python": "#!/bin/sh\n"},
        {"bin/python": Path("/bin/sh"), "pyvenv.cfg": "home = /bin\n"},
        {"bin/python": Path(sys.executable), "pyvenv.cfg": "", "lib": Path("../private")},
        {"bin/python": Path(sys.executable), "pyvenv.cfg": "", "share": Path("../private")},
        {"bin/python": Path(sys.executable), "pyvenv.cfg": "", "bin/python2": Path("../../private/key")},
        {"bin/python": Path(sys.executable), "pyvenv.cfg": "home = {here}/manager/shims"},
    ],
)
def test_a_pool_is_granted_only_a_python_installation(quick, files):
    lay_out("private", {"key": ""})
    lay_out("manager", {"shims/python": Path(sys.executable), "bin/manager": "#!/bin/sh\ntouch ran\n"})
    Path("manager/bin/manager").chmod(0o755)
    settings = {name: files[name].format(here=Path.cwd()) for name in files.keys() & {"pyvenv.cfg"}}
    fake = lay_out("fake", files | settings).resolve() / "bin/python"
    if not fake.is_symlink():
        fake.chmod(0o755)
    path = Path(shutil.copytree(quick[0], "pool"), "pool.json")
    data = json.loads(path.read_bytes())
    data["imported"]["python"] = str(fake)
    path.write_text(json.dumps(data))
    done = run("evaluate", "generals", "random", "--pool", "pool")
    assert done.exit_code == 1 and "is not the interpreter of a Python installation" in done.stderr
    assert not Path("ran").exists()


def test_rollman_s_programs_keep_their_tracks():
    def stays(role):
        """For one round. `role` is an expression."""
        return f"""import json, os, subprocess, sys
role = {role}
reply = json.dumps({{"role": role, "action": "0 0 0" if role else "0"}}).encode()
for _ in range(1 + int(input())):
    input()
sys.stdout.buffer.write(len(reply).to_bytes(4, "big") + reply)
input()
"""

    bridge = stays('subprocess.call(os.environ["AA_ARENA_CPP_STRATEGY"]) - len(os.environ["AA_ARENA_ROLE"])')
    packages = {
        "runner": {"main.py": stays(0), "main.cpp": "int main() {}"},
        "haunter": {"main.py": stays(1)},
        "bridged": {"x/rollman_bridge.py": bridge, "x/main.cpp": "int main() { return 6; }"},
    }
    tracks = {"runner": "rollman", "haunter": "ghost", "bridged": "ghost"}
    import_pool(make_clone("clone", packages, "rollman", tracks), game="rollman")
    rows = as_json("evaluate", "rollman", "random", "--pool", "pool", *PATIENT)["results"]
    assert [(row["opponent"], row["seats"]) for row in rows] == [
        ("runner", [1]),
        ("haunter", [0]),
        ("bridged", [0]),
    ]
    assert all(row["decisions"] >= 2 for row in rows)
    rows = as_json("evaluate", "rollman", "haunter", "--pool", "pool", *PATIENT)["results"]
    assert [row["opponent"] for row in rows] == ["runner"]
    shutil.copytree("pool", "own", ignore=shutil.ignore_patterns("*.json"))
    entries = as_json("pool", "rollman", "own", *PATIENT)["entries"]
    assert {one["name"]: one["games"] for one in entries} == {"runner": 2, "haunter": 1, "bridged": 1}


@pytest.mark.parametrize("game, name", [("miracle", "Data.json"), ("lostspace", "mapconf2.map")])
def test_a_game_s_data_file_is_in_the_working_directory(game, name):
    main = f"print(open({name!r}).read())"
    packages = {"lacks": {"ai/main.py": main}, "has": {"ai/main.py": main, f"sdk/{name}": "its own"}}
    import_pool(
        make_clone("clone", packages, game, game_files={f"backend/src/{name}": "backend's"}), game=game
    )
    for bot, text in (("pool/lacks", "backend's"), ("pool/has", "its own")):
        command = tomllib.loads(Path(bot, "bot.toml").read_text())["command"]
        assert subprocess.check_output(command, cwd=bot, text=True).strip() == text


@pytest.mark.parametrize(
    "ratings, message",
    [
        ("{", "is not JSON"),
        ('{"players": 3}', "an object with one under `ratings`"),
        ("[3]", "rank 1: a rating must be an object"),
        ('[{"player_id": "a"}]', "measured_elo: Field required"),
        ('[{"player_id": "a", "measured_elo": NaN}]', "finite"),
        ('[{"player_id": "a", "measured_elo": true}]', "valid number"),
        ('[{"player_id": "a", "measured_elo": 1e300}]', "less than"),
        ('[{"player_id": "a", "measured_elo": 2}, {"player_id": "a", "measured_elo": 1}]', "listed twice"),
        ('[{"player_id": "../pool/a", "measured_elo": 1}]', "no folder inside the pool"),
        ('[{"player_id": "..", "measured_elo": 1}]', "no folder inside the pool"),
    ],
)
def test_bad_ratings_are_refused(ratings, message):
    clone = make_clone("clone", {"a": {"main.py": ""}})
    ratings_file(clone).write_text(ratings)
    done = run("import-pool", "generals", clone, "--out", "pool")
    assert done.exit_code == 1 and message in done.stderr and not Path("pool").exists()


@pytest.mark.parametrize(
    "arguments, message",
    [
        *((f"{game} nowhere --out pool", "AI9") for game in ("pacman", "monecraft", "dorado", "lota")),
        ("tic_tac_toe clone --out pool", "cannot be imported"),
        ("generals nowhere --out pool", "is no folder"),
        ("snakego clone --out pool", "lacks results/elo/snakego/measured_elo.json"),
        ("generals packed --out pool", "python3 scripts/install_assets.py --games generals"),
        ("generals clone --out mine", "holds something other than an import"),
        ("generals clone --out mine/notes.txt", "holds something other than an import"),
        ("generals clone --out clone/pool", "inside the clone"),
        ("generals clone --out pool --python nowhere", "does not exist"),
        ("generals clone --out pool --python mine/notes.txt", "is not the interpreter"),
    ],
)
def test_bad_requests_are_refused(arguments, message):
    make_clone("clone", {"a": {"main.py": ""}})
    shutil.copytree("clone/results", "packed/results")
    lay_out("mine", {"notes.txt": ""})
    before = snapshot(".")
    done = run("import-pool", *arguments.split())
    assert done.exit_code == 2 and message in done.stderr and snapshot(".") == before
