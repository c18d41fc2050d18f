import assert from "node:assert/strict";
import { test } from "node:test";

import { createSolver } from "../../js/src/index.js";
import { camelCase } from "../../js/src/messages.js";
import { UNAVAILABLE } from "../../js/src/request.js";
import { attempt, inCheckout, run, write } from "./installed.js";

const TSC = [
  inCheckout("node_modules/.bin/tsc"),
  "--strict",
  "--noEmit",
  "--target",
  "es2022",
  "--skipDefaultLibCheck",
];
const NODENEXT = [...TSC, "--module", "nodenext"];
const BUNDLER = [...TSC, "--module", "esnext", "--moduleResolution", "bundler"];
const [EASY, ODD] = ["1 2 3/4 5 6/0 7 8", "2 1/3 0"];

const { sync, options } = await createSolver();

test("tsc accepts a program, for Node and for a bundler", () => {
  run(...NODENEXT, "typed.ts");
  run(...BUNDLER, "typed.ts");
});

test("tsc rejects each wrong line", () => {
  const wrong = [
    `solver.solve("", { gaol: "last" });`,
    `solver.solve("", { metric: "moves" });`,
    `solver.solve("", { distance: 3 });`,
    `solver.cube.solve("", { size: "3x3" });`,
    `solver.solve(null);`,
    `solver.solve("").moves;`,
    `solver.sync.solve("").moves.length;`,
    `solver.sync.solve("").best;`,
    `solver.sync.check("").status === "solved";`,
    `createSolver({ worker: 2 });`,
  ];
  const start = `import { createSolver } from "loyd-solver"; const solver = await createSolver();`;
  write("wrong.ts", [start, ...wrong].join("\n"));
  const { stdout } = attempt(...NODENEXT, "wrong.ts");
  const rejected = [...stdout.matchAll(/^wrong\.ts\((\d+)/gm)].map(([, line]) => wrong[line - 2]);
  assert.deepEqual(rejected, wrong);
});

/** Calls that between them give each kind of result, by its type. */
function samples() {
  const cancelled = { signal: AbortSignal.abort() };
  const methods = ["ida", "astar", "weighted-astar", "bidirectional", "beam", "dfs"];
  const fringe = ["1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15", { method: "fringe" }];
  return {
    Solve: [
      sync.solve(EASY, { show: true, all: true }),
      sync.solve(EASY, { method: "iterative-deepening", costs: { 1: 5 } }),
      sync.solve(EASY, { method: "bfs", maxNodes: 1 }),
      sync.solve(EASY, cancelled),
      sync.solve(...fringe),
      sync.solve(ODD),
      sync.solve(""),
    ],
    Hint: [sync.hint(EASY), sync.hint(ODD)],
    Check: [sync.check(EASY), sync.check(ODD), sync.check(EASY, { goal: "row" })],
    Verify: ["RR", "R", "LL"].map((moves) => sync.verify(EASY, moves, { show: true })),
    Review: ["UDRR", "R", "LL"].map((moves) =>
      sync.review(EASY, moves, { stages: "row", show: true }),
    ),
    Scramble: [sync.scramble(), sync.scramble({ size: 3, distance: 4 })],
    Explain: [
      ...methods.map((method) => sync.explain(EASY, { method, steps: 2 })),
      sync.explain(...fringe),
    ],
    Estimate: [sync.estimate(EASY, { heuristic: "disjoint(1-4/5-8)" }), sync.estimate(ODD)],
    Compare: [
      sync.compare([EASY]),
      sync.compare([EASY], { method: "beam", maxNodes: 1 }),
      sync.compare([ODD]),
    ],
    CubeSolve: [sync.cube.solve("R U", { all: true }), sync.cube.solve("F", { goal: "cross" })],
    CubeVerify: [sync.cube.verify("R", "R'"), sync.cube.verify("R", "F", { generators: "R,U" })],
    CubeScramble: [sync.cube.scramble()],
    PuzzleSolve: [sync.puzzle.solve("pancake:4", "2F", { method: "bfs" })],
    PuzzleVerify: [
      sync.puzzle.verify("pancake:4", "2F", "3F"),
      sync.puzzle.verify("pancake:4", "2F", "3F", { generators: "2F" }),
    ],
    PuzzleScramble: [sync.puzzle.scramble("pancake:4")],
    PuzzleInfo: [sync.puzzle.info("pancake:4"), sync.puzzle.info("?")],
    PuzzleDepths: [sync.puzzle.depths("pancake:4")],
  };
}

// An object literal must have each field that its type requires, and no other.
test("the declarations have the library's options, their choices, and the fields of its results", () => {
  const lines = [`import type * as loyd from "loyd-solver";`];
  const declare = (type, value) =>
    lines.push(`const v${lines.length}: ${type} = ${JSON.stringify(value)};`);
  const setOf = (names) => Object.fromEntries(names.map((name) => [name, true]));

  const names = options.map(({ name }) => camelCase(name)).filter((name) => !UNAVAILABLE.has(name));
  declare("Record<keyof loyd.Options, true>", setOf(names));
  for (const { name, choices } of options)
    if (["method", "metric", "notation", "ties"].includes(name))
      declare(`Record<Required<loyd.Options>["${name}"], true>`, setOf(choices));
  for (const [type, results] of Object.entries(samples()))
    for (const result of results) declare(`loyd.${type}Result`, result);
  write("real.ts", lines.join("\n"));
  run(...NODENEXT, "real.ts");
});
