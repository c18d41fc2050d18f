"""Each kind of fault that check_includes.py is to find, in a tree made for it."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).with_name("check_includes.py")

# Each file, with what it includes.
SOUND = {
    "include/loyd.h": "<stddef.h>",
    "cli/main.c": '"loyd.h" "run.h"',
    "cli/run.h": "<loyd.h>",
    "mpi/main.c": '"run.h" "transport.h"',
    "mpi/transport.h": "",
    "src/api/solve.c": '"tile/ida/ida.h" "cube/model/cube.h"',
    "src/tile/ida/ida.h": '"tile/board/board.h" "run/job.h"',
    "src/tile/ida/ida.c": '"tile/ida/ida.h" "tile/ida/kernel.h"',
    "src/tile/ida/kernel.h": "",
    "src/tile/ida/loop.c": '"tile/ida/ida.h" "tile/ida/kernel.h"',
    "src/tile/board/board.h": '"os/clock.h"',
    "src/cube/model/cube.h": "",
    "src/run/job.h": '"graph/moves.h"',
    "src/run/cluster/leader.h": '"run/job.h"',
    "src/graph/moves.h": "",
    "src/os/clock.h": '"loyd.h"',
}


class CheckIncludesTest(unittest.TestCase):
    def check(self, changes: dict[str, str]) -> list[str]:
        with tempfile.TemporaryDirectory() as root:
            for name, includes in (SOUND | changes).items():
                path = Path(root, name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text("\n" + "".join(f"#include {i}\n" for i in includes.split()))
            run = subprocess.run([sys.executable, SCRIPT, root], capture_output=True, text=True)
        self.assertEqual(run.returncode, 1 if run.stderr else 0)
        return run.stderr.splitlines()

    def test_a_sound_tree_passes(self) -> None:
        self.assertEqual(self.check({}), [])

    def test_an_include_against_the_layers(self) -> None:
        for name, include, words in [
            ("src/os/file.c", '"run/job.h"', "run/ is not below os/"),
            ("src/os/file.c", "<run/job.h>", "run/ is not below os/"),
            ("src/os/file.c", '"../run/job.h"', "run/ is not below os/"),
            ("src/tile/ida/split.c", '"cube/model/cube.h"', "cube/ is not below tile/"),
            ("src/device/gpu.c", '"graph/moves.h"', "graph/ is not below device/"),
            ("src/api/check.c", '"run.h"', "the library may use only"),
            ("include/loyd/cube.h", '"os/clock.h"', "a public header may use only"),
            ("cli/help.c", '"os/clock.h"', "a front end may use only"),
            ("js/bridge.c", '"../src/os/clock.h"', "a front end may use only"),
            ("bench/scan.c", '"../mpi/transport.h"', "a front end may use only"),
        ]:
            with self.subTest(name=name, include=include):
                (fault,) = self.check({name: include})
                self.assertRegex(fault, f"^{name}:2: includes .*{words}")

    def test_a_circle_names_each_of_its_steps(self) -> None:
        for name, include, back in [
            ("src/tile/board/goal.c", '"tile/ida/kernel.h"', "src/tile/ida/ida.h:2"),
            ("src/run/batch.c", '"run/cluster/leader.h"', "src/run/cluster/leader.h:2"),
            ("src/tile/ida/kernel.h", '"tile/ida/ida.h"', "src/tile/ida/ida.c:3"),
            ("src/tile/ida/kernel.c", '"tile/ida/ida.h"', "src/tile/ida/ida.c:3"),
        ]:
            with self.subTest(name=name):
                lines = self.check({name: include})
                self.assertIn("closes the circle", lines[0])
                self.assertCountEqual(
                    [line.split()[0] for line in lines], [f"{name}:2:", f"{back}:"]
                )

    def test_every_circle_is_found(self) -> None:
        circles = {f"cli/{user}.h": f'"{used}.h"' for user, used in zip("abcxy", "bcayx")}
        self.assertEqual(sum("closes the circle" in line for line in self.check(circles)), 2)

    def test_a_file_outside_the_layers(self) -> None:
        for name in ["src/util/list.c", "src/list.c"]:
            (fault,) = self.check({name: '"os/clock.h"'})
            self.assertRegex(fault, f"^{name}:1: .* is none of the layers")


if __name__ == "__main__":
    unittest.main()
