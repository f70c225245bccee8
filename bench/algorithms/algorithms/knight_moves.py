from collections import deque


def knight_moves(size, start, goal):
    """The fewest moves that take a knight from start to goal on a square board, or -1 if none do."""
    jumps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
    moves = {start: 0}
    waiting = deque([start])
    while waiting:
        row, column = waiting.popleft()
        if (row, column) == goal:
            return moves[goal]
        for down, right in jumps:
            square = (row + down, column + right)
            if min(square) >= 0 and max(square) < size and square not in moves:
                moves[square] = moves[row, column] + 1
                waiting.append(square)
    return -1
