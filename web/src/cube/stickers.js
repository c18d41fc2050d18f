/**
 * A cube as it is drawn: 54 letters of colours, in the library's order of facelets. The library
 * reads them as they are, and answers in letters of faces.
 */

export const FACES = { U: "Up", R: "Right", F: "Front", D: "Down", L: "Left", B: "Back" };

/** @type {Record<string, string>} */
export const COLOURS = {
  W: "white",
  R: "red",
  G: "green",
  Y: "yellow",
  O: "orange",
  B: "blue",
  X: "unpainted",
};

export const UNPAINTED = "X";

/** White on top and green in front, as scrambles assume. */
export const SOLVED = [..."WRGYOB"].map((colour) => colour.repeat(9)).join("");

/** @typedef {keyof FACES} Face */

/** Where each facelet lies on its face. */
export const FACELETS = /** @type {Face[]} */ (Object.keys(FACES)).flatMap((face) =>
  [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => ({ face, row, column }))),
);

/**
 * @param {string} facelets in letters of faces
 * @param {string} stickers whose centres give each face its colour
 */
export function inColours(facelets, stickers) {
  const faces = Object.keys(FACES);
  return facelets.replace(/./g, (face) => stickers[9 * faces.indexOf(face) + 4]);
}

/**
 * @param {string} stickers
 * @param {number} index
 * @param {string} colour
 */
export const painted = (stickers, index, colour) =>
  stickers.slice(0, index) + colour + stickers.slice(index + 1);

/** @param {string} stickers of which only the centres stay painted */
export const cleared = (stickers) =>
  stickers.replace(/./g, (colour, index) => (index % 9 === 4 ? colour : UNPAINTED));

/** @param {string} stickers */
export const toText = (stickers) => stickers.replace(/.{9}(?=.)/g, "$& ");

/**
 * The stickers of a text that `toText` wrote. They need not make a cube.
 * @param {string} text
 */
export const fromText = (text) =>
  /^([WRGYOBX]{9} ?){6}$/.test(text) ? text.replaceAll(" ", "") : undefined;

/**
 * @param {HTMLElement} element
 * @param {string} colour
 */
export function colourIn(element, colour) {
  element.dataset.colour = colour;
  element.textContent = colour;
}
