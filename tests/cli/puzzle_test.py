"""loyd puzzle, judged by a breadth-first search written afresh here."""

import json
from collections import Counter
from itertools import permutations
from random import Random

from harness import STOP, CommandTest, ended_by, lines, not_on_windows, objects

TURNS = {"L": (3, 0, 2, 4, 1, 5), "R": (0, 4, 1, 3, 5, 2)}
SOLVED = (1, 2, 3, 4, 5, 6)


def block(head, counters):
    return f"{head}\nCOUNTERS\n{' '.join(map(str, counters))}\nEnd\n"


WHEELS = "Name wheels\nSet COUNTERS 6 1\n" + block("Solved", SOLVED)
WHEELS += "".join(block(f"Move {name}", [i + 1 for i in turn]) for name, turn in TURNS.items())


def play(counters, moves):
    for move in moves.split():
        for _ in range({"": 1, "2": 2, "'": 3}[move[1:]]):
            counters = tuple(counters[i] for i in TURNS[move[0]])
    return counters


def distances(moves="L L2 L' R R2 R'", goal=SOLVED):
    found, queue = {goal: 0}, [goal]
    for counters in queue:
        for after in {play(counters, move) for move in moves.split()} - found.keys():
            found[after] = found[counters] + 1
            queue.append(after)
    return found


class PuzzleTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("wheels.tws", WHEELS)

    def wheels(self, command, *arguments, **options):
        return self.answers("puzzle", command, "wheels.tws", *arguments, **options)


class SolveTest(PuzzleTest):
    def assert_solves_all(self, known, *options, goal=SOLVED):
        orders = list(permutations(SOLVED))
        text = "".join(block("Scramble s", order) for order in orders)
        answers = self.wheels("solve", *options, text=text, code=1)
        self.assertEqual([answer.get("length") for answer in answers], [*map(known.get, orders)])
        for order, answer in zip(orders, answers):
            if order in known:
                self.assertEqual((play(order, answer["moves"]), answer["optimal"]), (goal, True))
            else:
                self.assertEqual(answer["status"], "unsolvable")
                self.assertTrue(answer["explanation"])

    def test_every_order_under_each_option(self):
        self.assert_solves_all(distances())
        self.assert_solves_all(distances("L L' R R'"), "--metric", "qtm")
        self.assert_solves_all(distances("L2 R R2 R'"), "--generators", "L2,R")
        goal = (2, 1, 3, 4, 5, 6)
        self.write("goal", block("Scramble goal", goal))
        self.assert_solves_all(distances(goal=goal), "--goal", "goal", goal=goal)

    def test_all_solutions(self):
        (answer,) = self.wheels("solve", "L2 R2 L2", "--all")
        self.assertEqual(
            (answer["solutions"], answer["complete"]), (["L2 R2 L2", "R2 L2 R2"], True)
        )
        (answer,) = self.wheels("solve", "L2 R2 L2", "--all", "--max-solutions", "1")
        self.assertEqual((len(answer["solutions"]), answer["complete"]), (1, False))

    def test_all_has_half_turns_both_ways_round(self):
        (answer,) = self.wheels("solve", "L2 R L2", "--all", "--metric", "qtm")
        halves = "L L", "L' L'"
        self.assertLessEqual(
            {f"{a} R' {b}" for a in halves for b in halves}, {*answer["solutions"]}
        )

    def write_swaps(self, pieces, swaps):
        """A definition with a move for each list of pairs, named M0_ and so on."""
        text = f"Set COUNTERS {pieces} 1\n" + block("Solved", range(1, pieces + 1))
        for number, pairs in enumerate(swaps):
            others = {a: b for pair in pairs for a, b in (pair, pair[::-1])}
            text += block(f"Move M{number}_", [others.get(i, i) + 1 for i in range(pieces)])
        self.write("wheels.tws", text)

    def test_the_longest_search_is_a_limit(self):
        self.write_swaps(600, [[(i, i + 1) for i in range(odd, 599, 2)] for odd in (0, 1)])
        (answer,) = self.wheels("solve", "(M0_ M1_)125")
        self.assertEqual((answer["length"], answer["optimal"]), (250, True))
        (answer,) = self.wheels("solve", "(M0_ M1_)130", code=3)
        self.assertEqual((answer["reason"], answer["lower_bound"]), ("steps", 251))
        out, _ = self.loyd("puzzle", "solve", "wheels.tws", "(M0_ M1_)130", code=3)
        self.assertNotIn("--steps", out)

    def test_moves_that_outweigh_the_first_tables(self):
        orders = [Random(seed).sample(range(1000), 1000) for seed in range(100)]
        self.write_swaps(1000, [zip(order[::2], order[1::2]) for order in orders])
        options = "--memory", "12M", "--time", "0.1"
        (answer,) = self.wheels("solve", "M0_ M1_ M2_ M3_ M4_ M5_ M6_", *options)
        self.assertEqual((answer["length"], answer["lower_bound"] > 3), (7, True))

    def test_time_gives_a_bound_and_no_more_moves_than_the_scramble(self):
        made = self.answer("puzzle", "scramble", "4x4x4", "--seed", "1")["scramble"]
        answer = self.answer("puzzle", "solve", "4x4x4", made, "--time", "0")
        self.assertFalse(answer["optimal"])
        self.assertIn(answer["length"], range(answer["lower_bound"] + 1, len(made.split()) + 1))

    def test_a_search_that_may_not_end_is_noted_once(self):
        solved = [*range(1, 21)]
        moves = block("Move S", [2, 1, *solved[2:]]) + block("Move T", [*solved[1:], 1])
        rule = "Illegal COUNTERS 1 20\n"
        self.write("wheels.tws", "Set COUNTERS 20 1\n" + block("Solved", solved) + moves + rule)
        far = block("Scramble s", solved[-2::-1] + [20])
        process = self.start("puzzle", "solve", "wheels.tws", self.write("far.txt", far * 2))
        self.assertIn("--time limits it", self.read_until(process.stderr.fileno(), b"\n"))
        process.send_signal(STOP)
        self.assertEqual(self.finish(process, code=ended_by(STOP))[1], "")
        _, err = self.loyd("puzzle", "solve", "wheels.tws", "far.txt", "--time", "0", code=3)
        self.assertEqual(err, "")


