import assert from "node:assert/strict";

import {
  EXAMPLE,
  assertAccessible,
  back,
  choose,
  command,
  drawnBoard,
  fill,
  open,
  pageTest,
  press,
  screenshot,
  text,
  touch,
} from "./page.js";

const WAYS = { left: "L", right: "R", up: "U", down: "D" };

/** The chart's heights, as distances, given that of its first point. */
async function charted(page, first) {
  const line = await page.locator("#distances .distance").getAttribute("d");
  const floor = Number(
    (await page.locator("#distances .level").first().getAttribute("d")).match(/ ([\d.]+)H/)[1],
  );
  const heights = [...line.matchAll(/ ([\d.]+)/g)].map(([, y]) => floor - y);
  return heights.map((height) => Math.round((height * first) / heights[0]));
}

pageTest(
  "a game's review shows each mistake and the better move",
  { board: EXAMPLE },
  async (page) => {
    for (const number of [6, 6, 7, 11, 12]) await touch(page, number);
    await text(page, "message", /Solved in 5 moves\. See Review/);
    await open(page, "Review");
    assert.equal(await text(page, "review-summary"), "Solved in 5 moves, with 1 mistake.");
    assert.deepEqual(await charted(page, 3), [3, 4, 3, 2, 1, 0]);
    await press(page, "Move 1: 6 right. Better: 7 up.");
    assert.equal(await drawnBoard(page), EXAMPLE);
    assert.equal(await page.locator(".tile.marked").textContent(), "7");

    await touch(page, 7);
    await text(page, "review-summary", /^So far 1 move, with no mistake; 2 moves to go\.$/);
    await open(page, "Solve");
    assert.match(await page.locator("#verdict").ariaSnapshot(), /From here:[^]*2 moves/);
    await back(page);
    await text(page, "count", /^5$/);
  },
);

for (const metric of ["stm", "mtm", "heavy"]) {
  const [board, moves] = ["8 6 7/2 5 4/3 0 1", "UULDRRDLLURDRUULDDLU"];
  pageTest(
    `pasted moves are reviewed under ${metric}`,
    { board, metric, tab: "review" },
    async (page) => {
      const distance = (from) => command("solve", from, "--metric", metric).length;
      const { path } = command("verify", board, "--moves", moves, "--metric", metric, "--show");
      await fill(page, "Paste moves", moves);
      await press(page, "Review these");
      await text(page, "played-error", /Move \d can’t be made/);
      await choose(page, "They name", "blank");
      await press(page, "Review these");
      await text(page, "review-summary", /mistakes/);
      const distances = path.map(distance);
      assert.deepEqual(await charted(page, distances[0]), distances);

      const items = page.locator("#mistakes button");
      await items.last().filter({ hasText: "Better" }).waitFor();
      assert.equal(await page.locator("#distances circle").count(), await items.count());
      for (const item of await items.allTextContents()) {
        const [, move, tile, way] = item.match(/^Move (\d+): .* Better: (\d) (\w+)\.$/);
        const after = [1, 2]
          .map((tiles) =>
            command(
              "verify",
              path[move - 1],
              "--notation",
              "tile",
              "--metric",
              metric,
              "--show",
              "--moves",
              `${WAYS[way]}${tiles}`,
            ),
          )
          .find(({ number_moves: moved }) => moved.endsWith(tile));
        assert.equal(distance(after.end) + after.length, distances[move - 1]);
      }
      if (metric !== "stm") return;
      await screenshot(page, "review");
      await assertAccessible(page);
    },
  );
}
