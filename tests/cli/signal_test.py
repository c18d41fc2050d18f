"""A signal ends every command by that signal, so that the shell around it stops too."""

import os
import signal
import subprocess

from harness import (
    EASY,
    ENDLESS,
    LOYD,
    PATIENCE,
    SIGNALS,
    CommandTest,
    ended_by,
    lines,
    not_on_windows,
    objects,
)

# Each command that reads, with a line that it answers.
READERS = [
    (["solve"], EASY),
    (["check"], EASY),
    (["verify", "--moves", "RR"], EASY),
    (["hint"], EASY),
    (["review", "--moves", "RR"], EASY),
    (["explain"], EASY),
    (["estimate"], EASY),
    (["cube", "solve"], "R U"),
    (["cube", "verify", "--moves", "U' R'"], "R U"),
]


class SignalTest(CommandTest):
    def start_reader(self, words, line, **options):
        process = self.start("--json", *words, **options)
        process.stdin.write(lines([line]).encode())
        self.next_answer(process)
        return process

    def test_every_reader_ends_by_the_signal(self):
        for words, line in READERS:
            for number in SIGNALS:
                with self.subTest(words=words, signal=number):
                    process = self.start_reader(words, line)
                    process.send_signal(number)
                    self.assertEqual(process.wait(PATIENCE), ended_by(number))

    def test_every_writer_ends_by_the_signal(self):
        for words in (["scramble"], ["cube", "scramble"]):
            for number in SIGNALS:
                with self.subTest(words=words, signal=number):
                    process = self.start("--json", *words, "--count", "100000")
                    self.next_answer(process)
                    process.send_signal(number)
                    self.finish(process, code=ended_by(number))

    @not_on_windows("no process there ends by a signal")
    def test_a_shell_loop_stops_with_its_checkpoint_saved(self):
        solve = ["solve", ENDLESS, "--optimal", "--json", "--progress", "--checkpoint", "saved"]
        loop = 'for run in 1 2; do "$@"; set -- echo "went on"; done'
        pipes = dict.fromkeys(["stdout", "stderr"], subprocess.PIPE)
        shell = subprocess.Popen(
            ["bash", "-c", loop, "bash", LOYD, *solve],
            cwd=self.folder,
            env=self.environment,
            start_new_session=True,
            **pipes,
        )
        self.addCleanup(lambda: shell.poll() is None and os.killpg(shell.pid, signal.SIGKILL))
        self.read_until(shell.stderr.fileno(), b"\n")
        os.killpg(shell.pid, signal.SIGINT)  # as a terminal does
        (known,) = objects(self.finish(shell, code=-signal.SIGINT)[0])
        self.assertEqual(known["reason"], "interrupted")
        self.assertEqual([path.name for path in self.folder.glob("saved*")], ["saved"])

    def test_an_ignored_signal_stays_ignored(self):
        for number in SIGNALS:
            process = self.start_reader(
                ["solve"], EASY, preexec_fn=lambda: signal.signal(number, signal.SIG_IGN)
            )
            process.send_signal(number)
            (answer,) = objects(self.finish(process, lines([EASY]))[0])
            self.assert_solved(answer, EASY)
