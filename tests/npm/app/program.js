/** What a user's program does with the package, on any platform. */

/** One of the 17 boards that take 80 moves. */
const HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

/** Cancels a search from a timer. Were the search on this thread, the timer would never run. */
function cancelled(solver) {
  const controller = new AbortController();
  const tasks = [];
  function onProgress({ task }) {
    if (tasks.push(task) === 3) setTimeout(() => controller.abort());
  }
  const options = { optimal: true, heuristic: "manhattan", signal: controller.signal, onProgress };
  return solver.solve(HARDEST, options).then(({ reason }) => ({ reason, tasks }));
}

export async function program(createSolver) {
  const solver = await createSolver();
  const { board, seed } = await solver.scramble({ size: "4x4" });
  const solved = await solver.solve(board);
  return { board, seed, solved, cancelled: await cancelled(solver) };
}
