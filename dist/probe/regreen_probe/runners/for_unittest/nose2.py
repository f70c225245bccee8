"""Recognizes nose2, which runs unittest's tests in its own way."""

import sys


def is_nose2() -> bool:
    """nose2 imports test modules itself, so unittest's loader is never called."""
    return "nose2" in sys.modules and "_pytest" not in sys.modules
