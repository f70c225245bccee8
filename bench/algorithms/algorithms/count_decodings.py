def count_decodings(digits):
    """In how many ways a string of digits splits into numbers from 1 to 26."""
    before, current = 0, 1
    for at, digit in enumerate(digits):
        ways = 0
        if digit != "0":
            ways += current
        if at > 0 and 10 <= int(digits[at - 1 : at + 1]) <= 26:
            ways += before
        before, current = current, ways
    return current
