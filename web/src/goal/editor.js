/** The goal as a grid of buttons. The chosen tool says what a tap on a cell does. */
import { find, make, part, showError, style } from "../dom.js";
import { ANY, GAP, gridOf, placeOf, relabelled, swapped } from "../grid.js";
import { tilesFor } from "./labels.js";

/** @import { Game } from "../game.js" */

/** @type {Record<string, string>} */
const HELP = {
  swap: "Choose two cells to swap.",
  any: "Choose the cells that may hold anything. Choose one again to give it a tile.",
  label: "Choose the cells that get this label. Tiles with one label are interchangeable.",
};

/**
 * A picture of the goal, whose cells are kept while its size is.
 * @param {HTMLElement} element
 * @param {string} goal
 * @param {(cell: number) => HTMLElement} makeCell
 */
export function drawGoal(element, goal, makeCell) {
  const { width, height, labels } = gridOf(goal);
  if (element.children.length !== labels.length)
    element.replaceChildren(...labels.map((_, cell) => makeCell(cell)));
  style(element, { width, height });
  labels.forEach((label, cell) => {
    element.children[cell].textContent = label === GAP ? "" : label;
    element.children[cell].className = label === GAP ? "blank" : label === ANY ? "any" : "";
  });
}

export class GoalEditor {
  #element = part("goal-cells");
  /** @type {number | undefined} the first of two cells to swap */
  #picked;
  /** The one cell that the Tab key stops at. */
  #focused = 0;
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    game.on("puzzle", () => this.#reset());
    part("tools").onchange = () => this.#reset();
    this.#element.onkeydown = (event) => this.#press(event);
  }

  get #tool() {
    const tools = /** @type {HTMLFormElement} */ (part("tools"));
    return String(new FormData(tools).get("tool"));
  }

  #reset() {
    this.#picked = undefined;
    showError("goal-cells");
    part("tool-help").textContent = HELP[this.#tool];
    part("label-field").hidden = this.#tool !== "label";
    this.#draw();
  }

  #draw() {
    const { goal } = this.#game.start;
    const grid = gridOf(goal);
    drawGoal(this.#element, goal, (cell) => make("button", { onclick: () => this.#tap(cell) }));
    if (this.#focused >= grid.labels.length) this.#focused = 0;
    this.#element.querySelectorAll("button").forEach((element, cell) => {
      const [label, { x, y }] = [grid.labels[cell], placeOf(grid, cell)];
      const name = label === GAP ? "the gap" : label === ANY ? "anything" : label;
      element.ariaLabel = `Goal row ${y + 1}, column ${x + 1}: ${name}`;
      element.tabIndex = cell === this.#focused ? 0 : -1;
      element.classList.toggle("marked", cell === this.#picked);
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { width, labels } = gridOf(this.#game.start.goal);
    const strides = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width };
    const stride = new Map(Object.entries(strides)).get(event.key);
    if (!stride) return;
    event.preventDefault();
    if (this.#focused + stride in labels) this.#focused += stride;
    this.#draw();
    this.#element.querySelectorAll("button")[this.#focused].focus();
  }

  /** @param {number} cell */
  #tap(cell) {
    this.#focused = cell;
    const tool = this.#tool;
    const error =
      tool === "swap" ? this.#swap(cell) : tool === "any" ? this.#free(cell) : this.#label(cell);
    showError("goal-cells", error);
    this.#draw();
  }

  /** @param {number} cell */
  #swap(cell) {
    const first = this.#picked;
    this.#picked = first === undefined ? cell : undefined;
    if (first === undefined) return undefined;
    return this.#game.change({ goal: swapped(this.#game.start.goal, first, cell) })?.error;
  }

  /** @param {number} cell */
  #free(cell) {
    const { board, goal } = this.#game.start;
    const { labels } = gridOf(goal);
    if (labels[cell] === GAP && !labels.includes(ANY))
      return "The gap has nowhere else to be. Free a tile’s cell first.";
    const label = labels[cell] === ANY ? gridOf(board).labels[tilesFor(board, goal)[cell]] : ANY;
    return this.#game.change({ goal: relabelled(goal, { [cell]: label }) })?.error;
  }

  /** @param {number} cell */
  #label(cell) {
    const { board, goal } = this.#game.start;
    const label = find("label", HTMLInputElement).value.trim();
    if (!/^[^\s,;:/|\\'"()[\]{}#][^\s,;:/|\\'"()[\]{}]*$/.test(label) || /^[0_*]$/.test(label))
      return "A label is a number, a letter or a word, without spaces or punctuation.";
    const edited = relabelled(goal, { [cell]: label });
    const [{ labels }, wanted] = [gridOf(board), gridOf(edited).labels];
    const count = (/** @type {string[]} */ all) => all.filter((each) => each === label).length;
    if (wanted.includes(ANY) && count(wanted) <= count(labels))
      return this.#game.change({ goal: edited })?.error;
    const tile = tilesFor(board, goal)[cell];
    if (labels[tile] === GAP) return "That cell is the gap’s. Swap it with another first.";
    return this.#game.change({ board: relabelled(board, { [tile]: label }), goal: edited })?.error;
  }
}
