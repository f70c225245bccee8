import pytest
from algorithms.integer_partitions import integer_partitions


@pytest.mark.parametrize(
    ("total", "largest", "expected"),
    [
        (0, None, [[]]),
        (1, None, [[1]]),
        (3, None, [[3], [2, 1], [1, 1, 1]]),
        (4, None, [[4], [3, 1], [2, 2], [2, 1, 1], [1, 1, 1, 1]]),
        (5, 2, [[2, 2, 1], [2, 1, 1, 1], [1, 1, 1, 1, 1]]),
    ],
)
def test_integer_partitions(total, largest, expected):
    assert integer_partitions(total, largest) == expected
