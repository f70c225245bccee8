"""Python imports this in every process of a test command, and any version of Python must be able to."""

import sys

if sys.version_info >= (3, 9):  # noqa: UP036
    import regreen_startup

    regreen_startup.main()
