/** Reads the library's account of a search: where it stands after some steps, and what a step did. */
import { lengthText } from "../dom.js";
import { ANY, GAP, gridOf } from "../grid.js";
import { METHODS, rankOf } from "./methods.js";

/** @import { Result } from "loyd-solver" */

/**
 * @typedef {object} TreeNode
 * @property {Record<string, any>} fields the library's: node, board, move, depth, estimate, cost, rank
 * @property {number} level in steps from its root
 * @property {"live" | "expanded" | "pruned" | "duplicate" | "dropped" | "goal"} state
 * @property {boolean} [onSolution]
 * @property {TreeNode[]} children
 */

/**
 * @typedef {object} Snapshot
 * @property {TreeNode[]} roots the latest iteration's, or one for each direction
 * @property {TreeNode[][]} lists for each root, the first nodes that wait, in order
 * @property {number} waiting how many do in all
 * @property {TreeNode} [current] the node just expanded
 * @property {TreeNode} [next]
 */

/** @type {Record<string, TreeNode["state"]>} */
const STATES = {
  live: "live",
  chosen: "live",
  meets: "live",
  goal: "goal",
  pruned: "pruned",
  passed: "pruned",
  duplicate: "duplicate",
};

/**
 * What a search tells apart: the tiles that the goal leaves to its stars are all alike.
 * @param {string} board
 * @param {string[]} goal its labels
 */
const stateOf = (board, goal) =>
  gridOf(board).labels.map((label) => (label === GAP || goal.includes(label) ? label : ANY));

/**
 * The nodes whose boards a search with an open list kept again later, by a shorter path.
 * @param {Result[]} steps
 * @param {string} goal
 */
function replacedNodes(steps, goal) {
  const { labels } = gridOf(goal);
  const kept = steps.flatMap(({ children, live, backward }) =>
    /** @type {Result[]} */ (live === undefined ? [] : children)
      .filter(({ fate }) => STATES[fate] === "live")
      .map(({ node, board }) => ({ node, state: `${backward} ${stateOf(board, labels)}` })),
  );
  const latest = new Map(kept.map(({ node, state }) => [state, node]));
  return new Set(kept.flatMap(({ node, state }) => (latest.get(state) === node ? [] : [node])));
}

/**
 * @param {Result} search
 * @param {number} count of steps
 * @returns {Snapshot}
 */
export function snapshot({ method, goal, steps, solution_nodes: solution = [] }, count) {
  /** @type {Map<number, TreeNode>} */
  const nodes = new Map();
  const ended = count === steps.length;
  /** @type {(fields: Result, level: number) => TreeNode} */
  const add = (fields, level) => {
    const onSolution = ended && solution.includes(fields.node);
    const node = { fields, level, state: STATES[fields.fate ?? "live"], onSolution, children: [] };
    nodes.set(fields.node, node);
    return node;
  };
  const nodeOf = (/** @type {number} */ id) => /** @type {TreeNode} */ (nodes.get(id));

  const fromGoal = steps.find((/** @type {Result} */ { backward }) => backward);
  const roots = [steps[0], ...(fromGoal ? [fromGoal] : [])].map((step) => add(step, 0));
  for (const step of steps.slice(0, count)) {
    const node = nodes.get(step.node) ?? (roots[0] = add(step, 0));
    node.state = "expanded";
    node.children = step.children.map((/** @type {Result} */ child) => add(child, node.level + 1));
    for (const id of step.dropped ?? []) nodeOf(id).state = "dropped";
  }

  const latest = steps[count - 1];
  const current = nodes.get(latest?.node);
  const lists = latest
    ? [latest.open?.map(nodeOf) ?? current?.children.filter(({ state }) => state === "live")]
    : [[roots[0]]];
  if (fromGoal) lists.push(latest?.open_backward?.map(nodeOf) ?? [roots[1]]);
  const waiting = latest?.live ?? latest?.stacked ?? lists.flat().length;

  const listed = new Set(lists.flat());
  const best = METHODS[method].prunes ? latest?.best : undefined;
  const replaced = replacedNodes(steps.slice(0, count), goal);
  for (const [id, node] of nodes) {
    const beaten = replaced.has(id) || (node.fields.rank ?? node.fields.cost) >= best;
    if (node.state === "live" && !listed.has(node) && (listed.size === waiting || beaten))
      node.state = "dropped";
  }
  return { roots, lists, waiting, current, next: nodes.get(steps[count]?.node) };
}

/** @type {Record<string, string>} */
const ENDINGS = {
  steps: "The picture stops here.",
  circle: "From here it would go round in a circle.",
  depth: "No solution lies within the depth.",
  width: "The beam has died out.",
};

/** @param {Result} search */
export function ending({ status, reason, length, metric, optimal }) {
  if (status !== "solved") return ENDINGS[reason] ?? "It was stopped here.";
  return `Solved: ${lengthText(length, metric !== "stm")}, ${optimal ? "proven shortest" : "not proven shortest"}.`;
}

/**
 * @param {Result} search
 * @param {number} count of steps
 */
export function describeStep(search, count) {
  if (!count) return "Nothing is expanded yet.";
  const [before, step] = [search.steps[count - 2], search.steps[count - 1]];
  const { by, bound } = METHODS[search.method];
  const children = step.children.map(
    (/** @type {Result} */ child) => `${child.move} ${child[by]} (${child.fate})`,
  );
  return [
    step.bound !== before?.bound && `An iteration begins, to ${bound} ${step.bound}.`,
    step.stage !== before?.stage && `Stage ${step.stage} begins.`,
    step.dropped && `A layer begins, and the beam drops ${step.dropped.length}.`,
    `It expands #${step.node}${step.backward ? " from the goal’s side" : ""}, of ${rankOf(search, step, true)}.`,
    `Its children’s ${by}s: ${children.join(", ")}.`,
    count === search.steps.length && ending(search),
  ]
    .filter(Boolean)
    .join(" ");
}
