import assert from "node:assert/strict";

import {
  EXAMPLE,
  assertShortest,
  back,
  choose,
  clipboard,
  command,
  drawnBoard,
  open,
  pageTest,
  press,
  reload,
  text,
  touch,
  visit,
} from "./page.js";

const SMALL = "board=1,2,3/4,5,6/0,7,8";

/** Changes the address of the open page, as editing it or following a link does. */
const follow = (page, fragment) =>
  page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(), { once: true });
        location.hash = hash;
      }),
    fragment,
  );
const linkError = (page) => page.locator("#link-error").textContent();
const game = async (page) => [await drawnBoard(page), await text(page, "count")];

pageTest(
  "links of the first release open, and a copied link shares all",
  { board: EXAMPLE },
  async (page) => {
    await visit(page, "board=2,8,3/1,6,4/7,0,5&goal=snail");
    assert.equal(await drawnBoard(page), "2 8 3/1 6 4/7 0 5");
    await assertShortest(page, 5);
    await touch(page, 8);
    await open(page, "Goal");
    await choose(page, "Count", "mtm");
    await open(page, "Play");
    await press(page, "Copy link");
    await visit(page, new URL(await clipboard(page)).hash.slice(1));
    assert.deepEqual(await game(page), ["2 0 3/1 8 4/7 6 5", "1"]);
    await assertShortest(
      page,
      command("solve", "2 8 3/1 6 4/7 0 5", "--goal", "snail", "--metric", "mtm").length,
    );
    assert.equal(await linkError(page), "");
  },
);

pageTest(
  "reloading and going back keep the board, the moves and Undo",
  { board: EXAMPLE },
  async (page) => {
    const games = [await game(page)];
    for (const number of [5, 13, 14]) {
      await touch(page, number);
      games.push(await game(page));
    }
    for (const leaveAndReturn of [
      () => reload(page),
      () => page.goto("about:blank").then(() => back(page)),
      () => press(page, "Shuffle").then(() => back(page)),
    ]) {
      await leaveAndReturn();
      assert.deepEqual(await game(page), games.pop());
      await press(page, "Undo");
      assert.deepEqual(await game(page), games.at(-1));
    }
    await assertShortest(page, 3);
  },
);

pageTest("the last of many quick moves outlasts a reload", { board: EXAMPLE }, async (page) => {
  for (let made = 0; made < 61; made++)
    await page.keyboard.press(made % 2 ? "ArrowLeft" : "ArrowRight");
  await reload(page);
  assert.equal(await text(page, "count"), "61");
});

pageTest(
  "a damaged address gives a message, and keeps what is sound",
  { board: EXAMPLE },
  async (page) => {
    for (const [fragment, error] of [
      ["board=1,1/2,0", /1 appears twice/],
      ["board=", /no board/i],
      ["board=1,2,3/4,5", /row/],
      ["board=%E0%A4%A,%/%zz,0", /./],
      [`board=${"1,".repeat(60_000)}`, /too long/],
      [`board=${command("scramble", "--size", "11x2").board}`, /up to 10x10/],
      [`${SMALL}&goal=<img src=x>`, /<img src=x>/],
      [`${SMALL}&goal=1,2/3,0`, /goal/],
      [`${SMALL}&metric=miles`, /miles/],
      [`${SMALL}&costs=1:-4`, /cost/],
      [`${SMALL}&moves=L,Q`, /moves are/],
      [`${SMALL}&moves=L,U`, /move 2 can’t be made/],
      [`${SMALL}&tab=<b>`, /no tab “<b>”/],
      [`${SMALL}&tab=solve&solution=L`, /does not solve/],
      [`${SMALL}&tab=solve&solution=L99999999999`, /does not solve/],
    ]) {
      const about = fragment.slice(0, 60);
      await follow(page, `board=${EXAMPLE}`);
      assert.equal(await linkError(page), "");
      await follow(page, fragment);
      assert.match(await linkError(page), error, `${about}: ${await linkError(page)}`);
      const kept = fragment.startsWith(SMALL) ? "1 2 3/4 5 6/0 7 8" : EXAMPLE;
      assert.deepEqual(await game(page), [kept, "0"], `${about}: ${await game(page)}`);
      assert.equal(await page.locator("img, #link-error *").count(), 0);
    }
  },
);

pageTest(
  "a page opened at a damaged address can be played",
  { board: "1 1/2 0", tab: "none", step: "x", solution: "?" },
  async (page) => {
    assert.match(await linkError(page), /^In the link: .*1 appears twice.*no tab/);
    await touch(page, await page.locator('.tile[tabindex="0"]').first().textContent());
    assert.notEqual(await text(page, "count"), "0");
    await open(page, "Enter");
    assert.equal(await page.getByLabel("Paste a board").inputValue(), "1 1/2 0");
  },
);

pageTest(
  "hundreds of thousands of steps in an address leave a usable page",
  { board: EXAMPLE },
  async (page) => {
    const { goal } = command("scramble", "--size", "10x10");
    for (const [field, made] of [
      ["tab=solve&solution", 0],
      ["tab=review&moves", 18 * 24_000],
    ]) {
      await visit(page, `board=${goal}&${field}=${"R9L9".repeat(24_000)}`);
      await touch(page, 99);
      assert.equal(await text(page, "count"), String(made + 1));
    }
  },
);

/** Runs in the page: lists every verdict that it shows, however briefly. */
function recordVerdicts() {
  globalThis.verdicts = new Set();
  new MutationObserver(() => {
    const [verdict, shortest, proof] = ["verdict", "shortest", "proof"].map(
      (id) => document.getElementById(id)?.textContent,
    );
    if (verdict) globalThis.verdicts.add(`${verdict} ${shortest} ${proof}`);
  }).observe(document, { childList: true, subtree: true });
}

pageTest(
  "a solution in the address is never taken as proven",
  {
    board: EXAMPLE,
    tab: "solve",
    solution: "RLULU",
    step: "1",
    proven: "true",
    init: recordVerdicts,
  },
  async (page) => {
    await assertShortest(page, 3);
    const verdicts = await page.evaluate(() => [...globalThis.verdicts]);
    assert.match(verdicts[0], /^5 moves, not proven shortest\..* not proven$/);
    assert.deepEqual(
      verdicts.filter((verdict) => /, proven|\d proven/.test(verdict)),
      ["3 moves, proven shortest. 3 proven"],
    );
  },
);
