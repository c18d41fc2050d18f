/** The page's library, without the page. */
import { readFileSync } from "node:fs";

import { Library } from "../../web/src/wasm.js";

const WASM = new URL("../../build/web/loyd.wasm", import.meta.url);

export const loadLibrary = (listener) => Library.load(readFileSync(WASM), listener);
