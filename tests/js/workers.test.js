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

test("a long batch stays in order, and a cancelled one keeps its results", async () => {
  const solver = await createSolver({ workers: 1 });
  const boards = Array.from({ length: 5000 }, (_, index) => (index % 3 ? EASY : "1 2/0 3"));
  const results = await solver.solveMany(boards);
  assert.deepEqual(
    results.map(({ board }) => board),
    boards,
  );

  const options = { optimal: true, heuristic: "manhattan", ...until(({ done }) => done === 1) };
  const [first, ...rest] = await solver.solveMany([EASY, HARDEST, HARDEST], options);
  assert.equal(first.length, 2);
  assert.deepEqual(
    rest.map(({ reason }) => reason),
    ["interrupted", "interrupted"],
  );
  solver.close();
});

test("a function that throws ends its call, and no other", async () => {
  const solver = await createSolver();
  const fail = () => assert.fail("mine");
  const long = { optimal: true, heuristic: "manhattan" };
  await assert.rejects(solver.solve(HARDEST, { ...long, onProgress: fail }), /mine/);
  await assert.rejects(solver.solveMany([EASY, HARDEST], { ...long, onResult: fail }), /mine/);
  assert.throws(() => solver.sync.solve(HARDEST, { ...long, onProgress: fail }), /mine/);
  for (const each of [solver, solver.sync]) assert.equal((await each.solve(EASY)).length, 2);
  solver.close();
});

test("a sync call reports progress and can be cancelled, but takes no other meanwhile", async () => {
  const solver = await createSolver();
  const busy = until(() => solver.sync.check(EASY).code === "usage");
  const { reason } = solver.sync.solve(HARDEST, { optimal: true, heuristic: "manhattan", ...busy });
  assert.equal(reason, "interrupted");
  solver.close();
});

test("helpers join a batch of easy boards", async () => {
  const solver = await createSolver({ workers: 2 });
  const boards = Array(100_000).fill("13 5 11 1/7 8 2 4/3 6 14 12/10 9 15 0");
  const controller = new AbortController();
  let last = Infinity;
  let shared = false;
  const results = await solver.solveMany(boards, {
    ...SMALL,
    signal: controller.signal,
    onProgress: ({ workers }) => (shared ||= workers === 2),
    onResult(_, index) {
      if (shared) last = Math.min(last, index + 3000);
      if (index === last) controller.abort();
    },
  });
  const [{ length }] = native(["solve", boards[0]]);
  assert.ok(shared && results.slice(0, last).every((result) => result.length === length));
  solver.close();
});
