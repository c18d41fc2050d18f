/** Works the page's controls as a visitor with only a keyboard does. */
import assert from "node:assert/strict";

/** Runs in the page: the key that takes the focus toward `target`, or nothing once it is there. */
function nextKey(target) {
  const focused = document.activeElement;
  if (focused === target) return undefined;
  const group = target.closest("[role=tablist], [role=radiogroup], #goal-cells");
  const oneStop = target.tabIndex < 0 || target.type === "radio";
  if (oneStop && group?.contains(focused)) {
    const [from, to] = [focused, target].map((each) => each.getBoundingClientRect());
    if (group.id === "goal-cells" && Math.abs(to.y - from.y) > to.height / 2)
      return to.y < from.y ? "ArrowUp" : "ArrowDown";
  }
  const behind = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
  if (oneStop && group?.contains(focused)) return behind ? "ArrowLeft" : "ArrowRight";
  return behind ? "Shift+Tab" : "Tab";
}

/** Moves the focus to a control with Tab, and with the arrow keys inside a group such as the tabs. */
export async function reach(control) {
  await control.and(control.page().locator(":not(:disabled)")).waitFor();
  const target = await control.elementHandle();
  let [turns, last] = [0, ""];
  for (let presses = 0; ; presses++) {
    const key = await target.evaluate(nextKey);
    if (!key) return;
    // The focus turns back and forth when it skips the control.
    if (key !== last) turns++;
    assert.ok(turns < 8 && presses < 500, `the keyboard can't reach ${control}`);
    await control.page().keyboard.press((last = key));
  }
}

export async function activate(control) {
  await reach(control);
  const ticked = await control.evaluate(({ type }) => type === "checkbox" || type === "radio");
  await control.page().keyboard.press(ticked ? "Space" : "Enter");
}

/** The arrow keys choose each option on the way, as they do for a visitor. */
export async function choose(menu, option) {
  await reach(menu);
  const distance = () =>
    menu.evaluate(({ options, selectedIndex }, option) => {
      const wanted = [...options].find(({ value, label }) => [value, label].includes(option));
      return wanted?.index - selectedIndex;
    }, option);
  for (let presses = 0, left; (left = await distance()) !== 0; presses++) {
    assert.ok(left && presses < 50, `the keyboard can't choose ${option} in ${menu}`);
    await menu.page().keyboard.press(left < 0 ? "ArrowUp" : "ArrowDown");
  }
}

export async function fill(field, text) {
  await reach(field);
  const { keyboard } = field.page();
  await keyboard.press("ControlOrMeta+a");
  await keyboard.press("Backspace");
  for (const [index, line] of text.split("\n").entries()) {
    if (index > 0) await keyboard.press("Enter");
    if (line) await keyboard.insertText(line);
  }
}
