"""`pip install -e`, of a copy of the sources that the test then edits."""

import sys

from install_case import BOARD, LENGTH, InstallCase

PIP = "venv/bin/pip"


class EditableTest(InstallCase):
    def evaluate(self, expression):
        return self.call("venv/bin/python", "-c", f"import loyd; print({expression})").strip()

    def test_python_edits_show_at_once_and_c_edits_after_installing_again(self):
        source = self.copy_sources("a checkout")
        self.call(sys.executable, "-m", "venv", "venv")
        self.replace_pypi()
        self.call(PIP, "install", "scikit-build-core")
        install = [PIP, "install", "--no-build-isolation", "-e", source]
        self.call(*install)
        self.assert_command_solves("venv/bin/loyd")
        self.assertEqual(self.evaluate(f"loyd.solve('{BOARD}').length"), str(LENGTH))
        self.assertIn("loyd-solver", self.call(PIP, "list", "--editable"))

        (source / "python/loyd/added.py").write_text("ANSWER = 42\n")
        with open(source / "python/loyd/__init__.py", "a") as file:
            file.write("from .added import ANSWER\n")
        self.assertEqual(self.evaluate("loyd.ANSWER"), "42")

        scramble = source / "src/api/scramble.c"
        scramble.write_text(scramble.read_text().replace('"scrambled"', '"edited"'))
        self.assertEqual(self.evaluate("loyd.scramble().status"), "scrambled")
        self.call(*install, "--verbose")
        self.assertEqual(self.errors.count("Building C object"), 1)
        self.assertEqual(self.evaluate("loyd.scramble().status"), "edited")
        self.assertIn('"edited"', self.call("venv/bin/loyd", "scramble", "--json"))

        self.call(PIP, "uninstall", "--yes", "loyd-solver")
        self.call("venv/bin/python", "-c", "import loyd", code=1)
        self.assertFalse((self.folder / "venv/bin/loyd").exists())
