"""Becomes a command, in a network namespace and a read-only view of the files. For Linux.

Usage: regreen_confine.py [KEY=VALUE ...] -- COMMAND ...

    network=off       leave it nothing but a loopback of its own
    writable=FOLDER   make everything else read-only; may be repeated
    readonly=FOLDER   an exception within a writable folder
    directory=FOLDER  where the command starts
    user=UID,GID,...  started by sudo: become this user again, with these groups
    environment=FILE  started by sudo: the variables that it took away
    channel=stdin     started by sudo, which closes descriptor 4: it has come as stdin

It starts before every test run, so it imports as little as it can. No pid namespace is made, because
Regreen measures and kills the processes from outside, by the ids that they report.
"""

import ctypes
import os
import sys

_NEW_MOUNTS, _NEW_USER, _NEW_NETWORK = 0x20000, 0x10000000, 0x40000000
_RECURSIVE_PRIVATE = 0x4000 | 0x40000
# These calls have one number on all the common architectures, and no wrapper in older C libraries.
_OPEN_TREE, _MOVE_MOUNT, _MOUNT_SETATTR = 428, 429, 442
_HERE, _RECURSIVE, _CLONE, _FROM_DESCRIPTOR, _READ_ONLY = -100, 0x8000, 1, 4, 1
_SET_INTERFACE_FLAGS, _UP_AND_RUNNING = 0x8914, 0x41
_NO_NEW_PRIVILEGES = 38
_SIGPIPE, _SIGXFSZ = 13, 25
_CHANNEL = 4

_libc = ctypes.CDLL(None, use_errno=True)


def _call(what: str, function: str, *arguments: object) -> int:
    widened = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    result: int = getattr(_libc, function)(*widened)
    if result < 0:
        raise OSError(f"{what}: {os.strerror(ctypes.get_errno())}")
    return result


def _unshare(kinds: int) -> None:
    user, group = os.geteuid(), os.getegid()
    # In a user namespace, root could no longer read other users' files or become one of them.
    if user == 0 and _libc.unshare(kinds) == 0:
        return
    _call("making namespaces", "unshare", kinds | _NEW_USER)
    maps = {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}
    for name, text in maps.items():
        with open(f"/proc/self/{name}", "wb") as file:
            file.write(text.encode())


def _raise_loopback() -> None:
    socket = _call("opening a socket", "socket", 2, 2, 0)
    request = b"lo".ljust(16, b"\0") + _UP_AND_RUNNING.to_bytes(2, sys.byteorder)
    _call("raising the loopback", "ioctl", socket, _SET_INTERFACE_FLAGS, request.ljust(40, b"\0"))
    os.close(socket)


def _copy_mounts(folder: str) -> int:
    flags = _CLONE | _RECURSIVE | os.O_CLOEXEC
    return _call(f"mounting {folder}", "syscall", _OPEN_TREE, _HERE, os.fsencode(folder), flags)


def _attach(mounts: int, folder: str) -> None:
    path = os.fsencode(folder)
    _call(f"mounting {folder}", "syscall", _MOVE_MOUNT, mounts, b"", _HERE, path, _FROM_DESCRIPTOR)


def _make_read_only(folder: str) -> None:
    change = _READ_ONLY.to_bytes(8, sys.byteorder).ljust(32, b"\0")
    path = os.fsencode(folder)
    _call(f"making {folder} read-only", "syscall", _MOUNT_SETATTR, _HERE, path, _RECURSIVE, change, 32)


def _limit_writing(writable: list[str], read_only: list[str]) -> None:
    # First of all, or the mounts that follow would show on the host.
    _call("making the mounts private", "mount", None, b"/", None, _RECURSIVE_PRIVATE, None)
    copies = {folder: _copy_mounts(folder) for folder in ["/proc", *writable]}
    _make_read_only("/")
    # multiprocessing keeps its locks there.
    if os.path.isdir("/dev/shm"):
        _call("mounting /dev/shm", "mount", b"tmpfs", b"/dev/shm", b"tmpfs", 0, None)
    for folder, mounts in copies.items():
        os.makedirs(folder, exist_ok=True)
        _attach(mounts, folder)
    for folder in read_only:
        _attach(_copy_mounts(folder), folder)
        _make_read_only(folder)


def _become(user: int, group: int, *groups: int) -> None:
    os.setgroups(groups)
    os.setgid(group)
    os.setuid(user)


def _read_environment(path: str) -> dict[bytes, bytes]:
    with open(path, "rb") as file:
        entries = [entry.partition(b"=") for entry in file.read().split(b"\0")]
    return {name: value for name, _, value in entries if name}


def main(arguments: list[str]) -> None:
    end = arguments.index("--")
    options: dict[str, list[str]] = {}
    for key, _, value in (argument.partition("=") for argument in arguments[:end]):
        options.setdefault(key, []).append(value)

    # Not os.environ, to which Python may have added a locale.
    environment = _read_environment("/proc/self/environ")
    _unshare(_NEW_NETWORK * ("network" in options) | _NEW_MOUNTS * ("writable" in options))
    if "network" in options:
        _raise_loopback()
    if "writable" in options:
        _limit_writing(options["writable"], options.get("readonly", []))
    if "user" in options:
        _become(*map(int, options["user"][0].split(",")))
    _call("giving up privileges", "prctl", _NO_NEW_PRIVILEGES, 1, 0, 0, 0)

    for path in options.get("environment", []):
        environment = _read_environment(path)
        os.remove(path)
    if "channel" in options:
        os.dup2(0, _CHANNEL)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    # Python ignores these, and the command would inherit that.
    for number in (_SIGPIPE, _SIGXFSZ):
        _libc.signal(number, None)
    # The folder that we are in belongs to the mount that is now read-only.
    os.chdir(options["directory"][0])
    os.execvpe(arguments[end + 1], arguments[end + 1 :], environment)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except OSError as error:
        sys.exit(str(error))
