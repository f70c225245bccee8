"""Limits writing with Landlock, which needs neither a namespace nor root."""

import os
import stat
import struct

from .libc import call

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION, _PATH_BENEATH = 1, 1
_WRITE_FILE, _TRUNCATE = 1 << 1, 1 << 14
# Removing, making and moving files and folders of every kind.
_CHANGE_FOLDERS = sum(1 << bit for bit in range(4, 14))


def limit_writing(writable: list[str]) -> None:
    version = call("asking for Landlock", "syscall", _CREATE_RULESET, None, 0, _ASK_VERSION)
    if version < 2:
        raise OSError("before Linux 5.19, Landlock refuses every move of a file to another folder")
    on_files = _WRITE_FILE | (_TRUNCATE if version >= 3 else 0)
    rights = on_files | _CHANGE_FOLDERS
    rules = call("making Landlock's rules", "syscall", _CREATE_RULESET, struct.pack("Q", rights), 8, 0)

    def allow(path: str, access: int) -> None:
        descriptor = os.open(path, os.O_PATH)
        rule = struct.pack("=Qi", access, descriptor)
        call(f"allowing {path}", "syscall", _ADD_RULE, rules, _PATH_BENEATH, rule, 0)
        os.close(descriptor)

    for folder in writable:
        allow(folder, rights)
    for entry in os.scandir("/dev"):
        if entry.name in ("pts", "dri") or stat.S_ISCHR(entry.stat(follow_symlinks=False).st_mode):
            allow(entry.path, on_files)
    call("applying Landlock's rules", "syscall", _RESTRICT_SELF, rules, 0)
    os.close(rules)
