/** What stands under the board: your moves against the shortest, Undo and Hint. */
import { button, moveCount, part, say } from "./dom.js";
import { gridOf } from "./grid.js";

/** @import { App } from "./main.js" */
/** @import { Result } from "./wasm.js" */

const SHORTEST_SECONDS = 1;
const HINT_SECONDS = 2;
/** Up to 4x4 a proof is near, and worth the wait on a slow device that has yet to build tables. */
const [PROVEN_SIDE, PROOF_SECONDS] = [4, 10];

/** @param {Result} hint */
function advice({ best, optimal, length, error }) {
  if (!best?.length) return error ?? "No hint was found in time.";
  return optimal
    ? `Slide ${best.join(" or ")}: ${moveCount(length)} to go.`
    : `Try ${best[0]}. It starts a way of ${moveCount(length)}, not proven shortest.`;
}

/** @param {App} app */
export function setUpScore({ game, board, activeSearch, workerClient }) {
  /** @type {Result | undefined} */
  let shortest;
  let puzzle = new AbortController();

  function drawShortest() {
    const { optimal, length, lower_bound: bound } = shortest ?? { status: "" };
    const range = length ? `${bound}–${length}` : bound ? `${bound}+` : "…";
    part("shortest").textContent = !game.solvable ? "none" : optimal ? String(length) : range;
  }

  function solvedText() {
    const least = game.count === shortest?.lower_bound;
    return `Solved in ${moveCount(game.count)}${least ? ": the fewest possible!" : "."}`;
  }

  game.on("puzzle", async () => {
    puzzle.abort();
    const { signal } = (puzzle = new AbortController());
    shortest = undefined;
    drawShortest();
    if (!game.solvable) return;
    const { width, height } = gridOf(game.board);
    const time = Math.max(width, height) <= PROVEN_SIDE ? PROOF_SECONDS : SHORTEST_SECONDS;
    const options = { goal: game.goal, time };
    const result = await workerClient.ask(
      { call: "solve", board: game.board, options },
      { signal, brief: true },
    );
    if (signal.aborted) return;
    shortest = result;
    drawShortest();
  });

  game.on("move", () => {
    part("count").textContent = String(game.count);
    button("undo").setAttribute("aria-disabled", String(!game.count));
    button("hint").disabled = !game.solvable;
  });
  game.on("show", () => {
    if (!game.solvable) say("This board can’t be solved.");
    else say(game.solved && game.count ? solvedText() : "");
  });

  button("undo").onclick = () => game.count && game.undo();
  button("hint").onclick = async () => {
    game.commitPreview();
    if (game.solved) return say("It is solved already.");
    const options = { goal: game.goal, notation: "numbers", time: HINT_SECONDS };
    const hint = await activeSearch.run({ call: "hint", board: game.board, options });
    if (!hint || game.shown !== game.board) return;
    board.mark(hint.best?.map(Number) ?? []);
    say(advice(hint));
  };
}
