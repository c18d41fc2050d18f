/** The native command, as the truth to test against. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const LOYD = fileURLToPath(new URL("../../build/release/loyd", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "loyd-js-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

export const newFolder = () => mkdtempSync(join(scratch, "tables-"));

/** Each line of its JSON. */
export function native(words, tables = scratch) {
  const env = { ...process.env, LOYD_TABLES: tables };
  const { stdout } = spawnSync(LOYD, [...words, "--json"], { env, encoding: "utf8" });
  return stdout.trim().split("\n").map(JSON.parse);
}
