import assert from "node:assert/strict";

import {
  EXAMPLE,
  SOLVED,
  assertShortest,
  choose,
  clipboard,
  command,
  drawnBoard,
  open,
  pageTest,
  paste,
  press,
  reload,
  text,
  touch,
} from "./page.js";

const ALONG = [
  EXAMPLE,
  "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12",
  "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12",
  SOLVED,
];
const LARGE = command("scramble", "--size", "7x7", "--seed", "1").board;

/** The length of the solution on show, which the command must accept. */
async function verifiedLength(page, board) {
  const moves = await text(page, "moves");
  const { status, length } = command("verify", board, "--notation", "tile", "--moves", moves);
  assert.equal(status, "solved");
  return length;
}

pageTest(
  "solutions are as long as the command's, under Play too",
  { board: EXAMPLE },
  async (page) => {
    for (const [size, seed] of [
      ["4x4", "1"],
      ["4x4", "2"],
      ["3x3", "3"],
      ["2x5", "4"],
    ]) {
      const { board } = command("scramble", "--size", size, "--seed", seed);
      const { length } = command("solve", board);
      await paste(page, board);
      await open(page, "Solve");
      await press(page, "Solve");
      assert.equal(await text(page, "verdict", /, proven/), `${length} moves, proven shortest.`);
      assert.equal(await verifiedLength(page, board), length);
      await assertShortest(page, length);
    }
  },
);

pageTest(
  "a solution plays, steps by key, scrubs and is copied",
  { board: EXAMPLE, tab: "solve" },
  async (page) => {
    await press(page, "Solve");
    await press(page, "Step forward");
    assert.equal(await drawnBoard(page), ALONG[1]);
    for (const [key, step] of [
      ["ArrowRight", 2],
      ["ArrowLeft", 1],
      ["ArrowLeft", 0],
      ["ArrowLeft", 0],
    ]) {
      await page.keyboard.press(key);
      assert.deepEqual([await drawnBoard(page), await text(page, "count")], [ALONG[step], "0"]);
    }
    await press(page, "Play");
    await text(page, "solution-player", /3 \/ 3/);
    assert.equal(await drawnBoard(page), SOLVED);
    await page.getByRole("slider").fill("2");
    assert.equal(await drawnBoard(page), ALONG[2]);
    for (const [notation, moves] of [
      ["The way the gap goes", "DRD"],
      ["The way the tiles go", "ULU"],
      ["The tiles that move", "7 11 12"],
    ]) {
      await choose(page, "Notation", notation);
      await press(page, "Copy");
      assert.equal(await clipboard(page), moves);
    }
  },
);

pageTest(
  "a playback ends a hint, outlasts a reload, and undoes alone",
  { board: EXAMPLE },
  async (page) => {
    await touch(page, 7);
    await open(page, "Solve");
    await press(page, "Solve");
    await text(page, "verdict", /^2 moves, proven/);
    await press(page, "Hint");
    await text(page, "message", /Slide 11/);
    await press(page, "Step forward");
    assert.equal(await page.locator(".tile.marked").count(), 0);
    assert.equal(await page.locator("#message").textContent(), "");
    await reload(page);
    assert.equal(await text(page, "verdict"), "2 moves, proven shortest.");
    assert.equal(await drawnBoard(page), ALONG[2]);
    await press(page, "Undo");
    assert.equal(await drawnBoard(page), ALONG[1]);
    assert.match(await text(page, "solution-player"), /0 \/ 2/);
  },
);

pageTest(
  "Cancel keeps the best solution so far, and Play agrees with it",
  { board: LARGE, tab: "solve" },
  async (page) => {
    await choose(page, "Search for", "60");
    await press(page, "Solve");
    const [, least, best] = (await text(page, "task", /best \d/)).match(
      /at least (\d+) moves, best (\d+)/,
    );
    await press(page, "Cancel");
    await page.locator("#working").waitFor({ state: "hidden" });
    const verdict = await text(page, "verdict");
    const [, length, bound] =
      verdict.match(/^(\d+) moves, not proven shortest\. None has fewer than (\d+)\.$/) ??
      assert.fail(verdict);
    assert.equal(await verifiedLength(page, LARGE), Number(length));
    assert.ok(Number(length) <= Number(best) && Number(bound) >= Number(least), verdict);
    assert.deepEqual(
      [await text(page, "shortest"), await text(page, "proof")],
      [`${bound}–${length}`, "not proven"],
    );
  },
);
