/** The Cube tab, against the command. */
import assert from "node:assert/strict";

import {
  assertAccessible,
  back,
  choose,
  clipboard,
  command,
  fill,
  open,
  pageTest,
  press,
  reload,
  screenshot,
  text,
  visit,
} from "./page.js";

const SHORT = "R U2 F' D L2 B";
const LONG = "B U2 F2 R2 U2 F U2 F U2 B2 D2 B' L D2 F2 D B' L2 R D' F";
const SOLVED = [..."WRGYOB"].map((colour) => colour.repeat(9)).join("");

const inColours = (facelets) => facelets.replace(/./g, (face) => "WRGYOB"["URFDLB".indexOf(face)]);
const after = (cube, moves) => inColours(command("cube", "verify", cube, "--moves", moves).end);
const moves = (page) => page.locator("#cube-moves li").allTextContents();
const sticker = (page, name) => page.getByRole("button", { name: new RegExp(`^${name},`) });
const net = async (page) => (await page.locator("#cube-net button").allTextContents()).join("");

/** The stickers of the drawn cube as facelets, from where their transforms put them. */
function drawnCube(page) {
  return page.locator("#cube-view .sticker").evaluateAll((stickers) => {
    const places = stickers.map(({ parentElement: side, textContent: colour }) => {
      const { m41: x, m42: y, m43: z } = new DOMMatrix(getComputedStyle(side).transform);
      const unit = side.offsetWidth;
      return { colour, x: x / unit, y: y / unit, z: z / unit };
    });
    // For U, R, F, D, L and B: how far out a place is, its row and its column.
    const faces = [
      ({ x, y, z }) => [-y, z, x],
      ({ x, y, z }) => [x, y, -z],
      ({ x, y, z }) => [z, y, x],
      ({ x, y, z }) => [y, -z, x],
      ({ x, y, z }) => [-x, y, z],
      ({ x, y, z }) => [-z, y, -x],
    ];
    return faces
      .flatMap((face) => {
        const order = (place) => 3 * face(place)[1] + face(place)[2];
        return places.filter((place) => face(place)[0] > 1.25).sort((a, b) => order(a) - order(b));
      })
      .map(({ colour }) => colour)
      .join("");
  });
}

pageTest(
  "cube: a scramble is proven, played, copied and kept",
  { "cube-time": 60 },
  async (page) => {
    assert.equal(await page.locator(".sticker").count(), 0);
    await open(page, "Cube");
    await fill(page, "Scramble", SHORT);
    await press(page, "Solve");
    const { length } = command("cube", "solve", SHORT, "--optimal");
    assert.equal(await text(page, "cube-verdict"), `${length} moves, proven shortest.`);
    const solution = await moves(page);
    for (let step = 0; step <= length; step++) {
      if (step) await press(page, "Step forward");
      assert.equal(await drawnCube(page), after(SHORT, solution.slice(0, step).join(" ")));
      const marked = await page.locator("#cube-moves [aria-current]").allTextContents();
      assert.deepEqual(marked, solution.slice(0, step).slice(-1));
    }
    assert.equal(await drawnCube(page), SOLVED);
    await page.keyboard.press("ArrowLeft");
    await press(page, "Copy moves");
    await text(page, "message", /copied/);
    assert.equal(await clipboard(page), solution.join(" "));
    await assertAccessible(page);

    const lastButOne = after(SHORT, solution.slice(0, -1).join(" "));
    await reload(page);
    assert.equal(await text(page, "cube-verdict"), `${length} moves, proven shortest.`);
    assert.equal(await drawnCube(page), lastButOne);
    await visit(page, new URL(page.url()).hash.slice(1));
    assert.equal(await text(page, "cube-verdict"), `${length} moves, not proven shortest.`);
    assert.equal(await drawnCube(page), lastButOne);
    await press(page, "Solve");
    await text(page, "cube-verdict", /, proven/);

    await choose(page, "Goal", "cross");
    await choose(page, "Count", "qtm");
    await press(page, "Solve");
    const cross = command(
      "cube",
      "solve",
      SHORT,
      "--goal",
      "cross",
      "--metric",
      "qtm",
      "--optimal",
    );
    assert.equal(
      await text(page, "cube-verdict"),
      `${cross.length} quarter turns, proven shortest.`,
    );
  },
);

pageTest(
  "cube: a long search keeps its best, on a phone",
  { phone: true, tab: "cube" },
  async (page) => {
    await press(page, "Random");
    await page.waitForURL(/cube=/);
    const scramble = await page.locator("#cube-text").inputValue();
    assert.equal(await drawnCube(page), after(scramble, ""));

    await fill(page, "Scramble", LONG);
    await choose(page, "Search for", "600");
    await press(page, "Solve");
    await text(page, "task", /best \d/);
    await press(page, "Cancel");
    assert.match(
      await text(page, "cube-verdict"),
      /not proven shortest\.( None has fewer than (?!1\.)\d+\.)?$/,
    );
    const found = await moves(page);
    assert.equal(after(LONG, found.join(" ")), SOLVED);
    for (const id of ["cube-view", "cube-player", "cube-moves"]) {
      const { x, y, width, height } = await page.locator(`#${id}`).boundingBox();
      assert.ok(x >= 0 && y >= 0 && x + width <= 360 && y + height <= 640, id);
    }
    await press(page, "Step forward");
    await screenshot(page, "cube-phone");

    const best = "L' F D2 F' B' U' B2 R' D L B R2 D2 F' B2 D2 R' B";
    await visit(page, `${new URLSearchParams({ tab: "cube", cube: LONG, "cube-moves": best })}`);
    await press(page, "Solve");
    await text(page, "cube-verdict", /not proven/);
    await page.locator("#working").waitFor();
    await page.locator("#working").waitFor({ state: "hidden" });
    assert.ok((await moves(page)).length <= 18);
    await assertAccessible(page);
  },
);

