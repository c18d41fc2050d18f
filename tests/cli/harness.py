"""Runs the command as a user would, and judges its answers by rules written afresh here."""

import json
import os
import pty
import random
import resource
import select
import signal
import subprocess
import tempfile
import tty
import unittest
from pathlib import Path

LOYD = os.path.abspath(os.environ["LOYD"])
SANITIZED = bool(os.environ.get("LOYD_SANITIZED"))
WINDOWS = bool(os.environ.get("LOYD_EXE"))  # then LOYD is a script that runs that under Wine
PATIENCE = 500  # seconds, after which the command counts as hung

# A background job ignores SIGINT, and the command would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Wine turns SIGINT into Ctrl-C, and SIGTERM into nothing that a program could catch.
SIGNALS = [signal.SIGINT] if WINDOWS else [signal.SIGINT, signal.SIGTERM]
STOP = SIGNALS[-1]

EASY = "1 2 3/4 5 6/0 7 8"
EXAMPLE = "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12"
UNSOLVABLE = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"


def ended_by(number):
    """The return code of a command that the signal stopped."""
    return 128 + number if WINDOWS else -number


def not_on_windows(reason):
    return unittest.skipIf(WINDOWS, reason)


def files_limited_to(size):
    """A preexec_fn, as if the disk filled up."""

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
        if WINDOWS:  # which has no such signal
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)

    return limit


def board_text(tiles, width):
    rows = (tiles[start : start + width] for start in range(0, len(tiles), width))
    return "/".join(" ".join(map(str, row)) for row in rows)


def replay(board, moves):
    """The board after the blank's moves; None if one is illegal."""
    tiles = [int(tile) for tile in board.replace("/", " ").split()]
    width = len(board.split("/")[0].split())
    for move in moves:
        blank = tiles.index(0)
        row = blank // width + (move == "D") - (move == "U")
        column = blank % width + (move == "R") - (move == "L")
        if not (0 <= column < width and 0 <= row < len(tiles) // width):
            return None
        tiles[blank], tiles[row * width + column] = tiles[row * width + column], 0
    return board_text(tiles, width)


def random_boards(count, width=4, height=4, seed=1):
    """Uniform over the boards that can reach the goal with the blank last."""
    generator = random.Random(seed)
    boards = []
    while len(boards) < count:
        tiles = generator.sample(range(width * height), width * height)
        order = [tile for tile in tiles if tile]
        inversions = sum(a > b for i, a in enumerate(order) for b in order[i + 1 :])
        rows_below = height - 1 - tiles.index(0) // width
        if (inversions + (width + 1) * rows_below) % 2 == 0:
            boards.append(board_text(tiles, width))
    return boards


def lines(boards):
    return "".join(board + "\n" for board in boards)


def objects(output):
    return [json.loads(line) for line in output.splitlines()]


# No machine proves this one within a test's lifetime.
ENDLESS = random_boards(1, 7, 7)[0]


class CommandTest(unittest.TestCase):
    """Each test has its own working folder and table cache."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.cache = self.folder / "cache"
        self.environment = {**os.environ, "LOYD_TABLES": str(self.cache), "TERM": "xterm"}
        self.environment.pop("NO_COLOR", None)

    def use_stand_in(self, driver, **settings):
        """Hides the real GPUs. tests/device/stand_ins/README.md has the drivers and settings."""
        if WINDOWS:
            self.skipTest("the stand-ins are Linux's libraries")
        folder = os.path.join(os.environ["STAND_INS"], driver)
        self.environment.update(LD_LIBRARY_PATH=folder, CUDA_VISIBLE_DEVICES="")
        self.environment.pop("OCL_ICD_VENDORS", None)
        if driver == "cuda":
            self.environment["OCL_ICD_VENDORS"] = folder
        for name in [name for name in self.environment if name.startswith("STAND_IN_")]:
            del self.environment[name]
        for name, value in dict(settings, report=self.folder / "stand-in.json").items():
            self.environment[f"STAND_IN_{name.upper()}"] = str(value)

    def stand_in_report(self):
        """Its counts for the last run that loaded it."""
        return json.loads((self.folder / "stand-in.json").read_text())

    def start(self, *arguments, program=LOYD, **options):
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        settings = {"cwd": self.folder, "env": self.environment, "bufsize": 0, **streams, **options}
        process = subprocess.Popen([program, *arguments], **settings)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def finish(self, process, text="", code=0):
        """Standard output and error, which must be UTF-8."""
        streams = process.communicate(text.encode() if text else None, timeout=PATIENCE)
        out, err = ((stream or b"").decode() for stream in streams)
        self.assertEqual(process.returncode, code, err or out[:500])
        return out, err

    def loyd(self, *arguments, text="", code=0, **options):
        return self.finish(self.start(*arguments, **options), text, code)

    def answers(self, *arguments, **options):
        return objects(self.loyd("--json", *arguments, **options)[0])

    def answer(self, *arguments, **options):
        (only,) = self.answers(*arguments, **options)
        return only

    def write(self, name, text, encoding="utf-8"):
        (self.folder / name).write_text(text, encoding)
        return name

    def terminal(self):
        """The user's end, and the command's."""
        ends = pty.openpty()
        for end in ends:
            self.addCleanup(os.close, end)
        if WINDOWS:  # Wine's console must get each key as it is, even one typed before it reads
            tty.setraw(ends[1])
        return ends

    def read_until(self, descriptor, wanted):
        seen = b""
        while wanted not in seen:
            self.assertTrue(select.select([descriptor], [], [], PATIENCE)[0], seen)
            byte = os.read(descriptor, 1)
            self.assertTrue(byte, seen)
            seen += byte
        return seen.decode()

    def next_answer(self, process):
        return json.loads(self.read_until(process.stdout.fileno(), b"\n"))

    def assert_solved(self, answer, board):
        self.assertEqual((answer["status"], answer["board"]), ("solved", board))
        self.assertEqual(replay(board, answer["moves"]), answer["goal"])
        self.assertEqual(len(answer["moves"]), answer["length"])
        self.assertEqual((answer["optimal"], answer["lower_bound"]), (True, answer["length"]))
