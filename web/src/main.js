/** Starts the page. */
import { ActiveSearch } from "./active_search.js";
import { Address } from "./address.js";
import { BoardView } from "./board.js";
import { setUpCube } from "./cube/cube.js";
import { say } from "./dom.js";
import { setUpEnter } from "./enter.js";
import { Game } from "./game.js";
import { setUpGameLink } from "./game_link.js";
import { setUpGoal } from "./goal/goal.js";
import { setUpLearn } from "./learn/learn.js";
import { setUpPlay } from "./play.js";
import { setUpReview } from "./review/review.js";
import { setUpScore } from "./score.js";
import { setUpSolve } from "./solve.js";
import { startSolver } from "./solver.js";
import { setUpStored } from "./stored.js";
import { Tabs } from "./tabs.js";
import { setUpUnsolvable } from "./unsolvable.js";

/**
 * @typedef {object} App
 * @property {import("./solver.js").Solver} solver
 * @property {Game} game
 * @property {BoardView} board
 * @property {ActiveSearch} activeSearch
 * @property {Tabs} tabs
 * @property {Address} address
 */

async function start() {
  const solver = await startSolver();
  const game = new Game(solver);
  const app = {
    solver,
    game,
    board: new BoardView(game),
    activeSearch: new ActiveSearch(game),
    tabs: new Tabs(),
    address: new Address(),
  };
  // The address is read in this order: the game, the open tab, and each tab's own fields.
  setUpGameLink(app);
  app.tabs.keepIn(app.address);
  setUpScore(app);
  setUpUnsolvable(app);
  setUpPlay(app);
  setUpStored(app);
  setUpEnter(app);
  setUpGoal(app);
  setUpSolve(app);
  setUpReview(app);
  setUpLearn(app);
  setUpCube(app);
  app.address.start();
}

start().catch((error) => say(`The page could not start: ${error}`));
