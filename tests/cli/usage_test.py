"""Help, options, and mistakes on the command line."""

import re
from pathlib import Path

from harness import EASY, CommandTest, objects

COMMANDS = [
    "solve",
    "check",
    "verify",
    "hint",
    "review",
    "scramble",
    "explain",
    "estimate",
    "compare",
    "devices",
]
COMMANDS += ["table build", "table list", "table verify", "table remove"]
COMMANDS += ["cube solve", "cube scramble", "cube verify"]
COMMANDS += [f"puzzle {name}" for name in "solve verify scramble info depths list".split()]


class UsageTest(CommandTest):
    def test_no_arguments_give_short_help(self):
        short, _ = self.loyd(code=2)
        for command in COMMANDS:
            self.assertIn(f"  {command} ", short)
        self.assertLess(len(short), len(self.loyd("--help")[0]))

    def test_version(self):
        self.assertRegex(self.loyd("--version")[0], r"^loyd \d+\.\d+\.\d+\n$")

    def test_help_shows_only_the_options_that_apply(self):
        self.assertIn("--moves", self.loyd("verify", "--help")[0])
        self.assertNotIn("--moves", self.loyd("help", "solve")[0])
        self.assertNotIn("\n  check", self.loyd("table", "-h")[0])

    def test_the_manual_has_every_command_and_option(self):
        manual = (Path(__file__).parents[2] / "docs" / "command.md").read_text()
        for command in COMMANDS:
            self.assertIn(f"loyd {command}", manual)
            text, _ = self.loyd(*command.split(), "--help")
            self.assertLessEqual(max(map(len, text.splitlines())), 80)
            for option in re.findall(r"--[a-z-]+", text):
                self.assertIn(f"`{option}", manual)

    def test_options_may_stand_anywhere(self):
        for words in (["--goal", "first", "check", EASY], ["check", EASY, "--goal=first"]):
            self.assertEqual(self.answer(*words)["goal"], "0 1 2/3 4 5/6 7 8")

    def test_two_dashes_end_the_options(self):
        self.write("--show", EASY)
        self.assertEqual(self.answer("check", "--", "--show")["source"], "--show:1")

    def test_mistakes_are_explained(self):
        mistakes = {
            "slove": "did you mean 'loyd solve'",
            "table lsit": "did you mean 'loyd table list'",
            "build": "did you mean 'loyd table build'",
            "boards.txt": "put 'solve' before it",
            "table": "needs a command",
            "solve --thread 2": "did you mean --threads",
            "solve -show": "did you mean --show",
            "solve --frobnicate": "unknown option --frobnicate\n",
            "solve --time": "--time needs a value",
            "solve --show=yes": "--show takes no value",
            "solve --memory lots": "--memory: 'lots' is not a size",
            "solve --threads -1": "--threads: '-1'",
            "solve --goal frist": "last, first, snail",
            "solve --metric qtm": "boards take stm, mtm or heavy",
            "solve --generators R": "--generators does not apply to 'solve'",
            "table build --cube --metric mtm": "--metric does not apply to the cube",
            "puzzle solve": "needs a puzzle",
            "puzzle info skewb R": "takes only a puzzle",
            "puzzle info skweb": "did you mean skewb?",
            "puzzle info pancakes:9": "did you mean pancake:N?",
            "puzzle info nothing": "'loyd puzzle list' names those",
            "puzzle solve skewb --size 3x3": "--size does not apply to 'puzzle solve'",
            "puzzle solve skewb --max-solutions 3": "needs --all",
            "check --moves RR": "--moves does not apply to 'check'",
            "table list extra": "takes only options",
            "table remove": "--all",
            "table remove x --all": "--all",
        }
        for words, complaint in mistakes.items():
            with self.subTest(words):
                out, err = self.loyd(*words.split(), code=2)
                self.assertEqual(out, "")
                self.assertIn(complaint, err)
                (error,) = objects(self.loyd(*words.split(), "--json", code=2)[0])
                self.assertEqual((error["status"], error["code"]), ("error", "usage"))
