/** Small helpers for the document. Text only ever goes in as text. */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${kind.name} #${id}`);
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);

/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);

/** @param {string} id */
export const menu = (id) => find(id, HTMLSelectElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [properties]
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Sets custom properties, which the style sheets turn into sizes and places.
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} values
 */
export function style(element, values) {
  for (const [name, value] of Object.entries(values))
    element.style.setProperty(`--${name}`, String(value));
}

/** @param {string} text a line under the board */
export function say(text) {
  part("message").textContent = text;
}

/**
 * Says beside a field what is wrong with it.
 * @param {string} id the field's
 * @param {string} [error] nothing if all is well
 */
export function showError(id, error = "") {
  part(`${id}-error`).textContent = error;
  part(id).ariaInvalid = String(Boolean(error));
}

/** @param {number} count */
const moveCount = (count) => `${count.toLocaleString("en")} move${count === 1 ? "" : "s"}`;

/**
 * @param {number} length
 * @param {boolean} costs whether the metric counts those
 */
export const lengthText = (length, costs) =>
  costs ? `cost ${length.toLocaleString("en")}` : moveCount(length);

/**
 * @param {string} text
 * @param {string} name what it is, for the line that says so
 */
export async function copy(text, name) {
  try {
    await navigator.clipboard.writeText(text);
    say(`${name} copied.`);
  } catch {
    say("The browser would not allow copying. Select the text and copy it instead.");
  }
}
