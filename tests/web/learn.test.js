/** The Learn tab, against the native command. */
import assert from "node:assert/strict";

import {
  EXAMPLE,
  assertAccessible,
  choose,
  command,
  download,
  drawnBoard,
  fill,
  open,
  pageTest,
  press,
  reload,
  screenshot,
  text,
  visit,
} from "./page.js";

const NEAR = "4 1 3/7 2 5/0 8 6";
const FAR = "8 6 7/2 5 4/3 0 1";
const HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

const second = (page) => page.getByRole("group", { name: "Second search" });

/** Waits for the table of results, and gives a row of it. */
async function results(page, title, name) {
  await text(page, "results", title);
  const row = page.locator("#results tr", { has: page.getByRole("rowheader", { name }) });
  return row.locator("td").allTextContents();
}

/** Moves the slider to each of those steps, and gives what each search then shows. */
function seen(page, steps) {
  return page.locator("#search").evaluate((section, steps) => {
    const all = (within, selector) => [...within.querySelectorAll(selector)];
    const texts = (within, selector) => all(within, selector).map((each) => each.textContent);
    const slider = section.querySelector("input");
    return steps.map((step) => {
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
      return all(section, ".search:not([hidden])").map((view) => ({
        counts: texts(view, "dd"),
        lists: all(view, ".open-lists > div").map((list) => texts(list, "b")),
        current: view.querySelector(".current")?.dataset.node,
        states: all(view, ".node").map((node) => node.classList[1]),
      }));
    });
  }, steps);
}

/** Runs in the page. For each edge, the way that the one tile went between its boards, and its label. */
function edgesOf(tree) {
  const tiles = (id) =>
    new Map(
      [...tree.querySelectorAll(`[data-node="${id}"] .tiles text`)].map((tile) => [
        tile.textContent,
        ["x", "y"].map((axis) => Number(tile.getAttribute(axis))),
      ]),
    );
  return [...tree.querySelectorAll(".edge")].map(({ dataset, textContent }) => {
    const after = tiles(dataset.to);
    const ways = [...tiles(dataset.from)].map(([label, [x, y]]) => {
      const [across, down] = [after.get(label)[0] - x, after.get(label)[1] - y];
      return across < 0 ? "L" : across > 0 ? "R" : down < 0 ? "U" : down > 0 ? "D" : "";
    });
    return [ways.join(""), textContent];
  });
}

/** By the method's name: its title, the settings on offer, and any flag that the page implies. */
const METHODS = {
  bfs: ["Breadth first", "ties order"],
  dfs: ["Depth first", "ties order depth"],
  "iterative-deepening": ["Iterative deepening", "ties order depth"],
  bidirectional: ["Bidirectional", "ties order"],
  greedy: ["Greedy", "heuristic ties order"],
  "best-first": ["Best first", "heuristic ties order"],
  beam: ["Beam", "heuristic ties order width", "--width=3"],
  "branch-and-bound": ["Branch and bound", "heuristic ties order"],
  astar: ["A*", "heuristic ties order"],
  "weighted-astar": ["Weighted A*", "heuristic ties order weight"],
  ida: ["IDA*", "heuristic ties order", "--plain"],
  fringe: ["Fringe", ""],
};
const LABELS = {
  heuristic: "Heuristic",
  ties: "Of equals, take",
  order: "Order of moves",
  weight: "Weight",
  width: "Beam width",
  depth: "Depth limit",
};

