"""What the command does only on Windows. These run only under Wine."""

import fcntl
import os
import re
import shutil
import signal
import struct
import subprocess
import termios
from pathlib import Path

from harness import EASY, ENDLESS, PATIENCE, CommandTest, lines, objects, random_boards

WINE = Path(__file__).resolve().parents[2] / "scripts" / "wine"
EXE = Path(os.environ["LOYD_EXE"])
PARENT = EXE.with_name("windows_parent.exe")

CTRL_C, CTRL_BREAK, CLOSE = 0, 1, 2
NAME = "Ünï 日本 🍎"  # in no one code page
LABELLED, GOAL = "é 日/0 🍎", "é 日/🍎 0"
HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"


def on_drive(path):
    return "Z:" + str(path).replace("/", "\\")


class WindowsTest(CommandTest):
    def start_parent(self, *arguments, **options):
        """See windows/parent.c."""
        return self.start(PARENT, on_drive(EXE), *arguments, program=WINE, **options)

    def order(self, parent, *orders):
        parent.stdin.write(lines(orders).encode())

    def sources(self, *operands, code=0):
        return [answer["source"] for answer in self.answers("check", *operands, code=code)]


class NameTest(WindowsTest):
    def test_arguments_paths_and_the_environment_are_unicode(self):
        (self.folder / NAME).mkdir()
        self.environment["LOYD_TABLES"] = on_drive(self.folder / NAME / "ß")
        self.write(f"{NAME}/é.txt", LABELLED)
        words = [f"{NAME}\\é.txt", "--goal", GOAL, "--svg", f"{NAME}\\🍎.svg"]
        answer = self.answer("solve", *words)
        self.assertEqual((answer["source"], answer["goal"]), (f"{NAME}\\é.txt:1", GOAL))
        self.assertIn("日", (self.folder / NAME / "🍎.svg").read_text())
        self.loyd("solve", EASY, "--checkpoint", f"{NAME}\\日")
        self.loyd("table", "build", "--size=3x3", "--heuristic=pattern(1-3)")
        self.assertEqual(sorted(os.listdir(self.folder / NAME)), ["ß", "é.txt", "日", "🍎.svg"])

    def test_a_path_may_be_longer_than_260_characters(self):
        folder = "/".join(["long" * 20] * 4)
        (self.folder / folder).mkdir(parents=True)
        self.loyd("solve", self.write(f"{folder}/a.txt", EASY), "--svg", f"{folder}/a.svg")
        self.assertEqual(sorted(os.listdir(self.folder / folder)), ["a.svg", "a.txt"])

    def test_wildcards_match_files_in_order(self):
        (self.folder / "sub.txt").mkdir()
        for name in ["b.txt", "日.txt", "a.txt", "c.csv", "sub.txt/d.txt"]:
            self.write(name, EASY)
        self.assertEqual(
            self.sources("?.csv", "*.TXT", "sub.txt\\*"),
            ["c.csv:1", "a.txt:1", "b.txt:1", "日.txt:1", "sub.txt\\d.txt:1"],
        )
        self.assertIn("*.json: cannot read", self.loyd("check", "*.json", code=2)[1])

    def test_a_star_in_a_board_or_a_goal_stays_a_star(self):
        self.write("a.txt", EASY)
        self.assertEqual(self.answer("check", "1", "2", "3", "*")["board"], "1 2/3 0")
        self.assertEqual(self.answer("solve", "1 2/3 0", "--goal", "1 */* *")["length"], 0)

    def test_backslashes_and_drives_make_a_file(self):
        (self.folder / "1 2").mkdir()
        path = self.folder / self.write("1 2/3 0", EASY)
        for name in ["1 2\\3 0", ".\\1 2\\3 0", on_drive(path), f"Z:{path}"]:
            self.assertEqual(self.sources(name), [f"{name}:1"])
        for words in (["check"], ["cube", "solve"], ["check", EASY, "--goal"]):
            self.assertIn("cannot read", self.loyd(*words, "C:\\1 2 3 0", code=2)[1])
        self.assertEqual(self.sources('{"board": "1 2\\/3 0"}'), ["argument:1"])

    def test_a_copy_alone_proves_a_board_with_its_cache_in_local_app_data(self):
        shutil.copy(EXE.parents[1] / "loyd.exe", self.folder)
        del self.environment["LOYD_TABLES"]
        (board,) = random_boards(1, seed=23)
        self.write("a.txt", board)
        solve = "loyd solve a.txt --json --heuristic 5-5-5"
        line = f"set LOCALAPPDATA={on_drive(self.folder / NAME)}&& {solve}"
        (answer,) = objects(self.loyd("cmd", "/c", line, program=WINE)[0])
        self.assert_solved(answer, board)
        self.assertEqual(len(list((self.folder / NAME / "loyd").rglob("*.loyd-table"))), 3)


