"""Maps running code to the checkout's files."""

from __future__ import annotations

import json
import os
import re
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType

from regreen_sandbox.policy import is_within

from .plan import Plan

_INSTALLED = re.compile(r"^.*[\\/](?:site|dist)-packages[\\/]")


def _content(path: str) -> bytes | None:
    try:
        with open(path, "rb") as file:
            return file.read().replace(b"\r\n", b"\n")
    except OSError:
        return None


class Sources:
    def __init__(self, plan: Plan) -> None:
        with open(plan.sources, encoding="utf-8") as file:
            listed = json.load(file)
        self._root = plan.root
        self._checkout = plan.checkout
        self._start = os.getcwd()
        self._files: set[str] = set(listed["files"])
        self._by_module_path: dict[str, list[str]] | None = None
        self._known: dict[str, str | None] = {}
        self._redirected: dict[str, str] = listed["copies"]
        self.copies = dict(self._redirected)
        """Installed files that are copies of the checkout's, as under tox or after `pip install .`."""
        self.outdated: dict[str, str] = {}
        """Installed files that are imported instead of the checkout's, and differ from them."""
        self._from_checkout: list[str] = []

    def absolute(self, path: str) -> str:
        return os.path.join(self._root, *path.split("/"))

    def relative(self, filename: str) -> str | None:
        """The relative path of any file in the repository, or None."""
        whole = os.path.abspath(filename)
        root = next((each for each in (self._root, self._checkout) if is_within(each, whole)), None)
        return root and os.path.relpath(whole, root).replace(os.sep, "/")

    def resolve(self, filename: str) -> str | None:
        """The path from the repository's root."""
        if filename not in self._known:
            self._known[filename] = self.copies.get(filename) or self._find(filename)
        return self._known[filename]

    def known(self, filename: str) -> str | None:
        """Like `resolve`, but safe during a test, which may have mocked os.path or open."""
        try:
            return self.resolve(filename)
        except Exception:
            return None

    def imported(self) -> list[str]:
        found = set()
        for module in list(sys.modules.values()):
            # Asking a lazy module for an attribute would import it.
            try:
                filename = object.__getattribute__(module, "__dict__").get("__file__")
            except AttributeError:
                continue
            path = self.resolve(filename) if isinstance(filename, str) else None
            if path:
                found.add(path)
        return sorted(found)

    def summary(self) -> dict[str, object]:
        """The fields of the event that ends a run."""
        return {
            "imported": self.imported(),
            "copies": self.copies,
            "outdated": self.outdated,
            "fromCheckout": self._from_checkout,
        }

    def redirect_installed_copies(self) -> None:
        """Makes installed copies load the project's code, so that a patch applies without a reinstall."""
        if not self._redirected:
            return
        original = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, fullname: str) -> CodeType | None:
            path = self._redirected.get(loader.path)
            return original(SourceFileLoader(fullname, self.absolute(path)) if path else loader, fullname)

        SourceFileLoader.get_code = get_code  # type: ignore[method-assign,assignment]

    def _find(self, filename: str) -> str | None:
        if not filename.endswith(".py"):
            return None
        real = os.path.realpath(os.path.join(self._start, filename))
        for root in (self._root, self._checkout):
            path = real[len(os.path.join(root, "")) :].replace(os.sep, "/")
            if is_within(root, real) and path in self._files:
                # Where the copy is mounted over the checkout, the two are one folder.
                if not os.path.samefile(root, self._root):
                    self._from_checkout.append(path)
                return path
        return self._find_original(filename) if _INSTALLED.match(filename) else None

    def _find_original(self, filename: str) -> str | None:
        module_path = _INSTALLED.sub("", filename).replace(os.sep, "/")
        originals = self._module_paths().get(module_path, [])
        for path in originals:
            if _content(filename) == _content(self.absolute(path)):
                self.copies[filename] = path
                return path
        # A top-level module with the same name as an installed one is probably a coincidence.
        if originals and "/" in module_path:
            self.outdated[filename] = originals[0]
        return None

    def _module_paths(self) -> dict[str, list[str]]:
        """The files, keyed by each path that could import them: from any folder that is not a package."""
        if self._by_module_path is None:
            self._by_module_path = {}
            for path in sorted(self._files):
                for cut in (0, *(slash.end() for slash in re.finditer("/", path))):
                    if path[:cut] + "__init__.py" in self._files:
                        break
                    self._by_module_path.setdefault(path[cut:], []).append(path)
        return self._by_module_path
