// Puts players, cells and pieces into words.
import { spelt } from "../../../rulelang/pages/static/dom.js";

// An enum's value, such as WHITE_SHARK, becomes "white shark".
export const inWords = (name = "") => (/^[A-Z\d_]+$/.test(name) ? name.toLowerCase().replaceAll("_", " ") : name);

export const playerName = (seats, owner) => seats.find((seat) => seat.owner === owner)?.name ?? `player ${owner}`;

// From `limit` up, a number is cut short to fit its place.
export function brief(number, limit) {
  if (Math.abs(number) < limit) return spelt(number);
  return number.toLocaleString("en-US", { notation: Math.abs(number) < 1e15 ? "compact" : "scientific", maximumSignificantDigits: 4 });
}

// Where the sides are White and Black, nobody calls them by number.
export function withSides(seats, text) {
  const sideOf = (owner) => seats.find((seat) => seat.owner === Number(owner) && seat.livery !== "COLOURED")?.name;
  return text.replace(/\b[Pp]layer (\d+)\b/g, (words, owner) => sideOf(owner) ?? words);
}

// As the drawing library's rule of that name. A column that it cannot name keeps its number.
export function lettered(column, text) {
  const letters = [...text];
  const laps = Math.floor(column / letters.length);
  return laps >= 0 && laps <= letters.length ? ["", ...letters][laps] + letters[column % letters.length] : `${column}`;
}

export function cellName(board, { x, y }) {
  if (board.letters) return lettered(x, board.letters) + (y + 1);
  return `(${[x, y, board.level].filter((part) => part !== undefined).join(", ")})`;
}

export function partName(seats, part) {
  // A piece that stands for a player has that player's number.
  const id = part.called?.split(" ").includes("player") ? undefined : part.id;
  const name = [inWords(part.name) || "piece", id].filter((word) => word !== undefined).join(" ");
  if (part.owner === undefined) return name;
  if (/^player\b/.test(name)) return name.replace("player", `player ${part.owner}`);
  const owner = playerName(seats, part.owner);
  if (seats.some((seat) => seat.livery !== "COLOURED")) return `${owner} ${name}`;
  return name === owner ? name : `${name} of ${owner}`;
}

export function factsOf(part) {
  const full = part.full_health ? ` of ${part.full_health}` : "";
  return [
    part.health !== undefined && `health ${part.health}${full}`,
    part.number !== undefined && part.number !== part.health && spelt(part.number),
    ...(part.numbers ?? []).map(([name, number]) => `${name} ${spelt(number)}`),
    part.note,
  ].filter(Boolean);
}
