"""The language server."""

import asyncio
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from rulelang.editor.document import Document
from rulelang.errors import Span, SpecError
from rulelang.formatter import format_source
from rulelang.syntax import source_from_text

_PAUSE_SECONDS = 0.2
"""While typing goes on, nothing is checked."""

server = LanguageServer(
    "rulelang", version("rulelang"), text_document_sync_kind=types.TextDocumentSyncKind.Full
)
_read = lru_cache(8)(Document)


def _document(uri: str) -> Document:
    return _read(server.workspace.get_text_document(uri).source, uri)


def _range(span: Span) -> types.Range:
    """The client counts from 0, and in its own units."""
    lines, codec = span.source.text.split("\n"), server.workspace.position_codec

    def position(line: int, column: int) -> types.Position:
        return types.Position(line - 1, codec.client_num_units("".join(lines[line - 1 : line])[: column - 1]))

    return types.Range(position(span.line, span.column), position(span.end_line, span.end_column))


def _place(
    params: types.HoverParams | types.DefinitionParams | types.CompletionParams,
) -> tuple[Document, int, int]:
    document, position = _document(params.text_document.uri), params.position
    row, units = (
        "".join(document.source.text.split("\n")[position.line : position.line + 1]),
        server.workspace.position_codec.client_num_units,
    )
    column = next((at for at in range(len(row)) if units(row[:at]) >= position.character), len(row))
    return document, position.line + 1, column + 1


def _publish(uri: str) -> None:
    document = _document(uri)
    start = types.Range(types.Position(0, 0), types.Position(0, 1))
    found = [
        types.Diagnostic(
            _range(one.span) if one.span.source.path == uri else start,
            "\n".join(filter(None, [one.title, one.hint])),
            types.DiagnosticSeverity.Error,
            source="rulelang",
        )
        for one in document.inspection.diagnostics
    ]
    server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, found))


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def _opened(params: types.DidOpenTextDocumentParams) -> None:
    _publish(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
async def _changed(params: types.DidChangeTextDocumentParams) -> None:
    await asyncio.sleep(_PAUSE_SECONDS)
    if server.workspace.get_text_document(params.text_document.uri).version == params.text_document.version:
        _publish(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def _closed(params: types.DidCloseTextDocumentParams) -> None:
    server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(params.text_document.uri, []))


@server.feature(types.TEXT_DOCUMENT_HOVER)
def _hover(params: types.HoverParams) -> types.Hover | None:
    document, line, column = _place(params)
    text = document.hover(line, column)
    return types.Hover(types.MarkupContent(types.MarkupKind.PlainText, text)) if text else None


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
def _definition(params: types.DefinitionParams) -> types.Location | None:
    document, line, column = _place(params)
    found = document.name_at(line, column)
    if not found or not (span := found[1].definition):
        return None
    own = span.source is document.source
    return types.Location(
        params.text_document.uri if own else Path(span.source.path).resolve().as_uri(), _range(span)
    )


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=["."]))
def _completion(params: types.CompletionParams) -> list[types.CompletionItem]:
    document, line, column = _place(params)
    return [
        types.CompletionItem(word, kind=types.CompletionItemKind[kind.title().replace("_", "")])
        for word, kind in sorted(document.completions(line, column).items())
    ]


@server.feature(types.TEXT_DOCUMENT_FORMATTING)
def _formatting(params: types.DocumentFormattingParams) -> list[types.TextEdit] | None:
    text = server.workspace.get_text_document(params.text_document.uri)
    try:
        formatted = format_source(source_from_text(text.source))
    except SpecError:
        return None
    whole = types.Range(types.Position(0, 0), types.Position(len(text.lines) + 1, 0))
    return [] if formatted == text.source else [types.TextEdit(whole, formatted)]
