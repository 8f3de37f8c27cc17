"use strict";
const byId = (id) => document.getElementById(id);
let parts, steps, rounds, sides;
const COLOURS = ["#c53030", "#2b6cb0", "#2f855a", "#b7791f", "#805ad5", "#0987a0"];
const PAINTS = {
  LIGHT: "#f7f3e8", DARK: "#c9b899", WALL: "#4a5568", WATER: "#bee3f8",
  GRASS: "#c6e6b8", SAND: "#f6d88b", DANGER: "#feb2b2", FOG: "#cbd5e0",
};
const colour = (owner) => (owner === null ? "#4a5568" : COLOURS[owner % COLOURS.length]);
// Boards are always light. Text and lines beside them follow the page's theme, if it has one.
const ink = (owner) => (owner === null ? "currentColor" : `var(--seat-${owner % COLOURS.length}, ${colour(owner)})`);
const DASHES = ["none", "6 3", "2 2", "8 3 2 3", "12 4", "2 6"];
const frames = () => sides[byId("side").value];
let now = 0;
let timer = null;

function add(parent, name, attributes = {}, text = "") {
  const drawn = name === "svg" || parent instanceof SVGElement;
  const node = drawn ? document.createElementNS("http://www.w3.org/2000/svg", name) : document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.textContent = text;
  return parent.appendChild(node);
}

function partsAt(frame) {
  const shown = new Set();
  for (const [come, gone] of frames().slice(0, frame + 1)) {
    come.forEach((number) => shown.add(number));
    gone.forEach((number) => shown.delete(number));
  }
  return [...shown].map((number) => parts[number]).sort((a, b) => a[2] - b[2]);
}

function label(svg, x, y, text, size, fill) {
  const fitted = Math.min(size, (size * 2.6) / text.length);
  if (text) add(svg, "text", { x, y, fill, "font-size": fitted, "pointer-events": "none" }, text);
}

// As the drawing library's rule of that name. A column that it cannot name keeps its number.
function lettered(column, text) {
  const letters = [...text];
  const laps = Math.floor(column / letters.length);
  return laps >= 0 && laps <= letters.length ? ["", ...letters][laps] + letters[column % letters.length] : `${column}`;
}

// A cell is ten units wide.
function drawBoard(board, ofKind) {
  const figure = add(byId("boards"), "div", {}, board.title);
  const svg = add(figure, "svg");
  const hexagons = board.tiling === "HEXAGONS";
  const place = (x, y) => [10 * x + 5 * y * hexagons, (hexagons ? 8.66 : 10) * (board.y_up ? -y : y)];
  const ground = (cell, attributes) => {
    const [x, y] = place(cell.x, cell.y);
    const corners = hexagons
      ? [[0, -5.77], [5, -2.89], [5, 2.89], [0, 5.77], [-5, 2.89], [-5, -2.89]]
      : [[-5, -5], [5, -5], [5, 5], [-5, 5]];
    const shape = board.tiling === "POINTS" ? { cx: x, cy: y, r: 3.3 } : { points: corners.map(([a, b]) => [x + a, y + b]) };
    return add(svg, shape.r ? "circle" : "polygon", { ...shape, stroke: "#0002", "stroke-width": 0.3, ...attributes });
  };
  const line = (from, to) => {
    const [[x1, y1], [x2, y2]] = [place(...from), place(...to)];
    add(svg, "line", { x1, y1, x2, y2, stroke: "#a0aec0", "stroke-width": 0.4 });
  };
  const [width, height] = [Math.min(board.width, 200), Math.min(board.height, 200)];
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) {
      if (board.tiling !== "POINTS") ground({ x, y }, { fill: PAINTS.LIGHT });
      else if (!ofKind("links").length) {
        line([x, y], [Math.min(x + 1, width - 1), y]);
        line([x, y], [x, Math.min(y + 1, height - 1)]);
      }
    }
  }
  // The owner's seat stands in a corner, for those who cannot tell the colours apart.
  const mark = (x, y, owner) => label(svg, x - 3.7, y - 3.5, `${owner ?? ""}`, 2.6, "#1a202c");
  if (board.letters) {
    for (let x = 0; x < width; x++) label(svg, ...place(x, -0.8), lettered(x, board.letters), 3.6, "#718096");
    for (let y = 0; y < height; y++) label(svg, ...place(-0.8, y), `${y + 1}`, 3.6, "#718096");
  }
  ofKind("links").forEach((link) => line([link.x1, link.y1], [link.x2, link.y2]));
  for (const tile of ofKind("tiles")) {
    ground(tile, { fill: PAINTS[tile.paint] });
    if (tile.owner !== null) ground(tile, { fill: colour(tile.owner), opacity: tile.paint === "WALL" ? 0.6 : 0.3 });
    const text = tile.glyph === "." ? "\u2022" : tile.glyph + (tile.number ?? "");
    label(svg, ...place(tile.x, tile.y), text, 5, tile.paint === "WALL" ? "#fff" : "#2d3748");
    mark(...place(tile.x, tile.y), tile.owner);
  }
  const stacks = new Map();
  for (const piece of ofKind("pieces")) {
    // Pieces on one cell fan out, so that none hides another.
    const below = stacks.get(`${piece.x} ${piece.y}`) ?? 0;
    stacks.set(`${piece.x} ${piece.y}`, below + 1);
    const [x, y] = place(piece.x, piece.y).map((at) => at + 2.5 * Math.min(below, 3));
    const disc = add(svg, "circle", { cx: x, cy: y, r: 4.4, fill: colour(piece.owner), stroke: "#fff", "stroke-width": 0.3 });
    const cell = board.letters ? lettered(piece.x, board.letters) + (piece.y + 1) : `${piece.x}, ${piece.y}`;
    add(disc, "title", {}, `${piece.name} at ${cell}${piece.number === null ? "" : `: ${piece.number}`}`);
    mark(x, y, piece.owner);
    const numbered = piece.number !== null;
    label(svg, x, y - 1.4 * numbered, piece.glyph, numbered ? 4.4 : 6, "#fff");
    if (numbered) label(svg, x, y + 2.2 * Boolean(piece.glyph), `${piece.number}`, 3, "#fff");
  }
  const box = svg.getBBox();
  svg.setAttribute("viewBox", `${box.x - 5} ${box.y - 5} ${box.width + 10} ${box.height + 10}`);
}

