/** The library's messages name the command's flags. Its instances send them in parts, to be worded. */

/** @import { Result } from "./types/results.js" */
/** @import { Part } from "./types/solver.js" */

/** The fields of a result that hold a message. */
export const MESSAGE_FIELDS = ["error", "explanation", "hint", "message"];

/** @param {string} flag */
export const camelCase = (flag) => flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** @param {string} value */
const literal = (value) => (/^[\d.]+$/.test(value) ? value : JSON.stringify(value));

/** @param {Part} part */
export function spellAsJavaScript(part) {
  if ("text" in part) return part.text;
  if ("command" in part) return part.command;
  const name = camelCase(part.option);
  return part.values.length ? `${name}: ${part.values.map(literal).join(" or ")}` : `'${name}'`;
}

/**
 * @param {Result} result
 * @param {(part: Part) => string} spell
 * @returns {Result}
 */
export function worded(result, spell) {
  const fields = { ...result };
  for (const name of MESSAGE_FIELDS)
    if (Array.isArray(fields[name])) fields[name] = fields[name].map(spell).join("");
  return fields;
}
