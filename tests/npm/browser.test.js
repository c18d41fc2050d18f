import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";

import { launch } from "../web/browser.js";
import { PROJECT, inCheckout, run } from "./installed.js";
import { checkReport } from "./report.js";

const HOST = "127.0.0.1";
const TYPES = { ".html": "text/html", ".js": "text/javascript" };
const PATIENCE_MILLISECONDS = 180_000;

function serve({ url }, response) {
  const type = TYPES[extname(url)];
  if (!type) return response.writeHead(204).end();
  response.writeHead(200, { "Content-Type": type }).end(readFileSync(join(PROJECT, url)));
}

/** Gives `use` a page of the project, from a static server. Any error in the page is a failure. */
async function visit(context, path, use) {
  const server = createServer(serve).listen(0, HOST);
  await once(server, "listening");
  context.after(() => server.close());
  const browser = await launch(undefined, HOST);
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    const failed = new Promise((_, reject) => page.on("pageerror", reject));
    const url = `http://${HOST}:${server.address().port}/${path}`;
    await Promise.race([failed, Promise.all([use(page), page.goto(url)])]);
  } finally {
    await browser.close();
  }
}

const proves = async (page) => checkReport((await page.waitForEvent("console")).text());

test("a page proves a random board with no bundler", (context) =>
  visit(context, "unbundled.html", proves));

test("so does esbuild's bundle", (context) => {
  run("esbuild", "main.js", "--bundle", "--minify", "--outdir=esbuild");
  cpSync(join(PROJECT, "index.html"), join(PROJECT, "esbuild/index.html"));
  return visit(context, "esbuild/index.html", proves);
});

test("so does Vite's", (context) => {
  run(inCheckout("node_modules/.bin/vite"), "build", "--base=./", "--outDir=vite");
  return visit(context, "vite/index.html", proves);
});

test("the example's hints win its game", (context) => {
  for (const name of ["game.html", "game.js"])
    cpSync(inCheckout(`examples/${name}`), join(PROJECT, name));
  return visit(context, "game.html", async (page) => {
    await page.waitForSelector("#board button");
    for (let left = 12; left > 0; left--) {
      await page.click("#hint");
      await page.getByText(`${left} to go`, { exact: true }).waitFor();
      await page.locator(".hint").first().click();
    }
    assert.equal(await page.textContent("#message"), "Solved!");
  });
});
