from typer.testing import CliRunner

from rulelang.cli import app


def run(*arguments, typed=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=typed, catch_exceptions=False)
