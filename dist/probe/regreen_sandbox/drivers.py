"""Guards clients that connect from compiled code, with no audit event. For systems with no kernel filter."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce
from types import ModuleType

from .imports import after_import

# For each module, the functions through which every connection is made.
_CONNECTORS = {
    "psycopg2": ["_connect"],
    "psycopg": ["Connection._connect_gen", "AsyncConnection._connect_gen"],
    "MySQLdb.connections": ["Connection.__init__"],
    "mysql.connector.connection_cext": ["CMySQLConnection._open_connection"],
    "mariadb": ["connect"],
    "pyodbc": ["connect"],
    "pymssql": ["connect"],
    "cx_Oracle": ["connect"],
    "oracledb": ["init_oracle_client"],
    "grpc": ["insecure_channel", "secure_channel", "aio.insecure_channel", "aio.secure_channel"],
    "confluent_kafka.admin": ["AdminClient.__init__"],
    "uvloop": ["Loop.create_connection", "Loop.create_unix_connection"],
}


def guard_drivers(check: Callable[[str, str], None]) -> None:
    """`check` gets the module's name and the arguments as text, and raises to refuse the connection."""
    after_import({name: partial(_guard, check) for name in _CONNECTORS})


def _guard(check: Callable[[str, str], None], module: ModuleType) -> None:
    for dotted in _CONNECTORS[module.__name__]:
        *owners, name = dotted.split(".")
        try:
            owner = reduce(getattr, owners, module)
            setattr(owner, name, _checked(getattr(owner, name), partial(check, module.__name__)))
        except (AttributeError, TypeError):
            # Another release of the driver has other functions.
            continue


def _checked(connect: Callable[..., object], check: Callable[[str], None]) -> object:
    def call(*arguments: object, **named: object) -> object:
        check(repr([each for each in (*arguments, *named.values()) if isinstance(each, (str, dict))]))
        return connect(*arguments, **named)

    owner = getattr(connect, "__self__", None)
    if not isinstance(owner, type):
        return call
    # A subclass must still get its own class as the first argument.
    return classmethod(_checked(connect.__func__, check))  # type: ignore[attr-defined,arg-type]
