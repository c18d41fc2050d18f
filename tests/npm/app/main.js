import { createSolver } from "loyd-solver";

import { program } from "./program.js";

program(createSolver).then((report) => console.log(JSON.stringify(report)));
