/** In one process, the tests share one installation. */
import "./node.test.js";
import "./types.test.js";
import "./browser.test.js";