pageTest("cube: the net is painted, and bad cubes are explained", { tab: "cube" }, async (page) => {
  await press(page, "Clear net");
  assert.match(await text(page, "cube-net-error"), /^48 left to paint: facelet 1 \(U1\)/);
  await press(page, sticker(page, "U1"));
  await sticker(page, "U1").press("ArrowRight");
  await page.keyboard.type("g");
  await reload(page);
  assert.match(await net(page), /^WGXXWXXXX/);
  assert.equal(await text(page, "link-error", /^$/), "");
  await screenshot(page, "cube-painting");

  // Held with other colours on top and in front.
  const held = after("R U", "").replace(/[WYRO]/g, (c) => ({ W: "Y", Y: "W", R: "O", O: "R" })[c]);
  await fill(page, "Scramble", held.replace(/./, "X"));
  await sticker(page, "U1").press(held[0]);
  await choose(page, "Search for", "60");
  await press(page, "Solve");
  await text(page, "cube-verdict", /^2 moves, proven/);
  assert.equal(await drawnCube(page), held);

  await press(page, "Reset");
  await page.getByRole("radio", { name: "green" }).check();
  await sticker(page, "U8").click();
  await sticker(page, "F2").press("w");
  const flipped = await net(page);
  assert.equal(await text(page, "cube-net-error"), command("cube", "solve", flipped).explanation);
  assert.equal(await drawnCube(page), flipped);
  await back(page);
  assert.equal(await net(page), SOLVED);

  const markup = "<img src=x onerror=alert(1)>";
  await fill(page, "Scramble", markup);
  assert.equal(await text(page, "cube-text-error"), command("cube", "solve", markup).error);
  assert.equal(await page.locator("img").count(), 0);
});

pageTest(
  "cube: a turn starts from the cube before it, and the view turns",
  { tab: "cube", cube: SHORT, "cube-moves": "B' L2 D' F U2 R'" },
  async (page) => {
    /** For each seek, whether anything turns, and whether any colour jumps as they start. */
    const seek = (steps) =>
      page.evaluate((steps) => {
        const colours = () =>
          [...document.querySelectorAll("#cube-view .sticker")].map((each) => {
            const { x, y, width } = each.getBoundingClientRect();
            return { x, y, width, colour: each.textContent };
          });
        const same = (a, b) =>
          a.colour === b.colour && Math.hypot(a.x - b.x, a.y - b.y, a.width - b.width) < 1;
        return steps.map((step) => {
          const before = colours();
          document.querySelector(`#cube-player [title="Step ${step}"]`).click();
          const turning = document.getAnimations();
          const jumps = colours().some((a) => !before.some((b) => same(a, b)));
          for (const animation of turning) animation.finish();
          return [turning.length > 0, jumps];
        });
      }, steps);
    assert.deepEqual(await seek(["forward"]), [[false, true]]);
    await page.evaluate(() => (globalThis.matchMedia = () => ({ matches: false })));
    const steps = [...Array(5).fill("forward"), ...Array(6).fill("back")];
    assert.deepEqual(await seek(steps), Array(11).fill([true, false]));

    const middle = async () => {
      const { x, y, width, height } = await page.locator("#cube-view").boundingBox();
      return [x + width / 2, y + height / 2];
    };
    const faceInView = async () =>
      page.evaluate(
        ([x, y]) => document.elementFromPoint(x, y).closest(".side").classList[1],
        await middle(),
      );
    for (let i = 0; i < 5; i++) await page.locator("#cube-view").press("ArrowLeft");
    assert.equal(await faceInView(), "B");
    const [x, y] = await middle();
    await page.mouse.move(x, y + 80);
    await page.mouse.down();
    await page.mouse.move(x, y - 80);
    await page.mouse.up();
    assert.equal(await faceInView(), "D");
  },
);

pageTest("cube: a damaged address leaves a usable tab", {}, async (page) => {
  for (const [fields, message] of [
    ["cube=R+Q", /"Q" at column 3/],
    ["cube=R&cube-moves=U", /don’t reach the goal/],
    ["cube=R&cube-moves=x+R'", /x is not among/],
    ["cube=R&cube-goal=<b>&cube-moves=R'&cube-step=2", /“<b>”.*no step “2”/],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), `tab=cube&${fields}`);
    await text(page, "link-error", message);
  }
  await press(page, "Step forward");
  assert.equal(await drawnCube(page), SOLVED);
});

pageTest(
  "cube: Back returns to the goal and metric that a proof was for",
  { tab: "cube", cube: "R U2", "cube-time": "60" },
  async (page) => {
    await press(page, "Solve");
    await text(page, "cube-verdict", /, proven/);
    await choose(page, "Count", "qtm");
    await press(page, "Solve");
    await text(page, "cube-verdict", /^3 quarter turns, proven/);
    await choose(page, "Goal", "cross");
    for (const verdict of ["3 quarter turns", "2 moves"]) {
      await back(page);
      assert.equal(await text(page, "cube-verdict"), `${verdict}, proven shortest.`);
      assert.equal(await page.locator("#cube-goal").inputValue(), "solved");
    }
  },
);
