"""No file that the command writes takes the place of one that it reads or has written."""

import itertools
import os

from harness import EASY, ENDLESS, WINDOWS, CommandTest, lines, not_on_windows

# A refusal that came only after the search would never come.
SOLVE = ["solve", ENDLESS, "--optimal"]
NOWHERE = "NUL" if WINDOWS else "/dev/null"
WRITERS = [
    ["solve", "--svg"],
    ["solve", "--checkpoint"],
    ["explain", "--svg"],
    ["explain", "--dot"],
]


class OverwriteTest(CommandTest):
    def contents(self):
        files = (path for path in self.folder.rglob("*") if not path.is_symlink())
        return {path: path.read_bytes() for path in files if path.is_file()}

    def assert_refused(self, *arguments, because, **options):
        before = self.contents()
        out, err = self.loyd(*arguments, code=2, **options)
        self.assertEqual(out, "")
        self.assertRegex(err, because)
        self.assertEqual(self.contents(), before)

    def spellings(self, name):
        """Paths that lead to the file, whether or not it exists."""
        links = self.folder / "links"
        links.mkdir()
        (links / "up").symlink_to("..")
        (links / "near").symlink_to(f"../{name}")
        (links / "far").symlink_to(links / "near")
        paths = [name, f".//{name}", str(self.folder / name), f"links/../{name}"]
        paths.append(f"links/up/{name}")
        if (self.folder / name).exists() or not WINDOWS:  # which follows no link to nothing
            paths += ["links/near", "links/far"]
        if (self.folder / name).exists():
            os.link(self.folder / name, links / "hard")
            paths.append("links/hard")
        return paths

    def open(self, name, mode):
        file = open(self.folder / name, mode)
        self.addCleanup(file.close)
        return file

    def test_what_is_read_is_not_written(self):
        self.write("in.txt", lines([EASY]))
        self.write("other.txt", "")
        for path, writer in itertools.product(self.spellings("in.txt"), WRITERS):
            with self.subTest(path=path, writer=writer):
                words, option = [*writer, path], writer[1]
                self.assert_refused(*words, "other.txt", "in.txt", because=f"{option} .* the input")
                self.assert_refused(*words, EASY, "--goal=in.txt", because=f"{option} and --goal")
                with open(self.folder / "in.txt") as file:
                    self.assert_refused(*words, stdin=file, because=f"{option} and standard input")

    def test_a_checkpoint_is_spared_before_it_exists(self):
        for path in self.spellings("saved"):
            words = [*SOLVE, "--checkpoint", "saved", "--svg", path]
            self.assert_refused(*words, because="--svg and --checkpoint are the same file")

    def test_a_checkpoint_is_spared_once_it_exists(self):
        words = ["solve", EASY, "--checkpoint", "saved"]
        self.loyd(*words)
        for path in self.spellings("saved"):
            self.assert_refused(*words, "--svg", path, because="--checkpoint")
        self.assert_refused(*words, "--json", stdout=self.open("saved", "a"), because="output and")

    def test_a_checkpoints_draft_and_lock_replace_nothing(self):
        for name, role in [("saved.loyd-tmp", "draft"), ("saved.loyd-lock", "lock")]:
            self.assert_refused(*SOLVE, "--checkpoint=saved", "--svg", name, because=role)
            self.write(name, lines([EASY]))
            self.assert_refused("solve", name, "--checkpoint=saved", because=f"{role} and the in")

    def test_two_pictures_need_two_files(self):
        for path in self.spellings("tree"):
            self.assert_refused("explain", EASY, "--svg=tree", "--dot", path, because="same file")
        self.loyd("explain", EASY, f"--svg={NOWHERE}", f"--dot={NOWHERE}")

    def test_the_cache_is_spared(self):
        table = self.answer("table", "build", "--size=3x3", "--heuristic=pattern(1-3)")["file"]
        (self.folder / "link.svg").symlink_to(table)
        paths = [table, table + ".tmp", table + ".lock", "link.svg", "cache/unbuilt.loyd-table"]
        for path, writer in itertools.product(paths, WRITERS):
            self.assert_refused(*writer, path, EASY, because="keeps the names .*loyd-table")

    def test_answers_are_not_read_as_input(self):
        log = self.open(self.write("in.txt", lines([EASY])), "a")
        self.assert_refused("solve", "--json", "in.txt", stdout=log, because="output and the input")
        self.assert_refused("check", stdin=self.open("in.txt", "r"), stdout=log, because="input")
        self.assert_refused("verify", EASY, "--moves=in.txt", stdout=log, because="--moves")

    @not_on_windows("it follows no link to nothing")
    def test_a_link_to_a_new_file_stays_a_link(self):
        (self.folder / "link.svg").symlink_to("new.svg")
        self.loyd("solve", EASY, "--svg", "link.svg")
        self.assertTrue((self.folder / "link.svg").is_symlink())
        self.assertIn("</svg>", (self.folder / "new.svg").read_text())

    def pictures(self):
        self.loyd("explain", EASY, "--svg=t.svg", "--dot=t.dot")
        return (self.folder / "t.svg").read_text() + (self.folder / "t.dot").read_text()

    def logged(self, path, stream, mode):
        """The lines that the command put between the log's earlier and later ones."""
        self.write("log", "")
        with open(self.folder / "log", mode) as log:
            print("earlier", file=log, flush=True)
            path = path.format(log.fileno())
            options = {stream: log} if stream else {"pass_fds": [log.fileno()]}
            self.loyd("explain", EASY, "--json", "--svg", path, "--dot", path, **options)
            print("later", file=log)
        first, *middle, last = (self.folder / "log").read_text().splitlines(keepends=True)
        self.assertEqual((first, last), ("earlier\n", "later\n"))
        return middle

    def test_pictures_follow_the_answer_on_standard_output(self):
        pictures = self.pictures()
        for path in ["/dev/stdout", "log", *([] if WINDOWS else ["/dev/fd/1", "/proc/self/fd/1"])]:
            for mode in "aw":
                answer, *rest = self.logged(path, "stdout", mode)
                self.assertIn('"solved"', answer)
                self.assertEqual("".join(rest), pictures)
        out, _ = self.loyd("explain", EASY, "--svg=/dev/stdout", "--dot=/dev/stdout")
        self.assertTrue("Step 1" in out and out.endswith(pictures))

    def test_pictures_are_added_to_other_open_streams(self):
        pictures = self.pictures()
        cases = [("/dev/stderr", "stderr", "aw"), ("log", "stderr", "aw")]
        if not WINDOWS:  # where a program inherits only the standard streams
            cases += [("log", None, "a"), ("/dev/fd/{}", None, ["a", "w", "w+"])]
            cases += [("/proc/self/fd/{}", None, "aw")]
        for path, stream, modes in cases:
            for mode in modes:
                self.assertEqual("".join(self.logged(path, stream, mode)), pictures)

    def test_a_file_that_the_parent_only_left_open_is_replaced(self):
        left = self.open(self.write("t.svg", "old" * 10**5), "r+")
        self.loyd("solve", EASY, "--svg=t.svg", pass_fds=[left.fileno()])
        self.assertTrue((self.folder / "t.svg").read_text().endswith("</svg>\n"))
