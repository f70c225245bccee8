// Each function has a bug and a failing test of its own.
import { editing, together } from './open-gate.js'

export const FILES = {
  'pytest.ini': '[pytest]\npythonpath = .\n',
  'office.py': `
    import os
    import zlib
    from datetime import datetime, timezone
    from pathlib import Path

    PLURALS = {"man": "men", "foot": "feet"}


    def slug(title):
        return title.lower().replace(" ", "-")


    def tax(cents):
        return cents // 100 * 19


    def tip(bill, is_member):
        if is_member:
            return bill // 20
        return bill // 9


    def median(numbers):
        return sorted(numbers)[len(numbers) // 2]


    def is_leap(year):
        return year % 4 == 0


    def plural(word):
        return PLURALS.get(word, word + "s")


    def fee(amount):
        return amount * 3 // 100


    def label(number):
        if number % 3 == 0:
            return "Fizz"
        return str(number)


    def ship(kilos):
        if kilos > 30:
            raise ValueError("too heavy")
        return kilos * 2


    def grams(kilos):
        if kilos < 0:
            raise ValueError("negative")
        return kilos * 100


    def hour_of(stamp):
        return datetime.fromtimestamp(stamp, timezone.utc).minute


    def charge(order):
        return order["fee"] + order["surcharge"]


    def shares(amounts):
        total = sum(amounts)
        return [amount / total for amount in amounts]


    def discount(code):
        if code == "HALF":
            return 50


    def price(amount, code):
        return amount - discount(code)


    def initial(name):
        return name[0].upper()


    def luhn(number):
        digits = [int(digit) for digit in reversed(number)]
        return sum(digit * 2 if at % 2 else digit for at, digit in enumerate(digits)) % 10 == 0


    def first_line(path):
        return Path(path, "x").read_text().split()[0]


    class BadCode(Exception):
        pass


    def parse_code(text):
        return int(text)


    class Account:
        def __init__(self, balance):
            self.balance = balance

        def credit(self, amount):
            self.balance += amount

        def refund(self, other, amount):
            other.credit(amount)
            return amount

        def close(self):
            self.notfy()
            self.balance = 0

        def add_interest(self, percent):
            self.balance += self.balance // 100 * percent
  `,
  'tests/data/greeting.txt': 'hello there\n',
  'tests/test_office.py': `
    from pathlib import Path
    import pytest
    from office import *

    def test_as_before():
        assert slug("Two words") == "two-words"
        assert median([5, 1, 9]) == 5
        assert plural("cat") == "cats"
        assert label(7) == "7"
        assert price(80, "HALF") == 30
        assert initial("ann") == "A"

    def test_round_amounts():
        assert tax(300) == 57
        assert tax(700) == 133
        assert fee(400) == 12
        assert tip(200, True) == 10

    def test_years():
        assert is_leap(2024)
        assert not is_leap(2023)

    def test_limits():
        assert ship(4) == 8
        assert grams(0) == 0
        assert shares([1, 3]) == [0.25, 0.75]
        assert not luhn("1234")

    def test_slug():
        assert slug("Hello, big world") == "hello-big-world"

    def test_tax():
        assert tax(250) == 47

    def test_tip():
        assert tip(340, False) == 34

    def test_median():
        assert median([8, 2, 14, 4]) == 6

    def test_is_leap():
        assert not is_leap(1900)

    def test_plural():
        assert plural("child") == "children"

    def test_fee():
        assert fee(90000) == 500

    def test_label():
        assert label(10) == "Buzz"

    def test_ship():
        assert ship(45) == 90

    def test_grams():
        assert grams(3) == 3000

    def test_hour_of():
        assert hour_of(7200) == 2

    def test_charge():
        assert charge({"fee": 5, "extra_fee": 0}) == 5

    def test_shares():
        assert shares([0, 0]) == [0, 0]

    def test_price():
        assert price(80, "NONE") == 80

    def test_initial():
        initial("")

    def test_luhn():
        assert luhn("79927398713")

    def test_first_line():
        assert first_line(Path(__file__).parent / "data" / "greeting.txt") == "hello"

    def test_parse_code():
        with pytest.raises(BadCode):
            parse_code("abc")

    def test_refund():
        assert Account(0).refund("nobody", 5) == 5

    def test_close():
        account = Account(9)
        account.close()
        assert account.balance == 0

    def test_interest():
        account = Account(1250)
        account.add_interest(4)
        assert account.balance == 1300
  `,
}

/** Replaces a piece of office.py, and adds code at its top level. */
export const office = (from: string, to: string, top = '') =>
  together(editing('office.py', from, to), editing('office.py', '\n\n\ndef slug', `\n${top}\n\ndef slug`))