class FileTest(WindowsTest):
    def test_files_and_pipes_are_binary(self):
        text = f"{EASY}\r\n# \x1a\r\n{EASY}\r\n"
        (self.folder / "a.txt").write_bytes(text.encode())
        out, err = self.loyd("check", "--json", "a.txt", "-", text=text)
        sources = [answer["source"] for answer in objects(out)]
        self.assertEqual(sources, ["a.txt:1", "a.txt:3", "stdin:1", "stdin:3"])
        self.loyd("explain", EASY, "--dot=t.dot")
        self.assertNotIn("\r", out + err + (self.folder / "t.dot").read_bytes().decode())

    def test_no_spelling_lets_an_input_be_overwritten(self):
        self.write("é.txt", EASY)
        drive = on_drive(self.folder / "é.txt")
        for path in ["É.TXT", "é.txt.", ".\\gone\\..\\é.txt", drive, f"\\\\?\\{drive}"]:
            self.assertIn("same file", self.loyd("solve", "*.txt", "--svg", path, code=2)[1])
        self.assertEqual((self.folder / "é.txt").read_text(), EASY)

    def test_case_is_ignored_in_the_names_of_files_yet_to_be_made(self):
        for words, because in [
            (["--checkpoint=é", "--svg=É"], "same file"),
            (["--svg=a.LOYD-Table"], "keeps the names"),
        ]:
            self.assertIn(because, self.loyd("solve", EASY, *words, code=2)[1])
        self.assertEqual(os.listdir(self.folder), [])

    def test_nul_is_no_file(self):
        self.loyd("explain", EASY, "--svg=NUL", "--dot=nul", stdin=subprocess.DEVNULL)
        self.assertIn("found no board", self.loyd("solve", "NUL", "--svg=NUL", code=2)[1])
        self.assertIn("not a regular", self.loyd("solve", EASY, "--checkpoint=NUL", code=2)[1])
        self.assertEqual(os.listdir(self.folder), [])

    def test_a_picture_that_cannot_be_replaced_stays_whole(self):
        (self.folder / self.write("t.svg", "old")).chmod(0o444)
        self.assertIn("cannot write", self.loyd("solve", EASY, "--svg=t.svg", code=4)[1])
        self.assertEqual(os.listdir(self.folder), ["t.svg"])
        self.assertEqual((self.folder / "t.svg").read_text(), "old")

    def test_a_picture_that_is_held_for_a_moment_is_waited_for(self):
        parent = self.start_parent("solve", "--json", "--svg", self.write("t.svg", "old"))
        self.finish(parent, f"hold t.svg\nwrite {EASY}\nread\nclose\nrelease\n")
        self.assertIn("<svg", (self.folder / "t.svg").read_text())


class PipeTest(WindowsTest):
    """The other tests give it Linux's pipes, which Wine treats differently."""

    def test_a_program_can_write_a_board_and_wait(self):
        parent = self.start_parent("solve", "--json")
        for _ in range(2):
            self.order(parent, f"write {EASY}", "read")
            self.assert_solved(self.next_answer(parent), EASY)
        self.assertEqual(self.finish(parent, "close\n"), ("", ""))

    def test_a_closed_pipe_ends_quietly(self):
        parent = self.start_parent("check", "--json", self.write("a.txt", lines([EASY] * 2000)))
        self.assertEqual(self.finish(parent, "read\nclose\n", code=141)[1], "")

    def test_ctrl_c_ends_a_wait_for_a_stalled_reader(self):
        parent = self.start_parent("check", "--json", self.write("a.txt", lines([EASY] * 2000)))
        self.finish(parent, f"read\nevent {CTRL_C}\n", code=130)


