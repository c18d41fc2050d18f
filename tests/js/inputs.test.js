import assert from "node:assert/strict";
import { test } from "node:test";

import { createSolver } from "../../js/src/index.js";

const EASY = "1 2 3/4 5 6/0 7 8";
const solver = await createSolver();
const { sync } = solver;

test("boards, goals, sizes and moves may be arrays of any kind", () => {
  const flat = [1, 2, 3, 4, 0, 5];
  const rows = [flat.slice(0, 3), [4, null, 5]];
  for (const board of [flat, Uint8Array.from(flat), BigInt64Array.from(flat, BigInt), rows])
    assert.equal(sync.solve(board, { size: [3, 2] }).moves, "R");
  assert.equal(sync.solve(rows, { goal: [Int32Array.of(1, 2, 3), [0, 4, 5]] }).moves, "L");
  assert.equal(
    sync.solve(
      [
        ["a", "b"],
        [null, "c"],
      ],
      {
        goal: [
          ["a", "b"],
          ["c", null],
        ],
      },
    ).moves,
    "R",
  );
  assert.equal(sync.verify(EASY, ["R", "R"]).status, "solved");
  assert.equal(sync.verify(EASY, Uint8Array.of(7, 8), { notation: "numbers" }).moves, "7 8");
  assert.equal(sync.verify(sync.solve(EASY), null, null).status, "solved");
});

test("a scramble's seed makes it again", () => {
  const [first, second] = [sync.scramble(), sync.scramble({ seed: null })];
  assert.notEqual(first.board, second.board);
  assert.deepEqual(sync.scramble({ seed: BigInt(second.seed) }), second);
});

test("a wrong call gives an error, which spells options as JavaScript does", async () => {
  for (const [call, wanted] of [
    [(s) => s.solve(), "the board is undefined"],
    [(s) => s.cube.solve(null), "the cube is null"],
    [(s) => s.solve(solver.scramble()), "the board is a promise; await it"],
    [(s) => s.compare(EASY), "the boards must be an array"],
    [(s) => s.solve(EASY, "first"), "the options must be an object"],
    [(s) => s.solve(EASY, { gaol: "first" }), "there is no option 'gaol'"],
    [(s) => s.solve(EASY, { "max-nodes": 1 }), "there is no option 'max-nodes'"],
    [(s) => s.solve(EASY, { maxNodes: -1 }), "maxNodes: '-1' is not"],
    [(s) => s.solve(EASY, { weight: 2 }), `'weight' needs method: "weighted-astar"`],
    [(s) => s.solve(EASY, { threads: 2 }), "give workers to createSolver"],
    [(s) => s.solve(EASY, { signal: new AbortController() }), "must be an AbortSignal"],
    [(s) => s.cube.solve("R", { size: 3 }), "size is not an option for a cube"],
  ])
    for (const { error } of [await call(solver), call(sync)])
      assert.ok(error.includes(wanted), error);
  await assert.rejects(createSolver({ worker: 2 }), /no setting 'worker'/);
});

test("a batch has a result for each board, whatever is wrong", async () => {
  const [lacking, shapeless] = await solver.solveMany([null, [1, 2, 3, 4, 0, 5]]);
  assert.equal(lacking.code, "no-board");
  assert.match(shapeless.error, /such as size: "3x2"$/);
  for (const options of [{ time: "soon" }, { gaol: "last" }]) {
    const results = await solver.solveMany([EASY, EASY], options);
    assert.deepEqual(
      results.map(({ code }) => code),
      ["option", "option"],
    );
  }
  assert.deepEqual(await solver.solveMany([]), []);
  await assert.rejects(solver.solveMany(EASY), TypeError);
});
