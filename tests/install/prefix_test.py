"""What `make install` leaves, used as a C programmer and a shell would."""

import re
import shlex

from install_case import ROOT, InstallCase

STRICT = ["-Wall", "-Wextra", "-pedantic-errors", "-Werror"]
SOLVE = ROOT / "examples" / "solve.c"


class PrefixTest(InstallCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.make("install", "PREFIX=/opt/loyd", f"DESTDIR={cls.folder / 'stage'}")
        cls.prefix = (cls.folder / "stage/opt/loyd").rename(cls.folder / "moved")
        cls.loyd = cls.prefix / "bin/loyd"

    def flags(self, *options):
        path = self.prefix / "lib/pkgconfig"
        return shlex.split(
            self.call("pkg-config", "--cflags", "--libs", *options, "loyd", PKG_CONFIG_PATH=path)
        )

    def test_the_command(self):
        self.assert_command_solves(self.loyd)

    def test_only_the_listed_symbols_are_exported(self):
        listed = (ROOT / "packaging/symbols.txt").read_text().split()
        for option, library in (("--dynamic", "libloyd.so.0"), ("--extern-only", "libloyd.a")):
            table = self.call("nm", option, "--defined-only", self.prefix / "lib" / library)
            self.assertEqual(sorted(re.findall(r"^\w+ \w (\S+)$", table, re.M)), listed)

    def test_the_shared_library_needs_only_libc(self):
        headers = self.call("objdump", "-p", self.prefix / "lib/libloyd.so")
        self.assertRegex(headers, r"SONAME +libloyd\.so\.0\n")
        self.assertLessEqual(set(re.findall(r"NEEDED +(lib\w+)", headers)), {"libc", "libpthread"})

    def test_pkg_config_from_c99_and_cpp(self):
        for compiler in (["gcc", "-std=c99"], ["g++", "-std=c++11", "-x", "c++"]):
            self.call(*compiler, *STRICT, SOLVE, "-o", "shared", *self.flags())
            self.assert_example_solves("./shared", LD_LIBRARY_PATH=self.prefix / "lib")

    def test_every_header_stands_alone_in_c99_and_cpp(self):
        for header in (self.prefix / "include").rglob("*.h"):
            for language in (["-std=c99", "-x", "c"], ["-std=c++11", "-x", "c++"]):
                self.call("gcc", *language, *STRICT, "-fsyntax-only", header)

    def test_static_linking_beside_a_game_with_our_inner_names(self):
        (self.folder / "own.c").write_text("int board_new(void) { return 0; }\n")
        self.call("gcc", "-static", SOLVE, "own.c", "-o", "static", *self.flags("--static"))
        self.assert_example_solves("./static")

    def test_the_examples_build_with_the_cmake_package(self):
        self.call(
            "cmake", "-S", ROOT / "examples", "-B", "examples", f"-DCMAKE_PREFIX_PATH={self.prefix}"
        )
        self.call("cmake", "--build", "examples")
        self.assert_example_solves("examples/solve")
        self.assertEqual(self.call("examples/pancake", 2, 1), "1 flip: 2\n")
        played = self.call("examples/game", 12, text="99\n" + "\n" * 12)
        self.assertRegex(
            played, r"(?s)can't move.*; 12 moves to go.*; 1 moves to go\.\nSolved\.\n$"
        )
        self.assertIn("more than 80", self.call("examples/game", 81, code=1))

    def test_the_manual_has_every_option_of_the_help(self):
        page = self.call(
            "groff",
            "-man",
            "-ww",
            "-Tascii",
            "-P-cbou",
            "-rLL=400n",
            self.prefix / "share/man/man1/loyd.1",
        )
        self.assertEqual(self.errors, "")
        for command in re.findall(
            r"^  (\w+(?: \w+)?)  ", self.call(self.loyd, "--help").split("\n\n")[2], re.M
        ):
            self.assertIn(f"loyd {command}", page)
            for option in re.findall(
                r"^  (?:-., )?(--[\w-]+)", self.call(self.loyd, *command.split(), "--help"), re.M
            ):
                self.assertRegex(page, rf"(?m)^ +(-., )?{option}\b")

    def check_completions(self, complete):
        self.assertLessEqual({"solve", "scramble"}, complete("loyd s"))
        self.assertEqual(complete("loyd --json table ver"), {"verify"})
        self.assertEqual(complete("loyd scramble --dis"), {"--distance"})
        self.assertEqual(complete("loyd check --dis"), set())
        self.assertEqual(complete("loyd solve --metric m"), {"mtm"})
        self.assertEqual(complete("loyd solve --method g"), {"greedy"})
        self.assertEqual(complete("loyd puzzle solve --method g"), set())
        self.assertEqual(complete("loyd puzzle solve --method w"), {"weighted-astar"})
        self.assertEqual(complete("loyd puzzle solve --heuristic m"), {"misplaced"})

    def test_bash_completes(self):
        script = """source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
            _loyd loyd "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}" """
        path = self.prefix / "share/bash-completion/completions/loyd"
        self.check_completions(
            lambda line: set(self.call("bash", "-c", script, "-", path, *line.split()).split())
        )

    def test_fish_completes(self):
        path = self.prefix / "share/fish/vendor_completions.d/loyd.fish"

        def complete(line):
            script = f"source {path}; complete -C '{line}'"
            offered = self.call("fish", "--no-config", "-c", script, HOME=self.folder).splitlines()
            return {each.split("\t")[0] for each in offered if each.startswith(line.split()[-1])}

        self.check_completions(complete)

    def test_zsh_completes(self):
        """zsh completes only at a terminal, so this types the line and a tab, and runs it."""
        (self.folder / ".zshrc").write_text(
            f"fpath+=({self.prefix}/share/zsh/site-functions); autoload compinit; compinit -u\n"
            'loyd() { print -r -- "<$*>"; exit }\n'
        )
        script = """zmodload zsh/zpty; zpty shell zsh -i; zpty -w shell "$1"; zpty -r shell"""
        for typed, wanted in (
            ("--json table ver", "--json table verify"),
            ("scramble --dis", "scramble --distance"),
            ("solve --metric m", "solve --metric mtm"),
        ):
            shown = self.call(
                "zsh", "-f", "-c", script, "-", f"loyd {typed}\t", ZDOTDIR=self.folder, TERM="xterm"
            )
            self.assertRegex(shown, f"<{wanted}=?>")
