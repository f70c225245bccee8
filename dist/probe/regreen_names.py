"""Says what dotted names stand for in the packages on the path. Usage: regreen_names.py REQUEST ANSWER."""

from __future__ import annotations

import importlib
import inspect
import json
import re
import sys
import warnings
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

_MOST_ALIASES = 30


def _follow(dotted: str) -> tuple[list[Any], str]:
    """The objects along the name, as far as they exist, and the error that ended it."""
    parts = dotted.split(".")
    found: list[Any] = []
    for at, part in enumerate(parts):
        error = ""
        try:
            if found:
                found.append(getattr(found[-1], part))
                continue
        except Exception as problem:
            error = str(problem)
        try:
            found.append(importlib.import_module(".".join(parts[: at + 1])))
        except (Exception, SystemExit) as problem:
            return found, error or str(problem)
    return found, ""


def _aliases(dotted: str, parent: Any, value: Any) -> list[str]:
    """Other public names of the same object. Equal numbers and short texts are often one object by chance."""
    if value is None or type(value) in (int, bool, str, tuple):
        return []
    holder, top = dotted.rpartition(".")[0], dotted.partition(".")[0]
    home = str(getattr(value, "__module__", ""))
    holders = {
        holder: parent,
        **{name: sys.modules.get(name) for name in (top, home.partition(".")[0], home)},
    }
    holders.update({name: module for name, module in list(sys.modules.items()) if name.startswith(f"{top}.")})
    names = [
        f"{name}.{key}"
        for name, each in holders.items()
        for key, other in list(getattr(each, "__dict__", {}).items())
        if other is value
    ]
    return [name for name in names if name != dotted and "._" not in f".{name}"][:_MOST_ALIASES]


def _defined_elsewhere(dotted: str, package: Any) -> list[str]:
    """The package's public modules that define something of this name."""
    last = dotted.rpartition(".")[2]
    definition = re.compile(rf"(?m)^((class|def|async def) {last}\b|{last} *[:=])".encode())
    names = []
    for folder in map(Path, getattr(package, "__path__", [])):
        for file in folder.rglob("*.py"):
            parts = [
                part for part in file.relative_to(folder.parent).with_suffix("").parts if part != "__init__"
            ]
            if not any(re.match("_|tests?$", part) for part in parts) and definition.search(
                file.read_bytes()
            ):
                names += [".".join([*parts[:end], last]) for end in range(1, len(parts) + 1)]
    return names


def _describe(dotted: str, is_thorough: bool) -> dict[str, object]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        found, error = _follow(dotted)
    parts = dotted.split(".")
    modules = next((at for at, each in enumerate(found) if not isinstance(each, ModuleType)), len(found))
    facts: dict[str, object] = {
        "missing": ".".join(parts[: len(found) + 1]) if len(found) < len(parts) else None,
        "module": ".".join(parts[:modules]),
        "isIndirect": modules > 0 and ".".join(parts[:modules]) not in sys.modules,
        "said": [str(each.message) for each in caught if parts[-1] in str(each.message)]
        + [error] * bool(error),
    }
    if not is_thorough or not found:
        return facts
    with suppress(Exception):
        if len(found) < len(parts):
            facts["siblings"] = dir(found[-1]) if len(found) == len(parts) - 1 else []
            facts["elsewhere"] = _defined_elsewhere(dotted, found[0]) if modules == len(found) else []
            return facts
        value, parent = found[-1], found[-2] if len(found) > 1 else None
        facts.update(siblings=dir(parent), aliases=_aliases(dotted, parent, value))
        facts["notice"] = "\n".join(re.findall(r"(?is)deprecated.{0,300}", value.__doc__ or "")[:1])
        facts["parameters"] = list(inspect.signature(value).parameters)
    return facts


def main() -> None:
    request = json.loads(Path(sys.argv[1]).read_bytes())
    answer = {name: _describe(name, request["isThorough"]) for name in request["names"]}
    Path(sys.argv[2]).write_text(json.dumps(answer))


if __name__ == "__main__":
    main()
