"""Recognizes nose2, which runs unittest's tests in its own way."""

import sys


def is_nose2() -> bool:
    """It imports test modules by itself, so unittest hears nothing until they run."""
    return "nose2" in sys.modules and "_pytest" not in sys.modules
