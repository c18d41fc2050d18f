/** The WebAssembly's vectors and its portable loop search just as the command does. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { createSolver } from "../../js/src/index.js";
import { native, newFolder } from "./native.js";

const MEGABYTES = 1024;
const tables = newFolder();

/** One and two look-ups, groups of one to eight tiles, and boards that leave the word part empty. */
const CASES = [
  ["4x4", "6-6-3", "last", 12],
  ["4x4", "5-5-5", "snail", 4],
  ["4x4", "disjoint(1,2,3,5,6/4,7,8,11,12/9,10,13,14/15)", "last", 2],
  ["3x3", "disjoint(1-8)", "last", 20],
  ["4x3", "disjoint(1-7/8-11)", "first", 20],
  ["2x6", "disjoint(1-5/6-9/10,11)", "last", 20],
];

const searches = (results) => results.map(({ status, moves, nodes }) => [status, moves, nodes]);

for (const [size, heuristic, goal, count] of CASES) {
  test(`${size} with ${heuristic} gives the command's nodes and moves`, async (context) => {
    const scramble = ["scramble", "--size", size, "--goal", goal, "--seed", "1"];
    const boards = native([...scramble, "--count", `${count}`]).map(({ board }) => board);
    const solve = ["--heuristic", heuristic, "--goal", goal, "--threads", "1", "--device", "cpu"];
    const truth = boards.flatMap((board) =>
      native(["solve", board, ...solve, "--memory", `${MEGABYTES}M`], tables),
    );
    assert.ok(truth.every(({ optimal, nodes }) => optimal && nodes > 0));
    for (const portable of [false, true]) {
      const solver = await createSolver({ workers: 1, memory: MEGABYTES, tables });
      context.after(solver.close);
      const results = [];
      for (const board of boards)
        results.push(await solver.solve(board, { heuristic, goal, portable }));
      assert.deepEqual(searches(results), searches(truth));
    }
  });
}

test("the benchmark's boards take the pinned number of nodes", async (context) => {
  const pin = readFileSync(new URL("../cli/fifteen_slow_test.py", import.meta.url), "utf8");
  const script = "from boards import *; print(*random_boards(4, 4, 1000, 1), sep='\\n')";
  const cwd = new URL("../../bench", import.meta.url);
  const boards = execFileSync("python3", ["-B", "-c", script], { cwd, encoding: "utf8" });
  native(["table", "build", "--heuristic", "7-8"], tables);
  const solver = await createSolver({ workers: 1, memory: MEGABYTES, tables });
  context.after(solver.close);
  const results = await solver.solveMany(boards.trim().split("\n"), { heuristic: "7-8" });
  assert.equal(
    results.reduce((sum, { nodes }) => sum + nodes, 0),
    Number(/^NODE_COUNT = (\d+)$/m.exec(pin)[1]),
  );
});
