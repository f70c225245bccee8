from words import count_words

assert count_words("a A a b") == {"a": 3, "b": 1}
