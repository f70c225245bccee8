import pytest
from algorithms.cut_rod import cut_rod


@pytest.mark.parametrize(
    ("prices", "length", "expected"),
    [
        ([3], 0, 0),
        ([3], 4, 12),
        ([1, 5, 8, 9], 4, 10),
        ([1, 5, 8, 9, 10, 17, 17, 20], 8, 22),
        ([2, 3, 9], 7, 20),
        ([1, 1, 1, 10], 4, 10),
    ],
)
def test_cut_rod(prices, length, expected):
    assert cut_rod(prices, length) == expected
