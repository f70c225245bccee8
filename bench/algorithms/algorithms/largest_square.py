def largest_square(grid):
    """The side of the largest square of ones in a grid of zeros and ones."""
    side = {}
    largest = 0
    for y, row in enumerate(grid):
        for x, cell in enumerate(row):
            if cell:
                above, left = side.get((y - 1, x), 0), side.get((y, x - 1), 0)
                side[y, x] = 1 + min(above, left, side.get((y - 1, x - 1), 0))
                largest = max(largest, side[y, x])
    return largest
