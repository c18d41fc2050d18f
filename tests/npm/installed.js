/** A user's project outside the checkout, with the tarball of `make npm` and the files of app/. */
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const [, VERSION] = /LOYD_VERSION "(.*)"/.exec(readFileSync(inCheckout("include/loyd.h")));

const scratch = mkdtempSync(join(tmpdir(), "loyd-npm-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const PROJECT = join(scratch, "project");
export const write = (name, text) => writeFileSync(join(PROJECT, name), text);

export const attempt = (program, ...words) =>
  spawnSync(program, words, { cwd: PROJECT, encoding: "utf8", timeout: 300_000 });

/** Its output, if it succeeds. */
export function run(program, ...words) {
  const { status, error, stdout, stderr } = attempt(program, ...words);
  if (status !== 0) throw new Error(`${program} failed: ${error ?? stdout + stderr}`);
  return stdout;
}

cpSync(inCheckout("tests/npm/app"), PROJECT, { recursive: true });
write("package.json", JSON.stringify({ type: "module" }));
const tarball = resolve(process.env.DIST ?? "build/dist", `loyd-solver-${VERSION}.tgz`);
run("npm", "install", "--offline", "--no-audit", "--cache", join(scratch, "cache"), tarball);
