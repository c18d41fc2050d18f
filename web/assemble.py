"""assemble.py FOLDER: puts the sources and FOLDER/loyd.wasm together as FOLDER/loyd.html."""

import base64
import hashlib
import json
import re
import subprocess
import sys
from pathlib import Path

WEB = Path(__file__).resolve().parent
MOST_BYTES = 1_500_000


def bundle(entry: str) -> str:
    command = ["esbuild", str(WEB / entry), "--bundle", "--minify", "--target=es2022"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def allow(text: str) -> str:
    """Its source expression in a content security policy."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def main() -> None:
    folder = Path(sys.argv[1])
    wasm = base64.b64encode((folder / "loyd.wasm").read_bytes()).decode()
    payload = json.dumps({"wasm": wasm, "worker": bundle("src/worker.js")}).replace("<", "\\u003c")
    script, style = bundle("src/main.js"), bundle("styles/page.css")
    policy = (
        f"default-src 'none'; script-src {allow(script)} 'wasm-unsafe-eval';"
        f" style-src {allow(style)}; worker-src blob:; img-src blob: data:;"
        " base-uri 'none'; form-action 'none'"
    )
    parts = {
        "policy": f'<meta http-equiv="Content-Security-Policy" content="{policy}" />',
        "style": f"<style>{style}</style>",
        "script": f'<script type="application/json" id="payload">{payload}</script>'
        f'<script type="module">{script}</script>',
    }
    template = (WEB / "index.html").read_text(encoding="utf-8")
    page = re.sub(
        r"<!-- (policy|style|script) -->", lambda found: parts[found[1]], template
    ).encode()
    if len(page) >= MOST_BYTES:
        sys.exit(f"The page would be {len(page):,} bytes; it must stay under {MOST_BYTES:,}.")
    (folder / "loyd.html").write_bytes(page)
    print(f"{folder / 'loyd.html'}: {len(page):,} bytes")


if __name__ == "__main__":
    main()
