"""Which addresses a test may connect to. The audit hook and the kernel's filter both ask here."""

from __future__ import annotations

import ipaddress

from .policy import Policy, is_within, true_realpath

# The C library uses these to look up users and to log. None of them holds a project's data.
_SYSTEM_SOCKETS = (
    "/run/nscd",
    "/run/systemd/journal",
    "/run/systemd/userdb",
    "/var/lib/sss",
    "/dev/log",
    "/tmp/.X11-unix",
)
_DNS = 53


def allows_socket_file(policy: Policy, path: str) -> bool:
    """`path` is absolute."""
    if policy.network != "none":
        return True
    real = true_realpath(path)
    own = [*(policy.writable or []), *([policy.checkout] if policy.mounted else [])]
    return any(is_within(folder, real) for folder in (*own, *_SYSTEM_SOCKETS))


def allows_address(policy: Policy, host: str, port: int) -> bool:
    """`host` is an IP address."""
    if policy.network == "open":
        return True
    address = ipaddress.ip_address(host.partition("%")[0])
    address = getattr(address, "ipv4_mapped", None) or address
    is_local = address.is_loopback or address.is_unspecified
    if policy.network == "none":
        # A port that was open before the tests started is the user's. Any other is a test's own server.
        return is_local and port not in policy.service_ports
    is_service = is_local or any(address in ipaddress.ip_network(it, False) for it in policy.service_networks)
    # A local proxy would give access to every other host.
    return port == _DNS or (is_service and port not in policy.proxy_ports)
