import pytest
from algorithms.bellman_ford import bellman_ford


@pytest.mark.parametrize(
    ("count", "edges", "source", "expected"),
    [
        (1, [], 0, [0]),
        (3, [(0, 1, 4), (0, 2, 5), (2, 1, -3)], 0, [0, 2, 5]),
        (4, [(2, 3, 1), (1, 2, 2), (0, 1, 3)], 0, [0, 3, 5, 6]),
        (3, [(1, 2, 7)], 1, [float("inf"), 0, 7]),
        (3, [(0, 1, 1), (1, 2, -2), (2, 1, 1)], 0, None),
    ],
)
def test_bellman_ford(count, edges, source, expected):
    assert bellman_ford(count, edges, source) == expected
