/** loyd for JavaScript: the C library as WebAssembly, whose calls give the command's JSON. */
import { wasm } from "#embedded";

import { calls } from "./calls.js";
import { Client } from "./client.js";
import { Library } from "./library.js";

/** @typedef {import("./calls.js").Result} Result */
/** @typedef {import("./calls.js").Options} Options */
/** @typedef {import("./calls.js").Watch} Watch */
/** @typedef {Awaited<ReturnType<typeof createSolver>>} Solver */

/**
 * A piece of a message: plain text, a command for a shell, or an option with the values offered.
 * @typedef {{ text: string } | { command: string } | { option: string, values: string[] }} Part
 */

/** The fields of a result that hold a message. */
const MESSAGE_FIELDS = ["error", "explanation", "hint", "message"];

async function compile() {
  const text = atob(wasm);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/**
 * @param {object} [settings]
 * @param {(part: Part) => string} [settings.spell] words messages, which else name the command's flags
 */
export async function createSolver({ spell } = {}) {
  const module = await compile();
  const client = new Client(module);
  const library = await Library.load(module);

  /** @type {(result: Result, request: import("./calls.js").Request) => Result} */
  function respell(result, { options }) {
    for (const field of MESSAGE_FIELDS) {
      if (!spell || typeof result[field] !== "string") continue;
      const { parts } = library.ask({
        name: "message_parts",
        values: [["text", result[field]]],
        options,
      });
      if (parts) result[field] = parts.map(spell).join("");
    }
    return result;
  }

  return {
    ...calls(async (request, watch) => respell(await client.ask(request, watch), request)),
    /** The same calls, answered at once on this thread: for quick questions only. */
    sync: calls((request) => respell(library.ask(request), request)),
    /** @type {({ name: string, choices: string[] } & Record<string, any>)[]} */
    options: library.options(),
  };
}
