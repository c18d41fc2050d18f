import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PROJECT, VERSION, run, write } from "./installed.js";
import { checkReport } from "./report.js";

const PACKAGE = join(PROJECT, "node_modules/loyd-solver");
const SHORT = `import("loyd-solver")
  .then(({ createSolver }) => createSolver())
  .then((solver) => solver.solve([1, 2, 0, 3]))
  .then(({ moves }) => console.log(moves));`;

test("the package has the library's version, and nothing that it doesn't need", () => {
  const manifest = JSON.parse(readFileSync(join(PACKAGE, "package.json")));
  assert.equal(manifest.version, VERSION);
  assert.doesNotMatch(Object.keys(manifest).join(), /scripts|dependencies|imports/i);
  assert.equal(
    readdirSync(PACKAGE).sort().join(" "),
    "LICENSE README.md browser.js embedded.js index.d.ts node.js package.json types",
  );
});

test("Node proves a random board, and exits by itself", () =>
  checkReport(run(process.execPath, "main.js")));

test("the README's example prints what it says", () => {
  const [, code, printed] = /```js\n(.*?) \/\/ (.*?)\n```/s.exec(
    readFileSync(join(PACKAGE, "README.md")),
  );
  assert.equal(run(process.execPath, "--input-type=module", "-e", code), `${printed}\n`);
});

test("CommonJS imports it, also when bundled", () => {
  write("short.cjs", SHORT);
  run("esbuild", "short.cjs", "--bundle", "--minify", "--platform=node", "--outfile=bundled.cjs");
  for (const file of ["short.cjs", "bundled.cjs"]) assert.equal(run(process.execPath, file), "R\n");
});

test("it works through a link, as pnpm installs it", () => {
  const modules = join(PROJECT, "linked/node_modules");
  const real = ".pnpm/loyd-solver/node_modules/loyd-solver";
  mkdirSync(modules, { recursive: true });
  cpSync(PACKAGE, join(modules, real), { recursive: true });
  symlinkSync(real, join(modules, "loyd-solver"));
  write("linked/short.js", SHORT);
  assert.equal(run(process.execPath, "linked/short.js"), "R\n");
});
