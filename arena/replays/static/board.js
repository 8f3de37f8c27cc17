// Draws one board, with marks on what has just changed and on what the reader has chosen.
import { html, svg } from "../../../rulelang/pages/static/dom.js";
import { Geometry, spread } from "./geometry.js";
import { arrow, drawCells, drawCoordinates, drawLink, drawZone, placeTile } from "./ground.js";
import { drawPiece, label, ownerClass } from "./pieces.js";

const SMALLEST_RADIUS = 2;
const READABLE_RADIUS = 6.5;

// A piece with a glyph is enlarged to be read, unless there are so many that they would then cover the board.
function discsOf(geometry, pieces) {
  const hasRoom = 2 * pieces.length * (2 * READABLE_RADIUS) ** 2 < geometry.width * geometry.height;
  return pieces.map((piece) => {
    const [x, y] = geometry.point(piece.x, piece.y);
    const least = piece.glyph && hasRoom ? READABLE_RADIUS : SMALLEST_RADIUS;
    return { piece, x, y, radius: Math.max(0.42 * geometry.unit * (piece.size || 1), least) };
  });
}

function drawTrails(seats, geometry, changes, discs) {
  const size = Math.max(Math.min(geometry.unit / 4, 14), 5);
  return discs
    .filter(({ piece }) => changes.moved.includes(piece))
    .map(({ piece, x, y, radius }) => {
      const old = changes.earlier.get(piece);
      return arrow(`trail ${ownerClass(seats, piece.owner)}`, geometry.point(old.x, old.y), [x, y], size, radius);
    });
}

// Where every piece has gone, as at the end of a bout, they are shown as they last stood.
function drawGone(seats, geometry, changes) {
  const cleared = !geometry.board.pieces.length;
  return discsOf(geometry, changes.gone).map(({ piece, x, y, radius }) => {
    const arm = 0.6 * radius;
    const cross = svg("path", { class: "cross", d: `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}` });
    return svg("g", {}, drawPiece(seats, piece, x, y, radius, cleared ? "cleared" : "gone"), !cleared && cross);
  });
}

function drawNews(changes, { piece, x, y, radius }) {
  const old = changes.earlier.get(piece);
  const isPlain = !piece.glyph && !piece.symbol && piece.number === undefined;
  if (!old) return svg("circle", { class: isPlain ? "arrived within" : "arrived", cx: x, cy: y, r: isPlain ? radius / 2 : radius + 2.5 });
  const change = piece.health - old.health;
  // A trickle of healing would put a number on every piece.
  const isNews = change < 0 || change > piece.full_health / 20;
  return isNews ? label(`${change > 0 ? "+" : "\u2212"}${Math.abs(change)}`, x + radius, y - radius, Math.min(radius, 18) + 2, 60, "halo") : null;
}

export class BoardView {
  // `inspect` is told the cell, and the piece if any, that the reader points at.
  constructor(inspect) {
    this.title = html("figcaption");
    this.ground = svg("g");
    this.lines = svg("g");
    this.tiles = svg("g");
    this.above = svg("g");
    this.picture = svg("svg", { role: "img" }, this.ground, this.lines, this.tiles, this.above);
    this.element = html("figure", {}, this.title, html("div", { class: "pane" }, this.picture));
    for (const kind of ["pointermove", "click"]) {
      this.picture.addEventListener(kind, (event) => {
        const box = this.picture.getBoundingClientRect();
        const [left, top] = [event.clientX - box.left, event.clientY - box.top];
        const piece = this.discs.find(({ x, y, radius }) => Math.hypot(left - x, top - y) <= radius)?.piece;
        inspect(this.geometry.board, piece ?? this.geometry.cellAt(left, top));
      });
    }
  }

  // `chosen` has the `pieces` and `cells` to point out.
  draw(seats, board, changes, chosen, zoom, height) {
    const geometry = new Geometry(board, zoom * this.element.clientWidth, zoom * height);
    this.geometry = geometry;
    this.title.textContent = board.title ?? "";
    this.picture.setAttribute("aria-label", board.title ?? "The board");
    this.picture.setAttribute("class", board.tiling.toLowerCase());
    this.picture.setAttribute("width", geometry.width);
    this.picture.setAttribute("height", geometry.height);
    this.drawGround(seats, geometry);
    this.discs = spread(discsOf(geometry, board.pieces), geometry);
    const displaced = this.discs.filter(({ x, y, home }) => x !== home[0] || y !== home[1]);
    const rings = this.discs.filter(({ piece }) => chosen.pieces.includes(piece));
    const layers = [
      board.zones.map((zone) => drawZone(seats, zone, ...geometry.point(zone.x, zone.y), (zone.radius + 0.5) * geometry.cell)),
      board.links.filter((link) => link.stroke !== "LINE").map((link) => this.link(seats, link)),
      changes.taken.map((tile) => svg("path", { class: "taken", d: geometry.outline(tile) })),
      drawGone(seats, geometry, changes),
      drawTrails(seats, geometry, changes, this.discs),
      displaced.map(({ x, y, home }) => svg("path", { class: "leader", d: `M${home}L${x} ${y}` })),
      this.discs.map(({ piece, x, y, radius }) => drawPiece(seats, piece, x, y, radius)),
      this.discs.map((disc) => drawNews(changes, disc)),
      rings.map(({ x, y, radius }) => svg("circle", { class: "chosen", cx: x, cy: y, r: radius + 5 })),
      chosen.cells.map((cell) => {
        const [cx, cy] = geometry.point(cell.x, cell.y);
        return svg("circle", { class: "chosen", cx, cy, r: Math.max(0.7 * geometry.unit, 9) });
      }),
    ];
    this.above.replaceChildren(...layers.flat().filter(Boolean));
  }

  link(seats, link) {
    const { geometry } = this;
    return drawLink(seats, link, geometry.point(link.x1, link.y1), geometry.point(link.x2, link.y2), geometry.unit);
  }

  // Tiles are many and seldom change, so their elements are kept for as long as the cells stay in place.
  drawGround(seats, geometry) {
    const { tiles, links, zones, pieces, reach, ...shape } = geometry.board;
    const layout = JSON.stringify([shape, geometry.cell, geometry.left, geometry.top, geometry.bounds, !tiles.length, !links.length, seats]);
    if (layout !== this.layout) {
      [this.layout, this.drawn] = [layout, new Map()];
      this.ground.replaceChildren(...[...drawCells(geometry), ...drawCoordinates(geometry)].filter(Boolean));
    }
    this.lines.replaceChildren(...links.filter((link) => link.stroke === "LINE").map((link) => this.link(seats, link)));
    const nodes = tiles.map((tile) => this.drawn.get(tile) ?? placeTile(seats, geometry, tile));
    this.drawn = new Map(tiles.map((tile, at) => [tile, nodes[at]]));
    const kept = new Set(nodes);
    for (const node of [...this.tiles.children]) if (!kept.has(node)) node.remove();
    let next = this.tiles.firstChild;
    for (const node of kept) {
      if (node === next) next = next.nextSibling;
      else this.tiles.insertBefore(node, next);
    }
  }
}
