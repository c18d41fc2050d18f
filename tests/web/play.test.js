import assert from "node:assert/strict";

import {
  DEVICE,
  EXAMPLE,
  SOLVED,
  assertShortest,
  choose,
  command,
  drawnBoard,
  fill,
  pageTest,
  press,
  text,
  tile,
  touch,
} from "./page.js";

pageTest("it opens on a 4x4 board, and knows the shortest", {}, async (page) => {
  assert.equal(await page.locator("#board").getByRole("button").count(), 15);
  await assertShortest(page, command("solve", await drawnBoard(page)).length);
});

pageTest("tiles slide by touch, key and swipe, and undo", { board: EXAMPLE }, async (page) => {
  async function swipe(across, down) {
    const { x, y, width, height } = await tile(page, 6).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + across, y + height / 2 + down, { steps: 3 });
    await page.mouse.up();
    return drawnBoard(page);
  }
  if (DEVICE === "keyboard") {
    await assert.rejects(touch(page, 1), /can't reach/);
  } else {
    await touch(page, 1);
    assert.equal(await swipe(-30, 0), EXAMPLE);
    assert.equal(await swipe(5, 30), EXAMPLE);
    assert.equal(await swipe(30, 5), "1 2 3 4/5 0 6 8/9 10 7 11/13 14 15 12");
    await press(page, "Start over");
  }
  await touch(page, 5);
  assert.equal(await drawnBoard(page), "1 2 3 4/0 5 6 8/9 10 7 11/13 14 15 12");
  await page.keyboard.press("ArrowRight");
  assert.equal(await text(page, "count"), "2");
  await press(page, "Undo");
  await press(page, "Hint");
  assert.equal(await text(page, "message"), "Slide 7 up: 3 moves to go.");
  assert.equal(await page.locator(".tile.marked").textContent(), "7");
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowUp"]) await page.keyboard.press(key);
  assert.equal(await drawnBoard(page), SOLVED);
  assert.match(await text(page, "message"), /^Solved in 3 moves: the fewest/);
});

pageTest(
  "it shuffles to a size and an exact difficulty",
  { board: "1 2/0 3", goal: "snail" },
  async (page) => {
    await choose(page, "Width", "3");
    await choose(page, "Height", "3");
    await fill(page, "Exact difficulty", "32");
    await press(page, "Shuffle");
    assert.match(await text(page, "shuffle-error"), /none needs more than 30/);
    await fill(page, "Exact difficulty", "7");
    await press(page, "Shuffle");
    await text(page, "shortest", /^7$/);
    assert.equal(command("solve", await drawnBoard(page), "--goal", "snail").length, 7);
  },
);

pageTest("a picture goes on the tiles", { board: EXAMPLE }, async (page) => {
  const file = (name, buffer) => ({ name, buffer, mimeType: "image/png" });
  const face = () =>
    tile(page, 1).evaluate((each) => getComputedStyle(each, "::before").backgroundImage);
  await page.locator("#picture").setInputFiles(file("<b>.png", Buffer.from("no")));
  assert.match(await text(page, "message"), /^<b>\.png is not a picture/);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Use a picture…"),
  ]);
  await chooser.setFiles(file("a.png", await page.screenshot()));
  await page.getByRole("button", { name: "Remove picture" }).waitFor();
  assert.match(await face(), /blob:/);
  await press(page, "Remove picture");
  assert.equal(await face(), "none");
});
