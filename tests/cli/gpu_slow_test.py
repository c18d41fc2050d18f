"""What takes too long for gpu_test.py: every driver call, and every shape's own tables."""

import gpu_test
from harness import lines, random_boards


class GpuSlowTest(gpu_test.GpuCase):
    def test_every_opencl_call_fails_in_turn(self):
        self.fail_in_turn("opencl", random_boards(2, seed=3), 1)

    def test_every_cuda_call_fails_in_turn(self):
        self.fail_in_turn("cuda", random_boards(2, seed=3), 1)

    def test_shapes_and_goals_get_the_lengths_of_the_cpu(self):
        self.use_stand_in("opencl")
        cases = [("3x3", 3000, []), ("2x7", 60, []), ("4x3", 600, ["--goal", "snail"])]
        cases += [("3x6", 3, ["--goal", "first"]), ("4x5", 2, [])]
        for size, count, goal in cases:
            with self.subTest(size):
                common = ["--size", size, *goal]
                made = self.answers("scramble", *common, "--count", str(count), "--seed", "1")
                text = lines(answer["board"] for answer in made)
                cpu, gpu = (
                    self.answers("solve", *common, "--optimal", "--device", device, text=text)
                    for device in ["cpu", "gpu"]
                )
                for answer, other in zip(gpu, cpu):
                    self.assert_solved(answer, other["board"])
                self.assertEqual([a["length"] for a in gpu], [a["length"] for a in cpu])
                self.assert_used(gpu)
