// The viewer: it keeps the reader's place in the game, and has each part of the page show that place.
import { byId, html, unpacked } from "../../../rulelang/pages/static/dom.js";
import { BoardView } from "./board.js";
import { changesOf } from "./changes.js";
import { Controls } from "./controls.js";
import { EventList, namedBy } from "./events.js";
import { legendOf } from "./legend.js";
import { withSides } from "./names.js";
import { scoreChart } from "./scores.js";
import { describeCell, describeChanges, showScores, showSeats } from "./standing.js";
import { piecesTable, tablesOf } from "./tables.js";
import { axisOf, paceOf, View } from "./timeline.js";

const NOTHING = { pieces: [], tiles: [], cells: [] };
// Browsers let an address change only so often. Safari allows a hundred times in thirty seconds.
const MOST_WRITES = 25;
const WRITE_SPAN_MS = 10_000;
const viewKey = ({ seat }) => `${seat ?? "all"}`;

class Viewer {
  constructor(data) {
    this.data = data;
    Object.assign(this, paceOf(data.rounds));
    this.boardViews = [];
    this.writes = [];
    this.events = new EventList((line, reveal) => this.choose(line, reveal), (step) => this.timeOf(step));
    this.controls = new Controls(this);
    byId("about").textContent = data.about;
    const nameOf = ({ seat }) => (seat === null ? "Everything" : `view of player ${seat}`);
    byId("side").append(...data.views.map((view) => html("option", { value: viewKey(view) }, nameOf(view))));
    byId("side").addEventListener("change", () => this.open(byId("side").value, this.now));
    byId("zoom").addEventListener("change", () => this.draw());
    byId("all-pieces").addEventListener("toggle", () => this.listPieces());
    addEventListener("resize", () => this.draw());
    addEventListener("hashchange", () => this.followAddress());
    this.followAddress();
  }

  followAddress() {
    const place = new URLSearchParams(location.hash.slice(1));
    this.open(place.get("view"), Math.trunc(Number(place.get("step"))) || 0);
  }

  open(key, step) {
    const { data, stops } = this;
    const recorded = data.views.find((view) => viewKey(view) === key) ?? data.views[0];
    byId("side").value = viewKey(recorded);
    this.view = new View(data, recorded);
    this.seats = this.view.section(0, "seats");
    document.querySelector(".viewer").classList.toggle("wooden", this.seats.some((seat) => seat.livery !== "COLOURED"));
    document.querySelector(".viewer").classList.toggle("boardless", !this.view.everShown("boards").length);
    showSeats(this.seats, data);
    byId("legend").replaceChildren(...legendOf(this.seats, this.view));
    const lines = this.view.lines.map((line) => ({ ...line, text: withSides(this.seats, line.text ?? "") }));
    this.events.load(lines, stops.length, data.players);
    const time = axisOf(data.rounds, this);
    this.chart?.remove();
    this.chart = scoreChart(this.seats, this.view, stops, time, () => this.stop, (at) => this.go(stops[at]));
    this.go(step);
  }

  timeOf(step) {
    return this.byRounds && step ? `${this.data.rounds[step]}` : `${step}`;
  }

  choose(line, reveal) {
    this.controls.setPlaying(false);
    this.go(line.step, (board) => namedBy(line, board), line);
    if (reveal) this.reveal();
  }

  // What is circled may be outside a zoomed board's pane, or on a phone far above the list.
  reveal() {
    byId("boards").querySelector(".chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  // `pointAt` gives the pieces and cells of a board to point out, and `line` is the event that was chosen.
  go(step, pointAt = () => NOTHING, line = null) {
    const { data, stops, view } = this;
    const last = stops.at(-1);
    this.now = Math.max(0, Math.min(step, last));
    this.stop = stops.findIndex((one) => one >= this.now);
    this.since = stops[Math.max(this.stop - 1, 0)];
    this.pointAt = pointAt;
    byId("scrub").value = this.stop;
    const round = data.rounds[this.now];
    byId("round").textContent = this.now ? (round === null ? "" : `round ${round}`) : "set-up";
    byId("step").textContent = `step ${this.now} of ${last}`;
    byId("scrub").setAttribute("aria-valuetext", `${byId("round").textContent} ${byId("step").textContent}`);
    byId("result").classList.toggle("reached", this.now === last);
    showScores(view.scores(this.now), this.now === last ? data.ranks : null);
    byId("tables").replaceChildren(...tablesOf(this.seats, view.section(this.now, "rows")));
    this.draw();
    this.listPieces();
    this.events.show(this.now ? this.since : -1, this.now, line);
    this.chart?.repin();
    this.keepPlace();
  }

  // When the reader moves fast, as by holding a key, the address waits for a pause.
  keepPlace() {
    const write = () => history.replaceState(null, "", `#step=${this.now}&view=${viewKey(this.view)}`);
    clearTimeout(this.pendingWrite);
    this.writes = this.writes.filter((time) => time > performance.now() - WRITE_SPAN_MS);
    if (this.writes.length < MOST_WRITES) {
      this.writes.push(performance.now());
      write();
    } else this.pendingWrite = setTimeout(write, 500);
  }

  draw() {
    const { seats, view } = this;
    const [before, boards] = [view.boards(this.since), view.boards(this.now)];
    const inspect = (board, cell) => {
      byId("inspector").textContent = describeCell(this.seats, board, cell);
    };
    if (this.boardViews.length !== boards.length) {
      this.boardViews = boards.map(() => new BoardView(inspect));
      byId("boards").replaceChildren(...this.boardViews.map((one) => one.element));
    }
    const changes = boards.map((board, at) => changesOf(before[at] ?? NOTHING, board));
    const height = Math.max(innerHeight - 230, 300) / (boards.length > 2 ? 2 : 1);
    const told = boards.flatMap((board, at) => {
      const { pieces, cells } = this.pointAt(board);
      // A piece that an event names may have died of it.
      const former = pieces.length ? [] : this.pointAt({ ...board, pieces: changes[at].gone }).pieces;
      this.boardViews[at].draw(seats, board, changes[at], { pieces, cells: [...cells, ...former] }, Number(byId("zoom").value), height);
      return [...pieces, ...cells, ...former].map((cell) => describeCell(seats, board, cell));
    });
    byId("inspector").textContent = [...new Set(told)].join(". ") || (boards.length ? describeChanges(seats, boards, changes) : "");
  }

  listPieces() {
    const choose = (_, piece) => {
      this.pointAt = (board) => ({ pieces: board.pieces.filter((one) => one === piece), cells: [] });
      this.draw();
      this.reveal();
    };
    const table = byId("all-pieces").open ? [piecesTable(this.seats, this.view.boards(this.now), choose)] : [];
    byId("pieces").replaceChildren(...table);
  }
}

unpacked(byId("data")).then((data) => new Viewer(data));
