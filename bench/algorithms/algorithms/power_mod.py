def power_mod(base, exponent, modulus):
    """base to the power of exponent, modulo modulus, by repeated squaring."""
    result = 1 % modulus
    while exponent > 0:
        if exponent % 2 == 1:
            result = result * base % modulus
        base = base * base % modulus
        exponent //= 2
    return result
