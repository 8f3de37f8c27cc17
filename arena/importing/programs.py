"""Imports one program. This is the job that a worker does."""

import hashlib
import posixpath
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from arena.bots.conditions import Conditions
from arena.bots.programs import Files, Program, read_folder
from arena.errors import ArenaError, InfrastructureError
from arena.importing import entry_points
from arena.importing.bot_folder import as_text, bot_files, with_text_names
from arena.importing.build_folder import IN_FOLDER, PACKAGE
from arena.importing.clone import Clone, Player
from arena.importing.cpp_build import BuildFailed, build_cpp
from arena.importing.games import conventions_of
from arena.importing.packages import Package, expect_within, read_package, shallowest_first
from arena.importing.python import ENVIRONMENT, Interpreter, try_start
from arena.importing.record import Outcome
from arena.importing.sdk import Sdk
from arena.importing.sources import main_sources
from arena.storage.files import digest

_WITH_STRATEGY = ("sh", "-c", 'export AA_ARENA_CPP_STRATEGY="$PWD/$0" && exec "$@"')
"""Before an executable and a command. The bridge needs an absolute path, which differs from game to game."""
_SHOWN_PATHS = 5


@dataclass(frozen=True)
class Setup:
    """What all the programs of an import share."""

    clone: Clone
    sdk: Sdk
    data_file: bytes | None
    python: Interpreter
    conditions: Conditions
    build_seconds: float

    @staticmethod
    def read(clone: Clone, python: Interpreter, conditions: Conditions, build_seconds: float) -> "Setup":
        name = conventions_of(clone.game).data_file
        path = clone.find_data_file(name) if name else None
        return Setup(
            clone, Sdk.read(clone), path.read_bytes() if path else None, python, conditions, build_seconds
        )


@dataclass(frozen=True)
class Job:
    setup: Setup
    rank: int
    player: Player
    folder: Path
    """Where its bot's folder is to be."""
    earlier: Outcome | None
    """It stands if nothing has changed since."""


@dataclass
class _Runnable:
    """Its paths are relative to the bot's folder."""

    files: Package
    folder: PurePosixPath
    """The working directory."""
    recipe: str
    script: str = ""
    executable: PurePosixPath | None = None
    notes: list[str] = field(default_factory=list)


def import_program(job: Job) -> tuple[Outcome, Files | None]:
    """With the files of the bot's folder, if they are new. Only a failure of the sandbox is raised."""
    outcome = Outcome(job.player.player_id, job.rank, job.player.measured_elo)
    try:
        package = _read(job)
        outcome = replace(outcome, inputs=_inputs(job, package))
        if job.earlier and job.earlier.inputs == outcome.inputs and _still_stands(job.earlier, job):
            return replace(job.earlier, rank=outcome.rank, elo=outcome.elo), None
        return _import(job, package, outcome)
    except InfrastructureError:
        raise
    except BuildFailed as failure:
        return replace(outcome, reason=str(failure), log=failure.log), None
    except (ArenaError, OSError, ValueError, RecursionError) as error:
        return replace(outcome, reason=str(error)), None


def _read(job: Job) -> Package:
    packages = job.setup.clone.packages
    folder = packages / job.player.player_id
    if not folder.is_dir() or folder.resolve().parent != packages.resolve():
        raise ArenaError("its package is no folder, or is a link that leads outside the pool")
    return read_package(folder, job.setup.conditions.bot_size)


def _inputs(job: Job, package: Package) -> str:
    setup = job.setup
    files = {str(path): hashlib.sha256(data).hexdigest() for path, data in package.files.items()}
    data_file = hashlib.sha256(setup.data_file or b"").hexdigest()
    return digest(files, job.player.track, setup.sdk.digest(), data_file)


def _still_stands(earlier: Outcome, job: Job) -> bool:
    if earlier.reason:
        return True
    try:
        files = read_folder(job.folder, job.setup.conditions.bot_size)
    except (ArenaError, OSError):
        return False
    return Program("", files).digest == earlier.hash and earlier.python in (None, job.setup.python.path)


