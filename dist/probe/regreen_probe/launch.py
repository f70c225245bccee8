"""How this process was started, so that Regreen can start it again without the wrappers around it."""

from __future__ import annotations

import os
import platform
import subprocess
import sys

PLAN_VARIABLE = "REGREEN_PLAN"
_FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def take_plan_file() -> str:
    """Also takes the probe out of the environment: tests may start a pytest of their own."""
    _drop("PYTEST_PLUGINS", ",", __package__)
    _drop("PYTHONPATH", os.pathsep, _FOLDER)
    sys.path[:] = [entry for entry in sys.path if entry != _FOLDER]
    return os.environ.pop(PLAN_VARIABLE)


def _drop(variable: str, separator: str, unwanted: str | None) -> None:
    kept = separator.join(part for part in os.environ.pop(variable, "").split(separator) if part != unwanted)
    if kept:
        os.environ[variable] = kept


def describe() -> dict[str, object]:
    return {
        "python": sys.executable,
        "version": platform.python_version(),
        "arguments": _arguments(),
        "directory": os.getcwd(),
        "environment": dict(os.environ),
    }


def _arguments() -> list[str] | None:
    main = sys.modules["__main__"]
    given: list[str] = subprocess._args_from_interpreter_flags()  # type: ignore[attr-defined]
    # Where bytecode goes is Regreen's to say.
    flags = [flag for flag in given if flag != "-B"]
    module = getattr(getattr(main, "__spec__", None), "name", "__main__")
    if module != "__main__":
        return [*flags, "-m", module.removesuffix(".__main__"), *sys.argv[1:]]
    # Windows' launchers are zip files that Python can run, and drop their ending from argv.
    for script in (sys.argv[0], sys.argv[0] + ".exe"):
        if os.path.isfile(script):
            return [*flags, script, *sys.argv[1:]]
    return None
