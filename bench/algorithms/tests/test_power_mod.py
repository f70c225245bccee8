import pytest
from algorithms.power_mod import power_mod


@pytest.mark.parametrize(
    ("base", "exponent", "modulus", "expected"),
    [
        (5, 0, 7, 1),
        (5, 0, 1, 0),
        (2, 10, 1000, 24),
        (3, 13, 17, 12),
        (10, 1, 7, 3),
        (7, 6, 100, 49),
    ],
)
def test_power_mod(base, exponent, modulus, expected):
    assert power_mod(base, exponent, modulus) == expected
