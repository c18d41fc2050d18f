/** The game's fields of the address, as in #board=1,2,3/4,5,6/0,7,8&goal=last&moves=L,D. */
import { button, copy, find } from "./dom.js";

/** @import { App } from "./main.js" */

/**
 * Takes as much as is sound: bad moves, a bad metric or a bad goal leave the board. Without
 * a board, it shuffles one.
 * @param {App} app
 * @param {URLSearchParams} fields
 */
function open({ game, solver }, fields) {
  const spaced = (/** @type {string} */ name) => fields.get(name)?.replaceAll(",", " ");
  if (!fields.has("board") && fields.has("moves")) return "there are moves, but no board";
  if (!["board", "goal", "metric", "costs"].some((name) => fields.has(name))) return undefined;
  const board = spaced("board") ?? solver.sync.scramble({ goal: spaced("goal") }).board ?? "";
  const goal = spaced("goal") ?? solver.sync.check(board).goal ?? "last";
  const plain = { board, goal, metric: "stm", costs: undefined, moves: [] };
  const ruled = {
    ...plain,
    metric: fields.get("metric") ?? "stm",
    costs: fields.get("costs") ?? "",
  };
  const moves = fields.get("moves")?.split(",") ?? [];
  const tidy = moves.every((move) => /^([LRUD]\d?)+$/.test(move));
  const error = tidy
    ? game.change({ ...ruled, moves })?.error
    : "moves are L, R, U and D, parted by commas";
  const parts = [ruled, plain, { ...plain, goal: "last" }];
  if (error && parts.every((part) => game.change(part)))
    find("text", HTMLTextAreaElement).value = board;
  return error;
}

/** @param {App} app */
export function setUpGameLink(app) {
  const { game, solver, address } = app;
  const questions = () => [game.start.board, game.board].map((board) => game.question(board));

  address.keep({
    write: () => ({
      board: game.start.board.replaceAll(" ", ","),
      goal: game.options.goal.replaceAll(" ", ","),
      metric: game.options.metric === "stm" ? undefined : game.options.metric,
      costs: game.options.costs,
      moves: game.moves.join(","),
    }),
    remember: () => questions().map((question) => ({ question, ...game.answers.get(question) })),
    read(fields, remembered) {
      for (const { question, steps, bound } of remembered ?? []) {
        game.answers.addSolution(question, steps);
        game.answers.addBound(question, bound);
      }
      const error = open(app, fields);
      if (game.start.board === undefined) game.load(solver.sync.scramble().board, "last");
      return error;
    },
  });
  game.on("replace", () => address.leave());
  game.on("move", () => address.update());
  game.answers.addEventListener("change", () => address.update());
  button("share").onclick = () => copy(address.link, "Link");
}
