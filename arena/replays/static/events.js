// The list of actions and events, its filters, and what each line points at on the board.
import { byId, html } from "../../../rulelang/pages/static/dom.js";

// How many lines are listed on either side of the present one, until the reader asks for more.
const WINDOW = 60;
// A kind of line that comes this often in a round would bury the rest, and starts hidden. So does a common
// one that always says the same, such as the end of a turn.
const ROUTINE = 2.5;

export class EventList {
  // `choose` is told the line that the reader picks and whether to bring its pieces into sight, and `timeOf` words a step.
  constructor(choose, timeOf) {
    Object.assign(this, { choose, timeOf, isShown: new Map(), items: new Map() });
    byId("search").addEventListener("input", () => this.filter());
  }

  load(lines, rounds, players) {
    this.lines = lines;
    const counts = new Map();
    for (const { kind } of lines) counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const texts = (kind) => new Set(lines.filter((line) => line.kind === kind).map((line) => line.text)).size;
    const isRoutine = ([kind, count]) => count >= ROUTINE * rounds || (count >= rounds / 2 && texts(kind) <= players);
    const routine = new Map([...counts].filter(isRoutine));
    const boxes = [...counts].toSorted().map(([kind, count]) => {
      if (!this.isShown.has(kind)) this.isShown.set(kind, !routine.has(kind) || routine.size === counts.size);
      const change = (event) => {
        this.isShown.set(kind, event.target.checked);
        this.filter();
      };
      return html("label", {}, html("input", { type: "checkbox", checked: this.isShown.get(kind), change }), ` ${kind} (${count})`);
    });
    byId("kinds").replaceChildren(...boxes);
    this.filter();
  }

  // A search looks in every kind.
  filter() {
    const words = byId("search").value.trim().toLowerCase();
    this.kept = this.lines.filter((line) => (words ? line.text.toLowerCase().includes(words) : this.isShown.get(line.kind)));
    byId("kinds-summary").textContent = `Kinds: ${this.kept.length} of ${this.lines.length} lines are shown`;
    if (this.now !== undefined) this.show(this.since, this.now, this.chosen);
  }

  // The lines after step `since`, up to `now`, are the fresh ones.
  show(since, now, chosen, reach = WINDOW) {
    Object.assign(this, { since, now, chosen });
    const list = byId("events");
    const hadFocus = list.contains(document.activeElement);
    const latest = Math.max(this.kept.findLastIndex((line) => line.step <= now), 0);
    const middle = this.kept.includes(chosen) ? this.kept.indexOf(chosen) : latest;
    const [first, end] = [Math.max(middle - reach, 0), middle + reach];
    // A line that is clicked stays under the pointer, and more lines are added without moving the rest.
    const held = reach > WINDOW ? this.kept[middle] : chosen;
    const heldAt = this.items.has(held) ? this.items.get(held).offsetTop - list.scrollTop : null;
    this.items = new Map(this.kept.slice(first, end).map((line) => [line, this.itemOf(line, line === this.kept[middle])]));
    const more = (count, when) =>
      count > 0 && html("li", { class: "more" }, html("button", { class: "plain", tabindex: -1, click: () => this.show(since, now, chosen, 4 * reach) }, `${count} ${when}\u2026`));
    list.replaceChildren(...[more(first, "earlier"), ...this.items.values(), more(this.kept.length - end, "later")].filter(Boolean));
    const item = this.items.get(this.kept[middle]);
    if (!item) return;
    const lowest = list.clientHeight - item.offsetHeight;
    const top = heldAt === null ? lowest - 0.3 * list.clientHeight : reach > WINDOW ? heldAt : Math.max(0, Math.min(heldAt, lowest));
    list.scrollTop = item.offsetTop - top;
    if (hadFocus) item.firstChild.focus({ preventScroll: true });
  }

  // The list is one stop for Tab, and Up and Down move within it.
  itemOf(line, isTabStop) {
    const tense = line.step > this.now ? "future" : line.step > this.since ? "fresh" : "past";
    const attributes = {
      class: "plain",
      tabindex: isTabStop ? 0 : -1,
      "aria-current": line === this.chosen && "true",
      click: () => this.choose(line, true),
      keydown: (event) => this.browse(event, line),
    };
    const time = html("small", {}, this.timeOf(line.step));
    return html("li", { class: tense, "data-step": line.step }, html("button", attributes, time, line.text));
  }

  browse(event, line) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    this.choose(this.kept[this.kept.indexOf(line) + by] ?? line, false);
  }
}

// The pieces and cells of a board that a line names.
export function namedBy(line, board) {
  const pieces = Object.entries(line.ids ?? {}).flatMap(([field, id]) => {
    const found = board.pieces.filter((piece) => piece.id === id && piece.called?.split(" ").includes(field));
    // Where each player numbers their own pieces, the line's player tells which is meant.
    return found.length > 1 ? found.filter((piece) => piece.owner === line.owner) : found;
  });
  const cells = (line.cells ?? []).filter(([, , level]) => level === undefined || level === board.level);
  return { pieces, cells: cells.map(([x, y]) => ({ x, y })) };
}
