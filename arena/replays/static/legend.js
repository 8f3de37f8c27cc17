// Explains every named thing that a view ever shows, and the marks that the viewer adds.
import { html, svg } from "../../../rulelang/pages/static/dom.js";
import { arrow, drawLink, drawTile, drawZone } from "./ground.js";
import { inWords } from "./names.js";
import { drawPiece, icon, label } from "./pieces.js";

const MOST_ENTRIES = 40;

export function legendOf(seats, view) {
  const drawers = {
    pieces: ({ glyph, symbol, bare }, ...place) => drawPiece(seats, { glyph, symbol, bare }, ...place, "sample"),
    tiles: ({ glyph, paint, owner }, x, y) => drawTile(seats, { glyph, paint, owner }, "M2 2h20v20h-20z", x, y, 20),
    zones: ({ glyph }, ...place) => (glyph ? drawPiece(seats, { glyph }, ...place, "sample") : drawZone(seats, {}, ...place)),
    links: ({ stroke }, x, y) => drawLink(seats, { stroke }, [x - 8, y], [x + 6, y], 16),
  };
  const entries = new Map();
  for (const [kind, draw] of Object.entries(drawers)) {
    for (const part of view.everShown(kind)) {
      if (part.name && !entries.has(part.name)) entries.set(part.name, (...place) => draw(part, ...place));
    }
  }
  const marks = view.everShown("pieces").length && [
    ["moved", (x, y) => arrow("trail nobody", [x - 9, y], [x + 9, y], 6)],
    ["new", (cx, cy, r) => svg("circle", { class: "arrived", cx, cy, r })],
    ["gone, or out of sight", () => svg("path", { class: "cross", d: "M6 6l12 12m0 -12l-12 12" })],
  ];
  const hurt = view.everShown("pieces").some((piece) => piece.health !== undefined) && ["health lost", (x, y) => label("\u22121", x, y, 14, 24, "halo")];
  const firstTiles = new Set(view.boards(0).flatMap((board) => board.tiles));
  const taken = view.everShown("tiles").some((tile) => tile.owner !== undefined && !firstTiles.has(tile));
  const all = [
    ...[...entries].slice(0, MOST_ENTRIES),
    ...(marks || []),
    hurt,
    taken && ["just taken", () => svg("path", { class: "taken", d: "M3 3h18v18h-18z" })],
  ];
  return all.filter(Boolean).map(([name, draw]) => html("li", {}, icon(draw), inWords(name)));
}
