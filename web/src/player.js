/** Buttons and a slider that go through the steps of something. While the focus is in it, so do the
 * arrow keys. */
import { make, shape } from "./dom.js";

const ICONS = {
  back: "M4 3h2v10H4zM13 3v10L6.5 8z",
  play: "M4.5 2.5v11L13.5 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  forward: "M10 3h2v10h-2zM3 3v10l6.5-5z",
};

/**
 * @param {HTMLButtonElement} element
 * @param {keyof ICONS} icon
 * @param {string} label
 */
function setIcon(element, icon, label) {
  element.replaceChildren(
    shape(
      "svg",
      { viewBox: "0 0 16 16", "aria-hidden": "true" },
      shape("path", { d: ICONS[icon] }),
    ),
  );
  element.setAttribute("aria-label", label);
  element.title = label;
  return element;
}

export class Player {
  #toggle = make("button", { onclick: () => (this.#timer ? this.pause() : this.#play()) });
  #slider = make("input", { type: "range", min: "0", oninput: () => this.seek(this.step) });
  #counter = make("span", { className: "counter" });
  #timer = 0;
  #milliseconds = 0;
  #show;

  /**
   * @param {HTMLElement} element
   * @param {(step: number) => void} show
   */
  constructor(element, show) {
    this.#show = show;
    this.#slider.setAttribute("aria-label", "Step");
    element.tabIndex = -1;
    element.onkeydown = (event) => this.#press(event);
    element.append(
      setIcon(make("button", { onclick: () => this.seek(this.step - 1) }), "back", "Step back"),
      setIcon(this.#toggle, "play", "Play"),
      setIcon(
        make("button", { onclick: () => this.seek(this.step + 1) }),
        "forward",
        "Step forward",
      ),
      this.#slider,
      this.#counter,
    );
  }

  get step() {
    return this.#slider.valueAsNumber;
  }

  /**
   * @param {number} steps
   * @param {number} milliseconds for each, when playing
   * @param {number} [first]
   */
  load(steps, milliseconds, first = 0) {
    this.#slider.max = String(steps);
    this.#milliseconds = milliseconds;
    this.seek(first);
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    setIcon(this.#toggle, "play", "Play");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const steps = new Map([
      ["ArrowLeft", this.step - 1],
      ["ArrowDown", this.step - 1],
      ["ArrowRight", this.step + 1],
      ["ArrowUp", this.step + 1],
      ["Home", 0],
      ["End", Number(this.#slider.max)],
    ]);
    const step = steps.get(event.key);
    if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.seek(step);
  }

  #play() {
    if (this.#slider.value === this.#slider.max) this.#go(0);
    setIcon(this.#toggle, "pause", "Pause");
    this.#timer = window.setInterval(() => {
      this.#go(this.step + 1);
      if (this.#slider.value === this.#slider.max) this.pause();
    }, this.#milliseconds);
  }

  /** @param {number} step */
  seek(step) {
    this.pause();
    this.#go(step);
  }

  /** @param {number} step the slider keeps it in range */
  #go(step) {
    this.#slider.value = String(step);
    this.#counter.textContent = `${this.step} / ${this.#slider.max}`;
    this.#show(this.step);
  }
}
