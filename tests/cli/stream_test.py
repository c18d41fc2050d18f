"""Pipes, signals and full disks: answers come promptly and in order, and none is lost."""

import os
import select
import signal

from harness import (
    EASY,
    ENDLESS,
    PATIENCE,
    SIGNALS,
    STOP,
    CommandTest,
    ended_by,
    lines,
    not_on_windows,
    objects,
    random_boards,
)


class StreamTest(CommandTest):
    def test_many_batches_keep_their_order(self):
        boards = random_boards(9000, 3, 2)
        answers = self.answers("solve", "--threads", "2", text=lines(boards))
        self.assertEqual(len(answers), len(boards))
        for line, (answer, board) in enumerate(zip(answers, boards), 1):
            self.assertEqual(answer["source"], f"stdin:{line}")
            self.assert_solved(answer, board)

    def test_a_program_can_write_a_board_and_wait(self):
        process = self.start("solve", "--json")
        for text in (EASY, EASY.replace("/", " "), EASY.replace("/", "\n")):
            process.stdin.write(text.encode() + b"\n")
            self.assert_solved(self.next_answer(process), EASY)
        self.assertEqual(self.finish(process), ("", ""))

    @not_on_windows("no pipe there lies in a folder")
    def test_a_named_pipe_holds_up_no_earlier_board(self):
        os.mkfifo(self.folder / "pipe")
        process = self.start("check", "--json", self.write("a.txt", EASY), "pipe")
        self.assertEqual(self.next_answer(process)["source"], "a.txt:1")
        self.write("pipe", EASY)
        self.assertEqual(self.next_answer(process)["source"], "pipe:1")
        self.finish(process)

    def test_a_signal_keeps_what_is_known(self):
        self.write("a.txt", lines([EASY, EASY, ENDLESS]))
        for number in SIGNALS:
            process = self.start("solve", "a.txt", "--optimal", "--json", "--progress")
            for _ in range(2):
                self.assert_solved(self.next_answer(process), EASY)
            self.read_until(process.stderr.fileno(), b"\n")
            process.send_signal(number)
            (last,) = objects(self.finish(process, code=ended_by(number))[0])
            self.assertEqual((last["status"], last["reason"]), ("limit", "interrupted"))
            self.assertGreater(last["lower_bound"], 0)

    def test_a_signal_ends_a_wait_for_input(self):
        process = self.start("check", "--json")
        process.stdin.write(lines([EASY]).encode())
        self.next_answer(process)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), ended_by(signal.SIGINT))

    @not_on_windows("Wine cannot cancel a write to Linux's pipe; see windows_test.py")
    def test_a_signal_ends_a_wait_for_a_stalled_reader(self):
        reading, writing = os.pipe()
        self.addCleanup(os.close, reading)
        self.addCleanup(os.close, writing)
        self.write("a.txt", lines([EASY] * 20000))
        process = self.start("check", "a.txt", "--json", stdout=writing)
        while select.select([], [writing], [], 0)[1] and process.poll() is None:
            select.select([], [], [], 0.01)
        process.send_signal(STOP)
        self.assertEqual(process.wait(PATIENCE), ended_by(STOP))

    def test_a_closed_pipe_ends_quietly(self):
        process = self.start("check", "--json", self.write("a.txt", lines([EASY] * 20000)))
        self.next_answer(process)
        process.stdout.close()
        self.assertEqual(process.wait(PATIENCE), 128 + signal.SIGPIPE)
        self.assertEqual(process.stderr.read(), b"")

    def test_a_full_disk_is_reported(self):
        with open("/dev/full", "wb") as full:
            _, err = self.loyd("check", EASY, stdout=full, code=4)
        self.assertIn("No space left", err)
