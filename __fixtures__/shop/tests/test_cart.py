import pytest

from shop.cart import Cart


@pytest.fixture
def cart():
    return Cart({"pen": 200, "lamp": 6000})


def test_empty_cart_costs_nothing(cart):
    assert cart.total() == 0


def test_unknown_article_is_refused(cart):
    with pytest.raises(KeyError):
        cart.add("piano")


def test_large_order_ships_free(cart):
    cart.add("lamp")
    assert cart.total() == 6000


def test_additions_count_towards_the_bulk_discount(cart):
    cart.add("pen", 4)
    cart.add("pen", 6)
    assert cart.total() == 1700 + 490
