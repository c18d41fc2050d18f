"""loyd compare"""

from statistics import mean

from harness import (
    EASY,
    EXAMPLE,
    STOP,
    CommandTest,
    ended_by,
    lines,
    objects,
    random_boards,
    replay,
)

BOARDS = lines(random_boards(8, 3, 3))


def each(*heuristics):
    return [f"--heuristic={heuristic}" for heuristic in heuristics]


def branching(nodes, depth):
    """By Newton's method, from above: b + ... + b ** depth is convex."""
    b = nodes ** (1 / depth)
    for _ in range(30):
        powers = [b**level for level in range(1, depth + 1)]
        slope = sum(level * power for level, power in enumerate(powers, 1)) / b
        b -= (sum(powers) - nodes) / slope
    return b


class CompareTest(CommandTest):
    def test_means_are_those_of_estimate_and_solve(self):
        heuristics = ["manhattan", "disjoint(1-4/5-8)"]
        records = self.answers("compare", *each(*heuristics), "--threads=1", text=BOARDS)
        self.assertEqual([record["heuristic"] for record in records], heuristics)
        for record in records:
            options = [*each(record["heuristic"]), "--threads=1"]
            values = [one["value"] for one in self.answers("estimate", *options, text=BOARDS)]
            nodes = [one["nodes"] for one in self.answers("solve", *options, text=BOARDS)]
            self.assertEqual(
                (record["status"], record["boards"], record["solved"]), ("compared", 8, 8)
            )
            self.assertAlmostEqual(record["mean_estimate"], mean(values), places=2)
            self.assertAlmostEqual(record["mean_nodes"] / mean(nodes), 1, places=3)
        self.assertEqual([record["table_bytes"] > 0 for record in records], [False, True])

    def test_the_defaults_suit_the_first_board(self):
        usual = ["manhattan", "linear-conflict"]
        for board, heuristics in {
            EASY: ["misplaced", *usual, "walking-distance"],
            "1 2 3 4 5/6 7 8 9 10/11 12 13 0 14": usual,
            EXAMPLE: [*usual, "walking-distance", "5-5-5", "6-6-3"],
        }.items():
            with self.subTest(board):
                records = self.answers("compare", board)
                self.assertEqual([record["heuristic"] for record in records], heuristics)

    def test_bad_boards_are_reported_once_and_left_out(self):
        text = lines(["1 1/2 3", "2 1 3/4 5 6/7 8 0", EASY])
        words = ["compare", *each("misplaced", "manhattan")]
        records = self.answers(*words, text=text, code=2)
        statuses = [record["status"] for record in records]
        self.assertEqual(statuses, ["error", "unsolvable", "compared", "compared"])
        self.assertEqual([record["boards"] for record in records[2:]], [1, 1])
        self.assertEqual(self.loyd(*words, text=text, code=2)[0].count("left out"), 1)

    def test_all_files_make_one_set(self):
        name = self.write("boards.txt", BOARDS)
        records = self.answers("compare", name, "missing.txt", name, *each("manhattan"), code=2)
        self.assertEqual([record.get("boards") for record in records], [None, 16])

    def test_a_bad_heuristic_does_not_stop_the_others(self):
        words = ["compare", EASY, *each("manhattan", "manhatan", "misplaced", "pattern(9)")]
        statuses = [record["status"] for record in self.answers(*words, code=2)]
        self.assertEqual(statuses, ["compared", "error"] * 2)
        out, err = self.loyd(*words, code=2)
        self.assertIn("misplaced", out)
        self.assertEqual(len(err.splitlines()), 2)

    def test_a_mistake_is_told_before_the_slow_work(self):
        process = self.start("compare", *random_boards(1), *each("none", "manhatan"), "--time=1000")
        self.read_until(process.stderr.fileno(), b"manhatan")
        process.send_signal(STOP)
        self.finish(process, code=ended_by(STOP))

    def test_running_out_of_time_is_marked(self):
        words = ["compare", *each("none"), "--time=0.1", "--threads=1"]
        text = lines([EXAMPLE, *random_boards(1)])
        record = self.answer(*words, text=text)
        self.assertEqual((record["boards"], record["solved"]), (2, 1))
        out, _ = self.loyd(*words, text=text)
        self.assertRegex(out, r"none +0\.00 +>[\d,]+ +>[\d.]+ m?s")
        self.assertIn("> none ran out of time on 1 of 2 boards", out)

    def test_bars_grow_with_the_estimate_and_the_nodes(self):
        out, _ = self.loyd("compare", *each("misplaced", "linear-conflict"), text=BOARDS)
        weak, strong = (line.split()[1:] for line in out.splitlines() if "#" in line)
        self.assertLess(len(weak[0]), len(strong[0]))
        self.assertGreater(len(weak[1]), len(strong[1]))
        self.assertLessEqual(max(map(len, out.splitlines())), 80)

    def test_limits_are_stated(self):
        name = self.write("boards.txt", "1 2/3 0\n" * 100_000)
        self.assertEqual(self.answer("compare", name, *each("none"))["boards"], 100_000)
        out, err = self.loyd("compare", name, "1 2/0 3", "--json", code=2)
        self.assertEqual([record["status"] for record in objects(out)], ["error"])
        self.assertIn("at most 100,000", err)
        self.assertIn("at most 32", self.loyd("compare", EASY, *each("none") * 33, code=2)[1])


