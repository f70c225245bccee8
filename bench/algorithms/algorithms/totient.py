def totient(number):
    """How many of the numbers from 1 to number share no factor with it."""
    result = number
    factor = 2
    while factor * factor <= number:
        if number % factor == 0:
            while number % factor == 0:
                number //= factor
            result -= result // factor
        factor += 1
    if number > 1:
        result -= result // number
    return result
