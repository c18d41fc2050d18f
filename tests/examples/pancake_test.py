"""The pancake example, against breadth-first search."""

import collections
import unittest

from running import SANITIZED, lines, run


def flip(stack, count):
    return stack[:count][::-1] + stack[count:]


def distances(height):
    found = {tuple(range(1, height + 1)): 0}
    queue = collections.deque(found)
    while queue:
        stack = queue.popleft()
        for after in (flip(stack, count) for count in range(2, height + 1)):
            if after not in found:
                found[after] = found[stack] + 1
                queue.append(after)
    return found


class PancakeTest(unittest.TestCase):
    def assert_fewest(self, truth):
        text = lines(" ".join(map(str, stack)) for stack, _ in truth)
        code, out, err = run("examples/pancake", text=text)
        self.assertEqual((code, err, out.count("\n")), (0, "", len(truth)))
        for (stack, distance), line in zip(truth, out.splitlines()):
            summary, flips = line.split(":")
            self.assertEqual((int(summary.split()[0]), len(flips.split())), (distance, distance))
            for count in flips.split():
                stack = flip(stack, int(count))
            self.assertEqual(list(stack), sorted(stack))

    def test_every_stack_of_eight(self):
        truth = list(distances(8).items())
        self.assertEqual((len(truth), truth[-1][1]), (40320, 9))
        self.assert_fewest(truth[:: 100 if SANITIZED else 1])

    def test_heights_may_change_from_line_to_line(self):
        self.assert_fewest([each for n in (5, 1, 2, 6, 3, 4) for each in distances(n).items()])

    def test_a_stack_as_arguments(self):
        self.assertEqual(run("examples/pancake", 3, 1, 2), (0, "2 flips: 3 2\n", ""))

    def test_what_is_no_stack_is_refused(self):
        tall = " ".join(map(str, range(1, 16)))
        for bad in ("1 1", "1 3", "0 1", "1 x", "-1", "1.5", "9" * 30, tall, "1" + " " * 999 + "3"):
            code, out, err = run("examples/pancake", text=lines(["2 1", bad]))
            self.assertEqual((code, out), (2, "1 flip: 2\n"), bad)
            self.assertIn("stack 2: give each size from 1 to N once", err)
