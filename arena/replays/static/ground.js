// Draws what lies under the pieces: cells, tiles, links, zones and the coordinates.
import { svg } from "../../../rulelang/pages/static/dom.js";
import { lettered } from "./names.js";
import { drawPiece, label, ownerClass, shapeOf } from "./pieces.js";

const MOST_CELLS = 400;
const upTo = (count) => [...Array(Math.max(Math.min(count ?? 0, MOST_CELLS), 0)).keys()];
const paintOf = (part) => `paint-${part.paint.toLowerCase()}`;

// The cells that have no tile. A board with no size has none, unless its pieces would have nothing to stand on.
export function drawCells(geometry) {
  const { board, hexagons } = geometry;
  const isSized = board.width > 0 && board.height > 0;
  if ((board.tiling === "POINTS" && board.links.length) || (!isSized && (hexagons || board.tiles.length))) return [];
  const area = isSized ? { x: 0, y: 0, width: board.width, height: board.height } : geometry.bounds;
  const cells = () => upTo(area.width).flatMap((x) => upTo(area.height).map((y) => geometry.outline({ x, y })));
  const kind = paintOf(board);
  if (hexagons) return [svg("path", { class: `tile ${kind}`, d: cells().join("") })];
  const shift = board.tiling === "POINTS" ? 0 : 0.5;
  const line = (...ends) => `M${ends.map(([x, y]) => geometry.point(area.x + x - shift, area.y + y - shift)).join("L")}`;
  const [right, bottom] = [area.width - 1 + 2 * shift, area.height - 1 + 2 * shift];
  const lines = [
    ...upTo(right + 1).map((x) => line([x, 0], [x, bottom])),
    ...upTo(bottom + 1).map((y) => line([0, y], [right, y])),
  ];
  return [
    svg("path", { class: `tile ${kind}`, d: geometry.outline(area) }),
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
  const disc = svg("circle", { class: zone.glyph ? "zone rimmed" : "zone", cx: x, cy: y, r: Math.max(radius, 0) });
  const badge = zone.glyph && drawPiece(seats, zone, x, Math.max(y - radius, 9), 8, "sample");
  return svg("g", { class: ownerClass(seats, zone.owner) }, disc, badge);
}

// Along the top and the left, as many as fit. Hexagons have no straight columns to label.
export function drawCoordinates(geometry) {
  const { letters, transposed } = geometry.board;
  const { x, y, width, height } = geometry.bounds;
  if (geometry.hexagons) return [];
  const digits = Math.max(...[x, y, x + width - 1, y + height - 1].map((at) => `${at}`.length));
  const least = Math.max(9 * digits, 17) / geometry.cell;
  const power = 10 ** Math.max(Math.floor(Math.log10(least)), 0);
  const every = power * [1, 2, 5, 10].find((times) => times * power >= least);
  // The margin at the left has room for four digits.
  const tick = (text, [left, top], atTop) => (atTop || text.length <= 4) && label(text, atTop ? left : 10, atTop ? 12 : top, 11, atTop ? Infinity : 22, "coordinate");
  const shown = (first, count) =>
    upTo(Math.ceil(count / every)).map((at) => (Math.ceil(first / every) + at) * every).filter((at) => at < first + count);
  return [
    ...shown(x, width).map((at) => tick(letters ? lettered(at, letters) : `${at}`, geometry.point(at, y), !transposed)),
    ...shown(y, height).map((at) => tick(`${letters ? at + 1 : at}`, geometry.point(x, at), transposed)),
    !letters && label(transposed ? "x\\y" : "y\\x", 10, 10, 9, 22, "coordinate"),
  ];
}
