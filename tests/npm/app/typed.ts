import { createSolver, type Board, type Solver, type SolveResult } from "loyd-solver";

function describe(result: SolveResult): string {
  switch (result.status) {
    case "solved":
      return `${result.moves.toLowerCase()} in ${result.length.toFixed()}`;
    case "unsolvable":
      return result.explanation;
    case "limit":
      return result.reason;
    case "error":
      return result.error;
  }
}

const solver: Solver = await createSolver({ workers: 2 });
const flat = [1, 2, 3, 0] as const;
const boards: Board[] = ["1 2/3 0", flat, Uint8Array.from(flat), [flat, flat], [["a", null]]];
const { signal } = new AbortController();
describe(await solver.solve(flat, { size: [2, 2], goal: flat, metric: "mtm", signal }));
describe(solver.sync.solve(flat, { onProgress: ({ task }) => task.length }));
(await solver.solveMany(boards, { onResult: describe })).map(describe);

const scrambled = await solver.scramble({ size: "3x3", distance: 9 });
if (scrambled.status === "scrambled") (await solver.hint(scrambled)).best?.join();
const review = await solver.review(flat, ["U", "D"]);
if (review.status === "solved") review.mistakes.map(Math.abs);
(await solver.cube.solve("R U", { metric: "qtm" })).moves?.split(" ");
(await solver.puzzle.depths("pancake:4")).histogram?.map(Math.abs);
