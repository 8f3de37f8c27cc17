"""Every recorded game replays on its spec, and a trace that was tampered with does not."""

import copy
import functools
import os

import pytest

import rulelang
from tests.conformance.errata import ERRATA
from tests.conformance.harness import GAMES, TRACES, Mismatch, adapter_of, read, replay, traces_of

IN_CI = bool(os.environ.get("CI"))
TRACED = [name for name in GAMES if traces_of(name)]

load = functools.cache(rulelang.load)


def shortest(name):
    return min(traces_of(name), key=lambda path: path.stat().st_size)


def label(path):
    return path.name.partition(".")[0]


def cases():
    """The Python back end is slow, so `benchmarks/conformance.py` has the rest of its traces."""
    for name in TRACED:
        paths = traces_of(name)
        subset = [path for path in paths if label(path) in adapter_of(name).python_in_ci] or [shortest(name)]
        for backend, chosen in [("native", paths), ("python", subset)]:
            for path in chosen:
                yield pytest.param(name, backend, path, id=f"{name}-{label(path)}-{backend}")


@pytest.mark.parametrize("name", GAMES)
def test_the_traces_are_there(name):
    if not traces_of(name) and not IN_CI:
        pytest.skip(f"there are no traces in {TRACES / name}; set RULELANG_TRACES to the folder of traces")
    assert traces_of(name), f"CI needs the traces in {TRACES / name}"


def test_every_folder_of_traces_has_an_adapter():
    assert {path.parent.name for path in TRACES.glob("*/*.jsonl*")} <= set(GAMES)


@pytest.mark.parametrize(("name", "backend", "path"), list(cases()))
def test_trace_replays(name, backend, path):
    replay(load(name, backend), read(path))


@pytest.mark.parametrize("erratum", ERRATA, ids=lambda erratum: f"{erratum.source}-{erratum.step}")
def test_an_erratum_is_needed(erratum):
    paths = [path for name in TRACED for path in traces_of(name)]
    paths = [path for path in paths if erratum.source in next(read(path)).get("source", "")]
    if not paths:
        pytest.skip(f"no trace comes from {erratum.source}")
    lines = list(read(max(paths, key=lambda path: path.stat().st_size)))
    with pytest.raises(Mismatch) as caught:
        replay(load(lines[0]["game"], "native"), lines, [other for other in ERRATA if other is not erratum])
    assert (caught.value.step, caught.value.field) == (erratum.step, erratum.field)


def leaves(value, path=()):
    """The path to each kind of value: every key, but only the last item of a list."""
    if isinstance(value, dict):
        for key, part in value.items():
            yield from leaves(part, (*path, key))
    elif isinstance(value, list) and value:
        yield from leaves(value[-1], (*path, len(value) - 1))
    else:
        yield path


def changed(value, path):
    if path:
        result = copy.copy(value)
        result[path[0]] = changed(value[path[0]], path[1:])
        return result
    if isinstance(value, bool):
        return not value
    return value + 1 if isinstance(value, int | float) else "changed"


def assert_noticed(name, lines, step, path):
    field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path)[1:]
    with pytest.raises(Mismatch) as caught:
        replay(load(name, "native"), changed(lines, (step, *path)))
    assert str(caught.value).startswith(f"step {step}, {field}:")


@pytest.mark.parametrize("name", TRACED)
def test_a_changed_state_value_is_named(name):
    lines = list(read(shortest(name)))
    step = [step for step, line in enumerate(lines) if "state" in line][:8][-1]
    for path in leaves(lines[step]["state"], ("state",)):
        assert_noticed(name, lines, step, path)


@pytest.mark.parametrize("name", TRACED)
def test_a_changed_verdict_is_named(name):
    lines = list(read(shortest(name)))
    for step in {line["legal"]: step for step, line in enumerate(lines[:40]) if "legal" in line}.values():
        assert_noticed(name, lines, step, ("legal",))


@pytest.mark.parametrize("name", TRACED)
def test_a_changed_result_is_named(name):
    lines = list(read(shortest(name)))
    for path in leaves(lines[-1]):
        assert_noticed(name, lines, len(lines) - 1, path)
