"""Checks every connect() against the policy, even from other programs and compiled drivers.

A network namespace does not block Unix sockets on disk, such as a local PostgreSQL's, and Landlock cannot
filter by address. So a seccomp filter passes each call to this process, which stays the command's parent.
"""

from __future__ import annotations

# `signal` itself takes as long to import as all the rest.
import _signal as signal  # type: ignore[import-not-found]
import ctypes
import errno
import os
import select
import struct

from .libc import call, libc

# The architecture as seccomp names it, and its numbers for seccomp() and connect().
_SYSTEMS = {"x86_64": (0xC000003E, 317, 42), "aarch64": (0xC00000B7, 277, 203)}
_LOAD, _JUMP_IF_EQUAL, _RETURN = 0x20, 0x15, 0x06
_NOTIFY, _ALLOW = 0x7FC00000, 0x7FFF0000
_SET_FILTER, _NEW_LISTENER, _IGNORE_SIGNALS = 1, 8, 32
_RECEIVE, _SEND, _CONTINUE = 0xC0502100, 0xC0182101, 1
_UNIX, _IPV4, _IPV6 = 1, 2, 10
_SET_SUBREAPER = 36


def supervise(policy: str, channel: int) -> None:
    """Returns in a child process, which then runs the command. The parent exits with the child's status."""
    listener = _install_filter()
    # Only an ancestor may read a process's memory, so daemons must remain descendants of this process.
    call("adopting orphans", "prctl", _SET_SUBREAPER, 1, 0, 0, 0)
    child = os.fork()
    if child == 0:
        os.close(listener)
        return
    if listener != channel:
        os.closerange(channel, channel + 1)
    woken, wake = os.pipe2(os.O_NONBLOCK)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(wake)
    while True:
        _exit_if_ended(child)
        for ready in select.select([listener, woken], [], [])[0]:
            if ready == woken:
                os.read(woken, 4096)
            else:
                _answer(listener, policy)


def _install_filter() -> int:
    if os.uname().machine not in _SYSTEMS:
        raise OSError(f"there is no filter of connections for {os.uname().machine}")
    architecture, seccomp, connect = _SYSTEMS[os.uname().machine]
    steps = [
        (_LOAD, 0, 0, 4),
        (_JUMP_IF_EQUAL, 0, 3, architecture),
        (_LOAD, 0, 0, 0),
        (_JUMP_IF_EQUAL, 0, 1, connect),
        (_RETURN, 0, 0, _NOTIFY),
        (_RETURN, 0, 0, _ALLOW),
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    program = struct.pack("HP", len(steps), ctypes.addressof(code))
    what = "filtering connections"
    try:
        return call(what, "syscall", seccomp, _SET_FILTER, _NEW_LISTENER | _IGNORE_SIGNALS, program)
    except OSError:
        # Before Linux 5.19.
        return call(what, "syscall", seccomp, _SET_FILTER, _NEW_LISTENER, program)


def _exit_if_ended(child: int) -> None:
    while (ended := os.waitpid(-1, os.WNOHANG))[0]:
        if ended[0] == child:
            code = os.waitstatus_to_exitcode(ended[1])
            os._exit(code if code >= 0 else 128 - code)


def _answer(listener: int, policy: str) -> None:
    request = ctypes.create_string_buffer(80)
    # It fails if the caller has been killed meanwhile.
    if libc.ioctl(listener, ctypes.c_ulong(_RECEIVE), request) < 0:
        return
    identity, pid, _, pointer, length = struct.unpack_from("QI20xQQQ", request)
    try:
        with open(f"/proc/{pid}/mem", "rb", buffering=0) as memory:
            address = os.pread(memory.fileno(), min(length & 0xFFFFFFFF, 128), pointer)
        is_allowed = _allows(policy, pid, address)
    except (OSError, OverflowError, ValueError, struct.error):
        is_allowed = False
    error, flags = (0, _CONTINUE) if is_allowed else (-errno.ENETUNREACH, 0)
    libc.ioctl(listener, ctypes.c_ulong(_SEND), struct.pack("QqiI", identity, 0, error, flags))


def _allows(text: str, pid: int, address: bytes) -> bool:
    # Imported late, because most commands never connect.
    from ipaddress import ip_address

    from regreen_sandbox.network import allows_address, allows_socket_file
    from regreen_sandbox.policy import Policy, append_line

    policy = Policy(text)
    (family,) = struct.unpack_from("H", address)
    if family == _UNIX and address[2:3] != b"\0":
        target = os.path.join(f"/proc/{pid}/cwd", os.fsdecode(address[2:].partition(b"\0")[0]))
        is_allowed = not os.path.exists(target) or allows_socket_file(policy, target)
    elif family in (_IPV4, _IPV6):
        host, port = (
            ip_address(address[4:8] if family == _IPV4 else address[8:24]),
            address[2] << 8 | address[3],
        )
        target, is_allowed = f"{host}:{port}", allows_address(policy, str(host), port)
    else:
        return True
    if not is_allowed:
        append_line(policy.network_log, target)
    # In a network namespace, the address is unreachable anyway, or is a test's own server on that port.
    return is_allowed or (family != _UNIX and policy.kernel["namespace"])
