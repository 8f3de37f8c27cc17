// The complexity report. The address names the place that is shown, so any place can be linked to.
import { byId, html, unpacked } from "../../pages/static/dom.js";
import { GameView } from "./game.js";
import { rankingView } from "./ranking.js";
import { link } from "./widgets.js";

class Report {
  constructor(data) {
    this.data = data;
    // It outlasts the ranking, so that going back from a result finds the others.
    this.query = { words: "" };
    addEventListener("hashchange", () => this.show());
    addEventListener("keydown", (event) => {
      if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      document.querySelector("input[type=search]").focus();
    });
    this.show();
  }

  show() {
    const place = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    const find = (key) => this.data.games.find((game) => game.key && game.key === key);
    const game = find(place.game);
    const chosen = place.part ?? place.field ?? game?.files[place.file]?.name;
    const trail = [link({}, "All games"), game && link({ game: game.key }, game.key), game && chosen && html("span", {}, chosen)];
    byId("trail").replaceChildren(...trail.filter(Boolean));
    document.title = [game && chosen, game?.key, "Rule complexity"].filter(Boolean).join(" - ");
    this.scatter?.remove();
    this.scatter = null;
    if (!game) {
      const { nodes, draw } = rankingView(this.data, this.query);
      if (place.game) nodes.unshift(html("p", { role: "alert" }, `This report has no game called ${place.game}.`));
      byId("page").replaceChildren(...nodes);
      [this.gameView, this.scatter] = [null, draw()];
    } else {
      if (this.gameView?.game !== game) {
        this.gameView = new GameView(game, find(game.base?.key));
        byId("page").replaceChildren(...this.gameView.nodes);
      }
      this.gameView.show(place);
    }
    // The link that led here may be gone, and with it the keyboard's place.
    (byId("marked")?.querySelector("a") ?? byId("detail") ?? byId("page")).focus({ preventScroll: true });
    if (byId("marked")) byId("marked").scrollIntoView({ block: "center" });
    else scrollTo(0, 0);
  }
}

unpacked(byId("data")).then((data) => new Report(data));
