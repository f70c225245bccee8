"""A small shop with one bug, for Regreen to find."""
