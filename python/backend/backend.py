"""Builds the Python package with CMake alone: the hooks of PEP 517 and PEP 660.

    python3 python/backend/backend.py BUILD DIST

packs the CMake folder BUILD as a wheel, and the project as an sdist and a source tarball.
"""

import base64
import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path
from typing import Dict, Iterator, List, Optional

ROOT = Path(__file__).resolve().parent.parent.parent
VERSION = re.findall(r'define LOYD_VERSION "(.*)"', (ROOT / "include/loyd.h").read_text())[0]
STEM = f"loyd_solver-{VERSION}"
PACKAGE = ROOT / "python/loyd"
LIBRARY = "libloyd.so"  # in the package, on every platform
NOT_SOURCE = {"__pycache__", "build", "node_modules", LIBRARY}
SOURCES = """
    .ci .clang-format .clang-tidy .flake8 CMakeLists.txt LICENSE Makefile README.md pyproject.toml
    .npmrc eslint.config.js package.json package-lock.json CHANGELOG.md
    bench cli docs examples include js mpi packaging python scripts src tests train web
""".split()

Settings = Optional[Dict[str, str]]


def metadata() -> bytes:
    fields = [
        "Metadata-Version: 2.1",
        "Name: loyd-solver",
        f"Version: {VERSION}",
        "Summary: Shortest solutions to sliding-tile puzzles",
        "License: MIT",
        "Requires-Python: >=3.9",
        "Classifier: Typing :: Typed",
        "Description-Content-Type: text/markdown",
    ]
    return "\n".join([*fields, "", ""]).encode() + (ROOT / "docs/python.md").read_bytes()


def compile_in(build: Path) -> None:
    if not shutil.which("cmake"):
        sys.exit("Building loyd needs a C compiler, CMake and make; cmake was not found.")
    options = ["-DLOYD_INSTALL=OFF", "-DCMAKE_DISABLE_FIND_PACKAGE_MPI=ON"]
    subprocess.run(["cmake", "-S", str(ROOT), "-B", str(build), *options], check=True)
    subprocess.run(["cmake", "--build", str(build), "-j", str(os.cpu_count() or 1)], check=True)


def record_line(name: str, data: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(data)}\n"


def built_library(build: Path) -> Path:
    return build / ("libloyd.dylib" if sys.platform == "darwin" else "libloyd.so")


def package_files(build: Path) -> Dict[str, bytes]:
    files = {f"loyd/{path.name}": path.read_bytes() for path in source_files([PACKAGE])}
    return {**files, f"loyd/{LIBRARY}": built_library(build).read_bytes()}


def pack_wheel(build: Path, folder: Path, importable: Dict[str, bytes]) -> str:
    """The library is loaded by ctypes, so one wheel serves every version of Python."""
    tag = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
    info = f"{STEM}.dist-info"
    files = dict(importable)
    files[f"{STEM}.data/scripts/loyd"] = (build / "loyd").read_bytes()
    files[f"{info}/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    files[f"{info}/METADATA"] = metadata()
    wheel = f"Wheel-Version: 1.0\nGenerator: loyd\nRoot-Is-Purelib: false\nTag: {tag}\n"
    files[f"{info}/WHEEL"] = wheel.encode()
    record = "".join(record_line(name, data) for name, data in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()

    path = folder / f"{STEM}-{tag}.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if "/scripts/" in name else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return path.name


def source_files(paths: List[Path]) -> Iterator[Path]:
    for path in sorted(paths):
        if path.name in NOT_SOURCE:
            continue
        if path.is_file():
            yield path
        elif path.is_dir():
            yield from source_files(list(path.iterdir()))


def pack_sources(stem: str, folder: Path, more: Dict[str, bytes]) -> str:
    paths = list(source_files([ROOT / name for name in SOURCES]))
    newest = max(int(path.stat().st_mtime) for path in paths)
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}
    with tarfile.open(folder / f"{stem}.tar.gz", "w:gz") as archive:
        for name, data in {**files, **more}.items():
            entry = tarfile.TarInfo(f"{stem}/{name}")
            entry.size, entry.mtime = len(data), newest
            entry.mode = 0o755 if data.startswith(b"#!") else 0o644
            archive.addfile(entry, io.BytesIO(data))
    return f"{stem}.tar.gz"


def build_wheel(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: Optional[str] = None
) -> str:
    with tempfile.TemporaryDirectory() as build:
        compile_in(Path(build))
        return pack_wheel(Path(build), Path(wheel_directory), package_files(Path(build)))


def build_editable(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: Optional[str] = None
) -> str:
    """Keeps its build folder, so that installing again compiles only what has changed."""
    build = ROOT / "build/editable"
    compile_in(build)
    (PACKAGE / LIBRARY).unlink(missing_ok=True)  # a running Python may have it mapped
    shutil.copyfile(built_library(build), PACKAGE / LIBRARY)
    path_file = {"loyd_solver.pth": os.fsencode(PACKAGE.parent) + b"\n"}
    return pack_wheel(build, Path(wheel_directory), path_file)


def build_sdist(sdist_directory: str, config_settings: Settings = None) -> str:
    return pack_sources(STEM, Path(sdist_directory), {"PKG-INFO": metadata()})


if __name__ == "__main__":
    built, dist = map(Path, sys.argv[1:])
    pack_wheel(built, dist, package_files(built))
    build_sdist(str(dist))
    pack_sources(f"loyd-{VERSION}", dist, {})
