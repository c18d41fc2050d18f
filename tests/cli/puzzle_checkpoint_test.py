"""What a puzzle's search leaves behind: checkpoints and tables."""


from checkpoint_test import SavingTest
from harness import EASY, STOP, ended_by, objects

# No machine proves this one within a test's lifetime.
ENDLESS = "Rw U2 Fw' D R2 Uw L' B Rw2 F Uw' R D2 Fw L U' Rw B2 Uw2 F' Rw' D' Fw2 L2 Uw"
DEEP = "R U F' L2 D B' R2 U' F L' D2"
SOLVE = ["puzzle", "solve", "--memory", "64M", "--checkpoint", "saved"]


class PuzzleCheckpointTest(SavingTest):
    def test_an_interrupted_search_goes_on_from_its_bound(self):
        arguments = [*SOLVE, "4x4x4", "R U", ENDLESS]
        process = self.start("--json", *arguments)
        self.await_saves(process, 2)
        process.send_signal(STOP)
        easy, known = objects(self.finish(process, code=ended_by(STOP))[0])
        self.assertEqual((easy["length"], known["reason"]), (2, "interrupted"))
        again, glimpse = self.answers(*arguments, "--optimal", "--time", "0", code=3)
        self.assertEqual((again["moves"], again["optimal"]), (easy["moves"], True))
        self.assertGreaterEqual(glimpse["lower_bound"], known["lower_bound"])
        self.assertGreaterEqual(glimpse["nodes"], known["nodes"])

    def test_a_file_is_for_one_run(self):
        runs = {
            "boards": ["solve", EASY],
            "cubes": ["cube", "solve", "R U"],
            "puzzles from a definition": ["puzzle", "solve", "2x2x2", "R U"],
        }
        for owner, first in runs.items():
            self.loyd(*first, "--checkpoint", owner)
            for other in runs.keys() - {owner}:
                error = self.answer(*runs[other], "--checkpoint", owner, code=2)["error"]
                self.assertIn(f"belongs to {owner}, not {other}", error)
        self.loyd(*SOLVE, "2x2x2", "R U")
        for words in ["2x2x2", "R F"], ["3x3x3", "R U"], ["2x2x2", "R U", "--metric", "qtm"]:
            self.assertEqual(self.answer(*SOLVE, *words, code=2)["code"], "checkpoint")

    def test_the_cache_knows_a_puzzles_tables(self):
        self.assertEqual(self.answer(*SOLVE, "3x3x3", DEEP)["length"], len(DEEP.split()))
        files = sorted(self.cache.glob("*.loyd-table"))
        self.assertTrue(files)
        for command in "list", "verify":
            statuses = [answer["status"] for answer in self.answers("table", command)]
            self.assertEqual(statuses, ["ready"] * len(files))
        data = files[0].read_bytes()
        files[0].write_bytes(data[:-1] + bytes([data[-1] ^ 1]))
        self.assertIn("damaged", [a["status"] for a in self.answers("table", "verify", code=1)])
