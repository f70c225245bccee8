"""The audit hook. Python calls it before each operation, and an exception from it stops the operation."""

from __future__ import annotations

import errno
import os
import re
import sys
from _thread import get_ident
from collections.abc import Callable

# Bound now, because tests patch the modules.
from os import fsdecode, stat
from os.path import abspath

from .links import in_folder, resolve
from .policy import Policy, append_line, is_within
from .programs import make_named_files_private, pass_on_sandbox, words_of
from .wrappers import WRITING, guard_writers, hide_links

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DEVICES = ("/dev", "/proc")
_READ_ONLY = "Read-only file system (outside Regreen's private copy)"

# For each path that an event changes: its position in the arguments, the position of its dir_fd, and whether
# a final symlink is followed.
_CHANGED_PATHS: dict[str, list[tuple[int, int | None, bool]]] = {
    "os.remove": [(0, 1, False)],
    "os.rmdir": [(0, 1, False)],
    "os.rename": [(0, 2, False), (1, 3, False)],
    "os.link": [(0, 2, True), (1, 3, False)],
    "os.symlink": [(1, 2, False)],
    "os.chmod": [(0, 2, True)],
    "os.chown": [(0, 3, True)],
    "os.utime": [(0, 3, True)],
    "os.truncate": [(0, None, True)],
    "os.chflags": [(0, None, True)],
    "os.setxattr": [(0, None, True)],
    "os.removexattr": [(0, None, True)],
    "shutil.rmtree": [(0, 1, True)],
    "_winapi.CopyFile2": [(1, None, True)],
}


