from xml.etree import ElementTree

PRICE = ".//span[@class='price']"


def prices_in(page):
    """The price of each article on a page of the shop, in cents."""
    found = ElementTree.fromstring(page).findall(PRICE)
    return [round(float(price.text.lstrip("$")) * 100) for price in found]
