/** Times a batch of random 4x4 boards under Node against the command, each on one thread:
 * node bench/node.js [--loyd PROGRAM] [--tables FOLDER] [--rounds N] */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

import { createSolver } from "../js/src/index.js";

/** @import { Result } from "../js/src/index.js" */
/** @typedef {{ cpu: number, wall: number }} Seconds */
/** @typedef {{ load: Seconds, solve: Seconds, results: Result[] }} Run */

const BOARDS = { "7-8": 10_000, "6-6-3": 1000 };
const MEGABYTES = 1024;

const built = (/** @type {string} */ name) =>
  fileURLToPath(new URL(`../build/${name}`, import.meta.url));
const {
  loyd = built("loyd"),
  tables = built("bench/tables"),
  rounds = "5",
} = parseArgs({
  options: { loyd: { type: "string" }, tables: { type: "string" }, rounds: { type: "string" } },
}).values;

/** @type {(end: Seconds, start: Seconds) => Seconds} */
const less = (end, start) => ({ cpu: end.cpu - start.cpu, wall: end.wall - start.wall });

/**
 * Node can't ask for a child's CPU time, so a shell reports it.
 * @param {string[]} words
 * @param {string[]} boards
 */
function command(words, boards = []) {
  const script = 'TIMEFORMAT="%R %U %S"; time "$@" --json';
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "bash", loyd, ...words], {
    input: boards.join("\n"),
    env: { ...process.env, LOYD_TABLES: tables, LC_ALL: "C" },
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  assert.equal(status, 0, stderr);
  const [wall, user, system] = stderr.trim().split(/\s/).slice(-3).map(Number);
  const lines = stdout.trim().split("\n");
  return { seconds: { cpu: user + system, wall }, results: lines.map((line) => JSON.parse(line)) };
}

/**
 * Loading is what one board alone takes.
 * @type {(heuristic: string, boards: string[]) => Run}
 */
function runNative(heuristic, boards) {
  const options = ["--threads", "1", "--device", "cpu", "--memory", `${MEGABYTES}M`];
  const words = ["solve", "--heuristic", heuristic, ...options];
  const load = command(words, boards.slice(0, 1)).seconds;
  const { seconds, results } = command(words, boards);
  return { load, solve: less(seconds, load), results };
}

/** The CPU time is that of all threads: the worker, the main one, and those of V8's compiler. */
function now() {
  const { user, system } = process.cpuUsage();
  return { cpu: (user + system) / 1e6, wall: performance.now() / 1000 };
}

/** @type {(heuristic: string, boards: string[]) => Promise<Run>} */
async function runNode(heuristic, boards) {
  const start = now();
  const solver = await createSolver({ workers: 1, memory: MEGABYTES, tables });
  await solver.solve(boards[0], { heuristic });
  const loaded = now();
  const results = await solver.solveMany(boards, { heuristic });
  const end = now();
  solver.close();
  return { load: less(loaded, start), solve: less(end, loaded), results };
}

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** @type {(runs: Run[], clock: keyof Seconds) => string} */
function summary(runs, clock) {
  const [{ results }] = runs;
  const nodes = results.reduce((sum, result) => sum + result.nodes, 0);
  const seconds = median(runs.map(({ solve }) => solve[clock]));
  return (
    `${((1000 * seconds) / results.length).toFixed(3)} ms a board, ` +
    `${(nodes / seconds / 1e6).toFixed(1)}M nodes/s; ` +
    `loading ${median(runs.map(({ load }) => load[clock])).toFixed(2)} s`
  );
}

/** @param {Run} run */
const lengths = ({ results }) => results.map(({ length, optimal }) => [length, optimal]);

for (const [heuristic, count] of Object.entries(BOARDS)) {
  const scrambles = command(["scramble", "--seed", "1", "--count", `${count}`]).results;
  const boards = scrambles.map(({ board }) => board);
  runNative(heuristic, boards); // fills the cache
  const [native, node] = /** @type {Run[][]} */ ([[], []]);
  for (let round = 0; round < Number(rounds); round++) {
    native.push(runNative(heuristic, boards));
    node.push(await runNode(heuristic, boards));
    assert.deepEqual(lengths(node[round]), lengths(native[round]));
  }
  for (const clock of /** @type {const} */ (["cpu", "wall"])) {
    const ratios = node.map(({ solve }, round) => solve[clock] / native[round].solve[clock]);
    const each = ratios.map((ratio) => ratio.toFixed(2)).join(" ");
    console.log(`${heuristic}, ${count} boards, ${clock} time, medians of ${rounds} rounds`);
    console.log(`  native: ${summary(native, clock)}`);
    console.log(`  Node:   ${summary(node, clock)}`);
    console.log(`  ratio:  ${median(ratios).toFixed(2)} (${each})`);
  }
}
