"""The language server."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from rulelang.editor.document import Document
from rulelang.errors import Diagnostic, Source, Span, SpecError
from rulelang.formatter import format_source
from rulelang.reading.text import from_text, read_file

_PAUSE_SECONDS = 0.2
"""While typing goes on, nothing is checked."""

server = LanguageServer(
    "rulelang", version("rulelang"), text_document_sync_kind=types.TextDocumentSyncKind.Full
)
_documents: dict[str, Document] = {}
_published: dict[str, tuple[Document, list[tuple[str, types.Diagnostic]]]] = {}
"""For each open spec, the version that was last checked, and its mistakes with the URIs that show them."""


def _path(uri: str) -> str:
    return to_fs_path(uri) or uri


def _open_uris() -> list[str]:
    """The workspace's keys are unquoted, so they are not the client's URIs."""
    return [document.uri for document in server.workspace.text_documents.values()]


def _open_uri(path: Path) -> str | None:
    return next((uri for uri in _open_uris() if Path(_path(uri)).resolve() == path.resolve()), None)


def _read(path: Path) -> Source:
    """The editor's text comes before the saved one."""
    uri = _open_uri(path)
    return from_text(server.workspace.get_text_document(uri).source, path) if uri else read_file(path)


def _document(uri: str) -> Document:
    now = Document(server.workspace.get_text_document(uri).source, _path(uri), _read)
    if uri not in _documents or _documents[uri].texts != now.texts:
        _documents[uri] = now
    return _documents[uri]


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


def _uri(source: Source) -> str:
    """As the client spells it, if it has the file open."""
    path = Path(source.path)
    return _open_uri(path) or path.resolve().as_uri()


def _diagnostic(one: Diagnostic) -> types.Diagnostic:
    message = "\n".join(filter(None, [one.title, one.hint]))
    severity = types.DiagnosticSeverity.Warning if one.is_warning else types.DiagnosticSeverity.Error
    return types.Diagnostic(_range(one.span), message, severity, source="rulelang")


def _mistakes(uri: str, document: Document) -> Iterator[tuple[str, types.Diagnostic]]:
    """One that lies in another file is shown there, and also where this one leads to it."""
    for one in (*document.inspection.diagnostics, *document.inspection.warnings):
        source = one.span.source
        if source.path == document.source.path:
            yield uri, _diagnostic(one)
        else:
            title = f"{source.path}:{one.span.line}: {one.title}"
            yield uri, _diagnostic(replace(one, span=document.way_to(source), title=title))
            yield _uri(source), _diagnostic(one)


def _publish(changed: str | None = None) -> None:
    """Checks every open spec again whose text has changed, or that of a file that it names."""
    opened = _open_uris()
    stale = [changed] if changed else []
    for uri in _published.keys() - opened:
        _documents.pop(uri, None)
        stale += [target for target, _ in _published.pop(uri)[1]]
    for uri in opened:
        document, (last, shown) = _document(uri), _published.get(uri, (None, []))
        if document is not last:
            found = list(_mistakes(uri, document))
            _published[uri] = document, found
            stale += [uri, *(target for target, _ in shown + found)]
    for uri in dict.fromkeys(stale):
        diagnostics: list[types.Diagnostic] = []
        for _, found in _published.values():
            diagnostics += [one for target, one in found if target == uri and one not in diagnostics]
        server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics))


@server.feature(types.INITIALIZED)
def _initialized(params: types.InitializedParams) -> None:
    """Asks to be told when a file changes on disk, since a base need not be open."""
    workspace = server.client_capabilities.workspace
    watching = workspace and workspace.did_change_watched_files
    if watching and watching.dynamic_registration:
        options = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher("**/*.rule")])
        wish = types.Registration("rule-files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        server.client_register_capability(types.RegistrationParams([wish]))


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _changed_on_disk(params: types.DidChangeWatchedFilesParams) -> None:
    _publish()


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def _saved(params: types.DidSaveTextDocumentParams) -> None:
    _publish()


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
    _publish(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_HOVER)
def _hover(params: types.HoverParams) -> types.Hover | None:
    document, line, column = _place(params)
    text = document.hover(line, column)
    return types.Hover(types.MarkupContent(types.MarkupKind.PlainText, text)) if text else None


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
def _definition(params: types.DefinitionParams) -> types.Location | None:
    document, line, column = _place(params)
    if not (span := document.definition(line, column)):
        return None
    own = span.source is document.source
    return types.Location(params.text_document.uri if own else _uri(span.source), _range(span))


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
        formatted = format_source(from_text(text.source, text.uri))
    except SpecError:
        return None
    whole = types.Range(types.Position(0, 0), types.Position(len(text.lines) + 1, 0))
    return [] if formatted == text.source else [types.TextEdit(whole, formatted)]
