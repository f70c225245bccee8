import pytest
from algorithms.matrix_chain import matrix_chain


@pytest.mark.parametrize(
    ("sizes", "expected"),
    [
        ([4, 7], 0),
        ([2, 3, 4], 24),
        ([10, 30, 5, 60], 4500),
        ([40, 20, 30, 10, 30], 26000),
        ([5, 4, 6, 2, 7], 158),
    ],
)
def test_matrix_chain(sizes, expected):
    assert matrix_chain(sizes) == expected
