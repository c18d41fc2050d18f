/** Saves a drawing of the page as an SVG file that needs no style sheet. */
import { make, shape } from "../dom.js";

/** @import { Box } from "./pan_zoom.js" */

/** These are inherited, so each is written only where it changes. */
const PROPERTIES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "font-size",
  "font-weight",
  "text-anchor",
];
const [MARGIN, LINE, LEAST_WIDTH] = [20, 18, 640];

/**
 * @param {Element} element on show
 * @param {CSSStyleDeclaration} [inherited]
 * @returns {Element}
 */
function withStyles(element, inherited) {
  const copy = /** @type {Element} */ (element.cloneNode());
  const style = getComputedStyle(element);
  for (const name of PROPERTIES) {
    const value = style.getPropertyValue(name);
    if (value !== inherited?.getPropertyValue(name)) copy.setAttribute(name, value);
  }
  if (element.tagName === "text") {
    copy.setAttribute("dominant-baseline", style.dominantBaseline);
    copy.setAttribute("text-decoration", style.textDecorationLine);
    copy.textContent = element.textContent;
  }
  copy.append(...[...element.children].map((child) => withStyles(child, style)));
  return copy;
}

/**
 * @param {SVGSVGElement} view whose first child holds the drawing
 * @param {Box} box
 * @param {string[]} captions the title, and more lines to go under it
 * @param {string} name
 */
export function saveSvg(view, { left, top, right, bottom }, captions, name) {
  const { color, backgroundColor } = getComputedStyle(view);
  const width = Math.max(right - left, LEAST_WIDTH) + 2 * MARGIN;
  const below = 2 * MARGIN + captions.length * LINE;
  const height = below + bottom - top + MARGIN;
  const scene = withStyles(view.children[0]);
  scene.removeAttribute("style");
  scene.setAttribute("transform", `translate(${(width - left - right) / 2} ${below - top})`);
  const lines = captions.map((caption, index) => {
    const font = { "font-size": index ? 12 : 15, "font-weight": index ? 400 : 600 };
    return shape(
      "text",
      { x: MARGIN, y: MARGIN + (index + 0.6) * LINE, fill: color, ...font },
      caption,
    );
  });
  const picture = shape(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": "sans-serif" },
    shape("title", {}, captions[0]),
    shape("rect", { width, height, fill: backgroundColor }),
    ...lines,
    scene,
  );
  const file = new Blob([new XMLSerializer().serializeToString(picture)], {
    type: "image/svg+xml",
  });
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
