/** The Play tab: size, goal, shuffles and a picture. */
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
  const { game, activeSearch } = app;
  const [width, height, goal] = [menu("width"), menu("height"), menu("goal")];
  for (const sides of [width, height]) sides.append(...SIDES.map((side) => new Option(side)));

  /**
   * @param {string} size
   * @param {string} goalValue
   * @param {string} [distance]
   */
  async function shuffle(size, goalValue, distance) {
    const options = { size, goal: goalValue, distance, time: SHUFFLE_SECONDS };
    const request = /** @type {const} */ ({ call: "scramble", options });
    part("shuffle-error").textContent = "";
    const result = distance ? await activeSearch.run(request) : game.ask(request);
    const message = result?.error ?? result?.explanation;
    if (message) part("shuffle-error").textContent = message;
    else if (result) game.load(result.board, goalValue);
  }

  width.onchange =
    height.onchange =
    goal.onchange =
      () =>
        shuffle(
          `${width.value}x${height.value}`,
          game.namedGoals.includes(goal.value) ? goal.value : "last",
        );
  part("shuffling").onsubmit = (event) => {
    event.preventDefault();
    shuffle(
      sizeOf(game.board),
      game.goal,
      find("distance", HTMLInputElement).value.trim() || undefined,
    );
  };
  button("restart").onclick = () => game.load(game.start.board, game.goal);

  game.on("puzzle", () => {
    const grid = gridOf(game.board);
    width.value = String(grid.width);
    height.value = String(grid.height);
    goal.value = game.namedGoals.includes(game.goal) ? game.goal : "own";
    part("shuffle-error").textContent = "";
  });
  setUpPicture(app);
}
