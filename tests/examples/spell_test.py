"""The spelling example, against full scans."""

import random
import tempfile
import unittest
from pathlib import Path

from running import SANITIZED, lines, run

WAMERICAN = Path("/usr/share/dict/american-english")
CODESPELL = Path("/usr/lib/python3/dist-packages/codespell_lib/data/dictionary.txt")


def distance(a, b):
    """Optimal string alignment, ignoring ASCII case."""
    a, b = (word.encode().lower().decode() for word in (a, b))
    table = [[i + j for j in range(len(b) + 1)] for i in range(len(a) + 1)]
    for i, x in enumerate(a):
        for j, y in enumerate(b):
            ways = [table[i][j + 1] + 1, table[i + 1][j] + 1, table[i][j] + (x != y)]
            if i and j and (a[i - 1], x) == (y, b[j - 1]):
                ways.append(table[i - 1][j - 1] + 1)
            table[i + 1][j + 1] = min(ways)
    return table[-1][-1]


class SpellTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else lines(content).encode())
        return path

    def spell(self, dictionary, count, typed, *history):
        code, out, err = run("examples/spell", dictionary, count, *history, text=lines(typed))
        self.assertEqual((code, err, out.count("\n")), (0, "", len(typed)))
        return [line.split("\t") for line in out.splitlines()]

    def assert_nearest(self, word, found, words, distances):
        self.assertEqual([distance(word, each) for each in found], distances, word)
        self.assertEqual(len(words.intersection(found)), len(found))

    def test_real_misspellings_get_the_distances_of_a_full_scan(self):
        words = set(WAMERICAN.read_text("utf-8").split())
        typos = [line.split("->")[0] for line in CODESPELL.read_text("utf-8").splitlines()]
        for count in (1, 5):
            typed = random.Random(count).sample(typos, 10 if SANITIZED else 300)
            scanned = run("loyd-scan", WAMERICAN, count, "--cut", text=lines(typed))[1].splitlines()
            self.assertEqual(len(scanned), len(typed))
            for word, found, line in zip(typed, self.spell(WAMERICAN, count, typed), scanned):
                self.assert_nearest(word, found, words, [int(each) for each in line.split()])

    def test_random_words_of_few_letters_with_and_without_a_history(self):
        generator = random.Random(1)

        def some(count):
            sizes = (generator.randint(1, 7) for _ in range(count))
            return ["".join(generator.choices("abAcéÉ語😀", k=size)) for size in sizes]

        words, typed = some(200), some(40)
        dictionary = self.write("words", words)
        history = self.write("history", (f"{a}\t{generator.choice(words)}" for a in typed * 9))
        truths = [sorted(distance(word, each) for each in set(words)) for word in typed]
        for count, *more in ((1,), (7,), (7, history), (1000,)):
            answers = self.spell(dictionary, count, typed, *more)
            for word, found, truth in zip(typed, answers, truths):
                self.assert_nearest(word, found, set(words), truth[:count])
        for cut in ([], ["--cut"]):
            unique = self.write("unique", set(words))
            scanned = run("loyd-scan", unique, 7, *cut, text=lines(typed))[1]
            self.assertEqual(scanned, lines("\t".join(map(str, each[:7])) for each in truths))

    def test_a_swapped_pair_is_not_edited_again(self):
        dictionary = self.write("words", ["abc", "xy"])
        self.assertEqual(self.spell(dictionary, 2, ["ca"]), [["xy", "abc"]])

    def test_the_typed_case_comes_first(self):
        dictionary = self.write("words", ["Polish", "polish", "polish"])
        self.assertEqual(
            self.spell(dictionary, 3, ["Polish", "polish"]),
            [["Polish", "polish"], ["polish", "Polish"]],
        )

    def test_history_breaks_ties_and_nothing_else(self):
        dictionary = self.write("words", ["bat", "cat", "hat", "rat", "rats"])
        accepted = ["rats"] * 5 + ["hat", "HAT", "Zat -> rat", "qat\tcat", "qat cat", "qat,cat"]
        history = self.write("history", accepted + ["unknown", "zat\tunknown"])
        self.assertEqual(
            self.spell(dictionary, 5, ["xat", "zAt"], history),
            [["cat", "hat", "rat", "bat", "rats"], ["rat", "cat", "hat", "bat", "rats"]],
        )
        self.assertEqual(self.spell(dictionary, 1, ["zat", "bat"], history), [["rat"], ["bat"]])

    def test_a_history_of_no_use_gets_a_warning(self):
        files = self.write("words", ["cat"]), 1, self.write("history", ["cat\tcta"])
        code, out, err = run("examples/spell", *files, text="cta")
        self.assertEqual((code, out), (0, "cat\n"))
        self.assertIn("history: no line ends in a word of the dictionary", err)

    def test_files_from_other_systems(self):
        dictionary = self.write("words", b"\xef\xbb\xbfcat\r\n\r\n  ice cream \t\r\ndog")
        answer = run("examples/spell", dictionary, 1, text="\ufeffcat  dgo\r\n\nicecream")
        self.assertEqual(answer, (0, "cat\ndog\nice cream\n", ""))

    def test_a_bad_word_is_named_and_the_rest_go_on(self):
        dictionary = self.write("words", ["cat", "語" * 64])
        invalid = (b"\xff", b"\xc3", b"\x80", b"\xc0\xaf", b"\xed\xa0\x80", b"\xf4\x90\x80\x80")
        cases = [(b"ab" + bad, "invalid UTF-8 at byte 3") for bad in (*invalid, b"\0")]
        cases += [(b"a" * size, "the word is too long: the limit is 64") for size in (65, 10**6)]
        for bad, cause in cases + [(b"a\x1b", "a tab or control character at byte 2")]:
            text = b"cta\n" + bad + b"\n" + "語".encode() * 64
            code, out, err = run("examples/spell", dictionary, 1, text=text)
            self.assertEqual((code, out), (2, lines(["cat", "", "語" * 64])))
            self.assertIn(f"stdin:2: {cause}", err)

    def test_bad_files_and_arguments_are_refused(self):
        good = self.write("good", ["cat"])
        for arguments, cause in (
            ((self.folder / "absent", 1), "absent: No such file"),
            ((self.folder, 1), "Is a directory"),
            (("/dev/zero", 1), "zero:1: invalid UTF-8"),
            ((good, 1, self.folder / "absent"), "absent: No such file"),
            ((self.write("empty", b"\n"), 1), "empty: a dictionary must have 1 to"),
            ((self.write("latin", b"cat\ncaf\xe9\n"), 1), "latin:2: invalid UTF-8 at byte 4"),
            ((self.write("long", ["cat", "a" * 65]), 1), "long:2: the word is too long"),
            ((good, 1, self.write("past", b"cat\n\xe9\tcat\n")), "past:2: invalid UTF-8"),
            *(((good, count), "usage:") for count in (0, -1, "two", "1.5", "")),
            ((good,), "usage:"),
        ):
            code, out, err = run("examples/spell", *arguments, text="cat\n")
            self.assertEqual((code, out), (2, ""))
            self.assertIn(cause, err)
