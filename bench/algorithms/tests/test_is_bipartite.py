import pytest
from algorithms.is_bipartite import is_bipartite


@pytest.mark.parametrize(
    ("neighbours", "expected"),
    [
        ([], True),
        ([[1], [0]], True),
        ([[1, 2], [0, 2], [0, 1]], False),
        ([[1, 3], [0, 2], [1, 3], [0, 2]], True),
        ([[1], [0], [3, 4], [2, 4], [2, 3]], False),
        ([[1, 4], [0, 2], [1, 3], [2, 4], [3, 0]], False),
    ],
)
def test_is_bipartite(neighbours, expected):
    assert is_bipartite(neighbours) == expected
