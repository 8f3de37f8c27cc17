// The buttons, the slider and the keys that move through a game.
import { byId } from "../../../rulelang/pages/static/dom.js";

export class Controls {
  // `viewer` has the `stops`, the present step as `now`, and `go`.
  constructor(viewer) {
    this.viewer = viewer;
    this.timer = null;
    const { stops } = viewer;
    this.moves = {
      first: () => 0,
      back: () => stops.findLast((step) => step < viewer.now) ?? 0,
      "step-back": () => viewer.now - 1,
      "step-next": () => viewer.now + 1,
      next: () => stops.find((step) => step > viewer.now) ?? viewer.now,
      last: () => stops.at(-1),
    };
    for (const name of Object.keys(this.moves)) byId(name).addEventListener("click", () => this.move(name));
    byId("step-back").hidden = byId("step-next").hidden = stops.length === stops.at(-1) + 1;
    byId("scrub").max = stops.length - 1;
    byId("scrub").addEventListener("input", (event) => viewer.go(stops[event.target.value]));
    byId("play").addEventListener("click", () => this.toggle());
    byId("speed").addEventListener("change", () => this.setPlaying(this.timer !== null));
    document.addEventListener("keydown", (event) => this.press(event));
  }

  move(name) {
    this.setPlaying(false);
    this.viewer.go(this.moves[name]());
  }

  toggle() {
    if (this.viewer.now === this.moves.last()) this.viewer.go(0);
    this.setPlaying(this.timer === null);
  }

  setPlaying(playing) {
    clearInterval(this.timer);
    const tick = () => {
      this.viewer.go(this.moves.next());
      if (this.viewer.now === this.moves.last()) this.setPlaying(false);
    };
    this.timer = playing ? setInterval(tick, 1000 / byId("speed").value) : null;
    byId("play").textContent = playing ? "Pause" : "Play";
  }

  // The keys work wherever the focus is, unless it is in a field that needs them.
  press(event) {
    if (event.target.type === "search" || event.altKey || event.ctrlKey || event.metaKey) return;
    // A zoomed board or a wide table that has the focus is scrolled by the arrows.
    if (event.key.startsWith("Arrow") && event.target.matches(".pane, .scrolls")) return;
    const fine = event.shiftKey ? "step-" : "";
    const name = { ArrowLeft: `${fine}back`, ArrowRight: `${fine}next`, Home: "first", End: "last" }[event.key];
    if (name) this.move(name);
    else if (event.key !== " " || event.target.type === "checkbox") return;
    else if (!event.repeat) this.toggle();
    event.preventDefault();
  }
}
