"""explain, for each method: its steps are its search, and its trees are drawn as they are."""

import itertools
import re
import unittest
from xml.etree import ElementTree

from explain_test import HARD, box, cards, words
from harness import CommandTest, lines, replay

NEAR = "1 2 3/5 0 6/4 7 8"
GOAL = "1 2 3/4 5 6/7 8 0"
WALKS = ["L", "LU", "ULD", "ULLDR", "LLURDRU", "UULDLURD"]
BOARDS = [replay(GOAL, walk) for walk in WALKS]
BACK = str.maketrans("LRUD", "RLDU")


def nodes_of(answer):
    """Each node's record by its id, with its parent's id and its side."""
    nodes = {}
    for step in answer["steps"]:
        side = {"backward": step.get("backward", False)}
        nodes.setdefault(step["node"], step | side)
        nodes.update((c["node"], c | side | {"parent": step["node"]}) for c in step["children"])
    return nodes


class MethodTest(CommandTest):
    def explain(self, method, boards=BOARDS, code=0):
        options = ["--method", *method.split(), "--steps=1000"]
        return self.answers("explain", *options, text=lines(boards), code=code)

    def draw(self, board, method, code=0):
        """The text, the SVG's words by node, all of its words, and the DOT."""
        options = ["--method", *method.split(), "--svg=t.svg", "--dot=t.dot"]
        out, _ = self.loyd("explain", board, *options, code=code)
        self.assertLessEqual(max(map(len, out.splitlines())), 80)
        picture = ElementTree.parse(self.folder / "t.svg").getroot()
        for a, b in itertools.combinations(map(box, cards(picture).values()), 2):
            self.assertTrue(a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1])
        return out, cards(picture), "".join(picture.itertext()), (self.folder / "t.dot").read_text()


class StepsTest(MethodTest):
    def test_the_steps_are_the_search_that_solve_counts(self):
        methods = "bfs,dfs --depth=8,iterative-deepening,astar --batch=3,weighted-astar,best-first"
        methods += ",bidirectional --ties=last,beam --width=3,ida --plain --order=ULRD"
        for method in methods.split(","):
            options = ["--method", *method.split(), "--heuristic=manhattan"]
            solved = self.answers("solve", *options, text=lines(BOARDS))
            for answer, plain in zip(self.explain(method + " --heuristic=manhattan"), solved):
                with self.subTest(method=method, board=answer["board"]):
                    for field in ["moves", "nodes", "expanded"]:
                        self.assertEqual(answer[field], plain[field])
                    self.assertEqual(len(answer["steps"]), answer["expanded"])
                    self.assertEqual(answer["steps"][-1]["best"], answer["length"])

    def test_the_live_node_of_least_rank_goes_next(self):
        ranks = {
            "bfs": lambda node: node["depth"],
            "best-first": lambda node: node["estimate"],
            "weighted-astar --weight=1.5": lambda node: node["depth"] + 1.5 * node["estimate"],
        }
        ties = {"first": lambda node: node["node"], "last": lambda node: -node["node"]}
        for (method, rank), (rule, tie) in itertools.product(ranks.items(), ties.items()):
            for answer in self.explain(f"{method} --ties={rule}"):
                live = {answer["board"]: answer["steps"][0]}
                for step in answer["steps"]:
                    first = min(live.values(), key=lambda node: (rank(node), tie(node)))
                    self.assertEqual(step["node"], live.pop(first["board"])["node"])
                    self.assertEqual(step.get("rank", step["depth"]), rank(step))
                    live.update((c["board"], c) for c in step["children"] if c["fate"] == "live")
                    if "best" not in step or "weight" not in answer:
                        self.assertEqual(step["live"], len(live))

    def test_the_open_list_is_in_the_order_of_expansion(self):
        methods = "bfs,dfs --depth=8,iterative-deepening,ida,astar --batch=3,best-first,astar"
        methods += ",weighted-astar --ties=first,bidirectional --ties=last,beam --width=3"
        cases = [(method, BOARDS, 0) for method in methods.split(",")]
        cases += [("dfs", ["0 5 4/3 2 1"], 0), ("weighted-astar --weight=9", [HARD], 3)]
        for method, boards, code in cases:
            for answer in self.explain(method, boards, code):
                with self.subTest(method=method, board=answer["board"]):
                    self.check_open_lists(answer)

    def check_open_lists(self, answer):
        steps = answer["steps"]
        turns = {step["node"]: turn for turn, step in enumerate(steps)}
        self.assertEqual(steps[-1]["nodes"], answer["nodes"])
        for step, following in zip(steps, steps[1:]):
            waiting = step.get("open_backward", []) if "backward" in following else step["open"]
            self.assertEqual(waiting[:1], [following["node"]] if following["depth"] else [])
            if "batch" not in answer:
                order = [turns[node] for node in waiting if node in turns]
                self.assertEqual(order, sorted(order))
            if answer["method"] != "bidirectional":
                self.assertEqual(len(waiting), min(16, step.get("live", step.get("stacked"))))

    def test_a_step_has_the_count_of_a_search_cut_there(self):
        for method in ["iterative-deepening", "ida", "ida --plain", "bidirectional", "greedy"]:
            options = ["explain", HARD, "--method", *method.split()]
            (whole,) = self.answers(*options, "--steps=12", code=3)
            for count in [1, 4, 9]:
                (cut,) = self.answers(*options, f"--steps={count}", code=3)
                self.assertEqual(whole["steps"][count - 1]["nodes"], cut["nodes"])
                self.assertEqual(whole["steps"][count - 1], cut["steps"][-1])

    def test_a_beam_drops_just_the_nodes_that_it_never_expands(self):
        for rule, metric in itertools.product(["deep", "first", "last"], ["stm", "heavy"]):
            (answer,) = self.explain(
                f"beam --width=3 --ties={rule} --metric={metric}", [BOARDS[-1]]
            )
            live = {0}
            for step in answer["steps"]:
                self.assertLessEqual(set(step.get("dropped", [])), live)
                live -= set(step.get("dropped", []))
                self.assertEqual(len(live) if "dropped" in step else 3, 3)
                live.remove(step["node"])
                live |= {child["node"] for child in step["children"] if child["fate"] == "live"}
                self.assertEqual(step["live"], len(live))
            self.assertTrue(any("dropped" in step for step in answer["steps"]))

    def test_a_solution_passes_from_one_tree_to_the_other(self):
        letters = ["a b a/b c c/0 a b", "b 0 a/a c c/b a b"]
        for options, boards in [
            ("", BOARDS),
            ("--metric=heavy", BOARDS),
            ("--goal=a,b,a/b,c,c/a,b,0 --costs=a:3", letters),
        ]:
            for answer in self.explain("bidirectional " + options, boards):
                nodes = nodes_of(answer)
                path = [nodes[key] for key in answer["solution_nodes"]]
                there = [node for node in path if not node["backward"]]
                back = path[len(there) :]
                moves = "".join(node["move"] for node in there[1:])
                moves += "".join(node["move"] for node in back[:-1]).translate(BACK)
                self.assertEqual(moves, answer["moves"])
                self.assertEqual(path[-1]["board"], answer["goal"])
                self.assertEqual(there[-1]["board"], (back or there[-1:])[0]["board"])
                self.assertIn("meets", [node.get("fate") for node in [there[-1], *back[:1]]])
                met = False
                for step in answer["steps"]:
                    met |= any(child["fate"] == "meets" for child in step["children"])
                    self.assertEqual("best" in step, met)

    def test_a_goal_that_waits_its_turn_is_no_solution_yet(self):
        options = "dfs --depth=3 --order=URLD"
        (answer,) = self.explain(options, BOARDS[:1])
        first, *_, last = answer["steps"]
        self.assertEqual([child["move"] for child in first["children"]], list("URL"))
        self.assertEqual(first["children"][1]["fate"], "goal")
        self.assertEqual([step for step in answer["steps"] if "best" in step], [last])
        self.assertIn("the goal is not generated yet", self.draw(BOARDS[0], options)[0])


