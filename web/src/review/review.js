/** The Review tab: the distance left along the moves made, their mistakes, and better moves. */
import { MOST_CHARACTERS } from "../address.js";
import { button, find, lengthText, make, menu, part, say, showError } from "../dom.js";
import { cellOf, describeMove, gridOf, movesAlong } from "../grid.js";
import { Player } from "../player.js";
import { DistanceChart } from "./chart.js";

/** @import { Result, Watch } from "loyd-solver" */
/** @import { App } from "../main.js" */

/** The review's, and that of each search for a better move. */
const SECONDS = 10;
const STEP_MILLISECONDS = 500;

/**
 * @param {App} app
 * @param {Result} review
 */
function summary({ game }, { status, length, mistakes, complete, distances }) {
  const costs = game.countsCosts;
  const made = lengthText(length, costs);
  const count = `${complete ? "" : "at least "}${mistakes.length} mistake${mistakes.length === 1 ? "" : "s"}`;
  const found = mistakes.length ? count : complete ? "no mistake" : "no mistake found";
  const left = distances.at(-1) > 0 ? `; ${lengthText(distances.at(-1), costs)} to go` : "";
  const start = status === "solved" ? `Solved ${costs ? "at" : "in"} ${made}` : `So far ${made}`;
  const partly = complete
    ? ""
    : " Moves off the chart were too far from the goal to judge in time.";
  return `${start}, with ${found}${left}.${partly}`;
}

/**
 * The first move of a solution as long as the board's distance; empty if none is found in time.
 * @param {App} app
 * @param {string} board
 * @param {number} distance
 * @param {Watch} watch
 */
async function betterMove({ game }, board, distance, watch) {
  const [{ answers }, question] = [game, game.question(board)];
  answers.addBound(question, distance);
  if (!distance) return "";
  if (!answers.get(question).proven) await answers.solve(question, { time: SECONDS, ...watch });
  return answers.get(question).proven ? answers.firstMove(question) : "";
}

/**
 * Pasted moves become those of the game, from its start.
 * @param {App} app
 */
function setUpPasting({ game, solver }) {
  const [input, notation] = [find("played", HTMLTextAreaElement), menu("played-notation")];

  function read() {
    if (input.value.length > MOST_CHARACTERS) return "That is too many moves.";
    const options = { ...game.options, notation: notation.value, show: true };
    const { error, illegal_move, hint, path } = solver.sync.verify(
      game.start.board,
      input.value,
      options,
    );
    if (illegal_move) return `Move ${illegal_move} can’t be made. ${hint ?? ""}`.trim();
    if (error || !path?.[1]) return error ?? "Paste the moves that were made from the start.";
    return game.setMoves(movesAlong(path))?.error ?? hint;
  }

  button("use-moves").onclick = () => showError("played", read());
  input.oninput = notation.onchange = () => showError("played");
}

class ReviewView {
  /** @type {Result | undefined} */
  #review;
  /** @type {string[]} */
  #moves = [];
  /** @type {Map<number, string>} by mistake */
  #better = new Map();
  #player = new Player(part("review-player"), (made) => this.#show(made));
  #chart = new DistanceChart((made) => this.#player.seek(made));
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.game.on("move", () => {
      this.#review = undefined;
      this.#open();
    });
    app.tabs.addEventListener("change", () => this.#open());
  }

  #open() {
    const { game, tabs, activeSearch } = this.#app;
    this.#player.pause();
    if (this.#review && tabs.current !== "review") this.#player.seek(this.#moves.length);
    const done = this.#review?.complete && this.#better.size === this.#review.mistakes.length;
    if (done || tabs.current !== "review") return;
    const possible = game.solvable && game.moves.length > 0;
    part("findings").hidden = true;
    part("review-summary").textContent = possible ? "" : "Make some moves, or paste them below.";
    if (possible) activeSearch.run((watch) => this.#examine(watch));
  }

  /** @param {Watch} watch */
  async #examine(watch) {
    const { game, solver } = this.#app;
    const { start, moves } = game;
    const question = game.question(start.board);
    const options = { ...game.options, notation: "tile", show: true, time: SECONDS, ...watch };
    const review = await solver.review(question.board, moves.join(" "), options);
    if (review.distances) {
      game.answers.addSolution(question, review.shortened);
      game.answers.addBound(question, review.distances[0]);
    }
    if (game.moves !== moves || game.start !== start) return;
    const trouble = watch.signal?.aborted
      ? "The review was stopped."
      : "These moves are too many to review.";
    part("review-summary").textContent = review.distances
      ? summary(this.#app, review)
      : (review.error ?? trouble);
    if (!review.distances) return;
    this.#draw(review);
    for (const [index, mistake] of review.mistakes.entries()) {
      const [board, distance] = [review.path[mistake - 1], review.distances[mistake - 1]];
      const move = await betterMove(this.#app, board, distance, watch);
      if (this.#review !== review || watch.signal?.aborted) return;
      this.#better.set(mistake, move);
      part("mistakes").querySelectorAll("button")[index].textContent = this.#describe(mistake);
    }
  }

  /** @param {Result} review */
  #draw(review) {
    [this.#review, this.#moves, this.#better] = [review, movesAlong(review.path), new Map()];
    const items = review.mistakes.map((/** @type {number} */ mistake) => {
      const onclick = () => this.#player.seek(mistake - 1);
      return make("li", {}, make("button", { onclick }, this.#describe(mistake)));
    });
    part("mistakes").replaceChildren(...items);
    part("findings").hidden = false;
    this.#chart.draw(review.distances, review.mistakes);
    this.#player.load(this.#moves.length, STEP_MILLISECONDS, this.#moves.length);
  }

  /** @param {number} mistake */
  #describe(mistake) {
    const [grid, better] = [gridOf(this.#review?.path[mistake - 1]), this.#better.get(mistake)];
    const played = `Move ${mistake}: ${describeMove(grid, this.#moves[mistake - 1])}.`;
    if (!this.#review?.distances[mistake - 1]) return `${played} It was solved already.`;
    return better ? `${played} Better: ${describeMove(grid, better)}.` : played;
  }

  /** @param {number} made */
  #show(made) {
    const { game, board } = this.#app;
    const review = this.#review;
    if (!review) return;
    this.#chart.point(made);
    const preview = { board: review.path[made], moves: this.#moves.slice(0, made) };
    game.preview(made < this.#moves.length ? preview : undefined);
    if (!review.mistakes.includes(made + 1)) return;
    const better = this.#better.get(made + 1);
    if (better) board.mark([cellOf(gridOf(preview.board), better)]);
    say(this.#describe(made + 1));
  }
}

/** @param {App} app */
export function setUpReview(app) {
  new ReviewView(app);
  setUpPasting(app);
}
