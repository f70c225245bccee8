"""Creates a loopback-only network, and makes the file system read-only except for a few folders.

Only a jail has a pid namespace, because Regreen measures and kills a server's forks from outside, by pid.
"""

import os
import sys

from .libc import call, libc

_NEW_MOUNTS, _NEW_USER, _NEW_NETWORK = 0x20000, 0x10000000, 0x40000000
_NEW_PROCESSES, _NEW_IPC = 0x20000000, 0x8000000
_CAPABILITIES_VERSION = 0x20080522
_RECURSIVE_PRIVATE = 0x4000 | 0x40000
# These calls have one number on all the common architectures, and no wrapper in older C libraries.
_OPEN_TREE, _MOVE_MOUNT, _MOUNT_SETATTR = 428, 429, 442
_HERE, _RECURSIVE, _CLONE, _FROM_DESCRIPTOR, _READ_ONLY = -100, 0x8000, 1, 4, 1
_SET_INTERFACE_FLAGS, _UP_AND_RUNNING = 0x8914, 0x41


def enter(*, network: bool, mounts: bool) -> None:
    kinds = _NEW_NETWORK * network | _NEW_MOUNTS * mounts
    user, group = os.geteuid(), os.getegid()
    # In a user namespace, root could no longer read other users' files or become one of them.
    if user != 0 or libc.unshare(kinds) != 0:
        call("making namespaces", "unshare", kinds | _NEW_USER)
        maps = {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}
        for name, text in maps.items():
            with open(f"/proc/self/{name}", "wb") as file:
                file.write(text.encode())
    if network:
        _raise_loopback()


def mount(mounts: list[tuple[str, str, str]]) -> None:
    """Makes everything read-only. Then each source is mounted on its target, as "rw" or "ro"."""
    # This comes first, or the mounts that follow would propagate to the host.
    call("making the mounts private", "mount", None, b"/", None, _RECURSIVE_PRIVATE, None)
    mounts = [("rw", "/proc", "/proc"), *mounts]
    copies = [_copy_mounts(source) for _, source, _ in mounts]
    _make_read_only("/")
    # multiprocessing keeps its locks there.
    if os.path.isdir("/dev/shm"):
        call("mounting /dev/shm", "mount", b"tmpfs", b"/dev/shm", b"tmpfs", 0, None)
    for (access, _, target), copy in zip(mounts, copies):
        if not os.path.exists(target):
            os.makedirs(target)
        path = os.fsencode(target)
        call(f"mounting {target}", "syscall", _MOVE_MOUNT, copy, b"", _HERE, path, _FROM_DESCRIPTOR)
        if access == "ro":
            _make_read_only(target)


def change_root(root: str) -> None:
    """Returns in a child process that can see neither other files nor other processes."""
    call("making namespaces", "unshare", _NEW_PROCESSES | _NEW_IPC)
    if child := os.fork():
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        os._exit(code if code >= 0 else 128 - code)
    os.chroot(root)
    os.chdir("/")
    # Read-only, since root may write to /proc/sys without any capability. A container may refuse the mount.
    libc.mount(b"proc", b"/proc", b"proc", _READ_ONLY, None)


def drop_capabilities() -> None:
    """With them, root could leave the new root folder, or make its mounts writable."""
    header = _CAPABILITIES_VERSION.to_bytes(4, sys.byteorder).ljust(8, b"\0")
    call("giving up capabilities", "capset", header, bytes(24))


def _raise_loopback() -> None:
    socket = call("opening a socket", "socket", 2, 2, 0)
    request = b"lo".ljust(16, b"\0") + _UP_AND_RUNNING.to_bytes(2, sys.byteorder)
    call("raising the loopback", "ioctl", socket, _SET_INTERFACE_FLAGS, request.ljust(40, b"\0"))
    os.close(socket)


def _copy_mounts(folder: str) -> int:
    flags = _CLONE | _RECURSIVE | os.O_CLOEXEC
    return call(f"mounting {folder}", "syscall", _OPEN_TREE, _HERE, os.fsencode(folder), flags)


def _make_read_only(folder: str) -> None:
    change = _READ_ONLY.to_bytes(8, sys.byteorder).ljust(32, b"\0")
    path = os.fsencode(folder)
    call(f"making {folder} read-only", "syscall", _MOUNT_SETATTR, _HERE, path, _RECURSIVE, change, 32)
