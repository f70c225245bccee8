"""Unpacks a source distribution, or builds its wheel (PEP 517). Usage: regreen_build.py REQUEST ANSWER."""

from __future__ import annotations

import json
import os
import pkgutil
import shutil
import sys
from pathlib import Path


def main() -> None:
    request = json.loads(Path(sys.argv[1]).read_bytes())
    if "archive" in request:
        shutil.unpack_archive(request["archive"], request["folder"])
        answer = str(next(Path(request["folder"]).iterdir()))
    else:
        os.chdir(request["folder"])
        sys.path[:0] = [os.path.abspath(entry) for entry in request["backendPath"]]
        answer = pkgutil.resolve_name(request["backend"]).build_wheel(request["wheels"])
    Path(sys.argv[2]).write_text(json.dumps(answer))


if __name__ == "__main__":
    main()
