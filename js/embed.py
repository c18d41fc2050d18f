"""Gives the binding its WebAssembly and its workers' scripts:

    python3 js/embed.py build/wasm/loyd.wasm

That writes js/build/embedded.js.
"""

import base64
import gzip
import json
import subprocess
import sys
from pathlib import Path

JS = Path(__file__).resolve().parent


def bundle(entry: str, *flags: str) -> str:
    command = ["esbuild", entry, "--bundle", "--minify", "--target=es2022", *flags]
    return subprocess.run(command, cwd=JS, check=True, stdout=subprocess.PIPE, text=True).stdout


def main() -> None:
    wasm = Path(sys.argv[1]).read_bytes()
    exports = {
        "wasm": base64.b64encode(gzip.compress(wasm, mtime=0)).decode(),
        "browserWorker": bundle("src/worker/main.js"),
        "nodeWorker": bundle("src/worker/main.js", "--platform=node"),
    }
    lines = (f"export const {name} = {json.dumps(text)};\n" for name, text in exports.items())
    (JS / "build").mkdir(exist_ok=True)
    (JS / "build/embedded.js").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
