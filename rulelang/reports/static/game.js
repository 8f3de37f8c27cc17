// A game's view: its parts by size at one side, and what the reader has chosen at the other.
import { html } from "../../pages/static/dom.js";
import { overview } from "./overview.js";
import { fieldView, partView } from "./part.js";
import { listing, listingNote } from "./source.js";
import { KINDS, link, mentions, percent, searchField, shareBar, table } from "./widgets.js";

export class GameView {
  // The list of parts outlasts a choice, and so keeps its search and its place.
  constructor(game, base) {
    Object.assign(this, { game, base, words: "" });
    this.list = html("div", { id: "parts" });
    this.detail = html("section", { id: "detail", tabindex: -1 });
    const search = searchField("Search its rules", "", (words) => {
      this.words = words;
      this.listParts();
    });
    const files = game.files.flatMap((file, number) => (file.standard ? [] : [link({ game: game.key, file: number }, file.name)]));
    // The list comes after the choice, which on a phone or by keyboard may be a thousand lines long.
    const toList = () => {
      const target = this.list.querySelector("[aria-current] a") ?? search;
      target.focus({ preventScroll: true });
      target.scrollIntoView({ block: "center" });
    };
    this.nodes = [
      html("h1", {}, game.key),
      html("nav", { class: "files", "aria-label": "This game" }, link({ game: game.key }, "Overview"), files, html("button", { type: "button", click: toList }, "All parts")),
      html("div", { class: "explorer" }, this.detail, html("section", { class: "index", "aria-label": "Parts" }, search, this.list)),
    ];
  }

  show(place) {
    const { game, base } = this;
    this.chosen = place.part;
    const file = game.files[place.file];
    let nodes;
    if (place.part) nodes = partView(game, base, place);
    else if (place.field) nodes = fieldView(game, place.field);
    else nodes = file ? [listingNote(game), listing(game, [Number(place.file), 1, file.lines.length], place)] : overview(game, base);
    this.detail.replaceChildren(...nodes.filter(Boolean));
    this.listParts();
    this.list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  listParts() {
    const { game } = this;
    const parts = game.parts.filter((part) => !part.standard && mentions(game, part, this.words));
    const largest = Math.max(...game.parts.map((part) => part.nodes), 1);
    const useColumn = ([kind, all]) => ({
      heading: KINDS[kind],
      cell: ({ use }) => (use[kind] ? percent(use[kind].games, all.games) : ""),
      class: "number wraps",
    });
    const columns = [
      { heading: "Largest parts", cell: (part) => [link({ game: game.key, part: part.label }, part.label), shareBar(part.nodes / largest)], class: "name" },
      { heading: "AST nodes", cell: (part) => part.nodes, class: "number wraps" },
      ...Object.entries(game.uses).map(useColumn),
    ];
    const sorted = parts.toSorted((a, b) => b.nodes - a.nodes);
    const current = (part) => ({ "aria-current": part.label === this.chosen && "true" });
    this.list.replaceChildren(parts.length ? table(columns, sorted, current) : html("p", { role: "status" }, "No part matches."));
  }
}
