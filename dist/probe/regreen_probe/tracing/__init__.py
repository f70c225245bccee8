"""Records which lines run, and the values that they see."""
