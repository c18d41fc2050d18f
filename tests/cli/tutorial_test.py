"""Runs every command of the pages that teach, in order, and checks the output that they show."""

import os
import re
import subprocess
from pathlib import Path

from harness import LOYD, PATIENCE, CommandTest

DOCS = Path(__file__).parents[2] / "docs"

TIME = re.compile(r"[\d.]+ m?s\b")
SPEED_UP = re.compile(r"(TIME (?:-|[\d.]+ \w+)) [\d.,]+$")


def transcript(page):
    """Each command after a "$ " in the page's console blocks, with the lines under it."""
    for block in re.findall(r"^```console\n(.*?)^```$", page, re.M | re.S):
        for entry in re.split(r"^\$ ", block, flags=re.M)[1:]:
            yield re.fullmatch(r"(.*?(?<!\\))\n(.*)", entry, re.S).groups()


def timeless(output):
    """Without times, the ratios of times, and the spacing that depends on them."""
    lines = (" ".join(line.split()) for line in output.splitlines())
    return "".join(SPEED_UP.sub(r"\1", TIME.sub("TIME", line)) + "\n" for line in lines)


def as_pattern(shown):
    """A line of three dots stands for any lines."""
    lines = timeless(shown).splitlines(keepends=True)
    return "".join(r"(?:.*\n)*?" if line == "...\n" else re.escape(line) for line in lines)


class TutorialTest(CommandTest):
    def shell(self, command):
        path = os.pathsep.join([os.path.dirname(LOYD), os.environ["PATH"]])
        return subprocess.run(
            command,
            shell=True,
            cwd=self.folder,
            env={**self.environment, "PATH": path},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    def follow(self, name):
        """A block whose language is followed by a name is a file for the reader to write."""
        page = (DOCS / name).read_text()
        for file, text in re.findall(r"^```text (\S+)\n(.*?)^```$", page, re.M | re.S):
            self.write(file, text)
        entries = list(transcript(page))
        self.assertGreater(len(entries), 5)
        self.assertEqual(len(entries), page.count("\n$ "))
        for command, shown in entries:
            with self.subTest(command):
                run = self.shell(command)
                self.assertIn(run.returncode, (0, 1, 3), run.stderr)
                self.assertTrue(re.fullmatch(as_pattern(shown), timeless(run.stdout)), run.stdout)

    def test_the_tutorial_shows_what_its_commands_print(self):
        self.follow("tutorial.md")

    def test_the_page_on_puzzles_does_too(self):
        self.follow("puzzles.md")
