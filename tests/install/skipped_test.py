"""The list that `make test` ends with, from the logs of a real ctest."""

import sys

from install_case import ROOT, InstallCase

PROJECT = f"""
add_executable(c_test c_test.c)
target_link_libraries(c_test cmocka)
add_test(NAME c_test COMMAND c_test)
add_test(NAME py_test COMMAND {sys.executable} ${{CMAKE_CURRENT_SOURCE_DIR}}/py_test.py -v)
add_test(NAME slow_test COMMAND false)
"""
C_TEST = """
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <cmocka.h>
static void runs(void **state) {}
static void needs_root(void **state) { skip(); }
int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(runs), cmocka_unit_test(needs_root)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
"""
PY_TEST = """
import unittest
class Test(unittest.TestCase):
    def test_runs(self): pass
    def test_part(self):
        with self.subTest("published"): self.skipTest("no data")
    @unittest.skip("no MPI")
    def test_whole(self): pass
unittest.main()
"""


class SkippedTest(InstallCase):
    def test_every_kind_of_skip_is_listed(self):
        (self.folder / "tests").mkdir()
        for name, text in {
            "CMakeLists.txt": "project(p C)\nenable_testing()\nadd_subdirectory(tests)\n",
            "tests/CMakeLists.txt": PROJECT,
            "tests/c_test.c": C_TEST,
            "tests/py_test.py": PY_TEST,
        }.items():
            (self.folder / name).write_text(text)
        self.call("sh", "-c", "cmake -S . -B out && cd out && make && ctest -E slow")
        self.assertEqual(
            self.call(ROOT / "scripts/list-skipped", "out").splitlines(),
            [
                "  out: c_test: needs_root",
                "  out: py_test: test_part [published]: 'no data'",
                "  out: py_test: test_whole: 'no MPI'",
                "  out: not run: slow_test",
            ],
        )
