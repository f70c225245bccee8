def add(a, b):
    """
    >>> add(1, 2)
    3
    """
    if b < 0:
        raise ValueError("größer & <kleiner>")
    return a + b
