/** Draws a search tree of little boards. */
import { PanZoom } from "./pan_zoom.js";
import { find, shape } from "./dom.js";
import { gridOf } from "./grid.js";

/** @import { TreeNode } from "./steps.js" */
/** @import { Grid } from "./grid.js" */

/** @typedef {{ node: TreeNode, x: number, parent?: Placed }} Placed in columns */

const [CELL, PADDING, CAPTION, GAP_ACROSS, GAP_DOWN] = [18, 6, 20, 14, 34];

/**
 * Each subtree goes as far left as the levels that it reaches allow, with its root over the middle of
 * its children.
 * @param {TreeNode} node
 * @returns {Placed[]} the root first, at 0
 */
function layOut(node) {
  /** @type {Placed} */
  const root = { node, x: 0 };
  /** @type {Placed[]} */
  const below = [];
  /** @type {number[]} by depth, the first column that is free */
  const edge = [];
  let last = 0;
  for (const child of node.children) {
    const subtree = layOut(child);
    last = Math.max(0, ...subtree.map(({ node: { depth }, x }) => (edge[depth] ?? -Infinity) - x));
    subtree[0].parent = root;
    for (const placed of subtree) {
      placed.x += last;
      edge[placed.node.depth] = Math.max(edge[placed.node.depth] ?? -Infinity, placed.x + 1);
    }
    below.push(...subtree);
  }
  for (const placed of below) placed.x -= last / 2;
  return [root, ...below];
}

/**
 * @param {TreeNode} node
 * @param {Grid} goal
 * @param {number} width
 */
function drawBoard(node, goal, width) {
  const left = (width - goal.width * CELL) / 2;
  return gridOf(node.board).tiles.flatMap((tile, cell) => {
    const [x, y] = [
      left + (cell % goal.width) * CELL,
      PADDING + Math.floor(cell / goal.width) * CELL,
    ];
    if (!tile) return [];
    const kind = goal.tiles[cell] === tile ? "cell home" : "cell";
    return [
      shape("rect", { class: kind, x: x + 1, y: y + 1, width: CELL - 2, height: CELL - 2, rx: 3 }),
      shape("text", { x: x + CELL / 2, y: y + CELL / 2 }, String(tile)),
    ];
  });
}

export class TreeView {
  #element = find("tree", SVGSVGElement);
  #panZoom = new PanZoom(this.#element);

  /** From now on the view keeps up with the search, until the user moves it. */
  follow() {
    this.#panZoom.follow();
  }

  /**
   * @param {TreeNode} root
   * @param {string} goalBoard
   */
  draw(root, goalBoard) {
    const goal = gridOf(goalBoard);
    const width = Math.max(goal.width, 4) * CELL + 2 * PADDING;
    const height = goal.height * CELL + 2 * PADDING + CAPTION;
    const corner = (/** @type {Placed} */ { node, x }) => ({
      x: x * (width + GAP_ACROSS),
      y: node.depth * (height + GAP_DOWN),
    });

    const placed = layOut(root);
    const edges = placed.flatMap((child) => {
      if (!child.parent) return [];
      const [from, to] = [corner(child.parent), corner(child)];
      const middle = to.y - GAP_DOWN / 2;
      const d = `M${from.x + width / 2} ${from.y + height}C${from.x + width / 2} ${middle} ${to.x + width / 2} ${middle} ${to.x + width / 2} ${to.y}`;
      return [shape("path", { class: child.node.onSolution ? "edge solution" : "edge", d })];
    });
    const nodes = placed.map((each) => {
      const [{ node }, { x, y }] = [each, corner(each)];
      const marks = `${node.current ? " current" : ""}${each.parent?.node.current ? " fresh" : ""}`;
      return shape(
        "g",
        { class: `node ${node.state}${marks}`, transform: `translate(${x} ${y})` },
        shape("rect", { class: "frame", width, height, rx: 8 }),
        ...drawBoard(node, goal, width),
        shape(
          "text",
          { class: "cost", x: width / 2, y: height - (CAPTION + PADDING) / 2 },
          `${node.cost} = ${node.depth} + ${node.estimate}`,
        ),
      );
    });

    const corners = placed.map(corner);
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const focus = corner(placed.find(({ node }) => node.current) ?? placed[0]);
    this.#panZoom.show(
      [...edges, ...nodes],
      {
        left: Math.min(...xs),
        top: 0,
        right: Math.max(...xs) + width,
        bottom: Math.max(...ys) + height,
      },
      { x: focus.x + width / 2, y: focus.y + height },
    );
  }
}
