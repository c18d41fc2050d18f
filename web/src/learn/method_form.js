/** The choice of a method, with just the settings that the library says it takes. */
import { make } from "../dom.js";
import { METHODS, TIES } from "./methods.js";

/** @import { Options, Solver } from "../solver.js" */
/** @import { Heuristic } from "./heuristics.js" */

/** The library's are the same, but for a beam's width: one of 100 would drop nothing in a picture. */
const DEFAULTS = {
  heuristic: "misplaced",
  ties: "deep",
  order: "RLUD",
  weight: "2",
  width: "3",
  depth: "",
};
const LABELS = {
  heuristic: "Heuristic",
  ties: "Of equals, take",
  order: "Order of moves",
  weight: "Weight",
  width: "Beam width",
  depth: "Depth limit",
};

/** @typedef {keyof typeof DEFAULTS} Setting */

const SETTINGS = /** @type {Setting[]} */ (Object.keys(DEFAULTS));

/** The page names a move by the way its tile goes, and the library's orders by the gap's way.
 * @param {string} order */
const gapOrder = (order) => order.replace(/./g, (way) => "RLDU"["LRUD".indexOf(way)]);

/**
 * @param {string[]} letters
 * @returns {string[]}
 */
const orders = (letters) =>
  letters.length
    ? letters.flatMap((first) =>
        orders(letters.filter((each) => each !== first)).map((rest) => first + rest),
      )
    : [""];

/** @param {string} placeholder */
const numberField = (placeholder) =>
  make("input", { inputMode: "decimal", autocomplete: "off", placeholder });

export class MethodForm {
  #method = make("select");
  #controls = {
    heuristic: make("select"),
    ties: make("select"),
    order: make("select"),
    weight: numberField(DEFAULTS.weight),
    width: numberField(DEFAULTS.width),
    depth: numberField("none"),
  };
  #error = make("p", { className: "error", role: "alert" });
  /** What was chosen, which outlasts a board that doesn't offer it. */
  #values = { ...DEFAULTS };
  #key;
  #usual;
  #options;

  /**
   * @param {HTMLElement} element
   * @param {{ key: string, label: string, usual: string }} role `key` begins its fields in the address
   * @param {Solver["options"]} options
   * @param {() => void} onChange
   */
  constructor(element, { key, label, usual }, options, onChange) {
    this.#key = key;
    this.#usual = usual;
    this.#options = Object.fromEntries(options.map((option) => [option.name, option]));
    const methods = Object.keys(METHODS).filter((name) =>
      this.#options.method.choices.includes(name),
    );
    this.#method.append(
      ...(usual ? [] : [new Option("Nothing", "")]),
      ...methods.map((name) => new Option(METHODS[name].label, name, false, name === usual)),
    );
    this.#controls.ties.append(
      ...this.#options.ties.choices.map((name) => new Option(TIES[name], name)),
    );
    this.#controls.order.append(
      ...orders([...DEFAULTS.order]).map((order) => new Option([...order].join(" "), order)),
    );
    this.#method.onchange = onChange;
    for (const name of SETTINGS)
      this.#controls[name].onchange = () => {
        this.#values[name] = this.#controls[name].value.trim() || DEFAULTS[name];
        onChange();
      };
    element.append(
      make(
        "div",
        { className: "settings" },
        make("label", {}, label, this.#method),
        ...SETTINGS.map((name) => make("label", {}, LABELS[name], this.#controls[name])),
      ),
      this.#error,
    );
  }

  /** @param {string} message */
  set error(message) {
    this.#error.textContent = message;
  }

  /** A heuristic only gives a bound to a method that goes by depth, so it is not offered there. */
  get #settings() {
    const method = this.#method.value;
    return SETTINGS.filter(
      (name) =>
        this.#options[name].methods?.includes(method) &&
        (name !== "heuristic" || METHODS[method].by !== "depth"),
    );
  }

  /**
   * IDA* is the textbook's.
   * @returns {Options | undefined} none if no method is chosen
   */
  get options() {
    const method = this.#method.value;
    if (!method) return undefined;
    const settings = Object.fromEntries(
      this.#settings.map((name) => [name, this.#controls[name].value || undefined]),
    );
    return {
      method,
      plain: method === "ida",
      ...settings,
      order: settings.order && gapOrder(settings.order),
    };
  }

  /** @param {Heuristic[]} heuristics those that suit the puzzle */
  offer(heuristics) {
    this.#controls.heuristic.replaceChildren(
      ...heuristics.map(({ label, name }) => new Option(label, name)),
    );
  }

  draw() {
    for (const name of SETTINGS) {
      const control = this.#controls[name];
      control.value = this.#values[name];
      /** @type {HTMLElement} */ (control.parentElement).hidden = !this.#settings.includes(name);
    }
    this.#controls.heuristic.value ||= DEFAULTS.heuristic;
  }

  /** The fields of the address, for all that is not as usual. */
  write() {
    const changed = this.#settings.filter((name) => this.#values[name] !== DEFAULTS[name]);
    return Object.fromEntries([
      ...(this.#method.value === this.#usual ? [] : [[this.#key, this.#method.value]]),
      ...changed.map((name) => [`${this.#key}-${name}`, this.#values[name]]),
    ]);
  }

  /**
   * @param {URLSearchParams} fields
   * @returns {string | undefined} what is wrong with the first that a menu lacks; it stays as usual
   */
  read(fields) {
    /** @type {string | undefined} */
    let error;
    /** @type {(key: string, control: HTMLElement, usual: string) => string} */
    const valueOf = (key, control, usual) => {
      const value = fields.get(key) ?? usual;
      if (
        !(control instanceof HTMLSelectElement) ||
        [...control.options].some((each) => each.value === value)
      )
        return value;
      error ??= `${key}: “${value}” is not among Learn’s choices`;
      return usual;
    };
    this.#method.value = valueOf(this.#key, this.#method, this.#usual);
    for (const name of SETTINGS)
      this.#values[name] = valueOf(`${this.#key}-${name}`, this.#controls[name], DEFAULTS[name]);
    return error;
  }
}
