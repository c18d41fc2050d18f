"""Cubes on OpenCL devices, and the ways that one may let them down."""

import signal

import cube_gpu_test
from cube_gpu_test import SOLVE, scrambles
from harness import lines, objects

BATCH = scrambles(30, 11, seed=2)
(DEEP,) = scrambles(1, 14)
RANDOM = "LUFLUBBFUBDDURBUDRLRRBFFRDBFLLFDRFLDUFDULULDURLFRBRBBD"


class CubeGpuSlowTest(cube_gpu_test.CubeGpuCase):
    def test_batches_and_deep_cubes_get_the_lengths_of_the_cpu(self):
        symmetric = "(R L' U D' F B')2 R2 L2 U2 D2 (R U R' U')6"
        for gpus in [1, 2]:
            for cubes in [BATCH[:9] + [DEEP, symmetric] + BATCH[9:], [DEEP]]:
                self.use_stand_in("opencl", gpus=gpus)
                answers, notes = self.prove(cubes, "--device", "gpu")
                self.assert_used(answers)
                self.assertEqual((notes, self.stand_in_report()["live"]), ("", 0))

    def test_what_is_no_cube_is_answered_in_its_place(self):
        self.use_stand_in("opencl")
        twisted = "UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"
        text = lines([*BATCH[:3], twisted, BATCH[3], "R Q", BATCH[4]])
        answers = self.answers(*SOLVE, "--device", "gpu", text=text, code=2)
        self.assertEqual(
            [answer["status"] for answer in answers],
            ["solved"] * 3 + ["unsolvable", "solved", "error", "solved"],
        )

    def test_a_missing_device_is_an_error(self):
        self.use_stand_in("opencl", gpus=0)
        self.assertEqual(self.answer(*SOLVE, "R", "--device", "gpu", code=4)["code"], "device")

    def test_auto_loads_no_driver_for_easy_cubes(self):
        self.use_stand_in("opencl")
        self.assert_used(self.answers(*SOLVE[:3], text=lines(scrambles(5, 9))), False)
        self.assertFalse((self.folder / "stand-in.json").exists())

    def test_a_device_that_counts_otherwise_is_left_unused(self):
        self.use_stand_in("opencl", flip=2 << 20, flip_every=3)
        answers, notes = self.prove(BATCH, "--device", "gpu")
        self.assert_used(answers, False)
        self.assertIn("where the CPU counts", notes)

    def test_work_of_a_lost_device_is_searched_again(self):
        for cubes in [BATCH, [DEEP]]:
            self.use_stand_in("opencl")
            self.prove(cubes, "--device", "gpu")
            launches = self.stand_in_report()["launches"]
            for share in [0.2, 0.5, 0.8]:
                self.use_stand_in("opencl", fail=f"clFinish:{int(launches * share)}+")
                notes = self.prove(cubes, "--device", "gpu")[1]
                self.assertEqual(
                    notes.count("going on without"), self.stand_in_report()["failures"] > 0
                )

    def test_the_table_is_one_that_fits_the_device(self):
        self.answers("table", "build", "--cube", "--memory", "120M")
        for settings, cap in [({}, "24M"), ({"memory": 64 << 20}, "64M")]:
            self.use_stand_in("opencl", **settings)
            options = ["--memory", "120M", "--device", "gpu", "--device-memory", cap]
            answers, notes = self.prove([DEEP, DEEP], *options)
            self.assertEqual(notes, "")
            self.assertIn("device", answers[1])
            self.assertLessEqual(self.stand_in_report()["peak_bytes"], 24 << 20)

    def test_a_time_limit_and_a_signal_stop_a_device(self):
        self.use_stand_in("opencl")
        self.prove(BATCH[:1], "--device", "gpu")
        text = lines([BATCH[0], RANDOM, RANDOM])
        answers = self.answers(*SOLVE, "--device", "gpu", "--time", "0.3", text=text, code=3)
        self.assertEqual([answer["reason"] for answer in answers[1:]], ["time"] * 2)
        process = self.start("--json", *SOLVE, RANDOM, "--device", "gpu", "--progress")
        self.read_until(process.stderr.fileno(), b"at least 15")
        process.send_signal(signal.SIGINT)
        (known,) = objects(self.finish(process, code=-signal.SIGINT)[0])
        self.assertEqual(known["reason"], "interrupted")
        self.assertIn(known["lower_bound"], range(15, 19))

    def test_a_checkpoint_moves_between_a_device_and_the_cpu(self):
        self.use_stand_in("opencl")
        cubes = BATCH + scrambles(3, 14, seed=3)
        again = [*SOLVE, self.write("cubes.txt", lines(cubes)), "--checkpoint", "saved"]
        for device in ["gpu", "cpu", "gpu"]:
            process = self.start(*again, "--device", device)
            self.await_saves(process, 2)
            process.kill()
            process.wait()
        answers = self.answers(*again, "--device", "gpu")
        self.assertEqual([answer["length"] for answer in answers], self.lengths(tuple(cubes)))
