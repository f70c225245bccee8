def decimal_expansion(numerator, denominator):
    """A fraction that is not negative in decimals, with the repeating digits in parentheses."""
    whole, remainder = divmod(numerator, denominator)
    digits = ""
    first_seen = {}
    while remainder and remainder not in first_seen:
        first_seen[remainder] = len(digits)
        digit, remainder = divmod(remainder * 10, denominator)
        digits += str(digit)
    if remainder:
        start = first_seen[remainder]
        digits = digits[:start] + "(" + digits[start:] + ")"
    return str(whole) + "." + digits if digits else str(whole)
