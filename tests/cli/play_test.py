"""The commands for players and game makers: scramble, hint, review and solve --all."""

import re
from collections import Counter

from harness import EASY, ENDLESS, UNSOLVABLE, CommandTest, lines

THREE_WAYS = "6 4 8/2 0 3/5 1 7"
OPPOSITE = "0 3/2 1"


class ScrambleTest(CommandTest):
    def test_boards_come_one_a_line_and_can_be_solved(self):
        out, err = self.loyd("scramble", "--count", "20", "--seed", "5", "--goal", "snail")
        self.assertEqual((len(set(out.splitlines())), err), (20, ""))
        self.assertEqual(len(self.answers("check", "--goal", "snail", text=out)), 20)

    def test_a_fresh_seed_is_reported_and_repeats_the_run(self):
        out, err = self.loyd("scramble", "--count", "3")
        (seed,) = re.findall(r"--seed (\d+)", err)
        self.assertEqual(self.loyd("scramble", "--count", "3", "--seed", seed)[0], out)
        self.assertNotEqual(self.answer("scramble")["seed"], int(seed))

    def test_json_carries_the_goal_to_solve(self):
        words = "scramble --size 4x3 --goal first --distance 25 --count 3 --json".split()
        answers = self.answers("solve", text=self.loyd(*words)[0])
        self.assertEqual([(it["length"], it["optimal"]) for it in answers], [(25, True)] * 3)

    def test_an_impossible_distance_is_one_error(self):
        out, err = self.loyd(*"scramble --size 3x3 --distance 32 --count 9".split(), code=2)
        self.assertEqual((out, err.count("none needs more than 31")), ("", 1))

    def test_a_distance_out_of_reach_is_a_limit(self):
        words = "scramble --size 7x7 --distance 400 --time 0.1 --count 9".split()
        out, err = self.loyd(*words, code=3)
        self.assertEqual((out, err.count("exactly 400 moves in the time allowed")), ("", 1))
        self.assertEqual(self.answer(*words, code=3)["reason"], "time")

    def test_a_bad_count(self):
        for count in ("0", "-1", "2.5", "", "9" * 30):
            self.assertEqual(self.answer("scramble", f"--count={count}", code=2)["code"], "usage")


class LabelledScrambleTest(CommandTest):
    def test_every_unsolved_board_is_as_likely(self):
        goals = {"A A/B 0": 11, "1 */* *": 18, "1 2/* *": 10, "* 1/2 *": 22, "A B/C _": 11}
        for goal, boards in goals.items():
            out, _ = self.loyd("scramble", "--goal", goal, "--seed=1", f"--count={200 * boards}")
            counts = Counter(out.splitlines())
            self.assertEqual(len(counts), boards, goal)
            self.assertTrue(all(140 < count < 260 for count in counts.values()), counts)
            answers = self.answers("solve", "--goal", goal, text=lines(counts))
            self.assertTrue(all(answer["length"] for answer in answers))

    def test_costs_change_no_board(self):
        words = ["scramble", "--seed=4", "--count=5"]
        self.assertEqual(self.loyd(*words, "--metric=heavy"), self.loyd(*words))

    def test_distances_are_exact(self):
        for distance, *words in (
            (12, "--goal=row", "--size=3x3"),
            (6, "--goal=1 1 1/2 2 2/3 3 0", "--metric=mtm"),
            (15, "--goal=row"),
            (14, "--goal=A A A A/B B B B/C C C _"),
            (60, "--metric=heavy", "--size=3x3"),
            (20, "--costs=1:5,2:3", "--goal=fringe", "--size=4x3"),
        ):
            words += [f"--distance={distance}", "--seed=1", "--count=3", "--json"]
            answers = self.answers("solve", text=self.loyd("scramble", *words)[0])
            self.assertEqual([answer["length"] for answer in answers], [distance] * 3)

    def test_a_distance_under_costs_is_called_a_cost(self):
        words = ["scramble", "--size=3x3", "--metric=heavy", "--time=0.05"]
        self.assertIn("is a cost of 9000 from", self.loyd(*words, "--distance=9000", code=2)[1])
        self.assertIn("exactly a cost of 1 in", self.loyd(*words, "--distance=1", code=3)[1])

    def test_what_cannot_be_is_refused(self):
        self.assertIn("every board meets", self.loyd("scramble", "--goal=* */* *", code=2)[1])
        words = "scramble --goal row --size 3x3 --distance 30".split()
        self.assertEqual(self.answer(*words, code=2)["code"], "distance")


class HintTest(CommandTest):
    def test_every_best_move_is_named(self):
        self.assertEqual(self.answer("hint", OPPOSITE)["best"], ["D", "R"])
        out, _ = self.loyd("hint", OPPOSITE)
        self.assertRegex(out, "^play D or R: 6 moves to go, proven shortest\n")

    def test_a_batch_has_a_line_for_each(self):
        out, _ = self.loyd("hint", text=lines([EASY, "1 2 3/4 5 6/7 8 0", UNSOLVABLE]), code=1)
        self.assertRegex(out, "stdin:1: play R: 2 moves.*\nstdin:2: already solved\n")
        self.assertIn("stdin:3: unsolvable; it can reach", out)

    def test_an_unproven_hint_says_so(self):
        self.assertRegex(self.loyd("hint", ENDLESS, "--time", "0.2")[0], r"^try \w \(unproven\)")


