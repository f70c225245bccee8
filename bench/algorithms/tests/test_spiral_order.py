import pytest
from algorithms.spiral_order import spiral_order


@pytest.mark.parametrize(
    ("matrix", "expected"),
    [
        ([], []),
        ([[1, 2, 3]], [1, 2, 3]),
        ([[1], [2], [3]], [1, 2, 3]),
        ([[1, 2], [3, 4]], [1, 2, 4, 3]),
        ([[1, 2, 3], [4, 5, 6], [7, 8, 9]], [1, 2, 3, 6, 9, 8, 7, 4, 5]),
    ],
)
def test_spiral_order(matrix, expected):
    assert spiral_order(matrix) == expected
