"""Runs an example as a user would."""

import os
import subprocess
from pathlib import Path

BUILD = Path(os.environ["LOYD"]).resolve().parent
SANITIZED = bool(os.environ.get("LOYD_SANITIZED"))


def run(program, *arguments, text=""):
    """The exit code, standard output and standard error."""
    done = subprocess.run(
        [BUILD / program, *map(str, arguments)],
        input=text.encode() if isinstance(text, str) else text,
        capture_output=True,
        timeout=300,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def lines(items):
    return "".join(item + "\n" for item in items)
