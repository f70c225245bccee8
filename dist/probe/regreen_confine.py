"""Runs a command under restrictions that Linux enforces.

Usage: regreen_confine.py [KEY=VALUE ...] -- COMMAND ...

    network=off           give it only a private loopback interface
    mount=rw|ro           make all files read-only, and then mount this pair; may be repeated:
    source=DIR target=DIR
    root=FOLDER           let it see only this folder, the mounts in it and its own processes
    landlock=FOLDER       let it write only here, without a namespace; may be repeated
    connections=filtered  refuse the connections that the policy in REGREEN_SANDBOX does not allow
    directory=FOLDER      where the command starts
    user=UID,GID,...      started by sudo: become this user again, with these groups
    environment=FILE      started by sudo: the variables that sudo dropped
    channel=stdin         started by sudo, which closes descriptor 4: the channel arrives as stdin
"""

import os
import sys

# Python is started with -I, which leaves this folder off the path.
sys.path.insert(0, os.path.dirname(__file__))

from regreen_kernel import namespaces
from regreen_kernel.libc import call, libc

_NO_NEW_PRIVILEGES = 38
_SIGPIPE, _SIGXFSZ = 13, 25
_CHANNEL = 4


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

    # Not os.environ, to which Python may have added a locale variable.
    environment = _read_environment("/proc/self/environ")
    for path in options.get("environment", []):
        environment = _read_environment(path)
        os.remove(path)
    if "network" in options or "mount" in options:
        namespaces.enter(network="network" in options, mounts="mount" in options)
    if "mount" in options:
        namespaces.mount(list(zip(options["mount"], options["source"], options["target"])))
    if "root" in options:
        namespaces.change_root(options["root"][0])
    if "user" in options:
        _become(*map(int, options["user"][0].split(",")))
    if "root" in options:
        namespaces.drop_capabilities()
    call("giving up privileges", "prctl", _NO_NEW_PRIVILEGES, 1, 0, 0, 0)

    if "channel" in options:
        os.dup2(0, _CHANNEL)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if "connections" in options:
        from regreen_kernel.connections import supervise

        supervise(os.fsdecode(environment.get(b"REGREEN_SANDBOX", b"")), _CHANNEL)
    if "landlock" in options:
        from regreen_kernel.landlock import limit_writing

        limit_writing(options["landlock"])
    # Python ignores these signals, and the command would inherit that.
    for number in (_SIGPIPE, _SIGXFSZ):
        libc.signal(number, None)
    # The current directory still refers to the old mount, which is now read-only.
    os.chdir(options["directory"][0])
    os.execvpe(arguments[end + 1], arguments[end + 1 :], environment)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except OSError as error:
        sys.exit(str(error))
