/** Boards and goals as the library prints them, laid out for drawing and editing. A move is named by
 * the way that its tiles go, as in L or U2. */

/** @typedef {{ width: number, height: number, labels: string[] }} Grid */

export const GAP = "0";
export const ANY = "*";

/** @type {Record<string, string>} */
const WAYS = { L: "left", R: "right", U: "up", D: "down" };

/**
 * @param {string} board
 * @returns {Grid}
 */
export function gridOf(board) {
  const rows = board.split("/").map((row) => row.split(" "));
  return { width: rows[0].length, height: rows.length, labels: rows.flat() };
}

/**
 * The board with other labels in some cells.
 * @param {string} board
 * @param {Record<number, string>} changes by cell
 */
export function relabelled(board, changes) {
  let cell = 0;
  return board.replace(/[^ /]+/g, (label) => changes[cell++] ?? label);
}

/**
 * @param {string} board
 * @param {number} first a cell
 * @param {number} second
 */
export function swapped(board, first, second) {
  const { labels } = gridOf(board);
  return relabelled(board, { [first]: labels[second], [second]: labels[first] });
}

/** @param {string} board */
export function sizeOf(board) {
  const { width, height } = gridOf(board);
  return `${width}x${height}`;
}

/**
 * @param {Grid} grid
 * @param {number} cell
 */
export const placeOf = ({ width }, cell) => ({ x: cell % width, y: Math.floor(cell / width) });

/**
 * The move that leaves the gap in a cell; empty unless the two are in line.
 * @param {Grid} grid
 * @param {number} cell
 */
export function pushOf(grid, cell) {
  const [from, to] = [placeOf(grid, cell), placeOf(grid, grid.labels.indexOf(GAP))];
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (Boolean(x) === Boolean(y)) return "";
  const [way, tiles] = [x ? (x < 0 ? "L" : "R") : y < 0 ? "U" : "D", Math.abs(x + y)];
  return tiles > 1 ? `${way}${tiles}` : way;
}

/**
 * The cell of the tile that is pushed to make a legal move.
 * @param {Grid} grid
 * @param {string} move
 */
export const cellOf = (grid, move) =>
  grid.labels.findIndex((_, cell) => pushOf(grid, cell) === move);

/**
 * The moves from each board to the next.
 * @param {string[]} path
 */
export const movesAlong = (path) =>
  path.slice(1).map((board, made) => pushOf(gridOf(path[made]), gridOf(board).labels.indexOf(GAP)));

/**
 * A letter for each tile that moves.
 * @param {string} moves
 */
export const stepsOf = (moves) =>
  moves.replace(/([LRUD])(\d*) */g, (_, way, tiles) => way.repeat(tiles || 1));

/**
 * Such as "7 up".
 * @param {Grid} grid
 * @param {string} move
 */
export const describeMove = (grid, move) => `${grid.labels[cellOf(grid, move)]} ${WAYS[move[0]]}`;
