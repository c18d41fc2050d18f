/** Reads the library's account of a search: its tree after some steps, and what a step did. */
import { moveCount } from "./dom.js";

/** @import { Result } from "./wasm.js" */

/**
 * @typedef {object} TreeNode
 * @property {string} board
 * @property {number} depth
 * @property {number} estimate
 * @property {number} cost
 * @property {"live" | "expanded" | "pruned" | "goal"} state
 * @property {boolean} [current] the latest step expanded it
 * @property {boolean} [onSolution]
 * @property {TreeNode[]} children
 */

/** @type {Record<string, TreeNode["state"]>} */
const STATES = {
  live: "live",
  chosen: "live",
  goal: "goal",
  pruned: "pruned",
  passed: "pruned",
  duplicate: "pruned",
};

/**
 * Each iteration of IDA* has a root of its own; this gives the latest.
 * @param {Result} search
 * @param {number} count of steps
 */
export function treeAfter({ steps, solution_nodes: solution = [] }, count) {
  /** @type {Map<number, TreeNode>} */
  const nodes = new Map();
  /** @type {(fields: Result, state: TreeNode["state"]) => TreeNode} */
  const add = ({ node, board, depth, estimate, cost }, state) => {
    const onSolution = count === steps.length && solution.includes(node);
    const made = { board, depth, estimate, cost, state, onSolution, children: [] };
    nodes.set(node, made);
    return made;
  };
  let root = add(steps[0], "live");
  for (const step of steps.slice(0, count)) {
    const node = nodes.get(step.node) ?? (root = add(step, "live"));
    node.state = "expanded";
    node.current = step === steps[count - 1];
    node.children = step.children.map((/** @type {Result} */ child) =>
      add(child, STATES[child.fate]),
    );
  }
  const best = steps[count - 1]?.best ?? Infinity;
  for (const node of nodes.values())
    if (node.state === "live" && node.cost >= best) node.state = "pruned";
  return root;
}

/** @param {Result} search */
function ending({ status, reason, length, optimal, lower_bound: bound }) {
  if (status === "solved")
    return `Solved in ${moveCount(length)}${optimal ? ", proven shortest" : ", which may not be the fewest"}.`;
  if (reason === "circle") return "From here the search would go round in a circle.";
  return `The picture stops here; by now at least ${moveCount(bound)} are proven necessary.`;
}

/**
 * @param {Result} search
 * @param {number} count of steps
 */
export function describeStep(search, count) {
  if (!count) return "The search starts with one live node: the board.";
  const { depth, estimate, cost, bound, children } = search.steps[count - 1];
  const fates = children.map((/** @type {Result} */ child) => `${child.cost} (${child.fate})`);
  return [
    bound === undefined ? "" : `The bound is ${bound}.`,
    `It expands a node of cost ${depth} + ${estimate} = ${cost}.`,
    `${fates.length === 1 ? "Its child costs" : "Its children cost"} ${fates.join(", ")}.`,
    count === search.steps.length ? ending(search) : "",
  ].join(" ");
}
