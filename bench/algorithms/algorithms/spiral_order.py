def spiral_order(matrix):
    """The cells of a matrix, clockwise from the top left corner inwards."""
    if not matrix or not matrix[0]:
        return []
    top, rest = matrix[0], matrix[1:]
    turned = []
    for column in range(len(top) - 1, -1, -1):
        turned.append([row[column] for row in rest])
    return top + spiral_order(turned)
