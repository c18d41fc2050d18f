"""The cube's --goal, --generators, --metric and --all: their forms, fields and refusals."""

import json

from harness import CommandTest, lines, objects

SOLVED = "".join(face * 9 for face in "URFDLB")
AFTER_R = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"
CROSS = "????U???? ????R??R? ????F??F? ?D?DDD?D? ????L??L? ????B??B?".split()
NET = """# the cross
      ? ? ?
      ? W ?
      ? ? ?
? ? ? ? ? ? ? ? ? ? ? ?
? O ? ? G ? ? R ? ? B ?
? O ? ? G ? ? R ? ? B ?
      ? Y ?
      Y Y Y
      ? Y ?
"""


def changed(facelets, **letters):
    """With the letters at places such as U8."""
    cells = list(facelets)
    for place, letter in letters.items():
        cells["URFDLB".index(place[0]) * 9 + int(place[1]) - 1] = letter
    return "".join(cells)


class CubeRulesTest(CommandTest):
    def solve(self, *words, **options):
        return self.answer("cube", "solve", "--optimal", *words, **options)

    def test_the_forms_of_a_goal(self):
        labelled = [f"{face}: {row}" for face, row in zip("URFDLB", CROSS)]
        for goal in (
            "".join(CROSS),
            "/".join(CROSS),
            self.write("net", NET),
            self.write("wide.txt", NET.replace("\n", "\r\n"), "utf-16"),
            self.write("faces.txt", lines(["My first step", *reversed(labelled)])),
            self.write("list.json", json.dumps(CROSS, indent=1)),
        ):
            answer = self.solve("F R U", "--goal", goal)
            self.assertEqual((answer["goal"], answer["moves"]), ("".join(CROSS), "R' F'"))
        self.write("cross", "no goal")
        self.assertEqual(self.solve("R U R'", "--goal", "cross")["length"], 0)
        self.assertEqual(self.solve("U", "--goal", "solved")["end"], SOLVED)
        pattern = self.solve("R2", "--goal", AFTER_R)
        self.assertEqual((pattern["moves"], pattern["end"]), ("R'", AFTER_R))

    def test_d_is_the_face_that_is_down_after_the_scramble(self):
        self.assertEqual(self.solve("U", "--goal", "cross")["moves"], "")
        self.assertEqual(self.solve("U z2", "--goal", "cross")["moves"], "D'")
        self.answer("cube", "verify", "D", "--goal", "f2l", "--moves", "z2")

    def test_bad_goals_are_refused_once_with_place_and_cause(self):
        blank = "?" * 54
        for goal, cause in {
            "cros": "'cros' is not",
            "U: cross": "is on D",
            "".join(CROSS)[1:]: "53 facelets",
            "".join(CROSS).replace("?", "x"): "facelet 1 (U1) is x",
            changed(blank, U8="U", F2="D"): "edge at UF shows UD",
            changed(blank, U8="U", F2="F", D2="U", F8="F"): "twice, at UF and at DF",
            changed(blank, U8="U"): "edge at UF names only U (facelet U8)",
            changed(blank, U2="U", U4="U", U6="U", U8="U", D2="U"): "no cube has that",
            changed(SOLVED, U8="F", F2="U"): "a flipped edge",
            changed(SOLVED, U9="F", R1="U", F3="?"): "a twisted corner",
            changed(SOLVED, F2="R", R2="F"): "swapped",
        }.items():
            with self.subTest(goal):
                error = self.solve("--goal", goal, text="R\nU\n", code=2)
                self.assertEqual(error["code"], "goal")
                self.assertIn(cause, error["error"])

    def test_generators(self):
        answer = self.solve("F", "--generators", "R,U", code=1)
        self.assertEqual((answer["status"], answer["generators"]), ("unsolvable", "R,U"))
        self.assertEqual(self.solve("R U", "--generators", "R2,U2", code=1)["status"], "unsolvable")
        self.assertEqual(self.solve("F y", "--generators", "<L,U>")["moves"], "L'")
        self.assertEqual(self.solve("R L'", "--generators", "M,U")["moves"], "M'")
        for generators in ("R,x", "R,Q", "[R,U]", "M,E,S,R,U,L"):
            error = self.solve("R", "--generators", generators, code=2)
            self.assertEqual(error["code"], "generators")
        open_centre = changed("".join(CROSS), U5="?")
        error = self.solve("M", "--generators", "M,U", "--goal", open_centre, code=2)
        self.assertIn("that of U is ?", error["error"])

    def test_verify_counts_and_checks(self):
        def verify(*words, **options):
            return self.answer(
                "cube", "verify", "R2 M2 U", "--moves", "U' M2 R2", *words, **options
            )

        self.assertEqual(verify()["length"], 4)
        self.assertEqual(verify("--metric", "qtm")["length"], 7)
        self.assertEqual(verify("--generators", "R,M,U")["length"], 3)
        self.assertEqual(verify("--generators", "R2,M,U", "--metric", "qtm")["length"], 4)
        illegal = verify("--generators", "R,U", code=1)
        self.assertEqual((illegal["status"], illegal["illegal_move"]), ("illegal", 2))

    def test_an_answer_keeps_its_rules(self):
        rules = ["--goal", "f2l", "--generators", "r,U", "--metric", "qtm"]
        first = self.solve("U r2 U r'", *rules)
        self.assertEqual(first["length"], 4)
        kept = ("cube", "goal", "generators", "metric", "length")
        for again in (
            self.answer("cube", "verify", text=json.dumps(first)),
            self.answer("cube", "verify", json.dumps(first)),
            self.solve(text=json.dumps(first)),
        ):
            self.assertEqual([again[name] for name in kept], [first[name] for name in kept])
        self.assertEqual(self.solve("--metric", "htm", text=json.dumps(first))["length"], 3)
        several = json.dumps({"goal": "cross", "scrambles": ["R U", "U"]})
        answers = self.answers("cube", "solve", "--optimal", text=several)
        self.assertEqual([each["length"] for each in answers], [1, 0])

    def test_scrambles_keep_to_their_generators(self):
        out, _ = self.loyd("cube", "scramble", "--generators", "M,U", "--count", "3", "--json")
        for each in objects(out):
            self.assertLessEqual(set(each["scramble"]), set("MU2' "))
        for each in self.answers("cube", "solve", "--optimal", text=out):
            self.assertLessEqual(set(each["moves"]), set("MU2' "))

    def test_a_list_is_printed_and_may_be_cut_short(self):
        words = ["R2 U2", "--metric", "qtm", "--all"]
        self.assertIn("All 4 shortest", self.loyd("cube", "solve", "--optimal", *words)[0])
        some = self.solve(*words, "--max-solutions", "3")
        self.assertEqual((len(some["solutions"]), some["complete"]), (3, False))

    def test_a_checkpoint_belongs_to_its_rules(self):
        words = ["--checkpoint", "saved", "--generators", "R,U"]
        cube = self.answer("cube", "scramble", "--generators", "R,U", "--seed", "1")["cube"]
        first = self.solve(cube, *words)
        again = self.answer("cube", "solve", cube, *words, "--time", "0")
        self.assertEqual((again["moves"], again["optimal"]), (first["moves"], True))
        self.assertEqual(self.solve(cube, *words, "--metric", "qtm", code=2)["code"], "checkpoint")
