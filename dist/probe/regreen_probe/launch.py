"""How this process was started, so that Regreen can start it again without the wrappers around it."""

from __future__ import annotations

import os
import platform
import subprocess
import sys
from collections.abc import MutableMapping

PLAN_VARIABLE = "REGREEN_PLAN"
_FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_PLUGIN = f"{__package__}.runners.for_pytest"

_start: dict[str, object] = {}


def take_plan_file() -> str:
    """Also removes the probe from the environment, since tests may start a runner of their own."""
    plan_file = os.environ[PLAN_VARIABLE]
    _drop_probe(os.environ)
    sys.path[:] = [entry for entry in sys.path if entry != _FOLDER]
    return plan_file


def _drop_probe(environment: MutableMapping[str, str]) -> None:
    environment.pop(PLAN_VARIABLE, None)
    option = environment.pop("REGREEN_PATH_OPTION", None)
    if option and "PYTEST_ADDOPTS" in environment:
        environment["PYTEST_ADDOPTS"] = environment["PYTEST_ADDOPTS"].replace(option, "")
    plugins = [part for part in environment.pop("PYTEST_PLUGINS", "").split(",") if part not in ("", _PLUGIN)]
    if plugins:
        environment["PYTEST_PLUGINS"] = ",".join(plugins)
    # The folder stays on PYTHONPATH, since it installs the sandbox in each Python that a test starts.
    path = [part for part in environment.get("PYTHONPATH", "").split(os.pathsep) if part not in ("", _FOLDER)]
    environment["PYTHONPATH"] = os.pathsep.join([_FOLDER, *path])


def started_with(environment: dict[str, str], directory: str) -> None:
    """Records the original environment and directory, which a runner may change before the probe loads."""
    _drop_probe(environment)
    _start.update(environment=environment, directory=directory)


def describe() -> dict[str, object]:
    return {
        "python": sys.executable,
        "version": platform.python_version(),
        "arguments": _arguments(),
        "directory": os.getcwd(),
        "environment": dict(os.environ),
        **_start,
    }


def _arguments() -> list[str] | None:
    main = sys.modules["__main__"]
    given: list[str] = subprocess._args_from_interpreter_flags()  # type: ignore[attr-defined]
    # Regreen decides where bytecode goes.
    flags = [flag for flag in given if flag != "-B"]
    module = getattr(getattr(main, "__spec__", None), "name", "__main__")
    if module != "__main__":
        return [*flags, "-m", module.removesuffix(".__main__"), *sys.argv[1:]]
    # Windows' launchers are zip files that Python can run, and they drop ".exe" from argv.
    for script in (sys.argv[0], sys.argv[0] + ".exe"):
        if os.path.isfile(script):
            return [*flags, script, *sys.argv[1:]]
    return None
