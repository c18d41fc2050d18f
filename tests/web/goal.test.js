import assert from "node:assert/strict";

import {
  assertAccessible,
  choose,
  command,
  drawnBoard,
  fill,
  open,
  pageTest,
  press,
  reload,
  screenshot,
  text,
  touch,
} from "./page.js";

const BOARD = "8 6 7/2 5 4/3 0 1";

const cell = (page, row, column) =>
  press(page, page.getByRole("button", { name: `Goal row ${row}, column ${column}:` }));
const tool = (page, name) => press(page, page.getByRole("radio", { name }));

/** Waits until the page gives the length that the command does. */
const agrees = (page, board, ...options) =>
  text(page, "shortest", new RegExp(`^${command("solve", board, ...options).length}$`));

pageTest(
  "every goal and metric of the library keeps the board and the moves",
  { board: BOARD },
  async (page) => {
    await touch(page, 5);
    const played = await drawnBoard(page);
    await open(page, "Goal");
    for (const goal of ["first", "fringe", "row", "last"]) {
      await choose(page, "Goal", goal);
      await agrees(page, BOARD, "--goal", goal);
    }
    for (const metric of ["mtm", "heavy"]) {
      await choose(page, "Count", metric);
      await agrees(page, BOARD, "--metric", metric);
    }
    assert.equal(await text(page, "count"), "5");
    await choose(page, "Count", "costs");
    await fill(page, "Costs of a step", "9:2");
    await press(page, "Set");
    assert.match(await text(page, "costs-error"), /9/);
    await fill(page, "Costs of a step", "5:7, 1:3");
    await press(page, "Set");
    await reload(page);
    await agrees(page, BOARD, "--costs", "5:7,1:3");
    assert.deepEqual([await text(page, "count"), await drawnBoard(page)], ["7", played]);
  },
);

pageTest("a goal is edited cell by cell", { board: BOARD, tab: "goal" }, async (page) => {
  await tool(page, "Anything");
  await cell(page, 3, 3);
  await text(page, "goal-cells-error", /nowhere else/);
  for (const column of [1, 2, 3]) await cell(page, 3, column);
  await agrees(page, BOARD, "--goal", "1 2 3/4 5 6/* * *");
  await cell(page, 3, 1);
  await tool(page, "Swap");
  await cell(page, 1, 1);
  await cell(page, 3, 2);
  await text(page, "rules", /Your own/);
  assert.match(page.url(), /goal=\*,2,3\/4,5,6\/7,1,\*/);

  await tool(page, "Relabel");
  await fill(page, "New label", "a b");
  await cell(page, 2, 1);
  await text(page, "goal-cells-error", /without spaces/);
  await fill(page, "New label", "A");
  for (const column of [1, 2, 3]) await cell(page, 2, column);
  const labelled = "8 A 7/2 A A/3 0 1";
  assert.equal(await drawnBoard(page), labelled);
  await agrees(page, labelled, "--goal", "* 2 3/A A A/7 1 *");
  await screenshot(page, "goal");
  await assertAccessible(page);
  await press(page, "Hint");
  await text(page, "message", /^Slide/);
});

pageTest(
  "a standard goal numbers equal tiles where they stand, solvably",
  { board: "2 1 1/1 0 2", goal: "1 1 1/2 2 0", tab: "goal" },
  async (page) => {
    await page.locator("#goals").selectOption("last"); // the arrow keys would choose others on the way
    const board = await drawnBoard(page);
    assert.match(board, /^[45] [123] [123]\/[123] 0 [45]$/);
    await agrees(page, board);
  },
);
