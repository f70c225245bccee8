"""Regreen's probe: selects tests, streams their results and traces the lines they run.

It is loaded from a folder on PYTHONPATH, and needs only the standard library.
"""