class ReviewTest(CommandTest):
    def test_mistakes_are_marked(self):
        out, _ = self.loyd("review", EASY, "--moves", "UUDDRLRR")
        expected = [
            "solved in 8 moves; 3 mistakes; 2 moves would do, and no fewer",
            "played    UUDDRLRR",
            "          ^^   ^",
            "mistakes  moves 1-2, 6",
            "shortened RR",
        ]
        self.assertEqual(out.splitlines()[:5], expected)

    def test_solutions_can_be_piped_in(self):
        solutions, _ = self.loyd("solve", "--json", text=lines([EASY, THREE_WAYS]))
        out, _ = self.loyd("review", text=solutions)
        self.assertIn("stdin:2: solved in 22 moves; no mistakes\n", out)

    def test_costs_are_not_called_moves(self):
        out, _ = self.loyd("review", "1 2 3/4 5 6/0 7 8", "--moves=UDRR", "--metric=heavy")
        self.assertIn("1 mistake; a cost of 15 would do, and no less\nplayed    UDRR\n", out)

    def test_shortening_never_costs_more(self):
        moves = "RDLU" * 2 + "RR" + "DRUL" * 2
        board = " ".join(map(str, range(36)))
        for costs in ("1:1", "1:1000", "7:1000,8:500"):
            review = self.answer(
                "review", board, "--moves", moves, "--costs", costs, "--time=0.2", code=1
            )
            again = self.answer(
                "verify", board, "--moves", review["shortened"], "--costs", costs, code=1
            )
            self.assertEqual(
                (again["end"], again["length"]), (review["end"], review["shortened_length"])
            )
            self.assertLess(review["shortened_length"], review["length"])

    def test_moves_that_do_not_solve(self):
        self.assertRegex(self.loyd("review", EASY, "--moves", "RD", code=1)[0], "^illegal: move 2")
        self.assertRegex(self.loyd("review", EASY, "--moves", "U", code=1)[0], "^unsolved after 1")


class StagesTest(CommandTest):
    def stages(self, moves, stages, *words, code=0):
        words = ["review", "1 2 0/4 5 3/7 8 6", "--moves", moves, "--stages", stages, *words]
        fields = ("name", "reached", "moves", "length", "best_length")
        return [tuple(map(stage.get, fields)) for stage in self.answer(*words, code=code)["stages"]]

    def test_each_stage_ends_where_it_is_first_met(self):
        expected = [("row", True, "LRD", 3, 1), ("fringe", True, "", 0, 0)]
        expected.append(("goal", True, "DLR", 3, 1))
        self.assertEqual(self.stages("LRDDLR", "row,fringe"), expected)

    def test_moves_after_the_goal_are_the_last_stage(self):
        self.assertEqual(self.stages("DDLR", "last")[1], ("goal", True, "LR", 2, 0))

    def test_lengths_are_in_the_metric(self):
        self.assertEqual(self.stages("LRDD", "row", "--metric=heavy")[0][3:], (7, 3))
        self.assertEqual(self.stages("LRDD", "row", "--metric=mtm")[0][2:], ("LRDD", 3, 1))

    def test_a_stage_that_is_not_reached_leaves_its_moves_to_the_next(self):
        written = "*,*,*/0,*,*/*,*,*"
        expected = [(written, False, None, None, 3), ("row", True, "D", 1, 1)]
        expected.append(("goal", False, "L", 1, 1))
        self.assertEqual(self.stages("DL", f"{written}; row", code=1), expected)

    def test_a_stage_that_cannot_be_reached(self):
        self.assertEqual(self.stages("DD", "snail")[0], ("snail", False, None, None, None))

    def test_text(self):
        words = ["review", "--moves=LRDD", "--stages=row", "1 2 0/4 5 3/7 8 6"]
        expected = r"stage +row in 3 \(shortest 1\)\n +played +LRD\n +best +D\nstage +goal in 1 "
        self.assertRegex(self.loyd(*words)[0], expected)
        out, _ = self.loyd(*words[:-1], text=lines(words[-1:] * 2))
        self.assertEqual(out.count("; row in 3 (shortest 1), goal in 1 (shortest 1)\n"), 2)

    def test_a_large_board_gets_bounds(self):
        solution, _ = self.loyd("solve", ENDLESS, "--time=0", "--json")
        review = self.answer("review", "--stages=row,fringe", "--time=0.3", text=solution)
        self.assertEqual("".join(stage["moves"] for stage in review["stages"]), review["moves"])
        for stage in review["stages"]:
            self.assertTrue(stage["lower_bound"] <= stage["best_length"] <= stage["length"])
            self.assertEqual(stage["optimal"], stage["lower_bound"] == stage["best_length"])

    def test_bad_stages(self):
        for stages, code in (("row,frige", "usage"), (",", "usage"), ("1 */* *", "goal")):
            words = ["review", EASY, "--moves=RR", "--stages", stages]
            self.assertEqual(self.answer(*words, code=2)["code"], code)
        words = ["review", "AB/_C", "--goal=AB/C_", "--moves=R", "--stages=row"]
        self.assertIn("for the stage 'row', of the label '1'", self.loyd(*words, code=2)[1])


class AllTest(CommandTest):
    def test_every_solution_is_listed(self):
        out, _ = self.loyd("solve", OPPOSITE, "--all")
        self.assertTrue(out.endswith("All 2 shortest solutions:\n  DRULDR\n  RDLURD\n"), out)

    def test_a_cut_list_says_so(self):
        words = ["solve", THREE_WAYS, "--all", "--max-solutions", "2"]
        self.assertIn("2 shortest solutions; there may be more:", self.loyd(*words)[0])
        self.assertFalse(self.answer(*words)["complete"])

    def test_a_cap_needs_a_list(self):
        self.assertIn("needs --all", self.loyd("solve", EASY, "--max-solutions", "2", code=2)[1])
