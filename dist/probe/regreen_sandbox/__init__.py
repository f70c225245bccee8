"""Confines a Python process to the private copy, on every system. It needs only the standard library.

It redirects imports from the checkout to the copy, and an audit hook refuses writes and connections that
would reach the user's files or services. That stops accidents, but not deliberate escapes.
"""

from __future__ import annotations

import os
import sys

# Every process imports these modules, and would otherwise compile them again.
_usual = sys.pycache_prefix, sys.dont_write_bytecode
if "REGREEN_BYTECODE" in os.environ:
    sys.pycache_prefix, sys.dont_write_bytecode = os.environ["REGREEN_BYTECODE"], False
try:
    from .hook import AuditHook
    from .imports import redirect_imports
    from .policy import VARIABLE, Policy
finally:
    sys.pycache_prefix, sys.dont_write_bytecode = _usual

_hook: AuditHook | None = None


def install(policy_file: str | None = None) -> None:
    """`policy_file` is for a process that a test has started with an empty environment."""
    global _hook
    if _hook:
        return
    text = os.environ.get(VARIABLE)
    if not text and policy_file:
        with open(policy_file, encoding="utf-8") as file:
            text = file.read()
    if text:
        policy = Policy(text)
        _hook = AuditHook(policy)
        sys.addaudithook(_hook.listener())
        if not policy.in_place:
            redirect_imports(policy)


def take_refused_write() -> str | None:
    """The last path whose write was refused since the previous call."""
    return _hook.take_refused_write() if _hook else None


def refusal_behind(message: str) -> str | None:
    """The sandbox's own error, if the failure's message is SQLite's wording of a refused write."""
    return _hook.refusal_behind(message) if _hook else None


def public_text(text: str) -> str:
    """The text with the checkout's paths in place of the copy's."""
    return _hook.policy.public_text(text) if _hook else text
