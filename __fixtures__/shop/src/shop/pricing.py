"""Prices are whole cents."""

BULK_QUANTITY = 10
BULK_PERCENT = 15
FREE_SHIPPING_FROM = 5000
SHIPPING = 490


def percent_off(amount, percent):
    return amount - amount * percent // 100


def line_total(price, quantity):
    """Ten or more of one article get the bulk discount."""
    amount = price * quantity
    if quantity > BULK_QUANTITY:
        return percent_off(amount, BULK_PERCENT)
    return amount


def shipping_for(amount):
    if amount == 0 or amount >= FREE_SHIPPING_FROM:
        return 0
    return SHIPPING
