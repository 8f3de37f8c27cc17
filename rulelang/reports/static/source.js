// Lines of a spec, each with its AST nodes and the share of games that reach it.
import { html } from "../../pages/static/dom.js";
import { KINDS, link, percent } from "./widgets.js";

export const listingNote = (game) =>
  html("p", { class: "faint" }, `Beside each line are its AST nodes${Object.keys(game.uses).length ? ", and the share of games that run it at least once" : ""}.`);

// `place` is where the lines' own links lead, with the `file` and `line` to mark if it has them.
export function listing(game, [number, first, last], place) {
  const file = game.files[number];
  const kinds = file.standard ? [] : Object.keys(file.reached);
  const starts = new Map(game.parts.flatMap((part) => part.stretches.filter(([its]) => its === number).map(([, line]) => [line, part])));
  const rowOf = (tokens, at) => {
    const line = first + at;
    const games = kinds.map((kind) => file.reached[kind][line]);
    const isMarked = Number(place.line) === line && Number(place.file) === number;
    const code = tokens.map(([kind, text]) => html("span", { class: `token-${kind}` }, text));
    const part = !place.part && starts.get(line);
    return html(
      "tr",
      { id: isMarked && "marked", class: games.length && games.every((count) => count === 0) ? "unreached" : undefined },
      html("th", { class: "number" }, link({ ...place, file: number, line }, `${line}`)),
      html("td", { class: "number nodes" }, `${file.nodes[line] ?? ""}`),
      games.map((count, kind) => html("td", { class: "number" }, count === undefined ? "" : percent(count, game.uses[kinds[kind]].games))),
      html("td", { class: "code" }, part ? link({ game: game.key, part: part.label }, ...code) : code),
    );
  };
  const headings = ["Line", "Nodes", ...kinds.map((kind) => KINDS[kind].split(" ")[0])].map((text) => html("th", { class: "number" }, text));
  return html(
    "div",
    { class: "scrolls" },
    html(
      "table",
      { class: "listing" },
      html("thead", {}, html("tr", {}, headings, html("th", {}, file.name))),
      html("tbody", {}, file.lines.slice(first - 1, last).map(rowOf)),
    ),
  );
}
