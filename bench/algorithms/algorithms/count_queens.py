def count_queens(size, placed=()):
    """In how many ways queens fill the board, given the columns of those in the first rows."""
    row = len(placed)
    if row == size:
        return 1
    total = 0
    for column in range(size):
        if all(column != other and abs(column - other) != row - at for at, other in enumerate(placed)):
            total += count_queens(size, (*placed, column))
    return total
