// The display's tables, and the table of every piece.
import { html } from "../../../rulelang/pages/static/dom.js";
import { cellName, factsOf, partName, playerName } from "./names.js";
import { ownerIcon } from "./pieces.js";

// A sum of reals would show its rounding error.
const textOf = (value = "") => `${typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(12)) : value}`;
const kindOf = (value) => (typeof value === "number" ? "number" : undefined);

function tableOf(seats, rows) {
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row.cells ?? {})))];
  const owned = rows.some((row) => row.owner !== undefined);
  const ownerCell = ({ owner }) =>
    html("th", { class: "owner" }, owner !== undefined && [ownerIcon(seats, owner), playerName(seats, owner)]);
  const head = columns.map((name) => html("th", { class: kindOf(rows[0].cells?.[name]) }, name));
  const cellsOf = (row) => columns.map((name) => html("td", { class: kindOf(row.cells?.[name]) }, textOf(row.cells?.[name])));
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, owned && html("td"), head)),
    html("tbody", {}, rows.map((row) => html("tr", {}, owned && ownerCell(row), cellsOf(row)))),
  );
}

// Shorter tables come first, since they hold the totals.
export function tablesOf(seats, rows) {
  const titles = [...new Set(rows.map((row) => row.table))];
  const tables = titles.map((title) => [title, rows.filter((row) => row.table === title)]);
  return tables
    .toSorted(([, a], [, b]) => a.length - b.length)
    .flatMap(([title, its]) => [html("h2", {}, title ?? ""), html("div", { class: "scrolls" }, tableOf(seats, its))]);
}

// It gives a keyboard or a screen reader what pointing at the board gives. `choose` is told the board and piece.
export function piecesTable(seats, boards, choose) {
  const rowOf = (board, piece) =>
    html(
      "tr",
      {},
      html("th", {}, html("button", { class: "plain", click: () => choose(board, piece) }, partName(seats, piece))),
      html("td", { class: "number" }, cellName(board, piece)),
      html("td", {}, factsOf(piece).join(", ")),
    );
  return html("table", {}, html("tbody", {}, boards.flatMap((board) => board.pieces.map((piece) => rowOf(board, piece)))));
}
