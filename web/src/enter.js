/** The Enter tab: a pasted board or goal, or tiles swapped by hand. */
import { button, find, part, say } from "./dom.js";
import { sizeOf, swapped } from "./grid.js";

/** @import { App } from "./main.js" */

export const MOST_CHARACTERS = 100_000;

/** @param {string} error empty for none */
export function showTextError(error) {
  part("text-error").textContent = error;
  part("text").setAttribute("aria-invalid", String(Boolean(error)));
}

/** @param {App} app */
function setUpSwapping({ game, board, tabs }) {
  const toggle = button("swap");
  /** @type {number | undefined} */
  let picked;

  /** @param {number} tile */
  function pick(tile) {
    const first = picked;
    picked = first === undefined ? tile : undefined;
    board.mark(picked === undefined ? [] : [picked]);
    if (first === undefined) say(`Swap ${tile || "the gap"} with which?`);
    else game.load(swapped(game.shown, first, tile), game.goal);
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

/** @param {App} app */
export function setUpEnter(app) {
  const { game } = app;
  const input = find("text", HTMLTextAreaElement);

  /**
   * A flat list that is no square may have the shape of the board in play.
   * @param {(pasted: import("./wasm.js").Result) => import("./wasm.js").Result | undefined} use
   */
  function read(use) {
    if (input.value.length > MOST_CHARACTERS)
      return showTextError("That is too long to be one board.");
    const check = (/** @type {string | undefined} */ size) =>
      game.ask({ call: "check", board: input.value, options: { size } });
    const [alone, shaped] = [check(undefined), check(sizeOf(game.board))];
    const pasted = alone.error && !shaped.error ? shaped : alone;
    showTextError(pasted.error ?? use(pasted)?.error ?? "");
  }

  button("use-board").onclick = () =>
    read(({ board, goal }) => {
      const brought = goal !== game.ask({ call: "check", board }).goal;
      const keeps = game.namedGoals.includes(game.goal) || sizeOf(game.goal) === sizeOf(board);
      return game.load(board, keeps && !brought ? game.goal : goal);
    });
  button("use-goal").onclick = () =>
    read(({ board: goal }) => {
      const fits = sizeOf(goal) === sizeOf(game.board);
      return game.load(
        fits ? game.shown : game.ask({ call: "scramble", options: { goal } }).board,
        goal,
      );
    });
  input.oninput = () => showTextError("");
  game.on("puzzle", () => showTextError(""));
  setUpSwapping(app);
}