def _import(job: Job, package: Package, outcome: Outcome) -> tuple[Outcome, Files]:
    setup, track, tracks = job.setup, job.player.track, conventions_of(job.setup.clone.game).tracks
    if tracks and track is not None and track not in tracks:
        raise ArenaError(f"its track is {track!r}, and not {' or '.join(tracks)}")
    role = track if tracks else None
    program = _runnable(package, setup)
    if package.dropped:
        program.notes.append(f"links and special files were left out: {_listed(package.dropped)}")
    _add_data_file(program, setup)
    program.files = with_text_names(program.files, [program.folder, program.executable or program.folder])
    command = _command(program, setup.python, role)
    if program.script and (
        problem := try_start(program.files, command, setup.python.granted(setup.conditions))
    ):
        program.notes.append(f"in a trial start, with no input, {problem}")
    files = bot_files(program.files, command, [tracks[role]] if role else [])
    size = sum(map(len, files.values()))
    expect_within(setup.conditions.bot_size, size, len(files))
    return replace(
        outcome,
        recipe=program.recipe,
        python=setup.python.path if program.script else None,
        hash=Program("", files).digest,
        notes=program.notes,
    ), files


def _runnable(package: Package, setup: Setup) -> _Runnable:
    languages = entry_points.languages(package, conventions_of(setup.clone.game))
    script, notes = entry_points.python_entry(package), []
    if "c++" in languages:
        try:
            program = _built(package, setup)
        except BuildFailed as failure:
            if not script:
                raise
            notes.append(f"its main.py plays, as its C++ did not build ({failure})")
        else:
            program.notes += ["it has both languages, and its C++ plays"] if script else []
            return program
    elif script and main_sources(package):
        notes.append("it has both languages, and its main.py plays")
    if not script:
        links = f", other than behind links ({_listed(package.dropped)})" if package.dropped else ""
        raise ArenaError(f"it has no entry point: no main.py, makefile, CMakeLists.txt or C++ source{links}")
    files = Package(
        {PACKAGE / path: data for path, data in package.files.items()},
        [PACKAGE / path for path in package.empty_folders],
    )
    return _Runnable(files, PACKAGE / script.parent, "python", script.name, notes=notes)


def _built(package: Package, setup: Setup) -> _Runnable:
    cpp = build_cpp(package, setup.sdk, setup.conditions, setup.build_seconds)
    program = _Runnable(cpp.built, cpp.folder, cpp.step, executable=cpp.executable)
    if cpp.sdk_files:
        program.notes.append(f"files of the SDK were added: {_listed(cpp.sdk_files)}")
    if bridges := cpp.built.named(conventions_of(setup.clone.game).bridge):
        program.folder, program.script = bridges[0].parent, bridges[0].name
    return program


def _add_data_file(program: _Runnable, setup: Setup) -> None:
    """The package's own copy is preferred, as its SDK may be of an older version of the game."""
    name, files = conventions_of(setup.clone.game).data_file, program.files.files
    if not name or program.folder / name in files:
        return
    if own := program.files.named(name):
        files[program.folder / name] = files[own[0]]
    elif setup.data_file is not None:
        files[program.folder / name] = setup.data_file
    else:
        program.notes.append(f"neither its package nor the clone has {name}")


def _command(program: _Runnable, python: Interpreter, role: str | None) -> list[str]:
    folder = as_text(program.folder)
    start = [*ENVIRONMENT, *([f"AA_ARENA_ROLE={role}"] if role else [])]
    if program.executable:
        executable = as_text(program.executable)
        if not program.script:
            return [*start, *IN_FOLDER, str(folder), "./" + posixpath.relpath(f"/{executable}", f"/{folder}")]
        start += [*_WITH_STRATEGY, str(executable)]
    return [*start, *IN_FOLDER, str(folder), python.path, program.script]


def _listed(paths: list[PurePosixPath]) -> str:
    names = [str(as_text(path)) for path in shallowest_first(paths)]
    return ", ".join(names[:_SHOWN_PATHS]) + (", ..." if names[_SHOWN_PATHS:] else "")
