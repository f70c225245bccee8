import pytest

from shop.pricing import line_total, percent_off, shipping_for


def test_percent_off():
    assert percent_off(2000, 15) == 1700


@pytest.mark.parametrize("quantity, expected", [(1, 100), (9, 900), (10, 850), (20, 1700)])
def test_line_total(quantity, expected):
    assert line_total(100, quantity) == expected


@pytest.mark.parametrize("amount, expected", [(0, 0), (4999, 490), (5000, 0)])
def test_shipping(amount, expected):
    assert shipping_for(amount) == expected
