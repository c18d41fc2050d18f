"""explain, estimate, compare and the classroom's methods, with stars, equal tiles and costs."""

from xml.etree import ElementTree

from harness import EXAMPLE, CommandTest, lines, random_boards, replay

NEAR = "4 1 3/7 2 6/0 5 8"
FAR = "8 6 7/2 5 4/3 0 1"
HEAVY = ["--metric", "heavy"]
ROW = ["--goal", "row"]
COLOURS = ["--goal", "1 1 1/2 2 2/3 3 0"]


def heavy_cost(board, moves):
    cost = 0
    for move in moves:
        blank = board.replace("/", " ").split().index("0")
        board = replay(board, move)
        cost += int(board.replace("/", " ").split()[blank])
    return cost


class LabelledClassroomTest(CommandTest):
    def test_exact_methods_agree_with_the_default(self):
        for board, rules in [(FAR, ROW), (NEAR, HEAVY), ("2 1 3/1 0 2/3 1 2", COLOURS)]:
            length = self.answer("solve", board, *rules)["length"]
            for method in ["ida", "branch-and-bound"]:
                for heuristic in ["misplaced", "manhattan", "tables"]:
                    choice = ["--method", method, "--heuristic", heuristic]
                    answer = self.answer("solve", board, *rules, *choice)
                    self.assertEqual((answer["length"], answer["optimal"]), (length, True))
            answer = self.answer("solve", board, *rules, "--method", "branch-and-bound")
            self.assertGreater(answer["peak_nodes"], 0)

    def test_a_trace_has_the_costs_of_its_moves(self):
        for method in ["branch-and-bound", "ida", "greedy"]:
            choice = ["--method", method, "--heuristic", "manhattan"]
            answer = self.answer("explain", "1 2 3/0 4 6/7 5 8", *HEAVY, *choice)
            depths = {}
            for step in answer["steps"]:
                self.assertEqual(step["depth"], depths.get(step["node"], 0))
                for child in step["children"]:
                    depth = step["depth"] + heavy_cost(step["board"], child["move"])
                    depths[child["node"]] = depth
                    self.assertEqual(child["board"], replay(step["board"], child["move"]))
                    self.assertEqual(child["depth"], depth)
                    self.assertEqual(child["cost"], depth + child["estimate"])
            self.assertEqual(answer["length"], 17)
            self.assertEqual(answer["steps"][-1]["best"], 17)
            self.assertEqual(depths[answer["solution_nodes"][-1]], 17)

    def test_estimates_have_the_values_worked_by_hand(self):
        for board, rules, misplaced, manhattan in [
            (FAR, ROW, 3, 10),
            (NEAR, HEAVY, 27, 27),
            ("2 1 3/1 0 2/3 1 2", COLOURS, 5, 10),
        ]:
            for heuristic, value in [("none", 0), ("misplaced", misplaced), (None, manhattan)]:
                choice = ["--heuristic", heuristic] if heuristic else []
                self.assertEqual(self.answer("estimate", board, *rules, *choice)["value"], value)

    def assert_adds_up(self, whole):
        values = [part["value"] for part in whole["parts"]]
        self.assertEqual(whole["value"], {"sum": sum, "max": max}[whole["combine"]](values))
        for part in whole["parts"]:
            if "parts" in part:
                self.assert_adds_up(part)

    def test_the_tables_parts_make_their_estimate(self):
        for rules, width in [(ROW, 4), (HEAVY, 3)]:
            boards = lines(random_boards(10, width))
            for answer in self.answers("estimate", *rules, "--heuristic", "tables", text=boards):
                self.assert_adds_up(answer)
                self.assertGreater(answer["table_bytes"], 0)

    def test_compare_chooses_heuristics_that_work(self):
        answers = self.answers("compare", NEAR, *ROW)
        self.assertEqual([a["heuristic"] for a in answers], ["misplaced", "manhattan", "tables"])
        self.assertEqual([a["solved"] for a in answers], [1, 1, 1])

    def test_what_cannot_work_is_refused_with_what_can(self):
        for command in ["solve", "explain", "estimate"]:
            for heuristic in ["linear-conflict", "walking-distance", "7-8", "pattern(1,2)"]:
                answer = self.answer(command, EXAMPLE, *HEAVY, "--heuristic", heuristic, code=2)
                self.assertIn("none, misplaced, manhattan or tables", answer["error"])
        answer = self.answer("solve", EXAMPLE, *ROW, "--method", "fringe", code=2)
        self.assertIn("use auto, ida", answer["error"])
        slides = ["--metric", "mtm", "--heuristic", "manhattan"]
        self.assertEqual(self.answer("solve", EXAMPLE, *ROW, *slides, code=2)["code"], "metric")

    def test_trees_show_labels(self):
        puzzle = ["a&b _/& é", "--goal", "a&b é/& _"]
        self.assertEqual(self.answer("explain", *puzzle)["steps"][0]["board"], "a&b 0/& é")
        text, _ = self.loyd("explain", *puzzle, "--svg", "t.svg", "--dot", "t.dot")
        self.assertIn("a&b   é", text)
        drawn = {element.text for element in ElementTree.parse(self.folder / "t.svg").iter()}
        self.assertLessEqual({"a&b", "é", "&"}, drawn)
        self.assertIn("a&#38;b", (self.folder / "t.dot").read_text("utf-8"))
