/** The library's messages name the command's flags. Here they get the words of the page. */

/** @import { Part } from "loyd-solver" */

/**
 * A pasted board that shows no shape gets that of the board in play.
 * @param {string} size such as 4x3, or WxH for any
 */
function spellSize(size) {
  const [width, height] = /^\d/.test(size) ? size.split("x").map((side) => ` ${side}`) : ["", ""];
  return `Width${width} and Height${height} under Play`;
}

/** @param {Part} part */
export function spell(part) {
  if ("text" in part) return part.text;
  if ("command" in part) return "loyd on your own computer";
  const { option, values } = part;
  const name = option.replaceAll("-", " ");
  if (!values.length) return `the ${name} setting`;
  if (option === "size") return values.map(spellSize).join(" or ");
  return `the ${name} ${values.map((value) => `“${value}”`).join(" or ")}`;
}

/**
 * A visitor has no use for a table's file name.
 * @param {string} task of a progress event
 */
export const spellTask = (task) =>
  task
    .replace(/^waiting for another process to build/, "building")
    .replace(/^(building|loading|checking|saving) [^\s:]+/, "$1 a table");
