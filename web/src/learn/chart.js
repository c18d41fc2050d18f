/** Compares the heuristics on the board in play, as a table with bars. */
import { button, make, part, style } from "../dom.js";
import { heuristicsFor } from "./heuristics.js";

/** @import { Result } from "loyd-solver" */

const SECONDS_EACH = 1;
const FULL_BAR_DIGITS = 8;

/**
 * @param {string} label
 * @param {Result} result
 */
function row(label, { solved, mean_estimate: estimate, mean_nodes: nodes, error }) {
  const bar = make("span", { className: solved ? "bar" : "bar unfinished" });
  style(bar, { share: solved ? Math.min(1, Math.log10(nodes + 1) / FULL_BAR_DIGITS) : 1 });
  const figure = error ?? (solved ? nodes.toLocaleString("en") : `over ${SECONDS_EACH} s`);
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, label),
    make("td", {}, String(estimate ?? "")),
    make("td", {}, make("div", {}, bar, figure)),
  );
}

/** @param {import("../main.js").App} app */
export function setUpChart(app) {
  const { game, solver, activeSearch } = app;
  game.on("move", () => {
    part("chart").hidden = true;
    button("compare").disabled = !game.solvable;
  });
  button("compare").onclick = () =>
    activeSearch.run(async (watch) => {
      part("bars").replaceChildren();
      for (const { label, name } of heuristicsFor(app)) {
        const options = { ...game.options, heuristic: name, time: SECONDS_EACH };
        const result = await solver.compare([game.board], { ...options, ...watch });
        if (watch.signal?.aborted) return;
        part("bars").append(row(label, result));
        part("chart").hidden = false;
      }
    });
}
