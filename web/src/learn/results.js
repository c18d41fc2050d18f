/** The table of what the searches come to when they run to the end. */
import { make } from "../dom.js";

/** @import { Result } from "loyd-solver" */

/** @type {Record<string, string>} */
const LIMITS = {
  circle: "none: it circles",
  depth: "none within the depth",
  width: "none: the beam dies out",
  nodes: "none: too many nodes",
};

/** @param {number} [count] */
const figure = (count) => count?.toLocaleString("en") ?? "–";

/** @type {Record<string, (result: Result) => string>} */
const ROWS = {
  Length: ({ length, reason, error }) =>
    error ?? (length === undefined ? (LIMITS[reason] ?? "none: stopped") : figure(length)),
  "Proven shortest": ({ optimal }) => (optimal ? "yes" : "no"),
  "Lower bound": (result) => figure(result.lower_bound),
  Expanded: ({ expanded }) => figure(expanded),
  Generated: ({ nodes }) => figure(nodes),
  "Most nodes held": (result) => figure(result.peak_nodes),
};

/** @param {{ title: string, result: Result }[]} columns */
export function resultRows(columns) {
  const titles = columns.map(({ title }) => make("th", { scope: "col" }, title));
  const rows = Object.entries(ROWS).map(([name, cell]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, name),
      ...columns.map(({ result }) => make("td", {}, cell(result))),
    ),
  );
  return [
    make("thead", {}, make("tr", {}, make("th", { scope: "col" }, "Run to the end"), ...titles)),
    make("tbody", {}, ...rows),
  ];
}
