/** A 15-puzzle with hints, for game.html. The solver shuffles, knows the rules, and advises. */
import { createSolver } from "loyd-solver";

const element = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));
const say = (/** @type {string} */ text) => (element("message").textContent = text);

const solver = await createSolver();
const start = await solver.scramble({ size: "4x4", distance: 12 });
if (start.status !== "scrambled") throw new Error(start.error ?? start.reason);
let board = start.board;
let thinking = new AbortController();

/** @param {string[]} best the tiles to mark */
function draw(best = []) {
  const buttons = board.split(/[ /]/).map((tile) => {
    const button = document.createElement("button");
    button.textContent = tile === "0" ? "" : tile;
    button.disabled = tile === "0";
    button.classList.toggle("hint", best.includes(tile));
    button.onclick = () => slide(tile);
    return button;
  });
  element("board").replaceChildren(...buttons);
}

/** @param {string} tile */
function slide(tile) {
  // In this notation a move is the number of the tile that slides.
  const result = solver.sync.verify(board, tile, { notation: "numbers" });
  if (result.status !== "solved" && result.status !== "unsolved") return;
  thinking.abort();
  board = result.end;
  say(result.status === "solved" ? "Solved!" : "");
  draw();
}

element("hint").onclick = async () => {
  thinking.abort();
  const { signal } = (thinking = new AbortController());
  const hint = await solver.hint(board, { notation: "numbers", time: 2, signal });
  if (signal.aborted || hint.status !== "solved") return;
  say(`${hint.optimal ? "" : "At most "}${hint.length} to go`);
  draw(hint.best);
};

draw();
