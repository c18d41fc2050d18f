/** Says what is known of a shortest solution, in the same words for a board and a cube. */
import { lengthText, make } from "./dom.js";

/**
 * @param {{ length: number, bound: number }} known with no solution, `length` is infinite
 * @param {"move" | "quarter turn" | "cost"} unit
 */
export function verdict({ length, bound }, unit) {
  const costs = unit === "cost";
  const count = (/** @type {number} */ each) => lengthText(each, costs).replace("move", unit);
  // That an unsolved puzzle takes a move is no news.
  const telling = bound > 1;
  if (length === Infinity)
    return telling ? [`No solution yet; it takes at least ${count(bound)}.`] : [];
  const least = telling ? ` None ${costs ? "costs less" : "has fewer"} than ${bound}.` : "";
  const best = costs ? "least" : "shortest";
  return [
    make("strong", {}, count(length)),
    length === bound ? `, proven ${best}.` : `, not proven ${best}.${least}`,
  ];
}
