// A game's steps and rounds, and one view's picture and lines at each step. film.py writes what this reads.

// With fewer rounds or longer ones than these, a round is too much to see at once, and time goes by steps.
const FEWEST_ROUNDS = 8;
const LONGEST_ROUND = 30;

// The steps at which playing pauses: the set-up, and then the last of each round.
export function stopsOf(rounds) {
  const steps = [...rounds.keys()];
  const ends = steps.filter((step) => step === 0 || rounds[step] === null || rounds[step] !== rounds[step + 1]);
  return ends.length < FEWEST_ROUNDS || steps.length > LONGEST_ROUND * ends.length ? steps : ends;
}

function edited(section, [removed, places, added]) {
  const gone = new Set(removed);
  const kept = section.filter((_, place) => !gone.has(place));
  const result = [];
  let next = 0;
  for (const [at, place] of places.entries()) {
    while (result.length < place) result.push(kept[next++]);
    result.push(added[at]);
  }
  return result.concat(kept.slice(next));
}

export class View {
  constructor(data, { seat, edits, lines }) {
    this.seat = seat;
    this.parts = data.parts;
    this.lines = lines.flatMap((numbers, step) => numbers.map((number) => ({ ...data.lines[number], step })));
    this.sections = [];
    this.used = new Map();
    let sections = {};
    for (const step of edits) {
      sections = { ...sections };
      for (const [name, edit] of Object.entries(step)) {
        sections[name] = edited(sections[name] ?? [], edit);
        for (const number of edit[2]) this.used.set(number, name.split(" ")[0]);
      }
      this.sections.push(sections);
    }
  }

  section(step, name) {
    return (this.sections[step][name] ?? []).map((number) => this.parts[number]);
  }

  boards(step) {
    return this.section(step, "boards").map((board, number) => {
      const [tiles, links, zones, pieces] = ["tiles", "links", "zones", "pieces"].map((kind) =>
        this.section(step, `${kind} ${number}`),
      );
      return { ...board, tiles, links, zones, pieces };
    });
  }

  scores(step) {
    return this.section(step, "scores")[0];
  }

  // Every part of a kind that the view shows at any step.
  everShown(kind) {
    return [...this.used].filter(([, its]) => its === kind).map(([number]) => this.parts[number]);
  }
}

// The one player with the best score, if all the scores are known.
export function leaderOf(scores) {
  const best = scores.filter((score) => score === Math.max(...scores));
  return scores.length > 1 && !scores.includes(null) && best.length === 1 ? scores.indexOf(best[0]) : null;
}
