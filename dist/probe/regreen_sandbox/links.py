"""Copy-on-write: a file that was not copied into the private tree is a link until something writes to it."""

from __future__ import annotations

import os
import sys

# Bound now, because tests patch the modules.
from io import FileIO
from os import chmod, fsdecode, getcwd, listdir, mkdir, readlink, stat, symlink, unlink, utime
from os.path import dirname, isabs, join, normcase, splitdrive
from stat import S_IMODE, S_ISDIR, S_ISREG

from .policy import Policy, is_within

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_F_GETPATH = 50
_LARGEST_COPY = 256 * 2**20
_MOST_LINKS = 40


def resolve(policy: Policy, path: str, *, follow: bool = True, copy: str = "all") -> str:
    """Where a write to `path` lands, once the private tree's links on the way have been replaced.

    `copy` says what to do where the last part is such a link: copy "all", only "files", or "none" of its
    content, since the file is about to be emptied.
    """
    current, parts = _split(path if isabs(path) else join(getcwd(), path))
    links = 0
    while parts:
        name = parts.pop()
        child = dirname(current) if name == ".." else join(current, name)
        if policy.mounted and child == policy.checkout:
            child = policy.private_path(child)
        target = _target_of(child) if (parts or follow) and links < _MOST_LINKS else None
        if target and _replace(policy, child, target, "all" if parts else copy):
            target = _target_of(child)
        if target is None:
            current = child
        else:
            links += 1
            current, first = _split(join(current, target))
            parts += first
    return current


def _split(path: str) -> tuple[str, list[str]]:
    """The root, and the names from the last to the first."""
    drive, rest = splitdrive(path.replace("/", os.sep).removeprefix("\\\\?\\"))
    return drive + os.sep, [name for name in reversed(rest.split(os.sep)) if name not in ("", ".")]


def _target_of(path: str) -> str | None:
    try:
        return readlink(path).removeprefix("\\\\?\\")
    except (OSError, ValueError):
        return None


def _replace(policy: Policy, link: str, target: str, copy: str) -> bool:
    """Replaces one of the private tree's links with a copy of its target. Returns whether it did."""
    if not is_within(policy.tree, link) or normcase(policy.private_path(target)) != normcase(link):
        return False
    try:
        # The user's own symlink, such as one in node_modules/.bin, must stay a symlink.
        own = _target_of(target)
        if own and not isabs(own):
            unlink(link)
            symlink(own, link)
            return True
        status = stat(target)
        if S_ISDIR(status.st_mode) and copy != "files":
            names = listdir(target)
            unlink(link)
            mkdir(link)
            for name in names:
                _link(join(target, name), join(link, name))
            return True
        if S_ISREG(status.st_mode) and (copy == "none" or status.st_size <= _LARGEST_COPY):
            unlink(link)
            _copy(target, link, with_content=copy != "none")
            return True
    except OSError:
        # Another process of the same test may have got there first.
        return _target_of(link) is None
    return False


def _link(target: str, link: str) -> None:
    if sys.platform != "win32":
        symlink(target, link)
    # Windows allows symlinks only to administrators, or in developer mode.
    elif S_ISDIR(stat(target).st_mode):
        import _winapi

        _winapi.CreateJunction(target, link)
    else:
        try:
            symlink(target, link)
        except OSError:
            _copy(target, link, with_content=True)


def _copy(source: str, destination: str, *, with_content: bool) -> None:
    status = stat(source)
    with FileIO(source) as reading, FileIO(destination, "x") as writing:
        while with_content and (chunk := reading.read(2**20)):
            writing.write(chunk)
    chmod(destination, S_IMODE(status.st_mode))
    utime(destination, ns=(status.st_atime_ns, status.st_mtime_ns))


def in_folder(path: Any, descriptor: int | None) -> Any:
    """The path that a call with a `dir_fd` refers to."""
    if descriptor is None or descriptor < 0 or isinstance(path, int):
        return path
    if sys.platform == "darwin":
        import fcntl

        folder = fsdecode(fcntl.fcntl(descriptor, _F_GETPATH, bytes(1024)).rstrip(b"\0"))
    else:
        folder = readlink(f"/proc/self/fd/{descriptor}")
    return join(folder, fsdecode(path))
