import assert from "node:assert/strict";

import { native } from "../js/native.js";

/** Checks what app/program.js printed against the command. */
export function checkReport(json) {
  const { board, seed, solved, cancelled } = JSON.parse(json);
  assert.equal(board, native(["scramble", "--seed", String(seed)])[0].board);
  assert.deepEqual([solved.length, solved.optimal], [native(["solve", board])[0].length, true]);
  assert.equal(native(["verify", board, "--moves", solved.moves])[0].status, "solved");
  assert.equal(cancelled.reason, "interrupted");
  assert.ok(cancelled.tasks.length >= 3 && cancelled.tasks.every(Boolean));
}
