"""The language server, over stdio, with pygls's own client."""

import asyncio
import sys

import pytest
from lsprotocol import types
from pygls.lsp.client import LanguageClient

URI = "file:///unsaved/race.rule"
DOCUMENT = types.TextDocumentIdentifier(URI)
TEXT = '''game race
players 2
use grid

state:
  field spot: Cell
  """Where the token is."""

turn 0

rule far(cell: Cell) -> Boolean:
  """Whether it is past the middle."""
  return cell.x > 4

action Step:
  require "😀" != "" and on_grid(spot.x + 1, 0)
  update spot.x += 1

terminal:
  when far(spot):
    return [1, 0]
'''


def at(words, offset=0, text=TEXT):
    """In UTF-16 units, as the protocol counts."""
    before = text[: text.index(words) + offset].split("\n")
    return types.Position(len(before) - 1, len(before[-1].encode("utf-16-le")) // 2)


class Editor:
    def __init__(self):
        self.client = LanguageClient("test", "1")
        self.published = asyncio.Queue()
        self.version = 1

        @self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def receive(params):
            self.published.put_nowait(list(params.diagnostics))

    async def start(self):
        await self.client.start_io(sys.executable, "-m", "rulelang.cli", "lsp", "--stdio")
        await self.client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
        self.client.initialized(types.InitializedParams())
        item = types.TextDocumentItem(URI, "rulelang", 1, TEXT)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        assert await self.published.get() == []

    async def type(self, text):
        self.version += 1
        self.client.text_document_did_change(
            types.DidChangeTextDocumentParams(
                types.VersionedTextDocumentIdentifier(self.version, URI),
                [types.TextDocumentContentChangeWholeDocument(text)],
            )
        )
        return await self.published.get()

    async def stop(self):
        await self.client.shutdown_async(None)
        self.client.exit(None)
        await self.client.stop()


async def diagnostics(editor):
    wrong = TEXT.replace("on_grid(spot", "on_grid(spott")
    (found,) = await editor.type(wrong)
    assert found.range == types.Range(at("spott", 0, wrong), at("spott", 5, wrong))
    assert "did you mean" in found.message
    (found,) = await editor.type(f"{TEXT}constant SPARE = 1\n")
    assert found.severity == types.DiagnosticSeverity.Warning
    assert await editor.type("when (") != []
    assert await editor.type("\ufeff" + TEXT.replace("\n", "\r\n")) == []


async def hover(editor):
    async def shown(position):
        found = await editor.client.text_document_hover_async(types.HoverParams(DOCUMENT, position))
        return found.contents.value

    rule = await shown(at("far(spot)"))
    assert "Boolean" in rule and "past the middle" in rule and "far: 6 AST nodes" in rule
    assert "spot: Cell\n\nWhere the token is." in await shown(at("spot.x + 1"))


async def definition(editor):
    async def found(words):
        return await editor.client.text_document_definition_async(types.DefinitionParams(DOCUMENT, at(words)))

    own = await found("far(spot)")
    assert (own.uri, own.range.start) == (URI, at("far(cell"))
    assert (await found("on_grid")).uri.endswith("stdlib/grid.rule")


async def completion(editor):
    async def offered(typed):
        text = TEXT.replace("cell.x > 4", typed)
        await editor.type(text)
        position = at(f"return {typed}\n", len("return ") + len(typed), text)
        items = await editor.client.text_document_completion_async(types.CompletionParams(DOCUMENT, position))
        return {item.label for item in items}

    assert await offered("cell.") == {"x", "y"}
    assert await offered("ma") >= {"manhattan", "max", "cell", "spot"}


async def formatting(editor):
    await editor.type(TEXT.replace("+= 1", "+=1"))
    params = types.DocumentFormattingParams(DOCUMENT, types.FormattingOptions(2, True))
    (edit,) = await editor.client.text_document_formatting_async(params)
    assert edit.new_text == TEXT


@pytest.mark.parametrize("feature", [diagnostics, hover, definition, completion, formatting])
def test_feature(feature):
    async def use():
        editor = Editor()
        await editor.start()
        try:
            await feature(editor)
        finally:
            await editor.stop()

    asyncio.run(asyncio.wait_for(use(), 120))
