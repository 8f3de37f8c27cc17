// Draws a piece. Its owner shows in its shape as well as its colour.
import { svg } from "../../../rulelang/pages/static/dom.js";
import { polygon } from "./geometry.js";

const COLOURS = 6;
// The corners, turn and size of each seat's shape. The first seat's is a circle.
const SHAPES = [null, [4, 0.5, 1.27], [6, 0, 1.1], [5, 0.5, 1.15]];
const LIVERIES = { WHITE_PIECES: "white", BLACK_PIECES: "black" };
const SMALLEST_TEXT = 8;
// Asks for a character's text form, where a font also has it as an emoji.
const NO_EMOJI = "\uFE0E";

export function ownerClass(seats, owner) {
  if (owner === undefined) return "nobody";
  return LIVERIES[seats.find((seat) => seat.owner === owner)?.livery] ?? `seat-${owner % COLOURS}`;
}

export function shapeOf(seats, owner, x, y, radius) {
  const shape = ownerClass(seats, owner).startsWith("seat") && SHAPES[owner % SHAPES.length];
  if (!shape) return svg("circle", { class: "shape", cx: x, cy: y, r: radius });
  return svg("path", { class: "shape", d: polygon(x, y, radius * shape[2], shape[0], shape[1]) });
}

// It shrinks to fit `room`, down to the smallest size that can be read.
export function label(text, x, y, size, room, kind = "") {
  const fitted = Math.max(Math.min(size, room / (0.76 * [...text.replace(NO_EMOJI, "")].length)), SMALLEST_TEXT);
  return text ? svg("text", { class: kind, x, y, "font-size": fitted }, text) : null;
}

function healthBar({ health, full_health: full }, x, y, radius) {
  if (health === undefined || !full) return [];
  const box = { x: x - radius, y: y + radius - 1, height: Math.max(radius / 4, 3) };
  const share = Math.max(0, Math.min(health / full, 1));
  return [
    svg("rect", { class: "bar", ...box, width: 2 * radius }),
    svg("rect", { class: share < 1 / 3 ? "health low" : "health", ...box, width: 2 * radius * share }),
  ];
}

function faceOf(piece, x, y, radius) {
  const glyph = piece.symbol ? piece.symbol + NO_EMOJI : (piece.glyph ?? "");
  if (piece.bare) return [label(glyph, x, y, 2.1 * radius, Infinity, "bare")];
  if (radius < SMALLEST_TEXT / 2) return [];
  const number = `${piece.number ?? ""}`;
  if (!glyph || !number) return [label(glyph || number, x, y, 1.3 * radius, 1.8 * radius)];
  if (radius < 1.2 * SMALLEST_TEXT) return [label(glyph, x, y, 1.3 * radius, 1.8 * radius)];
  return [
    label(glyph, x, y - 0.4 * radius, 0.85 * radius, 1.4 * radius),
    label(number, x, y + 0.4 * radius, 0.75 * radius, 1.6 * radius),
  ];
}

export function drawPiece(seats, piece, x, y, radius, kind = "piece") {
  return svg(
    "g",
    { class: `${kind} ${ownerClass(seats, piece.owner)}` },
    !piece.bare && shapeOf(seats, piece.owner, x, y, radius),
    faceOf(piece, x, y, radius),
    healthBar(piece, x, y, radius),
    // The shapes repeat after so many seats.
    piece.owner >= SHAPES.length && label(`${piece.owner}`, x - 0.8 * radius, y - 0.8 * radius, 0, 0, "halo"),
  );
}

// A small picture to stand in a line of text. `draw` is given its centre and radius.
export const icon = (draw) => svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, draw(12, 12, 9));

export const ownerIcon = (seats, owner) => icon((...place) => drawPiece(seats, { owner }, ...place, "sample"));
