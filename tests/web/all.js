/** Runs every test file here in one process, so that they share one browser. */
import { readdirSync } from "node:fs";

import "./page.js";

const files = readdirSync(new URL(".", import.meta.url)).filter((name) =>
  name.endsWith(".test.js"),
);
await Promise.all(files.map((name) => import(`./${name}`)));
