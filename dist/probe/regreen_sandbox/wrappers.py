"""Wraps the few functions of the standard library whose effects no audit event describes."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial, wraps
from os import fsdecode
from os.path import abspath, realpath
from types import ModuleType

from .imports import after_import
from .links import in_folder
from .policy import Policy, is_within

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_APPEND | os.O_TRUNC


def hide_links(policy: Policy) -> None:
    """Keeps resolved paths in the private tree, or a check that a path is inside a folder would fail."""
    folders = [policy.original, policy.checkout, *policy.private_folders]

    @wraps(realpath)
    def private_realpath(path: Any, *arguments: Any, **named: Any) -> Any:
        real = realpath(path, *arguments, **named)
        if not isinstance(real, str) or is_within(policy.tree, real):
            return real
        if not is_within(policy.tree, abspath(path)) or not any(is_within(it, real) for it in folders):
            return real
        is_ours = is_within(policy.scratch, real) and not is_within(policy.original, real)
        return real if is_ours else policy.private_path(real)

    vars(os.path)["realpath"] = private_realpath


def guard_writers(check_write: Callable[[str], None], check_database: Callable[[str | None], None]) -> None:
    """For systems on which the kernel does not restrict writing. The checks raise to refuse a write."""
    _guard_open(check_write)
    on_dbm = partial(_guard_dbm, check_write)
    after_import({"sqlite3": partial(_guard_attach, check_database), "dbm.gnu": on_dbm, "dbm.ndbm": on_dbm})


def _guard_open(check_write: Callable[[str], None]) -> None:
    original = os.open

    def call(path: Any, flags: int, mode: int = 0o777, *, dir_fd: int | None = None) -> int:
        if dir_fd is not None and flags & WRITING:
            check_write(in_folder(path, dir_fd))
        return original(path, flags, mode, dir_fd=dir_fd)

    if original in os.supports_dir_fd:
        # Use a partial, since a plain function would become a method of any class that stores it.
        os.open = wraps(original)(partial(call))
        os.supports_dir_fd.add(os.open)


def _guard_attach(check_database: Callable[[str | None], None], sqlite: Any) -> None:
    original = sqlite.connect

    def authorize(action: int, name: str | None, *_: object) -> int:
        try:
            if action == sqlite.SQLITE_ATTACH:
                check_database(name)
        except OSError:
            return int(sqlite.SQLITE_DENY)
        return int(sqlite.SQLITE_OK)

    @wraps(original)
    def connect(*arguments: Any, **named: Any) -> Any:
        connection = original(*arguments, **named)
        connection.set_authorizer(authorize)
        return connection

    sqlite.connect = sqlite.dbapi2.connect = connect


def _guard_dbm(check_write: Callable[[str], None], module: ModuleType) -> None:
    original = module.open

    @wraps(original)
    def open_database(path: Any, flags: str = "r", *more: Any) -> Any:
        for ending in () if flags.startswith("r") else ("", ".db", ".dir", ".pag"):
            check_write(fsdecode(path) + ending)
        return original(path, flags, *more)

    vars(module)["open"] = open_database
