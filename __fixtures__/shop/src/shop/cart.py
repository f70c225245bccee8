from shop.pricing import line_total, shipping_for


class Cart:
    def __init__(self, prices):
        self.prices = prices
        self.quantities = {}

    def add(self, article, quantity=1):
        if article not in self.prices:
            raise KeyError(f"we do not sell {article}")
        self.quantities[article] = self.quantities.get(article, 0) + quantity

    def subtotal(self):
        return sum(line_total(self.prices[name], count) for name, count in self.quantities.items())

    def total(self):
        subtotal = self.subtotal()
        return subtotal + shipping_for(subtotal)
