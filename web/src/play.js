/** The Play tab: size, shuffles and a picture. */
import { button, find, make, menu, part, say } from "./dom.js";
import { gridOf, sizeOf } from "./grid.js";

/** @import { App } from "./main.js" */

const SIDES = ["2", "3", "4", "5", "6", "7", "8", "9", "10"];
const SHUFFLE_SECONDS = 20;

/** @param {App} app */
function setUpPicture({ board }) {
  const input = find("picture", HTMLInputElement);
  let shown = "";

  /** @param {string} url */
  function show(url) {
    URL.revokeObjectURL(shown);
    board.picture((shown = url));
    button("remove-picture").hidden = !url;
  }

  button("choose-picture").onclick = () => input.click();
  button("remove-picture").onclick = () => {
    show("");
    button("choose-picture").focus();
  };
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    const url = URL.createObjectURL(file);
    input.value = "";
    try {
      await make("img", { src: url }).decode();
      show(url);
    } catch {
      URL.revokeObjectURL(url);
      say(`${file.name} is not a picture that this browser can show.`);
    }
  };
}

/** @param {App} app */
export function setUpPlay(app) {
  const { game, solver, activeSearch } = app;
  const [width, height] = [menu("width"), menu("height")];
  for (const sides of [width, height]) sides.append(...SIDES.map((side) => new Option(side)));

  /**
   * @param {string} size
   * @param {string} goal
   * @param {string} [distance]
   */
  async function shuffle(size, goal, distance) {
    const options = { ...game.options, size, distance, time: SHUFFLE_SECONDS };
    part("shuffle-error").textContent = "";
    const result = distance
      ? await activeSearch.run((watch) => solver.scramble({ ...options, ...watch }))
      : solver.sync.scramble({ size, goal });
    if (!result?.board) {
      part("shuffle-error").textContent = result?.error ?? result?.explanation ?? "";
      return;
    }
    if (distance) game.answers.addBound(game.question(result.board), result.distance);
    game.load(result.board, goal);
  }

  width.onchange = height.onchange = () => {
    const { goal } = game.options;
    shuffle(`${width.value}x${height.value}`, game.namedGoals.includes(goal) ? goal : "last");
  };
  part("shuffling").onsubmit = (event) => {
    event.preventDefault();
    const distance = find("distance", HTMLInputElement).value.trim() || undefined;
    shuffle(sizeOf(game.board), game.options.goal, distance);
  };
  button("restart").onclick = () => game.setMoves([]);

  game.on("puzzle", () => {
    const grid = gridOf(game.board);
    width.value = String(grid.width);
    height.value = String(grid.height);
    part("shuffle-error").textContent = "";
  });
  setUpPicture(app);
}
