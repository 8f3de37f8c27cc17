// A chart in the page's design, which follows its container's width and the theme.
import "./uplot/uPlot.iife.min.js";
import { html, spelt, svg } from "./dom.js";

const DASHES = [[], [7, 4], [2, 3], [9, 3, 2, 3], [14, 4], [2, 7]];
const WHOLE_STEPS = [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power));
const themed = (name) => () => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

function axis({ label, text = spelt, whole }) {
  const line = { stroke: themed("rule"), width: 1 };
  return {
    label,
    stroke: themed("faint"),
    grid: line,
    ticks: line,
    font: "12px system-ui, sans-serif",
    labelFont: "12px system-ui, sans-serif",
    labelSize: 18,
    values: (_, ticks) => ticks.map((tick) => (tick === null ? "" : text(tick))),
    ...(whole && { incrs: WHOLE_STEPS }),
  };
}

function seriesOf({ label, colour, dots, stepped, dash = 0 }) {
  return {
    label,
    stroke: themed(colour),
    width: 2,
    dash: DASHES[dash % DASHES.length],
    points: { show: Boolean(dots), size: 8, fill: themed(colour) },
    ...(dots && { paths: () => null }),
    ...(stepped && { paths: uPlot.paths.stepped({ align: 1 }) }),
  };
}

// uPlot's own legend has only a square of each colour, and no dashes or dots.
function seriesKey({ label, colour, dots, dash = 0 }) {
  const mark = dots
    ? svg("circle", { cx: 16, cy: 5, r: 4, fill: "currentColor" })
    : svg("path", { d: "M0 5h32", stroke: "currentColor", "stroke-width": 2, "stroke-dasharray": DASHES[dash % DASHES.length].join(" ") || undefined });
  const sample = svg("svg", { width: 32, height: 10 }, mark);
  sample.style.color = `var(--${colour})`;
  return html("li", {}, sample, html("span", { class: "name" }, label));
}

// `x` has the rising `values`, and each of `series` a value or null for each. `x` and `y` may have a `label`, a
// `text` for a tick, `whole` for integer ticks, and a `range`; `y` may be `reversed`.
// `pins` gives elements to lay over the plot, and `pick` is told the index that was clicked.
export function chart(container, { x, y, series, height = 220, legend = true, pins = () => [], pick }) {
  const layer = html("div");
  const repin = (plot) => layer.replaceChildren(...pins(plot));
  const options = {
    width: container.clientWidth,
    height,
    legend: { show: false },
    // By default uPlot swallows a click in which the pointer moved at all.
    cursor: { y: false, drag: { x: false, y: false, click: () => {} } },
    scales: { x: { time: false, range: x.range }, y: { dir: y.reversed ? -1 : 1, range: y.range } },
    axes: [{ ...axis(x), size: 30 }, { ...axis(y), size: 60 }],
    series: [{}, ...series.map(seriesOf)],
    hooks: { draw: [repin] },
  };
  container.replaceChildren();
  container.classList.add("chart");
  container.classList.toggle("clickable", Boolean(pick));
  const plot = new uPlot(options, [x.values, ...series.map((one) => one.values)], container);
  plot.over.append(layer);
  if (legend) container.append(html("ul", { class: "series" }, series.map(seriesKey)));
  if (pick) plot.over.addEventListener("click", (event) => pick(plot.posToIdx(event.offsetX)));
  const widths = new ResizeObserver(() => {
    if (container.clientWidth !== plot.width) plot.setSize({ width: container.clientWidth, height });
  });
  widths.observe(container);
  const theme = matchMedia("(prefers-color-scheme: dark)");
  theme.onchange = () => plot.redraw(false);
  return {
    repin: () => repin(plot),
    remove() {
      widths.disconnect();
      theme.onchange = null;
      plot.destroy();
    },
  };
}

// An element at a point of the plot. With no `y`, its class places it.
export function pin(plot, x, y, attributes, text = "") {
  const node = html("span", { ...attributes, class: `pin ${attributes.class ?? ""}` }, text);
  node.style.left = `${plot.valToPos(x, "x")}px`;
  if (y !== null) node.style.top = `${plot.valToPos(y, "y")}px`;
  return node;
}
