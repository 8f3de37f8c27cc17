"""The reader and updater of golden files."""

import pytest

from tests import golden

STALE = "Upper case.\n\n=== right\na\n---\nA\n\n=== wrong\nb\n\nc\n---\nx\n\n=== new\nd\n"
UPDATED = "Upper case.\n\n=== right\na\n---\nA\n\n=== wrong\nb\n\nc\n---\nB\n\nC\n\n=== new\nd\n---\nD\n"


def test_a_case_that_differs_fails_and_its_file_is_left_alone(tmp_path, monkeypatch):
    monkeypatch.delenv("UPDATE", raising=False)
    (path := tmp_path / "upper.test").write_text(STALE)
    right, *others = golden.cases(tmp_path)
    golden.check(right, str.upper)
    assert [case.name for case in others] == ["wrong", "new"]
    for case in others:
        with pytest.raises(AssertionError, match="UPDATE=1"):
            golden.check(case, str.upper)
    assert path.read_text() == STALE


def test_the_flag_rewrites_only_the_expected_texts(tmp_path, monkeypatch):
    monkeypatch.setenv("UPDATE", "1")
    (path := tmp_path / "upper.test").write_text(STALE)
    for case in golden.cases(tmp_path):
        golden.check(case, str.upper)
    assert path.read_text() == UPDATED
