"""Each method's answers and counts, against a plain version of it and against published ones."""

import heapq
import itertools

from counting import BLIND, STEERED, TIES, CountsTest, last, walks
from harness import random_boards
from plain_tiles import Tiles

GOAL = last(3, 3)
NEAR = walks(GOAL, 6, 10)

# Of Korf (1985): each board's number, length and nodes, less one for the start.
KORF = {
    "14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15": (12, 45, 546343),
    "0 1 9 7/11 13 5 3/14 12 4 2/8 6 10 15": (79, 42, 540859),
    "13 8 14 3/9 1 0 7/15 5 4 10/12 2 6 11": (55, 41, 927211),
}


def textbook_astar(problem):
    """Tests a node when it is taken, and prunes nothing. Returns length, expanded and nodes."""
    turns, depths, expanded, nodes = itertools.count(), {problem.start: 0}, 0, 0
    queue = [(0, 0, next(turns), problem.start, None)]
    while True:
        _, height, _, state, parent = heapq.heappop(queue)
        if -height > depths[state]:
            continue
        if problem.is_goal(state):
            return depths[state], expanded, nodes
        expanded += 1
        for _, child, cost in problem.successors(state):
            nodes += child != parent
            depth = depths[state] + cost
            if depth < depths.get(child, depth + 1):
                depths[child] = depth
                rank = depth + problem.estimate(child)
                heapq.heappush(queue, (rank, -depth, next(turns), child, state))


class PlainCountsTest(CountsTest):
    def test_plain_ida_has_the_counts_that_korf_published(self):
        answers = self.solve(KORF, "first", "ida", "manhattan", order="ULRD", threads=2)
        found = [(answer["length"], answer["nodes"]) for answer in answers]
        self.assertEqual(found, [(length, nodes) for _, length, nodes in KORF.values()])

    def test_astar_counts_as_one_that_tests_at_expansion(self):
        boards = walks(GOAL, 8, 14)
        for heuristic, costs in [
            ("misplaced", {}),
            ("linear-conflict", {}),
            ("manhattan", {"1": 4}),
        ]:
            rules = {"costs": "1:4"} if costs else {}
            for board, answer in zip(boards, self.solve(boards, GOAL, "astar", heuristic, **rules)):
                counts = answer["length"], answer["expanded"], answer["nodes"]
                self.assertEqual(counts, textbook_astar(Tiles(board, GOAL, heuristic, costs=costs)))

    def test_every_rule_for_ties(self):
        for ties, order in zip(TIES, ["LRDU", "ULRD", "DRUL"]):
            self.assert_each(BLIND, NEAR, GOAL, "none", ties=ties, order=order)
            self.assert_each(STEERED, NEAR, GOAL, "misplaced", ties=ties, order=order)

    def test_far_boards_of_a_small_puzzle(self):
        boards = random_boards(4, 2, 3)
        methods = STEERED + [("bfs", {}), ("dfs", {}), ("bidirectional", {})]
        self.assert_each(methods, boards, last(2, 3), "manhattan")

    def test_larger_boards_on_several_threads(self):
        for goal, heuristic in [(last(4, 4), "manhattan"), (last(5, 5), "linear-conflict")]:
            self.assert_each(BLIND + STEERED, walks(goal, 3, 5), goal, heuristic, threads=3)

    def test_costs(self):
        boards = walks(GOAL, 4, 8, seed=2)
        self.assert_each(BLIND + STEERED, boards, GOAL, "manhattan", metric="heavy")
        self.assert_each(BLIND + STEERED, boards, GOAL, "misplaced", costs="5:4,8:2", ties="last")

    def test_equal_labels_and_stars(self):
        colours = "1 1 1/2 2 2/3 3 0"
        self.assert_each(BLIND + STEERED, walks(colours, 4, 8), colours, "manhattan", ties="first")
        one_way = [each for each in BLIND + STEERED if each[0] != "bidirectional"]
        self.assert_each(one_way, NEAR, "1 2 3/4 5 */7 * *", "misplaced", costs="8:3")

    def test_an_unsolved_board_needs_a_step_whatever_the_search(self):
        for method in "dfs", "best-first", "beam", "ida", "greedy":
            for goal, costs, bound in (
                (GOAL, {}, 2),
                ("* * */* * */* * 0", {"metric": "heavy"}, 1),
            ):
                (answer,) = self.solve(
                    ["1 2 3/4 0 5/7 8 6"], goal, method, "none", max_nodes=1, **costs
                )
                self.assertEqual(answer["lower_bound"], bound, (method, goal))

    def test_listing_all_keeps_to_max_nodes_and_out_of_the_counts(self):
        words = "solve", "8 6 7/2 5 4/3 0 1", "--method=astar"
        nodes = self.answer(*words)["nodes"]
        whole = self.answer(*words, "--all")
        self.assertEqual((whole["nodes"], len(whole["solutions"])), (nodes, 40))
        cut = self.answer(*words, "--all", f"--max-nodes={nodes + 1}")
        self.assertEqual((cut["nodes"], cut["optimal"], cut["complete"]), (nodes, True, False))

    def test_the_last_node_that_max_nodes_allows(self):
        boards = NEAR[3:4]
        for method, options in BLIND + STEERED:
            (answer,) = self.solve(boards, GOAL, method, "misplaced", **options)
            for most in answer["nodes"] - 1, answer["nodes"]:
                self.assert_each([(method, options)], boards, GOAL, "misplaced", max_nodes=most)
