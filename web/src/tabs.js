/** The tabs, after the WAI-ARIA pattern. They fire "change" when another is opened. An element with
 * data-tab shows only under the tabs that it names. */
import { button, part } from "./dom.js";

const NAMES = ["play", "enter", "goal", "solve", "review", "learn", "cube"];

export class Tabs extends EventTarget {
  current = "";

  constructor() {
    super();
    NAMES.forEach((name, index) => {
      const tab = button(`${name}-tab`);
      tab.onclick = () => this.open(name);
      tab.onkeydown = (event) => {
        const targets = new Map([
          ["ArrowLeft", index - 1],
          ["ArrowRight", index + 1],
          ["Home", 0],
          ["End", -1],
        ]);
        const target = targets.get(event.key);
        if (target === undefined) return;
        event.preventDefault();
        this.open(NAMES[(target + NAMES.length) % NAMES.length]);
        button(`${this.current}-tab`).focus();
      };
    });
  }

  /** @param {import("./address.js").Address} address */
  keepIn(address) {
    this.addEventListener("change", () => address.update());
    address.keep({
      write: () => ({ tab: this.current === NAMES[0] ? undefined : this.current }),
      read: (fields) => {
        const name = fields.get("tab") ?? NAMES[0];
        this.open(NAMES.includes(name) ? name : NAMES[0]);
        return NAMES.includes(name) ? undefined : `there is no tab “${name}”`;
      },
    });
  }

  /** @param {string} opened */
  open(opened) {
    if (opened === this.current) return;
    this.current = opened;
    for (const name of NAMES) {
      const tab = button(`${name}-tab`);
      tab.setAttribute("aria-selected", String(name === opened));
      tab.tabIndex = name === opened ? 0 : -1;
      part(name).hidden = name !== opened;
    }
    for (const element of document.querySelectorAll("[data-tab]"))
      element.classList.toggle(
        "other-tab",
        !element.getAttribute("data-tab")?.split(" ").includes(opened),
      );
    this.dispatchEvent(new Event("change"));
  }
}
