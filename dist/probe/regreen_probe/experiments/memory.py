"""Limits the memory of a fork that makes up inputs."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

_MOST_FURTHER_BYTES = 512 * 2**20


@contextmanager
def limited_memory() -> Iterator[None]:
    """A huge input then raises MemoryError, where it would have cost the fork its other results."""
    with ExitStack() as afterwards:
        with suppress(Exception), open("/proc/self/statm", "rb") as status:
            import resource

            most = int(status.read().split()[0]) * resource.getpagesize() + _MOST_FURTHER_BYTES
            before = resource.getrlimit(resource.RLIMIT_AS)
            resource.setrlimit(resource.RLIMIT_AS, (most, before[1]))
            afterwards.callback(resource.setrlimit, resource.RLIMIT_AS, before)
        yield
