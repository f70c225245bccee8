import pytest
from algorithms.largest_rectangle import largest_rectangle


@pytest.mark.parametrize(
    ("heights", "expected"),
    [
        ([], 0),
        ([5], 5),
        ([2, 1, 2], 3),
        ([2, 1, 5, 6, 2, 3], 10),
        ([1, 2, 3, 4, 5], 9),
        ([4, 4, 0, 3, 3, 3], 9),
    ],
)
def test_largest_rectangle(heights, expected):
    assert largest_rectangle(heights) == expected
