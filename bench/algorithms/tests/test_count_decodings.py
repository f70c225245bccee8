import pytest
from algorithms.count_decodings import count_decodings


@pytest.mark.parametrize(
    ("digits", "expected"),
    [
        ("7", 1),
        ("10", 1),
        ("226", 3),
        ("27", 1),
        ("06", 0),
        ("11106", 2),
        ("121212", 13),
    ],
)
def test_count_decodings(digits, expected):
    assert count_decodings(digits) == expected
