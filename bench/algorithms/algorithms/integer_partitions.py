def integer_partitions(total, largest=None):
    """Every way to write total as a sum of falling parts, none of them above largest."""
    if total == 0:
        return [[]]
    if largest is None:
        largest = total
    found = []
    for part in range(min(total, largest), 0, -1):
        for rest in integer_partitions(total - part, part):
            found.append([part, *rest])
    return found
