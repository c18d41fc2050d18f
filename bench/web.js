/** Measures the web page in Chromium, and its binding under Node: node bench/web.js */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "playwright-core";

import { createSolver } from "../js/src/index.js";

const [OPENINGS, LATER_BOARDS, CUBES] = [11, 100, 10];
const PAGE = new URL("../build/web/loyd.html", import.meta.url);
/** No proof is near, so all the time goes to searching. */
const HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

/** Runs in the page, before its scripts. Notes the page's clock at each proof. */
function timeProofs() {
  const part = (/** @type {string} */ id) =>
    /** @type {HTMLInputElement} */ (document.getElementById(id));
  /** @returns {Promise<number>} */
  const proof = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (part("proof")?.textContent !== "proven") return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  /** @param {string} board */
  async function paste(board) {
    const start = performance.now();
    part("text").value = board;
    part("use-board").click();
    return (await proof()) - start;
  }
  Object.assign(globalThis, { opening: proof(), paste });
}

/** @param {number[]} times */
function summary(times) {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (/** @type {number} */ share) =>
    `${sorted[Math.floor(share * (sorted.length - 1))].toFixed(0)} ms`;
  return `median ${at(0.5)}, nine in ten within ${at(0.9)}, most ${at(1)}`;
}

/** @param {import("playwright-core").BrowserContext} context */
async function rendererPeakBytes(context) {
  const browser = /** @type {import("playwright-core").Browser} */ (context.browser());
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) =>
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]),
    );
  return 1024 * Math.max(...peaks);
}

/** @param {string[]} boards */
async function measurePage(boards) {
  // Without a profile on the disk, the browser would keep its storage in memory.
  const profile = mkdtempSync(join(tmpdir(), "loyd-bench-"));
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  });
  await context.addInitScript(timeProofs);
  let [page] = context.pages();

  /** @param {string} board */
  async function visit(board) {
    const last = page;
    page = await context.newPage();
    await last.close();
    await page.goto(`${PAGE}#${new URLSearchParams({ board })}`);
    return Number(await page.evaluate("opening"));
  }

  const [first, later, again] = /** @type {number[][]} */ ([[], [], []]);
  for (const board of boards.slice(0, OPENINGS)) {
    first.push(await visit(board));
    await page.waitForTimeout(300);
    await page.evaluate(
      () => new Promise((resolve) => (indexedDB.deleteDatabase("loyd").onsuccess = resolve)),
    );
  }
  await visit(boards[0]);
  for (const board of boards.slice(OPENINGS))
    later.push(Number(await page.evaluate(`paste("${board}")`)));
  const peak = await rendererPeakBytes(context);
  for (const board of boards.slice(0, OPENINGS)) again.push(await visit(board));
  await context.close();
  rmSync(profile, { recursive: true });

  console.log(`from opening the page to a proof, on a first visit: ${summary(first)}`);
  console.log(`on a later visit: ${summary(again)}`);
  console.log(`later boards: ${summary(later)}`);
  console.log(`peak of the page's process: ${(peak / 1e6).toFixed(0)} MB`);
}

/** @param {number} workers */
async function measureSharing(workers) {
  const solver = await createSolver({ workers });
  let shared = 0;
  const { nodes = NaN, seconds = NaN } = await solver.solve(HARDEST, {
    heuristic: "6-6-3",
    optimal: true,
    time: 4,
    onProgress: (event) => (shared = event.helper_nodes ?? 0),
  });
  solver.close();
  console.log(
    `workers ${workers}: ${(nodes / seconds / 1e6).toFixed(0)}M nodes/s,`,
    `${((100 * shared) / nodes).toFixed(0)}% by helpers`,
  );
}

/** @param {import("../js/src/index.js").Solver} solver */
async function measureCubes(solver) {
  const [lengths, times] = /** @type {number[][]} */ ([[], []]);
  for (let seed = 1; seed <= CUBES; seed++) {
    const { cube = "" } = solver.sync.cube.scramble({ seed });
    const start = performance.now();
    lengths.push((await solver.cube.solve(cube)).length ?? NaN);
    times.push(performance.now() - start);
  }
  console.log(`random cubes: ${lengths.join(" ")} moves; ${summary(times)}`);
}

const solver = await createSolver();
const seeds = Array.from({ length: OPENINGS + LATER_BOARDS }, (_, index) => index + 1);
await measurePage(seeds.map((seed) => solver.sync.scramble({ seed }).board ?? ""));
await measureCubes(solver);
solver.close();
for (const workers of [1, 2, 4]) await measureSharing(workers);
