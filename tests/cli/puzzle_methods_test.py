"""loyd puzzle solve --method, held to the counts of plain_methods.py."""

from random import Random

import plain_methods
from harness import CommandTest, lines

# A set is its goal, and its orientations. A move gives some sets their sources and their twists.
# Y changes nothing where both of its beads are alike, and then X and Z give the same position.
SETS = {"CORNERS": ((1, 2, 3), 2), "BEADS": ((1, 1, 2, 2, 3), 1)}
MOVES = {
    "X": {"CORNERS": ((1, 2, 0), (1, 0, 1)), "BEADS": ((0, 1, 3, 4, 2), (0,) * 5)},
    "Y": {"BEADS": ((1, 0, 2, 3, 4), (0,) * 5)},
    "Z": {"CORNERS": ((1, 2, 0), (1, 0, 1)), "BEADS": ((1, 0, 3, 4, 2), (0,) * 5)},
    "W": {"CORNERS": ((0, 1, 2), (1, 1, 0)), "BEADS": ((0, 2, 1, 3, 4), (0,) * 5)},
}
ILLEGAL_SLOT, ILLEGAL_BEAD = 0, 3
GOAL = tuple(tuple((piece, 0) for piece in pieces) for pieces, _ in SETS.values())
COUNTS = "nodes expanded peak_open peak_closed peak_nodes".split()


def row(numbers):
    return " ".join(map(str, numbers)) + "\n"


def definition():
    text = "".join(f"Set {name} {len(goal)} {ways}\n" for name, (goal, ways) in SETS.items())
    text += "Solved\n" + "".join(f"{name}\n{row(goal)}" for name, (goal, _) in SETS.items())
    for move, sets in MOVES.items():
        text += f"End\nMoveTransformation {move}\n"
        text += "".join(f"{name}\n{row(at)}{row(turns)}" for name, (at, turns) in sets.items())
    return text + f"End\nIllegal BEADS {ILLEGAL_SLOT + 1} {ILLEGAL_BEAD}\n"


def turn(position, move):
    after = []
    for slots, (name, (_, ways)) in zip(position, SETS.items()):
        steps = zip(*MOVES[move].get(name, (range(len(slots)), [0] * len(slots))))
        after.append(tuple((slots[at][0], (slots[at][1] + twist) % ways) for at, twist in steps))
    return tuple(after)


def powers(move):
    """Each of them but the identity, as what it makes of pieces that are all different."""
    start = tuple(tuple((slot, 0) for slot in range(len(slots))) for slots in GOAL)
    found = [turn(start, move)]
    while found[-1] != start:
        found.append(turn(found[-1], move))
    return found[:-1]


class Problem:
    least_cost, goals = 1, [GOAL]

    def __init__(self, moves, informed):
        self.moves, self.informed, self.start = moves, informed, GOAL
        self.most_changed = [
            max(sum(each != (at, 0) for at, each in enumerate(move[i])) for move in moves.values())
            for i in range(len(SETS))
        ]

    def successors(self, position):
        for name, move in self.moves.items():
            after = tuple(
                tuple((slots[at][0], (slots[at][1] + twist) % ways) for at, twist in steps)
                for slots, steps, (_, ways) in zip(position, move, SETS.values())
            )
            if after[1][ILLEGAL_SLOT][0] != ILLEGAL_BEAD:
                yield name, after, 1

    predecessors = successors

    def is_goal(self, position):
        return position == GOAL

    def estimate(self, position):
        misplaced = (sum(a != b for a, b in zip(*pair)) for pair in zip(position, GOAL))
        moves = (-(-count // most) for count, most in zip(misplaced, self.most_changed))
        return max(moves) if self.informed else 0


class MethodsTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("toy.tws", definition())

    def moves(self, generators, metric):
        """By the command's names."""
        chosen = []
        for every in map(powers, generators):
            chosen += every if metric == "htm" else every[:: max(len(every) - 1, 1)]
        flags = "--generators", ",".join(generators), "--metric", metric
        names = self.answer("puzzle", "info", "toy.tws", *flags)["moves"]
        self.assertEqual(len(names), len(chosen))
        return dict(zip(names, chosen)), flags

    def assert_agrees(self, problem, flags, method, **options):
        random, starts, scrambles = Random(method), [], []
        for steps in 0, 1, 3, 4, 5, 7:
            position, words = GOAL, []
            for _ in range(steps):
                word, position, _ = random.choice([*problem.successors(position)])
                words.append(word)
            starts.append(position)
            scrambles.append(" ".join(words) or "()")
        runs = []
        for problem.start in starts:
            runs.append(plain_methods.solve(problem, method, max_nodes=400, **options))
        given = [f"--{name}={value}" for name, value in options.items()]
        given += ["--plain", "--max-nodes=400", f"--method={method}", *flags]
        given += ["--heuristic", "misplaced" if problem.informed else "none"]
        code = 3 if any(run.reason for run in runs) else 0
        answers = self.answers(
            "puzzle", "solve", "toy.tws", *given, text=lines(scrambles), code=code
        )
        for run, answer in zip(runs, answers, strict=True):
            wanted = {name: getattr(run, name) for name in COUNTS}
            wanted.update(length=run.goal and run.cost, iterations=run.iterations or None)
            self.assertEqual({name: answer.get(name) for name in wanted}, wanted, given)

    def test_lengths_and_counts_are_the_plain_versions(self):
        variants = [(method, {}) for method in plain_methods.METHODS if method != "greedy"]
        variants += [("dfs", {"depth": 3}), ("beam", {"width": 2}), ("astar", {"batch": 3})]
        variants += [("weighted-astar", {"weight": 1.5})]
        for generators, metric, informed, ties in (
            ("XYZW", "qtm", True, "deep"),
            ("WZ", "htm", True, "last"),
            ("YWX", "htm", False, "first"),
        ):
            moves, flags = self.moves(generators, metric)
            for method, options in variants:
                self.assert_agrees(Problem(moves, informed), flags, method, ties=ties, **options)

    def test_a_mask_is_met_in_the_fewest_moves(self):
        mask = "Solved\nCORNERS\n1 1 2\nBEADS\n1 1 1 1 2\nEnd\n"
        asked = "puzzle", "solve", "toy.tws", "X W Z W X", "--goal", self.write("mask.txt", mask)
        shortest = self.answer(*asked)["length"]
        for method in "astar", "bidirectional":
            answer = self.answer(*asked, "--method", method)
            self.assertEqual((answer["length"], answer["optimal"]), (shortest, True))

    def test_what_does_not_go_together_is_refused_before_any_input(self):
        for options, words in (
            ("--method greedy", "only for sliding tiles"),
            ("--method fringe", "only for sliding tiles"),
            ("--heuristic manhattan", "tables, misplaced or none"),
            ("--method bfs --weight 2", "--weight needs"),
            ("--method astar --all", "--all needs the method auto or ida"),
            ("--plain --checkpoint saved", "a checkpoint needs"),
            ("--heuristic none --checkpoint saved", "a checkpoint needs"),
            ("--method bfs --order ULRD", "--order"),
        ):
            _, errors = self.loyd("puzzle", "solve", "toy.tws", *options.split(), code=2)
            self.assertIn(words, errors)

    def test_the_help_names_each_method_that_works(self):
        text = self.loyd("puzzle", "solve", "--help")[0]
        refusal = self.answer("puzzle", "solve", "toy.tws", "--method", "greedy", code=2)["error"]
        self.assertIn(refusal.partition("use auto")[2], " ".join(text.split()))
        self.assertNotIn("manhattan", text)
