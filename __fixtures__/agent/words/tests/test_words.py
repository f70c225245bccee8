from words import count_words, most_common


def test_no_words():
    assert count_words("") == {}


def test_repeated_words():
    assert count_words("To be or not to be") == {"to": 2, "be": 2, "or": 1, "not": 1}


def test_most_common():
    assert most_common({"a": 1, "b": 3}) == "b"
