/** The big board: a button for each tile. */
import { make, part, style } from "./dom.js";
import { GAP, gridOf, placeOf, pushOf } from "./grid.js";

/** @import { Game } from "./game.js" */
/** @import { Grid } from "./grid.js" */

/** @type {Record<string, string>} */
const ARROWS = { ArrowLeft: "L", ArrowRight: "R", ArrowUp: "U", ArrowDown: "D" };
const SWIPE_PIXELS = 14;

/**
 * The way that a pointer went, or nothing if not far enough to tell.
 * @param {number} x pixels
 * @param {number} y
 */
function swipeOf(x, y) {
  if (Math.hypot(x, y) < SWIPE_PIXELS) return "";
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "L" : "R";
  return y < 0 ? "U" : "D";
}

/**
 * Where each cell's tile was before. Among equal labels, a slide tells which went where.
 * @param {Grid} before
 * @param {Grid} after with the same labels
 */
function origins(before, after) {
  const cells = before.labels.map((_, cell) => cell);
  const [from, to] = [before.labels.indexOf(GAP), after.labels.indexOf(GAP)];
  const stride = Math.sign(to - from) * (Math.abs(to - from) < before.width ? 1 : before.width);
  for (let gap = from; pushOf(before, to) && gap !== to; gap += stride)
    [cells[gap], cells[gap + stride]] = [cells[gap + stride], cells[gap]];
  const astray = cells.filter((origin, cell) => before.labels[origin] !== after.labels[cell]);
  return after.labels.map((label, cell) =>
    before.labels[cells[cell]] === label
      ? cells[cell]
      : astray.splice(
          astray.findIndex((origin) => before.labels[origin] === label),
          1,
        )[0],
  );
}

/** @param {Grid} grid */
const contents = ({ width, labels }) => `${width} ${[...labels].sort()}`;

export class BoardView {
  #element = part("board");
  /** @type {HTMLButtonElement[]} by cell, the gap's too */
  #tiles = [];
  #grid = gridOf("");
  /** @type {((cell: number) => void) | undefined} */
  #picker;
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    game.on("show", () => this.#draw());
    game.on("show", () => this.mark([]));
    addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {((cell: number) => void) | undefined} picker gets the clicks, in place of sliding */
  pickWith(picker) {
    if (picker === this.#picker) return;
    this.#picker = picker;
    this.#element.classList.toggle("picking", Boolean(picker));
    this.mark([]);
    this.#draw();
  }

  /** @param {number[]} cells to stand out */
  mark(cells) {
    this.#tiles.forEach((tile, cell) => tile.classList.toggle("marked", cells.includes(cell)));
  }

  /**
   * @param {{ tiles: (number | string)[], value: number }[]} groups each gets a colour, and shows
   *   its value
   */
  colour(groups) {
    this.#element.classList.toggle("grouped", groups.length > 0);
    this.#tiles.forEach((tile, cell) => {
      const label = this.#grid.labels[cell];
      const index = groups.findIndex(({ tiles }) => tiles.map(String).includes(label));
      const first = String(groups[index]?.tiles[0]) === label;
      tile.dataset.group = index < 0 ? "" : String(index);
      tile.dataset.value = first ? String(groups[index].value) : "";
    });
  }

  /** @param {string} url of an image; empty for none */
  picture(url) {
    this.#element.classList.toggle("pictured", Boolean(url));
    style(this.#element, { picture: url ? `url("${url}")` : "none" });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { target, key } = event;
    const inUse =
      event.defaultPrevented ||
      (target instanceof Element &&
        target.closest("input, select, textarea, svg, [role=tab], [role=region]"));
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    const inPlay = this.#element.offsetParent && !this.#picker;
    if (!Object.hasOwn(ARROWS, key) || inUse || modified || !inPlay) return;
    event.preventDefault();
    this.#game.play(ARROWS[key]);
  }

  /**
   * @param {HTMLButtonElement} tile
   * @param {string} [way] of a swipe, which slides it only toward the gap
   */
  #touch(tile, way = "") {
    const cell = this.#tiles.indexOf(tile);
    const push = pushOf(this.#grid, cell);
    if (this.#picker) this.#picker(cell);
    else if (push && push.startsWith(way)) this.#game.play(push);
  }

  /** @param {string} label */
  #makeTile(label) {
    const tile = make(
      "button",
      { className: label === GAP ? "tile gap" : "tile" },
      make("span", {}, label === GAP ? "" : label),
    );
    style(tile, { letters: [...label].length });
    /** @type {PointerEvent | undefined} */
    let down;
    let swiped = false;
    tile.onpointerdown = (event) => {
      [down, swiped] = [event, false];
      tile.setPointerCapture(event.pointerId);
    };
    tile.onpointermove = (event) => {
      if (!down || swiped || !event.buttons) return;
      const way = swipeOf(event.x - down.x, event.y - down.y);
      swiped = Boolean(way);
      if (way) this.#touch(tile, way);
    };
    tile.onclick = (event) => {
      if (!swiped || event.detail === 0) this.#touch(tile);
      down = undefined;
    };
    return tile;
  }

  /** @param {Grid} grid */
  #arrange(grid) {
    if (contents(grid) === contents(this.#grid)) {
      this.#tiles = origins(this.#grid, grid).map((origin) => this.#tiles[origin]);
    } else {
      this.#tiles = grid.labels.map((label) => this.#makeTile(label));
      this.#element.replaceChildren(...this.#tiles);
    }
    this.#grid = grid;
  }

  #draw() {
    const { shown, start } = this.#game;
    const [grid, goal] = [gridOf(shown), gridOf(start.goal).labels];
    this.#arrange(grid);
    style(this.#element, { width: grid.width, height: grid.height });
    this.#tiles.forEach((tile, cell) => {
      const label = grid.labels[cell];
      const homeCell = goal[cell] === label ? cell : goal.indexOf(label);
      const [{ x, y }, home] = [placeOf(grid, cell), placeOf(grid, homeCell)];
      style(tile, { x, y, "home-x": home.x, "home-y": home.y });
      tile.classList.toggle("home", homeCell === cell);
      tile.classList.toggle("free", homeCell < 0);
      tile.ariaLabel = `${label === GAP ? "Gap" : label}, row ${y + 1}, column ${x + 1}`;
      tile.tabIndex = this.#picker || pushOf(grid, cell) ? 0 : -1;
    });
    const gap = placeOf(grid, grid.labels.indexOf(GAP));
    part("layout").textContent = shown.replace(/(?<![^ /])0(?![^ /])/, "gap").replaceAll("/", "; ");
    part("moved").textContent = `Gap at row ${gap.y + 1}, column ${gap.x + 1}.`;
  }
}
