/** The Learn tab: one search or two, step by step, on the board in play. */
import { button, part } from "../dom.js";
import { gridOf } from "../grid.js";
import { Player } from "../player.js";
import { setUpChart } from "./chart.js";
import { drawEstimate } from "./estimate.js";
import { heuristicsFor } from "./heuristics.js";
import { MethodForm } from "./method_form.js";
import { resultRows } from "./results.js";
import { SearchView, titleOf } from "./search_view.js";

/** @import { Result, Watch } from "loyd-solver" */
/** @import { Options } from "../solver.js" */
/** @import { App } from "../main.js" */

const EXAMPLE = "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12";
const FOURTEEN_FIFTEEN = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
const STEPS = 100;
const STEP_MILLISECONDS = 900;

/** A million nodes, or as many of a larger board's as take the same memory.
 * @param {string} board */
const mostNodes = (board) => Math.floor(16e6 / Math.max(16, gridOf(board).labels.length));

/** @param {App} app */
export function setUpLearn(app) {
  const { game, solver, activeSearch, tabs, address } = app;
  const forms = [
    { id: "first-method", key: "method", label: "Method", usual: "branch-and-bound" },
    { id: "second-method", key: "versus", label: "Compare with", usual: "" },
  ].map(({ id, ...role }) => new MethodForm(part(id), role, solver.options, choose));
  const views = forms.map(() => new SearchView());
  part("searches").append(...views.map(({ element }) => element));
  const player = new Player(part("search-player"), (step) =>
    views.forEach((view) => view.show(step)),
  );
  let scrollsToSearch = false;
  /** Counts the changes, each of which makes the searches before it stale. */
  let changes = 0;

  /** One action can change the puzzle, the tab and the methods, and needs only one search. */
  function refresh() {
    const change = ++changes;
    const wanted = () => change === changes;
    queueMicrotask(() => wanted() && search(wanted));
  }

  function choose() {
    address.update();
    refresh();
  }

  /** @param {() => boolean} wanted */
  async function search(wanted) {
    player.pause();
    for (const form of forms) form.draw();
    if (tabs.current !== "learn" || !game.solvable) return show([], undefined);
    const { board, options: rules } = game;
    const chosen = forms.map(
      ({ options }) => options && { ...rules, ...options, notation: "tile" },
    );
    const heuristic = forms[0].options?.heuristic;
    const found = await activeSearch.runWhile(
      (watch) =>
        Promise.all([
          heuristic ? solver.estimate(board, { ...rules, heuristic, ...watch }) : undefined,
          ...chosen.map(
            (options) => options && solver.explain(board, { ...options, steps: STEPS, ...watch }),
          ),
        ]),
      wanted,
    );
    if (!found) return;
    const [estimate, ...searches] = found;
    show(searches, estimate);
    const columns = await activeSearch.runWhile(
      (watch) =>
        Promise.all(
          searches.flatMap((search, side) =>
            search?.steps ? finish(search, { ...chosen[side], ...watch }) : [],
          ),
        ),
      wanted,
    );
    if (columns) part("results").replaceChildren(...resultRows(columns));
  }

  /**
   * Runs a search on to its end, if the picture stops before that.
   * @param {Result} search
   * @param {Options & Watch} options
   */
  async function finish(search, options) {
    const question = game.question(game.board);
    const result =
      search.reason === "steps"
        ? await solver.solve(question.board, { ...options, maxNodes: mostNodes(question.board) })
        : search;
    if (result.optimal) game.answers.addResult(question, result);
    else game.answers.addBound(question, result.lower_bound ?? 0);
    return { title: titleOf(search), result };
  }

  /**
   * @param {(Result | undefined)[]} searches by side
   * @param {Result | undefined} estimate
   */
  function show(searches, estimate) {
    drawEstimate(app, estimate);
    forms.forEach((form, side) => (form.error = searches[side]?.error ?? ""));
    views.forEach((view, side) => view.load(searches[side]?.steps && searches[side]));
    part("search").hidden = !searches.some((search) => search?.steps);
    part("results").replaceChildren();
    player.load(
      Math.max(0, ...searches.map((search) => search?.steps?.length ?? 0)),
      STEP_MILLISECONDS,
      1,
    );
    if (scrollsToSearch) part("search").scrollIntoView({ block: "nearest" });
    scrollsToSearch = false;
  }

  /** @param {URLSearchParams} fields */
  function read(fields) {
    refresh();
    return forms.map((form) => form.read(fields)).find(Boolean);
  }

  game.on("puzzle", () => {
    const heuristics = heuristicsFor(app);
    for (const form of forms) form.offer(heuristics);
  });
  game.on("move", refresh);
  tabs.addEventListener("change", refresh);
  address.keep({ write: () => ({ ...forms[0].write(), ...forms[1].write() }), read });
  button("example").onclick = () => {
    game.change({ board: EXAMPLE, goal: "last", moves: [], metric: "stm", costs: undefined });
    forms[0].read(new URLSearchParams());
    scrollsToSearch = true;
    choose();
  };
  button("fourteen").onclick = () => game.load(FOURTEEN_FIFTEEN, "last");
  setUpChart(app);
}
