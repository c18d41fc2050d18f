/** The Learn tab: a heuristic's parts on the board, and a search step by step. */
import { button, make, menu, moveCount, part } from "./dom.js";
import { heuristicsFor } from "./heuristics.js";
import { describeStep, treeAfter } from "./steps.js";
import { Player } from "./player.js";
import { TreeView } from "./tree.js";

/** @import { App } from "./main.js" */
/** @import { Result } from "./wasm.js" */

const EXAMPLE = "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12";
const FOURTEEN_FIFTEEN = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
const STEPS = 60;
const STEP_MILLISECONDS = 900;

/**
 * The parts that add up to an estimate: under a maximum, those of the largest.
 * @param {Result} estimate
 * @returns {Result[]}
 */
function partsOf(estimate) {
  if (estimate.combine !== "max") return estimate.parts ?? [estimate];
  return partsOf(
    estimate.parts.find((/** @type {Result} */ { value }) => value === estimate.value),
  );
}

/**
 * @param {App} app
 * @param {Result | undefined} estimate
 */
function drawEstimate({ board }, estimate) {
  const parts = estimate?.parts ? partsOf(estimate) : [];
  const groups = parts.flatMap(({ tiles, value }) => (tiles ? [{ tiles, value }] : []));
  board.colour(groups);
  part("estimate").replaceChildren(
    ...(estimate?.parts
      ? ["This board needs at least ", make("strong", {}, moveCount(estimate.value)), "."]
      : [estimate?.error ?? ""]),
  );
  const chips = parts.map(({ tiles, heuristic, value }, index) => {
    const chip = make(
      "li",
      {},
      `${tiles ? `tiles ${tiles.join(" ")}` : heuristic}: `,
      make("strong", {}, String(value)),
    );
    if (tiles) chip.dataset.group = String(index);
    return chip;
  });
  part("parts").replaceChildren(...(groups.length || parts.length > 1 ? chips : []));
}

/** @param {App} app */
export function setUpLearn(app) {
  const { game, workerClient, tabs } = app;
  const [method, heuristic] = [menu("method"), menu("heuristic")];
  const tree = new TreeView();
  /** @type {Result} */
  let search;
  let scrollsToSearch = false;
  let pending = new AbortController();
  const player = new Player(part("search-player"), (step) => {
    tree.draw(treeAfter(search, step), search.goal);
    part("narration").textContent = describeStep(search, step);
  });

  async function refresh() {
    pending.abort();
    const watch = { signal: (pending = new AbortController()).signal, brief: true };
    player.pause();
    if (tabs.current !== "learn" || !game.solvable) {
      part("search").hidden = true;
      return drawEstimate(app, undefined);
    }
    const [board, options] = [game.board, { goal: game.goal, heuristic: heuristic.value }];
    const estimate = await workerClient.ask({ call: "estimate", board, options }, watch);
    const explained = await workerClient.ask(
      { call: "explain", board, options: { ...options, method: method.value, steps: STEPS } },
      watch,
    );
    if (!explained) return;
    drawEstimate(app, explained.error ? explained : estimate);
    part("search").hidden = !explained.steps?.length;
    if (!explained.steps?.length) return;
    search = explained;
    tree.follow();
    player.load(search.steps.length, STEP_MILLISECONDS, 1);
    if (scrollsToSearch) part("search").scrollIntoView({ block: "nearest" });
    scrollsToSearch = false;
  }

  game.on("puzzle", () => {
    const chosen = heuristic.value;
    heuristic.replaceChildren(
      ...heuristicsFor(game.board).map(
        ({ label, name }) => new Option(label, name, false, name === chosen),
      ),
    );
  });
  game.on("move", refresh);
  tabs.addEventListener("change", refresh);
  method.onchange = heuristic.onchange = refresh;
  button("example").onclick = () => {
    [method.value, heuristic.value] = ["branch-and-bound", "misplaced"];
    scrollsToSearch = true;
    game.load(EXAMPLE, "last");
  };
  button("fourteen").onclick = () => game.load(FOURTEEN_FIFTEEN, "last");
}
