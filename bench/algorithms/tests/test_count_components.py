import pytest
from algorithms.count_components import count_components


@pytest.mark.parametrize(
    ("count", "edges", "expected"),
    [
        (0, [], 0),
        (3, [], 3),
        (4, [(0, 1), (2, 3)], 2),
        (4, [(0, 1), (1, 2), (2, 0)], 2),
        (6, [(5, 4), (5, 3), (3, 4), (0, 5), (1, 1)], 3),
    ],
)
def test_count_components(count, edges, expected):
    assert count_components(count, edges) == expected