function drawTable(title, rows) {
  add(byId("tables"), "h2", {}, title);
  const table = add(byId("tables"), "table");
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row.cells)))];
  const head = add(table, "tr");
  const owned = rows.some((row) => row.owner !== null) && !columns.includes("player");
  if (owned) add(head, "th", {}, "seat");
  columns.forEach((name) => add(head, "th", {}, name));
  for (const row of rows) {
    const line = add(table, "tr");
    line.style.color = ink(row.owner);
    if (owned) add(line, "td", {}, row.owner ?? "");
    columns.forEach((name) => add(line, "td", {}, `${row.cells[name] ?? ""}`));
  }
}

function drawChart() {
  const chart = byId("chart");
  const values = frames().flatMap((frame) => frame[2]).filter((score) => score !== null);
  chart.style.display = values.length ? "" : "none";
  if (!values.length) return;
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const x = (frame) => (400 * frame) / Math.max(steps.length - 1, 1);
  sides.forEach((_, seat) => {
    const points = frames().flatMap(([, , scores], frame) =>
      scores[seat] === null ? [] : [x(frame), 104 - (86 * (scores[seat] - low)) / (high - low || 1)]);
    const dashes = DASHES[seat % DASHES.length];
    const line = add(chart, "polyline", { points, fill: "none", "stroke-width": 1.5, "stroke-dasharray": dashes });
    line.style.stroke = ink(seat);
    add(line, "title", {}, `player ${seat}`);
  });
  add(chart, "line", { x1: x(now), x2: x(now), y1: 0, y2: 110, stroke: "#718096" });
  add(chart, "text", { x: 4, y: 12, "font-size": 10, fill: "currentColor" }, `Scores ${frames()[now][2].map((one) => one ?? "?").join(" : ")}`);
}

function show(frame) {
  now = Math.max(0, Math.min(frame, steps.length - 1));
  byId("scrub").value = now;
  byId("step").textContent = `step ${steps[now]} of ${steps.at(-1)}`;
  byId("round").textContent = rounds[now] === null ? "" : `round ${rounds[now]}`;
  ["boards", "tables", "chart", "events"].forEach((id) => byId(id).replaceChildren());
  const shown = partsAt(now);
  const select = (kind, where) => shown.filter((part) => part[0] === kind && part[1] === where).map((part) => part[3]);
  for (let number = 0; select("board", number).length; number++) {
    drawBoard(select("board", number)[0], (kind) => select(kind, number));
  }
  const titles = new Set(shown.filter((part) => part[0] === "row").map((part) => part[1]));
  [...titles].sort().forEach((title) => drawTable(title, select("row", title)));
  drawChart();
  for (let at = now; at >= 0 && byId("events").children.length < 60; at--) {
    for (const text of frames()[at][3].toReversed()) {
      add(byId("events"), "li", { class: at < now ? "old" : "" }, `${steps[at]}: ${text}`);
    }
  }
  if (now === steps.length - 1) setPlaying(false);
}

function setPlaying(playing) {
  clearInterval(timer);
  timer = playing ? setInterval(() => show(now + 1), 1000 / byId("speed").value) : null;
  byId("play").textContent = playing ? "Pause" : "Play";
}

// `data` is what `viewer_data` gives.
function start(data) {
  ({ parts, steps, rounds, sides } = data);
  document.querySelectorAll(".seat").forEach((node, seat) => (node.style.color = ink(seat)));
  byId("scrub").max = steps.length - 1;
  byId("scrub").oninput = (event) => show(Number(event.target.value));
  byId("back").onclick = () => show(now - 1);
  byId("next").onclick = () => show(now + 1);
  byId("side").onchange = () => show(now);
  byId("speed").onchange = () => setPlaying(timer !== null);
  byId("play").onclick = () => {
    if (now === steps.length - 1) show(0);
    setPlaying(timer === null);
  };
  byId("chart").onclick = (event) => {
    const box = byId("chart").getBoundingClientRect();
    show(Math.round(((event.clientX - box.left) / box.width) * (steps.length - 1)));
  };
  document.onkeydown = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !["INPUT", "SELECT"].includes(event.target.tagName)) show(now + by);
  };
  show(0);
}
