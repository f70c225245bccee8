import pytest
from algorithms.knight_moves import knight_moves


@pytest.mark.parametrize(
    ("size", "start", "goal", "expected"),
    [
        (8, (0, 0), (0, 0), 0),
        (8, (0, 0), (1, 2), 1),
        (8, (0, 0), (7, 7), 6),
        (8, (0, 0), (1, 1), 4),
        (3, (0, 0), (1, 1), -1),
        (4, (3, 0), (0, 0), 5),
    ],
)
def test_knight_moves(size, start, goal, expected):
    assert knight_moves(size, start, goal) == expected
