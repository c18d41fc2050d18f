/** Says how much of the browser's storage the tables take, and offers to remove them. */
import { button, part } from "./dom.js";

/** @param {import("./main.js").App} app */
export function setUpStored({ solver, game, tabs }) {
  async function draw() {
    if (tabs.current !== "play") return;
    const tables = (await solver.tables.list()).filter(({ stored }) => stored);
    const megabytes = tables.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6;
    part("stored").hidden = !tables.length;
    part("stored-size").textContent = `Tables kept for next time: ${megabytes.toFixed(1)} MB`;
  }

  tabs.addEventListener("change", draw);
  game.answers.addEventListener("change", draw);
  button("remove-tables").onclick = async () => {
    button("share").focus();
    await solver.tables.remove();
    draw();
  };
}
