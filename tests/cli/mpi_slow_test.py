"""loyd-mpi on one host. Its launcher listens on every interface, so where the system allows, it
gets a network of its own that has only the loopback."""

import json
import os
import signal
import subprocess
import unittest
from pathlib import Path

from checkpoint_test import HARDEST, SOLVE, SavingTest
from gpu_test import LONG
from harness import EXAMPLE, LOYD, UNSOLVABLE, lines, objects, random_boards

LOYD_MPI = LOYD + "-mpi"
ISOLATED = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "-"]
MPIRUN = ["mpirun", "--oversubscribe", "--bind-to", "none", "--allow-run-as-root"]
ON_LOOPBACK = ["--mca", "btl", "self,vader", "--mca", "oob_tcp_if_include", "lo"]


def children(pid):
    files = Path(f"/proc/{pid}/task").glob("*/children")
    return sorted(int(child) for file in files for child in file.read_text().split())


@unittest.skipUnless(os.path.exists(LOYD_MPI), "loyd was built without MPI")
class MpiTest(SavingTest):
    @classmethod
    def setUpClass(cls):
        works = subprocess.run([*ISOLATED, "true"], capture_output=True).returncode == 0
        cls.launcher = (ISOLATED if works else []) + MPIRUN + ON_LOOPBACK

    def launch(self, ranks, *arguments, wrapper=()):
        command = [*self.launcher, "-n", str(ranks), *wrapper, LOYD_MPI, "--json", *arguments]
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        process = subprocess.Popen(command, cwd=self.folder, env=self.environment, **streams)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.terminate)
        return process

    def cluster(self, ranks, *arguments, code=0):
        return objects(self.finish(self.launch(ranks, *arguments), code=code)[0])

    def test_ranks_with_a_gpu_each_share_a_batch_and_a_hard_board(self):
        self.use_stand_in("opencl")
        own_report = ["sh", "-c", 'STAND_IN_REPORT=rank$OMPI_COMM_WORLD_RANK exec "$@"', "-"]
        for boards in [random_boards(400), [LONG]]:
            arguments = ["solve", self.write("boards.txt", lines(boards)), "--heuristic", "5-5-5"]
            wanted = [answer["length"] for answer in self.answers(*arguments, "--device", "cpu")]
            process = self.launch(
                3, *arguments, "--device", "gpu", "--threads", "1", wrapper=own_report
            )
            self.assertEqual([a["length"] for a in objects(self.finish(process)[0])], wanted)
            for rank in range(3):
                report = json.loads((self.folder / f"rank{rank}").read_text())
                self.assertGreater(report["launches"], 1)

    def test_a_batch_gives_the_commands_answers(self):
        boards = random_boards(150) + [UNSOLVABLE, "1 2 2/4 5 0"] + random_boards(150, 3, 3)
        arguments = ["solve", self.write("boards.txt", lines(boards)), "--memory", "100M"]
        fields = ["status", "source", "board", "length", "optimal"]
        wanted = [[a.get(f) for f in fields] for a in self.answers(*arguments, code=2)]
        for ranks in [1, 2, 4]:
            answers = self.cluster(ranks, *arguments, code=2)
            self.assertEqual([[a.get(f) for f in fields] for a in answers], wanted)

    def test_ranks_solve_under_labels_and_costs(self):
        boards = [
            board.translate(str.maketrans("123", "AAB")) for board in random_boards(300, 3, 3)
        ]
        arguments = ["solve", self.write("boards.txt", lines(boards))]
        arguments += ["--goal", "A B A/* * */7 * *", "--costs", "A:3,8:2"]
        wanted = [(a["board"], a["length"]) for a in self.answers(*arguments)]
        self.assertEqual([(a["board"], a["length"]) for a in self.cluster(3, *arguments)], wanted)

    def test_ranks_share_a_hard_board_and_its_tables(self):
        for ranks, threads in [(4, "1"), (2, "2"), (1, "1")]:
            (answer,) = self.cluster(
                ranks, "solve", HARDEST, "--heuristic", "6-6-3", "--threads", threads
            )
            self.assert_solved(answer, HARDEST)
            self.assertEqual(answer["length"], 80)
            self.assertEqual([file.suffix for file in self.cache.iterdir()], [".loyd-table"] * 3)

    def test_ranks_share_a_puzzles_scrambles(self):
        deep = "R U F' L2 D B' R2 U' F L' D2 B U2"
        scrambles = self.write("scrambles.txt", lines(["R U", "R Q", "x", deep] + ["F D2 L"] * 50))
        arguments = ["puzzle", "solve", "3x3x3", scrambles, "--memory", "200M", "--threads", "1"]
        answers = self.cluster(3, *arguments, code=2)
        self.assertEqual([a.get("length") for a in answers], [2, None, None, 13] + [3] * 50)
        self.assertTrue(all(a["optimal"] for a in answers if "length" in a))

    def test_a_rerun_resumes_after_a_rank_dies(self):
        process = self.launch(3, *SOLVE, HARDEST, "--threads", "1")
        self.await_saves(process, 4)
        os.kill(children(process.pid)[-1], signal.SIGKILL)
        self.assertNotEqual(process.wait(), 0)
        glimpse = self.answer(*SOLVE, HARDEST, "--optimal", "--time", "0", code=3)
        self.assertGreater(glimpse["nodes"], 10**5)
        (answer,) = self.cluster(2, *SOLVE, HARDEST, "--threads", "1")
        self.assert_solved(answer, HARDEST)
        self.assertEqual(answer["length"], 80)

    def test_the_leader_ends_by_the_signal_that_stopped_it(self):
        process = self.launch(2, "solve", HARDEST, "--heuristic=manhattan", "--checkpoint=saved")
        self.await_saves(process, 0)
        for rank in children(process.pid):
            os.kill(rank, signal.SIGINT)
        out, err = self.finish(process, code=128 + signal.SIGINT)
        self.assertEqual(objects(out)[0]["reason"], "interrupted")
        self.assertIn("signal 2", out + err)

    def test_the_helpers_end_whatever_the_command(self):
        self.assertEqual(self.cluster(2, "solve", "--nonsense", code=2)[0]["code"], "usage")
        self.assertEqual(self.cluster(2, "check", EXAMPLE)[0]["status"], "solvable")
        (answer,) = self.cluster(2, *SOLVE, HARDEST, "--optimal", "--time", "0.3", code=3)
        self.assertEqual(answer["reason"], "time")
