"""Downloads the network that the Flatpak manifest names: fetch-network.py MANIFEST FOLDER

Queenstone runs without it, so a failure is only reported."""

import hashlib
import json
import sys
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

PATIENCE_SECONDS = 10
MAX_BYTES = 100_000_000


def find_source(manifest: Path) -> tuple[str, str]:
    modules = json.loads(manifest.read_text())["modules"]
    source = next(each for each in modules if each["name"] == "network")["sources"][0]
    return source["url"], source["sha256"]


def fetch(url: str, sha256: str, folder: Path) -> None:
    target = folder / url.rpartition("/")[2]
    if target.exists() and hashlib.sha256(target.read_bytes()).hexdigest() == sha256:
        return

    print(f"Downloading a stronger network for the opponent from {url}")
    with urlopen(url, timeout=PATIENCE_SECONDS) as response:
        content = response.read(MAX_BYTES)
    if hashlib.sha256(content).hexdigest() != sha256:
        raise OSError("its checksum is wrong")

    # Half a file in the folder would be taken for a network.
    folder.mkdir(parents=True, exist_ok=True)
    part = folder.parent / f"{target.name}.part"
    part.write_bytes(content)
    part.replace(target)


try:
    fetch(*find_source(Path(sys.argv[1])), Path(sys.argv[2]))
except (OSError, HTTPException) as error:
    print(f"Going on with the small network that is built in: {error}", file=sys.stderr)
