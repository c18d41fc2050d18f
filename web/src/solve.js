/** The Solve tab: finds a solution of the board in play, and plays it back. */
import { button, copy, make, menu, moveCount, part } from "./dom.js";
import { gridOf } from "./grid.js";
import { Player } from "./player.js";

/** @import { App } from "./main.js" */
/** @import { Result } from "./wasm.js" */

/** Up to here the library takes the time that a proof needs. */
const PROVEN_CELLS = 16;

/** @param {Result | undefined} result */
function verdict(result) {
  if (!result) return ["Cancelled."];
  const { status, error, length, optimal, lower_bound: bound } = result;
  if (status !== "solved")
    return [error ?? `No solution was found; it takes at least ${moveCount(bound)}.`];
  const proof = optimal
    ? ", proven shortest."
    : `, not proven shortest. None has fewer than ${bound}.`;
  return [make("strong", {}, moveCount(length)), proof];
}

/** @param {App} app */
export function setUpSolve({ game, activeSearch, tabs }) {
  /** @type {Result | undefined} */
  let solution;
  let version = 0;
  const player = new Player(part("solution-player"), (step) =>
    game.preview(solution?.path.slice(1, step + 1) ?? []),
  );

  function drawMoves() {
    part("moves").textContent = solution?.[menu("notation").value] ?? "";
  }

  function clear() {
    version++;
    solution = undefined;
    player.pause();
    part("solution").hidden = true;
    part("verdict").textContent = "";
  }

  game.on("move", () => {
    clear();
    button("find").disabled = !game.solvable;
    part("patience-field").hidden = gridOf(game.board).tiles.length <= PROVEN_CELLS;
  });
  tabs.addEventListener(
    "change",
    () => solution && player.load(solution.length, stepMilliseconds(solution)),
  );

  button("find").onclick = async () => {
    clear();
    game.preview([]);
    const asked = version;
    const time = part("patience-field").hidden ? undefined : menu("patience").value;
    const result = await activeSearch.run({
      call: "solve",
      board: game.board,
      options: { goal: game.goal, show: true, time },
    });
    if (asked !== version) return;
    part("verdict").replaceChildren(...verdict(result));
    if (!result?.length) return;
    solution = result;
    part("solution").hidden = false;
    player.load(result.length, stepMilliseconds(result));
    drawMoves();
  };
  menu("notation").onchange = drawMoves;
  button("copy").onclick = () => copy(part("moves").textContent ?? "", "Moves");
}

/**
 * Milliseconds a move: long solutions play faster.
 * @param {Result} solution
 */
function stepMilliseconds({ length }) {
  return Math.max(70, Math.min(350, 20_000 / length));
}
