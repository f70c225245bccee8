import pytest
from algorithms.longest_unique_run import longest_unique_run


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", 0),
        ("aaaa", 1),
        ("abcabcbb", 3),
        ("abba", 2),
        ("dvdf", 3),
        ("abcde", 5),
    ],
)
def test_longest_unique_run(text, expected):
    assert longest_unique_run(text) == expected
