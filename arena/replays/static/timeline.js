// A game's steps and rounds, and one view's picture and lines at each step. film.py writes what this reads.

// With fewer rounds or longer ones than these, a round is too much to see at once, and time goes by steps.
const FEWEST_ROUNDS = 8;
const LONGEST_ROUND = 30;

// The `stops` are the steps at which playing pauses: the set-up, and then the last of each round.
export function paceOf(rounds) {
  const steps = [...rounds.keys()];
  const ends = steps.filter((step) => step === 0 || rounds[step] !== rounds[step + 1]);
  const byRounds = ends.length >= FEWEST_ROUNDS && steps.length <= LONGEST_ROUND * ends.length;
  return { byRounds, stops: byRounds ? ends : steps };
}

// The chart's axis: its `label`, the `text` of a stop, and the number at which it should `start` for its ticks to be
// round numbers. Where the rules count their rounds anew, as for each level, their numbers would make no scale.
export function axisOf(rounds, { byRounds, stops }) {
  const rises = byRounds && stops.every((step, at) => at < 2 || rounds[step] > rounds[stops[at - 1]]);
  if (rises) return { label: "round", text: (at) => `${rounds[stops[at]] ?? ""}`, start: rounds[1] - 1 };
  return { label: byRounds ? "rounds played" : "step", text: (at) => `${at}`, start: 0 };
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
    this.reaches = [];
    let sections = {};
    for (const step of edits) {
      sections = { ...sections };
      for (const [name, edit] of Object.entries(step)) {
        sections[name] = edited(sections[name] ?? [], edit);
        if (!this.used.has(name)) this.used.set(name, new Set());
        for (const number of edit[2]) this.used.get(name).add(number);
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
      return { ...board, tiles, links, zones, pieces, reach: board.width && board.height ? [] : this.reach(number) };
    });
  }

  // The cells that a board's pieces ever stand on. A board with no size would otherwise shift as they move.
  reach(board) {
    const cellOf = (number) => [`${this.parts[number].x} ${this.parts[number].y}`, [this.parts[number].x, this.parts[number].y]];
    this.reaches[board] ??= [...new Map([...(this.used.get(`pieces ${board}`) ?? [])].map(cellOf)).values()];
    return this.reaches[board];
  }

  scores(step) {
    return this.section(step, "scores")[0];
  }

  // Every part of a kind that the view shows at any step.
  everShown(kind) {
    const sections = [...this.used].filter(([name]) => name.startsWith(kind));
    return sections.flatMap(([, numbers]) => [...numbers].map((number) => this.parts[number]));
  }
}

// The one player with the best score, if all the scores are known.
export function leaderOf(scores) {
  const best = scores.filter((score) => score === Math.max(...scores));
  return scores.length > 1 && !scores.includes(null) && best.length === 1 ? scores.indexOf(best[0]) : null;
}
