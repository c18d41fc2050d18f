"""Cubes on a device. The stand-in for CUDA compiles the kernel soonest."""

import random

import gpu_test
from harness import lines, objects

SOLVE = ["cube", "solve", "--optimal", "--threads", "1", "--memory", "56M"]


def scrambles(count, length, seed=1):
    """Each is longer than it need be, so that undoing it is no answer."""
    chance, made = random.Random(seed), []
    while len(made) < count:
        faces = chance.choices("URFDLB", k=length)
        if all(face != last for face, last in zip(faces[1:], faces)):
            moves = [face + chance.choice(["", "2", "'"]) for face in faces]
            made.append(" ".join(moves) + " (R U R' U')6")
    return made


class CubeGpuCase(gpu_test.GpuCase):
    def setUp(self):
        """Without a table in the cache, the two-phase search would prove the easy cubes."""
        super().setUp()
        self.answers("table", "build", "--cube", *SOLVE[3:])

    def prove(self, cubes, *options):
        """The answers, which must solve the cubes and be as long as the CPU's, and the notes."""
        out, err = self.loyd("--json", *SOLVE, *options, text=lines(cubes))
        self.assertEqual(len(self.answers("cube", "verify", text=out)), len(cubes))
        answers = objects(out)
        self.assertTrue(all(answer["optimal"] for answer in answers))
        self.assertEqual([a["length"] for a in answers], self.lengths(tuple(cubes)))
        return answers, err

    def lengths(self, cubes, known={}):
        if cubes not in known:
            answers = self.answers(*SOLVE, "--device", "cpu", text=lines(cubes))
            known[cubes] = [answer["length"] for answer in answers]
        return known[cubes]


class CubeGpuTest(CubeGpuCase):
    def test_a_batch_shares_its_launches(self):
        self.use_stand_in("cuda")
        cubes = scrambles(200, 9) + ["R2 L2 U2 D2 F2 B2", "R R'"]
        answers, notes = self.prove(cubes, "--device", "gpu")
        self.assertTrue(all("device" in answer for answer in answers[:200]))
        self.assertEqual((notes, self.stand_in_report()["live"]), ("", 0))
        self.assertLess(self.stand_in_report()["launches"], 200)
