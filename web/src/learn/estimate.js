/** A heuristic's estimate, with its parts beside it and on the board. */
import { lengthText, make, part } from "../dom.js";

/** @import { Result } from "loyd-solver" */
/** @import { App } from "../main.js" */

/**
 * The parts that add up to an estimate: under a maximum, those of the largest.
 * @param {Result} estimate
 * @returns {Result[]}
 */
function partsOf(estimate) {
  if (estimate.combine !== "max") return estimate.parts ?? [estimate];
  return partsOf(
    estimate.parts.find((/** @type {Result} */ { value }) => value === estimate.value),
  );
}

/**
 * @param {App} app
 * @param {Result | undefined} estimate
 */
export function drawEstimate({ board, game }, estimate) {
  const parts = estimate?.parts ? partsOf(estimate) : [];
  const groups = parts.flatMap(({ tiles, value }) => (tiles ? [{ tiles, value }] : []));
  board.colour(groups);
  part("estimate").replaceChildren(
    ...(estimate?.parts
      ? [
          "This board’s estimate is ",
          make("strong", {}, lengthText(estimate.value, game.countsCosts)),
          ".",
        ]
      : []),
  );
  const chips = parts.map(({ tiles, heuristic, value }, index) => {
    const chip = make(
      "li",
      {},
      `${tiles ? `tiles ${tiles.join(" ")}` : heuristic}: `,
      make("strong", {}, String(value)),
    );
    if (tiles) chip.dataset.group = String(index);
    return chip;
  });
  part("parts").replaceChildren(...(groups.length || parts.length > 1 ? chips : []));
}
