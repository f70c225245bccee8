"""Prints the installed packages as one line of JSON, and imports none of them."""

from __future__ import annotations

import json
import os
import platform
import re
import sys
import sysconfig
from importlib import metadata


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _modules(package: metadata.Distribution) -> list[str]:
    """The top-level names that the package is imported by."""
    names = set((package.read_text("top_level.txt") or "").split())
    for row in (package.read_text("RECORD") or "").splitlines():
        found = re.match(r"(\w+)(/[^,]*|\.[^,/]*)?\.(py|so|pyd),", row)
        if found:
            names.add(found[1])
    return sorted(names)


def _origin(package: metadata.Distribution) -> str:
    direct = package.read_text("direct_url.json")
    if direct is not None:
        return "folder" if '"dir_info"' in direct else "url"
    return "index" if package.read_text("METADATA") else "folder"


def _describe(package: metadata.Distribution) -> dict[str, object]:
    fields = package.metadata
    needs = [need for need in fields.get_all("Requires-Dist") or [] if "extra ==" not in need]
    return {
        "name": _normal(fields["Name"]),
        "version": fields["Version"].strip(),
        "modules": _modules(package),
        "requires": [_normal(re.split(r"[^\w.-]", need)[0]) for need in needs],
        "origin": _origin(package),
        "isPlugin": "[pytest11]" in (package.read_text("entry_points.txt") or ""),
        "location": str(getattr(package, "_path", "")),
    }


def main() -> None:
    packages: dict[object, dict[str, object]] = {}
    for package in metadata.distributions():
        try:
            described = _describe(package)
        except (AttributeError, KeyError, OSError, TypeError, ValueError):
            # Broken metadata, left by an interrupted install.
            continue
        # If a package is on the path twice, Python imports the first.
        packages.setdefault(described["name"], described)
    library = os.path.dirname(os.__file__)
    listing = {
        "python": platform.python_version(),
        "platform": sysconfig.get_platform(),
        "path": [
            entry
            for entry in sys.path
            if os.path.isdir(entry) and entry != library and not entry.endswith(("lib-dynload", "DLLs"))
        ],
        "library": library,
        "prefixes": [sys.prefix, sys.base_prefix],
        "standard": sorted(getattr(sys, "stdlib_module_names", sys.builtin_module_names)),
        "packages": list(packages.values()),
    }
    print(json.dumps(listing))


if __name__ == "__main__":
    main()
