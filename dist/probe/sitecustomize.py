"""Python imports this in every process of a test command, so it must work on any version of Python."""

import sys

if sys.version_info >= (3, 9):  # noqa: UP036
    import regreen_startup

    regreen_startup.main()
