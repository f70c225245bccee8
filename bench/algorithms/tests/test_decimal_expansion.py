import pytest
from algorithms.decimal_expansion import decimal_expansion


@pytest.mark.parametrize(
    ("numerator", "denominator", "expected"),
    [
        (6, 3, "2"),
        (1, 8, "0.125"),
        (1, 3, "0.(3)"),
        (7, 6, "1.1(6)"),
        (22, 7, "3.(142857)"),
        (1, 44, "0.02(27)"),
    ],
)
def test_decimal_expansion(numerator, denominator, expected):
    assert decimal_expansion(numerator, denominator) == expected