pageTest("every method's steps and counts are the command's", { tab: "learn" }, async (page) => {
  const named = command("solve", NEAR, "--method=?")
    .error.split(" is not ")[1]
    .split(/, | or /);
  assert.deepEqual(["auto", ...Object.keys(METHODS)].sort(), named.sort());

  for (const [method, [title, settings, ...flags]] of Object.entries(METHODS)) {
    const board = method === "fringe" ? EXAMPLE : NEAR;
    const fields = new URLSearchParams({ tab: "learn", board, method });
    await page.evaluate((fields) => (location.hash = fields), String(fields));
    flags.push(
      `--method=${method}`,
      ...(/heuristic/.test(settings) ? ["--heuristic=misplaced"] : []),
    );
    const { steps, ...explained } = command("explain", board, ...flags, "--steps=100");
    const ended = explained.reason === "steps" ? command("solve", board, ...flags) : explained;
    assert.deepEqual(await results(page, title, "Generated"), [ended.nodes.toLocaleString("en")]);

    const labels = await page
      .locator("#first-method label:not([hidden])")
      .evaluateAll((labels) => labels.map((label) => label.firstChild.textContent));
    assert.deepEqual(labels.slice(1), settings.match(/\w+/g)?.map((name) => LABELS[name]) ?? []);

    const some = steps.slice(0, 14);
    const shown = await seen(page, [0, ...some.map((_, index) => index + 1)]);
    some.forEach((step, index) => {
      const [[before], [after], where] = [
        shown[index],
        shown[index + 1],
        `${method}, step ${index + 1}`,
      ];
      const newIteration = index > 0 && step.bound !== steps[index - 1].bound;
      assert.equal(
        before.lists[step.backward ? 1 : 0][0],
        newIteration ? undefined : `#${step.node}`,
        where,
      );
      assert.equal(after.current, String(step.node), where);
      const waiting = step.live ?? step.stacked ?? after.lists[0].length;
      const counts = [index + 1, step.nodes, waiting, step.bound ?? step.best];
      assert.deepEqual(
        after.counts,
        counts.map((count) => String(count ?? "–")),
        where,
      );
    });
    const edges = await page.locator(".tree").first().evaluate(edgesOf);
    assert.ok(edges.length > 1, method);
    for (const [way, label] of edges) assert.equal(label, way, method);
  }
});

pageTest("the worked example, its heuristics, and the 14-15 puzzle", {}, async (page) => {
  await open(page, "Learn");
  await press(page, "Worked example");
  await text(
    page,
    "searches",
    /#0, of cost 3 = 0 \+ 3\. Its children’s costs: R 5 \(live\), L 5 \(live\), U 3 \(live\), D 5/,
  );
  await press(page, "Step forward");
  await page.keyboard.press("ArrowRight");
  await text(page, "searches", /Solved: 3 moves, proven shortest/);
  assert.equal(await drawnBoard(page), EXAMPLE);
  const [[{ states }]] = await seen(page, [3]);
  const count = (state) => states.filter((each) => each === state).length;
  assert.deepEqual(["expanded", "dropped", "pruned", "goal"].map(count), [3, 5, 1, 1]);

  const tree = page.locator(".tree").first();
  const places = new Set();
  for (const key of ["Shift", "+", "ArrowLeft"]) {
    await tree.press(key);
    places.add(await tree.locator(".scene").getAttribute("style"));
  }
  assert.equal(places.size, 3);

  await choose(page, "Heuristic", "Patterns 5-5-5");
  const { parts } = command("estimate", EXAMPLE, "--heuristic=5-5-5");
  await text(page, "parts", /tiles/);
  const sums = parts.filter((part) => part.parts).map((part) => part.parts);
  assert.deepEqual(
    await page.locator("#parts strong").allTextContents(),
    (sums[0] ?? parts).map(({ value }) => String(value)),
  );
  await press(page, "Compare heuristics");
  await text(page, "bars", /Manhattan/);
  const { mean_nodes: nodes } = command("compare", EXAMPLE, "--heuristic=misplaced");
  assert.deepEqual(await page.locator("#bars tr:first-child td").allTextContents(), [
    "3",
    `${nodes}`,
  ]);
  await screenshot(page, "learn");

  await press(page, "Sam Loyd’s 14-15 puzzle");
  await text(page, "unsolvable", /15 \(1\): 1 in all/);
  await page.locator("#search").waitFor({ state: "hidden" });
});

