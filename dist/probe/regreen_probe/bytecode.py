"""Keeps bytecode out of the checkout without compiling every library again."""

from __future__ import annotations

import os
import sys
from importlib.machinery import SourceFileLoader

from .sources import Sources


def pytest_is_compiled() -> bool:
    """If it is not, as after a uv install, later runs are faster with PYTHONPYCACHEPREFIX."""
    return os.path.exists(getattr(sys.modules.get("_pytest.main"), "__cached__", None) or "")


def send_to(folder: str, sources: Sources) -> None:
    """Writes new bytecode to `folder`. A library's cached bytecode is still read, but not the checkout's."""
    sys.pycache_prefix = folder
    sys.dont_write_bytecode = False
    original = SourceFileLoader.get_data

    def get_data(loader: SourceFileLoader, path: str) -> bytes:
        try:
            return original(loader, path)
        except FileNotFoundError:
            if not path.startswith(folder) or sources.resolve(loader.path):
                raise
            usual = os.path.join(os.path.dirname(loader.path), "__pycache__", os.path.basename(path))
            return original(loader, usual)

    SourceFileLoader.get_data = get_data  # type: ignore[method-assign,assignment]
