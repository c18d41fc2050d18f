/** Runs every test file here in one process, so that they share one browser. */
import { readdirSync } from "node:fs";

import "./page.js";

// One module imports them all, so that all are read before any runs. Otherwise Node may run out of
// tests between two files, and close the browser.
const imports = readdirSync(new URL(".", import.meta.url))
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => `import "${new URL(name, import.meta.url)}";`);
await import(`data:text/javascript,${encodeURIComponent(imports.join(""))}`);
