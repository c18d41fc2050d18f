"""Packs the binding for npm, and leaves the tarball in a folder:

    python3 js/pack.py build/dist

`make binding` must have run, and tsc must be in node_modules.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

JS = Path(__file__).resolve().parent
ROOT = JS.parent


def run(*command: str | Path) -> str:
    return subprocess.run(command, cwd=JS, check=True, stdout=subprocess.PIPE, text=True).stdout


def add_scripts(package: Path) -> None:
    """One for each platform. They share the WebAssembly, by a path that a browser can follow."""
    shutil.copy(JS / "build/embedded.js", package)
    flags = ["--bundle", "--format=esm", "--target=es2022", "--external:#embedded"]
    for platform in ("node", "browser"):
        script = run("esbuild", "src/index.js", f"--platform={platform}", *flags)
        script = script.replace('"#embedded"', '"./embedded.js"')
        (package / f"{platform}.js").write_text(script, encoding="utf-8")


def add_declarations(package: Path, scratch: Path) -> None:
    tsc = ROOT / "node_modules/.bin/tsc"
    subprocess.run([tsc, "--project", JS, "--outDir", scratch], check=True)
    shutil.copy(scratch / "index.d.ts", package)
    shutil.copytree(scratch / "types", package / "types")


def add_manifest(package: Path) -> None:
    header = (ROOT / "include/loyd.h").read_text(encoding="utf-8")
    (version,) = re.findall(r'#define LOYD_VERSION "(.*)"', header)
    manifest = json.loads((JS / "package/package.json").read_text(encoding="utf-8"))
    text = json.dumps({"name": manifest["name"], "version": version, **manifest}, indent=2)
    (package / "package.json").write_text(text + "\n", encoding="utf-8")


def main() -> None:
    folder = Path(sys.argv[1]).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        package = Path(scratch, "package")
        package.mkdir()
        shutil.copy(ROOT / "LICENSE", package)
        shutil.copy(JS / "package/README.md", package)
        add_manifest(package)
        add_scripts(package)
        add_declarations(package, Path(scratch, "declarations"))
        name = run("npm", "pack", package, "--loglevel=error", "--pack-destination", folder)
    tarball = folder / name.strip()
    print(f"{tarball}: {tarball.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
