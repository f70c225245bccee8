import pytest
from algorithms.wildcard_match import wildcard_match


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        ("", "", True),
        ("*", "", True),
        ("a?c", "abc", True),
        ("a*d", "abcd", True),
        ("a*d", "abce", False),
        ("?", "", False),
        ("ab", "abc", False),
        ("*b*b", "abxb", True),
    ],
)
def test_wildcard_match(pattern, text, expected):
    assert wildcard_match(pattern, text) == expected
