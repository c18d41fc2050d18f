/** The Cube tab: takes a cube, solves it, and keeps both in the address. */
import { button, find, menu, part, showError } from "../dom.js";
import { Net } from "./net.js";
import { Question } from "./question.js";
import { Stage } from "./stage.js";
import { cleared, fromText, painted, SOLVED, toText, UNPAINTED } from "./stickers.js";

/** @import { App } from "../main.js" */

/** Each is a menu, and a field of the address. */
const SETTINGS = ["goal", "metric", "time"].map((name) => `cube-${name}`);

/**
 * A menu's field, which is left out for its first choice.
 * @param {string} id
 * @param {string} value
 */
const setting = (id, value) => ({ [id]: value === menu(id).options[0].value ? "" : value });

/** @param {Question} question */
function complaint({ text, problem = "" }) {
  const left = text.split(UNPAINTED).length - 1;
  return left && problem ? `${left} left to paint: ${problem}` : problem;
}

/** @param {App} app */
export function setUpCube({ solver, activeSearch, tabs, address }) {
  const field = find("cube-text", HTMLTextAreaElement);
  const chosen = () => ({ goal: menu("cube-goal").value, metric: menu("cube-metric").value });
  let question = new Question(solver, "", chosen());
  /** Those of the last text that could be read. */
  let stickers = SOLVED;
  let step = 0;
  /** @type {{ net: Net, stage: Stage } | undefined} made when the tab is first opened */
  let drawing;

  /** @param {string} text */
  function ask(text) {
    question = new Question(solver, text, chosen());
    stickers = question.stickers ?? stickers;
    step = 0;
    if (field.value !== text) field.value = text;
  }

  function draw() {
    drawing?.stage.player.pause();
    if (tabs.current !== "cube") return;
    drawing ??= {
      net: new Net(part("cube-net"), part("cube-palette"), paint),
      stage: new Stage((reached) => {
        step = reached;
        address.update();
      }),
    };
    drawing.net.draw(stickers);
    drawing.stage.draw(question, stickers, step);
    // Above the net, a message would move it under the finger that paints.
    const isPainted = Boolean(fromText(question.text));
    showError("cube-text", isPainted ? "" : question.problem);
    part("cube-net-error").textContent = isPainted ? complaint(question) : "";
    button("cube-solve").disabled = Boolean(question.problem);
  }

  /** @param {string} text */
  function change(text) {
    if (question.solution) address.leave();
    activeSearch.drop();
    ask(text);
    draw();
  }

  /** @param {string} text the cube that it replaces is left for Back to return to */
  function replace(text) {
    address.leave();
    change(text);
  }

  /**
   * @param {number} index
   * @param {string} colour
   */
  function paint(index, colour) {
    if (stickers[index] === colour) return;
    (fromText(question.text) ? change : replace)(toText(painted(stickers, index, colour)));
  }

  async function solve() {
    const asked = question;
    const before = asked.solution;
    const options = { ...asked.options, time: menu("cube-time").value };
    const result = await activeSearch.run(async (watch) => {
      if (asked.proven) return undefined;
      const answer = await solver.cube.solve(asked.text, { ...options, ...watch });
      asked.improve(answer);
      return answer;
    }, "Solve");
    if (asked !== question) return;
    if (asked.solution !== before) step = 0;
    draw();
    address.update();
    if (result?.error) part("cube-text-error").textContent = result.error;
    else part("cube-stage").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {URLSearchParams} fields
   * @param {number} [lowerBound]
   */
  function read(fields, lowerBound = 0) {
    const errors = [];
    for (const id of SETTINGS) {
      const index = [...menu(id).options].findIndex(({ value }) => value === fields.get(id));
      menu(id).selectedIndex = Math.max(index, 0);
      if (index < 0 && fields.has(id)) errors.push(`there is no ${id} “${fields.get(id)}”`);
    }
    stickers = SOLVED;
    ask(fields.get("cube") ?? "");
    question.lowerBound = lowerBound;
    const [moves, given] = [fields.get("cube-moves"), fields.get("cube-step") ?? "0"];
    const refusal = moves && question.offer(moves);
    if (!question.stickers) errors.push(`the cube can’t be read: ${question.problem}`);
    else if (refusal) errors.push(`the cube’s moves are no solution: ${refusal}`);
    else if (/^\d+$/.test(given) && Number(given) <= (question.solution?.moves.length ?? 0))
      step = Number(given);
    else errors.push(`the cube’s solution has no step “${given}”`);
    draw();
    return errors.join("; ");
  }

  field.oninput =
    menu("cube-goal").onchange =
    menu("cube-metric").onchange =
      () => change(field.value);
  menu("cube-time").onchange = () => address.update();
  button("cube-solve").onclick = solve;
  button("cube-clear").onclick = () => replace(toText(cleared(stickers)));
  button("cube-reset").onclick = () => replace("");
  button("cube-random").onclick = async () => {
    const result = await activeSearch.run((watch) => solver.cube.scramble(watch));
    if (result?.scramble) replace(result.scramble);
    else if (result?.error) part("cube-text-error").textContent = result.error;
  };
  tabs.addEventListener("change", draw);
  address.keep({
    write: () => ({
      cube: question.text,
      // A menu changes before the question does, and a bound must stay with its own question.
      ...setting("cube-goal", question.options.goal),
      ...setting("cube-metric", question.options.metric),
      ...setting("cube-time", menu("cube-time").value),
      "cube-moves": question.solution?.moves.join(" "),
      "cube-step": step ? String(step) : undefined,
    }),
    remember: () => question.lowerBound,
    read,
  });
}
