// Links, tables and figures that the report's views share.
import { html, spelt } from "../../pages/static/dom.js";

export const KINDS = { random: "random games", replays: "replays" };

// A place is any of `game`, `part`, `field`, `file` and `line`.
export const address = (place) => `#${new URLSearchParams(place)}`;
export const link = (place, ...children) => html("a", { href: address(place) }, ...children);

export function percent(count, total) {
  const share = (100 * count) / total;
  return count && share < 0.1 ? "<0.1%" : `${share < 10 && count ? share.toFixed(1) : Math.floor(share)}%`;
}

export function shareBar(share) {
  const bar = html("span", { class: "share" });
  bar.style.setProperty("--share", share);
  return bar;
}

// A column has a `heading`, gives each row's `cell`, and may have a `class`.
export function table(columns, rows, attributesOf = () => ({})) {
  const shown = columns.filter(Boolean);
  const cellOf = (column, row, at) => {
    const value = column.cell(row);
    return html(at ? "td" : "th", { class: column.class }, typeof value === "number" ? spelt(value) : value);
  };
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, shown.map((column) => html("th", { class: column.class }, column.heading)))),
    html("tbody", {}, rows.map((row) => html("tr", attributesOf(row), shown.map((column, at) => cellOf(column, row, at))))),
  );
}

export const facts = (pairs) =>
  html("dl", { class: "facts" }, pairs.map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, typeof value === "number" ? spelt(value) : value))));

export const searchField = (label, value, input) =>
  html("input", { type: "search", placeholder: label, "aria-label": label, value, input: (event) => input(event.target.value) });

// Whether a part's name or source has the words.
export function mentions(game, part, words) {
  const wanted = words.trim().toLowerCase();
  const lines = part.stretches.flatMap(([file, first, last]) => game.files[file].lines.slice(first - 1, last));
  const texts = [part.label, ...lines.map((tokens) => tokens.map(([, text]) => text).join(""))];
  return texts.some((text) => text.toLowerCase().includes(wanted));
}
