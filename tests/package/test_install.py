"""An installed package works away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

import rulelang

ROOT = Path(__file__).parents[2]


def run(*command, cwd):
    variables = {**os.environ, "PYTHONPATH": ""}  # or else the checkout could pass for the package
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    """By way of the source distribution, as an index would get it."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT, cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """Of the files as they stand, committed or not."""
    if not (ROOT / ".git").exists():
        pytest.skip("this is no git checkout")
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / "clone" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / "clone" / name)
    for command in ("init", "add .", "-c user.name=a -c user.email=a@example.invalid commit -m all"):
        run("git", *command.split(), cwd=folder / "clone")
    return f"git+{(folder / 'clone').as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_install(source, tmp_path):
    home = tmp_path / "env"
    venv.create(home)
    packages = next(home.glob("lib/*/site-packages"))
    # The dependencies are borrowed. A path that is added this way has its own .pth files ignored.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    flags = ["--no-deps", "--no-build-isolation", "--no-index", "--ignore-installed", "--no-compile"]
    run(home / "bin/python", "-m", "pip", "install", *flags, source(tmp_path), cwd=tmp_path)

    assert {path.name.split("-")[0] for path in packages.iterdir()} == {"arena", "borrowed.pth", "rulelang"}
    assert str(packages) in run(home / "bin/python", "-c", "import rulelang; print(rulelang)", cwd=home)
    measured = json.loads(run(home / "bin/rulelang", "complexity", "--json", cwd=home))
    assert {game["name"] for game in measured["games"]} == set(rulelang.shipped())
    run(home / "bin/rulelang", "new", "race", cwd=home)
    run(home / "bin/rulelang", "complexity", "race.rule", "--html", "race.html", cwd=home)
    run(home / "bin/rulelang", "compile", "race.rule", "--standalone", "--out", ".", cwd=home)
    alone = "from race import game; print(game.new(1).playouts(1).cut_off)"
    assert run(sys.executable, "-E", "-S", "-c", alone, cwd=home) == "0\n"
    classic = run(home / "bin/arena", "ladder", "pacman", "--pool", "classic", "--json", cwd=home)
    assert len(json.loads(classic)["entries"]) >= 40
    c_files = [len(list(root.glob("arena/pools/*/*.[ch]"))) for root in (packages, Path(__file__).parents[2])]
    assert c_files[0] == c_files[1]
    assert len(list(packages.glob("arena/evolve/tasks/*/.meta/config.json"))) == 12
    assert not list(packages.rglob("*.sqlite"))
    match = ["match", "race.rule", "mcts", "random", "--seed", 1, "--backend", "native", "--json"]
    assert json.loads(run(home / "bin/arena", *match, cwd=home))["ranks"] == [1, 2]
