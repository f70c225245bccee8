"""Runs a model's snippet, with the project importable as it is in the tests.

Usage: regreen_snippet.py SNIPPET [IMPORT_ROOT ...]
"""

import runpy
import sys

if __name__ == "__main__":
    snippet, *roots = sys.argv[1:]
    # After the standard library, but before an installed copy of the project.
    packages = next((at for at, entry in enumerate(sys.path) if entry.endswith("-packages")), len(sys.path))
    sys.path[packages:packages] = roots
    sys.argv = [snippet]
    runpy.run_path(snippet, run_name="__main__")
