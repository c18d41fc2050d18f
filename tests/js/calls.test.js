import assert from "node:assert/strict";
import { test } from "node:test";

import { createSolver } from "../../js/src/index.js";
import { native } from "./native.js";

const BOARD = "8 6 7/2 5 4/3 0 1";
const EASY = "1 2 3/4 5 6/0 7 8";
const DEFINITION =
  "Set A 3 1\nSolved\nA\n1 2 3\nEnd\nMove X\nA\n2 1 3\nEnd\nMove Y\nA\n1 3 2\nEnd\n";

// It is never closed: the test ends only if idle workers let it.
const solver = await createSolver();

const VARYING = ["seconds", "mean_seconds", "source"];
const steady = (result) =>
  JSON.parse(JSON.stringify(result, (key, value) => (VARYING.includes(key) ? undefined : value)));

test("each call gives the command's JSON, from a worker and at once", async () => {
  for (const [words, call] of [
    [
      ["solve", BOARD],
      (s) =>
        s.solve([
          [8, 6, 7],
          [2, 5, 4],
          [3, 0, 1],
        ]),
    ],
    [
      ["solve", BOARD, "--method", "astar", "--max-nodes", "9"],
      (s) => s.solve(BOARD, { method: "astar", maxNodes: 9 }),
    ],
    [["hint", EASY], (s) => s.hint(EASY, { goal: undefined })],
    [["check", BOARD, "--goal", "snail"], (s) => s.check(BOARD, { goal: "snail" })],
    [["check", "1 1/2 0"], (s) => s.check("1 1/2 0")],
    [["explain", EASY], (s) => s.explain(EASY)],
    [["estimate", BOARD], (s) => s.estimate(BOARD)],
    [["verify", EASY, "--moves", "RU"], (s) => s.verify(EASY, "RU")],
    [["review", EASY, "--moves", "UDRR"], (s) => s.review(EASY, "UDRR")],
    [["scramble", "--seed", "7"], (s) => s.scramble({ seed: 7 })],
    [["cube", "verify", "R U", "--moves", "U' R"], (s) => s.cube.verify("R U", "U' R")],
    [
      ["puzzle", "scramble", "pancake:5", "--seed", "7"],
      (s) => s.puzzle.scramble("pancake:5", { seed: 7 }),
    ],
    [
      ["puzzle", "verify", "2x2x2", "R U", "--moves", "U'"],
      (s) => s.puzzle.verify("2x2x2", "R U", "U'"),
    ],
    [["puzzle", "info", "skewb"], (s) => s.puzzle.info("skewb")],
  ]) {
    const wanted = steady(native(words)[0]);
    assert.deepEqual(steady(await call(solver)), wanted, words.join(" "));
    assert.deepEqual(steady(call(solver.sync)), wanted, words.join(" "));
  }
  assert.deepEqual(solver.puzzle.list(), native(["puzzle", "list"]));
});

test("boards are compared, and a definition is read", async () => {
  assert.equal((await solver.compare([BOARD, EASY])).mean_length, (31 + 2) / 2);
  assert.deepEqual((await solver.puzzle.depths(DEFINITION)).histogram, [1, 2, 2, 1]);
  assert.equal((await solver.puzzle.solve(DEFINITION, "X Y X Y")).length, 2);
});

test("the command accepts a random cube's solution", async () => {
  const { cube } = await solver.cube.scramble();
  const { moves } = await solver.cube.solve(cube, { time: 0.05 });
  assert.equal(native(["cube", "verify", cube, "--moves", moves])[0].status, "solved");
});

test("an option holds for one call, even beside one that is refused", async () => {
  assert.match((await solver.solve(EASY, { goal: "first", size: "x" })).error, /not a size/);
  assert.equal((await solver.solve(EASY)).length, 2);
});

test("bad settings are refused", () => assert.rejects(createSolver({ workers: 0 }), RangeError));

test("a batch is answered in order, with an error in a bad board's place", async () => {
  const heard = [];
  const onResult = (result, index) => (heard[index] = result);
  const results = await solver.solveMany([BOARD, "1 1/2 0", "2 1/3 0", EASY], { onResult });
  assert.deepEqual(
    results.map(({ length, status }) => length ?? status),
    [31, "error", "unsolvable", 2],
  );
  assert.deepEqual(heard, results);
});
