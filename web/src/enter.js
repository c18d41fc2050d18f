/** The Enter tab: a pasted board or goal, or tiles swapped by hand. */
import { MOST_CHARACTERS } from "./address.js";
import { button, find, say, showError } from "./dom.js";
import { GAP, gridOf, sizeOf, swapped } from "./grid.js";

/** @import { Result } from "loyd-solver" */
/** @import { App } from "./main.js" */

/** @param {App} app */
function setUpSwapping({ game, board, tabs }) {
  const toggle = button("swap");
  /** @type {number | undefined} */
  let picked;

  /** @param {number} cell */
  function pick(cell) {
    const first = picked;
    picked = first === undefined ? cell : undefined;
    board.mark(picked === undefined ? [] : [picked]);
    const label = gridOf(game.shown).labels[cell];
    if (first === undefined) say(`Swap ${label === GAP ? "the gap" : label} with which?`);
    else game.load(swapped(game.shown, first, cell), game.options.goal);
  }

  /** @param {boolean} on */
  function turn(on) {
    picked = undefined;
    toggle.setAttribute("aria-pressed", String(on));
    board.pickWith(on ? pick : undefined);
  }

  toggle.onclick = () => {
    const on = toggle.getAttribute("aria-pressed") !== "true";
    turn(on);
    say(on ? "Choose two tiles to swap." : "");
  };
  tabs.addEventListener("change", () => turn(false));
  game.on("move", () => (picked = undefined));
}

/**
 * A goal or a metric that the text states wins over the page's.
 * @param {App} app
 * @param {string} text
 * @returns {Result | undefined} the error
 */
function useBoard({ game, solver }, text) {
  /** A scramble, or a flat list that is no square, may have the shape of the board in play. */
  const read = (/** @type {string | undefined} */ goal) => {
    const options = { goal, notation: "tile" };
    const alone = solver.sync.verify(text, "", options);
    const shaped = solver.sync.verify(text, "", { ...options, size: sizeOf(game.board) });
    return alone.error && (!shaped.error || shaped.code === "moves") ? shaped : alone;
  };
  const [own, kept] = [read(undefined), read(game.options.goal)];
  const stated = own.stated ?? kept.stated ?? [];
  const keeps = !stated.includes("goal") && !kept.error;
  const { error, board, goal, metric, costs } = keeps ? kept : own;
  if (error) return kept.code === "label" ? kept : own;
  const chosen = keeps ? game.options.goal : goal;
  return stated.includes("metric")
    ? game.change({ board, goal: chosen, metric, costs, moves: [] })
    : game.load(board, chosen);
}

/**
 * The board stays, unless the goal has another shape or other labels.
 * @param {App} app
 * @param {string} goal
 * @returns {Result | undefined} the error
 */
function useGoal({ game, solver }, goal) {
  if (!solver.sync.check(game.start.board, { goal }).error) return game.change({ goal });
  const shuffled = solver.sync.scramble({ goal });
  const failure = shuffled.error ? shuffled : game.load(shuffled.board, shuffled.goal);
  if (!failure) say("That goal needs other tiles, so here is a new board.");
  return failure;
}

/** @param {App} app */
export function setUpEnter(app) {
  const input = find("text", HTMLTextAreaElement);

  /** @param {typeof useBoard} use */
  function read(use) {
    const tooLong = input.value.length > MOST_CHARACTERS;
    showError("text", tooLong ? "That is too long to be one board." : use(app, input.value)?.error);
  }

  button("use-board").onclick = () => read(useBoard);
  button("use-goal").onclick = () => read(useGoal);
  input.oninput = () => showError("text");
  app.game.on("puzzle", () => showError("text"));
  setUpSwapping(app);
}
