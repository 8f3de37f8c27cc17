"""The language server on a spec of several files, over stdio."""

import asyncio
import sys

from lsprotocol import types
from pygls.lsp.client import LanguageClient
from pygments.token import Keyword, Name

from rulelang.editor.highlight import RuleLexer
from tests.variants.files import BASE, line_of, variant

TEXT = "override rule worth(amount: Integer) -> Integer:\n  return inherited(amount) + total + MOST\n"


def test_the_server_follows_a_base_in_the_editor_and_on_disk(tmp_path):
    path, base = variant(tmp_path / "a folder", TEXT), tmp_path / "a folder/base.rule"
    text, document = path.read_text(), types.TextDocumentIdentifier(path.as_uri())
    client, shown = LanguageClient("test", "1"), {}

    @client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    def receive(params):
        shown[params.uri] = [(one.range.start.line + 1, one.message) for one in params.diagnostics]

    def at(words):
        before = text[: text.index(words)].split("\n")
        return types.Position(len(before) - 1, len(before[-1]) + 1)

    async def definition(words):
        found = await client.text_document_definition_async(types.DefinitionParams(document, at(words)))
        return found.uri, found.range.start.line + 1

    async def hover(words):
        """The answer comes after all that earlier notifications have published."""
        found = await client.text_document_hover_async(types.HoverParams(document, at(words)))
        return found.contents.value

    def open_file(file, content):
        item = types.TextDocumentItem(file.as_uri(), "rulelang", 1, content)
        client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    async def session():
        await client.start_io(sys.executable, "-m", "rulelang.cli", "lsp", "--stdio")
        try:
            await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
            client.initialized(types.InitializedParams())
            open_file(path, text)
            assert "The count so far." in await hover("total")
            assert "Twice the amount." in await hover("inherited")
            assert shown == {path.as_uri(): []}
            for words, line in (
                ("base.rule", 1),
                ("MOST", line_of("constant MOST")),
                ("inherited", line_of("rule worth")),
                ("worth", line_of("rule worth")),
            ):
                assert await definition(words) == (base.as_uri(), line)

            base.write_text(BASE.replace("2 * amount", "2 * amuont"))
            change = types.FileEvent(base.as_uri(), types.FileChangeType.Changed)
            client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([change]))
            await hover("total")
            assert [line for line, _ in shown[base.as_uri()]] == [line_of("2 * amount")]
            ((line, message),) = shown[path.as_uri()]
            assert line == 2 and f"base.rule:{line_of('2 * amount')}: unknown name" in message

            open_file(base, BASE.replace("MOST", "LARGEST"))
            await hover("total")
            assert shown[base.as_uri()] == []
            assert [(line, "`MOST`" in message) for line, message in shown[path.as_uri()]] == [(4, True)]
        finally:
            await client.shutdown_async(None)
            client.exit(None)
            await client.stop()

    asyncio.run(asyncio.wait_for(session(), 120))


def test_the_new_words_are_coloured_only_as_keywords():
    text = f"extends chess\nwithout Pass\n{TEXT}override action Go:\n  update override = without\n"
    tokens = {(kind, word.strip()) for kind, word in RuleLexer().get_tokens(text)}
    keywords = {(Keyword, word) for word in ("extends", "without", "override rule", "override action")}
    assert (
        keywords | {(Name.Function, "worth"), (Name.Class, "Go"), (Name, "override"), (Name, "without")}
        <= tokens
    )
