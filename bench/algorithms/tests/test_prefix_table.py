import pytest
from algorithms.prefix_table import prefix_table


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        ("abc", [0, 0, 0]),
        ("aaaa", [0, 1, 2, 3]),
        ("abacabab", [0, 0, 1, 0, 1, 2, 3, 2]),
        ("aabaaab", [0, 1, 0, 1, 2, 2, 3]),
        ("aaab", [0, 1, 2, 0]),
    ],
)
def test_prefix_table(text, expected):
    assert prefix_table(text) == expected
