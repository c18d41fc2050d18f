import assert from "node:assert/strict";
import { test } from "node:test";

import { createSolver } from "../../js/src/index.js";
import { native } from "./native.js";

const EASY = "1 2 3/4 5 6/0 7 8";
const BOARD = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2";
/** One of the 17 boards that take 80 moves. */
const HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
const SMALL = { heuristic: "disjoint(1-4/5-8/9-12/13-15)", optimal: true };

const threads = [];
process.on("worker", (worker) => threads.push(worker));

/** Cancels at the first event that `enough` accepts. */
function until(enough) {
  const controller = new AbortController();
  return { signal: controller.signal, onProgress: (event) => enough(event) && controller.abort() };
}

const helped = (event) => event.helper_nodes > 0;

test("helpers join a long search, and find the same lengths; a cancelled one tells what it knows", async () => {
  const solver = await createSolver({ workers: 3 });
  await solver.solve(EASY);
  assert.equal(threads.length, 1);

  const cancelled = await solver.solve(HARDEST, { ...SMALL, ...until(helped) });
  assert.equal(threads.length, 3);
  assert.ok(!cancelled.optimal && cancelled.lower_bound > 58 && cancelled.lower_bound <= 80);
  assert.equal(native(["verify", HARDEST, "--moves", cancelled.moves])[0].status, "solved");

  const events = [];
  const shared = await solver.solve(BOARD, { ...SMALL, onProgress: (event) => events.push(event) });
  assert.deepEqual([shared.length, shared.optimal], [native(["solve", BOARD])[0].length, true]);
  assert.ok(events.some(helped));
  assert.equal(native(["verify", BOARD, "--moves", shared.moves])[0].status, "solved");
  solver.close();
});

test("a table's build is cancelled, and so is a call that waits its turn", async () => {
  const solver = await createSolver();
  const building = until(({ task }) => task.startsWith("building"));
  const [running, waiting, last] = await Promise.all([
    solver.estimate(BOARD, { heuristic: "7-8", memory: "1G", ...building }),
    solver.solve(HARDEST, { optimal: true, signal: building.signal }),
    solver.solve(EASY),
  ]);
  assert.deepEqual(
    [running.reason, waiting.reason, last.length],
    ["interrupted", "interrupted", 2],
  );
  solver.close();
});

test("a worker's death is an error, and the solver goes on until it is closed", async () => {
  const solver = await createSolver({ workers: 2 });
  const onProgress = (event) => helped(event) && threads.at(-1).terminate();
  const [lost, next] = await Promise.all([
    solver.solve(HARDEST, { ...SMALL, onProgress }),
    solver.solve(EASY),
  ]);
  assert.deepEqual([lost.status, lost.code, next.length], ["error", "worker", 2]);

  const closed = await solver.solve(HARDEST, { ...SMALL, onProgress: () => solver.close() });
  assert.match(closed.error, /closed/);
  assert.match((await solver.solve(EASY)).error, /closed/);
});
