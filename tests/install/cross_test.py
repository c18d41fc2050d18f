"""The static library, built for ARM with the cross compiler named in each of the usual ways."""

import re
import shutil

from install_case import InstallCase

TRIPLE = "aarch64-linux-gnu"
LINUX = ["-DCMAKE_SYSTEM_NAME=Linux", "-DCMAKE_SYSTEM_PROCESSOR=aarch64"]
CLANG = [*LINUX, "-DCMAKE_C_COMPILER=clang", f"-DCMAKE_C_COMPILER_TARGET={TRIPLE}"]

SAMPLE = """
int inner(void) { return 1; }
__attribute__((visibility("default"))) int loyd_outer(void) { return inner(); }
"""


class CrossTest(InstallCase):
    @classmethod
    def setUpClass(cls):
        """The way that objects are joined is the same for two functions, and far quicker."""
        super().setUpClass()
        cls.source = cls.copy_sources("loyd")
        shutil.rmtree(cls.source / "src")
        (cls.source / "src").mkdir()
        (cls.source / "src/sample.c").write_text(SAMPLE)

    def build(self, *options, **environment):
        """The commands that make ran."""
        build = self._testMethodName
        options = [*options, "-DCMAKE_DISABLE_FIND_PACKAGE_MPI=ON"]
        self.call("cmake", "-S", self.source, "-B", build, *options, **environment)
        commands = self.call("cmake", "--build", build, "--target", "loyd", "--verbose")
        library = f"{build}/libloyd.a"
        self.assertRegex(self.call("readelf", "--file-header", library), "Machine: +AArch64")
        symbols = self.call(f"{TRIPLE}-nm", "--print-armap", library)
        self.assertEqual(re.findall(r"^(\w+) in ", symbols, re.M), ["loyd_outer"])
        self.assertIn(" t inner", symbols)
        return commands

    def test_our_toolchain_file(self):
        self.build("-DCMAKE_TOOLCHAIN_FILE=packaging/aarch64.cmake")

    def test_gcc_by_its_name(self):
        self.build(CC=f"{TRIPLE}-gcc")

    def test_gcc_behind_a_script(self):
        self.write_program(self.folder / "arm-cc.sh", f'exec {TRIPLE}-gcc "$@"')
        self.build(*LINUX, CC=self.folder / "arm-cc.sh")

    def test_clang_with_a_flag(self):
        self.build(CC=f"clang --target={TRIPLE}")

    def test_clang_with_cmakes_settings(self):
        self.build(*CLANG)

    def test_the_sysroot_and_the_linker_are_those_of_other_links(self):
        sysroot = self.folder / "sysroot"
        sysroot.symlink_to("/")
        linker = [f"-DCMAKE_{kind}_LINKER_FLAGS=-fuse-ld=lld" for kind in ("EXE", "SHARED")]
        commands = self.build(*CLANG, f"-DCMAKE_SYSROOT={sysroot}", *linker)
        (link,) = (line.split() for line in commands.splitlines() if " -r " in line)
        self.assertLessEqual({f"--sysroot={sysroot}", "-fuse-ld=lld"}, set(link))