class PictureTest(MethodTest):
    def test_each_board_has_what_its_method_ranks_by(self):
        for method, name, label in [
            ("weighted-astar --weight=1.5", "rank ", "5.5 = 1 + 1.5 x 3"),
            ("best-first", "", "estimate 3"),
            ("bfs", "", "depth 1"),
            ("bfs --heuristic=manhattan", "", "depth 1, estimate 3"),
        ]:
            with self.subTest(method):
                out, drawn, legend, dot = self.draw(NEAR, method)
                self.assertIn(f"| {name}{label} ", out)
                self.assertIn(label, words(drawn[1]))
                self.assertIn(f"<td>{label}</td>", dot)
                self.assertNotIn("cost = ", out + legend + dot)
                self.assertNotIn("cannot do better", out)
                self.assertEqual("estimate" in out + legend + dot, method != "bfs")

    def test_the_trees_of_a_bidirectional_search_stand_side_by_side(self):
        (answer,) = self.explain("bidirectional", [NEAR])
        nodes = nodes_of(answer)
        out, drawn, _, dot = self.draw(NEAR, "bidirectional")
        self.assertIn("Step 2: expand node 5, the goal", out)
        self.assertEqual(drawn.keys(), nodes.keys())
        sides = [
            sorted(box(drawn[k])[0] for k in nodes if nodes[k]["backward"] == b) for b in (0, 1)
        ]
        self.assertLess(sides[0][-1], sides[1][0])
        meeting = [nodes[key]["board"] for key, card in drawn.items() if "meets" in words(card)]
        self.assertEqual(meeting, [replay(NEAR, "LD")] * 2)
        edges = [(str(node["parent"]), str(key)) for key, node in nodes.items() if "parent" in node]
        self.assertCountEqual(re.findall(r"n(\d+) -> n(\d+)", dot), edges)

    def test_a_beam_shows_what_it_dropped(self):
        out, drawn, legend, _ = self.draw(NEAR, "beam --width=2")
        self.assertIn("keep the 2 cheapest of 4 live nodes\ndropped: nodes 2, 4\n", out)
        self.assertEqual([k for k, card in drawn.items() if "dropped" in words(card)], [2, 4, 6, 7])
        self.assertIn("beam, width 2", legend)

    def test_iterative_deepening_begins_with_an_iteration_of_no_steps(self):
        out, _, legend, _ = self.draw(NEAR, "iterative-deepening")
        self.assertEqual(re.findall(r"^Iteration (\d+)", out, re.M), list("01234"))
        self.assertIn("number 4, with depth limit 4", legend)

    def test_a_search_that_ends_at_its_limit_is_drawn(self):
        for method, count, outcome in [
            ("dfs --depth=0", 1, "No solution within the depth"),
            ("dfs --depth=2", 9, "No solution within the depth"),
            ("bidirectional --max-nodes=3", 4, "At the limit on nodes"),
        ]:
            _, drawn, legend, _ = self.draw(HARD, method, code=3)
            self.assertEqual(len(drawn), count)
            self.assertIn(outcome, legend)
            self.assertNotIn("costs too much", legend)


if __name__ == "__main__":
    unittest.main()
