// Draws what lies under the pieces: cells, tiles, links, zones and the coordinates.
import { svg } from "../../../rulelang/pages/static/dom.js";
import { MOST_CELLS } from "./geometry.js";
import { lettered } from "./names.js";
import { drawPiece, label, ownerClass, shapeOf } from "./pieces.js";

const upTo = (count) => [...Array(Math.max(Math.min(count ?? 0, MOST_CELLS), 0)).keys()];
const paintOf = (part) => `paint-${part.paint.toLowerCase()}`;

// The cells that have no tile.
export function drawCells(geometry) {
  const { width, height, tiling, links } = geometry.board;
  if (!width || !height || (tiling === "POINTS" && links.length)) return [];
  const cells = () => upTo(width).flatMap((x) => upTo(height).map((y) => geometry.outline({ x, y })));
  const kind = paintOf(geometry.board);
  if (geometry.hexagons) return [svg("path", { class: `tile ${kind}`, d: cells().join("") })];
  const shift = tiling === "POINTS" ? 0 : 0.5;
  const line = (...ends) => `M${ends.map(([x, y]) => geometry.point(x - shift, y - shift)).join("L")}`;
  const [right, bottom] = [width - 1 + 2 * shift, height - 1 + 2 * shift];
  const lines = [
    ...upTo(right + 1).map((x) => line([x, 0], [x, bottom])),
    ...upTo(bottom + 1).map((y) => line([0, y], [right, y])),
  ];
  return [
    svg("path", { class: `tile ${kind}`, d: geometry.outline({ x: 0, y: 0, width, height }) }),
    geometry.cell >= 6 && svg("path", { class: shift ? "grid" : "grid lines", d: lines.join("") }),
  ];
}

export function drawTile(seats, tile, outline, x, y, width) {
  const text = tile.glyph === "." ? "" : `${tile.glyph ?? ""}${tile.number ?? ""}`;
  const owned = tile.owner !== undefined;
  // The owner's shape gives way to the text.
  const [shift, radius] = text ? [0.34 * width, 0.1 * width] : [0, 0.14 * width];
  return svg(
    "g",
    { class: `${paintOf(tile)} ${ownerClass(seats, tile.owner)}` },
    svg("path", { class: "tile", d: outline }),
    owned && svg("path", { class: "tint", d: outline }),
    owned && shapeOf(seats, tile.owner, x - shift, y - shift, radius),
    tile.glyph === "." && svg("circle", { class: "dot", cx: x, cy: y, r: Math.max(width / 10, 1) }),
    label(text, x, y, 0.55 * width, 0.9 * width),
  );
}

export function placeTile(seats, geometry, tile) {
  const [x, y] = geometry.point(tile.x + ((tile.width || 1) - 1) / 2, tile.y + ((tile.height || 1) - 1) / 2);
  const radius = 0.36 * geometry.cell;
  const disc = `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  const outline = geometry.board.tiling === "POINTS" ? disc : geometry.outline(tile);
  return drawTile(seats, tile, outline, x, y, geometry.board.tiling === "POINTS" ? 2 * radius : geometry.unit);
}

// `gap` is left before the tip, for the piece that it points at.
export function arrow(kind, [x1, y1], [x2, y2], size, gap = 0) {
  const angle = Math.atan2(y2 - y1, x2 - x1);
  const back = ([x, y], length, turn = 0) => [x - length * Math.cos(angle + turn), y - length * Math.sin(angle + turn)];
  const tip = back([x2, y2], Math.min(gap, Math.hypot(x2 - x1, y2 - y1)));
  const d = `M${x1} ${y1}L${tip}M${back(tip, size, 0.5)}L${tip}L${back(tip, size, -0.5)}`;
  return svg("path", { class: `arrow ${kind}`, d, "stroke-width": Math.max(size / 3, 1.5) });
}

export function drawLink(seats, link, from, to, unit) {
  const owner = ownerClass(seats, link.owner);
  if (link.stroke === "ARROW") return arrow(owner, from, to, Math.max(unit / 3, 6));
  const line = { d: `M${from}L${to}`, "stroke-width": link.stroke === "BODY" ? 0.42 * unit : 1.5 };
  if (link.stroke !== "BODY") return svg("path", { class: `link ${owner}`, ...line });
  return svg("g", { class: `body ${owner}` }, svg("path", { class: "link", ...line }), shapeOf(seats, link.owner, ...to, 0.3 * unit));
}

export function drawZone(seats, zone, x, y, radius) {
  const disc = svg("circle", { class: zone.glyph ? "zone rimmed" : "zone", cx: x, cy: y, r: radius });
  const badge = zone.glyph && drawPiece(seats, zone, x, Math.max(y - radius, 9), 8, "sample");
  return svg("g", { class: ownerClass(seats, zone.owner) }, disc, badge);
}

// Along the top and the left, as many as fit. Hexagons have no straight columns to label.
export function drawCoordinates(geometry) {
  const { width, height, letters, transposed } = geometry.board;
  if (geometry.hexagons) return [];
  const every = [1, 2, 5, 10, 25, 50, 100].find((count) => count * geometry.cell >= (Math.max(width, height) > 100 ? 28 : 17)) ?? MOST_CELLS;
  const tick = (text, [x, y], atTop) => label(text, atTop ? x : 10, atTop ? 12 : y, 11, 22, "coordinate");
  const shown = (count) => upTo(count).filter((at) => at % every === 0);
  return [
    ...shown(width).map((x) => tick(letters ? lettered(x, letters) : `${x}`, geometry.point(x, 0), !transposed)),
    ...shown(height).map((y) => tick(`${letters ? y + 1 : y}`, geometry.point(0, y), transposed)),
    !letters && label(transposed ? "x\\y" : "y\\x", 10, 10, 9, 22, "coordinate"),
  ];
}
