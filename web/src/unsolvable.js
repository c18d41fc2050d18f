/** Says why a board can't be solved, and offers ways out. */
import { make, part } from "./dom.js";
import { GAP, gridOf, swapped } from "./grid.js";

/** @import { App } from "./main.js" */

/** @type {Record<string, string>} */
const GOAL_WORDS = { last: "blank last", first: "blank first", snail: "the snail" };

/**
 * Of the swaps of two neighbours in reading order that the library finds solvable, the one that it
 * puts nearest the goal.
 * @param {App} app
 * @param {number[]} cells of the tiles
 */
function bestSwap({ game, solver }, cells) {
  return cells
    .slice(1)
    .map((second, index) => {
      const board = swapped(game.start.board, cells[index], second);
      const { value = Infinity } = solver.sync.estimate(board, { goal: game.options.goal });
      return { pair: [cells[index], second], board, value };
    })
    .reduce((best, swap) => (swap.value < best.value ? swap : best));
}

/** @param {App} app */
function explain(app) {
  const { game } = app;
  const { board, per_tile: counts, inversions, explanation, solvable_for: goals = [] } = game.start;
  const { labels } = gridOf(board);
  const cells = labels.flatMap((label, cell) => (label === GAP ? [] : [cell]));
  const terms = cells.flatMap((cell, index) =>
    counts[index] ? [`${labels[cell]} (${counts[index]})`] : [],
  );
  part("inversions").textContent = `${terms.join(", ") || "none"}: ${inversions} in all`;
  part("reasoning").textContent = explanation;

  /** @type {(label: string, changes: { board?: string, goal?: string }) => HTMLElement} */
  const fix = (label, changes) =>
    make("button", {
      textContent: label,
      onclick() {
        game.change(changes);
        part("board").focus();
      },
    });
  const swap = bestSwap(app, cells);
  part("fixes").replaceChildren(
    fix(`Swap ${swap.pair.map((cell) => labels[cell]).join(" and ")}`, { board: swap.board }),
    ...goals.map((/** @type {string} */ goal) => fix(`Aim for ${GOAL_WORDS[goal]}`, { goal })),
  );
}

/** @param {App} app */
export function setUpUnsolvable(app) {
  app.game.on("puzzle", () => {
    part("unsolvable").hidden = app.game.solvable;
    if (!app.game.solvable) explain(app);
  });
}
