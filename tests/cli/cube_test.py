"""The cube's commands: their input, their output and their mistakes."""

import os

from harness import CommandTest, lines, objects

SOLVED = "".join(face * 9 for face in "URFDLB")
AFTER_R = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"
TWISTED = "UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"
FLIPPED = "UUUUURUUURURRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"
SWAPPED = "UUUUUUUUURFRRRRRRRFRFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"
UNDO_R = ["cube", "verify", "--moves", "R'"]


class CubeTest(CommandTest):
    def test_short_scrambles_are_proven_and_read_back(self):
        cubes = lines(["R U2 F’", "R y", AFTER_R])
        out, _ = self.loyd("cube", "solve", "--json", "--time", "100", text=cubes)
        self.assertEqual(
            [(each["moves"], each["optimal"], each["lower_bound"]) for each in objects(out)],
            [("F U2 R'", True, 3), ("F'", True, 1), ("R'", True, 1)],
        )
        checked = self.answers("cube", "verify", text=out)
        self.assertEqual([each["end"] for each in checked], [SOLVED] * 3)

    def test_operands(self):
        self.write("R", "U")
        self.write("mine", "R")
        for words in (["R2 R'"], ["R2", "R'"], ["R"], ["mine"], ["R // see a.txt"], [AFTER_R]):
            self.assertEqual(self.answer(*UNDO_R, *words)["cube"], AFTER_R)
        faces = [AFTER_R[start : start + 9] for start in range(0, 54, 9)]
        self.assertEqual(self.answer(*UNDO_R, *faces)["status"], "solved")
        self.assertEqual(self.answer(*UNDO_R, "./R", code=1)["status"], "unsolved")
        several = self.answers(*UNDO_R, "R2 R'", "mine", "-", text="R")
        self.assertEqual([each["source"] for each in several], ["argument:1", "mine:1", "stdin:1"])
        for name in ("absent", "absent.txt"):
            self.assertEqual(self.answer(*UNDO_R, name, code=2)["code"], "file")

    def test_a_bad_line_is_answered_in_its_place(self):
        text = "\ufeff// mine\r\nR\r\n\r\nR Q\r" + "R " * 100000 + "\n# end\nR"
        answers = self.answers(*UNDO_R, self.write("cubes.txt", text), code=2)
        self.assertEqual(
            [(each["source"][-1], each.get("code", each["status"])) for each in answers],
            [("2", "solved"), ("4", "moves"), ("5", "too-long"), ("7", "solved")],
        )
        self.assertIn("column 3", answers[1]["error"])
        wide = self.write("wide.txt", "R\n", "utf-16")
        self.assertEqual(self.answer(*UNDO_R, wide)["cube"], AFTER_R)

    def test_no_answer_is_longer_than_the_scramble_undone(self):
        scrambles = {"R U2 F' L D' B2 R' F": 8, "r U M' x D2 [R, U] L L": 10}
        for limits in (["--time", "0"], ["--time", "0", "--memory", "4M"]):
            out, _ = self.loyd("cube", "solve", "--json", *limits, text=lines(scrambles))
            for answer, most in zip(objects(out), scrambles.values()):
                self.assertLessEqual(answer["length"], most)
            self.assertEqual(len(self.answers("cube", "verify", text=out)), 2)

    def test_a_line_of_gaps_is_no_cube(self):
        text = "\u00a0\n,,\n\ufeff ; # note\nR\n"
        answer = self.answer("cube", "verify", "--moves", "R'", text=text)
        self.assertEqual((answer["status"], answer["source"]), ("solved", "stdin:4"))

    def test_an_input_without_a_cube_is_an_error(self):
        answer = self.answer("cube", "solve", self.write("none.txt", "# later\n"), code=2)
        self.assertEqual((answer["code"], answer["source"]), ("cube", "none.txt:1"))

    def test_each_line_is_answered_before_the_next_comes(self):
        process = self.start(*UNDO_R, "--json")
        for _ in range(3):
            process.stdin.write(b"R\n")
            self.assertEqual(self.next_answer(process)["status"], "solved")
        self.finish(process)

    def test_an_impossible_cube_gets_its_cause(self):
        causes = {TWISTED: "twisted", FLIPPED: "flipped", SWAPPED: "swapped"}
        for cube, cause in causes.items():
            answer = self.answer("cube", "solve", cube, code=1)
            self.assertEqual((answer["status"], answer["cube"]), ("unsolvable", cube))
            self.assertEqual([w for w in causes.values() if w in answer["explanation"]], [cause])
            for command in (["cube", "solve"], UNDO_R):
                self.assertIn(cause, self.loyd(*command, cube, code=1)[0])
                self.assertEqual(self.loyd(*command, cube, cube, code=1)[0].count(cause), 2)

    def test_verify_counts_in_half_turns(self):
        for moves, length in {"R'": 1, "y F'": 1, "l'": 1, "M L'": 3}.items():
            answer = self.answer("cube", "verify", "R", "--moves", moves, code=int(length == 3))
            self.assertEqual(answer["length"], length)
        name = self.write("moves.txt", "R2 // too far\nR\n")
        self.assertEqual(self.answer("cube", "verify", "R", "--moves", name)["moves"], "R2 R")
        self.assertEqual(self.answer("cube", "verify", "", "--moves", "R", code=1)["end"], AFTER_R)
        self.assertIn("--moves", self.answer("cube", "verify", "R", code=2)["error"])
        self.assertIn("moves to replay", self.loyd("cube", "verify", "R", "--moves=Q", code=2)[1])

    def test_a_seed_gives_the_same_scrambles(self):
        words = ["cube", "scramble", "--count", "2", "--seed", "7"]
        made = self.answers(*words, "--threads", "2")
        text, _ = self.loyd(*words, "--threads", "1")
        self.assertEqual(text, lines(each["scramble"] for each in made))
        self.assertEqual(
            [each["cube"] for each in made],
            [
                "LUFLUBBFUBDDURBUDRLRRBFFRDBFLLFDRFLDUFDULULDURLFRBRBBD",
                "BFLLURLRLBFDFRFUUUDBUUFLDBFFDRLDBRDLDUBDLRBBRFURDBRFLU",
            ],
        )
        again = self.answers("cube", "verify", "--moves", "", text=text, code=1)
        self.assertEqual([each["cube"] for each in again], [each["cube"] for each in made])

    def test_the_net_is_coloured_only_on_a_terminal(self):
        words = ["cube", "verify", "", "--moves", "R"]
        rows = self.loyd(*words, code=1)[0].splitlines()[-11:]
        self.assertEqual(
            ["".join(row.split()) for row in rows[::4]], ["UUF", "LLLFFDRRRUBB", "DDB"]
        )
        screen, device = self.terminal()
        self.loyd(*words, stdout=device, code=1)
        os.write(device, b"<end>")
        self.assertEqual(self.read_until(screen, b"<end>").count("48;5;196m R "), 9)

    def test_options_for_tiles_are_refused(self):
        for command in ("cube solve R", "cube scramble", "cube verify R", "table build --cube"):
            for option in ("--size=3x3", "--metric=mtm", "--heuristic=none"):
                self.assertIn("does not apply", self.loyd(*command.split(), option, code=2)[1])
            self.loyd(*command.split(), "--goal=first", code=2)
        self.assertNotIn("--size", self.loyd("cube", "solve", "--help")[0])

    def test_a_damaged_checkpoint_is_reported_once(self):
        self.write("saved", "something else")
        words = ["cube", "solve", "--checkpoint", "saved"]
        (answer,) = self.answers(*words, text=lines(["R", "U", "F"]), code=2)
        self.assertEqual(answer["code"], "checkpoint")
