"""Reads what a failed assertion compared, from its traceback and its source."""
