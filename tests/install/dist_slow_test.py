"""What `make dist-native` leaves, and the routes that build from source."""

import sys

from install_case import BOARD, LENGTH, ROOT, InstallCase

GAME = """
cmake_minimum_required(VERSION 3.16)
project(game C)
{}
add_executable(solve {}/examples/solve.c)
target_link_libraries(solve loyd::loyd)
"""


class DistTest(InstallCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.replace_pypi()
        cls.make("dist-native")
        cls.call("tar", "xf", cls.made("loyd-*.tar.gz"))
        (cls.source,) = cls.folder.glob("loyd-*")
        cls.call(sys.executable, "-m", "venv", "plain")

    def test_the_tarball_has_every_file_of_the_project(self):
        if not (ROOT / ".git").exists():
            self.skipTest("this is no checkout")
        tracked = self.call("git", "-c", "safe.directory=*", "-C", ROOT, "ls-files").split()
        self.assertEqual([name for name in tracked if not (self.source / name).exists()], [])

    def test_the_debian_package(self):
        package = self.made("loyd_*.deb")
        self.assertRegex(
            self.call("dpkg-deb", "--field", package, "Depends"), r"^libc6 \(>= 2\.\d+"
        )
        self.call("dpkg-deb", "--extract", package, "root")
        self.assert_command_solves("root/usr/bin/loyd")

    def check_embedding(self, name, lines):
        (self.folder / name).mkdir()
        (self.folder / name / "CMakeLists.txt").write_text(GAME.format(lines, ROOT))
        self.call("cmake", "-S", name, "-B", f"{name}/build")
        built = self.call("cmake", "--build", f"{name}/build", "-j", 2)
        self.assertNotRegex(built, "_test|cli/")
        self.assert_example_solves(f"{name}/build/solve")

    def test_add_subdirectory(self):
        self.check_embedding("beside", f"add_subdirectory({self.source} loyd)")

    def test_fetch_content(self):
        declare = f"FetchContent_Declare(loyd URL {self.made('loyd-*.tar.gz')})"
        self.check_embedding(
            "fetched", f"include(FetchContent)\n{declare}\nFetchContent_MakeAvailable(loyd)"
        )

    def check_pip(self, *words, **environment):
        self.call("plain/bin/pip", "install", *words, **environment)
        self.assert_command_solves("plain/bin/loyd")
        script = f"import loyd; print(loyd.solve('{BOARD}').length, loyd.distances(['{BOARD}']))"
        self.assertEqual(self.call("plain/bin/python", "-c", script), f"{LENGTH} [{LENGTH}]\n")
        self.call("plain/bin/pip", "uninstall", "--yes", "loyd-solver")
        self.assertFalse((self.folder / "plain/bin/loyd").exists())

    def test_pip_installs_the_wheel(self):
        self.check_pip(self.made("*.whl"))

    def test_pip_installs_the_sdist(self):
        self.check_pip(self.made("loyd_solver-*.tar.gz"))

    def test_pip_installs_a_folder_with_no_index(self):
        self.call("plain/bin/pip", "install", "scikit-build-core")
        self.check_pip(self.source, "--no-build-isolation", PIP_FIND_LINKS="")

    def test_pip_installs_from_git(self):
        self.call("cp", "-r", self.source, "repository")
        git = ["git", "-C", "repository", "-c", "user.name=test", "-c", "user.email=test"]
        for words in (["init"], ["add", "."], ["commit", "-m", "All"]):
            self.call(*git, *words)
        self.check_pip(f"git+file://{self.folder}/repository")