class InputTest(PuzzleTest):
    def sources(self, *arguments, **options):
        return [(a["source"], a.get("moves")) for a in self.wheels("solve", *arguments, **options)]

    def test_operands_are_moves_or_files(self):
        self.write("L", "R\n")
        self.write("some", "R2\nL Q\n\nL'\n")
        self.assertEqual(self.sources("L", "R"), [("argument:1", "R' L'")])
        self.assertEqual(self.sources("L L", "R R"), [("argument:1", "L2"), ("argument:2", "R2")])
        self.assertEqual(
            self.sources("./L", "some", "gone.txt", "-", text="L\n", code=2),
            [("./L:1", "R'"), ("some:1", "R2"), ("some:2", None), ("some:4", "L")]
            + [("gone.txt", None), ("stdin:1", "L'")],
        )

    def test_each_line_of_a_pipe_is_answered_before_the_next(self):
        process = self.start("puzzle", "solve", "wheels.tws", "--json")
        for move, answer in ("L", "L'"), ("R2", "R2"):
            process.stdin.write(f"{move}\n".encode())
            self.assertEqual(self.next_answer(process)["moves"], answer)

    def test_a_built_in_name_wins_over_a_file(self):
        self.write("skewb", WHEELS)
        for word, name in ("skewb", "skewb"), ("./skewb", "wheels"):
            self.assertEqual(self.answer("puzzle", "info", word)["puzzle"], name)

    def test_a_faulty_definition_or_option_is_reported_once(self):
        for options in ["--metric", "mtm"], ["--goal", "snail"], ["--generators", "Q"]:
            (error,) = self.wheels("solve", *options, text="L\nR\n", code=2)
            self.assertIn(options[1], error["error"])
        self.write("wheels.tws", WHEELS.replace("4 1 3", "4 4 3"))
        out, err = self.loyd("puzzle", "solve", "wheels.tws", text="L\nR\n", code=2)
        self.assertRegex(out + err, r"\Awheels\.tws:9: .*\n\Z")
        self.assertEqual(self.answer("puzzle", "info", "gone.tws", code=2)["code"], "file")

    @not_on_windows("no file there has such a name")
    def test_names_stay_text(self):
        nameless = self.write('a\x1b[2J"%s.tws', WHEELS.replace("Name wheels", ""))
        self.assertEqual(self.answer("puzzle", "info", nameless)["puzzle"], 'a\x1b[2J"%s')
        for words in ["info"], ["solve", "L"], ["verify", "L", "--moves", "L'"]:
            out, _ = self.loyd("puzzle", words[0], nameless, *words[1:])
            self.assertIn('a\\x1b[2J"%s', out)


