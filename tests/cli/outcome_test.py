"""What solve and check tell people about how they came to an answer."""

from harness import EXAMPLE, UNSOLVABLE, CommandTest, random_boards

CIRCLE = "9 2 8 11/0 5 13 7/15 1 4 10/3 14 6 12"


class OutcomeTest(CommandTest):
    def test_branch_and_bound_tells_its_peak(self):
        words = ["solve", EXAMPLE, "--method=branch-and-bound", "--heuristic=misplaced"]
        peak = self.answer(*words)["peak_nodes"]
        self.assertIn(f"at most   {peak} held at once", self.loyd(*words)[0])

    def test_branch_and_bound_tells_what_to_do_when_memory_ends(self):
        words = ["--method=branch-and-bound", "--heuristic=misplaced", "--memory=8M"]
        out, _ = self.loyd("solve", *random_boards(1), *words, code=3)
        self.assertRegex(out, r"^out of memory; a solution takes at least \d+ moves")
        self.assertIn("--memory", out)

    def test_greedy_says_that_it_circles(self):
        out, _ = self.loyd("solve", CIRCLE, "--method=greedy", "--heuristic=misplaced", code=3)
        self.assertIn("greedy goes round for ever", out)

    def test_sam_loyds_puzzle_is_named_only_for_his_goal(self):
        out, _ = self.loyd("check", UNSOLVABLE, code=1)
        self.assertIn("no move changes the parity of the sum", " ".join(out.split()))
        self.assertIn("Sam Loyd", out)
        self.assertNotIn("Sam Loyd", self.loyd("check", UNSOLVABLE, "--goal=first")[0])