class AuditHook:
    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        self._refused_write: str | None = None
        self._outside_database: str | None = None
        self._busy_threads: set[int] = set()
        self._logged: set[str] = set()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._logged.clear)
        hide_links(policy)
        if not policy.kernel["files"]:
            guard_writers(self._check_write, self._check_database)
        if policy.network != "open" and not (policy.kernel["connections"] or policy.kernel["namespace"]):
            from .drivers import guard_drivers

            guard_drivers(self._on_driver)

    def take_refused_write(self) -> str | None:
        path, self._refused_write = self._refused_write, None
        return path

    def refusal_behind(self, message: str) -> str | None:
        """SQLite reports a write that the sandbox refused with its own error messages."""
        is_refusal = re.search("readonly database|unable to open database|not authorized", message)
        return f"{_READ_ONLY}: '{self._outside_database}'" if is_refusal and self._outside_database else None

    def listener(self) -> Callable[[str, tuple[Any, ...]], None]:
        handlers: dict[str, Callable[[str, tuple[Any, ...]], None]] = {
            **dict.fromkeys(_CHANGED_PATHS, self._on_change),
            **dict.fromkeys(("socket.connect", "socket.sendto", "socket.sendmsg"), self._on_connect),
            **dict.fromkeys(("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn"), self._on_process),
            "open": self._on_open,
            "os.mkdir": self._on_mkdir,
            "sqlite3.connect": self._on_sqlite,
        }
        busy = self._busy_threads

        # Python raises an event for each id() too, so the usual path is a single lookup.
        def listen(event: str, arguments: tuple[Any, ...]) -> None:
            if event not in handlers or get_ident() in busy:
                return
            __tracebackhide__ = True
            busy.add(get_ident())
            try:
                handlers[event](event, arguments)
            except OSError as error:
                raise error.with_traceback(None) from None
            finally:
                busy.discard(get_ident())

        return listen

    def _on_open(self, _: str, arguments: tuple[Any, ...]) -> None:
        path, mode, flags = arguments
        if flags & WRITING or (not flags and mode and set(mode) & set("wax+")):
            self._check_write(
                path, follow=not flags & os.O_EXCL, copy="none" if flags & os.O_TRUNC else "all"
            )

    def _on_mkdir(self, _: str, arguments: tuple[Any, ...]) -> None:
        path = in_folder(arguments[0], arguments[2])
        try:
            # Callers rely on getting FileExistsError for a folder that exists.
            stat(path)
        except OSError:
            self._check_write(path, follow=False)

    def _on_change(self, event: str, arguments: tuple[Any, ...]) -> None:
        # The event does not say whether shutil is copying the times of the symlink itself.
        caller = sys._getframe(1).f_back
        is_shutil = caller and caller.f_globals.get("__name__") == "shutil"
        is_on_link = caller and is_shutil and caller.f_locals.get("follow_symlinks") is False
        for at, folder_at, follow in _CHANGED_PATHS[event]:
            folder = arguments[folder_at] if folder_at is not None and folder_at < len(arguments) else None
            self._check_write(in_folder(arguments[at], folder), follow=follow and not is_on_link)

    def _on_sqlite(self, _: str, arguments: tuple[Any, ...]) -> None:
        self._check_database(fsdecode(arguments[0]))

    def _check_database(self, path: str | None) -> None:
        """`path` is None for an ATTACH with a parameter, whose value SQLite does not report."""
        if path and path.startswith("file:"):
            from urllib.parse import unquote, urlsplit

            uri = urlsplit(path)
            if re.search(r"\b(mode=(ro|memory)|immutable=1)\b", uri.query):
                return
            path = unquote(uri.path)
        if path in ("", ":memory:"):
            return
        files = [self._prepare(path + end) for end in ("", "-wal", "-shm", "-journal")] if path else []
        if files and self._is_writable(files[0]):
            return
        self._outside_database = path or "a database that ATTACH names by a parameter"
        # If the kernel refuses the writes, the database can be left open for reading.
        if not self.policy.kernel["files"] and self.policy.writable is not None:
            raise OSError(errno.EROFS, _READ_ONLY, self._outside_database)

    def _prepare(self, path: str, *, follow: bool = True, copy: str = "all") -> str:
        """Returns where a write to the path will land."""
        policy = self.policy
        real = resolve(policy, path, follow=follow, copy=copy)
        if is_within(policy.tree, real) or (policy.in_place and is_within(policy.checkout, real)):
            self._log_write(real)
        return real

    def _check_write(self, path: Any, *, follow: bool = True, copy: str = "all") -> None:
        if isinstance(path, int) or fsdecode(path).lower() == os.devnull:
            return
        given = fsdecode(path)
        if given.startswith(("/dev/std", "/dev/fd/", "\\\\.\\")):
            return
        real = self._prepare(given, follow=follow, copy=copy)
        if self._is_writable(real):
            return
        # Python tries to cache bytecode beside every library, and ignores a failure.
        if "__pycache__" not in real:
            self._refused_write = given
        raise OSError(errno.EROFS, _READ_ONLY, given)

    def _is_writable(self, path: str) -> bool:
        policy = self.policy
        if policy.writable is None:
            return True
        if any(is_within(folder, path) for folder in policy.writable):
            return not any(is_within(folder, path) for folder in policy.read_only)
        return any(is_within(it, path) for it in _DEVICES) and not is_within(policy.checkout, path)

    def _log_write(self, path: str) -> None:
        if path not in self._logged:
            self._logged.add(path)
            append_line(self.policy.write_log, path)

    def _on_process(self, event: str, arguments: tuple[Any, ...]) -> None:
        self._log_write("")
        words = words_of(arguments[0] if event == "os.system" else arguments[1])
        directory, environment = arguments[2:] if event == "subprocess.Popen" else (None, None)
        # The first word is the program, which is only read.
        make_named_files_private(self.policy, words[1:], fsdecode(directory or ""))
        pass_on_sandbox(self.policy, words, environment)

    def _on_connect(self, _: str, arguments: tuple[Any, ...]) -> None:
        if self.policy.network == "open" or not arguments[1]:
            return
        import socket

        from .network import allows_address, allows_socket_file

        family, address = arguments[0].family, arguments[1]
        if family in (socket.AF_INET, socket.AF_INET6):
            if self.policy.kernel["namespace"]:
                return
            host = fsdecode(address[0]) or "0.0.0.0"
            found = socket.getaddrinfo(host, None, family)
            if not all(allows_address(self.policy, str(each[4][0]), address[1]) for each in found):
                self._refuse_connection(f"{host}:{address[1]}")
        elif family == getattr(socket, "AF_UNIX", None):
            path = fsdecode(address)
            if not path.startswith("\0") and not allows_socket_file(self.policy, abspath(path)):
                self._refuse_connection(path)

    def _on_driver(self, name: str, arguments: str) -> None:
        is_local = re.search(r"\blocalhost\b|\b127\.0\.0\.1\b", arguments)
        if self.policy.network == "none" or not is_local:
            self._refuse_connection(f"a server, through {name}")

    def _refuse_connection(self, target: str) -> None:
        append_line(self.policy.network_log, target)
        raise OSError(errno.ENETUNREACH, f"Network is unreachable (Regreen keeps the tests from {target})")
