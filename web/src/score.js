/** What stands under the board: your moves against the shortest, Undo and Hint. */
import { button, lengthText, part, say } from "./dom.js";
import { cellOf, describeMove, gridOf } from "./grid.js";

/** @import { App } from "./main.js" */

const SHORTEST_SECONDS = 1;
const HINT_SECONDS = 2;
/** Up to 4x4 a proof in steps is near, and worth the wait on a slow device. */
const [PROVEN_SIDE, PROOF_SECONDS] = [4, 10];

/** @param {App} app */
function setUpShortest({ game, activeSearch }) {
  function draw() {
    if (!game.start.board) return;
    const { length, bound, proven } = game.answers.get(game.question(game.start.board));
    const range = length < Infinity ? `${bound}–${length}` : bound ? `${bound}+` : "…";
    part("shortest").textContent = !game.solvable ? "none" : proven ? String(length) : range;
    part("proof").textContent = length === Infinity ? "" : proven ? "proven" : "not proven";
    part("count-name").textContent = game.countsCosts ? "Cost" : "Moves";
    part("shortest-name").textContent = game.countsCosts ? "Least" : "Shortest";
  }

  game.answers.addEventListener("change", draw);
  game.on("puzzle", () => {
    const question = game.question(game.start.board);
    const { width, height } = gridOf(question.board);
    const near = Math.max(width, height) <= PROVEN_SIDE && question.metric === "stm";
    const time = near ? PROOF_SECONDS : SHORTEST_SECONDS;
    const { solvable, answers } = game;
    draw();
    activeSearch.whenIdle(async (watch) => {
      if (solvable && !answers.get(question).proven)
        await answers.solve(question, { time, ...watch });
    });
  });
}

/** @param {App} app */
async function giveHint({ game, board, solver, activeSearch }) {
  game.commitPreview();
  if (game.solved) return say("It is solved already.");
  const question = game.question(game.board);
  const options = { ...game.options, notation: "tile" };
  const hint = await activeSearch.run(async (watch) =>
    game.answers.addResult(
      question,
      await solver.hint(question.board, { ...options, time: HINT_SECONDS, ...watch }),
    ),
  );
  if (!hint || game.shown !== game.board) return;
  const { steps, length, proven } = game.answers.get(question);
  if (!steps) return say(hint.error ?? "No hint was found in time.");
  /** @type {string[]} */
  const moves = hint.optimal ? hint.best : [game.answers.firstMove(question)];
  const grid = gridOf(game.board);
  const names = moves.map((move) => describeMove(grid, move)).join(" or ");
  const rest = lengthText(length, game.countsCosts);
  board.mark(moves.map((move) => cellOf(grid, move)));
  say(proven ? `Slide ${names}: ${rest} to go.` : `Try ${names}: ${rest} to go, not proven.`);
}

/** @param {App} app */
export function setUpScore(app) {
  const { game } = app;

  function solvedText() {
    const { bound } = game.answers.get(game.question(game.start.board));
    const made = `Solved ${game.countsCosts ? "at" : "in"} ${lengthText(game.length, game.countsCosts)}`;
    if (game.length > bound) return `${made}. See Review.`;
    return `${made}: the ${game.countsCosts ? "least" : "fewest"} possible!`;
  }

  setUpShortest(app);
  game.on("move", () => {
    part("count").textContent = String(game.length);
    button("hint").disabled = !game.solvable;
  });
  game.on("show", () => {
    button("undo").ariaDisabled = String(!game.canUndo);
    if (!game.solvable) say("This board can’t be solved.");
    else say(game.solved && game.length && game.shown === game.board ? solvedText() : "");
  });
  button("undo").onclick = () => game.canUndo && game.undo();
  button("hint").onclick = () => giveHint(app);
}
