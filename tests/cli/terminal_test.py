"""Progress and colour appear on a terminal, and only there."""

import os
import re

from harness import EASY, ENDLESS, WINDOWS, CommandTest, not_on_windows

ERASE = "\r\x1b[K"
WINES_OWN = r"\x1b\[(\?25[hl]|K)"  # with which it draws its console
LONG_WORK = ["solve", ENDLESS, "--optimal", "--time", "0.8", "--threads", "1"]


class TerminalTest(CommandTest):
    def on_screen(self, *arguments, code=0):
        screen, device = self.terminal()
        self.loyd(*arguments, stdout=device, stderr=device, code=code)
        os.write(device, b"<end>")
        shown = self.read_until(screen, b"<end>")
        return re.sub(WINES_OWN, "", shown) if WINDOWS else shown

    @not_on_windows("Wine's console counts escape sequences as text")
    def test_progress_is_erased_before_the_result(self):
        shown = self.on_screen(*LONG_WORK, "--json", code=3)
        self.assertRegex(shown, r"^\r.*0:0\d")
        self.assertIn(ERASE + '{"status":"limit"', shown)

    def test_quiet_and_brief_work_show_no_progress(self):
        self.assertNotIn("\x1b", self.on_screen(*LONG_WORK, "--json", "--quiet", code=3))
        self.assertNotIn("\x1b", self.on_screen("check", EASY, "--json"))

    def test_progress_elsewhere_only_on_request(self):
        self.assertEqual(self.loyd(*LONG_WORK, code=3)[1], "")
        self.assertRegex(self.loyd(*LONG_WORK, "--progress", code=3)[1], r"^(loyd: [ -~]+\n)+$")

    def test_colour(self):
        self.assertIn("\x1b[32msolvable", self.on_screen("check", EASY))
        self.assertNotIn("\x1b", self.loyd("check", EASY)[0])
        self.environment["NO_COLOR"] = "1"
        self.assertNotIn("\x1b", self.on_screen("check", EASY))

    def test_show_puts_boards_side_by_side(self):
        self.environment["NO_COLOR"] = "1"
        self.assertRegex(self.on_screen("solve", EASY, "--show"), r"\. 7 8 +7 \. 8 +7 8 \.")

    def test_reading_a_terminal_says_so(self):
        keyboard, device = self.terminal()
        name, keys = ("Ctrl-Z", b"\x1a\r") if WINDOWS else ("Ctrl-D", b"\x04")
        process = self.start("check", "--json", stdin=device)
        self.assertIn(name, self.read_until(process.stderr.fileno(), b"\n"))
        os.write(keyboard, EASY.encode() + b"\r")
        self.assertEqual(self.next_answer(process)["board"], EASY)
        os.write(keyboard, keys)
        self.finish(process)
