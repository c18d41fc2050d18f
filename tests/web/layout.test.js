import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";

import {
  EXAMPLE,
  PAGE,
  assertAccessible,
  assertShortest,
  choose,
  command,
  open,
  pageTest,
  paste,
  press,
  screenshot,
  text,
  touch,
} from "./page.js";

test("the page is under 1.5 MB", () => assert.ok(statSync(PAGE).size < 1.5e6));

const tabNames = (page) => page.getByRole("tab").allTextContents();

async function assertNoSidewaysScrolling(page, about) {
  const excess = await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth);
  assert.equal(excess, 0, `${about} is ${excess} pixels too wide`);
}

/** With the page at its top, all of these are wholly on the screen, and nothing covers them. */
async function assertOnScreen(page, about, ...selectors) {
  const astray = await page.evaluate((selectors) => {
    scrollTo({ top: 0, behavior: "instant" });
    return selectors.filter((selector) => {
      const element = document.querySelector(selector);
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return (
        !inside ||
        !element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
      );
    });
  }, selectors);
  assert.deepEqual(astray, [], `${about}: ${astray} can't be seen`);
  await assertNoSidewaysScrolling(page, about);
}

pageTest(
  "every tab is accessible in both themes, and fits the width",
  { board: EXAMPLE },
  async (page) => {
    await assertShortest(page, 3);
    await touch(page, 7);
    await paste(page, "1 2/2 0");
    for (const tab of await tabNames(page)) {
      await open(page, tab);
      await screenshot(page, `tab-${tab.toLowerCase()}`);
      await assertAccessible(page);
      await assertNoSidewaysScrolling(page, tab);
    }
  },
);

pageTest(
  "on a phone, a board and its controls share the screen",
  { board: EXAMPLE, phone: true },
  async (page) => {
    const stage = ["[role=tablist]", "#board", "#undo", "#hint"];
    for (const size of ["2x2", "4x4", "2x10", "10x2", "10x10"]) {
      await paste(page, command("scramble", "--size", size, "--seed", "1").board);
      await open(page, "Solve");
      if (size.includes("10")) await choose(page, "Search for", "60");
      await press(page, "Solve");
      if (size.includes("10")) {
        await text(page, "task", /best \d/);
        await page.locator("#cancel").waitFor();
        await page.locator("#solution-player").waitFor();
        await assertOnScreen(page, `a search, ${size}`, ...stage, "#cancel", "#solution-player");
        await screenshot(page, `searching-${size}`);
        await press(page, "Cancel");
        await page.locator("#cancel").waitFor({ state: "hidden" });
      }
      await page.locator("#solution-player").waitFor();
      await screenshot(page, `solve-${size}`);
      await assertOnScreen(
        page,
        `Solve, ${size}`,
        ...stage,
        "#find",
        "#verdict",
        "#solution-player",
      );
      await open(page, "Play");
      await assertOnScreen(page, `Play, ${size}`, ...stage, "#shuffle", "#restart");
    }
    for (const tab of await tabNames(page)) {
      await open(page, tab);
      await assertNoSidewaysScrolling(page, `${tab}, 10x10`);
    }
  },
);
