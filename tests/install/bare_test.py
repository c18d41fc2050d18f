"""The README's first command, on a machine that has only a C compiler, CMake and make."""

import re
import shutil
from pathlib import Path

from install_case import ROOT, InstallCase

PROGRAMS = "as ld ar ranlib objcopy cmake make sh find getconf uname".split()
C_LIBRARY = ["libc6-dev", "linux-libc-dev"]

# An MPI whose launcher and compiler wrapper are installed, but not its headers and libraries.
MPICC = """case $1 in
    -showme:compile) echo -I/absent/include ;;
    -showme:link) echo -L/absent/lib -lmpi ;;
    *) exec cc -I/absent/include "$@" -L/absent/lib -lmpi ;;
esac"""


class BareTest(InstallCase):
    @classmethod
    def setUpClass(cls):
        """The shell, the compiler and CMake each have their own way to find what is installed."""
        super().setUpClass()
        cls.bin = cls.folder / "bin"
        cls.bin.mkdir()
        for name in PROGRAMS:
            (cls.bin / name).symlink_to(shutil.which(name))

        for name in cls.call("dpkg", "--listfiles", *C_LIBRARY).splitlines():
            if name.startswith("/usr/include/") and Path(name).is_file():
                header = cls.folder / name[1:]
                header.parent.mkdir(parents=True, exist_ok=True)
                header.symlink_to(name)
        cls.write_program(cls.bin / "cc", f'exec {shutil.which("gcc")} -isysroot {cls.folder} "$@"')

        toolchain = cls.folder / "bare.cmake"
        toolchain.write_text("set(CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OFF)\n")
        cls.environment = {"PATH": cls.bin, "HOME": cls.folder, "CMAKE_TOOLCHAIN_FILE": toolchain}
        cls.source = cls.copy_sources("loyd")

    def found(self, build):
        """The programs, libraries and folders that CMake found elsewhere."""
        paths = re.findall(r":(?:FILE)?PATH=(/.*)", (build / "CMakeCache.txt").read_text())
        return {path for path in paths if not path.startswith(str(self.folder))}

    def test_the_first_command_proves_52_moves(self):
        first = re.search(r"^```\w*\n(.*?)^```", (ROOT / "README.md").read_text(), re.M | re.S)[1]
        # Optimising would take most of the time, and needs nothing more from the machine.
        printed = self.call("sh", "-ec", f"cd {self.source}\n{first}", CMAKE_BUILD_TYPE="Debug")
        self.assertRegex(printed, r"(?m)^52 moves, proven shortest\nmoves +[LRUD]{52}$")
        self.assertEqual(self.found(self.source / "build"), {"/usr/local", "/usr/include"})

    def test_the_headers_of_other_packages_are_hidden(self):
        self.call("cc", "-E", "-", text="#include <pthread.h>")
        self.call("cc", "-E", "-", text="#include <cmocka.h>", code=1)

    def test_half_an_mpi_is_passed_over(self):
        self.write_program(self.folder / "mpi/mpicc", MPICC)
        self.write_program(self.folder / "mpi/mpiexec", "exit 1")
        self.call("cmake", "-S", self.source, "-B", "half", PATH=f"{self.bin}:{self.folder}/mpi")
        self.assertNotIn("loyd-mpi", self.call("make", "-C", "half", "help"))
