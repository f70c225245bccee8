"""Finds things out about the code while a test runs."""
