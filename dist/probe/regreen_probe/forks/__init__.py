"""Tries candidate patches in forks of a process that has already started."""
