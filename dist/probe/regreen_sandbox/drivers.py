"""Guards clients that connect from compiled code, with no audit event. For systems with no kernel filter."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce
from types import ModuleType

from .imports import after_import

# For each module, the functions through which every connection is made. Private ones change too often.
_CONNECTORS = {
    "psycopg2": ["connect"],
    "psycopg": ["connect", "Connection.connect", "AsyncConnection.connect"],
    "MySQLdb.connections": ["Connection.__init__"],
    "mysql.connector.connection_cext": ["CMySQLConnection.connect"],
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
            connect = getattr(owner, name)
            # A subclass must still get its own class as the first argument.
            is_classmethod = isinstance(owner, type) and isinstance(getattr(connect, "__self__", None), type)
            checked = _checked(
                connect.__func__ if is_classmethod else connect, partial(check, module.__name__)
            )
            setattr(owner, name, classmethod(checked) if is_classmethod else checked)
        except (AttributeError, TypeError):
            # This release of the driver cannot be guarded, so importing it counts as connecting.
            check(module.__name__, "")


def _checked(connect: Callable[..., object], check: Callable[[str], None]) -> Callable[..., object]:
    def call(*arguments: object, **named: object) -> object:
        check(repr([each for each in (*arguments, *named.values()) if isinstance(each, (str, dict))]))
        return connect(*arguments, **named)

    return call