class EventTest(WindowsTest):
    def test_ctrl_c_saves_a_checkpoint_that_resumes(self):
        solve = ["solve", HARDEST, "--heuristic=5-5-5", "--checkpoint", NAME, "--json"]
        process = self.start(*solve, "--progress")
        self.read_until(process.stderr.fileno(), b"at least 7")
        process.send_signal(signal.SIGINT)
        (known,) = objects(self.finish(process, code=130)[0])
        self.assertEqual(known["reason"], "interrupted")
        resumed = self.answer(*solve, "--optimal", "--time=0", code=3)
        self.assertGreaterEqual(resumed["lower_bound"], max(known["lower_bound"], 70))
        self.assertGreaterEqual(resumed["nodes"], known["nodes"])

    def test_every_event_saves_and_prints_what_is_known(self):
        for event, code in [(CTRL_C, 130), (CTRL_BREAK, 130), (CLOSE, 143)]:
            solve = ["solve", ENDLESS, "--optimal", "--json", f"--checkpoint=saved{event}"]
            parent = self.start_parent(*solve, "--progress")
            self.read_until(parent.stderr.fileno(), b"\n")
            (known,) = objects(self.finish(parent, f"event {event}\nread\n", code=code)[0])
            self.assertEqual(known["reason"], "interrupted")
            self.assertEqual(len(list(self.folder.glob(f"saved{event}*"))), 1)
            self.assertGreaterEqual(
                self.answer(*solve, "--time=0", code=3)["nodes"], known["nodes"]
            )


class ConsoleTest(WindowsTest):
    """Wine makes a console of a terminal."""

    def console(self, columns=400):
        user, device = self.terminal()
        fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
        return user, dict.fromkeys(["stdin", "stdout", "stderr"], device)

    def test_typed_and_shown_text_is_unicode(self):
        user, streams = self.console()
        process = self.start("solve", "--goal", "é ж/ß _", "--json", **streams)
        self.read_until(user, b"Ctrl-Z")
        os.write(user, "é ж/_ ß\r".encode())
        self.assertIn('"board":"é ж/0 ß"', self.read_until(user, b'"moves":"R"'))
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), 130)

    def test_con_is_the_console(self):
        user, streams = self.console()
        process = self.start("explain", "é ж/_ ß", "--goal=é ж/ß _", "--dot=CON", **streams)
        self.read_until(user, b"digraph")
        self.assertIn("ж", self.read_until(user, b"}"))
        self.assertEqual((process.wait(PATIENCE), os.listdir(self.folder)), (0, []))

    def test_boards_side_by_side_fit_the_window(self):
        self.environment["NO_COLOR"] = "1"
        for columns, across in [(30, 2), (80, 3)]:
            user, streams = self.console(columns)
            process = self.start("solve", EASY, "--show", **streams)
            shown = self.read_until(user, b"7 8 .")
            self.assertEqual(re.findall(r"1 2 3.*", shown.split("start")[1])[0].count("3"), across)
            self.assertEqual(process.wait(PATIENCE), 0)

    def test_the_console_is_left_as_it_was(self):
        _, streams = self.console()
        parent = self.start_parent("check", "gone.txt", stderr=streams["stderr"])
        self.assertEqual(self.finish(parent, "console\n", code=2)[0].strip(), "same")

    def test_progress_is_a_bar_unless_the_terminal_is_dumb(self):
        work = ["solve", ENDLESS, "--optimal", "--time=0.8", "--threads=1"]
        for kind, has_bar in [("xterm", True), ("dumb", False)]:
            self.environment["TERM"] = kind
            user, streams = self.console()
            process = self.start(*work, **streams)
            self.assertEqual("%  0:0" in self.read_until(user, b"out of time"), has_bar)
            self.assertEqual(process.wait(PATIENCE), 3)
