/** The page's words for the library's methods. */

/** @import { Result } from "loyd-solver" */

/**
 * @typedef {object} Method
 * @property {string} label
 * @property {"cost" | "rank" | "estimate" | "depth"} by what stands under a board
 * @property {string} takes the node that it expands next
 * @property {"Queue" | "Stack" | "Open list"} [list] none if it keeps only the node in hand
 * @property {boolean} [siblings] only children of one node are ever equals
 * @property {boolean} [prunes] drops the live nodes that rank no lower than its best solution
 * @property {string} [bound] what a step's bound limits
 */

/** @type {Omit<Method, "label">} */
const LEAST_COST = { by: "cost", takes: "the node of least cost", list: "Open list", prunes: true };

/** @type {Omit<Method, "label" | "by">} */
const DEPTH_FIRST = { takes: "a child of the deepest node", list: "Stack", siblings: true };

/** In the order of a course. @type {Record<string, Method>} */
export const METHODS = {
  bfs: { label: "Breadth first", by: "depth", takes: "the node of fewest moves", list: "Queue" },
  dfs: { ...DEPTH_FIRST, label: "Depth first", by: "depth" },
  "iterative-deepening": {
    ...DEPTH_FIRST,
    label: "Iterative deepening",
    by: "depth",
    bound: "depth",
  },
  bidirectional: {
    label: "Bidirectional",
    by: "depth",
    takes: "the least deep node of either list, forward if they tie",
    list: "Open list",
  },
  greedy: { label: "Greedy", by: "cost", takes: "the cheapest child", siblings: true },
  "best-first": {
    label: "Best first",
    by: "estimate",
    takes: "the node of least estimate",
    list: "Open list",
  },
  beam: {
    label: "Beam",
    by: "cost",
    takes: "the cheapest nodes of each layer, and drops the rest",
    list: "Open list",
  },
  "branch-and-bound": { ...LEAST_COST, label: "Branch and bound" },
  astar: { ...LEAST_COST, label: "A*" },
  "weighted-astar": {
    ...LEAST_COST,
    label: "Weighted A*",
    by: "rank",
    takes: "the node of least rank",
  },
  ida: { ...DEPTH_FIRST, label: "IDA*", by: "cost", bound: "cost" },
  fringe: {
    label: "Fringe, then the rest",
    by: "cost",
    takes: "the first child that is nearer to the end of its stage",
  },
};

/** @type {Record<string, string>} */
export const TIES = { deep: "Deepest", first: "First generated", last: "Last generated" };

/** @param {Result} search */
export function ruleOf({ method, ties = "deep" }) {
  const { by, takes, siblings, list } = METHODS[method];
  if (method === "fringe") return `It takes ${takes}.`;
  const end = ties === "last" ? "last" : "first";
  if (siblings)
    return `It takes ${takes}. Of ${list ? "siblings" : "equals"}: the ${end} in the order of moves.`;
  const deepest = ties === "deep" && by !== "depth" ? "the deepest, then " : "";
  return `It takes ${takes}. Of equals: ${deepest}the ${end} generated.`;
}

/**
 * What the method orders a node by, and how that adds up.
 * @param {Result} search
 * @param {Record<string, any>} node
 * @param {boolean} [named] a sum has no room for its name under a board
 */
export function rankOf({ method, weight }, node, named = false) {
  const { by } = METHODS[method];
  if (by === "depth" || by === "estimate") return `${by} ${node[by]}`;
  const sum = `${node[by]} = ${node.depth} + ${weight ? `${weight} × ` : ""}${node.estimate}`;
  return named ? `${by} ${sum}` : sum;
}

/** @param {Result} search */
export function keyOf(search) {
  const { by } = METHODS[search.method];
  const names = { depth: "depth", estimate: "estimate", cost: "cost", rank: "rank" };
  return by === "cost" || by === "rank" ? `Under a board, ${rankOf(search, names)}.` : "";
}
