"""Import hooks."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib.machinery import ExtensionFileLoader, ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location

# Bound now, because tests patch the module.
from os.path import isabs, join, realpath, split
from types import ModuleType

from .policy import Policy, is_within


class _Finder:
    """Delegates to the later finders, then adjusts the spec that they return."""

    def __init__(self, wants: Callable[[str], bool], adjust: Callable[[ModuleSpec], ModuleSpec]) -> None:
        self._wants = wants
        self._adjust = adjust

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        finders: list[object] = list(sys.meta_path)
        if not self._wants(name) or self not in finders:
            return None
        for finder in finders[finders.index(self) + 1 :]:
            find = getattr(finder, "find_spec", None)
            spec = find and find(name, path, target)
            if spec:
                return self._adjust(spec)
        return None


def after_import(callbacks: dict[str, Callable[[ModuleType], None]]) -> None:
    """Calls each callback once, as soon as the module of that name has been imported."""

    def adjust(spec: ModuleSpec) -> ModuleSpec:
        execute = getattr(spec.loader, "exec_module", None)

        def exec_module(module: ModuleType) -> None:
            if execute:
                execute(module)
            callbacks.pop(spec.name, lambda _: None)(module)

        if execute and not isinstance(spec.loader, type):
            spec.loader.exec_module = exec_module  # type: ignore[method-assign,union-attr]
        return spec

    sys.meta_path.insert(0, _Finder(callbacks.__contains__, adjust))


def redirect_imports(policy: Policy) -> None:
    """An editable install, or a path that a script adds, would load the checkout's unpatched code."""
    folders: dict[str, str] = {}

    def in_copy(folder: str) -> str:
        if folder not in folders:
            is_ours = not isabs(folder) or is_within(policy.scratch, folder)
            real = "" if is_ours else realpath(folder)
            folders[folder] = policy.private_path(real) if is_within(policy.checkout, real) else folder
        return folders[folder]

    def adjust(spec: ModuleSpec) -> ModuleSpec:
        if not spec.origin or type(spec.loader) not in (SourceFileLoader, ExtensionFileLoader):
            return spec
        folder, name = split(spec.origin)
        if in_copy(folder) == folder or "site-packages" in folder:
            return spec
        inner = spec.submodule_search_locations and [in_copy(it) for it in spec.submodule_search_locations]
        origin = join(in_copy(folder), name)
        return spec_from_file_location(spec.name, origin, submodule_search_locations=inner) or spec

    # An interpreter inside the checkout keeps its own library.
    prefixes = [it for it in (sys.prefix, sys.base_prefix) if is_within(policy.checkout, it)]
    for prefix in prefixes:
        folders.update({entry: entry for entry in sys.path if is_within(prefix, entry)})
    sys.path[:] = [in_copy(entry) for entry in sys.path]
    sys.meta_path.insert(0, _Finder(lambda _: True, adjust))
