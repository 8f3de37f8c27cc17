// A game as a whole: its measures, how much of it play reaches, and how it differs from its base.
import { html, spelt } from "../../pages/static/dom.js";
import { BANDS, nodesByBand, total, unreachedNodes } from "./reach.js";
import { facts, KINDS, link, percent, shareBar, table } from "./widgets.js";

const MOST_UNREACHED = 8;
const signed = (count) => (count > 0 ? `+${spelt(count)}` : spelt(count).replace("-", "\u2212"));

function barTable(headings, pairs) {
  const sum = total(pairs.map(([, count]) => count)) || 1;
  const columns = [
    { heading: headings[0], cell: ([name]) => name, class: "name" },
    { heading: headings[1], cell: ([, count]) => count, class: "number" },
    { heading: "", cell: ([, count]) => shareBar(count / sum), class: "bars" },
  ];
  return table(columns, pairs);
}

function useSection(game, kind) {
  const [bands, { games }] = [nodesByBand(game, kind), game.uses[kind]];
  const [all, reached] = [total(bands), total(bands) - bands.at(-1)];
  const unreached = game.parts
    .map((part) => [link({ game: game.key, part: part.label }, part.label), unreachedNodes(game, part, kind)])
    .filter(([, nodes]) => nodes)
    .toSorted((a, b) => b[1] - a[1]);
  return [
    html("h2", {}, `Use in ${KINDS[kind]}`),
    html("p", {}, `In ${spelt(games)} game${games > 1 ? "s" : ""}, play reached ${spelt(reached)} of the ${spelt(all)} AST nodes that stand in statements, or ${percent(reached, all || 1)}. The other ${spelt(game.nodes - all)} are declarations and constants.`),
    html(
      "div",
      { class: "pair" },
      barTable(["Reached", "AST nodes"], BANDS.map(([name], at) => [name, bands[at]])),
      unreached.length > 0 && barTable(["Most that is never reached", "AST nodes"], unreached.slice(0, MOST_UNREACHED)),
    ),
  ];
}

function baseSection(game, base) {
  const partOf = ({ label, status }) => link({ game: status === "removed" ? base.key : game.key, part: label }, label);
  const columns = [
    { heading: "Part", cell: partOf, class: "name" },
    { heading: "Change", cell: (change) => change.status },
    { heading: "AST nodes", cell: (change) => signed(change.ast_nodes), class: "number" },
  ];
  return [
    html("h2", {}, "Against its base"),
    html("p", {}, "It extends ", link({ game: base.key }, base.key), `, which has ${spelt(base.nodes)} AST nodes, so the difference is ${signed(game.nodes - base.nodes)}. Its own file has ${spelt(game.measures.own_nodes)}.`),
    table(columns, game.base.changes),
  ];
}

export function overview(game, base) {
  const { measures, play } = game;
  const { structure } = measures;
  const rules = (names) => names.flatMap((name, at) => [at ? ", " : "", link({ game: game.key, part: `rule ${name}` }, name)]);
  const uses = Object.keys(game.uses).flatMap((kind) => useSection(game, kind));
  const fault = measures.language === "rulelang" ? "This spec does not check." : `This is ${measures.language} pseudocode.`;
  return [
    !structure.typed && html("p", { role: "note" }, html("strong", {}, fault), " So it cannot be played, and what each part reads and writes is found by name alone."),
    facts([
      ["AST nodes", game.nodes],
      ["Rule atoms", measures.rule_atoms],
      ["Closed nodes", measures.closed_nodes],
      ["Branches", structure.branches],
      ["Coupling", structure.coupling],
      ["Call depth", structure.depth],
    ]),
    html("p", { class: "faint" }, "A rule atom is a line that states something. Closed nodes add the types and the library code that the spec reaches. Coupling is the mean number of other parts that each is tied to."),
    measures.undefined.length > 0 && html("p", {}, `Undefined: ${measures.undefined.join(", ")}`),
    structure.dead_rules.length > 0 && html("p", {}, "Dead rules: ", rules(structure.dead_rules)),
    ...(base ? baseSection(game, base) : []),
    ...uses,
    ...(play?.notes ?? []).map((note) => html("p", { class: "faint" }, `Random play: ${note}.`)),
    structure.typed && !uses.length && html("p", {}, "To see how often play reaches each rule, write this page with ", html("code", {}, "--play 20"), " or ", html("code", {}, "--replay FOLDER"), "."),
    html("h2", {}, "What its lines do"),
    barTable(["Category", "Rule atoms"], Object.entries(measures.atoms)),
  ];
}
