/** The heuristics on offer for a board: those whose tables a page can build in a moment. */
import { gridOf } from "../grid.js";

/** @typedef {{ label: string, name: string }} Heuristic */

/**
 * @param {import("../main.js").App} app
 * @returns {Heuristic[]}
 */
export function heuristicsFor({ game: { board, options }, solver }) {
  const { width, height } = gridOf(board);
  const tiles = width * height - 1;
  const offered = [
    { label: "Misplaced tiles", name: "misplaced" },
    { label: "Manhattan", name: "manhattan" },
  ];
  // Stars, equal tiles and costs rule out linear conflict and all that follow it, and have tables of their own.
  if (solver.sync.estimate(board, { ...options, heuristic: "linear-conflict" }).error)
    return tiles > 15 ? offered : [...offered, { label: "Patterns", name: "tables" }];
  offered.push({ label: "Linear conflict", name: "linear-conflict" });
  if (Math.max(width, height) <= 4)
    offered.push({ label: "Walking distance", name: "walking-distance" });
  if (tiles > 24) return offered;
  offered.push({ label: "One pattern", name: `pattern(1-${Math.min(tiles, 4)})` });
  if (width === 4 && height === 4)
    return [...offered, ...["5-5-5", "6-6-3"].map((name) => ({ label: `Patterns ${name}`, name }))];
  const groups = Array.from(
    { length: Math.ceil(tiles / 4) },
    (_, i) => `${4 * i + 1}-${Math.min(4 * i + 4, tiles)}`,
  );
  return [...offered, { label: "Disjoint patterns", name: `disjoint(${groups.join("/")})` }];
}
