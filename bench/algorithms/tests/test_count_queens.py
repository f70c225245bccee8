import pytest
from algorithms.count_queens import count_queens


@pytest.mark.parametrize(
    ("size", "expected"),
    [
        (1, 1),
        (2, 0),
        (4, 2),
        (5, 10),
        (6, 4),
    ],
)
def test_count_queens(size, expected):
    assert count_queens(size) == expected
