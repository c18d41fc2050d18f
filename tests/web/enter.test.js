import assert from "node:assert/strict";

import {
  EXAMPLE,
  SOLVED,
  assertAccessible,
  assertShortest,
  back,
  choose,
  command,
  drawnBoard,
  open,
  pageTest,
  paste,
  press,
  text,
  touch,
} from "./page.js";

const FOURTEEN_FIFTEEN = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";

pageTest("boards and goals can be pasted, and tiles swapped", { board: EXAMPLE }, async (page) => {
  await paste(page, "[[1, 2, 3], [4, 0, 5]]");
  assert.equal(await drawnBoard(page), "1 2 3/4 0 5");
  await paste(page, "1,2,3,0,4,5");
  assert.equal(await drawnBoard(page), "1 2 3/0 4 5");
  await paste(page, "| 2 | 3 | 5 |\n| 1 | 4 |   |", "Use as goal");
  await assertShortest(page, 4);
  await press(page, "Swap tiles by hand");
  await touch(page, 1);
  await touch(page, "Gap");
  assert.equal(await drawnBoard(page), "0 2 3/1 4 5");
  const scramble = command("scramble", "--size", "3x3", "--goal", "first", "--distance", "11");
  await paste(page, JSON.stringify(scramble));
  await assertShortest(page, 11);
});

pageTest("an entered board stays when another goal is chosen", { board: EXAMPLE }, async (page) => {
  const board = "8 6 7/2 5 4/3 0 1";
  await paste(page, board);
  await open(page, "Goal");
  for (const goal of ["Snail", "Blank first"]) {
    await choose(page, "Goal", goal);
    assert.equal(await drawnBoard(page), board);
  }
  await assertShortest(page, command("solve", board, "--goal", "first").length);
});

pageTest(
  "a pasted board's own goal wins over one taken earlier",
  { board: "2 8 3/1 6 4/7 0 5" },
  async (page) => {
    await press(page, "Aim for the snail");
    await assertShortest(page, 5);
    await paste(page, "1 2 3/8 4 0/7 6 5");
    await assertShortest(page, 1);
    for (const [pasted, length] of [
      ['{"board": "1 2 3/4 5 6/0 7 8", "goal": "last"}', 2],
      ["Start:\n1 2 3\n4 5 6\n0 7 8\nGoal:\n0 2 3\n1 5 6\n4 7 8", 2],
    ]) {
      await paste(page, pasted);
      await assertShortest(page, length);
      await back(page);
      await text(page, "rules", /Snail/);
    }
  },
);

pageTest(
  "bad input gets its error beside it, as text, and loses nothing",
  { board: EXAMPLE },
  async (page) => {
    await touch(page, 7);
    const played = await drawnBoard(page);
    for (const [pasted, error, as] of [
      ["", /no board/i],
      ["1 2 3\n4 5 5\n7 8 0", /5 appears twice/],
      ["1 2 3 4 0 5", /such as Width 3 and Height 2 under Play$/],
      ["1 2 3/4 5 6/7 --size 0", /^'--size' is/],
      [command("scramble", "--size", "11x2").board, /up to 10x10, not 11x2/],
      ['{"board": "1 2/0 3", "goal": "<img src=x>"}', /<img src=x>/],
      ["1 2 3/4 5", /row/, "Use as goal"],
    ]) {
      await paste(page, pasted, as);
      assert.match(await page.locator("#text-error").textContent(), error);
      assert.equal(await page.getByLabel("Paste a board").inputValue(), pasted);
      assert.equal(await drawnBoard(page), played);
      assert.equal(await page.locator("img").count(), 0);
    }
  },
);

pageTest("labels that hold markup stay text", { board: EXAMPLE }, async (page) => {
  await paste(page, '{"board": "<img &lt/0 <i", "goal": "<img &lt/<i 0"}');
  assert.equal(await page.locator("#text-error").textContent(), "");
  assert.equal(await drawnBoard(page), "<img &lt/0 <i");
  await press(page, "Hint");
  assert.equal(await text(page, "message"), "Slide <i left: 1 move to go.");
});

pageTest(
  "an unsolvable board shows why, and two ways out",
  { board: FOURTEEN_FIFTEEN },
  async (page) => {
    assert.match(await text(page, "unsolvable"), /15 \(1\): 1 in all.*even width/s);
    await assertAccessible(page);
    await press(page, "Swap 15 and 14");
    assert.equal(await drawnBoard(page), SOLVED);
    await back(page);
    await press(page, "Aim for blank first");
    assert.equal(await drawnBoard(page), FOURTEEN_FIFTEEN);
    await assertShortest(page, command("solve", FOURTEEN_FIFTEEN, "--goal", "first").length);
  },
);
