// One declaration or field: its size, its use, its ties to the rest, and its source.
import { html, spelt } from "../../pages/static/dom.js";
import { total } from "./reach.js";
import { listing, listingNote } from "./source.js";
import { facts, KINDS, link, percent } from "./widgets.js";

const labelsOf = (parts) => [...new Set(parts.map((part) => part.label))];
const callersOf = (game, labels) => labelsOf(game.parts.filter((part) => part.calls.some((label) => labels.includes(label))));

// Those that call it through others, and not directly.
function remoteCallers(game, label) {
  const direct = callersOf(game, [label]);
  let all = direct;
  for (let count = 0; count < all.length; all = [...new Set([...all, ...callersOf(game, all)])]) count = all.length;
  return all.filter((one) => one !== label && !direct.includes(one));
}

// Each tie is a heading, whether it leads to a `part` or a `field`, and the names.
function ties(game, title, groups) {
  const lists = groups
    .filter(([, , names]) => names.length)
    .flatMap(([heading, key, names]) => [
      html("dt", {}, `${heading} (${names.length})`),
      html("dd", {}, names.map((name) => link({ game: game.key, [key]: name }, name))),
    ]);
  return html("section", {}, html("h3", {}, title), lists.length ? html("dl", { class: "ties" }, lists) : html("p", { class: "faint" }, "Nothing."));
}

function useOf(game, parts) {
  return Object.entries(game.uses).flatMap(([kind, all]) => {
    const counts = parts.map((part) => part.use[kind]).filter(Boolean);
    const [games, steps] = ["games", "steps"].map((key) => Math.max(...counts.map((count) => count[key])));
    return counts.length ? [[`In ${KINDS[kind]}`, `${games} of ${all.games}, and ${percent(steps, all.steps)} of steps`]] : [];
  });
}

function inBase(game, base, label) {
  const change = game.base?.changes.find((one) => one.label === label);
  if (!change) return [];
  const old = base.parts.filter((part) => part.label === label);
  if (!old.length) return [html("p", {}, `It is not in the base, ${base.key}.`)];
  const place = { game: base.key, part: label };
  return [
    html("h3", {}, "In the base, ", link(place, base.key), `, with ${spelt(total(old.map((part) => part.nodes)))} AST nodes`),
    ...old.flatMap((part) => part.stretches).map((stretch) => listing(base, stretch, place)),
  ];
}

// Blocks that share a label are shown as one.
export function partView(game, base, place) {
  const parts = game.parts.filter((part) => part.label === place.part);
  if (!parts.length) return [html("p", {}, `${game.key} has no part called ${place.part}.`)];
  const [calls, names, reads, writes, fields] = ["calls", "names", "reads", "writes", "fields"].map((key) => [...new Set(parts.flatMap((part) => part[key]))]);
  const readers = game.parts.filter((part) => part.label !== place.part && part.reads.some((field) => writes.includes(field)));
  const nodes = total(parts.map((part) => part.nodes));
  const size = parts[0].standard
    ? [["In a standard library, so it adds only closed nodes", total(parts.map((part) => part.closed_nodes))]]
    : [["AST nodes", `${spelt(nodes)}, or ${percent(nodes, game.nodes)} of the game`]];
  return [
    html("h2", {}, place.part),
    facts([...size, ...useOf(game, parts)]),
    html(
      "div",
      { class: "pair" },
      ties(game, "What it uses", [
        ["Calls", "part", calls],
        ["Reads", "field", reads],
        ["Writes", "field", writes],
        ["Names", "part", names],
      ]),
      ties(game, "What depends on it", [
        ["Called by", "part", callersOf(game, [place.part])],
        ["Through those, by", "part", remoteCallers(game, place.part)],
        ["What it writes is read by", "part", labelsOf(readers)],
        ["Named by", "part", labelsOf(game.parts.filter((part) => part.names.includes(place.part)))],
        ["Its fields", "field", fields],
      ]),
    ),
    ...parts.flatMap((part) => part.stretches).map((stretch) => listing(game, stretch, place)),
    !parts[0].standard && listingNote(game),
    ...inBase(game, base, place.part),
  ];
}

export function fieldView(game, field) {
  const users = (key) => labelsOf(game.parts.filter((part) => part[key].includes(field)));
  const groups = [["Declared in", "part", users("fields")], ["Written by", "part", users("writes")], ["Read by", "part", users("reads")]];
  return [html("h2", {}, `field ${field}`), ties(game, "Where it appears", groups)];
}
