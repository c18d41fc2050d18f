/** Turns the arguments and options of a call into the text that the library reads. */
import { camelCase } from "./messages.js";

/** @import { OptionInfo } from "./types/solver.js" */

/**
 * An argument of a function of the library, by its kind. A collector takes many results.
 * @typedef {["text" | "board" | "puzzle" | "position", string | undefined] | ["boards", string[]] |
 *   ["collector", undefined]} Argument
 */

/**
 * A function of the library, and what to pass it. Options are as loyd_set takes them.
 * @typedef {{ name: string, values: Argument[], options: [string, string | undefined][] }} Request
 */

/** What is wrong with a call. Its caller gets it as a result. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** The library's options that WebAssembly has no use for, and why. */
export const UNAVAILABLE = new Map([
  ["checkpoint", "it needs the loyd command"],
  ["device", "it needs the loyd command"],
  ["deviceMemory", "it needs the loyd command"],
  ["threads", "give workers to createSolver"],
  ["tables", "give it to createSolver"],
]);

/** @type {(value: any) => value is unknown[]} */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/** @type {(key: string, value: any) => unknown} */
function plain(_, value) {
  if (typeof value === "bigint") return Number(value);
  return ArrayBuffer.isView(value) ? Array.from(/** @type {Uint8Array} */ (value)) : value;
}

/** @param {unknown} input */
export function asText(input) {
  if (typeof input !== "object") return String(input ?? "");
  return input === null ? "" : JSON.stringify(input, plain);
}

/** @type {(kind: "text" | "board" | "puzzle" | "position", name: string) => (input: unknown) => Argument} */
const needed = (kind, name) => (input) => {
  if (input === undefined || input === null) throw new Refusal("usage", `the ${name} is ${input}`);
  if (input instanceof Promise) throw new Refusal("usage", `the ${name} is a promise; await it`);
  return [kind, asText(input)];
};

export const board = needed("board", "board");
export const cube = needed("text", "cube");
export const puzzle = needed("puzzle", "puzzle");
export const position = needed("position", "position");

/** @type {(input?: unknown) => Argument} left out, they are those that came with the board */
export function moves(input) {
  if (input === undefined || input === null) return ["text", undefined];
  return ["text", isList(input) ? input.join(" ") : asText(input)];
}

/** @type {(inputs: unknown) => Argument} */
export function boards(inputs) {
  if (!Array.isArray(inputs)) throw new Refusal("usage", "the boards must be an array");
  return ["boards", Array.from(inputs, asText)];
}

/** @type {(cells: unknown) => unknown} among a goal's labels, the library takes no null for the blank */
const withZeros = (cells) => (Array.isArray(cells) ? cells.map(withZeros) : cells || 0);

/** @type {(name: string, value: unknown) => string} */
function optionText(name, value) {
  if (name === "size" && typeof value === "number") return `${value}x${value}`;
  if (name === "size" && isList(value)) return value.join("x");
  if (name === "goal" && isList(value)) return asText(withZeros(value));
  if (name === "memory" && typeof value === "number") return `${value}M`;
  return asText(value);
}

/**
 * @param {OptionInfo[]} known
 * @param {string} subject "board", "cube" or "puzzle"
 * @param {object} options
 * @returns {Request["options"]}
 */
export function spellOptions(known, subject, options) {
  const given = Object.entries(options).filter(
    ([, value]) => value !== undefined && value !== null,
  );
  return given.map(([name, value]) => {
    const option = known.find((each) => camelCase(each.name) === name);
    if (!option) throw new Refusal("option", `there is no option '${name}'`);
    if (UNAVAILABLE.has(name))
      throw new Refusal("option", `${name} is not an option of a call: ${UNAVAILABLE.get(name)}`);
    if (!option.applies_to.includes(subject))
      throw new Refusal("option", `${name} is not an option for a ${subject}`);
    return [option.name, optionText(name, value)];
  });
}
