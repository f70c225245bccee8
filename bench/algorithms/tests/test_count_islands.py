import pytest
from algorithms.count_islands import count_islands


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["..."], 0),
        (["#.#"], 2),
        (["#.", ".#"], 2),
        (["###", "#.#", "###"], 1),
        (["##..#", ".#..#", ".##..", "....#"], 3),
        ([".#.", "###", ".#."], 1),
    ],
)
def test_count_islands(rows, expected):
    assert count_islands(rows) == expected
