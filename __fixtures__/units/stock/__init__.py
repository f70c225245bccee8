def can_ship(wanted, in_stock):
    """
    >>> can_ship(1, 2)
    True
    """
    return 0 < wanted < in_stock


def label(name):
    return name.strip().title()
