/** The Goal tab: what counts as solved, and how moves are counted. The board stays through all. */
import { find, make, menu, part, showError } from "../dom.js";
import { GoalEditor, drawGoal } from "./editor.js";
import { numberings } from "./labels.js";

/** @import { App } from "../main.js" */

/**
 * A standard goal is of numbered tiles, so a board with other labels gets numbers.
 * @param {App} app
 * @param {string} goal
 */
function chooseGoal({ game, solver }, goal) {
  const { board, goal: old } = game.start;
  if (!solver.sync.check(board, { goal: "last" }).error) return game.change({ goal });
  const boards = numberings(board, old);
  const solvable = boards.find((each) => solver.sync.check(each, { goal }).status === "solvable");
  return game.change({ board: solvable ?? boards[0], goal });
}

/** @param {App} app */
export function setUpGoal(app) {
  const { game } = app;
  const [goal, metric, costs] = [menu("goals"), menu("metric"), find("costs", HTMLInputElement)];
  new GoalEditor(game);

  function drawChoices() {
    goal.value = game.namedGoals.includes(game.options.goal) ? game.options.goal : "own";
    metric.value = game.options.metric ?? "costs";
    costs.value = game.options.costs ?? costs.value;
    part("costs-form").hidden = metric.value !== "costs";
    showError("costs");
  }

  function chooseMetric() {
    const own = metric.value === "costs";
    part("costs-form").hidden = !own;
    if (own && !costs.value.trim()) return showError("costs");
    const failure = game.change({ metric: metric.value, costs: own ? costs.value : undefined });
    if (failure && !own) drawChoices();
    showError("costs", failure?.error);
  }

  goal.onchange = () => {
    const failure = chooseGoal(app, goal.value);
    drawChoices();
    showError("goal-cells", failure?.error);
  };
  metric.onchange = chooseMetric;
  part("costs-form").onsubmit = (event) => {
    event.preventDefault();
    chooseMetric();
  };
  game.on("puzzle", () => {
    drawChoices();
    drawGoal(part("aim"), game.start.goal, () => make("span"));
    part("aim").ariaLabel = `The goal: ${game.start.goal.replaceAll("/", "; ")}`;
    const [goalName, metricName] = [goal, metric].map((each) => each.selectedOptions[0].text);
    part("rules").textContent = `Goal: ${goalName}. Counting: ${metricName}.`;
  });
}
