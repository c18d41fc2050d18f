/** Draws a search's trees of little boards. */
import { shape } from "../dom.js";
import { GAP, gridOf, placeOf } from "../grid.js";
import { rankOf } from "./methods.js";

/** @import { Result } from "loyd-solver" */
/** @import { Box, Point } from "./pan_zoom.js" */
/** @import { Snapshot, TreeNode } from "./steps.js" */

/** @typedef {{ node: TreeNode, x: number, parent?: Placed }} Placed in columns */

const [CELL, PADDING, CAPTION, GAP_ACROSS, GAP_DOWN] = [18, 6, 16, 14, 46];
const [LEAST_COLUMNS, LETTERS_IN_CELL] = [4, 2];

/**
 * Each subtree goes as far left as the levels that it reaches allow.
 * @param {TreeNode[]} siblings
 * @returns {Placed[]} with 0 in the middle of the siblings
 */
function layOut(siblings) {
  /** @type {Placed[]} */
  const all = [];
  /** @type {number[]} by level, the first column that is free */
  const edge = [];
  let last = 0;
  for (const node of siblings) {
    const [root, below] = [{ node, x: 0 }, layOut(node.children)];
    for (const placed of below) placed.parent ??= root;
    const subtree = [root, ...below];
    last = Math.max(0, ...subtree.map(({ node: { level }, x }) => (edge[level] ?? -Infinity) - x));
    for (const placed of subtree) {
      placed.x += last;
      edge[placed.node.level] = Math.max(edge[placed.node.level] ?? -Infinity, placed.x + 1);
    }
    all.push(...subtree);
  }
  for (const placed of all) placed.x -= last / 2;
  return all;
}

/**
 * A long label is set smaller.
 * @param {string} label
 * @param {Point} centre
 */
function drawLabel(label, centre) {
  const text = shape("text", centre, label);
  const { length } = [...label];
  if (length > LETTERS_IN_CELL) text.setAttribute("font-size", `${LETTERS_IN_CELL / length}em`);
  return text;
}

export class TreeDrawing {
  /** @type {Map<number, Element>} by node, as drawing their boards is most of a step's work */
  #cards = new Map();
  #search;
  #goal;
  #width;
  #height;

  /** @param {Result} search */
  constructor(search) {
    this.#search = search;
    this.#goal = gridOf(search.goal);
    const columns = Math.max(this.#goal.width, LEAST_COLUMNS + Number("weight" in search));
    this.#width = columns * CELL + 2 * PADDING;
    this.#height = this.#goal.height * CELL + PADDING + 2 * CAPTION;
  }

  /**
   * @param {Snapshot} snapshot
   * @returns {{ elements: Element[], box: Box, focus: Point }}
   */
  draw({ roots, current, next }) {
    const placed = layOut(roots);
    const edges = placed.flatMap((child) => (child.parent ? this.#edge(child.parent, child) : []));
    const cards = placed.map((each) => {
      const [{ node }, { x, y }] = [each, this.#top(each)];
      const card = this.#cards.get(node.fields.node) ?? this.#card(node.fields);
      card.setAttribute("class", `node ${node.state}`);
      card.classList.toggle("current", node === current);
      card.classList.toggle("next", node === next);
      card.classList.toggle("fresh", Boolean(current?.children.includes(node)));
      card.setAttribute("transform", `translate(${x - this.#width / 2} ${y})`);
      return card;
    });
    const tops = placed.map((each) => this.#top(each));
    const xs = tops.map(({ x }) => x);
    const focus = this.#top(placed.find(({ node }) => node === current) ?? placed[0]);
    return {
      elements: [...edges, ...cards],
      box: {
        left: Math.min(...xs) - this.#width / 2,
        top: 0,
        right: Math.max(...xs) + this.#width / 2,
        bottom: Math.max(...tops.map(({ y }) => y)) + this.#height,
      },
      focus: { x: focus.x, y: focus.y + this.#height },
    };
  }

  /** @param {Placed} placed */
  #top({ node, x }) {
    return { x: x * (this.#width + GAP_ACROSS), y: node.level * (this.#height + GAP_DOWN) };
  }

  /**
   * Its label is just over the child, where edges never cross.
   * @param {Placed} parent
   * @param {Placed} child
   */
  #edge(parent, child) {
    const [from, to] = [this.#top(parent), this.#top(child)];
    const [start, label] = [from.y + this.#height, to.y - 12];
    const middle = (start + label - 8) / 2;
    const d = `M${from.x} ${start}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${label - 8}V${to.y}`;
    const { node, move } = child.node.fields;
    return shape(
      "g",
      {
        class: child.node.onSolution ? "edge solution" : "edge",
        "data-from": parent.node.fields.node,
        "data-to": node,
      },
      shape("path", { d }),
      shape("circle", { cx: to.x, cy: label, r: 8 }),
      shape("text", { x: to.x, y: label }, move),
    );
  }

  /** @param {TreeNode["fields"]} fields */
  #card(fields) {
    const [width, height] = [this.#width, this.#height];
    const left = (width - this.#goal.width * CELL) / 2;
    const tiles = gridOf(fields.board).labels.flatMap((label, cell) => {
      if (label === GAP) return [];
      const place = placeOf(this.#goal, cell);
      const [x, y, side] = [left + place.x * CELL, CAPTION + place.y * CELL, CELL - 2];
      const kind = this.#goal.labels[cell] === label ? "cell home" : "cell";
      return [
        shape("rect", { class: kind, x: x + 1, y: y + 1, width: side, height: side, rx: 3 }),
        drawLabel(label, { x: x + CELL / 2, y: y + CELL / 2 }),
      ];
    });
    const note = fields.fate === "meets" ? " meets" : fields.backward ? " goal" : "";
    const card = shape(
      "g",
      { "data-node": fields.node },
      shape("rect", { class: "frame", width, height, rx: 8 }),
      shape(
        "text",
        { class: "number", x: width / 2, y: CAPTION / 2 + 1 },
        `#${fields.node}${note}`,
      ),
      shape("g", { class: "tiles" }, ...tiles),
      shape(
        "text",
        { class: "rank", x: width / 2, y: height - (CAPTION + PADDING) / 2 },
        rankOf(this.#search, fields),
      ),
    );
    this.#cards.set(fields.node, card);
    return card;
  }
}
