/** Starts the page. Quick questions go to a library on this thread, and searches to a worker's. */
import { BoardView } from "./board.js";
import { setUpChart } from "./chart.js";
import { part, say } from "./dom.js";
import { setUpEnter } from "./enter.js";
import { Game } from "./game.js";
import { setUpLearn } from "./learn.js";
import { Library } from "./wasm.js";
import { setUpLink } from "./link.js";
import { setUpPlay } from "./play.js";
import { setUpScore } from "./score.js";
import { WorkerClient } from "./worker_client.js";
import { setUpSolve } from "./solve.js";
import { Tabs } from "./tabs.js";
import { setUpUnsolvable } from "./unsolvable.js";
import { ActiveSearch } from "./active_search.js";

/** @typedef {{ game: Game, board: BoardView, workerClient: WorkerClient, activeSearch: ActiveSearch, tabs: Tabs }} App */

async function start() {
  const payload = JSON.parse(part("payload").textContent ?? "");
  const wasm = Uint8Array.from(atob(payload.wasm), (byte) => byte.charCodeAt(0));
  const workerClient = new WorkerClient(payload.worker, wasm);
  const library = await Library.load(wasm);
  const game = new Game((request) => library.ask(request), library.choices("goal"));
  const app = {
    game,
    board: new BoardView(game),
    workerClient,
    activeSearch: new ActiveSearch(workerClient, game),
    tabs: new Tabs(),
  };
  for (const setUp of [
    setUpScore,
    setUpPlay,
    setUpEnter,
    setUpUnsolvable,
    setUpSolve,
    setUpLearn,
    setUpChart,
  ])
    setUp(app);
  setUpLink(app);

  // Builds the 4x4 tables now, so that no later search stops to earn them.
  const { board } = game.ask({ call: "scramble" });
  workerClient.ask({ call: "estimate", board, options: { heuristic: "6-6-3" } });
}

start().catch((error) => say(`The page could not start: ${error}`));
