// The first view: every game by size, and a search of all their rules.
import { chart, pin } from "../../pages/static/chart.js";
import { html, spelt } from "../../pages/static/dom.js";
import { nodesByBand, total } from "./reach.js";
import { KINDS, link, mentions, percent, searchField, shareBar, table } from "./widgets.js";

const MOST_FOUND = 40;

const nameOf = (game) => [game.key ? link({ game: game.key }, game.key) : game.name, game.own && html("small", { class: "tag" }, "yours")];

function reachedShare(game, kind) {
  if (!game.uses?.[kind]) return "";
  const bands = nodesByBand(game, kind);
  return total(bands) ? percent(total(bands) - bands.at(-1), total(bands)) : "";
}

function rankingTable(games) {
  const largest = Math.max(...games.map((game) => game.nodes), 1);
  const number = (heading, cell, kind = "number") => ({ heading, cell, class: kind });
  const kinds = Object.keys(KINDS).filter((kind) => games.some((game) => game.uses?.[kind]));
  const columns = [
    { heading: "Game", cell: nameOf, class: "name" },
    number("AST nodes", (game) => game.nodes, "number wraps"),
    { heading: "", cell: (game) => shareBar(game.nodes / largest), class: "bars" },
    number("In the paper", (game) => game.paper?.ast_nodes ?? "", "number wide"),
    number("Rule atoms", (game) => game.measures?.rule_atoms ?? "", "number wide"),
    number("In the paper", (game) => game.paper?.rule_atoms ?? "", "number wide"),
    ...kinds.map((kind) => number(`Reached, ${kind}`, (game) => reachedShare(game, kind), "number wraps")),
  ];
  return table(columns, games, (game) => ({ class: game.own ? "own" : game.key ? "" : "faint" }));
}

const rankingNotes = (games) =>
  [
    games.some((game) => Object.keys(game.uses ?? {}).length) && "Reached is the share of the AST nodes in statements that some game ran.",
    games.some((game) => !game.key) && "A game with no link is here only for scale. To explore or search it, name it in the command too.",
  ].filter(Boolean);

function placeOf(game, games) {
  const shipped = games.filter((one) => !one.own);
  const [larger, smaller] = [shipped.findLast((one) => one.nodes > game.nodes), shipped.find((one) => one.nodes <= game.nodes)];
  const sides = [smaller && `${smaller.nodes < game.nodes ? "more than" : "as many as"} ${smaller.name} (${spelt(smaller.nodes)})`, larger && `fewer than ${larger.name} (${spelt(larger.nodes)})`];
  return html("p", { class: "lead" }, link({ game: game.key }, game.key), ` has ${spelt(game.nodes)} AST nodes: ${sides.filter(Boolean).join(", and ")}.`);
}

function search(games, query) {
  const results = html("div", { id: "found" });
  const find = (words) => {
    query.words = words;
    const all = games.flatMap((game) => (game.parts ?? []).map((part) => ({ game, part })));
    const found = words.trim() ? all.filter(({ game, part }) => !part.standard && mentions(game, part, words)) : [];
    const isNamed = ({ part }) => part.label.toLowerCase().includes(words.trim().toLowerCase());
    const columns = [
      { heading: "Part", cell: ({ game, part }) => link({ game: game.key, part: part.label }, part.label), class: "name" },
      { heading: "Game", cell: ({ game }) => game.key, class: "name" },
      { heading: "AST nodes", cell: ({ part }) => part.nodes, class: "number" },
    ];
    const first = found.toSorted((a, b) => isNamed(b) - isNamed(a) || b.part.nodes - a.part.nodes).slice(0, MOST_FOUND);
    const count = html("p", { role: "status" }, words.trim() ? `Parts that match: ${found.length}.${found.length > MOST_FOUND ? ` These are the first ${MOST_FOUND}.` : ""}` : "");
    results.replaceChildren(count, ...(found.length ? [table(columns, first)] : []));
  };
  find(query.words);
  return [html("p", {}, searchField("Search every game's rules", query.words, find)), results];
}

// The chart is drawn once its container is in the page and has a width.
function againstRank(games, correlations) {
  const contested = games.filter((game) => game.paper?.best_rank).toReversed();
  const [container, sizes] = [html("div", { role: "img", "aria-label": "Rule size against the best rank" }), contested.map((game) => game.nodes)];
  const ranks = contested.map((game) => game.paper.best_rank);
  const pins = (plot) => contested.map((_, at) => pin(plot, sizes[at], ranks[at], { class: at % 2 ? "under" : "over" }, `${at + 1}`));
  const draw = () =>
    chart(container, {
      x: { label: "AST nodes of the spec", values: sizes, range: [0, 1.08 * sizes.at(-1)] },
      y: { label: "best rank of any model", reversed: true, whole: true, range: [-1.5, Math.max(...ranks) + 3], text: (rank) => (rank > 0 ? `${rank}` : "") },
      series: [{ label: "rank", values: ranks, colour: "link", dots: true }],
      height: 280,
      legend: false,
      pins,
    });
  const nodes = [
    html("h2", {}, "Rule size and the agents' ranks"),
    html("p", {}, `Each rank is the best that any of the paper's seven models reached among the human programs. Its rank correlation with these node counts is ${correlations.best_rank.toFixed(2)}. The pools differ in size and strength.`),
    container,
    html("ol", { class: "keys" }, contested.map((game) => html("li", {}, `${game.name}, rank ${game.paper.best_rank}`))),
  ];
  return { nodes, draw };
}

function playTable({ games, play_headings: headings }) {
  const played = games.filter((game) => game.play);
  const columns = headings.map((heading, at) => ({ heading, cell: (game) => game.play.cells[at], class: "number" }));
  return played.length
    ? [html("h2", {}, "Uniform random play"), html("div", { class: "scrolls" }, table([{ heading: "Game", cell: nameOf }, ...columns], played)), html("p", {}, "The intervals are at 95%. Here, reached is a share of all statements, and includes those that only list the legal actions or draw the board.")]
    : [];
}

export function rankingView(data, query) {
  const { games, correlations } = data;
  const scatter = againstRank(games, correlations);
  const nodes = [
    html("h1", {}, "Rule complexity"),
    ...games.filter((game) => game.own).map((game) => placeOf(game, games)),
    html("p", {}, "An AST node is one node of a spec's syntax tree. These figures measure how long each game's rules are. They do not measure strategic depth."),
    ...search(games, query),
    html("div", { id: "ranking" }, rankingTable(games)),
    ...rankingNotes(games).map((note) => html("p", { class: "faint" }, note)),
    html("p", { class: "faint" }, `The paper is AAArena's, whose own descriptions are not public, so only the order and the rough size compare. Over its contest games, Spearman's rank correlation with its node counts is ${correlations.ast_nodes.toFixed(2)}.`),
    ...playTable(data),
    ...scatter.nodes,
  ];
  return { nodes, draw: scatter.draw };
}
