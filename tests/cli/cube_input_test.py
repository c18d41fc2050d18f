"""Cubes as timers, solvers and people write them."""

import json
import random

from harness import CommandTest, lines

SCRAMBLE = "R U F' D2 L"
CUBE = "FUUBUULRRBBBDRRLLFUDDUFFUBBRDDRDDULDDLFRLFRFFLLLUBBRFB"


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
            "Goal: R U": "goal",
            '{"id": 3}': "cube",
            '{"cube": "R U"': "unclosed",
        }
        for text, code in cases.items():
            with self.subTest(text):
                self.assertEqual(self.read(lines([CUBE, text.rstrip(), CUBE])), [CUBE, code, CUBE])
        self.assertEqual(self.read("R é".encode("latin-1")), ["encoding"])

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
