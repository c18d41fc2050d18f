"""Makes the page of its sources and the JavaScript binding, in about a second:

    python3 web/assemble.py build/web

That writes build/web/loyd.html. `make binding` must have run.
"""

import base64
import hashlib
import re
import subprocess
import sys
from pathlib import Path

WEB = Path(__file__).resolve().parent
MOST_BYTES = 1_500_000


def bundle(entry: Path) -> str:
    command = ["esbuild", str(entry), "--bundle", "--minify", "--target=es2022"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def expand(name: str) -> str:
    """The text of a file of web/, with the files that it includes."""
    text = (WEB / name).read_text(encoding="utf-8")
    return re.sub(r"<!-- include (\S+) -->", lambda found: expand(found[1]), text)


def allow(text: str) -> str:
    """Its source expression in a content security policy."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(exist_ok=True)
    script, style = bundle(WEB / "src/main.js"), bundle(WEB / "styles/page.css")
    policy = (
        f"default-src 'none'; script-src {allow(script)} 'wasm-unsafe-eval';"
        f" style-src {allow(style)}; worker-src blob:; img-src blob: data:;"
        " base-uri 'none'; form-action 'none'"
    )
    parts = {
        "policy": f'<meta http-equiv="Content-Security-Policy" content="{policy}" />',
        "style": f"<style>{style}</style>",
        "script": f'<script type="module">{script}</script>',
    }
    page = re.sub(
        r"<!-- (policy|style|script) -->", lambda found: parts[found[1]], expand("index.html")
    ).encode()
    if len(page) >= MOST_BYTES:
        sys.exit(f"The page would be {len(page):,} bytes; it must stay under {MOST_BYTES:,}.")
    (folder / "loyd.html").write_bytes(page)
    print(f"{folder / 'loyd.html'}: {len(page):,} bytes")


if __name__ == "__main__":
    main()
