// Places a board's cells on the screen. All lengths are in pixels, so that text keeps a size that can be read.

const ROW_HEIGHT = Math.sqrt(3) / 2;
const LARGEST_CELL = 110;
export const MOST_CELLS = 400;

export class Geometry {
  constructor(board, width, height) {
    this.board = board;
    this.hexagons = board.tiling === "HEXAGONS";
    this.margin = this.hexagons ? 8 : 22;
    const points = this.outermostCells().map(([x, y]) => this.unscaled(x, y));
    const rim = this.hexagons ? 0.6 : 0.5;
    const extreme = (pick, axis) => points.reduce((found, point) => pick(found, point[axis]), points[0][axis]);
    [this.left, this.top] = [0, 1].map((axis) => extreme(Math.min, axis) - rim);
    const [across, down] = [extreme(Math.max, 0) + rim - this.left, extreme(Math.max, 1) + rim - this.top];
    const room = this.margin + 8;
    this.cell = Math.max(Math.min((width - room) / across, (height - room) / down, LARGEST_CELL), 0.01);
    [this.width, this.height] = [across * this.cell + room, down * this.cell + room];
    // The width of a piece of the usual size.
    this.unit = this.cell * (board.scale || 1);
  }

  outermostCells() {
    const { width, height, tiles, pieces, links } = this.board;
    const cells = [...tiles, ...pieces].map((part) => [part.x, part.y]);
    for (const tile of tiles) cells.push([tile.x + (tile.width || 1) - 1, tile.y + (tile.height || 1) - 1]);
    for (const link of links) cells.push([link.x1, link.y1], [link.x2, link.y2]);
    if (width && height) cells.push([0, 0], [width - 1, 0], [0, height - 1], [width - 1, height - 1]);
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
export function spread(discs, { width, height }) {
  const placed = [];
  for (const disc of discs.toSorted((a, b) => b.radius - a.radius)) {
    const isFree = (x, y) => placed.every((other) => Math.hypot(x - other.x, y - other.y) > 0.9 * (disc.radius + other.radius));
    const isInside = (x, y) => Math.min(x, y, width - x, height - y) >= disc.radius;
    let [x, y] = [disc.x, disc.y];
    // The tries lie on a sunflower's spiral, which covers the plane evenly from the centre outwards.
    for (let tries = 1; tries < 400 && !(isFree(x, y) && (tries === 1 || isInside(x, y))); tries++) {
      const distance = 0.45 * disc.radius * Math.sqrt(tries);
      [x, y] = [disc.x + distance * Math.cos(2.4 * tries), disc.y + distance * Math.sin(2.4 * tries)];
    }
    placed.push({ ...disc, x, y, home: [disc.x, disc.y] });
  }
  return placed;
}
