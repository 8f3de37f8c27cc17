"""`rulelang lsp`"""

from typing import Annotated

import typer

from rulelang.cli.common import extra


def lsp(stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = True) -> None:
    """Run the language server on standard input and output."""
    with extra("lsp"):
        from rulelang.editor.server import server
    server.start_io()
