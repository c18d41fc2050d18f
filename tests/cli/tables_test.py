"""Whatever befalls the cache, the answer is right, and one line says what happened."""

import fcntl
import os
import shutil
import signal
import subprocess
import sys
import time
import unittest

from harness import (
    LOYD,
    SANITIZED,
    CommandTest,
    ended_by,
    files_limited_to,
    lines,
    not_on_windows,
    objects,
    random_boards,
)

# The second of Korf's 100 boards, turned to have the blank last, and its published length.
BOARD, LENGTH = "10 5 1 0/15 9 13 14/2 8 4 7/6 12 11 3", 55
SMALL = ["--heuristic", "5-5-5"]
SOLVE = ["solve", BOARD, "--json", *SMALL]
NOBODY = 65534

# A child's peak memory starts at its parent's, so the parent must be a small one.
PEAK_KIB = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


class TablesTest(CommandTest):
    def tables(self):
        return sorted(self.cache.glob("*.loyd-table"))

    def build(self):
        self.loyd("table", "build", *SMALL)
        return self.tables()

    def expect_answer(self, process, notes=0):
        out, err = self.finish(process)
        (answer,) = objects(out)
        self.assert_solved(answer, BOARD)
        self.assertEqual(answer["length"], LENGTH)
        self.assertRegex(err, rf"\A(loyd: .+\n){{{notes}}}\Z")
        self.assertEqual(list(self.cache.glob("*.tmp")), [])
        return err

    def test_build_list_verify_remove(self):
        built = self.answers("table", "build", "--size", "4x4", *SMALL)
        for table in built:
            self.assertEqual(sum(table["histogram"]), table["entries"])
            self.assertEqual(len(table["histogram"]), table["max"] + 1)
        files = sorted(table["file"] for table in built)
        self.assertEqual(files, list(map(str, self.tables())))
        for command in ("list", "verify"):
            self.assertEqual([table["file"] for table in self.answers("table", command)], files)

        self.write("cache/notes.txt", "mine")
        self.assertEqual(self.answer("table", "remove", files[0])["status"], "removed")
        self.loyd("table", "remove", "cache/notes.txt", code=2)
        self.assertEqual(len(self.answers("table", "remove", "--all")), len(files) - 1)
        self.assertEqual(os.listdir(self.cache), ["notes.txt"])
        self.assertEqual(self.loyd("table", "list"), ("", "loyd: the cache holds no tables\n"))

    def hint(self):
        self.answer("hint", "8 6 7/2 5 4/3 0 1", "--time", "0")

    def test_remove_all_clears_the_plans_of_hints(self):
        self.hint()
        self.assertTrue(os.listdir(self.cache / "hints"))
        self.answers("table", "remove", "--all")
        self.assertEqual(os.listdir(self.cache), [])

        self.hint()
        self.write("cache/hints/notes.txt", "mine")
        self.answers("table", "remove", "--all")
        self.assertEqual(os.listdir(self.cache / "hints"), ["notes.txt"])

    @not_on_windows("Wine shows Linux's links as plain folders")
    def test_plans_follow_no_link(self):
        self.write("00.loyd-plan", "mine")
        self.cache.mkdir(exist_ok=True)
        (self.cache / "hints").symlink_to(self.cache.parent)
        self.hint()
        self.answers("table", "remove", "--all")
        self.assertEqual([plan.read_text() for plan in self.cache.glob("hints/*-plan")], ["mine"])

    @not_on_windows("folders there have no modes")
    def test_a_hint_leaves_a_named_cache_open_to_others(self):
        self.addCleanup(os.umask, os.umask(0o022))
        self.hint()
        self.assertEqual(self.cache.stat().st_mode & 0o777, 0o755)
        self.assertEqual((self.cache / "hints").stat().st_mode & 0o777, 0o700)

    def test_build_draws_a_histogram(self):
        self.assertRegex(self.loyd("table", "build", *SMALL)[0], r"\n +\d+ +[\d,]+  #{48}\n")

    def test_a_damaged_table_is_rebuilt(self):
        table, other, *_ = self.build()
        good = table.read_bytes()
        damages = {
            "flipped bit": good[:-99] + bytes([good[-99] ^ 4]) + good[-98:],
            "truncated": good[: len(good) // 2],
            "empty": b"",
            "foreign": b"not a table\n" * 1000,
            "another table": other.read_bytes(),
        }
        for name, damaged in damages.items():
            with self.subTest(name):
                table.write_bytes(damaged)
                self.assertIn("damaged", self.loyd("table", "verify", code=1)[0])
                answers = self.answers("table", "verify", code=1)
                self.assertTrue(any(each.get("explanation") for each in answers))
                self.assertIn(table.name, self.expect_answer(self.start(*SOLVE), notes=1))
                self.assertEqual(table.read_bytes(), good)

    def test_quiet_silences_the_note(self):
        self.build()[0].write_bytes(b"")
        self.expect_answer(self.start(*SOLVE, "--quiet"))

    def test_builds_killed_at_any_moment_leave_no_trouble(self):
        for delay in (0, 0.002, 0.005, 0.01, 0.02):
            shutil.rmtree(self.cache, ignore_errors=True)
            process = self.start("table", "build", *SMALL)
            while process.poll() is None and not any(self.cache.glob("*")):
                time.sleep(0.001)
            time.sleep(delay)
            process.kill()
            process.wait()
            self.loyd("table", "verify")
            self.expect_answer(self.start(*SOLVE))

    def test_several_processes_build_at_once(self):
        for process in [self.start(*SOLVE, "--quiet") for _ in range(6)]:
            self.expect_answer(process)
        self.assertEqual(len(self.answers("table", "verify")), 3)

    def hold_a_lock(self):
        """As a builder does that is suspended this moment."""
        table = self.build()[0]
        table.unlink()
        lock = open(f"{table}.lock", "w")
        self.addCleanup(lock.close)
        fcntl.flock(lock, fcntl.LOCK_EX)
        os.utime(lock.name, (2**32,) * 2)  # never old, however slow the test
        return table, lock.name

    @not_on_windows("Wine does not see Linux's locks")
    def test_a_stalled_builder_is_named_and_passed_by(self):
        table, lock = self.hold_a_lock()
        waiting, passing = self.expect_answer(self.start(*SOLVE), notes=2).splitlines()
        self.assertIn(f"waiting for another process to build {table.stem}", waiting)
        self.assertIn(lock, passing)
        self.assertEqual(len(self.answers("table", "verify")), 3)
        self.assertEqual(len(self.answers("table", "remove", "--all")), 3)
        self.assertEqual(list(map(str, self.cache.iterdir())), [lock])

    @not_on_windows("Wine does not see Linux's locks")
    def test_a_signal_ends_a_wait_for_a_builder(self):
        self.hold_a_lock()
        process = self.start("table", "build", *SMALL)
        self.read_until(process.stderr.fileno(), b"waiting")
        process.send_signal(signal.SIGINT)
        self.finish(process, code=ended_by(signal.SIGINT))
        self.assertEqual(len(self.tables()), 2)

    def test_a_full_disk(self):
        limit = files_limited_to(4096)
        self.assertIn("in memory", self.expect_answer(self.start(*SOLVE, preexec_fn=limit), 1))
        self.assertEqual(self.tables(), [])

    @not_on_windows("folders there have no modes")
    def test_a_read_only_cache(self):
        self.cache.mkdir(0o555)
        options = {}
        if os.geteuid() == 0:  # root may write anywhere
            self.folder.chmod(0o755)
            options = {"user": NOBODY, "executable": shutil.copy(LOYD, self.folder)}
        self.assertIn("in memory", self.expect_answer(self.start(*SOLVE, **options), notes=1))
        self.assertEqual(os.listdir(self.cache), [])

    @unittest.skipIf(SANITIZED, "a sanitizer's own memory would count")
    @not_on_windows("Wine's own memory would count")
    def test_a_memory_cap_is_kept_with_smaller_tables(self):
        boards = random_boards(200)
        command = [sys.executable, "-c", PEAK_KIB, LOYD, "solve", "--json", "--memory", "64M"]
        output = subprocess.check_output(
            command, input=lines(boards), text=True, env=self.environment
        )
        *answers, peak = objects(output)
        self.assertEqual(len(answers), len(boards))
        for answer, board in zip(answers, boards):
            self.assert_solved(answer, board)
        self.assertLess(peak, 64 << 10)
        built = self.answers("table", "build", "--memory", "64M")
        self.assertLess(0, len(built))
        self.assertLess(sum(table["bytes"] for table in built), 64 << 20)

    @unittest.skipIf(SANITIZED, "a sanitizer's own memory would count")
    @not_on_windows("Wine's own memory would count")
    def test_a_memory_cap_is_kept_on_large_boards(self):
        for size, count, seconds, cap in (("100x100", 16, 0, 32), ("5x5", 1, 0.3, 16)):
            boards, _ = self.loyd("scramble", f"--size={size}", f"--count={count}", "--seed=1")
            words = f"solve --json --quiet --threads 2 --time {seconds} --memory {cap}M".split()
            command = [sys.executable, "-c", PEAK_KIB, LOYD, *words]
            output = subprocess.check_output(command, input=boards, text=True, env=self.environment)
            *answers, peak = objects(output)
            self.assertEqual([answer["status"] for answer in answers], ["solved"] * count)
            self.assertLess(peak, cap << 10)
