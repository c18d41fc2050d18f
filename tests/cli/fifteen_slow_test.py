"""The full 7-8 tables, and the search over them."""

import subprocess
import sys
from pathlib import Path

from harness import LOYD, CommandTest, lines, random_boards

ROOT = Path(__file__).resolve().parents[2]
PUBLISHED = ROOT.parent / "shared" / "data" / "boards"

# What `make bench BENCH=nodes` prints. A change that means to alter the search updates it.
NODE_COUNT = 8599548

# Two of the 17 boards that take 80 moves (Korf and Schultze 2005).
HARDEST = ["0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1", "0 12 10 13/15 11 14 9/3 7 2 5/4 8 6 1"]


class FifteenTest(CommandTest):
    def check_tables(self):
        tables = self.answers("table", "build", "--size", "4x4", "--heuristic", "7-8")
        figures = [(table["entries"], table["max"], round(table["mean"], 3)) for table in tables]
        self.assertEqual(figures, [(1425191040, 38, 24.476), (139849920, 34, 21.318)])

    def check_node_count(self):
        bench = [sys.executable, ROOT / "bench" / "bench.py", "nodes", "--loyd", LOYD]
        out = subprocess.check_output([*bench, "--tables", self.cache], text=True)
        self.assertEqual(out, f"node count: {NODE_COUNT}\n")

    def check_lengths(self, boards, lengths, *options):
        answers = self.answers("solve", *options, text=lines(boards))
        for answer, board in zip(answers, boards):
            self.assert_solved(answer, board)
        self.assertEqual([answer["length"] for answer in answers], lengths)

    def check_other_ways(self):
        boards = random_boards(300)
        weaker = self.answers("solve", "--heuristic", "6-6-3", text=lines(boards))
        lengths = [answer["length"] for answer in weaker]
        self.check_lengths(boards, lengths, "--heuristic", "7-8")
        self.check_lengths(boards, lengths, "--heuristic", "7-8", "--portable")

    def check_published(self):
        if not PUBLISHED.is_dir():
            self.skipTest(f"there is no {PUBLISHED}")
        for name in ["korf100", "antipodes17", "deepcubea15"]:
            answers = self.answers("solve", str(PUBLISHED / f"{name}.txt"))
            lengths = (PUBLISHED / f"{name}.lengths").read_text().split()
            self.assertEqual([str(answer["length"]) for answer in answers], lengths)

    def test_with_one_build_of_the_tables(self):
        self.check_tables()
        self.check_lengths(HARDEST, [80, 80])
        self.check_other_ways()
        with self.subTest("published"):
            self.check_published()
        self.check_node_count()
        self.check_damage_that_cannot_be_mended()

    def check_damage_that_cannot_be_mended(self):
        with (self.cache / "4x4-disjoint-ff-8.loyd-table").open("r+b") as file:
            file.seek(10**6)
            file.write(b"\x55\xaa" * 8)
        out, err = self.loyd("solve", "--memory", "300M", text=lines(random_boards(300)))
        self.assertEqual(out.count("proven shortest"), 300)
        self.assertRegex(err, r"\Aloyd: not using .*ff-8.*damaged.*--memory.*\n\Z")
