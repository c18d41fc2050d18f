/** The net and its palette. The net is one stop for Tab, and the arrow keys move within it. */
import { make, style } from "../dom.js";
import { colourIn, COLOURS, FACELETS, FACES, UNPAINTED } from "./stickers.js";

/** The column and row of each face's first sticker. */
const CORNERS = { U: [3, 0], R: [6, 3], F: [3, 3], D: [3, 6], L: [0, 3], B: [9, 3] };

const PLACES = FACELETS.map(({ face, row, column }) => ({
  x: CORNERS[face][0] + column,
  y: CORNERS[face][1] + row,
}));

const ARROWS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

export class Net {
  #buttons;
  #brush = "W";
  #paint;

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} palette
   * @param {(index: number, colour: string) => void} paint
   */
  constructor(element, palette, paint) {
    this.#paint = paint;
    this.#buttons = FACELETS.map((_, index) => {
      const sticker = make("button", {
        className: "sticker",
        tabIndex: index ? -1 : 0,
        onclick: () => paint(index, this.#brush),
        onfocus: () => this.#buttons.forEach((each, i) => (each.tabIndex = i === index ? 0 : -1)),
      });
      sticker.onkeydown = (event) => this.#onKey(event, index);
      return sticker;
    });
    for (const [face, name] of Object.entries(FACES)) {
      const group = make("div", {}, ...this.#buttons.filter((_, i) => FACELETS[i].face === face));
      style(group, { face });
      group.setAttribute("role", "group");
      group.setAttribute("aria-label", `${name} face`);
      element.append(group);
    }
    palette.append(...Object.keys(COLOURS).map((colour) => this.#makeSwatch(colour)));
  }

  /** @param {string} stickers */
  draw(stickers) {
    FACELETS.forEach(({ face, row, column }, index) => {
      const sticker = this.#buttons[index];
      colourIn(sticker, stickers[index]);
      // The library's messages name a facelet like this.
      sticker.title = `${face}${3 * row + column + 1}, ${COLOURS[stickers[index]]}`;
      sticker.setAttribute("aria-label", sticker.title);
    });
  }

  /** @param {string} colour */
  #makeSwatch(colour) {
    const swatch = make("label", { className: "sticker", title: COLOURS[colour] });
    const radio = make("input", {
      type: "radio",
      name: "cube-brush",
      checked: colour === this.#brush,
      onchange: () => (this.#brush = colour),
    });
    radio.setAttribute("aria-label", COLOURS[colour]);
    colourIn(swatch, colour);
    swatch.append(radio);
    return swatch;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} index
   */
  #onKey(event, index) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS.get(event.key);
    const letter = event.key.toUpperCase();
    if (arrow) {
      const { x, y } = PLACES[index];
      const next = PLACES.findIndex((to) => to.x === x + arrow[0] && to.y === y + arrow[1]);
      this.#buttons[next]?.focus();
    } else if (letter in COLOURS) {
      this.#paint(index, letter);
      this.#buttons[index + 1]?.focus();
    } else if (event.key === "Delete" || event.key === "Backspace") this.#paint(index, UNPAINTED);
    else return;
    event.preventDefault();
  }
}
