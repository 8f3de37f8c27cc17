from typer.testing import CliRunner

from rulelang.cli import app

UNTIDY = b"\xef\xbb\xbfsetup :\r\n    pass"
TIDY = b"setup:\n  pass\n"


def run(*arguments):
    return CliRunner().invoke(app, ["fmt", *map(str, arguments)], catch_exceptions=False)


def test_check_writes_nothing(tmp_path):
    spec = tmp_path / "g.rule"
    spec.write_bytes(UNTIDY)
    result = run("--check", spec)
    assert (result.exit_code, result.stdout, spec.read_bytes()) == (1, f"would reformat {spec}\n", UNTIDY)
    spec.write_bytes(TIDY)
    assert run("--check", spec).exit_code == 0


def test_a_file_keeps_its_mode_and_its_links(tmp_path):
    spec, link = tmp_path / "g.rule", tmp_path / "link.rule"
    spec.write_bytes(UNTIDY)
    spec.chmod(0o640)
    link.symlink_to(spec)
    assert run(link).exit_code == 0
    assert (spec.read_bytes(), spec.stat().st_mode & 0o777, link.is_symlink()) == (TIDY, 0o640, True)
    assert set(tmp_path.iterdir()) == {spec, link}


def test_a_bad_spec_is_left_alone_and_stops_no_other(tmp_path):
    bad, good = tmp_path / "bad.rule", tmp_path / "good.rule"
    bad.write_text("if  x:")
    good.write_bytes(UNTIDY)
    result = run(bad, good)
    assert (result.exit_code, bad.read_text(), good.read_bytes()) == (1, "if  x:", TIDY)
    assert "bad.rule:1:1: error" in result.stderr
