/** Keeps a board's tiles where they are while its goal's labels change. */
import { ANY, GAP, gridOf, relabelled, swapped } from "../grid.js";

/**
 * For each cell of the goal, the cell of the board whose tile is meant for it. Equal labels pair off
 * in reading order, and the stars get what is left, in the order of its labels.
 * @param {string} board
 * @param {string} goal
 */
export function tilesFor(board, goal) {
  const { labels } = gridOf(board);
  const rank = (/** @type {number} */ cell) => (labels[cell] === GAP ? 1 : 0);
  const left = labels
    .map((_, cell) => cell)
    .sort(
      (a, b) => rank(a) - rank(b) || labels[a].localeCompare(labels[b], "en", { numeric: true }),
    );
  const take = (/** @type {string} */ label) =>
    left.splice(
      left.findIndex((cell) => label === ANY || labels[cell] === label),
      1,
    )[0];
  const wanted = gridOf(goal).labels;
  const placed = wanted.map((label) => (label === ANY ? undefined : take(label)));
  return placed.map((cell) => cell ?? take(ANY));
}

/**
 * The board with its tiles numbered in the goal's order. If two have one label there is a second way
 * to do that, which can reach the goals that the first can't.
 * @param {string} board
 * @param {string} goal
 */
export function numberings(board, goal) {
  const { labels } = gridOf(board);
  const cells = tilesFor(board, goal).filter((cell) => labels[cell] !== GAP);
  const numbers = Object.fromEntries(cells.map((cell, index) => [cell, String(index + 1)]));
  const numbered = relabelled(board, numbers);
  const twin = labels.findIndex((label, cell) => labels.indexOf(label) < cell);
  return twin < 0 ? [numbered] : [numbered, swapped(numbered, twin, labels.indexOf(labels[twin]))];
}
