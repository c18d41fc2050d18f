"""Cubes as timers, solvers and people write them."""

import json
import random

from harness import CommandTest, lines, objects

SCRAMBLE = "R U F' D2 L"
CUBE = "FUUBUULRRBBBDRRLLFUDDUFFUBBRDDRDDULDDLFRLFRFFLLLUBBRFB"
SOLVED = "".join(face * 9 for face in "URFDLB")


def faces(cube):
    return [cube[start : start + 9] for start in range(0, 54, 9)]


def net(cube):
    u, r, f, d, left, b = ([" ".join(face[i : i + 3]) for i in (0, 3, 6)] for face in faces(cube))
    band = ["  ".join(rows) for rows in zip(left, f, r, b)]
    return [" " * 7 + row for row in u] + band + [" " * 7 + row for row in d]


class CubeInputTest(CommandTest):
    def read(self, text):
        """Each cube's facelets, or its error's code."""
        process = self.start("cube", "verify", "--moves", "", "--json")
        out, _ = process.communicate(text if isinstance(text, bytes) else text.encode())
        return [each.get("cube") or each["code"] for each in map(json.loads, out.splitlines())]

    def test_every_form_gives_the_same_cube(self):
        named = dict(zip("URFDLB", faces(CUBE)))
        forms = [
            lines(net(CUBE)),
            lines(net(CUBE.translate(str.maketrans("URFDLB", "wrgyob")))),
            lines(faces(CUBE)),
            lines(" ".join(face) for face in faces(CUBE)),
            lines(f"{name}: {named[name]}" for name in "ULFRBD"),
            lines(CUBE[start : start + 3] for start in range(0, 54, 3)),
            f'"{CUBE}"',
            f"cube = '{CUBE}'",
            json.dumps({"cube": faces(CUBE)}),
            json.dumps([{"id": 1, "scramble": SCRAMBLE}], indent=2),
            json.dumps(SCRAMBLE.split()),
            '{"cube":"R U F\\u0027 D2 L"}',
            f"Scramble 1: {SCRAMBLE}\nSolution: L' D2 F U' R'",
            f"Scrambles for Monday\n1) {SCRAMBLE}",
            f"avg of 5: 9.87\n\nTime List:\n1. (1:02.30+)   {SCRAMBLE}   @2024-01-15 10:00:00",
            f"1. DNF(9.87)   {SCRAMBLE}",
            f"1. 9.87[a pop]   {SCRAMBLE}",
            f"No.;Time;Comment;Scramble;Date\n1;9.87;;{SCRAMBLE};2024-01-15 10:00:00",
            f'"9.87";"{SCRAMBLE}";"2024-01-15T10:00:00"',
            "R1 U1 F3 D2 L1 (5f*)",
            f"{SCRAMBLE} (5 moves)",
            f"{SCRAMBLE} (6q, 5f)",
            f"Scramble {SCRAMBLE}",
            f"cube {CUBE}",
            f"Scramble: {' '.join(CUBE)}",
            lines(["Scramble:", *net(CUBE)]),
            lines([f"Scramble: {SCRAMBLE}", *net(CUBE)]),
            lines(["My cube", "```", *net(CUBE), "```"]),
            lines(f"{name} Face: {named[name[0]]}" for name in "Up Left Front Right B D".split()),
            lines(f"{name}\n{named[name[0]]}" for name in "Up Left Front Right Back Down".split()),
            f"Practice\nPuzzle: 3x3\nbest: DNF (σ = 0.00)\nMoves: 1.5\n{SCRAMBLE}",
            f"Solution:\n{CUBE}",
            lines(f"{name} = {list(named[name])}" for name in "ULFRBD"),
            f"E1. {SCRAMBLE}",
            f"1. (DNF(9.87)[pop])   {SCRAMBLE}",
            f"1. 12,34   {SCRAMBLE}",
            f"1. 12.34=2.00+10.34   {SCRAMBLE}",
            f'"9.87";"{SCRAMBLE}";"2024-01-15T10:00:00.000+01:00";"DNF"',
            json.dumps({"session1": [[[0, 9870], SCRAMBLE, "", 1705312800]], "properties": {}}),
            json.dumps({"data": {"cube": {name: list(named[name]) for name in "ULFRBD"}}}),
            json.dumps({"puzzle": "333", "cube": "", "scramble": SCRAMBLE}),
            json.dumps({"scramble": "R U // two\nF' D2 L"}),
            f"Café\n{SCRAMBLE}".encode("latin-1"),
            f"{SCRAMBLE}\r\n".encode("utf-16"),
        ]
        for text in forms:
            with self.subTest(text):
                self.assertEqual(self.read(text), [CUBE])

    def test_what_is_no_cube_is_one_error(self):
        cases = {
            " ".join(CUBE[1:]): "facelets",
            CUBE * 2: "facelets",
            CUBE[:24]: "facelets",
            lines(faces(CUBE)[:5]): "facelets",
            lines(net(CUBE)[:6]): "facelets",
            "hello": "moves",
            " ".join(CUBE[:36]): "facelets",
            f"Scramble: {CUBE[1:]}": "facelets",
            lines(net(CUBE)[:3] + ["what?!"] + net(CUBE)[4:]): "facelets",
            lines(["  UU", "  UU", "LLFFRRBB", "LLFFRRBB", "  DD", "  DD"]): "facelets",
            lines(face * 4 for face in "URFDLB"): "facelets",
            "Scramble: R U: F": "moves",
            "R U @ F": "moves",
            lines(["?!" + net(CUBE)[0]] + net(CUBE)[1:]): "facelets",
            'R U ["F"]': "ambiguous",
            lines(net(CUBE)[:7] + ["       R"] + net(CUBE)[8:]): "facelets",
            lines([CUBE[i : i + 3] + "(" * (i == 18) for i in range(0, 54, 3)]): "facelets",
            "\nRq U2": "moves",
            "\nRUqF'": "moves",
            "\nHello R U": "moves",
            json.dumps({"cube": CUBE, "scramble": "R"}): "ambiguous",
            json.dumps({"start": CUBE, "end": "R"}): "goal",
            '{"id": 3}': "cube",
            '{"cube": "R U"': "unclosed",
        }
        for text, code in cases.items():
            with self.subTest(text):
                self.assertEqual(self.read(lines([CUBE, text.rstrip(), CUBE])), [CUBE, code, CUBE])
        self.assertEqual(self.read("R é".encode("latin-1")), ["encoding"])

    def test_no_cube_is_answered_toward_another_goal(self):
        for text in [
            f"Start: {CUBE}\nGoal: R U",
            f"{SCRAMBLE}\nTarget: checkerboard",
            f"Start: {SCRAMBLE}\nEnd: R U",
            lines(["Goal:", *net(CUBE), "Start:", *net(CUBE)]),
            f"goal = {faces(CUBE)}\nstart = {faces(CUBE)}",
            f'{{"goal": "R"}}\n{CUBE}',
            json.dumps({"start": CUBE, "goal": "012345" * 9}),
            "Goal: R",
        ]:
            with self.subTest(text):
                self.assertEqual(self.read(text), ["goal"])
        pairs = [f"Start: {CUBE}\nGoal: {goal}" for goal in (SOLVED, "R", SOLVED)]
        self.assertEqual(self.read(lines(pairs)), [CUBE, "goal", CUBE])
        self.assertEqual(self.read(json.dumps({"cube": CUBE, "goal": SOLVED})), [CUBE])

    def test_lists_keep_their_cubes_apart(self):
        for value in [[SCRAMBLE.split()] * 2, {"a": [{"cube": CUBE}], "b": [{"cube": CUBE}]}]:
            self.assertEqual(self.read(json.dumps(value)), [CUBE, CUBE])

    def test_a_row_too_many_is_no_scramble(self):
        rows = net(CUBE)
        self.assertEqual(self.read(lines(rows[:1] + rows)), ["facelets", CUBE])
        self.assertEqual(self.read(lines(rows + rows[-1:])), [CUBE, "facelets"])

    def test_brackets_mark_letters_as_moves(self):
        self.assertEqual(self.read(f"({CUBE})"), self.read(f"({CUBE[:20]}) ({CUBE[20:]})"))
        self.assertNotIn(self.read(f"({CUBE})"), ([CUBE], ["facelets"]))

    def test_the_commands_own_output_reads_back(self):
        def output(*arguments, text=""):
            return self.start("cube", *arguments).communicate(text.encode())[0].decode()

        self.assertEqual(self.read(output("solve", SCRAMBLE)), [CUBE])
        made = output("scramble", "--count", "3", "--seed", "1", "--json")
        solved = output("solve", "--json", "--memory", "7M", text=made)  # too little to search
        self.assertEqual(
            [(each["cube"], each["length"]) for each in objects(solved)],
            [(each["cube"], len(each["scramble"].split())) for each in objects(made)],
        )

    def test_short_scrambles_are_no_net(self):
        self.assertEqual(len(self.read(lines(["R U F", "D L B", "R U"] * 8))), 24)

    def test_a_damaged_line_is_one_error_among_good_cubes(self):
        chance = random.Random(1)
        made = self.answers("cube", "scramble", "--count", "3", "--seed", "1")
        cubes = [each["cube"] for each in made]
        for _ in range(200):
            form = chance.choice([net, faces, lambda cube: [cube], lambda cube: [" ".join(cube)]])
            parts, victim = [form(cube) for cube in cubes], chance.randrange(3)
            row = chance.randrange(len(parts[victim]))
            line = parts[victim][row]
            place = chance.choice([i for i, letter in enumerate(line) if letter != " "])
            slip = chance.choice(
                ["", "2", "'", "Q", "?", line[place] * 2, "URF".strip(line[place])]
            )
            parts[victim][row] = line[:place] + slip + line[place + 1 :]
            text = lines(sum(parts, []))
            got = self.read(text)
            self.assertEqual(len(got), 3, text)
            for index, (answer, cube) in enumerate(zip(got, cubes)):
                self.assertTrue(answer == cube or (index == victim and len(answer) < 54), text)
