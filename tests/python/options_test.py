"""Keywords, held to the library's table, and how messages name them."""

import inspect
import os
import re
import subprocess
import sys
import tempfile
import typing
import unittest
from pathlib import Path

import loyd
from loyd._input import Ties
from loyd._options import OPTIONS

EASY = "1 2 3/4 5 6/0 7 8"


class TableTest(unittest.TestCase):
    def test_typed_keywords_are_options(self):
        functions = [
            getattr(each, name) for each in (loyd, loyd.cube, loyd.puzzle) for name in each.__all__
        ]
        for function in filter(inspect.isfunction, functions):
            names = {*inspect.signature(function).parameters}
            others = {
                "board",
                "boards",
                "cube",
                "cubes",
                "puzzle",
                "position",
                "moves",
                "count",
                "progress",
                "options",
                "admissible",
                "start",
                "successors",
                "is_goal",
                "estimate",
                "goals",
                "predecessors",
            }
            self.assertLessEqual(names - others, {*OPTIONS}, function)

    def test_literals_are_the_choices(self):
        for name, literal in (("method", loyd.Method), ("ties", Ties)):
            self.assertEqual(list(typing.get_args(literal)), OPTIONS[name]["choices"])

    def test_some_command_takes_each_option(self):
        def help_of(*words):
            return subprocess.check_output([os.environ["LOYD"], *words, "--help"], text=True)

        listed = help_of().split("Commands:\n")[1].split("\n\n")[0]
        commands = re.findall(r"^  (\w+(?: \w+)?)  ", listed, re.MULTILINE)
        helps = "".join(help_of(*command.split()) for command in commands)
        for option in OPTIONS.values():
            self.assertIn(f"\n  --{option['name']} ", helps)


class MessagesTest(unittest.TestCase):
    def refusal(self, function, *arguments, **options):
        with self.assertRaises((ValueError, OSError)) as caught:
            function(*arguments, **options)
        return str(caught.exception)

    def test_errors_name_keywords(self):
        for message, wanted in (
            (self.refusal(loyd.solve, "1 2 3 4 0 5"), 'such as size="3x2"'),
            (self.refusal(loyd.solve, "1 2 3 4 0"), 'needs rows or size="WxH"'),
            (self.refusal(loyd.solve, EASY, size=4), "but size= is 4x4"),
            (self.refusal(loyd.verify, EASY), "give them with moves="),
            (self.refusal(loyd.cube.verify, "R"), "give them with moves="),
            (self.refusal(loyd.verify, EASY, "R", notation="numbers"), 'n="blank" or "tile"'),
            (self.refusal(loyd.estimate, EASY, metric="mtm"), 'used with metric="mtm"'),
            (self.refusal(loyd.solve, EASY, max_solutions=0), "max_solutions: '0'"),
            (self.refusal(loyd.solve, EASY, max_colours=1), "no option 'max_colours'"),
        ):
            self.assertIn(wanted, message)
            self.assertNotIn("--", message)

    def test_explanations_name_keywords(self):
        self.assertRegex(loyd.verify(EASY, "LL").hint, 'the tiles go: notation="tile".$')

    def test_notes_name_keywords(self):
        script = f"import loyd; loyd.estimate({EASY!r}, 'pattern(1-4)')"
        homeless = {"PYTHONPATH": str(Path(loyd.__file__).parents[1])}
        done = subprocess.run([sys.executable, "-Bc", script], env=homeless, capture_output=True)
        self.assertIn(b"; tables= or LOYD_TABLES names a folder", done.stderr)

    def test_a_command_keeps_its_flags(self):
        with tempfile.TemporaryDirectory() as folder, self.assertLogs("loyd") as logs:
            loyd.solve(loyd.scramble(5, seed=1), time=0.05, tables=folder)
        self.assertIn("run the shell command loyd table build --size 5x5", logs.output[0])

    def test_input_is_never_respelled(self):
        for board in (
            "1 2 3/4 5 6/7 --size 0",
            '{"board": [1, 2, 3, 0], "metric": "a\' --size"}',
            '{"board": "a --size',
            '{"board": "a\\" --size',
            '{"status": "error", "error": "a --size"}',
            '{"board": [1, 2, 3, 0], "goal": "a --size"}',
        ):
            self.assertIn("--size", self.refusal(loyd.solve, board))
        self.assertIn("'a --size'", self.refusal(loyd.solve, EASY, memory="a --size"))

    def test_paths_are_never_respelled(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        for name in ("--size", "my --size 4x4", "a loyd table b"):
            Path(name).write_text("something else")
            self.assertIn(f" {name} ", self.refusal(loyd.solve, EASY, checkpoint=name))
            with self.assertLogs("loyd") as logs:
                loyd.estimate(EASY, "pattern(1-4)", tables=name)
            self.assertIn(f" {name}", logs.output[0])
