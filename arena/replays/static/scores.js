// The chart of the scores, with a mark wherever the lead changes hands.
import { chart, pin } from "../../../rulelang/pages/static/chart.js";
import { byId } from "../../../rulelang/pages/static/dom.js";
import { brief, playerName } from "./names.js";
import { leaderOf } from "./timeline.js";

const MOST_MARKS = 30;

function leadChanges(scores) {
  const changes = [];
  let leader = null;
  for (const [at, one] of scores.entries()) {
    if (leaderOf(one) === null) continue;
    if (leader !== null && leaderOf(one) !== leader) changes.push(at);
    leader = leaderOf(one);
  }
  return changes.slice(-MOST_MARKS);
}

// `time` is what `axisOf` gives. `now` gives the present stop, and `pick` goes to one.
export function scoreChart(seats, view, stops, time, now, pick) {
  const scores = stops.map((step) => view.scores(step).scores);
  const series = scores[0]
    .map((_, seat) => ({ label: playerName(seats, seat), colour: `seat-${seat % 6}`, dash: seat, values: scores.map((one) => one[seat]) }))
    .filter((one) => one.values.some((value) => value !== null));
  byId("chart").hidden = !series.length || stops.length < 2;
  if (byId("chart").hidden) return null;
  const changes = leadChanges(scores);
  const pins = (plot) => [
    ...changes.map((at) => pin(plot, time.start + at, null, { class: "lead-change" }, "\u25BE")),
    pin(plot, time.start + now(), null, { class: "now" }),
  ];
  const label = changes.length ? `${time.label} (\u25BE the lead changes)` : time.label;
  const x = { label, text: (tick) => time.text(tick - time.start), values: stops.map((_, at) => time.start + at), whole: true };
  const y = { label: view.scores(stops.at(-1)).name ?? "score", text: (tick) => brief(tick, 1e5) };
  return chart(byId("chart"), { x, y, series, height: 190, legend: false, pins, pick });
}
