/** How the library's cache names its files; docs/table-format.md has the rules. */

export const FOLDER = "tables";
export const SUFFIX = ".loyd-table";

/**
 * @param {string} path
 * @returns {string} empty unless it is that of a table
 */
export const tableAt = (path) =>
  path.startsWith(`${FOLDER}/`) && path.endsWith(SUFFIX)
    ? path.slice(FOLDER.length + 1, -SUFFIX.length)
    : "";
