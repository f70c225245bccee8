"""The id by which Regreen knows a test."""

from __future__ import annotations

import pytest
from regreen_sandbox import public_text


def id_of(item: pytest.Item) -> str:
    """A parameter may be a path in the private copy, but the id must match the CI job's own report."""
    return public_text(item.nodeid)
