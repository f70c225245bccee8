from names import initials


def test_initials():
    assert initials("red green blue") == "RGB"
