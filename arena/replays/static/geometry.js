// Places a board's cells on the screen. All lengths are in pixels, so that text keeps a size that can be read.

const ROW_HEIGHT = Math.sqrt(3) / 2;
const LARGEST_CELL = 110;
const MOST_TRIES = 400;

// The least of the points along an axis, and how far the greatest is from it.
function spanOf(points, axis) {
  const extreme = (pick) => points.reduce((found, point) => pick(found, point[axis]), points[0][axis]);
  return [extreme(Math.min), extreme(Math.max) - extreme(Math.min)];
}

export class Geometry {
  constructor(board, mostWidth, mostHeight) {
    this.board = board;
    this.hexagons = board.tiling === "HEXAGONS";
    this.margin = this.hexagons ? 8 : 22;
    const cells = this.outermostCells();
    const points = cells.map(([x, y]) => this.unscaled(x, y));
    const rim = this.hexagons ? 0.6 : 0.5;
    const [[x, width], [y, height]] = [spanOf(cells, 0), spanOf(cells, 1)];
    // The rectangle of cells that holds all that is on the board.
    this.bounds = { x, y, width: width + 1, height: height + 1 };
    const [[left, wide], [top, high]] = [spanOf(points, 0), spanOf(points, 1)];
    [this.left, this.top] = [left - rim, top - rim];
    const [across, down] = [wide + 2 * rim, high + 2 * rim];
    const room = this.margin + 8;
    this.cell = Math.min(Math.max(mostWidth - room, 1) / across, Math.max(mostHeight - room, 1) / down, LARGEST_CELL);
    [this.width, this.height] = [across * this.cell + room, down * this.cell + room];
    // The width of a piece of the usual size.
    this.unit = this.cell * (board.scale || 1);
  }

  outermostCells() {
    const { width, height, tiles, pieces, links, reach } = this.board;
    const cells = [...tiles, ...pieces].map((part) => [part.x, part.y]).concat(reach);
    for (const tile of tiles) cells.push([tile.x + (tile.width || 1) - 1, tile.y + (tile.height || 1) - 1]);
    for (const link of links) cells.push([link.x1, link.y1], [link.x2, link.y2]);
    const [right, bottom] = [Math.max(width - 1, 0), Math.max(height - 1, 0)];
    if (width || height) cells.push([0, 0], [right, 0], [0, bottom], [right, bottom]);
    return cells.length ? cells : [[0, 0]];
  }

  unscaled(x, y) {
    const [column, row] = this.board.transposed ? [y, x] : [x, y];
    const lean = this.board.offset ? -Math.abs(row % 2) / 2 : row / 2;
    const [across, down] = this.hexagons ? [column + lean, row * ROW_HEIGHT] : [column, row];
    return [across, this.board.y_up ? -down : down];
  }

  point(x, y) {
    const [across, down] = this.unscaled(x, y);
    return [this.margin + (across - this.left) * this.cell, this.margin + (down - this.top) * this.cell];
  }

  // The inverse of `point`.
  cellAt(left, top) {
    const [across, down] = [(left - this.margin) / this.cell + this.left, (top - this.margin) / this.cell + this.top];
    const row = Math.round((this.board.y_up ? -down : down) / (this.hexagons ? ROW_HEIGHT : 1)) + 0;
    const lean = this.board.offset ? -Math.abs(row % 2) / 2 : row / 2;
    const column = Math.round(across - (this.hexagons ? lean : 0)) + 0;
    return this.board.transposed ? { x: row, y: column } : { x: column, y: row };
  }

  // The path around a cell, or around `width` by `height` squares from it.
  outline({ x, y, width, height }) {
    const [left, top] = this.point(x, y);
    if (this.hexagons) return polygon(left, top, this.cell / Math.sqrt(3), 6);
    const [right, bottom] = this.point(x + (width || 1) - 1, y + (height || 1) - 1);
    const half = this.cell / 2;
    const [across, down] = [Math.abs(right - left) + this.cell, Math.abs(bottom - top) + this.cell];
    return `M${Math.min(left, right) - half} ${Math.min(top, bottom) - half}h${across}v${down}h${-across}z`;
  }
}

// A regular polygon's path, with a corner at the top unless it is turned.
export function polygon(x, y, radius, corners, turn = 0) {
  const angles = Array.from({ length: corners }, (_, corner) => (2 * Math.PI * (corner + turn)) / corners);
  return `M${angles.map((angle) => [x + radius * Math.sin(angle), y - radius * Math.cos(angle)]).join("L")}z`;
}

// Gives each disc, largest first, the nearest free place to its own, so that none hides another.
// One that finds no place stays where it is.
export function spread(discs, { width, height }) {
  const sorted = discs.toSorted((a, b) => b.radius - a.radius);
  // Each disc is filed under the nine squares around it, so a place is checked against its neighbours alone.
  const squares = new Map();
  const squareOf = (x, y, dx = 0, dy = 0) => `${Math.floor(x / 2 / sorted[0].radius) + dx} ${Math.floor(y / 2 / sorted[0].radius) + dy}`;
  const triesMade = new Map();

  function freePlace({ x, y, radius }) {
    const home = `${x} ${y} ${radius}`;
    // The tries lie on a sunflower's spiral, which covers the plane evenly from the centre outwards.
    for (let tries = triesMade.get(home) ?? 0; tries < MOST_TRIES; tries++) {
      triesMade.set(home, tries + 1);
      const distance = 0.45 * radius * Math.sqrt(tries);
      const [left, top] = [x + distance * Math.cos(2.4 * tries), y + distance * Math.sin(2.4 * tries)];
      const isInside = !tries || Math.min(left, top, width - left, height - top) >= radius;
      const isClear = (other) => Math.hypot(left - other.x, top - other.y) > 0.9 * (radius + other.radius);
      if (isInside && (squares.get(squareOf(left, top)) ?? []).every(isClear)) return { x: left, y: top };
    }
    return {};
  }

  return sorted.map((disc) => {
    const placed = { ...disc, ...freePlace(disc), home: [disc.x, disc.y] };
    for (const square of [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => squareOf(placed.x, placed.y, dx, dy)))) {
      if (!squares.has(square)) squares.set(square, []);
      squares.get(square).push(placed);
    }
    return placed;
  });
}
