// Draws a report's charts, and opens the entry that a link leads to. charts.py writes what this draws.
import { chart, pin } from "../../../rulelang/pages/static/chart.js";
import { byId } from "../../../rulelang/pages/static/dom.js";

// With a margin, so that no point lies on an axis.
function rangeOf(values, least) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max((high - low) / 12, least);
  return [low - margin, high + margin];
}

function draw(figure) {
  const { x, y, series, intervals = [], names = [], targets } = JSON.parse(figure.firstElementChild.textContent);
  const whisker = (plot, [low, high], at) => {
    const line = pin(plot, x.values[at], high, { class: "whisker" });
    line.style.height = `${plot.valToPos(low, "y") - plot.valToPos(high, "y")}px`;
    return line;
  };
  const pins = (plot) => [
    ...intervals.map((interval, at) => whisker(plot, interval, at)),
    ...names.map((name, at) => pin(plot, x.values[at], series.at(-1).values[at], { class: "named" }, name)),
  ];
  const values = [...series.flatMap((one) => one.values), ...intervals.flat()].filter((value) => value !== null);
  const pick = targets && ((at) => location.assign(`#${targets[at]}`));
  // No budget or rank is below these, though the margin may reach there.
  const ticksFrom = (least) => (tick) => (tick < least ? "" : `${tick}`);
  chart(figure, {
    x: { ...x, range: rangeOf(x.values, 0.3), text: ticksFrom(0) },
    y: { ...y, range: rangeOf(values, 0.7), text: ticksFrom(y.reversed ? 1 : -Infinity) },
    series,
    legend: series.length > 1 || !series[0].dots,
    height: 240,
    pins,
    pick,
  });
}

function openTarget() {
  const entry = byId(location.hash.slice(1));
  if (entry instanceof HTMLDetailsElement) entry.open = true;
}

for (const figure of document.querySelectorAll(".plot")) draw(figure);
addEventListener("hashchange", openTarget);
openTarget();
