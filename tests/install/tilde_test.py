"""Folders given to make as ~/name, which among shells only bash expands there."""

import os
import pwd
import re

from install_case import RELEASE, ROOT, InstallCase


class TildeTest(InstallCase):
    def install(self, shell, command):
        """Returns the home."""
        home = self.folder / f"{self._testMethodName} in {shell}"
        home.mkdir()
        self.call(shell, "-c", f"cd {ROOT} && {command}", HOME=home)
        self.assertFalse((ROOT / "~").exists())
        return home

    def test_the_readmes_prefix(self):
        command = re.search(r"`(make install PREFIX=.*?)`", (ROOT / "README.md").read_text())[1]
        for shell in ("dash", "zsh", "bash"):
            home = self.install(shell, f"{command} BUILD={RELEASE}")
            self.assertTrue((home / ".local/bin/loyd").is_file())

    def test_destdir_and_the_home_itself(self):
        home = self.install("dash", f"make install 'DESTDIR=~/a  stage' PREFIX=~ BUILD={RELEASE}")
        self.assertTrue((home / f"a  stage{home}/bin/loyd").is_file())

    def planned(self, *words, code=0):
        return self.call("make", "-C", ROOT, "--dry-run", *words, HOME=self.folder, code=code)

    def test_the_build_folder(self):
        commands = self.planned("install", "dist", "weights", "BUILD=~/out")
        self.assertIn(f"{self.folder}/out", commands)
        self.assertNotIn("~", commands)

    def test_a_users_home(self):
        user = pwd.getpwuid(os.getuid())
        self.assertIn(f"'{user.pw_dir}/a~'", self.planned("install", f"PREFIX=~{user.pw_name}/a~"))
        self.planned("install", "PREFIX=~no-such-user/a", code=2)
        self.assertIn("PREFIX: ~no-such-user is not a folder", self.errors)
