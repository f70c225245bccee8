"""The audit hook. Python calls it before each operation, and an exception from it stops the operation."""

from __future__ import annotations

import errno
import os
import re
import sys
from _thread import get_ident
from collections.abc import Callable
from contextlib import suppress

# Bound now, because tests patch the modules.
from os import fsdecode, readlink, stat
from os.path import abspath, dirname, expanduser, expandvars, join

from .links import resolve
from .policy import VARIABLE, Policy, append_line, is_within

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_APPEND | os.O_TRUNC
_DEVICES = ("/dev", "/proc")
_PROBE_FOLDER = dirname(dirname(abspath(__file__)))
_F_GETPATH = 50

# For each path that an event changes: its position, that of its folder's descriptor, and whether a link
# at its end is followed.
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
        self._busy_threads: set[int] = set()
        self._logged: set[str] = set()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._logged.clear)
        if policy.network != "open" and not (policy.kernel["connections"] or policy.kernel["namespace"]):
            from .drivers import guard_drivers

            guard_drivers(self._on_driver)

    def take_refused_write(self) -> str | None:
        path, self._refused_write = self._refused_write, None
        return path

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
        if flags & _WRITING or (not flags and mode and set(mode) & set("wax+")):
            self._check_write(
                path, follow=not flags & os.O_EXCL, copy="none" if flags & os.O_TRUNC else "all"
            )

    def _on_mkdir(self, _: str, arguments: tuple[Any, ...]) -> None:
        path = _in_folder(arguments[0], arguments[2])
        try:
            # Callers count on the error that says that the folder is there already.
            stat(path)
        except OSError:
            self._check_write(path, follow=False)

    def _on_change(self, event: str, arguments: tuple[Any, ...]) -> None:
        # The event does not tell that shutil is copying the times of a link itself.
        caller = sys._getframe(1).f_back
        is_shutil = caller and caller.f_globals.get("__name__") == "shutil"
        is_on_link = caller and is_shutil and caller.f_locals.get("follow_symlinks") is False
        for at, folder_at, follow in _CHANGED_PATHS[event]:
            folder = arguments[folder_at] if folder_at is not None and folder_at < len(arguments) else None
            self._check_write(_in_folder(arguments[at], folder), follow=follow and not is_on_link)

    def _on_sqlite(self, _: str, arguments: tuple[Any, ...]) -> None:
        path = fsdecode(arguments[0])
        if path.startswith("file:"):
            from urllib.parse import unquote, urlsplit

            uri = urlsplit(path)
            if re.search(r"\b(mode=(ro|memory)|immutable=1)\b", uri.query):
                return
            path = unquote(uri.path)
        if path in ("", ":memory:"):
            return
        # A database that is too large to copy can still be read, where the kernel refuses the writes.
        is_linked = is_within(self.policy.tree, abspath(path))
        self._check_write(path, leave_to_kernel=is_linked and self.policy.kernel["files"])

    def _check_write(
        self, path: Any, *, follow: bool = True, copy: str = "all", leave_to_kernel: bool = False
    ) -> None:
        if isinstance(path, int) or fsdecode(path).lower() == os.devnull:
            return
        policy, given = self.policy, fsdecode(path)
        if given.startswith(("/dev/std", "/dev/fd/", "\\\\.\\")):
            return
        real = resolve(policy, given, follow=follow, copy=copy)
        if is_within(policy.tree, real) or (policy.in_place and is_within(policy.checkout, real)):
            self._log_write(real)
        if leave_to_kernel or self._is_writable(real):
            return
        # Python tries to cache bytecode beside every library, and does not mind if it cannot.
        if "__pycache__" not in real:
            self._refused_write = given
        raise OSError(errno.EROFS, "Read-only file system (outside Regreen's private copy)", given)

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
        """Another program has no hook, so the files that its command line names are made private first."""
        self._log_write("")
        words = arguments[0] if event == "os.system" else arguments[1]
        is_popen = event == "subprocess.Popen"
        words = [words] if isinstance(words, (str, bytes, os.PathLike)) else list(words)[1:]
        folder = fsdecode(arguments[2] or "") if is_popen else ""
        for word in map(fsdecode, words):
            for path in {word, *re.findall(r"""[^\s"'<>|;&=()]+""", word)}:
                # The current folder may be gone, which is no reason not to start the program.
                with suppress(OSError):
                    resolve(self.policy, join(folder, expanduser(expandvars(path))), copy="files")
        environment = arguments[3] if is_popen else None
        # Without the kernel, a Python that is started with variables of its own would have no limits.
        if isinstance(environment, dict) and not self.policy.kernel["files"]:
            environment.setdefault(VARIABLE, self.policy.text)
            path = environment.get("PYTHONPATH", "")
            if isinstance(path, str) and _PROBE_FOLDER not in path:
                environment["PYTHONPATH"] = os.pathsep.join(filter(None, [_PROBE_FOLDER, path]))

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


def _in_folder(path: Any, descriptor: int | None) -> Any:
    if descriptor is None or descriptor < 0 or isinstance(path, int):
        return path
    if sys.platform == "darwin":
        import fcntl

        folder = fsdecode(fcntl.fcntl(descriptor, _F_GETPATH, bytes(1024)).rstrip(b"\0"))
    else:
        folder = readlink(f"/proc/self/fd/{descriptor}")
    return join(folder, fsdecode(path))
