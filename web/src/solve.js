/** The Solve tab: finds a solution of the board in play, and plays it back. */
import { button, copy, menu, part } from "./dom.js";
import { gridOf, movesAlong } from "./grid.js";
import { Player } from "./player.js";
import { verdict } from "./verdict.js";

/** @import { Result } from "loyd-solver" */
/** @import { App } from "./main.js" */

/** Up to here the library takes the time that a proof needs. */
const PROVEN_CELLS = 16;

/**
 * Long solutions play faster.
 * @param {number} moves
 */
const stepMilliseconds = (moves) => Math.max(70, Math.min(350, 20_000 / moves));

/** @param {App} app */
export function setUpSolve({ game, activeSearch, tabs, address }) {
  /** @type {Result | undefined} the replay of the solution on show */
  let solution;
  /** @type {string[]} */
  let moves = [];
  /** The moves stay hidden until they are asked for, once for each puzzle. */
  let wanted = false;
  const player = new Player(part("solution-player"), (step) => {
    const played = [...game.moves, moves.slice(0, step).join("")];
    game.preview(step ? { board: solution?.path[step], moves: played } : undefined);
    address.update();
  });

  function drawMoves() {
    const notation = menu("notation");
    notation.options[2].disabled = !solution?.number_moves;
    if (notation.selectedOptions[0].disabled) notation.selectedIndex = 0;
    part("moves").textContent = solution?.[notation.value] ?? "";
  }

  function draw() {
    if (tabs.current !== "solve" || !game.start.board) return;
    const question = game.question(game.board);
    const answer = game.answers.get(question);
    part("verdict").replaceChildren(...verdict(answer, game.countsCosts ? "cost" : "move"));
    part("verdict").classList.toggle("moved", game.board !== game.start.board);
    part("solution").hidden = !wanted || !answer.steps;
    if (part("solution").hidden || answer.steps === solution?.moves) return;
    solution = game.answers.replaySolution(question);
    moves = movesAlong(solution.path);
    player.load(moves.length, stepMilliseconds(moves.length));
    drawMoves();
  }

  game.on("puzzle", () => (wanted = false));
  game.on("move", () => {
    solution = undefined;
    player.pause();
    part("solve-error").textContent = "";
    button("find").disabled = !game.solvable;
    part("patience-field").hidden = gridOf(game.board).labels.length <= PROVEN_CELLS;
    draw();
  });
  game.answers.addEventListener("change", draw);
  tabs.addEventListener("change", () => {
    if (solution) player.load(moves.length, stepMilliseconds(moves.length));
    draw();
  });

  button("find").onclick = async () => {
    const question = game.question(game.board);
    wanted = true;
    draw();
    if (game.answers.get(question).proven) return part("solution-player").focus();
    const time = part("patience-field").hidden ? undefined : menu("patience").value;
    part("solve-error").textContent = "";
    const result = await activeSearch.run(
      (watch) => game.answers.solve(question, { time, ...watch }),
      "Solve",
    );
    part("solve-error").textContent = result?.error ?? "";
  };
  menu("notation").onchange = drawMoves;
  button("copy").onclick = () => copy(part("moves").textContent ?? "", "Moves");

  address.keep({
    write: () => ({
      solution: solution?.tile_moves,
      step: solution && player.step ? String(player.step) : undefined,
    }),
    read(fields) {
      const [given, step] = [fields.get("solution"), Number(fields.get("step") ?? 0)];
      if (given === null) return undefined;
      if (!game.answers.addSolution(game.question(game.board), given))
        return "the solution does not solve the board, or is too long to show";
      wanted = true;
      draw();
      if (solution?.tile_moves === given && step > 0) player.seek(step);
      return undefined;
    },
  });
}
