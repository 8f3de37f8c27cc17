// Says who is who, who leads, how the game ended, and what is on a cell.
import { byId, html, svg } from "../../../rulelang/pages/static/dom.js";
import { brief, cellName, factsOf, partName, playerName, withSides } from "./names.js";
import { ownerIcon } from "./pieces.js";
import { leaderOf } from "./timeline.js";

const MOST_TOLD = 4;
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function showSeats(seats, { ranks, ending, last_round: last }) {
  for (const [seat, item] of [...byId("seats").children].entries()) {
    const line = svg("svg", { class: `key dash-${seat % 6}`, viewBox: "0 0 24 4", "aria-hidden": "true" }, svg("path", { d: "M0 2h24" }));
    item.querySelector(".badge").replaceChildren(ownerIcon(seats, seat), line);
    item.querySelector(".role").textContent = [...new Set([`player ${seat}`, playerName(seats, seat)])].join(", ");
  }
  const winners = [...(ranks ?? []).keys()].filter((seat) => ranks[seat] === 1);
  const names = winners.map((seat) => playerName(seats, seat)).join(" and ");
  const outcome = !ranks ? "The game ended" : winners.length === ranks.length ? "The game was drawn" : `${capitalised(names)} won`;
  const round = last === null ? "" : ` in round ${last}`;
  byId("result").textContent = `${outcome}${round}${ending && `: ${withSides(seats, ending)}`}.`;
}

// At the end, the result tells who is ahead, whatever the display's scores say.
export function showScores({ scores, name = "score" }, finalRanks) {
  const known = scores.some((score) => score !== null);
  byId("counted").textContent = known ? name : "";
  for (const [seat, item] of [...byId("seats").children].entries()) {
    const won = finalRanks?.[seat] === 1 && new Set(finalRanks).size > 1;
    const word = finalRanks ? won && "won" : leaderOf(scores) === seat && "leads";
    const score = known && html("span", {}, scores[seat] === null ? "unseen" : brief(scores[seat], 1e10));
    item.querySelector(".score").replaceChildren(...[word && html("small", { class: "ahead" }, word), score].filter(Boolean));
  }
}

export function describeCell(seats, board, cell) {
  const covers = (part) =>
    cell.x >= part.x && cell.x < part.x + (part.width || 1) && cell.y >= part.y && cell.y < part.y + (part.height || 1);
  const tiles = board.tiles.filter((tile) => covers(tile) && (tile.name || tile.owner !== undefined));
  const parts = [...board.pieces.filter(covers), ...tiles.map((tile) => ({ name: "ground", ...tile }))];
  const told = parts.map((part) => [partName(seats, part), ...factsOf(part)].join(", "));
  return cellName(board, cell) + (told.length ? `: ${told.join("; ")}` : "");
}

// A few changes are told in words. More are left to the marks on the board.
export function describeChanges(seats, boards, changes) {
  if (boards.every((board) => !board.pieces.length) && changes.some(({ gone }) => gone.length > 1)) {
    return "The board has just been cleared. Its pieces are shown as they stood before.";
  }
  const told = boards.flatMap((board, at) => {
    const { moved, earlier, arrived, gone } = changes[at];
    return [
      ...moved.map((piece) => `${partName(seats, piece)} ${cellName(board, earlier.get(piece))}\u2013${cellName(board, piece)}`),
      ...arrived.map((piece) => `${partName(seats, piece)} new at ${cellName(board, piece)}`),
      ...gone.map((piece) => `${partName(seats, piece)} gone from ${cellName(board, piece)}`),
    ];
  });
  return told.length && told.length <= MOST_TOLD ? `${capitalised(told.join("; "))}.` : "Point at a cell to see what is on it.";
}