pageTest(
  "two methods go side by side, and stay in the address",
  { tab: "learn", board: NEAR },
  async (page) => {
    await choose(page, "Method", "Weighted A*");
    await choose(page, "Order of moves", "U D L R");
    await choose(page, "Of equals, take", "last");
    await choose(page, "Compare with", "Bidirectional");
    await fill(page, "Weight", "0");
    await page.keyboard.press("Enter");
    await text(page, "first-method", /weight.*from 1 to/);
    assert.equal((await results(page, /^Run to the endBidirectional/, "Length")).length, 1);
    await fill(page, "Weight", "1.5");
    await page.keyboard.press("Enter");
    await text(page, "results", /weight 1\.5/);
    await reload(page);

    const flags = "--method=weighted-astar --weight=1.5 --order=DURL --ties=last".split(" ");
    const both = [flags, ["--method=bidirectional"]].map((flags) =>
      command("explain", NEAR, ...flags),
    );
    for (const [name, field] of Object.entries({
      Length: "length",
      Expanded: "expanded",
      Generated: "nodes",
    }))
      assert.deepEqual(
        await results(page, /weight 1\.5/, name),
        both.map((each) => String(each[field])),
      );
    await text(page, "searches", /least rank\. Of equals: the last generated/);
    const [early, late] = await seen(page, [5, 100]);
    for (const [side, { steps }] of both.entries()) {
      assert.deepEqual(
        early[side].lists[0],
        steps[4].open.map((node) => `#${node}`),
      );
      assert.equal(late[side].counts[0], String(steps.length));
    }
    const [left, right] = await page
      .locator(".search")
      .evaluateAll((views) => views.map((view) => view.getBoundingClientRect().toJSON()));
    const { width } = page.viewportSize();
    assert.ok(width < 500 ? left.bottom <= right.top : left.right <= right.left);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width);
    assert.equal(await second(page).getByLabel("Heuristic").isVisible(), false);
    await assertAccessible(page);
    await screenshot(page, "learn-two");

    await visit(page, "tab=learn&board=1,2/0,3&metric=mtm&versus=guess");
    await text(page, "link-error", /versus: “guess”/);
    await text(page, "first-method", /explain counts single tiles' steps/);
  },
);

const LABELLED = {
  tab: "learn",
  board: "a<b &amp 0/x x <!--",
  goal: "0 a<b &amp/* x *",
  costs: "x:3",
};

pageTest("a saved tree stands alone, with its labels as text", LABELLED, async (page) => {
  const { length } = command("solve", LABELLED.board, "--goal", LABELLED.goal, "--costs=x:3");
  assert.deepEqual(await results(page, /Branch/, "Length"), [String(length)]);
  await seen(page, [100]);
  const saved = await download(page, "Save as SVG");
  const found = await page.evaluate((saved) => {
    const file = new DOMParser().parseFromString(saved, "image/svg+xml");
    const all = (within, selector) => [...within.querySelectorAll(selector)];
    const words = (within) => all(within, ".scene text").map((each) => each.textContent);
    return {
      tags: [...new Set(all(file, "*").map(({ tagName }) => tagName))].sort(),
      words: [words(file), words(document)],
      fills: [
        file.querySelector(".home").getAttribute("fill"),
        getComputedStyle(document.querySelector(".tree .home")).fill,
      ],
    };
  }, saved);
  assert.deepEqual(found.tags, ["circle", "g", "path", "rect", "svg", "text", "title"]);
  assert.deepEqual(...found.words);
  assert.ok(["a<b", "&amp", "<!--"].every((label) => found.words[0].includes(label)));
  assert.equal(...found.fills);

  await choose(page, "Compare with", "Bidirectional");
  await text(page, "second-method", /can't have stars/);
});

pageTest("a node that a shorter path replaces is not drawn live", {}, async (page) => {
  for (const goal of ["last", "1 2 3/4 * */* * *"]) {
    const fields = { tab: "learn", board: FAR, goal, method: "weighted-astar" };
    await visit(page, `${new URLSearchParams({ ...fields, "method-weight": 5 })}`);
    await page.locator(".node").first().waitFor();
    const [[{ states, counts }]] = await seen(page, [100]);
    assert.equal(states.filter((state) => state === "live").length, Number(counts[2]), goal);
  }
});

pageTest(
  "a search that makes way says so, or starts again",
  { tab: "solve", board: HARDEST },
  async (page) => {
    await press(page, page.locator("#find"));
    await open(page, "Learn");
    await text(page, "message", /^Solve was stopped/);
    await page.locator(".node").first().waitFor();
    await press(page, "Compare heuristics");
    await text(page, "bars", /Misplaced/);
    await press(page, "Cancel");
    assert.deepEqual(await results(page, /Branch/, "Length"), ["none: too many nodes"]);
  },
);
