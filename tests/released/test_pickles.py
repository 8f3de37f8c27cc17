"""What a release pickled or serialised opens today. `record_pickles.py` made `pickles.json`."""

import base64
import json
import pickle
import shutil
from pathlib import Path

import pytest

import rulelang
from arena import releases
from rulelang.loading import released

pyspiel = pytest.importorskip("pyspiel")

from rulelang.adapters.openspiel import load_game  # noqa: E402
from tests.released.record_pickles import CASES, advanced, facts  # noqa: E402

RELEASE = Path(__file__).with_name("2b102ca")
STORED = json.loads((RELEASE / "pickles.json").read_text())


def unpickled(text):
    return pickle.loads(base64.b64decode(text))


@pytest.fixture(autouse=True, scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("specs")
    for spec in RELEASE.glob("*.rule"):
        shutil.copy(spec, folder)
    # After an upgrade, a shipped game's path has today's text, or else it has gone, as the others have.
    shutil.copy(rulelang.shipped()["tic_tac_toe"], folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        yield


@pytest.mark.parametrize("name", CASES)
def test_an_openspiel_state_opens_whole_and_goes_on(name):
    (spec, options, settings, _), stored = CASES[name], STORED[name]
    game = load_game(rulelang.load(spec, "python", options), **settings)
    states = [
        game.deserialize_state(stored["state"]),
        pyspiel.load_game(stored["game"]).deserialize_state(stored["state"]),
        pyspiel.deserialize_game_and_state(stored["both"])[1],
        unpickled(stored["pickle"]),
    ]
    for state in (
        *states,
        game.deserialize_state(states[0].serialize()),
        pickle.loads(pickle.dumps(states[3])),
    ):
        assert facts(state) == stored["facts"]
        assert facts(advanced(state, 100)) == stored["at the end"]


@pytest.mark.parametrize("name", CASES)
def test_a_pickled_state_opens(name):
    assert unpickled(STORED[name]["pickled position"]).to_json() == STORED[name]["position"]


def test_a_pickle_of_ones_own_spec_is_refused_after_an_edit(tmp_path, monkeypatch):
    (tmp_path / "dice.rule").write_text(Path("dice.rule").read_text().replace("1, 7", "1, 9"))
    monkeypatch.chdir(tmp_path)
    released.unpickled_from_release.cache_clear()
    with pytest.raises(ValueError, match="has changed since"):
        unpickled(STORED["waiting for a draw"]["pickled position"])


def test_the_fingerprints_are_those_in_the_releases_replays():
    for name in released._release()["games"]:
        expected = json.loads((RELEASE / "replays" / f"{name}.json").read_text())["spec_hash"]
        assert released._release()["games"][name] == expected
    assert released._release()["libraries"] == dict(releases.spec("chess").libraries)