class OtherCommandsTest(PuzzleTest):
    def test_scramble_solve_and_verify_make_a_pipeline(self):
        options = ["--count", "300", "--seed", "1"]
        made = self.wheels("scramble", *options)
        self.assertIn("", [each["scramble"] for each in made])
        plain, _ = self.loyd("puzzle", "scramble", "wheels.tws", *options)
        for text in plain, lines(map(json.dumps, made)):
            solved = self.wheels("solve", text=text)
            verified = self.wheels("verify", text=lines(map(json.dumps, solved)))
            self.assertEqual([v["position"] for v in verified], [m["position"] for m in made])

    def test_verdicts(self):
        def verdict(scramble, moves, *options, code=1):
            (answer,) = self.wheels("verify", scramble, "--moves", moves, *options, code=code)
            return answer["status"], answer.get("length"), answer.get("illegal_move")

        self.assertEqual(verdict("L2", self.write("m.txt", "L #\nL"), code=0), ("solved", 2, None))
        self.assertEqual(verdict("L2", "L2", "--metric", "qtm", code=0), ("solved", 2, None))
        self.assertEqual(verdict("L2", "L"), ("unsolved", 1, None))
        self.assertEqual(verdict("L R", "R' L'", "--generators", "R"), ("illegal", 2, 2))
        self.assertEqual(verdict(block("Scramble s", (2, 1, 3, 4, 5, 6)), "L")[0], "unsolvable")
        self.assertEqual(verdict("L", "Q", code=2)[0], "error")
        self.write("wheels.tws", WHEELS + "Illegal COUNTERS 1 4\n")
        self.assertEqual(verdict("R", "R' L"), ("illegal", 2, 2))

    def test_info(self):
        (info,) = self.wheels("info", "--generators", "R")
        self.assertEqual(info["sets"], [{"name": "COUNTERS", "pieces": 6, "orientations": 1}])
        self.assertEqual((info["moves"], info["other_moves"]), (["R", "R2", "R'"], ["L"]))
        cube = self.answer("puzzle", "info", "3x3x3")
        self.assertEqual((cube["positions"], cube["symmetries"]), ("43252003274489856000", 48))

    def test_depths(self):
        (counted,) = self.wheels("depths")
        self.assertEqual(counted["histogram"], [*Counter(distances().values()).values()])
        self.assertTrue(counted["complete"])
        for reason, value in ("time", "0"), ("memory", "16M"):
            cut = self.answer("puzzle", "depths", "3x3x3", f"--{reason}", value)
            self.assertEqual((cut["complete"], cut["reason"]), (False, reason))
            self.assertEqual(cut["histogram"][:3], [1, 18, 243][: len(cut["histogram"])])

    def test_each_listed_puzzle_is_there(self):
        for listed in objects(self.loyd("puzzle", "list", "--json")[0]):
            answer = self.answer("puzzle", "verify", listed["example"], "", "--moves", "")
            self.assertEqual((answer["puzzle"], answer["status"]), (listed["example"], "solved"))