class MethodsTest(CommandTest):
    NEAR = lines(replay(EASY, walk) for walk in ["RR", "U", "UURDRUL", "RULURRDLLD"])

    def compare(self, *arguments, **options):
        return self.answers("compare", *arguments, text=self.NEAR, **options)

    def test_each_row_sums_up_what_solve_gives_with_the_options_that_suit_it(self):
        steered = "--heuristic=manhattan"
        methods = {
            "bfs": [],
            "dfs": ["--depth=12"],
            "weighted-astar": [steered, "--weight=3", "--batch=2"],
            "beam": [steered, "--width=2", "--batch=2"],
            "ida": [steered],
        }
        shared = ["--plain", "--order=ULRD", "--ties=last"]
        options = set().union(*methods.values())
        rows = self.compare("--method", ",".join(methods), *options, *shared)
        self.assertEqual([row["method"] for row in rows], list(methods))
        for row, (method, own) in zip(rows, methods.items()):
            with self.subTest(method):
                solved = self.answers("solve", "--method", method, *own, *shared, text=self.NEAR)
                for field in ["length", "nodes", "expanded"]:
                    self.assertAlmostEqual(row["mean_" + field], mean(s[field] for s in solved))
                for field in ["peak_open", "peak_closed"]:
                    self.assertEqual(row[field], max(s[field] for s in solved))
                self.assertEqual(row["proven"], sum(s["optimal"] for s in solved))
                factors = [branching(s["nodes"], s["length"]) for s in solved if s["length"]]
                self.assertAlmostEqual(row["branching_factor"], mean(factors), places=5)
                self.assertCountEqual(
                    row["ignored"], [o[2:].split("=")[0] for o in options - {steered, *own}]
                )

    def test_the_branching_factor_counts_steps_however_long_or_costly(self):
        for options in [["--method=dfs"], ["--method=astar", *each("manhattan"), "--metric=heavy"]]:
            board = replay(EASY, "UURDRUL")
            solved = self.answer("solve", board, *options)
            row = self.answer("compare", board, *options, "--notation=numbers")
            expected = branching(solved["nodes"], len(solved["moves"]))
            self.assertAlmostEqual(row["branching_factor"], expected, places=5)

    def test_only_methods_that_a_heuristic_steers_are_crossed_with_them(self):
        options = ["--method=astar,bfs", "--method=auto", *each("misplaced", "manhattan")]
        rows = self.compare(*options)
        names = [f"{row['method']} {row['heuristic']}" for row in rows]
        expected = "astar misplaced,astar manhattan,bfs none,ida misplaced,ida manhattan"
        self.assertEqual(",".join(names), expected)
        self.assertEqual(["mean_expanded" in row for row in rows], [True] * 3 + [False] * 2)
        out, _ = self.loyd("compare", *options, text=self.NEAR)
        self.assertLessEqual(max(map(len, out.splitlines())), 80)
        bfs = rows[2]
        figures = f"{bfs['mean_length']:.2f} 4 {bfs['mean_expanded']:,.0f} {bfs['peak_open']:,} "
        figures += f"{bfs['peak_closed']:,} {bfs['branching_factor']:.2f}"
        self.assertIn(f" bfs {figures} ida misplaced ", " ".join(out.split()))

    def test_each_limit_is_named(self):
        options = ["--method=dfs,bfs", "--depth=3", "--max-nodes=40"]
        dfs, bfs = self.compare(*options)
        self.assertEqual(dfs["limits"], [{"reason": "depth", "boards": 2}])
        self.assertEqual(bfs["limits"], [{"reason": "nodes", "boards": 2}])
        self.assertEqual((bfs["solved"], bfs["mean_length"]), (2, 1.5))
        out, _ = self.loyd("compare", *options, text=self.NEAR)
        self.assertIn("> dfs found nothing within --depth on 2 of 4 boards", out)
        self.assertIn("> bfs stopped at --max-nodes on 2 of 4 boards", out)

    def test_mistakes_are_told_before_any_search(self):
        for options, complaint in {
            "--method=bfs,astar --weight=2": "none of these methods has a use for --weight",
            "--method=bfs --heuristic=manhattan": "bfs has no use for --heuristic",
            "--ties=last": "add --plain",
            "--method=bfs,astra": "'astra' is not",
            "--method=bfs,": "'' is not",
            "--method=bfs" + ",bfs" * 32: "at most 32 methods",
            "--method=bfs " * 33: "at most 32 methods",
        }.items():
            with self.subTest(options):
                (error,) = self.answers("compare", EASY, *options.split(), code=2)
                self.assertIn(complaint, error["error"])

    def test_a_method_that_does_not_suit_the_boards_does_not_stop_the_others(self):
        rows = self.compare("--method=fringe,bfs", code=2)
        self.assertEqual([row["status"] for row in rows], ["error", "compared"])
