import pytest
from algorithms.longest_palindrome import longest_palindrome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ""),
        ("x", "x"),
        ("abc", "a"),
        ("babad", "bab"),
        ("cabbad", "abba"),
        ("xyracecar", "racecar"),
        ("abcdd", "dd"),
    ],
)
def test_longest_palindrome(text, expected):
    assert longest_palindrome(text) == expected
