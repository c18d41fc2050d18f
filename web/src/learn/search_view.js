/** One search at one step: its tree, and beside that its counts, open list and rule. */
import { make, shape } from "../dom.js";
import { METHODS, keyOf, rankOf, ruleOf } from "./methods.js";
import { PanZoom } from "./pan_zoom.js";
import { saveSvg } from "./save.js";
import { describeStep, ending, snapshot } from "./steps.js";
import { TreeDrawing } from "./tree.js";

/** @import { Result } from "loyd-solver" */
/** @import { Snapshot } from "./steps.js" */

/** @param {Result} search */
export function titleOf({ method, heuristic, weight, width, depth }) {
  const settings = Object.entries({ weight, width, depth }).filter(
    ([, value]) => value !== undefined,
  );
  return [
    METHODS[method].label,
    ...(["none", "fringe"].includes(heuristic) ? [] : [heuristic]),
    ...settings.map((setting) => setting.join(" ")),
  ].join(", ");
}

/**
 * @param {Result} search
 * @param {number} count of steps
 * @param {number} waiting
 */
function drawCounts({ method, steps }, count, waiting) {
  const step = steps[count - 1] ?? { nodes: 0 };
  const { bound, prunes } = METHODS[method];
  const counts = {
    Expanded: count,
    Generated: step.nodes,
    Open: waiting,
    ...(bound ? { Bound: step.bound } : { [prunes ? "Bound" : "Best"]: step.best }),
  };
  return Object.entries(counts).map(([name, value]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, String(value ?? "–"))),
  );
}

/**
 * @param {Result} search
 * @param {Snapshot} snapshot
 */
function drawLists(search, { lists, waiting, next }) {
  const { list } = METHODS[search.method];
  const names =
    lists.length > 1
      ? ["From the board", "From the goal"]
      : [list ? `${list}, in the order of taking` : "In hand"];
  const unlisted = waiting - lists.flat().length;
  const drawn = lists.map((nodes, side) => {
    const items = nodes.map((node) =>
      make(
        "li",
        { className: node === next ? "next" : "" },
        make("b", {}, `#${node.fields.node}`),
        ` ${node.state === "goal" ? "goal" : rankOf(search, node.fields)}`,
      ),
    );
    return make(
      "div",
      {},
      make("h3", {}, names[side]),
      items.length ? make("ol", {}, ...items) : make("p", { className: "aside" }, "Empty"),
    );
  });
  return unlisted ? [...drawn, make("p", { className: "aside" }, `and ${unlisted} more`)] : drawn;
}

export class SearchView {
  #title = make("h2");
  #narration = make("p", { className: "narration", role: "status" });
  #tree = /** @type {SVGSVGElement} */ (
    shape("svg", {
      class: "tree",
      tabindex: 0,
      role: "img",
      "aria-label": "The search tree. Arrow keys pan, and plus and minus zoom.",
    })
  );
  #panZoom = new PanZoom(this.#tree);
  #save = make("button", {}, "Save as SVG");
  #counts = make("dl", { className: "counts" });
  #lists = make("div", { className: "open-lists" });
  #rule = make("p", { className: "aside rule" });
  #body = make(
    "div",
    { className: "search-body" },
    make(
      "div",
      { className: "window" },
      this.#tree,
      make("div", { className: "zoom" }, ...this.#panZoom.buttons),
    ),
    make("div", { className: "beside" }, this.#counts, this.#rule, this.#lists),
  );
  element = make(
    "div",
    { className: "search", hidden: true },
    make("div", { className: "heading" }, this.#title, this.#save),
    this.#narration,
    this.#body,
  );
  /** @type {{ search: Result, drawing: TreeDrawing } | undefined} */
  #shown;

  /** @param {Result} [search] none to hide the view */
  load(search) {
    this.element.hidden = !search;
    this.#shown = search?.steps.length ? { search, drawing: new TreeDrawing(search) } : undefined;
    this.#body.hidden = this.#save.hidden = !this.#shown;
    if (!search) return;
    this.#title.textContent = titleOf(search);
    this.#narration.textContent = `Nothing is expanded. ${ending(search)}`;
    this.#rule.textContent = `${ruleOf(search)} ${keyOf(search)}`;
    this.#panZoom.follow();
  }

  /** @param {number} step past the search's last, it stays at that */
  show(step) {
    if (!this.#shown) return;
    const { search, drawing } = this.#shown;
    const count = Math.min(step, search.steps.length);
    const state = snapshot(search, count);
    const drawn = drawing.draw(state);
    this.#panZoom.show(drawn);
    this.#narration.textContent = describeStep(search, count);
    this.#counts.replaceChildren(...drawCounts(search, count, state.waiting));
    this.#lists.replaceChildren(...drawLists(search, state));
    const captions = [
      `${titleOf(search)}: step ${count}`,
      ruleOf(search),
      `A letter on an edge is the way the tile goes. ${keyOf(search)}`,
      "Blue is live, orange next, grey expanded and green the goal; dashed is pruned, dotted a duplicate.",
    ];
    this.#save.onclick = () => saveSvg(this.#tree, drawn.box, captions, `${search.method}.svg`);
  }
}
