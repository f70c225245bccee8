"""Experiments, which collect information about the code while a test runs."""
