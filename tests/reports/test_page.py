from typer.testing import CliRunner

import rulelang
from rulelang.cli import app
from rulelang.reports.paper import rank_correlation
from tests.browser import browser, opened

HOSTILE = "</pre></svg><script>alert(1)</script><img src=https://example.invalid/a onerror=alert(2)> $x^$"


def write(path, *arguments):
    done = CliRunner().invoke(app, ["complexity", *map(str, arguments), "--html", str(path)])
    assert done.exit_code == 0, done.output
    return path


def test_the_report_of_all_games(tmp_path):
    with browser() as chromium, opened(chromium, write(tmp_path / "report.html")) as page:
        assert page.locator("h2[id]").all_inner_texts()[-1] == "tic_tac_toe"
        assert page.locator("svg").count() == 2 + len(rulelang.shipped())
        assert page.locator("body").inner_text().count("strategic depth") == 1
        assert "6368" in page.locator("tr", has_text="antwar2").first.inner_text()
        page.locator("summary").last.click()
        assert "action " in page.locator("details").last.inner_text()


def test_a_specs_words_stay_text(tmp_path):
    spec = tmp_path / "<b onclick=alert(3)>$a^$.rule"
    spec.write_text(
        f'"""{HOSTILE}"""\nrule 棋():\n  """{HOSTILE}"""\n  return "{HOSTILE}"\n', encoding="utf-8"
    )
    with browser() as chromium, opened(chromium, write(tmp_path / "report.html", spec)) as page:
        assert page.locator("script, img, b").count() == 0
        assert page.locator("body").text_content().count(HOSTILE) == 3
        assert page.locator("svg text", has_text=spec.stem).count() == 1


def test_rank_correlation_with_ties():
    """The value is SciPy's `spearmanr`, from its own documentation."""
    assert round(rank_correlation([1, 2, 3, 4, 5], [5, 6, 7, 8, 7]), 6) == 0.820783
    assert rank_correlation([1, 2], [3, 3]) is None
