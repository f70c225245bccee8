import doctest
import unittest

import stock


def load_tests(loader, tests, pattern):
    tests.addTests(doctest.DocTestSuite(stock))
    return tests


class ShippingTest(unittest.TestCase):
    def test_all_that_there_is(self):
        self.assertEqual(stock.can_ship(5, 5), True)

    def test_amounts(self):
        for wanted, expected in [(0, False), (2, True), (3, True), (4, False)]:
            with self.subTest(wanted=wanted):
                self.assertIs(stock.can_ship(wanted, 3), expected)

    def test_too_many(self):
        """A docstring, which some runners show in place of the name."""
        self.assertFalse(stock.can_ship(6, 5))

    @unittest.skip("not yet")
    def test_skipped(self):
        pass

    @unittest.expectedFailure
    def test_expected_failure(self):
        self.assertEqual(stock.label("a"), "a")
